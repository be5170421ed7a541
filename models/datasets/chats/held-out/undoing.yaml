- domain: padel court booking
  slots:
    session: [text, name of the padel session, what is being booked]
    club: [text, which club, padel venue]
    court: [indoor/outdoor/covered, court type, kind of court]
    minutes: [number, minutes of play, length of the booking]
    start: [time, when play starts, court time]
    day: [text, day of play, day of the week]
    racket hire: [boolean, whether rackets are borrowed, needs rackets]
  chats:
    - |
      U: indoor court [day|tuesday] [start|7pm] for 60 mins, 90, no [minutes|120] we're doing a mini tournament {court=indoor}
    - |
      U: [session|Americano] at [club|Dockside] on [day|Thursday], need rackets {racket hire=yes}
      S: What time?
      U: can't find a fourth. sack it, we're not playing {session=} {club=} {day=} {racket hire=}
    - |
      U: Outdoor at [start|9am] for [minutes|90] minutes {court=outdoor}
      S: Rain is forecast all week.
      U: take outdoor off then, I'll ask the lads what they want. 9 still {court=}
    - |
      U: I'd like the [session|Drop Shot Clinic] at [club|Racquet Barn] on [day|Monday]
      S: Sure. Time?
      U: [start|6]. how late can I pull out without paying, in theory
    - |
      U: [session|Intro to Padel] on sunday, ugh, [day|Saturday], covered court {court=covered}
    - |
      U: [club|Westway], [minutes|60] mins, got our own bats {racket hire=no}
      S: [start|10pm] is the only court left.
      U: go for it {accept}
      S: Which day?
      U: no sorry that's mad, I'm up at five. throw the whole booking out {club=} {minutes=} {racket hire=} {start=}
    - |
      U: [session|Ladder Match] at [club|Hill Park] on [day|Friday] at [start|half five]
      S: Is your opponent confirmed?
      U: Yes but he's moaning about the venue, so take the club off for now {club=}
    - |
      U: We need rackets, oh, Jen says she has spares, we don't need rackets. [start|Noon] at [club|The Cage]. {racket hire=no}
    - |
      S: Hi! Looking for a court?
      U: yes covered, [day|Wednesday], [minutes|ninety] minutes {court=covered}
      S: Non-members pay £64.
      U: I'll go back to tennis. No booking, thank you. {court=} {day=} {minutes=}
    - |
      U: [session|Private Coaching], [minutes|45] minutes, [day|Sunday]
      S: Coaching for 45 minutes. When?
      U: [start|3pm]. Remove the 45, the coach can tell me how long I need {minutes=}
- domain: campervan rental
  slots:
    van: [text, campervan model, name of the camper]
    depot: [city, pickup town, where the van is collected]
    transmission: [manual/automatic, gearbox, type of transmission]
    nights: [number, nights away, length of the rental]
    handover: [time, when keys are handed over, pickup time]
    start day: [date, first day of the rental, pickup day]
    dog: [boolean, whether a dog comes along, bringing a pet]
    driver: [person, main driver, name on the licence]
  chats:
    - |
      U: The [van|Highland Rover] from [depot|Inverness] for [nights|7] nights, with our dog {dog=yes}
      S: From which day?
      U: My leave's been refused. Trip's not happening, so neither is the van. {van=} {depot=} {nights=} {dog=}
    - |
      U: Driver will be me, Kate Ross, actually no, put [driver|Neil Ross], I've got points. Automatic, from [start day|Friday]. {transmission=automatic}
    - |
      U: [van|Retro Splitty], manual, [nights|three] nights {transmission=manual}
      S: It has no heater or power steering.
      U: Yeah, not the Splitty then. The other details can stay while I look. {van=}
    - |
      U: pickup in [depot|Penrith] on [start day|Monday] at [handover|2pm]
      S: How many nights?
      U: [nights|5]. Can we drop it off somewhere else, and do we have to empty everything first?
    - |
      U: [van|Coast Cruiser] for four nights from [start day|Thursday]... counting on my fingers... [nights|five] nights
    - |
      U: [driver|Jake Mills] driving, [depot|Newquay], [start day|Saturday], no pets {dog=no}
      S: Drivers must be over 25.
      U: im 22. welp. guess thats cancelled {driver=} {depot=} {start day=} {dog=}
    - |
      U: Automatic from [depot|Bangor], main driver [driver|Elin Parry], handover [handover|10am] {transmission=automatic}
      S: We'll need Elin's licence.
      U: Hers is away being renewed. Take her off as driver and I'll confirm who later. {driver=}
    - |
      U: No dog this time. Scratch that, kennels are full, he's coming. [van|Nomad Six] at [handover|3] {dog=yes}
    - |
      U: Anything manual for [nights|ten] nights? {transmission=manual}
      S: There's a [van|Trailblazer] in [depot|Carlisle].
      U: We'll take it {accept}
      S: Start day?
      U: My wife has seen the toilet arrangements and booked a hotel. Please annul the lot. {transmission=} {nights=} {van=} {depot=}
    - |
      U: [van|Weekender], [start day|Wednesday], dog coming too {dog=yes}
      S: There's a £50 pet fee.
      U: Put the dog down as not decided, ie clear it. Might leave her with mum. {dog=}
- domain: dance studio classes
  slots:
    class: [text, name of the dance class, which class to join]
    studio: [city, town of the studio, where to dance]
    role: [leader/follower/solo, dancing role, which part is danced]
    level: [beginner/improver/advanced, dance experience, class level]
    passes: [number, classes on the card, how many classes are bought]
    time: [time, class time, when it starts]
    evening: [text, day of the class, night of the week]
    with partner: [boolean, whether a partner comes, bringing a partner]
  chats:
    - |
      U: [class|Cuban Salsa], beginner, on [evening|Monday], bringing my husband {level=beginner} {with partner=yes}
      S: Which studio?
      U: He says over his dead body, and I'm not going alone. Scrap it all. {class=} {level=} {evening=} {with partner=}
    - |
      U: follower, wait I want to learn to lead this term, leader. [class|Lindy Hop] at [time|7.45] {role=leader}
    - |
      U: [passes|10] classes of [class|Argentine Tango] in [studio|Cheltenham], advanced {level=advanced}
      S: Advanced is by audition.
      U: Then withdraw the level for now. I still want the ten. {level=}
    - |
      U: improver [class|Tap] on [evening|Thursday], solo {level=improver} {role=solo}
      S: How many classes?
      U: [passes|6]. I've cancelled my gym to afford this so it'd better be good
    - |
      U: [class|Ballroom Basics] in Stroud on Tuesday, no wait, it's [studio|Cirencester] on [evening|Wednesday] isn't it
    - |
      U: [class|First Dance Package], [passes|five] lessons, [time|8pm]
      S: Which evening?
      U: we've agreed to just sway. no lessons required, sorry! {class=} {passes=} {time=}
    - |
      U: Leader, coming without a partner, [evening|Friday] at [time|6.30] {role=leader} {with partner=no}
      S: Which class?
      U: [class|Jive]. Oh and never mind Friday, my shifts are changing, I'll say which night later {evening=}
    - |
      U: I'll take a card of twelve, hmm, let's not get carried away, [passes|four], for beginner [class|Flamenco] {level=beginner}
    - |
      S: Step Up Studios, hi!
      U: [class|Street Dance] in [studio|Gloucester], [evening|Sunday]
      S: That group is mostly teenagers.
      U: I'm 53. I'll bow out gracefully, don't sign me up for anything. {class=} {studio=} {evening=}
    - |
      U: [class|Bachata] as a follower, improver, in [studio|Tewkesbury] {role=follower} {level=improver}
      S: We're short of leaders, as it happens.
      U: Could go either way, let me sleep on it. Delete the role for now. {role=}
- domain: garden maintenance
  slots:
    job: [text, gardening service, name of the work wanted]
    town: [city, where the garden is, customer's town]
    plot: [small/medium/large, garden size, how big the plot is]
    hours: [number, hours of work, time booked in hours]
    start: [time, when the gardener arrives, start time]
    day: [date, day of the work, visit day]
    waste removal: [boolean, whether cuttings are taken away, wants green waste collected]
    gate code: [code, code for the side gate, access code]
  chats:
    - |
      U: [job|Full Clearance] in [town|Marlow], rip it all out and get rid of everything, waste taken away too {waste removal=yes}
      S: Which day?
      U: [day|Monday], and don't forget the gate code, [gate code|4417]
    - |
      U: [job|Hedge Cutting], [hours|3] hours on [day|Friday]
      S: We can't cut if birds are nesting.
      U: There are blackbirds in it. Right, leave the whole job, I'll get in touch some other year. {job=} {hours=} {day=}
    - |
      U: Gate is 1966, no we changed it, [gate code|2012]. Come at [start|8] on [day|Thursday].
    - |
      U: large garden in [town|Henley], code [gate code|C590], [job|Lawn Revival] {plot=large}
      S: I'll pass the code to the crew.
      U: Actually please erase the code, I'd sooner let them in myself. {gate code=}
    - |
      U: It's small, well, medium if you count the side bit. [job|Spring Tidy] for [hours|four] hours. {plot=medium}
    - |
      U: [job|Patio Wash] at [start|1pm] in [town|Cookham], small yard {plot=small}
      S: Day?
      U: grandson's offered to do it for pocket money so I'll say no thank you to all that {job=} {start=} {town=} {plot=}
    - |
      U: [hours|6] hours of [job|Rose Pruning] on [day|Tuesday], leave the cuttings {waste removal=no}
      S: Six hours is a lot for roses.
      U: Is it? Cross out the hours and quote me instead. {hours=}
    - |
      U: Weeding, or what I really mean is [job|Border Replanting], in [town|Bourne End] on [day|Saturday]
    - |
      U: need a gardener [day|Wednesday] for [hours|2] hrs, take the rubbish {waste removal=yes}
      S: We can start at [start|7.30].
      U: fine {accept}
      S: Which town?
      U: This is taking longer than doing it. Forget it, all of it. {day=} {hours=} {waste removal=} {start=}
    - |
      U: [job|Turf Laying], medium plot, [day|Sunday] at [start|ten] {plot=medium}
      S: We don't work Sundays.
      U: Well take Sunday away then and I'll look at my diary. {day=}
- domain: meeting room hire
  slots:
    room: [text, name of the meeting room, which room]
    building: [text, business centre, which site]
    layout: [boardroom/theatre/cabaret, seating layout, how the room is arranged]
    delegates: [number, people attending, number of attendees]
    from: [time, start of the meeting, when the room is needed]
    day: [text, day of the meeting, weekday]
    projector: [boolean, whether a projector is set up, needs a screen]
    cost centre: [code, billing code, budget reference]
  chats:
    - |
      U: Please reserve the [room|Darwin] room at [building|Exchange House] for [delegates|14] on [day|Tuesday].
      S: From what time?
      U: Please disregard my previous message in full; it was sent in error. {room=} {building=} {delegates=} {day=}
    - |
      U: Theatre style, correction, cabaret, for [delegates|48] from [from|9:00], projector required {layout=cabaret} {projector=yes}
    - |
      U: [room|Skyline Suite], [day|Thursday], charge to [cost centre|MK-204]
      S: That code needs director approval.
      U: Remove the billing code pending sign-off. The room booking should remain. {cost centre=}
    - |
      U: I need a boardroom layout for [delegates|6] at [from|2pm]. It's to discuss cancelling a contract, so somewhere private. {layout=boardroom}
    - |
      U: [building|Canal Works] on [day|Friday], cost centre HR-11 (typo: [cost centre|HR-111])
    - |
      U: [room|The Loft] at [from|10.30], no projector, [delegates|8] ppl {projector=no}
      S: Which day?
      U: this meeting could be an email tbh. in fact it will be. release the room and everything {room=} {from=} {projector=} {delegates=}
    - |
      U: Cabaret for [delegates|30] in [room|Brunel] on [day|Monday] {layout=cabaret}
      S: Brunel takes just 20 in cabaret.
      U: Then lose the layout rather than the room. {layout=}
    - |
      U: Could we have Austen, sorry, I'm thinking of [room|Eliot], at [building|Minster Court] from [from|half past eight]?
    - |
      U: Interviews at [building|One Park Row] on [day|Wednesday], code [cost centre|TA900]
      S: [room|Pod Three] is available.
      U: That works. {accept}
      S: Start time?
      U: A hiring freeze has just been announced. Kindly retract the request altogether. {building=} {day=} {cost centre=} {room=}
    - |
      U: [delegates|100] delegates, theatre, [from|1pm], with projector {layout=theatre} {projector=yes}
      S: We invoice per head.
      U: In which case strike the attendee figure until registration closes. {delegates=}
- domain: sushi takeaway
  slots:
    set: [text, name of the sushi set, menu item]
    branch: [text, which branch, restaurant to order from]
    rice: [white/brown, type of rice, rice choice]
    service: [pickup/delivery, how the food is received, collection or delivery]
    boxes: [number, how many sets, quantity]
    time: [time, when the food is wanted, order time]
    day: [date, day of the order, when it is for]
    wasabi: [boolean, whether wasabi is included, wants wasabi]
  chats:
    - |
      U: [boxes|2] [set|Salmon Lovers] for delivery, no pickup, I'm passing anyway, at [time|6.45] {service=pickup}
    - |
      U: [set|Dragon Platter] brown rice delivered at [time|8] {rice=brown} {service=delivery}
      S: Which branch?
      U: wait I have leftovers. nvm the order {set=} {rice=} {service=} {time=}
    - |
      U: [boxes|three] [set|Rainbow Roll] from [branch|Camden], no wasabi {wasabi=no}
      S: That contains crab.
      U: oh take the rainbow off, allergy. still three of something, gimme a min {set=}
    - |
      U: [set|Veggie Garden], white rice, delivery on [day|Friday] {rice=white} {service=delivery}
      S: Any instructions?
      U: drop it at the door, and do NOT forget the wasabi {wasabi=yes}
    - |
      U: brown rice sorry white, [boxes|4] of the [set|Tuna Trio], [day|Saturday] {rice=white}
    - |
      U: I'd like to collect [boxes|six] [set|Omakase] boxes from [branch|Angel] {service=pickup}
      S: For when?
      U: I've just read your hygiene rating. I won't be ordering. {service=} {boxes=} {set=} {branch=}
    - |
      U: delivery from [branch|Brixton] at [time|7.30] on [day|Sunday] {service=delivery}
      S: Delivery is £6 on Sundays.
      U: hmm unselect delivery, I'll see if I have the car and let you know {service=}
    - |
      U: [set|Katsu Bento] from Clapham. no. [branch|Balham]. [time|1pm], with wasabi {wasabi=yes}
    - |
      S: Konnichiwa! What would you like?
      U: [boxes|20] [set|Party Maki] for [day|Thursday]
      S: Pickup or delivery?
      U: neither, the leaving do's cancelled, she's staying! void it {boxes=} {set=} {day=}
    - |
      U: [boxes|5] [set|Nigiri Deluxe], brown, for [time|12.15] {rice=brown}
      S: Five, got it.
      U: ignore the quantity, more people keep wandering over to my desk {boxes=}
- domain: hearing care appointments
  slots:
    service: [text, hearing service wanted, name of the appointment]
    centre: [city, town of the hearing centre, which branch]
    ear: [left/right/both, which ear, side affected]
    age: [number, patient's age, how old the patient is]
    time: [time, appointment time, when to attend]
    day: [text, appointment day, day of the week]
    wears aids: [boolean, whether hearing aids are worn, existing aid user]
    audiologist: [person, who to see, name of the audiologist]
  chats:
    - |
      U: [service|Wax Removal] for my left ear in [centre|Taunton] {ear=left}
      S: Which day?
      U: It's just popped and I can hear again! No appointment needed. {service=} {ear=} {centre=}
    - |
      U: I AM [age|84] AND WEAR AIDS. TUESDAY PLEASE. NO [day|WEDNESDAY] TUESDAY IS BOWLS {wears aids=yes}
    - |
      U: [service|Tinnitus Consultation] with [audiologist|Mark Ellery] at [time|11], right ear {ear=right}
      S: Only the right?
      U: Hard to say, really. Would you rub out which ear? I'd still like Mark. {ear=}
    - |
      U: I'd like a [service|Custom Plug Fitting] on [day|Friday] in [centre|Minehead]. Do they cancel out everything, or just snoring?
    - |
      U: Right ear, no, it's both if I'm honest. [service|Full Hearing Test] at [time|9.40]. {ear=both}
    - |
      U: It's for my husband, [age|71], no aids, [day|Monday] in [centre|Bridgwater] {wears aids=no}
      S: What time?
      U: He heard THAT all right and says he's not going. I give up. Cancel it. {age=} {wears aids=} {day=} {centre=}
    - |
      U: [service|Aid Repair], [day|Thursday], [time|3.15], with [audiologist|Sunita Rao]
      S: Which centre?
      U: [centre|Chard]. My lift isn't certain, so please take the time back off. Thursday is all right. {time=}
    - |
      U: With Mrs Cole at [centre|Yeovil], or no, the young man was better, [audiologist|Ben Frost], for a [service|Retune]
    - |
      U: [service|Child Screening] for a [age|5] year old, both ears {ear=both}
      S: It's £85 privately.
      U: Oh, I thought it was free. We'll wait for the school one, you can close this. {service=} {age=} {ear=}
    - |
      S: Clearsound Hearing, good morning.
      U: I'm [age|67] and want an [service|Annual Review] on [day|Saturday]
      S: Thank you. We share ages with our marketing partner.
      U: Then you can take my age off your form. The review I'll keep. {age=}
- domain: ice rink sessions
  slots:
    session: [text, name of the skating session, which session]
    rink: [city, town of the rink, where to skate]
    ticket: [adult/child/family, ticket type, admission category]
    skaters: [number, how many skate, people on the ice]
    time: [time, session time, when skating starts]
    day: [date, day of the visit, when to skate]
    skate hire: [boolean, whether skates are rented, needs hire skates]
  chats:
    - |
      U: [session|Disco on Ice] for [skaters|5] on [day|Friday] in Slough oops [rink|Guildford]
    - |
      U: family ticket, [day|Sunday] at [time|11], we need skates {ticket=family} {skate hire=yes}
      S: Which rink?
      U: they've been fighting all morning so the treat is cancelled. nobody's going {ticket=} {day=} {time=} {skate hire=}
    - |
      U: [skaters|3] child tickets for [session|Penguin Club] {ticket=child}
      S: Child is under 12.
      U: Ah, I'm not sure of the friend's age. Clear the ticket type, it's three regardless {ticket=}
    - |
      U: [session|Drop-In Hockey] at [time|9pm] in [rink|Basingstoke], own skates {skate hire=no}
      S: Day?
      U: [day|Monday]. was last week's scrapped? I turned up and it was dark
    - |
      U: child, sorry, adult, he's 18 now. [skaters|One] for [time|2.30] on [day|Saturday] {ticket=adult}
    - |
      U: [session|Twilight Skate] for [skaters|two] in [rink|Winchester]
      S: There's space on [day|Thursday] at [time|5].
      U: yes please {accept}
      S: Skate hire?
      U: She's just told me she hates skating. Back to the drawing board, drop everything {session=} {skaters=} {rink=} {day=} {time=}
    - |
      U: [day|Tuesday], [session|Figure Practice], [time|6.15am]
      S: You need level 8 for that session.
      U: im only level 5, remove that session. leave tuesday and the time in {session=}
    - |
      U: [skaters|4] for [session|Public Skate] at quarter to four, I mean [time|quarter past four], with skate hire {skate hire=yes}
    - |
      U: Youth group of [skaters|25] to [rink|Oxford] on [day|Wednesday]
      S: Which session?
      U: The minibus is off the road and we've no way of getting there, so we have to back out. {skaters=} {rink=} {day=}
    - |
      U: adult, [rink|Swindon], [day|Saturday], hiring skates {ticket=adult} {skate hire=yes}
      S: Noted.
      U: might be in a different town that weekend, can u take the rink off {rink=}
- domain: formal suit hire
  slots:
    suit: [text, name of the suit style, outfit hired]
    store: [city, town of the store, where the fitting is]
    fit: [slim/regular/relaxed, cut of the suit, how it fits]
    neckwear: [tie/cravat/bow tie, what is worn at the neck, neckwear choice]
    chest: [number, chest size in inches, jacket size]
    fitting time: [time, time of the fitting, when to come in]
    fitting day: [text, day of the fitting, weekday to be measured]
    waistcoat: [boolean, whether a waistcoat is included, wants a three-piece]
  chats:
    - |
      U: [suit|Oxford Tails], chest 40, who am I kidding, [chest|44], with a cravat {neckwear=cravat}
    - |
      U: slim [suit|Midnight Tux] with bow tie from [store|Ipswich] {fit=slim} {neckwear=bow tie}
      S: When can you come in?
      U: tried my old one on and it still does up! so I don't need to hire {fit=} {suit=} {neckwear=} {store=}
    - |
      U: [suit|Harris Tweed], waistcoat, tie, fitting on [fitting day|Saturday] {waistcoat=yes} {neckwear=tie}
      S: What colour tie?
      U: The bride hasn't ruled on neckwear, so take the tie off the order. Waistcoat's definite. {neckwear=}
    - |
      U: Regular fit, [chest|38] chest, [fitting day|Monday] at [fitting time|5.30] {fit=regular}
      S: Which store?
      U: [store|Colchester]. Hypothetically, if the wedding were called off, would I get a refund?
    - |
      U: tie. no, bow tie, it says black tie and apparently that means bow. [suit|Classic Dinner Suit], no waistcoat {neckwear=bow tie} {waistcoat=no}
    - |
      U: [suit|Prince Charlie] kilt outfit, [store|Perth], [fitting day|Thursday] at [fitting time|noon]
      S: Chest size?
      U: Been uninvited, long story. Just get rid of the whole order. {suit=} {store=} {fitting day=} {fitting time=}
    - |
      U: [chest|42] chest, relaxed, the [suit|Navy Lounge] {fit=relaxed}
      S: When were you last measured?
      U: 2015. Fair point, disregard the 42. {chest=}
    - |
      U: Fitting in [store|Norwich] on [fitting day|Friday] at 1. Make it 2. Sorry, boss is hovering, [fitting time|4.30].
    - |
      S: Good day, Hartley Formal.
      U: My son needs the [suit|Prom Skinny], slim, chest [chest|34] {fit=slim}
      S: That's £89 to hire.
      U: They're £70 to buy next door. We'll not go any further with this, thanks. {suit=} {fit=} {chest=}
    - |
      U: [suit|Ascot Grey] in slim with a waistcoat, [store|Windsor] {fit=slim} {waistcoat=yes}
      S: Slim is very close cut.
      U: Hm, no fit chosen then, until I've tried them on {fit=}
- domain: maths tutoring
  slots:
    programme: [text, name of the tutoring programme, course of study]
    centre: [text, tuition centre, where sessions are held]
    exam board: [aqa/edexcel/ocr, which exam board, syllabus followed]
    school year: [number, pupil's year group, year at school]
    time: [time, session time, when tuition starts]
    day: [date, day of the session, when tuition takes place]
    homework: [boolean, whether extra work is set, wants homework]
    pupil: [person, child being tutored, pupil's name]
  chats:
    - |
      U: [programme|GCSE Booster] for [pupil|Aisha], year [school year|11], AQA {exam board=aqa}
      S: Which day?
      U: Her mock came back an 8! I think we can do without a tutor. Please take her off your books. {programme=} {pupil=} {school year=} {exam board=}
    - |
      U: He's in year 8, no he's gone up, year [school year|9]. [day|Tuesday] at [time|5] at [centre|Library Annexe].
    - |
      U: Edexcel [programme|A Level Pure], [day|Thursday], with homework {exam board=edexcel} {homework=yes}
      S: Is it definitely Edexcel?
      U: She's shrugging. Take the board off and I'll email the school. {exam board=}
    - |
      U: [pupil|Oscar] struggles with taking away and cancelling fractions. Could he do [programme|Number Confidence] on [day|Monday]?
    - |
      U: OCR I think, hold on, it says AQA on the book, AQA. [programme|Resit Rescue] at [time|6.30pm] {exam board=aqa}
    - |
      U: [programme|Eleven Plus] at [centre|Grove Road] on [day|Saturday], no homework {homework=no}
      S: The child's name?
      U: We've talked it over and don't want to put her through it. I'd like to stop here and withdraw. {programme=} {centre=} {day=} {homework=}
    - |
      U: [pupil|Leo Marsh], year [school year|6], [day|Wednesday] at [time|4]
      S: Wednesday at 4 for Leo.
      U: he's got football. wednesday's out, 4 is fine in general, I'll come back on the day {day=}
    - |
      U: It's for Maya — sorry, her sister, [pupil|Nina] — [programme|Times Tables Club] with homework {homework=yes}
    - |
      U: year [school year|10], OCR, [centre|Town Hall] centre {exam board=ocr}
      S: We have [day|Friday] at [time|7pm].
      U: he'd never go on a friday night. you know what, leave the whole thing {decline} {school year=} {exam board=} {centre=}
    - |
      U: [programme|Further Maths] for [pupil|Daniel Cho] at [centre|Kings Parade]
      S: That is our hardest programme.
      U: Perhaps I'm being ambitious. Remove the programme, and keep him registered at Kings Parade. {programme=}
- domain: appliance repair visits
  slots:
    model: [text, model of the appliance, product name on the label]
    town: [city, where the customer lives, town for the visit]
    appliance: [washer/dishwasher/oven/fridge, what is broken, kind of appliance]
    age in years: [number, how old the machine is, years since purchase]
    time: [time, engineer's arrival, visit time]
    day: [text, day of the repair, weekday of the visit]
    warranty: [boolean, whether it is under guarantee, covered by warranty]
    serial: [code, serial number, number on the rating plate]
  chats:
    - |
      U: My washer cancels every cycle and just stops. It's an [model|AquaSpin Pro], [age in years|3] years old {appliance=washer}
      S: When can we come?
      U: [day|Monday]. I've tried resetting everything
    - |
      U: oven's dead, [town|Stevenage], can someone come [day|Friday] at [time|9] {appliance=oven}
      S: Is the clock flashing?
      U: ...it was on timer. working now. please pretend this conversation never happened {appliance=} {town=} {day=} {time=}
    - |
      U: Serial 55A0912, wait the torch slipped, [serial|55A0972], it's a fridge, under warranty {appliance=fridge} {warranty=yes}
    - |
      U: [model|SilentWash] dishwasher, serial [serial|DW30418], in [town|Hatfield] {appliance=dishwasher}
      S: That serial isn't recognised.
      U: I read it off the box, maybe the wrong box. Scrap the serial, the model's right. {serial=}
    - |
      U: the washer, I mean the dishwasher, is leaking. [day|Tuesday] at [time|2pm]? {appliance=dishwasher}
    - |
      U: Fridge, [age in years|14] years old, out of guarantee, a [model|Polar Duo] {appliance=fridge} {warranty=no}
      S: The call-out alone is £95.
      U: Throwing good money after bad. I'll buy a new one, no engineer thanks. {appliance=} {age in years=} {warranty=} {model=}
    - |
      U: Oven under warranty in [town|Welwyn], [day|Thursday] please {appliance=oven} {warranty=yes}
      S: Do you have the receipt?
      U: Somewhere. Leave the warranty box empty until I find it. {warranty=}
    - |
      U: It's two years old, no, we got it before lockdown, [age in years|six], a [model|TurboDry Max], and we're in [town|Hertford]
    - |
      S: FixIt Appliances. What's gone wrong?
      U: washer won't drain, serial [serial|WX7710] {appliance=washer}
      S: We could come [day|Wednesday] at [time|8am].
      U: ok {accept}
      S: Which town?
      U: hang on, found a sock in the filter. all good, call your man off {appliance=} {serial=} {day=} {time=}
    - |
      U: [model|ChefLine Fan], about [age in years|five] years old, [day|Saturday] at [time|10.30]
      S: Five years, noted.
      U: It came with the house so that's a pure guess, better take the age out {age in years=}
- domain: comedy club tickets
  slots:
    night: [text, name of the comedy night, which show]
    club: [city, city of the club, where the gig is]
    seats: [front/middle/back, where to sit, part of the room]
    tickets: [number, how many tickets, size of the group]
    show time: [time, when the show starts, which performance]
    day: [date, day of the show, when to go]
    meal deal: [boolean, whether food is included, adds the burger deal]
    lead name: [person, name on the door list, who is booking]
  chats:
    - |
      U: [tickets|4] for [night|Friday Funnies], front row. NO. back. I'm not getting picked on {seats=back}
    - |
      U: [night|Gong Show] in [club|Liverpool] on [day|Monday], [tickets|two] tickets
      S: Name for the door?
      U: my ex is on the bill, just seen the poster. hard pass on all of it {night=} {club=} {day=} {tickets=}
    - |
      U: [tickets|6] in the middle on [day|Saturday] with burgers, under [lead name|Carys Bell] {seats=middle} {meal deal=yes}
      S: The deal is £14 each.
      U: Park the food question, as in wipe it, I'll poll the group. Seats as they are. {meal deal=}
    - |
      U: Any left for [night|Cancel Culture] at [show time|8pm] in [club|Brighton]?
      S: Yes. How many?
      U: [tickets|3], and don't lose my booking this time
    - |
      U: Put it under Rob, actually he's always late, under [lead name|Femi Ade]. [show time|9.30] show on [day|Thursday].
    - |
      U: Works outing, [tickets|18] people, [club|Nottingham], with the meal {meal deal=yes}
      S: Which night? I should warn you that all our shows are very rude.
      U: Our director would have a fit. On balance we had better not come. {tickets=} {club=} {meal deal=}
    - |
      U: front seats for [night|New Material] on [day|Tuesday] {seats=front}
      S: How many?
      U: [tickets|2]. my date says not the front, so take that off and we'll choose later {seats=}
    - |
      U: [night|Late and Live] on Friday, well it's after midnight so [day|Saturday], [tickets|five] of us, no food {meal deal=no}
    - |
      U: [lead name|Gita Shah] here, [tickets|one] for [night|Improv Jam] at [show time|7]
      S: There's a £4.50 booking fee.
      U: On an £8 ticket? That's the only joke I need. I'm done, cancel it. {lead name=} {tickets=} {night=} {show time=}
    - |
      S: Chuckle Hut box office!
      U: [night|Best in Stand-Up], [club|Leeds], [day|Sunday], the [show time|6pm]
      S: And how many?
      U: [tickets|Seven]. Keep Sunday but forget which performance, we've not agreed on early or late {show time=}
