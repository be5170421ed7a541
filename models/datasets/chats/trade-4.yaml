- domain: ready mix concrete
  slots:
    pour_purpose: [text, What the concrete will be used for, the job]
    volume_m3: [number, Quantity of concrete in cubic metres, cubes]
    site_street: [text, Street address of the building site, where to pour]
    site_town: [city, Town of the building site, locality]
    ordered_by: [person, Name of the person placing the order, caller]
    site_foreman: [person, Person who meets the mixer on site, contact at the pour]
    pump_required: [boolean, Whether a concrete pump is needed, boom or line pump]
  chats:
    - |
      U: [ordered_by|Declan Moy] from the office, the lads need [volume_m3|seven] cube for a [pour_purpose|garage slab] at [site_street|31 Chester Road], [site_town|Wrexham]
      S: Who does the driver look for?
      U: [site_foreman|Vasile], orange hat
      S: Can the truck back right up to it?
      U: No it's round behind the house, it'll have to be piped over {pump_required=yes}
      S: Confirming [volume_m3|7] cubic metres, pumped, to [site_street|31 Chester Road]. {pump_required=yes}
      U: That's the one {accept}
    - |
      U: doing a [pour_purpose|shed base], 3m by 4m, no idea how much that is
      S: At 100 mm thick, you'd need [volume_m3|1.2] cubic metres.\n\n**Working**\n3 × 4 × 0.1 = 1.2\n\n**Tips**\n- Compact the hardcore first\n- Have two barrows and a friend ready\n- Cover the slab if frost is likely\n\nShall I put that amount on the order?
      U: round it up to [volume_m3|1.5]
      S: Will you want a pump?
      U: we'll barrow it {pump_required=no}
      S: Where are you?
      U: [site_town|Thetford]
    - |
      U: Where's my wagon? It was due at eight.
      S: He's at Station Road, Ely, and can't find anyone.
      U: Because we're on [site_street|Station Approach] in [site_town|Soham]!
      S: Sorry. Redirecting to [site_street|Station Approach], asking for [site_foreman|Big Dave]?
      U: Dave's off sick, it's [site_foreman|Anil] today. {accept}
      S: Fifteen minutes.
      U: It'd better not have gone off.
    - |
      U: quote for [pour_purpose|extension footings]
      S: How much, and who's asking?
      U: [volume_m3|12], [ordered_by|Fiona Marsh]
      S: Are you also the contact on the day?
      U: no thats my builder [site_foreman|Kofi Annor]
      S: Shall I book it?
      U: not til the inspector's been. scrub the quantity, he may want it deeper {volume_m3=}
- domain: freight damage claim
  slots:
    pro: [code, carrier's number for the shipment, waybill]
    claim no: [code, reference of the claim itself, case number]
    item: [text, the goods that were harmed, what was shipped]
    damage: [text, what is wrong with the goods, nature of the harm]
    shipped: [date, day the goods were sent, dispatch date]
    arrived: [date, day the goods turned up, delivery date]
    claimed: [money, sum the customer asks for, amount sought]
    photos: [boolean, whether pictures exist, has evidence]
  chats:
    - |
      U: Our [item|espresso machine] showed up [arrived|yesterday] with a [damage|forklift hole in the side]. I am not happy.
      S: I'm sorry. What's the number on the delivery note?
      U: [pro|771-204418]
      S: Did you take any snaps before unpacking?
      U: Dozens. {photos=yes}
      S: What would put it right?
      U: It cost 5,200 new but the repair is [claimed|$1,850], so that.
    - |
      U: chasing [claim no|CL-30992]
      S: It's waiting on dates. When did the goods leave, and when did you get them?
      U: left [shipped|2 Oct] got here [arrived|9 Oct]
      S: Thanks. We can settle at [claimed|£400] if you'll amend your claim to that.
      U: no chance, i want the full [claimed|£675]
      S: I'll pass that on.
      U: you do that
    - |
      U: the [item|books] are [damage|soaked through], consignment [pro|HX88120]
      S: I see a case already open for that. Do you have its reference?
      U: maybe [claim no|2027/114]? my colleague opened it
      S: That's it. Any images?
      U: we threw the boxes away before thinking of it {photos=no}
      S: We can manage without.
      U: thank goodness
    - |
      U: How long do I have to report something?
      S: Fourteen days from delivery.
      U: OK, it came on the [arrived|3rd] so I'm fine. A [item|marble tabletop], sent off on the [shipped|28th].
      S: What happened to it?
      U: [damage|Cracked corner to corner]. The crate looked perfect, oddly.
      S: The invoice value is [claimed|€900]. Claim that?
      U: Yes please. {accept}
- domain: veg box subscription
  slots:
    current_box_size: [small/medium/family, Size of box the customer receives now, old box]
    new_box_size: [small/medium/family, Size of box the customer wants from now on, new box]
    excluded_item: [text, Vegetable that must never be included, dislike]
    extra_item: [text, Product added on top of the box, add-on]
    pause_start_date: [date, First day of a break in deliveries, away from]
    pause_end_date: [date, Day on which deliveries resume, back on]
    safe_place: [text, Where the box is left when nobody is home, leave it here]
  chats:
    - |
      U: Kids have left home and we're drowning in cabbage. We get the family one, can we go down to small? {current_box_size=family} {new_box_size=small}
      S: Of course. Anything you'd rather never see again?
      U: [excluded_item|Swede]. The cabbage we actually like.
      S: So that's a small box from now on, with no [excluded_item|swede], left in the [safe_place|porch]. {new_box_size=small}
      U: That's right. {accept}
      S: It'll save you £9 a week.
      U: Even better.
    - |
      U: away [pause_start_date|july 3] to [pause_end_date|july 24] so stop the boxes
      S: Pausing from [pause_start_date|July 3] and restarting [pause_end_date|July 24]. Correct?
      U: actually restart on the [pause_end_date|31st], we'll be jetlagged {accept}
      S: Anything to add to your first box back?
      U: [extra_item|duck eggs]
      S: Added.
      U: are the ducks yours?
    - |
      U: A fox got into it again. Please put it in the [safe_place|blue wheelie bin] and not on the step.
      S: Will do. Which size are you on, so I can replace it?
      U: The middle one. {current_box_size=medium}
      S: Family is only £3 more this month. Tempted? {new_box_size=family}
      U: No, we'd never get through it. {decline}
      S: No problem.
      U: Oh, and chuck in some [extra_item|rhubarb], and leave out the [excluded_item|fennel].
    - |
      U: small is not enough for us, i want medium {current_box_size=small} {new_box_size=medium}
      S: Done. You also have a break booked next week.
      U: trip is cancelled, delete both those dates {pause_start_date=} {pause_end_date=}
      S: Deleted. Where should we leave it if you're out?
      U: anywhere, its a quiet street {safe_place=dontcare}
      S: Thank you.
      U: bye
- domain: chain ferry season pass
  slots:
    holder: [person, whose pass it is, name on the pass]
    old reg: [code, number plate being taken off the pass, previous vehicle]
    new reg: [code, number plate being put on the pass, replacement vehicle]
    home bank: [city, village where the holder lives, resident of]
    work bank: [city, village the holder commutes to, other side]
    term: [month/quarter/year, how long the pass lasts, duration]
    starts: [date, first day of validity, valid from]
  chats:
    - |
      U: Traded in the van. Pass still shows [old reg|WK15 HNB] and I'm now driving [new reg|WJ72 PLO].
      S: Whose pass is it?
      U: [holder|Jory Trevail]
      S: It runs out on Friday. Renew for twelve months from [starts|Saturday]? {term=year}
      U: Just three months, I may be changing jobs. Saturday's right. {term=quarter} {accept}
      S: All done.
      U: Proper job.
    - |
      U: i start work in [work bank|Dartmouth] on [starts|6 sept] and live over the water in [home bank|Kingswear]
      S: A pass will save you plenty. For how long?
      U: try it for a month {term=month}
      S: Number plate?
      U: [new reg|HV19 TTA]
      S: Boats run every ten minutes.
      U: even in winter?
    - |
      U: I'm sorting this for my wife, [holder|Ingrid Solheim]. My own is fine.
      S: What does she need?
      U: Put [new reg|EL 48213] on instead of [old reg|DN 90177]
      S: Done. Does she still travel to [work bank|Svelvik]?
      U: Every day. {accept}
      S: Thanks.
      U: No, thank you.
    - |
      U: annual pass pls, resident rate, im in [home bank|Studland] {term=year}
      S: From when?
      U: doesnt matter really {starts=dontcare}
      S: Is there a vehicle to remove from your old one?
      U: yes the [old reg|RE08 KXM], it failed its MOT
      S: And one to add?
      U: still looking
- domain: crane hire
  slots:
    load_description: [text, Object that has to be lifted, what is hoisted]
    load_weight_tonnes: [number, Weight of the object in tonnes, how heavy]
    lift_height_m: [number, Height the object must be raised to in metres, how high]
    lift_from: [text, Place where the object is hooked on, pick point]
    lift_to: [text, Place where the object is set down, landing point]
    lift_date: [date, Date of the lift, day]
    road_closure: [boolean, Whether the street must be closed to traffic, traffic order]
  chats:
    - |
      U: I need a [load_description|hot tub] taken off the [lift_from|driveway], over the house and onto the [lift_to|back patio]
      S: What does it weigh, and how tall is the house?
      U: [load_weight_tonnes|0.4] tonnes empty, ridge is [lift_height_m|nine] metres
      S: Confirming a [load_description|hot tub] over [lift_height_m|9] metres on [lift_date|16 April], street staying open. {road_closure=no}
      U: Yes, brilliant {accept}
      S: Please keep pets indoors.
      U: The cat will supervise from the window
    - |
      U: [load_description|chiller unit] going on the [lift_to|hospital roof], [load_weight_tonnes|6] t
      S: That needs our biggest rig, which will block both lanes. Shall I apply to shut the street? {road_closure=yes}
      U: how much notice does the council want
      S: Six weeks.
      U: ok apply, and aim for [lift_date|Sunday 2 May] {accept}
      S: Where will the unit be waiting?
      U: on a [lift_from|flatbed lorry]
    - |
      U: We want our [load_description|narrowboat] out of the [lift_from|canal basin]
      S: And put where?
      U: The [lift_to|hardstanding]. It's all private land so no traffic to stop. {road_closure=no}
      S: Tonnage?
      U: Fifteen. Hmm, with the ballast, [load_weight_tonnes|eighteen].
      S: Which day?
      U: We're easy. {lift_date=dontcare}
    - |
      U: steel is delayed, cant do the lift thursday
      S: I can offer the 11th or the 15th.
      U: take the sooner {lift_date=11th}
      S: So, [load_description|roof beams] to [lift_height_m|12] metres on the [lift_date|11th]?
      U: they added a storey, its [lift_height_m|15] m now {accept}
      S: That's within reach.
      U: good stuff
- domain: hog roast
  slots:
    do: [text, the celebration being catered, occasion]
    meat: [pig/lamb/beef, what goes on the spit, roast]
    side: [text, dish served alongside, accompaniment]
    fewest: [number, lowest likely turnout, minimum guests]
    most: [number, highest likely turnout, maximum guests]
    set up: [time, when the cooks get there, crew arrival]
    carve: [time, when food is served, eating time]
  chats:
    - |
      U: It's the [do|cricket club centenary] and we'll get anything from [fewest|90] to [most|130] depending on whether it's nice out
      S: One whole hog covers that. {meat=pig}
      U: Just the job. {accept}
      S: When do folk want feeding?
      U: Stumps are at six so [carve|6.30]
      S: We'd need to be in by [set up|10 am] to get it cooking.
      U: Groundsman's not there till [set up|eleven], come then
    - |
      U: half the family dont eat pork, what else is there
      S: We can do a whole lamb or a rump of beef.
      U: the first {meat=lamb}
      S: And to go with it?
      U: [side|minted new potatoes]. coleslaw if thats not possible
      S: What's the occasion?
      U: my parents [do|ruby wedding]
    - |
      U: Beef for a [do|staff summer party], serving at [carve|1pm], you can get in from [set up|7] {meat=beef}
      S: Numbers?
      U: [fewest|Sixty] definite. Can't be over [most|85] as that's everyone we employ.
      S: It comes with [side|horseradish slaw], if that's OK.
      U: Is it very hot?
      S: Quite mild.
      U: Then keep it. {accept}
    - |
      U: more rsvps came in, could be as many as [most|200]
      S: We'll bring a second machine. Any side dish?
      U: chefs choice {side=dontcare}
      S: Still eating at [carve|five]?
      U: speeches first so [carve|quarter to six]
      S: Noted.
      U: can we keep the leftovers
- domain: interlibrary van
  slots:
    book_title: [text, Title of the requested book, which book]
    book_author: [person, Writer of the requested book, written by]
    patron_name: [person, Library member making the request, borrower]
    holding_branch: [text, Branch that has the copy now, send from]
    pickup_branch: [text, Branch where the member collects the book, send to]
    edition_format: [standard/large print/audio, Format of the copy, edition]
  chats:
    - |
      U: The catalogue says [holding_branch|Eastfield] has [book_title|The Salt Road] by [book_author|Miriam Achterberg]. Could it come over to [pickup_branch|Market Street]?
      S: Certainly. Who shall I hold it for?
      U: [patron_name|Leonard Pike]
      S: That's [book_title|The Salt Road], standard edition, to [pickup_branch|Market Street] for [patron_name|Leonard Pike]. {edition_format=standard}
      U: My eyes aren't what they were. Big type, if you have it. {accept} {edition_format=large print}
      S: We do.
      U: Splendid.
    - |
      U: anything by [book_author|Tunde Balogun]
      S: We have Rain Over Ibadan, Nine Cousins and A Quiet Trade.
      U: the cousins one {book_title=Nine Cousins}
      S: Where do you want to get it?
      U: [pickup_branch|hillside], its by my work
      S: Copies are at Central and at Moorgate. Any preference?
      U: why would i care lol {holding_branch=dontcare}
    - |
      U: This is [patron_name|Anjali Rao], I'd like [book_title|Letters to Clara] on CD for the car {edition_format=audio}
      S: Is that the one by [book_author|Henrik Voss]?
      U: No, a woman wrote it. [book_author|Paula Strand].
      S: Found it. Sending from [holding_branch|Northgate] to [pickup_branch|Central], all right?
      U: When does the van go?
      S: Tuesdays and Fridays.
      U: All right then. {accept}
    - |
      U: i asked for a book to go to Riverside but thats shut for painting
      S: Where would you like it instead?
      U: [pickup_branch|Old Town Library]
      S: Is this [book_title|Winter Bees]?
      U: yes {accept}
      S: There are six people ahead of you.
      U: ugh ill just buy it, cancel the title and the pickup {book_title=} {pickup_branch=}
- domain: sheep shearing gang
  slots:
    breed: [text, type of sheep in the flock, which breed]
    ewes: [number, adult females to clip, ewe count]
    rams: [number, adult males to clip, tups]
    farm: [text, name of the property, place]
    from: [date, first day that suits, earliest]
    until: [date, last day that suits, latest]
    take wool: [boolean, whether the shearers haul the fleeces off, fleece removal]
  chats:
    - |
      U: We've [ewes|240] [breed|Swaledale] yows and [rams|five] tups at [farm|Crag End]. Lambs don't need doing.
      S: When can you have them gathered?
      U: Any time from [from|June 20th], long as it's done before [until|July 4th]
      S: Want us to run the sheets to the depot?
      U: If you would {take wool=yes}
      S: Keep them dry the night before.
      U: I wasn't born yesterday
    - |
      U: would you come out for only [ewes|three] girls and [rams|one] boy? theyre pets
      S: Yes, for a call-out fee. What are they?
      U: [breed|Valais Blacknose]
      S: Shall we take the fleeces away? {take wool=yes}
      U: oh no I spin them! {take wool=no}
      S: When suits?
      U: before the [until|end of May], they get so hot
    - |
      U: [farm|Kowhai Downs], ready from [from|Monday]
      S: Same as last year, [ewes|1800] ewes and [rams|30] rams?
      U: Rams the same, ewes are down to [ewes|1550] {accept}
      S: Any cut-off?
      U: Nah, no hurry {until=dontcare}
      S: We'll be four shearers and two rousies.
      U: I'll warn the cook
    - |
      U: I bought some [breed|merinos], I think they need haircut
      S: How many of each sex?
      U: males [rams|2], females [ewes|19]
      S: We could start as early as [from|tomorrow].
      U: too soon, I have no pen yet {decline}
      S: When will you?
      U: after [from|10 October] is ok
- domain: dry van load board
  slots:
    load_id: [code, Reference of the posted load, posting number]
    carrier_mc_number: [code, Operating authority number of the trucking firm, MC]
    shipper_city: [city, City where the load is picked up, lane origin]
    receiver_city: [city, City where the load is dropped, lane end]
    posted_rate: [money, Rate advertised by the broker, listed pay]
    requested_rate: [money, Rate the carrier asks for, counter offer]
    equipment_type: [van/reefer/flatbed, Trailer the carrier is pulling, equipment]
    team_drivers: [boolean, Whether two drivers share the run, team]
  chats:
    - |
      U: Calling on your [shipper_city|Laredo] to [receiver_city|Memphis], number [load_id|448120]. You got it up for [posted_rate|$1,600], I need [requested_rate|$1,950].
      S: What are you pulling?
      U: 53 foot dry box {equipment_type=van}
      S: And your authority?
      U: [carrier_mc_number|MC 902771]
      S: Confirming load [load_id|448120] for [carrier_mc_number|MC 902771] at [requested_rate|$1,950], solo. {team_drivers=no}
      U: 10-4 {accept}
    - |
      U: empty in [shipper_city|Fresno] with a fridge unit, whatcha got {equipment_type=reefer}
      S: Lettuce to Denver or grapes to Boston.
      U: the long one. wife and i both drive {receiver_city=Boston} {team_drivers=yes}
      S: What do you need on it?
      U: [requested_rate|nine grand]
      S: I'll ask the customer.
      U: ill hold
    - |
      U: Is [load_id|FB-2207] still open? The one showing [posted_rate|$2,300]
      S: Yes. It's steel coil out of [shipper_city|Gary]. Want it?
      U: Does it need tarps?
      S: It does.
      U: I'll take it, I've got a flat, but I want [requested_rate|$2,450] for the tarping {accept} {equipment_type=flatbed}
      S: Approved.
      U: Send the paperwork.
    - |
      U: trying to get home to [receiver_city|Toledo]
      S: Loading where?
      U: dont matter, ill deadhead {shipper_city=dontcare}
      S: Got a co-driver?
      U: just me and the dog {team_drivers=no}
      S: I need your MC to search.
      U: [carrier_mc_number|118 4402]. DOT's 3391022 if u need that too
- domain: costume workshop
  slots:
    character: [text, role the costume is for, who they are playing]
    show: [text, title of the production, the play]
    actor: [person, who will wear it, performer]
    wardrobe: [person, who is placing the order, costume contact]
    fitting: [date, day it is tried on, fitting date]
    opening: [date, first night of the run, premiere]
    deal: [hire/buy, borrowed or kept, rental or purchase]
  chats:
    - |
      U: I'm [wardrobe|Colette Byrne], doing frocks for [show|Twelfth Night]. I need something ridiculous for [character|Malvolio].
      S: Who's inside it?
      U: [actor|Sam Okonjo], very tall
      S: When could he pop in?
      U: [fitting|March 2]. We go up on [opening|March 18].
      S: Do you want to keep it afterwards?
      U: We've nowhere to store it so you'll get it back {deal=hire}
    - |
      U: my son [actor|Teo] is the [character|Tin Man] in the school play and i cant sew
      S: We can help. Which play is it, officially?
      U: [show|The Wizard of Oz]
      S: Buying costs about the same as two weeks' hire, so I'd buy. {deal=buy}
      U: go on, his sister can have it after {accept}
      S: When's the big night?
      U: [opening|dec 12]
    - |
      U: Recast! [actor|Nadia Petrova] is taking over from Helen as the [character|Snow Queen]
      S: We'll need to see her. Is [fitting|Thursday] possible?
      U: She's filming Thursday {decline}
      S: Friday or Saturday then.
      U: The second of those {fitting=Saturday}
      S: See her then.
      U: You're an angel
    - |
      U: [character|pirate captain] outfit for [show|Treasure Island], ordered by [wardrobe|Gus]
      S: Renting or owning?
      U: whichever, boss pays {deal=dontcare}
      S: I have first night down as 5 August.
      U: thats been postponed, blank it for now {opening=}
      S: Blanked.
      U: does it come with a parrot
- domain: marina boat delivery
  slots:
    vessel_name: [text, Name of the boat to be delivered, yacht]
    builder_name: [company, Yard that built the boat, make]
    departure_marina: [text, Marina where the boat lies now, present berth]
    arrival_marina: [text, Marina the boat must be taken to, new berth]
    arrival_town: [city, Town of the destination marina, end port]
    length_feet: [number, Overall length of the boat in feet, LOA]
    owner_aboard: [boolean, Whether the owner sails with the delivery crew, owner comes along]
  chats:
    - |
      U: Just bought [vessel_name|Second Wind], a [length_feet|38] foot [builder_name|Bavaria], and haven't the nerve to bring her round to [arrival_town|Plymouth] myself
      S: Where is she lying?
      U: [departure_marina|Shamrock Quay]
      S: Confirming [vessel_name|Second Wind] from [departure_marina|Shamrock Quay] to [arrival_marina|Mayflower Marina], crew only. {owner_aboard=no}
      U: I'd like to tag along and learn something. Yes otherwise. {owner_aboard=yes} {accept}
      S: You'd be welcome.
      U: I make a good bacon sandwich
    - |
      U: boat needs moving from [departure_marina|Port Vauban] to [arrival_marina|Marina di Stabia]
      S: What's she called?
      U: [vessel_name|Isabella II]
      S: How big?
      U: [length_feet|52] ft, draws 7
      S: Will you be joining?
      U: cant get the time off {owner_aboard=no}
    - |
      U: Where could I keep a [builder_name|Hallberg-Rassy] in [arrival_town|Kiel]? I need her taken there.
      S: Schilksee has a waiting list, but [arrival_marina|Düsternbrook] has a berth now. Use that?
      U: Do they have a crane?
      S: Yes, up to twelve tonnes.
      U: Good, there then. {accept}
      S: Length?
      U: [length_feet|Thirty-four].
    - |
      U: we're renaming her so put [vessel_name|Halcyon] on the papers, not Knot Working
      S: Gladly. Delivery is to [arrival_marina|Bayview] in [arrival_town|Annapolis], correct?
      U: right town but we got a slip at [arrival_marina|Back Creek Landing] {accept}
      S: Changed. Would you like to come on the trip?
      U: happy either way, up to the skipper {owner_aboard=dontcare}
      S: I'll ask her.
      U: cool
- domain: flower market standing order
  slots:
    bloom: [text, flower being ordered, variety]
    foliage: [text, greenery to go with it, filler]
    stems: [number, how many flowers, stem count]
    cm: [number, stem length in centimetres, how long]
    shop: [company, florist business ordering, account]
    was day: [date, delivery day being replaced, old day]
    new day: [date, delivery day wanted from now on, changed to]
  chats:
    - |
      U: Morning, [shop|Petal Pushers] here. Can our [was day|Tuesday] drop become [new day|Thursday]? Everything's wilted by the weekend.
      S: Sure. Same contents?
      U: Swap to [bloom|ranunculus], [stems|150] of them
      S: Some [foliage|eucalyptus] with that?
      U: So bored of eucalyptus. [foliage|Ruscus] please.
      S: Ruscus it is.
      U: Ta love
    - |
      U: [stems|200] [bloom|red naomi roses] at [cm|70]
      S: Only 50s and 60s left, I'm afraid.
      U: longer of the two {cm=60}
      S: Any green?
      U: whatevers cheap that morning {foliage=dontcare}
      S: Who for?
      U: [shop|Casa Flora]
    - |
      U: We'd like deliveries on [new day|Fridays] in future
      S: In place of which day?
      U: [was day|Monday]. Leave Wednesday as it is.
      S: Done. [bloom|Peonies] have just come in, want some?
      U: What are they at?
      S: £2.40 a stem.
      U: Ouch. Oh go on, [stems|thirty] {accept}
    - |
      U: funeral order, [bloom|white lilies] with [foliage|aspidistra leaves]
      S: How tall?
      U: [cm|eighty] or so
      S: How many?
      U: [stems|45]
      S: I'll set them aside.
      U: sorry, family just rang, they want no greenery at all {foliage=}
- domain: gift voucher reassignment
  slots:
    voucher_code: [code, Code printed on the voucher, voucher number]
    purchase_receipt_id: [code, Number of the original sales receipt, receipt]
    original_holder: [person, Person the voucher is presently issued to, old name]
    new_holder: [person, Person the voucher is being signed over to, new name]
    new_holder_email: [email, Address to which the reissued voucher is sent, their email]
    original_activity: [karting/spa/cookery/climbing, Experience the voucher was bought for, current experience]
    new_activity: [karting/spa/cookery/climbing, Experience it should be exchanged for, wanted experience]
  chats:
    - |
      U: I was given a climbing day and I'm terrified of heights. Can my mate [new_holder|Rhys Bowen] have it? {original_activity=climbing}
      S: Yes. What name and code are on it?
      U: [original_holder|Alice Fenn], [voucher_code|GX-77PL-20]
      S: Reissuing [voucher_code|GX-77PL-20] to [new_holder|Rhys Bowen]. Shall I go ahead?
      U: Please. Send it to [new_holder_email|rhys.b@example.org] {accept}
      S: Sent.
      U: He owes me a pint
    - |
      U: swap go karts for the massage day pls {original_activity=karting} {new_activity=spa}
      S: Do you have the voucher?
      U: dog ate it. i have the till slip, [purchase_receipt_id|004417]
      S: That was issued to [original_holder|Marco Ruiz]. Is that you?
      U: thats me {accept}
      S: There's £10 to pay on top.
      U: fair enough
    - |
      U: Please move [original_holder|Dev Patel]'s voucher into the name of [new_holder|Meera Patel].
      S: Does she want the same experience?
      U: She'd much prefer the pasta-making class. {new_activity=cookery}
      S: So cookery for [new_holder|Meera Patel], sent to [new_holder_email|dev@example.com]? {new_activity=cookery}
      U: That's his address. Use [new_holder_email|meera.p@example.net]. {accept}
      S: Done.
      U: Many thanks.
    - |
      U: code [voucher_code|SPA5521], receipt [purchase_receipt_id|R-90312], when does it expire
      S: On 30 June. It's for a spa afternoon.
      U: ok thanks
      S: You could trade it for karting if you like. {new_activity=karting}
      U: not with my back {decline}
      S: You also started passing it to someone called Joy.
      U: yeah undo that, im keeping it {new_holder=}
- domain: firewood delivery
  slots:
    wood: [text, species of the logs, kind of firewood]
    bags: [1/2/3/4, bulk bags ordered, how many loads]
    log cm: [number, length the logs are cut to, log size]
    tip at: [text, spot where the load is left, where to dump it]
    village: [city, where the customer lives, delivery area]
    last price: [money, what was paid on the previous order, old price]
    limit: [money, most they will pay this time, budget]
    stacking: [boolean, whether the driver stacks the logs, stack service]
  chats:
    - |
      U: Hello dear, it's a couple of bags of [wood|ash] for [village|Little Snoring]. I paid [last price|£95] in the autumn. {bags=2}
      S: It's gone up a little. Where shall he put them?
      U: By the [tip at|coal bunker]
      S: Would you like them piled neatly for you?
      U: Oh yes, I'm eighty-four. {stacking=yes}
      S: That's free for pensioners.
      U: How kind.
    - |
      U: whats best for a tiny stove
      S: I'd suggest [wood|birch] cut to [log cm|20] cm.
      U: does it spit
      S: Hardly at all.
      U: sold. a single bag {accept} {bags=1}
      S: Stack it?
      U: nah just leave it on the [tip at|front verge] {stacking=no}
    - |
      U: Got [limit|300 euros] to spend, how much [wood|oak] is that
      S: Three bags. Shall I book those? {bags=3}
      U: Yes. Last winter it was [last price|240] for the same, you know. {accept}
      S: Diesel, I'm afraid. What length?
      U: Fireplace is 60 wide so [log cm|50]
      S: Village?
      U: [village|Saint-Aubin]
    - |
      U: four bags, no pine {bags=4}
      S: Any hardwood in particular?
      U: as long as its dry i dont mind {wood=dontcare}
      S: On the [tip at|driveway] as usual?
      U: weve had it resurfaced, use the [tip at|paddock gateway]
      S: Will do.
      U: make it three bags actually, shed's half full {bags=3}
