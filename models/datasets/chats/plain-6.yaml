- domain: choir notes
  slots:
    singer: [person, name of the user, choir member]
    conductor: [person, name of the conductor, who led the rehearsal]
    part: [soprano/alto/tenor/bass, voice part, section]
  chats:
    - |
      U: hi its [singer|marian], [conductor|Julian] told us what to learn and i wasnt listening
      S: What do you sing?
      U: alto {part=alto}
      S: Learn the Rutter to bar 48, then the Tallis. Sectionals are on Monday at 7 at St Luke's with Frances.
      U: what was the one after Rutter
      S: The Tallis.
      U: ta
    - |
      U: I missed the end of rehearsal
      S: Who took it?
      U: Dr [conductor|Whitehead]
      S: Who's asking?
      U: [singer|Ike], one of the basses {part=bass}
      S: The concert is at Leeds Minster on the 12th. Be there at 5.
      U: Understood
    - |
      U: [singer|pilar] here. notes from ms [conductor|chen] please
      S: Please tell me your name.
      U: [singer|pilar]
      S: Breathe after bar 16.
      U: ok what else
      S: Wear black.
      U: got it
- domain: tyre fitting
  slots:
    name: [person, the user's name, customer name]
    fitter: [person, fitter's name, who changes the tyres]
    where: [text, where the car is parked, fitting location]
    day: [date, fitting day, weekday]
    count: [1/2/3/4, number of tyres, how many]
  chats:
    - |
      U: Hey I'm [name|Brandon], [fitter|Chuck] quoted me for two tyres {count=2}
      S: Where will the car be?
      U: [where|Sterling Plaza]
      S: When?
      U: [day|Tuesday]
      S: Chuck picks up 2 Michelins in Dayton at 8, sees Mrs Ortiz at 9:30 and gets to you by 11. It's $210.
      U: ok sounds good
    - |
      U: need all four done {count=4}
      S: Who am I talking to?
      U: [name|latoya]
      S: Where are you now?
      U: at work, [where|Hanson Building]
      S: Who did you deal with?
      U: [fitter|miguel]
    - |
      U: can mr [fitter|ross] come to [where|8 pine road] on [day|saturday]
      S: How many?
      U: just the one, my son Eli hit a kerb {count=1}
      S: What day?
      U: [day|saturday]
      S: Name?
      U: [name|gil]
- domain: solicitor message recap
  slots:
    client: [person, user's name, the client]
    lawyer: [person, name of the lawyer, solicitor handling it]
    firm: [company, law firm, name of the firm]
    matter: [text, what the case is about, topic]
  chats:
    - |
      U: Hello I am [client|Irma], I saw Mr [lawyer|Pemberton] about my [matter|will] and forgot what to do next
      S: Which practice is he at?
      U: [firm|Lowe Hartley]
      S: Sign page 4 in front of 2 witnesses, not Paul or Susan, and take it to Chancery House by Friday.
      U: Why not Paul?
      S: He is named in it.
      U: Oh I see
    - |
      U: any news from [firm|dunn and grey]
      S: Who represents you?
      U: [lawyer|fiona]
      S: And who's this?
      U: [client|marcel]
      S: What is it regarding?
      U: the [matter|fence dispute]
    - |
      U: [client|Toby Ames] for Ms [lawyer|Nair]
      S: Who are you trying to reach?
      U: Ms [lawyer|Nair]
      S: She's in court in Reading before Judge Holt until 4.
      U: ok ill try later
- domain: school trip consent
  slots:
    parent: [person, name of the user, who gives consent]
    pupil: [person, the child's name, pupil going on the trip]
    trip: [text, where the trip goes, destination]
    lunch: [boolean, whether a school lunch is wanted, packed lunch provided]
  chats:
    - |
      U: im [parent|gemma] and [pupil|alfie] can go to [trip|Warwick Castle]
      S: Should we feed him?
      U: yes please {lunch=yes}
      S: The coach leaves Gate B at 8:15 with Mr Lamb and Miss Iqbal, stops at Corley at 9 and is back at 4:30.
      U: back when?
      S: 4:30.
      U: ok
    - |
      U: Signing the form for the [trip|Science Museum]
      S: Who is going?
      U: [pupil|Ananya]
      S: And who am I talking to?
      U: Her father, [parent|Vikram]
      S: Does she need lunch?
      U: No she'll bring her own {lunch=no}
    - |
      U: [pupil|noah] wants to go, his mate Reece is going
      S: Which outing?
      U: [trip|chester zoo]
      S: Your name?
      U: [parent|stacey]
      S: Your child's name?
      U: [pupil|noah]
- domain: garden work
  slots:
    name: [person, name of the user, homeowner]
    gardener: [person, gardener's name, who does the work]
    job: [text, the work wanted, task]
    start: [time, starting time, when work starts]
    stop: [time, finishing time, when work ends]
  chats:
    - |
      U: Hi, [name|Audrey] here, could [gardener|Fergus] do some [job|hedge trimming]
      S: When should he get going?
      U: [start|9]
      S: When will it wrap up?
      U: by [stop|12 pm] please
      S: He'll bring Sam, take 4 bags to the tip at Moor Lane and charge £90.
      U: Very good
    - |
      U: [job|weeding], [start|1 pm] till [stop|3 pm]
      S: Who would you like?
      U: [gardener|rosie]
      S: Who's booking?
      U: [name|ian]
      S: Confirmed.
      U: can she carry on till [stop|4]
    - |
      U: mr [gardener|silva] usually comes, im [name|bea]
      S: He could start at [start|7:30].
      U: too early, Norman next door complains {decline}
      S: [start|10]?
      U: better {accept}
- domain: staff training course
  slots:
    employee: [person, the user's name, who takes the course]
    approver: [person, manager who approves, name of the boss]
    course: [text, course name, the training]
    day: [date, day of the course, when]
  chats:
    - |
      U: hi im [employee|neha] and [approver|Bill] wants me to do [course|first aid]
      S: Which day suits?
      U: [day|wednesday]
      S: It's in the Turing Room with Jackie from Red Cross, 9 to 12, then a test at 1 with Mr Poole.
      U: and after the test?
      S: You're free to go.
      U: great
    - |
      U: enrol me on [course|Excel Basics] [day|Monday]
      S: Who signed it off?
      U: Mrs [approver|Lindgren]
      S: Who am I talking to?
      U: [employee|Otis]
      S: Which course?
      U: [course|Excel Basics]
    - |
      U: [employee|zeynep] from sales. Carl did the [course|fire safety] one and said i should too
      S: Is [approver|Howard] still your line manager?
      U: yes he is {accept}
      S: You're on the waiting list, number 3.
      U: ok thanks
- domain: horse riding lesson
  slots:
    rider: [person, user's name, who rides]
    instructor: [person, riding instructor, name of the teacher]
    stables: [company, name of the stables, riding school]
    day: [date, lesson day, which day]
  chats:
    - |
      U: hello im [rider|phoebe] i ride with [instructor|Annika] at [stables|Longacre]
      S: When would you like to come?
      U: [day|sunday]
      S: You'll be on Duke at 10, with Harriet on Misty and Joel on Pepper, going round Cray Wood.
      U: yay Duke
    - |
      U: What did Mr [instructor|Tully] say I need to buy
      S: Who's this?
      U: [rider|Imogen]
      S: A size 56 hat and boots from Farrow's in Thirsk.
      U: where in Thirsk?
      S: On Castlegate.
      U: Thanks
    - |
      U: lesson on [day|friday]?
      S: At which yard?
      U: [stables|oak farm]
      S: Who with, and what's your name?
      U: with [instructor|liz], and im [rider|tariq]
- domain: parking permit
  slots:
    resident: [person, name of the user, who lives there]
    visitor: [person, visitor's name, who is coming to stay]
    street: [text, the street, where the car will be parked]
    from: [date, first day of the permit, valid from]
    to: [date, last day of the permit, valid to]
  chats:
    - |
      U: im [resident|hugo], my friend [visitor|Clem] is coming and needs to park on [street|Albion Road]
      S: When does he get here?
      U: [from|friday]
      S: When does he go?
      U: [to|monday]
      S: Permit V2291 covers Albion Road, Nelson Street and Trafalgar Square from 8 to 6. It costs £9.
      U: ok thanks
    - |
      U: Visitor permit [from|Tuesday] to [to|Thursday]
      S: Who is it for?
      U: Mrs [visitor|Okafor]
      S: Who am I talking to?
      U: [resident|June]
      S: Where do you live?
      U: [street|Garth Lane]
    - |
      U: [visitor|pavlo] is staying till [to|sunday], he got a ticket in Bath last time
      S: Starting [from|today]?
      U: yep {accept}
      S: Your name?
      U: [resident|oksana]
      S: Issued.
      U: cheers
- domain: print shop order
  slots:
    customer: [person, the user's name, who ordered]
    designer: [person, name of the designer, who made the artwork]
    business: [company, the user's business, company name to print]
    item: [text, what is printed, product]
  chats:
    - |
      U: Hi it's [customer|Marco] from [business|Trattoria Sole], [designer|Jenny] was doing my [item|menus]
      S: Jenny sent proof 2 on Monday at 3. Abe prints 200 on Wednesday and CityLink delivers on Thursday.
      U: ok and who delivers?
      S: CityLink.
      U: Fine thanks
    - |
      U: are my [item|flyers] done
      S: Who have you been working with?
      U: [designer|tobias]
      S: What company are you with?
      U: [business|bright paws]
      S: And your name?
      U: [customer|nell]
    - |
      U: i talked to ms [designer|varma], my name is [customer|ed]
      S: Who am I speaking with?
      U: [customer|ed]
      S: What did you order?
      U: [item|business cards], same as my partner Lou's
- domain: five a side signup
  slots:
    player: [person, name of the user, who wants to play]
    captain: [person, team captain, who runs the side]
    pitch: [text, where the game is, the ground]
    kickoff: [time, kick-off time, start of the match]
  chats:
    - |
      U: alright its [player|deano], [captain|Macca] said you need a keeper
      S: Which ground?
      U: [pitch|Goals Arena]
      S: Which game?
      U: the [kickoff|8pm]
      S: You're in with Tay, Sunil, Big Rob and Luis against Dynamo Dentists, on pitch 5.
      U: sound
    - |
      U: can i play tonight
      S: Whose team?
      U: [captain|farid]'s
      S: And you are?
      U: [player|jonny]
      S: There's a place at [kickoff|7] at [pitch|Hackney Marshes].
      U: ill have it {accept}
    - |
      U: I'm [player|Kim], what were last week's scores
      S: Red Star beat Old Boys 4-2, Athletic drew 1-1 with Park Lane, and Dom Hale scored 3.
      U: what was the one after Red Star
      S: Athletic 1, Park Lane 1.
      U: ha ok
- domain: payroll query
  slots:
    name: [person, user name, employee asking]
    hr contact: [person, person in HR, who the user spoke to]
    staff no: [code, employee number, staff id]
    issue: [text, what is wrong, the query]
  chats:
    - |
      U: hi im [name|carlos], i told [hr contact|Wendy] about my [issue|missing overtime] and forgot when she said it gets paid
      S: What's the number on your badge?
      U: [staff no|10492]
      S: Wendy added 12 hours from the Luton site. Mr Frost approved it on the 9th and £186 will be paid on the 28th.
      U: the 28th ok thanks
    - |
      U: Following up on a [issue|wrong tax code]
      S: Who did you see?
      U: Mr [hr contact|Adebayo]
      S: Who am I talking to?
      U: [name|Shirley]
      S: Who did you speak with about it?
      U: [hr contact|Adebayo], I just said
    - |
      U: [name|lukas], id [staff no|E2207]
      S: How can I help?
      U: i have [issue|no payslip]. Maria on my team got hers
      S: I've resent it.
      U: got it now
- domain: school reunion
  slots:
    name: [person, name of the user, who is attending]
    plus one: [person, the user's guest, who they bring]
    school: [company, the school, where the user studied]
    arrive: [time, arrival time, when they come]
    leave: [time, leaving time, when they go]
  chats:
    - |
      U: Hi I'm [name|Doreen] and I'm bringing [plus one|Stan] to the [school|Kingsmead High] reunion
      S: When will we see you?
      U: About [arrive|6:30]
      S: And how long can you stay?
      U: till [leave|10]
      S: You're with Pat Ryan, Winston and Mrs Hobbs. The tour of the Old Hall is at 7 and speeches at 8:15.
      U: Mrs Hobbs! goodness
    - |
      U: count me in, [arrive|7] to [leave|9]
      S: Who's this?
      U: [name|ayesha]
      S: Coming with anyone?
      U: yes [plus one|bilal]
      S: Noted.
      U: sorry bilal cant come, take him off {plus one=}
    - |
      U: i went to [school|St Mary's], name is [name|Con]
      S: Anyone with you?
      U: my wife [plus one|Thuy]
      S: What's your name?
      U: [name|Con]
      S: See you there.
      U: bye now
