- domain: day spa treatment
  slots:
    treatment: [text, spa treatment, what to have done]
    spa: [city, town of the spa, which location]
    oil: [lavender/eucalyptus/citrus/almond, massage oil, scent to use]
    pressure: [light/medium/firm, how strong the touch is, massage pressure]
    guests: [number, how many people, number being treated]
    time: [time, start of the treatment, appointment time]
    day: [text, day of the visit, weekday wanted]
    lunch: [boolean, whether lunch is included, add the spa lunch]
  chats:
    - |
      U: I'm pregnant and the midwife said to stay off hot stones. A [treatment|facial] on [day|Thursday]?
    - |
      U: nut allergy - almond oil must not come near me
      S: Noted. Lavender? {oil=lavender}
      U: lavender smells like my gran's wardrobe. citrus {decline} {oil=citrus}
    - |
      U: Don't be gentle, I like it firm. [treatment|Swedish massage] at [time|3]. {pressure=firm}
    - |
      U: Firm left me bruised. Light this time, at the [spa|Malvern] spa. {pressure=light}
    - |
      U: I can't tell you how much I need a [treatment|mud wrap]. [guests|Two] of us, with lunch. {lunch=yes}
    - |
      S: We have an offer on [treatment|reflexology].
      U: I can't stand having my feet touched so reflexology would be torture {decline}
    - |
      U: Cheltenham is a bit far, Worcester likewise. We'd be [guests|4].
    - |
      U: eucalyptus, medium, at 2, or no, [time|2:45] {oil=eucalyptus} {pressure=medium}
    - |
      U: Something on [day|Sunday] please
      S: The first slot is [time|9am].
      U: 9am rather defeats the purpose of relaxing {decline}
      S: [time|Noon]?
      U: Lovely. We won't need lunch. {accept} {lunch=no}
    - |
      U: Seeing as I'm not working [day|Monday], book me in then at [spa|Droitwich]
    - |
      U: [treatment|Indian head massage] yes, body scrub no
    - |
      U: Well I wasn't going to, but go on, the [treatment|Rose Ritual] for [guests|one].
- domain: pizza order
  slots:
    pizza: [text, which pizza, pizza from the menu]
    store: [text, store that makes the order, branch]
    size: [small/medium/large, pizza size, how big]
    crust: [thin/deep pan/stuffed, type of base, crust style]
    quantity: [number, how many pizzas, number ordered]
    time: [time, when it should be ready, order time]
    day: [date, day of the order, when it is for]
    extra cheese: [boolean, whether more cheese is added, double cheese]
  chats:
    - |
      U: hawaiian is an abomination. large [pizza|pepperoni] {size=large}
    - |
      U: can't go a week without a [pizza|Diavola]. thin, for [time|8] {crust=thin}
    - |
      U: We don't eat pork, which rules out the Meat Feast and the Calabrese.
      S: The [pizza|Garden Veggie] is popular.
      U: Fine, [quantity|two] of those. {accept}
    - |
      U: [quantity|1] [pizza|margherita]
      S: Upgrade to stuffed crust for £2? {crust=stuffed}
      U: stuffed crust is grim {decline}
    - |
      U: small won't feed us and large won't fit in the bike bag so medium {size=medium}
    - |
      U: no such thing as too much cheese, add extra. deep pan [pizza|BBQ Chicken] {extra cheese=yes} {crust=deep pan}
    - |
      U: Ferry Road messed up my last order, so any store but that one. It's for [day|Saturday].
    - |
      U: gimme 2, nah [quantity|3], [pizza|Quattro Formaggi]
    - |
      S: It can be ready at [time|6:10] at [store|Westgate].
      U: I'm still on the train at 6:10, and Westgate's out of my way. [time|7] from [store|Kings Cross] {decline}
    - |
      U: Team lunch on [day|Friday], [quantity|12] pizzas, [time|12:30], from [store|Mill Street]. No extra cheese. {extra cheese=no}
    - |
      U: Party's been moved off Tuesday, it's [day|Wednesday]. Anything but deep pan.
    - |
      U: I'm not that hungry, small [pizza|Funghi] {size=small}
- domain: music lessons
  slots:
    instrument: [text, instrument to learn, what the lessons are for]
    school: [city, town of the music school, where to have lessons]
    style: [classical/jazz/rock/folk, kind of music, genre to study]
    minutes: [number, lesson length in minutes, how long each lesson is]
    time: [time, when the lesson begins, lesson slot]
    day: [text, weekday for lessons, day each week]
    teacher: [person, who gives the lessons, teacher's name]
    exams: [boolean, whether to work towards grades, wants exam preparation]
  chats:
    - |
      U: We live in a flat so drums are a definite no. [instrument|Keyboard], please.
    - |
      U: It's never too late for the [instrument|cello], is it? Classical, in [school|Norwich]. {style=classical}
    - |
      U: jazz leaves me cold. rock [instrument|guitar], no exams {style=rock} {exams=no}
    - |
      U: [instrument|Flute] for my daughter
      S: Lessons are usually [minutes|60] minutes.
      U: She'd never last 60. [minutes|30] is plenty. {decline}
    - |
      U: Mrs Pike terrified him. Is [teacher|Tom Adeyemi] available instead?
    - |
      U: I wouldn't want her to miss out on grades, so exams yes. [day|Tuesday] at [time|4:30]. {exams=yes}
    - |
      S: There's a vacancy on [day|Saturday].
      U: Saturday he's at his dad's {decline}
      S: What about [day|Monday] at [time|5]?
      U: no clashes there {accept}
    - |
      U: violin, well technically [instrument|viola], for [minutes|45] minutes
    - |
      U: He's tried recorder and trumpet and hated both.
    - |
      U: Nothing but folk for me. [instrument|Mandolin] with [teacher|Niamh Doyle]. {style=folk}
    - |
      U: Ipswich is an hour each way, which is silly. [school|Diss], and any day other than Thursday.
    - |
      U: Unless you object, I'll take [time|6:15] on [day|Wednesday].
- domain: carpet cleaning
  slots:
    service: [text, cleaning method or package, which clean is wanted]
    area: [city, town of the property, where the job is]
    scent: [lemon/pine/linen, deodoriser fragrance, scent left behind]
    rooms: [number, how many rooms, rooms to be cleaned]
    arrival: [time, when the cleaners come, start time]
    day: [date, day of the clean, when the job is done]
    stain guard: [boolean, whether protector is applied, add stain protection]
  chats:
    - |
      U: Steam would shrink it, it's wool. I need the [service|dry compound clean] in [rooms|2] rooms.
    - |
      U: won't get my deposit back without an [service|end of tenancy clean]. [area|Reading], [day|friday]
    - |
      U: Pine sets off my asthma.
      S: We could use lemon. {scent=lemon}
      U: Lemon does too, unfortunately. Linen is OK. {decline} {scent=linen}
    - |
      U: The removal men are here Tuesday, so stay away then. Come [day|Wednesday] at [arrival|9].
    - |
      U: with 3 kids I'd be mad not to have the stain guard. [rooms|4] rooms {stain guard=yes}
    - |
      U: Quote for a house in [area|Newbury]
      S: Our [service|Platinum Package] is £240.
      U: The Platinum Package is daylight robbery. {decline}
      S: The [service|Basic Refresh] is £90.
      U: That one. {accept}
    - |
      U: five rooms, tell a lie, [rooms|six], lemon scent {scent=lemon}
    - |
      U: I work nights, so 8am is cruel, as is 10.
    - |
      S: Is it all [rooms|7] rooms?
      U: We can't stretch to 7. Just [rooms|3], minus the stain guard. {decline} {stain guard=no}
    - |
      U: I see nothing wrong with [day|Monday] at [arrival|1:30].
    - |
      U: It's the [area|Didcot] flat this time instead of Oxford, for a [service|pet odour treatment]
    - |
      U: can't shift this wine mark, send someone for [service|spot removal] on [day|Saturday]
- domain: dental surgery booking
  slots:
    procedure: [text, what the visit is for, dental treatment]
    surgery: [text, which practice, surgery to attend]
    payment: [NHS/private/dental plan, how it is paid for, funding]
    patients: [number, how many people are coming, appointments needed]
    time: [time, appointment time, slot wanted]
    day: [text, appointment day, day of the week]
    dentist: [person, which dentist, clinician to see]
    sedation: [boolean, whether sedation is given, wants to be sedated]
  chats:
    - |
      U: I refuse to have an extraction. Book the [procedure|root canal] with [dentist|Dr Sandhu].
    - |
      U: haven't had a [procedure|check-up] since 2019, can I get one [day|Monday]
    - |
      U: Private is more than I can afford. NHS, at [surgery|Bridge House]. {payment=NHS}
    - |
      U: I need a [procedure|filling]
      S: [dentist|Dr Marsh] has a cancellation.
      U: Dr Marsh? Over my dead body. {decline}
      S: [dentist|Dr Oyelaran], then?
      U: Please. And I can't face it without sedation. {accept} {sedation=yes}
    - |
      U: Wednesday he has exams, so other than that we're flexible
    - |
      U: Not looking forward to it, but [time|8:50] on [day|Thursday] it is.
    - |
      U: whitening can wait, it's the [procedure|scale and polish] I want, for [patients|2] of us
    - |
      U: At Orchard Row. No, you've moved me, haven't you: [surgery|Church Walk].
    - |
      S: I can see you at [time|2:30].
      U: 2:30, very funny. I'm in court then anyway. [time|4:10]? {decline}
    - |
      U: I cancelled the dental plan, and sedation makes me sick so none of that {sedation=no}
    - |
      U: No need to wait for the NHS list, I'll go private. [procedure|Crown fitting], [day|Friday]. {payment=private}
    - |
      U: [patients|Four] of us at [surgery|The Limes], on our dental plan, if that's not too many {payment=dental plan}
- domain: bouncy castle hire
  slots:
    inflatable: [text, which castle, inflatable to hire]
    town: [city, where the party is, delivery town]
    surface: [grass/tarmac/indoors, what it stands on, setup surface]
    children: [number, how many kids will use it, number of children]
    setup: [time, when it is put up, delivery time]
    day: [date, party day, day of the hire]
    attendant: [boolean, whether a supervisor stays, wants staff on hand]
  chats:
    - |
      U: she's SO over Princess Palace. [inflatable|Dino Island] for [day|Saturday] x
    - |
      U: He won't hear of anything except the [inflatable|Pirate Ship]. [children|15] kids.
    - |
      U: The grass is a bog so we can't put it there. It'll go indoors. {surface=indoors}
    - |
      U: party in [town|Corby]
      S: We have the [inflatable|Circus Clown] free.
      U: Circus Clown would give them nightmares {decline}
      S: [inflatable|Jungle Slide]?
      U: ooh yes {accept}
    - |
      U: We don't get the hall keys till ten so 9 is pointless. [setup|10:30] please.
    - |
      U: I can't watch [children|25] kids by myself, send an attendant {attendant=yes}
    - |
      S: [day|Sunday] is £20 cheaper.
      U: Cheaper or not, Sunday's the christening. {decline}
    - |
      U: on tarmac, in Rushden, sorry [town|Raunds], autocorrect {surface=tarmac}
    - |
      U: no way am I having 30 children. [children|12], and we'll supervise them ourselves {attendant=no}
    - |
      U: It's not meant to rain [day|Friday] so let's do it then, on the grass, [setup|1pm] {surface=grass}
    - |
      U: Both the Assault Course and the Mega Dome are too tall for our ceiling.
    - |
      U: Kettering was double booked so we've ended up in [town|Oundle]. Any setup time save noon.
- domain: golf tee time
  slots:
    course: [text, which course to play, name of the course]
    club: [city, town of the club, club location]
    round: [front nine/back nine/full round, which holes are played, length of the round]
    golfers: [number, how many are playing, players in the group]
    tee off: [time, tee time, when play starts]
    day: [text, day of play, which day of the week]
    buggy: [boolean, whether a buggy is hired, wants a cart]
    member number: [code, membership id, club card number]
  chats:
    - |
      U: The Championship eats my golf balls, so I'll give it a miss. [course|Lakeside], [golfers|3] players.
    - |
      U: My hip won't manage without a buggy. [day|Tuesday], front nine. {buggy=yes} {round=front nine}
    - |
      U: haven't time for a full round
      S: Front nine? {round=front nine}
      U: front nine's being aerated isn't it. back nine {decline} {round=back nine}
    - |
      U: Saturday is the medal so that's gone. [day|Sunday] at [tee off|8:12].
    - |
      U: I've yet to play the [course|Heathland], so put me on that. Member [member number|G4418].
    - |
      U: [golfers|Two] of us at [club|Troon].
      S: There's a [tee off|6:40].
      U: 6:40 is for masochists. {decline}
    - |
      U: member no. 5512, wait that's my wife's, mine is [member number|5513]
    - |
      U: Prestwick's too windy and Ayr's too dear. Where else have you got?
    - |
      U: No buggy, we'll walk. Full round on the [course|Old Links] at [tee off|11]. {buggy=no} {round=full round}
    - |
      S: Shall I make it a group of [golfers|four]?
      U: Four is painfully slow. Keep it to [golfers|two]. {decline}
    - |
      U: The boss needn't know. [day|Wednesday], [tee off|2pm], [club|Irvine].
    - |
      U: We'd be happy on any course barring the Academy, and any day barring Monday.
- domain: office buffet catering
  slots:
    platter: [text, buffet menu, which spread to order]
    office: [text, building to deliver to, delivery site]
    diet: [vegan/vegetarian/halal/kosher, dietary standard, what diet the food follows]
    drink: [coffee/tea/juice, drink served, beverage with the food]
    headcount: [number, how many are eating, number of attendees]
    serve at: [time, when food is served, delivery time]
    day: [date, day of the event, delivery day]
    crockery: [boolean, whether plates are supplied, needs crockery]
  chats:
    - |
      U: Our director has a shellfish allergy, so the Seafood Selection is excluded. Please send the [platter|Mezze Board] for [headcount|18].
    - |
      U: vegan caused a mutiny last time. vegetarian is fine {diet=vegetarian}
    - |
      U: We have no plates here, so bring some. [office|Atlas House], [serve at|12:15]. {crockery=yes}
    - |
      U: Lunch for [headcount|40] on [day|Tuesday].
      S: May I propose the [platter|Sandwich Classic]?
      U: Everyone is thoroughly fed up with the Sandwich Classic. {decline}
      S: The [platter|Bao Bar]?
      U: Approved. {accept}
    - |
      U: The Annexe is closed for refurbishment; deliver to [office|Tower Two] in its place.
    - |
      U: they can't function without coffee. [platter|Breakfast Pastries] at [serve at|8:30] {drink=coffee}
    - |
      U: Please disregard the 50 on the form. It is [headcount|35], all halal. {diet=halal}
    - |
      U: For Thursday. Apologies, [day|Friday]. With juice. {drink=juice}
    - |
      S: We'd serve at [serve at|1pm], with tea. {drink=tea}
      U: 1pm is the middle of the keynote, and tea never gets drunk. {decline}
    - |
      U: It absolutely mustn't be anything other than kosher. [headcount|Ten] people, [day|Wednesday]. {diet=kosher}
    - |
      U: everyone's WFH Monday so there's no point then
    - |
      U: Don't bother with crockery, just the [platter|Wrap Platter] to [office|Riverside Campus] {crockery=no}
- domain: power tool hire
  slots:
    tool: [text, equipment to hire, which tool]
    depot: [city, town of the depot, collection branch]
    power: [cordless/mains/petrol, how it is powered, power source]
    days: [number, days of hire, how many days it is kept]
    collect: [time, collection time, when it is picked up]
    start day: [text, weekday the hire begins, collection day]
    waiver: [boolean, whether damage cover is added, takes the damage waiver]
  chats:
    - |
      U: a belt sander won't touch it, I need the [tool|floor sander] for [days|2] days
    - |
      U: No sockets on the allotment so mains is useless. Petrol [tool|rotavator]. {power=petrol}
    - |
      U: can't do the patio without a [tool|wacker plate]. [depot|Swindon], [start day|Friday]
    - |
      U: [tool|hedge trimmer] pls
      S: The petrol one is in stock. {power=petrol}
      U: petrol's too heavy for me. cordless? {decline} {power=cordless}
    - |
      U: Chippenham never has anything ready so I'm done with them. [depot|Devizes] at [collect|7:30].
    - |
      U: I'm not risking it, add the waiver. [tool|Mini digger], [days|three] days. {waiver=yes}
    - |
      U: van's in the garage Monday and Tuesday so those are out
      S: [start day|Wednesday] at [collect|8]?
      U: sound {accept}
    - |
      U: need a jigsaw, no what's it called, a [tool|mitre saw], mains {power=mains}
    - |
      S: It's better value over [days|7] days.
      U: What would I do with it for 7? [days|1] day, and forget the waiver. {decline} {waiver=no}
    - |
      U: shouldn't take long, call it [days|4] days from [start day|Thursday]
    - |
      U: I'm on site at 4 so can't collect then
    - |
      U: You wouldn't happen to have a [tool|dehumidifier] at [depot|Marlborough]? Reserve it for [collect|noon].
- domain: wine tasting evening
  slots:
    tasting: [text, which tasting event, theme of the evening]
    cellar: [city, town where it is held, venue location]
    pairing: [cheese/charcuterie/chocolate, food served alongside, pairing board]
    places: [number, how many attend, seats to reserve]
    time: [time, when it starts, session time]
    day: [date, day of the tasting, which evening]
    gift voucher: [boolean, whether a voucher is used to pay, paying by gift voucher]
  chats:
    - |
      U: Reds give my husband migraines, so Bold Bordeaux is off. [tasting|Alsace Whites] for [places|two].
    - |
      U: Who could say no to [tasting|English Sparkling]? [day|Friday], please.
    - |
      U: we're veggie so obviously not charcuterie
      S: Cheese? {pairing=cheese}
      U: always {accept}
    - |
      U: Have you anything in [cellar|Lewes]?
      S: [tasting|Sherry Secrets] on [day|Tuesday].
      U: I have never got on with sherry, and Tuesday is bridge. {decline}
    - |
      U: Brighton means a £40 taxi home. Let's do [cellar|Worthing], the [time|7pm] one.
    - |
      U: I haven't spent my gift voucher yet so I'll use that. [places|4] places. {gift voucher=yes}
    - |
      U: cheese pairing... ooh no, chocolate. For [tasting|Port and Madeira] {pairing=chocolate}
    - |
      U: 5:30 is a touch early to start drinking, even for us.
    - |
      S: I can hold [places|eight] seats, a full table.
      U: I haven't got eight friends! [places|Three]. {decline}
    - |
      U: I know nothing about wine so [tasting|Back to Basics] is for me. [day|Thursday] at [time|6:30].
    - |
      U: Saturday we're at a wedding, leaving [day|Sunday]. Paying by card rather than voucher. {gift voucher=no}
    - |
      U: Nothing against the others, but charcuterie for me, in [cellar|Arundel]. {pairing=charcuterie}
- domain: tyre fitting
  slots:
    tyre: [text, make of tyre, tyre brand or model]
    garage: [text, fitting centre, which garage]
    season: [summer/winter/all-season, type of tread, tyre season]
    count: [number, how many tyres, tyres to replace]
    time: [time, fitting slot, when the car is brought in]
    day: [text, day of the fitting, weekday to come]
    registration: [code, number plate, the car's registration]
    alignment: [boolean, whether tracking is done, add wheel alignment]
  chats:
    - |
      U: The Roadhawks wore out in a year so I'm steering clear. [count|4] [tyre|Michelin] please.
    - |
      U: car won't drive straight so do the alignment too. reg [registration|LK19 TRV] {alignment=yes}
    - |
      U: winter tyres are pointless down here. all-season {season=all-season}
    - |
      U: need [count|2] fronts
      S: I have [tyre|Pirelli] at £140 each.
      U: Pirelli on a Corsa? too rich for me {decline}
      S: [tyre|Kumho] at £68?
      U: can't argue with that {accept}
    - |
      U: Ring Road scratched my alloys. Anywhere else.
    - |
      U: Never had a problem with [tyre|Continental], same again, at [garage|Forge Lane].
    - |
      U: Plate is BD21 XKP, no, [registration|BD21 XPK]. [day|Saturday].
    - |
      S: Is this for [registration|YE66 OAM]?
      U: YE66 OAM went for scrap. It's [registration|MJ72 HHC]. {decline}
    - |
      U: I need the car at 9 for the school run and again at 3. [time|11] works.
    - |
      U: MOT's not till next week, so [day|Thursday] at [time|4:30] is fine. summer tyres {season=summer}
    - |
      U: You won't talk me into four. [count|One] tyre, no tracking, and Friday's no use. {alignment=no}
    - |
      U: [tyre|Nokian] winters, [count|4] of, [garage|Eastfield], [day|Monday] {season=winter}
- domain: yoga studio class
  slots:
    class: [text, style of yoga, which class to join]
    studio: [text, which studio, class location]
    pass: [drop-in/ten pack/monthly, how it is paid for, type of pass]
    spots: [number, how many spaces, people attending]
    time: [time, class start, when the class is]
    day: [date, day of the class, when to attend]
    teacher: [person, who leads the class, instructor]
    mat: [boolean, whether a mat is borrowed, needs a mat]
  chats:
    - |
      U: I passed out in Bikram so I'll stay well away. [class|Yin] on [day|Sunday]?
    - |
      U: I'm not very bendy but sign me up for [class|Vinyasa] at [time|6pm]
    - |
      U: I travel too much for monthly to make sense. Drop-in. {pass=drop-in}
    - |
      U: [spots|2] for [class|Hatha]
      S: There's a [time|6:30am] with [teacher|Saskia].
      U: love Saskia, hate 6:30am. I'll do her [time|9:30] {accept}
    - |
      U: Whoever's teaching, so long as it's not Bodhi. He talks the whole time.
    - |
      U: don't have a mat, can I borrow one? [studio|Lotus Rooms], [day|Tuesday] {mat=yes}
    - |
      S: The [studio|Warehouse] studio has space.
      U: The Warehouse is so draughty. I'll wait for something at [studio|Park View]. {decline}
    - |
      U: Ashtanga, hmm no I'm tired, [class|Restorative]. I've got my own mat {mat=no}
    - |
      U: There's no one like [teacher|Anjali]! Her [day|Friday] class, on a ten pack. {pass=ten pack}
    - |
      U: Monday = netball, Wednesday = late shift. so neither of those
      S: [day|Thursday]?
      U: Thursday = date night, sorry!! {decline}
    - |
      U: Physio has forbidden Power Flow. [spots|One] space in [class|Gentle Stretch], please.
    - |
      U: no more excuses. monthly pass, starting [day|Saturday] at [time|8] {pass=monthly}
