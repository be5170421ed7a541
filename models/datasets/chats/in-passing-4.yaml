- domain: racecourse raceday badges
  slots:
    raceday: [date, which raceday, date of the visit]
    enclosure: [paddock/grandstand/picnic, enclosure to enter, area of the course]
    badges: [number, number of badges, adults attending]
    coach_from: [city, town to board the coach, coach pickup point]
    table_time: [time, restaurant table time, when the party sits down]
    booker: [person, name on the booking, lead guest]
    racecard: [boolean, whether racecards are included, wants printed programmes]
  chats:
    - |
      U: Does the coach from [coach_from|Malton] have [badges|six] seats for [raceday|21 June]? Nothing to do with it, but has Wetherby reopened after the floods?
      S: It does, and I believe so. Which enclosure?
      U: Paddock {enclosure=paddock}
    - |
      U: had a 33 to 1 winner with you on Boxing Day, never been so happy. [badges|2] grandstand for [raceday|Easter Monday] {enclosure=grandstand}
    - |
      U: we'd like to eat when we come on [raceday|Saturday]
      S: What time for the table?
      U: Your clock tower's been stuck on ten past two for years, did you know
      S: It's a tradition now. And the table?
      U: [table_time|12.30], name of [booker|Lorna Spey]
    - |
      S: How many badges?
      U: [badges|ten], with racecards. sorry, was on the other line for 20 mins, this week's been no picnic {racecard=yes}
    - |
      U: [badges|4] for the picnic area {enclosure=picnic}
      S: Done. Anything else?
      U: one other thing, does the coach stop in [coach_from|Pickering]? we'd get on there
    - |
      U: next evening fixture?
      S: [raceday|3 July].
      U: [badges|three] for that, no racecards {accept} {racecard=no}
- domain: alloy wheel refurbishment unit
  slots:
    car: [text, car the wheels are from, make and model]
    wheels: [number, how many wheels need work, wheels to refurbish]
    inches: [number, wheel diameter in inches, rim size]
    finish: [silver/black/bronze/diamond cut, finish wanted, colour of the wheels afterwards]
    day: [text, weekday to bring them in, drop-off day]
    time: [time, drop-off time, when the customer arrives]
    loan_wheels: [boolean, whether loan wheels are needed, wants temporary wheels]
  chats:
    - |
      U: how much for [wheels|4] [inches|18] inch in bronze? and is the black Porsche on your instagram a customer's or yours {finish=bronze}
      S: £340, and a customer's, sadly. What's your car?
      U: [car|Golf R]
    - |
      U: Sorry about not turning up on Monday, totally my fault. [day|Friday] at [time|9] any good?
    - |
      U: kerbed my [car|Audi A3]
      S: How many wheels?
      U: the council's had 11 complaints about that kerb apparently
      S: It keeps us busy. How many of yours?
      U: [wheels|two]. silver again {finish=silver}
    - |
      U: diamond cut, [day|tuesday], I'll need loaners {finish=diamond cut} {loan_wheels=yes}
      S: What time?
      U: [time|half 8]. does the burger van outside still pack up at 1
      S: It does.
      U: tragic
    - |
      U: You did my brother's in black and I want mine to match. [car|Fiesta ST], [inches|17]s {finish=black}
    - |
      U: just [wheels|one] wheel, I'll run on the spare so no loan {loan_wheels=no}
      S: [day|Thursday] at [time|11]?
      U: day's fine, [time|2] is better {accept}
- domain: water softener salt deliveries
  slots:
    salt: [block/tablet/granular, type of salt, form the softener takes]
    bags: [number, number of bags, quantity to deliver]
    town: [city, delivery town, where the customer lives]
    date: [date, delivery date, when the salt should come]
    leave_at: [text, where to leave the bags, safe place]
    customer_no: [code, customer number, account reference]
    repeat: [boolean, whether the order repeats, wants a standing order]
  chats:
    - |
      U: [bags|10] bags block for [date|Wednesday]? on my tablet so excuse the spelling {salt=block}
      S: Certainly. Where shall we leave them?
      U: [leave_at|side porch]
    - |
      U: We've just had 2 weeks in Aberdeen and the water there is so soft, I'm jealous. Are you delivering in [town|Didcot] on [date|the 8th]?
      S: We are. How many bags?
      U: [bags|Five]
    - |
      S: What's your customer number?
      U: the site just flashed up ERR-502 at me, is that normal
      S: It's having a bad day. Your number?
      U: [customer_no|WS1184]. granular, just a one-off {salt=granular} {repeat=no}
    - |
      U: tablet salt, leave it [leave_at|behind the bins] {salt=tablet}
      S: Which date?
      U: Were you closed on the bank holiday? I drove past and the shutters were down
    - |
      U: I had [bags|eight] last time and that was about right, so the same, and make it regular {repeat=yes}
    - |
      U: customer [customer_no|WS0932], the usual
      S: [bags|6] bags of block to [town|Wantage]? {salt=block}
      U: that's it, whenever you're passing {accept} {date=dontcare}
- domain: online board sports clearance shop
  slots:
    product: [text, item wanted, board or gear to buy]
    sport: [skate/surf/snow, which sport it is for, department]
    max_price: [money, most the shopper will pay, price limit]
    quantity: [number, how many to buy, number of items]
    arrive_by: [date, when it has to arrive, delivery deadline]
    promo: [code, promo code, discount code to use]
    seconds_ok: [boolean, whether cosmetic seconds are acceptable, will take a blemished item]
  chats:
    - |
      U: any skate [product|helmets] under [max_price|£35]? we've got actual snow here btw, in April {sport=skate}
      S: A few. Are seconds OK?
      U: not for a helmet {seconds_ok=no}
    - |
      U: thanks for sorting that £12 refund on Monday. would a [product|7ft foamie] get to me by [arrive_by|Saturday]
    - |
      U: after some [product|split bindings]
      S: What's your budget?
      U: lol just found a tenner in my old ski jacket
      S: A good start! Top price?
      U: [max_price|£180], scuffs are fine {seconds_ok=yes}
    - |
      U: [quantity|3] tins of [product|cold water wax], code [promo|SWELL10]. how is it 9 degrees in June
      S: No idea. When do you need them?
      U: by [arrive_by|the 20th]. is your warehouse open day still on the 27th?
    - |
      U: [product|leash], surf {sport=surf}
      S: In your basket.
      U: oh and random q, does [promo|NEWBIE5] still work? stick it on if so
    - |
      U: snow stuff, [product|goggles], price doesn't matter {sport=snow} {max_price=dontcare}
      S: How many pairs?
      U: [quantity|2]
- domain: minibus with driver for away games
  slots:
    club: [company, club that is travelling, name of the team or society]
    from_town: [city, where the minibus sets off, pickup town]
    to_town: [city, where the match is, destination town]
    date: [date, day of travel, match date]
    leave_at: [time, departure time, when the bus leaves]
    seats: [number, seats needed, number travelling]
    trailer: [boolean, whether a kit trailer is needed, wants a luggage trailer]
  chats:
    - |
      U: could you take [seats|14] of us [from_town|Stroud] to [to_town|Newport] on [date|the 11th]? still not over losing 6 nil at Swindon
      S: We can. Leaving when?
      U: [leave_at|10.45]
    - |
      U: Please tell Sunday's driver we're sorry about the singing. Next one is [to_town|Telford], [date|2 March], with the trailer. {trailer=yes}
    - |
      U: it's [club|Avonside Hockey Club], need a bus [date|Saturday]
      S: Where to?
      U: is your office still in Cirencester or did you move
      S: Still here. Where's the match?
      U: [to_town|Worcester]
    - |
      S: How many seats?
      U: hang on, 47 unread in the team group chat
      S: Take your time.
      U: [seats|twelve]. leave at [leave_at|8]. I've been up since 5 so double check anything I tell you
    - |
      U: [from_town|Dursley] to [to_town|Bath], [leave_at|noon]
      S: Booked.
      U: by the way the league's just moved the game to [to_town|Chippenham]
    - |
      U: [club|Vale Netball] again
      S: Hello! From [from_town|Tetbury], [seats|16] seats as usual?
      U: yep, no trailer {accept} {trailer=no}
- domain: heat pump tariff sign-up
  slots:
    holder: [person, account holder, whose name the supply is in]
    tariff: [fixed/tracker/off-peak, tariff chosen, type of price plan]
    start: [date, when the new tariff begins, switch date]
    usage: [number, yearly use in kWh, annual electricity consumption]
    monthly: [money, monthly direct debit, amount to pay each month]
    pump: [text, make of heat pump, which unit is installed]
    smart_meter: [boolean, whether the home has a smart meter, smart meter fitted]
  chats:
    - |
      U: Glad to see the app's finally fixed. Could I go on the tracker from [start|1 December]? {tariff=tracker}
      S: Yes. Do you have a smart meter?
      U: We do {smart_meter=yes}
    - |
      U: [pump|Vaillant Arotherm], about [usage|6200] a year. side note, was there a power cut on the 4th? all my clocks were flashing
      S: A brief one. When would you like to start?
      U: [start|Monday]
    - |
      S: How much would you like to pay each month?
      U: My mother used to feed 50p pieces into a meter, imagine
      S: Times change! And for you?
      U: [monthly|£140], off-peak plan {tariff=off-peak}
    - |
      U: is [monthly|£95] a month ok on the fixed one? and I read your boss got a £2 million bonus, is that true {tariff=fixed}
      S: I couldn't say, but £95 is fine. Name?
      U: [holder|Ruth Ellacott]. Am I still talking to Jamie or is this someone new
    - |
      U: Dug out last year's statement, it says [usage|7400] kWh, and we've still got the old dial meter {smart_meter=no}
    - |
      U: [holder|Anil Brook], I have a [pump|Daikin Altherma]
      S: I'd suggest off-peak at [monthly|£120] a month. {tariff=off-peak}
      U: no, I'll think about it {decline}
- domain: murder mystery evening seats
  slots:
    show: [text, which mystery, title of the evening]
    hotel: [text, venue, where it is staged]
    date: [date, date of the evening, which night]
    guests: [number, number of guests, places to book]
    role: [suspect/detective/spectator, part the guest takes, how involved to be]
    host: [person, name on the reservation, who is booking]
    overnight: [boolean, whether a room is included, staying the night]
  chats:
    - |
      U: Is [show|Death at the Regatta] running on [date|15 November]? And please settle an argument, who did it on New Year's Eve? We left early.
      S: It is, and it was the vicar. How many of you?
      U: I knew it. [guests|Eight]
    - |
      U: I suspect I've sent this form 3 times, sorry. [guests|2] places at [hotel|Marlow Grange], with a room {overnight=yes}
    - |
      U: want to book [show|The Poisoned Pen]
      S: What name is it under?
      U: is the actor who plays Inspector Hale the one off the yoghurt advert
      S: The very same. And your name?
      U: ha! [host|Bridie Cannock]
    - |
      U: [date|friday], [guests|four], just as spectators {role=spectator}
      S: Will you stay the night?
      U: no, driving home. oops there goes the oven timer, 2 secs {overnight=no}
    - |
      U: I was a detective last time and I'd love to be one again, at [hotel|the Crown] if possible {role=detective}
    - |
      U: what's on at [hotel|Fenwick Hall]
      S: A Fatal Foxtrot, or Last Train to Nowhere.
      U: the train one, and make me a suspect {show=Last Train to Nowhere} {role=suspect}
- domain: motorcycle basic training days
  slots:
    rider: [person, who is training, learner's name]
    licence: [code, provisional licence number, driving licence reference]
    bike: [scooter/geared/electric, type of bike to train on, machine wanted]
    centre: [city, training centre, town of the course]
    date: [date, course date, day of training]
    start: [time, start time, when the session begins]
    kit_hire: [boolean, whether helmet and jacket are borrowed, needs riding kit]
  chats:
    - |
      U: any spots at [centre|Crewe] on [date|sunday], geared? also nearly got flattened by a scooter in Chester yesterday, hope he wasn't one of yours {bike=geared}
      S: Hope not! There's one. Need kit?
      U: yeah {kit_hire=yes}
    - |
      U: Excuse the midnight message, I work shifts. Is the [start|8am] on [date|4 May] still going? It's for [rider|Kofi Marsh]
    - |
      U: scooter course pls {bike=scooter}
      S: Which date?
      U: my theory app says I've been on a streak since 2 January lol
      S: Impressive. When would you like to come?
      U: [date|next Tuesday]
    - |
      S: Can I have your licence number?
      U: [licence|PELL9031TR8]. whose is the old Triumph out front, reg KTR 44F? beautiful thing
      S: The owner's. Which centre?
      U: [centre|Nantwich]. electric's just gone off here so I might vanish
    - |
      U: [rider|Tess Orrin], [date|the 19th], [start|9]
      S: You're booked.
      U: totally separate, I've been given a helmet and jacket so I won't need yours {kit_hire=no}
    - |
      U: soonest electric one, anywhere {bike=electric} {centre=dontcare}
      S: [date|Thursday] at [start|1pm].
      U: take it {accept}
- domain: online candle and diffuser boutique
  slots:
    scent: [text, fragrance wanted, name of the scent]
    format: [candle/diffuser/wax melt, type of product, form the scent comes in]
    quantity: [number, how many to send, number ordered]
    recipient: [person, who receives the parcel, name on the label]
    town: [city, delivery town, where it is posted]
    deliver_on: [date, delivery date, day it should arrive]
    gift_note: [boolean, whether a card is enclosed, wants a gift message]
  chats:
    - |
      U: can [quantity|two] [scent|fig and cedar] diffusers go to [recipient|Hattie Lowe]? my colleague Priya says hi, she used to pack for you {format=diffuser}
      S: Hi Priya! Which town?
      U: [town|Lewes]
    - |
      U: Been burning the candle at both ends, so sorry if I'm not making sense. [scent|Sea salt] wax melts, [quantity|6] {format=wax melt}
    - |
      U: a [scent|black pepper] candle {format=candle}
      S: When should it arrive?
      U: did your Black Friday email go out twice or is it me
      S: It was us. And the delivery date?
      U: [deliver_on|Dec 3], no card {gift_note=no}
    - |
      U: Would it reach [town|Truro] on [deliver_on|Thursday]? And will you have a stall at the Bath market again this year?
      S: It would, and we will. How many?
      U: just [quantity|1]. I've got 14 tabs open and can't find yours
    - |
      U: I smelled the [scent|tomato leaf] at a friend's and haven't stopped thinking about it, is there a candle of it I can buy {format=candle}
    - |
      U: something for my gran [recipient|Edith Marr], with a card {gift_note=yes}
      S: The [scent|English lavender] diffuser is popular. {format=diffuser}
      U: she'd love that {accept}
- domain: indoor rowing regatta entries
  slots:
    athlete: [person, who is racing, competitor's name]
    club: [company, club represented, rowing club or gym]
    distance: [number, race distance in metres, length of the race]
    category: [junior/senior/masters, age category, class entered]
    heat: [time, preferred heat time, when the athlete races]
    day: [text, day of the regatta to race on, which day of racing]
    lightweight: [boolean, whether racing as a lightweight, will weigh in]
  chats:
    - |
      U: can I still get in the masters [distance|2000] on [day|Sunday]? and how many entered last year, someone said 900 {category=masters}
      S: You can, and about that. Name?
      U: [athlete|Gwen Tolley]
    - |
      U: had a senior moment and forgot my password, all sorted now. junior entry for [athlete|Sam Okoro], [club|Tideway Juniors] {category=junior}
    - |
      U: entering the [distance|500]
      S: Which heat would you like?
      U: sorry, dentist just rang to move me to 4.15
      S: No problem. And the heat?
      U: [heat|11:20]
    - |
      U: [day|saturday], [heat|2pm] heat, not lightweight. is Ivo Strand defending his title? {lightweight=no}
      S: He is. And your name?
      U: watched him at the trials on Thursday, what an engine
    - |
      U: Did the [distance|1000] last year and swore never again, but here I am, put me in it. Senior, lightweight. {category=senior} {lightweight=yes}
    - |
      U: [athlete|Mina Voss] from [club|Forge Fitness], any heat {heat=dontcare}
      S: Still representing the gym?
      U: actually no, leave the club blank {club=}
- domain: car air con regas bay
  slots:
    car: [text, make and model, vehicle to be serviced]
    year: [number, year the car was built, model year]
    job: [regas/leak test/clean, work wanted, air conditioning service]
    branch: [city, branch to visit, town of the garage]
    day: [text, appointment weekday, which day to come]
    time: [time, appointment time, when the slot is]
    waiting: [boolean, whether the customer waits on site, staying while it is done]
  chats:
    - |
      U: 32 degrees and the office fan's died. regas on a [year|2016] [car|Qashqai], [day|friday]? {job=regas}
      S: Yes. What time?
      U: [time|4]
    - |
      U: Could [branch|Luton] do a leak test at [time|10]? Must say your Bedford waiting room was lovely and clean when I took my mum's in. {job=leak test}
    - |
      U: aircon on the [car|Yaris] smells, needs a clean {job=clean}
      S: What year is it?
      U: have you really been going since 1974? it's on your sign
      S: We have. And the car?
      U: [year|2019]
    - |
      U: [day|Monday] [time|8.30], I'll wait with it {waiting=yes}
      S: See you then.
      U: thanks. and separately, were you shut last Sunday?
      S: We close every Sunday.
      U: that explains it
    - |
      U: are you working [day|Saturday]? only day I can get the [car|Astra] to you
    - |
      U: regas at [branch|Hitchin] {job=regas}
      S: There's [time|1:45] on [day|Wednesday].
      U: ok, I'll leave it and go shopping {accept} {waiting=no}
- domain: temporary event power generators
  slots:
    event: [text, what the power is for, name or kind of event]
    site: [city, town of the site, where the generator goes]
    kva: [number, generator size in kVA, power needed]
    fuel: [diesel/biofuel/battery, power source, type of generator]
    on_hire: [date, delivery date, first day of hire]
    off_hire: [date, collection date, last day of hire]
    technician: [boolean, whether a technician stays on site, wants an attendant]
  chats:
    - |
      U: Got a [kva|60] kVA free [on_hire|5 July] to [off_hire|7 July]? My phone battery's about to go so I may disappear.
      S: We have. Which fuel?
      U: biofuel {fuel=biofuel}
    - |
      U: saw your kit at the Shrewsbury marathon, very tidy cabling. ours is a [event|beer festival] in [site|Oswestry]
    - |
      U: need power for a [event|village fete], from [on_hire|Friday]
      S: When should we collect?
      U: ugh, VAT return's due on the 7th, just seen the reminder
      S: My sympathies. And collection?
      U: [off_hire|Monday]. no technician {technician=no}
    - |
      U: battery unit, [kva|45], with someone to mind it. have you seen what diesel costs at the pumps this week {fuel=battery} {technician=yes}
      S: Painful. Where's the site?
      U: [site|Bridgnorth]. I'm on a train stuck outside Wolverhampton, hence the delays
    - |
      U: diesel, [kva|100] kva {fuel=diesel}
      S: Reserved.
      U: quick aside, the caterers have added ovens, so can we go up to [kva|150]
    - |
      U: what size for a [event|night market]
      S: Usually [kva|80] kVA.
      U: go with that, deliver [on_hire|the 12th] {accept}
- domain: archery have-a-go sessions
  slots:
    range: [text, which range, site name]
    date: [date, date of the session, day to shoot]
    time: [time, session start, when the group arrives]
    archers: [number, number of people shooting, group size]
    bow: [recurve/longbow/compound, type of bow, bow to try]
    organiser: [person, who is booking, contact name]
    left_handed: [boolean, whether left-handed bows are needed, anyone shoots left-handed]
  chats:
    - |
      U: could [archers|5] of us try longbow at [time|2]? unrelated, is the footpath behind you closed till the 30th {bow=longbow}
      S: Yes, and it is. What date?
      U: [date|this Sunday]
    - |
      U: Haven't held a bow since Scouts in 1995, hit the tent twice. Anything at [range|Oakhanger Wood] on [date|9 August]?
    - |
      U: session on [date|Friday] please
      S: How many archers?
      U: one moment, parcel at the door
      S: Sure.
      U: three boxes and none for me. we're [archers|six], and we need a lefty bow {left_handed=yes}
    - |
      S: And a contact name?
      U: [organiser|Dara Quill]. Was Robin Hood even real, do you reckon
      S: We like to think so. What time?
      U: [time|11am]. Your 9 o'clock radio ad is stuck in my head by the way
    - |
      U: My daughter saw them shooting recurve at the Olympics and that's what she wants, [archers|two] places, both right-handed {bow=recurve} {left_handed=no}
    - |
      U: compound, [date|tomorrow] {bow=compound}
      S: Only [range|Kiln Field] has them, at [time|5:30].
      U: works for me {accept}
- domain: online vacuum bag and filter spares
  slots:
    machine: [text, vacuum make and model, which cleaner the part is for]
    part: [bags/filter/belt/hose, spare part wanted, type of part]
    packs: [number, number of packs, quantity to order]
    serial: [code, serial number of the machine, code on the rating plate]
    deliver_day: [text, weekday for delivery, day it should arrive]
    email: [email, where to send tracking, customer's email address]
    genuine: [boolean, whether it must be the maker's own part, wants genuine only]
  chats:
    - |
      U: do you stock a belt for the [machine|Sebo X4]? hang on, left the hose running in the garden {part=belt}
      S: We do. Genuine or compatible?
      U: back, lawn's a swamp. genuine {genuine=yes}
    - |
      U: your price filter doesn't work on mobile fyi. [packs|3] packs of bags, [machine|Miele C3] {part=bags}
    - |
      U: need a filter {part=filter}
      S: What's the serial number?
      U: By the way order VS-88213 turned up fine, thanks for chasing it
      S: Good! And the serial?
      U: [serial|HX4-220917]
    - |
      U: Can a hose for a [machine|Henry] be here [deliver_day|Thursday]? Also do your phones get answered on Saturdays, for future reference {part=hose}
      S: Yes, and until noon. Email for tracking?
      U: [email|m.oakes@example.net]. this thing's outlived 2 kitchens you know
    - |
      U: bags please, copies are fine {part=bags} {genuine=no}
      S: How many packs?
      U: got through [packs|four] last year with the dog so better have that many
    - |
      U: [packs|2] filters for a [machine|Shark NV601], any day {part=filter} {deliver_day=dontcare}
- domain: electric car club reservations
  slots:
    member: [code, membership number, car club member id]
    bay: [text, parking bay to collect from, where the car is picked up]
    size: [city car/estate/van, type of vehicle, class of car]
    date: [date, day of the reservation, when the car is needed]
    from_time: [time, start of the reservation, pickup time]
    to_time: [time, end of the reservation, return time]
    child_seat: [boolean, whether a child seat is needed, wants a child seat]
  chats:
    - |
      U: is the van at [bay|Albion Street] free [from_time|10] till [to_time|2]? also someone's alarm on the Park Row one went off at 4am {size=van}
      S: Sorry about that. Which day?
      U: [date|saturday]
    - |
      U: Apologies for the crumbs I left on Tuesday. Estate for [date|the 16th], with a child seat, member [member|CC-20871] {size=estate} {child_seat=yes}
    - |
      U: car from [from_time|9] [date|tomorrow]
      S: Until when?
      U: wait the estate agent's ringing, she said she'd call at 5
      S: Go ahead.
      U: sorry. till [to_time|1.30]
    - |
      U: city car, [bay|Library Square]. there's an ice cream van outside and I can't concentrate {size=city car}
      S: Understandable. What date?
      U: do the clocks go back this Sunday?
      S: They do. When do you need the car?
      U: [date|Wednesday]
    - |
      U: I've got it [from_time|noon] to [to_time|3]
      S: That's right.
      U: the film doesn't finish till 3 it turns out, can I hang on to it until [to_time|4]
    - |
      U: anything at all [date|tonight], no child seat {size=dontcare} {child_seat=no}
      S: There's one at [bay|Station Approach] from [from_time|7].
      U: grab it {accept}
- domain: blocked drain jetting crew
  slots:
    problem: [text, what is blocked, the drainage fault]
    street: [text, street address, where the crew goes]
    town: [city, town of the property, which town to attend]
    urgency: [emergency/soon/routine, how urgent the job is, priority]
    date: [date, day of the visit, when the crew attends]
    time: [time, arrival time, when the crew should come]
    camera: [boolean, whether a camera survey is added, wants the pipe filmed]
  chats:
    - |
      U: [problem|kitchen gully overflowing], can you do [date|tomorrow]? sorry if I was short with whoever rang on Monday
      S: No offence taken. Address?
      U: [street|14 Cinder Lane], [town|Wigan]
    - |
      U: Whole routine's gone out the window since the baby. Anyway it's an emergency, [problem|toilet backing up], we're in [town|Chorley] {urgency=emergency}
    - |
      U: [problem|slow shower drain], routine job {urgency=routine}
      S: What time suits?
      U: those roadworks on Bridge Street start drilling at 7 every day, is that your lot
      S: Not us, that's the gas board. What time for you?
      U: [time|after 2]
    - |
      U: could they come at [time|8] and bring the camera? I saw a thing on TV on Sunday about a fatberg in London, put me right off my tea {camera=yes}
      S: They can. What date?
      U: [date|the 22nd]
    - |
      U: booked for [date|Friday] at [street|3 Weaver Close]
      S: Yes, I have it.
      U: oh while I remember, I'm out till 11, so is [time|half eleven] ok
    - |
      U: [problem|manhole full], not desperate but soon, no camera {urgency=soon} {camera=no}
      S: [date|Thursday] at [time|3pm]?
      U: no good sorry {decline}
- domain: comic convention photo ops
  slots:
    guest: [person, celebrity to be photographed with, which guest]
    day: [text, convention day, weekday of the photo]
    slot: [time, photo session time, when to queue]
    people: [number, people in the photo, how many are posing]
    pass: [standard/priority/vip, type of photo pass, queue tier]
    ticket_ref: [code, entry ticket reference, convention booking number]
    digital: [boolean, whether a digital copy is added, wants the file too]
  chats:
    - |
      U: is [guest|Mara Delacourt] doing photos [day|Saturday]? gutted that Jon Askew pulled out btw
      S: She is. How many in the picture?
      U: [people|2]
    - |
      U: 200 hours on this costume and the glue gun's just died. priority pass, [slot|1:15], [guest|Theo Brandt] {pass=priority}
    - |
      U: photo with [guest|Yuki Sandoval] pls
      S: Which day?
      U: is the new episode out Thursday or did they delay it
      S: Thursday, as far as I know. And your photo?
      U: [day|sunday], with the digital {digital=yes}
    - |
      U: Can [people|four] of us squeeze into the [slot|11am]? The standard of the toilets last year was shocking, please pass that on.
      S: You can, and I will. Ticket reference?
      U: [ticket_ref|CON-58K2]. And does the car park still lock at 8?
    - |
      U: Met [guest|Lena Farrow] in 2019 and blinked in the photo, so I need another go with her. VIP this time {pass=vip}
    - |
      U: standard pass, print only {pass=standard} {digital=no}
      S: On Friday we have Rex Olander or Isa Moreno.
      U: Isa, and [day|Friday]'s fine {guest=Isa Moreno}
- domain: tennis racket restringing counter
  slots:
    racket: [text, racket make and model, frame to be strung]
    string: [gut/poly/multifilament, type of string, what to string it with]
    tension: [number, tension in pounds, how tight to string it]
    rackets: [number, number of rackets, frames left with us]
    ready_day: [text, day it must be ready, collection weekday]
    ready_time: [time, collection time, when the player picks it up]
    new_grip: [boolean, whether the grip is replaced, wants a new grip]
  chats:
    - |
      U: poly at [tension|52], ready [ready_day|Thursday]? lost in 3 sets on Sunday and I'm blaming the wind {string=poly}
      S: Always the wind. New grip?
      U: go on {new_grip=yes}
    - |
      U: Did you stay up for that final? Finished at 2am, my gut said she'd bottle it. Anyway could I collect the [racket|Pure Drive] at [ready_time|5.30]
    - |
      U: [rackets|two] frames, multifilament {string=multifilament}
      S: What tension?
      U: my son's 15 and he's started beating me, it's humiliating
      S: It comes to us all. Tension?
      U: [tension|55]
    - |
      U: [racket|Wilson Blade], leave the grip. is your demo day still Saturday? {new_grip=no}
      S: It is. When do you need the racket?
      U: [ready_day|Tuesday]. two ticks, bus is here
    - |
      U: you did it at [tension|48] in gut last time and it felt great, same again {string=gut}
    - |
      U: [rackets|3] rackets, whatever string's cheapest {string=dontcare}
      S: They'd be ready [ready_day|Monday] at [ready_time|noon].
      U: fine {accept}
- domain: scrap car collection quotes
  slots:
    car: [text, car being scrapped, make and model]
    plate: [code, registration number, number plate]
    town: [city, where the car is, collection town]
    condition: [runner/non-runner/crashed, state of the car, whether it drives]
    date: [date, collection date, when the truck comes]
    asking: [money, price the seller wants, lowest acceptable offer]
    logbook: [boolean, whether the seller has the logbook, has the registration papers]
  chats:
    - |
      U: would you give [asking|£250] for a non-runner [car|Punto]? your quote page crashed on me twice by the way {condition=non-runner}
      S: Possibly. Where is it?
      U: [town|Rotherham]
    - |
      U: She took us to Penzance and back on our honeymoon, I'm a bit emotional. Could you fetch her from [town|Barnsley] on [date|the 27th]?
      S: Of course. Do you have the logbook?
      U: Yes, in the drawer {logbook=yes}
    - |
      U: scrapping a [car|Renault Megane]
      S: What were you hoping to get?
      U: just been charged £4.20 for a coffee, sorry, still in shock
      S: Ouch. And for the car?
      U: [asking|300 quid]
    - |
      U: [plate|YD08 KLM], still drives. what's the oldest thing you've ever crushed? my uncle swears he sent you a Cortina {condition=runner}
      S: A 1950s hearse. When shall we collect?
      U: ha. are you the yard that was on the news on Wednesday
    - |
      U: Put the [car|Polo] into a wall last week and it's been sat at my mum's in [town|Worksop] since, can't find the papers {condition=crashed} {logbook=no}
    - |
      U: reg [plate|FN11 OPA]
      S: That's a [car|Ford Focus]. We could come [date|Monday].
      U: yes to both {accept}
- domain: online fitness equipment part exchange
  slots:
    buying: [text, new equipment wanted, what the customer is ordering]
    trading: [text, old equipment handed over, what is part exchanged]
    state: [good/worn/broken, condition of the old machine, how the trade-in looks]
    swap_date: [date, day of the swap, when the van comes]
    floor_no: [number, floor the home is on, storey to carry it to]
    budget: [money, most to pay on top, spending limit]
    assembly: [boolean, whether it is assembled on arrival, wants it built]
  chats:
    - |
      U: Good morning! Would you take a worn [trading|cross trainer] against a [buying|water rower]? I did 12000 steps yesterday, very proud {state=worn}
      S: Well done, and yes. Which floor are you on?
      U: [floor_no|2]
    - |
      U: the size chart link on your site is broken. anyway [buying|spin bike], up to [budget|£400], [swap_date|next Friday] if poss
    - |
      U: swapping my [trading|weights bench]
      S: What date suits?
      U: I said on 1 January I'd use it every day. ha
      S: You're not alone. When shall we come?
      U: [swap_date|18 March], and please build the new one {assembly=yes}
    - |
      U: can you get a [buying|folding treadmill] up to floor [floor_no|4]? and who's the bloke in your kettlebell videos, he's brilliant
      S: We can, and that's our warehouse manager. Budget?
      U: [budget|£650]. my gym's just gone up to £58 a month, cheek of it
    - |
      U: trading a [trading|rowing machine], good nick {state=good}
      S: Thanks, noted.
      U: er, small thing, just tried it and the cord's snapped. so broken I guess {state=broken}
    - |
      U: something quiet, I'll put it together myself {assembly=no}
      S: The [buying|magnetic recumbent bike] is nearly silent.
      U: that then, any date {accept} {swap_date=dontcare}
- domain: lantern trail winter lights entry
  slots:
    garden: [text, which garden, venue of the trail]
    date: [date, night of the visit, date of entry]
    entry: [time, entry slot, time at the gate]
    adults: [number, adult tickets, number of grown-ups]
    children: [number, child tickets, number of children]
    session: [standard/quiet/dog-friendly, type of session, kind of evening]
    parking: [boolean, whether parking is booked, needs a car space]
  chats:
    - |
      U: [adults|2] adults [children|3] kids for [date|Dec 19]? also how many bulbs is it, my husband reckons 10000
      S: Nearer a million. What time?
      U: [entry|5.15]
    - |
      U: Dark by 4 now, isn't it awful. Is there a dog-friendly slot around [entry|7] at [garden|Holloway Arboretum]? {session=dog-friendly}
    - |
      U: tickets for [date|Saturday] please
      S: How many children?
      U: sorry it's gone very quiet upstairs, give me 1 minute
      S: Never a good sign.
      U: they were asleep! [children|two], and [adults|one] adult
    - |
      U: quiet session on [date|the 12th], with parking {session=quiet} {parking=yes}
      S: Lovely. Which garden?
      U: [garden|Wren Court]. Did you get any damage in the storm on the 2nd? We lost six fence panels
      S: Only a few branches.
      U: lucky
    - |
      U: [adults|four] adults at [entry|6]
      S: All set.
      U: oh and on another note my niece is coming, so is there room for [children|1] child
    - |
      U: standard night, coming by bus so no parking {session=standard} {parking=no}
      S: [date|Tuesday] at [entry|8pm] is the cheapest.
      U: we'll have that {accept}
- domain: overhead line tree trimming requests
  slots:
    owner: [person, landowner, who gives permission]
    pole: [code, number on the nearest pole, pole reference]
    tree: [text, kind of tree, what is growing into the line]
    trees: [number, how many trees, count of trees to cut]
    village: [city, village or town, where the line is]
    visit: [date, date for the cutting crew, day of the work]
    clearance: [touching/close/clear, how near the branches are to the wire, gap to the line]
    keep_wood: [boolean, whether the cut wood is left, wants to keep the logs]
  chats:
    - |
      U: Could someone see to [trees|two] [tree|willows] touching the line in [village|Orford]? Your lads did a grand job at Snape after the gales, by the way. {clearance=touching}
      S: Thank you. Is there a number on the pole?
      U: [pole|P4471]
    - |
      U: just to be clear I'm not chasing Monday's complaint. there's a [tree|sycamore] getting close to the wire, is [visit|14 April] possible {clearance=close}
    - |
      U: it's about the [tree|ash] by my gate
      S: Which date would suit for the crew?
      U: What time do your phone lines close on a Friday?
      S: At five. And the date for the work?
      U: [visit|the 26th]. leave me the logs {keep_wood=yes}
    - |
      S: Who owns the land?
      U: me, [owner|Hugh Parrant]. is Sheila Dunn still in your wayleaves office? we were at school together
      S: She is! How many trees?
      U: [trees|3]. must be 40 years since I saw her
    - |
      U: My father planted [trees|five] [tree|poplars] in 1970 and now every one of them needs cutting back from your cable
    - |
      U: pole [pole|K-0938], [village|Eyke], take the wood away {keep_wood=no}
      S: The crew is nearby on [visit|3 May].
      U: that'll do {accept}
