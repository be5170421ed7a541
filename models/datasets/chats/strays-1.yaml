- domain: pottery studio sessions
  slots:
    workshop: [text, name of the workshop, which pottery session to book]
    studio: [city, studio location, town where the session is held]
    clay: [stoneware/porcelain/terracotta, type of clay, clay to work with]
    places: [number, how many places, number of people attending]
    start time: [time, when the session starts, session time]
    day: [text, day of the week, which day to come]
    firing: [boolean, whether pieces get fired, add kiln firing]
  chats:
    - |
      U: My nan had a porcelain spaniel on her mantelpiece in Whitby for forty years. Ugliest thing you ever saw.
    - |
      U: Could I try porcelain at the [studio|Whitby] studio? {clay=porcelain}
    - |
      U: hi, interested in [workshop|Wheel Taster]
      S: Which day suits you?
      U: sorry one sec, the bin lorry's here, they never normally come on a Tuesday
      S: No rush.
      U: right. [day|Thursday] pls
    - |
      U: do you have anything on [day|Tuesday] for [places|two]?
    - |
      U: Is that the surgery? I'm ringing to move my 10:20 on Monday with Dr Bhatt.
      S: This is a pottery studio, I'm afraid.
      U: Oh goodness, I do apologise.
    - |
      U: I'm at the surgery till 10:20, so put us in the [start time|11:30] session of [workshop|Mugs and Jugs]
    - |
      U: It's our tenth anniversary and we thought we'd do something messy
      S: Congratulations! Which workshop takes your fancy?
      U: do you take Amex, before I get carried away
    - |
      U: It's our tenth anniversary, is there room on [workshop|Clay Date]?
      S: There's space on [day|Friday] at [start time|7pm].
      U: Perfect, and we'd like the pots fired {accept} {firing=yes}
    - |
      S: Hello! What would you like to make?
      U: nothing today with this weather, they've had three inches of snow in Buxton
    - |
      U: [places|three] of us, [studio|Buxton], terracotta. assuming the snow's gone by then lol {clay=terracotta}
    - |
      U: Sorry I went quiet last week, they were firing people left and right at work
      S: That sounds stressful. Shall we look at a session?
      U: let me get a cuppa first, back in 5
    - |
      U: No need to fire anything, it's only for practice. Is [start time|2pm] on [day|Sunday] free? {firing=no}

- domain: dog grooming salon
  slots:
    treatment: [text, grooming package, name of the treatment wanted]
    salon: [text, which salon, branch to visit]
    dog size: [small/medium/large, size of the dog, how big the dog is]
    dogs: [number, number of dogs, how many dogs are coming]
    drop off: [time, drop-off time, when the dog is brought in]
    day: [date, appointment day, date of the groom]
    nail clip: [boolean, whether nails are clipped, add a nail trim]
    owner: [person, owner's name, who the booking is under]
  chats:
    - |
      U: small world, I bumped into your old receptionist Carol in Tenby on Saturday
    - |
      U: can the [salon|Mill Lane] salon do a small dog on [day|Saturday]? {dog size=small}
    - |
      U: I'd like the [treatment|Full Groom] please.
      S: And how big is your dog?
      U: Large latte, oat milk, thanks. Sorry, I'm at the drive-through.
    - |
      U: I'd like the [treatment|Bath and Brush] please.
      S: And how big is your dog?
      U: Large. Sorry about the noise, I'm at the drive-through. {dog size=large}
    - |
      U: We had four dogs when I was a girl, and Father washed the lot in a tin bath every Sunday.
    - |
      U: We've [dogs|four] dogs to be washed. Would [day|Monday] at [drop off|9] be possible?
      S: It would. Whose name shall I take?
      U: [owner|Marjorie Platt]. My neighbour Denise speaks very highly of you.
    - |
      U: hiya can i get gel nails done fri at 4, its for a wedding
      S: We only groom dogs, sorry.
      U: omg wrong chat
    - |
      U: hiya can i get her nails clipped [day|fri] at [drop off|4], shes clacking all over the laminate {nail clip=yes}
    - |
      U: The card machine charged me twice on Wednesday. Who do I speak to?
      S: I'll pass it to the manager. Is there anything to book?
      U: Let's get the 38 quid back first
    - |
      U: He rolled in something dead on Wednesday. [treatment|Deep Clean] at [salon|Harbourside] asap, leave his claws alone though {nail clip=no}
    - |
      S: Good morning. What time would you like to drop off?
      U: is the car park over the road still free after 3?
    - |
      S: Good morning. What time would you like to drop off?
      U: is [drop off|3] too late? he's a medium sized cockapoo {dog size=medium}

- domain: skip hire yard
  slots:
    skip: [text, skip model, name of the skip ordered]
    town: [city, delivery town, where the skip goes]
    waste: [garden/rubble/household/timber, kind of waste, what goes in the skip]
    hire days: [number, days of hire, how many days the skip stays]
    delivery time: [time, time of delivery, when the lorry should arrive]
    delivery day: [text, weekday of delivery, day the skip is dropped]
    permit: [boolean, whether a road permit is needed, arrange a council permit]
  chats:
    - |
      U: can you deliver to [town|Ripon]?
      S: We can. What's going in it?
      U: bricks and broken concrete mostly {waste=rubble}
    - |
      U: see Ripon got flooded again? was on the six o'clock news
    - |
      U: Need a [skip|Builders Maxi].
      S: Which day do you want it?
      U: hang on mate, signal's rubbish, I'm out in the garden
    - |
      U: Need a [skip|Midi] for garden stuff, [hire days|5] days {waste=garden}
    - |
      U: Just back from 10 days in Malaga and I can't face any of it
      S: Welcome home. Can I help with a skip?
      U: let me unpack and have a think
    - |
      U: Just back from Malaga and the tenants have left all their household junk. Could you get one to [town|Thirsk] on [delivery day|Wednesday]? {waste=household}
    - |
      U: I am writing to renew my resident's parking permit, which expires on Friday.
      S: You'll want the council for that. We hire out skips.
      U: Thank you, I shall try them on Monday.
    - |
      U: It will have to stand on the road, so kindly arrange the permit. Is [delivery day|Friday] at [delivery time|8am] feasible? {permit=yes}
    - |
      U: one of your drivers, Kev I think, helped push my car on Thursday. tell him cheers
    - |
      U: any chance of [delivery time|7.30]? I leave for work at 8
      S: Yes. Will you need a road permit?
      U: nah it's going on the drive {permit=no}
    - |
      S: Yard here. How long would you like the skip for?
      U: Before that, my accountant in Leeds wants VAT receipts for the last 2 jobs
    - |
      S: Yard here. How long would you like the skip for?
      U: [hire days|14] days, the [skip|Roll-On]. And email a VAT receipt, my accountant in Leeds is a stickler

- domain: celebration cake orders
  slots:
    cake: [text, name of the cake design, which cake from the range]
    shop: [city, collection shop, town to collect from]
    flavour: [chocolate/lemon/vanilla/coffee, sponge flavour, flavour of the cake]
    servings: [number, number of servings, how many it should feed]
    pickup time: [time, collection time, when the cake is picked up]
    pickup day: [date, collection day, date the cake is needed]
    gluten free: [boolean, whether it must be gluten free, made without gluten]
  chats:
    - |
      U: My mum turns 70 this year and I've no idea where to begin
    - |
      U: My mum turns 70 this year, would the [cake|Rose Cascade] stretch to [servings|30] people?
    - |
      U: I want to order a [cake|Unicorn Drip]
      S: Lovely. Which flavour?
      U: argh just knocked coffee all over the keyboard
      S: Oh no. Take your time.
      U: ok mopped up. vanilla {flavour=vanilla}
    - |
      U: do you do a coffee one? I'd collect from the [shop|Frome] shop {flavour=coffee}
    - |
      U: That car I bought in Frome turned out to be a complete lemon. Broke down twice on Sunday.
      S: Sorry to hear it. Were you after a cake?
      U: Just having a moan really
    - |
      U: Lemon please, for [pickup day|Sunday]. I'll be on foot as the car's broken down twice this week {flavour=lemon}
      S: Would [pickup time|10am] suit?
      U: That's fine {accept}
    - |
      U: Did anyone else watch the baking final on Tuesday?? Priya was robbed
    - |
      U: Saw the [cake|Mirror Glaze] on telly on Tuesday, can it be made gluten free? I need it to be {gluten free=yes}
    - |
      U: Table for six at 8 tonight please, name of Okafor
      S: We're a cake shop and don't have tables. Might you want the bistro next door?
      U: Ah yes, sorry
    - |
      U: Could I pick up at [pickup time|4:15] on [pickup day|Thursday]? Chocolate, for [servings|six], ordinary flour is fine {flavour=chocolate} {gluten free=no}
    - |
      S: Hello, which shop would you like to collect from?
      U: hold on, our chocolate lab has got hold of a sock
    - |
      S: Hello, which shop would you like to collect from?
      U: we used to live in Wells but [shop|Glastonbury] is closer now

- domain: physiotherapy practice
  slots:
    service: [text, type of appointment, name of the treatment]
    clinic: [text, clinic branch, which clinic to attend]
    body area: [back/knee/shoulder/neck, part of the body, area needing treatment]
    sessions: [number, number of sessions, how many appointments to book]
    time: [time, appointment time, when to be seen]
    weekday: [text, appointment weekday, day to be seen]
    insured: [boolean, whether insurance is paying, claiming on health insurance]
    therapist: [person, preferred physio, therapist to see]
  chats:
    - |
      U: Your hold music is a pain in the neck, I had 20 minutes of it on Monday
    - |
      U: I've had a pain in my neck since Monday. Anything on [weekday|Thursday]? {body area=neck}
    - |
      U: I'd like an [service|Initial Assessment]
      S: Of course. Where's the trouble?
      U: someone at the door, back in two ticks
    - |
      U: I'd like a [service|Sports Massage]
      S: Of course. Where's the trouble?
      U: lower back, did it at the Chester half {body area=back}
      S: [therapist|Tom Reilly] has [time|5:40pm] free.
      U: go on then {accept}
    - |
      U: Please pass on my congratulations to Anita on the baby. Seven pounds, I hear!
      S: I will, thank you.
      U: And born at 3 in the morning, poor thing.
    - |
      U: Is [therapist|Anita] free at [time|3] at the [clinic|Queen Square] clinic?
    - |
      U: need a quote to insure a 2014 Fiesta starting Saturday
    - |
      U: My insurer has approved [sessions|6] sessions for the knee and they're paying {insured=yes} {body area=knee}
    - |
      U: sat on the hard shoulder outside Warrington waiting for the AA, what a day
      S: Oh dear. Do you need to book anything?
      U: I'll message when I'm home, prob about 7
    - |
      U: frozen shoulder, paying for it myself. does [clinic|Northgate] have a slot [weekday|Saturday] {body area=shoulder} {insured=no}
    - |
      S: How many sessions shall I book?
      U: Does the number 12 bus still stop outside?
    - |
      S: How many sessions shall I book?
      U: [sessions|Three] of the [service|Shockwave Therapy]. Does the number 12 bus still stop outside?

- domain: escape room games
  slots:
    room: [text, name of the escape room, which game to play]
    venue: [city, venue city, where to play]
    difficulty: [easy/normal/hard, difficulty level, how tough the puzzles are]
    players: [number, team size, number of players]
    slot time: [time, game start time, when the game begins]
    game day: [date, day of the game, date to play]
    live actor: [boolean, whether a live actor is included, actor in the room]
  chats:
    - |
      U: been a hard week ngl, 3 deadlines and it's only wednesday
    - |
      U: been a long week ngl. got [room|The Vault] free on [game day|friday]? on hard {difficulty=hard}
    - |
      U: It's a leaving do for our colleague Martin, he's off to Glasgow
      S: Nice send-off! How many will be playing?
      U: Can you invoice a company or does it have to be card?
    - |
      U: It's a leaving do for Martin, there'll be [players|7] of us at your [venue|Glasgow] place
    - |
      U: I once got locked in a toilet at Crewe station until 2am so I reckon I'm qualified
    - |
      U: is there a [slot time|9pm] game in [venue|Leeds]?
      S: Yes, [room|Asylum] is free then.
      U: we'll take it but no actor, my sister would die {accept} {live actor=no}
    - |
      U: We'd like [room|Pharaoh's Curse]
      S: Which difficulty?
      U: Easy, Jake! You'll have the door off! Sorry, kids.
    - |
      U: We'd like [room|Submarine]
      S: Which difficulty?
      U: Easy, Jake's only nine {difficulty=easy}
    - |
      S: Welcome! Ready to book a game?
      U: I'm an actor based in Bristol, are you hiring? Available Saturdays
    - |
      S: Welcome! Ready to book a game?
      U: Yes, can we have one with an actor on [game day|Saturday]? [players|Five] players {live actor=yes}
    - |
      U: Think I left a blue scarf there on Sunday, around half four
      S: I'll check lost property.
      U: ta, it was a present from Gwen
    - |
      U: Loved it last Sunday. Could we come again [game day|tomorrow] at [slot time|half four], normal level? {difficulty=normal}

- domain: driving school lessons
  slots:
    course: [text, lesson package, name of the course]
    pickup town: [city, town for pick-up, where lessons start from]
    gearbox: [manual/automatic, transmission, type of car to learn in]
    hours: [number, hours of tuition, how many hours to book]
    lesson time: [time, lesson start, time of the lesson]
    lesson day: [text, day of the week for lessons, preferred weekday]
    theory passed: [boolean, whether the theory test is passed, has a theory certificate]
    learner: [person, learner's name, who is learning]
  chats:
    - |
      U: is this an automatic reply or a real person
      S: I'm the booking assistant. How can I help?
      U: just wondered, my mate Callum said it was a bot
    - |
      U: do u teach automatic in [pickup town|Kettering] {gearbox=automatic}
    - |
      U: I passed first time in Swindon in 1987. Only had eight lessons, mind you.
    - |
      U: I passed in Swindon in 1987, but this is for my son, [learner|Owen Price]. [hours|Ten] hours to begin with.
      S: Has he passed his theory?
      U: He has, last Tuesday. {theory passed=yes}
    - |
      U: Interested in [course|Pass Plus]
      S: What time would you like to start?
      U: wow is it 11 already, I need to get the washing in
    - |
      U: Interested in [course|Motorway Confidence], would [lesson time|11] on [lesson day|Sunday] work?
    - |
      U: Can you send me the manual for the dishwasher you delivered Thursday
    - |
      U: manual pls, [lesson day|Thursday]. not done my theory yet {gearbox=manual} {theory passed=no}
    - |
      S: Where should the instructor pick you up?
      U: did you hear about the pile-up near Corby? road was shut for 4 hours
    - |
      S: Where should the instructor pick you up?
      U: [pickup town|Corby], if the road's open again
      S: I can do [lesson day|Monday] at [lesson time|4pm].
      U: day's fine but could it be [lesson time|5]? {accept}
    - |
      U: My reason for learning is a new job, they've got me on nights from Monday
      S: Congratulations. Which package would you like?
      U: can I pay by bank transfer?
    - |
      U: New job's the reason. Is the [course|Fast Track] still going? I'd want [hours|20] hours, name's [learner|Sana Iqbal]

- domain: chimney sweeping
  slots:
    job: [text, service required, name of the job]
    village: [text, where the property is, village or area]
    fuel: [wood/coal/gas/oil, fuel burned, what the fire runs on]
    flues: [number, number of flues, how many chimneys]
    arrival: [time, arrival time, when the sweep should come]
    visit day: [date, day of the visit, when to call]
    certificate: [boolean, whether a certificate is wanted, issue a sweeping certificate]
  chats:
    - |
      U: Been lucky with the weather so far, touch wood. Frost by Thursday they say.
    - |
      U: It's a wood burner. Could you come [visit day|Thursday], before the frost? {fuel=wood}
    - |
      U: My grandfather dug coal at Ashington for 31 years, down the pit at five every morning.
      S: A hard life. Do you have a chimney that needs doing?
      U: He lived to ninety, would you believe.
    - |
      U: Do you cover [village|Longhorsley]? [flues|Two] open fires, both coal. {fuel=coal}
    - |
      U: need a [job|Nest Removal]
      S: When shall we come?
      U: hang about, gas man's ringing on the other line
    - |
      U: need a [job|Cowl Fitting], would [arrival|8.30] be doable? gas man's coming at 12 about the cooker
    - |
      U: I require a copy of my birth certificate, registered in Hexham.
      S: This is a chimney sweep. You need the register office.
      U: I beg your pardon.
    - |
      U: I require a [job|Standard Sweep] and a certificate for my insurers. {certificate=yes}
      S: We could be there on [visit day|Monday] at [arrival|2pm].
      U: That would be satisfactory. {accept}
    - |
      U: saw on the news oil's gone up 9 percent since Friday
    - |
      U: just the [flues|1] flue, oil Rayburn, we're in [village|Elsdon]. don't bother with the paperwork {fuel=oil} {certificate=no}
    - |
      S: Morning, where's the property?
      U: Is that Barry? It's Jean from choir, you left your glasses at Rothbury
    - |
      S: Morning, where's the property?
      U: [village|Rothbury]. Jean from choir gave me your number. Can you do a [job|CCTV Survey]?

- domain: marquee rental
  slots:
    marquee: [text, marquee style, name of the tent]
    site town: [city, town of the event, where it is put up]
    flooring: [matting/boards/carpet, floor type, what goes underfoot]
    guests: [number, guest count, how many people it must hold]
    setup time: [time, when the crew arrives, set-up time]
    setup day: [text, weekday for set-up, day it is put up]
    heating: [boolean, whether heaters are included, add heating]
    quote ref: [code, quote reference, number on the quotation]
  chats:
    - |
      U: Our daughter's just got engaged! He proposed in Venice on Saturday
      S: Wonderful news. Are you thinking of a marquee?
      U: Oh it's far too early, I'm just telling everybody
    - |
      U: Our daughter's getting married! Would the [marquee|Sailcloth] hold [guests|120]?
    - |
      U: I'm calling about quote [quote ref|MQ-4471]
      S: Got it. Which flooring would you like?
      U: oh no the cat's being sick on the carpet
    - |
      U: I'm calling about quote [quote ref|MQ-5108]
      S: Got it. Which flooring would you like?
      U: carpet I think, and heaters {flooring=carpet} {heating=yes}
    - |
      U: heating's packed in at the office, 11 degrees in here, typing in gloves
    - |
      U: won't need heating. can you put it up on [setup day|Friday] at [setup time|11]? {heating=no}
    - |
      U: We went to a do in Ludlow where the whole tent blew into the river. 200 people stood in the rain.
    - |
      U: Do you come out as far as [site town|Ludlow]? About [guests|200] people.
      S: We do. I'd suggest the [marquee|Clearspan] with boards. {flooring=boards}
      U: Sounds right {accept}
    - |
      S: What day should we put it up?
      U: My train boards at 9:05 so I may vanish mid-sentence
    - |
      S: What day should we put it up?
      U: [setup day|Wednesday], [setup time|9am]. I'm on a train to York so I may vanish
    - |
      U: where's my parcel, tracking JD88213, it was due Tuesday
      S: We rent marquees. You may want the courier.
      U: ugh ok
    - |
      U: It's for a retirement party in [site town|Malvern]. The [marquee|Pagoda] with plain matting would do {flooring=matting}

- domain: flower shop deliveries
  slots:
    bouquet: [text, bouquet name, which arrangement to send]
    deliver to: [city, delivery town, where the flowers are going]
    colour: [red/white/pink/yellow, main colour, colour of the flowers]
    bunches: [number, quantity, how many bouquets]
    deliver by: [time, latest delivery time, when they must arrive]
    delivery date: [date, day of delivery, when to send them]
    vase: [boolean, whether a vase is included, add a vase]
    recipient: [person, who receives the flowers, name on the delivery]
  chats:
    - |
      U: I forgot our anniversary on Monday and I am in serious trouble
    - |
      U: I forgot our anniversary on Monday. Can you get the [bouquet|Grand Gesture] to [recipient|Helen Marsh] [delivery date|today]?
    - |
      U: will I get a ticket if I stop on the double yellow outside for 2 mins
      S: The warden is keen, I'm afraid.
      U: figures, got done in Stroud last week
    - |
      U: have you got anything yellow? [bunches|2] bunches {colour=yellow}
    - |
      U: Hello, I am after the [bouquet|Cottage Garden]
      S: What colour would you like?
      U: Mrs White from next door is knocking, bear with me
      S: Of course.
      U: She's gone. Pink, please. {colour=pink}
    - |
      U: White, please, in a vase. Could they be in [deliver to|Tetbury] by [deliver by|10am]? {colour=white} {vase=yes}
    - |
      U: A vase just like my aunt's went for 4,000 at auction in Cirencester! It was in Friday's paper
    - |
      U: She has plenty of vases so none needed. Do you deliver on [delivery date|Friday]? {vase=no}
      S: We do. Who are they for?
      U: My aunt, [recipient|Dilys Rowe], in [deliver to|Cirencester]
    - |
      U: two bottles of house red and a cheeseboard to room 14 please
    - |
      U: [bunches|three] of the [bouquet|Classic Dozen] in red please, they're for the cast on closing night {colour=red}
    - |
      S: Hello! When do the flowers need to arrive?
      U: Sorry, I'm half asleep, the baby had us up at 4.30
    - |
      S: Hello! When do the flowers need to arrive?
      U: By [deliver by|4.30] on [delivery date|Wednesday]. Sorry, half asleep, the baby had us up at 2

- domain: tenpin bowling centre
  slots:
    deal: [text, bowling package, name of the offer]
    centre: [text, which centre, bowling alley branch]
    lane type: [standard/vip, kind of lane, lane category]
    bowlers: [number, number of bowlers, how many are playing]
    lane time: [time, time of the lane booking, when play starts]
    day: [text, day to bowl, day of the week]
    bumpers: [boolean, whether bumpers are up, use the gutter rails]
  chats:
    - |
      U: trains are on strike again thursday. standard
    - |
      U: standard lane [day|thursday] for [bowlers|6]? {lane type=standard}
    - |
      U: I bowled a 212 once, at the old place by the docks. Nobody was there to see it.
      S: Typical! Fancy another go?
      U: That was 30 years and one hip ago
    - |
      U: Has the [centre|Docklands] centre got a lane at [lane time|7:45]?
      S: Yes. How many bowlers?
      U: [bowlers|Four], and Grandad's coming to watch
    - |
      U: how much to respray both bumpers on a Corsa, could bring it in Monday
    - |
      U: we'll want the bumpers up, the twins are only 5. can we get the [deal|Family Strike] deal {bumpers=yes}
    - |
      U: Looking at the [deal|Bowl and Burger]
      S: How many are playing?
      U: YESSS 2-1!! sorry got the match on
    - |
      U: Looking at the [deal|Cosmic Night] at [centre|Riverside], [bowlers|8] of us once the match finishes
    - |
      S: Hi, which lane would you like?
      U: my sister got VIP tickets for Wembley on Saturday and didn't invite me. fuming
    - |
      S: Hi, which lane would you like?
      U: VIP, [day|Saturday], no bumpers we're not babies {lane type=vip} {bumpers=no}
    - |
      U: Good afternoon. Does the multi-storey opposite lock its gates at 10?
      S: At midnight, I believe.
      U: Thank you. And do you accept cash?
    - |
      U: Good afternoon. Might we start at [lane time|10] on [day|Sunday]? And do you accept cash?

- domain: curry house takeaway
  slots:
    dish: [text, dish ordered, name of the curry]
    branch: [city, restaurant branch, town of the takeaway]
    spice: [mild/medium/hot, spice level, how spicy]
    portions: [number, number of portions, how many of the dish]
    ready at: [time, time the order is ready, collection time]
    order day: [date, day the order is for, date of collection]
    rice: [boolean, whether rice is added, with rice]
  chats:
    - |
      U: so hot today isn't it, 31 in Leicester apparently
    - |
      U: [dish|lamb rogan josh], hot, from the [branch|Leicester] one {spice=hot}
    - |
      U: can I get a [dish|chicken dhansak]
      S: Would you like rice with it?
      U: wait my flatmate's dropped her phone in the sink
      S: Oh dear.
      U: she's stuck it in a bag of rice lol, give me 2 min
    - |
      U: can I get [portions|2] [dish|prawn bhuna]
      S: Would you like rice with them?
      U: yeah go on, and could it be ready for [ready at|7]? {rice=yes}
    - |
      U: Taxi from the station to Oadby at 11:15 please, four passengers
    - |
      U: Do you take orders ahead for [order day|Saturday]? I'd need [portions|twelve] portions, it's for Diwali.
    - |
      U: My wife went to see a medium in Derby on Friday and now we have to move the sofa
      S: Goodness. Anything to eat?
      U: I'll ask her when she's in at 6
    - |
      U: Medium please, no rice. My wife's in at 6 so I'll collect at [ready at|6.30] {spice=medium} {rice=no}
    - |
      S: Evening! What can I get you?
      U: just need a receipt for last Tuesday, it's for expenses
    - |
      S: Evening! What can I get you?
      U: is [branch|Loughborough] doing the [dish|paneer makhani] [order day|tonight]?
    - |
      U: How's Mr Rahman? I heard he had a mild stroke at New Year. Give him our best.
    - |
      U: Could you make the [dish|saag aloo] mild? And give Mr Rahman our best. {spice=mild}
      S: I will. Ready at [ready at|8:15]?
      U: Lovely {accept}
