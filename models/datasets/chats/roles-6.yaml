- domain: cookery class recipe
  slots:
    name: [person, name of the user, who attended the class]
    chef name: [person, name of the user's chef, who taught the class]
    dish: [text, what was cooked, the recipe wanted]
  chats:
    - |
      U: I took a class with Chef [chef name|Moreau] last night and would like to make the [dish|onion soup] for my in-laws, but my notes are covered in butter.
      S: Could you tell me your name, please?
      U: No problem, I'm [name|Kimberly Adams].
      S: Cook 6 onions for 45 minutes, add 1 litre of stock and top with Gruyère.
      U: Forty-five minutes, that's the part I would have rushed.
      S: Is there anything else you need?
      U: No, I think that I can take it from here. Thanks!
    - |
      U: Hello there, this is [name|Ben], and I've forgotten how long we were told to rest the dough for the [dish|focaccia].
      S: Who was your teacher?
      U: My teacher was [chef name|Giulia Ferri], the lady from Genoa.
      S: She says 2 hours, then 220 degrees, using Caputo flour.
      U: I only have the supermarket's own, so I hope that Giulia never finds out.
      S: Anything else?
      U: That's it, I appreciate the help.
    - |
      U: I need the instructions from my class again, if it isn't too much bother.
      S: Whose class, and who are you?
      U: It was [chef name|Alexis]'s class and my own name is [name|Joe Turner].
      S: Which recipe?
      U: The [dish|green curry], not the spring rolls.
      S: Fry 3 spoons of Mae Ploy paste first.
      U: Ah, I have been adding it at the end.
    - |
      U: My name is Mrs. [name|Lindo] and I was taught by a Mr. [chef name|Tanaka].
      S: He taught 2 things, gyoza and miso ramen. Which?
      U: The first, my grandchildren keep asking for them. {dish=gyoza}
      S: Make 7 pleats and steam for 4 minutes.
      U: I shall be lucky to manage three pleats.
      S: He has another class on the 12th with Nina Park.
      U: I'll see how I get on at home first.
- domain: mobility scooter loan
  slots:
    pick up: [text, where the scooter is borrowed, place the loan starts]
    leave at: [text, where the scooter is handed back, place the loan ends]
    borrower: [person, who is arranging the loan, the caller's name]
    rider: [person, who will use the scooter, name of the passenger]
  chats:
    - |
      U: I am bringing my father [rider|Albert Finn] into town and we'd like to leave the scooter at the [leave at|Guildhall] after getting it from [pick up|Castle Car Park].
      S: And your own name?
      U: I'm his daughter, [borrower|Sheila Marr].
      S: It does 4 mph. Avoid the cobbles on Silver Street and ask for Trevor.
      U: He'll be disappointed about the speed but I will keep him off Silver Street.
      S: Anything else?
      U: No, that is very helpful.
    - |
      U: This is [borrower|Luis Ortega], and we will be arriving at the [pick up|North Gate] and need a scooter waiting there.
      S: Who is it for?
      U: It's for my wife [rider|Pilar], who has just had her hip done.
      S: Where will you return it?
      U: We should come out by the [leave at|Rose Garden], so there if we may.
      S: The battery lasts 10 miles.
      U: She won't get anywhere near that.
    - |
      U: Can I drop one off at [leave at|Pier Head] even though I took it out at [pick up|Albert Dock]?
      S: Yes, for 2 pounds. Who signed for it?
      U: I did, [borrower|Maggie Dunne].
      S: Put it in bay 3 by the Cunard Building.
      U: I can see the Cunard from here.
      S: Anything else?
      U: No thanks, love.
    - |
      U: I'm booking on behalf of Mrs. [rider|Okonkwo], and my name is [borrower|Janice].
      S: Starting from?
      U: [pick up|Central Library]
      S: Back to the same place?
      U: No, she will be finishing her day at the [leave at|Community Centre].
      S: There is a 5 minute lesson from Phil first.
      U: She'll say she doesn't need it.
- domain: watch servicing
  slots:
    brand: [company, who made the watch, name on the dial]
    model: [text, the watch's model name, which watch it is]
    owner: [person, whose watch it is, the customer's name]
    watchmaker: [person, who is servicing it, craftsman the user saw]
  chats:
    - |
      U: I left my [brand|Hamilton] [model|Khaki Field] with Mr. [watchmaker|Zimmer] a fortnight ago and my wrist feels naked without it.
      S: What name, please?
      U: The ticket says [owner|Leonard Cross].
      S: It needs a mainspring from Biel, which is 60 extra and 9 more days.
      U: Well, if it has to come from Biel then it has to.
      S: Anything else?
      U: No, I will try to be patient.
    - |
      U: I'm [owner|Aisha Bello], and I was told how to wind my grandfather's watch but I am scared of getting it wrong.
      S: What is it?
      U: It's a [model|Seamaster], made by [brand|Omega] in the sixties.
      S: Who showed you?
      U: The young woman at the bench, [watchmaker|Freya].
      S: Give it 25 turns each morning and stop when it resists.
      U: Twenty-five and stop, I can do that.
    - |
      U: Does [watchmaker|Anton] work on [brand|Daniel Wells] watches or are they beneath him?
      S: He does. Which model?
      U: [model|Classic Bristol]
      S: And who is it for?
      U: It is for me, [owner|Rory].
      S: A Renata battery is 12 pounds.
      U: That's painless enough.
    - |
      U: The name is [owner|Cartwright] and the watch is a [brand|Seiko].
      S: I see a [model|Presage]. Is that it?
      U: No, that's my son's. Mine is the [model|Alpinist].
      S: It is ready and gains 3 seconds a day.
      U: I can live with three seconds.
      S: Collect it from Mr. Oates.
      U: I will be in on Saturday.
- domain: snow clearing
  slots:
    from: [text, where the ploughing should start, one end of the stretch]
    to: [text, where the ploughing should stop, far end of the stretch]
    resident: [person, who is reporting it, the user's name]
  chats:
    - |
      U: Nobody has cleared our road from [from|Miller's Corner] up to the [to|Lutheran Church] and old Mr. Haas can't get his car out.
      S: May I have your name?
      U: Yes, it's [resident|Connie Berg], I live across from him.
      S: Plough 7 is on Route 30 and will reach you after Oak Ridge, in about 2 hours.
      U: Two hours is okay, I'll go over and tell him.
      S: Move any cars to the even side.
      U: I will get my husband on it.
    - |
      U: I'm [resident|Darius Cole] and the cycle path is solid ice all the way to [to|Tech Park].
      S: Beginning where?
      U: It gets bad as soon as you leave [from|Riverside School].
      S: We spread 40 tonnes last night from the Elm Street depot.
      U: Well, none of it landed on that path.
      S: A crew will go out today.
      U: Thank you, I have fallen off twice.
    - |
      U: Could the plough carry on as far as [to|Quarry Lane]? It always turns round too soon.
      S: From which point?
      U: Onward from the [from|Fire Station], which is where it gives up.
      S: Who is asking?
      U: [resident|Ole Nyberg]
      S: Supervisor Grant will review it.
      U: That's what they told me last winter.
    - |
      U: Please grit between [from|Ninth Avenue] and [to|Prospect Street].
      S: Logged as job 318.
      U: Sorry, my neighbour Ruth says that it's slippery right down to [to|Canal Bridge].
      S: Extended. Your name?
      U: I am [resident|Mina Farouk].
      S: Free salt is at the Town Garage, 1 bucket each.
      U: I didn't know that, thanks.
- domain: podcast lookup
  slots:
    show: [text, title of the podcast, which programme]
    host: [person, who presents the podcast, the presenter's name]
    guest: [person, who was interviewed, person appearing on the episode]
    listener: [person, the user's own name, who wants the transcript]
  chats:
    - |
      U: I am after the transcript of when [guest|Nora Quill] went on [show|Slow Mornings] and made [host|Dave Ferris] cry with laughter.
      S: That is episode 88. Who shall I send it to?
      U: Send it to me, [listener|Hugh Bannerman].
      S: It runs to 31 pages and also features Lily Tam.
      U: I had forgotten that Lily Tam was in it too.
      S: Anything else?
      U: No, that'll keep me busy.
    - |
      U: Hi, I'm [listener|Esi], and I half heard [host|Malcolm Reed] interviewing a beekeeper the other day.
      S: Do you know the beekeeper's name?
      U: I think she was [guest|Tanya Holt], or something like it.
      S: On which show?
      U: [show|Field Notes]
      S: She recommended The Quiet Hive by Paul Orr.
      U: That's the book I was trying to remember.
    - |
      U: Has [host|Priya] ever had Professor [guest|Adeyemi] on?
      S: Which of her programmes?
      U: I only listen to [show|Ask an Engineer].
      S: Twice, in 2022 and 2024.
      U: Twice, and I managed to miss both of them.
      S: Name for the download?
      U: [listener|Gordon Pyle]
    - |
      U: My friend Liz says [show|The Tom Harker Hour] isn't presented by Tom any more, so I want the ones with [host|Jess Amato] in charge.
      S: Any particular guest?
      U: No, anybody at all will do. {guest=dontcare}
      S: There are 14, starting with Rob Keane.
      U: Fourteen should see me through the decorating.
      S: Anything else?
      U: No, thanks very much.
- domain: water shutoff notice
  slots:
    off: [time, when the water is turned off, start of the works]
    back on: [time, when the water is restored, end of the works]
    building: [text, which building is affected, name of the block]
    manager: [person, who is posting the notice, the user's name]
  chats:
    - |
      U: Please warn everybody in [building|Nelson Court] that their taps will be dry until [back on|3 pm] tomorrow, starting at [off|9 am].
      S: Who should it be signed by?
      U: Sign it from me, [manager|Pauline Drake], and not from the plumber.
      S: It goes to 48 homes at 6 tonight. Drake House is not included.
      U: That's right, they are on a different main.
      S: Anything else?
      U: No, I'll brace myself for the complaints.
    - |
      U: [manager|Hector Ruiz] here, the contractor wants to close the valve at [off|half past seven].
      S: For how long?
      U: He swears that it will be running again by [back on|eleven].
      S: Which property?
      U: [building|The Lexington]
      S: Mrs. Abel in 4B needs 24 hours' notice.
      U: I will knock on her door myself.
    - |
      U: The job at [building|Harbour Heights] is overrunning and nobody will have water before [back on|6:30].
      S: Did it go off at [off|noon] as planned?
      U: It was later than that, more like [off|12:40], which is half the trouble.
      S: After 5 hours you must supply bottles. Aquaserve delivers.
      U: I had better get on to Aquaserve then.
      S: Your name for the log?
      U: It's [manager|Sean Tully].
    - |
      U: I need a notice for [off|10] till [back on|2].
      S: Where?
      U: It is for [building|Maple Tower], on the corner of Birch Street.
      S: Drafted as notice 57.
      U: Oh, the plumber has just cancelled, so scrap all of that. {off=} {back on=} {building=}
      S: Deleted.
      U: Sorry for wasting your time.
- domain: translation order
  slots:
    client: [person, who ordered the translation, the user's name]
    translator: [person, who is doing the translation, name of the linguist]
    issuer: [text, institution that issued the document, where it comes from]
    recipient: [text, institution that needs the document, where it is going]
  chats:
    - |
      U: The [recipient|Nursing Council] won't accept my diploma from [issuer|Warsaw University] until it is in English, and I'd like [translator|Agata] to do it as she did my sister's.
      S: Your name, please?
      U: I am [client|Monika Zielinska].
      S: It is 35 a page, stamped by our notary Mr. Hale, ready in 4 days.
      U: There are only two pages so that's not too bad.
      S: Anything else?
      U: No, thank you, I will scan it tonight.
    - |
      U: My name is [client|Jorge Amaya] and I have a birth certificate from the [issuer|Civil Registry] back home that needs translating.
      S: Who is asking for it?
      U: I have to hand it in at the [recipient|Passport Office].
      S: [translator|Elena Cruz] is free. Shall I assign her?
      U: Yes, that is fine with me. {accept}
      S: Bring the original to 14 Bell Street.
      U: I can come by in my lunch break.
    - |
      U: Has Mr. [translator|Haddad] finished the letter that I need for [recipient|Leeds College]?
      S: Who is the client?
      U: [client|Rania Saleh]
      S: Where was the letter from?
      U: It was written by the [issuer|Ministry of Education].
      S: It is with our checker, Fiona, until 3.
      U: Then I will call again after three.
    - |
      U: I'm [client|Wen], and my papers should go from [issuer|Fudan Law School] to the [recipient|State Bar].
      S: Any preferred translator?
      U: A colleague, Amy, told me to ask for [translator|David Lau].
      S: He is booked for 2 weeks.
      U: I can't wait that long so give it to anybody. {translator=dontcare}
      S: You will hear within 1 day.
      U: Thanks, that is better.
- domain: paint colour match
  slots:
    colour: [text, name of the paint shade, which colour it is]
    brand: [company, who makes the paint, the paint manufacturer]
    store: [company, shop that will mix it, where the user buys it]
    town: [city, where the shop is, town of the store]
  chats:
    - |
      U: Our hall is painted in [colour|Paris Grey] by [brand|Farley and Bell], and I wondered if [store|Homewise] in [town|Swindon] could mix me a little for touching up.
      S: Yes, 250 ml is 7 pounds. Quote code 4410 to Barry at the desk.
      U: I know Barry, he talked me out of purple once.
      S: Let it dry 4 hours before judging.
      U: I will try not to panic before then.
      S: Anything else?
      U: No, that's brilliant.
    - |
      U: I found an old tin in the garage marked [colour|Harvest Moon] and I need about a gallon more.
      S: Whose paint is it?
      U: Under the drips I can just make out [brand|Sherman].
      S: Where do you shop?
      U: I usually go to [store|Ace Hardware], the one in [town|Dover].
      S: It has been renamed Golden Hour, number 6682.
      U: No wonder I couldn't find it.
    - |
      U: Does [store|Decor Depot] carry [brand|Little Grove]?
      S: Which town?
      U: [town|Norwich]
      S: Yes. Which shade?
      U: My daughter Sage has picked out [colour|Dorset Cream] for her room.
      S: One litre covers 12 square metres.
      U: Two should do it then.
    - |
      U: I want [brand|Crown]'s [colour|Oxford Blue] for my front door.
      S: [store|Brewers] has it. Shall I reserve there?
      U: They're too far out, so try [store|Wilson's] for me.
      S: They have 3 tins. Use Zinsser primer first.
      U: I was hoping to skip the primer.
      S: It would peel within 1 year.
      U: All right, you have convinced me.
- domain: camp drop-off form
  slots:
    parent: [person, name of the parent, who is filling this in]
    camper: [person, child attending the camp, name of the kid]
    arrives: [date, the child's first day, when camp starts for them]
    leaves: [date, the child's last day, when they come home]
  chats:
    - |
      U: I would like [camper|Ethan] to stay with you until [leaves|July 22], and I can drive him up on [arrives|July 8] after his swim meet.
      S: Your name, please?
      U: I'm his father, [parent|Russell Kim].
      S: He is in Otter cabin with counsellor Zach. Visiting day is July 15.
      U: We will all be there on the fifteenth, grandma included.
      S: Anything else?
      U: No, he is counting the days already.
    - |
      U: Hello, my name is [parent|Fatou Diallo], and my daughter can't join you before [arrives|the 3rd of August].
      S: What is her name?
      U: She is [camper|Awa Diallo], and she wants to share with her friend Lily.
      S: When does she go home?
      U: I'll come for her on [leaves|the 17th].
      S: Pack 2 towels and label everything.
      U: She will lose them anyway but I'll try.
    - |
      U: [camper|Noah] is homesick so I'm going to fetch him [leaves|tomorrow].
      S: Who am I speaking to?
      U: His mum, [parent|Bridget Shaw].
      S: Sign him out with Nurse Patel at the Lodge before 5.
      U: I should get to the Lodge by about three.
      S: You will be refunded 4 days.
      U: That's kind, I wasn't expecting it.
    - |
      U: It's [parent|Tom Varga], signing up [camper|Tommy Junior].
      S: Session 2 is [arrives|June 20] to [leaves|July 3]. Will that do?
      U: The start is good but he has to be out on [leaves|July 1] for a wedding. {accept}
      S: He will miss the Lake Regatta.
      U: He won't be pleased, but it is his aunt Eva's big day.
      S: Anything else?
      U: No, that's all.
