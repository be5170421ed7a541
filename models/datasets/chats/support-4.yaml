- domain: power tool retailer
  slots:
    name: [person, Customer name, the person contacting support]
    product: [text, Product the customer is asking about, the tool]
    order_id: [code, Order ID, number on the order confirmation]
    rma: [code, Return authorisation number, RMA id]
    issue: [damaged/missing part/wrong item/stopped working, Type of problem, issue category]
    phone: [phone, Phone number, how to call the customer]
    has_receipt: [boolean, Customer has proof of purchase, receipt available]
  chats:
    - |
      U: Hello, is this the right place for a complaint?
      S: It is. Tell me what happened and I'll do my best.
      U: I'll paste what I emailed:\n\n"Dear Toolbarn, the [product|Makita DHP484 drill] from order [order_id|TB-9920451] came without its side handle. The case, the leaflet and the bits were all there. I have a kitchen to fit next week and cannot wait long. Please call [phone|07700 900655]. Regards, [name|Wayne Corrigan], Corrigan Interiors" {issue=missing part}
      S: Sorry we missed that. Do you still have the invoice?
      U: Yes it's in the van {has_receipt=yes}
      S: A handle goes out today.
      U: Good man
    - |
      U: [product|pressure washer] died after 3 uses. garbage {issue=stopped working}
      S: That shouldn't happen. Can you show when you bought it?
      U: threw the receipt out with the box {has_receipt=no}
      S: I can search by name.
      U: [name|Dmitri Volkov]
      S: Found it. Your return number is R-40918.
      U: do i have to drain the water first
    - |
      U: Sent my [product|DeWalt circular saw] back under [rma|RMA 55128] and heard nothing
      S: Let me check. What was the original purchase number?
      U: [order_id|8817 2203]
      S: It reached our workshop on Monday. Shall the technician ring you on [phone|0113 496 0200]?
      U: That's the office, nobody picks up. Use [phone|07700 900034]
      S: Will do.
      U: Ok
    - |
      U: The lorry driver threw the box over my fence
      S: That's not acceptable. Could you tell me:\n\n- **What** was inside\n- **Whether** it's broken\n- Your **order number**
      U: - [product|laser level]\n- yes the lens is cracked\n- [order_id|TB-1002784] {issue=damaged}
      S: A replacement is on its way.
      U: He flattened my tomatoes as well
      S: I'll report that to the carrier.
      U: Please do
- domain: fibre installation sales
  slots:
    customer_name: [person, who is signing up, name]
    address: [text, installation address, street and house number]
    city: [city, city, town of the home]
    speed: [100/300/500/1000, download speed in Mbps, plan speed]
    install_day: [date, installation day, when the fitter comes]
    home_phone: [phone, landline number, house phone]
    mobile: [phone, mobile number, cell phone]
    tv_addon: [boolean, wants the TV box, add television]
  chats:
    - |
      U: Is fibre available in [city|Gouda] yet? They dug up our pavement months ago
      S: In most streets! Which is yours?
      U: [address|Kleiweg 204]
      S: Good news. For a family I'd suggest **500 Mbps** with the **TV box**. {speed=500} {tv_addon=yes}\n\nThat handles several streams, a console and video calls together, and the router is free.
      U: The speed is good but we don't watch TV {speed=500} {tv_addon=no}
      S: When shall we fit it?
      U: [install_day|Feb 3]
    - |
      U: Name: [customer_name|Denise Fowler]\nAddress: [address|2 Gable End]\nTown: [city|Kettering]\nHome: [home_phone|01632 960482]\nMob: [mobile|07700 900719]\nPackage: gigabit {speed=1000}
      S: Thanks, Denise. Earliest fitting is [install_day|Monday 18 January]. Take it?
      U: Will they have to drill through the wall?
      S: One small hole.
      U: All right, book that day {accept}
      S: Booked.
      U: Thank you
    - |
      U: Installer cancelled on me twice. Last chance
      S: I apologise. What day would work?
      U: [install_day|This Saturday]. And tell him to call my cell [mobile|512 555 0187], not the house
      S: I will. Who should he ask for?
      U: [customer_name|Terrell Hayes]
      S: Confirmed.
      U: We'll see
    - |
      U: hi what is cheapest one, i only use email and youtube
      S: That's **100 Mbps** at $30. Want it? {speed=100}
      U: yes ok {accept}
      S: Do you have a landline to keep?
      U: yes [home_phone|02 5550 4471]
      S: Any preferred day?
      U: all days are same for me {install_day=dontcare}
- domain: crm vendor helpdesk
  slots:
    user name: [person, name of the customer, who is asking]
    company name: [company, the customer's company, employer]
    work email: [email, the customer's own e-mail, requester address]
    invite email: [email, e-mail of the colleague to invite, new user's address]
    feature: [text, part of the product with the problem, module affected]
    priority: [low/normal/urgent, how pressing it is, ticket priority]
    browser: [chrome/firefox/safari/edge, web browser, browser in use]
  chats:
    - |
      U: Hi all,\n\nSince this morning the [feature|contact import] hangs at 90% in Chrome. We have tried a smaller spreadsheet and a different laptop. Our trade show follow-up goes out today, so this is critical for us. Screenshots are attached.\n\nThanks,\n[user name|Bianca Moretti]\nSales Operations | [company name|Vantor Logistics]\n[work email|b.moretti@vantor.com]\n\nThis message is confidential and intended only for the addressee. {browser=chrome} {priority=urgent}
      S: Thanks, Bianca. Please remove any blank header cells and retry.
      U: Trying now
      S: Take your time.
      U: That went through. You can drop the ticket to low {priority=low}
      S: Done.
      U: Much appreciated
    - |
      U: can you add our new hire, [invite email|kofi@larkspur.io]
      S: Sure. To verify, what do you sign in with?
      U: [work email|ellen@larkspur.io]
      S: Invitation sent.
      U: he says its spelled differently, send the invite to [invite email|koffi@larkspur.io]
      S: Resent.
      U: he's in. thanks
    - |
      U: Your new [feature|dashboard] is a disaster. Nothing loads
      S: Sorry to hear that. Quick checks:\n\n1. Turn off **ad blockers**\n2. Clear the **cache**\n3. Try a **private window**\n\nWhat are you opening it in?
      U: Safari, did all that already {browser=safari}
      S: I'll log it as **normal** priority, OK? {priority=normal}
      U: Fine {accept}
      S: Which organisation?
      U: [company name|Pell & Ward]
    - |
      U: No rush on this one, but [feature|email templates] lose their fonts when I save {priority=low}
      S: Thanks for flagging it. Who am I talking to?
      U: [user name|Ravi] from [company name|Greenline Solar]
      S: It's a known bug, due to be fixed next release.
      U: Does it happen in Firefox as well?
      S: Yes, everywhere.
      U: Ok I'll wait
- domain: council waste collection service
  slots:
    resident: [person, customer's name, name of the resident]
    address: [text, street address, where the bins are]
    item: [text, bulky thing to collect, item for pickup]
    quantity: [number, how many items, count]
    missed day: [date, day the collection was missed, when the truck didn't come]
    pickup day: [date, day for the new collection, when to come]
    bin size: [small/medium/large, size of bin wanted, bin size]
  chats:
    - |
      U: Bins not emptied AGAIN on [missed day|Monday] and the foxes have been at them
      S: Sorry about that. Which property?
      U: [address|73 Coronation Street]
      S: A crew can return **[pickup day|tomorrow]**. Does that work?
      U: It'll have to {accept}
      S: Please leave them out by 7.
      U: They're already out, that's the point
    - |
      U: Dear Waste Services,\n\nI am clearing my late father's bungalow at [address|11 Sycamore Close] and have [quantity|two] [item|armchairs] that the charity shop will not take. Could you collect them on [pickup day|20th January]? I will leave them on the drive under a sheet. Please do not take the wheelbarrow.\n\nYours faithfully,\n[resident|Lorraine Beck]
      S: I'm sorry for your loss. That's booked at £22.
      U: Can I pay on the day?
      S: It's online only, I'm afraid.
      U: Very well, send the link
      S: Sent.
      U: Paid, thank you
    - |
      U: there are six of us and the bin is always overflowing
      S: You qualify for an upgrade:\n\n- **Medium**, 240 litres\n- **Large**, 360 litres\n\nBoth are free.
      U: biggest you have {bin size=large}
      S: Name and address, please?
      U: [resident|Yusuf Demir] [address|40b Station Parade]
      S: Ordered.
      U: can pizza boxes go in recycling
    - |
      U: do you take [item|fridges]? got [quantity|one] to get rid of
      S: We do. When?
      U: [pickup day|thurs], otherwise the week after
      S: Thursday is free.
      U: oh my neighbour says he wants it. cancel that {item=} {quantity=} {pickup day=}
      S: Cancelled.
      U: sorry for the bother
- domain: gadget insurance
  slots:
    customer: [person, policyholder's name, customer]
    device: [text, the insured gadget, make and model]
    imei: [code, IMEI or serial number, device id]
    policy: [code, policy number, plan id]
    damage: [screen/liquid/battery/lost, what happened to it, kind of claim]
    date: [date, day of the incident, when it happened]
    return address: [text, where to send the repaired device, delivery address]
  chats:
    - |
      U: dropped my [device|iPhone 14 Pro] in the bath [date|last night] {damage=liquid}
      S: Oh no. Don't charge it. Do you have your plan number?
      U: [policy|GI-3308127]. its sitting in a bowl of rice
      S: And the 15 digits on the box?
      U: [imei|356938035643809]
      S: Thanks. A courier bag is on its way.
      U: do I get a loan phone
    - |
      U: Dear Sir or Madam,\n\nOn [date|2 January] my daughter's [device|Nintendo Switch OLED] slid off the sofa and the display is now cracked across one corner. The controllers and the dock are undamaged. It is covered under policy [policy|00917745]. Once repaired, please send it to my workplace, [return address|Dock House, 9 Wharf Road].\n\nFaithfully,\n[customer|Stefan Marinescu] {damage=screen}
      S: Approved. The excess is **£40**.
      U: Will her saved games survive?
      S: Normally, yes.
      U: She will be relieved
      S: Anything else?
      U: No, thanks
    - |
      U: I pay every month and now you say I'm not covered?!
      S: Let me look. What's your name?
      U: [customer|Monique Baptiste]
      S: The plan lists a [device|Galaxy S21]. Is that what you're claiming for?
      U: No I upgraded, it's a [device|Galaxy Z Flip5]
      S: I can amend it. What's the trouble?
      U: It won't hold a charge for more than an hour {damage=battery}
    - |
      U: Device: [device|AirPods Pro]\nSerial: [imei|H6RGK2LM0C6L]\nDate: [date|31/12]\nWhat happened: can't find them since the party {damage=lost}
      S: Thanks. Should the replacement go to [return address|16 Maple Court]?
      U: Would it be new or refurbished?
      S: Refurbished, with a year's warranty.
      U: Ok. Yes that address {accept}
      S: Dispatched.
      U: Nice one
- domain: toy shop online
  slots:
    toy: [text, the product, toy the customer wants or bought]
    qty: [number, quantity, how many to order]
    child age: [number, age of the child, how old the child is]
    budget: [money, most they want to spend, price limit]
    needed by: [date, day it must arrive, delivery deadline]
    buyer: [person, customer name, name for the order]
    email: [email, e-mail, address for the confirmation]
  chats:
    - |
      U: My grandson turns [child age|7] and I have no idea what to get. Up to [budget|£40]
      S: Popular at that age:\n\n1. **LEGO City Fire Station**, £35\n2. **Hot Wheels Loop Track**, £25\n3. **Junior Microscope**, £30\n\nAll are in stock and include batteries where needed.
      U: Are there lots of small pieces in the first? He has a baby sister
      S: Yes, about 150.
      U: Then the [toy|microscope]
      S: When do you need it?
      U: By [needed by|the 16th], the party is on the 17th
    - |
      U: Hi,\n\nI run a nursery and would like [qty|12] of the [toy|Brio wooden train set] before [needed by|half term]. The children are mostly [child age|three]. Our last supplier sent puzzles with missing pieces, so I'm hoping for better luck. Please send a quote to [email|office@littleacorns.org].\n\nThanks,\n[buyer|Samira Boulos]\nLittle Acorns Nursery
      S: Happy to. Do you have a spending limit?
      U: [budget|£350] all in
      S: That covers [qty|ten]. Shall I quote for that?
      U: Yes please {accept}
      S: Sent.
      U: Got it, thanks
    - |
      U: Christmas is OVER and the [toy|Barbie Dreamhouse] still isn't here
      S: I'm so sorry. Which e-mail did you order with?
      U: [email|tash_w@mailnest.com]
      S: It's lost in transit. I can resend it for [needed by|Thursday].
      U: Do that {accept}
      S: Done, with a voucher.
      U: Try explaining a voucher to a crying kid
    - |
      U: do you price match
      S: Yes, with major stores. On what?
      U: [toy|Nerf Elite blaster], [qty|a couple] of them for my twins
      S: Matched. What name shall I use?
      U: [buyer|Chris Vang]
      S: Any deadline?
      U: no hurry at all {needed by=dontcare}
- domain: cloud storage support
  slots:
    account email: [email, e-mail of the account, sign-in address]
    recovery email: [email, backup e-mail, alternative address for recovery]
    name: [person, customer's name, account owner]
    folder: [text, file or folder concerned, what needs restoring]
    deleted on: [date, when it went missing, date of deletion]
    plan: [100 GB/1 TB/5 TB, storage plan, how much space]
    device: [text, device being synced, customer's computer or phone]
  chats:
    - |
      U: all my [folder|wedding photos] are GONE
      S: Let's get them back. When did you last see them?
      U: they vanished on [deleted on|Saturday] after I set up my new [device|ThinkPad T14]
      S: Which account?
      U: [account email|lena.fischer@webpost.de]
      S: Restored, 1,204 files.
      U: oh thank god
    - |
      U: Hello,\n\nI cannot sign in as [account email|p.adjei@oldschool.edu] because the university closed my mailbox when I graduated, so the reset link goes nowhere. Could you send it to [recovery email|paa.adjei@freemail.com] instead? I can provide a passport scan or an old receipt if that helps to prove who I am.\n\nSincerely,\n[name|Paa Kwesi Adjei]
      S: A receipt will do. Please upload it.
      U: Just did
      S: Verified, the link is sent.
      U: I'm in. How full is my drive?
      S: 92 of 100 GB.
      U: Bump me to a terabyte then {plan=1 TB}
    - |
      U: Sync has been stuck for days
      S: Common causes:\n\n- **Low battery mode**\n- A file name with **special characters**\n- A **full** account\n\nWhat are you syncing from?
      U: [device|Xiaomi Redmi Note 12]
      S: Your space is full. Move up to **1 TB** for $9? {plan=1 TB}
      U: No I'll delete some videos {decline}
      S: That works too.
      U: Do things in the trash count?
    - |
      U: Restore request\nFolder: [folder|Tax 2025]\nDeleted: [deleted on|Dec 19]\nUser: [account email|ops@kilnworks.co]
      S: It's back. Would you like to add a second address in case you're locked out?
      U: Sure, [recovery email|marta.k@homebox.pl]
      S: Added.
      U: How long do you keep deleted stuff
      S: 30 days.
      U: Lucky then
- domain: opticians web shop
  slots:
    product: [text, frames or lenses wanted, product and brand]
    frame colour: [text, colour of the frame, frame finish]
    lens colour: [text, tint of the lenses, lens color]
    boxes: [number, number of boxes, quantity]
    order number: [code, order number, order ref]
    customer: [person, name of the customer, name]
    delivery: [home/store/locker, where to deliver, delivery option]
  chats:
    - |
      U: I'd like the [product|Oakley Holbrook] with a [frame colour|tortoiseshell] frame and [lens colour|green] lenses
      S: Nice choice. Where should we send them?
      U: I'll come into the shop so they can be adjusted {delivery=store}
      S: Your name?
      U: [customer|Fabian Oduya]
      S: Ready in a week.
      U: Could I have the lenses in [lens colour|amber] instead? Better for driving I'm told
    - |
      U: Hi,\n\nMy order [order number|OP-558120] was for [boxes|6] boxes of [product|Acuvue Oasys dailies], but the parcel only had some solution and a leaflet in it. I am down to my last pair and my spare glasses are held together with tape. Please send them to my house as soon as you can.\n\nThanks,\n[customer|Emily Zhao] {delivery=home}
      S: I'm sorry, Emily. They'll be with you tomorrow.
      U: Do I need to be in?
      S: No, they fit through the letterbox.
      U: Great
      S: Anything else?
      U: That's all
    - |
      U: Ordered [frame colour|black] frames. These are not black. Are you lot colour blind
      S: Sorry! What's the number on the slip?
      U: [order number|2290417]
      S: I can send the right pair to a **locker** near you by Friday. OK? {delivery=locker}
      U: Yes {accept}
      S: Sent.
      U: And I'm not paying return postage
    - |
      U: need [product|reading glasses], cheap, I keep sitting on them
      S: Our flexible range comes in:\n\n1. **Gunmetal**\n2. **Burgundy**\n3. **Crystal**
      U: middle one {frame colour=Burgundy}
      S: Any tint?
      U: whatever's standard, I don't mind {lens colour=dontcare}
      S: That's £15.
      U: is a case included
- domain: business phone system provider
  slots:
    contact: [person, customer contact name, who we're speaking to]
    business: [company, company name, the client firm]
    forward from: [phone, number whose calls are diverted, source line]
    forward to: [phone, number that calls should go to, divert target]
    handset: [text, desk phone model, device]
    lines: [number, number of lines or handsets, quantity]
    start time: [time, when the divert starts, from what time]
    voicemail: [boolean, voicemail switched on, wants an answering service]
  chats:
    - |
      U: Good morning,\n\nOur office is being repainted this week, so please divert [forward from|020 7946 0500] to my mobile, [forward to|07700 900282], starting at [start time|1 pm]. If I don't answer, callers should be able to leave a message. The fax line and the door intercom can stay as they are.\n\nKind regards,\n[contact|Nadia Karim]\n[business|Karim Legal LLP] {voicemail=yes}
      S: That's set up.
      U: Are diverted calls charged?
      S: They come out of your minutes.
      U: Understood
      S: Anything else?
      U: The painters are early, begin at [start time|11] please
    - |
      U: Every phone in the building is dead and we're a CALL CENTRE
      S: Escalating now. Which company?
      U: [business|Helix Direct]
      S: Is there another number we can send calls to meanwhile?
      U: [forward to|0117 496 0888], our Bristol branch
      S: Done.
      U: I want a written explanation by tomorrow
    - |
      U: we're hiring and need [lines|4] more phones
      S: I'd go with the **[handset|Yealink T54W]**, which matches your set.\n\n- Colour screen\n- Built-in Wi-Fi\n- Works with Bluetooth headsets\n\nShall I order them?
      U: how much each
      S: $160.
      U: ok order those {accept}
      S: With mailboxes?
      U: no, nobody ever listens to them {voicemail=no}
    - |
      U: [contact|Per Lindgren] here. My [handset|Polycom VVX 411] says no service
      S: Please reseat the network cable.
      U: Same message
      S: I'll send a new one. Which line should I divert until then?
      U: [forward from|08-555 012 40]
      S: And where to?
      U: On second thought don't divert that line, I'll use the app {forward from=}
- domain: solar and battery supplier
  slots:
    homeowner: [person, customer's name, system owner]
    system id: [code, installation number, account id]
    equipment: [text, product with the fault, inverter or battery model]
    credit received: [money, export payment actually received, what we paid]
    credit expected: [money, export payment the customer expected, what they think is due]
    visit date: [date, technician visit day, date of the call-out]
    city: [city, town, where the house is]
  chats:
    - |
      U: Hello,\n\nMy quarterly statement shows a credit of [credit received|$41.20], yet by the figures in the app it should be about [credit expected|$190]. The panels were cleaned in October and there is no shade on the roof. My system number is [system id|SOL-20-7784]. Could someone review the calculation?\n\nBest regards,\n[homeowner|Carol Jimenez]\n[city|Fresno], CA
      S: The meter stopped reporting in November. May we visit on **[visit date|January 13]**?
      U: I have jury duty that day {decline}
      S: What would suit?
      U: [visit date|The 20th]
      S: Booked.
      U: Thank you kindly
    - |
      U: Twelve grand for a [equipment|Powerwall] that won't charge. Brilliant.
      S: I'm sorry. What's the number on your handover pack?
      U: [system id|118204]
      S: I've pushed an update. Please check the light.
      U: Still red
      S: Then we'll come out. When?
      U: [visit date|Tomorrow]
    - |
      U: theres a beeping from the garage
      S: That may be the inverter. Please:\n\n1. Read the **label** on the front\n2. Note any **warning**\n3. Don't open the cover
      U: its a [equipment|Fronius Primo 5.0], no warning
      S: Then it may be something else.
      U: ah it was the smoke detector. sorry
      S: No problem! Who shall I note the chat under?
      U: [homeowner|Bruce Tamati] in [city|Hamilton]
    - |
      U: I was promised [credit expected|£300] for the summer
      S: And what reached you?
      U: [credit received|£85]
      S: A second payment is due Friday.
      U: Nobody told me it comes in two parts
      S: Sorry, that should have been explained.
      U: Well now I know
- domain: ski holiday agent
  slots:
    name: [person, customer name, party leader]
    booking: [code, booking number, our reference]
    resort: [city, resort town, destination]
    arrive: [date, first day of the holiday, arrival]
    leave: [date, last day of the holiday, departure]
    passes: [number, number of lift passes, how many passes]
    lessons: [none/group/private, ski school option, type of lessons]
    extra: [text, equipment to add, product to hire]
  chats:
    - |
      U: Dear Alpenglow,\n\nWe are coming to [resort|Mayrhofen] from [arrive|13 Feb] until [leave|20 Feb] on booking [booking|AG77301]. Could you add [passes|4] lift passes and a [extra|snowboard] for our eldest? We will bring our own helmets and goggles. None of us needs tuition this year.\n\nLooking forward to it,\n[name|Duncan Frith] {lessons=none}
      S: All added. The total is €1,310.
      U: Is the glacier included in the pass?
      S: Yes it is.
      U: Excellent
      S: Anything else?
      U: My wife won't ski after all, so [passes|three] passes
    - |
      U: There's no snow and you knew it. I want to move my trip
      S: I understand. Higher resorts with space:\n\n1. **Tignes**\n2. **Zermatt**\n3. **Obergurgl**
      U: First one {resort=Tignes}
      S: Same dates, [arrive|Jan 9] to [leave|Jan 16]?
      U: Yes {accept}
      S: Your reference?
      U: [booking|5590-AF]
    - |
      U: never skied before, what do I need
      S: I'd book **group lessons**, which suit most beginners. {lessons=group} You'll also need a jacket, gloves and sun cream.
      U: I'd be embarrassed in a class, I want my own teacher {lessons=private}
      S: Sure. When do you get there?
      U: [arrive|march 6th]. also need [extra|ski boots]
      S: Name on the booking?
      U: [name|Aisha Rahman]
    - |
      U: When is my balance due
      S: What's your booking code?
      U: Sorry I don't have it on me. It's [name|Tomasz Wrona], going to [resort|Livigno]
      S: It's due on 20 January.
      U: Ok thanks. Could we stay on until [leave|Sunday]?
      S: I'll ask and e-mail you.
      U: Cheers
- domain: kitchenware shop
  slots:
    item: [text, product, what the customer ordered or wants]
    colour sent: [text, colour that arrived, the wrong colour received]
    colour ordered: [text, colour the customer wanted, right colour]
    quantity: [number, quantity, number of pieces]
    order id: [code, order id, order confirmation number]
    name: [person, customer name, your name]
    wants: [replacement/refund/keep with discount, what the customer wants done, resolution]
  chats:
    - |
      U: I ordered the [item|KitchenAid Artisan mixer] in [colour ordered|pistachio] and it's [colour sent|bright red]
      S: Sorry! You can:\n\n1. Get a **replacement**\n2. Get a **refund**\n3. **Keep it** with 15% off
      U: How long would a swap take?
      S: About four days.
      U: Swap it then, it clashes with my tiles {wants=replacement}
      S: Order number?
      U: [order id|KW-3310876]
    - |
      U: Dear Cookhouse,\n\nOrder [order id|650291] was delivered this morning. Sadly [quantity|three] of the [item|Denby dinner plates] were in pieces, as there was only a single sheet of paper around them. The mugs and the teapot survived. I no longer want them replaced, just my money back.\n\nYours,\n[name|Winifred Achebe] {wants=refund}
      S: I'm sorry. That's done.
      U: Must I return the broken bits?
      S: No, please dispose of them safely.
      U: Thank you
      S: You're welcome.
      U: Do tell the warehouse about the packing
    - |
      U: wrong colour. again. [colour sent|cream] is not [colour ordered|white]
      S: Apologies. On which product?
      U: [item|Smeg kettle]
      S: Would you keep it for 20% off? {wants=keep with discount}
      U: go on then {accept}
      S: Thanks. Your name?
      U: [name|jo baxter]
    - |
      U: Will the [item|Le Creuset casserole] work on induction? I want to order [quantity|one]
      S: Yes, on every hob.
      U: And the lid can go in the oven?
      S: Up to 250 degrees.
      U: Great, thanks
      S: Which shade would you like?
      U: Any, whatever you have in stock {colour ordered=dontcare}
- domain: life insurer policy admin
  slots:
    policyholder name: [person, the customer's name, insured person]
    beneficiary: [person, who receives the payout, nominated person]
    policy number: [code, policy number, contract id]
    current cover: [money, sum insured now, existing amount]
    requested cover: [money, sum insured wanted, new amount]
    smoker: [boolean, customer smokes, tobacco use]
    callback day: [date, day for an adviser to call, when to phone]
  chats:
    - |
      U: Dear Sir or Madam,\n\nFollowing my remarriage I would like policy [policy number|LF/2209/481] to pay out to [beneficiary|Anneliese Kramer]. As we have taken on a larger mortgage, I also wish to raise the sum from [current cover|£150,000] to [requested cover|£275,000]. My adviser, Mr Doyle, has retired, so please write to me directly.\n\nYours faithfully,\n[policyholder name|Robert Kramer]
      S: Congratulations. Have you used tobacco in the past year?
      U: Gave up in 2015 {smoker=no}
      S: An adviser can ring on [callback day|Thursday]. Convenient?
      U: Perfectly {accept}
      S: Thank you.
      U: Will I need a medical?
    - |
      U: Why did my premium double with no letter
      S: Let me check. What's the number on your documents?
      U: [policy number|7710-3392]
      S: The fixed term ended. Lower cover would cost less. What would you like it to be?
      U: [requested cover|100k] is enough now the kids have left
      S: When can we call to confirm?
      U: Any day {callback day=dontcare}
    - |
      U: hi its [policyholder name|Precious Dlamini], i want the money to go to my sister [beneficiary|Zanele Dlamini] if i die
      S: Certainly. Here's what happens:\n\n1. I send a **nomination form**\n2. You sign it with a **witness**\n3. We confirm within **five days**
      U: can my neighbour be witness
      S: Yes, any adult except your sister.
      U: ok good
      S: For our records, do you smoke?
      U: a few on weekends {smoker=yes}
    - |
      U: Policy: [policy number|T-660145]\nCover now: [current cover|$500,000]\nWanted: [requested cover|$750,000]
      S: That adds $19 a month.
      U: Hmm. Withdraw the increase for now {requested cover=}
      S: Done. Would you like a call later?
      U: Maybe [callback day|next Wednesday]
      S: Noted.
      U: Thanks
- domain: video game store support
  slots:
    game: [text, the game or product purchased, title]
    console: [playstation/xbox/switch/pc, platform, which system]
    username: [code, account handle, gamer tag]
    transaction id: [code, order id, number on the receipt]
    amount: [money, amount charged, price paid]
    email: [email, e-mail on the account, contact e-mail]
    played: [boolean, has been launched or played, already used]
  chats:
    - |
      U: [game|Iron Frontier 2] crashes every 5 mins on my PS5. refund. now {console=playstation} {played=yes}
      S: Sorry about that. What's your tag?
      U: [username|xNightOwl_77]
      S: I see a charge of [amount|$69.99]. Is that the one?
      U: yes {accept}
      S: Refunded.
      U: tell the devs to test their stuff
    - |
      U: Hello,\n\nMy nine-year-old bought [game|Pet Island Deluxe] for [amount|£44.99] on our Switch without asking while I was cooking dinner. The receipt number is [transaction id|TX-90417726]. It has not been opened, and I have now set a PIN. I would be grateful for a refund.\n\nThanks,\nLouise Carr\n[email|louise.carr@familymail.uk] {console=switch} {played=no}
      S: Of course. That's processed.
      U: Thank you. Is there a way to limit screen time too?
      S: Yes, under **Family Settings**.
      U: I'll have a look
      S: Anything else?
      U: No that's great
    - |
      U: bought a key and it never came
      S: Let's find it. Please send:\n\n- Your **e-mail**\n- The **order ID**\n- The **product**
      U: [email|mateus.r@correio.br]\n[transaction id|4418820]\n[game|Starfall Tactics season pass]
      S: Thanks. For which system?
      U: my laptop, windows {console=pc}
      S: Key resent.
      U: got it ty
    - |
      U: Is the sale still on?
      S: Until Sunday.
      U: I got [game|Rally Kings] for [amount|60 euros] the day before it started
      S: Have you fired it up yet?
      U: Nope, still downloading {played=no}
      S: Then I can refund the difference. Your handle?
      U: [username|sofi.k2004]
