- domain: parcel locker redirect
  slots:
    tracking_number: [code, Carrier reference of the parcel, parcel id]
    retailer_order_id: [code, Order number issued by the shop, shop reference]
    current_locker: [text, Locker the parcel is presently assigned to, old pickup point]
    new_locker: [text, Locker the parcel should be moved to, wanted pickup point]
    collector_name: [person, Person who will take the parcel out, who fetches it]
    hold_until_date: [date, Last day the parcel is kept in the locker, keep till]
    low_door_required: [boolean, Whether a compartment at reachable height is needed, easy access door]
  chats:
    - |
      U: You've put my parcel in the lockers at [current_locker|Westfield Leisure Centre], which is two miles off, when there's a bank of them at [new_locker|Cobden Street Co-op]
      S: I can reroute it. What's the number in our text?
      U: [tracking_number|JJD0044819]
      S: Moving [tracking_number|JJD0044819] to [new_locker|Cobden Street Co-op], held until [hold_until_date|Saturday]. Is that right?
      U: Yes. And I'm in a wheelchair so not the top row. {accept} {low_door_required=yes}
      S: Noted. It'll be there by noon tomorrow.
      U: That's better, thank you.
    - |
      U: dont have a tracking thing, just what the shoe shop emailed, [retailer_order_id|WEB-60422]
      S: Found it. Nearby lockers are Market Hall, Fountain Garage and Priory Gate.
      U: middle one {new_locker=Fountain Garage}
      S: Will you pick it up yourself?
      U: my son [collector_name|Idris] will
      S: Does he need a low compartment?
      U: hes six foot four lol {low_door_required=no}
    - |
      U: I am abroad, can the package wait until [hold_until_date|17th Jan]?
      S: Which package?
      U: Your label says [tracking_number|PX55 1209 GB], the seller calls it [retailer_order_id|8840021].
      S: Long holds are only possible at [new_locker|Central Sorting Office]. Move it there?
      U: Is it open at night?
      S: Round the clock.
      U: Then please do. {accept}
    - |
      U: the screen at [current_locker|Bridge End] is dead and my stuff is inside
      S: Sorry. An engineer can carry it elsewhere. Where suits?
      U: literally any that works {new_locker=dontcare}
      S: I'll list [collector_name|Mara Lindqvist] as collecting, until [hold_until_date|Friday]. Confirm?
      U: friday fine but it'll be [collector_name|Jonas Lindqvist] coming {accept}
      S: Updated.
      U: k
- domain: blacksmith commission
  slots:
    piece: [text, the thing to be forged, job]
    motif: [text, decoration worked into it, design theme]
    w: [number, width in centimetres, how wide]
    h: [number, height in centimetres, how tall]
    coating: [wax/paint/galvanised, how the iron is protected, surface finish]
    deposit: [money, amount paid up front, down payment]
    quote: [money, full price agreed for the work, total cost]
  chats:
    - |
      U: Saw your stall at the fair. I'd love a [piece|garden gate] with [motif|oak leaves and acorns] on it
      S: Have you measured the gap?
      U: [w|92] between the posts, and I'd want it to stand about [h|120]
      S: Outdoors I always have them zinc dipped. {coating=galvanised}
      U: You're the expert. {accept}
      S: It'd be [quote|£780] all in.
      U: Deal. I can give you [deposit|£200] now. {accept}
    - |
      U: do you make [piece|fire baskets]? need one
      S: All the time. Plain or fancy?
      U: put some [motif|dragons] on
      S: Size?
      U: [h|40] high [w|55] across. chimney opening is 70 so should fit
      S: That'd be [quote|£460].
      U: oof. more than i hoped, let me think {decline}
    - |
      U: I left [deposit|fifty quid] with your apprentice towards a [piece|weathervane] and he said it'd be [quote|£310] altogether
      S: That's in the book. It says cockerel on top.
      U: That's why I'm ringing, the wife wants a [motif|running hare] instead
      S: Not cut yet, so fine. Black gloss? {coating=paint}
      U: Will it flake?
      S: Not for ten years or so.
      U: Good enough {accept}
    - |
      U: [piece|curtain pole], [w|210] cm end to end
      S: Any ornament on the ends?
      U: surprise me {motif=dontcare}
      S: And the finish?
      U: not painted. just beeswaxed so you see the hammer marks {coating=wax}
      S: Lovely. I'm about three weeks behind.
      U: no worries
- domain: vehicle shipping
  slots:
    vehicle_make: [company, Manufacturer of the vehicle being shipped, marque]
    vehicle_model: [text, Model name of the vehicle being shipped, model]
    pickup_city: [city, City where the transporter loads the vehicle, ship from]
    dropoff_city: [city, City where the transporter unloads the vehicle, ship to]
    trailer_type: [open/enclosed, Type of carrier used, trailer]
    is_operable: [boolean, Whether the vehicle starts and drives, runs]
    declared_value: [money, Worth of the vehicle for insurance, what it is worth]
    max_quote: [money, Most the customer will pay for shipping, transport budget]
  chats:
    - |
      U: Won a '67 [vehicle_make|Ford] [vehicle_model|Mustang] at auction in [pickup_city|Scottsdale] and I live in [dropoff_city|Duluth]. Help.
      S: Congratulations. Can it be driven onto the truck?
      U: Engine's in a crate, so you'll be winching {is_operable=no}
      S: What should we insure it for?
      U: [declared_value|$38,000]
      S: Confirming a [vehicle_make|Ford] [vehicle_model|Mustang] to [dropoff_city|Duluth] in an enclosed trailer. {trailer_type=enclosed}
      U: Yes sir {accept}
    - |
      U: need my [vehicle_model|Corolla] sent to [dropoff_city|Perth], cant pay over [max_quote|1400 dollars]
      S: Where's it parked now?
      U: [pickup_city|Adelaide]
      S: Covered or out in the air?
      U: its 15 years old, bit of dust wont hurt it {trailer_type=open}
      S: That comes in under your limit.
      U: can i leave boxes in the boot
    - |
      U: Relocating to [dropoff_city|Lisbon] from [pickup_city|Utrecht]; we're flying but the car isn't.
      S: What is it?
      U: A [vehicle_make|Skoda]. The [vehicle_model|Octavia], drives perfectly. {is_operable=yes}
      S: I have a [vehicle_make|Skoda] [vehicle_model|Octavia], [pickup_city|Utrecht] to [dropoff_city|Lisbon], valued at [declared_value|€10,000]. Correct?
      U: It's worth nearer [declared_value|€14,500]. {accept}
      S: Corrected.
      U: Perfect.
    - |
      U: the seller moved the car, pick it up in [pickup_city|Macon] not Atlanta
      S: That adds $90 and takes you over your cap.
      U: fine raise the cap to [max_quote|$900]
      S: Any preference on the trailer?
      U: whatever comes first {trailer_type=dontcare}
      S: Shall I dispatch?
      U: hang on. he just texted, he sold it to someone else. cancel the pickup town and the budget, unbelievable {pickup_city=} {max_quote=}
- domain: walking tour
  slots:
    city: [city, town the tour is in, where]
    meet: [text, landmark where the walk begins, starting point]
    finish: [text, landmark where the walk ends, end point]
    theme: [text, what the tour is about, subject of the walk]
    guide: [person, who leads the walk, preferred guide]
    lead guest: [person, name the booking is under, customer]
    party: [1/2/3/4/5, how many walkers, group size]
  chats:
    - |
      U: My husband and I have one afternoon in [city|Kraków] and we're mad about [theme|stained glass] {party=2}
      S: I can tailor that. Where shall the guide find you?
      U: Under the [meet|Barbican], and if we could wind up near [finish|Wawel Castle] that'd be ideal
      S: [guide|Agnieszka] is free and knows her churches.
      U: Is her English good?
      S: She studied in Leeds.
      U: Then we'll have her. Put it under [lead guest|Dorothy Mbeki]. {accept}
    - |
      U: anything on [theme|ghosts and murders] in [city|York]
      S: Two tonight. One sets off from Clifford's Tower and the other from Bootham Bar.
      U: the tower {meet=Clifford's Tower}
      S: How many of you?
      U: just me, sadly {party=1}
      S: You'll make friends. Name?
      U: [lead guest|Fen]
    - |
      U: I'm [lead guest|Rahul Menon], we had [guide|Esteban] last year and would like him again
      S: He'll be pleased. The tapas route again?
      U: Done that. [theme|Moorish architecture] this time, me and three colleagues {party=4}
      S: He usually starts at [meet|Plaza Nueva] and ends at [finish|Mirador de San Nicolás].
      U: Start's fine but leave us at the [finish|Cathedral], my knees won't do that hill {accept}
      S: Of course.
      U: Gracias!
    - |
      U: tour for three in [city|Valletta] {party=3}
      S: Any guide in particular?
      U: no idea who they are so anyone {guide=dontcare}
      S: Many people begin at [meet|Triton Fountain].
      U: too crowded there {decline}
      S: Where would you rather?
      U: [meet|Hastings Gardens]
- domain: office lunch catering
  slots:
    caterer_name: [company, Kitchen that prepares the food, supplier]
    client_company: [company, Business that is billed for the order, our firm]
    menu_item: [text, Dish or platter being ordered, food]
    portion_count: [number, Total number of portions, servings]
    gluten_free_count: [number, Number of portions that must be gluten free, GF servings]
    dropoff_time: [time, Time the food is delivered, food arrives]
    clearup_time: [time, Time the dishes are collected, trays taken away]
  chats:
    - |
      U: Board's in tomorrow. [portion_count|14] of the [menu_item|poke bowls] from [caterer_name|Kai Kitchen], charge it to [client_company|Hartwell Legal]
      S: Any coeliacs?
      U: [gluten_free_count|Two]
      S: To confirm: [portion_count|14] [menu_item|poke bowls], [gluten_free_count|2] gluten free, arriving [dropoff_time|12:00], cleared at [clearup_time|14:00].
      U: They'll overrun, they always do. Don't come for the plates till [clearup_time|3]. {accept}
      S: Done.
      U: Star.
    - |
      U: feed [portion_count|forty] engineers, anything except pizza
      S: I'd go with the [menu_item|falafel mezze] from [caterer_name|Beit Sitti].\n\n**Why it works**\n- It's easy to share and holds well at room temperature\n- It suits vegans without a separate order\n- It costs about £9 a head\n\nTell me if you'd like to see other kitchens, or I can add it now.
      U: add it {accept}
      S: When should it turn up?
      U: standup ends 12.15 so [dropoff_time|12.30]
      S: Who's paying?
      U: [client_company|Quillstack]
    - |
      U: Hi I'm ordering for [client_company|Okafor & Daughters], do [caterer_name|The Dumpling Cart] still deliver to us? We want them.
      S: They do. What would you like?
      U: [menu_item|Pork bao], for [portion_count|25], with [gluten_free_count|3] wheat-free
      S: When can the driver get the steamers back?
      U: Makes no odds, we're here all day {clearup_time=dontcare}
      S: Booked.
      U: Do they bring chopsticks?
    - |
      U: can the sandwiches come earlier
      S: They're due at 1 pm. What time do you need?
      U: [dropoff_time|quarter to twelve]
      S: Delivery at [dropoff_time|11:45], still with [gluten_free_count|4] gluten free?
      U: time's right. drop the gluten free ones, those people arent coming {accept} {gluten_free_count=}
      S: Removed.
      U: thx
- domain: hay for sale
  slots:
    forage: [text, kind of fodder or bedding, what is wanted]
    bale: [small/round/big square, shape of bale, bale format]
    qty: [number, bales wanted, how many bales]
    horses: [number, animals being fed, mouths to feed]
    asking: [money, seller's price per bale, listed price]
    bid: [money, what the buyer offers per bale, my offer]
    delivered: [boolean, whether the farmer brings it, needs delivery]
  chats:
    - |
      U: Your card in the feed shop says [forage|meadow hay] at [asking|£6] a bale. Would you take [bid|£5] if I had [qty|100]?
      S: Might do. Which sort?
      U: The little ones I can lift myself {bale=small}
      S: Fetching them?
      U: I've only got a Fiesta, so you'd have to bring them {delivered=yes}
      S: I can do Saturday.
      U: Smashing.
    - |
      U: ive got [horses|three] ponies and no clue how much to buy for winter
      S: I'd say [qty|twelve] rounds would see you through. {bale=round}
      U: do they keep outside
      S: If they're wrapped, yes.
      U: ok ill go with that. [forage|haylage] please {accept}
      S: Want it dropped off?
      U: nah dad has a trailer {delivered=no}
    - |
      U: [bid|$70] each for the [forage|alfalfa], final offer
      S: You saw what I'm asking?
      U: Yeah, [asking|$85], and it got rained on.
      S: Fair point. How many?
      U: [qty|Twenty] of the big rectangular ones. Got [horses|45] head eating me broke. {bale=big square}
      S: Shake on it.
      U: Pleasure.
    - |
      U: need [forage|barley straw], or wheat if youve none
      S: Plenty of it. What shape?
      U: dont care, got a loader {bale=dontcare}
      S: Number?
      U: 30. no, [qty|36], fill the wagon
      S: Right you are.
      U: actually forget it, neighbours just offered me his for free {forage=} {bale=} {qty=}
- domain: fine art transport
  slots:
    artwork_title: [text, Title of the work being moved, name of the piece]
    artist_name: [person, Person who created the work, maker]
    lending_institution: [company, Museum or gallery that releases the work, lender]
    borrowing_institution: [company, Museum or gallery that receives the work, borrower]
    escort_name: [person, Staff member who travels with the crate, accompanying courier]
    insured_value: [money, Sum for which the work is insured, valuation]
    climate_controlled: [boolean, Whether temperature and humidity must be regulated in transit, climate van]
  chats:
    - |
      U: We at [borrowing_institution|Kunsthal Maas] are getting [artist_name|Ottilie Verhagen]'s [artwork_title|Woman with Eels] on loan from the [lending_institution|Pellam Collection].
      S: What's it covered for?
      U: [insured_value|1.2 million euros]
      S: Will anyone ride with it?
      U: Their registrar, [escort_name|James Adeyemi].
      S: Confirming [artwork_title|Woman with Eels], escorted by [escort_name|James Adeyemi], in a climate-controlled vehicle. {climate_controlled=yes}
      U: Confirmed. {accept}
    - |
      U: bronze called [artwork_title|Standing Figure No. 4] has to go to [borrowing_institution|Tarn Sculpture Park]
      S: Whose work is it?
      U: [artist_name|Kenji Moriyama]
      S: Does it need steady humidity?
      U: its lived in a garden for 30 yrs {climate_controlled=no}
      S: And who's letting it go?
      U: us, [lending_institution|Aldous Gallery]
    - |
      U: [escort_name|Lucía Ferrer] will accompany the crate now, since Paul has broken his ankle.
      S: Is this for [artwork_title|Blue Harbour] by [artist_name|Anne Kessock]?
      U: Same painter, but it's [artwork_title|Low Tide at Crail]. {accept}
      S: Thanks. That one's on file at £60,000.
      U: When was that valuation done?
      S: In 2019.
      U: Then raise it to [insured_value|£85k].
    - |
      U: Do you handle works on paper?
      S: Regularly.
      U: Good. [lending_institution|Museo Bellini] is sending [borrowing_institution|Harcourt Library] a drawing by [artist_name|Tiepolo], and it must be kept at 20 degrees throughout. {climate_controlled=yes}
      S: We can supply our own escort, [escort_name|Nils Borg].
      U: That won't be necessary. {decline}
      S: Very well. I'll send a quote.
      U: Much obliged.
- domain: skip hire
  slots:
    rubbish: [text, what goes in the skip, type of waste]
    street: [text, road where the skip is left, site address]
    town: [city, town of the site, area]
    yards: [2/4/6/8/12, capacity in cubic yards, skip size]
    drop: [date, day the skip comes, start of hire]
    lift: [date, day the skip is taken, end of hire]
    on road: [boolean, whether it stands on the public highway, council permit needed]
  chats:
    - |
      U: ripping the bathroom out so itll be [rubbish|tiles and plasterboard], can i get a six yarder on [drop|friday] {yards=6}
      S: Where to?
      U: [street|Bristol Road], [town|Gloucester]
      S: Going on your drive?
      U: havent got one, itll be at the kerb {on road=yes}
      S: How long do you need it?
      U: should be full by the [lift|following tuesday]
    - |
      U: What size for clearing a garage?
      S: Most manage with a 4, though an 8 is safer if there's furniture.
      U: Better go with the bigger. {yards=8}
      S: I can bring it [drop|Monday] and take it [lift|Thursday].
      U: Monday's good but leave it till [lift|Saturday]. {accept}
      S: Address?
      U: [street|9 Lincoln Close] in [town|Newark], there's room in the front garden {on road=no}
    - |
      U: your skip has been outside my house for THREE WEEKS
      S: I apologise. Where are you?
      U: [street|Hatters Row]. get it gone [lift|today]
      S: What's in it? I need to pick the right tip.
      U: [rubbish|soil and turf], plus whatever the neighbours chucked in
      S: The driver's on his way.
      U: ill believe it when i see it
    - |
      U: smallest one you do, the 2, for [rubbish|hedge clippings], I'm in [town|Penrith] {yards=2}
      S: When would you like it?
      U: I'm retired, any day suits {drop=dontcare}
      S: Shall I collect on [lift|1 April]?
      U: No, I'll ring when I've finished {decline}
      S: That's fine.
      U: Can tins of paint go in?
- domain: commercial kitchen share
  slots:
    business_name: [company, Name of the food business hiring the kitchen, trader]
    kitchen_site: [text, Name of the shared kitchen being hired, which premises]
    product_made: [text, Food that will be produced during the session, what is cooked]
    shift_start: [time, Time the session begins, clock in]
    shift_end: [time, Time the session ends, clock out]
    crew_size: [1/2/3/4, Number of people working in the session, cooks present]
    cold_storage: [boolean, Whether overnight fridge space is added, needs fridge shelf]
  chats:
    - |
      U: I run [business_name|Auntie Bisi's] and need somewhere to batch [product_made|pepper sauce], [shift_start|6am] till [shift_end|noon] ideally
      S: Is anyone helping you?
      U: My two nieces, so three with me {crew_size=3}
      S: That's [kitchen_site|Canal Works], [shift_start|6am] to [shift_end|noon], three people, no fridge space. OK? {crew_size=3} {cold_storage=no}
      U: Yes that's all fine {accept}
      S: Bring your hygiene certificate.
      U: I always do dear
    - |
      U: which of your places has a deck oven
      S: Both Old Dairy and Unit 12 do. Old Dairy is £22 an hour and Unit 12 is £17.
      U: cheaper one. its for [product_made|sourdough] {kitchen_site=Unit 12}
      S: When will you be out?
      U: [shift_end|4 in the morning]
      S: Leaving anything with us?
      U: yeah dough has to chill till the next day {cold_storage=yes}
    - |
      U: Push my start back to [shift_start|14:00], the fish is arriving late
      S: Is this [business_name|Ceviche Norte]?
      U: Yes {accept}
      S: Starting [shift_start|14:00], finishing [shift_end|18:00], two of you. Correct? {crew_size=2}
      U: I'm on my own today, and I'll need until [shift_end|19:30] {crew_size=1} {accept}
      S: Updated.
      U: Gracias
    - |
      U: we make [product_made|vegan fudge] under the name [business_name|Soft Rebel]
      S: Which location would you like?
      U: no preference really {kitchen_site=dontcare}
      S: There's an opening at [shift_start|5 am].
      U: god no {decline}
      S: What would suit?
      U: from [shift_start|half nine], after the school run
- domain: river barge charter
  slots:
    boat: [text, name of the vessel, which barge]
    board at: [text, quay or bridge where guests get on, embarkation]
    land at: [text, quay or bridge where guests get off, disembarkation]
    cast off: [time, when the cruise leaves, departure]
    tie up: [time, when the cruise is over, return to shore]
    heads: [number, guests aboard, party size]
    bar: [cash/tab/dry, drinks arrangement, how drinks are paid]
  chats:
    - |
      U: Leaving do for [heads|45], we'd hop on at [board at|Temple Quay] around [cast off|seven]
      S: And where shall we put you ashore?
      U: [land at|Hanham Lock], by [tie up|11] at the latest
      S: Who's buying the drinks?
      U: Everyone can get their own, the firm's not that generous {bar=cash}
      S: Understood!
      U: Is there a loo on board?
    - |
      U: Is the [boat|Kingfisher] free? That's the one we want, my parents had their wedding on her.
      S: She is. How many are coming?
      U: [heads|Thirty-two]. No alcohol at all please. {bar=dry}
      S: She normally runs from [board at|Folly Bridge] at [cast off|2 pm].
      U: That's ideal. {accept}
      S: She seats forty, so you'll have room.
      U: Lovely.
    - |
      U: boat party, [cast off|20:00]-[tie up|23:30]
      S: We have Lady Maud, which takes 60, and Otter, which takes 25.
      U: big one obviously {boat=Lady Maud}
      S: Where from?
      U: finish at [land at|Pont Neuf], start wherever is easy for you {board at=dontcare}
      S: Bar?
      U: put it all on one bill for me {bar=tab}
    - |
      U: I hear Mill Steps is shut for repairs, so can we get on at [board at|Fishmarket Pier] instead
      S: Yes. You'd still be getting off at [land at|Regatta Lawn]?
      U: Correct {accept}
      S: And numbers?
      U: It was 50, it's now [heads|38]
      S: Thanks.
      U: Oh and remove the finish time for now, we're arguing about it {tie up=}
- domain: customs clearance
  slots:
    goods_description: [text, Plain description of the imported goods, what is in the shipment]
    tariff_code: [code, Commodity classification code of the goods, HS code]
    entry_number: [code, Reference of the customs declaration, entry ref]
    exporter_name: [company, Overseas business that sold the goods, seller]
    importer_name: [company, Business bringing the goods in, buyer]
    duty_paid: [money, Amount of duty that was actually charged, what we paid]
    duty_expected: [money, Amount of duty the importer believes is due, what it should be]
  chats:
    - |
      U: We got stung for [duty_paid|£2,140] on a load of [goods_description|bamboo toothbrushes] and by my sums it ought to be [duty_expected|£610].
      S: Which declaration?
      U: [entry_number|26GB4471X09]
      S: I'll dispute [entry_number|26GB4471X09] on behalf of [importer_name|Greenbrush Ltd], reclassifying under [tariff_code|9603 21]. Shall I?
      U: How long does that take?
      S: About thirty days.
      U: Go on, file it. {accept}
    - |
      U: [importer_name|Casa Moreno] here, we buy from [exporter_name|Anatolia Tekstil]
      S: What have they sent?
      U: [goods_description|cotton bath towels]
      S: Do you know the heading?
      U: invoice says [tariff_code|6302.60]
      S: That carries 12 percent.
      U: ok thanks, good to know
    - |
      U: my shipment is stuck, ref [entry_number|E-5590317]
      S: It's held because the seller's name is missing.
      U: its [exporter_name|Shenzhen Brightway]. the forwarder is Kargo Plus but they didnt sell it
      S: Seller [exporter_name|Shenzhen Brightway], goods [goods_description|desk fans]. Correct?
      U: seller yes, but theyre [goods_description|LED strip lights] {accept}
      S: Resubmitted.
      U: fingers crossed
    - |
      U: I was told to budget [duty_expected|$300] for duty.
      S: And what did they take?
      U: [duty_paid|Nine hundred and four dollars]!
      S: They used the code for leather footwear.
      U: They're [goods_description|canvas sneakers]. Should be [tariff_code|6404.11], not 6403.
      S: I can appeal it.
      U: Wait, erase what I said I paid, that was a different invoice. I'll check. {duty_paid=}
- domain: beehive pollination
  slots:
    crop: [text, what needs pollinating, plants in flower]
    farm: [text, name of the orchard or holding, where hives are set down]
    nearest town: [city, closest town to the farm, locality]
    hives: [number, colonies to rent, how many boxes of bees]
    acres: [number, area under the crop, size of planting]
    bees in: [date, when the hives are placed, arrival]
    bees out: [date, when the hives are removed, pull date]
    spraying: [boolean, whether pesticide is used during the stay, will spray]
  chats:
    - |
      U: I've [acres|40] acres of [crop|almonds] outside [nearest town|Modesto], buds are swelling already
      S: At two to the acre you'd want [hives|80].
      U: Sounds right. {accept}
      S: When do you want them?
      U: Set them [bees in|Feb 10] and they can go around [bees out|March 15]
      S: Putting anything on the trees in that time?
      U: One fungicide pass, at night. {spraying=yes}
    - |
      U: hello its [farm|Cold Ash Orchard], could we borrow [hives|six] colonies again
      S: For the [crop|cherries]?
      U: grubbed those up. its [crop|conference pears] now
      S: Any chemicals?
      U: none, we went organic {spraying=no}
      S: Glad to hear it.
      U: how did they winter?
    - |
      U: Petals are dropping, you can fetch your bees [bees out|this weekend].
      S: Which place is this?
      U: [farm|Blue Ridge Berries], up by [nearest town|Hammonton].
      S: You've twenty of ours there.
      U: That's what I counted too.
      S: Same again next year, from [bees in|April 25]?
      U: Don't book anything yet. {decline}
    - |
      U: [hives|15] hives, [acres|12] acres, [crop|kiwifruit]
      S: Starting?
      U: [bees in|3 Nov], or the 5th if youre busy
      S: And until?
      U: leave em as long as you like {bees out=dontcare}
      S: What's on the gate sign?
      U: [farm|Te Awa Block]
- domain: trade show stand
  slots:
    exhibition_name: [text, Name of the trade fair, which show]
    host_city: [city, City in which the fair takes place, show location]
    current_stand_id: [code, Stand number presently allocated, old booth]
    requested_stand_id: [code, Stand number the exhibitor wants instead, new booth]
    fascia_text: [text, Wording printed on the name board above the stand, sign wording]
    staff_pass_count: [number, Number of exhibitor badges for own staff, crew badges]
    guest_pass_count: [number, Number of free tickets for invited customers, visitor invites]
    power_supply: [boolean, Whether an electrical connection is ordered, sockets]
  chats:
    - |
      U: You've stuck us in [current_stand_id|H14] behind a pillar at [exhibition_name|AgriTech Expo]. Is [requested_stand_id|C02] going? We'll take it.
      S: It is. What should the board overhead say?
      U: [fascia_text|Smarter Soil Sensors]
      S: Confirming a move to [requested_stand_id|C02], signed [fascia_text|Smarter Soil Sensors], without electricity. {power_supply=no}
      U: We've got screens to plug in! Otherwise yes. {power_supply=yes} {accept}
      S: Added.
      U: Phew.
    - |
      U: badges for [exhibition_name|Interpack Nord] in [host_city|Malmö] please
      S: How many will be working the stand?
      U: [staff_pass_count|4], and i want [guest_pass_count|25] to hand out to clients
      S: So [staff_pass_count|4] for your team and [guest_pass_count|25] invitations?
      U: ja {accept}
      S: They'll be posted.
      U: is parking included
    - |
      U: Any corner spots left?
      S: B7 is by the entrance and F31 is beside the café.
      U: Near the coffee, definitely. {requested_stand_id=F31}
      S: Which one are you giving up?
      U: [current_stand_id|D-118]
      S: Need a socket there?
      U: We only have leaflets. {power_supply=no}
    - |
      U: We do the [host_city|Dubai] edition this year, not Milan
      S: Of which event?
      U: [exhibition_name|World of Coffee]
      S: Shall I reuse last year's sign, [fascia_text|Roasted in Addis]?
      U: Write [fascia_text|From Our Hills to You] please
      S: And ten customer tickets as before?
      U: Cancel those, nobody used them. Only [staff_pass_count|three] badges for us. {guest_pass_count=}
- domain: tool library handover
  slots:
    tool: [text, the item being passed on, what is borrowed]
    brand: [company, who makes the tool, manufacturer]
    has it: [person, member holding the tool now, current borrower]
    gets it: [person, member taking it next, next borrower]
    swap day: [date, when it changes hands, handover date]
    due: [date, when it must be back at the library, return date]
    state: [good/worn/broken, condition of the tool, what shape it is in]
  chats:
    - |
      U: [has it|Marek] is done with the [tool|tile cutter] and says I can have it straight off him. I'm [gets it|Josie Tran].
      S: That's allowed. When are you meeting?
      U: [swap day|Sunday]
      S: Then we'd want it back by the [due|21st].
      U: Plenty of time {accept}
      S: The blade was replaced in May.
      U: Oh good
    - |
      U: im giving the [brand|Makita] [tool|circular saw] to [gets it|Abdi] [swap day|tonight]
      S: And you are?
      U: [has it|Carys]
      S: How's it running?
      U: like new {state=good}
      S: Thanks, logged.
      U: np
    - |
      U: Who's got the [tool|wallpaper steamer]? I need it.
      S: It's out until Friday. We own two, an Earlex and a Wagner.
      U: Either make will do. {brand=dontcare}
      S: When could you return it?
      U: [due|End of the month], say. I'd collect on [swap day|Saturday].
      S: Noted.
      U: Is there a late fine?
    - |
      U: got the [tool|hedge trimmer] from Mr [has it|Pole] and it wont even start {state=broken}
      S: Sorry. It's meant to go on to [gets it|Hana] next, is that still the plan?
      U: no take her off, no point passing on a dead one {gets it=}
      S: Can you drop it in [due|tomorrow]?
      U: working tomorrow. [due|wednesday]
      S: See you then.
      U: 👍
