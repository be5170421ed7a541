- domain: term life quote
  slots:
    insured: [person, whose life is covered, life assured]
    beneficiary: [person, who gets the payout, nominee]
    sum_assured: [money, lump sum paid on death, amount of cover]
    max_premium: [money, most the user will pay each month, monthly budget]
    age: [number, how old the insured person is, age in years]
    term: [number, how many years the cover runs, policy length]
    smoker: [boolean, whether the insured uses tobacco, nicotine user]
  chats:
    - |
      U: just had a baby so being sensible for once. I'm [age|34], want [sum_assured|£300,000] to clear the mortgage
      S: Congratulations! For how long?
      U: till she's grown, so [term|21] years
      S: Any cigarettes or vapes?
      U: not since uni, and that was twelve years back {smoker=no}
      S: Who should it go to?
      U: my partner [beneficiary|Elias Nordin]. I'm [insured|Kate] by the way
      S: That comes to £14.20 a month.
      U: huh, less than I feared
    - |
      S: What can you comfortably spare?
      U: no more than [max_premium|forty bucks]
      S: For that I can do [sum_assured|$250,000] over [term|20] years.
      U: does the price go up later
      S: No, it's level throughout.
      U: I'll take the amount but stretch it to [term|25] {accept}
      S: How many candles on your last cake?
      U: [age|forty-six]. and before you ask, pack a day {smoker=yes}
    - |
      U: The policy is on my husband, [insured|Rafael Ortega], with me, [beneficiary|Lucia Ortega], receiving.
      S: How old is he?
      U: Turns 60 next year, so [age|59]
      S: Most people choose 100k, 200k or 500k.
      U: The middle one {sum_assured=200k}
      S: Is there a ceiling on the monthly cost?
      U: Not really, we'll pay what it takes {max_premium=dontcare}
    - |
      U: divorce came through so take my ex off as the one who gets the money {beneficiary=}
      S: Done. Would you like to name someone else?
      U: can it be a child under 18?
      S: Yes, through a trust.
      U: then my son [beneficiary|Tobiah]
      S: You pay €31 for €150,000 at present.
      U: raise the payout to [sum_assured|€200,000] so long as I stay under [max_premium|€45]

- domain: pothole report
  slots:
    road: [text, street that has the defect, road name]
    landmark: [text, something nearby that helps to find it, next to what]
    depth_cm: [number, how deep the hole is, depth]
    width_cm: [number, how wide the hole is, size across]
    surface: [carriageway/pavement/cycle lane, which part of the street is affected, where on the road]
    contact: [email, address for progress updates, reporter's email]
  chats:
    - |
      U: There is a crater on [road|Hollins Lane] right outside the [landmark|Methodist chapel] and it's been there since Easter
      S: Is it where cars go or where people walk?
      U: Cars. Slap in the middle {surface=carriageway}
      S: Any idea of the dimensions?
      U: I took a ruler to it. [width_cm|60] across and [depth_cm|9] down
      S: Where can we write to you?
      U: [contact|b.entwistle@mailbox.example]
    - |
      S: Highways bot. Which street?
      U: [road|avenida del sol]
      S: What would our crew see near it?
      U: not the school, further, by the [landmark|petrol station]
      S: How far down does it go?
      U: maybe [depth_cm|five] cm. its in the bike bit, nearly threw me off {surface=cycle lane}
      S: Holes over 4 cm are fixed within a week.
      U: ill believe it when i see it
    - |
      U: Has anyone told you about the one in [road|Quarry Street]?
      S: There's a report near the [landmark|post box], on the footpath. Is that yours? {surface=pavement}
      U: Is that the one with a cone in it?
      S: Yes, a cone was placed on Monday.
      U: That's the one then. It's grown though, [width_cm|80] side to side {accept}
      S: Shall I update you at [contact|jo77@post.example]?
      U: no need {decline}
    - |
      U: my nan tripped walking along [road|Brook Rd], hole in the sidewalk [depth_cm|6]cm deep {surface=pavement}
      S: I hope she's all right. How broad is it?
      U: 30, hmm no more like [width_cm|45]
      S: Thanks. Email for updates?
      U: [contact|shaz.k@webmail.example]
      S: Logged as 88213.
      U: actually delete my email i get enough junk {contact=}

- domain: university transcript order
  slots:
    current_name: [person, name the graduate uses now, present name]
    name_as_student: [person, name held while enrolled, former name]
    student_id: [code, matriculation number, id from the student card]
    year_in: [number, year the studies began, entry year]
    year_out: [number, year the studies ended, graduation year]
    recipient: [company, organisation the transcript goes to, send to]
    format: [paper/digital/both, form of the transcript, delivery format]
  chats:
    - |
      U: Hello, I was with you from [year_in|2004] to [year_out|2008] and [recipient|Deloitte] want proof of my marks
      S: Happy to help. Your name?
      U: [current_name|Anita Sorensen], but you'll have me under [name_as_student|Anita Kapoor]
      S: Sealed envelope or a secure PDF?
      U: PDF's quicker {format=digital}
      S: It will go out today.
      U: Marvellous
    - |
      S: Do you remember the number on your campus card?
      U: burned into my brain, [student_id|s1409928]
      S: When did you finish?
      U: should have been 2017 but I repeated, so [year_out|2018]
      S: Who's it for?
      U: [recipient|McGill University]. they want a hard copy and an emailed one {format=both}
      S: That's £20.
      U: can i pay by card
    - |
      U: I have changed my name, before [name_as_student|Li Wei], today [current_name|William Li]
      S: I found a record starting in [year_in|2011], number [student_id|11-40872]. Is it you?
      U: Yes it is me {accept}
      S: Shall I post a printed copy? {format=paper}
      U: Which is cheaper?
      S: They cost the same.
      U: Then any is ok {format=dontcare}
    - |
      U: dont send my grades to KPMG after all, i didnt get the job {recipient=}
      S: Sorry to hear that. Should they go anywhere else?
      U: maybe later
      S: Fine. While you're here, we show you enrolling in 2019.
      U: thats wrong i was a fresher in [year_in|2020]
      S: Corrected.
      U: oh wait [recipient|Arup] just asked for it, on actual paper {format=paper}

- domain: small claims filing
  slots:
    plaintiff: [person, who is suing, the party bringing the case]
    defendant: [company, business being sued, the other side]
    dispute: [text, what the case is about, subject of the claim]
    demanded: [money, sum being claimed, amount sought]
    offered: [money, sum the other side has proposed to settle, their settlement offer]
    due_date: [date, when the money should have been paid, date the debt fell due]
    mediation: [boolean, whether the user will try mediation, open to a mediator]
  chats:
    - |
      U: I want to take [defendant|Prestige Patios] to court over a [dispute|collapsed garden wall]. They owe me [demanded|£2,800] and had the cheek to suggest [offered|£400].
      S: Who will be named as bringing the case?
      U: Me, [plaintiff|Desmond Achebe]
      S: There's a free one-hour call with a neutral person first, if you want it. {mediation=yes}
      U: I'm done talking to them. {decline} {mediation=no}
      S: The court fee is £115.
      U: Worth every penny
    - |
      S: What's the matter about?
      U: [dispute|unpaid invoice], im a freelance illustrator
      S: When should they have paid?
      U: i sent it 1 feb with 30 days so [due_date|3 march]
      S: Who's the client, and how much?
      U: [defendant|Northlight Media LLC], [demanded|$1,150]
      S: Have they put anything on the table?
      U: [offered|six hundred] if i go away quietly
    - |
      U: filing for my mother [plaintiff|Halina Wrobel], she doesn't do computers
      S: I'd suggest starting with **mediation** before a hearing. {mediation=yes}\n\n- It is free and done by phone\n- Around half of cases settle that way\n- If it fails, her claim simply carries on and nothing said is held against her\n\nA hearing, by contrast, can take nine months to come round.
      U: would she need an interpreter of her own?
      S: The service provides one.
      U: OK she'll try that {accept}
      S: What's the complaint?
      U: A [dispute|faulty boiler] from [defendant|HeatSure]
    - |
      U: need to amend my claim
      S: It stands at [demanded|€900] against [defendant|Velo Express], owed since [due_date|1 June].
      U: with interest I'm asking [demanded|€965] now. other bits fine {accept}
      S: And their proposal of €500?
      U: they've taken it back, so nothing there {offered=}
      S: Updated.
      U: how long till I hear?

- domain: food bank referral
  slots:
    client: [person, who needs the parcel, head of the household]
    referrer: [person, the professional making the referral, caseworker]
    adults: [number, grown-ups in the household, adults]
    kids: [number, children in the household, under 18s]
    avoid: [text, food that must be left out, dietary exclusion]
    handover: [collect/deliver, how the parcel reaches the family, pickup or drop off]
    has_cooker: [boolean, whether they can cook at home, has cooking facilities]
  chats:
    - |
      U: Hi it's [referrer|Bev Saunders] from the children's centre, I've a mum here, [client|Hodan Warsame], with [kids|three] little ones and nothing in the cupboards
      S: Any other grown-ups at home?
      U: no, [adults|one] in total
      S: Anything they don't eat?
      U: [avoid|pork]
      S: Can she get to us?
      U: Not with a double buggy, can you take it round? {handover=deliver}
    - |
      S: How many mouths are we feeding?
      U: [adults|2] of us plus [kids|4] children, and a dog but never mind him
      S: Have you a working stove?
      U: only a kettle since the gas got cut {has_cooker=no}
      S: We'll pack accordingly. Will you pop in for it? {handover=collect}
      U: where are you
      S: Behind St Anne's hall.
      U: oh thats close, yes {accept}
    - |
      U: my support worker [referrer|Jamal] told me to message. im [client|Craig Pell]
      S: Welcome, Craig. Any allergies?
      U: tomatoes are ok now, its [avoid|peanuts] i cant have
      S: Oven and hob at home?
      U: yeah got both {has_cooker=yes}
      S: Come to us, or we come to you?
      U: whatever is easiest for your volunteers {handover=dontcare}
    - |
      U: Checking the voucher for [client|Ioana Dobre].
      S: It says [adults|2] adults, [kids|1] child, no [avoid|dairy].
      U: The baby has arrived so [kids|2] children now. The rest stands. {accept}
      S: Lovely news. We have nappies as well.
      U: She'll be so pleased
      S: Anything more?
      U: She's just told me milk is fine after all, lift that restriction {avoid=}

- domain: vehicle ownership transfer
  slots:
    seller: [person, previous keeper of the vehicle, who sold it]
    buyer: [person, new keeper of the vehicle, who bought it]
    plate: [code, registration mark, licence plate]
    doc_no: [code, reference on the logbook, title document number]
    sold_on: [date, day the vehicle changed hands, date of sale]
    price: [money, what it was sold for, sale price]
    odometer: [number, distance on the clock, mileage]
  chats:
    - |
      U: flogged my old Fiesta [plate|YE09 KLM] to a lad called [buyer|Ryan Tasker] on [sold_on|Sunday]
      S: And you are?
      U: [seller|Pauline Greig]
      S: What did he give you for it?
      U: I asked 900, he beat me down to [price|£750]
      S: There's an 11-digit number on the front of the red form.
      U: [doc_no|5120 883 4471]
    - |
      U: I'm [buyer|Emeka Obi] and I just got a pickup from [seller|Walt Jensen], need it in my name
      S: What does the dash read?
      U: [odometer|142,300]
      S: Should I put [sold_on|today] as the handover?
      U: We shook on it last week but I got the keys [sold_on|yesterday]
      S: Tax is 6% of what you paid.
      U: Even between friends?
    - |
      S: Which vehicle is this about?
      U: the title says [doc_no|T-99120466] and the tag is [plate|GHX-4410]
      S: Who's taking it on?
      U: my daughter, [buyer|Selin Aksoy], for a token [price|one dollar]
      S: Our last reading was [odometer|88000]. Still about right?
      U: near enough, it's sat in the garage {accept}
      S: All done.
      U: thanks a million
    - |
      U: Why am I getting speeding fines for a van I don't own
      S: You're still shown as keeper. When did you part with it?
      U: [sold_on|17th of October]! To [buyer|Marek Zielinski]!
      S: We have two on file for you, DK14 RRO and SN63 AAB.
      U: The one starting SN {plate=SN63 AAB}
      S: And he paid £3,000?
      U: I don't want the amount recorded, leave it out {price=}

- domain: job reference check
  slots:
    candidate: [person, the job applicant being checked, who the reference is about]
    referee: [person, who gives the reference, former boss vouching]
    prev_employer: [company, where the candidate used to work, old company]
    hiring_firm: [company, where the candidate is going to work, new company]
    role: [text, job title the candidate held, position]
    rehire: [boolean, whether they would employ the person again, eligible for rehire]
  chats:
    - |
      U: This is [referee|Moira Kinnear] at [prev_employer|Tayside Print], returning your call about [candidate|Daniel Osei]
      S: Thank you. What did he do for you?
      U: Started as a packer but left as [role|production planner]
      S: Would you have him back?
      U: In a heartbeat {rehire=yes}
      S: That's all we need.
      U: Wish him luck from me
    - |
      U: hi im [candidate|Farah Siddiqui], moving from [prev_employer|Boots] to [hiring_firm|Medigen], have my references come in?
      S: One is outstanding. Who did you put down?
      U: [referee|Greg Holloway]
      S: He hasn't opened our email.
      U: typical
      S: We could try [referee|Sue Lamb], your second contact.
      U: yes do that, she answers everything {accept}
    - |
      S: Which organisation is making the offer?
      U: [hiring_firm|Kestrel Logistics]. We are checking on a Mr [candidate|Andrius Petkus].
      S: His form says [role|warehouse supervisor] at [prev_employer|Nordfrakt].
      U: The firm is right, but he told us [role|forklift trainer] {accept}
      S: I'll note that. Anything from the old firm yet?
      U: They said they would not take him on again. No reason given. {rehire=no}
      S: That's often just policy.
      U: I see.
    - |
      U: am I legally obliged to give one
      S: No, it's voluntary.
      U: well I'll be brief. [candidate|Tilly] was our [role|receptionist] and once was enough {rehire=no}
      S: May I have your name for the record?
      U: [referee|Victor Amadi]
      S: She may ask to see this.
      U: In that case take my name off and scrub what I said about having her back {referee=} {rehire=}

- domain: noise complaint to the council
  slots:
    my_address: [text, where the person complaining lives, complainant's address]
    source_address: [text, where the noise comes from, offending premises]
    noise: [text, the kind of sound, what is heard]
    begins: [time, when the noise usually starts, from]
    stops: [time, when the noise usually ends, until]
    anonymous: [boolean, whether the user's identity is withheld, keep name secret]
  chats:
    - |
      U: [noise|Drumming]. Every night. [begins|11pm] till [stops|2am]. I am losing my mind
      S: That sounds exhausting. Which property?
      U: [source_address|14 Larch Close], and I'm through the wall at [my_address|16 Larch Close]
      S: May we tell them who complained?
      U: God no, he's enormous {anonymous=yes}
      S: An officer will write within five days.
      U: five more nights, super
    - |
      S: What are you hearing?
      U: i thought it was a generator but its an [noise|extractor fan] at the [source_address|Golden Wok takeaway]
      S: When does it kick off?
      U: [begins|four in the afternoon]
      S: And you get peace at?
      U: [stops|midnight] if im lucky
      S: Where are you?
      U: [my_address|flat 2 Mercer House]
    - |
      U: What hours are builders allowed to work?
      S: 8am to 6pm on weekdays.
      U: Well the lot at the [source_address|old dairy site] start [noise|pile driving] at [begins|6.30]
      S: We normally keep your name out of it. {anonymous=yes}
      U: Tell them by all means, I've already had words {anonymous=no}
      S: Noted.
      U: Thank you for listening
    - |
      U: about my complaint from [my_address|9 Rue Verte]
      S: I have [noise|dog barking] between [begins|07:00] and [stops|17:00].
      U: goes on to [stops|19:00] these days but yes {accept}
      S: And it's from number 11?
      U: im no longer sure which house, clear that until i check {source_address=}
      S: A diary of times would help.
      U: ok will keep one

- domain: pension transfer
  slots:
    from_provider: [company, scheme the money is leaving, ceding provider]
    to_provider: [company, scheme the money is going into, receiving provider]
    plan_no: [code, number of the old pension plan, policy ref]
    ni_no: [code, national insurance number, the user's government id]
    pot: [money, value being moved, size of the pot]
    risk_now: [cautious/balanced/adventurous, how the money is invested at present, current risk level]
    risk_wanted: [cautious/balanced/adventurous, how the money should be invested afterwards, new risk level]
  chats:
    - |
      U: I've got about [pot|£18k] languishing with [from_provider|Scottish Mutual] from an old job and want it over at [to_provider|Vanguard]
      S: How is it invested today?
      U: the safest thing they had {risk_now=cautious}
      S: And going forward?
      U: I've 30 years, go bold {risk_wanted=adventurous}
      S: What's the reference on their annual letter?
      U: [plan_no|SM/7719204]
    - |
      S: For security, the number with two letters, six digits and a letter, please.
      U: [ni_no|QQ 12 34 56 C]
      S: Thank you. What's the plan?
      U: Into [to_provider|Nest], out of [from_provider|Aegon]
      S: New members start in our middle-of-the-road fund. {risk_wanted=balanced}
      U: Has it done well?
      S: About 5% a year.
      U: That'll do me {accept}
    - |
      U: Retiring soon so I want to swap from adventurous to cautious when it moves {risk_now=adventurous} {risk_wanted=cautious}
      S: Wise. How much is in there?
      U: It peaked at 95 but the last statement said [pot|£88,400]
      S: We traced two old schemes: Prudential (1998) and Zurich (2012).
      U: The older one {from_provider=Prudential}
      S: They charge 1% to leave.
      U: Then forget it, I'm leaving it all where it is {from_provider=} {pot=} {risk_wanted=}
    - |
      U: wheres my transfer, plan [plan_no|0045-2281], NI [ni_no|QQ654321A]
      S: We're waiting for Aviva to release it.
      U: how long do they usually take
      S: Six weeks. Which fund would you like when it lands?
      U: no idea about this stuff, you pick {risk_wanted=dontcare}
      S: Do you know what it's in at the moment?
      U: says balanced on the app {risk_now=balanced}

- domain: exam remark request
  slots:
    cand_no: [code, the student's candidate number, examinee id]
    centre_no: [code, number of the school or test centre, centre id]
    paper: [text, exam to be marked again, subject]
    grade_got: [A/B/C/D/E, grade that was awarded, result received]
    grade_needed: [A/B/C/D/E, grade the student hoped for or requires, target grade]
    script_copy: [boolean, whether a copy of the answers is wanted, return of script]
  chats:
    - |
      U: I got a C in [paper|chemistry] and my uni offer needs a B, please can someone look again {grade_got=C} {grade_needed=B}
      S: Of course. What four digits did you write on the front?
      U: mine is [cand_no|4017] and the school's is [centre_no|58231]
      S: Would you like to see your marked answers?
      U: yes I want to know what happened {script_copy=yes}
      S: Priority reviews take 15 days.
      U: ok thank you so much
    - |
      S: Which exam?
      U: Not the language one, [paper|English Literature Paper 2]
      S: What came out?
      U: A D. She's never had below a B in her life. {grade_got=D}
      S: What would she have to reach?
      U: The top one, for the scholarship {grade_needed=A}
      S: I can add a photocopy for £12. {script_copy=yes}
      U: We'll do without {decline} {script_copy=no}
    - |
      U: can the grade go down
      S: It can, though that's rare.
      U: cant get much lower than an E lol. do [paper|further maths] {grade_got=E}
      S: Aiming for anything in particular?
      U: ill take anything {grade_needed=dontcare}
      S: You're [cand_no|2290] at centre [centre_no|10476]?
      U: im [cand_no|2209], centre is right {accept}
    - |
      U: Exams officer at [centre_no|NL204] here, submitting for pupil [cand_no|0033].
      S: She sat Geography, Economics and French. Which?
      U: The first {paper=Geography}
      S: She was two marks off an A.
      U: Yes, that's why we expected better than the B she was given {grade_got=B}
      S: Shall I submit?
      U: Hold on, her parents haven't consented. Withdraw the paper for now. {paper=}

- domain: bicycle theft report
  slots:
    make: [company, manufacturer of the bike, brand]
    model: [text, the bike's model name, which model]
    frame_no: [code, serial stamped on the frame, frame number]
    crime_ref: [code, reference the police gave the case, incident number]
    left_at: [time, when the bike was parked, last seen]
    back_at: [time, when the theft was discovered, found missing]
    locked: [boolean, whether the bike was secured, was a lock used]
  chats:
    - |
      U: somebody nicked my [make|Trek] [model|Marlin 7], chained it up at [left_at|8.45] came out of work at [back_at|5] and just the chain lying there {locked=yes}
      S: Sorry. Is there a number stamped under the pedals?
      U: receipt says [frame_no|WTU216C0412P]
      S: Your incident number is 4410/27.
      U: do you ever actually find them
      S: About one in twenty.
      U: great
    - |
      S: Who built the bike?
      U: [make|Gazelle]. It is the [model|Orange C7], but colour is black
      S: Was it fastened to anything?
      U: I only go in the bakery for two minutes so no {locked=no}
      S: When did you come out?
      U: [back_at|quarter to ten]
      S: So you left it about [left_at|9:43]?
      U: yes about this {accept}
    - |
      U: Any news on [crime_ref|CR-208871-26]? I've since found the serial, it's [frame_no|SN0099321].
      S: We've recovered two Bromptons, a C Line and a P Line.
      U: Is either of them green?
      S: The P Line is.
      U: That's mine! {model=P Line}
      S: Bring some ID.
      U: On my way
    - |
      U: my statement has mistakes
      S: It describes a [make|Giant] [model|Escape], parked at [left_at|7pm].
      U: parked at [left_at|six], seven is when i got to the pub. bike's right {accept}
      S: And the frame number ends 552?
      U: thats off my other bike, wipe it {frame_no=}
      S: Which case is this, to be sure?
      U: [crime_ref|01/55102]

- domain: expense reimbursement
  slots:
    purchase: [text, what was bought, expense item]
    vendor: [company, shop or supplier that was paid, merchant]
    total: [money, full amount on the receipt, gross spend]
    claimed: [money, the part to be paid back, amount requested]
    cost_centre: [code, budget code to be charged, department code]
    bought: [date, day of the purchase, receipt date]
    receipt: [boolean, whether proof of purchase is available, has the receipt]
  chats:
    - |
      U: Picked up a [purchase|monitor arm] at [vendor|Officeworks] [bought|last Tuesday]. Till says [total|$134] but some of that was my own stuff so only [claimed|$89] back please
      S: Still got the slip?
      U: right here {receipt=yes}
      S: I'll book it to your team, [cost_centre|MKT-210].
      U: it was for the sales floor, use [cost_centre|SAL-115]
      S: Submitted.
      U: ta
    - |
      S: What did you pay for?
      U: [purchase|leaving cake for Norma]
      S: What did it come to?
      U: [total|42 quid]
      S: The limit for gifts is [claimed|£30], so I can put that through.
      U: stingy. fine {accept}
      S: Please upload proof.
      U: it went through the wash {receipt=no}
    - |
      U: how far back can I go
      S: Ninety days.
      U: phew. [purchase|safety boots], [bought|12 Oct], from [vendor|Screwfix]
      S: Operations is 4400 and Facilities is 4720. Which pays?
      U: facilities {cost_centre=4720}
      S: How much do you want back?
      U: [claimed|£54.99]
    - |
      U: I ask only half, [claimed|€60], of the [total|€120] [purchase|language course], as agreed with boss
      S: Who runs it?
      U: First I tried Berlitz but finally [vendor|Lingoda]
      S: Which budget?
      U: makes no difference to me {cost_centre=dontcare}
      S: HR says they already paid this one directly.
      U: oh! then cancel, I request nothing {claimed=} {total=} {purchase=} {vendor=}

- domain: volunteer sign-up
  slots:
    volunteer: [person, name of the person signing up, the helper]
    emergency_contact: [person, who to ring if something happens, next of kin]
    own_phone: [phone, the volunteer's number, user's mobile]
    ice_phone: [phone, number of the emergency contact, next of kin phone]
    min_hours: [number, fewest hours a week wanted, at least this many hours]
    max_hours: [number, most hours a week possible, hours cap]
    task: [text, kind of work the volunteer would like, preferred role]
    drives: [boolean, whether the volunteer can drive, has a licence]
  chats:
    - |
      U: Newly retired and bored stiff! [volunteer|Len Hargreaves]. I could give you between [min_hours|six] and [max_hours|ten] hours, ideally [task|gardening].
      S: Wonderful. Could you take the van out?
      U: Clean licence for forty years {drives=yes}
      S: Who should we call if you take a tumble?
      U: The wife, [emergency_contact|Doreen], on [ice_phone|01632 960441]
      S: Induction is on Fridays.
      U: Is there tea?
    - |
      S: How do we reach you?
      U: [own_phone|07700 900318], and if anything happens my brother is [ice_phone|07700 900772]
      S: His name?
      U: [emergency_contact|Bilal Qureshi]
      S: We need people for sorting donations, phone befriending, or the till.
      U: anything except the till
      S: So which of these: sorting donations or phone befriending?
      U: the chatting to people one {task=phone befriending}
    - |
      U: for my school award i have to do no less than [min_hours|3] hrs a week
      S: And your upper limit?
      U: mum says [max_hours|5]
      S: What would you enjoy?
      U: dont mind really. cant drive tho im 16 {task=dontcare} {drives=no}
      S: What do we call you?
      U: [volunteer|Esme]
    - |
      U: I need to update my details, new mobile is [own_phone|555-0142]
      S: Thanks. Is [emergency_contact|Marcus Bell] on [ice_phone|555-0187] still your person?
      U: We split up. Remove him and his number. {emergency_contact=} {ice_phone=}
      S: Done. Could you take on [task|dog walking] too?
      U: big dogs?
      S: Mostly elderly terriers.
      U: Go on then, but never over [max_hours|four] hours {accept}

- domain: tax refund enquiry
  slots:
    taxpayer_id: [code, the user's tax number, TIN]
    letter_ref: [code, reference on the notice received, notice number]
    promised: [money, refund the user was told to expect, calculated refund]
    got: [money, refund that really arrived, amount received]
    filed: [date, when the return was submitted, filing date]
    status: [single/joint/head of household, how the return was filed, filing status]
    agent: [person, accountant who acts for the user, tax preparer]
  chats:
    - |
      U: You people said [promised|$1,420] and sent [got|$610]. Where's the rest?
      S: I'll check. Did we write to you?
      U: Yes, top corner says [letter_ref|CP12-88407]
      S: Did you file on your own?
      U: Together with my wife {status=joint}
      S: A credit of $810 was disallowed.
      U: Take it up with my accountant, [agent|Miriam Feld], she did the forms
    - |
      S: Please say your ten-digit number.
      U: [taxpayer_id|44120 98813]
      S: When did you send the return in?
      U: deadline was the 31st and i did it on [filed|january 29]
      S: What were you expecting?
      U: the website showed [promised|£312]
      S: It was issued this morning.
      U: oh lovely
    - |
      U: Hello, I am Kofi Mensah, my bookkeeper [agent|Anders Holm] submitted for me on [filed|15.04.] and only [got|900 kr] came
      S: I see a return under [taxpayer_id|190284-2217], filed as a single person. Yours? {status=single}
      U: That's correct {accept}
      S: The remainder went toward an old debt.
      U: Which debt?
      S: A 2023 underpayment.
      U: Anders should have known. He doesn't act for me any more, remove him {agent=}
    - |
      U: got a letter [letter_ref|REF/0921/K] but it has someone elses number on, mine is [taxpayer_id|72-551-9034]
      S: Thanks for flagging it. Have you had any money?
      U: two hundred and six dollars, no sorry that's child benefit. leave it blank {got=}
      S: Which box did you tick at the top?
      U: not single, the head of household one {status=head of household}
      S: I'll have it reissued.
      U: pls do
