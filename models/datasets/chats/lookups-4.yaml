- domain: storage auction viewing
  slots:
    bidder: [person, who wants to see the unit, name of the bidder]
    facility: [text, storage company holding the sale, business that owns the units]
    unit: [code, number of the storage unit, id on the locker door]
    day: [date, day of the viewing, when the door is opened]
    time: [time, hour of the viewing, time the bidder attends]
  chats:
    - |
      U: Hi there, I would like a peek inside unit [unit|B12] at [facility|Lock and Leave] on [day|Friday] at [time|11 am].
      S: Could I get your name?
      U: [bidder|Darrell]. I have bought from them before so they should know me.
      S: They have no opening then. Is there another time?
      U: Hmm, that is too bad. Please see if [time|1 pm] is open.
      S: It is. Shall I reserve it?
      U: Yes, go ahead and do that for me.
    - |
      U: Good evening, I am [bidder|Brandi Passos] and I heard some abandoned lockers are being sold [day|next Tuesday].
      S: By whom?
      U: I believe it is [facility|Public Storage], but the flyer was torn.
      S: Which door interests you?
      U: [unit|340]
      S: When will you turn up?
      U: I could do [time|8] if that is not too early for them.
    - |
      U: I need some help, I want to see what is in a locker before I bid on it.
      S: [facility|Safehold] is opening [unit|17] on [day|Monday]. Would you like to attend?
      U: Can you tell me how large it is first?
      S: Ten by fifteen.
      U: Okay, that sounds worth the trip, sign me up. {accept}
      S: Under what name?
      U: Please use [bidder|Jarrod], thank you.
    - |
      U: [bidder|Ivo] is my name and I am trying to get a [time|4 pm] look at [unit|A9] over at [facility|Big Yellow].
      S: On which date?
      U: Oh sorry, I forgot to say. [day|Thursday].
      S: That tenant has paid up, so it is off the sale.
      U: Well then, show me [unit|A10] in its place.
      S: That is booked.
      U: Thanks, I hope there is something good in it.
- domain: tailor alteration status
  slots:
    customer: [person, who the garment belongs to, name of the client]
    tailor: [person, who is doing the sewing, name of the tailor]
    garment: [text, clothing being altered, item left for alteration]
    needed by: [date, when the garment is needed, deadline for the work]
  chats:
    - |
      U: Could you ask whether [tailor|Mirela] has finished my [garment|tuxedo]? I am [customer|Grant] and I have to wear it on [needed by|Saturday].
      S: The sleeves are still to do.
      U: That makes me a bit nervous, to be honest.
      S: She promises it tomorrow.
      U: Okay. I also left some [garment|gray trousers], how are those coming?
      S: They are done.
      U: At least I will have something to wear.
    - |
      U: I am calling about a [garment|bridesmaid dress] that was being taken in.
      S: Who is it for?
      U: It is for me, [customer|Keisha]. The bride is Monica, if that is on the note.
      S: Who pinned it?
      U: [tailor|Anh]
      S: How soon must you have it?
      U: By [needed by|June 20] because I fly out the next day.
    - |
      U: Hello, I gave my [garment|winter coat] to Mr. [tailor|Haddad] for a new lining.
      S: Are you [customer|Lorna Pike]?
      U: I am, how clever of you. {accept}
      S: Is there any rush?
      U: None at all, whenever he gets to it is fine. {needed by=dontcare}
      S: It will be two weeks.
      U: That is no problem, goodbye.
    - |
      U: My son [customer|Eitan] needs his [garment|school blazer] back before [needed by|Monday].
      S: Who took it in?
      U: I think the lady said her name was [tailor|Carmen].
      S: She can finish on Sunday.
      U: I just learned that photo day moved, so I need it by [needed by|Friday].
      S: She will try.
      U: Please tell her that I am very grateful.
- domain: hiking hut warden advice
  slots:
    hiker: [person, who is going walking, name of the hiker]
    warden: [person, ranger who gives the advice, name of the warden]
    trail: [text, path the user will walk, name of the trail]
    day: [date, day of the walk, when the hike takes place]
  chats:
    - |
      U: My name is [hiker|Jonas] and I plan to do [trail|Devil's Staircase] on [day|Sunday]. Has Ranger [warden|Kim] posted any warnings?
      S: A footbridge is out.
      U: Is it possible to wade across there?
      S: She advises against it.
      U: Then tell me about the [trail|Fern Loop] instead.
      S: That is clear.
      U: Great, I will stick to that.
    - |
      U: I want to know if I need any special gear for my walk.
      S: Where are you going?
      U: [trail|Pennine Way], just the first section.
      S: When do you set out?
      U: [day|tomorrow]
      S: May I log your name?
      U: Certainly, it is [hiker|Edwina Scott].
    - |
      U: What does [warden|Callum] say about bears along [trail|Cedar Creek] at the moment?
      S: Who is going?
      U: I am, [hiker|Paloma], along with two friends.
      S: He says to carry spray.
      U: We will buy some before we leave on [day|the 15th].
      S: Good idea.
      U: Thanks, you may have saved our lives.
    - |
      U: Hello, [hiker|Sanjay] here, I would like some expert tips for [day|Wednesday].
      S: [warden|Lois Hart] has notes on [trail|Table Rock]. Is that where you are going?
      U: Yes it is, and I would love to hear hers. {accept}
      S: Bring three liters of water.
      U: Is there nowhere to fill up?
      S: The spring is dry.
      U: Good to know, I will pack extra.
- domain: internet install status
  slots:
    name: [person, name on the order, customer getting the service]
    new provider: [text, company the user is joining, firm installing the line]
    old provider: [text, company the user is leaving, firm that supplied it before]
    address: [text, where the line is installed, home that gets connected]
  chats:
    - |
      U: I am switching from [old provider|Comcast] to [new provider|FiberFox] at [address|15 Larkspur Drive] and want to know how it is going.
      S: Who placed the order?
      U: [name|Wallace]
      S: The line goes live on Thursday.
      U: Will I be without service in between?
      S: No.
      U: Good, because I work from home.
    - |
      U: Hi, I'm [name|Ioana Popescu], and I signed up with [new provider|Hyperoptic] three weeks ago.
      S: Who did you have before?
      U: [old provider|TalkTalk], and I cannot wait to be rid of them.
      S: Where is it going in?
      U: [address|Cotton Mill Lofts]
      S: They need the landlord's consent.
      U: Nobody told me that, I will ask him.
    - |
      U: Can you tell me why my new broadband has not been hooked up yet?
      S: Who are you moving to?
      U: To [new provider|Sky]. I am still paying [old provider|Virgin Media] in the meantime.
      S: Is it for [address|Poplar Crescent]?
      U: Correct, and the name is [name|Declan]. {accept}
      S: An engineer comes on the 9th.
      U: I will believe it when I see it.
    - |
      U: [old provider|Ruralnet] cut me off early, so I need an update on my order for [address|Hollow Oak Farm].
      S: Your order with whom?
      U: [new provider|Starlink]
      S: And you are?
      U: I am Joe, but the account is in my wife's name, [name|Patty].
      S: The kit ships today.
      U: Thank heavens, the kids are going crazy.
- domain: furniture removal route
  slots:
    customer: [person, who is moving house, name on the booking]
    movers: [text, company doing the move, name of the removal firm]
    old home: [text, where the furniture is loaded, address being moved out of]
    new home: [text, where the furniture is unloaded, address being moved into]
    start: [time, when the loading begins, time the crew arrives]
  chats:
    - |
      U: [movers|Two Strong Lads] are taking my things from [old home|Bishop Street] to [new home|Marina Heights] at [start|8 am]. Which way will they go?
      S: Who is the booking for?
      U: [customer|Celeste]
      S: Over the north bridge.
      U: Will I have to pay the toll myself?
      S: It is included.
      U: That is a nice surprise.
    - |
      U: I am [customer|Ibrahim Sow] and I would like to see the plan for my moving truck.
      S: Where are you leaving?
      U: [old home|6 Granary Court], after nine years there.
      S: And settling where?
      U: A little house on [new home|Linden Avenue].
      S: Who did you hire?
      U: [movers|Pickfords], they are due at [start|7:30].
    - |
      U: Please check that a big truck can get to [new home|Badger Lane] from [old home|Regent Towers].
      S: It can. Shall the crew come at [start|9]?
      U: I would prefer [start|10], I am not a morning person.
      S: Which firm?
      U: It doesn't matter to me who does it. {movers=dontcare}
      S: Your name?
      U: My name is [customer|Russ], thanks.
    - |
      U: We are moving my grandmother [customer|Edna] into [new home|Sunrise Residence] using [movers|Gentle Giant].
      S: Collecting from [old home|Acacia Road]?
      U: Yes, that is her bungalow. {accept}
      S: At what hour?
      U: [start|one o'clock]
      S: The trip takes 25 minutes.
      U: Then she will be settled in time for supper.
- domain: gym membership record
  slots:
    member: [person, name of the gym member, who holds the membership]
    gym: [text, name of the fitness club, company running the gym]
    member id: [code, number on the membership card, id of the member]
    level: [basic/plus/premium, membership level the user holds, tier of the plan]
  chats:
    - |
      U: I am [member|Trish] and I have the basic plan at [gym|Iron Temple]. When does it run out? {level=basic}
      S: What is on your key tag?
      U: [member id|004418]
      S: On March 31.
      U: Does premium include the sauna?
      S: It does.
      U: I will think about it, thanks.
    - |
      U: Could you tell me how many guest passes are left on account [member id|GX-92]?
      S: Where do you work out?
      U: At [gym|Anytime Fitness], when I actually go.
      S: Which package?
      U: The top one, with all the extras. {level=premium}
      S: Name?
      U: [member|Oluwaseun]
    - |
      U: Hello, I think [gym|FlexZone] has frozen my membership by mistake.
      S: Is this [member|Carl Jansen], on plus? {level=plus}
      U: Yes, both of those are right. {accept}
      S: It shows as active.
      U: That is odd, since card [member id|7150] would not open the door.
      S: The reader was down.
      U: Ah, that explains it then.
    - |
      U: This is [member|Noor], number [member id|M3306], and I would like to know when I last visited.
      S: Which club?
      U: [gym|The Body Works]
      S: Your tier?
      U: Just the cheapest one, nothing fancy. {level=basic}
      S: It was in February.
      U: Oh dear, that is embarrassing.
- domain: woodland plot viewing
  slots:
    name: [person, who is interested in the land, name of the buyer]
    agency: [text, company selling the land, name of the land agent]
    plot: [text, name of the land for sale, parcel to be walked]
    day: [date, day to walk the land, date of the site visit]
    time: [time, when the site visit starts, hour to meet the agent]
  chats:
    - |
      U: I would like to walk around [plot|Hangman's Copse], which [agency|Savills] has listed, on [day|Saturday] at [time|2].
      S: Who shall I put down?
      U: Put down [name|Alistair], please.
      S: The agent will meet you at the gate.
      U: Is it very muddy at this time of year?
      S: Yes.
      U: I will dig out my boots then.
    - |
      U: Hi, my name is [name|Dakota Reed] and I am looking to buy a few acres of forest.
      S: Have you seen one you like?
      U: [plot|Beaver Run]. There was a sign for [agency|Timberland Realty] on the fence.
      S: When could you go?
      U: [day|Monday]
      S: They offer [time|9:30 am].
      U: That works perfectly for me. {accept}
    - |
      U: Can someone from [agency|Fox and Field] show me some land [day|today] at [time|5 pm]?
      S: Which piece?
      U: The one they call [plot|Long Acre], by the reservoir.
      S: It will be dark by then.
      U: You are right, let's make it [time|3 pm].
      S: Your name?
      U: [name|Sunniva]
    - |
      U: [name|Gareth] speaking, I want to inspect [plot|Coed Mawr] before I make an offer on it.
      S: Would [day|the 12th] suit you?
      U: No, I am having my knee done that week. {decline}
      S: What about [day|the 26th]?
      U: I should be walking by then, so yes, at any hour. {accept} {time=dontcare}
      S: It is noted.
      U: Thank you for being flexible.
- domain: coffee machine guide
  slots:
    barista: [person, staff member using the machine, name of the user]
    cafe: [text, cafe where the machine is, name of the coffee shop]
    brand: [text, company that made the machine, make of the espresso maker]
    task: [text, job the user needs explained, what the instructions are for]
  chats:
    - |
      U: I'm [barista|Skye], it is my first day at [cafe|Daily Grind], and I need the steps for [task|descaling] the [brand|Gaggia].
      S: Fill the tank with solution and run it through twice.
      U: Do I rinse it out afterward?
      S: Yes, three times.
      U: Next I need to learn about [task|steaming milk].
      S: Keep the wand just under the surface.
      U: I will practice before we open.
    - |
      U: The manager left and I do not know how to work this espresso thing.
      S: What are you trying to do?
      U: [task|change the filter]
      S: What name is on the front?
      U: It says [brand|La Marzocco] in red.
      S: Where are you working?
      U: At [cafe|Java Junction], and I am [barista|Pedro].
    - |
      U: Please find the [task|closing cleanup] instructions that we use at [cafe|Mug Shot].
      S: For the [brand|Jura]?
      U: We got rid of that, we have a [brand|Rancilio] now.
      S: Who is on shift?
      U: Only me, [barista|Thandi].
      S: Backflush each group.
      U: Okay, that will not take long.
    - |
      U: This is [barista|Emil] and our [brand|Nespresso] is blinking orange at me.
      S: Would you like the guide to [task|emptying the tray]?
      U: Sure, let us try that first. {accept}
      S: Pull it straight out and rinse.
      U: The blinking has stopped, thank you.
      S: Which shop should I log?
      U: [cafe|Corner Perk]
- domain: school lunch record
  slots:
    parent: [person, name of the parent asking, adult who is calling]
    child: [person, name of the pupil, child whose meals are checked]
    school: [text, school the child attends, where the pupil eats]
    day: [date, day of the meal, date to look up]
  chats:
    - |
      U: Hello, I am [parent|Monique] and I want to know what [child|Andre] ate at [school|Roosevelt Middle] on [day|Monday].
      S: Pizza and two cookies.
      U: He told me he had a salad. What about [day|Tuesday]?
      S: Three cookies.
      U: We are going to have a little talk tonight.
      S: Anything else?
      U: No, I have heard quite enough.
    - |
      U: Can you check whether my daughter got her lunch [day|today]?
      S: What is she called?
      U: [child|Saoirse]
      S: Where does she go?
      U: She is in second grade at [school|Holy Family].
      S: And you are?
      U: Her dad, [parent|Kevin Walsh].
    - |
      U: [child|Min-jun] has an egg allergy and I need to see what [school|Oakdale Primary] served him.
      S: When?
      U: [day|Yesterday], he came home with a rash.
      S: Am I speaking to [parent|Grace]?
      U: No, that is my wife. This is [parent|David].
      S: He had fried rice.
      U: That probably had egg in it, I will call them.
    - |
      U: It's [parent|Fatima], please look up the meal order for [day|next Thursday].
      S: For Zara or for Idris?
      U: For the first one, her brother takes sandwiches. {child=Zara}
      S: At [school|Park View]?
      U: Yes, she is still there until July. {accept}
      S: She chose pasta.
      U: She always does, thank you.
- domain: timber barge route
  slots:
    skipper: [person, who is in charge aboard, name of the captain]
    mill: [text, company receiving the logs, sawmill at the end]
    landing: [text, where the logs are loaded, place the barge starts]
    cast off: [time, when the barge leaves, time of departure]
  chats:
    - |
      U: Captain [skipper|Olsen] here, I am taking logs from [landing|Crow Point] to [mill|Cascade Lumber] at [cast off|5 am] and need the lock list.
      S: There are three locks, all open.
      U: How is the water level at the second one?
      S: Normal.
      U: Then I can afford to leave at [cast off|6] instead.
      S: Noted.
      U: Thanks, over and out.
    - |
      U: I need to know which channel my load of pine should take.
      S: Who is buying it?
      U: [mill|Nordic Pulp]
      S: Where are you tied up?
      U: At [landing|Ferryman's Steps], just below the weir.
      S: Who is at the helm?
      U: My first mate is off, so it is me, [skipper|Ruthie].
    - |
      U: Please plan a trip for [skipper|Bart De Vries] delivering to [mill|Houtwerk BV].
      S: Starting at [landing|East Quay] at [cast off|noon]?
      U: Yes to both, that is his usual routine. {accept}
      S: The lift bridge may delay him.
      U: By how much, roughly?
      S: Twenty minutes.
      U: He can live with that.
    - |
      U: We push off from [landing|Sawyer's Bend] at [cast off|half past two] and I want to double check the way.
      S: Going to?
      U: It was Weyer Paper, but they sold the load on to [mill|Delta Plywood].
      S: Your name?
      U: [skipper|Beau]
      S: Take the west fork.
      U: I figured as much, thank you.
- domain: jeweller viewing
  slots:
    name: [person, name of the shopper, who is coming to look]
    piece: [text, jewellery the user wants shown, item to be viewed]
    shop: [text, jeweller that has the piece, name of the store]
    time: [time, time of the private viewing, when the shopper arrives]
  chats:
    - |
      U: I am [name|Julio] and I would like to see the [piece|sapphire ring] at [shop|Bellamy's] at [time|5:15].
      S: They will have it ready.
      U: Please make sure they do not call my house, it is a surprise.
      S: Understood.
      U: Can it be resized if it does not fit her?
      S: Yes.
      U: Perfect, I am so nervous.
    - |
      U: There was something in a shop window that I cannot stop thinking about.
      S: What was it?
      U: A [piece|pearl necklace], with a little gold clasp.
      S: Whose window?
      U: [shop|Lang Antiques]
      S: When would you like to go in?
      U: At [time|ten thirty], and tell them it is [name|Vivian].
    - |
      U: Does [shop|Crown and Carat] have a moment at [time|1 pm] to show me something?
      S: They do. Who is asking?
      U: [name|Hassan Malik], I am a returning customer.
      S: Is it the [piece|diver's watch] again?
      U: Not this time, I want to look at the [piece|cufflinks].
      S: Very good.
      U: Thanks, I will be on time.
    - |
      U: My name is [name|Elke] and I want to try on some [piece|emerald earrings].
      S: Gemma's has a pair for 900 and Stone Street Gold has one for 600.
      U: I will go to the cheaper place, please. {shop=Stone Street Gold}
      S: At what time?
      U: [time|4]
      S: It is booked.
      U: Lovely, that gives me time for lunch.
- domain: road salt delivery status
  slots:
    caretaker: [person, who ordered the salt, name of the site caretaker]
    supplier: [text, company delivering the salt, who the order is with]
    building: [text, building the salt is for, place of the delivery]
    order id: [code, number of the order, reference on the confirmation]
  chats:
    - |
      U: I look after [building|Beaumont Hall] and I am waiting on order [order id|5512] from [supplier|Icebreaker Supply].
      S: Who am I talking to?
      U: [caretaker|Norris], the custodian.
      S: It is two stops away.
      U: Will the driver have his own pallet jack?
      S: Yes.
      U: Good, because my back is not what it was.
    - |
      U: Hi, it's [caretaker|Lupe Ramos], our steps are frozen and the salt has not come.
      S: Who did you buy it from?
      U: [supplier|Morton]
      S: Going where?
      U: To the [building|Senior Center], so it is pretty urgent.
      S: Any confirmation code?
      U: Let me see, it is [order id|WS-0098].
    - |
      U: Could you trace [order id|q4471] for me, it should have been here by now.
      S: That is from [supplier|GritCo] to [building|Elmhurst Library], correct?
      U: The company is right, but it should go to [building|Elmhurst Pool]. {accept}
      S: I have redirected it.
      U: Thanks. They can ask for [caretaker|Sid] when they arrive.
      S: Will do.
      U: I will keep an eye out for them.
    - |
      U: Has [supplier|Northern Minerals] shipped the twenty bags that [caretaker|Bogdan] asked for?
      S: Do you have the number?
      U: I am afraid I do not, he has the paperwork.
      S: Which property?
      U: [building|Tower Two]
      S: They left this morning.
      U: Great, I will clear some space in the shed.
- domain: previous owner advice
  slots:
    new owner: [person, who has just bought the business, name of the buyer]
    old owner: [person, who used to run the business, name of the seller]
    business: [text, business that changed hands, name of the shop]
    subject: [text, what the tip is about, matter the user asks about]
  chats:
    - |
      U: I am [new owner|Priscilla] and I just bought [business|Suds Laundromat] from [old owner|Mort]. What did he write about the [subject|coin changer]?
      S: Thump it on the left side.
      U: That is not very technical, is it?
      S: He swears by it.
      U: Fine. What does he say on [subject|ordering soap]?
      S: Every second Monday.
      U: I will put that in my calendar.
    - |
      U: The lady who sold me my shop said she would leave some pointers with you.
      S: What is her name?
      U: [old owner|Gladys Yoon]
      S: And yours?
      U: [new owner|Matteo]. The place is called [business|Page Turners].
      S: What do you need to know?
      U: Mostly how she handled [subject|holiday staffing].
    - |
      U: [old owner|Henrik] handed [business|Nordic Cycles] over to me last week and I have a question.
      S: Is this [new owner|Asha]?
      U: Yes, that's me, still finding my feet. {accept}
      S: Ask away.
      U: I cannot figure out the [subject|back door lock].
      S: Lift the handle first.
      U: Oh, it opened, how silly of me.
    - |
      U: This is [new owner|Tom Baptiste], are there any handover notes on [subject|suppliers]?
      S: For which place?
      U: [business|The Blue Teapot]
      S: Who had it before you?
      U: A nice man called [old owner|Winston], he has retired to Spain.
      S: He says to pay the baker in cash.
      U: Interesting, I will keep that in mind.
- domain: race result lookup
  slots:
    runner: [person, who ran the race, name of the participant]
    race: [text, name of the race, event that was run]
    bib: [code, number worn in the race, id on the runner's vest]
    sponsor: [text, company the runner ran for, name of the corporate team]
  chats:
    - |
      U: I am [runner|Deborah] and I wore number [bib|2087] in the [race|Harbor Half]. What was my time?
      S: 2:04:11.
      U: How did our team from [sponsor|Deloitte] do overall?
      S: Fifth.
      U: That is better than last year.
      S: Congratulations.
      U: Thank you, my legs are still sore.
    - |
      U: I want to see whether my brother finished his race this morning.
      S: Which one?
      U: The [race|Turkey Trot]
      S: Who is he?
      U: [runner|Samir Aziz], I am his sister Leila.
      S: Was he with a group?
      U: Yes, he ran for his work, [sponsor|Kwik Print].
    - |
      U: Please look up bib [bib|A45] from the [sponsor|Northwind Energy] squad.
      S: Is that [runner|Tove Berg]?
      U: Yes, she is the one I am after. {accept}
      S: She has results in City 10K and Moonlight Mile.
      U: I would like the latter, please. {race=Moonlight Mile}
      S: She won it.
      U: Wow, she never even mentioned that.
    - |
      U: My chip did not seem to work at the [race|Canyon Marathon], can you find me?
      S: What was pinned to your shirt?
      U: [bib|913]
      S: That is somebody else.
      U: Sorry, I had it upside down, it is [bib|316]. I am [runner|Clint].
      S: You finished in 4:20.
      U: I will take that, thanks.
- domain: paint mixing record
  slots:
    customer: [person, who bought the paint, name on the colour record]
    brand: [text, maker of the paint, company named on the tin]
    store: [text, shop that mixed the paint, where the tin was bought]
    room: [text, room that was painted, where the colour was used]
  chats:
    - |
      U: I had some [brand|Dulux] mixed at [store|Handy Hardware] for my [room|kitchen] and I need the shade. I'm [customer|Bernice].
      S: It was Morning Mist.
      U: And what did I use in the [room|hallway]?
      S: Warm Stone.
      U: I never would have remembered those.
      S: Anything else?
      U: No, I am off to buy more.
    - |
      U: I have to touch up a wall and I threw away the can.
      S: Where did you buy it?
      U: [store|Home Depot], about three years ago.
      S: Whose name is it under?
      U: Try [customer|Ignatius], he was our painter.
      S: What was it for?
      U: The [room|nursery]
    - |
      U: Hello, this is [customer|Yasmin Cole], do you still have the formula for my [room|front porch]?
      S: Was it [brand|Behr]?
      U: No, I splurged on [brand|Benjamin Moore] that time.
      S: I have it. It is Hale Navy.
      U: Was that the gloss or the satin?
      S: Satin.
      U: Thanks, I have written it down.
    - |
      U: Can [store|Colour Corner] tell me which [brand|Farrow & Ball] green I ordered?
      S: Your name?
      U: [customer|hugh]
      S: For the [room|study]?
      U: That's it, the one with all the bookshelves. {accept}
      S: It was Lichen.
      U: What a strange name for a color.
- domain: ferry freight check in rules
  slots:
    driver: [person, name of the lorry driver, who brings the freight]
    company: [text, firm the driver works for, owner of the lorry]
    terminal: [text, freight terminal being used, where the lorry checks in]
    goods: [text, what the lorry carries, type of cargo on board]
  chats:
    - |
      U: I'm [driver|Marek] with [company|Polfrost], bringing [goods|frozen fish] to [terminal|Eastern Docks]. What do I do when I get there?
      S: Use lane 4 and show your health certificate.
      U: Can I plug in the cooler while I wait?
      S: Yes.
      U: Is there a shower for drivers too?
      S: Behind the office.
      U: Very good, thank you my friend.
    - |
      U: It is my first time hauling to the port and I need the procedure.
      S: Which gate?
      U: My sheet says [terminal|Seaforth].
      S: What is in the back?
      U: [goods|car batteries], so I think they count as hazardous.
      S: Name and employer?
      U: [driver|Shelley Ford], [company|Eddie Stobart]
    - |
      U: I dispatch for [company|Blue Arrow Cargo] and I am sending [driver|Osman] down with a load of [goods|live bees].
      S: To [terminal|North Basin]?
      U: Yes, the same as last time. {accept}
      S: He must park on the open deck.
      U: I expect everyone will be glad about that.
      S: Anything else?
      U: No, I will radio him now.
    - |
      U: What paperwork does [terminal|Pier 40] want for a trailer full of [goods|whisky]?
      S: Who is the carrier?
      U: [company|McPherson Ltd]
      S: Who will be at the wheel?
      U: It was going to be Rab, but now it is [driver|Isla].
      S: She needs the excise form.
      U: I will print one out for her.
- domain: telescope viewing for sale
  slots:
    buyer: [person, who wants to test it, name of the interested person]
    seller: [person, who is selling the telescope, name of the present owner]
    place: [text, where the test will happen, spot to meet the seller]
    day: [date, day of the test, date to try the telescope]
    time: [time, time of the test, when the two will meet]
  chats:
    - |
      U: Please ask [seller|Norman] if I could try his telescope at [place|Primrose Hill] on [day|Friday] at [time|9 pm].
      S: On whose behalf?
      U: Mine, I am [buyer|Esme].
      S: He is happy to.
      U: Is the tripod part of the deal?
      S: It is.
      U: Then I think I will probably buy it.
    - |
      U: Hi, I am [buyer|Caleb] and I saw a reflector for sale that I want to look through.
      S: Who posted it?
      U: Somebody named [seller|Anita Desai].
      S: She proposes [day|tonight] at the [place|Observatory].
      U: The place is great but I cannot make it until [day|tomorrow]. {accept}
      S: At what hour?
      U: [time|10:30], once it is properly dark.
    - |
      U: I'd like to meet [seller|Lars] by the [place|old windmill] to check his scope.
      S: When?
      U: [day|Sunday] at [time|eight in the evening]
      S: And you are?
      U: [buyer|Philippe], we are in the same astronomy club.
      S: He will be there.
      U: Merci, that is very helpful.
    - |
      U: [buyer|Gina] here, I can test that telescope at [time|7] on [day|the 3rd].
      S: Where?
      U: In the lot behind [place|Kroger] would be easiest.
      S: The owner says it is too bright there.
      U: Okay, drop that spot and I will think of another. {place=}
      S: I will wait to hear.
      U: I will get back to you shortly.
- domain: catering order status
  slots:
    name: [person, who placed the food order, contact for the delivery]
    caterer: [text, company making the food, name of the catering business]
    office: [text, company receiving the food, workplace the lunch is for]
    time: [time, when the food is due, expected time of delivery]
  chats:
    - |
      U: This is [name|Valerie] at [office|Hartwell Insurance]. [caterer|Pita Palace] was supposed to be here at [time|12].
      S: The driver is parking now.
      U: Did they remember the vegan platter?
      S: Yes.
      U: Thank goodness, everyone is starving.
      S: Anything else?
      U: No, I see him coming in.
    - |
      U: I just want to make sure that our team lunch is still on track.
      S: Who is cooking?
      U: [caterer|Smokehouse 66]
      S: Who is it going to?
      U: To [office|Pixel Forge], we are the ones above the gym.
      S: Due when?
      U: At [time|1:15], and it is under [name|Raj].
    - |
      U: Could you check on the breakfast that [name|Connor] ordered for [office|Baxter Dental]?
      S: I see [caterer|Bagel Barn] at [time|7:45]. Is that it?
      U: Yes, that sounds like the right one. {accept}
      S: It is being packed.
      U: Does it come with coffee?
      S: Two boxes.
      U: Then we will survive the morning.
    - |
      U: Hello, I'm [name|Sachiko], is [caterer|Green Fork] going to make it by [time|six]?
      S: Delivering to which business?
      U: [office|Moss and Klein], the architects.
      S: They are running late.
      U: We could push it to [time|6:30] but no later.
      S: They can do that.
      U: Okay, I will stall the guests.
