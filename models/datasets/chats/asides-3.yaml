- domain: guitar shop
  slots:
    instrument: [text, instrument model, what to try]
    maker: [company, maker, brand]
    town: [city, town of the shop, store]
    player: [person, who will play it, customer]
    day: [date, day of the tryout, visit day]
    minutes: [number, minutes in the demo room, session length]
    time: [time, time of the tryout, visit time]
    hand: [left/right, left or right handed, handedness]
  chats:
    - |
      U: [maker|Fender] [instrument|Telecaster] [town|Nashville] [day|Friday]
    - |
      U: My dad sold his Gibson to pay the rent.
    - |
      U: left handed [instrument|les paul] for [player|Ezra] {hand=left}
      S: When?
      U: Sunday is taken up with family.
    - |
      U: Where are Yamaha pianos made?
      S: Mostly in Japan.
      U: I spent 2 weeks in Kyoto once.
    - |
      U: [player|Mariam], [time|2:30], [minutes|20] minutes, [town|Leeds]
    - |
      U: The neighbour drums till 11 every Monday.
    - |
      U: [instrument|Stratocaster] [day|tues] [time|5pm]
      S: Which shop?
      U: [town|epsom]
    - |
      U: Ibanez isn't for me.
      S: What is?
      U: [maker|Taylor], [day|Saturday], [minutes|thirty] mins
- domain: theme park tickets
  slots:
    park: [text, name of the park, which park]
    town: [city, town of the park, park location]
    lead: [person, lead guest, booking name]
    day: [date, day of the visit, entry day]
    tickets: [number, number of tickets, guests]
    time: [time, entry time, arrival]
    pass: [basic/fast track/annual, kind of pass, ticket type]
  chats:
    - |
      U: [park|Legoland] [town|Windsor] [tickets|4] [day|Sunday]
    - |
      U: Theo was sick at Alton Towers last year.
    - |
      U: [park|efteling] for [lead|Sanne], fast track {pass=fast track}
      S: Which day?
      U: Wednesday looks wet, so not that.
    - |
      U: How tall must you be at Thorpe Park?
    - |
      U: [town|Copenhagen], [park|Tivoli], [time|11am]
      S: Name and number?
      U: [lead|Mads], [tickets|five]
    - |
      U: My in-laws live in Orlando.
      S: Would you like tickets there?
      U: Orlando is the last thing I need.
    - |
      U: [park|Europa-Park] [day|Monday] [time|9:00] [lead|Jonas]
    - |
      U: Your dentist visit is Thursday at 3. Reply Y.
- domain: dry cleaner
  slots:
    garment: [text, garment or label, what is cleaned]
    town: [city, town of the shop, branch]
    name: [person, name on the ticket, customer]
    drop day: [date, day it is brought in, drop-off day]
    ready day: [date, day it is needed back, collection day]
    pieces: [number, number of pieces, items]
    time: [time, drop-off time, when it is brought]
    service: [clean/press/mend, service, job to do]
  chats:
    - |
      U: [pieces|2] [garment|Armani suits], [name|Viktor], [town|Ealing]
    - |
      U: Rosie spilled wine on me on Friday.
      S: What needs doing?
      U: [garment|Burberry coat], clean, back by [ready day|Thursday] {service=clean}
    - |
      U: Do you take Barbour jackets?
    - |
      U: in [drop day|monday] out [ready day|wednesday], [garment|silk sari]
      S: What time will you bring it?
      U: 8 is too tight for me.
    - |
      U: My gran ran a laundry in Cork.
    - |
      U: [town|Sutton] [time|9:15] [pieces|six] [garment|shirts] press only {service=press}
    - |
      U: Has Chelsea got a new manager?
      S: I couldn't say.
      U: Never mind, I'll ask Ahmed.
    - |
      U: [name|Yuki] dropping off [drop day|Saturday], [town|Richmond]
- domain: sweet shop
  slots:
    sweet: [text, name of the sweets, brand of candy]
    town: [city, delivery town, goes to]
    recipient: [person, who gets them, recipient]
    day: [date, delivery day, day]
    boxes: [number, number of boxes, amount]
    time: [time, delivery time, hour]
    ribbon: [gold/red/blue, ribbon colour, ribbon]
  chats:
    - |
      U: [boxes|5] [sweet|Toblerone] to [recipient|Heidi], [town|Basel]
    - |
      U: A Mars bar cost 10p when I was small.
    - |
      U: [sweet|ferrero roche] [day|tuesday] gold ribbon {ribbon=gold}
      S: Who for?
      U: [recipient|Anjali] in [town|Pune]
    - |
      U: Is there gelatine in Haribo?
      S: In most of them.
      U: Pity. Idris can't eat it.
    - |
      U: [town|York] [sweet|Quality Street] [time|4pm]
      S: On [day|Monday]?
      U: Monday's a bad idea {decline}
    - |
      U: I've been on a diet since Sunday
    - |
      U: [recipient|Luca], [day|Friday], [boxes|two] [sweet|After Eight]
    - |
      U: what time is it in Sydney
- domain: climbing wall
  slots:
    centre: [text, name of the climbing centre, venue]
    town: [city, town, where the centre is]
    climber: [person, climber name, who attends]
    day: [date, session day, day]
    group: [number, group size, number of climbers]
    time: [time, session time, starts at]
    level: [beginner/intermediate/advanced, skill level, experience]
  chats:
    - |
      U: [centre|The Depot] [town|Leeds] [day|Thursday] [time|7pm]
    - |
      U: My aunt climbed Kilimanjaro at 62.
    - |
      U: [group|3] beginners, [centre|Clip n Climb], [climber|Nia] {level=beginner}
    - |
      U: Is there parking at the Sheffield one?
      S: Yes, twenty spaces.
      U: Good, thanks.
    - |
      U: [town|innsbruck] [day|saturday] [climber|Florian]
      S: Time?
      U: 10 clashes with football.
    - |
      U: My arms still hurt from Tuesday.
      S: Ready for more?
      U: [centre|Boulder World], [day|Sunday], [group|two] of us
    - |
      U: Pete, bring milk
    - |
      U: [centre|the castle] at [time|18:30] for [climber|Esra]
- domain: watch shop
  slots:
    model: [text, watch model, which watch]
    brand: [company, watch brand, maker]
    city: [city, city of the boutique, store city]
    client: [person, client name, who comes in]
    day: [date, day of the visit, visit day]
    case: [number, case size in mm, diameter]
    time: [time, time of the visit, visit time]
    strap: [leather/steel/rubber, strap, band material]
  chats:
    - |
      U: [brand|Omega] [model|Speedmaster], [city|Geneva], [day|Tuesday]
    - |
      U: Grandpa Otto wound his Seiko at 7 each day.
    - |
      U: [model|g-shock] rubber strap for [client|Malik] {strap=rubber}
      S: Which store?
      U: Zurich is out of the question.
    - |
      U: Why is Rolex so expensive?
    - |
      U: [client|Chloe] [time|11:30] [city|Singapore] [brand|Tissot]
    - |
      U: Do the clocks change on Sunday?
      S: Not this week.
      U: OK. [model|Seamaster], [case|42] mm, [day|Monday]
    - |
      U: I left my last one on a beach in Faro.
      S: What a shame.
      U: Yes, and it was Irina's.
    - |
      U: [brand|casio] [case|36]mm [day|friday] at [time|two]
- domain: parcel lockers
  slots:
    site: [text, name of the shop with the locker, locker site]
    town: [city, town of the locker, locker town]
    sender: [person, who sends it, from]
    receiver: [person, who collects it, to]
    day: [date, drop-off day, day it is left]
    parcels: [number, number of parcels, how many]
    time: [time, drop-off time, hour it is left]
    size: [small/medium/large, locker size, door size]
  chats:
    - |
      U: [site|Tesco] [town|Ipswich] [day|Wednesday] [parcels|2] parcels
    - |
      U: A card from Lima once took 9 weeks.
    - |
      U: [sender|Bruno] to [receiver|Alicja], [site|Lidl], [town|Poznan]
    - |
      U: Is the Aldi locker lit at night?
      S: Yes, all night.
      U: Good to hear.
    - |
      U: large locker [site|morrisons] [time|6:40] {size=large}
      S: Which day?
      U: thursday is dead for me
    - |
      U: Our postman Keith retires on Friday.
    - |
      U: [parcels|one] for [receiver|Tomoko] in [town|Kobe], [day|Monday]
    - |
      U: Nice weather for once.
      S: Yes. Need a locker?
      U: [site|Co-op], [time|noon], from [sender|Gwen]
- domain: football tickets
  slots:
    stadium: [text, name of the stadium, ground]
    city: [city, city of the match, host city]
    fan: [person, ticket holder, name]
    day: [date, match day, day of the game]
    seats: [number, number of seats, tickets]
    kickoff: [time, kick-off time, start]
    end: [home/away/neutral, which section, fan area]
  chats:
    - |
      U: [stadium|Anfield] [day|Saturday] [seats|2] home end {end=home}
    - |
      U: We lost 4-0 at Wembley and I cried.
    - |
      U: [city|Milan], [stadium|San Siro], [fan|Enzo]
      S: Which day?
      U: Sunday is my mum's birthday, can't.
    - |
      U: How many fit in the Camp Nou?
    - |
      U: [fan|kwame] [day|tuesday] [kickoff|19:45] [city|dortmund]
    - |
      U: My nephew Ali plays in goal on Mondays.
      S: Good for him. Any tickets?
      U: [seats|three] at [stadium|Old Trafford], [kickoff|3pm]
    - |
      U: Anything on?
      S: I can offer [city|Sunderland] on [day|Wednesday].
      U: Sunderland in winter? Never. {decline}
    - |
      U: [stadium|Celtic Park] in [city|Glasgow] for [day|Friday]
- domain: stationery shop
  slots:
    item: [text, product, what is ordered]
    town: [city, delivery town, office town]
    contact: [person, who signs for it, contact]
    day: [date, delivery day, due day]
    quantity: [number, quantity, how many]
    time: [time, delivery time, due time]
    colour: [black/blue/green, colour, shade]
  chats:
    - |
      U: [quantity|20] [item|Sharpies] to [contact|Denise], [town|Basildon]
    - |
      U: My teacher Mr Okafor had a Parker pen.
    - |
      U: [item|moleskine] black [day|monday] [town|turin] {colour=black}
    - |
      U: Do Bic pens come in green?
      S: They do.
      U: I never knew.
    - |
      U: [contact|Rahul] [item|Post-its] x[quantity|50]
      S: When?
      U: Friday the office is shut.
      S: Another day?
      U: [day|Thursday], [time|9.30]
    - |
      U: The Dublin team went home at 4.
    - |
      U: [item|Lamy Safari] for [time|2pm] in [town|Bonn]
    - |
      U: how do you spell Wednesday
- domain: karaoke rooms
  slots:
    bar: [text, name of the karaoke bar, venue]
    city: [city, city of the bar, where]
    host: [person, who hosts, booking name]
    day: [date, night of the booking, day]
    singers: [number, number of people, headcount]
    from: [time, start time, from]
    till: [time, end time, until]
    drinks: [none/soft/open bar, drinks package, drinks]
  chats:
    - |
      U: [bar|Lucky Voice] [city|Brighton] [day|Friday] [singers|8] people
    - |
      U: Jorge sang for 3 hours at my wedding.
    - |
      U: [host|Minh], [from|9pm] till [till|midnight], open bar {drinks=open bar}
      S: Which night?
      U: Tuesday's not happening.
    - |
      U: Is Big Echo a chain?
      S: Yes, a large one.
      U: I think I saw it in Tokyo.
    - |
      U: [city|seoul] [day|saturday] [host|Jiho]
    - |
      U: I lost my voice on Thursday
    - |
      U: [bar|BAM] in [city|Paris] at [from|20:00]
      S: How many?
      U: [singers|twelve], [day|Sunday]
    - |
      U: Is this Linda's phone?
      S: No, karaoke bookings.
      U: Oh! Then [bar|Sing Sing], [day|Monday], for [host|Patrice]
- domain: camping shop
  slots:
    gear: [text, item of gear, product]
    brand: [company, brand, make]
    town: [city, town of the store, pickup store]
    name: [person, who collects, customer]
    day: [date, pickup day, day]
    quantity: [number, how many, quantity]
    time: [time, pickup time, hour]
    deal: [buy/hire, buy or hire, kind of deal]
  chats:
    - |
      U: [brand|Vango] [gear|tent] [town|Keswick] [day|Friday]
    - |
      U: It poured for 5 days in Oban.
      S: Bad luck.
      U: Fiona has never forgiven me.
    - |
      U: hire [quantity|2] [gear|sleeping bags], [name|Lars], [time|8am] {deal=hire}
    - |
      U: Does Osprey give a guarantee?
    - |
      U: [brand|trangia] [gear|stove] for [name|Aroha] in [town|Nelson]
      S: On [day|Saturday]?
      U: Saturday would be too late. {decline}
    - |
      U: My boys go to Scouts on Wednesdays.
    - |
      U: [town|Boulder], [day|Thursday], [time|half four]
      S: And the item?
      U: [quantity|3] [brand|Petzl] [gear|head torches]
    - |
      U: Coleman let me down, so not them.
- domain: ice cream parlour
  slots:
    flavour: [text, flavour name, which ice cream]
    town: [city, town of the parlour, branch]
    name: [person, order name, who collects]
    day: [date, pickup day, day]
    tubs: [number, number of tubs, how many]
    time: [time, pickup time, time]
    topping: [nuts/sprinkles/fudge, topping, what goes on top]
  chats:
    - |
      U: [tubs|2] [flavour|Rocky Road] [town|Whitby] [day|Sunday]
    - |
      U: It hit 41 in Seville on Monday.
    - |
      U: [flavour|pistacio] with fudge for [name|Dalia], [time|3:30] {topping=fudge}
    - |
      U: Are there nuts in Cherry Garcia?
      S: No, cherries and chocolate.
      U: Thanks, just curious.
    - |
      U: [name|Connor] [day|Thursday] [flavour|Cookie Dough]
      S: Which branch?
      U: Margate I've gone off.
    - |
      U: Little Zoe dropped her cone twice
      S: Poor thing. Another?
      U: [flavour|Stracciatella], [tubs|one] tub, [town|Rimini]
    - |
      U: The boiler man comes at 2, right?
    - |
      U: [town|Tenby] [time|five] [flavour|mango sorbet]
- domain: laptop help desk
  slots:
    device: [text, laptop model, machine]
    office: [city, office city, where the desk is]
    employee: [person, whose laptop it is, employee]
    technician: [person, technician wanted, who fixes it]
    day: [date, day of the visit, day]
    floor: [number, floor number, which floor]
    time: [time, time of the visit, time]
    priority: [low/normal/urgent, priority, how pressing]
  chats:
    - |
      U: [device|ThinkPad], [office|Prague], floor [floor|3], [day|Monday]
    - |
      U: I learned to type on an Amiga.
    - |
      U: [employee|Nkechi]'s [device|macbook air], urgent {priority=urgent}
      S: What time?
      U: 2 o'clock I'm presenting, so no.
    - |
      U: Is the Krakow canteen any good?
      S: People like it.
      U: Piotr doesn't.
    - |
      U: [device|Surface Pro] [day|wed] [time|10:15], ask [technician|Gustavo] to fix it
    - |
      U: Have a nice weekend, back Tuesday
    - |
      U: [office|Bangalore] [device|Chromebook] [day|Friday]
      S: Whose is it, and which floor?
      U: [employee|Lakshmi], [floor|7]
    - |
      U: Congrats on the baby, Hassan!
- domain: zoo tickets
  slots:
    attraction: [text, name of the zoo or aquarium, attraction]
    city: [city, city, where it is]
    name: [person, booking name, lead visitor]
    day: [date, visit day, day]
    adults: [number, adult tickets, number of adults]
    kids: [number, child tickets, number of children]
    time: [time, entry time, arrival]
    extra: [feeding/photo/lunch, add-on, extra]
  chats:
    - |
      U: [attraction|Sea Life] [city|Birmingham] [day|Saturday] [time|10]
    - |
      U: A goat ate Milo's hat in Chester.
    - |
      U: [attraction|taronga], [adults|2] adults [kids|1] child, [name|Bronwyn]
      S: Any extras?
      U: What is the feeding like?
    - |
      U: How long do pandas live?
      S: About twenty years.
      U: My cat made it to 19.
    - |
      U: [city|Amsterdam] [attraction|Artis] with lunch {extra=lunch}
      S: Day?
      U: Monday is school, so that's out.
    - |
      U: [name|Farah] [day|thursday] [time|1:30] [attraction|Whipsnade]
    - |
      U: San Diego was so hot in June.
    - |
      U: [kids|four] kids for [day|Sunday] in [city|Dublin]
