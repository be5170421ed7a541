- domain: shoe shop exchanges
  slots:
    customer_name: [person, name of the customer, who we are talking to]
    order_id: [code, the order number, id of the purchase]
    product: [text, the item the customer bought, product]
    size_received: [number, the size that was delivered, current size]
    size_wanted: [number, the size to send instead, new size]
    colour: [black/white/brown/navy, colour of the replacement, color wanted]
    email: [email, customer e-mail address, where the label is sent]
  chats:
    - |
      U: Dear Sir or Madam,\n\nLast week I bought a pair of [product|Asics Gel-Kayano 30] from your website, order [order_id|SH-448120]. The box arrived in good condition but the [size_received|42] pinches at the toes, even with thin socks. Could you please swap them for a [size_wanted|43]? I have only worn them on the carpet.\n\nKind regards,\n[customer_name|Martin Okafor]
      S: Thanks, Martin! **An exchange is free.** Where should I send the prepaid label?
      U: I don't have a printer, is that a problem?
      S: Not at all. The post office can scan a QR code from your phone.
      U: Good. Use [email|m.okafor@postbox.net] then
      S: Sent. Anything else today?
      U: No that's everything, thank you for the quick reply
    - |
      U: WRONG SIZE AGAIN. Do you people even read the orders
      S: I'm really sorry. What does the label in the shoe say, and what should it have been?
      U: says [size_received|6], I need [size_wanted|8]
      S: Understood. Which pair is this about?
      U: the [product|chelsea boots]
      S: In that size I only have them in **brown**. Shall I send those? {colour=brown}
      U: fine whatever just send them {accept}
    - |
      U: Name: [customer_name|Li Wen]\nOrder: [order_id|70031554]\nItem: [product|Birkenstock Arizona]\nHave: [size_received|39]\nNeed: [size_wanted|38]
      S: Got it. The replacement comes in:\n\n1. **Black**\n2. **White**\n3. **Navy**\n\nWhich would you like?
      U: Does the white get dirty easily?
      S: It shows marks more, but it wipes clean.
      U: Then I'll go with navy {colour=navy}
      S: Navy it is.
      U: Sorry, please send a [size_wanted|37] instead, my sister says they stretch
    - |
      U: hi are you a real person
      S: I'm the store's virtual assistant, and I can help with **returns**, **exchanges** and **tracking**. What do you need?
      U: my sons [product|football boots] are too small and he has a match coming up
      S: Let's fix that. Do you have the number from your confirmation?
      U: hang on its on my laptop
      S: Take your time. Any colour preference for the new pair?
      U: he doesnt mind. found it, [order_id|SH-90277] {colour=dontcare}
- domain: broadband fault desk
  slots:
    name: [person, account holder's name, customer]
    account number: [code, the customer's account number, account id]
    ticket number: [code, reference of the fault ticket, case id]
    device: [text, the equipment that is faulty, router or box model]
    phone: [phone, contact number, number the engineer should ring]
    visit day: [date, day of the engineer visit, when the technician comes]
    visit time: [time, time of the engineer visit, arrival hour]
    restarted: [boolean, whether the customer has already rebooted it, tried a restart]
  chats:
    - |
      U: Third day with no internet. Absolutely useless.
      S: I'm sorry about that. Have you tried switching it off for 30 seconds?
      U: About ten times {restarted=yes}
      S: Then I can send an engineer on **[visit day|Thursday]** at **[visit time|10:30]**.\n\nBefore the visit:\n- Keep the router plugged in\n- Clear some space around the wall socket\n- Make sure someone over 18 is at home\n\nThere is no charge if the fault is on our network. Does that work?
      U: Day is ok but I'm at work until 1. Make it [visit time|2pm] {accept}
      S: Done. How can he reach you?
      U: [phone|07700 900412]
    - |
      U: Hello,\n\nI reported a fault on Monday and was given reference [ticket number|FLT-220914], but nobody has been in touch. The [device|Smart Hub 2] still shows an orange light and I have already unplugged it twice. I work from home so this is urgent. My account is [account number|88410372].\n\nThanks,\n[name|Priya Raman]\nTel. [phone|0161 496 0733] {restarted=yes}
      S: I apologise for the silence. When could you let someone in?
      U: Not Wednesday.
      S: No problem, which day suits?
      U: [visit day|Friday], or Saturday if that is full. Any hour {visit time=dontcare}
      S: You're booked.
      U: Will I get money back for the days without service?
    - |
      U: wifi keeps dropping in the kitchen when the microwave is on
      S: That may be interference. Which router do you have?
      U: sticker says [device|TP-Link Archer VR400]
      S: Thanks. Can I have your account number?
      U: i only have the case number from the text, [ticket number|551908]
      S: That works. Have you power cycled it?
      U: not yet, didnt want to lose my settings {restarted=no}
    - |
      U: This is [name|Gordon Blythe], I have a technician coming [visit day|12 March]
      S: I see it, Mr Blythe. How can I help?
      U: Does he need to go in the loft?
      S: Usually not, just the main socket.
      U: Oh the connection has just come back. Cancel the visit, no need for the day or time any more {visit day=} {visit time=}
      S: Cancelled.
      U: Cheers
- domain: electronics store refunds
  slots:
    full name: [person, customer's full name, the buyer]
    order number: [code, order reference, which order]
    item: [text, product being returned, what was purchased]
    amount charged: [money, what the customer was billed, sum taken]
    amount expected: [money, what the customer should have paid, advertised price]
    refund method: [original payment/store credit/gift card, how the money is returned, refund type]
    opened: [boolean, whether the packaging was opened, box unsealed]
  chats:
    - |
      U: You took [amount charged|$329.99] for [item|Sony WH-1000XM5 headphones] that were on sale for [amount expected|$279]. Fix it.
      S: Sorry about that! Which order was it?
      U: [order number|112-5530981]
      S: The discount didn't apply. I can return the difference as **store credit** right now. OK? {refund method=store credit}
      U: No. I'm not shopping here again {decline}
      S: Understood. How would you like it?
      U: Back the way I paid {refund method=original payment}
    - |
      U: What is your returns policy?
      S: ### Returns at a glance\n\n- **30 days** for sealed items such as laptops, tablets and cameras\n- **14 days** once opened\n- Refunds go to your original payment, store credit or a gift card\n\nSoftware and earbuds can't be returned after opening. Would you like to start one?
      U: Yes, for a [item|Canon Pixma printer]. It's still sealed {opened=no}
      S: Great. Whose name is on the receipt?
      U: Mine, [full name|Dolores Quintana]
      S: Thank you. Please drop it at any branch.
      U: Is there parking at the one in the mall?
    - |
      U: Good afternoon,\n\nI am writing about order [order number|EL/77402]. My statement shows [amount charged|£649.00], although the checkout page said [amount expected|£599.00] for the [item|Lenovo IdeaPad Slim 5]. I have attached a screenshot and a copy of the invoice. I would be grateful if you could look into this before the weekend.\n\nYours faithfully,\n[full name|Hamid Farahani]\nSenior Surveyor
      S: I can see the error. You can have the difference as:\n\n1. Gift card (instant)\n2. Original payment (5 days)
      U: The first option is fine {refund method=gift card}
      S: It's on its way.
      U: Does it expire?
      S: After two years.
      U: Great, thanks
    - |
      U: hello i want give back something
      S: Of course. What is it?
      U: [item|air fryer]. we have not space on the counter
      S: Has it been out of the box?
      U: yes one time for make potatoes {opened=yes}
      S: That's fine. How much did we bill you?
      U: 89 euro, no sorry [amount charged|98 euro]
- domain: mobile plan changes
  slots:
    customer: [person, name on the contract, subscriber name]
    mobile number: [phone, the customer's phone number, line to be changed]
    current_plan: [basic/plus/unlimited, plan the customer has now, existing tariff]
    new_plan: [basic/plus/unlimited, plan the customer wants, tariff to move to]
    device: [text, the customer's handset, phone model]
    start_date: [date, when the change takes effect, switch day]
    esim: [boolean, wants an eSIM, digital SIM rather than plastic]
  chats:
    - |
      U: I keep running out of data on Basic and want to go up to Unlimited {current_plan=basic} {new_plan=unlimited}
      S: Happy to help! Which line is this for?
      U: [mobile number|(415) 555-0138]
      S: I can switch it from **[start_date|1 February]**, your next bill. Shall I?
      U: Is there a fee for that?
      S: No, upgrades are free.
      U: Ok go ahead with that date {accept}
    - |
      U: Hi team,\n\nSince I retired I hardly use my phone outside the house, so the Unlimited package is wasted on me. Please move me to Plus from [start_date|the first of next month]. I would like to keep my number, which is [mobile number|07700 900865], and my voicemail greeting if possible.\n\nBest wishes,\n[customer|Maureen Platt]\n\nSent from my tablet {current_plan=unlimited} {new_plan=plus}
      S: Both will stay as they are. What handset do you use?
      U: A [device|Samsung Galaxy A14], my grandson set it up
      S: Would you like an eSIM?
      U: No I'll stick with the little card {esim=no}
      S: All done.
      U: Thank you, you have been very helpful
    - |
      U: what plans do you have
      S: Here's the line-up:\n\n1. **Basic**: 5 GB, $15\n2. **Plus**: 30 GB, $28\n3. **Unlimited**: no cap, $45\n\nAll include calls and texts, and you can change once a month.
      U: does plus include hotspot?
      S: Yes, up to 10 GB.
      U: ok put me on that one, plus. i have an [device|iphone 13 mini] so esim please {new_plan=plus} {esim=yes}
      S: When should it begin?
      U: whenever {start_date=dontcare}
      S: I'll prepare the change.
      U: actually dont change my plan yet i need to ask my wife {new_plan=}
    - |
      U: why is my bill so high!!!
      S: Let me look. Who am I speaking with?
      U: [customer|Tunde Bakare]
      S: Thanks. Which package are you on at the moment?
      U: plus I think {current_plan=plus}
      S: You had $22 of international calls last month.
      U: oh. that was my brother's wedding. never mind then
- domain: furniture delivery support
  slots:
    order id: [code, order number, purchase reference]
    product: [text, piece of furniture ordered, the item]
    delivery address: [text, street address to deliver to, shipping address]
    billing address: [text, street address on the invoice, where the bill goes]
    city: [city, delivery town, city]
    delivery day: [date, day of delivery, when it should arrive]
    assembly: [boolean, wants it put together, assembly service]
    phone: [phone, customer phone, contact number for the driver]
  chats:
    - |
      U: Order no: [order id|F-3309812]\nProduct: [product|Malmo corner sofa]\nShip to: [delivery address|27 Alder Grove]\nTown: [city|Stockport]\nInvoice to: [billing address|4 Mill Lane]\nMobile: [phone|07700 900233]
      S: Thank you. Our first free day is **[delivery day|Tuesday 9th]**. Shall I book it?
      U: Can't do that, I'm away {decline}
      S: When are you back?
      U: Back on the 14th so bring it on [delivery day|the 15th]
      S: Booked. Should the crew build it for you?
      U: Yes please, I have a bad back {assembly=yes}
    - |
      U: Waited in ALL DAY and no [product|wardrobe]. Took a day off for nothing
      S: I'm so sorry. We have it going to [delivery address|18 Park Road], [city|Newport]. Is that correct?
      U: Right town but it's [delivery address|81 Park Road] {accept}
      S: That explains it. What number can the driver call?
      U: He could have rung the doorbell of any neighbour, they all know me
      S: I understand. A number would still help.
      U: [phone|01633 960118]
    - |
      U: Hello,\n\nWe ordered an [product|oak dining table] a few weeks ago under [order id|5582-1170]. Our builders have finished early, so please take it to the new house at [delivery address|940 Cedar Street, Apt 3] in [city|Tacoma]. The invoice should still go to [billing address|PO Box 218]. The stairs are narrow but there is a service elevator.\n\nMany thanks,\nJoanne Pruitt
      S: Updated! Is there a day you prefer?
      U: Any day is fine, someone's always in {delivery day=dontcare}
      S: Noted. Anything else?
      U: How much is assembly?
      S: It's $49.
      U: We'll do it ourselves {assembly=no}
    - |
      U: do you take away old mattresses
      S: Yes, when we deliver a new one. What have you ordered?
      U: just a [product|bunk bed], no mattress
      S: Then I'm afraid we can't. Is there anything else?
      U: the receipt needs my office on it, [billing address|12 Harbour Quay]
      S: Changed.
      U: ta
- domain: accounting software billing
  slots:
    contact name: [person, name of the user contacting us, requester]
    company: [company, customer's business, organisation name]
    old email: [email, e-mail currently on the account, previous login]
    new email: [email, e-mail to change to, new login address]
    plan: [starter/pro/enterprise, subscription wanted, tier]
    seats: [number, number of licences, how many users]
    invoice id: [code, invoice number, the bill in question]
    annual: [boolean, pays yearly, annual billing]
  chats:
    - |
      U: Hi Support,\n\nOur bookkeeper left in December and all the notifications still go to [old email|karen@holtjoinery.com], which nobody reads. Could you switch the account to [new email|accounts@holtjoinery.com]? We also never received invoice [invoice id|INV-20418] and our auditor is asking for it. Let me know if you need any proof.\n\nRegards,\n[contact name|Steve Holt]\nDirector, [company|Holt Joinery Ltd]
      S: Both done. A confirmation link is in the new inbox.
      U: Nothing yet
      S: Please check your spam folder.
      U: Yes it was in there. Can we also go down to [seats|three] users
      S: Of course.
      U: Perfect
    - |
      U: we're [seats|12] people and need multi currency, which plan is that
      S: I'd recommend **Pro**, billed **yearly**. {plan=pro} {annual=yes}\n\nIt includes:\n- Multi-currency invoices\n- Payroll export\n- Priority chat\n\nEnterprise adds single sign-on, which most small teams don't need. Want me to set that up?
      U: pro yes but month to month {plan=pro} {annual=no}
      S: Sure. What's the business called?
      U: [company|Brightwell Analytics]
      S: Thanks, nearly there.
      U: make it [seats|14] licences, two interns start in June
    - |
      U: Locked out and payroll is due in an hour. HELP
      S: Let's get you in. What do you sign in with?
      U: [old email|d.novak@mailhub.cz] but that mailbox is closed
      S: Which address should replace it?
      U: [new email|dana.novak@fastpost.eu]
      S: And your name, for the security check?
      U: [contact name|Dana Nováková]
    - |
      U: Is the desktop app down? Reports won't load
      S: There was a short outage, now fixed.
      U: OK. While I'm here, upgrade us to Enterprise and bill the whole year up front {plan=enterprise} {annual=yes}
      S: That comes to $4,800.
      U: Oh that's more than I thought. Forget the upgrade and the yearly billing {plan=} {annual=}
      S: No changes made.
      U: Just resend bill [invoice id|0009312] please
- domain: energy supplier home move
  slots:
    customer name: [person, the account holder, name]
    account no: [code, energy account number, customer reference]
    old address: [text, address being left, previous home]
    new address: [text, address moving into, new home]
    move date: [date, day of the move, moving day]
    meter reading: [number, reading on the meter, final read]
    tariff: [fixed/variable/green, price plan chosen, tariff]
  chats:
    - |
      U: Dear Northlight Energy,\n\nPlease note that we are leaving [old address|6 Tanner's Row] on [move date|28 January] and would like to take our supply with us to [new address|113 Queens Drive]. The account number is [account no|A-7F29C310]. The landlord will look after the boiler and the keys until new tenants arrive. Please confirm by return.\n\nSincerely,\n[customer name|Fiona McAllister]
      S: Confirmed. What do the dials show today?
      U: The meter is behind the washing machine, give me a minute
      S: No rush.
      U: OK it reads [meter reading|40871]
      S: Thank you. I suggest our **Fixed** plan for the new place. Go ahead? {tariff=fixed}
      U: Yes that's fine {accept}
    - |
      U: stop sending me bills for a house I DON'T LIVE IN
      S: Sorry about this. Which property is that?
      U: [old address|Flat 2, 55 Bridge St]
      S: And when did you hand back the keys?
      U: [move date|Nov 3rd]. told you on the phone on the 10th
      S: Where can we send the closing statement?
      U: I'm at [new address|9 Orchard Close] now
    - |
      U: moving [move date|next saturday], what do i need to do
      S: It's simple:\n\n1. **Photograph your meter** on the day\n2. **Tell us** where you're going\n3. **Pick a plan**: Fixed, Variable or Green\n\nFirst, may I have your name and reference?
      U: [customer name|kwame asante] [account no|300418826]
      S: Thanks. Which plan?
      U: anything but variable
      S: That leaves Fixed or Green.
      U: the renewable one {tariff=green}
    - |
      U: Account: [account no|99120457]\nReading: [meter reading|07215]\nMoved out: [move date|02/01/2027]
      S: That's lower than your last bill. Could you check?
      U: Sorry, typo. The reading is [meter reading|07512]
      S: Thanks. You're £34 in credit.
      U: How long does the refund take?
      S: About ten working days.
      U: Alright
- domain: home insurer claims line
  slots:
    policyholder: [person, name of the insured customer, customer name]
    policy number: [code, insurance policy id, policy no]
    claim number: [code, reference of the claim, claim id]
    item: [text, the thing damaged or stolen, what is claimed for]
    amount: [money, value claimed, cost of the loss]
    incident date: [date, when it happened, date of loss]
    cause: [theft/water/fire/accident, what caused the loss, type of claim]
  chats:
    - |
      U: A pipe burst on [incident date|Sunday night] and ruined our [item|living room carpet] {cause=water}
      S: I'm sorry to hear that. Is everyone safe?
      U: Yes we're fine, the plumber has been and the dog is at my mother's
      S: Good. What would it cost to replace?
      U: We've been quoted [amount|£1,350]. I know there's a £250 excess
      S: And the number on your schedule?
      U: Policy is [policy number|HH 4471 0936]
    - |
      U: To the claims department,\n\nI am following up on claim [claim number|CL-2026-88173] under policy [policy number|P5520981]. My [item|Trek FX 3 bicycle] was stolen from the garage on [incident date|14 December] and I sent the police report and photos of the padlock the next morning. It cost [amount|$1,050]. Could you tell me where things stand?\n\nThank you,\n[policyholder|Alejandro Ruiz] {cause=theft}
      S: It's with an assessor, **Helen Ward**, and a decision is due Friday.
      U: Does Helen need the receipt as well?
      S: No, she has everything.
      U: Okay good
      S: Anything else?
      U: Not for now
    - |
      U: SIX WEEKS and not a penny. Disgraceful
      S: I apologise. Do you have the reference we gave you when you reported it?
      U: [claim number|7730214]
      S: That's for a [item|television], valued at [amount|€600]. Correct?
      U: Yes, but it was [amount|€860] {accept}
      S: I'll amend it. How was it damaged?
      U: toddler knocked it off the stand {cause=accident}
    - |
      U: am i covered for things outside the house
      S: **Yes, with personal belongings cover.** It includes:\n\n- Phones and laptops\n- Jewellery up to £2,000\n- Sports gear\n\nDid something happen?
      U: dropped my [item|Pixel 8] on the pavement [incident date|yesterday] {cause=accident}
      S: Who holds the policy?
      U: me, [policyholder|Siobhan Kerr]
      S: A claim may affect your renewal price.
      U: hmm then take the phone off, i wont claim for it {item=}
- domain: package holiday agency aftercare
  slots:
    lead name: [person, customer who made the booking, lead traveller]
    booking ref: [code, booking reference, confirmation number]
    destination: [city, where the holiday is, resort town]
    adults: [number, number of grown-ups, adults travelling]
    children: [number, number of kids, children travelling]
    payment: [money, amount to pay now, instalment]
    callback time: [time, when an agent should phone, time for a call back]
    email: [email, customer's e-mail, address for documents]
  chats:
    - |
      U: Hello,\n\nWe booked your family package to [destination|Antalya] in the autumn, reference [booking ref|SUN84K2]. My niece is now joining us, so we will be [adults|two] adults and [children|three] children. Could you update the paperwork and send it to [email|bev.hartley@inboxmail.co.uk]? She has her own passport and no allergies. We are all looking forward to it.\n\nThanks,\n[lead name|Beverley Hartley]
      S: Lovely! An agent needs to confirm the price. Could we ring you at **[callback time|3 pm]**?
      U: That's the school run. [callback time|4.30] is better
      S: 4.30 it is.
      U: Will it be a withheld number?
      S: No, it starts with 0330.
      U: Ok thanks
    - |
      U: want to pay some off my holiday
      S: Sure. Your balance is £1,420. How much today?
      U: [payment|£300], the rest after payday
      S: And the code at the top of your confirmation?
      U: [booking ref|tq5519]
      S: Thanks. Shall I send the receipt to [email|jmoss88@webmail.com]?
      U: yep {accept}
    - |
      U: Still no documents and we leave in a week. Not good enough
      S: I'm sorry. Who made the reservation?
      U: I did. [lead name|Rosa Bianchi]. It's the [destination|Marrakech] tour
      S: Found it. Our message bounced. Where should I resend?
      U: [email|rosa.b@lettera.it], not the work one
      S: Resent. Would you like a call too, and when?
      U: Yes, any time at all {callback time=dontcare}
    - |
      U: Ref - [booking ref|HX20977]\nAdults - [adults|4]\nKids - [children|1]\nResort - [destination|Albufeira]
      S: Thanks. What can I do for you?
      U: Are the excursions included or extra
      S: The **boat trip** is included. The water park is €32 each.
      U: Right. One of the grown ups dropped out so it's [adults|3] of us plus the little one
      S: Updated.
      U: great
- domain: online clothes shop orders
  slots:
    name: [person, customer name, who placed the order]
    recipient: [person, who the parcel is for, name of the gift receiver]
    product: [text, garment, the product wanted]
    size: [XS/S/M/L/XL, clothing size, size]
    colour: [text, colour, shade of the item]
    quantity: [number, how many, units ordered]
    order_no: [code, order id, number of the order]
  chats:
    - |
      U: Do you have the [product|Patagonia Better Sweater] in [colour|dark green], medium? {size=M}
      S: We do! How many would you like?
      U: Just [quantity|one]. Is it machine washable?
      S: Yes, cold wash. Is it for you?
      U: No it's for my dad, [recipient|Walter Engel]. I'm [name|Nina Engel]
      S: I'll add a gift note.
      U: He lives in that old cardigan so this will be a nice change
    - |
      U: Hi there,\n\nI placed order [order_no|W1180346] about an hour ago and have just noticed a mistake. I meant to get [quantity|4] of the [product|linen shirt] in [colour|sky blue], but the confirmation shows only 1. I hope it has not left the warehouse yet. The discount code worked fine, by the way.\n\nCheers,\n[name|Callum Reid]
      S: Caught it in time. They're down as **Large**, is that right? {size=L}
      U: Do they come up small?
      S: They're true to size.
      U: Then yes keep that {accept}
      S: All updated.
      U: Brilliant thanks
    - |
      U: your website is rubbish, basket empties every time I log in
      S: Sorry! I can order for you here. What were you after?
      U: [product|levis 501 denim jacket] extra large {size=XL}
      S: It's available in:\n\n1. **Stonewash** ($89)\n2. **Washed black** ($98)\n3. **Ecru** ($110)
      U: cheapest one {colour=Stonewash}
      S: And who do I put on the order?
      U: [name|deshawn miller]
    - |
      U: item: [product|merino socks]\nqty: [quantity|6]\nsize: S\ncolour: any\nsend to: [recipient|Yuki Tanabe] {size=S} {colour=dontcare}
      S: Thanks! We have just four pairs left. Shall I send [quantity|4]?
      U: When do you get more in
      S: In about three weeks.
      U: Too late. Forget the socks then {product=} {decline}
      S: Sorry about that. Anything else?
      U: Where is my other order, [order_no|W1179002]
