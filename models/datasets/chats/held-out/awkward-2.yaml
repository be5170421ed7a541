- domain: window cleaning
  slots:
    town: [city, town of the house, where the work is]
    day: [date, day of the clean, visit day]
    time: [time, arrival time, when the cleaner comes]
    windows: [number, number of windows, window count]
    frequency: [once/monthly/quarterly, how often to clean, repeat schedule]
    gutters: [boolean, whether gutters are cleared too, wants gutter clearing]
    package: [text, name of the package, cleaning package]
  chats:
    - |
      U: I have [windows|9] windows in [town|Malton] that need a clean.
      S: Does any day suit?
      U: Tuesday's no good, the scaffolders are here. Come [day|Friday].
    - |
      U: The [package|Crystal Plus] package, monthly, starting [day|Monday]. {frequency=monthly}
      S: Lovely.
      U: Can you leave how often undecided? I'd like to see the first clean. {frequency=}
    - |
      U: Come to [town|Ripon] on [day|Thursday] at [time|8:30].
      S: How many windows are there?
      U: My landlord says he's arranging it himself, so I withdraw my request. {town=} {day=} {time=}
    - |
      U: There are 11 windows, well, [windows|13] with the porch.
    - |
      U: I need a clean in [town|Thirsk] on [day|Wednesday].
      S: Thirsk on Wednesday.
      U: I gave you the wrong town. The house is in [town|Bedale].
    - |
      U: [windows|Twenty-two] windows, and please come at [time|nine in the morning].
    - |
      U: Please do the windows on [day|Saturday], and while you're there clear the gutters. {gutters=yes}
    - |
      U: What packages are there?
      S: There is Quick Shine for the front only, Full House for all sides, and Inside Out for both faces of the glass.
      U: The one for all sides. {package=Full House}
- domain: bowling alley
  slots:
    town: [city, town of the alley, location]
    day: [date, day of the game, which day]
    time: [time, start time, when play begins]
    players: [number, number of players, how many bowl]
    games: [1/2/3, number of games, games to play]
    bumpers: [boolean, whether bumpers are put up, wants side rails]
    deal: [text, name of the deal, offer chosen]
  chats:
    - |
      U: We want something for a child's birthday.
      S: The [deal|Little Strikers] deal would be my pick.\n\n**It includes**\n- Shoe hire for everyone\n- A jug of squash\n- A medal for the birthday child\n\nYou may bring your own cake. Please turn up 15 minutes early so that we can sort out shoe sizes.
      U: Perfect, we'll have it. {accept}
    - |
      U: lane for [players|6] peple on [day|saterday] at [time|7pm] plz
    - |
      U: A lane in [town|Wigan] for [players|4], two games. {games=2}
      S: That's reserved.
      U: I once scored 187 in Blackpool. Nobody believes me.
    - |
      U: I'd like a lane on [day|Sunday].
      S: Shall I put the bumpers up?
      U: Why not, the little ones will love it. {bumpers=yes}
    - |
      U: We're [players|5] players in [town|Crewe]. Any time will do except we can't come on Thursday. {time=dontcare}
    - |
      U: The [deal|Glow Night] deal for [players|8] on [day|Friday].
      S: Noted.
      U: We don't want Glow Night any more. Keep the rest. {deal=}
    - |
      U: Three games at [time|6:45] for [players|2] people. {games=3}
      S: Which day?
      U: I've hurt my wrist, so bowling is off altogether. {games=} {time=} {players=}
    - |
      U: I need a lane in [town|Bury].
      S: On what day?
      U: Monday. What am I saying? [day|Tuesday].
- domain: optician shop
  slots:
    frame: [text, name of the frame, frame model]
    town: [city, town of the store, store to collect from]
    day: [date, collection day, day the glasses are picked up]
    tint: [clear/grey/brown, lens tint, colour of the lenses]
    case: [boolean, whether a hard case is added, wants a case]
    pairs: [number, number of pairs, how many glasses]
    order number: [code, order number, order reference]
  chats:
    - |
      U: I'd like the [frame|Harlow] frame with grey lenses. {tint=grey}
      S: Harlow in grey.
      U: I've thought it over, and I prefer brown. {tint=brown}
    - |
      U: I want reading glasses for my whole choir.
      S: How many pairs?
      U: [pairs|Thirty-one] in all.
    - |
      U: Move order [order number|OP-5521] to the [town|Chester] store. Also, please add a hard case. {case=yes}
    - |
      U: Show me some round frames.
      S: 1. **Milo**, steel\n2. **Juniper**, acetate\n3. **Corsa**, titanium
      U: The titanium ones. {frame=Corsa}
    - |
      U: Where can I pick up my glasses?
      S: I can send them to our [town|Wrexham] store for [day|Saturday].\n\n### At collection\n1. We check the fit.\n2. We adjust the arms.\n3. You get a free cloth.\n\nAllow about 10 minutes. Uncollected orders are held for four weeks before going back to the lab.
      U: That's too far for me, thanks. {decline}
    - |
      U: [pairs|2] pares of the [frame|Linden] frame with claer lenses {tint=clear}
    - |
      U: I'll collect order [order number|77310] on [day|Monday].
      S: It will be waiting.
      U: I lost my last pair on a beach in Tenby, 3 days after buying them.
    - |
      U: Sorry to trouble you. Could I order the [frame|Aster] frame for collection in [town|Mold]?
- domain: print shop
  slots:
    product: [text, what is printed, print product]
    copies: [number, number of copies, print run]
    town: [city, town of the shop, pickup branch]
    day: [date, day it is needed, due day]
    time: [time, time it is needed, due time]
    paper: [matte/gloss/recycled, type of paper, paper finish]
    double sided: [boolean, whether both sides are printed, two-sided printing]
  chats:
    - |
      U: I need [copies|200] [product|flyers] by [day|Friday].
      S: Is gloss all right? {paper=gloss}
      U: I can't stand gloss. {decline}
    - |
      U: [copies|50] [product|menus] on matte, ready by [time|3 pm]. {paper=matte}
      S: Will do.
      U: The 3 pm deadline no longer applies. Delete it. {time=}
    - |
      U: Print [copies|80] [product|invitations] at the [town|Ely] shop.
      S: Please send the artwork.
      U: The wedding is postponed. Kill the job, please. {copies=} {product=} {town=}
    - |
      U: I want [copies|30] leaflets, I mean [product|posters], for [day|Tuesday].
    - |
      U: [copies|100] [product|business cards], double sided. {double sided=yes}
      S: A hundred cards, both sides.
      U: Raise that to [copies|250].
    - |
      U: I need some [product|postcards].
      S: How many, and by what time?
      U: [copies|A hundred and fifty], by [time|four o'clock].
    - |
      U: Can you print my [product|thesis] on recycled paper, and also email me last month's invoice? {paper=recycled}
    - |
      U: Which branches print [product|banners]?
      S: - Bedford\n- Kettering\n- Stamford\n- Huntingdon
      U: Use the one at the bottom. {town=Huntingdon}
- domain: yoga studio
  slots:
    class: [text, name of the class, class to book]
    town: [city, town of the studio, studio location]
    day: [date, day of the class, class day]
    time: [time, time of the class, class start]
    pass: [single/weekly/monthly, type of pass, pass to buy]
    mat: [boolean, whether a mat is borrowed, needs a mat]
    places: [number, number of places, how many attend]
  chats:
    - |
      U: I'm stiff and new to this. What should I try?
      S: Start with [class|Gentle Flow] on [day|Wednesday].\n\n**What to expect**\n- Slow, simple poses\n- Plenty of rests\n- Ten minutes of relaxation at the end\n\nWear loose clothes and avoid a big meal beforehand. Tell the teacher about anything that feels uncomfortable.
      U: Okay, sign me up. {accept}
    - |
      U: id like [class|Hot Vinyasa] on [day|thrusday] and i nead a mat {mat=yes}
    - |
      U: [places|Two] places in [class|Yin Evening] at [time|8 pm].
      S: You're both in.
      U: My friend has just moved here from Lisbon. She's been doing this for 12 years.
    - |
      U: I'd like a class in [town|Stroud].
      S: Which pass would you like?
      U: I come quite a lot, actually, so the monthly one. {pass=monthly}
    - |
      U: Power Hour is too hard for me. Book [class|Hatha Basics] on [day|Sunday].
    - |
      U: [class|Sunrise Stretch] at [time|6:30] for [places|3] people.
      S: Done.
      U: I can't say how many are coming any more, so take that number out. {places=}
    - |
      U: I want a weekly pass for the [town|Totnes] studio. {pass=weekly}
      S: How will you pay?
      U: You know what, I'm going to skip all of it. {pass=} {town=}
    - |
      U: One moment, I want a class on [day|Friday].
      S: At what time?
      U: At 5. Scratch that, at [time|6:15].
- domain: furniture store
  slots:
    product: [text, name of the product, piece of furniture]
    town: [city, delivery town, where it is sent]
    day: [date, delivery day, when it comes]
    finish: [oak/walnut/white, finish of the wood, colour]
    assembly: [boolean, whether it is assembled, wants assembly]
    quantity: [number, how many are ordered, quantity]
    order id: [code, order number, id of the order]
  chats:
    - |
      U: Send the [product|Alder bookcase] in oak to [town|Carlisle]. {finish=oak}
      S: That's ordered.
      U: Please deliver it to [town|Penrith] instead.
    - |
      U: I need [quantity|a dozen] [product|folding chairs] for [day|Friday].
    - |
      U: I'm ringing about order [order id|F-20931].
      S: How can I help?
      U: Shift the delivery to [day|Monday]. And I'd like to book the assembly service too. {assembly=yes}
    - |
      U: What finishes does the [product|Nook desk] come in?
      S: It comes in white, oak or walnut.
      U: The first you said. {finish=white}
    - |
      U: I need a table for a tiny kitchen.
      S: The [product|Tilda Drop Leaf] should fit nicely.\n\n| State | Width |\n|---|---|\n| Folded | 35 cm |\n| Open | 120 cm |\n\nIt seats 4 when open and has two drawers for cutlery. Measure your doorway before ordering, as it arrives in one box.
      U: I don't like drop leaves. I'll keep looking. {decline}
    - |
      U: want [quantity|2] [product|bedside tabels] in wallnut, delivred [day|Tuesday] {finish=walnut}
    - |
      U: One question about order [order id|66018], going to [town|Hull].
      S: Go ahead.
      U: Is it true your founder started in Grimsby with just 2 saws?
    - |
      U: I want the [product|Bruno wardrobe].
      S: Do you want us to put it together?
      U: I'm not handy at all, so yes. {assembly=yes}
- domain: shoe repair
  slots:
    shoes: [text, kind of shoes, footwear to mend]
    repair: [heels/soles/stitching, type of repair, work needed]
    town: [city, town of the kiosk, branch]
    day: [date, pickup day, when they are collected]
    time: [time, pickup time, hour of collection]
    polish: [boolean, whether they are polished, wants a polish]
    tag: [code, tag number, number on the repair tag]
  chats:
    - |
      U: My [shoes|riding boots] need work. It isn't the heels, it's the soles. {repair=soles}
    - |
      U: New heels on my [shoes|brogues], pickup [day|Saturday] at [time|1 pm]. {repair=heels}
      S: No trouble.
      U: Cross out the day, would you? My shifts keep changing. {day=}
    - |
      U: I want my [shoes|loafers] stitched and polished. {repair=stitching} {polish=yes}
      S: That comes to £48.
      U: I can buy new ones for that. Call it all off. {shoes=} {repair=} {polish=}
    - |
      U: I left my [shoes|sandals] with you. The tag is T402, er, [tag|T420].
    - |
      U: I'll pick up tag [tag|5587] on [day|Thursday].
      S: Thursday it is.
      U: Make the pickup [day|Saturday], please.
    - |
      U: My [shoes|work boots] are at the [town|Barnsley] kiosk.
      S: What time will you call in?
      U: About [time|twenty-five to six].
    - |
      U: Resole my [shoes|walking shoes], and could you cut me a spare key as well? {repair=soles}
    - |
      U: When could I have my [shoes|court shoes] back?
      S: Your choices are (a) Tuesday, (b) Thursday or (c) Saturday.
      U: Option b. {day=Thursday}
- domain: museum tickets
  slots:
    exhibition: [text, name of the exhibition, show to see]
    town: [city, town of the museum, museum location]
    day: [date, day of the visit, visit day]
    time: [time, entry time, time slot]
    tickets: [number, number of tickets, ticket count]
    rate: [adult/student/senior, ticket rate, price category]
    catalogue: [boolean, whether a catalogue is added, wants the catalogue]
  chats:
    - |
      U: When is [exhibition|Ancient Glass] least crowded?
      S: I can hold [day|Tuesday] at [time|9:30] for you.\n\n**Visitor tips**\n- Large bags go in the cloakroom.\n- Photos are fine without flash.\n- The café shuts at 4.\n\nMost people spend about 90 minutes inside, and there are benches in every room.
      U: Yes, hold it. {accept}
    - |
      U: [tickets|3] studnet tikets for [exhibition|Deep Sea Giants] on [day|sundy] {rate=student}
    - |
      U: [tickets|Two] senior tickets for the museum in [town|York]. {rate=senior}
      S: Certainly.
      U: We got engaged in Durham on a Friday, 44 years ago.
    - |
      U: I'd like [tickets|4] tickets for [exhibition|Forget Me Not] on [day|Saturday].
    - |
      U: Tickets for [exhibition|Iron and Steam] at [time|2 pm], please.
      S: You have entry at 2 pm.
      U: It turns out 2 pm is impossible for us. {time=}
    - |
      U: [tickets|One] adult ticket for [exhibition|Woven Worlds] on [day|Monday]. {rate=adult}
      S: Anything else?
      U: Unselect the exhibition. I'll choose when I've read the reviews. {exhibition=}
    - |
      U: [tickets|25] tickets for [day|Wednesday] in [town|Lincoln].
      S: Is this a school group?
      U: It was, but the head has just vetoed the outing. Release everything. {tickets=} {day=} {town=}
    - |
      U: I want to see [exhibition|Maps of the Moon].
      S: Would you like the catalogue?
      U: No thanks. Oh, go on then, yes. {catalogue=yes}
- domain: butcher orders
  slots:
    cut: [text, cut of meat, what is ordered]
    kilos: [number, weight in kilos, how many kilos]
    town: [city, town of the shop, which shop]
    day: [date, pickup day, day of collection]
    time: [time, pickup time, time of collection]
    packing: [paper/vacuum/tray, how it is packed, packaging]
    boned: [boolean, whether the bone is removed, wants it boneless]
  chats:
    - |
      U: [kilos|2] kilos of [cut|lamb shoulder] for [day|Saturday].
      S: Two kilos, right.
      U: Better make it [kilos|3] kilos.
    - |
      U: I'll have [kilos|one and a half] kilos of [cut|brisket] at [time|eleven fifteen].
    - |
      U: Put by a [cut|pork loin] for [day|Friday], and let me know if you're hiring, my son is looking.
    - |
      U: What's good for a stew?
      S: Today I have:\n1. beef shin\n2. oxtail\n3. lamb neck
      U: I'll go with 1. {cut=beef shin}
    - |
      U: What should I roast on the weekend?
      S: I'd go for a [cut|rib of beef].\n\n## Method\n1. Take it out an hour early.\n2. Sear it at 220 degrees.\n3. Lower the heat and finish slowly.\n\nRest it under foil for at least **20 minutes** so the juices settle before you carve.
      U: That's beyond my budget, I'm afraid. {decline}
    - |
      U: [kilos|4] kilo [cut|chiken thighs], vacum packed, bones out pls {packing=vacuum} {boned=yes}
    - |
      U: I'll collect my [cut|gammon] from [town|Alnwick] at [time|10 am].
      S: It'll be ready.
      U: My gran used to boil one every Sunday for 5 hours.
    - |
      U: I want some [cut|sirloin].
      S: When will you pick it up?
      U: [day|Thursday], and no later, as we're eating it that night.
- domain: photo studio
  slots:
    package: [text, name of the photo package, type of shoot]
    town: [city, town of the studio, studio]
    day: [date, day of the shoot, session day]
    time: [time, time of the shoot, session start]
    people: [number, number of people in the photo, group size]
    backdrop: [white/black/blue, backdrop colour, background]
    retouching: [boolean, whether photos are retouched, wants editing]
  chats:
    - |
      U: A [package|family portrait] for [people|5] on [day|Sunday].
      S: Which background?
      U: Black would be too gloomy, so avoid that.
    - |
      U: I need [package|headshots] in [town|Galway] with a blue backdrop. {backdrop=blue}
      S: All noted.
      U: I take back the blue. My firm hasn't chosen a colour yet. {backdrop=}
    - |
      U: Book a [package|graduation shoot] on [day|Monday] at [time|4 pm].
      S: You're booked.
      U: My cousin has offered to do it free. Please undo the booking. {package=} {day=} {time=}
    - |
      U: There'll be six of us, [people|seven] counting the baby, at the [town|Sligo] studio.
    - |
      U: [package|Passport photos] at [time|9:45], please.
      S: 9:45 is yours.
      U: I misread my diary. It should be [time|10:45].
    - |
      U: A [package|team photo], please.
      S: For how many, and when?
      U: [people|Nineteen] people, at [time|a quarter to three].
    - |
      U: Book a [package|newborn shoot] for [day|Wednesday], plus I'd like to order the retouching. {retouching=yes}
    - |
      U: What are your packages?
      S: Mini Session is €40, Classic Hour is €90 and Signature Day is €260.
      U: Let's have the dearest one. {package=Signature Day}
- domain: bulky waste pickup
  slots:
    item: [text, item to be taken away, what is collected]
    town: [city, town of the address, where to collect]
    day: [date, collection day, day the crew comes]
    count: [number, number of items, how many pieces]
    spot: [kerb/driveway/garden, where the item is left, pickup spot]
    reminder: [boolean, whether a reminder is sent, wants a reminder]
    reference: [code, booking reference, request number]
  chats:
    - |
      U: I have an old [item|sofa] in [town|Dudley].
      S: Our crew could take it on [day|Thursday].\n\n**Rules**\n- Put it out by 7 am.\n- Keep it dry if you can.\n- Do not block the pavement.\n\nThe crew cannot come into your home, and they will only take what is listed on the booking.
      U: Fine by me. {accept}
    - |
      U: can you colect [count|2] [item|matresses] from my drivway in [town|Walsall] {spot=driveway}
    - |
      U: Please take a [item|fridge] away on [day|Monday].
      S: That's arranged.
      U: It lasted 21 years and came all the way from Aberdeen with us.
    - |
      U: My booking is [reference|BW-3038].
      S: Do you want a reminder the night before?
      U: Please. I forget everything. {reminder=yes}
    - |
      U: I can't get the [item|piano] to the kerb, so it will be in the garden. {spot=garden}
    - |
      U: Collect a [item|wardrobe] on [day|Friday]. The reference is [reference|K7719].
      S: Thank you.
      U: That reference belongs to something else. Wipe it. {reference=}
    - |
      U: [count|Three] [item|armchairs] to go from [town|Telford].
      S: Which day is best?
      U: Someone has just taken them for free! You needn't come at all. {count=} {item=} {town=}
    - |
      U: It's a dryer. Sorry, wrong word, a [item|dishwasher]. I'm in [town|Stafford].
- domain: cookery school
  slots:
    course: [text, name of the course, class title]
    town: [city, town of the school, kitchen location]
    day: [date, day of the course, course day]
    time: [time, start time, when the class begins]
    seats: [number, number of places, how many students]
    diet: [regular/vegetarian/vegan, menu type, dietary choice]
    apron: [boolean, whether an apron is bought, wants an apron]
  chats:
    - |
      U: [seats|Two] places on [course|Fresh Pasta], vegetarian. {diet=vegetarian}
      S: I have you down.
      U: A small change: the menu needs to be vegan. {diet=vegan}
    - |
      U: We are [seats|eleven] colleagues and would like to start at [time|six thirty in the evening].
    - |
      U: I'd like to enrol on [course|Knife Skills] in [town|Ludlow] and buy one of your aprons. {apron=yes}
    - |
      U: What's on this [day|Saturday]?
      S: • Sourdough at Home\n• Thai Street Food\n• French Sauces\n• Dumpling Day
      U: The second to last, please. {course=French Sauces}
    - |
      U: I can barely boil an egg.
      S: Then let me book you on [course|First Steps in Cooking].\n\n### You will learn\n- How to chop an onion\n- How to cook rice\n- Three easy dinners\n\nGroups have at most 8 students, and you eat what you make. *All ingredients are provided.*
      U: Maybe some other year. Not now. {decline}
    - |
      U: plase book [course|Curry Night] for [seats|4] on [day|firday]
    - |
      U: [course|Sushi Rolling] on [day|Tuesday] at [time|7 pm].
      S: You have a place.
      U: Random question, how many people live in Osaka?
    - |
      U: I want a baking class.
      S: At which of our schools?
      U: [town|Harrogate], if it's not too much trouble.
