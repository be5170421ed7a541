- domain: car collision claim
  slots:
    claimant: [person, name of the policyholder who is calling, the user's own name]
    third_party: [person, name of the other driver, who was in the other car]
    own_reg: [code, number plate of the user's vehicle, our customer's plate]
    other_reg: [code, number plate of the other vehicle, third party plate]
    loss_date: [date, day the collision happened, when it occurred]
    damage: [text, part of the user's car that was damaged, what is broken]
    injuries: [boolean, whether anyone was hurt, personal injury involved]
  chats:
    - |
      U: Hi, [claimant|Roisin Adeyemi] here, some idiot reversed into me [loss_date|yesterday] outside the garden centre and the [damage|front bumper] is hanging off
      S: Oh dear. Is everybody in one piece?
      U: shaken but not a scratch on us {injuries=no}
      S: Did you swap details?
      U: He said he was called [third_party|Colin Voss]. Silver estate, [other_reg|KT19 WPL]
      S: And which of your two cars were you in?
      U: [own_reg|BD67 XRA]
      S: Your excess on that one is £250.
      U: thought so, thanks
    - |
      S: Claims line. Who am I speaking with?
      U: [claimant|tuan pham]
      S: How can I help?
      U: my car [own_reg|7HJK220] was hit by a truck, his plate [other_reg|4ZZT918]
      S: When was this?
      U: [loss_date|june 3]. i only call now because june 5 i was travelling
      S: I've noted June 3. Do you know who was behind the wheel of the truck?
      U: do i really need that for claim?
      S: It speeds things up.
      U: ok paper says [third_party|Dwight Sorrell]. also my neck hurts since then {injuries=yes}
    - |
      U: I need to report a prang
      S: Sorry to hear it. I have you as [claimant|Marta Kowal], driving [own_reg|WX21 OOB]. Right?
      U: Name's right but I was in the other one, [own_reg|LP15 CCE] {accept}
      S: What came off worst?
      U: Not the door, amazingly. Just the [damage|wing mirror]
      S: And who hit you?
      U: A woman called Jean, sorry, no, [third_party|Joan Petrakis]. Her husband Nick turned up later
      S: Thanks. Anything else?
      U: I gave you a plate for her earlier by email but I'm not sure of it now, leave hers blank {other_reg=}
    - |
      U: will claiming wreck my no claims bonus
      S: Not if the other side is found at fault.
      U: right then. [third_party|Sunil Rao] went into the back of me on [loss_date|Friday], [damage|boot lid] is crumpled
      S: Did anyone need medical attention?
      U: my son went to A&E with a cut head {injuries=yes}
      S: I hope he's recovering. Your name, please?
      U: It's [claimant|Beth Lindqvist], he's Oscar

- domain: school absence line
  slots:
    pupil: [person, the child who will be off school, student name]
    caller: [person, parent or guardian making the report, who is reporting]
    first day off: [date, when the absence begins, absent from]
    return: [date, the day the child is back in class, expected back]
    reason: [text, why the child is away, cause of absence]
    send work: [boolean, whether homework should be sent home, wants lesson material]
  chats:
    - |
      U: Morning, [pupil|Idris] won't be in [first day off|today], he's been up all night with a [reason|stomach bug]. This is his dad, [caller|Yusuf Demir]
      S: Poor lad. We ask for 48 hours clear. Shall I pencil him in for [return|Thursday]?
      U: does that mean he misses swimming
      S: Swimming is on Wednesdays, so yes.
      U: He'll be gutted. Go on then {accept}
      S: Would he like something to be getting on with?
      U: ha, no let him sleep {send work=no}
    - |
      S: Attendance office. Who are you calling about?
      U: my granddaughter [pupil|Mei-Lin Chow]
      S: What's keeping her away?
      U: [reason|family wedding] abroad, she'll be gone from [first day off|the 12th] and at her desk again on [return|the 19th]
      S: And you are?
      U: [caller|Grace Chow]. Her mother Linda asked me to ring
      S: Logged.
      U: could the teacher put a few worksheets in her bag {send work=yes}
    - |
      U: i rang earlier about [pupil|freya]
      S: Yes, I see she's marked ill since Monday.
      U: it's not flu after all its [reason|chickenpox]
      S: When might we see her again?
      U: definitely not this week
      S: Any rough idea?
      U: [return|next tuesday] or failing that wednesday
    - |
      U: [caller|Paolo Ferri] writing, for my son [pupil|Luca Ferri]. He has [reason|chess tournament]
      S: So Luca is out from [first day off|4 March] and with us again on [return|6 March]?
      U: He leaves already on [first day off|3 March], the rest is good {accept}
      S: Do you want his lessons emailed?
      U: as you prefer, same for me {send work=dontcare}
      S: All noted.
      U: Ah, they just cancel the tournament! Forget the dates and the reason, he comes as normal {first day off=} {return=} {reason=}

- domain: payslip query
  slots:
    emp_no: [code, the employee's staff number, personnel id]
    slip_ref: [code, reference printed on the payslip, payslip id]
    received: [money, amount that was actually paid, what landed]
    expected: [money, amount the employee thinks was due, should have been paid]
    missing_item: [text, the pay element that was left off, what is missing]
    fix: [separate payment/next payroll, how the shortfall is made good, correction method]
  chats:
    - |
      U: I got [received|£1,640] this month and by my sums it ought to be [expected|£1,905]. Not happy.
      S: Let's look. What do you think we left out?
      U: the [missing_item|weekend overtime], again
      S: What's the number on your badge?
      U: [emp_no|E-20817]
      S: You're right. I can roll it into next month's run. {fix=next payroll}
      U: No chance, rent's due. I need it on its own this week {decline} {fix=separate payment}
    - |
      S: Payroll assistant here. Please enter the code at the top right of the statement.
      U: [slip_ref|PS/2291/07]
      S: What figure were you counting on?
      U: well what I actually got was [received|2100 dollars]
      S: And the figure you had in mind?
      U: [expected|2350], give or take. my colleague got 2400
      S: The difference appears to be tax.
      U: is tax taken before or after pension
    - |
      U: hello my [missing_item|night allowance] not there. worker number [emp_no|558102], paper number [slip_ref|A77310]
      S: I can have the difference sent as a **one-off transfer**.\n\nA few things to know:\n- It normally arrives within three working days\n- It is taxed like ordinary wages\n- You will get a second statement showing only this amount\n\nWould you like me to go ahead with that? {fix=separate payment}
      U: it cost me something?
      S: There's no charge.
      U: then yes please {accept}
      S: Done.
      U: thank you very much
    - |
      U: contract says [expected|three thousand euros], so why am I looking at [received|€2,712.40]
      S: Was anything in particular not listed?
      U: Mileage. no hang on mileage is there. It's the [missing_item|on-call bonus]
      S: Would you like it now or with your next wages?
      U: whichever's less hassle for you {fix=dontcare}
      S: I have your staff number as [emp_no|40091]?
      U: that's me {accept}

- domain: birth certificate copy
  slots:
    applicant: [person, the person ordering the copy, requester]
    subject: [person, whose birth is recorded, name on the certificate]
    born_in: [city, town where the birth took place, birthplace]
    post_to: [city, town the copy is mailed to, delivery town]
    dob: [date, date of the birth, born on]
    copies: [1/2/3/4, how many certificates are wanted, quantity]
    express: [boolean, whether the priority service is used, rush order]
  chats:
    - |
      U: I'm doing the family tree and I'm after the record for my grandad, [subject|Wilfred Ames], who came into the world in [born_in|Grimsby] on [dob|2 Feb 1921]
      S: Lovely. Just the one? {copies=1}
      U: My sister will want her own so make it a pair {copies=2}
      S: Where are they going?
      U: To me, [applicant|Helen Ames-Tully], in [post_to|Bath]
      S: Are you in a hurry?
      U: He's waited a hundred years, normal post is fine {express=no}
    - |
      U: lost my daughters birth cert and need it asap for her passport {express=yes}
      S: What is she called?
      U: [subject|Amara Nwosu]
      S: Where was she delivered?
      U: we live in [post_to|Luton] now so send it there, but i had her in [born_in|Leeds]
      S: And her birthday?
      U: [dob|14/09/2016]
      S: Priority orders are £38.50 each.
      U: ouch ok
    - |
      S: Register office. May I take your name?
      U: [applicant|Gordon Achterberg]
      S: And whose entry do you need?
      U: Can I order one for somebody who isn't a relative?
      S: Yes, anyone can.
      U: Then [subject|Philippa Rourke], three of them {copies=3}
      S: Three for Philippa Rourke, posted to [post_to|Dundee] by the fast service? {express=yes}
      U: Dundee yes, fast no {accept} {express=no}
    - |
      U: a single copy pls for [subject|jakub novy] b. [dob|1988-11-30] {copies=1}
      S: I found two entries: 1. Reading 2. Swindon. Which is his?
      U: second {born_in=Swindon}
      S: Where shall we mail it?
      U: not to Swindon thats for sure
      S: Where then?
      U: [post_to|Brno]

- domain: parking fine appeal
  slots:
    pcn: [code, number of the penalty notice, ticket id]
    permit: [code, number of the user's parking permit, resident permit id]
    street: [text, where the car was parked, location of the offence]
    grounds: [text, why the fine is disputed, excuse given]
    issued: [date, when the fine was given, ticket date]
    photos: [boolean, whether the user has pictures as evidence, has photo proof]
  chats:
    - |
      U: This is outrageous. Ticketed on [street|Albion Road] on [issued|Saturday] when I hold a valid permit, [permit|RZ-4471]!
      S: I'm sorry. What's printed on the yellow envelope?
      U: [pcn|HK20938817]
      S: In a few words, what should I tell the adjudicator?
      U: put "[grounds|permit was displayed]"
      S: Can you back that up?
      U: I took about nine snaps of the windscreen {photos=yes}
    - |
      U: if i appeal do i lose the half price thing
      S: No, the discount is frozen while we review it.
      U: cool. the fine is [pcn|bx551029], [grounds|machine was broken]
      S: Our warden logged it on [issued|8 May] in [street|Mill Lane car park]. Is that the one?
      U: yep {accept}
      S: Got a picture of the machine?
      U: didnt think to, phone was dead {photos=no}
    - |
      S: Appeals. What happened?
      U: I stopped in [street|Castle Square] for ten minutes because of a [grounds|flat tyre]
      S: Which day?
      U: The letter came on the 20th but it happened on [issued|the 11th]
      S: Do you have the notice number?
      U: I only have my resident one here, [permit|0093 221]
      S: That will do. It's a £70 charge.
      U: You know what, I'll just pay. Strike out my reason. {grounds=}
    - |
      U: two numbers here, the one on my badge is [permit|P88120] and the one the warden left is [pcn|WM7700412]
      S: Thanks. Why do you feel it's unfair?
      U: [grounds|sign hidden by a tree], images attached {photos=yes}
      S: And this was on [street|Park Avenue]?
      U: no round the corner, [street|Park Crescent]
      S: You'll hear within 28 days.
      U: fingers crossed

- domain: making a will
  slots:
    testator: [person, whose will it is, the client]
    executor: [person, who will carry out the will, person to administer the estate]
    heir: [person, who inherits, main beneficiary]
    estate value: [money, rough worth of everything owned, size of the estate]
    charity gift: [money, sum left to a good cause, legacy to charity]
    keepsake: [text, a particular object to be bequeathed, special item]
    storage: [home/solicitor/registry, where the signed will is kept, who holds the original]
  chats:
    - |
      U: I'm [testator|Agnes Brandt], I'm 81 and it's high time I sorted this. Everything goes to my niece [heir|Lotte].
      S: And whom do you trust to handle the paperwork afterwards?
      U: Certainly not my brother Karl.
      S: Someone else, then?
      U: My neighbour, [executor|Devi Raman]. She's very organised.
      S: Any treasured possessions to mention?
      U: Mother's [keepsake|pearl necklace]. And [charity gift|five hundred pounds] for the donkeys.
    - |
      S: Roughly what does it all add up to?
      U: house and savings maybe [estate value|420k], of which [charity gift|10k] to the hospice
      S: Who gets the remainder?
      U: [heir|Samir Haddad], and I'd like [executor|Noor Haddad] to wind things up
      S: We could keep the original in our firm's strongroom. {storage=solicitor}
      U: is that free
      S: It is, for life.
      U: sold {accept}
    - |
      U: helping my father [testator|Benedikt Oyelaran] write his will
      S: Certainly. His old draft puts [executor|Ruth Oyelaran] in charge and leaves a [keepsake|stamp collection] separately. Keep both?
      U: Ruth stays. The stamps were sold so take them out {accept} {keepsake=}
      S: Where does he want the document to live?
      U: in his own desk drawer {storage=home}
      S: Understood.
      U: can a witness be family btw?
    - |
      U: want to change who gets my money, was Tom, now [heir|Priya Nair]
      S: Done. Still leaving £2,000 to the lifeboats?
      U: bump it to [charity gift|£3,500]
      S: And the [keepsake|cello] is still listed?
      U: Yes {accept}
      S: Home, our office or the national registry for safekeeping?
      U: honestly don't mind {storage=dontcare}

- domain: annual leave request
  slots:
    start: [date, first day of leave, off from]
    end: [date, last day of leave, off until]
    approver: [person, manager who signs off the leave, who authorises it]
    stand_in: [person, colleague covering the work, cover]
    kind: [paid/unpaid/study/compassionate, type of leave, leave category]
    ooo_note: [text, wording of the automatic reply, out of office text]
  chats:
    - |
      U: book me off [start|Aug 4] thru [end|Aug 15], [stand_in|Kenji] is holding the fort
      S: Out of your normal holiday allowance? {kind=paid}
      U: how many days have i got left
      S: Fourteen.
      U: plenty, yes {accept}
      S: Who should get the request?
      U: normally Carla but she's away so [approver|Femi Ojo]
    - |
      U: My grandmother passed away and I need some days for the funeral. {kind=compassionate}
      S: I'm so sorry. When do you need to step away?
      U: [start|Tomorrow].
      S: And through to when?
      U: Let's say [end|Friday]. Ms [approver|Whitlock] already said she'd okay it.
      S: Would you like an automatic reply?
      U: Just have it say [ooo_note|away for family reasons]
    - |
      S: You currently have 3 to 7 October booked.
      U: i want to stretch it so the last day is [end|10 October]
      S: You haven't enough allowance for that.
      U: dock my wages for it then {kind=unpaid}
      S: Who'll take your tickets: Alba, Reuben or Xiu?
      U: the last of those {stand_in=Xiu}
      S: Sent.
      U: ugh the trip fell through. scrap the dates and tell nobody to cover {start=} {end=} {stand_in=}
    - |
      U: I have exams so need time to revise, finishing [end|21/6] and beginning [start|17/6] {kind=study}
      S: I'll send it to [approver|Hanne Vik] with [stand_in|Joel Marsh] looking after your desk, alright?
      U: Other way round! [approver|Joel] is my boss, [stand_in|Hanne] does my work
      S: Oops. What should people see when they email you?
      U: [ooo_note|Buried in books] would do
      S: Good luck!
      U: I'll need it

- domain: lost property at the police desk
  slots:
    item: [text, the thing that was lost, missing property]
    place: [text, spot where it went missing, where last seen]
    town: [city, town in which it was lost, locality]
    last_had: [time, when the user still had it, earliest time of the loss]
    noticed: [time, when the user found it was gone, latest time of the loss]
    worth: [money, what the item is worth, value]
    reward: [money, sum offered to the finder, finder's fee]
  chats:
    - |
      U: i've lost my [item|camera bag] somewhere in [place|Victoria Gardens], had it at [last_had|2pm] for sure and by [noticed|half three] it was gone
      S: Is that the one in [town|Neath]?
      U: thats it {accept}
      S: What would it cost to replace?
      U: about [worth|£600]. id happily give [reward|£50] to whoever hands it in
      S: Nothing has come in so far.
      U: oh well
    - |
      S: Front desk. What's gone astray?
      U: A [item|gold signet ring]. Not my wedding ring, thank God.
      S: When did you realise?
      U: Around [noticed|21:15], washing my hands
      S: And when are you certain it was on your finger?
      U: There's a photo from [last_had|18:40] where you can see it
      S: Whereabouts were you?
      U: The [place|Corn Exchange] in [town|Ipswich]
    - |
      U: Has anyone brought in a [item|hearing aid]?
      S: Not today. Shall we file a report? Where might it be?
      U: either the [place|fish market] or possibly the library
      S: Some people offer something to the finder, say [reward|$20].
      U: I'd rather not, I'm on a pension {decline}
      S: Of course. How much was it?
      U: [worth|Eleven hundred dollars], would you believe
    - |
      U: update my report please, it was in [town|Gdynia] not Gdansk
      S: Changed. I have a [item|blue rucksack] valued at [worth|300 zł].
      U: correct {accept}
      S: And you are offering 100 zł for its return.
      U: remove that, I get only scam calls {reward=}
      S: Removed.
      U: how long you keep found things?

- domain: charity regular giving
  slots:
    old_amount: [money, what the donor gives at present, current gift]
    new_amount: [money, what the donor will give from now on, gift after the change]
    frequency: [weekly/monthly/quarterly/yearly, how often the gift is made, giving interval]
    appeal: [text, project the money should support, fund]
    donor: [person, the supporter's name, who gives]
    in_memory_of: [person, late person the gift honours, dedication]
    gift_aid: [boolean, whether tax is reclaimed on the gift, gift aid declared]
  chats:
    - |
      U: Had a pay rise so I'd like to go from [old_amount|£8] to [new_amount|£15] a month {frequency=monthly}
      S: How kind! Whom do we have to thank?
      U: [donor|Callum Reyes]
      S: If you pay UK tax we can claim another 25%. Shall we? {gift_aid=yes}
      U: Does it come out of my pocket?
      S: Not a penny.
      U: Claim away {accept}
    - |
      U: things are tight, i can only manage [new_amount|five euros] now
      S: We understand. What have you been sending until now?
      U: [old_amount|twenty]
      S: Same rhythm as before?
      U: every three months instead {frequency=quarterly}
      S: Any project close to your heart?
      U: wherever its needed {appeal=dontcare}
    - |
      U: My wife [in_memory_of|Sunita Bose] died in spring and I want to give in her name once a year. I'm [donor|Arjun Bose]. {frequency=yearly}
      S: Our condolences. There are three funds you could choose:\n\n1. **Clean water** builds wells in rural villages\n2. **Girls' education** covers fees and uniforms\n3. **Emergency relief** responds to floods and earthquakes\n\nEach sends a short report twice a year, and you may switch whenever you wish.
      U: She was a teacher, so number two. {appeal=Girls' education}
      S: And the sum?
      U: [new_amount|$250]
      S: Thank you.
      U: Will I get a receipt?
    - |
      S: Our records show you give £10 to the general fund.
      U: yeah i know. point it at the [appeal|winter shelter] please
      S: Certainly. Could you stretch to [new_amount|£12]?
      U: no and please stop asking {decline}
      S: Apologies. Anything else?
      U: ive retired so stop claiming the tax back, and take Dad's name off it {gift_aid=no} {in_memory_of=}

- domain: passport application status
  slots:
    app_ref: [code, reference of the application, tracking number for the case]
    old_passport: [code, number of the expiring passport, previous document number]
    given: [person, applicant's first name, forename]
    family: [person, applicant's last name, surname]
    applied_on: [date, when the application was sent, submission date]
    needed_by: [date, when the passport must have arrived, deadline]
    updates: [sms/email/letter, how progress is reported, contact channel]
  chats:
    - |
      U: Sent my renewal off on [applied_on|March 2nd], heard nothing, and I must have it by [needed_by|April 20th]
      S: Let me look. Your name?
      U: [given|Niamh] [family|O'Dwyer]
      S: Do you have the code from your confirmation?
      U: [app_ref|PEX 440 918 2275]
      S: It's with an examiner.
      U: Ping my mobile when it moves, would you {updates=sms}
    - |
      S: Please type your surname.
      U: [family|Van der Merwe]
      S: And what do your friends call you?
      U: Kobie, but on the form it's [given|Jacobus]
      S: Application number?
      U: lost it. the expired book says [old_passport|A04471962] if that helps
      S: Found it. It was printed on Tuesday.
      U: brilliant, cheers
    - |
      U: status of [app_ref|77-20931-C] pls, it replaces passport [old_passport|YB5520817]
      S: That is for [given|Chiara] [family|Lombardo], lodged on [applied_on|9 January]?
      U: last name is [family|Lombardi] with i. otherwise yes {accept}
      S: Corrected. Is there a day you can't be without it?
      U: no trips planned so whenever {needed_by=dontcare}
      S: We'll write to you by post. {updates=letter}
      U: anything but post, my mailbox is broken {decline}
    - |
      U: Is eleven weeks normal??
      S: It's longer than usual. When did it go in?
      U: [applied_on|End of September]. Family name [family|Tanaka], first name [given|Haruto]
      S: When do you need it in hand?
      U: The 18th. Actually make that [needed_by|the 16th], the visa people want it first
      S: How shall we keep you posted?
      U: my inbox is best {updates=email}

- domain: burst pipe home claim
  slots:
    policy: [code, insurance policy number, id of the cover]
    claim: [code, number given to this claim, case id]
    room: [text, part of the house affected, where the water got]
    quote: [money, estimated repair cost, builder's estimate]
    spent: [money, already paid out for emergency work, costs so far]
    contractor: [company, firm doing the repairs, repairer]
    habitable: [boolean, whether the home can still be lived in, fit to stay in]
  chats:
    - |
      U: water everywhere, the [room|kitchen] is wrecked. already handed [spent|£180] to a plumber at 3am
      S: How awful. Can you still sleep there?
      U: yeah upstairs is fine {habitable=yes}
      S: What's the number on your schedule?
      U: [policy|HH-9920-114]
      S: I can send [contractor|DryRight Ltd] round.
      U: go for it {accept}
    - |
      U: Following up on case [claim|C/55817] under cover no. [policy|20771893].
      S: I see it. Has anybody priced the job?
      U: [contractor|Baxter & Sons] reckon [quote|£4,300]. The first lot wanted six grand!
      S: And are you out of pocket yet?
      U: [spent|£95] for hiring a dehumidifier
      S: Claims this size take about ten days.
      U: Fine.
    - |
      S: Where did the leak come through?
      U: started in the loft but the only damage is the [room|back bedroom]
      S: Our partners are Restora, who can come Friday, or Flood Medics, who can come today.
      U: the sooner one obviously {contractor=Flood Medics}
      S: Are you staying put meanwhile?
      U: cant, no power no heating, were at my sisters {habitable=no}
      S: Noted.
      U: is mould covered too
    - |
      U: the builder revised his figure, it's now [quote|2,750 dollars]
      S: Is this for claim [claim|WD-30118]?
      U: No that's last year's. This one's [claim|WD-41962]
      S: Thanks. Still using Homefix?
      U: I fired them, take them off, no replacement yet {contractor=}
      S: Who do you have in mind?
      U: Like I said I'll let you know

- domain: jury service deferral
  slots:
    juror number: [code, id on the summons, juror id]
    summoned for: [date, original date of the service, date being moved]
    move to: [date, new date the juror can attend, deferred until]
    court: [text, name of the courthouse, venue]
    why: [text, reason for putting it off, grounds for deferral]
    deferred before: [boolean, whether service was already postponed once, previous deferral]
  chats:
    - |
      U: I've been called up for [summoned for|6 November] but I'm having [why|knee surgery]. Could I do [move to|mid February] instead?
      S: Probably. Have you put us off in the past?
      U: Never, first time I've been asked {deferred before=no}
      S: What are the nine digits under the barcode?
      U: [juror number|402 118 763]
      S: That's been granted.
      U: What a relief
    - |
      S: Which building were you told to report to?
      U: [court|Snaresbrook Crown Court]
      S: And what's the difficulty?
      U: [why|final exams], im a student
      S: Would [move to|1 July] suit?
      U: july's no good either {decline}
      S: When, then?
      U: [move to|sept 9], or the 16th if that's full
    - |
      U: juror [juror number|J-77310]. i pushed it back last year too, sorry {deferred before=yes}
      S: You're down for [summoned for|Monday the 3rd] at [court|Kings County Courthouse], correct?
      U: uh huh {accept}
      S: What's come up?
      U: its not work this time, its [why|caring for my mother]
      S: When could you come?
      U: any date you like after that's sorted {move to=dontcare}
    - |
      U: Do jurors get paid for lunch?
      S: There's a daily allowance of £5.71.
      U: Lavish. Anyway, I'd like [move to|12 May] in place of [summoned for|14 April], it's [why|lambing season]
      S: I'd need to send that to a judge, and it may be refused.
      U: Oh never mind, I'll come when I was told. Drop the new date and the excuse. {move to=} {why=}
      S: Very well.
      U: Bye now

- domain: pet insurance claim
  slots:
    pet: [person, the animal's name, name of the insured pet]
    owner: [person, name of the policyholder, the human]
    species: [dog/cat/rabbit/horse, kind of animal, pet type]
    condition: [text, what the animal was treated for, ailment]
    practice: [company, veterinary clinic that gave treatment, the vets]
    bill: [money, total charged by the vet, invoice amount]
    pay_to: [owner/vet, who receives the payout, payee]
  chats:
    - |
      U: Our spaniel [pet|Biscuit] had an [condition|ear infection] and it came to [bill|£212.60] {species=dog}
      S: Who saw him?
      U: [practice|Oakfield Vets]
      S: Have you settled with them?
      U: Yes so the money should come back to me {pay_to=owner}
      S: And you're Mr...?
      U: [owner|Halloran]
    - |
      S: Hello! What is the patient called?
      U: [pet|Margaret]. yes really. i'm [owner|Josie Tran]
      S: And Margaret is a...?
      U: bunny {species=rabbit}
      S: What was wrong?
      U: they thought it was her gut but turned out to be [condition|overgrown teeth]
      S: We can pay the surgery directly. {pay_to=vet}
      U: oh that'd be a lifesaver {accept}
    - |
      U: do you cover horses?
      S: We do, on the equine plan.
      U: Just curious. The claim's for my cat, [pet|Otto] {species=cat}
      S: How much are we talking?
      U: 840, sorry [bill|€480], at [practice|Tierklinik Nord]
      S: Should we reimburse you or them?
      U: either works {pay_to=dontcare}
    - |
      U: [owner|Dana Whitecloud] again, about my mare's [condition|colic] {species=horse}
      S: I have [pet|Juniper], seen by [practice|Valley Equine], for [bill|$1,900].
      U: they added a callout so it's [bill|$2,050] now, rest is right {accept}
      S: Your deductible is $200.
      U: ok
      S: Where should the funds go?
      U: straight to the clinic, not me {pay_to=vet}

- domain: workplace accident book
  slots:
    injured: [person, who got hurt, casualty]
    witness: [person, who saw it happen, bystander]
    reporter: [person, who is filing this entry, the user's name]
    at: [time, when the accident happened, time of incident]
    area: [text, where on site it happened, location]
    harm: [text, the injury suffered, nature of injury]
    sent_home: [boolean, whether the casualty left work, stopped work for the day]
  chats:
    - |
      U: [injured|Mo Farouk] slipped in the [area|loading bay] at about [at|ten past seven], [harm|twisted ankle]
      S: Was anyone watching?
      U: [witness|Big Steve] saw the whole thing
      S: Did Mo finish the shift?
      U: nah we put him in a cab {sent_home=yes}
      S: And who's this?
      U: [reporter|Tracey Dunn], shift lead
    - |
      S: Who's the casualty?
      U: My name is [reporter|Oleksandr Bilyk] but it is not me, it is [injured|Rosa Quispe]
      S: What did she suffer?
      U: [harm|burn on the wrist], small. She continues working {sent_home=no}
      S: What time?
      U: break is at 11 and it was before, [at|10:45]
      S: Entry 318 is saved.
      U: must I print it?
    - |
      U: need to fix yesterday's entry
      S: It reads: [injured|Pete Lau] hurt in the [area|paint shop], seen by [witness|Ann Gill].
      U: Ann wasn't there, it was [witness|Anil Gupta] who saw. Everything else ok {accept}
      S: Updated. Was it a fracture?
      U: no just [harm|bruised ribs]
      S: Thanks.
      U: oh and Anil now says he had his back turned so remove him {witness=}
    - |
      U: do paper cuts count lol
      S: Anything that needed first aid counts.
      U: fine. [witness|Zoe] watched [injured|Hamish] get a [harm|cut thumb] off the guillotine
      S: Where is that kept?
      U: [area|post room]
      S: Roughly when?
      U: [at|3ish]
