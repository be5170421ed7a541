- domain: barber shop
  slots:
    cut: [text, haircut or service, style wanted]
    shop: [text, which shop, branch to visit]
    finish: [wax/clay/pomade, product to style with, finishing product]
    heads: [number, how many people need a cut, number of customers]
    time: [time, appointment time, when to be in the chair]
    day: [text, day of the appointment, which weekday]
    barber: [person, who cuts the hair, preferred barber]
    hot towel: [boolean, whether a hot towel is added, wants the hot towel]
  chats:
    - |
      U: school's banned the skin fade so he'll have a [cut|short back and sides]
    - |
      U: don't trust anyone but [barber|Marco] with my hair. [day|friday]?
    - |
      U: anyone but Dean
      S: [barber|Yusuf] is in at [time|4].
      U: Yusuf's sound but I can't get there for 4. [time|5:30] {accept}
    - |
      U: Pomade makes me break out. Clay, please, after the [cut|scissor cut]. {finish=clay}
    - |
      U: Wouldn't say no to a hot towel. [cut|Beard trim] at [shop|Dock Street]. {hot towel=yes}
    - |
      S: Fancy a [cut|buzz cut] for the summer?
      U: a buzz cut, with these ears? behave {decline}
    - |
      U: me and my lad so [heads|2], sat at 9, nah [time|10], and [day|sunday] not sat
    - |
      U: The Arcade shop is miles from my office, and Tuesday is hopeless.
    - |
      U: [heads|3] groomsmen for a [cut|wet shave], [day|Saturday] [time|8:30], [shop|Market Hall]
    - |
      U: need a [cut|crew cut]
      S: Does [day|Thursday] work?
      U: got five-a-side Thursday {decline}
      S: [day|Wednesday]?
      U: nothing on then, go for it {accept}
    - |
      U: skip the towel, and keep that wax away from me {hot towel=no}
    - |
      U: If [barber|Leon] isn't too busy I'd like him, at [time|noon].
- domain: swimming lessons
  slots:
    programme: [text, swim class to join, name of the programme]
    pool: [text, which pool, leisure centre for the lessons]
    stroke: [front crawl/breaststroke/backstroke/butterfly, stroke to work on, focus of the lessons]
    swimmers: [number, how many learners, people to enrol]
    time: [time, lesson start, when the class is]
    day: [date, day of the lesson, lesson day]
    private: [boolean, whether tuition is private, wants a coach to themselves]
  chats:
    - |
      U: She's outgrown Ducklings, so [programme|Dolphins] please, on [day|Saturday].
    - |
      U: Breaststroke wrecks my knees. I want to learn front crawl. {stroke=front crawl}
    - |
      U: I can't swim at all! [programme|Adult Beginners] at [pool|Victoria Baths] pls
    - |
      U: lessons for my [swimmers|2] boys
      S: We have spaces at the [pool|Lido].
      U: the Lido's freezing, they'd refuse to get in {decline}
    - |
      U: Tuesday is Brownies and Thursday is piano, so it has to be [day|Wednesday].
    - |
      U: I don't want a group, private please, at [time|7am] {private=yes}
    - |
      U: Any stroke other than butterfly.
      S: Fine. Is [time|6:15] all right?
      U: 6:15 is right on dinner. [time|7:15] would do. {decline}
    - |
      U: my backstroke isn't great so let's work on that, [day|Monday] {stroke=backstroke}
    - |
      U: Enrol [swimmers|one] in Stage 3, whoops, [programme|Stage 4]
    - |
      U: we'd never make 3:30 from school. [pool|Moorside] is our nearest so there please
    - |
      S: Would you like [programme|Tri Squad]?
      U: Tri Squad is way above my level. {decline}
      S: There's [programme|Improvers], in a small group.
      U: Yes, and a group's fine, needn't be private. {accept} {private=no}
    - |
      U: No rush, but [swimmers|three] for [programme|Rookie Lifeguard] on [day|Sunday] at [time|11].
- domain: skip hire
  slots:
    skip: [text, skip model, which skip to order]
    town: [city, delivery town, where the skip goes]
    waste: [garden/rubble/household/timber, what goes in it, waste type]
    placement: [driveway/road/lawn, where it is set down, position of the skip]
    days kept: [number, how many days it stays, length of hire in days]
    drop time: [time, when the lorry comes, delivery time]
    drop day: [text, weekday of delivery, day it is dropped off]
    permit: [boolean, whether we arrange a council permit, needs a permit]
  chats:
    - |
      U: Mini's too small. [skip|Builders] skip to [town|Wigan]
    - |
      U: keep it off the lawn whatever happens
      S: On the road, then? {placement=road}
      U: road's all double yellows. driveway {decline} {placement=driveway}
    - |
      U: There's no rubble, it's all garden stuff. I'll keep it [days kept|5] days. {waste=garden}
    - |
      U: I haven't got a permit, can you sort one? It's going on the road in [town|Bolton]. {permit=yes} {placement=road}
    - |
      U: Wednesday is bin day so the lorry would never get down the lane
    - |
      U: can't hurt to go big, send the [skip|Maxi] on [drop day|Monday]
    - |
      U: Clearing out household junk. {waste=household}
      S: The standard hire is [days kept|14] days.
      U: I don't want it sat there 14 days. [days kept|3] will do. {decline}
    - |
      U: to Leigh, sorry that's the office, to [town|Atherton], [drop time|8am]
    - |
      U: [drop day|Friday] please. Steer clear of 8:30, the street's full of school traffic.
    - |
      S: I'd recommend the [skip|Roll-on].
      U: The Roll-on wouldn't get through our gate {decline}
    - |
      U: [skip|Midi], timber only, [drop day|tues] at [drop time|7], no permit needed {waste=timber} {permit=no}
    - |
      U: hard to know how long, not ages, put [days kept|7] days
- domain: afternoon tea reservation
  slots:
    menu: [text, which afternoon tea, set menu chosen]
    tearoom: [city, town of the tearoom, branch]
    table: [window/terrace/fireside, where to sit, seating area]
    party: [number, how many guests, table size]
    sitting: [time, time of the sitting, when the table is for]
    day: [date, day of the visit, reservation day]
    gluten free: [boolean, whether the food must be gluten free, needs gluten-free baking]
    name: [person, who the table is under, booking name]
  chats:
    - |
      U: Mother is teetotal, so the Champagne Tea would be wasted on her. The [menu|Classic] for [party|three], please.
    - |
      U: hay fever, so anywhere other than the terrace
      S: I have a fireside table. {table=fireside}
      U: fireside in June?! window please {decline} {table=window}
    - |
      U: I cannot think of anything nicer than the [menu|Garden Party] tea on [day|Sunday].
    - |
      U: Don't put it under Helen, it's her surprise. Use [name|Rob Tennant].
    - |
      U: None of us can eat gluten. [party|4] at [sitting|3pm] in [tearoom|Buxton] {gluten free=yes}
    - |
      U: A table in [tearoom|Bakewell], if you would.
      S: Certainly. [sitting|12:30]?
      U: Half past twelve is luncheon, not tea. {decline}
      S: Quite so. [sitting|3:30]?
      U: Splendid. {accept}
    - |
      U: for seven, oh plus Gran, [party|eight], on [day|Saturday]
    - |
      U: We were unimpressed by Matlock and shan't go back. [tearoom|Ashbourne], on [day|Friday].
    - |
      U: never mind the cold, we'll take the terrace. name's [name|Jo Whitlock] {table=terrace}
    - |
      S: May I suggest the [menu|Chocolate Indulgence]?
      U: Chocolate Indulgence is a migraine on a plate for me. The [menu|Savoury] one, ordinary bread is fine. {decline} {gluten free=no}
    - |
      U: Monday and Thursday are both spoken for, as is 2 o'clock on any day.
    - |
      U: you haven't got a [sitting|4:15] for [party|2] have you
- domain: optician appointment
  slots:
    test: [text, kind of eye appointment, examination wanted]
    store: [city, town of the practice, which store]
    reminder: [sms/email/phone call, how to be reminded, contact method]
    patients: [number, how many people are seen, number of appointments]
    time: [time, time of the appointment, when to come in]
    day: [text, weekday to come in, appointment day]
    optometrist: [person, who does the test, preferred optometrist]
    eye drops: [boolean, whether dilating drops are used, agrees to drops]
  chats:
    - |
      U: I'm not after a contact lens fitting, only a [test|sight test], in [store|Derby].
    - |
      U: I can't read menus any more. [test|Eye exam] on [day|Tuesday] please
    - |
      U: Email just goes to my spam. Text me. {reminder=sms}
    - |
      U: [patients|Two] of us need seeing.
      S: [optometrist|Mr Gault] has a double slot.
      U: Mr Gault got my prescription wrong, so I'd prefer somebody else. {decline}
      S: [optometrist|Ms Chen]?
      U: No complaints about her. {accept}
    - |
      U: I'm driving, so no drops. [time|10:20] rather than 9:40. {eye drops=no}
    - |
      U: I see no reason to put off the [test|OCT scan]. Book it with [optometrist|Dr Amin].
    - |
      U: Thursday's out, I have dialysis. Same for Saturday.
    - |
      S: The earliest is at our [store|Burton] store.
      U: I've no way of getting to Burton {decline}
    - |
      U: [day|Monday] at quarter to three, I beg your pardon, [time|quarter past three]
    - |
      U: drops don't bother me, go ahead. [test|glaucoma check], [store|Belper] {eye drops=yes}
    - |
      U: Remind me any way you like except a phone call. It's for [patients|3] children on [day|Friday].
    - |
      U: Nottingham parking is extortionate, so make it [store|Beeston] at [time|1pm], and remind me by email {reminder=email}
- domain: karaoke room
  slots:
    room: [text, themed room to book, name of the booth]
    venue: [text, which bar, location of the venue]
    drinks: [beer/cocktails/prosecco/soft drinks, drinks package, what is served]
    singers: [number, how many people, group size]
    from: [time, start of the session, when the room is needed]
    night: [date, which night, day of the booking]
    recording: [boolean, whether the session is recorded, wants a video]
  chats:
    - |
      U: NOT the Jungle room, the mic's broken. [room|Disco Inferno] for [singers|10]
    - |
      U: none of us can sing lol. [singers|7] people [night|friday] [from|9pm]
    - |
      U: prosecco gives me heartburn and the girls won't touch beer
      S: Cocktails? {drinks=cocktails}
      U: now ur talking {accept}
    - |
      U: Office party at your [venue|Soho] bar.
      S: [night|Monday] is half price.
      U: Nobody wants karaoke on a Monday. [night|Thursday]. {decline}
    - |
      U: why not record it, we've no shame. [room|Neon Tokyo] pls {recording=yes}
    - |
      U: Camden's the wrong side of town for everyone, Brixton too
    - |
      U: They're fourteen, so cocktails are obviously off. Soft drinks, starting at [from|4]. {drinks=soft drinks}
    - |
      U: 12 of us. 11. ok final answer [singers|13]
    - |
      S: I can do [from|11:30pm] in the [room|Attic].
      U: the Attic's a shoebox and I'm asleep by 11:30pm {decline}
    - |
      U: it's not a party without prosecco! [night|Saturday] at [venue|Shoreditch] {drinks=prosecco}
    - |
      U: We'll still be eating at 7, so [from|8:30]. Under no circumstances film us. {recording=no}
    - |
      U: can't believe the [room|Rock Cellar] is free, grab it
- domain: boiler engineer callout
  slots:
    job: [text, work to be done, service required]
    town: [city, where the property is, town for the callout]
    fuel: [gas/oil/LPG, what the boiler runs on, fuel type]
    radiators: [number, how many radiators, radiator count]
    time: [time, when the engineer arrives, visit time]
    day: [text, day of the visit, weekday for the engineer]
    account: [code, customer account number, service plan reference]
    call ahead: [boolean, whether the engineer rings first, wants a call before arrival]
  chats:
    - |
      U: Stop trying to sell me a power flush. I want the [job|annual service]. Account [account|HB-20471].
    - |
      U: no heating no hot water!! need an [job|emergency repair] in [town|Kendal]
    - |
      U: We aren't on gas out here, it's oil. [radiators|Nine] radiators. {fuel=oil}
    - |
      U: I need a [job|landlord safety check]
      S: Is [day|Monday] convenient?
      U: Tenant says Monday's a no {decline}
      S: [day|Tuesday]?
      U: she's vetoed Tuesday as well. [day|Friday] is her day off so do that {decline}
    - |
      U: Ignore KD5520, that account's closed. The live one is [account|KD7781].
    - |
      U: I can't hear the doorbell so please ring first. [time|11am] is good. {call ahead=yes}
    - |
      U: any time barring 12, I'm on a call then
    - |
      U: LPG boiler, with 6, no I forgot the hall, [radiators|7] rads {fuel=LPG}
    - |
      S: I have the property as being in [town|Penrith].
      U: Penrith is only the billing address, the boiler's in [town|Keswick] {decline}
    - |
      U: [day|Wednesday] shouldn't be a problem. Say [time|3]? No need to phone. {call ahead=no}
    - |
      U: A full replacement is out of our reach this year, and please keep Thursday clear.
    - |
      U: If I'm not mistaken the reference is [account|77-3019]. Gas, [job|thermostat fitting]. {fuel=gas}
- domain: suit hire
  slots:
    suit: [text, style of suit, outfit to hire]
    store: [city, town of the shop, where the fitting is]
    colour: [navy/black/grey/burgundy, colour of the suit, cloth colour]
    fit: [slim/regular/relaxed, cut of the suit, how it fits]
    suits: [number, how many suits, number to hire]
    fitting time: [time, time of the fitting, when to be measured]
    fitting day: [date, day of the fitting, which day to come in]
    shoes: [boolean, whether shoes are hired too, add shoes]
  chats:
    - |
      U: The bride has vetoed black. Navy, [suits|five] suits. {colour=navy}
    - |
      U: slim fit on me would be a crime. need a [suit|dinner jacket]
      S: Regular, then? {fit=regular}
      U: yeah {accept}
    - |
      U: Never worn a [suit|morning suit] but that's what I need. Fitting in [store|Chester].
    - |
      U: Anything except tails. I'd look like a penguin.
    - |
      S: Burgundy is very popular this season. {colour=burgundy}
      U: Burgundy clashes with the bridesmaids. We'll go grey. {decline} {colour=grey}
    - |
      U: I've no decent shoes so add a pair. [fitting day|Thursday] at [fitting time|5:30] {shoes=yes}
    - |
      U: Liverpool is too much of a faff, the lads can all get to [store|Warrington] on [fitting day|Saturday]
    - |
      U: [suit|Three-piece tweed], regular, hmm, relaxed actually {fit=relaxed}
    - |
      U: Can I come in [fitting day|Tuesday]?
      S: Yes, at [fitting time|10].
      U: I teach at 10. {decline}
    - |
      U: you can't beat black. slim, [suits|2] of them, without shoes {colour=black} {fit=slim} {shoes=no}
    - |
      U: Dad has his own, so 4 is one too many. [suits|3] of the [suit|Highland outfit].
    - |
      U: not fussy really but [fitting time|1:15] in [store|Crewe] would be handy
- domain: veg box subscription
  slots:
    box: [text, which box to get, name of the produce box]
    pickup point: [text, where the box is left, collection point]
    frequency: [weekly/fortnightly/monthly, how often it comes, delivery schedule]
    extra: [eggs/milk/bread/honey, add-on item, what else goes in]
    feeds: [number, how many people it feeds, household size]
    time: [time, when it is collected, pickup time]
    day: [text, weekday it comes, box day]
    organic: [boolean, whether only organic produce is used, organic only]
  chats:
    - |
      U: I'm lactose intolerant so leave out the milk. Eggs would be nice with the [box|Seasonal] box. {extra=eggs}
    - |
      U: weekly is too much, it just rots
      S: We could do monthly. {frequency=monthly}
      U: and monthly's too little! fortnightly {decline} {frequency=fortnightly}
    - |
      U: I won't eat anything that isn't organic. [box|Greens Galore] for [feeds|two]. {organic=yes}
    - |
      U: The library shuts before I finish work, so that's useless to me. Leave it at the [pickup point|Corner Deli].
    - |
      U: If I see one more Root Cellar box I'll scream
    - |
      U: [day|Thursday] isn't a bad shout, I'll go with that, around [time|6]
    - |
      S: Would you like to add honey? {extra=honey}
      U: We're vegan, so honey's out, likewise eggs. Bread, though, yes. {decline} {extra=bread}
    - |
      U: The Salad Bowl, or no, the [box|Family Favourites], every week {frequency=weekly}
    - |
      U: We're away each Friday and Monday's chaos. There are [feeds|4] of us.
    - |
      U: doesn't have to be organic. [box|Wonky Veg], [pickup point|Scout Hut], [day|tuesday] {organic=no}
    - |
      U: Sign me up for [box|Fruit and Veg].
      S: Pickup is at [time|9am] from [pickup point|St Anne's Hall].
      U: The hall's fine, but 9am I'm commuting. [time|5pm] {accept}
    - |
      U: we don't eat much, so size it for [feeds|1], once a month {frequency=monthly}
- domain: comedy club tickets
  slots:
    show: [text, comedy night to attend, name of the show]
    city: [city, which club, city of the gig]
    seats: [front row/stalls/balcony/booth, where to sit, seating section]
    tickets: [number, how many tickets, size of the party]
    time: [time, start of the show, performance time]
    night: [date, night of the show, which day]
    meal: [boolean, whether food is included, add the dinner deal]
    promo: [code, discount code, voucher to apply]
  chats:
    - |
      U: for the love of god not the front row. [tickets|2] for [show|Late Laughs]
    - |
      U: I've never laughed so much as at [show|Improv Royale], want to go again on [night|Friday]
    - |
      U: Open Mic is painful, spare me. What's on in [city|Glasgow]?
      S: [show|Roast Battle] is selling fast.
      U: Roast Battle with my nan? I think not {decline}
    - |
      U: LOL10 has expired apparently, so use [promo|GIGGLE20]
    - |
      U: We won't have eaten, so include dinner. A booth for [tickets|six]. {meal=yes} {seats=booth}
    - |
      U: I get vertigo on the balcony. Stalls, [night|Saturday]. {seats=stalls}
    - |
      S: I have seats for the [time|10:30] show.
      U: babysitter leaves at 11 so 10:30 can't happen. the [time|7:30] one? {decline}
    - |
      U: [show|Best of the Fringe] in Dundee, sorry, [city|Aberdeen]
    - |
      U: we're not scared, front row! [tickets|4] tix, no food {seats=front row} {meal=no}
    - |
      U: Sunday doesn't suit, nor does Edinburgh.
    - |
      U: don't forget my code [promo|HAHA5]
      S: Applied. Which night?
      U: was gonna do Wednesday but the football's on, so [night|Thursday]
    - |
      U: It isn't sold out, is it, the [time|8pm] [show|New Acts Showcase]? I need [tickets|three].
- domain: language tutoring
  slots:
    language: [text, language to learn, subject of the lessons]
    centre: [city, town of the school, where lessons are held]
    level: [beginner/intermediate/advanced, class level, student's ability]
    lessons: [number, how many lessons, size of the lesson pack]
    time: [time, lesson time, when the lesson starts]
    day: [text, weekday of the lesson, regular day]
    tutor: [person, who teaches, chosen tutor]
    homework: [boolean, whether homework is set, wants exercises between lessons]
  chats:
    - |
      U: I had enough of French at school. [language|Italian] this time, from scratch. {level=beginner}
    - |
      U: I don't speak a word of [language|Japanese] and want to start. Beginner, in [centre|Bristol]. {level=beginner}
    - |
      U: I am not beginner but also not advanced. I want study [language|English]
      S: Intermediate sounds right. {level=intermediate}
      U: yes is correct {accept}
    - |
      U: [language|Portuguese], as opposed to Spanish, on [day|Wednesday] evenings
    - |
      S: Shall I book you with [tutor|Herr Brandt] again?
      U: Herr Brandt and I didn't really click. {decline}
      S: [tutor|Lena Vogel] also has openings.
      U: Can't hurt to try. {accept}
    - |
      U: I'd never commit to 24 lessons. [lessons|8], and no homework {homework=no}
    - |
      U: 6pm I'm putting the kids to bed, and Fridays are a write-off
    - |
      U: I won't learn unless you set homework, so please do. [tutor|Mei Lin], [time|7:30pm]. {homework=yes}
    - |
      U: Advanced Swedish. Sorry, [language|Norwegian]! [lessons|Ten] lessons. {level=advanced}
    - |
      U: Do you teach [language|Arabic]? I'd like to enrol.
      S: Yes, in [centre|Cardiff] on [day|Monday].
      U: Monday's good. Cardiff is a bridge too far, I'll come to [centre|Bath]. {accept}
    - |
      U: Any tutor with the exception of Carlos. [day|Saturday] at [time|10].
    - |
      U: no idea what's normal, [lessons|12] lessons? yeah do that
- domain: portrait photo studio
  slots:
    shoot: [text, type of photo session, package booked]
    studio: [text, which studio, where the shoot is]
    backdrop: [white/grey/black/floral, background to use, backdrop choice]
    people: [number, how many are photographed, sitters]
    time: [time, start of the shoot, session time]
    day: [date, day of the shoot, session day]
    retouching: [boolean, whether photos are retouched, wants airbrushing]
  chats:
    - |
      U: I'll be wearing black so a black backdrop won't work. Grey, for a [shoot|corporate headshot]. {backdrop=grey}
    - |
      U: We haven't had a [shoot|family portrait] in years, time we did. [people|Five] of us.
    - |
      U: Cake Smash is just a waste of cake imo. [shoot|First Birthday] on [day|Sunday]
    - |
      U: Is [studio|The Loft] free? I'd like to book it.
      S: It is, at [time|1pm].
      U: the twins are monsters at 1pm, bad idea {decline}
      S: [time|9:30]?
      U: they're angels then, yes {accept}
    - |
      U: floral is so dated, anything else
    - |
      U: I'm not too proud for a bit of airbrushing. White background. {retouching=yes} {backdrop=white}
    - |
      U: Grandad's wheelchair rules out the Mezzanine. We'll use [studio|Canal Wharf], [people|9] people.
    - |
      U: [shoot|graduation] pics on tue, *[day|wed]
    - |
      S: We could fit you in on [day|Friday].
      U: I'm having a tooth out on Friday, so hardly! {decline}
    - |
      U: Couldn't we just do [day|Saturday] at [time|11]? And leave the wrinkles, no retouching. {retouching=no}
    - |
      U: Cross off Monday and cross off 4:30. It's a [shoot|maternity] shoot.
    - |
      U: [shoot|passport photos], [people|2] adults, [studio|High Street], [time|12:10]
