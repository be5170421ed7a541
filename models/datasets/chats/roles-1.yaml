- domain: exam feedback
  slots:
    name: [person, name of the student, who is asking]
    examiner: [person, who examined the student, name of the examiner]
    subject: [text, what the exam was on, the examined subject]
  chats:
    - |
      U: Hello, I sat my oral in [subject|medieval history] with Professor [examiner|Okafor] last week and I have managed to lose the sheet of comments she gave me.
      S: May I have your name, please?
      U: Yes of course, it's [name|Lucy Brandt], although everybody in the department calls me by my surname.
      S: You scored 64. Read chapters 3 to 5 of Holloway and send a revised essay to Martin Geddes by Friday.
      U: Three chapters of Holloway by Friday is going to ruin my week, but I suppose Martin won't wait.
      S: Anything else?
      U: No, that is everything I needed, thank you for digging it out.
    - |
      U: This is [name|Tariq]. I was so nervous yesterday that I didn't take in a word of what I was told afterwards.
      S: Who did you see?
      U: I was in with Dr. [examiner|Lindqvist] for about half an hour.
      S: And what was it for?
      U: It was the resit for [subject|organic chemistry], since I passed physics the first time round.
      S: You passed. Collect the certificate from Mrs. Doyle in room 12.
      U: Oh what a relief! I'll go and find Mrs. Doyle straight after lunch.
    - |
      U: Could you look up what Mr. [examiner|Abbott] wrote about me? It should be filed under [name|Grace Mwangi].
      S: Which paper was that?
      U: Grade five [subject|cello], the one held in the church hall.
      S: I find nothing from that examiner.
      U: Sorry, he is my regular teacher. The lady who actually marked me was called [examiner|Petrova].
      S: She suggests 20 minutes of scales daily and the second Bach minuet.
      U: I had a feeling that the Bach would come up.
    - |
      U: I would like to hear how my test went, please.
      S: Who am I speaking with?
      U: [name|Owen]
      S: Who tested you, Owen?
      U: [examiner|Harris]
      S: Thanks. One moment.
      U: No rush. It was [subject|spoken German] if that helps you find it any quicker.
- domain: piano moving
  slots:
    from: [text, where the piano is now, place of collection]
    to: [text, where the piano must go, place of delivery]
    customer: [person, name of the person booking, the caller's own name]
  chats:
    - |
      U: My aunt has left me her upright and I need to get it over to [to|Larch Avenue] from [from|St. Brendan's Home] before they clear her room.
      S: What name shall I put down?
      U: Put it down as [customer|Helen Voss]. My aunt was Marjorie, if the staff ask.
      S: Crew 4 will come, led by Stan. They park on Mill Lane and need 90 cm of clearance.
      U: Mill Lane should be fine for parking, and I will measure the door tonight.
      S: Can I help further?
      U: That's all for now, you have been very kind.
    - |
      U: Hi there, I'm [customer|Dmitri] and I have a baby grand sitting at the [from|Royal Conservatory] that really can't stay there.
      S: Where is it headed?
      U: We have a recital at [to|Wexford Town Hall], so it needs to end up there.
      S: That is 6 miles by way of Canal Street and costs 180.
      U: Is Canal Street not still closed for the roadworks?
      S: It reopened on Monday.
      U: Good, then I have no more worries.
    - |
      U: I just bought a second hand piano and I want it brought to my place in [to|Northgate].
      S: Where will we find it?
      U: The seller lives on [from|Forbes and Tenth], right above a bakery.
      S: And you are?
      U: My name is [customer|Amara Eze], sorry, I should have said.
      S: All noted.
      U: Actually have them take it to [to|Kingsley Primary School] instead, my stairs are much too narrow.
    - |
      U: can you shift a piano for me
      S: Starting where?
      U: [from|40 Dover Road]
      S: Ending where?
      U: [to|Ashby Library] please
      S: We still have you as [customer|Paul Renn]. Correct?
      U: Yes that is still me. {accept}
- domain: gallery facts
  slots:
    work: [text, title of the artwork, which piece is asked about]
    artist: [person, who made the artwork, name of the painter]
    museum: [text, where the artwork hangs, the gallery holding it]
    town: [city, town the gallery is in, city of the museum]
  chats:
    - |
      U: When I was in [town|Ghent] last spring I saw a picture called [work|Woman with Herrings] and I haven't stopped thinking about it since.
      S: Do you know who painted it?
      U: I am fairly sure the little card said [artist|Joris Maes].
      S: It dates from 1661. He trained under Pieter Claes in Haarlem and also painted The Blue Jug.
      U: How interesting, I never would have guessed that he had studied in Haarlem.
      S: Anything more?
      U: No thanks, that has satisfied my curiosity.
    - |
      U: My daughter has to write a page about [artist|Nina Calloway]'s [work|Red Harbour] for school and we don't know where to start.
      S: Where is it on show?
      U: Her class saw it at the [museum|Whitcombe Gallery] over in [town|Leeds].
      S: It was bought in 1974 by Sir Alan Frith for 8,000 pounds.
      U: Only eight thousand! Sir Alan got himself a bargain there.
      S: Would you like more?
      U: I think that she has enough to be going on with.
    - |
      U: Can you tell me about the big bronze in the lobby of the [museum|Denver Craft Institute]?
      S: What is it called?
      U: [work|Three Sisters], or something very close to that.
      S: By whom?
      U: No idea, so just search under anybody. {artist=dontcare}
      S: Tom Redfeather cast it in Santa Fe in 1988.
      U: Ah, Redfeather, that does ring a bell now that you say it.
    - |
      U: I am looking for anything by [artist|Sato] that I could see while I am visiting my brother Ken.
      S: In which city?
      U: He lives in [town|Portland], and I will be coming down from Seattle.
      S: There is Night Ferry and there is Plum Rain. Which interests you?
      U: Tell me about the second of those. {work=Plum Rain}
      S: It is ink on silk, 2 metres wide.
      U: Goodness, that's a lot bigger than I pictured.
- domain: reception desk
  slots:
    visitor: [person, the visitor's own name, who is signing in]
    host: [person, who they have come to see, employee being visited]
    firm: [company, company the visitor works for, visitor's employer]
  chats:
    - |
      U: Good morning, I'm here for [host|Sandra Pike]. She should be expecting a [visitor|Rob Tanaka] from [firm|Elmwood Plastics], and I'm afraid I am a bit early.
      S: Take badge 17 and wait in the Darwin Lounge. Her assistant Colin will fetch you.
      U: Badge 17, Darwin Lounge, wait for Colin. I think I can manage that.
      S: Is there anything you need?
      U: Is there somewhere I could get a coffee?
      S: Bruno's kiosk is by the lifts.
      U: Lovely, I will pay Bruno a visit.
    - |
      U: Hi, [visitor|Fatima Noor] here, I have brought the samples that were asked for.
      S: Who asked for them?
      U: That was [host|Greg] up in purchasing, I never caught his last name.
      S: Who are you with?
      U: I'm with [firm|Halden Textiles], we used to be part of Corvex.
      S: Go to floor 3, door 310.
      U: Thanks very much, I'll head up now.
    - |
      U: I was told to ask for Ms. [host|Delgado] when I got to the front desk.
      S: Your name?
      U: It's [visitor|Whitaker], with one t.
      S: She is away today. [host|Ian Cho] is covering. Will he do?
      U: I suppose so, seeing as I have come all this way. {accept}
      S: He will be down in 5 minutes.
      U: All right, I'll take a seat.
    - |
      U: [firm|Brightline Lifts] sent me over about the noise that has been reported.
      S: Who should I ring?
      U: Try [host|Maureen], she is the one who phoned us.
      S: And who shall I say is here?
      U: Tell her it's [visitor|Kofi]. She might be expecting Dave but he is off sick.
      S: She says to start with shaft 2.
      U: Right you are, shaft 2 it is.
- domain: allotment watering
  slots:
    first day: [date, when the watering cover begins, day the owner leaves]
    last day: [date, when the watering cover ends, day the owner returns]
    owner: [person, name of the plot holder, who is asking for cover]
    helper: [person, neighbour who will do the watering, who looks after the plot]
  chats:
    - |
      U: I won't be home until [last day|August 19th] and I set off on [first day|the 3rd], so I'm hoping [helper|Bernard] can keep my tomatoes alive.
      S: Whose plot is it?
      U: It's mine, [owner|Judith Amis], the one with the green shed.
      S: Leave the key with Pam at plot 22. The taps are off on July 30.
      U: I know Pam well, so I will drop it round to her.
      S: Anything else?
      U: Nothing else, thanks a lot.
    - |
      U: Hello, my name is [owner|Wei Lun] and I need somebody to water for me while I'm at my sister's wedding.
      S: From when?
      U: I'll be gone as of [first day|next Tuesday].
      S: Through when?
      U: I should be able to take over again on [last day|Sunday], all being well.
      S: [helper|Rosa Marsh] is free. Shall I ask her?
      U: Yes please, she did a wonderful job for Ted last year. {accept}
    - |
      U: [helper|Imran] has kindly said that he will see to my beans up to [last day|June 12], and I wanted it in the book.
      S: When does he begin?
      U: [first day|tomorrow]
      S: And your name, please?
      U: I am Mrs. [owner|Kowalski].
      S: Done.
      U: Oh wait, he'll have to carry on till [last day|June 15], I read my calendar wrong.
    - |
      U: Is there a scheme for watering plots when people are away?
      S: Yes, Alf Burrows has run it since 2011, from May 1 to September 30.
      U: That's good of Alf. Sign me up for [first day|10 July] through [last day|24 July] then.
      S: Anyone in mind to do it?
      U: I am happy with whoever is around. {helper=dontcare}
      S: Who is this, please?
      U: You're talking to [owner|Niall Devlin].
- domain: charity walk entry
  slots:
    start: [text, where the walker sets off, starting checkpoint]
    finish: [text, where the walker stops, final checkpoint]
    walker: [person, name of the entrant, the user's name]
    in memory: [person, who the walk is dedicated to, person being remembered]
  chats:
    - |
      U: I'd like to do the sponsored walk for my late father [in memory|George Adeyemi], going from [start|Castle Green] as far as [finish|Tanner's Bridge].
      S: What's your name?
      U: I'm his daughter, [walker|Bisi Adeyemi].
      S: You are number 208. There is water at Priory Park, and marshal Jo Finch waits at Union Square.
      U: Good to know about Priory Park, I expect I'll be thirsty by then.
      S: Will that be all?
      U: Yes, that will be all, thank you.
    - |
      U: My knees aren't what they were so I only plan to go as far as the [finish|Corn Exchange] this year.
      S: Where will you join?
      U: I live just by [start|Eastfield College], so that would be the easiest spot for me.
      S: Is it in anyone's honour?
      U: Yes, my dear friend [in memory|Moira]. And I'm [walker|Agnes Bell], for your list.
      S: That stretch is 4 km.
      U: Four I can just about manage.
    - |
      U: Please enter me, [walker|Carlos Ruiz], for Saturday.
      S: Which section?
      U: I want to reach [finish|Beacon Hill] having started down at the [start|Old Docks].
      S: You will pass Rope Street and the Seamen's Chapel.
      U: I got married in the Seamen's Chapel, so that will be nice.
      S: Any dedication?
      U: Could the shirt say [in memory|Abuela Pilar] please.
    - |
      U: I signed up to begin at the zoo but I'd now rather set out from [start|Market Cross].
      S: Name on the entry?
      U: [walker|Hannah Leith]
      S: And still finishing at [finish|Victoria Pier]?
      U: That part has not changed. {accept}
      S: Updated. Report to Sam by 9.
      U: I will look out for Sam, thanks.
- domain: appliance manuals
  slots:
    model: [text, name of the product, which model the user owns]
    maker: [company, who manufactures the product, the brand]
    shop: [company, where it was bought, the retailer that sold it]
  chats:
    - |
      U: I picked up a [maker|Norvik] [model|SteamPro 40] at [shop|Dalton's] over the weekend and there was no booklet in the box at all.
      S: Fill to line 2, hold Start for 3 seconds, and descale monthly with Calgex.
      U: I don't have any Calgex in the house but I can get some.
      S: Did that help?
      U: It did, it is hissing away happily now.
      S: Anything else?
      U: No, I'm off to do the ironing.
    - |
      U: My bread machine keeps beeping at me and I can't work out what it wants.
      S: Who makes it?
      U: It says [maker|Hearthwell] on the lid, though my old one was a Brill.
      S: Which one is it?
      U: It is the [model|Daily Loaf Mini], the small white one.
      S: Error 5 means the pan is loose. Spares come from Apex Parts in Derby.
      U: Let me try pushing it down before I bother Apex.
    - |
      U: I need the instructions for the [model|Whisper Seven], which I believe is made by [maker|Aldane].
      S: Where did you get it?
      U: My son ordered it from [shop|HomeBarn] as a present.
      S: Then it is the 2024 edition, with filter F12.
      U: Is that the same filter that the Whisper Five takes?
      S: No, that takes F9.
      U: I am glad I asked.
    - |
      U: [shop|Volt City] sold me a dehumidifier and now they say I have to go to [maker|Kessler] for any help with it.
      S: What's it called?
      U: [model|DryMate]
      S: I have no such product from them.
      U: My mistake, looking at the back it's actually built by [maker|Oshiro].
      S: Empty the tank and wait 10 minutes.
      U: Okay, I will give that a try.
- domain: salon colour record
  slots:
    client: [person, the customer's name, whose record to open]
    stylist: [person, who did the user's hair, hairdresser last seen]
    branch: [text, which salon was visited, location of the salon]
  chats:
    - |
      U: [stylist|Chantelle] did my highlights at your [branch|Bridge Street] salon and told me how to look after them, but it went in one ear and out the other.
      S: Could I get your name?
      U: Sure, I'm [client|Dana Fox].
      S: Wait 48 hours before washing, then use Silver Veil by Marco Bellini twice a week.
      U: Oh no, I have already washed it once. I'll get the Bellini stuff today.
      S: Is that all?
      U: Yes, and please don't tell her.
    - |
      U: Hi, it's [client|Priya Raman], I was in with [stylist|Luca] on Thursday and wanted to know which shade he used.
      S: Which of our salons?
      U: The one in [branch|Southbank], close to where I work.
      S: It was 6N Warm Chestnut, mixed by his junior, Ellie.
      U: Ellie was such a sweetheart, she made me two cups of tea.
      S: Need anything else?
      U: No, I've written it down.
    - |
      U: I have forgotten what I'm supposed to do about my perm.
      S: Who looked after you?
      U: I normally have Jackie but she was on holiday so it was [stylist|Minh].
      S: Who's calling?
      U: This is [client|Eleanor Shaw] speaking.
      S: No brushing for 3 days.
      U: Three whole days, I will look like a hedge.
    - |
      U: Can you pull up my card? The name is [client|Jordan] and the person who cut it was [stylist|Taylor].
      S: I have those two the other way round.
      U: Ha, that happens a lot. I am definitely [client|Jordan], I don't work there.
      S: Where were you seen?
      U: At [branch|Queens Arcade], upstairs.
      S: Number 2 on the sides, scissors on top.
      U: That's what I wanted to know, cheers.
- domain: library transfer
  slots:
    title: [text, the book wanted, name of the book]
    author: [person, who wrote the book, the writer's name]
    source: [text, library that has it now, branch it is sent from]
    target: [text, library it should be sent to, branch for collecting it]
    reader: [person, name of the borrower, the user's own name]
  chats:
    - |
      U: I see that [source|Hillhead] has a copy of [title|The Salt Year] by [author|Ruth Okoro], and I wondered if it could come over to [target|Partick] for me.
      S: Whose card is it?
      U: Mine, and I am [reader|Alasdair Munro].
      S: The van calls at Maryhill first, so allow 3 days. Ask for Fiona.
      U: Three days is no trouble, I still have another one to finish.
      S: Anything further?
      U: No thank you.
    - |
      U: My name's [reader|Joy Park] and my book club is doing [title|Martin Vale] next month.
      S: Who is it by?
      U: It's by [author|Edith Crane]. Confusing, I know, when the title is a name.
      S: Where would you like to pick it up?
      U: [target|Central Library] is the only one that I can get to in my lunch hour.
      S: I can send the copy at [source|West End]. All right?
      U: That would be perfect. {accept}
    - |
      U: Could you have the new [author|Hideo Mori] sent to [target|Oakwood]?
      S: Which book?
      U: I mean [title|A Door in Winter], not the short stories.
      S: Sent from where?
      U: Whichever branch has one spare. {source=dontcare}
      S: There are 2 readers ahead of you. Fans also like Lena Ash.
      U: I tried Lena Ash once and couldn't get on with her.
    - |
      U: There's a book being held for me at [source|Trinity College] but I have moved and can't get there any more.
      S: Your name, please?
      U: [reader|Samir Haddad]
      S: Where to?
      U: I'm now around the corner from the [target|Rathmines] branch.
      S: It will travel on Wednesday.
      U: Thanks, that saves me a long trip.
- domain: power cut report
  slots:
    went off: [time, when the power failed, start of the outage]
    came back: [time, when the power returned, end of the outage]
    street: [text, where the user lives, the affected street]
  chats:
    - |
      U: We had no electricity on [street|Juniper Close] between [went off|6:15] and [came back|nearly nine] last night and I had a chicken in the oven.
      S: A cable failed at the Barton Road substation. Engineers arrived at 7:40.
      U: So it took them until 7:40 just to get to Barton Road?
      S: Yes. You may claim 30 pounds with form C2.
      U: Well, that would pay for the chicken at least.
      S: Anything else today?
      U: No, I'll go and find the form.
    - |
      U: The lights only came on again at [came back|4 am] and I would like that on record.
      S: When did you lose them?
      U: I was watching the news so it must have been [went off|10 pm].
      S: Where are you?
      U: We are at the bottom end of [street|Fenwick Terrace], opposite the Red Lion.
      S: 212 homes were affected, as far as Abbey Way.
      U: I had no idea that it was so widespread.
    - |
      U: I want to report that everything in my workshop died at [went off|11:05] this morning.
      S: Is it back?
      U: Yes, since about [came back|half past one], but I lost the whole morning.
      S: Address?
      U: [street|9 Foundry Lane]
      S: Logged.
      U: Hang on, my apprentice says it cut out earlier, at [went off|10:45].
    - |
      U: Was there a blackout while I was out? All my clocks are flashing.
      S: Which road?
      U: I live on [street|Alameda Drive].
      S: Neighbours report [went off|2 pm] to [came back|2:50 pm]. Shall I put the same for you?
      U: My camera was dead till [came back|3:20], but the first time looks right. {accept}
      S: Thank you.
      U: You're welcome, have a good evening.
- domain: bakery lookup
  slots:
    bakery: [company, name of the bakery, the business asked about]
    town: [city, where the bakery is, town of the shop]
    item: [text, what the user wants to buy, the baked product]
  chats:
    - |
      U: A friend keeps raving about the [item|Chelsea buns] at [bakery|Paris Corner] in [town|Norwich], and I'd like to know when they come out of the oven.
      S: At 7 and 11. The baker, Yves Morel, also supplies the Cromer Grand.
      U: If it is good enough for the Cromer Grand then it's good enough for me.
      S: Can I help with more?
      U: Do they take cards?
      S: Yes, above 5 pounds.
      U: Great, thanks for checking.
    - |
      U: I'm going to be passing through [town|Tucson] and I remember a wonderful bakery there from years ago.
      S: Do you recall the name?
      U: I believe it was [bakery|Boston Bread Company], oddly enough.
      S: What are you after?
      U: I am hoping they still do the [item|green chile rolls].
      S: They do, at 2 dollars each, at 88 Pima Street.
      U: That has made my day.
    - |
      U: Does [bakery|Hartley and Daughters] make [item|rye sourdough]? My husband can't have ordinary wheat.
      S: Which location?
      U: The [town|Bath] one, because Bristol is too far for us.
      S: Yes, on Fridays, with flour from Stoate Mill.
      U: I have heard good things about that mill.
      S: Anything else?
      U: No, we will go on Friday.
    - |
      U: I need [item|custard tarts] for twenty people and I don't know where to go.
      S: What town?
      U: [town|Newark]
      S: How about [bakery|Lisbon Delights]?
      U: Not them, they let me down before. Look up [bakery|Teixeira's] for me.
      S: They open at 6 and need 1 day's notice.
      U: One day is fine.
- domain: school transfer
  slots:
    parent: [person, name of the parent writing, the user's name]
    pupil: [person, the child who is moving, name of the child]
    old school: [text, school the child is leaving, where the child goes now]
    new school: [text, school the child is joining, where the child will go]
  chats:
    - |
      U: We are moving house and I want [pupil|Noah] to go to [new school|Greenacre Academy] once he's finished the term at [old school|St. Mary's].
      S: And what is your name?
      U: I'm his mother, [parent|Claire Dunn].
      S: Send 2 proofs of address to Mr. Pritchard at County Hall by March 1.
      U: Okay, I will get those in the post to Mr. Pritchard this week.
      S: Anything else?
      U: No, that was easier than I expected.
    - |
      U: My name is [parent|Yusuf Demir] and my daughter is very unhappy at [old school|Lincoln Middle], so I'd like to take her out.
      S: What is she called?
      U: Her name is [pupil|Elif], and she has just turned twelve.
      S: Where would she go?
      U: Her cousin Aylin is at [new school|Roosevelt Prep] and loves it, so there if possible.
      S: They have 3 places. The principal is Dr. Nash.
      U: That's encouraging, thank you.
    - |
      U: [new school|Holy Cross] has offered my son a place and I need his records sent on.
      S: Who holds them now?
      U: He has been at [old school|Birch Lane Juniors] for the last four years.
      S: Names, please?
      U: He's [pupil|Theo Marsh] and I'm [parent|Gail Turner], we have different surnames.
      S: It takes 10 working days.
      U: That should be just in time.
    - |
      U: How do I change my kid's school?
      S: Who am I talking to?
      U: [parent|Renee]
      S: From where to where?
      U: Out of [old school|Harbor View] and into [new school|Maple Grove].
      S: Maple Grove is full until September.
      U: In that case scrap that choice, I'll have to think about where else he could go. {new school=}
- domain: plumber follow-up
  slots:
    caller: [person, name of the householder, who is calling]
    plumber: [person, tradesman who came round, who did the repair]
    job: [text, what was repaired, the thing worked on]
  chats:
    - |
      U: Hi, I'm [caller|Mark Ellison]. Your man [plumber|Radek] fixed our [job|boiler] this morning and said something about the pressure, which I have completely forgotten.
      S: His note says keep it at 1.5 bar and ring Tina on extension 204 if it drops.
      U: It is showing 1.4 at the moment so I won't trouble Tina yet.
      S: Anything else I can do?
      U: Just pass on my thanks.
      S: I will.
      U: Great, bye for now.
    - |
      U: Somebody came to reseal my [job|shower tray] and I can't remember how long I have to leave it.
      S: Do you know who came?
      U: A tall young woman, I think she introduced herself as [plumber|Bex].
      S: Under what name was it booked?
      U: It will be under [caller|Osei], that's my last name.
      S: Leave it 24 hours. She used Dowell 785.
      U: Then I will shower at the gym tonight.
    - |
      U: I'd like to know what Mr. [plumber|Gallagher] put in his report about my house.
      S: Please tell me your name.
      U: I am [caller|Sunita Rao], and my lodger Phil was the one who let him in.
      S: What was he working on?
      U: The [job|kitchen drain], for the third time this year.
      S: He advises a camera survey by Flowcheck, about 120 pounds.
      U: Hmm, I will have to think about that.
    - |
      U: [caller|Walt Jensen] again, about the [job|outside tap].
      S: Was it [plumber|Andy] who attended?
      U: No, he was meant to but [plumber|Femi] turned up in his place.
      S: Femi says to shut the valve before the first frost.
      U: Did Femi say where the valve is?
      S: Under the sink.
      U: Found it, thank you.
- domain: bike courier
  slots:
    pickup: [text, where the package is collected, origin of the delivery]
    dropoff: [text, where the package is taken, destination of the delivery]
    sender: [person, who is sending the package, the user's name]
    recipient: [person, who gets the package, person signing for it]
  chats:
    - |
      U: I've got some contracts that have to reach [recipient|Alan Moss] at the [dropoff|County Courthouse], and they are waiting with me here at [pickup|Fifth and Grant].
      S: Your name for the rider?
      U: The rider should ask for [sender|Denise].
      S: Rider 31, Paco, is on Liberty Avenue and 8 minutes away.
      U: Wow, Paco is quick. I had better find an envelope.
      S: All set?
      U: All set, thanks.
    - |
      U: This is [sender|Hugo Lambert], my wife has gone to work at [dropoff|Mercy Labs] without her glasses again.
      S: Where do we collect?
      U: I am at home, which is [pickup|17 Orchard Row].
      S: Who do we hand them to?
      U: Give them to her directly, she's [recipient|Sylvie].
      S: That is 9 dollars, by way of River Park.
      U: Nine dollars is cheaper than a new pair.
    - |
      U: Can someone run a box from [pickup|Chinatown] up to the [dropoff|School of Design]?
      S: Who is it for?
      U: A lecturer there named [recipient|Bianca Toth].
      S: And who is it from?
      U: From me, [sender|Lee].
      S: Booked.
      U: Sorry, she has just texted that she'll be at the [dropoff|Print Museum] all afternoon, so take it there.
    - |
      U: [recipient|Omar] needs his keys back and I can't leave the shop.
      S: Where is he?
      U: He's stuck outside [dropoff|Regent Court], poor thing.
      S: And where are you?
      U: [pickup|Camden Market]
      S: Our nearest rider is at Euston, so about 25 minutes.
      U: I'll let him know to sit tight.
