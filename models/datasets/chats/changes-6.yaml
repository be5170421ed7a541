- domain: pie shop preorder
  slots:
    pie: [text, which pie, pie flavor]
    quantity: [number, number of pies, how many]
    pickup_day: [date, pickup day, when to collect]
    name: [person, name for the order, who collects]
    gluten_free: [boolean, whether the crust is gluten free, gf crust]
  chats:
    - |
      U: I'm after [quantity|three] pies for [pickup_day|Wednesday], I just don't want pumpkin or pecan
      S: We also bake:\n1. Apple crumb\n2. Key lime\n3. Sour cherry
      U: I think I'll go for the one in the middle {pie=Key lime}
      S: Name?
      U: Put Rob. No, my wife's getting them, [name|Tessa]
      S: Okay.
      U: We've got 16 people coming from Ohio, wish me luck
      S: Good luck!
      U: Oh and please remove the pickup day, I need to check with her {pickup_day=}
    - |
      U: 1 bluberry, sory i ment [pie|blackbery]
      S: Would you like it with our gluten free crust? {gluten_free=yes}\n\n**About the crust**\n- Made with rice and oat flour\n- Baked on separate trays\n- $3 extra\n\nAll pies serve 8 and keep for three days. Warm them for 10 minutes before serving.
      U: No, regular is fine {decline} {gluten_free=no}
      S: Pickup day?
      U: I live next door so any day works {pickup_day=dontcare}
      S: Okay.
      U: I think I'll bake my own. Forget the order {pie=} {gluten_free=} {pickup_day=}
    - |
      U: do you get to eat the leftovers
      S: Sadly not.
      U: Order [quantity|2] [pie|peach] pies and put them under [name|Yusuf]
      S: Done.
      U: I don't feel like peach anymore {pie=}
      S: What instead?
      U: Not sure. Not rhubarb anyway
    - |
      U: I need a gluten free one and I'm out of town on Friday so not then {gluten_free=yes}
      S: [pie|Lemon meringue] on [pickup_day|Saturday]?
      U: yes that's good {accept}
      S: Ordered.
      U: thank you so much, have a good one
- domain: chimney sweep
  slots:
    date: [date, sweep date, day of the visit]
    earliest: [time, earliest arrival, not before]
    latest: [time, latest arrival, not after]
    fireplace: [open/stove/gas, type of fireplace, appliance]
    village: [city, town or village, location]
  chats:
    - |
      U: I have a stove in [village|Alton] that needs sweeping between [earliest|10] and [latest|2], any day bar Monday {fireplace=stove}
      S: Free days:\n1. Nov 4\n2. Nov 7\n3. Nov 13
      U: I'd like the 2nd of those {date=Nov 7}
      S: Booked.
      U: You can drop the 10 o'clock limit, I'll be up early {earliest=}
      S: Okay.
      U: We had a jackdaw nest in there for two years
    - |
      U: chimny sweep in [village|Ludlwo], its an open fire {fireplace=open}
      S: We're nearby on **[date|Friday]**. Shall we call in?\n\nTo get ready:\n1. Don't light a fire for 24 hours\n2. Clear the mantelpiece\n3. Keep pets in another room\n\nWe cover the floor with sheets and leave you a certificate for your insurer.
      U: Please do, thanks {accept}
      S: How late can we come?
      U: by 4, sorry, by [latest|3]
      S: Noted.
      U: My husband had already booked someone else. Please cancel ours {village=} {fireplace=} {date=} {latest=}
    - |
      U: Is it still good luck to meet a sweep?
      S: We like to think so.
      U: Come on [date|Tuesday] and note that it's gas {fireplace=gas}
      S: How early may we arrive?
      U: I have no preference there {earliest=dontcare}
      S: Okay.
      U: Tuesday has to go, something came up {date=}
    - |
      U: I'm not in Bewdley any more, I'm in [village|Tenbury]
      S: Would [date|the 21st] do?
      U: I can't make the 21st {decline}
      S: When can you?
      U: [date|the 23rd], aftr [earliest|1pm]
- domain: trampoline park
  slots:
    jumpers: [number, number of jumpers, how many are jumping]
    date: [date, visit day, date]
    time: [time, session start, time slot]
    session: [text, session type, which activity]
    socks: [boolean, whether grip socks are added, needs socks]
  chats:
    - |
      U: [jumpers|5] kids on [date|Saturday], they don't want dodgeball and 9am is out
      S: Sessions:\n1. Open Jump\n2. Ninja Course\n3. Glow Hour
      U: They're all shouting three {session=Glow Hour}
      S: Time?
      U: Doesn't really matter {time=dontcare}
      S: Okay.
      U: I haven't been on a trampoline since 1995
    - |
      U: [session|todler time] for [jumpers|2] at [time|10.30]
      S: Shall I add grip socks? {socks=yes}\n\n**House rules**\n- Grip socks must be worn\n- One person per trampoline\n- No food on the mats\n\nPlease sign the waiver online and arrive 20 minutes early for the safety video.
      U: oh yes we need those {accept}
      S: Added.
      U: They've both got colds, so we're cancelling {session=} {jumpers=} {time=} {socks=}
      S: Get well soon.
      U: thanks, that's kind
    - |
      U: Six jumpers, no, [jumpers|seven], on Friday, no, [date|Thursday]
      S: Anything else?
      U: Make it [time|4pm] and sign us up for [session|Foam Pit Fun]
      S: Done.
      U: Undo the 4pm {time=}
    - |
      U: am I speaking to staff or a bot
      S: A bot.
      U: OK. I'd like [date|tomorrow], we've got our own socks {socks=no}
      S: Is [time|6:00] okay?
      U: 6:00 is dinner time so no {decline}
      S: Okay.
      U: Remove the day as well, I'll look at the calendar {date=}
- domain: paint order
  slots:
    wall_color: [text, color for the walls, wall paint]
    trim_color: [text, color for the trim, woodwork paint]
    liters: [number, amount in liters, how much paint]
    finish: [matte/satin/gloss, paint finish, sheen]
    brand: [company, paint brand, manufacturer]
  chats:
    - |
      U: I need [liters|10] liters of [wall_color|pale blue] for the walls, and no gloss whatsoever
      S: For the woodwork:\n1. Pure white\n2. Linen\n3. Dove grey
      U: the first will do {trim_color=Pure white}
      S: Brand?
      U: I've no brand in mind, any is fine {brand=dontcare}
      S: Okay.
      U: My partner says no to pale blue, so take it off {wall_color=}
    - |
      U: [wall_color|teracotta] walls and [trim_color|craem] skirting
      S: I'd go for a satin finish. Shall I? {finish=satin}\n\n| Finish | Best for |\n|---|---|\n| Matte | Ceilings |\n| Satin | Busy rooms |\n| Gloss | Doors |\n\nOne liter covers about 12 square meters, and you'll want 2 coats.
      U: No, I don't like satin {decline}
      S: Which then?
      U: matte, and 5, make that [liters|7.5] liters {finish=matte}
      S: Done.
      U: We're wallpapering instead, so clear the whole order {wall_color=} {trim_color=} {finish=} {liters=}
    - |
      U: The last owners painted every room orange, all six of them
      S: Oh dear. What would you like?
      U: Use [brand|Colorcraft] and do the trim in [trim_color|black]
      S: Noted.
      U: Delete the trim color {trim_color=}
      S: Deleted.
      U: What's your favorite color?
    - |
      U: Steer clear of Duracoat please, I want [wall_color|olive] on the walls
      S: Finish?
      U: I'm indifferent {finish=dontcare}
      S: How much?
      U: [liters|fiften] litres
- domain: food delivery complaint
  slots:
    order_id: [code, order number, order reference]
    missing_item: [text, item that was missing, what did not arrive]
    wrong_item: [text, item received by mistake, what came instead]
    compensation: [refund/voucher/redelivery, compensation wanted, how to make it right]
    phone: [phone, contact phone, number to reach the customer]
  chats:
    - |
      U: Order [order_id|F-7712] had [wrong_item|coleslaw] instead of my [missing_item|garlic bread], and don't offer me a voucher
      S: I can do:\n1. Redelivery\n2. Refund
      U: the second {compensation=refund}
      S: Done.
      U: I'd been looking forward to it since 3 o'clock
      S: I'm sorry.
      U: It's not your fault. Are you even a person?
    - |
      U: my [missing_item|sprng rolls] didnt come
      S: I can have them redelivered right away. Would you like that? {compensation=redelivery}\n\n**What to expect**\n- The kitchen makes them fresh\n- A rider arrives in about 25 minutes\n- There's no charge\n\nWe'll also tell the kitchen so it doesn't happen again.
      U: yes pls {accept}
      S: Your number?
      U: 555-0166, oops [phone|555-0116]
      S: Thanks.
      U: they were at the bottom of the bag! ignore my complaint {missing_item=} {compensation=} {phone=}
    - |
      U: Pull up [order_id|90455] and report a missing [missing_item|lemonade]
      S: How can we make it right?
      U: I don't mind how {compensation=dontcare}
      S: Okay.
      U: The order number I gave is last week's, remove it {order_id=}
    - |
      U: I got a [wrong_item|veggie wrap] I never ordered
      S: Shall we ring you on [phone|555-0102]?
      U: Not on that number {decline}
      S: Which one?
      U: [phone|555-0178]
      S: Saved.
      U: Actually don't phone me at all, take the number out {phone=}
- domain: stargazing night
  slots:
    site: [text, viewing site, where it takes place]
    date: [date, date of the event, which night]
    tickets: [number, number of tickets, people]
    target: [text, what they want to see, object to observe]
    telescope: [boolean, whether a telescope is rented, telescope hire]
  chats:
    - |
      U: [tickets|2] tickets to see [target|Saturn], preferably not on a Sunday
      S: Sites:\n1. Beacon Hill\n2. Dark Moor\n3. City Observatory
      U: no 1 {site=Beacon Hill}
      S: Which night?
      U: the 8th, or sorry, [date|the 18th]
      S: Booked.
      U: Do you think there's life on Mars?
    - |
      U: stargazng at [site|Crow Rigde] for [tickets|4]
      S: Would you like to rent a telescope for your group? {telescope=yes}\n\n**Tips for the night**\n- Eyes need 20 minutes to adjust\n- Use a red flashlight\n- Bring a blanket\n\nOn clear nights you can usually see Jupiter and the Milky Way without one.
      U: We'll manage without {decline} {telescope=no}
      S: Anything special to see?
      U: We're glad to see anything {target=dontcare}
      S: Okay.
      U: We don't fancy Crow Ridge now, remove it {site=}
    - |
      U: I saw a comet in Arizona when I was nine
      S: How lucky! Want to book?
      U: Yes, reserve [date|August 12] and a telescope too {telescope=yes}
      S: It ends at 2 am.
      U: Oh, that's far too late. Let's forget the whole thing {date=} {telescope=}
    - |
      U: We've seen the Moon plenty so not that. The [target|Orion Nebula] would be great
      S: How many?
      U: [tickets|three]
      S: Noted.
      U: Please take the ticket count off until tomorrow {tickets=}
- domain: dress alterations
  slots:
    garment: [text, item of clothing, garment]
    alteration: [text, alteration needed, work to be done]
    drop_day: [date, day it is dropped off, bring-in day]
    ready_day: [date, day it must be ready, collection day]
    express: [boolean, whether it is a rush job, express service]
  chats:
    - |
      U: My [garment|wool coat] needs a [alteration|new lining]. I can bring it [drop_day|Monday], but collecting on Saturday won't be possible
      S: It can be ready:\n1. Thursday\n2. Friday\n3. Next Tuesday
      U: the first of them {ready_day=Thursday}
      S: Okay.
      U: It belonged to my grandmother in Krakow
      S: How special.
      U: Erase the drop-off day please, my shift changed {drop_day=}
    - |
      U: [garment|trousrs] need [alteration|heming] by [ready_day|tomorow]
      S: That needs our express service. Shall I add it? {express=yes}\n\n**Express details**\n- Ready within 24 hours\n- $12 on top of the usual price\n- We text when it's done\n\nBring the shoes you plan to wear so we get the length right.
      U: if I must, yes {accept}
      S: Added.
      U: I'll just wear another pair. Cancel that job {garment=} {alteration=} {ready_day=} {express=}
    - |
      U: It's a skirt, well, a [garment|dress] really, with a [alteration|broken zip]
      S: When do you need it back?
      U: No deadline, any time {ready_day=dontcare}
      S: Okay.
      U: Leave the zip, I've fixed that myself {alteration=}
    - |
      U: can you sew or are you just software
      S: Just software.
      U: Book my [garment|suit jacket] in for [drop_day|Friday] and mark it as a rush {express=yes}
      S: Done.
      U: Great. I've lost 10 kilos since March
- domain: mini golf outing
  slots:
    course: [text, which course, course name]
    players: [number, number of players, group size]
    tee_time: [time, start time, tee time]
    holes: [9/18, number of holes, round length]
    date: [date, day of play, date]
  chats:
    - |
      U: 18 holes for [players|four] [date|today], on any course except the volcano one {holes=18}
      S: There's:\n1. Treasure Island\n2. Windmill Garden
      U: the 2nd please {course=Windmill Garden}
      S: Time?
      U: Half two, no, half three, so [tee_time|3:30]
      S: Booked.
      U: I got a hole in one in Brighton once
    - |
      U: mini glof on [date|sundy]
      S: I can give you **[tee_time|11:20]**. Want it?\n\n- Clubs and balls are included\n- A round takes around 45 minutes\n- Under 4s play free\n\nIf it's busy we may start you on hole 10. The kiosk sells drinks until 6.
      U: nope, can't {decline}
      S: When would you like?
      U: [tee_time|2 oclcok]
      S: Nine or eighteen?
      U: we're easy {holes=dontcare}
      S: Okay.
      U: ah we're going to the beach instead, bin the booking {date=} {tee_time=} {holes=}
    - |
      U: Put down [players|6] players and give us [course|Dino Valley]
      S: Done.
      U: Can we not do Dino Valley after all {course=}
      S: Removed. Another?
      U: Whichever's free {course=dontcare}
      S: Okay.
      U: How old are you?
    - |
      U: 18 is too many for my grandson
      S: Nine holes, then? {holes=9}
      U: Yes, at [tee_time|10] {accept}
      S: Booked.
      U: I need the start time taken off again, sorry {tee_time=}
- domain: school uniform order
  slots:
    item: [text, uniform item, what to order]
    school: [text, school name, which school]
    size: [number, size by age, size]
    quantity: [number, number of items, how many]
    delivery: [home/school/store, where it is delivered, delivery option]
  chats:
    - |
      U: [quantity|Two] [item|jumpers] in size [size|8] for [school|Elmfield Primary]. Don't send them to the school
      S: Then:\n1. Home delivery\n2. Store pickup
      U: option one {delivery=home}
      S: Okay.
      U: Remove the size for now, I'll measure her tonight {size=}
      S: Removed.
      U: She's grown 5 cm since June
    - |
      U: what do I need for [school|St Annes Acadmy]
      S: The **[item|blazer]** is compulsory, so shall I add one?\n\n### Optional items\n- Cardigan\n- Book bag\n- PE hoodie\n\nMost parents buy a size up. Order before August 15 to be sure it arrives for the first day.
      U: Yes add it {accept}
      S: Size?
      U: 11, hmm no, [size|12]
      S: Added.
      U: We've been given hand-me-downs, so I'll cancel everything {school=} {item=} {size=}
    - |
      U: I don't need ties, just [quantity|5] [item|polo shrits]
      S: Where should they go?
      U: Wherever is simplest {delivery=dontcare}
      S: Okay.
      U: Did you have to wear a uniform? ha
    - |
      U: Add [item|gym shorts] and hold them at the store {delivery=store}
      S: For [school|Park Lane High]?
      U: He's left Park Lane {decline}
      S: Which school now?
      U: [school|Westbrook]. And he says he doesn't want the shorts, so take those out {item=}
- domain: tv streaming support
  slots:
    device: [text, device used, what they watch on]
    issue: [text, the problem, what goes wrong]
    current_plan: [basic/standard/premium, plan they have now, current plan]
    new_plan: [basic/standard/premium, plan they want, plan to switch to]
    switch_date: [date, when the switch happens, change date]
  chats:
    - |
      U: I'm on basic and want to move up from [switch_date|next month], though not to premium {current_plan=basic}
      S: I can move you to Standard. Shall I? {new_plan=standard}\n\n**You'd get**\n- Full HD picture\n- 2 screens at once\n- No ads\n\nYour profiles and history stay as they are, and you can change back any time.
      U: Yes, that one {accept}
      S: Done.
      U: On reflection, leave things as they are and cancel this request {current_plan=} {switch_date=} {new_plan=}
    - |
      U: [issue|no suond] on my [device|tabelt]
      S: Thanks. Anything else?
      U: Switch me to standard, no, premium, and start it [switch_date|Friday] {new_plan=premium}
      S: Okay.
      U: Don't go by Friday, clear that {switch_date=}
      S: When, then?
      U: Whenever suits you {switch_date=dontcare}
    - |
      U: It keeps [issue|buffering], but not on my phone
      S: On which device?\n1. Living room TV\n2. Laptop\n3. Game console
      U: it's the third one {device=Game console}
      S: Noted.
      U: I watched 8 episodes on Sunday, I'm not proud
    - |
      U: real human please? or is it only you
      S: It's only me for now.
      U: Fine. I have premium and I want basic {current_plan=premium} {new_plan=basic}
      S: Noted.
      U: Wait, the kids are protesting. Take basic off the request {new_plan=}
- domain: houseplant delivery
  slots:
    plant: [text, which plant, plant name]
    pot: [text, pot style or color, planter]
    max_price: [money, price limit, most to spend]
    delivery_day: [date, delivery day, when it arrives]
    pet_safe: [boolean, whether it must be safe for pets, non-toxic]
  chats:
    - |
      U: Something pet safe under [max_price|$40] please, and I'm not a fan of cactus {pet_safe=yes}
      S: You might like:\n1. Spider plant\n2. Boston fern\n3. Parlor palm
      U: The final one looks good {plant=Parlor palm}
      S: Pot?
      U: white. Or no, [pot|woven basket]
      S: Added.
      U: The price limit can go {max_price=}
    - |
      U: I kill every plant I own, four this year
      S: Try a **[plant|snake plant]**. Shall I add it?\n\n**Care**\n1. Water every 3 weeks\n2. Any light is fine\n3. Never leave it standing in water\n\nIt's much tougher than an orchid or a fern and grows to about 2 feet.
      U: No, I've already got one of those {decline}
      S: What would you like?
      U: a [plant|monstrea] for [delivery_day|teusday]
      S: Pot?
      U: any old pot {pot=dontcare}
    - |
      U: Send an [plant|aloe] in a [pot|clay pot] and schedule it for [delivery_day|the 5th]
      S: Scheduled.
      U: I'll do without the clay pot {pot=}
      S: Okay.
      U: And actually without the rest too. Cancel {plant=} {delivery_day=}
    - |
      U: Is it true talking to plants helps?
      S: It can't hurt.
      U: I'd like a [plant|peace lily], just don't deliver on Saturday
      S: Does it need to be pet safe?
      U: Doesn't matter either way {pet_safe=dontcare}
- domain: boiler service
  slots:
    customer: [person, customer name, account holder]
    tenant: [person, tenant name, who will open the door]
    date: [date, service date, day of the visit]
    time: [time, arrival time, appointment time]
    fuel: [gas/oil/electric, boiler fuel, boiler type]
  chats:
    - |
      U: It's [customer|Mark Ellis], I need the gas boiler serviced. My tenant [tenant|Sofia] will let you in but she can't do 8am {fuel=gas}
      S: We have:\n1. 10:30\n2. 1:00\n3. 3:45
      U: She says the last is best {time=3:45}
      S: Booked.
      U: Sofia's moving out, so remove her from the booking {tenant=}
    - |
      U: anual service for an oil boielr {fuel=oil}
      S: Our next opening is **[date|January 22]**. Shall I book you in?\n\n**The service covers**\n- A safety check\n- Cleaning the burner\n- A pressure test\n\nIt takes about 1 hour. Please clear the cupboard so the engineer can reach everything.
      U: That's fine, go ahead {accept}
      S: Time?
      U: I work from home so I'm not fussed {time=dontcare}
      S: Okay.
      U: I see it was done in October. Please retract the booking {fuel=} {date=} {time=}
    - |
      U: Do you feel the cold?
      S: Not at all. How can I help?
      U: Service on Wednesday, sorry, [date|Thursday], and put it under [customer|Lena Fischer]
      S: At [time|9]?
      U: Nine's not going to work {decline}
      S: When?
      U: [time|miday]
    - |
      U: This boiler's 18 years old, older than my son
      S: Would you like it serviced?
      U: Yes, [date|next Friday] at [time|2]. It isn't electric
      S: Noted.
      U: Keep the day but lose the time {time=}
- domain: picnic basket order
  slots:
    sandwich: [text, sandwich filling, which sandwiches]
    drink: [text, drink in the basket, beverage]
    people: [number, number of people, serves how many]
    park: [text, park to deliver to, picnic spot]
    time: [time, delivery time, when to bring it]
  chats:
    - |
      U: A picnic for [people|4] at [park|Regent Gardens], with no egg sandwiches and no wine
      S: Fillings:\n1. Ham and mustard\n2. Cucumber\n3. Roast pepper
      U: We'll take the first one, thanks {sandwich=Ham and mustard}
      S: To drink?
      U: iced tea, no, I take that back, [drink|lemonade]
      S: Okay.
      U: We might go elsewhere, so take the park off {park=}
    - |
      U: [sandwich|tuan] sandwhiches for [people|two] at [time|1pm]
      S: Shall I add a bottle of **[drink|elderflower fizz]**?\n\n**Every basket has**\n- A blanket to borrow\n- Plates and 2 glasses\n- Fruit and brownies\n\nLeave the basket at any park gate by 6 and we'll come and collect it.
      U: ooh yes {accept}
      S: Added.
      U: She's had to work, so the picnic's off {sandwich=} {people=} {time=} {drink=}
    - |
      U: Last time a seagull stole three of our sandwiches at Crystal Beach
      S: The cheek! Another picnic?
      U: Yes, deliver to [park|Lincoln Park] and include [drink|apple juice]
      S: Filling?
      U: We eat everything, you decide {sandwich=dontcare}
      S: Okay.
      U: Leave out the apple juice after all {drink=}
    - |
      U: good afternoon, hope you're well
      S: Thanks! What time would you like your basket?
      U: Noon wouldn't be any good
      S: When, then?
      U: [time|one thirty], for [people|8]
- domain: bike service
  slots:
    bike_type: [road/mountain/electric, type of bike, bike]
    job: [text, work needed, repair]
    shop: [text, shop branch, which workshop]
    date: [date, service day, when to bring it in]
    max_cost: [money, cost limit, most to spend on the repair]
  chats:
    - |
      U: My road bike needs [job|new brake pads], up to [max_cost|$60]. I won't go back to the Downtown shop {bike_type=road}
      S: Other shops:\n1. Mill Lane\n2. Harborside\n3. West End
      U: Second on the list {shop=Harborside}
      S: Day?
      U: I have no particular day in mind {date=dontcare}
      S: Okay.
      U: I rode 80 miles to Ely on Saturday
    - |
      U: gears keep slippign on my moutain bike {bike_type=mountain}
      S: It sounds like it needs a **[job|chain replacement]**. Shall I book that?\n\n**Signs of a worn chain**\n- Skipping on hills\n- Noisy pedaling\n- More than 2,000 miles of use\n\nWe'll check the cables too and call you before doing anything extra.
      U: No, the chain's brand new {decline}
      S: What would you like done?
      U: a [job|gear tune] on Monday, sorry, [date|Tuesday]
      S: Booked.
      U: A friend's fixing it. You can strike the whole booking {bike_type=} {job=} {date=}
    - |
      U: Book a [job|puncture repair] at [shop|Bridge Street] and cap it at [max_cost|25 euros]
      S: Done.
      U: I don't need the cap, remove it {max_cost=}
      S: Removed.
      U: what do you do when nobody's chatting
    - |
      U: It's electric, and Wednesday's the only day I can't {bike_type=electric}
      S: [date|Thursday] at [shop|Canal Road]?
      U: Yes that works {accept}
      S: Booked.
      U: Canal Road's too far really, unpick that one {shop=}
