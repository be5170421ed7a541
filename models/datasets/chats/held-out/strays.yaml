- domain: surf school lessons
  slots:
    lesson: [text, lesson package, name of the surf lesson]
    beach: [text, beach for the lesson, which beach]
    board: [foam/long/short, type of surfboard, board to use]
    surfers: [number, number of surfers, group size]
    time: [time, lesson time, when to meet]
    day: [text, lesson day, day of the week]
    wetsuit: [boolean, whether a wetsuit is needed, borrow a wetsuit]
  chats:
    - |
      U: long drive down, 7 hours from Leeds, dead on my feet
    - |
      U: can I get a long board at [beach|Fistral] on [day|Tuesday] {board=long}
    - |
      U: keen on the [lesson|First Waves]
      S: How many surfers?
      U: brb 2 seagulls are going for my pasty
    - |
      U: keen on the [lesson|Green Wave Clinic]
      S: How many surfers?
      U: [surfers|2], both need wetsuits {wetsuit=yes}
    - |
      U: Did you see the whale off Polzeath on Sunday? It made the national news
      S: We did, amazing.
      U: 40 feet, they said
    - |
      U: Anything at [beach|Polzeath] on [day|Sunday]? Hoping the whale's still about
      S: There's a [time|10am] lesson.
      U: Yes please {accept}
    - |
      U: do you cut foam for sofa cushions, need 3 by Friday
    - |
      U: foam boards for [surfers|3] on [day|Friday], we have our own suits {board=foam} {wetsuit=no}
    - |
      S: Hey! What time do you fancy?
      U: is the beach car park coins only? I'm a bit short
    - |
      S: Hey! What time do you fancy?
      U: would [time|6.30am] be mad? on a short board {board=short}
    - |
      U: call it a midlife crisis, I'm 50 on Monday
      S: Never too late. Which lesson?
      U: my wife Karen's still laughing
    - |
      U: I'm 50 on Monday so I'm treating myself to the [lesson|Private Coaching], [time|2pm] if you have it

- domain: oven cleaning service
  slots:
    package: [text, cleaning package, name of the service]
    town: [city, customer's town, where the oven is]
    oven: [single/double/range, oven type, size of the cooker]
    shelves: [number, number of racks, how many shelves to dip]
    time: [time, arrival time, when the cleaner comes]
    date: [date, day of the appointment, cleaning date]
    hob: [boolean, whether the hob is cleaned too, include the hob]
  chats:
    - |
      U: been single since March so I mostly live on toast
    - |
      U: single oven, hob as well, are you in [town|Stevenage] at all? {oven=single} {hob=yes}
    - |
      U: I want the [package|Showroom Shine]
      S: What type of oven?
      U: you're breaking up, I'm going out of range
      S: Can you hear me now?
      U: yes. it's a double {oven=double}
    - |
      U: It's a range with [shelves|five] shelves. Could you manage [date|Wednesday]? {oven=range}
    - |
      U: Can you put up 4 shelves in my spare room on Saturday?
      S: We only clean ovens, sorry.
      U: Know anyone in Hitchin who does?
    - |
      U: Can you come to [town|Hitchin] on [date|Saturday]? [shelves|4] racks, all black
    - |
      U: did a double shift Thursday and didn't get in till 2
    - |
      U: I'm on a double shift Thursday, so [date|Friday] at [time|2] for the [package|Eco Clean]
    - |
      S: Good morning, what time would suit?
      U: My mother blackleaded her range at six every Monday. We don't know we're born.
    - |
      S: Good morning, what time would suit?
      U: Is [time|half ten] convenient? Leave the hob, I do that myself. {hob=no}
    - |
      U: It's because the in-laws are coming. Judith runs her finger along things
      S: Understood. Which package?
      U: do you take Apple Pay
    - |
      U: In-laws are coming so it had better be the [package|Deluxe Dip]
      S: I can offer [date|Monday] at [time|9].
      U: Thank God, yes {accept}

- domain: vineyard wine tastings
  slots:
    tasting: [text, tasting experience, name of the tasting]
    estate: [text, vineyard estate, which vineyard]
    wine: [red/white/rose/sparkling, style of wine, wines to focus on]
    tasters: [number, number of tasters, size of the party]
    time: [time, tasting time, when it starts]
    day: [text, day of the visit, weekday]
    cheese board: [boolean, whether cheese is added, include a cheese board]
    host name: [person, name on the booking, lead guest]
  chats:
    - |
      U: Red sky this morning over Tenterden, so expect rain by 3
    - |
      U: Mainly reds for us. Is there a tasting at [time|3] at [estate|Chalk Hill]? {wine=red}
    - |
      U: We'd like the [tasting|Cellar Selection]
      S: Which style do you prefer?
      U: Rose, darling, get down from there. Sorry, my youngest.
    - |
      U: We'd like the [tasting|Sunset Flight]
      S: Which style do you prefer?
      U: Rosé, with the cheese. Name's [host name|Fiona Blake] {wine=rose} {cheese board=yes}
    - |
      U: Your team left the kitchen sparkling on Tuesday, can I have the same two ladies again?
      S: I think you want your cleaners. We're a vineyard.
      U: Oh how embarrassing
    - |
      U: Could [tasters|two] of us try the sparkling on [day|Tuesday]? {wine=sparkling}
    - |
      U: I picked grapes near Bordeaux as a student. Twelve hours a day on bread and cheese.
    - |
      U: [tasters|Twelve] for the [tasting|Winemaker's Table], no cheese as we're dining afterwards. {cheese board=no}
    - |
      S: Welcome. What name shall I book under?
      U: is there a taxi firm you'd recommend? someone said ask for Terry in Rye
    - |
      S: Welcome. What name shall I book under?
      U: [host name|Sam Achebe], for [day|Saturday]. Terry's taxi is bringing us from Rye
    - |
      U: We're celebrating! Paid off the mortgage on Friday after 25 years
      S: Congratulations! Which tasting would you like?
      U: Sorry, there's a white van blocking my drive, back shortly
    - |
      U: Paid off the mortgage on Friday! Whites please, at [estate|Larkfield], say [time|1.30]? {wine=white}

- domain: hearing care centre
  slots:
    appointment: [text, type of appointment, service needed]
    centre: [city, centre location, town of the branch]
    ear: [left/right/both, which ear, side affected]
    batteries: [number, packs of batteries, battery packs to order]
    time: [time, time of the appointment, when to attend]
    date: [date, day of the appointment, when to visit]
    wears aids: [boolean, whether hearing aids are already worn, existing hearing aid user]
    client: [person, client's name, who is attending]
  chats:
    - |
      U: Both my daughters have left home now. One's in Norwich and one's in Canada.
    - |
      U: Both ears are blocked. Does [centre|Norwich] do [appointment|Wax Removal]? {ear=both}
    - |
      U: I would like a [appointment|Hearing Test].
      S: Which ear is troubling you?
      U: Right, wait there, I have left the bath running.
    - |
      U: I would like a [appointment|Tinnitus Consultation].
      S: Which ear is troubling you?
      U: The right, ever since a concert in Ipswich. {ear=right}
    - |
      U: the smoke alarm started beeping at 4am, took 2 batteries to shut it up
      S: How annoying. Can I help with anything?
      U: just explaining why I'm grumpy
    - |
      U: could you put by [batteries|2] packs of batteries for my aids? I'll come in at [time|4] {wears aids=yes}
    - |
      U: I am enquiring about my court hearing on Thursday at 10, before Judge Palmer.
    - |
      U: Have you anything on [date|Thursday] at [time|10]? I have never worn aids. {wears aids=no}
    - |
      S: Hello, who is the appointment for?
      U: Did you hear Doreen Platt's won 500 on the bingo?
      S: I hadn't.
      U: Wednesday night it was
    - |
      S: Hello, who is the appointment for?
      U: My husband, [client|Len Platt]. It's his left ear. [date|Wednesday] if you can. {ear=left}
    - |
      U: Is the lift working again? It was out of order on Monday and there are 22 stairs.
    - |
      U: [client|Agnes Moy] here, I'd like [batteries|six] packs from the [centre|Diss] branch. Is the lift working again?

- domain: power tool hire shop
  slots:
    tool: [text, tool to hire, name of the equipment]
    branch: [city, hire branch, depot town]
    power: [petrol/electric/cordless, power source, how the tool is powered]
    days: [number, days of hire, hire length]
    pickup: [time, pick-up time, when it is collected]
    start day: [text, first day of hire, weekday to collect]
    damage waiver: [boolean, whether the waiver is taken, add damage cover]
    trade account: [code, trade account number, account code]
  chats:
    - |
      U: petrol's 1.52 in Telford now, daylight robbery
    - |
      U: got a petrol [tool|wacker plate] in at [branch|Telford]? {power=petrol}
    - |
      U: need a [tool|floor sander]
      S: For how many days?
      U: hang on the electric's just tripped, third time today
    - |
      U: need a [tool|tile cutter], electric {power=electric}
      S: For how many days?
      U: [days|3], on account [trade account|TR-5590]
    - |
      U: My brother-in-law borrowed my drill for two days in 2019. Still waiting.
      S: A familiar story. Need to hire one?
      U: No, I'm going round there Sunday
    - |
      U: Brother-in-law's still got mine, so a cordless [tool|hammer drill] for [days|two] days please {power=cordless}
    - |
      U: can you resend invoice 88213, the office needs it by 5 on Friday
    - |
      U: can I grab it at [pickup|7] on [start day|Friday]? stick the waiver on {damage waiver=yes}
    - |
      S: Morning, which branch?
      U: see the damage that lorry did to the bridge at Shifnal?
      S: Nasty, yes.
      U: shut for 6 weeks they reckon
    - |
      S: Morning, which branch?
      U: [branch|Shrewsbury], with the Shifnal bridge being shut. no waiver, we're insured {damage waiver=no}
    - |
      U: Is that the Gas Board? My cordless telephone shows a missed call at 9.15.
    - |
      U: Account [trade account|BW204]. Is the [tool|mini digger] free [start day|Monday]?
      S: Yes, from [pickup|9.15].
      U: That'll do {accept}

- domain: guitar tuition
  slots:
    programme: [text, lesson programme, name of the course]
    studio: [text, teaching studio, where lessons take place]
    guitar: [acoustic/electric/bass/classical, type of guitar, instrument to learn]
    lessons: [number, lessons in the block, how many lessons]
    time: [time, lesson time, when the lesson is]
    first lesson: [date, day of the first lesson, start date]
    own instrument: [boolean, whether the pupil has a guitar, brings their own guitar]
    teacher: [person, preferred teacher, tutor name]
  chats:
    - |
      U: caught a 6 pound bass off Weymouth on Sunday, still buzzing
    - |
      U: do you teach bass? could start [first lesson|Sunday] {guitar=bass}
    - |
      U: interested in [programme|Blues Foundations]
      S: Which kind of guitar?
      U: sec, man's here to read the electric meter
      S: Sure.
      U: back. acoustic {guitar=acoustic}
    - |
      U: electric, got my own. is [teacher|Nico] free at [time|6]? {guitar=electric} {own instrument=yes}
    - |
      U: I saw Hendrix on the Isle of Wight. He didn't come on until 2 in the morning.
      S: What a memory!
      U: I was 19 and slept in a hedge.
    - |
      U: I've meant to learn since I was 19. [lessons|Ten] lessons, classical, though I've no guitar yet. {guitar=classical} {own instrument=no}
    - |
      U: hi is this the maths tutor? Ruby can't make 4pm Wednesday
    - |
      U: Ruby has maths at 4, could she do [time|5.15] on [first lesson|Wednesday] at the [studio|Corn Exchange] studio?
    - |
      S: How many lessons would you like?
      U: atmosphere at the match was electric last night, 4-3 in extra time
    - |
      S: How many lessons would you like?
      U: [lessons|4] of the [programme|Campfire Chords], it's a Father's Day present
    - |
      U: Do you know if Alan's band is still playing in Poole on Friday? Want to get tickets
      S: I don't, sorry.
      U: I'll check Facebook
    - |
      U: Does [teacher|Alan] still run [programme|Fingerstyle Basics] at [studio|Quay Road]? I'd like to join

- domain: ceilidh band bookings
  slots:
    lineup: [text, band package, name of the line-up]
    town: [city, town of the venue, where the band plays]
    music: [scottish/irish/english, style of dances, musical tradition]
    sets: [number, number of sets, how many sets are played]
    start: [time, first dance time, when the band starts]
    day: [text, day of the gig, weekday of the event]
    caller: [boolean, whether a dance caller is included, someone to call the steps]
  chats:
    - |
      U: Typical Scottish summer, 9 degrees in Oban and sideways rain
    - |
      U: Would you travel to [town|Oban]? All Scottish dances please {music=scottish}
    - |
      U: We'd like the [lineup|Fiddle Trio]
      S: Do you want a caller?
      U: hang on, unknown caller on my mobile, might be the hospital
    - |
      U: We'd like the [lineup|Big Band Six]
      S: Do you want a caller?
      U: definitely, half the guests are from Kent and haven't a clue {caller=yes}
    - |
      U: I've 30 English essays to mark by Monday so forgive the slow replies
      S: No hurry at all.
      U: ta, I'll look properly after 9
    - |
      U: Can you do [sets|2] sets of English barn dances from [start|9]? {music=english}
    - |
      U: It's a fundraiser for the lifeboat. They went out 41 times last year
    - |
      U: It's a fundraiser for the lifeboat in [town|Anstruther], are you free on [day|Friday]?
      S: We are. The [lineup|Village Hall Quartet] could start at [start|7.30].
      U: Smashing {accept}
    - |
      S: Hello, how many sets?
      U: did you watch the tennis? five sets, finished at midnight
    - |
      S: Hello, how many sets?
      U: [sets|Three], Irish. No caller, we all know the steps {music=irish} {caller=no}
    - |
      U: ringing about the Irish setter puppies in Perth, can I view on Saturday
      S: Wrong number, we're a band.
      U: ah sorry pal
    - |
      U: saw you in Perth last year, can we get the [lineup|Duo] for [day|Saturday] at [start|8pm]

- domain: office lunch platters
  slots:
    platter: [text, platter name, which lunch platter]
    office town: [city, town of the office, delivery town]
    bread: [white/brown/granary/wraps, bread choice, type of bread]
    people: [number, people to feed, number of attendees]
    deliver at: [time, delivery time, when lunch should arrive]
    date: [date, delivery date, day of the lunch]
    drinks: [boolean, whether drinks are included, add soft drinks]
    po number: [code, purchase order number, PO reference]
  chats:
    - |
      U: Mr Brown is out of the office until Tuesday. For urgent matters dial extension 204.
    - |
      U: Brown bread please, for [people|20], on [date|Tuesday]. {bread=brown}
    - |
      U: We'll have the [platter|Boardroom Classic]
      S: What time should it arrive?
      U: on a call, will reply when it wraps up at 11
      S: No problem.
      U: done. [deliver at|12:30]
    - |
      U: can you do wraps and get them here for [deliver at|11]? {bread=wraps}
    - |
      U: anyone up for drinks Thursday? 6ish, the White Hart
      S: This is the lunch ordering line.
      U: oh god wrong channel
    - |
      U: [date|Thursday], the [platter|Deli Feast] with drinks {drinks=yes}
    - |
      U: The auditors are in from Milton Keynes, three of them, and everyone is on edge
    - |
      U: Do you deliver to [office town|Milton Keynes]? It's for the audit, [people|nine] people, granary {bread=granary}
    - |
      S: Do you have a PO number?
      U: my password expired and IT have given me ticket INC7740, could be a while
    - |
      S: Do you have a PO number?
      U: [po number|PO-33018]. White bread, no drinks, we have a machine {bread=white} {drinks=no}
    - |
      U: Your driver left a trolley in our reception on Friday. It's on floor 2.
      S: Thanks, we'll fetch it.
      U: Ask for Meera.
    - |
      U: Meera's leaving lunch: [platter|Garden Mezze] to the [office town|Aylesbury] office, under [po number|77412]

- domain: glamping site stays
  slots:
    accommodation: [text, name of the lodge or tent, where guests sleep]
    site: [text, glamping site, which location]
    view: [lake/woodland/meadow, outlook of the pitch, preferred view]
    nights: [number, number of nights, length of the stay]
    arrival time: [time, check-in time, when guests arrive]
    arrival day: [text, check-in day, weekday of arrival]
    hot tub: [boolean, whether a hot tub is wanted, add a hot tub]
  chats:
    - |
      U: my husband fell in the lake at Coniston on our last holiday, 3 years on and I still laugh
    - |
      U: anything overlooking the lake for [nights|3] nights? {view=lake}
    - |
      U: love the look of the [accommodation|Shepherd's Hut]
      S: How many nights?
      U: sorry baby's woken up, that's four nights running
    - |
      U: love the look of the [accommodation|Stargazer Dome]
      S: How many nights?
      U: [nights|four], from [arrival day|Monday]. baby's going to her gran's
    - |
      U: our neighbours got a hot tub and they're in it till 1am every Friday
      S: That sounds trying. Fancy getting away?
      U: fancy moving house more like
    - |
      U: is there one with a hot tub free on [arrival day|Friday]? {hot tub=yes}
    - |
      U: Is this Meadow Dental? I'm running late for my 2.40
    - |
      U: Meadow side please. Could we check in at [arrival time|2.30]? We're driving from Cardiff {view=meadow}
    - |
      S: Hello, which site would you like?
      U: I see the council has approved 200 houses on the woodland at Hay. Disgraceful.
    - |
      S: Hello, which site would you like?
      U: [site|Fern Hollow], looking onto the woodland. We can do without a hot tub. {view=woodland} {hot tub=no}
    - |
      U: I'm planning to propose, don't tell Jess! Bought the ring on Wednesday
      S: Your secret's safe. Where would you like to stay?
      U: will it show your name on the bank statement?
    - |
      U: Planning to propose! Is the [accommodation|Treehouse] at [site|Kite Ridge] free?
      S: It is from [arrival day|Thursday].
      U: Perfect, we'll be there at [arrival time|5pm] {accept}

- domain: car valeting bay
  slots:
    valet: [text, valet package, name of the wash]
    location: [city, valeting centre, town of the branch]
    vehicle: [hatchback/saloon/estate/van, vehicle type, body style]
    cars: [number, number of vehicles, how many to clean]
    drop off: [time, drop-off time, when the car is left]
    date: [date, booking date, day of the valet]
    wax: [boolean, whether wax is applied, add a wax finish]
    plate: [code, registration plate, car reg]
  chats:
    - |
      U: sorting out my late uncle's estate in Dudley, 2 years it's taken
    - |
      U: can [location|Dudley] fit an estate in on [date|Saturday]? {vehicle=estate}
    - |
      U: [valet|Gold Valet] please
      S: What sort of vehicle?
      U: ooh ice cream van's outside, back in 2
    - |
      U: [valet|Mini Valet] please
      S: What sort of vehicle?
      U: a van, reg [plate|BD21 XKC] {vehicle=van}
    - |
      U: can i book a leg wax for thurs at 3
      S: We do cars, sorry!
      U: hahaha nooo
    - |
      U: can i drop it [date|thurs] at [drop off|3], with a wax {wax=yes}
    - |
      U: That Saharan dust on Monday turned the whole of Walsall orange
    - |
      U: After Monday's dust I've [cars|three] cars needing the [valet|Exterior Wash], no wax {wax=no}
    - |
      S: Hi, what's the registration?
      U: Some idiot in a hatchback just cut me up on the A449
      S: Are you all right?
      U: Yeah, give me 5 to calm down
    - |
      S: Hi, what's the registration?
      U: [plate|VK70 HJE], hatchback. Is [drop off|8.15] OK? My train's at 8.40 {vehicle=hatchback}
    - |
      U: Father proposed to Mother in the saloon bar of the Crown at Bewdley. Funny what one remembers.
    - |
      U: [cars|Two] saloons for a wedding, at your [location|Bewdley] branch. {vehicle=saloon}
      S: I suggest the [valet|Showroom Detail].
      U: Very well. {accept}

- domain: portrait photography studio
  slots:
    shoot: [text, photo shoot package, name of the session]
    studio: [city, studio town, which studio]
    finish: [matte/gloss/canvas, print finish, how photos are printed]
    sitters: [number, people in the picture, number of sitters]
    time: [time, session time, when the shoot starts]
    day: [text, day of the shoot, day of the week]
    retouching: [boolean, whether photos are retouched, add airbrushing]
    photographer: [person, requested photographer, who takes the photos]
  chats:
    - |
      U: been glossing the skirting boards since 8, got gloss in my hair and everything
    - |
      U: gloss prints please. is [time|8] too early? {finish=gloss}
    - |
      U: We want the [shoot|Generations] shoot
      S: How many in the picture?
      U: hold on, two people at the door canvassing
      S: Take your time.
      U: got rid of them. [sitters|seven]
    - |
      U: Could you get [sitters|nine] of us on a canvas? We're all in town on [day|Sunday] {finish=canvas}
    - |
      U: Our Megan's graduating from Durham with a first!
      S: Wonderful! Would you like a session?
      U: I'm going to cry again, hang on
    - |
      U: Megan's graduating from Durham, so the [shoot|Cap and Gown] at your [studio|Darlington] studio please
    - |
      U: all that retouching on the royal photo was front page again Tuesday, honestly who cares
    - |
      U: no retouching, I've earned these wrinkles. does [photographer|Yusuf] work [day|Tuesday]? {retouching=no}
    - |
      S: Hello, which day would you like?
      U: got a speed camera letter from Friday, 36 in a 30. worst photo of me ever
    - |
      S: Hello, which day would you like?
      U: [day|Friday] at [time|1.15], [shoot|Headshot Express], and airbrush the bags under my eyes {retouching=yes}
    - |
      U: Do you have 5 litres of matte emulsion at the Stockton store?
      S: We're a photo studio, I'm afraid.
      U: Whoops
    - |
      U: Matte, if [studio|Stockton] can do that {finish=matte}
      S: It can. [photographer|Clare Dent] is free at [time|4pm].
      U: Great, with her then {accept}

- domain: ice rink sessions
  slots:
    session: [text, skating session, name of the session]
    rink: [city, rink location, which city's rink]
    skates: [figure/hockey/own, skates needed, type of skates]
    skaters: [number, number of skaters, tickets needed]
    time: [time, session start, time on the ice]
    date: [date, day of the session, date to skate]
    skate aid: [boolean, whether a penguin aid is wanted, add a balance aid]
  chats:
    - |
      U: can't figure out why my heating comes on at 3am
    - |
      U: figure skates for [skaters|3], is there a [time|3pm]? {skates=figure}
    - |
      U: tickets for [session|Disco on Ice] pls
      S: Which skates would you like?
      U: 1 min, picking my son up from hockey
    - |
      U: tickets for [session|Late Skate] pls
      S: Which skates would you like?
      U: hockey ones. it's on [date|Friday] right? {skates=hockey}
    - |
      U: Pavements in Dundee are like a rink this morning, I've gone over twice
      S: Do take care.
      U: Gritter's not been since Monday
    - |
      U: Is the [rink|Dundee] rink free to book on [date|Monday]? We bring our own skates {skates=own}
    - |
      U: what time's penguin feeding on Saturday? 2 adults and a toddler
      S: That would be the zoo. We're the ice rink.
      U: ahh sorry
    - |
      U: [skaters|2] for [session|Tots on Ice] on [date|Saturday], and a penguin to hold on to {skate aid=yes}
    - |
      S: Hi, what time would you like to skate?
      U: I remember Torvill and Dean in Sarajevo, nine perfect sixes. We watched on our own little portable.
    - |
      S: Hi, what time would you like to skate?
      U: [time|11.45] in [rink|Nottingham]. No penguin, I skated for 20 years {skate aid=no}
    - |
      U: locker 56 kept my pound on Sunday, not bothered just letting you know
    - |
      U: It's a Brownies outing, [skaters|sixteen] girls
      S: The [session|Family Glide] at [time|10am] has room.
      U: That'll do nicely {accept}
