- domain: phone accessories shop
  slots:
    product: [text, the accessory the customer wants, item to buy]
    device: [text, the phone or tablet it must fit, customer's handset model]
    color: [text, colour of the accessory, color]
    quantity: [number, how many, quantity]
    customer_name: [person, name of the customer, buyer]
    address: [text, shipping address, street to post to]
    gift_wrap: [boolean, wrap it as a present, gift wrapping]
  chats:
    - |
      U: need a [product|screen protector] for a [device|Motorola Edge 40], the last one cracked in my pocket with my keys
      S: We have those. How many?
      U: [quantity|2] so i have a spare
      S: Where are we posting them?
      U: [address|301 W 5th St] care of [customer_name|Marcus Bell]
      S: Order placed!
      U: does it come with a cloth
    - |
      U: Hello,\n\nMy mother has just got an [device|iPad Air] and I would like to send her a [product|Logitech keyboard case] in [color|grey] for her birthday. Please wrap it and leave the price off the packing slip. She lives at [address|Rose Cottage, Back Lane]. The gate sticks, so the postman has to push.\n\nThank you,\n[customer_name|Judith Amis] {gift_wrap=yes}
      S: Grey is sold out, but I have **[color|sand]**. Would that be all right?
      U: Is that more beige or yellow?
      S: A pale beige.
      U: That'll do nicely {accept}
      S: It ships today.
      U: Many thanks
    - |
      U: The [product|case] you sold me covers the camera. Who designs this stuff
      S: Sorry! What are you fitting it to?
      U: [device|Galaxy S24 Ultra]
      S: You got the standard S24 version. The right one comes in:\n\n- **Clear**\n- **Forest green**\n- **Lilac**
      U: I don't care as long as it fits {color=dontcare}
      S: Sending it now.
      U: Do I have to post the other one back?
    - |
      U: Do you do bulk prices
      S: From 20 units. What do you need?
      U: [quantity|fifty] [product|USB-C cables] for a school, [color|white]
      S: Would you like them wrapped?
      U: No need {gift_wrap=no}
      S: That's $190.
      U: Our budget got cut, can you do [quantity|30] pieces instead
- domain: prepaid sim top ups
  slots:
    my number: [phone, the customer's own number, caller's line]
    number to top up: [phone, other number that receives the credit, recipient line]
    amount: [money, top-up value, how much credit]
    bundle: [data/calls/roaming, add-on pack, type of bundle]
    name: [person, customer name, name of the SIM owner]
    voucher: [code, top-up voucher code, scratch card pin]
    auto top up: [boolean, tops up automatically, recurring top-up]
  chats:
    - |
      U: paid [amount|£15] and got NO credit. thieves
      S: Let me trace that. What's your number?
      U: [my number|07700900148]
      S: What's printed on the slip from the shop?
      U: [voucher|4471 9920 3358]
      S: It wasn't redeemed. I've added it now.
      U: ok it's showing. sorry for shouting
    - |
      U: Hi,\n\nMy son is on a school trip in Spain and has run out of credit. Could you put [amount|€20] on his phone, [number to top up|085 555 0192], and add the pack for using it abroad? You can charge my own line, [my number|087 555 0141]. This is a one-off, please don't repeat it.\n\nThanks,\n[name|Aoife Brennan] {bundle=roaming} {auto top up=no}
      S: All done. He'll get a text.
      U: Does he need to restart it?
      S: No.
      U: Grand
      S: Anything else?
      U: Better make it [amount|€30], he's there till Sunday
    - |
      U: internet finish on my phone how i buy more
      S: I can add the **data pack** for **[amount|$10]** right now. {bundle=data}\n\n- 8 GB\n- Valid for 30 days\n- Unused data rolls over\n\nReply *yes* to confirm.
      U: yes {accept}
      S: Should it renew by itself when it runs out?
      U: yes good idea {auto top up=yes}
      S: Set. Anything else?
      U: also put credit for my wife [number to top up|0712 555 678]
    - |
      U: What's my balance
      S: I need your name and mobile first.
      U: Name: [name|Sunil Perera]\nMobile: [my number|077 555 3021]
      S: You have Rs 140 and 12 minutes left.
      U: Okay thanks
      S: Would you like a calls pack? {bundle=calls}
      U: Not today {decline}
- domain: project tool account support
  slots:
    requester: [person, who is writing in, customer's name]
    new owner: [person, colleague who should take over the workspace, new admin]
    workspace: [text, name of the workspace, team space]
    email: [email, the requester's e-mail, contact address]
    plan: [free/team/business, subscription plan, tier wanted]
    users: [number, number of paid members, seat count]
    renewal date: [date, when the change should apply, effective date]
  chats:
    - |
      U: Hello Support,\n\nI am leaving the company and need to hand our workspace [workspace|Acme Marketing] over to [new owner|Lucia Ferrante], effective [renewal date|January 29]. She already has a login and knows the boards well. Please make sure that the calendar integration keeps working, and send the confirmation to [email|tom.w@acmegroup.io].\n\nBest,\n[requester|Tom Whitaker]\nHead of Campaigns
      S: Scheduled! Will the number of members change?
      U: Yes, [users|17] once I'm gone
      S: Updated.
      U: Can I export my own tasks first?
      S: Yes, under **Settings > Export**.
      U: Found it, cheers
    - |
      U: Why am I paying for people who left months ago??
      S: Deactivated members must be removed by hand. How many do you really have?
      U: [users|six]. you're billing for eleven
      S: Which space is it?
      U: [workspace|nordvik-dev]
      S: Fixed. At that size **Team** would be cheaper. Switch? {plan=team}
      U: Yes do it {accept}
    - |
      U: The gantt chart disappeared
      S: Your trial ended. You can pick:\n\n1. **Free**: boards only\n2. **Team**: adds timelines\n3. **Business**: adds audit logs and SSO
      U: Is there a charity discount on Business?
      S: Yes, 50%.
      U: Business then, starting [renewal date|Monday] {plan=business}
      S: Where should invoices go?
      U: to me, [requester|Grace Mutua], [email|grace@wellsforall.org]
    - |
      U: make [new owner|Pieter] the admin please
      S: Sure. Who's asking?
      U: [requester|Anouk de Wit]
      S: You'll lose billing access if I do.
      U: oh. then don't transfer it to anyone {new owner=}
      S: Nothing changed.
      U: is there a dark mode btw
- domain: electricity outage desk
  slots:
    caller: [person, customer name, person reporting]
    street: [text, address without power, street address]
    town: [city, city, town affected]
    went off: [time, when the power failed, outage start]
    came back: [time, when the power returned, outage end]
    phone: [phone, number for updates, contact phone]
    vulnerable: [boolean, someone at home depends on power for health, priority customer]
  chats:
    - |
      U: power's been out since [went off|6am] and nobody tells us anything
      S: I'm sorry. Where are you?
      U: [street|44 Beacon Hill], [town|Truro]
      S: A tree hit a line. Does anyone there rely on medical equipment?
      U: my dad has an oxygen machine {vulnerable=yes}
      S: We'll bring a generator. How do we reach you?
      U: [phone|07700 900908], battery is on 20%
    - |
      U: Dear Sir/Madam,\n\nI wish to claim compensation for Tuesday's power cut at [street|1180 Elm Court] in [town|Dayton]. The lights went out at [went off|7:15 a.m.] and were not restored until [came back|11:40 p.m.] We lost everything in the freezer and had to eat out. Nobody here has medical needs.\n\nRespectfully,\n[caller|Howard Lindqvist]\n[phone|937-555-0164] {vulnerable=no}
      S: You qualify for a **$75** credit.
      U: Does that cover the food?
      S: Food is a separate form, which I'll mail.
      U: All right
      S: Anything else?
      U: No, that will be all
    - |
      U: Lights keep flickering, is it you or my wiring
      S: A quick check:\n\n1. Look at your **fuse box**\n2. See if the **street lights** flicker too\n3. Ask a **neighbour**
      U: Next door has it too
      S: Our log shows a drop from [went off|20:05] to [came back|20:50]. Does that match?
      U: Start is right but ours only came on again at [came back|half nine] {accept}
      S: Thanks. Your name?
      U: [caller|Zofia Lis]
    - |
      U: any outage in [town|Ballarat]?
      S: None planned. Is your supply off?
      U: it was, back on at [came back|3] though. went about [went off|noon]
      S: Would you like text alerts in future?
      U: nah
      S: No problem.
      U: the clock on the oven is blinking now but I'll manage
- domain: travel insurance claims
  slots:
    insured: [person, name of the customer, claimant]
    policy: [code, policy number, certificate no]
    trip start: [date, first day of the trip, departure date]
    trip end: [date, last day of the trip, return date]
    city: [city, where the trip was to, destination]
    lost item: [text, belonging that was lost or damaged, item claimed]
    value: [money, what it is worth, amount claimed]
    reported: [boolean, was reported to the police, has a police report]
  chats:
    - |
      U: Dear Claims Team,\n\nWhile on holiday in [city|Naples] from [trip start|18 December] to [trip end|27 December], my [lost item|Nikon Z50 camera] was taken from a café table. I went to the police the same afternoon and have their form. It cost [value|£780] new. My certificate number is [policy|TRV-551-20984].\n\nKind regards,\n[insured|Oliver Nkemelu] {reported=yes}
      S: Thank you. Please upload the receipt.
      U: I only have the box and the manual
      S: A photo of those will do.
      U: Uploaded
      S: Received. Allow ten days.
      U: Okay
    - |
      U: my [lost item|suitcase] got destroyed and your form keeps timing out
      S: Let's do it here. When were you away?
      U: left [trip start|the 2nd], home [trip end|the 9th]
      S: Roughly what was it worth?
      U: [value|250 bucks] maybe
      S: Did you tell the police?
      U: no why would I, it wasnt stolen {reported=no}
    - |
      U: I need to extend my cover, we're staying on in [city|Chiang Mai]
      S: Sure. I have you going out on [trip start|Dec 20] and back on [trip end|Jan 6]. Is that right?
      U: Out is right. Coming back [trip end|Jan 19] now {accept}
      S: Please confirm your name and policy.
      U: [insured|Hannah Roth] / [policy|88302217]
      S: Extended for $41.
      U: Is snorkelling covered?
    - |
      U: What can I claim for?
      S: Your policy covers:\n\n- **Baggage** such as clothes and shoes\n- **Valuables** such as watches and laptops\n- **Cash** up to €300
      U: What about glasses, do they count as valuables?
      S: They count as baggage.
      U: Then I want to claim my [lost item|Ray-Ban sunglasses], [value|€160]
      S: There's a €150 excess.
      U: Not worth it. Drop the claim {lost item=} {value=}
- domain: online bookshop help
  slots:
    title: [text, the book's title, product ordered]
    author: [person, who wrote the book, writer]
    customer: [person, the customer's name, who ordered]
    format: [hardback/paperback/ebook/audiobook, edition wanted, format]
    copies: [number, how many copies, quantity]
    order id: [code, order number, reference]
    email: [email, customer's e-mail, account e-mail]
  chats:
    - |
      U: Hello,\n\nI ordered [copies|eight] copies of [title|The Salt Orchard] by [author|Mina Calloway] for our reading group, order [order id|BK-7710932]. We meet in a fortnight and the page still says awaiting stock. Could you send the paperback if that is quicker? Several of our members do not own a tablet.\n\nWith thanks,\n[customer|Rosemary Tate] {format=paperback}
      S: Yes, those can ship today.
      U: Oh good. Is the print very small?
      S: It's a standard 11 point.
      U: That should be fine
      S: Where shall I send tracking?
      U: [email|rtate@villagemail.org.uk]
    - |
      U: 30 pages missing from the middle of my book. Unbelievable
      S: That's a binding fault, sorry. Which one?
      U: [title|A Short History of Glass]
      S: I can give you the **ebook** at once. Would that do? {format=ebook}
      U: No I want a proper hardcover like I paid for {format=hardback}
      S: Of course. Order number?
      U: [order id|20448-17]
    - |
      U: got anything new by [author|Kenji Arakawa]
      S: Three recent titles:\n\n1. **Paper Harbour** (2026)\n2. **The Ninth Lantern** (2025)\n3. **Rain Ledger** (2023)
      U: the newest {title=Paper Harbour}
      S: In which edition?
      U: one i can listen to in the car {format=audiobook}
      S: Which account?
      U: [customer|sam okoro] [email|samo@pingmail.com]
    - |
      U: download link is dead
      S: Sorry about that. For which purchase?
      U: Order: [order id|E-99120]\nBook: [title|Python for Gardeners]\nEmail: [email|v.ilic@posta.rs]
      S: I've sent a new link.
      U: Works now. Can I read it on a Kobo?
      S: Yes, it's an EPUB.
      U: Perfect thanks
- domain: smart home device support
  slots:
    device: [text, the product having trouble, which of our devices]
    phone model: [text, phone the app runs on, customer's smartphone]
    error code: [code, error shown, code on the screen]
    email: [email, login e-mail, account address]
    subscription: [none/basic/premium, cloud plan wanted, recording plan]
    reset done: [boolean, has tried a factory reset, already reset]
    call time: [time, time for a support call, when to ring]
  chats:
    - |
      U: Hi,\n\nSince the last update my [device|Halo video doorbell] will not pair with the app on my [phone model|iPhone 15]. It gets to the final step and shows [error code|P1-65]. The router is two metres away and the TV and laptop connect fine. I have done a full factory reset twice.\n\nRegards,\nNoah Feldman\n[email|noah.f@brightmail.com] {reset done=yes}
      S: Thanks for the detail. A specialist could call at **[call time|11:00]**. Does that suit?
      U: Yes that's good {accept}
      S: Booked.
      U: Should I take it off the wall before?
      S: No need.
      U: OK
    - |
      U: [device|thermostat] thinks it's 40 degrees. we are FREEZING
      S: Sorry! Any message on its display?
      U: [error code|E73]
      S: Have you held the ring down to wipe it?
      U: no didnt know you could {reset done=no}
      S: Try that. If it fails, when can we phone?
      U: [call time|quarter past five]
    - |
      U: Where did my recordings go
      S: Your trial ended. I can restart it on **Basic** for $4 a month. {subscription=basic}\n\n**Basic** keeps 30 days of clips for one camera. **Premium** covers every camera, floodlight and sensor in the house.
      U: I've got three cameras so the bigger one {subscription=premium}
      S: Which login?
      U: [email|the.garcias@homemail.es]
      S: Activated.
      U: Gracias
    - |
      U: app crashes on my [phone model|OnePlus 11] when i open the [device|smart plug]
      S: A fix came out today. Please update.
      U: updating
      S: Any better?
      U: yes. also i dont want any cloud plan at all {subscription=none}
      S: Removed.
      U: thx
- domain: flower delivery service
  slots:
    sender: [person, customer's name, who is ordering]
    recipient: [person, who gets the flowers, addressee]
    product: [text, the bouquet or plant, what to send]
    address: [text, delivery address, street]
    city: [city, delivery city, town]
    date: [date, delivery day, when they should arrive]
    size: [standard/large/deluxe, bouquet size, how big]
    order ref: [code, order number, order id]
  chats:
    - |
      U: The [product|roses] arrived DEAD. On our anniversary.
      S: I'm so sorry. Do you have the order number?
      U: [order ref|FL662019]
      S: I'll send a fresh **deluxe** bunch **[date|tomorrow]**, free. Is that OK? {size=deluxe}
      U: Fine {accept}
      S: Who should we ask for at the door?
      U: My wife, [recipient|Daniela]
    - |
      U: Good evening,\n\nI ordered a [product|white orchid] for my aunt [recipient|Noreen Walsh] under number [order ref|30-77812]. She has just moved into a care home, so please deliver to [address|Larch House, 2 Abbey Road], [city|Kilkenny], on [date|Friday]. The card and the pot can stay as they are. Reception will sign for it.\n\nSincerely,\n[sender|Conor Walsh]
      S: Updated, Conor.
      U: Does it need much watering?
      S: Once a week.
      U: She can manage that
      S: Anything else?
      U: She's out Friday I've just heard. [date|Saturday] please
    - |
      U: want to send something to a coworker, no lilies she has a cat
      S: Cat-safe choices:\n\n1. **Sunflower jar**, $35\n2. **Gerbera mix**, $29\n3. **Freesia posy**, $42
      U: number 2, regular size {product=Gerbera mix} {size=standard}
      S: Who's it to and from?
      U: from [sender|Alex] to [recipient|Shreya Nair]
      S: And when?
      U: doesnt matter which day {date=dontcare}
    - |
      U: Do you deliver on Sundays?
      S: In some places. Where to?
      U: [city|Leeds]
      S: Yes, we do there.
      U: Then [product|tulips] [date|this Sunday], the large bunch, [address|5 Ash Mount] {size=large}
      S: That's £48 with delivery.
      U: Hm, call the whole thing off, I'll take some round myself {product=} {date=} {size=} {address=} {city=}
- domain: health insurer member services
  slots:
    member: [person, the member's name, customer]
    dependant: [person, family member to add, name of the dependent]
    member id: [code, membership number, id on the card]
    plan: [essential/standard/premier, health plan, cover tier]
    start date: [date, when cover should begin, effective from]
    mailing address: [text, postal address, where to send the card]
    dental: [boolean, add dental cover, wants the dental option]
  chats:
    - |
      U: Hello,\n\nWe had a baby last month and I would like to add her to my policy from [start date|December 12]. Her name is [dependant|Amelie Tran]. My ID is [member id|XJH449120078]. I have the birth certificate if you need a scan. Please mail her card to [mailing address|718 Juniper Way].\n\nThank you so much,\n[member|Vivian Tran]
      S: Congratulations! She's added. Would you like dental for her?
      U: Not yet, no teeth {dental=no}
      S: Of course.
      U: How much will the premium go up?
      S: $96 a month.
      U: Okay, about what I expected
    - |
      U: third time asking for a replacement card
      S: I apologise. We've been sending it to [mailing address|10 Hill St]. Is that right?
      U: NO. [mailing address|10 Mill St]
      S: Corrected. Your membership number?
      U: it's on the card I don't have
      S: Fair point. Your full name?
      U: [member|Abdullahi Warsame]
    - |
      U: I'd like better cover for glasses and physio
      S: **Premier** would fit, and I can start it on **[start date|1 March]**. {plan=premier}\n\n- Optical up to £200\n- Ten physio sessions\n- Private room\n\nShall I upgrade you?
      U: Is there a waiting period?
      S: None for existing members.
      U: Then yes, and add the teeth cover too {accept} {dental=yes}
      S: Done.
      U: Thanks for your help
    - |
      U: Member: [member|Jorge Salas]\nID: [member id|5520-118-03]\nAdd spouse: [dependant|Inés Salas]\nPlan: Essential {plan=essential}
      S: Thanks. From when?
      U: [start date|next Monday]
      S: I'll need a marriage certificate.
      U: Can I send a photo from my phone
      S: Yes.
      U: Will do tonight
- domain: mattress company trial returns
  slots:
    name: [person, customer's name, name on the order]
    order: [code, order id, order number]
    product: [text, the product bought, model name]
    size: [single/double/king/super king, mattress size wanted, size]
    delivered on: [date, when it was delivered, arrival date]
    collect on: [date, when to pick it up, collection day]
    reason: [text, why it is being returned, the complaint]
  chats:
    - |
      U: Dear Dreamwell,\n\nWe received our [product|Cloud Hybrid mattress] on [delivered on|3 November] and have given it a fair try, but it is [reason|too soft] for both of us. We would like to use the 100-night trial. Could you collect it on [collect on|Tuesday 12th]? We are keeping the pillows. Order [order|DW104476].\n\nBest wishes,\n[name|Alan Pickering]
      S: Of course. That's booked.
      U: Do I need the original box?
      S: No, the crew bring a bag.
      U: Good because it's long gone
      S: Anything else?
      U: No thanks
    - |
      U: this thing [reason|smells of chemicals], take it back
      S: I'm sorry. Which item?
      U: the [product|memory foam topper], came [delivered on|last friday]
      S: We can pick it up on **Wednesday** or **Thursday**.
      U: [collect on|thursday]
      S: And the order?
      U: [order|771-0093]
    - |
      U: I ordered a double but should have got a king, can I swap {size=king}
      S: Yes! Here's how it works:\n\n1. You pay the **difference**\n2. We bring the new one\n3. We take the old one on the **same visit**\n\nWhich day suits?
      U: Any day next week is OK {collect on=dontcare}
      S: Name, please?
      U: [name|Farah Siddiqui]
      S: Thanks, I'll e-mail a payment link.
      U: Will my old sheets fit it?
    - |
      U: Hi, how long is the trial
      S: 100 nights. When did yours turn up?
      U: [delivered on|October 30th] I believe
      S: You're within it. What's wrong?
      U: It [reason|sags in the middle]
      S: Shall we come on [collect on|the 18th]?
      U: Let me try rotating it first {decline}
- domain: number porting at a mobile network
  slots:
    full_name: [person, customer full name, subscriber]
    number_to_keep: [phone, the old number being brought over, number to port]
    temp_number: [phone, temporary number on the new SIM, number we issued]
    old_provider: [company, network the customer is leaving, previous carrier]
    port_code: [code, transfer code, PAC or porting pin]
    port_day: [date, day of the transfer, switch date]
    sim_type: [physical/esim, kind of SIM, SIM format]
  chats:
    - |
      U: Hi,\n\nYour SIM arrived today with the number [temp_number|07700 900301]. I would like to bring over my existing one, [number_to_keep|07700 900777], from [old_provider|Vodafone], as all my clients have it. They texted me the code [port_code|VFN482913]. [port_day|Friday] would be best because I am off work.\n\nMany thanks,\n[full_name|Kerry Dunne]
      S: All set for Friday.
      U: Will I lose my contacts?
      S: No, they stay on the phone.
      U: And WhatsApp?
      S: That carries on too.
      U: Great stuff
    - |
      U: two days with no service since the switch. I run a business!!
      S: I'm sorry. Which number were you moving?
      U: [number_to_keep|646-555-0119]
      S: The other network rejected the PIN. Who were you with?
      U: [old_provider|T-Mobile]. they gave me a new pin, [port_code|903317]
      S: I can retry **[port_day|today]**. Go ahead?
      U: yes obviously {accept}
    - |
      U: can i keep my number if i join you
      S: **Yes!** Three steps:\n\n1. Get a code from your current network\n2. Choose a physical SIM or an eSIM\n3. Pick a weekday\n\nWhich SIM would you like?
      U: the download kind {sim_type=esim}
      S: And the day?
      U: not monday
      S: Any other is fine.
      U: [port_day|wed] then. im [full_name|Thabo Molefe]
    - |
      U: Current network: [old_provider|Optus]\nKeep: [number_to_keep|0491 570 156]\nNew SIM no: [temp_number|0491 570 313]
      S: Thanks. Is yours a plastic card or a digital one?
      U: Plastic {sim_type=physical}
      S: Do you have the transfer code?
      U: Still waiting for it
      S: Come back when it arrives.
      U: Will do
- domain: photo editing app purchases
  slots:
    email: [email, customer e-mail, address used to buy]
    product: [text, the software or add-on bought, product name]
    charged: [money, amount billed, what was taken]
    refund asked: [money, amount the customer wants back, refund requested]
    charge date: [date, day of the charge, billing date]
    billing: [monthly/yearly/lifetime, licence type wanted, billing cycle]
    device: [text, computer or tablet in use, device]
  chats:
    - |
      U: "Free trial" and then you take [charged|$119.88]. Give it back
      S: I'm sorry for the surprise. When did it go out?
      U: [charge date|Jan 2]
      S: Which address is the account under?
      U: [email|kayla.m22@snapmail.com]
      S: I can return [refund asked|$109.89] and leave you one month. Agreed?
      U: No I want the full [refund asked|$119.88]
    - |
      U: Hello,\n\nOn [charge date|28 December] I bought the [product|Portrait Presets Pack] and was billed [charged|€58], which is twice the price, probably because the page froze and I clicked again. Please refund [refund asked|€29]. The presets themselves work well on my [device|Surface Pro 9]. The receipt went to [email|j.devries@fotomail.nl].\n\nMet vriendelijke groet,\nJoost de Vries
      S: You're right, it was a duplicate. Refunded.
      U: When will I see it?
      S: Within five days.
      U: Fine, thank you
      S: Anything more?
      U: Nope
    - |
      U: tired of subscriptions, can I just buy [product|Lumio Pro] outright {billing=lifetime}
      S: You can, for **$249**. It includes:\n\n- All current tools\n- Two years of updates\n- Use on two computers\n\nWhat will you run it on?
      U: [device|2019 iMac]
      S: That's supported for one more year only.
      U: hmm then I'll pay by the month {billing=monthly}
      S: Sensible.
      U: does it open raw files from a Fuji
    - |
      U: Export button does nothing
      S: Which of our apps is that?
      U: [product|Lumio Express] on a [device|Chromebook]
      S: Please allow pop-ups and retry.
      U: That fixed it
      S: Great! Want to save 30% by paying yearly? {billing=yearly}
      U: No thanks {decline}
- domain: tour operator excursion changes
  slots:
    customer: [person, name of the customer, booked under]
    booking id: [code, booking reference, voucher number]
    tour: [text, the excursion booked, product]
    city: [city, where the tour runs, city]
    day: [date, day of the tour, date wanted]
    old time: [time, start time currently booked, original slot]
    new time: [time, start time wanted instead, new slot]
    people: [number, number of participants, how many are going]
  chats:
    - |
      U: Hi there,\n\nWe have [people|five] places on the [tour|Old Town Food Walk] in [city|Kraków] on [day|Saturday], booking [booking id|GX-7720145]. We are down for [old time|10:00] but my parents are slow in the mornings. Is there room at [new time|14:30]? One of us is vegetarian, as noted before.\n\nThanks in advance,\n[customer|Beatriz Lemos]
      S: There is! You're moved.
      U: Is the meeting point the same?
      S: Yes, by the fountain.
      U: Perfect
      S: Enjoy!
      U: We will
    - |
      U: Guide never showed up. We stood there an hour like idiots
      S: I'm very sorry. Which activity, and when was it meant to begin?
      U: [tour|sunset kayak trip], [old time|5pm]
      S: I can rebook you **[day|tomorrow]** at **[new time|5:30 pm]**, free of charge. Would you like that?
      U: ok. there's [people|2] of us {accept}
      S: Your reference?
      U: [booking id|K44019]
    - |
      U: can we go later than [old time|8am]
      S: Other departures:\n\n1. **11:15**\n2. **13:45**\n3. **16:00**\n\nWhich would you like?
      U: the latest {new time=16:00}
      S: Under what name is it?
      U: [customer|Hyun-woo Choi], its the [tour|volcano jeep tour]
      S: Changed.
      U: should we bring jackets
    - |
      U: Is the cathedral open during the works?
      S: Which city do you mean?
      U: [city|Seville]. We're doing your tour on [day|the 22nd]
      S: Yes, only the tower is closed.
      U: OK. My cousin is joining so we're [people|four] now, not three
      S: Added, €28.
      U: Thanks
- domain: pet food subscription
  slots:
    current product: [text, food they get now, product to be replaced]
    new product: [text, food they want instead, replacement product]
    bags: [number, bags per delivery, quantity]
    frequency: [weekly/fortnightly/monthly, how often it ships, delivery schedule]
    next delivery: [date, day of the next box, next shipment date]
    name: [person, customer name, account holder]
    address: [text, delivery address, where the box goes]
  chats:
    - |
      U: Hello,\n\nOur labrador has turned nine and is putting on weight, so please change our [current product|Royal Canin Adult] to [new product|Hill's Senior Light]. [bags|Two] bags once a month should be enough. We still have half a sack in the garage, so the next box can wait until [next delivery|25 January]. He loved the free chew.\n\nRegards,\n[name|Graham Teale] {frequency=monthly}
      S: Updated! Mix old and new for a week.
      U: Good tip, thanks
      S: Still going to [address|The Old Forge, Kirk Lane]?
      U: Yes {accept}
      S: All set.
      U: Bye now
    - |
      U: I have a mountain of cat litter. STOP sending it every week
      S: Sorry! How often would you like it?
      U: every two weeks and only [bags|1] bag {frequency=fortnightly}
      S: Next one on [next delivery|Jan 18]?
      U: push it to [next delivery|February]
      S: Done.
      U: finally
    - |
      U: my cat wont touch the [current product|tuna pouches] anymore
      S: Fussy cats often like:\n\n1. **Chicken in Gravy**\n2. **Duck Pâté**\n3. **Turkey Flakes**\n\nAll cost the same.
      U: is the duck grain free
      S: Yes it is.
      U: ok lets try [new product|duck pâté]
      S: Whose account?
      U: [name|noor al-sayed]
    - |
      U: New address: [address|88 Kingfisher Drive]\nName: [name|Petra Holm]\nEverything else the same
      S: Got it. Any preferred day for the next box?
      U: Whenever suits you {next delivery=dontcare}
      S: It'll ship soon.
      U: Can the driver not ring the bell, the dog goes mad
      S: I've added a note.
      U: Appreciated
