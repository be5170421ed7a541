- domain: dance class
  slots:
    dance: [text, dance to learn, name of the class]
    dancer: [person, name of the person booking, who signs up]
    partner: [person, dance partner, who they dance with]
    evening: [date, day of the class, which evening]
    town: [city, town of the dance school, location]
    weeks: [4/8/12, course length in weeks, how many weeks]
  chats:
    - |
      U: I'm [dancer|Olu], and I'll dance with [partner|Greta].
      S: Which class?
      U: [dance|Salsa]. Oh, Greta just texted that she's out. Remove her. {partner=}
    - |
      U: The 8 week course in [town|Bolton]. {weeks=8}
      S: Which evening?
      U: Not sure. And I'd like to take back the number of weeks. {weeks=}
    - |
      U: [dance|Tango] on [evening|Mondays], please.
      S: It's a hard one to start with.
      U: Then tango is a no. Mondays are still good. {dance=}
    - |
      U: What's on in [town|Poole]?
      S: Lindy Hop is fast, Slow Waltz is gentle, and Line Dancing needs no partner.
      U: The one I can do alone. {dance=Line Dancing}
    - |
      U: How long do courses run?
      S: * 4 weeks\n* 8 weeks\n* 12 weeks
      U: The one in the middle. {weeks=8}
    - |
      U: We need a first dance for our wedding.
      S: I'd sign you up for **[dance|Easy Foxtrot]**.\n\n**Why couples like it**\n1. It fits most slow songs.\n2. It has only a few steps.\n3. It works in a long dress.\n\nBring your wedding shoes to the last two lessons.
      U: We're in. {accept}
    - |
      U: [dance|Ballet] in [town|Crewe] on [evening|Thursday].
      S: And your name?
      U: I've lost my nerve. Please delete everything I've said. {dance=} {town=} {evening=}
    - |
      U: My name is [dancer|Vera Kovac].
      S: Welcome, Vera.
      U: Thanks. I've just made 12 jars of jam, so I'm worn out.
- domain: camera hire
  slots:
    camera: [text, camera to hire, camera model]
    days: [number, number of days, length of the hire]
    batteries: [number, spare batteries, how many extra batteries]
    start: [date, first day of hire, start date]
    pickup city: [city, city of pickup, where it is collected]
    insurance: [boolean, whether insurance is added, wants damage cover]
  chats:
    - |
      U: The [camera|Lumix S5] for [days|five] days from [start|Monday].
      S: Any extras?
      U: No. The shoot may overrun, so unset how long I'm keeping it. {days=}
    - |
      U: I'll collect in [pickup city|Manchester], with [batteries|3] spare batteries.
      S: Noted.
      U: Manchester was a mistake. I'll confirm the place tomorrow. {pickup city=}
    - |
      U: No insurance, and I'd start on [start|8 August]. {insurance=no}
      S: You'd be liable for the full value.
      U: Hmm. Cancel that answer about cover. I need to read my own policy. {insurance=}
    - |
      U: What's in stock?
      S: 1. Canon R6, £60 a day\n2. Fuji X-T4, £38 a day\n3. Sony FX3, £95 a day
      U: The one under forty pounds. {camera=Fuji X-T4}
    - |
      U: I'm filming outdoors all day.
      S: Let me add **[batteries|four]** spare batteries.\n\n**Rule of thumb**\n- One lasts about 90 minutes of video.\n- Cold cuts that by a third.\n- Charging takes 2 hours.\n\nKeep the spares in an inside pocket so they stay warm.
      U: No need, I have my own. {decline}
    - |
      U: A [camera|GoPro] for [days|2] days, insured. {insurance=yes}
      S: Starting when?
      U: The client has pulled the job. Kill the booking. {camera=} {days=} {insurance=}
    - |
      U: I'd like it from [start|Friday].
      S: Friday is free.
      U: Should I erase the memory card before I bring it back?
- domain: grocery delivery
  slots:
    product: [text, item to add, grocery wanted]
    quantity: [number, how many of the item, number of packs]
    day: [date, delivery day, when the shopping comes]
    time: [time, delivery time, arrival slot]
    order ref: [code, order reference, number of the order]
    substitutes: [boolean, whether swaps are allowed, accepts substitutes]
  chats:
    - |
      U: Add [product|oat milk] to order [order ref|G-77120].
      S: How many cartons?
      U: Oh, there's some in the cupboard. Lose the oat milk. {product=}
    - |
      U: Deliver on [day|Saturday] at [time|7 am].
      S: That's reserved.
      U: Who am I kidding, I won't be up. Free up that time and I'll pick one later. {time=}
    - |
      U: [quantity|12] tins of [product|tomatoes]. Swaps are fine. {substitutes=yes}
      S: All saved.
      U: 12 was a typo. Blank it, please. {quantity=}
    - |
      U: I need some coffee.
      S: - House Blend, £3.20\n- Kenya Peaberry, £6.50\n- Gentle Decaf, £4.10
      U: The one without caffeine. {product=Gentle Decaf}
    - |
      U: What slots are left [day|today]?
      S: 3 pm, 5 pm, 7 pm and 9 pm.
      U: Second from last, please. {time=7 pm}
    - |
      U: What if something is sold out?
      S: I can turn on **substitutes** for you.\n\n**How they work**\n- We pick the closest match.\n- You never pay more.\n- You can hand it back at the door.\n\nWe never swap baby food or items marked for allergies. {substitutes=yes}
      U: Go on, then. {accept}
    - |
      U: We're going away unexpectedly.
      S: Do you have a delivery due?
      U: Yes. Can you call off [order ref|5520981] for me?
    - |
      U: Put [product|bananas] on the list.
      S: They're on.
      U: My grandson ate seven on Sunday. He was so sick.
- domain: shoe repair
  slots:
    shoes: [text, the footwear, which shoes]
    repair: [text, work needed, what to mend]
    pairs: [1/2/3, number of pairs, how many pairs]
    drop off: [date, day they are brought in, hand-in day]
    collect: [date, day they are picked up, ready day]
    polish: [boolean, whether they are polished too, add a polish]
  chats:
    - |
      U: Two pairs of [shoes|brogues] need [repair|new heels]. {pairs=2}
      S: When can you bring them?
      U: I might find more in the loft. Don't log how many pairs yet. {pairs=}
    - |
      U: I'll bring them [drop off|Monday] and collect [collect|Thursday].
      S: That's fine.
      U: Sorry, rule out Monday for handing them in. I'll let you know. {drop off=}
    - |
      U: My [shoes|walking boots] need [repair|resoling].
      S: The soles look sound in your photo.
      U: Then skip the resoling. Let's decide on the work when you see them. {repair=}
    - |
      U: When could they be ready?
      S: Tomorrow for £10 extra, or next Tuesday at the normal price.
      U: I'm in no hurry. The slower option. {collect=next Tuesday}
    - |
      U: My [shoes|loafers] pinch.
      S: I can book them in for **[repair|stretching]**.\n\n**The process**\n1. We soften the leather.\n2. They sit on a frame for 48 hours.\n3. You try them on in the shop.\n\nIt adds width, but it can't add length.
      U: Worth a try. Do it. {accept}
    - |
      U: These [shoes|work shoes] are rather scuffed.
      S: Would you like a **full polish** as well?\n\nIt includes:\n- a deep clean\n- cream to restore the colour\n- a wax finish against rain\n\nIt costs £8 a pair and doesn't slow the repair. {polish=yes}
      U: No, I do that myself. {decline} {polish=no}
    - |
      U: A [repair|new zip] for my [shoes|ankle boots], by [collect|Friday].
      S: That's £45.
      U: They only cost thirty. Leave it, I won't bother. {repair=} {shoes=} {collect=}
- domain: conference registration
  slots:
    attendee: [person, name of the attendee, who is registering]
    employer: [company, company of the attendee, who they work for]
    session: [text, talk to attend, chosen session]
    day: [date, day of attendance, which day]
    pass: [student/standard/premium, type of pass, ticket level]
    dinner: [boolean, whether they attend the dinner, joins the evening meal]
  chats:
    - |
      U: I'm [attendee|Lena Fischer] from [employer|Corvid Labs].
      S: Thanks. Which pass?
      U: Standard. I'm leaving that firm, so don't list it. {pass=standard} {employer=}
    - |
      U: A premium pass for [day|Tuesday]. {pass=premium}
      S: Any session?
      U: [session|Writing Clear Reports].
      S: You have a seat.
      U: My boss hasn't approved premium. Revoke that for the moment. {pass=}
    - |
      U: Put me in [session|Hiring Well], and yes to the dinner. {dinner=yes}
      S: Done.
      U: That talk clashes with a call. Count me out of it. {session=}
    - |
      U: Which talks have seats?
      S: 1. Data for Beginners (Room A)\n2. Leading Small Teams (Room B)\n3. The Future of Retail (Main Hall)
      U: The one in the main hall. {session=The Future of Retail}
    - |
      U: What do passes cost?
      S: Premium is €600, standard is €350 and student is €90.
      U: The mid-priced one. {pass=standard}
    - |
      U: I can only come for one day.
      S: I'd register you for **[day|Wednesday]**.\n\n**Highlights**\n- The keynote at 9:30\n- Six workshops\n- The careers fair\n\nThursday is only a half day. Slides from all days are shared afterwards.
      U: Agreed. {accept}
    - |
      U: Register [attendee|Jon Abara] for [day|3 October], no dinner. {dinner=no}
      S: Which pass?
      U: I've just been told we aren't sending anyone. Void the registration. {attendee=} {day=} {dinner=}
    - |
      U: A student pass, please. {pass=student}
      S: You'll need your card at the door.
      U: Sure. And if I pull out, is it refunded?
- domain: bin collection
  slots:
    item: [text, bulky item to collect, what is taken away]
    bags: [number, number of extra bags, how many sacks]
    town: [city, town of the address, where the user lives]
    date: [date, collection date, day of the pickup]
    reference: [code, council reference, resident number]
    help: [boolean, whether help with carrying is needed, assisted collection]
  chats:
    - |
      U: Please collect a [item|mattress] and [bags|five] bags.
      S: Which day?
      U: [date|Thursday]. A friend wants the mattress, so cross that off. {item=}
    - |
      U: I'm in [town|Bedford], reference [reference|RES-40917].
      S: That reference has too few digits.
      U: Bin it, then. I'll find the letter. {reference=}
    - |
      U: Pick up my [item|old fridge] on [date|15 January].
      S: It must be outside by 7.
      U: The new one may be late. Let's go back to having no date. {date=}
    - |
      U: When are you next in [town|Kettering]?
      S: - 2 February\n- 16 February\n- 2 March
      U: Not the first. The one after. {date=16 February}
    - |
      U: I can't lift the [item|sofa] by myself.
      S: I can add **help with carrying** at no cost.\n\n**What it means**\n- Two of our crew come to the door.\n- They carry it from any ground floor room.\n- They show ID first.\n\nPlease clear a path before they come. {help=yes}
      U: That would be a relief, thank you. {accept}
    - |
      U: Hello, is this the council?
      S: Yes. How can I help?
      U: I'd like you to remove a [item|broken wardrobe].
    - |
      U: I have [bags|8] extra bags.
      S: I've written that down.
      U: A fox ran through our garden at 11 last night. Beautiful thing.
- domain: toy shop order
  slots:
    toy: [text, toy to buy, name of the toy]
    child age: [number, age of the child, how old the child is]
    budget: [money, spending limit, most to pay]
    store town: [city, town of the store, where to collect]
    pickup time: [time, time of collection, when to collect]
    wrapping: [red/blue/gold, colour of the wrapping paper, gift paper]
  chats:
    - |
      U: A present for a [child age|6] year old, up to [budget|£25].
      S: I have lots of ideas.
      U: I'm not sure she's six, actually. Take the age out of the search. {child age=}
    - |
      U: The [toy|Rocket Lab] in gold paper. {wrapping=gold}
      S: Where will you collect?
      U: [store town|Ipswich]. No, not gold after all. I'll choose the paper later. {wrapping=}
    - |
      U: I'll be at the [store town|Lincoln] store at [pickup time|4:30].
      S: We'll have it ready.
      U: Something's come up. Just rub out the time, would you? {pickup time=}
    - |
      U: What's good for age [child age|three]?
      S: 1. Drum Band (loud)\n2. Felt Farm (silent)\n3. Talking Parrot (loud)
      U: The silent one, obviously. {toy=Felt Farm}
    - |
      U: What paper do you have?
      S: Red with robins, blue with boats, or gold with dots.
      U: The one with boats. {wrapping=blue}
    - |
      U: My nephew loves building things.
      S: I can put the **[toy|Marble Tower]** in your basket.\n\n**Details**\n- 120 pieces\n- No batteries\n- Ages 5 and up\n\n> Keep the marbles away from babies.\n\nIt joins up with other sets in the range.
      U: His mother would never forgive me. No. {decline}
    - |
      U: Hold a [toy|wooden castle] in [store town|Taunton] for [pickup time|noon].
      S: Would you like it wrapped?
      U: His gran has already bought one. You can drop the whole order. {toy=} {store town=} {pickup time=}
    - |
      U: No more than [budget|$40].
      S: Okay.
      U: When I was 8, all I had was a hoop and a stick.
- domain: window repair
  slots:
    room: [text, room with the broken window, where the window is]
    panes: [number, number of panes, how many need replacing]
    glass: [clear/frosted/tinted, type of glass, glass finish]
    survey day: [date, day to measure up, survey visit]
    fitting day: [date, day the glass is fitted, installation visit]
    phone: [phone, contact number, number to call]
  chats:
    - |
      U: Measure on [survey day|Tuesday] and fit on [fitting day|the 20th].
      S: I've booked both.
      U: Keep the measuring visit. The other date should come out of the diary. {fitting day=}
    - |
      U: Frosted glass for the [room|bathroom]. {glass=frosted}
      S: How many panes?
      U: [panes|Two].
      S: Thanks.
      U: My husband objects to frosted. Consider that unchosen. {glass=}
    - |
      U: It's the [room|kitchen] window. Call me on [phone|07700 900412].
      S: Will do.
      U: That phone has been cut off, sorry. Delete the number. {phone=}
    - |
      U: When can you come and measure?
      S: This Friday, this Sunday or next Wednesday.
      U: The weekend one. {survey day=this Sunday}
    - |
      U: The [room|study] gets too much sun.
      S: I'd fit **tinted** glass there.\n\n**Benefits**\n- Less glare on screens\n- A cooler room\n- Less fading of books\n\n**Drawback**\n- A little darker in winter\n\nIt costs about £20 more per pane than clear. {glass=tinted}
      U: Yes, quote me for that. {accept}
    - |
      U: [panes|Three] panes in the [room|porch], clear glass. {glass=clear}
      S: When shall we measure?
      U: The insurer says I must use their firm. So close this request, please. {panes=} {room=} {glass=}
    - |
      U: Come and measure [survey day|tomorrow].
      S: We'll be there.
      U: Shall I take the curtains down first?
- domain: quiz night entry
  slots:
    team name: [text, name of the team, what the team is called]
    captain: [person, team captain, who leads the team]
    players: [number, number of players, team size]
    venue: [text, where the quiz is held, name of the venue]
    town: [city, town of the quiz, which town]
    night: [date, night of the quiz, date to play]
  chats:
    - |
      U: We're [team name|The Wise Owls], [players|six] players.
      S: Another team has a similar name.
      U: Then we give ours up. We'll think of a new one. {team name=}
    - |
      U: [captain|Dina] is captain, and we'll play on [night|Wednesday].
      S: Great.
      U: Dina has stepped down. Nobody's in charge for now. {captain=}
    - |
      U: The quiz at [venue|Corn Hall] in [town|Diss].
      S: Which night?
      U: [night|The 12th].
      S: You're nearly booked.
      U: Wait, I've muddled the towns. Disregard Diss. {town=}
    - |
      U: Where are the quizzes in [town|Leith]?
      S: - The Anchor, £2 each\n- Dock Library, free\n- Rowing Club, £5 each
      U: Whichever is free. {venue=Dock Library}
    - |
      U: Suggest some team names.
      S: 1. Know It Owls\n2. Second Guess\n3. Table Nine\n4. Blank Looks
      U: Ha, the fourth. {team name=Blank Looks}
    - |
      U: We're new to this. Which night is easiest?
      S: I'd enter you on **[night|Sunday]**.\n\n**The format**\n1. Five rounds of ten questions\n2. One picture round\n3. A break at 8:30\n\nThe league teams play on Tuesdays, so it's much friendlier. Phones stay in pockets.
      U: We can't, sorry. {decline}
    - |
      U: There are [players|4] of us.
      S: And the team name?
      U: We're called [team name|Never Mind].
    - |
      U: The captain is [captain|Raj Patel].
      S: Thanks.
      U: Here's one for you. Did you know Istanbul sits on two continents?
- domain: heating oil order
  slots:
    litres: [number, litres to order, amount of oil]
    tank size: [number, capacity of the tank, how much the tank holds]
    village: [city, delivery town or village, where the tank is]
    delivery day: [date, day of delivery, when the tanker comes]
    supplier: [company, oil supplier, firm to buy from]
    payment: [card/cash/direct debit, payment method, how to pay]
  chats:
    - |
      U: [litres|500] litres, please. The tank holds [tank size|1200].
      S: Thanks. Where to?
      U: [village|Alston]. I made up the tank figure, to be honest. Don't keep it. {tank size=}
    - |
      U: Order from [supplier|Fell Fuels], and I'll pay cash. {payment=cash}
      S: They can come this week.
      U: I've just read their reviews. I don't want them any more. {supplier=}
    - |
      U: Deliver on [delivery day|Monday], by direct debit. {payment=direct debit}
      S: I'll need your bank details.
      U: I'm changing banks. Set the way I pay aside for now. {payment=}
    - |
      U: Who delivers to [village|Reeth]?
      S: 1. Dale Oils, 68p, five days\n2. Swift Heat, 74p, next day
      U: The faster firm. {supplier=Swift Heat}
    - |
      U: How much can I order?
      S: We sell 500, 750 or 1000 litres.
      U: The most you do. {litres=1000}
    - |
      U: My tank is nearly empty.
      S: I can order **[litres|900]** litres for you now.\n\n**Until it arrives**\n- Turn the heating down to 17.\n- Switch off if the gauge hits red.\n- Unlock the side gate.\n\nRunning dry can pull sludge into the boiler.
      U: Yes, quickly please. {accept}
    - |
      U: [litres|700] litres to [village|Hawes] on [delivery day|Friday].
      S: How will you pay?
      U: Oh, my wife ordered some yesterday. Undo all that. {litres=} {village=} {delivery day=}
    - |
      U: I'll pay by card. {payment=card}
      S: That's fine.
      U: We had 40 lambs born on Tuesday. I haven't slept.
- domain: clothes alteration
  slots:
    garment: [text, item of clothing, what to alter]
    alteration: [text, change to make, the sewing job]
    fitting time: [time, time of the fitting, when to try it on]
    fitting day: [date, day of the fitting, date to try it on]
    ready day: [date, day it must be finished, needed by]
    tailor: [person, who does the work, name of the tailor]
    express: [boolean, whether it is a rush job, express service]
  chats:
    - |
      U: A fitting on [fitting day|Monday], and I need it done by [ready day|the 18th].
      S: That's possible.
      U: The event has no date now, so the deadline can be deleted. {ready day=}
    - |
      U: Please [alteration|shorten] my [garment|coat], as a rush job. {express=yes}
      S: Express is £15 more.
      U: Park the express question. I'm not saying yes or no yet. {express=}
    - |
      U: Can [tailor|Yasmin] see me at [fitting time|2:15]?
      S: Yes, she can.
      U: Oh dear, 2:15 is the school run. Scratch that. {fitting time=}
    - |
      U: Who can do a [garment|wedding dress]?
      S: Piet Vos does suits, Mei Lin does bridal and Ana Sousa does leather.
      U: The bridal specialist, then. {tailor=Mei Lin}
    - |
      U: My [garment|trousers] are loose.
      S: We can **[alteration|take in the waist]** for you.\n\n**At the fitting**\n- Wear your usual shoes.\n- Bring a belt if you use one.\n- Allow 15 minutes.\n\nWe can remove up to 5 cm without moving the pockets.
      U: That's just what I want. {accept}
    - |
      U: My [garment|jacket] needs a [alteration|new lining].
      S: When can you come in?
      U: On second thoughts it's going to charity. No work needed. {garment=} {alteration=}
    - |
      U: I have a [garment|skirt] to alter.
      S: What should we do with it?
      U: Please [alteration|remove the pockets].
- domain: magazine gift subscription
  slots:
    magazine: [text, title of the magazine, which magazine]
    reader: [person, who receives the magazine, the gift is for]
    payer: [person, who pays, name of the buyer]
    months: [3/6/12, length in months, how long it runs]
    first issue: [date, when the first issue comes, start month]
    auto renew: [boolean, whether it renews itself, automatic renewal]
  chats:
    - |
      U: [magazine|Garden Life] for [reader|Edith], for six months. {months=6}
      S: When should it start?
      U: She already gets that one, I've learned. So not Garden Life. {magazine=}
    - |
      U: Start in [first issue|January] and renew it automatically. {auto renew=yes}
      S: Who is paying?
      U: Me, [payer|Carl Jensen].
      S: Thank you.
      U: Please reset the start month. I need to ask when she's home. {first issue=}
    - |
      U: It's for [reader|Tariq], and [payer|Huda] is paying.
      S: For how long?
      U: A year. But Huda hasn't agreed to pay, so her name should come off. {months=12} {payer=}
    - |
      U: What do you have for children?
      S: - *Tiny Tales*, ages 2 to 4\n- *Bug Club*, ages 5 to 8\n- *Code Crew*, ages 9 to 13
      U: The one for the oldest kids. {magazine=Code Crew}
    - |
      U: What terms are there?
      S: 1. 12 months\n2. 6 months\n3. 3 months
      U: I'll go for the first option. {months=12}
    - |
      U: I'd like [magazine|Coast and Sail].
      S: I can set it to **renew automatically**.\n\n**What you get**\n- No gap between issues\n- The same price next year\n- An email 14 days before we charge\n\nYou can cancel from your account page at any time. {auto renew=yes}
      U: No, I never allow that. {decline} {auto renew=no}
    - |
      U: Three months, please. {months=3}
      S: Three months it is.
      U: Could she stop it early if she's bored of it?
    - |
      U: The gift is for [reader|Bruno].
      S: Lucky Bruno.
      U: We met in Madrid 22 years ago, over a lost umbrella.
