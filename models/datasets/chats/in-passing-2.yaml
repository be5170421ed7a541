- domain: brass and woodwind repair bench
  slots:
    instrument: [text, instrument to repair, what the customer plays]
    part: [text, part giving trouble, faulty bit of the instrument]
    day: [text, weekday it is brought in, drop-off day]
    needed_by: [date, date it must be ready, deadline for the repair]
    player: [person, whose instrument it is, name of the player]
    estimate: [boolean, whether to quote before starting, wants an estimate first]
    job: [repair/service/overhaul, level of work, kind of job]
  chats:
    - |
      U: any idea why my [instrument|flute] has started hissing?
    - |
      U: [part|valve] stuck
      S: On what?
      U: [instrument|cornet]. tell me the price before you touch it {estimate=yes}
    - |
      U: [player|Ivy] has sat on her [instrument|clarinet] and we need it back by [needed_by|12 May]. Can it be done?
      S: Probably, if you bring it on [day|Monday].
      U: We will {accept}
    - |
      U: [instrument|sax] overhaul, drop off [day|thurs]? {job=overhaul}
    - |
      U: is it still half day on wednesdays
    - |
      U: Our conductor said you worked wonders on his tuba
      S: Kind of him. What have you got?
      U: An [instrument|oboe], just for a routine service. Name's [player|Corin Maddox] {job=service}
- domain: childminder ad hoc days
  slots:
    child: [person, child to be looked after, name of the child]
    day: [text, weekday care is needed, which day]
    drop_off: [time, when the child arrives, start of care]
    pick_up: [time, when the child is collected, end of care]
    collector: [person, who collects the child, adult picking up]
    allergy: [text, food the child must avoid, child's allergy]
    lunch: [boolean, whether lunch is provided, child needs a midday meal]
  chats:
    - |
      U: don't suppose you could take [child|Ola] [day|Thursday]?
    - |
      U: [child|sam] [day|fri] [drop_off|8]-[pick_up|3]
      S: That's fine. Lunch?
      U: he'll bring his own {lunch=no}
    - |
      U: Work have moved my shift AGAIN so I'm stuck for [day|Tuesday]. Would [drop_off|7:30] be too early for [child|Wren]?
      S: I can manage that. Who's collecting?
      U: My brother [collector|Al], at [pick_up|five]
    - |
      U: can you do [child|Kai] a lunch without [allergy|egg]? he's allergic {lunch=yes}
    - |
      U: I think we came home with Leo's hat on Monday, could you let his dad know
      S: Will do. Any extra days this week?
      U: no we're all sorted
    - |
      U: Do you ever work Saturdays? Only asking in general.
      S: Weekdays only.
      U: Understood
- domain: compost and mulch bulk bags
  slots:
    product: [text, what to deliver, garden material ordered]
    bags: [number, how many bulk bags, quantity of bags]
    day: [text, weekday for delivery, day the truck calls]
    town: [city, delivery town, where it is going]
    spot: [text, where to set it down, place to leave the bags]
    window: [morning/afternoon, part of the day, delivery window]
    phone: [phone, mobile for the driver, number to call on the way]
  chats:
    - |
      U: how soon could I get [product|topsoil] out to [town|Diss]?
    - |
      U: [product|bark] [bags|2] bags [day|mon] morning {window=morning}
    - |
      U: Will the crane reach my [spot|lawn]? I don't fancy barrowing all that [product|manure].
      S: It reaches six metres. Can I have a number for the driver?
      U: That's plenty. [phone|07700 900652]
    - |
      U: still no sign of my [product|mulch]
      S: I'm sorry, the truck broke down. Would [day|Wednesday] do?
      U: it'll have to. afternoon {accept} {window=afternoon}
    - |
      U: What's that red stuff they've put round the roses in the park in Thetford?
      S: Dyed woodchip, most likely.
      U: Hideous, isn't it
    - |
      S: What can we bring you?
      U: [bags|Three] bags of [product|leaf mould], on the [spot|drive]
      S: Which day?
      U: Any, I'm retired {day=dontcare}
- domain: small electricals repair cafe
  slots:
    item: [text, the broken appliance, what is being brought]
    part: [text, part thought to be faulty, what has failed]
    day: [text, weekday of the session, which day the visitor comes]
    time: [time, bench slot, time of the slot]
    visitor: [person, who is bringing it, visitor's name]
    venue: [text, which hall, where the session is held]
    watch: [boolean, whether the owner stays to learn, wants to help with the fix]
  chats:
    - |
      U: would anyone have a look at my [item|toaster]
    - |
      U: The [part|switch] on my [item|lamp] crackles. I've stopped using it.
      S: Very wise. We're at the [venue|Scout hut] on [day|Saturday].
      U: Put me down, and I'd like to see how it's done {accept} {watch=yes}
    - |
      U: [item|kettle], [day|sun], [time|11ish]. [visitor|Jo]
    - |
      U: got a slot left at the [venue|library] for an [item|iron]? the [part|flex] is frayed
    - |
      U: the lady before me last time had a radio from the 1950s, did you ever get it going?
      S: We did, eventually!
      U: oh brilliant
    - |
      U: Is it always the first Saturday of the month?
      S: Usually, with an extra Thursday evening now and then. Have you something to bring?
      U: A [item|blender]. I'll do the [day|Thursday], but I can't stay. {watch=no}
- domain: adult watercolour tuition
  slots:
    subject: [text, what the student wants to paint, topic of the lesson]
    day: [text, day of the week for class, lesson day]
    time: [time, class time, start of the lesson]
    student: [person, who is attending, student name]
    tutor: [person, tutor wanted, who teaches]
    level: [beginner/improver/experienced, painting experience, student's level]
    materials: [boolean, whether paints and paper are supplied, needs materials]
  chats:
    - |
      U: my [subject|skies] always come out like mud, is there a class for that
    - |
      U: Anything [day|Friday] with [tutor|Hal]?
      S: He teaches at 10 and at 2.
      U: 2 then. I've my own paints. {time=2} {materials=no}
    - |
      U: Could you squeeze [student|Rae] in with the beginners? {level=beginner}
    - |
      U: [subject|portraits] [day|tue] [time|7pm] improver {level=improver}
    - |
      U: Who painted the harbour that's hanging in your Whitby studio?
      S: Una, one of our tutors.
      U: It's lovely. That's all I wanted to know.
    - |
      S: Hello, which course interests you?
      U: I'd like to learn [subject|botanical painting]. I'll need everything supplied. {materials=yes}
      S: And your name?
      U: [student|Gwendolen Pryce]
- domain: caravan mobile fitter
  slots:
    part: [text, what needs fixing on the caravan, failed part]
    park: [text, site where the caravan stands, name of the holiday park]
    pitch: [code, pitch number, plot reference]
    day: [text, weekday for the fitter, day of the call]
    time: [time, time of the call, when the fitter comes]
    type: [tourer/static/motorhome, kind of van, vehicle type]
    key: [boolean, whether the key is left at reception, fitter should get the key from the office]
  chats:
    - |
      U: [part|pump]'s packed in and we've no water
      S: Where are you pitched?
      U: [park|Gull Sands], [pitch|C14]
    - |
      U: Are you at [park|Fernlea] on [day|Tuesday] by any chance? Our static needs seeing to. {type=static}
    - |
      U: what would you charge to reseal my [part|skylight]
      S: Around £90. Will you be there, or is the key at reception?
      U: reception has it {key=yes}
    - |
      U: motorhome [part|step] [day|sat] [time|10am] {type=motorhome}
    - |
      U: the people on B7 have lost their awning in the gale, I've given them your number
      S: Thanks. Is yours all right?
      U: fine thank god
    - |
      U: I need to book a repair on a tourer {type=tourer}
      S: What's wrong with it?
      U: The [part|jockey wheel]. Could you come [day|Monday]?
      S: Monday's full, but [day|Wednesday] at [time|3] is free.
      U: OK {accept}
- domain: home-visit hairdresser for the housebound
  slots:
    service: [text, what is being done, hair service]
    client: [person, whose hair it is, client's name]
    day: [text, visit weekday, day the stylist comes]
    time: [time, visit time, when the stylist arrives]
    residence: [text, house or home to visit, where the client lives]
    stylist: [person, stylist asked for, who does the hair]
    basin: [boolean, whether a portable basin is needed, bring the wash basin]
  chats:
    - |
      U: When could [client|Dot] have her [service|perm]?
    - |
      U: [service|trim] [day|weds] [time|11]
      S: Booked. Who for, and where?
      U: [client|Stan], at [residence|Rowan Court]
    - |
      U: is [stylist|Kim] coming to [residence|Beech House] on [day|Monday]? I'd love a [service|blow dry] if so
      S: She is. Shall she bring the basin?
      U: yes I can't lean over the sink {basin=yes}
    - |
      U: [client|Flo] says she looks like a sheepdog and won't see visitors until she's had a [service|cut]
    - |
      U: Which days does your Norwich team work?
      S: Monday to Thursday.
      U: Thanks, I'm updating our community directory.
    - |
      S: Who would you like us to visit?
      U: My aunt, [client|Marjorie Keel], for a [service|shampoo and set]
      S: Would [time|9am] suit?
      U: Far too early. [time|Half past one].
- domain: stable feed and bedding run
  slots:
    product: [text, feed or bedding wanted, what to bring]
    quantity: [number, bales or sacks, how many]
    yard: [text, name of the yard, stables to deliver to]
    day: [text, weekday of the run, delivery day]
    store: [text, where to unload, building it goes in]
    account: [code, account number, customer reference]
    repeat: [boolean, whether it is a standing order, repeat every week]
  chats:
    - |
      U: nearly out of [product|hay], what's your [day|Thursday] like
    - |
      U: [quantity|20] [product|shavings] [yard|Coldharbour] [day|fri]
      S: One-off or every week?
      U: one off {repeat=no}
    - |
      U: Can my [product|oats] go in the [store|tack room] this time? The rats had the last lot.
    - |
      U: How come nobody's been to [yard|Pound Farm] with our [product|straw]?
      S: Let me check. Account number?
      U: [account|EQ-331]
    - |
      U: what does the racing yard up the road feed theirs? they always look so well
      S: I can't discuss other customers, sorry.
      U: worth a try
    - |
      U: I want to set up a standing order {repeat=yes}
      S: For what?
      U: [quantity|Eight] sacks of [product|chaff], into the [store|barn]
- domain: toilet and tap repairs
  slots:
    fixture: [text, what is leaking or broken, fitting to repair]
    room: [text, which room, where the fault is]
    day: [text, weekday for the plumber, day of the visit]
    time: [time, arrival time, when someone is home]
    name: [person, customer's name, who to ask for]
    tenure: [owner/tenant/landlord, relation to the property, whether they own or rent]
    water_off: [boolean, whether the water has been turned off, stopcock is closed]
  chats:
    - |
      U: that [fixture|tap] is dripping again
    - |
      U: Is a [fixture|cistern] meant to run all night? Because mine does.
      S: It isn't. We could come on [day|Tuesday].
      U: Yes, at [time|4] if you can {accept}
    - |
      U: [fixture|shower] leak, [room|ensuite], water's off. [day|thu]? {water_off=yes}
    - |
      U: hiya it's [name|Ed], could one of you swing by [day|Saturday] about the [fixture|sink]
      S: Sure. Do you own the place or rent?
      U: rent {tenure=tenant}
    - |
      U: do you charge more on sundays
      S: Time and a half.
      U: ok just so I know
    - |
      U: My mother's bath took her plumber three visits. Do you guarantee your work?
      S: For twelve months. What's the job?
      U: A [fixture|toilet], in the [room|cloakroom]. I'm the landlord. {tenure=landlord}
- domain: one-to-one dog behaviour lessons
  slots:
    dog: [text, the dog's name, what the dog is called]
    breed: [text, breed of dog, what kind of dog]
    issue: [text, behaviour to work on, training goal]
    day: [text, lesson weekday, day for the session]
    time: [time, lesson time, when the session starts]
    setting: [home/park/field, where the lesson is held, training location]
    months: [number, age of the dog in months, how many months old]
  chats:
    - |
      U: can you do anything about [dog|Max]'s [issue|barking]
    - |
      U: Is [months|5] months too early to start my [breed|beagle] on [issue|recall]?
      S: It's ideal. At home, in the park or on our field?
      U: Your field {setting=field}
    - |
      U: [dog|Fig] [day|sun] [time|9am] park {setting=park}
    - |
      U: the [issue|pulling] is getting worse, she had me in a hedge yesterday. anything [day|Wednesday]?
      S: Yes, at [time|6pm]. What's her name?
      U: [dog|Nell]. 6 is good {accept}
    - |
      U: There's a collie two doors down that howls all day. Do you have a leaflet I could slip through their door?
    - |
      S: Tell us about your dog.
      U: He's a [breed|lurcher] called [dog|Biscuit]
      S: And what shall we work on?
      U: [issue|jumping up], at the house ideally {setting=home}
- domain: outdoor power tool sharpening van
  slots:
    tool: [text, tool to sharpen, what has gone blunt]
    count: [number, how many tools, number of items]
    village: [city, where the van should stop, customer's village]
    day: [text, weekday of the stop, day the van comes]
    time: [time, time of the stop, when to knock]
    oil: [boolean, whether to clean and oil as well, wants oiling]
    pay: [cash/card, way of paying, payment type]
  chats:
    - |
      U: my [tool|shears] wouldn't cut butter
      S: We can put that right. Where are you?
      U: [village|Lavenham]
    - |
      U: When are you next in [village|Clare]? I've a [tool|chainsaw] for you.
    - |
      U: [count|3] [tool|axes] [day|tues] cash {pay=cash}
    - |
      U: could you knock about [time|ten] on [day|Friday] for the [tool|hedge trimmer]
      S: Will do. Clean and oil for £4 more?
      U: just the edge thanks {oil=no}
    - |
      U: Are you the same chap who does scissors at Sudbury market on Thursdays?
      S: No, that's my cousin.
      U: Ah, small world
    - |
      U: I'd like a [tool|scythe] sharpened and oiled on [day|Monday] {oil=yes}
      S: Booked.
      U: sorry, scrap Monday, I'll have to check my rota {day=}
- domain: chemist home delivery driver
  slots:
    item: [text, what is to be brought, product awaited]
    recipient: [person, who it is for, name on the bag]
    day: [text, weekday for the delivery, day the driver calls]
    time: [time, delivery time, when to call]
    safe_place: [text, where to leave it if nobody answers, safe spot]
    postcode: [code, delivery postcode, postal code]
    ring_first: [boolean, whether the driver phones ahead, wants a call before arrival]
  chats:
    - |
      U: is my [item|inhaler] on the van?
    - |
      U: Could [recipient|Ray]'s [item|dressings] come on [day|Tuesday]?
      S: Yes. Should the driver phone ahead?
      U: Please, he's slow getting to the door {ring_first=yes}
    - |
      U: [item|eye drops] [day|fri] [safe_place|letterbox]
    - |
      U: I waited in all of yesterday for my [item|tablets] and nobody came
      S: I do apologise. Can I take your name and postcode?
      U: [recipient|Oona Birtles], [postcode|LN6 8RW]
      S: We can be there on [day|Thursday] at [time|10].
      U: See that you are {accept}
    - |
      U: Which of your branches opens on a Sunday, Lincoln or Newark?
    - |
      U: your driver was so kind to Mrs Hale upstairs when he brought her crutches
      S: I'll pass that on. Anything for you?
      U: no, that was all
- domain: skateboard coaching at the indoor park
  slots:
    rider: [person, who is being coached, skater's name]
    trick: [text, skill to learn, what to work on]
    day: [text, coaching weekday, which day]
    time: [time, coaching time, slot start]
    age: [number, rider's age, how old the skater is]
    hire: [text, gear to hire, equipment needed from us]
    session: [solo/pair/group, type of coaching, session format]
  chats:
    - |
      U: can [rider|Ash] come [day|sat]
    - |
      U: six months and i still cant land a [trick|kickflip], someone pls help
      S: A solo session would sort it. [day|Thursday] at [time|7]? {session=solo}
      U: yesss {accept}
    - |
      U: Would you have a [hire|helmet] small enough for [rider|Ren]? She's only [age|6].
      S: We do. When's she coming?
      U: [day|Sunday], with the group {session=group}
    - |
      U: [trick|ollies] [day|mon] [time|5pm] need a [hire|board]
    - |
      U: is tuesday still scooters only
      S: Yes, until seven.
      U: k
    - |
      U: Dev from my class says the Bristol park has a foam pit, is that right?
      S: It does. Did you want a lesson here?
      U: yeah ok, a pair one. name's [rider|Lucian] {session=pair}
- domain: range cooker and stove spares fitting
  slots:
    part: [text, part to replace, what has worn out]
    appliance: [text, the appliance concerned, what the part belongs to]
    make: [company, manufacturer, who made the appliance]
    fuel: [wood/oil/gas/electric, what it runs on, fuel type]
    date: [date, fitting date, when the engineer visits]
    town: [city, customer's town, where the appliance is]
    quote_to: [email, address for the quote, customer's email]
  chats:
    - |
      U: [part|thermostat]'s had it I think, everything comes out black
    - |
      U: Can you get a [part|grate] for my [make|Hearthwick] [appliance|stove]?
      S: Yes. Where shall I send the price?
      U: [quote_to|n.pellow@example.org]
    - |
      U: any chance you could see to our [appliance|oven] on [date|20 December]? we've fourteen coming for Christmas
      S: We'll try. What does it run on?
      U: oil {fuel=oil}
    - |
      U: [part|door seal], [town|Brecon], [date|next Tuesday]
    - |
      U: The pub's got a beautiful old range with brass knobs. Any idea how old something like that would be?
    - |
      S: Spares and fitting, hello.
      U: Hello, I need a new [part|element] fitted to an electric [appliance|cooker] {fuel=electric}
      S: Is it the [make|Dunmarrow] we saw last year?
      U: No, we've changed. It's a [make|Corvane].
- domain: toenail and foot care at home
  slots:
    problem: [text, what needs treating, foot complaint]
    client: [person, who is being seen, client name]
    foot: [left/right/both, which foot, side affected]
    day: [text, day of the week for the call, visit day]
    time: [time, time of the call, appointment time]
    town: [city, town to visit, where the client lives]
    first_visit: [boolean, whether the client is new, first appointment with us]
  chats:
    - |
      U: my [problem|corn] is back
      S: Oh dear. Which foot?
      U: left, same as when you came before {foot=left} {first_visit=no}
    - |
      U: Could you add [client|Reg] to your [day|Wednesday] round?
    - |
      U: [problem|nails] [day|tue] [time|2.30] [client|Peg]
    - |
      U: Would you travel to [town|Olney] for one [problem|verruca]? I've not used you before. {first_visit=yes}
      S: Happily. [day|Friday] at [time|noon]?
      U: Friday yes, but could it be [time|3]? {day=Friday}
    - |
      U: Do you work Fridays these days, or is it still four days a week?
      S: All five now.
      U: Business must be good!
    - |
      U: I'd like an appointment for [problem|cracked heels], both feet {foot=both}
      S: What name?
      U: [client|Imelda Roake]
- domain: homebrew and soda gas refill drops
  slots:
    goods: [text, what is to be dropped off, item wanted]
    quantity: [number, how many, number of units]
    day: [text, drop weekday, day for delivery]
    time: [time, drop time, when it should arrive]
    business: [company, business receiving it, name of the bar or firm]
    entrance: [front/rear/cellar, which door to use, delivery entrance]
    swap: [boolean, whether empties go back, has empties to exchange]
  chats:
    - |
      U: when's my [goods|malt] turning up
    - |
      U: [quantity|2] [goods|cylinders] [day|thurs] rear door {entrance=rear}
      S: Any empties?
      U: yep two {swap=yes}
    - |
      U: We've run dry of [goods|CO2] at [business|Tap and Thimble] with a quiz night coming. Is [day|Tuesday] possible?
    - |
      U: could the driver bring my [goods|yeast] at [time|8]? I'm out the rest of the day
      S: Yes. Which day?
      U: [day|Mon]
    - |
      U: Heard Copperfold Brewing bought up all the hops in the county, is that true?
      S: Only a rumour.
      U: ha, thought so
    - |
      S: Orders desk.
      U: Please send [quantity|twelve] [goods|demijohns] to [business|Sloe Lane Ciders]. Nothing to go back. {swap=no}
      S: Front door?
      U: Cellar hatch is easier {entrance=cellar}
- domain: tablet and computer lessons for seniors
  slots:
    topic: [text, what the learner wants to understand, lesson subject]
    device: [text, device to learn on, what the learner owns]
    learner: [person, who has the lesson, learner's name]
    day: [text, weekday of the lesson, preferred day]
    time: [time, time of the lesson, preferred hour]
    helper: [person, volunteer requested, who teaches]
    notes: [boolean, whether printed notes are wanted, wants a handout]
  chats:
    - |
      U: Would somebody show me how to do [topic|email] on my [device|tablet]?
    - |
      U: I have been given a [device|laptop] and I hate it.
      S: We can help you make friends with it. What would you like to be able to do?
      U: [topic|Photos], chiefly. And I shall want it all written down. {notes=yes}
    - |
      U: has [helper|Ian] any time for [learner|Win] on [day|Thursday]
      S: He's free at [time|10:30].
      U: lovely {accept}
    - |
      U: [topic|spreadsheets] [day|mon] [time|2pm]
    - |
      U: My grandson Ben does all sorts on his computer. Does one have to be over sixty to volunteer with you?
      S: Not at all, he'd be welcome.
      U: I shall mention it.
    - |
      U: Is the centre closed on Tuesdays?
      S: No, only at weekends.
      U: Then I'd like a lesson on [day|Tuesday], about [topic|video calls]. Anyone will do. {helper=dontcare}
- domain: car body smart repairs
  slots:
    panel: [text, damaged part of the car, where the damage is]
    damage: [text, kind of damage, what has happened to it]
    registration: [code, number plate, vehicle registration]
    colour: [text, paint colour, colour of the car]
    day: [text, weekday for the repair, day the technician comes]
    location: [home/work/workshop, where the repair is done, place of repair]
    insurance: [boolean, whether it goes through insurance, is an insurance claim]
  chats:
    - |
      U: some idiot's left a [damage|dent] in my [panel|door]
    - |
      U: how much for my [panel|bumper]? paying myself {insurance=no}
      S: It depends on the damage.
      U: just a [damage|scuff], car's [colour|silver]
    - |
      U: [damage|scratch] [panel|bonnet] [day|fri] at my work {location=work}
    - |
      U: Could you get to [registration|KV19 ZRD] on [day|Saturday]? It'll be on the drive at home. {location=home}
    - |
      U: That red convertible outside your Swindon unit with the crumpled wing, is it for sale?
      S: No, it's a customer's.
      U: Pity
    - |
      S: What can we put right?
      U: There's [damage|rust] on the [panel|tailgate]
      S: That's a workshop job. Is [day|Monday] all right? {location=workshop}
      U: Monday's fine, I'll bring it in {accept}
- domain: houseplant repotting and rescue
  slots:
    plant: [text, plant needing care, which plant]
    problem: [text, pest or symptom, what is wrong with it]
    day: [text, weekday for the appointment, day it is seen]
    time: [time, appointment time, when to come]
    pot: [terracotta/ceramic/plastic, new pot wanted, pot material]
    count: [number, number of plants, how many to treat]
    collect: [boolean, whether we fetch the plant, needs collecting from home]
  chats:
    - |
      U: is my [plant|fern] dead
      S: Perhaps not! Could you bring it in?
      U: yeah I'll bring it [day|saturday] {collect=no}
    - |
      U: [problem|Mealybugs]. All over the [plant|orchid]. I could cry.
    - |
      U: Could you come and get my [plant|fig]? It's burst its pot and won't go in the car. {collect=yes}
      S: Of course. What sort of pot next?
      U: Terracotta {pot=terracotta}
    - |
      U: [count|4] [plant|cacti] [day|weds] [time|12]
    - |
      U: what's the huge palm in the station cafe called
      S: That's a kentia.
      U: ta, settles an argument
    - |
      U: I'd like to book a repotting
      S: Which plant, and when?
      U: A [plant|monstera], [day|Sunday] at [time|2:15]. Any pot. {pot=dontcare}
- domain: junior cookery club
  slots:
    child: [person, child joining the class, young cook's name]
    dish: [text, dish or class theme, what they will cook]
    day: [text, weekday of the class, club day]
    time: [time, class start time, when it begins]
    age: [number, child's age, years old]
    diet: [vegetarian/vegan/halal, dietary need, diet to follow]
    apron: [boolean, whether to buy a club apron, wants an apron]
  chats:
    - |
      U: any room left for [child|Zoe] in [dish|pasta]?
    - |
      U: [child|idris] [dish|bread] [day|sat] [time|10]
      S: Done. Any dietary needs?
      U: halal {diet=halal}
    - |
      U: I've had nothing but [dish|dumplings], dumplings, dumplings from [child|Gus] since he saw your poster, so I'd better sign him up
      S: Wonderful. How old is he?
      U: [age|8]. and he'll want the apron {apron=yes}
    - |
      U: Would a vegan be all right in the [day|Wednesday] class? It's for [child|Sky]. {diet=vegan}
    - |
      U: Amy next door brought us scones from your Friday club and they were better than mine
      S: We'll tell her! Anyone you'd like to enrol?
      U: Mine are all grown up, sadly
    - |
      U: Does the club run on Mondays in the holidays too, or just term time?
- domain: boxed heavy parcel pickups
  slots:
    contents: [text, what is being sent, item in the parcel]
    from: [city, collection town, where it is picked up]
    to: [city, destination town, where it is going]
    day: [text, weekday of the pickup, collection day]
    weight: [number, weight in kilos, how heavy it is]
    recipient: [person, who receives it, addressee]
    service: [economy/overnight, speed of delivery, service level]
    insured: [boolean, whether extra cover is added, wants it insured]
  chats:
    - |
      U: what would it cost to get my [contents|amplifier] to [to|Derby]?
    - |
      U: [contents|books] [weight|28]kg [from|Hull] to [to|Ely] [day|tues]
    - |
      U: [recipient|Liv] has gone off to university without her [contents|printer], naturally. Could you call for it on [day|Monday]?
      S: We can. Economy or overnight?
      U: Economy, she can wait {service=economy}
    - |
      U: anyone collecting round [from|Truro] on [day|thursday]? got a [contents|gearbox] to go
      S: Yes. Would you like it insured?
      U: better had {insured=yes}
    - |
      U: is the Carlisle depot open to the public on saturdays or is it staff only
    - |
      S: Where is your parcel going?
      U: To [recipient|Anselm Whitlow] in [to|Perth], overnight {service=overnight}
      S: And its weight?
      U: About [weight|19] kilos
- domain: roller blind and shutter servicing
  slots:
    part: [text, part that has failed, broken component]
    fitting: [text, type of blind or shutter, what needs repair]
    premises: [shop/house/office, type of building, where it is fitted]
    day: [text, weekday for the engineer, day of the repair]
    time: [time, engineer's arrival, time of the repair]
    contact: [person, who meets the engineer, contact on the day]
    job: [code, existing job number, repair reference]
  chats:
    - |
      U: [part|motor] just hums
      S: What's it fitted to?
      U: the [fitting|shutter] on my shop {premises=shop}
    - |
      U: Who can I get to look at our [fitting|awning]? It's been stuck half out since Sunday.
      S: Us! We could come on [day|Wednesday].
      U: Great. Ask for [contact|Sol]. {accept}
    - |
      U: [time|8am] [day|fri] any use? it's only the [part|chain]
    - |
      U: You were meant to be ordering me a [part|bracket] under job [job|RS-6042] and I've heard nothing
    - |
      U: The chemist opposite has a grille that screeches at six every morning. Can you tell me if you look after it?
      S: I can't share that, but you could have a word with them.
      U: I will.
    - |
      U: Booking a repair for the office please {premises=office}
      S: What's broken?
      U: A [fitting|venetian blind]. [contact|Marguerite] will let you in at [time|9].
