- domain: general marketplace returns
  slots:
    customer_name: [person, Full name of the customer, customer]
    seller_name: [company, Shop that sold the item, seller]
    product: [text, The product the request is about, item]
    order_id: [code, Order ID, purchase number]
    email: [email, Customer's e-mail address, e-mail]
    request: [return/exchange/cancel, What the customer wants to do, request type]
    quantity: [number, Number of units, how many]
  chats:
    - |
      U: Hi, I have a problem with an order
      S: I'm sorry to hear that! To help, I need:\n\n- **Your name**\n- **Order ID**\n- **The item**\n\nYou'll find the ID in your confirmation, just under the logo.
      U: Sure. My name is [customer_name|Rebecca Lindo], the order is [order_id|A-10045872] and it's about a [product|Philips Sonicare toothbrush]
      S: Thanks! What would you like to do?
      U: Send it back, my husband bought the same one {request=return}
      S: Label sent.
      U: Thanks for the help
    - |
      U: Subject: Order [order_id|7731-0092]\n\nHello,\n\nI bought [quantity|two] [product|blackout curtains] from [seller_name|HomeNest] on your site and have messaged them three times without an answer. Nothing has shipped. We have put up a blind in the meantime, so please cancel the order. I am disappointed with the service.\n\nRegards,\n[customer_name|Ahmed Saleh]\n[email|a.saleh@postline.com] {request=cancel}
      S: Cancelled, with apologies.
      U: Can I leave a review for the shop?
      S: Yes, from your order history.
      U: I will
      S: Anything else?
      U: No
    - |
      U: Worst company ever. Get me a manager
      S: I'm sorry. Can you tell me what went wrong first?
      U: I've explained it to three people already, read the notes
      S: I see a [product|Garmin Forerunner 55] with a broken strap. Shall I exchange it? {request=exchange}
      U: Yes. That's all I ever asked for {accept}
      S: Where do I send the label?
      U: [email|pjkeane@mailrun.ie]
    - |
      U: the driver was really rude and left the gate open
      S: I'll report that. Was the parcel OK?
      U: box was fine but the [product|yoga mat] is thinner than in the photo
      S: Who sold it?
      U: [seller_name|ZenGear Direct]
      S: Would you like to return it? {request=return}
      U: nah not worth the trip to the post office {decline}
- domain: mobile handset upgrades
  slots:
    name: [person, customer name, account holder]
    current phone: [text, handset they have now, device to trade in]
    new phone: [text, handset they want, device to order]
    colour: [text, colour of the new handset, color]
    storage: [128/256/512, storage in GB, memory size]
    address: [text, delivery address, shipping street]
    contact number: [phone, customer's mobile number, phone number]
  chats:
    - |
      U: I'd like to swap my [current phone|iPhone XR] for the [new phone|iPhone 16] in [colour|teal]
      S: Great! I suggest **256 GB**, which leaves room for photos and video. OK? {storage=256}
      U: How much more is that a month?
      S: $4.
      U: Fine, go with it {accept}
      S: Where to?
      U: [address|1509 Birch Lane, Unit C]
    - |
      U: Hello,\n\nMy contract on [contact number|07700 900640] ends this month. The battery in my [current phone|Huawei P30] barely lasts until lunch, so I would like the [new phone|Samsung Galaxy A55], 128GB. I don't mind which colour. I do not need insurance, earbuds or a watch. Please deliver to [address|24 Elder Street].\n\nThanks,\n[name|Marek Dudek] {storage=128} {colour=dontcare}
      S: Ordered, Marek!
      U: Is there a plug in the box?
      S: Only a cable.
      U: Typical
      S: Anything else?
      U: No thanks
    - |
      U: Pre-ordered in September and STILL no [new phone|Pixel 10]
      S: Sorry. Your colour is delayed. In stock now:\n\n1. **Obsidian**\n2. **Porcelain**
      U: second {colour=Porcelain}
      S: Can you confirm who you are?
      U: [name|Tanya Brooks], [contact number|202-555-0146]
      S: Ships today.
      U: I'll believe it when I see it
    - |
      U: how much for my old phone
      S: What is it?
      U: [current phone|oppo reno 8], small scratch on back
      S: About €70.
      U: only that? then I keep it, no trade in {current phone=}
      S: Understood.
      U: is your shop open sunday
- domain: video meeting software licences
  slots:
    name: [person, customer's name, admin name]
    email: [email, customer's e-mail, admin e-mail]
    current plan: [free/pro/business, plan they are on, present subscription]
    new plan: [free/pro/business, plan they want, subscription to change to]
    licences: [number, number of licences, quantity of seats]
    device: [text, hardware with the problem, webcam or headset]
    amount: [money, amount on the invoice, sum charged]
  chats:
    - |
      U: Hi,\n\nWe are currently on Business, but half the team has gone back to the office and the last invoice of [amount|$640] raised eyebrows in finance. Please downgrade us to Pro with [licences|15] licences. We would like to keep our recordings and the logo in the waiting room.\n\nBest,\n[name|Sofia Andersson]\nIT Lead\n[email|sofia@norrtek.se] {current plan=business} {new plan=pro}
      S: Done. Recordings stay, but the logo doesn't.
      U: We can live with that
      S: Anything else?
      U: Could you put our VAT number on the invoices?
      S: Yes, under **Billing**.
      U: Thanks
    - |
      U: Nobody can hear me and I look like a fool in front of clients
      S: Let's fix it. What's plugged in?
      U: [device|Jabra Evolve2 65]
      S: Open **Settings > Audio** and pick it as the microphone.
      U: It was set to the monitor. Works now
      S: Great. Want a summary by e-mail?
      U: Yes to [email|k.mbeki@orbitlaw.co.za]
    - |
      U: calls cut off after 40 min, im on the free one {current plan=free}
      S: **Pro** removes the limit, and I can start it with **[licences|1]** licence. {new plan=pro}\n\nYou also get cloud recording, polls and captions. Shall I?
      U: yes but [licences|2], one for my co-teacher {accept}
      S: Name for the invoice?
      U: [name|Isabel Cruz]
      S: All set.
      U: ty
    - |
      U: What is this [amount|£143.88] on my statement
      S: That's your yearly renewal.
      U: I haven't used it since lockdown. Put me back on free {new plan=free}
      S: Done and refunded.
      U: Does the app work with a Chromecast by the way
      S: No, sorry.
      U: Never mind
- domain: smart meter installation
  slots:
    customer: [person, customer name, bill payer]
    address: [text, property address, where the meter is]
    day reading: [number, daytime meter reading, rate 1]
    night reading: [number, night-time meter reading, rate 2]
    date: [date, installation day, date of the visit]
    time: [time, installation time, arrival time]
    parking: [boolean, parking is available, engineer can park outside]
  chats:
    - |
      U: Dear Voltline,\n\nThank you for your letter about the new meter. [date|Tuesday 26 January] at [time|8.30am] would suit us. The old one is in the cupboard under the stairs at [address|61 Wellington Road], and we will move the hoover and coats. There is room for a van on the drive.\n\nRegards,\n[customer|Harpreet Gill] {parking=yes}
      S: Booked! Could you give today's figures?
      U: Day [day reading|28410], night [night reading|11963]
      S: Thank you.
      U: How long will the power be off? We have a fish tank
      S: About 30 minutes.
      U: That's fine
    - |
      U: Quit pestering me about this meter
      S: Sorry for the messages. Yours is past its certified life, so it does need replacing. Could we come **[date|Friday]** at **[time|noon]**?
      U: Friday yes, noon no. [time|4pm] {accept}
      S: Can the engineer leave the van nearby?
      U: Double yellows everywhere {parking=no}
      S: Noted.
      U: And no more texts
    - |
      U: my meter shows two numbers which one you need
      S: Both, please:\n\n- **Low** is overnight use\n- **Normal** is daytime use\n\nIgnore any red digits.
      U: low is [night reading|5502] and normal [day reading|19077]
      S: Thanks. Which home is this?
      U: [address|Flat 9, Tower View]
      S: Saved.
      U: sorry the night one is [night reading|5520]
    - |
      U: [customer|Owen Pryce] here, does the little display need wifi?
      S: No, it has its own network.
      U: Good. Then book me in, any day, [time|half ten] ish {date=dontcare}
      S: I'll send a confirmation.
      U: Is it free
      S: Yes.
      U: Champion
- domain: renters insurance quotes
  slots:
    applicant: [person, customer name, person to be insured]
    city: [city, city they live in, town]
    cover amount: [money, total value to insure, coverage limit]
    deductible: [money, excess, what the customer pays per claim]
    valuable: [text, special item to list, high-value belonging]
    start: [date, policy start date, first day of cover]
    phone: [phone, phone, number to call]
  chats:
    - |
      U: Name: [applicant|Brianna Scott]\nCity: [city|Columbus]\nCoverage: [cover amount|$25,000]\nDeductible: [deductible|$500]\nStart: [start|Feb 1]\nPets: one cat
      S: That's **$14 a month**. Anything expensive to list separately?
      U: My [valuable|Yamaha cello]
      S: That adds $3.
      U: Is it covered at rehearsals too?
      S: Yes, anywhere.
      U: Awesome
    - |
      U: Hello,\n\nMy landlord requires proof of insurance by [start|Monday], so I need it from then. I own very little apart from a bed, some books and a [valuable|MacBook Pro] that I would like listed. About [cover amount|€10,000] should do. I live in [city|Cork].\n\nThanks,\n[applicant|Rahul Menon]\n[phone|089 555 0163]
      S: I suggest an excess of **[deductible|€250]**. All right?
      U: Yes that's fine {accept}
      S: Your certificate is ready.
      U: Can you send it straight to the agency?
      S: You can forward the PDF.
      U: Ok
    - |
      U: Your quote form ate my details twice. Ridiculous
      S: Sorry! Let's do it here. What's everything you own worth?
      U: [cover amount|40 grand]
      S: And how much of a claim would you pay yourself?\n\n1. **$250**\n2. **$500**\n3. **$1,000**
      U: The highest {deductible=$1,000}
      S: From when?
      U: [start|Today]
    - |
      U: does it cover floods
      S: It depends on the area. Where are you?
      U: [city|Baton Rouge], just moved from Dallas
      S: An agent would need to call about that.
      U: ok [phone|225 555 0108], ask for [applicant|Andre]
      S: Will do.
      U: thanks
- domain: coffee machine brand support
  slots:
    machine: [text, coffee machine model, the device the customer owns]
    part: [text, spare or accessory wanted, product to send]
    quantity: [number, how many to send, quantity]
    name: [person, customer's name, name]
    address: [text, delivery address, where to post it]
    city: [city, city, town]
    descaled: [boolean, has been descaled recently, ran the cleaning cycle]
  chats:
    - |
      U: Dear Support,\n\nI knocked the [part|water tank] of my [machine|De'Longhi Magnifica S] off the worktop and it split. The grinder and the milk wand are working normally. Could you send [quantity|one] replacement and let me know the cost? I am living on instant until it comes.\n\nBest regards,\n[name|Katrin Vogel]\n[address|Bergweg 18]\n[city|Graz]
      S: It's €24 with postage.
      U: That's reasonable
      S: I'll send a payment link.
      U: Can it go in the dishwasher?
      S: Hand wash only.
      U: Understood, thanks
    - |
      U: 600 dollars and it drips like a leaky tap
      S: Sorry! Have you flushed out the limescale lately?
      U: Never, didn't know I had to {descaled=no}
      S: I can send [quantity|two] free [part|descaler sachets]. Want them?
      U: Sure {accept}
      S: For which model?
      U: [machine|Breville Barista Express]
    - |
      U: orange light blinking on my [machine|nespresso vertuo]
      S: Try this:\n\n1. Empty the **capsule bin**\n2. Rinse the **drip tray**\n3. Run a **descale**
      U: did all three yesterday {descaled=yes}
      S: Then the lid sensor has failed. Where are you based?
      U: [city|Perth]
      S: There's a service centre there.
      U: ok ill take it in
    - |
      U: Do you sell beans as well
      S: No, only parts.
      U: Shame. I need [quantity|3] [part|Brita filters] anyway
      S: To whom and where?
      U: [name|Moses Kiplagat], [address|14 Acacia Drive]
      S: Ordered.
      U: Thank you
