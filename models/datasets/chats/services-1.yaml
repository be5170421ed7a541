- domain: audiobook shop
  slots:
    book_title: [text, Name of the audiobook, Title to be bought]
    genre: [text, Category of the book, Type of story or subject]
    written_by: [person, Name of the author, Person who wrote the book]
    narrated_by: [person, Name of the narrator, Voice that reads the book aloud]
    target_device: [phone/tablet/watch/car, Device the book is downloaded to, Where to put the file]
    is_abridged: [boolean, Whether to get the abridged edition, Shortened version flag]
    pay_with: [credits/gift balance/card, Method of paying for the book, Source of payment]
  chats:
    - |
      U: I would like to find something to listen to on my walks. I enjoy [genre|historical mystery] books.
      S: I found 8 books. What about [book_title|The Salt Ledger]? It has a rating of 4.4.
      U: Who reads that one, and how long is it?
      S: It is read by Miriam Oduya and lasts eleven hours.
      U: That sounds fine. Please get it and put it on my iPad. {accept} {target_device=tablet}
      S: Please confirm: [book_title|The Salt Ledger], full length, sent to your tablet and paid with credits. {is_abridged=no} {target_device=tablet} {pay_with=credits}
      U: Yes, that is right. How many will I have left afterwards? {accept}
      S: The purchase is complete and you have two credits left.
      U: Thank you, that is all I needed.
    - |
      U: Do you have anything that [narrated_by|Colm Treacy] reads?
      S: Is there a writer you prefer?
      U: Yes, I would like it to be one of [written_by|Hana Sedlak]'s.
      S: There is [book_title|Winter at the Lock], a family saga.
      U: What else is there? I have heard that one. {decline}
      S: You might like [book_title|Nine Orchards].
      U: Good, buy that one. I don't have much time, so the cut-down version is best. {accept} {is_abridged=yes}
      S: I will send the abridged edition to your phone and charge your card. Is that correct? {is_abridged=yes} {target_device=phone} {pay_with=card}
      U: No, use the money left on the voucher I got for my birthday. {accept} {pay_with=gift balance}
    - |
      U: Please buy [book_title|A Field of Small Hours] for me, and I want every word of it with nothing left out. {is_abridged=no}
      S: There are two recordings, one by Peter Anand and one by Lucille Baptiste. Which do you want?
      U: Is either of them shortened?
      S: No, Peter Anand and Lucille Baptiste both read the complete text.
      U: Then I will go with the second reader. {narrated_by=Lucille Baptiste}
      S: Where will you be listening?
      U: Mostly while I am driving to work, so send it to the dashboard. {target_device=car}
      S: It has been sent. Can I help with anything else?
      U: No, I appreciate your help.
    - |
      U: I am looking for a book by [written_by|Osei Frimpong] with [narrated_by|Dana Whitlock] doing the voices.
      S: What sort of book are you in the mood for?
      U: Any sort is fine with me. {genre=dontcare}
      S: How about [book_title|Harmattan Road], a travel memoir for $14?
      U: Can that be played on a watch?
      S: Yes, it works on all your devices.
      U: Great, I'll take it. Put it on my Visa. {accept} {pay_with=card}
      S: That is [book_title|Harmattan Road], unabridged, on your watch, paid by card. {is_abridged=no} {target_device=watch} {pay_with=card}
      U: Make that my mobile instead. The rest is good. {accept} {target_device=phone}
- domain: photo albums
  slots:
    album_name: [text, Name of the photo album, Album to work on]
    tag: [text, Label attached to the pictures, Keyword for the photos]
    taken_by: [person, Name of the photographer, Who shot the pictures]
    pictured_person: [person, Name of the person shown in the pictures, Who appears in them]
    audience: [only me/family/everyone, Who may see the album, Visibility level]
    allow_comments: [boolean, Whether to let viewers comment, Comments are switched on]
  chats:
    - |
      U: Can you find the pictures that [taken_by|Rosalind] took of [pictured_person|Benji]?
      S: I found 42 of them in an album called [album_name|Lake Weekend]. Is that the one?
      U: Is that album public at the moment?
      S: No, at the moment only you can see it.
      U: Okay, that is the one. Open it up to my relatives, please. {accept} {audience=family}
      S: Please confirm: share [album_name|Lake Weekend] with family, with comments on. {audience=family} {allow_comments=yes}
      U: That's correct. Will they be told about it? {accept}
      S: Yes, they have each received a notice.
      U: Wonderful, thanks a lot.
    - |
      U: I want to start a new album and call it [album_name|Our First Garden].
      S: Should I pick out photos with a certain keyword?
      U: Use the ones I marked as [tag|tomatoes and beans].
      S: I will make [album_name|Our First Garden] from photos labelled [tag|tomatoes and beans], open to everyone, with comments off. {audience=everyone} {allow_comments=no}
      U: No, I would rather keep it to myself for now. {accept} {audience=only me}
      S: The album has been made and is private.
      U: How many pictures ended up in it?
      S: There are 67.
      U: That's more than I thought. Thank you.
    - |
      U: I need to put some [tag|graduation] photos where anybody can look at them. {audience=everyone}
      S: Whose photos should I look for?
      U: The ones that have [pictured_person|Amara Nwosu] in them.
      S: The album [album_name|June Ceremony] has 19, shot by Felix Hart.
      U: Those came out blurry. Are there any from [taken_by|Yusuf Demir]'s camera? {decline}
      S: Yes, [album_name|Caps and Gowns] has 30.
      U: Perfect. Publish it, but I don't want people writing things underneath. {accept} {allow_comments=no}
      S: It is now published.
      U: Thanks, that will be everything.
    - |
      U: Hello, could you help me with my photos?
      S: Of course. Which album do you have in mind?
      U: It is the [album_name|Portugal 2019] one. I'd like to see the shots of [pictured_person|Grandma Ilse].
      S: Does it matter who was behind the camera?
      U: No, it makes no difference. {taken_by=dontcare}
      S: I found twelve. Shall I share them with your family? {audience=family}
      U: Yes please, and let them leave notes on the pictures. {accept} {allow_comments=yes}
      S: That is done.
      U: On second thought, hide it again so that nobody else can look. {audience=only me}
- domain: theatre tickets
  slots:
    play_name: [text, Name of the play, Stage production to see]
    play_type: [text, Type of play, Genre of the production]
    playwright: [person, Name of the person who wrote the play, Author of the script]
    lead_performer: [person, Name of an actor in the cast, Who appears on stage]
    show_date: [date, Date of the performance, Day to attend]
    ticket_count: [1/2/3/4/5, Number of tickets, Seats to buy]
    seating_tier: [stalls/circle/balcony, Section of the auditorium, Seat class]
    refund_cover: [boolean, Whether to add cancellation protection, Tickets are insured]
  chats:
    - |
      U: My husband and I would like to see a [play_type|farce] on [show_date|the 14th of May]. {ticket_count=2}
      S: [play_name|Mind the Vicar] is on at the Lantern that night at 7:30.
      U: Who is in it?
      S: It stars Gordon Achebe and Tilly Marsh.
      U: I like them both. Please book it for us. {accept}
      S: Please confirm: 2 seats in the circle for [play_name|Mind the Vicar] on [show_date|May 14th], without protection. {ticket_count=2} {seating_tier=circle} {refund_cover=no}
      U: Yes, that works. What does it come to? {accept}
      S: Your seats are booked and the total is $84.
      U: Thank you very much.
    - |
      U: Is there anything on with [lead_performer|Noor Haddad] in it?
      S: She is in [play_name|The Glass Harbour], a drama by Ewan Pryce.
      U: That would be good. I want to go [show_date|this Saturday]. {accept}
      S: How many are going?
      U: I am going on my own, and I'd like to be on the ground floor near the stage. {ticket_count=1} {seating_tier=stalls}
      S: That is one seat in the stalls on [show_date|March 9th], with no cancellation cover. {ticket_count=1} {seating_tier=stalls} {refund_cover=no}
      U: Actually, I want to be able to get my money back if I fall ill. {accept} {refund_cover=yes}
      S: I have added that and made the booking.
      U: Great. Nothing else today.
    - |
      U: I am studying the works of [playwright|Ingrid Solheim] and want to see one performed.
      S: Two are running: Thaw, and The Ferryman's Daughter.
      U: Are there still balcony seats for them?
      S: Yes, for Thaw as well as The Ferryman's Daughter.
      U: I will take the first one, for me and three classmates. {play_name=Thaw} {ticket_count=4}
      S: When would you like to go, and where would you like to sit?
      U: [show_date|Next Wednesday], right up at the very top where it's cheap. {seating_tier=balcony}
      S: Would you like to protect the tickets for $3 each? {refund_cover=yes}
      U: No, we will take our chances. {refund_cover=no}
    - |
      U: Get me three tickets to [play_name|Paper Crowns] with the insurance, please. {ticket_count=3} {refund_cover=yes}
      S: For which day?
      U: Whichever day [lead_performer|Marco Bellini] is playing the king.
      S: He appears on [show_date|Friday the 2nd]. Would that suit you?
      U: It would, and any section is okay. {accept} {seating_tier=dontcare}
      S: So that is 3 protected tickets for [play_name|Paper Crowns] on [show_date|August 2nd]. {ticket_count=3} {refund_cover=yes}
      U: Sorry, there will be five of us now. {accept} {ticket_count=5}
      S: Five tickets are booked.
      U: Thanks for sorting that out.
- domain: flower delivery
  slots:
    bouquet_name: [text, Name of the arrangement, Bouquet chosen]
    occasion: [text, Occasion the flowers are for, Category of event]
    recipient_name: [person, Name of the person who gets the flowers, Addressee]
    sender_name: [person, Name signed on the card, Who the flowers come from]
    delivery_date: [date, Date of the delivery, When they arrive]
    bouquet_size: [petite/classic/grand, Size of the bouquet, How large it is]
    include_vase: [boolean, Whether to include a vase, Comes with container]
  chats:
    - |
      U: I need some flowers for a [occasion|retirement]. They are for my colleague [recipient_name|Doreen Mbeki].
      S: May I suggest [bouquet_name|Golden Afternoon]? It has sunflowers and costs $45.
      U: Does it come with a vase?
      S: One can be added for $9.
      U: All right, order those for [delivery_date|Friday]. She will need something to put them in. {accept} {include_vase=yes}
      S: Please confirm: a classic [bouquet_name|Golden Afternoon] with a vase, signed from [sender_name|Paul Renner]. {bouquet_size=classic} {include_vase=yes}
      U: Please sign it from [sender_name|Paula Renner]. Everything else is right. {accept}
      S: The order has been placed.
      U: Thanks for your help.
    - |
      U: Please send [recipient_name|Mei Lin] the biggest bunch you have, with love from [sender_name|Arturo]. {bouquet_size=grand}
      S: What are you celebrating?
      U: It is our [occasion|tenth anniversary].
      S: [bouquet_name|Velvet Promise] is popular, with two dozen red roses.
      U: She doesn't care for roses. Is there another? {decline}
      S: There is [bouquet_name|Peony Cloud], at $80.
      U: She will love that. It has to get there [delivery_date|tomorrow]. {accept}
      S: A grand [bouquet_name|Peony Cloud] for [recipient_name|Mei Lin], arriving [delivery_date|tomorrow], no vase. Is that right? {bouquet_size=grand} {include_vase=no}
      U: Exactly right. What time does the driver usually come? {accept}
    - |
      U: I would like to order the [bouquet_name|Meadow Walk] again.
      S: Certainly. Who is it going to?
      U: It's going to [recipient_name|Tobias Kern]. He only has a tiny bedside table, so keep it small. {bouquet_size=petite}
      S: And who shall I say sent it?
      U: Just put [sender_name|Aunt Vi].
      S: I can have it there on [delivery_date|June 3rd], in a glass vase. {include_vase=yes}
      U: The day is good, but paper wrapping is all he needs. {accept} {include_vase=no}
      S: It is ordered.
      U: Lovely, goodbye.
    - |
      U: What do you have in the way of [occasion|sympathy] flowers?
      S: I have [bouquet_name|Quiet Light], with white lilies, from $38.
      U: Is that the price for the grand size?
      S: No, that is the petite. The classic is $52 and the grand is $70.
      U: The middle one will do. Send it to [recipient_name|Halina Wozniak] on [delivery_date|the 21st]. {accept} {bouquet_size=classic}
      S: I'm sorry, we cannot deliver that day. Would [delivery_date|the 22nd] work?
      U: No, that is too late. Forget about the date until I have talked to the family. {decline} {delivery_date=}
      S: I understand. Is there anything else?
      U: Not right now, thank you.
- domain: home cleaning
  slots:
    company_name: [company, Name of the cleaning company, Firm that does the job]
    job_type: [text, Type of cleaning needed, Category of work]
    visit_date: [date, Date of the cleaning, Day the crew comes]
    start_time: [time, Time the cleaners arrive, Beginning of the job]
    finish_by: [time, Time the cleaners must be gone, Latest end of the job]
    focus_room: [kitchen/bathroom/bedroom/living room, Room to be cleaned, Area of the home]
    bring_supplies: [boolean, Whether the cleaners bring their own products, Materials are provided by the firm]
    payment_method: [cash/card/invoice, Method of paying, How the bill is settled]
  chats:
    - |
      U: I am looking for someone to do a [job_type|deep clean] of the room where I cook. {focus_room=kitchen}
      S: I found 5 firms. [company_name|Bright Nest] has 4.8 stars and charges $30 an hour.
      U: Do they take cash?
      S: Yes, they take cash and cards, or they can bill you.
      U: Good. Have them come on [visit_date|Tuesday] at [start_time|ten in the morning]. {accept}
      S: Please confirm: [company_name|Bright Nest] on [visit_date|April 6th] at [start_time|10 am], bringing their own products, paid by card. {bring_supplies=yes} {payment_method=card}
      U: Yes, that's all fine. What is their phone number? {accept}
      S: You are booked. Their number is 555-0148.
      U: Thank you so much.
    - |
      U: Can you book [company_name|Mop and Glory] for [visit_date|the day after tomorrow]?
      S: What do you need done?
      U: I need [job_type|mould removal] around the shower and the tub. {focus_room=bathroom}
      S: What time suits you?
      U: They need to be out by [finish_by|3 pm], so let's say [start_time|half past twelve].
      S: They will come at [start_time|12:30 pm], leave by [finish_by|3 pm], use your products and send an invoice. {bring_supplies=no} {payment_method=invoice}
      U: I don't have any products in the house, so they'll have to bring some. {accept} {bring_supplies=yes}
      S: That is arranged.
      U: Great, that is it for now.
    - |
      U: I need [job_type|carpet shampooing] some time soon.
      S: Which part of the home is it for?
      U: The lounge. The bedroom was done last month. {focus_room=living room}
      S: [company_name|Fibre Fresh] can come on [visit_date|Monday the 11th].
      U: I'm away that day, but I am happy to use them on [visit_date|the 13th]. {accept}
      S: How would you like to pay?
      U: They can bill me afterwards. {payment_method=invoice}
      S: The visit is booked.
      U: How long does the carpet take to dry?
    - |
      U: Find me a cleaner who can be finished before [finish_by|noon]. I have guests coming.
      S: How about [company_name|Sato Home Care]? They could start at [start_time|8 am].
      U: How are their reviews?
      S: They average 4.5 stars.
      U: That will do nicely. I have allergies, so they should use my own sprays. {accept} {bring_supplies=no}
      S: To confirm, that is the bedroom, [visit_date|today] at [start_time|8 am], paid by card. {focus_room=bedroom} {payment_method=card}
      U: I would prefer to hand them the money when they are here. Otherwise yes. {accept} {payment_method=cash}
      S: All set.
      U: I appreciate it.
- domain: recipe assistant
  slots:
    recipe_name: [text, Name of the recipe, Dish to be made]
    cuisine: [text, Style of cooking, Category of food]
    recipe_author: [person, Name of the chef who created the recipe, Creator of the dish]
    video_host: [person, Name of the presenter of the video lesson, Who demonstrates it]
    skill_level: [beginner/intermediate/expert, Difficulty of the recipe, Cooking skill needed]
    display_on: [fridge screen/tablet/television, Device that shows the steps, Screen to use]
    read_aloud: [boolean, Whether to speak the steps, Voice guidance]
  chats:
    - |
      U: I want to make something [cuisine|Sri Lankan] tonight, but I have hardly ever cooked. {skill_level=beginner}
      S: How about [recipe_name|Coconut Red Lentils]? It takes 30 minutes.
      U: Whose recipe is it?
      S: It was created by Anjali Perera.
      U: Sounds tasty. Bring it up for me. {accept}
      S: I will show [recipe_name|Coconut Red Lentils] on the fridge screen with no voice guidance. Okay? {display_on=fridge screen} {read_aloud=no}
      U: My hands will be busy, so please talk me through it as well. {accept} {read_aloud=yes}
      S: Starting now.
      U: Thanks, that is all.
    - |
      U: Show me one of [recipe_author|Luc Garnier]'s dishes, as presented by [video_host|Keisha Boyd].
      S: How much of a challenge would you like?
      U: Give me the hardest you have. I went to culinary school. {skill_level=expert}
      S: There is [recipe_name|Duck in Salt Crust], a French dish for four.
      U: Yes, put that on the TV. {accept} {display_on=television}
      S: Please confirm: [recipe_name|Duck in Salt Crust] on the television with spoken steps. {display_on=television} {read_aloud=yes}
      U: Correct. How hot should the oven be? {accept}
      S: Heat it to 220 degrees.
      U: Got it, thank you.
    - |
      U: I could use some ideas for dinner.
      S: What do you feel like eating?
      U: Not Italian again. Maybe some [cuisine|vegan comfort food].
      S: I suggest [recipe_name|Mushroom Cottage Pie], hosted by Ravi Menon.
      U: Is it easy enough for a beginner?
      S: It is rated intermediate.
      U: I can manage that. Open it on my tablet, and keep quiet because the baby is asleep. {accept} {display_on=tablet} {read_aloud=no}
      S: It is open.
      U: Perfect, thanks.
    - |
      U: Find the lesson where [video_host|Old Tom Farrow] makes [recipe_name|plum dumplings].
      S: He has filmed two versions, one from Zofia Kral and one from Emil Novak.
      U: I want the one that [recipe_author|Zofia Kral] came up with.
      S: Where shall I show it?
      U: Any screen is fine. {display_on=dontcare}
      S: Would you like to hear the instructions too? {read_aloud=yes}
      U: No, I'd rather read them myself. {read_aloud=no}
      S: Here it is.
      U: Does it say how many it makes?
- domain: art prints
  slots:
    artwork_title: [text, Name of the artwork, Picture to be printed]
    art_style: [text, Style or movement of the art, Genre of picture]
    artist: [person, Name of the painter, Who made the original]
    subject_person: [person, Name of the person portrayed, Sitter in the picture]
    material: [paper/canvas/metal, Surface the picture is printed on, Print medium]
    framed: [boolean, Whether to frame the print, Frame included]
    shipping_speed: [economy/standard/overnight, Class of shipping, How fast it is delivered]
  chats:
    - |
      U: I would like an [art_style|art deco] print for my hallway.
      S: I have [artwork_title|Woman with Greyhound], painted in 1928, for $60.
      U: Who painted it, and is the frame included?
      S: It is by Odile Ferrand. The frame costs extra.
      U: I'll buy it. I want it to arrive with a wooden border around it, ready to hang. {accept} {framed=yes}
      S: Please confirm: [artwork_title|Woman with Greyhound] on paper, framed, by standard shipping. {material=paper} {framed=yes} {shipping_speed=standard}
      U: That is what I want. When will it get here? {accept}
      S: It should arrive in five days.
      U: Good, thank you.
    - |
      U: Do you sell a portrait of [subject_person|Ada Lovelace]?
      S: We have several. Do you favour any painter?
      U: I have always admired [artist|Kenji Morita].
      S: His is called [artwork_title|The Enchantress of Number].
      U: Wonderful. It's a present for tomorrow, so I need it by the morning. {accept} {shipping_speed=overnight}
      S: That will be on canvas, unframed, sent overnight. Shall I go ahead? {material=canvas} {framed=no} {shipping_speed=overnight}
      U: Could you print it on aluminium instead? {accept} {material=metal}
      S: Yes, it is ordered on metal.
      U: Thanks, I am done.
    - |
      U: I want [artwork_title|Boats at Low Tide] by [artist|Signe Aalto] on canvas. {material=canvas}
      S: Would you like it framed? {framed=yes}
      U: I already have a frame at home. {framed=no}
      S: How soon do you need it?
      U: There's no hurry, so use the cheapest way. {shipping_speed=economy}
      S: Your order is in. It comes to $72.
      U: Would overnight have been much more?
      S: It would have been $25 more.
      U: Then I am glad I didn't. Goodbye.
    - |
      U: I am trying to find the picture that [artist|Bruno Salgado] did of [subject_person|Clara Vidal].
      S: Could it be [artwork_title|Clara in Blue]? It is a cubist piece.
      U: No, the one I remember was [art_style|impressionist]. {decline}
      S: Then it may be [artwork_title|Morning on the Terrace].
      U: That's it. What sizes does it come in? {accept}
      S: It comes in 30, 50 and 70 centimetres. What should it be printed on?
      U: I have no preference about that. Regular delivery is fine. {material=dontcare} {shipping_speed=standard}
      S: It has been added to your basket.
      U: Thank you for finding it.
- domain: home workouts
  slots:
    class_name: [text, Name of the workout class, Session to start]
    workout_type: [text, Type of exercise, Category of workout]
    instructor: [person, Name of the trainer who leads the class, Coach]
    workout_partner: [person, Name of the friend who joins the class, Invited buddy]
    intensity: [gentle/moderate/intense, Level of effort, How hard the class is]
    results_visible_to: [nobody/friends/all members, Who may see the results, Privacy of the score]
    track_heart_rate: [boolean, Whether to record the heart rate, Pulse monitoring]
  chats:
    - |
      U: I'd like to do some [workout_type|pilates]. My back is sore, so it should be easy going. {intensity=gentle}
      S: How about [class_name|Slow Core Reset]? It lasts 20 minutes.
      U: Who teaches it?
      S: It is taught by Bianca Ruiz.
      U: Okay, let's get started with it. {accept}
      S: Starting [class_name|Slow Core Reset] with heart rate tracking, and results shown to friends. Is that right? {track_heart_rate=yes} {results_visible_to=friends}
      U: I don't want anyone seeing how I did. {accept} {results_visible_to=nobody}
      S: Your results will be private.
      U: Thank you.
    - |
      U: [workout_partner|Devon] and I want to take one of [instructor|Sasha Volkov]'s classes together.
      S: How hard would you like to work?
      U: We want to be completely worn out by the end. {intensity=intense}
      S: I recommend [class_name|Furnace 45], a kickboxing class.
      U: That's the one for us. Post my score where the whole club can see it. {accept} {results_visible_to=all members}
      S: Please confirm: [class_name|Furnace 45] with [workout_partner|Devon], results open to all members, no heart rate recording. {results_visible_to=all members} {track_heart_rate=no}
      U: Yes. Do we need any equipment? {accept}
      S: You only need a mat.
      U: Great, we have those.
    - |
      U: Start [class_name|Sunrise Stretch] and keep an eye on my pulse. {track_heart_rate=yes}
      S: Is anyone joining you?
      U: Yes, please invite my sister [workout_partner|Farah Qureshi].
      S: She is invited. Today the class can be led by Owen Blake or by Nia Thomas.
      U: Is Owen's version the intense one?
      S: No, Owen Blake and Nia Thomas both keep it moderate.
      U: Then I will have the latter teacher. {instructor=Nia Thomas}
      S: The class is loading.
      U: Thanks, nothing more.
    - |
      U: Can you find me a workout that's not too easy and not too hard? {intensity=moderate}
      S: There is [class_name|Hill Climb Ride], a cycling class with Greg Lund.
      U: My bike is broken. Look for [workout_type|dance cardio] instead, with any teacher. {decline} {instructor=dontcare}
      S: How about [class_name|Salsa Sweat]?
      U: That sounds like fun. I'm not wearing my chest strap, so skip the monitoring. {accept} {track_heart_rate=no}
      S: Who should be able to view your score?
      U: Just the people on my buddy list. {results_visible_to=friends}
      S: You are ready to go.
      U: Excellent, thanks.
- domain: appliance store
  slots:
    product_name: [text, Name of the appliance model, Product to buy]
    product_category: [text, Type of appliance, Kind of machine wanted]
    manufacturer: [company, Name of the maker, Brand of the appliance]
    seller: [company, Name of the shop that sells it, Retailer]
    delivery_date: [date, Date of delivery, When it is brought]
    extended_warranty: [boolean, Whether to add the extended warranty, Extra breakdown cover]
    payment_plan: [in full/monthly/on delivery, Way the purchase is paid, Payment arrangement]
  chats:
    - |
      U: I need a new [product_category|tumble dryer], preferably one made by [manufacturer|Halvorsen].
      S: The [product_name|AirSoft 700] is $499 and has an A rating for energy.
      U: Does that include an extended warranty?
      S: No, it has one year. Five years would be $60 more.
      U: I see. I will take it, and I'd like to spread the cost over the year. {accept} {payment_plan=monthly}
      S: Please confirm: the [product_name|AirSoft 700], paid monthly, with no extra warranty, arriving [delivery_date|October 8th]. {payment_plan=monthly} {extended_warranty=no}
      U: That is correct. Will they carry it upstairs? {accept}
      S: Yes, they will. The order is placed.
      U: Thank you kindly.
    - |
      U: Order the [product_name|FrostLine Duo] from [seller|Baxter Electrical] for me.
      S: When should it arrive?
      U: I will be home on [delivery_date|Thursday], or failing that the Saturday.
      S: Thursday is open. How will you pay?
      U: I'll pay the driver when it gets here. {payment_plan=on delivery}
      S: So, the [product_name|FrostLine Duo] on [delivery_date|Thursday], paid on delivery, with the basic warranty only. {payment_plan=on delivery} {extended_warranty=no}
      U: My last one broke after 13 months, so give me the longer protection. {accept} {extended_warranty=yes}
      S: I have added it.
      U: Good, that's everything.
    - |
      U: What kinds of [product_category|dishwasher] does [seller|HomeBarn] carry?
      S: Do you have a brand in mind?
      U: Not really, I'm open to all of them. {manufacturer=dontcare}
      S: They have the [product_name|QuietWash Slim] by Tessari for $380.
      U: How wide is it?
      S: It is 45 centimetres wide.
      U: That will fit. Charge me the whole amount now, and no add-on coverage please. {accept} {payment_plan=in full} {extended_warranty=no}
      S: Your order has gone through.
      U: Thanks very much.
    - |
      U: I saw a [manufacturer|Kobo Ren] [product_category|espresso machine] at a friend's house and I want one.
      S: That is probably the [product_name|Crema Uno]. [seller|Kitchen Depot] has it for $210.
      U: That's the machine, but I would rather get it from [seller|Marlow's]. {accept}
      S: They have it too. It can come on [delivery_date|the 5th] with three extra years of cover, paid in full. {extended_warranty=yes} {payment_plan=in full}
      U: Please deliver it on [delivery_date|the 9th] instead. {accept}
      S: It will come on the 9th.
      U: Can I return it if I don't like it?
      S: Yes, within 30 days.
      U: Okay, that's good to know.
- domain: dog boarding
  slots:
    kennel_name: [company, Name of the boarding kennel, Place where the dog stays]
    breed: [text, Breed of the dog, Type of dog]
    owner_name: [person, Name of the dog's owner, Customer]
    backup_contact: [person, Name of the person to call in an emergency, Second contact]
    drop_off_date: [date, Date the stay begins, First day]
    pick_up_date: [date, Date the dog goes home, Last day]
    care_tier: [basic/comfort/luxury, Level of care, Package class]
    vet_cover: [boolean, Whether to add cover for vet bills, Medical insurance during the stay]
  chats:
    - |
      U: I need somewhere to leave my [breed|border collie] from [drop_off_date|July 2nd] until [pick_up_date|the 9th].
      S: [kennel_name|Willow Run] has space, and it has two acres of fields.
      U: Do they have a luxury package?
      S: They do, for $70 a night.
      U: Book him in there, but the no-frills option is enough. {accept} {care_tier=basic}
      S: Please confirm: basic care at [kennel_name|Willow Run] for the dog of [owner_name|Janet Okoro], without vet cover. {care_tier=basic} {vet_cover=no}
      U: Yes, that's me. What should I bring along? {accept}
      S: Please bring his food and his vaccination card.
      U: Will do, thanks.
    - |
      U: This is [owner_name|Henrik Dahl]. I'd like to reserve a place at [kennel_name|Paws Awhile].
      S: Who should they ring if they can't reach you?
      U: They can try my neighbour, [backup_contact|Lupe Ortega].
      S: And which days do you need?
      U: I will collect her on [pick_up_date|Sunday] and bring her in on [drop_off_date|Thursday].
      S: That is [drop_off_date|Thursday] to [pick_up_date|Sunday] in the comfort package, with vet cover. {care_tier=comfort} {vet_cover=yes}
      U: She has her own policy already, so take that off. {accept} {vet_cover=no}
      S: It is removed and the stay is booked.
      U: Thank you for the help.
    - |
      U: Please find a kennel. I want the very best treatment they offer. {care_tier=luxury}
      S: What kind of dog do you have?
      U: He is an elderly [breed|French bulldog].
      S: I would suggest [kennel_name|The Hound House], two miles from you.
      U: Fine. At his age I want any medical costs to be taken care of. {accept} {vet_cover=yes}
      S: When does he arrive?
      U: On [drop_off_date|the first of next month]. I don't know yet when I'll be back.
      S: I have held a place with an open end.
      U: That's very helpful.
    - |
      U: I have to extend my dog's stay through [pick_up_date|next Monday].
      S: Whose name is the booking under?
      U: It is under [owner_name|Priya Raman].
      S: I have [backup_contact|Sunil Raman] for emergencies and the comfort package. Shall I keep those? {care_tier=comfort}
      U: He is travelling with me, so put down [backup_contact|Carol Finch] in his place. {accept}
      S: That has been updated.
      U: Was vet cover part of my booking?
      S: Yes, it was.
      U: Oh good. That is all, then.
