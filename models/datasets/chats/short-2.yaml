- domain: tyre fitting centre
  slots:
    tyre: [text, tyre product name, which tyre to fit]
    centre: [city, fitting centre, town of the garage]
    axle: [front/rear/both, which wheels, axle the tyres go on]
    quantity: [number, number of tyres, how many to replace]
    time: [time, fitting time, when the car is booked in]
    day: [text, fitting day, day of the week for the job]
    alignment: [boolean, add wheel alignment, whether tracking is done too]
    registration: [code, vehicle registration, number plate of the car]
  chats:
    - |
      U: what've you got at the [centre|Doncaster] depot on [day|Monday]
      S: 8:15, 10:45 and 2:00 are open.
      U: last of those {time=2:00}
    - |
      U: Need [quantity|two] on the front, and check the tracking while it's up there {axle=front} {alignment=yes}
    - |
      U: I could get there for [time|ten to four] if the traffic's kind
    - |
      U: Don't quote me the EcoRoll again, they lasted five minutes.
      S: Fair enough. The [tyre|DuraGrip] is much harder wearing.
      U: ok those {accept}
    - |
      U: [quantity|4] [tyre|WinterTrek] tyres for [registration|YT17 BNO]
      S: That comes to £520.
      U: How much?! No, bin the whole order {quantity=} {tyre=} {registration=}
    - |
      U: I do a lot of wet motorway miles
      S: Then fit the [tyre|AquaLine Pro]. It has the best wet braking of anything we stock and it's quiet at speed. The SportMax grips well in the dry but wears quickly, and the CityGo isn't built for distance.
      U: right, I'll have what you said first {accept}
    - |
      U: raer tyres, [day|wendesday], in [centre|Rotheram] {axle=rear}
    - |
      U: It's the fronts. No, tell a lie, it's the back ones. {axle=rear}
    - |
      U: the potholes round Barnsley are a disgrace, I counted 30 on one road
    - |
      S: How many tyres are we changing?
      U: just the [quantity|one], and skip the alignment {alignment=no}
    - |
      U: Do you have the [tyre|RoadHawk] in stock at [centre|Worksop] for [day|Saturday]?
    - |
      U: front and back both, [day|Thursday] at [time|nine thirty] {axle=both}
      S: And the registration?
      U: [registration|FP70 LZA]
- domain: day spa
  slots:
    treatment: [text, spa treatment, name of the treatment booked]
    spa: [text, spa location, which of our spas]
    pressure: [light/medium/firm, massage pressure, how hard the therapist works]
    guests: [number, number of guests, how many people attend]
    time: [time, treatment start, appointment time]
    day: [date, day of the visit, when the guests come]
    lunch: [boolean, whether lunch is included, add the spa lunch]
  chats:
    - |
      U: Might you have a [treatment|Hot Stone Massage] at [time|a quarter past three]?
      S: We do. What pressure do you prefer?
      U: Very gentle, please. {pressure=light}
    - |
      U: hen do!! [guests|twelve] of us on [day|Saturday] and we all want lunch {lunch=yes}
    - |
      U: Nothing with seaweed, so not the Ocean Wrap. Sunday's no good either.
    - |
      U: [treatment|Rose Facial] at [spa|Thornbury Hall] with lunch {lunch=yes}
      S: Lovely. For which day?
      U: [day|Tuesday]. Could you take the facial back off? I want to read the brochure first {treatment=}
    - |
      U: I'd like to book [treatment|Reflexology] for [day|Friday] and also check the balance on a gift card.
    - |
      U: which spas do you have
      S: Lakeview has the outdoor pool, The Granary has a salt cave and Kings Court is in the city centre.
      U: salt cave, obviously {spa=The Granary}
    - |
      U: shoulders are like concrete
      S: I'd suggest the [treatment|Deep Release]. It's a full hour on the neck and upper back and really shifts knots. The Aroma Drift smells wonderful but is more about dozing off.
      U: book it, and tell them to go hard {accept} {pressure=firm}
    - |
      U: [treatment|swedish masage] for [guests|2] peopel, medum pressure {pressure=medium}
    - |
      U: We'll be five. Six. No, Anna dropped out, [guests|five].
    - |
      U: I've been up since 5 and I've had 3 meetings already, is it only Wednesday
      S: That sounds exhausting. Shall I find you something?
      U: just daydreaming for now
    - |
      U: What's available at the [spa|Harbour House] spa on [day|Monday] at [time|11am]?
    - |
      S: Good afternoon, Stillwater Spas.
      U: Hello, [treatment|Mud Ritual] for [guests|two] at [time|midday], we won't stay for lunch {lunch=no}
- domain: butcher counter
  slots:
    cut: [text, cut or product, which meat is ordered]
    shop: [city, shop for collection, town of the butcher]
    prep: [whole/sliced/diced/minced, how it is prepared, how the butcher cuts it]
    kilos: [number, weight in kilos, how many kilograms]
    time: [time, collection time, when the order is picked up]
    day: [text, collection day, day of the week to pick up]
    vacuum_pack: [boolean, whether to vacuum pack, sealed for the freezer]
  chats:
    - |
      U: [kilos|three and a half] kilos of [cut|brisket], leave it whole {prep=whole}
    - |
      U: I'll send the lad round at [time|twenty to twelve] on [day|Friday]
    - |
      U: not topside, it was like a boot last time
      S: Sorry to hear it. What instead?
      U: [cut|rib of beef]
    - |
      U: [kilos|2] kg [cut|lamb shoulder], diced {prep=diced}
      S: For when?
      U: Oh. Turns out they're vegetarian. Scratch all that. {kilos=} {cut=} {prep=}
    - |
      U: Can you mince me some [cut|chuck steak], and also let me know when the turkey list opens? {prep=minced}
    - |
      U: what sausages have you got in
      S: Cumberland, Pork and Leek, and Merguez, which is the spicy one.
      U: first ones, vac packed {cut=Cumberland} {vacuum_pack=yes}
    - |
      U: What's best for a slow stew?
      S: [cut|Ox cheek], every time. Give it four hours and it falls apart, and it's cheap too. Shin is decent if you like the marrow, but rump would only dry out on you.
      U: I'll go with your favourite. [kilos|One] kilo. {accept}
    - |
      U: [cut|pork bely] slised, from the [shop|Malton] shop {prep=sliced}
    - |
      U: collecting from Thirsk, sorry no, [shop|Helmsley], on [day|Saturday]
    - |
      U: My grandad kept 60 pigs outside Driffield, you know
      S: Did he? Good pig country.
      U: went to market every Thursday of his life
    - |
      U: Will the [shop|Pickering] shop have [cut|venison haunch] on [day|Wednesday] at [time|9]?
    - |
      U: [cut|chicken thighs] for [day|Tuesday]
      S: Vacuum packed?
      U: nah, a bag's fine {vacuum_pack=no}
- domain: escape room venue
  slots:
    room: [text, name of the escape room, which game to play]
    venue: [city, venue city, where to play]
    difficulty: [easy/standard/expert, difficulty setting, how hard the puzzles are]
    players: [number, team size, number of players]
    time: [time, game start time, slot to book]
    day: [date, day of the game, when the team plays]
    live_actor: [boolean, include a live actor, whether an actor is in the room]
    team_lead: [person, name on the booking, team captain]
  chats:
    - |
      U: can we do [room|The Vault] at [time|half six], [players|five] of us
    - |
      S: How many will be playing?
      U: [players|eight], counting me
      S: And a name for the booking?
      U: [team_lead|Priya Nand]
    - |
      U: We've done Pharaoh's Curse so not that one. Not on easy, either.
      S: Have you tried [room|Submarine] on expert? {difficulty=expert}
      U: no but we're in {accept}
    - |
      U: [room|Cell Block Nine] in [venue|Bristol] on [day|Saturday]
      S: Great. How many players?
      U: everyone's flaked lol. call it off {room=} {venue=} {day=}
    - |
      U: Book [room|Witchwood] for [day|Friday], and add the live actor as a surprise {live_actor=yes}
    - |
      U: what rooms are there
      S: Moon Base is sci-fi, The Alchemist is fantasy and Last Orders is a murder in a pub.
      U: the pub murder {room=Last Orders}
    - |
      U: It's for kids, so keep it easy. Which room? {difficulty=easy}
      S: [room|Toymaker's Attic] is ideal. It's bright, there are lots of things to pull and twist, and nobody gets locked in. Steer clear of The Asylum, which makes grown men scream.
      U: Great, we'll do that, and no actor {accept} {live_actor=no}
    - |
      U: [players|6] playres in [venue|Cardif], standrad difficulty {difficulty=standard}
    - |
      U: put it under Tom, actually no he'll be late, under [team_lead|Bea Collins]
    - |
      U: we got out of one in Prague with 9 seconds left, still talk about it
    - |
      U: Is [room|Clockwork] free on [day|Sunday] at [time|3pm] at the [venue|Exeter] site?
    - |
      U: [day|Thursday] at seven, make that [time|quarter past seven]
- domain: high street opticians
  slots:
    appointment: [text, type of appointment, name of the eye service]
    branch: [text, branch to visit, which practice]
    eyewear: [glasses/contacts/none, what the patient wears now, current eyewear]
    age: [number, patient age, age in years]
    time: [time, appointment time, time of the visit]
    day: [text, day of the visit, weekday wanted]
    retinal_scan: [boolean, add a retinal scan, whether the scan is wanted]
    optometrist: [person, preferred optometrist, who does the examination]
  chats:
    - |
      U: An [appointment|eye test] at [time|five to eleven], if that one's still going
    - |
      U: I am [age|sixty-four] and I wear spectacles. {eyewear=glasses}
      S: Thank you. Would you like the retinal scan?
      U: I suppose I had better. {retinal_scan=yes}
    - |
      U: anyone but Mr Aldous please, and not the Arcade branch
    - |
      U: [appointment|lens fitting] with [optometrist|Dr Okafor] on [day|Monday]
      S: She's away that day, I'm afraid.
      U: then clear the day and I'll ring back about it {day=}
    - |
      U: Book me a [appointment|dry eye assessment] at [branch|Market Square], and are my new frames in yet?
    - |
      U: Who could see me on [day|Wednesday]?
      S: Helen Marsh at 9:30 or Raj Batra at 2:15.
      U: the later one {optometrist=Raj Batra} {time=2:15}
    - |
      U: I get headaches at the computer. Don't wear anything at the moment {eyewear=none}
      S: Book the [appointment|Screen User Exam]. It measures your focus at monitor distance, and employers often pay for it. The basic sight check wouldn't cover that in the same depth.
      U: ok sounds sensible {accept}
    - |
      U: i wear contcts, need a [appointment|lens chekup] on [day|satuday] {eyewear=contacts}
    - |
      U: She's six. Sorry, [age|seven], she'd kill me.
    - |
      U: I waved at a postbox on Tuesday thinking it was my neighbour from number 14
      S: Ha! Time for a visit?
      U: my wife certainly thinks so
    - |
      U: What does the [branch|Castle Street] branch have on [day|Friday] around [time|4pm]?
    - |
      S: Can I help you book something?
      U: yep [appointment|glaucoma screening], [day|Thursday], don't want the scan {retinal_scan=no}
- domain: boiler service desk
  slots:
    cover_plan: [text, name of the care plan, which cover the customer has or wants]
    town: [city, town of the property, where the boiler is]
    fuel: [gas/oil/electric, boiler fuel, what the boiler runs on]
    job: [repair/service/installation, kind of job, what the engineer is to do]
    radiators: [number, number of radiators, radiators in the home]
    time: [time, engineer arrival time, time of the call-out]
    day: [date, day of the call-out, when the engineer visits]
    urgent: [boolean, whether it is an emergency, needs priority attendance]
  chats:
    - |
      U: Boiler's packed in and we've a newborn, we need it fixed urgently. We're in [town|Stirling]. {job=repair} {urgent=yes}
    - |
      U: someone will be home from [time|quarter to one] so send him then
    - |
      S: How many radiators are there?
      U: let me count... [radiators|thirteen]
    - |
      U: It isn't oil, whatever your records say
      S: Apologies. What does it run on?
      U: mains gas {fuel=gas}
    - |
      U: annual service on [day|Tuesday] at [time|8am] {job=service}
      S: Which town?
      U: oh the landlord's already arranged one. Withdraw my request {job=} {day=} {time=}
    - |
      U: I want a new electric boiler put in, and I'd like to join [cover_plan|HomeSafe Plus] too {job=installation} {fuel=electric}
    - |
      U: What plans do you offer?
      S: Boiler Basic at £9 a month, Heat Complete at £17 and Whole Home at £26.
      U: The cheapest will do. {cover_plan=Boiler Basic}
    - |
      U: which cover for a flat I rent out?
      S: [cover_plan|Landlord Assure] is made for that. It includes the yearly safety certificate and your tenant can ring us directly. With Heat Complete you'd pay for the certificate on top.
      U: sign me up {accept}
    - |
      U: oil boiller needs a servise, no rush, [town|Dunblain] {fuel=oil} {job=service} {urgent=no}
    - |
      U: Come Wednesday. Wait, that's the funeral. [day|Thursday].
    - |
      U: it was minus 11 in Braemar on Monday according to the radio
    - |
      U: Could you get an engineer to [town|Falkirk] on [day|Friday]? I'm on [cover_plan|Warm Guard].
      S: I should think so. What time?
      U: whenever, I'm in all day {time=dontcare}
- domain: copy and print shop
  slots:
    product: [text, item to print, print product ordered]
    store: [text, pickup store, which print shop]
    paper: [matte/gloss/recycled, paper stock, type of paper]
    copies: [number, number of copies, print run]
    pickup_time: [time, when the job is collected, pickup time]
    pickup_day: [text, weekday of pickup, day the job is due]
    double_sided: [boolean, print on both sides, whether it is duplex]
  chats:
    - |
      U: [copies|two hundred and fifty] [product|business cards], matte {paper=matte}
    - |
      U: My talk's at two so I'd collect at [pickup_time|ten past one]
    - |
      U: no gloss, it shows fingerprints
      S: Would recycled do? {paper=recycled}
      U: sure {accept}
    - |
      U: [copies|500] [product|flyers] for [pickup_day|Monday]
      S: Got it. Which paper?
      U: wait, blank out the quantity, my boss hasn't signed it off {copies=}
    - |
      U: Please print my [product|dissertation] on both sides, and could you send a VAT invoice as well? {double_sided=yes}
    - |
      U: where can I pick up
      S: Union Street closes at 5, Campus North at 7 and Ferry Road is open all night.
      U: the all night one {store=Ferry Road}
    - |
      U: I need something for a trade stand that packs small
      S: A [product|roller banner] is your best bet. It winds into its own base and fits in a shoulder bag. Foam boards look smart but dent in the car, and a fabric wall takes two people to put up.
      U: yep that'll do, for [pickup_day|Thursday] {accept}
    - |
      U: [copies|40] [product|postres] glosy single sided {paper=gloss} {double_sided=no}
    - |
      U: eighty, no better say [copies|a hundred] of the [product|wedding invitations]
    - |
      U: our office printer jammed 7 times on Friday, I nearly threw it out the window
    - |
      U: Can the [store|Bridge End] store have [product|menus] done by [pickup_time|10am] on [pickup_day|Wednesday]?
    - |
      U: [product|raffle tickets] on recycled paper please {paper=recycled}
      S: How many?
      U: Sorry, the committee has already ordered them elsewhere. Please disregard all of this. {product=} {paper=}
- domain: swim school
  slots:
    course: [text, swimming course, name of the lesson programme]
    pool: [city, town of the pool, where lessons take place]
    lesson_type: [group/pair/private, lesson format, how many share the teacher]
    swimmer: [person, name of the swimmer, who takes the lessons]
    age: [number, age of the swimmer, how old the learner is]
    time: [time, lesson time, when the lesson starts]
    day: [date, lesson day, day the swimmer attends]
    can_float: [boolean, whether the swimmer floats unaided, can float without aids]
  chats:
    - |
      U: school's out at three so [time|ten past four] would be ideal
    - |
      U: [swimmer|Mila] is [age|four] and can't float yet {can_float=no}
    - |
      U: He's too old for Ducklings and we can't do Saturdays
      S: How old is he?
      U: [age|nine]
    - |
      U: private lessons at the [pool|Truro] pool {lesson_type=private}
      S: There's a six-month waiting list for those.
      U: oh. never mind then, drop the whole enquiry {lesson_type=} {pool=}
    - |
      U: Enrol [swimmer|Oscar Lind] in [course|Stroke Builder], and tell me if parents can watch
    - |
      U: Which days do you run [course|Water Babies]?
      S: Monday, Wednesday and Sunday.
      U: the weekend one {day=Sunday}
    - |
      U: I'm [age|52] and frankly scared of water
      S: [course|Gentle Start] was designed for you. It's adults only, in the shallow pool, with the teacher in the water beside you. Adult Improvers assumes you can already manage a length.
      U: Deep breath. All right, put me down. {accept}
    - |
      U: grup lesons in [pool|Falmoth] on [day|tuesdy] {lesson_type=group}
    - |
      U: it's for Ellie, no sorry that's her sister, it's for [swimmer|Grace]
      S: Can she float on her own?
      U: like a cork {can_float=yes}
    - |
      U: My aunt swims in the sea at Penzance at 6 every morning. She's 81!
    - |
      U: Any space in [course|Junior Lifesaver] at [pool|Newquay] on [day|Thursday] at [time|5:30]?
    - |
      S: Would you like group, pair or private lessons?
      U: the second, he'll share with his cousin {lesson_type=pair}
- domain: bistro reservations
  slots:
    menu: [text, set menu chosen, name of the menu]
    restaurant: [city, which restaurant, town of the bistro]
    area: [dining room/terrace/bar, seating area, where the table is]
    party_size: [number, number of diners, people at the table]
    time: [time, reservation time, when the party arrives]
    day: [text, day of the reservation, day of the week to dine]
    high_chair: [boolean, needs a high chair, whether a baby seat is required]
    name: [person, name for the reservation, who the table is under]
  chats:
    - |
      U: A table for [party_size|two] at [time|eight fifteen], under [name|Delacroix].
    - |
      U: we're gonna be [party_size|nineteen], is that mad? on [day|Sunday]
      S: Not at all. Any little ones?
      U: yes we'll need a high chair {high_chair=yes}
    - |
      U: Not on the terrace, and not as late as nine.
      S: I have the dining room at [time|7:30]. {area=dining room}
      U: Splendid. {accept}
    - |
      U: [party_size|4] people in [restaurant|Marlow] on [day|Friday] at [time|7]
      S: And the name?
      U: sorry we've all come down with something, cancel it {party_size=} {restaurant=} {day=} {time=}
    - |
      U: Reserve us seats at the bar for [day|Thursday] and pre-order the [menu|Oyster Hour] menu too {area=bar}
    - |
      U: what set menus are there?
      S: Prix Fixe is three courses, Market Table is five and Grand Tasting is nine.
      U: five courses is plenty {menu=Market Table}
    - |
      U: It's our anniversary. Which of your places is nicest?
      S: I'd choose [restaurant|Henley]. The tables look straight onto the river and it's candlelit after dark. Windsor is livelier but noisy, and Maidenhead is halfway through a refit.
      U: You've persuaded me. {accept}
    - |
      U: tabel for [party_size|3] on the terace [day|mondya] {area=terrace}
    - |
      U: half seven, hmm no, [time|eight o'clock], he's always late
    - |
      U: had the best onion soup of my life in Lyon, cost about 6 euros
      S: Ours isn't bad either. Would you like a table?
      U: some other time maybe
    - |
      U: Is the [menu|Harvest Supper] on at the [restaurant|Cookham] bistro on [day|Wednesday]?
    - |
      S: What name shall I put it under?
      U: [name|Sunil Rao]. No high chair this time, she's with her gran {high_chair=no}
- domain: self storage
  slots:
    unit: [text, name of the unit type, storage product to rent]
    facility: [text, storage site, which facility]
    floor: [ground/upper/basement, floor of the unit, which level]
    months: [number, rental length in months, how many months are needed]
    move_in_time: [time, move-in time, when the customer arrives]
    move_in_day: [date, move-in day, first day of the rental]
    insurance: [boolean, add contents insurance, whether goods are insured with us]
  chats:
    - |
      U: The removal men reckon they'll reach you at [move_in_time|half past eleven] on [move_in_day|Monday].
    - |
      U: off travelling so I need it for [months|fourteen] months
      S: Would you like our insurance?
      U: already covered thanks {insurance=no}
    - |
      U: not the basement, I've heard it's damp. and the Locker's too small
    - |
      U: a [unit|Garage Plus] at the [facility|Ring Road] site for [months|6] months
      S: Sure. When do you move in?
      U: [move_in_day|Friday]. Leave the length open actually, no idea how long the builders will be {months=}
    - |
      U: I'd like to reserve a [unit|Walk-In] on the ground floor and take out the insurance as well. {floor=ground} {insurance=yes}
    - |
      U: sizes?
      S: The Cube is 15 sq ft, the Box Room is 50 and the Warehouse is 200.
      U: the 50 {unit=Box Room}
    - |
      U: I've a lot of vinyl records to put somewhere
      S: Take a [unit|Climate Pod]. It stays at a steady temperature all year so nothing warps. A Drive-Up is cheaper and easier to load, but it gets very hot in July.
      U: ok I'm convinced {accept}
    - |
      U: [months|3] mnths at [facility|Eastfeild], uper floor is fine {floor=upper}
    - |
      U: moving in Saturday, sorry, [move_in_day|Sunday], at [move_in_time|10]
    - |
      U: How does one man own 45 jumpers. I blame living in Aberdeen
    - |
      U: Is there a [unit|Student Saver] free at your [facility|Gasworks Lane] branch from [move_in_day|Wednesday]?
    - |
      U: want a unit at [facility|Airport Way] for [months|two] months
      S: Which floor?
      U: mate's just offered me his shed, so forget I asked {facility=} {months=}
- domain: bank branch appointments
  slots:
    product: [text, banking product to discuss, name of the account or loan]
    branch: [city, branch town, which branch handles the meeting]
    meeting: [in person/phone/video, how the meeting is held, appointment channel]
    attendees: [number, number of people attending, how many customers come]
    time: [time, meeting time, start of the appointment]
    day: [text, meeting day, preferred weekday]
    existing_customer: [boolean, already banks with us, whether they hold an account]
    adviser: [person, adviser requested, member of staff to meet]
  chats:
    - |
      U: Could someone phone me at [time|twenty past twelve] about the [product|First Home Mortgage]? {meeting=phone}
    - |
      U: There will be [attendees|three] of us, as my brothers are executors too. We'll come in person. {meeting=in person}
    - |
      U: I don't do video calls, and the Dudley branch is too far
      S: Which branch is handier?
      U: [branch|Walsall]
    - |
      U: I'd like to see [adviser|Mrs Kapoor] on [day|Tuesday].
      S: She has moved to head office, I'm afraid.
      U: Oh. Take her name off, then, and I'll ask my daughter who she sees. {adviser=}
    - |
      U: set up a video chat about the [product|Flexi Saver] and also order me a new card, I already bank with you {meeting=video} {existing_customer=yes}
    - |
      U: Who handles business accounts?
      S: Colin Webb looks after sole traders and Amara Diallo does limited companies.
      U: We're a limited company, so her. {adviser=Amara Diallo}
    - |
      U: got some money I won't need for a while, what should I be asking about
      S: Ask about the [product|Fixed Rate Bond]. It pays the most, provided you can leave it untouched. The Easy Access account lets you dip in whenever you like but earns about half as much.
      U: alright, make the appointment about that {accept}
    - |
      U: apointmnt in [branch|Coventy] on [day|thurdsay], im not a custmer yet {existing_customer=no}
    - |
      U: it's about the Car Loan, I mean the [product|Home Improvement Loan], the car's paid off
    - |
      U: I remember when there were 5 banks on the high street in Rugby and they all opened Saturday
    - |
      U: What's free at the [branch|Warwick] branch on [day|Friday] for [attendees|two] people?
      S: 10:00, 1:30 or 3:45.
      U: first one {time=10:00}
    - |
      S: Good morning, how may I help?
      U: [adviser|Peter Shaw] told me to book in for [day|Monday] at [time|nine forty]
- domain: office lunch catering
  slots:
    platter: [text, platter or spread, name of the catering option]
    office: [text, delivery location, building or business park]
    diet: [standard/vegetarian/vegan/halal, dietary requirement, which diet the food must suit]
    headcount: [number, people to feed, number of portions]
    time: [time, delivery time, when the food should arrive]
    day: [date, delivery day, day of the lunch]
    cutlery: [boolean, include plates and cutlery, whether disposables are supplied]
  chats:
    - |
      U: We break at one, so please deliver at [time|a quarter to one].
    - |
      U: lunch for [headcount|forty-five] at [office|Meridian House], all halal {diet=halal}
    - |
      U: Please, not the Classic Sandwich tray again, there'll be a mutiny
      S: Could I tempt you with the [platter|Taco Bar]?
      U: too messy with laptops {decline}
    - |
      U: [platter|Mezze Feast] for [headcount|20] on [day|Thursday]
      S: Where to?
      U: Client's just postponed. Kill the order pls {platter=} {headcount=} {day=}
    - |
      U: Order the [platter|Sushi Selection] for [day|Tuesday], and can someone collect last week's trays?
    - |
      U: vegan options? {diet=vegan}
      S: Rainbow Bowls at £9 a head, Falafel Wraps at £7 or Bao Box at £11.
      U: the priciest, it's on the company {platter=Bao Box}
    - |
      U: What works if people are standing up?
      S: The [platter|Finger Buffet] is the safest. Everything is two bites and nothing drips. The Curry Pots are popular but need a table, and so does the Ploughman's Board.
      U: Let's go with that. No cutlery needed then. {accept} {cutlery=no}
    - |
      U: vegitarian for [headcount|12], [day|firday], with plates n forks {diet=vegetarian} {cutlery=yes}
    - |
      U: send it to Kestrel Court — sorry, the meeting's moved — [office|Albion Works]
    - |
      U: someone nicked my yoghurt on Monday and there's only 8 of us on this floor
    - |
      U: Can you get the [platter|Deli Board] to the [office|Science Park] office by [time|12:15] on [day|Wednesday]?
    - |
      S: How many are we feeding?
      U: about [headcount|sixty]
      S: Any dietary needs?
      U: nope, the normal menu {diet=standard}
