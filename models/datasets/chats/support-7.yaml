- domain: baby goods web shop
  slots:
    customer name: [person, the customer's full name, who is writing]
    product: [text, the product the customer needs help with, item name]
    colour: [text, colour, color of the product]
    order id: [code, the order number, order id]
    promised date: [date, delivery date first promised, original estimate]
    deadline: [date, latest day the customer can accept, must arrive by]
    phone: [phone, customer's phone number, telephone]
  chats:
    - |
      U: Good afternoon,\n\nI ordered a [product|Bugaboo Fox 5 pram] in [colour|midnight black] and was told it would come on [promised date|18 December]. The rain cover arrived on its own but nothing else has. I am now 38 weeks pregnant and need it by [deadline|next Monday] at the latest. Order [order id|BB-220871].\n\nKind regards,\n[customer name|Natalie Fournier]\n[phone|07700 900926]
      S: I'm so sorry. I have one in **[colour|stormy blue]** that could ship today. Would you take it?
      U: Is it exactly the same otherwise?
      S: Identical.
      U: Then yes, send that {accept}
      S: It's on its way.
      U: Thank you, one less thing to worry about
    - |
      U: No screws in the box. How am I meant to build a [product|cot] with no screws
      S: Sorry! What's the number on the delivery note?
      U: [order id|5519083]
      S: I'll post a fittings bag. How soon do you need it?
      U: [deadline|Tomorrow]. The baby is sleeping in a laundry basket
      S: I'll use a courier.
      U: Good
    - |
      U: hello, I have a question about my account
      S: Of course. Who am I chatting with?
      U: [customer name|mei ling tan]
      S: Hi! What's the question?
      U: how do i stop the newsletters and the catalogue
      S: I've unsubscribed you.
      U: thanks. also my [product|Avent bottle warmer] was due [promised date|saturday], any update
    - |
      U: The tracking page just shows a spinning wheel
      S: Sorry, the carrier's site is down. I can:\n\n- **Text you** when it moves\n- **Call** the depot\n\nWhat number should I use?
      U: [phone|(312) 555-0190]
      S: And what are you waiting for?
      U: A [product|high chair], the [colour|oak] one
      S: Do you need it by a certain day?
      U: No, any time is fine {deadline=dontcare}
- domain: home internet relocation
  slots:
    name: [person, account holder name, customer]
    account number: [code, account number, customer id]
    from city: [city, city they are leaving, current town]
    to city: [city, city they are moving to, new town]
    new address: [text, street address of the new home, service address]
    move day: [date, day service should start, activation date]
    plan: [essential/fast/ultra, internet plan, package]
  chats:
    - |
      U: Hello,\n\nMy employer is transferring me from [from city|Halifax] to [to city|Ottawa], and I would like the internet working at [new address|77 Bank Street] on [move day|March 1]. Please keep me on the Fast plan. I will pack the modem and cables myself. My account is [account number|902-441-78].\n\nThank you,\n[name|Genevieve Roy] {plan=fast}
      S: All arranged, Genevieve.
      U: Does my contract restart?
      S: No, it carries on.
      U: Good to hear
      S: Anything else?
      U: The movers just changed it, make that [move day|March 3]
    - |
      U: Moved in a week ago and still on my phone's hotspot. Pathetic
      S: I'm sorry. Where's the new place?
      U: [new address|8 Castle View], [to city|Stirling]
      S: The order stalled. I can switch you on **[move day|tomorrow]** and give you **Ultra** at your old price. OK? {plan=ultra}
      U: Yes to all of that {accept}
      S: Done.
      U: Will someone need to come in?
    - |
      U: do you cover [to city|Porto]? im in [from city|Braga] now
      S: We do. Plans there:\n\n1. **Essential**, €20\n2. **Fast**, €30\n3. **Ultra**, €45
      U: cheapest is ok {plan=essential}
      S: When do you move?
      U: not sure yet, waiting for the keys
      S: I'll make a note. Your account?
      U: [account number|C1180934]
    - |
      U: [name|Victor Adeleke] here, the house sale fell through
      S: I'm sorry. Shall I cancel the new address and activation date?
      U: Yes remove both {new address=} {move day=}
      S: Removed. Your current line stays on.
      U: No charge for that I hope
      S: None.
      U: Thanks
- domain: online course platform support
  slots:
    student name: [person, customer's name, learner]
    email: [email, account e-mail, login address]
    course bought: [text, course they purchased, current product]
    course wanted: [text, course to swap to, replacement product]
    order id: [code, order number, receipt id]
    amount: [money, price paid, amount]
    certificate: [boolean, wants a certificate, add the certificate option]
  chats:
    - |
      U: Dear team,\n\nLast night I paid [amount|$49] for [course bought|Advanced Excel] by mistake. I am a complete novice and meant to choose [course wanted|Excel for Beginners]. I watched only the welcome video. The receipt number is [order id|UL-6604213]. Could you please swap them over?\n\nThank you,\n[student name|Fatou Diallo]\n[email|fatou.d@courrier.sn]
      S: Swapped! Would you like a certificate at the end?
      U: Yes, my employer asks for one {certificate=yes}
      S: Added.
      U: Can I watch on my phone?
      S: Yes, in the app.
      U: Merci
    - |
      U: videos buffer forever and the subtitles are nonsense
      S: Sorry about that. Which class?
      U: [course bought|intro to SQL]
      S: That one's old. I can move you to **[course wanted|SQL Essentials 2027]** for free. Want that?
      U: sure {accept}
      S: Which account?
      U: [email|bartek99@poczta.pl]
    - |
      U: I was charged [amount|£15] I didn't expect
      S: That's the certificate add-on. Do you want it?
      U: No I'm only learning for fun {certificate=no}
      S: I'll refund it. Name and order, please?
      U: [student name|Ian McBride], [order id|30551]
      S: Refunded.
      U: Cheers
    - |
      U: forgot my password
      S: No problem:\n\n1. Click **Forgot password**\n2. Check your **inbox**\n3. Choose a new one
      U: link never comes
      S: What address are you typing?
      U: lucy.h@mailbx.com oops I mean [email|lucy.h@mailbox.com]
      S: Sent again.
      U: there it is
- domain: heating oil supplier
  slots:
    name: [person, customer name, who is ordering]
    product: [text, fuel or product ordered, what to deliver]
    litres: [number, quantity in litres, how much to deliver]
    tank size: [number, capacity of the tank, how much the tank holds]
    address: [text, delivery address, property]
    day: [date, delivery day, when to come]
    payment: [card/bank transfer/on account, how they pay, payment method]
  chats:
    - |
      U: Hello,\n\nCould we have [litres|700] litres of [product|premium kerosene] on [day|Thursday], please? The tank holds [tank size|1200] and the gauge is nearly on red. We are at [address|Hilltop Farm, Moor Road]. Please shut the gate because of the sheep, and put it on our account as usual.\n\nThanks,\n[name|Moira Sinclair] {payment=on account}
      S: Booked, Moira.
      U: What's the price today?
      S: 68p a litre.
      U: Not bad. Make it [litres|900] then
      S: Changed.
      U: Ta
    - |
      U: Ran dry because YOU missed my delivery
      S: I apologise. We can bring [litres|500] litres [day|this evening]. Is that all right?
      U: Yes, hurry up {accept}
      S: Where to?
      U: [address|2 Glebe Cottages]
      S: The driver's on his way.
      U: He'll need to bleed the boiler too
    - |
      U: first time ordering, previous owners left no paperwork
      S: Welcome! I need to know:\n\n- Which **fuel** you use\n- How big the **tank** is
      U: label says [product|heating oil], [tank size|1000] L
      S: How would you like to pay?
      U: debit card {payment=card}
      S: Any day best?
      U: all the same to me {day=dontcare}
    - |
      U: Your tanker cracked my paving slab
      S: I'm sorry. Who's speaking?
      U: [name|Bill Thackeray]
      S: Our manager will inspect it. Do you need a refill while he's there?
      U: No, the tank's full
      S: Understood.
      U: I'll send photos of the driveway
- domain: camera shop trade and orders
  slots:
    name: [person, customer's name, name]
    product: [text, product the customer wants to buy, item]
    own camera: [text, camera the customer already has, their device]
    condition: [new/used/refurbished, condition wanted, new or second hand]
    budget: [money, maximum spend, budget]
    city: [city, city for delivery, where the customer is]
    email: [email, e-mail address, where to send the quote]
  chats:
    - |
      U: Hi folks,\n\nI shoot birds with a [own camera|Canon R7] and am after a [product|Sigma 150-600mm lens], second hand if possible, for no more than [budget|$750]. I already have a tripod and an adapter. Could you let me know what you have and what shipping to [city|Anchorage] would be?\n\nThanks,\n[name|Dale Whitford]\n[email|dale.w@tundramail.net] {condition=used}
      S: We have one at $690, plus $35 shipping.
      U: Any dust or fungus?
      S: None, it's very clean.
      U: Sounds good
      S: I'll send an invoice.
      U: Appreciate it
    - |
      U: You sold me a [product|battery grip] that doesn't fit. Do your staff know anything
      S: Sorry! What body do you have?
      U: [own camera|Sony A7 III]
      S: The right one is available **refurbished**. Would that do? {condition=refurbished}
      U: No, I paid for new {condition=new}
      S: Of course. Your name?
      U: [name|Anders Moe]
    - |
      U: want something for vlogging under [budget|500 pounds]
      S: Good picks:\n\n1. **Sony ZV-1F**, £449\n2. **DJI Pocket 3**, £489\n3. **GoPro Hero 12**, £299
      U: the waterproof one, the [product|gopro]
      S: Boxed or pre-owned?
      U: either {condition=dontcare}
      S: Where shall I send the quote?
      U: [email|zara.vlogs@tubemail.com]
    - |
      U: Do you still develop film?
      S: Yes, by post.
      U: I found some rolls in my grandad's attic. I'm in [city|Dundee], how long would it take
      S: About a week.
      U: Okay thanks, I'll think about it
      S: Anything else?
      U: Not today
- domain: business insurer certificates
  slots:
    contact name: [person, customer's name, caller]
    insured business: [company, the customer's own company, policyholder firm]
    client: [company, company asking for the certificate, third party to name]
    policy number: [code, policy number, policy ref]
    limit: [money, liability limit needed, cover amount]
    due: [date, when it is needed, due date]
    email: [email, e-mail to send it to, recipient address]
  chats:
    - |
      U: Good morning,\n\nWe start a job for [client|Redfern Construction] shortly and they need proof of [limit|£5 million] public liability by [due|Wednesday]. Our policy is [policy number|PL-88-201773]. Please send the certificate to [email|compliance@redfern.build]. Nothing has changed with our vans or staff.\n\nRegards,\n[contact name|Jaspreet Bains]\n[insured business|Bains Electrical Ltd]
      S: It's been sent.
      U: Does it list our subcontractors?
      S: No, they need their own.
      U: I'll tell them
      S: Anything else?
      U: That's all, cheers
    - |
      U: Lost a day's work because your certificate had the wrong name on it
      S: I apologise. Who should be named on it?
      U: [client|Westgate Mall LLC]. And we are [insured business|Sparkle Window Care]
      S: Reissuing with a limit of [limit|$1,000,000]. Correct?
      U: They want [limit|two million]
      S: By when?
      U: [due|Today]
    - |
      U: hi i need the paper that says im insured, for a market stall
      S: That's a **certificate of insurance**. It shows:\n\n- Your business name\n- The cover limit\n- The dates\n\nWhat's your policy number?
      U: dont know it. im [contact name|Lupe Fifita], [insured business|Island Bites]
      S: Found you. Send to [email|lupe@islandbites.nz]?
      U: yes please {accept}
      S: Sent.
      U: awesome
    - |
      U: Is theft of tools included in [policy number|TR4410982]?
      S: Yes, if the van is locked.
      U: Great, thanks
      S: I also see a certificate request for Orion Homes. Still needed?
      U: No, that client dropped out, take them off {client=}
      S: Removed.
      U: Bye
