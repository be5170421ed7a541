- domain: ski lessons
  slots:
    school: [company, Name of the ski school, Provider of the lesson]
    discipline: [text, Type of snow sport, What is taught]
    coach_name: [person, Name of the instructor, Who gives the lesson]
    student_name: [person, Name of the person taking the lesson, Learner]
    lesson_date: [date, Date of the lesson, Day on the slopes]
    ability: [novice/intermediate/expert, Skill level of the learner, Standard reached]
    injury_cover: [boolean, Whether to add accident insurance, Rescue and medical cover]
    rent_gear: [boolean, Whether to hire equipment, Kit is supplied]
  chats:
    - |
      U: My son [student_name|Anton] wants to try [discipline|snowboarding] for the very first time. {ability=novice}
      S: [school|Peak Start] has two-hour lessons for $70.
      U: Is the equipment included in that?
      S: No, it is $20 more.
      U: He has borrowed his cousin's, so that's no problem. Book him for [lesson_date|Monday]. {accept} {rent_gear=no}
      S: Please confirm: a novice lesson with [coach_name|Lotte Maier] on [lesson_date|January 11th], no equipment, no insurance. {ability=novice} {rent_gear=no} {injury_cover=no}
      U: I want him protected in case he breaks something. {accept} {injury_cover=yes}
      S: The insurance is added.
      U: Thank you, that's a relief.
    - |
      U: I'd like [coach_name|Bruno] at [school|Alpine Edge] to teach [student_name|Keiko Mori].
      S: What would she like to learn?
      U: [discipline|Off-piste skiing]. She does black runs with ease. {ability=expert}
      S: Does she have her own skis?
      U: She left them at home, so she'll need some. {rent_gear=yes}
      S: An expert lesson for [student_name|Keiko Mori] on [lesson_date|February 3rd], with equipment and insurance. {ability=expert} {rent_gear=yes} {injury_cover=yes}
      U: That's all good. Where should she meet him? {accept}
      S: At the foot of the gondola.
      U: Okay, thanks.
    - |
      U: Can I get a [discipline|cross-country] lesson on [lesson_date|the 8th]?
      S: Certainly. How experienced are you?
      U: I have done a few seasons, so about average. {ability=intermediate}
      S: [school|Nordic Trails] has a place at 10 am.
      U: I'll take it, with whichever teacher is around. {accept} {coach_name=dontcare}
      S: Would you like accident insurance? {injury_cover=yes}
      U: My travel policy includes that already. {injury_cover=no}
      S: You are booked.
      U: Great, goodbye.
    - |
      U: I need to move [student_name|Pia]'s lesson to [lesson_date|Thursday].
      S: That day [coach_name|Marc Favre] could take her.
      U: Does he speak English?
      S: Only a little.
      U: Then I would rather she had [coach_name|Sophie Grant].
      S: Sophie is free. Shall I keep the equipment hire? {rent_gear=yes}
      U: Yes, she still needs it. {accept}
      S: It has been moved.
      U: Thanks for doing that.
- domain: perfume shop
  slots:
    fragrance_name: [text, Name of the perfume, Scent to buy]
    scent_family: [text, Type of smell, Fragrance category]
    perfumer: [person, Name of the person who composed the scent, The nose behind it]
    campaign_face: [person, Name of the celebrity in its adverts, Who promotes it]
    bottle_size: [sample/travel/full, Size of the bottle, Volume]
    hide_price: [boolean, Whether to leave the price off the receipt, Gift receipt]
    ship_to: [home/work/locker, Where the parcel is sent, Delivery point]
  chats:
    - |
      U: I'm looking for something [scent_family|woody and smoky].
      S: You might like [fragrance_name|Cedar Night], at $85.
      U: Does it come in a travel size?
      S: Yes, and there is a sample for $4.
      U: I'll start with the tiny tester of it. {accept} {bottle_size=sample}
      S: Please confirm: a sample of [fragrance_name|Cedar Night], sent to your home, with a normal receipt. {bottle_size=sample} {ship_to=home} {hide_price=no}
      U: Send it to my office, since I'm there all day. {accept} {ship_to=work}
      S: It will be there on Wednesday.
      U: Thank you.
    - |
      U: I want the perfume that [campaign_face|Zara Bell] wears in the commercial.
      S: That is [fragrance_name|Rue Blanche], composed by Henri Vasseur.
      U: Yes, the big bottle. It's a present, so she mustn't see what it cost. {accept} {bottle_size=full} {hide_price=yes}
      S: A full bottle of [fragrance_name|Rue Blanche] with a gift receipt, sent to a locker. Is that right? {bottle_size=full} {hide_price=yes} {ship_to=locker}
      U: Yes. Which locker is it? {accept}
      S: The one at Elm Street station.
      U: How long will they hold it?
      S: For three days.
      U: That's fine. Thanks.
    - |
      U: What has [perfumer|Sofia Grimaldi] created?
      S: Her best known is [fragrance_name|Sugar Plum].
      U: That is too sweet for me. Did she make anything [scent_family|citrusy]? {decline}
      S: Yes, [fragrance_name|Bergamot Hour].
      U: I'll have that, small enough for my carry-on bag. {accept} {bottle_size=travel}
      S: Where should it go?
      U: To my apartment, please. {ship_to=home}
      S: It is ordered.
      U: Lovely, thank you.
    - |
      U: Please send me a regular bottle of [fragrance_name|Wild Fig]. {bottle_size=full}
      S: There is the original by Ali Reza and a new version by Claire Dunn.
      U: I want the original. {perfumer=Ali Reza}
      S: Should I hide the price? {hide_price=yes}
      U: There's no need, as it is for myself. {hide_price=no}
      S: And the delivery?
      U: I'll get it from one of those pickup boxes. {ship_to=locker}
      S: The order is placed.
      U: That is all, thanks.
- domain: blog publishing
  slots:
    post_title: [text, Name of the post, Article to publish]
    section: [text, Category the post is filed under, Topic label]
    byline: [person, Name of the person credited as writer, Author shown]
    photo_credit: [person, Name of the person credited for the pictures, Photographer shown]
    publish_date: [date, Date the post goes live, Release day]
    readership: [public/subscribers/private, Who may read the post, Access setting]
    send_newsletter: [boolean, Whether to email the post to readers, Mail-out enabled]
  chats:
    - |
      U: I would like to publish my latest draft under [section|Weekend Baking].
      S: Your latest is [post_title|Rye for Beginners], at 900 words. Is that it?
      U: Was that one set to private?
      S: Yes, all drafts are private.
      U: That's the post. Let anybody read it. {accept} {readership=public}
      S: Please confirm: [post_title|Rye for Beginners] by [byline|Ola Nowak], public, out [publish_date|today], with an email to readers. {readership=public} {send_newsletter=yes}
      U: I've filled their inboxes enough this week. Skip that part. {accept} {send_newsletter=no}
      S: It is published.
      U: Thanks a lot.
    - |
      U: Schedule [post_title|Ten Days in Georgia] for [publish_date|March 15th].
      S: Who should be credited?
      U: The pictures are by [photo_credit|Levan Beridze] and the text is by [byline|Amy Chu].
      S: Who is it for?
      U: Only the people who have signed up and paid. {readership=subscribers}
      S: [post_title|Ten Days in Georgia], in [section|Travel], for subscribers, with a mail-out. Correct? {readership=subscribers} {send_newsletter=yes}
      U: Correct. How many will get the email? {accept}
      S: It will go to 340 people.
      U: Great, thank you.
    - |
      U: Please take [post_title|Why I Quit] out of view for everybody but me. {readership=private}
      S: Done. Should it stay in [section|Career]?
      U: No, file it under [section|Personal Essays].
      S: It also credits Mark Stone for a photo that was deleted.
      U: Then remove that credit. {photo_credit=}
      S: It is removed.
      U: How many people had read it?
      S: About 1,200.
      U: Oh dear. Well, thanks.
    - |
      U: [byline|Rafael Costa] wrote a guest piece that I want to put up.
      S: I see Fixing Old Radios and My Father's Workshop.
      U: The one about radios, and make sure it lands in everyone's mailbox. {post_title=Fixing Old Radios} {send_newsletter=yes}
      S: Your readers are most active on [publish_date|Sunday]. Shall I use that day?
      U: Yes, that makes sense. {accept}
      S: Which category should it have?
      U: It doesn't matter to me. {section=dontcare}
      S: It is scheduled.
      U: That's all for now.
- domain: hair salon
  slots:
    salon_name: [company, Name of the salon, Place to visit]
    hair_service: [text, Type of hair service, What is to be done]
    cut_by: [person, Name of the stylist who cuts, Cutter]
    coloured_by: [person, Name of the person who does the colour, Colourist]
    visit_time: [time, Time of the visit, Start of the booking]
    stylist_rank: [junior/senior/director, Seniority of the stylist, Price tier]
    quiet_chair: [boolean, Whether the client prefers no conversation, Silent service]
  chats:
    - |
      U: I need a place that can do a [hair_service|keratin treatment].
      S: [salon_name|Mane Street] is nearby and has an opening at [visit_time|2:30 pm].
      U: How much does a senior stylist cost there?
      S: A senior is $140 and a junior is $95.
      U: I'll take that opening. A trainee is fine with me. {accept} {stylist_rank=junior}
      S: Please confirm: [salon_name|Mane Street] at [visit_time|2:30 pm] with a junior stylist, with the usual chat. {stylist_rank=junior} {quiet_chair=no}
      U: I would prefer to read my book in peace. {accept} {quiet_chair=yes}
      S: I have let them know.
      U: Thank you.
    - |
      U: At [salon_name|Studio Nine], I want [coloured_by|Priti] to dye my hair and [cut_by|Marco] to trim it.
      S: What sort of look are you after?
      U: A [hair_service|copper balayage], at [visit_time|ten] if they can.
      S: That is [hair_service|copper balayage] at [visit_time|10 am], with [cut_by|Marco] cutting at the director rate. {stylist_rank=director}
      U: Yes, that's fine. How long will I be there? {accept}
      S: About three hours.
      U: Do they have wifi?
      S: Yes, they do.
      U: Good, thanks.
    - |
      U: Book me a [hair_service|skin fade] with the most experienced person in the place. {stylist_rank=director}
      S: That would be [cut_by|Andre Lewis] at [salon_name|Sharp and Co].
      U: Great. I can come at [visit_time|a quarter to six]. {accept}
      S: Would you like a silent appointment? {quiet_chair=yes}
      U: No, I enjoy a good chat. {quiet_chair=no}
      S: You are booked.
      U: Can I pay there?
      S: Yes, at the desk.
      U: All right, thank you.
    - |
      U: I'd like my [hair_service|roots touched up] at [visit_time|4 pm].
      S: [coloured_by|Jess Moran] could do the colour at [salon_name|Halo].
      U: Halo is fine, but I don't want Jess. Anyone else can do the dye. {accept} {coloured_by=dontcare}
      S: They have a senior stylist free. Is that all right? {stylist_rank=senior}
      U: Yes, that is all right. {accept}
      S: Would you like a cut as well?
      U: Yes, if [cut_by|Noemi] can do it.
      S: She can.
      U: Perfect, thanks.
- domain: self storage
  slots:
    facility: [company, Name of the storage facility, Depot]
    contents: [text, Type of goods to be stored, What goes in]
    account_holder: [person, Name of the person who rents the unit, Tenant]
    key_holder: [person, Name of another person allowed in, Authorised visitor]
    move_in_date: [date, Date the rental starts, First day]
    unit_size: [locker/small room/garage, Size of the unit, Space class]
    climate_control: [boolean, Whether temperature and damp are controlled, Heated and dry unit]
    billing_method: [direct debit/card/cheque, Method of paying the rent, How it is billed]
  chats:
    - |
      U: I need somewhere to keep a few boxes of [contents|old photographs]. The smallest space will do. {unit_size=locker}
      S: [facility|Keepsafe East] has one for $25 a month.
      U: Is it climate controlled?
      S: That is optional, for $8 more.
      U: I'll take it. They mustn't get damp, so add that. {accept} {climate_control=yes}
      S: Please confirm: a climate controlled locker at [facility|Keepsafe East] from [move_in_date|the 1st], paid by card. {unit_size=locker} {climate_control=yes} {billing_method=card}
      U: Have it taken automatically from my bank account instead. {accept} {billing_method=direct debit}
      S: It is set up.
      U: Thank you very much.
    - |
      U: I'm [account_holder|Ivan Petrenko], and I need a unit big enough for a car at [facility|Big Box Storage]. {unit_size=garage}
      S: When will you move in?
      U: On [move_in_date|Saturday]. My brother [key_holder|Oleh] should be able to get in too.
      S: A garage unit from [move_in_date|April 13th], unheated, with access for [key_holder|Oleh], by direct debit. {unit_size=garage} {climate_control=no} {billing_method=direct debit}
      U: That's correct. What are the opening hours? {accept}
      S: From 6 am to 10 pm.
      U: Do I need my own padlock?
      S: No, one is provided.
      U: Great, thanks.
    - |
      U: Where can I store some [contents|garden furniture]?
      S: [facility|Airport Units] is 15 miles away.
      U: I would like something closer. {decline}
      S: [facility|Corner Store-It] has a small room two miles away. {unit_size=small room}
      U: That will work. It's all weatherproof, so the temperature doesn't need regulating. {accept} {climate_control=no}
      S: How will you pay?
      U: I am old-fashioned, so I'll write one out and mail it each month. {billing_method=cheque}
      S: The unit is yours.
      U: Thank you kindly.
    - |
      U: I want to change who can open my unit.
      S: Am I speaking with [account_holder|Lucia Romero]?
      U: Yes, you are. Who is on there now? {accept}
      S: Carlos Romero has access.
      U: Replace him with [key_holder|Beatriz Soto].
      S: Done. Your cheque is also due. Would you like to switch to card? {billing_method=card}
      U: Yes, that would be easier. {accept}
      S: It has been switched.
      U: That's everything, thanks.
- domain: sheet music shop
  slots:
    piece_title: [text, Name of the piece, Score to buy]
    musical_style: [text, Genre of the piece, Style category]
    composer: [person, Name of the composer, Who wrote the original]
    arranger: [person, Name of the arranger, Who adapted it]
    instrument: [piano/guitar/violin/flute, Instrument the score is for, Scoring]
    grade: [easy/intermediate/advanced, Difficulty of the score, Playing level]
    printed_copy: [boolean, Whether to post a paper copy, Physical edition wanted]
  chats:
    - |
      U: I'd like to learn some [musical_style|ragtime] on my keyboard. {instrument=piano}
      S: [piece_title|Porch Swing Rag] is four pages and costs $5.
      U: Is it an advanced piece?
      S: It comes in three levels.
      U: I'll buy it. I only started last year, so the simplest one. {accept} {grade=easy}
      S: Please confirm: [piece_title|Porch Swing Rag] for easy piano, download only. {instrument=piano} {grade=easy} {printed_copy=no}
      U: I don't have a printer, so please mail it. {accept} {printed_copy=yes}
      S: It will be posted today.
      U: Thank you.
    - |
      U: Do you have anything by [composer|Erik Satie] as adapted by [arranger|Lucia Campos]?
      S: Yes, [piece_title|Three Quiet Dances].
      U: I'll take that, for my six-string. {accept} {instrument=guitar}
      S: That is [piece_title|Three Quiet Dances] for intermediate guitar, with a paper copy. {instrument=guitar} {grade=intermediate} {printed_copy=yes}
      U: Right. Does it include tablature? {accept}
      S: Yes, it does.
      U: What was the total?
      S: It was $12.
      U: Very good, thanks.
    - |
      U: I need the score of [piece_title|The Lark's Return] for the fiddle. {instrument=violin}
      S: Do you want a particular arrangement?
      U: No, anyone's version is okay, but it should be concert standard. {arranger=dontcare} {grade=advanced}
      S: Shall I send it in the post? {printed_copy=yes}
      U: The PDF is all I need. {printed_copy=no}
      S: It is in your library.
      U: Who composed it, by the way?
      S: Fergus Bain did.
      U: I didn't know that. Thank you.
    - |
      U: My daughter needs a flute piece for her recital. {instrument=flute}
      S: How about [piece_title|Sonata in G], a baroque work?
      U: She would like [musical_style|bossa nova] better. {decline}
      S: There is [piece_title|Maré Alta], by Nando Reis Filho.
      U: That sounds right. She is neither a beginner nor an expert. {accept} {grade=intermediate}
      S: It has been arranged by Tom Ward and, more recently, by Eva Lin.
      U: Give me the newer one. {arranger=Eva Lin}
      S: It is ready to download.
      U: Thanks for the help.
- domain: theme park passes
  slots:
    park_name: [text, Name of the park, Attraction to visit]
    park_kind: [text, Type of park, Category of attraction]
    region_city: [city, City where the park is, Location]
    entry_date: [date, Date of the visit, Day of admission]
    adults: [1/2/3/4, Number of grown-ups, Adult tickets]
    children: [0/1/2/3, Number of kids, Child tickets]
    skip_queues: [boolean, Whether to add priority access, Fast lane upgrade]
    rain_cover: [boolean, Whether to add a free return if it rains, Wet day protection]
  chats:
    - |
      U: Is there a [park_kind|water park] near [region_city|Tampa]?
      S: [park_name|Splash Lagoon] has 18 slides and costs $42.
      U: Do they sell priority access?
      S: Yes, for $20 a person.
      U: We don't mind waiting in line. Get tickets for my wife and me and our little boy. {accept} {skip_queues=no} {adults=2} {children=1}
      S: Please confirm: 2 adults and 1 child at [park_name|Splash Lagoon] on [entry_date|June 22nd], with rain protection. {adults=2} {children=1} {rain_cover=yes}
      U: We'll be wet anyway, so leave that off. {accept} {rain_cover=no}
      S: Your tickets are ready.
      U: Thanks so much.
    - |
      U: I am taking my twins to [park_name|Dino World] on [entry_date|Saturday], and I'm the only grown-up. {adults=1} {children=2}
      S: Would you like any upgrades?
      U: They can't stand still for long, so let us go straight to the front. {skip_queues=yes}
      S: That is 1 adult and 2 children on [entry_date|May 4th], with priority access and no rain protection. {adults=1} {children=2} {skip_queues=yes} {rain_cover=no}
      U: Yes, that's it. What time do they open? {accept}
      S: At 9 am.
      U: Can we bring a picnic?
      S: Yes, you can.
      U: Wonderful, thank you.
    - |
      U: Four of us from work want to ride [park_kind|roller coasters], with no kids along. {adults=4} {children=0}
      S: Where would you like to go?
      U: Anywhere is fine, since we'll drive. {region_city=dontcare}
      S: [park_name|Thunder Ridge] has the tallest coaster in the state.
      U: That's the place. If it pours, we'd want to come back another day for free. {accept} {rain_cover=yes}
      S: Which day?
      U: [entry_date|The 30th], please.
      S: It is booked.
      U: Great, that's all.
    - |
      U: Find something fun in [region_city|Utrecht] for [entry_date|tomorrow].
      S: There is [park_name|Fairy Forest], for ages two to six.
      U: My three are too old for that. Is there a [park_kind|safari park]? {decline} {children=3}
      S: Yes, [park_name|Savanna Drive]. Shall I book it with two adults? {adults=2}
      U: Yes, but Grandma is coming too, which makes three. {accept} {adults=3}
      S: The tickets have been sent.
      U: Is parking free?
      S: Yes, it is.
      U: Good, thanks.
- domain: home heating service
  slots:
    heating_firm: [company, Name of the company that services the boiler, Contractor]
    boiler_make: [company, Name of the boiler's manufacturer, Brand of the unit]
    issue: [text, Type of problem, Reason for the call-out]
    callout_date: [date, Date of the visit, Day the engineer comes]
    fuel: [gas/oil/electric, Fuel the boiler uses, Energy source]
    care_plan: [none/standard/premium, Level of the yearly care plan, Cover tier]
    call_ahead: [boolean, Whether the engineer should phone before arriving, Advance call]
  chats:
    - |
      U: I have [issue|no hot water], and I need someone to look at my [boiler_make|Vaillant].
      S: [heating_firm|Warm Front] can come [callout_date|tomorrow] for $95.
      U: Do they work on oil boilers too?
      S: Yes, they work on every kind.
      U: Mine runs on gas, I was only curious. Please send them. {accept} {fuel=gas}
      S: Please confirm: [heating_firm|Warm Front], [callout_date|tomorrow], for a gas boiler, with no care plan and no call beforehand. {fuel=gas} {care_plan=none} {call_ahead=no}
      U: I can't hear the doorbell, so they should ring my mobile first. {accept} {call_ahead=yes}
      S: I have added that.
      U: Thank you.
    - |
      U: Get [heating_firm|Patel Plumbing] out on [callout_date|the 17th] for an [issue|annual check].
      S: What does your boiler run on?
      U: We have a tank outside that gets filled with kerosene. {fuel=oil}
      S: Would you like to join a care plan?
      U: Yes, the one that covers absolutely everything. {care_plan=premium}
      S: An oil boiler check on [callout_date|the 17th], on the premium plan, with a call ahead. {fuel=oil} {care_plan=premium} {call_ahead=yes}
      U: That's right. What does the plan cost? {accept}
      S: It is $24 a month.
      U: Okay, thanks.
    - |
      U: My heater is making a [issue|loud banging noise].
      S: Who made it?
      U: The label says [boiler_make|Thermex], and it just plugs into the mains. {fuel=electric}
      S: [heating_firm|Volt Heat] could come on [callout_date|Friday].
      U: They're fine, but I need them [callout_date|today]. {accept}
      S: They can do that. The standard plan would halve the fee. Would you like it? {care_plan=standard}
      U: No, I don't want to sign up for anything. {care_plan=none}
      S: They are on their way.
      U: Thank you very much.
    - |
      U: I would like to move down to the regular care plan. {care_plan=standard}
      S: That is done. Do you need a visit as well?
      U: Yes, for a [issue|leaking valve]. Any company will do. {heating_firm=dontcare}
      S: Someone can come on [callout_date|Monday] and will phone first. {call_ahead=yes}
      U: Monday is good, and they can just turn up. I'm in all day. {accept} {call_ahead=no}
      S: It is booked.
      U: Are parts included in my plan?
      S: Yes, up to $200.
      U: That's good. Goodbye.
- domain: toy shop
  slots:
    toy_name: [text, Name of the toy, Product picked]
    toy_category: [text, Type of toy, Department]
    child: [person, Name of the child it is for, Name on the gift tag]
    giver: [person, Name of the person it is from, Who signs the tag]
    age_band: [baby/preschool/school age/teen, Age group of the child, Suitable ages]
    add_batteries: [boolean, Whether to include batteries, Power cells added]
    checkout_with: [card/gift voucher/pay later, Method of paying, Checkout option]
  chats:
    - |
      U: I want a [toy_category|remote control] toy for [child|Ollie], who is in third grade. {age_band=school age}
      S: The [toy_name|Mud Buggy] is $32 and is very sturdy.
      U: Are batteries included?
      S: No, they are $3 extra.
      U: I'll get it. He will want to use it straight away, so put some in. {accept} {add_batteries=yes}
      S: Please confirm: the [toy_name|Mud Buggy] with batteries, for [child|Ollie] from [giver|Margaret], paid by card. {add_batteries=yes} {checkout_with=card}
      U: Have the tag say it's from [giver|Granny]. {accept}
      S: It is ordered.
      U: Thank you, dear.
    - |
      U: Send the [toy_name|Starlight Mobile] from [giver|Uncle Femi] to little [child|Ayo].
      S: How old is the child?
      U: She was born three weeks ago. {age_band=baby}
      S: And how will you pay?
      U: I'd like to put it off until next month. {checkout_with=pay later}
      S: The [toy_name|Starlight Mobile] for [child|Ayo], with batteries, to be paid later. Is that correct? {add_batteries=yes} {checkout_with=pay later}
      U: Yes. Will it come wrapped? {accept}
      S: Yes, at no charge.
      U: Great, thanks.
    - |
      U: What could I get for a fifteen year old? {age_band=teen}
      S: The [toy_name|Pocket Drone] is popular.
      U: Her parents wouldn't approve. Do you have [toy_category|craft kits]? {decline}
      S: Yes, the [toy_name|Tabletop Pottery Wheel], at $45.
      U: She'd love that. I have a certificate from your store to spend. {accept} {checkout_with=gift voucher}
      S: Shall I add batteries? {add_batteries=yes}
      U: They have rechargeable ones at home. {add_batteries=no}
      S: The order is complete.
      U: Thanks for the idea.
    - |
      U: I need a present for [child|Sana], who is about to start nursery school. {age_band=preschool}
      S: What kind of toys does she like?
      U: She likes everything, so you choose. {toy_category=dontcare}
      S: I suggest the Wooden Farm at $25 or the Bubble Mower at $18.
      U: The farm, please, from [giver|Auntie Jo]. {toy_name=Wooden Farm}
      S: Shall I use your saved card? {checkout_with=card}
      U: Yes, please. Does it have small parts? {accept}
      S: No, it doesn't.
      U: Good. That's all.
- domain: pottery and craft workshops
  slots:
    workshop_name: [text, Name of the workshop, Session to join]
    craft: [text, Type of craft, Category of activity]
    led_by: [person, Name of the maker who runs the workshop, Tutor]
    attendee: [person, Name of the person attending, Participant]
    workshop_date: [date, Date of the workshop, Day it runs]
    places: [1/2/3/4, Number of places, People to book for]
    finished_piece: [collect/post/donate, What happens to the finished work, Return option]
    materials_included: [boolean, Whether materials are supplied, Kit provided]
  chats:
    - |
      U: My sister and I would like to try [craft|glass blowing]. {places=2}
      S: [workshop_name|Make a Bauble] runs on [workshop_date|December 7th] for $55 each.
      U: Who runs it?
      S: It is run by Tove Eriksen.
      U: That sounds like fun. Count us in. {accept}
      S: Please confirm: 2 places at [workshop_name|Make a Bauble], materials supplied, with your work to be collected. {places=2} {materials_included=yes} {finished_piece=collect}
      U: We live far away, so please have them mailed to us. {accept} {finished_piece=post}
      S: You are booked.
      U: Thank you very much.
    - |
      U: Enrol [attendee|Hugo Martins] in whatever [led_by|Akemi Sato] is teaching [workshop_date|next Sunday].
      S: She is teaching [workshop_name|Mending with Gold].
      U: Yes, just him. He'll bring his own bowl and supplies. {accept} {places=1} {materials_included=no}
      S: One place for [attendee|Hugo Martins] on [workshop_date|March 17th], no materials, work to be collected. {places=1} {materials_included=no} {finished_piece=collect}
      U: That's right. When can he pick it up? {accept}
      S: After two weeks.
      U: Does he need an apron?
      S: Aprons are provided.
      U: Great, thanks.
    - |
      U: Do you have any [craft|quilting] sessions?
      S: There is [workshop_name|Patchwork in a Day], on [workshop_date|the 9th].
      U: I like the class, but I can only do [workshop_date|the 23rd]. {accept}
      S: It runs then too. What would you like to do with your quilt?
      U: Give it to the children's hospital. I will need fabric and thread provided. {finished_piece=donate} {materials_included=yes}
      S: And your name, please?
      U: I'm [attendee|Edith Kowalski].
      S: You have a place.
      U: Thank you so much.
    - |
      U: I want three spots in [workshop_name|Spoon Carving Basics]. {places=3}
      S: Is there a tutor you would like?
      U: Any of them will be fine. {led_by=dontcare}
      S: That is 3 places on [workshop_date|Saturday], with wood and tools supplied. {places=3} {materials_included=yes}
      U: My dad wants to come now as well, so make it four. {accept} {places=4}
      S: Four places are booked.
      U: Is lunch provided?
      S: No, but there is a cafe next door.
      U: That will do. Thanks.
