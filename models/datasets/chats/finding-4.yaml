- domain: wedding photographers
  slots:
    photographer: [person, Name of the photographer, who shoots the day]
    client_name: [person, Name of the person making the booking, client]
    photo_style: [candid/posed/editorial, Style of the pictures, shooting approach]
    coverage: [ceremony/half day/full day, How much of the day is covered, package]
    includes_album: [boolean, Whether a printed album is included, photo book]
    wedding_date: [date, Date of the wedding, event day]
    proofs_due: [date, Date by which the pictures must be delivered, delivery deadline]
  chats:
    - |
      U: We marry on [wedding_date|14 August] and we both hate being lined up and told to smile. Want someone who just catches things as they happen. {photo_style=candid}
      S: I have 7 photographers free. [photographer|Isla Moncrieff] is very well rated.
      U: Does her price include an album?
      S: Yes, forty pages.
      U: What does she charge?
      S: £1,900.
      U: She sounds like the one for us. {accept}
      S: How long do you need her?
      U: From getting dressed to the last dance. {coverage=full day}
    - |
      U: hey its [client_name|Jun Park], want to book [photographer|Theo Abara] just for the vows {coverage=ceremony}
      S: When do you tie the knot?
      U: [wedding_date|6/19], and we need the pics by [proofs_due|7/1] for the thank you cards
      S: Please confirm [photographer|Theo Abara] on [wedding_date|June 19], with a printed album. {includes_album=yes}
      U: files only, no book. rest is good {accept} {includes_album=no}
      S: Your booking is made.
      U: awesome thx
    - |
      U: I want it to look like a fashion magazine spread. {photo_style=editorial}
      S: Consider [photographer|Valentina Roux].
      U: She did my sister's. Somebody different, please. {decline}
      S: Hamid Noor is based locally, and Elsa Wick would travel in.
      U: The local chap. {photographer=Hamid Noor}
      S: Whose name shall I give him?
      U: [client_name|Beatrice Lund]. The groom is Anders.
    - |
      U: is [photographer|Gus Ferreira] available
      S: He has openings. Would you like him?
      U: is his stuff posed or candid
      S: Mostly posed group shots.
      U: ah ok
      S: Do you have a preference?
      U: not really, as long as mum gets something bound to keep on the coffee table {photo_style=dontcare} {includes_album=yes}
- domain: vintage watches
  slots:
    watch_model: [text, Model name of the watch, timepiece]
    watchmaker: [company, Manufacturer of the watch, marque]
    movement: [automatic/manual/quartz, Mechanism driving the watch, calibre type]
    strap: [leather/steel/fabric, Material of the strap, band]
    has_papers: [boolean, Whether original box and documents are required, full set]
    year_from: [number, Earliest production year, made after]
    year_to: [number, Latest production year, made before]
  chats:
    - |
      U: I enjoy winding a watch each morning. Anything from [year_from|1958] to [year_to|1969]? {movement=manual}
      S: There's a [watchmaker|Lorenz] [watch_model|Aviator 38].
      U: Is it on a leather strap?
      S: It comes on steel.
      U: Put it on cowhide and I'll buy it. {accept} {strap=leather}
      S: Done. It's $1,250.
      U: Very good.
    - |
      U: any [watchmaker|Seikan], has to have the original warranty card and everything {has_papers=yes}
      S: How recent may it be?
      U: [year_to|1985] at the newest
      S: I found a [watch_model|Sea Turtle].
      U: automatic?
      S: Quartz.
      U: no batteries for me, i want self winding {decline} {movement=automatic}
    - |
      U: I'd like to purchase the [watch_model|Constellar].
      S: The [watchmaker|Orfina] [watch_model|Constellar] on fabric, without documents. Shall I proceed? {strap=fabric} {has_papers=no}
      U: What year is it?
      S: 1974.
      U: My birth year! Proceed. {accept}
      S: It's yours.
      U: Thank you, you've been helpful.
    - |
      U: metal bracelet, nothing older than [year_from|1990], brand unimportant {strap=steel} {watchmaker=dontcare}
      S: Must it have its box and certificates?
      U: nah just the watch, im gonna wear it not flip it {has_papers=no}
      S: A Railmaster Day at 600, or a Polar GMT at 1400.
      U: 600 one {watch_model=Railmaster Day}
      S: Reserved for 48 hours.
      U: cool cool
- domain: yoga retreats
  slots:
    retreat_name: [text, Name of the retreat, programme]
    lead_teacher: [person, Teacher leading the retreat, instructor]
    setting: [mountain/beach/forest, Landscape around the retreat, surroundings]
    intensity: [gentle/moderate/vigorous, Physical demand of the practice, effort level]
    is_silent: [boolean, Whether talking is forbidden, silent retreat]
    diet: [vegan/vegetarian/omnivore, Meals served, food plan]
    arrival_date: [date, First day at the retreat, from]
    leaving_date: [date, Last day at the retreat, until]
  chats:
    - |
      U: I need sand, waves and nothing more strenuous than lying on a bolster. {setting=beach} {intensity=gentle}
      S: [retreat_name|Slow Tide] with [lead_teacher|Maya Lindqvist] could be it.
      U: It's not one of those silent ones, is it?
      S: No, you can chat freely.
      U: Then yes. [arrival_date|May 4] to [leaving_date|May 9]. {accept}
      S: What do you eat?
      U: No meat or fish, but cheese and eggs are fine. {diet=vegetarian}
    - |
      U: i want a week where nobody is allowed to speak to me {is_silent=yes}
      S: Where would you like to be?
      U: high up, peaks and thin air {setting=mountain}
      S: [retreat_name|Still Summit] begins on [arrival_date|3 October].
      U: is the food vegan
      S: Entirely.
      U: fine. book {accept}
    - |
      U: Is [lead_teacher|Arjun Bedi] running anything? I like to really sweat. {intensity=vigorous}
      S: He has Fire Week in June and Core Camp in November.
      U: November's better for me. {retreat_name=Core Camp}
      S: [retreat_name|Core Camp], [arrival_date|Nov 2] until [leaving_date|Nov 8], vegan menu. Correct? {diet=vegan}
      U: I have to head home on [leaving_date|Nov 7], and I need my steak. {accept} {diet=omnivore}
      S: Amended and booked.
      U: Namaste and all that.
    - |
      U: Somewhere deep among trees. I'm going with my best friend so we must be able to natter. {setting=forest} {is_silent=no}
      S: How about [retreat_name|Pine Breath]?
      U: The reviews mention mice. No. {decline}
      S: Do you follow a certain teacher?
      U: Anyone qualified will do. {lead_teacher=dontcare}
      S: I'll have new listings next week.
      U: I'll check back.
- domain: tool library
  slots:
    tool_name: [text, Tool to borrow, item]
    project: [text, Job the tool is needed for, purpose]
    power_source: [cordless/mains/petrol/hand, How the tool is powered, drive]
    duty_class: [light/heavy, How hard the tool will be worked, grade]
    needs_demo: [boolean, Whether a safety induction is wanted, show how to use]
    member_number: [code, Library card number of the borrower, member id]
    asset_tag: [code, Inventory code of the tool, item id]
  chats:
    - |
      U: What do I need for [project|stripping a deck]? There's no socket out there so it has to run on a battery. {power_source=cordless}
      S: An [tool_name|orbital sander], tag [asset_tag|SN-204].
      U: Is that heavy duty?
      S: It's rated for light work.
      U: It's a small deck. I'll borrow it. {accept}
      S: Have you used one, or would you like a walkthrough?
      U: Never touched one, please show me. {needs_demo=yes}
    - |
      U: card [member_number|M88213], want the [tool_name|chainsaw], sticker says [asset_tag|CS09]
      S: What's it for?
      U: [project|clearing a fallen oak]
      S: I'll book the petrol one with a 15 minute induction. OK? {power_source=petrol} {needs_demo=yes}
      U: petrol yes. i was a tree surgeon for 10 yrs, skip the lesson {accept} {needs_demo=no}
      S: Very well.
      U: cheers pal
    - |
      U: I need a proper industrial [tool_name|hammer drill], it'll be going all day through concrete. {duty_class=heavy}
      S: HD-11 plugs in, and HD-15 has a battery.
      U: The plug-in one. {asset_tag=HD-11} {power_source=mains}
      S: What's on your card?
      U: 40417, no sorry, [member_number|40471]
      S: It's waiting at the counter.
      U: Till what time?
    - |
      U: do you lend stuff for [project|tiling a splashback]
      S: We have a [tool_name|wet saw].
      U: overkill, just something i work with my own muscles {decline} {power_source=hand}
      S: A [tool_name|score and snap cutter]?
      U: does it come with a demo
      S: If you ask for one.
      U: ok ill take the cutter, will decide on that later {accept}
- domain: tattoo artists
  slots:
    artist_name: [person, Name of the tattoo artist, tattooist]
    parlour: [company, Studio where the artist works, shop]
    motif: [text, Image to be tattooed, design subject]
    body_part: [text, Where on the body it goes, placement]
    ink_style: [traditional/realism/fine line/geometric, Style of tattooing, look]
    piece_size: [small/medium/large, Size of the tattoo, scale]
    in_colour: [boolean, Whether coloured ink is used, colour work]
  chats:
    - |
      U: I want [motif|my old spaniel] on my [body_part|calf], looking just like a photograph. {ink_style=realism}
      S: [artist_name|Noa Feldman] at [parlour|Iron Quill] specialises in animals.
      U: Does she work in colour?
      S: Both ways.
      U: Book her. Black and grey only. {accept} {in_colour=no}
      S: Roughly how big?
      U: Knee to ankle, go huge. {piece_size=large}
    - |
      U: teeny [motif|crescent moon], coin sized, [body_part|behind the ear] {piece_size=small}
      S: Any artist in mind?
      U: whoevers free {artist_name=dontcare}
      S: [parlour|Needle & Thread] can do it in fine line. {ink_style=fine line}
      U: yes exactly what i pictured {accept}
      S: You're booked.
      U: does it hurt there lol
    - |
      U: Who does the old sailor look, bold outlines, bright reds and greens? {ink_style=traditional} {in_colour=yes}
      S: Duke Ramos at Anchor Ink, or Kit Salo at Lucky Seven.
      U: Kit. {artist_name=Kit Salo} {parlour=Lucky Seven}
      S: What are you having?
      U: A [motif|swallow]. I've already got a ship on my chest.
      S: A medium [motif|swallow] on the [body_part|forearm], then? {piece_size=medium}
      U: On the [body_part|shoulder], but otherwise spot on. {accept}
    - |
      U: is [artist_name|Yara Haddad] still at [parlour|Black Lotus]? want to book with her there
      S: She is. What design?
      U: the name [motif|Kevin]
      S: Where on you?
      U: not the neck, thats all i know
      S: Take your time.
      U: actually scratch the design, we only met in june {motif=}
- domain: ski equipment
  slots:
    ski_model: [text, Model of the skis, pair to rent]
    resort: [city, Resort where the skis are collected, pickup village]
    dropoff_resort: [city, Resort where the skis are handed back, return village]
    terrain: [piste/powder/park/touring, Kind of skiing intended, ski category]
    package_tier: [bronze/silver/gold, Quality level of the equipment, price tier]
    with_helmet: [boolean, Whether a helmet is added, head protection]
    ski_length_cm: [number, Length of the skis in centimetres, size]
  chats:
    - |
      U: Picking up in [resort|Verbier], leaving them in [dropoff_resort|Zermatt]. We're skinning uphill hut to hut. {terrain=touring}
      S: I'd suggest the [ski_model|Haute 88].
      U: Is that in the gold range?
      S: It's silver.
      U: Fine, in a [ski_length_cm|172]. {accept}
      S: Anything for your head?
      U: Bringing my own. {with_helmet=no}
    - |
      U: cheapest skis u got, only doing groomed blues {package_tier=bronze} {terrain=piste}
      S: Where are you staying?
      U: [resort|bansko]
      S: The [ski_model|Easy Carve] in [ski_length_cm|160] cm, plus a helmet. Confirm? {with_helmet=yes}
      U: is the helmet free
      S: It's €3 a day.
      U: ok confirm {accept}
    - |
      U: Half a metre is falling tonight, I want fat skis for the deep stuff, top of the line. {terrain=powder} {package_tier=gold}
      S: The Floatplane is 115 mm wide and the Whiteout is 124.
      U: Widest. {ski_model=Whiteout}
      S: Returning them to [dropoff_resort|Niseko]?
      U: No, I'll finish up in [dropoff_resort|Rusutsu].
      S: That's arranged.
      U: Legend.
    - |
      U: my son wants to do jumps and rails and im insisting on a lid {terrain=park} {with_helmet=yes}
      S: The [ski_model|Jib Kid] in [ski_length_cm|150]?
      U: right ski but too long, [ski_length_cm|140] {accept}
      S: Which quality band?
      U: the middle one {package_tier=silver}
      S: Reserved.
      U: do you sell gloves too
- domain: recipe kits
  slots:
    recipe_name: [text, Name of the recipe kit, dish]
    chef_name: [person, Chef who created the recipe, recipe author]
    cuisine: [indian/italian/mexican/korean, Cuisine of the dish, food tradition]
    spice_level: [mild/medium/hot, Chilli heat of the dish, spiciness]
    servings: [1/2/4/6, Number of portions in the kit, feeds]
    gluten_free: [boolean, Whether the kit must contain no gluten, coeliac safe]
    excluded_ingredient: [text, Ingredient to leave out, must not include]
  chats:
    - |
      U: Craving tacos or something from that part of the world, and blow my head off. {cuisine=mexican} {spice_level=hot}
      S: How about [recipe_name|Habanero Pork Tinga] by [chef_name|Inés Calderón]?
      U: Is it gluten free?
      S: Yes, the tortillas are corn.
      U: Oh neat. I'll take it. {accept}
      S: How many mouths?
      U: Me and my flatmate. {servings=2}
    - |
      U: pasta night for a family of four, but wheat makes my youngest ill {cuisine=italian} {servings=4} {gluten_free=yes}
      S: [recipe_name|Porcini Tagliatelle] is available with rice pasta.
      U: no [excluded_ingredient|mushrooms] theyll riot {decline}
      S: [recipe_name|Sunday Ragu], then?
      U: is it spicy
      S: Not at all.
      U: winner {accept}
    - |
      U: Send me [chef_name|Min-jun Seo]'s [recipe_name|Army Stew].
      S: That's two portions at medium heat. Shall I order? {servings=2} {spice_level=medium}
      U: It's only me eating, and I'm a wimp, so as little chilli as possible. {servings=1} {spice_level=mild}
      S: One mild portion. Anything to omit?
      U: [excluded_ingredient|spring onion]
      S: Ordered.
      U: Kamsahamnida!
    - |
      U: whats good this week, any country {cuisine=dontcare}
      S: This week's favourites are:\n\n1. **Paneer Makhani**, creamy and ready in 35 minutes\n2. **Bibimbap Bowl**, fresh and ready in 25 minutes\n3. **Lemon Risotto**, comforting and ready in 45 minutes\n\nAll arrive chilled with the spices measured out. Let me know which you would like.
      U: quickest one {recipe_name=Bibimbap Bowl}
      S: Do you need the coeliac version?
      U: no regular is fine {gluten_free=no}
      S: Added to your box.
      U: is that korean or japanese
- domain: stamp auctions
  slots:
    lot_title: [text, Name of the stamp or collection, lot]
    lot_number: [code, Catalogue number of the lot, lot id]
    paddle_number: [code, Identifier of the bidder, bidder id]
    stamp_state: [mint/used, Whether the stamp has been through the post, condition]
    region: [europe/asia/africa/americas, Part of the world that issued it, origin]
    certified: [boolean, Whether an expert certificate is required, authenticated]
    opening_bid: [money, First amount to bid, starting offer]
    bid_ceiling: [money, Highest amount to bid automatically, proxy limit]
  chats:
    - |
      U: I collect Japan and Korea, never postmarked. {region=asia} {stamp_state=mint}
      S: Lot [lot_number|318] is the [lot_title|Cherry Blossom Set].
      U: Has it been certified?
      S: Yes, in 2019.
      U: Start me at [opening_bid|£90] and go up to [bid_ceiling|£240] if pushed. {accept}
      S: Your bidder reference?
      U: [paddle_number|P-5562]
    - |
      U: paddle [paddle_number|771] here, bid on [lot_number|A45]
      S: That's the [lot_title|Inverted Swan]. Open at [opening_bid|$500]?
      U: yes, and stop at [bid_ceiling|$1200] {accept}
      S: Placed.
      U: its used right
      S: Yes, lightly cancelled.
      U: as i thought
    - |
      U: Anything from Kenya or Nigeria with a nice clear postmark? {region=africa} {stamp_state=used}
      S: Lot 12 is Lagos Overprints and lot 19 is Mombasa Covers.
      U: The covers. {lot_title=Mombasa Covers} {lot_number=19}
      S: They haven't been expertised. Do you insist on that?
      U: No, I trust my own eye. {certified=no}
      S: How high will you go?
      U: [bid_ceiling|eighty euros] and not a cent more
    - |
      U: been burnt by a forgery before so only items with proof theyre genuine {certified=yes}
      S: From where?
      U: whole world is fine {region=dontcare}
      S: The [lot_title|Basel Dove] comes up at noon.
      U: way out of my league {decline}
      S: You also have a standing limit of 300 francs on file.
      U: delete that limit please {bid_ceiling=}
- domain: campsite pitches
  slots:
    campsite_name: [text, Name of the campsite, site]
    nearest_town: [city, Town near the campsite, search around]
    pitch_type: [tent/caravan/campervan, What will stand on the pitch, unit]
    ground: [grass/gravel, Surface of the pitch, pitch base]
    electric_hookup: [boolean, Whether mains power is needed at the pitch, has electricity]
    campfires_allowed: [boolean, Whether open fires must be permitted, fire pits]
    night_count: [number, Number of nights, length of stay]
    camper_count: [number, Number of people, party]
  chats:
    - |
      U: We're towing our old two-berth to [nearest_town|Keswick] and need to plug in the fridge. {pitch_type=caravan} {electric_hookup=yes}
      S: [campsite_name|Fellside Meadow] has room.
      U: Are campfires allowed?
      S: Only in raised pits.
      U: Is it gravel?
      S: All pitches are grass.
      U: That'll be fine. [night_count|Five] nights, [camper_count|two] of us. {accept}
    - |
      U: [camper_count|6] lads under canvas, [night_count|2] nights, we wanna toast marshmallows over real flames {pitch_type=tent} {campfires_allowed=yes}
      S: Near where?
      U: [nearest_town|moab]
      S: [campsite_name|Red Rock Flats] allows groups.
      U: sick, book {accept}
      S: Do you need power?
      U: were going off grid {electric_hookup=no}
    - |
      U: A spot at [campsite_name|Les Trois Chênes] for our VW bus, on something firm and stony as we got stuck last time. {pitch_type=campervan} {ground=gravel}
      S: [night_count|3] nights for [camper_count|2] people, with electricity. Is that right? {electric_hookup=yes}
      U: We're staying [night_count|4] nights. The rest, yes. {accept}
      S: Reserved. It comes to €112.
      U: Do they have showers?
      S: Yes, free ones.
      U: Wonderful.
    - |
      U: whats around [nearest_town|Tenby]
      S: Cliff Top Park is by the sea and Badger Wood is inland.
      U: seaside obv {campsite_name=Cliff Top Park}
      S: What would you like underfoot?
      U: soft lawn, pegs need to go in {ground=grass}
      S: They ban fires. Does that matter?
      U: not fussed either way {campfires_allowed=dontcare}
- domain: dance classes
  slots:
    class_name: [text, Name of the dance class, course]
    school_name: [company, Dance school offering the class, academy]
    dance_style: [salsa/ballet/tango/hip hop, Style of dance, genre]
    dance_role: [lead/follow, Role danced in a couple, part]
    has_partner: [boolean, Whether the customer brings a partner, coming as a couple]
    dancer_name: [person, Name of the customer, own name]
    partner_name: [person, Name of the customer's dance partner, other half]
  chats:
    - |
      U: Back from Buenos Aires and hooked on their dance. I'd be coming on my own. {dance_style=tango} {has_partner=no}
      S: [school_name|Estudio Sur] runs [class_name|Milonga Basics].
      U: Do I need a partner for it?
      S: No, everyone rotates.
      U: Sign me up then. [dancer_name|Helen Achebe]. {accept}
      S: Which side will you learn?
      U: I want to be the one steering. {dance_role=lead}
    - |
      U: me and [partner_name|Rafa] want to do [class_name|Cuban Fridays] together {has_partner=yes}
      S: And you are?
      U: [dancer_name|Dani]
      S: [dancer_name|Dani] leading and [partner_name|Rafa] following, at [school_name|Casa Ritmo]. Right? {dance_role=lead}
      U: other way round, he leads me {accept} {dance_role=follow}
      S: Fixed. See you Friday.
      U: thats salsa yeah?
    - |
      U: At 52 I've decided I want the barre, the pliés, the lot. {dance_style=ballet}
      S: There's [class_name|Silver Swans].
      U: I'm not that old, thank you. {decline}
      S: Adult Foundations or Pointe Intensive?
      U: The first sounds safer. {class_name=Adult Foundations}
      S: Three schools teach it. Any preference?
      U: None whatsoever. {school_name=dontcare}
    - |
      U: does [school_name|Floorwork] teach popping and breaking, thats what im after {dance_style=hip hop}
      S: Yes, in [class_name|Street Level].
      U: im down {accept}
      S: Is [partner_name|Kayla Moss] joining you again?
      U: nah she moved, flying solo now {decline} {partner_name=} {has_partner=no}
      S: You're enrolled.
      U: how much is it a week
- domain: handmade rugs
  slots:
    rug_name: [text, Name of the rug design, product title]
    main_colour: [text, Dominant colour wanted, shade]
    fibre: [wool/silk/jute/cotton, Material the rug is woven from, yarn]
    shape: [round/rectangular/runner, Shape of the rug, outline]
    machine_washable: [boolean, Whether the rug must go in a washing machine, washable]
    width_cm: [number, Width of the rug in centimetres, short side]
    length_cm: [number, Length of the rug in centimetres, long side]
  chats:
    - |
      U: A long skinny one for the corridor, [width_cm|70] across by [length_cm|300], in [main_colour|rust red]. {shape=runner}
      S: The [rug_name|Anatolia Stripe] comes in that size.
      U: Is it wool?
      S: It's a cotton flatweave.
      U: Machine washable?
      S: Yes, at 30 degrees.
      U: Go ahead and order it. {accept}
    - |
      U: toddler + puppy = must survive the laundry. a circle if poss {machine_washable=yes} {shape=round}
      S: What colour?
      U: anything but white
      S: The [rug_name|Pebble Pond] in [main_colour|slate grey]?
      U: love the design, but in [main_colour|mustard] {accept}
      S: Ordered.
      U: thank uuu
    - |
      U: Something luxurious with a sheen, the kind that comes from cocoons. {fibre=silk}
      S: The Qom Garden is €4,200 and the Hereke Star is €6,800.
      U: I'll be sensible and take the less expensive. {rug_name=Qom Garden}
      S: Rectangular, [width_cm|200] by [length_cm|290]. Confirm? {shape=rectangular}
      U: It needs to be [length_cm|320] long. Otherwise yes. {accept}
      S: It is dry clean only.
      U: That's fine, I don't need to wash it. {machine_washable=no}
    - |
      U: that rough sacking type material, natural look {fibre=jute}
      S: How wide is the space?
      U: [width_cm|160]
      S: I can offer the [rug_name|Bengal Braid].
      U: saw it in store, too scratchy. in fact forget that material {decline} {fibre=}
      S: Would sheep's wool be better? {fibre=wool}
      U: yeah lets try that {accept}
- domain: walking tours
  slots:
    tour_name: [text, Name of the tour, walk to book]
    guide_name: [person, Guide leading the tour, tour leader]
    tour_city: [city, City where the tour runs, destination]
    tour_theme: [food/ghosts/architecture/street art, Subject of the tour, topic]
    spoken_language: [english/spanish/french/german, Language the guide speaks, commentary in]
    is_private: [boolean, Whether the tour is only for the customer's group, exclusive booking]
    start_time: [time, Time the tour sets off, departure]
  chats:
    - |
      U: We're in [tour_city|Edinburgh] and want to be scared silly by haunted alleys. {tour_theme=ghosts}
      S: [tour_name|Vaults After Dark] with [guide_name|Morag Tait] leaves at [start_time|9 pm].
      U: Is it private?
      S: No, up to twenty people join.
      U: More the merrier. Book it. {accept} {is_private=no}
      S: You're on the list.
      U: Can't wait.
    - |
      U: Hola, my parents are from Madrid and only understand their own language. They love to eat. {spoken_language=spanish} {tour_theme=food}
      S: Which city are they visiting?
      U: [tour_city|Lyon], after Paris
      S: I suggest [tour_name|Bouchons and Bakeries].
      U: Good. Just them and the guide please, no strangers. {accept} {is_private=yes}
      S: When should it begin?
      U: [start_time|eleven in the morning]
    - |
      U: friend said to ask for [guide_name|Wolfgang]
      S: He leads Bauhaus Blocks at 10:00 and Spray Can City at 15:00.
      U: afternoon one {tour_name=Spray Can City} {start_time=15:00}
      S: That will be in German. OK? {spoken_language=german}
      U: err no, i only speak what im typing now {spoken_language=english}
      S: Switched and booked.
      U: is it about street art or what
    - |
      U: I'm interested in buildings, façades and cathedrals and so on, in [tour_city|Porto]. {tour_theme=architecture}
      S: [tour_name|Tiles and Towers] starts at [start_time|8:30].
      U: Is it offered in French?
      S: On Mondays only.
      U: I see. It's too early anyway, no. {decline}
      S: Would you like a specific guide?
      U: I don't know any of them, so anybody. {guide_name=dontcare}
- domain: refurbished laptops
  slots:
    laptop_model: [text, Model of the laptop, device to buy]
    maker: [company, Manufacturer of the laptop, OEM]
    cosmetic_grade: [pristine/good/scuffed, Appearance of the laptop being bought, grade of purchase]
    trade_in_grade: [pristine/good/scuffed, Appearance of the customer's old laptop, grade of trade-in]
    ram_gb: [8/16/32, Memory in gigabytes, RAM]
    touchscreen: [boolean, Whether the display must respond to touch, touch panel]
    order_ref: [code, Reference of an earlier order, previous order id]
  chats:
    - |
      U: I want one that looks fresh from the factory. Mine, which I'm swapping, is covered in dents. {cosmetic_grade=pristine} {trade_in_grade=scuffed}
      S: How about the [maker|Novex] [laptop_model|Air 13]?
      U: Does it have 16 gigs?
      S: It has 8.
      U: Touchscreen?
      S: No.
      U: Okay, it's only for email. I'll buy it. {accept}
    - |
      U: scratches dont bother me give me the beat up cheap ones, but max memory {cosmetic_grade=scuffed} {ram_gb=32}
      S: The [laptop_model|WorkBrick T5] is $340.
      U: sold {accept}
      S: What shape is your current machine in?
      U: not a mark on it, lived in a sleeve {trade_in_grade=pristine}
      S: Then we'll credit you $150.
      U: nice
    - |
      U: Same again as order [order_ref|RF-209931], the [maker|Tessera].
      S: A [laptop_model|Flip 14] in good condition with 16 GB. Is that correct? {cosmetic_grade=good} {ram_gb=16}
      U: Eight is enough this time. Otherwise correct. {accept} {ram_gb=8}
      S: Do you want to be able to draw on the display?
      U: Yes, with my finger, that's the whole point. {touchscreen=yes}
      S: Ordered.
      U: When will it ship?
    - |
      U: need a laptop, hate fingerprints so a plain non touch display {touchscreen=no}
      S: Brand?
      U: not Novex
      S: There's an Orion Slate 15 and a Kumo Featherbook.
      U: the kumo {maker=Kumo} {laptop_model=Featherbook}
      S: Anything to part-exchange?
      U: yeah mines decent, just light normal wear {trade_in_grade=good}
- domain: book clubs
  slots:
    group_name: [text, Name of the reading group, club]
    organiser: [person, Person who runs the group, convenor]
    current_book: [text, Book the group is reading, this month's title]
    reading_focus: [fiction/non-fiction/poetry, What the group reads, genre focus]
    meets_at: [library/pub/online, Where the group gathers, meeting place]
    newsletter_opt_in: [boolean, Whether to receive the group's emails, mailing list]
    joiner_name: [person, Name of the person joining, new member]
  chats:
    - |
      U: I'd like to argue about novels over a pint. {reading_focus=fiction} {meets_at=pub}
      S: [group_name|Pages and Porter] is run by [organiser|Declan Shaw].
      U: What are they on at the moment?
      S: The Quiet Tenant.
      U: Oh, fine. Count me in. {accept}
      S: Would you like their weekly updates?
      U: My inbox is bad enough. {newsletter_opt_in=no}
    - |
      U: is any group doing [current_book|Bone Atlas]? just finished and need to talk
      S: [group_name|True Story Circle] is.
      U: are they online
      S: They meet at the central library.
      U: im housebound, has to be video {decline} {meets_at=online}
      S: [group_name|Armchair Readers] is also reading it.
      U: yes join me up, im [joiner_name|Wren] {accept}
    - |
      U: [joiner_name|Farah Siddiqui] speaking. I'm trying to find the group [organiser|Olu Martins] runs, the one for sonnets and verse. {reading_focus=poetry}
      S: That's [group_name|Line Breaks].
      U: That's it! {accept}
      S: Adding [joiner_name|Farah Siddiqui], with the mailing list. Okay? {newsletter_opt_in=yes}
      U: Okay. {accept}
      S: Welcome to the group.
      U: Do they meet in a pub?
    - |
      U: biographies, science, real stuff only {reading_focus=non-fiction}
      S: Where would you like to meet?
      U: wherever {meets_at=dontcare}
      S: Fact Finders has 30 members, and The Footnotes has 6.
      U: smaller, im shy {group_name=The Footnotes}
      S: How will you hear about dates?
      U: just email me whatever they send out {newsletter_opt_in=yes}
