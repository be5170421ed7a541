- domain: bakery counter
  slots:
    cake: [text, name of the cake, which cake is ordered]
    town: [city, town of the shop, where the branch is]
    day: [date, day of collection, pickup day]
    time: [time, time of collection, pickup time]
    size: [small/medium/large, size of the cake, cake size]
    candles: [boolean, whether candles are included, wants candles]
    rolls: [number, number of bread rolls, how many rolls]
  chats:
    - |
      U: I'd like a [cake|lemon drizzle] from your [town|Ludlow] shop.
      S: Which day will you come for it?
      U: Monday is out for me. Put [day|Wednesday].
    - |
      U: A large [cake|Black Forest] for [day|Saturday] at [time|10:30], please. {size=large}
      S: That is noted.
      U: Rub out the pickup time. I need to ask my wife. {time=}
    - |
      U: Can I order a [cake|carrot cake] for [day|Friday] with candles? {candles=yes}
      S: Of course. Which size?
      U: The party has just been called off, so I won't be ordering. {cake=} {day=} {candles=}
    - |
      U: I need ten rolls, sorry, [rolls|twelve] rolls for [day|Sunday].
    - |
      U: One small [cake|coffee and walnut] for [day|Tuesday]. {size=small}
      S: A small one for Tuesday. Anything else?
      U: Please change it to a medium. {size=medium}
    - |
      U: I want to order some bread in [town|Hexham].
      S: How many rolls, and when will you be in?
      U: [rolls|Twenty-four], at [time|quarter past eight].
    - |
      U: Order me a [cake|Victoria sponge] with candles, and also put [rolls|6] rolls aside. {candles=yes}
    - |
      U: What cakes can you do for [day|Thursday]?
      S: We have:\n1. Red Velvet\n2. Apple Streusel\n3. Honey Layer
      U: Number two, please. {cake=Apple Streusel}
- domain: dry cleaner
  slots:
    garment: [text, item to be cleaned, the piece of clothing]
    town: [city, town of the branch, branch location]
    day: [date, day it should be ready, ready day]
    time: [time, time it should be ready, ready time]
    starch: [none/light/heavy, amount of starch, starch level]
    delivery: [boolean, whether it is delivered home, home delivery]
    ticket: [code, ticket number, number on the receipt]
  chats:
    - |
      U: How soon can you clean a [garment|wool coat]?
      S: I can have it ready on [day|Thursday] at [time|4 pm].\n\n**Before you bring it in**\n- Empty all the pockets.\n- Point out any stains at the counter.\n- Take off the belt and hood.\n\nWool is dried flat overnight, which is why it takes a little longer than shirts do.
      U: That suits me well. {accept}
    - |
      U: i hav a [garment|silk blouse] to be cleand by [day|wendesday], lite starch {starch=light}
    - |
      U: My ticket is [ticket|D-4471]. I left it at the [town|Kendal] branch.
      S: I have found it.
      U: Good. My uncle ran a laundry in Bolton for 30 years, you know.
    - |
      U: I have a [garment|dinner jacket] to clean.
      S: When do you need it back?
      U: Sorry for the short notice, but [day|Friday].
    - |
      U: Please do my [garment|linen shirt]. Heavy starch is what I don't want. {starch=}
    - |
      U: A [garment|grey suit] for [day|Monday] at [time|9 am], in [town|Stirling].
      S: All right, I have that down.
      U: Take Monday off the order for now. {day=}
    - |
      U: I need a [garment|wedding dress] cleaned and delivered. {delivery=yes}
      S: That will be £140.
      U: Too much for me. Let's leave the whole thing. {garment=} {delivery=}
    - |
      U: I'm calling about my [garment|raincoat].
      S: What is on your receipt?
      U: It says 8813. No, that's a five, [ticket|8815].
- domain: garden centre
  slots:
    plant: [text, name of the plant, plant wanted]
    quantity: [number, number of plants, how many to buy]
    town: [city, town to deliver to, delivery town]
    day: [date, delivery day, day the order arrives]
    time: [time, delivery time, time the order arrives]
    pot: [plastic/clay/glazed, kind of pot, pot material]
    compost: [boolean, whether compost is added, wants a bag of compost]
  chats:
    - |
      U: Send [quantity|4] [plant|lavender] plants to [town|Truro] on [day|Tuesday].
      S: Done. They come on Tuesday.
      U: [day|Thursday] would be better for me.
    - |
      U: I'd like [quantity|eighteen] [plant|box hedge] plants delivered at [time|half past two].
    - |
      U: I want a [plant|fig tree].
      S: Certainly. Anything more?
      U: Two things. Add a bag of compost, and book the delivery for [day|Saturday]. {compost=yes}
    - |
      U: I need a climber for a shady wall.
      S: You could try Boston Ivy, Winter Jasmine or Climbing Hydrangea.
      U: I'll take the last of those. {plant=Climbing Hydrangea}
    - |
      U: Which houseplant is hard to kill?
      S: I suggest a [plant|Snake Plant] for you.\n\n### Care\n- **Light:** it copes with dim corners.\n- **Water:** once every 3 weeks is enough.\n- **Pets:** keep it away from cats.\n\nMost losses come from too much water, so let the soil dry out fully in between.
      U: I have a cat, so I'll pass on that. {decline}
    - |
      U: pleese send [quantity|3] [plant|rose bushs] in caly pots to [town|Exeter] {pot=clay}
    - |
      U: [quantity|Two] [plant|olive trees] in glazed pots, please. {pot=glazed}
      S: They are in your basket.
      U: By the way, did you get that hail on Sunday? It went on until 6.
    - |
      U: I want a [plant|camellia] sent to [town|Bangor].
      S: Would you like compost with it?
      U: Yes, and don't forget it this time. {compost=yes}
- domain: swimming pool desk
  slots:
    class: [text, name of the class, session to join]
    town: [city, town of the pool, where the pool is]
    day: [date, day of the class, which day]
    time: [time, start time of the class, when it starts]
    level: [beginner/intermediate/advanced, swimming level, ability]
    locker: [boolean, whether a locker is reserved, wants a locker]
    swimmers: [number, number of swimmers, how many people]
  chats:
    - |
      U: Book [class|Aqua Fit] in [town|Dundee] for [swimmers|2] people.
      S: What day were you thinking of?
      U: I only know that Sunday won't work.
    - |
      U: I'd like [class|Lane Training] on [day|Monday], advanced level. {level=advanced}
      S: Got it.
      U: Leave my level blank, please. The coach can judge it later. {level=}
    - |
      U: [swimmers|Three] places for [class|Family Splash] at [time|11 am].
      S: Which pool?
      U: The kids have come down with colds. Please drop the booking. {swimmers=} {class=} {time=}
    - |
      U: I want [class|Deep Water Workout] at 6, I mean [time|7 pm], in [town|Paisley].
    - |
      U: Put down [swimmers|4] of us for [day|Friday], with a locker. {locker=yes}
      S: Four swimmers on Friday.
      U: We are [swimmers|5] now.
    - |
      U: I want to join [class|Masters Swim].
      S: Which start do you want?
      U: The one at [time|ten to seven], for [swimmers|one] person.
    - |
      U: Sign me up for [class|Stroke Clinic] on [day|Wednesday]. I'd like to reserve a locker as well. {locker=yes}
    - |
      U: When is [class|Water Polo Basics] on [day|Saturday]?
      S: These starts are open:\n- 9:15\n- 12:45\n- 16:30
      U: The earliest one. {time=9:15}
- domain: bookshop orders
  slots:
    title: [text, title of the book, book wanted]
    town: [city, town of the shop, branch to collect from]
    day: [date, collection day, when it is picked up]
    format: [hardback/paperback/audio, format of the book, edition type]
    gift wrap: [boolean, whether it is gift wrapped, wants wrapping]
    copies: [number, number of copies, how many books]
    voucher: [code, voucher code, discount code]
  chats:
    - |
      U: I need a mystery for my aunt.
      S: How about [title|The Salt Ledger] in paperback?\n\n**Why it may suit her**\n1. It is set in a fishing village.\n2. There is very little violence.\n3. It runs to just 280 pages.\n\nShe can exchange it at any branch within 30 days if she has already read it. {format=paperback}
      U: Lovely, order that one. {accept}
    - |
      U: can u get me [copies|2] copys of [title|Winter Orchard] in hardbak {format=hardback}
    - |
      U: Please order [title|A Map of Small Rivers] to the [town|Lewes] shop.
      S: It is on order.
      U: The author spoke in Brighton last Tuesday and about 200 people came.
    - |
      U: I'd like [title|No Way Back to Morning], for collection on [day|Friday].
    - |
      U: I want [title|Glass Harbour].
      S: Shall I send it to our [town|Bath] shop?
      U: Not Bath. I'm nearer to [town|Frome]. {decline}
    - |
      U: [copies|One] copy of [title|The Ninth Beekeeper], with voucher [voucher|READ15].
      S: The voucher is applied.
      U: I'd rather save that code for another time. Remove it. {voucher=}
    - |
      U: Order [title|Paper Lanterns] and gift wrap it, please. {gift wrap=yes}
      S: Which branch?
      U: Oh, he already owns it. There's no need for any of this. {title=} {gift wrap=}
    - |
      U: I'm after [title|Slow Thunder].
      S: In which format?
      U: Audio. Hang on, she has no player. Paperback. {format=paperback}
- domain: phone repair shop
  slots:
    model: [text, phone model, name of the device]
    town: [city, town of the shop, shop location]
    day: [date, drop-off day, day the phone is brought in]
    time: [time, drop-off time, time the phone is brought in]
    part: [screen/battery/camera/speaker, part to be fixed, faulty part]
    loan phone: [boolean, whether a loan phone is needed, wants a spare phone]
    job number: [code, repair job number, job reference]
  chats:
    - |
      U: My [model|Nova 8] needs a new battery. I'll come at [time|2 pm]. {part=battery}
      S: See you at 2.
      U: Could we move that to [time|3:30 pm]?
    - |
      U: It's about job [job number|R2290].
      S: When can you bring the phone back in?
      U: [day|Thursday] at [time|twenty past nine].
    - |
      U: Please fix the screen on my [model|Orbit Mini], and lend me a phone while you have it. {part=screen} {loan phone=yes}
    - |
      U: Where can I get a speaker fixed? {part=speaker}
      S: We have shops in Derby, Leicester and Corby.
      U: The middle one is closest. {town=Leicester}
    - |
      U: The camera on my [model|Pico X2] is broken. {part=camera}
      S: I can book you in on [day|Monday] at [time|10:00].\n\n## How to prepare\n- Back up your photos.\n- Charge the phone to at least 50%.\n- Take off the case.\n\nThe work usually takes about two hours and comes with a **12 month** guarantee on parts.
      U: I'm at work then, so no. {decline}
    - |
      U: my [model|Vela 5] has a craked scren, can i come [day|tusday] {part=screen}
    - |
      U: I'll bring my [model|Astra Plus] to [town|Swindon] on [day|Friday].
      S: You are booked in.
      U: Unrelated, but do you know if the market in Devizes still opens at 8?
    - |
      U: I have a repair booked.
      S: May I have the reference?
      U: I actually have it right here. It's [job number|JB-70314].
- domain: barber shop
  slots:
    service: [text, service wanted, name of the cut or treatment]
    town: [city, town of the shop, branch]
    day: [date, day of the visit, which day]
    time: [time, time of the visit, what time]
    barber: [junior/senior/master, grade of barber, barber level]
    wash: [boolean, whether a hair wash is included, wants a wash]
    people: [number, number of customers, how many are coming]
  chats:
    - |
      U: A [service|skin fade] on [day|Saturday], please.
      S: What time?
      U: [time|11:15] is fine. Just not 9, I'm never up by then.
    - |
      U: Book a [service|beard trim] in [town|Cork] at [time|5 pm].
      S: It's in the diary.
      U: Ignore what I said about Cork. I haven't settled on a branch. {town=}
    - |
      U: [people|Two] of us want a [service|hot towel shave] on [day|Friday].
      S: We can fit you both in.
      U: On reflection we'll shave at home. Scrap it all. {people=} {service=} {day=}
    - |
      U: I'd like a [service|crew cut] with a senior barber, or rather a junior one. {barber=junior}
    - |
      U: A [service|buzz cut] at [time|noon], no wash. {wash=no}
      S: Noon, without a wash.
      U: I will have the wash after all. {wash=yes}
    - |
      U: There are [people|three] of us and we can come at [time|five past four].
    - |
      U: Book me a [service|scissor cut] for [day|Tuesday], and can you tell me what your gift cards cost?
    - |
      U: What can you do in twenty minutes?
      S: 1) Neck Tidy, £8\n2) Clipper Cut, £14\n3) Beard Shape, £11
      U: Give me the cheapest. {service=Neck Tidy}
- domain: parcel counter
  slots:
    contents: [text, what is in the parcel, item being sent]
    town: [city, destination town, where the parcel goes]
    day: [date, pickup day, day the courier comes]
    speed: [economy/standard/express, shipping speed, service level]
    signature: [boolean, whether a signature is required, signed for]
    boxes: [number, number of boxes, parcel count]
    account: [code, account number, customer account id]
  chats:
    - |
      U: I need to get some [contents|documents] to [town|Ghent] quickly.
      S: I recommend express for this one.\n\n| Feature | Detail |\n|---|---|\n| Tracking | Live |\n| Cover | Up to €100 |\n| Weight limit | 2 kg |\n\nUse a stiff envelope so that nothing gets bent, and write a return address on the back. {speed=express}
      U: Go ahead with that. {accept}
    - |
      U: sendng [boxes|4] boxs of [contents|toys] to [town|Norwich], standrad post {speed=standard}
    - |
      U: Please collect [boxes|2] boxes on [day|Wednesday].
      S: A driver will call.
      U: Thanks. My neighbour once waited 9 days for a parcel from Madrid.
    - |
      U: I'm sending a [contents|guitar] to [town|Leeds].
      S: Is there a problem with a pickup on [day|Monday]?
      U: No, no problem at all. {accept}
    - |
      U: I have [contents|books] going to [town|Oban]. Send them economy, not express. {speed=economy}
    - |
      U: Collect [boxes|5] boxes on [day|Thursday]. My account is [account|AC-99120].
      S: I have all that.
      U: Clear the box count, please. I'm still packing. {boxes=}
    - |
      U: I want to send a [contents|lamp] to [town|Perth], signed for. {signature=yes}
      S: When should we collect it?
      U: Don't bother with the shipment. My brother will drive it up. {contents=} {town=} {signature=}
    - |
      U: The parcel goes to Newport, oops, [town|Newquay]. It's a [contents|wetsuit].
- domain: pizza takeaway
  slots:
    pizza: [text, name of the pizza, which pizza]
    quantity: [number, number of pizzas, how many]
    town: [city, town of the branch, which branch]
    time: [time, pickup time, when the order is collected]
    crust: [thin/classic/stuffed, type of crust, base]
    garlic bread: [boolean, whether garlic bread is added, wants garlic bread]
    coupon: [code, coupon code, promo code]
  chats:
    - |
      U: [quantity|Two] [pizza|Margherita] pizzas on a thin base for [time|7 pm]. {crust=thin}
      S: Two Margheritas coming up.
      U: Swap them for [pizza|Four Cheese], please.
    - |
      U: It's for an office party in [town|Reading].
      S: How many, and for when?
      U: [quantity|Fifteen] pizzas for [time|twelve thirty].
    - |
      U: I'd like to order a [pizza|Diavola], and I also want to redeem coupon [coupon|SLICE20].
    - |
      U: What do you have without meat?
      S: Our meat-free pizzas:\n* Garden Special\n* Funghi\n* Spinach and Egg\n* Marinara
      U: The third sounds good. {pizza=Spinach and Egg}
    - |
      U: Suggest something spicy.
      S: Try the [pizza|Calabrian Fire] with a stuffed crust.\n\n**What is on it**\n- Soft chilli sausage\n- Roasted red peppers\n- A drizzle of hot honey\n\nIt has 8 slices and feeds two people. Please note that it contains milk, wheat and celery. {crust=stuffed}
      U: Hmm, that's not my kind of thing. {decline}
    - |
      U: [quantity|1] [pizza|peperoni] with garlick bred, pick up at [time|8:15] {garlic bread=yes}
    - |
      U: A [pizza|Hawaiian] from the [town|Luton] branch, please.
      S: It's in the oven.
      U: Great. Who do you think will win the match at 8 on Saturday?
    - |
      U: I'd like [quantity|3] pizzas.
      S: When will you collect them?
      U: I had to cancel my gym class, so I can be there at [time|6:20].
