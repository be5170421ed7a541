- domain: smoothie bar
  slots:
    drink: [text, which smoothie, drink ordered]
    size: [small/regular/large, cup size, size]
    milk: [text, milk or base, what it is blended with]
    name: [person, name on the order, customer]
    ready_at: [time, when it should be ready, pickup time]
  chats:
    - |
      U: A large smoothie for [name|Kim], nothing with banana {size=large}
      S: Try one of these:\n1. Berry Blast\n2. Green Start\n3. Mango Lime
      U: ill take 3 {drink=Mango Lime}
      S: What base?
      U: I'm allergic to almond milk
      S: What would you like instead?
      U: soy, er, [milk|oat milk]
    - |
      U: one [drink|peanut buter shake] at [ready_at|8:20]
      S: It's nicest with **[milk|coconut milk]**. Want that?\n\n**Nutrition for a regular cup**\n- 410 calories\n- 18 g protein\n- No added sugar\n\nWhole milk makes it thicker and water makes it lighter. All our cups and straws can go in the compost.
      U: yeah why not {accept}
      S: Size?
      U: any size {size=dontcare}
      S: Okay.
      U: I'm running late, just void the order {drink=} {ready_at=} {milk=} {size=}
    - |
      U: whats your favorite fruit
      S: I can't taste, sadly.
      U: Make me a small [drink|Tropical Sunrise] and have it ready by [ready_at|noon] {size=small}
      S: Will do.
      U: never mind the noon part {ready_at=}
      S: Okay.
      U: I ran 5k this morning around Hyde Park
    - |
      U: [drink|strawbery kiwi] wtih [milk|yogurt], dont make it large
      S: Whose name goes on it?
      U: [name|Andrés]
      S: Thanks.
      U: Hold the yogurt actually {milk=}
- domain: horse riding trek
  slots:
    trail: [text, which trail, route of the trek]
    horse: [text, name of the horse, preferred horse]
    riders: [number, number of riders, people riding]
    watchers: [number, number of people only watching, non-riders]
    date: [date, trek date, day]
    pace: [walk/trot/canter, fastest pace, riding speed]
  chats:
    - |
      U: [riders|3] riding and [watchers|1] just watching on [date|Saturday]. We don't want to canter
      S: Trails:\n1. Beach Loop\n2. Pine Ridge\n3. Meadow Path
      U: The first would be lovely {trail=Beach Loop}
      S: Any favorite horse?
      U: Please don't give me Thunder
      S: Understood.
      U: Take the spectator off, she's staying home {watchers=}
    - |
      U: I've never been on a horse
      S: Then I'd put you on **[horse|Daisy]**, if that's okay.\n\n- She's 16 and very calm\n- She follows the guide without steering\n- She doesn't mind dogs\n\n**What to wear:** long trousers and closed shoes with a small heel. We lend helmets in all sizes.
      U: She sounds great, yes {accept}
      S: When?
      U: Sunday, no hang on, [date|Monday]. Walking only {pace=walk}
      S: Booked.
      U: I've lost my nerve. Please cancel it all {horse=} {date=} {pace=}
    - |
      U: [trail|Rivre Trail] for [riders|fuor] poeple
      S: What pace?
      U: we're fine with any pace {pace=dontcare}
      S: Okay.
      U: Let's not do the River Trail, remove it {trail=}
      S: Removed.
      U: Do horses really sleep standing up?
    - |
      U: My aunt in Kentucky had nine horses
      S: Lucky her! Would you like to ride?
      U: Book me for [date|April 14] and save [horse|Pepper] for me
      S: How many of you?
      U: [riders|two] will ride, and two, sorry [watchers|three], will watch
- domain: dishwasher repair
  slots:
    brand: [company, dishwasher brand, make]
    fault: [text, what is wrong, symptom]
    error_code: [code, error code shown, code on the display]
    date: [date, repair date, day of the visit]
    window: [morning/afternoon/evening, time of day, visit window]
  chats:
    - |
      U: My [brand|Bosch] [fault|won't drain]. Someone could come [date|Tuesday], but mornings don't work
      S: Is there a code?
      U: E42. Let me look again, it's [error_code|E24]
      S: Which suits?\n1. Afternoon\n2. Evening
      U: 2 please {window=evening}
      S: Booked.
      U: I've been washing plates by hand for six days
    - |
      U: dishwaher is [fault|leakign]
      S: An engineer is free on **[date|Friday]**. Should I book that?\n\nUntil then:\n1. Turn off the water under the sink\n2. Switch off the power\n3. Put towels along the door\n\nThe call-out costs $60, which we deduct if you go ahead with the repair.
      U: Friday's not possible I'm afraid {decline}
      S: Another day?
      U: Any other, I'm retired. And any time of day too {date=dontcare} {window=dontcare}
      S: Okay.
      U: We've decided to buy a new one, so cancel the repair {fault=} {date=} {window=}
    - |
      U: Note down error [error_code|F11] and send someone in the afternoon {window=afternoon}
      S: Is it a [brand|Miele]?
      U: No, it isn't a Miele {decline}
      S: What make is it?
      U: [brand|Whirpool]
      S: Thanks.
      U: Please disregard the error code, that was on the oven {error_code=}
    - |
      U: Is there a person I'm speaking to, or is it automatic?
      S: It's automatic. What's wrong?
      U: It makes a [fault|grinding noise]. Come [date|tomorrow] evening {window=evening}
      S: Booked.
      U: Evening's no longer good, take that off {window=}
- domain: wedding invitations
  slots:
    design: [text, invitation design, template]
    quantity: [number, number of invitations, how many cards]
    wedding_date: [date, date of the wedding, wedding day]
    rsvp_date: [date, reply deadline, RSVP by]
    paper: [matte/glossy/linen, paper type, card finish]
  chats:
    - |
      U: We need [quantity|90] invitations for our wedding on [wedding_date|September 6]. Glossy is a no
      S: Designs:\n1. Wildflower\n2. Classic Script\n3. Art Deco
      U: We both like no. 2 {design=Classic Script}
      S: When should guests answer by?
      U: July 1, or rather [rsvp_date|July 15]
      S: Okay.
      U: Actually leave the RSVP date off the card {rsvp_date=}
    - |
      U: the [design|eucaliptus] desing, [quantity|60] of tehm
      S: That one looks best on linen. Shall I use it? {paper=linen}\n\n**About the paper**\n- Lightly textured, 300 gsm\n- Easy to write on\n- Envelopes included\n\nMatte is a little cheaper, and glossy is best for photos. Printing takes 5 working days.
      U: Yes, let's {accept}
      S: Great.
      U: We met in Lisbon eight years ago on a Tuesday
      S: How sweet.
      U: Are you married? Silly question
    - |
      U: Print [wedding_date|May 30] as the big day and ask for replies by [rsvp_date|April 20]
      S: Paper?
      U: we have no strong feelings about paper {paper=dontcare}
      S: Okay.
      U: We're going to send emails instead, so throw out this order {wedding_date=} {rsvp_date=} {paper=}
    - |
      U: Matte cards please, and we've ruled out the Rustic design {paper=matte}
      S: How about [design|Watercolor]?
      U: good, and make it 100, no [quantity|120] {accept}
      S: Done.
      U: My fiancé hates Watercolor. Can you take it off? {design=}
- domain: sauna session
  slots:
    sauna: [text, which sauna, room booked]
    date: [date, session date, day]
    time: [time, session time, when it starts]
    guests: [1/2/3/4, number of guests, how many people]
    towels: [boolean, whether towels are provided, towel hire]
  chats:
    - |
      U: Sauna for two on [date|Thursday], we'd rather avoid the infrared one {guests=2}
      S: There's:\n1. Smoke Hut\n2. Lakeside Barrel\n3. Salt Room
      U: the middle option {sauna=Lakeside Barrel}
      S: Time?
      U: 6. Sorry, typo, [time|8]
      S: Booked.
      U: In Finland they have 3 million of these apparently
    - |
      U: jsut me, [date|tonihgt] {guests=1}
      S: I have **[time|9:15 pm]** free. Do you want it?\n\n### Before you come\n- Drink plenty of water\n- Avoid a heavy meal\n- Bring sandals\n\nSessions are 50 minutes long, and the cold plunge is open until 11. Lockers need a coin.
      U: too late for me {decline}
      S: That's all there is tonight.
      U: Then forget it, I won't book {guests=} {date=}
    - |
      U: Reserve the [sauna|Cedar Cabin] at [time|4pm] and put out towels for us {towels=yes}
      S: Which day?
      U: Any day's as good as another {date=dontcare}
      S: Okay.
      U: I want to take back the cabin choice {sauna=}
      S: Removed.
      U: does it get hot in your server room lol
    - |
      U: Three of us, no four, and not at the weekend {guests=4}
      S: [date|Wednesday] at [time|5]?
      U: Wednesday yes, but 5 doesn't work. Try [time|7] {accept}
      S: Towels?
      U: we'll bring ours {towels=no}
      S: Okay.
      U: remove Wednesday for the moment {date=}
- domain: gift card order
  slots:
    amount: [money, value of the card, gift amount]
    shop: [company, store the card is for, retailer]
    buyer_email: [email, email of the buyer, where the receipt goes]
    recipient_email: [email, email of the recipient, where the card goes]
    send_on: [date, day the card is sent, delivery date]
    theme: [text, card design, picture on the card]
  chats:
    - |
      U: A [amount|$50] gift card for my niece, from any shop except Toyland
      S: Popular ones:\n1. Page Turner Books\n2. Glow Beauty\n3. GameBarn
      U: she'd love the first {shop=Page Turner Books}
      S: Where should it go?
      U: Send it to [recipient_email|ella@post.example] and the receipt to [buyer_email|ruth@post.example]
      S: Okay.
      U: I don't need the receipt, delete my address {buyer_email=}
    - |
      U: giftcrad for [shop|Homeware Hub], 30 euros, no [amount|40 euros]
      S: Shall I use our **[theme|confetti]** design?\n\n- It's animated when opened\n- There's room for a 200-character note\n- It suits any occasion\n\nCards are valid for 2 years and can be spent online or in store, all at once or bit by bit.
      U: I'd prefer something else {decline}
      S: Such as?
      U: [theme|sunflowrs]
      S: Set.
      U: Abort the purchase please {shop=} {amount=} {theme=}
    - |
      U: My dad turns 70 this year and he already owns everything
      S: A gift card could help!
      U: Ok, [amount|£100], send it on [send_on|March 2]
      S: Design?
      U: He won't notice, use any {theme=dontcare}
      S: Okay.
      U: Take away the £100, I need to ask my brother how much {amount=}
    - |
      U: I want a [shop|Bean Street] card but without the balloons picture
      S: When should it go out?
      U: It mustn't be today
      S: When, then?
      U: [send_on|Sunday], to [recipient_email|nikos88@mail.example]
      S: Scheduled.
      U: Who made you?
- domain: window blinds
  slots:
    room: [text, room the blinds are for, which room]
    width: [number, width in cm, how wide]
    drop: [number, height in cm, how long]
    color: [text, blind color, shade]
    style: [roller/venetian/roman, type of blind, blind style]
  chats:
    - |
      U: Blinds for the [room|kitchen], [width|120] wide and [drop|90] long. Venetians are too hard to clean so not those
      S: Roller or roman?
      U: either {style=dontcare}
      S: Colors:\n1. Cream\n2. Slate grey\n3. Sage
      U: can I have the last {color=Sage}
      S: Yes.
      U: Clear the width, I want to measure again {width=}
    - |
      U: somthing for the [room|nursrey]
      S: A roller blind would be ideal. Shall I pick that? {style=roller}\n\n**Benefits**\n1. Blocks nearly all daylight\n2. Has no loose cords\n3. Wipes clean\n\nWhen you measure, take the width in 3 places and use the smallest. Delivery takes about 10 days.
      U: Please do {accept}
      S: Width?
      U: 85, no sorry that's the height. It's [width|60] across and [drop|85] high
      S: Thanks.
      U: The baby woke up at 4 again today
    - |
      U: Order a roman blind in [color|mustard] and label it [room|study] {style=roman}
      S: Okay.
      U: I've changed my mind about mustard {color=}
      S: Which color instead?
      U: Not brown, that's all I know
      S: Take your time.
      U: Let's leave it altogether, I'll get curtains {style=} {room=}
    - |
      U: Can you see me through my camera?
      S: No, I only read your messages.
      U: Good. I want [color|white], not beige, for the [room|bathroom]
      S: Is the drop [drop|140] like last time?
      U: no, it's not 140 {decline}
- domain: karaoke room
  slots:
    date: [date, booking date, which night]
    time: [time, start time, when the room is needed]
    singers: [number, number of people, group size]
    room_theme: [text, room theme, which room]
    drinks: [boolean, whether the drinks package is added, drinks deal]
  chats:
    - |
      U: [singers|9] people on [date|Friday] at [time|9]. We had the Disco room before and don't want it again
      S: Free rooms:\n1. Jungle\n2. Tokyo Nights\n3. Rock Garage
      U: second one! {room_theme=Tokyo Nights}
      S: Booked.
      U: Can you sing?
      S: Not a note.
      U: Me neither. Oh and remove the headcount, it keeps changing {singers=}
    - |
      U: karoke for [singers|tweleve] on [date|the 17th]
      S: Would you like the drinks package with that? {drinks=yes}\n\n**For $15 each you get:**\n- Unlimited soft drinks\n- 2 beers or glasses of wine\n- Table service\n\nEveryone needs to show ID at the door. The bar closes at 1 am on weekends.
      U: We'll skip it {decline} {drinks=no}
      S: Room?
      U: we honestly don't care which {room_theme=dontcare}
      S: Okay.
      U: Plans fell through. Kill the booking {singers=} {date=} {drinks=} {room_theme=}
    - |
      U: Saturday at 8, wait no, [date|Sunday] at [time|8]
      S: Anything else?
      U: Give us the [room_theme|Space] room and add the drinks {drinks=yes}
      S: Done.
      U: We don't want Space anymore {room_theme=}
    - |
      U: My friend Joy sang for 3 hours straight in Manila
      S: Wow. Need a room?
      U: yes but 10pm is too late and Monday is out
      S: [date|Tuesday] at [time|7pm]?
      U: That'll do nicely {accept}
- domain: missing parcel
  slots:
    tracking: [code, tracking number, parcel id]
    contents: [text, what was in the parcel, item]
    sent_date: [date, when it was sent, shipping date]
    expected_date: [date, when it should have arrived, due date]
    remedy: [refund/resend, what the customer wants done, fix]
    value: [money, value of the parcel, what it is worth]
  chats:
    - |
      U: My [contents|headphones] were sent [sent_date|Jan 3] and should have come [expected_date|Jan 7]. I'm not after a refund
      S: I can resend them today. Would that help? {remedy=resend}\n\n**What happens next**\n1. We open a search at the depot\n2. A new parcel ships within 24 hours\n3. You get a new tracking link\n\nIf the first one turns up, just refuse it at the door.
      U: Yes it would, thanks {accept}
      S: Arranged.
      U: It was behind the bin! Please drop the whole claim {contents=} {sent_date=} {expected_date=} {remedy=}
    - |
      U: parcle [tracking|ZX5509182] never arived
      S: Which was it?\n1. Desk fan\n2. Wool blanket\n3. Coffee grinder
      U: number 3 {contents=Coffee grinder}
      S: Its value?
      U: $54, I mean [value|$45]
      S: Refund or resend?
      U: I'm fine with both {remedy=dontcare}
    - |
      U: Trace [tracking|88410-QP] and give me my money back {remedy=refund}
      S: When was it due?
      U: Not Monday like the email said, it was changed to [expected_date|Wednesday]
      S: Thanks.
      U: That tracking number is for a different parcel, erase it {tracking=}
      S: Erased.
      U: Our postman has worked this street for 22 years
    - |
      U: Can you understand me or do I need to use keywords
      S: Just write normally.
      U: A [contents|winter coat] worth [value|£130] is lost. Refund please {remedy=refund}
      S: Logged.
      U: Hold off on the refund, take it off the claim {remedy=}
- domain: seed order
  slots:
    plant: [text, which seeds, plant variety]
    packets: [number, number of packets, quantity]
    organic: [boolean, whether seeds must be organic, organic only]
    shipping: [standard/express/pickup, shipping method, delivery option]
    promo: [code, discount code, coupon]
  chats:
    - |
      U: [packets|5] packets of something easy to grow, but no zucchini, we're sick of it
      S: Easy ones:\n1. Radish\n2. Runner beans\n3. Swiss chard
      U: let me try the 2nd one {plant=Runner beans}
      S: Do they need to be organic?
      U: Makes no odds to me {organic=dontcare}
      S: Shipping?
      U: I won't pay for express
    - |
      U: orgnaic [plant|basill] seeds, code [promo|SPRING10] {organic=yes}
      S: That code has expired.
      U: ok take the code off then {promo=}
      S: Done. How many?
      U: [packets|three]... yes three, not two
      S: Okay.
      U: The slugs ate 20 of my lettuces on Sunday night
    - |
      U: what grows in shade
      S: **[plant|Spinach]** does well, so shall I add it to your basket?\n\n## Growing guide\n- Sow 2 cm deep from March\n- Water twice a week\n- Pick after 6 weeks\n\nTomatoes and peppers need full sun, so they won't do well in that spot.
      U: Nobody here eats it, no {decline}
      S: Anything else?
      U: Add [plant|mint] and ship it standard {shipping=standard}
      S: Added.
      U: Empty my basket, I'll start over another day {plant=} {shipping=}
    - |
      U: Do you have a garden?
      S: I don't. What can I get you?
      U: carrots, no, parsnips, no sorry, [plant|beetroot]. I'll pick it up {shipping=pickup}
      S: Okay.
      U: I can't do pickup after all, unselect that {shipping=}
- domain: photo studio
  slots:
    shoot_type: [text, kind of photos, type of shoot]
    date: [date, shoot date, day of the session]
    backdrop: [text, background, backdrop color or scene]
    people: [number, people in the photos, how many are posing]
    prints: [number, number of prints, printed copies]
  chats:
    - |
      U: A [shoot_type|family portrait] of [people|five] of us with [prints|10] prints. We don't want a white background
      S: We have:\n1. Brick wall\n2. Soft grey\n3. Autumn forest
      U: the third looks nice {backdrop=Autumn forest}
      S: When?
      U: Saturday the 4th, oh wait, [date|Sunday the 5th]
      S: Booked.
      U: Forget the prints, digital is enough {prints=}
    - |
      U: i need [shoot_type|headshtos] for wrok
      S: I'd suggest a **[backdrop|navy]** backdrop. Shall I set that up?\n\n**How to prepare**\n- Wear plain colors\n- Bring 2 tops\n- Arrive 10 minutes early\n\nWe take around 50 shots and you choose your favorites on screen before you leave.
      U: fine by me {accept}
      S: Day?
      U: Every day works except Thursday
      S: Okay.
      U: I always blink in photos
    - |
      U: Book [shoot_type|graduation photos] on [date|July 11] and order [prints|six] copies
      S: Background?
      U: whatever you think, I'm not fussy {backdrop=dontcare}
      S: Okay.
      U: Sorry, the university is doing them free. I'd like to back out {shoot_type=} {date=} {prints=} {backdrop=}
    - |
      U: I found 200 old photos in my gran's attic in Cork
      S: What a find! Can I book you in?
      U: Yes, [people|2] peple on [date|mondya]
      S: Booked.
      U: Please unbook Monday but keep the rest {date=}
- domain: water cooler delivery
  slots:
    company: [company, customer company, business name]
    bottles: [number, number of bottles, bottles per delivery]
    water: [still/sparkling/mineral, type of water, water kind]
    start_date: [date, first delivery, when to start]
    drop_off: [text, where to leave the bottles, drop-off place]
  chats:
    - |
      U: [company|Norwood Dental] here, we need [bottles|8] bottles, and nobody wants sparkling
      S: Where do we leave them?
      U: Don't leave them in the lobby
      S: Options:\n1. Loading dock\n2. Staff kitchen\n3. Side door
      U: two {drop_off=Staff kitchen}
      S: Starting when?
      U: any date is fine with us {start_date=dontcare}
    - |
      U: we have 30 staff, how much water do we need
      S: I'd start with **[bottles|12]** bottles. Shall I put that down?\n\n- Each bottle holds 19 liters\n- Most people drink 1 liter a day at work\n- Empties are collected free\n\nYou can change the amount at any time, and many offices add a few in summer.
      U: OK put that down {accept}
      S: Company name?
      U: [company|Brightline Legal], staring [start_date|Febuary 1]
      S: Thanks.
      U: Management said no. Please terminate the order {bottles=} {company=} {start_date=}
    - |
      U: Switch us to mineral and leave it at the [drop_off|back gate] {water=mineral}
      S: How many?
      U: ten, no, [bottles|fifteen]
      S: Okay.
      U: The back gate won't do anymore, remove it {drop_off=}
      S: Removed.
      U: Do you work weekends too, poor thing?
    - |
      U: hey, happy Friday
      S: Happy Friday! What do you need?
      U: Stil water form [start_date|next week] {water=still}
      S: Set.
      U: I'd like the start date removed {start_date=}
- domain: ghost walk
  slots:
    city: [city, city of the walk, where the tour is]
    tour: [text, name of the tour, which walk]
    date: [date, night of the walk, tour date]
    tickets: [number, number of tickets, places]
    step_free: [boolean, whether the route must be step-free, wheelchair access]
  chats:
    - |
      U: [tickets|Two] tickets in [city|York], any night but Halloween
      S: Walks:\n1. Plague Lanes\n2. The Grey Lady\n3. Gallows Hill
      U: we'll go on the first {tour=Plague Lanes}
      S: Which night?
      U: [date|Oct 28], and it has to be step-free {step_free=yes}
      S: Booked.
      U: Do you believe in ghosts?
    - |
      U: whats on in [city|Edinbrugh]
      S: Our **[tour|Underground Vaults]** walk has places left. Want to join it?\n\n**Details**\n- 75 minutes\n- About 60 steps\n- Not for under 12s\n\nIt starts by the cathedral and ends near the Grassmarket. Wear good shoes, as the floors can be wet.
      U: No, I hate small spaces {decline}
      S: Another one?
      U: No, leave it. I'm not booking anything {city=}
    - |
      U: Bath, sorry I meant [city|Bristol], [tickets|4] places for the [tour|Harbour Haunts]
      S: Which night?
      U: no preference on the night {date=dontcare}
      S: Okay.
      U: strike Harbour Haunts, my friend has done it {tour=}
      S: Removed.
      U: She swears she saw a monk in Chester at 2 in the morning
    - |
      U: We want [date|Saturday], and not in London
      S: Where then?
      U: [city|Oxford], [tickets|thre] tickest
      S: Okay.
      U: Can you take the city out again? We might stay somewhere else {city=}
- domain: magazine subscription support
  slots:
    magazine: [text, magazine title, which publication]
    old_address: [text, previous address, where it goes now]
    new_address: [text, new address, where it should go]
    start: [date, when the change starts, effective date]
    format: [print/digital/both, subscription format, edition]
  chats:
    - |
      U: Please move my [magazine|Garden Life] from [old_address|3 Ash Lane] to [new_address|71 Quay Road], but not starting this month
      S: When should it start?
      U: March, no, [start|April]
      S: Okay.
      U: The move fell through, so ignore this whole request {magazine=} {old_address=} {new_address=} {start=}
    - |
      U: I want to change one of my subscriptions
      S: Which?\n1. Chess Monthly\n2. World Kitchen\n3. Trail Runner
      U: the top one {magazine=Chess Monthly}
      S: I can switch it to digital for you, if you want. {format=digital}\n\n**You would get:**\n- Each issue 3 days earlier\n- The archive back to 1995\n- A 20% lower price\n\nPrint copies would stop after the next issue. You can switch back at any time.
      U: No thank you, I don't like screens {decline}
      S: Understood.
      U: I've been reading it since I was 15
    - |
      U: my new adress is [new_address|9 Birch Cuort], and make it print only {format=print}
      S: From when?
      U: It's all the same to me when {start=dontcare}
      S: Okay.
      U: Take 9 Birch Court off, I haven't signed the lease yet {new_address=}
    - |
      U: Am I chatting with a machine?
      S: Yes, you are.
      U: Fine. [magazine|Histroy Today] still goes to [old_address|40 Mill Street]. I'm not interested in digital
      S: Noted. Start on [start|June 1]?
      U: yes {accept}
      S: Done.
      U: Please clear the start date {start=}
