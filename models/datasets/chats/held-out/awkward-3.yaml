- domain: broadband installation
  slots:
    plan: [text, name of the plan, broadband package]
    town: [city, town of the home, installation town]
    day: [date, installation day, day the engineer comes]
    time: [time, installation time, when the engineer arrives]
    contract: [monthly/yearly/two-year, contract length, term]
    landline: [boolean, whether a landline is included, wants a home phone]
    account: [code, account number, customer number]
  chats:
    - |
      U: I want [plan|Fibre 100] in [town|Preston]. I won't sign a two-year contract.
    - |
      U: Install [plan|Home Max] on [day|Tuesday] at [time|8 am].
      S: I've entered that.
      U: Please don't hold me to 8 am. Leave it empty until I call back. {time=}
    - |
      U: I'd like [plan|Starter Line] on a yearly contract in [town|Chorley]. {contract=yearly}
      S: There is a £60 setup fee.
      U: Then I'm no longer interested. Close the order. {plan=} {contract=} {town=}
    - |
      U: I need an engineer.
      S: What is your account number?
      U: 300418, hold on, that's the old one. [account|300977].
    - |
      U: Set up [plan|Fibre 50] on [day|Monday].
      S: Fibre 50 on Monday.
      U: Upgrade that to [plan|Fibre 300].
    - |
      U: Could the engineer come on [day|Friday] at [time|half past ten]?
    - |
      U: Switch account [account|BB-6120] to [plan|Gamer Pro]. Separately, I want a landline put in. {landline=yes}
    - |
      U: When can you come to [town|Leyland]?
      S: Open visits:\n1. Monday at 13:00\n2. Wednesday at 09:00\n3. Friday at 15:30
      U: The second visit. {day=Wednesday} {time=09:00}
- domain: ice rink
  slots:
    session: [text, name of the session, skating session]
    town: [city, town of the rink, rink location]
    day: [date, day of skating, which day]
    time: [time, session time, when it starts]
    skaters: [number, number of skaters, how many skate]
    skates: [figure/hockey/own, type of skates, which skates]
    helmet: [boolean, whether a helmet is borrowed, needs a helmet]
  chats:
    - |
      U: What would teenagers enjoy?
      S: I'd book them into [session|Disco on Ice] at [time|8 pm].\n\n**Good to know**\n- Gloves must be worn.\n- Under 12s need an adult.\n- Lockers take a £1 coin.\n\nThe lights are dimmed and the session is loud, so it may not suit nervous beginners.
      U: They'll love that. Book it. {accept}
    - |
      U: [skaters|5] of us for [session|Open Skate] on [day|mondya], hocky skates {skates=hockey}
    - |
      U: [skaters|Two] for the [town|Ayr] rink on [day|Sunday].
      S: You're booked.
      U: Last time I skated was in Ottawa, and I fell over 14 times.
    - |
      U: I'd like [session|Toddler Time].
      S: Which day?
      U: There's no nursery on [day|Wednesday], so let's come then.
    - |
      U: I want to skate on [day|Saturday].
      S: I have [time|10 am] free.
      U: 10 doesn't work for us, but [time|2 pm] would. {decline}
    - |
      U: [session|Morning Glide] in [town|Elgin] for [skaters|3].
      S: Okay.
      U: Remove the rink from my booking. We haven't agreed where to go. {town=}
    - |
      U: Book [skaters|6] skaters at [time|5:30] with figure skates. {skates=figure}
      S: Which day is that for?
      U: Everyone has backed out. Bin the whole plan. {skaters=} {time=} {skates=}
    - |
      U: I'll need hockey skates, no, figure skates, and a helmet. {skates=figure} {helmet=yes}
- domain: tailor alterations
  slots:
    garment: [text, garment to alter, item of clothing]
    work: [shorten/lengthen/take in/let out, type of alteration, what is done]
    town: [city, town of the shop, shop]
    day: [date, fitting day, day of the fitting]
    time: [time, fitting time, time of the fitting]
    rush: [boolean, whether it is a rush job, wants it done urgently]
    pieces: [number, number of garments, how many items]
  chats:
    - |
      U: Please shorten my [garment|trousers]. I can come on [day|Monday]. {work=shorten}
      S: Monday, then.
      U: Can I switch to [day|Tuesday]?
    - |
      U: I have some [garment|school skirts] to alter.
      S: How many, and what time can you come?
      U: [pieces|Four] of them, at [time|ten past five].
    - |
      U: Take in my [garment|waistcoat], and book me a fitting in [town|Bristol] too. {work=take in}
    - |
      U: I need a fitting on [day|Thursday].
      S: I can do 10:20, 1:40 or 4:50.
      U: The latest of the three. {time=4:50}
    - |
      U: My [garment|bridesmaid dress] is too long. {work=shorten}
      S: I can treat it as a rush job for £25 more.\n\n**Rush service**\n- Ready within 48 hours\n- One fitting included\n- Pressed before collection\n\nOrdinary orders take about ten days. Either way, bring the shoes that you plan to wear. {rush=yes}
      U: No need, I have plenty of time. {rush=no}
    - |
      U: can you lenghten [pieces|2] [garment|dreses] for me, im in [town|Yeovil] {work=lengthen}
    - |
      U: I need my [garment|kilt] let out. {work=let out}
      S: We can do that.
      U: I blame the 3 dinners I ate in Inverness on Saturday.
    - |
      U: I'm sorry to say my [garment|blazer] has got too tight. Please let it out. {work=let out}
- domain: self storage
  slots:
    goods: [text, what is stored, items to store]
    town: [city, town of the site, storage location]
    day: [date, move-in day, day storage starts]
    size: [locker/small/large, size of the unit, unit size]
    months: [number, number of months, length of storage]
    insurance: [boolean, whether insurance is added, wants cover]
    promo: [code, promotion code, offer code]
  chats:
    - |
      U: I need to store some [goods|furniture] for [months|6] months.
      S: At which site?
      U: Slough is the one place I'd rule out.
    - |
      U: A small unit in [town|Woking] for [months|3] months. {size=small}
      S: Very good.
      U: Strike the three months. I have no idea yet how long it'll be. {months=}
    - |
      U: I want a locker for my [goods|ski gear] from [day|Friday]. {size=locker}
      S: Would you like insurance?
      U: I've found room in the loft, so I don't need storage at all. {size=} {goods=} {day=}
    - |
      U: A large unit in Epsom, or no, make that [town|Sutton]. {size=large}
    - |
      U: I'm storing [goods|tools], with promo [promo|SPACE10].
      S: SPACE10 is entered.
      U: The code should be [promo|SPACE25].
    - |
      U: I'm going abroad and need space for [goods|paintings] for [months|fourteen] months.
    - |
      U: Reserve a large unit from [day|Monday] and set up an insurance policy for it. {size=large} {insurance=yes}
    - |
      U: Where do you have space?
      S: 1. Guildford (2 miles away)\n2. Farnham (9 miles away)\n3. Dorking (12 miles away)
      U: Whichever of those is nearest. {town=Guildford}
- domain: theatre box office
  slots:
    play: [text, title of the play, show]
    town: [city, town of the theatre, where it is staged]
    day: [date, day of the performance, show day]
    time: [time, time of the performance, curtain time]
    tickets: [number, number of tickets, seats wanted]
    section: [stalls/circle/balcony, seating area, where to sit]
    programme: [boolean, whether a programme is added, wants a programme]
  chats:
    - |
      U: Is there a comedy on?
      S: Yes, I can get you seats for [play|The Vicar's Ladder] in the circle.\n\n> "Two hours of pure joy."\n\n- **Length:** 2 hours with an interval\n- **Age:** 10 and over\n\nLatecomers are let in only at a suitable break, so do arrive in good time. {section=circle}
      U: Sounds like fun. Yes please. {accept}
    - |
      U: [tickets|2] tickest for [play|Copper Moon] in the stals on [day|Friday] {section=stalls}
    - |
      U: [tickets|Four] for [play|A House of Clocks] in [town|Buxton].
      S: I have four seats.
      U: I played a tree in a school play in Matlock when I was 7.
    - |
      U: I'd like [tickets|3] tickets for [play|Sorry, Wrong Husband] at [time|7:30].
    - |
      U: I want to see [play|The Long Field].
      S: Where would you like to sit?
      U: The stalls. I'm scared of heights, so never the balcony. {section=stalls}
    - |
      U: [play|Night Ferry] on [day|Saturday] for [tickets|2].
      S: Two for Saturday.
      U: Saturday has become doubtful. Leave that off until I know more. {day=}
    - |
      U: [tickets|Five] seats in [town|Malvern] on [day|Thursday].
      S: Only standing places are left.
      U: In that case we'll give the theatre a miss. {tickets=} {town=} {day=}
    - |
      U: Tickets for Blue Kettle, sorry, it's called [play|Blue Kitchen], with a programme. {programme=yes}
- domain: firewood delivery
  slots:
    product: [text, name of the product, kind of firewood]
    bags: [number, number of bags, how many sacks]
    town: [city, delivery town, where to deliver]
    day: [date, delivery day, when it is brought]
    time: [time, delivery time, hour of delivery]
    payment: [cash/card/invoice, payment method, how it is paid]
    stacking: [boolean, whether the wood is stacked, wants stacking]
  chats:
    - |
      U: [bags|10] bags of [product|birch logs] to [town|Brecon], paying cash. {payment=cash}
      S: Thank you.
      U: I'll pay by card instead. {payment=card}
    - |
      U: Bring [bags|forty] bags on [day|Monday] at [time|seven thirty].
    - |
      U: I need [product|kindling].
      S: What can I arrange for you?
      U: Deliver it on [day|Wednesday], and have someone stack it in the shed too. {stacking=yes}
    - |
      U: What do you stock?
      S: - kiln dried ash\n- seasoned oak\n- mixed softwood
      U: The top one, [bags|5] bags. {product=kiln dried ash}
    - |
      U: Can you bring [bags|8] bags soon?
      S: We could deliver on [day|Saturday] at [time|7 am].\n\n**On the day**\n1. Leave the gate open.\n2. Move any cars off the drive.\n3. Have a cover ready.\n\nThe lorry is 2.5 metres wide, so tell us if your lane is narrow.
      U: Not at that hour, and not on a weekend. {decline}
    - |
      U: need [bags|12] bgas of [product|oak logs] deliverd to [town|Hay] on [day|thurday]
    - |
      U: Send [product|beech logs] to [town|Builth Wells], on invoice. {payment=invoice}
      S: Will do.
      U: A robin has been singing in our woodshed since 5 this morning.
    - |
      U: I want [product|briquettes].
      S: How many bags?
      U: We actually got through the lot last winter, so [bags|20].
- domain: nail salon
  slots:
    treatment: [text, name of the treatment, service]
    town: [city, town of the salon, salon location]
    day: [date, day of the visit, booking day]
    time: [time, time of the visit, booking time]
    shape: [round/square/almond, nail shape, shape wanted]
    removal: [boolean, whether old polish is removed, needs a soak off]
    gift card: [code, gift card number, voucher id]
  chats:
    - |
      U: A [treatment|gel manicure] on [day|Friday]. Square doesn't suit me, so almond. {shape=almond}
    - |
      U: Book a [treatment|pedicure] at [time|3 pm] using gift card [gift card|GC8841].
      S: That's all set.
      U: Don't use the gift card after all. {gift card=}
    - |
      U: I'd like [treatment|acrylics] in [town|Croydon] on [day|Monday].
      S: What time?
      U: I've just learned my new job bans them. Forget I asked. {treatment=} {town=} {day=}
    - |
      U: I want a [treatment|French polish].
      S: When shall we expect you?
      U: [day|Tuesday] at two, beg your pardon, at [time|three].
    - |
      U: A [treatment|file and paint], round, on [day|Thursday]. {shape=round}
      S: Round it is.
      U: Let's do square this time. {shape=square}
    - |
      U: Could I come to the [town|Bromley] salon at [time|twenty to twelve]?
    - |
      U: I need my old polish taken off, and I also want [treatment|nail art] done. {removal=yes}
    - |
      U: What treatments are quick?
      S: We have the Express Mani, the Cuticle Care and the Paraffin Dip.
      U: The one you mentioned first. {treatment=Express Mani}
- domain: tool hire
  slots:
    tool: [text, tool to hire, name of the equipment]
    town: [city, town of the depot, depot]
    day: [date, pickup day, day the hire starts]
    time: [time, pickup time, time the hire starts]
    days: [number, number of days, length of hire]
    power: [petrol/battery/mains, power source, how it is powered]
    waiver: [boolean, whether the damage waiver is added, wants damage cover]
  chats:
    - |
      U: My patio is green with slime.
      S: I can reserve a [tool|pressure washer] for you.\n\n### Safety\n- Wear goggles and boots.\n- Keep the nozzle 30 cm from the stone.\n- Never point it at people.\n\nYou will need an outdoor tap. Brush fresh sand into the joints when everything has dried.
      U: Please do. {accept}
    - |
      U: hire a [tool|hedge trimer] for [days|3] dyas, batery one {power=battery}
    - |
      U: A [tool|floor sander] from [town|Ipswich] on [day|Saturday].
      S: It's reserved.
      U: We found a newspaper from Lowestoft under the boards, dated 1962.
    - |
      U: I want a [tool|cement mixer].
      S: Would you like the damage waiver?
      U: Better safe than sorry. Add it. {waiver=yes}
    - |
      U: I need a [tool|lawn mower] for [days|2] days. Nothing that runs on petrol.
    - |
      U: A [tool|tile cutter] for [days|4] days, pickup at [time|7:30].
      S: Noted.
      U: Drop the hire length from the form. The tiler will tell you. {days=}
    - |
      U: I'd like a [tool|wood chipper] on [day|Monday] from [town|Diss].
      S: For how long?
      U: Stop there, my neighbour has one. I don't need to hire anything. {tool=} {day=} {town=}
    - |
      U: A [tool|rotavator] for a day. Make it [days|two] days, it's a big plot.
- domain: magazine subscriptions
  slots:
    magazine: [text, title of the magazine, which magazine]
    town: [city, town it is posted to, delivery town]
    start day: [date, day the subscription starts, start]
    edition: [print/digital/both, edition type, format]
    issues: [number, number of issues, how many editions]
    renew: [boolean, whether it renews automatically, auto renewal]
    subscriber id: [code, subscriber number, customer id]
  chats:
    - |
      U: [issues|12] issues of [magazine|Garden Almanac] in print. {edition=print}
      S: Twelve printed issues.
      U: Cut it down to [issues|6].
    - |
      U: I'd like [issues|twenty-six] issues of [magazine|Puzzle Fortnight].
    - |
      U: This is subscriber [subscriber id|S-10482].
      S: What can I do for you?
      U: Post my copies to [town|Cardiff] from now on, and turn off automatic renewal. {renew=no}
    - |
      U: What do you have for children?
      S: 1. *Tiny Explorers* (ages 3 to 5)\n2. *Science Squad* (ages 8 to 12)\n3. *Teen Lens* (13 and up)
      U: No. 2 would be right. {magazine=Science Squad}
    - |
      U: I like history.
      S: May I start you on [magazine|Past Times Monthly], digital edition?\n\n**Subscribers get**\n- The full archive\n- A weekly quiz\n- Discounts at 40 castles\n\nThe first three issues cost £1 each, after which the usual price applies. You can stop whenever you like. {edition=digital}
      U: I've read it and found it dull. {decline}
    - |
      U: subscibe me to [magazine|Coast and Sail], digtal, from [start day|Monday] {edition=digital}
    - |
      U: Send [magazine|Modern Knitter] to [town|Lerwick].
      S: Certainly.
      U: My sister in Wick had a letter printed in issue 58.
    - |
      U: I want [magazine|Chess Review].
      S: Should it renew by itself?
      U: Yes. I can't imagine I'd ever cancel. {renew=yes}
- domain: pest control
  slots:
    pest: [text, kind of pest, what needs removing]
    town: [city, town of the property, location]
    day: [date, day of the visit, call-out day]
    time: [time, time of the visit, call-out time]
    property: [house/shop/office, type of property, kind of building]
    pets: [boolean, whether there are pets, has pets]
    rooms: [number, number of rooms affected, how many rooms]
  chats:
    - |
      U: They aren't rats, they're [pest|mice]. It's a shop in [town|Bootle]. {property=shop}
    - |
      U: We have [pest|ants] in [rooms|2] rooms. Come on [day|Tuesday].
      S: I have that.
      U: Disregard the number of rooms. I need to look properly. {rooms=}
    - |
      U: Please deal with the [pest|wasps] at my house on [day|Friday]. {property=house}
      S: What time suits?
      U: They seem to have left by themselves. We can abandon the call-out. {pest=} {property=} {day=}
    - |
      U: Come on Wednesday, ah no, I'm away, [day|Thursday]. It's [pest|moths].
    - |
      U: [pest|Fleas] in [rooms|3] rooms, in [town|Widnes].
      S: Three rooms, understood.
      U: Correction, it's [rooms|4] rooms.
    - |
      U: Our office has [pest|cockroaches]. {property=office}
      S: How many rooms, and when can we get in?
      U: [rooms|Sixteen] rooms, at [time|six in the evening].
    - |
      U: Send someone about [pest|silverfish] on [day|Monday], and post me a price list as well.
    - |
      U: How soon can you come for [pest|bed bugs]?
      S: We can do:\n- Tuesday\n- Friday\n- Sunday
      U: The soonest on that list. {day=Tuesday}
- domain: escape room
  slots:
    room: [text, name of the room, game title]
    town: [city, town of the venue, venue location]
    day: [date, day of the game, game day]
    time: [time, start time, time of the game]
    players: [number, number of players, team size]
    difficulty: [easy/normal/hard, difficulty level, how tough]
    photo: [boolean, whether a team photo is taken, wants a photo]
  chats:
    - |
      U: It's our first time. Which room?
      S: Go for [room|The Clockmaker] on easy.\n\n**How it works**\n1. You get a short briefing.\n2. The timer runs for 60 minutes.\n3. You may ask for hints.\n\nThe door is never really locked, so anyone can step outside for a break. {difficulty=easy}
      U: We'll trust you. Put us down for it. {accept}
    - |
      U: [room|Pirate Cove] for [players|4] playres, [day|sunady] at [time|2pm]
    - |
      U: [players|Six] of us in [town|Sheffield], on hard. {difficulty=hard}
      S: Brave choice.
      U: My brother did one in Prague and got out with 2 seconds left.
    - |
      U: We'd like [room|No Exit] at [time|5:15] for [players|3].
    - |
      U: We want to play on [day|Saturday].
      S: How about [room|The Haunted Ward]?
      U: Anything rather than The Haunted Ward. {decline}
    - |
      U: [room|Moon Base] on [day|Friday], normal difficulty. {difficulty=normal}
      S: Booked.
      U: Unset the difficulty, please. The team wants to vote. {difficulty=}
    - |
      U: A game for [players|5] in [town|Rotherham] at [time|8 pm].
      S: Which room?
      U: Our babysitter fell through. We aren't coming after all. {players=} {town=} {time=}
    - |
      U: We want [room|Spy School].
      S: How many are playing?
      U: Eight. Wait, Priya can't come, [players|seven].
- domain: picture framing
  slots:
    item: [text, what is framed, item to frame]
    town: [city, town of the workshop, shop location]
    day: [date, day it is ready, collection day]
    colour: [black/gold/natural, frame colour, colour of the moulding]
    mount: [boolean, whether a mount is added, wants a card border]
    frames: [number, number of frames, how many]
    quote: [code, quote number, estimate reference]
  chats:
    - |
      U: Frame my [item|diploma] in black, with a mount. {colour=black} {mount=yes}
      S: Black with a mount.
      U: My husband prefers gold, so change it to that. {colour=gold}
    - |
      U: I need [frames|thirty-five] frames for [item|school photos].
    - |
      U: Go ahead with quote [quote|Q-2284], and please frame a [item|football shirt] for me too.
    - |
      U: What colours are there for a [item|watercolour]?
      S: A. gold\nB. natural\nC. black
      U: B, I think. {colour=natural}
    - |
      U: I've got an old [item|sea chart] to frame.
      S: I would add a mount to it.\n\n**Why a mount helps**\n- It keeps the paper off the glass.\n- It hides ragged edges.\n- It gives the eye some space.\n\nOurs are acid free and add about 5 cm on every side. {mount=yes}
      U: I'd sooner go without. {mount=no}
    - |
      U: [frames|3] blak frames for my [item|prints], redy by [day|Friday] {colour=black}
    - |
      U: I'll bring a [item|tapestry] to the [town|Rye] workshop.
      S: We look forward to it.
      U: I bought it in Bruges on a Monday when everything else was shut.
    - |
      U: I have an estimate from you.
      S: What is its number?
      U: Quote no. [quote|4419].
