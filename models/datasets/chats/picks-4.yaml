- domain: wine tasting evening
  slots:
    tasting: [text, tasting event, theme of the tasting]
    cellar: [city, cellar location, town of the event]
    table: [shared/private/counter, table type, where guests sit]
    tickets: [number, number of tickets, how many are tasting]
    time: [time, start time, when pouring begins]
    evening: [text, day of the week, which evening]
    cheese board: [boolean, add a cheese board, whether cheese is served]
  chats:
    - |
      U: What's coming up in [cellar|Winchester]?
      S: Rioja Through the Ages, English Sparkling, and Natural and Orange.
      U: The fizzy one, [tickets|2] tickets {tasting=English Sparkling}
    - |
      U: On which evenings is [tasting|Port and Madeira] held?
      S: Wednesday (£30), Friday (£38) and Saturday (£42).
      U: The least expensive, with cheese, if you would. {evening=Wednesday} {cheese board=yes}
    - |
      S: Seating:\n1. counter, facing the host\n2. shared, with other guests\n3. private, in an alcove
      U: alcove {table=private}
    - |
      U: times on [evening|thursday]?
      S: 5:30, 7:00 and 8:30.
      U: the one in the middle, for [tickets|four] {time=7:00}
    - |
      U: where are you guys
      S: We have a vaulted crypt in Salisbury, a barn in Romsey and a shop in Andover.
      U: ooh the crypt {cellar=Salisbury}
      S: It's hosting Big Bold Reds and Loire Whites.
      U: reds {tasting=Big Bold Reds}
    - |
      U: I panic when I'm handed the list in restaurants
      S: [tasting|Bluffer's Guide] will sort that out. You taste the six grapes that appear on nearly every list, learn which foods they suit and practise describing what you like to a waiter. It is very relaxed and nobody will ask you to detect hints of saddle. Shall I book you in?
      U: That's exactly what I need {accept}
    - |
      U: New to the area, coming alone, hoping to meet people
      S: Choose a shared table. We seat people who have come by themselves together, and the host starts with a guessing game that gets everyone talking by the second glass. Quite a few of our regulars first met that way and now come as a group. How does that sound? {table=shared}
      U: Lovely, do that. Anything on [evening|Friday]? {accept}
    - |
      U: won't have time for dinner first, will I be ok
      S: I'd add the cheese board. Eight samples on an empty stomach is more than it sounds, and it comes with plenty of bread, chutney and grapes, so it is nearly a meal. Each piece is matched to something you will be tasting. It is nine pounds. {cheese board=yes}
      U: lactose intolerant sadly, so no {decline} {cheese board=no}
    - |
      U: Get me [tickets|6] for [tasting|Tuscan Classics] and also reserve the counter seats {table=counter}
    - |
      U: Please switch us to the [time|8pm] in [cellar|Alton], and add a cheese board to the order. {cheese board=yes}
- domain: power tool hire
  slots:
    tool: [text, tool to hire, machine name]
    depot: [text, hire depot, branch to collect from]
    power: [cordless/mains/petrol, power source, how the tool runs]
    days: [number, days of hire, length of the hire]
    collect time: [time, collection time, when it is picked up]
    collect day: [date, collection day, start of the hire]
    damage waiver: [boolean, add the damage waiver, whether accidental damage is covered]
    trade account: [code, trade account number, account to charge]
  chats:
    - |
      U: what breakers you got
      S: Chipper 5 (5 kg), Demon Medium (11 kg), Road Hog (28 kg).
      U: heaviest. [days|2] days {tool=Road Hog}
    - |
      U: Who's got a [tool|wacker plate] in?
      S: Eastern Avenue, 2 miles from you; Kiln Lane, 6 miles; Airport Estate, 11 miles.
      U: Nearest. Stick it on [trade account|TR-9042] {depot=Eastern Avenue}
    - |
      U: Does the [tool|hedge trimmer] come in different versions?
      S: Mains at £14, cordless at £19 or petrol at £26.
      U: The battery one please, with the waiver. {power=cordless} {damage waiver=yes}
    - |
      U: how early can i collect [collect day|monday]
      S: Slots are 6:45, 7:30 and 9:00.
      U: first thing {collect time=6:45}
    - |
      S: That's out at the moment. I could have one for you on Thursday, Friday or Saturday.
      U: middle one then {collect day=Friday}
      S: Rates: 1 day £40, 3 days £75, 7 days £110.
      U: the week {days=7}
    - |
      U: need to get a load of old paint off my floorboards
      S: The [tool|Drum Sander] is the machine for that. It will take an average room back to bare wood in an afternoon, and the bag catches most of the dust. Punch any nail heads down first, and test the paint for lead if the house is old. Shall I reserve one?
      U: ye go on, from [depot|Kiln Lane] {accept}
    - |
      U: I've never used one and the ground's full of rocks.
      S: I would take the damage waiver. Hidden stones are the commonest cause of bent blades, and a repair can easily run to a few hundred pounds. With the waiver you pay nothing for honest accidents, and it only adds fifteen percent to the hire. Shall I put it on? {damage waiver=yes}
      U: Does it cover theft too?
    - |
      U: it's for a field miles from any socket and I'll be at it for hours
      S: Petrol is what you want. There is no cable to run and nothing to recharge, so you just top up the tank and carry on, and it has the grunt for thick growth. We send it out full with a spare can, along with ear defenders. {power=petrol}
      U: sound, that one {accept}
    - |
      U: Tiling a small bathroom, first attempt, how long should I have it?
      S: Take it for [days|3] days. The big areas go quickly, but the cuts around pipes and corners always take longer than you think, and you will have to wait for adhesive to set. It is much cheaper than booking short and paying the late rate. Okay with you?
      U: Yes, that's realistic. Starting [collect day|Saturday]. {accept}
    - |
      U: Book out a [tool|cement mixer] for [collect time|8am] and take the waiver off, we've our own insurance {damage waiver=no}
- domain: yoga studio timetable
  slots:
    class: [text, yoga class, style of class]
    studio: [text, studio name, which location]
    spot: [front/middle/back, place in the room, mat position]
    credits: [number, class credits to buy, size of the class pack]
    time: [time, class time, when class starts]
    day: [text, class day, day on the timetable]
    mat rental: [boolean, rent a mat, whether a mat is provided]
    teacher: [person, yoga teacher, who leads the class]
  chats:
    - |
      U: what's on [day|Monday]?
      S: 07:00 Sunrise Flow\n12:15 Desk Detox\n19:30 Candlelit Yin
      U: the candle one {class=Candlelit Yin} {time=19:30}
    - |
      U: Where does [teacher|Anjali] teach?
      S: At Lotus Loft, The Boathouse and Fern Street.
      U: The second. I'll need a mat. {studio=The Boathouse} {mat rental=yes}
    - |
      U: class packs?
      S: 5 credits last a month, 10 last three months, 25 last a year.
      U: the one that lasts a year {credits=25}
    - |
      S: There's one space at the front by the mirror, one in the middle under the fan, and one at the back by the door.
      U: under the fan pls 🥵 {spot=middle}
    - |
      U: Which days is [class|Ashtanga]?
      S: Tuesday with Bo Lindqvist, Friday with Carmen Ruiz.
      U: Carmen's class {day=Friday} {teacher=Carmen Ruiz}
    - |
      U: can't touch my toes, can barely touch my knees
      S: Start with [class|Stiff Folks Stretch]. It moves slowly, uses blocks and straps to bring the floor closer, and assumes no flexibility whatsoever. The room is mostly runners and people who sit at desks, so you will be in good company, and there is no chanting. Shall I add you?
      U: my people. yes, [day|Thursday] {accept}
    - |
      U: I'm hard of hearing and rely on lip reading.
      S: I'd take a spot at the front. You will have a clear view of the teacher's face, the light is best there, and you will be well away from the music speakers. We can also ask them to tap your mat when it is time to open your eyes. {spot=front}
      U: That's thoughtful, please do reserve it. {accept}
    - |
      U: I'll be coming straight off the train with just a handbag
      S: Rent a mat from us, then. It will be rolled out and waiting when you arrive, and you just leave it in the basket afterwards for cleaning. They are thick natural rubber with a really good grip, and it costs only two pounds a class. Want one? {mat rental=yes}
      U: are they latex free?
    - |
      U: book me into [class|Hot Power] at [time|6.15] and top up [credits|10] credits
    - |
      U: Could you make [studio|Fern Street] my studio, and also move my mat to the back? {spot=back}
- domain: window cleaning round
  slots:
    service: [text, cleaning service, job requested]
    town: [city, town of the address, where the property is]
    property: [flat/terrace/detached, property type, kind of home]
    repeat: [once/monthly/quarterly, how often, visit frequency]
    windows: [number, number of windows, windows to clean]
    time: [time, arrival time, when the cleaner calls]
    date: [date, day of the clean, visit date]
    insides: [boolean, clean inside too, whether interior glass is done]
  chats:
    - |
      U: What do you do besides glass?
      S: Gutter Vacuum (£60), Solar Panel Wash (£45), Fascia Brightening (£80).
      U: The solar one please, we're in [town|Thame] {service=Solar Panel Wash}
    - |
      U: how much for [windows|12] windows
      S: £40 once, £28 quarterly or £20 monthly.
      U: the 28 one. outsides only {repeat=quarterly} {insides=no}
    - |
      U: When are you round [town|Bicester] way?
      S: Monday, Wednesday and Thursday.
      U: The last suits best, say [time|10am]. {date=Thursday}
    - |
      S: Is it 1) a flat, 2) a terrace or 3) detached?
      U: 3, with [windows|18] windows {property=detached}
    - |
      U: can u do a [service|shopfront wash] on [date|Friday]
      S: Yes, at 6:30 before you open, 13:00, or 18:15 after closing.
      U: before opening {time=6:30}
    - |
      U: The plasterers have left splashes and sticky labels all over the glass
      S: You need the [service|After Builders Clean]. We soften everything first and lift it off by hand with a fine blade, then clear the grit out of the frames and hinges. An ordinary wash would just drag that across the panes and scratch them. Shall I book it in?
      U: Yes, and do the insides as well {accept} {insides=yes}
    - |
      U: we're right on the seafront, they're crusty again in no time
      S: Monthly is what I'd advise. Salt builds up fast and can pit the glass and corrode the hinges if it is left, so most of your neighbours are on that round. It is also our lowest price per visit, and you don't have to be at home. {repeat=monthly}
      U: alright put us on that {accept}
    - |
      U: Estate agent's coming to take photos soon.
      S: I'd have the insides done too. Fingerprints and haze really show when a camera points toward the light, and rooms look noticeably brighter without them. We wear shoe covers, move ornaments carefully and put everything back where it was. It adds about half to the price. Include them? {insides=yes}
      U: No, I can do those myself. {decline} {insides=no}
    - |
      U: I work nights and sleep through the mornings
      S: [time|4pm] would be best, then. It is the last stop on the round, so nobody will be clattering about outside your bedroom while you are asleep, and there is still enough daylight to do a proper job. We will text instead of ringing the bell. Would that be all right?
      U: spot on, cheers {accept}
    - |
      U: Book a [service|Conservatory Roof Wash] for [date|Tuesday], and correct my details, it's a terrace not a flat {property=terrace}
- domain: butcher counter preorder
  slots:
    joint: [text, cut of meat, main item ordered]
    extra: [text, trimmings, additional item]
    shop: [city, butcher's shop, town for collection]
    prep: [whole/boned/diced, preparation, how the meat is cut]
    kilos: [number, weight in kilos, how much meat]
    time: [time, collection time, when it is fetched]
    day: [text, collection day, day it is needed]
    vacuum pack: [boolean, vacuum packed, whether it is sealed]
  chats:
    - |
      U: What's good for [day|Sunday]?
      S: Rib of beef at £32 a kilo, leg of lamb at £19, or pork belly at £11.
      U: The lamb, boned please {joint=leg of lamb} {prep=boned}
    - |
      U: what size [joint|turkey crown] can i get
      S: 2 kilos feeds six, 3 feeds nine and 5 feeds fifteen.
      U: we're nine so that one {kilos=3}
    - |
      S: Anything to go with it?\n• pigs in blankets\n• chestnut stuffing\n• goose fat
      U: top one. collecting from [shop|Skipton] {extra=pigs in blankets}
    - |
      U: Which shops have [joint|venison haunch]?
      S: Settle and Clitheroe.
      U: The latter. {shop=Clitheroe}
      S: They can have it ready at 9, 12 or 3.
      U: Midday, vacuum packed. {time=12} {vacuum pack=yes}
    - |
      U: when's the [joint|oxtail] coming in
      S: We get deliveries Tuesday, Thursday and Saturday.
      U: first one, save me [kilos|2] kg {day=Tuesday}
    - |
      U: want something cheap I can leave in the slow cooker while I'm at work
      S: [joint|Beef shin] is the thing. It costs very little, and after eight hours on low it falls apart and makes its own rich gravy, where a leaner cut would go dry. Brown it first if you have five minutes, and throw in an onion. Shall I put some by?
      U: lovely job. diced if you would {accept} {prep=diced}
    - |
      U: There'll be a dozen of us and I like leftovers.
      S: I'd say [kilos|4] kilos. Meat loses about a quarter of its weight in the oven, so that gives everyone a generous plateful with enough over for sandwiches and a pie. It will still fit an ordinary roasting tin, and we write the cooking times on the label.
      U: I'll be guided by you. {accept}
    - |
      U: It's got a long car journey and then might go in the freezer
      S: Have it vacuum packed. Nothing can leak in your cool box, it takes up less room, and with the air removed it won't get freezer burn for many months. Just open it half an hour before cooking to let it breathe. We do it for free. Shall I? {vacuum pack=yes}
      U: trying to cut down on plastic, so I'll say no {decline} {vacuum pack=no}
    - |
      U: Order me a [joint|gammon] for [day|Friday], and put some [extra|black pudding] aside as well
    - |
      U: Leave it whole after all, and can I come at [time|8.30] instead {prep=whole}
- domain: photo booth hire
  slots:
    booth: [text, booth model, which booth]
    venue: [text, event venue, where it is set up]
    print style: [strip/postcard/square, print format, shape of the prints]
    hours: [number, hours of hire, how long it runs]
    opens at: [time, when the booth opens, start of the hire]
    event day: [date, day of the event, hire date]
    guest book: [boolean, add a guest book, whether an album is supplied]
  chats:
    - |
      U: Which booths are free on [event day|Saturday]?
      S: 1. Magic Mirror\n2. Vintage Camper\n3. Spin 360
      U: The camper! It's at [venue|Hollin Barn] {booth=Vintage Camper}
    - |
      U: cost for the [booth|Selfie Pod]?
      S: 2 hours £220, 3 hours £290, 5 hours £400.
      U: shortest, from [opens at|8pm] {hours=2}
    - |
      S: Prints can be a strip of four shots, a postcard with your logo, or a square like an old instant photo.
      U: The logo one, and no guest book {print style=postcard} {guest book=no}
    - |
      U: it's the golf club, can't remember the full name
      S: I have Oakmere Golf Club, Sandy Lodge Links and Royal Ashdown Golf Hotel.
      U: the links one {venue=Sandy Lodge Links}
    - |
      U: Our conference runs all week. When have you a booth spare?
      S: Tuesday, Wednesday or Friday.
      U: The closing day would be best. {event day=Friday}
      S: We could open at 12:30, 17:00 or 19:00.
      U: Second option. {opens at=17:00}
    - |
      U: the room's upstairs and there's hardly any floor space
      S: The [booth|Halo Stand] is the answer. It is a slim post with a ring light that takes up less room than a bar stool, and one person can carry it up a staircase. With no walls, you can still squeeze a big group into the shot. Shall I reserve it?
      U: ideal, for [hours|3] hrs {accept}
    - |
      U: We'd like something to keep afterwards, not just files.
      S: Add the guest book. The booth prints everything twice, and our attendant sticks the spare in a linen album and hands people a pen while they are still laughing. You take it home at the end of the night, and the messages get better as the pages go on. {guest book=yes}
      U: Oh we must have that {accept}
    - |
      U: don't want it competing with the speeches or first dance
      S: Open it at [opens at|8:30pm]. At most weddings the formal parts are over by then, the evening guests have arrived and people are relaxed enough to be silly. We set up quietly beforehand and keep a screen around it until you are ready. Does that fit your plan?
      U: I'd have to ask the planner. can it be changed later?
    - |
      U: I want guests to be able to split a print with a friend
      S: Go for the strip. Each sheet comes out already cut into a matching pair, so one goes to each person, and they slip neatly into a jacket pocket or a small bag. We can add your names and the date along the bottom at no cost. {print style=strip}
      U: yep, those {accept}
    - |
      U: Book the [booth|Magic Mirror] for [event day|Sunday], and change the venue on my quote to [venue|The Grange]
- domain: travel vaccination clinic
  slots:
    vaccine: [text, vaccine wanted, name of the jab]
    pharmacy: [text, pharmacy branch, where the jab is given]
    arm: [left/right, which arm, injection side]
    travellers: [number, people to vaccinate, number of travellers]
    time: [time, appointment time, time of the jab]
    day: [text, appointment day, day of the week]
    record card: [boolean, printed record wanted, whether a vaccination card is issued]
    reference: [code, booking reference, appointment code]
  chats:
    - |
      U: what jabs are in stock at [pharmacy|Market Square]
      S: Typhoid (£35), Hepatitis A (£55) and Japanese Encephalitis (£99).
      U: the hep one, [travellers|2] of us {vaccine=Hepatitis A}
    - |
      U: Where can I get [vaccine|yellow fever] done?
      S: Only at our registered centres: Cathedral Close and Retail Park North.
      U: Retail park. I'll need the printed card. {pharmacy=Retail Park North} {record card=yes}
    - |
      U: Need to rebook [reference|TV-30981]
      S: I can offer:\n1. Monday\n2. Wednesday\n3. Saturday
      U: 3 {day=Saturday}
    - |
      U: Have you any appointments on [day|Tuesday]?
      S: 9:05, 12:35 and 17:25.
      U: The one in my lunch hour, please. {time=12:35}
    - |
      S: Your GP's note lists rabies, cholera and tetanus. Which shall we book first?
      U: start at the top. right arm pls {vaccine=rabies} {arm=right}
    - |
      U: I'll be camping in Austrian forests all summer, do I need anything?
      S: The [vaccine|tick-borne encephalitis] vaccine is the one usually advised for that. Ticks in central European woodland can carry the virus, and campers are among the most exposed. It is a course rather than a single dose, and the pharmacist will go through your medical history first. Shall I book it?
      U: Better had. Is [day|Friday] free? {accept}
    - |
      U: I'm right handed and have an exam the day after
      S: Have it in your left arm. The muscle can feel heavy and sore for a day or two, and you don't want that in the hand you write with. Keep it moving gently afterwards and wear something with a loose sleeve so it is easy to reach. {arm=left}
      U: makes sense 👍 {accept}
    - |
      U: I tend to faint and would prefer not to have a queue watching.
      S: Book the [time|2:45pm] appointment. The shop is at its emptiest, and there is a gap afterwards, so you can have the injection lying down and stay on the couch for as long as you need. Do eat a proper lunch beforehand and bring someone with you if you can.
      U: I can't get away then, I'm afraid. {decline}
    - |
      U: Add a [vaccine|polio booster] to booking [reference|KX2210], and could you print me a record card too {record card=yes}
    - |
      U: make it [travellers|4] people and move us to the [pharmacy|Station Road] branch
- domain: golf tee time
  slots:
    course: [text, golf course, which layout is played]
    club: [city, club location, town of the club]
    transport: [carry/trolley/buggy, getting round, how clubs are moved]
    golfers: [number, players in the group, number of golfers]
    tee time: [time, tee-off time, when the round starts]
    date: [date, day of the round, playing date]
    club hire: [boolean, rent a set of clubs, whether clubs are needed]
    member: [person, member's name, who makes the booking]
  chats:
    - |
      U: What can we play at [club|Troon]?
      S: The Old Links (par 72), Heather Nine (par 34) or Lakeside Academy (par 27).
      U: Par 72, [golfers|four] players {course=Old Links}
    - |
      U: tee times [date|sunday]?
      S: 07:08, 07:56, 10:32, 14:16
      U: second, with a buggy {tee time=07:56} {transport=buggy}
    - |
      S: You can carry for free, take a trolley for £5 or a buggy for £30.
      U: fiver one. need to hire clubs as well {transport=trolley} {club hire=yes}
    - |
      U: [member|Gordon Baird] here. Which days are clear of competitions?
      S: Monday, Tuesday and Friday, although the greens are being sanded on the first two.
      U: Then the one without the sand. {date=Friday}
    - |
      U: where else is my card valid
      S: - North Berwick, on the coast\n- Pitlochry, in the hills\n- Lanark, on moorland
      U: fancy the hills, [date|Thursday] {club=Pitlochry}
    - |
      U: Bringing a mate who loses a ball on every hole
      S: Play the [course|Meadow Course]. The fairways are very wide, the rough is kept short and there is no water anywhere, so he should finish with the ball he started with. The greens still have enough slope to keep a better player interested. Shall I find you a time on it?
      U: Aye do. Just the [golfers|2] of us {accept}
    - |
      U: I had my hip replaced in the spring and tire easily.
      S: I would take a buggy. There is a long climb on the back nine and some fair walks between greens and tees, which is where people start to flag. With a medical flag you may drive right up to the fringe of the green. Shall I reserve one for you? {transport=buggy}
      U: Yes, I think that's wise. {accept}
    - |
      U: flying up and the airline wants a fortune for my bag
      S: Hire a set from us instead. They are this season's models, come in a range of shafts for either hand, and cost £25 a round including a few balls and tees. We will have them cleaned and waiting in the pro shop when you check in. {club hire=yes}
      U: what brand are they
    - |
      U: Can't stand waiting behind slow groups
      S: Take the [tee time|6:52] start. You will be first out with nobody ahead of you, the greens will be freshly cut, and most people at that hour get round in about three hours. The kitchen will be doing bacon rolls by the time you come in. Want it?
      U: Brutal, but I'll take it {accept}
    - |
      U: Book [golfers|3] on the [course|Heather Nine] at [tee time|11:40], and charge it to [member|Fiona Rennie]'s account
- domain: ballroom dance school
  slots:
    dance: [text, dance class, style being learned]
    hall: [text, dance hall, class venue]
    role: [lead/follow/switch, dance role, which part is learned]
    dancers: [number, number of dancers, places booked]
    time: [time, class start, time of the lesson]
    night: [text, class night, day of the week]
    partner needed: [boolean, needs a partner, whether the school supplies a partner]
  chats:
    - |
      U: What's taught on [night|Wednesday]?
      S: Viennese Waltz, Argentine Tango and Lindy Hop.
      U: tango, for [dancers|two] {dance=Argentine Tango}
    - |
      U: where's [dance|salsa] on
      S: 1. St Mark's Hall\n2. Palais Ballroom\n3. Union Club
      U: first one. I'll need a partner finding {hall=St Mark's Hall} {partner needed=yes}
    - |
      S: Would you like to lead, follow, or switch between the two?
      U: bit of both, the last option {role=switch}
    - |
      U: Which nights is the [hall|Winter Gardens] open?
      S: Monday with recorded music, and Friday with a live band.
      U: With the band, naturally. {night=Friday}
      S: Classes are at 6:45 and 8:15.
      U: The earlier. {time=6:45}
    - |
      U: [dance|quickstep] times?
      S: 11am is mostly retirees, 5pm is teens and 7:30pm is all ages.
      U: I'm 71 so I'll join my own kind. I follow {time=11am} {role=follow}
    - |
      U: We've a cruise coming up and just want to shuffle round without injury
      S: [dance|Social Foxtrot] is the one to learn. It has just a few basic steps, fits almost any tune a ship's band will play and works on a small crowded floor. Most couples can get round the room while chatting after three lessons. Shall I put your names down?
      U: Go on then, [dancers|2] places {accept}
    - |
      U: my husband flatly refuses to come
      S: Let us provide a partner. We have a team of experienced volunteers who join every class, so you will never have to sit out, and you tend to learn faster with someone who already knows the steps. There is no charge, and lots of our members started that way. {partner needed=yes}
      U: oh how nice, yes {accept}
    - |
      U: I like being in control and I'm good at planning ahead. Which part's for me?
      S: Try learning to lead. You choose the figures, steer around the floor and think a few bars in advance, which sounds just like you. Anyone can take that part here, and we are always short of them, so you would be in demand at the socials. Shall I note it? {role=lead}
      U: Actually no, I want a night off from deciding things. Follow. {decline} {role=follow}
    - |
      U: Book [dance|Jive] on [night|Thursday] and cancel the volunteer partner, my sister's coming {partner needed=no}
    - |
      U: could you put us down as [dancers|5] now, and also swap us to the [time|8pm] at [hall|Union Club]
- domain: phone repair shop
  slots:
    repair: [text, repair needed, job on the phone]
    store: [text, repair store, which kiosk]
    parts: [original/aftermarket/refurbished, parts grade, quality of the parts]
    warranty months: [number, months of warranty, length of the guarantee]
    drop off: [time, drop-off time, when the phone is brought in]
    date: [date, repair day, day of the visit]
    loan phone: [boolean, borrow a phone, whether a courtesy handset is needed]
    ticket: [code, repair ticket, job number]
  chats:
    - |
      U: what did you find on ticket [ticket|R-7719]
      S: You could go for a Port Clean at £15, a Port Replacement at £49, or a Full Board Swap at £180.
      U: try the 15 quid one first {repair=Port Clean}
    - |
      U: How much is a [repair|screen replacement]?
      S: Original £189\nRefurbished £129\nAftermarket £79
      U: Middle one, and I need a loan phone {parts=refurbished} {loan phone=yes}
    - |
      U: who can do it [date|today]
      S: Bullring Kiosk in about an hour, or Moseley Village in about four.
      U: the quick one {store=Bullring Kiosk}
    - |
      S: Warranty options are 3 months free, 12 months for £10 or 24 months for £18.
      U: just the free {warranty months=3}
    - |
      U: When may I bring it to the [store|High Street] shop?
      S: Thursday at 9:30, Friday at 13:00 or Saturday at 10:45.
      U: The first appointment, please. {date=Thursday} {drop off=9:30}
    - |
      U: it dies at 40% and gets warm in my pocket
      S: A [repair|Battery Swap] should fix both. Sudden shutdowns and heat are classic signs of a worn cell, and a new one usually makes the phone feel faster too. It takes about forty minutes and your photos and apps aren't touched. Shall I book it in for you?
      U: yh. can i come at [drop off|5] {accept}
    - |
      U: I'm on call for the hospital and can't be unreachable.
      S: Take one of our loan phones. We move your SIM across at the counter, so calls and texts keep arriving on your usual number while we work, and we wipe it in front of you when you bring it back. There is only a refundable deposit to pay. {loan phone=yes}
      U: Essential, thanks. {accept}
    - |
      U: planning to trade it in next year, does it matter what you put in it
      S: Original parts are the better choice. Trade-in schemes check for third party components and can knock a lot off the value, and you won't get any warning messages in the settings. They cost more now, but you should get most of the difference back. Go with those? {parts=original}
      U: not at that price lol {decline}
    - |
      U: This is the third time it's gone wrong and I'm tired of paying.
      S: I'd take the [warranty months|24] month warranty. If the same part fails again at any point, we replace it with nothing to pay for parts or labour, at whichever of our stores is handiest. It costs eighteen pounds, which is far less than a single repeat visit.
      U: Fine, add it to [ticket|R-5026]. {accept}
    - |
      U: book a [repair|camera lens fix] for [date|Monday], also scrap the loan phone I found my old one {loan phone=no}
- domain: cattery boarding
  slots:
    suite: [text, cat accommodation, name of the pen]
    cattery: [city, cattery location, which site]
    food: [wet/dry/raw, meal type, what the cat is fed]
    nights: [number, nights of boarding, length of the stay]
    check in: [time, arrival time, when the cat is brought]
    arrival day: [text, day of arrival, weekday the stay starts]
    photo updates: [boolean, send daily photos, whether the owner gets pictures]
    pet name: [text, name of the cat, who is staying]
  chats:
    - |
      U: What rooms could [pet name|Mabel] have?
      S: Cosy Cabin (£14), Garden View (£19, faces the bird table) or Penthouse Loft (£26).
      U: She'd love watching birds. [nights|7] nights {suite=Garden View}
    - |
      U: who's got space from [arrival day|Friday]
      S: Horsham, Crawley and Dorking. The second is ten minutes from the airport.
      U: airport one {cattery=Crawley}
    - |
      S: Which of your cats is staying: Pepper, Sir Fluffington or Moth?
      U: his lordship. wet food only {pet name=Sir Fluffington} {food=wet}
    - |
      U: When can I drop off on [arrival day|Sunday]?
      S: • 8:30\n• 11:00\n• 16:30
      U: As late as possible, and do send photos. {check in=16:30} {photo updates=yes}
    - |
      U: when does the [suite|Treehouse] come free
      S: From Monday for 3 nights, or from Thursday for 10.
      U: the longer stretch, all of it {arrival day=Thursday} {nights=10}
    - |
      U: He's eighteen, arthritic and can't jump any more.
      S: The [suite|Pensioner's Parlour] would be kindest. Everything is on one level, with a heated bed, a low-sided tray and a gentle ramp up to the window. It is next to our office, well away from the noisy youngsters, so someone looks in on him constantly. Shall I reserve it?
      U: Please. He's called [pet name|Winston]. {accept}
    - |
      U: first time leaving her and I'm going to be a wreck
      S: Turn on photo updates. We send a picture every afternoon with a line about what she has eaten and how she is settling, so you are never left wondering. Most owners relax as soon as they see their cat asleep upside down. It is free of charge. {photo updates=yes}
      U: omg yes I need those {accept}
    - |
      U: Away for a week, but the flight home lands after midnight
      S: Book [nights|8] nights. We will be closed when you land, and the extra one means you can sleep in and collect whenever you are ready, with no worry if the plane is delayed. It is much easier than trying to extend from an airport lounge. Shall I do that?
      U: do you charge for the day I collect?
    - |
      U: Book [pet name|Tofu] in at [cattery|Reigate] for [nights|4] nights, and change her meals to dry {food=dry}
    - |
      U: can we come at [check in|10] instead. and no need for the daily pics {photo updates=no}
- domain: independent cinema tickets
  slots:
    film: [text, film title, what is being seen]
    cinema: [text, which cinema, picture house]
    seat: [stalls/balcony/sofa, seat type, where to sit]
    tickets: [number, number of tickets, seats wanted]
    showing: [time, showtime, when the film starts]
    date: [date, day of the screening, when to go]
    subtitles: [boolean, captioned screening, whether subtitles are shown]
    snack: [text, snack preorder, food waiting at the seat]
  chats:
    - |
      U: what's on at the [cinema|Regal] on [date|Friday]
      S: The Salt Road (drama), Night Bus to Nowhere (horror), Otters in Space (family).
      U: the scary one x[tickets|2] {film=Night Bus to Nowhere}
    - |
      U: Times for [film|A Quiet Harvest]?
      S: 13:10, 17:45 and 20:30.
      U: Last showing, up in the balcony {showing=20:30} {seat=balcony}
    - |
      S: Stalls are £9, balcony £12, sofa £17.
      U: treat ourselves, priciest {seat=sofa}
      S: Snacks? Salted popcorn, loaded nachos or honeycomb ice cream.
      U: the ice cream {snack=honeycomb ice cream}
    - |
      U: Where is [film|Paper Lanterns] playing with subtitles? {subtitles=yes}
      S: 1. Electric Palace\n2. Little Roxy
      U: The Roxy, thank you. {cinema=Little Roxy}
    - |
      U: which days is [film|Marmalade Sky] still on
      S: Tuesday, Wednesday, and Thursday, when the director is doing a Q&A.
      U: the q&a night! [tickets|3] pls {date=Thursday}
    - |
      U: rubbish week, need cheering up, nothing where the dog dies
      S: See [film|The Allotment Wars]. It is a very silly comedy about feuding neighbours and a giant marrow, it runs for just ninety minutes, and audiences have been coming out grinning. There is a dog in it, and I promise he is fine throughout. Shall I get you a seat?
      U: you had me at marrow {accept}
    - |
      U: I struggle when actors mumble.
      S: I'd choose a screening with subtitles. Every line appears along the bottom of the picture, along with notes on important sounds, so you won't lose the plot in the whispered scenes. They cost the same as any other showing and we run several each week. Shall I look for those? {subtitles=yes}
      U: Yes, on [date|Sunday] ideally. {accept}
    - |
      U: I'm six foot six, where won't my knees suffer
      S: A sofa is your best bet. They have a footstool and nothing directly in front, so you can stretch right out, and they are along the rear wall, so you won't block anybody's view. It is a few pounds more, but you do get a side table. {seat=sofa}
      U: I'd fall asleep. stalls is fine {decline} {seat=stalls}
    - |
      U: want something to eat that won't rustle or crunch
      S: The [snack|warm brownie] is the quietest thing we sell. It comes on a real plate with a wooden fork, so there is no wrapper to fight with during the tense bits, and we bring it to your seat as the trailers finish. It is baked here each morning.
      U: ok one of those {accept}
    - |
      U: [tickets|Four] for [film|Glass Harbour] at [showing|7.15], and could you have [snack|sweet popcorn] waiting for us
