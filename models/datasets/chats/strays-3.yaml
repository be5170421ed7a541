- domain: horse riding stables
  slots:
    ride: [text, name of the ride or lesson, which session]
    yard: [text, stable yard, which of our yards]
    pace: [walk/trot/canter, fastest pace wanted, speed of the ride]
    riders: [number, number of riders, how many people ride]
    time: [time, ride time, when to set off]
    day: [text, day of the ride, weekday]
    hat hire: [boolean, whether riding hats are needed, borrow a helmet]
  chats:
    - |
      U: That's four days on the trot it's rained. Meant to ease off Thursday.
    - |
      U: [riders|Four] of us, happy up to a trot. Anything [day|Thursday]? {pace=trot}
    - |
      U: we'd love the [ride|Beach Hack]
      S: What pace are you comfortable at?
      U: hold that thought, dog needs his walk, back by 5
    - |
      U: we'd love the [ride|Forest Trail]
      S: What pace are you comfortable at?
      U: just a walk please. we have to be home by 5 so is [time|2] ok? {pace=walk}
    - |
      U: I had ten pounds on a grey at Cheltenham on Friday and it's still running
      S: Bad luck! Fancy a ride yourself?
      U: I'll stick to losing money thanks
    - |
      U: Does the [yard|Moor End] yard let you canter? That's what I'm after, on [day|Friday] {pace=canter}
    - |
      U: I am looking to hire a hat for a wedding in Harrogate on Saturday, something with feathers.
      S: We're a riding stables. You may want a milliner.
      U: How silly of me.
    - |
      U: We shall need to hire hats. [riders|Two] for the [ride|Pony Picnic], please. {hat hire=yes}
    - |
      S: Hello, what time would you like to ride?
      U: theres a sheep loose on your lane, saw it about 7.30
    - |
      S: Hello, what time would you like to ride?
      U: [time|10.30] at [yard|Brook Farm], got my own hat {hat hire=no}
    - |
      U: Is old Captain still with you? My daughter Ellie rode him when she was 8
    - |
      U: My daughter's just turned 8 and wants a [ride|Lead Rein Lesson]
      S: We have [day|Sunday] at [time|11].
      U: She'll be thrilled, yes {accept}

- domain: carpet cleaning company
  slots:
    clean: [text, cleaning package, name of the clean]
    town: [city, town of the home, where the job is]
    material: [wool/synthetic/sisal, carpet material, what the carpet is made of]
    rooms: [number, number of rooms, how many rooms to clean]
    start time: [time, time the cleaner arrives, job start]
    date: [date, day of the clean, when to come]
    stain guard: [boolean, whether protector is applied, add stain protection]
  chats:
    - |
      U: the last lot tried to pull the wool over my eyes, some cowboys from Slough
    - |
      U: it's a wool carpet, do you come out to [town|Slough]? {material=wool}
    - |
      U: I need the [clean|End of Tenancy] one
      S: How many rooms?
      U: 2 secs, estate agent's calling
      S: Okay.
      U: sorry. [rooms|3]
    - |
      U: Could you do [rooms|2] rooms on [date|Monday]? We hand the keys back Wednesday.
    - |
      U: We had a housewarming on Saturday, 40 people, went on till 3. Never again.
      S: Sounds lively. Anything need cleaning?
      U: I daren't look yet
    - |
      U: Housewarming on Saturday got out of hand. [clean|Spot Rescue] please, and the stain guard this time {stain guard=yes}
    - |
      U: do you stock 5 litres of fully synthetic engine oil
    - |
      U: all synthetic I think. is [start time|8am] [date|tomorrow] possible {material=synthetic}
    - |
      S: Which day would you like us?
      U: Will your man need a parking permit? The wardens are dreadful, they got the plumber on Tuesday.
    - |
      S: Which day would you like us?
      U: [date|Tuesday], at [start time|half nine]. I don't want the protector. {stain guard=no}
    - |
      U: Hi it's Gary from Apex Leads in Bolton, have you got ten minutes to talk about your website?
      S: I only handle bookings.
      U: No bother, I'll try the owner at 2
    - |
      U: Hi, Gary next door recommended your [clean|Dry Compound] clean. Mine's sisal, in [town|Bolton] {material=sisal}

- domain: afternoon tea room
  slots:
    menu: [text, tea menu, name of the afternoon tea]
    tea room: [city, tea room location, which town]
    seating: [window/terrace/lounge, where to sit, seating area]
    party size: [number, number of guests, size of the table]
    sitting: [time, sitting time, when the table is booked]
    day: [text, day of the booking, day of the week]
    prosecco: [boolean, whether prosecco is added, with a glass of fizz]
    name: [person, name for the table, who is booking]
  chats:
    - |
      U: I grew up in a little terrace in Ilkley, number 9, just behind you
    - |
      U: Is there a table for [party size|9] on the terrace at [tea room|Ilkley]? {seating=terrace}
    - |
      U: We'd like the [menu|Duchess Tea]
      S: Where would you like to sit?
      U: oh the window cleaner's here wanting his money, one sec
    - |
      U: We'd like the [menu|Savoury Stand]
      S: Where would you like to sit?
      U: by the window if you can, under [name|Pauline Ogden] {seating=window}
    - |
      U: It's for a baby shower, my friend Aisha is 7 months gone
      S: How lovely. Which menu?
      U: are we allowed to bring balloons?
    - |
      U: It's a baby shower for Aisha so no prosecco. [day|Sunday] at [sitting|3]? {prosecco=no}
    - |
      U: apparently there's going to be a prosecco shortage, it was on the radio at 1
    - |
      U: prosecco all round! can you fit [party size|six] in at [sitting|1]? {prosecco=yes}
    - |
      U: Kindly send a duplicate receipt for our visit last Wednesday. The total was £64.
      S: Of course. Anything else?
      U: That is all, thank you.
    - |
      U: We so enjoyed last Wednesday. Might we have the lounge on [day|Friday]? The name is [name|Dr Ferris]. {seating=lounge}
    - |
      S: Good afternoon, which tea room?
      U: sat in the departure lounge at Leeds, delayed 4 hours, just killing time really
    - |
      S: Good afternoon, which tea room?
      U: does [tea room|York] do the [menu|Festive Tea]?
      S: It does, with a sitting at [sitting|2.30].
      U: ideal {accept}

- domain: dental hygiene clinic
  slots:
    treatment: [text, hygiene treatment, name of the procedure]
    surgery: [text, surgery branch, which surgery]
    payment: [private/plan/insurance, how the visit is funded, patient category]
    minutes: [number, appointment length in minutes, how long a slot]
    time: [time, appointment time, time to be seen]
    date: [date, appointment date, day to be seen]
    nervous: [boolean, whether the patient is anxious about treatment, nervous patient]
    hygienist: [person, preferred hygienist, who to see]
  chats:
    - |
      U: No big plan for the weekend, might take the kids to Margate on Sunday
    - |
      U: I'm on the plan. Anything on [date|Monday]? {payment=plan}
    - |
      U: so nervous, my driving test is at 10:14 tomorrow
      S: Good luck! Did you want an appointment?
      U: can't think about anything else rn
    - |
      U: I get really nervous in the chair, could I have [hygienist|Joanna] at [time|10:15]? {nervous=yes}
    - |
      U: [treatment|Scale and Polish] please
      S: How long a slot would you like?
      U: bear with, the bus is 20 minutes late and I'm trying to find out why
    - |
      U: [treatment|Airflow] please
      S: How long a slot would you like?
      U: [minutes|45] minutes, going private {payment=private}
    - |
      U: I'm calling about my home insurance, a tree came down on Thursday
    - |
      U: My work insurance covers it. Does [surgery|Bridge Street] have anything [date|Thursday]? {payment=insurance}
    - |
      S: Hello, who would you like to see?
      U: Was that Marcus I saw running the Brighton marathon? Dressed as a tooth?
      S: It was!
      U: 26 miles in that, good grief
    - |
      S: Hello, who would you like to see?
      U: [hygienist|Marcus], if he's recovered from Brighton. [minutes|30] mins will do, dentists don't scare me {nervous=no}
    - |
      U: My son lost two teeth this week. What's the tooth fairy paying these days?
    - |
      U: Got a wedding coming up so I want the [treatment|Stain Lift] at [surgery|Parkview], [time|4pm] ideally

- domain: canoe and kayak rental
  slots:
    boat: [text, boat model, which craft to rent]
    launch: [city, launch point, riverside town to start from]
    duration: [hour/half day/full day, length of the rental, how long on the water]
    paddlers: [number, number of paddlers, how many people]
    launch time: [time, time to set off, start of the rental]
    day: [text, day of the rental, weekday]
    shuttle: [boolean, whether the return minibus is needed, lift back to the start]
  chats:
    - |
      U: had a full day of meetings in Hereford, brain is mush
    - |
      U: can we do a full day from [launch|Hereford]? {duration=full day}
    - |
      U: After a [boat|Canadian Open]
      S: How many paddlers?
      U: whoa, 5 swans just flew over the house
    - |
      U: After a [boat|Sit-on Tandem] for [paddlers|2]. Saw 5 swans last time!
      S: Do you want the shuttle back?
      U: yes please {shuttle=yes}
    - |
      U: What time's the airport shuttle on Monday? I need to be at Bristol by 6
      S: We rent canoes, sorry.
      U: Ah, wrong number
    - |
      U: Could we launch at [launch time|9] on [day|Monday]? No shuttle, my wife will fetch us {shuttle=no}
    - |
      U: Capsized at Monmouth with the Scouts in 1994. Three of us and all the sandwiches.
    - |
      U: [paddlers|Three] of us from [launch|Monmouth], half day. Not been since Scouts in 1994 {duration=half day}
    - |
      S: Hi there, how long do you want it for?
      U: do the clocks go back an hour this Sunday or is it next
      S: This one, I think.
      U: cheers
    - |
      S: Hi there, how long do you want it for?
      U: just an hour, [day|Sunday] at [launch time|noon] {duration=hour}
    - |
      U: does the pay and display take cards? it ate 4 quid of mine on Saturday
    - |
      U: is the [boat|Sea Otter] free [day|Saturday]? also does the pay and display take cards

- domain: language tutoring centre
  slots:
    course: [text, course title, name of the programme]
    campus: [city, centre to attend, city of the classes]
    language: [french/spanish/german/italian, language to learn, which language]
    lessons: [number, number of lessons, how many to book]
    class time: [time, time of the class, lesson start]
    start date: [date, first day of lessons, when to begin]
    online: [boolean, whether lessons are online, taught by video call]
    student: [person, student name, who is studying]
  chats:
    - |
      U: pardon my french but the traffic in Nottingham today is bloody awful
    - |
      U: do you teach French in [campus|Nottingham]? {language=french}
    - |
      U: I'm interested in [course|Holiday Survival]
      S: Which language?
      U: Sorry, our German shepherd is going berserk at the postman
      S: No problem.
      U: Right. Spanish. {language=spanish}
    - |
      U: German please, [lessons|12] lessons. I'm being posted to Munich. {language=german}
    - |
      U: Is that the Italian? Table for 4 on Friday at 7.30
      S: This is a language school.
      U: oops, scusi!
    - |
      U: Is there an Italian class at [class time|7.30] starting [start date|Friday]? {language=italian}
    - |
      U: my online banking's been down since Tuesday, is yours?
    - |
      U: online would be easier. could I start [course|Business Fluency] on [start date|Tuesday]? {online=yes}
    - |
      S: Welcome. Who is the student?
      U: My old teacher, Madame Leclerc, once kept me in until five for chewing gum.
    - |
      S: Welcome. Who is the student?
      U: [student|Imogen Shaw]. In person please, not on video, at [campus|Derby]. {online=no}
    - |
      U: We made a Spanish omelette with 8 eggs last night and I'm still full
      S: Delicious. Are you thinking about lessons?
      U: mostly thinking about a nap
    - |
      U: Her exams are the reason. [lessons|Eight] lessons of [course|GCSE Booster] for [student|Zara]
      S: Is [class time|4:45] all right?
      U: Yes, school's out at 3:30 {accept}

- domain: bouncy castle hire
  slots:
    inflatable: [text, name of the castle, which inflatable]
    town: [city, party town, delivery location]
    surface: [grass/concrete/indoors, what it stands on, set-up surface]
    children: [number, number of children, how many will bounce]
    setup: [time, set-up time, when it should be ready]
    party day: [text, day of the party, weekday of the hire]
    rain cover: [boolean, whether a rain cover is wanted, add the shower roof]
  chats:
    - |
      U: Poppy's turning 6 and has talked of nothing else since Easter
    - |
      U: Poppy's turning 6, is the [inflatable|Princess Palace] free on [party day|Saturday]?
    - |
      U: want the [inflatable|Jungle Slide]
      S: What surface will it go on?
      U: can't hear myself think, next door's been cutting his grass since 8
    - |
      U: want the [inflatable|Pirate Ship]
      S: What surface will it go on?
      U: grass. could you have it up by [setup|10]? {surface=grass}
    - |
      U: What time does Warwick Castle open on Sunday? 2 adults 3 children
      S: We hire bouncy castles, not the stone sort.
      U: 😂 sorry
    - |
      U: Can you deliver to [town|Warwick] on [party day|Sunday]? About [children|15] kids
    - |
      U: been stuck indoors all week with chickenpox, both of them
    - |
      U: it'll be indoors at the church hall so no rain cover {surface=indoors} {rain cover=no}
    - |
      S: Hi! Which day is the party?
      U: nothing concrete yet, just nosing at your photos
      S: Take your time.
      U: is it cash on the day or card?
    - |
      S: Hi! Which day is the party?
      U: [party day|Friday], on a concrete yard. It poured on Monday so add the cover {surface=concrete} {rain cover=yes}
    - |
      U: Saw one of those things blow across a field in Rugby on the news. 50 mph winds!
    - |
      U: We are a nursery in [town|Rugby] with [children|twenty] children.
      S: The [inflatable|Toddler Town] would suit, set up at [setup|9am].
      U: That one, but make it [setup|9.45] please. {accept}

- domain: butcher shop orders
  slots:
    cut: [text, cut of meat, product ordered]
    shop: [city, shop to collect from, branch town]
    preparation: [whole/sliced/diced/minced, how it is prepared, how to cut it]
    kilos: [number, weight in kilos, how many kilograms]
    collect at: [time, collection time, when the customer comes]
    collect on: [date, collection day, day it is wanted]
    vacuum packed: [boolean, whether it is vacuum packed, sealed for the freezer]
    customer: [person, name on the order, customer name]
  chats:
    - |
      U: The whole family descended on Sunday, all 13 of them. I'm worn out.
    - |
      U: A [cut|leg of lamb], left whole, for [collect on|Saturday]. There'll be 13 at the table. {preparation=whole}
    - |
      U: have you got [cut|brisket]
      S: We have. How would you like it?
      U: OW just sliced my thumb on a tin, hang on
    - |
      U: have you got [cut|pork belly]
      S: We have. How would you like it?
      U: sliced, [kilos|2] kilos, vac packed {preparation=sliced} {vacuum packed=yes}
    - |
      U: Lost 4 kilos since January, Brenda at slimming club is very pleased with me
      S: Well done! Anything to order?
      U: Don't tempt me
    - |
      U: Could the [shop|Bakewell] shop do [kilos|4] kilos of [cut|chuck steak], diced? {preparation=diced}
    - |
      U: my vacuum's packed in, can you look at it Wednesday
    - |
      U: no need to vacuum pack it. can I come [collect on|Wednesday] about [collect at|11]? {vacuum packed=no}
    - |
      S: Morning. What name is the order for?
      U: Terrible about old Mr Sugden, wasn't it. Funeral's at Matlock on Friday.
    - |
      S: Morning. What name is the order for?
      U: [customer|Mrs Sugden], collecting at [shop|Matlock] at [collect at|half eight].
    - |
      U: is there still a 5 pound minimum on cards
      S: Not any more.
      U: good, never have cash since the Belper bank shut
    - |
      U: [cut|venison], minced, name of [customer|Arun Nair]. is there still a 5 pound minimum on cards {preparation=minced}

- domain: barbershop chairs
  slots:
    cut: [text, haircut or service, name of the style]
    shop: [text, which barbershop, shop location]
    hair length: [short/medium/long, current hair length, how long the hair is]
    people: [number, number of haircuts, how many people need a chair]
    time: [time, chair time, appointment time]
    day: [text, day of the week, day of the cut]
    beard trim: [boolean, whether the beard is trimmed, add a beard tidy]
    barber: [person, chosen barber, who cuts the hair]
  chats:
    - |
      U: long time no see! been working in Aberdeen for 6 months
    - |
      U: hair's got long after 6 months in Aberdeen. is [barber|Mo] in [day|Friday]? {hair length=long}
    - |
      U: [cut|skin fade] bro
      S: What time?
      U: wait deliveroo's here, ordered it at 1 ffs
    - |
      U: [cut|taper] bro
      S: What time?
      U: u got [time|1]? do the beard too {beard trim=yes}
    - |
      U: Think I was 2 quid short when I paid on Saturday. Tell Luca I'll drop it in.
      S: Will do, thanks.
      U: Didn't want him thinking I'd done a runner
    - |
      U: Can [barber|Luca] do [people|2] of us on [day|Saturday]? Both short at the moment {hair length=short}
    - |
      U: bloke in the paper has a beard 8 foot long. lives in Stoke
    - |
      U: Just a [cut|Scissor Cut] at the [shop|Canal Street] shop, leave the beard be {beard trim=no}
    - |
      S: Alright, which day?
      U: you watching the boxing Thursday? ring walk's at 10
    - |
      S: Alright, which day?
      U: [day|Wednesday] at [time|10], got an interview Thursday
    - |
      U: medium pepperoni and 2 cokes to Station Road
      S: This is a barber's, mate.
      U: lmao
    - |
      U: [people|three] lads, all medium length, can [shop|Station Road] take us {hair length=medium}

- domain: private cinema screenings
  slots:
    film: [text, film title, what to screen]
    cinema: [city, cinema location, town of the cinema]
    seats: [sofas/recliners/beanbags, type of seating, seating style]
    audience: [number, audience size, how many are watching]
    showtime: [time, screening time, when the film starts]
    date: [date, day of the screening, screening date]
    subtitles: [boolean, whether subtitles are shown, captions on]
  chats:
    - |
      U: My first date with my husband was Jaws at the Odeon in Hove. He screamed twice.
    - |
      U: Could you show [film|Jaws] for us in [cinema|Hove]? It was our first date.
    - |
      U: when are my two sofas being delivered, you said Monday before 12
      S: This is a cinema. I think you want the furniture shop.
      U: oh for goodness sake, sorry
    - |
      U: can we have the room with sofas on [date|Monday] at [showtime|12]? {seats=sofas}
    - |
      U: We want [film|Paddington]
      S: How many are coming?
      U: hold on, getting off at Victoria, platform 15 is rammed
    - |
      U: We want [film|Frozen]
      S: How many are coming?
      U: [audience|15], on beanbags. It's an end of term treat {seats=beanbags}
    - |
      U: you need subtitles to understand my new boss honestly. three meetings and not a clue
    - |
      U: subtitles on please, and recliners for [audience|three] {subtitles=yes} {seats=recliners}
    - |
      S: Hello! What shall we screen?
      U: I only wanted to ask if parking's free after 6 in Lewes
    - |
      S: Hello! What shall we screen?
      U: [film|Casablanca] at [showtime|6] in [cinema|Lewes]. Is parking free by then?
    - |
      U: Stayed up till 4am for the Oscars on Sunday and the wrong film won
      S: It often does. Would you like to book a screening?
      U: too cross, maybe later
    - |
      U: Is the screen free on [date|Sunday]?
      S: Yes, at [showtime|8pm].
      U: We'll have that, without subtitles {accept} {subtitles=no}

- domain: firewood delivery
  slots:
    product: [text, product name, which load of logs]
    town: [city, delivery town, where to bring the logs]
    wood: [oak/ash/birch, species of wood, type of timber]
    bags: [number, number of bags, quantity ordered]
    drop time: [time, delivery time, when the truck comes]
    drop day: [text, delivery weekday, day to deliver]
    stacking: [boolean, whether the logs get stacked, stacking service]
  chats:
    - |
      U: Flights from Catania are all off because of the volcanic ash. My son's stuck till Thursday.
    - |
      U: Could you bring [bags|2] bags of ash on [drop day|Thursday]? {wood=ash}
    - |
      U: We won the quiz at the Royal Oak in Brecon last night! By one point
      S: Well done. Need any logs?
      U: I'll check the shed and let you know
    - |
      U: do you get as far as [town|Brecon]? after some oak {wood=oak}
    - |
      U: I'd like the [product|Kiln Dried Bulk]
      S: How many bags?
      U: Just a tick, I've got six bags of shopping to get in from the car
    - |
      U: I'd like the [product|Stove Starter]
      S: How many bags?
      U: [bags|Six], and would you stack them? I'm 84. {stacking=yes}
    - |
      U: sorry only just seen this, was stacking shelves till 5am
    - |
      U: just tip it, I'll stack it myself. [drop time|5pm] ok? I sleep days {stacking=no}
    - |
      S: Hello, when do you want it delivered?
      U: Is Mr Birch there? It's the school, about Tuesday's parents' evening
      S: No one of that name here.
      U: Sorry to trouble you
    - |
      S: Hello, when do you want it delivered?
      U: [drop day|Tuesday] at [drop time|9], birch if you have it {wood=birch}
    - |
      U: Coldest night in 12 years at Sennybridge, so they say
    - |
      U: Coldest night in 12 years! Send a [product|Winter Crate] to [town|Builth Wells]
      S: We're there on [drop day|Friday].
      U: Grand {accept}

- domain: mobile tyre fitting
  slots:
    tyre: [text, tyre brand or model, which tyre to fit]
    location: [city, town where the car is, fitting location]
    season: [summer/winter/all season, tyre type, seasonal rating]
    tyres: [number, number of tyres, how many to replace]
    time: [time, fitting time, when the van arrives]
    date: [date, fitting date, day of the job]
    alignment: [boolean, whether tracking is checked, add wheel alignment]
    registration: [code, number plate, vehicle registration]
  chats:
    - |
      U: roll on summer eh, dark by 4 these days
    - |
      U: need [tyres|4] summer tyres {season=summer}
    - |
      U: Reg is [registration|KX19 PLV]
      S: Thanks. Where's the car?
      U: one mo, my daughter's facetiming from Sydney
      S: No problem.
      U: ok it's in [location|Basildon]
    - |
      U: can you get a van to [location|Chelmsford] for [time|7am]? reg [registration|EO68 TRN]
    - |
      U: We had three punctures in one winter when we lived in Inverness. Different car, thank God.
    - |
      U: Have you got [tyre|Nordic Grip] in stock? [tyres|Two], winter spec, we're driving to Inverness {season=winter}
    - |
      U: apparently there's an alignment of 5 planets on Friday if you look up about 9
      S: I'll keep an eye out. Anything for the car?
      U: nope sorry meant that for my dad
    - |
      U: can you do [date|Friday] about [time|9] and check the alignment while you're there {alignment=yes}
    - |
      S: How many tyres do you need?
      U: can I split the bill over 3 payments?
    - |
      S: How many tyres do you need?
      U: [tyres|3], all season, no tracking. can I split the bill over 2 cards? {season=all season} {alignment=no}
    - |
      U: I wish to contest penalty notice PN40981, issued in Romford on Monday.
    - |
      U: Hit a pothole in Romford on Monday, want a [tyre|RoadMax Eco] fitting
      S: We can come [date|tomorrow] at [time|1pm].
      U: do it {accept}
