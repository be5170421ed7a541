- domain: newsagent
  slots:
    title: [text, newspaper or magazine, publication]
    town: [city, delivery town, where they live]
    reader: [person, who it is for, subscriber]
    day: [date, first delivery day, starts on]
    copies: [number, number of copies, how many]
    time: [time, delivery time, time]
    billing: [weekly/monthly/yearly, billing period, how often to pay]
  chats:
    - |
      U: [title|Vogue] to [reader|Camille], [town|Nantes], from [day|Monday]
    - |
      U: I did a paper round in Oldham at 13.
    - |
      U: [copies|3] [title|the economist] [time|7am] billed monthly {billing=monthly}
      S: Starting when?
      U: Tuesday is too soon.
    - |
      U: Is the Beano still printed?
      S: Every week.
      U: My brother Dennis loved it.
    - |
      U: [town|Bremen] [title|Der Spiegel] [reader|Uwe]
    - |
      U: Did you see the floods in Valencia?
      S: Terrible.
      U: It was in the Guardian on Friday.
    - |
      U: [title|national geografic] for [day|saturday] in [town|tucson]
      S: Name and copies?
      U: [reader|Dolores], [copies|one]
    - |
      U: [reader|Tunde] [time|6:30] [title|Private Eye]
- domain: nail bar
  slots:
    polish: [text, polish brand or shade, polish]
    town: [city, town of the nail bar, branch]
    client: [person, client name, who is coming]
    day: [date, day of the visit, day]
    people: [number, number of clients, how many]
    time: [time, time of the visit, time]
    shape: [round/square/almond, nail shape, shape]
  chats:
    - |
      U: [polish|Shellac] [day|Friday] [town|Romford] [time|5:30]
    - |
      U: I bit my nails until I was 25.
    - |
      U: [client|Linh], almond, [polish|Ballet Slippers] {shape=almond}
      S: Is [day|Wednesday] OK?
      U: Wednesday's mad for me, sorry {decline}
    - |
      U: Is Essie vegan?
    - |
      U: [people|3] of us [town|miami] [day|sunday] [polish|opi]
    - |
      U: Kelly's hen do in Ibiza was wild.
      S: I bet.
      U: We got home at 6.
    - |
      U: [town|Accra], [client|Abena], [time|noon]
      S: Which polish?
      U: [polish|Big Apple Red], square {shape=square}
    - |
      U: your taxi is outside Mr Lee
- domain: hardware shop
  slots:
    product: [text, product name, item]
    town: [city, site town, delivery town]
    name: [person, site contact, who takes it]
    day: [date, delivery day, day]
    quantity: [number, quantity, units]
    time: [time, delivery time, time]
    payment: [account/card/cash, how to pay, payment]
  chats:
    - |
      U: [quantity|6] [product|WD-40] to [name|Gaz], [town|Dudley]
    - |
      U: My shed is held up by Gorilla tape.
    - |
      U: [product|polyfilla] [day|thursday] [time|8] on account {payment=account}
    - |
      U: Does Araldite stick to glass?
      S: Yes.
      U: I'll let Janusz know.
    - |
      U: [town|Lublin] [product|Rawlplugs] x[quantity|200]
      S: Which day?
      U: Monday the site is locked.
    - |
      U: We moved from Corby 8 years ago.
    - |
      U: [name|Ibrahim], [day|Tuesday], [product|Hammerite], [town|Batley]
    - |
      U: Long week, and it's only Wednesday.
      S: What can I send you?
      U: [quantity|four] [product|Ronseal] for [time|2.30]
- domain: juice bar
  slots:
    drink: [text, drink name, smoothie or juice]
    town: [city, town of the bar, branch]
    name: [person, name on the cup, customer]
    day: [date, pickup day, day]
    cups: [number, number of cups, how many]
    time: [time, pickup time, time]
    size: [small/regular/large, cup size, size]
  chats:
    - |
      U: [cups|2] [drink|Mango Magic] [name|Tahlia] [time|8:15]
    - |
      U: The oranges in Jaffa were huge.
    - |
      U: large [drink|green machine] [town|brisbane] [day|tuesday] {size=large}
    - |
      U: How much sugar is in a Berry Blast?
      S: About thirty grams.
      U: Wow.
    - |
      U: [town|Recife], [drink|acai], [name|Thiago]
      S: What time?
      U: 1 is the lunch rush, so not then.
    - |
      U: My flatmate Suki juices at 6 every morning.
    - |
      U: [drink|Pina Colada] for [day|Saturday], [cups|ten] cups
      S: At the [town|Bondi] bar?
      U: Bondi has no parking. No. {decline}
    - |
      U: who plays Ajax on sunday
- domain: castle visits
  slots:
    site: [text, name of the castle or house, historic site]
    town: [city, nearest town, town]
    name: [person, name on the tickets, visitor]
    day: [date, visit day, day]
    tickets: [number, number of tickets, visitors]
    time: [time, entry time, arrival]
    access: [grounds/house/both, what the ticket covers, ticket kind]
  chats:
    - |
      U: [site|Blenheim Palace] [town|Woodstock] [day|Sunday]
    - |
      U: Henry had 6 wives, didn't he?
    - |
      U: [tickets|4] [site|alhambra] [time|9:30] [name|Pilar]
      S: Which day?
      U: Thursday we fly, so that's out.
    - |
      U: Is Chatsworth haunted?
      S: Some say so.
      U: Ooh.
    - |
      U: [town|Sintra], [site|Pena Palace], grounds only {access=grounds}
    - |
      U: My parents got engaged in Heidelberg.
      S: How nice. Where would you like to go?
      U: [site|Neuschwanstein], [day|Monday], [tickets|two]
    - |
      U: Warwick bored the kids stiff.
    - |
      U: [name|Eilidh] [day|wednesday] [time|2pm] [town|stirling]
- domain: print shop
  slots:
    job: [text, title of the document, what is printed]
    town: [city, town of the shop, branch]
    name: [person, customer name, who collects]
    day: [date, day it is due, ready on]
    copies: [number, number of copies, print run]
    pages: [number, number of pages, page count]
    time: [time, time it is due, ready at]
    paper: [plain/glossy/recycled, paper type, stock]
  chats:
    - |
      U: [copies|30] [job|Romeo and Juliet] for [day|Monday], [town|Stratford]
    - |
      U: Our Epson jams every Friday.
    - |
      U: [job|annual report] [pages|48] pages glossy [name|Mireille] {paper=glossy}
      S: Ready at [time|5]?
      U: 5 is after my deadline. {decline}
    - |
      U: Was printing invented in Mainz?
    - |
      U: [town|Cambridge] [time|11am] [name|Zhang Wei]
      S: What are we printing?
      U: [job|Amazing Grace], [copies|eighty] copies
    - |
      U: My boss Clive wrote 300 pages of nonsense.
      S: Do you need it printed?
      U: No, I'm just moaning.
    - |
      U: [job|wedding menu] [day|thurs] [town|kendal]
    - |
      U: Do you stock recycled paper?
- domain: pet supplies
  slots:
    product: [text, pet food or product, item]
    town: [city, delivery town, town]
    name: [person, customer name, who receives it]
    day: [date, delivery day, day]
    packs: [number, number of packs, quantity]
    time: [time, delivery time, time]
    life stage: [young/adult/senior, age range of the food, life stage]
  chats:
    - |
      U: [packs|4] [product|Whiskas] to [name|Mavis], [town|Goole]
    - |
      U: Our dog Charlie turned 10 on Sunday.
    - |
      U: senior [product|royal canin] [day|wednesday] {life stage=senior}
      S: What time?
      U: Ten is walk time, I won't be in.
    - |
      U: Why do cats love Dreamies?
      S: Nobody knows.
      U: Mine would sell me for 2.
    - |
      U: [town|Graz] [product|Pedigree] [time|4pm] [name|Lukas]
    - |
      U: We found her as a stray in Corfu.
    - |
      U: [product|Catsan] for [day|Friday] in [town|Yeovil]
      S: How many?
      U: [packs|3] please
    - |
      U: Felix is out. She won't touch it.
- domain: snooker hall
  slots:
    hall: [text, name of the hall, club]
    town: [city, town of the hall, location]
    name: [person, name for the table, player]
    day: [date, day of play, day]
    hours: [number, number of hours, how long]
    time: [time, start time, time]
    game: [snooker/pool/darts, which game, game]
  chats:
    - |
      U: [hall|Rileys] [town|Norwich] [day|Tuesday] [time|8pm]
    - |
      U: Ronnie made a 147 in Sheffield.
    - |
      U: pool, [hours|2] hours, [name|Ding] {game=pool}
      S: Where?
      U: [hall|spots and stripes], [town|harlow]
    - |
      U: Does the Northern do food?
    - |
      U: [name|Faisal] [town|Lahore] [time|21:30]
      S: Day?
      U: Friday is never possible.
    - |
      U: My dad played darts every Thursday.
      S: Was he good?
      U: Best in Barnsley, he said.
    - |
      U: [hall|Hurricane Room] for [day|Sunday], [hours|three] hours
    - |
      U: Gas meter reading is 4471
- domain: cosmetics counter
  slots:
    product: [text, product name, item]
    brand: [company, cosmetics brand, label]
    town: [city, store town, pickup town]
    name: [person, reserved for, customer]
    day: [date, pickup day, day]
    quantity: [number, quantity, how many]
    time: [time, pickup time, time]
    skin: [dry/oily/sensitive, skin type, skin]
  chats:
    - |
      U: [brand|MAC] [product|Ruby Woo] [town|Atlanta] [day|Saturday]
    - |
      U: My gran used Nivea for 70 years.
    - |
      U: [quantity|2] [brand|cerave] [product|cleanser] dry skin, [name|Ayesha] {skin=dry}
    - |
      U: Does Clinique test on animals?
      S: Their website has the policy.
      U: I'll have a look.
    - |
      U: [name|Min-seo] [town|Busan] [product|Touche Eclat]
      S: When?
      U: Monday's a nightmare.
    - |
      U: I got so burnt in Cancun
      S: That sounds sore.
      U: Jess warned me too.
    - |
      U: [brand|Lancome] [time|1:15] [day|Thursday]
    - |
      U: Not long till 5 now.
      S: Anything to reserve?
      U: [product|Eight Hour Cream], [town|Chester]
- domain: campsite desk
  slots:
    site: [text, campsite name, which site]
    town: [city, nearest town, area]
    name: [person, lead camper, booking name]
    arrive: [date, arrival day, first day]
    leave: [date, departure day, last day]
    people: [number, number of campers, party size]
    time: [time, arrival time, getting in at]
    pitch: [tent/caravan/campervan, pitch type, what they sleep in]
  chats:
    - |
      U: [site|Shell Island] [arrive|Friday] to [leave|Sunday], [people|4] of us
    - |
      U: The midges in Ullapool ate Craig alive.
    - |
      U: [town|Annecy], caravan, [name|Maarten], [time|4pm] {pitch=caravan}
      S: Arriving when?
      U: Saturday traffic rules that day out.
    - |
      U: Are fires allowed at Low Wray?
      S: Only in fire pits.
      U: Fair enough.
    - |
      U: [site|haven] [town|tenby] from [arrive|monday]
    - |
      U: It dropped to 2 degrees on Tuesday night.
    - |
      U: [name|Kiri], [people|two] people, leaving [leave|Thursday]
      S: Our [town|Skegness] site has room.
      U: Skegness, not in a million years. {decline}
    - |
      U: Dave have you got my drill
- domain: sandwich shop
  slots:
    sandwich: [text, sandwich name, what to make]
    town: [city, delivery town, office town]
    name: [person, who it is for, contact]
    day: [date, delivery day, day]
    count: [number, number of sandwiches, how many]
    time: [time, delivery time, time]
    bread: [white/brown/rye, bread, type of bread]
  chats:
    - |
      U: [count|5] [sandwich|Reuben] to [name|Saul], [town|Newark]
    - |
      U: I lived on banh mi in Hanoi.
    - |
      U: [sandwich|blt] on brown [day|wednesday] [time|12:45] {bread=brown}
    - |
      U: Why is it called Coronation Chicken?
      S: It was made for a coronation.
      U: Oh, so Anita was right.
    - |
      U: [name|Chiara] [town|Watford] [sandwich|Caprese]
      S: For [day|Thursday]?
      U: Thursday we're all at home. {decline}
    - |
      U: Haven't eaten since 7.
      S: What would you like?
      U: [sandwich|Tuna Melt] x[count|2], [name|Bongani]
    - |
      U: The Pret by us shut last Monday.
    - |
      U: [town|Lille] [time|1pm] [sandwich|croque monsieur]
- domain: trophy engraver
  slots:
    award: [text, title to engrave, name of the award]
    town: [city, town of the shop, pickup town]
    winner: [person, who won it, name to engrave]
    collector: [person, who picks it up, collector]
    day: [date, pickup day, ready on]
    count: [number, number of trophies, how many]
    time: [time, pickup time, ready at]
    metal: [gold/silver/bronze, metal colour, finish]
  chats:
    - |
      U: [award|Player of the Year], winner [winner|Sadio], [day|Friday]
    - |
      U: I came 3rd in a race in Gateshead once.
    - |
      U: [count|2] silver [award|best in show] [town|malvern] {metal=silver}
      S: Who collects, and when?
      U: [collector|Prue], [time|10am]
    - |
      U: How heavy is the Stanley Cup?
    - |
      U: [award|Golden Boot] [town|Leicester] [time|3:30]
      S: Day?
      U: Sunday is the match, so no good.
    - |
      U: My niece Simone won gold on Saturday!
      S: Congratulations.
      U: We're very proud.
    - |
      U: [collector|Vikram] collecting [day|Tuesday], [count|eleven] [award|Star Baker] cups
    - |
      U: Is it a holiday on Monday?
- domain: second-hand buy-back desk
  slots:
    item: [text, what is being sold, product]
    town: [city, town of the shop, branch]
    seller: [person, who sells it, seller]
    day: [date, day of the visit, day]
    count: [number, number of items, how many]
    time: [time, time of the visit, time]
    payout: [cash/credit, how to be paid, payout]
  chats:
    - |
      U: [item|Game Boy] [town|Wrexham] [day|Thursday], cash {payout=cash}
    - |
      U: Mum threw out my Walkman years ago.
    - |
      U: [count|3] [item|ipads], [seller|Oksana], [time|2:15]
      S: Which branch?
      U: Swindon is not an option.
    - |
      U: Do people still buy Polaroids?
      S: Quite often.
      U: Funny old world.
    - |
      U: [seller|Efrain] [town|El Paso] [item|Nintendo Wii]
    - |
      U: We cleared 14 boxes from Nan's on Sunday.
    - |
      U: [item|Dyson] for [day|Monday] at [time|ten]
      S: Your name?
      U: [seller|Comfort]
    - |
      U: Is Tamara working today?
- domain: trampoline park
  slots:
    park: [text, park name, venue]
    town: [city, town of the park, where]
    name: [person, booking name, who books]
    day: [date, session day, day]
    jumpers: [number, number of jumpers, how many]
    time: [time, session time, time]
    session: [toddler/open/disco, kind of session, session]
  chats:
    - |
      U: [park|Flip Out] [town|Chatham] [day|Saturday] [jumpers|6]
    - |
      U: Our trampoline blew into Barry's garden.
    - |
      U: toddler session [time|9:30] [name|Amal] {session=toddler}
      S: Day and place?
      U: [day|tuesday] [park|sky zone] [town|tampa]
    - |
      U: Does Gravity have a cafe?
      S: Yes.
      U: Thank goodness.
    - |
      U: [town|Stockholm] [park|Bounce] [name|Elsa]
      S: Would [time|8pm] work?
      U: 8 is bedtime, so no {decline}
    - |
      U: I'm 52, my jumping days are over.
    - |
      U: [jumpers|three] for [day|Sunday], [park|Jump Street], [time|11]
    - |
      U: Friday was chaos at school.
