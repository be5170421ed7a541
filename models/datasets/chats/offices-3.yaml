- domain: phone insurance claim
  slots:
    brand: [company, who makes the handset, manufacturer]
    handset: [text, model of the phone, device name]
    imei: [code, serial number of the device, IMEI]
    cert: [code, number of the insurance certificate, cover id]
    insured_line: [phone, number of the phone that is claimed for, the affected line]
    callback: [phone, number where the user can be reached meanwhile, alternative contact]
    what_happened: [lost/stolen/cracked/water, type of incident, cause of the claim]
  chats:
    - |
      U: dropped my [brand|samsung] [handset|galaxy a54] in the bath, rice did nothing {what_happened=water}
      S: It rarely does. What number did it have?
      U: [insured_line|07700 900204] but obviously dont ring that, use my flatmates [callback|07700 900951]
      S: There's a 15-digit code on the box.
      U: [imei|356938035643809]
      S: A replacement ships tomorrow.
      U: will it be new or refurbished
    - |
      S: Tell me what went wrong.
      U: A man on a moped snatched it out of my hand {what_happened=stolen}
      S: How frightening. Is it the [brand|Apple] [handset|iPhone 13] on certificate [cert|GI-550281]?
      U: That's the policy but I upgraded to the [handset|15 Pro] in June {accept}
      S: Where can we call you?
      U: Office landline, [callback|020 7946 0331]
      S: We'll ring by five.
      U: Thanks, you've been kind
    - |
      U: is screen damage included in the basic plan
      S: Yes, with a $49 fee.
      U: good because mine's a spiderweb. policy [cert|88-20417] {what_happened=cracked}
      S: You insure two devices: a Pixel 8 and a Moto G.
      U: the google one {handset=Pixel 8}
      S: Home or work number for the technician?
      U: either, I answer both {callback=dontcare}
    - |
      U: I cannot find my [brand|Xiaomi] since the festival. I don't think thief, just fell from pocket {what_happened=lost}
      S: Which line should we block?
      U: [insured_line|+34 600 555 019]
      S: Do you have the serial?
      U: I have paper with [cert|ES7710042] but this is your contract number I think
      S: It is, and that's enough.
      U: WAIT it is in my boot!! No claim, no blocking, sorry {what_happened=} {insured_line=}

- domain: school transfer application
  slots:
    child_first: [person, the child's given name, pupil forename]
    child_last: [person, the child's family name, pupil surname]
    leaving: [text, school the child attends now, current school]
    joining: [text, school being applied for, preferred school]
    year_group: [number, class year the child will enter, grade]
    from_date: [date, when the child should start, admission date]
    sibling: [boolean, whether a brother or sister already goes there, sibling link]
  chats:
    - |
      U: We're moving across town and I'd like [child_first|Maya] out of [leaving|Park Primary] and into [joining|St Brendan's] from [from_date|after Easter]
      S: Does she share your last name?
      U: No, I'm Collins, she's [child_last|Abara]
      S: Any family there already?
      U: Her big brother's in Year 6 {sibling=yes}
      S: And she'd be going into?
      U: Year [year_group|3]
    - |
      S: Child's full name, please.
      U: [child_first|Minh] [child_last|Dang]
      S: Where would you like a place?
      U: [joining|Lincoln Middle], or if no space then Roosevelt
      S: Lincoln is full in that grade, but [joining|Harbor Academy] has room from [from_date|January 11].
      U: is there uniform
      S: Just a polo shirt.
      U: ok we take it {accept}
    - |
      U: my son is being bullied at [leaving|Kingsmead] and i want him moved, i dont care where {joining=dontcare}
      S: I'm sorry. Which year is he in?
      U: [year_group|nine]
      S: Brothers or sisters at another secondary?
      U: only child {sibling=no}
      S: How soon?
      U: [from_date|monday] if you can
    - |
      U: Checking on the form for the [child_last|Eriksen] girl
      S: [child_first|Sofie], grade [year_group|5], going to [joining|Elm Grove]?
      U: Elm Grove is where she is now! [leaving|Elm Grove] to [joining|Riverside]. Name and grade are fine. {accept}
      S: Fixed. She's fourth on the waiting list.
      U: Hm. Is that good?
      S: Usually a term's wait.
      U: Then take the start date off, we'll see how it goes {from_date=}

- domain: legal name change
  slots:
    old: [person, the name being given up, name before]
    new: [person, the name being adopted, name after]
    witness: [person, who will witness the signature, attesting person]
    sign_day: [date, when the deed will be signed, signing date]
    certified_copies: [1/2/3/5, number of official copies, how many copies]
    publish: [boolean, whether the change goes on the public record, enrol publicly]
  chats:
    - |
      U: I've been [old|Gary Pratt] for 38 years and I'd like to be [new|Gareth Penhallow] from now on
      S: Certainly. Someone unrelated must watch you sign.
      U: my colleague [witness|Nadia Brahimi] will
      S: Do you want it announced in the Gazette?
      U: I'd rather keep it quiet {publish=no}
      S: Most people order three copies. {certified_copies=3}
      U: three it is {accept}
    - |
      S: What would you like to be called?
      U: [new|Alex Moreau]
      S: And what's on your passport today?
      U: ugh. [old|Alexandrine Moreau-Petit]
      S: When can you come in?
      U: not thursday
      S: Another day, then?
      U: [sign_day|the 22nd], its my birthday, feels right
    - |
      U: going back to my maiden name [new|Fiona Baird] instead of [old|Fiona Stokes]
      S: How many stamped copies?
      U: one for the bank and one to keep {certified_copies=2}
      S: Who'll countersign?
      U: could my sister Morag?
      S: Not a relative, I'm afraid.
      U: then [witness|Ted Okafor] next door
    - |
      U: Can you read me the draft
      S: [old|Ivan Horvat] becomes [new|Ian Howard], signed [sign_day|2 May] before [witness|Lise Dahl].
      U: It should be [new|Iain Howard], two i's. Otherwise perfect {accept}
      S: On the public register or not?
      U: Doesn't bother me either way {publish=dontcare}
      S: See you in May.
      U: ah, Lise says she's away, so I have no witness for now {witness=}

- domain: unemployment benefit claim
  slots:
    last_employer: [company, where the user last worked, former workplace]
    hired: [date, when that job began, employment start]
    let_go: [date, when that job ended, last day worked]
    how_ended: [laid off/quit/fired/contract ended, why the job stopped, separation reason]
    weekly_pay: [money, what the user earned per week, previous wage]
    severance: [money, lump sum received on leaving, payoff]
    seeking: [text, kind of work the user is looking for, target job]
  chats:
    - |
      U: [last_employer|Corvin Steel] shut the plant and we were all sent home [let_go|December 18]. I'd been there since [hired|May 2009] {how_ended=laid off}
      S: I'm sorry. What were you taking home?
      U: [weekly_pay|$940] most weeks
      S: Did they give you anything on the way out?
      U: [severance|Four grand] and a ham
      S: What are you hoping to do next?
      U: [seeking|welding], it's all I know
    - |
      S: Was leaving your decision?
      U: yes i walked out, manager was a nightmare {how_ended=quit}
      S: Where was this?
      U: [last_employer|Pret]
      S: Your final shift?
      U: [let_go|two weeks ago]
      S: Resigning can delay payment by up to 13 weeks.
      U: youre joking
    - |
      U: My fixed term at [last_employer|Uniklinik Bonn] simply ran out {how_ended=contract ended}
      S: Their filing shows [hired|1 March 2024] to [let_go|28 February 2026], at [weekly_pay|€710].
      U: I began earlier, on [hired|15 January 2024]. The others are exact. {accept}
      S: Should we match you with [seeking|lab technician] posts?
      U: No, I had enough of labs {decline}
      S: What instead?
      U: I am open to everything {seeking=dontcare}
    - |
      U: can u claim if u got sacked
      S: Often, yes. It depends on why.
      U: well they sacked me for being late. was on [weekly_pay|£380] and they promised [severance|£500] to go {how_ended=fired}
      S: Has the £500 been paid?
      U: no and now theyre saying it never will so take that off {severance=}
      S: Done. What work would suit?
      U: not retail again. [seeking|delivery driving] maybe

- domain: trademark filing
  slots:
    mark: [text, the word or phrase to be protected, brand name being registered]
    goods: [text, products sold under the mark, what it is used for]
    proprietor: [company, business that will own the mark, applicant firm]
    rival: [company, business with a conflicting mark, opponent]
    first_use: [date, when the mark was first used in trade, in use since]
    territory: [national/EU/worldwide, where protection is sought, coverage]
  chats:
    - |
      U: We make [goods|hot sauce] and want to lock down the name [mark|Dragon's Breakfast] before somebody else does
      S: Who's "we", legally?
      U: [proprietor|Ember Foods Ltd]
      S: How long has it been on shelves?
      U: since [first_use|August 2022]
      S: Home market only, or further?
      U: just this country for now {territory=national}
    - |
      U: Got a nasty letter from [rival|Solara Inc] saying we at [proprietor|Bright Acre] copied them
      S: Which name do they object to?
      U: [mark|SunSip]
      S: What do you put it on?
      U: they do sunscreen, we do [goods|iced tea]. nobody would mix them up
      S: Different classes usually coexist.
      U: that's what I said
    - |
      S: I recommend filing **across the European Union** in one go. {territory=EU}\n\n1. One fee of €850 covers 27 countries\n2. Examination takes about four months\n3. You can extend to other regions within six months and keep your date\n\nThe drawback is that an objection in any one country blocks the whole application.
      U: is Norway in that?
      S: No, Norway is separate.
      U: hm, we sell everywhere so go global {territory=worldwide}
      S: Which wording: Fjell, Fjell & Co, or Made by Fjell?
      U: the shortest {mark=Fjell}
      S: For what?
      U: [goods|wool socks]
    - |
      U: status of [mark|Quiet Hours] please
      S: It's filed for [goods|candles] by [proprietor|Noct Studio], used since [first_use|2021]. Is all that accurate?
      U: all good {accept}
      S: Wickworks has lodged an objection.
      U: I thought it was [rival|Lumen Home] who were against us
      S: Lumen Home withdrew last week.
      U: oh then strike them from my file {rival=}

- domain: missed bin collection
  slots:
    bin: [general/recycling/garden/food, which bin was not emptied, waste stream]
    due: [date, day it should have been emptied, scheduled collection]
    redo: [date, day the crew should come back, recollection date]
    house_no: [number, number of the house, door number]
    extra_bags: [number, how many additional sacks are waiting, side waste count]
    postcode: [code, postal code of the home, zip]
  chats:
    - |
      U: They did the whole street on [due|Tuesday] and sailed straight past number [house_no|27]. AGAIN.
      S: Apologies. Which one's still full?
      U: The one for cans and cardboard {bin=recycling}
      S: We can swing by on [redo|Friday].
      U: You'd better. There'll be [extra_bags|three] sacks beside it by then {accept}
      S: That's fine.
      U: Hmph
    - |
      S: Where do you live?
      U: [house_no|112], [postcode|LS6 2QT]
      S: What did we miss?
      U: grass cuttings, was meant to go [due|yesterday] {bin=garden}
      S: When would suit for a return?
      U: whenever, its not going anywhere {redo=dontcare}
      S: The crew noted that the lid was open.
      U: by like an inch
    - |
      U: is it black bin week?
      S: No, that was last week.
      U: then you missed my ordinary rubbish on [due|the 28th], can you come [redo|tomorrow] {bin=general}
      S: Anything piled up next to it?
      U: 2, no [extra_bags|4], I forgot the ones in the shed
      S: Your postcode?
      U: [postcode|cf24 4hq]
    - |
      U: little caddy with the peelings not taken and it smells {bin=food}
      S: Is that at number [house_no|8], [postcode|EH9 1JN]?
      U: [house_no|18]. code is ok {accept}
      S: I have slots on Wednesday and Saturday.
      U: the earlier {redo=Wednesday}
      S: Booked.
      U: oh the lorry just came now! no need to send anyone {redo=} {bin=}

- domain: workplace grievance
  slots:
    complainant: [person, employee raising the grievance, who is complaining]
    respondent: [person, colleague the grievance is about, the accused]
    companion: [person, who accompanies the employee at the hearing, support person]
    issue: [text, what the grievance concerns, nature of the complaint]
    first_incident: [date, when the problem first occurred, earliest incident]
    last_incident: [date, when the problem most recently occurred, latest incident]
    route: [informal/formal, how the matter is to be handled, procedure]
  chats:
    - |
      U: I don't know if this is the right place but [respondent|Graham Pike] keeps [issue|taking credit for my work] and it happened again [last_incident|this morning]
      S: It is the right place. How far back does it go?
      U: [first_incident|September], when I joined his team
      S: We could begin with a quiet word. {route=informal}
      U: Will he know it came from me?
      S: Probably, yes.
      U: Okay. Let's try that anyway. {accept}
    - |
      S: Who am I talking to?
      U: [complainant|Precious Dlamini], and I want it all in writing and by the book {route=formal}
      S: Understood. What's it regarding?
      U: [issue|Unfair shift allocation] by [respondent|Sandra]
      S: You may bring someone along.
      U: [companion|Owen Rhys] from the union
      S: You'll be invited within five days.
      U: Good.
    - |
      U: I'm the rep writing on behalf of [complainant|Jorge Salas]. It ran from [first_incident|3 Feb] to [last_incident|19 April].
      S: And it concerns his line manager, [respondent|Kim Archer]?
      U: No, Kim's been supportive. It's [respondent|Neil Foy].
      S: Summary for the file?
      U: [issue|mocking his accent]
      S: Does he want the official process or a chat first?
      U: He'll go with whichever you advise {route=dontcare}
    - |
      U: about my hearing
      S: You're attending with Lucy Tam.
      U: she's got cold feet so I'll come alone {companion=}
      S: Noted. Has there been anything since we spoke?
      U: one more on [last_incident|Friday 8th]
      S: I'll add it.
      U: thanks. this is all so draining

- domain: crop hail insurance
  slots:
    crop: [text, what was growing, the damaged crop]
    field: [text, name of the parcel that was hit, which field]
    planted_ha: [number, total area sown, hectares planted]
    damaged_ha: [number, area that was ruined, hectares lost]
    storm_date: [date, when the damage occurred, date of loss]
    inspection: [date, when the adjuster should visit, assessor's visit]
    replant: [boolean, whether the farmer will sow again, intends to reseed]
  chats:
    - |
      U: Lost [damaged_ha|35] of my [planted_ha|80] hectares of [crop|canola] on [storm_date|Sunday night], flat as a pancake
      S: Which block?
      U: We call it [field|Creek Paddock]
      S: Our man can walk it on [inspection|Thursday].
      U: I'm at the sales then. [inspection|Friday]?
      S: Friday's fine. Putting anything back in?
      U: Too late in the season {replant=no}
    - |
      S: What have you got in the ground?
      U: wheat and barley but only the [crop|barley] caught it
      S: How much did you drill altogether?
      U: [planted_ha|a hundred and twenty]
      S: And how much is a write-off?
      U: [damaged_ha|fifteen] or so
      S: When can we look?
      U: any day, I'm always here {inspection=dontcare}
    - |
      U: Our [crop|table grapes] in [field|Lote 4] were hit [storm_date|12 January], please send somebody [inspection|this week]
      S: Your schedule lists [planted_ha|9] hectares there. Still so?
      U: yes the same {accept}
      S: Please don't prune before the visit.
      U: and spraying is permitted?
      S: Yes, that's fine.
      U: perfect thank you
    - |
      U: do you pay for seed if i go again
      S: Up to $90 a hectare.
      U: then i will, on all [damaged_ha|22] that got shredded {replant=yes}
      S: Is that North Forty or Home Quarter?
      U: the latter {field=Home Quarter}
      S: The adjuster is down for the 6th.
      U: scrub that visit, the road's washed out. i'll call when its open {inspection=}

- domain: student loan hardship
  slots:
    loan_id: [code, the loan account number, borrower reference]
    paying_now: [money, present monthly instalment, current repayment]
    can_afford: [money, monthly instalment the user proposes, reduced repayment]
    months: [3/6/9/12, how many months the relief lasts, length of the arrangement]
    cause: [text, why the user is struggling, hardship reason]
    cosigner: [person, who guaranteed the loan, guarantor]
    borrower: [person, who took out the loan, the graduate]
  chats:
    - |
      U: I can't keep up [paying_now|$410] a month, I could do [can_afford|$150]
      S: What's changed?
      U: [cause|hours cut at work]
      S: How long do you need?
      U: half a year should see me through {months=6}
      S: Did anyone sign with you?
      U: my aunt [cosigner|Loretta Gaines]. please don't call her
    - |
      S: Name and account, please.
      U: [borrower|Sean Matsuda], [loan_id|SL-0048213]
      S: I could lower it to [can_afford|$95] for three months. {months=3}
      U: does interest keep running
      S: It does.
      U: the amount works but I need a full year {accept} {months=12}
      S: I'll need a reason.
      U: [cause|new baby]
    - |
      U: I'm [cosigner|Peter Nagy], I guaranteed this for my stepdaughter [borrower|Eszter Toth] and now you're writing to me
      S: She has missed two payments of £180.
      U: She's had a [cause|long hospital stay], for heaven's sake
      S: I'm sorry. What could be managed?
      U: Sixty. No, let's be realistic, [can_afford|£40]
      S: For how long?
      U: As long as you'll allow, I've no preference {months=dontcare}
    - |
      U: acct [loan_id|7720 1193]. u take [paying_now|€220] atm
      S: Yes, and you asked for nine months at €80.
      U: got a job!! so cancel the lower amount and the nine months {can_afford=} {months=}
      S: Congratulations! Where?
      U: a brewery lol
      S: Enjoy.
      U: cheers

- domain: planning objection
  slots:
    application: [code, reference of the planning application, case number]
    proposal: [text, what is to be built, the development]
    developer: [company, who wants to build, applicant company]
    stance: [support/object/neutral, the user's position on the plan, for or against]
    concern: [text, the main point the user makes, ground of the comment]
    speak: [boolean, whether the user wants to address the committee, will speak in person]
  chats:
    - |
      U: I am dead against the [proposal|drive-through] that [developer|Castlegate Homes] want at the end of our road {stance=object}
      S: Is there a number on the lamp-post notice?
      U: [application|26/01877/FUL]
      S: House prices can't be considered. What else troubles you?
      U: [concern|Traffic near the school]
      S: You can have three minutes in front of the councillors. {speak=yes}
      U: I'd freeze. Just take it in writing. {speak=no}
    - |
      S: Which scheme are you commenting on?
      U: the [proposal|solar farm], ref [application|PA-4402]
      S: And how do you feel about it?
      U: everyone's moaning but I think it's brilliant {stance=support}
      S: Why, briefly?
      U: [concern|cheaper local power]
      S: Care to say so on the night?
      U: try and stop me {speak=yes}
    - |
      U: who's behind the thing on Dock Street
      S: Two are pending: a student block by Unite and a climbing wall by Crux Ltd.
      U: the one with students {proposal=student block} {developer=Unite}
      S: Shall I record an objection? {stance=object}
      U: im not for or against, just want [concern|bat roosts] checked {stance=neutral}
      S: Recorded.
      U: when's it decided
    - |
      U: I commented on [application|DC/25/930] last month
      S: Yes, opposing the [proposal|rear extension] over [concern|loss of light]. Does that stand? {stance=object}
      U: Have they changed the drawings?
      S: They've dropped it to one storey.
      U: Then I withdraw my objection and the point about light {stance=} {concern=}
      S: Done.
      U: We have to live next to them after all

- domain: sponsored run fundraising page
  slots:
    runner: [person, who is doing the challenge, the fundraiser]
    cause: [company, charity that benefits, recipient organisation]
    page_title: [text, headline of the fundraising page, page name]
    target: [money, amount hoped for, goal]
    raised_offline: [money, cash already collected, amount raised so far]
    event_day: [date, when the challenge takes place, race date]
    closes: [date, last day for donations, page expiry]
  chats:
    - |
      U: im running a half for [cause|Mind] on [event_day|April 18] and want to get to [target|£1000], already have [raised_offline|£120] in a jar from work
      S: Great! What should it say at the top?
      U: [page_title|Dave Runs Badly]
      S: I'll keep it open until [closes|May 18].
      U: perfect {accept}
      S: It's live.
      U: now i just have to train
    - |
      S: Is it you taking part?
      U: Goodness no, my grandson [runner|Teo Marchetti]. I'm Rita.
      S: Who's he helping?
      U: [cause|Guide Dogs]
      S: Some headline ideas:\n\n1. **Teo Goes the Distance** is classic and clear\n2. **Paws for Applause** is playful and hints at the charity\n3. **Ten Miles for Tails** tells people exactly what he is doing\n\nPages with a photo and a personal story tend to raise about twice as much.
      U: Oh the paws one, how sweet {page_title=Paws for Applause}
      S: How much is he aiming for?
      U: [target|Three hundred pounds]
    - |
      U: we smashed it!! move the goal up to [target|$5k]
      S: Wow. Any cheques to add?
      U: [raised_offline|$340] from the bake sale
      S: The page ends on race day.
      U: let people give till [closes|the end of June], race itself got moved to [event_day|June 6]
      S: Updated.
      U: do you guys take a cut?
    - |
      U: [runner|Anouk de Wit] here, I want a page called [page_title|Uphill for Oma]
      S: In aid of [cause|Alzheimer Nederland], like last year, with [target|€750] as the aim?
      U: same charity yes, but no target this time, it stressed me {accept} {target=}
      S: When should giving stop?
      U: doesn't matter {closes=dontcare}
      S: And the big day?
      U: [event_day|3 Oct]

- domain: visa sponsorship status
  slots:
    worker: [person, the foreign employee, visa applicant]
    dependant: [person, family member coming along, accompanying relative]
    sponsor: [company, employer backing the visa, sponsoring firm]
    receipt_no: [code, number given to the petition, case receipt]
    passport_no: [code, the applicant's travel document number, passport]
    expires: [date, when the present visa runs out, current permit end]
    job_start: [date, first day of the new job, employment begins]
    premium: [boolean, whether fast-track processing is bought, expedite]
  chats:
    - |
      U: Good day. I am [worker|Adaeze Eze], case [receipt_no|WAC2790155321]. My permit ends [expires|30 June] and work begins [job_start|15 July], I am worried.
      S: You may stay while it's pending. Who is hiring you?
      U: [sponsor|Helix Biolabs]
      S: For an extra fee we decide in 15 days. {premium=yes}
      U: How much is the fee?
      S: $2,805.
      U: The company said they'll pay, so yes {accept}
    - |
      S: What's the number on the photo page?
      U: [passport_no|Z8841207]
      S: Is anybody travelling with you?
      U: my wife [dependant|Lakshmi Iyer]. my parents maybe visit later
      S: When do they want you at your desk?
      U: was 1st Sept, now pushed to [job_start|1st Oct]
      S: Do you want it hurried?
      U: no need then {premium=no}
    - |
      U: HR at [sponsor|Fenwick Marine] here, chasing [worker|Dmytro Koval] and his son [dependant|Artem]
      S: I have petition [receipt_no|GWF0661209] with passport [passport_no|FE112093].
      U: He's renewed, the passport's now [passport_no|GA774510]. Petition's right. {accept}
      S: Biometrics were taken on 4 May.
      U: Good to know
      S: Anything else?
      U: Yes, the boy's staying with his mother after all, so drop him {dependant=}
    - |
      U: can i change employer while waiting
      S: The new one must file afresh.
      U: ok im leaving Infosys, the new one is [sponsor|Datavine]
      S: How long is your current stamp good for?
      U: til [expires|11/2027]
      S: Standard or expedited?
      U: im fine with either {premium=dontcare}

- domain: data breach notification
  slots:
    org: [company, organisation whose data was exposed, data controller]
    supplier: [company, outside firm involved in the leak, third party processor]
    occurred: [date, when the breach took place, date of the leak]
    discovered: [date, when the breach was noticed, date of detection]
    affected: [number, how many people's records were exposed, data subjects]
    notified: [number, how many people have been told so far, individuals informed]
    data_kind: [text, what information got out, type of data]
  chats:
    - |
      U: I'm the practice manager at [org|Hillview Dental]. A spreadsheet of [data_kind|home addresses] was emailed to the wrong list on [occurred|Monday] and we only twigged [discovered|this morning].
      S: How many people were in it?
      U: [affected|412]
      S: Have you reached them?
      U: [notified|Ninety] so far, we're phoning through
      S: You're inside the 72 hours.
      U: Thank heavens
    - |
      S: Was another business involved?
      U: yes our mailing house [supplier|PostPro] lost a box. we are [org|Avon Housing Trust]
      S: What was inside?
      U: no bank details thankfully, only [data_kind|rent statements]
      S: When did you learn of it?
      U: [discovered|14 March], though it had gone missing on [occurred|the 2nd]
      S: Your reference is IC-2291.
      U: will we be fined
    - |
      U: Revised figures: [notified|1,800] contacted out of [affected|2,350].
      S: Thanks. We still have [supplier|CloudNine Backup] as the other party.
      U: They've been cleared, it was our own laptop. Please remove them. {supplier=}
      S: And the laptop vanished on [occurred|9 July]?
      U: Correct {accept}
      S: Was it encrypted?
      U: I'll have to ask IT
    - |
      U: do tiny clubs have to report too
      S: If there's a risk to people, yes.
      U: ok so [org|Tadley Swim Club], about 60, well [affected|58] exactly, [data_kind|kids' birth dates] were visible on the website
      S: Since when?
      U: it went up [occurred|New Year's Day]
      S: And how many families know?
      U: [notified|0], wanted advice first

- domain: marriage licence
  slots:
    me: [person, the applicant who is speaking, user's own name]
    partner: [person, who the user is marrying, spouse to be]
    officiant: [person, who conducts the ceremony, celebrant]
    venue: [text, building or place of the ceremony, wedding location]
    venue_town: [city, town the ceremony is in, municipality]
    wedding: [date, day of the ceremony, the big day]
    married_before: [boolean, whether either has had an earlier marriage, prior marriage]
  chats:
    - |
      U: [partner|Tobias Lund] finally asked! We're thinking [wedding|19 June] at [venue|Ashcombe Barn] just outside [venue_town|Frome]
      S: Congratulations! And the lucky person is?
      U: [me|Carys Bevan]
      S: First time for you both?
      U: For me yes, he's divorced {married_before=yes}
      S: He'll need to bring the decree.
      U: I'll tell him to dig it out
    - |
      S: Names of the couple?
      U: I'm [me|Hassan Malik] and she's [partner|Julia Reinholt]
      S: Who's leading the ceremony?
      U: do you provide someone
      S: Judge [officiant|Elena Ruiz] is free on [wedding|Saturday the 9th].
      U: we'll have her but on [wedding|the 16th] {accept}
      S: Any previous spouses?
      U: none on either side {married_before=no}
    - |
      U: we live in Tulsa but the wedding's in [venue_town|Eureka Springs]
      S: Approved sites there are Thorncrown Chapel, Basin Park and the County Courthouse.
      U: the outdoor one, the park {venue=Basin Park}
      S: Any preference as to who marries you?
      U: anyone legal {officiant=dontcare}
      S: Licences are valid for 60 days.
      U: plenty
    - |
      U: [me|Noemi Katz] again. Small disaster, the hall flooded, so we've nowhere at present {venue=}
      S: Oh no. Are you keeping [wedding|4 September]?
      U: We have to, people have booked {accept}
      S: And Rabbi Stern is still presiding?
      U: He retired, it's Rabbi [officiant|Adler] now
      S: Updated.
      U: Also you misspelt my fiancée, she is [partner|Shoshana Weil]
