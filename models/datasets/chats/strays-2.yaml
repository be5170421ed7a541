- domain: indoor climbing wall
  slots:
    session: [text, name of the session, which climbing class]
    wall: [city, centre location, city of the climbing wall]
    level: [beginner/intermediate/advanced, climbing ability, experience level]
    climbers: [number, number of climbers, how many are coming]
    time: [time, session time, when to climb]
    day: [text, weekday, day of the session]
    shoe hire: [boolean, whether shoes are hired, needs climbing shoes]
  chats:
    - |
      U: won 50 quid at the pub quiz on monday, beginner's luck
    - |
      U: total beginner here, anything on [day|monday]? {level=beginner}
    - |
      U: I'd like to do [session|Intro to Lead]
      S: How many climbers?
      U: hang on my phone's on 3 percent
    - |
      U: [climbers|3] for [session|Boulder Basics], quick before my phone dies
      S: Do you need shoes?
      U: got our own {shoe hire=no}
    - |
      U: I ordered shoes in a 9 from your Sheffield store and you sent two left feet
      S: We're a climbing wall and have no store. Perhaps a different company?
      U: oh. yep. my bad
    - |
      U: Can I hire shoes at the [wall|Sheffield] wall? I'll need some, I'm a 9 {shoe hire=yes}
    - |
      U: At my advanced age I mostly just watch. My granddaughter Isla went up Snowdon on Sunday, you know.
    - |
      U: My granddaughter is an advanced climber. Is there room for her in [session|Youth Squad] at [time|5pm]? {level=advanced}
    - |
      S: Hi! Which centre are you after?
      U: absolutely chucking it down in Manchester, I'm soaked
      S: Grim. Which centre would you like?
      U: do the lockers take pound coins
    - |
      S: Hi! Which centre are you after?
      U: [wall|Manchester]. we were meant to be at Stanage but it's chucking it down
    - |
      U: It's a team building thing, my boss Gareth read about it in a magazine
    - |
      U: Team building thing, [climbers|eleven] of us, all intermediate. Is [day|Friday] at [time|half six] any good? {level=intermediate}

- domain: piano tuning visits
  slots:
    service: [text, work to be done, name of the service]
    town: [city, customer's town, where the piano is]
    piano type: [upright/grand/digital, kind of piano, type of instrument]
    pianos: [number, number of pianos, how many instruments]
    visit time: [time, time of the visit, when the tuner arrives]
    visit date: [date, day of the visit, date for the tuner]
    first visit: [boolean, whether this is a new customer, first time with us]
    tuner: [person, requested tuner, who should come]
  chats:
    - |
      U: Ah I'm grand thanks, just in from a funeral in Sligo
    - |
      U: It's a grand, here in [town|Sligo]. Would you come that far? {piano type=grand}
    - |
      U: I should like a [service|Concert Tuning].
      S: Certainly. What kind of piano is it?
      U: Forgive me, I can barely stay upright, I was awake until three with toothache.
    - |
      U: I should like a [service|Pitch Raise].
      S: Certainly. What kind of piano is it?
      U: An upright, left to me by my aunt Vera. Could [tuner|Mr Hollis] come at [visit time|three]? {piano type=upright}
    - |
      U: I had lessons every Wednesday with a Miss Crabtree. Gave up at grade 4.
      S: It's never too late.
      U: She'd disagree!
    - |
      U: Any chance of [visit date|Wednesday]? We're a school with [pianos|4] pianos, never used you before {first visit=yes}
    - |
      U: my digital radio won't tune since the storm on Sunday, do you fix those
    - |
      U: digital piano with a dead middle C since Sunday, I think it needs the [service|Key Repair] {piano type=digital}
    - |
      S: Good morning. When would you like the tuner?
      U: Do you still take cheques? The bank in Louth has closed
    - |
      S: Good morning. When would you like the tuner?
      U: [visit date|Tuesday] at [visit time|10.30]. You've been to us several times {first visit=no}
    - |
      U: Just had my first visit to Vienna, we heard two concerts. Heaven.
    - |
      U: Just the [pianos|one] piano, in [town|Horncastle]
      S: [tuner|Ruth Adeyemi] is in the area on [visit date|Friday].
      U: Book her in, I'm home from Vienna on the Thursday {accept}

- domain: day spa treatments
  slots:
    package: [text, spa package, name of the treatment]
    spa: [text, spa location, which of our spas]
    pressure: [light/medium/firm, massage pressure, how strong the massage is]
    guests: [number, number of guests, how many people]
    arrival: [time, arrival time, when the visit starts]
    day: [text, day of the week, day of the visit]
    lunch: [boolean, whether lunch is included, add lunch]
    voucher: [code, gift voucher code, voucher number]
  chats:
    - |
      U: My firm is moving to Reading and I've been packing boxes since 7
    - |
      U: Firm pressure please, I've been packing boxes since 7. Is the [package|Deep Release] available? {pressure=firm}
    - |
      U: I have voucher [voucher|SPA-7731]
      S: Thanks. What time would you like to arrive?
      U: sorry, eating my lunch at my desk and the boss just walked in
    - |
      U: I have voucher [voucher|GV2290]
      S: Thanks. What time would you like to arrive?
      U: [arrival|11am], and can we add lunch? {lunch=yes}
    - |
      U: It's a hen do! Becky's finally marrying him after 12 years
      S: How exciting. Which package were you thinking of?
      U: can everyone pay separately on their own cards?
    - |
      U: It's a hen do! Could [spa|Oakley Hall] take [guests|12] on [day|Saturday]?
    - |
      U: lovely that it's still light at 8 now isn't it
    - |
      U: keep it light, I bruise like a peach. [package|Aroma Drift] at [arrival|4] {pressure=light}
    - |
      U: I wish to check in for flight BA2612 on Thursday, two passengers.
      S: You've reached a day spa rather than the airline.
      U: So I have. Apologies.
    - |
      U: We fly on Thursday, so have you space for [guests|two] on [day|Wednesday]? We shan't want lunch. {lunch=no}
    - |
      S: Welcome. Which spa would you like to visit?
      U: was that your Lakeside place in the paper, with the swan in the car park? 😂
    - |
      S: Welcome. Which spa would you like to visit?
      U: is [spa|Lakeside] taking bookings? medium pressure for me {pressure=medium}

- domain: chip shop pre-orders
  slots:
    meal: [text, meal from the menu, what to order]
    shop: [city, which shop, town of the chip shop]
    portion: [small/regular/large, portion size, size of the meal]
    quantity: [number, how many meals, number of orders]
    collect time: [time, pick-up time, when to have it ready]
    collect day: [date, pick-up day, day of the order]
    salt and vinegar: [boolean, whether to add salt and vinegar, seasoned in the shop]
  chats:
    - |
      U: My dad was a regular of yours, in every Friday till he moved to Filey
    - |
      U: regular [meal|haddock and chips] for [collect day|Friday], from the [shop|Filey] shop {portion=regular}
    - |
      U: [meal|scampi supper] pls
      S: What size?
      U: theres a large seagull staring at me thru the window
      S: They do that. What size would you like?
      U: small {portion=small}
    - |
      U: can u do [quantity|5] large for [collect time|6]? {portion=large}
    - |
      U: Does vinegar really get limescale off a kettle? Our Sheila swears by it
    - |
      U: Plenty of salt and vinegar on the [meal|battered sausage], our Sheila insists {salt and vinegar=yes}
    - |
      U: is high tide at 5:40 or 6:40 today, do you know
      S: Sorry, I only take food orders.
      U: no worries, thought you might being in Whitby
    - |
      U: is [collect time|5:40] ok for pickup [collect day|today]? want to be off the beach before the tide
      S: Yes. Salt and vinegar?
      U: no ta {salt and vinegar=no}
    - |
      S: Hiya, how many meals?
      U: Can you change a 50? It's all the machine gave me
    - |
      S: Hiya, how many meals?
      U: [quantity|Eighteen], it's for the darts team. Can you change a 50?
    - |
      U: Scarborough lost 3 nil on Tuesday, I don't want to talk about it
    - |
      U: Could I collect from [shop|Scarborough] on [collect day|Tuesday]? A small [meal|cod bites] for the little one {portion=small}

- domain: formal suit hire
  slots:
    outfit: [text, suit style, name of the outfit]
    store: [city, store for the fitting, branch town]
    colour: [navy/grey/black/green, suit colour, colour of the cloth]
    fit: [slim/tailored/classic, cut of the suit, preferred fit]
    suits: [number, number of suits, how many to hire]
    fitting time: [time, time of the fitting, appointment time]
    fitting day: [text, weekday of the fitting, day to come in]
    shoes: [boolean, whether shoes are included, hire shoes too]
  chats:
    - |
      U: I did 22 years in the Navy, mostly out of Portsmouth. Never had to pick my own clothes.
    - |
      U: Have you got [suits|five] in navy at the [store|Portsmouth] store? {colour=navy}
    - |
      U: I need the [outfit|Ascot Tails]
      S: When can you come for a fitting?
      U: slim chance of finding my diary in this mess, hold on
    - |
      U: I need the [outfit|Mayfair Tuxedo], slim {fit=slim}
      S: When can you come for a fitting?
      U: is [fitting day|Thursday] at [fitting time|5.15] free?
    - |
      U: my brother Dan's asked me to be best man and I'm bricking it about the speech
      S: You'll be great. Shall we sort a suit?
      U: know any good jokes?
    - |
      U: I'm best man for my brother Dan. grey [outfit|Harris Tweed] and shoes as well {colour=grey} {shoes=yes}
    - |
      U: Miserable grey morning here in Stockport. Meant to clear by 2.
    - |
      U: Could [store|Stockport] see me at [fitting time|2]? I have my own shoes. {shoes=no}
    - |
      U: Can you reheel two pairs of black shoes by Wednesday?
      S: We hire out suits and don't do repairs, sorry.
      U: Classic, I've rung the wrong one
    - |
      U: Can you do [suits|two] in black, classic cut? We'd try them on [fitting day|Wednesday] {colour=black} {fit=classic}
    - |
      S: Which colour were you thinking?
      U: light's gone green, gotta go, message you at 6
    - |
      S: Which colour were you thinking?
      U: green, tailored. wore black to my cousin's in Cork and looked like a waiter {colour=green} {fit=tailored}

- domain: swim school
  slots:
    class: [text, class name, which swimming class]
    pool: [text, pool for lessons, which pool]
    format: [private/group, lesson format, one-to-one or in a group]
    weeks: [number, number of weeks, length of the block]
    lesson time: [time, time of the lesson, when the class starts]
    start day: [date, day of the first lesson, when lessons begin]
    can float: [boolean, whether the swimmer floats unaided, able to float]
    swimmer: [person, swimmer's name, who the lessons are for]
  chats:
    - |
      U: sorry for the slow reply, the school group chat has had 90 messages since Monday
    - |
      U: is there a group class starting [start day|Monday]? {format=group}
    - |
      U: I'm after [class|Ducklings]
      S: What's the swimmer's name?
      U: Alfie put that DOWN. sorry that's next door's boy, I'm minding him till 4
    - |
      U: I'm after [class|Little Otters]
      S: What's the swimmer's name?
      U: [swimmer|Alfie Dunn]. Is there one at [lesson time|4]?
    - |
      U: My uncle threw me off the pier at Cromer when I was six. That was how it was done.
      S: We're gentler than that.
      U: I should hope so!
    - |
      U: I'm sixty and can't even float. Might I have [weeks|six] weeks of private lessons? {can float=no} {format=private}
    - |
      U: Is the car park behind the library private or can anyone use it
    - |
      U: Does the [pool|Victoria Baths] pool run [class|Stroke Clinic]? I can park behind the library
      S: It does, from [start day|Sunday] at [lesson time|9am].
      U: Put me down {accept}
    - |
      U: we spent 3 weeks building a float for the Bridgwater carnival and it rained
    - |
      U: [swimmer|Mei] floats fine on her own now. [weeks|10] weeks please, we're off to Crete after {can float=yes}
    - |
      S: Hello, what time would suit for lessons?
      U: is this the vets? Biscuit's due his jabs at 3.30 Friday
    - |
      S: Hello, what time would suit for lessons?
      U: [lesson time|5.30] at [pool|Hillside], we've got the vets at 3.30

- domain: boiler service bookings
  slots:
    plan: [text, service plan, name of the service]
    town: [city, town of the property, where the engineer goes]
    boiler type: [combi/system/regular, kind of boiler, boiler category]
    radiators: [number, radiator count, how many radiators in the home]
    slot: [time, engineer arrival time, appointment time]
    day: [text, appointment day, weekday for the engineer]
    landlord: [boolean, whether the customer is a landlord, property is let out]
    account: [code, customer account number, account reference]
  chats:
    - |
      U: your phone system cut me off 3 times on Tuesday
      S: I'm sorry about that. How can I help?
      U: just get it fixed, it's maddening
    - |
      U: it's a system boiler, can someone come [day|Tuesday]? {boiler type=system}
    - |
      U: The landlord at the Red Lion says it'll be minus 6 in Kendal tonight
    - |
      U: I'm a landlord with a flat in [town|Kendal], need the [plan|Gas Safety Check] {landlord=yes}
    - |
      U: Account [account|HB-20419].
      S: Thank you. What time suits?
      U: Hold on, the oven timer's going. That's my 12 scones.
    - |
      U: Account [account|HB-66302].
      S: Thank you. What time suits?
      U: Would [slot|12] be all right? I'll have scones on.
    - |
      U: radiator's gone on my van, can you tow it from Penrith
      S: We only do home heating, sorry.
      U: ah balls
    - |
      U: how much is a [plan|Power Flush] for [radiators|9] radiators in [town|Penrith]? want it done soon
    - |
      S: What kind of boiler do you have?
      U: Before I forget, are my regular payments still going out on the 1st? I've changed banks.
    - |
      S: What kind of boiler do you have?
      U: A combi, with [radiators|seven] rads. It's our own home, we don't let it. {boiler type=combi} {landlord=no}
    - |
      U: We had no heating at all growing up. Five of us in one bed and a bath on Sunday.
    - |
      U: Time for the [plan|Annual Service] again
      S: I have [day|Monday] at [slot|8am].
      U: No good, I'm at my sister's in Carlisle. What about [day|Friday] at [slot|1pm]? {decline}

- domain: photo booth rental
  slots:
    booth: [text, booth model, name of the photo booth]
    event town: [city, town of the event, where the booth is needed]
    backdrop: [gold/silver/floral/plain, backdrop style, background for the photos]
    hours: [number, hours of hire, how long the booth runs]
    start: [time, start time, when the booth opens]
    event day: [date, day of the event, date of hire]
    props: [boolean, whether props are supplied, include the prop box]
  chats:
    - |
      U: It's my parents' silver wedding, 25 years, can you believe it
    - |
      U: It's my parents' silver wedding but they'd like the floral backdrop, with the [booth|Magic Mirror] {backdrop=floral}
    - |
      U: props to whoever does your instagram, that reel on Sunday was gold
      S: Thanks! Want to book a booth?
      U: nah just saying
    - |
      U: gold backdrop and all the props, is [event day|Sunday] free? {backdrop=gold} {props=yes}
    - |
      U: We'd like the [booth|Retro Pod]
      S: For how many hours?
      U: sorry, been stuck outside Luton for 2 hours and we've just started moving
    - |
      U: We'd like the [booth|Selfie Tower]
      S: For how many hours?
      U: [hours|4], from [start|7.30pm]. Do you travel to [event town|Luton]?
    - |
      U: The passport machine in the Bedford post office swallowed my 8 pounds. Is it one of yours?
      S: It isn't, we only do events.
      U: Right, I'll go back there Monday.
    - |
      U: This is for an awards dinner in [event town|Bedford] on [event day|Thursday]. Plain background, no props. {backdrop=plain} {props=no}
    - |
      S: When should the booth open?
      U: do you need a deposit? I don't get paid till Friday
    - |
      S: When should the booth open?
      U: speeches end at 8 so [start|8.30]. for [hours|three] hours
    - |
      U: to be plain with you I'm only browsing, Tasha from work sent me the link
    - |
      U: Tasha from work had the [booth|360 Spinner] and I want it too
      S: It's free on [event day|Saturday], and the silver backdrop suits it. {backdrop=silver}
      U: yes to both!! {accept}

- domain: optician appointments
  slots:
    appointment: [text, appointment type, name of the test]
    practice: [text, practice branch, which practice]
    eyewear: [glasses/contacts/neither, what the patient wears now, current eyewear]
    patients: [number, number of patients, how many people to be seen]
    time: [time, time of the appointment, when to come in]
    day: [text, day of the week, appointment day]
    nhs: [boolean, whether the test is NHS funded, entitled to a free test]
    patient: [person, patient name, who is being seen]
  chats:
    - |
      U: new phone, lost all my contacts, who's this? is it Jamie
    - |
      U: I wear contacts and I'm due an [appointment|Aftercare Check], name's [patient|Jamie Roach] {eyewear=contacts}
    - |
      U: excuse typos, had three glasses of wine at lunch
      S: No problem. What can I book for you?
      U: probably best I do this tomorrow
    - |
      U: can you see [patients|three] of us on [day|Saturday]? we all wear glasses {eyewear=glasses}
    - |
      U: I need an [appointment|Eye Examination].
      S: Is it NHS funded?
      U: Did you see the piece on NHS waiting lists on Monday? Seven million!
    - |
      U: I need an [appointment|OCT Scan].
      S: Is it NHS funded?
      U: No, I'll be paying. Is there a [time|9:20] at [practice|Market Street]? {nhs=no}
    - |
      U: I should like to see the dentist on Wednesday at 2, I have lost a filling.
    - |
      U: I have the dentist on Wednesday, so might I come on [day|Thursday] at [time|2]? I get the free test. {nhs=yes}
    - |
      S: Which practice is best for you?
      U: what's happening on Castle Road? there's 4 fire engines
      S: I've not heard, sorry.
      U: hope it's not the bakery
    - |
      S: Which practice is best for you?
      U: [practice|Castle Road], just [patients|one] person. Never worn glasses or lenses {eyewear=neither}
    - |
      U: Neither of my boys rang on Sunday. Peter at least has the excuse of being in Perth.
    - |
      U: It's for my boy, [patient|Peter Lowe]. His teacher Mrs Kaur says he squints.
      S: I can do a [appointment|Junior Sight Test] at [time|3:50].
      U: Yes please {accept}

- domain: veg box scheme
  slots:
    box: [text, name of the box, which produce box]
    town: [city, delivery town, where to deliver]
    frequency: [weekly/fortnightly/monthly, how often it comes, delivery frequency]
    boxes: [number, boxes per delivery, how many boxes]
    deliver before: [time, latest drop-off time, time it must arrive by]
    first delivery: [date, day of the first delivery, start date]
    eggs: [boolean, whether eggs are added, include eggs]
  chats:
    - |
      U: Just had my weekly call with my sister in Totnes. Two hours on her knee.
    - |
      U: Do you do a weekly round in [town|Totnes]? I'd like to be on it {frequency=weekly}
    - |
      U: I fancy the [box|Roots and Greens]
      S: When should it start?
      U: oops eggs are boiling over brb
    - |
      U: I fancy the [box|Seasonal Surprise] with eggs {eggs=yes}
      S: When should it start?
      U: could it be [first delivery|Thursday]?
    - |
      U: Slugs had all 24 of my lettuces on Saturday night. Any tips?
      S: Copper tape helps, I'm told.
      U: Monty says beer traps
    - |
      U: Slugs had all 24 of my lettuces so I give up. [boxes|Two] of the [box|Salad Bag], fortnightly. {frequency=fortnightly}
    - |
      U: I want to cancel my monthly gym membership at the Exeter club
    - |
      U: monthly is plenty. can it be here before [deliver before|8]? I'm at the gym from 8.15 {frequency=monthly}
    - |
      S: Hello, where are we delivering to?
      U: I see the farmers are driving tractors to London on Wednesday. Good for them.
    - |
      S: Hello, where are we delivering to?
      U: [town|Crediton], from [first delivery|Wednesday]. No eggs, we've six hens. {eggs=no}
    - |
      U: It's because of my new year's resolution, doctor says lose 2 stone
      S: Good for you. Which box would you like?
      U: do you take PayPal first of all
    - |
      U: Doctor says lose 2 stone, so [boxes|1] [box|Juicing Crate] please, by [deliver before|noon] if poss

- domain: go-kart track
  slots:
    race: [text, race format, name of the event]
    track: [city, track location, which circuit]
    kart: [junior/adult/twin, kart class, type of kart]
    drivers: [number, number of drivers, how many are racing]
    race time: [time, race start, time on track]
    race day: [text, day of the week to race, race day]
    trophy: [boolean, whether a trophy is added, winner's trophy]
  chats:
    - |
      U: my twin got 3 points for speeding in Watford lol
    - |
      U: got a twin kart free at [track|Watford]? {kart=twin}
    - |
      U: anyone watch the race Sunday? lap 44 was insane
      S: Quite a finish. Want a go yourself?
      U: and then he dropped the trophy hahaha
    - |
      U: can we do the [race|Mini Grand Prix] on [race day|Sunday], with a trophy for the winner {trophy=yes}
    - |
      U: Booking the [race|Enduro 60] please
      S: How many drivers?
      U: One moment, a junior colleague needs me for 5 minutes
      S: Sure.
      U: Sorry about that. [drivers|Nine].
    - |
      U: It's his 10th birthday. [drivers|Eight] kids in junior karts, is [race time|2pm] open? {kart=junior}
    - |
      U: need an MOT in Reading, Tuesday at 9 if you've got it
    - |
      U: car's in for its MOT Tuesday so it'll have to be [race day|Wednesday], the [track|Reading] circuit
      S: There's a [race|Sprint Session] at [race time|6:30].
      U: sold {accept}
    - |
      S: What time do you want to race?
      U: does the cafe still shut at 4
    - |
      S: What time do you want to race?
      U: have you got a [race time|4]? adult karts, skip the trophy {kart=adult} {trophy=no}
    - |
      U: Stag weekend. Last one was in Prague and we lost Dave for 2 days
    - |
      U: Stag weekend, [drivers|14] lads for the [race|Iron Man], assuming we don't lose Dave again

- domain: boarding cattery
  slots:
    suite: [text, name of the suite, accommodation for the cat]
    site: [text, cattery site, which location]
    food: [wet/dry/raw, type of food, what the cat eats]
    nights: [number, number of nights, length of stay]
    check in: [time, check-in time, when the cat is dropped off]
    arrival day: [date, day the stay begins, arrival date]
    vaccinated: [boolean, whether vaccinations are current, jabs up to date]
    owner: [person, name of the owner, customer name]
  chats:
    - |
      U: What a wet week. Not one dry day since Sunday.
    - |
      U: She only eats wet food. Could you take her from [arrival day|Sunday]? {food=wet}
    - |
      U: Double room for 3 nights from Friday, sea view if possible
      S: We're a hotel for cats, I'm afraid.
      U: Ha! Wrong Seaview then
    - |
      U: We're off to Lisbon, is the [suite|Garden Penthouse] free for [nights|3] nights from [arrival day|Friday]?
    - |
      U: Hello, it's [owner|Nora Finch], I want to book Tibbs in.
      S: Are his vaccinations up to date?
      U: That reminds me, I must get my own flu jab on Tuesday.
    - |
      U: Hello, it's [owner|Colin Webb], I want to book Mog in.
      S: Are her vaccinations up to date?
      U: Yes, done last Tuesday. Is [check in|9.30] too early to bring her? {vaccinated=yes}
    - |
      U: did you read about that cat who walked home from Plymouth? 140 miles
    - |
      U: is there space at [site|Orchard Farm] for [nights|14] nights? my mum in Plymouth is poorly
      S: Yes, in the [suite|Snug].
      U: that'll do. he's on raw btw {accept} {food=raw}
    - |
      S: What does your cat eat?
      U: hang on, hands are covered in raw chicken, I'm doing tea for 6 o'clock
    - |
      S: What does your cat eat?
      U: dry biscuits. I should say his jabs have lapsed {food=dry} {vaccinated=no}
    - |
      U: Your sign has blown down at the end of Long Lane. I passed it at 8 this morning.
      S: Thank you for telling us.
      U: Not at all.
    - |
      U: Could I drop her at the [site|Long Lane] site at [check in|8]? Our flight is at 1.
