- domain: pizza delivery
  slots:
    size: [small/medium/large, pizza size, how big]
    topping: [text, topping wanted, what goes on the pizza]
    pizzas: [1/2/3/4/5, number of pizzas, how many pizzas]
    time: [time, delivery time, when it should arrive]
    street: [text, delivery address, street and number]
    extra cheese: [boolean, whether extra cheese is added, more cheese]
  chats:
    - |
      U: Two large with [topping|mushrooms]. Sorry, two medium. {pizzas=2} {size=medium}
    - |
      U: Three small pizzas, no, four, for [time|7 pm]. {pizzas=4} {size=small}
      S: What on them?
      U: Ham. Oh, Zara's coming, so [topping|peppers] instead.
    - |
      U: [topping|Olives], not anchovies, and hold the extra cheese. {extra cheese=no}
    - |
      S: Where to?
      U: 5 Park Row. That's my office, ignore that. [street|22 Dean Street].
    - |
      U: One large for [time|8], no hurry. {pizzas=1} {size=large}
      S: Got it.
      U: Push that back from 8 to [time|8:30], and add more cheese. {extra cheese=yes}
    - |
      U: Whatever topping you like except pineapple.
      S: How about [topping|spinach]?
      U: Can't say no to that. {accept}
    - |
      U: I asked for five but we only need three. {pizzas=3}
    - |
      U: large not small {size=large}
- domain: library card and holds
  slots:
    book: [text, title to reserve, which book]
    card number: [code, library card number, borrower id]
    branch: [city, town of the pickup branch, where to collect]
    format: [print/audio/ebook, format of the book, edition]
    weeks: [number, weeks of the loan, loan length]
    reminder: [boolean, whether a reminder is sent, due date reminder]
  chats:
    - |
      U: Please reserve Night Ferry. Wrong one, I mean [book|The Last Ferry].
      S: Where will you collect it?
      U: In [branch|Ripon] this time, not Thirsk.
    - |
      U: The audio version of [book|Sorry for Your Trouble], please. {format=audio}
    - |
      U: I'd like it as an ebook, no, in print, for [weeks|three] weeks. {format=print}
    - |
      U: Card 2099 314, whoops, [card number|2099 341].
      S: Thank you. Want a reminder before it's due?
      U: Don't bother. {reminder=no}
    - |
      U: Keep [book|Small Gardens] for me for [weeks|2] weeks.
      S: Done.
      U: 2 weeks won't be enough, give me [weeks|4].
    - |
      U: Send it to Bangor, or better, [branch|Conwy], and do remind me. {reminder=yes}
    - |
      S: Which format?
      U: I can't use audio.
      S: There is an ebook. {format=ebook}
      U: That works, actually. {accept}
    - |
      U: It wasn't Iron Hill I wanted, it was [book|Iron Mill].
- domain: electrician job
  slots:
    job: [text, work to be done, the electrical job]
    sockets: [number, number of sockets, how many outlets]
    lights: [number, number of lights, how many light fittings]
    property: [house/shop/office, type of building, kind of property]
    date: [date, day of the work, visit date]
    certificate: [boolean, whether a safety certificate is needed, wants a certificate]
  chats:
    - |
      U: I need [sockets|four] sockets and two lights, make that [lights|three] lights.
    - |
      U: Six sockets, sorry, [sockets|five], and [lights|one] light, in my shop. {property=shop}
      S: Do you need paperwork for it?
      U: I doubt it. Oh, the insurer does want it, so yes. {certificate=yes}
    - |
      U: It's an office, not a house. {property=office}
    - |
      U: I don't want a rewire, only a [job|new fuse box].
      S: When?
      U: [date|Next Monday], not this one.
    - |
      U: Can you [job|fit a doorbell] on [date|12 May]? Sorry for the short notice.
      S: Yes.
      U: I looked at the wrong month. It's [date|12 June].
    - |
      U: Come to the shop, I mean the house, on [date|Friday]. No certificate. {property=house} {certificate=no}
    - |
      S: That's [sockets|8] sockets and [lights|2] lights.
      U: No, you've swapped them. [sockets|2] sockets and [lights|8] lights.
    - |
      U: The 17th is out, so not then.
- domain: chess club sign-up
  slots:
    player: [person, name of the player, member's name]
    opponent: [person, name of the opponent, who they play against]
    rating: [number, player's rating, grade]
    game: [blitz/rapid/classical, type of game, time control]
    night: [date, day of the game, club night]
    own board: [boolean, whether they bring a board, brings own set]
  chats:
    - |
      U: I'm [player|Ravi Nair], rated 1450, no, [rating|1540].
    - |
      U: Pair me with Olga, sorry, with [opponent|Oksana], for a rapid game. {game=rapid}
      S: Which night?
      U: Thursday's no good. [night|Friday].
    - |
      U: Classical, please. I'm not here for blitz. {game=classical}
    - |
      U: I'll bring my own board. Oh, I lent it out, so I won't. {own board=no}
    - |
      U: Put me down for blitz on [night|Monday]. {game=blitz}
      S: You're in.
      U: Could I do rapid after all, and play [opponent|Hugo]? {game=rapid}
    - |
      U: I'll play anybody other than Martin.
      S: [opponent|Wei Chen] needs a game.
      U: No objection. {accept}
    - |
      U: You spelt me Steven but I'm [player|Stephen].
    - |
      U: I'm not very good, about [rating|900], but I do have a set to bring. {own board=yes}
- domain: furniture delivery
  slots:
    item: [text, piece of furniture, what was bought]
    order number: [code, order number, order reference]
    day: [date, delivery day, date it arrives]
    slot: [morning/afternoon/evening, part of the day, delivery window]
    floor: [number, floor to carry it to, which floor]
    assembly: [boolean, whether it is put together, assembly service]
  chats:
    - |
      U: Bring the [item|wardrobe] on [day|Monday] morning. Afternoon, sorry. {slot=afternoon}
    - |
      U: Bring it Tuesday evening, no wait, [day|Wednesday] evening. {slot=evening}
      S: Which floor?
      U: Floor 3. I keep saying that, we're on [floor|4] now.
    - |
      U: My order is [order number|FD-7720], and I don't need it assembled. {assembly=no}
    - |
      U: I'm ringing about the sofa. Well, the [item|sofa bed].
      S: Order number?
      U: It's not 66120, that was cancelled. It's [order number|66184].
    - |
      U: Any time but the morning.
      S: The evening of [day|the 8th]? {slot=evening}
      U: The evening is fine, but [day|the 9th], not the 8th. {accept}
    - |
      U: I said I'd build the [item|bunk bed] myself, but please do it for me. {assembly=yes}
    - |
      U: There's no lift, sorry. We're on floor [floor|5].
    - |
      U: Change morning to evening, and take it to floor [floor|2] rather than 1. {slot=evening}
- domain: photo printing
  slots:
    prints: [number, number of prints, how many photos]
    paper: [glossy/matte/canvas, paper type, finish]
    album title: [text, title on the album, cover text]
    store: [city, town of the pickup store, where to collect]
    email: [email, email for the receipt, customer email]
    border: [boolean, whether prints have a border, white border]
  chats:
    - |
      U: 50 glossy prints. Hmm, [prints|75]. {paper=glossy}
      S: With a border?
      U: No border. {border=no}
    - |
      U: Call the album Summer in Crete, no, [album title|Our Greek Summer].
    - |
      U: Matte as opposed to glossy, and I'll collect in [store|Luton]. {paper=matte}
    - |
      S: Where shall we send the receipt?
      U: jo@example.org, no, I never check that, [email|jo.tan@example.net].
    - |
      U: I'll get my [prints|30] prints in [store|Woking].
      S: Fine.
      U: Woking is shut that day, so [store|Guildford].
    - |
      U: Title it [album title|No Place Like Home], and add borders. {border=yes}
    - |
      U: Borderless, er, I mean with a border. On canvas. {border=yes} {paper=canvas}
    - |
      U: I wanted [prints|12], not 120!
- domain: lawn and garden service
  slots:
    task: [text, garden job, what needs doing]
    garden: [front/back/both, which garden, part of the garden]
    hours: [number, hours of work, how long]
    start time: [time, when the gardener starts, arrival time]
    rate: [money, hourly pay offered, price per hour]
    take waste: [boolean, whether cuttings are taken away, waste removal]
  chats:
    - |
      U: I need some weeding. Well no, mainly [task|hedge trimming], in the back. {garden=back}
    - |
      U: Only the front, not the back. [hours|Two] hours should do. {garden=front}
      S: Shall we take the cuttings?
      U: No need, we compost. {take waste=no}
    - |
      U: [hours|3] hours from 8, sorry, from [start time|9].
    - |
      U: Four hours, or perhaps just [hours|three], from [start time|1 pm].
      S: What do you pay?
      U: I wrote £15 in the ad but it's [rate|£18].
    - |
      U: It's not hard, just [task|mowing], front and back. {garden=both}
    - |
      U: Do the back... in fact do both. And take the rubbish away. {garden=both} {take waste=yes}
    - |
      S: He can start at [start time|7 am].
      U: Oh no, not at 7. {decline}
      S: What suits you?
      U: Ten, or, sorry, [start time|ten thirty].
    - |
      U: Leave the clippings. No, on reflection, take them. {take waste=yes}
- domain: mobile plan
  slots:
    my plan: [lite/standard/unlimited, the customer's own plan, plan for the caller]
    partner plan: [lite/standard/unlimited, the partner's plan, plan for the second person]
    number: [phone, phone number on the account, mobile number]
    start: [date, when the plan starts, start date]
    cap: [money, monthly spending limit, spend cap]
    roaming: [boolean, whether roaming is on, use abroad]
  chats:
    - |
      U: Unlimited for me and standard for my wife. Sorry, lite for her. {my plan=unlimited} {partner plan=lite}
    - |
      U: Put me on lite, no, standard, and my husband on unlimited. {my plan=standard} {partner plan=unlimited}
      S: From when?
      U: [start|The 1st], not straight away.
    - |
      U: I don't use roaming, so switch it off. And set a [cap|£20] limit. {roaming=no}
    - |
      S: Which number is this about?
      U: 555-0142. Beg pardon, [number|555-0124].
    - |
      U: Cap my bill at [cap|$30].
      S: Done.
      U: $30 is a bit tight, go with [cap|$40].
    - |
      U: I'm actually going abroad, so turn roaming on from [start|Friday]. {roaming=yes}
    - |
      U: It's my partner who needs unlimited, not me. {partner plan=unlimited}
    - |
      S: Which plan for you?
      U: Not lite again, I ran out in a week.
- domain: tailor alterations
  slots:
    garment: [text, clothing to alter, the item]
    change: [shorten/lengthen/take in/let out, alteration needed, what to do]
    amount: [number, centimetres to alter, by how many cm]
    fitting: [date, day of the fitting, when to try it on]
    needed by: [date, day it must be finished, deadline]
    lining: [boolean, whether the lining is replaced, new lining]
  chats:
    - |
      U: Shorten these [garment|trousers] by 3 cm, no, by [amount|4]. {change=shorten}
    - |
      U: Take in my [garment|suit]. Ha, I wish. Let it out. {change=let out}
      S: When can you try it on?
      U: Monday, or, no, [fitting|Tuesday].
    - |
      U: I can come for a fitting on [fitting|the 2nd] and need it by the 10th, sorry, [needed by|the 8th].
    - |
      U: The [garment|skirt], not the dress. It doesn't need a new lining. {lining=no}
    - |
      U: Don't shorten it, lengthen it. {change=lengthen}
      S: By how much?
      U: Not much, [amount|2] cm.
    - |
      U: I need the [garment|blazer] by [needed by|June 20].
      S: That's fine.
      U: The wedding is earlier than I said. I need it by [needed by|June 13], and please reline it. {lining=yes}
    - |
      U: Sorry, do you do [garment|jeans]? Mine need taking in. {change=take in}
- domain: pet food subscription
  slots:
    animal: [dog/cat/rabbit, kind of pet, which animal]
    flavour: [text, flavour of the food, recipe]
    bag kilos: [number, bag size in kilos, weight of the bag]
    every weeks: [number, weeks between deliveries, delivery interval]
    next box: [date, date of the next delivery, when the next box comes]
    treats: [boolean, whether treats are added, include treats]
  chats:
    - |
      U: A [bag kilos|10] kilo bag every four weeks, no, every [every weeks|six].
    - |
      U: It's for the cat, not the dog. She likes [flavour|salmon]. {animal=cat}
      S: Any treats?
      U: Go on then. No, better not, she's fat. {treats=no}
    - |
      U: Chicken, sorry, [flavour|turkey], in the [bag kilos|2] kilo bag.
    - |
      U: He'll eat anything except fish.
      S: Shall I send [flavour|duck]?
      U: Yes, and send it [next box|Friday] instead of Monday. {accept}
    - |
      U: I picked the 5 kilo bag by mistake, I want the [bag kilos|12].
    - |
      U: Food for my dog, sorry, my rabbit, every [every weeks|3] weeks. {animal=rabbit}
      S: When should the first one come?
      U: No later than [next box|the 15th].
    - |
      U: My dog actually loved the [flavour|lamb]. Send that, with treats. {animal=dog} {treats=yes}
    - |
      U: Next box on 3 Feb... hold on, we're away... [next box|10 Feb].
- domain: pottery class
  slots:
    course: [text, name of the course, which class]
    teacher: [person, who teaches it, tutor]
    places: [1/2/3/4, number of places, how many people attend]
    first date: [date, date of the first class, start date]
    voucher: [code, gift voucher code, voucher number]
    apron: [boolean, whether an apron is borrowed, needs an apron]
  chats:
    - |
      U: Two places on [course|Wheel Basics]. Just one, sorry, my friend can't come. {places=1}
    - |
      U: I meant to book [course|Glazing Day], not Clay for Kids.
      S: With which tutor?
      U: Maya. Or is it Mara? Yes, [teacher|Mara].
    - |
      U: Three of us, starting 4 Sept, no, [first date|11 Sept]. {places=3}
    - |
      U: I won't need an apron, and my voucher is [voucher|GV-2207]. {apron=no}
      S: That code doesn't work.
      U: Ah, I gave you the wrong one. Try [voucher|GV-2702].
    - |
      U: I've no experience, but I'd like [course|Hand Building] with [teacher|Joel].
    - |
      U: Book four, not two, and lend us aprons. {places=4} {apron=yes}
    - |
      S: The next class is on [first date|Saturday] with [teacher|Ines].
      U: Not with Ines, please. With [teacher|Pavel]. Saturday is good. {first date=Saturday}
    - |
      U: Any course apart from Raku Night.
- domain: car wash
  slots:
    wash: [basic/deluxe/full valet, wash package, type of wash]
    make: [company, make of the car, car brand]
    plate: [code, number plate, registration]
    drop off: [time, when the car is left, drop-off time]
    pick up: [time, when the car is collected, pick-up time]
    wax: [boolean, whether wax is applied, add wax]
  chats:
    - |
      U: A basic wash for my [make|Skoda]. Oh, go on, the deluxe. {wash=deluxe}
    - |
      U: I'll leave it at [drop off|8:15] and be back at 12, sorry, at [pick up|1].
      S: Plate?
      U: KT19 ABD. No, [plate|KT19 ADB].
    - |
      U: Dropping it at nine, I mean [drop off|ten], collecting at [pick up|four].
    - |
      U: I'm bringing the [make|Honda], not the Ford. Leave off the wax. {wax=no}
    - |
      U: Full valet, please. Sorry about the dog hair. {wash=full valet}
      S: That's £90.
      U: Ouch. Basic, in that case. {wash=basic}
    - |
      U: I don't want the full valet.
      S: Deluxe with wax? {wash=deluxe} {wax=yes}
      U: Deluxe yes, wax no. {wash=deluxe} {wax=no}
    - |
      U: I told you I'd collect at 3 but it'll be [pick up|5:30]. Can you wax it too? {wax=yes}
    - |
      S: What car is it?
      U: A Kia, or no, today I have the [make|Fiat].
- domain: water cooler supply
  slots:
    company: [company, customer's company, business name]
    contact: [person, person to ask for, contact name]
    full bottles: [number, full bottles to bring, bottles ordered]
    empties: [number, empty bottles to collect, returns]
    water: [still/sparkling, type of water, still or sparkling]
    cups: [boolean, whether cups are included, add cups]
  chats:
    - |
      U: Bring [full bottles|six] and take away four empties, no, [empties|five].
    - |
      U: We need 10 bottles, correction, [full bottles|12], and there are [empties|8] to go back.
      S: Still or sparkling?
      U: Sparkling. Sorry, still. {water=still}
    - |
      U: This is Norwood Legal, or [company|Norwood Partners] as we're now called.
      S: Who should the driver ask for?
      U: Not me, I'm off. Ask for [contact|Bisi].
    - |
      U: We don't need cups, and we want sparkling rather than still. {cups=no} {water=sparkling}
    - |
      U: Sorry, it's [contact|Alan] at [company|Redgate Print] again. [full bottles|Three] more bottles, please.
    - |
      U: Ask for [contact|Nina] at the desk.
      S: Will do.
      U: Nina is ill, so it's [contact|Farid] now. And bring cups after all. {cups=yes}
    - |
      U: There aren't 7 empties, there are [empties|9].
- domain: picture framing
  slots:
    picture: [text, what is being framed, the artwork]
    width: [number, width in cm, how wide]
    height: [number, height in cm, how tall]
    frame: [black/white/oak/gold, frame colour, frame finish]
    budget: [money, most to spend, budget]
    mount: [boolean, whether a mount is added, card mount]
  chats:
    - |
      U: It's [width|40] wide and 60 high, sorry, [height|50] high.
    - |
      U: A [picture|map], 70 across, no, [width|72], and [height|45] tall.
      S: Which frame?
      U: Black. Or, hmm, oak. Yes, oak. {frame=oak}
    - |
      U: Any colour but gold.
      S: White, with a mount? {frame=white} {mount=yes}
      U: White is good, but I don't want a mount. {frame=white} {mount=no}
    - |
      U: It's not a photo, it's a [picture|watercolour]. I can spend [budget|£55].
    - |
      U: A gold frame for my [picture|diploma], nothing fancy. {frame=gold}
      S: Certainly.
      U: My wife says black, not gold. And add a mount. {frame=black} {mount=yes}
    - |
      U: Keep it under 100 euros. No, under [budget|80 euros].
    - |
      U: I measured again and the height is [height|33], not 30.
    - |
      U: I actually painted it myself. It's a [picture|portrait], [width|25] cm wide.
