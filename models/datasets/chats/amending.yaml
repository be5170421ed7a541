- domain: oven deep clean visits
  slots:
    appliance: [text, the cooker to be cleaned, make or type of oven]
    town: [city, town of the property, where the cleaner goes]
    day: [text, weekday of the visit, which day the cleaner comes]
    arrival: [time, when the cleaner arrives, start of the visit]
    racks: [number, how many shelves go in the dip tank, number of oven racks]
    grime: [light/moderate/heavy, how dirty the oven is, level of soiling]
    hob: [boolean, whether the hob is cleaned too, wants the hob included]
  chats:
    - |
      U: [appliance|Rangemaster], [day|tuesday], [arrival|9am]
      S: Done.
      U: push me back to [arrival|11], school run
    - |
      U: [town|Kendal] [day|Fri] [arrival|2pm] plus hob {hob=yes}
      S: Kendal, Friday, 2pm, hob included.
      U: Shift me to [day|Monday] and lose the hob {hob=no}
      S: Noted.
      U: forget the time for now {arrival=}
    - |
      U: [appliance|double oven], [racks|4] racks, heavy {grime=heavy}
      S: Noted.
      U: found more in the drawer. that 4 is now [racks|6]
    - |
      U: [day|Thursday] [arrival|10.30] in [town|Otley], [appliance|Aga]
      S: Done.
      U: Keep the day and lose the rest, we may do my mother's first {arrival=} {town=} {appliance=}
    - |
      U: We're moving out and the agent says the [appliance|built-in Neff] has to be spotless. It's only light dirt honestly {grime=light}
      S: Where is the property?
      U: [town|Thirsk]
    - |
      U: [day|wed] at [arrival|8]
      S: Done.
      U: if I had to push back to 10 on the morning would there be a fee?
      S: No fee.
      U: good to know, leave it as is
- domain: crazy golf rounds
  slots:
    course: [text, which course is played, name of the course]
    players: [number, how many are playing, size of the group]
    tee_off: [time, when the round starts, starting time]
    date: [date, day of the round, when they come]
    length: [short/full, half or whole course, length of the round]
    booker: [person, name on the booking, who is booking]
    glow_balls: [boolean, whether light-up balls are added, wants glow balls]
  chats:
    - |
      U: [course|Pirate Cove] for [players|4] at [tee_off|3]
      S: Pirate Cove, four players, 3pm.
      U: bump us to [players|6] and slide it to [tee_off|4.30]
    - |
      U: [date|12 August], [players|five] of us, glow balls {glow_balls=yes}
      S: Done.
      U: [players|Three] rather than five. The cousins have bailed
      S: Done.
      U: and we can live without the fancy balls {glow_balls=no}
    - |
      U: [course|Dino Valley] [date|tomorrow] [tee_off|noon], short round {length=short}
      S: Noted.
      U: bin all that. just put [date|sunday] and i'll get back to you {course=} {tee_off=} {length=}
    - |
      U: short one, [players|2] people {length=short}
      S: Done.
      U: ah go on, stretch to the full, and make us four, hang about, [players|five] {length=full}
    - |
      S: Hello! Fancy a round?
      U: Yes please, under [booker|Nadia Orrell], on [course|Lost Temple] if it's open
      S: It is. I have [tee_off|1:15] free.
      U: Perfect {accept}
    - |
      U: my son did the windmill hole in 2 last year and wants to know if that's the record
      S: The record is one, I'm afraid.
      U: he'll be gutted
- domain: topsoil and mulch drops
  slots:
    material: [text, what is being delivered, type of soil or mulch]
    bags: [number, number of bulk bags, how many bags are ordered]
    village: [city, where the load goes, delivery town]
    drop_date: [date, delivery date, when the lorry comes]
    window: [morning/afternoon, part of the day for the drop, delivery window]
    account: [code, trade account number, customer account reference]
    crane: [boolean, whether bags are craned over the wall, wants a crane offload]
  chats:
    - |
      U: [bags|3] bags [material|bark chip], [village|Alresford]
      S: Noted.
      U: knock it down to [bags|2] and swap the bark for [material|mushroom compost]
    - |
      U: acct [account|TR-4471], [material|screened loam], [drop_date|9 April], morning {window=morning}
      S: TR-4471, screened loam, 9 April, morning.
      U: Ground's sodden. Kick it from 9 April to [drop_date|23 April]
      S: Done.
      U: And afternoon suits better {window=afternoon}
    - |
      U: [bags|5] of [material|sharp sand] [drop_date|monday] with crane {crane=yes}
      S: Done.
      U: park the quantity till ive measured up {bags=}
    - |
      U: [material|Leaf mould] to [village|Tring], [bags|1] bag
      S: Done.
      U: Go up to three. Belay that, [bags|four].
    - |
      U: Making raised beds and the bloke next door reckons I want [material|veg blend]. Can you get it to [village|Marlow]?
      S: We can. Morning or afternoon?
      U: either, I'm retired {window=dontcare}
    - |
      U: [bags|6] bags [material|wood chip]
      S: Noted.
      U: has the price gone up to 80 a bag? it was 65 in spring
- domain: archery taster sessions
  slots:
    range: [text, which range is used, name of the venue]
    archers: [number, how many will shoot, number of participants]
    minutes: [number, length of the session in minutes, how long they shoot for]
    start: [time, when the session begins, start time]
    weekday: [text, day of the session, which day to shoot]
    bow: [recurve/longbow/compound, type of bow, which bow is supplied]
    coach: [person, instructor wanted, who teaches the session]
    photos: [boolean, whether a photo pack is added, wants pictures taken]
  chats:
    - |
      U: [archers|2] people, [minutes|60] mins, [weekday|Saturday]
      S: Done.
      U: Stretch it to [minutes|90]
      S: Done.
      U: And there'll be [archers|3] of us, not 2
    - |
      U: longbow w/ [coach|Petra] at [start|10] {bow=longbow}
      S: Longbow with Petra at 10.
      U: give me [coach|Alun] in place of Petra and nudge it to [start|half ten]
    - |
      U: [range|Oak Meadow], [weekday|Sunday], [start|2pm], [archers|8] archers
      S: Noted.
      U: Only the eight is certain, wipe the other bits {range=} {weekday=} {start=}
    - |
      U: recurve, [minutes|45] minutes, photos yes {bow=recurve} {photos=yes}
      S: Done.
      U: ditch the pics and put me on compound {photos=no} {bow=compound}
    - |
      U: It's for my dad's 70th, he's always fancied himself as Robin Hood. [archers|Four] of us at the [range|Castle Field] range
      S: Lovely. [coach|Imogen] teaches there, shall I book her?
      U: yes please {accept}
    - |
      U: can lefties do it
      S: Yes, we have left-handed bows.
      U: cool, [weekday|thursday] evening then, say [start|6.30]
- domain: ironing collection service
  slots:
    shirts: [number, number of shirts to press, how many shirts]
    collect_day: [text, day the basket is picked up, collection day]
    return_day: [text, day the clothes come back, return day]
    collect_time: [time, when the driver calls, time of collection]
    finish: [hung/folded, how the clothes come back, on hangers or folded]
    customer: [person, whose ironing it is, name of the customer]
    starch: [boolean, whether starch is used, wants starched collars]
  chats:
    - |
      U: [shirts|10] shirts, collect [collect_day|Mon], back [return_day|Wed]
      S: Done.
      U: wednesday can slip to [return_day|friday], and call it [shirts|14]
    - |
      U: pickup [collect_day|Tuesday] [collect_time|8am], return [return_day|Saturday]
      S: Collecting Tuesday at 8am, returning Saturday.
      U: Make that [collect_day|Thursday] instead of Tuesday
      S: Done.
      U: Take the 8am off, I don't know my shifts yet {collect_time=}
    - |
      U: [customer|Colm Hendry], [shirts|7] shirts, starched, hung {starch=yes} {finish=hung}
      S: Noted.
      U: flip to folded, they're going in a suitcase. and hold the starch {finish=folded} {starch=no}
    - |
      U: [shirts|12] shirts [collect_day|friday] [collect_time|5pm]
      S: Done.
      U: clean slate pls. only thing i know is its for [customer|Yasmin Bree] {shirts=} {collect_day=} {collect_time=}
    - |
      U: I've let it pile up horribly, there must be [shirts|twenty] shirts in there
      S: No judgement. Starch?
      U: God no {starch=no}
    - |
      U: [collect_day|Wednesday], folded, starch {finish=folded} {starch=yes}
      S: Done.
      U: Don't forget the starch this time, will you
- domain: sledge and husky runs
  slots:
    trail: [text, route of the run, which trail is taken]
    riders: [number, how many ride, number of passengers]
    departure: [time, when the team sets off, departure time]
    date: [date, day of the run, date booked]
    role: [driver/passenger, whether the guest drives or sits, place on the sledge]
    pickup_town: [city, town the minibus collects from, where guests are staying]
    thermal_suit: [boolean, whether warm overalls are lent, wants thermal suits]
  chats:
    - |
      U: [trail|Frozen Lake loop], [date|Jan 14], [riders|2] riders
      S: Done.
      U: Flights moved. Jan 14 becomes [date|Jan 16]
    - |
      U: [departure|9am] from [pickup_town|Kiruna], suits please {thermal_suit=yes}
      S: 9am, Kiruna, with suits.
      U: shunt it to ten, or, tell a lie, [departure|eleven]. and we've bought our own gear so scrap the suits {thermal_suit=no}
    - |
      U: passenger, [trail|Birch Ridge], [date|3 Feb], [departure|13:00] {role=passenger}
      S: Noted.
      U: Feeling brave, bump me up to driver {role=driver}
      S: Done.
      U: Unpick the route for now, I want to read the reviews. Everything else stands {trail=}
    - |
      U: [riders|6] on [date|saturday], pickup [pickup_town|Levi]
      S: Done.
      U: we're down to [riders|4] from 6 and staying in [pickup_town|Muonio] now
    - |
      U: Which trail is best for seeing the lights?
      S: The [trail|Aurora Track], leaving at [departure|8pm].
      U: That one, for [riders|three] {accept}
    - |
      U: How many dogs pull each sledge? My daughter says twelve, I say six
      S: Six, usually.
      U: Ha. We'd be coming on [date|December 28th]
- domain: gelato tub wholesale
  slots:
    flavour: [text, which gelato is ordered, flavour wanted]
    tubs: [number, how many tubs, quantity of the order]
    tub_size: [small/standard/jumbo, size of each tub, tub format]
    day: [text, delivery weekday, day the van comes]
    before: [time, latest time for the drop, delivery deadline]
    customer_no: [code, stockist number, the shop's account code]
    cones: [boolean, whether a box of cones is added, wants wafer cones too]
  chats:
    - |
      U: [tubs|8] [flavour|pistachio] [day|thurs]
      S: Noted.
      U: heatwave coming, crank it to [tubs|15] and bring it forward to [day|tues]
    - |
      U: [customer_no|GL209]. [flavour|Stracciatella], jumbo, [tubs|4]. {tub_size=jumbo}
      S: GL209: four jumbo stracciatella.
      U: Step down to standard. Out with the stracciatella, in with [flavour|salted caramel]. {tub_size=standard}
    - |
      U: [flavour|mango] x[tubs|6], by [before|10am], + cones {cones=yes}
      S: Done.
      U: cones off {cones=no}
      S: Done.
      U: and blank the flavour, chef's dithering {flavour=}
    - |
      U: [day|Friday] before [before|noon], [tubs|10] tubs [flavour|vanilla]
      S: Done.
      U: That was last week's sheet, ignore the lot. New order is [flavour|lemon sorbet], details to follow {day=} {before=} {tubs=}
    - |
      U: Hi, we've still got 3 chocolate in the freezer so this week it's only [flavour|hazelnut]
      S: How many?
      U: [tubs|five], the small ones {tub_size=small}
    - |
      U: [tubs|12] [flavour|raspberry ripple]
      S: Done. Go up to [tubs|20] and delivery is free, want to?
      U: no room, stick at what i said {decline}
- domain: treehouse overnight stays
  slots:
    treehouse: [text, name of the treehouse, which cabin is booked]
    nights: [number, length of stay in nights, how many nights]
    guests: [number, how many are staying, number of people]
    arrival_date: [date, first night, day of arrival]
    check_in: [time, when the guests arrive, check-in time]
    lead_guest: [person, name on the reservation, lead guest]
    hot_tub: [boolean, whether the tub is heated, wants the hot tub]
  chats:
    - |
      U: [treehouse|Owl's Nest], [nights|2] nights from [arrival_date|6 June]
      S: Done.
      U: can we stretch to [nights|3]
    - |
      U: [guests|4] guests, [nights|5] nights, hot tub {hot_tub=yes}
      S: Four guests, five nights, hot tub on.
      U: Trim the five to [nights|four], and there's only [guests|two] of us now
      S: Noted.
      U: We'll do without the tub as well {hot_tub=no}
    - |
      U: [arrival_date|Oct 2], in at [check_in|4pm], [treehouse|The Canopy], name [lead_guest|Rhona Teague]
      S: Done.
      U: Hang on to my name but clear everything else, work has cancelled my leave {arrival_date=} {check_in=} {treehouse=}
    - |
      U: [treehouse|Squirrel Loft] [arrival_date|friday] [check_in|3pm]
      S: Noted.
      U: move us over to [treehouse|High Beech], and 3 is optimistic, more like 5, nay, [check_in|6]
    - |
      U: Is there one without too many steps? My husband has a bad knee
      S: Willow Deck has a ramp. Crow's Perch has forty steps.
      U: the ramp one obviously, for [nights|one] night {treehouse=Willow Deck}
    - |
      U: [nights|3] nights, [guests|2] adults
      S: Done.
      U: last time we stretched to 7 and ran out of things to say to each other lol
- domain: mobile knife sharpening van
  slots:
    knives: [number, how many blades, number of knives to sharpen]
    other_tool: [text, any other tool to be sharpened, extra item for the grinder]
    edge: [western/japanese/serrated, style of edge, kind of blade]
    town: [city, where the van stops, customer's town]
    day: [text, weekday of the call, which day the van visits]
    time: [time, when the van arrives, time of the call]
    polish: [boolean, whether blades are polished, wants a mirror polish]
  chats:
    - |
      U: [knives|9] knives [town|Hexham] [day|weds]
      S: Done.
      U: round it up to [knives|a dozen]
    - |
      U: [day|Monday] [time|3pm], [knives|5] japanese {edge=japanese}
      S: Monday at 3pm, five Japanese knives.
      U: Pull it forward to [time|1pm], 3pm is mid prep. Oh and [day|Tuesday]
    - |
      U: [knives|4] knives and [other_tool|hedge shears], polished {polish=yes}
      S: Noted.
      U: trade the shears for an [other_tool|axe]
      S: Done.
      U: on reflection leave that out altogether, just the knives {other_tool=}
    - |
      U: [town|Corbridge], [day|Saturday], [time|9.30]
      S: Done.
      U: Scrub Saturday and the 9.30. Still Corbridge {day=} {time=}
    - |
      U: do you do bread knives? mine's serrated and just squashes the loaf {edge=serrated}
      S: We do. Where are you?
      U: [town|Morpeth], and it's just the [knives|one]
    - |
      U: Could you come at [time|half past four]? Last time the van came at 2 and I was out
- domain: silent disco headset rental
  slots:
    headsets: [number, how many headsets, number of headphones hired]
    channels: [number, how many music channels, number of transmitters]
    playlist: [text, preloaded music, which playlist is supplied]
    event_date: [date, day of the party, when the kit is needed]
    town: [city, where the kit is sent, town of the event]
    shipping: [courier/collection, how the kit gets there, delivery method]
    lights: [boolean, whether a light bar is added, wants disco lights]
  chats:
    - |
      U: [headsets|50] headsets, [channels|2] channels, [event_date|May 17]
      S: Done.
      U: whack it up to [headsets|80] and go to [channels|3] channels
    - |
      U: [playlist|Nineties Bangers], [headsets|30] sets, lights {lights=yes}
      S: Nineties Bangers, 30 headsets, with lights.
      U: [playlist|Motown Gold] where I said Nineties Bangers. Venue has its own lights so strike those {lights=no}
    - |
      U: courier to [town|Stirling] for [event_date|the 21st] {shipping=courier}
      S: Noted.
      U: switch me to collection, and the town can come off {shipping=collection} {town=}
    - |
      U: [headsets|100], [town|Leeds], [event_date|New Year's Eve]
      S: Done.
      U: Committee has torn it all up. Begin again with [headsets|40] and nothing else {town=} {event_date=}
    - |
      U: School leavers' do on [event_date|11 July]. There are 90 in the year but I only expect to need [headsets|70]
      S: Any music loaded?
      U: whatever you like as long as it's clean {playlist=dontcare}
    - |
      U: [headsets|25] headsets w lights {lights=yes}
      S: Done.
      U: was going to drop the lights but the kids outvoted me, so no change
- domain: drive and forecourt pressure wash crew
  slots:
    surface: [text, what the drive is made of, surface to be washed]
    area: [number, size in square metres, how large the area is]
    town: [city, town of the house, where the job is]
    date: [date, day of the job, when the crew comes]
    start: [time, when work starts, crew arrival time]
    quote_ref: [code, quote number, reference on the estimate]
    sealant: [boolean, whether it is sealed afterwards, wants a sealing coat]
  chats:
    - |
      U: [surface|block paving], [area|40] sqm, sealed {sealant=yes}
      S: Noted.
      U: paced it out again and its nearer [area|55] than 40. cant run to the sealing then {sealant=no}
    - |
      U: Quote [quote_ref|JW-3018], [date|4 March], [start|8am]
      S: JW-3018, 4 March, 8am.
      U: Roll it over to [date|11 March] and ease it back to [start|9]
    - |
      U: [town|Redditch] [date|next friday] [start|1pm]
      S: Done.
      U: leave the hour open for the moment {start=}
      S: Done.
      U: ok have it as [start|2.15]
    - |
      U: ref [quote_ref|JW-7752], [surface|tarmac]
      S: Done.
      U: fat fingers, that should read [quote_ref|JW-7725]
    - |
      U: The [surface|Indian sandstone] out the front has gone green and the postman nearly went over on it. We're in [town|Malvern].
      S: I could send someone on [date|Thursday].
      U: Can't do that. [date|Saturday]? {decline}
    - |
      U: will it knock down my lavender
      S: No, we sheet the borders.
      U: fine, its about [area|25] square metres of [surface|concrete]
- domain: dim sum brunch tables
  slots:
    covers: [number, how many are eating, party size]
    time: [time, time of the table, when the party arrives]
    day: [text, day of the reservation, which day to eat]
    seating: [booth/window/round table, where the party sits, type of table]
    tea: [text, tea to have ready, which pot of tea]
    name: [person, name for the table, who the booking is under]
    highchair: [boolean, whether a highchair is needed, wants a baby seat]
  chats:
    - |
      U: [day|sun] [time|11.30] for [covers|4]
      S: Done.
      U: make that [covers|7], and [time|12.15]
    - |
      U: Booth, [covers|3], [name|Winnie Lau], highchair {seating=booth} {highchair=yes}
      S: A booth for three under Winnie Lau, with a highchair.
      U: Baby's staying with grandma so we won't need it. Shift us to the window {highchair=no} {seating=window}
    - |
      U: [day|Saturday], [time|1pm], [covers|six], [tea|jasmine]
      S: Noted.
      U: keep saturday, chuck the rest {time=} {covers=} {tea=}
      S: Done.
      U: right, [covers|nine] at [time|2]
    - |
      U: [covers|2] at [time|noon], [tea|oolong]
      S: Done.
      U: swap to chrysanthemum, wait what am i saying, [tea|pu-erh]
    - |
      U: My in-laws land at 9 so I thought [time|half twelve] would be safe. Round table if you have one {seating=round table}
      S: We do. Name?
      U: [name|Dominic Sayle]
    - |
      U: [covers|5] on [day|friday]
      S: Five on Sunday.
      U: no, i said [day|friday]
- domain: scaffold tower weekly rental
  slots:
    height: [number, platform height in metres, how tall the tower is]
    weeks: [number, length of hire in weeks, how many weeks it is kept]
    width: [single/double, width of the frame, single or double width]
    site: [city, town of the site, where it is delivered]
    from_date: [date, first day of hire, when it is delivered]
    foreman: [person, who signs for it, contact on site]
    outriggers: [boolean, whether stabilisers are supplied, wants outriggers]
  chats:
    - |
      U: [height|4]m tower, [weeks|2] wks, [site|Goole]
      S: Done.
      U: wont reach the gable. go up to [height|6]
      S: Done.
      U: and run it on to [weeks|3], job's dragging
    - |
      U: Double, from [from_date|Monday], [foreman|Stan Pryce] signing {width=double}
      S: Double width from Monday, contact Stan Pryce.
      U: Stan's off, it's [foreman|Marek] now. Slim it down to single too, the alley's tight {width=single}
    - |
      U: [site|Selby] [from_date|14th] [weeks|4] weeks outriggers {outriggers=yes}
      S: Noted.
      U: pull the date, planning hasnt come through. rest is good {from_date=}
    - |
      U: [height|8] metres, [weeks|1] week, [site|Hull]
      S: Done.
      U: Wrong job, zero everything. This one's in [site|Beverley] {height=} {weeks=}
    - |
      U: I'm painting a stairwell and have never hired one of these. Ceiling is 5 metres up
      S: A [height|3] metre platform in single width would do. {width=single}
      U: I'll trust you {accept}
    - |
      U: [weeks|6] weeks from [from_date|1 Sept]
      S: Noted.
      U: can you drop it round the back when you come
- domain: alpaca walking farm
  slots:
    walkers: [number, how many people walk, size of the party]
    alpaca: [text, name of the animal requested, favourite alpaca]
    route: [paddock/woodland/hilltop, which walk is taken, route of the walk]
    date: [date, day of the walk, visit date]
    time: [time, when the walk leaves, start of the walk]
    voucher: [code, gift voucher number, code on the voucher]
    feed_bag: [boolean, whether a bag of feed is added, wants to feed the herd]
  chats:
    - |
      U: woodland, [walkers|3], [time|10am] {route=woodland}
      S: Done.
      U: teenager won't be up. shove it to [time|2pm]
    - |
      U: [date|April 5], [walkers|2] people, [alpaca|Biscuit], feed bag {feed_bag=yes}
      S: April 5, two walkers, Biscuit, one feed bag.
      U: Swap Biscuit for [alpaca|Sir Fluffington] and up us to [walkers|4]
    - |
      U: voucher [voucher|ALP88K], hilltop, [date|sunday] {route=hilltop}
      S: Noted.
      U: nan's coming so tone it down to paddock {route=paddock}
      S: Done.
      U: and take the voucher back off, saving it for summer {voucher=}
    - |
      U: [date|June 9] [time|11] for [walkers|5]
      S: Done.
      U: June 10, oh bother, wrong month, [date|July 10]. Time and numbers as before
    - |
      U: do they spit
      S: Mostly at each other.
      U: ok then [walkers|two] of us [date|this saturday], and yes to feeding them {feed_bag=yes}
    - |
      U: We had Pickle last time and he lay down in the stream. Could we have [alpaca|Marmalade]?
      S: Of course. Morning or later?
      U: any time is fine {time=dontcare}
- domain: office archive shredding truck
  slots:
    sacks: [number, number of sacks, how much paper there is]
    firm: [company, business whose papers they are, client company]
    office_town: [city, town of the office, where the sacks are]
    day: [text, weekday of collection, which day the truck calls]
    time: [time, when the truck calls, collection time]
    method: [on-site/off-site, where the shredding happens, shredded at the kerb or the depot]
    po: [code, purchase order number, PO to put on the invoice]
    certificate: [boolean, whether proof of destruction is issued, wants a certificate]
  chats:
    - |
      U: [firm|Harlow Tate LLP], [sacks|20] sacks, [day|Thursday]
      S: Noted.
      U: Revise that upward to [sacks|35]. We opened the basement.
    - |
      U: on-site [day|mon] [time|9:00] with cert {method=on-site} {certificate=yes}
      S: On-site, Monday at 9:00, certificate included.
      U: downgrade to off-site and punt it to [day|wed] {method=off-site}
    - |
      U: PO [po|55190], [sacks|12] sacks, [office_town|Slough]
      S: Done.
      U: Finance say that PO is dead. Remove it and I'll chase another {po=}
      S: Removed.
      U: [po|55263], and shave it to [sacks|10]
    - |
      U: [office_town|Woking], [day|Friday], [time|4pm], [sacks|8] sacks
      S: Done.
      U: Everything bar the town is up in the air, take it off {day=} {time=} {sacks=}
    - |
      U: I'm writing from [firm|Pennock Surveyors]. Our auditors will want written proof that it has all been destroyed. {certificate=yes}
      S: We'll issue that. How much is there?
      U: About [sacks|fifteen] sacks, going back to 2009.
    - |
      U: [day|tuesday] [time|11am]
      S: Done.
      U: my boss wanted it pushed back to thursday but i told him no
- domain: reformer pilates beds
  slots:
    class: [text, name of the class, which session is booked]
    teacher: [person, instructor, who leads the class]
    day: [text, day of the class, weekday to attend]
    time: [time, class start, when the class is]
    beds: [number, how many reformers are held, number of places]
    level: [beginner/improver/advanced, ability level, how hard the class is]
    grip_socks: [boolean, whether socks are added, wants grip socks]
  chats:
    - |
      U: [class|Core Flow] [day|tue] [time|7am]
      S: Done.
      U: who am i kidding. shift me to the [time|6pm]
    - |
      U: beginner with [teacher|Saoirse], [beds|1] bed, socks {level=beginner} {grip_socks=yes}
      S: Beginner with Saoirse, one bed, grip socks.
      U: bump to [beds|2], sister's in. found my old pair so nix the socks {grip_socks=no}
    - |
      U: [class|Jumpboard], advanced, [day|Friday] {level=advanced}
      S: Noted.
      U: Dial it back to improver, and [day|Saturday] over Friday {level=improver}
    - |
      U: [teacher|Bex] [day|monday] [time|12.30] [class|stretch and restore]
      S: Done.
      U: undo all of that, i just want something on [day|thursday] {teacher=} {time=} {class=}
    - |
      U: My physio suggested I try this. Complete beginner. {level=beginner}
      S: [class|Foundations] on [day|Wednesday] would suit you.
      U: Go ahead and book that {accept}
    - |
      U: [day|sunday] [time|9] with [teacher|Kofi]
      S: Done.
      U: actually doesnt have to be him, anyone will do {teacher=dontcare}
- domain: bagpiper for occasions
  slots:
    tune: [text, piece to be played, requested tune]
    town: [city, where the piper plays, town of the occasion]
    date: [date, day of the occasion, when the piper is needed]
    start: [time, when playing begins, start of the set]
    finish: [time, when playing ends, end of the set]
    pipers: [number, how many pipers, number of musicians]
    drummer: [boolean, whether a drummer comes too, wants a drummer]
  chats:
    - |
      U: [town|Perth], [date|25 January], [start|6] till [finish|7]
      S: Done.
      U: Stretch that to [finish|8], the speeches always overrun
    - |
      U: [start|1pm] to [finish|2pm], [pipers|1] piper
      S: One piper from 1pm to 2pm.
      U: whole thing's slid, now [start|2.30] to [finish|3.30]
    - |
      U: [tune|Highland Cathedral], [pipers|2] pipers and a drummer {drummer=yes}
      S: Noted.
      U: Budget's been cut. Down to [pipers|one], and stand the drummer down {drummer=no}
      S: Done.
      U: And [tune|Mairi's Wedding] replaces Highland Cathedral
    - |
      U: [date|Aug 30] in [town|Oban], from [start|noon], [tune|Skye Boat Song]
      S: Done.
      U: un-choose the tune, my mother has opinions {tune=}
    - |
      U: It's for my grandfather's send-off in [town|Elgin]. He was from Wick originally and always loved [tune|The Dark Island].
      S: I'm sorry for your loss. Which day?
      U: [date|Next Tuesday], at [start|11].
    - |
      U: [town|Ayr] [date|saturday], no drummer {drummer=no}
      S: Noted.
      U: oh go on, chuck him in after all {drummer=yes}
- domain: christmas light installers
  slots:
    metres: [number, length of lights in metres, how many metres are hung]
    style: [text, kind of lights, design of the display]
    colour: [white/gold/multicolour, colour of the bulbs, light colour]
    up_date: [date, day the lights go up, installation date]
    down_date: [date, day the lights come down, removal date]
    town: [city, town of the house, where they are fitted]
    timer: [boolean, whether a timer is fitted, wants an automatic timer]
  chats:
    - |
      U: up [up_date|Dec 1], down [down_date|Jan 6], [metres|30]m
      S: Done.
      U: leave them hanging till [down_date|Jan 12] and take it to [metres|45]
    - |
      U: [style|icicles], white, [town|Bicester] {colour=white}
      S: White icicles in Bicester.
      U: kids have vetoed white, go multicolour {colour=multicolour}
    - |
      U: [style|festoon], [up_date|28 Nov], removal [down_date|3 Jan], timer {timer=yes}
      S: Noted.
      U: Sit on the 3 Jan for now, take it out until I know when we're home {down_date=}
      S: Done.
      U: I can flick a switch myself, so cut the timer {timer=no}
    - |
      U: [metres|20] metres gold on [up_date|the 5th] {colour=gold}
      S: Done.
      U: the 5th -> [up_date|the 8th], 20 -> [metres|25]
    - |
      U: Number 14 had you in last year and now my wife wants the same. [style|Net lights] on the hedges, we're in [town|Witney]
    - |
      U: how early can you come
      S: Our first opening is [up_date|November 18].
      U: bit keen. i'll have a think {decline}
- domain: hen coop pullet sales
  slots:
    breed: [text, breed of hen, which birds are wanted]
    birds: [number, how many hens, number of pullets]
    age: [chick/grower/laying, age of the birds, stage of growth]
    collect_day: [text, day of collection, when the buyer comes]
    collect_time: [time, time of collection, when to be at the farm]
    buyer: [person, who is buying, name on the order]
    crate: [boolean, whether a carrying crate is supplied, wants a travel crate]
  chats:
    - |
      U: [birds|4] [breed|Light Sussex], [collect_day|Saturday]
      S: Noted.
      U: Top that up to [birds|six], the run's bigger than I thought
    - |
      U: [breed|marans] x [birds|3], laying, crate {age=laying} {crate=yes}
      S: Three laying Marans with a crate.
      U: make them [breed|buff orpingtons]. borrowed a cat carrier so cross that off too {crate=no}
    - |
      U: [buyer|Edie Marsh], [collect_day|Sunday] [collect_time|10am], [birds|2] birds
      S: Done.
      U: Put me back to midday. Cancel that, church. [collect_time|2pm].
    - |
      U: [birds|10] chicks, [breed|leghorn], [collect_day|fri] {age=chick}
      S: Done.
      U: hold onto the breed, everything else can go {birds=} {age=} {collect_day=}
    - |
      U: Fox got 5 of ours on Monday. What lays blue eggs?
      S: The [breed|Cream Legbar] does.
      U: [birds|Three] of those then {accept}
    - |
      U: [birds|5] [breed|silkies]
      S: Noted.
      U: if one turns out to be a cockerel can i swap it
- domain: radio advert airtime
  slots:
    show: [text, programme the advert runs in, which show carries it]
    spots: [number, how many plays, number of airings]
    seconds: [number, length of the advert in seconds, duration of each spot]
    launch: [date, first day on air, campaign start]
    budget: [money, most the client will spend, spending cap]
    advertiser: [company, business being advertised, client name]
    voiceover: [boolean, whether the station supplies a voice, wants a voice artist]
  chats:
    - |
      U: [spots|20] spots, [seconds|30] secs, cap [budget|£900]
      S: Done.
      U: I can stretch to [budget|£1,200], so take it from 20 to [spots|28]
    - |
      U: [advertiser|Brindle Carpets], [show|Drivetime], from [launch|3 March]
      S: Brindle Carpets on Drivetime from 3 March.
      U: Hop us across to [show|Early Breakfast] and hold off until [launch|17 March]
    - |
      U: [seconds|40] second ad, your voice, [budget|£600] max {voiceover=yes}
      S: Noted.
      U: chop it to [seconds|20]
      S: Done.
      U: owner wants to read it himself, god help us. and rub out the figure till he signs off {voiceover=no} {budget=}
    - |
      U: [show|Sports Hour], [spots|12] plays, [launch|Monday]
      S: Done.
      U: Back to square one please. All I have is a ceiling of [budget|£450] {show=} {spots=} {launch=}
    - |
      U: We're [advertiser|Tolley's Garage] and we've never done radio. The paper charged us £300 and nobody rang.
      S: Most people begin with [spots|ten] plays.
      U: Sounds sensible {accept}
    - |
      U: Who listens to the late show?
      S: Mostly drivers and night staff.
      U: Not our crowd. [show|Gardeners' Corner], starting [launch|after Easter]
- domain: floatation tank centre
  slots:
    tank: [pod/cabin/open pool, kind of tank, where the guest floats]
    minutes: [number, length of the float in minutes, how long the session lasts]
    soundtrack: [text, audio played in the tank, what to listen to]
    date: [date, day of the float, appointment date]
    time: [time, start of the float, appointment time]
    member_id: [code, membership number, member reference]
    robe: [boolean, whether a robe is hired, wants a robe]
  chats:
    - |
      U: pod [date|tomorrow] [time|5pm] [minutes|60] min {tank=pod}
      S: Done.
      U: [time|7] not 5, and might as well go the whole [minutes|90]
    - |
      U: Member [member_id|FL0932], pod, [soundtrack|whale song] {tank=pod}
      S: FL0932, pod, whale song.
      U: Getting claustrophobic just reading that. Put me in the open pool {tank=open pool}
      S: Done.
      U: And trade the whales for [soundtrack|rainfall]
    - |
      U: [date|19 Nov], [time|10:30], robe {robe=yes}
      S: Noted.
      U: the 19th is firm but unpin the 10:30 {time=}
    - |
      U: cabin, [minutes|45] mins, [date|wednesday] {tank=cabin}
      S: Done.
      U: bump me to thursday, ugh brain, [date|friday]
    - |
      U: I haven't slept properly in 3 weeks and a friend swears by this. Anything [date|today]?
      S: There's a cabin at [time|4:15]. {tank=cabin}
      U: I'll take it. I'll bring my own robe {accept} {robe=no}
    - |
      U: [time|6pm] for [minutes|75] minutes
      S: Noted.
      U: do people lose track of the time in there
- domain: stump grinding crew
  slots:
    stumps: [number, how many stumps, number of stumps to grind]
    species: [text, kind of tree, what the stump was]
    access: [narrow/wide, width of the way in, how easy the garden is to reach]
    town: [city, where the garden is, town of the job]
    day: [text, weekday for the work, which day the crew comes]
    time: [time, arrival of the crew, when grinding starts]
    clear_chips: [boolean, whether the chippings are taken away, wants the waste removed]
  chats:
    - |
      U: [stumps|2] [species|leylandii], [town|Yeovil]
      S: Noted.
      U: cleared the brambles and two has turned into [stumps|five]
    - |
      U: [day|Tuesday] [time|7.30], take the chips away {clear_chips=yes}
      S: Tuesday at 7.30, chippings removed.
      U: Neighbours will riot. Knock it back to [time|9]. And I'll use the chips on the beds after all {clear_chips=no}
    - |
      U: [species|ash] stump, wide access, [day|thu], [time|1pm] {access=wide}
      S: Done.
      U: i say ash, its [species|sycamore]. and rub the day out for now, 1pm's still fine {day=}
    - |
      U: [town|Chard], [stumps|3] stumps, [day|Monday]
      S: Done.
      U: That customer's gone elsewhere so flush it. Next one is [town|Ilminster] {stumps=} {day=}
    - |
      U: We had a [species|cherry] down in the February storm and I keep hitting what's left with the mower
      S: How do we get to it?
      U: Side gate, pretty narrow I'm afraid {access=narrow}
    - |
      U: [stumps|1] [species|oak] [day|friday]
      S: One oak stump on Friday.
      U: yep keep all that. [time|10am] if poss
