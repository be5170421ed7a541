- domain: board game loans
  slots:
    game: [text, title of the game, game to borrow]
    town: [city, town of the shop, where to collect]
    name: [person, who borrows it, borrower]
    day: [date, day of the loan, which day]
    nights: [number, number of nights, length of the loan]
    time: [time, pickup time, when to collect]
    edition: [standard/travel/deluxe, edition of the game, which version]
  chats:
    - |
      U: [game|Carcassonne] [day|Saturday] [town|York]
      S: Who is it for?
      U: [name|Mateo]. [nights|2] nights, [time|5pm]
    - |
      U: My uncle in Derby always cheated at Monopoly.
    - |
      U: deluxe [game|ticket to ride] for [name|ingrid] {edition=deluxe}
      S: Which day?
      U: Tuesday is out.
    - |
      U: Do you have a shop in Bath?
      S: We do.
      U: Good to know.
    - |
      U: [town|Utrecht], [game|Azul], [time|14:30]
    - |
      U: Priya beat me 3 times last Sunday
    - |
      U: [nights|3] nights of [game|Pandemic] from [day|thursday]
      S: Shall I hold it in [town|Bristol]?
      U: Bristol is too far for me {decline}
    - |
      U: [game|scrable] for [name|Kofi] in [town|Reading]
- domain: furniture delivery
  slots:
    product: [text, product name, furniture range ordered]
    town: [city, delivery town, where it goes]
    recipient: [person, who receives it, name on the delivery]
    day: [date, delivery day, day it comes]
    quantity: [number, how many items, quantity]
    time: [time, delivery time, hour it comes]
    colour: [white/black/oak, colour of the item, finish]
  chats:
    - |
      U: [quantity|3] [product|Billy] bookcases to [recipient|Yusuf], [town|Luton]
    - |
      U: It has rained in Galway since Monday.
      S: Can I help with an order?
      U: A white [product|Malm], [day|Wednesday] [time|10am] {colour=white}
    - |
      U: Hi Carol, are we still on for lunch at 1?
      S: This is a furniture shop.
      U: Sorry, wrong number.
    - |
      U: [product|kallax] x[quantity|2] [town|malmo]
    - |
      U: Is the Hemnes made of real wood?
    - |
      U: [recipient|Noor] needs a [product|Poang] on [day|Friday]
      S: What time?
      U: 8am won't work.
    - |
      U: We had a black sofa when we lived in Perth.
    - |
      U: [town|Ghent] [day|Monday] [product|Ektorp]
      S: How many, and who signs?
      U: [quantity|one], [recipient|Lotte]
- domain: bookshop orders
  slots:
    title: [text, book title, the book wanted]
    author: [person, who wrote the book, author]
    branch: [city, town of the branch, pickup town]
    customer: [person, who collects the book, customer name]
    day: [date, pickup day, day to collect]
    copies: [number, number of copies, how many]
    time: [time, pickup time, hour to collect]
    format: [paperback/hardback, book format, binding]
  chats:
    - |
      U: [title|Middlemarch] in [branch|Norwich] on [day|Tuesday]
    - |
      U: I read Dracula at 15 and hated it.
      S: Anything for you today?
      U: [copies|2] [title|Beloved] by [author|Toni Morrison], hardback {format=hardback}
    - |
      U: [title|the kite runner] for [customer|Hamid], [time|4:15]
    - |
      U: My niece Emma has just moved to Oslo.
    - |
      U: [author|Achebe], [title|Things Fall Apart], [copies|12] copies
      S: Which branch?
      U: Well, Oxford is no good.
    - |
      U: Are you open on Sunday?
      S: Yes, until four.
      U: Thanks. Is paperback always cheaper?
    - |
      U: [customer|Rosa] [branch|Dublin] [day|fri] [time|noon]
      S: And the book?
      U: [title|Anna Karenina], paperback {format=paperback}
    - |
      U: Who won the Madrid game on Saturday?
- domain: theatre box office
  slots:
    show: [text, name of the show, play or musical]
    city: [city, city of the theatre, where it plays]
    name: [person, name on the tickets, ticket holder]
    day: [date, day of the show, performance day]
    seats: [number, number of seats, tickets wanted]
    time: [time, start time, when the show begins]
    area: [stalls/circle/balcony, seating area, where to sit]
  chats:
    - |
      U: [show|Wicked] [city|Manchester] [day|Thursday] [time|7.30]
    - |
      U: Grandma saw Cats in London 6 times.
    - |
      U: [seats|4] for [show|Hamlet], stalls {area=stalls}
      S: Which evening?
      U: Wednesday I'm working, so not then.
      S: Another one?
      U: [day|Friday], under [name|Chidi]
    - |
      U: What is Hadestown about?
    - |
      U: [show|les miserables] in [city|toronto] for [name|Mei]
    - |
      U: lovely sunny Tuesday here
      S: It is. What would you like to see?
      U: Macbeth I can't sit through again.
    - |
      U: [show|Matilda], [seats|two] tickets, [day|Sunday]
      S: Is [city|Cardiff] all right?
      U: Yes, at [time|2pm] {accept}
    - |
      U: Tell Boris the keys are under the mat
- domain: toy shop holds
  slots:
    toy: [text, toy or brand, what to put aside]
    store: [city, town of the store, store location]
    collector: [person, who picks it up, name for the hold]
    day: [date, collection day, day of pickup]
    count: [number, how many toys, amount]
    time: [time, collection time, time of pickup]
    wrap: [paper/bag/box, gift wrapping, how it is wrapped]
  chats:
    - |
      U: [count|5] [toy|Hot Wheels] [store|Swindon]
      S: Who will fetch them?
      U: [collector|Dmitri], [day|Monday] at [time|9]
    - |
      U: My son turned 7 on Thursday.
      S: Happy birthday to him.
      U: He got Lego from his aunt Fatima.
    - |
      U: [toy|Barbie Dreamhouse] for [day|saturday] in [store|Cork]
    - |
      U: do you sell Playmobil
    - |
      U: [toy|tamagochi], [collector|Aiko], gift bag {wrap=bag}
      S: At our [store|Slough] store?
      U: Slough was awful last time. No. {decline}
    - |
      U: How far is Paris from Lyon?
    - |
      U: [time|6pm] [day|Wed], [count|two] [toy|Furby]
    - |
      U: I stepped on a Duplo brick at 3am
      S: Ouch. Need anything?
      U: [toy|Jenga] in a gift box, [store|Leicester] {wrap=box}
- domain: bowling lanes
  slots:
    venue: [text, name of the bowling alley, which alley]
    town: [city, town to bowl in, location]
    booker: [person, name for the lane, who books]
    day: [date, day of play, bowling day]
    players: [number, number of players, group size]
    start: [time, start time, when play begins]
    end: [time, end time, when play stops]
    lane: [regular/bumper/vip, type of lane, lane kind]
  chats:
    - |
      U: [venue|Hollywood Bowl] [town|Watford], [players|6] of us
    - |
      U: Dad once scored 210 in Blackpool.
    - |
      U: [day|friday] [start|7] to [end|9] at [venue|Tenpin]
      S: Name?
      U: [booker|Sanjay], bumper lane {lane=bumper}
    - |
      U: What do you get with a vip lane?
      S: Sofas and table service.
      U: Oskar would laugh at that.
    - |
      U: [venue|lucky strike] [town|chicago] [day|sunday]
      S: What time?
      U: 11 is too early
    - |
      U: Monday was a long day.
    - |
      U: [booker|Zainab], [players|four] players, [start|18:00]
      S: Which town?
      U: Coventry is out, the roads are shut.
    - |
      U: [venue|Lane7] in [town|Newcastle] until [end|10pm]
- domain: trainer shop
  slots:
    shoe: [text, shoe model, which shoes]
    brand: [company, shoe brand, maker]
    town: [city, town of the shop, branch]
    name: [person, who tries them on, customer]
    day: [date, day of the visit, fitting day]
    size: [number, shoe size, size]
    time: [time, time of the visit, fitting time]
    width: [narrow/regular/wide, width of the shoe, fit]
  chats:
    - |
      U: [brand|Adidas] [shoe|Samba] [size|42] [town|Berlin]
    - |
      U: My sister ran Boston in 4 hours.
      S: Well done her.
      U: She swears by Asics.
    - |
      U: [shoe|air max] size [size|9] for [name|Tyrone], wide {width=wide}
      S: When can he come?
      U: Saturday's hopeless.
      S: Any other day?
      U: [day|Sunday] [time|11ish]
    - |
      U: Does Puma run small?
    - |
      U: [brand|hoka] [shoe|clifton], [day|tuesday], [town|sheffield]
    - |
      U: mum its Leah, home by 10
    - |
      U: [name|Ines] at [time|3:45], [shoe|Gazelle]
    - |
      U: I lost a shoe in Brighton once.
      S: What can I get you?
      U: [brand|Converse], [size|38], [day|Thursday]
- domain: video game preorders
  slots:
    title: [text, game title, game ordered]
    city: [city, pickup city, city of the store]
    buyer: [person, name on the order, buyer]
    day: [date, pickup day, day to fetch it]
    copies: [number, copies wanted, how many]
    time: [time, pickup time, time to fetch it]
    console: [switch/playstation/xbox/pc, platform, what it runs on]
  chats:
    - |
      U: [title|Elden Ring] xbox [city|Glasgow] {console=xbox}
    - |
      U: Lucas played Fortnite until 2am again.
    - |
      U: [copies|2] [title|mario kart] for [buyer|Hana] [day|friday]
      S: Which store?
      U: Dundee I'd rather avoid
    - |
      U: Is Minecraft ok for a 6 year old?
      S: Most parents think so.
      U: OK, I'll think about it.
    - |
      U: [city|Austin], [day|Monday], [title|Halo]
      S: Time and name?
      U: [time|5:30] [buyer|Diego]
    - |
      U: Liverpool lost 3 nil. Awful.
    - |
      U: [title|Stardew Valley] for [time|noon] in [city|Ottawa]
    - |
      U: My old playstation died on Sunday.
      S: Sorry to hear it.
      U: [title|Tetris] on switch, [copies|one] copy {console=switch}
- domain: bakery cakes
  slots:
    cake: [text, name of the cake, cake ordered]
    town: [city, town of the bakery, pickup town]
    name: [person, who collects, order name]
    day: [date, day it is needed, pickup day]
    servings: [number, number of servings, how many it feeds]
    time: [time, time it is needed, pickup time]
    diet: [regular/vegan/gluten free, dietary version, recipe type]
  chats:
    - |
      U: [cake|Black Forest] for [day|Sunday] in [town|Exeter]
    - |
      U: We ate Sachertorte in Vienna years ago.
    - |
      U: vegan [cake|red velvet], [servings|16], [name|Thandi] {diet=vegan}
      S: Would [day|Monday] do?
      U: Monday is no use to me. {decline}
    - |
      U: Aunt Greta is 90 and still bakes.
      S: Wonderful. And for you?
      U: [cake|Victoria sponge] [time|8:30] [day|tues]
    - |
      U: what time do you shut on friday
    - |
      U: [name|Pablo], [town|Seville], [cake|tiramisu] for [servings|ten]
    - |
      U: Is this the plumber in Stroud?
      S: No, a bakery.
      U: Oh. Ravi gave me this number.
    - |
      U: [cake|pavlova] [town|auckland]
      S: When?
      U: [day|Saturday], [time|half nine]
- domain: museum entry
  slots:
    museum: [text, museum name, which museum]
    city: [city, city of the museum, city]
    visitor: [person, lead visitor, name on the booking]
    day: [date, day of the visit, entry day]
    tickets: [number, number of tickets, how many visitors]
    time: [time, entry time, time slot]
    rate: [adult/student/senior, ticket type, price band]
  chats:
    - |
      U: [museum|Prado] [day|Wednesday] [tickets|3] tickets
    - |
      U: I got lost in the Louvre as a child.
      S: It happens. Where to this time?
      U: [museum|Rijksmuseum], [city|Amsterdam], [time|10:00]
    - |
      U: Is it cold in Helsinki now?
    - |
      U: [tickets|2] student [museum|uffizi] for [visitor|Giulia] {rate=student}
      S: What day?
      U: Thursday doesn't suit.
    - |
      U: My cousin Anders works at the Tate.
    - |
      U: [city|New York] [museum|MoMA] [day|sat]
      S: Name and time?
      U: [visitor|Wei Chen] [time|1pm]
    - |
      U: Where would I even start
      S: How about [city|Rome]?
      U: Rome again? No thanks. {decline}
    - |
      U: [museum|Science Museum] for [visitor|Abdul], [day|Monday]
- domain: paint shop
  slots:
    shade: [text, name of the paint colour, shade]
    brand: [company, paint brand, maker]
    town: [city, branch town, where to collect]
    name: [person, who collects, customer]
    day: [date, collection day, ready on]
    tins: [number, number of tins, how many cans]
    time: [time, collection time, ready at]
    finish: [matt/satin/gloss, paint finish, sheen]
  chats:
    - |
      U: [tins|4] [brand|Dulux] [shade|Egyptian Cotton], [town|Crewe]
    - |
      U: Marek painted our hall last Tuesday.
    - |
      U: [shade|hague blue] gloss for [day|thursday] {finish=gloss}
      S: What time?
      U: Half seven is impossible.
      S: Later then?
      U: [time|10], [name|Bev] will come
    - |
      U: Is satin easy to wipe?
    - |
      U: [name|Emeka] [town|Bolton] [tins|two] tins [brand|Crown]
    - |
      U: It's 30 degrees in Athens, lucky them
      S: Indeed. Any paint today?
      U: Magnolia I never want to see again.
    - |
      U: [brand|Valspar], [day|Sat] [time|9am], [town|Denver]
    - |
      U: Our school in Hull was all green inside.
      S: What can I mix for you?
      U: [shade|Sage], matt, [tins|1] tin {finish=matt}
- domain: wine merchant
  slots:
    wine: [text, name of the wine, wine ordered]
    town: [city, delivery town, town it goes to]
    recipient: [person, who gets the wine, deliver to]
    sender: [person, who the gift is from, giver]
    day: [date, delivery day, day it arrives]
    bottles: [number, number of bottles, quantity]
    time: [time, delivery time, hour it arrives]
    packing: [carton/crate/hamper, packaging, how it is packed]
  chats:
    - |
      U: [bottles|6] [wine|Rioja] to [recipient|Siobhan], [town|Belfast]
    - |
      U: We got married in Porto on a Friday.
    - |
      U: [wine|Moet] hamper from [sender|Jun] to [recipient|Clara] {packing=hamper}
      S: When?
      U: Sunday she's away, so that's out.
    - |
      U: Does Merlot go with fish?
      S: Not very well.
      U: I told Henri that.
    - |
      U: [town|Chester] [day|tuesday] [wine|chablis]
      S: How many, what time?
      U: [bottles|twelve], [time|4pm]
    - |
      U: Kick-off is at 8, see you there Tom
    - |
      U: [wine|Cloudy Bay] for [day|Thursday], from [sender|Nadia]
    - |
      U: My grandad never touched Prosecco.
      S: And you?
      U: [wine|Barolo] x[bottles|3], [time|11:30]
