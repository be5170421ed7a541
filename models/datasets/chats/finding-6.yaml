- domain: comic back issues
  slots:
    series_title: [text, Title of the comic series, run]
    writer: [person, Person who scripted the comic, story by]
    illustrator: [person, Person who drew the comic, art by]
    publication_form: [single issue/paperback/omnibus, Form of the publication, collected format]
    audience: [kids/teen/mature, Intended readership, age rating]
    variant_cover: [boolean, Whether the alternative cover is wanted, special cover edition]
    first_issue: [number, First issue number of the range, from issue]
    last_issue: [number, Last issue number of the range, to issue]
  chats:
    - |
      U: So my mum threw out my whole collection when I went to college, and I'm rebuilding. Anything drawn by [illustrator|Paz Ortega] with words by [writer|Neil Sandhu]?
      S: I found 2 series. What do you think of [series_title|Gutter Saints]?
      U: Is that the one rated mature?
      S: It's rated teen.
      U: And was there ever an omnibus?
      S: Yes, but it is out of print.
      U: Okay, that's the series I remember. {accept}
      S: Would you like to buy some?
      U: The individual floppies, [first_issue|1] through [last_issue|12]. {publication_form=single issue}
    - |
      U: smth a seven year old can read without nightmares {audience=kids}
      S: [series_title|Captain Hamster] is a hit.
      U: can you suggest something else, he has all those {decline}
      S: [series_title|Moon Scouts], written by [writer|Amy Cho].
      U: that would be great {accept}
      S: Which format?
      U: the giant brick with everything in one volume {publication_form=omnibus}
    - |
      U: I'm missing [series_title|Iron Widowmaker] from #[first_issue|44] on.
      S: Please confirm issues [first_issue|44] to [last_issue|60], with regular covers. {variant_cover=no}
      U: No, stop at [last_issue|52], it got bad after that. And I want the shiny collector's fronts. {variant_cover=yes}
      S: Issues [first_issue|44] to [last_issue|52], variant covers. {variant_cover=yes}
      U: That's right. Who did the art on those? {accept}
      S: Your order is placed. The artist was Ken Ibe.
      U: Thanks, that's everything I need.
    - |
      U: gore, swearing, strictly grown ups. dont care who draws it {audience=mature} {illustrator=dontcare}
      S: Red Harvest Moon is horror, and Dead Precinct is crime.
      U: horror {series_title=Red Harvest Moon}
      S: There is a limited foil cover for $8 more.
      U: normal one, i actually read mine {variant_cover=no}
      S: Shall I check out?
      U: not just yet
- domain: kayak outfitter
  slots:
    kayak_model: [text, Model of the kayak, boat]
    launch_point: [text, Place where the paddle starts, put-in]
    takeout_point: [text, Place where the paddle ends, take-out]
    cockpit_type: [sit-on-top/sit-in/inflatable, Construction of the kayak, hull style]
    seat_count: [1/2/3, Number of paddlers per kayak, seats]
    has_rudder: [boolean, Whether the kayak has a rudder, foot steering]
    launch_time: [time, Time of getting on the water, start]
  chats:
    - |
      U: My girlfriend and I want to share one boat, and she panics if her legs are enclosed, so an open deck please. {seat_count=2} {cockpit_type=sit-on-top}
      S: The [kayak_model|Malibu Duo] is our most stable.
      U: Does it have a rudder?
      S: No, it doesn't.
      U: Alright. We'll go with it. {accept}
      S: What stretch are you doing?
      U: From [launch_point|Miller's Bridge] down to [takeout_point|the old ferry ramp], setting off about [launch_time|10ish].
    - |
      U: solo sea kayak, closed deck w spray skirt, pedals to steer in crosswind {seat_count=1} {cockpit_type=sit-in} {has_rudder=yes}
      S: I have a Fjord 16 and a Fjord 18.
      U: longer {kayak_model=Fjord 18}
      S: Launching at [launch_point|North Quay] at [launch_time|9:00 am]. Is that correct?
      U: tide turns early so [launch_time|7:15], quay is fine {accept}
      S: Reserved.
      U: whats the damage
    - |
      U: We only have a little hatchback so it has to be the blow-up sort. {cockpit_type=inflatable}
      S: How about the [kayak_model|AirCruiser]?
      U: Is it a three seater?
      S: It seats two.
      U: Then no, there's a child coming too and we need a third seat. {decline} {seat_count=3}
      S: The [kayak_model|AirCruiser Family] has three.
      U: Yes, that works. {accept}
    - |
      U: can u collect me at [takeout_point|Heron Lock] if i rent the [kayak_model|Dart]
      S: Yes. Where will you get in?
      U: [launch_point|Sandy Bend]
      S: Do you want the steering fin fitted?
      U: just gets caught in weeds, leave it off {has_rudder=no}
      S: And when?
      U: im free all day so you pick {launch_time=dontcare}
- domain: party entertainers
  slots:
    act_name: [text, Stage name of the entertainer, act]
    act_type: [magician/clown/face painter/puppeteer, Kind of entertainment, performer category]
    venue_kind: [indoor/outdoor, Where the party is held, setting]
    uses_animals: [boolean, Whether live animals appear in the act, animal act]
    birthday_child: [person, Name of the child being celebrated, guest of honour]
    booker_name: [person, Name of the adult booking, contact]
    show_time: [time, Time the performance starts, act begins]
  chats:
    - |
      U: [birthday_child|Freya] turns six and is obsessed with card tricks and things vanishing. We'll be in the back garden. {act_type=magician} {venue_kind=outdoor}
      S: [act_name|The Great Zambini] has lovely reviews.
      U: Does he use live animals?
      S: He has a rabbit.
      U: Hmm, I see.
      S: Would you like to book him?
      U: Yes, for [show_time|3 o'clock], but the bunny stays home, one guest is allergic. {accept} {uses_animals=no}
    - |
      U: hi [booker_name|Tariq] here, need someone to turn 20 kids into tigers and butterflies with a brush {act_type=face painter}
      S: Is it inside or out?
      U: church hall {venue_kind=indoor}
      S: [act_name|Glitter Gail] is free at [show_time|11am].
      U: great book her {accept}
      S: Whose big day is it?
      U: my boy [birthday_child|Idris]
    - |
      U: No clowns, whatever you do.
      S: Understood. [act_name|Strings Attached] does a marionette show. {act_type=puppeteer}
      U: Oh that's charming, yes. {accept}
      S: [act_name|Strings Attached] at [show_time|2:30 pm] for [birthday_child|Lily], booked by [booker_name|Joanne Pike]. Correct?
      U: She spells it [birthday_child|Lilli]. Otherwise perfect. {accept}
      S: It's confirmed.
      U: Can they perform outdoors, if it comes to that?
    - |
      U: he wants real snakes and owls in the show, the more creatures the better {uses_animals=yes}
      S: What sort of performer?
      U: any sort {act_type=dontcare}
      S: [act_name|Jungle Jim] charges $400.
      U: FOUR HUNDRED? no {decline}
      S: That's the only one with animals.
      U: ok forget that requirement {uses_animals=}
- domain: electric car listings
  slots:
    car_model: [text, Model of the car, vehicle]
    car_make: [company, Manufacturer of the car, make]
    dealership: [company, Dealer selling the car, showroom]
    body_style: [hatchback/saloon/suv/estate, Body shape, vehicle class]
    purchase_method: [cash/finance/lease, How the car is paid for, deal type]
    has_towbar: [boolean, Whether a tow hitch is fitted, can pull a trailer]
    min_range: [number, Least acceptable range on one charge, range at least]
    max_mileage: [number, Highest acceptable odometer reading, miles on the clock]
  chats:
    - |
      U: I want one of those tall chunky ones, able to pull a horsebox, that does [min_range|280] miles between charges. {body_style=suv} {has_towbar=yes}
      S: [dealership|Greenline Motors] has a [car_make|Voltaro] [car_model|Ridge].
      U: Can it be leased?
      S: Yes, from £410 a month.
      U: I was only wondering. I like the car, I'll pay the lot outright. {accept} {purchase_method=cash}
      S: I've reserved it.
      U: Splendid.
    - |
      U: little city runabout with a lift up boot, under [max_mileage|30k] on the clock {body_style=hatchback}
      S: Any badge you favour?
      U: [car_make|Kiyo] or maybe Renard
      S: There's a [car_model|Pico] with 22,000 miles.
      U: has it got a towbar
      S: No.
      U: fine. reserve it, ill borrow and pay it off in instalments {accept} {purchase_method=finance}
    - |
      U: I saw the [car_model|Aurora Tourer] at [dealership|Baxter's] and want to go ahead.
      S: That's the estate, on a lease, with a hitch added. Correct? {body_style=estate} {purchase_method=lease} {has_towbar=yes}
      U: I never tow anything, take that off. The rest is right. {accept} {has_towbar=no}
      S: Done.
      U: What's the range on it?
      S: 310 miles.
      U: More than enough, thanks.
    - |
      U: dont mind how far its been driven as long as it goes [min_range|400] km on a full battery {max_mileage=dontcare}
      S: Two cars qualify:\n\n1. **Nimbus S**, a saloon at €24,900\n2. **Terra X**, an SUV at €31,500\n\nBoth have had a battery health check and carry a twelve month warranty. The saloon is the more efficient, while the SUV has more luggage room. Which would you like to see?
      U: top one {car_model=Nimbus S}
      S: It's held at [dealership|AutoVolt]. Buy from them?
      U: they have awful reviews so no {decline}
      S: I'll alert you if it appears elsewhere.
      U: pls do
- domain: engagement rings
  slots:
    ring_name: [text, Name of the ring design, style]
    metal: [yellow gold/white gold/platinum/silver, Metal of the band, band material]
    gemstone: [diamond/sapphire/emerald/ruby, Centre stone, gem]
    lab_grown: [boolean, Whether the stone is man-made, synthetic stone]
    engraving: [text, Words inscribed inside the band, inscription]
    spend_from: [money, Lowest price to show, min price]
    spend_to: [money, Highest price to show, max price]
  chats:
    - |
      U: I'm proposing in March and have no clue. She likes deep blue stones and she's very against mining. {gemstone=sapphire} {lab_grown=yes}
      S: Congratulations! What would you like to spend?
      U: Somewhere from [spend_from|$1,500] to [spend_to|$2,500]
      S: The [ring_name|Marina Halo] is $2,100.
      U: Is that platinum?
      S: It's white gold.
      U: It's beautiful. That one. {accept}
      S: Any words inside?
      U: Put [engraving|always and then some]
    - |
      U: green stone, dug out of the actual ground, max [spend_to|3 grand] {gemstone=emerald} {lab_grown=no}
      S: Consider the [ring_name|Ivy Solitaire].
      U: too plain, what other ones are there {decline}
      S: The [ring_name|Deco Trio], in yellow gold. {metal=yellow gold}
      U: now youre talking {accept}
      S: Shall I order?
      U: let me show her sister first
    - |
      U: I'd like to order the [ring_name|Juliet], inscribed [engraving|A and M 2027].
      S: A lab-grown diamond on silver. Is that right? {lab_grown=yes} {gemstone=diamond} {metal=silver}
      U: The stone's right but I'd like the band in platinum. {accept} {metal=platinum}
      S: Inscribed rings can't be returned.
      U: Ah. Leave it blank then, just in case. {engraving=}
      S: Ordered.
      U: Wish me luck.
    - |
      U: are your rubies lab grown?
      S: We carry both kinds.
      U: ok show me those red ones, either origin is fine {gemstone=ruby} {lab_grown=dontcare}
      S: The Ember is £700 and the Crimson Crown is £1,900.
      U: pricier one, she'll google it {ring_name=Crimson Crown}
      S: Which band?
      U: classic warm buttery gold {metal=yellow gold}
- domain: research archive requests
  slots:
    collection_name: [text, Name of the archival collection, fonds]
    person_researched: [person, Person the records are about, subject of search]
    researcher_name: [person, Name of the user requesting records, reader]
    record_type: [letters/photographs/maps/registers, Kind of record, material]
    access_method: [reading room/scan/post, How the records are consulted, delivery]
    for_publication: [boolean, Whether the material will be published, commercial reuse]
    shelfmark: [code, Reference code of the item, call number]
  chats:
    - |
      U: I'm tracing my great-grandmother [person_researched|Hedwig Baum] and would dearly love to see what she looked like. {record_type=photographs}
      S: She's indexed in the [collection_name|Mill Workers Collection], item [shelfmark|MW/4/17].
      U: Has it been scanned?
      S: Not yet, but it can be.
      U: Then request it, and email me the image as I'm in Canada. {accept} {access_method=scan}
      S: Will it appear in print anywhere?
      U: Only on my fridge. {for_publication=no}
    - |
      U: [researcher_name|Akua Boateng], I need [shelfmark|MS 2290] for my forthcoming book {for_publication=yes}
      S: That's in the [collection_name|Harcourt Papers]. Shall I send copies by mail? {access_method=post}
      U: I need to see the watermarks so I'll come and handle it myself {access_method=reading room}
      S: [shelfmark|MS 2290] for [researcher_name|Akua Boateng], in the reading room. Confirm? {access_method=reading room}
      U: Confirmed {accept}
      S: It will be ready at desk 6.
      U: Are those letters or registers, remind me?
    - |
      U: did [person_researched|Elias Thorne] leave any correspondence, thats what i want to read {record_type=letters}
      S: Some is in Admiralty Dispatches and some in the Thorne Family Deposit.
      U: family one, i want the gossip {collection_name=Thorne Family Deposit}
      S: Who is asking?
      U: [researcher_name|j. okoro]
      S: How would you like to view them?
      U: whichever way is possible, no preference {access_method=dontcare}
    - |
      U: I want old charts showing where our field boundary ran. {record_type=maps}
      S: The [collection_name|Tithe Survey] might help.
      U: My solicitor tried that already. {decline}
      S: There's also an estate plan, [shelfmark|EP-1841-c].
      U: What year is it from?
      S: 1841.
      U: Yes, get me that. {accept}
- domain: climbing gyms
  slots:
    gym_name: [company, Name of the climbing gym, wall]
    gym_city: [city, City of the gym, location]
    climbing_type: [bouldering/top rope/lead, Style of climbing, discipline]
    current_plan: [pay as you go/off-peak/unlimited, Plan the user has now, existing membership]
    new_plan: [pay as you go/off-peak/unlimited, Plan the user wants, requested membership]
    shoe_hire: [boolean, Whether climbing shoes are rented, rental shoes]
    first_visit: [date, Date of the first session, start day]
  chats:
    - |
      U: Somewhere in [gym_city|Sheffield] with low walls and crash mats, no ropes. {climbing_type=bouldering}
      S: [gym_name|The Crimp Yard] is the biggest.
      U: Do they have an off-peak membership?
      S: Yes, £32 a month.
      U: Do they rent shoes?
      S: For £3.
      U: Good, sign me up there, with the plan where I can come any hour I like. {accept} {new_plan=unlimited}
    - |
      U: im on unlimited at [gym_name|Vertigo] but barely go, id rather just pay each time {current_plan=unlimited} {new_plan=pay as you go}
      S: When's your first session on the new terms?
      U: [first_visit|the 1st]
      S: Should I keep footwear included?
      U: bought my own finally {shoe_hire=no}
      S: All changed.
      U: cheers
    - |
      U: I want to clip bolts on my way up, tall overhanging walls. {climbing_type=lead}
      S: High Point is in Denver, and Apex Hall is in Golden.
      U: I'm closer to Golden. {gym_name=Apex Hall} {gym_city=Golden}
      S: An unlimited pass from [first_visit|Monday], with shoes. Okay? {new_plan=unlimited} {shoe_hire=yes}
      U: I only climb weekday mornings so the quiet-hours one will do. Yes to the rest. {accept} {new_plan=off-peak}
      S: You're a member.
      U: Do they do top rope too?
    - |
      U: at the moment i buy a ticket every visit and its adding up {current_plan=pay as you go}
      S: I'd recommend going unlimited. {new_plan=unlimited}
      U: how much is that
      S: €55 a month.
      U: ok yeah switch me {accept}
      S: Will you be needing anything for your feet?
      U: yes only own trainers {shoe_hire=yes}
- domain: garden seed catalogue
  slots:
    variety_name: [text, Named variety of seed, product]
    crop: [text, Vegetable or flower to grow, plant kind]
    seed_house: [company, Company that packs the seed, supplier]
    growing_place: [greenhouse/open ground/container, Where the plants will grow, site]
    sowing_season: [spring/summer/autumn, When the seed is sown, sow time]
    is_heirloom: [boolean, Whether an old open-pollinated variety is required, heritage seed]
    packet_count: [number, Number of packets, packs]
  chats:
    - |
      U: All I have is a few pots on a balcony, and I'd like [crop|tomatoes] like my grandfather grew, none of these modern hybrids. {growing_place=container} {is_heirloom=yes}
      S: [variety_name|Little Napoli] from [seed_house|Old Acre Seeds] stays compact.
      U: Do I sow that in spring?
      S: Yes, in March.
      U: Lovely. [packet_count|One] packet. {accept}
      S: It's ordered.
      U: I'll let you know how they do.
    - |
      U: [crop|broad beans] to put in around october, straight into the veg bed {sowing_season=autumn} {growing_place=open ground}
      S: [variety_name|Aquadulce] is the classic.
      U: heirloom?
      S: Yes, it dates from the 1840s.
      U: huh neat
      S: Would you like some?
      U: yeah [packet_count|3] {accept}
    - |
      U: Reorder [variety_name|Carmen F1] for under glass. {growing_place=greenhouse}
      S: [packet_count|2] packets from [seed_house|Bloomfield]. Correct?
      U: Theirs didn't germinate. Get them from [seed_house|Van Doorn], two is right. {accept}
      S: Van Doorn's is a hybrid too, not a heritage type.
      U: I know, I want the hybrid. {is_heirloom=no}
      S: Order placed.
      U: Ta.
    - |
      U: what can i still start in july, i missed everything {sowing_season=summer}
      S: Radish, chard or dwarf beans.
      U: chard sounds nice {crop=chard}
      S: Do you favour a supplier?
      U: seeds is seeds {seed_house=dontcare}
      S: [variety_name|Fordhook Giant], then?
      U: no i want the colourful one, [variety_name|Bright Lights] {decline}
- domain: voice actor casting
  slots:
    talent_name: [person, Name of the voice actor, performer to hire]
    producer_name: [person, Name of the person commissioning, client contact]
    accent: [text, Accent required, regional voice]
    tone: [warm/authoritative/playful, Manner of delivery, read style]
    usage: [advert/game/training, What the recording is for, project type]
    has_home_studio: [boolean, Whether the actor must record on their own equipment, remote ready]
    quoted_fee: [money, Fee offered to the actor, payment]
    word_count: [number, Length of the script in words, script size]
  chats:
    - |
      U: We're making a radio spot to sell soup and want a [accent|Yorkshire] voice that feels like a hug. {usage=advert} {tone=warm}
      S: I have 11 voices. [talent_name|Maggie Holroyd] is often booked for food.
      U: Does she have a home studio?
      S: She does.
      U: Great, offer her [quoted_fee|£450]. {accept}
      S: How long is the script?
      U: Thirty seconds, about [word_count|75] words.
    - |
      U: need a commanding, do-as-i-say voice for staff safety modules, [word_count|6000] words {tone=authoritative} {usage=training}
      S: From any particular region?
      U: doesnt matter {accent=dontcare}
      S: [talent_name|Victor Adjei]?
      U: can he record himself? we have no booth so thats essential {has_home_studio=yes}
      S: Yes, he can.
      U: hire him {accept}
    - |
      U: This is [producer_name|Lotte Visser] from Pixelbarn. I'd like [talent_name|Sam Ito] for a goblin in our RPG. {usage=game}
      S: An offer of [quoted_fee|$300] to [talent_name|Sam Ito], for a playful read. Send it? {tone=playful}
      U: He turned down 300 last time. Say [quoted_fee|$420] and send. {accept}
      S: Must he supply his own recording setup?
      U: No, he's coming in to ours. {has_home_studio=no}
      S: Sent.
      U: Dank je.
    - |
      U: someone [accent|Australian], silly and bouncy {tone=playful}
      S: Bree Cullen is available now, and Jack Nguyen from next month.
      U: cant wait a month {talent_name=Bree Cullen}
      S: Whose name goes on the contract?
      U: mine, [producer_name|Ollie Grant]
      S: She has accepted.
      U: does she do adverts as well? just curious
- domain: mattress showroom
  slots:
    mattress_name: [text, Name of the mattress, model]
    firmness: [soft/medium/firm, How hard the mattress feels, tension]
    bed_size: [single/double/king, Size of the mattress, dimensions]
    construction: [foam/spring/latex, What is inside the mattress, core]
    remove_old: [boolean, Whether the old mattress is taken away, disposal service]
    window_start: [time, Earliest delivery time, deliver from]
    window_end: [time, Latest delivery time, deliver until]
  chats:
    - |
      U: I want to sink in like it's a cloud. Biggest size you make. {firmness=soft} {bed_size=king}
      S: The [mattress_name|Cumulus Deluxe] is our plushest.
      U: Is it foam?
      S: It's natural latex.
      U: Sounds good. I'd like to buy it. {accept}
      S: What about the one you sleep on now?
      U: Please get it out of my house. {remove_old=yes}
      S: When is someone in?
      U: After [window_start|1pm], but I leave at [window_end|5].
    - |
      U: for my kids bunk, with proper metal coils {bed_size=single} {construction=spring}
      S: The [mattress_name|Junior Bounce] is £129.
      U: is it firm
      S: Medium.
      U: do you take the old one away
      S: For £20.
      U: ok ill have it but the old one can go in the spare room {accept} {remove_old=no}
    - |
      U: Order the [mattress_name|OrthoPlank]. I like sleeping on something like a board. {firmness=firm}
      S: A double, delivered between [window_start|7 am] and [window_end|noon]. Is that right? {bed_size=double}
      U: Not before [window_start|nine], I beg you. Otherwise yes. {accept}
      S: Scheduled.
      U: Does it come in king, for future reference?
      S: It does.
      U: Good to know, thanks.
    - |
      U: that memory stuff that keeps your shape, not too hard not too squishy {construction=foam} {firmness=medium}
      S: The Contour is $499 and the Contour Cool, which sleeps colder, is $649.
      U: i run hot so that one {mattress_name=Contour Cool}
      S: How late can we come?
      U: any hour, i work from home {window_end=dontcare}
      S: Delivery would be in nine weeks.
      U: nine WEEKS. no forget it, cancel the lot {mattress_name=} {construction=} {firmness=} {window_end=}
- domain: amateur football teams
  slots:
    squad_name: [text, Name of the team to join, new side]
    previous_team: [text, Team the player is leaving, former side]
    position: [goalkeeper/defender/midfielder/striker, Position the player plays, role on pitch]
    league_level: [casual/competitive, How serious the team is, standard]
    mixed_gender: [boolean, Whether men and women play together, co-ed team]
    player_name: [person, Name of the player, registrant]
    shirt_number: [number, Number worn on the shirt, squad number]
  chats:
    - |
      U: Just after a kickabout and a beer afterwards, ideally where my wife can play on the same side. {league_level=casual} {mixed_gender=yes}
      S: [squad_name|Real Ale Madrid] are recruiting.
      U: Ha! Do they need a goalkeeper?
      S: They already have two.
      U: No matter, I'll join. I can play at the back. {accept} {position=defender}
      S: Name for the team sheet?
      U: [player_name|Gareth Pugh]
    - |
      U: leaving [previous_team|Eastside United] for [squad_name|Northgate Athletic], i score the goals {position=striker}
      S: What do you want on your back?
      U: [shirt_number|9]
      S: That's taken. [shirt_number|19]?
      U: ugh ok {accept}
      S: You're transferred.
      U: are they a mixed team btw
    - |
      U: Women only, please, and I want to win trophies. {mixed_gender=no} {league_level=competitive}
      S: Harbour Belles are top of the table, and Park Rangers are sixth.
      U: The leaders, of course. {squad_name=Harbour Belles}
      S: Registering [player_name|Amina Diallo] as a midfielder, number [shirt_number|8]. Right? {position=midfielder}
      U: I'm the one with the gloves, actually, so number [shirt_number|1]. Name's right. {accept} {position=goalkeeper}
      S: Who did you last play for?
      U: [previous_team|AS Pikine]
    - |
      U: any team with space, ill play wherever they put me {position=dontcare}
      S: [squad_name|Dockers FC] have room.
      U: are they competitive
      S: Very. They train three times a week.
      U: at my age? no ta {decline}
      S: [squad_name|Sunday Strollers] never train.
      U: my people {accept}
- domain: jigsaw puzzle exchange
  slots:
    puzzle_wanted: [text, Title of the puzzle the user wants, incoming puzzle]
    puzzle_offered: [text, Title of the puzzle the user gives away, outgoing puzzle]
    piece_count: [500/1000/2000, Number of pieces, puzzle size]
    picture_theme: [landscape/animals/fine art/cartoon, Subject of the picture, image category]
    must_be_complete: [boolean, Whether every piece must be present, no missing pieces]
    owner_name: [person, Member who owns the wanted puzzle, other swapper]
    swap_date: [date, Day of the handover, exchange date]
  chats:
    - |
      U: I've finished [puzzle_offered|Venice at Dusk] and want to trade it for one with cats or dogs, a thousand pieces. {picture_theme=animals} {piece_count=1000}
      S: [owner_name|Brenda Oakes] has [puzzle_wanted|Kittens in the Pantry].
      U: Is it complete?
      S: She says all the pieces are there.
      U: Then yes please. {accept}
      S: When could you meet?
      U: [swap_date|Wednesday week]
    - |
      U: biggest u have, old master paintings. and if theres even one bit missing i will scream {piece_count=2000} {picture_theme=fine art} {must_be_complete=yes}
      S: [puzzle_wanted|The Night Market] is listed.
      U: too much black, something else {decline}
      S: [puzzle_wanted|Garden of Delights], from [owner_name|Raj].
      U: ooh yes {accept}
      S: What will you give in return?
      U: my [puzzle_offered|Lighthouse Storm]
    - |
      U: I agreed with [owner_name|Colette] to get her [puzzle_wanted|Alpine Lake] for my [puzzle_offered|Sweet Shop].
      S: She notes that two pieces are lost. Is that acceptable?
      U: A gap or two won't kill me. {must_be_complete=no}
      S: Swapping on [swap_date|18 January], then?
      U: Is that the 500 piece one?
      S: It has 1000.
      U: Even better. That date's fine. {accept}
    - |
      U: smallest size, its for my dad in hospital {piece_count=500}
      S: What kind of picture?
      U: he wont mind {picture_theme=dontcare}
      S: Tom has Steam Rally, and Ines has Comic Beach.
      U: he loves engines so toms {puzzle_wanted=Steam Rally} {owner_name=Tom}
      S: I'll let him know.
      U: thank you so much
- domain: craft beer kegs
  slots:
    beer_name: [text, Name of the beer, brew]
    brewery: [company, Brewery that makes the beer, producer]
    beer_style: [lager/pale ale/stout/sour, Style of beer, type]
    keg_size: [mini/half/full, Size of the keg, volume]
    alcohol_free: [boolean, Whether the beer must contain no alcohol, zero percent]
    tap_included: [boolean, Whether a dispenser is lent with the keg, pump hire]
    keg_count: [number, Number of kegs ordered, full kegs out]
    empties_count: [number, Number of empty kegs handed back, returns]
  chats:
    - |
      U: Something black and roasty with a creamy head, for St Patrick's. {beer_style=stout}
      S: [beer_name|Bog Oak] from [brewery|Three Crows] is a good one.
      U: Does a tap come with it?
      S: We can lend one.
      U: Is it a full keg?
      S: It comes in all three sizes.
      U: I'll have [keg_count|two] of the largest, and I've nothing to pour it with so yes lend me one. {accept} {keg_size=full} {tap_included=yes}
    - |
      U: everyones driving so it cant have any booze in it. crisp pilsner type {alcohol_free=yes} {beer_style=lager}
      S: [beer_name|Clear Head] fits the bill.
      U: ok [keg_count|1], the dinky one that fits in a fridge {accept} {keg_size=mini}
      S: Bringing any back?
      U: [empties_count|3] from new years
      S: Your refund is $45.
      U: oh nice
    - |
      U: Same as last month from [brewery|Fjellbrygg].
      S: [keg_count|4] half kegs of [beer_name|Hop Avalanche], with a dispenser, and [empties_count|4] to collect. Confirm? {keg_size=half} {tap_included=yes}
      U: Only [empties_count|two] are empty so far, and we've installed our own lines now. The order itself is right. {accept} {tap_included=no}
      S: Noted and placed.
      U: Do they make an alcohol free one?
      S: Not at present.
      U: Pity. Thanks.
    - |
      U: something tart that makes your face scrunch {beer_style=sour}
      S: [beer_name|Pucker Zero]?
      U: zero? no i want the real thing that gets you tipsy {decline} {alcohol_free=no}
      S: Gooseberry Fool is 4% and Cherry Bomb is 8%.
      U: stronger {beer_name=Cherry Bomb}
      S: Two breweries make a version. Which?
      U: either one {brewery=dontcare}
- domain: guided wildlife outings
  slots:
    outing_name: [text, Name of the guided outing, event]
    reserve_name: [text, Nature reserve where it takes place, park]
    wildlife: [birds/bats/seals/deer, Animals the outing is about, what to see]
    walking_effort: [flat/hilly/strenuous, Difficulty of the ground, exertion]
    binocular_loan: [boolean, Whether binoculars are borrowed, optics provided]
    member_rate: [boolean, Whether the user belongs to the trust, member discount]
    outing_date: [date, Date of the outing, when]
    contact_phone: [phone, Number to call if it is cancelled, mobile]
  chats:
    - |
      U: I'd love to see the stags roaring, but with my hip I can only manage level paths. {wildlife=deer} {walking_effort=flat}
      S: [outing_name|Rut at Dawn] is at [reserve_name|Ashdown Park] on [outing_date|October 9].
      U: Do they lend binoculars?
      S: Yes, on request.
      U: That's nice. Do book it. {accept}
      S: Do you belong to the trust?
      U: Paid up since 1983. {member_rate=yes}
    - |
      U: anything with puffins or owls or whatever has feathers [outing_date|this sunday] {wildlife=birds}
      S: [outing_name|Cliff Colony Walk] at [reserve_name|Skerry Head].
      U: is it hilly
      S: It's rated strenuous.
      U: bring it on. havent got bins tho so ill need a pair {accept} {binocular_loan=yes}
      S: How do we reach you if it's called off?
      U: [contact_phone|07700 900412]
    - |
      U: Put me on [outing_name|Night Wings], please.
      S: That's [outing_date|Friday 12 June] at [reserve_name|Fenny Wood], at the members' price, and we'd ring [contact_phone|555-0147]. All correct? {member_rate=yes}
      U: My subscription lapsed, so I'd better pay full whack. Everything else is right. {accept} {member_rate=no}
      S: Thanks for your honesty. It's booked.
      U: It is the bat one, isn't it?
      S: It is.
      U: Good, good.
    - |
      U: kids want to see the fat grey things lying on the beach with their pups {wildlife=seals}
      S: Pup Patrol is at Blakeney Spit, and Haul-Out Hike is at Raven Point.
      U: first one {outing_name=Pup Patrol} {reserve_name=Blakeney Spit}
      S: Which day?
      U: any, were here all month {outing_date=dontcare}
      S: Shall I set aside some field glasses?
      U: we each have our own thanks {binocular_loan=no}
