- domain: parcel shipping
  slots:
    carrier_name: [company, Name of the shipping carrier, Courier firm]
    origin_city: [city, City the parcel is sent from, Origin]
    destination_city: [city, City the parcel is going to, Destination]
    contents: [text, Description of what is in the parcel, Goods]
    shipping_speed: [economy/standard/overnight, Type of shipping service, Delivery speed]
    number_of_boxes: [1/2/3/4, Number of boxes to ship, Package count]
    requires_signature: [boolean, Whether the receiver must sign, Signed delivery]
    billed_to: [sender/receiver, Party that pays the postage, Who is charged]
  chats:
    - |
      U: I have to get some [contents|winter coats] to [destination_city|Halifax], and they must be there by morning. {shipping_speed=overnight}
      S: [carrier_name|Arrowpost] can do that for $48, with tracking.
      U: What would economy cost with them?
      S: That would be $14.
      U: Never mind, they'll do. It's going out of [origin_city|Ottawa]. {accept}
      S: Please confirm one box from [origin_city|Ottawa] to [destination_city|Halifax], overnight, billed to you, no signature. {number_of_boxes=1} {shipping_speed=overnight} {billed_to=sender} {requires_signature=no}
      U: My brother said he'd cover the cost at his end. The rest is right. {accept} {billed_to=receiver}
      S: Your label is ready.
      U: Thanks for sorting that out.
    - |
      U: Please ship three cartons of [contents|textbooks] with [carrier_name|Bluejay Freight]. {number_of_boxes=3}
      S: Where are they headed?
      U: They're needed in [destination_city|Tucson], and they are sitting in [origin_city|Reno] now.
      S: How soon must they arrive?
      U: The slowest and cheapest way is fine, as it's coming out of my pocket. {shipping_speed=economy} {billed_to=sender}
      S: That is 3 boxes to [destination_city|Tucson], economy, signature required. {number_of_boxes=3} {shipping_speed=economy} {requires_signature=yes}
      U: Yes, correct. Are they insured? {accept}
      S: Up to $100 each.
      U: That should cover it.
    - |
      U: Which courier is best for a [contents|violin]?
      S: I would suggest [carrier_name|Kidglove Express], which specializes in fragile goods.
      U: Do they deliver to Lisbon?
      S: Yes, all over Europe.
      U: Do they ask for a signature?
      S: Only if you want one.
      U: They sound just right. I would want it put into someone's hands and signed for. {accept} {requires_signature=yes}
      S: Shall I create the shipment?
      U: Not until I've packed it, thanks.
    - |
      U: I'm sending a couple of packages home to [destination_city|Cebu]. {number_of_boxes=2}
      S: Any preferred carrier?
      U: Not Arrowpost, they lost my last one.
      S: Then I propose [carrier_name|Pacific Parcel] from [origin_city|Seattle], standard speed, with a signature. {shipping_speed=standard} {requires_signature=yes}
      U: They can just leave them on the porch. Everything else is fine. {accept} {requires_signature=no}
      S: What is inside?
      U: It's only [contents|canned food].
      S: The shipment is booked.
      U: Thank you very much.
- domain: campsite pitches
  slots:
    campground_name: [company, Name of the campground, Site name]
    nearest_town: [city, Town near the campground, Area]
    arrival_date: [date, Date of arrival, First night]
    departure_date: [date, Date of departure, Leaving day]
    pitch_type: [tent/camper/hammock, Type of pitch, What the party sleeps in]
    number_of_campers: [1/2/3/4/5/6, Number of people camping, Headcount]
    electric_hookup: [boolean, Whether the pitch needs mains power, Electricity wanted]
  chats:
    - |
      U: We'd like to sleep under canvas somewhere near [nearest_town|Moab]. {pitch_type=tent}
      S: [campground_name|Juniper Flats] is by the river and costs $22 a night.
      U: Do the pitches have electricity?
      S: About half of them do.
      U: That place will suit us. It's my wife, our three kids and me, from [arrival_date|May 6] to [departure_date|May 9]. {accept} {number_of_campers=5}
      S: Confirming a tent pitch for 5 at [campground_name|Juniper Flats], [arrival_date|May 6th] to [departure_date|May 9th], no power. {pitch_type=tent} {number_of_campers=5} {electric_hookup=no}
      U: Yes, that's it. Are campfires allowed? {accept}
      S: Yes, in the fire rings.
      U: The kids will be thrilled.
    - |
      U: Reserve a spot at [campground_name|Loch Arden Park] for our motorhome. {pitch_type=camper}
      S: Which dates?
      U: We'd roll out on [departure_date|Monday], after getting in on [arrival_date|Friday].
      S: How many of you?
      U: Just an old friend and myself. {number_of_campers=2}
      S: That is a camper pitch for 2, [arrival_date|Friday] to [departure_date|Monday], without a hookup. {pitch_type=camper} {number_of_campers=2} {electric_hookup=no}
      U: We do need to plug the fridge in. Apart from that, yes. {accept} {electric_hookup=yes}
      S: You have pitch 18, with power.
      U: Lovely, thanks.
    - |
      U: I want a weekend alone in the woods, completely off the grid. {number_of_campers=1} {electric_hookup=no}
      S: Whereabouts?
      U: I don't have a particular area in mind. {nearest_town=dontcare}
      S: Try [campground_name|Hemlock Hollow], which has only twelve pitches.
      U: Is that the one near Asheville?
      S: It is about an hour from there.
      U: Are hammocks permitted?
      S: Yes, with tree straps.
      U: Great, that's the spot. I don't need anything more. {accept}
    - |
      U: Find a campground around [nearest_town|Bled] for two couples. {number_of_campers=4}
      S: [campground_name|Camp Triglav View] has a pool and evening discos.
      U: That sounds too noisy for us. {decline}
      S: [campground_name|Beech Meadow] is quiet and has space from [arrival_date|August 2nd].
      U: Much better. We just string ourselves up between two trees. {accept} {pitch_type=hammock}
      S: So 4 campers with hammocks, leaving [departure_date|August 3rd], no power. {number_of_campers=4} {pitch_type=hammock} {electric_hookup=no}
      U: We want to stay through to [departure_date|the 5th]. {accept}
      S: Reserved until then.
      U: Thanks, that's all.
- domain: business card printing
  slots:
    cardholder_name: [person, Name printed on the cards, Whose cards they are]
    job_title: [text, Job title printed on the cards, Role]
    office_phone: [phone, Desk phone number on the cards, Work line]
    mobile_phone: [phone, Mobile number on the cards, Cell]
    paper_finish: [matte/glossy/recycled, Type of paper, Card stock]
    number_of_packs: [1/2/3/4, Number of packs to print, Boxes of cards]
    double_sided: [boolean, Whether to print on both sides, Back is printed too]
  chats:
    - |
      U: I need new cards now that I've been made [job_title|Head of Purchasing].
      S: Congratulations. Shall I use the name [cardholder_name|Renata Silva]?
      U: Yes, that's me. I'd like them nice and shiny. {accept} {paper_finish=glossy}
      S: Which numbers should appear?
      U: My desk is [office_phone|555-0170], and when I'm out it's [mobile_phone|555-0193].
      S: Please confirm one glossy pack for [cardholder_name|Renata Silva], [job_title|Head of Purchasing], printed on both sides. {number_of_packs=1} {paper_finish=glossy} {double_sided=yes}
      U: Leave the back blank so I can write on it. {accept} {double_sided=no}
      S: They have gone to print.
      U: Thanks a million.
    - |
      U: Order a couple of boxes of cards for our new [job_title|site engineer], [cardholder_name|Tariq Mansour]. {number_of_packs=2}
      S: What paper would you like?
      U: Whatever is kindest to the planet. {paper_finish=recycled}
      S: That is 2 recycled packs, single sided, with the office line [office_phone|020 7946 0321]. {number_of_packs=2} {paper_finish=recycled} {double_sided=no}
      U: That's correct. How many cards come in a pack? {accept}
      S: There are 250.
      U: Is glossy the same price?
      S: It is $4 more.
      U: Okay, just wondering.
    - |
      U: What did my last cards look like?
      S: They were glossy and single sided, with the title Consultant.
      U: This time I want no shine at all, and my logo on the reverse. {paper_finish=matte} {double_sided=yes}
      S: Should I keep the mobile number [mobile_phone|555-0118]?
      U: No, my cell is now [mobile_phone|555-0164].
      S: There is a deal on three packs for $50. Interested? {number_of_packs=3}
      U: Does that include shipping?
      S: It does.
      U: Go on then, that'll do. {accept}
    - |
      U: I am [cardholder_name|Bronwyn Tate] and I'd like some cards made.
      S: What do you do?
      U: Put Illustrator. No, make that [job_title|Picture Book Artist].
      S: Which finish?
      U: You choose, it's all the same to me. {paper_finish=dontcare}
      S: I have one pack, single sided, [job_title|Picture Book Artist], office phone [office_phone|555-0102]. {number_of_packs=1} {double_sided=no}
      U: I gave up that landline, so remove it. The rest is good. {accept} {office_phone=}
      S: Removed and ordered.
      U: That's great, bye.
- domain: private tutoring
  slots:
    tutor_name: [person, Name of the tutor, Teacher]
    learner_name: [person, Name of the student, Who is taught]
    subject: [text, Subject to be taught, Topic of the lessons]
    max_hourly_rate: [money, Highest price per hour, Rate limit]
    school_level: [primary/secondary/university, Level of study, Stage of education]
    lessons_per_week: [1/2/3/5, Number of lessons each week, Weekly frequency]
    is_online: [boolean, Whether lessons are held remotely, By video]
  chats:
    - |
      U: My daughter [learner_name|Anouk] is seven and is struggling with [subject|reading]. {school_level=primary}
      S: [tutor_name|Gloria Mbeki] is a retired teacher who charges $30 an hour.
      U: Does she teach online?
      S: She offers both online and home lessons.
      U: She sounds ideal. Mondays and Thursdays would be best. {accept} {lessons_per_week=2}
      S: Confirming [subject|reading] for [learner_name|Anouk] with [tutor_name|Gloria Mbeki], twice a week, online. {lessons_per_week=2} {is_online=yes}
      U: I would prefer her to sit at our kitchen table with her. {accept} {is_online=no}
      S: Home lessons are booked.
      U: I'm very grateful.
    - |
      U: I need help with [subject|organic chemistry] for my degree, and I can't go above [max_hourly_rate|$45]. {school_level=university}
      S: I found 7 tutors. [tutor_name|Hugo Lindqvist] is a doctoral student at $40.
      U: Could he manage three times a week if it came to that?
      S: His calendar is quite open.
      U: What is his rating?
      S: 4.9 out of 5.
      U: Great, he's my man. That's all I need for now. {accept}
      S: Good luck with your studies.
      U: Thank you, I'll need it.
    - |
      U: Please book [tutor_name|Farah Siddiqui] for my son [learner_name|Callum].
      S: What is he studying?
      U: He has his high school [subject|geometry] final soon, so I want a lesson every weekday. {school_level=secondary} {lessons_per_week=5}
      S: Where should they meet?
      U: Over the webcam is easiest. {is_online=yes}
      S: That is [subject|geometry] with [tutor_name|Farah Siddiqui], 5 times a week, online. {lessons_per_week=5} {is_online=yes}
      U: Yes, please do. What will that cost per week? {accept}
      S: $175.
      U: All right, thanks.
    - |
      U: Can you find somebody to teach me [subject|Portuguese]?
      S: Do you have a budget?
      U: Money is no object. {max_hourly_rate=dontcare}
      S: There is Nuno Faria, who is from Porto, and Livia Rocha, who is from Recife.
      U: I'm moving to Brazil, so the latter. {tutor_name=Livia Rocha}
      S: I have [tutor_name|Livia Rocha] for [learner_name|Dennis Yoon], twice a week, in person. {lessons_per_week=2} {is_online=no}
      U: I only have Sundays free, so a single lesson. Otherwise yes. {accept} {lessons_per_week=1}
      S: That is arranged.
      U: Obrigado!
- domain: grocery pickup
  slots:
    product_name: [text, Name of the product to buy, Grocery item]
    substitute_product: [text, Name of the replacement if the product is sold out, Backup item]
    store_name: [company, Name of the grocery store, Supermarket]
    collection_time: [time, Time of the collection, Pickup slot]
    quantity: [1/2/3/4/6, Number of units to buy, How many]
    brand_tier: [value/regular/premium, Type of brand, Price range]
    payment_method: [store credit/debit card/cash, Method of payment, Paid with]
    needs_bags: [boolean, Whether to pack the order in bags, Bags supplied]
  chats:
    - |
      U: I need half a dozen cans of [product_name|chopped tomatoes], the cheapest ones going. {quantity=6} {brand_tier=value}
      S: [store_name|Harlow Market] has them at 59 cents and is open until ten.
      U: Do they accept cash?
      S: Yes, at the counter.
      U: That's fine then. I'll be there at [collection_time|5:20]. {accept}
      S: Please confirm 6 cans at [store_name|Harlow Market], [collection_time|5:20 pm], on your debit card, bagged. {quantity=6} {payment_method=debit card} {needs_bags=yes}
      U: I always bring my own tote. The rest is okay. {accept} {needs_bags=no}
      S: Your order is in.
      U: Thanks, see you.
    - |
      U: Order [product_name|oat milk] from [store_name|Greenway Foods], and if they've run out get [substitute_product|soy milk].
      S: How many cartons?
      U: One for home and one for the office. {quantity=2}
      S: How will you pay?
      U: I still have that refund sitting on my account with them, so use that up. {payment_method=store credit}
      S: That is 2 regular [product_name|oat milk] for [collection_time|noon], on store credit, no bags. {quantity=2} {brand_tier=regular} {payment_method=store credit} {needs_bags=no}
      U: Right. How much credit will be left? {accept}
      S: $11.40.
      U: Good, thank you.
    - |
      U: I'm cooking for my in-laws and want the very best [product_name|olive oil] there is. {brand_tier=premium}
      S: [store_name|Fiorelli Deli] has a cold pressed one for $24.
      U: Is it Greek or Italian?
      S: It is from Sicily.
      U: That'll do. A single bottle is enough. {accept} {quantity=1}
      S: If it is gone, may they give you [substitute_product|avocado oil]?
      U: No, that wouldn't work for this dish. {decline}
      S: When will you come by?
      U: Any slot they have is fine. {collection_time=dontcare}
    - |
      U: Can I put in a grocery order for [collection_time|eight tonight]?
      S: Certainly. What do you need?
      U: Four tubs of [product_name|Greek yogurt]. I could settle for [substitute_product|skyr]. {quantity=4}
      S: Confirming 4 [product_name|Greek yogurt] at [store_name|Value Basket], [collection_time|8 pm], on your debit card. {quantity=4} {payment_method=debit card}
      U: I'll hand over notes and coins when I get there instead. {accept} {payment_method=cash}
      S: Do you have something to carry them in?
      U: No, I'm coming straight from the gym empty-handed. {needs_bags=yes}
      S: It will all be packed.
      U: Perfect, thanks.
- domain: product review posting
  slots:
    product_name: [text, Name of the product being reviewed, Item]
    review_headline: [text, Headline of the review, Summary line]
    purchase_date: [date, Date the product was bought, Bought on]
    publish_date: [date, Date the review goes live, Posted on]
    star_rating: [1/2/3/4/5, Number of stars to give, Score]
    audience: [everyone/seller only, Who gets to read the review, Visibility]
    show_real_name: [boolean, Whether to sign the review with the real name, Reviewer is identified]
  chats:
    - |
      U: I want to give full marks to the [product_name|cast iron skillet] I bought [purchase_date|last month]. {star_rating=5}
      S: What headline would you like?
      U: Can you think of one for me?
      S: How about [review_headline|Worth Every Penny]?
      U: That'll do nicely. {accept}
      S: Please confirm 5 stars, [review_headline|Worth Every Penny], visible to everyone [publish_date|today], under your real name. {star_rating=5} {audience=everyone} {show_real_name=yes}
      U: I'd like to stay incognito. The rest can stand. {accept} {show_real_name=no}
      S: It is posted anonymously.
      U: Thank you.
    - |
      U: The [product_name|garden hose] burst on the first day, and it deserves the lowest score possible. {star_rating=1}
      S: I am sorry. Who should see your review?
      U: Keep it between me and the shop for now. {audience=seller only}
      S: When did you buy it?
      U: It arrived on the 9th, but I paid on [purchase_date|April 6].
      S: That is 1 star for the [product_name|garden hose], to the seller only, signed with your name. {star_rating=1} {audience=seller only} {show_real_name=yes}
      U: Yes, send it. Do they usually reply? {accept}
      S: Most reply in two days.
      U: We shall see.
    - |
      U: Is there anything I haven't reviewed yet?
      S: Yes. Would you like to review the [product_name|travel pillow]?
      U: Does it have four stars on average?
      S: It averages 3.6.
      U: Okay, let's do that one. I'd put it right in the middle of the scale. {accept} {star_rating=3}
      S: And a headline?
      U: Write [review_headline|Comfy but bulky], and let all the other shoppers read it. {audience=everyone}
      S: It has been posted.
      U: Good, that's all.
    - |
      U: Please post a review of my [product_name|espresso grinder], but hold it back until [publish_date|Monday].
      S: How would you rate it?
      U: One star short of perfect. I'm happy to put my name to it. {star_rating=4} {show_real_name=yes}
      S: I have 4 stars, titled [review_headline|Great Grinder], public, going up [publish_date|Monday]. {star_rating=4} {audience=everyone}
      U: Change the title to [review_headline|Loud but precise], then it's good. {accept}
      S: It is scheduled.
      U: Can I edit it afterwards?
      S: Yes, for thirty days.
      U: Great, thanks.
- domain: spa treatments
  slots:
    spa_name: [company, Name of the spa, Wellness venue]
    treatment_name: [text, Name of the treatment, Service booked]
    earliest_start: [time, Earliest acceptable start time, Not before]
    latest_start: [time, Latest acceptable start time, Not after]
    pressure_level: [gentle/medium/firm, Level of massage pressure, Strength]
    number_of_guests: [1/2/3/4, Number of people being treated, Guests]
    sauna_access: [boolean, Whether to add use of the sauna, Heat rooms included]
  chats:
    - |
      U: I'd like to treat my sister and myself to a [treatment_name|hot stone massage]. {number_of_guests=2}
      S: [spa_name|Stillwater Retreat] offers that for $95 and has a rooftop garden.
      U: Is there a sauna?
      S: Yes, for $15 extra.
      U: That's the place. We're free any time after [earliest_start|2 pm]. {accept}
      S: Confirming a [treatment_name|hot stone massage] for 2 at [spa_name|Stillwater Retreat], medium pressure, no sauna. {number_of_guests=2} {pressure_level=medium} {sauna_access=no}
      U: We both bruise easily, so ask them to go easy on us. {accept} {pressure_level=gentle}
      S: That is noted and booked.
      U: Thanks, I can't wait.
    - |
      U: My shoulders are in knots and I need someone to really dig in. {pressure_level=firm}
      S: I recommend the [treatment_name|deep tissue hour] at [spa_name|Knead].
      U: How much does it cost?
      S: It is $80.
      U: Sold. It has to begin between [earliest_start|five] and [latest_start|seven]. {accept}
      S: That is one guest at [spa_name|Knead], firm pressure, with sauna access. {number_of_guests=1} {pressure_level=firm} {sauna_access=yes}
      U: Yes, wonderful. Do they provide towels? {accept}
      S: They do.
      U: Then I'm all set.
    - |
      U: Book [spa_name|Lotus House] for the bride and her three bridesmaids. {number_of_guests=4}
      S: Which treatment?
      U: We thought about facials but decided on [treatment_name|reflexology].
      S: What time?
      U: It can't start later than [latest_start|11 am]. We'd love a good sweat in the hot room afterwards. {sauna_access=yes}
      S: I have [treatment_name|reflexology] for 4, medium pressure, with sauna. {number_of_guests=4} {pressure_level=medium} {sauna_access=yes}
      U: All correct, thank you. {accept}
      S: It is reserved.
      U: You're a star.
    - |
      U: What spas are open today?
      S: [spa_name|Urban Steam] is open until nine.
      U: I didn't like it there last time. {decline}
      S: There is also [spa_name|Cedar and Salt], rated 4.7.
      U: Can they do a firm massage?
      S: Yes, any strength.
      U: Okay, that one works. It's only for me, and I can't stand the heat, so just the massage. {accept} {number_of_guests=1} {sauna_access=no}
      S: How early could you come?
      U: It doesn't matter, I'm off all day. {earliest_start=dontcare}
- domain: mobile plan changes
  slots:
    current_plan: [basic/plus/unlimited, Type of plan the user has now, Existing tariff]
    new_plan: [basic/plus/unlimited, Type of plan to move to, Requested tariff]
    number_of_lines: [1/2/3/4, Number of phone lines on the plan, SIM count]
    paperless_billing: [boolean, Whether to send bills electronically, No printed bills]
    account_number: [code, Number of the customer account, Account id]
    promo_code: [code, Code for a discount, Voucher]
    effective_date: [date, Date the change takes effect, Switch day]
  chats:
    - |
      U: I'm on your bare-bones plan and I keep running out of data. {current_plan=basic}
      S: I suggest Plus, with 30 GB for $35. {new_plan=plus}
      U: How much is the unlimited one?
      S: That is $55.
      U: Your suggestion will do. My account is [account_number|MB-440918]. {accept}
      S: Please confirm Plus for one line from [effective_date|the 1st], with paperless bills. {new_plan=plus} {number_of_lines=1} {paperless_billing=yes}
      U: I like getting mine through the letterbox. Everything else is fine. {accept} {paperless_billing=no}
      S: The change is made.
      U: Thank you for your help.
    - |
      U: I want the plan with no cap for me and both of my teenagers. {new_plan=unlimited} {number_of_lines=3}
      S: What do you have at present?
      U: The middle one. {current_plan=plus}
      S: May I have your account number?
      U: I have a coupon, [promo_code|FAMILY20], and the account is [account_number|7730 2291].
      S: That is Unlimited for 3 lines starting [effective_date|today], with [promo_code|FAMILY20] and emailed bills. {new_plan=unlimited} {number_of_lines=3} {paperless_billing=yes}
      U: Yes. What will my first bill be? {accept}
      S: $112.
      U: Okay, that's what I expected.
    - |
      U: Am I on the plus plan at the moment?
      S: No, you are on Unlimited.
      U: I hardly use it. Drop me to the cheapest you have as of [effective_date|March 15]. {new_plan=basic}
      S: I can apply the code [promo_code|STAY5] for $5 off. Would you like that?
      U: Does it tie me into a contract?
      S: No, it does not.
      U: Then I'll gladly have it. {accept}
      S: Anything else?
      U: Yes, stop mailing me all that paper. {paperless_billing=yes}
    - |
      U: I'd like to go from unlimited down to plus. {current_plan=unlimited} {new_plan=plus}
      S: For how many phones?
      U: Mine and my partner's. {number_of_lines=2}
      S: Confirming Plus, 2 lines, account [account_number|A-55102], from [effective_date|tomorrow]. {new_plan=plus} {number_of_lines=2}
      U: Wait until [effective_date|the end of the month], please. The rest is right. {accept}
      S: Shall I submit it?
      U: On second thoughts, scrap the move to Plus and the date. I'll stay as I am. {new_plan=} {effective_date=}
      S: Nothing has been changed.
      U: Sorry for the bother.
- domain: party entertainers
  slots:
    act_name: [text, Name of the act, Performer's stage name]
    celebrant_name: [person, Name of the person the party is for, Guest of honor]
    host_name: [person, Name of the person booking, Organiser]
    party_date: [date, Date of the party, Event day]
    act_type: [magician/clown/face painter/juggler, Type of entertainer, Kind of act]
    number_of_hours: [1/2/3/4, Number of hours booked, Duration]
    is_outdoors: [boolean, Whether the party is held outside, Open-air event]
    is_surprise: [boolean, Whether the act is kept secret from the guest of honor, Surprise appearance]
  chats:
    - |
      U: I want someone who pulls rabbits out of hats for my son [celebrant_name|Otis]. {act_type=magician}
      S: [act_name|Marvelous Mirko] charges $120 an hour and has performed for 15 years.
      U: Is he willing to perform outdoors?
      S: Yes, if it is dry.
      U: He'll be great. The party is on [party_date|June 12]. {accept}
      S: Please confirm [act_name|Marvelous Mirko] on [party_date|June 12th] for one hour, indoors, not a surprise. {number_of_hours=1} {is_outdoors=no} {is_surprise=no}
      U: He mustn't hear a word about it beforehand! The rest is right. {accept} {is_surprise=yes}
      S: Our lips are sealed. It is booked.
      U: Thank you so much.
    - |
      U: This is [host_name|Delphine Roy]. I'd like to hire [act_name|Bobo Buttons] for [party_date|next Saturday].
      S: How long for?
      U: From two until four. We'll be in the back garden. {number_of_hours=2} {is_outdoors=yes}
      S: Who is celebrating?
      U: My goddaughter [celebrant_name|Maelle]. She picked him herself, so she knows all about it. {is_surprise=no}
      S: That is a clown for 2 hours, outdoors, for [celebrant_name|Maelle]. {act_type=clown} {number_of_hours=2} {is_outdoors=yes}
      U: That's right. Does he make balloon animals? {accept}
      S: He does.
      U: She'll love that.
    - |
      U: I need an entertainer, but please no clowns.
      S: What would the children enjoy?
      U: They'd love being made up as tigers and butterflies. {act_type=face painter}
      S: [act_name|Rainbow Brush] uses skin safe colors and costs $70 an hour.
      U: Is two hours her minimum?
      S: No, she has no minimum.
      U: Good, she's the one I want. That's it for today. {accept}
      S: Enjoy the party.
      U: We will.
    - |
      U: Who's available on [party_date|the 23rd]? Any kind of act is okay. {act_type=dontcare}
      S: I have Flying Fitz, who juggles, and Madame Zora, who does card tricks.
      U: Let's have the one who throws things in the air. {act_name=Flying Fitz} {act_type=juggler}
      S: Whose name is the booking under?
      U: It's for [celebrant_name|Ravi], but put it under mine, [host_name|Anjali Desai].
      S: Confirming [act_name|Flying Fitz] for 3 hours, outdoors, booked by [host_name|Anjali Desai]. {number_of_hours=3} {is_outdoors=yes}
      U: We've hired the village hall, so it's under a roof. Otherwise yes. {accept} {is_outdoors=no}
      S: All booked.
      U: Splendid, thanks.
- domain: tree sapling orders
  slots:
    variety_name: [text, Name of the tree variety, Cultivar]
    nursery_name: [company, Name of the plant nursery, Grower]
    min_price: [money, Lowest price to consider, Price from]
    max_price: [money, Highest price to consider, Price up to]
    light_level: [full sun/partial shade/full shade, Amount of light at the planting spot, Exposure]
    number_of_trees: [1/2/3/4/5, Number of saplings to order, Tree count]
    include_planting: [boolean, Whether staff should plant the trees, Planting service]
  chats:
    - |
      U: I'm looking for a tree for a corner that never sees the sun. {light_level=full shade}
      S: The [variety_name|Pagoda Dogwood] from [nursery_name|Rootstock Farm] grows to 15 feet and costs $48.
      U: Would it survive in full sun too?
      S: It would scorch there.
      U: It's just what I need. I'll take one for each side of the gate. {accept} {number_of_trees=2}
      S: Please confirm 2 [variety_name|Pagoda Dogwood] from [nursery_name|Rootstock Farm], without planting. {number_of_trees=2} {include_planting=no}
      U: I'm too old to be digging holes, so have them do it. {accept} {include_planting=yes}
      S: Ordered, with planting.
      U: Thank you, dear.
    - |
      U: Show me fruit trees from [min_price|$30] to [max_price|$70].
      S: How bright is the spot?
      U: It bakes from dawn to dusk. {light_level=full sun}
      S: I suggest the [variety_name|Black Mission fig], at $55.
      U: Does the nursery do the planting?
      S: They can, for $20.
      U: How soon does it fruit?
      S: In about two years.
      U: That'll do for me. I'll order in spring, so that's all. {accept}
    - |
      U: Please order five [variety_name|silver birch] from [nursery_name|Thornbury Trees]. I've got a spade and a free weekend. {number_of_trees=5} {include_planting=no}
      S: They only have three. Would you take those? {number_of_trees=3}
      U: Will they be getting more in?
      S: Not until autumn.
      U: Then I'll have what they've got. {accept}
      S: That is 3 [variety_name|silver birch] from [nursery_name|Thornbury Trees], delivery only. {number_of_trees=3} {include_planting=no}
      U: Yes. Do they come with stakes? {accept}
      S: They do.
      U: Good stuff.
    - |
      U: I want one nice specimen tree, and I won't go over [max_price|200 dollars]. {number_of_trees=1}
      S: Is there a lower limit?
      U: Skip anything under [min_price|80], those are only twigs. The spot gets light in the morning only. {light_level=partial shade}
      S: How about a [variety_name|Copper Beech] from [nursery_name|Eastwood Growers], planted for you? {include_planting=yes}
      U: The grower and the planting are fine, but I'd like a [variety_name|Coral Bark Maple] instead. {accept}
      S: That one is $230.
      U: Oh well, forget my upper limit then. {max_price=}
      S: It is ordered.
      U: Thanks for your help.
- domain: volunteer shifts
  slots:
    organization_name: [company, Name of the host organization, Group being helped]
    shift_date: [date, Date of the shift, Volunteering day]
    shift_start: [time, Time the shift begins, From]
    shift_end: [time, Time the shift ends, Until]
    task_type: [cooking/driving/gardening/office, Type of volunteer work, Role]
    number_of_volunteers: [1/2/3/4, Number of people signing up, Helpers]
    share_contact: [boolean, Whether to share contact details with other volunteers, Listed on the team roster]
  chats:
    - |
      U: My two sons and I would like to help out somewhere, ideally pulling weeds. {number_of_volunteers=3} {task_type=gardening}
      S: [organization_name|Common Ground Allotments] needs people on [shift_date|Sunday].
      U: Do they start at 9?
      S: They have shifts all day.
      U: That sounds right up our street. {accept}
      S: Please confirm 3 volunteers on [shift_date|Sunday], [shift_start|10 am] to [shift_end|1 pm], with your number on the roster. {number_of_volunteers=3} {share_contact=yes}
      U: Please don't pass my number around. The rest is good. {accept} {share_contact=no}
      S: You are signed up.
      U: Thanks, we look forward to it.
    - |
      U: Put me down at [organization_name|Open Table Kitchen] for [shift_date|Thanksgiving].
      S: What would you like to do?
      U: I'm handy at the stove. {task_type=cooking}
      S: Which hours?
      U: I can stay until [shift_end|2], and I'd turn up at [shift_start|7:30 in the morning].
      S: That is one person cooking from [shift_start|7:30 am] to [shift_end|2 pm], contact details private. {number_of_volunteers=1} {task_type=cooking} {share_contact=no}
      U: Correct. Should I bring an apron? {accept}
      S: They have plenty.
      U: All right, thank you.
    - |
      U: I have a van and some spare time, and I'd like to be useful behind the wheel. {task_type=driving}
      S: [organization_name|Furniture Forward] needs help moving beds.
      U: I can't do heavy lifting, unfortunately. {decline}
      S: [organization_name|Books on Wheels] takes novels to housebound readers.
      U: Do they have office jobs as well?
      S: Now and then.
      U: Well, they sound perfect for me. The others are welcome to have my email. {accept} {share_contact=yes}
      S: Which day?
      U: I'm retired, so any day. {shift_date=dontcare}
    - |
      U: Is anybody looking for help with filing and phones [shift_date|this Thursday]? {task_type=office}
      S: Yes, [organization_name|Harbor Legal Aid], starting at [shift_start|1 pm].
      U: That works for me. {accept}
      S: So one volunteer at [organization_name|Harbor Legal Aid] on [shift_date|Thursday], until [shift_end|5 pm]. {number_of_volunteers=1}
      U: My flatmate wants to tag along, so count her in too. {accept} {number_of_volunteers=2}
      S: You are both registered.
      U: Is there a dress code?
      S: Smart casual.
      U: Noted, thanks.
