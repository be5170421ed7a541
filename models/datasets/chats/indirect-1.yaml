- domain: oven valeting visits
  slots:
    oven: [single/double/range, type of oven to clean, size of the cooker]
    day: [text, weekday of the visit, which day the cleaner comes]
    arrival: [time, when the cleaner arrives, start of the visit]
    cleaner: [person, who does the cleaning, preferred technician]
    postcode: [code, postcode of the home, where the oven is]
    hob: [boolean, whether the hob is cleaned too, add a hob clean]
    new bulb: [boolean, whether the oven light is replaced, wants a fresh bulb fitted]
  chats:
    - |
      U: my double oven is a disgrace, can someone come [day|thursday] {oven=double}
      S: We can. Shall we do the hob while we're there?
      U: oh go on then {hob=yes}
      S: And a new bulb for £4?
      U: got a drawer full of them ta {new bulb=no}
    - |
      S: I have a van near you on [day|Monday] at [arrival|11].
      U: nobody's in at 11 {decline}
      S: [day|Monday] at [arrival|4:30], then?
      U: now you're talking {accept}
    - |
      U: Not fussed about the day, but it would have to be [arrival|9am]. We're at [postcode|GL5 2RT]. {day=dontcare}
    - |
      U: who covers our side of town
      S: Dev Marlow, who has been with us twelve years, and Carys Ott, who joined in May.
      U: the old hand please {cleaner=Dev Marlow}
      S: So you're leaving the hob out of it?
      U: have you seen it?? it needs you more than the oven does {hob=yes}
    - |
      U: Range cooker, [postcode|HR2 7QA], and the light's gone so please put a new one in. {oven=range} {new bulb=yes}
    - |
      S: Would you like the hob done as well?
      U: depends what it costs
      S: It's £22.
      U: for that I'll get the scourer out myself {hob=no}
- domain: driveway jet washing
  slots:
    surface: [tarmac/block/concrete/resin, what the drive is made of, type of paving]
    area: [number, square metres to wash, size of the drive]
    town: [city, town of the property, where the job is]
    date: [date, day of the wash, when the crew comes]
    start: [time, when work starts, crew arrival time]
    sealant: [boolean, whether the drive is sealed afterwards, wants a protective coat]
    outside tap: [boolean, whether the house has an outdoor tap, water is available outside]
  chats:
    - |
      U: Block paving, about [area|45] square metres, in [town|Kettering]. {surface=block}
      S: Is there an outside tap?
      U: We fill the watering can in the kitchen, put it that way {outside tap=no}
    - |
      S: Going without the sealant?
      U: yeah {sealant=no}
      S: Fine. Could we come on [date|the 14th]?
      U: the 14th we've a skip sat on it. [date|the 17th] it'll be gone {decline}
    - |
      U: need the drive doing before we sell
      S: I have 3 May, 9 May or 21 May.
      U: soonest {date=3 May}
      S: Sealed afterwards?
      U: the buyers can pay for that {sealant=no}
    - |
      U: come at whatever hour suits you, just make it [date|next Friday] {start=dontcare}
      S: You haven't got a tap outside, have you?
      U: we have actually, by the bins {outside tap=yes}
    - |
      U: hi do you work in [town|Corby]? its a resin drive {surface=resin}
      S: We do. When would suit?
      U: [date|tomorrow] at [start|8] if poss
    - |
      S: Most people have it sealed to keep the weeds down.
      U: anything that saves my knees, count me in {sealant=yes}
      S: We'd start at [start|7:30].
      U: 7:30 with that machine? the neighbours would have my head {decline}
- domain: archery range sessions
  slots:
    level: [beginner/intermediate/expert, how experienced the archer is, ability group]
    session: [text, which session to join, name of the shoot]
    archers: [number, how many are shooting, size of the party]
    day: [text, weekday of the session, day to shoot]
    time: [time, start of the session, when shooting begins]
    bow hire: [boolean, whether a bow is hired, needs to borrow a bow]
    coaching: [boolean, whether a coach attends, wants tuition on the line]
  chats:
    - |
      S: Shall I put you in the expert group? {level=expert}
      U: ha, I'm nowhere near expert {decline}
      S: Intermediate? {level=intermediate}
      U: that's more like it {accept}
      S: Will you need a bow?
      U: my brother's lending me his {bow hire=no}
    - |
      U: whats on [day|saturday]
      S: Target Basics indoors at £15, Woodland Trail outdoors at £25, and Longbow Hour at £30.
      U: the fifteen quid one {session=Target Basics}
      S: With a coach?
      U: probly safer for evryone lol {coaching=yes}
    - |
      U: [archers|3] of us, all beginners, really don't mind what time {level=beginner} {time=dontcare}
    - |
      S: You won't be hiring a bow, then?
      U: well I can hardly throw the arrows {bow hire=yes}
    - |
      U: I'd like [session|Field Round] on [day|Sunday] at [time|10:15] for [archers|two].
      S: Would you like coaching?
      U: We'll muddle through, thanks. {coaching=no}
    - |
      U: my sister shoots at expert level and keeps telling me to try it
      S: You'd be very welcome. Would you want a coach?
      U: let me ask her what she thinks
- domain: surf school mornings
  slots:
    beach: [text, beach for the lesson, where to surf]
    ability: [novice/improver/advanced, surfing standard, how well they surf]
    surfers: [number, places wanted, how many are going in]
    date: [date, day of the lesson, when to surf]
    meet at: [time, meeting time on the sand, lesson start]
    wetsuit: [boolean, whether a wetsuit is supplied, needs a suit from the school]
    photos: [boolean, whether action photos are taken, wants the photo pack]
  chats:
    - |
      U: [surfers|2] for [date|sunday], couldn't care less which beach {beach=dontcare}
      S: Wetsuits?
      U: unless you want us to turn blue {wetsuit=yes}
      S: And the photo pack?
      U: nobody needs evidence of this {photos=no}
    - |
      U: Where do you teach?
      S: Gull Sands has the gentle waves, Porthmellow has the car park, and Black Reef is a twenty minute walk.
      U: gentle sounds good {beach=Gull Sands}
    - |
      S: The tide's best at [meet at|6:45].
      U: I don't do 6:45 on holiday. [meet at|10] is about my limit {decline}
    - |
      U: Advanced would drown me and I'm past novice, so improver {ability=improver}
      S: No wetsuit needed, I take it?
      U: correct, mine's in the van {wetsuit=no}
    - |
      U: Could you fit [surfers|four] novices in at [beach|Harlow Cove] on [date|12 August]? {ability=novice}
    - |
      S: We have a photographer out that morning. Interested?
      U: wouldnt say no {photos=yes}
      S: Is [meet at|9:30] OK?
      U: 9:30? no problem at all {accept}
- domain: weekend hot tub rental
  slots:
    tub: [text, model of hot tub, which tub is rented]
    nights: [number, length of the rental in nights, how long it stays]
    drop off: [date, day it is set up, delivery date]
    town: [city, town to deliver to, where the garden is]
    hirer: [person, name on the rental, who is hiring]
    gazebo: [boolean, whether a gazebo is included, wants a shelter over the tub]
    lights: [boolean, whether party lights are added, wants the LED set]
  chats:
    - |
      U: what tubs have you got
      S: The Nook seats four, the Lagoon seats six and the Fiesta seats nine.
      U: six seater {tub=Lagoon}
      S: A gazebo over it?
      U: with this forecast we'd be daft not to {gazebo=yes}
    - |
      U: Any model will do so long as it gets to [town|Wigan] on [drop off|Friday] {tub=dontcare}
      S: Party lights are £10 extra.
      U: I'll pass {lights=no}
    - |
      S: We could set up on [drop off|Thursday].
      U: Thursday the patio's still being laid {decline}
      S: [drop off|Saturday]?
      U: should be dry by then, do it {accept}
    - |
      S: So that's no gazebo and no lights?
      U: gazebo we can live without but the kids would never forgive me if there weren't lights {gazebo=no} {lights=yes}
    - |
      U: This is [hirer|Nadia Crewe], I'd like the [tub|Alpine] for [nights|3] nights.
    - |
      U: next door had your gazebo and lights last month, looked great. how much is [nights|two] nights?
      S: £140 for the tub alone.
      U: ok. name's [hirer|rob tansley]
- domain: kilt outfit rental
  slots:
    tartan: [text, which tartan, pattern of the kilt]
    jacket: [argyll/tweed/velvet, jacket style, kind of jacket worn with it]
    waist: [number, waist in inches, kilt size]
    event date: [date, day it will be worn, date of the occasion]
    fitting: [time, time of the fitting, when to come and try it on]
    shoes: [boolean, whether brogues are included, needs shoes with the outfit]
    damage cover: [boolean, whether accidental damage is insured, wants the spill waiver]
  chats:
    - |
      U: need a kilt for [event date|June 8th], [waist|36] waist
      S: Brogues with it?
      U: I've my grandad's, they still fit {shoes=no}
      S: Damage cover?
      U: its a stag do. what do you think {damage cover=yes}
    - |
      S: In your size we have Black Watch, which is dark green, Royal Stewart in red, and Grey Granite.
      U: red one {tartan=Royal Stewart}
      S: With a velvet jacket? {jacket=velvet}
      U: I'd look like a magician in velvet. tweed {decline} {jacket=tweed}
    - |
      U: I've no strong feelings on tartan but the jacket must be argyll. {tartan=dontcare} {jacket=argyll}
    - |
      S: Not bothering with the cover?
      U: nope, living dangerously {damage cover=no}
      S: Can you come in at [fitting|2pm]?
      U: I'm chained to my desk at 2pm {decline}
    - |
      U: Can I try on the [tartan|Hunting Fraser] at [fitting|5:15]? I'll need shoes too. {shoes=yes}
    - |
      S: Do you have your own shoes?
      U: only trainers, so you'd better sort me out {shoes=yes}
- domain: falconry centre experiences
  slots:
    experience: [text, which experience is booked, name of the package]
    handlers: [number, how many will fly birds, participants]
    date: [date, day of the visit, when they come]
    start: [time, start time, when the experience begins]
    voucher: [code, gift voucher number, code on the voucher]
    lunch: [boolean, whether lunch is included, wants to eat at the centre]
    certificate: [boolean, whether a certificate is printed, wants a souvenir certificate]
  chats:
    - |
      U: what can I get with voucher [voucher|FC-20871]
      S: The Owl Encounter, the Hawk Walk or the Eagle Afternoon.
      U: second {experience=Hawk Walk}
      S: Lunch in the barn afterwards?
      U: we're bringing sandwiches {lunch=no}
    - |
      S: Would your son like a certificate?
      U: He'd have it framed by teatime {certificate=yes}
    - |
      U: [experience|Owl Encounter] for [handlers|2]
      S: There's room on [date|6 April] at [start|10].
      U: 6 April is lovely but our train isn't even in by 10 {decline} {date=6 April}
      S: [start|1:30]?
      U: spot on {accept}
    - |
      U: the date's neither here nor there, we're retired. [start|11am] though {date=dontcare}
      S: Skipping lunch?
      U: never skipped it in my life {lunch=yes}
    - |
      U: Please book [handlers|five] on the [experience|Half Day Flying] on [date|the 23rd].
    - |
      S: A certificate is £3, if you'd like one.
      U: itd only end up in a drawr {certificate=no}
      S: And will you have lunch?
      U: is there anything vegan?
- domain: turf by the roll
  slots:
    turf: [text, variety of turf, which grass]
    rolls: [number, how many rolls, quantity of turf]
    day: [text, delivery weekday, day the lorry comes]
    village: [city, place to deliver to, delivery town]
    phone: [phone, number for the driver to ring, contact number]
    laying: [boolean, whether we lay the turf, wants it laid by the crew]
    topsoil: [boolean, whether topsoil is added, needs soil as well]
  chats:
    - |
      U: [rolls|60] rolls to [village|Thame] pls
      S: Do you want us to lay it?
      U: I'll manage {laying=no}
      S: Topsoil?
      U: it's solid clay out there so i'd better {topsoil=yes}
    - |
      U: Which grass would you suggest?
      S: Playmaker stands up to dogs, Greenshade grows under trees, and Bowler's Fine is for show.
      U: the dog one {turf=Playmaker}
    - |
      S: We're in your area on [day|Tuesday].
      U: Tuesday I'm in Leeds and it'd sit there going yellow {decline}
      S: What would suit?
      U: [day|Friday], and ring [phone|07700 900412] when you're close
    - |
      S: You don't want it laid, do you?
      U: with my back? I certainly do {laying=yes}
    - |
      U: grass is grass to me, just send [rolls|25] rolls. already got a ton of soil on the drive so none of that {turf=dontcare} {topsoil=no}
    - |
      U: Can I order [rolls|110] of the [turf|Meadow Gold] for [day|Wednesday]?
      S: Yes. Where to?
      U: [village|Long Crendon]
- domain: tv aerial rigging
  slots:
    fault: [text, what is wrong with the reception, the problem]
    mount: [chimney/loft/wall, where the aerial goes, mounting position]
    rooms: [number, rooms needing a socket, number of TV points]
    day: [text, day of the visit, which weekday the rigger calls]
    time: [time, time of the visit, when the rigger arrives]
    booster: [boolean, whether a signal booster is fitted, wants an amplifier]
    remove old: [boolean, whether the old aerial is taken away, wants the old one removed]
  chats:
    - |
      U: [fault|picture keeps breaking up]
      S: We'd put a new aerial on the chimney. {mount=chimney}
      U: the chimney's barely holding itself up {decline}
      S: In the loft, then? {mount=loft}
      U: cant see the harm {accept}
    - |
      S: Shall we take the old one away?
      U: well I've no use for it {remove old=yes}
      S: And fit a booster?
      U: let's see how we get on without {booster=no}
    - |
      U: sockets in [rooms|3] rooms, stick the aerial wherever you like {mount=dontcare}
    - |
      U: When can you come on [day|Wednesday]?
      S: 8:15, 12:45 or 3:30.
      U: the lunchtime one {time=12:45}
    - |
      S: Leaving the old aerial where it is?
      U: yep, the starlings like it {remove old=no}
      S: You're a long way from the mast, so a booster would help.
      U: you're the expert, bung one in {booster=yes}
    - |
      U: We've had [fault|no signal since the storm]. Could somebody call on [day|Monday] at [time|ten]?
- domain: stairlift home assessments
  slots:
    stairs: [straight/curved/outdoor, shape of the staircase, type of stairs]
    rider: [person, who will use the lift, name of the user]
    model: [text, stairlift model, which lift is wanted]
    visit date: [date, day of the assessment, when the surveyor calls]
    visit time: [time, hour of the assessment, time the surveyor calls]
    swivel seat: [boolean, whether the seat turns by power, wants the powered swivel]
    brochure: [boolean, whether a brochure is posted, wants printed information]
  chats:
    - |
      U: It's for my mother, [rider|Edith Parr]. The stairs are anything but straight, they're curved the whole way up. {stairs=curved}
      S: Would she want the powered swivel seat?
      U: She hasn't the strength to turn it herself, so I think we must. {swivel seat=yes}
    - |
      S: Can I post you a brochure?
      U: Save the stamp, I've read it all online {brochure=no}
      S: Our surveyor is free on [visit date|Tuesday] at [visit time|2].
      U: Dad has his nap at 2 and Tuesday's the day centre {decline}
    - |
      S: There's the Glide 100 at £1,900 and the Slimfold at £2,400, which tucks against the wall.
      U: the one that tucks away {model=Slimfold}
      S: Without the powered swivel?
      U: Without is fine. {swivel seat=no}
    - |
      U: [visit date|March 3rd] please. I'm in all day so the time makes no odds {visit time=dontcare}
      S: Would a brochure be useful?
      U: It wouldn't go amiss. {brochure=yes}
    - |
      U: I'm [rider|Harold Venn] and I'd like a price on the [model|Terrace 2] for some outdoor steps {stairs=outdoor}
    - |
      S: How is [visit time|9:30]?
      U: Nobody's going anywhere at 9:30, come then {accept}
- domain: wild food foraging walks
  slots:
    walk: [text, which walk to join, name of the outing]
    pace: [gentle/moderate/strenuous, how hard the walking is, effort level]
    walkers: [number, places to book, how many are coming]
    date: [date, date of the walk, which day]
    email: [email, where joining notes are sent, contact email]
    basket: [boolean, whether a basket is lent, needs to borrow a basket]
    newsletter: [boolean, whether to join the mailing list, wants monthly emails]
  chats:
    - |
      U: whats coming up
      S: Seaweed Safari on the coast, Fungi Foray in the beech woods, Hedgerow Harvest along the canal, and Wild Garlic Wander by the river.
      U: last one, for [walkers|2] {walk=Wild Garlic Wander}
    - |
      S: There's space in the strenuous group. {pace=strenuous}
      U: strenuous is beyond me since the hip {decline}
    - |
      U: send the details to [email|moss.h@example.org]
      S: Would you like our newsletter too?
      U: my inbox is groaning as it is {newsletter=no}
      S: Need a basket?
      U: if theres one going spare {basket=yes}
    - |
      U: We're easy on pace, it's the [walk|Fungi Foray] we care about {pace=dontcare}
      S: I have [date|5 October].
      U: 5 October is my niece's christening. Is [date|the 12th] running? We'd take that. {decline}
    - |
      S: Not borrowing a basket?
      U: no, I weave my own would you believe {basket=no}
      S: And the newsletter?
      U: ah sure why not {newsletter=yes}
    - |
      U: [walkers|Three] places on a gentle walk on [date|Sunday week], please. {pace=gentle}
- domain: towbar fitting bay
  slots:
    vehicle: [text, make and model of the car, vehicle getting the towbar]
    plate: [code, registration number, number plate]
    bar: [fixed/detachable/retractable, towbar type, style of the neck]
    depot: [city, which workshop, town of the fitting centre]
    day: [text, fitting day, weekday the car comes in]
    electrics: [boolean, whether a trailer socket is wired, wants the wiring kit]
    courtesy car: [boolean, whether a loan car is needed, wants a car while waiting]
  chats:
    - |
      U: towbar for a [vehicle|skoda octavia], reg [plate|KD19 WPL]
      S: Will you need a courtesy car?
      U: wife's following me down in hers {courtesy car=no}
      S: Electrics?
      U: caravan lights wont work by magic {electrics=yes}
    - |
      S: I'd go for the retractable. {bar=retractable}
      U: retractable's more than the car's worth mate. fixed {decline} {bar=fixed}
    - |
      S: Swindon can do it this week, Reading the week after and Newbury next month.
      U: whoever's quickest {depot=Swindon}
      S: You'll be all right without a loan car?
      U: not really, I work 20 miles away {courtesy car=yes}
    - |
      U: Either depot's fine by me, I just need [day|Saturday] and a detachable one {depot=dontcare} {bar=detachable}
    - |
      S: Just the bar, no wiring?
      U: thats rihgt {electrics=no}
      S: Bring it in [day|Monday]?
      U: monday its having its MOT {decline}
    - |
      U: Can the [depot|Didcot] workshop fit one to a [vehicle|Ford Kuga] on [day|Thursday]?
      S: Yes. Do you want a courtesy car?
      U: How long does the job take?
- domain: windscreen chip and crack line
  slots:
    glass: [front/rear/side, which window is damaged, glass to be fixed]
    registration: [code, car registration, plate of the vehicle]
    location: [text, where the car will be, place for the fitter to come]
    date: [date, day of the repair, appointment date]
    time: [time, time of the repair, when the fitter arrives]
    insurance claim: [boolean, whether it goes through the insurer, claiming on the policy]
    wipers: [boolean, whether new wiper blades are fitted, wants new blades]
  chats:
    - |
      U: stone cracked the front screen on [registration|LM68 TXA] {glass=front}
      S: Are you claiming on your insurance?
      U: thats what I pay them for {insurance claim=yes}
      S: New wipers while we're at it?
      U: only changed them at easter {wipers=no}
    - |
      S: The fitter can be there at [time|8].
      U: car's on the motorway with me in it at 8. it'll be at [location|Orchard Business Park] from [time|9:30] so come then {decline}
    - |
      S: Not going through your insurer?
      U: and lose my no claims? not likely {insurance claim=no}
    - |
      U: how soon can you do it
      S: Tomorrow with a £20 rush fee, or Friday at no extra charge.
      U: the free one. whenever in the day, doesnt matter {date=Friday} {time=dontcare}
    - |
      U: Rear window's smashed. It's parked at [location|14 Linnet Close], can you come [date|today]? {glass=rear}
    - |
      S: Blades are half price this month.
      U: youve twisted my arm {wipers=yes}
- domain: armchair reupholstery workshop
  slots:
    piece: [text, furniture to be recovered, the item]
    fabric: [text, fabric chosen, name of the cloth]
    filling: [soft/medium/firm, firmness of the seat, how the cushion should feel]
    budget: [money, most they will spend, price limit]
    ready by: [date, when it must be finished, deadline]
    piping: [boolean, whether the seams are piped, wants piped edges]
    stain guard: [boolean, whether the cloth is treated against stains, wants fabric protection]
  chats:
    - |
      U: I have a [piece|wingback chair] that's seen better days
      S: It would suit Harbour Linen at £32 a metre, Moss Velvet at £48 or Dales Wool at £60.
      U: The dearest, I'm only doing this once {fabric=Dales Wool}
      S: Stain guard?
      U: Two toddlers and a spaniel. Need I say more? {stain guard=yes}
    - |
      S: We usually make the seat firm. {filling=firm}
      U: firm is exactly what's wrong with it now {decline}
      S: What would you like?
      U: soft as you can {filling=soft}
    - |
      U: not precious about the fabric, just keep it under [budget|£400] {fabric=dontcare}
      S: Piping on the seams?
      U: bit fussy for my taste {piping=no}
    - |
      S: So we're dropping the piping?
      U: God no, that's the best bit {piping=yes}
    - |
      U: Could you do a [piece|footstool] in [fabric|Ochre Cord] by [ready by|1 December]?
      S: We could. Stain guard is £25.
      U: I'll take my chances. {stain guard=no}
    - |
      U: quote for a [piece|two seater sofa] please, medium filling, around [budget|£900] {filling=medium}
- domain: confidential paper shredding
  slots:
    firm: [company, business the paper comes from, customer's company]
    sacks: [number, sacks to be shredded, how many bags]
    frequency: [once/weekly/monthly, how often we collect, collection schedule]
    day: [text, collection weekday, day of the pickup]
    time: [time, collection time, when the truck calls]
    on site: [boolean, whether it is shredded at the premises, wants it destroyed on the spot]
    certificate: [boolean, whether a destruction certificate is issued, needs written proof]
  chats:
    - |
      U: [sacks|12] sacks from [firm|Pell & Garrity]
      S: Do you need a certificate of destruction?
      U: The auditors would skin me if I didn't have one {certificate=yes}
    - |
      S: Shall I set that up as weekly? {frequency=weekly}
      U: we don't make anything like enough for weekly. monthly's plenty {decline} {frequency=monthly}
      S: Shredded at your door?
      U: nah take it away with you, we trust you {on site=no}
    - |
      S: The truck passes on [day|Friday] at [time|5:30].
      U: Office is locked up by 5:30 and we all work from home Friday {decline}
      S: Otherwise it's Monday or Wednesday.
      U: the latter {day=Wednesday}
    - |
      U: just the once, [sacks|four] bags, pick any day you like {frequency=once} {day=dontcare}
      S: No certificate required?
      U: its only old menus {certificate=no}
    - |
      S: You don't need it done on site, presumably?
      U: Afraid so. The files aren't allowed to leave the premises in one piece. {on site=yes}
    - |
      U: Hello, [firm|Tarn Dental] here. Please collect on [day|Tuesday] at [time|9.15].
- domain: wood stove installers
  slots:
    stove: [text, stove model, which burner to install]
    hearth: [slate/granite/glass, hearth material, what the stove stands on]
    town: [city, where the house is, installation town]
    survey: [date, date of the survey, day the fitter looks round]
    budget: [money, total to spend, spending limit]
    flue liner: [boolean, whether the chimney is lined, wants a new liner]
    finance: [boolean, whether it is paid in instalments, wants a payment plan]
  chats:
    - |
      U: small cottage in [town|Ludlow], what would you put in
      S: The Wren is 4kW, the Fellside 5kW and the Ironmaster 8kW.
      U: the little one {stove=Wren}
      S: Would you like to spread the cost?
      U: I'd sooner get it over with in one go {finance=no}
    - |
      S: Are you doing without a liner?
      U: yes, previous owners put one in last year {flue liner=no}
      S: A glass hearth looks smart. {hearth=glass}
      U: glass would last five minutes with us lot {decline}
    - |
      U: The [stove|Fellside], and the hearth can be whatever's in the yard, I'm not bothered {hearth=dontcare}
      S: We do interest-free instalments.
      U: music to my ears {finance=yes}
    - |
      S: Could we survey on [survey|the 9th]?
      U: we're not back from Spain on the 9th, try [survey|the 16th] {decline}
      S: Done. Shall I quote for lining the chimney?
      U: beter safe than sory {flue liner=yes}
    - |
      U: We have [budget|£2,500] and would like slate underneath. House is in [town|Bewdley]. {hearth=slate}
    - |
      S: Will you want finance?
      U: haven't talked it over with my husband yet. can you survey on [survey|Monday] anyway
- domain: garden fence replacement
  slots:
    style: [text, style of panel, which fencing]
    panels: [number, how many panels, panel count]
    posts: [timber/concrete/steel, what the posts are made of, post material]
    start date: [date, when work begins, first day of the job]
    customer: [person, who the quote is for, customer name]
    gate: [boolean, whether a gate is included, wants a gate in the run]
    clear away: [boolean, whether the old fence is disposed of, wants the waste taken]
  chats:
    - |
      U: wind took out [panels|7] panels last night
      S: Sorry to hear it. Shall we take the old ones away?
      U: they're going on the bonfire {clear away=no}
      S: Timber posts again? {posts=timber}
      U: timber's what got us into this mess {decline}
    - |
      S: We stock Waney Lap, Closeboard and Venetian Slat.
      U: first one. posts I'll leave up to you {style=Waney Lap} {posts=dontcare}
    - |
      S: No gate in it?
      U: hmm, I'd have to climb over with the bins, so there'd better be {gate=yes}
    - |
      U: Quote for [customer|Imran Vale] please: [panels|ten] [style|hit and miss] panels, concrete posts. {posts=concrete}
    - |
      S: We could begin on [start date|Monday].
      U: Monday can't come soon enough {accept}
      S: And cart off the old fence?
      U: be my guest {clear away=yes}
    - |
      S: Would you like a gate, and does [start date|2 June] suit?
      U: a gate would only open onto next door's compost so forget that. 2 June we've got the in-laws, [start date|5 June] is clear {gate=no} {decline}
- domain: loft boarding and ladders
  slots:
    package: [text, boarding package, which deal]
    house: [terrace/semi/detached/bungalow, type of house, kind of property]
    day: [text, weekday for the work, installation day]
    arrival: [time, when the fitters turn up, arrival time]
    mobile: [phone, contact number, customer's mobile]
    ladder: [boolean, whether a loft ladder is fitted, wants a fold-down ladder]
    light: [boolean, whether a light is installed, wants lighting in the loft]
  chats:
    - |
      U: it's a semi, what are the options {house=semi}
      S: Starter covers 5 square metres, Family covers 12 and Full House does the lot.
      U: 12 should do {package=Family}
      S: With a ladder?
      U: im too old to keep standing on the banister {ladder=yes}
    - |
      S: Do you want a light up there?
      U: a torch has done me for thirty years {light=no}
      S: And no ladder either?
      U: neither {ladder=no}
    - |
      S: The lads would be with you at [arrival|7:45] on [day|Thursday].
      U: Thursday yes. 7:45 is bedlam here, make it [arrival|9] {decline} {day=Thursday}
    - |
      U: one day's as good as another. text me on [mobile|07700 900288] {day=dontcare}
    - |
      S: I've got the house down as detached. {house=detached}
      U: detached, I wish! {decline}
      S: Sorry, what is it?
      U: terrace. and a light wouldnt hurt while your up there {house=terrace} {light=yes}
    - |
      U: I'd like the [package|Starter] package for a bungalow on [day|Friday], ladder included. {house=bungalow} {ladder=yes}
- domain: heritage steam railway tickets
  slots:
    from: [text, station to board at, starting station]
    class: [first/standard/observation, carriage class, where to sit]
    passengers: [number, how many tickets, people travelling]
    date: [date, day of travel, date of the ride]
    departure: [time, which train, departure time]
    return: [boolean, whether the ticket is a return, coming back by train]
    cream tea: [boolean, whether a cream tea is served, wants tea and scones on board]
  chats:
    - |
      U: [passengers|2] from [from|Aldwick Halt] on [date|Saturday]
      S: Returns?
      U: well we're not walking back {return=yes}
      S: Cream tea on board?
      U: don't tempt me, I'm on a diet. better not {cream tea=no}
    - |
      S: The 10:20 is diesel, the 12:05 is steam and the 15:40 is the railcar.
      U: steam obviously {departure=12:05}
    - |
      S: I've seats left in first. {class=first}
      U: first is a bit rich for a pensioner {decline}
      S: Standard, then. And you're not coming back with us? {class=standard}
      U: that'll do. no, our daughter's fetching us from the far end {accept} {return=no}
    - |
      U: we'll sit anywhere, the main thing is getting on the [departure|2:15] {class=dontcare}
      S: Can I interest you in a cream tea?
      U: you had me at cream {cream tea=yes}
    - |
      U: Trains on [date|Boxing Day]?
      S: There's one at 11:00 and one at 14:30.
      U: We'll still be in our pyjamas at 11:00, so the other. {departure=14:30}
    - |
      U: [passengers|Six] returns in the observation car from [from|Bramley Junction], please. {class=observation} {return=yes}
- domain: orchard apple pressing
  slots:
    kilos: [number, weight of fruit in kilos, how much is brought]
    bottle: [small/large/box, what the juice goes in, container]
    day: [text, day the fruit is dropped off, drop-off weekday]
    time: [time, drop-off time, when they bring the apples]
    name: [person, whose fruit it is, name on the crates]
    pasteurise: [boolean, whether the juice is heat treated, wants it pasteurised to keep]
    labels: [boolean, whether the bottles are labelled, wants printed labels]
  chats:
    - |
      U: got about [kilos|80] kg of windfalls
      S: Do you want it pasteurised?
      U: it's all going for cider so that would rather spoil things {pasteurise=no}
    - |
      S: Printed labels are 10p each.
      U: ooh they'd make nice presents, lets {labels=yes}
      S: Large bottles? {bottle=large}
      U: large won't stand up in the fridge door. small ones {decline} {bottle=small}
    - |
      U: [name|Petra Lowe] here, bringing them [day|Sunday]. Put it in whatever you have most of, no preference {bottle=dontcare}
    - |
      S: Having it raw, not pasteurised?
      U: we'd never drink it all in three days! best heat it {pasteurise=yes}
      S: Labels?
      U: ive got a marker pen {labels=no}
    - |
      S: Can you drop off on [day|Wednesday]?
      U: haven't got the trailer Wednesday {decline}
      S: Then it's [day|Saturday], at 9 or at 11:30.
      U: ok the later {accept} {time=11:30}
    - |
      U: can i bring [kilos|40] kilos on [day|friday] at [time|3], name of [name|Col Brandreth]
- domain: seaside static caravan lets
  slots:
    park: [text, holiday park, which site]
    grade: [bronze/silver/gold, standard of caravan, caravan grade]
    arrive: [date, arrival date, first night]
    nights: [number, nights to stay, length of the break]
    guests: [number, people staying, party size]
    linen: [boolean, whether bedding is supplied, wants sheets provided]
    dog: [boolean, whether a dog is coming, bringing a dog]
  chats:
    - |
      U: [guests|4] of us for [nights|7] nights from [arrive|20 July]
      S: Bringing a dog?
      U: he'd howl the street down if we didn't {dog=yes}
      S: Bed linen is £8 a head.
      U: we'll chuck our own in the boot {linen=no}
    - |
      S: Dune View has the pool, Seal Point is the quiet one and Marram Fields is by the funfair.
      U: quiet please, for the love of god {park=Seal Point}
    - |
      U: grade's not important, we're only sleeping in it. [park|Dune View], [nights|3] nights {grade=dontcare}
      S: No dog with you?
      U: shes stopping at my mums {dog=no}
    - |
      S: I can offer a bronze from [arrive|the 4th]. {grade=bronze}
      U: We froze in a bronze last year, and the kids haven't broken up by the 4th {decline}
      S: A silver from [arrive|the 11th]? {grade=silver}
      U: Much better. {accept}
    - |
      S: You'll be bringing your own linen?
      U: on the coach? not a chance {linen=yes}
    - |
      U: Have you a gold caravan at [park|Marram Fields] for [guests|two] on [arrive|Friday]? {grade=gold}
- domain: adult exam resit office
  slots:
    subject: [text, subject to resit, which exam]
    tier: [foundation/higher, tier of the paper, level entered for]
    candidate number: [code, candidate id, number on the results slip]
    centre: [city, town of the exam centre, where to sit the paper]
    sitting: [date, date of the exam, which sitting]
    extra time: [boolean, whether extra time is requested, needs a longer allowance]
    revision class: [boolean, whether they join the revision class, wants taught revision]
  chats:
    - |
      U: need to resit [subject|maths], candidate [candidate number|C40917]
      S: Higher tier, as before? {tier=higher}
      U: higher is how I ended up resitting {decline}
      S: Foundation, then. Would you like the revision class? {tier=foundation}
      U: yeah. and I need all the help I can get {accept} {revision class=yes}
    - |
      S: You don't require extra time?
      U: I do, I'm dyslexic {extra time=yes}
    - |
      S: There are sittings on 6 November, 14 January and 3 June.
      U: the january one, dont mind where {sitting=14 January} {centre=dontcare}
    - |
      S: There's a free revision class on Tuesday evenings.
      U: thanks but I work better on my own {revision class=no}
      S: Any need for extra time?
      U: i usualy finish early if anything {extra time=no}
    - |
      S: The nearest seat is in [centre|Telford].
      U: Telford's three buses. I can walk to the [centre|Stafford] one, so there please {decline}
    - |
      U: Please enter me for higher [subject|Biology] at [centre|Derby] on [sitting|12 May]. {tier=higher}
