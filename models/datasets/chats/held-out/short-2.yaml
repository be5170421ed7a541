- domain: karaoke bar
  slots:
    booth: [text, name of the booth, which karaoke room]
    venue: [text, venue location, which of our bars]
    drinks: [beer/cocktails/prosecco/soft drinks, drinks package, what is served in the booth]
    singers: [number, group size, number of singers]
    time: [time, session start, when the booth is booked from]
    day: [text, night of the booking, day of the week]
    costumes: [boolean, add the costume box, wants wigs and props]
  chats:
    - |
      U: omg ok [singers|eleven] of us, [day|saturday], and we NEED the wigs {costumes=yes}
    - |
      U: I sang for 3 hours straight in Osaka once and couldn't speak till Tuesday
    - |
      U: dinner ends around nine so [time|quarter to ten]
    - |
      U: which booths are free
      S: Neon Jungle, Disco Inferno and Velvet Lounge.
      U: 2nd {booth=Disco Inferno}
    - |
      U: No prosecco, and not the Soho bar, it's always rammed
      S: How about [venue|Camden] with the cocktail package? {drinks=cocktails}
      U: yesss {accept}
    - |
      U: [booth|Rock Cave] at [time|8], beer package {drinks=beer}
      S: How many singers?
      U: [singers|5]. and take the beer off, we will sort drinks later {drinks=}
    - |
      U: Reserve the [booth|Diva] booth for [day|Friday], and can we bring our own cake?
    - |
      U: some of us are really shy
      S: Take the [booth|Hideaway]. It's at the end of the corridor with no window, so nobody hears you but your friends. The Main Stage is great fun but it opens onto the bar.
      U: that's the one for us {accept}
    - |
      U: [singers|6] ppl [day|thursdya], sofft drinks only {drinks=soft drinks}
    - |
      U: the Brixton bar, wait no everyone lives east, [venue|Shoreditch]
    - |
      U: Would the [venue|Waterfront] venue have a booth at [time|7pm] on [day|Wednesday]? We shan't need costumes. {costumes=no}
    - |
      U: [booth|Studio 54] for [singers|nine]
      S: Which night?
      U: birthday girl says she hates karaoke?? cancel it all {booth=} {singers=}
- domain: tool rental
  slots:
    tool: [text, tool to rent, name of the equipment]
    depot: [city, depot town, where the tool is collected]
    power: [petrol/mains/battery, power source, how the tool is powered]
    rental_days: [number, days of rental, how many days it is kept]
    pickup_time: [time, pickup time, when the tool is collected]
    pickup_day: [date, pickup day, first day of the rental]
    waiver: [boolean, add the damage waiver, whether accidental damage is covered]
  chats:
    - |
      U: after a [tool|floor sander] from the [depot|Kettering] depot [pickup_day|Friday]
    - |
      U: I'll be at your gate at [pickup_time|ten past seven]
    - |
      U: [tool|cement mixer] for [rental_days|five] days
      S: Damage waiver?
      U: knowing my lads, yes {waiver=yes}
    - |
      U: Nothing petrol, it's for indoors. And Corby's too far.
    - |
      U: [tool|mini digger] on [pickup_day|Monday] for [rental_days|2] days
      S: Which depot?
      U: council's refused the planning so knock it all on the head {tool=} {pickup_day=} {rental_days=}
    - |
      U: Hold a battery [tool|hedge trimmer] for me, and tell me what ID I have to bring {power=battery}
    - |
      U: who's got a [tool|tile cutter]
      S: Bedford has one, Rushden has three and Daventry has one due back tonight.
      U: the place with three {depot=Rushden}
    - |
      U: I need to get rid of a tree root, what do I use?
      S: A [tool|stump grinder] is the right tool. It will chew the whole thing to below ground level in an hour or so. People try with a chainsaw, but soil ruins the chain straight away.
      U: OK, I'll rent what you suggest for [rental_days|one] day {accept}
    - |
      U: [tool|presure washer], mains, [pickup_day|satruday], no wavier {power=mains} {waiver=no}
    - |
      U: I want the breaker, no, what's it called, the [tool|wacker plate]
    - |
      U: neighbour's had my ladder 2 years now. Says he'll bring it Sunday. He won't.
    - |
      U: Is there a petrol [tool|rotavator] available in [depot|Oundle] at [pickup_time|noon]? {power=petrol}
- domain: physiotherapy clinic
  slots:
    session: [text, type of session, treatment to book]
    clinic: [text, clinic location, which clinic to attend]
    body_part: [back/knee/shoulder/ankle, area to treat, where it hurts]
    pain_score: [number, pain out of ten, how bad the pain is]
    time: [time, session time, when the appointment starts]
    day: [text, session day, day of the week to come]
    referred: [boolean, has a doctor's referral, whether a GP referred them]
    physio: [person, preferred physiotherapist, who treats the patient]
  chats:
    - |
      U: My GP has referred me for an [session|initial assessment] on my knee. {referred=yes} {body_part=knee}
    - |
      S: How bad is the pain, out of ten?
      U: a solid [pain_score|seven]
    - |
      U: could I do [time|twenty to six], straight from work
    - |
      U: it's not my knee this time, and no acupuncture thanks
      S: What's troubling you?
      U: shoulder {body_part=shoulder}
    - |
      U: [session|sports massage] with [physio|Callum] at [time|1pm]
      S: Which day?
      U: [day|Tuesday], but unset the time, my rota isn't out {time=}
    - |
      U: Book my [session|follow-up] at the [clinic|Park View] clinic and resend my exercise sheet please
    - |
      U: Who's good with runners?
      S: Jo Whitlock does marathons herself, and Emeka Obi used to work for a football club.
      U: the marathon one {physio=Jo Whitlock}
    - |
      U: My back can't take my weight for long. What do you suggest? {body_part=back}
      S: I'd start with [session|hydrotherapy]. The warm water supports you, so you can move without the load. Clinical Pilates is a good next step, but it's probably too much just now.
      U: Yes, let's start there. {accept}
    - |
      U: twistd my ankel, no referal, [day|monady] if poss {body_part=ankle} {referred=no}
    - |
      U: pain's about a four. well, [pain_score|six] on stairs, put that
    - |
      U: My daughter ran Berlin in under 4 hours on Sunday! So proud
    - |
      U: Is [physio|Anita Shah] at [clinic|Riverside] on [day|Thursday] at [time|8.30]?
- domain: fishmonger
  slots:
    fish: [text, fish or seafood ordered, name of the product]
    stall: [city, market town of the stall, where to collect]
    preparation: [whole/filleted/steaks, how it is prepared, cut of the fish]
    quantity: [number, how many to order, number of fish or pieces]
    time: [time, collection time, when it is picked up]
    day: [date, collection day, day the order is for]
    on_ice: [boolean, pack on ice, whether an ice box is needed]
  chats:
    - |
      U: [quantity|Three dozen] [fish|oysters] for [day|Friday], on ice please {on_ice=yes}
    - |
      U: I'll pop by at [time|five and twenty past nine], my love
    - |
      U: Not mackerel, it stinks the house out
      S: The [fish|lemon sole] is lovely and mild.
      U: Go on. Filleted. {accept} {preparation=filleted}
    - |
      U: [quantity|2] [fish|lobsters] from the [stall|Cromer] stall
      S: They're £38 each this week.
      U: Good grief. Forget the whole order. {quantity=} {fish=} {stall=}
    - |
      U: Put aside some [fish|tuna] cut into steaks, and could you tell me how long to sear it? {preparation=steaks}
    - |
      U: what came in this morning
      S: Hake from Newlyn, haddock from Peterhead and brill from Brixham.
      U: the Scottish one {fish=haddock}
    - |
      U: what's good on a barbecue
      S: [fish|Sea bream], cooked whole. The skin crisps up and holds it together over the coals. Cod just flakes through the bars, and plaice is far too thin. {preparation=whole}
      U: lovely, [quantity|four] of those {accept}
    - |
      U: [fish|samon] filetted for [day|thurdsay] {preparation=filleted}
    - |
      U: six, no make it [quantity|eight] [fish|scallops]
    - |
      U: caught a 9 pound pike near Wroxham when I was a boy
      S: A whopper! Anything for you today?
      U: no just passing
    - |
      U: Will you have [fish|dressed crab] at the [stall|Holt] market on [day|Saturday] at [time|10]?
    - |
      S: Shall I pack it on ice?
      U: no need, I only live round the corner from your [stall|Aylsham] stall, I'll get it there {on_ice=no}
- domain: home cleaning agency
  slots:
    service: [text, cleaning package, type of clean]
    town: [city, town of the home, where the cleaner goes]
    frequency: [once/weekly/fortnightly/monthly, how often to clean, visit frequency]
    bedrooms: [number, number of bedrooms, size of the home in bedrooms]
    time: [time, arrival time, when the cleaner starts]
    day: [text, cleaning day, day of the week for visits]
    pets: [boolean, whether there are pets, animals in the home]
    cleaner: [person, requested cleaner, who does the cleaning]
  chats:
    - |
      U: [service|End of Tenancy] clean, [bedrooms|2] bed flat in [town|Woking], just a one-off {frequency=once}
    - |
      U: I leave at [time|ten to nine] so she'd need to arrive right then
    - |
      U: It's a [bedrooms|five] bedroom house, and there are two Labradors {pets=yes}
    - |
      U: Weekly is more than we need, and Fridays are out.
      S: Fortnightly on a [day|Wednesday], perhaps? {frequency=fortnightly}
      U: That would suit. {accept}
    - |
      U: I'd like [cleaner|Marta] every week on [day|Monday] {frequency=weekly}
      S: Marta is leaving us soon, I'm afraid.
      U: oh no! remove her then and I'll have a think {cleaner=}
    - |
      U: set up a monthly [service|Oven Clean] and also update my card details {frequency=monthly}
    - |
      U: Who covers [town|Guildford]?
      S: Denise has been with us ten years, Luca two and Precious has just started.
      U: The most experienced, please. {cleaner=Denise}
    - |
      U: plasterers just left, dust on literally everything
      S: You need the [service|After Builders] clean. We bring fine filter vacuums and wash every surface twice. A Spring Refresh would only move that sort of dust around.
      U: yes please asap {accept}
    - |
      U: [service|deep claen] in [town|Farnam], no petts {pets=no}
    - |
      U: three bedrooms, well [bedrooms|four] counting the loft, so put that
    - |
      U: Teenagers. I found 11 mugs under one bed on Sunday.
    - |
      U: could somebody do a [service|Carpet Shampoo] on [day|Thursday] at [time|1:30]?
- domain: parcel redelivery support
  slots:
    service: [text, delivery service name, shipping option chosen]
    pickup_point: [text, collection point, shop or locker holding the parcel]
    issue: [missed delivery/damaged/lost, what went wrong, reason for contact]
    parcels: [number, number of parcels, how many packages are involved]
    time: [time, redelivery time, when the driver should come]
    day: [date, redelivery day, day to try again]
    signature: [boolean, signature required, whether someone must sign]
    tracking: [code, tracking number, parcel reference]
  chats:
    - |
      U: Got a sorry-we-missed-you card and I WAS IN. [tracking|JD0044718]. Bring it [day|Tuesday]. {issue=missed delivery}
    - |
      U: try again at [time|quarter past five], I'll be home
    - |
      U: All [parcels|four] boxes arrived crushed. {issue=damaged}
      S: I'm so sorry. Do you have the tracking number?
      U: [tracking|PX-992-310]
    - |
      U: It isn't damaged. And don't send it to the Texaco garage again.
    - |
      U: redeliver [tracking|ZL55821] on [day|Friday]
      S: What time?
      U: oh wait my neighbour's got it!! ignore all that {tracking=} {day=}
    - |
      U: Please divert my parcel to [pickup_point|Patel's News] and make sure it has to be signed for. {signature=yes}
    - |
      U: where could I pick it up instead
      S: Corner Stores is 200 m away, Library Lockers is half a mile and Northside Depot is three miles.
      U: nearest {pickup_point=Corner Stores}
    - |
      U: it's my passport, I can't miss it again
      S: Switch it to [service|Timed Secure]. You choose the hour and the driver rings when he's close. Standard Retry is free, but it could come at any point in the day.
      U: do it {accept}
    - |
      U: parcle is lost, trakcing [tracking|HM731006], sent by [service|Econmy Plus] {issue=lost}
    - |
      U: Come Monday. Oh, bank holiday, we're away. [day|Wednesday].
    - |
      U: my cousin drives for you in Hull, does 140 drops a day
      S: That's a busy round! Can I help with a parcel?
      U: one sec, finding the card
    - |
      U: Can [service|Evening Express] bring [parcels|2] parcels at [time|8pm]? No signature needed. {signature=no}
- domain: music school lessons
  slots:
    course: [text, lesson programme, name of the music course]
    school: [city, town of the school, where lessons are held]
    instrument: [piano/guitar/violin/drums, instrument to learn, what the pupil plays]
    grade: [number, current grade, exam grade reached]
    time: [time, lesson time, when the lesson begins]
    day: [text, lesson day, weekday of the lesson]
    own_instrument: [boolean, has their own instrument, whether the pupil brings one]
    teacher: [person, preferred teacher, who gives the lessons]
  chats:
    - |
      U: Do you teach violin in [school|Malvern] on a [day|Tuesday]? {instrument=violin}
    - |
      U: She has netball first, so [time|twenty-five to five].
    - |
      U: I got to grade [grade|six] on piano and then discovered boys {instrument=piano}
    - |
      U: Anything but drums. We live in a terrace.
      S: Guitar is popular, and quiet. {instrument=guitar}
      U: Fine. We don't own one, mind. {accept} {own_instrument=no}
    - |
      U: [course|Exam Prep] with [teacher|Mr Havel]
      S: Which day?
      U: He's announced he's giving up music. Cancel the enquiry, please. {course=} {teacher=}
    - |
      U: sign me up for [course|Jazz Improv] on [day|Thursday] and lmk if there's parking
    - |
      U: who does guitar {instrument=guitar}
      S: Elena Ruiz teaches classical, Mick Dunn rock and Ola Berg folk.
      U: rock!! {teacher=Mick Dunn}
    - |
      U: I've just retired and never played a note. Is it too late?
      S: Not at all, join [course|Late Starters]. Everyone is an adult beginner and there are no exams. Foundation covers the same ground, but you'd be sitting among seven-year-olds.
      U: Ha! The grown-ups, then. {accept}
    - |
      U: durms in [school|Worcster], iv got my own kit {instrument=drums} {own_instrument=yes}
    - |
      U: he's grade two, sorry [grade|three], the result just came
    - |
      U: Saw a wonderful quartet in Cheltenham on Friday. Two encores!
    - |
      U: Has [teacher|Miss Tan] a space at [time|4pm] on [day|Monday] for [course|Sight Reading]?
- domain: garden centre orders
  slots:
    plant: [text, plant variety, name of the plant ordered]
    centre: [text, garden centre branch, where the order is collected]
    pot_size: [small/medium/large, pot size, size of the container]
    quantity: [number, number of plants, how many to reserve]
    time: [time, collection time, when the customer calls in]
    day: [date, collection day, day to pick up]
    compost: [boolean, add compost, whether a bag of compost is included]
  chats:
    - |
      U: I'm planting a hedge, so [quantity|forty-eight] [plant|hornbeam] in small pots. {pot_size=small}
    - |
      U: We'll call in after church, at [time|a quarter to twelve] on [day|Sunday].
    - |
      U: no bamboo, never again, and I can't lift the large pots
    - |
      U: [quantity|6] [plant|lavender] from the [centre|Oak Farm] centre
      S: Certainly. When will you collect?
      U: [day|Friday]. Rub out the six though, I must measure the bed first {quantity=}
    - |
      U: reserve a [plant|Japanese maple] and chuck in a bag of compost too {compost=yes}
    - |
      U: Which roses have you got?
      S: Iceberg is white, Gertrude Jekyll is pink and Graham Thomas is yellow.
      U: Pink, I think. {plant=Gertrude Jekyll}
    - |
      U: I kill everything. give me a houseplant that can take it
      S: Get a [plant|snake plant]. It puts up with dark corners and a month without water. A calathea is prettier but sulks at tap water, and ferns go crispy the moment you look away.
      U: lol ok, a medium one {accept} {pot_size=medium}
    - |
      U: [quantity|3] [plant|hydrangas], larg pots, no compsot {pot_size=large} {compost=no}
    - |
      U: I'll fetch them from Brookside, or no, [centre|Hilltop] is on my way
    - |
      U: Slugs had 20 of my lettuces on Monday night. Twenty!
      S: How maddening. Would you like replacements?
      U: I'm still in mourning.
    - |
      U: Does the [centre|Willow Cross] branch have [plant|clematis] I could get on [day|Wednesday]?
    - |
      U: [plant|olive tree], [day|Saturday] at [time|3]
      S: It's about eight feet tall, will you have a van?
      U: ah. no. cancel the whole thing {plant=} {day=} {time=}
- domain: hotel reservations
  slots:
    room: [text, room category, name of the room type]
    city: [city, city of the hotel, where to stay]
    bed: [single/double/twin, bed arrangement, type of beds]
    nights: [number, number of nights, length of stay]
    arrival_time: [time, expected arrival time, when the guest checks in]
    arrival_day: [text, day of arrival, weekday of check-in]
    breakfast: [boolean, whether breakfast is included, wants breakfast]
    guest: [person, lead guest, name on the reservation]
  chats:
    - |
      U: A twin in [city|Belfast] for [nights|three] nights from [arrival_day|Thursday], please. {bed=twin}
    - |
      U: flight lands at ten so we'll reach you about [arrival_time|half eleven]
    - |
      S: How long will you be staying?
      U: [nights|fourteen] nights, my kitchen's being done
      S: With breakfast?
      U: well I've no kitchen, so yes {breakfast=yes}
    - |
      U: Not the Compact room. I could touch both walls.
    - |
      U: [room|Garden Suite] in [city|Bath] for [guest|Leila Haddad]
      S: For which night?
      U: Her trip has been called off, I've just heard. Please cancel everything. {room=} {city=} {guest=}
    - |
      U: Book a double for [arrival_day|Saturday] and send me directions from the station {bed=double}
    - |
      U: what rooms are left
      S: Classic at £95, Harbour View at £140 and Penthouse at £390.
      U: the 140 one {room=Harbour View}
    - |
      U: I'm a very light sleeper.
      S: Then have a [room|Courtyard Deluxe]. Those face inwards, well away from the lifts and the road. The City View rooms are bigger but sit above the bar, which closes at two.
      U: The quiet one, by all means. {accept}
    - |
      U: singel room [city|Nottingam] [nights|1] nite no brekfast {bed=single} {breakfast=no}
    - |
      U: Under Jane Moss. Oh, use my married name, [guest|Jane Ellery].
    - |
      U: We honeymooned in Venice 30 years ago and it rained all 7 days
    - |
      U: Is a [room|Family Loft] available at your [city|Brighton] hotel on [arrival_day|Friday], checking in at [arrival_time|4pm]?
- domain: tattoo studio
  slots:
    design: [text, flash design name, which design to tattoo]
    studio: [city, studio town, which shop]
    placement: [arm/leg/back/chest, body placement, where the tattoo goes]
    size_cm: [number, size in centimetres, how big the tattoo is]
    time: [time, sitting time, when the session starts]
    day: [date, sitting day, day of the session]
    colour: [boolean, whether it is in colour, colour ink rather than black only]
    artist: [person, tattoo artist, who does the piece]
  chats:
    - |
      U: want the [design|Swallow] on my arm, full colour {placement=arm} {colour=yes}
    - |
      U: can [artist|Roxy] start at [time|half twelve]
    - |
      S: How big are you thinking?
      U: like [size_cm|fifteen] centimetres?
    - |
      U: not on my chest, and not the Skull, my mum would die
      S: How about the [design|Fern] on your leg? {placement=leg}
      U: love the design but on my back {accept} {placement=back}
    - |
      U: [design|Koi] with [artist|Jin] on [day|Saturday]
      S: There's a £50 deposit.
      U: ok i'm chickening out. cancel all of it sorry {design=} {artist=} {day=}
    - |
      U: Book me in at the [studio|Margate] shop for [day|Friday] and send me the aftercare sheet too
    - |
      U: who's in on [day|Tuesday]
      S: Bex does fine line, Otis does traditional and Marek does realism.
      U: fine line is what I'm after {artist=Bex}
    - |
      U: First tattoo and I'm nervous. Who should I see?
      S: See [artist|Noor]. She has a very light hand and takes as many breaks as you like. Otis is brilliant too, but he works fast and doesn't say much.
      U: She sounds perfect {accept}
    - |
      U: [design|anchr] on the leg, blak ink only, [size_cm|8]cm {placement=leg} {colour=no}
    - |
      U: 10cm, hmm nah go [size_cm|12]
    - |
      U: my mate got one in Magaluf at 4am and it's spelt wrong
    - |
      U: any walk-in space in [studio|Deal] on [day|Sunday] at [time|2pm] for the [design|Moth]?
- domain: appliance repair line
  slots:
    model: [text, product model name, which model is faulty]
    town: [city, customer's town, where the repair takes place]
    appliance: [washer/dryer/fridge/oven/dishwasher, type of appliance, what is broken]
    age_years: [number, age of the appliance in years, how long it has been owned]
    time: [time, visit time, when the technician calls]
    day: [text, visit day, day of the week for the repair]
    warranty: [boolean, still under warranty, whether the guarantee applies]
  chats:
    - |
      U: Washing machine's flooded the kitchen. It's an [model|AquaSpin 700], I'm in [town|Grimsby]. {appliance=washer}
    - |
      U: Could he make it [time|twenty past two]? I've the chiropodist before that.
    - |
      S: How old is it?
      U: [age_years|nine] years, so the guarantee's long gone {warranty=no}
    - |
      U: no it's not the dryer, you fixed that. and don't book Tuesday
      S: Sorry. Which appliance is it?
      U: the oven {appliance=oven}
    - |
      U: fridge is dead, need someone [day|Monday] {appliance=fridge}
      S: Is it switched on at the wall?
      U: oh for goodness sake. the cleaner unplugged it. cancel {appliance=} {day=}
    - |
      U: Please send someone to my dishwasher on [day|Friday], and post me a new manual. {appliance=dishwasher}
    - |
      U: no idea what model
      S: Is the display blue or red? Blue is the FrostGuard and red is the CoolLine.
      U: red {model=CoolLine}
    - |
      U: When's best if I can't wait in all day?
      S: Take the [time|8am] slot. It's the first call, so he can't be held up by another job. The midday and 3pm slots can slip by an hour or more.
      U: That one, then. {accept}
    - |
      U: tumbel dryer wont heat, stil under warrenty, [town|Scunthrope] {appliance=dryer} {warranty=yes}
    - |
      U: It's two years old. Hang on, here's the receipt, [age_years|four].
    - |
      U: My mother's twin tub went for 35 years. They don't make them like that.
    - |
      U: Can anyone look at a [model|BakeMaster Duo] in [town|Louth] on [day|Wednesday]?
- domain: tennis court booking
  slots:
    session: [text, session or programme name, what kind of play is booked]
    club: [text, club site, which tennis centre]
    surface: [clay/grass/hard, court surface, type of court]
    players: [number, number of players, how many are on court]
    time: [time, court time, when play starts]
    day: [date, day of play, which day to book]
    floodlights: [boolean, needs floodlights, whether lights are switched on]
  chats:
    - |
      U: clay court [day|Thursday] at [time|quarter past seven], with the lights on {surface=clay} {floodlights=yes}
    - |
      U: There'll be [players|four] of us for [session|Social Doubles].
    - |
      U: not hard courts, my knees won't have it
      S: There's a grass court at [club|Beechwood]. {surface=grass}
      U: Too far, sorry, and I slip on grass. {decline}
    - |
      U: [session|Cardio Tennis] at [club|Manor Park] on [day|Monday]
      S: What time?
      U: [time|6]. take the club off for a sec, checking which one Sue goes to {club=}
    - |
      U: Book a hard court for [time|10am] and can you restring my racket while I play {surface=hard}
    - |
      U: what's free [day|Sunday]
      S: 8:00 on grass, 11:00 on clay or 5:00 on hard.
      U: the clay slot {time=11:00} {surface=clay}
    - |
      U: Haven't picked up a racket since school.
      S: [session|Rusty Rackets] is just the thing. A coach eases you back in and everyone's in the same boat. Club Night is friendly too, but the standard is a good deal higher.
      U: Count me in. {accept}
    - |
      U: gras court for [players|2] on [day|wednsday], no ligths {surface=grass} {floodlights=no}
    - |
      U: Friday at five, sorry, at [time|five thirty]. And I mean [day|Saturday]. Long week.
    - |
      U: queued 6 hours at Wimbledon and saw about 20 minutes of tennis
    - |
      U: Is [session|Junior Squad] on at the [club|Eastgate] centre on [day|Tuesday]?
    - |
      S: Hello, what would you like to book?
      U: [session|Pay and Play], [time|ten to one], any surface {surface=dontcare}
