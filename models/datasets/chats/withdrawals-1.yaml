- domain: craft class sign-up
  slots:
    course: [text, title of the course, which class to join]
    town: [city, town where the class is held, class location]
    day: [date, day of the class, when to attend]
    places: [number, number of places, how many people are coming]
    level: [beginner/intermediate/advanced, skill level, level of the class]
    materials: [boolean, whether materials are included, wants the materials pack]
  chats:
    - |
      U: I'd like to join [course|Pottery Basics] in [town|Leeds].
      S: Which day suits you?
      U: [day|Saturday], please.
      S: Saturday it is. How many of you?
      U: We won't do the Pottery Basics after all. I'll look at your other courses. {course=}
    - |
      U: [places|Two] places for [day|12 March], please.
      S: Got it. Which course?
      U: Before that, leave the date open for now. {day=}
    - |
      U: Any classes for total novices in [town|Derby]? {level=beginner}
      S: A few. Shall I narrow it down?
      U: Take Derby off. I may be moving. {town=}
    - |
      U: What's on in [town|Bath]?
      S: 1. Willow Weaving\n2. Simple Bookbinding\n3. Glass Painting
      U: The second one, please. {course=Simple Bookbinding}
    - |
      U: When does [course|Lino Printing] run?
      S: On Monday, Wednesday or Friday.
      U: I'll take the last of those. {day=Friday}
    - |
      U: I want to try something with wood.
      S: I'd suggest **[course|Spoon Carving]** as a first step.\n\n**What you learn**\n- How to hold a knife safely\n- How to read the grain\n- Sanding and oiling\n\nMost people finish one piece in about 3 hours. Wear closed shoes and bring an apron if you own one.
      U: That sounds lovely. Sign me up. {accept}
    - |
      U: Book [course|Candle Making] for [places|4] of us on [day|Sunday].
      S: Do you want the materials pack?
      U: Sorry, the others have dropped out. Forget the whole thing. {course=} {places=} {day=}
    - |
      U: An advanced class, with materials included. {level=advanced} {materials=yes}
      S: Noted. Anything else?
      U: My gran ran a wool shop in Halifax for 30 years, you know.
- domain: tool hire
  slots:
    tool: [text, the tool to hire, equipment wanted]
    start date: [date, first day of the hire, when the hire begins]
    end date: [date, last day of the hire, when the tool comes back]
    branch: [city, town of the branch, where to hire from]
    power: [petrol/electric/battery, power source, how the tool is powered]
    delivery: [boolean, whether it is delivered, wants delivery]
  chats:
    - |
      U: I need a [tool|floor sander] from [start date|Tuesday] to [end date|Friday].
      S: Fine. Which branch?
      U: Scrap the return day. I don't know how long the job will take. {end date=}
    - |
      U: A petrol [tool|hedge trimmer], please. {power=petrol}
      S: Where will you hire it?
      U: [branch|Swindon].
      S: I'll check the stock there.
      U: Drop the petrol requirement for now. {power=}
    - |
      U: Can you deliver a [tool|cement mixer] on [start date|3 May]? {delivery=yes}
      S: We can. What else?
      U: Wipe my answer about delivery. I have to ask my builder first. {delivery=}
    - |
      U: I have some old paving to break up.
      S: We have:\n- Light Breaker, £28 a day\n- Heavy Breaker, £55 a day\n- Road Drill, £70 a day
      U: The cheapest will do. {tool=Light Breaker}
    - |
      U: Who has a [tool|tile cutter] in?
      S: Reading has one, 4 miles from you. Newbury has one too, 19 miles away.
      U: The nearer branch. {branch=Reading}
    - |
      U: How soon can I get a [tool|chainsaw]?
      S: I can start your hire on **[start date|Thursday]**.\n\n### Before you come\n1. Bring photo ID.\n2. Bring proof of address.\n3. Allow 20 minutes for the safety talk.\n\nA deposit is held until the saw is back. The counter is closed on Sundays.
      U: No, that's too late for me. {decline}
    - |
      U: A [tool|ladder] until [end date|the 9th], please.
      S: That's noted.
      U: Can I cancel later if it rains?
    - |
      U: I'd like a [tool|pressure washer] from your [branch|Exeter] shop.
      S: From what day?
      U: Oh, my neighbour says I can borrow his. Never mind any of it. {tool=} {branch=}
- domain: online order help
  slots:
    order id: [code, order number, id of the order]
    voucher: [code, discount code, voucher to apply]
    item: [text, the product, item concerned]
    quantity: [number, how many units, amount of the item]
    shipping: [standard/express/overnight, shipping speed, how fast it is sent]
    delivery day: [date, day of delivery, when the parcel should come]
  chats:
    - |
      U: Add voucher [voucher|SPRING15] to order [order id|A-55120].
      S: Done. Anything else?
      U: That discount code was wrong, disregard it. {voucher=}
    - |
      U: I want [quantity|six] [item|tea towels].
      S: How should we send them?
      U: Express. {shipping=express}
      S: Express it is.
      U: Don't put down a quantity yet. I need to count what I have. {quantity=}
    - |
      U: It's about the [item|desk fan] in order [order id|770314].
      S: I can't find that order.
      U: Ignore that number, then. I'll look for the email. {order id=}
    - |
      U: Hello, I need some help.
      S: Of course. What with?
      U: I want to cancel order [order id|KX-90231].
    - |
      U: How can you send the [item|rug]?
      S: 1) Standard, free\n2) Express, £5\n3) Overnight, £12
      U: The one that costs nothing. {shipping=standard}
    - |
      U: One of my orders is late.
      S: I see W4471 from last week and W4902 from yesterday. Which is it?
      U: The older one. {order id=W4471}
    - |
      U: Is there any discount on the [item|toaster]?
      S: Yes, I can apply **[voucher|HOME10]** for you now.\n\n**The terms**\n- It takes 10% off kitchen goods.\n- It works once per account.\n- It can't be used with gift cards.\n\nIf you return the item, the refund is for the price you paid.
      U: Yes, do that. {accept}
    - |
      U: Please deliver on [delivery day|Wednesday].
      S: Wednesday is set.
      U: Thanks. My cat turned 14 on Monday and she still loves a box.
- domain: boiler repair
  slots:
    fault: [text, what is wrong, the problem]
    visit day: [date, day of the visit, when the engineer comes]
    earliest: [time, earliest arrival time, not before this time]
    latest: [time, latest arrival time, not after this time]
    engineer: [person, engineer wanted, who does the repair]
    fuel: [gas/oil/electric, boiler fuel, type of boiler]
    urgent: [boolean, whether it is an emergency, urgent job]
  chats:
    - |
      U: Can someone come between [earliest|9 am] and [latest|1 pm]?
      S: Yes. On which day?
      U: [visit day|Monday].
      S: Monday, noted.
      U: You can remove the cut-off at the end. The start time stands. {latest=}
    - |
      U: We have [fault|no hot water]. Please send [engineer|Marek].
      S: I'll check his diary.
      U: Actually, I take back asking for Marek. {engineer=}
    - |
      U: It's an oil boiler with a [fault|leaking valve]. {fuel=oil}
      S: Thanks. When are you in?
      U: Hang on, I'm not sure it's oil. Leave that blank. {fuel=}
    - |
      U: The boiler is [fault|banging]. Come [visit day|tomorrow], it's urgent. {urgent=yes}
      S: What time can we come?
      U: The landlord has sent his own man. Please call it all off. {fault=} {visit day=} {urgent=}
    - |
      U: Who is free on [visit day|Friday]?
      S: - Asha Nair, 12 years with us\n- Tom Bright, 2 years with us
      U: The more experienced one. {engineer=Asha Nair}
    - |
      U: My gas boiler shows [fault|low pressure]. {fuel=gas}
      S: I can send someone on **[visit day|8 January]**.\n\nUntil then:\n1. **Check** the radiators for drips.\n2. **Note** the reading on the gauge.\n3. **Do not** take off the cover.\n\nThe first 30 minutes are part of the call-out fee.
      U: Fine, book that. {accept}
    - |
      U: Not before [earliest|ten], please.
      S: Understood.
      U: And don't forget to ring the top bell.
    - |
      U: [visit day|Thursday] would be good.
      S: I've put that down.
      U: I was up at 5 am watching the cricket from Perth. What a match.
- domain: flower gift
  slots:
    bouquet: [text, name of the bouquet, which flowers]
    recipient: [person, who gets the flowers, name of the receiver]
    sender: [person, who the flowers are from, name of the giver]
    town: [city, delivery town, where the flowers go]
    budget: [money, most the user will spend, price limit]
    vase: [boolean, whether a vase is added, with a vase]
  chats:
    - |
      U: Flowers for [recipient|Nadia], from [sender|Paul].
      S: Lovely. Anything to add?
      U: Take my name off. I want her to guess. {sender=}
    - |
      U: Something under [budget|£40], going to [town|York].
      S: There are only two at that price.
      U: Forget the price limit, then. {budget=}
    - |
      U: The [bouquet|Summer Meadow] with a vase. {vase=yes}
      S: Who is it for?
      U: My aunt, [recipient|Bea Okafor].
      S: Thank you. Ready to pay?
      U: Not yet. I've gone off the Summer Meadow. Keep the rest. {bouquet=}
    - |
      U: What do you have today?
      S: There's Golden Hour in yellow, First Snow in white and Ruby Dozen in red.
      U: The white one. {bouquet=First Snow}
    - |
      U: Send them to someone in my address book.
      S: 1. Lucy Tran\n2. Omar Haddad\n3. Grace Bell
      U: Number 3. {recipient=Grace Bell}
    - |
      U: What's good for a new baby?
      S: I'd go with the **[bouquet|Little Cloud]** posy.\n\n**Why it works**\n- It has almost no scent.\n- It fits on a bedside table.\n- It lasts about 7 days.\n\n*Tip:* some wards don't allow flowers, so it is safer to send them to the home.
      U: Hmm, not that one. {decline}
    - |
      U: [bouquet|Red roses] to [recipient|Simon] in [town|Cork].
      S: And who are they from?
      U: You know what, this is a bad idea. I'm not sending anything. {bouquet=} {recipient=} {town=}
    - |
      U: I can spend up to [budget|50 euros].
      S: That gives you plenty of choice.
      U: Good. Do you remove the thorns?
- domain: energy switch
  slots:
    old supplier: [company, current supplier, company being left]
    new supplier: [company, supplier to switch to, the new company]
    switch date: [date, day of the switch, when the new supply starts]
    reading: [number, meter reading, figure on the meter]
    tariff: [fixed/variable/prepay, tariff type, kind of price plan]
    paperless: [boolean, whether bills are online only, paperless billing]
  chats:
    - |
      U: I'm leaving [old supplier|Northvolt Home] for [new supplier|Brightwell].
      S: When should it happen?
      U: I'm still leaving, but clear who I'm going to. I want to compare more. {new supplier=}
    - |
      U: The meter says [reading|48213]. Switch me on [switch date|1 February].
      S: That reading looks very high.
      U: Oops, that was the water meter. Delete it. {reading=}
    - |
      U: A fixed tariff with online bills, please. {tariff=fixed} {paperless=yes}
      S: Both are saved.
      U: Put the paperless question back to unanswered. My wife should decide. {paperless=}
    - |
      U: Who could I move to?
      S: * Ember Energy: £96 a month\n* Tidal Power: £88 a month\n* Greenhaus: £104 a month
      U: Go with the lowest bill. {new supplier=Tidal Power}
    - |
      U: My bills jump around too much.
      S: I can put you on a **fixed** tariff.\n\n| Point | Detail |\n|---|---|\n| Unit price | Stays the same for 12 months |\n| Exit fee | £50 |\n\nUnlike a variable plan, it won't fall if prices drop. Your bill still depends on how much you use. {tariff=fixed}
      U: OK, let's have that. {accept}
    - |
      U: I'm with [old supplier|Calder Gas]. When can I leave?
      S: We could switch you on **[switch date|20 April]**.\n\n**What happens**\n1. We tell your supplier.\n2. You send a final reading.\n3. Any credit is refunded within 10 days.\n\nNobody needs to visit, and the supply is never cut.
      U: I'd rather not do that date. {decline}
    - |
      U: Move me to [new supplier|Solara] on [switch date|Monday].
      S: I've noted both.
      U: Is there a fee if I back out?
    - |
      U: I'd like prepay. {tariff=prepay}
      S: All right. Anything more?
      U: No. I'm off to Dundee on Friday to see my son.
- domain: concert tickets
  slots:
    show: [text, name of the event, show to see]
    city: [city, city of the event, where the show is]
    date: [date, date of the event, which night]
    adults: [number, adult tickets, how many grown-ups]
    children: [number, child tickets, how many kids]
    seating: [stalls/circle/balcony, seating area, where to sit]
  chats:
    - |
      U: [adults|Two] adults and [children|three] kids for [show|Winter Brass].
      S: Where would you like to sit?
      U: Take the children off the booking for now. {children=}
    - |
      U: Stalls seats in [city|Glasgow] on [date|June 6]. {seating=stalls}
      S: Let me look.
      U: Please unselect the seating area. {seating=}
    - |
      U: Is [show|The Big Sing] on in [city|Cardiff]?
      S: It is. Which night?
      U: [date|Friday].
      S: And how many tickets?
      U: Wait, Friday's no longer possible. I'll get back to you with a day. {date=}
    - |
      U: Where is [show|Night of Drums] playing?
      S: Bristol on the 2nd, Hull on the 5th and Belfast on the 9th.
      U: The middle one. {city=Hull} {date=the 5th}
    - |
      U: What seats are left?
      S: - Balcony, £18\n- Circle, £30\n- Stalls, £45
      U: It's a treat, so the dearest. {seating=stalls}
    - |
      U: Anything for a family in [city|Norwich]?
      S: How about **[show|Peter and the Penguins]**?\n\n- **Length:** 55 minutes, with no interval\n- **Ages:** best for 4 and up\n- **Access:** step-free, with room for buggies\n\nThe players stay afterwards, so children can try the instruments.
      U: Perfect, they'll love it. {accept}
    - |
      U: [adults|4] adult tickets for [date|tonight], in the circle. {seating=circle}
      S: That comes to £240.
      U: Too much. We'll stay home. Cancel everything. {adults=} {date=} {seating=}
    - |
      U: Tickets for [show|Opera Gala], please.
      S: One moment while it loads.
      U: No rush. I once queued 6 hours in Vienna just for a cake.
- domain: phone repair
  slots:
    device: [text, phone model, the device to fix]
    problem: [text, the fault, what needs fixing]
    drop-off time: [time, when the phone is brought in, drop-off]
    pickup time: [time, when the phone is collected, collection]
    ticket: [code, repair ticket number, job reference]
    parts: [original/compatible/used, kind of parts, which spares to fit]
    loan phone: [boolean, whether a loan phone is wanted, needs a spare phone]
  chats:
    - |
      U: I'll bring it at [drop-off time|8:30] and fetch it at [pickup time|5].
      S: Great, see you then.
      U: Strike the time I said I'd bring it in. My morning is a mess. {drop-off time=}
    - |
      U: My [device|Pixel 7] has a [problem|cracked screen]. The ticket is [ticket|R2290].
      S: That ticket is for a tablet.
      U: Then R2290 isn't mine. Pretend I never said it. {ticket=}
    - |
      U: It's a [problem|dead battery], and I'll need a loan phone. {loan phone=yes}
      S: Which model is it?
      U: Oh, it just came back on! I don't need a repair any more. {problem=} {loan phone=}
    - |
      U: When can I collect it?
      S: At 2 pm, 4:15 pm or 6 pm.
      U: As late as you have. {pickup time=6 pm}
    - |
      U: How can I keep the cost down on my [device|Galaxy S21]?
      S: I can fit **compatible** parts, which cost about half as much.\n\n**Pros**\n- In stock today\n- Covered for 6 months\n\n**Cons**\n- The screen is a little dimmer than the original\n- The phone may show a notice in its settings {parts=compatible}
      U: No thanks, I don't like the sound of that. {decline}
    - |
      U: Use original parts, please. {parts=original}
      S: Will do. What's the fault?
      U: It [problem|won't charge].
      S: We'll take a look.
      U: Please don't delete my photos.
    - |
      U: I'm calling about job [ticket|PH-6618].
      S: I'm pulling it up now.
      U: Sorry about the noise. They've been drilling next door since 7.
- domain: swimming lessons
  slots:
    pupil: [person, who takes the lessons, name of the swimmer]
    teacher: [person, who gives the lessons, instructor]
    day: [date, lesson day, day of the week to swim]
    time: [time, lesson time, when the lesson starts]
    lessons per week: [1/2/3, lessons each week, how often a week]
    private: [boolean, whether lessons are one to one, private tuition]
  chats:
    - |
      U: Lessons for [pupil|Mina] on [day|Tuesdays] at [time|4 pm].
      S: Any teacher in mind?
      U: No idea yet. And let's not fix the hour just now. {time=}
    - |
      U: Twice a week, with [teacher|Carla] teaching. {lessons per week=2}
      S: She has room. Shall I go on?
      U: Undo the twice a week bit. I need to check what we can afford. {lessons per week=}
    - |
      U: Private lessons for my son [pupil|Idris], please. {private=yes}
      S: Which day?
      U: [day|Sunday].
      S: Sunday is fine.
      U: I spoke too soon about one to one. Leave that undecided. {private=}
    - |
      U: Who teaches on [day|Saturday]?
      S: 1. Jo Walsh (toddlers)\n2. Ken Ito (teens)\n3. Rosa Lima (nervous adults)
      U: Whoever does the teens. {teacher=Ken Ito}
    - |
      U: What times are free?
      S: We have 7:00, 12:30 and 18:45.
      U: The lunchtime one. {time=12:30}
    - |
      U: I'm [pupil|Hugh Price] and I'm scared of water.
      S: I'd like to book you with **[teacher|Sunita Rao]**, who is very patient.\n\n### Your first lesson\n- You stay in the shallow end.\n- You practise breathing and floating.\n- You can stop at any time.\n\nMost adults swim a width after 8 lessons.
      U: All right, I'll give her a go. {accept}
    - |
      U: Once a week, on [day|Mondays]. {lessons per week=1}
      S: That's in.
      U: Don't take [day|Monday] off, whatever happens. It's our only free day.
    - |
      U: Put [pupil|Zoe] down for [time|half past five].
      S: On what day?
      U: She now says she wants to do judo. So we're withdrawing completely. {pupil=} {time=}
