- domain: school absence line
  about: a primary school's office
  slots:
    parent:
      describe: [parent's name, the adult who is writing in]
      fill: person
      ask: ["Who am I talking to?", "Your own name?"]
      tell: ["this is {}", "I'm her dad, {}", "{} (mum) here"]
    pupil:
      describe: [child's name, who will be missing lessons]
      fill: person
      ask: ["Which child?", "Who will be off?"]
      tell: ["{} won't be in", "I'm keeping {} home", "it's about my boy {}"]
    class:
      describe: [class name, the teaching group the child belongs to]
      fill: [Year 4, Owls, 3B, Reception, Oak Class, second grade, Little Otters]
      ask: ["Which class?", "What group are they in?"]
      tell: ["she's in {}", "he is on the register for {}", "class is {}"]
    why off:
      describe: [absence reason, what is keeping the child away]
      fill: [chickenpox, a tummy bug, a family funeral, Eid, a high temperature, a regional gymnastics final, tonsillitis]
      ask: ["What's the reason?", "Why will they be away?"]
      tell: ["off because of {}", "it's {} I'm afraid", "mark it down as {}"]
    first day off:
      describe: [absence start, when the child begins missing school]
      fill: date
      ask: ["From when?", "What's the first day away?"]
      tell: ["off starting {}", "first day missed is {}", "she stays home from {}"]
    back on:
      describe: [return date, when the child will be in lessons again]
      fill: date
      ask: ["When will they be back?", "Which day should we expect them?"]
      tell: ["back {}", "should be in again {}", "expect him {}"]
    send work:
      describe: [homework wanted, whether lessons should be sent home]
      true: ["please send some worksheets", "she can do lessons from the sofa"]
      false: ["no homework please", "he's not up to any schoolwork"]
      ask: ["Shall we send work home?", "Would you like worksheets?"]
  messages:
    - "{parent} here, {pupil} in {class} is off with {why off}"
    - "{pupil} can't come {first day off}. thanks, {parent}"
    - "away from {first day off}, back {back on}, {why off}"
    - "She'll return {back on} and is out as of {first day off}. Please tell Miss {@last name}"
    - "sorry for my english, my daughter {pupil} from {class} come again {back on}"
    - "{why off} for {pupil}, same as her friend {@first name}"
  offers: ["Is that {pupil} in {class}?", "Shall I put {back on} as the return day?"]
  idle: ["no idea yet when he'll be back", "is the trip still {@date}?", "half the class has it apparently", "{@first name}'s mum gave me this number"]
  notices: ["Registers close at {@time}.", "Our attendance officer is {@person}."]
  reasons:
    report absence: {describe: child will not attend, says: ["reporting an absence", "my kid's staying home", "one fewer in class I'm afraid"]}
    late: {describe: child will arrive late, says: ["we're running behind", "stuck in traffic, on our way", "overslept sorry"]}
    wrong mark: {describe: attendance record is incorrect, says: ["got a text saying absent but I dropped her off", "why is it unauthorised", "the attendance figure is wrong"]}
    lost property: {describe: child has lost something, says: ["his coat never came home", "anyone found a lunchbox", "PE kit has vanished"]}

- domain: university admissions
  about: a university's admissions enquiries
  slots:
    givenName:
      describe: [first name, the candidate's personal name]
      fill: first name
      ask: ["First name?", "What is your given name?"]
      tell: ["I'm {}", "given name {}", "everyone calls me {}"]
    familyName:
      describe: [last name, the candidate's surname as in the passport]
      fill: last name
      ask: ["Family name?", "And your surname?"]
      tell: ["my surname is {}", "filed under {}", "last name {}"]
    firstChoice:
      describe: [preferred course, the degree the candidate wants most]
      fill: [Marine Biology, Law, BSc Computer Science, mechanical engineering, History and Politics, Midwifery, Fine Art, Economics]
      ask: ["Which course do you want most?", "Your first choice?"]
      tell: ["my heart is set on {}", "{} is top of my list", "mainly applying for {}"]
    backupChoice:
      describe: [second-choice course, the degree to fall back on if refused]
      fill: [Zoology, Criminology, BA Media Studies, maths, Politics, Economics, Foundation Year in Science, Law]
      ask: ["And as a backup?", "What's your second choice?"]
      tell: ["failing that, {}", "I'd settle for {}", "plan B is {}"]
    priorSchool:
      describe: [previous school, where the candidate last studied]
      fill: [Hillcrest Academy, Lycée Beaumont, Northfield Sixth Form College, St Aldric's, Lakeview High, City Technical Institute, greenbank college]
      ask: ["Where did you last study?", "Which school are you at?"]
      tell: ["I went to {}", "just finishing at {}", "my grades are from {}"]
    studyMode:
      describe: [mode of study, the pattern of attendance wanted]
      values: {full time: [full-time, full time], part time: [part-time, in the evenings], distance: [online, remotely]}
      ask: ["Full-time, part-time or online?", "How would you study?"]
      tell: ["I'd study {}", "need to do it {}", "{} works best for me"]
    needsVisa:
      describe: [visa required, whether the candidate needs permission to study in the country]
      true: ["I'll need a student visa", "you would have to sponsor my stay"]
      false: ["I'm a citizen here", "no visa needed"]
      ask: ["Will you need a visa?", "Do you require sponsorship?"]
  messages:
    - "I'm {givenName} {familyName} from {priorSchool}"
    - "Respected madam, surname {familyName}, name {givenName}, I wish to read {firstChoice}"
    - "{firstChoice} ideally, else {backupChoice}"
    - "I'd take {backupChoice} if I can't get onto {firstChoice}, {studyMode} either way"
    - "my tutor {@person} at {priorSchool} thinks I should go for {firstChoice}"
    - "hey its {givenName}, I want to study {studyMode}, I'm working in {@city}"
  offers: ["There are places on {backupChoice}. Add it as your fallback?", "Shall I put you down for {firstChoice}, {studyMode}?"]
  idle: ["must I list a second choice", "my cousin {@first name} loved it there", "results aren't out until {@date}", "so nervous lol"]
  notices: ["The next open day is {@date}.", "I'm {@first name}, a student ambassador."]
  reasons:
    apply: {describe: wants to apply, says: ["how do I get a place", "want to start an application", "I'd like to study with you"]}
    decision: {describe: awaits an outcome, says: ["did I get in", "portal still says pending", "when do offers go out"]}
    defer: {describe: wants to start a year later, says: ["thinking of a gap year", "can you hold my place", "need to postpone entry"]}
    requirements: {describe: asks about entry grades, says: ["what grades do I need", "do you accept my diploma", "is my English score enough"]}

- domain: coursework extension
  about: a faculty's student office
  slots:
    stu_id:
      describe: [student number, the code on the learner's campus card]
      fill: "code:A#######"
      ask: ["Student number?", "What's on your campus card?"]
      tell: ["I'm student {}", "my card says {}", "matric no {}"]
    mod_code:
      describe: [module code, the identifier of the unit being assessed]
      fill: "code:AAA###"
      ask: ["Which module code?", "What unit is it for?"]
      tell: ["it's for {}", "I'm taking {}", "module {}"]
    assignment:
      describe: [piece of work, the task that will be handed in late]
      fill: [lab report, dissertation, Essay 2, group presentation, reflective journal, final design portfolio, literature review]
      ask: ["Which piece of work?", "What are you handing in?"]
      tell: ["can't finish my {}", "the {} is half done", "need longer on the {}"]
    orig_due:
      describe: [current deadline, when the work is meant to be in]
      fill: date
      ask: ["When is it due?", "What's the present deadline?"]
      tell: ["it's due {}", "supposed to hand in {}", "the handbook says {}"]
    req_due:
      describe: [requested deadline, when the learner could submit instead]
      fill: date
      ask: ["When could you submit?", "What new date do you want?"]
      tell: ["give me until {}", "I could have it done {}", "push it to {}"]
    grounds:
      describe: [mitigating circumstances, what got in the way of the work]
      fill: [flu, a stolen laptop, bereavement, jury service, caring for my dad, migraines, a flood in my halls]
      ask: ["On what grounds?", "What held you up?"]
      tell: ["I lost a week to {}", "I'm behind due to {}", "been dealing with {}"]
    has_evidence:
      describe: [evidence available, whether the learner can document the problem]
      true: ["I've a letter to prove it", "can upload a note confirming it"]
      false: ["I've nothing in writing", "no way to prove it really"]
      ask: ["Do you have evidence?", "Can you document that?"]
  messages:
    - "{stu_id} here, need more time in {mod_code} for the {assignment}"
    - "For unit {mod_code}: I'm student {stu_id} and have been dealing with {grounds}"
    - "can {orig_due} become {req_due} pleeease"
    - "Would {req_due} be possible for the {assignment}? Officially it's {orig_due}."
    - "Dr {@last name} said ask you. {assignment} due {orig_due} and {grounds} wrecked everything"
    - "written {@number:200-900} words only because of {grounds}, i need till {req_due}"
  offers: ["I can extend the {assignment} to {req_due}. Enough?", "Is it {mod_code}, due {orig_due}?"]
  idle: ["what are valid grounds", "{@first name} got an extra {@duration}", "dont know the module code offhand", "I've never asked before"]
  notices: ["Uploads close at {@time} on the day.", "Requests are reviewed by {@person}."]
  reasons:
    extension: {describe: needs more time, says: ["I won't make the deadline", "can I hand in late", "extension request"]}
    upload trouble: {describe: cannot submit online, says: ["the dropbox rejects my file", "submitted the wrong version", "site crashed as I uploaded"]}
    remark: {describe: contests a grade, says: ["my mark is unfair", "can someone else grade it", "want to appeal my result"]}
    resit: {describe: asks about retaking, says: ["I failed, now what", "when are retakes", "do I get another go"]}

- domain: student grant office
  about: financial aid desk of a college
  slots:
    Student:
      describe: [applicant, the learner asking for support]
      fill: person
      ask: ["Your name?", "Who is applying?"]
      tell: ["I'm {}", "the applicant is me, {}", "{}, second year"]
    Sponsor:
      describe: [supporting parent, the relative whose earnings are assessed]
      fill: person
      ask: ["Whose income do we assess?", "Which parent supports you?"]
      tell: ["my mother {} supports me", "assess {}, that's my stepdad", "I'm a dependant of {}"]
    Fund:
      describe: [award name, the pot of money being applied to]
      fill: [Hardship Fund, Thornley Bursary, Women in Engineering Scholarship, travel grant, Care Leavers Award, sports scholarship, Dean's Prize]
      ask: ["Which award?", "What are you applying to?"]
      tell: ["going for the {}", "I think I qualify for the {}", "put me in for the {}"]
    Purpose:
      describe: [use of the money, what the award would be spent on]
      fill: [textbooks, rent, a field trip, nursery fees, bus fares to my placement, a working laptop, art materials]
      ask: ["What would it pay for?", "What do you need it for?"]
      tell: ["it'd go on {}", "I can't afford {}", "need help with {}"]
    Amount asked:
      describe: [sum requested, how much support the learner wants]
      fill: money
      ask: ["How much do you need?", "What sum are you requesting?"]
      tell: ["I'm asking for {}", "{} would get me through", "I'm short by {}"]
    Family income:
      describe: [household earnings, what the home brings in each month]
      fill: money
      ask: ["What's the monthly household income?", "What does your family earn?"]
      tell: ["we live on {} a month", "home brings in {}", "family earnings are {}"]
    Term:
      describe: [term, the part of the academic year the support is for]
      values: {autumn: [autumn, fall], spring: [spring], summer: [summer]}
      ask: ["For which term?", "Autumn, spring or summer?"]
      tell: ["for the {} term", "it's {} I'm worried about", "{} semester"]
  messages:
    - "{Student} applying to the {Fund}, I depend on my father {Sponsor}"
    - "{Sponsor} supports me and earns {Family income}, I'm {Student}"
    - "need {Amount asked} for {Purpose}, we only have {Family income} coming in"
    - "With a household on {Family income}, I'm requesting {Amount asked} for {Term}"
    - "{@person} in welfare said try the {Fund} for {Purpose}"
    - "i have {@money} left to my name. {Amount asked} would cover {Term} term"
  offers: ["The {Fund} could give {Amount asked}. Apply for that?", "Is {Sponsor} still your supporting parent?"]
  idle: ["is income before or after tax", "my flatmate got {@money}", "bit embarrassed asking", "I'll have to ring home"]
  notices: ["The panel sits {@date}.", "Scans can go to {@email}."]
  reasons:
    apply: {describe: wants financial help, says: ["I'm broke, is there help", "any bursaries going", "want to apply for aid"]}
    late award: {describe: an award has not arrived, says: ["approved but nothing's come", "where's my grant", "instalment is overdue"]}
    appeal: {describe: contests a refusal, says: ["why was I turned down", "please reconsider", "the rejection makes no sense"]}
    leaving: {describe: asks about repaying after dropping out, says: ["if I quit do I pay it back", "I'm withdrawing, what about my award", "dropping out, do I owe you"]}

- domain: staff leave request
  about: an internal HR helpdesk
  slots:
    employee:
      describe: [employee name, who is taking the time off]
      fill: person
      ask: ["Who is the leave for?", "Your name?"]
      tell: ["it's {} from the warehouse", "book it for me, {}", "I'm {}"]
    approver:
      describe: [line manager, who signs off the absence]
      fill: person
      ask: ["Who do you report to?", "Who approves it?"]
      tell: ["I report to {}", "{} has to sign it off", "my boss is {}"]
    stand-in:
      describe: [cover person, the colleague doing the work meanwhile]
      fill: person
      ask: ["Who's covering?", "Who takes over your work?"]
      tell: ["{} will hold the fort", "handing over to {}", "{} is taking my shifts"]
    from:
      describe: [leave start, the first day away from work]
      fill: date
      ask: ["First day off?", "When does it begin?"]
      tell: ["starting {}", "I'm out as of {}", "first day away is {}"]
    until:
      describe: [leave end, the final day away from work]
      fill: date
      ask: ["Last day off?", "When does it end?"]
      tell: ["through {}", "last day away is {}", "up to and including {}"]
    kind:
      describe: [leave type, the category the absence is booked under]
      values: {annual: [annual, holiday, vacation], unpaid: [unpaid], parental: [parental, paternity, maternity], compassionate: [compassionate, bereavement]}
      ask: ["What type of leave?", "How should I book it?"]
      tell: ["as {} leave", "it's {} time", "log it under {}"]
    team:
      describe: [department, the part of the company the person works in]
      fill: [Accounts Payable, Marketing, night dispatch, Customer Care, R&D, Legal and Compliance, field sales]
      ask: ["Which team are you in?", "Your department?"]
      tell: ["I work in {}", "I sit with {}", "I'm part of {}"]
    auto reply:
      describe: [out-of-office text, the message shown to people who email meanwhile]
      fill: [Back soon, Away with no access to email, Please contact the front desk, On leave, Gone fishing, Replies will be slow, For urgent matters call reception]
      ask: ["What should your out-of-office say?", "Any auto reply?"]
      tell: ["set my out of office to {}", "anyone emailing should see: {}", "auto reply can say {}"]
  messages:
    - "{employee}, {team}, off {from} to {until}"
    - "{approver} okayed it and {stand-in} covers, {kind} leave"
    - "{stand-in} does my job while I'm gone, send the request to {approver}. Cheers, {employee}"
    - "I need to be away until {until}, leaving {from}. Still have {@number:3-20} days left"
    - "its {employee}, I work under {approver}. ooo should read {auto reply}"
    - "{kind} leave from {from} as I'm off to {@country}, auto reply: {auto reply}"
  offers: ["Shall I route it to {approver}?", "{from} to {until} is free on the rota. Book it?"]
  idle: ["haven't found cover yet", "{@person} always bags Christmas", "I so need a break", "does my manager see this chat"]
  notices: ["The leave year closes {@date}.", "Ticket {@code:HR-#####} has been opened."]
  reasons:
    book: {describe: wants time off, says: ["need some days off", "putting in for leave", "can I be away for a bit"]}
    balance: {describe: asks how much is left, says: ["how many days have I got", "what's my allowance", "have I used it all"]}
    withdraw: {describe: cancels booked leave, says: ["I'll work after all", "scrap my time off", "give me those days back"]}
    carry over: {describe: wants to keep unused days, says: ["can days roll over", "don't want to lose what's left", "move the rest to next year"]}

- domain: payslip query
  about: a payroll bureau's support chat
  slots:
    staff_no:
      describe: [employee number, the worker's code in the pay system]
      fill: "code:E#####"
      ask: ["Your staff number?", "What's on your badge?"]
      tell: ["badge {}", "I'm employee {}", "my payroll number is {}"]
    expected_pay:
      describe: [pay expected, what the worker believes was due]
      fill: money
      ask: ["What were you expecting?", "What should it have been?"]
      tell: ["should have been {}", "I make it {}", "I was counting on {}"]
    actual_pay:
      describe: [pay received, what the worker really got]
      fill: money
      ask: ["What did you receive?", "What's the net figure shown?"]
      tell: ["I only got {}", "you paid me {}", "bottom line shows {}"]
    hours_worked:
      describe: [hours done, how long the person really put in]
      fill: "number:20-190"
      ask: ["How many hours did you do?", "What does your timesheet total?"]
      tell: ["I did {} hours", "clocked {} hrs", "my timesheet adds up to {}"]
    hours_paid:
      describe: [hours on the slip, how much time was remunerated]
      fill: "number:10-170"
      ask: ["How many hours are on the slip?", "How many were you paid for?"]
      tell: ["slip lists {} hours", "only {} hours were counted", "got paid for {} hrs"]
    missing_item:
      describe: [missing pay element, an earning left off the slip]
      fill: [overtime, night shift allowance, Q3 bonus, commission, sick pay, back pay from my raise, on-call supplement]
      ask: ["What's been left off?", "Which element is missing?"]
      tell: ["no sign of my {}", "you forgot the {}", "where's my {}"]
    odd_deduction:
      describe: [queried deduction, a line taken off that the worker does not accept]
      fill: [uniform, student loan, MISC ADJ, cycle to work scheme, canteen, union dues, salary advance recovery]
      ask: ["Which deduction looks wrong?", "What is that line called?"]
      tell: ["I've been docked for {}", "there's money off for {}", "never agreed to pay for {}"]
  messages:
    - "got {actual_pay} instead of {expected_pay}. badge {staff_no}"
    - "I was due {expected_pay}, received {actual_pay}, and my rent of {@money} is due {@date}"
    - "worked {hours_worked} paid for {hours_paid}. explain"
    - "Slip has {hours_paid} hours but I did {hours_worked}, and no {missing_item} either"
    - "you take money for {odd_deduction} but not give the {missing_item}, why"
    - "employee {staff_no}, {@first name} on my shift wasn't charged for {odd_deduction} so why me"
  offers: ["The clock data shows {hours_worked} hours. Do you agree?", "I calculate you were due {expected_pay}. Is that right?"]
  idle: ["where's my staff number printed", "third month running", "{@person} checked my timesheet", "let me add up my hours"]
  notices: ["The next pay run is {@date}.", "Corrections must reach us by {@time}."]
  reasons:
    underpaid: {describe: pay is too low, says: ["my wages are short", "this isn't what I earned", "pay looks light"]}
    overpaid: {describe: pay is too high, says: ["think you gave me too much", "seem to have been paid twice", "more than usual came, is that right"]}
    copy slip: {describe: needs a payslip copy, says: ["need my old payslips", "can't download the slip", "resend my year-end statement"]}
    tax code: {describe: asks about the tax code, says: ["why am I on emergency tax", "my tax code changed", "what do the letters in my code mean"]}

- domain: employment reference letter
  about: HR records team issuing letters for current and former staff
  slots:
    worker name:
      describe: [subject of the letter, the person whose employment is confirmed]
      fill: person
      ask: ["What name did you work under?", "Who is the letter about?"]
      tell: ["I'm {}", "I was on your books as {}", "it should confirm that {} worked there"]
    addressee:
      describe: [letter recipient, who the confirmation should be made out to]
      fill: person
      ask: ["Who should it be addressed to?", "For whose attention?"]
      tell: ["make it out to {}", "{} is the one asking for it", "FAO {}"]
    own email:
      describe: [requester's email, where the worker gets a copy]
      fill: email
      ask: ["Your email?", "Where do we send your copy?"]
      tell: ["copy me at {}", "I'm on {}", "my address is {}"]
    recipient email:
      describe: [third party's email, where the original should be sent]
      fill: email
      ask: ["What's their email?", "Where does the original go?"]
      tell: ["they want it at {}", "their inbox is {}", "send the original to {}"]
    job title:
      describe: [position held, the role the letter should state]
      fill: [Senior Analyst, forklift operator, Head of Facilities, receptionist, QA Engineer II, Regional Sales Manager, intern]
      ask: ["What was your title?", "Which role should it state?"]
      tell: ["I worked as {}", "my role was {}", "it should say {}"]
    needed for:
      describe: [purpose, why the confirmation is required]
      fill: [a visa, a new job, jury duty excusal, professional registration, an adoption application, security clearance, my MBA application]
      ask: ["What is it for?", "Why do you need it?"]
      tell: ["it's for {}", "can't get {} without it", "required for {}"]
    show salary:
      describe: [include salary, whether earnings appear in the letter]
      true: ["include what I earned", "they need to see my pay"]
      false: ["leave the money out", "don't mention my salary"]
      ask: ["Should it state your salary?", "Include earnings?"]
  messages:
    - "{worker name}, ex {job title}. Need a letter to {addressee}"
    - "{addressee} wants proof that I, {worker name}, worked for you. It's for {needed for}"
    - "send to {recipient email} and cc me {own email}"
    - "I'm at {own email}, they're at {recipient email}. I tried {@email} and it bounced"
    - "was {job title} under {@person} for {@duration}, need it for {needed for}"
    - "pls write to {addressee} on {recipient email}"
  offers: ["Our file says {job title}. Use that?", "Shall I send your copy to {own email}?"]
  idle: ["I'll get their email", "is {@first name} still there?", "does the job title matter much", "feels like ages ago"]
  notices: ["Letters are signed by {@person}.", "Turnaround is {@duration}."]
  reasons:
    request: {describe: needs proof of employment, says: ["need a letter saying I worked there", "reference request", "can you confirm my employment"]}
    chase: {describe: letter has not arrived, says: ["they still haven't got it", "asked ages ago", "has it gone out"]}
    fix: {describe: letter has an error, says: ["the dates on it are wrong", "there's a typo in my letter", "please reissue it correctly"]}
    data access: {describe: wants their personnel file, says: ["I want my whole HR file", "what do you hold on me", "subject access request"]}

- domain: recruitment agency signup
  about: a recruiter registering job seekers
  slots:
    currentRole:
      describe: [present job, what the candidate does now]
      fill: [barista, Junior Developer, care assistant, Store Manager, data analyst, warehouse picker, Project Coordinator]
      ask: ["What do you do now?", "Your current title?"]
      tell: ["I'm a {} at the moment", "currently {}", "been a {} for years"]
    targetRole:
      describe: [job sought, what the candidate wants to do next]
      fill: [Product Manager, data analyst, paralegal, Senior Backend Engineer, team leader, HGV driver, Store Manager]
      ask: ["What role are you after?", "What would you like to do next?"]
      tell: ["I want to be a {}", "looking for {} jobs", "hoping to move up to {}"]
    currentPay:
      describe: [present pay, what the candidate earns today]
      fill: money
      ask: ["What are you on now?", "Your current rate?"]
      tell: ["I'm on {}", "they pay me {}", "making {} right now"]
    targetPay:
      describe: [pay expectation, the least the candidate would move for]
      fill: money
      ask: ["What rate do you want?", "Your expectations?"]
      tell: ["wouldn't move for under {}", "I'm after {}", "{} would tempt me"]
    candidate:
      describe: [candidate name, the job seeker being registered]
      fill: person
      ask: ["Your name?", "Who am I registering?"]
      tell: ["name's {}", "I am {}", "CV is under {}"]
    referredBy:
      describe: [referrer, who recommended the agency]
      fill: person
      ask: ["Who referred you?", "Who told you about us?"]
      tell: ["{} sent me", "heard of you through {}", "{} should get the referral bonus"]
    workPattern:
      describe: [work location, where the candidate wants to do the job]
      values: {remote: [remote, work-from-home], hybrid: [hybrid, part office part home], onsite: [on-site, office-based]}
      ask: ["Remote, hybrid or on-site?", "What setup do you want?"]
      tell: ["{} only", "something {}", "I prefer {} roles"]
  messages:
    - "{currentRole} wanting to become {targetRole}, {workPattern}"
    - "Any {targetRole} openings? I've been a {currentRole} at {@company} for {@duration}"
    - "on {currentPay}, want {targetPay}"
    - "It'd take {targetPay} to get me out, seeing as I make {currentPay} as {currentRole}"
    - "{referredBy} said you're good. I'm {candidate}"
    - "Hello, {candidate} here, friend of {referredBy} who recommended you, I search work as {targetRole}"
  offers: ["I have a {workPattern} {targetRole} post. Interested?", "Shall I pitch you at {targetPay}?"]
  idle: ["rather not say my current pay", "saw an ad offering {@money}, looked fake", "please don't contact my boss", "{@company} ghosted me"]
  notices: ["Your consultant is {@person}.", "We added {@number:10-90} vacancies this week."]
  reasons:
    register: {describe: wants help finding work, says: ["I need a job", "put me on your books", "time for a change of employer"]}
    feedback: {describe: wants interview feedback, says: ["how did I do", "heard back from the client?", "why didn't I get it"]}
    update cv: {describe: has a newer CV, says: ["you've got my old CV", "new resume to send", "need to refresh my profile"]}
    opt out: {describe: wants no more contact, says: ["found something, stop calling", "delete my details", "no more job alerts"]}

- domain: temp staff order
  about: a staffing firm taking bookings from employers
  slots:
    job:
      describe: [type of worker, the role the temps will fill]
      fill: [packers, kitchen porters, data entry clerks, event stewards, cleaners, reach truck drivers, general labourers]
      ask: ["What kind of staff?", "Which role?"]
      tell: ["we need {}", "short of {}", "send us some {}"]
    headcount:
      describe: [number of temps, how many people are wanted]
      fill: "number:2-30"
      ask: ["How many people?", "What headcount?"]
      tell: ["{} people", "{} pairs of hands", "a crew of {}"]
    days:
      describe: [number of days, how long the assignment lasts in shifts]
      fill: "number:2-20"
      ask: ["For how many days?", "How many shifts each?"]
      tell: ["for {} days", "it's {} days' work", "{} shifts running"]
    shift start:
      describe: [start time, when the temps clock in]
      fill: time
      ask: ["What time do they start?", "When do they clock in?"]
      tell: ["on site by {}", "clock in at {}", "we kick off at {}"]
    shift end:
      describe: [finish time, when the temps clock out]
      fill: time
      ask: ["What time do they finish?", "When do they clock out?"]
      tell: ["done at {}", "they knock off at {}", "working till {}"]
    must have:
      describe: [required qualification, something every temp needs to hold or bring]
      fill: [a food hygiene certificate, steel toe boots, a DBS check, fluent Spanish, first aid training, a clean driving licence, Excel skills]
      ask: ["Any requirements?", "What must they have?"]
      tell: ["they must have {}", "don't send anyone without {}", "we insist on {}"]
    booker:
      describe: [person ordering, the client contact placing the request]
      fill: person
      ask: ["Who's booking?", "Your name?"]
      tell: ["this is {}", "order's from me, {}", "{} in ops here"]
    supervisor:
      describe: [on-site contact, who the temps report to on arrival]
      fill: person
      ask: ["Who should they ask for?", "Who supervises them?"]
      tell: ["they should ask for {}", "{} will show them the ropes", "report to {} at the gate"]
  messages:
    - "{headcount} {job} for {days} days"
    - "got {days} days of work for {headcount} people with {must have}. {@number:2-9} of ours are off sick"
    - "{job}, {shift start} till {shift end}"
    - "They'd finish {shift end}, start {shift start}, lunch at {@time}"
    - "{booker} here, have them find {supervisor} when they arrive"
    - "{supervisor} runs the floor and will meet them at {shift start}. Thanks, {booker}"
  offers: ["I can supply {headcount} {job}. Confirm?", "Same hours as before, {shift start} to {shift end}?"]
  idle: ["{@first name} was great last time", "checking the headcount with the floor", "it's chaos here", "{@company} let us down"]
  notices: ["The out-of-hours desk is on {@phone}.", "Our booking fee is {@money}."]
  reasons:
    book: {describe: needs temporary workers, says: ["we're short staffed", "need extra hands", "can you get us cover"]}
    no show: {describe: a temp did not arrive, says: ["your guy never came", "nobody's turned up", "still waiting for the temps"]}
    hire permanently: {describe: wants to keep a temp, says: ["we'd like to keep her", "what's the temp to perm fee", "can we take him on ourselves"]}
    timesheet: {describe: needs to approve hours, says: ["how do I sign off hours", "timesheet link is dead", "the hours logged are wrong"]}

- domain: law firm intake
  about: first contact with a high street solicitor
  slots:
    client_name:
      describe: [prospective client, the person seeking advice]
      fill: person
      ask: ["May I take your name?", "Who would we be acting for?"]
      tell: ["my name is {}", "you'd be representing me, {}", "{} writing"]
    opposing_party:
      describe: [other side, the person the dispute is with]
      fill: person
      ask: ["Who is the dispute with?", "Who's on the other side?"]
      tell: ["I want to sue {}", "{} is the one causing all this", "it's against {}"]
    matter:
      describe: [subject of dispute, what the quarrel is about]
      fill: [unfair dismissal, a boundary fence, unpaid invoices, a botched loft conversion, child custody, defamation, my late aunt's estate]
      ask: ["What is it about?", "What's the nature of the dispute?"]
      tell: ["we're fighting over {}", "it concerns {}", "need advice on {}"]
    outcome_sought:
      describe: [desired result, what the person hopes to get out of it]
      fill: [compensation, a written apology, my job back, an injunction, the work redone properly, a clean break, a full refund]
      ask: ["What outcome do you want?", "What would resolve it?"]
      tell: ["all I want is {}", "I'm hoping for {}", "won't stop until I get {}"]
    incident_date:
      describe: [date it arose, when the trouble happened]
      fill: past date
      ask: ["When did it happen?", "When did this start?"]
      tell: ["it all blew up {}", "this happened {}", "trouble began {}"]
    hearing_date:
      describe: [court date, when the case comes before a judge]
      fill: date
      ask: ["When is the hearing?", "What date has the court set?"]
      tell: ["I'm in court {}", "it's listed {}", "the judge hears it {}"]
    funding:
      describe: [funding method, how the legal fees will be met]
      values: {private: [privately, out of my own pocket], legal aid: [with legal aid, through public funding], conditional: [on no win no fee, on contingency]}
      ask: ["How will you fund this?", "Privately, legal aid or no win no fee?"]
      tell: ["I'd fund it {}", "can only do this {}", "fees would be met {}"]
  messages:
    - "I'm {client_name}, in a row with {opposing_party} about {matter}"
    - "{opposing_party} is taking me to court {hearing_date}. help. {client_name}"
    - "It happened {incident_date} and the hearing is {hearing_date}"
    - "court {hearing_date} over something from {incident_date}, and my old solicitor {@person} has retired"
    - "its about {matter}, I want {outcome_sought}, paying {funding}"
    - "already wasted {@money} trying to get {outcome_sought} out of {opposing_party}"
  offers: ["We could take it {funding}. Would that suit?", "So the aim is {outcome_sought} from {opposing_party}?"]
  idle: ["is this confidential", "no hearing date yet", "you did {@person}'s conveyancing", "I've barely slept"]
  notices: ["Conflict checks are run by {@person}.", "Our office is at {@street address}."]
  reasons:
    instruct: {describe: wants representation, says: ["I need a lawyer", "will you take my case", "looking for someone to act for me"]}
    fees: {describe: asks about costs, says: ["what do you charge", "is the first chat free", "how pricey could this get"]}
    served: {describe: has received legal papers, says: ["I've been served", "scary letter from a solicitor came", "got a summons"]}
    second opinion: {describe: doubts earlier advice, says: ["not sure my lawyer is right", "want fresh eyes on it", "was told I've no case, is that true"]}

- domain: will writing
  about: a law firm's wills and probate team
  slots:
    Testator:
      describe: [will maker, the person whose wishes are being recorded]
      fill: person
      ask: ["Whose will is it?", "Your full name?"]
      tell: ["it's my own will, I'm {}", "I, {}, being of sound mind", "draw it up in the name of {}"]
    Executor:
      describe: [executor name, who will carry out the wishes and wind up the estate]
      fill: person
      ask: ["Who will be executor?", "Who should handle the estate?"]
      tell: ["{} will sort everything out when I'm gone", "I trust {} with the paperwork", "appoint {} to administer it"]
    Heir:
      describe: [main beneficiary, who inherits the bulk of the estate]
      fill: person
      ask: ["Who inherits?", "Who gets the bulk of it?"]
      tell: ["everything goes to {}", "{} gets the house", "I'm leaving the lot to {}"]
    Keepsake:
      describe: [specific bequest, a particular possession to be mentioned separately]
      fill: [grandfather clock, stamp collection, Gibson guitar, pearl necklace, narrowboat, father's war medals, oil painting of the harbour]
      ask: ["Any particular item to mention?", "Which possession should be listed?"]
      tell: ["mention my {} specially", "the {} needs its own clause", "don't let them sell my {}"]
    Funeral wish:
      describe: [funeral wishes, how the person wants to be laid to rest]
      fill: [cremation, a woodland burial, ashes scattered at sea, no fuss at all, a Catholic mass, a jazz band, a humanist service]
      ask: ["Any funeral wishes?", "What sort of send-off?"]
      tell: ["for my send-off I want {}", "when the time comes, {}", "funeral should be {}"]
    Estate value:
      describe: [size of estate, what everything owned is worth]
      fill: money
      ask: ["Roughly what is the estate worth?", "What do your assets total?"]
      tell: ["I'm worth about {}", "all told there's {}", "assets come to {}"]
    Charity gift:
      describe: [charitable legacy, the sum left to a good cause]
      fill: money
      ask: ["How much to charity?", "What size of legacy?"]
      tell: ["{} to the hospice", "set aside {} for charity", "the lifeboats should have {}"]
  messages:
    - "I'm {Testator}. {Heir} inherits, {Executor} administers."
    - "want {Executor} in charge of seeing that {Heir} gets it all"
    - "Out of {Estate value} I'd like {Charity gift} to go to the dogs' home"
    - "{Charity gift} for charity, which is fair when I've {Estate value} altogether. You quoted {@money} I believe"
    - "Two things dear, list my {Keepsake}, and for the funeral {Funeral wish}"
    - "{@person} is to get nothing. All to {Heir}, including the {Keepsake}. Signed {Testator}"
  offers: ["Our partner {Executor} could act as executor. Would you like that?", "Shall I keep the {Charity gift} legacy from your old will?"]
  idle: ["what does an executor actually do", "my friend {@first name} died without one", "been putting this off for {@duration}", "I'm slow at typing, bear with me"]
  notices: ["A simple will costs {@money}.", "Drafts are checked by {@person}."]
  reasons:
    new will: {describe: has no will yet, says: ["time I made a will", "want my affairs in order", "never had one written"]}
    codicil: {describe: wants to alter a will, says: ["my will is out of date", "need to change a clause", "I've had second thoughts on what I signed"]}
    probate: {describe: is dealing with a death, says: ["dad passed and you hold his will", "how do I get probate", "I've an estate to wind up"]}
    attorney: {describe: wants a power of attorney, says: ["who decides if I lose my marbles", "need power of attorney", "want someone able to act if I'm ill"]}

- domain: workplace grievance
  about: an employee relations reporting line
  slots:
    reporter:
      describe: [complainant, the worker raising the concern]
      fill: person
      ask: ["Your name, if you're willing?", "Who is raising this?"]
      tell: ["I'm {}", "the complaint is from me, {}", "you can put my name, {}"]
    accused:
      describe: [person complained about, whose conduct is in question]
      fill: person
      ask: ["Who is it about?", "Who did this?"]
      tell: ["it was {} who did it", "I'm reporting {}", "{} won't stop"]
    observer:
      describe: [witness, a colleague who saw or heard it]
      fill: person
      ask: ["Who else was there?", "Any witness?"]
      tell: ["{} heard every word", "{} can confirm it", "it was in front of {}"]
    conduct:
      describe: [behaviour reported, what the other person has been doing]
      fill: [shouting, taking credit for my work, sexist jokes, bullying, falsifying timesheets, mocking my accent, making threats]
      ask: ["What behaviour is it?", "What did they do?"]
      tell: ["the problem is the {}", "I've had enough of the {}", "this is about {}"]
    where:
      describe: [location, the spot in which the incident took place]
      fill: [staff canteen, loading bay, third floor kitchen, car park, team Slack channel, stockroom, east stairwell]
      ask: ["Where did it happen?", "Where were you?"]
      tell: ["we were in the {}", "happened in the {}", "usually in the {}"]
    began:
      describe: [first occurrence, when the behaviour started]
      fill: past date
      ask: ["When did it start?", "When was the first time?"]
      tell: ["it started {}", "first time was {}", "all fine until {}"]
    latest:
      describe: [most recent occurrence, the last time it happened]
      fill: past date
      ask: ["When was the last time?", "Most recently?"]
      tell: ["it happened again {}", "most recently {}", "the final straw came {}"]
    formal:
      describe: [formal process, whether an official investigation is wanted]
      true: ["I want it investigated officially", "make this formal"]
      false: ["just a quiet word is enough", "keep it informal"]
      ask: ["Do you want to go formal?", "Should we open an investigation?"]
  messages:
    - "{reporter} here, reporting {accused} for {conduct}"
    - "{observer} saw what {accused} did in the {where}"
    - "{accused} was at it again {latest}, ask {observer}. I'm {reporter}"
    - "began {began}, last one {latest}"
    - "Once more {latest} in the {where}, and it first happened {began}. I've worked here {@duration}"
    - "my union rep {@person} told me to log the {conduct}, it started {began}"
  offers: ["Shall I record it as {conduct}?", "May I list {observer} as a witness?"]
  idle: ["do I have to name a witness", "I'm scared of losing my job", "{@first name} said you were kind", "give me a minute"]
  notices: ["Counselling is available on {@phone}.", "Cases are acknowledged within {@duration}."]
  reasons:
    raise: {describe: wants to complain about a colleague, says: ["I need to report someone", "something's going on in my team", "I can't work with him any more"]}
    follow up: {describe: asks about an open case, says: ["what's happening with my complaint", "nobody got back to me", "is the investigation over"]}
    retaliation: {describe: is punished for complaining, says: ["since I spoke up my shifts are cut", "they found out it was me", "being frozen out for reporting"]}
    withdraw: {describe: wants to drop a case, says: ["we've sorted it ourselves", "forget I said anything", "withdraw my grievance"]}
