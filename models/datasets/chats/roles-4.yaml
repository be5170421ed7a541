- domain: garden design advice
  slots:
    customer name: [person, name of the customer, who the user is]
    designer name: [person, name of the garden designer, who came to advise]
    area: [text, which part of the garden, the spot being planned]
  chats:
    - |
      U: Hi there, I am [customer name|Alexis]. I had [designer name|Rowan Fisk] round last week to look at the [area|front border] and I have already forgotten what I was meant to plant.
      S: Put in 5 Munstead lavenders and 2 Gertrude Jekyll roses, 60 cm apart.
      U: Gertrude Jekyll, that was the one on the tip of my tongue.
      S: Crocker's Nursery on Ash Lane has both.
      U: I drive down Ash Lane most days so I will stop in.
      S: Is there anything else that I can help you with?
      U: Nope, that covers it. Have a good one.
    - |
      U: I need to go over the instructions Mr. [designer name|Alvarez] gave me, because my wife thinks that I have got them wrong.
      S: Could I have your name, please?
      U: It's [customer name|Henry Boyd], and she is Carol, in case it was booked by her.
      S: What was it about?
      U: It was about the [area|lawn], which is mostly moss at this point.
      S: Rake in March, then spread 35 grams per metre of Evergreen.
      U: So she was right, as usual.
    - |
      U: Somebody from your firm drew up a plan for my [area|roof terrace] and I spilled tea all over it.
      S: Who was it that you saw?
      U: I saw [designer name|Keiko], and I must say that she was excellent.
      S: And what do I call you?
      U: You can call me [customer name|Marcus].
      S: She specified 3 olive trees in Tuscan pots.
      U: I only hope that they fit in the lift.
    - |
      U: What was I supposed to do about the [area|pond]?
      S: Please give your name and the designer's name.
      U: [customer name|Wanda Price], and the designer was [designer name|Lewis].
      S: There is no visit by Lewis.
      U: I beg your pardon, Lewis does my gutters. I meant [designer name|Laurence Kidd].
      S: Drain a third and add 4 bunches of hornwort.
      U: That sounds like a messy weekend.
- domain: grocery robot
  slots:
    departure: [text, where the robot sets out from, its starting location]
    arrival: [text, where the robot should end up, its delivery location]
    goods: [text, what the robot carries, the things being sent]
  chats:
    - |
      U: I am stuck at [arrival|Hunt Library] with a deadline and I'd love it if a robot could bring me some [goods|sandwiches] from [departure|Tepper Cafe].
      S: Robot 14 will go along Frew Street, turn at Baker Hall and arrive in 11 minutes.
      U: Eleven minutes is great, I will watch for it coming round by Baker Hall.
      S: The lid code is 5520.
      U: Okay, I have got that written down.
      S: Anything else?
      U: No, you have saved my life.
    - |
      U: I have a bag of [goods|oranges] here at [departure|Murray Avenue] that I promised to get to a friend today.
      S: Where should it go?
      U: She is working over in [arrival|Shadyside] this afternoon.
      S: That is 2 miles. It crosses at Wilkins and Fifth.
      U: That's a busy crossing, I hope the little thing looks both ways.
      S: Shall I do anything more?
      U: No, that will do nicely.
    - |
      U: Could you send one of your robots to the museum... sorry, I mean to the [arrival|Art Institute]?
      S: Where is it leaving from?
      U: It should load up at [departure|Market Square], where my order is waiting.
      S: Carrying what?
      U: Just [goods|milk and eggs], so tell it to go gently.
      S: It travels at 4 mph.
      U: I think the eggs will survive that.
    - |
      U: [departure|South Side] to [arrival|Mount Oliver], can your machines do that?
      S: Yes, by way of 18th Street. What is the load?
      U: A couple of [goods|pizzas] for my brother and his kids.
      S: It is 3 dollars.
      U: He has just told me that they are all at [arrival|Arlington Playground], so aim for there.
      S: Rerouted.
      U: Thanks, sorry to mess you about.
- domain: phone repair guide
  slots:
    device: [text, model of the gadget, which product is broken]
    manufacturer: [company, who makes the gadget, the device's brand]
    repair shop: [company, business doing the repair, where it is being fixed]
  chats:
    - |
      U: I'm about to hand my [manufacturer|Solano] [device|Edge 12] over to [repair shop|FixIt Bros] for a new screen and I want to know what I should do first.
      S: Back up to CloudBox, turn off Find Me, and charge to 50 percent.
      U: I have never used CloudBox but I expect my daughter can show me.
      S: It takes about 20 minutes.
      U: That's quicker than I thought it would be.
      S: Anything else?
      U: No, I'll get on with it.
    - |
      U: The people at [repair shop|Phone Clinic] say they can't get a battery for my tablet and I find that hard to believe.
      S: Which tablet?
      U: It's a [device|Slate Air], about four years old.
      S: Made by?
      U: It is made by [manufacturer|Hanwa], I think they are Korean.
      S: Part B331 is sold by Mobiparts for 29.
      U: I will go back and tell them about Mobiparts.
    - |
      U: Will [manufacturer|Pearl] still honour the guarantee if I let [repair shop|Gadget Garage] open it up?
      S: Which product?
      U: [device|Pearl Watch 3]
      S: Only if the shop is approved. iMend and TechStop are.
      U: Then I'll use the second of those. {repair shop=TechStop}
      S: They are at 5 King Street.
      U: Oh, that is right by my work.
    - |
      U: I dropped my [device|PixelPad Mini] in the bath and I am panicking a bit.
      S: Switch it off and let it dry for 48 hours. Who is the maker?
      U: [manufacturer|Orion], and it's off now.
      S: Any preferred repairer?
      U: No, I'll go to anybody who can save my photos. {repair shop=dontcare}
      S: About 7 in 10 are recovered.
      U: I suppose those aren't bad odds.
- domain: volunteer hours
  slots:
    volunteer: [person, name of the volunteer, who is logging hours]
    coordinator: [person, who was in charge that day, the volunteer's team leader]
    time in: [time, when the volunteer began, start of the work]
    time out: [time, when the volunteer left, end of the work]
  chats:
    - |
      U: I forgot to sign the sheet on Sunday, but [coordinator|Marge] can confirm that I was sorting tins from [time in|9] till [time out|1:30].
      S: Who am I crediting?
      U: Credit it to [volunteer|Isaac Levy], please.
      S: That makes 96 hours. At 100, Reverend Cole presents a badge.
      U: Only four to go, I had better practise my speech.
      S: Anything else?
      U: No, see you next week.
    - |
      U: Hello, [volunteer|Nkechi Obi] here, I didn't get away from the soup kitchen until [time out|10 pm] last night.
      S: When did you get there?
      U: I went straight from the office so it was [time in|5:30 pm].
      S: Who was running it?
      U: Father [coordinator|Dominic], since Alice has broken her wrist.
      S: Logged. The next session is at 6 on Thursday.
      U: I'll have to see how I feel by then.
    - |
      U: My record says I left at two, when in fact I stayed until [time out|quarter to four] helping [coordinator|Joel Marsh], who was leading us.
      S: Your name?
      U: [volunteer|Penny Aldous]
      S: And you arrived at [time in|11]?
      U: Yes, that bit is right. {accept}
      S: Fixed.
      U: Thank you, it matters for my school award.
    - |
      U: I'd like to log the beach clean, I am [volunteer|Rafa].
      S: Hours?
      U: We packed up at [time out|noon] and had been at it since [time in|seven].
      S: Under whom?
      U: Mrs. [coordinator|Whitlock]
      S: The group collected 310 kg, beating Seaford.
      U: Ha, Seaford won't like that.
- domain: car part lookup
  slots:
    make: [company, who built the car, the car's manufacturer]
    model: [text, model name of the car, which model it is]
    part: [text, the spare that is needed, component to replace]
    garage: [company, workshop fitting the part, business it is sent to]
  chats:
    - |
      U: Somebody knocked the [part|wing mirror] off my [make|Toyota] [model|Yaris] outside the school, and [garage|Ford Street Motors] said they would fit one if I ordered it.
      S: It is 64 pounds, made by Alkar, shipping from Coventry in 2 days.
      U: I've never heard of Alkar but as long as it fits I don't mind.
      S: It comes unpainted.
      U: I can live with a black one.
      S: Anything else?
      U: No, that's all thanks.
    - |
      U: I drive an old [model|Octavia] and it has been making a dreadful squealing noise.
      S: Who is the maker?
      U: It's a [make|Skoda], I assumed everybody knew that.
      S: What do you need?
      U: The mechanic at [garage|Hill and Sons] reckons it is the [part|fan belt].
      S: We have Gates at 14 and Bosch at 19.
      U: Those are both cheaper than I feared.
    - |
      U: Please send a [part|water pump] over to [garage|Quickfix Autos] for me.
      S: For what vehicle?
      U: It's for my wife's [make|Honda], the [model|Jazz], not for my Transit.
      S: Change the coolant too, 4 litres of Type 2.
      U: I'll mention that to them when I drop it off.
      S: Is that all?
      U: Yes, thank you.
    - |
      U: Do you carry parts for [make|Subaru]?
      S: Yes. Which model?
      U: [model|Outback]
      S: And which part?
      U: I need a [part|tail light], I reversed into a bollard at Costco.
      S: Two screws hold it, size 10.
      U: Even I can manage two screws.
- domain: memorial bench
  slots:
    donor: [person, who is paying for the bench, the user's name]
    honoree: [person, whose name goes on the plaque, person being remembered]
    park: [text, where the bench will stand, name of the park]
    town: [city, town the park is in, which city]
  chats:
    - |
      U: My husband [honoree|Stanley Pruitt] fed the ducks in [park|Victoria Gardens] every day, and I would like a bench for him there, here in [town|Harrogate].
      S: I'm sorry for your loss. Your name?
      U: Thank you, dear. I am [donor|Maud Pruitt].
      S: Oak costs 950, made by Hartwell of York, with 40 letters included.
      U: Forty letters will be plenty, he was a man of few words.
      S: Anything else?
      U: No, you have been very gentle about it.
    - |
      U: I'm [donor|Felipe Soto] and a few of us want to do something for our old coach.
      S: What was the coach's name?
      U: He was [honoree|Bud Kowalczyk], a bit of a legend in [town|Erie].
      S: Where should it go?
      U: Overlooking the ball field at [park|Lincoln Park] would be just right.
      S: Ranger Diaz will show you 3 spots.
      U: Great, I'll bring some of the guys along.
    - |
      U: Is there room for another bench on [park|Primrose Common]?
      S: Which town?
      U: It's in [town|Reading], although I am writing from Australia.
      S: Yes. From whom and for whom?
      U: It would be for [honoree|Elsie Dunn] from her granddaughter, [donor|Kate Rees], which is me.
      S: The wait is 5 months.
      U: That might line up with my next trip home.
    - |
      U: The proof of the plaque has my name where my sister's ought to be.
      S: Oh dear. What should it read?
      U: It should say [honoree|Amina Yusuf].
      S: And you are?
      U: [donor|Halima Yusuf], very much alive.
      S: The engraver, Mr. Platt, will send a new one in 2 days.
      U: Thank you, she would have found it hilarious.
- domain: archive box transfer
  slots:
    sending office: [text, where the files are kept now, department releasing the files]
    receiving office: [text, where the files must go, department getting the files]
    requester: [person, who is asking for the transfer, the user's name]
    contact: [person, who will receive the boxes, person at the other end]
  chats:
    - |
      U: [contact|Judith Ames] over at the [receiving office|Land Registry] needs our 1990s ledgers, which are gathering dust in the [sending office|Town Hall].
      S: Who is making the request?
      U: I am, [requester|Owen Pryce], from planning.
      S: Seal each box with red tape and fill in form T7. The van goes via Central Stores.
      U: Actual red tape, how fitting. I'll get it done today.
      S: Anything else?
      U: No, that's clear enough.
    - |
      U: This is [requester|Bina Kapoor], and I would like six boxes taken out of [sending office|Human Resources] before the decorators come.
      S: Taken where?
      U: They can go down to the [receiving office|Records Centre] for good.
      S: Who will take them in?
      U: I've arranged it with [contact|Lionel].
      S: Keep each under 12 kg.
      U: I may need to make it eight boxes then.
    - |
      U: Some files were delivered to us at the [sending office|Probate Office] by mistake and belong with the [receiving office|Family Court].
      S: For whose attention?
      U: The label says Judge [contact|Harmon].
      S: And yours?
      U: Mine is [requester|Celia Ng].
      S: Porter Mike comes by at 3.
      U: I will have them by the door for him.
    - |
      U: I need the survey maps sent to [receiving office|Engineering].
      S: Out of where?
      U: [sending office|Bell Street Depot]
      S: [contact|Tara Quinn] usually signs there. Put her down?
      U: She is on leave, so put [contact|Vikram].
      S: Done, ticket 664.
      U: Thanks for the quick work.
- domain: singing lesson homework
  slots:
    student: [person, who takes the lessons, the singer's own name]
    teacher: [person, who gives the lessons, name of the vocal coach]
    piece: [text, what the student is learning, title of the piece]
    composer: [person, who wrote the piece, name of the composer]
  chats:
    - |
      U: I am working on [composer|Schubert]'s [piece|Ave Maria] with Mrs. [teacher|Bellamy] and I can't recall where she told me to breathe.
      S: Your name, please?
      U: It is [student|Clara Hughes], I come on Monday evenings.
      S: After bars 4 and 9. She also wants Vaccai exercise 2 daily.
      U: I was hoping that she had forgotten about the Vaccai.
      S: Anything else?
      U: No, I'll go and annoy the neighbours.
    - |
      U: Hi, I'm [student|Tobias], and I missed my lesson so I don't know what has been set.
      S: Who do you study with?
      U: I'm one of [teacher|Angelo Ricci]'s.
      S: Which piece were you on?
      U: We had just begun [piece|Linden Lea] by [composer|Vaughan Williams].
      S: Learn verse 2 for the concert at St. Anne's.
      U: Nobody told me that there was a concert!
    - |
      U: [teacher|Dee] said that I could drop the Handel and try something by [composer|Fauré].
      S: Which song?
      U: I think that it was [piece|Lydia].
      S: Who is this?
      U: [student|Marianne Cole]
      S: Buy the Peters edition, low voice, page 18.
      U: Low voice, right, I always get the wrong one.
    - |
      U: What key am I meant to be singing [piece|Danny Boy] in?
      S: Names of student and teacher?
      U: The teacher is Mr. [teacher|Oyelaran] and the student is yours truly, [student|Pat Geary].
      S: C major, at 66 beats a minute.
      U: That's slower than I have been taking it.
      S: Your accompanist will be Ruth.
      U: Oh good, Ruth is very forgiving.
- domain: scaffold hire
  slots:
    up: [date, when the scaffold is put up, first day of hire]
    down: [date, when the scaffold is taken away, last day of hire]
    building: [text, which building it goes around, name of the site]
    town: [city, where the building is, town of the job]
  chats:
    - |
      U: We are repainting the [building|York Arms] in [town|Whitby] and need the front covered from [up|6 May] to [down|27 May], before the tourists arrive.
      S: You need a pavement licence from Scarborough, 10 days ahead. Ask for Mr. Teal.
      U: I have dealt with Mr. Teal before, so I'll ring him first thing.
      S: We inspect every 7 days.
      U: That's no bother, there is always somebody in.
      S: Anything else?
      U: No, ta very much.
    - |
      U: The roofers have promised to be finished by [down|Friday the 18th], so it can all come away then.
      S: And when should it go up?
      U: They'd want it standing by [up|the 7th].
      S: Where?
      U: At [building|Trinity Chapel], in the middle of [town|Ely].
      S: The crew comes from Cambridge at 8.
      U: I will put the kettle on for them.
    - |
      U: Do you work as far out as [town|Duluth]?
      S: Yes. What is the property?
      U: It is the old [building|Superior Cannery], four storeys of brick.
      S: We could erect on [up|October 2]. Does that work?
      U: That works, and we would hang on to it until [down|November 15]. {accept}
      S: It is 400 a week.
      U: I'll have to tell the masons to hurry.
    - |
      U: The rain has held us up at [building|Maple Court] and we can't let the scaffold go on Monday.
      S: When, then?
      U: Give us until [down|next Thursday].
      S: There is a charge of 25 a day.
      U: Was that in the contract?
      S: Clause 8, signed by Mr. Dolan.
      U: Then I can hardly argue.
- domain: insurance assessor visit
  slots:
    policyholder: [person, name of the insured person, who is calling]
    assessor: [person, who inspected the damage, name of the loss adjuster]
    damage: [text, what was damaged, the thing being claimed for]
  chats:
    - |
      U: A Mr. [assessor|Thackeray] came out to look at my [damage|conservatory roof] after the storm and he told me not to touch something, but I can't think what.
      S: Can I take your name?
      U: You can, it's [policyholder|Gloria Simms].
      S: Leave the 3 cracked panes. Apex Glazing will board them, and Nina will call with a figure.
      U: It's lucky that I rang, I was about to take those panes out.
      S: Anything else today?
      U: No, I shall wait for Nina's call.
    - |
      U: My name is [policyholder|Arash Karimi] and it has been two weeks since anybody came about the [damage|kitchen floor].
      S: Who visited you?
      U: She left a card, hold on. It says [assessor|Beverley Tate].
      S: She recommended 2,150, pending approval by Mr. Singh.
      U: And how long does Mr. Singh usually take?
      S: About 5 days.
      U: All right, I can hang on for that long.
    - |
      U: I want to know what [assessor|Doug] wrote after he had been to my house.
      S: Whose policy is it?
      U: It's in my name, [policyholder|Lena Fischer], though my son Max showed him round.
      S: What did he look at?
      U: The [damage|garage door].
      S: He wants 2 quotes.
      U: I have got one already so that's half done.
    - |
      U: [policyholder|O'Brien] here, about the [damage|sofa].
      S: Were you seen by [assessor|Paula Grant]?
      U: Yes, that was her, a very thorough lady. {accept}
      S: It can be cleaned. Call Chem-Bright and quote 7719.
      U: I was rather hoping for a new one.
      S: You may appeal within 28 days.
      U: No, I will see how it comes up first.
- domain: walking tour audio
  slots:
    first stop: [text, landmark where the tour begins, where the user starts]
    last stop: [text, landmark where the tour ends, where the user finishes]
    city: [city, which city the tour is in, the town being visited]
    guide: [person, who narrates the tour, voice of the guide]
  chats:
    - |
      U: We have one day in [city|Edinburgh] and would like a commentary that takes us from the [first stop|Castle] down to [last stop|Holyrood Palace].
      S: That has 14 chapters, including St. Giles and the John Knox House.
      U: Oh good, St. Giles was on my list anyway.
      S: Any narrator?
      U: I'd like [guide|Isla Munro] if she does it, we had her for Glasgow.
      S: She does. It lasts 95 minutes.
      U: That leaves us time for lunch.
    - |
      U: I want to wind up at the [last stop|Fish Market] around supper time, hearing some history along the way.
      S: In which city?
      U: I'm in [city|Hamburg], just arrived from Bremen.
      S: Where are you now?
      U: I am standing on the steps of [first stop|St. Michael's Church].
      S: Download pack 3, and press play at the Bismarck statue.
      U: I can see him from here, he's enormous.
    - |
      U: Is there one by [guide|Marcus Bell] that goes to [last stop|Jackson Square]?
      S: Yes. Beginning where?
      U: [first stop|Armstrong Park] would suit us best.
      S: It covers Marie Laveau and costs 6 dollars.
      U: My daughter is obsessed with Marie Laveau, so she will be happy.
      S: Anything else?
      U: No, that's perfect.
    - |
      U: I bought the [city|Rome] tour but I would like to do it backwards, ending at the [last stop|Colosseum].
      S: So starting at the [first stop|Spanish Steps]?
      U: Exactly, because we're staying right next to them. {accept}
      S: Play the chapters from 12 down to 1.
      U: That seems simple enough.
      S: The Pantheon closes at 7.
      U: Thanks for the warning.
- domain: chess club pairing
  slots:
    player: [person, the user's own name, member reporting the game]
    opponent: [person, who the user played against, the other player]
    club: [company, the club the user plays for, user's team]
    town: [city, where the match was played, town of the match]
  chats:
    - |
      U: I finally beat [opponent|Viktor Halasz] last night over in [town|Preston], playing for [club|Bolton Knights], and I want it on the record before he denies it.
      S: Congratulations. Name?
      U: [player|Amy Cartwright], board three.
      S: You rise 14 points to 1,688, just behind Leo Stein.
      U: Leo had better watch his back.
      S: Anything else?
      U: No, I just want to enjoy the moment.
    - |
      U: Hello, I am [player|Gus Moreno] and I have a draw to report.
      S: Against whom?
      U: It was against a youngster named [opponent|Anika], who can't have been more than ten.
      S: Who do you play for?
      U: I'm with the [club|Rook and Pawn Society], and we were away in [town|Albany].
      S: Send the scoresheet to arbiter Ken Dahl within 3 days.
      U: I will if I can read my own writing.
    - |
      U: Could you tell me what Mr. [opponent|Petrosyan] usually opens with? I've been drawn against him.
      S: The London System, in 8 of 10 games. Who is asking?
      U: This is [player|Noel] from [club|Station Road Chess].
      S: Study Carlsen against Ding, 2019.
      U: I doubt that I'll understand it but I will have a look.
      S: More?
      U: No thanks, wish me luck.
    - |
      U: The website has our names swapped, so it looks as though I lost.
      S: Which one are you?
      U: I am [player|Li Na], and the one I played was [opponent|Lina Haas].
      S: Where was this?
      U: [town|Basel]
      S: Corrected to 1-0.
      U: Thank you, that's much better.
- domain: chocolate allergens
  slots:
    product: [text, name of the sweet, which bar or box]
    brand: [company, who makes the sweet, the confectioner]
    allergen: [text, ingredient the user must avoid, what they are allergic to]
  chats:
    - |
      U: My son has come home from a party with a [brand|Hadley's] [product|Milky Moon] and he can't have [allergen|peanuts], so I need to know before he gets at it.
      S: It has none, but is made in Slough on the same line as Nutty Ned.
      U: If it shares a line with Nutty Ned then I'd rather not risk it.
      S: Their Plain Jane is made separately.
      U: That's useful to know for another time.
      S: Anything else?
      U: No, I will have to eat it myself.
    - |
      U: I've been sent a box of [product|Brussels Pearls] with no ingredients list anywhere on it.
      S: Who are they from?
      U: They're from my aunt Mireille, but the maker is [brand|Duval].
      S: What do you avoid?
      U: I react badly to [allergen|soya].
      S: 9 of the 12 contain it.
      U: Those are not good odds.
    - |
      U: Is there [allergen|gluten] in anything that [brand|Cocoa Tree] makes?
      S: In 4 products. Which do you have?
      U: [product|Salted Crunch]
      S: That one has barley malt.
      U: Oh bother, it's always the malt.
      S: You can write to their nutritionist, Dr. Hale.
      U: I might just do that.
    - |
      U: Please check [product|Mr. Toffee] for [allergen|egg].
      S: The one by [brand|Wexler]?
      U: No, mine is a supermarket copy from [brand|Greenway].
      S: It is clear, as of batch 204.
      U: Mine says 231 so that should be fine.
      S: Anything else?
      U: No, thank you for checking.
- domain: church hall keys
  slots:
    hirer: [person, name of the person hiring, who is booking the hall]
    keyholder: [person, who will unlock the hall, the caretaker dealt with]
    open: [time, when the hall is unlocked, start of the booking]
    close: [time, when the hall is locked up, end of the booking]
  chats:
    - |
      U: I spoke to [keyholder|Mervyn] and he is happy to let us in at [open|1 pm] and come back to lock up at [close|6], if you can put that in the diary.
      S: Under which name?
      U: Under [hirer|Stella Adjei]. It's a party for my son Kojo.
      S: The heating comes on at 12. Stack the chairs in tens, in the Wesley Room.
      U: Stacks of ten in the Wesley Room, I will make sure of it.
      S: Anything else?
      U: No, that's everything.
    - |
      U: I'm [hirer|Bruce Kinnear] from the camera club and we will be out by [close|9:45] tonight.
      S: From what time do you need it?
      U: We would like to get in at [open|seven] to set up the projector.
      S: Mrs. [keyholder|Abara] is on duty. Is she all right?
      U: Yes of course, we get on very well. {accept}
      S: She lives at 2 Glebe Lane.
      U: I will knock if she isn't there.
    - |
      U: Could [keyholder|Sandra] possibly come earlier, say [open|8:15], as the caterers want more time?
      S: Who is asking?
      U: [hirer|Mohan Pillai]
      S: Is the finish unchanged?
      U: We may as well run on to [close|4 pm], now that you mention it.
      S: Brownies come in at 5.
      U: We'll be long gone before the Brownies.
    - |
      U: I need the hall from [open|half ten] to [close|half twelve] for a rehearsal.
      S: Which caretaker have you dealt with?
      U: It was Mr. [keyholder|Finch] last time, so him again please.
      S: And you are?
      U: I'm [hirer|Dot Sparrow], and yes, we have heard all the bird jokes.
      S: It is 12 pounds an hour.
      U: I will leave it in the box.
- domain: stadium facts
  slots:
    stadium: [text, name of the ground, which venue is meant]
    team: [company, club that plays there, the home side]
    city: [city, where the ground is, town of the venue]
  chats:
    - |
      U: I'm taking my grandad to [stadium|Boston Park] in [city|Grimsby] to see his beloved [team|Harbour Rovers], and he can't manage many stairs.
      S: Use gate 4 on Neville Street. The Bobby Cole Stand has a lift.
      U: He actually saw Bobby Cole play, so he will like sitting there.
      S: Carers go free.
      U: That's very decent of them.
      S: Anything else?
      U: No, you have answered everything.
    - |
      U: How many people fit in the place where the [team|Desert Hawks] play?
      S: They use two grounds. In which city?
      U: I mean the main one in [city|Phoenix].
      S: That is [stadium|Sunwest Field]. Is that the one?
      U: Yes, that's what it is called, thanks. {accept}
      S: It holds 31,000 and was built by Hunt Brothers.
      U: It looks bigger on the television.
    - |
      U: Am I allowed to bring a rucksack into the [stadium|Allianz Dome]?
      S: Where is that one?
      U: It's in [city|Linz], I am coming over from Passau for the day.
      S: Only up to A4 size. Lockers on Goethe Street cost 2 euros.
      U: I'll just leave it at home then.
      S: Anything more?
      U: No, danke.
    - |
      U: Since [team|Athletic Sur] left [city|Cádiz]'s old ground I have lost track, so tell me about [stadium|La Marina] there.
      S: It opened in 2018 with a match against Porto.
      U: I remember hearing about that Porto game.
      S: Tours run daily at 11.
      U: Are they in English?
      S: On Fridays, with Elena.
      U: Good to know, thank you.
- domain: recruiter follow-up
  slots:
    candidate: [person, name of the job seeker, who the user is]
    interviewer: [person, who interviewed the user, person they met]
    role: [text, the job applied for, position in question]
    employer: [company, company offering the job, where the user applied]
  chats:
    - |
      U: I was interviewed by [interviewer|Karen Doyle] at [employer|Medway Steel] on Monday for the [role|payroll clerk] job and the waiting is driving me mad.
      S: Who am I speaking with?
      U: My apologies, this is [candidate|Jerome Baptiste].
      S: You are in the last 3. Next is a test with Alan Pugh, lasting 45 minutes.
      U: The last three! I had better brush up before I face Mr. Pugh.
      S: Anything else?
      U: No, you've made my afternoon.
    - |
      U: Hello, I'm [candidate|Sofia Lindgren], and I was asked to send in something after my interview but can't remember what.
      S: Who asked you?
      U: The head chef, [interviewer|Antoine].
      S: Where, and for what post?
      U: It was for [role|pastry cook] at [employer|Juniper Catering].
      S: He wants 2 references and a Level 3 certificate.
      U: I can get both of those to him tomorrow.
    - |
      U: Has Mr. [interviewer|Yamamoto] given any feedback on [candidate|Chris Dale]? I'm Chris, I should add.
      S: Which company is he with?
      U: [employer|Northwind Energy]
      S: He liked you but chose someone from Voltex.
      U: Oh well, it's hard to compete with Voltex experience.
      S: Your consultant Bea has 4 other openings.
      U: I will talk to Bea when I have licked my wounds.
    - |
      U: I'd like to thank the woman who saw me about being a [role|night porter].
      S: Her name?
      U: [interviewer|Lorraine]
      S: Your name?
      U: [candidate|Musa Kamara]
      S: Keep it under 100 words and copy in Tim.
      U: Short and sweet, understood.
- domain: school exchange
  slots:
    home school: [text, school the student comes from, where they normally study]
    host school: [text, school the student will visit, where they go on exchange]
    student: [person, who is going on exchange, the user's name]
    partner: [person, the student they are paired with, name of the penfriend]
  chats:
    - |
      U: I am spending next term at [host school|Lycée Carnot] with my penfriend [partner|Amélie], and my teachers here at [home school|Redland High] said to check in with you.
      S: What's your name?
      U: I'm [student|Holly Baines], in year eleven.
      S: Bring 4 photos and report to Monsieur Faure on day 1.
      U: I hope Monsieur Faure speaks slowly.
      S: Anything else?
      U: No, merci beaucoup.
    - |
      U: Hello, my name is [student|Kenta Mori] and I come from [home school|Sakura Gakuen], I have question about my stay.
      S: Where will you be studying?
      U: I will go to [host school|Eastlake Academy] for three months.
      S: Who are you paired with?
      U: He is [partner|Tyler Ross], we already play games online.
      S: Classes start at 7:50 and lunch is 4 dollars.
      U: That is very early but I will do my best.
    - |
      U: [partner|Lukas] has changed schools, so I will now be visiting [host school|Goethe Gymnasium].
      S: Who is this?
      U: [student|Ewan Reid]
      S: Travelling from [home school|Perth Grammar]?
      U: Yes, I haven't gone anywhere. {accept}
      S: Frau Koch will send 2 new forms.
      U: More forms, wonderful.
    - |
      U: Can pupils at [home school|St. Xavier's] apply to go to [host school|Colegio Alameda]?
      S: Yes, there are 6 places. Your name?
      U: It's [student|Tanvi Joshi], my brother Rohan went two years ago.
      S: Any partner in mind?
      U: No, I would be happy to be matched with anyone. {partner=dontcare}
      S: Mrs. D'Souza decides in April.
      U: I will be extra nice to her until then.
- domain: framing shop order
  slots:
    customer: [person, name on the order, who brought the picture in]
    assistant: [person, who served the user, staff member who took it]
    picture: [text, title of the picture, what is being framed]
    artist: [person, who created the picture, the painter's name]
  chats:
    - |
      U: I brought in a print of [picture|Blue Boats] by [artist|Enid Carr] and [assistant|Toby] helped me to choose a frame, but now I can't picture it.
      S: What name is it under?
      U: It's under [customer|Gillespie].
      S: You chose Sienna Oak, 22 mm, with Artglass.
      U: Sienna Oak, yes, it's coming back to me now.
      S: It will be ready in 6 days.
      U: Lovely, I'll clear a space on the wall.
    - |
      U: This is [customer|Naomi Feld], I am wondering how my [artist|Hokusai] is coming along.
      S: Which picture is it?
      U: It is [picture|The Great Wave], like everyone else's I expect.
      S: Who took it in?
      U: A girl with pink hair, [assistant|Suki] I believe.
      S: It is with our cutter, Bill, 3rd in line.
      U: No rush, I was only curious.
    - |
      U: [assistant|Raymond] said that he would ring me about the mount and he never did.
      S: Sorry. Who should he have rung?
      U: Me, [customer|Douglas Amin].
      S: What is the piece?
      U: It's called [picture|Portrait of Anna], painted by my late friend [artist|Josef Lang].
      S: He suggests Ivory, 5 cm wide.
      U: I'll trust his eye on that.
    - |
      U: Is my order finished? Surname [customer|Monet], no relation.
      S: And the artist?
      U: [artist|Paula Rego]
      S: Yes, 84 pounds. Hang it with 2 hooks.
      U: Can I get the hooks from you?
      S: Yes, ask Maxine.
      U: Will do, thanks.
