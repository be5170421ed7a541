- domain: guided meditation
  slots:
    session_title: [text, Name of the meditation, Session to begin]
    goal: [text, Category of meditation, What it helps with]
    voice_of: [person, Name of the person whose voice guides it, Spoken by]
    created_by: [person, Name of the teacher who devised it, Author of the practice]
    output_device: [earbuds/bedside speaker/watch, Device the session is heard on, Audio output]
    minutes: [5/10/15/30, Length of the session in minutes, Duration]
    share_streak: [boolean, Whether friends can see the progress, Streak is shared]
  chats:
    - |
      U: I could use a meditation for [goal|falling asleep].
      S: [session_title|Drifting Boat] is our most popular one.
      U: Whose voice is it?
      S: It is spoken by Anders Holt.
      U: Let's try it for a quarter of an hour. {accept} {minutes=15}
      S: Please confirm: [session_title|Drifting Boat] for 15 minutes on your earbuds, shared with friends. {minutes=15} {output_device=earbuds} {share_streak=yes}
      U: Use the one on my nightstand instead. {accept} {output_device=bedside speaker}
      S: Beginning now.
      U: Thank you.
    - |
      U: Find a practice that [created_by|Tenzin Dawa] developed, with [voice_of|Maya Ellis] speaking.
      S: I found [session_title|Open Sky], for focus.
      U: Yes, that one. I'm on a crowded platform, so put it in my headphones. {accept} {output_device=earbuds}
      S: How long do you have?
      U: Only enough for the shortest one. {minutes=5}
      S: [session_title|Open Sky], 5 minutes, on your earbuds, not shared. Shall I start? {minutes=5} {output_device=earbuds} {share_streak=no}
      U: Please do. How many days in a row is this? {accept}
      S: This is day nine.
      U: Nice, thanks.
    - |
      U: Begin [session_title|Body Scan] on my wrist. {output_device=watch}
      S: Would ten minutes be right? {minutes=10}
      U: I'd like half an hour today. {minutes=30}
      S: Do you have a favourite voice?
      U: Not really, pick anyone. {voice_of=dontcare}
      S: Should your friends hear about it?
      U: No, this is my own business. {share_streak=no}
      S: It is starting.
      U: That's all, thanks.
    - |
      U: I am nervous and want something for [goal|stage fright].
      S: There is [session_title|Lion's Breath], by Carla Mendes.
      U: I didn't get on with that one. Has [created_by|Jon Okafor] made any? {decline}
      S: He made [session_title|Steady Ground].
      U: Good, ten minutes of that, and let my buddies know I did it. {accept} {minutes=10} {share_streak=yes}
      S: It is ready.
      U: Do I need to lie down?
      S: No, sitting is fine.
      U: Okay, thank you.
- domain: bicycle shop
  slots:
    model_name: [text, Name of the bicycle, Model to buy]
    bike_type: [text, Type of bicycle, Riding category]
    rider_name: [person, Name of the person who will ride it, Who the bike is for]
    buyer_name: [person, Name of the purchaser, Who is on the receipt]
    frame_size: [small/medium/large, Size of the frame, Fit]
    theft_cover: [boolean, Whether to add theft insurance, Covered if stolen]
    purchase_method: [outright/instalments/work scheme, Way of paying, Finance option]
  chats:
    - |
      U: I need a [bike_type|folding] bike for getting to the office.
      S: The [model_name|Metro Tuck] is $540 and weighs 11 kilos.
      U: Can it be bought in instalments?
      S: Yes, over twelve months.
      U: I'll take it, but through my employer's cycling programme. {accept} {purchase_method=work scheme}
      S: Please confirm: a medium [model_name|Metro Tuck] on the work scheme, without theft insurance. {frame_size=medium} {purchase_method=work scheme} {theft_cover=no}
      U: My last two were stolen, so I had better have that. {accept} {theft_cover=yes}
      S: It is ordered with insurance.
      U: Thanks very much.
    - |
      U: I'm [buyer_name|Helen Strand] and I am buying the [model_name|Ridge Runner] for [rider_name|Espen].
      S: What size does he need?
      U: He is very tall, so the biggest you have. {frame_size=large}
      S: And how will you pay?
      U: A bit each month. {purchase_method=instalments}
      S: A large [model_name|Ridge Runner] for [rider_name|Espen], in instalments, with theft cover. Is that right? {frame_size=large} {purchase_method=instalments} {theft_cover=yes}
      U: That's right. Is there any interest? {accept}
      S: No, it is interest free.
      U: Excellent, thank you.
    - |
      U: What would you suggest for my niece [rider_name|Thandi]?
      S: The [model_name|Sprint Carbon] is a fast road bike.
      U: She would be happier on a [bike_type|beach cruiser]. {decline}
      S: The [model_name|Sandpiper] is $290, and I have a small in stock. {frame_size=small}
      U: That should fit her. I'll pay for it all today. {accept} {purchase_method=outright}
      S: Whose name goes on the receipt?
      U: [buyer_name|Sipho Dlamini].
      S: It is ready to collect.
      U: Great, thanks.
    - |
      U: Do you have any [bike_type|electric cargo] bikes?
      S: We have the Packhorse at $2,900 and the Mule Lite at $1,800.
      U: I'll go for the Mule, in a medium. {model_name=Mule Lite} {frame_size=medium}
      S: Would you like theft cover? {theft_cover=yes}
      U: My home policy already takes care of that. {theft_cover=no}
      S: It is in your basket.
      U: How far does it go on a charge?
      S: About 40 miles.
      U: That's enough for me. Thank you.
- domain: author talks
  slots:
    talk_title: [text, Name of the event, Talk to attend]
    literary_genre: [text, Genre of writing discussed, Category of the event]
    featured_writer: [person, Name of the writer who is interviewed, Guest of the evening]
    moderator: [person, Name of the person who asks the questions, Chair]
    talk_date: [date, Date of the talk, When it takes place]
    attendance: [in person/livestream/recording, Way of attending, How the user takes part]
    signed_copy: [boolean, Whether to add a signed book, Autographed copy included]
  chats:
    - |
      U: Are there any [literary_genre|science fiction] events at the book festival?
      S: [talk_title|Worlds Next Door] is on [talk_date|Thursday], with Ngozi Hart.
      U: Who is chairing it?
      S: It is chaired by Ben Castellano.
      U: I'd like to go. I will be there in the audience. {accept} {attendance=in person}
      S: Please confirm: [talk_title|Worlds Next Door] on [talk_date|May 9th], in person, ticket only with no book. {attendance=in person} {signed_copy=no}
      U: I'd love to have one with her autograph as well. {accept} {signed_copy=yes}
      S: I have added it.
      U: Thank you so much.
    - |
      U: I want to see [moderator|Ruth Salinger] interview [featured_writer|Kazuo Mori].
      S: That is [talk_title|A Life in Letters], on [talk_date|the 12th].
      U: Book it. I am abroad, so I'll watch online as it happens. {accept} {attendance=livestream}
      S: That is the livestream of [talk_title|A Life in Letters] on [talk_date|the 12th], with a signed book. {attendance=livestream} {signed_copy=yes}
      U: Correct. Will they post the book overseas? {accept}
      S: Yes, for no extra charge.
      U: Can viewers ask questions?
      S: Yes, through the chat.
      U: Wonderful, thanks.
    - |
      U: Get me access to [talk_title|Murder Most Cosy].
      S: Will you come to the hall?
      U: I'm working that night, so I will catch up on it afterwards. {attendance=recording}
      S: Would you like a signed copy for $22? {signed_copy=yes}
      U: My shelves are full as it is. {signed_copy=no}
      S: You will get a link the next day.
      U: How long does the link work?
      S: For a month.
      U: That's plenty. Goodbye.
    - |
      U: What is on [talk_date|this Sunday] in the way of [literary_genre|nature writing]?
      S: There is [talk_title|Hedgerow Diaries], with Paul Amis.
      U: I was hoping to hear [featured_writer|Sunniva Berg] talk about her book. {decline}
      S: She appears twice, with different interviewers. Do you have a preference?
      U: No, I don't care who's asking the questions. {moderator=dontcare}
      S: Then I suggest [talk_title|North of the Trees].
      U: Fine, save me a seat in the hall. {accept} {attendance=in person}
      S: Your seat is saved.
      U: Thanks for your help.
- domain: pest control
  slots:
    provider: [company, Name of the pest control firm, Exterminator]
    pest: [text, Type of pest, What needs removing]
    earliest_time: [time, Earliest time the technician may come, Window start]
    latest_time: [time, Latest time the technician may come, Window end]
    affected_area: [attic/basement/kitchen/yard, Part of the home affected, Where the problem is]
    treatment_kind: [chemical/natural/traps, Method of treatment, Approach]
    with_guarantee: [boolean, Whether to add the return visit guarantee, Free retreatment cover]
  chats:
    - |
      U: We have [pest|squirrels] living up under the roof. {affected_area=attic}
      S: [provider|Critter Gone] handles those, from $120.
      U: Do they use chemicals?
      S: They offer chemicals, natural repellents or cages.
      U: Hire them. I want the animals caught alive and let go. {accept} {treatment_kind=traps}
      S: Please confirm: [provider|Critter Gone] will set traps between [earliest_time|8 am] and [latest_time|1 pm], with the guarantee. {treatment_kind=traps} {with_guarantee=yes}
      U: Not before [earliest_time|10], please. The rest is fine. {accept}
      S: It is booked.
      U: Thank you.
    - |
      U: Send [provider|Apex Pest] to deal with the [pest|carpenter ants] in my cellar. {affected_area=basement}
      S: When can they come?
      U: Any time up to [latest_time|5 pm], once I'm back at [earliest_time|two].
      S: Which treatment would you like?
      U: Something plant based, because I have a toddler. {treatment_kind=natural}
      S: A natural treatment in the basement, from [earliest_time|2 pm] to [latest_time|5 pm], with no guarantee. {treatment_kind=natural} {affected_area=basement} {with_guarantee=no}
      U: Yes. Do we need to leave the house? {accept}
      S: No, you can stay.
      U: Good, thanks.
    - |
      U: I keep finding [pest|cockroaches] behind the stove and the fridge. {affected_area=kitchen}
      S: I can send [provider|Budget Bug], rated 3.1 stars.
      U: That rating worries me. Who else is there? {decline}
      S: [provider|Shield Home] is rated 4.8.
      U: Much better. Tell them to use the strongest poison they've got. {accept} {treatment_kind=chemical}
      S: Would you like any extras?
      U: I want them to come back for free if it doesn't work. {with_guarantee=yes}
      S: That is included now.
      U: Thanks, that's all.
    - |
      U: There's a nest of [pest|wasps] out by the lawn. {affected_area=yard}
      S: Do you have a firm you like?
      U: Anyone who can get here by [latest_time|noon] will do. {provider=dontcare}
      S: For $25 you can add a six-month guarantee. {with_guarantee=yes}
      U: Do wasps usually come back?
      S: They rarely return to a treated nest.
      U: Then I won't bother with it. {with_guarantee=no}
      S: Someone is on the way.
      U: Thank you for being quick.
- domain: family tree
  slots:
    tree_name: [text, Name of the family tree, Tree to edit]
    record_type: [text, Type of document, Category of record]
    ancestor: [person, Name of the relative the record is about, Subject of the record]
    contributor: [person, Name of the member who supplied the record, Uploaded by]
    birthplace: [city, Town where the relative was born, Place of birth]
    viewable_by: [me/relatives/all researchers, Who may view the record, Access level]
    notify_matches: [boolean, Whether to be told of similar records, Match alerts]
  chats:
    - |
      U: I'm looking for a [record_type|ship's passenger list] that mentions [ancestor|Giuseppe Ferri].
      S: I found one from 1907. Shall I attach it to [tree_name|Ferri Line]?
      U: Where does it say he was born?
      S: It says he was born in Bari.
      U: That's him. Go ahead and attach it. {accept}
      S: Please confirm: add it to [tree_name|Ferri Line], open to all researchers, with match alerts on. {viewable_by=all researchers} {notify_matches=yes}
      U: Keep it within the family, please. {accept} {viewable_by=relatives}
      S: It has been added.
      U: Thank you very much.
    - |
      U: [contributor|Aunt Miriam] uploaded something about [ancestor|Chaim Levin]. Can you find it?
      S: Is it the [record_type|marriage certificate] from 1921?
      U: Yes. Put it in [tree_name|Mom's Side], for my eyes only. {accept} {viewable_by=me}
      S: Where was he born?
      U: In [birthplace|Vilnius], although he grew up in Riga.
      S: [ancestor|Chaim Levin], born in [birthplace|Vilnius], visible only to you, with no alerts. Correct? {viewable_by=me} {notify_matches=no}
      U: Yes, correct. How many people are in that tree now? {accept}
      S: There are 114.
      U: It's growing. Thanks.
    - |
      U: Start a tree named [tree_name|Okinawa Roots] with [ancestor|Haru Higa] from [birthplace|Naha].
      S: What kind of documents should I search?
      U: All kinds are welcome. {record_type=dontcare}
      S: I found nothing yet.
      U: Then let me know whenever something turns up. {notify_matches=yes}
      S: Who may look at what you add?
      U: Anyone who is doing genealogy can. {viewable_by=all researchers}
      S: It is set up.
      U: I appreciate it.
    - |
      U: I need the [record_type|census entry] for [ancestor|Mary Doyle].
      S: There is one that gives her birthplace as [birthplace|Cork]. Is that her?
      U: No, my Mary came from [birthplace|Sligo].
      S: Two members have supplied that one, Pat Doyle and Una Flynn.
      U: Use Una's copy. {contributor=Una Flynn}
      S: Would you like alerts for similar records? {notify_matches=yes}
      U: With a name that common I would be flooded. {notify_matches=no}
      S: It is saved.
      U: Thanks, goodbye.
- domain: boat cruises
  slots:
    cruise_name: [text, Name of the cruise, Trip to book]
    cruise_theme: [text, Type of cruise, Category of outing]
    skipper: [person, Name of the captain, Who sails the boat]
    lead_guest: [person, Name of the person on the booking, Main guest]
    sailing_date: [date, Date of the cruise, Day of the outing]
    guest_count: [1/2/3/4/5, Number of guests, Party size]
    deck: [open top/saloon/captain's lounge, Area of the boat, Class of place]
    flexible_ticket: [boolean, Whether the tickets can be changed or refunded, Cancellation cover]
  chats:
    - |
      U: I'd like to take my parents on a [cruise_theme|whale watching] trip, so that's three of us. {guest_count=3}
      S: [cruise_name|Blue Horizon] lasts four hours and is $55 each.
      U: Are those tickets refundable?
      S: Only if you add the flexible option.
      U: Okay, add it and book us for [sailing_date|August 6th]. {accept} {flexible_ticket=yes}
      S: Please confirm: 3 flexible tickets for [cruise_name|Blue Horizon] on [sailing_date|August 6th], on the open top deck. {guest_count=3} {flexible_ticket=yes} {deck=open top}
      U: They feel the cold, so put us in the ordinary indoor cabin. {accept} {deck=saloon}
      S: You are booked in the saloon.
      U: Thank you so much.
    - |
      U: Put [lead_guest|Amelie Roux] down for whichever trip [skipper|Jack Penrose] is sailing [sailing_date|tomorrow].
      S: He is taking out [cruise_name|Smugglers' Coves] at 2 pm.
      U: Good. She is going alone and wants to be out in the sun. {accept} {guest_count=1} {deck=open top}
      S: One open top place on [cruise_name|Smugglers' Coves], not refundable. Is that all right? {guest_count=1} {deck=open top} {flexible_ticket=no}
      U: That's all right. Which pier does it leave from? {accept}
      S: It leaves from Pier 4.
      U: Is there food on board?
      S: There is a snack bar.
      U: I'll let her know. Thanks.
    - |
      U: I want a [cruise_theme|sunset] cruise for my fiancée and myself. {guest_count=2}
      S: How about [cruise_name|Party Wave], with a DJ?
      U: I had something quieter in mind. {decline}
      S: [cruise_name|Golden Hour] is a calm trip on a wooden yacht.
      U: That is perfect. Give us the most exclusive area. {accept} {deck=captain's lounge}
      S: What name should I use?
      U: Use [lead_guest|Omar Siddiqui]. Our plans are firm, so I don't need to be able to cancel. {flexible_ticket=no}
      S: It is reserved.
      U: Great, thank you.
    - |
      U: Four places on [cruise_name|Harbour Lights], please. {guest_count=4}
      S: Would you like to sail with a particular captain?
      U: No, that makes no difference to us. {skipper=dontcare}
      S: The next with room is on [sailing_date|Saturday].
      U: We can do that. One more friend has just said she's coming, so five. {accept} {guest_count=5}
      S: Five places are held.
      U: What time does it get back?
      S: At 10:30 pm.
      U: That works. Thanks.
- domain: plant nursery
  slots:
    plant_name: [text, Name of the plant, Variety to buy]
    plant_group: [text, Type of plant, Category in the catalogue]
    grower: [company, Name of the farm that grew it, Producer]
    store_name: [company, Name of the garden centre that sells it, Shop]
    light_level: [shade/partial/full sun, Amount of light at the spot, Exposure]
    pot_material: [plastic/terracotta/ceramic, Type of pot, Container]
    pet_safe: [boolean, Whether it must be harmless to pets, Non-toxic only]
  chats:
    - |
      U: I want a [plant_group|trailing houseplant] for a corner that gets no sun at all. {light_level=shade}
      S: The [plant_name|Satin Pothos] is $16 and needs little water.
      U: Is it safe for cats?
      S: No, it is mildly toxic.
      U: That's okay, as I have no animals of my own. I'll take it. {accept} {pet_safe=no}
      S: Please confirm: a [plant_name|Satin Pothos] in a plastic pot from [store_name|Leaf Lane]. {pot_material=plastic}
      U: I'd like one of those orange clay pots instead. {accept} {pot_material=terracotta}
      S: It is ordered.
      U: Thank you.
    - |
      U: Does [store_name|Hillside Gardens] sell [plant_group|climbing roses] raised by [grower|Ashby Farm]?
      S: Yes. How bright is the spot?
      U: It bakes from morning until evening. {light_level=full sun}
      S: Then I recommend [plant_name|Lady Marian], which is pale pink.
      U: That sounds beautiful. Order one. {accept}
      S: One [plant_name|Lady Marian] from [store_name|Hillside Gardens], for full sun, in a plastic pot. {light_level=full sun} {pot_material=plastic}
      U: Yes. When should I plant it? {accept}
      S: Early spring is best.
      U: Good to know, thanks.
    - |
      U: My puppy chews everything, so I need a plant that won't hurt him. {pet_safe=yes}
      S: How about a [plant_name|Boston Fern]?
      U: Those drop leaves everywhere. Show me some [plant_group|succulents]. {decline}
      S: The [plant_name|Zebra Haworthia] is safe and costs $9.
      U: I like that. It will get sun for just a few hours each morning. {accept} {light_level=partial}
      S: Would you like a glazed ceramic pot? {pot_material=ceramic}
      U: Yes, that would look nice. {accept}
      S: It is in your basket.
      U: That's all, thank you.
    - |
      U: I'd like to buy a [plant_name|Meyer lemon tree].
      S: Do you mind which farm it is from?
      U: No, but I want to buy it at [store_name|Root and Branch]. {grower=dontcare}
      S: What pot would you like?
      U: The cheap plastic one, since I'll repot it. {pot_material=plastic}
      S: It is reserved.
      U: Does it need full sun?
      S: Yes, at least six hours.
      U: I will find a place for it. Thanks.
- domain: costume hire
  slots:
    costume_name: [text, Name of the costume, Outfit to hire]
    party_theme: [text, Theme or period of the outfit, Category of costume]
    wearer: [person, Name of the person who will wear it, Who is dressed up]
    collected_by: [person, Name of the person who fetches it, Who comes to the shop]
    hire_from: [date, Date the hire starts, Pickup day]
    hire_until: [date, Date the costume is returned, End of the hire]
    quality_range: [budget/classic/theatrical, Quality tier of the costume, Range]
    damage_waiver: [boolean, Whether to add cover for rips and stains, Accident protection]
  chats:
    - |
      U: I need a [party_theme|1920s] outfit for my wife, [wearer|Colette].
      S: The [costume_name|Emerald Flapper] comes with a headband and is $35.
      U: Is that from the theatrical range?
      S: That price is for classic. Theatrical is $60.
      U: Let's have it in the stage quality, from [hire_from|Friday]. {accept} {quality_range=theatrical}
      S: Please confirm: the theatrical [costume_name|Emerald Flapper], [hire_from|Friday] to [hire_until|Sunday], with no damage waiver. {quality_range=theatrical} {damage_waiver=no}
      U: There will be red wine around, so we should be covered. {accept} {damage_waiver=yes}
      S: It is reserved.
      U: Thanks very much.
    - |
      U: [collected_by|Ahmed] will come in on [hire_from|the 29th] to get the [costume_name|Swamp Monster] for [wearer|Yara].
      S: When will it come back?
      U: On [hire_until|November 2nd]. The cheapest version is good enough. {quality_range=budget}
      S: A budget [costume_name|Swamp Monster], [hire_from|October 29th] to [hire_until|November 2nd], with the waiver. Correct? {quality_range=budget} {damage_waiver=yes}
      U: Correct. Do we have to wash it? {accept}
      S: No, we do the cleaning.
      U: Does he need to show ID?
      S: Yes, he does.
      U: I'll tell him. Thank you.
    - |
      U: What do you have for a [party_theme|medieval] banquet?
      S: We have the Court Jester and the Black Knight.
      U: I don't want to wear armour, so the first. {costume_name=Court Jester}
      S: Which range would you like?
      U: The mid-priced one. It's for me, [wearer|Gareth Lloyd]. {quality_range=classic}
      S: Will you fetch it yourself?
      U: No, my assistant [collected_by|Bea Santos] will.
      S: It has been set aside.
      U: Great, thanks.
    - |
      U: I'd like to keep my costume until [hire_until|Tuesday].
      S: Is that the [costume_name|Disco King]?
      U: Yes, it is. What is the extra charge? {accept}
      S: It is $10. Would you like to add the waiver too? {damage_waiver=yes}
      U: No, it will only be hanging in my closet. {damage_waiver=no}
      S: The hire is extended.
      U: Actually, I can't get there to return it before [hire_until|Wednesday].
      S: Wednesday is fine.
      U: Thank you for being flexible.
- domain: digital photo frame and wallpapers
  slots:
    collection_name: [text, Name of the picture collection, Set to display]
    picture_genre: [text, Type of pictures, Category of images]
    image_maker: [person, Name of the artist who made the images, Creator]
    picked_by: [person, Name of the editor who selected them, Curator of the set]
    screen: [hall frame/kitchen display/television, Screen that shows the pictures, Device]
    change_every: [minute/hour/day, How often the picture changes, Rotation interval]
    show_captions: [boolean, Whether to display titles under the pictures, Captions on]
  chats:
    - |
      U: I'd like to see some [picture_genre|desert landscapes] on the big TV. {screen=television}
      S: [collection_name|Dunes at Dusk] has 60 pictures and is free.
      U: Who took them?
      S: They were taken by Salma Idrissi.
      U: Put those up, with a new one each morning. {accept} {change_every=day}
      S: Please confirm: [collection_name|Dunes at Dusk] on the television, changing daily, with captions. {screen=television} {change_every=day} {show_captions=yes}
      U: I don't want any writing over them. {accept} {show_captions=no}
      S: They are showing now.
      U: They look lovely. Thanks.
    - |
      U: Find the set of [image_maker|Hokusai] prints that [picked_by|Nora Quinn] chose.
      S: That is [collection_name|Waves and Bridges].
      U: Yes. Show it on the one by the front door. {accept} {screen=hall frame}
      S: Would you like to know what each picture is?
      U: Yes, put the name underneath. {show_captions=yes}
      S: [collection_name|Waves and Bridges] on the hall frame, with captions, changing hourly. Okay? {screen=hall frame} {show_captions=yes} {change_every=hour}
      U: Okay. Does it switch off at night? {accept}
      S: Yes, at 11 pm.
      U: Good, thank you.
    - |
      U: Put [collection_name|Baby Animals] on the screen next to the toaster. {screen=kitchen display}
      S: How often should it move on?
      U: Every sixty seconds, or the kids get bored. {change_every=minute}
      S: Shall I turn on captions? {show_captions=yes}
      U: Sure, they can practise their reading. {accept}
      S: It is running.
      U: What is on the television right now?
      S: It is showing City Nights.
      U: That can stay. Thanks.
    - |
      U: I am tired of my wallpapers. Has [picked_by|Luis Prado] selected anything new?
      S: His latest is [collection_name|Concrete Giants], about architecture.
      U: That's too grey. I'd prefer [picture_genre|botanical drawings] by anybody. {decline} {image_maker=dontcare}
      S: He also chose [collection_name|Pressed Petals].
      U: Oh, that's more my taste. Swap them on the hour. {accept} {change_every=hour}
      S: On which screen?
      U: The frame in the corridor. {screen=hall frame}
      S: It is done.
      U: Thank you.
- domain: grocery delivery membership
  slots:
    store: [company, Name of the supermarket, Shop the order comes from]
    basket_name: [text, Name of the saved basket, Regular order]
    shopper_name: [person, Name of the personal shopper, Who picks the goods]
    received_by: [person, Name of the person who answers the door, Who takes the order in]
    slot_time: [time, Time of the delivery, Arrival slot]
    bag_type: [paper/reusable/no bags, Type of packaging, How goods are bagged]
    tender: [debit/gift card/loyalty points, Method of payment, How the order is paid]
    contactless: [boolean, Whether to leave the order without knocking, No-contact drop]
  chats:
    - |
      U: I would like my [basket_name|Sunday Staples] order delivered today.
      S: [store|FreshWay] has everything for $64 and can come at [slot_time|5 pm].
      U: Do they take gift cards?
      S: Yes, they do.
      U: Good to know for next time. Go ahead, and take it straight from my bank card. {accept} {tender=debit}
      S: Please confirm: [store|FreshWay] at [slot_time|5 pm], in paper bags, by debit, left without knocking. {bag_type=paper} {tender=debit} {contactless=yes}
      U: They should ring the bell and hand it over. {accept} {contactless=no}
      S: The order is placed.
      U: Thanks a lot.
    - |
      U: Have [shopper_name|Denise] do my shopping at [store|Green Grocer] and give it to Mr [received_by|Papas].
      S: Which basket should she use?
      U: The one I saved as [basket_name|Dad's Week], for around [slot_time|eleven].
      S: How should it be packed?
      U: In the cloth totes that can be used again. {bag_type=reusable}
      S: [basket_name|Dad's Week] at [slot_time|11 am] in reusable bags, handed over in person, paid with points. {bag_type=reusable} {contactless=no} {tender=loyalty points}
      U: Yes. Do I have enough points? {accept}
      S: Yes, with 300 to spare.
      U: Great, thank you.
    - |
      U: Order [basket_name|Taco Night] from [store|Mercado Sol].
      S: [shopper_name|Kyle] is free to pick it now.
      U: He bruised my avocados last time. I'd like [shopper_name|Imani], please.
      S: She can deliver at [slot_time|6:45].
      U: That's fine. I'll be on a call, so she can just set it on the step. {accept} {contactless=yes}
      S: Would you like paper bags? {bag_type=paper}
      U: Loose in a crate is better. {bag_type=no bags}
      S: It is on its way.
      U: Thanks, that's all.
    - |
      U: I need groceries at [slot_time|8 am], and my son [received_by|Theo] will take them in.
      S: Which supermarket would you like?
      U: Any of them is okay. {store=dontcare}
      S: You have two baskets, Big Shop and Top Up.
      U: The smaller one, paid with the voucher I was given. {basket_name=Top Up} {tender=gift card}
      S: It is ordered.
      U: Is there a delivery fee?
      S: Not for members.
      U: Perfect, thank you.
