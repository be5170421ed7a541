- domain: hair salon
  slots:
    salon: [text, salon name, which salon]
    town: [city, town of the salon, location]
    client: [person, who gets the haircut, client]
    stylist: [person, stylist wanted, hairdresser]
    day: [date, day of the visit, day]
    people: [number, number of clients, how many]
    time: [time, time of the visit, time]
    service: [cut/colour/blow dry, service, what is done]
  chats:
    - |
      U: [salon|Toni and Guy] [town|Guildford] [day|Thursday]
    - |
      U: I had a perm at 17. Never again.
    - |
      U: cut for [client|Imani] with [stylist|Jacques], [time|4pm] {service=cut}
      S: Which day?
      U: Wednesday I just can't.
    - |
      U: Did Monica enjoy her trip to Crete?
      S: She did.
      U: Lovely.
    - |
      U: [salon|supercuts] [people|2] of us [day|sat] [time|9:20]
    - |
      U: The wind in Wellington ruins any hairdo
    - |
      U: [town|Lyon], [client|Amelie], colour {service=colour}
      S: Shall I put you with [stylist|Derek]?
      U: Derek made a mess last time. {decline}
    - |
      U: Is Rush open late on Fridays?
      S: Until eight.
      U: [salon|Rush], [town|Bromley], [day|Friday] then
- domain: tool hire
  slots:
    tool: [text, tool, what is hired]
    brand: [company, tool brand, make]
    depot: [city, depot town, where to collect]
    name: [person, hirer, name on the hire]
    day: [date, first day of hire, start day]
    days: [number, number of days, hire length]
    time: [time, pickup time, collection time]
    power: [cordless/mains/petrol, power source, how it runs]
  chats:
    - |
      U: [brand|Makita] [tool|drill] [depot|Preston] [day|Monday]
    - |
      U: My brother-in-law Des still has my ladder.
    - |
      U: petrol [tool|chainsaw] [days|3] days [name|Henrik] {power=petrol}
      S: From which depot?
      U: Carlisle is miles away, not there.
    - |
      U: Is DeWalt better than Ryobi?
      S: For heavy work, yes.
      U: That's what Sam says.
    - |
      U: [brand|karcher], [day|saturday], [time|7:30], [depot|Telford]
    - |
      U: The fence blew down at 4 on Sunday.
      S: What do you need?
      U: [tool|Post driver] for [day|Tuesday], [days|two] days
    - |
      U: Who's top of the league, Leicester?
    - |
      U: [name|Ousmane] [time|8am] [tool|floor sander]
- domain: jigsaw shop
  slots:
    picture: [text, title of the puzzle, picture on it]
    town: [city, delivery town, send where]
    recipient: [person, who gets it, recipient]
    day: [date, delivery day, arrival day]
    pieces: [number, number of pieces, piece count]
    time: [time, delivery time, arrival time]
    material: [card/wood, material, what it is made of]
  chats:
    - |
      U: [picture|Starry Night] [pieces|1000] to [recipient|Edith], [town|Hove]
    - |
      U: The dog ate 2 pieces on Boxing Day.
    - |
      U: [picture|mona lisa] in wood for [day|friday] {material=wood}
      S: Who for?
      U: [recipient|Giorgos], [town|Patras]
    - |
      U: Who painted The Kiss?
      S: Klimt.
      U: Of course. We saw it in Vienna.
    - |
      U: [town|Halifax] [day|Tuesday] [picture|The Great Wave]
      S: How many pieces?
      U: 2000 would be too much for her.
    - |
      U: Grandad Bert naps at 3 sharp.
    - |
      U: [recipient|Samir], [time|10am], [picture|Water Lilies], [pieces|500]
    - |
      U: is it bin day on thursday
- domain: swimming pool
  slots:
    pool: [text, name of the pool, venue]
    town: [city, town of the pool, where]
    swimmer: [person, swimmer name, who swims]
    day: [date, swim day, day]
    places: [number, number of places, swimmers]
    time: [time, swim time, session start]
    lane: [slow/medium/fast, lane speed, lane]
  chats:
    - |
      U: [pool|Ponds Forge] [town|Sheffield] [day|Wednesday] [time|6:30]
    - |
      U: My mum swam the Channel from Dover.
    - |
      U: [swimmer|Keiko], slow lane, [pool|Jubilee Pool] {lane=slow}
      S: Is [time|6am] all right?
      U: 6am would kill me {decline}
    - |
      U: How deep is Tinside Lido?
    - |
      U: [places|3] for [day|sunday] in [town|penzance]
    - |
      U: Rafael did 80 lengths on Monday.
      S: Impressive.
      U: He won't stop talking about it.
    - |
      U: [town|Sydney], [pool|Icebergs], [swimmer|Hamish]
      S: When?
      U: [day|Fri] [time|7], [places|two] places
    - |
      U: Tuesday is a no from me.
- domain: baby shop
  slots:
    product: [text, product name, item]
    town: [city, delivery town, town]
    parent: [person, who receives it, parent name]
    day: [date, delivery day, day]
    quantity: [number, quantity, how many]
    time: [time, delivery time, time]
    colour: [grey/pink/yellow, colour, colour choice]
  chats:
    - |
      U: [product|Tripp Trapp] to [parent|Solveig], [town|Trondheim]
    - |
      U: Noah was born at 4:12 on a Tuesday.
    - |
      U: [quantity|6] [product|pampers] [day|monday] [time|9am]
      S: Which town?
      U: [town|Walsall], for [parent|Harpreet]
    - |
      U: Does the Bugaboo fold flat?
      S: Nearly flat.
      U: I see, thanks.
    - |
      U: grey [product|BabyBjorn] [town|Toulouse] {colour=grey}
      S: What day?
      U: Thursday we have visitors, so no.
    - |
      U: My sister in Accra has 3 girls.
    - |
      U: [parent|Renata] [day|Saturday] [quantity|two] [product|Sleepyhead]
    - |
      U: Pink is out, her mother hates it.
- domain: golf tee times
  slots:
    course: [text, golf course name, club]
    town: [city, town of the course, near which town]
    golfer: [person, lead golfer, booking name]
    day: [date, day of the round, day]
    players: [number, number of players, golfers]
    tee: [time, tee time, start time]
    transport: [walk/trolley/buggy, how they get round, transport]
  chats:
    - |
      U: [course|Royal Birkdale] [town|Southport] [day|Thursday] [players|4]
    - |
      U: Rory shot 64 on Sunday. Did you see?
    - |
      U: [golfer|Angus], [tee|8:10], [course|Gleneagles], buggy {transport=buggy}
    - |
      U: Is Pebble Beach very windy?
      S: It can be.
      U: Can't be worse than Troon.
    - |
      U: [course|the belfry] for [players|two]
      S: Which day?
      U: Friday's been scrapped.
      S: What instead?
      U: [day|saturday] [tee|2pm]
    - |
      U: My wife Jean thinks golf is silly.
    - |
      U: [town|Marbella] [day|Monday] [golfer|Ignacio]
    - |
      U: Table's booked for 8, love you
- domain: tea shop
  slots:
    tea: [text, name of the tea, blend]
    town: [city, pickup town, shop town]
    name: [person, customer name, who collects]
    day: [date, pickup day, day]
    tins: [number, number of tins, quantity]
    time: [time, pickup time, time]
    form: [loose/bags, loose or in bags, form]
  chats:
    - |
      U: [tins|3] [tea|Earl Grey] [town|Harrogate] [day|Tuesday]
    - |
      U: My father was posted to Darjeeling.
    - |
      U: loose [tea|lapsang] for [name|Xiu], [time|11:45] {form=loose}
    - |
      U: Is there caffeine in rooibos?
      S: None.
      U: Beryl was right then.
    - |
      U: [name|Mehmet], [town|Izmir], [tea|Assam]
      S: When?
      U: Sunday won't do, I'm afraid.
    - |
      U: We always had tea at 4 as children
      S: A good habit. What would you like?
      U: [tea|Sencha], [tins|two], [day|Friday]
    - |
      U: How did India do in Chennai?
    - |
      U: [tea|english breakfast] in [town|boston] at [time|ten]
- domain: lost property desk
  slots:
    item: [text, what was lost, missing item]
    town: [city, town where it was lost, where it went missing]
    owner: [person, owner, whose it is]
    lost on: [date, day it was lost, when it went missing]
    collect on: [date, day to collect it, pickup day]
    count: [number, number of items, how many]
    time: [time, time it was lost, hour of the loss]
    colour: [black/brown/blue/red, colour of the item, colour]
  chats:
    - |
      U: lost [item|Kindle], [town|Reading], [lost on|Monday] [time|5pm]
    - |
      U: You must see all sorts in this job.
      S: We do.
      U: My friend Olga did it for 6 years.
    - |
      U: [owner|Tobias], blue [item|Samsonite], [town|Munich] {colour=blue}
      S: When can you collect?
      U: Wednesday is impossible.
    - |
      U: Do many people hand in AirPods?
    - |
      U: [count|2] [item|Ray-Bans] gone since [lost on|saturday], [owner|Carmen]
    - |
      U: Is it foggy in Newcastle too?
    - |
      U: [item|fitbit] [town|derby] around [time|9:30]
      S: We have it. When will you come?
      U: [collect on|Friday], name's [owner|Yaw]
    - |
      U: Hi Julie, choir is off this Thursday.
- domain: pottery classes
  slots:
    course: [text, class title, which class]
    town: [city, town of the studio, studio location]
    student: [person, who attends, student]
    day: [date, class day, day]
    places: [number, number of places, seats]
    time: [time, class time, starts]
    clay: [stoneware/porcelain/terracotta, type of clay, clay]
  chats:
    - |
      U: [course|Wheel Basics] [town|Stoke] [day|Monday]
    - |
      U: Aunt Mabel left me 12 Wedgwood plates.
    - |
      U: [places|2] for [course|Raku], [student|Hiro], [time|6pm]
      S: Which clay?
      U: Porcelain scares me.
    - |
      U: What happens in Glazing for Beginners?
      S: You glaze three bowls.
      U: I'll ask Una what she thinks.
    - |
      U: [student|beatriz] [town|porto] [course|tile painting] terracotta {clay=terracotta}
    - |
      U: We drove through Delft on a wet Friday.
    - |
      U: [day|Sunday] [time|10:30] [places|three] people
      S: In [town|Frome]?
      U: Frome is beyond me without a car. {decline}
    - |
      U: [course|Make a Mug] for [student|Otis] on [day|Wednesday]
- domain: butcher
  slots:
    cut: [text, cut of meat, what is ordered]
    town: [city, shop town, branch]
    name: [person, order name, customer]
    day: [date, collection day, day]
    kilos: [number, weight in kilos, how much]
    time: [time, collection time, time]
    state: [fresh/frozen/marinated, how it comes, preparation]
  chats:
    - |
      U: [kilos|2] kilos [cut|brisket] [day|Saturday] [town|Hereford]
    - |
      U: My daughter Tess went vegan at 14.
    - |
      U: [cut|Cumberland sausages] for [name|Norman], frozen {state=frozen}
      S: What time?
      U: Nine is awkward.
      S: Later?
      U: [time|12], [day|thurs]
    - |
      U: Where does Wagyu come from?
    - |
      U: [town|Cordoba], [name|Facundo], [cut|ribeye]
    - |
      U: Sunday's barbecue was rained off
      S: What a pity.
      U: And Eric came all the way from Hull.
    - |
      U: [cut|parma ham] [day|friday] [time|8:15] [kilos|1] kg
    - |
      U: Can I speak to Doctor Patel?
- domain: concert hall tickets
  slots:
    hall: [text, name of the hall, venue]
    city: [city, city of the hall, city]
    holder: [person, ticket holder, name on the order]
    day: [date, day of the concert, day]
    tickets: [number, number of tickets, seats]
    time: [time, start time, concert time]
    delivery: [email/post/collect, how tickets arrive, ticket delivery]
  chats:
    - |
      U: [hall|Carnegie Hall] [day|Tuesday] [tickets|2] tickets
    - |
      U: My cousin Ilse once sang in Salzburg.
    - |
      U: [city|Hamburg] [hall|Elbphilharmonie] [time|20:00] [holder|Bjorn]
    - |
      U: How old is the Albert Hall?
      S: It opened in 1871.
      U: Older than I thought.
    - |
      U: [hall|barbican] for [holder|Adaeze], by post {delivery=post}
      S: Which evening?
      U: Monday I'm on nights. Not Monday.
    - |
      U: I fell asleep by 9 last time.
      S: Try a matinee?
      U: [day|Sunday] [time|3pm], [hall|Usher Hall], [city|Edinburgh]
    - |
      U: Birmingham I've had enough of.
    - |
      U: [tickets|six] in [city|Leipzig], [day|Thursday]
- domain: mattress shop
  slots:
    model: [text, mattress name, product]
    town: [city, delivery town, town]
    name: [person, who takes it in, customer]
    day: [date, delivery day, day]
    quantity: [number, how many, quantity]
    earliest: [time, earliest delivery time, not before]
    latest: [time, latest delivery time, not after]
    size: [single/double/king, bed size, size]
  chats:
    - |
      U: [model|Tempur] king to [name|Radu], [town|Cluj] {size=king}
    - |
      U: I've slept 4 hours since Wednesday.
    - |
      U: [quantity|2] [model|silentnight] [day|monday] [earliest|9] to [latest|12]
    - |
      U: Is the Casper very soft?
      S: Medium firm.
      U: My husband Phil snores on anything.
    - |
      U: [town|Limerick] [model|Simba Hybrid] after [earliest|2pm]
      S: What day?
      U: Saturday we're at a funeral.
    - |
      U: The beds in Havana were like rocks.
    - |
      U: [name|Shirin], [day|Friday], [town|Bedford], by [latest|6]
      S: Which mattress?
      U: [model|Sealy], single {size=single}
    - |
      U: who is the king of Spain
- domain: camera shop
  slots:
    model: [text, camera model, which camera]
    brand: [company, camera brand, maker]
    city: [city, store city, pickup city]
    name: [person, customer, reserved for]
    day: [date, pickup day, day]
    batteries: [number, spare batteries, number of batteries]
    time: [time, pickup time, time]
    condition: [new/used/refurbished, condition, state]
  chats:
    - |
      U: [brand|Nikon] [model|Z6] [city|Bristol] [day|Wednesday]
    - |
      U: Dad took his Leica all over Cairo.
    - |
      U: used [model|instax mini] for [name|Poppy], [time|1pm] {condition=used}
    - |
      U: Do Canon lenses fit Sony?
      S: With an adapter.
      U: Interesting.
    - |
      U: [brand|gopro] [batteries|3] batteries [city|cairns]
      S: Is [day|Sunday] good?
      U: Sunday I'll have left already. {decline}
    - |
      U: The sunset at 5 was amazing
    - |
      U: [name|Takeshi] [day|Tuesday] [time|10.45] [brand|Fujifilm]
    - |
      U: Marta hates having her photo taken.
      S: Many do. Need anything?
      U: [model|Lumix], [batteries|two] spares, [city|Valencia]
- domain: farm shop boxes
  slots:
    produce: [text, variety or produce, what goes in the box]
    town: [city, delivery town, village or town]
    name: [person, customer name, deliver to]
    day: [date, delivery day, round day]
    boxes: [number, number of boxes, how many]
    time: [time, delivery time, time]
    repeat: [once/weekly/monthly, how often, frequency]
  chats:
    - |
      U: [boxes|2] [produce|Granny Smith] to [name|Alma], [town|Totnes]
    - |
      U: Granny Joan picked hops near Canterbury.
    - |
      U: [produce|jersey royals] weekly [day|thursday] {repeat=weekly}
      S: Time?
      U: Seven would wake the baby.
    - |
      U: Are Pink Lady apples sweet?
    - |
      U: [town|Evesham] [produce|asparagus] [time|10am] [name|Gethin]
    - |
      U: We had 3 inches of rain on Monday.
      S: The fields are soaked here too.
      U: Poor you.
    - |
      U: [produce|Maris Piper] for [day|Friday] in [town|Ely]
      S: How many?
      U: [boxes|four], just once {repeat=once}
    - |
      U: Sorry, meant that for Abdi.
