- domain: appliance warranty repairs
  slots:
    customer: [person, the customer's name, owner of the appliance]
    appliance: [text, the product that is broken, appliance make and type]
    serial: [code, serial number, number on the rating plate]
    purchase date: [date, when it was bought, date on the receipt]
    repair date: [date, day for the repair, when the engineer should come]
    address: [text, street address, where the appliance is]
    under warranty: [boolean, still covered by the guarantee, in warranty]
  chats:
    - |
      U: Dear Customer Care,\n\nOur [appliance|Bosch Serie 4 dishwasher], bought on [purchase date|6 May 2026], has stopped draining and shows E24. I cleaned the filter and checked the hose as the manual suggests. It is still within the guarantee. Could someone come to [address|52 Hawthorn Avenue] on [repair date|Monday]? With three children the plates are piling up.\n\nRegards,\n[customer|Anita Desai] {under warranty=yes}
      S: Monday is full, sorry. I can offer **[repair date|Wednesday]**.
      U: Nothing sooner?
      S: I'm afraid not.
      U: Then we'll take it {accept}
      S: Please read me the long number inside the door.
      U: [serial|FD0204 00871]
    - |
      U: water all over my kitchen floor thanks to your junk
      S: I'm sorry! Please turn off the tap first. What's leaking?
      U: the [appliance|washing machine], obviously
      S: How long have you had it?
      U: since [purchase date|March 2021] so the warranty ran out {under warranty=no}
      S: The call-out is £79. When suits?
      U: [repair date|tomorrow]
    - |
      U: My [appliance|LG fridge freezer] hums at night
      S: A light hum is normal. Try these:\n\n1. **Level the feet**\n2. **Leave 5 cm** behind it\n3. **Clear the fan** of ice\n\nIf the compressor still rattles, I can book a technician.
      U: Where is the fan?
      S: Behind the back panel of the freezer.
      U: I'm not taking panels off. Send someone, any day. [address|7 Rue Verte] {repair date=dontcare}
      S: Who should he ask for?
      U: [customer|Luc Moreau]
    - |
      U: Name: [customer|Ivan Petrov]\nProduct: [appliance|Whirlpool oven]\nS/N: [serial|WP88-310442]\nPurchased: [purchase date|11/08/2025]\nProblem: light works but no heat
      S: Thanks. We have [repair date|Friday 8 Jan] open. Book it?
      U: Please do {accept}
      S: Booked.
      U: Sorry, the clock just needed setting. It works. Cancel the repair day {repair date=}
      S: Glad to hear it!
      U: Have a good day
- domain: grocery delivery complaints
  slots:
    order: [code, order id, the order's number]
    ordered item: [text, product the customer ordered, what should have come]
    received item: [text, product that came instead, what was actually delivered]
    qty: [number, how many units are affected, quantity]
    refund: [money, amount to refund, money back]
    resolution: [refund/redelivery/voucher, how to put it right, remedy wanted]
    delivery time: [time, when to redeliver, time of the new delivery]
  chats:
    - |
      U: I ordered [ordered item|oat milk] and got [received item|double cream]. I'm VEGAN
      S: I'm very sorry. How many cartons?
      U: [qty|3]
      S: I can have the right ones with you at **[delivery time|6 pm]**. Would that do? {resolution=redelivery}
      U: ok but [delivery time|7], I'm at the gym before that {accept}
      S: Arranged.
      U: what do I do with the stuff you sent
    - |
      U: Good morning,\n\nThe driver was very pleasant as always, but when I unpacked order [order|GR-6619024] I found [received item|Whiskas cat food] in place of the [ordered item|Pampers size 4 nappies]. We do not own a cat. I have since been to the corner shop, so please simply refund the [refund|£11.50].\n\nThank you,\nGemma Lowe {resolution=refund}
      S: Done, Gemma. You'll see it in 3 days.
      U: Thanks. Can I hand the carrier bags back next time?
      S: Yes, any driver will take them.
      U: Lovely
      S: Anything more?
      U: No that's it
    - |
      U: half my shopping is missing
      S: Sorry about that. What didn't arrive?
      U: ok not half. the [ordered item|salmon fillets], [qty|two] packs
      S: You can choose:\n\n1. **Refund** to your card\n2. **Redelivery** tonight\n3. **Voucher** worth 20% more
      U: 3 {resolution=voucher}
      S: And which order?
      U: [order|40277318]
    - |
      U: order [order|#88-1204]\ngot: [received item|Pepsi Max]\nwanted: [ordered item|Diet Coke]\ncans: [qty|24]
      S: Thanks. Can I give you back [refund|$9.99]? {resolution=refund}
      U: It was [refund|$12.49] on my receipt, but yes {accept}
      S: You're right. Refunded.
      U: How do I turn off substitutions
      S: Untick the box at checkout.
      U: got it
- domain: antivirus subscription help
  slots:
    email: [email, account e-mail, the customer's login]
    licence_key: [code, product key, activation code]
    order_id: [code, order number, purchase id on the receipt]
    device: [text, the customer's computer or phone, device to protect]
    os: [windows/mac/android/ios, operating system, platform]
    num_devices: [1/3/5/10, how many devices the plan covers, device count]
    auto_renew: [boolean, renews automatically, keep auto renewal on]
  chats:
    - |
      U: I never agreed to renew. Turn it off NOW {auto_renew=no}
      S: I'll do that. Which address do you log in with?
      U: [email|rdalton1954@netmail.com]
      S: It's off. For a refund I need the number on the receipt.
      U: [order_id|AP1902275631]
      S: Refund issued.
      U: About time
    - |
      U: Hello,\n\nI bought your security suite yesterday (order [order_id|CS-771045]) for my new [device|Dell XPS 13], which runs Windows 11. The installer finishes, but when I type in the key [licence_key|K7QD-92MX-LP04] it says invalid. I have turned off the firewall and tried a different browser for the download. Please advise.\n\nBest,\nOmar Haddad\n[email|omar@haddad-design.com] {os=windows}
      S: Please check the last block. Is that a zero or the letter O?
      U: You're right, it's [licence_key|K7QD-92MX-LPO4]
      S: Try it now.
      U: Working. The scan is very slow though
      S: The first one always is.
      U: Okay thanks
    - |
      U: can i use it on my tablet too
      S: Yes, with the **5-device plan**, which I can move you to today. {num_devices=5}\n\n**You also get:**\n- VPN\n- Password manager\n- Parental controls\n\nYou pay only the difference for the remaining months.
      U: three is plenty {num_devices=3}
      S: Sure. What kind of tablet?
      U: [device|Galaxy Tab S9], android {os=android}
      S: And should it roll over each year?
      U: yeah otherwise i forget {auto_renew=yes}
    - |
      U: A popup says I have 14 viruses and to ring a number
      S: That's a scam page, don't call. What are you using?
      U: My [device|MacBook Air] {os=mac}
      S: Close the tab and clear the history.
      U: It's gone. Are my photos safe?
      S: Yes, nothing was installed.
      U: What a relief
- domain: water utility billing
  slots:
    name: [person, bill payer, customer's name]
    customer number: [code, account reference, number at the top of the bill]
    current payment: [money, what is paid each month now, present instalment]
    new payment: [money, monthly amount wanted, proposed instalment]
    payment day: [date, day the payment is taken, due date]
    address: [text, supply address, property served]
    city: [city, town, city of the property]
    paperless: [boolean, bills by e-mail only, online billing]
  chats:
    - |
      U: Dear Sirs,\n\nMy hours at work have been cut and I can no longer manage [current payment|£62] a month. I could afford [new payment|£40] if it were taken on [payment day|the 28th], after my wages go in. I have never missed a payment in eleven years. My reference is [customer number|5501 2287 90].\n\nYours,\n[name|Derek Stubbs]\n[address|3 Canal Terrace], [city|Wigan]
      S: That's fine, Mr Stubbs. Would you like to stop the paper bills too?
      U: No, keep posting them {paperless=no}
      S: Certainly.
      U: Will this go on my credit file?
      S: No.
      U: That's a weight off
    - |
      U: how can one person use that much water?? your meter is wrong
      S: Let's check. Where do you live?
      U: [address|2210 Mesa Verde Dr] in [city|Tucson]
      S: Use has doubled, possibly from a running toilet. I can spread the cost at **[new payment|$55]** a month. Agree?
      U: no. I pay [current payment|$38] and that's already plenty {decline}
      S: I'll order a meter test first.
      U: good
    - |
      U: hi can you stop sending letters and just do it online {paperless=yes}
      S: Yes! Name and account, please?
      U: [name|Amara Nwosu], [customer number|W0093314]
      S: Done. Would you like to change when you pay?
      U: [payment day|1st of the month] please. and up it from [current payment|25] to [new payment|30]
      S: Updated.
      U: is the hosepipe ban still on
    - |
      U: The tap is running brown this morning
      S: We're flushing mains in some areas.\n\n- **Run the cold tap** for 20 minutes\n- **Avoid** the washing machine\n\nWhich town are you in?
      U: [city|Hereford]
      S: Yes, work there ends at 4 pm.
      U: Ok that's fine
      S: While you're here, which date is best for your direct debit?
      U: Makes no difference to me {payment day=dontcare}
- domain: car insurer policy changes
  slots:
    policy holder: [person, the customer's own name, main insured]
    additional driver: [person, person to add to the policy, named driver]
    policy id: [code, policy number, insurance reference]
    vehicle: [text, make and model of the car, insured vehicle]
    cover: [third party/fire and theft/comprehensive, level of cover, plan]
    effective: [date, when the change starts, start day]
    phone: [phone, customer's telephone, callback number]
  chats:
    - |
      U: Hi,\n\nMy daughter [additional driver|Chloe Barnes] passed her test last week and I would like her to be able to drive our [vehicle|Ford Fiesta] from [effective|Saturday]. She has no points and will mostly use it for college. The policy is [policy id|MTR/6620184]. Please ring me on [phone|07700 900561] if the price goes up a lot.\n\nThanks,\n[policy holder|Neil Barnes]
      S: It would be **£410** more a year.
      U: Would a black box bring it down?
      S: By about £60.
      U: Still too much. Leave her off for now {additional driver=}
      S: No problem.
      U: Thanks anyway
    - |
      U: bought a new car, need it insured [effective|today]
      S: Congratulations! What is it?
      U: [vehicle|2022 Toyota Corolla hybrid]
      S: For a car that age I suggest **Comprehensive**. {cover=comprehensive}\n\nIt pays for:\n- Damage to your own car\n- Windscreen repair\n- A courtesy car\n\nShall I go with it?
      U: whats the excess
      S: £300.
      U: alright go with that {accept}
    - |
      U: 40 minutes on hold and then you cut me off
      S: I apologise. Who am I chatting with, and where can we ring you back?
      U: [policy holder|Mehmet Yilmaz] [phone|020 7946 0321]
      S: What was the call about?
      U: Putting my wife on, [additional driver|Elif]
      S: From when?
      U: [effective|Jan 15]. not before, her licence is still in the post
    - |
      U: Policy no: [policy id|AU-3391-77]\nCar: [vehicle|Honda Jazz]\nRequest: drop from comprehensive to third party only {cover=third party}
      S: You'd lose cover for your own repairs. Are you sure?
      U: It's old and mostly sits on the drive. Actually keep fire and theft {cover=fire and theft}
      S: OK. Starting [effective|midnight tonight]?
      U: Sure {accept}
      S: The certificate is in your inbox.
      U: Received
- domain: parcel tracking for a marketplace
  slots:
    order number: [code, the order's id, marketplace order reference]
    tracking number: [code, the courier's tracking code, parcel id]
    product: [text, what the customer ordered, contents of the parcel]
    customer name: [person, name of the buyer, customer]
    delivery address: [text, where to deliver, street and number]
    city: [city, destination city, town]
    leave outside: [boolean, may be left if nobody is home, leave in a safe place]
  chats:
    - |
      U: where is my stuff
      S: I can check! Please share your **order number**.
      U: [order number|403-9917265]
      S: Your Kindle case shipped on Tuesday with tracking ZX4410982 and is at the Reno depot.
      U: ok so its moving at least
      S: Yes. May the driver leave it at the door?
      U: no way, things get stolen off our porch {leave outside=no}
    - |
      U: Hello,\n\nThe courier's site says parcel [tracking number|JD0146000038] was handed to a resident, but nothing came and my doorbell camera shows no van. It was a [product|Ninja blender], a birthday present, order [order number|M-5520871]. The photo shows a red door and mine is grey. Please investigate.\n\nRegards,\n[customer name|Teresa Kowalczyk]\n[delivery address|14 Lime Street], [city|Derby]
      S: I'm sorry. I've opened a trace.
      U: How long does that take?
      S: Two days, then we resend.
      U: When you do, behind the bins is fine if I'm out {leave outside=yes}
      S: Noted.
      U: Thank you
    - |
      U: i put wrong adress for my [product|gaming chair] please help
      S: No worries. Where should it go?
      U: [delivery address|Calle Mayor 31, 2B]
      S: Still in [city|Valencia]?
      U: no that is my parents. [city|Zaragoza]
      S: Changed. What name is on the buzzer?
      U: my name, [customer name|Iker Sanz]
    - |
      U: Box turned up crushed and soaking wet. Great job.
      S: I'm so sorry. Was the item inside damaged?
      U: Haven't looked yet, need to find scissors
      S: Sure. What's the code under the barcode on the courier label?
      U: [tracking number|1Z 84E 220 03 9917]
      S: Thanks.
      U: Opened it. The [product|desk lamp] is fine, luckily
- domain: tv and internet bundle cancellations
  slots:
    account_name: [person, name on the account, customer]
    account_id: [code, account number, subscriber id]
    our_price: [money, what the customer pays us monthly, current bill]
    competitor_price: [money, price quoted by another provider, rival offer]
    competitor: [company, provider they are moving to, other company]
    end_date: [date, last day of service, when to disconnect]
    package: [internet only/internet and tv/full bundle, package wanted, plan]
  chats:
    - |
      U: To whom it may concern,\n\nPlease treat this as notice to close account [account_id|8155-20-031] on [end_date|January 31]. My bill has crept up to [our_price|$164] while [competitor|Fiberly] is offering the same speed for [competitor_price|$70]. I will return the cable box and the remote to your store. Please do not call with offers.\n\n[account_name|Raymond Chu]
      S: Understood. Before you go, I could move you to **internet only** for less. Interested? {package=internet only}
      U: I said no offers {decline}
      S: My apologies. It's scheduled.
      U: Is there a termination fee?
      S: None.
      U: Good
    - |
      U: CANCEL. MY. SERVICE.
      S: I can help with that. When should it stop?
      U: [end_date|today]
      S: May I ask why?
      U: [our_price|ninety quid] a month for channels I never watch
      S: Without TV it would be £29. Would you stay on that? {package=internet only}
      U: huh. ok do that and scrap the disconnection {accept} {end_date=}
    - |
      U: my neighbor pays [competitor_price|45] with [competitor|Skylink], can you match it
      S: Possibly! Our options:\n\n1. **Internet only**, $40\n2. **Internet and TV**, $59\n3. **Full bundle** with landline, $75
      U: does the middle one have sports
      S: Yes, four channels.
      U: internet and tv then {package=internet and tv}
      S: Whose name is the service under?
      U: [account_name|Latoya Greene], acct [account_id|66019432]
    - |
      U: Hello, I got a letter about a price rise
      S: Yes, prices go up 4% in April.
      U: And I'm already on [our_price|£48.50]. Can I leave without penalty?
      S: Yes, within 30 days. Have you picked another supplier?
      U: Probably [competitor|Brightband]
      S: Would you like to set a last day?
      U: Not yet, I'll talk to my husband
- domain: cosmetics web shop
  slots:
    first name: [person, customer's given name, first name]
    last name: [person, customer's family name, surname]
    product: [text, beauty product, item the customer is asking about]
    shade: [text, colour or shade, tone wanted]
    quantity: [number, how many to buy, number of items]
    promo code: [code, discount code, voucher]
    shipping: [standard/express/collect in store, delivery method, shipping option]
  chats:
    - |
      U: code [promo code|GLOW20] doesn't work. false advertising
      S: Sorry about that! What's in your basket?
      U: [quantity|2] x [product|Maybelline Sky High mascara]
      S: I've applied it by hand. Which colour?
      U: [shade|brown] not black
      S: And delivery?
      U: the free slow one is fine {shipping=standard}
    - |
      U: Dear team,\n\nI have used your [product|Double Wear foundation] for years but the website keeps crashing at the payment page. Could you order [quantity|three] bottles for me in [shade|Ivory Nude]? I need them quickly for a wedding, so the fastest post please. My skin is sensitive, so no free samples.\n\nWarm regards,\n[first name|Margit] [last name|Sandberg] {shipping=express}
      S: Of course. Do you have a voucher?
      U: I had one but it has expired
      S: No problem. I'll send a payment link.
      U: Is the packaging recyclable?
      S: Yes, it's glass.
      U: Wonderful
    - |
      U: looking for a [product|lipstick] for work, nothing too bright
      S: Here are three favourites:\n\n1. **Soft Rose**, a cool pink\n2. **Warm Toffee**, a beige brown\n3. **Fig**, a muted plum\n\nAll are vegan and last about six hours.
      U: the second one {shade=Warm Toffee}
      S: Shall I hold it at the shop for you? {shipping=collect in store}
      U: yes pls {accept}
      S: Under what surname?
      U: [last name|Adeyemi]. first name [first name|Bisi]
    - |
      U: Hi it's [first name|Carla], I had a question about ingredients
      S: Hi Carla! Which item?
      U: [product|CeraVe night cream]. Does it have perfume or nut oil in it?
      S: Neither.
      U: Great, thanks
      S: Would you like some?
      U: Yes [quantity|1] tub, don't mind how it's sent {shipping=dontcare}
- domain: web hosting support
  slots:
    name: [person, customer name, person who opened the ticket]
    website: [text, the customer's domain name, site affected]
    ticket: [code, ticket id, support case number]
    plan now: [shared/vps/dedicated, current hosting plan, what they are on]
    plan wanted: [shared/vps/dedicated, hosting plan to move to, target plan]
    migration time: [time, when to do the move, hour of the maintenance]
    email: [email, contact e-mail, where to send updates]
  chats:
    - |
      U: Hi,\n\nFollowing up on ticket [ticket|#409217]. Our shop at [website|fernandclay.com] slows to a crawl whenever we send a newsletter, and your colleague said shared hosting is the bottleneck. We would like to move to a VPS, ideally at [migration time|2 am] when traffic is low. The database is about 3 GB.\n\nThanks,\n[name|Isla Munro]\n[email|isla@fernandclay.com] {plan now=shared} {plan wanted=vps}
      S: Scheduled. Expect 15 minutes of downtime.
      U: Do I need to touch the DNS?
      S: No, we handle it.
      U: Actually do it at [migration time|4 am], backups run before then
      S: Changed.
      U: Thanks a lot
    - |
      U: SITE IS DOWN and I'm losing money
      S: On it. Which site?
      U: [website|bobs-tyres.co.uk]
      S: The disk is full. I've cleared the logs and it's back.
      U: ok I see it. why didnt anyone warn me
      S: Alerts bounced. Where should they go?
      U: [email|bob.tyres@quickmail.uk]
    - |
      U: we have a dedicated server and barely use it {plan now=dedicated}
      S: Then I'd move you to a **VPS** at **[migration time|23:00]** tonight. {plan wanted=vps}\n\n- Saves $90 a month\n- Keeps root access\n- Same IP address\n\nShall I schedule it?
      U: yes to both {accept}
      S: Who is authorising this?
      U: [name|Arjun Mehta], CTO
      S: Thanks. Your case is 77120.
      U: noted
    - |
      U: How do I install an SSL certificate
      S: Open **Security**, then click **Enable HTTPS**.
      U: The button is greyed out
      S: Have you contacted us about it before?
      U: Yes, case [ticket|HS-5583], nobody answered
      S: I'll escalate it. What type of hosting do you have?
      U: The basic shared one {plan now=shared}
- domain: pet insurance enquiries
  slots:
    owner: [person, customer's name, the pet's owner]
    pet name: [person, what the animal is called, name of the pet]
    animal: [dog/cat/rabbit, kind of pet, species]
    policy no: [code, policy number, cover reference]
    claim amount: [money, amount claimed, size of the bill]
    start: [date, when cover begins, policy start]
    email: [email, e-mail address, where to send the documents]
  chats:
    - |
      U: Hello,\n\nOur spaniel [pet name|Monty] swallowed a sock and needed an operation. He is home now and eating well. The bill came to [claim amount|£1,840.60], which I paid myself, and I would like to claim it on policy [policy no|PET-0048813]. Please send the form to [email|h.whitlock@homenet.org].\n\nKind regards,\n[owner|Harriet Whitlock] {animal=dog}
      S: Glad he's well! The form is on its way.
      U: Do you need the original invoice or is a photo ok
      S: A photo is fine.
      U: Super
      S: Anything else?
      U: No thank you
    - |
      U: just got a kitten and want to insure her {animal=cat}
      S: Congratulations! What's she called?
      U: [pet name|Miso]
      S: I can cover her from **[start|tomorrow]**.\n\n- Accidents: straight away\n- Illness: after 14 days\n- Vaccinations: not included\n\nSound good?
      U: from [start|Feb 1] please, the shelter covers her till then
      S: And you are?
      U: [owner|Jun Park], [email|junpark@mailbox.kr]
    - |
      U: You rejected my claim without even reading it
      S: I'm sorry. How much was it for?
      U: [claim amount|420 dollars]. You've had 35 a month off me for six years
      S: Is this under policy [policy no|RB77215]?
      U: That's the one {accept}
      S: A page was missing. I'll reopen it.
      U: I should think so
    - |
      U: Owner: [owner|Paulo Teixeira]\nPet: [pet name|Bolinha]\nType: rabbit\nStart: [start|10 January] {animal=rabbit}
      S: Thanks! That's €11 a month.
      U: Are teeth included?
      S: Only after accidents.
      U: Hmm. Remove the start date, I want to compare first {start=}
      S: Sure, the quote is saved.
      U: Obrigado, bye
- domain: bicycle web shop
  slots:
    product: [text, bike or part wanted, product name]
    frame size: [small/medium/large, size of the frame, size]
    colour: [text, paint colour, color]
    min price: [money, least they want to spend, lower end of the budget]
    max price: [money, most they will pay, budget limit]
    pickup city: [city, town of the store for collection, city]
    name: [person, customer name, who is buying]
  chats:
    - |
      U: Looking for a [product|gravel bike] between [min price|$900] and [max price|$1,400], mostly for getting to work
      S: Good range! How tall are you?
      U: 6 foot 2, I always take a large {frame size=large}
      S: It comes in **olive** or **burnt orange**.
      U: The first {colour=olive}
      S: Where would you collect it?
      U: [pickup city|Boulder], or Denver if they don't have one
    - |
      U: Hi,\n\nI saw the [product|Specialized Sirrus 2.0] in your window at the weekend but the shop was shut. Do you have one in [colour|matte black] with a small frame? I already own a helmet and a lock, so I don't need the bundle. I could pick it up in [pickup city|Bristol].\n\nAll the best,\n[name|Meera Joshi] {frame size=small}
      S: Yes, there's one in stock at £625.
      U: Does it come with pedals?
      S: It does.
      U: Good. Second thoughts, [colour|red] would show up better in traffic
      S: I'll check for red.
      U: Thanks
    - |
      U: why does everything say in stock and then isnt
      S: Sorry, our stock feed is lagging. What do you need?
      U: [product|kids bike], under [max price|200]
      S: Any favourite colour?
      U: not pink, she hates it
      S: We have [colour|teal]. Would that do?
      U: yeah she'd like that {accept}
    - |
      U: What time do you close
      S: The chat is open until 8 pm.
      U: I want a decent [product|floor pump], nothing below [min price|£30], the cheap ones break
      S: Is there an upper limit?
      U: Not really {max price=dontcare}
      S: I'll put one aside. Name?
      U: [name|O'Rourke]
- domain: cruise agency customer service
  slots:
    guest name: [person, the customer's name, lead guest]
    reservation: [code, booking number, reservation id]
    original date: [date, sailing date currently booked, old date]
    new date: [date, sailing date wanted instead, date to move to]
    port: [city, city the cruise leaves from, departure port]
    guests: [number, number of travellers, party size]
    drinks package: [boolean, wants the drinks plan, beverages included]
    phone: [phone, contact phone, mobile]
  chats:
    - |
      U: Dear Bluewater Travel,\n\nMy husband and I are booked on the fjords cruise from [port|Southampton] on [original date|8 June], reference [reservation|BW-30921]. Our son has now set his wedding for that very week. Would it be possible to go on [new date|6 July] instead? We are happy to pay a reasonable fee.\n\nYours sincerely,\n[guest name|Patricia Lyle]\n[phone|01632 960774]
      S: Yes, for £50. Would you like to add drinks?
      U: We hardly drink, so no {drinks package=no}
      S: And it's still [guests|2] of you?
      U: That's right {accept}
      S: All moved.
      U: Marvellous, thank you
    - |
      U: You changed my trip without asking and I found out from the app
      S: I'm sorry, the ship is in dry dock. When were you due to sail?
      U: [original date|March 14]
      S: Free alternatives:\n\n1. **March 21**\n2. **April 4**\n3. **April 18**
      U: The last one {new date=April 18}
      S: Best number for updates?
      U: [phone|305-555-0172]
    - |
      U: booking [reservation|7741KQ], want to add the all inclusive drinks {drinks package=yes}
      S: For how many?
      U: all [guests|four] of us
      S: That's €880 in total.
      U: wow. is coffee in that
      S: Yes, and soft drinks.
      U: still too dear, don't add it {drinks package=no}
    - |
      U: Do I need a visa?
      S: It depends on the route. Where do you board?
      U: [port|Genoa]. We live in Zurich
      S: Then no. Shall I check your file? I'd need a name.
      U: [guest name|Reto Brunner]
      S: You're paid in full for 12 May, three guests.
      U: Good to know
- domain: printer supplies and support
  slots:
    device: [text, printer model, the customer's machine]
    product: [text, supply to order, consumable wanted]
    colour: [black/cyan/magenta/yellow, ink colour, which colour]
    quantity: [number, number of units to send, qty]
    ship to: [text, delivery address, street for the parcel]
    contact: [person, customer name, attention of]
    order id: [code, order reference, existing order no]
  chats:
    - |
      U: Good morning,\n\nCould you please send [quantity|5] [product|toner cartridges] in black for our [device|Brother HL-L3270]? The last box went to our old office and sat in reception for a week, so please note we are now at [ship to|Unit 4, Riverside Park]. The loading bay closes at five.\n\nThanks,\n[contact|Sandra Obi]\nOffice Manager {colour=black}
      S: Certainly. Need any paper with that?
      U: No we have plenty
      S: I'll place it now.
      U: Wait, make it [quantity|8], finance needs some too
      S: Done, order 55012.
      U: Thank you
    - |
      U: wont print a black and white page because its out of YELLOW. what a scam {colour=yellow}
      S: I understand. Which model is it?
      U: [device|epson xp-4200]
      S: I can send [quantity|one] [product|604 ink cartridge] today. Would you like that?
      U: dont have much choice do i. yes {accept}
      S: Where to?
      U: [ship to|66 Vernon Rd]
    - |
      U: Paper jam light is on but there's no paper in it
      S: Let's try this:\n\n1. **Unplug** the printer\n2. Open the **rear flap**\n3. Look for scraps near the **rollers**\n4. Close it firmly and restart
      U: There was a paperclip in there
      S: That would do it! Anything else?
      U: Yes, any news on order [order id|PS-20983]? It was [product|glossy photo paper]
      S: It arrives Thursday.
      U: Fine
    - |
      U: Printer: [device|HP LaserJet M110w]\nNeed: [product|drum unit]\nHow many: [quantity|2]\nAttn: [contact|Felix Braun]
      S: Shall I use [ship to|Lindenstraße 12] as last time?
      U: Is shipping free?
      S: Over €50, yes.
      U: OK same address then {accept}
      S: Ordered.
      U: Danke
- domain: gas boiler service plan
  slots:
    customer name: [person, name of the customer, householder]
    address: [text, address of the home, where to send the engineer]
    day: [date, day of the service visit, date]
    earliest: [time, earliest the engineer may arrive, not before]
    latest: [time, latest the engineer may arrive, no later than]
    boiler: [text, boiler make or model, device]
    plan: [bronze/silver/gold, care plan, cover level]
  chats:
    - |
      U: No heating, no hot water and a baby in the house. Sort it out
      S: We'll treat it as urgent. Where are you?
      U: [address|19 Foundry Lane]
      S: Someone can come [day|today] between [earliest|1 pm] and [latest|5 pm]. OK?
      U: Yes. Just come {accept}
      S: What's written on the front of the unit?
      U: [boiler|Vaillant ecoTEC Plus], flashing F22
    - |
      U: Hello,\n\nYour reminder says our [boiler|Worcester Greenstar 30i] is due its annual check. We are on the Silver plan. [day|Thursday 21st] would be ideal, any time after [earliest|9:30], but I must leave by [latest|2] to collect the children. Parking is easiest behind the church. The radiator in the hall is also cold.\n\nBest regards,\n[customer name|Eleanor Voss] {plan=silver}
      S: Booked. Is it still [address|8 Priory Walk]?
      U: Yes same house {accept}
      S: Thank you.
      U: How long does it take?
      S: Around 45 minutes.
      U: Fine
    - |
      U: whats the difference between your plans
      S: | Plan | Covers | Monthly |\n|---|---|---|\n| Bronze | Service only | £8 |\n| Silver | Plus repairs | £16 |\n| Gold | Plus pipes and drains | £24 |
      U: the one with drains {plan=gold}
      S: Great. When can we do the first inspection?
      U: [day|next tues], before [latest|noon]
      S: How early could we start?
      U: early as you like, im up with the dog {earliest=dontcare}
    - |
      U: [customer name|Bashir Ahmadi] here, your engineer left his torch at my house
      S: Thank you! He'll collect it. When are you in?
      U: [day|Friday] from [earliest|four o'clock]
      S: I'll tell him.
      U: He was very good by the way, very tidy
      S: I'll pass that on.
      U: Cheers
