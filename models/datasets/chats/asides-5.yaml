- domain: jeans shop
  slots:
    brand: [text, label or style of the jeans, which jeans]
    town: [city, store town, branch]
    name: [person, held for, customer]
    day: [date, pickup day, day]
    waist: [number, waist size, waist]
    pairs: [number, number of pairs, quantity]
    time: [time, pickup time, time]
    fit: [slim/straight/loose, fit, leg shape]
  chats:
    - |
      U: [brand|Wrangler] waist [waist|34] [town|Tulsa] [day|Saturday]
    - |
      U: I was a 28 when I met Sandra.
    - |
      U: [pairs|2] pairs [brand|levis] slim for [name|Andile] {fit=slim}
      S: Which store?
      U: Croydon? God, no.
    - |
      U: Is Diesel Italian?
      S: Yes.
      U: Huh. Learn something every day.
    - |
      U: [name|Elif] [time|5:15] [town|Ankara] [brand|Mavi]
    - |
      U: they let us wear jeans on Fridays now
    - |
      U: [brand|G-Star] for [day|Monday] in [town|Rotterdam]
      S: Waist?
      U: [waist|31], straight {fit=straight}
    - |
      U: Running late Kev, start at 6 without me
- domain: art gallery shop
  slots:
    work: [text, title of the picture, print wanted]
    artist: [person, painter, artist]
    town: [city, delivery town, ship to]
    recipient: [person, who gets the print, recipient]
    day: [date, delivery day, day]
    prints: [number, number of prints, copies]
    time: [time, delivery time, time]
    frame: [none/black/gold, frame, framing]
  chats:
    - |
      U: [work|The Scream] to [recipient|Nils], [town|Uppsala], [day|Tuesday]
    - |
      U: We queued 2 hours for Guernica.
    - |
      U: [prints|3] [artist|Monet] prints gold frame [town|rouen] {frame=gold}
    - |
      U: Did Picasso live in Paris?
      S: For many years.
      U: Then Dora owes me a drink.
    - |
      U: [work|nighthawks] by [artist|hopper] for [recipient|Wanda]
      S: When?
      U: Thursday's no use.
    - |
      U: My grandson Leo paints better than that.
    - |
      U: [town|Quito] [day|Friday] [time|11am] [work|Sunflowers]
    - |
      U: Warhol leaves me cold.
      S: Who do you prefer?
      U: [artist|Frida Kahlo], [prints|two], [day|Wednesday]
- domain: brewery shop
  slots:
    beer: [text, beer name, which beer]
    town: [city, delivery town, where to]
    name: [person, who signs, customer]
    day: [date, delivery day, day]
    quantity: [number, how many, amount]
    time: [time, delivery time, time]
    container: [cans/bottles/kegs, container, packaging]
  chats:
    - |
      U: [quantity|24] [beer|Guinness] cans to [name|Declan], [town|Sligo] {container=cans}
    - |
      U: I had one too many in Prague.
    - |
      U: [beer|london pride] [town|bristol] [day|friday]
      S: What time?
      U: 5 is when I'm driving, so not then.
    - |
      U: How strong is Duvel?
      S: Eight and a half percent.
      U: That explains Saturday.
    - |
      U: [name|Matteo] [time|3pm] [beer|Peroni]
    - |
      U: Uncle Stan kept a pub for 30 years.
    - |
      U: [quantity|two] kegs [beer|hoegarden], [day|Thursday] {container=kegs}
      S: Where?
      U: [town|Antwerp], [name|Wim]
    - |
      U: Is the rugby in Cardiff or Dublin?
- domain: gym classes
  slots:
    class: [text, class name, workout]
    town: [city, town of the gym, club]
    member: [person, member name, who attends]
    coach: [person, instructor, who teaches]
    day: [date, class day, day]
    spots: [number, number of spots, places]
    time: [time, class time, time]
    level: [gentle/regular/intense, intensity, level]
  chats:
    - |
      U: [class|Zumba] [day|Tuesday] [town|Salford] [time|7pm]
    - |
      U: Pilates did wonders for my mum.
    - |
      U: [spots|2] [class|bodypump] taught by [coach|Rico], I'm [member|Hannah]
    - |
      U: What is CrossFit exactly?
      S: Mixed weights and cardio.
      U: Sounds like Darren's thing.
    - |
      U: gentle [class|yoga] for [member|Parvati] {level=gentle}
      S: [day|Monday] at [time|6:15]?
      U: Monday is the one day I can't. {decline}
    - |
      U: I walked 12000 steps round Rome.
    - |
      U: [town|Nairobi], [member|Wanjiru], [day|Saturday]
      S: Which class?
      U: [class|Boxercise], [time|nine]
    - |
      U: still sore from wednesday lol
- domain: model railway shop
  slots:
    kit: [text, name of the model kit, model]
    maker: [company, kit maker, brand]
    town: [city, shop town, pickup town]
    name: [person, customer, put aside for]
    day: [date, pickup day, day]
    quantity: [number, number of kits, how many]
    time: [time, pickup time, time]
    payment: [cash/card/voucher, payment method, paying by]
  chats:
    - |
      U: [maker|Hornby] [kit|Flying Scotsman], [town|Doncaster], [day|Saturday]
    - |
      U: My grandfather built real ships in Belfast.
    - |
      U: [quantity|2] [kit|spitfire] for [name|Alfie], cash {payment=cash}
      S: When?
      U: Tuesday has fallen through.
    - |
      U: Is Airfix still going?
      S: Very much so.
      U: I had 20 as a boy.
    - |
      U: [name|Gunther] [town|Nuremberg] [maker|Revell] [time|4:30]
    - |
      U: Maureen says the loft is full.
    - |
      U: [kit|Titanic] for [day|Thursday] in [town|Southampton]
    - |
      U: What time is sunset on Friday?
      S: I don't know, sorry.
      U: Fine. [maker|Tamiya], [quantity|three] kits, [time|noon]
- domain: soft play parties
  slots:
    theme: [text, party theme, character theme]
    town: [city, town of the play centre, location]
    child: [person, birthday child, whose party]
    parent: [person, parent booking, adult contact]
    day: [date, party day, day]
    guests: [number, number of children, guests]
    time: [time, party time, start]
    food: [pizza/sandwiches/none, party food, meal]
  chats:
    - |
      U: [theme|Peppa Pig] [day|Sunday] [town|Basingstoke] [guests|12] kids
    - |
      U: Her cousin Isla had Bluey last year.
    - |
      U: [theme|paw patrol] for little [child|Zayn], [time|2pm], pizza {food=pizza}
      S: And you are?
      U: [parent|Rukhsana]
    - |
      U: Do you have Pokemon decorations?
    - |
      U: [town|Dundee] [theme|Spider-Man] [guests|fifteen]
      S: Which day?
      U: Saturday clashes with swimming.
    - |
      U: They were up at 5 again today.
      S: That's early.
      U: And their dad's in Frankfurt.
    - |
      U: birthday girl [child|Maya], [day|Friday] [time|4:30], [theme|Hello Kitty]
    - |
      U: Is this the school? Ben is off sick.
- domain: luggage shop
  slots:
    product: [text, bag or brand, product]
    town: [city, pickup town, store]
    name: [person, customer name, who collects]
    day: [date, pickup day, day]
    quantity: [number, number of bags, quantity]
    time: [time, pickup time, time]
    size: [cabin/medium/large, bag size, size]
  chats:
    - |
      U: [product|Rimowa] cabin [town|Dusseldorf] [day|Monday] {size=cabin}
    - |
      U: My last case ended up in Manila.
      S: Oh no.
      U: It took 11 days to come back.
    - |
      U: [quantity|2] [product|kanken] for [name|Ebba], [time|12:30]
    - |
      U: Is Eastpak waterproof?
    - |
      U: [name|Nasser], [town|Doha], [product|Tumi]
      S: Collect at [time|9pm]?
      U: 9pm is past my bedtime. {decline}
    - |
      U: Lucia flew home on Thursday. I miss her.
    - |
      U: [product|Trunki] [day|wed] [town|exeter]
      S: How many?
      U: [quantity|3]
    - |
      U: Luton is a definite no.
- domain: tennis courts
  slots:
    club: [text, name of the club or park, venue]
    town: [city, town of the courts, town]
    player: [person, who books, player]
    day: [date, day of play, day]
    courts: [number, number of courts, courts]
    start: [time, start time, from]
    finish: [time, finish time, until]
    surface: [grass/clay/hard, court surface, surface]
  chats:
    - |
      U: [club|David Lloyd] [town|Cheam] [day|Thursday] [start|6pm]
    - |
      U: Nadal won Paris 14 times.
    - |
      U: [courts|2] clay courts, [player|Marin], [town|Split] {surface=clay}
    - |
      U: Does Virgin Active have showers?
      S: Yes.
      U: Good. The Hull place didn't.
    - |
      U: [club|hyde park] [start|10]-[finish|11] [player|Serena]
      S: Day?
      U: Sunday's rained off already, skip it.
    - |
      U: My knee went on Tuesday against Colin.
    - |
      U: [day|Saturday], [town|Eastbourne], grass {surface=grass}
      S: Which club?
      U: [club|Devonshire Park], [courts|one] court
    - |
      U: Are you selling the Fiesta still?
- domain: wool shop
  slots:
    yarn: [text, yarn name or brand, wool]
    town: [city, delivery town, post to]
    name: [person, recipient, addressed to]
    day: [date, delivery day, day]
    balls: [number, number of balls, quantity]
    time: [time, delivery time, time]
    weight: [lace/aran/chunky, yarn weight, thickness]
  chats:
    - |
      U: [balls|10] [yarn|Sirdar] to [name|Morag], [town|Lerwick]
    - |
      U: Oma knitted 5 jumpers every winter.
    - |
      U: chunky [yarn|malabrigo] [day|friday] {weight=chunky}
      S: Where to?
      U: [town|Montevideo], [name|Valentina]
    - |
      U: Does Rowan shrink in the wash?
      S: Not by hand.
      U: Mine did, but Ted washed it.
    - |
      U: [town|Tartu] [day|Wednesday] [time|1pm] [yarn|Drops Air]
    - |
      U: Our knitting group used to meet on Mondays.
    - |
      U: [name|Bridget], [yarn|Noro], [balls|six]
      S: What time?
      U: Half three is the school run, avoid it.
    - |
      U: Bitter cold in Reykjavik I hear
- domain: doughnut shop
  slots:
    kind: [text, name of the doughnut, variety]
    town: [city, shop town, branch]
    name: [person, order name, who picks up]
    day: [date, pickup day, day]
    count: [number, number of doughnuts, how many]
    time: [time, pickup time, time]
    box: [plain/birthday/office, kind of box, box design]
  chats:
    - |
      U: [count|12] [kind|Boston Cream] [town|Chicago] [day|Friday]
    - |
      U: Greg ate 7 in one meeting.
    - |
      U: [kind|original glazed] birthday box for [name|Latoya] {box=birthday}
      S: Time?
      U: [time|8:45], [day|tuesday]
    - |
      U: What's inside a Berliner?
      S: Jam.
      U: We had them in Dresden, I think.
    - |
      U: [town|Enfield] [name|Costas] [time|7am]
      S: Which kind?
      U: Biscoff is too sweet for me.
    - |
      U: thank god its thursday
    - |
      U: [kind|Nutella Ring] x[count|6], [day|Monday]
    - |
      U: Does anyone know the wifi password in Leeds?
- domain: ski hire
  slots:
    skis: [text, make or model of the skis, equipment]
    resort: [city, resort town, where to pick up]
    skier: [person, skier name, who uses them]
    day: [date, first day, start day]
    days: [number, number of days, hire length]
    time: [time, fitting time, time]
    level: [beginner/intermediate/expert, ability, level]
  chats:
    - |
      U: [skis|Rossignol] [resort|Chamonix] [day|Sunday] [days|6] days
    - |
      U: Hugo broke a leg in Aspen at 19.
    - |
      U: [skier|Annika], expert, [skis|Atomic Redster] {level=expert}
      S: Which resort?
      U: Verbier is too dear for us.
      S: Where then?
      U: [resort|Bansko], [day|monday]
    - |
      U: Is there snow in Zermatt yet?
    - |
      U: [resort|whistler] [time|8:30] [skier|Callum]
    - |
      U: Did you watch the slalom on Saturday?
      S: I missed it.
      U: Mikaela was brilliant.
    - |
      U: [skis|Salomon] for [day|Thursday], [days|three] days, [time|9am]
    - |
      U: Where are Fischer skis from?
- domain: software help line
  slots:
    program: [text, software name, application]
    city: [city, city of the office, site]
    user: [person, who needs it, user]
    day: [date, install day, day]
    licences: [number, number of licences, seats]
    time: [time, install time, time]
    system: [windows/mac/linux, operating system, platform]
  chats:
    - |
      U: [program|Photoshop] for [user|Yasmin], [city|Leeds], [day|Tuesday]
    - |
      U: I wrote my thesis in WordPerfect.
    - |
      U: [licences|5] [program|autocad] windows [city|Katowice] {system=windows}
      S: When?
      U: Friday is month end, so hands off.
    - |
      U: What is Figma for?
      S: Designing screens.
      U: Ah, that's Oren's world.
    - |
      U: [user|Nguyen] [time|14:00] [program|Excel]
    - |
      U: The Madrid lot are off until Thursday.
    - |
      U: [program|Slack] [day|mon] [time|9:30] [licences|ten] seats
    - |
      U: My coffee went cold at 10.
      S: How can I help?
      U: [program|Blender] on linux for [user|Ayo] {system=linux}
- domain: fishmonger
  slots:
    fish: [text, fish or seafood, what is ordered]
    town: [city, town of the stall, market town]
    name: [person, customer, order for]
    day: [date, collection day, day]
    count: [number, number of pieces, how many]
    time: [time, collection time, time]
    prep: [whole/filleted/smoked, preparation, how it is prepared]
  chats:
    - |
      U: [count|2] [fish|Dover sole] [town|Hastings] [day|Friday]
    - |
      U: My uncle Finn sailed out of Grimsby.
    - |
      U: [fish|john dory] filleted for [name|Marisol] {prep=filleted}
      S: At [time|7:30]?
      U: 7:30 I'm still in bed {decline}
    - |
      U: Is monkfish hard to cook?
      S: Not at all.
      U: Nigella makes it look easy.
    - |
      U: [name|Ravi], [town|Kochi], [fish|king prawns], [time|6am]
    - |
      U: We caught 9 mackerel last Wednesday.
    - |
      U: [fish|oysters] x[count|24] [day|saturday]
      S: Which market?
      U: [town|whitstable]
    - |
      U: when's high tide in Brest
- domain: go-kart track
  slots:
    track: [text, name of the track, venue]
    town: [city, town of the track, location]
    driver: [person, lead driver, booking name]
    day: [date, race day, day]
    drivers: [number, number of drivers, racers]
    laps: [number, number of laps, race length]
    time: [time, race time, start]
    kart: [junior/standard/twin, kind of kart, kart]
  chats:
    - |
      U: [track|TeamSport] [town|Warrington] [day|Saturday] [drivers|8] drivers
    - |
      U: Lewis was flying at Monza on Sunday.
    - |
      U: [laps|20] laps junior, [driver|Kian], [time|11:15] {kart=junior}
      S: Which day?
      U: Wednesday is off.
    - |
      U: Is Buckmore Park outdoors?
    - |
      U: [town|milton keynes] [track|daytona] [driver|Shona]
    - |
      U: I failed my driving test 3 times.
      S: No licence needed here.
      U: Ha. [track|Capital Karts], [day|Monday], [time|7pm]
    - |
      U: Mum, can Jade stay till 9?
      S: This is a kart track.
      U: omg sorry
    - |
      U: [drivers|five] of us in [town|Genk] on [day|Thursday]
