- domain: padel court app
  slots:
    club: [text, which club to play at, name of the venue]
    day: [text, day of the game, weekday booked]
    start: [time, when the court is booked from, start of play]
    minutes: [number, length of the booking in minutes, how long the court is held]
    court: [indoor/outdoor, covered or open court, type of court]
    partner: [person, who the member plays with, playing partner]
    rackets: [boolean, whether rackets are hired, wants loan rackets]
  chats:
    - |
      U: [day|thurs] [start|7pm] outdoor {court=outdoor}
      S: Done.
      U: rain forecast. stick us indoor and push to [start|8] {court=indoor}
    - |
      U: [club|Riverside], [minutes|60] min, with [partner|Teo Marchetti]
      S: Riverside, 60 minutes, with Teo Marchetti.
      U: Sub in [partner|Hana Voss] for Teo
      S: Done.
      U: She'll want longer, go to [minutes|120]
    - |
      U: [day|Sat] [start|9am] [club|The Cage], rackets {rackets=yes}
      S: Noted.
      U: forget when, just keep where and the rackets {day=} {start=}
    - |
      U: [day|monday] [start|6] [minutes|90] mins
      S: Done.
      U: was 6, want [start|6.45]
    - |
      U: Never played, but I did 10 years of squash. Can I try it on [day|Sunday]? I'd need to borrow a racket {rackets=yes}
    - |
      U: [club|Northgate] at [start|8pm]
      S: Done.
      U: the lot before us always stretch to 8.10, can someone have a word
- domain: samosa counter preorders
  slots:
    filling: [text, what goes in the samosas, filling wanted]
    pieces: [number, how many samosas, size of the order]
    heat: [mild/medium/hot, spice level, how spicy they are]
    ready_at: [time, when the order is collected, pickup time]
    day: [text, pickup day, weekday of collection]
    name: [person, who collects, name on the box]
    chutney: [boolean, whether chutney is added, wants dips]
  chats:
    - |
      U: [pieces|20] [filling|keema], hot, [ready_at|5pm] {heat=hot}
      S: Done.
      U: take it down a notch to medium and make it [pieces|30] {heat=medium}
    - |
      U: [filling|Paneer] x[pieces|12] for [name|Anjali], with chutney {chutney=yes}
      S: Twelve paneer for Anjali, with chutney.
      U: Mum's made her own so that can go. [name|Rohan] will come instead of me {chutney=no}
    - |
      U: [day|friday] [ready_at|1pm] [pieces|50] [filling|potato and pea]
      S: Noted.
      U: halve it, so [pieces|25]
      S: Done.
      U: and never mind 1pm, i'll ring you with a time {ready_at=}
    - |
      U: [pieces|15] [filling|chicken] [day|Sunday]
      S: Done.
      U: Change them to lamb, oof no he doesn't eat it, [filling|spinach]
    - |
      U: which ones are vegan
      S: The lentil and the mixed veg.
      U: [pieces|ten] of the first, mild please {filling=lentil} {heat=mild}
    - |
      U: I bought 6 on Tuesday and they never made it home. Could I have [pieces|two dozen] put by for [day|Saturday]?
- domain: caravan winter storage yard
  slots:
    van: [text, make and model of the caravan, which caravan is stored]
    months: [number, how many months it stays, length of storage]
    bay: [grass/hardstanding/barn, where it is parked, type of bay]
    in_date: [date, day it is brought in, start of storage]
    gate_time: [time, when the owner reaches the gate, drop-off time]
    plate: [code, registration of the towing car, number plate]
    wash: [boolean, whether it is washed before storage, wants a wash]
  chats:
    - |
      U: [van|Bailey Pegasus], [months|4] months, grass {bay=grass}
      S: Noted.
      U: Extend to [months|6] and upgrade me to the barn {bay=barn}
    - |
      U: in [in_date|Oct 28] at [gate_time|3pm], reg [plate|KV19 TZP]
      S: Oct 28, 3pm, KV19 TZP.
      U: squeezing in one more trip so Oct 28 gives way to [in_date|Nov 4]
      S: Done.
      U: and it'll be the wife's car, [plate|LD68 WRN]
    - |
      U: hardstanding, [months|5] months, wash, from [in_date|the 1st] {bay=hardstanding} {wash=yes}
      S: Done.
      U: Spare me the wash, and leave how long as a question mark {wash=no} {months=}
    - |
      U: [van|Swift Sprite] [in_date|saturday] [gate_time|10]
      S: Done.
      U: sold it this morning! erase everything. the new one's an [van|Elddis Avante], no dates yet {in_date=} {gate_time=}
    - |
      U: The council have written to say it can't stay on the drive. It's a [van|Coachman Laser], about 8 years old.
      S: Any preference on the bay?
      U: None at all {bay=dontcare}
    - |
      U: barn, [months|3] months {bay=barn}
      S: Done. That's £210.
      U: any chance you could knock it down to 180
- domain: face painter bookings
  slots:
    theme: [text, look of the designs, theme of the faces]
    children: [number, how many faces are painted, number of children]
    hours: [number, how many hours the painter stays, length of the booking]
    date: [date, day of the party, event date]
    start: [time, when painting begins, painter's arrival]
    town: [city, where the party is, town of the event]
    glitter: [boolean, whether glitter is used, wants a glitter bar]
  chats:
    - |
      U: [children|15] kids, [hours|2] hrs, [date|March 8]
      S: Done.
      U: she's invited the whole class. bump to [children|28] and stretch to [hours|3]
    - |
      U: [theme|Jungle], [start|2pm], glitter {glitter=yes}
      S: Jungle theme at 2pm, with glitter.
      U: Jungle is apparently for babies now, it's [theme|superheroes]. The hall bans glitter so kill that {glitter=no}
    - |
      U: [town|Bangor] [date|sunday] [start|11] [theme|mermaids]
      S: Noted.
      U: mermaids stays, all the rest goes. venue fell through {town=} {date=} {start=}
    - |
      U: [date|20 Sept], [start|1.30], [town|Conwy]
      S: Done.
      U: Bring it in to 12, beg pardon, [start|12.30]
    - |
      U: My son turns 6 and is obsessed with [theme|dinosaurs]. There'll be [children|eight] of them
      S: [hours|One] hour would cover that.
      U: great {accept}
    - |
      U: does it come off with soap? its school photos on monday
      S: It does.
      U: phew. [date|saturday] in [town|Rhyl] then
- domain: home ev charger fitting
  slots:
    charger: [text, model of wall box, which charger is fitted]
    cable: [number, cable length in metres, how long the lead is]
    mount: [wall/post, what it is fixed to, mounting type]
    date: [date, installation date, day the fitter comes]
    time: [time, fitter's arrival, when the job starts]
    order_no: [code, order number, reference of the purchase]
    surge: [boolean, whether surge protection is added, wants a surge protector]
  chats:
    - |
      U: [charger|Volta Mini], [cable|5]m, wall {mount=wall}
      S: Noted.
      U: Port's on the far side of the car. Go up to [cable|10]
    - |
      U: order [order_no|EV-60412], [date|7 May], [time|8am]
      S: EV-60412 on 7 May at 8am.
      U: can I have [date|14 May] in lieu of the 7th, and not so early, [time|10]
    - |
      U: [charger|Ampere Pro] on a post, surge protection, [date|Friday] {mount=post} {surge=yes}
      S: Done.
      U: Shelve Friday until the drive's been laid {date=}
      S: Done.
      U: Board already has surge protection it turns out, so strip that out {surge=no}
    - |
      U: [charger|HomeSpark 7], [cable|7.5] metres
      S: Done.
      U: trade up to the [charger|HomeSpark 22] and come down to [cable|5]
    - |
      U: Car arrives on the 20th so I'd love it in by [date|the 18th]. Order is [order_no|EV-31877]
    - |
      U: [date|tuesday] [time|9am]
      S: Done.
      U: the last firm pushed me back to june then vanished, please dont do that
- domain: sunbed and cabana desk
  slots:
    loungers: [number, how many sunbeds, number of loungers]
    zone: [beach/pool/rooftop, where the beds are, area of the resort]
    day: [text, day the beds are held, which day]
    from: [time, when the guests come down, start of the hold]
    room: [code, guest's room number, room to charge]
    drink: [text, drink waiting on arrival, welcome drink]
    parasol: [boolean, whether a parasol is set up, wants shade]
  chats:
    - |
      U: [loungers|2] beds pool [from|9am] {zone=pool}
      S: Done.
      U: move us down to the beach and double it to [loungers|4] {zone=beach}
    - |
      U: Room [room|418], [day|Wednesday], [drink|sangria], parasol {parasol=yes}
      S: Room 418, Wednesday, sangria and a parasol.
      U: After last night better make that [drink|iced tea]
      S: Done.
      U: And slide us to [day|Thursday]
    - |
      U: rooftop [day|fri] [from|11] [loungers|3] loungers {zone=rooftop}
      S: Noted.
      U: start over. [loungers|6] beds, thats all i know {zone=} {day=} {from=}
    - |
      U: [from|10:00], [drink|mojito], parasol {parasol=yes}
      S: Done.
      U: lose the mojito, lose the umbrella, 10 is fine {drink=} {parasol=no}
    - |
      U: Someone's towels have been on the same beds since 6. Can we just reserve [loungers|two]? We're in [room|B12]
      S: Of course. Where?
      U: wherever's free {zone=dontcare}
    - |
      U: [day|saturday], beach {zone=beach}
      S: Done. Parasol?
      U: yes i burn in minutes {parasol=yes}
- domain: home video digitising
  slots:
    tapes: [number, how many tapes, number of cassettes to convert]
    format: [text, kind of tape, format of the originals]
    output: [usb/dvd/download, what the videos are copied to, delivery format]
    needed_by: [date, deadline, when the copies must be ready]
    branch: [city, shop where they are handed in, drop-off town]
    label: [text, title printed on the case, wording of the label]
    restore: [boolean, whether the picture is cleaned up, wants colour restoration]
  chats:
    - |
      U: [tapes|11] [format|VHS] to dvd {output=dvd}
      S: Noted.
      U: Nobody owns a player, do usb. And [tapes|9], two were just snooker {output=usb}
    - |
      U: [format|MiniDV], by [needed_by|Dec 15], restored, label [label|Our Summers] {restore=yes}
      S: MiniDV, restored, labelled Our Summers, by Dec 15.
      U: Tighten that to [needed_by|Dec 8] and have it say [label|The Cornwall Years]
    - |
      U: [tapes|4] tapes, [branch|Lincoln], for [needed_by|friday]
      S: Done.
      U: you can scrap the deadline, i'll give you a proper one later {needed_by=}
    - |
      U: [format|Hi8], [tapes|6], download, with restoration {output=download} {restore=yes}
      S: Done.
      U: squints at box. [format|Video8], rather. and i'll pass on the clean-up {restore=no}
    - |
      U: Found my parents' wedding from 1986 in the loft. Just the [tapes|one], it's [format|Betamax]. Is that hopeless?
      S: Not at all. Which shop is nearest?
      U: [branch|Newark]
    - |
      U: label should read [label|Keep the Day], [tapes|2] tapes
      S: Noted.
      U: thanks thats it
- domain: axe throwing lanes
  slots:
    throwers: [number, how many are throwing, group size]
    lanes: [number, how many lanes, number of targets booked]
    time: [time, session start, when the group arrives]
    date: [date, day of the session, booking date]
    venue: [city, which city's venue, location]
    organiser: [person, who organises the group, name on the booking]
    trophy: [boolean, whether a winner's trophy is added, wants a trophy]
  chats:
    - |
      U: [throwers|8] ppl [lanes|2] lanes [time|7pm]
      S: Done.
      U: we've swelled to [throwers|13] so up the 2 to [lanes|3]
    - |
      U: [venue|Bristol], [date|4 Oct], under [organiser|Fergus Nye]
      S: Bristol, 4 Oct, Fergus Nye.
      U: Stag's relocated. [venue|Cardiff]'s the new Bristol. Same date
    - |
      U: [date|saturday] [time|3] [throwers|10] throwers + trophy {trophy=yes}
      S: Noted.
      U: axe the trophy lol {trophy=no}
      S: Done.
      U: headcount's a mess too, blank it. and budge us to [time|4] {throwers=}
    - |
      U: [venue|Leeds] [date|June 2] [time|6pm] [lanes|1] lane
      S: Done.
      U: Pretend I said none of that. [date|July 7]. {venue=} {time=} {lanes=}
    - |
      U: Work outing, [throwers|twelve] of us, though 2 are nervous about it. How many lanes is that?
      S: [lanes|Two] would be comfortable.
      U: OK book that, I'm [organiser|Priya Dunmore] {accept}
    - |
      U: [throwers|6] at [time|8pm]
      S: Done.
      U: whats the most we could go up to on one lane, 8?
- domain: bottled milk vending refills
  slots:
    product: [text, what the machine is stocked with, kind of milk]
    litres: [number, how many litres, size of the refill]
    machine: [code, machine id, number on the vending unit]
    village: [city, where the machine stands, site of the machine]
    day: [text, refill day, weekday of the run]
    time: [time, when the tanker calls, refill time]
    empties: [boolean, whether empty bottles are collected, wants empties taken]
  chats:
    - |
      U: [machine|MV-07], [litres|100] litres [product|whole milk]
      S: Done.
      U: bank holiday coming, ramp it to [litres|160]
    - |
      U: [village|Masham] [day|Tues] [time|6am], collect empties {empties=yes}
      S: Masham, Tuesday 6am, empties collected.
      U: Let it drift to [time|7.30], and don't bother with the empties, there's hardly any {empties=no}
    - |
      U: [litres|80] [product|semi-skimmed], [day|Thursday], unit [machine|MV-12]
      S: Noted.
      U: For MV-12 read [machine|MV-21], and for Thursday read [day|Friday]
    - |
      U: [product|jersey milk] [litres|60]L [day|mon] [time|5am]
      S: Done.
      U: the jersey and monday stand, clear the other two {litres=} {time=}
    - |
      U: The one outside the shop in [village|Reeth] has been dry since Sunday and people are asking
      S: Sorry about that. We could be there [day|Wednesday].
      U: Please. [product|Chocolate milk] if you have it {accept}
    - |
      U: sales went from 40 to 70 litres last month, thought you'd like to know
      S: Good news! Need a refill?
      U: not yet
- domain: headshot studio sittings
  slots:
    backdrop: [text, background of the pictures, which backdrop is used]
    photographer: [person, who takes the pictures, preferred photographer]
    images: [number, how many edited pictures, number of final images]
    date: [date, day of the sitting, shoot date]
    time: [time, start of the sitting, appointment time]
    tone: [colour/monochrome, colour or black and white, finish of the pictures]
    makeup: [boolean, whether a makeup artist attends, wants makeup done]
  chats:
    - |
      U: [date|Feb 11], [time|10am], [images|3] edits
      S: Done.
      U: My agent says [images|five], and can you shuffle me along to [time|11:30]
    - |
      U: [backdrop|slate grey], monochrome, with [photographer|Lucan] {tone=monochrome}
      S: Slate grey, monochrome, with Lucan.
      U: flip it to colour, and id sooner have [backdrop|exposed brick] than the grey {tone=colour}
    - |
      U: [photographer|Mirela Stan], [date|Monday], [time|2pm], makeup {makeup=yes}
      S: Noted.
      U: I'll do my own face {makeup=no}
      S: Done.
      U: And take Mirela off for the minute, I haven't seen the others' work {photographer=}
    - |
      U: [images|10] images [date|the 23rd]
      S: Done.
      U: pare it back to six. hmm. no. [images|four], final answer
    - |
      U: My profile picture is from 2014 and clients don't recognise me. Something simple on [backdrop|plain white], [date|next Wednesday]?
      S: [time|9:30] or later in the day?
      U: The early one's fine {accept}
    - |
      U: [date|thursday] [time|4pm]
      S: Thursday at 4pm.
      U: can i swap outfits halfway through
- domain: ice block and cube supply
  slots:
    ice: [cubed/crushed/block, form of the ice, kind of ice]
    kilos: [number, weight in kilos, how much ice]
    bar: [company, business receiving it, name of the customer]
    town: [city, delivery town, where the ice goes]
    date: [date, delivery date, day it is needed]
    time: [time, delivery time, when the van arrives]
    chest: [boolean, whether an insulated chest is lent, wants a cool box]
  chats:
    - |
      U: [kilos|60]kg cubed [time|4pm] {ice=cubed}
      S: Done.
      U: jack it up to [kilos|100] and get it here for [time|2]
    - |
      U: [bar|The Tin Parrot], [town|Margate], crushed, chest {ice=crushed} {chest=yes}
      S: The Tin Parrot in Margate, crushed, with a chest.
      U: freezer's fixed so keep your chest. and cubed in place of crushed {chest=no} {ice=cubed}
    - |
      U: [date|Saturday] [time|noon], [kilos|40] kilos, [town|Deal]
      S: Noted.
      U: Just the Saturday for now, I jumped the gun on the rest {time=} {kilos=} {town=}
    - |
      U: block, [kilos|25] kg, [date|13 July] {ice=block}
      S: Done.
      U: A day earlier, so [date|12 July]
      S: Done.
      U: 30 kg while you're at it. Sorry, typo, [kilos|50]
    - |
      U: Machine died with 200 booked in. This is [bar|Salt Yard Social], can you do anything [date|tonight]
      S: I can get [kilos|80] kilos to you by [time|6].
      U: lifesaver {accept}
    - |
      U: [kilos|30] kg with a chest {chest=yes}
      S: Done.
      U: what do you charge if we lose the chest
- domain: heritage steam footplate days
  slots:
    engine: [text, locomotive requested, which engine is driven]
    course: [taster/half day/full day, length of the experience, which package]
    driver: [person, who drives the engine, name of the participant]
    guests: [number, how many ride in the carriage, number of onlookers]
    date: [date, day of the experience, date booked]
    report_at: [time, when to report to the shed, start time]
    overalls: [boolean, whether overalls are lent, wants a boiler suit]
  chats:
    - |
      U: Taster for [driver|Len Ashby], [date|18 May] {course=taster}
      S: Noted.
      U: The family have chipped in, so we can stretch to the full day {course=full day}
    - |
      U: [engine|Lady Maud], [report_at|8am], [guests|4] guests
      S: Lady Maud at 8am, four guests.
      U: Whittle that to [guests|two], and he'd prefer [engine|Black Prince] to Lady Maud
    - |
      U: half day [date|sept 6] [report_at|9] overalls pls {course=half day} {overalls=yes}
      S: Done.
      U: rub out sept 6, he's got a hospital thing. dont have another yet {date=}
      S: Done.
      U: pencil in [date|oct 11]. he has his own overalls btw {overalls=no}
    - |
      U: [driver|Nora Quill], [engine|Old Bess], [date|Sunday]
      S: Done.
      U: Oh dear, she's guessed the surprise and hates it. Strike the lot and put down [driver|Arthur Quill] {engine=} {date=}
    - |
      U: My uncle fired engines out of Crewe until 1965. Is 82 too old?
      S: Not if he can manage three steps.
      U: He can. [driver|Walter Penhale], and [guests|three] of us watching
    - |
      U: full day on [date|the 9th] {course=full day}
      S: That's £520. I could drop you to the half day at £295? {course=half day}
      U: no he's worth it, leave it {decline}
- domain: wheelie bin washing round
  slots:
    bins: [number, how many bins are washed, number of bins]
    frequency: [weekly/fortnightly/monthly, how often the van comes, cleaning interval]
    street: [text, street of the house, road the bins are on]
    town: [city, customer's town, which town the round is in]
    first_visit: [date, date of the first wash, when the service starts]
    scent: [text, fragrance of the rinse, which deodoriser]
    liners: [boolean, whether liners are fitted, wants bin liners]
  chats:
    - |
      U: [bins|2] bins monthly, [street|Alma Terrace] {frequency=monthly}
      S: Done.
      U: step it up to fortnightly, and [bins|3] with the garden one {frequency=fortnightly}
    - |
      U: [town|Kettering], start [first_visit|2 June], [scent|lemon], liners {liners=yes}
      S: Kettering from 2 June, lemon rinse, with liners.
      U: Defer to [first_visit|16 June], we're away on the 2nd. [scent|Pine] beats lemon, come to think of it
    - |
      U: weekly, [bins|4] bins, liners {frequency=weekly} {liners=yes}
      S: Noted. That's £48 a month.
      U: ouch. scale back to monthly, minus the liners {frequency=monthly} {liners=no}
    - |
      U: [street|Birch Road], [town|Corby], from [first_visit|monday]
      S: Done.
      U: [street|Birch Close]* and withdraw monday, we havent got the keys yet {first_visit=}
    - |
      U: there are maggots. i cannot look. [bins|one] bin, [street|Foundry Lane], [first_visit|tomorrow] if humanly possible
    - |
      U: What smells can I have?
      S: Cherry, eucalyptus or bubblegum.
      U: The second, please {scent=eucalyptus}
- domain: exam invigilator agency
  slots:
    invigilators: [number, how many staff are sent, number of invigilators]
    paper: [text, exam being sat, subject of the paper]
    date: [date, day of the exam, when staff are needed]
    start: [time, when staff begin, start of the shift]
    end: [time, when staff finish, end of the shift]
    centre_no: [code, exam centre number, the school's centre code]
    lead: [person, senior invigilator requested, who runs the hall]
    scribe: [boolean, whether a scribe is supplied, needs someone to write for a candidate]
  chats:
    - |
      U: [invigilators|4] staff, [date|15 May], [start|8:30] to [end|11:00]
      S: Done.
      U: Extra time candidates. Run it through to [end|11:45] and raise us to [invigilators|5].
    - |
      U: centre [centre_no|40218], [paper|Chemistry], lead [lead|Moira Finch]
      S: Centre 40218, Chemistry, led by Moira Finch.
      U: [paper|Physics], I should say, Chemistry is the week after
    - |
      U: [date|June 3], [start|1pm]-[end|3pm], with scribe {scribe=yes}
      S: Noted.
      U: Leave the finish open-ended for now. His cast is off, so release the scribe. {end=} {scribe=no}
    - |
      U: [paper|French listening], [invigilators|2] people, [start|9am], [date|Friday]
      S: Done.
      U: I was reading last year's timetable. Void all that. It's [paper|Geography] and I'll confirm the remainder {invigilators=} {start=} {date=}
    - |
      U: We have 180 sitting [paper|Maths] and three of our own staff are off sick
      S: You would need [invigilators|six] for that number.
      U: Send them, and [lead|Gordon Achebe] to lead if he's free {accept}
    - |
      U: [invigilators|3] for [date|Tuesday]
      S: Done.
      U: The head asked whether we could cut it to two. We can't, so please ignore her if she rings.
- domain: murder mystery dinner seats
  slots:
    plot: [text, title of the mystery, which story is performed]
    seats: [number, how many diners, number of tickets]
    night: [date, evening of the show, performance date]
    main: [beef/fish/vegetarian, main course, what the party eats]
    hotel_town: [city, town of the venue, where it is staged]
    booking_ref: [code, booking reference, code on the confirmation]
    costumes: [boolean, whether outfits are lent, wants costumes]
  chats:
    - |
      U: [plot|Death at the Manor], [seats|6] seats, [night|Nov 15]
      S: Done.
      U: one couple's split up. [seats|five], down from six
    - |
      U: [hotel_town|Harrogate], beef, costumes {main=beef} {costumes=yes}
      S: Harrogate, beef, with costumes.
      U: Turn the beef into fish. My husband refuses to dress up, so that's off as well {main=fish} {costumes=no}
    - |
      U: [booking_ref|MM4402], [night|Friday], [plot|The Poisoned Pen]
      S: Noted.
      U: Carry us over to [night|the 29th]
      S: Done.
      U: Apparently we've seen that one. Leave the story undecided {plot=}
    - |
      U: [seats|4] in [hotel_town|York] on [night|halloween]
      S: Done.
      U: make it durham, no hold your horses, [hotel_town|Ripon], and squeeze in one more so [seats|5]
    - |
      U: Is there one that isn't too gory? It's for my aunt
      S: [plot|A Spot of Bother] is very gentle.
      U: Lovely, [seats|two] for that, both vegetarian {accept} {main=vegetarian}
    - |
      U: [seats|8] for [night|Dec 6]
      S: Noted.
      U: do any of us get bumped off or is it only the actors
- domain: aquarium tank servicing visits
  slots:
    tank_litres: [number, volume of the tank in litres, how big the aquarium is]
    water: [tropical/marine/coldwater, type of aquarium, kind of water]
    job: [text, work to be done, what the technician does]
    technician: [person, who does the visit, preferred technician]
    day: [text, day of the visit, weekday wanted]
    time: [time, time of the visit, when the technician arrives]
    water_test: [boolean, whether the water is analysed, wants a lab test]
  chats:
    - |
      U: [job|algae scrub], [day|wed], [time|10]
      S: Done.
      U: bump it to [day|thurs], same time
    - |
      U: marine, [tank_litres|300]L, [job|filter change], plus test {water=marine} {water_test=yes}
      S: Marine, 300 litres, filter change and water test.
      U: Escalate that to a [job|full strip down]. No point testing then {water_test=no}
    - |
      U: [technician|Owain], [day|Monday], [time|4pm], [job|gravel clean]
      S: Noted.
      U: Owain yes, gravel yes, but scratch when {day=} {time=}
    - |
      U: [tank_litres|120] litres tropical [time|9am] {water=tropical}
      S: Done.
      U: i undersold it, [tank_litres|180] not 120. also delay him till [time|half 11]
    - |
      U: We're a dental practice and the waiting room tank has gone cloudy. Goldfish, so coldwater. We shut at 5. {water=coldwater}
      S: I can send [technician|Sunita] at [time|3].
      U: Sunita's fine but [time|2] would be easier {accept}
    - |
      U: [job|pump replacement] on [day|friday]
      S: Done.
      U: he knocked the temperature down to 24 last time and they seem happier
- domain: hot tub weekend rental
  slots:
    tub: [text, model of hot tub, which tub is hired]
    days: [number, how many days it is kept, length of the hire]
    set_up: [date, day it is installed, start of the hire]
    arrival: [time, when the fitters come, set-up time]
    town: [city, where the garden is, delivery town]
    hirer: [person, who is hiring, name on the agreement]
    gazebo: [boolean, whether a gazebo is added, wants a cover overhead]
  chats:
    - |
      U: [tub|Lagoon Six], [days|3] days from [set_up|friday]
      S: Done.
      U: eke it out to [days|5] and size up to the [tub|Lagoon Eight]
    - |
      U: [town|Wigan], [set_up|22 Aug], [arrival|9am], gazebo {gazebo=yes}
      S: Wigan, 22 Aug at 9am, with gazebo.
      U: Forecast's glorious, we'll risk it without. Put 9am back to [arrival|midday] {gazebo=no}
    - |
      U: [hirer|Kerry Dolan], [tub|Nordic Barrel], [days|7] days, [set_up|1 March]
      S: Noted.
      U: all of that's off except my name {tub=} {days=} {set_up=}
      S: Done.
      U: try [set_up|12 April] for [days|2]
    - |
      U: [days|4] days, [town|Chorley]
      S: Done.
      U: cut it to 2... scratch that, meet in the middle, [days|3]
    - |
      U: It's my wife's 40th on the 10th so I'd want it in on [set_up|the 9th] while she's at work, around [arrival|11]
    - |
      U: [tub|Bubble Four] with gazebo {gazebo=yes}
      S: Noted.
      U: i'll lose the gazebo in that wind unless you peg it properly. you do peg it?
- domain: wedding dance choreography
  slots:
    song: [text, music for the first dance, track to dance to]
    style: [waltz/foxtrot/salsa/freestyle, kind of dance, dance style]
    lessons: [number, how many lessons, size of the lesson block]
    evening: [text, weekday of the lessons, which evening they come]
    time: [time, lesson time, when each lesson starts]
    teacher: [person, choreographer, who teaches the couple]
    lift: [boolean, whether the routine has a lift, wants a lift included]
  chats:
    - |
      U: waltz, [lessons|4] lessons, [evening|Tuesdays] {style=waltz}
      S: Done.
      U: I've now seen him dance. Better go up to [lessons|8]
    - |
      U: [song|Paper Lanterns], salsa, with a lift {style=salsa} {lift=yes}
      S: Paper Lanterns, salsa, with a lift.
      U: the dress wont allow it so feet stay on the floor. and mellow it to a foxtrot {lift=no} {style=foxtrot}
    - |
      U: [evening|thursday] [time|7pm] with [teacher|Inigo], song is [song|Golden Hour]
      S: Noted.
      U: we're arguing about the song, take it off till there's a winner {song=}
      S: Done.
      U: i won. [song|Slow River]. also 7 needs to be [time|7.45]
    - |
      U: [lessons|6] lessons, [evening|Monday], [time|6pm], freestyle {style=freestyle}
      S: Done.
      U: Can we reset? The one thing we're sure of is we want [teacher|Carmen Ruiz] {lessons=} {evening=} {time=} {style=}
    - |
      U: Wedding's in 9 weeks and neither of us has danced since school
      S: [lessons|Five] lessons is usually enough. Any style in mind?
      U: Five it is, and honestly whatever's easiest {accept} {style=dontcare}
    - |
      U: Our song is called [song|Forget the Time], could we come [evening|Wednesdays]
- domain: hay fever air purifier rental
  slots:
    model: [text, purifier model, which machine is rented]
    units: [number, how many machines, number of purifiers]
    weeks: [number, rental length in weeks, how long they are kept]
    filter: [pollen/smoke/pet, type of filter, what it should remove]
    start: [date, first day of the rental, delivery date]
    town: [city, delivery town, where the customer lives]
    promo: [code, discount code, promotional code]
    spare_filter: [boolean, whether a spare filter is sent, wants an extra cartridge]
  chats:
    - |
      U: [units|1] [model|Breeze 200], [weeks|6] weeks
      S: Done.
      U: make it [units|a pair], and spin it out to [weeks|10]
    - |
      U: pollen, [town|Ely], from [start|May 1], code [promo|SNEEZE10] {filter=pollen}
      S: Pollen filter, Ely, from May 1, code SNEEZE10.
      U: use [promo|SPRING25] over that one. and haul it forward to [start|April 20], the birches are early
    - |
      U: [model|AirNest Max], smoke filter, spare too {filter=smoke} {spare_filter=yes}
      S: Noted.
      U: Drop down to the [model|AirNest Solo] and skip the spare {spare_filter=no}
    - |
      U: [units|3] units [weeks|4] wks [town|Wisbech] [start|monday]
      S: Done.
      U: how many and how long are tbc, pls remove. others ok {units=} {weeks=}
    - |
      U: Mother-in-law is staying for [weeks|two] weeks and is allergic to our 3 cats, so I need [units|one] for the visit {filter=pet}
    - |
      U: is the quiet one actually quiet
      S: The [model|Hush 50] runs at 22 decibels.
      U: ok send that to [town|Soham] {accept}
- domain: guided foraging walks
  slots:
    walk: [text, theme of the walk, which foray is booked]
    places: [number, how many are coming, number of places]
    date: [date, day of the walk, when the foray is]
    meet_at: [time, meeting time, when the group sets out]
    guide: [person, who leads the walk, preferred guide]
    pace: [gentle/brisk, how fast the group goes, walking pace]
    basket: [boolean, whether a basket is lent, wants to borrow a basket]
  chats:
    - |
      U: [walk|Autumn Fungi], [places|2], [date|Oct 12]
      S: Done.
      U: Transfer us to [date|Oct 19], and grow that to [places|four]
    - |
      U: brisk, [meet_at|7am], [guide|Tamsin], basket {pace=brisk} {basket=yes}
      S: Brisk pace at 7am with Tamsin, basket provided.
      U: done my ankle. ease off to gentle and i'll take the [meet_at|10am] over the 7 {pace=gentle}
    - |
      U: [walk|seaweed and shore] [date|saturday] [meet_at|2pm] [places|3] places
      S: Noted.
      U: save the saturday, sink everything else {walk=} {meet_at=} {places=}
    - |
      U: [walk|Wild Garlic], [date|April 6], with [guide|Huw]
      S: Done.
      U: Swap to Hedgerow Berries. Silly me, not in April. [walk|Spring Greens].
    - |
      U: I picked something brown on Sunday, can I eat it?
      S: Please don't. Our [walk|Beginners' Foray] covers identification.
      U: Probably wise. [places|One] place {accept}
    - |
      U: [places|5] of us [date|the 14th], no baskets needed {basket=no}
      S: Done.
      U: if dave drops out like he always does i'll tell you
- domain: forklift refresher training
  slots:
    truck: [text, type of truck, which machine the course covers]
    trainees: [number, how many operators attend, number of candidates]
    employer: [company, firm sending staff, employer's name]
    date: [date, course date, day of training]
    start: [time, when the course starts, start time]
    level: [novice/experienced, how practised the operators are, experience of the candidates]
    po_number: [code, purchase order, order reference for the invoice]
    id_cards: [boolean, whether photo cards are issued, wants operator cards]
  chats:
    - |
      U: [truck|counterbalance], [trainees|3] lads, [date|9 Jan]
      S: Noted.
      U: two new starters so that goes to [trainees|5]. and boot it to [date|23 Jan]
    - |
      U: [employer|Dray Logistics], [start|6am], cards, PO [po_number|DL-9921] {id_cards=yes}
      S: Dray Logistics, 6am, cards, PO DL-9921.
      U: Shift pattern changed, [start|2pm] supersedes 6am
      S: Done.
      U: Take the cards off the bill, we print our own {id_cards=no}
    - |
      U: [truck|reach truck] [date|weds] [start|8] [trainees|2] operators
      S: Done.
      U: put the date on ice, stocktake. no other changes {date=}
    - |
      U: [trainees|4] on [truck|telehandler], [date|March 2]
      S: Done.
      U: Sent that for the wrong depot. Clear down and just log [employer|Fenwick Timber] {trainees=} {truck=} {date=}
    - |
      U: Our tickets run out on 30 June and the insurer has noticed. [trainees|Six] people on the [truck|side loader], all experienced {level=experienced}
      S: We have [date|12 June] open.
      U: Book it {accept}
    - |
      U: [trainees|2] for [date|friday]
      S: Noted.
      U: does the test still make you go up to 6 metres with a load
- domain: beach hut daily lets
  slots:
    hut: [text, name of the hut, which hut is rented]
    resort: [city, seaside town, where the hut is]
    first_day: [date, first day of the let, when the let starts]
    days: [number, how many days, length of the let]
    key_time: [time, when the key is collected, key pickup]
    row: [front/back, which row the hut is in, position on the promenade]
    deckchairs: [boolean, whether deckchairs are put out, wants chairs]
  chats:
    - |
      U: [resort|Southwold], [first_day|Aug 4], [days|2] days
      S: Done.
      U: sod it, run to [days|7]
      S: Done.
      U: starting [first_day|Aug 3] though, not the 4th
    - |
      U: back row, key at [key_time|9], deckchairs {row=back} {deckchairs=yes}
      S: Back row, key at 9, with deckchairs.
      U: Promote us to the front and call it [key_time|ten] {row=front}
    - |
      U: [hut|Salty Dog] in [resort|Cromer] [first_day|sunday], chairs {deckchairs=yes}
      S: Noted.
      U: let salty dog go, ill choose when ive seen photos. we'll bring our own chairs too {hut=} {deckchairs=no}
    - |
      U: [hut|Puffin], [days|3] days, [first_day|June 20], [resort|Mudeford]
      S: Done.
      U: Throw all that in the sea. [resort|Whitstable], and I'll work out the rest tonight {hut=} {days=} {first_day=}
    - |
      U: We used to take one at Frinton every year as children. Have you anything in [resort|Felixstowe] for [first_day|bank holiday Monday]?
      S: Only [hut|Driftwood], in the back row. {row=back}
      U: That'll do nicely {accept}
    - |
      U: [days|1] day, [first_day|thursday], key [key_time|8.30]
      S: One day, Thursday, key at 8.30.
      U: thats the lot, dont change a thing
