- domain: karaoke booths
  slots:
    booth: [text, name of the themed room, which booth]
    bar: [text, which karaoke bar, venue branch]
    drinks deal: [soft/beer/prosecco, drinks package, what is served]
    singers: [number, people in the booth, party size]
    from: [time, session start, when the singing begins]
    night: [text, night of the week, which day]
    recording: [boolean, whether the session is recorded, wants a video copy]
  chats:
    - |
      U: [booth|Neon Tokyo] for [singers|9] on [night|Friday] w prosecco {drinks deal=prosecco}
      S: What time?
      U: group chat has spoken, we're going to the pub. axe it {booth=} {singers=} {night=} {drinks deal=}
    - |
      U: [singers|6] of us at [bar|Deansgate] from 9 NO [from|10] sorry dinner's at 8
    - |
      U: [night|Saturday] at [from|8pm], beer package, and record it {drinks deal=beer} {recording=yes}
      S: How many singers?
      U: [singers|Seven]. Take the beer off for now, I don't know who's driving {drinks deal=}
    - |
      U: Can we get the [booth|Rock Cellar] on [night|Thursday]? And is "Let's Call the Whole Thing Off" on the song list?
      S: It is. How many of you?
      U: [singers|4]
    - |
      U: Record it please. God no, don't, nobody needs that. [booth|Disco Den], [singers|five] people {recording=no}
    - |
      U: Teen birthday at [bar|Printworks], soft drinks, [from|5pm] {drinks deal=soft}
      S: We're over-18s only, I'm afraid.
      U: Well that's the end of that, then. {bar=} {drinks deal=} {from=}
    - |
      U: [booth|Motown Lounge] at the [bar|Corn Street] bar for [singers|12]
      S: That booth holds eight.
      U: then forget that booth. we're definitely 12 {booth=}
    - |
      U: beer, sorry the girls say prosecco, [night|Sunday] at [bar|Northern Quarter] {drinks deal=prosecco}
    - |
      U: room for [singers|3] on [night|Tuesday]?
      S: The [booth|Snug] is open at [from|7].
      U: we'll have it {accept}
      S: Drinks?
      U: I've woken up with no voice, why am I even doing this. Cancel the night. {singers=} {night=} {booth=} {from=}
    - |
      U: [bar|Quayside], [night|Wednesday], [from|half nine], no video {recording=no}
      S: Anything else?
      U: yeah disregard Wednesday, we're still voting on the night {night=}
- domain: power tool rental
  slots:
    tool: [text, tool to hire, name of the equipment]
    depot: [city, hire depot, town to collect from]
    power: [cordless/mains/petrol, how it is powered, power source]
    days: [number, days of hire, rental length]
    collect time: [time, when it is picked up, collection time]
    collect day: [date, first day of hire, collection day]
    damage waiver: [boolean, whether damage cover is taken, adds the waiver]
    trade account: [code, trade account number, account to charge]
  chats:
    - |
      U: need a belt sander, no, what's it called, [tool|floor sander], for [days|3] days from [collect day|Friday]
    - |
      U: Petrol [tool|plate compactor] from [depot|Newark], on account [trade account|T5520] {power=petrol}
      S: For how long?
      U: [days|2] days. Don't put it on the account actually, this one's a private job {trade account=}
    - |
      U: [tool|wallpaper steamer], [collect day|Saturday] at [collect time|8], no waiver {damage waiver=no}
      S: Which depot?
      U: it's peeling off by hand! no hire needed, ta {tool=} {collect day=} {collect time=} {damage waiver=}
    - |
      U: I want a [tool|cut-off saw] at [depot|Grantham] for [days|one] day to take out an old path
      S: Damage waiver?
      U: yes. can I drop it off after hours? {damage waiver=yes}
    - |
      U: Mains [tool|hedge trimmer]. Scrub that, cordless, there's no socket. Collect at [collect time|7.30]. {power=cordless}
    - |
      U: [tool|mini digger] for [days|5] days from [depot|Retford] with the waiver {damage waiver=yes}
      S: Starting when?
      U: Planning's knocked us back. Shelve the lot. {tool=} {days=} {depot=} {damage waiver=}
    - |
      U: mains [tool|breaker] on [collect day|Monday] {power=mains}
      S: Ours are 110 volt. Do you have a transformer?
      U: no idea. blank out the power type and I'll ask the sparky. breaker and monday stay {power=}
    - |
      U: Account JB-301... JB-310... sorry, [trade account|JB-130]. [tool|Tile cutter] from [depot|Lincoln].
    - |
      S: Hire desk.
      U: [tool|chainsaw], petrol, [collect day|Sunday] {power=petrol}
      S: We'll need to see your operator's certificate.
      U: Haven't got one. Guess I'm getting a tree surgeon instead, so ditch that. {tool=} {power=} {collect day=}
    - |
      U: [tool|dehumidifier], [days|14] days, picking up [collect time|4pm] in [depot|Boston]
      S: Got it.
      U: the hire length, can that come off? no telling how long it'll take to dry {days=}
- domain: swimming lessons
  slots:
    class: [text, name of the swim class, which group to join]
    pool: [text, which pool, leisure centre]
    format: [group/private/paired, lesson format, how many share the teacher]
    swimmer age: [number, age of the swimmer, how old the pupil is]
    time: [time, lesson time, when the class starts]
    day: [text, weekly lesson day, day of the week]
    pool hoist: [boolean, whether the hoist is needed, needs help into the water]
    swimmer: [person, who is learning, pupil's name]
  chats:
    - |
      U: [class|Ducklings] for [swimmer|Evie], she's 3, well [swimmer age|4] now, at [pool|Victoria Baths]
    - |
      U: Private lessons on [day|Monday] at [time|7am] for me, [swimmer|Colin Baird] {format=private}
      S: Which pool?
      U: I've lost my nerve, to be honest. Let's not do this. {format=} {day=} {time=} {swimmer=}
    - |
      U: [class|Stage Four] at [pool|Meadowbank], [day|Wednesday]
      S: Has he passed stage three?
      U: Not sure. Unselect the class till I find his badge, pool and day are fine {class=}
    - |
      U: group class on Sat, I keep saying Sat, [day|Sunday], at [time|9.30], no hoist {format=group} {pool hoist=no}
    - |
      U: My mother [swimmer|Rita Gomez] is [swimmer age|81] and will need the hoist {pool hoist=yes}
      S: Our [class|Gentle Strokes] class would suit.
      U: Lovely, that one. She's not to be left out like at the last place. Are lessons called off in half term? {accept}
    - |
      U: paired lesson, [pool|Lido], [time|4.30pm] {format=paired}
      S: Who is swimming?
      U: School's starting free lessons next term apparently, so we'll withdraw. Thanks though! {format=} {pool=} {time=}
    - |
      U: [swimmer|Kofi], [swimmer age|7], private, [day|Friday] {format=private}
      S: Private is £28, group is £8.
      U: Hmm. Take private off, I need to talk to his dad about which. {format=}
    - |
      U: I'd like [class|Adult Improvers] at Northside. Sorry, not Northside, [pool|Eastside]. [time|8pm].
    - |
      U: [class|Rookie Lifeguard] on [day|Thursday] for my [swimmer age|11] year old
      S: Name?
      U: [swimmer|Tess Aldous]
      S: And the pool?
      U: She's now refusing point blank. Delete the enrolment. {class=} {day=} {swimmer age=} {swimmer=}
    - |
      U: [class|Water Babies] [day|Tuesday] [time|10:15] at [pool|Harbour Leisure]
      S: All noted.
      U: 10:15 is nap time, what was I thinking. pull that out, I'll get back to you with another {time=}
- domain: chimney sweeping
  slots:
    job: [text, name of the service, work to be done]
    village: [city, where the house is, town or village]
    appliance: [open fire/stove/range, what the flue serves, type of fireplace]
    flues: [number, how many chimneys, number of flues]
    time: [time, when the sweep arrives, visit time]
    day: [date, day of the visit, when the sweep comes]
    bird guard: [boolean, whether a cowl is fitted, wants a bird guard]
  chats:
    - |
      U: [job|Nest Removal] in [village|Lavenham] please, I want the whole lot cleared out
      S: Which day?
      U: [day|Monday], and don't forget a bird guard {bird guard=yes}
    - |
      U: We've an open fire, [flues|two] flues, in [village|Clare] {appliance=open fire}
      S: When would suit?
      U: My husband says we're having them bricked up. First I've heard. So no sweep, thank you. {appliance=} {flues=} {village=}
    - |
      U: It's a stove, or I should say a range, an old Rayburn. [job|Standard Sweep] on [day|Friday]. {appliance=range}
    - |
      U: [job|Camera Survey] on [day|Tuesday] at [time|10], and fit a guard {bird guard=yes}
      S: There may be a guard up there already.
      U: True. Neither yes nor no on the guard then, take that answer back out. {bird guard=}
    - |
      U: [flues|3] chimneys on [day|Thursday] at two, I beg your pardon, at [time|three]
    - |
      U: stove, [job|Tar Treatment], [village|Eye] {appliance=stove}
      S: I could come on [day|Wednesday].
      U: ok {accept}
      S: Morning or afternoon?
      U: neither, house sale's gone through early and it's the buyer's problem now. job cancelled {appliance=} {job=} {village=} {day=}
    - |
      U: [job|Smoke Test] for [flues|four] flues in [village|Bungay]
      S: Are all four in use?
      U: I couldn't tell you. Omit the number, please; the test is still required. {flues=}
    - |
      U: We live in Long Melford (no we don't, we've moved! [village|Cavendish]) and need a [job|Power Sweep], no guard {bird guard=no}
    - |
      U: can you come [day|Saturday] about [time|8.30] for [flues|1] chimney
      S: Weekends carry a £40 surcharge.
      U: cheek. don't bother coming at all {day=} {time=} {flues=}
    - |
      S: Sooty's Sweeps, how can I help?
      U: A [job|Thatch Inspection], open fire, [day|Monday] at [time|1pm] {appliance=open fire}
      S: Monday at 1pm. Where are you?
      U: [village|Kersey]. Oh, I'm at the hospital Monday, so cross the day off. {day=}
- domain: photo booth hire
  slots:
    booth: [text, booth model, name of the photo booth]
    venue: [text, event venue, where the booth is set up]
    backdrop: [floral/sequin/white, background style, which backdrop]
    prints: [strips/postcards/digital, photo format, how pictures are given out]
    hours: [number, hours of hire, how long it runs]
    opens at: [time, when the booth opens, start time]
    event day: [text, day of the event, weekday of the hire]
    guest book: [boolean, whether an album is supplied, wants a guest book]
  chats:
    - |
      U: [booth|Magic Mirror] at [venue|Hatton Barn], sequin backdrop, no floral, yeah floral is what I want {backdrop=floral}
    - |
      U: We'd like the [booth|Retro Pod] for [hours|4] hours on [event day|Saturday], with a guest book {guest book=yes}
      S: Where's the event?
      U: We've decided to elope!! So none of this is happening {booth=} {hours=} {event day=} {guest book=}
    - |
      U: white backdrop, postcards, opening at [opens at|7.30] {backdrop=white} {prints=postcards}
      S: Which day?
      U: [event day|Friday]. Keep the postcards but lose the backdrop choice, we haven't fixed the colours {backdrop=}
    - |
      U: [booth|360 Spinner] at the [venue|Guildhall] on [event day|Thursday]
      S: For how long?
      U: [hours|3] hours. Could you send over your cancellation terms for our legal team?
    - |
      U: From 8 for five hours — correction, from [opens at|7] for [hours|four] hours — digital only. {prints=digital}
    - |
      U: School prom at [venue|Ashdown Manor], [opens at|6pm], strips {prints=strips}
      S: Which booth?
      U: The head's gone with another supplier without telling me. Please close this enquiry. {venue=} {opens at=} {prints=}
    - |
      U: [booth|Vintage Box] at [venue|The Maltings] for [hours|two] hours
      S: The Maltings, two hours. Day?
      U: Maltings has fallen through so take that off. We want the booth wherever we end up. {venue=}
    - |
      U: postcards pls, *strips, for the [booth|Selfie Tower] on [event day|Sunday], no album {prints=strips} {guest book=no}
    - |
      U: sequin one, [hours|5] hrs, [booth|Glam Cam] {backdrop=sequin}
      S: It needs a three metre square and a socket.
      U: never going to fit in our lounge. oh well, scrap that idea {backdrop=} {hours=} {booth=}
    - |
      U: [event day|Wednesday] at [venue|Pier Pavilion], digital pictures and a guest book {prints=digital} {guest book=yes}
      S: A guest book needs printed photos.
      U: Ah. Undo the digital then, and I'll think about which prints. The book stays. {prints=}
- domain: afternoon tea reservations
  slots:
    menu: [text, name of the tea menu, which afternoon tea]
    tearoom: [city, town of the tearoom, which branch]
    table: [window/terrace/lounge, where to sit, seating preference]
    party: [number, how many guests, size of the party]
    sitting: [time, time of the sitting, when tea is served]
    day: [date, day of the reservation, when to come]
    gluten free: [boolean, whether gluten free food is needed, coeliac option]
    name: [person, name on the reservation, who is booking]
  chats:
    - |
      U: Might I reserve the [menu|Duchess Tea] for [party|four] in [tearoom|Harrogate] on [day|Sunday]?
      S: With pleasure. Which sitting?
      U: I am so sorry, my friend has been taken ill and we must cry off. {menu=} {party=} {tearoom=} {day=}
    - |
      U: Under the name Hughes, or no, use my married name, [name|Pemberton]. [party|Two] at [sitting|3pm].
    - |
      U: terrace table for [party|5] on [day|Saturday], gluten free {table=terrace} {gluten free=yes}
      S: The terrace isn't heated.
      U: Brr. Scratch the terrace, I'll ask mum where she wants to sit. Still gluten free. {table=}
    - |
      U: [menu|Cream Tea] in the lounge at 2, no, [sitting|2.45], on [day|Tuesday] {table=lounge}
    - |
      U: [party|3] for the [menu|Mad Hatter], name of [name|Lucy Tran]
      S: Which day?
      U: [day|Friday]. Can we take away whatever we leave? I'd hate for it all to be binned
    - |
      U: window seat in [tearoom|Ilfracombe] at [sitting|4], nobody's gluten free {table=window} {gluten free=no}
      S: We do have a smart dress code.
      U: we're in walking boots so we'll skip it, no table thanks {table=} {tearoom=} {sitting=} {gluten free=}
    - |
      U: The [menu|Champagne Tea] for [party|six] on [day|Thursday], booked to [name|Mrs Adair]
      S: Very good. Which tearoom?
      U: [tearoom|Bakewell]. Would you remove the menu choice? The ladies wish to see the card first. {menu=}
    - |
      U: [tearoom|Ambleside], [day|Monday], no gluten free needed. Oh wait, Auntie Pat! Yes gluten free. {gluten free=yes}
    - |
      S: The Copper Kettle, good morning.
      U: [menu|Savoury High Tea] for [party|2] please
      S: I have [sitting|1.30] on [day|Wednesday].
      U: Yes that's fine {accept}
      S: And the name?
      U: Do you know, I'm meant to be on a diet. Tear it up. {menu=} {party=} {sitting=} {day=}
    - |
      U: Put it under [name|Dev Kapoor], [party|eight] people, [sitting|half past three]
      S: We'll send Dev a confirmation.
      U: No! It's a surprise. Get his name off it, I'll give you another later. {name=}
- domain: travel vaccination clinic
  slots:
    vaccine: [text, which jab, name of the vaccination]
    pharmacy: [text, pharmacy branch, where the jab is given]
    dose: [first/second/booster, which dose, stage of the course]
    travellers: [number, people being vaccinated, how many patients]
    time: [time, appointment time, when to attend]
    day: [text, appointment weekday, day for the jab]
    certificate: [boolean, whether proof is issued, needs a vaccination certificate]
  chats:
    - |
      U: Hep B, sorry, [vaccine|Hep A], booster, at [pharmacy|Union Square] {dose=booster}
    - |
      U: [vaccine|Yellow Fever] for [travellers|2] with certificates on [day|Monday] {certificate=yes}
      S: Which pharmacy?
      U: The airline's just cancelled our trip so there's no call for any of it now {vaccine=} {travellers=} {certificate=} {day=}
    - |
      U: second dose of [vaccine|Rabies], [day|Thursday] at [time|5.15] {dose=second}
      S: We have no record of a first.
      U: Odd. Leave which dose blank till I dig out my card. {dose=}
    - |
      U: [vaccine|Typhoid] at [pharmacy|Broad Street] for [travellers|three]
      S: Which day?
      U: [day|Saturday]. If one of us has a cold would we have to call it off?
    - |
      U: There's four of us, no the baby's too young, [travellers|three] of us, first dose, [time|10am] {dose=first}
    - |
      U: I need [vaccine|Japanese Encephalitis] on [day|Friday], first one {dose=first}
      S: It's £105 per dose.
      U: I'll go via my GP. Please discard this booking. {vaccine=} {day=} {dose=}
    - |
      U: [vaccine|Cholera], [pharmacy|Retail Park] branch, [time|noon], [travellers|1] person
      S: Where are you travelling?
      U: Peru. Not certain that's even the right jab, so take it off and keep my slot {vaccine=}
    - |
      U: [vaccine|Meningitis ACWY] with certificate on weds sorry [day|tues] at [time|2:40] {certificate=yes}
    - |
      U: Booster at [pharmacy|Kingsway], [time|9.20], don't need paperwork {dose=booster} {certificate=no}
      S: For which vaccine?
      U: Found my records and I'm covered until 2031. False alarm, drop the appointment. {dose=} {pharmacy=} {time=} {certificate=}
    - |
      U: [travellers|5] of us for [vaccine|Tetanus] at [pharmacy|Airport Road] on [day|Sunday]
      S: That branch is shut on Sundays.
      U: ok forget that branch, it has to be Sunday {pharmacy=}
- domain: indoor climbing sessions
  slots:
    session: [text, name of the session, which climbing class]
    wall: [city, city of the climbing centre, which wall]
    discipline: [bouldering/top rope/lead, style of climbing, type of climb]
    climbers: [number, how many climbers, group size]
    time: [time, session start, when to arrive]
    day: [date, day of the session, when to climb]
    shoe hire: [boolean, whether shoes are rented, needs climbing shoes]
    member number: [code, membership number, climber's registration id]
  chats:
    - |
      U: lead, I mean top rope, not signed off for lead yet. [climbers|2] of us [day|Thursday] {discipline=top rope}
    - |
      U: [session|Rock Start] in [wall|Bristol] at [time|6pm], need shoes {shoe hire=yes}
      S: Which day?
      U: watched a video and nope nope nope. I'm bailing on the whole idea {session=} {wall=} {time=} {shoe hire=}
    - |
      U: Bouldering for [climbers|4] on [day|Sunday], member [member number|CL8840] {discipline=bouldering}
      S: That membership has lapsed.
      U: Right, strip the number out, we'll come as guests {member number=}
    - |
      U: [session|Fear of Falling] workshop, [day|Tuesday], [wall|Exeter]
      S: Booked in for what time?
      U: [time|7]. How big is the drop? and can I back out of a climb if I freeze
    - |
      U: Member 20931 — ugh that's my gym one — [member number|V4412], [session|Technique Tune-Up] at [time|8pm]
    - |
      U: [climbers|12] scouts, top rope, [day|Saturday], all need shoes {discipline=top rope} {shoe hire=yes}
      S: We need a consent form for each.
      U: Can't get those in time. We'll have to pull out entirely. {climbers=} {discipline=} {day=} {shoe hire=}
    - |
      U: lead at [wall|Plymouth] [day|friday] [time|5.30] {discipline=lead}
      S: How many?
      U: [climbers|1], partner's flaked, so remove lead and I'll work out what I can do solo {discipline=}
    - |
      U: [session|Mini Monkeys] for [climbers|three] at Taunton? no, [wall|Bath], we're at my sister's that week
    - |
      S: Hi, this is Crux. Want to book?
      U: yep [session|Women's Social] on [day|Monday], own shoes {shoe hire=no}
      S: Which centre?
      U: sorry, work's just put me on lates. take it all back {session=} {day=} {shoe hire=}
    - |
      U: [session|Family Taster], [climbers|five] people, [time|11am]
      S: And the day?
      U: [day|Wednesday]. The five is up in the air now, can you clear it {climbers=}
- domain: camera gear rental
  slots:
    item: [text, camera or lens wanted, equipment name]
    counter: [city, pickup branch, city of the rental counter]
    mount: [canon/nikon/sony, lens mount, camera system]
    rental days: [number, days rented, length of the rental]
    pickup time: [time, when the gear is collected, pickup hour]
    pickup day: [text, weekday of collection, day the rental starts]
    insurance: [boolean, whether gear is insured, adds accidental damage cover]
  chats:
    - |
      U: [item|Vista Telephoto], Sony mount, [rental days|3] days from [pickup day|Friday] {mount=sony}
      S: Which counter?
      U: Client just pulled the shoot. Release everything, please. {item=} {mount=} {rental days=} {pickup day=}
    - |
      U: Nikon. Why did I type Nikon. Canon. The [item|Macro Prime] from [counter|Glasgow] {mount=canon}
    - |
      U: [item|Cine Kit B] with insurance, pickup [pickup time|9am] in [counter|Manchester] {insurance=yes}
      S: Insurance is 15% of the rental.
      U: My own policy might cover it. Reset that to unanswered and I'll check. {insurance=}
    - |
      U: [item|Steady Gimbal] for a week, well, [rental days|six] days to be exact, from [pickup day|Monday], uninsured {insurance=no}
    - |
      U: I need the [item|noise cancelling mic] on [pickup day|Tuesday] at [pickup time|10]
      S: Where from?
      U: [counter|Leeds]. Should I wipe the card before drop-off?
    - |
      U: [item|Fisheye] for Nikon at [counter|Brighton] {mount=nikon}
      S: We hold a £900 deposit on your card.
      U: That's a dealbreaker, I'm out. {item=} {mount=} {counter=}
    - |
      U: Canon fit [item|Portrait Zoom], [rental days|two] days {mount=canon}
      S: Pickup day?
      U: [pickup day|Saturday]. Might be borrowing a different body, so ignore the Canon part {mount=}
    - |
      U: collecting in [counter|Oxford] on [pickup day|Thursday] at 4pm\n\n[pickup time|5pm] rather
    - |
      U: something for wildlife, [rental days|10] days, insured {insurance=yes}
      S: I'd suggest the [item|Safari Long Lens].
      U: Sold. From [counter|Norwich] {accept}
      S: That totals £710.
      U: I could buy one used for that. Unsold! Cancel the rental. {rental days=} {insurance=} {item=} {counter=}
    - |
      U: [item|Studio Flash Set], [counter|Cardiff], [pickup day|Wednesday] [pickup time|8.45]
      S: Reserved.
      U: Hold the pickup as it is but take the flash set off, I'm rethinking the lighting {item=}
- domain: language school tuition
  slots:
    course: [text, name of the course, which programme]
    campus: [city, city of the school, where classes are held]
    language: [french/spanish/german/italian, language to learn, which language is taught]
    weeks: [number, length in weeks, how many weeks to enrol for]
    class time: [time, when class starts, time of the lesson]
    class day: [date, day of the class, when lessons take place]
    textbook: [boolean, whether the book is ordered, wants the coursebook]
    tutor: [person, preferred tutor, teacher's name]
  chats:
    - |
      U: [course|Holiday Basics] in Spanish, I mean Italian, we changed the holiday, for [weeks|8] weeks {language=italian}
    - |
      U: I wish to enrol for [course|Business Fluency], German, in [campus|Edinburgh]. {language=german}
      S: For how many weeks?
      U: My transfer to Munich has been rescinded, and so I must rescind my application too. {course=} {language=} {campus=}
    - |
      U: French with [tutor|Madame Roux] on [class day|Tuesday] at [class time|6.30] {language=french}
      S: She doesn't teach on Tuesdays.
      U: Drop Tuesday, not her! {class day=}
    - |
      U: I dropped French at school and forgot it all. Put me on [course|Fresh Start] on [class day|Monday], with the book {language=french} {textbook=yes}
    - |
      U: [class day|Thursday] with Pablo, no the other one, [tutor|Mateo], for [weeks|twelve] weeks
    - |
      U: spanish [course|Conversation Club] [class time|7pm] {language=spanish}
      S: Which campus?
      U: meh I'll just use an app. forget about signing me up {language=} {course=} {class time=}
    - |
      U: [weeks|20] weeks of Italian in [campus|Dundee], no textbook {language=italian} {textbook=no}
      S: The weeks are paid in advance.
      U: I don't want to commit to twenty. Leave the length open. {weeks=}
    - |
      U: Please register me for [course|Exam Sprint] at [campus|Stirling]. I do not need the book. Sorry, my mistake, I do need the book. {textbook=yes}
    - |
      U: German on [class day|Saturday] please {language=german}
      S: [tutor|Jonas Weber] has a class at [class time|10am].
      U: Gut, I'll take it {accept}
      S: Which campus?
      U: Sorry, I've too much on this year. Could you undo the whole enrolment? {language=} {class day=} {tutor=} {class time=}
    - |
      U: [course|Absolute Beginners], Spanish, [campus|Aberdeen] {language=spanish}
      S: Great. Which day?
      U: [class day|Wednesday]. we're now torn on which language so take Spanish off, same course though {language=}
- domain: butcher's counter orders
  slots:
    cut: [text, meat ordered, name of the cut or joint]
    shop: [city, which shop, town of the butcher's]
    preparation: [whole/boned/diced, how it is prepared, butchery wanted]
    kilos: [number, weight in kilograms, how much meat]
    collect at: [time, collection time, when the customer calls in]
    collect on: [text, collection day, weekday it is wanted]
    vacuum pack: [boolean, whether it is vacuum sealed, wants it packed for freezing]
    customer: [person, name on the order, who collects]
  chats:
    - |
      U: [kilos|2] kilos of [cut|lamb shoulder], boned, for [collect on|Saturday] {preparation=boned}
      S: Anything else?
      U: Take the fat off and don't throw away the bones, the dog has those
    - |
      U: A whole [cut|goose] from the [shop|Ludlow] shop, name's [customer|Pritchard] {preparation=whole}
      S: Which day?
      U: We've been invited to our son's now so I shan't be cooking. Cross me out of the book. {preparation=} {cut=} {shop=} {customer=}
    - |
      U: [kilos|3] kg of brisket, no, [cut|shin], diced {preparation=diced}
    - |
      U: [cut|rib of beef], [kilos|4] kilos, [collect on|Friday] at [collect at|9]
      S: That feeds about twelve.
      U: Blimey. Take the weight off till I've counted heads, but save me the rib {kilos=}
    - |
      U: [cut|pork belly] vac packed, one kilo — tell you what, make it [kilos|two] — for [customer|Mr Sandhu] {vacuum pack=yes}
    - |
      U: diced [cut|venison] for [collect on|Thursday], no need to seal it {preparation=diced} {vacuum pack=no}
      S: It'll be frozen, not fresh.
      U: Then I'll go without, thanks. No order. {preparation=} {cut=} {collect on=} {vacuum pack=}
    - |
      U: [customer|Jean Moss] here, boned [cut|turkey] from [shop|Leominster] please {preparation=boned}
      S: Boned, right you are.
      U: Don't write boned down yet, I want to check the recipe {preparation=}
    - |
      U: I'll fetch the [cut|Cumberland sausage] from [shop|Tenbury] on Monday, you're shut Monday aren't you, [collect on|Tuesday] then, at [collect at|half ten]
    - |
      S: Morning, what can I get you?
      U: [kilos|10] kilos of [cut|chicken wings] for [collect at|11] on [collect on|Sunday]
      S: Big barbecue?
      U: was. it's just been rained off, so nix the order {kilos=} {cut=} {collect at=} {collect on=}
    - |
      U: [cut|oxtail], vacuum packed, [customer|Sam Idowu] will collect at [collect at|4] {vacuum pack=yes}
      S: Noted for Sam.
      U: Sam can't now. Remove him, someone will be there at 4 {customer=}
- domain: barber shop appointments
  slots:
    service: [text, name of the cut or shave, service from the price list]
    shop: [text, which barber shop, branch name]
    hair length: [short/medium/long, current hair length, how long the hair is now]
    clipper grade: [number, clipper guard number, grade on the sides]
    time: [time, appointment time, when the chair is booked]
    day: [date, appointment day, day of the cut]
    beard trim: [boolean, whether the beard is done, adds a beard tidy]
    barber: [person, which barber, who cuts the hair]
  chats:
    - |
      U: [service|skin fade] with [barber|Yusuf] [day|friday] at 5 nah [time|6]
    - |
      U: [service|Buzz Cut], grade [clipper grade|2], [shop|Cable Street]
      S: What day?
      U: flatmate's got clippers, he's doing it. allow the booking bro, don't need it {service=} {clipper grade=} {shop=}
    - |
      U: [barber|Marco] on [day|Saturday] at [time|10], beard as well {beard trim=yes}
      S: Marco's on holiday.
      U: take marco off then, keep the slot, I'll ask my mate who else is good {barber=}
    - |
      U: It's long and I want it all off. Lose the lot. [service|Restyle] on [day|Monday] {hair length=long}
    - |
      U: number 1 on the sides, no that's too short, number [clipper grade|3], at [shop|Old Market], leave the beard {beard trim=no}
    - |
      U: A [service|Hot Towel Shave] on [day|Thursday] at [time|8.30], if you please.
      S: Which shop?
      U: My wife has begged me to keep the whiskers. I shall not be attending after all. {service=} {day=} {time=}
    - |
      U: medium length, [service|Taper], grade [clipper grade|4] {hair length=medium}
      S: When?
      U: [day|Tuesday]. forget the grade, I'll just show him a photo {clipper grade=}
    - |
      U: Hair's short, want a Crew Cut, actually no a [service|French Crop], with [barber|Dean] {hair length=short}
    - |
      U: anyone free at [shop|Tanner Row] on [day|Wednesday]? cut and beard {beard trim=yes}
      S: [barber|Luis] at [time|1.15]?
      U: nah don't worry about it, I'll get it done when I'm back home {decline} {shop=} {day=} {beard trim=}
    - |
      U: [service|Scissor Cut] at the [shop|Arcade] shop, [time|4pm] [day|Sunday]
      S: You're in.
      U: cheers. oh the 4pm's no good, delete just that and I'll msg later {time=}
