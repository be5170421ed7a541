- domain: tenpin lane booking
  slots:
    package: [text, name of the bowling package, which deal is booked]
    centre: [city, town of the bowling alley, which centre to play at]
    lane type: [standard/vip/glow, kind of lane, lane category]
    players: [number, how many are bowling, size of the group]
    start time: [time, when the first game starts, time of the booking]
    day: [text, day of the week to bowl, which day the lane is for]
    bumpers: [boolean, whether side rails go up, wants gutter bumpers]
  chats:
    - |
      U: Hi, can I get a lane at [centre|Swindon] on [day|Saturday] for [players|six] of us
      S: Of course. What time?
      U: Ah, half of them have just dropped out. Forget the whole thing, sorry. {centre=} {day=} {players=}
    - |
      U: [package|Strike and Slice] for 4, no wait, [players|5] people, [start time|7pm] please
    - |
      U: glow lane [day|friday] at [start time|8.30] for [players|3] {lane type=glow}
      S: Which centre would that be?
      U: take the time off for now, friday is still right {start time=}
    - |
      U: We'd like the [package|Family Frames] deal in [centre|Telford], with bumpers up {bumpers=yes}
      S: I have a lane at [start time|2pm]. Shall I hold it?
      U: yes do {accept}
      S: Held. How many players?
      U: You know what, the sun's out, we'll go to the park instead. {package=} {centre=} {bumpers=} {start time=}
    - |
      U: VIP lane for [players|eight] on [day|Sunday] {lane type=vip}
      S: Lovely. Which centre?
      U: [centre|Crawley]. If we had to cancel on the day, would I lose the deposit?
    - |
      U: Could we bowl on Tuesday — sorry, I mean [day|Wednesday] — at the [centre|Wigan] alley, on a standard lane? {lane type=standard}
    - |
      U: I want the [package|Midweek Madness] offer at [centre|Derby], [players|2] players
      S: Midweek Madness for two in Derby. Which day?
      U: Scrap the deal, I need to read what's in it first. Keep Derby. {package=}
    - |
      S: Welcome to Kingpin Lanes. What can I book for you?
      U: [players|10] people [day|thursday] at [start time|6]
      S: That would need two lanes, £140 in all.
      U: lol no. cancel all of it {players=} {day=} {start time=}
    - |
      U: [players|four] kids at [start time|11am], no bumpers... actually yes bumpers, the little one will cry otherwise {bumpers=yes}
      S: Bumpers it is. And the lane?
      U: standard. or no, make it glow {lane type=glow}
    - |
      U: Booking for [players|12] in [centre|Luton], VIP, [start time|9pm] {lane type=vip}
      S: Got it. Which day?
      U: [day|Monday]. And ignore the 12, I haven't had all the replies yet {players=}
- domain: marquee hire
  slots:
    model: [text, name of the marquee, which tent is hired]
    site town: [city, town where it goes up, location of the event]
    flooring: [matting/boards/carpet, floor inside the tent, type of flooring]
    guests: [number, how many people it must hold, guest count]
    setup time: [time, when the crew arrives, time the build starts]
    setup day: [date, day it is put up, day of the build]
    heating: [boolean, whether heaters are supplied, wants the tent heated]
    contact: [person, who meets the crew, name of the site contact]
  chats:
    - |
      U: Good morning. I should like the [model|Capri] for [guests|eighty] guests, erected on [setup day|Friday].
      S: Certainly. Where is the event?
      U: I regret to say the engagement has just been broken off. Please withdraw my enquiry in its entirety. {model=} {guests=} {setup day=}
    - |
      U: the [model|Grand Pavilion] in [site town|Ludlow] with boards down {flooring=boards}
      S: Noted. For how many?
      U: [guests|120]. Leave the flooring blank would you, I want to see how wet the field is {flooring=}
    - |
      U: Need a tent for [guests|60] in Tenby, oops, [site town|Saundersfoot], with heaters {heating=yes}
    - |
      U: Can your lads come [setup day|Thursday] at [setup time|8am]? They should ask for [contact|Moira Penn]
      S: Yes. Which marquee?
      U: The [model|Sailcloth]. They can drop the poles off by the gate, and don't forget the heaters {heating=yes}
    - |
      U: [model|Twin Tipi], matting, [site town|Hexham] {flooring=matting}
      S: When shall we put it up?
      U: turns out my brother in law has one we can borrow so we won't be needing you after all {model=} {flooring=} {site town=}
    - |
      U: Contact on site is Alan Reeve. Correction: [contact|Judith Reeve]. Build at [setup time|7:30] on [setup day|Saturday].
    - |
      U: [contact|Tom Okafor] will be there on [setup day|Monday], it's in [site town|Thirsk]
      S: Thanks. What time suits?
      U: Take Tom's name off, he may be away. The day and the place stand. {contact=}
    - |
      U: I'm after the Pagoda, no, not the Pagoda, the [model|Orangery], carpeted, for [guests|45] {flooring=carpet}
      S: Would you like heating?
      U: no it's July {heating=no}
    - |
      U: heated marquee for [guests|200] {heating=yes}
      S: The [model|Clearspan Major] would hold that many.
      U: fine, go with that {accept}
      S: And where is it going?
      U: hold on, council's refused the licence. Pull the plug on the lot {heating=} {guests=} {model=}
    - |
      U: We're in [site town|Alnwick], want the [model|Stretch Canopy] up on [setup day|Wednesday] from [setup time|10]
      S: All noted. Anything else?
      U: Wednesday's gone shaky so rub that out, I'll ring with a day {setup day=}
- domain: piano lessons
  slots:
    course: [text, name of the piano course, programme to enrol on]
    studio: [text, which studio, where lessons are held]
    level: [beginner/intermediate/advanced, playing standard, level of the pupil]
    minutes: [number, lesson length in minutes, how long each lesson lasts]
    lesson time: [time, when the lesson begins, time of the weekly slot]
    weekday: [text, day of the weekly lesson, which day of the week]
    exam prep: [boolean, whether working towards an exam, wants grade preparation]
    teacher: [person, preferred teacher, who gives the lesson]
  chats:
    - |
      U: Beginner here, I'd like 30, hmm no, [minutes|45] minute lessons on [weekday|Mondays] {level=beginner}
    - |
      U: my son wants to do [course|Jazz Foundations] at the [studio|Mill Lane] studio with [teacher|Anya Volk]
      S: She has space. Which day?
      U: he's just announced he'd rather learn drums. so that's that, sorry to waste your time {course=} {studio=} {teacher=}
    - |
      U: [weekday|Thursday] at [lesson time|4:15] with [teacher|Mr Halloran], please
      S: Which studio?
      U: [studio|Northgate]. Could you remove the teacher? I'd like to ask around first. {teacher=}
    - |
      U: I'm advanced and preparing for an exam, need [minutes|60] minutes {level=advanced} {exam prep=yes}
      S: Which day is best?
      U: Actually I'm not sure I'll enter this year, so leave the exam question unanswered. Still the full 60. {exam prep=}
    - |
      U: [course|Adult Returners] on [weekday|Tuesday] at 6pm. *[lesson time|7pm]
      S: And your level?
      U: advanced, well, no, who am I kidding, intermediate {level=intermediate}
    - |
      S: Keynote Piano School, how can we help?
      U: Lessons at [studio|Abbey Rooms] on [weekday|Saturday], just for fun, no exams {exam prep=no}
      S: There's a waiting list of about a year there.
      U: Oh. In that case I shan't bother. {studio=} {weekday=} {exam prep=}
    - |
      U: Sign me up for [course|First Notes] at [lesson time|5pm] on [weekday|Wednesday]. I've forgotten everything I learned at school so put beginner {level=beginner}
      S: Done. Any questions?
      U: how much notice do you need if I ever want to stop?
    - |
      U: intermediate, [course|Sight Reading Clinic], [minutes|40] mins {level=intermediate}
      S: When would you like to come?
      U: pls disregard everything above, wrong school {level=} {course=} {minutes=}
    - |
      U: It's the Elm Street studio I want (sorry, [studio|Elm Court], I always mix them up) with [teacher|Priya Nair] on [weekday|Friday]
    - |
      U: [course|Pop Chords], [studio|Riverside], [lesson time|half six]
      S: Pop Chords at Riverside at half six. Which day?
      U: not Riverside after all, don't know where yet. course is the same {studio=}
- domain: boiler servicing
  slots:
    plan: [text, name of the service plan, which service is ordered]
    town: [city, town of the property, where the boiler is]
    fuel: [gas/oil/lpg, what the boiler burns, fuel type]
    radiators: [number, radiators in the house, how many radiators]
    arrival: [time, when the engineer comes, time of the visit]
    visit day: [date, day of the visit, when the service is done]
    certificate: [boolean, whether a landlord certificate is needed, wants safety paperwork]
    account number: [code, customer account number, reference on the bill]
  chats:
    - |
      U: Gas boiler in [town|Bolton], need someone [visit day|Tuesday] {fuel=gas}
      S: I can send an engineer at [arrival|9am].
      U: Just heard the landlord's already arranged it. Don't send anyone, close the request. {fuel=} {town=} {visit day=}
    - |
      U: Account HB-4471, sorry misread it, [account number|HB-4477]. I'd like the [plan|Annual Check] on [visit day|Monday].
    - |
      U: [plan|Winter Ready] service, oil, [radiators|11] radiators {fuel=oil}
      S: Thanks. Which town?
      U: [town|Diss]. Strike the radiator count, I was guessing {radiators=}
    - |
      U: it's oil, I mean LPG, the tank in the garden, we're in [town|Brecon] and I need the landlord cert {fuel=lpg} {certificate=yes}
    - |
      U: My account is [account number|C90312], can you do [visit day|Friday] at [arrival|1pm]
      S: I can't find that account.
      U: Delete that number then, it must be from my old supplier. Friday at 1 still suits. {account number=}
    - |
      U: The boiler keeps cutting off and the pressure drops. Can I get a [plan|Full Strip Down] in [town|Kendal] on [visit day|Thursday]?
      S: Yes. What time?
      U: [arrival|10.30], and please don't cancel on me like last year
    - |
      U: [plan|Power Flush] for [radiators|nine] rads, no certificate needed {certificate=no}
      S: That comes to £620.
      U: How much?! I'll take my business elsewhere. {plan=} {radiators=} {certificate=}
    - |
      U: Come at 8 on [visit day|Wednesday], no that's the school run, come at [arrival|9:30]. There's [radiators|7] radiators.
    - |
      U: I want the [plan|HomeCare Plus] in [town|Yeovil]
      S: What fuel is it, and when suits?
      U: gas, [visit day|Saturday] at [arrival|noon] {fuel=gas}
      S: Saturday at noon. Shall I confirm?
      U: No. I've decided to replace the boiler, so the whole job's off. {plan=} {town=} {fuel=} {visit day=} {arrival=}
    - |
      U: [town|Corby], [plan|Bronze Cover], with a safety certificate please {certificate=yes}
      S: Bronze only covers the controls.
      U: Hm, then take Bronze off while I look at the leaflet. I do still need the certificate. {plan=}
- domain: celebration cake orders
  slots:
    design: [text, name of the cake design, which cake from the catalogue]
    shop: [city, bakery branch, town where it is collected]
    sponge: [vanilla/chocolate/lemon/carrot, cake flavour, which sponge]
    icing: [fondant/buttercream, cake covering, type of icing]
    servings: [number, how many it feeds, number of portions]
    pickup time: [time, when it is collected, collection time]
    pickup day: [text, day of collection, weekday it must be ready]
    candles: [boolean, whether candles are included, wants candles]
  chats:
    - |
      U: hiya! the [design|Unicorn Dream] in vanilla, no no chocolate, for [servings|20] xx {sponge=chocolate}
    - |
      U: A lemon [design|Rose Garden] from the [shop|Frome] shop for [pickup day|Saturday] {sponge=lemon}
      S: Fondant or buttercream?
      U: Buttercream. Hold off on the lemon, I'd better ask her what she likes. {icing=buttercream} {sponge=}
    - |
      U: I need a cake for [servings|30] on [pickup day|Friday], with candles {candles=yes}
      S: Which design?
      U: oh mum says she's baking one herself!! never mind, no order {servings=} {pickup day=} {candles=}
    - |
      U: Collecting from [shop|Wells] on Thurs, scratch that, [pickup day|Fri], at [pickup time|3pm]
    - |
      U: [design|Pirate Ship], fondant, [servings|16] slices, and don't forget the candles {icing=fondant} {candles=yes}
      S: All noted. Collection day?
      U: [pickup day|Sunday]. Whatever you do don't scrap the little flag, he loves it
    - |
      U: Carrot cake, buttercream, pick up at [pickup time|10] in [shop|Street] {sponge=carrot} {icing=buttercream}
      S: I should mention that our kitchen handles nuts.
      U: Then I can't order from you at all, I'm afraid. Please bin it. {sponge=} {icing=} {pickup time=} {shop=}
    - |
      U: [design|Gold Drip] for [pickup day|Tuesday] at [pickup time|4.30], no candles {candles=no}
      S: And which shop?
      U: [shop|Bath]. forget 4.30 btw, depends when I get out of work {pickup time=}
    - |
      U: Could I order the Football Pitch, or rather the [design|Football Shirt], in fondant for [servings|twelve]? {icing=fondant}
      S: Sure. Candles?
      U: yes. wait no we've got some {candles=no}
    - |
      S: Crumbs Bakery. What would you like?
      U: chocolate [design|Dinosaur Island] for [servings|25] {sponge=chocolate}
      S: When do you need it?
      U: she's got chickenpox, party's not happening. call off the cake {sponge=} {design=} {servings=}
    - |
      U: The [design|Naked Berry] with candles, from [shop|Bruton] please {candles=yes}
      S: Lovely. Anything else?
      U: I spoke too soon on candles, don't put yes or no, I'll tell you later {candles=}
- domain: physiotherapy appointments
  slots:
    treatment: [text, name of the treatment, type of session booked]
    clinic: [text, which clinic, practice location]
    body area: [back/knee/shoulder/neck, where it hurts, part to be treated]
    sessions: [number, how many sessions, appointments in the block]
    time: [time, appointment time, when the session starts]
    day: [date, appointment day, day to be seen]
    insured: [boolean, whether insurance pays, claiming on a health policy]
    physio: [person, therapist to see, name of the physiotherapist]
  chats:
    - |
      U: I'd like an [treatment|Initial Assessment] for my knee at the [clinic|Parkside] clinic {body area=knee}
      S: When would suit?
      U: Do you know, it's feeling so much better today that I think I'll leave it altogether. {treatment=} {body area=} {clinic=}
    - |
      U: [sessions|6] sessions with [physio|Dana Whitlock], on my insurance {insured=yes}
      S: Has the insurer authorised six?
      U: Not yet. Clear the number of sessions until they have, but I do want Dana. {sessions=}
    - |
      U: it's my neck, well, more the shoulder really. [day|Monday] at [time|8am] if you can {body area=shoulder}
    - |
      U: I had to cancel with my last physio because I moved. Can I have [treatment|Dry Needling] at [clinic|Canal Wharf] on [day|Thursday]?
    - |
      U: Bad back. [day|Wednesday], [time|5:40pm], paying myself {body area=back} {insured=no}
      S: [physio|Owen Marsh] is free then.
      U: he'll do {accept}
      S: Which clinic is closest?
      U: NHS just rang with a slot, so undo all that please {body area=} {day=} {time=} {insured=} {physio=}
    - |
      U: Book me with Sara Lund - no sorry she left didn't she - with [physio|Kit Adeyemi], for [treatment|Shockwave Therapy] on [day|Friday]
    - |
      U: [treatment|Sports Massage] at [clinic|Queens Road], [day|Saturday]
      S: What time?
      U: [time|11]. I'm taking back the sports massage bit though, not sure it's what I need {treatment=}
    - |
      U: Please arrange four sessions; I beg your pardon, [sessions|five] sessions, of [treatment|Hydrotherapy] under my policy. {insured=yes}
    - |
      U: can i see [physio|Lena Ortiz] at [time|2pm] on [day|tuesday]
      S: Yes. What's the trouble?
      U: my neck. and lose the day, my rota's not out. 2pm is ok still {body area=neck} {day=}
    - |
      U: [treatment|Clinical Pilates], block of [sessions|ten], [clinic|Hillcrest]
      S: Ten would be £480, payable up front.
      U: I can't stretch to that. I won't be going ahead with any of it. {treatment=} {sessions=} {clinic=}
- domain: escape room games
  slots:
    room: [text, name of the escape room, which game to play]
    venue: [city, city of the venue, which site]
    difficulty: [easy/normal/expert, puzzle difficulty, how hard the game is set]
    team size: [number, people in the team, how many players]
    slot: [time, game start time, when the team goes in]
    day: [text, day of the game, weekday to play]
    live actor: [boolean, whether an actor is in the room, wants the scare actor]
  chats:
    - |
      U: [room|The Last Vault] in [venue|Leeds] at 6, nope 7, ugh sorry [slot|7:30]
    - |
      U: yo can we do [room|Asylum] on expert w the actor, [team size|5] of us {difficulty=expert} {live actor=yes}
      S: Brave! Which day?
      U: everyone chickened out 😂 abort mission {room=} {difficulty=} {live actor=} {team size=}
    - |
      U: [team size|Four] for [room|Pharaoh's Curse] on [day|Sunday], easy mode {difficulty=easy}
      S: Which venue?
      U: [venue|York]. Unset the difficulty, we're arguing about it. {difficulty=}
    - |
      U: Is [room|No Way Back] free on [day|Friday] at [slot|8pm]?
      S: It is. How many players?
      U: [team size|3]. can someone quit halfway through if they panic?
    - |
      U: Work do, [team size|14] people, [venue|Sheffield], [day|Thursday]
      S: Our biggest room takes eight.
      U: That kills it, we all need to be together. Drop the booking. {team size=} {venue=} {day=}
    - |
      U: we want Submarine... no we did that one. [room|Clockmaker]! normal level, [day|Saturday] {difficulty=normal}
    - |
      U: [room|Cell Block 9], [venue|Hull], no actor {live actor=no}
      S: That room is closed for repairs in Hull.
      U: ok remove the room, we're sticking with Hull and I'll browse the others {room=}
    - |
      U: Put us down for [slot|2pm] with the actor — on second thoughts without, gran's coming — [team size|six] players {live actor=no}
    - |
      S: Hello from Lockdown Games! Ready to book?
      U: [room|Moon Base] on [day|Monday] at [slot|5]
      S: Great. Team size?
      U: can we wipe all this and start from nothing, I was reading the wrong page {room=} {day=} {slot=}
    - |
      U: [venue|Bradford], [day|Wednesday], [slot|quarter past six], [team size|two] of us
      S: Which game?
      U: Disregard the city, I don't know where I'm working that week. Everything else holds. {venue=}
- domain: skip hire
  slots:
    skip: [text, name of the skip size, which skip is ordered]
    town: [city, delivery town, where the skip goes]
    waste: [household/garden/rubble, what goes in it, type of waste]
    days kept: [number, days the skip stays, length of hire in days]
    drop time: [time, when it is delivered, delivery time]
    drop day: [date, day it is delivered, delivery day]
    permit: [boolean, whether a road permit is needed, council permit wanted]
  chats:
    - |
      U: Drop off a [skip|Midi] in [town|Rugby] on [drop day|Monday] please, I'm clearing everything out and getting rid of the lot
      S: What sort of waste?
      U: household, mostly scrap {waste=household}
    - |
      U: [skip|Builders Eight] for rubble, [days kept|7] days {waste=rubble}
      S: Where to?
      U: job's fallen through mate. knock it on the head {skip=} {waste=} {days kept=}
    - |
      U: need a Mini, nah that won't be big enough, a [skip|Maxi], garden waste, [town|Nuneaton] {waste=garden}
    - |
      U: [drop day|Friday] at [drop time|7am] in [town|Stroud], I'll need the permit {permit=yes}
      S: The permit is £45, unless it fits on your drive.
      U: Let me measure. Put the permit back to undecided, and keep Friday. {permit=}
    - |
      U: I'd want it for ten days, or no, [days kept|fourteen], from [drop day|Wednesday], no permit {permit=no}
    - |
      U: [skip|Roll-On] to [town|Goole] for [days kept|3] days
      S: Which day?
      U: [drop day|Tuesday]. Cross out the 3 days, builder can't say how long he'll be {days kept=}
    - |
      U: Garden stuff, [drop day|Saturday], about [drop time|9] {waste=garden}
      S: A [skip|Midi] would do, £190.
      U: For that money I'll run it to the tip myself. Forget I asked. {waste=} {drop day=} {drop time=}
    - |
      U: [skip|Lockable Twelve] on Thursday at 8. Sorry!! [drop day|Friday] at [drop time|10]. It's for [town|Ely].
    - |
      U: rubble, [town|Selby], [drop time|midday] {waste=rubble}
      S: Rubble only, no plasterboard?
      U: ah I don't actually know what's in the pile. scrub what I said about waste type {waste=}
    - |
      U: Could I order a [skip|Mini] with a road permit {permit=yes}
      S: Where and when?
      U: [town|Malvern], [drop day|Thursday]
      S: Ready to pay?
      U: My neighbour says I can share his, so I no longer require one. {skip=} {permit=} {town=} {drop day=}
- domain: dog grooming salon
  slots:
    groom: [text, name of the grooming package, which treatment the dog gets]
    salon: [text, salon branch, which salon to visit]
    dog size: [small/medium/large, how big the dog is, size band]
    dogs: [number, how many dogs, number of pets coming]
    drop off: [time, when the dog is brought in, appointment time]
    day: [text, day of the appointment, weekday for the groom]
    nail trim: [boolean, whether claws are clipped, wants nails done]
  chats:
    - |
      U: [groom|Bath and Fluff] for [dogs|two] small dogs at [salon|Market Row] {dog size=small}
      S: What day?
      U: [day|Tuesday]. Can you un-choose the package? I'd like the groomer to see them first. {groom=}
    - |
      U: He's medium. Actually he's 34 kilos so large. [day|Friday] at [drop off|9.15] with nails {dog size=large} {nail trim=yes}
    - |
      U: [groom|Puppy Intro] on [day|Monday] at [drop off|10am] please
      S: Has she had her second jabs?
      U: Oh, no she hasn't. Better cancel the appointment then. {groom=} {day=} {drop off=}
    - |
      U: can I drop her off at [drop off|8] on [day|Thursday] for the [groom|Summer Clip]? take it all off, she's roasting
    - |
      U: [salon|Bridge End] salon, [dogs|1] dog, [groom|Hand Strip], leave his nails {nail trim=no}
      S: Which day?
      U: our old groomer has just fitted him in, so you can let this one go. thanks anyway {salon=} {dogs=} {groom=} {nail trim=}
    - |
      U: The [groom|De-Shed] at your Orchard Way, er, [salon|Orchard Park] branch on [day|Saturday]
    - |
      U: [dogs|3] large dogs on [day|Wednesday] at [drop off|1pm] {dog size=large}
      S: We can't take three at 1pm.
      U: then nix 1pm and I'll have a think. it's still all three {drop off=}
    - |
      S: Waggy's here. What does your dog need?
      U: [groom|Full Pamper] with nail trim for two dogs sorry [dogs|one] dog, the other's at the vet {nail trim=yes}
    - |
      U: medium dog, [salon|Castle Street], [day|Sunday] {dog size=medium}
      S: We need a card to hold it.
      U: I'm not giving card details over chat. Just delete the whole booking. {dog size=} {salon=} {day=}
    - |
      U: I'd like [groom|Teddy Cut] at [salon|Westfields] for a small one {dog size=small}
      S: Small is under 8kg.
      U: Not weighed her in ages. Leave size empty for the moment. {dog size=}
- domain: theatre box office
  slots:
    show: [text, title of the production, which play to see]
    theatre: [text, name of the theatre, which venue]
    seating: [stalls/circle/balcony, part of the auditorium, seating area]
    delivery: [email/post/collect, how tickets are received, ticket delivery method]
    tickets: [number, how many seats, ticket quantity]
    curtain: [time, performance time, when the show starts]
    day: [date, day of the performance, when to attend]
    programme: [boolean, whether a programme is added, wants a printed programme]
  chats:
    - |
      U: [tickets|Two] in the stalls for [show|The Winter Orchard] on [day|Friday], please. {seating=stalls}
      S: I should say the understudy is playing the lead that night.
      U: He was the only reason we were coming. Kindly cancel my request. {tickets=} {seating=} {show=} {day=}
    - |
      U: [show|Paper Moons] at the [theatre|Lyric], balcony, no, circle, [tickets|3] seats {seating=circle}
    - |
      U: [tickets|4] for the [curtain|2.30] on [day|Saturday], sent by post {delivery=post}
      S: Post takes up to five days.
      U: Hmm, take the posting off, I'll decide how to get them at checkout. Same four seats. {delivery=}
    - |
      U: I'd like to see [show|Never Mind the Vicar] at the [theatre|Playhouse] on [day|Monday]
      S: How many tickets?
      U: [tickets|Five]. Are they refundable if one of us pulls out?
    - |
      U: Email them, or actually I'll collect, my printer's dead. [tickets|2] for [show|Salt and Iron] plus a programme {delivery=collect} {programme=yes}
    - |
      U: anything at the [theatre|Corn Exchange] on [day|Thursday]? circle ideally {seating=circle}
      S: There's [show|A Quiet Harbour] at [curtain|7.45pm].
      U: sounds good {accept}
      S: How many seats?
      U: babysitter's just bailed. we're staying in. {theatre=} {day=} {seating=} {show=} {curtain=}
    - |
      U: [show|Cinderella], [day|Sunday], [tickets|seven] tickets, in the balcony {seating=balcony}
      S: The balcony has sixty steps and no lift.
      U: Oh dear, forget the balcony. We do still want Sunday. {seating=}
    - |
      U: The [curtain|7pm] performance of [show|Glass Houses] on Wednesday (that should read [day|Tuesday]), no programme. {programme=no}
    - |
      U: [tickets|1] ticket [show|Hedda] [theatre|Old Customs House] by email {delivery=email}
      S: Which day?
      U: nvm friend has a spare, dont need anything {tickets=} {show=} {theatre=} {delivery=}
    - |
      U: [tickets|Nine] seats at the [theatre|Royal] for [show|The Tin Drummer]
      S: Nine for The Tin Drummer. Which day?
      U: I withdraw the figure of nine, as my sister's lot are wavering. {tickets=}
- domain: pizza click and collect
  slots:
    pizza: [text, name of the pizza, menu item ordered]
    store: [city, town of the store, where it is collected]
    size: [small/medium/large, pizza size, how big]
    crust: [thin/deep/stuffed, type of base, crust style]
    quantity: [number, how many pizzas, number ordered]
    ready at: [time, collection time, when it should be ready]
    day: [text, day of collection, which day the order is for]
    extra cheese: [boolean, whether more cheese is added, wants double cheese]
  chats:
    - |
      U: 2 no [quantity|3] large [pizza|Diavola] for [ready at|7] {size=large}
    - |
      U: medium [pizza|Hawaiian] thin crust from [store|Basildon] {size=medium} {crust=thin}
      S: It's a 90 minute wait tonight.
      U: stuff that, getting chips {size=} {pizza=} {crust=} {store=}
    - |
      U: [quantity|4] [pizza|Meat Feast] stuffed crust for [day|Friday] {crust=stuffed}
      S: What size?
      U: large. ditch the stuffed crust for now, need to ask the kids what base {size=large} {crust=}
    - |
      U: One sec. OK: small [pizza|Margherita], deep pan wait no thin, extra cheese {size=small} {crust=thin} {extra cheese=yes}
    - |
      U: I'd like [quantity|ten] pizzas for the office on [day|Wednesday] at [ready at|12:30]
      S: Which pizza?
      U: [pizza|Garden Veggie]. Up to when can an order be called off, just so I know?
    - |
      U: [pizza|BBQ Chicken] with extra cheese, [store|Romford], [ready at|8:15] {extra cheese=yes}
      S: Size?
      U: CANCEL MY ORDER {pizza=} {extra cheese=} {store=} {ready at=}
    - |
      U: a large [pizza|Four Seasons] for [ready at|6pm] [day|Saturday] {size=large}
      S: Which store?
      U: [store|Harlow]. Remove the collection time pls, not sure when the match ends {ready at=}
    - |
      U: [quantity|two] Pepperoni, sorry autocorrect, [pizza|Peperonata], from the [store|Epping] store
    - |
      S: Hi! What are we making for you?
      U: [quantity|5] small deep pans for [day|Sunday] {size=small} {crust=deep}
      S: Which topping?
      U: my wife's already ordered on her phone apparently, so don't put mine through {quantity=} {size=} {crust=} {day=}
    - |
      U: [pizza|Nduja Honey], medium, [store|Brentwood] {size=medium}
      S: That one's very hot, just so you know.
      U: oh not that one then. leave it as a medium, I'll look at the menu again {pizza=}
- domain: optician eye tests
  slots:
    test: [text, name of the examination, which eye test]
    branch: [city, town of the opticians, which branch]
    funding: [nhs/private/employer, who pays, how the test is funded]
    age: [number, age of the patient, years old]
    time: [time, time of the test, appointment start]
    day: [date, day of the test, appointment day]
    retinal scan: [boolean, whether the scan is added, wants retinal imaging]
    patient: [person, who is being tested, patient name]
  chats:
    - |
      U: An eye appointment for [patient|Edna Royle], aged [age|78], at [branch|Buxton], on the NHS. {funding=nhs}
      S: Which day?
      U: She's now telling me she went last month. I do apologise, there's nothing to book. {patient=} {age=} {branch=} {funding=}
    - |
      U: [test|Contact Lens Check] on [day|Monday], I'm 41, ha, no, [age|42] since yesterday
    - |
      U: [test|Screen User Test] at [time|12:20] in [branch|Reading], my employer pays {funding=employer}
      S: Do you have their voucher?
      U: No... better take the funding off until I've talked to HR. The time's fine. {funding=}
    - |
      U: Name is Jon Carter, sorry, spelt [patient|John Karter]. [day|Thursday] at [time|3pm] with the scan. {retinal scan=yes}
    - |
      U: Private [test|Advanced Exam] in [branch|Matlock] please {funding=private}
      S: The first gap is in five weeks.
      U: I can put up with that. Should you get a cancellation, do ring me.
    - |
      U: [day|Saturday] [time|10am], no scan {retinal scan=no}
      S: Who is it for?
      U: [patient|Milo Chen], he's [age|9]
      S: And which branch?
      U: Let's just abandon this, I'll pop in when I'm passing some time {day=} {time=} {retinal scan=} {patient=} {age=}
    - |
      U: I want the [test|Dry Eye Assessment] with retinal imaging on [day|Friday] {retinal scan=yes}
      S: The scan is £25 extra.
      U: Can you wipe my answer on the scan? I'll make up my mind on the day. {retinal scan=}
    - |
      U: [test|Standard Sight Test], private, at Stafford / I meant [branch|Stratford] {funding=private}
    - |
      U: [branch|Leek] on [day|Tuesday] for [patient|Ravi Menon]
      S: Leek is closed on Tuesdays.
      U: Then Leek's out. Tuesday is my only day off so that has to stay. {branch=}
    - |
      U: need a [test|Driver Vision Check] [day|wednesday] [time|4ish]
      S: Which branch?
      U: changed my mind about the whole thing tbh {test=} {day=} {time=}
