- domain: bakery cake orders
  slots:
    cake: [text, name of the cake, which cake the customer wants]
    branch: [city, shop to collect from, town of the bakery branch]
    size: [small/medium/large, cake size, how big the cake should be]
    quantity: [number, number of cakes, how many to bake]
    pickup_time: [time, collection time, when the customer comes in]
    day: [text, day of the week for collection, pickup day]
    candles: [boolean, whether to include candles, wants birthday candles]
  chats:
    - |
      U: Could I pick up a [cake|lemon drizzle] at [pickup_time|quarter past nine]?
      S: Of course. Which day?
      U: [day|Saturday] please
    - |
      U: we'll need [quantity|half a dozen] of the [cake|Victoria sponge], all small ones {size=small}
    - |
      U: I'm after a birthday cake, anything but carrot cake
      S: We have plenty of others. Where would you collect it?
      U: not Wells, the parking's awful. The [branch|Frome] shop
    - |
      U: large [cake|red velvet] for [day|Friday] {size=large}
      S: Lovely. What time?
      U: ugh she's just texted, party's off. cancel it all {cake=} {size=} {day=}
    - |
      U: Put me down for a [cake|Black Forest] with candles, and can you tell me whether you take Amex? {candles=yes}
    - |
      U: what chocolate ones do you do
      S: There's the Fudge Stack at £24, the Sachertorte at £29 and the Mocha Roulade at £18.
      U: the middle one {cake=Sachertorte}
    - |
      U: Which would survive a long drive?
      S: I'd take the [cake|Dundee cake]. It has no cream and keeps for a week in its tin, whereas the pavlova will slump before you reach the motorway and the cheesecake needs a fridge.
      U: Sold. {accept}
    - |
      U: can i colect [quantity|2] [cake|bannana loaf] on [day|wensday]
    - |
      U: I'll be in at ten, no sorry, [pickup_time|eleven thirty], at your [branch|Bruton] branch
    - |
      U: Saw your van in Bath on Sunday, love the new paint job
      S: Thank you! Can I get you anything?
      U: just browsing for now
    - |
      U: Is the [branch|Glastonbury] shop doing [cake|coffee and walnut] on [day|Monday]?
    - |
      S: Morning, what can we bake for you?
      U: a medium [cake|Battenberg], no candles, he's touchy about his age {size=medium} {candles=no}
- domain: barber shop
  slots:
    service: [text, the cut or treatment, service to book]
    shop: [text, which of our shops, branch name]
    barber: [person, preferred barber, who does the cut]
    hair_length: [short/medium/long, current hair length, how long the hair is now]
    people: [number, how many people need a chair, number of customers]
    time: [time, appointment time, when the slot starts]
    day: [date, appointment day, which day to come in]
    hot_towel: [boolean, add a hot towel, whether a hot towel finish is wanted]
  chats:
    - |
      U: yo any chance of a [service|skin fade] [day|thursday] at the [shop|Dock Road] shop
    - |
      U: Who's working?
      S: Kemal is in until noon, Dario does the afternoon and Big Lou covers evenings.
      U: whoever it was that does evenings {barber=Big Lou}
    - |
      U: I get off at four so make it [time|twenty to five]
    - |
      U: book me with Sami, I mean [barber|Yusuf]
    - |
      U: need a [service|beard trim] at [time|1pm]
      S: Sure. Which shop?
      U: [shop|Northgate]. actually scrap the time, I have to check my shifts {time=}
    - |
      U: There's [people|three] of us, all wanting a [service|buzz cut]
      S: Hot towels as well?
      U: go on, treat us {hot_towel=yes}
    - |
      U: my brother gets married in Leeds on Saturday and he's invited 200 people, madness
      S: Big day! Want tidying up beforehand?
      U: dunno yet, I'll ask the missus
    - |
      U: Please don't put me with Marco again. And I can't do Mondays.
      S: Understood. How about [barber|Theo] on [day|Tuesday]?
      U: That's better, thanks {accept}
    - |
      U: hair's long, been growing it a year, what should I book {hair_length=long}
      S: Go for the [service|full restyle]. You get forty-five minutes with a proper chat first, while the standard cut is only twenty and is really meant for keeping an existing shape.
      U: yeah do that one {accept}
    - |
      U: [service|wet shaev] on [day|firday] pls, no hot towl {hot_towel=no}
    - |
      U: Two things: get me in with [barber|Andre] at [time|10:15], and did anyone hand in a grey scarf?
    - |
      S: Sharp & Sons, how can I help?
      U: What has the [shop|Corn Exchange] branch got free on [day|Wednesday]?
      S: Most of the morning. Any barber in particular?
      U: I'm not fussy {barber=dontcare}
- domain: dental surgery
  slots:
    treatment: [text, treatment to book, what the appointment is for]
    practice: [city, town of the practice, which surgery to attend]
    patient: [person, name of the patient, who is being seen]
    funding: [nhs/private/insurance, how the visit is paid for, payment route]
    age: [number, age of the patient, how old the patient is]
    time: [time, time of the appointment, when to arrive]
    day: [text, weekday of the appointment, preferred day]
    sedation: [boolean, whether sedation is wanted, patient asks to be sedated]
  chats:
    - |
      U: Good morning. I should like a [treatment|check-up] at the [practice|Ludlow] surgery on [day|Tuesday], as a private patient. {funding=private}
    - |
      U: it's for my son [patient|Rafi Malik], he's [age|eleven]
      S: Thanks. What does he need?
      U: a [treatment|filling], on the NHS {funding=nhs}
    - |
      U: Would [time|ten past two] be possible?
      S: On which day?
      U: [day|Thursday]
    - |
      U: I don't want whitening, whatever your leaflet says. Just a [treatment|scale and polish].
    - |
      U: need an [treatment|extraction] and I want to be sedated {sedation=yes}
      S: I can offer [day|Monday] at [time|9:20].
      U: ok {accept}
      S: Anything else?
      U: I've lost my nerve. Forget the whole thing, sorry {treatment=} {sedation=} {day=} {time=}
    - |
      U: Any gaps on [day|Friday]?
      S: We have 8:40, 12:10 and 4:30.
      U: The earliest, please {time=8:40}
    - |
      U: Which of your practices is best with a wheelchair?
      S: [practice|Hereford], without question. It's all on one level with parking at the door. Leominster has a lift but it's narrow, and Kington is up a flight of stairs.
      U: We'll go where you suggest. {accept}
    - |
      U: [treatment|root cannal] apointment, my insurence is paying {funding=insurance}
    - |
      U: Mum is seventy-eight, no, [age|seventy-nine] now. Name's [patient|Olive Pratt].
    - |
      U: The dentist I had in Glasgow did 40 years and retired last Friday. Lovely man.
    - |
      U: Can you book a [treatment|crown fitting] for [day|Wednesday] and also email me my last receipt
      S: Yes to both. Would you like sedation?
      U: no need {sedation=no}
    - |
      U: do you see anyone in [practice|Tenbury] at [time|half eight] in the morning
- domain: pizza takeaway
  slots:
    pizza: [text, pizza from the menu, name of the pizza ordered]
    store: [text, store handling the order, which outlet]
    size: [small/regular/large, pizza size, size ordered]
    crust: [thin/deep pan/stuffed, type of crust, pizza base]
    quantity: [number, how many pizzas, pizza count]
    ready_at: [time, when the order should be ready, time wanted]
    day: [date, day of the order, which day it is for]
    delivery: [boolean, whether we deliver it, delivery instead of collection]
  chats:
    - |
      U: [quantity|two] large [pizza|Pepperoni Storm], thin crust, delivered {size=large} {crust=thin} {delivery=yes}
    - |
      U: have it ready for [ready_at|quarter to eight], I'll swing by and grab it {delivery=no}
    - |
      U: team lunch on [day|Friday], we'll want [quantity|fourteen] pizzas
      S: Great. From which store?
      U: the [store|Canal Street] one
    - |
      U: NOT hawaiian. and not stuffed crust either
      S: Got it. What would you like?
      U: [pizza|Diavola]
    - |
      U: a regular [pizza|Margherita] {size=regular}
      S: One moment. Anything else?
      U: hold on, take the margherita off, the kids are still arguing. size stays {pizza=}
    - |
      U: any veggie ones
      S: Garden Party has peppers and olives, Funghi is mushroom and thyme, and Capra comes with goat's cheese.
      U: ooh the mushroom one, deep pan {pizza=Funghi} {crust=deep pan}
    - |
      U: first time ordering, what's good?
      S: Get the [pizza|Hot Honey]. It outsells everything and isn't as fierce as it sounds. People also like the Meat Feast, though it's heavy going, and the Marinara if they're off cheese.
      U: I'll trust you, small one {accept} {size=small}
    - |
      U: [pizza|quatro formagi] stuffd crust for [ready_at|7.30] thx {crust=stuffed}
    - |
      U: make it three, wait Dev's coming, [quantity|four]. large {size=large}
    - |
      U: did you see the match on Tuesday? 4 goals in 20 minutes
      S: I missed it! Hungry?
      U: lol maybe later
    - |
      U: I'd like a [pizza|Calzone] from the [store|Elm Park] store, and could you also stop sending me texts?
    - |
      S: Welcome to Forno Rosso.
      U: Does your [store|Westfield] branch deliver on [day|Sunday]? I'd need it brought round at [ready_at|6pm]. {delivery=yes}
- domain: hand car wash
  slots:
    package: [text, wash package, name of the valet chosen]
    site: [city, town of the car wash, which site]
    vehicle: [hatchback/saloon/suv/van, type of vehicle, body style]
    cars: [number, number of vehicles, how many to wash]
    time: [time, drop-off time, when the vehicle arrives]
    day: [text, day of the wash, day of the week]
    wax: [boolean, add a wax coat, whether waxing is included]
    plate: [code, registration number, number plate]
  chats:
    - |
      U: I'll drop the van off at [time|five past eight] {vehicle=van}
      S: Registration?
      U: [plate|KD19 XWP]
    - |
      U: We run a fleet, [cars|twenty-two] vehicles, and they all need the [package|Express Shine].
    - |
      U: any day except saturday, and I'm not driving to Luton for it
      S: We could do [day|Thursday] in [site|Hitchin].
      U: works for me {accept}
    - |
      U: [package|Gold Valet] in [site|Bedford] please
      S: Which day?
      U: y'know what it's going to rain all week, don't bother with any of it {package=} {site=}
    - |
      U: Book my SUV in for [day|Monday], and while you're there add the wax {vehicle=suv} {wax=yes}
    - |
      U: prices?
      S: Quick Rinse is £8, Inside Out is £20 and Showroom Finish is £55.
      U: the twenty quid one {package=Inside Out}
    - |
      U: Dog's been sick on the back seat. Help.
      S: You want the [package|Deep Interior]. We shampoo and steam the seats, which gets the smell out too. The Mini Valet is cheaper but it's only a vacuum and a wipe, so I wouldn't bother.
      U: Yes, that, on [day|Tuesday] {accept}
    - |
      U: hatchbak, [day|sundya] at [time|11], no wax {vehicle=hatchback} {wax=no}
    - |
      U: reg is LM68 TRF. no it isn't, that's the old car. [plate|LM21 HJC]
    - |
      U: Bought this thing in Swindon 12 years ago and it's never let me down
    - |
      U: what's free at the [site|Stevenage] site on [day|Friday] for a saloon? {vehicle=saloon}
    - |
      U: [cars|2] cars for the [package|Platinum] wash
      S: What time suits?
      U: noon. or, no, [time|half one] is safer
- domain: broadband support desk
  slots:
    plan: [text, broadband plan, name of the customer's package]
    town: [city, town where the line is, service location]
    fault: [no connection/slow speed/dropouts, what is wrong, type of fault]
    devices: [number, number of devices affected, how many devices have the problem]
    visit_time: [time, engineer arrival time, when the engineer should come]
    visit_day: [date, day of the engineer visit, when someone is home]
    rebooted: [boolean, whether the router was restarted, has tried turning it off and on]
    account: [code, account number, customer reference]
  chats:
    - |
      U: Internet is completely dead here in [town|Kendal] and YES I've restarted the router {fault=no connection} {rebooted=yes}
    - |
      U: Could the engineer come at [visit_time|half past three], after the school run?
    - |
      S: How many devices are affected?
      U: all [devices|nine] of them, everything's crawling {fault=slow speed}
    - |
      U: Don't send anyone Wednesday, I'm away
      S: No problem. When are you back?
      U: I could do [visit_day|Friday]
    - |
      U: engineer for [visit_day|Monday] at [visit_time|10am] please, account [account|BB-440912]
      S: That's noted.
      U: Sorry, take the day off that, I need to ask my landlord. The time's fine. {visit_day=}
    - |
      U: I want to report that my line keeps cutting out, and I also want a copy of my last bill. I'm on [plan|Fibre Max]. {fault=dropouts}
    - |
      U: can't remember what my package is called
      S: It will be Essential (copper line), Stream Plus (comes with a TV box) or Gigafast (full fibre).
      U: oh we've got the tv box {plan=Stream Plus}
    - |
      U: when's quickest for a visit
      S: I'd book [visit_day|Tuesday]. We have two engineers in your area then and they rarely run late. Saturday looks handy but it's usually overbooked, and Thursday has only one van out.
      U: fine, book it {accept}
    - |
      U: wifi realy slow on [plan|Home Conect], havnt rebooted yet {fault=slow speed} {rebooted=no}
    - |
      U: The line's in Penrith. Sorry, force of habit, we moved. [town|Carlisle].
    - |
      U: your hold music has been stuck in my head since Sunday, I was humming it at 3am
      S: Sorry about that! Is something wrong with your service?
      U: hang on, someone's at the door
    - |
      U: Is anybody available in [town|Ulverston] on [visit_day|Thursday] around [visit_time|2]?
      S: Possibly. May I have your account number?
      U: [account|77310256]
- domain: florist orders
  slots:
    bouquet: [text, name of the bouquet, arrangement ordered]
    town: [city, delivery town, where the flowers go]
    recipient: [person, who receives the flowers, name on the card]
    wrap: [paper/box/vase, how the flowers are presented, packaging]
    stems: [number, number of stems, how many flowers]
    time: [time, delivery time, when they should arrive]
    day: [text, delivery day, day of the week to deliver]
    card: [boolean, include a message card, whether a card is added]
  chats:
    - |
      U: Please send the [bouquet|Spring Meadow] to [recipient|Hilda Voss] in [town|Lewes] on [day|Thursday].
    - |
      U: [stems|two dozen] stems, in a box. I have some apologising to do {wrap=box}
      S: A card too, then?
      U: oh definitely {card=yes}
    - |
      U: they need to be there by [time|twenty past ten], the service is at eleven
    - |
      U: Not the Lily Cascade, she's got cats. And not in a vase.
    - |
      U: [bouquet|Scarlet Dream] for [recipient|Jonah]
      S: Lovely. When should it arrive?
      U: he just dumped me by text. cancel the order {bouquet=} {recipient=}
    - |
      U: something yellow?
      S: We have Sunburst, Primrose Lane and Golden Hour.
      U: last one sounds nice, just wrapped in paper {bouquet=Golden Hour} {wrap=paper}
    - |
      U: What lasts the longest?
      S: The [bouquet|Chrysanthemum Cloud] is my pick. It will go three weeks with fresh water. The Peony Bowl is showier but drops in days, and Sweet Pea Posy barely sees out a weekend.
      U: Then I'll have your pick, thank you. {accept}
    - |
      U: delivr to [town|Brigton] on [day|tusday], no card {card=no}
    - |
      U: It's for Saturday, or rather [day|Friday], she's away at the weekend. [stems|Fifteen] stems.
    - |
      U: My gran had a flower stall in Derby, up at 4 every morning she was
      S: That's the trade! What can I make up for you?
      U: oh I'm only having a nose
    - |
      U: I'd like to order the [bouquet|Blue Moon] in a vase, and separately, are you hiring? {wrap=vase}
    - |
      S: Petal & Thorn, hello.
      U: hiya can you get to [town|Seaford] for [time|9am] on [day|Monday]?
- domain: yoga studio
  slots:
    class_name: [text, class to attend, name of the yoga class]
    studio: [text, studio location, which of our studios]
    level: [beginner/intermediate/advanced, experience level, difficulty of the class]
    spots: [number, places to reserve, how many people are coming]
    start_time: [time, class start time, when the session begins]
    day: [date, day of the class, which day to attend]
    mat_rental: [boolean, needs to rent a mat, whether we provide a mat]
  chats:
    - |
      U: is there a [class_name|Vinyasa] at [start_time|six forty-five] on [day|Monday]?
    - |
      U: Me plus my sisters, so [spots|three] spots. We're total newbies {level=beginner}
      S: Will you need mats?
      U: yes we own nothing {mat_rental=yes}
    - |
      U: no hot yoga for me, I fainted last time
      S: Understandable. Would [class_name|Slow Flow] appeal?
      U: hmm no, too sleepy {decline}
    - |
      U: Sign me up for [class_name|Ashtanga] at the [studio|Riverside] studio
      S: Done. Which day?
      U: [day|Sunday]. Oh and clear the studio, I might be staying across town {studio=}
    - |
      U: Reserve [spots|2] for [class_name|Yin] and also tell me how to freeze my membership
    - |
      U: what's on [day|Wednesday]
      S: Sunrise Stretch at 7am, Core Power at 12:30 and Candlelight Restore at 8pm.
      U: the lunchtime one! {class_name=Core Power} {start_time=12:30}
    - |
      U: I have a stiff lower back. What would you advise?
      S: Try [class_name|Iyengar]. It's slow and uses lots of props, and the teacher checks everyone's alignment. Rocket moves much too fast for a sore back, and Aerial can wait until you feel better.
      U: Very well, I'll try it. {accept}
    - |
      U: intermedate [class_name|hahta] on [day|saterday], got my own matt {level=intermediate} {mat_rental=no}
    - |
      U: the Old Mill studio, oops I mean the [studio|Chapel Yard] one
    - |
      U: I did a retreat in Goa once, 10 days, gong went at five every morning
    - |
      U: Looking for an advanced class at [studio|Park Lane] around [start_time|7pm] {level=advanced}
    - |
      U: [spots|one] spot for [class_name|Kundalini] on [day|Thursday]
      S: You're on the list.
      U: aaand my babysitter's bailed. pull me out of it completely {spots=} {class_name=} {day=}
- domain: cinema box office
  slots:
    film: [text, film title, which movie to see]
    cinema: [city, town of the cinema, which venue]
    format: [2d/3d/imax, screening format, type of screen]
    seating: [front/middle/back, where to sit, part of the auditorium]
    tickets: [number, number of tickets, seats wanted]
    showtime: [time, start of the screening, time of the showing]
    day: [text, day of the screening, which day of the week]
    subtitles: [boolean, wants a subtitled screening, whether captions are needed]
  chats:
    - |
      U: [tickets|Four] for [film|The Salt Road] at [showtime|ten to nine], please
    - |
      U: school trip, [tickets|thirty-one] seats, down the front if poss {seating=front}
      S: For which film?
      U: [film|Otter Island]
    - |
      U: we've already seen Night Ferry so not that, and nothing in 3D
    - |
      U: [film|Iron Orchard] in IMAX on [day|Saturday] {format=imax}
      S: IMAX is £6 extra per seat.
      U: yikes. remove the imax bit, I'll think about it {format=}
    - |
      U: Get me [tickets|2] seats at the back, and also I need it to be a subtitled showing {seating=back} {subtitles=yes}
    - |
      U: when's [film|Paper Kings] on
      S: 1:15, 4:45 and 8:30.
      U: second one {showtime=4:45}
    - |
      U: Taking my dad, he likes westerns. Ideas?
      S: [film|Dry Creek] is the one. It's old-fashioned in the best way and under two hours. Last Outpost sounds like a western but it's set on Mars, and Two Rivers is mostly a romance.
      U: ha, ok go with your first idea {accept}
    - |
      U: [tickets|3] tikets for [film|Midnigth Express Train] in [cinema|Norwhich]
    - |
      U: middle rows on Friday. Sorry, [day|Sunday]! I keep mixing up my shifts {seating=middle}
    - |
      U: apparently they filmed half of it in Whitby with 300 extras
      S: So I hear! Would you like tickets?
      U: not sure yet
    - |
      U: What's showing at the [cinema|Ipswich] cinema on [day|Tuesday] in ordinary 2D? {format=2d}
    - |
      S: Which showing would you like?
      U: the [showtime|seven fifteen], without subtitles {subtitles=no}
      S: And where do you like to sit?
      U: anywhere {seating=dontcare}
- domain: dog grooming salon
  slots:
    groom: [text, grooming package, treatment for the dog]
    salon: [city, salon location, town of the salon]
    dog_size: [small/medium/large, size of the dog, how big the dog is]
    dogs: [number, number of dogs, how many dogs are coming]
    drop_off: [time, drop-off time, when the dog is brought in]
    day: [date, day of the appointment, grooming day]
    nail_clip: [boolean, whether to clip the nails, add nail trimming]
  chats:
    - |
      U: I can bring her in at [drop_off|quarter to ten] on [day|Wednesday]
    - |
      U: I've got [dogs|five] dogs, all tiny, all filthy {dog_size=small}
      S: Oh dear! Which package?
      U: [groom|Bath and Brush]
    - |
      U: He doesn't need the Full Groom, and we can't get to Otley
      S: How about a [groom|Tidy Up] in [salon|Ilkley]?
      U: perfect {accept}
    - |
      U: [groom|Hand Strip] at your [salon|Skipton] salon on [day|Monday]
      S: What time?
      U: Actually he's started limping. Please cancel the whole request. {groom=} {salon=} {day=}
    - |
      U: book a [groom|Puppy Intro] and can you do his nails while he's there {nail_clip=yes}
    - |
      U: where are you based?
      S: We have salons in Harrogate, Ripon and Wetherby. Only Ripon has its own car park.
      U: the one with parking then {salon=Ripon}
    - |
      U: big husky, fur EVERYWHERE {dog_size=large}
      S: Book the [groom|De-Shed]. We blow out the undercoat and you'll notice the difference for weeks. A Summer Clip is tempting, but shaving a double coat can ruin it for good.
      U: yes please, save my sofa {accept}
    - |
      U: [groom|flee bath] for a meduim dog [day|thrusday] {dog_size=medium}
    - |
      U: drop off at 2, er, [drop_off|2:30], and leave the nails alone {nail_clip=no}
    - |
      U: He ate six sausages off the barbecue on Sunday and isn't even sorry
    - |
      U: Have you room for [dogs|2] dogs in [salon|Bingley] on [day|Friday]?
    - |
      U: times for [day|Saturday]?
      S: 9:00, 11:30 or 3:15.
      U: the afternoon one suits {drop_off=3:15}
- domain: dry cleaner
  slots:
    service: [text, cleaning service, name of the service requested]
    branch: [text, branch for the order, which shop]
    finish: [folded/on hangers/boxed, how items are returned, packing of the clean clothes]
    items: [number, number of garments, how many pieces]
    ready_by: [time, time the order is needed, collection time]
    day: [text, collection day, weekday it should be ready]
    starch: [boolean, whether to use starch, wants items starched]
    ticket: [code, ticket number, order reference]
  chats:
    - |
      U: I need them by [ready_by|half seven] on [day|Tuesday], I've a train to catch
    - |
      U: [items|Seventeen] shirts, starched, on hangers. {starch=yes} {finish=on hangers}
    - |
      U: don't send it to the Mill Lane shop this time
      S: Of course. Where would you like it?
      U: [branch|Station Parade]
    - |
      U: [service|Express Press] for [items|4] pairs of trousers
      S: Certainly. When for?
      U: [day|Friday]. and scrub the number, I haven't been through the whole basket yet {items=}
    - |
      U: Could you look up ticket [ticket|D5521], and have that order sent to the [branch|Queens Road] branch as well?
    - |
      U: what have you got for a leather jacket
      S: Surface Refresh takes two days, Leather Revive takes a week and Full Recolour about a month.
      U: the one that takes a week {service=Leather Revive}
    - |
      U: I'd like to put my wedding dress away for my daughter.
      S: Then I recommend [service|Heirloom Care]. It's cleaned by hand and packed in acid-free tissue. Our Delicates service would get it clean, but the silk may yellow over the years.
      U: That sounds just right. Boxed, please. {accept} {finish=boxed}
    - |
      U: [service|wash and iorn], foldid, no strach {finish=folded} {starch=no}
    - |
      U: ticket's 8841, hang on it's upside down, [ticket|1488]
    - |
      U: Red wine, would you believe. Some fool at a do in Chester on Saturday night.
      S: It happens a lot! Shall I book it in?
      U: let me find the thing first
    - |
      U: Can the [branch|High Cross] shop do a [service|Duvet Wash] for [day|Thursday]?
    - |
      U: [items|six] blouses for [ready_by|5pm]
      S: That would carry a £12 rush fee.
      U: forget it then, I'll do the lot myself {items=} {ready_by=}
- domain: phone repair shop
  slots:
    model: [text, phone model, which handset needs repair]
    store: [city, store to visit, town of the repair shop]
    repair: [screen/battery/charging port/camera, part to fix, type of repair]
    phone_age: [number, age of the phone in months, how many months since purchase]
    time: [time, appointment time, when the phone is brought in]
    day: [date, appointment day, day of the repair]
    loan_phone: [boolean, wants a loan phone, whether a courtesy handset is needed]
  chats:
    - |
      U: smashed the screen on my [model|Pixel 8], can I come in at [time|twenty five past one] {repair=screen}
    - |
      S: How old is the handset?
      U: [phone_age|eighteen] months, give or take
      S: And what's wrong with it?
      U: battery's flat by lunch {repair=battery}
    - |
      U: It's not the battery, I had that changed. And I can't come in on Thursday.
    - |
      U: [model|iPhone 13], camera's gone blurry {repair=camera}
      S: Have you tried wiping the lens?
      U: ...well this is embarrassing. cancel everything {model=} {repair=}
    - |
      U: Fix the charging port please, and sort me a loaner while it's in {repair=charging port} {loan_phone=yes}
    - |
      U: not sure which one I have
      S: Your account shows a Galaxy S21 in black and a Galaxy A54 in green.
      U: it's the green one {model=Galaxy A54}
    - |
      U: which shop is fastest
      S: Head to [store|Reading]. They keep parts in stock and most jobs take an hour. Newbury has to order things in, and Slough is a technician short until next month.
      U: cool I'll go there, [day|Monday] {accept}
    - |
      U: craked scren on a [model|motorolla edge], [day|tuseday] ok? {repair=screen}
    - |
      U: I've had it ten months, no, [phone_age|thirteen], it was before Christmas
    - |
      U: my nephew has 3 phones and still never rang me on Sunday
    - |
      U: Anything at the [store|Oxford] store on [day|Saturday] about [time|11am]?
      S: Yes. Would you need a loan phone?
      U: No, I have a spare. {loan_phone=no}
    - |
      U: Please book my [model|Xperia 10] in at [store|Banbury], and let me know whether you sell cases too.
