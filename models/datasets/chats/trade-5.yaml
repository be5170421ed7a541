- domain: bulk milk collection
  slots:
    producer_number: [code, Supplier number of the dairy farm, farm id]
    tank_id: [code, Identifier of the bulk tank to be emptied, vat]
    expected_litres: [number, Volume of milk the farmer expects to have ready, litres]
    herd_size: [number, Number of cows being milked, cows]
    window_opens: [time, Earliest time the tanker may call, from]
    window_closes: [time, Latest time the tanker may call, until]
    collection_frequency: [daily/alternate days/weekly, How often the tanker calls, schedule]
  chats:
    - |
      U: Supplier [producer_number|20-4471]. We're up to [herd_size|180] in milk and the tank won't hold two days any more, you'll have to come every day. {collection_frequency=daily}
      S: How much will there be each time?
      U: Round [expected_litres|5,200]
      S: Confirming daily pickups of [expected_litres|5,200] litres between [window_opens|4 am] and [window_closes|9 am]. {collection_frequency=daily}
      U: We're still milking at four. Not before [window_opens|7.30]. {accept}
      S: Changed.
      U: Right, back to it.
    - |
      U: tell the driver to draw from [tank_id|T2] only, T1 has a treated cow's milk in it
      S: Thanks for the warning. Which farm?
      U: [producer_number|P88103]
      S: How much is in the good one?
      U: [expected_litres|nineteen hundred]
      S: He'll bring a test kit.
      U: figured
    - |
      U: We're drying most of them off, just [herd_size|25] left on
      S: Then every other day should be enough. {collection_frequency=alternate days}
      U: Does that alter the haulage charge?
      S: It halves it.
      U: Do that then. {accept}
      S: Any limit on how late he comes?
      U: Be gone by [window_closes|ten at night], the baby's a light sleeper
    - |
      U: new vat installed, serial [tank_id|MU-60417], account [producer_number|7719]
      S: Registered. What's the soonest we can come in the morning?
      U: yard's always open, any time {window_opens=dontcare}
      S: So tank [tank_id|MU-60417], holding about [expected_litres|3000] litres per visit?
      U: more like [expected_litres|3400] {accept}
      S: Updated.
      U: sweet as
- domain: legal document runner
  slots:
    papers: [text, the documents being delivered, what is served]
    serve on: [person, who must be handed the papers, respondent]
    instructed by: [person, lawyer or client giving the job, your name]
    firm: [company, law practice that pays, billing firm]
    employer: [company, where the respondent works, their workplace]
    case: [code, court file number, docket]
    tries: [1/2/3, attempts to make, number of visits]
  chats:
    - |
      U: [instructed by|Helen Varga] at [firm|Stroud & Lyle]. I have a [papers|witness summons] for one [serve on|Darren Coyle], who is being slippery.
      S: Know where he spends his days?
      U: He's a fitter at [employer|Apex Tyres].
      S: How many goes shall we have?
      U: The full three. {tries=3}
      S: We'll report after each.
      U: Good luck.
    - |
      U: need [papers|divorce papers] given to my husband
      S: I'm sorry. What's his name, and yours?
      U: hes [serve on|Viktor Lund], im [instructed by|Sara Lund]
      S: Our standard service is two visits. {tries=2}
      U: once will do, he knows its coming {tries=1}
      S: Is there a number at the top of the form?
      U: [case|FD27D00413]
    - |
      U: Any progress on [case|CV-2026-1188]?
      S: We called at Brightline Media on Monday and were told she'd left.
      U: She's with [employer|Norcross Insurance] now, try there.
      S: That's for [serve on|Paula Nkemelu]?
      U: Yes. {accept}
      S: We'll go tomorrow.
      U: Bill it to [firm|Gale Whitford LLP], we merged last month.
    - |
      U: one [papers|statutory demand] for [serve on|Ibrahim Sow] please
      S: Number of attempts?
      U: use your judgement {tries=dontcare}
      S: Very good.
      U: do you give a certificate after
      S: Yes, signed the same day.
      U: oh, he has just paid. withdraw it all {papers=} {serve on=} {tries=}
- domain: event furniture rental
  slots:
    chair_style: [text, Model of chair to rent, seating type]
    chair_count: [number, Number of chairs, seats]
    trestle_count: [number, Number of trestles, tops]
    venue_name: [text, Name of the hall or site receiving the furniture, location name]
    venue_city: [city, Town where the venue is, venue town]
    delivery_date: [date, Date the furniture is brought, in]
    pickup_date: [date, Date the furniture is taken back, out]
    setup_included: [boolean, Whether the crew lays out the furniture, arrange the room]
  chats:
    - |
      U: Prize giving at [venue_name|Lancaster Hall] in [venue_city|Preston], we're short [chair_count|220] seats and [trestle_count|six] trestles
      S: What kind of seat?
      U: Cheap and cheerful, [chair_style|folding plastic]
      S: Confirming [chair_count|220] chairs and [trestle_count|6] trestles, in on [delivery_date|7 July], out on [pickup_date|9 July], drop-off only. {setup_included=no}
      U: All good, the sixth formers can do the rows {accept}
      S: Booked.
      U: Marvellous
    - |
      U: what looks nice for a vineyard wedding
      S: Couples tend to choose one of these:\n\n1. **Cross-back oak**, rustic and sturdy, $7 each\n2. **Gold chiavari**, formal and slim, $9 each\n3. **Clear ghost**, modern, $12 each\n\nOn grass the oak is the safest, since thin legs tend to sink. All of them come with an ivory cushion at no extra cost.
      U: number 1 {chair_style=Cross-back oak}
      S: Where's it happening?
      U: [venue_city|Sonoma], place is called [venue_name|Three Hawks Estate]
      S: Shall our team place them?
      U: yes please i will be in a dress {setup_included=yes}
    - |
      U: The caretaker can't open up for your collection on Sunday.
      S: When could he?
      U: [pickup_date|Tuesday]. And could you bring it all a bit sooner, on [delivery_date|Thursday]?
      S: So in on [delivery_date|Thursday], out on [pickup_date|Tuesday], with [trestle_count|10] trestles?
      U: Dates yes, but cancel the trestles, we found some under the stage. {accept} {trestle_count=}
      S: Done.
      U: Thanks for your patience.
    - |
      U: [trestle_count|15] trestles [chair_count|30] chairs for a jumble sale [delivery_date|sat]
      S: Any particular chair?
      U: anything with 4 legs {chair_style=dontcare}
      S: Going to [venue_name|St Luke's] again?
      U: no the [venue_name|Scout Hut] this year
      S: Fine.
      U: is there a deposit
- domain: horse box transport
  slots:
    horse: [text, name of the horse, who is travelling]
    yard: [text, stables where it is loaded, collect from]
    going to: [text, showground or stables where it is unloaded, destination]
    load at: [time, when it goes on the lorry, loading time]
    there by: [time, when it has to arrive, arrival]
    owner: [person, who owns the horse, client]
    groom: [person, helper riding in the cab, attendant]
    wait: [boolean, whether the driver stays to bring it home, wait and return]
  chats:
    - |
      U: Our lorry's died and [horse|Copper Kettle] is entered at [going to|Hickstead] tomorrow! Class is at ten so we must be there by [there by|8:30]
      S: Don't panic. Where's he kept?
      U: [yard|Foxhole Livery]
      S: Then we should have him aboard at [load at|6:45].
      U: We'll be ready {accept}
      S: Shall I hang about and bring him back?
      U: Oh yes please {wait=yes}
    - |
      U: mare going from [yard|Ballyhane Stud] to [going to|Kildare Paddocks], one way {wait=no}
      S: Whose is she?
      U: Mrs [owner|Aoife Tierney]. im just the lad, [groom|Mateus], ill be travelling with her
      S: Does she load well?
      U: with a carrot
      S: What time?
      U: come for [load at|two]
    - |
      U: I'm [owner|Charles Imrie]. [groom|Becky] will go with the pony instead of Jo.
      S: Is this [horse|Smartie] on Friday?
      U: No, the other one, [horse|Lord Wobble].
      S: Thanks. When is he expected?
      U: They're relaxed about it. {there by=dontcare}
      S: Very good.
      U: Have you a camera in the back?
    - |
      U: need to get [horse|Django] to the [going to|Beach Gallops] and back again after {wait=yes}
      S: I could load at 7 or at 11.
      U: early one, for the tide {load at=7}
      S: Anyone coming along? Last time it was [groom|Elin].
      U: not this time {decline}
      S: No problem.
      U: see you then
- domain: spare parts counter
  slots:
    machine_brand: [company, Manufacturer of the machine being repaired, make]
    machine_serial: [code, Serial number of the machine, chassis plate]
    part_number: [code, Catalogue number of the spare part, part ref]
    part_description: [text, Name of the spare part, what is needed]
    supplying_depot: [city, Town of the depot that has the part, ships from]
    collecting_depot: [city, Town of the depot where the customer collects, pick up branch]
    part_grade: [genuine/aftermarket/used, Origin of the part, quality]
  chats:
    - |
      U: Combine's stopped in the middle of a field. [machine_brand|Claas], needs a [part_description|drum drive belt], number on the old one is [part_number|667 248.0]
      S: There's one on the shelf at [supplying_depot|Lincoln]. Shall I have it sent over?
      U: Yes, to your [collecting_depot|Louth] branch {accept}
      S: Confirming a genuine [part_description|drum drive belt] to [collecting_depot|Louth]. {part_grade=genuine}
      U: Yes yes, quick as you can {accept}
      S: It'll be there by three.
      U: Right.
    - |
      U: [part_description|hydraulic pump] for a [machine_brand|Kubota] digger
      S: I'll need what's stamped on the plate.
      U: [machine_serial|KX0803-41177]
      S: Original is £890, pattern is £410, and there's a salvaged one at £250.
      U: cheapest, im selling it anyway {part_grade=used}
      S: Where will you call in?
      U: [collecting_depot|Ayr]
    - |
      U: Your website shows [part_number|RE504836] in stock in [supplying_depot|Dubbo]. Can you get that one across to [collecting_depot|Orange] for me?
      S: Yes. Do you mind a non-original?
      U: Couldn't care less, it's an [part_description|oil filter] {part_grade=dontcare}
      S: It'll come on tonight's run.
      U: Does it fit the 6120 as well?
      S: It does.
      U: Beauty
    - |
      U: i read you wrong serial before, correct is [machine_serial|VAL-T194-0562]
      S: That changes the [part_description|starter motor] to part [part_number|8366 4035]. Order that?
      U: ok {accept}
      S: Stock is at [supplying_depot|Tampere], five days away. All right?
      U: too slow, my neighbour says [supplying_depot|Oulu] has one, take it from there
      S: So they do.
      U: kiitos
- domain: pub quiz night
  slots:
    team: [text, what the team calls itself, team name]
    pub: [text, venue holding the quiz, where]
    town: [city, town the venue is in, area]
    players: [2/3/4/5/6, people on the team, team size]
    captain: [person, who signs the team up, contact]
    joker: [text, round on which points are doubled, best subject]
    food: [boolean, whether the sharing platter is added, wants supper]
  chats:
    - |
      U: Signing up [team|Les Quizerables] for the one at the [pub|Oxford Arms] in [town|Kington], there's five of us {players=5}
      S: Which round do you want double points on?
      U: [joker|Geography]. Anything but sport, honestly
      S: Nibbles at half time?
      U: We'll have eaten {food=no}
      S: And who do I shout at if you're late?
      U: [captain|Moira]
    - |
      U: any quizzes in [town|Dundee] tonight
      S: At the Phoenix at 7 and the Ship Inn at 8:30.
      U: later one. just me and my girlfriend {pub=Ship Inn} {players=2}
      S: What are you called?
      U: im [captain|Euan], the team is [team|Two Left Brains]
      S: You're in.
      U: whats the prize
    - |
      U: We want to be [team|Agatha Quiztie] from now on, not The Usual Suspects
      S: Changed. Still four players and the platter? {players=4} {food=yes}
      U: Yep to both {accept}
      S: The rounds are history, science and eighties pop. Joker?
      U: Last one, obviously {joker=eighties pop}
      S: Good luck.
      U: We'll need it
    - |
      U: hi, [captain|Jin Park], never done this. can 6 people be one team? we are 6 {players=6}
      S: That's the maximum. Got a name?
      U: you can pick anything {team=dontcare}
      S: Cheese board for £15? {food=yes}
      U: is it enough for six
      S: Just about.
      U: ok add it {accept}
- domain: fuel oil delivery
  slots:
    fuel_type: [kerosene/red diesel/propane, Fuel to be delivered, product]
    order_litres: [number, Volume to deliver in litres, amount wanted]
    tank_capacity_litres: [number, Total size of the customer's tank in litres, tank holds]
    property_name: [text, House or farm that receives the delivery, address]
    access_note: [text, Short warning or instruction for the driver, driver note]
    quoted_total: [money, Price the customer was quoted, promised price]
    invoiced_total: [money, Price that appeared on the invoice, billed price]
  chats:
    - |
      U: Boiler's about to conk out. [order_litres|500] of kerosene to [property_name|Rose Cottage] please, it's a [tank_capacity_litres|1200] tank {fuel_type=kerosene}
      S: Anything the driver should know?
      U: [access_note|Low branches on the lane]
      S: Confirming [order_litres|500] litres of kerosene to [property_name|Rose Cottage] at [quoted_total|£342]. {fuel_type=kerosene}
      U: Yes, thanks {accept}
      S: It'll be Wednesday.
      U: We'll wear jumpers.
    - |
      U: Your girl told me [quoted_total|£1,480] on the phone and now I've a bill for [invoiced_total|£1,655].
      S: Let me look. What was delivered?
      U: Tractor fuel, the red. [order_litres|Two thousand] litres. {fuel_type=red diesel}
      S: And where to?
      U: [property_name|Manor Farm]
      S: You're right. I'll credit the difference.
      U: I should think so.
    - |
      U: gas tank needs topping up {fuel_type=propane}
      S: How big is it?
      U: label says [tank_capacity_litres|2000]
      S: From your gauge I'd send [order_litres|1300]. OK?
      U: cant afford that, do [order_litres|600]
      S: Your file says [access_note|beware of the geese]. Keep that?
      U: geese are gone, delete it {access_note=}
    - |
      U: is it cheaper if i order more
      S: It drops 2p a litre from 900 up.
      U: then [order_litres|900]. and put [access_note|use the side gate]
      S: Before that, last month's bill is unpaid. Do you have it?
      U: yes it says [invoiced_total|£410], but i was expecting [quoted_total|£385] like the text said
      S: I'll query it.
      U: ta
- domain: allotment plot swap
  slots:
    my plot: [code, number of the plot the user has now, giving up]
    their plot: [code, number of the plot the user would get, taking on]
    my size: [quarter/half/full, how big the user's present plot is, own plot size]
    their size: [quarter/half/full, how big the other tenant's plot is, other plot size]
    me: [person, the user's name, applicant]
    other tenant: [person, who the swap is with, swap partner]
    why: [text, reason for the swap, grounds]
  chats:
    - |
      U: [me|Winston Clarke], number [my plot|14]. [other tenant|Bronwen] on [their plot|27B] and I would like to trade.
      S: The committee will ask why.
      U: [why|My bad hip]. Mine's a full one and hers is only a half, see. {my size=full} {their size=half}
      S: They meet on the 9th.
      U: Do I have to attend?
      S: No need.
      U: Good.
    - |
      U: ive outgrown my quarter plot, anyone want to downsize {my size=quarter}
      S: Mr [other tenant|Dhillon] does. He has [their plot|8], a full plot. Interested? {their size=full}
      U: does it flood down there
      S: Not since the drain went in.
      U: then yes! {accept}
      S: Which is yours?
      U: [my plot|41a], under [me|Nell Osei]
    - |
      U: I want to move because of [why|too much shade]
      S: Plots 3 and 19 are on offer. 19 is by the tap.
      U: by the water please {their plot=19}
      S: What do you have at present?
      U: a half, [my plot|22] {my size=half}
      S: Does the size of the new one matter?
      U: not at all {their size=dontcare}
    - |
      U: About my swap with [other tenant|Giuseppe], we've both got halves {my size=half} {their size=half}
      S: I have you moving to [their plot|30]. Right?
      U: He's on [their plot|31]
      S: Corrected. I've noted the reason as [why|a neighbour dispute].
      U: Goodness, take that out, I'd rather not give one {why=}
      S: It's gone.
      U: Thank you
- domain: tour gear trucking
  slots:
    act_name: [company, Band or theatre company whose equipment is moved, touring act]
    load_out_venue: [text, Venue where the equipment is loaded, leaving hall]
    load_out_city: [city, City of the venue being left, last stop]
    load_in_venue: [text, Venue where the equipment is unloaded, next hall]
    load_in_city: [city, City of the next venue, next stop]
    dock_time: [time, Time the trucks must be at the next venue, get-in]
    truck_count: [1/2/3/4, Number of trucks required, artics]
  chats:
    - |
      U: Production for [act_name|Velvet Static]. We come out of the [load_out_venue|Apollo] in [load_out_city|Manchester] tonight and go into [load_in_venue|Barrowland], [load_in_city|Glasgow].
      S: When do the local crew start?
      U: Doors are at 7pm but I want you on the dock at [dock_time|9am]
      S: That's two trucks to [load_in_venue|Barrowland] for [dock_time|9am]. Confirm? {truck_count=2}
      U: Three. The singer bought a staircase. {truck_count=3} {accept}
      S: Three it is.
      U: Don't ask.
    - |
      U: one lorry, [load_out_city|Lyon] to [load_in_city|Turin] {truck_count=1}
      S: Which building at the Italian end?
      U: [load_in_venue|Teatro Carignano]
      S: And where do we find the set?
      U: [load_out_venue|Les Célestins], stage door
      S: Who's the company?
      U: [act_name|Cirque Minuit]
    - |
      U: Tomorrow's show got bumped up to [load_in_venue|Riverside Arena], same city
      S: So delivering to [load_in_venue|Riverside Arena] in [load_in_city|Austin] at [dock_time|noon]?
      U: Bigger rig, so [dock_time|eight thirty] {accept}
      S: The driver will just make his rest hours.
      U: Is it still Carl driving?
      S: Yes.
      U: Love Carl
    - |
      U: [act_name|Northern Sinfonietta] needs instruments collected from [load_out_venue|Grieg Hall]
      S: Heading where?
      U: It was to be Stavanger but that's cancelled, so [load_in_city|Trondheim]
      S: Arrival time?
      U: It's a rest day, any hour {dock_time=dontcare}
      S: I'd send a pair of heated trucks. {truck_count=2}
      U: Agreed {accept}
- domain: bakery wholesale
  slots:
    line: [text, baked item being ordered, product]
    drop line: [text, item being taken off the regular order, discontinued]
    weekday qty: [number, how many on Monday to Friday, midweek amount]
    weekend qty: [number, how many on Saturday and Sunday, weekend amount]
    cafe: [company, business receiving the bread, customer]
    by: [time, latest the van may arrive, deliver before]
    sliced: [boolean, whether loaves are cut, pre-sliced]
  chats:
    - |
      U: It's [cafe|Bean There]. Nobody's eating the [drop line|rye], can we have [line|seeded sourdough] in its place
      S: How many?
      U: [weekday qty|6] a day in the week and [weekend qty|14] sat and sun
      S: Through the slicer?
      U: We do doorsteps, leave them whole {sliced=no}
      S: Starts tomorrow.
      U: Fab
    - |
      U: your van came at 8.20 today and we open at 7
      S: Sorry about that. What's the latest you can accept?
      U: [by|6.30]
      S: Noted. This is [cafe|Platform Deli]?
      U: yes {accept}
      S: Anything else?
      U: bump the [line|croissants] to [weekend qty|fifty] at weekends
    - |
      U: We're opening a burger place, [cafe|Smash Club]. What buns have you got?
      S: Brioche, potato rolls and sesame baps.
      U: The potato ones, ready split {line=potato rolls} {sliced=yes}
      S: New places usually start with [weekday qty|80] on working days and [weekend qty|150] otherwise.
      U: We're in the office district so flip that: [weekday qty|150] weekdays, [weekend qty|80] weekends
      S: Delivery time?
      U: No preference {by=dontcare}
    - |
      U: please stop sending [drop line|cinnamon buns]
      S: Stopped. Care to try [line|cardamom knots] instead?
      U: do they have nuts
      S: A few almonds on top.
      U: we are a school so no {decline}
      S: Understood.
      U: just send [line|plain bagels], [weekday qty|40] each school day
- domain: water allocation trade
  slots:
    seller_licence: [code, Water licence the allocation leaves, from account]
    buyer_licence: [code, Water licence the allocation is added to, to account]
    seller_zone: [upper/middle/lower, River zone of the selling party, zone water comes from]
    buyer_zone: [upper/middle/lower, River zone of the buying party, zone water goes to]
    volume_ml: [number, Volume traded in megalitres, megs]
    price_per_ml: [money, Agreed price for one megalitre, unit price]
    is_permanent: [boolean, Whether the entitlement is sold for good rather than for one season, permanent sale]
  chats:
    - |
      U: Not planting rice this year so I'm selling [volume_ml|200] megs at [price_per_ml|$140]. I'm in the upper reach, the bloke buying is in the lower. {seller_zone=upper} {buyer_zone=lower}
      S: Both licence numbers, please.
      U: Mine's [seller_licence|WAL 30117], his is [buyer_licence|WAL 8842]
      S: Confirming [volume_ml|200] ML from [seller_licence|WAL 30117] to [buyer_licence|WAL 8842], this season only. {is_permanent=no}
      U: Yep {accept}
      S: Lodged.
      U: Good on ya
    - |
      U: want to buy [volume_ml|50] ML onto [buyer_licence|BEE071234], we're middle zone {buyer_zone=middle}
      S: Where should it come from?
      U: dont care which zone {seller_zone=dontcare}
      S: The best offer is [price_per_ml|$165].
      U: what was it last week
      S: $150.
      U: better grab it then {accept}
    - |
      U: I'm retiring and my whole entitlement goes to my niece, for good. {is_permanent=yes}
      S: Which licence is it coming off?
      U: [seller_licence|L-5590]
      S: Which stretch of river does she farm?
      U: Lower, same as me. {buyer_zone=lower} {seller_zone=lower}
      S: I'll enter the market price, [price_per_ml|$3,100]. Correct?
      U: No, it's a token [price_per_ml|one dollar].
    - |
      U: typo on my form, receiving licence should be [buyer_licence|44-A-902]
      S: So [volume_ml|75] ML into [buyer_licence|44-A-902], in the upper zone? {buyer_zone=upper}
      U: thats in the middle zone. volume's right {accept} {buyer_zone=middle}
      S: Fixed.
      U: and clear the price, we're still haggling {price_per_ml=}
      S: Cleared.
      U: cheers
- domain: luggage forwarding on a trail
  slots:
    trail: [text, long distance path being walked, the route name]
    first stop: [city, village where bags are first collected, start of walk]
    last stop: [city, village where bags are finally left, end of walk]
    bags: [number, pieces to be carried, how many bags]
    walkers: [number, people in the group, party]
    day one: [date, first day of carrying, start date]
    last day: [date, final day of carrying, end date]
  chats:
    - |
      U: [walkers|Four] old friends doing the [trail|West Highland Way], and we're too creaky to carry our own stuff
      S: The whole thing?
      U: We're skipping the dull bit, so [first stop|Drymen] to [last stop|Fort William]
      S: A bag each, so [bags|four]?
      U: [bags|Five]. Jean brings her own pillows.
      S: Dates?
      U: Set off [day one|12 May], stagger in on the [last day|18th]
    - |
      U: hola, [bags|1] backpack from [first stop|Sarria] starting [day one|tomorrow]
      S: How far are you going?
      U: all the way, [last stop|Santiago]
      S: Most people get there on [last day|Saturday].
      U: i am slow, put [last day|Monday]
      S: Leave it in the hall by 8.
      U: perfect gracias
    - |
      U: Blisters have won. We're stopping at [last stop|Reeth] and not going on to the coast.
      S: Sorry to hear it. So the final carry is [last day|today]?
      U: Yes {accept}
      S: I'll refund three days.
      U: That's decent of you
      S: Which path was it, for the refund form?
      U: [trail|Coast to Coast]
    - |
      U: whats the weight limit
      S: Twenty kilos a piece.
      U: ok then [bags|3] holdalls between [walkers|7] of us on the [trail|Kerry Way]
      S: When do you start?
      U: [day one|Aug 2nd], or the 3rd if youre full
      S: The 2nd is free.
      U: grand
- domain: auction lot shipping
  slots:
    auction_house: [company, Saleroom holding the item, auctioneer]
    lot_number: [code, Number of the lot in the catalogue, lot]
    paddle_number: [code, Bidder number of the purchaser, buyer id]
    item_description: [text, Object that was bought, what was won]
    hammer_price: [money, Amount the winning bid came to, price paid]
    shipping_budget: [money, Most the buyer will spend on delivery, postage limit]
    packing_level: [blanket/box/crate, How the item is protected, packing]
  chats:
    - |
      U: I got carried away at [auction_house|Tennant & Rowe] and now own a [item_description|longcase clock]. Lot [lot_number|312].
      S: What did it go for? It's for the insurance.
      U: Estimate was 400 but I went to [hammer_price|£950]
      S: Confirming lot [lot_number|312], a [item_description|longcase clock], in a wooden crate. {packing_level=crate}
      U: Yes, as long as you stay under [shipping_budget|£200] {accept}
      S: It's £170.
      U: Now to tell my wife.
    - |
      U: bidder [paddle_number|5108], lot [lot_number|77A], pls collect
      S: From which saleroom?
      U: [auction_house|Lindqvist Auktioner]
      S: What is it?
      U: [item_description|pine blanket chest]. already battered so just throw some rugs round it {packing_level=blanket}
      S: Will do.
      U: when roughly
    - |
      U: Paid [hammer_price|$60] for a [item_description|set of fish plates], no way am I paying more than [shipping_budget|$40] to ship them
      S: A padded carton is $35. {packing_level=box}
      U: Is it double walled?
      S: Yes.
      U: Fine. {accept}
      S: What number were you waving?
      U: [paddle_number|219]
    - |
      U: They won't release my lot, they say the buyer number is wrong
      S: We gave them 640 for lot 88.
      U: You've mixed them up. I'm buyer [paddle_number|88] and the lot is [lot_number|640].
      S: Apologies. Buyer [paddle_number|88], lot [lot_number|640], at [auction_house|Dunmore Fine Art]?
      U: Correct. {accept}
      S: How should we pack it?
      U: However you think best. {packing_level=dontcare}
- domain: orchard picking crew
  slots:
    fruit: [text, crop to be harvested, variety]
    block: [text, part of the farm to pick, which rows]
    hands: [number, pickers needed, crew size]
    bins: [number, bins to be filled, expected yield]
    start: [time, when picking begins, on site at]
    knock off: [time, when picking stops, finish]
    pay: [hourly/piece rate, how pickers are paid, wage basis]
  chats:
    - |
      U: The [fruit|Braeburns] have come on all at once, I need [hands|twelve] bodies in [block|Creek Block] tomorrow
      S: How much is on the trees?
      U: About [bins|ninety] bins' worth
      S: Hours?
      U: [start|Seven] till [knock off|four], and I pay by the bin {pay=piece rate}
      S: They'll be there.
      U: You beauty
    - |
      U: need ppl for [fruit|pinot noir], must stop by [knock off|11am] before it gets hot
      S: Then I'd begin at [start|5:30].
      U: is it light by then
      S: Just.
      U: ok {accept}
      S: Paid on output or on time?
      U: by the clock, i want them gentle not fast {pay=hourly}
    - |
      U: Send them to [block|Top Terrace] first, the Home Paddock isn't ripe
      S: Will do. Still [hands|20] for [bins|60] bins?
      U: Same bins, but [hands|fifteen] people will manage {accept}
      S: All right.
      U: And scrap the finishing time, they just go until it's done {knock off=}
      S: I'll let them know.
      U: Thanks Rosa
    - |
      U: [fruit|olives], small grove, maybe [bins|8] bins
      S: How many workers?
      U: 3 or.. no, [hands|4]
      S: How would you like to pay them?
      U: as they prefer {pay=dontcare}
      S: They bring their own nets.
      U: bene, i make lunch for all
