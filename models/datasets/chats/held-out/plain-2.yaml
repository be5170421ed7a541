- domain: gym membership freeze
  slots:
    member: [person, member name, whose membership it is]
    card_no: [code, membership number, id on the gym card]
    from: [date, first day of the freeze, pause start]
    until: [date, last day of the freeze, pause end]
    why: [text, reason for pausing, cause]
  chats:
    - |
      U: need to put my gym on hold, [why|broken ankle]
      S: Ouch! Who's this, please?
      U: [member|Shona Kerrigan]
      S: When should it kick in?
      U: [from|tomorrow]
      S: And run through to?
      U: [until|end of April]
      S: Done. The payment on 1 March drops to £5 and your minimum term now ends 14 October. Sessions with your trainer Matteo stay valid for a year.
      U: does Matteo know
      S: He gets a notification.
      U: ok. did it on the stairs on sunday, not even exercising. thanks
    - |
      U: Pause [card_no|G-204418] from [from|June 2] to [until|August 20] please
      S: Sure. May I ask what for?
      U: [why|working abroad]
      S: That's in. Lockers are cleared after 30 days, so empty number 114. The pool is also shut July 7 to July 18 for retiling.
      U: Oh I forgot about 114, my shoes are in there
      S: Ask Denise at the desk if you've lost the key.
      U: Pool shut till July 18, good timing for me then
      S: It is!
      U: Thanks, bye
    - |
      U: can i take a break without cancelling
      S: You can. What's on the back of your fob?
      U: [card_no|889301]
      S: When would you be away till?
      U: [until|the 15th]
      S: Got it.
      U: actually keep it frozen till [until|the 30th]
      S: Amended. Members get 3 months a year, and you used one from 4 January. Prices go up on 1 September, but yours is locked.
      U: 4 January, yes that was flu
      S: Anything else?
      U: all good
- domain: car insurance claim status
  slots:
    policy: [code, policy number, id of the insurance policy]
    claim: [code, claim number, id of the claim]
    insured: [person, policyholder, the customer's own name]
    other_driver: [person, the other driver, third party]
    when: [date, date of the accident, day it happened]
  chats:
    - |
      U: Any news on claim [claim|CL-660214]?
      S: I'll check. Whom am I speaking with?
      U: [insured|Gwen Achterberg]
      S: For security, on what day was the collision?
      U: [when|Feb 9]
      S: The assessor, Ray Molina, saw the car on Feb 17 and put repairs at $3,480. Parts on order PO-1182 reach Westgate Body Shop around March 3.
      U: $3,480 for a bumper!
      S: There are sensors in it.
      U: And do I call Ray or does he call me
      S: He'll call you.
      U: Fine. Thank you
    - |
      U: a guy named [other_driver|Stan Wojcik] backed into me [when|last thursday]
      S: I hope you're okay. What's the number on your certificate?
      U: [policy|MP7743010]
      S: And you are?
      U: [insured|leah abrams]
      S: Thanks. Next we write to his insurer, who has 15 days to reply. Your handler is Anita Desai on extension 4402. Your excess is $500, recoverable if he admits fault.
      U: Anita Desai 4402, writing it down
      S: She's back on Monday.
      U: my brother Sam waited 6 months for his so im not hopeful. thanks tho
    - |
      U: hi chasing my claim
      S: Certainly. What reference were you given when you reported it?
      U: [claim|2027/00918]
      S: Who was in the other vehicle?
      U: a Mrs [other_driver|Farida Noor]
      S: Her side accepted liability on 6 May under their file TP-40021, after a statement from a witness, Peter Lund. We paid the garage on 11 May.
      U: Peter Lund was the man with the dog, bless him
      S: His account helped.
      U: so my no claims is safe?
      S: Yes, all 7 years.
      U: brilliant
- domain: missed bin collection
  slots:
    street: [text, street name, road the house is on]
    bin: [general/recycling/garden/food, which bin, type of waste]
    due: [date, day it should have been emptied, missed collection day]
    resident: [person, resident's name, who is reporting]
  chats:
    - |
      U: nobody took the recycling [due|yesterday] {bin=recycling}
      S: Sorry about that. Whereabouts do you live?
      U: [street|Larch Grove]
      S: Name for the log?
      U: [resident|Pat Okonedo]
      S: Lorry 12 broke down on Mill Lane at 10:15 and missed Fenwick Close and Abbey Row as well. Crews catch up within 2 working days, so leave it out.
      U: my sister is on Abbey Row, she said the same
      S: We've had 40 calls.
      U: i bet. ok thanks
    - |
      U: This is [resident|Howard Bligh] of [street|Chandos Street]. My bin is still full.
      S: Which one is it?
      U: The one for grass cuttings {bin=garden}
      S: The crew logged it as too heavy at 7:48. The limit is 60 kg, and soil isn't accepted. Soil can go to the tip on Quarry Road, open Thursday to Sunday.
      U: Quarry Road always has an hour's queue
      S: It's quieter before 9.
      U: I pay £58 a year for this, you know
      S: I do appreciate that.
      U: Hm. Good day.
    - |
      U: missed bin
      S: When were they meant to come?
      U: [due|Monday]
      S: And your address?
      U: [street|Tanners Way]
      S: Because of the holiday everything is a day behind until 9 January. Trees are taken from the 12th, and food caddies go on a separate truck.
      U: ohh the holiday. whats the 12th again
      S: Christmas tree pickups.
      U: right, ours is plastic. cheers
- domain: sofa delivery window
  slots:
    order_no: [code, order number, sales order]
    earliest: [time, earliest delivery time, not before]
    latest: [time, latest delivery time, not after]
    day: [date, delivery day, date to deliver]
    take_old: [boolean, remove the old sofa, wants disposal]
  chats:
    - |
      U: got a text to arrange my sofa, order [order_no|SO-51177]
      S: Lovely. When suits?
      U: [day|Wednesday]
      S: What hours is somebody home?
      U: from [earliest|10] till [latest|2:30]
      S: Shall we haul away your current one?
      U: yes pls {take_old=yes}
      S: Booked. The van loads in Wakefield at 6am, and the crew phones 30 minutes ahead. Doorways need to be 76 cm. The office closes at 5:30 if you need us.
      U: 76, ours is 80 so fine
      S: Perfect.
      U: thanks bye
    - |
      U: I can take the couch on [day|the 21st], any time after [earliest|1pm]
      S: Okay. What's on your invoice?
      U: [order_no|9920461]
      S: All set. It came in from Gdansk on the 14th in 3 boxes. Tracking goes live at 7am, and any damage must be reported within 48 hours.
      U: 3 boxes? Do I have to build it?
      S: Just the legs.
      U: Last company came at 9pm and scraped the wall
      S: Ours wear shoe covers and use blankets.
      U: Good. Thanks
    - |
      U: hi about my delivery
      S: Hi! By when do we need to be gone?
      U: [latest|3pm], school run
      S: Anything for us to cart off?
      U: no we sold it {take_old=no}
      S: Noted.
      U: hmm they need to be done by [latest|2.45] really
      S: Changed. Rounds are planned at 4pm the day before by Jas in dispatch, and each drop takes about 20 minutes.
      U: so i hear something after 4pm?
      S: Yes, by text.
      U: ok great
- domain: streaming plan change
  slots:
    email: [email, login email, address on the account]
    current: [basic/standard/premium, plan they have now, present tier]
    wanted: [basic/standard/premium, plan to move to, new tier]
    name: [person, subscriber name, customer]
  chats:
    - |
      U: im on premium and want to drop to basic {current=premium} {wanted=basic}
      S: No problem. What do you log in with?
      U: [email|zuzu.k@inbox.example]
      S: Switched. From the 18th you'll pay $7.99, with 1 screen at 720p. Profiles for Max and Oma stay, but their downloads are removed.
      U: Max is going to be furious
      S: Sorry, Max!
      U: does standard have ads btw
      S: No, it doesn't.
      U: ok just curious
      S: Anything else?
      U: no thanks
    - |
      U: Upgrade please
      S: Gladly. Who am I helping?
      U: [name|Basil Nkemelu]
      S: What do you have today?
      U: standard {current=standard}
      S: And you'd like?
      U: premium {wanted=premium}
      S: It's live. Today's part charge is $3.20, receipt R-77018, from billing@vistaplay.example. For 4K you need 25 Mbps.
      U: Only $3.20, nice
      S: The full price starts next cycle.
      U: Understood, thanks
    - |
      U: [name|Ottilie Brandt], [email|ob1961@web.example], I would like the standard one {wanted=standard}
      S: Thank you. Which package are you coming from?
      U: The basic {current=basic}
      S: Complete. Sign out on the TV, go to Settings, then Account, and enter 448 901. Premium features such as spatial audio remain greyed out.
      U: 448 901, one moment, my grandson Jonas is typing it
      S: Take your time.
      U: It works
      S: Wonderful.
      U: Many thanks from us both
- domain: laptop repair status
  slots:
    job: [code, repair ticket, job number]
    serial: [code, laptop serial, device id]
    owner: [person, owner of the laptop, customer name]
    collector: [person, who will pick it up, person collecting]
  chats:
    - |
      U: is my laptop ready, ticket [job|R4471]
      S: Let me see. What name was it left under?
      U: [owner|Kwame Boateng]
      S: It's finished. Will you be coming yourself?
      U: no my flatmate [collector|Isla Drummond]
      S: Okay. Our tech Yusuf fitted keyboard KB-9920 and updated the BIOS to 1.14. It's on shelf C3, and she'll need photo ID.
      U: did Yusuf wipe anything
      S: No, your files are intact.
      U: phew, thesis is on there. thanks
    - |
      U: I sent a notebook in two weeks ago and heard nothing
      S: Apologies. What's etched on the underside, if you have it?
      U: [serial|5CD1187QZP]
      S: And your name?
      U: [owner|Marguerite Vail]
      S: It reached Brno on the 4th. The board failed test M-203, and a new one ships from Shenzhen in shipment 881402. Allow 8 more days.
      U: What is M-203?
      S: A memory check.
      U: Eight more days is really poor
      S: I agree, and I'm sorry.
      U: Well, not your fault. Bye
    - |
      U: [owner|Tom Reyes] here. [collector|Ana Reyes] will come for job [job|10-5582]
      S: Noted, thanks.
      U: scratch that shes working, [collector|Luis Reyes] is picking up
      S: Updated. The balance is $89, the counter shuts at 6, and the work is guaranteed 90 days under invoice 70233. Carla is on the desk today.
      U: $89 ok
      S: Card or cash both work.
      U: should he ask for Carla
      S: Anyone can help.
      U: k thanks
- domain: water leak report
  slots:
    caller: [person, person reporting, reporter's name]
    road: [text, street with the leak, leak location]
    town: [city, town, which town it is in]
    contact: [phone, contact number, phone for updates]
  chats:
    - |
      U: water bubbling out the pavement on [road|Harbour Terrace] in [town|Whitby]
      S: Thanks for telling us. Who should I put down?
      U: [caller|Niall Fogarty]
      S: Best way to text you?
      U: [contact|07700 900771]
      S: A crew from Scarborough is finishing on Victoria Road and will inspect within 4 hours. If it gets into a house, ring 0808 157 0142.
      U: 0808 157 0142 for emergencies, ok
      S: That's right.
      U: kids are paddling in it already. cheers
    - |
      U: I want to report a burst pipe
      S: Where exactly?
      U: [road|Elm Avenue], by the postbox
      S: Which is in?
      U: [town|Kettering]
      S: We know of it, job 55120. The main dates from 1962, and valves are shut at Station Road. Bottled water is being handed out at the Corby leisure centre.
      U: Corby is miles away, I don't drive
      S: Vulnerable customers get a doorstep drop by 8pm.
      U: That's something. Thanks
    - |
      U: hi its [caller|Sabine Roux] on [contact|01632 960228], theres a leak outside
      S: Hello. What's the street called?
      U: [road|Priory Walk]
      S: Logged. Inspector Glen Tate will mark it in blue. Small leaks are mended in 5 days, but we need a permit from the council in Hereford to dig.
      U: will Glen need to come in
      S: No, it's all outside.
      U: same thing happened when i lived in Leeds, took a month
      S: We'll aim to beat that.
      U: ha ok bye
- domain: gift card balance problem
  slots:
    card: [code, gift card number, voucher id]
    loaded: [money, original value, amount put on the card]
    showing: [money, balance shown now, what is left]
    giver: [person, who gave the card, the purchaser]
  chats:
    - |
      U: my gift card should have [loaded|$100] but says [showing|$12.40]
      S: Let's investigate. What's under the scratch panel?
      U: [card|6034 9912 0071]
      S: I see $54.10 spent in Tulsa on Dec 28 and $33.50 online on Dec 30, order 771204, shipped to a Brianna Cole.
      U: Brianna is my daughter. oh my god
      S: Shall I leave it there?
      U: $54.10 on what??
      S: Cosmetics.
      U: of course. thanks
    - |
      U: Voucher declined at the till
      S: Sorry! Who was it from?
      U: my boss, [giver|Henrik Dahl]
      S: How much was it for?
      U: [loaded|€50]
      S: Corporate cards activate 72 hours after dispatch. That batch, B-3309, was sent by Lotte in our business team yesterday. Cards over €200 also need a PIN.
      U: So 72 hours and it just works
      S: Yes.
      U: Embarrassing with a queue behind me but ok
    - |
      U: card [card|GC77-1840] from Auntie [giver|Bola] is reading [showing|£0]
      S: Do you know what it started at?
      U: [loaded|twenty five pounds]
      S: It lapsed on 30 June. After 18 months unused, a £2 monthly fee applies under section 9. Appeals go to Mr Whitcombe at head office.
      U: £2 a month for sitting in a drawer
      S: I'm sorry, it's printed on the back.
      U: how fast does Mr Whitcombe answer
      S: About two weeks.
      U: fine. bye
- domain: school absence line
  slots:
    parent: [person, parent's name, adult reporting]
    pupil: [person, child's name, who is absent]
    class: [code, class, form group]
    reason: [text, reason for absence, why off school]
    back: [date, return day, when the child is back]
  chats:
    - |
      U: Morning, [pupil|Amara Eze] won't be in, [reason|tummy bug]
      S: Poor thing. Which group is she in?
      U: [class|4B]
      S: And you are?
      U: Her dad, [parent|Chidi Eze]
      S: Recorded. Miss Lomax will put the work online. 5C has had the same thing, and Friday's trip to Chester is still going ahead.
      U: Yes her friend Poppy in 5C had it
      S: It's doing the rounds.
      U: Thank Miss Lomax for me
    - |
      U: my son is off today
      S: What's he called?
      U: [pupil|Viktor Halasz]
      S: What's the matter?
      U: [reason|family funeral]
      S: I'm sorry. When will we see him?
      U: [back|Thursday]
      S: It's marked as code C, authorised by Mr Denholm. He'll miss photos on Wednesday, and retakes are on 19 March. His attendance is 96%.
      U: 19 March ok. whats code C
      S: Compassionate leave.
      U: thank you
    - |
      U: [parent|Joanne Pike] here, [pupil|Alfie] in [class|7RW] has [reason|chickenpox], back [back|Monday]
      S: Thanks, I've put that in.
      U: sorry husband says he'll be back [back|Tuesday]
      S: Changed. Our nurse, Mrs Adeyemi, sends a letter to all families. Library books are due on the 8th but there's no fine.
      U: does the letter name him
      S: No, never.
      U: good. Ruby had it at 2 and barely noticed. bye
- domain: printer toner reorder
  slots:
    printer: [code, printer model, machine type]
    po: [code, purchase order number, PO]
    black: [number, black cartridges, how many black]
    colour: [number, colour cartridges, how many colour]
    attn: [person, who it is addressed to, delivery contact]
  chats:
    - |
      U: [black|4] black and [colour|2] colour for the [printer|LX-3150] please
      S: Certainly. Has your finance team given you a reference?
      U: [po|PO88120]
      S: Whose desk should it land on?
      U: [attn|Marion Tsang]
      S: Placed as S-449107. Each gives about 3000 pages. It leaves Reading at 5, and the bag inside holds 6 empties for recycling.
      U: 3000 pages, we do that in a month
      S: Busy office!
      U: Blame Gerald, he prints his emails. Thanks
    - |
      U: out of toner
      S: What's written on the front of the unit?
      U: [printer|M428]
      S: How many mono?
      U: [black|three]
      S: On their way. Meanwhile, take the old one out, rock it 5 times and put it back for 50 more pages. Ignore warning 10.00.33.
      U: yep 10.00.33 is what its showing
      S: Press OK to clear it.
      U: worked, ta
    - |
      U: Reorder under [po|4500-1276], attention [attn|Raj Kohli]
      S: Sure. Quantity of the CMY packs?
      U: [colour|6]
      S: And the K?
      U: [black|10]
      S: Confirmed. Your last order, 4500-1190, was signed for by Elaine on 2 May. Your rep Doug Ferris says the contract has 14 months to run.
      U: Elaine has left actually
      S: Thanks for letting me know.
      U: Say hi to Doug
- domain: lost property at a stadium
  slots:
    item: [text, what was lost, missing thing]
    seat: [code, seat number, where they sat]
    arrived: [time, when they got there, arrival time]
    left: [time, when they left, departure time]
    name: [person, owner's name, who lost it]
  chats:
    - |
      U: left my [item|green scarf] at the match
      S: Let's see. Where were you?
      U: [seat|K114]
      S: Roughly when did you head out?
      U: [left|5 to 5]
      S: A steward, Bernie, handed one in at 6:20, tagged LP-208. The office by Gate 7 opens 10 to 4, and we keep things for 28 days.
      U: LP-208, gate 7
      S: That's it.
      U: my nan knitted it so Bernie is a hero
      S: I'll tell him.
      U: thanks!!
    - |
      U: I'm [name|Esteban Quiroga], I was there [arrived|6:30] to [left|10pm] and lost a [item|hearing aid case]
      S: Sorry to hear that. What does your ticket stub say?
      U: [seat|B22-9]
      S: Nothing yet. Cleaners do the east stand from 7am and bring everything down by noon. Valuables go in the safe with Mrs Kaur.
      U: So after noon you'd know
      S: Yes.
      U: Does Mrs Kaur have a direct line?
      S: No, only this desk.
      U: OK, thank you
    - |
      U: anyone hand in [item|car keys]?
      S: Possibly. When did you come through the turnstile?
      U: around [arrived|2]
      S: And who's asking?
      U: [name|becca lyle]
      S: We have 3 sets. One was found at row F40 at 3:15, one in the bar, and one was claimed by a Mr Dunn. You'd have to identify them in person.
      U: hope Mr Dunn took the right ones
      S: He unlocked his car with them.
      U: lol ok ill come by
- domain: newspaper holiday stop
  slots:
    sub_id: [code, subscriber number, subscription id]
    stop: [date, first day with no paper, stop date]
    restart: [date, day papers resume, restart date]
    donate: [boolean, donate the unused copies, give papers to schools]
  chats:
    - |
      U: We're away so no paper from [stop|May 4] please
      S: Of course. When shall we start up again?
      U: [restart|May 19]
      S: What's the number above your name on the wrapper?
      U: [sub_id|00417729]
      S: Done. You'll be credited $21 on the June 1 statement. Your carrier Wes is told on Friday, and the digital edition keeps working.
      U: Wes is marvelous, never misses the porch
      S: I'll pass it along.
      U: June 1, I'll look out for it. Goodbye
    - |
      U: hold my deliveries, [sub_id|DN-55102]
      S: Beginning?
      U: [stop|next monday]
      S: Would you like them to go to a local classroom instead?
      U: sure why not {donate=yes}
      S: Thank you. Last year readers gave 12,000 copies to 31 schools. The scheme has run since September 1998 and yours go to Hillcrest Middle.
      U: oh i went to Hillcrest
      S: Small world!
      U: yep. thanks
    - |
      U: Stop [stop|23 Dec], resume [restart|2 Jan], and don't give them away {donate=no}
      S: Understood. Your customer reference?
      U: [sub_id|7714-A]
      S: Saved. There's no edition on 25 Dec anyway. The puzzle annual is printed on 28 Dec and will be posted separately. Renewal falls on 15 Feb.
      U: The 28 Dec one is the only one I care about
      S: It's very popular.
      U: Is the price going up on 15 Feb?
      S: By 10p a day.
      U: Naturally. Thanks
