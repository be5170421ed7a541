- domain: laundry collection
  slots:
    laundry_name: [company, Name of the laundry service, Cleaner]
    collection_date: [date, Date the laundry is picked up, Goes out on]
    return_date: [date, Date the laundry is brought back, Comes home on]
    special_garment: [text, Name of a garment needing special care, Delicate piece]
    number_of_bags: [1/2/3/4, Number of bags of laundry, Sacks]
    water_temperature: [cold/warm/hot, Temperature of the wash, Wash setting]
    is_unscented: [boolean, Whether to use fragrance-free detergent, No perfume]
    include_ironing: [boolean, Whether to iron the clothes, Pressing added]
  chats:
    - |
      U: My washer has died and I have a couple of sacks of clothes piling up. {number_of_bags=2}
      S: [laundry_name|Suds Express] charges $18 a bag and collects for free.
      U: Do they iron things as well?
      S: Yes, for $6 more.
      U: They'll do. Have them come [collection_date|tomorrow]. {accept}
      S: Please confirm 2 bags, out [collection_date|tomorrow] and back [return_date|Thursday], warm wash, scented, no ironing. {number_of_bags=2} {water_temperature=warm} {is_unscented=no} {include_ironing=no}
      U: Perfume gives me a rash, so none of that. The rest is fine. {accept} {is_unscented=yes}
      S: It is booked.
      U: Thanks a lot.
    - |
      U: I need my [special_garment|silk blouse] back by [return_date|the 17th], without a single crease. {include_ironing=yes}
      S: How should it be washed?
      U: No heat whatsoever, or it will shrink. {water_temperature=cold}
      S: Is there more?
      U: Some other bits, but it all fits in a single bag. {number_of_bags=1}
      S: That is one bag with [laundry_name|Crisp and Clean], collected [collection_date|the 14th], cold wash, ironed. {number_of_bags=1} {water_temperature=cold} {include_ironing=yes}
      U: Yes, good. Do I have to be home? {accept}
      S: No, just leave it at the door.
      U: That's handy.
    - |
      U: Which laundries pick up from the house?
      S: There are four. [laundry_name|Tumble Town] has the best reviews.
      U: Could they manage a wedding dress?
      S: Yes, they have a specialist.
      U: Is their soap unscented?
      S: Either kind is available.
      U: Great, I'm happy with them. Nothing else today. {accept}
      S: Goodbye, then.
      U: Goodbye.
    - |
      U: Ask [laundry_name|White Swan] to fetch the team's kit on [collection_date|Monday] and drop it back on [return_date|Friday].
      S: How much is there?
      U: Four bags, and it's filthy, so wash it as close to boiling as they can. {number_of_bags=4} {water_temperature=hot}
      S: Any preference on detergent?
      U: Scented or not, it's all one to me. {is_unscented=dontcare}
      S: Confirming 4 bags, hot wash, ironed, back on [return_date|Friday]. {number_of_bags=4} {water_temperature=hot} {include_ironing=yes}
      U: Nobody cares about wrinkles in football shirts. Just fold them. {accept} {include_ironing=no}
      S: Done.
      U: Cheers for that.
- domain: cloud folder sharing
  slots:
    folder_name: [text, Name of the folder to share, Directory]
    invitee_name: [person, Name of the person being given access, Collaborator]
    owner_name: [person, Name of the person who owns the folder, Proprietor]
    expiry_date: [date, Date on which access ends, Valid until]
    permission_level: [view/comment/edit, Type of access granted, Rights]
    number_of_devices: [1/2/3, Number of devices the invitee may use, Device limit]
    allow_download: [boolean, Whether files can be saved locally, Downloads permitted]
    notify_team: [boolean, Whether to tell the team about the share, Announce it]
  chats:
    - |
      U: Let [invitee_name|Joaquin] into my [folder_name|Tax Papers] folder. He can look but not touch. {permission_level=view}
      S: For how long?
      U: Until [expiry_date|April 15] should be enough.
      S: Please confirm view access for [invitee_name|Joaquin] until [expiry_date|April 15th], on one device, with your team notified. {permission_level=view} {number_of_devices=1} {notify_team=yes}
      U: No need for the others to hear about it. Otherwise yes. {accept} {notify_team=no}
      S: It has been shared quietly.
      U: Is he able to edit anything?
      S: No, he can only view.
      U: Good, thanks.
    - |
      U: I'm looking for a folder that belongs to [owner_name|Wen Zhao].
      S: I found [folder_name|Spring Catalogue], with 48 files, updated yesterday.
      U: Are downloads allowed on it?
      S: That is set for each person.
      U: That's the one. [invitee_name|Pia Moretti] needs to be able to make changes in it. {accept} {permission_level=edit}
      S: That is edit access to [folder_name|Spring Catalogue] for [invitee_name|Pia Moretti], 2 devices, downloads on. {permission_level=edit} {number_of_devices=2} {allow_download=yes}
      U: Correct. Will she get an email? {accept}
      S: She has one now.
      U: Great, thank you.
    - |
      U: My editor should be able to leave notes in the margins of [folder_name|Novel Draft], but not rewrite anything. {permission_level=comment}
      S: Do you mean [invitee_name|Harriet Osei]?
      U: Yes, her. {accept}
      S: What will she open it on?
      U: Her phone, her tablet and her laptop. {number_of_devices=3}
      S: May she keep copies?
      U: I'd rather it all stayed online. {allow_download=no}
      S: Shall access end on [expiry_date|December 31st]?
      U: No, that's not a good date. I'll get back to you. {decline}
    - |
      U: Who can see the Budget folder right now?
      S: Only you and Martin Keel.
      U: Add [invitee_name|Sade Coker] to [folder_name|Budget]. It's [owner_name|Martin Keel]'s, but he said I could.
      S: Should the group be told?
      U: Yes, keep everyone in the loop. {notify_team=yes}
      S: Confirming view access for [invitee_name|Sade Coker] until [expiry_date|Friday], no downloads. {permission_level=view} {allow_download=no}
      U: She'll have to type in her own figures, so viewing isn't enough. {accept} {permission_level=edit}
      S: She can edit now.
      U: That's all, thanks.
- domain: bowling lanes
  slots:
    alley_name: [company, Name of the bowling alley, Venue]
    city: [city, City where the alley is located, Town]
    booking_date: [date, Date of the game, Day]
    booking_time: [time, Time of the game, Lane time]
    number_of_bowlers: [1/2/3/4/5/6, Number of people bowling, Players]
    number_of_games: [1/2/3, Number of games to play, Rounds]
    use_bumpers: [boolean, Whether to raise the gutter rails, Bumpers up]
    rent_shoes: [boolean, Whether to rent bowling shoes, Shoe hire]
  chats:
    - |
      U: I'd like to take my two grandchildren bowling in [city|Akron], and I'll be playing too. {number_of_bowlers=3}
      S: [alley_name|Lucky Pin Lanes] has 24 lanes and a snack bar.
      U: Do they have bumpers?
      S: On every lane.
      U: That will be fine. Book it for [booking_date|Saturday] at [booking_time|11 am]. {accept}
      S: Please confirm 3 bowlers, one game, [booking_date|Saturday] at [booking_time|11 am], with shoes, no bumpers. {number_of_bowlers=3} {number_of_games=1} {rent_shoes=yes} {use_bumpers=no}
      U: They'll cry if the ball keeps going in the gutter, so put the sides up. {accept} {use_bumpers=yes}
      S: Your lane is reserved.
      U: Thank you, they'll be delighted.
    - |
      U: Get me a lane at [alley_name|Strike Zone] [booking_date|tonight]. I'm practicing on my own. {number_of_bowlers=1}
      S: How long will you play?
      U: Three games, and I've got my own footwear. {number_of_games=3} {rent_shoes=no}
      S: That is one bowler, 3 games, at [booking_time|7 pm] in [city|Toledo], no shoes. {number_of_bowlers=1} {number_of_games=3} {rent_shoes=no}
      U: Yes, that's right. What does it cost? {accept}
      S: It would be $18, but that lane has just gone. They have [booking_time|8:15 pm].
      U: I can make that. {accept}
      S: It is booked.
      U: Thanks.
    - |
      U: Is there a bowling alley anywhere close to [city|Swindon]?
      S: There is [alley_name|Tenpin Palace], rated 4.2.
      U: Can six people share a lane?
      S: Yes, six is the limit.
      U: Are they open on Sunday?
      S: From ten until ten.
      U: Brilliant, that's the one for us. I've got all I need. {accept}
      S: Would you like to book?
      U: Not just now.
    - |
      U: My four coworkers and I want to bowl on [booking_date|the 21st]. {number_of_bowlers=5}
      S: At what time?
      U: We finish work at 5, so say [booking_time|six thirty]. One game and then a rematch. {number_of_games=2}
      S: Will you need shoes?
      U: We'll all be in office loafers, so I guess we will. {rent_shoes=yes}
      S: Confirming 5 bowlers, 2 games at [alley_name|Kingpin Social], [booking_time|6:30 pm], no bumpers. {number_of_bowlers=5} {number_of_games=2} {use_bumpers=no}
      U: Could we go to [alley_name|Gutterball] instead? Keep the rest. {accept}
      S: Yes, that is booked.
      U: Awesome, thanks.
- domain: classified ads
  slots:
    item_name: [text, Name of the item for sale, What is advertised]
    asking_price: [money, Price shown in the ad, List price]
    lowest_price: [money, Lowest offer the seller will accept, Floor]
    contact_phone: [phone, Phone number for buyers, Seller's number]
    item_condition: [new/used/for parts, Condition of the item, State it is in]
    number_of_weeks: [1/2/3/4, Number of weeks the ad runs, Listing length]
    is_featured: [boolean, Whether to promote the ad to the top of results, Paid boost]
    will_deliver: [boolean, Whether the seller brings the item to the buyer, Delivery offered]
  chats:
    - |
      U: I want to sell a [item_name|rowing machine] that has never been out of its box. {item_condition=new}
      S: Similar ones sell quickly at [asking_price|$220]. Shall I list it for that?
      U: What do used ones go for?
      S: Around $130.
      U: Your figure will do. I wouldn't take less than [lowest_price|$190]. {accept}
      S: Please confirm the [item_name|rowing machine] at [asking_price|$220] for 2 weeks, featured, collection only. {number_of_weeks=2} {is_featured=yes} {will_deliver=no}
      U: I'm not paying extra to be at the top. The rest is okay. {accept} {is_featured=no}
      S: Your ad is live.
      U: Thank you.
    - |
      U: Put up my [item_name|lawn mower], please. It doesn't run, but someone could strip it for spares. {item_condition=for parts}
      S: What do you want for it?
      U: I'd settle for [lowest_price|25 dollars], but advertise it at [asking_price|40].
      S: How will the buyer get it?
      U: They'll have to come and fetch it. They can ring [contact_phone|555-0126]. {will_deliver=no}
      S: That is a [item_name|lawn mower] at [asking_price|$40], for one week, not featured. {number_of_weeks=1} {is_featured=no}
      U: Yes, that's it. Is the ad free? {accept}
      S: It is.
      U: Even better.
    - |
      U: I have a [item_name|dining table] we've eaten at for ten years, and I'd like it listed for a month. {item_condition=used} {number_of_weeks=4}
      S: Would you like it boosted for $5?
      U: Does that really help?
      S: Boosted ads get three times the views.
      U: Then I want as many eyes on it as I can get. {is_featured=yes}
      S: Shall I show the number [contact_phone|555-0151]?
      U: That's the one. And say I can drive it over to them. {accept} {will_deliver=yes}
      S: It is posted.
      U: Lovely, thanks.
    - |
      U: Are any of my ads still running?
      S: Your stroller ad has 2 days left at $60.
      U: Leave that one. I need a new ad for a [item_name|fish tank] at [asking_price|£45].
      S: Is there an offer you would refuse?
      U: I'll consider any amount, really. {lowest_price=dontcare}
      S: Confirming a used [item_name|fish tank], [asking_price|£45], 3 weeks, no delivery. {item_condition=used} {number_of_weeks=3} {will_deliver=no}
      U: Let's advertise it at [asking_price|£50], actually. Everything else stays. {accept}
      S: It is up.
      U: Ta very much.
- domain: office catering
  slots:
    caterer_name: [company, Name of the caterer, Food supplier]
    menu_name: [text, Name of the menu, Platter chosen]
    setup_time: [time, Time the food is laid out, Arrival]
    clear_time: [time, Time the dishes are taken away, Clean-up]
    meal_type: [breakfast/lunch/dinner, Type of meal, Sitting]
    number_of_platters: [1/2/3/4/5, Number of platters to order, Trays]
    charge_to: [company account/personal card, Account that pays for the order, Billing source]
    has_vegetarian_option: [boolean, Whether to include meat-free dishes, Vegetarian food needed]
  chats:
    - |
      U: I need food for the team first thing in the morning, pastries and that sort of thing. {meal_type=breakfast}
      S: [caterer_name|Early Bird Kitchen] does the [menu_name|Continental Spread] at $45 a platter.
      U: Does it have vegetarian options?
      S: It can be made either way.
      U: That'll do. Three trays, and work is paying. {accept} {number_of_platters=3} {charge_to=company account}
      S: Confirming 3 platters, laid out at [setup_time|8 am] and cleared at [clear_time|10 am], on the company account. {number_of_platters=3} {charge_to=company account}
      U: Give us until [clear_time|11] before they take it away. {accept}
      S: The order is placed.
      U: Many thanks.
    - |
      U: Order the [menu_name|Mezze Feast] from [caterer_name|Olive Branch] for our midday meal. {meal_type=lunch}
      S: How many platters?
      U: A pair should do it. Several of us don't eat meat. {number_of_platters=2} {has_vegetarian_option=yes}
      S: That is 2 [menu_name|Mezze Feast] at [setup_time|12:30 pm], with vegetarian dishes, on the company account. {number_of_platters=2} {has_vegetarian_option=yes} {charge_to=company account}
      U: No, this one is my treat, so I'll pay myself. {accept} {charge_to=personal card}
      S: It is ordered on your card.
      U: Do they bring plates?
      S: Yes, and cutlery.
      U: Great, thanks.
    - |
      U: We'll be working late and will need an evening meal brought in. {meal_type=dinner}
      S: How about [caterer_name|Sushi Dock]?
      U: Half the office hates fish. {decline}
      S: [caterer_name|Smokestack] has a [menu_name|Pit Sampler] for $70.
      U: Is one platter enough for eight?
      S: It feeds ten.
      U: Then that's the winner. We're all carnivores, so no need for veggie stuff. {accept} {has_vegetarian_option=no}
      S: Shall I order it?
      U: I need my manager's approval first.
    - |
      U: Can [caterer_name|Fork Lift] come at [setup_time|1 pm] and be packed up by [clear_time|2:30]?
      S: They can. Which menu?
      U: I'll leave that up to them. {menu_name=dontcare}
      S: How much food?
      U: Last time three was too few, so five platters. {number_of_platters=5}
      S: Please confirm a lunch of 5 platters at [setup_time|1 pm], with meat-free dishes, on the company account. {meal_type=lunch} {number_of_platters=5} {has_vegetarian_option=yes} {charge_to=company account}
      U: All good. Can you give me their phone number? {accept}
      S: It is 555-0139.
      U: Thanks, that's everything.
- domain: fishing permits
  slots:
    angler_first_name: [person, First name of the permit holder, Given name]
    angler_last_name: [person, Last name of the permit holder, Surname]
    water_name: [text, Name of the lake or river, Fishing spot]
    start_date: [date, Date the permit starts, Valid from]
    permit_length: [day/week/season, Type of permit by duration, How long it lasts]
    number_of_rods: [1/2/3, Number of rods covered, Lines in the water]
    is_resident: [boolean, Whether the holder lives in the state, Local resident]
    keep_catch: [boolean, Whether fish will be taken home, Harvest allowed]
  chats:
    - |
      U: Where's a good place to fish for trout? I'm only visiting from abroad. {is_resident=no}
      S: [water_name|Silver Creek] was stocked last week and is easy to reach.
      U: Are you allowed to keep what you catch there?
      S: Up to four fish a day.
      U: That's where I'll go. I just need it for the one outing, on [start_date|Tuesday]. {accept} {permit_length=day}
      S: Please confirm a day permit for [water_name|Silver Creek] on [start_date|Tuesday], one rod, release only. {permit_length=day} {number_of_rods=1} {keep_catch=no}
      U: I was hoping to fry one for supper. Otherwise fine. {accept} {keep_catch=yes}
      S: And your name?
      U: It's [angler_first_name|Matteo] [angler_last_name|Galli].
    - |
      U: I want a permit that'll see me through from spring to fall. {permit_length=season}
      S: Who is it for?
      U: The family name is [angler_last_name|Thibodeaux], first name [angler_first_name|Renee]. I was born here and never left. {is_resident=yes}
      S: Which water?
      U: [water_name|Lake Verret]. I always throw them back. {keep_catch=no}
      S: That is a resident season permit for [water_name|Lake Verret], 2 rods, from [start_date|April 1st]. {is_resident=yes} {permit_length=season} {number_of_rods=2}
      U: Yes, that's right. Do I need to print it? {accept}
      S: Your phone is enough.
      U: Very good.
    - |
      U: How much is a week's permit for somebody from out of state?
      S: It is $32.
      U: And is night fishing allowed?
      S: Only at some waters. I recommend [water_name|Baxter Reservoir], which is open all night.
      U: That sounds good. Get me seven days beginning [start_date|the 10th]. {accept} {permit_length=week}
      S: Is it for [angler_first_name|Jon] [angler_last_name|Eriksen]?
      U: The surname is right, but it's for my father, [angler_first_name|Nils]. {accept}
      S: The permit is issued.
      U: He'll be pleased, thank you.
    - |
      U: I'd like to fish the [water_name|Tamar River] with one rod for bait and one for lures. {number_of_rods=2}
      S: From when?
      U: From [start_date|this weekend], or the next if that's too soon.
      S: Do you live in the state?
      U: I moved away years ago. {is_resident=no}
      S: Confirming a non-resident week permit, 2 rods, keeping your catch. {is_resident=no} {permit_length=week} {number_of_rods=2} {keep_catch=yes}
      U: I'm going home the same evening, so a week is too much. {accept} {permit_length=day}
      S: A day permit has been issued.
      U: Thanks for that.
- domain: picture framing
  slots:
    artwork_title: [text, Title of the print, Name of the picture]
    artist_name: [person, Name of the artist, Painter]
    customer_name: [person, Name the order is under, Buyer]
    budget: [money, Most the customer will spend, Spending cap]
    frame_material: [wood/metal/none, Type of frame, Surround]
    print_size: [small/medium/large, Size of the print, Dimensions]
    number_of_prints: [1/2/3, Number of prints to order, Copies]
    gift_wrap: [boolean, Whether to wrap the order as a present, Gift packaging]
  chats:
    - |
      U: I'd like a print by [artist_name|Ysolde Kramer], big enough to fill the wall over my sofa. {print_size=large}
      S: Her most popular is [artwork_title|Harbor at Dusk], in blues and golds, at $140.
      U: Does that price include a wooden frame?
      S: Frames are $40 extra.
      U: I love it, that's the one. {accept}
      S: Please confirm one large [artwork_title|Harbor at Dusk] in a metal frame, not gift wrapped. {number_of_prints=1} {print_size=large} {frame_material=metal} {gift_wrap=no}
      U: Oak or walnut would suit my room better. The rest is right. {accept} {frame_material=wood}
      S: It has been ordered.
      U: Thank you kindly.
    - |
      U: Order [artwork_title|Girl with Lemons] for each of my two daughters, under the name [customer_name|Beatriz Lobo]. {number_of_prints=2}
      S: What size?
      U: Something little that could stand on a desk. {print_size=small}
      S: Would you like them framed?
      U: Just the bare paper, but with a ribbon and nice wrapping. {frame_material=none} {gift_wrap=yes}
      S: That is 2 small unframed prints of [artwork_title|Girl with Lemons] by [artist_name|Paolo Neri], wrapped. {number_of_prints=2} {print_size=small} {frame_material=none} {gift_wrap=yes}
      U: Exactly. When will they arrive? {accept}
      S: By Tuesday.
      U: Just in time, thanks.
    - |
      U: I need something for my hallway for no more than [budget|$75].
      S: Do you have a favorite artist?
      U: No, anybody's work is fine. {artist_name=dontcare}
      S: You might like [artwork_title|Three Herons], an ink drawing at $52.
      U: Is that the medium size?
      S: Yes, it is.
      U: Is it by Hiro Tanabe?
      S: No, by Lena Voss.
      U: It'll do just fine. That's all I need. {accept}
    - |
      U: This is [customer_name|Omar Fikri]. What do you have by [artist_name|Greer Dalton]?
      S: There is Red Barn in Snow and The Long Field.
      U: I'll take the wintry one, in brushed aluminum. {artwork_title=Red Barn in Snow} {frame_material=metal}
      S: Is it a present?
      U: It's for my own office, so plain packaging. {gift_wrap=no}
      S: Confirming one small [artwork_title|Red Barn in Snow] in metal for [customer_name|Omar Fikri]. {number_of_prints=1} {print_size=small} {frame_material=metal}
      U: Go one size up from that, and then it's perfect. {accept} {print_size=medium}
      S: Ordered.
      U: I appreciate it.
- domain: mail forwarding
  slots:
    old_address: [text, Address the customer is leaving, Previous address]
    new_address: [text, Address mail should be sent on to, Forwarding address]
    start_date: [date, Date forwarding begins, First day]
    end_date: [date, Date forwarding stops, Last day]
    move_type: [temporary/permanent, Type of move, Nature of the change]
    number_of_people: [1/2/3/4, Number of people whose mail is forwarded, Names covered]
    include_parcels: [boolean, Whether to forward packages as well as letters, Parcels too]
  chats:
    - |
      U: We've sold [old_address|12 Birch Row] and are leaving for good, so I need our mail sent on. {move_type=permanent}
      S: Where to?
      U: We'll be at [new_address|480 Sunset Parkway] as of [start_date|July 1].
      S: Whose mail is it?
      U: Mine, my husband's and his mother's. {number_of_people=3}
      S: Please confirm 3 people, to [new_address|480 Sunset Parkway], [start_date|July 1st] to [end_date|December 31st], letters only. {number_of_people=3} {include_parcels=no}
      U: We get a lot of boxes, and those should follow us too. {accept} {include_parcels=yes}
      S: That is set up.
      U: Thank you very much.
    - |
      U: I'm staying with my aunt for the summer and coming back on [end_date|September 5]. Can my post follow me until then? {move_type=temporary}
      S: Of course. Is your home still [old_address|9 Kiln Street]?
      U: It is, yes. She's at [new_address|22 Seaview Crescent]. {accept}
      S: That is a temporary redirect for one person, from [start_date|Monday], with parcels. {move_type=temporary} {number_of_people=1} {include_parcels=yes}
      U: That's right. How much is it? {accept}
      S: $29 in total.
      U: Would it be more for two people?
      S: Yes, $8 more.
      U: Okay, thanks for explaining.
    - |
      U: Send everything to [new_address|3 Foxglove Way] instead of [old_address|71 Station Road], please.
      S: The earliest I can begin is [start_date|the 11th]. Is that acceptable?
      U: What happens to letters before then?
      S: They go to the old address.
      U: I suppose that'll have to do. {accept}
      S: Should packages be redirected?
      U: Only the envelopes. It's for my twin and me. {include_parcels=no} {number_of_people=2}
      S: It is arranged.
      U: Good, bye now.
    - |
      U: Do I have any forwarding in place?
      S: Your last one ended in March.
      U: I need another while the builders are in, from [start_date|next week] to [end_date|mid October]. {move_type=temporary}
      S: Confirming one person, from [old_address|5 Orchard Close] to [new_address|18 Mill Lane], letters only. {number_of_people=1} {include_parcels=no}
      U: It should go to [new_address|80 Mill Lane]. The rest is correct. {accept}
      S: Corrected. Shall I submit it?
      U: Please remove the finishing date first, as builders always run late. {end_date=}
      S: It is submitted with no end date.
      U: Perfect.
- domain: horse riding treks
  slots:
    stable_name: [company, Name of the riding stable, Ranch]
    trail_name: [text, Name of the trail, Trek]
    ride_date: [date, Date of the ride, Trek day]
    region_town: [city, Town the stable is near, Location]
    pace: [walk/trot/gallop, Fastest gait on the ride, Speed of the trek]
    number_of_riders: [1/2/3/4, Number of riders, Horses needed]
    include_picnic: [boolean, Whether to include a packed lunch, Food provided]
  chats:
    - |
      U: My daughter and I would like to go riding near [region_town|Bozeman], just a slow amble. {number_of_riders=2} {pace=walk}
      S: [stable_name|Painted Sky Ranch] offers the [trail_name|Aspen Loop], two hours for $65.
      U: Is lunch included in that?
      S: A picnic is $12 extra.
      U: That sounds lovely. Let's go on [ride_date|August 8]. {accept}
      S: Confirming the [trail_name|Aspen Loop] for 2 on [ride_date|August 8th], at a walk, with no picnic. {number_of_riders=2} {pace=walk} {include_picnic=no}
      U: Yes, that's right. Do they supply helmets? {accept}
      S: Yes, in all sizes.
      U: Wonderful, thanks.
    - |
      U: I want to go flat out along a beach, just me and the horse. {pace=gallop} {number_of_riders=1}
      S: [stable_name|Dune End Stables] in [region_town|Sligo] has the [trail_name|Strand Dash].
      U: Do they go out on Mondays?
      S: Daily, tides permitting.
      U: How much is it?
      S: 90 euros.
      U: Great, that's exactly it. I won't need anything else. {accept}
      S: Enjoy yourself.
      U: I certainly will.
    - |
      U: Book [stable_name|Copper Hill] for [ride_date|this Sunday], please.
      S: Which trail, and for how many?
      U: Any trail will do. There's me, my wife and another couple. {trail_name=dontcare} {number_of_riders=4}
      S: How fast would you like to go?
      U: A bit quicker than walking, but no racing. {pace=trot}
      S: That is 4 riders at a trot on [ride_date|Sunday], with a picnic. {number_of_riders=4} {pace=trot} {include_picnic=yes}
      U: We'll bring our own sandwiches. The rest is fine. {accept} {include_picnic=no}
      S: You are booked.
      U: Thanks very much.
    - |
      U: What treks are there around [region_town|Taupo]?
      S: There is the [trail_name|Crater Rim], which is steep.
      U: I'm scared of heights, so not that. {decline}
      S: The [trail_name|Fern Valley] ride is flat and shady.
      U: That's better. We'll be hungry, so have them feed us. {accept} {include_picnic=yes}
      S: How many of you, and when?
      U: Me and my two nieces, [ride_date|the day after tomorrow]. {number_of_riders=3}
      S: It is reserved.
      U: Sweet, thank you.
- domain: job applications
  slots:
    employer_name: [company, Name of the company with the vacancy, Hiring firm]
    current_employer: [company, Name of the company the user works for now, Present workplace]
    position_title: [text, Title of the job sought, Vacancy]
    expected_salary: [money, Salary the user is asking for, Desired pay]
    contract_type: [full time/part time/internship, Type of contract, Working arrangement]
    notice_weeks: [0/1/2/4, Number of weeks before the user can start, Notice period]
    is_remote: [boolean, Whether the job is done from home, Remote role]
    is_confidential: [boolean, Whether to hide the application from the present employer, Discreet search]
  chats:
    - |
      U: I'm looking for work as a [position_title|bookkeeper], only a few mornings a week. {contract_type=part time}
      S: [employer_name|Garnet Supplies] has an opening that pays $24 an hour.
      U: Is it remote?
      S: They allow either.
      U: That one suits me. Please send in my application. {accept}
      S: Please confirm [position_title|bookkeeper] at [employer_name|Garnet Supplies], on site, with 2 weeks of notice, not confidential. {is_remote=no} {notice_weeks=2} {is_confidential=no}
      U: My boss must not get wind of this. The rest is correct. {accept} {is_confidential=yes}
      S: It was sent discreetly.
      U: Phew, thank you.
    - |
      U: I've been at [current_employer|Norlight] for six years and want to apply to [employer_name|Kestrel Labs].
      S: For which role?
      U: [position_title|Data analyst], a regular forty hour week, and I never want to commute again. {contract_type=full time} {is_remote=yes}
      S: What pay are you after?
      U: I make $70,000 now and I'd want [expected_salary|$82,000].
      S: That is [position_title|data analyst], remote, [expected_salary|$82,000], starting in 4 weeks. {is_remote=yes} {notice_weeks=4}
      U: Yes, send it off. When do they usually answer? {accept}
      S: Within ten days.
      U: Fingers crossed.
    - |
      U: I'm a student hoping for a summer placement to get some experience. {contract_type=internship}
      S: [employer_name|Marlowe Press] wants an [position_title|editorial assistant].
      U: Is it paid?
      S: Yes, $600 a week.
      U: Do they take people on full time afterwards?
      S: Sometimes.
      U: That's the one I want. I could begin straight away. {accept} {notice_weeks=0}
      S: Shall I apply now?
      U: Let me polish my resume first.
    - |
      U: Find me a [position_title|line cook] job, anywhere that's hiring. {employer_name=dontcare}
      S: Where do you work now?
      U: At [current_employer|Bella Notte]. They already know I'm leaving, so there's no secret. {is_confidential=no}
      S: I can apply to [employer_name|The Copper Pot], full time, asking [expected_salary|$21 an hour], with 2 weeks of notice. {contract_type=full time} {notice_weeks=2}
      U: I only owe them seven days. Otherwise that's good. {accept} {notice_weeks=1}
      S: The application is in.
      U: Where are they located?
      S: On Vine Street.
      U: Nice, that's close. Thanks.
