- domain: pottery workshop booking
  slots:
    workshop: [text, name of the workshop, which class is booked]
    studio: [city, studio location, town where the class is held]
    clay: [stoneware/porcelain/terracotta, type of clay, material to work with]
    places: [number, number of places, how many are attending]
    start time: [time, when the class starts, session time]
    day: [text, day of the week, which day the class is on]
    firing: [boolean, whether pieces are fired, wants kiln firing]
  chats:
    - |
      U: what classes do you run in [studio|Frome]?
      S: 1. Wheel Taster (£45)\n2. Pinch Pot Basics (£28)\n3. Raku Fire Craft (£70)
      U: the second one, for [places|2] please {workshop=Pinch Pot Basics}
    - |
      U: Good morning. Is there any room on [workshop|Mug Making] on [day|Saturday]?
      S: There is: 10am with Hattie, 1pm with Joel, or 4:30pm with Priti.
      U: Joel's, please. I hear he is very patient. {start time=1pm}
    - |
      U: where are your studios
      S: We're in Stroud (free parking), Bath (beside the station) and Wells (above the library).
      U: i'll be on the train so the station one. anything on [day|thursday]? {studio=Bath}
    - |
      S: Which clay would you like?\n- terracotta, included\n- stoneware, £4 extra\n- porcelain, £9 extra
      U: go on then, the nine quid one. And I want it fired {clay=porcelain} {firing=yes}
    - |
      U: When's [workshop|Tile Painting] running?
      S: Monday has two seats left, Wednesday has seven and Friday has one.
      U: There are [places|five] of us so it'll have to be the one with most seats {day=Wednesday}
      S: Lovely. 2pm or 6:30pm?
      U: later {start time=6:30pm}
    - |
      U: my mum has stiff hands but she'd love to make something, any ideas?
      S: [workshop|Slab and Stamp] would suit her best. A roller does all the hard work, so there is very little squeezing, and she can stay seated throughout. Most people go home with a dish or a small planter they are really proud of. Shall I put her down for it?
      U: that sounds perfect, [places|2] spots so I can go with her {accept}
    - |
      U: I want to make bowls that will survive the dishwasher.
      S: Stoneware is what you want. It comes out dense and tough, shrugs off hot water and everyday knocks, and is forgiving to shape while you are still learning. All the plates in our own cafe are made from it and we have barely chipped one in years. {clay=stoneware}
      U: Sold. {accept}
    - |
      U: I get anxious in crowds, when is it calm
      S: [day|Tuesday] is our calmest day by a long way. We rarely have more than a handful of people in, the radio stays off, and the tutor has time to sit with you if something goes wrong. You could also take the bench nearest the garden door. Would that work?
      U: I'm at work then unfortunately {decline}
    - |
      U: Book [places|3] onto [workshop|Coil Vases] at the [studio|Ludlow] studio, and could you also set aside some terracotta for us {clay=terracotta}
    - |
      U: two things - move us to [start time|3pm] on [day|Sunday], and take the kiln firing off the bill {firing=no}
      S: Both done. Anything else?
      U: nope ta
- domain: escape game venue
  slots:
    room: [text, escape room name, the game to play]
    venue: [text, which venue, branch to visit]
    difficulty: [easy/standard/expert, puzzle difficulty, how hard the game is]
    players: [number, team size, number of players]
    slot: [time, game start, time of the booking]
    date: [date, day of the game, when the team is coming]
    live actor: [boolean, whether an actor joins, wants a performer in the room]
    voucher: [code, gift voucher code, code to redeem]
  chats:
    - |
      U: yo what rooms can take [players|6]
      S: The Clockmaker's Attic (60 min), Submarine Down (75 min) and Pharaoh's Debt (90 min) all can.
      U: submarine!! {room=Submarine Down}
    - |
      U: What's free on [date|Friday] for [room|Cell Block Nine]?
      S: • 17:15\n• 18:45\n• 21:00
      U: Middle one, and no actor please {slot=18:45} {live actor=no}
    - |
      U: Which of your sites has [room|The Last Carriage]?
      S: Two do. Canal Street is up three flights of stairs, and Old Brewery is all on the ground floor.
      U: My brother uses a wheelchair, so the one without stairs. {venue=Old Brewery}
    - |
      U: can we choose how hard it is
      S: Yes: easy has unlimited hints, standard has three, expert has none at all.
      U: zero hints. we're [players|4] maths teachers lol {difficulty=expert}
    - |
      S: Sorry, that game was cancelled after a power cut. I can rebook you for Thursday, Saturday or Sunday.
      U: last of those, at [slot|2pm] if poss {date=Sunday}
    - |
      U: Taking my nephews, they like pirates and scare easily
      S: Try [room|Captain Marlow's Cove]. It is brightly lit, nothing jumps out, and most of the puzzles involve ropes, maps and keys rather than reading. Children usually end up leading the adults, and there is a chest of chocolate coins waiting at the end whether or not you get out.
      U: Oh they'll love that. Do it for [date|Saturday] {accept}
    - |
      U: how many people should I bring so nobody's stood around
      S: [players|Four] is the sweet spot. The puzzles tend to split into parallel tracks, so you can work in pairs and swap when you get stuck. Bigger teams crowd around the same padlock, and smaller ones often run out of time in the final chamber. Shall I note that?
      U: yep we'll go with that {accept}
    - |
      U: We've done loads of these and want something to really rattle us.
      S: I'd add the live actor. They stay in character from the moment you arrive, move through hidden passages and react to what you say, so even seasoned teams lose their nerve. It costs £20 for the whole group and they will never touch you. Want it added? {live actor=yes}
      U: Is there a safe word?
      S: Yes, just say "lights" and everything stops. Add the actor? {live actor=yes}
      U: Go for it {accept}
    - |
      U: I'm torn about which site, we want dinner afterwards
      S: [venue|Market Arches] is the one for that. It opens straight onto a food hall with a dozen stalls, and your game wristband gets you a discount at most of them. The kitchens stay open late, so there is no need to rush your team photo at the end.
      U: nah, went there before and couldn't park. [venue|Dockside] instead {decline}
    - |
      U: Please reserve [room|Bank Job] for [players|5] at [slot|7pm], and also check whether voucher [voucher|ESC-4471] can go against it.
- domain: celebration cake order
  slots:
    cake: [text, cake from the range, name of the cake]
    shop: [city, collection shop, town to pick up from]
    icing: [buttercream/fondant/ganache, cake covering, kind of icing]
    servings: [number, portions needed, how many it should feed]
    pickup time: [time, collection time, when the customer comes in]
    pickup day: [text, collection day, weekday it must be ready]
    candles: [boolean, include candles, whether candles go in the box]
    collector: [person, who collects, name of the person picking up]
  chats:
    - |
      U: Hiya, what could you have ready by [pickup day|Friday]?
      S: Lemon Drizzle Tower at £32, Black Forest Crown at £41, or Salted Caramel Stack at £38.
      U: The caramel one pls, with candles {cake=Salted Caramel Stack} {candles=yes}
    - |
      U: what sizes does the [cake|Red Velvet] come in
      S: By servings:\n8 (£24)\n14 (£36)\n30 (£62)
      U: the £36 one {servings=14}
    - |
      U: I should like to know where I may collect.
      S: From Hexham, Morpeth or Alnwick.
      U: The first is nearest. My son [collector|Alistair Finch] will call for it. {shop=Hexham}
    - |
      S: How shall we cover it? 1) fondant, smooth and firm 2) buttercream, soft and swirled 3) ganache, dark and glossy
      U: 3 {icing=ganache}
      S: And collection at 9:00, 12:30 or 16:00?
      U: the lunchtime one, on [pickup day|Sat] {pickup time=12:30}
    - |
      U: which days is the [shop|Kendal] shop doing collections
      S: Tuesday, Thursday and Saturday this week.
      U: the weekend one works {pickup day=Saturday}
    - |
      U: It's for my dad, he says everything's too sweet
      S: The [cake|Espresso Walnut Round] is made for people like him. We use about half the usual sugar, soak the layers in strong coffee and toast the nuts until they are nearly bitter. It also keeps beautifully, so he can work through it slowly with his cups of tea. Shall I order it?
      U: That's him all over. Enough for [servings|10] {accept}
    - |
      U: it has to sit in a warm tent for hours without melting
      S: Go with fondant. It sets into a dry shell that holds its shape long after softer coverings have started to slide, and it stops the sponge from drying out too. Just keep the box out of direct sun and don't chill it first, or it will sweat. {icing=fondant}
      U: ugh no, everyone peels that off {decline}
    - |
      U: When should I come so it's as fresh as possible?
      S: [pickup time|11am] is ideal. The decorators will have just finished, the filling will have had long enough to firm up for the journey, and you will be ahead of the sandwich queue. There is usually a space in the loading bay outside at that hour too. Does that suit?
      U: Suits me fine {accept}
    - |
      U: Can I order a [cake|Pistachio Rose] for [servings|16], and can you put [collector|Dina Haddad] down to fetch it from [shop|Otley]
    - |
      U: swap the icing to buttercream and push collection back to [pickup time|4.30] thanks {icing=buttercream}
- domain: chimney sweep visit
  slots:
    service: [text, service required, name of the job]
    town: [city, town of the property, where the house is]
    fuel: [wood/coal/gas, fuel burned, what the fire runs on]
    flues: [number, number of flues, how many chimneys]
    arrival: [time, arrival time, when the sweep comes]
    visit day: [date, day of the visit, appointment date]
    certificate: [boolean, certificate needed, whether paperwork is issued]
  chats:
    - |
      U: What do you offer? House is in [town|Buxton].
      S: - Routine Brush, £60\n- Rotary Power Clean, £85\n- Camera Survey, £120
      U: Just the cheapest. [flues|Two] chimneys. {service=Routine Brush}
    - |
      U: when can someone come out for a [service|nest removal]
      S: Monday, Wednesday or Friday.
      U: soonest you've got, the noise is driving me mad {visit day=Monday}
    - |
      U: Any gaps on [visit day|Thursday]?
      S: Col could be with you at 8am, or Marie at 2:15pm.
      U: Marie did it last year, have her again. I'll need the certificate {arrival=2:15pm} {certificate=yes}
    - |
      S: What does the fire burn: gas, wood or coal?
      U: the last {fuel=coal}
    - |
      U: my village isn't on your dropdown
      S: Just choose your closest round. We have Matlock, Chapel-en-le-Frith and New Mills.
      U: chapel then {town=Chapel-en-le-Frith}
      S: We're over there on Tuesday and Saturday.
      U: not the weekend, the other. [arrival|10ish] {visit day=Tuesday}
    - |
      U: We can smell fumes in the upstairs bedroom when it's lit
      S: A [service|Smoke Integrity Test] is the place to start, and please don't light the fire until it is done. We seal both ends, set off a pellet and check every room and the loft for leaks. It takes about an hour and shows exactly where any repair is needed.
      U: Yes please, book that. Can you do [visit day|tomorrow]? {accept}
    - |
      U: I'm letting the cottage out soon, anything I should think about?
      S: Do have the certificate. Letting agents and insurers nearly always ask for proof that the chimney has been looked after, and a claim can be refused without it. It costs five pounds, we email it before leaving the drive, and it lasts a full year. Shall I include it? {certificate=yes}
      U: Makes sense, include it {accept}
    - |
      U: got to be done before I leave for work really
      S: [arrival|7:30am] would be your best bet. It is the first call of the round, so nothing can hold the van up, and we are normally packed away within forty minutes. Just clear the mantelpiece beforehand and make sure the grate is completely cold. Shall I hold it?
      U: is it dearer that early?
    - |
      U: Moved into an old place and no idea how many need doing, there's a pair of pots on each end of the roof
      S: I'd book for [flues|4]. Each pot normally has its own channel, even when the fireplace underneath has been boarded over, and old soot can still cause damp. If any turn out to be sealed for good we will simply take them off the bill on the day.
      U: Righto, as you say. We're in [town|Leek] {accept}
    - |
      U: Need a [service|cowl fitting] on [visit day|Wednesday], and while you're at it change my record to wood, we ripped the gas fire out {fuel=wood}
- domain: sports massage clinic
  slots:
    treatment: [text, treatment name, type of massage]
    clinic: [text, clinic branch, where the appointment is]
    pressure: [light/medium/firm, massage pressure, how hard the therapist works]
    minutes: [number, session length in minutes, how long it lasts]
    time: [time, appointment time, when it begins]
    weekday: [text, appointment day, day of the week wanted]
    taping: [boolean, add kinesiology tape, whether tape is applied]
    therapist: [person, preferred therapist, who gives the massage]
  chats:
    - |
      U: who's working at [clinic|Riverside] on [weekday|Monday]?
      S: Anya Kovac (runners), Tom Belling (backs and necks) and Femi Ade (shoulders).
      U: the backs guy {therapist=Tom Belling}
    - |
      U: Prices for [treatment|deep tissue]?
      S: 30 minutes is £35, 45 is £48 and 60 is £59.
      U: Longest, and make it firm {minutes=60} {pressure=firm}
    - |
      S: Welcome back. We have 1. Pre-Race Tune-Up 2. Trigger Point Release 3. Cupping Therapy. Which will it be?
      U: no. 2 at [time|6pm] {treatment=Trigger Point Release}
    - |
      U: where can i see [therapist|Gemma]
      S: She splits her week between Albion Road, inside the gym, and Park Gate, next to the athletics track.
      U: by the track is handier {clinic=Park Gate}
    - |
      U: Have you anything on [weekday|Wednesday]?
      S: 7:40, 12:10 or 17:50.
      U: I'll take the earliest. No tape, it brings me out in a rash. {time=7:40} {taping=no}
    - |
      U: ran a marathon and now I can't do stairs
      S: The [treatment|Recovery Flush] is what you need. It uses long, sweeping strokes to get the blood moving without digging into muscle that is already sore, and finishes with some assisted stretching. Most runners walk out noticeably looser and sleep much better afterwards. Would you like to book it?
      U: god yes {accept}
    - |
      U: Never had one before and I bruise like a peach.
      S: Light pressure is the sensible start. You still get the benefit of warmed, loosened muscles, but you shouldn't be tender afterwards, and your therapist can see how you respond. You are always welcome to speak up during the session if anything feels like too much or too little. {pressure=light}
      U: Okay, I'll trust you on that. Is [weekday|Friday] possible? {accept}
    - |
      U: Both calves and my hip are tight, how long do I need?
      S: [minutes|75] minutes would do it properly. That gives time to assess how you move, work each leg in turn and still get into the hip without rushing. In a shorter appointment we would probably have to leave something for another visit. Shall I book that length?
      U: Can't spare that. Make it [minutes|45] {decline}
    - |
      U: Put me in with [therapist|Luca Marin] at [time|1pm], oh and also add knee taping to the booking {taping=yes}
    - |
      U: Could you transfer my appointment to the [clinic|Northfield] clinic, and extend it to [minutes|90] minutes as well?
      S: Of course. Which day?
      U: [weekday|Thursday], thank you.
- domain: kayak rental
  slots:
    boat: [text, kayak model, which boat is rented]
    launch: [text, launch site, where to get on the water]
    period: [hour/half day/full day, rental period, how long the boat is out]
    boats: [number, number of kayaks, how many boats]
    launch time: [time, time on the water, start of the rental]
    day: [date, rental day, date of the paddle]
    wetsuits: [boolean, wetsuits wanted, whether to add wetsuit hire]
  chats:
    - |
      U: what have you got down at [launch|Heron Quay]
      S: Otter Sport (18 kg), Tern Explorer (24 kg) and Puffin Lite (13 kg).
      U: lightest one, [boats|2] of them {boat=Puffin Lite}
    - |
      U: Where can we set off from on [day|Sunday]?
      S: 1. Mill Weir, which has a cafe\n2. Sandy Reach, with showers\n3. Abbey Steps, no facilities
      U: Wherever the showers are {launch=Sandy Reach}
    - |
      U: how much is the [boat|Skerry 14]
      S: £15 for an hour, £32 for a half day, £50 for a full day.
      U: the 32 option + wetsuits {period=half day} {wetsuits=yes}
    - |
      S: The tide allows launches at 6:50, 11:20 and 15:45.
      U: Not getting up for the first. Second please. {launch time=11:20}
    - |
      U: How's the wind looking this week?
      S: Thursday 18 knots, Friday 5 knots, Saturday 12 knots.
      U: We'll take the calmest day, from [launch time|10am] {day=Friday}
      S: How many boats?
      U: [boats|three]
    - |
      U: I'd like to bring my spaniel along and not capsize
      S: Take the [boat|Mallard Wide]. It is an open boat with a flat bottom and a big well at the front where a dog can sit or turn around without rocking you. It isn't quick, but we have never had anyone tip it over. Shall I reserve it?
      U: ha, brilliant, reserve away {accept}
    - |
      U: is the water cold at the moment? we're a bit soft
      S: I would add wetsuits. The river is only about eleven degrees, and even if you stay upright you will get a steady drip from the paddle into your lap. They are washed after every use and cost six pounds each, with boots thrown in. Want them? {wetsuits=yes}
      U: we'll manage in our own gear thanks {decline} {wetsuits=no}
    - |
      U: Really hoping to see seals
      S: Start from [launch|Gull Point]. The colony hauls out on a sandbank about twenty minutes' paddle from the slipway, and the young ones often swim over to inspect the boats. Keep your distance from the bank itself and let them come to you, and bring a waterproof camera.
      U: That's where we'll go then. Any boats on [day|Monday]? {accept}
    - |
      U: We want to reach the pub upstream, eat, and come back without racing
      S: A full day is right for that. It is a good two hours up against the current, the kitchen can be slow when the sun is out, and you will want to drift home rather than watch the clock. It saves risking a late fee as well. {period=full day}
      U: fair enough, that then {accept}
    - |
      U: Reserve [boats|4] of the [boat|Otter Sport] for [day|Saturday] and tell me if a [launch time|9:30] start from [launch|Ferry Hard] is doable
- domain: piano tuition
  slots:
    course: [text, course of lessons, programme name]
    school: [city, teaching centre, town for lessons]
    level: [beginner/intermediate/advanced, playing level, standard of the class]
    lessons: [number, lessons in the block, how many lessons to buy]
    lesson time: [time, time of the lesson, when lessons start]
    lesson day: [text, weekly lesson day, which weekday]
    recorded: [boolean, record the lessons, whether a video is sent afterwards]
    teacher: [person, piano teacher, name of the tutor]
  chats:
    - |
      U: What courses are there for grown-ups?
      S: Jazz Chords and Comping, Classical Foundations, and Pop by Ear.
      U: the jazz one. I'm intermediate {course=Jazz Chords and Comping} {level=intermediate}
    - |
      U: Which days does [teacher|Mrs Okafor] teach?
      S: Monday in the grand piano room, Thursday in the upright room.
      U: Oh, on the grand, definitely. {lesson day=Monday}
    - |
      U: do u do bundles
      S: Blocks of 5 (£140), 10 (£260) or 20 (£480).
      U: smallest for now, at the [school|Harrogate] centre {lessons=5}
    - |
      U: Is there a space on [lesson day|Tuesday] for my daughter?
      S: a) 3:45pm\nb) 4:30pm\nc) 6pm
      U: b please {lesson time=4:30pm}
      S: Either Paul Renner or Mei Sato could take her then.
      U: The latter. {teacher=Mei Sato}
    - |
      S: [course|Sight Reading Gym] runs in Ripon, Thirsk and York. Would you like a place, and where?
      U: yes I would, the third {accept} {school=York}
    - |
      U: I just want to be able to play one song at my sister's wedding
      S: [course|Party Piece] was designed for exactly that. You bring the song, your tutor arranges it to fit your hands, and every lesson goes on that and nothing else. Near the end you play it to a small friendly audience so the nerves don't catch you out. Interested?
      U: Very! Sign me up for [lessons|8] lessons {accept}
    - |
      U: I forget everything the minute I get home
      S: Having your lessons recorded should fix that. A camera above the keys captures the fingering and everything your tutor says, and you get a private link within the hour. Pupils who watch it back before practising tend to move on much faster, and there is no charge. {recorded=yes}
      U: who else can see the videos?
      S: Only you and your tutor. Shall I switch it on? {recorded=yes}
      U: ok fine {accept}
    - |
      U: Played as a child, nothing for thirty years. Where do I fit?
      S: Intermediate is where I would put you. Returning players are usually surprised by how much their fingers remember, and starting again from note names would bore you within a fortnight. The first few weeks include plenty of revision, and you can change groups at any point. Does that sound right? {level=intermediate}
      U: You flatter me. No, right back to the very start please. {decline} {level=beginner}
    - |
      U: Please renew [course|Exam Prep] for another [lessons|12] lessons, and move the slot to [lesson time|5:15].
    - |
      U: can i switch to [teacher|Daniel Voss] on [lesson day|fridays]? also pls stop filming the lessons {recorded=no}
- domain: bouncy castle hire
  slots:
    inflatable: [text, which inflatable, name of the castle]
    town: [city, delivery town, where the party is]
    surface: [grass/concrete/indoor, ground it stands on, setup surface]
    children: [number, number of children, how many kids will use it]
    setup time: [time, when it is set up, delivery time]
    party day: [date, day of the party, hire date]
    rain cover: [boolean, add a rain cover, whether a roof is fitted]
    extra: [text, add-on item, additional equipment hired]
  chats:
    - |
      U: whats still available for [party day|saturday]
      S: • Jungle Bounce, 12 x 12 ft\n• Princess Palace, 15 x 15 ft\n• Mega Dragon Slide, 25 x 14 ft
      U: our gardens tiny so the 12 foot one {inflatable=Jungle Bounce}
    - |
      U: What time could you get to [town|Corby]?
      S: The van passes at 8:30, 10:45 and 1:15.
      U: Quarter to eleven's good. It's going on the lawn {setup time=10:45} {surface=grass}
    - |
      U: Do you do any add-ons with the [inflatable|Disco Dome]?
      S: A bubble machine for £15, a ball pit for £25, or sumo suits for £40.
      U: Bubbles! {extra=bubble machine}
    - |
      S: Where will it stand? 1 - indoor, 2 - grass, 3 - concrete
      U: option 3, and there'll be [children|14] kids {surface=concrete}
    - |
      U: When is the [inflatable|Pirate Galleon] free over the bank holiday?
      S: Friday at £70, Sunday at £95 or Monday at £85.
      U: the cheap day {party day=Friday}
    - |
      U: they're all toddlers and I'm terrified of someone falling off
      S: [inflatable|Little Farmyard] is the safest choice. The bed is only knee high, the walls are mesh so you can see everyone from your chair, and the entrance has a wide padded ramp. We lay crash mats in front as standard. Would you like me to hold it?
      U: phew. yes hold it, we're in [town|Kettering] {accept}
    - |
      U: The forecast looks a bit iffy
      S: I'd have the rain cover fitted. It keeps the bed dry through showers, so the children can carry on instead of waiting for you to towel it down, and it doubles as shade if the sun does appear. It adds ten pounds to the hire. Shall I add it? {rain cover=yes}
      U: better safe than sorry {accept}
    - |
      U: Guests come straight after lunch, when should you arrive?
      S: [setup time|11:30] gives a comfortable margin. We need about half an hour to unroll, anchor and check everything, and it leaves some slack for traffic or an awkward side gate. Your own children also get a private bounce before the crowd turns up, which always goes down well.
      U: We're out at football then, so no {decline}
    - |
      U: need something to keep the older cousins busy too
      S: The [extra|Giant Jenga] usually does the trick. It stacks to well over head height, needs no power or supervision, and teenagers who think they are too cool for bouncing will play it for hours. The adults tend to take it over once the cake is finished. Add it on?
      U: yeah chuck that in {accept}
    - |
      U: I'd like the [inflatable|Unicorn Castle] for [party day|Sunday], and separately could you bring a [extra|candyfloss maker] when you come at [setup time|9]?
- domain: dog grooming salon
  slots:
    groom: [text, grooming package, which groom is booked]
    salon: [text, salon branch, which salon]
    shampoo: [oatmeal/whitening/unscented, shampoo used, choice of wash]
    dogs: [number, number of dogs, how many pets are coming]
    drop off: [time, drop-off time, when the dog arrives]
    day: [text, day of the groom, weekday of the appointment]
    nail trim: [boolean, clip the nails, whether claws are trimmed]
  chats:
    - |
      U: What can you do for a cockapoo?
      S: Bath and Fluff (1 hr), Teddy Bear Cut (2 hrs) or Summer Shave Down (90 min).
      U: teddy please, and do her nails {groom=Teddy Bear Cut} {nail trim=yes}
    - |
      U: any slots [day|thurs] at [salon|Elm Parade]
      S: 9:15, 11:00, 14:30 or 16:00.
      U: second to last {drop off=14:30}
    - |
      U: Which salons can take [dogs|three] dogs together?
      S: Station Yard can, as can Copley Green, which has an outdoor run.
      U: They would adore the run. That one. {salon=Copley Green}
    - |
      S: Pick a shampoo for Biscuit:\n1. whitening\n2. oatmeal\n3. unscented
      U: top one, he's gone yellow {shampoo=whitening}
    - |
      U: he needs a [groom|hand strip], when's that done
      S: Our terrier specialist is in on Wednesday and Saturday.
      U: midweek one. can i bring him at [drop off|8.30]? {day=Wednesday}
    - |
      U: there is husky hair on EVERYTHING i own
      S: Book the [groom|Undercoat Blowout]. We soak and condition the coat, then lift the loose fur out with a powerful dryer and finish with a rake. Nothing is cut, so the coat still protects him properly, and owners tell us the hoover gets a rest for about six weeks.
      U: take my money {accept}
    - |
      U: Poor thing scratches for days after every bath.
      S: The oatmeal shampoo should help. It is very mild, leaves a soothing film on the skin and rinses out easily, which matters because residue is often what causes the itch. If she is still scratching afterwards it would be worth a word with your vet. Shall we use it? {shampoo=oatmeal}
      U: We'll give it a try. She's free on [day|Monday]. {accept}
    - |
      U: I can hear him clicking across the kitchen floor, is that normal
      S: A nail trim would be a good idea. Clicking usually means the claws are touching the ground as he stands, which can make his toes ache over time. We take off a little at a time and file the edges smooth, with plenty of treats along the way. {nail trim=yes}
      U: Does it hurt them?
    - |
      U: Book [dogs|2] in for a [groom|Puppy Intro], and put a note on to use the unscented stuff {shampoo=unscented}
    - |
      U: Could you change the salon to [salon|Bridge End] and also cancel the nail clipping? The vet did them. {nail trim=no}
      S: Done. What time will you drop her off?
      U: [drop off|ten]
- domain: afternoon tea reservation
  slots:
    menu: [text, tea menu, which afternoon tea]
    tearoom: [city, tearoom location, town of the tearoom]
    seating: [lounge/terrace/conservatory, seating area, where the table is]
    guests: [number, party size, number of guests]
    sitting: [time, sitting time, when the table is booked]
    date: [date, reservation day, day of the visit]
    champagne: [boolean, add champagne, whether fizz is served]
    booking name: [person, name on the booking, who the table is under]
  chats:
    - |
      U: Might I see the menus for your [tearoom|Ilkley] tearoom?
      S: Certainly. The Duchess is £34, the Ploughman's Savoury is £29, and the Chocolate Indulgence is £38.
      U: The savoury, I think, for [guests|four]. {menu=Ploughman's Savoury}
    - |
      U: sittings on [date|Sunday]?
      S: 12:00, 14:15 and 16:30.
      U: final one, name's [booking name|Bev Tranter] {sitting=16:30}
    - |
      U: Where can we sit?
      S: The lounge has the pianist, the terrace overlooks the lake, and the conservatory is among the orchids.
      U: Lake view please! With champagne {seating=terrace} {champagne=yes}
    - |
      U: Who serves the [menu|Mad Hatter Tea]?
      S: - Chester\n- Knutsford\n- Buxton
      U: bottom of the list {tearoom=Buxton}
      S: They have tables on Friday or Saturday.
      U: former {date=Friday}
    - |
      S: I have a corner table for 2, a round one for 6 and a long one for 10.
      U: The round one, at [sitting|3pm] {guests=6}
    - |
      U: My gran's turning ninety and can't manage anything crunchy
      S: The [menu|Nursery Classics] would be just right for her. It is all soft finger sandwiches, warm scones, custard tarts and sponge, with no nuts or hard pastry anywhere on the stand. We can pipe a birthday message on her plate as well. May I reserve that for you?
      U: Aw yes, she'd like that. [guests|5] of us {accept}
    - |
      U: We'll have a pram and a baby who naps.
      S: The conservatory would be best. It has level access from the garden path, wide gaps between the tables and no live music, so little ones tend to sleep right through. The changing room is just around the corner and we are glad to warm bottles for you. {seating=conservatory}
      U: Put us there then {accept}
    - |
      U: we've just got engaged!! how do we make it special
      S: Congratulations! I would add the champagne. It is poured at the table as the stand arrives, comes with a dish of strawberries, and our staff will happily take a photograph of the toast. It is twelve pounds a head on top of the tea. Shall I arrange it? {champagne=yes}
      U: neither of us drinks, so no, but thank you {decline} {champagne=no}
    - |
      U: We hate being hurried off the table
      S: Choose the [sitting|4:45pm] sitting. Nobody is booked in after you, so the table is yours until we close and the pots keep being refilled for as long as you like. The room also empties out gradually, which makes it much easier to have a proper conversation.
      U: Splendid, that will do nicely. Have you that on [date|Wednesday]? {accept}
    - |
      U: Table for [guests|3] on [date|Tuesday] please, and can you change the name on my account to [booking name|Harriet Sole]
- domain: mobile car valeting
  slots:
    package: [text, valet package, level of clean]
    area: [city, where the car is, town to come to]
    vehicle: [hatchback/saloon/suv/van, vehicle type, body style]
    scent: [citrus/vanilla/pine, air freshener, fragrance left in the car]
    cars: [number, number of vehicles, how many to clean]
    time: [time, valet start time, when the valeter arrives]
    day: [text, day of the valet, preferred weekday]
    wax: [boolean, add hand wax, whether the paint is waxed]
  chats:
    - |
      U: prices for a hatchback? {vehicle=hatchback}
      S: Quick Shine £25 / Inside Out £55 / Showroom Detail £140
      U: middle one mate {package=Inside Out}
    - |
      U: When are you next in [area|Wigan]?
      S: Tuesday, then Friday, then Sunday.
      U: The second of those. I've [cars|2] cars. {day=Friday}
    - |
      S: Last thing, the freshener: pine, citrus or vanilla?
      U: the lemony one. no wax btw {scent=citrus} {wax=no}
    - |
      U: Can you fit a [package|Mini Valet] in on [day|Monday]?
      S: Yes. 8am is £5 off, while 12pm and 5pm are full price.
      U: I'll have the discounted one {time=8am}
    - |
      U: which towns do you cover
      S: 1) Bolton 2) Chorley 3) St Helens 4) Leigh
      U: I'm in number 4, it's a van {area=Leigh} {vehicle=van}
    - |
      U: kid spilled a whole milkshake in the back and it reeks
      S: You want the [package|Upholstery Rescue]. We lift the seat base, shampoo and extract the foam underneath, then treat it with an enzyme that breaks down the milk rather than masking it. Leave the windows open a crack afterwards and the smell should be gone for good. Book it?
      U: pls, [day|Wednesday] if u can {accept}
    - |
      U: It lives under a lime tree and the birds use it for target practice.
      S: A hand wax is worth having. It puts a barrier between the paint and all that sap and mess, so things rinse off before they can etch in. One coat lasts around three months and it adds about twenty minutes to the visit. Would you like that? {wax=yes}
      U: Yeah, may as well {accept}
    - |
      U: My wife gets carsick from sweet smells
      S: Pine is the one I'd leave in it. It is the driest and faintest of our fresheners, with nothing sugary about it, and we can tuck it under a seat instead of hanging it by the vents. Several of our taxi customers choose it for the same reason. {scent=pine}
      U: Hmm, not that, reminds her of toilet cleaner {decline}
    - |
      U: Book a [package|Showroom Detail] for my SUV at [time|10], and also update my address, I've moved to [area|Preston] {vehicle=suv}
    - |
      U: make it [cars|3] cars instead of 2 and can you shift us to [day|Saturday]
- domain: eye test appointment
  slots:
    exam: [text, type of eye exam, appointment type]
    practice: [text, practice branch, which opticians]
    funding: [nhs/private/employer, who pays, how the test is funded]
    patients: [number, people to be seen, number of patients]
    time: [time, time of the test, appointment start]
    date: [date, day of the test, appointment day]
    retinal scan: [boolean, include a retinal scan, whether the back of the eye is imaged]
    optometrist: [person, optometrist to see, who does the test]
  chats:
    - |
      U: What kinds of appointment can I book?
      S: 1. Standard Sight Test, 25 min\n2. Contact Lens Fitting, 45 min\n3. Colour Vision Check, 15 min
      U: The lens one, on [date|Thursday] {exam=Contact Lens Fitting}
    - |
      U: Is [optometrist|Mr Bhatt] free on [date|Monday]?
      S: He has 9:20, 11:40 and 3:10.
      U: The afternoon one, please. {time=3:10}
    - |
      U: nearest branch to the uni?
      S: College Row is 0.2 miles away, Corn Exchange 0.9 and Westgate Centre 1.6.
      U: closest obv. work's paying for it {practice=College Row} {funding=employer}
    - |
      U: I need [patients|3] appointments back to back
      S: I can do that on Tuesday, Wednesday or Saturday.
      U: the non school day {date=Saturday}
      S: With Helen Roe, who sees a lot of children, or Sam Idris?
      U: the one who's used to kids {optometrist=Helen Roe}
    - |
      S: How is the test being paid for? NHS (free if eligible), private (£30) or employer (bring the form).
      U: I'll just pay the thirty. Add the retinal scan too. {funding=private} {retinal scan=yes}
    - |
      U: eyes feel gritty and sore after staring at a screen for hours
      S: A [exam|Dry Eye Assessment] sounds right. We look at how quickly your tears evaporate, check the glands along the lids and go through your desk setup with you. It is painless, and you leave with a simple routine to follow at home. Shall I find you an appointment for that?
      U: yes do, at [practice|Castle Street] {accept}
    - |
      U: Glaucoma runs in my family. Should I be doing anything more?
      S: I would include the retinal scan. It measures the nerve layer at the back of the eye and can reveal changes well before you would notice them yourself. It takes a couple of minutes, nothing touches the eye, and we keep the images to compare at future visits. {retinal scan=yes}
      U: Then I had better have it. {accept}
    - |
      U: my son's autistic and finds these things hard
      S: I'd suggest seeing [optometrist|Nadia Clarke]. She has extra training in sensory needs, explains each instrument before using it and lets children handle things first. She can also send a picture guide beforehand so that he knows exactly what will happen in the room. Would you like to see her?
      U: can I stay in the room with him?
    - |
      U: I can't do steps and I come by bus.
      S: Our [practice|Victoria Parade] practice would be easiest. The bus stops directly outside, the doors are automatic and both testing rooms are at street level. There are proper chairs with arms in the waiting area, and someone will gladly see you back to the stop afterwards. Shall I book you there?
      U: That would be very kind. About [time|11 o'clock]. {accept}
    - |
      U: book me a [exam|glasses recheck] for [date|Friday] and also change my file from private to NHS, I've just turned 60 {funding=nhs}
