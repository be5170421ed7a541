- domain: ice cream parlour
  slots:
    flavour: [text, ice cream flavour, which flavour]
    tubs: [number, number of tubs, how many]
    size: [small/regular/family, tub size, size]
    town: [city, town of the parlour, branch]
    day: [date, pickup day, collection day]
    time: [time, pickup time, collection time]
    cones: [boolean, whether cones are added, wants cones]
  chats:
    - |
      U: [tubs|Two] family tubs for [day|Sunday]. {size=family}
      S: Which flavour?
      U: Steer clear of pistachio. We'll have [flavour|mango].
    - |
      U: [tubs|3] tubs of [flavour|salted caramel] at [time|4 pm].
      S: Got it.
      U: Leave the flavour as a blank. There's an argument going on here. {flavour=}
    - |
      U: Some [flavour|raspberry ripple] with cones from [town|Whitstable]. {cones=yes}
      S: How many tubs?
      U: None. Our freezer has just died, so forget the order. {flavour=} {cones=} {town=}
    - |
      U: A regular tub of vanilla, ooh no, [flavour|honeycomb]. {size=regular}
    - |
      U: [tubs|4] small tubs from the [town|Deal] branch. {size=small}
      S: Four small ones in Deal.
      U: [town|Margate] is handier, so switch the branch.
    - |
      U: I'll fetch [tubs|nine] tubs at [time|half past five].
    - |
      U: Put aside some [flavour|mint chip] for [day|Friday], and throw in a pack of cones. {cones=yes}
    - |
      U: What sorbets do you have?
      S: Lemon, blackcurrant, peach and lime.
      U: The fourth, please. {flavour=lime}
- domain: boiler service
  slots:
    plan: [text, name of the service plan, cover plan]
    town: [city, town of the home, address town]
    day: [date, day of the service, engineer day]
    time: [time, time of the service, engineer time]
    fuel: [gas/oil/electric, boiler fuel, type of boiler]
    flush: [boolean, whether radiators are flushed, wants a flush]
    radiators: [number, number of radiators, radiator count]
  chats:
    - |
      U: My gas boiler is getting old. {fuel=gas}
      S: I'd put you on the [plan|Warm Home] plan.\n\n**It covers**\n- One check a year\n- Parts and labour\n- A 24 hour helpline\n\nDamage from frost is not covered, and claims can't be made in the first two weeks.
      U: That seems sensible. Sign me up. {accept}
    - |
      U: servise my oil boilr in [town|Oakham] on [day|Mondy] {fuel=oil}
    - |
      U: Come on [day|Thursday] at [time|2 pm]. I have [radiators|8] radiators.
      S: You're booked.
      U: My cousin in Buxton hasn't had her heating on for 3 winters.
    - |
      U: I'd like the [plan|Basic Care] plan.
      S: Shall we flush the radiators too?
      U: I don't see why not. {flush=yes}
    - |
      U: I need a service in [town|Melton].
      S: Could we come at [time|7:30 am]?
      U: Please, not 7:30. {decline}
    - |
      U: [plan|Total Cover] for an electric boiler, visit on [day|Friday]. {fuel=electric}
      S: All entered.
      U: Take me back off Total Cover but keep the visit. {plan=}
    - |
      U: Flush my [radiators|10] radiators on [day|Tuesday]. {flush=yes}
      S: That would be £450.
      U: I'll shop around. Don't book me for anything. {radiators=} {day=} {flush=}
    - |
      U: I live in [town|Uppingham].
      S: What does the boiler run on?
      U: Gas. Silly me, that was the old house. Oil. {fuel=oil}
- domain: school uniform shop
  slots:
    item: [text, item of uniform, garment]
    quantity: [number, how many are ordered, quantity]
    colour: [navy/grey/maroon, colour, uniform colour]
    town: [city, town of the shop, pickup shop]
    day: [date, pickup day, collection day]
    labels: [boolean, whether name labels are sewn in, wants name tapes]
    school code: [code, school code, id of the school]
  chats:
    - |
      U: [quantity|Two] navy [item|jumpers] for school [school code|SM-14]. {colour=navy}
      S: Two in navy.
      U: The letter says maroon for her year. Please correct it. {colour=maroon}
    - |
      U: I'd like [quantity|fifteen] [item|polo shirts] for [day|Monday].
    - |
      U: I need a [item|blazer].
      S: We have those.
      U: Hold one in [town|Sale], and have name labels sewn in as well. {labels=yes}
    - |
      U: What am I still missing?
      S: Your list still has:\n- gym shorts\n- book bag\n- tie
      U: Just order the second thing. {item=book bag}
    - |
      U: I'm buying a grey [item|cardigan]. {colour=grey}
      S: We can sew name labels in for you. {labels=yes}\n\n**About our labels**\n- They survive 100 washes.\n- They don't itch.\n- They fit two lines of text.\n\nSewing adds a few days, and labelled clothes can't be exchanged afterwards.
      U: A marker pen will do, so skip those. {labels=no}
    - |
      U: [quantity|3] gery [item|skrits] from the [town|Altrincham] shop {colour=grey}
    - |
      U: I'll collect the [item|raincoat] on [day|Saturday].
      S: We'll have it ready.
      U: At my school in Limerick we had to wear hats until we were 16.
    - |
      U: I need a [item|PE kit].
      S: Do you know the school code?
      U: No need to look it up, it's [school code|HGS22].
- domain: piano tuner
  slots:
    make: [text, make of the piano, piano brand]
    type: [upright/grand/baby grand, type of piano, piano shape]
    town: [city, town where the piano is, location]
    day: [date, tuning day, day of the visit]
    time: [time, tuning time, time of the visit]
    cleaning: [boolean, whether the keys are cleaned, wants cleaning]
    years: [number, years since the last tuning, how long untuned]
  chats:
    - |
      U: It's a [make|Bergmann] in [town|Ilkley]. It's no grand, just an upright. {type=upright}
    - |
      U: Tune my [make|Hallberg] on [day|Wednesday] at [time|3 pm].
      S: Gladly.
      U: Wednesday must come out of your diary. I'll find another day later. {day=}
    - |
      U: I have a baby grand in [town|Otley] to tune. {type=baby grand}
      S: When would suit?
      U: We've just sold it as it is, so your services won't be needed. {type=} {town=}
    - |
      U: It was last tuned five, no, more like [years|eight] years ago.
    - |
      U: Come at [time|10 am] on [day|Friday].
      S: Ten on Friday.
      U: Bring it forward to [time|9 am] if you can.
    - |
      U: It hasn't been tuned for [years|twenty-five] years. Come at [time|ten to two].
    - |
      U: Please tune my [make|Rosler] on [day|Monday] and give the keys a clean too. {cleaning=yes}
    - |
      U: Which days are you free?
      S: 1. Thursday\n2. Saturday\n3. Sunday
      U: #1 is best. {day=Thursday}
- domain: festival ticket desk
  slots:
    festival: [text, name of the festival, event]
    town: [city, town of the festival, where it is held]
    day: [date, day of attendance, which day]
    tickets: [number, number of tickets, how many]
    tier: [general/premium/family, ticket tier, type of pass]
    parking: [boolean, whether parking is added, wants a car pass]
    presale: [code, presale code, access code]
  chats:
    - |
      U: Are there any food events soon?
      S: I can book you into [festival|Big Cheese Weekend] in [town|Frome].\n\n**Highlights**\n- Over 60 stalls\n- Cookery demos\n- A children's tent\n\nDogs on leads are welcome. The field can get muddy, so boots are a wise choice.
      U: Count me in. {accept}
    - |
      U: [tickets|2] premuim tickts for [festival|Lantern Nights] on [day|Friday] {tier=premium}
    - |
      U: [tickets|Four] for [festival|Kite Fest], with parking. {parking=yes}
      S: They're yours.
      U: Did you hear that one in Weymouth drew 30000 people?
    - |
      U: [tickets|Three] general tickets for [festival|Never Say Sorry] on [day|Saturday]. {tier=general}
    - |
      U: I'd like [festival|Harvest Fair] tickets.
      S: For which day?
      U: Friday clashes with work and so does Saturday. [day|Sunday], then.
    - |
      U: [tickets|Two] for [festival|Poetry by the Sea], presale code [presale|EARLY9].
      S: The code is on.
      U: I wasn't meant to share that code. Please strike it. {presale=}
    - |
      U: A family pass for [festival|Steam Rally] in [town|Blandford]. {tier=family}
      S: Which day?
      U: I've just seen it's the week we're abroad. Abort, please. {tier=} {festival=} {town=}
    - |
      U: I want [festival|Apple Day] in Ross, I beg your pardon, in [town|Ledbury].
- domain: sandwich bar
  slots:
    sandwich: [text, name of the sandwich, filling]
    bread: [white/brown/rye, type of bread, bread]
    quantity: [number, number of sandwiches, how many]
    town: [city, town of the branch, shop]
    time: [time, pickup time, when it is collected]
    toasted: [boolean, whether it is toasted, wants it hot]
    loyalty: [code, loyalty card number, rewards id]
  chats:
    - |
      U: An [sandwich|egg and cress] on white at [time|12:30]. {bread=white}
      S: Coming up.
      U: Could you do it on rye instead? {bread=rye}
    - |
      U: [quantity|Fourteen] sandwiches for [time|quarter to one], please.
    - |
      U: Make me a toasted [sandwich|ham and cheese], and top up my card [loyalty|LC-3390]. {toasted=yes}
    - |
      U: What are today's specials?
      S: * Coronation Chicken\n* Falafel Crunch\n* Smoked Trout
      U: The fish one, on brown. {sandwich=Smoked Trout} {bread=brown}
    - |
      U: I can't decide. You choose.
      S: Have the [sandwich|Deli Reuben] on rye. {bread=rye}\n\n**Inside**\n- Salt beef\n- Sauerkraut\n- Swiss cheese\n\nIt has about 650 calories and comes with a pickle. The dressing contains egg and mustard.
      U: Ugh, sauerkraut. Not that one. {decline}
    - |
      U: [quantity|2] [sandwich|tuna mlet] on browm bread, tosted {bread=brown} {toasted=yes}
    - |
      U: A [sandwich|BLT] from the [town|Bicester] shop.
      S: It's being made.
      U: Thanks. I've been up since 5 and it's only Tuesday.
    - |
      U: A [sandwich|cheese and pickle], please.
      S: When will you be in?
      U: [time|1:10]. I actually get a proper lunch break today.
- domain: trophy engraver
  slots:
    trophy: [text, name of the trophy, award model]
    quantity: [number, number of trophies, how many]
    finish: [gold/silver/bronze, finish, metal colour]
    town: [city, delivery town, where they are sent]
    day: [date, day they are needed, due day]
    boxes: [boolean, whether gift boxes are included, wants boxes]
    order: [code, order number, job reference]
  chats:
    - |
      U: [quantity|10] of the [trophy|Victory Cup].
      S: In which finish?
      U: Bronze looks cheap, so that's excluded.
    - |
      U: The [trophy|Star Shield] in gold, sent to [town|Neath]. {finish=gold}
      S: Very good.
      U: Hold off on Neath. I'll confirm the destination next week. {town=}
    - |
      U: [quantity|12] silver trophies by [day|Friday]. {finish=silver}
      S: Which model?
      U: The league has folded, I've just heard. We want none of it. {quantity=} {finish=} {day=}
    - |
      U: I'm chasing order TE-190, or is it, yes, [order|TE-109].
    - |
      U: [quantity|Five] of the [trophy|Laurel Plate] for [day|Thursday].
      S: Five Laurel Plates.
      U: Make those the [trophy|Crystal Column].
    - |
      U: We need [quantity|a hundred and ten] of the [trophy|Runner Medal].
    - |
      U: Add gift boxes to order [order|7745], and send me a copy of the bill. {boxes=yes}
    - |
      U: What do you have for darts?
      S: 1. Bullseye Mini, 10 cm\n2. Arrow Classic, 20 cm\n3. Champion Tower, 35 cm
      U: The smallest will do. {trophy=Bullseye Mini}
- domain: holiday kids club
  slots:
    activity: [text, name of the activity, camp]
    town: [city, town of the club, venue]
    day: [date, day of attendance, which day]
    time: [time, drop-off time, when the child arrives]
    children: [number, number of children, how many kids]
    session: [morning/afternoon/full day, session, part of the day]
    lunch: [boolean, whether lunch is provided, wants lunch]
  chats:
    - |
      U: My girl likes building things.
      S: I have a place in [activity|Robot Makers] on [day|Tuesday].\n\n**She should bring**\n- A water bottle\n- A snack without nuts\n- Clothes that can get messy\n\nThere is one leader for every 6 children, and she can take her model home.
      U: Wonderful, please save it for her. {accept}
    - |
      U: [children|2] childern for [activity|Forest Camp], ful day, with lnuch {session=full day} {lunch=yes}
    - |
      U: [children|One] child in [town|Horsham] on [day|Wednesday].
      S: That's booked.
      U: Six weeks of holidays! My sister in Crawley is already worn out.
    - |
      U: I'd like [activity|Drama Week].
      S: Should we provide lunch?
      U: Yes please, then I can forget about sandwiches. {lunch=yes}
    - |
      U: [activity|Circus Skills] on [day|Monday]. Mornings are hopeless, so the afternoon. {session=afternoon}
    - |
      U: [activity|Mini Chefs] for [children|3], dropping off at [time|8:45].
      S: Lovely.
      U: Please remove the drop-off time, as their dad is bringing them and I don't know when. {time=}
    - |
      U: [children|Two] for [activity|Art Attack] on [day|Thursday].
      S: At which venue?
      U: Grandma has offered to have them. We don't need the club now. {children=} {activity=} {day=}
    - |
      U: I need [activity|Multi Sports].
      S: When will you drop him off?
      U: 8:00, er, no, [time|8:30].
- domain: stamp shop
  slots:
    set: [text, name of the stamp set, collection title]
    sheets: [number, number of sheets, how many]
    condition: [mint/used/first day, condition of the stamps, grade]
    town: [city, town it is posted to, delivery town]
    day: [date, dispatch day, day it is sent]
    album: [boolean, whether an album is added, wants an album]
    collector id: [code, collector number, customer id]
  chats:
    - |
      U: [sheets|2] mint sheets of [set|Garden Birds]. {condition=mint}
      S: Two sheets.
      U: Increase it to [sheets|4], would you?
    - |
      U: I'm after [set|Great Bridges].
      S: How many sheets?
      U: [sheets|Thirty-three], for my club.
    - |
      U: Send me [set|Polar Ships], and update my town to [town|Tiverton].
    - |
      U: Which sets came out this month?
      S: Wild Orchids came first, followed by Old Windmills and then Deep Space.
      U: I'll have the newest of them. {set=Deep Space}
    - |
      U: What should a new collector buy?
      S: I'd begin with the [set|World Flags] set.\n\n**Handling tips**\n1. Use tweezers.\n2. Keep them out of sunlight.\n3. Never use tape.\n\nThe set has 50 stamps and a leaflet that tells you where each one is from.
      U: Flags bore me, to be frank. {decline}
    - |
      U: [sheets|1] sheat of [set|Lighthouses], usde, and an albumm {condition=used} {album=yes}
    - |
      U: I'm collector [collector id|C-1180]. Post my order on [day|Friday].
      S: Certainly.
      U: A stamp sold for 2 million in Geneva, I read.
    - |
      U: I can't say no to [set|Royal Gardens]. Post it to [town|Honiton], please.
- domain: removals firm
  slots:
    package: [text, name of the moving package, service]
    from town: [city, town moved from, old town]
    to town: [city, town moved to, new town]
    day: [date, moving day, day of the move]
    time: [time, start time, when the crew arrives]
    crew: [2/3/4, number of movers, crew size]
    packing: [boolean, whether packing is included, wants packing]
  chats:
    - |
      U: We're moving from [from town|Redcar] to [to town|Yarm].
      S: On which day?
      U: We won't have the keys on Thursday, so it has to be [day|Friday].
    - |
      U: The [package|Easy Move] with three movers on [day|Monday]. {crew=3}
      S: Noted.
      U: Ignore the crew size I gave. I'll tell you once I've cleared the loft. {crew=}
    - |
      U: A move to [to town|Morpeth] on [day|Saturday], with packing. {packing=yes}
      S: Where from?
      U: The sale has just collapsed. There won't be a move. {to town=} {day=} {packing=}
    - |
      U: We're going from [from town|Blyth] to Amble, no, what am I saying, to [to town|Alnmouth].
    - |
      U: Two movers at [time|8 am], please. {crew=2}
      S: Two at 8.
      U: We'd better have four movers. {crew=4}
    - |
      U: Send three movers at [time|quarter past nine]. {crew=3}
    - |
      U: Book the move for [day|Wednesday], and I'd like your people to do the packing too. {packing=yes}
    - |
      U: What are the options?
      S: - **Load Only**\n- **Door to Door**\n- **White Glove**
      U: We'll take the bottom one. {package=White Glove}
- domain: camera shop rentals
  slots:
    gear: [text, name of the equipment, item rented]
    town: [city, town of the shop, pickup branch]
    day: [date, pickup day, first day of the rental]
    time: [time, pickup time, collection time]
    days: [number, number of days, rental length]
    bag: [pouch/backpack/hard case, type of bag, carrying case]
    tripod: [boolean, whether a tripod is added, wants a tripod]
  chats:
    - |
      U: I want to photograph puffins.
      S: I can set aside the [gear|Vista 400 zoom] for you.\n\n**Field tips**\n- Use a fast shutter.\n- Keep the sun behind you.\n- Wipe off salt spray.\n\nIt weighs 1.6 kg, so rest your elbows on something firm during long waits.
      U: Great, set it aside. {accept}
    - |
      U: rent a [gear|wide lense] for [days|5] dasy with a tripdo {tripod=yes}
    - |
      U: The [gear|Lumo R5] from [town|Berwick] on [day|Friday].
      S: It's held for you.
      U: Do you happen to know if the sun sets before 9 in Kelso?
    - |
      U: I need a [gear|flash kit].
      S: For how long?
      U: [days|Three] days, no more and no less.
    - |
      U: The [gear|Action Cam] for [days|2] days. A pouch won't do, I need a hard case. {bag=hard case}
    - |
      U: A [gear|macro lens] in a backpack on [day|Monday]. {bag=backpack}
      S: Done.
      U: You can take the bag off the order. {bag=}
    - |
      U: A [gear|studio light] on [day|Tuesday] at [time|9:15].
      S: For how many days?
      U: My client has pulled out, and so must I. Sorry. {gear=} {day=} {time=}
    - |
      U: I'll get the [gear|gimbal] on Sunday, ah, you're shut, [day|Saturday] then.
- domain: tea room hampers
  slots:
    hamper: [text, name of the hamper, gift basket]
    hampers: [number, number of hampers, how many]
    tea: [black/green/herbal, kind of tea, tea choice]
    town: [city, delivery town, where it is sent]
    day: [date, delivery day, arrival day]
    time: [time, delivery time, arrival time]
    card: [boolean, whether a card is included, wants a greeting card]
  chats:
    - |
      U: The [hamper|Cream Tea] hamper to [town|Sidmouth], with black tea. {tea=black}
      S: That's on its way to the kitchen.
      U: She drinks herbal these days, so please swap the tea. {tea=herbal}
    - |
      U: [hampers|Sixteen] hampers, to arrive at [time|eleven thirty].
    - |
      U: I'd like the [hamper|Birthday Treat].
      S: Of course.
      U: Get it there on [day|Sunday], and pop a card in as well. {card=yes}
    - |
      U: Which hampers do you do?
      S: 1. Little Luxury\n2. Country Picnic\n3. Grand Feast
      U: [hampers|Three] of number 2. {hamper=Country Picnic}
    - |
      U: I want to thank a neighbour.
      S: The [hamper|Scone Lover] hamper would be a kind gift.\n\n**Contents**\n- 4 fruit scones\n- Strawberry jam\n- Clotted cream\n\nIt is baked on the morning of delivery and should be eaten within two days.
      U: He can't eat wheat, so that won't work. {decline}
    - |
      U: [hampers|2] [hamper|Garden Party] hampres with grean tea for [day|Tuesdy] {tea=green}
    - |
      U: Send a hamper to [town|Dawlish] on [day|Thursday].
      S: With pleasure.
      U: Settle a bet from last Saturday: is it jam first in Truro?
    - |
      U: Please send the [hamper|So Sorry] hamper to [town|Exmouth] with a card. {card=yes}
