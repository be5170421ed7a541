- domain: flower delivery
  slots:
    florist_name: [company, Name of the florist, Shop that makes the bouquet]
    recipient_name: [person, Name of the person who gets the flowers, Addressee]
    sender_name: [person, Name of the person ordering, Customer name]
    delivery_date: [date, Date of the delivery, Day the flowers arrive]
    bouquet_tier: [basic/classic/luxury, Type of bouquet by price, Grade of the arrangement]
    number_of_bouquets: [1/2/3/4, Number of bouquets to order, Bunch count]
    is_anonymous: [boolean, Whether to hide who sent the flowers, Sender stays unnamed]
    payment_source: [wallet/debit card/credit card, Source of the funds for the order, Method of payment]
  chats:
    - |
      U: I would like to have some flowers taken round to [recipient_name|Marisol]. Nothing fancy, please. {bouquet_tier=basic}
      S: I found 6 shops. [florist_name|Petal and Twine] is rated 4.6 and is two miles from her.
      U: Do they do luxury arrangements as well?
      S: Yes, those start at $90.
      U: That shop will do. Have them go [delivery_date|this Friday], and use the money I keep in the app. {accept} {payment_source=wallet}
      S: Please confirm: one basic bouquet for [recipient_name|Marisol] on [delivery_date|March 8th], paid from your wallet, with your name shown. {number_of_bouquets=1} {bouquet_tier=basic} {payment_source=wallet} {is_anonymous=no}
      U: No, I don't want her to find out it was me. {accept} {is_anonymous=yes}
      S: Your name is off the card and the order is placed.
      U: Thank you very much for your help.
    - |
      U: Can you help me find a flower shop?
      S: Certainly. How about [florist_name|Bloomfield Stems]? They have been open since 1988.
      U: What else is there?  {decline}
      S: There is also [florist_name|The Wild Vase], known for its peonies.
      U: I like the sound of that. I need a bunch for each of my three aunts, the finest they make. {accept} {number_of_bouquets=3} {bouquet_tier=luxury}
      S: Who is the order from, and when should it arrive?
      U: It is from me, [sender_name|Kwame Boateng], and they should get there on [delivery_date|the 12th].
      S: That is 3 luxury bouquets from [florist_name|The Wild Vase] on [delivery_date|May 12th], charged to your debit card. Is that right? {number_of_bouquets=3} {bouquet_tier=luxury} {payment_source=debit card}
      U: Yes, that's right. How much does it all come to? {accept}
    - |
      U: My name is [sender_name|Ilse Brandt] and I want to send roses to my coworker [recipient_name|Devon Price] [delivery_date|tomorrow].
      S: Which shop shall I use?
      U: Whichever one you like is fine with me. {florist_name=dontcare}
      S: I will order one classic bouquet from [florist_name|Daisy Row] for [delivery_date|tomorrow] on your credit card. Correct? {number_of_bouquets=1} {bouquet_tier=classic} {payment_source=credit card}
      U: Make it a pair of them, actually. {accept} {number_of_bouquets=2}
      S: Done. They will arrive before noon.
      U: Did that go on my debit card?
      S: No, it went on the credit card.
      U: I see. That is all for now.
    - |
      U: I need to order from [florist_name|Fernleaf Florals], and I want them to know the flowers are from me. {is_anonymous=no}
      S: Who is the lucky person?
      U: They are for [recipient_name|Yuna], no sorry, I've already got her something.
      S: No problem. Who should get them instead?
      U: Send them to [recipient_name|Hana Sato]. Something middle of the road would be best. {bouquet_tier=classic}
      S: The soonest they can come is [delivery_date|next Wednesday]. Would that work?
      U: Is there a charge for bringing them?
      S: It is $7 within town.
      U: That'll do, then. {accept}
- domain: kayak outings
  slots:
    outfitter_name: [company, Name of the kayak outfitter, Company running the outing]
    launch_town: [city, Town where the boats put in, Location of the launch]
    start_time: [time, Time at which the paddle begins, Launch time]
    end_time: [time, Time at which the boats are returned, Finish time]
    number_of_paddlers: [1/2/3/4/5, Number of people going on the water, Party size]
    skill_level: [beginner/intermediate/expert, Level of experience of the group, Difficulty of the outing]
    with_guide: [boolean, Whether to include a guide, Outing is led by staff]
  chats:
    - |
      U: Me and my two sons would like to go kayaking near [launch_town|Port Alder]. {number_of_paddlers=3}
      S: Have you done much paddling?
      U: None of us has ever sat in one before. {skill_level=beginner}
      S: I suggest [outfitter_name|Otter Bend Paddling]. It has calm water and 4.8 stars.
      U: Does a guide come along? And what is their phone number?
      S: A guide is optional. Their number is 555-0142.
      U: Sounds good to me. Book it for [start_time|ten in the morning]. {accept}
      S: Confirming 3 paddlers at [outfitter_name|Otter Bend Paddling] from [start_time|10 am] to [end_time|noon] with no guide. {number_of_paddlers=3} {with_guide=no}
      U: I would feel safer with someone showing us the way. The rest is fine. {accept} {with_guide=yes}
    - |
      U: I am looking for somewhere to rent a kayak.
      S: In which area?
      U: Please look around [launch_town|Kelowna]. I have been racing for twenty years, so give me the hard stuff. {skill_level=expert}
      S: There are 4 choices. [outfitter_name|Whitecap Co-op] in [launch_town|Kelowna] runs the gorge for $55.
      U: Could they take a group of five if I came back another time?
      S: Yes, they have plenty of boats.
      U: Great, that's the place for me. I don't need anything else. {accept}
    - |
      U: Please reserve boats at [outfitter_name|Reed and River] for my wife and me. We'd rather be left to ourselves out there. {number_of_paddlers=2} {with_guide=no}
      S: What hours do you have in mind?
      U: We will be off the water by [end_time|4:30 pm], having set out at [start_time|1 pm].
      S: So that is 2 people, intermediate route, unguided, [start_time|1 pm] until [end_time|4:30 pm]. Shall I book? {number_of_paddlers=2} {skill_level=intermediate} {with_guide=no}
      U: Yes please. Are life jackets provided? {accept}
      S: I am sorry, that booking failed. They could launch you at [start_time|2:15 pm] instead. Life jackets are free.
      U: That works just as well. {accept}
      S: You are booked.
      U: Wonderful, I appreciate it.
    - |
      U: I want to go paddling on my own, anywhere but Duluth. {number_of_paddlers=1}
      S: I have Loon Lake Boats in Ely and Northwind Kayaks in Grand Marais. Which do you prefer?
      U: Let's go with the second one. {outfitter_name=Northwind Kayaks} {launch_town=Grand Marais}
      S: How challenging should it be?
      U: I really don't mind how hard it is. {skill_level=dontcare}
      S: They have a place at [start_time|8 am]. Shall I take it?
      U: Do they stay open until 7 pm?
      S: No, they close at 5.
      U: Hmm, then don't book that. I will think it over. {decline}
- domain: photo book printing
  slots:
    book_title: [text, Title printed on the front of the book, Cover wording]
    album_name: [text, Name of the album the photos are taken from, Source folder]
    first_photo_date: [date, Date of the earliest photos to include, Start of the period]
    last_photo_date: [date, Date of the latest photos to include, End of the period]
    cover_type: [softcover/hardcover/leather, Type of cover, Binding]
    number_of_copies: [1/2/3/4, Number of copies to print, Quantity]
    show_in_gallery: [boolean, Whether to display the book in the public gallery, Others can view it]
  chats:
    - |
      U: I'd like to turn my [album_name|Iceland Trip] pictures into a book called [book_title|Fire and Frost].
      S: What sort of binding would you like?
      U: The stiff, sturdy kind that won't bend on the shelf. {cover_type=hardcover}
      S: Please confirm one hardcover copy of [book_title|Fire and Frost], made from [album_name|Iceland Trip] and shown in the public gallery. {number_of_copies=1} {cover_type=hardcover} {show_in_gallery=yes}
      U: Oh no, keep it between us. Otherwise that's right. {accept} {show_in_gallery=no}
      S: It is private, and it has gone to print.
      U: Would leather have cost a lot more?
      S: About $30 more.
      U: Good to know, thanks.
    - |
      U: Can you make a photo book of everything from [first_photo_date|June 1st] through [last_photo_date|the end of August]?
      S: The album [album_name|Summer at the Lake] has 212 pictures from then. Shall I use it?
      U: Are any of them blurry?
      S: Only 4 of them.
      U: That one will be fine. I need one for me and one for my mother. {accept} {number_of_copies=2}
      S: I have 2 softcover copies titled [book_title|Our Summer], kept private. Is that correct? {number_of_copies=2} {cover_type=softcover} {show_in_gallery=no}
      U: That is correct. How long will the printing take? {accept}
      S: Five working days.
      U: Okay, that will be everything.
    - |
      U: I want to get some pictures printed and bound.
      S: Gladly. How far back should I go?
      U: Go back to [first_photo_date|last Christmas], and leave out anything after [last_photo_date|April 9].
      S: What should the front say?
      U: Put [book_title|Milo's First Steps] on it. A floppy paper cover is plenty. {cover_type=softcover}
      S: And how many?
      U: Three, or rather four, since I forgot my sister. {number_of_copies=4}
      S: That is 4 softcovers of [book_title|Milo's First Steps], ending on [last_photo_date|April 9th], private. {number_of_copies=4} {cover_type=softcover} {show_in_gallery=no}
      U: Please run it up to [last_photo_date|April 20th] instead. Everything else is good. {accept}
    - |
      U: I am proud of my bird photos and want the whole world to be able to browse the book. {show_in_gallery=yes}
      S: Lovely. I see two albums, Garden Visitors and Marsh Mornings.
      U: Use the marsh one. {album_name=Marsh Mornings}
      S: May I suggest the leather edition? It is $79. {cover_type=leather}
      U: That is more than I want to spend. {decline}
      S: Understood. Which would you like?
      U: Any of the others, it makes no difference to me. {cover_type=dontcare}
      S: Shall I send it to print?
      U: Not yet. Forget that album, I need to sort through my pictures first. {album_name=}
- domain: piano tuning visits
  slots:
    technician_name: [person, Name of the piano technician, Tuner]
    contact_name: [person, Name of the person who will be at home, On-site contact]
    visit_date: [date, Date of the upcoming visit, Day the tuner comes]
    last_tuned_date: [date, Date of the previous tuning, When it was last serviced]
    piano_type: [upright/grand/digital, Type of piano, Instrument kind]
    number_of_pianos: [1/2/3, Number of instruments to service, Piano count]
    include_cleaning: [boolean, Whether to clean the inside of the piano, Cleaning added]
  chats:
    - |
      U: My piano sounds awful. Nobody has touched it since [last_tuned_date|October 2021].
      S: What kind is it?
      U: It's the tall sort that stands flat against the wall. {piano_type=upright}
      S: [technician_name|Anatol Weiss] has 30 years of experience and is free on [visit_date|Thursday].
      U: Does he work on grand pianos too?
      S: Yes, he does.
      U: Good, he will do nicely. {accept}
      S: To confirm, [technician_name|Anatol Weiss] will tune one upright on [visit_date|February 11th], without cleaning. {number_of_pianos=1} {piano_type=upright} {include_cleaning=no}
      U: Yes, that's it. What does he charge? {accept}
    - |
      U: I need both of the pianos at our school tuned [visit_date|next Monday]. {number_of_pianos=2}
      S: Do you have someone in mind?
      U: I would like [technician_name|Priya Raman] to do the work. Our caretaker [contact_name|Gus] will let her in.
      S: Please check: [technician_name|Priya Raman], 2 upright pianos, [visit_date|next Monday], no cleaning. {number_of_pianos=2} {piano_type=upright} {include_cleaning=no}
      U: They are full of dust, so have her take care of that too. {accept} {include_cleaning=yes}
      S: That has been added and booked.
      U: Is the cleaning done with chemicals?
      S: No, only brushes and a vacuum.
      U: Thanks, that puts my mind at rest.
    - |
      U: Find me somebody who can look at a nine foot concert instrument. {piano_type=grand}
      S: I found 3 people. [technician_name|Lars Odegaard] charges $160.
      U: That is steep. Is there anyone else? {decline}
      S: [technician_name|Bea Castellanos] charges $120 and has 4.7 stars.
      U: Does she work on Sundays?
      S: She does, every other week.
      U: Perfect, she's the one. I'll book later, so that's all I need. {accept}
    - |
      U: Could I set up a tuning? It was done on [last_tuned_date|March 3rd], and I'd like it done again on [visit_date|September 3rd].
      S: Of course. Who will answer the door?
      U: My daughter [contact_name|Noor Haddad] will. Just the tuning, please, I dust it myself. {include_cleaning=no}
      S: Any preference as to who comes?
      U: No, anyone qualified is fine. {technician_name=dontcare}
      S: That day is full, I'm afraid. Would [visit_date|September 5th] with [technician_name|Tom Achebe] suit you?
      U: Tom is fine, but it would have to be [visit_date|the 6th]. {accept}
      S: He is booked for then.
      U: Thank you, you've been very helpful.
- domain: charity giving
  slots:
    charity_name: [company, Name of the charity, Organisation that receives the gift]
    donation_amount: [money, Amount of the donation, Sum given]
    donor_name: [person, Name of the person donating, Giver]
    honoree_name: [person, Name of the person the gift honors, Dedicated to]
    cause_type: [animals/education/health/environment, Type of cause supported, Charity category]
    funding_source: [app balance/checking/credit card, Source of money for the gift, Paid from]
    is_public: [boolean, Whether to list the gift on the donor wall, Gift is visible to others]
    number_of_months: [1/2/3/6, Number of months the gift repeats, Monthly instalments]
  chats:
    - |
      U: I would like to do something for stray cats and dogs. {cause_type=animals}
      S: [charity_name|Second Chance Paws] runs three shelters and spends 91% of its income on care.
      U: Do they do any education work?
      S: They visit schools twice a year.
      U: I'm happy with them. Give them [donation_amount|forty dollars] out of what I have sitting in here. {accept} {funding_source=app balance}
      S: Please confirm [donation_amount|$40] to [charity_name|Second Chance Paws] from your app balance, for one month, listed publicly. {funding_source=app balance} {number_of_months=1} {is_public=yes}
      U: I'd rather nobody else saw it. {accept} {is_public=no}
      S: Your gift has been made privately.
      U: Great, thanks a lot.
    - |
      U: I want to give to [charity_name|Bright Page Fund] in memory of my teacher, [honoree_name|Odile Marchand].
      S: That is kind. How much?
      U: Let's say [donation_amount|$25], and keep it going for half a year. {number_of_months=6}
      S: And who is it from?
      U: [donor_name|Samir Qureshi]. Go ahead and put it where everyone can see. {is_public=yes}
      S: That is [donation_amount|$25] for 6 months from checking, honoring [honoree_name|Odile Marchand], shown publicly. {number_of_months=6} {funding_source=checking} {is_public=yes}
      U: Exactly right. Can I deduct it from my taxes? {accept}
      S: Yes, and a receipt is on its way.
      U: That's everything, goodbye.
    - |
      U: Which charities are worth supporting these days?
      S: Is there something close to your heart?
      U: I worry a lot about the forests and the oceans. {cause_type=environment}
      S: You might like [charity_name|Tideline Trust]. Most people give $15.
      U: Do they take credit cards?
      S: Yes, they do.
      U: That one sounds right for me. {accept}
      S: Would you like to give now?
      U: Not at the moment, thank you.
    - |
      U: This is [donor_name|Greta Lind]. Please make a one-off gift of [donation_amount|100 euros] to cancer research. {number_of_months=1} {cause_type=health}
      S: Would you like to dedicate it?
      U: Yes, to my brother [honoree_name|Mats].
      S: I have [donation_amount|€100] to [charity_name|Halden Cancer Institute], honoring [honoree_name|Mats], on your credit card, private. {funding_source=credit card} {is_public=no}
      U: Take it straight from my everyday bank account instead. {accept} {funding_source=checking}
      S: Changed. Shall I send it?
      U: Wait, take the dedication off. He would be embarrassed. {honoree_name=}
      S: It has gone without one.
      U: Thanks for being so patient.
- domain: firewood orders
  slots:
    supplier_name: [company, Name of the firewood supplier, Seller]
    delivery_address: [text, Address where the wood is unloaded, Drop-off place]
    earliest_time: [time, Earliest time for the delivery, Window opens]
    latest_time: [time, Latest time for the delivery, Window closes]
    wood_type: [oak/birch/pine, Type of wood, Species]
    number_of_crates: [1/2/3/4/5, Number of crates to order, Crate count]
    needs_stacking: [boolean, Whether the driver should stack the logs, Stacking service]
  chats:
    - |
      U: We are nearly out of logs. Can you find someone who sells oak? {wood_type=oak}
      S: [supplier_name|Hearthside Timber] has it kiln dried at $85 a crate.
      U: Is their birch any cheaper?
      S: Birch is $78.
      U: That seller is fine. Have a couple of crates brought to [delivery_address|14 Quarry Lane]. {accept} {number_of_crates=2}
      S: Confirming 2 crates of oak to [delivery_address|14 Quarry Lane] between [earliest_time|8 am] and [latest_time|5 pm], not stacked. {number_of_crates=2} {wood_type=oak} {needs_stacking=no}
      U: Nobody will be home before [earliest_time|11]. The rest is okay. {accept}
    - |
      U: Please order a single crate from [supplier_name|Axe and Ember]. My back is bad, so they'll have to put it away for me. {number_of_crates=1} {needs_stacking=yes}
      S: Which wood would you like?
      U: As long as it burns, I don't care. {wood_type=dontcare}
      S: When can you take it in?
      U: I leave for work at [latest_time|2:30 pm], but I'm up from [earliest_time|six].
      S: One crate of pine, stacked, from [supplier_name|Axe and Ember], by [latest_time|2:30 pm]. Is that right? {number_of_crates=1} {wood_type=pine} {needs_stacking=yes}
      U: It is. Will they call before they come? {accept}
      S: Yes, half an hour ahead.
      U: Very good, thank you.
    - |
      U: I need firewood for the cabin, but not pine because it spits.
      S: They also carry oak and birch.
      U: I'll have the one with the white bark. {wood_type=birch}
      S: [supplier_name|Northfell Logs] has that in stock, and is 9 miles away.
      U: Would they stack it, if someone asked?
      S: Yes, for $10 a crate.
      U: All right, that'll do. They can just dump it, though, I need the exercise. {accept} {needs_stacking=no}
      S: Where should it go?
      U: The address is [delivery_address|902 Old Mill Road].
    - |
      U: How much wood did I get last winter?
      S: You had 3 crates of oak from Barlow Fuels.
      U: We ran out in February. Get me five this time, from [supplier_name|Barlow Fuels] again. {number_of_crates=5}
      S: That is 5 crates of oak, unstacked, to [delivery_address|7 Heron Close]. Correct? {number_of_crates=5} {wood_type=oak} {needs_stacking=no}
      U: We've moved, so it should be [delivery_address|31 Larch Avenue]. Apart from that, yes. {accept}
      S: The order is in.
      U: Brilliant, that's all for today.
- domain: escape room booking
  slots:
    room_name: [text, Name of the escape room game, Title of the room]
    venue_name: [company, Name of the venue, Business hosting the game]
    city: [city, City where the venue is, Town]
    game_time: [time, Time at which the game starts, Session start]
    number_of_players: [2/3/4/5/6, Number of players, Team size]
    theme: [horror/mystery/science fiction, Type of story, Genre of the game]
    is_private: [boolean, Whether to close the session to strangers, Exclusive booking]
  chats:
    - |
      U: I want an escape room in [city|Leeds] that will scare us silly. {theme=horror}
      S: How about [room_name|The Cellar Door] at [venue_name|Lockbox Games]? It lasts 60 minutes.
      U: Is it suitable for six people?
      S: It takes two to six.
      U: That sounds like fun. It'll be me and three friends at [game_time|7 in the evening]. {accept} {number_of_players=4}
      S: Please confirm [room_name|The Cellar Door] for 4 at [game_time|7 pm], in a shared session. {number_of_players=4} {is_private=no}
      U: No, we want the place to ourselves. {accept} {is_private=yes}
      S: It is booked for your group alone.
      U: Thanks, we can't wait.
    - |
      U: Can you get my boyfriend and me into [room_name|Orbit Zero] at [venue_name|Puzzle Harbor]? {number_of_players=2}
      S: Which branch?
      U: The [city|Tacoma] one. We don't mind being teamed up with other people. {is_private=no}
      S: I have [room_name|Orbit Zero] in [city|Tacoma] at [game_time|3:45 pm] for 2, shared. Okay? {number_of_players=2} {is_private=no}
      U: Okay, yes. Is that one a horror game? {accept}
      S: No, it is science fiction. Your booking went through.
      U: What a relief. Thank you.
    - |
      U: I'm looking for something to do with the family this weekend.
      S: An escape room might be nice. What kind of story do you enjoy?
      U: We love playing detective and working out who did it. {theme=mystery}
      S: [venue_name|Cipher House] in [city|Dayton] has [room_name|Death of a Duke], at $28 a head.
      U: What's the address, and do they have a 5 pm session?
      S: It is at 40 Canal Street, and they usually do.
      U: Great, that's the one. That is all I need. {accept}
    - |
      U: Book something with spaceships and robots for my parents, my two brothers and me. {theme=science fiction} {number_of_players=5}
      S: There is Red Planet at 2 pm or Android Dreams at 6 pm.
      U: The later one suits us better. {room_name=Android Dreams} {game_time=6 pm}
      S: That is [room_name|Android Dreams] at [venue_name|Exit Nine], [game_time|6 pm], 5 players, private. {number_of_players=5} {is_private=yes}
      U: My cousin is joining too, so we'll be half a dozen. {accept} {number_of_players=6}
      S: All set.
      U: Is there parking nearby?
      S: There is a free lot behind the building.
      U: Good, thanks.
- domain: vital record copies
  slots:
    subject_name: [person, Name of the person on the certificate, Whose record it is]
    requester_name: [person, Name of the person making the request, Applicant]
    event_city: [city, City where the event was registered, Place of record]
    mailing_city: [city, City the copies are mailed to, Destination town]
    record_type: [birth/marriage/death, Type of certificate, Kind of record]
    number_of_copies: [1/2/3/4, Number of copies requested, How many prints]
    is_expedited: [boolean, Whether to rush the request, Fast processing]
  chats:
    - |
      U: I need the paper that shows when and where my son [subject_name|Elio Ferraro] was born. {record_type=birth}
      S: Where did that take place?
      U: He was born in [event_city|Fresno], but we live in [mailing_city|Boise] now, so send it here.
      S: Please confirm one birth certificate for [subject_name|Elio Ferraro], mailed to [mailing_city|Boise] at normal speed. {number_of_copies=1} {record_type=birth} {is_expedited=no}
      U: I can't wait that long, his school needs it this week. {accept} {is_expedited=yes}
      S: It will go out today.
      U: Does it come with a raised seal?
      S: Yes, it does.
      U: Perfect, thank you.
    - |
      U: Hello, I'm [requester_name|Adaeze Nwosu], and I need proof of my wedding. {record_type=marriage}
      S: I found an entry registered in [event_city|Baltimore] in 2014. Is that yours?
      U: Is it under the name Nwosu or Carter?
      S: It lists both names.
      U: Then that is the one. I'd like the copy plus a spare. {accept} {number_of_copies=2}
      S: That is 2 marriage certificates to [mailing_city|Annapolis], standard processing. {number_of_copies=2} {record_type=marriage} {is_expedited=no}
      U: Yes, that's fine. What is the fee? {accept}
      S: It is $24 in all.
      U: All right, nothing else.
    - |
      U: My grandfather passed away and the insurer wants the official document. {record_type=death}
      S: I am sorry for your loss. May I have his name and yours?
      U: I am [requester_name|Pavel Novak] and he was [subject_name|Josef Novak].
      S: How many will you need?
      U: One each for the insurer, the lawyer and the pension office. {number_of_copies=3}
      S: Would you like them rushed for $15?
      U: There's no hurry at all. {is_expedited=no}
      S: So 3 death certificates for [subject_name|Josef Novak], from the [event_city|Omaha] registry. {number_of_copies=3} {record_type=death}
      U: He actually died in [event_city|Lincoln]. The other details are right. {accept}
    - |
      U: Can you order birth certificates, or only look them up?
      S: I can do both.
      U: Then get me four of those for [subject_name|Mei-Ling Chou], as fast as humanly possible. Birth, I mean. {number_of_copies=4} {is_expedited=yes} {record_type=birth}
      S: Shall I post them to [mailing_city|Sacramento], as last time?
      U: No, I'm not there any more. {decline}
      S: Where should they go?
      U: Oh, I've just found the originals in a drawer. Cancel the four rush birth certificates for her. {number_of_copies=} {is_expedited=} {record_type=} {subject_name=}
      S: The request is cancelled.
      U: Sorry to have troubled you.
- domain: meal kit plans
  slots:
    recipe_name: [text, Name of the recipe, Dish in the box]
    excluded_ingredient: [text, Ingredient to leave out, Food to avoid]
    first_box_date: [date, Date of the first box, Plan start]
    last_box_date: [date, Date of the final box, Plan end]
    diet_type: [vegan/vegetarian/pescatarian/omnivore, Type of diet, Eating style]
    number_of_servings: [1/2/3/4, Number of servings per meal, People fed]
    auto_renew: [boolean, Whether to renew the plan automatically, Keeps rolling over]
  chats:
    - |
      U: I'd like to try a meal kit. I eat fish but no other meat, and I live alone. {diet_type=pescatarian} {number_of_servings=1}
      S: You might enjoy [recipe_name|Miso Glazed Cod]. It takes 25 minutes and has 540 calories.
      U: Does it have peanuts in it?
      S: No, it doesn't.
      U: That'll do nicely. Start me off on [first_box_date|the 3rd]. {accept}
      S: Confirming [recipe_name|Miso Glazed Cod], one serving, from [first_box_date|April 3rd], renewing automatically. {number_of_servings=1} {auto_renew=yes}
      U: I want to be asked before you charge me again. Otherwise go ahead. {accept} {auto_renew=no}
    - |
      U: Please send dinner boxes from [first_box_date|next Tuesday] until [last_box_date|June 30th].
      S: How many are at the table?
      U: There's my husband, our twins and myself. {number_of_servings=4}
      S: Is there anything you don't eat?
      U: We eat every kind of meat, but the kids won't touch [excluded_ingredient|mushrooms]. {diet_type=omnivore}
      S: So that is 4 servings, omnivore, no [excluded_ingredient|mushrooms], beginning with [recipe_name|Chicken Pot Pie], no renewal. {number_of_servings=4} {diet_type=omnivore} {auto_renew=no}
      U: That's all correct. Is the packaging recyclable? {accept}
      S: All but the ice packs.
      U: Fair enough, thanks.
    - |
      U: Show me some recipes with no animal products whatsoever. {diet_type=vegan}
      S: I have 10. One is [recipe_name|Smoky Lentil Chili].
      U: I had chili yesterday. Try another. {decline}
      S: What about [recipe_name|Coconut Chickpea Curry], at $9 a portion?
      U: Is it very spicy? And does it serve two?
      S: It is mild, and comes in any size.
      U: Lovely, I'll go with it. That's all I wanted. {accept}
    - |
      U: I want the [recipe_name|Spinach Lasagna] kit, without the [excluded_ingredient|pine nuts], for my roommate and me. {number_of_servings=2}
      S: When should it begin?
      U: Any day at all is good. {first_box_date=dontcare}
      S: And when should it stop?
      U: Just keep it coming so I never have to think about it. {auto_renew=yes}
      S: I have a vegetarian plan for 2 starting [first_box_date|Monday], renewing by itself. {diet_type=vegetarian} {number_of_servings=2} {auto_renew=yes}
      U: Could it begin on [first_box_date|Wednesday] instead? The rest is good. {accept}
      S: Yes, that is arranged.
      U: Thanks so much.
- domain: storage unit lookup
  slots:
    facility_name: [company, Name of the storage facility, Site]
    move_in_date: [date, Date the rental begins, Move-in day]
    move_out_date: [date, Date the unit is vacated, Move-out day]
    max_monthly_price: [money, Highest acceptable price per month, Budget ceiling]
    unit_size: [locker/room/garage, Size class of the unit, Type of space]
    number_of_keys: [1/2/3, Number of keys to issue, Key count]
    climate_controlled: [boolean, Whether the unit has temperature control, Heated and cooled]
  chats:
    - |
      U: I need somewhere to keep a few boxes, the tiniest space there is, for under [max_monthly_price|$50]. {unit_size=locker}
      S: [facility_name|SafeNest Storage] has one for $38 a month.
      U: Is it climate controlled?
      S: Some of their units are.
      U: That place works. I'd bring my things on [move_in_date|Saturday]. {accept}
      S: Please confirm a locker at [facility_name|SafeNest Storage] from [move_in_date|January 9th], one key, no climate control. {unit_size=locker} {number_of_keys=1} {climate_controlled=no}
      U: My sister needs to get in as well as me, so we each need our own. {accept} {number_of_keys=2}
    - |
      U: I'm looking for a unit big enough to park a car in. {unit_size=garage}
      S: For which period?
      U: I'll collect it on [move_out_date|November 1], and I'd drop it off [move_in_date|the day after tomorrow].
      S: Does temperature matter?
      U: Yes, the leather cracks if it gets too hot or cold. {climate_controlled=yes}
      S: I recommend [facility_name|Ironclad Depot], $210 a month with cameras.
      U: Can I get in at night?
      S: Yes, around the clock.
      U: Excellent, that's just what I was after. Bye for now. {accept}
    - |
      U: Reserve a space at [facility_name|Attic Extra] for me, please.
      S: How much are you storing?
      U: About a bedroom's worth of furniture. Nothing that minds the cold. {unit_size=room} {climate_controlled=no}
      S: That is a room unit from [move_in_date|tomorrow] to [move_out_date|March 31st], with one key. Is that right? {unit_size=room} {number_of_keys=1}
      U: Yes, that suits me. Is there a deposit? {accept}
      S: There is a $25 deposit. The unit is yours.
      U: Would three keys have cost extra?
      S: They are $5 each.
      U: Okay, I was only curious.
    - |
      U: What storage is available for [max_monthly_price|ninety dollars] a month at most?
      S: Box Barn is $85 and Keepwell is $70.
      U: I'll take the cheaper of the two. {facility_name=Keepwell}
      S: They only have a locker left. Will that do? {unit_size=locker}
      U: No, that is far too small. Drop that place, and forget the price limit too. {decline} {facility_name=} {max_monthly_price=}
      S: Then [facility_name|Granite Self Store] has a room unit for $115. {unit_size=room}
      U: That's more like it. I'm the only one who will need to unlock it. {accept} {number_of_keys=1}
      S: It is being held for you.
      U: Thank you kindly.
