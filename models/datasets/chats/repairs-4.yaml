- domain: sandwich platter order
  slots:
    filling: [text, sandwich filling, what is in them]
    bread: [white/brown/rye, type of bread, bread]
    people: [number, number of people eating, head count]
    vegans: [number, number of vegans, how many eat vegan]
    time: [time, delivery time, when lunch arrives]
    drinks: [boolean, whether drinks are included, add drinks]
  chats:
    - |
      U: Lunch for [people|15], of whom two are vegan. Three, I forgot Priya. So [vegans|three].
    - |
      U: We're eleven, no, [people|twelve], with [vegans|one] vegan, eating at [time|12:30].
      S: Which bread?
      U: I'd like white, actually I'd like rye. {bread=rye}
    - |
      U: Please don't send egg.
      S: What instead?
      U: Tuna, or on second thought [filling|cheese and pickle].
    - |
      U: Brown bread and not white. We have our own drinks. {bread=brown} {drinks=no}
    - |
      U: Deliver at [time|1 pm], no later please.
      S: Will do.
      U: When I said 1 pm I should have said [time|noon].
    - |
      S: So [people|20] people, [filling|roast beef], with drinks. {drinks=yes}
      U: Yes, only it's [people|25] people and not 20. {accept}
    - |
      U: [filling|Hummus] in place of the ham, and throw in some drinks. {drinks=yes}
    - |
      U: Sorry, forgot to say, it's for [people|nine] people.
- domain: football club kit
  slots:
    size: [S/M/L/XL, shirt size, size]
    shirt number: [number, number on the back, squad number]
    shirt name: [person, name printed on the shirt, name on the back]
    buyer: [person, name of the buyer, who is ordering]
    kit: [home/away/training, which kit, strip]
    socks: [boolean, whether socks are included, add socks]
  chats:
    - |
      U: The home shirt in M, no, in L, with number [shirt number|9]. {kit=home} {size=L}
    - |
      U: The away kit. Home, home, sorry. {kit=home}
      S: What goes on the back?
      U: [shirt name|Diallo] and a 7. Wait, 7 is taken, [shirt number|17].
    - |
      U: Print [shirt name|Teo], not Theo. I'm his mum, [buyer|Carla Ruiz].
    - |
      U: I need XL rather than L, and no socks. {size=XL} {socks=no}
    - |
      U: Any number but 13.
      S: [shirt number|14] is free.
      U: Not bad, I'll have it. {accept}
    - |
      U: A training top in S, please. {kit=training} {size=S}
      S: Added.
      U: S was a slip, I meant to say M. {size=M}
    - |
      U: Sorry coach, [buyer|Ahmed Saleh] here, I still need the away shirt and socks. {kit=away} {socks=yes}
    - |
      S: Socks with that?
      U: Yeah. Nah, he has plenty. {socks=no}
- domain: house cleaning
  slots:
    cleaner: [person, which cleaner, who comes to clean]
    bedrooms: [number, number of bedrooms, bedrooms]
    bathrooms: [number, number of bathrooms, bathrooms]
    day: [date, cleaning day, when they come]
    time: [time, start time, arrival]
    ironing: [boolean, whether ironing is done, include ironing]
  chats:
    - |
      U: It's [bedrooms|three] bedrooms and one bathroom, well, [bathrooms|two] counting downstairs.
    - |
      U: We have 4 bedrooms, sorry, [bedrooms|5], and [bathrooms|2] bathrooms. Can you come [day|Friday]?
    - |
      U: Could we have [cleaner|Marta] instead of Jill?
      S: Yes. At what time?
      U: Let's say 9. No, the school run. [time|9:30].
    - |
      U: There's no ironing this week. Come on [day|Wednesday], not Tuesday. {ironing=no}
    - |
      U: [day|Monday] at [time|2] is actually ideal.
      S: Great. Any ironing?
      U: None. Oh, except the shirts, so yes. {ironing=yes}
    - |
      U: Send [cleaner|Grace] on [day|the 6th].
      S: Booked.
      U: Keep [cleaner|Grace], but change the 6th to [day|the 7th].
    - |
      S: Which day is best?
      U: I can't do weekends.
    - |
      U: thursday 10am no sorry [day|friday] [time|11am]
- domain: wine club
  slots:
    wine: [red/white/rose/mixed, type of wine, wine colour]
    bottles: [3/6/12, bottles in a case, case size]
    min price: [money, lowest price per bottle, minimum price]
    max price: [money, highest price per bottle, maximum price]
    member id: [code, membership number, member id]
    tasting notes: [boolean, whether notes are included, wants tasting notes]
  chats:
    - |
      U: Six reds. No, it's Christmas, twelve. {wine=red} {bottles=12}
    - |
      U: Between [min price|£8] and £15 a bottle, or say [max price|£18].
      S: Which colour?
      U: I'm not keen on white.
      S: Red, then? {wine=red}
      U: Red's fine, no, give me a mix. {wine=mixed}
    - |
      U: Nothing under $10, sorry, under [min price|$12], and nothing over [max price|$25].
    - |
      U: You sent rose but I take white. My number is [member id|W-4410]. {wine=white}
    - |
      U: Stop sending the notes, and cut me from six bottles to three. {tasting notes=no} {bottles=3}
    - |
      U: I'm no expert, so please include the notes. {tasting notes=yes}
    - |
      S: Your member number?
      U: 1187, no 1178, no, I was right, [member id|1187].
    - |
      U: White, I mean red, six of them. {wine=red} {bottles=6}
- domain: watch repair
  slots:
    brand: [company, maker of the watch, brand]
    job: [battery/strap/glass/full service, repair needed, type of job]
    strap colour: [text, colour of the strap, strap colour]
    receipt: [code, receipt number, number on the slip]
    ready: [date, day it should be ready, collection day]
    post back: [boolean, whether it is posted back, return by post]
  chats:
    - |
      U: My [brand|Seiko] needs a battery. Or no, give it a full service. {job=full service}
    - |
      U: A new strap in black, sorry, in [strap colour|tan]. {job=strap}
      S: Shall we post it to you?
      U: No thanks, I'll call in on [ready|Saturday]. {post back=no}
    - |
      U: It's a [brand|Tissot], not a Timex.
    - |
      U: The strap is fine. It's the glass that needs doing. {job=glass}
      S: When do you need it?
      U: By the 21st, correction, [ready|the 19th].
    - |
      U: My slip says 3309, or is that an 8, yes, [receipt|3308].
    - |
      U: I chose [strap colour|navy] for the strap.
      S: Yes, that's on the order.
      U: I've gone off navy. [strap colour|Dark red], please, and post it back. {post back=yes}
    - |
      U: My [brand|Casio] has stopped, no doubt it needs a battery. {job=battery}
    - |
      U: Post it. No, don't, it might get lost. {post back=no}
- domain: allotment society
  slots:
    old plot: [code, plot held now, current plot number]
    new plot: [code, plot wanted, plot to move to]
    size: [quarter/half/full, size of the plot, plot size]
    site: [city, village of the site, where the allotments are]
    from: [date, when the plot is taken on, start date]
    shed: [boolean, whether a shed is wanted, with a shed]
  chats:
    - |
      U: I have plot [old plot|12B] and want 7A, sorry, [new plot|7C].
    - |
      U: I'm on 31, I mean [old plot|13], and I'd like to move to [new plot|20].
      S: From when?
      U: [from|April], not March. It's too wet before that.
    - |
      U: A full plot. Who am I kidding, a half. {size=half}
      S: Do you want a shed?
      U: I can manage without. {shed=no}
    - |
      U: At [site|Marlow] rather than Cookham, and with a shed please. {shed=yes}
    - |
      U: Not a quarter, that's too small.
      S: There's a half plot at [site|Henley]. {size=half}
      U: Oh, that's actually near me. Yes. {accept}
    - |
      U: I applied for [site|Tring].
      S: You're on the list.
      U: That was a mistake, it should have been [site|Wendover].
    - |
      U: No one has called me back. I want a full plot from [from|1 October]. {size=full}
- domain: computer repair
  slots:
    device: [laptop/desktop/tablet/printer, type of device, what needs repair]
    maker: [company, who made it, brand]
    problem: [text, what is wrong, fault]
    time: [time, time it is brought in, drop-off time]
    email: [email, contact email, customer's email]
    backup: [boolean, whether files are backed up first, data backup]
  chats:
    - |
      U: My [maker|Dell] laptop, well, desktop, has a [problem|noisy fan]. {device=desktop}
    - |
      U: It's an Acer tablet. Asus, sorry, I always mix them up. It's an [maker|Asus]. {device=tablet}
      S: What's wrong?
      U: I thought a virus, but it's a [problem|flat battery].
    - |
      U: The printer, not the laptop. I'll bring it at [time|3]. {device=printer}
    - |
      U: There's [problem|no sound] on my laptop. {device=laptop}
      S: Shall we back it up first?
      U: No. Actually yes, my photos are on it. {backup=yes}
    - |
      U: Write to [email|m.kovac@example.com] and not to my work address. You needn't back anything up. {backup=no}
    - |
      U: I'll come at [time|10:15].
      S: See you then.
      U: Sorry, 10:15 was optimistic. [time|11:00].
    - |
      U: Sorry, I'm hopeless with these. It's a [maker|Lenovo] and it [problem|keeps freezing].
    - |
      U: My email is ola@example.com, oops, [email|ola@example.org].
- domain: ice cream van booking
  slots:
    event: [text, type of event, the occasion]
    town: [city, town of the event, where]
    arrive: [time, when the van arrives, start time]
    leave: [time, when the van leaves, end time]
    guests: [number, number of guests, how many people]
    dairy free: [boolean, whether dairy free ice cream is needed, dairy free option]
  chats:
    - |
      U: We need you at a [event|school fair] from [arrive|2] to 4, no, to [leave|5].
    - |
      U: It's a wedding. Well, an [event|engagement party], in [town|Truro].
      S: How many guests?
      U: About 60, or more like [guests|80].
    - |
      U: Arrive at [arrive|1 pm], not 12, and leave at [leave|3 pm].
    - |
      U: The party is in Rye, my bad, in [town|Hastings], for [guests|40] people.
      S: Any dairy free?
      U: We don't need that. {dairy free=no}
    - |
      U: It's for a [event|birthday], nothing big, [guests|25] kids.
      S: Lovely.
      U: Scratch 25, it's [guests|30], and one can't have milk so bring dairy free. {dairy free=yes}
    - |
      S: Shall we pack up at [leave|6]?
      U: Not 6. {decline}
      S: When should we go?
      U: Seven, or let's make it [leave|half seven].
    - |
      U: We're in [town|Deal], not that it's easy to find.
- domain: streaming sports pass
  slots:
    sport: [football/cricket/tennis/golf, sport to watch, which sport]
    billing: [weekly/monthly/yearly, how often it is paid, billing period]
    screens: [1/2/3/4, number of screens, devices at once]
    username: [code, account username, login name]
    start: [date, when the pass starts, start date]
    adverts: [boolean, whether adverts are shown, with ads]
  chats:
    - |
      U: The cricket pass, paid monthly. Yearly, rather, if it's cheaper. {sport=cricket} {billing=yearly}
    - |
      U: Golf, what am I typing, tennis, on two screens. {sport=tennis} {screens=2}
      S: With adverts?
      U: I can't stand adverts. {adverts=no}
    - |
      U: I need three screens, not one. {screens=3}
    - |
      U: My login is dan_77, no, [username|dan_78].
      S: Thanks. What would you like?
      U: Swap golf for football and start it [start|Saturday]. {sport=football}
    - |
      U: I don't want to pay yearly.
      S: Monthly is £12. Shall I set that? {billing=monthly}
      U: Yes, no problem. {accept}
    - |
      U: No ads. Oh, that costs more? Then keep the ads. {adverts=yes}
    - |
      U: Start it [start|today], I don't want to miss the football. {sport=football}
      S: It will start today.
      U: The match is actually [start|tomorrow], so start it then.
    - |
      U: one screen... two screens, sorry {screens=2}
- domain: carpet fitting
  slots:
    room: [text, room to be carpeted, which room]
    colour: [text, carpet colour, shade]
    length: [number, length of the room in metres, length]
    width: [number, width of the room in metres, width]
    material: [wool/nylon/sisal, carpet material, fibre]
    underlay: [boolean, whether new underlay is needed, add underlay]
  chats:
    - |
      U: The [room|lounge] is 5 metres long, tell a lie, [length|6], and [width|4] wide.
    - |
      U: It's [length|3.5] long by 3 wide, no, [width|2.8] wide.
      S: What material?
      U: Wool over nylon, any day. {material=wool}
    - |
      U: I want [colour|beige] for the bedroom, sorry, for the [room|study].
    - |
      U: Not cream but [colour|charcoal]. The underlay can stay, we don't need new. {underlay=no}
    - |
      U: Sisal for the [room|hall]. {material=sisal}
      S: It can feel rough.
      U: Then forget sisal and do nylon, with new underlay. {material=nylon} {underlay=yes}
    - |
      U: Sorry if this is silly, but I'd like [colour|pink] wool in the [room|nursery]. {material=wool}
    - |
      S: Which colour?
      U: Nothing like the brown we have now.
    - |
      U: It isn't the stairs we're doing, it's the [room|landing].
- domain: toy shop order
  slots:
    toy: [text, toy wanted, which toy]
    age: [number, age of the child, how old the child is]
    quantity: [number, how many to buy, quantity]
    delivery: [collect/standard/next day, how it gets to the buyer, delivery method]
    order id: [code, order number, order id]
    batteries: [boolean, whether batteries are added, include batteries]
  chats:
    - |
      U: A [toy|kite] for a five year old. She's [age|six], sorry, not five.
    - |
      U: Two, no, [quantity|three] [toy|yo-yos] for kids aged [age|8].
      S: How do you want to get them?
      U: Standard post. Hmm, the party's soon. Next day. {delivery=next day}
    - |
      U: He wants the [toy|robot], not the dinosaur, and please add batteries. {batteries=yes}
    - |
      U: Don't post it, I'll collect. {delivery=collect}
      S: Order number?
      U: T9904. Sorry, fat fingers, [order id|T9004].
    - |
      U: I ordered a [toy|doll's house].
      S: I see it.
      U: It should have been the [toy|toy farm]. My fault.
    - |
      U: He's [age|three], so no small parts. A [toy|wooden drum], please.
    - |
      S: Do you need batteries?
      U: I do, I mean I don't, we have a drawer full. {batteries=no}
    - |
      U: Anything but a trumpet, for the love of peace.
- domain: boiler service
  slots:
    fuel: [gas/oil/electric, what the boiler runs on, fuel type]
    maker: [company, boiler maker, brand of boiler]
    error code: [code, error code on the display, fault code]
    last service: [date, date of the last service, when it was last checked]
    visit: [date, date of the next visit, when the engineer comes]
    under warranty: [boolean, whether it is under warranty, still covered]
  chats:
    - |
      U: My gas boiler shows F22, no, [error code|F28]. {fuel=gas}
    - |
      U: It runs on oil, not gas. It's a [maker|Grant]. {fuel=oil}
      S: Is it still covered?
      U: Yes. Oh, no, that ended last year. {under warranty=no}
    - |
      U: It was last checked in May, sorry, [last service|March], and I'd like a visit on [visit|Thursday].
    - |
      U: You came in [last service|October]. Come again on the 4th, or better on [visit|the 5th].
    - |
      U: It's a [maker|Baxi], and there's no heat at all. The screen says [error code|E119].
      S: Thanks.
      U: I looked again and it's a [maker|Vaillant], not a Baxi.
    - |
      S: Can the engineer come on [visit|Monday]?
      U: Any other day, just not Monday. {decline}
      S: [visit|Tuesday]?
      U: Yes, sorry to be awkward. {accept}
    - |
      U: I told the lady gas, but ours is electric. It is under warranty. {fuel=electric} {under warranty=yes}
- domain: yoga studio
  slots:
    class: [text, name of the class, which class]
    day: [date, day of the class, date]
    time: [time, time of the class, start time]
    pass: [single/ten pack/monthly, type of pass, how it is paid for]
    friend: [person, name of the friend coming along, guest]
    mat: [boolean, whether a mat is borrowed, needs a mat]
  chats:
    - |
      U: Book me into Hot Flow, oops, [class|Slow Flow], on [day|Tuesday] at [time|7].
    - |
      U: [day|Sunday] at 8 am, ugh no, at [time|10 am].
      S: Need a mat?
      U: I have my own, so no. {mat=no}
    - |
      U: I want the ten pack as opposed to monthly. {pass=ten pack}
    - |
      U: I'm bringing Lena. Sorry, Lena cancelled, it's [friend|Aiko].
      S: Which class?
      U: Anything besides Power Hour.
    - |
      U: I'm not flexible at all, so [class|Gentle Stretch] please, and I'll need a mat. {mat=yes}
    - |
      U: A single class on [day|Friday]. {pass=single}
      S: Done.
      U: You know what, make it the monthly pass, and add my friend [friend|Bruno]. {pass=monthly}
    - |
      U: I booked the 6 pm when I wanted the [time|7:15 pm].
    - |
      U: Saturday, not Sunday. No, wait, [day|Sunday] after all.
- domain: removals quote
  slots:
    from: [city, town moving from, old town]
    to: [city, town moving to, new town]
    date: [date, moving day, date of the move]
    boxes: [number, number of boxes, how many boxes]
    movers: [2/3/4, number of movers, size of the crew]
    packing: [boolean, whether the firm packs, packing service]
  chats:
    - |
      U: We're going from [from|Exeter] to Bristol, or to be exact [to|Clevedon], on [date|9 August].
    - |
      U: From York, not York, sorry, [from|Selby], to [to|Hull].
      S: How many boxes?
      U: Thirty-ish. No, with the books, [boxes|forty].
    - |
      U: Send three men rather than two. We'll do the packing ourselves. {movers=3} {packing=no}
    - |
      U: The move is on [date|the 28th], with [boxes|55] boxes.
      S: Noted.
      U: The solicitor just rang, it's no longer the 28th, it's [date|the 31st].
    - |
      U: We aren't moving to Ghent, we're moving to [to|Bruges].
    - |
      U: We've not moved in years. It's [from|Dundee] to [to|Leith], and please pack for us. {packing=yes}
    - |
      S: I'd suggest four movers and full packing. {movers=4} {packing=yes}
      U: Packing, yes. Four is too many, two will do. {packing=yes} {movers=2}
    - |
      U: Two movers, hang on, there's the piano, four. {movers=4}
