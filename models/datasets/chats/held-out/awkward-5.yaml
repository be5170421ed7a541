- domain: office catering
  slots:
    platter: [text, name of the platter, food ordered]
    people: [number, number of people, headcount]
    town: [city, delivery town, town of the office]
    day: [date, delivery day, day of the lunch]
    time: [time, delivery time, when the food arrives]
    drink: [water/juice/coffee, drink served, beverage]
    cutlery: [boolean, whether cutlery is supplied, needs cutlery]
  chats:
    - |
      U: Lunch for [people|15] on [day|Tuesday].
      S: Which platter?
      U: Everyone is sick of the Sandwich Classic, so not that.
    - |
      U: The [platter|Mezze Board] for [people|20] at [time|12:15].
      S: It's on the order.
      U: Treat the headcount as unknown. Replies are still coming in. {people=}
    - |
      U: The [platter|Taco Spread] to [town|Basildon] on [day|Friday].
      S: For how many?
      U: Finance has refused the budget. I have to pull the order. {platter=} {town=} {day=}
    - |
      U: The [platter|Pastry Tray] with juice, or better, coffee. {drink=coffee}
    - |
      U: Food for [people|9] in [town|Harlow] on [day|Monday].
      S: Monday in Harlow.
      U: The lunch has moved to [day|Thursday].
    - |
      U: We're [people|forty-five] people and we eat at [time|one o'clock].
    - |
      U: Send the [platter|Sushi Selection] on [day|Wednesday]. We also need a box of cutlery. {cutlery=yes}
    - |
      U: What hot food is there?
      S: Either the Curry Pot or the Pie Table.
      U: The latter. {platter=Pie Table}
- domain: climbing wall
  slots:
    session: [text, name of the session, class]
    town: [city, town of the centre, wall location]
    day: [date, day of the session, climbing day]
    time: [time, start time, session time]
    climbers: [number, number of climbers, group size]
    age group: [child/teen/adult, age group, who it is for]
    shoes: [boolean, whether shoes are hired, needs climbing shoes]
  chats:
    - |
      U: I've never climbed before.
      S: I can put you in [session|First Ascent] at [time|6:30 pm].\n\n**We cover**\n- Fitting a harness\n- Tying in\n- Falling safely\n\nWear something stretchy and take off any rings. Your arms may ache for a day or two afterwards, which is normal.
      U: Let's give it a go. {accept}
    - |
      U: [climbers|2] adlut places for [session|Bouldering Basics] on [day|wensday] {age group=adult}
    - |
      U: [climbers|Three] teens in [town|Kendal] on [day|Saturday]. {age group=teen}
      S: They're booked.
      U: Their aunt climbed a 900 metre face near Chamonix, so it's in the blood.
    - |
      U: I'd like [session|Lead Skills].
      S: Do you need to hire shoes?
      U: I do, actually. Mine are worn through. {shoes=yes}
    - |
      U: I'd like [session|Open Climb] on [day|Sunday], in [town|Lancaster] rather than Preston.
    - |
      U: [session|Rock Tots] on [day|Monday] at [time|10:00].
      S: All done.
      U: Keep the class and the day but let go of the time. {time=}
    - |
      U: [climbers|Four] adults on [day|Friday], with shoe hire. {age group=adult} {shoes=yes}
      S: What time?
      U: We've all chickened out. Count us out completely. {climbers=} {age group=} {day=} {shoes=}
    - |
      U: I'd like to climb this week.
      S: At which centre?
      U: Bolton. Oh, that one's shut, isn't it? [town|Stockport].
- domain: wine merchant
  slots:
    wine: [text, name of the wine, bottle ordered]
    bottles: [number, number of bottles, how many]
    town: [city, delivery town, where it is sent]
    day: [date, delivery day, arrival day]
    packaging: [carton/crate/gift bag, packaging, how it is packed]
    glasses: [boolean, whether glasses are borrowed, wants glass loan]
    member id: [code, membership number, wine club id]
  chats:
    - |
      U: [bottles|6] bottles of [wine|Casa Verde Rioja] in a carton. {packaging=carton}
      S: Six in a carton.
      U: A crate would look nicer. Use that. {packaging=crate}
    - |
      U: Send [bottles|thirty-six] bottles of [wine|Prosecco] on [day|Friday].
    - |
      U: I'm member [member id|WC-905].
      S: Hello again.
      U: I want to order some [wine|Chablis], and I'd like to borrow glasses. {glasses=yes}
    - |
      U: Which reds are on offer?
      S: 1. Stone Gate Merlot\n2. Old Vine Malbec\n3. Red Kite Shiraz
      U: [bottles|Two] bottles of the first. {wine=Stone Gate Merlot}
    - |
      U: What goes with salmon?
      S: I'd send you the [wine|River Bend Riesling].\n\n**Tasting notes**\n- *Nose:* lime and blossom\n- *Palate:* crisp and slightly sweet\n- *Finish:* long\n\nServe it at about 9 degrees. It will keep for three days in the fridge once opened.
      U: Sweet wine isn't for us. {decline}
    - |
      U: [bottles|12] botles of [wine|Savignon Blanc] to [town|Marlow] plese
    - |
      U: Deliver the [wine|Tawny Port] on [day|Thursday].
      S: Thursday it is.
      U: We spent 10 days in Porto last spring and I still dream about it.
    - |
      U: I want some [wine|Cava].
      S: Where should it go?
      U: To [town|Henley]. And please don't cancel if I'm out, just leave it next door.
- domain: chimney sweep
  slots:
    service: [text, service wanted, name of the job]
    town: [city, town of the house, where the house is]
    day: [date, day of the visit, sweep day]
    time: [time, time of the visit, arrival time]
    fuel: [wood/coal/gas, fuel burned, type of fire]
    chimneys: [number, number of chimneys, how many flues]
    certificate: [boolean, whether a certificate is needed, wants a certificate]
  chats:
    - |
      U: I need a [service|standard sweep]. We don't burn coal, only wood. {fuel=wood}
    - |
      U: [chimneys|Two] chimneys in [town|Bakewell] on [day|Monday].
      S: Right you are.
      U: I shouldn't have promised Monday. No day for now, please. {day=}
    - |
      U: A [service|nest removal] at [time|9 am] on [day|Friday].
      S: Are the birds still there?
      U: Yes, and I can't bear to disturb them. Never mind the visit. {service=} {time=} {day=}
    - |
      U: I'm in [town|Ashbourne].
      S: How many chimneys?
      U: Three. Well, one's bricked up, so [chimneys|two].
    - |
      U: A [service|camera survey] in [town|Belper], no certificate. {certificate=no}
      S: Understood.
      U: My insurer does want a certificate, it turns out. {certificate=yes}
    - |
      U: There are [chimneys|seven] chimneys. Could you start at [time|quarter to nine]?
    - |
      U: Book a [service|cowl fitting] for [day|Tuesday], and write me a certificate too. {certificate=yes}
    - |
      U: Which days are you in [town|Leek]?
      S: I'm there on Monday, Wednesday and Saturday.
      U: The weekend one. {day=Saturday}
- domain: costume hire
  slots:
    costume: [text, name of the costume, outfit]
    size: [small/medium/large, costume size, size needed]
    town: [city, town of the shop, branch]
    day: [date, pickup day, day it is collected]
    time: [time, pickup time, time it is collected]
    wig: [boolean, whether a wig is included, wants a wig]
    nights: [number, number of nights, length of hire]
  chats:
    - |
      U: I'm going to a twenties party.
      S: Our [costume|Jazz Age Flapper] would be ideal.\n\n**The set has**\n- A fringed dress\n- Long gloves\n- A feather headband\n\nShoes are not included. There's no need to wash anything, as we clean each costume when it comes back.
      U: I love it. That's the one. {accept}
    - |
      U: a larg [costume|pirat] costume for [nights|2] nigths from [day|Friday] {size=large}
    - |
      U: A medium [costume|astronaut] from the [town|Watford] shop. {size=medium}
      S: It's on the rail.
      U: Last year a man in Barnet went as a lighthouse, 8 feet tall.
    - |
      U: I want the [costume|Tudor Queen].
      S: With the wig?
      U: I couldn't possibly say no. {wig=yes}
    - |
      U: I need a costume for [day|Saturday]. I refuse to be a clown.
    - |
      U: A small [costume|Robin Hood] for [nights|3] nights. {size=small}
      S: Reserved.
      U: Scrub the size until I've measured him. {size=}
    - |
      U: The [costume|gorilla] suit on [day|Thursday] at [time|5 pm].
      S: For how many nights?
      U: Apparently it isn't fancy dress. I won't hire a thing. {costume=} {day=} {time=}
    - |
      U: I'd like the wizard, um, no, the [costume|vampire], in large. {size=large}
- domain: pottery studio
  slots:
    workshop: [text, name of the workshop, class]
    town: [city, town of the studio, location]
    day: [date, day of the workshop, class day]
    time: [time, start time, class time]
    places: [number, number of places, how many come]
    glaze: [blue/green/white, glaze colour, colour of the finish]
    postage: [boolean, whether pieces are posted home, wants them mailed]
  chats:
    - |
      U: [workshop|Wheel Taster] for [places|2] in [town|Stoke].
      S: You're booked in Stoke.
      U: Transfer us to the [town|Stafford] studio, please.
    - |
      U: I'd like [workshop|Paint a Mug].
      S: For how many, and at what time?
      U: [places|Thirteen] children at [time|two fifteen].
    - |
      U: Glaze my bowl in green, and book me into [workshop|Hand Building] as well. {glaze=green}
    - |
      U: What's on [day|Sunday]?
      S: - Tile Making at 10:00\n- Raku Firing at 13:00\n- Clay Animals at 15:00
      U: The middle class, at the time shown. {workshop=Raku Firing} {time=13:00}
    - |
      U: When will my vase be ready?
      S: It needs three weeks, and I can post it to you. {postage=yes}\n\n**Why so long?**\n1. The clay dries for 7 days.\n2. It is fired once.\n3. It is glazed and fired again.\n\nPostage costs £9 and everything is packed in paper.
      U: Don't post it. I'll drop by. {postage=no}
    - |
      U: [places|3] plaecs on [workshop|Teapot Day], [day|staurday], bleu glaze {glaze=blue}
    - |
      U: [places|One] place on [day|Tuesday] at [time|7 pm].
      S: See you there.
      U: My mother painted plates in a factory in Worcester for 26 years.
    - |
      U: I'm not very artistic, but I'd like to try [workshop|Coil Pots] on [day|Wednesday].
- domain: water cooler supply
  slots:
    model: [text, name of the cooler, cooler model]
    bottles: [number, number of bottles, how many refills]
    town: [city, delivery town, town of the office]
    day: [date, delivery day, drop day]
    billing: [monthly/quarterly/yearly, billing period, how often billed]
    cups: [boolean, whether cups are added, wants cups]
    account: [code, account number, customer code]
  chats:
    - |
      U: [bottles|8] bottles for account [account|H2-331].
      S: We'll bring them on [day|Friday].
      U: We're closed Friday, so that can't happen. {decline}
    - |
      U: The [model|Arctic Slim] to [town|Runcorn], billed yearly. {billing=yearly}
      S: Thank you.
      U: I spoke too soon about billing. Leave it unanswered. {billing=}
    - |
      U: [bottles|10] bottles and cups on [day|Monday]. {cups=yes}
      S: Which account?
      U: Wait, there's a full pallet in the basement. Send nothing. {bottles=} {cups=} {day=}
    - |
      U: Our account is 5521, my apologies, [account|5512], and we need [bottles|6] bottles.
    - |
      U: Deliver [bottles|12] bottles to [town|Warrington].
      S: Twelve to Warrington.
      U: Knock that down to [bottles|9].
    - |
      U: We need [bottles|seventeen] bottles on [day|Tuesday].
    - |
      U: Install a [model|Cascade Duo], and put our account on quarterly bills. {billing=quarterly}
    - |
      U: Which coolers do you have?
      S: 1) Desk Mini, holds 5 litres\n2) Floor Standard, holds 19 litres\n3) Tower Max, holds 38 litres
      U: The biggest. {model=Tower Max}
- domain: golf course desk
  slots:
    course: [text, name of the course, which course]
    town: [city, town of the club, club location]
    day: [date, day of the round, playing day]
    time: [time, tee time, start time]
    golfers: [number, number of golfers, how many play]
    holes: [9/18, number of holes, length of the round]
    buggy: [boolean, whether a buggy is hired, wants a cart]
  chats:
    - |
      U: Is there anything early on [day|Saturday]?
      S: I can offer [time|7:10] on [course|Heath Links].\n\n**Club rules**\n- Soft spikes only\n- Collared shirts\n- Repair your pitch marks\n\nPlease report to the shop 20 minutes ahead. The practice green opens at dawn and is free to use.
      U: Grab it for me. {accept}
    - |
      U: [golfers|4] golfres, 18 hoels, [day|Sunday] at [time|9:40] {holes=18}
    - |
      U: A round in [town|Troon] for [golfers|2].
      S: Certainly.
      U: I got a hole in one at Nairn on the 9th, you know.
    - |
      U: I'd like to play [course|The Old Oaks].
      S: What day?
      U: [day|Monday]. My other plans got cancelled.
    - |
      U: Eighteen is too many for me. Nine holes on [day|Thursday]. {holes=9}
    - |
      U: [course|Lakeside] for [golfers|3] at [time|1:20].
      S: It's in the book.
      U: Pull Lakeside from the booking. The others haven't agreed on a course. {course=}
    - |
      U: [golfers|Two] players on [day|Friday] with a buggy. {buggy=yes}
      S: The greens are being sanded that week.
      U: Then we won't bother playing. {golfers=} {day=} {buggy=}
    - |
      U: We'd like to tee off at 8:15, rather, [time|8:50], in [town|Largs].
- domain: mattress shop
  slots:
    model: [text, name of the mattress, mattress model]
    size: [single/double/king, mattress size, bed size]
    town: [city, delivery town, where it is delivered]
    day: [date, delivery day, when it arrives]
    time: [time, delivery time, time it arrives]
    removal: [boolean, whether the old one is taken away, wants removal]
    pillows: [number, number of pillows, how many pillows]
  chats:
    - |
      U: A double [model|Cloud Rest] to [town|Corby]. {size=double}
      S: A double, then.
      U: I've measured again and it needs to be a king. {size=king}
    - |
      U: Bring it at [time|twenty past eight] with [pillows|six] pillows.
    - |
      U: I want to buy the [model|Ortho Firm] and have my old mattress taken away. {removal=yes}
    - |
      U: When can you deliver to [town|Rugby]?
      S: (1) Tuesday\n(2) Wednesday\n(3) Friday
      U: 3 please. {day=Friday}
    - |
      U: I get too hot at night.
      S: The [model|Cool Breeze Hybrid] is the one I'd order.\n\n| Layer | Purpose |\n|---|---|\n| Gel foam | Draws heat away |\n| Springs | Let air move |\n\nYou can try it for 100 nights, and we'll fetch it back free if you don't like it.
      U: I hate foam. I won't take that. {decline}
    - |
      U: singel [model|Dream Lite] and [pillows|2] pilows for [day|Monday] {size=single}
    - |
      U: Deliver the [model|Natura Wool] on [day|Saturday].
      S: That's arranged.
      U: Why do I always wake at 3 am, do you think?
    - |
      U: I'd like the [model|Pocket Supreme].
      S: Where do you live?
      U: [town|Daventry]. Sorry about the noise, the dog is barking.
- domain: music school
  slots:
    instrument: [text, instrument to learn, which instrument]
    town: [city, town of the school, branch]
    day: [date, lesson day, day of the lesson]
    time: [time, lesson time, time of the lesson]
    format: [private/pair/group, lesson format, type of lesson]
    rental: [boolean, whether an instrument is rented, needs to rent one]
    minutes: [number, length in minutes, lesson length]
  chats:
    - |
      U: I'd like [instrument|cello] lessons in [town|Hereford].
      S: Private or in a group?
      U: I'd hate a group. Private, please. {format=private}
    - |
      U: [instrument|Piano] on [day|Tuesday] for [minutes|45] minutes.
      S: Noted.
      U: Forget the 45 minutes. The teacher can advise on the length. {minutes=}
    - |
      U: [instrument|Drums] for my son on [day|Saturday] at [time|9:00].
      S: Does he have a kit?
      U: No, and now he says he doesn't want lessons. Take him off the list. {instrument=} {day=} {time=}
    - |
      U: She wants to learn violin, I mean [instrument|viola], on [day|Thursday].
    - |
      U: [instrument|Flute] at [time|4:15] on [day|Monday].
      S: 4:15 is free.
      U: School ends late that day, so amend it to [time|5:00].
    - |
      U: A lesson of [minutes|ninety] minutes at [time|half past six], please.
    - |
      U: Set up [instrument|trumpet] lessons for me, and I'd like to rent one from you. {rental=yes}
    - |
      U: Which instruments have places?
      S: At present there's oboe, harp, banjo and clarinet.
      U: The third one appeals. {instrument=banjo}
- domain: skip hire
  slots:
    waste: [text, type of waste, what goes in the skip]
    size: [mini/midi/maxi, size of the skip, skip size]
    town: [city, delivery town, where the skip goes]
    day: [date, delivery day, drop-off day]
    days: [number, number of days kept, hire length]
    permit: [boolean, whether a road permit is needed, needs a permit]
    order: [code, order number, booking id]
  chats:
    - |
      U: I'm throwing out [waste|kitchen units].
      S: A midi skip should be enough. {size=midi}\n\n**Never put in**\n- Batteries\n- Wet paint\n- Gas bottles\n\nLoad flat things first and keep everything below the rim, or the driver will not be allowed to lift it.
      U: You're the expert. Send that. {accept}
    - |
      U: mini skpi for [waste|rubbel] in [town|Goole] on [day|Tuesday] {size=mini}
    - |
      U: A maxi skip for [days|7] days. {size=maxi}
      S: Booked.
      U: When we had one in Selby, strangers filled it by 6 the next morning.
    - |
      U: I need a skip for [waste|soil].
      S: Will you need a road permit?
      U: There's no driveway, so yes. {permit=yes}
    - |
      U: A skip in [town|Pontefract] on [day|Friday].
      S: That's a Friday delivery.
      U: Friday is off the table now, and I have no other day yet. {day=}
    - |
      U: Order [order|SK-6604] is for [waste|branches], for [days|5] days.
      S: I see it.
      U: Blank out the type of waste. It may be something different. {waste=}
    - |
      U: A midi skip to [town|Castleford] on [day|Monday]. {size=midi}
      S: That's £220.
      U: I'll take it to the tip myself. No skip, thanks. {size=} {town=} {day=}
    - |
      U: I need a skip for [waste|old tiles].
      S: For how long?
      U: Three days. Realistically, [days|ten].
- domain: jeweller
  slots:
    piece: [text, name of the piece, item of jewellery]
    metal: [silver/gold/platinum, metal, what it is made of]
    town: [city, town of the shop, pickup shop]
    day: [date, pickup day, collection day]
    engraving: [boolean, whether it is engraved, wants engraving]
    length: [number, chain length in inches, how long the chain is]
    order: [code, order number, order reference]
  chats:
    - |
      U: The [piece|Willow pendant] in silver on a [length|16] inch chain. {metal=silver}
      S: A lovely choice.
      U: Alter the chain to [length|18] inches.
    - |
      U: I want a gold chain. {metal=gold}
      S: How long?
      U: [length|Twenty-two] inches.
    - |
      U: Have order [order|JW-4175] engraved, and send it on to your [town|Winchester] shop. {engraving=yes}
    - |
      U: Show me some bracelets.
      S: • Ivy Cuff\n• Pebble Bangle\n• Star Link
      U: The very first, in platinum. {piece=Ivy Cuff} {metal=platinum}
    - |
      U: I need an anniversary gift.
      S: Shall I reserve the [piece|Eternity Locket]?\n\n### Details\n- Holds 2 small photos\n- Comes in a velvet box\n- Free cleaning for life\n\nIt can be returned within a month, provided that it has not been worn or engraved.
      U: She never wears lockets, so please don't. {decline}
    - |
      U: the [piece|Moon earings] in sliver, pick up [day|Thursday] {metal=silver}
    - |
      U: I'll collect order [order|30988] in [town|Romsey].
      S: It will be ready.
      U: I'm proposing in Venice at 7 in the evening. Wish me luck.
    - |
      U: I'd like the [piece|Forget-me-not brooch] in gold for [day|Friday]. {metal=gold}
