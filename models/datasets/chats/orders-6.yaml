- domain: house movers
  slots:
    mover_name: [company, Name of the moving company, Removal firm]
    from_city: [city, City the belongings are loaded in, Moving from]
    to_city: [city, City the belongings are unloaded in, Moving to]
    moving_date: [date, Date of the move, Moving day]
    home_size: [studio/apartment/house, Type of home being emptied, Property size]
    number_of_movers: [1/2/3/4, Number of workers on the crew, Hands]
    include_packing: [boolean, Whether the crew packs the boxes, Packing service]
  chats:
    - |
      U: I've got a new job in [to_city|Raleigh] and need my things taken there from [from_city|Richmond].
      S: How much do you have?
      U: I live in a single room with a kitchenette, so not much. {home_size=studio}
      S: [mover_name|Steady Hands Moving] quotes $640 and has 4.7 stars.
      U: Is packing part of that?
      S: It is $120 more.
      U: They'll do. I'm leaving on [moving_date|the 28th]. {accept}
      S: Please confirm [mover_name|Steady Hands Moving] on [moving_date|February 28th], to [to_city|Raleigh], 2 movers, with packing. {number_of_movers=2} {include_packing=yes}
      U: I'll have it all boxed up myself. The rest is right. {accept} {include_packing=no}
    - |
      U: Book [mover_name|Atlas Brothers] for [moving_date|next Friday]. It's a detached place with a loft and a garden. {home_size=house}
      S: Where is the move?
      U: We're off to [to_city|Bath]. We're in [from_city|Reading] at the moment.
      S: How big a crew?
      U: A driver and three helpers. I don't want to wrap a single plate. {number_of_movers=4} {include_packing=yes}
      S: That is 4 movers with packing, [from_city|Reading] to [to_city|Bath], on [moving_date|October 15th]. {number_of_movers=4} {include_packing=yes}
      U: That's correct. Are breakages covered? {accept}
      S: Yes, fully.
      U: That's a relief, thanks.
    - |
      U: Who is a reliable mover in [from_city|Calgary]?
      S: [mover_name|Haul Aboard] has been trading for two years.
      U: I'd prefer someone more established. {decline}
      S: [mover_name|Prairie Van Lines] has been going since 1962.
      U: Do they go as far as Regina?
      S: They cover the whole country.
      U: Would they send three men?
      S: As many as you need.
      U: Great, they're the ones. That's all I need for now. {accept}
    - |
      U: I just need one strong person to help me clear a two bedroom flat. {number_of_movers=1} {home_size=apartment}
      S: On which day?
      U: I'm flexible about that. {moving_date=dontcare}
      S: I have [mover_name|Man with a Plan] on [moving_date|Tuesday], from [from_city|Cork] to [to_city|Galway], no packing. {include_packing=no}
      U: It's [to_city|Limerick] I'm going to. Otherwise that's grand. {accept}
      S: It is booked.
      U: What's his number?
      S: 555-0188.
      U: Thanks a million.
- domain: online polls
  slots:
    poll_title: [text, Title of the poll, Question asked]
    group_name: [text, Name of the group that votes, Audience]
    open_time: [time, Time at which voting opens, Starts]
    close_time: [time, Time at which voting closes, Ends]
    votes_per_person: [1/2/3, Number of options each voter may choose, Picks allowed]
    results_visibility: [everyone/organizer only, Who may see the results, Tally access]
    is_secret_ballot: [boolean, Whether voters stay anonymous, Names are hidden]
  chats:
    - |
      U: Set up a vote called [poll_title|Next month's novel].
      S: Shall I send it to [group_name|Thursday Book Club]? It has 11 members.
      U: Is Joanna in that one?
      S: Yes, she is.
      U: That's the right group. Stop it at [close_time|9 tonight]. {accept}
      S: Please confirm [poll_title|Next month's novel], closing at [close_time|9 pm], one pick each, names shown, results open to all. {votes_per_person=1} {is_secret_ballot=no} {results_visibility=everyone}
      U: Let them choose a favorite and a runner-up. The rest is fine. {accept} {votes_per_person=2}
      S: The poll is open.
      U: Thank you.
    - |
      U: I want to ask the [group_name|Warehouse Team] something, and no one should know who said what. {is_secret_ballot=yes}
      S: What is the question?
      U: [poll_title|Should we change shifts]. The outcome is for my eyes alone. {results_visibility=organizer only}
      S: When should it run?
      U: Until [close_time|4 pm], beginning at [open_time|7 am].
      S: That is a secret ballot from [open_time|7 am] to [close_time|4 pm], one vote each. {is_secret_ballot=yes} {votes_per_person=1}
      U: Yes. Will they get a reminder? {accept}
      S: One hour before the end.
      U: Good, thanks.
    - |
      U: Was my last poll anonymous?
      S: No, names were shown.
      U: Do the same again, names and all, and title it [poll_title|Picnic spot]. {is_secret_ballot=no}
      S: Most people are online at [open_time|6 pm]. Shall it open then?
      U: That'll do. Let the whole lot of them watch the count. {accept} {results_visibility=everyone}
      S: When should it close?
      U: It makes no odds to me. {close_time=dontcare}
      S: It is scheduled.
      U: Great, that's all.
    - |
      U: I need people to pick their top three logos. {votes_per_person=3}
      S: Which group, Design Leads or All Staff?
      U: The bigger one, with everybody in it. {group_name=All Staff}
      S: Confirming [poll_title|Logo vote] for [group_name|All Staff], [open_time|noon] to [close_time|5 pm], results for you only. {results_visibility=organizer only}
      U: Start it at [open_time|10] instead, and then we're set. {accept}
      S: Done.
      U: Can voters change their minds?
      S: Until it closes.
      U: Okay, thanks.
- domain: ski lessons
  slots:
    school_name: [company, Name of the ski school, Lesson provider]
    resort_town: [city, Town where the resort is, Resort]
    first_day: [date, Date of the first lesson, Course start]
    last_day: [date, Date of the last lesson, Course end]
    sport_type: [downhill/snowboard/cross country, Type of snow sport, Discipline]
    number_of_pupils: [1/2/3/4, Number of people taking lessons, Learners]
    is_private_lesson: [boolean, Whether to have an instructor exclusively, Not a group class]
    rent_equipment: [boolean, Whether to hire gear from the school, Kit rental]
  chats:
    - |
      U: My son and I want to learn to ride a board in [resort_town|Bansko]. {number_of_pupils=2} {sport_type=snowboard}
      S: [school_name|Powder Academy] has English speaking coaches, at 40 euros a day.
      U: Are those private lessons?
      S: That is the group rate.
      U: That school will do. We're there from [first_day|January 18] to [last_day|January 22]. {accept}
      S: Confirming 2 pupils at [school_name|Powder Academy], [first_day|January 18th] to [last_day|January 22nd], in a group, no rental. {number_of_pupils=2} {is_private_lesson=no} {rent_equipment=no}
      U: We've got nothing but our jackets, so we'll need the gear. {accept} {rent_equipment=yes}
      S: It is all booked.
      U: Thanks a lot.
    - |
      U: I want a coach all to myself at [school_name|Nordic Way]. {is_private_lesson=yes} {number_of_pupils=1}
      S: For which discipline?
      U: The kind where you glide along flat forest tracks. {sport_type=cross country}
      S: Which days?
      U: Finishing [last_day|Thursday] and starting [first_day|Monday]. I'm bringing my own skis. {rent_equipment=no}
      S: That is private cross country tuition in [resort_town|Lillehammer], [first_day|Monday] to [last_day|Thursday]. {is_private_lesson=yes} {sport_type=cross country}
      U: That's right. Where do we meet? {accept}
      S: At the red hut.
      U: I'll find it, thanks.
    - |
      U: Are there any ski schools in [resort_town|Banff]?
      S: There are three. [school_name|Bighorn Snow School] is rated best.
      U: Do they teach snowboarding too?
      S: Yes, they do.
      U: And do they rent out boots?
      S: Yes, for $15 a day.
      U: Perfect, I'll go with them. That's all I wanted. {accept}
      S: Enjoy the snow.
      U: I hope to.
    - |
      U: My three kids need downhill lessons, and they'd enjoy being in with other children. {number_of_pupils=3} {sport_type=downhill} {is_private_lesson=no}
      S: At which school?
      U: Any that has room. {school_name=dontcare}
      S: I have [school_name|Little Marmots] in [resort_town|Morzine], [first_day|the 2nd] to [last_day|the 6th], with rental. {rent_equipment=yes}
      U: We don't arrive in time, so begin on [first_day|the 3rd]. The rest is good. {accept}
      S: They are enrolled.
      U: Are helmets compulsory?
      S: Yes, and provided.
      U: Good, thank you.
- domain: car valeting
  slots:
    valet_company: [company, Name of the car cleaning firm, Detailer]
    license_plate: [code, Registration of the vehicle, Plate number]
    parking_bay: [code, Number of the bay where the car is parked, Space id]
    service_time: [time, Time of the wash, Appointment]
    package_level: [basic/full/showroom, Type of wash package, Service tier]
    number_of_vehicles: [1/2/3, Number of vehicles to clean, Cars]
    payment_source: [app credit/card/cash, Source of payment, Paid by]
    clean_interior: [boolean, Whether to clean the inside, Cabin included]
  chats:
    - |
      U: My car needs a quick rinse, nothing special. {package_level=basic}
      S: [valet_company|Shine on Wheels] comes to you and charges $20.
      U: Do they do the inside for that?
      S: The inside is $10 more.
      U: They'll be fine. It's [license_plate|KD19 XRT], in space [parking_bay|B14]. {accept}
      S: Please confirm a basic wash of one car at [service_time|2 pm], outside only, paid by card. {package_level=basic} {number_of_vehicles=1} {clean_interior=no} {payment_source=card}
      U: I have some money left in the app, so use that up. {accept} {payment_source=app credit}
      S: It is booked.
      U: Thank you.
    - |
      U: I'm selling my car and want it looking like the day it left the dealer. {package_level=showroom}
      S: Inside as well?
      U: The seats are covered in dog hair, so definitely. {clean_interior=yes}
      S: Where will it be?
      U: Look for [license_plate|7ABC221] in bay [parking_bay|309], at [service_time|ten].
      S: That is the showroom package with [valet_company|Mirror Finish] at [service_time|10 am], interior included, by card. {package_level=showroom} {clean_interior=yes} {payment_source=card}
      U: Yes, go ahead. How long does it take? {accept}
      S: Three hours.
      U: That's fine, thanks.
    - |
      U: Get [valet_company|Bubble Squad] to do my car and my husband's. {number_of_vehicles=2}
      S: They could come at [service_time|7 am].
      U: That's much too early. {decline}
      S: Then [service_time|11:30 am], with the full package? {package_level=full}
      U: Does full mean they wax it?
      S: Yes, by hand.
      U: That'll do. We'll keep them locked, so only the bodywork. {accept} {clean_interior=no}
      S: How will you pay?
      U: I'll give them the notes when they finish. {payment_source=cash}
    - |
      U: How much credit do I have?
      S: You have $64.
      U: Spend it on having all three of our vans washed. {payment_source=app credit} {number_of_vehicles=3}
      S: Confirming 3 vehicles, basic wash, at bay [parking_bay|G2], [service_time|4 pm], from your credit. {number_of_vehicles=3} {package_level=basic} {payment_source=app credit}
      U: They're parked at [parking_bay|G7] today. Everything else is okay. {accept}
      S: The crew is on its way.
      U: Would the showroom package have been much more?
      S: About four times the price.
      U: Good thing I didn't, then.
- domain: wine case orders
  slots:
    wine_name: [text, Name of the wine, Label]
    winery_name: [company, Name of the producer, Estate]
    min_bottle_price: [money, Lowest price per bottle, From price]
    max_bottle_price: [money, Highest price per bottle, Top price]
    wine_color: [red/white/rose/sparkling, Type of wine, Style]
    number_of_cases: [1/2/3/4, Number of cases to order, Boxes]
    is_gift: [boolean, Whether the order is a present, Gift order]
    organic_only: [boolean, Whether the wine must be organic, No pesticides]
  chats:
    - |
      U: I need something with bubbles for a toast, at no more than [max_bottle_price|$25]. {wine_color=sparkling}
      S: [wine_name|Cuvee Aurore] from [winery_name|Domaine Perrault] is dry and costs $22.
      U: Is it organic?
      S: No, it is not.
      U: No matter, that'll do. Send a couple of cases. {accept} {number_of_cases=2}
      S: Please confirm 2 cases of [wine_name|Cuvee Aurore] from [winery_name|Domaine Perrault], packed as a gift. {number_of_cases=2} {is_gift=yes}
      U: It's for our own party, so don't bother with that. {accept} {is_gift=no}
      S: The order is placed.
      U: Thanks very much.
    - |
      U: I want to surprise my boss with a case of the pink stuff. {is_gift=yes} {number_of_cases=1} {wine_color=rose}
      S: What price range?
      U: Under [max_bottle_price|forty dollars], but above [min_bottle_price|twenty] so I don't look cheap.
      S: I suggest [wine_name|Blush Hour], at $29.
      U: That sounds nice. {accept}
      S: That is one case of [wine_name|Blush Hour] by [winery_name|Larkspur Cellars], as a gift. {number_of_cases=1} {is_gift=yes}
      U: Yes. Will the price be left off the slip? {accept}
      S: It will.
      U: Perfect, thank you.
    - |
      U: What does [winery_name|Quinta do Vale Alto] make? I only drink wine grown without chemicals. {organic_only=yes}
      S: Their best known is [wine_name|Pedra Velha], rated 92 points.
      U: Is that a red or a white?
      S: It is a red.
      U: Is it under $30?
      S: It is $27.
      U: Great, that's the one I'll get. I don't need anything else. {accept}
      S: Shall I order it?
      U: Another day, thanks.
    - |
      U: I'm stocking up on whites for the summer. {wine_color=white}
      S: Is there a producer you like?
      U: No, I'm not fussy about who makes it. {winery_name=dontcare}
      S: There is Chalk Stream at $12 and Old Terrace at $19.
      U: The dearer one, please, and a case each for June, July and August. {wine_name=Old Terrace} {number_of_cases=3}
      S: Confirming 3 cases of [wine_name|Old Terrace], not as a gift. {number_of_cases=3} {is_gift=no}
      U: Add one more for September, which makes four. {accept} {number_of_cases=4}
      S: Ordered.
      U: Cheers.
- domain: babysitting
  slots:
    sitter_name: [person, Name of the babysitter, Carer]
    parent_name: [person, Name of the parent booking, Client]
    start_time: [time, Time the sitter arrives, From]
    end_time: [time, Time the sitter can leave, Until]
    age_group: [infant/toddler/school age, Age group of the children, How old they are]
    number_of_children: [1/2/3/4, Number of children to mind, Kids]
    cook_meal: [boolean, Whether the sitter should prepare food, Meal needed]
  chats:
    - |
      U: I need someone to watch my son and daughter, who are eight and ten. {number_of_children=2} {age_group=school age}
      S: [sitter_name|Maya Lindo] is a trainee teacher who charges $16 an hour.
      U: Can she cook?
      S: Her profile says she can.
      U: She sounds great. We go out at [start_time|6] and we'll be home by [end_time|11]. {accept}
      S: Please confirm [sitter_name|Maya Lindo] for 2 children, [start_time|6 pm] to [end_time|11 pm], making dinner. {number_of_children=2} {cook_meal=yes}
      U: They'll have eaten already. Otherwise that's right. {accept} {cook_meal=no}
      S: She is booked.
      U: Thank you so much.
    - |
      U: It's [parent_name|Tobias Wren]. Is [sitter_name|Odette] free to mind our newborn? {age_group=infant} {number_of_children=1}
      S: She is free from [start_time|1 pm]. Would that suit?
      U: Has she done first aid?
      S: Yes, last spring.
      U: Then that time is fine. {accept}
      S: That is [sitter_name|Odette] for one infant, [start_time|1 pm] to [end_time|4 pm], no cooking. {number_of_children=1} {age_group=infant} {cook_meal=no}
      U: Yes, exactly. How do I pay her? {accept}
      S: Through the app afterwards.
      U: Okay, thanks.
    - |
      U: I have two year old triplets and I desperately need an evening off. {number_of_children=3} {age_group=toddler}
      S: Would you like anyone in particular?
      U: Anyone brave enough. {sitter_name=dontcare}
      S: [sitter_name|Bernadette Cho] has twenty years in nurseries.
      U: Would she stay until midnight?
      S: She often works late.
      U: She's perfect. She'd have to give them their supper. {accept} {cook_meal=yes}
      S: Shall I book her?
      U: I'll check the date with my husband first.
    - |
      U: Please get me a sitter until [end_time|half past nine].
      S: Under what name?
      U: The girl is called Ife, and I'm her mother, [parent_name|Bisi Alade]. She's my only one. {number_of_children=1}
      S: I have [sitter_name|Jake Morrow] from [start_time|5 pm] to [end_time|9:30 pm], with a meal. {cook_meal=yes}
      U: She's more at ease with [sitter_name|Carmen], so ask her instead. The rest is fine. {accept}
      S: Carmen has accepted.
      U: Is her rate still $15?
      S: Yes, it is.
      U: Great, thanks.
- domain: seed and compost delivery
  slots:
    product_name: [text, Name of the garden product, Item ordered]
    garden_center: [company, Name of the garden center, Store]
    order_reference: [code, Reference of an earlier order, Previous order id]
    coupon_code: [code, Code of a discount coupon, Promo]
    sack_size: [small/medium/jumbo, Size of each sack, Bag size]
    number_of_sacks: [1/2/3/4/5, Number of sacks to deliver, Quantity]
    leave_if_out: [boolean, Whether to leave the goods when nobody is home, Unattended delivery]
  chats:
    - |
      U: What should I put on my roses this spring?
      S: I recommend [product_name|bark mulch] from [garden_center|Hollyhock Corner], at $7 a sack.
      U: Is that the jumbo sack?
      S: That is the medium.
      U: That'll do. I have four beds, so a sack for each. {accept} {number_of_sacks=4}
      S: Please confirm 4 medium sacks of [product_name|bark mulch], to be handed over in person. {number_of_sacks=4} {sack_size=medium} {leave_if_out=no}
      U: I'm at work all day, so they can drop it on the drive. {accept} {leave_if_out=yes}
      S: It is ordered.
      U: Thank you.
    - |
      U: I'd like the same as order [order_reference|GC-7741], and I have the voucher [coupon_code|BLOOM10].
      S: That was [product_name|potting compost] from [garden_center|Greenacres]. The same again?
      U: Yes, but in the biggest bags they do. {accept} {sack_size=jumbo}
      S: That is 2 jumbo sacks with [coupon_code|BLOOM10], left if you are out. {number_of_sacks=2} {sack_size=jumbo} {leave_if_out=yes}
      U: That's right. How much did I save? {accept}
      S: $3.80.
      U: Is it peat free?
      S: Yes, it is.
      U: Good, thanks.
    - |
      U: I only have a window box, so I need one tiny bag of [product_name|wildflower seed]. {number_of_sacks=1} {sack_size=small}
      S: [garden_center|MegaGrow] has it for $9.
      U: I'd rather support a local shop. {decline}
      S: [garden_center|Potter's Yard] is family run and charges $10.
      U: That's better. They should wait until I answer the door, as things go missing here. {accept} {leave_if_out=no}
      S: Do you have a coupon?
      U: I'm afraid not.
      S: Your order is placed.
      U: Lovely, that's all.
    - |
      U: Send five sacks of [product_name|pea gravel], from whichever store has it. {number_of_sacks=5} {garden_center=dontcare}
      S: Should it match an earlier purchase?
      U: Yes, the one numbered [order_reference|30562].
      S: Confirming 5 jumbo sacks of [product_name|pea gravel], with the coupon [coupon_code|YARD15]. {number_of_sacks=5} {sack_size=jumbo}
      U: I couldn't lift those. The in-between size, please. {accept} {sack_size=medium}
      S: Changed. Anything else?
      U: Take the coupon off, I'm saving it for a bigger order. {coupon_code=}
      S: Done and ordered.
      U: Thanks for your help.
- domain: guided walking tours
  slots:
    tour_name: [text, Name of the tour, Walk]
    guide_name: [person, Name of the guide, Tour leader]
    lead_guest_name: [person, Name of the person the booking is under, Lead guest]
    tour_date: [date, Date of the tour, Day]
    tour_theme: [food/architecture/ghosts/street art, Type of tour, Theme]
    group_size: [1/2/3/4/5, Number of people joining, Party size]
    step_free: [boolean, Whether the tour must avoid stairs, Wheelchair accessible]
    is_refundable: [boolean, Whether the tickets can be cancelled for a refund, Flexible fare]
  chats:
    - |
      U: We'd like to nibble our way around the old town. {tour_theme=food}
      S: [tour_name|Seven Bites] is led by [guide_name|Inigo Arrieta] and lasts three hours.
      U: Is it wheelchair accessible?
      S: There is a step free version.
      U: That sounds delicious. It's my parents and me, on [tour_date|Friday]. {accept} {group_size=3}
      S: Please confirm [tour_name|Seven Bites] for 3 on [tour_date|Friday], standard route, non-refundable. {group_size=3} {step_free=no} {is_refundable=no}
      U: Our plans might change, so I want to be able to get my money back. {accept} {is_refundable=yes}
      S: You have flexible tickets.
      U: Thanks very much.
    - |
      U: Book me onto whichever walk [guide_name|Moira Fenn] is doing [tour_date|tonight]. I'm on my own. {group_size=1}
      S: She leads [tour_name|Gallows and Graveyards], a ghost walk. Is that all right? {tour_theme=ghosts}
      U: Just what I hoped for. I use a walker, so I can't manage steps. {accept} {step_free=yes}
      S: Your name, please?
      U: [lead_guest_name|Winston Achterberg].
      S: That is one step free place for [lead_guest_name|Winston Achterberg], [tour_date|tonight], non-refundable. {group_size=1} {step_free=yes} {is_refundable=no}
      U: Yes. Where does it start? {accept}
      S: At the market cross.
      U: I know it well, thank you.
    - |
      U: I'm interested in murals and graffiti. {tour_theme=street art}
      S: There is [tour_name|Walls That Talk], at $20.
      U: Are the tickets refundable?
      S: For $3 more.
      U: Is Jules the guide?
      S: No, it changes daily.
      U: Oh well, that one will do. That's everything I need. {accept}
      S: Enjoy it.
      U: Thanks, bye.
    - |
      U: My four students and I want to look at famous buildings on [tour_date|March 9]. {group_size=5} {tour_theme=architecture}
      S: Any preferred guide?
      U: We'd be happy with any of them. Stairs are no problem for us. {guide_name=dontcare} {step_free=no}
      S: Confirming [tour_name|Towers and Arches] for 5, under [lead_guest_name|Paula Reyes], refundable. {group_size=5} {is_refundable=yes}
      U: We're definitely coming, so give us the cheaper no-returns kind. {accept} {is_refundable=no}
      S: Booked, at $75 in total.
      U: How far do we walk?
      S: About two miles.
      U: That's easy. Thanks.
- domain: laptop trade-ins
  slots:
    old_device: [text, Name of the device being traded in, Current machine]
    new_device: [text, Name of the device being bought, Replacement]
    trade_in_value: [money, Amount credited for the old device, Agreed valuation]
    swap_date: [date, Date of the exchange, Handover day]
    device_condition: [like new/worn/broken, Condition of the old device, Grade]
    warranty_years: [0/1/2/3, Number of years of extra warranty, Cover length]
    transfer_data: [boolean, Whether to copy files to the new device, Data migration]
    payout_to: [store wallet/original card, Destination of the trade-in credit, Credited to]
  chats:
    - |
      U: I want to hand in my [old_device|Nimbus 13]. There isn't a scratch on it. {device_condition=like new}
      S: I can offer [trade_in_value|$410] towards a [new_device|Nimbus Air 15], which has twice the memory.
      U: Does it come with a two year warranty?
      S: Extra cover is optional.
      U: That's a deal. {accept}
      S: Please confirm the swap on [swap_date|Saturday], [trade_in_value|$410] to your store wallet, one year of cover, no data transfer. {payout_to=store wallet} {warranty_years=1} {transfer_data=no}
      U: I need all my photos moved across. The rest is fine. {accept} {transfer_data=yes}
      S: That is arranged.
      U: Thanks a lot.
    - |
      U: I'd like a [new_device|Vertex Pro] in place of my [old_device|Slate 2], which won't even switch on. {device_condition=broken}
      S: It is worth [trade_in_value|$45] for parts. Is that acceptable?
      U: That'll do. Put it back on the Visa I bought it with. {accept} {payout_to=original card}
      S: Would you like extended cover?
      U: I never bother with that. {warranty_years=0}
      S: That is the [new_device|Vertex Pro] on [swap_date|the 7th], no extra cover, no data transfer. {warranty_years=0} {transfer_data=no}
      U: Correct. Should I bring the charger? {accept}
      S: If you have it.
      U: Will do, thanks.
    - |
      U: What would I get for an [old_device|Orbit Book] with a few dents and faded keys? {device_condition=worn}
      S: I can give you [trade_in_value|$90].
      U: That's insulting. {decline}
      S: With this week's bonus I can reach [trade_in_value|$140].
      U: Would that go to my card or to the wallet?
      S: Whichever you prefer.
      U: All right, I'll take it. Keep it on my account here for next time. {accept} {payout_to=store wallet}
      S: When will you come in?
      U: Probably [swap_date|next Tuesday].
    - |
      U: I'm buying the [new_device|Falcon 16] and want it covered for as long as possible. {warranty_years=3}
      S: What are you trading in?
      U: A [old_device|Kite Mini]. I'd like a clean slate, with nothing copied over. {transfer_data=no}
      S: Confirming [trade_in_value|$120] for the [old_device|Kite Mini], 3 years of cover, swapping [swap_date|tomorrow]. {warranty_years=3}
      U: I can't get there before [swap_date|Thursday]. Otherwise yes. {accept}
      S: Thursday it is.
      U: Will you wipe the old one?
      S: Yes, securely.
      U: Great, thanks.
