- domain: ear piercing studio
  slots:
    piercing: [text, where on the ear, which piercing]
    metal: [titanium/gold/steel, metal of the jewellery, what the stud is made of]
    piercer: [person, who does the piercing, preferred piercer]
    day: [text, appointment weekday, day to come in]
    time: [time, appointment time, when to come in]
    numbing: [boolean, whether numbing cream is used, wants the area numbed]
    aftercare kit: [boolean, whether a cleaning kit is bought, wants the saline pack]
  chats:
    - |
      U: want my [piercing|helix] done [day|saturday]
      S: Numbing cream?
      U: im a massive wimp so {numbing=yes}
      S: And an aftercare kit?
      U: still got most of a bottle from last time {aftercare kit=no}
    - |
      S: We normally use steel. {metal=steel}
      U: steel brings me out in a rash {decline}
      S: There's titanium or gold.
      U: the former {metal=titanium}
    - |
      U: whoever's free is fine, I just need [time|5:30] {piercer=dontcare}
      S: Braving it without the cream?
      U: yesss {numbing=no}
    - |
      S: Juno Park works mornings and Ash Delaney does evenings.
      U: evening person {piercer=Ash Delaney}
      S: Shall I add the saline pack?
      U: may aswell {aftercare kit=yes}
    - |
      U: Could I book a [piercing|tragus] in gold with [piercer|Mina] on [day|Friday] at [time|noon]? {metal=gold}
    - |
      S: Would you like it numbed?
      U: does it hurt much without?
      S: Just a pinch. I have [time|1:15] free.
      U: 1:15 I'm in a lecture {decline}
- domain: alpaca farm treks
  slots:
    trek: [text, which trek, route name]
    alpaca: [text, the alpaca to lead, name of the chosen animal]
    people: [number, how many are walking, group size]
    date: [date, day of the trek, visit date]
    set off: [time, time the trek leaves, start time]
    wellies: [boolean, whether boots are borrowed, needs wellingtons]
    feed bag: [boolean, whether a bag of feed is added, wants to feed the herd]
  chats:
    - |
      U: can my daughter choose who she walks
      S: Yes. Biscuit is the brown one, Pablo is white and Nimbus is grey and a bit cheeky.
      U: she says the cheeky one {alpaca=Nimbus}
      S: A bag of feed for £2?
      U: I'll never hear the end of it otherwise {feed bag=yes}
    - |
      S: Do you need to borrow wellies?
      U: We're farmers ourselves, we live in them {wellies=no}
    - |
      U: [people|5] for [date|Easter Monday], any of the routes, we're not picky {trek=dontcare}
      S: We set off at [set off|9].
      U: we'd have to leave home in the dark for 9. [set off|midday] one instead {decline}
    - |
      S: You're OK without wellies?
      U: ive only packed sandals so not realy {wellies=yes}
      S: Feed bag?
      U: think we'll give that a miss {feed bag=no}
    - |
      U: I'd like the [trek|Sunset Amble] for [people|two] on [date|14 February], with [alpaca|Pablo] if he's free.
    - |
      S: How about the [trek|Ridge Route]?
      U: The Ridge Route with a pushchair, I think not {decline}
      S: The [trek|Meadow Loop] is flat.
      U: can't argue with that {accept}
- domain: water softener service desk
  slots:
    serial: [code, serial number of the softener, unit id]
    symptom: [text, what the unit is doing, the fault]
    urgency: [routine/soon/emergency, how urgent the call is, priority]
    date: [date, day of the engineer's call, visit date]
    time: [time, time of the engineer's call, arrival time]
    salt: [boolean, whether salt is brought along, wants salt blocks delivered]
    call ahead: [boolean, whether the engineer phones first, wants a call before arrival]
  chats:
    - |
      U: unit [serial|WS-771204] is [symptom|humming all night]
      S: Shall I log it as an emergency? {urgency=emergency}
      U: it's hardly an emergency {decline}
      S: Understood. Want some salt brought?
      U: garage is stacked to the roof with it {salt=no}
    - |
      S: Should the engineer ring before he arrives?
      U: That would be a kindness, I never hear the door. {call ahead=yes}
    - |
      U: routine service, [time|8am], date's up to you {urgency=routine} {date=dontcare}
    - |
      S: I have Tuesday with Colin or Thursday with Bea.
      U: Bea's day, she knows the unit {date=Thursday}
      S: No salt this time?
      U: actualy were down to the last block, so do {salt=yes}
    - |
      S: Would [time|3:15] do, with a call beforehand? {call ahead=yes}
      U: I'm at the school gate at 3:15. [time|4] onwards. And he can just turn up, save his battery {decline} {call ahead=no}
    - |
      U: It's [symptom|leaking from the valve], this is an emergency, I need someone [date|today] {urgency=emergency}
- domain: pram cleaning and servicing
  slots:
    pram: [text, make of pram, which pushchair]
    clean: [quick/deep/mould, level of cleaning, which clean]
    shop: [city, branch town, where it is dropped off]
    day: [text, drop-off day, weekday it comes in]
    parent: [person, customer's name, who is booking]
    loan buggy: [boolean, whether a spare buggy is lent, needs a stand-in pushchair]
    new tyres: [boolean, whether the tyres are replaced, wants fresh tyres]
  chats:
    - |
      U: deep clean for a [pram|Larkin Duo] please {clean=deep}
      S: It takes three days. Do you want a loan buggy?
      U: my sister's old one will tide us over {loan buggy=no}
    - |
      S: Can you get by without a loan buggy?
      U: with twins?? no {loan buggy=yes}
      S: New tyres too?
      U: theres life in them yet {new tyres=no}
    - |
      S: A quick clean is £25. {clean=quick}
      U: quick won't touch it, it's been in a damp shed. the mould one {decline} {clean=mould}
    - |
      U: where are you
      S: Hove by the station, Lewes on the high street, and Worthing on the seafront.
      U: station one. no preference on day {shop=Hove} {day=dontcare}
    - |
      U: It's [parent|Tasha Quill], I'll bring the [pram|Roamer 3] to [shop|Lewes] on [day|Monday].
    - |
      S: The tyres are nearly bald. Replace them?
      U: needs must {new tyres=yes}
      S: Could you bring it on [day|Wednesday]?
      U: weds is baby group {decline}
- domain: beach hut day lets
  slots:
    hut: [text, name of the hut, which hut]
    date: [date, first day of the let, when the hut is wanted]
    days: [number, days to rent, length of the let]
    key pickup: [time, when the key is collected, key collection time]
    lead name: [person, name on the booking, who collects the key]
    deckchairs: [boolean, whether deckchairs are put out, wants chairs]
    parking: [boolean, whether a parking pass is added, needs a car space]
  chats:
    - |
      U: anything free [date|this sunday]
      S: Puffin, next to the cafe, Salty Dog, by the loos, and Driftwood at the far end.
      U: near the cafe {hut=Puffin}
      S: Parking pass?
      U: we're coming on the bus {parking=no}
    - |
      S: Deckchairs are £3 each. Shall I put some out?
      U: beats sitting on pebbles {deckchairs=yes}
    - |
      U: they all look the same to me so any hut, [days|3] days from [date|9 August] {hut=dontcare}
      S: Key at [key pickup|8:30]?
      U: teenagers. 8:30 is a fantasy {decline}
    - |
      S: So no parking and no chairs?
      U: Right about the chairs. The car has to go somewhere though! {deckchairs=no} {parking=yes}
    - |
      U: [lead name|Gwen Astley], [hut|Driftwood], for [days|one] day. I'll get the key at [key pickup|ten].
    - |
      S: [hut|Salty Dog] is free that day.
      U: Salty Dog, wouldn't have any other {accept}
      S: Will you need parking?
      U: not sure yet who's driving, if anyone
- domain: glassblowing taster studio
  slots:
    make: [text, the object to make, what they will blow]
    colour: [blue/green/amber/clear, glass colour, tint of the piece]
    places: [number, seats on the taster, how many people]
    date: [date, date of the taster, class day]
    time: [time, class time, when it starts]
    postage: [boolean, whether the piece is posted once cool, wants it sent by mail]
    gift box: [boolean, whether it comes boxed, wants presentation packaging]
  chats:
    - |
      U: what can a total beginner make
      S: A bauble takes 20 minutes, a paperweight 40 and a tumbler an hour.
      U: the hour one {make=tumbler}
      S: It cools overnight. Shall we post it?
      U: I only live round the corner {postage=no}
    - |
      U: A [make|vase], and I'm honestly not fussed about the colour {colour=dontcare}
      S: Gift boxed?
      U: It's for my mother-in-law so every little helps {gift box=yes}
    - |
      S: We've amber in the furnace this week. {colour=amber}
      U: amber reminds me of medicine bottles. green? {decline} {colour=green}
    - |
      S: You won't need it posted?
      U: we fly home that night so we will im afraid {postage=yes}
      S: In a gift box?
      U: newspaper will do {gift box=no}
    - |
      U: [places|2] places on [date|November 18] at [time|2pm], we'd each like a blue [make|bauble] {colour=blue}
    - |
      S: I've a cancellation on [date|Friday] at [time|6].
      U: I'd love to but Friday I'm on nights and start at 6 {decline}
- domain: kitchen worktop templating
  slots:
    stone: [text, worktop range, which surface]
    edge: [square/bevel/bullnose, edge profile, shape of the front edge]
    length: [number, metres of worktop, total run]
    measure date: [date, day the template is made, measuring visit]
    order number: [code, order reference, number on the quote]
    upstands: [boolean, whether matching upstands are made, wants a strip along the wall]
    drainer grooves: [boolean, whether grooves are cut by the sink, wants a drainer]
  chats:
    - |
      U: about quote [order number|Q-55812]
      S: Found it. Are you having upstands?
      U: we're tiling right down to the top so there'd be no point {upstands=no}
      S: Drainer grooves?
      U: oh definately {drainer grooves=yes}
    - |
      S: Your samples were Arctic Mist, Nero Fleck, Sandbar and Carrow Vein.
      U: third one won {stone=Sandbar}
      S: With a square edge? {edge=square}
      U: square is right at toddler head height {decline}
    - |
      U: [length|4.5] metres of [stone|Nero Fleck]. Couldn't tell one edge from another so do as you please {edge=dontcare}
    - |
      S: Leaving off the grooves?
      U: Please. They only collect gunk. {drainer grooves=no}
      S: And the upstands as well?
      U: No, those stay, our walls are wonky {upstands=yes}
    - |
      S: We can measure on [measure date|the 7th].
      U: units won't be in by the 7th. fitter says [measure date|the 12th] {decline}
    - |
      U: I'd like [stone|Arctic Mist] with a bevel, roughly [length|6] metres, measured [measure date|next Tuesday] {edge=bevel}
- domain: garden pond cleanouts
  slots:
    problem: [text, what is wrong with the pond, reason for the call]
    size: [small/medium/large, pond size, how big the pond is]
    town: [city, town of the garden, where the pond is]
    day: [text, day of the cleanout, weekday for the job]
    quote limit: [money, most they want to pay, budget]
    fish: [boolean, whether the pond holds fish, there are fish to be moved]
    pump service: [boolean, whether the pump is serviced, wants the pump stripped and cleaned]
  chats:
    - |
      U: pond's [problem|full of blanket weed], we're in [town|Yeovil]
      S: Any fish in it?
      U: the heron saw to that {fish=no}
    - |
      S: No fish to worry about?
      U: only eleven koi worth more than my car {fish=yes}
      S: Shall we service the pump too?
      U: in for a penny {pump service=yes}
    - |
      S: From the photo I'd call it large. {size=large}
      U: large is flattering it, it's a sunken bathtub. small {decline} {size=small}
    - |
      U: Come when you like, as long as it's no more than [quote limit|£250] {day=dontcare}
      S: The pump service would be £45 on top.
      U: another time perhaps {pump service=no}
    - |
      S: We have Monday, Thursday or Saturday.
      U: Monday's out and Saturday's the barbecue, so that leaves the other {day=Thursday}
    - |
      U: Medium pond in [town|Chard] with a [problem|torn liner]. Is [day|Friday] possible? {size=medium}
- domain: point of lay hen sales
  slots:
    breed: [text, breed of hen, which birds]
    hens: [number, how many hens, number of birds]
    keeper: [new/occasional/experienced, how used to poultry the buyer is, keeping experience]
    collect on: [date, collection date, day the birds are fetched]
    collect at: [time, collection time, hour the birds are fetched]
    carrier: [boolean, whether a travel box is supplied, needs a box to take them home]
    wing clip: [boolean, whether wings are clipped, wants flight feathers trimmed]
  chats:
    - |
      U: after [hens|3] hens
      S: We have Bluebells, very calm, Leghorns, which lay the most, and Araucanas, which lay blue eggs.
      U: blue eggs!! {breed=Araucanas}
      S: Need a carrier?
      U: the cat's donating hers {carrier=no}
    - |
      S: Shall I put you down as experienced? {keeper=experienced}
      U: experienced is pushing it, I've read one book. new {decline} {keeper=new}
      S: Want their wings clipped?
      U: our fence is waist high so i think youd better {wing clip=yes}
    - |
      U: breed's all the same to me, [hens|six] that lay {breed=dontcare}
      S: Leaving the wings unclipped?
      U: aye, the run's got a roof {wing clip=no}
    - |
      S: Could you fetch them [collect on|Saturday]?
      U: the coop won't be built by Saturday {decline}
      S: [collect on|The 20th]?
      U: Grand. About [collect at|11] {accept}
    - |
      U: Please reserve [hens|four] [breed|Light Sussex] for [collect on|Sunday] at [collect at|2.30].
    - |
      S: You've got something to carry them in?
      U: ah. hadn't thought of that. can you oblige {carrier=yes}
- domain: home video tape transfers
  slots:
    tapes: [number, how many tapes, cassette count]
    output: [dvd/usb/download, what the footage is put on, delivery format]
    service: [text, turnaround option, which service speed]
    needed by: [date, deadline, when it must be ready]
    email: [email, address for updates, contact email]
    return tapes: [boolean, whether the originals are sent back, wants the cassettes returned]
    restoration: [boolean, whether the picture is cleaned up, wants colour and noise correction]
  chats:
    - |
      U: found [tapes|14] tapes in mum's attic
      S: Would you want the originals back?
      U: she'd haunt me if I let them go {return tapes=yes}
      S: On DVD? {output=dvd}
      U: haven't owned a dvd player in years {decline}
    - |
      S: Economy is four weeks, Standard is ten days and Express is 48 hours.
      U: slowest is fine, they've waited since 1994 {service=Economy}
      S: Picture restoration?
      U: the fuzz is half the charm {restoration=no}
    - |
      U: Format doesn't bother me but I must have it by [needed by|the 30th] {output=dontcare}
    - |
      S: So you don't want the cassettes back?
      U: yes thats right, bin them {return tapes=no}
    - |
      U: [tapes|5] tapes to usb, [service|Express], updates to [email|l.finch@example.com] {output=usb}
    - |
      S: One is badly faded. We could restore it for £12.
      U: it's our wedding, you needn't even ask {restoration=yes}
- domain: racket restringing counter
  slots:
    sport: [tennis/squash/badminton, which kind of racket, sport it is for]
    string: [text, string to use, name of the string]
    tension: [number, tension in pounds, how tight]
    ready day: [text, weekday it is picked up, day it is needed]
    ready time: [time, pickup time, when it is collected]
    new grip: [boolean, whether the grip is replaced, wants a fresh grip]
    text alert: [boolean, whether a text is sent when done, wants a message when ready]
  chats:
    - |
      U: squash racket, [tension|27] lbs, whatever string you've got open {sport=squash} {string=dontcare}
      S: New grip?
      U: this one's basically sweat and tape so yh {new grip=yes}
    - |
      S: For tennis there's Spinwire at £22, SoftTouch at £18 and Club Nylon at £12.
      U: cheapest {string=Club Nylon}
      S: Shall we text when it's done?
      U: dont trouble yourself im in every day {text alert=no}
    - |
      S: I'd string it at [tension|58].
      U: 58 wrecked my elbow. [tension|52] {decline}
      S: Ready [ready day|Friday]?
      U: Friday's no use, the match is the night before {decline}
    - |
      S: Keeping the old grip rather than a new one?
      U: yup only just broken it in {new grip=no}
      S: Want a text?
      U: id forget my own head otherwise {text alert=yes}
    - |
      U: Badminton racket with [string|Aero 66] please, I'll collect on [ready day|Tuesday] at [ready time|6]. {sport=badminton}
    - |
      U: my doubles partner swears by your grips. anyway can mine be ready for [ready time|half four]
- domain: airport long stay parking
  slots:
    car park: [text, which car park, parking product]
    terminal: [north/south, departure terminal, which terminal they fly from]
    drop date: [date, day the car is left, start of parking]
    drop time: [time, time the car is left, arrival at the barrier]
    days: [number, days parked, length of stay]
    plate: [code, registration, number plate of the car]
    wash: [boolean, whether the car is washed while away, wants a valet]
    flexible: [boolean, whether the booking can be cancelled free, wants cancellation protection]
  chats:
    - |
      U: [days|10] days from [drop date|3 sept], south terminal {terminal=south}
      S: Orchard Park has a shuttle, Multi 2 is a short walk, or with Kerbside we take the car at the door.
      U: the walk one {car park=Multi 2}
      S: A wash while you're away?
      U: the dirt's all that's holding it together {wash=no}
    - |
      S: Going without cancellation protection?
      U: after last year's strikes? no fear, put it on {flexible=yes}
    - |
      S: I'll put your arrival as [drop time|7am].
      U: we're in the air by 7am! [drop time|4:30am] {decline}
    - |
      U: not bothered which car park, reg is [plate|YR21 OHB] {car park=dontcare}
      S: Free cancellation is £2.
      U: we're going come hell or high water, so no need {flexible=no}
    - |
      U: Booking [car park|Kerbside] at north for [drop date|Friday], [drop time|13:00], please. {terminal=north}
    - |
      S: Fancy coming home to a clean car?
      U: that'd be a first. go for it {wash=yes}
- domain: doorstep ironing round
  slots:
    items: [number, pieces to iron, how many garments]
    finish: [hangers/folded, how clothes come back, hung or folded]
    pickup day: [text, weekday of the pickup, day we collect]
    pickup time: [time, time of the pickup, when the driver calls]
    address: [text, where to collect, street address]
    starch: [boolean, whether starch is used, wants collars starched]
    repeat: [boolean, whether it is a regular weekly booking, wants it every week]
  chats:
    - |
      U: [items|20] shirts, [address|8 Cobden Terrace]
      S: Starch?
      U: he likes to be able to turn his head {starch=no}
      S: Shall we make it weekly?
      U: well the pile isn't going to stop growing is it, so yes {repeat=yes}
    - |
      S: The driver can call at [pickup time|10].
      U: house is empty at 10 {decline}
      S: There's also 7:15 in the morning or 6:40 in the evening.
      U: early one {pickup time=7:15}
    - |
      U: hung or folded makes no difference, just come [pickup day|tuesday] {finish=dontcare}
    - |
      S: Not a regular booking, then?
      U: no just digging myself out after the holiday {repeat=no}
      S: They'll come back folded. {finish=folded}
      U: folded puts the creases straight back in! hangers {decline} {finish=hangers}
    - |
      U: Please collect [items|35] items from [address|Flat 2, Mercer House] on [pickup day|Thursday] at [pickup time|5pm].
    - |
      S: Do you take starch in the collars?
      U: Twenty years in the Navy. The stiffer the better. {starch=yes}
- domain: forklift ticket training
  slots:
    truck: [text, type of truck, machine to train on]
    level: [novice/experienced/refresher, course level, how much they have driven]
    trainee: [person, who takes the course, delegate's name]
    centre: [city, training centre town, where the course runs]
    start: [date, first day of the course, start date]
    employer pays: [boolean, whether the employer is invoiced, company is funding it]
    safety boots: [boolean, whether boots are provided, needs protective footwear from us]
  chats:
    - |
      U: want my [truck|counterbalance] ticket
      S: The one-day refresher? {level=refresher}
      U: nothing to refresh, never sat on one {decline}
      S: Novice, then. Is your employer paying? {level=novice}
      U: ok. and chance would be a fine thing {accept} {employer pays=no}
    - |
      S: Do you need boots from us?
      U: stood in a pair right now {safety boots=no}
    - |
      U: Booking for [trainee|Kofi Brandt]. He drives so any centre, but it has to start [start|10 March]. {centre=dontcare}
      S: He's not paying for it himself?
      U: Heavens no, send the bill to us at the warehouse. {employer pays=yes}
    - |
      S: Doncaster has two places left, Hull has one, and Goole has plenty.
      U: top of the list pls {centre=Doncaster}
      S: Starting [start|Monday]?
      U: im still working my notice monday {decline}
    - |
      S: You won't need boots, I assume?
      U: do crocs count? thought not, size 9 please {safety boots=yes}
    - |
      U: [trainee|Lena Marsh], [truck|reach truck] refresher, [centre|Leeds], [start|2 October] {level=refresher}
- domain: shop till system helpdesk
  slots:
    business: [company, name of the shop, customer's business]
    issue: [text, what has gone wrong, the fault reported]
    priority: [low/normal/critical, ticket priority, how serious it is]
    till id: [code, id of the till, terminal number]
    callback: [time, when support should ring, callback time]
    remote access: [boolean, whether support may connect to the till, permits a remote session]
    restarted: [boolean, whether the till has been rebooted, already tried a restart]
  chats:
    - |
      U: [business|Hobb's Deli] here, the [issue|drawer won't open]
      S: Have you restarted it?
      U: till I'm blue in the face {restarted=yes}
      S: May we connect remotely?
      U: knock yourself out {remote access=yes}
    - |
      S: I'll mark this low. {priority=low}
      U: low?? I've a queue out the door. critical {decline} {priority=critical}
      S: Sorry. An engineer can ring at [callback|12:30].
      U: 12:30 is the lunch rush, no one will pick up {decline}
    - |
      S: You haven't rebooted it yet?
      U: didnt dare {restarted=no}
    - |
      U: till [till id|T-0442] is [issue|printing blank receipts]. ring any time, it's dead in here {callback=dontcare}
      S: Could we log in to it from here?
      U: head office would have kittens {remote access=no}
    - |
      S: I can see three tills: FR-01 at the front, CF-02 in the cafe and GD-03 in the garden room.
      U: cafe {till id=CF-02}
    - |
      U: Normal priority, the [issue|scanner misreads barcodes] at [business|Nettle Books]. Call at [callback|4pm] please. {priority=normal}
- domain: hill walkers bunkhouse
  slots:
    room: [text, which room, name of the dorm]
    bunk: [top/bottom, which bunk, upper or lower bed]
    beds: [number, beds wanted, how many are sleeping]
    night: [date, night of the stay, arrival date]
    check in: [time, expected arrival, when they get in]
    breakfast: [boolean, whether breakfast is added, wants the morning meal]
    towel: [boolean, whether a towel is hired, needs a towel]
  chats:
    - |
      U: [beds|1] bed for [night|tonight], top or bottom im too tired to care {bunk=dontcare}
      S: Breakfast?
      U: ill be up the hill before your cook's awake {breakfast=no}
    - |
      S: I have a top bunk. {bunk=top}
      U: I'm 71, my top bunk days are over {decline}
      S: Then there's a bottom one in Heather, with twelve beds, or in Rowan, with four. {bunk=bottom}
      U: Good. The smaller room. {accept} {room=Rowan}
    - |
      S: Not hiring a towel?
      U: mine fell in a river so go on {towel=yes}
      S: And breakfast?
      U: try and stop me {breakfast=yes}
    - |
      S: Shall we expect you at [check in|4]?
      U: We'll barely be off the summit at 4. More like [check in|7:30]. {decline}
      S: Towels?
      U: All sorted on that front {towel=no}
    - |
      U: Could we have [beds|six] beds in [room|Bracken] on [night|25 May], with breakfast? {breakfast=yes}
    - |
      U: breakfast was great last time btw. got [beds|2] beds [night|friday]?
      S: We have. Breakfast again?
      U: i'll ask my mate and let you know
- domain: wig fitting boutique
  slots:
    style: [text, wig style, name of the wig]
    length: [short/shoulder/long, hair length wanted, how long the wig is]
    budget: [money, amount to spend, price ceiling]
    date: [date, day of the fitting, appointment date]
    time: [time, time of the fitting, appointment time]
    private room: [boolean, whether the fitting is in private, wants a room to themselves]
    stand: [boolean, whether a wig stand is added, wants a stand to keep it on]
  chats:
    - |
      U: I'd like to come in on [date|the 18th]
      S: Would you like the private room?
      U: I'd feel a lot less self-conscious, thank you {private room=yes}
    - |
      S: You might like Clara, a sleek bob, Romy, which is curly, or Isla, with a fringe.
      U: curly, always wanted curls {style=Romy}
      S: A stand to go with it?
      U: ive inherited two {stand=no}
    - |
      S: Were you thinking long? {length=long}
      U: long would get in the soup. shoulder at most {decline} {length=shoulder}
    - |
      U: I'm open to anything on length, but [budget|£180] is my ceiling. {length=dontcare}
      S: You don't need the private room?
      U: No no, I like an audience. {private room=no}
    - |
      S: Is [time|11:15] convenient?
      U: I'm at the hospital at 11:15 {decline}
      S: [time|3pm]? And shall I set a stand aside?
      U: Suits me. And I suppose it has to live somewhere, so do. {accept} {stand=yes}
    - |
      U: can i try the short [style|Pixie Luxe] [date|tomorrow] at [time|2] {length=short}
- domain: patio awning suppliers
  slots:
    canvas: [text, canvas design, which fabric pattern]
    width: [number, width in metres, how wide the awning is]
    frame: [white/black/grey, frame colour, finish of the cassette]
    town: [city, town for installation, where the house is]
    fit date: [date, installation date, day it goes up]
    motor: [boolean, whether it is motorised, wants electric opening]
    heater: [boolean, whether a patio heater is fitted, wants a heater underneath]
  chats:
    - |
      U: [width|4] metre awning, [town|Poole]
      S: Motorised?
      U: winding it will be my exercise {motor=no}
      S: A heater underneath?
      U: this is england, so obviously {heater=yes}
    - |
      S: The canvases in stock are Riviera in blue stripes, Dune in plain sand and Orchard with leaves.
      U: stripy {canvas=Riviera}
      S: White frame? {frame=white}
      U: white'll be green in a year under that tree {decline}
    - |
      U: [canvas|Dune] please. The frame colour I can take or leave, any of them {frame=dontcare}
    - |
      S: Hand crank only, no motor?
      U: My shoulder says otherwise. {motor=yes}
      S: And a heater?
      U: That's a step too far. {heater=no}
    - |
      S: We can fit on [fit date|22 April].
      U: scaffold's still up on 22 April, it'd have to be [fit date|1 May] {decline}
    - |
      U: Price for [width|3.5] m, grey frame, electric, fitted in [town|Wareham] on [fit date|June 2]? {frame=grey} {motor=yes}
- domain: home car charger installs
  slots:
    charger: [text, charger model, which wallbox]
    position: [garage/driveway/carport, where the charger goes, mounting place]
    postcode: [code, postcode of the house, installation postcode]
    day: [text, weekday of the install, day the electrician comes]
    time: [time, arrival time, when the electrician starts]
    cable attached: [boolean, whether the lead is built in, wants a tethered cable]
    homeowner: [boolean, whether the customer owns the house, is the owner of the property]
  chats:
    - |
      U: need a charger at [postcode|NE46 3PD]
      S: Do you own the property?
      U: paid off the mortgage last spring {homeowner=yes}
      S: In the garage? {position=garage}
      U: no car has fitted in that garage since 2009 {decline}
    - |
      S: The Voltie is £699, the Sunlink works with solar panels, and the Nano is the smallest.
      U: solar one {charger=Sunlink}
      S: With the cable attached?
      U: saves fishing in the boot in the rain, so ye {cable attached=yes}
    - |
      S: You're not renting, are you?
      U: I am, as it happens {homeowner=no}
    - |
      U: no views on the model, just put it on the driveway on [day|Friday] {charger=dontcare} {position=driveway}
      S: Socket only, without a built-in lead?
      U: yes, car came with one {cable attached=no}
    - |
      S: The power will be off for an hour. [day|Tuesday] at [time|9]?
      U: Can't lose the wifi Tuesday, I'm teaching online. [day|Wednesday], same time {decline} {time=9}
    - |
      U: I'd like a [charger|Nano] in the carport, [day|Monday] at [time|1pm] if you can {position=carport}
- domain: guided caving days
  slots:
    cave: [text, which cave, trip underground]
    grade: [easy/sporting/extreme, difficulty of the trip, how demanding it is]
    cavers: [number, people in the group, how many are going down]
    date: [date, day of the trip, when to go]
    guide: [person, who leads the trip, requested guide]
    oversuit: [boolean, whether an oversuit is hired, needs protective overalls]
    lift: [boolean, whether transport from the station is needed, wants picking up]
  chats:
    - |
      U: [cavers|4] of us on [date|the 27th]
      S: Up for the extreme trip? {grade=extreme}
      U: one of us panics in lifts so extreme is a non starter {decline}
      S: Easy it is? {grade=easy}
      U: for the best {accept}
    - |
      S: Need collecting from the station?
      U: dad's dropping us at your door {lift=no}
      S: Oversuits?
      U: id quite like to keep these jeans so yes pls {oversuit=yes}
    - |
      S: Goat Hole is dry, Swallet Pot has the waterfall and Long Crawl is what it sounds like.
      U: waterfall! any guide is fine {cave=Swallet Pot} {guide=dontcare}
    - |
      S: You can make your own way, no lift?
      U: It's nine miles and we've no car, so we'd be very glad of one {lift=yes}
    - |
      U: We'd like [guide|Huw Prosser] again, for a sporting trip down [cave|Raven Sink] on [date|4 July]. {grade=sporting}
    - |
      S: Hiring an oversuit?
      U: borowed one off the uni club {oversuit=no}
      S: Would [date|Sunday] work?
      U: nothing on sunday at all, so book it {accept}
- domain: gliding club trial flights
  slots:
    flight: [text, which trial flight, flight package]
    flyer: [person, who goes up, name of the passenger]
    weight: [number, passenger's weight in kilos, how heavy the flyer is]
    day: [text, weekday of the flight, flying day]
    slot: [time, launch time, when the flight is]
    aerobatics: [boolean, whether loops are flown, wants aerobatic manoeuvres]
    video: [boolean, whether the flight is filmed, wants cockpit footage]
  chats:
    - |
      U: present for my dad, [flyer|Ron Teasdale]
      S: The Winch Hop is ten minutes, the Aerotow is half an hour and the Mile High is £190.
      U: half hour one {flight=Aerotow}
      S: Any aerobatics?
      U: he gets queasy on escalators {aerobatics=no}
    - |
      S: Shall we film it?
      U: nobody will believe I did it otherwise {video=yes}
      S: And keep it level, no loops?
      U: wheres the fun in that {aerobatics=yes}
    - |
      U: [day|Saturday], and launch me whenever, I've got all day {slot=dontcare}
      S: The video is £25.
      U: I'll settle for the memory {video=no}
    - |
      S: We fly on [day|Wednesday] too.
      U: some of us have jobs on a wednesday {decline}
      S: [day|Sunday] at [slot|10:40]?
      U: wild horses wouldnt keep me away {accept}
    - |
      U: [flight|Mile High] for [flyer|Anita Rook], [weight|68] kg, at [slot|2pm] please
    - |
      S: I have your weight as [weight|75] kilos.
      U: haven't seen 75 since my wedding. [weight|88] {decline}
- domain: office plant upkeep contracts
  slots:
    client: [company, firm that wants plants, customer's company]
    range: [text, plant collection, which display]
    planters: [number, how many planters, number of displays]
    visits: [weekly/fortnightly/monthly, how often we tend them, upkeep schedule]
    day: [text, weekday of the visits, day the technician comes]
    spend: [money, monthly budget, amount per month]
    christmas tree: [boolean, whether a tree is supplied in December, wants the festive add-on]
    paper invoice: [boolean, whether invoices are posted, wants bills on paper]
  chats:
    - |
      U: [client|Brightwell Legal], we'd like [planters|8] planters
      S: Shall I add a tree for December?
      U: the partners are all Scrooges, don't waste your ink {christmas tree=no}
    - |
      S: Jungle needs good light, Desert hardly needs water, and Shade Lovers will live in a basement.
      U: we are the basement, so that one {range=Shade Lovers}
      S: Weekly visits? {visits=weekly}
      U: weekly's overkill {decline}
    - |
      U: Anything green will do, I've no preference, for up to [spend|£120] a month {range=dontcare}
      S: You can do without paper invoices?
      U: I could, but Maureen in accounts can't. Post them. {paper invoice=yes}
    - |
      S: Our technician does your street on [day|Monday].
      U: building's shut Monday. [day|Thursday] is when everyone's in {decline}
      S: Thursday, then. Invoices by post?
      U: spare the trees {paper invoice=no}
    - |
      U: Please set up [planters|twelve] of the [range|Desert] range for [client|Okra Studio], tended fortnightly. {visits=fortnightly}
    - |
      S: No Christmas tree this year?
      U: there'd be a mutiny. biggest you have {christmas tree=yes}
