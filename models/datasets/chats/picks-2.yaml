- domain: indoor karting session
  slots:
    race: [text, race format, event being booked]
    track: [city, track location, which circuit]
    kart: [junior/electric/petrol, kart type, what is driven]
    drivers: [number, number of drivers, how many are racing]
    start: [time, race start time, when the session begins]
    day: [text, race day, day of the week]
    trophy: [boolean, add a trophy, whether the winner gets a cup]
  chats:
    - |
      U: what formats can [drivers|10] of us do
      S: Sprint Cup is 20 laps, Mini Grand Prix is 35, and Iron Driver Enduro is 80.
      U: the 80 lapper 😎 {race=Iron Driver Enduro}
    - |
      U: Which track's the longest?
      S: Reading: 480 m\nSwindon: 720 m\nBasingstoke: 550 m
      U: Right, the big one then, on [day|Saturday] {track=Swindon}
    - |
      U: Anything left [day|Friday] at [track|Leeds]?
      S: 18:00, 19:20 and 21:40.
      U: First. And we want a trophy {start=18:00} {trophy=yes}
    - |
      S: Our karts: junior (25 mph), petrol (40 mph), electric (45 mph). Which for you?
      U: fastest obviously {kart=electric}
    - |
      U: when do you run [race|Open Practice]
      S: Monday at half price, or Thursday and Sunday at the normal rate.
      U: half price day, just [drivers|1] driver {day=Monday}
    - |
      U: Work do, really mixed abilities, don't want anyone humiliated
      S: The [race|Team Relay] is ideal. We pair the quick drivers with the cautious ones after a warm-up, so results depend on tidy changeovers more than raw speed, and individual lap times never go on the big screen. It usually finishes very close. Shall I set that up?
      U: Love it. [drivers|16] people {accept}
    - |
      U: fumes set my asthma off, can I still come
      S: Go electric. Those karts run in a separate hall with its own ventilation, so there is no exhaust in the air at all, and they are a lot quieter too. Do keep your inhaler with you, and let the marshal know before the briefing. Want me to book those? {kart=electric}
      U: yeah those {accept}
    - |
      U: We'd like the circuit to ourselves without paying a surcharge.
      S: Book for [drivers|12] drivers. That is the point at which we close the grid to the public at no extra cost, and you get your own race director and briefing room. You can send the names over later, so there is still time to round people up.
      U: We'll never find that many. It's [drivers|7]. {decline}
    - |
      U: Get us on the [race|Sprint Cup] at [start|4pm], and can you also sort a cup for the winner {trophy=yes}
    - |
      U: pls move the booking over to [track|Derby] + change the karts to junior ones {kart=junior}
      S: Done. Which day?
      U: [day|sun]
- domain: florist bouquet order
  slots:
    bouquet: [text, bouquet name, which arrangement]
    deliver to: [city, delivery town, where the flowers go]
    wrap: [paper/hatbox/vase, presentation, how the flowers are packed]
    stems: [number, stem count, how many flowers]
    deliver by: [time, latest delivery time, when they must arrive]
    delivery day: [date, day of delivery, when to send them]
    anonymous: [boolean, hide the sender, whether sent without a name]
    recipient: [person, who receives them, name on the label]
  chats:
    - |
      U: What can you get to [deliver to|Truro] by [delivery day|tomorrow]?
      S: Meadow Song (blues), Amber Glow (oranges) or Snow Queen (all white).
      U: The orange one, for [recipient|Jenna Pascoe] {bouquet=Amber Glow}
    - |
      U: how many roses do you get in [bouquet|True Romance]
      S: You choose: 6 for £22, 12 for £39 or 24 for £70.
      U: biggest. i messed up {stems=24}
    - |
      S: How would you like them presented?\n• paper, free\n• hatbox, £8\n• vase, £12
      U: Free one's fine. Leave my name off {wrap=paper} {anonymous=yes}
    - |
      U: Do you guarantee a time on [delivery day|Friday]?
      S: We can promise by 9am, by 1pm or by 6pm.
      U: The earliest, please; she leaves for the airport soon after. {deliver by=9am}
    - |
      U: sending to my aunt again
      S: Your address book has Rosa Lind in Exeter and Maud Ferris in Tiverton.
      U: the second, same address {recipient=Maud Ferris} {deliver to=Tiverton}
      S: We deliver there on Tuesday and Thursday.
      U: whichever's first {delivery day=Tuesday}
    - |
      U: She has cats that chew everything
      S: [bouquet|Purrfect Posy] is the one to send. It is made only from roses, snapdragons and gerberas, with no lilies or other stems that are dangerous to pets, and we prepare it on a separate bench to avoid stray pollen. It comes in soft pinks and creams. Shall I add it?
      U: terrible name, but yes {accept}
    - |
      U: My friend's in a care home and won't have anything to put them in.
      S: I'd send them in a vase. They arrive already trimmed, arranged and standing in water, so the staff don't have to hunt for scissors or a jug. It has a heavy base that is hard to knock off a bedside table, and it is hers to keep afterwards. {wrap=vase}
      U: Good thinking. Her name is [recipient|Edith Marsh]. {accept}
    - |
      U: want it to look generous but not over the top
      S: [stems|15] stems is about right. That fills both hands and looks lush on a kitchen table, without seeming like a grand declaration or needing to be split between containers. We tuck plenty of foliage around the edge for free, which makes it look fuller still. Go with that?
      U: what would that cost me
    - |
      U: They need to look their best for a party at the end of the week
      S: Have them delivered on [delivery day|Thursday]. We send flowers in bud so that they travel safely, and they need a day or two in a warm room to open fully. Our market delivery comes in that same morning, so you would get the pick of the stock.
      U: ok let's do it your way {accept}
    - |
      U: Send [bouquet|Wild Hedgerow] to [recipient|Omar Reyes] in [deliver to|Bodmin], and please untick the anonymous thing, I want him to know it's me {anonymous=no}
- domain: swim school enrolment
  slots:
    class: [text, swimming class, name of the programme]
    pool: [text, which pool, lesson venue]
    format: [group/paired/solo, lesson format, how many share a teacher]
    weeks: [number, weeks to enrol for, length of the course]
    class time: [time, lesson start, time of the class]
    class day: [text, weekly day, day lessons fall on]
    goggles: [boolean, buy goggles, whether goggles are supplied]
    swimmer: [person, name of the swimmer, who is being enrolled]
  chats:
    - |
      U: Classes for my little boy [swimmer|Arlo]?
      S: Ducklings is for under 2s, Sea Otters for ages 3 to 5, and Junior Sharks for 6 and up.
      U: He's four so that one {class=Sea Otters}
    - |
      U: where do you teach [class|Adult Stroke Clinic]
      S: 1. Moorside Baths (28°C)\n2. St Anne's School (31°C)\n3. Hilltop Lido (unheated)
      U: warmest pls, on a [class day|Tuesday] {pool=St Anne's School}
    - |
      U: What times are there on [class day|Saturday]?
      S: 8:30, 9:00, 9:30 and 11:00.
      U: Third one. She'll need goggles {class time=9:30} {goggles=yes}
    - |
      S: Lessons are £9 in a group, £16 paired or £28 solo.
      U: the sixteen pound option, for [weeks|10] weeks {format=paired}
    - |
      U: which days have space at [pool|Kingsway]
      S: Monday, Wednesday and Sunday.
      U: either weekday is hopeless for us so the other one {class day=Sunday}
    - |
      U: I'm 52 and have never dared put my face in the water. Bit embarrassed.
      S: [class|Calm Waters] is meant for you, and there is nothing to be embarrassed about. Everyone is an adult, you stay where you can stand, and the teacher is in the water beside you. The viewing gallery is closed during the lesson as well. Would you like a place?
      U: Deep breath. Okay. Yes. {accept}
    - |
      U: he just mucks about when there's other kids
      S: Solo lessons would get him further. With the teacher's whole attention there is no waiting at the wall, which is when the mischief usually starts, and the pace can change as soon as he gets bored. Many children only need a term of it before they settle. {format=solo}
      U: too pricey for us, keep him in the group {decline} {format=group}
    - |
      U: How long until I could manage a length?
      S: I'd enrol for [weeks|12] weeks. Most learners spend the first month on floating and breathing, the next on putting a stroke together, and the rest building stamina. Booking that long also holds your place with the same teacher, which makes a real difference. Shall I put that down?
      U: Do. Name is [swimmer|Carol Nwosu]. {accept}
    - |
      U: Enrol [swimmer|Isla Byrne] in [class|Rookie Lifeguard] and order her a pair of goggles too {goggles=yes}
    - |
      U: can we swap to the [class time|5pm] at [pool|Moorside Baths], and also extend by booking [weeks|6] weeks
- domain: skip delivery
  slots:
    skip: [text, skip model, which skip is ordered]
    town: [city, drop-off town, site location]
    waste: [household/garden/rubble, waste type, what goes in it]
    hire days: [number, days on site, how long it is kept]
    drop time: [time, delivery time, when the lorry comes]
    drop day: [date, delivery day, when the skip arrives]
    collection day: [date, pickup day, when the skip is taken away]
    permit: [boolean, road permit needed, whether to apply to the council]
  chats:
    - |
      U: sizes?
      S: Mini Tidy holds 25 bags, Midi Mate 45, Builder's Eight 80.
      U: builders. its all rubble {skip=Builder's Eight} {waste=rubble}
    - |
      U: How soon can you get one to [town|Yeovil]?
      S: Tuesday with a £20 express fee, or Thursday or Friday without.
      U: I'll pay the express {drop day=Tuesday}
    - |
      U: what time on [drop day|Monday]
      S: - 7am\n- 10:30am\n- 3pm
      U: first run. going on my drive so no permit {drop time=7am} {permit=no}
    - |
      U: It's full, when can you fetch it?
      S: We could collect Wednesday, Friday or Saturday.
      U: Last one, I might squeeze a bit more in {collection day=Saturday}
    - |
      U: How long can I keep a [skip|Maxi Twelve]?
      S: 3 days is included, 7 costs £15 more and 14 costs £35 more.
      U: The fortnight, please, delivered to [town|Chard]. {hire days=14}
    - |
      U: last time the neighbours filled it overnight with their own junk
      S: Get the [skip|Lockable Ten]. It has a steel lid and a door at one end, both with padlocks, so nobody can add to it or rummage through it. It keeps the rain out too, which stops carpets and cardboard from soaking up weight. Shall I order one?
      U: that's the ticket {accept}
    - |
      U: We live in a terrace, not sure where it would even go
      S: You'll want us to arrange a permit. That lets the skip stand on the road outside your house, and we deal with the council and supply the cones and lamps. It costs £42, which is a good deal less than the fine for going without. Shall I apply? {permit=yes}
      U: Please do. Could it come [drop day|next Friday]? {accept}
    - |
      U: clearing mum's bungalow on my own, no idea how long it'll take
      S: Allow [hire days|10] days. House clearances nearly always go more slowly than people expect, because you keep stopping to look through things, and it is tiring work alone. If you finish sooner, just ring and we will take it away early at no extra charge.
      U: can mattresses go in?
      S: Yes, at £20 each. Shall I put down the [hire days|10] days?
      U: aye {accept}
    - |
      U: Our lane is chaos around school run
      S: [drop time|11am] would be the safest. The parents' cars will be long gone, the driver will have room to reverse and swing the arms out, and we will be away again before the nursery pickup begins. He will phone when he is about twenty minutes off. All right?
      U: No good, nobody's home then {decline}
    - |
      U: Drop a [skip|Midi Mate] on [drop day|Wednesday] and book the pickup for [collection day|Monday] while you're there
- domain: curry house takeaway
  slots:
    main: [text, main dish, curry ordered]
    side: [text, side dish, what goes with the curry]
    branch: [text, restaurant branch, which kitchen cooks it]
    heat: [mild/medium/hot, spice level, how spicy]
    portions: [number, portions of the main, how many servings]
    ready at: [time, time it is ready, when the order is wanted]
    day: [text, day of the order, which night]
    delivery: [boolean, deliver the order, whether it is brought to the door]
  chats:
    - |
      U: specials?
      S: 1. Railway Lamb £12.50\n2. Goan Fish Curry £13\n3. Paneer Makhani £10
      U: the fish x[portions|2] {main=Goan Fish Curry}
    - |
      U: what breads have you got to go with a [main|rogan josh]
      S: Garlic naan, peshwari naan (sweet, with coconut) or tandoori roti.
      U: sweet one. and deliver it pls {side=peshwari naan} {delivery=yes}
    - |
      U: Which of your places has the shortest wait?
      S: Belgrave Road is at 50 minutes, Queens Corner 20 and Evington 35.
      U: The 20 min one, I'll collect {branch=Queens Corner} {delivery=no}
    - |
      U: Can I pre-order for [day|Saturday]?
      S: Yes, we still have 6:15, 7:45 and 9pm.
      U: Middle slot {ready at=7:45}
      S: And for spice: mild, medium or hot?
      U: first, I'm a wimp {heat=mild}
    - |
      U: when do you make the [main|Hyderabadi biryani]
      S: Only on Wednesday and Sunday.
      U: the latter, [portions|4] portions {day=Sunday}
    - |
      U: I don't eat meat or dairy and I'm sick of lentils
      S: Try the [main|Jackfruit Chettinad]. It is cooked in coconut oil with roasted fennel and curry leaves, and the jackfruit pulls apart in a really satisfying way. There is no ghee, cream or yoghurt anywhere near it, and not a lentil in sight. Shall I add it to your order?
      U: ooh go on {accept}
    - |
      U: i like a bit of a tingle but still want to taste my dinner
      S: Medium is your level. The chef uses one fresh green chilli to a pan, which gives a warmth that builds gently without drowning the other spices. We always put a little pot of mint sauce in the bag as well, in case you need to cool things down. {heat=medium}
      U: sounds about right, do the [main|chicken bhuna] like that {accept}
    - |
      U: Feeding the rugby lads after training, how much should I get?
      S: I'd order [portions|18] portions. A full squad eats more than you would believe after a session, and that amount comes in catering trays, which hold their heat and work out cheaper than separate tubs. We will throw in plates and forks for nothing. Shall I put that through?
      U: Half of them aren't coming, that's way too much {decline}
    - |
      U: One more thing, add [side|onion bhajis], and can you have it ready for [ready at|8.30] rather than 8
    - |
      U: I'd like a [main|prawn dhansak] from the [branch|Oadby] branch, and could you swap my usual rice for [side|saag aloo]?
- domain: portrait studio sitting
  slots:
    shoot: [text, photo session, type of shoot]
    studio: [city, studio town, where the photos are taken]
    backdrop: [white/grey/black, background colour, backdrop used]
    prints: [number, number of prints, how many photos are printed]
    time: [time, sitting time, when the shoot starts]
    date: [date, day of the shoot, sitting date]
    retouching: [boolean, retouch the photos, whether images are edited]
    photographer: [person, who takes the photos, chosen photographer]
  chats:
    - |
      U: Hello, what sessions do you do?
      S: Family Story (90 min, £120), Pro Headshot (20 min, £55) and Pets and People (45 min, £80).
      U: The quick one, with retouching please {shoot=Pro Headshot} {retouching=yes}
    - |
      U: who shoots at [studio|Norwich]
      S: Ivo Brandt works on film, Carys Bell is digital.
      U: film sounds cool {photographer=Ivo Brandt}
    - |
      U: Could we do [shoot|Bump and Beyond] this week?
      S: There's Wednesday at 10:00, Friday at 14:00 or Saturday at 16:30.
      U: We'll take the second {date=Friday} {time=14:00}
    - |
      S: Backdrops available: grey, white, black.
      U: darkest one. and [prints|6] prints {backdrop=black}
    - |
      U: How do the print packs work?
      S: 3 prints, loose\n8 prints, in a folio\n20 prints, in a linen album
      U: I should like the album. {prints=20}
    - |
      U: our twins will not sit still for a second
      S: [shoot|Play Date] is built for that. We scatter toys about, let them run and follow with the camera at their height, so nobody has to pose or say cheese. There is a snack break in the middle and time for a change of clothes. Fancy giving it a go?
      U: yesss. is [date|Sunday] free? {accept}
    - |
      U: It's for a law firm's website, needs to look serious but not gloomy
      S: Grey is the backdrop I'd pick. It looks professional, flatters every skin tone and keeps a dark suit from vanishing into the background. It also sits well on nearly any web page, so the picture won't need redoing when the firm changes its branding. Shall I note it? {backdrop=grey}
      U: Agreed. {accept}
    - |
      U: i've broken out in spots right before the shoot 😭
      S: Add retouching and don't give it another thought. We only remove things that would be gone in a fortnight anyway, so you will still look exactly like yourself, freckles and all. You get to approve each picture before it is finished, and it costs fifteen pounds. {retouching=yes}
      U: lifesaver, ty {accept}
    - |
      U: We'd love some shots by the sea as well.
      S: Our [studio|Cromer] studio is the one to choose. It is a two minute walk from the beach, so we can start indoors and then head down to the pier while the light is good. There are towels and a hairdryer for when the wind has done its worst.
      U: How is the parking there?
    - |
      U: Book [photographer|Lena Hart] for [time|11am] on [date|Monday], and also order me [prints|4] prints
- domain: dental hygiene visit
  slots:
    treatment: [text, hygiene treatment, what is being done]
    surgery: [text, dental surgery, practice location]
    reminder: [sms/email/call, reminder method, how the patient is reminded]
    visits: [number, number of visits, appointments in the plan]
    time: [time, appointment time, when to come in]
    day: [text, appointment weekday, day to come in]
    numbing gel: [boolean, use numbing gel, whether gums are numbed]
    patient number: [code, patient reference, id on the record]
  chats:
    - |
      U: What does the hygienist offer?
      S: • Scale and Polish – £62\n• Airflow Stain Lift – £89\n• Deep Gum Therapy – £130
      U: airflow. my ref is [patient number|DH20417] {treatment=Airflow Stain Lift}
    - |
      U: Is there anything on [day|Tuesday] at [surgery|Orchard House]?
      S: 8:10 or 1:40.
      U: The earlier, with the numbing gel if I may. {time=8:10} {numbing gel=yes}
    - |
      S: Your usual surgery is closed for refitting. We can see you at Minster Yard, Beech Avenue Health Centre or The Old Bank.
      U: the health centre {surgery=Beech Avenue Health Centre}
    - |
      U: do you open late any day
      S: Monday until 7, Wednesday until 8 and Thursday until 6:30.
      U: whichever stays open longest {day=Wednesday}
      S: Fine. Reminder by email, SMS or call?
      U: 2nd {reminder=sms}
    - |
      U: Tell me about the yearly plans for a [treatment|routine clean]
      S: 2 visits at £9 a month, 3 at £13, or 4 at £17.
      U: £13 a month is manageable {visits=3}
    - |
      U: food keeps getting stuck in my braces and I can't shift it
      S: The [treatment|Ortho Clean] is what I'd book. The hygienist uses a fine jet to get behind the wires and around each bracket, then shows you which little brushes fit your gaps. It helps prevent the pale marks that can be left when braces come off. Shall I arrange it?
      U: ya pls, [day|friday]'s best {accept}
    - |
      U: I nearly hit the ceiling last time, my gums are so sensitive
      S: Do have the numbing gel. It is simply painted on, with no needles, and takes the sharpness away within a minute or so. It wears off soon after you leave, so you can eat and talk normally, and we don't charge for it. Shall I add it to your notes? {numbing gel=yes}
      U: Wish I'd known about that before! Definitely {accept}
    - |
      U: I keep missing appointments, I never look at messages.
      S: A call would probably work best. One of our receptionists rings you the day before and tries again later if you don't pick up, so it is much harder to overlook. If something has come up, you can rearrange there and then without a missed appointment fee. {reminder=call}
      U: Oh no, I hate the phone {decline}
    - |
      U: Patient [patient number|P-88213] here. Book a [treatment|fluoride varnish] at [time|2:20] and switch my reminders to email. {reminder=email}
    - |
      U: can you set me up for [visits|4] visits a year, and also transfer me to the [surgery|Millbrook] surgery
- domain: formal suit hire
  slots:
    suit: [text, suit style, name of the outfit]
    store: [city, fitting store, town of the shop]
    fit: [slim/regular/relaxed, cut of the suit, how it fits]
    neckwear: [tie/bow tie/cravat, neckwear style, what is worn at the collar]
    suits: [number, number of suits, how many outfits]
    fitting time: [time, time of the fitting, when to be measured]
    fitting day: [date, day of the fitting, when to come in]
    shoes: [boolean, include shoes, whether footwear is hired]
  chats:
    - |
      U: need [suits|5] suits for my groomsmen, what's in
      S: The Kensington in navy, the Harris Country in brown tweed, and the Ascot Tails in grey.
      U: tweed {suit=Harris Country}
    - |
      U: Who has the [suit|Midnight Tuxedo] in stock?
      S: 1. Cardiff (last one)\n2. Newport (plenty)\n3. Swansea (on order)
      U: Best go where there's plenty. Slim fit. {store=Newport} {fit=slim}
    - |
      U: Fittings on [fitting day|Saturday]?
      S: 9:45, 12:15, 15:00.
      U: just after noon one {fitting time=12:15}
    - |
      S: The price includes your choice of cravat, tie or bow tie.
      U: First one. I've got my own shoes {neckwear=cravat} {shoes=no}
    - |
      U: When might I be measured at your [store|Hereford] shop?
      S: The tailor attends on Monday, Thursday and Friday.
      U: The middle day would suit, at [fitting time|half past ten]. {fitting day=Thursday}
    - |
      U: wedding's on a beach in Greece and I sweat a lot
      S: The [suit|Riviera Linen] is your friend. It is unlined, weighs about half as much as wool and comes in a pale sand colour that won't soak up the sun. It travels in a carrier that fits an overhead locker, and a few creases are part of the look. Reserve it?
      U: Yep that's the one {accept}
    - |
      U: I've got big thighs and plan on dancing all night
      S: Relaxed is the cut for you. It has extra room through the seat and upper leg but still tapers to the ankle, so it looks sharp rather than baggy. The jacket has deeper armholes too, which means you can get your hands in the air without a ripping sound. {fit=relaxed}
      U: haha ok, sorted. can I try it on [fitting day|Tuesday]? {accept}
    - |
      U: I only own trainers, will anyone notice
      S: I'd take the shoes as well. They show in every full length photograph, and the trousers are hemmed to sit on a proper heel. Ours are polished leather Oxfords with fresh insoles for each customer, and they add fourteen pounds to the hire. Shall I include a pair? {shoes=yes}
      U: do they come in wide sizes?
    - |
      U: The invitation says it's a formal awards dinner. What goes round my neck?
      S: A bow tie is the safe answer. Nearly every man in the room will be wearing one, and it sits properly with the dress shirt that we supply. Ours come ready knotted on an adjustable band, so there is no wrestling in front of the hotel mirror. {neckwear=bow tie}
      U: So be it. {accept}
    - |
      U: Reserve [suits|2] of the [suit|Kensington] and book us a fitting in [store|Bristol] at [fitting time|5pm]
- domain: cookery school class
  slots:
    class: [text, cookery class, course title]
    kitchen: [text, teaching kitchen, where the class runs]
    diet: [omnivore/vegetarian/vegan, dietary choice, version of the menu]
    cooks: [number, people attending, number of places]
    starts: [time, class start, when cooking begins]
    day: [text, class day, day of the week]
    wine pairing: [boolean, add wine pairing, whether wine is served with the meal]
  chats:
    - |
      U: What's on [day|Sunday]?
      S: Fresh Pasta by Hand, Thai Street Food, and Sourdough from Scratch.
      U: bread one for [cooks|2] {class=Sourdough from Scratch}
    - |
      U: where's [class|Dim Sum Masterclass] held
      S: At Borough Loft (max 20 people) and Walled Garden (max 8).
      U: smaller class please. I'm vegan fyi {kitchen=Walled Garden} {diet=vegan}
    - |
      U: Which days can I do [class|French Sauces]?
      S: 1) Tuesday, with Chef Amélie\n2) Thursday, with Chef Rob\n3) Saturday, with Chef Kwame
      U: Kwame's {day=Saturday}
      S: He starts at 10am and again at 3pm.
      U: Morning one, and yes to the wine pairing {starts=10am} {wine pairing=yes}
    - |
      S: Each recipe comes three ways: omnivore, vegetarian or vegan.
      U: the middle one for me {diet=vegetarian}
    - |
      U: Do you do private benches at [kitchen|Canal Wharf]?
      S: Yes: the window bench takes 3, the island takes 6 and the chef's table takes 9.
      U: We'd fill the island exactly, book that many {cooks=6}
    - |
      U: My son's off to university and can just about make toast.
      S: [class|Survival Suppers] is the one for him. He will learn to chop safely, cook rice properly and make five cheap dinners using a single pan, then take home a wipe-clean recipe book. Most of the room will be his age and just as clueless. Shall I save him a place?
      U: Please, before he starves. {accept}
    - |
      U: it's our anniversary so want it to feel like a date not school
      S: Add the wine pairing. Once the cooking is done we dim the lights and our sommelier pours a glass to match each course you have made, so it ends like a proper dinner out. It is eighteen pounds each and somebody else does the washing up. Tempted? {wine pairing=yes}
      U: twist my arm. [day|Friday] if there's room {accept}
    - |
      U: I'll be coming straight from the office across town
      S: The [starts|7:15pm] class is the comfortable choice. You will miss the worst of the rush hour and still have a few minutes to put on an apron and catch your breath. We put out bread and olives on arrival, so you won't be cooking on an empty stomach.
      U: That'd finish too late for my train. Is there a [starts|6pm]? {decline}
    - |
      U: Put [cooks|4] down for [class|Tapas Night], and take the wine off, we're all driving {wine pairing=no}
    - |
      U: Kindly move my class to [day|Wednesday] at [kitchen|Borough Loft]; please also amend my menu to omnivore. {diet=omnivore}
- domain: boiler servicing call
  slots:
    job: [text, service or plan, work to be done]
    town: [city, customer's town, where the boiler is]
    boiler type: [combi/system/back boiler, kind of boiler, heating setup]
    radiators: [number, radiator count, how many radiators]
    time: [time, engineer arrival, time of the visit]
    date: [date, visit day, when the engineer comes]
    call ahead: [boolean, phone before arriving, whether the engineer rings first]
    account: [code, account number, customer reference]
  chats:
    - |
      U: What can I book for a combi? {boiler type=combi}
      S: Annual Service, £79. Landlord Safety Check, £65. Service Plus Parts, £149.
      U: The landlord one. Flat's in [town|Luton]. {job=Landlord Safety Check}
    - |
      U: acct [account|HB-55102], when can you come
      S: Monday 8am, Tuesday 1pm or Friday 4pm.
      U: last option {date=Friday} {time=4pm}
    - |
      S: Which have you got?\n1. system (tank in a cupboard)\n2. combi (no tank)\n3. back boiler (behind the fireplace)
      U: it's behind the fire. [radiators|7] rads {boiler type=back boiler}
    - |
      U: What times have you on [date|Wednesday]?
      S: 9:00, 11:30 or 14:00.
      U: Second, and ask him to ring first as I'm often in the garden. {time=11:30} {call ahead=yes}
    - |
      U: need a [job|thermostat swap] at one of my properties
      S: I see three on file: a flat in Bedford, a house in Hitchin and a shop in Dunstable.
      U: the shop {town=Dunstable}
    - |
      U: radiators are hot at the top and stone cold at the bottom
      S: A [job|Power Flush] should cure that. Cold patches low down are nearly always sludge, so we pump cleaner through the whole circuit until the water runs clear and then add an inhibitor. It takes most of a day and the house will warm up much faster afterwards. Book it?
      U: ok do it. there's [radiators|9] of them {accept}
    - |
      U: I can't sit in all day waiting, I work round the corner
      S: Let's have the engineer call ahead. You will get a ring as the van leaves the previous job, which is usually about half an hour's warning, so you can stay at your desk until then. If you miss the call, we try once more before setting off. {call ahead=yes}
      U: That'd do it {accept}
    - |
      U: No hot water and we've a newborn in the house
      S: [date|Tomorrow] is the soonest I can get someone there, and I would take it. The engineer on that shift carries the most common parts, so there is a good chance of a fix on the spot. We will bring a couple of plug-in heaters just in case. Shall I confirm?
      U: yes confirm, thank you so much {accept}
    - |
      U: It's started making a noise like a kettle.
      S: I'd suggest a [job|Heat Exchanger Descale]. That rumbling is usually limescale making the water boil in patches, which wastes gas and shortens the life of the unit. We circulate a mild acid through it for an hour or so and test everything afterwards. The price is £160.
      U: I'll leave it for now, we may be replacing it anyway. {decline}
    - |
      U: Book an [job|Annual Service] for [date|Thursday] and put the bill on account [account|77340-B] please
- domain: karaoke room booking
  slots:
    room: [text, themed room, name of the booth]
    bar: [text, bar location, which venue]
    drinks: [soft/beer/cocktails, drinks package, what is served]
    singers: [number, group size, number of singers]
    from: [time, start time, when the room is booked from]
    until: [time, end time, when the booking finishes]
    night: [text, night of the week, which day]
    props: [boolean, add the prop box, whether wigs and costumes are provided]
  chats:
    - |
      U: rooms for [singers|8] on [night|fri]?
      S: Neon Tokyo £60/hr, Dolly's Saloon £48/hr, Glitter Cave £55/hr
      U: DOLLY {room=Dolly's Saloon}
    - |
      U: What start times are left at [bar|Northern Quarter]?
      S: 6pm, 8:30pm and 11pm.
      U: The late one, going till [until|1am] {from=11pm}
    - |
      U: can we stay longer
      S: You can extend to 10:30 for £20, 11:00 for £35 or midnight for £60.
      U: the 35 quid one, and bring the wigs {until=11:00} {props=yes}
    - |
      S: Drinks packages:\n- cocktails, £28 each\n- beer, £18 each\n- soft, £8 each
      U: Cheapest, they're all fifteen {drinks=soft}
    - |
      U: Which bars have a [room|Rock Garage]?
      S: Deansgate Locks and Printworks.
      U: The locks one {bar=Deansgate Locks}
      S: It's free Thursday or Sunday.
      U: first, from [from|7] {night=Thursday}
    - |
      U: we are truly awful and don't want anybody hearing us
      S: Take [room|The Bunker]. It is down its own corridor in the basement, with a double door and no window, and drinks come through a hatch so even the staff won't walk in on you. The microphones in there have a very forgiving echo too. Shall I lock it in?
      U: lmao perfect {accept}
    - |
      U: Students here, when's it cheapest?
      S: [night|Monday] is the bargain night. Every room is half price from opening to close, there is no minimum spend at the bar, and if nobody has booked after you we usually let you run over a bit. Just bring a student card for whoever makes the booking.
      U: bet. [singers|11] of us {accept}
    - |
      U: It's a team social and I'm worried everyone will be shy.
      S: The prop box is a great icebreaker. People who would never sing as themselves will happily do it in a mullet wig and star glasses, and it gives the quieter ones something to do. Everything is cleaned between groups and it costs just ten pounds. Add it? {props=yes}
      U: I think my director would die. No props. {decline} {props=no}
    - |
      U: Start us at [from|8] instead and also can the finish go back to [until|10:30]
    - |
      U: book [room|Glitter Cave] for [night|Saturday], plus order the beer package for [singers|6] {drinks=beer}
- domain: riding stables lesson
  slots:
    ride: [text, lesson or ride, activity booked]
    yard: [city, stable location, village of the yard]
    ability: [novice/competent/experienced, riding ability, rider level]
    riders: [number, number of riders, how many are riding]
    time: [time, mounting time, when the lesson starts]
    date: [date, day of the ride, lesson date]
    hat hire: [boolean, borrow a riding hat, whether a helmet is needed]
    horse: [text, requested horse, name of the mount]
  chats:
    - |
      U: What can [riders|two] adults book?
      S: 1. Flatwork Lesson, in the arena\n2. Woodland Hack, on bridleways\n3. Beach Canter, at low tide
      U: Number three! We're both experienced {ride=Beach Canter} {ability=experienced}
    - |
      U: which horses are free [date|Saturday]
      S: Bramble, a bay cob; Silver Dollar, a grey mare; and Major Tom, a big chestnut.
      U: the grey pls {horse=Silver Dollar}
    - |
      U: Where do you teach [ride|show jumping]?
      S: At Lyndhurst, outdoors, and Burley, which has a covered school.
      U: Under cover, given the weather. I shall need to borrow a hat. {yard=Burley} {hat hire=yes}
    - |
      S: Are you novice (walk only), competent (trot and canter) or experienced (gallop and jump)?
      U: only ever walked {ability=novice}
      S: No problem. There's 9:30, 11:00 or 2:30.
      U: last one, on [date|Sunday] {time=2:30}
    - |
      U: When can I have [horse|Pickle] again?
      S: He works Tuesday, Wednesday and Friday.
      U: end of the week one, at [time|4] {date=Friday}
    - |
      U: I had a bad fall years ago and I've lost my nerve
      S: I'd put you on [horse|Old Barnaby]. He is nineteen, broad as a sofa and has never been known to spook at anything, including the bin lorry. He stops the moment he feels a rider tense up, and he has brought a lot of people back to riding. Shall I reserve him?
      U: He sounds like a darling. Yes. {accept}
    - |
      U: my 5 year old is obsessed with horses but has never been near one
      S: [ride|Pony Pals] is a lovely introduction. She would spend half the time brushing and feeding a Shetland and the other half being led gently around the paddock, with you walking alongside. There is no pressure to get on if she changes her mind. Would you like to book?
      U: we would! at the [yard|Sway] yard {accept}
    - |
      U: would my skateboard helmet do?
      S: You'd be better off hiring one of our hats. Riding helmets are tested for a higher fall and for kicks, and our insurance only covers that standard. We fit it for you when you arrive, it is disinfected after each rider, and the charge is two pounds. {hat hire=yes}
      U: fair, i'll do that {accept}
    - |
      U: I'd like to avoid the heat and the flies.
      S: The [time|8am] ride is the best for that. The lanes are still in shade, the flies haven't got going, and the horses are fresh from a night in the field. You also stand a good chance of seeing deer before the dog walkers arrive. Shall I pencil you in?
      U: How early would I need to arrive beforehand?
    - |
      U: Book a [ride|lunge lesson] on [date|Monday], and could you ask if [horse|Juniper] can be saved for me
