- domain: tennis club desk
  slots:
    programme: [text, name of the programme, coaching session]
    town: [city, town of the club, club location]
    day: [date, day of play, which day]
    time: [time, start time, time on court]
    surface: [clay/grass/hard, court surface, type of court]
    lights: [boolean, whether floodlights are on, wants floodlights]
    players: [number, number of players, how many play]
  chats:
    - |
      U: A court for [players|4] on [day|Sunday].
      S: Any surface?
      U: Grass is bad for my knees, so keep us off it.
    - |
      U: A clay court at [time|6 pm] on [day|Monday]. {surface=clay}
      S: Reserved.
      U: Lose the clay for now. I'll tell you the surface tomorrow. {surface=}
    - |
      U: Put me in [programme|Cardio Tennis] in [town|Eastbourne].
      S: Which day?
      U: My racket has just snapped. Let's not book anything. {programme=} {town=}
    - |
      U: A court at [time|7 pm] for two, hang on, it's doubles, [players|four].
    - |
      U: [programme|Serve School] on [day|Thursday], please.
      S: You're on the list.
      U: Could you put me in [programme|Rally Club] in its place?
    - |
      U: We'd like a hard court at [time|a quarter past seven] for [players|three]. {surface=hard}
    - |
      U: Reserve a court for [day|Friday] and arrange for the floodlights to be on. {lights=yes}
    - |
      U: Which clubs have space?
      S: Hove, Worthing and Seaford all have courts.
      U: I'll try the second. {town=Worthing}
- domain: grocery box
  slots:
    box: [text, name of the box, which box]
    town: [city, delivery town, where it goes]
    day: [date, delivery day, day it arrives]
    size: [small/medium/large, box size, how big]
    eggs: [boolean, whether eggs are added, wants eggs]
    weeks: [number, number of weeks, how long it runs]
    code: [code, referral code, discount code]
  chats:
    - |
      U: We are a couple who cook a lot.
      S: A medium [box|Market Mix] box should be right.\n\n**This week it has**\n- Leeks and carrots\n- New potatoes\n- Two kinds of apple\n\nThe contents change with the season. Leave the empty box outside and the driver will take it back. {size=medium}
      U: That'll do nicely. {accept}
    - |
      U: smal [box|Fruit Basket] to [town|Witney] for [weeks|8] weks {size=small}
    - |
      U: Deliver the [box|Roots and Greens] box on [day|Tuesday].
      S: Tuesday is set.
      U: I grew a marrow once that won 2nd prize in Banbury.
    - |
      U: I'd like a large box. {size=large}
      S: Do you have a referral code?
      U: I nearly forgot! It's [code|ANNA44].
    - |
      U: Nobody is home on Monday, so bring the [box|Salad Days] box on [day|Wednesday].
    - |
      U: The [box|Family Veg] box to [town|Didcot], with code [code|FRESH5].
      S: Added.
      U: Take the code back off, it was meant for my sister. {code=}
    - |
      U: A small box with eggs for [weeks|4] weeks. {size=small} {eggs=yes}
      S: Where should it go?
      U: I've decided to stick with the market. Please end this order. {size=} {eggs=} {weeks=}
    - |
      U: The [box|Juicing] box, large. Hmm, that's too much, medium. {size=medium}
- domain: locksmith
  slots:
    job: [text, work needed, what the locksmith does]
    town: [city, town of the property, location]
    day: [date, day of the visit, when they come]
    time: [time, time of the visit, arrival time]
    door: [front/back/garden, which door, door to work on]
    keys: [number, number of keys, how many keys]
    receipt: [boolean, whether a receipt is needed, wants a receipt]
  chats:
    - |
      U: I need a [job|lock change] on the front door in [town|Oldham]. {door=front}
      S: Front door, Oldham.
      U: My mistake, it's the back door. {door=back}
    - |
      U: I need a [job|new cylinder].
      S: How many keys, and when shall we call?
      U: [keys|Five] keys. Come at [time|one fifteen].
    - |
      U: Book a [job|lock repair] for [day|Monday]. On top of that I want [keys|3] keys cut.
    - |
      U: What time can you come on [day|Friday]?
      S: 1. 8:00\n2. 11:30\n3. 14:00\n4. 17:15
      U: Slot four. {time=17:15}
    - |
      U: My key keeps sticking.
      S: I recommend a [job|full lock replacement].\n\n**Signs of a worn lock**\n- The key needs jiggling.\n- The handle droops.\n- You see metal dust.\n\nOil can help for a week or two, but it gathers dirt and tends to make matters worse.
      U: I'll try oil first, so no thank you. {decline}
    - |
      U: ned [keys|2] kees for the gardn door, [day|Tuesday] at [time|9] {door=garden}
    - |
      U: A [job|deadbolt fitting] in [town|Rochdale], please.
      S: I've logged it.
      U: How long does it take to train as a locksmith? My nephew in Leeds is 17.
    - |
      U: I need a [job|safe opening].
      S: Do you need a receipt?
      U: Yes, my boss won't pay me back without one. {receipt=yes}
- domain: campsite desk
  slots:
    site: [text, name of the campsite, which site]
    town: [city, nearest town, area to camp in]
    day: [date, arrival day, first day]
    nights: [number, number of nights, length of stay]
    pitch: [tent/caravan/campervan, type of pitch, what is pitched]
    power: [boolean, whether electricity is needed, wants a hook-up]
    time: [time, arrival time, when they get there]
  chats:
    - |
      U: A tent pitch near [town|Keswick] for [nights|3] nights. We don't need electricity. {pitch=tent} {power=no}
    - |
      U: [site|Otter Meadow] from [day|Friday], arriving at [time|4 pm].
      S: That's recorded.
      U: Please erase when we arrive in the afternoon. The hour depends on traffic. {time=}
    - |
      U: A caravan pitch at [site|High Pines] for [nights|7] nights. {pitch=caravan}
      S: From which day?
      U: The caravan has sprung a leak. The holiday is off. {pitch=} {site=} {nights=}
    - |
      U: We'd like [site|Brook Field].
      S: When do you arrive?
      U: Saturday. I tell a lie, [day|Friday].
    - |
      U: [nights|2] nights near [town|Bude] in a campervan. {pitch=campervan}
      S: Two nights.
      U: Extend it to [nights|5], please.
    - |
      U: We'll stay [nights|ten] nights and get there at [time|half past three].
    - |
      U: Book a tent pitch at [site|Heron Bank], and also send me the site rules. {pitch=tent}
    - |
      U: What's near [town|Whitby]?
      S: - Cliff Top, with sea views\n- Mill Wood, among trees\n- Abbey Farm, with animals
      U: The one in the trees. {site=Mill Wood}
- domain: watch repair
  slots:
    watch: [text, make of the watch, watch name]
    service: [battery/strap/overhaul, service needed, type of work]
    town: [city, town of the shop, branch]
    day: [date, collection day, pickup day]
    time: [time, collection time, pickup time]
    seal test: [boolean, whether a water test is done, wants a pressure test]
    docket: [code, docket number, repair ticket]
  chats:
    - |
      U: My [watch|Lunara] loses ten minutes a day.
      S: I advise an overhaul. {service=overhaul}\n\n**The steps**\n1. We take the movement apart.\n2. Each piece is cleaned and oiled.\n3. We test it for 5 days.\n\nOld oil dries out over the years, which is the usual cause of a slow watch.
      U: Right, do that then. {accept}
    - |
      U: new batery for my [watch|Tempo Diver], ill colect [day|Monday] {service=battery}
    - |
      U: Docket [docket|W-118], collecting in [town|Salisbury].
      S: It's here.
      U: That watch went with my father to Nairobi and back 6 times.
    - |
      U: My [watch|Orlen] needs a strap. {service=strap}
      S: When would you like to collect it?
      U: No rush. [day|Saturday] is fine.
    - |
      U: I'll collect docket [docket|9034].
      S: Is [day|Tuesday] at [time|5 pm] okay?
      U: The time is fine, but I can't make Tuesday. [day|Wednesday]? {accept}
    - |
      U: A battery for my [watch|Kestrel], at the [town|Poole] shop. {service=battery}
      S: Noted.
      U: I no longer want it tied to Poole. Clear the branch. {town=}
    - |
      U: Overhaul my [watch|Meridian] and test the seals. {service=overhaul} {seal test=yes}
      S: That's £310.
      U: Goodness. I'll just put it back in the drawer. Do nothing. {service=} {watch=} {seal test=}
    - |
      U: I'll pick it up at 12, correction, [time|12:30], on [day|Friday].
- domain: language school
  slots:
    course: [text, name of the course, course title]
    town: [city, town of the school, campus]
    day: [date, day of the lessons, lesson day]
    time: [time, time of the lessons, lesson time]
    level: [beginner/intermediate/advanced, level of the student, ability]
    textbook: [boolean, whether the textbook is ordered, wants the book]
    lessons: [number, number of lessons, how many classes]
  chats:
    - |
      U: [course|Everyday Italian], beginner, on [day|Monday]. {level=beginner}
      S: You're enrolled.
      U: I did your test, and I should be in intermediate. {level=intermediate}
    - |
      U: I'd like [lessons|twenty] lessons, starting each time at [time|five forty-five].
    - |
      U: Enrol me in [course|Business German].
      S: Done. Anything else?
      U: Yes, order the textbook, and put me at the [town|Coventry] campus. {textbook=yes}
    - |
      U: Which Spanish courses run?
      S: We run Spanish for Travel, then Spanish Conversation, and lastly Spanish Grammar.
      U: The final one is what I need. {course=Spanish Grammar}
    - |
      U: I want to learn some Japanese.
      S: There's a seat in [course|Japanese from Zero] on [day|Thursday].\n\n## Syllabus\n- Greetings and numbers\n- Reading hiragana\n- Ordering food\n\nExpect about 2 hours of homework a week. There is a short spoken test at the end of term.
      U: I haven't time for homework. I'll leave it. {decline}
    - |
      U: i wnat [lessons|10] lesons of [course|French Conversation], advansed {level=advanced}
    - |
      U: [course|Polish Basics] in [town|Nottingham] at [time|7 pm].
      S: Welcome aboard.
      U: My in-laws are from Gdansk and they phone every Sunday.
    - |
      U: Sorry, my English is not good. I want [course|English for Work] on [day|Tuesday].
- domain: carpet cleaning
  slots:
    service: [text, name of the service, type of cleaning]
    rooms: [number, number of rooms, how many rooms]
    town: [city, town of the home, where the job is]
    day: [date, day of the job, cleaning day]
    time: [time, start time, when the cleaner arrives]
    fibre: [wool/nylon/sisal, carpet material, what the carpet is made of]
    stain guard: [boolean, whether stain guard is applied, wants protection]
  chats:
    - |
      U: A [service|steam clean] for [rooms|3] rooms.
      S: When can we start?
      U: 8 am is too early. Let's say [time|10 am].
    - |
      U: [rooms|Two] rooms of wool carpet in [town|Kidderminster]. {fibre=wool}
      S: Thanks.
      U: I only guessed at wool. Please take that off the notes. {fibre=}
    - |
      U: A [service|deep clean] on [day|Wednesday] with stain guard. {stain guard=yes}
      S: How many rooms?
      U: We've just agreed to rip the carpets out, so there is no job. {service=} {day=} {stain guard=}
    - |
      U: I have [rooms|4] rooms of nylon, or wait, the label says sisal. {fibre=sisal}
    - |
      U: Come on [day|Monday] at [time|1 pm].
      S: Monday at 1.
      U: Push it back to [time|2:30].
    - |
      U: It's a guest house in [town|Ledbury] with [rooms|twelve] rooms.
    - |
      U: I want a [service|rug wash] on [day|Friday], and please quote me for the curtains as well.
    - |
      U: What services do you offer?
      S: 1. Quick Refresh\n2. Pet Odour Treatment\n3. Full Restoration
      U: With our dog, the 2nd. {service=Pet Odour Treatment}
- domain: zoo tickets
  slots:
    experience: [text, name of the experience, animal encounter]
    town: [city, town of the zoo, which zoo]
    day: [date, day of the visit, visit day]
    time: [time, entry time, arrival slot]
    visitors: [number, number of visitors, how many people]
    ticket: [day/season/evening, type of ticket, pass type]
    parking: [boolean, whether parking is added, needs parking]
  chats:
    - |
      U: My daughter adores birds.
      S: I can add [experience|Penguin Breakfast] on [day|Sunday].\n\n**Please note**\n- Wear closed shoes.\n- Children must be 6 or older.\n- Your hands will smell of fish!\n\nA keeper stays with you throughout, and you are welcome to take as many photos as you like.
      U: She'll be thrilled. Yes. {accept}
    - |
      U: [visitors|4] seasn tickets for [town|Colchester] with parkign {ticket=season} {parking=yes}
    - |
      U: [visitors|Three] for [experience|Meet the Meerkats] on [day|Saturday].
      S: Booked.
      U: Is it true that a sloth sleeps 20 hours a day?
    - |
      U: I'd like evening tickets. {ticket=evening}
      S: For how many?
      U: [visitors|Five]. Nobody wants to be left out.
    - |
      U: We want [experience|Giraffe Feeding], and definitely not on Monday.
    - |
      U: [experience|Lemur Walk] for [visitors|2] at [time|11:00].
      S: You're in.
      U: We'll keep the entry, but knock off the Lemur Walk. {experience=}
    - |
      U: [visitors|Six] for the [town|Paignton] zoo on [day|Friday].
      S: Shall I take payment?
      U: No, we're going to the beach instead. Void it. {visitors=} {town=} {day=}
    - |
      U: We'll come on [day|Thursday].
      S: What time?
      U: 9:30. Who am I kidding, [time|11].
- domain: paint shop
  slots:
    colour: [text, name of the colour, paint shade]
    tins: [number, number of tins, how many cans]
    finish: [matt/satin/gloss, paint finish, sheen]
    town: [city, town of the store, pickup store]
    day: [date, pickup day, collection day]
    primer: [boolean, whether primer is added, wants primer]
    trade card: [code, trade card number, trade account id]
  chats:
    - |
      U: [tins|3] tins of [colour|Harbour Mist] in matt. {finish=matt}
      S: I'll mix those.
      U: Before you do, I want [colour|Pale Sage] rather than Harbour Mist.
    - |
      U: I need [colour|Chalk White] for a whole school.
      S: How many tins?
      U: [tins|Sixty-two], by my sums.
    - |
      U: Mix [tins|2] tins of [colour|Brick Dust], then add them to trade card [trade card|TR-5506] for the points.
    - |
      U: What yellows do you have?
      S: * Buttermilk\n* Old Mustard\n* Lemon Peel\n* Corn Field
      U: The one after Buttermilk. {colour=Old Mustard}
    - |
      U: I'm painting a bathroom in [colour|Sea Glass].
      S: I'd make it up in satin. {finish=satin}\n\n**For damp rooms**\n- Wash off any mould first.\n- Apply 2 thin coats.\n- Keep the window open overnight.\n\nWait a couple of days before anyone has a hot shower, or the surface may streak.
      U: I don't care for satin, thanks. {decline}
    - |
      U: [tins|5] tinns of [colour|Slate Blue] glos, with primmer {finish=gloss} {primer=yes}
    - |
      U: I'll get my [colour|Warm Clay] from [town|Taunton] on [day|Saturday].
      S: It'll be on the counter.
      U: The last decorator I had came from Wells and drank 9 teas a day.
    - |
      U: I want [tins|4] tins of [colour|Not Quite White], for pickup on [day|Monday].
- domain: day spa
  slots:
    treatment: [text, name of the treatment, spa service]
    town: [city, town of the spa, spa location]
    day: [date, day of the visit, which day]
    time: [time, start time, treatment time]
    guests: [number, number of guests, how many people]
    scent: [lavender/citrus/mint, scent of the oil, fragrance]
    lunch: [boolean, whether lunch is included, wants lunch]
  chats:
    - |
      U: A [treatment|back massage] on [day|Friday].
      S: Is lavender oil okay? {scent=lavender}
      U: Lavender makes me sneeze. Use citrus. {scent=citrus}
    - |
      U: [treatment|Hot Stones] for [guests|2] in [town|Cheltenham].
      S: Wonderful.
      U: Put the treatment back to undecided. We'll pick when we arrive. {treatment=}
    - |
      U: [guests|Four] guests on [day|Sunday], with lunch. {lunch=yes}
      S: Which treatment?
      U: The hen party has been scrapped, so strike us from the book. {guests=} {day=} {lunch=}
    - |
      U: I'd like a facial, no, a [treatment|salt scrub], at [time|2 pm].
    - |
      U: A [treatment|mud wrap] on [day|Tuesday] with lunch. {lunch=yes}
      S: Lunch is included.
      U: Change that to no lunch. {lunch=no}
    - |
      U: [guests|Eight] of us would like to start at [time|ten thirty].
    - |
      U: Book a [treatment|foot ritual] for [day|Saturday], and sign me up for your newsletter while you're at it.
    - |
      U: Which oils can I have?
      S: You can have mint, citrus or lavender.
      U: The last. {scent=lavender}
- domain: appliance repair
  slots:
    appliance: [text, appliance to repair, broken machine]
    town: [city, town of the home, customer's town]
    day: [date, day of the visit, engineer day]
    time: [time, time of the visit, engineer time]
    contact: [phone/text/email, how to be contacted, contact method]
    warranty: [boolean, whether it is under warranty, has a guarantee]
    serial: [code, serial number, number on the machine]
  chats:
    - |
      U: My [appliance|washing machine] won't drain.
      S: An engineer can call on [day|Wednesday] at [time|11 am].\n\n**Until then**\n1. Unplug the machine.\n2. Put towels by the door.\n3. Don't force it open.\n\nSomeone over 18 must be at home. Please clear a little space so that we can pull it out.
      U: I'll be in. See you then. {accept}
    - |
      U: my [appliance|dishwaser] is brokn, stil under waranty, im in [town|Newark] {warranty=yes}
    - |
      U: My [appliance|oven] needs fixing on [day|Monday].
      S: That's booked.
      U: It died at 1 o'clock on Sunday with a chicken inside, of course.
    - |
      U: My [appliance|freezer] is not cold and there is no light. The serial is [serial|FZ88201].
    - |
      U: My [appliance|tumble dryer] is noisy.
      S: How should we reach you?
      U: Don't phone, I never answer. Email me. {contact=email}
    - |
      U: It's a [appliance|cooker hood], serial [serial|CH-4410], in [town|Grantham].
      S: Thank you.
      U: Delete that serial, I read it off the wrong box. {serial=}
    - |
      U: Send someone for my [appliance|microwave] on [day|Thursday].
      S: Is it under warranty?
      U: Oh, it was only unplugged. I don't need anyone. {appliance=} {day=}
    - |
      U: My [appliance|fridge] leaks.
      S: What is the serial number?
      U: RB7730, sorry, I misread it, [serial|RB7780].
- domain: toy shop
  slots:
    toy: [text, name of the toy, product]
    quantity: [number, how many toys, quantity]
    town: [city, town of the shop, pickup branch]
    day: [date, pickup day, collection day]
    wrap: [stars/stripes/plain, wrapping paper, paper pattern]
    batteries: [boolean, whether batteries are added, wants batteries]
    club number: [code, loyalty number, club card id]
  chats:
    - |
      U: Reserve [quantity|one] [toy|Rocket Racer] in [town|Maidstone].
      S: One is put aside.
      U: I'll need [quantity|two], they're twins.
    - |
      U: I want [quantity|twenty-eight] [toy|yo-yos] for party bags.
    - |
      U: Hold a [toy|Robo Pup] for me, and check the points on my club card [club number|TC-7203].
    - |
      U: What suits a five-year-old?
      S: 1. Castle Blocks, £30\n2. Dino Dig, £12\n3. Magic Easel, £22
      U: The twelve pound one. {toy=Dino Dig}
    - |
      U: I need a present for a baby.
      S: May I suggest the [toy|Sleepy Owl Lamp]?\n\n**Features**\n- A soft amber glow\n- A 30 minute timer\n- A washable cover\n\nIt is safe from birth, although it should stand on a shelf and not be left in the cot.
      U: They have three lamps already. Something else. {decline}
    - |
      U: a [toy|Puppet Theater] wraped in strpes for [day|saturady] {wrap=stripes}
    - |
      U: I'll fetch the [toy|Marble Run] from [town|Ashford] on [day|Friday].
      S: We'll keep it for you.
      U: When I was 8 there was a huge toy shop in Dover. Is it still there?
    - |
      U: I want the [toy|Talking Globe].
      S: Shall I add batteries?
      U: Yes, it's no fun without them. {batteries=yes}
