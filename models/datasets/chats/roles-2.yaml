- domain: swim lesson notes
  slots:
    swimmer: [person, name of the learner, who the user is]
    coach: [person, name of the user's coach, who gave the lesson]
    pool: [text, where the lesson was held, which pool]
  chats:
    - |
      U: I had a session with [coach|Marta Silva] yesterday and she set me some drills, but I had water in my ears and missed half of it.
      S: Could you give me your name?
      U: Certainly, I am [swimmer|Peter Quill], and I go to the [pool|Marshall Street Baths].
      S: Do 8 lengths with a float, then 4 of catch-up. Watch the video by Glen Mills.
      U: Eight lengths! She clearly has more faith in me than I do.
      S: Is there anything else?
      U: No, I will go and look up that Glen Mills video now.
    - |
      U: Hello, [swimmer|Anita Desai] here. Would you mind reading me what [coach|Tom] wrote down after my class?
      S: Where do you swim?
      U: Usually at Parkside, but that particular class was moved to the [pool|University Aquatic Centre].
      S: He wants you to breathe every 3 strokes and join Karen's group in May.
      U: I have heard that Karen is terrifying, but I suppose that it counts as a promotion.
      S: Anything more today?
      U: That's everything, thanks so much.
    - |
      U: I can't remember what I was told to practise this week and I feel silly asking.
      S: Who teaches you?
      U: My instructor is Mr. [coach|Novak].
      S: And you would be?
      U: I would be [swimmer|Beth].
      S: Tumble turns, 10 each visit, in lane 6.
      U: Ugh, I must have blocked that out on purpose.
    - |
      U: Please check the notes for [swimmer|Darnell Hayes], that's me, from the lesson at [pool|Lakeview YMCA].
      S: Who was the lesson with?
      U: It was with Sophie, no sorry, [coach|Sofia Marin].
      S: She timed you at 48 seconds. The club record is 29, by Eli Ward.
      U: Well I don't think Eli has anything to worry about just yet.
      S: Will that be all?
      U: Yes it will, have a nice day.
- domain: boat towing
  slots:
    origin: [text, where the boat is lying, place the tow begins]
    destination: [text, where the boat is towed, place the tow ends]
    boat: [text, name of the vessel, what the boat is called]
    skipper: [person, name of the boat's owner, who is calling]
  chats:
    - |
      U: This is [skipper|Anders Holm] aboard the [boat|Mary Ellen], my engine has given up off [origin|Gull Point] and I'd like to be brought in to [destination|Fisher's Yard].
      S: The tug Hercules is leaving North Quay, 35 minutes out. Listen on channel 12.
      U: Understood, I will keep an eye out for Hercules and stay on twelve.
      S: Is everyone well?
      U: We're all fine, although my friend Lars is looking a little green.
      S: Anything else?
      U: No, we will just sit and wait.
    - |
      U: I need to have my narrowboat taken to [destination|Braunston Marina] for the winter as she won't start.
      S: Where is she now?
      U: She has been tied up beside [origin|Foxton Locks] since October.
      S: Her name?
      U: She's the [boat|Lady Jane], and I am [skipper|Jane Corbett], which is pure coincidence.
      S: It is 23 miles, through Crick Tunnel.
      U: I never liked that tunnel, so I'm glad somebody else is steering.
    - |
      U: How much would it be to get a small yacht over to [destination|East Basin] if it's currently at the [origin|Sailing Academy]?
      S: 140 euros. Who is asking?
      U: My name is [skipper|Chiara Bruno].
      S: What is the boat called?
      U: [boat|Peregrine]
      S: Captain Ross can do it on Thursday.
      U: I will talk it over with my partner and come back to you.
    - |
      U: We have run aground and could use a pull.
      S: Position?
      U: We are just inside [origin|Miller's Creek], we had been making for Sandy Cove.
      S: Shall we take you to [destination|Town Dock]?
      U: I'd prefer [destination|Bayside Boatworks], as they can look at the keel there.
      S: On our way. Put out 2 fenders.
      U: Putting them out now, thank you.
- domain: job reference
  slots:
    applicant: [person, who needs the reference, the user's full name]
    referee: [person, who writes the reference, the former manager]
    old employer: [company, where the user used to work, the previous company]
    new employer: [company, who the reference goes to, company that is hiring]
  chats:
    - |
      U: I have been offered a job with [new employer|Tidewater Foods] and they want to hear from [referee|Linda Marsh], who was my boss at [old employer|Coburn Logistics].
      S: Your name, please?
      U: Oh, I'm sorry, it is [applicant|Victor Nguyen].
      S: She will get form R4 today. If there is no reply in 5 days, contact Josh in HR.
      U: She's usually very prompt so I doubt I will be needing Josh.
      S: Anything else?
      U: No, just keep your fingers crossed for me.
    - |
      U: My name is [applicant|Keisha Long] and I spent six years at [old employer|Altura], so I am hoping somebody there will vouch for me.
      S: Who should we approach?
      U: [referee|Don Whitby] knew my work best. Please don't ask Carol.
      S: Who wants it?
      U: The people at [new employer|Finch and Rowe], I had my last interview there on Monday.
      S: It has been requested.
      U: Wonderful, I appreciate it.
    - |
      U: Has Dr. [referee|Amin] sent my letter to [new employer|Novagen] yet?
      S: Who is it about?
      U: It's about me, [applicant|Stefan Roth].
      S: It arrived on 4 May and was opened by Paula Reyes.
      U: I don't know a Paula Reyes but I am glad that somebody read it.
      S: More questions?
      U: None for the moment.
    - |
      U: I'm leaving [old employer|Pennant Media] for [new employer|Skylark] and I was told to set up a reference through you.
      S: From whom?
      U: [referee|Joan]
      S: For whom?
      U: [applicant|Miles Carter]
      S: Joan left the firm in June.
      U: Did she really? Then you had better try [referee|Arjun Mehta], he ran our team after her.
- domain: wine lookup
  slots:
    wine: [text, name on the bottle, which wine is meant]
    producer: [company, winery that makes it, maker of the wine]
    town: [city, where the winery is, home town of the producer]
  chats:
    - |
      U: We were given a bottle of [wine|Old Fox Reserve] by our neighbours, it comes from [producer|Carrow Estate] in [town|Stellenbosch], and I wonder if we should keep it.
      S: Drink it by 2030. Critic Jan Botha gave it 91 and compares it to Black Ridge.
      U: Ninety-one sounds good, although I have never tried Black Ridge.
      S: Open it 1 hour ahead.
      U: I'll remember that when the time comes.
      S: Anything else?
      U: No thank you, that's what I wanted.
    - |
      U: I am trying to track down something [producer|Bodega Luna] makes that I drank on my honeymoon.
      S: Where are they based?
      U: Just outside [town|Mendoza], we drove there from Santiago.
      S: They make Alba and Tres Piedras. Which was it?
      U: The first one, I remember the sunrise on the label. {wine=Alba}
      S: Vintners Direct stocks it at 18 dollars.
      U: That's much less than I had feared.
    - |
      U: What food goes with [wine|Saint Clara Rosé]?
      S: Who makes yours?
      U: Let me get my glasses. It says [producer|Maison Perrot], and underneath that [town|Bandol].
      S: Try grilled prawns, served at 9 degrees.
      U: Would salmon do instead? I have some in the fridge.
      S: Yes.
      U: Then dinner is sorted.
    - |
      U: There is a vineyard in [town|Napa] whose [wine|Midnight Block] my dad adores, and I want to know a bit about it.
      S: Would that be [producer|Halloran Cellars]?
      U: Yes, that's the name I was reaching for. {accept}
      S: Pat Halloran founded it in 1979 after leaving Sonoma.
      U: Dad will enjoy hearing that, he was married in 1979.
      S: Anything further?
      U: No, thanks for your help.
- domain: street closure permit
  slots:
    begins: [time, when the road is closed off, start of the closure]
    ends: [time, when the road opens again, end of the closure]
    street: [text, the road to be closed, where the party is held]
    organiser: [person, name of the person applying, who runs the event]
  chats:
    - |
      U: We're having a party for Mrs. Ito's hundredth birthday and would like [street|Acorn Way] kept clear until [ends|7 pm], starting at around [begins|noon].
      S: Who is applying?
      U: I am, and my name is [organiser|Bill Sandoval].
      S: Collect 6 cones from the Kent Road depot before 4 pm on Friday.
      U: I finish work at three so I can get to Kent Road in time.
      S: Anything else?
      U: No, but you are welcome to come for cake.
    - |
      U: I'm [organiser|Nora Blake] from the residents' group and I need the traffic stopped from [begins|ten in the morning] for our fair.
      S: Until?
      U: We should have everything swept up by [ends|half four].
      S: Which road?
      U: It is [street|Chapel Hill], the one that runs behind Station Road.
      S: Cars will be diverted along Vine Street.
      U: The Vine Street people won't thank us for that.
    - |
      U: Is it possible to shut [street|West 12th Street] for a children's play afternoon?
      S: What hours?
      U: I was thinking of [begins|2] to [ends|5], when the little ones are up from their naps.
      S: The refuse lorry passes at 2:15.
      U: Then we won't put the barriers out till [begins|2:30].
      S: Officer Grady will sign it off.
      U: Please thank Officer Grady for me.
    - |
      U: Our permit has us reopening at eight but the band wants to play on to [ends|9:30 pm].
      S: Name on the permit?
      U: [organiser|Akua Mensah]
      S: Same start, [begins|3 pm]?
      U: Yes, leave that just as it is. {accept}
      S: Amended. Noise must stop by 11.
      U: We'll all be in bed long before eleven.
- domain: staff praise
  slots:
    customer: [person, who is giving the praise, the shopper's own name]
    employee: [person, member of staff being praised, who served the user]
    store: [text, which store it happened in, branch that was visited]
  chats:
    - |
      U: I just wanted to say that [employee|Jamal] at your [store|Riverside Mall] shop went far beyond his job when my bag split all over the floor.
      S: How kind. May I ask who this is?
      U: Of course you may, it's [customer|Dorothy Keane].
      S: His manager, Sue Tran, will hear today. Five mentions earn a 50 dollar bonus.
      U: Well I hope that Sue sees to it that he gets his fifty.
      S: Anything to add?
      U: No, I have said my piece.
    - |
      U: My name is [customer|Ravi Patel] and I don't normally write in, but the service I had on Saturday deserves it.
      S: Who helped you?
      U: Her badge said [employee|Ingrid], and she spent twenty minutes finding shoes for my son Dev.
      S: Where was this?
      U: At the one on [store|Oxford Road].
      S: It will go in the March newsletter.
      U: That's nice, she has earned it.
    - |
      U: Can you tell [employee|Mateo] that [customer|Gwen] says thank you? He will know what it is about.
      S: Where does he work?
      U: He has transferred to Hilltop now, but it was at [store|Union Plaza] that he served me.
      S: I will pass it on through Mr. Beck.
      U: I don't mind who delivers it as long as he gets it.
      S: Anything else?
      U: No, that's it.
    - |
      U: One of your cashiers ran after me with the purse that I had left behind.
      S: Name of the cashier?
      U: [employee|Abby Stone]
      S: And yours?
      U: [customer|Lorna Tate]
      S: It will be shown on the staff board.
      U: Oh, in that case take my name off it, I'd rather be anonymous. {customer=}
- domain: office relocation
  slots:
    current site: [text, building the user is leaving, where the desk is now]
    new site: [text, building the user moves into, where the desk will be]
    employee: [person, name of the person moving, who is writing]
    approver: [person, manager who agreed to the move, who signed it off]
  chats:
    - |
      U: [approver|Helen Zhou] has said that I can join the rest of my team in [new site|Faraday House], so I need my things brought across from the [current site|Annex].
      S: Who am I chatting with?
      U: You are chatting with [employee|Tom Iredale] in accounts.
      S: Get 3 crates from Reg in the Post Room and label them B14.
      U: I'll go and see Reg, though three crates may not be enough for my plants.
      S: Anything else?
      U: No, I had better start packing.
    - |
      U: Hi, I am [employee|Mei Sandhu], I currently sit in [current site|Tower Two] and I've been told I am being moved.
      S: To where?
      U: They are putting me in the [new site|Old Brewery], which I hear is freezing.
      S: Who authorised it?
      U: It came from Mr. [approver|Fitzgerald], my head of department.
      S: Your pass will work from the 9th.
      U: Okay, thanks for letting me know.
    - |
      U: I would like to swap [current site|Canal Wharf] for [new site|King Street], because it would halve my journey.
      S: Has anyone approved this?
      U: Yes, I asked Nick, who sent me to [approver|Olga], and she said it was fine.
      S: And your name is?
      U: [employee|Ben Achterberg]
      S: There are 4 free desks, next to Legal.
      U: At least it will be quiet next to Legal.
    - |
      U: My monitor and chair need to follow me to my new office.
      S: Where are they at present?
      U: They are still in the [current site|Science Block].
      S: Going to [new site|North Campus], I see. Right?
      U: No, that plan fell through and I have ended up at [new site|Mill Court].
      S: Porters come Tuesdays at 8.
      U: I will make sure that I am in early.
- domain: perfume finder
  slots:
    scent: [text, name of the fragrance, the perfume asked about]
    house: [company, brand behind the fragrance, who makes the perfume]
    stockist: [company, shop the user wants to try, where to buy it]
  chats:
    - |
      U: My grandmother always wore [scent|Evening in Rome] by [house|Delacourt], and I was wondering whether [stockist|Bramley's] might still carry it.
      S: They have the 50 ml at 62 pounds. It was reworked in 2009 by Anne Flipo.
      U: I hope that she didn't change it too much.
      S: It now has less musk, rather like Velvet Hour.
      U: I don't know Velvet Hour, but I will go and have a sniff.
      S: Anything else?
      U: No, you have been a great help.
    - |
      U: A colleague smelled wonderful today and told me it was something by [house|Oru Studio].
      S: Did she say which?
      U: She called it [scent|Wet Slate], which doesn't sound very appealing.
      S: Where would you like to shop?
      U: Anywhere is fine by me, I'm in town all day. {stockist=dontcare}
      S: Samples cost 4 euros.
      U: That seems a sensible way to begin.
    - |
      U: I have a gift card for [stockist|Nordby] and want to spend it on [scent|Number Nine].
      S: Two brands use that name. Whose?
      U: The [house|Jasper Cole] one, in the green bottle.
      S: It is at counter 6, beside Lumière.
      U: I know where the Lumière counter is so I should find it.
      S: Is that everything?
      U: Yes, thanks.
    - |
      U: Is [house|Mirelle]'s [scent|Wild Fig] any good for summer?
      S: Yes, it lasts about 5 hours. Shall I check stock at [stockist|Beauty Hall]?
      U: Who owns them these days?
      S: The Landis Group. Shall I check there?
      U: Go ahead then, I have nothing against them. {accept}
      S: They have 3 left.
      U: I had better hurry.
- domain: legal advice recap
  slots:
    client: [person, name of the person advised, the user's name]
    lawyer: [person, solicitor the user spoke to, who gave the advice]
    opponent: [person, who the dispute is with, the other party]
    matter: [text, what the dispute is about, subject of the case]
  chats:
    - |
      U: I came in on Monday and talked to Ms. [lawyer|Harcourt] about my neighbour [opponent|Len Briggs] and the [matter|boundary fence], and I need reminding what to do next.
      S: What is your name?
      U: My name is [client|Alison Frey].
      S: Take 6 photos, get the 1987 deeds, and call the surveyor Hugh Lyle.
      U: The deeds are in the loft somewhere, and I'll ring Mr. Lyle in the morning.
      S: Anything else?
      U: No, that gives me plenty to do.
    - |
      U: Good afternoon, this is [client|Emeka Obi], I am the one whose old business partner won't hand over the [matter|company van].
      S: What is the partner's name?
      U: He is called [opponent|Ray Sutter], and I wish I had never met him.
      S: Which of our team saw you?
      U: I sat down with [lawyer|Judith Klein].
      S: She says to wait 14 days, then file form N1.
      U: Two more weeks of waiting, all right then.
    - |
      U: [opponent|Carla Mendes] has written to me again and I can't recall whether [lawyer|Simon] said I should answer.
      S: Who is speaking?
      U: It's [client|Frank Duffy].
      S: Regarding?
      U: The [matter|unpaid invoice], same as before.
      S: Do not reply. Forward it to his clerk, Naomi.
      U: I'm glad I checked, I'll send it on to Naomi.
    - |
      U: Could you find my file? My surname is [client|Weiss].
      S: Who is handling it?
      U: Mr. [lawyer|Baptiste] took over when Mrs. Lowe retired.
      S: Against whom?
      U: My brother [opponent|Daniel], sadly, over [matter|our mother's will].
      S: Mediation is with Judge Arden in room 2.
      U: Thank you, I hope it does some good.
- domain: kennel stay
  slots:
    arrival: [date, day the dog is dropped off, start of the stay]
    departure: [date, day the dog goes home, end of the stay]
    dog: [text, what the dog is called, name of the pet]
    owner: [person, name of the dog's owner, who is booking]
  chats:
    - |
      U: Hello, I'm [owner|Max Ferris] and I need somewhere for [dog|Charlie] to stay from [arrival|April 2nd] until I fetch him on [departure|April 9th].
      S: He will be in run 5 beside Bella. Bring his card from Dr. Snow.
      U: He'll love having Bella next door, he is a terrible flirt.
      S: It is 28 a night.
      U: That's about what I was expecting to pay.
      S: Anything else?
      U: No, see you then.
    - |
      U: Could you keep [dog|Pepper] until [departure|Monday]? I have been called away for work at short notice.
      S: When would she come?
      U: I could bring her round [arrival|this Friday] on my way out of town.
      S: Your name?
      U: [owner|Sasha Green]
      S: Gates shut at 6. Ask for Derek.
      U: I will be there well before Derek locks up.
    - |
      U: [dog|Walter] has stayed with you before, under my name, which is [owner|Poppy Lane].
      S: Which dates this time?
      U: I would collect him on [departure|the 21st], having left him with you on [arrival|the 14th].
      S: We are closed on the 21st.
      U: Then he can have an extra night and I'll come for him on [departure|the 22nd].
      S: Booked.
      U: Thank you, he will be delighted.
    - |
      U: Do you have room for an elderly beagle?
      S: Starting when?
      U: [arrival|12/18]
      S: Ending when?
      U: We get back from Ohio on the 26th so let's say [departure|12/27].
      S: Who is the guest?
      U: He answers to [dog|Mr. Biscuit], when he feels like it.
- domain: inter-museum loan
  slots:
    object: [text, the piece being lent, which exhibit travels]
    lender: [text, institution it comes from, who is lending it]
    borrower: [text, institution it goes to, who is borrowing it]
  chats:
    - |
      U: The [borrower|Maritime Museum] has asked to have the [object|Harlow Astrolabe] for their summer show, and [lender|Queen's College] has finally agreed to part with it.
      S: It needs crate type 3, humidity of 50 percent and a courier from Artmove.
      U: We have used Artmove before and they were very careful.
      S: Send the report to Dr. Ames.
      U: I will get that to her by the end of the week.
      S: Anything else?
      U: Not today, thank you.
    - |
      U: I am arranging for a [object|Roman helmet] to come to us at the [borrower|Tullie Heritage Centre].
      S: Who has it?
      U: It belongs to the [lender|National Collection], although it was dug up in our own back yard.
      S: They require 6 months' notice.
      U: Six months seems an awfully long time for one helmet.
      S: Their registrar is Colm Reid.
      U: Perhaps I can charm him.
    - |
      U: We at the [lender|Folk Art Institute] are sending something out on loan and I need the paperwork.
      S: What is going?
      U: It's the [object|Friendship Quilt], our most fragile piece.
      S: Going where?
      U: [borrower|Dayton Public Library]
      S: Insure it for 40,000.
      U: I'll tell our treasurer to sit down first.
    - |
      U: Please log the [object|whale skeleton] as leaving [lender|Bergen University] for the [borrower|Ocean Hall].
      S: Logged. It will be stored at Dock 7 overnight.
      U: Is Dock 7 heated?
      S: Yes, to 16 degrees.
      U: Good. One change though, it is now the [borrower|Children's Science Park] that will be receiving it.
      S: Changed.
      U: Many thanks.
- domain: driving lesson record
  slots:
    learner: [person, the pupil's own name, who is learning to drive]
    instructor: [person, who teaches the user, name of the instructor]
    skill: [text, manoeuvre that was practised, what the lesson covered]
  chats:
    - |
      U: I spent an hour on [skill|parallel parking] with [instructor|Geoff] today and by the end I was too flustered to hear his tips.
      S: Name, please?
      U: I'm [learner|Tilly Watson], I have the four o'clock slot.
      S: Stop 1 metre out, turn at the mirror, and practise on Cedar Road.
      U: Cedar Road is nice and quiet so I might get my mum to take me there.
      S: Anything else?
      U: No, that makes more sense now.
    - |
      U: It's [learner|Abdi Warsame] here, and I would like to know whether my teacher thinks I am ready.
      S: Which teacher is yours?
      U: I have been going out with Mrs. [instructor|Pollard] since January.
      S: What did you last work on?
      U: We did [skill|roundabouts], over and over again.
      S: She suggests 5 more hours, then a mock with Neil.
      U: Five more isn't too bad.
    - |
      U: Did [instructor|Yasmin Ali] leave any homework for [learner|Connor]? That's me, by the way.
      S: On what topic?
      U: [skill|hill starts]
      S: Read rules 103 to 110.
      U: I lent my copy to my cousin Jake so I will have to get it back.
      S: Is that all?
      U: That's all, cheers.
    - |
      U: I'd like the notes from my first lesson.
      S: Who took you out?
      U: An older gentleman by the name of [instructor|Singh].
      S: Who shall I look under?
      U: Look under [learner|Rosalind Pike], or it might be just Roz.
      S: He wrote that you stalled only 2 times.
      U: He is being generous, it was at least four.
- domain: landmark history
  slots:
    building: [text, the building asked about, name of the landmark]
    city: [city, where the building stands, town of the landmark]
    architect: [person, who designed the building, name of its designer]
  chats:
    - |
      U: I walk past the [building|Chicago Exchange] here in [city|Milwaukee] every morning and I have always wondered what the story behind it is.
      S: It opened in 1891, paid for by the brewer Otto Lenz, and copies the Bourse in Antwerp.
      U: Trust a brewer to want something as grand as they had in Antwerp.
      S: It has 212 windows.
      U: I would hate to be the one who cleans them.
      S: Anything else?
      U: No, I shall look at it differently tomorrow.
    - |
      U: I'm a student called Ben and I am writing about what [architect|Alma Reyes] built in [city|Monterrey].
      S: Which building?
      U: Mostly the [building|Glass Chapel], since there is so little written on it.
      S: It was finished in 1962 with the engineer Félix Ortiz.
      U: I hadn't come across Ortiz, so that is a useful lead.
      S: More?
      U: That will do for tonight.
    - |
      U: Is it true that [building|Nelson House] was one of [architect|Thomas Archer]'s?
      S: In which town?
      U: The one in [city|Portsmouth], I didn't realise there were others.
      S: Yes, built for Admiral Boyle in 1720.
      U: Then I have won a bet with my wife.
      S: Can I do anything else?
      U: No, I'm off to collect my winnings.
    - |
      U: Tell me about that twisty tower in [city|Malmo].
      S: Do you mean the [building|Harbour Spire]?
      U: Yes, I think that's what the guide called it. {accept}
      S: It is 190 metres tall, second to Karla Tower in Gothenburg.
      U: It looked tall enough to me from the bottom.
      S: Anything else?
      U: No thanks.
- domain: shift cover
  slots:
    worker: [person, who is giving up the shift, the user's name]
    substitute: [person, colleague taking the shift, who will cover]
    start: [time, when the shift starts, clocking in time]
    end: [time, when the shift finishes, clocking out time]
  chats:
    - |
      U: [substitute|Nadia] has agreed to do my [start|2 pm] to [end|10 pm] tomorrow so that I can go to my son's school play.
      S: And who are you?
      U: Sorry, I am [worker|Craig Bell] from the warehouse.
      S: Both of you must sign sheet 8 in Pauline's office by 11.
      U: We will pop in to see Pauline on our break.
      S: Anything else?
      U: No, that's a weight off my mind.
    - |
      U: Hi, this is [worker|Lucia Ferraro], I've come down with something and can't come in for [start|six] tonight.
      S: When were you due to leave?
      U: I was down to work right through to [end|midnight].
      S: [substitute|Hamid] is free. Shall I put him on?
      U: Yes please, and tell him that I owe him one. {accept}
      S: Ring Joyce before 9 tomorrow.
      U: I will, if I have any voice left.
    - |
      U: Please put [substitute|Ken Adler] on the rota in place of me, [worker|Dee Morris].
      S: What hours?
      U: He would knock off at [end|3:30] after coming in at [start|7].
      S: Ken is already at his 40 hour limit.
      U: Oh dear. [substitute|Shona] offered as well so give it to her.
      S: Done.
      U: Thanks for sorting that out.
    - |
      U: I need somebody to stand in for me until [end|1 o'clock] while I wait for a delivery.
      S: From what time?
      U: From when we open, so [start|8:30].
      S: Anyone in particular?
      U: I really don't mind who does it. {substitute=dontcare}
      S: Your name?
      U: [worker|Jun]
- domain: mail redirection
  slots:
    old address: [text, where the user lived before, address mail is diverted from]
    new address: [text, where the user lives now, address mail should reach]
    resident: [person, whose mail is redirected, name of the user]
  chats:
    - |
      U: I have just settled in at [new address|8 Heron Walk] but all my letters are still landing on the mat at [old address|52 Albert Street].
      S: In what name?
      U: They come addressed to [resident|Miriam Gold].
      S: Show 2 forms of ID at the Castle Street office. It costs 36 for 3 months.
      U: I pass Castle Street on the way to work so that's easy enough.
      S: Anything else?
      U: No, thank you for explaining.
    - |
      U: My name is [resident|Theo Baptiste] and I am graduating, so I'll be out of [old address|Wilson Hall] by the end of the month.
      S: Where should things go?
      U: Send it all to my parents' place on [new address|Magnolia Boulevard].
      S: It will be sorted through the Fairfax depot, adding 2 days.
      U: A couple of days makes no difference to me.
      S: Is that all?
      U: Yes, that is all I needed.
    - |
      U: The new tenant, a Mr. Ford, is getting tired of saving my post for me.
      S: Which address is that?
      U: That's [old address|3 Quarry Bank], I left in May.
      S: And these days?
      U: These days you will find me at [new address|Rose Cottage], and the name is [resident|Una Flynn].
      S: It begins in 5 working days.
      U: Mr. Ford will be very pleased.
    - |
      U: Forward everything to [new address|Pier Road] from [old address|Elm Crescent] please.
      S: For whom?
      U: [resident|Kwame Asante]
      S: Parcels from Swiftpost are not included.
      U: That's a nuisance, but never mind.
      S: Shall I go ahead?
      U: Actually no, the sale has just fallen through so forget the whole thing. {old address=} {new address=} {resident=}
- domain: alumni search
  slots:
    member: [person, who is doing the searching, the user's own name]
    classmate: [person, who the user wants to find, the lost friend]
    school: [text, where they studied together, name of the school]
    town: [city, where the school is, the school's town]
  chats:
    - |
      U: I am trying to find [classmate|Patricia Lowe], who sat next to me at [school|Washington High] in [town|Fresno] more than forty years ago.
      S: Who should I say is looking?
      U: She would remember me as [member|Debbie Kaminski].
      S: She joined in 2019. The class secretary, Ron Avila, can forward a note.
      U: Ron Avila! He used to pull my hair in geography.
      S: Anything else?
      U: No, I'll go and think about what to write.
    - |
      U: Hello, I'm [member|Sanjay Kulkarni], and I lost touch with my best friend when his family left for Canada.
      S: What was his name?
      U: We all knew him as [classmate|Eddie Fong].
      S: Where did you meet?
      U: At [school|Bishop Cotton], which is up in [town|Shimla].
      S: There are 3 matches, one in Calgary.
      U: Calgary sounds very promising.
    - |
      U: Do you have any record of a [classmate|Brigid Nolan] from [school|Loreto Convent]?
      S: Which town?
      U: It was the [town|Kilkenny] one, though I live in Cork now.
      S: Your name?
      U: [member|Maeve]
      S: She last came to the 2015 reunion at Langton's.
      U: That was the only one I missed, would you believe it.
    - |
      U: I got a note saying that [classmate|Hank] was asking after me, and I would like to look him up.
      S: And you are?
      U: I'm [member|Lyle Porter], class of 77.
      S: Was that at [school|Central Tech]?
      U: No, I went there later. Hank and I were at [school|Jefferson Elementary].
      S: His page has 12 photos.
      U: I can't wait to see how he has aged.
- domain: toy recall check
  slots:
    toy: [text, name of the toy, product being checked]
    brand: [company, who made the toy, the manufacturer]
    seller: [company, who sold the toy, store it came from]
  chats:
    - |
      U: I heard on the radio that some [brand|Tumbletown] things are unsafe, and my grandson has their [toy|Rocket Rider] which I bought at [seller|Pickwick's].
      S: That one is fine. The recall covers only the Moon Buggy, batch 77, sold by ToyZone.
      U: Thank goodness, I very nearly got him the Moon Buggy.
      S: Anything else?
      U: Who do I call if I hear of another?
      S: The Safety Office, on 0800 4410.
      U: I've put that on the fridge.
    - |
      U: An eye has come off my daughter's [toy|Sleepy Sam] and I want to know if others have had the same problem.
      S: Who is it made by?
      U: The tag says [brand|Little Oak].
      S: Where was it purchased?
      U: We got it from [seller|MegaMart] just before Christmas.
      S: There are 14 reports. Return it for 19.99.
      U: She will be heartbroken but I'll take it back.
    - |
      U: [seller|Bargain Loft] had the [toy|Magna Castle] very cheap and now I am wondering why.
      S: Brand?
      U: [brand|Zenko]
      S: It was withdrawn in June after tests by Intertek.
      U: I knew it was too good to be true.
      S: Keep it from children under 14.
      U: It's going on top of the wardrobe right now.
    - |
      U: Is there anything wrong with the [toy|Junior Chef Oven] from [brand|Playwright]?
      S: No notices. Did you buy it from them directly?
      U: No, it came through [seller|Kidsworld], on their website.
      S: Then you have 2 years of cover.
      U: That is longer than he'll stay interested in it.
      S: Anything else?
      U: No, thanks for checking.
- domain: parade float entry
  slots:
    joins at: [text, where the float enters the parade, its starting point]
    leaves at: [text, where the float drops out, its end point]
    group: [company, organisation entering the float, name of the club]
  chats:
    - |
      U: I'm writing for the [group|Hillside Rotary], we would like to fall in at [joins at|Liberty Square] and stay with you all the way to the [leaves at|Fairgrounds].
      S: You are float 19, behind the Elks. Slow to 3 mph at City Hall for Mayor Dunn.
      U: We were behind the Elks last year too, and we will be sure to wave at the mayor.
      S: Height limit is 13 feet.
      U: Our dragon is only eleven so we're fine.
      S: Anything else?
      U: No, see you on the day.
    - |
      U: Our tractor can't manage the hill so we will have to peel off at [leaves at|Baker Street].
      S: Where do you come in?
      U: We'll be waiting outside [joins at|St. Luke's Church] with the engine running.
      S: Which group?
      U: We are the [group|Young Farmers].
      S: Steward Bev will wave you out.
      U: Thanks, we know Bev.
    - |
      U: Can [group|Samba Norte] do only the part between [joins at|Grove Park] and the [leaves at|Clock Tower]?
      S: Yes. That is 900 metres, past the judges at Lloyd's Corner.
      U: As long as the judges see us I am happy.
      S: The park gate will be locked, though.
      U: In that case we will begin from [joins at|Ferry Lane].
      S: Noted.
      U: Brilliant, thank you.
    - |
      U: We have built a float and don't know what to do next.
      S: Who is we?
      U: [group|Oakley Scouts]
      S: Most go from [joins at|Depot Road] to [leaves at|Memorial Field]. Suit you?
      U: The beginning is fine but the little ones will have had enough by the [leaves at|Post Office]. {accept}
      S: Bring 4 adults.
      U: I am sure that I can round up four.
- domain: tailor alterations
  slots:
    customer: [person, whose garment it is, name on the ticket]
    tailor: [person, who took the measurements, person who did the fitting]
    garment: [text, the clothing being altered, what was left with us]
  chats:
    - |
      U: I left a [garment|tweed jacket] with Mr. [tailor|Aziz] about ten days ago and wondered how he was getting on with it. The name's [customer|Hollis].
      S: The sleeves are up 2 cm. He awaits buttons from Benson's in Leeds.
      U: I didn't realise the buttons had to come all the way from Leeds.
      S: It should take 3 more days.
      U: That's fine, the christening isn't for a fortnight.
      S: Anything else?
      U: No, give him my regards.
    - |
      U: Hello, I am [customer|Ines Carvalho] and I'm getting nervous about my [garment|wedding dress].
      S: Who fitted you?
      U: It was [tailor|Madeleine] who pinned it, while my sister Rita watched.
      S: It is finished. Bring shoes with a 6 cm heel and ask for Anna.
      U: Oh that's wonderful news, I will bring the shoes along.
      S: Is there more?
      U: No, I can breathe again now.
    - |
      U: [tailor|Gino] told me to check back today.
      S: Who did he tell?
      U: Me, [customer|Arthur Penn].
      S: What is the item?
      U: A pair of [garment|grey trousers] that needed letting out.
      S: Ready, on rail 4, 15 dollars.
      U: I will come by after work.
    - |
      U: I have lost my ticket but you've got my [garment|winter coat] somewhere.
      S: May I take a name?
      U: Do you want mine or the seamstress's? I'm [customer|Zofia] and she was [tailor|Mabel].
      S: Found it. The lining is Bemberg, colour 31.
      U: I have no idea what that means but it sounds nice.
      S: Anything else?
      U: No, thank you.
- domain: magazine pause
  slots:
    stop: [date, when deliveries should stop, first day of the pause]
    resume: [date, when deliveries start again, day the pause is over]
    magazine: [text, title of the publication, which magazine]
    publisher: [company, who puts the magazine out, the publishing company]
  chats:
    - |
      U: I get [magazine|Garden Life] from [publisher|Redfern Press] and I'd like it held from [stop|November 1] until [resume|February 1], since nothing grows then anyway.
      S: You will miss issues 88 to 90, including Monty Hale on roses.
      U: It's a pity about Monty Hale but I can borrow that one.
      S: Your term now ends on June 30.
      U: That seems perfectly fair to me.
      S: Anything else?
      U: No, thank you very much.
    - |
      U: I don't want any more copies until [resume|the 5th of May] because they just pile up in the porch.
      S: Of what?
      U: [magazine|The Weekly Angler]
      S: Beginning when?
      U: You can stop them as of [stop|today].
      S: One copy left Swindon on Tuesday and will still arrive.
      U: One more won't hurt.
    - |
      U: I subscribe to something of [publisher|Northstar Media]'s and I need a break from it after [stop|March 10].
      S: Which title?
      U: It's [magazine|Modern Chess], I gave up Puzzle World last year.
      S: When shall it come again?
      U: Start it back up on [resume|April 20], when my exams are done.
      S: You are credited 12 dollars.
      U: Oh nice, I wasn't expecting that.
    - |
      U: You have my [magazine|Boston Review of Food] coming back in July, but I'll be home by [resume|June 14] after all.
      S: Still pausing on [stop|May 30]?
      U: Yes, I leave on the same day as before. {accept}
      S: Changed. The next issue features chef Ana Roque.
      U: I ate at her place once and it was superb.
      S: Anything more?
      U: No, that's it.
