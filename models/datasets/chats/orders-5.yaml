- domain: portrait sessions
  slots:
    photographer_name: [person, Name of the photographer, Who takes the pictures]
    client_name: [person, Name of the client, Who the booking is for]
    shoot_date: [date, Date of the photo session, Shoot day]
    photos_due_date: [date, Date the finished photos are needed, Delivery deadline]
    setting: [studio/outdoors/home, Type of location for the shoot, Backdrop]
    number_of_sitters: [1/2/3/4/5, Number of people in the photos, Subjects]
    allow_portfolio_use: [boolean, Whether the photographer may publish the images, Usable in advertising]
  chats:
    - |
      U: I'd like some pictures of my husband, the baby and me, in a park or somewhere green. {number_of_sitters=3} {setting=outdoors}
      S: [photographer_name|Linnea Strand] specializes in families and charges $180.
      U: Does she have a studio in case it rains?
      S: Yes, she does.
      U: She'll do beautifully. Try for [shoot_date|May 2]. {accept}
      S: Please confirm [photographer_name|Linnea Strand] on [shoot_date|May 2nd], outdoors, 3 people, with portfolio use allowed. {setting=outdoors} {number_of_sitters=3} {allow_portfolio_use=yes}
      U: Those pictures are for our eyes only. Everything else is right. {accept} {allow_portfolio_use=no}
      S: The session is booked.
      U: Thank you so much.
    - |
      U: I need a headshot of myself in hand by [photos_due_date|the 20th]. {number_of_sitters=1}
      S: When could you sit for it?
      U: [shoot_date|Wednesday] is good. My name is [client_name|Emeka Obi].
      S: That is a studio session with [photographer_name|Carl Jessup] on [shoot_date|Wednesday] for [client_name|Emeka Obi], kept private. {setting=studio} {allow_portfolio_use=no}
      U: Yes, that works. What should I wear? {accept}
      S: Plain colors are best. You are booked.
      U: Does he do retouching?
      S: It is included.
      U: Great, thanks.
    - |
      U: Can [photographer_name|Aiko Mori] come to our house? My grandmother can't travel. {setting=home}
      S: She can. Who will be in the picture?
      U: Grandma and her four grandchildren. {number_of_sitters=5}
      S: She is free on [shoot_date|the 6th], with pictures ready on [photos_due_date|the 13th].
      U: Is the 6th a Saturday?
      S: It is.
      U: Then that's ideal. She's welcome to show them on her website. {accept} {allow_portfolio_use=yes}
      S: It is in her diary.
      U: Lovely.
    - |
      U: My fiancee and I want engagement photos. {number_of_sitters=2}
      S: Where would you like them taken?
      U: We're easy, anywhere is good. {setting=dontcare}
      S: [photographer_name|Rafe Collins] charges $600.
      U: That's well beyond us. {decline}
      S: [photographer_name|Dina Petrova] charges $220 and has 4.8 stars.
      U: How many pictures do we get?
      S: Forty.
      U: Good, we'll go with her. That's all for now. {accept}
- domain: water cooler refills
  slots:
    customer_id: [code, Identifier of the customer account, Customer number]
    cooler_serial: [code, Serial number of the dispenser, Machine id]
    delivery_date: [date, Date of the delivery, Drop day]
    drop_location: [text, Place where the bottles should be left, Drop spot]
    water_type: [still/sparkling/distilled, Type of water, Kind of refill]
    number_of_full_bottles: [1/2/3/4, Number of full bottles to deliver, Refills]
    number_of_empties: [0/1/2/3, Number of empty bottles to take back, Returns]
    is_recurring: [boolean, Whether to repeat the order every month, Standing order]
  chats:
    - |
      U: We need four more bottles of the fizzy kind. {number_of_full_bottles=4} {water_type=sparkling}
      S: The van is in your area on [delivery_date|Thursday]. Would that suit?
      U: Does it come on Fridays too?
      S: Only on Thursdays.
      U: That'll do, then. Leave them [drop_location|behind the reception desk]. {accept}
      S: Confirming 4 sparkling on [delivery_date|Thursday], no empties, one time only. {number_of_full_bottles=4} {water_type=sparkling} {number_of_empties=0} {is_recurring=no}
      U: There are a couple of used ones to go back, actually. {accept} {number_of_empties=2}
      S: The driver will take them.
      U: Thanks a lot.
    - |
      U: My account is [customer_id|W-20931] and I'd like a refill.
      S: Which machine is it for?
      U: The sticker on the back says [cooler_serial|QX88410].
      S: What shall we bring?
      U: Take away my one empty and bring three new, ordinary with no bubbles. {number_of_empties=1} {number_of_full_bottles=3} {water_type=still}
      S: That is 3 still, one return, on [delivery_date|the 9th], repeating monthly. {number_of_full_bottles=3} {water_type=still} {number_of_empties=1} {is_recurring=yes}
      U: Yes, fine. Can I cancel whenever I like? {accept}
      S: Yes, at any time.
      U: Good, that's all.
    - |
      U: Do you sell distilled water, and what does it cost?
      S: We do, at $9 a bottle.
      U: Then send a single bottle of distilled [delivery_date|tomorrow], just this once. {number_of_full_bottles=1} {water_type=distilled} {is_recurring=no}
      S: Shall we leave it at the [drop_location|side gate] as before?
      U: No, things get stolen from there. Use the [drop_location|garage].
      S: Anything to collect?
      U: Nothing, I'm still using them all. {number_of_empties=0}
      S: It is ordered.
      U: Thank you.
    - |
      U: I'm tired of reordering. Please just send two bottles each month automatically. {is_recurring=yes} {number_of_full_bottles=2}
      S: When should the first come?
      U: Whenever the van is passing. {delivery_date=dontcare}
      S: Confirming 2 still, monthly, for account [customer_id|55-7012] and cooler [cooler_serial|HC2209]. {number_of_full_bottles=2} {water_type=still} {is_recurring=yes}
      U: That machine was replaced, and the new one is [cooler_serial|HC4471]. The rest is right. {accept}
      S: Updated and ordered.
      U: Is there a deposit on the bottles?
      S: $6 each.
      U: Okay, no problem.
- domain: costume hire
  slots:
    costume_name: [text, Name of the costume, Outfit]
    shop_name: [company, Name of the costume shop, Hire store]
    event_date: [date, Date the costume is worn, Day of the event]
    return_date: [date, Date the costume goes back, Due back]
    wearer_age_group: [child/teen/adult, Age group of the wearer, Size range]
    number_of_costumes: [1/2/3/4, Number of costumes to hire, Outfit count]
    deposit_source: [app wallet/credit card, Source of the deposit, Deposit paid from]
    include_accessories: [boolean, Whether to add matching props, Hats and wigs included]
  chats:
    - |
      U: My five year old twins need something to wear to a party on [event_date|Saturday]. {number_of_costumes=2} {wearer_age_group=child}
      S: [shop_name|Masquerade Attic] has a [costume_name|pirate captain] outfit for $15.
      U: Does it come in adult sizes as well?
      S: Yes, it does.
      U: They'll love that. Throw in the swords and eye patches. {accept} {include_accessories=yes}
      S: Please confirm 2 [costume_name|pirate captain] outfits, back on [return_date|Monday], with the deposit on your credit card. {number_of_costumes=2} {deposit_source=credit card}
      U: Take it from the funds I have stored with you instead. {accept} {deposit_source=app wallet}
      S: They are reserved.
      U: Brilliant, thanks.
    - |
      U: I'm forty and I want to go to the office party as a [costume_name|Roman senator]. {wearer_age_group=adult}
      S: When is it?
      U: I can bring it back on [return_date|the 19th]. The party itself is [event_date|the 17th].
      S: Would you like the wreath and sandals?
      U: The toga by itself is enough. {include_accessories=no}
      S: That is one [costume_name|Roman senator] from [shop_name|Guise and Dolls], deposit on your credit card. {number_of_costumes=1} {deposit_source=credit card}
      U: That's right. Do I have to wash it? {accept}
      S: No, they do that.
      U: Excellent.
    - |
      U: What would a fifteen year old not be embarrassed to wear? {wearer_age_group=teen}
      S: Perhaps a [costume_name|giant banana]?
      U: He would never speak to me again. {decline}
      S: [shop_name|Nightshade Hire] has a [costume_name|plague doctor] for $28.
      U: Are the accessories included in that?
      S: The mask is $5 more.
      U: That'll do. I'll show him tonight, so that's all. {accept}
      S: I hope he likes it.
      U: So do I.
    - |
      U: Our barbershop quartet needs a [costume_name|striped blazer] each, from [shop_name|Footlights]. {number_of_costumes=4}
      S: For what date?
      U: We perform on [event_date|June 21]. We want the full look, straw hats and all. {include_accessories=yes}
      S: Confirming 4 adult outfits with props, due back [return_date|June 22nd], deposit from your wallet. {number_of_costumes=4} {wearer_age_group=adult} {include_accessories=yes} {deposit_source=app wallet}
      U: We can't get them back until [return_date|June 24]. Otherwise yes. {accept}
      S: That is fine, and they are booked.
      U: How big was the deposit?
      S: $80.
      U: Thanks for letting me know.
- domain: magazine subscriptions
  slots:
    magazine_title: [text, Title of the magazine, Publication]
    subscriber_name: [person, Name of the person who receives the issues, Reader]
    payer_name: [person, Name of the person paying, Billing name]
    first_issue_date: [date, Date of the first issue, Starts]
    topic: [cooking/science/sports/crafts, Subject of the magazine, Category]
    edition_type: [print/digital/both, Type of edition, Medium]
    number_of_years: [1/2/3, Number of years to subscribe, Term]
    accept_marketing: [boolean, Whether to receive promotional offers, Marketing opt-in]
  chats:
    - |
      U: I'd like a magazine for my dad, who never leaves the kitchen. {topic=cooking}
      S: [magazine_title|Simmer] comes monthly and costs $36 a year.
      U: Is there a digital version?
      S: Yes, for the same price.
      U: That one's good. His name is [subscriber_name|Arturo Vega], and he likes to turn real pages. {accept} {edition_type=print}
      S: Please confirm [magazine_title|Simmer] in print for one year from [first_issue_date|February], with partner offers. {edition_type=print} {number_of_years=1} {accept_marketing=yes}
      U: Spare him the junk mail. The rest is fine. {accept} {accept_marketing=no}
      S: He is subscribed.
      U: Thanks for your help.
    - |
      U: Sign me up to [magazine_title|Deep Field] for twenty-four months. {number_of_years=2}
      S: How would you like to read it?
      U: On paper at home and on my tablet when I travel. {edition_type=both}
      S: Whose name is on the bill?
      U: My wife [payer_name|Sunniva Berg] is paying, but address it to me, [subscriber_name|Erik Berg].
      S: That is [magazine_title|Deep Field], print and digital, 2 years from [first_issue_date|next month], no promotions. {edition_type=both} {number_of_years=2} {accept_marketing=no}
      U: Correct. Does it include back issues? {accept}
      S: Yes, online.
      U: Even better, thanks.
    - |
      U: Is there anything for people who knit and sew? {topic=crafts}
      S: There is [magazine_title|Purl and Patch], with six issues a year.
      U: Is it cheaper if you take three years?
      S: You save 20%.
      U: Does it include patterns?
      S: Ten in each issue.
      U: Great, that's the one I was after. I'll subscribe on payday. {accept}
      S: Anything else?
      U: No, thank you.
    - |
      U: I want something about football that I can read on my phone. {topic=sports} {edition_type=digital}
      S: Touchline is weekly and Full Time is monthly.
      U: The one that comes more often, please. {magazine_title=Touchline}
      S: May they send you deals?
      U: Sure, I love a bargain. {accept_marketing=yes}
      S: Confirming [magazine_title|Touchline] for one year, billed to [payer_name|Kofi Annor], starting [first_issue_date|today]. {number_of_years=1}
      U: Hold off until [first_issue_date|August 10], when the season begins. {accept}
      S: It will start then.
      U: Nice one, thanks.
- domain: pest control
  slots:
    company_name: [company, Name of the pest control firm, Exterminator]
    affected_area: [text, Part of the property with the problem, Where the pests are]
    first_seen_date: [date, Date the pests were first noticed, Problem began]
    treatment_date: [date, Date of the treatment, Visit day]
    pest_type: [rodents/wasps/ants/moths, Type of pest, Infestation]
    number_of_visits: [1/2/3, Number of treatments to book, Call-outs]
    unmarked_van: [boolean, Whether to arrive in a vehicle without logos, Discreet visit]
    humane_only: [boolean, Whether to use only non-lethal methods, No killing]
  chats:
    - |
      U: Something with whiskers and a long tail has been in my [affected_area|pantry] since [first_seen_date|last Tuesday]. {pest_type=rodents}
      S: [company_name|Pied Piper Services] charges $95 and is rated 4.6.
      U: Do they have humane traps?
      S: They offer both kinds.
      U: They'll do. I don't want the poor things hurt. {accept} {humane_only=yes}
      S: Please confirm one visit on [treatment_date|Friday], humane methods, in their usual branded van. {number_of_visits=1} {humane_only=yes} {unmarked_van=no}
      U: I'd die if the neighbors knew why they were here. Can they be subtle? {accept} {unmarked_van=yes}
      S: They will use a plain van.
      U: Thank goodness.
    - |
      U: There's a buzzing nest in the [affected_area|attic] and I've been stung twice. {pest_type=wasps}
      S: When would you like someone?
      U: [treatment_date|Today] if possible. I only found it [first_seen_date|yesterday].
      S: Should they relocate the nest?
      U: No, poison is fine by me. {humane_only=no}
      S: That is [company_name|Sting Busters], [treatment_date|today], one visit, in a marked van. {number_of_visits=1} {unmarked_van=no}
      U: Yes, book it. Do I need to leave the house? {accept}
      S: Only for an hour.
      U: Okay, thanks.
    - |
      U: Little winged things are eating holes in my sweaters. {pest_type=moths}
      S: [company_name|Cedar Guard] specializes in that.
      U: Would it take three visits?
      S: It varies from house to house.
      U: Do they deal with ants too?
      S: They do.
      U: Fine, I'll use them. Put me down for a first visit and one follow-up. {accept} {number_of_visits=2}
      S: Which day?
      U: Whichever they like. {treatment_date=dontcare}
    - |
      U: Send [company_name|BugOff] to deal with the ants on my [affected_area|patio]. {pest_type=ants}
      S: How long have they been there?
      U: Since about [first_seen_date|Easter], I'd say.
      S: Confirming 3 visits by [company_name|BugOff], starting [treatment_date|the 12th], in a plain van. {number_of_visits=3} {unmarked_van=yes}
      U: Let's just try it the once and see. The rest is okay. {accept} {number_of_visits=1}
      S: One visit is booked.
      U: Is the spray safe for dogs?
      S: Once it is dry.
      U: Good, that's all I wanted to know.
- domain: coworking desks
  slots:
    space_name: [company, Name of the coworking space, Office provider]
    neighborhood: [text, Name of the district, Part of town]
    check_in_time: [time, Time of arrival, Desk from]
    check_out_time: [time, Time of leaving, Desk until]
    zone_type: [silent/social/private office, Type of work area, Zone]
    number_of_desks: [1/2/3/4, Number of desks to reserve, Workstations]
    pay_from: [prepaid credits/business card, Source of payment, Charged to]
    needs_monitor: [boolean, Whether to provide an external screen, Display wanted]
  chats:
    - |
      U: I need a place to work in [neighborhood|Kreuzberg] where nobody is allowed to talk. {zone_type=silent}
      S: [space_name|Hush Loft] is 18 euros a day, with free coffee.
      U: Do the desks have monitors?
      S: They can be requested.
      U: That'll do. I'll be there from [check_in_time|9] to [check_out_time|half past four]. {accept}
      S: Please confirm one silent desk at [space_name|Hush Loft], no monitor, on your business card. {number_of_desks=1} {zone_type=silent} {needs_monitor=no} {pay_from=business card}
      U: I topped up my account last week, so use that. {accept} {pay_from=prepaid credits}
      S: Reserved with your credits.
      U: Thanks very much.
    - |
      U: My cofounder and I want a room with a door at [space_name|The Foundry]. {number_of_desks=2} {zone_type=private office}
      S: For what hours?
      U: We'll clear out by [check_out_time|6 pm]. We arrive at [check_in_time|10:30].
      S: Any equipment?
      U: Our laptops are tiny, so something bigger to plug into would help. {needs_monitor=yes}
      S: That is a private office for 2 in [neighborhood|Old Town], with a monitor, on the business card. {zone_type=private office} {number_of_desks=2} {needs_monitor=yes} {pay_from=business card}
      U: Yes, perfect. What's the wifi like? {accept}
      S: It is gigabit fiber.
      U: Great, thanks.
    - |
      U: I'm lonely working at home and want somewhere with a bit of chatter. {zone_type=social}
      S: In which part of town?
      U: I've got a bike, so it doesn't matter. {neighborhood=dontcare}
      S: [space_name|Beehive Commons] has shared tables and a weekly lunch.
      U: Is it in Northside?
      S: It is by the river.
      U: Can I pay with prepaid credits there?
      S: Yes, you can.
      U: Sounds like my kind of place. That's all I need. {accept}
    - |
      U: Reserve desks for me and my three interns in [neighborhood|the Docklands]. {number_of_desks=4}
      S: [space_name|Pier Six] has room from [check_in_time|8 am].
      U: The place is good, but we won't be in until [check_in_time|9:30]. {accept}
      S: How will you pay?
      U: Put it on the firm's plastic. {pay_from=business card}
      S: Confirming 4 desks in the social zone until [check_out_time|5 pm], with monitors. {number_of_desks=4} {zone_type=social} {needs_monitor=yes}
      U: We can do without the screens. All else is right. {accept} {needs_monitor=no}
      S: It is booked.
      U: Thank you.
- domain: coffee bean orders
  slots:
    blend_name: [text, Name of the coffee blend, Product]
    roaster_name: [company, Name of the roastery, Maker]
    origin_country: [text, Country where the beans are grown, Bean origin]
    ship_to_city: [city, City the order is shipped to, Delivery town]
    roast_level: [light/medium/dark, Level of roast, Roast]
    number_of_bags: [1/2/3/4, Number of bags to order, Packets]
    is_decaf: [boolean, Whether the coffee is decaffeinated, Caffeine free]
    is_ground: [boolean, Whether to grind the beans before shipping, Pre-ground]
  chats:
    - |
      U: I'd like coffee that won't keep me up at night, roasted nearly black. {is_decaf=yes} {roast_level=dark}
      S: [blend_name|Midnight Velvet] by [roaster_name|Ember Roasters] tastes of cocoa and costs $14.
      U: Is it from Colombia?
      S: It is from Peru.
      U: I'll give it a try. Send a couple of bags to [ship_to_city|Spokane]. {accept} {number_of_bags=2}
      S: Confirming 2 bags of [blend_name|Midnight Velvet], decaf, whole bean, to [ship_to_city|Spokane]. {number_of_bags=2} {is_decaf=yes} {is_ground=no}
      U: I don't own a grinder, so they'll have to do that for me. {accept} {is_ground=yes}
      S: It is on its way.
      U: Thanks a lot.
    - |
      U: Do you have anything grown in [origin_country|Ethiopia] that can be sent to [ship_to_city|Dublin]?
      S: How do you like it roasted?
      U: As pale and fruity as possible, and I need the full kick. {roast_level=light} {is_decaf=no}
      S: I suggest [blend_name|Morning Lark], with notes of blueberry.
      U: Does it come ground?
      S: Whole or ground, as you wish.
      U: Lovely, that's the one. I'll order when my jar's empty. {accept}
      S: Very well.
      U: Thanks, bye.
    - |
      U: Reorder [blend_name|House No. 5] from [roaster_name|Tin Cup Coffee], please.
      S: How many?
      U: One for me and one each for my two brothers. We all mill our own. {number_of_bags=3} {is_ground=no}
      S: That is 3 bags, medium roast, regular, whole bean, to [ship_to_city|Austin]. {number_of_bags=3} {roast_level=medium} {is_decaf=no} {is_ground=no}
      U: That's it exactly. When was it roasted? {accept}
      S: Two days ago. Your order is placed.
      U: Do they make a decaf of it?
      S: Not at present.
      U: Pity. Thanks anyway.
    - |
      U: I want a bag of coffee, neither too light nor too dark. {number_of_bags=1} {roast_level=medium}
      S: From any particular country?
      U: I couldn't tell the difference, so anywhere. {origin_country=dontcare}
      S: [blend_name|Reserve Geisha] is $48.
      U: Goodness, no. {decline}
      S: Then one bag of [blend_name|Daily Grind] from [roaster_name|Corner Roast], ground, to [ship_to_city|Leicester]? {number_of_bags=1} {is_ground=yes}
      U: Yes, except I'm in [ship_to_city|Derby] now. {accept}
      S: It will arrive Thursday.
      U: Smashing, thank you.
- domain: race entries
  slots:
    race_name: [text, Name of the running event, Race]
    runner_name: [person, Name of the entrant, Runner]
    emergency_name: [person, Name of the emergency contact, Next of kin]
    host_city: [city, City where the race is held, Location]
    distance: [5k/10k/half marathon/marathon, Length of the course, Race distance]
    number_of_entries: [1/2/3/4, Number of places to buy, Bibs]
    publish_result: [boolean, Whether to list the finishing time publicly, Shown on the leaderboard]
  chats:
    - |
      U: I want to run the full twenty-six miles somewhere near [host_city|Valencia]. {distance=marathon}
      S: The [race_name|Orange Blossom Run] is flat and costs 70 euros.
      U: Do they have a 10k on the same day?
      S: Yes, it starts an hour later.
      U: That's my race. Enter me as [runner_name|Ciara Walsh]. {accept}
      S: Please confirm one marathon place in the [race_name|Orange Blossom Run] for [runner_name|Ciara Walsh], result published. {number_of_entries=1} {distance=marathon} {publish_result=yes}
      U: I'll be so slow that I'd rather no one could look it up. {accept} {publish_result=no}
      S: You are entered.
      U: Thanks, wish me luck.
    - |
      U: Sign up my two sons and me for the [race_name|Turkey Trot]. {number_of_entries=3}
      S: Which distance?
      U: The shortest they have, as the boys are young. {distance=5k}
      S: Who is the lead runner, and who should be called in an emergency?
      U: Call my wife, [emergency_name|Joy Nakamura]. I'm [runner_name|Ken Nakamura].
      S: That is 3 places in the 5k in [host_city|Salem], with times published. {number_of_entries=3} {distance=5k} {publish_result=yes}
      U: Yes, all good. Do we get medals? {accept}
      S: Every finisher does.
      U: They'll be so proud.
    - |
      U: Are there any thirteen mile races coming up? {distance=half marathon}
      S: There is the [race_name|Summit Challenge] in [host_city|Boulder].
      U: That sounds far too hilly. {decline}
      S: The [race_name|Lakeshore Classic] in [host_city|Madison] is level all the way.
      U: Are the results posted online?
      S: Unless you opt out.
      U: Great, I'll train for that one. Nothing more today. {accept}
      S: Good luck.
      U: Thank you.
    - |
      U: My friend and I want to enter a race, and we don't mind where. {number_of_entries=2} {host_city=dontcare}
      S: How about the [race_name|Lantern Night Run]?
      U: Ooh, yes. And I want everybody to see my time. {accept} {publish_result=yes}
      S: Confirming 2 places in the 5k, for [runner_name|Zofia Lis], with [emergency_name|Adam Lis] as your contact. {number_of_entries=2} {distance=5k}
      U: We can manage double that distance. The rest is right. {accept} {distance=10k}
      S: Changed to the 10k. Anything else?
      U: Yes, if I collapse, ring [emergency_name|Marta Kos] instead.
      S: Updated and entered.
      U: Thanks a lot.
- domain: tool library loans
  slots:
    tool_name: [text, Name of the tool to borrow, Equipment]
    project_description: [text, Description of the job the tool is for, Purpose]
    borrow_date: [date, Date the tool is taken out, Loan start]
    member_number: [code, Number on the membership card, Member id]
    power_source: [cordless/mains/manual, Type of power the tool uses, Powered by]
    number_of_days: [1/2/3/7, Number of days of the loan, Loan length]
    wants_demo: [boolean, Whether staff should demonstrate the tool, Induction requested]
  chats:
    - |
      U: What would I need for [project_description|stripping a floor]?
      S: I recommend the [tool_name|drum sander]. It weighs 40 kilos and is free to members.
      U: Is it cordless?
      S: No, it plugs in.
      U: That'll do. I'd like it for a whole week from [borrow_date|Friday]. {accept} {number_of_days=7}
      S: Please confirm the [tool_name|drum sander] from [borrow_date|Friday] for 7 days, on card [member_number|TL-0482], no demonstration. {number_of_days=7} {wants_demo=no}
      U: I've never used one, so somebody had better show me. {accept} {wants_demo=yes}
      S: That is arranged.
      U: Thanks ever so much.
    - |
      U: Can I borrow a [tool_name|hedge trimmer]? There's no socket anywhere near, so it has to run on a battery. {power_source=cordless}
      S: For how long?
      U: Just Saturday and Sunday, picking it up on [borrow_date|the 14th]. {number_of_days=2}
      S: Your card number, please?
      U: It's [member_number|90317].
      S: That is a cordless [tool_name|hedge trimmer] for 2 days, with no demonstration. {power_source=cordless} {number_of_days=2} {wants_demo=no}
      U: Right. Does it come charged? {accept}
      S: Fully.
      U: Great, thanks.
    - |
      U: I'm [project_description|tiling the bathroom] and need a [tool_name|tile cutter].
      S: Electric or hand operated?
      U: Good old elbow grease is fine. {power_source=manual}
      S: One comes back on [borrow_date|Tuesday]. Shall I hold it?
      U: Could a person keep it for three days?
      S: Anything up to a week is allowed.
      U: Okay, that day works. I know my way around one, so no lesson. {accept} {wants_demo=no}
      S: It is held.
      U: Much obliged.
    - |
      U: I need a [tool_name|hammer drill] [borrow_date|today], and I'll have it back by tonight. {number_of_days=1}
      S: Battery or cable?
      U: Whichever is on the shelf. {power_source=dontcare}
      S: What is it for?
      U: Only [project_description|hanging shelves].
      S: Confirming a [tool_name|hammer drill] for one day on card [member_number|TL-1175], with a demonstration. {number_of_days=1} {wants_demo=yes}
      U: Oh, my neighbor has just lent me his. Forget the drill and the demo. {decline} {tool_name=} {wants_demo=}
      S: No problem.
      U: Thanks all the same.
- domain: greeting card printing
  slots:
    design_name: [text, Name of the card design, Artwork]
    greeting_text: [text, Words printed inside the card, Inside greeting]
    addressee_name: [person, Name of the person the card is for, To]
    signer_name: [person, Name signed at the bottom, From]
    tone: [funny/sentimental/formal, Type of mood of the card, Style]
    postage_class: [first class/second class, Class of postage, Mail speed]
    number_of_photos: [0/1/2/3, Number of photos to include, Pictures added]
    is_handwritten: [boolean, Whether the greeting is written with a real pen, Penned by hand]
  chats:
    - |
      U: I want a card that will make my brother [addressee_name|Declan] laugh out loud. {tone=funny}
      S: [design_name|Grumpy Walrus] is our best seller, at $4.
      U: Is there room for two photos in it?
      S: It holds up to three.
      U: That'll do. Write [greeting_text|Older but no wiser] and sign it [signer_name|Niamh]. {accept}
      S: Please confirm [design_name|Grumpy Walrus] for [addressee_name|Declan], no photos, typed, second class. {number_of_photos=0} {is_handwritten=no} {postage_class=second class}
      U: I've left it late, so use the quicker stamp. {accept} {postage_class=first class}
      S: It goes out today.
      U: You're a lifesaver.
    - |
      U: I need a dignified, businesslike card from [signer_name|Helen Prasad] to [addressee_name|Victor Amadi]. {tone=formal}
      S: What should it say?
      U: [greeting_text|With our sincere thanks]. I'd like real ink rather than a font. {is_handwritten=yes}
      S: Any pictures?
      U: Words alone, please. {number_of_photos=0}
      S: That is [design_name|Ivory Border] for [addressee_name|Victor Amadi], handwritten, first class. {is_handwritten=yes} {postage_class=first class}
      U: Yes, thank you. When will he receive it? {accept}
      S: On Wednesday.
      U: That's fine.
    - |
      U: Find me a card that will bring a tear to my mother's eye. {tone=sentimental}
      S: There is Pressed Violets, or there is Two Teacups.
      U: The flowery one, I think. {design_name=Pressed Violets}
      S: Would you like photos in it?
      U: One of me as a baby and one of us last summer. {number_of_photos=2}
      S: May I suggest the words [greeting_text|Home is wherever you are]?
      U: Oh, that's just right. It's weeks away, so the slow post is fine. {accept} {postage_class=second class}
      S: It is ordered.
      U: Thank you so much.
    - |
      U: Please make a card for [addressee_name|Lakshmi]. Any design is okay. {design_name=dontcare}
      S: Who is it from?
      U: Put [signer_name|Uncle Bert]. Ordinary printing is good enough. {is_handwritten=no}
      S: Confirming a card to [addressee_name|Lakshmi] saying [greeting_text|Happy Birthday], one photo, first class. {number_of_photos=1} {postage_class=first class}
      U: It's for her exams, so it should say [greeting_text|Well done you]. The rest is fine. {accept}
      S: Changed and posted.
      U: Was the picture a funny one?
      S: It shows a cheerful owl.
      U: Ha, good. Thanks.
