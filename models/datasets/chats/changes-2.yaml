- domain: dumpling pickup
  slots:
    filling: [text, dumpling filling, what goes inside]
    pieces: [number, number of dumplings, how many pieces]
    style: [steamed/fried/frozen, how they are prepared, cooking style]
    pickup_time: [time, pickup time, when the order is collected]
    sauce: [text, dipping sauce, sauce on the side]
  chats:
    - |
      U: [pieces|18] dumplings, steamed, with no pork in them {style=steamed}
      S: Without pork there's:\n1. Shrimp and chive\n2. Cabbage\n3. Beef and onion
      U: I'll have number 1 {filling=Shrimp and chive}
      S: Sauce?
      U: I can't stand chili oil
      S: Something else?
      U: just give me whatever {sauce=dontcare}
    - |
      U: [filling|chiken] dumplins for [pickup_time|6.15] pleas
      S: How many?
      U: 12, or no, let's do [pieces|24]
      S: They go well with **[sauce|black vinegar]**. Shall I pack some?\n\nTo reheat at home:\n1. Warm a pan with a little oil\n2. Add 3 spoons of water\n3. Cover for 4 minutes\n\nFrozen ones keep for 2 months, cooked ones for about a day.
      U: go ahead {accept}
      S: Packed.
      U: On second thought I don't need the vinegar {sauce=}
    - |
      U: are you the owner?
      S: No, I'm the ordering bot.
      U: Get me fried [filling|lamb] ones and add [sauce|garlic soy] {style=fried}
      S: When will you come by?
      U: I won't. Sorry, my roommate just cooked. Cancel everything {style=} {filling=} {sauce=}
    - |
      U: I ate 30 of these in Taipei once
      S: That's a lot! What would you like today?
      U: [filling|tofu], as long as they're not fried
      S: Ready at [pickup_time|1:00]?
      U: I can't get there by 1:00, say [pickup_time|1:45]
      S: Okay.
      U: clear the pickup time, I'm stuck at work {pickup_time=}
- domain: ski lesson
  slots:
    student: [person, who takes the lesson, student name]
    instructor: [person, who teaches the lesson, instructor name]
    date: [date, lesson date, day of the lesson]
    hours: [number, length in hours, how many hours]
    sport: [ski/snowboard, ski or snowboard, lesson type]
    rental: [boolean, whether gear is rented, needs equipment]
  chats:
    - |
      U: A ski lesson for my son [student|Jonas] on [date|Sunday]. Please not with Marco again {sport=ski}
      S: Available:\n1. Elke Braun\n2. Sam Oduya\n3. Yuki Mori
      U: the one at the bottom {instructor=Yuki Mori}
      S: For how long?
      U: three hours, no that's too much, [hours|two]
      S: Okay.
      U: Is it cold up there where you are?
    - |
      U: snowbord lesson [date|tomorow] with [instructor|Anya] {sport=snowboard}
      S: Would you like to rent gear from us as well? {rental=yes}\n\n**The package includes:**\n- Board and boots\n- Helmet\n- Wrist guards\n\nFitting takes about 20 minutes, so come to the Base Lodge early. Gloves and goggles are not included, but the shop next door sells them.
      U: No need, I have my own {decline} {rental=no}
      S: Fine.
      U: Take Anya off the booking please {instructor=}
      S: Who would you like?
      U: anyone's fine {instructor=dontcare}
    - |
      U: Book [hours|4] hours for [student|Mei Chen], and also rent her some boots and skis {rental=yes}
      S: What day?
      U: We need to avoid Saturday
      S: [date|Monday]?
      U: She's just hurt her knee. We have to call the whole thing off {decline} {hours=} {student=} {rental=}
    - |
      U: My uncle Rolf taught skiing in Austria for 20 years
      S: Nice! Would you like a lesson?
      U: Yes, on [date|Jan 19], it's for me, [student|Paul Adler]
      S: Ski or snowboard?
      U: I'm happy with either {sport=dontcare}
      S: Okay.
      U: I'm no longer sure about Jan 19, so remove it {date=}
- domain: shoe return
  slots:
    order_number: [code, order number, order id]
    item: [text, item being returned, which shoes]
    old_size: [number, size that was received, current size]
    new_size: [number, size wanted instead, replacement size]
    resolution: [refund/exchange/credit, what the customer wants, outcome]
    reason: [text, reason for the return, why it is sent back]
  chats:
    - |
      U: I'm returning the [item|suede boots] from order [order_number|50812]. I don't want store credit
      S: What's the matter with them?
      U: they're [reason|too tihgt]
      S: What can we do?
      U: Swap the [old_size|8] for a 9, I mean a [new_size|9.5] {resolution=exchange}
      S: Done.
      U: Actually I'll keep them. Cancel the return {item=} {order_number=} {reason=} {old_size=} {new_size=} {resolution=}
    - |
      U: my [item|runing shoes] came with a [reason|torn lace]
      S: I can give you a full refund. Would you like that? {resolution=refund}\n\n### How it works\n1. Print the label we email you\n2. Drop the box at any post office\n3. Get your money in 5 to 7 days\n\nAn exchange is also possible, but takes about 2 weeks.
      U: yes I would {accept}
      S: Order number?
      U: [order_number|W-33017]
      S: Thanks.
      U: You type really fast
    - |
      U: need to send something back
      S: Your recent items:\n1. Canvas sneakers\n2. Leather sandals\n3. Rain boots
      U: item 2 {item=Leather sandals}
      S: Refund, exchange or credit?
      U: Any of those is okay {resolution=dontcare}
      S: Noted.
      U: Wait, not the sandals, take those off {item=}
    - |
      U: Look up order [order_number|A7745] and send me a size [new_size|41]
      S: Which size did you get?
      U: [old_size|39]. My sister wears a 36, lucky her
      S: Okay.
      U: Delete the new size, I want to measure my feet first {new_size=}
      S: Deleted.
      U: do real people read these chats?
- domain: strawberry farm visit
  slots:
    fruit: [text, fruit to pick, which crop]
    date: [date, visit date, day of the visit]
    arrival: [time, arrival time, entry slot]
    visitors: [number, number of visitors, party size]
    basket: [small/large, basket size, which basket]
  chats:
    - |
      U: [visitors|Four] of us want to come picking on [date|Sunday], but we're not interested in raspberries
      S: Ripe now:\n1. Strawberries\n2. Blueberries\n3. Plums
      U: first {fruit=Strawberries}
      S: When will you get here?
      U: around 10, sorry, [arrival|11]
      S: Okay.
      U: My mom made 15 jars of jam last July
    - |
      U: when is it least crowded
      S: **[arrival|8:30 am]** is the quietest, so shall I book that?\n\n- The rows are still full of fruit\n- It's much cooler\n- There's no line at the scales\n\nBy noon we often have 300 visitors, especially on Saturdays. The cafe opens at 9 and the farm closes at 5.
      U: No way, we'd never be up in time {decline}
      S: When then?
      U: [arrival|2pm], for [fruit|cherrys], wiht a larg basket {basket=large}
      S: Booked.
      U: we can do without the large basket after all {basket=}
    - |
      U: Reserve [date|July 6] for [visitors|2] and have a small basket ready {basket=small}
      S: What would you like to pick?
      U: anything that's ripe, we don't care {fruit=dontcare}
      S: Okay.
      U: Our car broke down. Please scrap the reservation {date=} {visitors=} {basket=} {fruit=}
      S: Cancelled.
      U: thanks anyway
    - |
      U: Hello, is anybody there?
      S: Yes, hello!
      U: I'd like to pick [fruit|peaches] any day other than Monday
      S: How many people?
      U: [visitors|six]
      S: Noted.
      U: Could you reset the number of visitors? {visitors=}
- domain: piano tuning
  slots:
    piano_brand: [company, piano brand, who made the piano]
    piano_type: [upright/grand, type of piano, piano style]
    date: [date, day of the tuning, when the tuner comes]
    town: [city, town the piano is in, location]
    extra_work: [text, extra repair needed, other work to do]
  chats:
    - |
      U: My [piano_brand|Yamaha] upright needs tuning. I'm in [town|Dayton] and Thursdays are impossible {piano_type=upright}
      S: I have:\n1. Monday the 8th\n2. Wednesday the 10th
      U: the earlier one {date=Monday the 8th}
      S: Anything else to fix?
      U: a [extra_work|stikcy key]
      S: Added.
      U: Don't bother with the key, it's come loose by itself {extra_work=}
    - |
      U: It's a Kawai, no wait, that was our old one, it's a [piano_brand|Bechstein]
      S: For that piano I'd add a **[extra_work|pedal adjustment]**. Interested?\n\n**Good to know**\n- Tuning takes about 90 minutes\n- The house should be quiet\n- Twice a year is enough for most homes\n\nKeep the piano away from radiators, since dry air makes it drift.
      U: Not this time {decline}
      S: Which day?
      U: Pick any day you like {date=dontcare}
      S: Okay.
      U: Can you play anything yourself?
    - |
      U: Tune my grand on [date|Feb 2] and also [extra_work|replace a string] {piano_type=grand}
      S: Where are you?
      U: [town|Akron]
      S: That adds a travel fee.
      U: Then I don't want to go ahead with any of it {piano_type=} {date=} {extra_work=} {town=}
    - |
      U: My daughter has a recital in Toledo on Friday, she's so excited
      S: Good luck to her! Do you need a tuning?
      U: yes, [date|wendesday] if posible
      S: Is the piano in [town|Lima]?
      U: no it's not in Lima {decline}
      S: Where is it?
      U: [town|Findlay]. And leave the date open for now {date=}
- domain: storage unit
  slots:
    location: [text, storage branch, which site]
    move_in: [date, move-in date, first day]
    move_out: [date, move-out date, last day]
    size: [small/medium/large, unit size, how big]
    max_price: [money, highest monthly price, budget]
    heated: [boolean, whether the unit is heated, climate control]
  chats:
    - |
      U: I need a medium unit from [move_in|May 1] to [move_out|August 31], but not at the Airport branch {size=medium}
      S: Other sites:\n1. Canal Street\n2. Northgate\n3. Old Brewery
      U: Second option please {location=Northgate}
      S: Budget?
      U: $80, well, [max_price|$95] at most
      S: Okay.
      U: Drop the move-out date, I don't know how long I'll need it {move_out=}
    - |
      U: I'm storing about 40 boxes of books
      S: I'd recommend a heated unit. Shall I select one? {heated=yes}\n\n## Why\n- Paper absorbs damp\n- Our heated floors stay at 15 degrees\n- It only costs $12 more a month\n\nUse small boxes, keep them off the floor, and leave a gap by the wall.
      U: alright, go for it {accept}
      S: Starting when?
      U: [move_in|nxet monday] at the [location|Riversdie] branch
      S: Reserved.
      U: I found room at my dad's so I don't need storage anymore {heated=} {move_in=} {location=}
    - |
      U: A small one is no use to me
      S: What size, then?
      U: Large, and keep it under [max_price|150 dollars] {size=large}
      S: Which site?
      U: They're all the same to me {location=dontcare}
      S: Okay.
      U: ignore what I said about 150 dollars {max_price=}
    - |
      U: what's your name?
      S: I'm Stowie, the assistant.
      U: I'll move in on [move_in|the 3rd] and be out by the 20th, sorry, [move_out|the 28th]
      S: Heated?
      U: don't mind either way {heated=dontcare}
      S: Okay.
      U: Ever had anyone leave something weird behind?
- domain: custom stamp
  slots:
    wording: [text, text on the stamp, what it should say]
    ink: [text, ink color, color of the pad]
    shape: [round/square/oval, stamp shape, shape]
    quantity: [number, number of stamps, how many]
    email: [email, email for the proof, where to send the preview]
  chats:
    - |
      U: [quantity|3] stamps that say [wording|Paid in full], any shape but oval
      S: Ink?
      U: red, no, [ink|dark blue]
      S: Where do we send the preview?
      U: [email|jo@millbooks.example]
      S: Thanks.
      U: Please remove my email from the order {email=}
    - |
      U: i wnat a sqaure stamp saying [wording|Handmade by Ria] {shape=square}
      S: Inks:\n1. Black\n2. Violet\n3. Copper
      U: 3rd {ink=Copper}
      S: Okay.
      U: hmm, get rid of copper {ink=}
      S: Which instead?
      U: The color really isn't important {ink=dontcare}
    - |
      U: Which shape is best for a logo?
      S: Round usually works best, so shall I go with that? {shape=round}\n\n**Design tips**\n1. Keep lines thicker than 1 mm\n2. Avoid grey shading\n3. Use no more than 6 words\n\nSquare stamps suit addresses, and oval ones are mostly used for dates.
      U: Okay, sure {accept}
      S: How many?
      U: Make [quantity|two] and send the proof to [email|art@fernco.example]
      S: Will do.
      U: My boss changed her mind, stop the order {shape=} {quantity=} {email=}
    - |
      U: It's only Tuesday and I've had five coffees
      S: Long week! What can I make for you?
      U: A stamp reading [wording|Return to library]. Green ink is out, it fades
      S: [ink|Black], then?
      U: I don't like black either {decline}
      S: Take your time.
      U: You're very patient
- domain: whale watching
  slots:
    harbor: [text, departure harbor, where the boat leaves from]
    date: [date, tour date, day of the tour]
    adults: [number, adult tickets, number of adults]
    children: [number, child tickets, number of children]
    boat: [catamaran/speedboat/sailboat, type of boat, vessel]
  chats:
    - |
      U: [adults|2] adults, [children|3] children, [date|August 9]. No speedboats, my wife gets sick
      S: We leave from:\n1. Gull Point\n2. Fisher's Wharf
      U: the former {harbor=Gull Point}
      S: Okay.
      U: Remove the child tickets, they're staying with grandma {children=}
      S: Removed.
      U: How big does a humpback get?
    - |
      U: which boat is the steadiest
      S: The catamaran is, and I can book you on it. {boat=catamaran}\n\n**On board**\n- Indoor seating for 60\n- Two toilets and a snack bar\n- A marine biologist\n\nTrips last 3 hours. If you see no whales, you can come again for free within the season.
      U: perfect, book it {accept}
      S: How many?
      U: five adults. Sorry, I counted wrong, [adults|six]
      S: Day?
      U: We're here all week so any day {date=dontcare}
    - |
      U: [adults|too] adult tikets for [date|thrusday] from [harbor|Port Ellen]
      S: Which boat?
      U: I'd prefer to stay away from the sailboat
      S: Okay.
      U: You know what, let's not do this. Cancel {adults=} {date=} {harbor=}
      S: Cancelled.
      U: bye now
    - |
      U: We saw seven dolphins off Madeira last year
      S: Wonderful! Would you like to book?
      U: Yes, the speedboat on [date|Friday], and add [children|1] child ticket {boat=speedboat}
      S: Added.
      U: We've gone off the speedboat idea {boat=}
- domain: password help desk
  slots:
    app: [text, which application, system the user is locked out of]
    username: [code, username, login id]
    reset_by: [sms/email/call, how the reset code is sent, code delivery]
    department: [text, department of the user, team]
    deadline: [time, when access is needed by, fix before]
  chats:
    - |
      U: I'm locked out of [app|Payroll], user [username|kmoss2]. Don't send the code by sms, my phone's dead
      S: I can send it by email instead. Is that okay? {reset_by=email}\n\nOnce it arrives:\n1. Open the link within 10 minutes\n2. Choose a password of 12 or more characters\n3. Sign in again on every device\n\nIf nothing shows up, check your **spam** folder first.
      U: yes that's fine {accept}
      S: Sent.
      U: Oh I remembered it! Never mind the request {app=} {username=} {reset_by=}
    - |
      U: cant log in
      S: To which system?\n1. Timesheets\n2. Wiki\n3. Expense Portal
      U: last one {app=Expense Portal}
      S: Your team?
      U: sales, well, [department|marketing] since last week
      S: By when do you need it?
      U: no particular time {deadline=dontcare}
    - |
      U: Reset [username|t.okafor] and get it done before [deadline|3pm]
      S: Which app?
      U: the [app|invetory tool], im in [department|logisitcs]
      S: Thanks.
      U: The 3pm thing doesn't apply anymore {deadline=}
      S: Okay.
      U: Do you ever forget your own password?
    - |
      U: Are you the same one I talked to on Monday?
      S: I'm the help desk bot.
      U: It's about [app|Jira], not Slack. I'm in [department|finance]
      S: How should we get you the code?
      U: I won't be able to take a call
      S: Okay.
      U: and leave the department field empty {department=}
- domain: christmas tree order
  slots:
    tree: [text, kind of tree, tree variety]
    min_height: [number, minimum height in feet, at least this tall]
    max_height: [number, maximum height in feet, no taller than]
    delivery_date: [date, delivery day, when the tree is brought]
    collection_date: [date, day the tree is taken away, pickup after the holidays]
    stand: [boolean, whether a stand is included, add a stand]
  chats:
    - |
      U: I want a tree between [min_height|6] and [max_height|7] feet, but not a spruce
      S: We have:\n1. Fraser fir\n2. Scots pine\n3. Nordmann fir
      U: Give me number three {tree=Nordmann fir}
      S: Dates?
      U: Bring it [delivery_date|Dec 10] and take it away Jan 2, no, [collection_date|Jan 6]
      S: Okay.
      U: Remove the minimum height {min_height=}
    - |
      U: a [tree|duglas fir] deliverd [delivery_date|saterday]
      S: Shall I include a stand? {stand=yes}\n\n**Keeping your tree fresh**\n- Our stand holds 4 liters of water\n- Top it up every day\n- Keep the tree away from the fireplace\n\nWith good care it should last around 5 weeks without dropping many needles.
      U: Nope {decline} {stand=no}
      S: When should we take it away?
      U: whenever you're in the area {collection_date=dontcare}
      S: Okay.
      U: Our cat climbed the last one twice
    - |
      U: Order a [tree|white pine] no taller than [max_height|five] feet, plus a stand {stand=yes}
      S: Delivery on [delivery_date|the 18th]?
      U: The 18th is bad for us {decline}
      S: Another day?
      U: No, we'll use the plastic one. Delete my order {tree=} {max_height=} {stand=}
    - |
      U: Do you celebrate Christmas?
      S: I'm a bot, but I like the season.
      U: Deliver on [delivery_date|Friday], collect on [collection_date|New Year's Day]
      S: Which variety?
      U: They all look alike to me, any {tree=dontcare}
      S: Okay.
      U: Scratch New Year's Day, we'll chop it up ourselves {collection_date=}
- domain: bowling lane
  slots:
    date: [date, day of the booking, when to bowl]
    time: [time, start time, lane time]
    players: [number, number of players, bowlers]
    snack: [text, food for the lane, snack order]
    bumpers: [boolean, whether bumpers are up, side rails]
  chats:
    - |
      U: Lane for [players|6] [date|tonight], just not at 7
      S: Open:\n1. 5:45\n2. 8:15\n3. 9:30
      U: let's go with 2 {time=8:15}
      S: Food?
      U: wings. no wait. [snack|nachos]
      S: Okay.
      U: I once got 4 strikes in a row
    - |
      U: bowlign on [date|sundya] at [time|3], bumpers up plz {bumpers=yes}
      S: Can I add our **[snack|party pizza]** to that?\n\n- 16 slices, cheese or pepperoni\n- Brought to your lane after the first game\n- Comes with a jug of lemonade\n\nWe also sell fries and hot dogs at the counter. Outside food isn't allowed, except birthday cake.
      U: We'll have eaten, so no {decline}
      S: Okay.
      U: Nobody can make it now, please cancel the lane {date=} {time=} {bumpers=}
    - |
      U: Book [players|eight] people for [date|the 22nd] and order us [snack|onion rings]
      S: What time?
      U: We're open to any time {time=dontcare}
      S: Okay.
      U: No onion rings after all {snack=}
      S: Removed.
      U: Is this an AI?
    - |
      U: I'd like a lane, Friday's out though
      S: Which day?
      U: [date|Saturday], at [time|half past six]
      S: Bumpers?
      U: we don't care about that {bumpers=dontcare}
      S: Okay.
      U: Take the time back off, I need to ask Dan {time=}
- domain: contact lens reorder
  slots:
    brand: [company, lens brand, maker of the lenses]
    boxes: [number, number of boxes, how many packs]
    wear: [daily/weekly/monthly, replacement schedule, lens type]
    store: [text, pickup store, which shop to collect from]
    pickup_date: [date, pickup day, when to collect]
  chats:
    - |
      U: [boxes|4] boxes of dailies please. I don't want Clearvue, they dried my eyes {wear=daily}
      S: Would you like to try **[brand|Aqualis]**?\n\n### What customers say\n- Comfortable for up to 14 hours\n- Easy to handle\n- About the same price as Clearvue\n\nEach box has 30 lenses. Unopened boxes can be returned within 60 days at any of our stores.
      U: I'll give them a try {accept}
      S: Where will you collect?
      U: Not the mall, parking is awful
      S: 1. High Street\n2. Station Square
      U: the latter {store=Station Square}
    - |
      U: reordr my [brand|Optima] montly lenses {wear=monthly}
      S: How many?
      U: one box, actually make that [boxes|two]
      S: Pickup day?
      U: No preference really {pickup_date=dontcare}
      S: Okay.
      U: I just found a spare box, so forget the whole order {brand=} {wear=} {boxes=} {pickup_date=}
    - |
      U: Send them to the [store|Westfield] shop and have them ready [pickup_date|Wednesday]
      S: Which brand?
      U: I'm not loyal to any brand, whichever {brand=dontcare}
      S: Okay.
      U: Can you undo the store choice? {store=}
      S: Done.
      U: I lost one in a pool in Malaga on day two of my holiday
    - |
      U: how's your day going
      S: Well, thanks. Need lenses?
      U: Yes, [boxes|3] packs, the weekly ones aren't for me
      S: Collect on [pickup_date|Saturday]?
      U: I work Saturday {decline}
      S: What day then?
      U: [pickup_date|tusday]
- domain: trophy engraving
  slots:
    winner: [person, name of the winner, who gets the trophy]
    ordered_by: [person, who places the order, customer name]
    title: [text, award title, what the award is for]
    finish: [gold/silver/bronze, trophy finish, metal color]
    due: [date, date needed, ready by]
  chats:
    - |
      U: I'm [ordered_by|Sue Patel] and I need a [title|Best Newcomer] trophy for [winner|Leo Grant]. Not bronze
      S: Gold or silver?
      U: silver, sorry no, gold {finish=gold}
      S: Okay.
      U: Leave the winner's name off, there's going to be a recount {winner=}
      S: Done.
      U: It was 14 votes to 13, very close
    - |
      U: I need a title for our best volunteer
      S: Some ideas:\n1. Helping Hand\n2. Heart of the Club\n3. Volunteer of the Year
      U: I like the second {title=Heart of the Club}
      S: Who's it for?
      U: its for [winner|Amara Diallo], nede it by [due|Juen 5]
      S: Finish?
      U: up to you {finish=dontcare}
    - |
      U: Engrave [title|Top Scorer] and make it silver {finish=silver}
      S: We can have it ready by **[due|next Thursday]**. Does that suit?\n\n**Next steps**\n1. We send a proof in 24 hours\n2. You check the spelling\n3. We engrave and polish\n\nPlease look carefully, because the plate can't be changed once it's cut.
      U: That suits me {accept}
      S: Your name?
      U: [ordered_by|Bogdan]
      S: Thanks.
      U: The tournament's been cancelled so we don't need it at all {title=} {finish=} {due=} {ordered_by=}
    - |
      U: Have you ever won anything?
      S: Not yet! How can I help?
      U: A trophy for Tim, I mean [winner|Tom], saying [title|Longest Drive]
      S: When do you need it?
      U: Friday would be too late
      S: Understood.
      U: take out Longest Drive, I'll think of something better {title=}
- domain: bulky waste pickup
  slots:
    item: [text, item to be collected, what is thrown out]
    count: [number, number of items, how many pieces]
    date: [date, collection date, pickup day]
    postcode: [code, postcode, postal code of the address]
    spot: [curb/driveway/garage, where the item is left, pickup spot]
  chats:
    - |
      U: Please collect a [item|matress] from [postcode|LS6 2QT], I can't leave it on the curb
      S: Where will it be?
      U: in the garage. No, the driveway is easier {spot=driveway}
      S: Dates:\n1. 12 May\n2. 19 May\n3. 26 May
      U: the soonest {date=12 May}
      S: Booked.
      U: A neighbor took it, so no need for the pickup now {item=} {postcode=} {spot=} {date=}
    - |
      U: [count|4] [item|dining chairs] to get rid of
      S: Our truck can come on **[date|Tuesday]**. Shall I book it?\n\nPlease note:\n- Items must be out by 7 am\n- We don't take paint or tires\n- Each piece must weigh under 50 kg\n\nIf they're in good shape, the charity shop on King Street may want them.
      U: no, can't do that day {decline}
      S: Which day?
      U: [date|Thursday], and my postcode is [postcode|M20 4BX]
      S: Booked.
      U: blank out the number of items, I may have more {count=}
    - |
      U: Where does all this stuff end up anyway?
      S: Most of it is recycled.
      U: Good. Take my [item|old frezer] from the curb {spot=curb}
      S: When?
      U: It doesn't matter which day {date=dontcare}
      S: Okay.
      U: We bought it in 1998 and it's moved house three times
    - |
      U: Pick up a [item|sofa] on [date|Monday]. The armchair is staying
      S: Noted. Anything else?
      U: cross Monday off {date=}
      S: Done. New day?
      U: Not sure yet, but it can't be Wednesday
