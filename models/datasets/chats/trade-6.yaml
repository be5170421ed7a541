- domain: storage pod move
  slots:
    pod_id: [code, Number painted on the portable storage container, unit number]
    loading_address: [text, Street where the container is filled, old home]
    loading_city: [city, City where the container is filled, moving from]
    unloading_address: [text, Street where the container is emptied, new home]
    unloading_city: [city, City where the container is emptied, moving to]
    redelivery_date: [date, Date the container is brought to the new address, arrival day]
    warehouse_hold: [boolean, Whether the container is kept in the depot between addresses, store in between]
  chats:
    - |
      U: We're finally packed! It's sitting outside [loading_address|410 Denver Street] in [loading_city|Tulsa] and needs to end up on [unloading_address|Austin Avenue], [unloading_city|Waco]
      S: What number is on its door?
      U: [pod_id|8814B]
      S: Confirming [pod_id|8814B] going straight to [unloading_city|Waco] for [redelivery_date|June 3], with no storage. {warehouse_hold=no}
      U: We don't get keys until [redelivery_date|July 1] so you'll have to hang on to it till then {warehouse_hold=yes} {accept}
      S: No problem.
      U: Y'all are the best
    - |
      U: you've had my stuff since march and i finally have somewhere to put it
      S: Great news. Where?
      U: [unloading_address|7 Wattle Crescent], [unloading_city|Geelong]
      S: We could bring it on the 12th or the 19th.
      U: asap so the first {redelivery_date=12th}
      S: That's [unloading_address|7 Wattle Crescent] on the [redelivery_date|12th].
      U: yep {accept}
    - |
      U: Job in [unloading_city|Calgary], house in [loading_city|Regina]. Can you bridge the gap?
      S: We can. Which street do we drop the empty one on?
      U: [loading_address|Albert Street]
      S: Need us to keep it a while?
      U: No, straight through {warehouse_hold=no}
      S: It takes about four days.
      U: Can plants go in it?
    - |
      U: The purchase collapsed. Remove the new street for [pod_id|P-22790], please.  {unloading_address=}
      S: I'm sorry. Shall we keep it at our depot meanwhile? {warehouse_hold=yes}
      U: What does that cost?
      S: £32 a week.
      U: I've no choice really. Yes. {accept}
      S: And the delivery on the 8th?
      U: Cancel that too. {redelivery_date=}
- domain: bike frame repair by post
  slots:
    maker: [company, who built the frame, brand]
    model: [text, what the frame is called, model name]
    fault: [text, what is wrong with it, the damage]
    material: [steel/alloy/carbon/titanium, what the frame is made of, tubing]
    old colour: [text, paint it has now, present colour]
    new colour: [text, paint it should come back in, respray shade]
    cap: [money, most the owner will spend, spending limit]
  chats:
    - |
      U: My dad's old [maker|Raleigh] [model|Record Ace] has a [fault|cracked rear dropout] and I can't bear to bin it. It's steel. {material=steel}
      S: Easily brazed, though it'll burn the paint. What's on it?
      U: A sort of [old colour|faded gold]
      S: Same again afterwards?
      U: No, he always wished it was [new colour|racing green]
      S: Nice thought. Budget?
      U: Up to [cap|£350]
    - |
      U: drove into a car park barrier w the bike on the roof. [fault|crushed top tube]
      S: Ouch. What is it?
      U: [model|Tarmac], by [maker|Specialized], carbon {material=carbon}
      S: We'd finish the patch in [new colour|matt black].
      U: rest of it is [old colour|red] but whatever, thats fine {accept}
      S: Box it well.
      U: will do
    - |
      U: Can you weld ti?
      S: Yes, in an argon chamber.
      U: Great, I've a titanium [maker|Van Nicholas] with a [fault|split seat tube] {material=titanium}
      S: Any ceiling on cost?
      U: Whatever it takes {cap=dontcare}
      S: We'll ring when it arrives.
      U: Cheers
    - |
      U: just want it changed from [old colour|pink] to [new colour|midnight blue], under [cap|200 euro] if possible
      S: Is anything broken?
      U: no nothing
      S: Does a magnet stick to it?
      U: no, sticker says aluminium alloy {material=alloy}
      S: That'll be 180.
      U: hm my daughter says [new colour|purple] now. sorry
- domain: food bank surplus run
  slots:
    donor_business: [company, Business giving away the food, who donates]
    recipient_charity: [company, Organisation that receives the food, who it goes to]
    food_description: [text, Food being donated, surplus items]
    crate_count: [number, Number of crates to move, quantity]
    use_by_date: [date, Date after which the food cannot be eaten, expiry]
    collection_date: [date, Date the volunteer picks the food up, pickup day]
    needs_chilled_van: [boolean, Whether refrigerated transport is required, keep cold]
  chats:
    - |
      U: Hi, night manager at [donor_business|FreshWay], we over-ordered [food_description|yoghurt], [crate_count|18] crates, dated the [use_by_date|11th]
      S: Thank you! When can we come?
      U: [collection_date|Tomorrow], round the back
      S: Confirming [crate_count|18] crates for [recipient_charity|Eastside Pantry], collected [collection_date|tomorrow] in a chilled van. {needs_chilled_van=yes}
      U: Sounds good {accept}
      S: A volunteer will ring ahead.
      U: Glad it's not going in the bin
    - |
      U: got a glut of [food_description|wonky parsnips], id like them to go to [recipient_charity|Hope Kitchen]
      S: Who shall we thank?
      U: [donor_business|Fenland Roots Ltd]
      S: Do they need to stay cold?
      U: nah any old van {needs_chilled_van=no}
      S: Which day?
      U: theyll keep, whenever {collection_date=dontcare}
    - |
      U: A conference cancelled and we have 300 [food_description|wrapped sandwiches]. They're no good after [use_by_date|tonight].
      S: Night Shelter North or the Youth Hub could use them. The shelter is closer.
      U: Whichever's nearer, then. {recipient_charity=Night Shelter North}
      S: How many crates is that?
      U: [crate_count|Seven], I think
      S: Someone's coming.
      U: Do we get the crates back?
    - |
      U: this is [recipient_charity|St Anne's Larder], we're meant to get [food_description|tinned soup] from [donor_business|Costless]
      S: Yes, [crate_count|40] crates, picked up [collection_date|Wednesday]. Does that still work?
      U: day is fine but we only have shelf room for [crate_count|25] {accept}
      S: I'll find a home for the rest.
      U: whats the date on them
      S: Next August.
      U: lovely thanks
- domain: canoe hire shuttle
  slots:
    put in: [text, landing where the paddle begins, launch]
    take out: [text, landing where the paddle ends, get-out]
    river: [text, waterway being paddled, which river]
    boats: [number, craft to hire, how many canoes]
    paddlers: [number, people going on the water, group]
    fetch at: [time, when the trailer meets them at the end, pickup]
    level: [beginner/some/expert, how experienced the group is, ability]
  chats:
    - |
      U: There's [paddlers|nine] of us wanting to drift down the [river|Wye] from [put in|Kerne Bridge] to [take out|Symonds Yat]
      S: Three to a boat makes [boats|three].
      U: Give us [boats|four], some of us are large
      S: Done it before?
      U: Never held a paddle {level=beginner}
      S: We'll meet you at the bottom at [fetch at|3 pm].
      U: Does that leave time for a pint? If so, fine {accept}
    - |
      U: [boats|2] canoes, we both coach whitewater {level=expert}
      S: You can start at Miller's Ford for the rapids or Town Steps for flat water.
      U: rapids {put in=Miller's Ford}
      S: Finishing?
      U: [take out|Devil's Elbow], about [fetch at|half four]
      S: The water's high this week.
      U: thats why we're coming
    - |
      U: We're exhausted, can you get us at the [take out|Old Mill] rather than the weir
      S: Sure. When?
      U: Should reach it by [fetch at|1.15]
      S: How many need seats?
      U: [paddlers|Five] and a wet dog
      S: I'll bring towels.
      U: bless you
    - |
      U: we like to do the [river|Dordogne], we have paddled few times on lakes {level=some}
      S: Where would you like to begin?
      U: anywhere, but we end at [take out|Beynac] for see the castle {put in=dontcare}
      S: How many?
      U: [paddlers|2] persons in [boats|1] canoe
      S: Life jackets are included.
      U: very good
- domain: seedling nursery order
  slots:
    plant_variety: [text, Plant to be raised, cultivar]
    rootstock_name: [text, Rootstock the plant is grafted onto, understock]
    plant_quantity: [number, Number of plants ordered, how many]
    min_height_cm: [number, Shortest acceptable plant in centimetres, at least this tall]
    max_height_cm: [number, Tallest acceptable plant in centimetres, no taller than]
    root_format: [bare root/potted/plug, How the roots are supplied, supplied as]
    dispatch_date: [date, Date the plants leave the nursery, ship on]
  chats:
    - |
      U: Planting a cider orchard: [plant_quantity|350] [plant_variety|Dabinett] on [rootstock_name|MM106]
      S: What size of tree?
      U: Nothing under [min_height_cm|120], and the van won't take over [max_height_cm|180]
      S: Confirming [plant_quantity|350] [plant_variety|Dabinett], bare root, leaving us on [dispatch_date|15 November]. {root_format=bare root}
      U: Perfect. {accept}
      S: Heel them in if you can't plant at once.
      U: Noted, thanks.
    - |
      U: [plant_quantity|2000] [plant_variety|hawthorn] for hedging, the little cell grown plugs {root_format=plug}
      S: Any size limits?
      U: [min_height_cm|30] minimum or the rabbits have them. top end dont care {max_height_cm=dontcare}
      S: When shall we send?
      U: not over christmas
      S: [dispatch_date|6 January]?
      U: yep {accept}
    - |
      U: I'd like [plant_variety|Victoria plums] that stay small
      S: Then I recommend the [rootstock_name|Pixy] stock, which keeps a tree to about three metres.\n\n**Good to know**\n- It crops from the third year\n- It needs a permanent stake\n- It dislikes poor, dry soil\n\nSt Julien A is tougher but grows half as big again. How many would you like?
      U: My soil's awful so I'll have the tougher one. A [plant_quantity|dozen], in pots. {rootstock_name=St Julien A} {root_format=potted}
      S: So [plant_quantity|12] potted trees on [rootstock_name|St Julien A]. {root_format=potted}
      U: That's right {accept}
      S: Thank you.
      U: Do they need a pollinator?
    - |
      U: ground's frozen solid, hold my order till [dispatch_date|March 1st]
      S: That's the [plant_variety|Merlot vines], [plant_quantity|800] of them?
      U: [plant_quantity|880], i added a row {accept}
      S: By then some will be over your 40 cm limit.
      U: ok allow up to [max_height_cm|55]
      S: Updated.
      U: great
- domain: fireworks display
  slots:
    event: [text, what is being celebrated, occasion]
    ground: [text, field or park it is fired from, firing site]
    town: [city, town where it takes place, where]
    mins: [number, length of the show in minutes, duration]
    crowd: [number, spectators expected, audience]
    fire at: [time, when the first rocket goes up, show time]
    curfew: [time, when all noise must have stopped, cut-off]
    quiet: [boolean, whether only low noise effects are used, no bangs]
  chats:
    - |
      U: [town|Marlow] Rotary here, it's our [event|Bonfire Night] on [ground|Higginson Park], we get about [crowd|3000] through the gate
      S: How long a show?
      U: [mins|Fifteen] minutes, kicking off at [fire at|7.30]
      S: Any livestock nearby?
      U: A riding school, so keep the bangs out of it {quiet=yes}
      S: We can do that.
      U: They'll be grateful
    - |
      U: something for [event|Diwali], loud as you like {quiet=no}
      S: Does the council set a limit?
      U: all done by [curfew|11pm]
      S: Then I'd light up at [fire at|10:30] for [mins|20] minutes.
      U: length is good but theres lots of kids, go at [fire at|8] {accept}
      S: Which town?
      U: [town|Leicester]
    - |
      U: How much is a short one? It's for our [event|silver anniversary].
      S: Five minutes is £700 and eight is £1,000.
      U: The shorter will do. {mins=Five}
      S: Where would we set up?
      U: [ground|The Old Rectory paddock]. Only [crowd|forty] guests.
      S: And when?
      U: Once it's dark, I don't mind exactly. {fire at=dontcare}
    - |
      U: licence came back, we have to be silent from [curfew|21:45]
      S: Your start is at 21:40, so that won't fit.
      U: bring it forward to [fire at|21:15] then
      S: Done. Still firing from [ground|North Pier]?
      U: harbourmaster said no. i dont have a new spot yet {ground=}
      S: Tell us by Friday.
      U: ok
- domain: equipment custody transfer
  slots:
    asset_tag: [code, Inventory label on the piece of equipment, asset number]
    asset_description: [text, Kind of equipment being handed over, what it is]
    releasing_employee: [person, Employee who gives up the equipment, handed over by]
    accepting_employee: [person, Employee who becomes responsible for it, handed over to]
    from_department: [workshop/field/lab/stores, Department that owns the equipment now, old cost centre]
    to_department: [workshop/field/lab/stores, Department that will own the equipment, new cost centre]
    transfer_reason: [text, Short reason for the handover, why]
  chats:
    - |
      U: I'm [releasing_employee|Tariq Bello] in the lab and I'm passing my [asset_description|thermal camera] to [accepting_employee|June Okada] on the field team {from_department=lab} {to_department=field}
      S: What's on the silver sticker?
      U: [asset_tag|AT-009142]
      S: Confirming [asset_tag|AT-009142] to [accepting_employee|June Okada], reason [transfer_reason|role change].
      U: Put [transfer_reason|parental leave] as the reason. Rest is fine. {accept}
      S: Recorded.
      U: Thanks!
    - |
      U: [releasing_employee|Pete] left and ive inherited his [asset_description|torque wrench]
      S: And you are?
      U: [accepting_employee|Lina Haas], workshop {to_department=workshop}
      S: Where did he sit?
      U: he was stores {from_department=stores}
      S: It's due for calibration in May.
      U: noted
    - |
      U: Send [asset_tag|77310] back to stores, it's [transfer_reason|surplus to requirements] {to_department=stores}
      S: That's a [asset_description|pillar drill] belonging to the workshop. Correct? {from_department=workshop}
      U: Correct. {accept}
      S: Who should sign for it?
      U: Whoever's on the counter. {accepting_employee=dontcare}
      S: A porter will come.
      U: Tell him it's heavy.
    - |
      U: can contractors hold equipment
      S: No, only employees.
      U: ah. then take Bruno off as the receiver {accepting_employee=}
      S: Removed. Who instead?
      U: his manager [accepting_employee|Oksana Melnyk], shes getting it from [releasing_employee|Raj]
      S: So from [releasing_employee|Raj] to [accepting_employee|Oksana Melnyk]?
      U: exactly {accept}
- domain: ice cream van for events
  slots:
    host: [company, organisation holding the event, who is booking]
    park at: [text, where the van stands, spot]
    flavour: [text, special flavour to stock, must-have]
    avoid: [text, ingredient that must not be on board, allergen]
    from: [time, when serving starts, open hatch]
    till: [time, when serving ends, close hatch]
    who pays: [host/guests, who covers the cost of the cones, payment]
  chats:
    - |
      U: Staff treat at [host|Dalby Engineering], all on the company, say [from|1] to [till|3] {who pays=host}
      S: Where do I pull up?
      U: The [park at|loading bay]
      S: Any requests?
      U: The MD's obsessed with [flavour|rum and raisin]. And absolutely no [avoid|peanuts].
      S: Got it.
      U: Will you play the jingle?
    - |
      U: [host|Oakfield PTA] summer fair, families buy their own {who pays=guests}
      S: What hours?
      U: gates open 11 but nobody wants ice cream til [from|noon]
      S: I could stay until [till|5].
      U: we're packed up by [till|4]
      S: On the [park at|netball court] like last year?
      U: yes same place {accept}
    - |
      U: do you have anything without [avoid|dairy]? whole van needs to be free of it
      S: I can load just sorbets: mango, lemon or blackcurrant.
      U: make sure of the first one {flavour=mango}
      S: When should I start?
      U: [from|quarter past two]
      S: And stop?
      U: no fixed time, up to you {till=dontcare}
    - |
      U: Security won't have you in the courtyard, go to the [park at|visitor car park]
      S: OK. I was going to bring [flavour|salted caramel] as the special.
      U: We had that last time {decline}
      S: What then?
      U: [flavour|Pistachio], or mint if you can't
      S: Pistachio's no trouble.
      U: Yum
- domain: returns consolidation
  slots:
    rma_number: [code, Return authorisation issued by the supplier, RMA]
    invoice_number: [code, Number of the invoice the goods were bought on, original invoice]
    ordered_item: [text, Product the shop had asked for, what was ordered]
    received_item: [text, Product that was actually delivered, what came]
    units_received: [number, Number of units delivered, got]
    units_returning: [number, Number of units being sent back, going back]
    resolution: [credit/replacement/refund, What the shop wants in return, remedy]
  chats:
    - |
      U: We asked for [ordered_item|brass hinges] and you've sent [units_received|200] [received_item|chrome hooks]. Invoice [invoice_number|INV-55831].
      S: Sorry. Are they all coming back?
      U: I can probably sell fifty, so [units_returning|150]
      S: Confirming [units_returning|150] to return under [rma_number|RMA-7702], for account credit. {resolution=credit}
      U: No, I still need the hinges, send those. {resolution=replacement} {accept}
      S: They'll ship today.
      U: Check the box this time.
    - |
      U: ive got return number [rma_number|R4410], when's the van coming
      S: Thursday. How many pieces?
      U: [units_returning|9] out of the [units_received|24] we got
      S: How should we make it good?
      U: money back {resolution=refund}
      S: That takes five days.
      U: fine
    - |
      U: Box is full of [received_item|cat litter]. We are a bookshop.
      S: Oh dear. What were you expecting?
      U: [ordered_item|Paper carrier bags]
      S: Is that on invoice [invoice_number|90-1176]?
      U: Let me look. Yes. {accept}
      S: Credit, swap or refund?
      U: Any, just take it away {resolution=dontcare}
    - |
      U: bill no [invoice_number|A/2291], return slip [rma_number|88-0034]
      S: I have [units_returning|30] [received_item|blue kettles] coming back. Is that right?
      U: found two more so [units_returning|32] {accept}
      S: Updated.
      U: actually a customer wants the lot. we're not sending any back, void the slip {units_returning=} {rma_number=}
      S: Voided.
      U: lucky day
- domain: vineyard mobile bottling
  slots:
    estate: [company, winery being visited, producer]
    wine: [text, name of the wine on the label, cuvee]
    grape: [text, variety it is made from, grape]
    litres: [number, volume in tank, how much wine]
    magnums: [number, large bottles to fill, big format count]
    closure: [cork/screwcap/crown, how bottles are sealed, stopper]
    on site: [date, day the bottling lorry comes, bottling day]
  chats:
    - |
      U: [estate|Chalk Hollow] here, we've [litres|6,000] litres of [grape|Bacchus] ready, it goes out as [wine|Skylark White]
      S: How are we sealing it?
      U: Twist-offs, our customers are picnickers {closure=screwcap}
      S: The line's free on [on site|20 April].
      U: Is that before Easter?
      S: Just after.
      U: That'll do {accept}
    - |
      U: can you do big bottles, i want [magnums|120] of the [wine|Cuvée Amélie]
      S: Yes. What's in it?
      U: all [grape|syrah]
      S: Magnums only go under cork on our line. {closure=cork}
      U: naturally {accept}
      S: Total volume?
      U: [litres|2400] litres, 2018 was our last vintage that big
    - |
      U: Ferment's stuck, we won't be ready for you on the 3rd
      S: I have the 17th or the 31st.
      U: Give me the later, to be safe {on site=31st}
      S: Still doing fifty magnums?
      U: Glass never turned up so forget those {magnums=}
      S: All right.
      U: What a year
    - |
      U: pet nat with beer caps, its called [wine|Fizzy Rascal] {closure=crown}
      S: Who's the maker?
      U: [estate|Two Goats Wine Co]
      S: When do you want us?
      U: any day youre passing {on site=dontcare}
      S: We need three-phase power.
      U: got it in the barn
- domain: abnormal load escort
  slots:
    cargo_description: [text, Oversize item being hauled, the load]
    load_width_m: [number, Overall width in metres, how wide]
    load_length_m: [number, Overall length in metres, how long]
    start_location: [text, Site where the escort joins the load, convoy start]
    end_location: [text, Site where the escort leaves the load, convoy end]
    haulier_name: [company, Transport firm carrying the load, haulage company]
    escort_vehicles: [1/2/3, Number of pilot vehicles, pilot cars]
    night_move: [boolean, Whether the convoy travels after dark, overnight]
  chats:
    - |
      U: [haulier_name|McAllister Heavy] here. [cargo_description|Turbine blade], [load_length_m|62] metres, coming off [start_location|King George Dock] for [end_location|Clyde Wind Farm].
      S: And across?
      U: Only [load_width_m|3.8]
      S: Confirming [load_length_m|62] by [load_width_m|3.8] metres, three pilot cars, travelling at night. {escort_vehicles=3} {night_move=yes}
      U: Aye, all correct. {accept}
      S: Police have been notified.
      U: Grand.
    - |
      U: moving a [cargo_description|static caravan], [load_width_m|4.2] wide, do i need someone
      S: Yes, one car at the rear. {escort_vehicles=1}
      U: ok {accept}
      S: Between where and where?
      U: to [end_location|Sandy Bay Park] from the [start_location|Willerby factory]
      S: Day or night?
      U: daylight, the park locks up at dusk {night_move=no}
    - |
      U: Permit says one in front and one behind. {escort_vehicles=2}
      S: What's on the trailer?
      U: A [cargo_description|brewery tank]
      S: I have it meeting us at [start_location|Junction 9 truck stop], hauled by [haulier_name|Brandt Schwerlast]. Right?
      U: Meeting point's right, but we subbed it to [haulier_name|Van Dijk Transport] {accept}
      S: Thanks.
      U: Do your cars carry height poles?
    - |
      U: remeasured the [cargo_description|bridge beam], its [load_length_m|thirty one] long not 28
      S: That's still within the permit. Any view on timing?
      U: dark or light makes no difference {night_move=dontcare}
      S: Finishing at [end_location|Quarry Lane compound]?
      U: no they want it right at the [end_location|east abutment]
      S: Noted.
      U: ta
- domain: craft fair consignment
  slots:
    maker: [person, who made the goods, artisan]
    goods: [text, what is left for sale, the stock]
    shop from: [company, shop that has the stock now, taking it out of]
    shop to: [company, shop the stock moves to, putting it in]
    ticket: [money, price on the tag, selling price]
    lowest: [money, least the maker will accept, floor price]
    left: [number, pieces still unsold, remaining]
    sold: [number, pieces already bought, gone]
  chats:
    - |
      U: My [goods|felted slippers] are gathering dust at [shop from|The Blue Door], I'd like them moved to [shop to|Harbour Makers]
      S: How have they done?
      U: [sold|Three] gone since May, [left|seventeen] sitting there
      S: Keep them at [ticket|£38]?
      U: Try [ticket|£32], and they can haggle down to [lowest|£25]
      S: And your name, love?
      U: [maker|Annika Roos]
    - |
      U: im calling for my husband [maker|Kwame], he does the [goods|carved spoons]
      S: Oh yes. There's shelf space at Gallery Nine or the Museum Shop.
      U: museum, more tourists {shop to=Museum Shop}
      S: What's the least he'd take?
      U: [lowest|twelve pounds]
      S: I'll note it.
      U: whats your commission these days
    - |
      U: Stock check says [left|8] remain, so you owe me for [sold|12]
      S: Which line is that?
      U: [goods|Linocut prints], tagged [ticket|$45]
      S: They're at [shop from|Paper Moon], yes?
      U: Yes {accept}
      S: Want the rest sent on to [shop to|Fig & Thistle]?
      U: No, that place is damp {decline}
    - |
      U: get my [goods|candles] out of [shop from|Nest] before it closes down
      S: Where to?
      U: any shop that'll have them {shop to=dontcare}
      S: You set a minimum of £9.
      U: drop that, i just want them gone {lowest=}
      S: Done.
      U: thanks hun
- domain: team away day
  slots:
    main_activity: [text, Activity the group will do, first choice]
    wet_day_activity: [text, Activity used if the first one is called off, plan B]
    organiser_name: [person, Person arranging the outing, booker]
    approver_name: [person, Manager who signs off the spend, budget holder]
    attendee_count: [number, Number of people taking part, headcount]
    budget_per_head: [money, Spending limit for one person, each]
    total_budget: [money, Spending limit for the whole outing, overall]
  chats:
    - |
      U: Hi, [organiser_name|Suki Lam], I've been told to make [attendee_count|26] accountants bond. I was thinking [main_activity|raft building].
      S: Brave. And if the lake's closed?
      U: [wet_day_activity|Chocolate making]
      S: What can you spend?
      U: [budget_per_head|£70] apiece, and [approver_name|Martin Doyle] won't sign anything over [total_budget|£2,000]
      S: Confirming [main_activity|raft building] for [attendee_count|26], with [wet_day_activity|chocolate making] in reserve.
      U: Yes please {accept}
    - |
      U: ideas for [attendee_count|ten] people, nothing sporty
      S: Here are three relaxed options:\n\n1. **Falconry morning**, flying owls and hawks, £55 each\n2. **Glass blowing**, with a bauble to take home, £80 each\n3. **Sheepdog trial**, herding ducks as a team, £45 each\n\nAll three are within an hour of you and include coffee. I can check dates as soon as you pick one.
      U: haha the ducks. glass as the backup {main_activity=Sheepdog trial} {wet_day_activity=Glass blowing}
      S: Who authorises it?
      U: my boss [approver_name|Irene]
      S: I'll email her.
      U: shes off till monday fyi
    - |
      U: Finance have cut us to [total_budget|€1500] for everything.
      S: With [attendee_count|30] people that's [budget_per_head|€50] each. Shall I work to that?
      U: Yes. {accept}
      S: Sailing no longer fits, but a [main_activity|treasure hunt] does.
      U: We did one last year. Let's do [main_activity|archery].
      S: Any fallback?
      U: Whatever is available. {wet_day_activity=dontcare}
    - |
      U: im taking over the planning from Joel, my name is [organiser_name|Adaeze Nwosu]
      S: Welcome. I have [main_activity|go karting] for [attendee_count|18], approved by [approver_name|Tom Birch]. Still correct?
      U: tom's left, [approver_name|Carla Mendes] signs now. rest ok {accept}
      S: There's a limit of $60 a person on file.
      U: she says remove that {budget_per_head=}
      S: Removed.
      U: awesome
- domain: island freight boat
  slots:
    cargo: [text, goods going on the boat, what is sent]
    island: [city, island the goods are bound for, destination]
    pier: [text, mainland quay where goods are handed in, drop-off]
    supplier: [company, shop or merchant bringing the goods to the quay, sender]
    for: [person, islander who will collect, consignee]
    sailing: [date, day the boat takes it, which boat]
    stow: [deck/hold/fridge, where it rides on the boat, stowage]
  chats:
    - |
      U: [supplier|Highland Appliances] are dropping a [cargo|washing machine] with you for me, [for|Catriona MacLeod], on [island|Eigg]
      S: It can go over on [sailing|Thursday].
      U: That'll do nicely {accept}
      S: All right out in the open under a sheet? {stow=deck}
      U: Not with the spray, put it below {stow=hold}
      S: Below it is.
      U: I've been hand washing for a month
    - |
      U: where do i bring [cargo|fence posts] for [island|Tresco]
      S: Either Albert Pier or the Lighthouse Quay. Albert has a forklift.
      U: the one with the forklift {pier=Albert Pier}
      S: Who's meeting them?
      U: [for|Jago]
      S: Which boat?
      U: no rush, any {sailing=dontcare}
    - |
      U: This is [supplier|Murphy's Butchers], we've [cargo|wedding steaks] for [for|Nuala Conneely] that must stay cold {stow=fridge}
      S: Inishmore?
      U: No, [island|Inishmaan]
      S: When's it needed?
      U: Wedding's Saturday so put it on [sailing|Friday]'s boat
      S: Have it down by nine.
      U: Will do
    - |
      U: my [cargo|quad bike] missed the boat, it's still at [pier|North Slip]
      S: Sorry, we were full. The next is [sailing|Monday], on deck. {stow=deck}
      U: will it be strapped down
      S: Chained at all four corners.
      U: ok monday {accept}
      S: Is [for|Erlend] still collecting?
      U: hes away, my sister [for|Thora] will
