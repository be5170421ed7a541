- domain: soup subscription
  slots:
    soup: [text, which soup to send, soup flavor]
    jars: [number, number of jars, how many jars per box]
    delivery_day: [date, day of delivery, when the box arrives]
    bread: [boolean, whether bread is included, add a loaf]
    spice: [mild/medium/hot, spice level, how spicy]
  chats:
    - |
      U: I'd like [jars|4] jars for [delivery_day|Thursday], but not tomato
      S: Which soup would you like?
      U: I don't want mushroom either
      S: We have:\n1. Red lentil\n2. Chicken noodle\n3. Split pea
      U: the third one please {soup=Split pea}
      S: Done. Anything else?
      U: Take Thursday off, I don't know when I'll be home {delivery_day=}
      S: Removed.
      U: are you a real person
    - |
      U: can i get [soup|minestorne] wiht bread {bread=yes}
      S: How many?
      U: six, sorry I mean [jars|eight]
      S: How much heat do you like?
      U: Doesn't matter to me {spice=dontcare}
      S: All right.
      U: Actually please cancel the whole order {soup=} {bread=} {jars=} {spice=}
    - |
      U: What's good for a cold?
      S: I'd suggest our **[soup|ginger chicken]** soup. Shall I add it?\n\n### Why people like it\n- The broth simmers for 12 hours\n- It has less salt than our tomato or onion soups\n- It keeps for 5 days in the fridge\n\nJars can be returned with your next box, and we wash and reuse them.
      U: Yes, add that {accept}
      S: Added. How spicy?
      U: anything but hot
      S: Mild or medium, then?
      U: mild. And send it [delivery_day|tomorrow] {spice=mild}
      S: Will do.
      U: My neighbor had three bowls of chowder on Sunday, he never stops talking about it
    - |
      U: Good morning, how are you today?
      S: Fine, thanks. What can I get you?
      U: [jars|Two] jars of [soup|borscht], no bread {bread=no}
      S: Does [delivery_day|Monday] work?
      U: Monday is no good {decline}
      S: What day is better?
      U: any day is fine, and remove the borscht for now {delivery_day=dontcare} {soup=}
- domain: kayak outing
  slots:
    lake: [text, lake or river to paddle on, where to paddle]
    date: [date, day of the trip, trip date]
    start_time: [time, when the trip starts, launch time]
    end_time: [time, when the trip ends, time back on shore]
    people: [number, number of paddlers, group size]
    guide: [boolean, whether a guide comes along, guided trip]
  chats:
    - |
      U: We want to go kayaking on [date|Saturday], [people|five] of us, anywhere except Mill Pond
      S: When do you want to head out?
      U: at 9, no make it [start_time|10]
      S: And be back?
      U: we don't mind {end_time=dontcare}
      S: Okay.
      U: Can you clear the number of people? A few might drop out {people=}
    - |
      U: whats a calm place for beginers
      S: **[lake|Heron Lake]** is the best fit, and I can put it on your booking.\n\n**What to expect**\n- Flat water with no motor boats\n- About 3 miles around\n- Parking for 40 cars\n\nThe Ash River is faster and better for a second trip. Bring dry clothes and a hat either way.
      U: No, we've been there already {decline}
      S: Other choices:\n1. Otter Bay\n2. Long Reservoir
      U: 1 {lake=Otter Bay}
      S: What hours?
      U: form [start_time|1pm] untill [end_time|4pm]
      S: Got it.
      U: Never mind, we're not going after all {lake=} {start_time=} {end_time=}
    - |
      U: Do you ever go kayaking yourself?
      S: No, I only take the bookings.
      U: Ha ok. Book [lake|Silver Creek] for [date|June 12] and also get us a guide {guide=yes}
      S: Is [start_time|7 am] okay?
      U: 7 am is too early for us {decline}
      S: What would suit you?
      U: I'll ask the others. My brother fell in twice last August so he's nervous
    - |
      U: [people|3] paddlers, not on Sunday though
      S: Which day then?
      U: [date|firday]
      S: Would you like someone to lead the trip?
      U: either way is fine {guide=dontcare}
      S: Noted.
      U: forget about friday {date=}
- domain: printer support
  slots:
    model: [text, printer model, which printer it is]
    problem: [text, what is wrong, the issue]
    serial: [code, serial number, printer serial]
    contact_method: [phone/email/chat, how to contact the customer, reply channel]
    visit_date: [date, day for the technician visit, when the tech comes]
  chats:
    - |
      U: My [model|Inkwell 300] has a [problem|paper jam]. Please don't contact me by phone
      S: How should we reach you?
      U: emial is best {contact_method=email}
      S: What's on the sticker at the back?
      U: KD4471, oops, [serial|KD4417]
      S: Thanks.
      U: It just started working. You can close the request {model=} {problem=} {contact_method=} {serial=}
    - |
      U: is this a bot or a human
      S: I'm an automated assistant. What's wrong?
      U: it pritns [problem|blank pgaes]
      S: I can send a technician on [visit_date|Wednesday] if you like.\n\nIn the meantime, try this:\n1. Take out both cartridges\n2. Check that the orange tape is removed\n3. Run the cleaning cycle 2 times\n\nVisits usually take 30 minutes and are free during the first year.
      U: sure, send someone {accept}
      S: Booked.
      U: Thanks. We had an old Canon at the office that lasted 11 years
    - |
      U: I need a technician for [problem|streaky printing], just not tomorrow
      S: Open days:\n1. March 4\n2. March 6\n3. March 9
      U: I'll take the last one {visit_date=March 9}
      S: How do you want to hear from us?
      U: Whatever is easiest for you {contact_method=dontcare}
      S: Okay.
      U: Please delete the visit date, I need to check my shifts {visit_date=}
    - |
      U: Log a ticket for serial [serial|88-2190-B] and also have someone come [visit_date|next Monday]
      S: Is it the [model|LaserPro 12]?
      U: It's not the LaserPro 12, it's the [model|OfficeMate 5]
      S: Updated.
      U: drop that serial number, I read the wrong label {serial=}
      S: Done.
      U: What time do you guys go home?
- domain: balloon delivery
  slots:
    color: [text, balloon color, color wanted]
    quantity: [number, how many balloons, balloon count]
    sender: [person, who the balloons are from, sender name]
    recipient: [person, who gets the balloons, recipient name]
    date: [date, delivery date, day to deliver]
    material: [latex/foil, balloon material, type of balloon]
  chats:
    - |
      U: I need [quantity|20] balloons for [recipient|Maya], and no pink ones please
      S: What color then?
      U: blue... actually [color|green]
      S: Who shall we say they're from?
      U: [sender|Dennis]
      S: Great.
      U: Leave my name off, I want it to be a surprise {sender=}
    - |
      U: Send [color|gold] balloons to [recipient|Priya Nair] on [date|the 14th]. She can't have latex
      S: So foil then? {material=foil}
      U: yes {accept}
      S: How many?
      U: a [quantity|dozen] shoud be enuogh
      S: A dozen it is.
      U: The party is off. Scrap all of it {color=} {recipient=} {date=} {material=} {quantity=}
    - |
      U: what color goes well with a retirement party
      S: I'd go with **[color|silver]**. Want me to use that?\n\n- It looks good in photos\n- It matches black, navy or white tablecloths\n- It's always in stock\n\n**Tip:** most people order 10 to 15 balloons for a small room, and keep them out of a hot car.
      U: nah, not silver {decline}
      S: How about:\n1. Dark red\n2. Ivory\n3. Teal
      U: number two {color=Ivory}
      S: Latex or foil?
      U: no preference {material=dontcare}
      S: Okay.
      U: He worked in Leeds for 35 years, can you imagine
    - |
      U: hi there
      S: Hello! What do you need?
      U: Balloons from [sender|Olu] to [recipient|Grace], [color|purpel] ones
      S: When?
      U: Definitely not Tuesday, she's away
      S: Another day?
      U: Make it [date|Wednesday], and get rid of the purple {color=}
- domain: pottery class
  slots:
    class: [text, which class to take, class name]
    day: [date, day of the class, class date]
    seats: [number, number of seats, how many are coming]
    level: [beginner/intermediate/advanced, skill level, experience]
    teacher: [person, preferred teacher, instructor]
  chats:
    - |
      U: Looking for a beginner class on [day|Tuesday], with anyone other than Carl {level=beginner}
      S: On Tuesday we run:\n1. Wheel Basics\n2. Hand Building\n3. Glazing
      U: first one sounds good {class=Wheel Basics}
      S: How many seats?
      U: 2. Wait, my sister's coming too, [seats|3]
      S: Three seats.
      U: Will my clothes get dirty?
    - |
      U: sign me up for [class|mug makign] on [day|satruday]
      S: Any teacher in mind?
      U: I don't care who teaches it {teacher=dontcare}
      S: Your level?
      U: Well I'm not advanced
      S: Beginner or intermediate?
      U: you know what, I've changed my mind about the whole thing {class=} {day=} {teacher=}
    - |
      U: Who's good with nervous students?
      S: **[teacher|Noor Haddad]** would be a great match. Should I book you with her?\n\n## About the studio\n- Groups have at most 8 students\n- Clay and aprons are provided\n- Finished pieces are ready after 2 weeks\n\nPeter and Lin also teach, mostly on weekends, but their groups move faster.
      U: Yes please, her {accept}
      S: Which class?
      U: [class|Raku firing], and reserve [seats|two] places
      S: Reserved.
      U: I don't want Noor anymore {teacher=}
    - |
      U: I broke four plates on Friday, that's the kind of week it's been
      S: Sorry to hear it. Can I book you a class?
      U: Yes, [class|tile painting], intermediate {level=intermediate}
      S: When?
      U: Mondays are out for me
      S: Okay, no Mondays.
      U: remove the level please {level=}
- domain: firewood order
  slots:
    wood: [text, type of wood, wood species]
    bags: [number, number of bags, amount ordered]
    town: [city, delivery town, where to deliver]
    earliest: [time, earliest delivery time, deliver after]
    latest: [time, latest delivery time, deliver before]
    stacking: [boolean, whether we stack the wood, stacking service]
  chats:
    - |
      U: [bags|10] bags to [town|Kendal] please. I don't want pine, it spits
      S: We have:\n1. Oak\n2. Birch\n3. Ash
      U: go with the middle one {wood=Birch}
      S: When are you in?
      U: after [earliest|2] and before 5, sorry, before [latest|6]
      S: Noted.
      U: Take out the latest time, I'll be in all evening {latest=}
    - |
      U: nead sum [wood|aple] logs deliverd to [town|Hexham]
      S: We can stack them for you for a small fee. Shall I add that? {stacking=yes}\n\n**What's included**\n- Carrying up to 25 meters from the truck\n- Stacking in your shed or log store\n- Sweeping up afterwards\n\nOtherwise the driver leaves the bags on your driveway, so please keep it clear.
      U: no thanks, I'll do it myself {decline} {stacking=no}
      S: How early can we come?
      U: as early as you like, makes no difference {earliest=dontcare}
      S: Good.
      U: Am I talking to a computer?
    - |
      U: Order [bags|five] bags of [wood|beech] and book the stacking too {stacking=yes}
      S: To [town|Penrith] as before?
      U: Not Penrith, we moved {decline}
      S: Where to?
      U: Hold on, my husband already bought some. Call it off {bags=} {wood=} {stacking=}
      S: Cancelled.
      U: sorry for wasting your time
    - |
      U: My grandad used to cut his own oak up near Alston
      S: Hard work! What would you like?
      U: [wood|Cherry], [bags|3] bags, to come by [latest|noon]
      S: Anything else?
      U: Scratch the cherry {wood=}
      S: What instead?
      U: any kind will do {wood=dontcare}
- domain: cat grooming
  slots:
    cat_name: [text, name of the cat, pet name]
    service: [text, grooming service wanted, what to do]
    date: [date, day of the grooming, booking date]
    time: [time, time of the grooming, drop-off time]
    coat: [short/long, coat length, fur type]
  chats:
    - |
      U: [cat_name|Biscuit] needs a [service|nail trim] on [date|Friday], but no bath
      S: What time?
      U: I can't do 9
      S: Free slots:\n1. 11:30\n2. 14:00\n3. 16:15
      U: option 2 {time=14:00}
      S: Booked.
      U: do you like cats?
    - |
      U: my cat has long fur and its all tangeld {coat=long}
      S: I recommend a **[service|dematting session]**. Want to book it?\n\nHere is how it goes:\n1. We comb out the loose knots\n2. Tight mats are clipped off\n3. We finish with a light brush\n\nIt takes around 45 minutes. A full shave is only needed in very bad cases.
      U: ok lets do it {accept}
      S: Which day?
      U: Monday, I mean [date|Tuesday], at [time|ten]
      S: See you then.
      U: Erase the time for now, keep the day {time=}
    - |
      U: Book a [service|flea wash] and put it under the name [cat_name|Mr Socks]
      S: When?
      U: whenever, all days are the same for me {date=dontcare}
      S: Okay.
      U: He knocked two glasses off the table at 5 this morning
      S: Cats do that.
      U: I'd like to withdraw the booking altogether {service=} {cat_name=} {date=}
    - |
      U: [service|ear cleening] for [cat_name|Luna] tomorow, no sorry, [date|Thursday]
      S: Is [time|3:30] all right?
      U: I'd rather not come at 3:30 {decline}
      S: When then?
      U: [time|5ish]
      S: Fine.
      U: We no longer need the ear cleaning {service=}
- domain: escape room
  slots:
    room: [text, which room to play, game theme]
    adults: [number, number of adults, adult players]
    kids: [number, number of children, child players]
    time: [time, start time, when the game begins]
    difficulty: [easy/normal/hard, difficulty, how hard the game is]
    budget: [money, most to spend, price limit]
  chats:
    - |
      U: [adults|4] adults and [kids|2] kids at [time|6pm]. Nothing hard and not the zombie room
      S: You could try:\n1. Pirate Ship\n2. The Lost Library\n3. Moon Base
      U: We'll do #3 {room=Moon Base}
      S: Any price limit?
      U: Price isn't an issue {budget=dontcare}
      S: Great.
      U: The kids aren't coming now, take them off {kids=}
    - |
      U: What's your most popular game?
      S: That's **[room|Museum Heist]**, and I can reserve it for you now.\n\n| Detail | Info |\n|---|---|\n| Length | 60 minutes |\n| Players | 2 to 6 |\n| Escape rate | 35% |\n\nPlease arrive 15 minutes early. Lockers are free, and the last game starts at 9 pm.
      U: I'll pass on that one {decline}
      S: What would you prefer?
      U: the [room|hauntd attic], on hard, for under [budget|$120] {difficulty=hard}
      S: Set.
      U: forget the $120 limit {budget=}
    - |
      U: three grown-ups, um, actually [adults|four], plus [kids|one] child
      S: What time?
      U: Any time except 8
      S: How about [time|5:30]?
      U: that works, and please make it easy {accept} {difficulty=easy}
      S: Done.
      U: Let's just drop the whole idea {adults=} {kids=} {time=} {difficulty=}
    - |
      U: Has anyone ever got stuck in there for real?
      S: No, the doors are never truly locked.
      U: My coworker did one in Prague in 38 minutes
      S: Impressive. Which game would you like?
      U: You choose, we're happy with any {room=dontcare}
      S: And how many of you?
      U: [adults|sevn] adutls
- domain: internet outage ticket
  slots:
    account: [code, account number, customer account id]
    issue: [text, the problem, what is not working]
    callback: [phone, number to call back, contact phone]
    call_time: [time, when to call, callback time]
    priority: [low/normal/urgent, ticket priority, how urgent]
  chats:
    - |
      U: I have [issue|no conection] at all, acount [account|771204]. It's not urgent
      S: Where can we ring you?
      U: 555-0142, no that's the old one, [callback|555-0187]
      S: When?
      U: Don't call at noon, I'm in class
      S: What time is good?
      U: [call_time|4:30]
    - |
      U: Who am I talking to?
      S: I'm the support assistant.
      U: Report [issue|slow speeds] and have someone call me at [call_time|11 am]
      S: I can mark this as urgent, if you'd like. {priority=urgent}\n\n**While you wait:**\n- Unplug the router for 30 seconds\n- Move it away from the microwave\n- Test with a cable instead of wifi\n\nNormal tickets are answered within 2 days, and low priority ones within a week.
      U: Yes do that {accept}
      S: Marked.
      U: 11 am is off, remove it {call_time=}
    - |
      U: Something's wrong with my internet
      S: Which is closest?\n1. Dropped connection\n2. Weak wifi\n3. Router won't start
      U: it's the 2nd {issue=Weak wifi}
      S: When may we call?
      U: I'm not picky about the time {call_time=dontcare}
      S: Okay.
      U: Disregard all this, I'll sort it out myself {issue=} {call_time=}
    - |
      U: Account [account|AC-99310], phone [callback|07700 900412], low priority is fine {priority=low}
      S: Thanks. What's happening?
      U: It isn't the wifi, it's a [issue|cut cable]
      S: Logged.
      U: I don't want you keeping my phone number {callback=}
      S: Deleted.
      U: They've been digging up Baker Road since Monday, so noisy
- domain: team t-shirts
  slots:
    shirt_color: [text, color of the shirt, fabric color]
    print_color: [text, color of the print, ink color]
    quantity: [number, how many shirts, order size]
    size: [S/M/L/XL, shirt size, size]
    needed_by: [date, when the shirts are needed, deadline]
  chats:
    - |
      U: We need [quantity|25] shirts with [print_color|yellow] lettering. The shirts can't be white
      S: In stock:\n1. Navy\n2. Forest green\n3. Charcoal
      U: top one {shirt_color=Navy}
      S: Size?
      U: medium, hmm no, large {size=L}
      S: Okay.
      U: Unset the quantity until I've counted everyone {quantity=}
    - |
      U: [shirt_color|blakc] shirts pls, by [needed_by|Aprl 3]
      S: On black I'd print in **[print_color|white]**. Is that okay?\n\n*Why it works:*\n- It has the best contrast from a distance\n- It needs only 1 layer of ink\n- It survives around 50 washes\n\nRed and dark blue tend to disappear on dark fabric, so I'd avoid those.
      U: Sounds good to me {accept}
      S: How many?
      U: [quantity|40], and change the deadline to [needed_by|April 10]
      S: Changed.
      U: We lost 3-0 to Bristol on Saturday, don't ask
    - |
      U: [quantity|Twelve] [shirt_color|red] tees in XL {size=XL}
      S: And the ink?
      U: I have no opinion on that {print_color=dontcare}
      S: Okay.
      U: lose the XL {size=}
      S: Removed.
      U: In fact we won't be ordering anything {quantity=} {shirt_color=} {print_color=}
    - |
      U: how long have you been in business
      S: Since 2009.
      U: I want shirts, neither orange nor grey
      S: What would you like?
      U: [print_color|Gold] print on [shirt_color|maroon]
      S: Would [needed_by|May 20] be soon enough?
      U: No, May 20 won't work {decline}
- domain: gutter cleaning
  slots:
    address: [text, street address, where the house is]
    date: [date, day of the job, when to come]
    floors: [1/2/3, number of floors, stories of the house]
    name: [person, customer name, who is booking]
    payment: [cash/card/invoice, how they pay, payment method]
  chats:
    - |
      U: This is [name|Helen Marsh] at [address|14 Elm Close]. I need my gutters done but Wednesday won't work
      S: How tall is the house?
      U: three floors. No, two, the attic doesn't count {floors=2}
      S: How will you pay?
      U: not cash
      S: 1. Card\n2. Invoice
      U: The second {payment=invoice}
    - |
      U: can u come [date|nxt tuesday] to [address|82 Harbor Stret]
      S: Yes. Payment?
      U: whichever you prefer {payment=dontcare}
      S: Okay.
      U: Wipe that address, I gave you the wrong house {address=}
      S: What's the right one?
      U: Forget it, my landlord says he's handling it {date=} {payment=}
    - |
      U: How soon could you come?
      S: We could be there on **[date|October 8]**. Shall I hold it?\n\n### On the day\n- A crew of 2 arrives with ladders\n- You don't need to be home\n- We send photos when we're done\n\nPlease unlock the side gate and move any cars away from the walls.
      U: yep hold it {accept}
      S: Name?
      U: Put it under [name|Tariq], and I'll pay by card {payment=card}
      S: Thanks.
      U: There were about 6 pigeons living up there last spring
    - |
      U: Do you get tired of answering these?
      S: Never. How can I help?
      U: Gutters on a single story house, [date|Friday] {floors=1}
      S: Noted.
      U: Friday's not happening anymore, take it out {date=}
      S: Done. Another day?
      U: I'm flexible {date=dontcare}
- domain: museum group visit
  slots:
    exhibit: [text, exhibit to see, which exhibition]
    visit_date: [date, day of the visit, visit day]
    students: [number, number of students, pupils coming]
    teachers: [number, number of teachers, staff coming]
    language: [English/Spanish/French, tour language, language of the guide]
    lunch: [boolean, whether lunch is provided, wants lunch]
  chats:
    - |
      U: I'm bringing [students|28] students and [teachers|3] teachers. We'd like to skip the dinosaurs this time
      S: Current exhibits:\n1. Ancient Egypt\n2. Deep Oceans\n3. Steam and Steel\n4. Tiny Insects
      U: Let's have the fourth {exhibit=Tiny Insects}
      S: When?
      U: the 5th, correction, [visit_date|the 15th]
      S: Okay.
      U: Leave the teacher count blank for now {teachers=}
    - |
      U: tour of [exhibit|Roman Coins] in spansih for [students|thrity] kids {language=Spanish}
      S: Would you like us to provide lunch too? {lunch=yes}\n\n**Each box has:**\n- A cheese or tuna sandwich\n- 1 piece of fruit\n- A bottle of water\n\nGroups eat in the Garden Room between 12 and 1. Tell us about allergies at least 3 days ahead.
      U: That would be great {accept}
      S: Added.
      U: The principal said no, so please cancel our visit {exhibit=} {students=} {language=} {lunch=}
      S: Cancelled.
      U: Maybe another year. Have a nice weekend
    - |
      U: Two things, book us in for [visit_date|Nov 2] and put down [teachers|four] staff
      S: Tour language?
      U: Our group doesn't speak French
      S: English or Spanish?
      U: both are fine {language=dontcare}
      S: Okay.
      U: Is the building really 200 years old?
    - |
      U: I went to the Louvre when I was 12
      S: Lovely. Planning a visit with us?
      U: Yes, [exhibit|Space Race], no lunch needed {lunch=no}
      S: Got it.
      U: Please take Space Race off the booking {exhibit=}
