- domain: five-a-side pitch
  slots:
    organiser: [person, name of the user making the booking, who is booking]
    our team: [text, name of the user's own side, user's team]
    opponents: [text, the side they are playing against, other team]
    kickoff: [time, when the pitch slot begins, start]
    off by: [time, when the pitch slot finishes, end]
    day: [date, day of the match, date]
    surface: [grass/astro/indoor, what the pitch is made of, playing surface]
    floodlights: [boolean, whether the lights are switched on, wants lighting]
  chats:
    - |
      U: Hi there! This is [organiser|Kwabena Ofori] and I would like to get a pitch for [day|this Thursday] from [kickoff|7pm] until [off by|8:30pm], please.
      S: Lovely. Who's playing who?
      U: We're taking on [opponents|Dynamo Chicken], and we go by [our team|Red Lion Rovers].
      S: I can put you on the artificial one with the lamps on. Suit you? {surface=astro} {floodlights=yes}
      U: Are metal studs allowed on that?
      S: Moulded only, I'm afraid.
      U: That's alright, we'll take it. {accept}
    - |
      U: need somewhere with a roof for [day|sat], its gonna chuck it down {surface=indoor}
      S: When do you want to get going?
      U: not 9 like last week, half of them never woke up. [kickoff|eleven]
      S: And when will you be clearing off?
      U: [off by|12]
      S: Who shall I put it under?
      U: our captain Baz usually does this but hes away so me, [organiser|Lee Tran]
    - |
      S: Goalzone bookings. I have [our team|AFC Postroom] on [day|9 March], [kickoff|18:00] to [off by|19:00]. Correct?
      U: Almost, we'd like to keep playing till [off by|19:30]. The rest is right. {accept}
      S: Done. Any feelings about what's underfoot?
      U: Honestly the lads will play on anything. {surface=dontcare}
      S: Noted. Anything else?
      U: [opponents|Harbour Athletic] are the visitors, in case they turn up before us.
      S: I'll let the gate know.
      U: Cheers, you've been great.
    - |
      U: How much is an hour on the real grass?
      S: It is £42, plus £6 if it's lit.
      U: Okay, I'll go with grass then, and we'll manage in daylight. {surface=grass} {floodlights=no}
      S: There's a gap at 2 pm and another at 4.15 pm.
      U: The earlier one would be perfect. {kickoff=2 pm}
      S: Which day was that for?
      U: Any day but Sunday, let me ask the group chat.
- domain: piano lessons for a child
  slots:
    parent_name: [person, the adult who is writing to us, user's own name]
    pupil: [person, the child who will have the lessons, student name]
    tutor: [person, the piano teacher wanted, who teaches]
    pupil_age: [number, how old the child is, age]
    yrs_played: [number, years the child has been playing, experience in years]
    first_lesson: [date, day the lessons begin, start date]
    length: [30/45/60, minutes per lesson, lesson duration]
  chats:
    - |
      U: Hello, I am hoping to find lessons for my daughter [pupil|Amara], who is [pupil_age|nine] and has been tinkling away for [yrs_played|two] years.
      S: Wonderful. And who am I speaking with?
      U: Oh sorry, I'm [parent_name|Chidi Nwosu], her dad.
      S: [tutor|Irena Kos] has room from [first_lesson|January 12th]. Shall I pencil that in?
      U: We'd love her, but we are away that week, so could it be [first_lesson|January 19th]? {accept}
      S: Certainly. How long can she sit still for?
      U: Half an hour is about her limit! {length=30}
    - |
      U: is Mr Halloran still teaching with you
      S: He is, on weekdays.
      U: good, i want Mr [tutor|Halloran] for [pupil|Jun], a full hour each time {length=60}
      S: How old is Jun?
      U: [pupil_age|13]. his sister is 8 but she does violin
      S: Has he been at it long?
      U: 4 years, no wait [yrs_played|5]
    - |
      S: Two teachers have spaces:\n\n1. **Paolo Venn** is a jazz player who is especially good with teenagers.\n2. **Mei Okada** is classically trained and prepares children for graded exams.\n\nBoth teach at our studio and both offer a free trial. Which sounds like the better fit?
      U: The one who does the exams, please. {tutor=Mei Okada}
      S: And who will be at the keyboard?
      U: My grandson [pupil|Felix Adler]. I'm [parent_name|Ruth Adler] and I'll be paying.
      S: Most his age do 45 minutes. Go with that? {length=45}
      U: Hmm, no, I don't think so. I'll ask his mother what is best. {decline}
      S: Of course.
      U: Do we need to own a piano?
    - |
      U: My son [pupil|Idris] wants to begin [first_lesson|next Monday], or failing that the Wednesday.
      S: Is there anyone in particular you'd like him to learn with?
      U: Whoever is patient, I really don't mind. {tutor=dontcare}
      S: Is three quarters of an hour OK? {length=45}
      U: Yes that sounds just right. {accept}
      S: All noted.
      U: Actually please take the start date off for now, he's just come home with a sprained wrist. {first_lesson=}
- domain: chimney sweep visit
  slots:
    customer: [person, name of the householder asking, who the user is]
    door opener: [person, someone else who will let the sweep in, person at home]
    not before: [time, earliest the sweep may arrive, window opens]
    not after: [time, latest the sweep may arrive, window closes]
    visit day: [date, when the sweep comes, day]
    flues: [1/2/3/4, how many chimneys need doing, number of flues]
    certificate: [boolean, whether a sweeping certificate is issued, needs paperwork]
  chats:
    - |
      U: Good morning. I have a pair of chimneys that haven't been touched in six years and I was hoping somebody could come on [visit day|the 14th]. {flues=2}
      S: What hours work for you?
      U: Any time after [not before|9.30], as long as he's here by [not after|1].
      S: Will you be in yourself?
      U: No, my neighbour [door opener|Glenys] has the key. I'm [customer|Owen Pritchard] by the way.
      S: Want something in writing afterwards?
      U: Yes please, the insurers insist on it. {certificate=yes}
    - |
      U: do you get birds nests out
      S: We do, outside nesting season.
      U: ok great thanks
      S: Would you like a visit? How many are we talking about?
      U: just the one in the lounge {flues=1}
      S: How about [visit day|Tuesday]?
      U: cant do tuesday {decline}
      S: When, then?
      U: [visit day|fri], and nobody knocking before [not before|ten] i work nights
    - |
      U: [customer|Farida Haidari] here. My husband was going to let you in but now it'll be our lodger, [door opener|Sam Whitlock].
      S: Thanks. What's the very last moment we could turn up?
      U: [not after|4:45 pm]
      S: So that's three flues with a certificate on [visit day|2 Feb]? {flues=3} {certificate=yes}
      U: Right, except I can live without the bit of paper. {accept} {certificate=no}
      S: Understood.
      U: Does it make a lot of mess?
    - |
      S: Soot & Sons, how early could we ring the bell?
      U: As early as you like, I'm up with the hens. {not before=dontcare}
      S: And the day?
      U: [visit day|Tomorrow] if you can manage it. There are four of them. {flues=4}
      S: That comes to £260.
      U: Goodness, that's far too much. Please forget tomorrow and the four chimneys, I'll shop around. {visit day=} {flues=} {not before=}
      S: Sorry to hear that.
      U: No hard feelings, bye now.
- domain: dog boarding kennels
  slots:
    owner: [person, the dog's owner who is booking, your name]
    dog: [text, what the dog is called, pet name]
    breed: [text, what kind of dog it is, breed]
    emergency contact: [person, who to ring if the owner can't be reached, backup person]
    drop_off: [date, day the dog arrives, stay from]
    pick_up: [date, day the dog goes home, stay until]
    own food: [boolean, whether the owner brings the dog's food, food supplied by owner]
  chats:
    - |
      U: Hi! We're off to a wedding in Portugal and need somewhere for [dog|Biscuit], our [breed|cocker spaniel], from [drop_off|June 3rd] through [pick_up|June 9th].
      S: We'd love to have him. Who should we try if you don't answer?
      U: Try my sister, [emergency contact|Noor Rahman]. She lives ten minutes from you.
      S: Is he happy on our kibble?
      U: He has a delicate tummy so I will pack his usual. {own food=yes}
      S: And you are?
      U: [owner|Samira Rahman]
    - |
      U: do u take big dogs like great danes
      S: Yes, all sizes.
      U: cool mines actually a [breed|leonberger]. answers to [dog|Moose]
      S: When do we get to meet him?
      U: [drop_off|fri 20th]
      S: And when would you want him back?
      U: was gonna say sunday but we land late so [pick_up|monday]
    - |
      S: Last time you left [dog|Pepper] with us and named [emergency contact|Colin Marsh] as backup. Same again?
      U: Same dog, but Colin has moved to Spain. Put down [emergency contact|Yvette Marsh] instead. {accept}
      S: Done. Dates?
      U: I'll collect her on [pick_up|28/12], having brought her in on [drop_off|23/12].
      S: Will you be bringing her meals?
      U: No, she'll happily eat whatever you serve. {own food=no}
      S: She gets two walks a day, too.
      U: Oh she will love that!
    - |
      U: My name is [owner|Tomasz Wrona] and I have [breed|beagle] who need a place for some nights
      S: We're full until Wednesday, but could take him on [drop_off|Thursday].
      U: Is there heating in the kennel?
      S: Yes, underfloor.
      U: Ok then I agree with this day. If problem, call [emergency contact|Agata]. {accept}
      S: Noted.
      U: Sorry, remove Agata, she say she is travelling also {emergency contact=}
- domain: band rehearsal room
  slots:
    band: [text, name of the group, act name]
    booker: [person, who is making the booking, contact]
    in: [time, when the band gets the room, session start]
    out: [time, when the band leaves the room, session end]
    heads: [number, how many musicians are coming, people]
    mics: [number, how many microphones are needed, mic count]
    drum kit: [boolean, whether the house drums are wanted, hire kit]
  chats:
    - |
      U: hey its [booker|Dev] from [band|The Paper Lanterns], any chance of a room [in|6] til [out|10] tonight
      S: Sure. How big is the lineup?
      U: [heads|5] of us but only [mics|2] sing so thats all the mics we need
      S: Is your drummer bringing her own?
      U: nah shes on the bus, we'll use yours {drum kit=yes}
      S: Sorted.
      U: legend
    - |
      U: Hello, I would like to reserve a practice space for my folk group. There will be [heads|seven] of us.
      S: What do you call yourselves?
      U: We used to be Nettle Soup, but these days it's [band|Hedge and Ditch].
      S: Rooms free up at 1:30, 3:00 or 5:30.
      U: The middle one, please, and we would be packed up by [out|five]. {in=3:00}
      S: Normally I set out [mics|three] microphones and the kit. OK? {drum kit=yes}
      U: The microphones yes, but no drums, we are very gentle. {accept} {drum kit=no}
    - |
      U: Is there a kit in the basement room?
      S: There is, a five-piece without cymbals.
      U: Good to know, thanks.
      S: Want to book? When would you load in?
      U: We've got to be gone by [out|21:00], that's the only thing I know so far.
      S: And how many SM58s?
      U: three... make it [mics|four], the bassist thinks he can sing
    - |
      S: Name for the door?
      U: [booker|Ximena Ruiz], though Pete might show up first
      S: When are you plugging in?
      U: whenever's free, we're all unemployed lol {in=dontcare}
      S: I have you as [heads|4] players under [band|Gutter Saints].
      U: yep {accept}
      S: Anything else?
      U: oh the keys player is back so we're [heads|5] now
- domain: babysitter for an evening
  slots:
    parent: [person, name of the parent who is asking, client]
    sitter: [person, the babysitter requested, who looks after the kids]
    evening: [date, day the sitter is needed, date]
    arrive: [time, when the sitter should get there, from]
    home by: [time, when the parents come back, until]
    kids: [1/2/3/4, number of children to mind, how many children]
    top rate: [money, most the parent will pay per hour, max hourly price]
  chats:
    - |
      U: It's our anniversary on [evening|Saturday] and I would love somebody to watch the twins from [arrive|6:30]. {kids=2}
      S: Congratulations! How late will you be out?
      U: The show ends at 10:15, so we should be through the door by [home by|11].
      S: [sitter|Leonie Abara] is free and charges £14.
      U: Does she know first aid?
      S: Yes, she renewed it in May.
      U: Then she sounds perfect, please book her. {accept}
    - |
      U: [parent|Priya Menon] again. can we have [sitter|Hattie] on [evening|the 8th]? if not her then Jo
      S: Hattie's available. Same three as before? {kids=3}
      U: no only the baby, the others are at grandmas {kids=1}
      S: When should she ring the bell?
      U: [arrive|quarter to seven]
      S: Done.
      U: ur a lifesaver
    - |
      U: I need a sitter but please not Brianna, she spent all night on her phone.
      S: I'm sorry. Is there a ceiling on what you'd spend?
      U: We paid $25 last time and it stung. [top rate|$20] an hour, tops.
      S: Marcus Lee asks $19 and Odile Faure asks $16.
      U: Let's go for the cheaper of the two. {sitter=Odile Faure}
      S: Who should she ask for?
      U: For me, [parent|Dana Kowalczyk].
    - |
      S: You're down for [evening|Friday 5 May], [arrive|7 pm] to [home by|midnight]. Shall I confirm?
      U: Yes, only we won't be back until [home by|1 am]. {accept}
      S: After midnight costs more. Any limit?
      U: Whatever it costs is fine, we never go out. {top rate=dontcare}
      S: And how many little ones?
      U: Our two plus their two cousins. {kids=4}
      S: Got it.
      U: Ugh, the party has just been postponed. Scrap the date and I'll come back with a new one. {evening=}
- domain: moving a driving lesson
  slots:
    learner first: [person, learner's given name, first name]
    learner last: [person, learner's family name, surname]
    old_date: [date, day the lesson is currently booked for, original day]
    new_date: [date, day the lesson should move to, replacement day]
    instructor: [person, who gives the lesson, driving teacher]
    gearbox: [manual/automatic, transmission of the car, gear type]
    reason: [text, why the lesson is being moved, cause of change]
  chats:
    - |
      U: Hi, could I push my lesson from [old_date|Tuesday] to [new_date|Friday]? I've got a [reason|job interview].
      S: Good luck! Who is this?
      U: [learner first|Callum] [learner last|Docherty]
      S: Your usual teacher is off then, but [instructor|Shazia] could take you.
      U: That's fine by me, so long as her car has a clutch. {accept} {gearbox=manual}
      S: It does.
      U: Brilliant, thanks so much.
    - |
      S: Pass First bot. Family name, please.
      U: [learner last|Nguyen]. [learner first|Thuy] is the first
      S: Which lesson can't you make?
      U: the one on [old_date|11 April]. keep the 18th as is
      S: When would be better?
      U: [new_date|13 April], or the 14th at a push
      S: May I ask what came up?
      U: [reason|shift change]
    - |
      U: I'd like [new_date|next Wednesday] instead of [old_date|tomorrow] with [instructor|Gordon], please.
      S: OK. Something wrong?
      U: Nothing serious, just a [reason|heavy cold] and I don't want to share it.
      S: Will you be changing gears yourself?
      U: No thanks, I gave up on that. Let the car do it. {gearbox=automatic}
      S: Updated.
      U: Will I be charged for the short notice?
    - |
      U: do i have anything booked this week
      S: You have Thursday at 4 with Amit.
      U: ah. need to shift that one {old_date=Thursday}
      S: Would [new_date|Sunday] work?
      U: no chance {decline}
      S: Other days would be with a different teacher.
      U: dont mind who. say [new_date|mon] {instructor=dontcare}
      S: And what do you go by?
      U: [learner first|Rosie]
- domain: village hall hire
  slots:
    hirer: [person, person responsible for the hire, user's name]
    hall: [company, name of the hall, venue]
    village: [city, the place the hall is in, town]
    occasion: [text, what the hall is for, event type]
    min guests: [number, fewest people expected, lower headcount]
    max guests: [number, most people expected, upper headcount]
    when: [date, day of the event, date]
    kitchen: [boolean, whether the kitchen is included, use of kitchen]
  chats:
    - |
      U: I am organising a [occasion|retirement party] for my old boss Trevor and I was thinking of [hall|St Aldhelm's Rooms] in [village|Corfe].
      S: Nice choice. How big a crowd?
      U: Somewhere between [min guests|40] and [max guests|65], I should think.
      S: Will you be cooking?
      U: We'll want the ovens and the urn, yes. {kitchen=yes}
      S: Who signs for the keys?
      U: That would be me, [hirer|Maureen Kettle].
    - |
      U: anything around [village|Llanrug] for a [occasion|jumble sale] on [when|Oct 7]
      S: There's Capel Mawr Vestry, which is tiny, or the Memorial Institute, which holds 200.
      U: the big one {hall=Memorial Institute}
      S: What's the worst case for numbers, for fire regs?
      U: no more than [max guests|120] at once
      S: The kitchen is £15 extra. Add it? {kitchen=yes}
      U: nope {kitchen=no}
    - |
      U: Does the Jubilee Hall have a kitchen?
      S: It has a small one with two hobs.
      U: Great, thank you for checking.
      S: What are you planning?
      U: A [occasion|naming ceremony]. At least [min guests|thirty] have said yes already, from eighty invited.
      S: Have you a day in mind?
      U: We're completely flexible on that. {when=dontcare}
    - |
      S: To confirm, [hall|The Reading Room], [village|Ashby], on [when|12/11] for [hirer|Sunil Patel].
      U: It's [hirer|Sunita Patel], but otherwise yes. {accept}
      S: Apologies. Purpose?
      U: Not a party this year, just our [occasion|beekeepers' honey show].
      S: What's the smallest turnout you'd expect?
      U: [min guests|a dozen]
      S: Thank you.
      U: On reflection leave the hall blank, the committee wants to vote on it. {hall=}
- domain: boiler service engineer
  slots:
    account_no: [code, customer's account number, account id]
    serial: [code, serial number on the boiler, appliance id]
    make: [company, who manufactured the boiler, brand]
    fault: [text, what is wrong with it, symptom]
    day: [date, day of the engineer's call, visit date]
    slot: [morning/afternoon/evening, part of day for the visit, time band]
    call ahead: [boolean, whether the engineer phones before arriving, ring first]
  chats:
    - |
      U: Hello, my [make|Vaillant] has been [fault|making a banging noise] since Sunday and I'd like someone out on [day|Wednesday] after lunch. {slot=afternoon}
      S: Could you read me the sticker underneath the unit?
      U: It says [serial|21-0447-VX9].
      S: And the number at the top of your bill?
      U: Let me find my glasses. Here we are, [account_no|6600 1289].
      S: Want a buzz when he's on the way?
      U: Oh yes, I'm often in the garden. {call ahead=yes}
    - |
      U: [fault|no hot water]. third time this year. customer ref [account_no|HC77120]
      S: I'm sorry. I can send someone [day|tomorrow] before noon. {slot=morning}
      U: day's fine but i'm at work till 6 so after that {accept} {slot=evening}
      S: OK. Whose badge is on the front?
      U: [make|baxi]
      S: Booked.
      U: he better turn up this time
    - |
      U: Do your people work on Worcester Bosch models?
      S: We cover all major brands.
      U: Good. That's my mother's anyway, mine is an [make|Ideal], and the plate on it reads [serial|ID8830412].
      S: What's it doing?
      U: It isn't leaking, it just keeps [fault|losing pressure].
      S: Early or late in the day?
      U: I'm home all day so it makes no difference. And no need to phone, just knock. {slot=dontcare} {call ahead=no}
    - |
      S: Your last service was on 3 March. What can I do for you?
      U: Book the next one for [day|6 March] please, first thing. {slot=morning}
      S: Your account number?
      U: I can't find that but the boiler's own number is [serial|GW55-301].
      S: That matches account [account_no|A-99014]. Is that you?
      U: Yes, that rings a bell. {accept}
      S: Anything else?
      U: Can't do the 6th after all, wipe that and I'll ring back. {day=}
- domain: respite carer for a relative
  slots:
    caller: [person, family member arranging the care, the user]
    cared for: [person, who receives the care, client name]
    relation: [text, how that person is related to the user, relationship]
    care starts: [date, first day of cover, from]
    care ends: [date, last day of cover, to]
    visits daily: [1/2/3/4, calls per day, how often the carer comes each day]
    carer gender: [female/male, whether a woman or man should come, carer's sex]
  chats:
    - |
      U: Hello, I'm [caller|Beatriz Lobo]. I look after my [relation|father], [cared for|Anselmo], and I need a break from [care starts|the 2nd] to [care ends|the 16th].
      S: You deserve one. How often should somebody pop in?
      U: Once at breakfast and again at bedtime. {visits daily=2}
      S: Does he mind who helps him wash?
      U: He's old-fashioned and would be happier with another man. {carer gender=male}
      S: I'll see to it.
      U: Thank you, that's a weight off my mind.
    - |
      S: Who would we be looking after?
      U: Mrs [cared for|Ivy Tolhurst], shes my [relation|great aunt]
      S: When do you go away?
      U: [care starts|monday week]
      S: For someone her age I'd suggest three calls a day. {visits daily=3}
      U: what do they do at the lunch one
      S: Make a meal and check she's taken her tablets.
      U: ok go with that {accept}
    - |
      U: We need the help to carry on longer, up to [care ends|30 August] rather than the 23rd.
      S: Of course. Whose file is it?
      U: [cared for|Hyun-woo Bae]. This is [caller|Grace] writing.
      S: Only women are on the rota that week. Is that a problem?
      U: Man or woman, he's not bothered. {carer gender=dontcare}
      S: And he is your…?
      U: [relation|father-in-law]
    - |
      U: How much do you charge for each visit?
      S: £22 on weekdays.
      U: Then a single one each day, by a lady please, beginning [care starts|tomorrow]. {visits daily=1} {carer gender=female}
      S: And the final day?
      U: I don't know yet, it depends on my operation.
      S: That's fine.
      U: My brother has just offered to move in, so please call the whole thing off. {visits daily=} {carer gender=} {care starts=}
- domain: mini digger hire
  slots:
    machine: [text, the equipment being hired, plant item]
    site town: [city, where the machine is delivered, job location]
    depot: [city, branch the machine comes from, supplying depot]
    on hire: [date, delivery day, hire start]
    off hire: [date, collection day, hire end]
    deposit paid: [money, amount the user has already put down, paid so far]
    quoted: [money, total price the user was told, quote]
    operator: [boolean, whether a driver comes with it, operated hire]
  chats:
    - |
      U: after a [machine|1.5 tonne digger] for a job in [site town|Thirsk], [on hire|mon] to [off hire|thurs]
      S: It would come out of our [depot|Ripon] yard. OK?
      U: fine {accept}
      S: Need a man with it?
      U: got my own ticket mate {operator=no}
      S: Right you are.
      U: does it come with a full tank
    - |
      U: Your colleague told me [quoted|£480] all in, and I've already handed over [deposit paid|£100]. I just want to finish the booking.
      S: What was it for?
      U: A [machine|stump grinder]. I have never used one, so I'd like somebody to come and work it. {operator=yes}
      S: Where's it going?
      U: To my garden in [site town|Bruton]. I spoke to the [depot|Yeovil] branch, so send it from there.
      S: When shall we fetch it back?
      U: [off hire|The 21st], please.
    - |
      S: In stock today we have a tracked dumper, a plate compactor and a micro excavator.
      U: last one {machine=micro excavator}
      S: When do you need it on site?
      U: [on hire|3/5]. not the 2nd, the skip's coming then
      S: Have you paid anything yet?
      U: yeah [deposit paid|75 quid]
      S: And which branch?
      U: whichever has one {depot=dontcare}
    - |
      U: Is a cherry picker more than $300 a day?
      S: It's $340.
      U: Hmm. Leave that, I'll take a [machine|scaffold tower] to [site town|Dayton].
      S: What figure did we give you for it?
      U: It was [quoted|$210] in the email, though the website says $250.
      S: So delivery [on hire|June 1], pickup [off hire|June 4]?
      U: Bring it a day sooner, [on hire|May 31]. Pickup's good. {accept}
- domain: tennis court with a partner
  slots:
    member: [person, the member who books, own name]
    partner: [person, who the user is playing with, other player]
    my membership: [full/off-peak/guest, the user's own membership type, user's tier]
    partner membership: [full/off-peak/guest, membership type of the other player, partner's tier]
    start: [time, when play begins, court time]
    duration: [text, how long the court is needed, length of play]
    court: [clay/hard/grass, court surface, type of court]
  chats:
    - |
      U: I'd like a clay court at [start|10 am] for [duration|ninety minutes] with my friend [partner|Ottilie]. {court=clay}
      S: Are you both with the club?
      U: I'm a full member but she's only visiting as a guest. {my membership=full} {partner membership=guest}
      S: And you are?
      U: [member|Hannah Brandt]
      S: All set. Her fee is £5.
      U: That's very reasonable, thanks.
    - |
      U: [member|Raj] here, playing [partner|Simon Oke] later
      S: What sort of card has Simon got?
      U: the off-peak one {partner membership=off-peak}
      S: And yours?
      U: full {my membership=full}
      S: Then you'd need to be on by [start|3 pm]. Shall I take that, on hard? {court=hard}
      U: 3 is ok but my knees hate hard courts, the lawn pls {accept} {court=grass}
    - |
      U: Can off-peak members play on weekends?
      S: After 4, yes.
      U: Good, because that's the one I have. Put me down for [start|4:30]. {my membership=off-peak}
      S: For how long?
      U: An hour. No, we always overrun, [duration|two hours].
      S: Which surface?
      U: Whatever happens to be empty. {court=dontcare}
    - |
      S: Who's across the net from you?
      U: Normally Luc, but today it is [partner|Wei Zhang], who pays the full subscription. {partner membership=full}
      S: And do you belong yourself?
      U: No, he's signing me in as his visitor. {my membership=guest}
      S: I can do [duration|45 min] at [start|12:15].
      U: That's too short and too early, no thank you. {decline}
      S: Nothing else until tomorrow.
      U: Wei can't do tomorrow, so take his name off. {partner=}
- domain: bridal hair and makeup
  slots:
    bride: [person, who is getting married, bride's name]
    enquirer: [person, the person sending the enquiry, user]
    stylist: [person, artist who does the hair and makeup, preferred artist]
    trial date: [date, day of the practice run, trial]
    wedding date: [date, day of the ceremony, the wedding]
    ready by: [time, when everyone must be finished, deadline on the day]
    look: [text, the style wanted, hairstyle or makeup look]
  chats:
    - |
      U: Hi, I'm [enquirer|Jess], maid of honour for [bride|Anjali Rao], who is tying the knot on [wedding date|September 14].
      S: How exciting! What is she picturing?
      U: She keeps sending me photos of a [look|loose side braid].
      S: When must she be out of the chair?
      U: The vows are at 2 and the car comes at 1:15, so let's say [ready by|12:45].
      S: Would she like to try it out on [trial date|August 20]?
      U: I'm sure she would, go ahead. {accept}
    - |
      U: can i get a run through on [trial date|3 may] and then the real thing [wedding date|24 may]
      S: Yes. Anyone whose work you've liked?
      U: [stylist|Carmel] did my cousin Aoife and she looked unreal
      S: And the vibe?
      U: nothing heavy, [look|soft natural glam]
      S: Lovely.
      U: im so nervous haha
    - |
      S: I'd recommend [stylist|Noemi Farkas] for your day!\n\n- **Experience:** twelve years of weddings\n- **Known for:** vintage waves and long-lasting makeup\n- **Travel:** free within 20 miles\n\nShe tends to fill up early in summer, so it is worth holding a place soon. Would you like me to do that?
      U: Has she worked with very curly hair?
      S: Yes, often.
      U: Then please hold her. It's for my daughter [bride|Zainab]. {accept}
      S: When's the big day?
      U: [wedding date|Saturday 6th July]
      S: And who am I chatting with?
      U: [enquirer|Halima Yusuf]
    - |
      U: We need to be done by [ready by|ten thirty] and I don't mind which of your girls comes. {stylist=dontcare}
      S: For the rehearsal I have 8 February or 15 February.
      U: The later one, please. {trial date=15 February}
      S: Were you thinking of an updo?
      U: Anything but an updo, honestly.
      S: We can decide on the day.
      U: Actually, let's skip the practice session altogether to save money. {trial date=}
- domain: allotment rotavator loan
  slots:
    tool: [text, item borrowed from the shed, what is borrowed]
    plot: [code, the user's plot number, own plot]
    card: [code, the user's association card number, member id]
    take on: [date, day it is taken out, loan start]
    return on: [date, day it is brought back, loan end]
    helper: [person, someone who fetches it for the user, collector]
    demo: [boolean, whether the user wants to be shown how it works, needs a demonstration]
  chats:
    - |
      U: Could I borrow the [tool|big rotavator] on [take on|Saturday]? I'm on plot [plot|17B], the one with all the brambles.
      S: When will you be done with it?
      U: It should be back in the shed by [return on|Monday].
      S: Used one before?
      U: Never, so a quick lesson would be welcome. {demo=yes}
      S: Ted will be there at nine.
      U: He's a treasure, that man.
    - |
      S: Shed bot here. Number on your green card?
      U: [card|AA-2291]
      S: What do you need?
      U: [tool|strimmer]. my back's gone so [helper|Marek] will come for it
      S: Which patch is it going to?
      U: mine, [plot|42]. his is 43 dont mix them up
      S: Should we show him the ropes?
      U: he's a landscaper he'd be insulted {demo=no}
    - |
      U: Is the shredder working again?
      S: Yes. It's out until Tuesday, but you could have the [tool|shredder] from [take on|Wednesday].
      U: Yes please, and I'd keep it until [return on|the 30th]. {accept}
      S: Fetching it yourself?
      U: My son Leo, oh no he's away, my niece [helper|Bronwen] then.
      S: Fine.
      U: Is there any charge?
    - |
      U: member [card|5508], plot [plot|9], want the [tool|post driver]
      S: From when?
      U: no rush, any day does me {take on=dontcare}
      S: We'd need it back by [return on|Friday].
      U: thats not long enough {decline}
      S: It's the rule, sorry.
      U: then forget the post driver ill use a mallet {tool=}
