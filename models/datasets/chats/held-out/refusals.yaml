- domain: go-kart racing
  slots:
    race: [text, race format, event to book]
    track: [city, town of the circuit, which track]
    kart: [petrol/electric/twin-seat, type of kart, what they drive]
    drivers: [number, how many are racing, number of drivers]
    time: [time, race start, session time]
    day: [text, race day, day of the week]
    trophies: [boolean, whether trophies are awarded, add a podium ceremony]
  chats:
    - |
      U: Endurance sounds like hard work, nah. [race|Grand Prix] for [drivers|10]
    - |
      U: petrol fumes make me queasy so electric {kart=electric}
    - |
      U: no point winning if there's no trophy! add them. [day|Saturday] at [track|Telford] {trophies=yes}
    - |
      U: stag do, [drivers|14] lads
      S: I've a gap at [time|9am].
      U: 9am the morning after? we'd fail the breathalyser {decline}
      S: [time|3pm]?
      U: safer. yes {accept}
    - |
      U: Walsall's track is tiny, we'd sooner drive out to [track|Daventry].
    - |
      U: My son can't drive on his own so a twin-seat, [day|Sunday] at [time|11] {kart=twin-seat}
    - |
      U: [race|Sprint Cup], 8 drivers, Baz just texted, [drivers|9]
    - |
      S: The [race|Time Trial] is our cheapest.
      U: Time Trial has no overtaking, where's the fun in that {decline}
    - |
      U: half the team's on call Wednesday, other half Thursday. so not those
    - |
      U: Can't say I've tried the [race|Iron Man], but go on. Petrol karts. {kart=petrol}
    - |
      U: We finish at 5 so 5:15 is undoable. [time|6:30], and save the trophies for someone else. {trophies=no}
    - |
      U: [track|Coventry] on [day|Friday] if you're not full, [drivers|six] of us
- domain: fishmonger order
  slots:
    fish: [text, seafood ordered, which fish]
    stall: [text, market stall to collect from, pickup place]
    prep: [whole/filleted/steaks/butterflied, how it is cut, preparation]
    portions: [number, how many portions, servings needed]
    time: [time, pickup time, when it is collected]
    day: [date, pickup day, day it is wanted]
    on ice: [boolean, whether it is packed in ice, wants an ice box]
  chats:
    - |
      U: Cod's overfished and I won't buy it. [fish|Pollock], [portions|4] portions.
    - |
      U: I can't deal with bones so filleted please. [fish|Sea bass]. {prep=filleted}
    - |
      U: whole freaks the kids out, it's the eyes
      S: We could cut steaks. {prep=steaks}
      U: do that {accept}
    - |
      U: What's good for [day|Friday]?
      S: The [fish|mackerel] is superb.
      U: Mackerel repeats on me dreadfully. {decline}
      S: [fish|Lemon sole]?
      U: I'd never turn that down. {accept}
    - |
      U: Never buy fish on a Monday, my mother said. [day|Tuesday] from [stall|Quay Market].
    - |
      U: I won't be home for hours so pack it in ice. [fish|Scallops] for [portions|six]. {on ice=yes}
    - |
      U: haddock, the smoked I mean, [fish|smoked haddock], at [time|10]
    - |
      S: You can collect at [stall|Borough] from [time|7].
      U: Borough's all tourists and I'm not up at 7. [stall|Brockley] at [time|11:30]. {decline}
    - |
      U: Crab, prawns, lobster: I'm allergic to the lot.
    - |
      U: You don't often see [fish|John Dory]! I'll take it whole, no ice. {prep=whole} {on ice=no}
    - |
      U: Eight would leave us eating it all week. [portions|Five] of the [fish|sardines], butterflied. {prep=butterflied}
    - |
      U: hope [time|4:45] on [day|Saturday] isn't too late, that's when I'll come
- domain: dance school
  slots:
    dance: [text, dance to learn, style of class]
    hall: [text, where the class meets, venue]
    role: [lead/follow/both, which part is danced, dance role]
    weeks: [number, how many weeks, length of the course]
    time: [time, class time, when it starts]
    day: [text, class night, weekday of the class]
    teacher: [person, who takes the class, dance teacher]
    partner: [boolean, whether they bring a partner, coming as a couple]
  chats:
    - |
      U: Tango's too intense for us. [dance|Waltz] please, I'm bringing my wife. {partner=yes}
    - |
      U: I have no rhythm and no partner but I want to learn [dance|salsa] {partner=no}
    - |
      U: I'm tired of being made to follow. I want to lead. {role=lead}
    - |
      U: [dance|Lindy hop] classes?
      S: They're on [day|Wednesday] at the [hall|Corn Exchange].
      U: Corn Exchange is great, but I've Scouts on Wednesday. Is there a [day|Thursday] one? {accept}
    - |
      U: The wedding's in two months, so 12 weeks is too long. [weeks|Six].
    - |
      U: I won't go unless it's [teacher|Rosa Quintero] teaching. [time|7pm].
    - |
      U: Anything other than tap or ballet, I did my time as a child.
    - |
      U: rumba, no, the bouncy one, [dance|samba], for [weeks|4] weeks
    - |
      S: [teacher|Viktor] has a class at [time|9pm].
      U: Viktor's too strict and 9pm's too late {decline}
    - |
      U: Why not both roles? Yes, both. [day|Monday] at [hall|St Luke's]. {role=both}
    - |
      U: The floor at the Drill Hall is lethal. I'll go to the [hall|Assembly Rooms], as a follower. {role=follow}
    - |
      U: Sundays are reserved for the grandchildren.
      S: Of course. Another day?
      U: I can't see [day|Tuesday] being a problem, at [time|2].
- domain: window cleaning round
  slots:
    service: [text, cleaning job, what is to be cleaned]
    town: [city, where the house is, town on the round]
    pay by: [cash/card/direct debit, how the customer pays, payment method]
    windows: [number, how many windows, window count]
    time: [time, when the cleaner comes, arrival time]
    day: [date, day of the clean, visit day]
    insides: [boolean, whether the inside is cleaned too, interior glass included]
  chats:
    - |
      U: Gutter clearing I do myself, so leave that. I want the [service|conservatory roof] done.
    - |
      U: can't see out of them! [windows|11] windows in [town|Beverley], inside as well {insides=yes}
    - |
      U: I never carry cash
      S: We can set up a direct debit. {pay by=direct debit}
      U: been stung by direct debit before. card {decline} {pay by=card}
    - |
      U: Scaffolding's up until Wednesday night so Wednesday's pointless. [day|Friday].
    - |
      U: I'd rather not have anyone indoors. [service|Standard wash] at [time|10]. {insides=no}
    - |
      U: Do you cover [town|Driffield]? That's where we are.
      S: Yes, he gets there about [time|7:15].
      U: A face at the window at 7:15? Certainly not. {decline}
    - |
      U: 14, no, I counted the landing twice, [windows|13]
    - |
      U: The panels haven't been touched in years, so a [service|solar panel clean] on [day|Tuesday].
    - |
      S: Your record says [windows|20] windows in [town|Hull].
      U: 20 and Hull were the old place. We've [windows|8] now, in [town|Hessle]. {decline}
    - |
      U: Monday my washing's out, and at 2 I've a client in.
    - |
      U: If cash isn't a nuisance I'll pay that way. [day|Thursday] at [time|3:30]. {pay by=cash}
    - |
      U: [service|fascia wash] instead of the pressure washing you quoted, any day but Saturday
- domain: podiatry clinic
  slots:
    treatment: [text, foot treatment, reason for the visit]
    clinic: [city, town of the clinic, which practice]
    foot: [left/right/both, which foot, side to treat]
    visits: [number, how many appointments, visits to book]
    time: [time, appointment time, when to be seen]
    day: [text, day to be seen, appointment weekday]
    podiatrist: [person, who treats the patient, clinician's name]
    step free: [boolean, whether a ground-floor room is needed, needs level access]
  chats:
    - |
      U: I'm not ready for nail surgery. Just a [treatment|nail trim] for now, in [clinic|Hereford].
    - |
      U: The left's no trouble, it's the right. [treatment|Corn removal]. {foot=right}
    - |
      U: Mum can't do stairs so she needs the ground floor. [day|Wednesday] at [time|11]. {step free=yes}
    - |
      U: I'd like a [treatment|gait analysis]
      S: That's done in [clinic|Shrewsbury].
      U: Shrewsbury is fifty miles from me, so that's that {decline}
    - |
      U: Freezing did nothing, so no more cryotherapy. I'll try [treatment|microwave therapy], [visits|3] visits.
    - |
      U: I don't want to lose [podiatrist|Mr Abara], keep me with him. Both feet. {foot=both}
    - |
      U: Right foot. Sorry, MY left. [day|Friday]. {foot=left}
    - |
      S: [podiatrist|Gillian Roe] could see you on [day|Monday].
      U: Gillian Roe is my neighbour, it'd be awkward. And the bus doesn't run Monday. {decline}
      S: [podiatrist|Sam Petrie] on [day|Tuesday]?
      U: No issue there. {accept}
    - |
      U: My bus pass isn't valid at 9, and the carer comes at 12.
    - |
      U: Stairs are no problem, any room will do. [time|2:15] in [clinic|Ledbury]. {step free=no}
    - |
      U: I can't pay for six up front. Book [visits|two], avoiding Thursday.
    - |
      U: It isn't painful yet but I'd like an [treatment|orthotics fitting] on [day|Saturday].
- domain: meeting room hire
  slots:
    room: [text, which meeting room, name of the space]
    building: [text, business centre, which site]
    layout: [boardroom/theatre/classroom/cabaret, seating arrangement, how the room is set]
    attendees: [number, how many people, delegate count]
    start: [time, when the meeting begins, start of the booking]
    day: [date, day of the meeting, booking day]
    projector: [boolean, whether a projector is needed, add projection]
    cost code: [code, code to bill, purchase order reference]
  chats:
    - |
      U: The Turing room has no daylight, so please exclude it. We'd like [room|Lovelace] for [attendees|12].
    - |
      U: Theatre style kills discussion. Cabaret, please, on [day|Tuesday]. {layout=cabaret}
    - |
      U: I can't present without a projector. [start|9:30] at [building|Exchange House]. {projector=yes}
    - |
      U: Need a room for [attendees|6].
      S: [room|The Snug] is free.
      U: You can hear every word from The Snug and this is confidential. {decline}
      S: [room|The Vault] is soundproofed.
      U: Ideal. {accept}
    - |
      U: Finance have frozen PO-8841. Charge [cost code|PO-9102].
    - |
      U: Nobody has objected to [day|Thursday] at [start|2], so let's lock it in.
    - |
      U: boardroom layout for 15, make that [attendees|17], legal are coming {layout=boardroom}
    - |
      S: Would [start|4pm] on [day|Friday] work?
      U: 4pm on a Friday, nobody would turn up. {decline}
    - |
      U: Neither Canal Court nor Union Wharf is accessible enough for our delegates.
    - |
      U: No projector required. Classroom, in [room|Brunel], code [cost code|TRN-204]. {projector=no} {layout=classroom}
    - |
      U: Monday conflicts with the all-hands; 8am conflicts with my will to live. [day|Wednesday], [start|11].
    - |
      U: Is [room|Skyline] at [building|One Station Square] not available? If it is, we'll take it.
- domain: ice cream cart for events
  slots:
    flavour: [text, ice cream flavour, what is scooped]
    town: [city, where the event is, location of the party]
    served in: [cones/tubs/wafers, how it is served, what it comes in]
    scoops: [number, how many servings, scoops to provide]
    time: [time, when serving starts, cart arrival time]
    day: [text, day of the event, which weekday]
    toppings: [boolean, whether the toppings bar is added, wants sprinkles and sauces]
  chats:
    - |
      U: It's a nut-free school so pistachio can't come through the gate. [flavour|Strawberry], [scoops|200] scoops.
    - |
      U: nobody ever complains about [flavour|vanilla]. go with that, in cones {served in=cones}
    - |
      U: cones drip and I'm in a white dress. tubs! {served in=tubs}
    - |
      U: Wedding in [town|Whitby] on [day|Saturday]
      S: Couples love our [flavour|rum and raisin].
      U: Rum and raisin, yuck {decline}
      S: [flavour|Honeycomb]?
      U: now that I can't refuse {accept}
    - |
      U: At 2 we'll be in the middle of the vows. Start at [time|4].
    - |
      U: what's ice cream without sprinkles? toppings yes. [scoops|80] servings {toppings=yes}
    - |
      U: mango, no wait, [flavour|passion fruit], for [day|Sunday]
    - |
      S: Our usual is [scoops|150] scoops.
      U: We'd be throwing most of 150 away. [scoops|60]. {decline}
    - |
      U: mint choc chip tastes of toothpaste and bubblegum's worse
    - |
      U: The fete's left Pickering for good, it's at [town|Malton]. Toppings are too messy so skip those. {toppings=no}
    - |
      U: Haven't seen wafers since I was a boy, let's have them! [day|Friday], [time|1pm]. {served in=wafers}
    - |
      U: We're in [town|Filey]. Can't confirm the day, only that it won't be Monday.
- domain: tattoo studio
  slots:
    design: [text, what is tattooed, the motif]
    studio: [city, town of the studio, which shop]
    placement: [forearm/back/ankle/ribs, where on the body, position of the tattoo]
    size: [number, size in centimetres, how many cm across]
    time: [time, session start, appointment time]
    day: [date, day of the session, appointment day]
    artist: [person, who does the tattoo, chosen artist]
    numbing: [boolean, whether numbing cream is used, wants anaesthetic cream]
  chats:
    - |
      U: everyone's got a rose so not that. a [design|swallow], on the ankle {placement=ankle}
    - |
      U: work doesn't allow visible ink, so forearm's out
      S: Ribs are easy to hide. {placement=ribs}
      U: ribs hurt way too much. back {decline} {placement=back}
    - |
      U: I'm not brave, numbing cream please. [design|Moth], [size|8] cm. {numbing=yes}
    - |
      U: can't get over [artist|Suki Mori]'s linework, I want her. [studio|Brighton] studio
    - |
      U: 20cm would swamp me. [size|12] is about right
    - |
      U: want a [design|compass] done
      S: [artist|Big Dave] is free [day|Tuesday].
      U: Big Dave did the one I'm covering up, so no. Tuesday with [artist|Ines] {accept}
    - |
      U: a wolf, actually no, a [design|fox], forearm {placement=forearm}
    - |
      U: I've a swim gala on Sunday and I'm giving blood Friday, so those are both out.
    - |
      U: Mum won't approve but book it: [day|Saturday], [time|1pm], ribs {placement=ribs}
    - |
      S: We could start at [time|10] in [studio|Hastings].
      U: Hastings is a pain by train, I'd never be there for 10 {decline}
    - |
      U: Skulls aren't my thing. [design|Fern leaf], and I'm allergic to the cream so go without. {numbing=no}
    - |
      U: haven't measured but roughly [size|15] cm, [day|Thursday] in [studio|Worthing]
- domain: camera equipment rental
  slots:
    camera: [text, camera body to rent, which model]
    counter: [city, pickup city, rental branch]
    lens: [wide/standard/telephoto/macro, lens supplied, type of lens]
    days: [number, rental length in days, how many days]
    pickup: [time, collection time, when the kit is picked up]
    day: [text, first day of the rental, pickup weekday]
    insurance: [boolean, whether cover is added, wants kit insurance]
  chats:
    - |
      U: The R5 overheats on long takes, so give me the [camera|FX3] for [days|3] days.
    - |
      U: I won't get near the lions so telephoto. [camera|Nikon Z8]. {lens=telephoto}
    - |
      U: wide distorts faces and macro's irrelevant. standard {lens=standard}
    - |
      U: Picking up in [counter|Manchester]
      S: We have a [camera|Lumix GH6] there.
      U: The Lumix GH6 is hopeless in low light. {decline}
      S: Or a [camera|Sony A7S].
      U: Can't fault that. {accept}
    - |
      U: I couldn't afford to replace it, so insure it. From [day|Friday]. {insurance=yes}
    - |
      U: Call time's 10, so a 9:30 pickup is too tight. [pickup|8am] in [counter|Leeds].
    - |
      U: [camera|Fuji X-T5] for five days, sorry, [days|six], with a macro {lens=macro}
    - |
      S: Collection would be [day|Saturday].
      U: The shoot's over by Saturday. I need it [day|Wednesday]. {decline}
    - |
      U: I'd go to any branch sooner than Birmingham.
    - |
      U: Schedule's not locked, but put [days|2] days from [day|Monday], pickup [pickup|noon].
    - |
      U: Production won't sign off the Alexa or a 10 day hire. We have our own cover so no insurance. {insurance=no}
    - |
      U: never shot on a [camera|Leica Q3], time to fix that. [counter|London] pickup
- domain: soft play birthday party
  slots:
    theme: [text, party theme, how the room is decorated]
    centre: [text, which play centre, party venue]
    food: [pizza/nuggets/sandwiches/hot dogs, party meal, what the children eat]
    kids: [number, how many children, guest count]
    time: [time, party start, when it begins]
    day: [date, party day, day of the party]
    child: [person, whose birthday it is, birthday child's name]
    party bags: [boolean, whether party bags are supplied, add goody bags]
  chats:
    - |
      U: Apparently unicorns are "for babies" now. [theme|Space] for [child|Isla], please.
    - |
      U: [child|Theo] talks about nothing but [theme|dinosaurs] so that's the theme
    - |
      U: two of them can't have dairy so pizza's a problem
      S: Hot dogs? {food=hot dogs}
      U: hot dogs are a choking worry at that age. sandwiches {decline} {food=sandwiches}
    - |
      U: I'm not inviting all 30 of the class. [kids|14] kids, at [centre|Jumping Jacks].
    - |
      U: I haven't the energy to do party bags so you do them. [day|Sunday] at [time|11]. {party bags=yes}
    - |
      U: Party at [centre|Tumble Town] please
      S: We have [day|Saturday] free.
      U: her best friend's party is Saturday, it'd be war {decline}
    - |
      U: pirates. hang on he's shouting. [theme|superheroes]. and nuggets {food=nuggets}
    - |
      U: We all caught a bug at Monkey Maze, so somewhere else, and 1pm is nap time.
    - |
      S: Is the party for [child|Noah] again?
      U: Noah's had his! This one's for [child|Evie]. {decline}
    - |
      U: No one's replied yet, typical. Say [kids|10], with pizza. {food=pizza}
    - |
      U: No bags of plastic tat, thanks. [day|Friday], and [time|4] as opposed to 3. {party bags=no}
    - |
      U: would [theme|mermaids] be too much trouble? [kids|8] girls, [day|Thursday]
- domain: vet appointment
  slots:
    reason: [text, procedure or service, what the visit is for]
    practice: [city, town of the surgery, which branch]
    animal: [dog/cat/rabbit/guinea pig, kind of pet, species]
    pets: [number, how many animals, pets being brought]
    time: [time, appointment time, when to come]
    day: [text, appointment day, day of the week]
    vet: [person, which vet, vet to see]
    home visit: [boolean, whether the vet comes to the house, wants a house call]
  chats:
    - |
      U: We've decided against neutering. Just the [reason|booster] for our dog. {animal=dog}
    - |
      U: my rabbit's not eating, need a [reason|dental check] [day|Monday] {animal=rabbit}
    - |
      U: It's not the dog this time, it's the cat. [practice|Morpeth] surgery. {animal=cat}
    - |
      U: [reason|Microchipping] for [pets|three] kittens {animal=cat}
      S: [vet|Mr Haldane] is free.
      U: Their mother bit Mr Haldane and I can't look him in the eye. Someone else? {decline}
      S: [vet|Dr Costa].
      U: Thank you, yes. {accept}
    - |
      U: She won't go in the carrier so you'll have to come to us. [time|2pm]? {home visit=yes}
    - |
      U: Blyth's waiting room terrifies him, and I've no car on Thursday.
    - |
      U: [reason|claw clipping] for two, no, [pets|four] guinea pigs, I'll bring the lot {animal=guinea pig}
    - |
      S: There's an opening at [time|5:40].
      U: 5:40 is when it's full of barking. I'd prefer [time|10:15]. {decline}
    - |
      U: He's never nervous with [vet|Dr Whitaker], so her please, on [day|Wednesday].
    - |
      U: A house call's unnecessary, we'll come to [practice|Ashington]. Tuesday excepted. {home visit=no}
    - |
      U: The X-ray is more than we can manage this month; do the [reason|blood test] on [day|Friday].
    - |
      U: nothing's wrong, just an [reason|annual check], [pets|1] dog, [time|9] {animal=dog}
- domain: steakhouse table
  slots:
    menu: [text, set menu to pre-order, which dining offer]
    restaurant: [text, which restaurant, branch to dine at]
    seating: [booth/bar/patio/main room, where to sit, table area]
    covers: [number, how many diners, party size]
    time: [time, reservation time, when to eat]
    day: [date, day of the meal, reservation day]
    host: [person, name for the booking, who is reserving]
    high chair: [boolean, whether a high chair is needed, wants a seat for a baby]
  chats:
    - |
      U: Table for [covers|4] on [day|Friday]. Perching at the bar is out, Dad's 85.
    - |
      U: I haven't stopped thinking about the [menu|Tomahawk Feast]. Book it under [host|Reece Calder].
    - |
      U: Surf and Turf would kill my wife, literally. We'll have the [menu|Butcher's Table].
    - |
      U: [covers|2] for [day|Saturday] at [restaurant|Deansgate]
      S: I only have [time|5pm] or a waiting list.
      U: who eats steak at 5pm {decline}
    - |
      U: The baby can't sit on a bench so a high chair please, in the main room, [time|12:30]. {high chair=yes} {seating=main room}
    - |
      U: The Docklands one is deafening. Could we try [restaurant|Old Bank]?
    - |
      S: I can seat you on the patio. {seating=patio}
      U: Patio, with all the smokers? A booth, please. {decline} {seating=booth}
    - |
      U: [day|Thursday] at seven, or better [time|half seven], for [covers|six]
    - |
      U: It shouldn't be under Mr Lang, he's the client. Put [host|Dana Whitfield].
    - |
      U: We don't mind the bar at all, put us there. [time|9:15], [covers|three] people. {seating=bar}
    - |
      U: Sunday's a washout for us and the Tasting Menu takes forever
      S: The [menu|Express Lunch] on [day|Monday]?
      U: Don't see why not. She's outgrown the high chair, by the way. {accept} {high chair=no}
    - |
      U: No special occasion, just [covers|5] for the [menu|Prime Rib Dinner] at [restaurant|Castlegate].
