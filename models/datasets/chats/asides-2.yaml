- domain: phone repair
  slots:
    model: [text, phone model, device to fix]
    town: [city, town of the repair shop, branch]
    owner: [person, whose phone it is, owner]
    day: [date, repair day, day to bring it]
    age: [number, age of the phone in years, years old]
    drop off: [time, when it is left, drop-off time]
    pick up: [time, when it is fetched, pickup time]
    part: [screen/battery/camera, part to fix, what is broken]
  chats:
    - |
      U: [model|Pixel 7] screen [town|Croydon] [day|Monday] {part=screen}
    - |
      U: My first Nokia lasted 9 years.
    - |
      U: [owner|Leila]'s [model|iphone 13], in at [drop off|9] out at [pick up|5]
      S: What day?
      U: Friday is ruled out.
    - |
      U: Do you fix Motorola too?
      S: Yes, most models.
      U: I'll tell Stefan.
    - |
      U: [town|Mumbai], [model|Galaxy S22], [age|2] years old
    - |
      U: there's snow in Aberdeen already
    - |
      U: [model|fairphone] battery for [owner|Joost] {part=battery}
      S: Can you come to [town|Leiden] on [day|Tuesday]?
      U: Leiden is a pain to get to. Forget that. {decline}
    - |
      U: Sorry, my toddler Max sent that.
      S: No problem. Need a repair?
      U: [model|Xperia], [day|weds], drop at [drop off|8:45]
- domain: cheese counter
  slots:
    cheese: [text, name of the cheese, cheese wanted]
    town: [city, town of the shop, pickup town]
    name: [person, name on the order, who collects]
    day: [date, pickup day, wanted on]
    grams: [number, weight in grams, how much]
    time: [time, pickup time, wanted at]
    cut: [block/sliced/grated, how it is cut, form]
  chats:
    - |
      U: [grams|300] grams [cheese|Manchego] for [day|Friday], [town|Ludlow]
    - |
      U: Uncle Pierre kept 40 goats near Dijon.
    - |
      U: [cheese|gruyere] grated, [name|Anouk], [time|12:15] {cut=grated}
    - |
      U: Is Brie safe to freeze?
      S: Yes, but it goes crumbly.
      U: Shame.
    - |
      U: Stilton makes me ill.
      S: Something milder?
      U: [cheese|Gouda] [town|Bath] [day|Saturday]
    - |
      U: [name|Tariq] in [town|Bradford], [cheese|haloumi]
      S: When will you come?
      U: Monday is a write-off
    - |
      U: Did Milan win last night?
    - |
      U: [day|thurs] [time|3pm] [cheese|red leicester]
      S: How much?
      U: [grams|500], sliced {cut=sliced}
- domain: escape rooms
  slots:
    room: [text, name of the room, which game]
    city: [city, city of the venue, where to play]
    captain: [person, team captain, who books]
    day: [date, day of the game, play day]
    adults: [number, number of adults, grown-ups]
    children: [number, number of children, kids]
    time: [time, start time, game time]
    level: [easy/medium/hard, difficulty, how tough]
  chats:
    - |
      U: [room|Alcatraz] in [city|Nottingham] for [day|Saturday]
    - |
      U: We got out in 52 minutes in Budapest.
      S: Nice work.
      U: Eszter did most of it.
    - |
      U: [adults|2] adults [children|3] kids [room|Treasure Island] easy {level=easy}
    - |
      U: Is the Sherlock one scary?
    - |
      U: [captain|Bilal], [city|Birmingham], [time|8pm]
      S: Which day?
      U: Sunday we can't.
      S: And otherwise?
      U: [day|monday], [room|Jumanji]
    - |
      U: Your parcel is with Doris at number 14
    - |
      U: [room|da vinci] [day|tue] [time|19:15] [adults|four] adults
    - |
      U: We'd like to play somewhere.
      S: [city|Leeds] has space.
      U: Leeds is the last place I'd go. {decline}
- domain: perfume counter
  slots:
    scent: [text, perfume name, fragrance]
    house: [company, perfume brand, maker]
    town: [city, delivery town, send to which town]
    recipient: [person, who it is for, recipient]
    day: [date, delivery day, arrives on]
    bottles: [number, number of bottles, quantity]
    time: [time, delivery time, arrives at]
    size: [small/medium/large, bottle size, how big]
  chats:
    - |
      U: [house|Dior] [scent|Sauvage] to [recipient|Karim], [town|Marseille]
    - |
      U: My mother wore Chanel every Sunday.
    - |
      U: [bottles|2] large [scent|Black Opium] [day|friday] {size=large}
      S: Time?
      U: Noon is bad, I'm out then.
    - |
      U: What does Shalimar smell like?
      S: Vanilla and citrus.
      U: Sounds like my aunt Vera.
    - |
      U: [town|Dubai] [scent|flowerbomb] [recipient|Salma]
    - |
      U: I've had a cold since Wednesday
      S: Get well soon. What can I send?
      U: [house|Gucci] [scent|Bloom], [day|Monday] [time|2pm]
    - |
      U: Cologne has a lovely cathedral.
    - |
      U: [scent|Light Blue] for [day|Thursday] in [town|Naples]
- domain: garden centre
  slots:
    plant: [text, plant name, what to order]
    town: [city, delivery town, where the garden is]
    name: [person, who takes the delivery, customer]
    day: [date, delivery day, which day]
    count: [number, number of plants, how many]
    time: [time, delivery time, what hour]
    pot: [plastic/clay/none, kind of pot, container]
  chats:
    - |
      U: [count|8] [plant|lavender] to [name|Moira], [town|Stirling]
    - |
      U: The frost on Tuesday killed 3 of my ferns.
      S: Sorry to hear that.
      U: Same for Nigel next door.
    - |
      U: [plant|Japanese maple] [day|Wednesday] [town|Truro]
    - |
      U: Would bamboo survive in Inverness?
    - |
      U: [plant|monstera] clay pot [name|Ximena] {pot=clay}
      S: Is [time|7am] OK?
      U: 7 is far too early {decline}
      S: What suits?
      U: [time|11], [day|sat]
    - |
      U: Holly is my daughter, she's 5.
    - |
      U: [town|Adelaide], [count|two] [plant|olive trees], [time|9:30]
    - |
      U: hey coach is practice still thursday
      S: This is a garden centre.
      U: oops
- domain: spa day
  slots:
    spa: [text, name of the spa, which spa]
    town: [city, town of the spa, location]
    guest: [person, guest name, who is coming]
    day: [date, day of the visit, spa day]
    people: [number, number of guests, party size]
    time: [time, arrival time, when they arrive]
    treatment: [massage/facial/sauna, treatment, what is booked]
  chats:
    - |
      U: [spa|Thermae] [town|Bath] [day|Monday] for [people|2]
    - |
      U: Kaisa grew up with a sauna in Tampere.
    - |
      U: facial, [guest|Deepa], [time|3pm], [spa|Champneys] {treatment=facial}
      S: Which day?
      U: Thursday's gone, I have the kids.
    - |
      U: How warm is the Blue Lagoon?
      S: About 38 degrees.
      U: Warmer than Grimsby.
    - |
      U: [town|budapest] [spa|gellert] [day|sunday]
    - |
      U: I was up at 5 today. So tired.
      S: Can I book you in?
      U: Massage for [guest|Olu], [day|Friday] [time|17:00] {treatment=massage}
    - |
      U: Harrogate doesn't appeal at all.
    - |
      U: [people|three] of us, [spa|Banyan Tree], [town|Phuket]
- domain: comic shop
  slots:
    series: [text, comic title, series name]
    town: [city, shop town, where to pick up]
    name: [person, customer name, held for]
    day: [date, pickup day, collect on]
    volume: [number, volume number, which volume]
    copies: [number, number of copies, quantity]
    time: [time, pickup time, collect at]
    condition: [new/used, condition, new or second hand]
  chats:
    - |
      U: [series|One Piece] vol [volume|12], [town|Osaka], [day|Saturday]
    - |
      U: I learned French from Asterix.
    - |
      U: [copies|2] copies [series|Watchmen] for [name|Jamal], used {condition=used}
    - |
      U: Who drew Tintin?
      S: Hergé.
      U: Right, from Brussels.
    - |
      U: [series|narutto] [day|wednesday] [time|4:30]
      S: Which shop?
      U: Camden is off the table.
    - |
      U: My brother Kenji has 600 of these.
    - |
      U: [name|Freya], [town|Bergen], [series|Sandman]
      S: Which volume, and when?
      U: [volume|3], [day|Tuesday]
    - |
      U: what a storm on monday eh
      S: Quite. Looking for something?
      U: [series|Persepolis] in [town|Lille] at [time|6]
- domain: pizza delivery
  slots:
    pizza: [text, name of the pizza, which pizza]
    town: [city, delivery town, deliver where]
    name: [person, name at the door, who it is for]
    day: [date, delivery day, day wanted]
    count: [number, number of pizzas, how many]
    time: [time, delivery time, time wanted]
    base: [thin/deep/stuffed, type of crust, base]
  chats:
    - |
      U: [count|3] [pizza|Margherita] to [name|Owen], [town|Swansea]
    - |
      U: Best pizza I ever had was in Naples.
    - |
      U: [pizza|hawaiian] thin [day|friday] [time|7pm] {base=thin}
      S: Name?
      U: [name|Sunita]
    - |
      U: What's on the Diavola?
      S: Spicy salami.
      U: Marco would love it. I wouldn't.
    - |
      U: [town|Stockport] [pizza|Quattro Formaggi] x[count|2]
      S: For [time|9:45]?
      U: 9:45 is too late for the kids. {decline}
    - |
      U: Arsenal play on Wednesday, don't they?
    - |
      U: [name|Igor] [day|Sunday] [pizza|peperoni] [town|Riga]
    - |
      U: is that you Brenda
- domain: ice rink
  slots:
    rink: [text, name of the rink, venue]
    city: [city, city of the rink, where]
    skater: [person, name on the booking, lead skater]
    day: [date, skating day, day]
    people: [number, number of skaters, how many]
    time: [time, session time, start]
    skates: [figure/hockey/own, which skates, skate type]
  chats:
    - |
      U: [rink|Somerset House] [day|Tuesday] [time|6:15] [people|4] people
    - |
      U: I broke my wrist skating in Calgary.
      S: Oh dear.
      U: I was 11.
    - |
      U: [city|Cardiff], [rink|Winter Wonderland], [skater|Rhys]
    - |
      U: Do you sharpen hockey skates?
    - |
      U: [rink|planet ice] for [skater|Mila] figure skates {skates=figure}
      S: What day?
      U: Saturday is too crowded, no.
      S: Another day then?
      U: [day|thursday] in [city|solihull]
    - |
      U: Natasha's wedding is at 2 on Sunday
    - |
      U: [people|five] at [time|noon], [city|Montreal]
    - |
      U: Minus 12 in Warsaw today!
      S: Good skating weather.
      U: [rink|Torwar] on [day|Friday] then, own skates {skates=own}
- domain: kitchen appliances
  slots:
    product: [text, appliance, item ordered]
    brand: [company, brand, manufacturer]
    town: [city, delivery town, destination]
    name: [person, who receives it, customer]
    day: [date, delivery day, day of delivery]
    quantity: [number, quantity, how many units]
    time: [time, delivery time, time of delivery]
    colour: [silver/white/red, colour, finish]
  chats:
    - |
      U: [brand|Bosch] [product|dishwasher] [town|Hamburg] [day|Monday]
    - |
      U: Nan's Kenwood ran for 35 years.
    - |
      U: [quantity|2] red [brand|Smeg] [product|kettles] to [name|Paolo] {colour=red}
      S: Which day?
      U: Wednesday there's nobody in.
    - |
      U: Is Miele German?
      S: Yes.
      U: Thought so. Helga said Swiss.
    - |
      U: [product|air fryer], [name|Blessing], [town|Lagos], [time|1pm]
    - |
      U: I burnt the toast at 6 this morning
    - |
      U: [brand|ninja] [product|blender] for [day|saturday]
      S: Where and when?
      U: [town|Wigan] [time|10:30]
    - |
      U: My parents retired to Malaga.
      S: Lovely. What do you need?
      U: [quantity|one] [brand|Tefal] [product|toaster], silver {colour=silver}
- domain: costume hire
  slots:
    costume: [text, character or costume, outfit]
    town: [city, town of the shop, branch]
    wearer: [person, who wears it, wearer]
    from: [date, first day of hire, pickup day]
    until: [date, last day of hire, return day]
    count: [number, number of costumes, how many]
    time: [time, pickup time, collection hour]
    size: [child/teen/adult, costume size, size]
  chats:
    - |
      U: [costume|Batman] for [wearer|Arjun], [from|Friday], [town|Slough]
    - |
      U: I went as Elvis to Carla's 40th.
    - |
      U: [count|3] [costume|Minions] [from|sat] to [until|mon], child size {size=child}
    - |
      U: Is the Darth Vader one hot inside?
      S: A little.
      U: Hm. It was 28 on Sunday.
    - |
      U: [town|Venice] [costume|Zorro] [time|5pm]
      S: Pick it up [from|Tuesday]?
      U: Tuesday can't be done {decline}
    - |
      U: Rio must be fun in carnival week
    - |
      U: [wearer|sofia] [costume|mary poppins] back [until|thursday]
    - |
      U: Shrek is out, my wife hates him.
      S: Another idea?
      U: [costume|Gandalf], adult, [town|Wellington] {size=adult}
- domain: coffee roaster
  slots:
    coffee: [text, name of the coffee, blend]
    town: [city, delivery town, ship to]
    name: [person, recipient, name on the parcel]
    day: [date, delivery day, comes on]
    bags: [number, number of bags, quantity]
    time: [time, delivery time, comes at]
    grind: [whole/coarse/fine, grind, how it is ground]
  chats:
    - |
      U: [bags|4] [coffee|Blue Mountain] to [name|Desta], [town|Seattle]
    - |
      U: I'm on my 3rd cup and it's only 9.
    - |
      U: [coffee|yirgacheffe] fine [day|tuesday] {grind=fine}
      S: Where to?
      U: [town|Lisbon], for [name|Joao]
    - |
      U: Is Lavazza stronger than Illy?
    - |
      U: [town|Melbourne] [day|Thursday] [time|8am] [coffee|House Blend]
    - |
      U: My son Andres studies in Bogota.
      S: Good coffee there.
      U: He only drinks tea.
    - |
      U: [name|Hye-jin], [coffee|Kona], [bags|two] bags
      S: When?
      U: Friday I'm away, so no.
    - |
      U: Can you send the Monday report, Alan?
- domain: comedy club
  slots:
    club: [text, name of the club, venue]
    town: [city, town of the club, location]
    comic: [person, comedian to see, performer]
    name: [person, name on the tickets, who books]
    day: [date, night of the gig, day]
    tickets: [number, number of tickets, seats]
    time: [time, show time, start]
    row: [front/middle/back, where to sit, seat position]
  chats:
    - |
      U: [club|Comedy Store] [town|Manchester] [day|Friday] [tickets|2] seats
    - |
      U: My dad met Billy Connolly in Glasgow.
    - |
      U: see [comic|Trevor Noah], [town|Durban], tickets under [name|Sipho]
    - |
      U: Do they pick on the front row?
      S: Often.
      U: Poor Gary found that out.
    - |
      U: [club|the stand] [time|8:30] back row {row=back}
      S: Which town?
      U: Edinburgh I can't afford.
    - |
      U: Thursday was my worst day at work ever
      S: Need a laugh?
      U: [comic|Sarah Millican], [day|Saturday], [tickets|three]
    - |
      U: what's 15 times 12
    - |
      U: [club|Glee Club] in [town|Oxford], I'm [name|Petra]
- domain: key cutting
  slots:
    lock: [text, make of the lock or key, key type]
    town: [city, town of the kiosk, branch]
    name: [person, customer, who collects]
    day: [date, day of the visit, when to come]
    keys: [number, number of keys, copies]
    time: [time, time of the visit, hour]
    metal: [brass/steel/nickel, metal, material]
  chats:
    - |
      U: [keys|3] [lock|Yale] keys [town|Woking] [day|Monday]
    - |
      U: Femi locked us out for 2 hours on Saturday.
    - |
      U: [lock|chubb], brass, [name|Agnes] {metal=brass}
      S: What time?
      U: One o'clock is no good.
      S: When then?
      U: [time|4], [day|tuesday]
    - |
      U: Do you do Abus padlocks?
    - |
      U: [town|Gdansk] [time|10:20] [name|Wojtek]
    - |
      U: We never locked our door in Kirkwall.
      S: Times change.
      U: They do. [keys|Two] [lock|Mul-T-Lock], steel {metal=steel}
    - |
      U: Happy birthday Nina!! See you at 7
    - |
      U: [lock|Schlage] for [day|Wednesday] in [town|Dallas]
