- domain: gym programme
  slots:
    name: [person, the user's name, name of the gym member]
    trainer name: [person, name of the user's trainer, who wrote the programme]
    goal: [text, what the user is training for, aim of the programme]
  chats:
    - |
      U: I met with [trainer name|Brock] this morning about [goal|losing weight] and he rattled off so many exercises that I can't remember a single one.
      S: Can you tell me your name?
      U: Yes, my name is [name|Marjorie Tan], and I only joined on Saturday.
      S: Row for 10 minutes, do 3 sets of Romanian deadlifts, and try Kelly's class in Studio 2.
      U: I don't know what makes a deadlift Romanian but I will give Kelly's class a go.
      S: Is there anything else I can do for you?
      U: No, that is quite enough for one day.
    - |
      U: Hey, I'm [name|Luis]. I was given a plan for my [goal|first marathon] and the dog has eaten the printout, honestly.
      S: Who gave it to you?
      U: That would be Coach [trainer name|Anderson], the one with the beard.
      S: Run 8 km on Tuesdays and 20 on Sundays, following the Hansen method.
      U: Twenty on a Sunday, I think the dog was trying to protect me.
      S: Anything else?
      U: No, I have copied it all down.
    - |
      U: Would you be able to remind me what I am meant to be doing on leg day?
      S: I need your name and your trainer's.
      U: I train with [trainer name|Simone Clark] and I am [name|Ahmed Bakr].
      S: Squat 60 kg, 5 times 5.
      U: Is that with the bar included or not?
      S: Included. The bar is 20.
      U: Okay, that's not as scary as I thought.
    - |
      U: [name|Johnson] is the name, and I'm trying to [goal|strengthen my back].
      S: Who have you been working with?
      U: [trainer name|Morgan]
      S: We have two, Morgan Lee and Morgan Price.
      U: Mine is the second one, she does the early mornings. {trainer name=Morgan Price}
      S: Hold a plank for 30 seconds, twice daily.
      U: I can do that while the kettle boils.
- domain: skip relocation
  slots:
    from: [text, where the container stands now, place it is taken from]
    to: [text, where the container is wanted, place it is moved to]
    foreman: [person, who is placing the order, the caller's name]
  chats:
    - |
      U: We have finished the job at [from|Beech Grove] and the lads start at the [to|Methodist Hall] on Monday, so the skip needs to follow them.
      S: Who is ordering?
      U: It's [foreman|Terry Walsh], I have taken over from Big Jim.
      S: It will be emptied at Colnbrook Tip on the way. The fee is 85.
      U: That's fine, I assumed it would have to go to Colnbrook first.
      S: Anything else?
      U: No, that's the lot.
    - |
      U: I need one of your containers over at [to|Penn and Highland] as soon as you can manage it.
      S: Where is it coming from?
      U: There's one of ours sitting idle behind [from|Carnegie Library].
      S: Name?
      U: [foreman|Rosa Medina]
      S: Driver Al needs 12 feet of room and will come by Negley Avenue.
      U: I will get the cars cleared out of Al's way.
    - |
      U: [foreman|Piotr] speaking. Your driver has left the skip on [from|Park Road] when it was supposed to be on [to|Park Lane], and the residents are furious.
      S: Sorry. We can move it in 2 hours.
      U: Two hours is better than nothing I suppose.
      S: Complaints go to Gail at the Luton office.
      U: I won't bother Gail as long as it's put right.
      S: Anything else?
      U: No, just get it shifted.
    - |
      U: Can a full skip be moved to another site?
      S: Yes, up to 6 tonnes. Where to?
      U: Across town to the [to|Westside Stadium].
      S: And its present location?
      U: Right now it is in [from|Old Town], blocking half of an alley.
      S: Booked.
      U: Thank you, the shopkeepers will be glad to see the back of it.
- domain: brewery tours
  slots:
    brewery: [company, name of the brewery, which business to visit]
    city: [city, town the brewery is in, where it is located]
    beer: [text, name of the beer, drink the user likes]
  chats:
    - |
      U: My brother is mad about [beer|London Fog] and I found out that it is brewed by [brewery|Iron Kettle] in [city|Sheffield], so I thought I would take him.
      S: Tours run at 11 and 3, led by Mick Oldroyd, and end at the Fat Cat.
      U: Ending up in a pub is exactly what he would want.
      S: Wear closed shoes.
      U: I'll warn him, he lives in sandals.
      S: Anything else?
      U: No, that's all I need to know.
    - |
      U: Does [brewery|Vienna Brothers] let people look around?
      S: Which of their sites?
      U: The one in [city|Cincinnati], as we're driving down from Toledo for the weekend.
      S: Yes, 15 dollars. Any beer you would like to taste?
      U: I have always wanted to try their [beer|Copper Monk] fresh from the tank.
      S: It is 7 percent and won gold in Denver.
      U: Then my wife had better do the driving.
    - |
      U: I'll be in [city|Leuven] for a conference and have one free afternoon.
      S: [brewery|De Klok] gives tours. Interested?
      U: How long does it take?
      S: 90 minutes. Shall I note that one?
      U: Yes, that fits nicely between my sessions. {accept}
      S: Their best seller is Zwarte Zuster.
      U: I won't even try to pronounce that.
    - |
      U: I had a pint of [brewery|Harbor Light]'s [beer|Night Watch] last week and I want to see where it comes from.
      S: Do you know the town?
      U: I think the beer mat said [city|Salem].
      S: Correct. The Dunne family has run it since 1994.
      U: It is nice that it's still in the family.
      S: More?
      U: No thanks, I'm all set.
- domain: flower delivery
  slots:
    sender: [person, who the flowers are from, the buyer's name]
    recipient: [person, who the flowers are for, person getting the bouquet]
    place: [text, where the flowers should go, delivery location]
    flowers: [text, what kind of flowers, the bouquet wanted]
  chats:
    - |
      U: My colleague [recipient|Wendy Ash] is retiring today and I'd love some [flowers|yellow roses] to turn up for her at [place|Brookfield Primary].
      S: Who shall we say they are from?
      U: Just sign it [sender|Martin], she only knows the one.
      S: Our Castle Street shop will deliver by 2. The driver is Lou.
      U: By two is ideal, as the speeches are at three.
      S: Anything else?
      U: No, thank you for being so quick.
    - |
      U: Hi, my name is [sender|Adaeze] and I have forgotten an anniversary, so I need [flowers|lilies] in a hurry.
      S: Who is the lucky person?
      U: My long suffering husband, [recipient|Paul].
      S: Where will he be?
      U: He is at the [place|Transport Museum] until five, he works in the shop there.
      S: Trim 2 cm from the stems and keep them from cats.
      U: Good point, I will shut Oscar out of the kitchen.
    - |
      U: I would like to send something to Mrs. [recipient|Huang] on [place|Willow Street] to thank her for feeding our fish.
      S: What sort?
      U: Anything that looks cheerful will do. {flowers=dontcare}
      S: Your name?
      U: I'm [sender|Greg Sorensen] from next door.
      S: That is 35 dollars, grown by Bloomfield Farms.
      U: It's good that they are local.
    - |
      U: [flowers|Tulips] please, to [recipient|Rose] from [sender|Daisy].
      S: Going where?
      U: [place|Sunnybank Care Home]
      S: They take deliveries from 10 to 4, through Nurse Adams.
      U: Yes, Nurse Adams is always on the desk.
      S: Is the order right?
      U: One thing, she is registered there as [recipient|Rosemary Kent], so address them to that.
- domain: studio hire
  slots:
    start time: [time, when the session begins, time the user arrives]
    end time: [time, when the session is over, time the user leaves]
    studio: [text, name of the pottery studio, which workshop to use]
    town: [city, where the studio is, town of the workshop]
  chats:
    - |
      U: I would like a wheel at [studio|Clay Corner] in [town|Stoke] from [start time|10 am], and I'd need to be cleaned up and gone by [end time|1 pm] for the school run.
      S: You have wheel 4. The kiln is fired at 6 by Marion.
      U: Then I will leave my bowls on Marion's shelf before I go.
      S: Clay is 3 pounds a kilo.
      U: I'll bring some change.
      S: Anything else?
      U: No, that's lovely, thanks.
    - |
      U: I don't get out of work until five so the soonest I could be there is [start time|5:45].
      S: How late will you stay?
      U: I would keep going till [end time|nine] if you'll let me.
      S: Which studio?
      U: [studio|The Kyoto Room], the one in [town|Oakland].
      S: The door code is 4471.
      U: Got it, I've saved that in my phone.
    - |
      U: Is there space at [studio|Mudlarks] up until [end time|4]?
      S: Which town?
      U: [town|Brighton]
      S: Yes. Arriving when?
      U: Let's say [start time|half past one], so I can have lunch first.
      S: A class from Hove College comes at 3.
      U: They won't bother me, I wear headphones.
    - |
      U: I'm booked in from two to five but I'd like to come an hour sooner, at [start time|one].
      S: And leave at the same time?
      U: No, I may as well finish at [end time|four thirty].
      S: This is at [studio|Firebox], yes?
      U: That's right, same as always. {accept}
      S: Updated. Raj will let you in.
      U: Thanks very much.
- domain: noise complaint
  slots:
    complainant: [person, who is making the complaint, the user's name]
    neighbour: [person, who is making the noise, person complained about]
    began: [time, when the noise started, beginning of the disturbance]
    stopped: [time, when the noise ended, end of the disturbance]
  chats:
    - |
      U: [neighbour|Gary Tibbs] upstairs was drilling from [began|11 pm] until [stopped|2 am] and I have had just about enough of it.
      S: May I ask your name?
      U: I am [complainant|Edna Price], and I have lived here for thirty years.
      S: Keep a diary for 14 days and send it to Officer Malik. Quiet hours end at 7.
      U: I have already started one, so Officer Malik will have plenty to read.
      S: Anything else?
      U: No, I am going back to bed.
    - |
      U: This is [complainant|Joon Kim]. The party next door didn't wind down until [stopped|four in the morning] and my baby never slept.
      S: When did it kick off?
      U: The speakers came on at about [began|9:30].
      S: Do you know who lives there?
      U: A student named [neighbour|Brad], his landlord is a Mr. Costa.
      S: A first warning goes out in 3 days.
      U: I hope that he takes some notice of it.
    - |
      U: I hate to complain about Mrs. [neighbour|Albright] but her dog starts howling at [began|6 am] when she goes out.
      S: And it goes on until?
      U: Until she gets home at [stopped|noon].
      S: Who is reporting this?
      U: [complainant|Sam Ortega]
      S: Our mediator, Claire Fox, can visit you both.
      U: I'll try having a word myself first, but thank you.
    - |
      U: I reported some drumming yesterday under the name [complainant|Nwosu] and I got a detail wrong.
      S: Which?
      U: It actually carried on till [stopped|1:15], not midnight.
      S: And the drummer is [neighbour|Felix Hahn]?
      U: No, Felix is the one who backed me up. It's his flatmate [neighbour|Otto] who plays.
      S: Corrected, case 5512.
      U: Thanks, I'd hate Felix to get the blame.
- domain: tax adviser recap
  slots:
    taxpayer: [person, name of the client, who the user is]
    adviser: [person, accountant the user met, who advised the user]
    office: [text, which office the user visited, where they were seen]
  chats:
    - |
      U: I went to see Mr. [adviser|Goldberg] at your [office|Main Street] office on Tuesday and he gave me a list of things to bring, which I left on the counter.
      S: Who do I have the pleasure of speaking with?
      U: This is [taxpayer|Angela Ruiz].
      S: Bring form 1099, your Vanguard statement and the letter from Dr. Pace.
      U: I have the Vanguard one but I'll need to chase Dr. Pace.
      S: Can I do anything more?
      U: No, that's all, I have written it on my hand this time.
    - |
      U: My name is [taxpayer|Oliver Stone-Reid] and I can't remember how much I was told to put aside each month.
      S: Who told you?
      U: My accountant is [adviser|Farah Siddiqui].
      S: At which location?
      U: I live in Ealing but I saw her in [office|Holborn].
      S: She advised 450, starting in April.
      U: Ouch, I had been hoping that I'd misheard.
    - |
      U: Hi, I'm a client of [adviser|Dennis Wu]'s and I wanted to check whether he has filed for me.
      S: Your name?
      U: [taxpayer|Carmen]
      S: And the rest of it?
      U: Sorry, [taxpayer|Carmen Villalobos], my husband Jorge is on there too.
      S: Filed on March 3 and checked by Ann Brody.
      U: Great, that's one less thing to worry about.
    - |
      U: [taxpayer|Mackenzie] here, following up on my chat with [adviser|Bailey].
      S: Where did you meet?
      U: At the little branch inside [office|Northgate Centre].
      S: Log your mileage in TripBook and keep receipts for 6 years.
      U: Six years, I am going to need a bigger shoebox.
      S: Anything else?
      U: Nope, thanks a lot.
- domain: horse transport
  slots:
    horse: [text, name of the horse, animal being moved]
    pickup: [text, where the horse is loaded, the yard it leaves]
    destination: [text, where the horse is unloaded, the place it is going]
    owner: [person, who owns the horse, the customer's name]
  chats:
    - |
      U: I have entered [horse|Captain Jack] for a show at [destination|Hickstead Arena] and my trailer has a broken axle, so he's stranded at [pickup|Longmeadow Farm].
      S: Your name, please?
      U: I'm [owner|Philippa Grey].
      S: Lorry 2 will come with Sean. It stops at Pease Pottage to load a mare called Duchess.
      U: He travels better with company so Duchess is very welcome.
      S: Have his passport ready.
      U: It is already in my bag.
    - |
      U: Hello, [owner|Diego Paz] here, I have just bought a pony and need her fetched from the [pickup|County Auction Mart].
      S: Where is home?
      U: She will be living at [destination|Three Oaks Stables].
      S: What is she called?
      U: The children have settled on [horse|Molly].
      S: It is 48 miles, so no feed for 1 hour before.
      U: I'll tell the people there not to feed her.
    - |
      U: [horse|Blue] is ready to come back from the [pickup|Equine College] at last.
      S: Back to [destination|Hollow Lane]?
      U: No, we moved while he was away, so bring him to [destination|Ridge Road].
      S: Who will sign?
      U: I will, he's mine. [owner|Tess Okada].
      S: Expect 2 hours by way of Stanton.
      U: I will have his stable ready.
    - |
      U: What would you charge between [pickup|Epsom Downs] and [destination|Windsor Great Park], one way?
      S: 160 pounds. Which horse?
      U: [horse|Sir Henry]
      S: Is he yours?
      U: Yes, although my groom Katie does all the work. My name is [owner|Rupert Vane].
      S: Quote 7731 is valid for a week.
      U: Thank you, I shall think it over.
- domain: board game rules
  slots:
    game: [text, title of the game, what is being played]
    publisher: [company, company that makes the game, who published it]
    designer: [person, who invented the game, the game's author]
  chats:
    - |
      U: We are in the middle of [game|Merchants of Lisbon], the [publisher|Red Kite Games] edition, and my uncle Joe claims that he can trade twice in one turn.
      S: He cannot. Page 6 allows 1 trade, unless he holds the Vasco card.
      U: Ha, I knew it, and I am the one holding Vasco.
      S: Ties go to whoever owns Porto.
      U: That could come in handy later.
      S: Anything else?
      U: No, he has gone off to sulk.
    - |
      U: I've been given one of [designer|Ulla Brandt]'s games and the rules are all in German.
      S: Which one?
      U: The box says [game|Nebelwald] in big green letters.
      S: Who put it out?
      U: There's a little logo that reads [publisher|Fuchs Verlag].
      S: Deal 7 cards each. A translation by Tim Ross is online.
      U: Bless Tim Ross, whoever he is.
    - |
      U: How many people can play [game|Doctor Midnight]?
      S: Two games share that title. Who designed yours?
      U: It's by [designer|Kenji Abe] and came out from [publisher|Lantern].
      S: 3 to 6 players, about 45 minutes.
      U: Perfect, there will be five of us.
      S: He also made Paper Tigers.
      U: Maybe I will look at that another time.
    - |
      U: I am missing a piece from something made by [publisher|Oddfellow].
      S: Is it [game|Castle Keep]?
      U: No, we do have that, but it's [game|River Barons] that has lost its die.
      S: Any 8 sided die works. Or write to Jenny at their Leeds warehouse.
      U: I think my son has one of those somewhere.
      S: Anything else?
      U: No, thanks for the tip.
- domain: lost property on campus
  slots:
    item: [text, what has been lost, the missing thing]
    set off: [text, where the user's walk began, place they were coming from]
    heading to: [text, where the user's walk ended, place they were going]
    name: [person, who lost it, the user's name]
  chats:
    - |
      U: I dropped my [item|blue scarf] somewhere on my way to the [heading to|Student Union] after a lecture in [set off|Baker Hall], and my gran knitted it.
      S: What's your name?
      U: I'm [name|Freya Lund].
      S: One was handed in at the Gates Building by a Mr. Oduya. Ask for bag 41.
      U: That must be it, I cut right past Gates. How kind of him.
      S: The desk shuts at 5.
      U: I will run over there now.
    - |
      U: My name is [name|Hassan Idris] and when I got to the [heading to|Sports Centre] my [item|wallet] was no longer in my pocket.
      S: Where had you come from?
      U: I had been studying in the [set off|Law Library] all morning.
      S: Nothing yet. Try the porter at Keble Lodge, extension 220.
      U: Okay, I will give the lodge a ring.
      S: Anything else?
      U: No, I just hope somebody honest finds it.
    - |
      U: Has anybody found some [item|car keys]?
      S: Where did you start out?
      U: [set off|Parking Lot C]
      S: And where did you end up?
      U: At the [heading to|Chemistry Building], by way of the duck pond.
      S: We have 3 sets, one with a Snoopy tag.
      U: Snoopy is mine, thank heavens!
    - |
      U: Between leaving [set off|Forbes Avenue] and reaching [heading to|Schenley Park] I managed to lose my friend Amy's [item|camera].
      S: Whose name shall I put on the report?
      U: Put mine, [name|Cole Bennett], as she doesn't know yet.
      S: Report 908 is open for 30 days.
      U: I'll have to own up long before then.
      S: Is everything correct?
      U: Come to think of it I started from [set off|Craig Street], I had stopped there for coffee.
- domain: parents evening notes
  slots:
    parent: [person, the parent's own name, who is asking]
    child: [person, name of the pupil, the user's son or daughter]
    teacher: [person, which teacher the user saw, name of the teacher]
  chats:
    - |
      U: I spoke to Miss [teacher|Honeywell] about [child|Archie] last night and she recommended some books, but the hall was so noisy that I didn't catch them.
      S: Who is this, please?
      U: This is his dad, [parent|Steve Malone].
      S: She listed Tom's Secret Garden and anything by Clara Webb, 15 minutes a night.
      U: I think we have a Clara Webb at home already.
      S: Anything else?
      U: No, that's great, thank you.
    - |
      U: Good morning, I am [parent|Noor Rahman] and I had to leave before we'd finished talking about my daughter's maths.
      S: Your daughter's name?
      U: She is [child|Samira], in year six.
      S: Who were you talking to?
      U: It was Mr. [teacher|Ellis], he was very patient with me.
      S: He suggests Mrs. Dean's club on Wednesdays in room 9.
      U: She has a friend in Mrs. Dean's club so she'll be pleased.
    - |
      U: Could I have a copy of what [teacher|Joanna Kerr] said about my grandson?
      S: I need his name and yours.
      U: Mine is [parent|Winston Clarke] and his is [child|Leon Clarke].
      S: He is 2nd in the class and will play Oberon in June.
      U: Oberon! He never tells us anything.
      S: Is that all?
      U: Yes, I am going to go and embarrass him now.
    - |
      U: I'm [child|Mia]'s mum and I have lost the targets sheet.
      S: And you are called?
      U: [parent|Katrin]
      S: Who set the targets?
      U: Her French teacher, Madame [teacher|Roux].
      S: Learn 20 verbs and finish unit 4.
      U: We will make a start this weekend.
- domain: cheese shop questions
  slots:
    cheese: [text, name of the cheese, which product]
    dairy: [company, who makes the cheese, the producing farm]
    town: [city, where the cheese is made, the dairy's town]
  chats:
    - |
      U: I tasted a [cheese|Cornish Blue] at a wedding and was told that it came from [dairy|Penhale Farm] near [town|Truro]. Is it safe for someone who is pregnant?
      S: It is unpasteurised, so no. Their Harbour White is pasteurised.
      U: That is a shame, but I can wait another three months.
      S: It keeps for 21 days.
      U: Then there's no point in buying it yet.
      S: Anything else?
      U: No, thanks for being honest.
    - |
      U: Do you stock anything from [dairy|Vermont Hollow]? My sister Jean swears by them.
      S: Which cheese?
      U: She always gets the [cheese|smoked cheddar].
      S: They have two creameries. Which?
      U: I'd like it from the original one in [town|Grafton].
      S: It is 11 dollars, aged 18 months by Abel Frost.
      U: Eighteen months, no wonder she likes it.
    - |
      U: There's a little place in [town|Gouda] that makes something called [cheese|Oude Molen] and I can't think of their name.
      S: Could it be [dairy|Van Dijk]?
      U: That's them, well done. {accept}
      S: Serve it with Westmalle or a dry sherry.
      U: I have some sherry left from Christmas.
      S: More questions?
      U: No, that's everything.
    - |
      U: Is [dairy|Saint Rémy]'s [cheese|Petit Louis] suitable for vegetarians?
      S: No, it uses calf rennet. Meadowcroft in Ludlow makes 2 that are.
      U: Oh dear, I'm glad I asked before serving it to Priya.
      S: Anything else?
      U: While I am here, what about the [cheese|Tomme Noire] from the same people?
      S: That one is suitable.
      U: Wonderful, that solves it.
- domain: internship dates
  slots:
    start date: [date, first day of the internship, when the placement begins]
    end date: [date, last day of the internship, when the placement finishes]
    intern: [person, name of the student, who is doing the placement]
    supervisor: [person, who the intern reports to, mentor at the company]
  chats:
    - |
      U: I'm [intern|Zara Malik] and I will be working under [supervisor|Peter Lund] until [end date|September 5], having agreed with him that I'd begin on [start date|June 16].
      S: Induction is on June 9 with Gemma Holt in room 101.
      U: I didn't know there was anything on the 9th but I can be there.
      S: Your report is due October 1.
      U: That gives me a few weeks to write it up.
      S: Anything else?
      U: No, I'm looking forward to it.
    - |
      U: I have to register my placement, which kicks off on [start date|the first of March].
      S: When does it wrap up?
      U: My contract runs out on [end date|May 31st].
      S: Who will be looking after you?
      U: An engineer named [supervisor|Chidi Okeke], and I am [intern|Tom Baird].
      S: That earns 15 credits. Professor Yates will visit once.
      U: I had better look busy that day.
    - |
      U: Ms. [supervisor|Navarro] has asked me to stay on through [end date|December 12] instead of leaving in November.
      S: Your name?
      U: [intern|Elias Berg]
      S: You began on [start date|August 4], correct?
      U: Yes, that was my first day. {accept}
      S: Extended. Tell Maria in payroll.
      U: I will go and see her this afternoon.
    - |
      U: My visa is late so I can't be there before [start date|January 20].
      S: Who am I speaking to?
      U: You're speaking to [intern|Hye-jin].
      S: Who should be told?
      U: Please let [supervisor|Robert] know, he is the one I'll be reporting to.
      S: The minimum is 10 weeks.
      U: I will still be well over that.
- domain: cycle race results
  slots:
    rider: [person, cyclist the user asks about, whose result is wanted]
    stage start: [text, where the stage set off, the stage's starting place]
    stage finish: [text, where the stage ended, place of the finish line]
    user: [person, the fan's own name, who is asking]
  chats:
    - |
      U: Hi, I'm [user|Colin], and I missed the stage from [stage start|Harbour Square] to [stage finish|Eagle Pass] because of work. How did [rider|Lotte Visser] get on?
      S: She was 3rd, 12 seconds behind Ana Prado, after a puncture at Stone Bridge.
      U: Third after a puncture is amazing, Prado was lucky.
      S: Tomorrow is 140 km.
      U: I have booked the day off for that one.
      S: Anything else?
      U: No, thanks for the update.
    - |
      U: My nephew [rider|Jonas Weber] was racing today and nobody in the family has heard a thing.
      S: Which stage?
      U: The one that finished at the [stage finish|Olympic Velodrome].
      S: Two did. Leaving from where?
      U: He said that they were rolling out from [stage start|Cathedral Close].
      S: He came 41st of 96.
      U: He finished in one piece, that's what matters.
    - |
      U: Who won the sprint into [stage finish|Queen Street]?
      S: Marco Tosi. May I have your name for the prize draw?
      U: Sure, it is [user|Bernadette Cho].
      S: Any rider you follow?
      U: I always cheer for [rider|Biniam], so tell me where he came.
      S: 5th, just behind Luke Rowe.
      U: So close, maybe next time.
    - |
      U: I'd like [rider|Kasia]'s time for the climb up to the [stage finish|Observatory] out of [stage start|Lower Town].
      S: 24 minutes 10. The record is Ines Roca's.
      U: It takes me an hour to walk up that hill.
      S: Who shall I save this search for?
      U: [user|Ted Marlow]
      S: Saved.
      U: Thank you kindly.
- domain: guitar valuation
  slots:
    model: [text, the guitar's model name, which instrument it is]
    maker: [company, who built the guitar, brand on the headstock]
    made in: [city, town where it was built, location of the factory]
    seller: [person, the owner's name, who wants the valuation]
  chats:
    - |
      U: I found my dad's old [maker|Garrick] [model|Nashville Special] in the attic, and the label inside says that it was put together in [made in|Kalamazoo].
      S: Who is the valuation for?
      U: For me, [seller|Wayne Dillard]. Dad's name was Earl, it's scratched on the case.
      S: About 2,400 dollars. Chet Rawlins played one on Blue Highway.
      U: Dad loved Chet Rawlins, so that explains a lot.
      S: Anything else?
      U: No, I think I might keep it after all.
    - |
      U: My name is [seller|Lucía Prieto] and I have a classical guitar from the workshop of [maker|Hermanos Vega].
      S: Where was it made?
      U: In [made in|Granada], although I bought it in Madrid.
      S: Does it have a model name?
      U: It says [model|Concierto 2] under the strings.
      S: Perhaps 1,800 euros. Have Julian Marsh inspect it.
      U: That is more than I paid, how nice.
    - |
      U: What is a [model|Thunderhawk] going for these days?
      S: By which company?
      U: It's the [maker|Tokai] copy, sadly not the real thing.
      S: 500 to 700, more with Seymour pickups.
      U: Mine has just got the ordinary ones.
      S: Name for the certificate?
      U: Make it out to [seller|Dev Anand].
    - |
      U: I am told that the ones [maker|Larkin] built in [made in|Dublin] are worth more, and mine is one of those.
      S: Which model?
      U: [model|Parlour Rose]
      S: Only 60 were made, before the move to Galway.
      U: Only sixty! I had better stop taking it camping.
      S: Insure it for 3,000.
      U: I will phone them today.
- domain: home care visit log
  slots:
    caller: [person, name of the relative calling, the user's own name]
    client: [person, who receives the care, the elderly person's name]
    carer: [person, who made the visit, name of the home help]
  chats:
    - |
      U: I'm ringing about my mother, [client|Ivy Marsden]. I believe [carer|Blessing] was with her this morning and I wondered how she seemed.
      S: May I ask who is calling?
      U: Yes, I'm her son [caller|Keith], I should be on your list.
      S: She ate well, walked 200 metres and had a call from Doreen.
      U: Oh good, a chat with Doreen always cheers her up.
      S: Anything else?
      U: No, that has put my mind at rest.
    - |
      U: Hello, this is [caller|Anjali Shah], and I'd like to know whether the shopping got done yesterday.
      S: For whom?
      U: For my father-in-law, Mr. [client|Mehta].
      S: Who was visiting?
      U: He said that it was the young man, [carer|Tomasz].
      S: Yes, 23 pounds at Morton's. The receipt is with Sheila.
      U: Thank you, I'll settle up with Sheila.
    - |
      U: [carer|Grace] left a note at [client|Harold]'s house and I can't read her handwriting.
      S: And you are?
      U: [caller|Lynn Baxter], his niece.
      S: It says the bulb in the hall is out, 40 watt.
      U: Is that all? I had been imagining all sorts.
      S: Handyman Bob can come for 10 pounds.
      U: No need, I can change a bulb.
    - |
      U: Can you tell me if anyone has been round to see my aunt today?
      S: Her name?
      U: [client|Olive Tran]
      S: Your name?
      U: [caller|Michael Tran]
      S: Which carer were you expecting?
      U: It is usually [carer|Esther] on a Wednesday, so check her log please.
- domain: canoe outfitter
  slots:
    put in: [text, where the paddle starts, place the canoes are launched]
    take out: [text, where the paddle ends, place the canoes are collected]
    leader: [person, name of the person booking, who heads the group]
  chats:
    - |
      U: A few of us want to float down to [take out|Cooper's Landing] on Saturday, and we thought [put in|Indian Ford] would be a good spot to get on the water.
      S: Under what name?
      U: Under [leader|Nate Fielding], please.
      S: It is 9 miles. Keep left at Devil's Elbow and rest on Pine Island.
      U: I don't much like the sound of Devil's Elbow, but we'll keep left.
      S: Anything else?
      U: No, we will see you there.
    - |
      U: I'm [leader|Siobhan Daly], and I am taking my scouts out from the [put in|Rowing Club].
      S: How far are you going?
      U: Only down to [take out|Abbey Weir], as most of them are beginners.
      S: Our man Fergus will meet you with the trailer.
      U: How will I know Fergus?
      S: He drives a red Hilux.
      U: That should be easy to spot.
    - |
      U: Could you pick the boats up at [take out|Water Street] when we are done?
      S: Yes. Where do you want them left for you?
      U: Leave them under the [put in|Route 9 Bridge], we will launch there.
      S: Who is in charge?
      U: That would be me, [leader|Yolanda].
      S: The river is at 3 feet at the Millbrook gauge.
      U: Sounds just right.
    - |
      U: What's a good trip for a first timer?
      S: I suggest [put in|Swan Meadow] to [take out|Kings Lock]. Shall I book that?
      U: Are there any rapids on that bit?
      S: None. Shall I book it?
      U: Yes go on, and the name is [leader|Imogen Reed]. {accept}
      S: Allow 2 hours. The Trout Inn is halfway.
      U: Then we had better allow three.
- domain: autograph request
  slots:
    fan: [person, name of the person requesting, who the user is]
    author: [person, whose signature is wanted, the writer who signs]
    book: [text, which book is to be signed, title of the book]
    dedicatee: [person, who the inscription is for, name written in the book]
  chats:
    - |
      U: I can't get to the signing, but I would love [author|Marian Keel] to write in a copy of [book|Harriet's War] for my niece [dedicatee|Sophie].
      S: And your own name?
      U: I am [fan|Janet Cowley], I'll be the one collecting it.
      S: It will be at till 2 after the 14th. Ask for Dominic.
      U: I'll come in and find Dominic the following weekend.
      S: Anything else?
      U: No, she's going to be thrilled.
    - |
      U: Hi, my name's [fan|Rashid], and I have read everything that [author|Colm Tierney] ever wrote.
      S: Which title should he sign?
      U: It has to be [book|The Long Acre], that's the one that got me started.
      S: Made out to?
      U: To my old English teacher, Mr. [dedicatee|Pugh].
      S: It is 22 euros. He is in conversation with Aoife Ryan at 7.
      U: I wish that I could be there for that.
    - |
      U: Please have it say for [dedicatee|Leo] on the front page of [book|Dragons Don't Share].
      S: Signed by the writer or the illustrator?
      U: The writer, [author|Pip Larsen], please.
      S: Who is ordering?
      U: [fan|Monica Alves]
      S: There is a limit of 3 books each.
      U: One is all I need.
    - |
      U: It's [fan|Gareth Wynn], I ordered a signed [author|Tana Brooks] the other day.
      S: Yes, inscribed to [dedicatee|Megan]. Is that right?
      U: It was, but we have split up, so no name in it at all please. {dedicatee=}
      S: Understood. It ships from Cardiff in 4 days.
      U: At least I get a good book out of it.
      S: Anything else?
      U: No, that's it.
- domain: market stall move
  slots:
    old market: [text, market the trader is leaving, where the stall is now]
    new market: [text, market the trader wants, where the stall will move]
    business: [company, name of the stall, the user's trading name]
    trader: [person, the stallholder's name, who holds the licence]
  chats:
    - |
      U: I run [business|Betty's Buns] and trade has been so poor at [old market|Leather Lane] that I would like to try my luck at [new market|Borough Yards].
      S: Are you Betty?
      U: No, Betty was my nan. I'm [trader|Carl Hughes].
      S: Pitch 33 is free at 45 a day, between Olive Grove and Sam's Fish.
      U: I'm not sure about buns next to fish, but beggars can't be choosers.
      S: Anything else?
      U: No, thanks for looking.
    - |
      U: My name is [trader|Thuy Pham] and I am hoping for a spot at [new market|Union Square].
      S: Where do you trade at present?
      U: I have been at [old market|Grand Army Plaza] for three summers now.
      S: Under what name?
      U: The sign says [business|Saigon Greens].
      S: There are 7 ahead of you. Inspector Ruiz will call.
      U: I will wait to hear from him then.
    - |
      U: Please transfer [business|Marlow Candles] to the [new market|Corn Hall], because I can't face another winter outdoors on [old market|Sheep Street].
      S: Licence holder?
      U: [trader|Edith Marlow]
      S: Naked flames are banned there under rule 12.
      U: Oh, that's no use to me. Make it the [new market|Pannier Market] instead.
      S: That one allows them.
      U: Thank goodness for that.
    - |
      U: Is it difficult to switch markets?
      S: No. Which are you giving up?
      U: [old market|Eastgate]
      S: In favour of?
      U: I fancy [new market|Quayside], where my friend Dan sells his pies.
      S: Give 4 weeks' notice to Mrs. Oakes.
      U: I will write to her tonight.
