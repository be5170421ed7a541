- domain: formal suit hire
  slots:
    suit: [text, suit style name, which suit to hire]
    store: [city, store for the fitting, town of the shop]
    fit: [slim/regular/relaxed, cut of the suit, preferred fit]
    chest: [number, chest size in inches, jacket size]
    time: [time, fitting time, when the customer comes in]
    day: [text, fitting day, day of the week for the fitting]
    shoes: [boolean, hire shoes as well, whether shoes are included]
  chats:
    - |
      U: what have you got in blue
      S: The Kensington is navy, the Riviera is pale blue and the Highland is a blue tweed.
      U: tweed sounds good {suit=Highland}
    - |
      U: I'm a [chest|forty-two] chest, regular fit {fit=regular}
    - |
      U: [suit|Mayfair] suit, fitting in [store|Chester] on [day|Saturday]
      S: What time?
      U: They've eloped! Won't be needing any of it. {suit=} {store=} {day=}
    - |
      U: Could I be measured at [time|twenty to one]?
    - |
      U: My best man got lost in Krakow for 2 days on the stag
    - |
      U: slim fit is not happening, not after Christmas
      S: Our relaxed cut is very forgiving. {fit=relaxed}
      U: that's me {accept}
    - |
      U: The invitation says black tie and I haven't a clue.
      S: You want the [suit|Classic Dinner]. It has satin lapels and comes with the shirt and bow tie, so you can't go wrong. The Ascot is for daytime weddings, and the Velvet Smoking is a bold choice.
      U: Safe option please, plus shoes. {accept} {shoes=yes}
    - |
      U: [suit|Windser] in slimm, [chest|38] chest, for prom {fit=slim}
    - |
      U: Book a fitting for [day|Tuesday] at [time|5pm], and tell me what you charge for late returns.
    - |
      U: I'm a 40. Was a 40. Put [chest|44].
    - |
      U: can I try the [suit|Savile] at the [store|Warrington] shop on [day|Thursday]?
    - |
      S: Will you need shoes?
      U: got my own thanks {shoes=no}
      S: And when can you come in?
      U: [day|Monday], [time|half four]
- domain: coffee roastery orders
  slots:
    coffee: [text, name of the coffee, blend or origin ordered]
    cafe: [text, pickup cafe, where the beans are collected]
    grind: [whole bean/espresso/filter/cafetiere, grind setting, how the coffee is ground]
    bags: [number, number of bags, how many bags to order]
    time: [time, pickup time, when the order is collected]
    day: [date, pickup day, day it should be ready]
    subscribe: [boolean, make it a subscription, whether the order repeats]
  chats:
    - |
      U: [bags|2] bags of [coffee|Night Owl], don't grind it {grind=whole bean}
    - |
      U: I cycle past at [time|five to eight], could it be on the counter then
    - |
      U: for the office, so [bags|a dozen] bags, and make it recurring {subscribe=yes}
    - |
      U: Not the Sumatra, too earthy. And I don't have an espresso machine so not that grind.
    - |
      U: [coffee|House Blend] for filter, from the [cafe|Tannery] cafe {grind=filter}
      S: Which day?
      U: [day|Wednesday]. oh and clear the grind, I may be getting a new brewer {grind=}
    - |
      U: Order me the [coffee|Colombia Huila] and also check how many loyalty stamps I've got
    - |
      U: what's new
      S: Kenya Nyeri tastes of blackcurrant, Brazil Cerrado of hazelnut and Ethiopia Guji of peach.
      U: the nutty one {coffee=Brazil Cerrado}
    - |
      U: I take it with lots of milk. Which should I get?
      S: [coffee|Foundry] is the one I'd pick. It's dark and chocolatey, so it still tastes of coffee in a latte. The lighter roasts like Daybreak go a bit sour with milk.
      U: Great, [bags|one] bag, just this once. {accept} {subscribe=no}
    - |
      U: [coffee|decaff] ground for cafetier, pickup [day|firday] {grind=cafetiere}
    - |
      U: grind for filter, sorry, espresso {grind=espresso}
    - |
      U: on my 5th cup and it's not even 10 o'clock, send help
    - |
      U: Will the [cafe|Old Bank] cafe have [coffee|Winter Blend] on [day|Monday] at [time|9am]?
- domain: soft play parties
  slots:
    theme: [text, party theme, name of the party package]
    centre: [city, play centre town, where the party is held]
    food: [hot meal/sandwiches/snacks, party food, what the children eat]
    children: [number, number of children, how many kids attend]
    time: [time, party start time, when guests arrive]
    day: [text, party day, day of the week of the party]
    party_bags: [boolean, supply party bags, whether goody bags are included]
    child: [person, birthday child, whose party it is]
  chats:
    - |
      U: [child|Freddie] wants a [theme|Dinosaur] party on [day|Saturday]
    - |
      U: after nap time, so [time|quarter past two]
    - |
      U: she's turning four and has invited the whole class, [children|twenty-six] kids
      S: Brave! What shall we feed them?
      U: just sandwiches {food=sandwiches}
    - |
      U: NOT princesses, she's very firm on that. And not at Basildon.
    - |
      U: [theme|Pirate] party in [centre|Chelmsford] for [children|10]
      S: Which day?
      U: he's just come out in chickenpox. cancel the lot {theme=} {centre=} {children=}
    - |
      U: Can we have the hot meal, and would you do the party bags as well? {food=hot meal} {party_bags=yes}
    - |
      U: what themes do you have
      S: Jungle Safari, Space Cadets and Under the Sea.
      U: he's rocket mad so that one {theme=Space Cadets}
    - |
      U: My son finds noise hard. Is there anything suitable?
      S: Our [theme|Calm Play] party would suit him. You have the place to yourselves with the music off and lights low. The Superhero and Disco parties both get very loud.
      U: That's wonderful, yes please. His name is [child|Idris]. {accept}
    - |
      U: [theme|unicron] party [day|sundy], snaks only, no party bags {food=snacks} {party_bags=no}
    - |
      U: 12 kids, oh the twins, [children|14]
    - |
      U: when I was 6 we just had jelly in a church hall in Romford
    - |
      U: Is the [centre|Colchester] centre free on [day|Friday] at [time|4]?
- domain: airport parking
  slots:
    product: [text, parking product, name of the car park option]
    airport: [city, departure airport, city the customer flies from]
    terminal: [north/south/central, terminal, which terminal the flight uses]
    days: [number, days of parking, how many days the car stays]
    entry_time: [time, arrival time at the car park, when the car is dropped off]
    entry_day: [date, drop-off day, day parking starts]
    ev_charging: [boolean, needs electric charging, whether the car is charged while parked]
    plate: [code, number plate, vehicle registration]
  chats:
    - |
      U: [product|Long Stay] at [airport|Bristol] from [entry_day|Monday], [days|8] days
    - |
      U: flight's at seven so I'll get there at [entry_time|quarter to five], god help me
    - |
      U: We're flying to Malaga from [airport|Leeds] and need [days|twenty-one] days.
    - |
      U: not Meet and Greet, nobody else drives my car
      S: [product|Terminal Walk] lets you keep your keys.
      U: good, that {accept}
    - |
      U: south terminal, [entry_day|Friday], reg [plate|GX22 MVA] {terminal=south}
      S: Thanks. For how long?
      U: [days|5] days. delete the reg, we might take the other car {plate=}
    - |
      U: Book [product|Premium Covered] and have the car charged for when I land {ev_charging=yes}
    - |
      U: options at [airport|Glasgow]?
      S: Park and Ride is £45, Mid Stay is £70 and Valet is £120.
      U: cheapest {product=Park and Ride}
    - |
      U: Three kids, a buggy and five cases. What's least painful?
      S: [product|Kerbside Drop], easily. You pull up at the doors and we take the car from there. Saver Field is half the price, but you'd be loading all that onto a bus.
      U: worth every penny, yes {accept}
    - |
      U: [airport|Newcastel] on [entry_day|tuesady], its a deisel so no charging {ev_charging=no}
    - |
      U: North terminal. No wait, they've moved it, central. {terminal=central}
    - |
      U: It's 31 degrees in Athens right now and I'm stuck at my desk
    - |
      U: Any spaces at [airport|Cardiff] on [entry_day|Sunday] from [entry_time|6am]?
      S: Plenty. Registration?
      U: actually my brother's offered a lift, so forget it all {airport=} {entry_day=} {entry_time=}
- domain: library reservations desk
  slots:
    title: [text, title of the book, item to reserve]
    library: [text, pickup library, branch to collect from]
    format: [paperback/hardback/large print/audiobook, edition format, which version is wanted]
    copies: [number, number of copies, how many to reserve]
    time: [time, collection time, when the reader will call in]
    day: [text, collection day, day of the week to collect]
    reminder: [boolean, send a reminder, whether to notify the reader]
    card_number: [code, library card number, borrower id]
  chats:
    - |
      U: Might I reserve [title|Middlemarch] in large print, to collect from the [library|Carnegie] branch? {format=large print}
    - |
      U: I'll be in for rhyme time at [time|half past ten], so then
    - |
      U: Our book group needs [copies|nine] copies of [title|The Glass Harbour].
    - |
      U: not the hardback, I read in the bath. and Central's shut for repairs isn't it, so not there
    - |
      U: reserve [title|Dune], card [card_number|L2094471]
      S: There are 23 people ahead of you.
      U: ugh I'll just buy it. take the title off {title=}
    - |
      U: Please hold [title|Rebecca] for [day|Thursday] and send me a reminder, I'm hopeless. {reminder=yes}
    - |
      U: what have you got by Edith Crane
      S: The Winter Tenant, A Borrowed House and her newest, Low Tide.
      U: the new one {title=Low Tide}
    - |
      U: I'd like a mystery, nothing gory.
      S: Try [title|The Vicar's Last Sermon]. It's funny and clever, and the only violence happens offstage. Cold Ground is more famous, but there's an autopsy in the first chapter.
      U: I'll try your suggestion, as an audiobook. {accept} {format=audiobook}
    - |
      U: [title|the hobit] paperbak from [library|Westfeild] libary {format=paperback}
    - |
      U: I'll come Wednesday. No, that's bridge. [day|Friday].
    - |
      U: I've read 52 books this year, finished the last on a train to Carlisle
      S: Impressive! Anything to reserve?
      U: my eyes need a rest first
    - |
      U: can I get [title|Wolf Hall] on [day|Saturday] at [time|11]? no reminders pls {reminder=no}
- domain: wine merchant
  slots:
    wine: [text, name of the wine, which wine to order]
    shop: [city, shop town, branch supplying the order]
    bottle_size: [half/standard/magnum, bottle size, format of the bottle]
    bottles: [number, number of bottles, how many to order]
    time: [time, collection time, when the order is picked up]
    day: [date, collection day, day the wine is needed]
    glass_loan: [boolean, borrow glasses, whether glass hire is wanted]
  chats:
    - |
      U: Kindly set aside [bottles|eighteen] bottles of the [wine|Chablis] at your [shop|Stamford] shop.
    - |
      U: I'll bring the car round at [time|ten to six] on [day|Friday]
    - |
      U: anything but chardonnay lol
      S: The [wine|Picpoul] is crisp and good value.
      U: sure, [bottles|3] of them {accept}
    - |
      U: a magnum of [wine|Rioja Reserva] for [day|Saturday] {bottle_size=magnum}
      S: Which shop?
      U: just learned the host doesn't drink. scrap the order {bottle_size=} {wine=} {day=}
    - |
      U: I need [bottles|24] [wine|Prosecco], and could we borrow some flutes too? {glass_loan=yes}
    - |
      U: Reds under fifteen pounds?
      S: A Malbec from Argentina, a Primitivo from Italy and a Fleurie from France.
      U: The Italian. {wine=Primitivo}
    - |
      U: What goes with Stilton?
      S: [wine|Tawny Port] is hard to beat. The sweetness stands up to the salt and it keeps for weeks once open. Sauternes works too, whereas a claret tends to taste metallic.
      U: Port, then. A half bottle. {accept} {bottle_size=half}
    - |
      U: [bottles|6] [wine|savignon blanc], standerd size, dont need glases {bottle_size=standard} {glass_loan=no}
    - |
      U: The Sancerre. No, forgive me, the [wine|Pouilly-Fumé].
    - |
      U: We toured 5 vineyards near Bordeaux and I remember about two
    - |
      U: has the [shop|Oakham] branch got [wine|Barolo] for [day|Thursday]?
    - |
      S: How many bottles?
      U: [bottles|thirty-six], collecting at [time|noon]
- domain: pest control
  slots:
    treatment: [text, treatment plan name, service to carry out]
    town: [city, town of the property, where the problem is]
    pest: [mice/rats/wasps/bedbugs/moths, type of pest, what the infestation is]
    property: [house/flat/business, type of property, kind of premises]
    rooms: [number, rooms affected, how many rooms need treating]
    time: [time, visit time, when the technician arrives]
    day: [text, visit day, day of the week of the call-out]
    unmarked_van: [boolean, use an unmarked van, wants a discreet visit]
  chats:
    - |
      U: WASPS. in my flat. [town|Croydon]. please come {pest=wasps} {property=flat}
    - |
      U: We're a restaurant, so come at [time|quarter to seven] before the staff get in {property=business}
    - |
      U: the moths have got into [rooms|five] rooms now {pest=moths}
    - |
      U: They aren't rats, the droppings are too small. And I can't do Thursday.
      S: It sounds like mice. Shall I put that down? {pest=mice}
      U: Yes, I expect so. {accept}
    - |
      U: mice, need someone [day|Monday] at [time|9] {pest=mice}
      S: Which town?
      U: update, it was my son's escaped hamster. cancel everything {pest=} {day=} {time=}
    - |
      U: Book the [treatment|Full Fumigation], and please send a van with no logo, the neighbours talk {unmarked_van=yes}
    - |
      U: what can you do about rats {pest=rats}
      S: Bait and Monitor uses poison, Catch and Release uses live traps, and Seal Up blocks the entry holes.
      U: the live traps {treatment=Catch and Release}
    - |
      U: bedbugs. what actually works {pest=bedbugs}
      S: [treatment|Heat Blast] is the surest. It kills the eggs as well, all in one visit, and you can sleep there that night. The Spray Programme costs less but takes three visits.
      U: whatever's surest, do it {accept}
    - |
      U: got mcie in the hosue, [town|Bromly] {pest=mice} {property=house}
    - |
      U: just two rooms, oh god no there's one in here too, [rooms|three]
    - |
      U: read that in New York you're never more than 6 feet from a rat, is that true
    - |
      U: Could you do a [treatment|Site Survey] in [town|Sutton] on [day|Wednesday]?
      S: Yes. Do you need an unmarked van?
      U: No, the normal one is fine. {unmarked_van=no}
- domain: theatre tickets
  slots:
    show: [text, name of the production, which show to see]
    theatre: [text, theatre name, venue of the performance]
    section: [stalls/circle/gallery/box, seating section, where the seats are]
    seats: [number, number of seats, tickets wanted]
    time: [time, curtain time, when the performance starts]
    day: [date, performance day, day of the show]
    step_free: [boolean, needs step-free seats, whether accessible seating is required]
  chats:
    - |
      U: [seats|Two] in the stalls for [show|The Tempest] on [day|Friday], if you would. {section=stalls}
    - |
      U: the [time|half past two] performance, we've a train home to get
    - |
      U: coach party of [seats|fifty-two], and several use wheelchairs so it has to be step-free {step_free=yes}
    - |
      U: Not the gallery, I get vertigo. Nor Monday.
    - |
      U: a box for [show|Private Lives] at the [theatre|Lyceum] {section=box}
      S: Boxes are £320.
      U: Heavens. Strike the box, I'll ask my husband where he'd like to sit. {section=}
    - |
      U: get me [seats|3] for [show|Cinderella] and also how do I order interval drinks
    - |
      U: What's on this week?
      S: Hedda Gabler at the Playhouse, and Guys and Dolls at the Royal.
      U: The musical, please. {show=Guys and Dolls} {theatre=Royal}
    - |
      U: taking a teenager who thinks theatre is boring
      S: Take them to [show|The Haunting of Gull Rock]. It's ninety minutes, no interval, and people really do scream. Uncle Vanya has better reviews but would rather prove their point.
      U: haha perfect {accept}
    - |
      U: [seats|4] cirlce seats for [show|Macbth], [day|saturdy] {section=circle}
    - |
      U: Tuesday at 7.30 — I'm sorry, [day|Wednesday], but yes, [time|7.30].
    - |
      U: I played a sheep in Stratford when I was 8. My only review was kind.
    - |
      U: anything at the [theatre|Alhambra] on [day|Thursday]?
      S: Yes. Do you need step-free seats?
      U: no, stairs are fine {step_free=no}
- domain: cattery boarding
  slots:
    suite: [text, name of the pen type, accommodation for the cat]
    cattery: [city, cattery location, town where the cat boards]
    food: [wet/dry/raw, type of food, what the cat is fed]
    nights: [number, nights of boarding, length of the stay]
    drop_off_time: [time, drop-off time, when the cat arrives]
    drop_off_day: [text, drop-off day, weekday the stay begins]
    medication: [boolean, whether the cat needs medication, staff must give medicine]
  chats:
    - |
      U: room for one grumpy tabby in [cattery|Buxton] from [drop_off_day|Friday], [nights|4] nights?
    - |
      U: assuming I can get him in the basket, [drop_off_time|twenty past nine]
    - |
      U: We're on a cruise, so [nights|sixteen] nights. She has a thyroid tablet every day. {medication=yes}
    - |
      U: don't give him dry food, he just stares at it
      S: Wet or raw, then?
      U: wet {food=wet}
    - |
      U: [suite|Garden View] for [nights|7] nights
      S: From which day?
      U: Oh, my sister says she'll have her. Cancel it, sorry to be a nuisance. {suite=} {nights=}
    - |
      U: Book the [suite|Penthouse] from [drop_off_day|Monday], and will you send me photos while I'm away?
    - |
      U: what are the pens like
      S: The Snug is indoors, the Veranda has an outside run and the Treetop has a climbing tower.
      U: she'd like going outside {suite=Veranda}
    - |
      U: He's very old and feels the cold.
      S: I'd put him in the [suite|Fireside]. It has a heated floor and no ramps to climb, and it's next to our office. The Lookout has the best view but gets draughty.
      U: Yes, keep him cosy. {accept}
    - |
      U: raw diet, no medicaton, droping off [drop_off_day|wedensday] {food=raw} {medication=no}
    - |
      U: five nights, no, we're back late, [nights|six]
    - |
      U: she brought in 2 frogs on Sunday at 3 in the morning. alive.
    - |
      U: Can I bring him to the [cattery|Matlock] cattery at [drop_off_time|5pm] on [drop_off_day|Thursday]? He eats dry. {food=dry}
- domain: accounting software support
  slots:
    product: [text, product edition, which of our products is used]
    office: [city, customer's office, city the business is based in]
    topic: [billing/login/data import/reports, support topic, what help is needed with]
    channel: [phone/video/chat, contact method, how the session is held]
    licences: [number, number of licences, user seats on the account]
    time: [time, support session time, when to get in touch]
    day: [date, support session day, day of the call]
    is_admin: [boolean, whether the caller is an admin, has administrator rights]
  chats:
    - |
      U: Can't log in to [product|Ledger Pro] and I'm the admin, so nobody can reset me {topic=login} {is_admin=yes}
    - |
      U: phone me at [time|ten past eleven] {channel=phone}
    - |
      U: We only have [licences|twenty-five] licences and you've billed us for forty. {topic=billing}
    - |
      U: This isn't about billing. And no video, our connection can't cope.
      S: Understood. What is it about?
      U: The reports won't add up. {topic=reports}
    - |
      U: need help with a data import, [day|Tuesday] at [time|3] {topic=data import}
      S: Which product?
      U: figured it out, stray comma. close the request {topic=} {day=} {time=}
    - |
      U: Please arrange a video session for [day|Monday], and also note that our office is now in [office|Leicester]. {channel=video}
    - |
      U: not sure which version we have
      S: Solo has a green logo, Books Team has a blue one and Enterprise Suite is black.
      U: blue {product=Books Team}
    - |
      U: what's the best way to go through this
      S: A video session is best. We can see your screen and point at things, so it's usually done in ten minutes. Chat tends to drag on, and by phone we'd be working blind. {channel=video}
      U: ok sure {accept}
    - |
      U: problem with reprots in [product|Payrol Plus], im not an admn {topic=reports} {is_admin=no}
    - |
      U: we've got 8 seats, sorry [licences|9], new starter
    - |
      U: year end, eh. I was here till 11 on Friday living on crisps
    - |
      U: Is anyone free for a chat session on [day|Thursday] at [time|9:30]? We're the [office|Toronto] office. {channel=chat}
- domain: picture framing
  slots:
    frame: [text, frame moulding name, which frame to use]
    workshop: [text, workshop location, where the work is collected]
    glazing: [standard/anti-glare/acrylic, type of glass, what covers the picture]
    pictures: [number, number of pictures, how many to frame]
    time: [time, collection time, when the customer picks up]
    day: [text, collection day, day of the week it is due]
    mount: [boolean, add a card mount, whether the picture has a mat border]
  chats:
    - |
      U: [pictures|3] prints in the [frame|Nordic Oak], with a mount {mount=yes}
    - |
      U: I could collect at [time|five past five], if you'd hold the door
    - |
      U: It's my degree show, [pictures|twenty-four] pieces, all due [day|Thursday]
    - |
      U: Nothing like the Baroque Gold, thank you. And not acrylic, it scratches.
    - |
      U: [frame|Slim Black] with anti-glare {glazing=anti-glare}
      S: Lovely. When do you need it?
      U: [day|Monday]. Undo the frame choice though, I want to see samples {frame=}
    - |
      U: Please do mine in [frame|Walnut Box] for [day|Saturday], and quote me for mending an old mirror.
    - |
      U: where are you
      S: There's the Maltings workshop by the river and Chapel Mews behind the station.
      U: station one's easier {workshop=Chapel Mews}
    - |
      U: It's a little seaside watercolour. What would suit?
      S: [frame|Limed Ash] would be my choice. It's pale enough not to fight with soft colours and has a driftwood look. Ebony Scoop would swamp it, and metal can feel rather cold.
      U: You're the expert. {accept}
    - |
      U: [frame|brushd silver], acrilic, no mount {glazing=acrylic} {mount=no}
    - |
      U: anti-glare. actually it's going in a dark hall, standard's fine {glazing=standard}
    - |
      U: picked it up for 2 quid at a car boot in Hastings, might be worth a fortune
      S: You never know! Would you like it framed?
      U: getting it valued first
    - |
      U: Could the [workshop|Fore Street] workshop have [pictures|two] ready by [time|10am] on [day|Friday]?
- domain: climbing gym
  slots:
    session: [text, session or class name, what is being booked]
    wall: [city, climbing centre, city of the gym]
    style: [bouldering/top rope/lead, climbing style, type of climbing]
    climbers: [number, number of climbers, how many are coming]
    time: [time, session start, time of the slot]
    day: [date, session day, day of the climb]
    shoe_hire: [boolean, needs to hire shoes, whether rental shoes are wanted]
  chats:
    - |
      U: bouldering in [wall|Sheffield] [day|Tuesday], need shoes {style=bouldering} {shoe_hire=yes}
    - |
      U: put us down for [time|twenty five past six]
    - |
      U: I'm bringing my Scout troop, [climbers|thirteen] of them, for the [session|Group Taster].
    - |
      U: no lead climbing, I'm not signed off for it
      S: Top rope, then? {style=top rope}
      U: yep {accept}
    - |
      U: [session|Technique Clinic] on [day|Sunday] at [time|11]
      S: At which centre?
      U: ah just popped a finger tendon. bin the whole booking {session=} {day=} {time=}
    - |
      U: Book [climbers|2] onto [session|Learn to Belay] and check if my chalk bag's in lost property?
    - |
      U: what's on [day|Wednesday]
      S: Lunch Laps at 12:15, Women's Social at 6:30 and Late Session at 9:00.
      U: the last one {session=Late Session} {time=9:00}
    - |
      U: I'm terrified of heights but want to give it a go
      S: Book [session|Low and Slow]. You stay close to the mats with a coach and go only as high as you choose. The Intro Course is good, but it has you at the top within the hour.
      U: ok yes, the gentle one {accept}
    - |
      U: top roap in [wall|Nottinghm] for [climbers|3], got our own shoos {style=top rope} {shoe_hire=no}
    - |
      U: the Derby wall, no sorry I'm at my girlfriend's that week, [wall|Leeds]
    - |
      U: some guy did El Cap in under 2 hours, I can't do my stairs that fast
    - |
      S: Hey, welcome to Crux. What are you after?
      U: Is there an [session|Open Climb] on [day|Saturday] at [time|10am] in [wall|Bradford]?
