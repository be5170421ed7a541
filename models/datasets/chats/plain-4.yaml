- domain: cooking class recipe
  slots:
    Name: [person, Name of the user, Who is asking]
    ChefName: [person, Name of the chef, Who taught the class]
    Dish: [text, The dish, What was cooked]
  chats:
    - |
      U: Hi my name is [Name|Norm]. I was in Chef [ChefName|Bellini]'s class and forgot how it goes
      S: What were you making?
      U: [Dish|risotto]
      S: Fry 1 onion for 5 minutes, add 300 g of Arborio, then 150 ml of Soave, then stock for 18 minutes.
      U: sorry what goes in after the Arborio?
      S: 150 ml of Soave.
      U: Ok thanks a bunch
    - |
      U: can i get the recipe from last night
      S: To whom am I speaking?
      U: [Name|keiko]
      S: Who ran your session?
      U: [ChefName|andre]
      S: Who ran your session?
      U: it was [ChefName|andre]
      S: Heat the oven to 200 and roll out the pastry.
      U: yep, then what
    - |
      U: [Name|tess] here, mrs [ChefName|oyelaran] showed us [Dish|jollof rice] and mine is mush
      S: She uses 2 cups of water to 3 of rice and foil under the lid.
      U: ahh the foil
      S: Anything else?
      U: no. my husband Greg will be pleased
    - |
      U: I need the steps for [Dish|lemon tart]
      S: Please give me your name and the name of your teacher.
      U: I'm [Name|Ivo] and the teacher is [ChefName|Margot]
      S: I have no Margot.
      U: Try [ChefName|Lefevre], that's her surname
- domain: mot test
  slots:
    owner: [person, name of the user, the car's owner]
    garage: [company, test centre, name of the garage]
    reg: [code, number plate, registration]
    day: [date, test day, day of the test]
    time: [time, test time, when the car is due in]
  chats:
    - |
      U: hi its [owner|lee], need an mot at [garage|Harker Tyres] [day|monday]
      S: Which vehicle?
      U: [reg|KP19 XRT]
      S: When can you get there?
      U: [time|8:30 am]
      S: Booked. Last year it passed on 9 March at 41,200 miles, tested by Mr Dunne at Selby Autos, with 2 advisories.
      U: yeah i remember
    - |
      U: My test runs out soon
      S: Who am I talking to?
      U: [owner|Agnes]
      S: Where do you take it?
      U: [garage|Millbrook Garage]. Terry there is very good
      S: They have [day|Wednesday] at [time|2].
      U: That'll do {accept}
    - |
      U: book [reg|BN66 LOA] in for [day|friday] [time|4pm]
      S: What time?
      U: [time|4pm]
      S: Name?
      U: [owner|shabnam]
      S: Done.
      U: argh i have to get Zara from school. [time|11am] instead?
    - |
      U: this is [owner|Connor Bly] can [garage|autocare] fit me in
      S: Which day suits?
      U: not tuesday
      S: [day|Thursday]?
      U: ok {accept}
- domain: dog walker
  slots:
    client: [person, user's name, who owns the dog]
    walker: [person, the walker's name, who walks the dog]
    home: [text, where the dog is collected, pickup address]
    park: [text, where the dog is walked, walk location]
    time: [time, time of the walk, when to come]
  chats:
    - |
      U: hey im [client|abby] can [walker|jonah] take my dog to [park|Beech Common]
      S: Where does he get the dog from?
      U: [home|Flat 2 Sefton Court]
      S: At what time?
      U: [time|noon]
      S: Jonah gets Rex from Mr Ellis at 11:40, then your dog at noon, and passes Weir Bridge and the Old Forge before coming back at 1:15.
      U: whats after weir bridge
      S: The Old Forge.
      U: ok
    - |
      U: dog needs walking at [time|3]
      S: Who's your usual?
      U: [walker|Freya]
      S: Who am I talking to?
      U: [client|Mohsin]
      S: Where should they go?
      U: anywhere {park=dontcare}
    - |
      U: From [home|15 Wren Street] over to [park|Castle Meadow] please, with Ms [walker|Dacosta]
      S: Where do you live?
      U: [home|15 Wren Street]
      S: And your name is?
      U: [client|Pat]
      S: She'll be there.
      U: Thanks. Tell her Biscuit pulls
    - |
      U: im [client|ro], stuck at work in Slough, need a walk at [time|5:30]
      S: [walker|Kwame] is nearby. Shall I send him?
      U: yes pls {accept}
      S: Where would the dog like to go?
      U: [park|salt hill park]
      S: Arranged.
      U: lifesaver
- domain: parents evening
  slots:
    parent: [person, name of the user, the parent]
    teacher: [person, name of the teacher, teacher who was seen]
    school: [company, name of the school, which school]
    subject: [text, school subject, which lesson]
  chats:
    - |
      U: hi, im [parent|Nadine], i saw Mr [teacher|Fitch] at parents evening and my notes make no sense
      S: What does he teach?
      U: [subject|chemistry]
      S: He suggests revision club with Ms Roy on Mondays at 3:30 in Lab 2, and the Collins workbook, pages 40 to 62.
      U: who does the club?
      S: Ms Roy.
      U: great got it
    - |
      U: What did the [subject|French] teacher say about my boy
      S: Where does he go?
      U: [school|Highfield Academy]
      S: Who did you see?
      U: Madame [teacher|Roux]
      S: Who is calling, please?
      U: [parent|Barry]
    - |
      U: [parent|Yusra] speaking, I missed [teacher|Hopkins] at [school|St Bede's] because Leila was sick
      S: What's your name?
      U: [parent|Yusra]
      S: He left a note. Reading is at level 5 and spelling needs work.
      U: ok anything else
      S: No.
      U: thank you
    - |
      U: need the report from miss [teacher|kowalski]
      S: And you are?
      U: [parent|dan], Evie's dad
      S: For which class?
      U: history. no wait shes [subject|geography]
- domain: cleaner booking
  slots:
    name: [person, the user's name, customer]
    cleaner: [person, cleaner's name, who cleans]
    day: [date, cleaning day, day of the week]
    start: [time, start time, when cleaning begins]
    end: [time, end time, when cleaning stops]
    supplies: [boolean, whether the cleaner brings products, supplies needed]
  chats:
    - |
      U: Hello I'm [name|Harvey], I'd like [cleaner|Marta] on [day|Tuesday]
      S: What hours?
      U: [start|9 am] to [end|1 pm]
      S: Should she bring her own things?
      U: No I have plenty {supplies=no}
      S: Marta is at Lime Court until 8:30, with you from 9, and at Dr Webb's from 2.
      U: Good
    - |
      U: clean on [day|friday], has to be finished by [end|4], Aunt Rose is coming
      S: When can they get in?
      U: [start|1]
      S: Who would you like?
      U: [cleaner|jules]
      S: Who am I talking to?
      U: [name|ciara]
    - |
      U: its [name|femi]. send [cleaner|ana] at [start|10] and she needs to bring a mop and sprays {supplies=yes}
      S: When should she knock off?
      U: [end|12:30]
      S: When should she turn up?
      U: [start|10]
      S: Which day?
      U: [day|thurs]
    - |
      U: Is Mr [cleaner|Tran] available
      S: He has [day|Monday] from [start|2] to [end|5].
      U: how much is that
      S: £48.
      U: ok book it, name is [name|Lotte] {accept}
      S: Booked.
      U: sorry forget the whole thing, my sister will do it {cleaner=} {day=} {start=} {end=} {name=}
- domain: street light report
  slots:
    reporter: [person, name of the user, who reports it]
    councillor: [person, name of the councillor, local politician contacted]
    place: [text, where the fault is, location of the problem]
    issue: [text, the fault, what is wrong]
  chats:
    - |
      U: I'm [reporter|Eileen] and Councillor [councillor|Rahman] promised to sort the [issue|broken lamp]
      S: Where is it?
      U: Outside the [place|Carnegie Library]
      S: It was logged on 2 Feb as job 7741, inspected by Dave Orr on the 6th, and Lumen Works will come on Thursday between 8 and 12.
      U: About time
      S: Anything else?
      U: No thank you
    - |
      U: theres a [issue|pothole] on [place|ferry road]
      S: Who's reporting this?
      U: [reporter|mick]
      S: Have you raised it with anyone?
      U: yeah [councillor|susan blake]
      S: What road?
      U: [place|ferry road]
    - |
      U: want to report [issue|graffiti]
      S: Where are you now?
      U: right by it, [place|Canal Underpass]
      S: Can I have your name?
      U: [reporter|Zoltan]. my friend Ed saw them do it
      S: Your ward is Abbey, represented by Jean Park and Omar Said.
      U: never heard of them
    - |
      U: hi [reporter|jo] here, did mr [councillor|lacey] pass on my complaint
      S: What was it about?
      U: a [issue|blocked drain]
      S: Yes, on Monday, to Highways.
      U: ok and then?
      S: A crew comes next week.
      U: cheers
- domain: golf tee time
  slots:
    player: [person, name of the user, who books the round]
    guest: [person, playing partner, the user's guest]
    course: [company, golf club, name of the course]
    earliest: [time, earliest start, not before]
    latest: [time, latest start, not after]
  chats:
    - |
      U: this is [player|Hal], taking Mr [guest|Sato] round [course|Heron Links]
      S: How early could you go?
      U: [earliest|7 am]
      S: And how late?
      U: [latest|9:30]
      S: The Ladies Cup is out at 7:10, the Dawson party at 7:40 and Bob Keel's lesson at 8, so it will be busy.
      U: no problem
    - |
      U: tee time between [earliest|1] and [latest|3] pls
      S: Where?
      U: [course|pine ridge]
      S: Who's with you?
      U: [guest|vince]
      S: Who am I talking to?
      U: [player|aldo]
    - |
      U: me and [guest|Bev] want to play, no later than [latest|11]
      S: Your name?
      U: [player|Marion]
      S: At [course|Oxley Park] as usual?
      U: Yes {accept}
      S: Who are you bringing?
      U: [guest|Bev]
    - |
      U: im [player|duncan], cant get to [course|Saltmarsh] before [earliest|4]
      S: Anyone joining?
      U: was going to be Rick but hes in Dubai so [guest|neil]
      S: Sunset is at 8:12.
      U: plenty of time
- domain: first day at work
  slots:
    starter: [person, user's name, the new employee]
    manager: [person, name of the manager, the user's boss]
    company: [company, employer, company name]
    first_day: [date, start day, when the job begins]
  chats:
    - |
      U: hi im [starter|priti], starting with [manager|Alan] at [company|Vantor] and i dont know where to go
      S: When do you begin?
      U: [first_day|monday]
      S: See Carys at Unity House at 9 for your badge, then IT with Mo at 10, then lunch with Alan at Cafe Verde at 12:30.
      U: what was that after Carys?
      S: IT with Mo at 10.
      U: ok perfect
    - |
      U: Ms [manager|Eriksen] told me what to bring and I forgot
      S: Who am I talking to?
      U: [starter|Callum]
      S: Where will you be working?
      U: [company|Redwood Labs]
      S: Your passport and 2 photos.
      U: Easy, thanks
    - |
      U: new here. whats my schedule
      S: Who do you report to?
      U: [manager|dee]
      S: And your name?
      U: [starter|luca romano]
      S: Who is your supervisor?
      U: [manager|dee]. i said
    - |
      U: I join [company|Maple Freight] on [first_day|Wednesday], I'm [starter|Ngozi]
      S: I have you under [manager|Tom Reilly]. Correct?
      U: No Tom only interviewed me, my boss is [manager|Harpreet] {decline}
      S: Updated.
      U: Thanks
- domain: phone repair
  slots:
    customer: [person, name of the user, phone owner]
    repairer: [person, who is repairing it, name of the technician]
    shop: [company, repair shop, store name]
    problem: [text, what is broken, the fault]
  chats:
    - |
      U: [customer|zoe] here, i gave [repairer|Imre] my phone with the [problem|cracked screen]
      S: Which store?
      U: [shop|FixPoint]
      S: Imre opened it at 11:20, the part comes from Reading on Tuesday, and Shaz will test it by 4. It's £79.
      U: tuesday ugh ok
    - |
      U: is it fixed yet
      S: Who's asking?
      U: [customer|bart]
      S: Who served you?
      U: i think his name was [repairer|ali]
      S: What was wrong?
      U: [problem|wont charge]
    - |
      U: Hi I was at [shop|Cell Clinic] and Mr [repairer|Dao] said how to dry it out. I'm [customer|Maud]
      S: Where did you take it?
      U: [shop|Cell Clinic]
      S: Leave it off for 48 hours.
      U: And after that?
      S: Charge it for 30 minutes.
      U: OK thanks. It was my grandson Theo who dropped it
    - |
      U: my phone has a [problem|dead speaker]
      S: [shop|Gadget Den] is closest. Shall I book there?
      U: sure {accept}
      S: What name?
      U: put [customer|Esi]
- domain: wedding photographer
  slots:
    name: [person, name of the user, who is booking]
    photographer: [person, the photographer, who takes the pictures]
    ceremony: [text, ceremony venue, where the vows are]
    reception: [text, reception venue, where the party is]
    until: [time, finishing time, end of the coverage]
  chats:
    - |
      U: Hi I'm [name|Isobel], we'd love [photographer|Ren] to shoot our day
      S: Where are you tying the knot?
      U: [ceremony|All Saints Church]
      S: And afterwards?
      U: dinner and dancing at [reception|Croft Manor]
      S: When will it wrap up?
      U: [until|11 pm]
    - |
      U: marrying at [ceremony|city hall] then party at the [reception|Glasshouse], need photos
      S: Who am I talking to?
      U: [name|devon]
      S: Anyone you have in mind?
      U: mr [photographer|castillo], he did my cousin Ria's
      S: He starts with family groups at 2, goes to Queen's Gardens at 3 with his assistant Lo, and sends 400 pictures in 6 weeks.
      U: sounds great
    - |
      U: can [photographer|hana] stay till [until|9]
      S: Yes. Whose booking is it?
      U: mine, [name|william]
      S: Where's the evening do?
      U: [reception|Tithe Barn]
      S: Until what time?
      U: [until|9]
    - |
      U: [name|Amal] here. We changed the service to [ceremony|Rose Chapel]
      S: Is the party still at [reception|Dock House]?
      U: yes {accept}
      S: Updated.
      U: thank you! Karim says hi
- domain: library computer help
  slots:
    patron: [person, the user's name, library member]
    librarian: [person, name of the librarian, staff member who helped]
    library: [text, name of the library, which branch]
    card: [code, card number, membership id]
  chats:
    - |
      U: hello im [patron|stan], [librarian|Rita] showed me how to get ebooks and its gone out of my head
      S: Which branch was this?
      U: [library|Holbeck Library]
      S: Open BorrowBox, choose Leeds, type your 8 digit number, then tap Loans. Rita and Mr Amin run a drop-in on Thursdays at 2.
      U: what comes after Leeds
      S: Type your 8 digit number.
      U: ah right
    - |
      U: what have i got out
      S: What's the number on the back?
      U: [card|20448817]
      S: You have Night Ferry by Ann Doyle due Monday, and Stone Soup by P. Marek due on the 19th, with a fine of 60p.
      U: ok thanks
      S: May I confirm your name?
      U: [patron|jade]
    - |
      U: Mrs [librarian|Unwin] was looking something up for me at [library|Southgate]
      S: Who am I talking to?
      U: [patron|Cyrus]
      S: Who did you speak to?
      U: Mrs [librarian|Unwin]
      S: She found the 1921 map.
      U: Wonderful
    - |
      U: its [patron|bilal] card [card|L-5509], is my printing ready
      S: Who did you leave it with?
      U: [librarian|owen]
      S: Yes, 14 pages.
      U: ill send Sana to get it
- domain: charity run signup
  slots:
    runner: [person, user name, who is running]
    contact: [person, emergency contact, who to ring if something happens]
    charity: [company, the charity, who the money goes to]
    distance: [5k/10k/half marathon, race length, distance]
  chats:
    - |
      U: sign me up for the 10k, im [runner|maya] {distance=10k}
      S: Who are you raising for?
      U: [charity|Paws Trust]
      S: Who do we call if you fall over?
      U: my dad [contact|Suresh]
      S: You are number 512. It starts at Abbey Green at 9:30, with water at Lock 4 and Tanner's Bridge, and Mayor Linley gives out medals at 12.
      U: cool thanks
    - |
      U: I'd like to enter
      S: Who's this?
      U: [runner|Gordon Reid]
      S: How far?
      U: just the shortest one {distance=5k}
      S: Next of kin?
      U: [contact|Elspeth]
    - |
      U: [runner|tomasz] here running for [charity|Hope Kitchen], in an emergency phone [contact|kasia]
      S: What's your name?
      U: [runner|tomasz]
      S: The half marathon again? {distance=half marathon}
      U: yes {accept}
      S: Entered.
      U: change the emergency person to [contact|piotr], kasia is away

