- domain: sheet music shop
  slots:
    piece: [text, title of the score, piece]
    composer: [person, who composed it, composer]
    town: [city, shop town, pickup town]
    name: [person, who collects, customer]
    day: [date, pickup day, day]
    copies: [number, number of copies, how many]
    time: [time, pickup time, time]
    instrument: [piano/violin/voice, arranged for, instrument]
  chats:
    - |
      U: [piece|Clair de Lune] for [day|Wednesday] in [town|Durham]
    - |
      U: I gave up violin at 12.
    - |
      U: [copies|20] [composer|Handel] [piece|Messiah], voice, for [name|Gwyneth] {instrument=voice}
    - |
      U: Was Chopin born in Warsaw?
      S: Near it.
      U: Close enough for the quiz.
    - |
      U: [name|Soo-ah] [time|4:45] [piece|fur elise]
      S: Which day?
      U: Tuesday is her lesson, can't then.
    - |
      U: Bolero drives my husband mad.
    - |
      U: [town|Leipzig] [composer|Bach] piano [day|Friday] {instrument=piano}
    - |
      U: Choir ran until 10 last night.
      S: Need any scores?
      U: [piece|Ave Maria], [copies|six], [town|Wells]
- domain: sunglasses shop
  slots:
    style: [text, name of the frames, model]
    town: [city, delivery town, send to]
    name: [person, recipient, who they are for]
    day: [date, delivery day, day]
    pairs: [number, number of pairs, quantity]
    time: [time, delivery time, time]
    lens: [grey/brown/mirror, lens tint, lenses]
  chats:
    - |
      U: [pairs|2] [style|Wayfarer] to [name|Nico], [town|Palermo]
    - |
      U: We get about 9 sunny days in Bergen.
    - |
      U: [style|oakley holbrook] mirror [day|thursday] {lens=mirror}
      S: Time?
      U: [time|3ish], to [name|Jarrah]
    - |
      U: Who owns Persol?
    - |
      U: [town|Nice] [style|Clubmaster] [time|10am]
      S: Day?
      U: Monday doesn't work at all.
    - |
      U: Rita sat on mine on Saturday.
      S: That's a shame.
      U: She owes me dinner.
    - |
      U: [name|Zoran], [day|Tuesday], [style|Aviator], [pairs|one] pair
    - |
      U: Is this about the job in Derby?
- domain: recycling centre
  slots:
    item: [text, what is dropped off, waste item]
    town: [city, town of the centre, site]
    name: [person, who brings it, resident]
    day: [date, drop-off day, day]
    count: [number, number of items, how many]
    time: [time, drop-off time, slot]
    vehicle: [car/van/trailer, vehicle, how it is brought]
  chats:
    - |
      U: [item|Hotpoint fridge] [town|Stevenage] [day|Saturday] [time|9:20]
    - |
      U: They sort rubbish 8 ways in Freiburg.
    - |
      U: [count|3] [item|mattresses], van, [name|Bogdan] {vehicle=van}
      S: Which site?
      U: Hitchin always has a queue, so not that one.
    - |
      U: Can Pringles tubes be recycled?
      S: At some sites.
      U: Right, cheers.
    - |
      U: [name|Precious] [day|wednesday] [item|samsung tv]
    - |
      U: Foxes had our bins over on Monday.
    - |
      U: [town|Otley], [time|2pm], [count|two] [item|Hoovers]
    - |
      U: My neighbour Len keeps everything.
      S: Would you like a slot?
      U: Maybe. Sunday's no good though.
- domain: noodle takeaway
  slots:
    dish: [text, dish name, food ordered]
    town: [city, town of the shop, branch]
    name: [person, order name, who collects]
    day: [date, pickup day, day]
    portions: [number, number of portions, how many]
    time: [time, pickup time, time]
    heat: [mild/medium/hot, spice level, how spicy]
  chats:
    - |
      U: [portions|2] [dish|Pad Thai] [name|Niamh] [time|7:15]
    - |
      U: My son taught English in Chengdu.
    - |
      U: [dish|laksa] hot [town|perth] [day|friday] {heat=hot}
      S: Name?
      U: [name|Siti]
    - |
      U: What goes into Dan Dan noodles?
      S: Pork, chilli and sesame.
      U: Too much for Howard, I think.
    - |
      U: [town|Hackney] [dish|Singapore noodles] x[portions|4]
      S: Ready at [time|6]?
      U: 6 I'm still at work. {decline}
    - |
      U: We had ramen on Tuesday and Wednesday.
    - |
      U: [dish|chow mien] for [name|Delroy], [day|Sunday]
    - |
      U: Did Spurs score yet
- domain: hat shop
  slots:
    hat: [text, hat style or brand, which hat]
    town: [city, shop town, branch]
    name: [person, who it is for, wearer]
    day: [date, fitting day, day]
    size: [number, head size, size]
    time: [time, fitting time, time]
    colour: [black/cream/navy, colour, shade]
  chats:
    - |
      U: [hat|Stetson] [size|58] [town|Houston] [day|Monday]
    - |
      U: Great-uncle Aldo wore a Borsalino to bed.
    - |
      U: cream [hat|panama] for [name|Rupert] {colour=cream}
      S: Which day?
      U: Thursday is the races. Not then.
      S: Before that?
      U: [day|Tuesday] [time|11]
    - |
      U: Were hats really made in Luton?
    - |
      U: [name|Folake], [town|Peckham], [time|3:45], [hat|fascinator]
    - |
      U: It blew a gale at Sophie's wedding.
      S: Did the hats survive?
      U: We lost 2.
    - |
      U: [hat|kangol] size [size|60] [day|sat]
    - |
      U: Navy does nothing for me.
- domain: craft fair stalls
  slots:
    market: [text, name of the market, which fair]
    town: [city, town of the market, location]
    trader: [person, stallholder, trader name]
    day: [date, trading day, day]
    tables: [number, number of tables, tables]
    setup: [time, setup time, arrives at]
    packup: [time, pack-up time, leaves at]
    spot: [indoor/outdoor, where the stall is, position]
  chats:
    - |
      U: [market|Spitalfields] [day|Sunday] [tables|2] tables [trader|Yara]
    - |
      U: I only sold 3 candles in Lincoln.
    - |
      U: [town|hobart] [market|salamanca market] [setup|7] till [packup|3]
    - |
      U: Is Portobello busy in the rain?
      S: Less so.
      U: That's what Imogen found.
    - |
      U: [trader|Kemal], indoor, [town|Bury] {spot=indoor}
      S: I have [day|Wednesday] free.
      U: Wednesday is dead, I'll pass. {decline}
    - |
      U: My aunt sold eggs every Friday.
    - |
      U: [market|Pike Place] for [day|Saturday], in at [setup|6:30]
      S: How many tables?
      U: [tables|one]
    - |
      U: can you pick up Ollie at 4
- domain: vacuum repair
  slots:
    machine: [text, make or model, machine to repair]
    town: [city, town of the house, call-out town]
    name: [person, who will be home, customer]
    day: [date, call-out day, day]
    age: [number, age of the machine in years, years old]
    time: [time, call-out time, time]
    fault: [suction/noise/power, kind of fault, problem]
  chats:
    - |
      U: [machine|Dyson V8] [town|Kettering] [day|Tuesday]
    - |
      U: The cat rides our Roomba.
    - |
      U: [machine|shark], no suction, [age|4] years old, [name|Manjit] {fault=suction}
      S: What time?
      U: Midday is out.
    - |
      U: Is Electrolux from Stockholm?
      S: Yes.
      U: One point to me.
    - |
      U: [name|Ottilie] [town|Basel] [time|8:30] [machine|Miele]
    - |
      U: My in-laws stayed 10 days. Exhausting.
    - |
      U: [day|friday] [time|4pm] [machine|vax]
      S: Where, and who for?
      U: [town|Neath], [name|Huw]
    - |
      U: Happy Monday to you, Gloria
- domain: planetarium
  slots:
    show: [text, show title, which show]
    city: [city, city of the planetarium, location]
    name: [person, booking name, ticket holder]
    day: [date, show day, day]
    seats: [number, number of seats, tickets]
    time: [time, show time, time]
    language: [english/spanish/french, language of the show, audio]
  chats:
    - |
      U: [show|Dark Universe] [city|New York] [day|Thursday] [seats|3]
    - |
      U: We saw the northern lights in Tromso.
    - |
      U: [show|the little prince] in french, [name|Oceane], [time|2:30] {language=french}
    - |
      U: How many moons has Jupiter?
      S: More than ninety.
      U: Ravi guessed 12.
    - |
      U: [city|Valencia] [name|Nuria] [show|Cosmos]
      S: Which day?
      U: Sunday has gone, we have guests.
    - |
      U: It was too cloudy on Wednesday to see a thing.
    - |
      U: [seats|five] for [show|Black Holes], [day|Saturday] [time|noon]
      S: In [city|Greenwich]?
      U: Yes please {accept}
    - |
      U: Is Apollo 11 suitable for toddlers?
- domain: party balloons
  slots:
    design: [text, character or design, balloon design]
    town: [city, delivery town, party town]
    recipient: [person, who gets them, recipient]
    sender: [person, who sends them, from]
    day: [date, delivery day, day]
    count: [number, number of balloons, how many]
    time: [time, delivery time, time]
    fill: [air/helium, what they are filled with, fill]
  chats:
    - |
      U: [count|10] [design|Mickey Mouse] to [recipient|Anaya], [town|Harrow]
    - |
      U: One of ours floated all the way to Calais.
    - |
      U: [design|pikachu] helium [day|saturday] from [sender|Marcus] {fill=helium}
      S: Time?
      U: 9 would spoil the surprise.
    - |
      U: Do you have Snoopy ones?
      S: We do.
      U: I had a Snoopy lunchbox at 6.
    - |
      U: [town|Cebu] [recipient|Jericho] [time|3pm]
    - |
      U: My twin Paula is scared of balloons.
    - |
      U: [design|Winnie the Pooh] for [day|Tuesday] in [town|Ashford]
      S: How many, and who for?
      U: [count|twenty], [recipient|Esme]
    - |
      U: Thursday's match was called off
- domain: boat hire
  slots:
    lake: [text, name of the lake or boathouse, where to row]
    town: [city, town, nearest town]
    name: [person, hirer, booking name]
    day: [date, hire day, day]
    people: [number, number of people, passengers]
    out: [time, start time, going out at]
    back: [time, return time, back at]
    boat: [rowing/pedalo/kayak, type of boat, boat]
  chats:
    - |
      U: [lake|Derwentwater] [town|Keswick] [day|Monday] kayak {boat=kayak}
    - |
      U: Giles fell in at Henley last summer.
    - |
      U: [people|4] people [lake|serpentine] [out|2] to [back|3:30]
      S: Name?
      U: [name|Soraya]
    - |
      U: How deep is Loch Ness?
    - |
      U: [name|Matej], [town|Bled], [out|10am]
      S: Day?
      U: Friday looks stormy, so forget Friday.
    - |
      U: I get seasick in the bath.
      S: The lake is calm.
      U: They said that in Geneva too.
    - |
      U: pedalo [lake|Lake Como] [day|wednesday] [people|two] of us {boat=pedalo}
    - |
      U: Your invoice is 30 days late, Martin.
- domain: spice shop
  slots:
    spice: [text, spice or sauce name, product]
    town: [city, delivery town, town]
    name: [person, recipient, deliver to]
    day: [date, delivery day, day]
    jars: [number, number of jars, quantity]
    time: [time, delivery time, time]
    post: [standard/express, postage, shipping speed]
  chats:
    - |
      U: [jars|3] [spice|Ras el Hanout] to [name|Driss], [town|Rabat]
    - |
      U: My nani in Jaipur ground her own.
    - |
      U: [spice|tabasco] express [day|thursday] [town|leith] {post=express}
    - |
      U: Is Sriracha very hot?
      S: Fairly mild.
      U: Colm cried anyway.
    - |
      U: [name|Selam] [spice|berbere] [time|5:30]
      S: To [town|Oakland] as before?
      U: Oakland's wrong now, we left. {decline}
    - |
      U: I cooked for 16 on Sunday.
    - |
      U: [spice|Old Bay] x[jars|12], [town|Baltimore], [day|Monday]
    - |
      U: Marmite I can't stand.
      S: Something else?
      U: [spice|Zaatar] for [name|Rania]
- domain: shoe repair
  slots:
    shoes: [text, make of the shoes, footwear]
    town: [city, town of the kiosk, branch]
    name: [person, name on the ticket, owner]
    day: [date, drop-off day, day]
    pairs: [number, number of pairs, how many]
    time: [time, drop-off time, time]
    job: [heels/soles/stitching, repair needed, job]
  chats:
    - |
      U: [shoes|Dr Martens] soles [town|Northampton] [day|Wednesday] {job=soles}
    - |
      U: I walked 500 miles to Santiago.
      S: Quite a trip.
      U: My friend Begona did it twice.
    - |
      U: [pairs|2] pairs [shoes|birkenstocks], [name|Katrin], [time|9:45]
    - |
      U: Do you ever see Louboutins?
    - |
      U: [name|Chukwu] [town|Lewisham] [shoes|Timberlands]
      S: When can you come?
      U: Tuesday, no chance.
    - |
      U: Mum always bought us Clarks.
    - |
      U: [shoes|Loake brogues] for [day|Friday], [time|half eight]
      S: What needs doing?
      U: Heels, [pairs|one] pair {job=heels}
    - |
      U: is the chemist open till 6
- domain: quiz night
  slots:
    pub: [text, name of the pub, venue]
    town: [city, town of the pub, location]
    captain: [person, team captain, contact]
    day: [date, quiz night, day]
    players: [number, team size, number of players]
    time: [time, start time, time]
    topic: [general/sport/history, quiz topic, theme]
  chats:
    - |
      U: [pub|Red Lion] [town|Banbury] [day|Thursday] [players|5] players
    - |
      U: Is Canberra the capital, or Sydney?
    - |
      U: sport quiz, [pub|the kings arms], [captain|Moses] {topic=sport}
      S: Which night?
      U: Monday half the team can't.
    - |
      U: We lost by 1 point at the Crown.
      S: So close.
      U: I blame Trish.
    - |
      U: [town|Galway] [time|8:30] [captain|Aoife]
    - |
      U: What's the prize at the White Hart?
      S: A bar tab.
      U: Not bad.
    - |
      U: [pub|O'Neill's] for [day|Sunday] in [town|Kingston]
      S: How many, and what time?
      U: [players|six], [time|seven]
    - |
      U: Woking again? I'd sooner stay home.
- domain: lighting shop
  slots:
    lamp: [text, lamp name, product]
    town: [city, delivery town, where it goes]
    name: [person, who receives it, customer]
    day: [date, delivery day, day]
    quantity: [number, number of lamps, quantity]
    time: [time, delivery time, time]
    bulb: [warm/cool/daylight, bulb tone, kind of light]
  chats:
    - |
      U: [quantity|2] [lamp|Anglepoise] to [name|Ludmila], [town|Brno]
    - |
      U: It's dark by 3 in Oulu.
    - |
      U: [lamp|philips hue] warm [day|saturday] [time|10] {bulb=warm}
    - |
      U: Is the Arco very heavy?
      S: The base is marble.
      U: Poor Stefano carried one upstairs.
    - |
      U: [town|Aarhus] [lamp|Panthella] [name|Signe]
      S: Is [day|Friday] fine?
      U: Friday the floors are being done. No. {decline}
    - |
      U: We had a power cut on Tuesday.
    - |
      U: [lamp|Tolomeo] for [day|Monday], [quantity|four], [town|Verona]
    - |
      U: My daughter Ada reads under the covers.
      S: Would she like a lamp?
      U: Yes, a [lamp|Miffy] one, [time|4:30] delivery
