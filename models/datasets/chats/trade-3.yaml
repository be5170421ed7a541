- domain: air cargo perishables
  slots:
    commodity: [text, Perishable goods being shipped, cargo contents]
    origin: [city, City where the cargo is tendered, shipped out of]
    destination: [city, City where the cargo is released, shipped into]
    min_temp_c: [number, Lowest permitted temperature in Celsius, not colder than]
    max_temp_c: [number, Highest permitted temperature in Celsius, not warmer than]
    gross_weight_kg: [number, Total weight of the shipment in kilograms, kilos]
    charges_payer: [shipper/consignee, Party that pays the freight charges, who is billed]
  chats:
    - |
      U: We have [gross_weight_kg|900] kilos of [commodity|cut roses] for the auction in [destination|Aalsmeer], packing now in [origin|Naivasha]
      S: How cool do they need to stay?
      U: Never under [min_temp_c|2] and never over [max_temp_c|6]
      S: Confirming [commodity|cut roses], [gross_weight_kg|900] kg, held at [min_temp_c|2] to [max_temp_c|6] degrees, billed to the shipper. {charges_payer=shipper}
      U: The buyer pays at the other end. Everything else is correct. {charges_payer=consignee} {accept}
      S: Amended.
      U: Asante.
    - |
      U: can you take [commodity|live lobster] to [destination|Seoul]
      S: Yes. Where will you hand it over?
      U: [origin|Halifax]
      S: What does it weigh?
      U: 400 net, so with the boxes and gel packs call it [gross_weight_kg|520]
      S: Who gets the invoice?
      U: we do, we're the ones sending {charges_payer=shipper}
    - |
      U: Last lot of [commodity|mangoes] arrived black. Somebody chilled them. This time nothing below [min_temp_c|ten] degrees.
      S: I'm sorry. Is there an upper limit?
      U: [max_temp_c|13]
      S: I have space out of [origin|Lahore] tonight. Use that?
      U: We are nearer [origin|Multan], send from there.
      S: Can do.
      U: And who pays for the ruined ones?
    - |
      U: [origin|Bergen] to [destination|Osaka], [commodity|fresh salmon]
      S: Our usual range for fish is [min_temp_c|0] to [max_temp_c|4]. Acceptable?
      U: is there a logger in the box
      S: Yes, one in every container.
      U: ok then that range is good {accept}
      S: Weight?
      U: i tell you after harvest
- domain: keg delivery
  slots:
    beer: [text, name of the ale or lager, which brew]
    brewery: [company, who brews it, producer]
    pub: [company, the bar that is ordering, customer premises]
    full: [number, full kegs to bring, kegs in]
    empties: [number, used kegs to take away, kegs out]
    litres: [20/30/50, keg capacity, size of keg]
    dray day: [date, day of the delivery, when the lorry calls]
  chats:
    - |
      U: Alright, it's Shaz at the [pub|Three Tuns]. Rugby's on so we'll want [full|eight] of [beer|Harbour Light], the fifties {litres=50}
      S: Anything to go back?
      U: [empties|Five] dead ones in the yard
      S: We're round your way [dray day|Thursday].
      U: Perfect, I'll leave the hatch open {accept}
      S: Who are you backing?
      U: Whoever keeps them drinking
    - |
      U: what stouts have [brewery|Black Fen] got, want something of theirs
      S: Night Barge at 4.2% and Peat Cutter at 7%.
      U: weaker one {beer=Night Barge}
      S: How many?
      U: just [full|1] to try, smallest size, the 20 {litres=20}
      S: Account name?
      U: [pub|Bar Luma]
    - |
      U: No beer this week, I just need [empties|11] barrels out of my cellar
      S: When are you in?
      U: any day bar Monday
      S: [dray day|Wednesday] then?
      U: what sort of time
      S: Before ten.
      U: yeah ok {accept}
    - |
      U: We ordered [beer|Goldfinch Pils] by [brewery|Sauer Bräu] for [pub|Café Oost] and I need to change how much
      S: You have four 30 litre kegs coming and two to collect.
      U: Bring [full|six], and there will be [empties|three] for you to take
      S: Same size? {litres=30}
      U: Same size. {accept}
      S: All set.
      U: Dank je
- domain: prepaid data sharing
  slots:
    sender_phone: [phone, Mobile number that gives the data, my line]
    receiver_phone: [phone, Mobile number that gets the data, their line]
    sender_plan: [prepaid/contract/business, Type of plan the user is on, own tariff]
    receiver_plan: [prepaid/contract/business, Type of plan the other person is on, their tariff]
    gigabytes: [number, Amount of mobile data to hand over in GB, gigs]
    receiver_name: [person, Name of the person getting the data, who it is for]
    repeat_monthly: [boolean, Whether the gift recurs every month, recurring]
  chats:
    - |
      U: my daughter [receiver_name|Amara] has burned through her data again, give her [gigabytes|5] gigs of mine. shes on pay as you go {receiver_plan=prepaid}
      S: What's her number?
      U: [receiver_phone|07700 900312]
      S: And how are you billed yourself?
      U: two year contract {sender_plan=contract}
      S: Confirming [gigabytes|5] GB to [receiver_phone|07700 900312], one time only. {repeat_monthly=no}
      U: who am i kidding, do it every month {accept} {repeat_monthly=yes}
    - |
      U: From [sender_phone|555-0142] to [receiver_phone|555-0177], [gigabytes|10] GB.
      S: What kinds of plan are those?
      U: Mine's through the company and he's on a regular contract. {sender_plan=business} {receiver_plan=contract}
      S: Company lines can give at most [gigabytes|8]. Go with that?
      U: If that's the limit, yes. {accept}
      S: Sent.
      U: Appreciated.
    - |
      U: does unused data roll over
      S: No, it lapses at month end.
      U: then let [receiver_name|Kwabena] have it, [gigabytes|three] gb. i top up with vouchers if that matters {sender_plan=prepaid}
      S: It doesn't. Which line are you on?
      U: [sender_phone|024 555 0190]
      S: Shall I make this a regular thing?
      U: just this once {repeat_monthly=no}
    - |
      U: I typed my friend's number wrong, it should be [receiver_phone|+61 491 570 156]
      S: Thanks. That's [receiver_name|Leilani], on a business plan? {receiver_plan=business}
      U: That's her, but she left that job and buys credit now {accept} {receiver_plan=prepaid}
      S: How much shall I share?
      U: [gigabytes|2]
      S: Ready to go.
      U: Ah she's just found wifi. Never mind the 2 gigs. {gigabytes=}
- domain: pottery firing service
  slots:
    potter: [person, whose work it is, name on the shelf]
    picker up: [person, who comes for the finished pots, collector]
    ware: [text, the pieces going in the kiln, what was made]
    clay: [earthenware/stoneware/porcelain, clay body used, type of clay]
    glazed: [boolean, whether the pieces carry glaze, glaze firing rather than bisque]
    in by: [date, day the pots are brought in, drop off]
    out by: [date, day the pots are needed back, ready date]
  chats:
    - |
      U: Hi, I'm [potter|Wren Castellano], I throw in my shed but have no kiln. Got a dozen [ware|mugs] in stoneware. {clay=stoneware}
      S: Have they been dipped yet?
      U: No, bone dry and bare {glazed=no}
      S: When can you bring them?
      U: [in by|Tuesday], and I've a market so I'd need them by the [out by|19th]
      S: Tight but doable.
      U: You're a gem.
    - |
      U: my mum [potter|Halina] made a [ware|fruit bowl] and asked me to sort the firing
      S: Do you know what it's made from?
      U: the red flowerpot kind, earthenware? its got shiny blue stuff painted on {clay=earthenware} {glazed=yes}
      S: Who'll fetch it?
      U: me, [picker up|Tomek]
      S: It should be cool by [out by|Friday].
      U: friday is good {accept}
    - |
      U: how hot do you go
      S: Up to 1300 degrees.
      U: great, [ware|wall tiles] in porcelain then, dropping them [in by|tomorrow] {clay=porcelain}
      S: When do you need them?
      U: no deadline {out by=dontcare}
      S: We charge by the shelf.
      U: makes sense
    - |
      U: I can't come for my [ware|teapots], so [picker up|Oisín Daly] will.
      S: Under what name were they left?
      U: [potter|Mei-Ling Ho]
      S: They haven't gone in yet. Is [out by|6 June] all right?
      U: He's only in town on [out by|4 June].
      S: I'll squeeze them in.
      U: Thank you so much.
- domain: tractor contracting
  slots:
    operation: [text, Field work the contractor is hired to do, job type]
    field_name: [text, Name of the field to be worked, which ground]
    area_hectares: [number, Size of the area in hectares, ha]
    preferred_operator: [person, Driver requested for the job, who drives]
    customer_name: [person, Farmer placing the booking, client]
    work_date: [date, Date on which the work is done, when]
    fuel_supplied_by: [farmer/contractor, Party that provides the diesel, whose fuel]
  chats:
    - |
      U: [customer_name|Ned Tolhurst] here. [field_name|Long Acre] wants [operation|ploughing] before it turns wet.
      S: How big is it?
      U: [area_hectares|Eleven] hectares, give or take the pond
      S: I have [operation|ploughing] on [work_date|Monday] with [preferred_operator|Craig], using our diesel. Confirm? {fuel_supplied_by=contractor}
      U: Not Craig, he had my gatepost out. Send [preferred_operator|Lowri]. Rest's all right. {accept}
      S: Lowri it is.
      U: Champion.
    - |
      U: price for [operation|muck spreading] on [area_hectares|30] ha
      S: £48 an hour on our fuel or £36 on yours.
      U: ive a full tank here so use mine {fuel_supplied_by=farmer}
      S: When?
      U: [work_date|next wednesday]
      S: Any driver in particular?
      U: whoevers free {preferred_operator=dontcare}
    - |
      U: Tell [preferred_operator|Janusz] to do the [field_name|Bottom Meadow] rather than Church Piece. I still want him.
      S: Is that for the [operation|mowing]?
      U: Yes. {accept}
      S: So [operation|mowing] in the [field_name|Bottom Meadow], [area_hectares|6] hectares, on [work_date|12 June]?
      U: It's [area_hectares|nine], that one. Date's right. {accept}
      S: Who's calling, for the sheet?
      U: [customer_name|Morag Innes]
    - |
      U: need [operation|hedge cutting] done [work_date|saturday]
      S: We aren't allowed to until September because of nesting birds.
      U: ah right. wipe that then, job and day both {operation=} {work_date=}
      S: Anything else I can do?
      U: could you do [operation|ditch clearing] round [field_name|Mill Close] instead, you bring the diesel {fuel_supplied_by=contractor}
      S: Certainly.
      U: how wide's your digger
- domain: festival pitch
  slots:
    fest: [text, name of the festival, event]
    stall: [company, trading name of the vendor, your business]
    sells: [text, goods on sale, what you trade in]
    front: [number, width of the pitch in metres, frontage]
    deep: [number, depth of the pitch in metres, front to back]
    hookup: [none/16 amp/32 amp, electrical supply, power]
    camping: [boolean, whether the crew sleeps on site, staying overnight]
  chats:
    - |
      U: Hey! We're [stall|Moth & Moon], we do [sells|hand dyed scarves], and we'd love a spot at [fest|Greenhollow Folk Weekend]
      S: How much room do you take up?
      U: [front|4] along the path and [deep|3] going back
      S: Need juice?
      U: We run fairy lights off a battery so no {hookup=none}
      S: Kipping here?
      U: Yep, tent behind the stall {camping=yes}
    - |
      U: applying with my [sells|churros] trailer, its [front|6] m long on the serving side
      S: Fryers usually need the 32 amp feed. {hookup=32 amp}
      U: mine are gas, the smaller feed will do {hookup=16 amp}
      S: Which event? We run Riverlights in June and Harvest Beat in September.
      U: the autumn one {fest=Harvest Beat}
      S: Name over the hatch?
      U: [stall|Dulce Pepe]
    - |
      U: Is there already someone selling [sells|second-hand vinyl] at [fest|Soundwave]? That's what I'd bring.
      S: Not yet. I can offer a plot [front|5] wide by [deep|5] deep.
      U: Is it near the main stage?
      S: Just behind the sound tower.
      U: I'll take it. {accept}
      S: Crew camping passes?
      U: I live ten minutes away, I'll use my own bed {camping=no}
    - |
      U: [stall|Bao Down] again. we bought a bigger gazebo so need [deep|4.5] metres depth
      S: Fine. Still selling dumplings?
      U: switched to [sells|bubble tea], better margins
      S: Which supply?
      U: either, we hardly draw anything {hookup=dontcare}
      S: Gates open for traders at six.
      U: brutal
- domain: office relocation
  slots:
    vacating_building: [text, Building the company is moving out of, old office]
    new_building: [text, Building the company is moving into, new office]
    vacating_floor: [number, Floor number at the old premises, level we leave]
    new_floor: [number, Floor number at the new premises, level we go to]
    desk_count: [number, Number of workstations to move, desks]
    move_date: [date, Date of the move, moving day]
    packing_service: [boolean, Whether the movers pack the contents, crew packs for us]
  chats:
    - |
      U: Our lease at [vacating_building|Meridian House] is up and we've taken space in [new_building|The Printworks]. About [desk_count|35] people's desks.
      S: Which storeys?
      U: Coming down from [vacating_floor|7], going up to [new_floor|2]
      S: Confirming floor [vacating_floor|7] of [vacating_building|Meridian House] to floor [new_floor|2] of [new_building|The Printworks], with packing included. {packing_service=yes}
      U: Staff will box their own things. The rest is right. {packing_service=no} {accept}
      S: We'll drop crates off a week ahead.
      U: Super.
    - |
      U: do you work weekends
      S: Yes, at no extra charge.
      U: then [move_date|Saturday 8 May], into [new_building|Orion Tower] level [new_floor|19]
      S: Where from?
      U: [vacating_building|Unit 5 Kiln Yard]
      S: Want us to box it all up?
      U: please, nobody here will lift a finger {packing_service=yes}
    - |
      U: The landlord has swapped us, we'll be arriving on floor [new_floor|four] not three.
      S: Noted. That's [desk_count|60] desks on [move_date|30 November]?
      U: We've sold some, so [desk_count|48]. Same day. {accept}
      S: Thank you.
      U: Hmm, an email's just come in, fit-out is delayed. Take the date out until I hear. {move_date=}
      S: Removed.
      U: What a circus.
    - |
      U: small job, [desk_count|six] desks out of [vacating_building|Carmel Chambers]
      S: How high up are you at the moment?
      U: floor [vacating_floor|3] and the lift is broke
      S: I have a crew on 2 February or 9 February.
      U: later one {move_date=9 February}
      S: So [desk_count|six] desks on [move_date|9 February].
      U: yup {accept}
- domain: sea fishing trip
  slots:
    harbour: [city, port the boat goes out from, where you sail]
    home town: [city, where the anglers live, coming from]
    target: [text, fish they hope to catch, species]
    anglers: [number, people fishing, how many fishing]
    rods: [number, sets of tackle to hire, rental rods]
    length: [half day/full day/overnight, duration of the trip, how long at sea]
    skipper: [person, captain of the boat, who takes you out]
  chats:
    - |
      U: [anglers|Six] of us driving over from [home town|Leeds] for a stag, fancy a go at [target|cod] out of [harbour|Whitby]
      S: Got your own gear?
      U: Two have, so we'll borrow [rods|four]
      S: How long can you stomach?
      U: Just the morning. There will be hangovers. {length=half day}
      S: I'll bring buckets.
      U: Ha, good call
    - |
      U: is [skipper|Manny Silva] still running trips? want to go with him
      S: He is, from [harbour|Gloucester] these days. Suit you?
      U: sure {accept}
      S: What are you after?
      U: [target|bluefin], had my fill of haddock
      S: That means sleeping aboard. {length=overnight}
      U: thats the idea {accept}
    - |
      U: me and my grandson so [anglers|2], we live in [home town|Truro]
      S: Nearest boats are at Falmouth and Newquay.
      U: the first, its calmer {harbour=Falmouth}
      S: Hoping for anything special?
      U: he'd be thrilled with anything that wriggles {target=dontcare}
      S: Shall I put out [rods|two] rods?
      U: only [rods|one], i have mine
    - |
      U: We want whole day, for [target|snapper] {length=full day}
      S: [skipper|Tama] has room on Sunday.
      U: how big is his boat?
      S: Twelve metres, takes eight.
      U: we are [anglers|ten] so that is no good {decline}
      S: I'll ask around.
      U: ok thanks
- domain: wholesale fabric
  slots:
    fabric_type: [text, Kind of cloth being ordered, material]
    colour_name: [text, Shade of the cloth, colourway]
    mill_name: [company, Manufacturer that weaves the cloth, weaver]
    order_metres: [number, Length of cloth to buy in metres, meterage]
    min_gsm: [number, Lightest acceptable weight in grams per square metre, weight at least]
    max_gsm: [number, Heaviest acceptable weight in grams per square metre, weight at most]
    swatch_first: [boolean, Whether a sample is sent before cutting, send a sample]
  chats:
    - |
      U: Looking for [order_metres|120] m of [fabric_type|washed linen] in a [colour_name|dusty rose], for summer dresses
      S: How heavy?
      U: Under [min_gsm|150] is see-through and over [max_gsm|200] won't drape
      S: To confirm, [order_metres|120] m of [fabric_type|washed linen] from [mill_name|Baltic Flax], cut straight away without a sample. {swatch_first=no}
      U: I'd like to feel a snippet before you cut. Yes to the rest. {swatch_first=yes} {accept}
      S: It'll go in tonight's post.
      U: Merci
    - |
      U: who does your [fabric_type|selvedge denim], i need a roll
      S: We carry three mills:\n\n1. **Kurashi Weaving** in Japan, £19 a metre\n2. **Tessuti Brembo** in Italy, £14 a metre\n3. **Ahmed Mills** in Pakistan, £7 a metre\n\nAll are woven on shuttle looms and ship within a week. The first fades with the most contrast, while the third is the usual choice for workwear.
      U: italian {mill_name=Tessuti Brembo}
      S: Shade?
      U: [colour_name|raw indigo], at least [min_gsm|400] gsm
      S: A roll is [order_metres|50] metres. One roll?
      U: yeah {accept}
    - |
      U: Repeat of the [colour_name|bottle green] [fabric_type|velvet]. No need for a cutting, I know it well. {swatch_first=no}
      S: That's [order_metres|40] metres from [mill_name|Denholme Pile], as before?
      U: It's for theatre curtains this time so [order_metres|ninety]. {accept}
      S: It's flame retardant, by the way.
      U: Just as well.
    - |
      U: [fabric_type|cotton jersey] nothing heavier than [max_gsm|180]
      S: Colour?
      U: doesnt matter, its for toiles {colour_name=dontcare}
      S: We have nothing that light this month.
      U: ok lose the weight limit {max_gsm=}
      S: Then I have a 220.
      U: how much is it
- domain: scrap metal pickup
  slots:
    scrap: [text, items to be taken, what the junk is]
    metal: [steel/copper/aluminium/brass/mixed, main material, type of metal]
    kg: [number, rough weight in kilos, how heavy]
    lane: [text, street where it is lying, address]
    after: [time, earliest the truck may come, not before]
    before: [time, latest the truck may come, not after]
    hoped: [money, what the seller expects to get, wanted price]
  chats:
    - |
      U: plumber here, got a heap of [scrap|old pipe and cylinders], all copper, must be [kg|90] kilo {metal=copper}
      S: Where's it at?
      U: lockup on [lane|Gasworks Road]
      S: When's someone there?
      U: between [after|7] and [before|8.30] then im out on jobs
      S: What were you looking for on it?
      U: [hoped|450 quid]. got 380 last time but its gone up
    - |
      U: Would you take away a [scrap|cast iron bath and some bike frames]? Bit of everything really. {metal=mixed}
      S: Gladly. We could be there from [after|6 am].
      U: Heavens, no. Not before [after|ten].
      S: Fine. Address?
      U: [lane|22 Windsor Avenue]
      S: We wouldn't pay for so little.
      U: I only want rid of it.
    - |
      U: whats ally fetching
      S: About 90p a kilo for clean.
      U: i have [scrap|alloy wheels], [kg|two hundred] kg, so im thinking [hoped|£180] {metal=aluminium}
      S: If the tyres are off. What time?
      U: we lock the gate at [before|5]
      S: And earliest?
      U: whenever you like {after=dontcare}
    - |
      U: The [scrap|door handles] I told you were steel turn out to be brass {metal=brass}
      S: Better for you. Still at [lane|Corporation Street]?
      U: Yes {accept}
      S: How much is there?
      U: Bathroom scales say [kg|34]
      S: We'll weigh them again here.
      U: Naturally
- domain: pet transport
  slots:
    pet_name: [person, Name of the animal travelling, what the pet is called]
    pet_breed: [text, Breed of the animal, kind of pet]
    releasing_person: [person, Person who hands the animal to the driver, who gives it over]
    receiving_person: [person, Person who takes the animal on arrival, who meets it]
    start_town: [city, Town where the animal is collected, from]
    end_town: [city, Town where the animal is delivered, to]
    crate_size: [small/medium/large, Size of the travel crate, crate]
    shared_van: [boolean, Whether other animals may travel in the same vehicle, group run]
  chats:
    - |
      U: We're adopting a [pet_breed|greyhound] called [pet_name|Biscuit] from a rescue in [start_town|Limerick], and we live in [end_town|Bath]
      S: Who will our driver deal with at the kennels?
      U: [releasing_person|Siobhán Keane]. And I'm [receiving_person|Tom Ashby], I'll be home to take him.
      S: Confirming [pet_name|Biscuit], [start_town|Limerick] to [end_town|Bath], large crate, on a shared run. {crate_size=large} {shared_van=yes}
      U: Will there be cats aboard?
      S: Dogs only on that route.
      U: Then yes to all that. {accept}
    - |
      U: my cat needs to get to my ex in [end_town|Tucson], long story
      S: No judgement. Who should we ask for there?
      U: [receiving_person|Dani Ortega]
      S: And the passenger?
      U: [pet_name|Pickles], a [pet_breed|maine coon]. hates other animals so he has to ride alone {shared_van=no}
      S: A medium crate should fit. {crate_size=medium}
      U: you havent seen him. next size up {crate_size=large}
    - |
      U: I am breeder, [releasing_person|Katalin Szabó], I will give you one [pet_breed|vizsla] puppy in [start_town|Győr]
      S: Where is it going?
      U: [end_town|Graz], to Mr [receiving_person|Huber]
      S: Private or with others?
      U: both is fine {shared_van=dontcare}
      S: Please have the passport ready.
      U: of course
    - |
      U: Change at the far end, my neighbour [receiving_person|Priya] will take [pet_name|Mabel] in as I'm working
      S: So [releasing_person|Gordon] hands her over and [receiving_person|Priya] receives her. Correct?
      U: Yes, Gordon's my dad {accept}
      S: Which crate?
      U: She's a [pet_breed|dwarf rabbit], the tiniest you have {crate_size=small}
      S: All done.
      U: Thanks ever so
- domain: hot air balloon outing
  slots:
    launch: [text, park or estate where the balloon takes off, launch field]
    near: [city, town close to the launch, area]
    slot: [dawn/evening, part of the day, which ascent]
    day: [date, date of the outing, when]
    buyer: [person, who is paying, purchaser]
    for: [person, who is being treated, gift recipient]
    note: [text, words printed on the voucher, greeting]
  chats:
    - |
      U: It's my gran [for|Edith]'s ninetieth and she's always wanted to go up. Somewhere around [near|Bristol]?
      S: We lift off from [launch|Ashton Court] there.
      U: She'd love that. {accept}
      S: Is she an early bird?
      U: Up at five every day of her life, so sunrise {slot=dawn}
      S: Anything on the card?
      U: Put [note|Up you go Gran] and it's from me, [buyer|Callum Reid]
    - |
      U: sunset one on [day|14 feb] pls {slot=evening}
      S: We have Longleat Park and Victoria Meadow that day.
      U: second {launch=Victoria Meadow}
      S: Is it a present?
      U: for [for|Zainab]. im proposing dont tell her
      S: Lips sealed. Whose name on the receipt?
      U: [buyer|Yusuf Demir]
    - |
      U: [buyer|Greta Holm] here, I bought a voucher for [for|Anders] and the message has a typo
      S: It reads Happy Retirment. What should it say?
      U: Let's change it altogether, [note|Enjoy the view old man]
      S: Done. Want to fix a date?
      U: Not yet, he'll choose
      S: It's valid for 18 months.
      U: Good, thanks
    - |
      U: we stay in [near|Göreme] until Sunday, can we go [day|Friday]?
      S: Morning or late?
      U: no matter {slot=dontcare}
      S: Friday's full, but [day|Saturday] is open from [launch|Rose Valley].
      U: how long is it in the air
      S: About an hour.
      U: ok book that {accept}
- domain: cold storage title transfer
  slots:
    lot_number: [code, Identifier of the stored lot, lot]
    release_code: [code, Authorisation code that permits the change of owner, release PIN]
    current_owner: [company, Business that owns the goods now, seller]
    new_owner: [company, Business that takes ownership, purchaser]
    product_description: [text, Goods held in the lot, what is stored]
    effective_date: [date, Date from which the ownership changes, handover day]
    storage_zone: [ambient/chilled/frozen, Temperature zone where the lot is kept, chamber]
  chats:
    - |
      U: We've sold our [product_description|lamb shoulders] to [new_owner|Crescent Foods]. They stay in your freezer, just change the name. {storage_zone=frozen}
      S: Which lot, and who is selling?
      U: [lot_number|L-20931], [current_owner|Southdown Meats]
      S: Transferring [lot_number|L-20931] from [current_owner|Southdown Meats] to [new_owner|Crescent Foods] as of [effective_date|today]. Confirm?
      U: Make it from [effective_date|1 March], we've paid the rent till then. {accept}
      S: I just need your authorisation.
      U: [release_code|7Q4-KD2]
    - |
      U: hi [new_owner|Polar Desserts] here, we bought some [product_description|butter blocks] off [current_owner|Glenvale Dairy]
      S: Did they give you any numbers?
      U: pin is [release_code|883104] and the batch is [lot_number|B7712]
      S: Those match. It's in the chiller at present.
      U: ok good
      S: Keep it there? {storage_zone=chilled}
      U: no blast freeze it, we wont use it til summer {storage_zone=frozen}
    - |
      U: The deal on [lot_number|AP/0455] fell through. Remove the buyer.  {new_owner=}
      S: Removed. Is there another?
      U: Possibly. Let me check with sales.
      S: Take your time.
      U: Right, it goes to [new_owner|Nordfrukt AB] on [effective_date|Monday].
      S: That's the [product_description|Gala apples] to [new_owner|Nordfrukt AB] on [effective_date|Monday]?
      U: Precisely. {accept}
    - |
      U: need to sign over [product_description|tinned tuna], room temp stock {storage_zone=ambient}
      S: From when?
      U: whatever's easiest for your billing {effective_date=dontcare}
      S: Who holds it now?
      U: [current_owner|Mar Azul Trading]
      S: There's a £25 admin fee.
      U: who pays that, us or them
- domain: print shop banners
  slots:
    product: [text, what is being printed, item]
    headline: [text, the big words on it, main wording]
    copies: [number, how many to print, run]
    proof by: [date, when the customer wants to see a draft, proof date]
    need by: [date, when the finished job is wanted, deadline]
    first: [person, customer's given name, forename]
    last: [person, customer's family name, surname]
    outdoor: [boolean, whether it has to be weatherproof, for outside use]
  chats:
    - |
      U: I need [copies|two] [product|vinyl banners] saying [headline|Save Our Allotments] for a demo on the [need by|23rd]
      S: Will they be out in the rain?
      U: Tied to railings for a month, so yes {outdoor=yes}
      S: Name for the ticket?
      U: [first|Bernadette] [last|Quaye]
      S: I can email a mock-up by [proof by|Thursday].
      U: That's fine {accept}
    - |
      U: [copies|500] [product|flyers]
      S: What goes across the top?
      U: [headline|Grand Opening Half Price Cuts]
      S: Timescale?
      U: show me a draft [proof by|monday], in my hands by [need by|friday]
      S: Surname?
      U: [last|Nakamura], first name [first|Ren]
    - |
      U: You've spelt me wrong on the order. It's [last|Przybylski], and [first|Ola] is my first name not my last.
      S: Apologies. Is that the [product|roller stand]?
      U: That's the one. {accept}
      S: Do you want the waterproof laminate? {outdoor=yes}
      U: It'll never leave the church hall. {outdoor=no}
      S: Right you are.
      U: When do you close today?
    - |
      U: how much are [product|yard signs], i want some
      S: $9 each, or $6 each from [copies|fifty] up. Go for fifty?
      U: nah [copies|20] is plenty
      S: Wording?
      U: Vote Diaz. no wait, [headline|Diaz for School Board]
      S: When would you like the proof?
      U: any time is fine {proof by=dontcare}
