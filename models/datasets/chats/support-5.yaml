- domain: laptop maker repairs
  slots:
    customer name: [person, name of the customer, owner]
    model: [text, laptop model, the device]
    serial number: [code, serial number of the device, service tag]
    case number: [code, support case id, repair reference]
    pickup address: [text, address for the courier, collection address]
    pickup day: [date, collection day, when the courier comes]
    backed up: [boolean, data has been backed up, has a backup]
  chats:
    - |
      U: Hi,\n\nThe hinge on my [model|Zenbook 14 OLED] has cracked and the bezel is coming away from the screen. It has never been dropped and lives on my desk next to a monitor. The serial is [serial number|N3NRKD0248]. I have copied my thesis and everything else to an external drive, so you can take it on [pickup day|Wednesday].\n\nRegards,\n[customer name|Ifeoma Eze] {backed up=yes}
      S: Thanks! Where should the courier go?
      U: [pickup address|Room 12, Darwin Hall]
      S: Booked.
      U: Do I include the charger?
      S: No, keep it.
      U: Okay
    - |
      U: You've had my computer for a MONTH
      S: I apologise. What reference did we give you?
      U: [case number|CAS-0918841]
      S: We're waiting for a keyboard. It ships on the 11th.
      U: And what am I supposed to work on until then, a typewriter
      S: I can ask about a loan unit. Your name?
      U: [customer name|Greg Hollis]
    - |
      U: [model|Acer Aspire 5] wont turn on
      S: Let's try a reset:\n\n1. Unplug the **adapter** and any **USB drives**\n2. Hold **power** for 40 seconds\n3. Plug in and try again
      U: nothing, not even a light
      S: Then we can collect it on **[pickup day|Jan 7]**. OK? And are your files saved elsewhere?
      U: that day is fine. no they arent {accept} {backed up=no}
      S: We'll try to preserve them.
      U: please do, all my music is on there
    - |
      U: Model: [model|HP Pavilion x360]\nSerial: [serial number|8CG2140XYZ]\nAddress: [pickup address|450 Lakeshore Blvd]\nFault: trackpad jumps
      S: Thanks. Which day for collection?
      U: Anything except Friday
      S: How about [pickup day|Tuesday]?
      U: Works for me {accept}
      S: Confirmed.
      U: Thx
- domain: wine club membership
  slots:
    member: [person, customer's name, club member]
    wine: [text, product wanted, which wine]
    bottles: [number, number of bottles, quantity]
    old address: [text, address on file, previous delivery address]
    new address: [text, address to deliver to from now on, updated address]
    day: [date, delivery day, date for the case]
    plan: [red/white/mixed, subscription type, which club case]
  chats:
    - |
      U: Dear Cellar Club,\n\nWe have sold [old address|The Grange, Mill Road] and now live at [new address|5 Quayside Mews]. Please update your records before the next case goes out. While I am writing, could you add [bottles|six] bottles of the [wine|Rioja Reserva 2018]? It went down very well with the lamb at Christmas.\n\nWith best wishes,\n[member|Hugh Pemberton]
      S: Done! Would **[day|Friday]** suit for delivery?
      U: Yes, we'll be in {accept}
      S: Lovely.
      U: Should it be decanted?
      S: For half an hour, ideally.
      U: Splendid
    - |
      U: Box left in the sun at the wrong house. Well done
      S: I'm sorry. Where should it have gone?
      U: [new address|212 Vine St]. I moved out of [old address|90 Oak Ave] in June
      S: I'll resend. Which day?
      U: [day|Saturday], failing that Monday
      S: Saturday it is.
      U: Don't mess it up
    - |
      U: can i change what i get each month
      S: Sure! Choose from:\n\n1. **Red** only\n2. **White** only\n3. **Mixed**\n\nEach comes with tasting notes and a recipe card.
      U: a bit of both {plan=mixed}
      S: Anything extra?
      U: [bottles|2] [wine|prosecco]
      S: That adds $34.
      U: oh skip the extra bottles then {wine=} {bottles=}
    - |
      U: Is your packaging plastic free
      S: Yes, all cardboard.
      U: Good. This is [member|Chiara Fontana], whites only from now on please, red gives me a headache {plan=white}
      S: Changed.
      U: Do the corks go in compost?
      S: Natural ones do.
      U: Thanks!
- domain: satellite tv technical help
  slots:
    name: [person, customer name, subscriber]
    viewing card: [code, viewing card number, smartcard id]
    box: [text, set-top box model, receiver]
    tv: [text, make of the television, TV set]
    channel: [text, channel with the problem, station]
    package: [entertainment/sports/kids, pack to add, plan]
    callback: [time, time to call back, when we should phone]
  chats:
    - |
      U: Match starts in ten minutes and [channel|Eurosport 1] says not subscribed. I PAY for this
      S: Let me refresh it. What's the number on the card?
      U: [viewing card|402 118 773]
      S: That pack lapsed. Shall I put **Sports** back on? {package=sports}
      U: YES {accept}
      S: Done.
      U: ok picture's back
    - |
      U: Dear Support,\n\nWe bought a new [tv|Samsung QLED] and since then our [box|Humax HD-1100] gives sound but no picture. My son-in-law changed the HDMI cable and checked the dish for snow. I am not very technical and would rather speak to a person, around [callback|ten in the morning] if possible.\n\nYours,\n[name|Edith Marsh]
      S: Of course, Mrs Marsh. Someone will ring then.
      U: Will it cost anything?
      S: No, it's free.
      U: Oh I forgot I have the hairdresser. Ring at [callback|2 o'clock]
      S: Changed.
      U: Thank you dear
    - |
      U: remote doesnt control the volume
      S: It needs pairing:\n\n1. Hold **OK** and **Mute**\n2. Enter the code for your set\n3. Wait for two blinks\n\nWhat brand is the screen?
      U: [tv|hisense]
      S: Use 1156.
      U: that worked. also add the cartoons pack {package=kids}
      S: Added. Who am I speaking with?
      U: [name|Marisol Vega]
    - |
      U: picture breaks up when it rains
      S: On everything?
      U: mostly [channel|BBC Two]. box is a [box|Zgemma H9]
      S: The dish may need aligning. When can we call to arrange it?
      U: any time, I'm retired {callback=dontcare}
      S: We'll be in touch.
      U: there's a pigeon nest on it if that matters
- domain: jewellery shop service
  slots:
    customer: [person, customer's name, purchaser]
    piece: [text, the product, item of jewellery]
    metal: [gold/silver/platinum, metal, material]
    current size: [code, ring size it is now, existing size]
    new size: [code, ring size wanted, resize to]
    order no: [code, order number, receipt reference]
    needed by: [date, when it is needed, deadline]
  chats:
    - |
      U: Hello,\n\nShe said yes! Unfortunately the [piece|solitaire engagement ring] from order [order no|J-448190] slides off her finger. It is a size [current size|N] and the shop in town measured her as [new size|L]. Her parents are giving a dinner on [needed by|30 January], so we would love to have it back by then.\n\nMany thanks,\n[customer|Daniel Osei]
      S: Congratulations! That's doable. What's the band made of?
      U: Platinum {metal=platinum}
      S: The first resize is free.
      U: Is it insured in the post?
      S: Fully.
      U: Brilliant
    - |
      U: Your "sterling silver" [piece|bracelet] turned my wrist green {metal=silver}
      S: I'm sorry. Do you have the receipt?
      U: Somewhere. Hold on
      S: Of course.
      U: [order no|209-5571], under [customer|Kim Larsen]
      S: I'll send a return label.
      U: Fine
    - |
      U: need a gift by [needed by|friday]
      S: Ready to ship today:\n\n1. **Pearl studs**, $60\n2. **Heart locket**, $85\n3. **Tennis bracelet**, $240
      U: the one you can put a photo in {piece=Heart locket}
      S: In **gold**? {metal=gold}
      U: she only wears silver {metal=silver}
      S: Lovely.
      U: does it come in a box
    - |
      U: can you make my [piece|wedding band] bigger, from a [current size|7] to an [new size|8]
      S: Yes. Is there a date you need it for?
      U: no whenever {needed by=dontcare}
      S: It takes two weeks.
      U: better go up to [new size|8.5], my hands swell in summer
      S: Noted.
      U: thanks
- domain: gas supplier payments
  slots:
    name: [person, account holder, customer's name]
    account: [code, account number, gas account reference]
    billed: [money, amount on the bill, what we asked for]
    pay now: [money, amount the customer will pay today, payment]
    rest by: [date, when the remainder will be paid, promised date]
    method: [card/direct debit/cash, way of paying, payment method]
    email: [email, e-mail address, where the receipt goes]
  chats:
    - |
      U: [billed|£612] for one quarter?! I live alone in a bedsit
      S: That's an estimate, and I can hold it while we check. Can you pay anything today?
      U: [pay now|£100] tops
      S: Thank you. And the remainder?
      U: [rest by|end of February], if it's even right
      S: How will you pay?
      U: visa {method=card}
    - |
      U: Dear Billing,\n\nI received a red reminder for [billed|$284.15] on account [account|61-20448-9]. I was in hospital in December and the post piled up. I can send [pay now|$150] today and clear the balance by [rest by|January 22]. Please do not add a late fee, and confirm to [email|w.abbott@prairienet.com].\n\nSincerely,\n[name|Wanda Abbott]
      S: No fee, and I hope you're better. Would you like to set up **direct debit**? {method=direct debit}
      U: I'd rather pay cash at the counter {method=cash}
      S: That's fine.
      U: You won't cut me off?
      S: No.
      U: Bless you
    - |
      U: what is a standing charge
      S: It's a **fixed daily fee** that covers:\n\n- Pipes and maintenance\n- Your meter\n- Emergency call-outs\n\nYou pay it even when the boiler is off.
      U: so I pay even when I was away all summer. great
      S: I'm afraid so. Would you like to settle the [pay now|€47] now?
      U: yeah ok {accept}
      S: Reference, please?
      U: [account|G8830172]
    - |
      U: Need a copy of my bill for my landlord
      S: Sure. Name and account?
      U: [name|Nguyen Van Minh]; [account|4400 9127]
      S: Send it to [email|minh.nv@oldmail.vn]?
      U: Not that one. [email|vanminh@newbox.com]
      S: Sent.
      U: Have it
- domain: password manager support
  slots:
    email: [email, account e-mail, login]
    name: [person, customer name, user's name]
    old device: [text, device they used before, previous phone or computer]
    new device: [text, device they use now, new phone or computer]
    plan: [personal/family/teams, subscription wanted, plan]
    members: [number, people on the plan, number of users]
    has recovery code: [boolean, still has the recovery kit, can supply the emergency code]
  chats:
    - |
      U: Hello,\n\nI traded in my [old device|iPhone 11] for a [new device|Pixel 9] and forgot that the authenticator was on it. Now I cannot open my vault, which holds everything from my pension to my library card. I did print the emergency sheet and have it in front of me.\n\nThanks,\n[name|Colin Baird]\n[email|cbaird@highlandmail.scot] {has recovery code=yes}
      S: Good. Choose **Use recovery** on the sign-in page. Don't paste the code here.
      U: I don't see that button
      S: It's under *More options*.
      U: Got it, I'm in
      S: Great!
      U: Lifesaver
    - |
      U: locked out of my whole life because of your stupid update
      S: I'm sorry. Did you keep the sheet from when you signed up?
      U: no who keeps that {has recovery code=no}
      S: Are you still signed in anywhere?
      U: maybe on my old [old device|Dell Inspiron]
      S: Try it. What's the account?
      U: [email|jess.t@zipmail.com]
    - |
      U: want to share logins with my partner and kids, [members|5] of us
      S: **Family** is the one for you, and I can switch you now. {plan=family}\n\n- Private vault each\n- Shared folders\n- $5 a month
      U: can the kids see my stuff
      S: Only what you share.
      U: ok switch it {accept}
      S: Done.
      U: cool
    - |
      U: How do I move everything to my [new device|Mac mini]?
      S: Just install and sign in. What are you coming from?
      U: A [old device|Windows desktop]
      S: It'll sync by itself.
      U: Easy enough. We'd also like the work plan for [members|nine] staff {plan=teams}
      S: Who's the admin?
      U: Me, [name|Leila Mansour]
- domain: garden centre online
  slots:
    product: [text, plant or product, what the customer is ordering]
    quantity: [number, how many, amount of items]
    name: [person, customer name, name on the order]
    address: [text, delivery address, street]
    town: [city, town or city, delivery town]
    from time: [time, start of the delivery window, earliest time]
    until time: [time, end of the delivery window, latest time]
  chats:
    - |
      U: Dear Greenacre,\n\nPlease could you deliver [quantity|20] bags of [product|peat-free compost] to [address|Plot 7, Fen Lane] in [town|Ely]? The gate is only unlocked between [from time|9] and [until time|12.30]. The track is muddy, so a small van would be wise. Last year's seed potatoes were excellent, incidentally.\n\nKind regards,\n[name|Arthur Goodwin]
      S: Certainly. That's £118.
      U: Will the driver carry them to the shed?
      S: Kerbside only, sorry.
      U: I shall bring the barrow
      S: Anything else?
      U: No thank you
    - |
      U: Paid 80 quid for an [product|olive tree] and got a stick in a pot
      S: I'm sorry. I'll send another between **[from time|8 am]** and **[until time|1 pm]**. OK?
      U: Not before [from time|10], the end time is fine {accept}
      S: Where to?
      U: [address|3 Chapel Yard], [town|Frome]
      S: Booked.
      U: One with leaves this time
    - |
      U: what grows in shade? slugs eat everything here
      S: Slug-proof picks:\n\n1. **Japanese fern**\n2. **Hellebore**\n3. **Astilbe**\n\nAll like damp soil and need little sun.
      U: are any poisonous to dogs
      S: Hellebore is.
      U: then [quantity|four] of the [product|ferns]
      S: Name?
      U: [name|Ewa Sobczak]
    - |
      U: My lawn is full of moss and the mower just tears it up
      S: A scarifier or a treatment would help.
      U: I've got a rake already. Send me [quantity|a dozen] boxes of [product|Evergreen moss killer]
      S: How late can we deliver?
      U: Up to [until time|6pm]
      S: Great.
      U: Can I use it in frost?
- domain: motor breakdown cover admin
  slots:
    member name: [person, customer's name, member]
    membership no: [code, membership number, policy id]
    registration: [code, number plate, vehicle registration]
    car: [text, make and model, vehicle]
    level: [roadside/national/european, cover level, plan]
    renewal quote: [money, price we quoted for renewal, this year's price]
    last year price: [money, what they paid last year, previous premium]
  chats:
    - |
      U: [last year price|£89] last year, [renewal quote|£156] this year, zero call-outs. Explain
      S: Your welcome discount ended. May I have your number?
      U: [membership no|635 601 2290]
      S: I could drop you to **Roadside** only, which costs less. Interested? {level=roadside}
      U: No, I need to be towed home from anywhere in the country {level=national}
      S: I'll apply 20% off instead.
      U: Should have done that in the first place
    - |
      U: Hello,\n\nI have sold my old van and now drive a [car|Skoda Octavia estate], plate [registration|LK72 XRB]. Please update membership [membership no|M4471908]. We are taking it to France at Easter with a roof box and two bikes, so I would like cover on the Continent as well.\n\nBest,\n[member name|Stuart Niven] {level=european}
      S: All updated.
      U: Do I need a warning triangle over there?
      S: Yes, and a reflective vest.
      U: I'll pick some up
      S: Safe travels!
      U: Thanks
    - |
      U: is a flat battery covered
      S: **Yes**, on every plan. We also help with:\n\n- Punctures\n- Lost keys\n- Wrong fuel\n\nWhich vehicle is it for?
      U: [car|nissan leaf]
      S: Is that [registration|AB19 KLM]?
      U: yep thats it {accept}
      S: It's covered until June.
      U: good to know
    - |
      U: This is [member name|Gloria Mensah]. My letter says [renewal quote|$132], is that right?
      S: Yes. What did you pay before?
      U: I think [last year price|a hundred and ten]
      S: I can hold that price.
      U: That's kind of you
      S: A new card will follow.
      U: No need, the old one is in the glovebox
- domain: sportswear team kit shop
  slots:
    contact: [person, customer's name, who is ordering]
    print name: [person, name to print on the shirt, lettering]
    product: [text, garment ordered, product]
    size: [S/M/L/XL, size, which size]
    colour: [text, colour, kit colour]
    quantity: [number, how many garments, qty]
    shirt number: [number, number printed on the back, squad number]
    phone: [phone, phone number, contact tel]
  chats:
    - |
      U: Hi,\n\nI coach an under-16 side and we need [quantity|18] [product|Adidas Tiro training tops] in [colour|royal blue], all medium. The sponsor's logo is attached as a PDF. We are fine for balls, cones and socks this season. Could somebody ring me with a price and a lead time?\n\nCheers,\n[contact|Darren Achterberg]\n[phone|07700 900473] {size=M}
      S: Will do! About £22 each.
      U: Does that include VAT?
      S: It does.
      U: Add two spares, so [quantity|20] altogether
      S: Noted.
      U: Top man
    - |
      U: You spelled my kid's name wrong on his birthday present
      S: I'm so sorry. How should it read?
      U: [print name|MATTEO], with a [shirt number|10] under it
      S: We'll reprint in **Small** as before. Right? {size=S}
      U: Yes {accept}
      S: And your own name?
      U: [contact|Silvia Greco]
    - |
      U: Product: [product|Nike running vest]\nSize: XL\nQty: [quantity|3]\nPrint: [print name|Okonkwo] {size=XL}
      S: Available colours:\n\n1. **Neon yellow**\n2. **Charcoal**\n3. **Maroon**
      U: The bright one {colour=Neon yellow}
      S: Any number on the back?
      U: No. Actually take the name off too {print name=}
      S: Plain it is.
      U: Thanks
    - |
      U: does the print come off in the wash
      S: Not at 30 degrees, inside out.
      U: ok because my last one from another shop peeled
      S: Ours are guaranteed. What would you like?
      U: [product|goalkeeper jersey], number [shirt number|1], any colour {colour=dontcare}
      S: How can we reach you?
      U: [phone|+353 83 555 0127]
- domain: holiday agency refunds
  slots:
    traveller: [person, customer name, name on the booking]
    booking reference: [code, booking id, reservation number]
    credit note: [code, voucher code, number of the credit note]
    holiday: [text, the package or product booked, name of the trip]
    amount: [money, sum to be refunded, money owed]
    cancelled on: [date, when it was cancelled, cancellation date]
    outcome: [refund/rebook/credit, what the customer wants, preferred option]
  chats:
    - |
      U: Dear Customer Relations,\n\nYou cancelled our [holiday|Nile Explorer tour] on [cancelled on|9 November] and sent credit note [credit note|CN-55017], which we never asked for. We are in our eighties and will not be travelling again. Please return the [amount|£3,240] within fourteen days, or I shall contact the ombudsman. The booking was [booking reference|EG2291].\n\nYours faithfully,\n[traveller|Leonard Shaw] {outcome=refund}
      S: I apologise, Mr Shaw. It's approved.
      U: By cheque?
      S: To the card you used.
      U: That is acceptable
      S: Anything else?
      U: Nothing further
    - |
      U: WHERE IS MY [amount|$900]
      S: Let me find out. What's the confirmation number?
      U: [booking reference|88QW41]
      S: It's pending. You could have it today as **credit** plus 10%. Would you like that? {outcome=credit}
      U: No. Money. {outcome=refund}
      S: It will arrive by Friday.
      U: It better
    - |
      U: got an email [cancelled on|yesterday] saying our [holiday|Lapland weekend] is off
      S: I'm sorry. Your choices:\n\n1. **Rebook** at the same price\n2. **Credit** for 18 months\n3. Full **refund**
      U: the kids would be gutted so we'll pick another date {outcome=rebook}
      S: Who's the lead passenger?
      U: [traveller|Becky Tranter]
      S: An agent will send dates.
      U: thank u
    - |
      U: My voucher isn't accepted at checkout
      S: What does it say on it?
      U: [credit note|VCH-7Q2-884]
      S: That's worth [amount|€410], correct?
      U: Correct {accept}
      S: I've reactivated it.
      U: Can my sister use it?
