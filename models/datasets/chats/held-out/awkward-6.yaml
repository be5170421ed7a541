- domain: fishmonger
  slots:
    fish: [text, kind of fish, seafood ordered]
    portions: [number, number of portions, how many pieces]
    town: [city, town of the stall, market town]
    day: [date, pickup day, collection day]
    time: [time, pickup time, collection time]
    cut: [whole/filleted/steaks, how it is cut, preparation]
    ice: [boolean, whether it is packed on ice, wants ice]
  chats:
    - |
      U: [portions|4] portions for [day|Friday], please.
      S: Cod or haddock?
      U: We've gone off cod. [fish|Haddock].
    - |
      U: A whole [fish|sea bass] from your [town|Looe] stall. {cut=whole}
      S: I've written it down.
      U: Score through the bit about it being whole. I need to check the recipe. {cut=}
    - |
      U: [portions|Six] portions of [fish|hake] for [day|Saturday].
      S: What time?
      U: My guests have just cried off, so that's the end of my order. {portions=} {fish=} {day=}
    - |
      U: Some [fish|mackerel], filleted, for Tuesday, no sorry, [day|Wednesday]. {cut=filleted}
    - |
      U: [portions|Two] portions of [fish|tuna] at [time|11 am].
      S: Tuna at 11.
      U: Replace the tuna with [fish|swordfish].
    - |
      U: I want [portions|two dozen] [fish|oysters] at [time|midday].
    - |
      U: Save me a [fish|crab] on ice, and tell me where I can park near the market. {ice=yes}
    - |
      U: Where is your stall this week?
      S: 1. Fowey\n2. Liskeard\n3. Bodmin
      U: I'll come to number three. {town=Bodmin}
- domain: karting track
  slots:
    race: [text, name of the race package, event]
    town: [city, town of the track, track location]
    day: [date, race day, day of the booking]
    time: [time, race time, start time]
    drivers: [number, number of drivers, how many race]
    kart: [junior/standard/twin, type of kart, kart class]
    trophy: [boolean, whether a trophy is included, wants a trophy]
  chats:
    - |
      U: What's best for a work outing?
      S: I'd put you in the [race|Team Endurance] race.\n\n**Format**\n1. Safety talk\n2. Ten practice laps\n3. A one hour relay\n\nSuits and helmets are provided. Drivers must wear flat shoes and must not have had any alcohol that day.
      U: Good idea, lock it in. {accept}
    - |
      U: [drivers|8] drivres, juinor karts, [day|Sunday] at [time|10:30] {kart=junior}
    - |
      U: The [race|Grand Prix] in [town|Gosport], with a trophy. {trophy=yes}
      S: All arranged.
      U: My dad took me to Monza when I was 11. So loud!
    - |
      U: I'd like the [race|Sprint Cup].
      S: What time?
      U: [time|4 pm] is not a bad time for us.
    - |
      U: [drivers|Five] drivers in [town|Andover]. Whatever you do, don't give us Saturday.
    - |
      U: [race|Open Practice] for [drivers|7] on [day|Monday].
      S: Seven drivers.
      U: Seven was only a guess, so please remove it. {drivers=}
    - |
      U: Twin karts on [day|Friday] at [time|3 pm]. {kart=twin}
      S: Drivers must be over 1.3 metres tall.
      U: Ours aren't. We'll have to give up on the idea. {kart=} {day=} {time=}
    - |
      U: Book the [race|Night Race] for ten, oh, plus me, [drivers|eleven].
- domain: coffee roaster
  slots:
    blend: [text, name of the coffee, blend]
    bags: [number, number of bags, how many packs]
    grind: [beans/filter/espresso, grind type, how it is ground]
    town: [city, delivery town, where it ships]
    day: [date, shipping day, day it is sent]
    decaf: [boolean, whether it is decaf, wants no caffeine]
    promo: [code, promo code, discount code]
  chats:
    - |
      U: [bags|2] bags of [blend|Early Bird], ground for filter. {grind=filter}
      S: Two bags, filter grind.
      U: I've just bought a grinder, so send beans instead. {grind=beans}
    - |
      U: Our shop needs [bags|fifty] bags of [blend|House Roast].
    - |
      U: I'd like some [blend|Kenya Peaberry].
      S: Anything else?
      U: Ship it to [town|Leith], and apply the code [promo|BREW12] for me.
    - |
      U: What's new?
      S: We've just added Harbour Dark, Andes Morning and Cocoa Ridge.
      U: I'll try the one in the middle. {blend=Andes Morning}
    - |
      U: I like strong coffee.
      S: Then I'd send you [blend|Midnight Oil].\n\n**Brewing guide**\n- Use 18 grams a cup.\n- Let the water cool for a minute.\n- Stir once, then wait.\n\nStore the bag somewhere dark and dry, and try to finish it within a month.
      U: Had it before, too bitter. No. {decline}
    - |
      U: [bags|3] bags of decaff [blend|Velvet Hour], expresso grind {decaf=yes} {grind=espresso}
    - |
      U: Send [blend|Sumatra Gold] on [day|Monday].
      S: It goes out on Monday.
      U: I read that people in Helsinki drink 5 cups a day. Amazing.
    - |
      U: I want [blend|Sunny Side].
      S: Is that the decaf version?
      U: It is, actually, yes. {decaf=yes}
- domain: tree surgeon
  slots:
    tree: [text, kind of tree, tree species]
    work: [prune/fell/inspect, work to be done, type of job]
    trees: [number, number of trees, how many]
    town: [city, town of the garden, job location]
    day: [date, day of the work, job day]
    time: [time, start time, when the crew arrives]
    logs: [boolean, whether the logs are left, wants to keep the wood]
  chats:
    - |
      U: I don't want my [tree|oak] felled, just pruned. {work=prune}
    - |
      U: Inspect a [tree|beech] in [town|Tring] at [time|9:30]. {work=inspect}
      S: Very well.
      U: I withdraw the 9:30. I'll ring with a better time. {time=}
    - |
      U: Please fell [trees|2] [tree|poplars] on [day|Thursday]. {work=fell}
      S: Are they protected?
      U: I've just checked and they are. So the work can't go ahead. Cancel it. {work=} {trees=} {tree=} {day=}
    - |
      U: It's an elm, or no, an [tree|ash], in [town|Chesham].
    - |
      U: Prune [trees|3] [tree|apple] trees on [day|Monday]. {work=prune}
      S: Three on Monday.
      U: I counted wrong. There are [trees|5].
    - |
      U: I have a row of [tree|conifers].
      S: How many, and when can we begin?
      U: [trees|Twenty-one]. You can begin at [time|eight thirty].
    - |
      U: Fell the [tree|birch], and leave me the logs for the stove. {work=fell} {logs=yes}
    - |
      U: What times do you have on [day|Wednesday]?
      S: - 7:45\n- 10:15\n- 13:30
      U: The afternoon one. {time=13:30}
- domain: football ticket office
  slots:
    opponent: [text, visiting team, who the match is against]
    day: [date, match day, day of the game]
    tickets: [number, number of tickets, seats]
    stand: [north/south/east/west, which stand, seating area]
    town: [city, town the tickets are posted to, postal town]
    meal: [boolean, whether a meal is included, wants hospitality]
    fan id: [code, supporter number, membership id]
  chats:
    - |
      U: Which game is good for a first visit?
      S: I can give you seats against [opponent|Millbrook Town] in the east stand. {stand=east}\n\n**Match day**\n- Gates open 90 minutes early.\n- Flasks are allowed.\n- The ground takes no cash.\n\nThat side is covered and is usually the calmest part of the ground.
      U: Brilliant, I'll have those. {accept}
    - |
      U: [tickets|2] tikcets for [opponent|Ashby Rovers], nroth stand {stand=north}
    - |
      U: [tickets|Three] for [day|Saturday]. My supporter number is [fan id|F77215].
      S: Thank you.
      U: I still think about that 4 nil at Burnley.
    - |
      U: I'd hate to miss the [opponent|Denton United] game, so don't say no. [tickets|Two] seats, please.
    - |
      U: Tickets for [opponent|Harbour Athletic].
      S: I have the south stand. {stand=south}
      U: The south stand is freezing. I'd take the west. {stand=west}
    - |
      U: [tickets|4] tickets for [day|Sunday], posted to [town|Nelson].
      S: All set.
      U: Get rid of the postal town. I'm between addresses. {town=}
    - |
      U: [tickets|Two] for [opponent|Castle Vale] with a meal. {meal=yes}
      S: That's £190.
      U: I'll listen on the radio. Put the tickets back, meal and all. {tickets=} {opponent=} {meal=}
    - |
      U: One seat for [day|Tuesday]. Oh, Dad wants to come, [tickets|two] seats.
- domain: computer shop
  slots:
    laptop: [text, name of the laptop, model]
    colour: [silver/black/blue, colour of the laptop, case colour]
    memory: [number, memory in gigabytes, amount of RAM]
    town: [city, town of the store, pickup store]
    day: [date, pickup day, collection day]
    setup: [boolean, whether it is set up in store, wants the setup service]
    order: [code, order number, order id]
  chats:
    - |
      U: A silver [laptop|Aero 14] from the [town|Slough] store. {colour=silver}
      S: It's reserved.
      U: I've changed my mind about the colour. Blue, please. {colour=blue}
    - |
      U: I want the [laptop|StudioBook] with [memory|sixty-four] gigs of memory.
    - |
      U: Order me a [laptop|Flex Go] for [day|Friday], and look up my earlier order [order|PC-81120].
    - |
      U: Which laptops are light?
      S: 1. Feather Air: 0.9 kg\n2. Swift Note: 1.2 kg\n3. Metro Slim: 1.4 kg
      U: I want the lightest. {laptop=Feather Air}
    - |
      U: I'm buying a [laptop|HomeMate 15].
      S: We can set it up for you in store. {setup=yes}\n\n**We would**\n- Install the updates\n- Copy your old files\n- Remove trial software\n\nIt takes around 3 hours and costs £39. Your old machine is handed back to you untouched.
      U: I can manage that myself. {setup=no}
    - |
      U: balck [laptop|Titan Pro] with [memory|32] gb memroy {colour=black}
    - |
      U: I'll pick up order [order|55209] on [day|Monday].
      S: It's waiting for you.
      U: My first computer had 64 kilobytes. I got it in Cambridge.
    - |
      U: I'd like the [laptop|Campus 13].
      S: Which store?
      U: I'm no expert on your stores, but [town|Maidenhead] is near me.
- domain: dance studio
  slots:
    class: [text, name of the class, dance style]
    town: [city, town of the studio, venue town]
    day: [date, day of the class, which evening]
    time: [time, time of the class, start]
    level: [beginner/improver/advanced, level, experience]
    partner: [boolean, whether a partner is needed, needs a partner]
    weeks: [number, number of weeks, course length]
  chats:
    - |
      U: I'd like to dance on [day|Tuesday]. Tango is a no from me, but [class|salsa] would be great.
    - |
      U: [class|Lindy Hop] for [weeks|6] weeks in [town|Brighton].
      S: I have that.
      U: I'd like the number of weeks left out. I can't commit yet. {weeks=}
    - |
      U: Beginner [class|ballet] on [day|Monday]. {level=beginner}
      S: Which studio?
      U: I've lost my nerve. Please tear up my form. {level=} {class=} {day=}
    - |
      U: I want [class|tap].
      S: What's your level?
      U: Advanced. Well, let's be honest, improver. {level=improver}
    - |
      U: [class|Waltz] at [time|7:00] in [town|Lewes].
      S: You're in the 7:00.
      U: Please move me to the [time|8:15].
    - |
      U: I'll do [weeks|twelve] weeks of the class at [time|seven forty-five].
    - |
      U: Add me to [class|Rumba] on [day|Thursday], and find me a partner, please. {partner=yes}
    - |
      U: What's on in [town|Hastings]?
      S: a) Street Jazz\nb) Flamenco\nc) Line Dancing
      U: I'll go for c. {class=Line Dancing}
- domain: party supplies
  slots:
    theme: [text, party theme, name of the range]
    balloons: [number, number of balloons, how many balloons]
    colour: [red/gold/pink, balloon colour, colour]
    town: [city, delivery town, party location]
    day: [date, delivery day, party day]
    time: [time, delivery time, when it arrives]
    helium: [boolean, whether balloons are filled with helium, wants helium]
  chats:
    - |
      U: My son loves animals. Any ideas?
      S: Our [theme|Jungle Safari] range would suit him.\n\n**In the pack**\n- 16 plates and cups\n- A leafy banner\n- Paper lion masks\n\nEverything is made of card and can be recycled. Keep burst balloons away from small children.
      U: Oh, that's just right. Order it. {accept}
    - |
      U: [balloons|30] glod baloons with helum for [day|Saturday] {colour=gold} {helium=yes}
    - |
      U: Send the [theme|Space Party] range to [town|Redditch].
      S: It's ordered.
      U: I can't believe she's 6 already. It feels like she was born on Tuesday.
    - |
      U: I need [balloons|20] balloons.
      S: Which colour?
      U: Red. She'd never forgive me if I forgot. {colour=red}
    - |
      U: [balloons|Fifteen] balloons for [day|Sunday]. She has banned pink.
    - |
      U: The [theme|Mermaid] range on [day|Friday] at [time|2 pm].
      S: Done.
      U: Mermaids are out of favour. Clear the theme and I'll ask her again. {theme=}
    - |
      U: [balloons|50] red balloons to [town|Evesham]. {colour=red}
      S: On which day?
      U: The venue does its own decorations, I'm told. Ditch my order. {balloons=} {colour=} {town=}
    - |
      U: I want the [theme|Disco] range.
      S: When should it arrive?
      U: At 3. No, that's when it starts, at [time|1:30].
- domain: gas bottle supplier
  slots:
    product: [text, name of the product, type of gas]
    cylinders: [number, number of cylinders, how many bottles]
    size: [small/medium/large, cylinder size, bottle size]
    town: [city, delivery town, where it goes]
    day: [date, delivery day, day of the drop]
    empties: [boolean, whether empties are collected, has empties to return]
    customer: [code, customer number, account id]
  chats:
    - |
      U: [cylinders|2] large [product|propane] cylinders on [day|Monday]. {size=large}
      S: Monday is fine.
      U: Please amend the delivery to [day|Wednesday].
    - |
      U: The holiday park in [town|Filey] needs [cylinders|twenty-seven] cylinders.
    - |
      U: Customer [customer|G-4082] here.
      S: Good morning.
      U: Bring me some [product|butane], and take my empties away too. {empties=yes}
    - |
      U: What sizes of [product|patio gas] are there?
      S: - small, 5 kg\n- medium, 13 kg\n- large, 19 kg
      U: The 13 kilo one. {size=medium}
    - |
      U: I'm running low in [town|Pickering].
      S: Our van can stop by on [day|Friday].\n\n**Storage advice**\n1. Keep cylinders upright.\n2. Store them outdoors.\n3. Check the hose for cracks.\n\nThe driver will connect the new one for you and test it for leaks before leaving.
      U: I'm away that day, so it's no use. {decline}
    - |
      U: [cylinders|3] meduim [product|propain] cylinders to [town|Helmsley] {size=medium}
    - |
      U: [cylinders|One] small cylinder on [day|Thursday]. {size=small}
      S: Will do.
      U: Do you know how long to barbecue 12 sausages for?
    - |
      U: I need a refill.
      S: Your customer number?
      U: Sorry to keep you waiting. It's [customer|20-7716].
- domain: riding stables
  slots:
    lesson: [text, name of the lesson, riding activity]
    town: [city, town of the stables, location]
    day: [date, day of the lesson, riding day]
    time: [time, time of the lesson, start time]
    riders: [number, number of riders, how many ride]
    ability: [novice/intermediate/expert, riding ability, skill level]
    hat: [boolean, whether a hat is borrowed, needs a riding hat]
  chats:
    - |
      U: A [lesson|dressage] lesson in [town|Newmarket].
      S: Does a weekend suit?
      U: [day|Sunday] does. Saturday doesn't.
    - |
      U: [lesson|Pony Morning] for [riders|2] in [town|Thetford].
      S: Lovely.
      U: Don't put a location down yet. We may be staying elsewhere. {town=}
    - |
      U: [riders|Three] novices on [day|Monday] at [time|10 am]. {ability=novice}
      S: Do you need hats?
      U: Sorry, the children have just said they're too scared. We'll drop the lot. {riders=} {ability=} {day=} {time=}
    - |
      U: I'd like jumping, on second thought [lesson|flatwork], on [day|Friday].
    - |
      U: A lesson at [time|2 pm]. I have my own hat. {hat=no}
      S: Noted.
      U: I can't find my hat, so I'll need to borrow one. {hat=yes}
    - |
      U: [riders|Six] riders at [time|five to eleven], please.
    - |
      U: Book me [lesson|Stable Skills] on [day|Wednesday], and let me know the price of keeping a horse with you.
    - |
      U: What lessons are there?
      S: First there's Lead Rein, second Walk and Trot, and third Cross Country.
      U: The second is about my level. {lesson=Walk and Trot}
- domain: blinds showroom
  slots:
    fabric: [text, name of the fabric, fabric design]
    style: [roller/roman/venetian, style of blind, blind type]
    blinds: [number, number of blinds, how many]
    town: [city, town of the home, fitting address town]
    day: [date, fitting day, day of the fitting]
    time: [time, fitting time, time of the fitting]
    blackout: [boolean, whether it has blackout lining, wants blackout]
  chats:
    - |
      U: I need something for a nursery.
      S: I propose a roller blind in [fabric|Little Clouds]. {style=roller}\n\n**Benefits**\n- No loose cords\n- Wipes clean\n- Does not fade\n\nEach one is cut to measure, so it can't be returned unless it is faulty. The guarantee lasts 5 years.
      U: Yes, that's lovely. {accept}
    - |
      U: [blinds|4] romen blnds in [fabric|Linen Stripe] with blackot {style=roman} {blackout=yes}
    - |
      U: Fit [blinds|2] blinds in [town|Kenilworth] on [day|Tuesday].
      S: The fitter is booked.
      U: Do venetian blinds really come from Venice?
    - |
      U: I'd like [fabric|Fern Print] blinds.
      S: When can we fit them?
      U: [day|Thursday]. I'm not working that day.
    - |
      U: [blinds|Three] blinds, without blackout lining, in [fabric|Oat Weave]. {blackout=no}
    - |
      U: Venetian blinds, fitted on [day|Monday] at [time|11:30]. {style=venetian}
      S: That's saved.
      U: I'm having doubts about the style, so reset that part. {style=}
    - |
      U: [blinds|Six] blinds in [fabric|Slate Check] for [town|Warwick].
      S: They'd take eight weeks.
      U: We'll have moved by then. Don't go ahead with any of it. {blinds=} {fabric=} {town=}
    - |
      U: I want [fabric|Poppy Field].
      S: How many blinds?
      U: Five. I forgot the landing, [blinds|six].
- domain: lost property office
  slots:
    item: [text, item that was lost, missing thing]
    colour: [black/red/green/blue, colour of the item, its colour]
    town: [city, town where it was lost, place of loss]
    day: [date, day it was lost, when it went missing]
    time: [time, time it was lost, hour it went missing]
    post: [boolean, whether it is posted back, wants it mailed]
    claim: [code, claim number, report reference]
  chats:
    - |
      U: I lost a black [item|rucksack] in [town|Derby] on [day|Monday]. {colour=black}
      S: I've made a report.
      U: Thinking back, it was [day|Sunday].
    - |
      U: I left my [item|umbrella] somewhere.
      S: At about what time?
      U: Around [time|twenty past four].
    - |
      U: Check on claim [claim|LP-2207], and also report a missing [item|scarf] for me.
    - |
      U: Has my [item|wallet] been handed in?
      S: We have three:\n1. a red one\n2. a green one\n3. a blue one
      U: Mine is the last one. {colour=blue}
    - |
      U: My claim number is [claim|88431].
      S: We've found it, and I can post it to you. {post=yes}\n\n**What we need**\n- Proof of identity\n- Your full address\n- A £6 fee\n\nUnclaimed things are kept for three months and are then given to charity.
      U: No posting, thanks. I'll come in. {post=no}
    - |
      U: i lsot my grene [item|jaket] in [town|Mansfield] on [day|firday] {colour=green}
    - |
      U: I lost my [item|glasses] on [day|Wednesday].
      S: We'll have a look.
      U: I hear someone in Glasgow once handed in 2 false legs.
    - |
      U: I'm sorry, I always forget things. This time it's a red [item|lunch box], in [town|Worksop]. {colour=red}
