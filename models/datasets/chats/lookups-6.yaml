- domain: shop fittings viewing
  slots:
    name: [person, name of the person buying, who is coming to look]
    store: [text, business that is closing down, shop selling its fittings]
    mall: [text, shopping centre the store is in, building to go to]
    day: [date, day of the viewing, when the buyer comes by]
    time: [time, start of the viewing, hour the buyer comes by]
  chats:
    - |
      U: Hello, my name is [name|Odette] and I want to see the shelving that [store|Toy Planet] is selling at [mall|Riverwalk Center] on [day|Monday].
      S: What time did you have in mind?
      U: I was thinking [time|8 am], before the other shops get busy and the parking fills up.
      S: Nobody is there then. Could you pick another?
      U: Okay, I guess I could come at [time|10] if that is easier for them.
      S: That works. Shall I confirm?
      U: Yes please, that would be very helpful.
    - |
      U: I am opening a boutique and heard that I could get some mannequins cheaply from [store|Forever Young].
      S: Which location?
      U: The one inside [mall|Westfield], on the upper level.
      S: Who should they look out for?
      U: [name|Destiny]
      S: And when?
      U: [day|thursday] [time|3pm]
    - |
      U: I'm [name|Hiro Sato]. Could I inspect the display cases at the [mall|Arcade] at [time|noon]?
      S: Do you mean the ones from [store|Mayfair Watches]?
      U: Yes, I could not think of what they were called. {accept}
      S: Which date?
      U: Not today, as I have no van. [day|Tomorrow] would be good.
      S: They will see you then.
      U: Do they take cards or only cash?
    - |
      U: Good morning, I would like to arrange to look at a used shop counter.
      S: Who has it?
      U: [store|Payless]. They are shutting their branch in [mall|Northpark Plaza].
      S: They can do 1:00 or 5:30 on Friday.
      U: The earlier one on that day, please. I am [name|Walter]. {time=1:00} {day=Friday}
      S: You are booked.
      U: Thanks a lot, you made that easy.
- domain: babysitter instructions
  slots:
    sitter: [person, who is minding the child, name of the babysitter]
    parent: [person, who left the instructions, mother or father of the child]
    child: [person, who is being looked after, name of the child]
  chats:
    - |
      U: Hi, I am [sitter|Kayla] and I am watching [child|Benji] tonight. What did [parent|Laura] say about bedtime?
      S: Lights out at 7:30.
      U: He claims that he is allowed to stay up until nine.
      S: The note warns he will say that.
      U: Ha, and what about his sister [child|Mia]?
      S: She may read until eight.
      U: Thanks, now I am prepared.
    - |
      U: I cannot find the note that was supposed to be on the fridge.
      S: Who wrote it?
      U: The father, Mr. [parent|Okonkwo].
      S: Who is in your care?
      U: [child|Ada], she is almost three.
      S: And who are you?
      U: [sitter|Svetlana]
    - |
      U: [parent|Jess] asked me to look after [child|Theo] and I want to check what he can eat.
      S: Am I speaking with [sitter|Brianna]?
      U: No, she was busy, so they asked me. I am [sitter|Colby].
      S: Anything except nuts.
      U: Does that rule out the granola bars?
      S: Yes.
      U: I will give him an apple then.
    - |
      U: This is [sitter|Marguerite], and the baby will not stop crying no matter what I do.
      S: Is that [child|Noel]?
      U: Yes, the poor thing has been at it for an hour. {accept}
      S: Whose notes should I read?
      U: Read me the ones from his mother, [parent|Anais].
      S: She says to run the dryer.
      U: I cannot believe that actually worked.
- domain: vending refill route
  slots:
    name: [person, who does the refills, name of the route worker]
    company: [text, firm that owns the machines, name of the vending business]
    first site: [text, first building to restock, where the round starts]
    last site: [text, final building to restock, where the round finishes]
  chats:
    - |
      U: I'm [name|Gil] with [company|SnackTime] and I want today's round, beginning at the [first site|Courthouse] and ending at [last site|Memorial Gym].
      S: There are nine machines between them.
      U: Which one is the emptiest right now?
      S: The one at the laundromat.
      U: I would rather wrap up at [last site|Tech Park], since I live near there.
      S: Reordered.
      U: Great, I might get home early.
    - |
      U: My van is full of soda and I need to know what order to do things in.
      S: Who do you work for?
      U: [company|Canteen Services]
      S: Where will you kick off?
      U: At [first site|Baldwin Library], it is right next to the depot.
      S: And finish?
      U: [last site|Police Headquarters], and my name is [name|Rochelle].
    - |
      U: Please make [last site|Union Hall] the final stop for [name|Efrain] today.
      S: Should he start at [first site|Sears Tower] as usual?
      U: Yes, do not change that part. {accept}
      S: Which operator?
      U: We are [company|Fresh Vend], formerly Vendco.
      S: The round is ready.
      U: Thanks, I will text it to him.
    - |
      U: The machine at [first site|Hilltop High] is completely out, so I have to go there before anything else.
      S: Who is this?
      U: [name|Patrick] from [company|Quench Co]
      S: Where do you want to end up?
      U: Anywhere is fine, I have the whole day. {last site=dontcare}
      S: I have made a loop.
      U: That looks sensible to me.
- domain: customs clearance status
  slots:
    importer: [text, company bringing the goods in, business receiving the shipment]
    exporter: [text, company that sent the goods, supplier in the other country]
    broker: [person, agent handling the paperwork, name of the customs broker]
    entry id: [code, number of the customs entry, reference of the declaration]
  chats:
    - |
      U: We are [importer|Casa Bonita] and our rugs from [exporter|Anatolia Looms] are stuck at the border under entry [entry id|31-7740].
      S: Who filed it for you?
      U: [broker|Janelle] did, but she is on vacation.
      S: They are held for an X-ray.
      U: Is that a bad sign?
      S: It is routine.
      U: Okay, I will try not to worry.
    - |
      U: I would like to know if my shipment of tea has cleared yet.
      S: Who shipped it?
      U: [exporter|Darjeeling Gold]
      S: And it is going to?
      U: To my own shop, [importer|Leaf and Kettle].
      S: Do you have a reference?
      U: My agent [broker|Tom Hsu] gave me [entry id|MRN2290].
    - |
      U: This is [broker|Ines], I am the broker on [entry id|K88-104] and I need its status.
      S: For [importer|Volt Bikes]?
      U: Yes, they are my client. {accept}
      S: The invoice is missing.
      U: I will chase the factory, [exporter|Shenzhen Motion], for it.
      S: Anything else?
      U: No, that is the only one today.
    - |
      U: [exporter|Fromagerie Blanc] sent some cheese to [importer|Deli Direct] and I am afraid it will spoil.
      S: Number, please?
      U: [entry id|550192]
      S: It was released an hour ago.
      U: Nobody told us. Please inform our agent, [broker|Waleed].
      S: I will.
      U: Thank you, I will send a truck.
- domain: chimney sweep report
  slots:
    name: [person, name of the householder, who had the chimney swept]
    firm: [text, company that swept the chimney, name of the sweeping business]
    house: [text, house the chimney belongs to, address that was visited]
    day: [date, day the sweep came, date of the cleaning]
  chats:
    - |
      U: [firm|Top Hat Sweeps] came to [house|Rose Cottage] on [day|Wednesday] and I would like to know if I can light a fire.
      S: Your name?
      U: [name|Maud]
      S: Yes, it is safe.
      U: Did they find out what the scratching noise was?
      S: An old nest.
      U: I am glad it was nothing worse.
    - |
      U: I am [name|Dennis Achterberg] and I need my chimney certificate for the insurance people.
      S: For which property?
      U: [house|18 Furnace Lane]
      S: Who did the work?
      U: It was [firm|Sootbusters], they were very tidy.
      S: When?
      U: On [day|September 12], if I remember right.
    - |
      U: Can you tell me what was recommended for [house|Glen House] after the last sweep?
      S: The one by [firm|Ashaway] on [day|the 4th]?
      U: Yes, that would be the most recent. {accept}
      S: Fit a new cowl.
      U: Please put a note that [name|Fraser] will order one, that is me.
      S: Done.
      U: Thanks, that is all for now.
    - |
      U: Hello, [name|Lucia] here, I was out [day|yesterday] when the sweep came and I missed his advice.
      S: Which outfit was it?
      U: [firm|Clean Flue], I found them in the paper.
      S: Where do you live?
      U: At [house|The Granary].
      S: Burn only dry wood.
      U: I have been guilty of using wet logs.
- domain: band instrument loan record
  slots:
    student: [person, who borrowed the instrument, name of the pupil]
    teacher: [person, who signed the loan, name of the music teacher]
    instrument: [text, instrument that is on loan, what was borrowed]
    asset id: [code, number on the instrument case, id of the loaned item]
  chats:
    - |
      U: I am [student|Owen] and [teacher|Delgado] lent me a [instrument|trombone]. When do I have to give it back?
      S: What is on the case?
      U: [asset id|BR-31], in white marker.
      S: By June 10.
      U: Could I keep it over the summer?
      S: Ask your teacher.
      U: Okay, I will ask on Monday.
    - |
      U: There is a [instrument|cello] in my hallway and I do not know if it is overdue.
      S: Who brought it home?
      U: My daughter, [student|Priyanka].
      S: Who teaches her?
      U: Ms. [teacher|Abernathy]
      S: It is not due until spring.
      U: Then I suppose I will keep tripping over it.
    - |
      U: This is Mr. [teacher|Kowal], the band teacher, and I need to know who has number [asset id|0207].
      S: Is it the [instrument|piccolo]?
      U: Yes, that is the one I am missing. {accept}
      S: It is signed out to Amber.
      U: Please show me everything that [student|Amber] has.
      S: Only that.
      U: Good, I will talk to her.
    - |
      U: Can you check whether [student|Luis Peralta] returned his [instrument|alto sax]?
      S: Do you have its tag?
      U: I think it is [asset id|W14].
      S: That is an oboe.
      U: Sorry, then it has to be [asset id|W41].
      S: Yes, it came back.
      U: What a relief, those are expensive.
- domain: hay for sale inspection
  slots:
    buyer: [person, who wants to buy hay, name of the customer]
    farm: [text, farm that is selling the hay, where the bales are kept]
    time: [time, when the buyer comes over, time of the inspection]
    trailer: [boolean, whether the buyer brings a trailer, coming ready to haul bales]
  chats:
    - |
      U: I'm [buyer|Colleen] and I would like to check the bales at [farm|Windy Knoll] at [time|4 pm].
      S: Will you be towing anything?
      U: Yes, I will hitch up the flatbed in case I like them. {trailer=yes}
      S: Use the wide gate.
      U: Has the hay been rained on at all?
      S: No.
      U: Good, my horses are picky.
    - |
      U: I saw a sign for alfalfa and I want to smell it before I buy any.
      S: Where was the sign?
      U: Outside [farm|Miller Brothers Dairy].
      S: Who are you, and when will you come?
      U: [buyer|Wyatt], at [time|half past seven].
      S: Taking any away with you?
      U: Not today, I will only have my little car. {trailer=no}
    - |
      U: Tell [farm|Lone Elm] that [buyer|Annelise Voigt] is coming with a trailer to look at their hay. {trailer=yes}
      S: They suggest [time|2].
      U: I have the farrier then, so I cannot. {decline}
      S: When could you?
      U: [time|5:30] should be safe.
      S: They agree.
      U: Thanks, I will see them then.
    - |
      U: Is anybody selling square bales that I could go and see at [time|noon]?
      S: Cedar Hollow is five miles away and Stony Acre is twenty.
      U: I will try the closer one. {farm=Cedar Hollow}
      S: Your name?
      U: [buyer|Jed]
      S: They will be in the barn.
      U: Much obliged, I will find them.
- domain: conference badge status
  slots:
    attendee: [person, who is attending, name printed on the badge]
    employer: [text, company printed on the badge, firm the attendee represents]
    event: [text, conference being attended, name of the trade show]
    booking id: [code, number of the registration, code in the confirmation email]
  chats:
    - |
      U: My name is [attendee|Sunita Iyer] from [employer|Cloudnine], and I want to know if my pass for [event|DevSummit] is ready.
      S: What is your code?
      U: [booking id|DS8842]
      S: It is at desk C.
      U: Does it include the evening reception?
      S: Yes.
      U: Wonderful, that is the best part.
    - |
      U: I registered weeks ago and have not received anything in the mail.
      S: For what?
      U: The [event|National Pet Expo]
      S: Who are you with?
      U: I am with [employer|Purina], in sales.
      S: And your name?
      U: [attendee|Brock], confirmation [booking id|11902].
    - |
      U: Please check registration [booking id|hx-73] for [event|Build Week].
      S: It reads [attendee|Jon Meyer] of [employer|Acme Steel]. Correct?
      U: The company is correct but my name is spelled [attendee|John Meier]. {accept}
      S: It will be reprinted.
      U: How long is that going to take?
      S: Five minutes.
      U: I can wait that long.
    - |
      U: I am the assistant to [attendee|Helga Brandt] and I am checking on her badge for [event|Food Tech Live].
      S: Her organization?
      U: She left Nestle and is now at [employer|Oatly].
      S: It has been posted.
      U: When should it reach us?
      S: By Tuesday.
      U: That is plenty of time, thanks.
- domain: tree surgeon opinion
  slots:
    name: [person, who asked for the opinion, name of the property owner]
    arborist: [person, expert who examined the tree, name of the tree surgeon]
    tree: [text, tree that was examined, kind of tree concerned]
    street: [text, street where the tree stands, location of the tree]
  chats:
    - |
      U: I am [name|Clifford] on [street|Manor Way]. Does [arborist|Heidi] think that my [tree|copper beech] can be saved?
      S: Yes, with pruning.
      U: That is wonderful, my father planted it.
      S: Anything else?
      U: Yes, what did she make of the [tree|ash]?
      S: That one must come down.
      U: I had a feeling it would.
    - |
      U: A man came to look at my leaning [tree|pine] and I want to hear his verdict.
      S: Did you get his name?
      U: [arborist|Rory Flanagan]
      S: Where was this?
      U: On [street|Summit Avenue], the yellow house.
      S: And who are you?
      U: I am the owner, [name|Thuy].
    - |
      U: This is [name|Barbara], and my neighbor Ken says that my tree is damaging his wall.
      S: The [tree|willow] on [street|Brook End]?
      U: Yes, that is the one he means. {accept}
      S: Whose report would you like?
      U: The one by [arborist|Santiago], since he was independent.
      S: He found no damage.
      U: I cannot wait to tell Ken.
    - |
      U: What did [arborist|Nils] advise about watering the young [tree|magnolia] on [street|Orchid Close]?
      S: Who is calling?
      U: [name|Efua Boateng]
      S: Two buckets a week.
      U: Even during the winter months?
      S: Only in summer.
      U: That makes sense, thank you.
- domain: beer keg delivery route
  slots:
    brewery: [text, company the kegs come from, who brewed the beer]
    pub: [text, bar that gets the kegs, where the beer is delivered]
    street: [text, street used for unloading, where the truck will stop]
    time: [time, when the kegs should arrive, time of the drop]
  chats:
    - |
      U: I need a plan for taking kegs from [brewery|Hop Yard] to [pub|The Red Lion], unloading on [street|Cellar Lane] at [time|7 am].
      S: That street is shut until eight.
      U: Then let us make it [time|8:15].
      S: That is clear.
      U: Will the big truck fit down there?
      S: Just about.
      U: I will send our best driver.
    - |
      U: We have run out of stout at [pub|Finnegan's] and I want to see how the truck is coming.
      S: Who supplies it?
      U: [brewery|Guinness], of course.
      S: Where do they pull up?
      U: Round the back on [street|Tanyard Street].
      S: When do you need it?
      U: Before we open at [time|five].
    - |
      U: [brewery|Four Peaks] has ten barrels going out at some point today and I need them routed.
      S: To [pub|The Tap Room], arriving at [time|1 pm]?
      U: Same time, but these are for [pub|Barley House]. {accept}
      S: Which side?
      U: Either street is fine for unloading. {street=dontcare}
      S: It is planned.
      U: Cheers, that was painless.
    - |
      U: Please route a delivery to the [pub|Anchor Inn] on [street|Quay Road] for me.
      S: From whom?
      U: [brewery|St Austell]
      S: For when?
      U: [time|10:30], when the tide is out and the road is dry.
      S: The causeway will be open.
      U: Good, we lost a van there once.
- domain: museum archive request
  slots:
    researcher: [person, who requested the papers, name of the reader]
    subject: [person, who the papers are about, person being researched]
    archive: [text, place that holds the papers, name of the record office]
    day: [date, day the reader will visit, when the papers are wanted]
  chats:
    - |
      U: I am [researcher|Imelda] and I asked for the letters of [subject|Josiah Crane] at the [archive|County Record Office] for [day|Thursday].
      S: They have been fetched.
      U: Will I have to wear gloves?
      S: No, just clean hands.
      U: Could they hold them until [day|Friday], as my plans have changed?
      S: Yes.
      U: That is very accommodating.
    - |
      U: I would like to know whether some diaries I ordered have been found.
      S: Whose diaries?
      U: They were written by [subject|Harriet Lowe], a ship's cook.
      S: Who ordered them?
      U: [researcher|Tobias Finn]
      S: From where?
      U: From the [archive|Bodleian].
    - |
      U: Does the [archive|State Archives] have my box ready? The name is [researcher|Nkechi].
      S: The one on Governor [subject|Pell]?
      U: Yes, I am writing my thesis on him. {accept}
      S: When will you be in?
      U: [day|November 2nd]
      S: It will be on table four.
      U: Thank you, I cannot wait to dig in.
    - |
      U: I am looking into my great aunt [subject|Rosa Klein] and put in a request last month.
      S: And you yourself are?
      U: [researcher|Daniel Klein], I am coming [day|next Monday].
      S: To which place?
      U: [archive|Heritage House]
      S: Three folders are waiting.
      U: That is more than I dared to hope for.
- domain: arcade machine viewing
  slots:
    name: [person, collector who wants to view, name of the buyer]
    maker: [text, company that made the machine, brand of the cabinet]
    venue: [text, place selling the machine, where the cabinet stands]
    day: [date, day to try the machine, date of the viewing]
    time: [time, time to try the machine, start of the viewing]
  chats:
    - |
      U: I want to play the [maker|Bally] pinball table that [venue|Starlite Lanes] is selling, on [day|Saturday] at [time|11].
      S: Who shall I say?
      U: [name|Dwayne], I used to bowl there as a kid.
      S: They will plug it in for you.
      U: Do both of the flippers still work?
      S: One sticks.
      U: That is an easy fix, no problem.
    - |
      U: Hi, I am [name|Kimiko], and I collect old [maker|Sega] cabinets.
      S: There is one for sale at [venue|Pier Amusements]. Want to see it?
      U: How much are they asking for it?
      S: 800 dollars.
      U: That is fair, so yes, I would like to go there. {accept}
      S: When?
      U: [day|Tuesday] at [time|6:30 pm]
    - |
      U: Could you get me in to see the claw machine at [venue|Pizza Castle] at [time|3]?
      S: Today?
      U: No, I am sorry, I meant on [day|Wednesday].
      S: Your name?
      U: It is [name|Anselm].
      S: You are expected.
      U: I wonder if the toys come with it.
    - |
      U: [name|Lorraine] here, I would like to test an [maker|Atari] machine on [day|July 9].
      S: Where did you see it?
      U: In the lobby of the [venue|Elks Lodge].
      S: What time?
      U: I am flexible, so let them choose. {time=dontcare}
      S: I will pass that along.
      U: Thank you, it is for my husband's birthday.
- domain: key cutting record
  slots:
    name: [person, who wants the key record, name of the key holder]
    building: [text, building the key opens, premises with the lock]
    locksmith: [text, business that fitted the lock, name of the locksmith firm]
    key code: [code, code stamped on the key, id of the key pattern]
  chats:
    - |
      U: I am [name|Percy], the caretaker at [building|Wesley Hall], and I want to know how many copies of [key code|AA12] exist.
      S: Who cut them?
      U: [locksmith|Keyhole Security]
      S: There are six.
      U: I can only account for five of them.
      S: One went to the organist.
      U: Of course, I had forgotten about her.
    - |
      U: I need to see if [locksmith|Timpson] kept a record of my office lock.
      S: Where is the office?
      U: In [building|Exchange Chambers], on the third floor.
      S: Anything on the key?
      U: It has [key code|7709K] scratched into it.
      S: Your name?
      U: [name|Danuta Wrona]
    - |
      U: Hello, I found a key marked [key code|M-5] and I wonder if it is one of ours.
      S: Who is this?
      U: [name|Ashok] from facilities.
      S: Should I check against [building|Science Block]?
      U: Yes, start with that one. {accept}
      S: It opens the roof hatch.
      U: Then I am glad a student did not find it.
    - |
      U: My name is [name|Tabitha] and we had all the locks changed at the [building|Boathouse].
      S: By [locksmith|Chubb]?
      U: They quoted, but we went with [locksmith|Dave's Locks] in the end.
      S: What would you like to know?
      U: I would like to know if I am allowed to order spares.
      S: You are.
      U: Excellent, I will get two.
- domain: competition entry status
  slots:
    entrant: [person, who entered the contest, name on the entry form]
    contest: [text, contest that was entered, name of the competition]
    title: [text, name of the submitted work, title of the entry]
    judge: [person, who reviewed the entry, name of the judge]
  chats:
    - |
      U: I am [entrant|Wilhelmina] and I sent my poem [title|Low Tide] to the [contest|Bridport Prize]. Has it been read?
      S: Yes, and there are comments.
      U: Please read me what [judge|Carol Ames] thought of it.
      S: She found it moving.
      U: Does that mean that I have a chance?
      S: You are longlisted.
      U: I need to sit down for a moment.
    - |
      U: I would like to check that my photograph was received before the deadline.
      S: Where did you submit it?
      U: [contest|Wildlife Shot of the Year]
      S: What did you call it?
      U: I called it [title|Fox in the Rain].
      S: And your name?
      U: [entrant|Mikael Berg], with one L.
    - |
      U: My son [entrant|Jayden] entered the [contest|Young Inventors Cup] and he keeps asking for news.
      S: With [title|The Sock Sorter]?
      U: Yes, that is his masterpiece. {accept}
      S: Whose feedback do you want?
      U: Any of the panel will do. {judge=dontcare}
      S: They all loved it.
      U: He is going to be unbearable now.
    - |
      U: Has [judge|Paul Whitlock] scored [title|Midnight Chili] yet? I am the cook, [entrant|Bubba].
      S: In which event?
      U: The [contest|County Cook Off], same as every year.
      S: He gave it a seven.
      U: Only a seven, did he say why?
      S: Too much cumin.
      U: That man has no taste at all.
- domain: solar panel output record
  slots:
    owner: [person, who owns the panels, name of the system owner]
    installer: [text, company that fitted the panels, name of the solar firm]
    first day: [date, start of the period checked, first date of the report]
    last day: [date, end of the period checked, final date of the report]
  chats:
    - |
      U: I am [owner|Marlon] and I want to see what my [installer|SunRun] panels made from [first day|May 1] to [last day|May 15].
      S: 210 kilowatt hours.
      U: Could you run that through to [last day|May 31]?
      S: 455.
      U: Is that good for a roof of my size?
      S: Above average.
      U: I will be sure to tell my neighbor.
    - |
      U: I think that my panels have stopped working and I want to look at the numbers.
      S: Who put them up?
      U: [installer|Bright Future Energy]
      S: How far back should I go?
      U: Go back to [first day|last Sunday], that was when the storm hit.
      S: Up until?
      U: [last day|today]. My name is [owner|Estelle].
    - |
      U: Please get the report for [owner|Kenji Mori] ending on [last day|Friday].
      S: Beginning on [first day|Monday]?
      U: Yes, just the working week. {accept}
      S: Which firm's system?
      U: It is from [installer|Tesla], I believe.
      S: It made 80 units.
      U: Thanks, that is what I needed.
    - |
      U: [installer|Helios Roofing] promised me big savings, so show me everything between [first day|January 1] and [last day|June 30].
      S: Your name?
      U: [owner|Augusta]
      S: There is no data for January.
      U: Right, they came late, so start at [first day|February 10].
      S: You made 1,900 units.
      U: That is less than they told me.
- domain: stage equipment route
  slots:
    crew lead: [person, who is moving the gear, name of the road manager]
    from venue: [text, hall the gear is leaving, venue of the last show]
    to venue: [text, hall the gear goes to, venue of the next show]
    load in: [time, when unloading must begin, arrival time of the gear]
  chats:
    - |
      U: This is [crew lead|Spike], our lights go from the [from venue|Apollo] to the [to venue|Corn Hall] and must be there at [load in|9 am].
      S: The trucks should leave by five.
      U: Is there any way to avoid the toll road?
      S: Yes, it adds an hour.
      U: Never mind, the crew needs their sleep.
      S: Anything else?
      U: No, that is sorted, cheers.
    - |
      U: We have a truck full of scenery to get over to [to venue|Lyric Theatre].
      S: Where did you just play?
      U: [from venue|Town Hall]
      S: When do they want you?
      U: They open the dock at [load in|noon], and the show is at 7:30.
      S: Who is in charge?
      U: [crew lead|Antonia Reyes] is.
    - |
      U: I am [crew lead|Mick] and I am packing up the sound system at [from venue|Red Rocks] right now.
      S: Next is [to venue|Civic Arena] at [load in|10]. Correct?
      U: Yes, that matches my sheet. {accept}
      S: The pass is closed to trucks.
      U: Then please tell them that we will arrive at [load in|1 pm].
      S: I will.
      U: Thanks, this tour is cursed.
    - |
      U: How should the costumes travel to [to venue|Kings Playhouse] once we close at the [from venue|Old Vic]?
      S: By what hour?
      U: [load in|eight thirty]
      S: Who will sign for them?
      U: I will, since I am moving them. I am [crew lead|Dorothea].
      S: One van, overnight.
      U: That sounds ideal, thank you.
- domain: aquarium shop advice
  slots:
    name: [person, name of the fish keeper, who needs the advice]
    shop: [text, store that gave the advice, name of the aquarium shop]
    fish: [text, kind of fish concerned, species in the tank]
    water: [fresh/salt, type of water in the tank, freshwater or marine tank]
  chats:
    - |
      U: I'm [name|Gideon] and I bought two [fish|clownfish] from [shop|Reef World] for my marine tank. How do I settle them in? {water=salt}
      S: Float the bag for twenty minutes.
      U: Should I leave the lights on?
      S: Keep them off.
      U: And when do I feed them?
      S: Tomorrow.
      U: Okay, I will be patient.
    - |
      U: The man at the store wrote down some tips for me but they got wet.
      S: Which store?
      U: [shop|Petco]
      S: What did you get?
      U: Six [fish|neon tetras], they are very pretty.
      S: What is the tank filled with?
      U: Just ordinary tap water, no salt in it. {water=fresh}
    - |
      U: This is [name|Rosalie], my [fish|betta] is lying on the bottom and I am worried.
      S: Shall I get the notes from [shop|Fins and Things]?
      U: Yes, that is where he came from. {accept}
      S: They say to check the heater.
      U: Oh, it was unplugged this whole time.
      S: That would do it.
      U: Thank you, I feel terrible.
    - |
      U: What does [shop|Aqua Depot] say about keeping a [fish|puffer] with other fish?
      S: Who is asking?
      U: [name|Lars Eriksen], I have an account there.
      S: What kind of setup?
      U: It is a saltwater one, about fifty gallons. {water=salt}
      S: They say he will bite.
      U: Then he will have to live alone.
- domain: uniform order status
  slots:
    name: [person, who will wear the uniform, name of the employee]
    workplace: [text, company the uniform is for, where the user works]
    supplier: [text, company making the uniform, firm the order went to]
    start day: [date, first day of the job, when the user starts work]
  chats:
    - |
      U: I am [name|Tamika] and I start at [workplace|Burger Barn] on [start day|Monday]. Has [supplier|Cintas] sent my shirts?
      S: They ship tomorrow.
      U: What do I wear if they are late?
      S: Plain black.
      U: I have plenty of that, luckily.
      S: Anything else?
      U: No, thanks for checking.
    - |
      U: My overalls still have not shown up and I am getting worried.
      S: Who hired you?
      U: [workplace|Halfords]
      S: When do you begin?
      U: On [start day|the 6th], so there is not much time.
      S: Name?
      U: [name|Kieran Doyle], and the email came from [supplier|Workwear Express].
    - |
      U: Could you see whether [supplier|Aramark] has an order for our new hire [name|Paolo]?
      S: At [workplace|Grand Central Bakery]?
      U: Yes, I am his manager, Sue. {accept}
      S: It is due on the 14th.
      U: He joins us on [start day|the 12th], so that is a bit late.
      S: I will ask them to rush it.
      U: I would appreciate that very much.
    - |
      U: Hello, [name|Blessing] speaking, I was measured for a blazer for my job with [workplace|Securitas].
      S: Who is making it?
      U: I think they were called [supplier|Simon Jersey].
      S: Is your first shift still Tuesday?
      U: No, they pushed it back to [start day|Thursday].
      S: It will be there by then.
      U: Perfect, I want to look smart.
