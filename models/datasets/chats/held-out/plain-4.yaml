- domain: passport application tracking
  slots:
    first: [person, first name, given name]
    last: [person, surname, family name]
    app_no: [code, application number, case reference]
    dob: [date, date of birth, birthday]
    sent: [date, day the form was sent, submission date]
  chats:
    - |
      U: posted my renewal on [sent|6 January] and not a peep
      S: I'll check. Last name?
      U: [last|Okafor]
      S: And first?
      U: [first|Blessing]
      S: When were you born?
      U: [dob|17/08/1990]
      S: It was opened on 12 January and approved yesterday by examiner Hollis. Printing is in Oldham, then it goes by courier. The old one comes back separately.
      U: approved yesterday, oh good
      S: You'll get a text.
      U: my cousin Ada got hers in a week so i was worried. thanks
    - |
      U: Status of [app_no|PEX4471902] please
      S: Can you confirm who you are?
      U: [first|Anders] [last|Myhre]
      S: Your referee, Colin Shaw, hasn't replied to our email of 3 March. We remind him on 17 March, and files close after 10 weeks.
      U: Colin never reads his email
      S: A nudge might help.
      U: What does he need to do?
      S: Confirm your photo under link ID 55-0912.
      U: I'll go round tonight. Thanks
    - |
      U: hello i wait long time for passport
      S: Sorry for the wait. What's in the subject line of our email?
      U: [app_no|A-20931877]
      S: When did you apply?
      U: [sent|2 november]
      S: The photo failed check P4 on 20 November because of a shadow. A letter was signed by Ms Irvine. A new one must reach us by 1 February.
      U: shadow? the shop man took it
      S: It happens often.
      U: ok before 1 february. thank you
- domain: furniture spare parts
  slots:
    product: [text, piece of furniture, product name]
    part: [code, part number, id of the spare]
    order: [code, order number, purchase id]
    qty: [number, how many spares, quantity]
  chats:
    - |
      U: halfway through building the [product|Norra wardrobe] and im short of screws
      S: Annoying! What's printed by the picture in the booklet?
      U: [part|110630]
      S: How many are you missing?
      U: [qty|4]
      S: They're in the post, shipment 7720145. You can do steps 12 to 18 meanwhile. Don't use 110519 in their place, as it's 6 mm longer.
      U: i was about to use 110519 haha
      S: It would go through the panel.
      U: on to step 12 then. cheers
    - |
      U: Need [qty|two] of hinge [part|H-204]
      S: Sure. Do you have the reference from when you bought it?
      U: [order|WEB5530921]
      S: Thanks. We have 85 at the warehouse, and they come with plate H-205 attached. The same hinge is on the Alto sideboard. Delivery takes 5 days.
      U: So H-205 is included
      S: Yes.
      U: My toddler swung on the door, all 14 kilos of him
      S: That'll do it.
      U: Thanks
    - |
      U: a leg was cracked in the box
      S: Sorry! On what?
      U: [product|oak coffee table]
      S: Is there a sticker on it?
      U: [part|LG-77A]
      S: Okay.
      U: hang on the part sticker says [part|LG-77B], bad light
      S: Ordered. It's cut in Kaunas and takes 3 weeks. Tighten with the 5 mm key, and again after 14 days. Quality have logged it as QA-3018.
      U: 3 weeks on a pile of books then
      S: Sorry about that.
      U: its fine. bye
- domain: online course access
  slots:
    student: [person, learner's name, who is enrolled]
    tutor: [person, instructor, who teaches it]
    course: [text, course title, class name]
    invoice: [code, invoice number, payment reference]
  chats:
    - |
      U: paid for [course|Intro to Bookkeeping] but its still locked
      S: Sorry about that. Who's enrolled?
      U: [student|Farah Siddiqui]
      S: What's on your receipt?
      U: [invoice|INV-20771]
      S: Unlocked. Module 1 has 9 videos, and there's a guest talk by Neil Ashby. The forum is run by Tara. Graduates usually go on to Payroll Basics.
      U: is Payroll Basics hard
      S: About the same level.
      U: ok one thing at a time. thanks
    - |
      U: Where's my certificate? I'm [student|Jon Eriksen]
      S: For which programme?
      U: [course|Watercolour Landscapes]
      S: Who led it?
      U: [tutor|Mina Park]
      S: You scored 88. Certificates are signed by our dean, Alistair Crewe, on the first of the month. Yours will be number WL-4410.
      U: 88! Better than I thought
      S: Well done.
      U: Does Alistair Crewe really sign them all?
      S: Digitally.
      U: Ha. Thanks
    - |
      U: videos wont play in the [tutor|Luc Moreau] class
      S: Which of his is it?
      U: [course|French for Work]
      S: Clear your cache, turn off blockers and pick 480p. Error V-102 is a known bug that Priya's team is fixing in release 6.3.
      U: yes V-102 thats the one
      S: The fix is out on Thursday.
      U: 480p works for now
      S: Great.
      U: merci lol
- domain: garage service update
  slots:
    reg: [code, registration, car's plate]
    customer: [person, car owner, customer name]
    drop: [time, drop-off time, when the car is brought in]
    pickup: [time, collection time, when the car is fetched]
    job: [text, work wanted, what needs doing]
  chats:
    - |
      U: can i bring it at [drop|8] for an [job|oil change]
      S: Sure. Which car?
      U: [reg|KX17 PLO]
      S: When do you want it back?
      U: [pickup|5ish]
      S: You're in. Mick does a 30 point check as well. Last time he noted the rear tyres at 3 mm. We close for lunch at 1 and the gate locks at 6:30.
      U: is 3 mm bad
      S: It's legal down to 1.6.
      U: ok tell Mick not to find anything expensive
    - |
      U: It's [customer|Rosalind Teague], the car needs [job|new brake pads]
      S: Okay. When can you get it to us?
      U: [drop|9:15]
      S: And the plate?
      U: [reg|WN66 DFE]
      S: Booked. Parts come on the 11 o'clock van from Bartlett's. It's £140 a pair fitted. There's also an open recall, R/2024/118, which the dealer handles.
      U: A recall? Nobody wrote to me
      S: It went to the previous owner, a Mr Singh.
      U: I see. I'll ask them about R/2024/118. Thanks
    - |
      U: ill collect at [pickup|4]
      S: Sure, who's this?
      U: [customer|Deshawn Miles]
      S: Thanks.
      U: meeting ran over, picking up at [pickup|5:30] now
      S: Fine. Hector finished at 2:10, cleared code P0420 and drove it 6 miles. The total's $265, and the keys are with Lynn.
      U: whats P0420
      S: A catalyst sensor warning.
      U: ok see Lynn, $265. thx
- domain: charity donation admin
  slots:
    donor: [person, donor's name, who gives]
    in_memory: [person, person being remembered, dedication]
    old_amt: [money, current monthly gift, what they give now]
    new_amt: [money, new monthly gift, what they want to give]
  chats:
    - |
      U: I need to cut my donation from [old_amt|£20] to [new_amt|£8], sorry
      S: No need to apologise. May I have your name?
      U: [donor|Eileen Prosser]
      S: Changed from next month. You've given £1,460 since 2019. It helped fund nurses like Grace, who visits 12 families a week. A night's care costs £180.
      U: £1,460, goodness
      S: It adds up.
      U: Grace looked after my friend Doreen I think
      S: Quite possibly.
      U: Give her my love. Bye
    - |
      U: id like my gift to be for my dad
      S: Of course. What was his name?
      U: [in_memory|Samuel Addo]
      S: And yours?
      U: [donor|Kojo Addo]
      S: He'll be entered in our book by our calligrapher, Wendy. The service is on 8 December, led by Rev Paul Innes. Gifts over £250 also get a leaf on the tree.
      U: 8 december, ill tell my sister Abena
      S: She'd be welcome.
      U: thank you
    - |
      U: raise my monthly please
      S: How kind. What's going out at present?
      U: [old_amt|$10]
      S: And from now on?
      U: [new_amt|$25]
      S: Done. The Larkin Foundation matches increases up to $5,000, and 87 cents of each dollar goes to programs. Receipts come from our treasurer, Bill Osei.
      U: 87 cents is pretty good
      S: We think so.
      U: keep it up, bye
- domain: smart doorbell troubleshooting
  slots:
    device: [code, device serial, doorbell id]
    network: [text, wifi name, SSID]
    issue: [text, the problem, what it is doing]
    phone_os: [android/iphone, type of phone, phone platform]
  chats:
    - |
      U: doorbell [issue|keeps going offline]
      S: Let's fix it. What's your wireless called?
      U: [network|Casa Lopez]
      S: What handset is the app on?
      U: iphone {phone_os=iphone}
      S: Hold the orange button 15 seconds, join the hotspot Bell Setup 4F, then enter 1234. It only works on 2.4 GHz. Firmware 3.8.1 will install itself.
      U: i see Bell Setup 4F
      S: Tap that one.
      U: its updating to 3.8.1
      S: Perfect.
      U: thanks a lot
    - |
      U: Unit [device|DB2-771094] has [issue|no sound]
      S: Sorry. Apple or Android?
      U: Android {phone_os=android}
      S: Go to Device Health, then Chime Type, and toggle it. Batches starting DB1 had a speaker fault, but yours isn't one. The iPhone app has the same menu.
      U: My wife's had a DB1, dreadful thing
      S: They weren't our best.
      U: Toggled. It rang and the dog went mad
      S: Success!
      U: Cheers
    - |
      U: help with my video bell
      S: Sure. What's going on?
      U: [issue|battery drains overnight]
      S: Can you read the code on the back?
      U: [device|88A0-41C7]
      S: It recorded 412 events yesterday, mostly in the zone named Front Street. Below 4 degrees, charging also slows. A normal day is about 20.
      U: 412! thats the bus stop
      S: Shrinking the zone will help.
      U: will do thanks
- domain: mail redirection
  slots:
    name: [person, whose post, customer name]
    old_pc: [code, old postcode, postcode being left]
    new_pc: [code, new postcode, postcode to forward to]
    months: [3/6/12, months of redirection, duration]
  chats:
    - |
      U: forward my post from [old_pc|LS6 2QT] to [new_pc|YO24 1AB]
      S: Certainly. For how long?
      U: 6 months {months=6}
      S: Addressed to?
      U: [name|Imelda Byrne]
      S: Set up as RD-904412. It takes 5 working days, and items pass through the centre at S9 2XX. Mail for anyone else, like the Mr Hardy we have listed, stays put.
      U: Mr Hardy was the tenant before me
      S: That makes sense.
      U: still get his fishing catalogues. thanks
    - |
      U: Hi I've moved
      S: Where were you before?
      U: [old_pc|CF10 3NP]
      S: And now?
      U: [new_pc|SA1 4DD]
      S: How long should it run?
      U: a year {months=12}
      S: Done. A security letter goes to both homes. Parcels above 2 kg wait at the depot, SA6 8ZZ. We remind you 3 weeks before the end.
      U: SA6 8ZZ is the one by the stadium?
      S: Yes.
      U: Know it well. Thanks
    - |
      U: [name|Gus Petrakis], three months to [new_pc|EH7 5JA] pls {months=3}
      S: And the place you're leaving?
      U: [old_pc|G12 8QQ]
      S: That's £39.50, receipt 55-7108. Your postie Alan will see a card in the frame. Most people find 6 senders they forgot about.
      U: £39.50 ouch
      S: It went up in April.
      U: everything did
      S: True. Anything else?
      U: nah
- domain: game account purchase refund
  slots:
    tag: [code, gamertag, player id]
    txn: [code, transaction id, purchase reference]
    bought: [text, what was purchased, item to refund]
    cost: [money, price paid, amount charged]
  chats:
    - |
      U: my kid bought a [bought|dragon skin bundle] without asking, [cost|$49.99]
      S: It happens. What's the in-game name?
      U: [tag|NoodleKnight7]
      S: Refunded as a one-off. The 2,000 bonus gems are removed, but the Frost Helm he earned stays. A PIN can be set under Family, with limits from $5.
      U: he'll care more about the Frost Helm
      S: Then he's in luck.
      U: setting the PIN now
      S: Good plan.
      U: thanks
    - |
      U: charged twice
      S: Sorry! What for?
      U: [bought|season pass]
      S: What's the long code on the email?
      U: [txn|GPA-3301-7745]
      S: The second entry, ending 7746, is just a hold and drops off in 72 hours. Server EU-3 timed out during the Harvest Event. Moderator Kai posted about it.
      U: so 7746 just disappears
      S: Yes.
      U: EU-3 is always dying tbh. ok ty
    - |
      U: [tag|vex_marlow] here, refund [txn|T9920184] please
      S: How much was it?
      U: [cost|€19.99]
      S: Thanks.
      U: wait with tax I paid [cost|€23.79]
      S: Approved, as you played 41 minutes and the limit is 2 hours. Your wallet still holds €3.10. The confirmation is RF-88012.
      U: 41 minutes and 30 of it was loading
      S: Sorry to hear it.
      U: didnt know about the €3.10, nice. bye
- domain: nursery pickup arrangement
  slots:
    child: [person, child's name, who is being collected]
    collector: [person, who is collecting, adult picking up]
    drop_time: [time, arrival time, when the child is dropped off]
    pick_time: [time, leaving time, when the child is collected]
  chats:
    - |
      U: hi [collector|Marta Silva] is getting [child|Leo] today not me
      S: Thanks for saying. About when?
      U: [pick_time|3:30]
      S: Noted. He's had a lovely morning painting with Freya and Oscar. He napped 12:10 to 1:25, and Jess says he ate all his pasta.
      U: till 1:25 wow he never does that at home
      S: They all say that!
      U: is Oscar the biter
      S: I couldn't say.
      U: haha ok thanks
    - |
      U: We'll be in late tomorrow
      S: No problem. Which little one?
      U: [child|Anaya Shah]
      S: When shall we expect her?
      U: [drop_time|10.15]
      S: Okay. Breakfast ends at 8:30 and snack is at 10:45. Miss Carol is away, so Bethan has the room. Music with Mr Tom is at 11.
      U: Oh she adores Mr Tom
      S: She does.
      U: Hope Miss Carol is ok. Bye
    - |
      U: [child|Finn] in at [drop_time|7:45] out at [pick_time|5] on friday
      S: Got it. Who's coming to the door for him?
      U: his grandad, [collector|Roy Keating]
      S: He'll need ID and the family password. Our manager Sandra answers the buzzer. Late fees start at 6:05, at £10 per quarter hour.
      U: he'll be early, always is
      S: Great.
      U: Sandra met him at the summer fair anyway
      S: Even better.
      U: ta
- domain: business invoice query
  slots:
    firm: [company, customer's company, business name]
    contact: [person, who is writing, contact name]
    inv: [code, invoice number, our bill id]
    po: [code, purchase order, their order id]
  chats:
    - |
      U: Invoice [inv|30418] is missing our PO, should be [po|HX-7729]
      S: Apologies. Where are you calling from?
      U: [firm|Halden Plastics]
      S: I've cancelled it with credit note CN-1104 and a corrected copy goes out tonight. Freight by Rapide Haulage is on line 3. Moira in credit control has reset the 30 days.
      U: Do we need to book CN-1104?
      S: Yes, they net to zero.
      U: Our auditor Mr Feld will love that
      S: I'm sure.
      U: Thanks
    - |
      U: we got a reminder for something we paid
      S: Sorry about that. Your name?
      U: [contact|Yvonne Tan]
      S: And the organisation?
      U: [firm|Brightwater Dental]
      S: Which bill does it mention?
      U: [inv|SI-99201]
      S: Your payment was posted to Brightwell Ltd by mistake, on journal J5530. Derek has moved it. Please ignore any letter from Apex Recoveries.
      U: Apex Recoveries?! you sent it to collectors?
      S: It's been recalled.
      U: i should hope so. bye
    - |
      U: [contact|Saul Mendez] at [firm|Corrigan Foods], need a copy invoice
      S: Sure. What did you raise it under on your side?
      U: [po|4400182]
      S: Sent. It was signed for by T. Nguyen on delivery note DN-6671. Our remittance address changes in May, when we merge with Ostler Group.
      U: T. Nguyen is our warehouse lead, good
      S: Anything else?
      U: does Ostler Group change our pricing
      S: Not this year.
      U: ok thanks
- domain: custom cake order
  slots:
    customer: [person, who is ordering, customer]
    for: [person, name to go on the cake, birthday person]
    flavour: [text, cake flavour, type of sponge]
    serves: [number, number of portions, how many it feeds]
    age: [number, age on the cake, birthday number]
  chats:
    - |
      U: need a [flavour|chocolate] cake, [for|Zara] is turning [age|7]
      S: How exciting! How many mouths to feed?
      U: about [serves|20]
      S: And the order's under?
      U: [customer|Helen Mbeki]
      S: All in. It'll be 10 inches with 3 layers, decorated by Colette. Keep it out of the fridge and eat within 4 days. Our kitchen also handles almond and hazelnut.
      U: Colette did her brother Sam's dinosaur one
      S: She'll remember!
      U: it wont last 4 days. thanks
    - |
      U: Cake for my grandfather please
      S: What shall we pipe on top?
      U: [for|Giuseppe]
      S: Which milestone?
      U: [age|90]
      S: And inside?
      U: [flavour|lemon]
      S: Lovely. The box is 35 cm, so put it in the footwell. Parking is free for 15 minutes, and Anton at the counter will carry it out.
      U: 15 minutes is plenty
      S: Good.
      U: He was a baker himself for 40 years so no pressure. Bye
    - |
      U: [customer|Rob Tiller] here, [flavour|carrot] cake for [serves|12]
      S: Noted, Rob.
      U: more rsvps just came, needs to feed [serves|18]
      S: Changed. It's order 562, and Mei bakes at 4am. It has walnuts and cream cheese. Our red velvet won a prize last week, so it's busy.
      U: saw the red velvet in the paper, congrats
      S: Thank you!
      U: 562 right
      S: Yes.
      U: cheers
- domain: storage unit access
  slots:
    unit: [code, unit number, which storage room]
    gate_pin: [code, gate code, entry pin]
    tenant: [person, who rents the unit, account name]
    visitor: [person, person to be let in, guest]
  chats:
    - |
      U: stuck at the gate, [gate_pin|4471] isnt working
      S: Sorry! Which door is yours?
      U: [unit|B212]
      S: And you're?
      U: [tenant|Lonnie Park]
      S: The keypad reset after a power cut at 3am. Press star first. If it shows E9, the site manager Gail is in the office next to A101.
      U: star first worked
      S: Great.
      U: Gail is waving at me lol. thanks
    - |
      U: Can my brother [visitor|Teo Marin] get into [unit|14C]?
      S: Yes. Whose agreement is it?
      U: Mine, [tenant|Carmen Marin]
      S: He's added. He signs form V2 with Russ at the desk. Trolleys are by lift 3, and corridor 15A is shut for painting.
      U: Does 15A block the way?
      S: No.
      U: OK I'll tell him to find Russ
      S: Anything else?
      U: That's all
    - |
      U: got a letter about a leak
      S: Let me check. Your space?
      U: [unit|D07]
      S: Name on the contract?
      U: [tenant|Abe Feldman]
      S: Yours is dry. Only D11 and D12 were affected, and surveyor Nina Holt checked the row on Monday under report SV-2208.
      U: poor D11
      S: They're insured.
      U: my late wife Ruth's piano is in mine so thats a relief
