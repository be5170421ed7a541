- domain: day spa visits
  slots:
    ritual: [text, name of the spa package, treatment being booked]
    spa: [text, which spa, name of the location]
    pressure: [light/medium/firm, massage strength, how hard the massage is]
    guests: [number, how many are coming, number of spa guests]
    arrival: [time, check-in time, when the guests arrive]
    day: [text, day of the visit, which weekday]
    lunch: [boolean, whether lunch is included, wants the spa lunch]
    voucher: [code, gift voucher number, code on the gift card]
  chats:
    - |
      U: The [ritual|Ocean Calm] for [guests|two] at [spa|Thornby Hall], voucher [voucher|GV7720]
      S: That voucher expired in March.
      U: Take the voucher off then. We still want to come. {voucher=}
    - |
      U: [ritual|Hot Stone Escape] on [day|Sunday], firm pressure, ooh no, medium, I bruise {pressure=medium}
    - |
      U: Hen party of [guests|8] on [day|Saturday] with lunch {lunch=yes}
      S: What time will you arrive?
      U: The bride's vetoed a spa 🙄 so it's a no from us on everything {guests=} {day=} {lunch=}
    - |
      U: I just want to switch off and forget about everything. [ritual|Deep Sleep], light touch, [day|Friday] at [arrival|2pm] {pressure=light}
    - |
      U: My code is SP-119, hang on that's an 8, [voucher|SP-118], for the [ritual|Rose Renewal] at [spa|Lakeside]
    - |
      U: [spa|The Bath House], [arrival|10am], [guests|one] person, no lunch {lunch=no}
      S: The pool is shut for retiling this month.
      U: No point coming without the pool. Scrub the visit. {spa=} {arrival=} {guests=} {lunch=}
    - |
      U: Could I book [ritual|Mother to Be] on [day|Monday], medium pressure {pressure=medium}
      S: Of course. Which spa?
      U: [spa|Elmwood]. Please don't record a pressure after all, I'll ask my midwife. {pressure=}
    - |
      U: We'll be [guests|three], arriving 9, or let's say [arrival|9.30] to be safe, and we'd like lunch {lunch=yes}
    - |
      S: Welcome to Stillwater. How may I help?
      U: [ritual|Twilight Soak] on [day|Thursday] using voucher [voucher|TW5531]
      S: For how many?
      U: On reflection I'm going to give the voucher to my niece and not book anything. {ritual=} {day=} {voucher=}
    - |
      U: [guests|4] of us at [spa|Fernleigh] on [day|Tuesday] from [arrival|11]
      S: Tuesday at 11 for four. Which package?
      U: We can't do Tuesday now and haven't picked another day, so blank that {day=}
- domain: kayak rental
  slots:
    boat: [text, kayak model, name of the boat hired]
    launch: [text, launch point, which base to set off from]
    paddler level: [novice/confident/expert, paddling experience, skill of the hirer]
    hours: [number, hours on the water, length of the rental]
    launch time: [time, when to set off, start of the rental]
    day: [date, day of the rental, when the boat is wanted]
    wetsuit: [boolean, whether a wetsuit is hired, needs a wetsuit]
  chats:
    - |
      U: [boat|Sea Otter] from [launch|Mill Quay] for [hours|3] hours on [day|Saturday]
      S: What time?
      U: just seen the forecast. gale force. we're out {boat=} {launch=} {hours=} {day=}
    - |
      U: two hours from [launch time|10am]... make that [hours|four] hours, and I'm a novice {paddler level=novice}
    - |
      U: I'm a confident paddler, want the [boat|Riptide 14] with a wetsuit {paddler level=confident} {wetsuit=yes}
      S: It's quite a tippy boat.
      U: Hmm ok drop the Riptide, wetsuit I still need {boat=}
    - |
      U: Setting off from Heron Point — ignore that, [launch|Ferry Steps] — at [launch time|8:30] on [day|Sunday]
    - |
      U: [boat|Tandem Scout], [day|Friday], [launch time|1pm]
      S: Good choice. From which base?
      U: [launch|Old Lock]. Do you call it off if it rains, or do we go regardless?
    - |
      U: expert, [hours|6] hrs, got my own suit {paddler level=expert} {wetsuit=no}
      S: I have a [boat|Fjord Pro] at [launch|North Slip].
      U: perfect {accept}
      S: Which day?
      U: ah hell my shoulder's gone again. bin the rental {paddler level=} {hours=} {wetsuit=} {boat=} {launch=}
    - |
      U: Hello, [launch|Willow Bank] on [day|Monday] for [hours|two] hours please
      S: Monday, two hours. What time?
      U: [launch time|Noon]. And remove the duration, we'll see how we feel. {hours=}
    - |
      U: no wetsuit. hm, how cold is it, yes wetsuit. [boat|Dart] on [day|Wednesday] {wetsuit=yes}
    - |
      U: We're novices wanting to go out at [launch time|4pm] from [launch|Sandy Cove] {paddler level=novice}
      S: Novices must take a 30 minute briefing first.
      U: We haven't time for that, we'll give kayaking a miss. {paddler level=} {launch time=} {launch=}
    - |
      U: [boat|Angler 12] at [launch|Reed Pool], [launch time|6am]
      S: Which day?
      U: [day|thursday]. forget where I said to launch from, gotta find out where they're biting {launch=}
- domain: driving school
  slots:
    course: [text, name of the driving course, lesson package]
    area: [city, town for the lessons, where the learner is picked up]
    gearbox: [manual/automatic, type of car, transmission to learn on]
    lessons: [number, how many lessons, lessons in the block]
    pickup: [time, when the instructor arrives, lesson start]
    day: [text, day of the week for lessons, regular lesson day]
    theory passed: [boolean, whether the theory test is passed, holds a theory certificate]
    instructor: [person, preferred instructor, who teaches]
  chats:
    - |
      U: [lessons|10] lessons in [area|Walsall], manual. sorry automatic!! {gearbox=automatic}
    - |
      U: I'd like the [course|Pass in a Week] in [area|Dudley], I've got my theory {theory passed=yes}
      S: That's £1,350.
      U: yeah I'll stick with the bus. forget it {course=} {area=} {theory passed=}
    - |
      U: [day|Tuesdays] at [pickup|4pm] with [instructor|Gary Stubbs], manual {gearbox=manual}
      S: Gary is booked solid till spring.
      U: Take Gary off it then, leave Tuesdays at 4 as they are {instructor=}
    - |
      U: My last instructor kept cancelling so I gave up on him. I want [lessons|five] automatic lessons in [area|Cannock]. {gearbox=automatic}
    - |
      U: [course|Motorway Confidence] with Bev Shah, I tell a lie, it was [instructor|Bev Sharma], on [day|Sunday]
    - |
      U: for my daughter: [course|Starter Six], [day|Saturday], [pickup|9am]
      S: Does she have her provisional licence?
      U: It hasn't come. We're jumping the gun, aren't we. Cancel all that and we'll come back when it does. {course=} {day=} {pickup=}
    - |
      U: manual, [lessons|20] lessons, not done theory yet {gearbox=manual} {theory passed=no}
      S: Which town?
      U: [area|Lichfield]. im in two minds about manual so can u take that off {gearbox=}
    - |
      U: pick me up [day|Monday] at half 3, no I finish at 4, [pickup|half 4], in [area|Tamworth]
    - |
      U: [course|Test Rescue] in [area|Redditch] with [instructor|Nadia Karim]
      S: How many lessons?
      U: None as it turns out, got a short notice test this morning and PASSED. Clear it all! {course=} {area=} {instructor=}
    - |
      S: Greenlight Driving. What are you after?
      U: the [course|Refresher] course, [lessons|eight] lessons, [day|Fridays]
      S: Eight on Fridays. Manual or automatic?
      U: Automatic. Don't hold me to eight, in fact delete it {gearbox=automatic} {lessons=}
- domain: window cleaning round
  slots:
    service: [text, name of the cleaning service, which clean is wanted]
    town: [city, where the property is, customer's town]
    property: [flat/house/shop, kind of building, property type]
    frequency: [once/monthly/quarterly, how often to come, repeat interval]
    windows: [number, how many windows, window count]
    time: [time, when the cleaner calls, arrival time]
    day: [date, day of the clean, when to come]
    inside too: [boolean, whether interiors are cleaned, wants the insides done]
  chats:
    - |
      U: House in [town|Ilkley], [windows|14] windows, monthly {property=house} {frequency=monthly}
      S: Monthly means a twelve month agreement.
      U: Oh. Take out the how-often part while I think. The rest is right. {frequency=}
    - |
      U: It's a flat with six, wait, bathroom, [windows|seven] windows, inside as well {property=flat} {inside too=yes}
    - |
      U: [service|Shopfront Shine] for my shop on [day|Monday] at [time|7am] {property=shop}
      S: Which town?
      U: Bloke's just turned up with a ladder and done it for a tenner. So no need any more. {service=} {property=} {day=} {time=}
    - |
      U: Quarterly, no, monthly, the gulls are dreadful. [service|Pure Water Wash] in [town|Whitby]. {frequency=monthly}
    - |
      U: Just the once, [day|Thursday], outsides only {frequency=once} {inside too=no}
      S: OK. What time?
      U: [time|2pm]. I'll leave the gate off the latch and clear the sills
    - |
      U: Could you do a [service|Conservatory Valet] in [town|Otley] on [day|Friday]?
      S: We could come at [time|11].
      U: No, and please don't offer another time. I have decided against having it done. {decline} {service=} {town=} {day=}
    - |
      U: [service|Gutter and Glass], house, [day|Wednesday] at [time|nine] {property=house}
      S: Got all that.
      U: Sorry, the nine o'clock, can you scratch it? Still Wednesday. {time=}
    - |
      U: We are in Shipley, or strictly speaking [town|Saltaire], and would like the [service|Sash Special] on [day|Tuesday].
    - |
      U: [windows|22] windows in and out, [town|Ripon] {inside too=yes}
      S: Is it a house?
      U: yes {property=house}
      S: When shall we come?
      U: scaffolding's going up next week I've just learned, pointless cleaning them. stand down {windows=} {inside too=} {town=} {property=}
    - |
      U: [service|Builders Clean] on a flat, [windows|9] windows {property=flat}
      S: And the town?
      U: [town|Bingley]. 9 is wrong, ignore it, I'll count tonight {windows=}
- domain: children's party entertainers
  slots:
    act: [text, name of the entertainer's act, which show is booked]
    town: [city, where the party is, party location]
    setting: [home/hall/outdoors, kind of party venue, where the act performs]
    children: [number, how many children attend, size of the audience]
    show time: [time, when the act begins, start of the show]
    party day: [text, weekday of the party, which day it is held]
    face painting: [boolean, whether faces are painted, adds face painting]
    birthday child: [person, whose birthday it is, name of the child]
  chats:
    - |
      U: [act|Captain Bubbles] for [birthday child|Isla] on Saturday, I mean [party day|Sunday], at [show time|2]
    - |
      U: Can we have [act|Bonzo the Clown] at home for [children|15] kids {setting=home}
      S: Of course! Which day?
      U: [party day|Saturday]. Erm, he's just told me he's scared of clowns, so not Bonzo. Party's still on! {act=}
    - |
      U: hall in [town|Hitchin], [children|30] children, with face paints {setting=hall} {face painting=yes}
      S: Which act?
      U: The hall's double booked us. I'm so cross. We'll have to call the whole thing off. {setting=} {town=} {children=} {face painting=}
    - |
      U: It's for Theo, oh god wrong child, it's for [birthday child|Arlo]. [act|Mad Science Lab], outdoors. {setting=outdoors}
    - |
      U: [act|The Vanishing Rabbit] at [show time|3.30] on [party day|Friday] for [birthday child|Zara]
      S: Lovely. Face painting?
      U: Yes please. And don't take her name off the banner this time! {face painting=yes}
    - |
      U: [act|Princess Singalong], [town|Baldock], [show time|11am]
      S: How many children?
      U: we've offered her Legoland instead of a party and she's bitten our hand off, so no entertainer needed {act=} {town=} {show time=}
    - |
      U: outdoors on [party day|Monday], about [children|20] of them {setting=outdoors}
      S: What time?
      U: [show time|1pm]. Actually don't put outdoors, looks like rain and we've not settled where {setting=}
    - |
      U: [act|Reptile Roadshow] in [town|Royston] for 12 - plus the twins - [children|14] children, no face paint {face painting=no}
    - |
      S: Giggles Agency, hello!
      U: Hi, [act|DJ Dino] for [birthday child|Noor] on [party day|Thursday] please
      S: There's a £60 non-refundable deposit.
      U: I'd rather not proceed, then. Please remove all my details. {act=} {birthday child=} {party day=}
    - |
      U: [birthday child|Freddie Walsh] is turning five, we want [act|Puppet Pirates] in [town|Ware]
      S: We'll put his name on our public events page.
      U: Please delete his name from the booking. Everything else can stay. {birthday child=}
- domain: office lunch catering
  slots:
    platter: [text, name of the menu, which platter is ordered]
    kitchen: [text, branch that prepares it, which kitchen supplies the order]
    diet: [regular/vegetarian/vegan/halal, dietary requirement, diet to cater for]
    headcount: [number, people to feed, number of covers]
    deliver at: [time, delivery time, when lunch arrives]
    deliver on: [date, delivery day, day of the lunch]
    drinks: [boolean, whether drinks are supplied, adds soft drinks]
    po number: [code, purchase order number, reference for the invoice]
  chats:
    - |
      U: Please supply the [platter|Boardroom Classic] for [headcount|18] on [deliver on|Tuesday] under [po number|PO-66201].
      S: Certainly. Delivery time?
      U: The meeting has been moved online. Please treat this order as void. {platter=} {headcount=} {deliver on=} {po number=}
    - |
      U: [platter|Mezze Spread], vegetarian (edit: vegan), for [deliver at|12:15] {diet=vegan}
    - |
      U: [headcount|40] covers from your [kitchen|Docklands] kitchen, PO [po number|88431]
      S: Thank you. Which day?
      U: [deliver on|Thursday]. Finance say that PO is closed, so strike it; a new one will follow. {po number=}
    - |
      U: Halal [platter|Wrap Selection] with drinks for [headcount|twelve] {diet=halal} {drinks=yes}
      S: What time?
      U: [deliver at|1pm], just drop it at reception. Do you clear everything away afterwards?
    - |
      U: Bill it to AC-2090, apologies, [po number|AC-2900]; [headcount|25] people; [deliver on|Friday].
    - |
      U: [platter|Bento Boxes], [deliver on|Monday], [deliver at|noon], no drinks {drinks=no}
      S: How many?
      U: boss just froze the budget. kill the order {platter=} {deliver on=} {deliver at=} {drinks=}
    - |
      U: Vegetarian for [headcount|30], the [platter|Harvest Table] {diet=vegetarian}
      S: All thirty vegetarian?
      U: Good point, I haven't sent the survey round. Remove the dietary requirement but keep the 30. {diet=}
    - |
      U: from the Soho kitchen pls, oh wait [kitchen|Holborn] is nearer, [platter|Taco Bar] on [deliver on|Wednesday] w/ drinks {drinks=yes}
    - |
      U: Regular menu for [headcount|6] from [kitchen|Kings Cross] {diet=regular}
      S: Our minimum is ten. Shall I make it [headcount|10]?
      U: No thanks, we'll just go out to eat. {decline} {diet=} {headcount=} {kitchen=}
    - |
      U: [platter|Deli Board] at [deliver at|12.45] with drinks {drinks=yes}
      S: Noted. Which day?
      U: [deliver on|Friday]. Leave the drinks question open actually, I need to check our fridge {drinks=}
- domain: dental hygienist visits
  slots:
    treatment: [text, name of the hygiene treatment, what is being done]
    surgery: [text, dental surgery, which practice]
    reminder: [sms/email/call, how to be reminded, reminder channel]
    length: [number, minutes in the chair, appointment length]
    time: [time, appointment time, when to come in]
    day: [text, day of the week, appointment day]
    nervous: [boolean, whether the patient is anxious, needs extra reassurance]
    hygienist: [person, which hygienist, clinician requested]
  chats:
    - |
      U: [treatment|Scale and Polish] at [surgery|Church Walk] on [day|Monday], I'm quite nervous {nervous=yes}
      S: We'll take it slowly. What time?
      U: I can't face it. Sorry. Please take me out of the diary completely. {treatment=} {surgery=} {day=} {nervous=}
    - |
      U: [day|Thursday] at ten past nine, sorry, [time|ten to nine], with [hygienist|Carla Mendes]
    - |
      U: [treatment|Airflow] for [length|40] minutes, text me a reminder {reminder=sms}
      S: Will do. Which day?
      U: [day|Friday]. Forget the text, I'm changing numbers and will tell you later how to reach me {reminder=}
    - |
      U: I'd like [treatment|Stain Removal] at [surgery|Bright Street] at [time|5pm]
      S: Fine. Which day?
      U: [day|Wednesday]. What's the charge for a missed or cancelled appointment these days?
    - |
      U: Remind me by email, no, ring me, I never read them. It's [treatment|Deep Gum Clean] on [day|Tuesday]. {reminder=call}
    - |
      U: [hygienist|Paul Ng] at [surgery|Highfield], [length|30] mins
      S: Paul has moved to another practice.
      U: Then I'll follow him there. Nothing further needed from you, scrap it. {hygienist=} {surgery=} {length=}
    - |
      U: [time|8am] on [day|Saturday] with [hygienist|Ffion], not nervous at all {nervous=no}
      S: Which surgery?
      U: [surgery|The Crescent]. and I may have the wrong person, so un-pick Ffion {hygienist=}
    - |
      U: a 20 minute, no I'll need longer, a [length|50] minute [treatment|Brace Care Clean] at [surgery|Oakfield]
    - |
      S: Good afternoon, Smile Studio.
      U: [treatment|Whitening Top-Up] at [time|3:20], email reminder {reminder=email}
      S: On which day?
      U: oops I've already got one booked, it's on the fridge. ignore all this {treatment=} {time=} {reminder=}
    - |
      U: [treatment|Fluoride Varnish] at the [surgery|Station Road] surgery, [day|Monday]
      S: Monday at Station Road. Time?
      U: Keep the treatment and the day but take the practice off, I might be moving house {surgery=}
- domain: golf tee times
  slots:
    course: [text, name of the golf course, which layout to play]
    club town: [city, where the club is, town of the golf club]
    round: [front nine/back nine/full, which holes are played, length of the round]
    golfers: [number, players in the group, how many golfers]
    tee time: [time, when the group tees off, start time]
    day: [date, day of play, when the round is]
    buggy: [boolean, whether a buggy is reserved, wants a golf cart]
    member id: [code, membership number, number on the member's card]
  chats:
    - |
      U: [golfers|Four] of us to tee off at [tee time|8:10] on [day|Sunday], full round {round=full}
      S: Any buggy?
      U: Yes. And I'm a scratch player so no need for a handicap check. Where's the bag drop? {buggy=yes}
    - |
      U: The [course|Heathland] on [day|Saturday], front nine, sorry, back nine {round=back nine}
    - |
      U: Member [member id|M2048], [golfers|2] on the [course|Old Links] with a buggy {buggy=yes}
      S: We're on temporary greens this week.
      U: Not paying to putt on those. Count us out. {member id=} {golfers=} {course=} {buggy=}
    - |
      U: [club town|Troon], [day|Friday], [tee time|1.40], [golfers|three] players
      S: Which course?
      U: Before that, we won't make 1.40 so release it. I'll come back with a time. {tee time=}
    - |
      U: We'll walk. Hang on, Derek's knee, we'll take a buggy. [golfers|3] golfers at [club town|Nairn], [day|Monday]. {buggy=yes}
    - |
      U: front nine at [tee time|6pm] on [day|Wednesday] {round=front nine}
      S: The [course|Valley] is free then.
      U: grand {accept}
      S: How many playing?
      U: nobody, I've been reminded it's our anniversary. cancel cancel cancel {round=} {tee time=} {day=} {course=}
    - |
      U: Number [member id|77104], I'd like the [course|Championship] for a full round {round=full}
      S: That membership is under another name.
      U: Must be my father's card. Remove it, the round's still wanted. {member id=}
    - |
      U: [course|Lakes] course, [tee time|7:50], Tues no Weds no [day|Thursday], final answer
    - |
      U: I should like to bring [golfers|sixteen] to [club town|Crieff] on [day|Tuesday].
      S: Groups need to pay in advance.
      U: The committee has voted not to hold the outing this year, so consider the request withdrawn. {golfers=} {club town=} {day=}
    - |
      U: back nine on the [course|Dunes], [golfers|two] of us, no cart {round=back nine} {buggy=no}
      S: What day?
      U: [day|Sunday]. scratch the back nine bit, dunno how many holes we'll have time for {round=}
- domain: fancy dress hire
  slots:
    costume: [text, name of the costume, outfit to hire]
    shop: [city, town of the shop, branch for the fitting]
    size: [small/medium/large/xl, costume size, what size is worn]
    nights: [number, nights of hire, how long it is kept]
    fitting time: [time, when to try it on, time of the fitting]
    day: [text, day it is picked up, collection weekday]
    wig: [boolean, whether a wig is included, wants the matching wig]
  chats:
    - |
      U: [costume|Marie Antoinette] in medium with the wig {size=medium} {wig=yes}
      S: For which day?
      U: Just reread the invite and it isn't fancy dress. Mortifying. Don't need any of it {costume=} {size=} {wig=}
    - |
      U: have you got the Gorilla, no the [costume|Yeti], in XL at [shop|Preston] {size=xl}
    - |
      U: [costume|Elvis Vegas] for [nights|2] nights from [day|Friday]
      S: Size?
      U: large. Oh, Dave's going as Elvis. Put that one back, same dates though {size=large} {costume=}
    - |
      U: small... who am I fooling, medium. [costume|Flapper Girl], trying on at [fitting time|4pm] {size=medium}
    - |
      U: I want the [costume|Grim Reaper] from [shop|Chorley] on [day|Thursday]
      S: How many nights?
      U: [nights|three]. does the hood come off? and can I drop it back early
    - |
      U: Fitting at [fitting time|12.30] on [day|Saturday] in [shop|Lancaster] please
      S: Which costume?
      U: found one on vinted for a fiver so I'm gonna pass, cheers {fitting time=} {day=} {shop=}
    - |
      U: [costume|Viking Chief], large, no wig, at [shop|Burnley] {size=large} {wig=no}
      S: Our sizes run small.
      U: In that case erase the size and measure me when I come in {size=}
    - |
      U: For one night from [day|Monday].\nSorry that should be [nights|two] nights.\nThe [costume|Pantomime Dame], wig too {wig=yes}
    - |
      S: Masquerade Hire, what's the occasion?
      U: School play. [costume|Tin Man], small, [nights|5] nights {size=small}
      S: Which shop?
      U: He's lost the part, poor lamb. We won't be hiring. {costume=} {size=} {nights=}
    - |
      U: [shop|Blackpool] shop, [day|Wednesday] at [fitting time|5], [costume|Cleopatra]
      S: See you then.
      U: wait, the fitting time, get rid of that, I need to check my shifts {fitting time=}
- domain: pottery workshops
  slots:
    workshop: [text, name of the class, which pottery session]
    studio: [city, town of the studio, where the class runs]
    clay: [stoneware/porcelain/terracotta, clay to work with, type of clay]
    places: [number, how many places, people attending]
    starts: [time, class start time, when the session begins]
    day: [date, day of the class, when to attend]
    firing: [boolean, whether pieces are fired, wants the work kiln fired]
  chats:
    - |
      U: [places|2] places on [workshop|Wheel Taster] in Lewes, whoops, in [studio|Rye], on [day|Sunday]
    - |
      U: I'd love to do [workshop|Make a Mug] in porcelain on [day|Saturday] {clay=porcelain}
      S: Porcelain is tricky for first-timers.
      U: Oh, then I retract the porcelain. I'll see what the tutor suggests. {clay=}
    - |
      U: [workshop|Date Night Clay] for [places|two] at [starts|7pm] on [day|Friday]
      S: Which studio?
      U: we broke up lol. so yeah. no {workshop=} {places=} {starts=} {day=}
    - |
      U: Terracotta please, for [workshop|Garden Pots], and I'd like it fired {clay=terracotta} {firing=yes}
      S: Sure. Any questions?
      U: If my pot flops can I scrap it and start over?
    - |
      U: stoneware, [starts|10am], three of us — no, Jo's away — [places|two] of us {clay=stoneware}
    - |
      U: Is there room for [places|6] at [studio|Hastings] on [day|Monday]?
      S: Yes, on [workshop|Raku Day] at [starts|9.30].
      U: Book it {accept}
      S: It's £95 a head.
      U: Yikes, unbook it. All of it. {places=} {studio=} {day=} {workshop=} {starts=}
    - |
      U: [workshop|Slab Building] at [studio|Battle], [places|4] people, no firing {firing=no}
      S: Which day?
      U: [day|Thursday]. Could you leave numbers out for now, people keep changing their minds {places=}
    - |
      U: Please enrol me on Glazing Basics; or, better, [workshop|Surface Decoration], at [starts|2pm] on [day|Wednesday].
    - |
      U: [workshop|Coil and Pinch], stoneware, [studio|Seaford] {clay=stoneware}
      S: You'll need short nails for it.
      U: I've just had them done! Another time maybe, don't book me anything {workshop=} {clay=} {studio=}
    - |
      U: [day|Tuesday] [starts|6.30] [workshop|Teapot Masterclass], fired please {firing=yes}
      S: That one assumes a year's experience.
      U: ah take me off the masterclass, but hang on to tuesday 6.30 and the firing {workshop=}
- domain: florist bouquets
  slots:
    bouquet: [text, name of the arrangement, which bouquet to send]
    deliver to: [city, town it is sent to, delivery town]
    size: [petite/classic/deluxe, bouquet size, how generous the bunch is]
    bunches: [number, how many bouquets, quantity]
    by time: [time, latest delivery time, when it must arrive]
    day: [text, delivery day, weekday the flowers go out]
    vase: [boolean, whether a vase is added, wants a vase]
    recipient: [person, who gets the flowers, name on the card]
  chats:
    - |
      U: Send the [bouquet|Forget-Me-Not Posy] to [recipient|Gwen Harries] in [deliver to|Neath]
      S: Any message?
      U: Just "Sorry I had to cancel, never mind, next time!"
    - |
      U: deluxe [bouquet|Red Velvet] for [recipient|Chloe] on [day|Friday] {size=deluxe}
      S: Where to?
      U: actually she doesn't deserve them. send nothing {size=} {bouquet=} {recipient=} {day=}
    - |
      U: [bouquet|Spring Meadow], classic, to Mrs Alder — pardon me, she's [recipient|Mrs Finch] now — with a vase {size=classic} {vase=yes}
    - |
      U: [bunches|3] petite [bouquet|White Lily] for [day|Monday] {size=petite}
      S: Lilies are toxic to cats, if that matters.
      U: It does! Lose the lilies. Still three petite somethings for Monday. {bouquet=}
    - |
      U: needs to reach [deliver to|Barry] on [day|Thursday] by 1, er, by [by time|11], the service is at noon
    - |
      U: I'd like [bouquet|Sunshine Mix] delivered to [recipient|Hal Brody] in [deliver to|Cardiff]
      S: Is that the hospital?
      U: He may be discharged, so take the town off until I know. It's still for Hal. {deliver to=}
    - |
      U: [bunches|12] table bouquets by [by time|4pm] on [day|Saturday], no vases {vase=no}
      S: Which arrangement?
      U: The venue does its own flowers, it transpires. Please strike the entire order. {bunches=} {by time=} {day=} {vase=}
    - |
      U: petite, oh go on then deluxe, it's her 90th. [bunches|One] [bouquet|Cottage Garden] on [day|Sunday] {size=deluxe}
    - |
      S: Bloom Room here. Who are the flowers for?
      U: [recipient|Amara Obi], in [deliver to|Brecon], the [bouquet|Autumn Glow]
      S: We can't get there before next week.
      U: Too late to be any use. Leave it, thanks. {recipient=} {deliver to=} {bouquet=}
    - |
      U: classic [bouquet|Peony Cloud] with vase, by [by time|9am] {size=classic} {vase=yes}
      S: Timed delivery is £8 more.
      U: remove the deadline then, vase stays {by time=}
- domain: tyre fitting
  slots:
    tyre: [text, tyre model, name of the tyre to fit]
    depot: [city, fitting centre, town of the garage]
    season: [summer/winter/all-season, tyre type, which conditions it is for]
    quantity: [number, how many tyres, tyres to replace]
    time: [time, fitting time, when the car comes in]
    day: [date, fitting day, day of the appointment]
    alignment: [boolean, whether tracking is done, wants wheel alignment]
    registration: [code, number plate, vehicle registration]
  chats:
    - |
      U: reg is KX19 PLO, typo, [registration|KX19 PLD], need [quantity|2] tyres at [depot|Slough]
    - |
      U: [quantity|4] [tyre|RoadGrip Eco] fitted [day|Saturday] with tracking {alignment=yes}
      S: That's £468 all in.
      U: that's more than the car's worth. sack the whole thing off {quantity=} {tyre=} {day=} {alignment=}
    - |
      U: Winter tyres for [registration|YD68 HRN] at [depot|Perth] {season=winter}
      S: That plate comes up as a motorbike.
      U: Clear the reg, I'll go out and look. Still winters at Perth. {registration=}
    - |
      U: [tyre|Alpina Frost] on [day|Monday] at [time|8.30], just the two fronts, actually do all [quantity|four]
    - |
      U: Can I drop the car at [depot|Woking] at [time|9] on [day|Tuesday]?
      S: Yes. How many tyres?
      U: [quantity|two]. You take the old ones off and bin them, right?
    - |
      U: [quantity|one] summer tyre, [depot|Egham], [time|3pm] {season=summer}
      S: Registration?
      U: breakdown guy has plugged the puncture so I'm sorted, won't be coming in {quantity=} {season=} {depot=} {time=}
    - |
      U: All-season [tyre|CrossTrek 2], no alignment, [day|Friday] {season=all-season} {alignment=no}
      S: Which depot?
      U: [depot|Staines]. Friday's a non-starter now I look, so take it out {day=}
    - |
      U: summers. no hang on all-season. [quantity|4] of them for [registration|LM21 ZTA], plus alignment {season=all-season} {alignment=yes}
    - |
      U: I need tyres on [registration|BN17 WQE] on [day|Thursday]
      S: We stock the [tyre|Duramax Touring] in your size.
      U: OK [quantity|2] of those {accept}
      S: What time?
      U: Stop, it's a lease car and they have to do it. Reverse everything. {registration=} {day=} {tyre=} {quantity=}
    - |
      U: [quantity|3] [tyre|SportLine GT] at [time|11:15]
      S: Three is unusual. Are you sure?
      U: No, honestly. Leave the quantity off and have your fitter look. {quantity=}
