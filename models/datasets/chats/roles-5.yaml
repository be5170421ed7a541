- domain: dog training homework
  slots:
    owner name: [person, name of the dog owner, the user's name]
    trainer name: [person, name of the owner's trainer, who ran the class]
    problem: [text, behaviour being worked on, what the dog does wrong]
  chats:
    - |
      U: I just got back from my session with [trainer name|Carla Dietz] and I was so busy holding the lead that I forgot everything she said about the [problem|barking].
      S: Could you give me your name, please?
      U: Sure thing, my name is [owner name|Howard], and the culprit is Biscuit.
      S: Count to 3, say Quiet, then reward. Do it 10 times, morning and evening.
      U: Ten times twice a day, he is going to get awfully fat.
      S: Use small treats such as Zuke's Minis.
      U: Okay, I'll pick some of those up. Thanks for your help.
    - |
      U: Hi, my name is [owner name|Angela Brooks] and my trainer is Mr. [trainer name|Webb], could you look up what he wants me to do this week?
      S: What are you working on?
      U: We are trying to stop her [problem|jumping up] at visitors.
      S: Turn your back for 5 seconds. Practise with a friend, then at Dale Park.
      U: My friend Sue has volunteered to be jumped on, so that's handy.
      S: Will there be anything else?
      U: No, I think that I have it now.
    - |
      U: I have misplaced the sheet I was given at puppy school and my husband says I'd lose my own head.
      S: Who is your trainer?
      U: I believe her last name is [trainer name|Morgan], but I only met her the once.
      S: And your name?
      U: Mine is [owner name|Johnson].
      S: Read chapter 2 of Ian Dunn's book and bring a 2 metre lead.
      U: I have got both of those, so that's easy.
    - |
      U: [owner name|Alex] here. I need my notes about [problem|pulling on the lead].
      S: Who did you see?
      U: I was booked with Sam, but in the end I saw Dr. [trainer name|Ferreira].
      S: Stop dead each time and wait up to 30 seconds.
      U: At that rate it'll take us an hour to reach Green Lane.
      S: It usually improves in 2 weeks.
      U: I will hold you to that.
- domain: food truck move
  slots:
    start location: [text, where the truck is parked now, place it is leaving]
    end location: [text, where the truck is going next, place it will trade]
    truck: [company, name of the food truck, the user's business]
  chats:
    - |
      U: Lunch has died off here at [start location|Grant and Sixth] so I'm going to take [truck|Brooklyn Tacos] over to the [end location|Convention Center], if my permit allows.
      S: It does. Use bay 3 on Penn Avenue and stay 50 feet from Rudy's Diner.
      U: I know better than to park anywhere near Rudy.
      S: You must leave by 9.
      U: I'll be sold out well before that.
      S: Anything else?
      U: No, thanks a million.
    - |
      U: I would like to let you know that I will be at [end location|Riverfront Park] for the rest of the evening.
      S: Where are you leaving?
      U: At the moment I am outside [start location|State University], by the main gate.
      S: Which vendor?
      U: We're [truck|Mama Rosa's], the green van.
      S: There are 2 others there, Wok On and Chilly Billy.
      U: Neither of them does pasta so that suits me.
    - |
      U: This is [truck|Curry Up], the police have moved us on from [start location|Bank Street].
      S: Where would you like to go?
      U: Is there anywhere you would suggest?
      S: [end location|Exchange Square] has a free bay. Want it?
      U: Yes, grab it before somebody else does. {accept}
      S: The power point is behind the Wellington statue.
      U: Cheers, I would never have found that.
    - |
      U: I need to get to [end location|Midtown] from the [start location|Heights] and update my listing.
      S: Business name?
      U: [truck|Waffle Wagon]
      S: Midtown has a parade until 4.
      U: Ugh. I will head for [end location|Lakeshore Hospital] then, the nurses love us.
      S: Listing updated for 830 followers.
      U: Let's hope that a few of them are hungry.
- domain: optician frames order
  slots:
    frame: [text, style name of the glasses, which frame is wanted]
    brand: [company, label that makes the glasses, the frame's maker]
    buyer: [person, who is buying the glasses, the customer's name]
    salesperson: [person, who helped in the shop, assistant the user dealt with]
  chats:
    - |
      U: [salesperson|Imelda] had me try on the [frame|Oxford Round] by [brand|Calvin Reed] on Saturday and I've decided that I can't live without them.
      S: Your name, please?
      U: It's [buyer|Martin Sloane], she said that she would put them aside.
      S: They are 129, in Havana brown, and come from Milan in 8 days.
      U: All the way from Milan, I shall feel very grand.
      S: Anything else?
      U: No, that's all for today.
    - |
      U: I am [buyer|Yetunde Cole] and I have sat on my [brand|Lindberg] glasses, so I need the same again.
      S: Which style?
      U: Inside the arm it says [frame|Astrid].
      S: Who sold them to you?
      U: It was your manager, Mr. [salesperson|Prakash].
      S: We have 1 pair left, at our Leeds shop.
      U: Oh, please don't let Leeds sell them.
    - |
      U: Do you still have the [frame|Aviator Slim]?
      S: Whose?
      U: The [brand|Tom Harlow] ones, that's the label and not a customer.
      S: Yes. Who shall I hold them for?
      U: Hold them for [buyer|Eric Sandberg].
      S: Ask for Joy before 5:30.
      U: I should make it by five.
    - |
      U: I was talking to [salesperson|Dean] about some frames, the name's [buyer|Phoebe], and I forget which ones I liked.
      S: He noted [frame|Marlowe] from [brand|Vista]. Order those?
      U: Were they the tortoiseshell ones?
      S: Yes, size 52. Order them?
      U: Then yes, those are the ones. {accept}
      S: Clean them with Zeiss wipes only.
      U: So no more using my jumper, understood.
- domain: babysitting circle
  slots:
    parent: [person, who needs the sitter, the user's own name]
    sitter: [person, who will mind the children, name of the babysitter]
    from: [time, when the sitter should arrive, start of the sitting]
    until: [time, when the parents get home, end of the sitting]
  chats:
    - |
      U: We have theatre tickets and won't be back before [until|11:30], so could [sitter|Chloe] come at [from|6:45] and put Ben and Ada to bed?
      S: Who is asking?
      U: It's their mum, [parent|Rachel Stern].
      S: That will cost 10 tokens. She must be home on Larkin Road by 12.
      U: My husband can walk her back to Larkin Road, it's no distance.
      S: Anything else?
      U: No, I am just excited to be going out.
    - |
      U: Hi, I'm [parent|Tunde Bello], and I have to be out of the door at [from|7 am] tomorrow with nobody to watch the twins.
      S: When will you return?
      U: I ought to be home again by [until|two].
      S: Anyone you prefer?
      U: They adore Mrs. [sitter|Kaplan], so her if possible.
      S: She has confirmed. Leave 2 phone numbers.
      U: I will put mine and my sister Ola's on the fridge.
    - |
      U: I can't have Josh again after last time, but I do need somebody until [until|midnight].
      S: Would [sitter|Mei Ling] do?
      U: Yes, I have heard nothing but good about her. {accept}
      S: Starting at?
      U: [from|eight]
      S: And your name?
      U: [parent|Fran Costello], at number nine.
    - |
      U: Aunt [sitter|Bea] is sitting for me, [parent|Gil Navarro], from [from|3] to [until|6] today.
      S: Recorded. Your balance is 14 tokens.
      U: That's more than I thought I had.
      S: The circle meets at Dina's at 7:30.
      U: In that case I'll stay out and go straight there, so make it [until|9] that I'm home.
      S: Changed.
      U: Thanks, see you at Dina's.
- domain: seed catalogue
  slots:
    variety: [text, name of the plant variety, which seeds are meant]
    supplier: [company, seed firm that sells it, who packed the seeds]
    town: [city, where the user gardens, the user's home town]
  chats:
    - |
      U: I've got a packet of [variety|Boston Pickling] from [supplier|Harris Seeds] and I would like to know when it's safe to sow them here in [town|Omaha].
      S: After May 10. Sow 1 inch deep, 12 apart. They do well beside Blue Lake beans.
      U: I have never grown Blue Lake but I might have room next year.
      S: Expect fruit in 55 days.
      U: I'd better start saving jars.
      S: Anything else?
      U: No, that's what I was after.
    - |
      U: My neighbour Alf gave me some [variety|Ailsa Craig] and I have no idea how to treat them.
      S: Where do you live?
      U: I am up in [town|Inverness], so it's not exactly tropical.
      S: Whose packet is it?
      U: It has [supplier|Thompson and Gray] across the top.
      S: Start indoors at 18 degrees in February.
      U: The airing cupboard it is, then.
    - |
      U: Does [supplier|Kings of Essex] still do that purple carrot?
      S: They list Deep Violet and Black Knight. Which?
      U: The latter, I remember the chess piece on the packet. {variety=Black Knight}
      S: Your town?
      U: [town|Exeter]
      S: Sow from March. It was bred in Holland by Bejo.
      U: The Dutch do know their carrots.
    - |
      U: Since moving from Miami to [town|Boise] I can't get my [variety|California Wonder] to ripen.
      S: Where did the seed come from?
      U: I order everything from [supplier|Baker Hollow].
      S: It needs 75 warm days. Cover it at night below 50.
      U: I never had to tuck them in back in Florida.
      S: Anything else?
      U: No, I will give that a go.
- domain: wedding photo shoot
  slots:
    client: [person, the user's own name, who is booking the shoot]
    photographer: [person, who takes the pictures, name of the photographer]
    ceremony: [text, where the shoot begins, place of the vows]
    reception: [text, where the shoot ends, place of the party]
  chats:
    - |
      U: We would love [photographer|Ingrid Moe] to meet us at [ceremony|St. Olave's] and then follow us on to the [reception|Boathouse] for the speeches and dancing.
      S: May I have your name?
      U: I am the bride, [client|Tamsin Holt], and I'm marrying Will.
      S: She suggests 20 minutes at Kew Bridge on the way, with her assistant Jo.
      U: Kew Bridge would be gorgeous if the rain holds off.
      S: Anything else?
      U: No, that's another thing ticked off.
    - |
      U: My name is [client|Andre Wallace] and everybody will be ending up at [reception|Magnolia Barn] for the evening.
      S: Where does the day start?
      U: We're doing the legal part at [ceremony|City Hall] with just our parents.
      S: Any photographer in mind?
      U: My cousin Nia used [photographer|Felix] and her pictures were stunning.
      S: He delivers 400 images in 6 weeks.
      U: Six weeks is going to feel like forever.
    - |
      U: I met with Mr. [photographer|Castellanos] last month but our party has since moved to the [reception|Yacht Club].
      S: Name on the booking?
      U: [client|Deepa Nair]
      S: Vows still at [ceremony|Lotus Temple]?
      U: Yes, thankfully that has stayed put. {accept}
      S: It adds 9 miles and 15 dollars.
      U: That is the smallest extra I have heard all year.
    - |
      U: Could someone cover us from the [ceremony|Registry Office] through to the [reception|Crown Inn]?
      S: [photographer|Harvey Dunn] is free. Book him?
      U: No thanks, he did my first wedding. {decline}
      S: Who would you like?
      U: I have admired [photographer|Lila Shah]'s work. I'm [client|Joanne], by the way.
      S: She asks for 200 in advance.
      U: That's quite all right.
- domain: shed delivery
  slots:
    depot: [text, yard the shed is sent from, where it is dispatched]
    site: [text, where the shed is delivered, place it is going]
    product: [text, model name of the shed, which shed was bought]
    maker: [company, who builds the shed, the shed's manufacturer]
  chats:
    - |
      U: I ordered the [product|Windsor Apex] by [maker|Timberline] and I'm told that it is sitting in your [depot|Dock Road] yard, when it should be with me at [site|Priory Allotments].
      S: It is on lorry 6, after drops at Elm Park and Moor Lane.
      U: So I am third in the queue, that's not so bad.
      S: The base must be 8 by 6 feet.
      U: My son-in-law laid it last weekend.
      S: Anything else?
      U: No, I'll go and wait by the gate.
    - |
      U: Our nursery needs a playhouse brought to [site|Little Acorns Preschool] before term begins.
      S: Which one?
      U: The children voted for the [product|Hansel Cottage], which is a [maker|Forest Craft] one.
      S: It is in stock at [depot|Eastern Wharf]. Send it from there?
      U: Yes, wherever it's quickest from, so that one. {accept}
      S: Treat it with Cuprinol within 14 days.
      U: I'll get the dads on to that.
    - |
      U: Can you send mine out of [depot|Northfield] and not the other place, which broke the last one?
      S: Certainly. Going to?
      U: [site|21 Badger Close]
      S: What is the item?
      U: It's [maker|Keter]'s [product|Manor 46].
      S: It comes in 3 boxes and needs 2 people.
      U: I will bribe my brother Neil with beer.
    - |
      U: I want a [product|Garden Studio] taken to [site|Hilltop Farm].
      S: By which maker?
      U: [maker|Nordhaus]
      S: Any preferred yard?
      U: It makes no difference to me where it comes from. {depot=dontcare}
      S: The lorry cannot use Ford Lane, which has a 3 tonne limit.
      U: That's okay, there is another way in.
- domain: career counsellor notes
  slots:
    student: [person, name of the student, who wants the notes]
    counsellor: [person, who the student talked to, careers adviser's name]
    field: [text, line of work discussed, career the user wants]
  chats:
    - |
      U: Good afternoon, I am [student|Marisol Vega], and I had a chat with Dr. [counsellor|Whitfield] about getting into [field|marine biology] but I didn't take any notes.
      S: Email Professor Ng at Scripps, take Stats 201, and apply by February 1.
      U: I was afraid that you would mention statistics, but I'll write to Professor Ng.
      S: Can I help with anything else?
      U: Is the February date a strict one?
      S: Yes.
      U: Then I had better get moving. Thank you.
    - |
      U: I was given the name of somebody to contact and I have gone and lost it.
      S: Who gave it to you?
      U: My adviser did, her name is [counsellor|Bronwyn Rees].
      S: What is yours?
      U: I'm [student|Jamie Otieno], and it was to do with [field|journalism].
      S: It was Paul Sayer at the Evening Post.
      U: Paul Sayer, that's the man, thank you so much.
    - |
      U: [counsellor|Greg] thinks that I should go into [field|teaching], and I'd like to see his reasons again.
      S: Tell me who you are, please.
      U: [student|Lindsay Park]
      S: You scored 88 for patience on the Holland test.
      U: My little brother Kevin would disagree with that.
      S: Anything else?
      U: No, it has given me something to think about.
    - |
      U: Please bring up the file for [student|Osman], which is me.
      S: Who did you meet with?
      U: With Ms. [counsellor|Adler] first and nobody since.
      S: About [field|accounting]?
      U: Originally yes, but I have set my heart on [field|architecture] now.
      S: You will need a portfolio of 15 drawings.
      U: I have about six so far.
- domain: race bag drop
  slots:
    drop: [text, where the runner leaves the bag, place it is handed in]
    collect: [text, where the runner gets it back, place it is picked up]
    runner: [person, who is running, the user's name]
    friend: [person, who may fetch the bag, person collecting for them]
  chats:
    - |
      U: I'd like my warm clothes to be waiting for me at [collect|Admiralty Arch], and I can hand them over at [drop|Greenwich Park] before the gun goes.
      S: Your name?
      U: I am [runner|Beatrice Lowe], and my partner [friend|Sam Achebe] may fetch them if I can't walk.
      S: Use truck 12. It leaves at 9:10 by way of Tower Hill.
      U: Truck twelve, I'll write that on my arm.
      S: Anything else?
      U: No, just a new pair of legs please.
    - |
      U: This is [runner|Ivan Petrov], and I want [friend|Olga] to be allowed to pick up my things.
      S: Where will she get them?
      U: She will be standing at the [collect|Opera House] end.
      S: Where will you leave them?
      U: At the tent on [drop|Bridge Street], where we line up.
      S: She must show your number, 4410.
      U: I will send her a photo of it.
    - |
      U: If I check a rucksack in at the [drop|High School], can it be taken on to [collect|Harbor Plaza]?
      S: Yes, up to 5 kg. Whose is it?
      U: [runner|Dana Whitehorse]
      S: Will anyone else collect it?
      U: No, I will be there myself, eventually.
      S: Unclaimed bags go to Fleet Sports at 3.
      U: I do hope that I've finished by three.
    - |
      U: I have switched to the shorter course so I will want my bag at [collect|Mill Green] now.
      S: Who is this?
      U: It's [runner|Tom Eze].
      S: Is [friend|Lucy] still collecting?
      U: She is running too now, so put down my dad, [friend|Patrick Eze].
      S: Done. Look for volunteer Marie.
      U: I'll tell him, thanks.
- domain: coffee roaster info
  slots:
    blend: [text, name of the coffee, which blend is meant]
    roaster: [company, who roasts the coffee, company on the bag]
    city: [city, where the roaster is based, the roaster's town]
  chats:
    - |
      U: My sister brought me a bag of [blend|Havana Nights] from [roaster|Bluebird Roasting] when she was in [city|Seattle], and I want to brew it properly.
      S: Use 18 grams to 300 of water at 94 degrees. The beans are from Finca Rosa near Antigua.
      U: I have been using boiling water, so that's where I was going wrong.
      S: A Hario filter works best.
      U: I think there is one at the back of the cupboard.
      S: Anything else?
      U: No, I'm off to make a cup.
    - |
      U: There is a small outfit in [city|Trieste] whose coffee I had once and have never forgotten.
      S: Do you know their name?
      U: Something like [roaster|Fratelli Bassi].
      S: And the blend?
      U: It was the [blend|Miscela Oro], in a gold tin.
      S: Gusto Imports in Bristol sells it for 9 pounds.
      U: Nine pounds for a happy memory is a bargain.
    - |
      U: How strong is [roaster|Monk and Mule]'s [blend|Early Shift]?
      S: 4 out of 5. Their Sunday Paper is milder.
      U: Four sounds about right for a Monday.
      S: Which roastery should it come from?
      U: The [city|Leeds] one, so that it's fresher when it reaches me.
      S: They roast on Tuesdays.
      U: That's good to know.
    - |
      U: Is [blend|Black Harbor] a decaf? I couldn't sleep last night.
      S: Who makes it?
      U: [roaster|Portland Bean Works], who are in [city|Austin] for some reason.
      S: No, it has 180 mg a cup.
      U: Well, that solves that mystery.
      S: Anything else?
      U: No, I need a lie down.
- domain: locker rental
  slots:
    begins: [date, when the locker rental starts, first day it is needed]
    expires: [date, when the locker rental ends, day it is emptied]
    renter: [person, who rents the locker, name of the user]
    previous holder: [person, who had the locker before, person handing it over]
  chats:
    - |
      U: [previous holder|Gavin Roy] is graduating and said I could have his locker, so I'd like it as of [begins|July 1] and right through to [expires|December 20].
      S: And what is your name?
      U: My name is [renter|Shreya Bose].
      S: It is number 214. Get the key from Walter. Lockers are cleaned on August 15.
      U: I'll try to have it tidy by August then.
      S: Anything else?
      U: No, thanks for arranging it.
    - |
      U: I'm [renter|Mick Doran] and I only need somewhere for my kit until the [expires|end of March].
      S: Starting when?
      U: From [begins|Monday] if there is one going.
      S: Are you taking over from anyone?
      U: Yes, a lad called [previous holder|Ferdy] who has done his knee in.
      S: That is 6 a month.
      U: Cheaper than I thought.
    - |
      U: There is still a sticker saying [previous holder|Joanne Pratt] on my door, and I am [renter|Yuki Sato].
      S: Sorry. When did you take it on?
      U: It has been mine since [begins|9 January].
      S: Until [expires|30 June]?
      U: That's what I paid for, yes. {accept}
      S: Maintenance will come within 2 days.
      U: Thank you, people keep calling me Joanne.
    - |
      U: I would give it back on [expires|10/31] if I could have one from [begins|10/1].
      S: Name?
      U: [renter|Abel Tesfaye]
      S: The minimum is 6 weeks.
      U: All right, I will keep it to [expires|11/15].
      S: The deposit is 20, payable to Mrs. Lund.
      U: I'll go and see her now.
- domain: farrier visit notes
  slots:
    owner: [person, name of the horse's owner, who is phoning]
    farrier: [person, who shod the horse, name of the farrier]
    horse: [text, what the horse is called, the animal's name]
    yard: [text, where the horse is kept, name of the stables]
  chats:
    - |
      U: I was at work when [farrier|Jack Thorne] came out to [yard|Manor Farm] to do [horse|Oliver], so I missed whatever he had to say.
      S: Who's calling, please?
      U: It's [owner|Emma Radley], I have the big grey.
      S: He fitted 2 Mustad shoes and wants Keratex applied daily for 3 weeks.
      U: I have half a bottle of Keratex left, so I'll start tonight.
      S: Anything else?
      U: No, that's all I wanted to know.
    - |
      U: Hello, [owner|Bill Yazzie] speaking, my mare has thrown a shoe only four days after it was put on.
      S: Who put it on?
      U: Your apprentice, [farrier|Cody].
      S: Her name and whereabouts?
      U: She is [horse|Dakota] and she's out at [yard|Red Mesa Ranch].
      S: There is no charge within 7 days. Keep her off gravel.
      U: That's fair, I appreciate it.
    - |
      U: When did Mr. [farrier|Quinlan] say that [horse|Tilly] would be due again?
      S: Your surname?
      U: [owner|Ashworth]
      S: In 6 weeks, when he is at Brook Livery.
      U: We aren't at Brook any more, we have gone to [yard|Fox Covert].
      S: I will tell him.
      U: Thanks, I'd hate for him to have a wasted trip.
    - |
      U: I want to pay for yesterday, I'm [owner|Noreen].
      S: Who attended?
      U: [farrier|Sally Beck] did, and she was ever so patient with him.
      S: Which horse?
      U: [horse|George]
      S: It is 95, to Beck and Daughter Ltd.
      U: I will do that this evening.
- domain: lab sample shuttle
  slots:
    from: [text, where the samples are collected, the sending lab]
    to: [text, where the samples are delivered, the receiving lab]
    researcher: [person, who is sending the samples, the user's name]
    receiver: [person, who expects the samples, scientist at the other lab]
  chats:
    - |
      U: Professor [receiver|Lindgren] is waiting at the [to|Mellon Institute] for my soil cores, and they're in the freezer here in [from|Wean Hall].
      S: Your name, please?
      U: I'm [researcher|Paolo Conti], one of the postdocs.
      S: Pack them with 2 kg of dry ice. The shuttle stops at Doherty first, at 10:20.
      U: I can get dry ice from downstairs, so I will be ready.
      S: Anything else?
      U: No, thanks for fitting me in.
    - |
      U: My name is [researcher|Hana Novak] and I have a tray of slides to go out from the [from|Geology Department].
      S: Where to?
      U: They need to get to the [to|Imaging Centre] on the other side of the river.
      S: Who is expecting them?
      U: A technician called [receiver|Bashir].
      S: Attach label L2 and leave them with Norma.
      U: Norma will guard them with her life.
    - |
      U: Can you bring something to me at [to|Botany]? It's over at [from|Kew Annex] at the moment.
      S: Who is sending it?
      U: Technically I am, it's my own material, and I am [researcher|Ellen Shaw].
      S: Who will sign for it?
      U: My student [receiver|Kwesi] will be in all day.
      S: Expect it on run 3.
      U: I'll let him know.
    - |
      U: I have a box for Dr. [receiver|Abe].
      S: At which building?
      U: [to|Curie Laboratory]
      S: And where do we find you?
      U: I'm in the basement of [from|Old Physics], next to the boiler.
      S: Our driver Len will ring from Parks Road.
      U: There's no signal down here so I will wait outside.
- domain: boot resoling
  slots:
    model: [text, style name of the boots, which pair it is]
    brand: [company, who made the boots, the shoe company]
    cobbler: [company, repair shop doing the work, who will resole them]
    town: [city, where the repair shop is, the cobbler's town]
  chats:
    - |
      U: I've worn right through my [brand|Scarpa] [model|Denver GTX] boots and was told that [cobbler|Feet First] in [town|Chesterfield] can give them new soles.
      S: They can, with Vibram, for 75. Post them clean and without laces.
      U: Getting them clean may be the hardest part.
      S: Allow 3 weeks.
      U: That's fine, I am not going to Snowdon until June.
      S: Anything else?
      U: No, that's great news.
    - |
      U: Is there anybody in [town|Boulder] who can mend climbing shoes?
      S: [cobbler|Rock and Resole] can. Shall I use them?
      U: Yes, my friend Jed has mentioned them too. {accept}
      S: What are the shoes?
      U: They are the [model|Miura], from [brand|La Sportiva].
      S: A half sole in 4 mm rubber is 48 dollars.
      U: That beats buying new ones.
    - |
      U: [cobbler|Timpkins] has had my [model|Chelsea Classics] for a month now.
      S: Which branch?
      U: The one in [town|Derby].
      S: Who made the boots?
      U: [brand|Loake]
      S: The heels are on order from Northampton.
      U: Well, at least now I know why.
    - |
      U: Will [brand|Red Wing] mind if I have [cobbler|Sal's Shoe Repair] do the work and not their own factory?
      S: It ends the 12 month warranty. Which style?
      U: They're [model|Iron Rangers], and about nine years old so the warranty hardly matters.
      S: Then ask for the 430 sole.
      U: I'll pass that on to Sal.
      S: Anything else?
      U: No, I'm good.
- domain: genealogy request
  slots:
    researcher: [person, who is making the enquiry, the user's name]
    ancestor: [person, relative being looked up, whose records are wanted]
    left from: [text, place the ancestor emigrated from, where they lived first]
    settled in: [text, place the ancestor moved to, where they ended up]
  chats:
    - |
      U: My great grandmother [ancestor|Rosa Bellini] came to the [settled in|Lower East Side] from [left from|Calabria] as a girl and I would love to find any trace of her.
      S: Who is enquiring?
      U: My name is [researcher|Diane Bell], the family shortened it.
      S: She sailed from Naples in 1907 on the Carpathia with an uncle, Vito.
      U: We have never heard of any Vito, how exciting!
      S: Copies are 8 dollars.
      U: I'll talk to my cousins and get back to you.
    - |
      U: I'm [researcher|Callum Ross] and I am trying to learn why my family left [left from|Skye].
      S: Whom shall I search for?
      U: Try [ancestor|Angus Ross], he would have been about thirty.
      S: Where did he go?
      U: He finished up farming in [settled in|Cape Breton].
      S: He was evicted in 1853 by Lord Macdonald's agent.
      U: That matches the story my gran used to tell.
    - |
      U: Do you have anything on a [ancestor|Wong Ah Fook] who made his home in [settled in|Chinatown]?
      S: Coming from where?
      U: We think that he started out in [left from|Toishan].
      S: Your name for the request?
      U: [researcher|Vivian Wong]
      S: Archivist Neil Perry will reply in 10 days.
      U: I have waited forty years so ten days is nothing.
    - |
      U: I am named after the man I'm looking for, so this may get confusing. I go by [researcher|Jack Kowal] and he was [ancestor|Jan Kowalski].
      S: From where to where?
      U: From [left from|Silesia] to [settled in|Polish Hill].
      S: The 1920 census has 6 men of that name.
      U: I was warned that it was a common one.
      S: One worked for Carnegie Steel.
      U: That could well be him.
- domain: sports court booking
  slots:
    booker: [person, who is reserving the court, the member's own name]
    partner: [person, who the user is playing with, the other player]
    on court: [time, when play starts, beginning of the slot]
    off court: [time, when play must stop, end of the slot]
  chats:
    - |
      U: [partner|Raj Malhotra] has challenged me to a rematch, so could we have a squash court from [on court|6:20] to [off court|7]? It's [booker|Simon Leigh] here.
      S: You have court 2. The Ladies' League follows at 7:15.
      U: We will be off in good time, I don't last long against him.
      S: Balls are 3 pounds from Tracy.
      U: I have got a few in my bag.
      S: Anything else?
      U: No, that's all, cheers.
    - |
      U: I have to be finished by [off court|1 pm] to get back to the office, but I'd love a quick game before that.
      S: From when?
      U: I can be changed and ready at [on court|12:15].
      S: Who is playing?
      U: Myself, [booker|Anneke Smit], against my boss [partner|Carol].
      S: Court 5. The lights code is 88.
      U: Thanks, I will try to remember to let her win.
    - |
      U: I am one of your members, [booker|Femi Ade], and I want to play at [on court|nine].
      S: Until?
      U: [off court|ten thirty]
      S: With whom?
      U: I haven't got anyone, so pair me with whoever is free. {partner=dontcare}
      S: Coach Lars posts the pairs at 8.
      U: I'll check the board when I come in.
    - |
      U: Mr. [partner|Okada] is running late so we won't begin until [on court|4:30].
      S: Whose booking is it?
      U: It's mine, under [booker|Greenberg].
      S: Shall I push the end to [off court|5:30]?
      U: Yes please, if nobody else needs it. {accept}
      S: Done. The showers close at 6.
      U: We will be quick.
