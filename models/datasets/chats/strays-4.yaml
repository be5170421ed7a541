- domain: cookery school classes
  slots:
    class: [text, cookery class, title of the course]
    kitchen: [city, school location, where the class is taught]
    diet: [vegan/vegetarian/omnivore, dietary preference, what the cook eats]
    cooks: [number, number of places, how many attend]
    start: [time, class start time, when it begins]
    day: [text, class day, day of the week]
    wine pairing: [boolean, whether wine is served, add matched wines]
  chats:
    - |
      U: my ex went vegan and moved to Brighton, anyway that's a story for another day
    - |
      U: I'm vegan, is there anything for me in [kitchen|Brighton]? {diet=vegan}
    - |
      U: I'd like [class|Fresh Pasta]
      S: For how many?
      U: smoke alarm!! 1 sec
      S: Go, go.
      U: just toast. you can see why I need you
    - |
      U: [cooks|1] place on [class|Knife Skills], set the smoke alarm off twice this week
    - |
      U: How long does a 5 kilo turkey take? It has to be on the table at 2.
      S: I can only help with bookings, sorry.
      U: I'll ring Maureen then.
    - |
      U: Is there a class at [start|2] on [day|Sunday] with room for [cooks|5]?
    - |
      U: It's a retirement present for my father, 38 years with the Post Office
    - |
      U: It's a retirement present, so [class|Bread in a Day] with the wine, please. He eats everything. {wine pairing=yes} {diet=omnivore}
    - |
      S: Hi, which day would you like?
      U: ugh, got wine on my best shirt on Friday, does salt actually work
    - |
      S: Hi, which day would you like?
      U: [day|Friday], vegetarian, no wine as I'm driving back to Crawley {diet=vegetarian} {wine pairing=no}
    - |
      U: We ate the most wonderful risotto in Verona. Midnight, and the place was still full.
    - |
      U: Ever since Verona I've wanted to do your [class|Perfect Risotto] class
      S: It runs in [kitchen|Bath] at [start|6.30pm].
      U: Sign me up {accept}

- domain: window cleaning round
  slots:
    service: [text, cleaning service, name of the job]
    area: [text, neighbourhood, area the property is in]
    property: [flat/house/bungalow/shop, property type, kind of building]
    windows: [number, number of windows, how many to clean]
    time: [time, time to call, arrival time]
    date: [date, day of the clean, visit date]
    insides: [boolean, whether insides are cleaned too, interior glass included]
  chats:
    - |
      U: battery's nearly flat, I'll message after 6
    - |
      U: it's a flat in [area|Headingley], could you come at [time|6]? {property=flat}
    - |
      U: My laptop won't start since Windows 11 went on it on Tuesday
      S: We clean the glass kind, I'm afraid.
      U: Oh! My grandson gave me the wrong number
    - |
      U: [windows|11] windows, a bungalow. Are you round on [date|Tuesday]? {property=bungalow}
    - |
      U: Can I book the [service|Gutter Clear]
      S: What kind of property?
      U: hang on I'm at the till in the shop
    - |
      U: Can I book the [service|Frames and Sills]
      S: What kind of property?
      U: a shop, and we want the insides doing {property=shop} {insides=yes}
    - |
      U: Went to a panto in Bradford on Saturday, brought the house down
    - |
      U: Do you cover [area|Roundhay]? Detached house, outsides only {property=house} {insides=no}
      S: We do. Would [date|Thursday] at [time|10am] work?
      U: Yes, fine {accept}
    - |
      S: Hello, how many windows are there?
      U: I owe you 15 from last time, shall I leave it under the pot?
    - |
      S: Hello, how many windows are there?
      U: [windows|Eight]. I owe you 15 from last time too
    - |
      U: That prawn curry on Monday has done terrible things to my insides
      S: Get well soon. Shall I book anything?
      U: not while I'm like this
    - |
      U: In-laws land on Monday so I need the [service|Conservatory Valet] done [date|Friday]

- domain: golf tee times
  slots:
    course: [text, name of the course, which course to play]
    club: [city, club location, town of the golf club]
    round: [front nine/back nine/full round, holes to play, length of the round]
    golfers: [number, number of golfers, players in the group]
    tee time: [time, tee-off time, when to start]
    day: [text, day to play, day of the week]
    buggy: [boolean, whether a buggy is hired, needs a golf cart]
    member number: [code, membership number, member ID]
  chats:
    - |
      U: Did you see McAllister fall apart on the back nine on Sunday? Four bogeys.
    - |
      U: Just the back nine on [day|Sunday], [golfers|four] of us {round=back nine}
    - |
      U: Member [member number|M4418] here
      S: Morning. What tee time?
      U: wait, got to fold the baby's buggy, bus is coming
    - |
      U: Member [member number|M0927] here
      S: Morning. What tee time?
      U: anything at [tee time|7:48]? with a buggy {buggy=yes}
    - |
      U: I had a hole in one at Troon in 2003. Cost me a full round at the bar.
      S: Worth every penny.
      U: Sixty drinks, it was!
    - |
      U: Can we get a full round in on the [course|Old Links] at [club|Troon]? {round=full round}
    - |
      U: Someone's ball came through my greenhouse at 3 o'clock on Wednesday. Who pays?
    - |
      U: Is [tee time|3 o'clock] on [day|Wednesday] free? We'll walk, no cart. {buggy=no}
    - |
      S: Which club would you like to play?
      U: fog's so thick in Ayr I can't see the end of the garden
    - |
      S: Which club would you like to play?
      U: [club|Ayr] if the fog lifts, front nine only {round=front nine}
    - |
      U: It's a client day, we're trying to land a contract with Hendersons
      S: Very good. How many golfers?
      U: Can the receipt be made out to the company?
    - |
      U: Client day for [golfers|3] on the [course|Heathland], receipt to the company please

- domain: foot care clinic
  slots:
    treatment: [text, podiatry treatment, what is to be done]
    clinic: [city, clinic town, which clinic]
    foot: [left/right/both, which foot, affected side]
    visits: [number, number of visits, how many appointments]
    time: [time, time of the visit, appointment time]
    date: [date, appointment day, date of the visit]
    diabetic: [boolean, whether the patient has diabetes, diabetic patient]
    patient: [person, name of the patient, who is being treated]
  chats:
    - |
      U: I left my umbrella in your waiting room on Tuesday, right by the fish tank
    - |
      U: It's the left one. Can I be seen [date|Tuesday]? {foot=left}
    - |
      U: I need [treatment|Corn Removal]
      S: Which foot?
      U: Oh, both phones are ringing now. Excuse me.
      S: Of course.
      U: Only a survey. The right. {foot=right}
    - |
      U: [treatment|Nail Cutting] on both feet, and I'm diabetic {foot=both} {diabetic=yes}
    - |
      U: Our cat's diabetic now, two injections a day, 7 and 7
      S: Poor thing. Can I book you in for something?
      U: The vet in Yeovil is costing a fortune
    - |
      U: Does [clinic|Yeovil] have a [time|7pm] appointment? Not diabetic, before you ask {diabetic=no}
    - |
      U: is it left or right at the roundabout for the Taunton retail park
    - |
      U: GP said [visits|three] goes of [treatment|Verruca Therapy], could I have them in [clinic|Taunton]
    - |
      S: May I have the patient's name?
      U: Is it Sandra I'm speaking to? How was Tenerife?
    - |
      S: May I have the patient's name?
      U: [patient|Walter Nash]. Sandra said to ask for [visits|two] visits.
    - |
      U: Danced until 1am at my niece's wedding on Saturday. Marvellous band.
    - |
      U: Danced till 1am on Saturday and I'm paying for it. Name's [patient|Bev Tranter]
      S: We can see you [date|Monday] at [time|9:40].
      U: You're a lifesaver {accept}

- domain: campervan rental
  slots:
    van: [text, campervan model, name of the van]
    depot: [city, pick-up depot, where the van is collected]
    transmission: [manual/automatic, gearbox type, kind of transmission]
    nights: [number, nights of rental, how long the trip is]
    pickup time: [time, collection time, when the keys are picked up]
    pickup day: [text, day of collection, weekday the rental starts]
    awning: [boolean, whether an awning is included, add the awning]
    driver: [person, main driver, name on the licence]
  chats:
    - |
      U: my parents took us round Cornwall in one for 14 nights and I was sick in every lay-by
    - |
      U: could I have the [van|Coastliner] for [nights|14] nights from the [depot|Exeter] depot?
    - |
      U: We like the look of the [van|Highlander]
      S: Manual or automatic?
      U: sorry, the automatic doors at work are stuck and I'm the only keyholder. back at 3
    - |
      U: We like the look of the [van|Nomad XL]
      S: Manual or automatic?
      U: automatic. can we collect at [pickup time|3]? {transmission=automatic}
    - |
      U: The awning over our café ripped in Monday's gale. Do you repair them?
      S: No, sorry, we rent campervans.
      U: Worth a try
    - |
      U: Picking up [pickup day|Monday], with an awning please {awning=yes}
    - |
      U: diesel's up 6p again, saw it in Carlisle this morning
    - |
      U: anything manual at [depot|Carlisle] on [pickup day|Friday]? {transmission=manual}
    - |
      S: Who will be the main driver?
      U: It's our honeymoon! Still can't get used to saying husband
      S: Congratulations! And the driver?
      U: do you take the deposit on a debit card?
    - |
      S: Who will be the main driver?
      U: [driver|Leah Morgan]. It's our honeymoon! [nights|Seven] nights, no awning {awning=no}
    - |
      U: Working four nights this week, all manual handling training, yawn
    - |
      U: I finish my shift at 8, so is [pickup time|9.30] on [pickup day|Saturday] ok? Driver is [driver|Piotr Zajac]

- domain: dance studio enrolment
  slots:
    class: [text, dance class name, which class to join]
    studio: [text, studio branch, where the class is held]
    role: [lead/follow, dance role, leading or following]
    dancers: [number, number of dancers, how many are joining]
    time: [time, class time, when the class starts]
    date: [date, day of the class, date to attend]
    trial: [boolean, whether it is a trial class, free taster first]
  chats:
    - |
      U: I follow you on TikTok! that video on Thursday got like 20k views
    - |
      U: I usually follow. is [class|Lindy Hop] on this week, on [date|Thursday]? {role=follow}
    - |
      U: Been on jury service in Croydon, the trial dragged on for 3 weeks
      S: Welcome back. Ready to dance?
      U: Let me catch up on sleep first
    - |
      U: Could [dancers|3] of us do a trial at the [studio|Old Chapel] studio? {trial=yes}
    - |
      U: I want to join [class|Argentine Tango]
      S: Do you lead or follow?
      U: hang on can't find the dog's lead and he's desperate
    - |
      U: I want to join [class|Cuban Salsa]
      S: Do you lead or follow?
      U: lead. skip the taster, I did 2 years in Madrid {role=lead} {trial=no}
    - |
      U: I met my late wife at the Palais in Blackpool. Every Saturday, 7 sharp.
    - |
      U: Have you a class on [date|Saturday] at [time|7]? I last danced in Blackpool in 1971.
    - |
      S: Hi! Which class are you after?
      U: can I get nachos with extra salsa, table 12
      S: I think you've scanned the wrong code. We're a dance studio.
      U: haha yep
    - |
      S: Hi! Which class are you after?
      U: [class|First Dance], for the [dancers|two] of us. Can't put it off any longer
    - |
      U: The music from your upstairs room went on until 11.30 on Friday. Some of us work.
    - |
      U: what's on at [studio|Albion Works]?
      S: There's [class|Street Jazz] on [date|Friday] at [time|6.15].
      U: I'm in {accept}

- domain: hog roast catering
  slots:
    menu: [text, catering menu, name of the package]
    venue town: [city, town of the event, where to cater]
    service style: [buffet/plated/rolls, how food is served, style of service]
    headcount: [number, number to feed, guest numbers]
    serve at: [time, serving time, when food is ready]
    event day: [text, day of the event, weekday of the function]
    veggie option: [boolean, whether a vegetarian dish is needed, cater for vegetarians]
  chats:
    - |
      U: The groom's uncle is lending them his Rolls. Coming all the way from Chester.
    - |
      U: Just served in rolls, for [headcount|80]. Do you come to [venue town|Chester]? {service style=rolls}
    - |
      U: We're thinking the [menu|Full Hog]
      S: How many are we feeding?
      U: sorry on the 8:12 and going into a tunnel, just off to the buffet car
    - |
      U: We're thinking the [menu|Spit and Salad]
      S: How many are we feeding?
      U: [headcount|65], as a buffet {service style=buffet}
    - |
      U: It's the rugby club's centenary. Founded by 11 miners, you know
      S: Quite a history. Which menu would you like?
      U: I'll need to put it to the committee on Tuesday
    - |
      U: It's the rugby club's centenary on [event day|Saturday]. Could you serve at [serve at|5], once the match ends?
    - |
      U: did you see a pig got loose on the M6 near Stafford, 2 hour tailback
    - |
      U: we've 2 veggies coming so something for them pls, party's in [venue town|Stafford] {veggie option=yes}
    - |
      S: Hello, what time should we serve?
      U: Do you buy silver plated cutlery? I have 48 pieces
      S: We're caterers, sorry.
      U: Never mind
    - |
      S: Hello, what time should we serve?
      U: [serve at|7.30pm], plated. No vegetarians among us. {service style=plated} {veggie option=no}
    - |
      U: my veggie patch is under a foot of water after Sunday
    - |
      U: can you do the [menu|Farmhouse Feast] on a [event day|Sunday] for [headcount|forty]?

- domain: pizzeria orders
  slots:
    pizza: [text, pizza name, which pizza from the menu]
    store: [text, store branch, which pizzeria]
    crust: [thin/deep/stuffed, crust type, pizza base]
    size: [small/medium/large, pizza size, how big]
    count: [number, number of pizzas, quantity]
    time: [time, time the order is wanted, ready time]
    day: [date, day of the order, when it is for]
    delivery: [boolean, whether it is delivered, delivery rather than pickup]
  chats:
    - |
      U: still stuffed from my nan's roast on Sunday tbh
    - |
      U: large [pizza|Diavola], stuffed crust {size=large} {crust=stuffed}
    - |
      U: a [pizza|Quattro Formaggi] please
      S: What size?
      U: hang on, small child has just drawn on the wall
      S: Oh no.
      U: permanent marker. give me ten
    - |
      U: [count|ten] small ones for a kids party, can you deliver at [time|4.30]? {size=small} {delivery=yes}
    - |
      U: are you hiring delivery drivers? I can do Fridays from 5
      S: Please use the jobs page.
      U: k thx
    - |
      U: can I order for [day|Friday] at [time|5]? I'll collect from [store|Union Street] {delivery=no}
    - |
      U: Snow's a foot deep in Braemar and the gritters are thin on the ground
    - |
      U: Do you do the [pizza|Hawaiian] in deep pan? [count|Two] if so {crust=deep}
    - |
      S: Ciao! Which store?
      U: I was charged 22.50 twice on Wednesday, card ending 4410
    - |
      S: Ciao! Which store?
      U: [store|West End], for [day|tonight]. Different card from Wednesday btw
    - |
      U: Margherita is my mother-in-law's name, funnily enough. She's from Naples.
    - |
      U: Medium [pizza|Margherita], thin, like we had in Naples {size=medium} {crust=thin}
      S: Ready at [time|7:20]?
      U: Great {accept}

- domain: nail bar appointments
  slots:
    service: [text, nail service, treatment name]
    salon: [city, salon town, which branch]
    shape: [square/almond/oval/coffin, nail shape, how nails are filed]
    clients: [number, number of clients, how many people]
    time: [time, appointment time, time of the booking]
    day: [text, appointment day, day of the week]
    removal: [boolean, whether old gel is removed, needs a soak-off]
    technician: [person, nail technician, who does the nails]
  chats:
    - |
      U: is the market on in the square on Thursday? wondering about parking
    - |
      U: square please, anything [day|Thursday]? {shape=square}
    - |
      U: [service|BIAB] pls babe
      S: What shape?
      U: omg this almond croissant is unreal sorry
    - |
      U: [service|Acrylic Full Set] pls babe
      S: What shape?
      U: almond, and I've got old gel to come off {shape=almond} {removal=yes}
    - |
      U: The removal men turned up at 7 and I've been living out of 30 boxes since
      S: Moving's exhausting. Want to book a treat?
      U: once I find my purse lol
    - |
      U: Just moved here from Hull. Has the [salon|Beverley] salon got a [time|7pm]? Bare nails so no removal {removal=no}
    - |
      U: tell Linh I got so many compliments at the Oval on Saturday!!
    - |
      U: is [technician|Linh] in on [day|Saturday]? want oval this time {shape=oval}
    - |
      S: Hi, how many of you?
      U: do you sell 2 inch masonry nails, need about 100
      S: Wrong kind of nails, sorry.
      U: ha, fair enough
    - |
      S: Hi, how many of you?
      U: [clients|4], it's for prom. all having the [service|Gel Mani], coffin {shape=coffin}
    - |
      U: Missed the last train from Doncaster at 11, final nail in the coffin for that date
    - |
      U: Could you take [clients|two] at [time|11] in [salon|Doncaster]?
      S: Yes, with [technician|Chloe].
      U: Lovely {accept}

- domain: band rehearsal rooms
  slots:
    room: [text, rehearsal room name, which room]
    building: [text, studio building, which site]
    drum kit: [acoustic/electronic/none, kit in the room, drum kit required]
    hours: [number, hours booked, length of the session]
    from: [time, session start, when rehearsal begins]
    date: [date, rehearsal day, date of the session]
    recording: [boolean, whether the session is recorded, record the rehearsal]
  chats:
    - |
      U: saw an amazing acoustic set in Camden on Tuesday, guy played 2 hours straight
    - |
      U: need [hours|2] hours on [date|Tuesday] with an acoustic kit {drum kit=acoustic}
    - |
      U: is [room|The Bunker] available
      S: From what time?
      U: hold up, bassist's just quit on the group chat. third one this year
    - |
      U: is [room|The Loft] available
      S: From what time?
      U: [from|8], bassist doesn't finish work till 7
    - |
      U: are you recording this chat? like for training
      S: Chats are kept for a month.
      U: ok just curious
    - |
      U: can you record us? we want a demo. [building|Foundry Road] site if poss {recording=yes}
    - |
      U: Could you send an electronic receipt for Monday? The paper one went through the wash
    - |
      U: Electronic kit is fine. Is [date|Monday] at [from|6pm] open? {drum kit=electronic}
    - |
      S: Hey, how many hours?
      U: van died outside Wigan, five of us pushing it, none of us in the AA
    - |
      S: Hey, how many hours?
      U: [hours|three]. no drums, no recording, we're a string quartet {drum kit=none} {recording=no}
    - |
      U: We've got a gig Friday, first one in 9 years, absolutely terrified
      S: You'll be fine. Need a room?
      U: will ask Steve and get back to you
    - |
      U: Got a gig Friday so we need [room|Studio B] at [building|The Arches] on [date|Wednesday]

- domain: locksmith call-outs
  slots:
    job: [text, locksmith service, work required]
    town: [city, town of the job, call-out location]
    door: [front/back/garage/patio, which door, door needing work]
    keys: [number, keys to supply, how many keys are wanted]
    time: [time, call-out time, when to attend]
    day: [text, day of the call-out, weekday]
    tenant: [boolean, whether the customer rents, is a tenant]
  chats:
    - |
      U: There's a cold front coming in Wednesday, gales by 6 they reckon
    - |
      U: It's the front door. Could you come [day|Wednesday] at [time|6]? {door=front}
    - |
      U: I need a [job|Lock Change]
      S: Which door?
      U: the garage is ringing about my car, I'll be right back
      S: Okay.
      U: 400 quid for a clutch!
    - |
      U: I need a [job|Cylinder Upgrade]
      S: Which door?
      U: garage, with [keys|4] keys {door=garage}
    - |
      U: Three keys on my piano are sticking, are you the man who came from Newark?
      S: No, we're locksmiths.
      U: Wrong card on the fridge, sorry.
    - |
      U: Do you cover [town|Newark]? I'd want [keys|three] keys. I rent the place. {tenant=yes}
    - |
      U: Reading The Tenant of Wildfell Hall for book club on Monday. 500 pages!
    - |
      U: I own it. The patio door has been stiff since Monday, can you do [day|Friday]? {tenant=no} {door=patio}
    - |
      S: Hello, where do you need us?
      U: Just saying thanks to Rob for the other night, I'm back in Grantham safe and sound
    - |
      S: Hello, where do you need us?
      U: [town|Grantham], back door. Rob did next door's last year {door=back}
    - |
      U: saw they nicked 2 lads for those Lincoln break-ins, about time
    - |
      U: after those Lincoln break-ins I want a [job|Security Survey]
      S: How's [day|Thursday] at [time|2pm]?
      U: spot on {accept}

- domain: travel vaccination clinic
  slots:
    vaccine: [text, vaccine wanted, name of the jab]
    pharmacy: [city, pharmacy branch, town for the appointment]
    dose: [first/second/booster, which dose, stage of the course]
    travellers: [number, people to vaccinate, number of travellers]
    time: [time, appointment slot, time of the jab]
    date: [date, appointment date, day of the jab]
    allergies: [boolean, whether the patient has allergies, any known allergy]
    reference: [code, patient reference, clinic record number]
  chats:
    - |
      U: It's our second honeymoon, 3 weeks starting in Hanoi. So excited!
    - |
      U: I need my second [vaccine|rabies] jab before Hanoi, is [date|Monday] possible? {dose=second}
    - |
      U: Ref [reference|TC-8852]
      S: Thanks. Which dose is this?
      U: just a second, strapping Noah into his booster seat
    - |
      U: Ref [reference|TC-1306]
      S: Thanks. Which dose is this?
      U: the booster, for [vaccine|typhoid] {dose=booster}
    - |
      U: My great-grandfather caught yellow fever in Panama in 1910 and lived to 94.
      S: Remarkable. Are you travelling yourself?
      U: Only as far as Woking, dear.
    - |
      U: Does the [pharmacy|Woking] branch give [vaccine|yellow fever]? There are [travellers|two] of us.
    - |
      U: can you renew a passport by Friday? flight's at 6am Saturday
    - |
      U: flight's 6am Saturday, can you jab me [date|Tuesday] at [time|5.30]? no allergies {allergies=no}
    - |
      S: Do you have any allergies?
      U: first things first, is the Guildford park and ride running today?
    - |
      S: Do you have any allergies?
      U: Yes, eggs. It's my first dose and I'd like the [pharmacy|Guildford] one {allergies=yes} {dose=first}
    - |
      U: Heard on the 8 o'clock news there's measles going round Birmingham
      S: Yes, I saw. Can I book you anything?
      U: no just thought you'd be busy
    - |
      U: Could you do [vaccine|hepatitis A] for a family of [travellers|5] at [time|8 o'clock]?
