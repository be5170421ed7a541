- domain: cheese shop
  slots:
    cheese: [text, which cheese, name of the cheese]
    grams: [number, weight in grams, how much]
    strength: [mild/medium/mature, how strong, strength]
    pickup: [date, collection day, when it is picked up]
    name: [person, name on the order, customer]
    crackers: [boolean, whether crackers are added, with crackers]
  chats:
    - |
      U: [grams|200] grams of brie. I mean [cheese|camembert].
    - |
      U: Some mature [cheese|cheddar], 300 grams, no, go up to [grams|500]. {strength=mature}
      S: Crackers with that?
      U: Not today. {crackers=no}
    - |
      U: Mild, please, not mature. It's for the children. {strength=mild}
    - |
      U: I like all of them except stilton.
      S: Try the [cheese|gouda].
      U: All right. I'll fetch it Friday, sorry, [pickup|Saturday]. {accept}
    - |
      U: The order is under Bell. No it isn't, it's under [name|Okafor].
    - |
      U: Some [cheese|feta] for [pickup|tomorrow], if it's no bother.
      S: None at all.
      U: Did I write feta? I wanted [cheese|halloumi]. Crackers too, please. {crackers=yes}
    - |
      S: How strong?
      U: medium or actually mature {strength=mature}
    - |
      U: Sorry, is it my turn? [grams|150] grams of [cheese|manchego].
- domain: tyre shop
  slots:
    tyres: [1/2/3/4, number of tyres, how many tyres]
    season: [summer/winter/all season, type of tyre, tyre season]
    brand: [company, tyre brand, maker of the tyres]
    plate: [code, number plate, car registration]
    time: [time, fitting time, when to come in]
    alignment: [boolean, whether wheels are aligned, wheel alignment]
  chats:
    - |
      U: Two winter tyres. Might as well do all four. {tyres=4} {season=winter}
    - |
      U: Four summer tyres, sorry, I meant winter, from [brand|Nokian]. {tyres=4} {season=winter}
      S: When can you come?
      U: At 2, no, I have the kids, at [time|4:15].
    - |
      U: [brand|Michelin] and not Pirelli. Skip the alignment. {alignment=no}
    - |
      U: Just one, actually. The others are fine. {tyres=1}
      S: Registration?
      U: It's [plate|WD21 XRP]. Not the van I brought last time.
    - |
      U: The plate I gave, B-TK 410, is wrong. It's [plate|B-TK 401].
    - |
      U: I don't want summer tyres.
      S: All season, then? {season=all season}
      U: Yes, and align the wheels while you're at it. {accept} {alignment=yes}
    - |
      U: Put me in at [time|8:45] for three tyres. {tyres=3}
      S: Done.
      U: It's two tyres, I don't know why I said three. {tyres=2}
    - |
      U: Do the alignment, or no, you did it last month. {alignment=no}
- domain: book club
  slots:
    book: [text, book to read next, title]
    author: [person, writer of the book, author]
    host: [person, who hosts the club, whose house it is at]
    genre: [crime/history/poetry/fantasy, kind of book, genre]
    copies: [number, copies to order, how many books]
    large print: [boolean, whether large print is needed, big type]
  chats:
    - |
      U: Let's read The Glass Orchard, or no, [book|A House of Reeds].
    - |
      U: It's by [author|Nadia Faraj], and we're at Tom's, sorry, at [host|Tim]'s.
    - |
      U: The writer is Paul Dunn, I mean [author|Paula Dunn], and [host|Eve] is hosting.
      S: How many copies?
      U: [copies|Seven], not eight. Joy has one.
    - |
      U: Please, anything but crime.
      S: Some poetry? {genre=poetry}
      U: History sooner than poetry. {genre=history}
    - |
      U: I vote for [book|Actually, Margaret]. We need [copies|6].
    - |
      U: Order [book|North Light] in large print. {large print=yes}
      S: Ordered.
      U: It turns out nobody needs large print. {large print=no}
    - |
      U: [host|Sanjay] is hosting now, not Beth, and we'd like a fantasy. {genre=fantasy}
    - |
      U: I called it Red Sands earlier, but the title is [book|Red Shore].
- domain: laundry pickup
  slots:
    bags: [number, number of bags, how many bags]
    wash: [cold/warm/hot, wash temperature, how hot]
    pickup time: [time, when it is collected, pickup time]
    return time: [time, when it is brought back, return time]
    door code: [code, code for the front door, entry code]
    softener: [boolean, whether softener is used, fabric softener]
  chats:
    - |
      U: Collect at 7, sorry, at [pickup time|7:30], and bring it back by [return time|6 pm].
    - |
      U: Pick up [bags|two] bags at [pickup time|9] and return them at five, or rather [return time|six].
      S: What temperature?
      U: Hot. No! Cold, there's wool in it. {wash=cold}
    - |
      U: Warm, never hot, and don't use softener. {wash=warm} {softener=no}
    - |
      U: The door code is 1590. Ah, they changed it, [door code|2684].
    - |
      U: There are [bags|3] bags, sorry they're so heavy.
      S: No problem.
      U: Found another, so [bags|4] and not 3.
    - |
      U: I said no softener, but please use it. And wash hot. {softener=yes} {wash=hot}
    - |
      S: We can collect at [pickup time|6 am].
      U: I'm not up at 6 am. {decline}
    - |
      U: No need to ring, just use [door code|4402B].
- domain: music lessons
  slots:
    instrument: [piano/guitar/violin/drums, instrument to learn, which instrument]
    pupil: [person, name of the pupil, who is learning]
    teacher: [person, name of the teacher, tutor]
    minutes: [30/45/60, lesson length in minutes, how long a lesson is]
    day: [date, lesson day, which day]
    at home: [boolean, whether lessons are at the pupil's home, home visits]
  chats:
    - |
      U: Guitar lessons for [pupil|Noah]. Sorry, he's switched to drums. {instrument=drums}
    - |
      U: Half an hour of piano, no, a full hour, on [day|Mondays]. {instrument=piano} {minutes=60}
      S: At your house?
      U: Not at ours, we'll come to you. {at home=no}
    - |
      U: We'd like [teacher|Ana Petrov] rather than Dale, and 45 minutes. {minutes=45}
    - |
      U: It's [pupil|Chloe] who wants to learn, not Amy.
      S: Which instrument?
      U: Not drums, we have neighbours.
    - |
      U: She actually asked for the violin herself. [day|Wednesday] is best. {instrument=violin}
      S: Wednesday it is.
      U: Oh dear, she has ballet then. [day|Thursday] instead.
    - |
      U: 45 minutes is too long, so 30. Could the teacher come to us? {minutes=30} {at home=yes}
    - |
      S: Who was your teacher?
      U: Mr Lee, or no, Mr [teacher|Lim].
    - |
      U: I put violin on the form, but I meant piano. {instrument=piano}
- domain: business cards printing
  slots:
    name: [person, name on the card, card holder]
    job title: [text, job title on the card, role]
    company: [company, company on the card, firm]
    phone: [phone, phone number on the card, telephone]
    quantity: [number, number of cards, how many to print]
    double sided: [boolean, whether both sides are printed, two sided]
  chats:
    - |
      U: [quantity|250] cards for [name|Lars Eklund], Sales Manager. Sorry, [job title|Sales Director].
    - |
      U: Print 100, hmm, [quantity|200], for [company|Birch and Stone].
      S: Both sides?
      U: Just the front, not the back. {double sided=no}
    - |
      U: The name is [name|Sara Nasser], not Sarah Nasser.
    - |
      U: The number should read [phone|020 7946 0388] instead of 020 7946 0833.
    - |
      U: I'm a [job title|florist] at [company|No Thorns].
      S: Got it.
      U: Change florist to [job title|floral designer], and print both sides. {double sided=yes}
    - |
      U: We're Apex Tools, no sorry, it's [company|Apex Tooling] on the paperwork.
    - |
      S: How many?
      U: [quantity|500]. I know it's a lot, but no, I'm sure.
    - |
      U: Single sided, strike that, double. {double sided=yes}
- domain: heating oil delivery
  slots:
    litres: [number, litres to deliver, amount of oil]
    account: [code, account number, customer number]
    town: [city, delivery town, where the tank is]
    earliest: [date, earliest delivery day, not before this day]
    latest: [date, latest delivery day, must come by this day]
    payment: [card/cash/invoice, how it is paid, payment method]
  chats:
    - |
      U: 500 litres to [town|Brecon], actually make it [litres|750].
    - |
      U: Any day from [earliest|Monday] to Friday, no, to [latest|Thursday].
      S: How will you pay?
      U: By card, not cash. {payment=card}
    - |
      U: Not before the 10th, sorry, [earliest|the 11th], and by [latest|the 16th].
    - |
      U: Not before [earliest|Wednesday], please. We need [litres|900] litres.
    - |
      U: Cash. Wait, I won't be in. Send an invoice. {payment=invoice}
      S: Account number?
      U: H2045, or hold on, that's my mother's. Mine is [account|H3177].
    - |
      U: The tank is at our place in [town|Buxton], not the one in Leek.
    - |
      U: We're nearly out, no joke. [litres|1000] litres by [latest|Saturday].
      S: Booked.
      U: The tank won't hold 1000, so bring [litres|800], and I'll pay cash. {payment=cash}
    - |
      S: How would you like to pay?
      U: Well, not by card, it's expired.
- domain: summer camp
  slots:
    child: [person, name of the child, camper]
    activity: [sailing/drama/climbing/art, main activity, which activity]
    first day: [date, first day at camp, start date]
    last day: [date, last day at camp, end date]
    shirt size: [small/medium/large, t-shirt size, size of the camp shirt]
    lunch: [boolean, whether lunch is provided, camp lunch]
  chats:
    - |
      U: Sign [child|Omar] up for sailing. He's shouting that it's climbing. Climbing, then. {activity=climbing}
    - |
      U: From [first day|July 7] to July 11, I mean [last day|July 18].
      S: Does she need lunch?
      U: She doesn't, she'll bring her own. {lunch=no}
    - |
      U: He starts on the 3rd, no, [first day|the 4th], and finishes on [last day|the 8th].
    - |
      U: Art, not drama, and a medium shirt. {activity=art} {shirt size=medium}
    - |
      U: It's for Ruby, sorry, wrong twin, for [child|Pearl].
      S: Which activity?
      U: She'll do anything except sailing.
    - |
      U: A small shirt for [child|Eli], he's not very tall. {shirt size=small}
      S: Okay.
      U: He tried his friend's and small is tight. Medium, please, and add lunch. {shirt size=medium} {lunch=yes}
    - |
      U: Sorry for the late form. [child|Zofia] would like drama. {activity=drama}
    - |
      U: With lunch. Sorry, without. {lunch=no}
- domain: online shop return
  slots:
    item: [text, item being returned, product]
    reason: [text, why it is returned, reason]
    size bought: [small/medium/large, size that was bought, size they have]
    size wanted: [small/medium/large, size wanted instead, replacement size]
    order: [code, order number, order id]
    has receipt: [boolean, whether they have the receipt, proof of purchase]
  chats:
    - |
      U: I bought a small and need a medium, no, a large. {size bought=small} {size wanted=large}
    - |
      U: I have the large, sorry, the medium, and I want a small. {size bought=medium} {size wanted=small}
      S: Do you have the receipt?
      U: I don't. Oh wait, here it is. {has receipt=yes}
    - |
      U: I'm returning the [item|hoodie], not the jeans.
      S: Why?
      U: It isn't too short, it's [reason|too tight].
    - |
      U: Order 55012, sorry, [order|55021]. The [item|scarf] has a [reason|hole in it].
    - |
      U: The [item|raincoat] is [reason|not waterproof]. I've lost the receipt, sorry. {has receipt=no}
    - |
      U: Send me a large. {size wanted=large}
      S: A large is on its way.
      U: Stop, I should have asked for a medium. {size wanted=medium}
    - |
      U: The jumper, well, the [item|cardigan], came in the [reason|wrong colour].
    - |
      S: Is this order [order|A-7716]?
      U: No, not that one. {decline}
- domain: chimney sweep
  slots:
    chimneys: [1/2/3, number of chimneys, how many flues]
    fire: [open fire/wood stove/gas fire, type of fire, what the chimney serves]
    surname: [person, customer's surname, last name]
    village: [city, village, where the house is]
    time: [time, time of the visit, arrival time]
    bird guard: [boolean, whether a bird guard is fitted, add a cowl]
  chats:
    - |
      U: One chimney. No, two, I forgot the dining room. {chimneys=2}
      S: What kind of fire?
      U: It was an open fire but it's a wood stove now. {fire=wood stove}
    - |
      U: The name's [surname|Pritchard], in Usk, or rather [village|Raglan].
    - |
      U: Come at quarter to nine, sorry, [time|quarter past nine]. We don't want a bird guard. {bird guard=no}
    - |
      U: It's not gas, it's an open fire. {fire=open fire}
    - |
      U: We're in [village|Corbridge]. [time|11 am] is fine, no dogs to worry about.
      S: See you at 11.
      U: Can I undo that and say [time|2 pm]? Fit a bird guard too. {bird guard=yes}
    - |
      S: Is that Mrs [surname|Clark]?
      U: [surname|Clarke], with an e, not Clark.
    - |
      U: There are three, but sweep just one, not all three. {chimneys=1}
    - |
      U: Actually, while I have you, it's a wood stove. {fire=wood stove}
- domain: meal kit subscription
  slots:
    diet: [meat/fish/vegetarian/vegan, type of meals, diet]
    people: [number, people to feed, portions per meal]
    meals: [number, meals per week, how many dinners]
    recipe: [text, recipe wanted, dish]
    delivery day: [date, delivery day, when the box comes]
    dessert: [boolean, whether dessert is added, include pudding]
  chats:
    - |
      U: [meals|Three] dinners a week for two people, sorry, for [people|four].
    - |
      U: Five meals, on reflection [meals|four], for [people|2] people, vegetarian. {diet=vegetarian}
    - |
      U: We're vegan. Well, vegetarian, we eat cheese. {diet=vegetarian}
      S: Any dish you'd like?
      U: The [recipe|lentil curry] before the risotto, definitely.
    - |
      U: No more fish, please.
      S: What would you like?
      U: Meat, and no dessert. {diet=meat} {dessert=no}
    - |
      U: Send the box on [delivery day|Sunday] with the [recipe|bean chilli].
      S: Done.
      U: Sunday was wrong, sorry. [delivery day|Monday].
    - |
      U: The [recipe|no-bake lasagne] looks good. I'll have that and a dessert. {dessert=yes}
    - |
      U: Take out the fish pie and put in the [recipe|noodle soup]. We're [people|three] now, not two.
    - |
      S: Add a pudding?
      U: I shouldn't. Oh, all right, yes. {dessert=yes}
- domain: storage unit
  slots:
    unit size: [locker/small/large, size of the unit, how much space]
    town: [city, town of the site, which branch]
    move in: [date, day things go in, start date]
    months: [number, months of storage, how long]
    value: [money, value of the goods, what the contents are worth]
    padlock: [boolean, whether a padlock is bought, needs a padlock]
  chats:
    - |
      U: A small unit in [town|Reading] for 3 months, or to be safe [months|6]. {unit size=small}
    - |
      U: A locker. No, the sofa won't fit. A large. {unit size=large}
      S: What is it all worth?
      U: £2,000. That's low, put [value|£3,500].
    - |
      U: I want the [town|Slough] site, not Windsor, from [move in|Saturday].
    - |
      U: I've got a padlock, so I don't need yours. {padlock=no}
      S: When do you move in?
      U: 1 Feb, excuse me, [move in|1 March].
    - |
      U: It's for [months|two] months, not that I have much. A locker is fine. {unit size=locker}
    - |
      U: Book me a unit in [town|Tampere].
      S: Done.
      U: I said Tampere without thinking. I need [town|Turku]. And sell me a padlock. {padlock=yes}
    - |
      U: Anywhere except Croydon.
      S: We have space in [town|Sutton].
      U: That's not far. Okay. {accept}
    - |
      U: The goods are worth [value|$900], not $9000.
- domain: bowling league
  slots:
    team: [text, name of the team, team name]
    captain: [person, team captain, who leads the team]
    lanes: [1/2/3, number of lanes, lanes to book]
    games: [number, number of games, games to play]
    time: [time, start time, when they bowl]
    shoes: [boolean, whether shoes are hired, needs shoes]
  chats:
    - |
      U: We're the Pin Pals. No, we renamed, we're the [team|Gutter Gang].
    - |
      U: Two lanes and 3 games, sorry, [games|2] games, at [time|8]. {lanes=2}
    - |
      U: One lane, or no, three, for [games|four] games. {lanes=3}
      S: Do you need shoes?
      U: We don't, we bring our own. {shoes=no}
    - |
      U: Our captain is [captain|Dee], not Frank.
      S: And what time?
      U: Not 6, we're still at work.
    - |
      U: The team is [team|Sorry Not Sorry] and I'm the captain, [captain|Jas Gill].
    - |
      U: We'll start at [time|7:30].
      S: Booked.
      U: Better [time|8:15] than 7:30, I'm told. We need shoes too. {shoes=yes}
    - |
      S: Two lanes at [time|9 pm], then? {lanes=2}
      U: One lane and not two, otherwise yes. {accept} {lanes=1}
    - |
      U: Captain is Luis. Ignore me, it's [captain|Luisa].
- domain: garden centre order
  slots:
    plant: [text, plant wanted, which plant]
    quantity: [number, number of plants, how many]
    pot: [plastic/clay/none, type of pot, pot]
    spot: [sun/shade, where it will grow, light in the spot]
    day: [date, delivery day, when it comes]
    compost: [boolean, whether compost is added, include compost]
  chats:
    - |
      U: [quantity|Six] [plant|ferns] for a sunny spot. Shady, I mean, of course. {spot=shade}
    - |
      U: I'd like rosemary, no, the other one, [plant|lavender].
      S: How many?
      U: A dozen is too many. [quantity|Eight].
    - |
      U: Clay pots, not plastic, and I have enough compost. {pot=clay} {compost=no}
    - |
      U: Whatever you do, no ivy.
      S: How about [plant|jasmine]?
      U: Lovely. Bring it Tuesday, or wait, [day|Thursday]. {accept}
    - |
      U: [quantity|Ten] [plant|forget-me-nots], please, for full sun. {spot=sun}
    - |
      U: Send [quantity|2] [plant|apple trees].
      S: Sure.
      U: I meant [plant|pear trees] when I said apple. Add compost as well. {compost=yes}
    - |
      S: Which pots?
      U: Plastic, or you know what, none at all. {pot=none}
    - |
      U: It's in shade, not sun, and I need them by [day|the weekend]. {spot=shade}
