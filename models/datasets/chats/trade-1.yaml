- domain: pallet freight
  slots:
    origin_city: [city, City where the consignment is collected, town the goods leave]
    destination_city: [city, City where the consignment is delivered, town the goods go to]
    receiving_site: [text, Name of the depot or premises that takes delivery, drop-off facility]
    collection_date: [date, Date on which the pallets are picked up, day of loading]
    delivery_date: [date, Date by which the pallets must arrive, day of unloading]
    pallet_count: [1/2/3/4/5/6, Number of pallets in the consignment, how many pallets]
    tail_lift: [boolean, Whether a vehicle with a tail lift is required, needs lift on lorry]
  chats:
    - |
      U: Morning. I've got a couple of skids of floor tiles sitting in [origin_city|Stoke] and a builder in [destination_city|Carlisle] screaming for them {pallet_count=2}
      S: When can our driver call for them?
      U: They'll be wrapped by [collection_date|Wednesday].
      S: Please confirm: 2 pallets, [origin_city|Stoke] to [destination_city|Carlisle], loading [collection_date|Wednesday], arriving [delivery_date|Friday], no tail lift. {pallet_count=2} {tail_lift=no}
      U: He hasn't got a forklift so we'll need the lift. Rest is right. {accept} {tail_lift=yes}
      S: Updated. That comes to £148.
      U: Does that include VAT?
      S: It does.
      U: Lovely, ta.
    - |
      U: i need to send some freight
      S: Where is it headed?
      U: [receiving_site|Harbourside Cold Store] in [destination_city|Grimsby]
      S: And where is it now?
      U: [origin_city|Hereford]
      S: How many will we be loading?
      U: four, no hang on, theres another behind the door. five {pallet_count=5}
      S: So that's 5 pallets for [receiving_site|Harbourside Cold Store], picked up [collection_date|tomorrow]. Correct? {pallet_count=5}
      U: no, fetch them on the [collection_date|9th] instead {accept}
    - |
      U: Can you get a single pallet to [destination_city|Ghent] by [delivery_date|14 March]? {pallet_count=1}
      S: Probably. Where would we be collecting?
      U: Not our Lille office, that's only the billing address. The stock is at [origin_city|Arras].
      S: We have space on a lorry leaving on [collection_date|12 March]. Shall I hold it?
      U: Is that one curtain-sided?
      S: It's a box body.
      U: Fine, hold it. {accept}
    - |
      U: booking for [receiving_site|Northgate Distribution Park], out of [origin_city|Swindon] on [collection_date|Monday]
      S: When do they need it there?
      U: no rush at all, whenever {delivery_date=dontcare}
      S: Will the truck need to lower the goods to the ground?
      U: they have a dock so no {tail_lift=no}
      S: Understood. Ready to confirm?
      U: wait, scrap the pickup day, production has slipped and I dont know til when {collection_date=}
- domain: cycle courier
  slots:
    from: [text, street or building where the rider picks up, pickup spot]
    to: [text, street or building where the rider hands over, drop spot]
    sender: [person, name of the customer placing the job, who is sending]
    attn: [person, who receives the package, addressee]
    ready: [time, earliest the package can be collected, ready from]
    due: [time, latest it may be delivered, deadline]
    sig: [boolean, signature needed on delivery, must be signed for]
  chats:
    - |
      U: Hiya, [sender|Noor Haddad] here from the architects, got a tube of drawings that has to reach [to|Guildhall Yard] before [due|half three]
      S: No bother. Where do we come to?
      U: We've moved since last time! [from|18 Tanner Street] now
      S: Who should the rider ask for at the other end?
      U: [attn|Colm], or failing that anyone on reception
      S: Want a scribble from him?
      U: Yes please, they lost the last lot {sig=yes}
    - |
      U: keys from [from|Pier Road] to the [to|Corn Exchange]
      S: When can we swing by?
      U: any time after [ready|11]
      S: And who am I talking to?
      U: [sender|Dez]. they're for my sister [attn|Marguerite]
      S: I can promise them there by [due|1pm], will that do?
      U: grand {accept}
    - |
      U: how heavy can your riders go
      S: Up to 12 kilos in a backpack.
      U: ok thats plenty. its a cake for [attn|Yuki Tanabe], wont be iced until [ready|2.15]
      S: Where's it going?
      U: she's at [to|St Bride's Library] until [due|5] so it has to be there by then. just leave it on the desk nobody has to sign {sig=no}
      S: Shall we fetch it from [from|Mill Lane] like your last job?
      U: no not there {decline}
    - |
      U: Your guy went to the wrong place AGAIN.
      S: Sorry. The job sheet says collect at Albion Wharf and deliver to Castle Chambers.
      U: Backwards! The envelope is at [from|Castle Chambers] and it needs to get to [to|Albion Wharf].
      S: Fixed. Is there a cut-off?
      U: Court closes at 4:30, so make it [due|4] to be safe.
      S: He's turning round now.
      U: I should hope so.
- domain: livestock haulage
  slots:
    animal_type: [cattle/sheep/pigs/goats, Species of the animals being transported, kind of stock]
    head_count: [number, Number of animals to load, how many head]
    departure_holding: [text, Farm or market the animals leave from, loading place]
    arrival_holding: [text, Farm or market the animals are taken to, unloading place]
    keeper_name: [person, Name of the current keeper making the booking, caller]
    buyer_name: [person, Name of the person taking ownership, new owner]
    move_date: [date, Date of the movement, day they travel]
  chats:
    - |
      U: I've [head_count|sixty] ewes to go down to [arrival_holding|Hawes Mart] {animal_type=sheep}
      S: Where are they grazing at present?
      U: Up at [departure_holding|High Birks]. Track's rough, mind.
      S: Which day?
      U: Not Tuesday, I've the vet.
      S: To confirm, [head_count|60] sheep from [departure_holding|High Birks] on [move_date|Thursday]? {animal_type=sheep}
      U: Aye, that'll do. {accept}
    - |
      U: This is [keeper_name|Gwen Prydderch]. I have sold [head_count|8] heifers to [buyer_name|Alun Rees] and need a wagon. {animal_type=cattle}
      S: Where does Mr Rees want them?
      U: [arrival_holding|Ty Isaf Farm]
      S: I have [head_count|8] head going to [arrival_holding|Ty Isaf Farm] on [move_date|3 May]. Is that right?
      U: One's gone lame, so only [head_count|7]. Otherwise yes. {accept}
      S: Amended. Have the passports ready.
      U: They're on the dresser.
    - |
      U: do you carry weaners or is it just big stuff
      S: We carry pigs of any age.
      U: good, pigs then, [head_count|22] of them off [departure_holding|Oak Tree Piggery] {animal_type=pigs}
      S: Who's having them?
      U: chap called [buyer_name|Piotr Zajac], his dad Marek used to buy off us
      S: And your name?
      U: [keeper_name|Bev]
    - |
      U: Need the nannies brought home to [arrival_holding|Larkrise] from the [departure_holding|County Showground] {animal_type=goats}
      S: There's a trailer free on Sunday evening or Monday morning.
      U: The earlier of those {move_date=Sunday}
      S: Just checking: goats, the [departure_holding|County Showground] to [arrival_holding|Larkrise], [move_date|Sunday]. {animal_type=goats}
      U: What's the charge per mile?
      S: £2.10 loaded.
      U: Go ahead then {accept}
- domain: island ferry
  slots:
    sail from: [city, port where the crossing starts, leaving harbour]
    sail to: [city, port where the crossing ends, landing harbour]
    out: [date, day of the outward sailing, going]
    back: [date, day of the return sailing, coming home]
    grown ups: [number, adult passengers, how many adults]
    kids: [number, passengers under sixteen, how many children]
    vehicle: [none/bicycle/car/camper, what goes on the vehicle deck, wheels taken aboard]
  chats:
    - |
      U: We're hoping to get over to [sail to|Tarbert] on the [out|6th of July], [grown ups|two] of us plus [kids|three] little ones and a very anxious spaniel
      S: Which side are you starting on?
      U: [sail from|Uig]
      S: Bringing anything with wheels?
      U: The motorhome. It's about 6 metres. {vehicle=camper}
      S: And how long are you staying?
      U: Ten nights, so home on the [back|16th]
    - |
      U: [sail from|Piraeus] [sail to|Naxos] [out|tomorrow]
      S: How many travelling?
      U: [grown ups|1] adult, i am on foot {vehicle=none}
      S: Would you like a return on [back|Sunday]? It's cheaper bought together.
      U: no i dont know when i come back {decline}
      S: That's fine. A single is €42.
      U: there is cafe on the boat?
    - |
      U: Is the boat to [sail to|Visby] very full on [out|Friday]? I'd like to be on it.
      S: There's room from both Nynäshamn and Oskarshamn.
      U: The latter's closer for us. {sail from=Oskarshamn}
      S: Who's in the party?
      U: [kids|4] scouts, all aged 12, and [grown ups|2] leaders. We're all pedalling. {vehicle=bicycle}
      S: Return day?
      U: [back|Monday], or Tuesday if that one's sold out.
    - |
      U: I need to alter my crossing
      S: You're down to go out on 2 June and return on 9 June with a car.
      U: Keep the first leg but we'll stay on until [back|11 June]
      S: Done. Anything else?
      U: My brother's joining, so that's [grown ups|three] full fares now
      S: Added. Anything more?
      U: Actually take the return off altogether, we might sail home with friends {back=}
- domain: warehouse stock transfer
  slots:
    source_warehouse: [text, Warehouse that the stock is taken out of, sending site]
    target_warehouse: [text, Warehouse that the stock is booked into, receiving site]
    sku: [code, Identifier of the product to be moved, item code]
    transfer_order_id: [code, Identifier of the transfer order, paperwork reference]
    unit_quantity: [number, Number of units to move, qty]
    priority_level: [routine/urgent, Handling priority of the transfer, how soon]
  chats:
    - |
      U: [target_warehouse|Riverside] has run dry on [sku|KT-4410], pull [unit_quantity|300] from [source_warehouse|Central Hub]
      S: Confirming [unit_quantity|300] of [sku|KT-4410], [source_warehouse|Central Hub] to [target_warehouse|Riverside], routine handling. {priority_level=routine}
      U: yes but they need it like yesterday {accept} {priority_level=urgent}
      S: Flagged. Central Hub will have 1,120 left.
      U: good to know
      S: Anything else?
      U: nope
    - |
      U: I'd like to amend [transfer_order_id|TO-88213].
      S: It currently moves 50 kettles from East Annex to Dockside. What should change?
      U: Take them out of [source_warehouse|Bramley Depot] instead. The annex is being counted.
      S: Bramley only holds 44. Send [unit_quantity|44]?
      U: Any more due in there this week?
      S: Nothing until the 20th.
      U: Then yes, send what they have. {accept}
    - |
      U: shift some stock pls
      S: Which line?
      U: [sku|70019-B]. not 70019-A thats the blue
      S: Where should it end up?
      U: [target_warehouse|DC4]
      S: And drawn from?
      U: wherever has most, i dont mind {source_warehouse=dontcare}
      S: Units?
      U: [unit_quantity|a hundred and twenty]
    - |
      U: Put part [sku|ZX903] on order [transfer_order_id|55102], no hurry on it {priority_level=routine}
      S: **North Shed** is the best place to draw from, so I suggest [source_warehouse|North Shed].\n\n- It holds 640 units, well above its safety level\n- A shuttle leaves there every afternoon\n- The other sites are each below 80 units\n\nIf that suits you, tell me the quantity and I will reserve it straight away.
      U: Sure, [unit_quantity|75] {accept}
      S: Reserved. Shall I release it to the pickers?
      U: Hold on, boss says don't. Cancel the product, the amount and the sending site, I'll start over. {sku=} {unit_quantity=} {source_warehouse=}
      S: Cleared.
      U: Sorry for the faff.
- domain: wedding catering
  slots:
    venue: [text, name of the place where the reception is held, the hall or house]
    town: [city, town the reception is in, locality]
    covers: [number, total people to be fed, headcount]
    veg covers: [number, how many of them eat no meat, vegetarian meals]
    style: [buffet/plated/canapes/barbecue, how the food is served, service format]
    floor: [money, least the couple expects to spend, budget low end]
    ceiling: [money, most the couple will spend, budget top end]
  chats:
    - |
      U: Hello!! Just got engaged and we've booked [venue|Thornbury Tithe Barn] just outside [town|Ludlow], about [covers|110] coming
      S: Congratulations! Sit-down, or something looser?
      U: We'd like people to get up and help themselves {style=buffet}
      S: Do you have a figure in mind?
      U: Somewhere from [floor|£3,000] to [ceiling|£4,500]. The dress already ate 2 grand
      S: That's workable.
      U: Oh what a relief
    - |
      U: quote for [covers|80] guests, [veg covers|15] of whom are veggie
      S: Where's the big day?
      U: [town|Galway]
      S: Whereabouts exactly?
      U: [venue|The Claddagh Rooms]
      S: That kitchen suits a plated dinner. Shall I price that? {style=plated}
      U: too stiff for us. can you grill outdoors? we want that {style=barbecue}
    - |
      U: My daughter marries in August and I cannot go above [ceiling|$9000].
      S: How many mouths?
      U: [covers|Two hundred]. We invited 240 but some are in Gujarat and will not travel.
      S: Any who avoid meat?
      U: Nearly everybody! Put [veg covers|170].
      S: Noted.
      U: Is the cake cutting included usually?
    - |
      U: we changed location, its [venue|Villa Aurelia] now and not the boathouse
      S: Is that still in [town|Como]?
      U: yep {accept}
      S: And the form of the meal?
      U: anything but a buffet
      S: Then either passed canapes or a plated meal.
      U: first one. and forget the upper limit I gave, his parents are chipping in {style=canapes} {ceiling=}
- domain: loyalty points gifting
  slots:
    donor_programme: [grocery/fuel/pharmacy, Scheme of the user that the points are taken from, own points pot]
    recipient_programme: [grocery/fuel/pharmacy, Scheme of the other member that the points are credited to, their points pot]
    recipient_name: [person, Name of the member who receives the points, who gets them]
    points_amount: [number, Number of points to give, points]
    own_member_id: [code, Membership number of the user, my number]
    recipient_member_id: [code, Membership number of the receiving member, their number]
  chats:
    - |
      U: I've sold the car so my petrol points are useless. Give [points_amount|4000] of them to [recipient_name|Farida] {donor_programme=fuel}
      S: Which of her schemes should they land in?
      U: The supermarket one {recipient_programme=grocery}
      S: Please confirm: [points_amount|4000] points from your fuel scheme to [recipient_name|Farida]'s grocery scheme. {donor_programme=fuel} {recipient_programme=grocery}
      U: That's it exactly. {accept}
      S: Done. You have 212 left.
      U: Thanks a lot.
    - |
      U: mine is [own_member_id|6331 0092] and my nephews is [recipient_member_id|6331 7745], want to pass him some points
      S: Which balance shall I take them from?
      U: chemist {donor_programme=pharmacy}
      S: How many?
      U: how many have i got
      S: 1,860 in that scheme.
      U: give him [points_amount|1500], onto his fuel, he drives for work {recipient_programme=fuel}
    - |
      U: Top up [recipient_name|Owen Achebe]'s pharmacy points out of my grocery ones please {recipient_programme=pharmacy} {donor_programme=grocery}
      S: Do you have his number?
      U: [recipient_member_id|LM20488]
      S: I'll move the minimum of [points_amount|500] to [recipient_member_id|LM20488]. OK?
      U: Make it [points_amount|eight hundred]. {accept}
      S: And yours, to authorise it?
      U: It's [own_member_id|LM11307], I think that's a zero not an O
    - |
      U: is there a fee for gifting
      S: No, it's free.
      U: then [points_amount|250] to my flatmate [recipient_name|Sun-hee]
      S: From your grocery scheme, as usual? {donor_programme=grocery}
      U: no im saving those for christmas {decline}
      S: Which then?
      U: you know what, call the whole thing off, no points and nobody to give them to {points_amount=} {recipient_name=}
- domain: sawmill order
  slots:
    timber: [text, species of wood wanted, which wood]
    purpose: [text, what the boards are for, the project]
    len: [number, length of each board in metres, how long]
    pcs: [number, number of boards, how many lengths]
    finish: [sawn/planed, surface of the boards, rough or smooth]
    treated: [boolean, whether preservative is applied, pressure treatment]
  chats:
    - |
      U: putting up a [purpose|chicken run] and reckon i need [pcs|18] bits of [timber|larch]
      S: Cut to what?
      U: [len|2.4]
      S: Straight off the blade all right?
      U: yeah the hens wont mind {finish=sawn}
      S: Want it tanalised?
      U: no chemicals, they peck at everything {treated=no}
    - |
      U: What would you recommend for [purpose|kitchen shelves]?
      S: Three good choices are in stock:\n\n1. **English oak** is hard and handsome, at £38 a metre\n2. **Sycamore** is pale and food safe, at £21 a metre\n3. **Black walnut** is dark and showy, at £64 a metre\n\nAll three are kiln dried and can be ready within a week. Which appeals to you?
      U: The cheapest, please, and nice and smooth. {timber=Sycamore} {finish=planed}
      S: Sizes?
      U: [pcs|Five] at [len|1.2] metres.
      S: They'll be ready on Friday.
      U: Wonderful.
    - |
      U: [len|3] metre [timber|douglas fir], [pcs|40] off
      S: I'd put those through the preservative tank if they're going outdoors. {treated=yes}
      U: does it turn them green
      S: Slightly. It fades in a season.
      U: go on then, its for [purpose|decking] anyway {accept}
      S: Anything else?
      U: better have [pcs|44] to allow for my mistakes
    - |
      U: I am building [purpose|raised beds]. Please no spruce, it rotted in two years.
      S: [timber|Sweet chestnut] lasts well in soil. Shall I put that down?
      U: Yes good. {accept}
      S: Rough or dressed?
      U: It is the same to me. {finish=dontcare}
      S: How many boards?
      U: I must count again, but each is [len|two] metres.
- domain: container drayage
  slots:
    container_number: [code, Identifier painted on the shipping container, box number]
    bill_of_lading: [code, Number of the bill of lading, BL ref]
    pickup_terminal: [text, Port terminal where the full container is collected, where the box is]
    empty_return_depot: [text, Yard where the empty container is handed back, where empty goes]
    consignee_company: [company, Business that receives the cargo, importer]
    shipping_line: [company, Ocean carrier that owns the container, steamship line]
    is_hazardous: [boolean, Whether the cargo is classed as dangerous goods, hazmat]
  chats:
    - |
      U: [shipping_line|Norvik Lines] just discharged [container_number|NVKU4471902] at [pickup_terminal|Pier 9], need it pulled today
      S: Who is it going to?
      U: [consignee_company|Baxter Home Goods]
      S: Confirming [container_number|NVKU4471902] for [consignee_company|Baxter Home Goods], non-hazardous, empty back to [empty_return_depot|Alameda Yard]. {is_hazardous=no}
      U: all correct {accept}
      S: Dispatched.
      U: you're a lifesaver
    - |
      U: I only have the BL, it's [bill_of_lading|SZX2209817]
      S: That shows one forty-foot box at Trinity Terminal. What's inside?
      U: Lithium batteries, class 9, so placards please. {is_hazardous=yes}
      S: Where do we take it once it's stripped?
      U: [empty_return_depot|Orwell Box Park]. If they're full, Haven Storage.
      S: Noted.
      U: When does the free time run out?
    - |
      U: we are [consignee_company|Delta Ceramica] and our goods came with [shipping_line|Pacific Meridian]
      S: Can you read me what's on the door of the box?
      U: [container_number|PMRU 300118 4]
      S: Collect at [pickup_terminal|East Quay] and return empty to [empty_return_depot|East Quay], right?
      U: collect yes. but the empty must go to [empty_return_depot|Zona Franca Depot] {accept}
      S: Any dangerous goods?
      U: only plates and cups {is_hazardous=no}
    - |
      U: Ship got diverted. Box is sitting in [pickup_terminal|Bayport] now rather than Barbours Cut.
      S: Which shipment?
      U: Lading number [bill_of_lading|HOU-77410], unit [container_number|TGHU8810023]. Our PO is 5521 if that helps.
      S: Is the carrier still [shipping_line|Gulf Star]?
      U: No, they rolled it over to [shipping_line|Austral Ocean].
      S: Thanks, updated.
      U: What a week.
- domain: school outing
  slots:
    attraction: [text, the place the class will visit, trip destination]
    school: [company, school making the booking, who is booking]
    pupils: [number, children going, class size]
    helpers: [number, adults going along, supervising staff and parents]
    arrive: [time, when the group gets there, visit start]
    leave: [time, when the group heads home, visit end]
    lunch room: [boolean, whether an indoor space for eating is reserved, needs picnic room]
  chats:
    - |
      U: I teach Year 4 at [school|Holly Bank Primary] and we're doing the Romans, so I'd love to bring [pupils|29] of them to [attraction|Chesters Fort]
      S: How many grown-ups keeping order?
      U: Me, a TA and three mums. [helpers|Five].
      S: When should we expect you?
      U: About [arrive|ten], and we have to be gone by [leave|2:15] for home time
      S: Somewhere under cover for sandwiches?
      U: In February? God yes {lunch room=yes}
    - |
      U: what do you have for teenagers
      S: Popular ones are the Glassworks Museum, Blackpit Mine and the Sea Life Lab.
      U: the underground one sounds good {attraction=Blackpit Mine}
      S: There's a tour at [arrive|11:30]. Take it?
      U: is it wheelchair friendly
      S: Yes, there's a lift to the gallery.
      U: then yes. [helpers|6] staff [pupils|54] students {accept}
    - |
      U: Numbers have changed for [school|St Columba's]
      S: I have 31 children and 4 adults.
      U: Chickenpox. We're down to [pupils|24] kids.
      S: Sorry to hear it. Still want the dining space? {lunch room=yes}
      U: No, we'll eat on the grass {lunch room=no}
      S: Fine.
      U: And could we stay till [leave|3]?
    - |
      U: booking [attraction|Wetland Discovery Centre] pls
      S: Name of your establishment?
      U: [school|Lycée Jean Moulin]
      S: What time will you finish?
      U: that is flexible for us, but we cannot be there before [arrive|9h45] {leave=dontcare}
      S: Accompanying adults go free.
      U: ah super, merci
- domain: grain delivery slot
  slots:
    crop_type: [wheat/barley/oats/canola, Commodity being delivered, which grain]
    load_tonnes: [number, Weight of grain to deliver in tonnes, tonnage]
    moisture_percent: [number, Moisture reading of the grain, how wet]
    elevator_name: [text, Name of the grain elevator receiving the load, silo site]
    elevator_town: [city, Town in which the elevator stands, location of silo]
    earliest_date: [date, First date on which the grower can deliver, not before]
    latest_date: [date, Last date on which the grower can deliver, not after]
  chats:
    - |
      U: Got [load_tonnes|84] tonnes of malting barley in the bin testing at [moisture_percent|13.5] {crop_type=barley}
      S: Where do you want to haul it?
      U: [elevator_name|Prairie Pool] over in [elevator_town|Melfort]
      S: What days work?
      U: Truck's in the shop till [earliest_date|Oct 4], so from then up to [latest_date|Oct 12]
      S: Confirming [load_tonnes|84] tonnes to [elevator_name|Prairie Pool] between [earliest_date|Oct 4] and [latest_date|Oct 12].
      U: You got it {accept}
    - |
      U: anyone taking rapeseed near [elevator_town|Horsham] {crop_type=canola}
      S: [elevator_name|Wimmera Bulk] has room. Book there?
      U: whats the queue like
      S: About forty minutes today.
      U: ok do it. [load_tonnes|thirty] ton {accept}
      S: How dry is it?
      U: meter said 9 this morning but [moisture_percent|7.8] now
    - |
      U: I need the shed cleared by [latest_date|Friday], there's fertiliser coming.
      S: What's in it?
      U: Oats. The wheat went last month. {crop_type=oats}
      S: I have oats, from [earliest_date|today] until [latest_date|Friday], at [elevator_name|Station Silos]. Correct? {crop_type=oats}
      U: Can't start before [earliest_date|Wednesday]. The rest's fine. {accept}
      S: Changed.
      U: Good man.
    - |
      U: wheat, [load_tonnes|200] t {crop_type=wheat}
      S: Any preferred facility?
      U: whichever, so long as its in [elevator_town|Salina] {elevator_name=dontcare}
      S: Loads above 15 percent pay a drying charge.
      U: mine's [moisture_percent|14] so we're good
      S: Shall I book?
      U: take the tonnage off for now, I may sell half to a neighbour {load_tonnes=}
- domain: piano removal
  slots:
    instrument: [upright/baby grand/grand/digital, sort of piano, piano type]
    make: [company, who built the piano, brand]
    old address: [text, street where the piano stands now, moving out of]
    new address: [text, street where the piano is going, moving into]
    steps out: [number, stairs at the collection end, steps to get it out]
    steps in: [number, stairs at the delivery end, steps to get it in]
    tuning: [boolean, tune it after the move, wants a tuner]
  chats:
    - |
      U: My late aunt left me her [make|Bechstein] upright. It's at her house on [old address|Lavender Walk] and I live at [new address|4 Quarry Bank]. {instrument=upright}
      S: Any stairs at hers?
      U: Just [steps out|two] at the front door. At mine it's [steps in|fourteen], I'm afraid.
      S: Would you like our technician to visit once it has settled?
      U: It hasn't been touched since 1998, so I'd better. {tuning=yes}
      S: Very wise.
      U: She'd have been pleased.
    - |
      U: how much to move a piano
      S: Depends on the shape. What have you got?
      U: plug in one, [make|Kawai] {instrument=digital}
      S: Where are we taking it?
      U: [new address|Rosemount Terrace]
      S: And from?
      U: [old address|77 King Edward Road], ground floor, [steps out|0] steps
    - |
      U: Concert grand going into [new address|Chapel Square] from our store on [old address|Foundry Lane] {instrument=grand}
      S: Is that the [make|Fazioli] we moved in spring?
      U: The very same. {accept}
      S: How many treads up to the stage?
      U: Six, sorry, [steps in|eight], they've rebuilt it.
      S: We can include a tuning for £90. {tuning=yes}
      U: The pianist brings her own man. {tuning=no}
    - |
      U: I gave wrong street for delivery
      S: We have Elm Grove. What should it be?
      U: deliver to [new address|Elm Gardens]
      S: Thanks. Is it a full size grand?
      U: no the small kind of grand {instrument=baby grand}
      S: That takes three porters.
      U: are they insured?
- domain: produce wholesale
  slots:
    product_name: [text, Fruit or vegetable being ordered, produce line]
    substitute_product: [text, Item to send if the ordered one is out of stock, backup item]
    case_count: [number, Number of cases ordered, boxes]
    max_case_price: [money, Highest acceptable price for one case, price cap]
    account_name: [company, Trading name of the customer, shop ordering]
    grower_name: [company, Farm that the produce should come from, producer]
    organic_only: [boolean, Whether only certified organic produce is acceptable, must be organic]
  chats:
    - |
      U: It's [account_name|Singh's Greengrocers], can I have [case_count|12] trays of [product_name|vine tomatoes] for the morning
      S: If we run short, what should go in their place?
      U: [substitute_product|Plum tomatoes], but not those watery beef ones
      S: So [case_count|12] of [product_name|vine tomatoes], conventional, from [grower_name|Lea Valley Salads]. Right? {organic_only=no}
      U: Spot on {accept}
      S: On the 5am van.
      U: Cheers boss
    - |
      U: whats [product_name|asparagus] going for, I need some
      S: £31 from Wye Meadows or £26 from Finca El Sol.
      U: the dearer one, customers like local {grower_name=Wye Meadows}
      S: How much?
      U: [case_count|half a dozen] boxes. if it goes over [max_case_price|£35] dont send it
      S: Account?
      U: [account_name|The Green Larder]
    - |
      U: We're a certified juice bar so nothing sprayed. [product_name|Carrots], [case_count|20] sacks. {organic_only=yes}
      S: Any particular farm?
      U: Not fussed. {grower_name=dontcare}
      S: Your standing note says to swap in [substitute_product|beetroot] if needed. Keep that?
      U: No, remove that, no swaps. {substitute_product=}
      S: Removed.
      U: Are they washed, by the way?
    - |
      U: i want [product_name|okra] from [grower_name|Kibwezi Growers], last time was very nice
      S: To confirm, [case_count|5] cases like last time, capped at [max_case_price|£18]?
      U: [case_count|9] cases, is Eid. price ok {accept}
      S: Nine it is. Does it have to be organic?
      U: no need {organic_only=no}
      S: Order placed.
      U: thank you brother
- domain: marquee hire
  slots:
    occasion: [text, what the tent is for, the event]
    pitch: [text, ground where it will stand, site name]
    up: [date, day the crew erects it, build day]
    down: [date, day the crew takes it away, strike day]
    hirer: [person, the customer's own name, who is hiring]
    site contact: [person, who meets the crew on the day, person with the gate key]
    flooring: [grass/matting/boards, what is underfoot, floor option]
  chats:
    - |
      U: [hirer|Philippa Oyelaran] speaking, I've been lumbered with organising the [occasion|village flower show] on [pitch|Glebe Field]
      S: When do you want it standing?
      U: Show's on the Saturday so put it up [up|Thursday] and come back for it [down|Monday]
      S: Will you be there to let us in?
      U: I'll be at work. Ask for [site contact|Reg], he does the mowing.
      S: Anything underfoot?
      U: Bare turf is fine {flooring=grass}
    - |
      U: tent for a [occasion|50th birthday]
      S: If there's dancing I'd go for a boarded floor. {flooring=boards}
      U: how much more is that
      S: £240.
      U: hmm ok yes {accept}
      S: When can we have it back?
      U: [down|22/8], after we've recovered
    - |
      U: The ground at the rugby club is waterlogged, we're shifting to [pitch|Abbey Meadow].
      S: No problem. Still building on [up|9 September]?
      U: A day sooner if you can, [up|8 September].
      S: We can. Is [site contact|Hamid Karimi] still meeting the lads?
      U: He's left the company. I don't have anyone yet. {site contact=}
      S: Let us know when you do.
      U: Will do.
    - |
      U: hello my colleague [site contact|Ilse Brandt] will be on site for you, but the contract goes in my name, [hirer|Tobias Wen]
      S: Thanks. What are you holding?
      U: a [occasion|product launch], with that coir carpet stuff down {flooring=matting}
      S: Dismantling on Sunday costs double.
      U: not sunday then
      S: [down|Tuesday] is our next free day.
      U: that works {accept}
