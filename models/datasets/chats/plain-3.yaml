- domain: essay feedback
  slots:
    student_name: [person, the user's name, name of the student]
    lecturer_name: [person, the lecturer's name, who marked the work]
    course: [text, the course, subject studied]
  chats:
    - |
      U: Hey, I'm [student_name|Angela]. Professor [lecturer_name|Marsh] gave me comments and I can't find them
      S: Which class is this for?
      U: [course|economics]
      S: Professor Marsh says to cut section 2, read Hollis chapter 9, and hand it in at the Keynes Building by noon on Monday.
      U: which chapter?
      S: Chapter 9.
      U: Alright, thanks
    - |
      U: i dont remember what im meant to fix in my essay
      S: Could I get your name?
      U: [student_name|ben]
      S: Who read it?
      U: dr. [lecturer_name|osei]
      S: And what is your name?
      U: [student_name|ben]
      S: Dr. Osei wants more sources.
      U: figures
    - |
      U: its [student_name|mark] i had [lecturer_name|johansson] for [course|art history], whats my grade
      S: You got 64. The second marker, Ruth Bell, gave 62, and the board meets on 12 June.
      U: is that good
      S: It is above the class average.
      U: ok cool
    - |
      U: Need my notes from Ms [lecturer_name|Farah]
      S: Who am I helping today?
      U: [student_name|Tim Novak]. Sorry I'm late asking, my flatmate Gio had my laptop
      S: What are you taking with her?
      U: [course|Statistics 2]
      S: I've sent them.
      U: Cheers
- domain: removals
  slots:
    name: [person, name of the user, customer name]
    origin: [text, current address, where the move starts]
    destination: [text, new address, where the move ends]
    day: [date, moving day, day of the move]
    firm: [company, removal company, name of the movers]
  chats:
    - |
      U: hi im [name|clare], moving from [origin|Ivy Terrace] to [destination|Granary Wharf]
      S: When's the big day?
      U: [day|saturday]
      S: Who would you like to use?
      U: [firm|Pickett and Sons]
      S: Ron and Mo arrive at Ivy Terrace at 8, load until 11, call at Safestore on Leeds Road and unload at Granary Wharf at 1.
      U: and then?
      S: They should be done by 3.
      U: great
    - |
      U: I need movers
      S: Where are you now?
      U: [origin|18 Poplar Drive]
      S: Where are you going?
      U: [destination|2 Abbey Mews]
      S: Who am I talking to?
      U: [name|Stefan]
      S: [firm|Swift Vans] can do [day|Monday].
      U: Yes take it {accept}
    - |
      U: get my stuff to [destination|Halley House] on [day|wednesday] with [firm|boxmen]
      S: What's the new place?
      U: [destination|Halley House]
      S: And the old one?
      U: [origin|Newton Lodge]. my roommate Kai is staying there
      S: Booked.
      U: thanks, [name|amara]
    - |
      U: This is Mr [name|Duffy], I'm leaving [origin|40 Kiln Lane] on [day|Thursday]
      S: Any firm in mind?
      U: No whoever {firm=dontcare}
      S: Where should they unload?
      U: 7 Rook Street, sorry I mean [destination|17 Rook Street]
- domain: cat sitting
  slots:
    owner: [person, user name, name of the cat's owner]
    sitter: [person, sitter's name, who feeds the cat]
    first day: [date, first day of visits, start date]
    last day: [date, last day of visits, end date]
  chats:
    - |
      U: Hello its [owner|Judith], could [sitter|Amir] feed my cat again
      S: When do you leave?
      U: [first day|Thursday]
      S: And until when?
      U: [last day|Sunday]
      S: Amir will call at 8 and at 6 each day and get the key from Mrs Oakes at number 12.
      U: Super
    - |
      U: away [first day|monday] to [last day|friday] need someone for the cat
      S: Who did you have before?
      U: [sitter|lucy], id like her again
      S: Who's speaking?
      U: [owner|dom]
      S: When should she stop?
      U: [last day|friday]
    - |
      U: i'm [owner|inez] and i want to book mr [sitter|grady] from the [first day|3rd]
      S: When will you no longer need him?
      U: through the [last day|9th]. we're at my brother Nuno's in Porto
      S: That's £84.
      U: fine
      S: Booked.
      U: hmm can he keep coming until the [last day|10th]
    - |
      U: cat sitter please
      S: Your name?
      U: [owner|Wes Tanaka]
      S: I can offer [sitter|Polly], starting [first day|tomorrow].
      U: has she done it before
      S: Yes, 40 times, mostly around Clifton.
      U: ok then {accept}
- domain: planning office advice
  slots:
    applicant: [person, name of the user, person applying]
    officer: [person, name of the council officer, who gave the advice]
    site: [text, address of the works, where the building work is]
    ref: [code, application number, reference]
  chats:
    - |
      U: Good afternoon, I'm [applicant|Neil], I talked with Mrs [officer|Chaudhry] about my extension and forgot the next step
      S: Which property?
      U: [site|33 Larch Grove]
      S: Send two drawings to Peter Vance at County Hall by 5 March, pay £206, and wait 21 days for neighbours to comment.
      U: send them to who?
      S: Peter Vance.
      U: Thanks
    - |
      U: status of [ref|24/0917]
      S: Who is dealing with it?
      U: [officer|gareth]
      S: Who am I speaking to?
      U: [applicant|lin]
      S: It goes to committee on Tuesday at the Guildhall.
      U: ok
    - |
      U: my shed at [site|Holly Cottage], mr [officer|abbott] came to look
      S: Have you got a number for it?
      U: [ref|PA5520]
      S: Who came to look?
      U: mr [officer|abbott]
      S: And your name, sir?
      U: [applicant|Frank Ito]
    - |
      U: [applicant|sofia] again, still waiting on [officer|Dawn]
      S: Where is the work being done?
      U: [site|6 Bridge End]. my builder Kev wants to start
      S: Dawn is away until the 20th and Mr Singh has her cases.
      U: typical
- domain: bike service
  slots:
    name: [person, the user's name, bike owner]
    shop: [company, name of the shop, bike workshop]
    mechanic: [person, mechanic, who should do the work]
    drop: [time, drop-off time, when the bike is left]
    collect: [time, pick-up time, when the bike is fetched]
  chats:
    - |
      U: yo im [name|jay], can [mechanic|Otto] look at my gears
      S: At which store?
      U: [shop|Spoke and Chain]
      S: When can you bring it in?
      U: [drop|8:45]
      S: When do you want it back?
      U: [collect|5pm]
    - |
      U: I'll leave my bike at [shop|Velo Bros] at [drop|9] and get it at [collect|1]
      S: Who's it for?
      U: [name|Henrietta]
      S: Want anyone special on it?
      U: Doesn't matter {mechanic=dontcare}
      S: Sid will do the brakes at 10, Wanda trues the wheel at 11, and it comes to £55.
      U: OK thanks
    - |
      U: flat tyre, hit glass on Union Street
      S: Who am I talking to?
      U: [name|pablo]
      S: Who usually helps you?
      U: [mechanic|erin] at [shop|cycle hub]
      S: She can take it at [drop|2 pm].
      U: cant, [drop|3]? {decline}
    - |
      U: Mr [mechanic|Voss] told me to bring it at [drop|ten]. Name's [name|Alba]
      S: What time will you come in?
      U: [drop|ten]
      S: And come back for it?
      U: after work, [collect|6:15]
      S: See you then.
      U: bye
- domain: leaving collection
  slots:
    user: [person, name of the user, who is chipping in]
    leaver: [person, colleague who is leaving, who the gift is for]
    organiser: [person, who runs the collection, name of the organiser]
    gift: [text, gift idea, the present suggested]
  chats:
    - |
      U: hi im [user|nat], [organiser|Brenda] is organising a present for [leaver|Colm] and i want in
      S: Any ideas what to get?
      U: a [gift|fishing rod]
      S: So far Ali, Jo and Mr Perrin have signed. Drinks are on Friday at 5 in the Atrium, then the Fox and Hound.
      U: where after the atrium
      S: The Fox and Hound.
      U: ok see you there
    - |
      U: add me to the card
      S: Who's going?
      U: [leaver|yasmin]
      S: Who's in charge of it?
      U: [organiser|phil]
      S: And who are you?
      U: [user|oscar]
    - |
      U: Mrs [leaver|Ng] retires soon, can we get her [gift|garden vouchers]
      S: Who am I talking to?
      U: [user|Bettina] from accounts
      S: Who is it for?
      U: Mrs [leaver|Ng]
      S: I'll tell the others.
      U: Good. Last time Roger bought socks
    - |
      U: [user|sam] here, whats the plan for [leaver|ivan]'s last day
      S: Cake at 3 in Room 4 with a speech by Ms Thorne.
      U: ok and then
      S: Nothing more. Is this the one [organiser|Keisha] set up?
      U: yeah {accept}
- domain: swimming lessons
  slots:
    swimmer: [person, name of the user, who is learning]
    teacher: [person, swim teacher, name of the instructor]
    pool: [text, name of the pool, where the class is]
    day: [date, class day, day of the week]
    level: [beginner/improver/advanced, ability level, how well the user swims]
  chats:
    - |
      U: I am [swimmer|Gloria] and I want to join Miss [teacher|Petrov]'s class
      S: How are you in the water?
      U: never swum in my life {level=beginner}
      S: Where suits you?
      U: [pool|Victoria Baths]
      S: What day?
      U: [day|Tuesday]
    - |
      U: whats on at [pool|marine lido]
      S: Monday at 7 is lanes with Todd, Wednesday at 6 is aqua fit with Bea, and Saturday at 9 is stroke work with Hamid.
      U: what was wednesday again
      S: Aqua fit with Bea at 6.
      U: no ill do [day|saturday] with [teacher|hamid]
      S: Name?
      U: [swimmer|col]
    - |
      U: advanced group on [day|thursday] pls, im [swimmer|ritu] {level=advanced}
      S: Who would you like?
      U: [teacher|james]
      S: Which day is good?
      U: [day|thursday]
      S: You're in.
      U: yay
    - |
      U: [teacher|Carmen] said I should move up to improver {level=improver}
      S: Who's this?
      U: Sorry, it's [swimmer|Anders]
      S: Still at [pool|Northcroft Pool]?
      U: Yes same place {accept}
- domain: missed parcel
  slots:
    addressee: [person, user's name, who the parcel is addressed to]
    neighbour: [person, neighbour's name, who can take it in]
    carrier: [company, delivery company, the courier firm]
    tracking: [code, tracking number, parcel id]
    day: [date, redelivery day, when to try again]
  chats:
    - |
      U: hi im [addressee|fran], missed [carrier|ParcelJet] today, can they leave it with [neighbour|Doug]
      S: What's on the card?
      U: [tracking|PJ88120]
      S: It left Coventry at 4:10, reached Stoke at 7:32, went out with Marek at 9 and is back at the Fenton depot.
      U: ok so what now
      S: When shall they come back?
      U: [day|wednesday]
    - |
      U: where is [tracking|600413]
      S: Who's bringing it?
      U: [carrier|dashpost]
      S: Who am I talking to?
      U: [addressee|ola]
      S: If you're out, who can sign?
      U: mrs [neighbour|kelly] next door
    - |
      U: Try again on [day|Monday] please. I was at Sonia's when they knocked
      S: Your name?
      U: [addressee|Hugh Barlow]
      S: Can they try [neighbour|Mina] at number 8?
      U: No we don't get on. Try [neighbour|Les] {decline}
      S: What day?
      U: [day|Monday]
    - |
      U: give it to [neighbour|yusuf] downstairs. this is [addressee|kit]
      S: Which parcel?
      U: the [carrier|Redline] one
      S: Done.
      U: actually dont leave it with him, ill be home {neighbour=}
- domain: careers advice recap
  slots:
    client: [person, name of the user, job seeker]
    adviser: [person, name of the adviser, who the user met]
    office: [text, which office, where the user was seen]
    when: [date, day of the visit, when the user was seen]
  chats:
    - |
      U: hello my name is [client|ahmed] i saw mrs [adviser|taylor] on [when|monday] but i dont remember what i have to do
      S: Where was that?
      U: [office|Crown House]
      S: Update your CV by Friday, ring Joanne at Medway Logistics on 555 0142, and go to the fair at the Town Hall on the 18th.
      U: who do i ring
      S: Joanne at Medway Logistics.
      U: ok thank you very much
    - |
      U: I was given a list of things to do and lost it
      S: Who gave it to you?
      U: [adviser|Simon]
      S: Who am I talking to?
      U: [client|Paula]
      S: First, register with Bright Temps.
      U: Yep, next?
      S: Then email Mr Lund.
      U: Got it
    - |
      U: [client|Jorge] here. Saw [adviser|Whitney] at [office|Eastgate]
      S: Who did you see?
      U: [adviser|Whitney]
      S: When?
      U: [when|yesterday], I was late because Ana had the car
    - |
      U: can you tell me what mr [adviser|banerjee] recommended
      S: Sure, what's your full name?
      U: [client|lucy ward]
      S: A forklift course at Kirkby College, 3 days, starting Tuesday.
      U: hm ok ill think about it
- domain: car insurance named driver
  slots:
    holder: [person, name of the user, owner of the policy]
    extra driver: [person, driver to add, the other person's name]
    insurer: [company, the insurer, insurance firm]
    starts: [date, first day of cover, from when]
    ends: [date, last day of cover, until when]
  chats:
    - |
      U: Hi I'm [holder|Martin] and I want [extra driver|Elsa] put on my car
      S: Who are you with?
      U: [insurer|Beacon Direct]
      S: When does she need it?
      U: [starts|Friday] through [ends|Monday]
      S: That's £19.40, with a £250 excess, underwritten by Corvus in Cardiff. Mr Hay will email the certificate by 5.
      U: Fine
    - |
      U: add a driver
      S: Who's going to be driving?
      U: my son [extra driver|tyler]
      S: Who am I speaking with?
      U: [holder|denise cobb]
      S: When should it kick in?
      U: [starts|tomorrow]
      S: And run out?
      U: [ends|sunday]
    - |
      U: my colleague Mr [extra driver|Zhou] needs my car until [ends|June 4], im with [insurer|axle cover]
      S: Name on the account?
      U: [holder|Rhys]
      S: Which company?
      U: [insurer|axle cover]
      S: Shall I begin it [starts|today]?
      U: yes do {accept}
    - |
      U: its [holder|pia], can [extra driver|jonas] be covered from [starts|tuesday]
      S: Until?
      U: [ends|thursday], hes taking Oma to Kiel
      S: Added.
      U: sorry its not jonas driving now its [extra driver|maren]
- domain: party entertainer
  slots:
    name: [person, name of the user, who books]
    birthday child: [person, whose birthday it is, the child's name]
    act: [magician/clown/face painter, type of entertainer, the act]
    venue: [text, party location, where it takes place]
    start: [time, start time, when the show begins]
    finish: [time, finish time, when the show is over]
  chats:
    - |
      U: hi im [name|steve], need a magician for [birthday child|poppy]'s party {act=magician}
      S: Where are you having it?
      U: [venue|Linden Pavilion]
      S: What time should he begin?
      U: [start|2pm]
      S: When will it wrap up?
      U: [finish|3:30]
    - |
      U: Someone to paint faces at [venue|Acorn Nursery], [start|10] to [finish|12] {act=face painter}
      S: Who's the star of the day?
      U: [birthday child|Idris]
      S: And who am I talking to?
      U: His mum, [name|Salma]
      S: Tilly from Giggles Ltd will come at 9:45. She can do 25 children and leaves for Harlow at 12:15.
      U: Great thanks
    - |
      U: my daughter [birthday child|mei] is turning 6
      S: Lovely. How about a clown? {act=clown}
      U: god no, one made her cousin Ben cry. magic please {act=magician}
      S: Your name?
      U: [name|victor]
      S: Until what time?
      U: [finish|4]
    - |
      U: [name|Rachel] here, clown at [start|1 pm] at [venue|22 Sandy Lane] {act=clown}
      S: Where should he go?
      U: [venue|22 Sandy Lane]
      S: So a clown at [venue|22 Sandy Lane] from [start|1 pm] until [finish|2 pm]? {act=clown}
      U: yes thats right {accept}
- domain: allotment advice
  slots:
    gardener: [person, the user's name, plot holder]
    warden: [person, name of the site warden, who manages the allotments]
    site: [text, allotment site, name of the gardens]
    plot: [code, plot number, which plot]
  chats:
    - |
      U: Afternoon, [gardener|Ted] from plot [plot|14]. Mr [warden|Ashworth] went through the rules and it went in one ear
      S: Which site are you on?
      U: [site|Cobden Fields]
      S: No fires before 6, hoses on Tuesday and Friday only, and rent of £42 to Maggie at the Lodge by 1 April.
      U: What was that after the fires?
      S: Hoses on Tuesday and Friday only.
      U: Righto
    - |
      U: whats the gate code
      S: Who wants to know?
      U: [gardener|bronwen]
      S: Who showed you round?
      U: the warden, [warden|eric]
      S: Which one is yours?
      U: [plot|7b], next to Raymond's
    - |
      U: im at [site|willow bank] and [warden|shirin] left me a note i cant read
      S: Can I have your name?
      U: [gardener|milo]
      S: Who wrote it?
      U: [warden|shirin]
      S: She asks you to cut the hedge by Sunday.
      U: ok will do
