- domain: nail bar appointment
  slots:
    treatment: [text, nail treatment, manicure or pedicure type]
    colour: [text, polish colour, shade name]
    salon: [text, salon location, which nail bar]
    shape: [round/square/almond, nail shape, how nails are filed]
    clients: [number, number of clients, people being treated]
    time: [time, appointment time, when to come]
    day: [text, appointment day, weekday]
    removal: [boolean, remove the old set, whether a soak-off is needed]
  chats:
    - |
      U: hiii what do u have for [day|friday]
      S: Express Polish (20 min), Gel Manicure (45 min) or Acrylic Full Set (90 min).
      U: gels! and i need my old ones taken off {treatment=Gel Manicure} {removal=yes}
    - |
      U: What reds have you got?
      S: Cherry Bomb is bright, Merlot Nights is dark, and Coral Crush leans orange.
      U: dark one, almond shape {colour=Merlot Nights} {shape=almond}
    - |
      U: Which salon can seat [clients|5] together?
      S: 1. Bold Street\n2. Albert Dock\n3. Lark Lane
      U: The dock one {salon=Albert Dock}
    - |
      U: Is there time for a [treatment|spa pedicure] on [day|Tuesday]?
      S: At 10:15, 2:00 or 5:45.
      U: The last, please. {time=5:45}
    - |
      S: And the shape: square, almond or round?
      U: 1st {shape=square}
      S: Lovely. We've space on Wednesday or Saturday.
      U: the weekday, at [time|1] {day=Wednesday}
    - |
      U: mine are paper thin and peel constantly
      S: A [treatment|Builder Gel Overlay] would help most. It adds a strong, slightly flexible layer over your own nails, so they can grow out underneath without splitting, and it looks completely natural. You would come back about every three weeks to have it filled in. Want to give it a try?
      U: yes pleaseee {accept}
    - |
      U: I'm a bridesmaid and the dress is sage green. What goes?
      S: [colour|Ballet Slipper] would be beautiful. It is a sheer, warm pink that sits softly against green and won't pull attention from the bouquet in photographs. It also hides small chips very well, which is useful on a long day of carrying things for the bride. Shall I note it?
      U: Perfect. There'll be [clients|3] of us {accept}
    - |
      U: I wear gloves at work and the corners always snag
      S: Round is the shape for you. With no corners there is nothing to catch or poke through, and it follows the fingertip, so breaks are much rarer. It looks neat even when kept very short, and is easy to tidy up at home between visits. {shape=round}
      U: nah makes my fingers look stubby {decline}
    - |
      U: book a [treatment|French manicure] at [time|3:30] and take the soak off off my booking, did it myself {removal=no}
    - |
      U: Could you move me to the [salon|Woolton] salon, and save a bottle of [colour|Midnight Navy] for me?
- domain: firewood delivery
  slots:
    product: [text, firewood product, type of logs]
    village: [city, delivery village, where the logs go]
    packing: [loose/netted/crated, how logs are packed, load format]
    log length: [number, log length in centimetres, size logs are cut to]
    time: [time, delivery time, when the truck arrives]
    date: [date, delivery day, when logs are brought]
    stacking: [boolean, stack the logs, whether the driver stacks them]
  chats:
    - |
      U: What wood have you in?
      S: Kiln Dried Ash, £135. Seasoned Oak, £150. Mixed Softwood, £85.
      U: The oak, to [village|Reeth] {product=Seasoned Oak}
    - |
      U: what lengths do you cut the [product|birch] to
      S: 20 cm for small stoves, 25 for most burners, 40 for open fires.
      U: ours is an open fire {log length=40}
    - |
      S: It can come:\n- loose, tipped on the drive\n- netted, in 10 kg bags\n- crated, on a pallet
      U: bags. and can he stack them {packing=netted} {stacking=yes}
    - |
      U: When do you deliver to [village|Hawes]?
      S: Tuesday and Saturday.
      U: The first. {date=Tuesday}
      S: 8am, 12pm or 3:30pm?
      U: Last, I'm milking before that. {time=3:30pm}
    - |
      U: where's the truck going [date|Thursday]
      S: Leyburn, Middleham and West Burton.
      U: oh good we're in the third one, add us on {village=West Burton}
    - |
      U: just built a pizza oven, needs to get stupidly hot
      S: Use our [product|Beech Splits]. They are cut thin and dried hard, so they catch quickly and give a tall, clean flame that rolls right over the dome. There is hardly any smoke or spitting, which keeps soot and sparks off the food. Shall I put you down for a load?
      U: yeah bang on. [date|Friday] any good? {accept}
    - |
      U: I'm eighty-three and the shed is round the back.
      S: Do let the driver stack it for you. He will barrow everything round, build it up neatly so the air can get through, and sweep the path before he leaves. It takes him about half an hour and costs fifteen pounds, which is better than a bad back. {stacking=yes}
      U: That would be a great help. {accept}
    - |
      U: It's one of those tiny narrowboat stoves
      S: Have them cut to [log length|15] cm. That size lies flat in even the smallest firebox with the door shut properly, and you won't be out on the towpath with a saw. They pack more tightly into a roof box too. There is no extra charge for cutting. Okay?
      U: Mine takes a bit more than that, do [log length|20] {decline}
    - |
      U: haven't got a log store at all
      S: Crated is the best option for you. The slatted box keeps everything off the ground and lets the air through, so with the lid on it works as a store by itself. We wheel it wherever you like on a hard surface and swap it when it is empty. {packing=crated}
      U: great, do that {accept}
    - |
      U: Send some [product|Kiln Dried Ash] for [time|9am] and cancel the stacking, my son's home to do it {stacking=no}
- domain: tennis coaching
  slots:
    programme: [text, coaching programme, session name]
    venue: [text, tennis venue, park or club]
    surface: [hard/clay/grass, court surface, type of court]
    players: [number, number of players, how many are coached]
    time: [time, session time, when coaching starts]
    day: [text, session day, day of the week]
    racket loan: [boolean, borrow a racket, whether rackets are supplied]
    coach: [person, tennis coach, who runs the session]
  chats:
    - |
      U: what sessions are at [venue|Victoria Park]
      S: Cardio Tennis, Serve Clinic and Doubles Tactics.
      U: last one, [players|4] of us {programme=Doubles Tactics}
    - |
      U: Who's coaching on [day|Sunday]?
      S: Elena Petrov, ex-tour, £55; Jamie Cole, club coach, £32; Ash Patel, trainee, £20.
      U: The trainee is fine. I'll need a racket. {coach=Ash Patel} {racket loan=yes}
    - |
      S: Court 1 is grass, court 2 is hard and court 3 is clay.
      U: court 3 please {surface=clay}
    - |
      U: When's [coach|Marta] available?
      S: Monday 7am\nWednesday 6pm\nSaturday 11am
      U: the evening one {day=Wednesday} {time=6pm}
    - |
      U: where do you run [programme|Mini Reds]
      S: Abbey Fields, outdoors, and Westway Dome, indoors.
      U: indoor one, [day|Saturdays] {venue=Westway Dome}
    - |
      U: Haven't picked up a ball since school and I'm very unfit
      S: [programme|Rusty Rackets] is just the thing. Everyone is coming back after a long gap, we start with slower balls so rallies actually happen, and there are plenty of breathers. Most of the group go for a coffee afterwards and end up arranging games. Shall I save you a place?
      U: Alright, count me in {accept}
    - |
      U: my knees ache for days after playing
      S: Try playing on clay. It gives a little underfoot and lets you slide into a stop instead of jarring, so it is much gentler on the joints. The ball also comes through more slowly, which means less lunging. Just don't wear your best white socks. Shall I book that? {surface=clay}
      U: worth a shot. is [time|10am] free {accept}
    - |
      U: Not sure my son will stick with it, do I need to buy kit?
      S: Borrow a racket from us for now. The coach will measure him and pick the right length, which matters a lot at his age, and he can move up a size whenever he grows. It is free during lessons, so all he needs is trainers and a drink. {racket loan=yes}
      U: Could he take it home to practise?
    - |
      U: Book [coach|Jamie Cole] for [time|5pm] and reserve us a grass court too {surface=grass}
    - |
      U: we're down to [players|2] so update that, and can you move it to [day|Thurs]
- domain: meeting room rental
  slots:
    room: [text, meeting room, room name]
    building: [text, building, workspace location]
    layout: [boardroom/theatre/cabaret, room layout, how seats are arranged]
    attendees: [number, number of attendees, people in the meeting]
    start: [time, meeting start, when the room is needed]
    end: [time, meeting end, when the room is released]
    date: [date, meeting day, date of the booking]
    coffee: [boolean, serve coffee, whether refreshments are provided]
  chats:
    - |
      U: What's available for [attendees|10] on [date|Wednesday]?
      S: 1. Lovelace – £40/h, no windows\n2. Brunel – £55/h, river view\n3. Turing – £70/h, video wall
      U: The one with the view, plus coffee. {room=Brunel} {coffee=yes}
    - |
      U: locations?
      S: Exchange House in the centre, Pioneer Court by the ring road, and The Maltings near the station.
      U: ring road, everyone's driving {building=Pioneer Court}
    - |
      U: When is [room|Darwin] free?
      S: 9:00 to 11:00, 12:30 to 14:00, or 15:00 to 17:30.
      U: I'll take the whole of the last window. {start=15:00} {end=17:30}
    - |
      S: We can set it as theatre (rows), cabaret (round tables) or boardroom (one long table).
      U: rows, for [attendees|45] {layout=theatre}
    - |
      U: Which days has [building|Canal Mill] got anything?
      S: Monday, Tuesday or Friday.
      U: second one, from [start|10] {date=Tuesday}
    - |
      U: We have a delicate HR conversation and can't be in a glass box.
      S: [room|The Study] is the most discreet room we have. It has solid walls, a soundproofed door and its own way out to the lifts, so nobody needs to walk back through the open workspace. We leave the company name off the door display too. Shall I reserve it?
      U: Please do, for [attendees|three]. {accept}
    - |
      U: it's a workshop, lots of breaking into small groups
      S: Cabaret works best for that. People sit in clusters with the side facing the screen left open, so they can watch you and then turn straight to their task without dragging chairs about. We put a flip chart and sticky notes beside each group. Shall I set it that way? {layout=cabaret}
      U: +1 {accept}
    - |
      U: Our meetings always overrun and last time we got kicked out
      S: I'd hold the room until [end|6pm]. That is when the building closes to bookings, so nobody can be waiting outside, and we only bill the final hour if you actually use it. It also leaves time to photograph the whiteboards and pack up calmly. Shall I put that down?
      U: yes, safer {accept}
    - |
      U: People are travelling a long way and will arrive half asleep.
      S: I would have coffee served. Fresh flasks and pastries are set out before you arrive and topped up at the break, which saves losing everybody to the queue in the cafe downstairs. It is four pounds a head and includes tea and oat milk. May I add it? {coffee=yes}
      U: No budget for it, unfortunately. {decline} {coffee=no}
    - |
      U: Bring the start forward to [start|8:30], and also extend the booking so we finish at [end|1pm].
- domain: sushi platter order
  slots:
    platter: [text, sushi platter, set ordered]
    side: [text, side order, extra dish]
    counter: [text, sushi counter, pickup branch]
    rice: [white/brown/black, rice type, which rice is used]
    pieces: [number, number of pieces, platter size]
    time: [time, pickup time, when it is ready]
    day: [text, pickup day, day of the week]
    wasabi: [boolean, include wasabi, whether wasabi is added]
  chats:
    - |
      U: platters?
      S: Salmon Lovers, Tokyo Deluxe, Dragon Roll Party.
      U: dragon, no wasabi {platter=Dragon Roll Party} {wasabi=no}
    - |
      U: How big is the [platter|Rainbow Set]?
      S: 24 pieces (£26), 48 pieces (£49) or 72 pieces (£68).
      U: The one just under fifty pounds, for [day|Saturday]. {pieces=48}
    - |
      S: You get a free side:\n1. edamame\n2. miso soup\n3. seaweed salad
      U: 3 pls {side=seaweed salad}
      S: Rice: white, brown or black?
      U: also the third {rice=black}
    - |
      U: where can i collect at [time|9pm]
      S: Central Station and Harbour Walk are both open then.
      U: harbour {counter=Harbour Walk}
    - |
      U: Pickup slots at [counter|Soho] on [day|Thursday]?
      S: 12:10, 12:40, 13:20.
      U: Earliest, and add [side|gyoza] {time=12:10}
    - |
      U: half my guests are squeamish about raw fish
      S: The [platter|Tempura and Teriyaki] set will win them over. Everything on it is cooked, from crispy prawn rolls to glazed chicken and sweet omelette, but it still looks like a proper sushi spread. Even the keen ones tend to go back for more. Shall I add it to your order?
      U: ace, [pieces|60] pieces {accept}
    - |
      U: It's dinner for four fairly greedy adults. How much?
      S: [pieces|56] pieces should be right. That is fourteen each, which is a filling meal rather than a snack, and it lets everyone try each kind without negotiating. Sushi doesn't keep well overnight, so I wouldn't go much beyond that. Would you like that size?
      U: We'll go with your maths {accept}
    - |
      U: trying to eat more fibre, anything I can tweak
      S: Switch to brown rice. It has several times the fibre, a slightly nutty taste that goes especially well with salmon and avocado, and it keeps you full for longer. We season it in just the same way, and there is no extra charge for the swap. {rice=brown}
      U: doesnt it fall apart tho?
    - |
      U: Order a [platter|Veggie Garden] for [time|6.30] and throw in some [side|chicken karaage] too
    - |
      U: Please change collection to [day|Sunday], and put the wasabi back in. {wasabi=yes}
- domain: lawn care service
  slots:
    treatment: [text, lawn treatment, work on the grass]
    town: [city, garden location, customer's town]
    feed: [organic/synthetic, fertiliser type, kind of feed]
    plan: [one-off/seasonal/yearly, service plan, how often they visit]
    area: [number, lawn size in square metres, area to treat]
    time: [time, visit time, when the gardener arrives]
    date: [date, visit day, day of the work]
    waste removal: [boolean, take clippings away, whether green waste is removed]
  chats:
    - |
      U: What can you do for about [area|100] square metres?
      S: Mow and Edge £30, Weed and Feed £42, Full Renovation £260.
      U: Just the mowing one, and take the clippings {treatment=Mow and Edge} {waste removal=yes}
    - |
      U: do you do contracts
      S: One-off has no commitment, seasonal is four visits, yearly is twelve.
      U: four visits sounds enough. I'm in [town|Witney] {plan=seasonal}
    - |
      U: When could you do the [treatment|scarifying]?
      S: Monday looks wet, Wednesday showery, Friday dry. All are free.
      U: The dry day, I should think. {date=Friday}
    - |
      S: Roughly how big is it? A garage is about 15 square metres, a badminton court 80, a tennis court 260.
      U: badminton-ish, put that {area=80}
    - |
      U: times for [date|tuesday]
      S: 1. 8:45\n2. 11:15\n3. 14:45
      U: #2, organic feed pls {time=11:15} {feed=organic}
    - |
      U: Puddles sit on it for days and the ground's like brick
      S: It needs [treatment|Hollow Tine Aeration]. We pull out thousands of small plugs of soil, which relieves the compaction and lets water drain down to the roots. It looks a bit untidy for a fortnight, then comes back thicker than before. Autumn and spring are both good for it. Book it?
      U: Let's. We're in [town|Abingdon]. {accept}
    - |
      U: we've a pond and I worry about what washes into it
      S: The organic feed is the better choice. It releases slowly as the soil breaks it down, so far less runs off in the rain, and we leave an untreated strip around the water as well. The grass greens up more gradually but stays that way for longer. {feed=organic}
      U: good, use that one {accept}
    - |
      U: I just want to never think about the grass again.
      S: The yearly plan is made for you. We turn up at the right moment for each job, let ourselves in by the side gate and send a note when we have been. The cost is spread evenly by direct debit, and any extra call-outs are free. Shall I start it? {plan=yearly}
      U: Not until I've seen your work. Single visit first. {decline} {plan=one-off}
    - |
      U: council's stopped collecting our green bin
      S: Have us take the waste away. Even a small lawn can produce a surprising number of sacks, and they soon start to smell in the boot of a car. We haul it to a local farm for composting and charge a flat eight pounds a visit. Want that added? {waste removal=yes}
      U: ta, yes {accept}
    - |
      U: Book [treatment|overseeding] for [date|Thursday], and correct the size on my account to [area|140] sq m
- domain: hearing care clinic
  slots:
    service: [text, hearing service, reason for the appointment]
    branch: [city, clinic branch, town of the clinic]
    ear: [left/right/both, which ear, side affected]
    battery packs: [number, packs of batteries, how many packs to order]
    time: [time, appointment time, when to attend]
    day: [text, appointment day, weekday wanted]
    companion: [boolean, bringing someone, whether a relative attends]
    audiologist: [person, audiologist, clinician to see]
  chats:
    - |
      U: What services are there at [branch|Stafford]?
      S: Hearing Screen (free), Wax Microsuction (£60), Custom Earplugs (£95).
      U: The wax one, both ears. {service=Wax Microsuction} {ear=both}
    - |
      U: WHICH DAYS IS [audiologist|MR HALE] IN
      S: He is in on Monday, Tuesday and Thursday.
      U: THE LAST ONE PLEASE. MY WIFE WILL COME TOO {day=Thursday} {companion=yes}
    - |
      U: need more batteries
      S: 2 packs: £5\n6 packs: £13\n10 packs: £19
      U: biggest lot {battery packs=10}
    - |
      U: Where could I have a [service|hearing aid repair] done?
      S: Lichfield does it while you wait; Cannock and Rugeley send it away.
      U: While I wait, certainly. {branch=Lichfield}
      S: They have 10:10 or 14:50.
      U: The morning one. {time=10:10}
    - |
      S: You can see Joanne Tripp, who also signs, or Imran Shah.
      U: the one who signs, on [day|Friday] {audiologist=Joanne Tripp}
    - |
      U: there's a constant ringing that keeps me awake, had it for years
      S: A [service|Tinnitus Consultation] is the right appointment. We check your hearing, match the pitch of the sound and go through ways of making it less intrusive, particularly at bedtime. It lasts an hour, and if anything needs a doctor's attention we will write to your GP. Shall I book it?
      U: yes please. it's only on the left {accept} {ear=left}
    - |
      U: I never remember what I'm told at these things.
      S: Do bring someone with you. A second person catches the details you miss, and part of the test works better with a familiar voice reading the words. We will book the larger room and set out another chair. Shall I note that you will have company? {companion=yes}
      U: There's nobody I could ask, I'll come alone. {decline} {companion=no}
    - |
      U: Off to my daughter's in Australia for three months, don't want my aids going flat
      S: I'd take [battery packs|5] packs. Each battery lasts around a week, so that covers a pair of aids for the whole trip with a few to spare for the heat and any delays. Keep them in your hand luggage and leave the tabs on until you need them.
      U: Right you are, I'll have that many. {accept}
    - |
      U: Book me a [service|retune] at [time|11.30] and order [battery packs|3] packs of batteries while you're about it.
    - |
      U: move dad to [day|Wednesday] pls, also fix his notes, its the right ear not the left {ear=right}
- domain: camera lens rental
  slots:
    lens: [text, lens to rent, lens model]
    pickup point: [city, pickup city, where the lens is collected]
    mount: [canon/nikon/sony, camera mount, brand of the body]
    days: [number, rental length in days, days needed]
    time: [time, pickup time, when it is collected]
    date: [date, pickup day, first day of the rental]
    insurance: [boolean, add insurance, whether loss and damage are covered]
    accessory: [text, extra accessory, other gear rented]
  chats:
    - |
      U: primes for sony? {mount=sony}
      S: Vista 24mm (£14), Classic 50mm (£9), Portrait 85mm (£18).
      U: the 85 for [days|3] days {lens=Portrait 85mm}
    - |
      U: Where's the [lens|Tilt Shift 17] in stock?
      S: Manchester, Birmingham and Edinburgh.
      U: The Scottish one. With insurance. {pickup point=Edinburgh} {insurance=yes}
    - |
      S: Add anything?\n• carbon tripod, £8\n• polarising filter, £3\n• speedlight, £6
      U: filter {accessory=polarising filter}
    - |
      U: when can I pick up in [pickup point|Leeds]
      S: Thursday, Friday or Monday.
      U: the one right before the weekend {date=Friday}
      S: 9:00, 13:00 or 17:30?
      U: first {time=9:00}
    - |
      U: Is the [lens|Macro 100] available for my camera?
      S: We have it in 1) Nikon, 2) Canon, 3) Sony.
      U: Mine's the first. From [date|Tuesday], please. {mount=nikon}
    - |
      U: going on safari and the animals will be miles off
      S: Take the [lens|Reach 200-600]. It fills the frame with a distant lion yet zooms back when an elephant wanders up to the truck, so you won't be swapping glass in the dust. It is stabilised, weather sealed and just fits in a cabin bag. Shall I reserve it?
      U: yes!! [days|14] days {accept}
    - |
      U: I'll be shooting from a small boat.
      S: I strongly suggest the insurance. Salt water is the one thing we can almost never repair, and without cover you would owe the full replacement price. With it, the most you can pay is a £100 excess, even if the whole thing goes over the side. Add it? {insurance=yes}
      U: I'd be mad not to. {accept}
    - |
      U: my handheld video always comes out wobbly
      S: Rent the [accessory|gimbal] as well. Its motors cancel out your footsteps, so walking shots glide along, and we will balance it for your camera before you leave the shop. It takes about half an hour of practice to get the hang of and costs twelve pounds a day.
      U: how heavy is it?
    - |
      U: It's for a friend's wedding and I've never used one like it
      S: Book it for [days|4] days. That gives you time to practise beforehand and learn how it focuses in dim rooms, and you won't have to dash back here the morning after the party. The rate drops after the second day, so it costs little more. Sound sensible?
      U: Sensible but I'm skint. Not that long. {decline}
    - |
      U: Reserve the [lens|Fisheye 8mm] in Canon fit, and also set aside a [accessory|monopod] for when I come at [time|4pm] {mount=canon}
- domain: comedy club night
  slots:
    show: [text, comedy show, name of the night]
    club: [city, club location, city of the venue]
    seating: [front row/booth/standing, ticket type, where the group sits]
    tickets: [number, tickets wanted, size of the group]
    time: [time, show time, when the show begins]
    night: [text, night of the week, which day]
    dinner: [boolean, add dinner, whether a meal is included]
    promo: [code, promo code, discount code]
  chats:
    - |
      U: whats on in [club|Brighton]
      S: Raw Recruits (new acts, £5), Improv Riot (£12), Headliners Live (£22).
      U: new acts, [tickets|3] tix {show=Raw Recruits}
    - |
      U: Which nights is [show|Gag Reflex] on?
      S: Thursday, Friday and Saturday. The last is nearly sold out.
      U: We'll grab the nearly sold out one. Code [promo|LAUGH10] {night=Saturday}
    - |
      S: Standing is £10, front row £18 and a booth £25 a head.
      U: eighteen quid ones, no food {seating=front row} {dinner=no}
    - |
      U: How many shows on [night|Friday]?
      S: Three: 6:30, 8:45 and 11:15.
      U: Second, with dinner please. {time=8:45} {dinner=yes}
    - |
      U: where's [show|Dad Joke Derby] touring
      S: - Nottingham\n- Milton Keynes\n- Southampton
      U: MK {club=Milton Keynes}
    - |
      U: Taking my very churchy mother-in-law. Nothing filthy.
      S: [show|Squeaky Clean] is a safe bet. Every act agrees to no swearing and nothing below the belt, and they are all seasoned professionals, so it is properly funny rather than just polite. It finishes at a civilised hour as well. Would you like tickets for that one?
      U: Thank heavens. Yes, [tickets|four]. {accept}
    - |
      U: i will actually die if the comedian talks to me
      S: Get a booth. They run along the side wall, outside the reach of the stage lights, so the acts can't even see who is in them. You still have a clear view and your drinks are brought over, which means no risky walk to the bar mid-set. {seating=booth}
      U: yes hide me there {accept}
    - |
      U: We're coming straight from work and don't want a rubbish table
      S: Add dinner to your tickets. Diners are let in an hour before everybody else and are seated first, and you get a pizza or burger with the plates cleared before the lights go down. It is eleven pounds each, cheaper than most places nearby. Shall I add it? {dinner=yes}
      U: what are the veggie options
      S: There's a margherita and a bean burger. Add dinner? {dinner=yes}
      U: yep ok {accept}
    - |
      U: Book [tickets|8] for [show|Improv Riot] and apply [promo|STAG25] to it
    - |
      U: swap us to the [time|9pm] on [night|Sunday], and downgrade to standing while ur at it {seating=standing}
- domain: clothing alterations
  slots:
    alteration: [text, alteration service, sewing job]
    shop: [text, tailor's shop, which branch]
    speed: [standard/express/same day, turnaround, how fast it is done]
    garments: [number, number of garments, items brought in]
    fitting time: [time, pinning appointment time, when to come in]
    drop day: [date, drop-off day, when clothes are brought in]
    ready day: [date, collection day, when clothes are picked up]
    pressing: [boolean, press the garments, whether they are steamed afterwards]
  chats:
    - |
      U: what do you do for trousers
      S: Plain Hem £12, Leg Taper £22, Waist Adjustment £18.
      U: taper, [garments|2] pairs {alteration=Leg Taper}
    - |
      U: How quickly can you do a [alteration|zip replacement]?
      S: Standard takes a week, express 48 hours, and same day is ready by closing.
      U: 48 hrs is fine. Press it too {speed=express} {pressing=yes}
    - |
      U: If I bring it [drop day|Monday], when can I have it back?
      S: Wednesday, Friday or Saturday.
      U: The soonest. {ready day=Wednesday}
    - |
      U: Which of your shops handles leather?
      S: Cobden Arcade and Silver Street. The latter has a changing room.
      U: The one with the changing room, at [fitting time|2pm]. {shop=Silver Street}
    - |
      S: Our seamstress can pin you on Tuesday or Thursday.
      U: first one {drop day=Tuesday}
      S: 9:40, 12:20 or 16:50?
      U: ten to five {fitting time=16:50}
    - |
      U: moths have had a go at my favourite cashmere jumper
      S: [alteration|Invisible Mending] is what it needs. We take matching yarn from an inside seam and rebuild each hole stitch by stitch, so you would struggle to find the place afterwards. Pop it in the freezer for a few days first to deal with any eggs. Shall I book it in?
      U: oh wonderful, yes. I'll bring it [drop day|Saturday] {accept}
    - |
      U: The funeral is in three days and the jacket won't do up.
      S: I'm sorry to hear that. Express is the one to choose, as it will be finished within forty-eight hours and still leave time for a final tweak if it isn't quite comfortable. It adds eight pounds, and we will text you the moment it is ready. {speed=express}
      U: Thank you, let's do that. {accept}
    - |
      U: I'll be wearing it straight out of the bag
      S: Then have it pressed. Sewing leaves chalk marks and creases, and the old fold line can show until it has had proper steam. We hand it back on a hanger in a cover, ready to put on, for an extra four pounds. Would you like that done? {pressing=yes}
      U: no I've got an iron {decline} {pressing=no}
    - |
      U: I'm losing weight for the wedding so when should I pick the dress up?
      S: Collect it on [ready day|Thursday], just before the big day. That lets us leave the final seams as late as we safely can, and you can try it on in the shop with your shoes. If it needs a last small tuck, we will do it while you wait.
      U: Okay, pencil that in {accept}
    - |
      U: Book me in to drop off [garments|3] shirts on [drop day|Friday], and set the collection for [ready day|Tuesday]
- domain: soft play party
  slots:
    theme: [text, party theme, party package]
    centre: [city, play centre, town of the venue]
    meal: [pizza/sandwiches/nuggets, party food, what the children eat]
    children: [number, number of children, young guests]
    time: [time, party start, when the party begins]
    day: [text, party day, day of the week]
    party bags: [boolean, supply party bags, whether guests get a gift bag]
    birthday child: [person, whose birthday it is, name for the banner]
  chats:
    - |
      U: Themes for [birthday child|Noah]'s party?
      S: Dino Dig, Superhero Academy or Under the Sea.
      U: dinosaurs, no contest {theme=Dino Dig}
    - |
      U: whats left on [day|Saturday] in [centre|Telford]
      S: 10:00, 12:30 and 15:30.
      U: morning one, before naps. [children|12] kids {time=10:00}
    - |
      S: Food choices:\n1. nuggets\n2. pizza\n3. sandwiches
      U: The cold option, and party bags please {meal=sandwiches} {party bags=yes}
    - |
      U: Which centre is best equipped?
      S: Shrewsbury has trampolines, Oswestry has a giant slide, and Ludlow has a sensory room.
      U: Giant slide! {centre=Oswestry}
      S: It's free on Friday or Sunday.
      U: second {day=Sunday}
    - |
      U: how's [theme|Fairy Forest] priced
      S: £130 for 10 children, £180 for 15, £220 for 20.
      U: the £180 size. it's for [birthday child|Amara] {children=15}
    - |
      U: she loves making a mess and hates being told what game to play
      S: [theme|Slime Lab] will be right up her street. There are no organised games, just tables of goo, glitter and colours to mix however they like, followed by free run of the play frame. We supply the aprons and, best of all, do the cleaning. Shall I book that?
      U: as long as it's not in my house, yes {accept}
    - |
      U: I've no time to go hunting for plastic tat to hand out
      S: Let us do the party bags. Each has a small book, bubbles, stickers and a space for a slice of cake, and the host hands them out at the door, which is also a polite way of getting everybody to leave. They are £2.50 a child. Add them? {party bags=yes}
      U: God, yes. For [children|18] {accept}
    - |
      U: Lots of fussy eaters and a few who don't have meat.
      S: Pizza is the safest choice. It is plain cheese and tomato, so everyone can have the same thing and nobody feels left out, and it is the meal that comes back with the fewest leftovers. We serve it in small slices with cucumber and carrot sticks. {meal=pizza}
      U: The birthday boy hates cheese, so that's out {decline}
    - |
      U: Book [theme|Pirate Island] for [day|Sunday] and put [birthday child|Freya] on the banner
    - |
      U: change the food to nuggets and can we start at [time|2] instead {meal=nuggets}
- domain: band rehearsal studio
  slots:
    room: [text, rehearsal room, which studio room]
    site: [text, studio site, building location]
    drum kit: [rock/jazz/electronic, house drum kit, type of kit]
    hours: [number, hours booked, session length]
    start: [time, session start, when the band loads in]
    date: [date, rehearsal day, date of the session]
    recording: [boolean, record the session, whether audio is captured]
    band: [text, band name, act the booking is for]
  chats:
    - |
      U: rooms free [date|thursday]?
      S: The Cupboard (£9/h), Red Room (£15/h), Live Hall (£28/h, with a stage).
      U: one with the stage, [hours|3] hrs {room=Live Hall}
    - |
      U: It's [band|Velvet Pylons]. Which sites are open late?
      S: Arch Twelve until midnight, Tannery Yard until 2am.
      U: the later one {site=Tannery Yard}
    - |
      S: House kits: 1. jazz, 18 inch kick 2. rock, 24 inch kick 3. electronic, mesh heads
      U: big kick. and record us {drum kit=rock} {recording=yes}
    - |
      U: When could we have the [room|Blue Room] on [date|Sunday]?
      S: From 11am, 3pm or 7pm.
      U: Our singer doesn't do mornings. Middle one. {start=3pm}
    - |
      U: any block rates at [site|Gasworks]
      S: 2 hours £25, 4 hours £42, 8 hours £70.
      U: all-dayer {hours=8}
      S: That's possible on Monday or Wednesday.
      U: former, under [band|Sad Lasagne] {date=Monday}
    - |
      U: We're a brass band and never fit anywhere
      S: [room|The Chapel] is the one for you. It takes thirty players with stands, the high ceiling lets the sound bloom instead of battering you, and there are double doors straight from the car park for the tubas. Chairs are already set out. Would you like me to hold it?
      U: Grand, hold it for [date|Tuesday] {accept}
    - |
      U: we keep writing great stuff and forgetting it by the next week
      S: Have the session recorded. A pair of room mics runs from the moment you walk in, so there are no buttons to remember, and the files are in your inbox before you have packed the van. It is five pounds, and clear enough for a rough demo. {recording=yes}
      U: genius, do it {accept}
    - |
      U: our drummer drowns everyone out and won't play softer
      S: Put them on the electronic kit. It goes through the mixer, so the rest of you control the volume, and they can hit as hard as they like with their own level in headphones. Singers in particular tend to thank us afterwards. Shall I have it set up? {drum kit=electronic}
      U: he'd quit the band lol. no {decline}
    - |
      U: First gig soon, want to run the set twice and fix the ropey bits
      S: Book [hours|4] hours. Setting up and getting levels eats more time than anyone expects, and that leaves room for both run-throughs with a proper break and some repair work in between. Much longer and your ears and voices will be too tired for it to be useful.
      U: Yeah that tracks. From [start|6]? {accept}
    - |
      U: Book the [room|Red Room] for [start|8pm] and change our name on the account to [band|Northern Static]
