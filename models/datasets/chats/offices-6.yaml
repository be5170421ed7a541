- domain: jewellery schedule on contents cover
  slots:
    valuable: [text, the piece being insured, specified item]
    cost_then: [money, what was paid for it originally, purchase price]
    value_now: [money, what it is appraised at today, current valuation]
    valuer: [company, firm that did the appraisal, who valued it]
    valued_on: [date, when the appraisal was made, valuation date]
    kept_in_safe: [boolean, whether it is locked in a safe, safe storage]
  chats:
    - |
      U: Gran's [valuable|sapphire brooch] cost her [cost_then|£40] in 1952 and [valuer|Bonhams] have just told me it's worth [value_now|£7,500], so I thought I'd better ring
      S: Goodness. When did they see it?
      U: [valued_on|Last Thursday]
      S: Where does it live?
      U: In a sock, at the moment {kept_in_safe=no}
      S: Adding it is £64 a year.
      U: That's not so bad
    - |
      S: What would you like to add?
      U: not the ring, thats already on. my [valuable|Omega watch]
      S: What would it fetch today?
      U: i paid [cost_then|3200]
      S: And today?
      U: [value_now|4100] according to [valuer|Watchfinder]
      S: Is it locked away at night?
      U: bolted box in the wardrobe, yes {kept_in_safe=yes}
    - |
      U: How recent must the appraisal be?
      S: Within three years.
      U: Mine is from [valued_on|June 2019], so no good
      S: We work with Gemcheck, who visit you, and Harlow & Pike, who are in town.
      U: The ones who come to the house {valuer=Gemcheck}
      S: For now I'll cover it at [value_now|$5,000].
      U: Fine for the time being {accept}
    - |
      U: sold the necklace so it can come off, price and all {valuable=} {value_now=} {cost_then=}
      S: Removed. Anything in its place?
      U: some [valuable|gold bangles], wedding present so no idea what they cost
      S: Shall I arrange an appraiser? Any you prefer?
      U: whoever you normally use {valuer=dontcare}
      S: They'll be in touch.
      U: lovely

- domain: birth registration
  slots:
    baby_first: [person, the newborn's given name, child's first name]
    baby_last: [person, the newborn's family name, child's surname]
    mother: [person, name of the mother, who gave birth]
    father: [person, name of the father, second parent]
    born_date: [date, day the baby was born, birthday]
    born_time: [time, hour of the birth, time of delivery]
    birthplace: [text, hospital or address of the birth, where delivered]
    wed: [boolean, whether the parents are married, parents' marital status]
  chats:
    - |
      U: We'd like to register [baby_first|Otis], who turned up on [born_date|3 January] at [born_time|4.12 am], two weeks early
      S: Congratulations. And the proud parents?
      U: I'm his mum, [mother|Hannah Birch], and dad is [father|Kwame Asante]
      S: Which of those will he take?
      U: both, [baby_last|Birch-Asante]
      S: Have you two tied the knot?
      U: not yet, he keeps promising {wed=no}
    - |
      S: Where did the birth take place?
      U: We were aiming for St Mary's but it was the [birthplace|Asda car park]
      S: My word. Have you settled on a name?
      U: Amelie. No, my wife's glaring, [baby_first|Emilie] {wed=yes}
      S: Your wife's name?
      U: [mother|Sandrine Roux]
      S: The certificate is £12.50.
      U: Cheapest thing so far
    - |
      U: I am the father, [father|Joon-ho Seo]. Hospital said they sent you details
      S: Yes, a girl born [born_date|18 May] at [born_time|23:50] in [birthplace|Royal Infirmary].
      U: it was [born_time|23:15], the rest correct {accept}
      S: What's she to be called?
      U: family name [baby_last|Seo], given name [baby_first|Ha-eun]
      S: Beautiful.
      U: thank you, it was grandmother's idea
    - |
      U: do i have to put the dad
      S: Not if you aren't married to him.
      U: im not. so leave him off {wed=no} {father=}
      S: All right. Your name?
      U: [mother|Shannon Doyle], and baby is [baby_first|Finn] [baby_last|Doyle]
      S: When did he arrive?
      U: [born_date|a week ago today]

- domain: timesheet correction
  slots:
    shift_date: [date, day of the shift in question, which day]
    clock_in: [time, when work really began, start of shift]
    clock_out: [time, when work really ended, end of shift]
    hours_shown: [number, hours the system recorded, logged hours]
    hours_worked: [number, hours actually put in, true hours]
    vouched_by: [person, supervisor who can confirm it, verifier]
    excuse: [text, why the record is wrong, explanation]
  chats:
    - |
      U: it's got me down for [hours_shown|4] hours on [shift_date|monday] when i did [hours_worked|9]
      S: What time did you get in and leave?
      U: [clock_in|7] til [clock_out|4]
      S: What went wrong?
      U: [excuse|badge reader was down]
      S: Who was in charge?
      U: [vouched_by|Yolanda], or ask Pete if shes off
    - |
      S: You have no sign-out for [shift_date|14 June]. Is that the day you mean?
      U: Yes {accept}
      S: I can assume the rostered [clock_out|17:00].
      U: I stayed for the delivery, it was [clock_out|18:45]
      S: Any note for payroll?
      U: Just say [excuse|forgot to swipe]
      S: Done.
      U: Will it make this month's pay?
    - |
      U: being honest here, it says [hours_shown|twelve] but i only worked [hours_worked|eight]
      S: Appreciated. When was that?
      U: friday. no [shift_date|thursday]
      S: When did you actually begin?
      U: [clock_in|ten to six]
      S: Which manager should approve?
      U: any of them {vouched_by=dontcare}
    - |
      U: is lunch deducted automatically
      S: Yes, 30 minutes.
      U: ahh that explains it, so my [hours_worked|7.5] is right
      S: Do you still want Mr Haddow to review it?
      U: no don't bother him, and delete my note {vouched_by=} {excuse=}
      S: Both gone.
      U: sorry for the fuss

- domain: fly-tipping report
  slots:
    waste: [text, what has been dumped, type of rubbish]
    site: [text, where it was dumped, location]
    nearest_town: [city, closest town or village, settlement]
    load: [bag/car boot/van/lorry, how much was dumped, size of the pile]
    vehicle_reg: [code, plate of the vehicle that dumped it, suspect registration]
    report_no: [code, reference of an earlier report, existing case number]
    hazardous: [boolean, whether it looks dangerous, hazardous material]
  chats:
    - |
      U: Someone's tipped a whole truckload of [waste|old tyres] in the [site|lay-by on Gallows Hill], just outside [nearest_town|Kendal] {load=lorry}
      S: Anything leaking or sharp?
      U: No just rubber {hazardous=no}
      S: Did you see who?
      U: My trail camera got a tipper, [vehicle_reg|PX12 HVN]
      S: That's very useful.
      U: Throw the book at them
    - |
      U: chasing [report_no|FT-30982], its been nine days
      S: The [waste|mattress] in [site|Cobden Alley]?
      U: yes and now there's needles too {accept} {hazardous=yes}
      S: How big has it got?
      U: youd need a transit {load=van}
      S: I've made it urgent.
      U: about time
    - |
      S: What have you found?
      U: grey [waste|roofing sheets], I suspect asbestos {hazardous=yes}
      S: Please don't touch them. Whereabouts?
      U: [site|behind the cricket pavilion]
      S: In which village?
      U: between Lode and Bottisham but closer to [nearest_town|Lode]
      S: Would it fit in the back of a hatchback? {load=car boot}
      U: just about {accept}
    - |
      U: is one sack worth reporting
      S: Certainly.
      U: ok one sack of [waste|nappies] by the [site|war memorial] {load=bag}
      S: Last month you gave us plate LM08 TTR. Same people?
      U: no and that was my neighbour's innocent van, please remove it from case [report_no|28811] {vehicle_reg=}
      S: Removed.
      U: bit embarrassing

- domain: divorce intake
  slots:
    client: [person, the person seeking advice, our client]
    ex: [person, the client's husband or wife, other spouse]
    their_firm: [company, solicitors acting for the other spouse, opposing lawyers]
    married: [date, when the marriage took place, wedding date]
    separated: [date, when the couple split up, date of separation]
    minors: [0/1/2/3, number of children under 18, dependent children]
    contested: [boolean, whether the other side is fighting it, disputed]
  chats:
    - |
      U: My name's [client|Laura Penn]. [ex|Michael] and I got married in [married|May 2011] and he moved out [separated|last Christmas]. It's all quite civil. {contested=no}
      S: That helps. Any little ones?
      U: A boy of nine and a girl of six {minors=2}
      S: Has he instructed anyone?
      U: [their_firm|Hart Lowe], I believe
      S: Our fixed fee is £900.
      U: Is that with VAT?
    - |
      S: We need to run a conflict check. Who is on the other side?
      U: [ex|Svetlana Orlova], and she'll fight every inch {contested=yes}
      S: And yourself?
      U: [client|Graham Teale]
      S: When did you stop living as a couple?
      U: Officially [separated|1 August]. Emotionally about 2015.
      S: Children?
      U: Three but all grown up {minors=0}
    - |
      U: got a letter from [their_firm|Baines Family Law] out of the blue, what do i do
      S: Don't reply yet. It gives the wedding as [married|9/9/2009] and the split as [separated|March 2025]. Do you agree?
      U: wedding yes. we were together till [separated|November 2025] {accept}
      S: That may matter. Is it just the one child? {minors=1}
      U: just Ella yes {accept}
      S: We'll respond for you.
      U: thank you, havent slept
    - |
      U: He has sacked his lawyers and is doing it alone, so take them off the file {their_firm=}
      S: Noted. Remind me of his name?
      U: [ex|Babak Rostami]
      S: Is he still opposing?
      U: No he's signed everything now {contested=no}
      S: Then the final order could come in six weeks.
      U: Strange feeling

- domain: child sponsorship
  slots:
    sponsor_name: [person, the supporter who pays, donor]
    child: [person, the sponsored child, beneficiary]
    supporter_no: [code, the donor's id, supporter number]
    child_no: [code, the child's id, child reference]
    min_age: [number, youngest age wanted, age at least]
    max_age: [number, oldest age wanted, age at most]
    gift: [text, present to send to the child, extra gift]
  chats:
    - |
      U: We'd like to sponsor someone near our own kids' ages, so no younger than [min_age|6] and no older than [max_age|10]
      S: [child|Amadou] is eight and loves football. His file is [child_no|SEN-20418].
      U: Does he go to school?
      S: Yes, he's in second grade.
      U: He sounds perfect {accept}
      S: Who shall I tell him is writing?
      U: [sponsor_name|Karin Ohlsson]
    - |
      U: [sponsor_name|Bill Yardley], number [supporter_no|S-771045]. [child|Marisol] has a birthday coming and I'd like to send something
      S: Popular choices are:\n\n1. A **school bag** filled with stationery, $15\n2. A **pair of hens** for the family, $22\n3. A **bicycle** for the journey to school, $80\n\nEverything is bought locally, and you'll receive a photo about two months after it has been handed over.
      U: Push the boat out, the $80 one {gift=bicycle}
      S: She'll be thrilled.
      U: Can I add a card?
      S: Of course.
      U: Good stuff
    - |
      S: Do you have an age in mind?
      U: teens get overlooked dont they. [min_age|thirteen] and up
      S: Up to?
      U: no upper limit, any {max_age=dontcare}
      S: We have Thandi, 14, and Joseph, 17.
      U: the older {child=Joseph}
      S: Add a welcome [gift|blanket]?
      U: not this time {decline}
    - |
      U: no letters for a year from child [child_no|BD-5517], my own ref is [supporter_no|400 218]
      S: I'm sorry, her family moved out of the project area.
      U: oh. I wish somebody had said. take her off then, and cancel the shoes I ordered {child=} {child_no=} {gift=}
      S: Would you consider another child?
      U: perhaps a little one, [max_age|five] at most
      S: I'll send some profiles.
      U: alright

- domain: customs parcel hold
  slots:
    tracking: [code, the carrier's parcel number, tracking id]
    entry_no: [code, number of the customs declaration, clearance reference]
    sender: [person, who posted the parcel, from whom]
    addressee: [person, who the parcel is for, recipient]
    contents: [text, what is inside, goods description]
    declared: [money, value written on the form, declared worth]
    duty: [money, charge demanded by customs, tax to pay]
    is_gift: [boolean, whether it is a present, gift not purchase]
  chats:
    - |
      U: why must i pay [duty|£38] on a [contents|knitted jumper] my nan [sender|Ruta Kalnins] made for my birthday {is_gift=yes}
      S: What did she write as its worth?
      U: [declared|200 euros], she's very proud of it
      S: That's over the limit. What's the number on the grey card?
      U: [tracking|RR 4410 9827 LV]
      S: You can ask for a revaluation.
      U: dont tell nan
    - |
      S: Whose name is on the label?
      U: Going to [addressee|Marcus Oyelowo], that's me, from a seller called [sender|Kenta Abe]
      S: So you bought it?
      U: Yeah on an auction site {is_gift=no}
      S: The form says [contents|toys], [declared|$20].
      U: It's a [contents|vintage camera lens] and I paid [declared|$310]. I don't want trouble
      S: Thank you for your honesty.
      U: How long now?
    - |
      U: Broker here. Declaration [entry_no|26GB0X77412], waybill [tracking|1Z99A0447]. Why the hold?
      S: It was picked for a routine check.
      U: It's only [contents|tea samples]
      S: The amount owing is [duty|£12.40]. Do you accept that?
      U: Yes, put it on our account {accept}
      S: Release is expected tomorrow.
      U: Cheers
    - |
      U: parcel for my daughter [addressee|Noor] stuck 3 weeks
      S: I see two for your address, CP100552 from Cairo and LX772019 from Shenzhen.
      U: the egypt one {tracking=CP100552}
      S: Who sent it?
      U: her uncle [sender|Hany], it is Eid present {is_gift=yes}
      S: You quoted clearance number 5521 before.
      U: that belonged to the other parcel, ignore it {entry_no=}

- domain: nursery waiting list
  slots:
    tot: [person, name of the child, little one's name]
    parent: [person, name of the parent applying, guardian]
    born: [date, the child's birthday, date of birth]
    place_from: [date, when care should begin, wanted start]
    days: [2/3/4/5, days of care per week, sessions weekly]
    drop: [time, when the child is brought in, arrival]
    fetch: [time, when the child is picked up, home time]
  chats:
    - |
      U: I'm back at work in [place_from|February] so need somewhere for [tot|Juno], Monday to Friday {days=5}
      S: When was she born?
      U: [born|11 April last year]
      S: What would a typical day look like?
      U: I'd leave her at [drop|7.45] and her dad would get her about [fetch|half five]
      S: She'd be ninth in line.
      U: I should've rung when I was pregnant
    - |
      S: Who's enquiring?
      U: [parent|Mehmet Kaya], for my nephew, sorry, my son [tot|Emir], I'm tired
      S: We could offer three days from [place_from|6 September]. {days=3}
      U: which days
      S: Tuesday to Thursday.
      U: start date is good but we only need two of them {accept} {days=2}
      S: Until what time?
      U: [fetch|3pm]
    - |
      U: do you do the funded hours
      S: Yes, from nine months.
      U: great, [tot|Wren] was born [born|2/8/26], four days ideally or three at a push {days=4}
      S: Doors open at [drop|8]. Would you come then?
      U: more like [drop|nine]
      S: And starting?
      U: whenever a space comes up {place_from=dontcare}
    - |
      U: Where are we on the list? Name's [parent|Colette Marsh]
      S: [tot|Theo] is second, for [place_from|January], [drop|8:30] to [fetch|16:00].
      U: Collection will be [fetch|18:00] with my new job. Rest is the same. {accept}
      S: Still every weekday?
      U: Don't know yet, leave the number open {days=}
      S: No problem.
      U: You're a star

- domain: shop burglary insurance claim
  slots:
    trading_name: [company, the insured business, shop name]
    alarm_firm: [company, who monitors the security system, security provider]
    keyholder: [person, who locked up, last person out]
    finder: [person, who discovered the break-in, first on scene]
    stock_loss: [money, value of the goods taken, stolen stock]
    cash_loss: [money, money taken from the till or safe, stolen cash]
    way_in: [text, how the thieves got inside, point of entry]
  chats:
    - |
      U: We've been done over. [trading_name|Patel's Cycles]. They came through the [way_in|skylight] and took about [stock_loss|£14,000] of bikes and [cash_loss|£300] float
      S: I'm sorry. Who found it like that?
      U: [finder|Jay], when he opened up
      S: And who'd closed the night before?
      U: Me, [keyholder|Nimesh Patel], and yes I'm sure I locked it
      S: An adjuster will ring today.
      U: Can we sweep up?
    - |
      S: Did anyone get alerted?
      U: [alarm_firm|SecureLine] are supposed to call and never did
      S: How did the intruders get in?
      U: tried the front, failed, then forced the [way_in|fire door]
      S: What was in the register?
      U: 600, sorry [cash_loss|$460], we'd banked some
      S: And merchandise?
      U: still counting
    - |
      U: Update for [trading_name|Optica Luz]: after inventory, the frames missing come to [stock_loss|€8,920]
      S: Thanks. The statement says [keyholder|Pilar] shut the shop and [finder|Andres] found the damage.
      U: It was the cleaner [finder|Dolores] who found it. Pilar is right. {accept}
      S: And €200 from the safe?
      U: That turned up in a drawer, withdraw it {cash_loss=}
      S: Good.
      U: When do we get paid?
    - |
      U: will it matter that the cctv was off
      S: Not if the alarm was set.
      U: it was, [keyholder|Bex] set it, [alarm_firm|Redcare] have the log
      S: Which of your shops was it, Vape Hut or Cloud Nine?
      U: the first {trading_name=Vape Hut}
      S: Entry point?
      U: [way_in|toilet window]

- domain: driving licence replacement
  slots:
    licence_no: [code, number of the driving licence, driver number]
    order_no: [code, reference of the replacement order, application id]
    cause: [lost/stolen/damaged/details changed, why a new card is needed, replacement reason]
    old_street: [text, address printed on the old card, previous address]
    new_street: [text, address the new card should show, current address]
    new_photo: [boolean, whether the picture is updated, change the photo]
  chats:
    - |
      U: I've moved from [old_street|3 Weir View] to [new_street|88 Canal Wharf] and need the card to say so {cause=details changed}
      S: What's the long code in section 5?
      U: [licence_no|MORGA753116SM9IJ]
      S: We can keep your existing picture. {new_photo=no}
      U: please don't, I look like a hostage {new_photo=yes}
      S: That's £14.
      U: money well spent
    - |
      S: What happened to it?
      U: dog chewed it {cause=damaged}
      S: Still at [new_street|12 Acacia Drive]?
      U: yup {accept}
      S: Fresh photograph?
      U: dont mind {new_photo=dontcare}
      S: Allow a week.
      U: can i drive in the meantime
    - |
      U: Ordered a new one three weeks ago after my purse was pinched, confirmation [order_no|DL-9910422] {cause=stolen}
      S: It was posted to 5 Kiln Lane.
      U: [old_street|5 Kiln Lane] is where I used to live! I'm at [new_street|20 Orchard Rise]
      S: I'll cancel it and resend.
      U: Do I pay again?
      S: No.
      U: Good.
    - |
      U: cant find my licence anywhere, number is [licence_no|D123-4567-8901] {cause=lost}
      S: I've opened request 55018. Same photo as before? {new_photo=no}
      U: ya {accept}
      S: Where should it go?
      U: not my parents place. [new_street|410 W 9th St]
      S: That's $25.
      U: omg it was in my jeans. cancel all that {cause=} {licence_no=} {new_photo=} {new_street=}

- domain: union membership
  slots:
    joiner: [person, who is joining the union, new member]
    recruiter: [person, colleague who suggested joining, referred by]
    workplace: [company, the member's employer, where they work]
    job: [text, what the member does, occupation]
    salary: [money, yearly pay, gross earnings]
    subs: [money, monthly membership fee, dues]
    political_fund: [boolean, whether to pay into the campaign fund, political levy opt in]
  chats:
    - |
      U: [recruiter|Denise Achterberg] has been on at me for months so here I am. [joiner|Tom Reilly], [job|porter] at [workplace|Leeds General]
      S: Welcome! What do you make a year?
      U: [salary|23 and a half thousand]
      S: That puts you at [subs|£14] a month.
      U: alright {accept}
      S: Another 10p for campaigning?
      U: I keep out of politics {political_fund=no}
    - |
      S: What's your line of work?
      U: trained as a teacher but right now [job|classroom assistant]
      S: For whom?
      U: [workplace|Oasis Academies]
      S: Did anyone send you our way?
      U: [recruiter|Fatou] from the staff room
      S: She gets a voucher.
      U: so thats why lol
    - |
      U: can you help with a problem that started before i joined
      S: Advice yes, representation usually not.
      U: ok join me anyway, [joiner|Wiktor Sowa], i earn [salary|31k] and can pay [subs|ten pounds] max
      S: Would you support our lobbying fund too? {political_fund=yes}
      U: what does it lobby for
      S: Mostly safety law and sick pay.
      U: count me in {accept}
    - |
      U: I've left Amazon so delete them from my record {workplace=}
      S: Done. Are you working now?
      U: Start Monday at [workplace|Royal Mail] as a [job|sorter]
      S: Your dues are £17.50 at present.
      U: pay's lower, [salary|£21,000], so I reckon it should be [subs|£12.20]
      S: You're right.
      U: usually am

- domain: tree work consent
  slots:
    species: [text, kind of tree, tree type]
    work: [fell/prune/pollard, what is to be done to the tree, operation]
    height_now: [number, present height in metres, how tall it is]
    height_after: [number, height in metres after cutting, finished height]
    tree_owner: [person, whose land the tree stands on, landowner]
    applicant: [person, who is asking for permission, the user]
    surgeon: [company, firm that will do the cutting, contractor]
  chats:
    - |
      U: Next door's [species|sycamore] is [height_now|18] metres and I get no sun. I just want it trimmed back to [height_after|12]. {work=prune}
      S: Who lives next door?
      U: [tree_owner|Alan Foss]. He's fine with it. I'm [applicant|Judith Okoro].
      S: Have you lined anyone up?
      U: [surgeon|Treetop Services]
      S: Consent takes eight weeks.
      U: There goes the summer
    - |
      S: What sort of tree is it?
      U: thought it was an elm but the man says [species|ash]
      S: And the plan?
      U: its dying, has to come down altogether {work=fell}
      S: We list Arbor Care and Greenlimb as approved firms.
      U: either will do {surgeon=dontcare}
      S: You'll have to plant a replacement.
      U: happy to
    - |
      U: Application by [applicant|Henrik Lous] regarding a [species|weeping willow], any decision?
      S: The officer won't allow removal but would accept pollarding to [height_after|5] metres. {work=pollard}
      U: Will it grow back?
      S: Vigorously.
      U: Then I accept {accept}
      S: How tall is it at the moment?
      U: [height_now|Fourteen], give or take
    - |
      U: whats the fine if you just do it
      S: Up to £20,000.
      U: right. forms it is. my mum [tree_owner|Bridget Shaw] has an [species|oak] that needs a few branches off {work=prune}
      S: Last time she used [surgeon|Axe & Rope]. Them again?
      U: never again, they flattened the shed {decline}
      S: Who then?
      U: [surgeon|Canopy Bros]

- domain: veteran service records
  slots:
    veteran: [person, who served, the service member]
    requester: [person, who is asking for the records, applicant]
    service_no: [code, the military id number, service number]
    branch: [army/navy/air force/marines, which armed service, arm]
    enlisted: [date, when the service began, joined up]
    discharged: [date, when the service ended, demobbed]
    purpose: [text, what the records are needed for, reason for the request]
  chats:
    - |
      U: My late father [veteran|Ernest Mbeki] was a sailor from [enlisted|1951] until [discharged|1958] and I'd love to know where he went {branch=navy}
      S: Do you have anything with his number on?
      U: His kit bag says [service_no|D/JX 884120]
      S: What shall I put as the reason?
      U: [purpose|Family history]
      S: And your name?
      U: [requester|Thandeka Mbeki-Ross]
    - |
      S: Are these your own records?
      U: No ma'am, I'm [requester|Carl Dietz], calling for my buddy [veteran|Ray Salazar]. He needs them for a [purpose|home loan].
      S: Who was he with?
      U: The Corps. Semper fi {branch=marines}
      S: When did he get out?
      U: [discharged|June 2009]
      S: He'll have to sign the form himself.
      U: Figured
    - |
      U: how long is the wait these days
      S: Around six months, less for urgent cases.
      U: it's for a [purpose|funeral with honours] so urgent. [veteran|Doris Hale], she fixed bombers for the RAF {branch=air force}
      S: I have a Doris Hale, [service_no|2094471], who joined in [enlisted|March 1943].
      U: that's her {accept}
      S: You'll have it in two days.
      U: bless you
    - |
      U: You found nothing for my uncle under the number I gave, so drop it, it may be wrong {service_no=}
      S: We'll go by name. Was he in the navy? {branch=navy}
      U: No, infantry {branch=army}
      S: Called up when?
      U: Born 1948, so drafted in [enlisted|1967] I think, home by [discharged|1969]
      S: There are two matches, Luis A. Vega and Luis R. Vega.
      U: His middle name was Ramon {veteran=Luis R. Vega}

- domain: academic misconduct report
  slots:
    suspect: [person, student suspected of cheating, who is reported]
    copied_from: [person, student whose work was taken, original author]
    lecturer: [person, member of staff making the report, marker]
    assignment: [text, piece of work concerned, assessment title]
    unit_code: [code, code of the course unit, module id]
    similarity: [number, percentage of matching text, match score]
    first_offence: [boolean, whether this is the student's first case, no prior record]
  chats:
    - |
      U: [lecturer|Helen Voigt] in Politics. [suspect|Josh Keane] has handed in what is essentially last year's [assignment|federalism essay] by [copied_from|Amy Zhou].
      S: What did the checker give?
      U: [similarity|87] per cent. He even kept her typos.
      S: Which unit?
      U: [unit_code|POL2041]
      S: He has no earlier cases, so I'd log it as a first. {first_offence=yes}
      U: Fine. {accept}
    - |
      S: Whose work is in question?
      U: it's mine that got copied, I'm [copied_from|Sara Lindgren], and the one who did it is [suspect|Nikhil]
      S: What was the task?
      U: [assignment|lab report 3] for [unit_code|chem 110]
      S: Who teaches that?
      U: Dr [lecturer|Abara], she told me to write and she's the one filing it
      S: You're not in any trouble.
      U: oh thank god
    - |
      U: Is 30% enough to refer?
      S: It depends on what matches.
      U: On rerun it's [similarity|42], and [suspect|Pierre Gagnon] was warned for this before {first_offence=no}
      S: He has two submissions, the book review and the final dissertation.
      U: The big one, sadly {assignment=final dissertation}
      S: That goes to a full panel.
      U: I feared as much
    - |
      U: Amendment to my referral please
      S: It says [suspect|Mia Torres] copied [copied_from|Ben Adjei] in [unit_code|CS-305].
      U: The timestamps show the reverse: [suspect|Ben Adjei] copied [copied_from|Mia Torres]. Unit's right. {accept}
      S: Swapped. Keep the score of 64?
      U: No, it included the template. Blank it. {similarity=}
      S: Done.
      U: Thanks for your patience
