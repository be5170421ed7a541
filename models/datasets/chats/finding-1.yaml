- domain: secondhand book search
  slots:
    book_title: [text, Title of the book, name of the work to be ordered]
    author_name: [person, Author of the book, who wrote it]
    buyer_name: [person, Name of the customer placing the order, purchaser]
    binding: [hardback/paperback, Binding of the copy, cover format]
    copy_condition: [like new/good/worn, Physical condition of the copy, wear grade]
    is_signed: [boolean, Whether the copy must be autographed, signed by the writer]
    max_price: [money, Highest price the buyer will pay, price cap]
  chats:
    - |
      U: Got anything by [author_name|Ilse Brandvold]? Soft cover, it has to bend into a coat pocket. {binding=paperback}
      S: I found 6 copies. How about [book_title|The Salt Ledger]?
      U: Did she sign that one?
      S: No, there is no signature, and the condition is good.
      U: Never mind, it'll do. Order it. {accept}
      S: Who should the parcel be addressed to?
      U: [buyer_name|Kwame Antwi]
      S: Please confirm: [book_title|The Salt Ledger] in paperback for [buyer_name|Kwame Antwi]. {binding=paperback}
      U: That is all correct. {accept}
    - |
      U: hi im [buyer_name|noor], hunting for [book_title|A Winter of Moths], the [author_name|Pell] novel not the poetry thing
      S: How much wear can you live with?
      U: none really, should look like nobody ever opened it {copy_condition=like new}
      S: There is one copy, listed at £42.
      U: is it a hardback
      S: Yes, cloth boards with the jacket.
      U: ok good to know
    - |
      U: I'd like a novel with the writer's own autograph inside, nothing over [max_price|sixty dollars]. {is_signed=yes}
      S: Anyone in particular?
      U: Surprise me, I read everybody. {author_name=dontcare}
      S: You might like [book_title|Under the Ninth Bridge] by [author_name|Teo Marchetti].
      U: Read it already. What else? {decline}
      S: There's also Small Harbours at $55 and Dust for Breakfast at $30.
      U: The cheaper one please {book_title=Dust for Breakfast}
    - |
      U: Order [book_title|Letters to a Beekeeper] for me.
      S: To confirm, one paperback of [book_title|Letters to a Beekeeper] in good condition, unsigned? {binding=paperback} {copy_condition=good} {is_signed=no}
      U: Nearly. I want the stiff covers. Rest is fine. {accept} {binding=hardback}
      S: Done. Your order has been placed.
      U: Who wrote it again, and what did it come to?
      S: Marit Oyelaran wrote it. You paid €18.
      U: Lovely, that's all.
- domain: cat adoption
  slots:
    cat_name: [text, Name of the cat to adopt, which animal]
    adopter_name: [person, Full name of the person adopting, new owner]
    shelter_name: [company, Name of the rescue holding the cat, shelter]
    shelter_city: [city, City in which to search for shelters, town of the rescue]
    life_stage: [kitten/adult/senior, Age group of the cat, how old the animal should be]
    coat_length: [short/long/hairless, Length of the fur, coat type]
    good_with_dogs: [boolean, Whether the cat must tolerate dogs, dog friendly flag]
  chats:
    - |
      U: I want to give some old fellow a quiet home for his last years. I'm near [shelter_city|Dundee]. {life_stage=senior}
      S: [cat_name|Admiral] is waiting at [shelter_name|Tayside Paws]. Would you like to meet him?
      U: Is he long haired?
      S: He has a short coat.
      U: And how is he around dogs?
      S: He's nervous of them.
      U: No dogs here anyway. Admiral sounds just right, I'll have [cat_name|Admiral]. {accept}
    - |
      U: need a cat that wont freak out at our two labradors {good_with_dogs=yes}
      S: Where should I look?
      U: [shelter_city|Tucson], or Phoenix if theres nothing
      S: Any age in mind?
      U: not a kitten
      S: Understood. Fully grown, or elderly?
      U: either, honestly age makes no odds {life_stage=dontcare}
      S: I have [cat_name|Pickles], at [shelter_name|Desert Whiskers].
      U: aw yes shes the one {accept}
    - |
      U: This is [adopter_name|Yuki Harada]. I saw [cat_name|Mr Biscuit] on the [shelter_name|Harbor Cat Rescue] page and want to apply.
      S: He was homed yesterday, sorry. Shall I look for something similar?
      U: Oh no. Take him off then. Something really fluffy, please. {cat_name=} {coat_length=long}
      S: Three fluffy residents: Olive, Tempest and Bao.
      U: The last of those. {cat_name=Bao}
      S: An application for [cat_name|Bao] from [adopter_name|Yuki Harada]. Send it?
      U: Please do. {accept}
    - |
      U: do shelters ever get the bald ones?
      S: Now and then. Two were rehomed in Leeds last month.
      U: then find me one with no fur, a tiny baby ideally {coat_length=hairless} {life_stage=kitten}
      S: [shelter_name|Second Chance Sphynx] in [shelter_city|York] has a litter. Interested?
      U: too far for me, no {decline}
      S: Want me to keep searching?
      U: no forget the whole idea {coat_length=} {life_stage=}
- domain: online coding courses
  slots:
    course_name: [text, Name of the course, class to enrol in]
    subject: [text, Topic the learner wants to study, search subject]
    instructor: [person, Teacher of the course, taught by]
    learner_name: [person, Name of the student being enrolled, enrollee]
    difficulty: [beginner/intermediate/advanced, Skill level of the course, level]
    delivery_mode: [live/self-paced, How lessons are delivered, course format]
    has_certificate: [boolean, Whether a certificate is awarded on completion, credential included]
  chats:
    - |
      U: I've never written a line of code in my life but work wants me to learn [subject|SQL]. {difficulty=beginner}
      S: 9 courses match. [course_name|Queries Without Tears] with [instructor|Anjali Menon] is popular.
      U: Do you get a certificate at the end?
      S: Yes, it comes with one.
      U: Is it live?
      S: No, the lessons are recorded.
      U: Works for me, sign me up. {accept}
    - |
      U: something on [subject|game physics] i can watch at 3am whenever the baby lets me {delivery_mode=self-paced}
      S: How much background do you have?
      U: know the basics, wouldnt call myself a pro {difficulty=intermediate}
      S: What about [course_name|Bounce and Collide]?
      U: who teaches it
      S: Piotr Zielak.
      U: ugh no, he mumbles. anything from [instructor|Dana Whitlock]? {decline}
    - |
      U: Please enrol my son [learner_name|Emeka] in [course_name|Rust for the Impatient]. I'm Chidi, the one paying.
      S: Would he like proof of completion for an extra $25?
      U: He'll need something to show the university, so yes. {has_certificate=yes}
      S: Enrolling [learner_name|Emeka] in [course_name|Rust for the Impatient], self-paced, with certificate. OK? {delivery_mode=self-paced} {has_certificate=yes}
      U: No, put him in the one with real-time classes or he'll never do it. {delivery_mode=live}
      S: Live cohort it is. Shall I submit? {delivery_mode=live}
      U: Go on. {accept}
    - |
      U: Fifteen years in the trade, give me the hardest stuff you have on [subject|compiler design] {difficulty=advanced}
      S: Here are the best matches:\n\n1. **Parsing at Scale**, six weeks with weekly labs\n2. **Inside the Optimiser**, ten weeks and project based\n3. **Types All the Way Down**, four weeks of theory\n\nAll three include forum access and can be refunded within fourteen days. Tell me which appeals.
      U: number 2 {course_name=Inside the Optimiser}
      S: Add the diploma?
      U: I've no use for a bit of paper {has_certificate=no}
      S: You're in.
      U: cheers
- domain: original art marketplace
  slots:
    artwork_title: [text, Title of the artwork, piece being bought]
    artist: [person, Creator of the artwork, painted by]
    medium: [oil/watercolour/print/sculpture, Medium of the piece, type of art]
    orientation: [portrait/landscape/square, Shape of the picture, aspect of the canvas]
    is_framed: [boolean, Whether the piece ships with a frame, framing wanted]
    price_min: [money, Lower bound of the price range, least to spend]
    price_max: [money, Upper bound of the price range, most to spend]
  chats:
    - |
      U: Looking for something wider than it is tall for above the sofa, between [price_min|£200] and [price_max|£650]. {orientation=landscape}
      S: May I suggest [artwork_title|Estuary at Low Water] by [artist|Rhian Probert]?
      U: Is that an oil?
      S: It is a watercolour, priced £480.
      U: I like it. I'll buy that one. {accept}
      S: Shall we frame it?
      U: My brother-in-law does that for a living so just send it bare. {is_framed=no}
    - |
      U: show me work by [artist|Oumar Sall], the carved stuff that stands on a plinth {medium=sculpture}
      S: What's your ceiling?
      U: 2k, no make it [price_max|2500 euros]
      S: [artwork_title|Seated Listener] is available.
      U: hmm what else is there {decline}
      S: The only other is [artwork_title|Two Herons].
      U: yes thats more like it {accept}
    - |
      U: I want to purchase [artwork_title|Blue Kitchen No. 4], ready to hang with glass and surround. {is_framed=yes}
      S: Confirming [artwork_title|Blue Kitchen No. 4] by [artist|Hana Vesela], as a framed print. {medium=print} {is_framed=yes}
      U: Correct. Is it square, by the way? {accept}
      S: It's portrait, 50 by 70 cm. The purchase went through.
      U: Great, thanks.
      S: Anything more today?
      U: That's plenty for my wallet.
    - |
      U: retirement gift for the boss, cant look cheap so at least [price_min|$300]
      S: Painting, print, or something else?
      U: whatever, he wont know the difference {medium=dontcare}
      S: Shape?
      U: same length on all four sides {orientation=square}
      S: Nothing square above that amount, I'm afraid.
      U: scrap the minimum then {price_min=}
- domain: houseplant shop
  slots:
    plant_name: [text, Name of the plant to order, plant variety]
    light_level: [low/medium/bright, Amount of light the plant will get, light requirement]
    pot_material: [terracotta/plastic/ceramic, Material of the pot, planter type]
    pet_safe: [boolean, Whether the plant must be non-toxic to animals, safe for pets]
    quantity: [number, Number of plants to order, how many plants]
    sender_name: [person, Name of the person placing the order, from]
    recipient_name: [person, Name of the person receiving the plant, deliver to]
  chats:
    - |
      U: My hallway is basically a cave and the rabbit chews everything, so nothing poisonous. What'll survive? {light_level=low} {pet_safe=yes}
      S: A [plant_name|cast iron plant] would suit.
      U: What's the pot made of?
      S: It is normally sold in plastic.
      U: I see.
      S: Would you like to order it?
      U: Yeah give me [quantity|two] {accept}
    - |
      U: send a [plant_name|fiddle leaf fig] to [recipient_name|Marisol Vega] pls, its from me, [sender_name|Deb]
      S: Which container would she like?
      U: the orange clay sort {pot_material=terracotta}
      S: So [quantity|1] [plant_name|fiddle leaf fig] in terracotta for [recipient_name|Marisol Vega]? {pot_material=terracotta}
      U: wait is it toxic to cats
      S: Mildly, yes.
      U: hers died last year come to think of it. go ahead {accept}
    - |
      U: South facing window, sun blazing in all day. Ideas? {light_level=bright}
      S: Try a [plant_name|jade plant].
      U: Killed three of those. No. {decline}
      S: Then ponytail palm, string of pearls or aloe.
      U: the palm {plant_name=ponytail palm}
      S: And who shall the card say it's from?
      U: [sender_name|Grandpa Lev]. It's going to [recipient_name|Tali].
    - |
      U: I need [quantity|12] [plant_name|snake plants] for 3 offices
      S: Any animals around that we should worry about?
      U: It's an accountancy firm, toxic is fine {pet_safe=no}
      S: Glazed ceramic pots are on sale. Want those? {pot_material=ceramic}
      U: Sure, and bump it to [quantity|fifteen] plants {accept}
      S: Who's signing for them?
      U: [recipient_name|Farid] at reception
- domain: tent rental
  slots:
    tent_model: [text, Model name of the tent, product to rent]
    brand: [company, Manufacturer of the tent, make]
    capacity: [1/2/3/4, Number of people the tent sleeps, berths]
    season_rating: [summer/three-season/winter, Conditions the tent is built for, season class]
    includes_footprint: [boolean, Whether a groundsheet is added, extra floor protector]
    rental_start: [date, First day of the rental, start]
    rental_end: [date, Last day of the rental, return date]
  chats:
    - |
      U: Going up a glacier with my wife, need a tent for the pair of us that can take heavy snow. {capacity=2} {season_rating=winter}
      S: I recommend the [tent_model|Bastion Pro] from [brand|Nordkapp].
      U: Does it come with a groundsheet?
      S: Not as standard. It's 4 euros more.
      U: Add one, and that tent's fine. {accept} {includes_footprint=yes}
      S: When are you away?
      U: [rental_start|March 3rd] through [rental_end|the 11th]
    - |
      U: festival tent just for me, grabbing it [rental_start|thursday] {capacity=1}
      S: And we get it back when?
      U: festival ends sunday so [rental_end|monday]
      S: The [tent_model|Pop Pod] is free then.
      U: is that a three season
      S: No, summer only.
      U: cool ill take it {accept}
    - |
      U: Do you stock [brand|Kestrel Outdoor]?
      S: We do. How many will be sleeping in it?
      U: Me, my partner and the twins. {capacity=4}
      S: Reserving the [brand|Kestrel Outdoor] [tent_model|Longhouse] from [rental_start|today] until [rental_end|9 June], no groundsheet. Right? {includes_footprint=no}
      U: We won't collect until [rental_start|tomorrow], otherwise yes. {accept}
      S: Reserved.
      U: How heavy is it?
    - |
      U: want the [tent_model|Wisp UL] for hot july nights, as much mesh as possible {season_rating=summer}
      S: Two firms sell a tent by that name. Which maker?
      U: no idea, any {brand=dontcare}
      S: Shall I bring it in for [rental_start|14/07]?
      U: cant do the 14th {decline}
      S: What day works?
      U: let me ask my mates and come back
- domain: seasonal job board
  slots:
    job_title: [text, Title of the position, role applied for]
    employer: [company, Company offering the job, hiring firm]
    job_city: [city, City where the job is based, work location]
    home_city: [city, City where the applicant lives, current residence]
    hours_type: [full-time/part-time, Working hours of the position, employment type]
    shift_pattern: [day/evening/night, Shift to be worked, which shift]
    housing_provided: [boolean, Whether the employer supplies accommodation, live-in job]
    min_hourly_pay: [money, Lowest acceptable hourly wage, pay floor]
  chats:
    - |
      U: I live in [home_city|Graz] but want to spend the season working in [job_city|Ischgl]. They'd have to put me up. {housing_provided=yes}
      S: [employer|Silberbahn AG] is hiring a [job_title|lift attendant].
      U: Is it full time?
      S: Yes, 40 hours at €15.
      U: Good, send my application. {accept}
      S: It's been sent.
      U: Fingers crossed!
    - |
      U: any [job_title|shelf stacker] work, just 12 hrs a week or so around uni {hours_type=part-time}
      S: When in the day are you free?
      U: graveyard suits me, i dont sleep anyway {shift_pattern=night}
      S: [employer|Bigbasket Stores] has an opening at £10.90.
      U: nah not getting out of bed for under [min_hourly_pay|£12] {decline}
      S: [employer|Pryce & Sons] pays £12.40.
      U: thats the one {accept}
    - |
      U: Hello, I search job as [job_title|fruit picker], whole week, forty hours. {hours_type=full-time}
      S: Where are you based at the moment?
      U: Now I stay in [home_city|Mildura] with cousin
      S: And where would you go for work?
      U: Any place is ok for me {job_city=dontcare}
      S: Do you need a bed on the farm?
      U: No I have own caravan {housing_provided=no}
    - |
      U: Apply me to [employer|Lakeview Camps] in [job_city|Duluth].
      S: They list two roles, canoe instructor and kitchen porter.
      U: Definitely the one on the water. {job_title=canoe instructor}
      S: Applying for [job_title|canoe instructor] at [employer|Lakeview Camps], day shift. Confirm? {shift_pattern=day}
      U: Do they offer housing?
      S: Staff share cabins.
      U: Okay. Confirmed. {accept}
- domain: comedy night tickets
  slots:
    show_name: [text, Name of the comedy show, event title]
    comedian: [person, Headline performer, who is on stage]
    venue_name: [company, Name of the club or hall, venue]
    venue_city: [city, City where the show takes place, town]
    comedy_style: [stand-up/improv/sketch, Type of comedy, genre of the act]
    ticket_count: [1/2/3/4/5, Number of tickets to buy, seats]
    family_friendly: [boolean, Whether the show must be suitable for children, clean material only]
  chats:
    - |
      U: Anything in [venue_city|Cork] where they make it all up on the spot? {comedy_style=improv}
      S: [show_name|Yes And Then Some] is playing at [venue_name|The Coal Quay Club].
      U: Would it be ok for kids?
      S: It's rated 16 and over.
      U: Grand, I'll leave them home. Book it for myself and the wife. {accept} {ticket_count=2}
      S: That's two seats for [show_name|Yes And Then Some]. Proceed? {ticket_count=2}
      U: Do {accept}
    - |
      U: is [comedian|Priya Raghavan] touring? want to see her
      S: She's at the Gilded Goose in Bristol and at Chuckle Hut in Bath.
      U: the bath one {venue_name=Chuckle Hut} {venue_city=Bath}
      S: How many?
      U: going on my own lol {ticket_count=1}
      S: Booked, row C.
      U: is it stand-up or her sketch thing
    - |
      U: I'm bringing a nine year old so no swearing please. Three of us. {family_friendly=yes} {ticket_count=3}
      S: How about [comedian|Barney Oduya] in [show_name|Silly Sausage]?
      U: We saw him at Easter. Somebody else. {decline}
      S: What sort of thing does she enjoy?
      U: Short little scenes with costumes and characters. {comedy_style=sketch}
      S: Then [show_name|The Hat Box] would be ideal.
      U: Sounds perfect. {accept}
    - |
      U: 4 tix for [show_name|Late and Loose] at [venue_name|Zanzibar Basement] {ticket_count=4}
      S: It's very rude. Do you need something cleaner?
      U: filthier the better {family_friendly=no}
      S: Four tickets, [venue_name|Zanzibar Basement], [venue_city|Chicago]. Buy now? {ticket_count=4}
      U: yes but one more, Jo's coming so five {accept} {ticket_count=5}
      S: Purchased for $110.
      U: sweet
- domain: podcast subscriptions
  slots:
    podcast_name: [text, Name of the podcast, show to follow]
    host_name: [person, Presenter of the podcast, hosted by]
    guest_name: [person, Person interviewed in an episode, featured guest]
    topic: [text, Subject matter to search for, what it is about]
    episode_length: [short/medium/long, Typical running time of episodes, duration class]
    billing_cycle: [monthly/yearly, How often the subscription is charged, billing period]
    ad_free: [boolean, Whether adverts are removed, no commercials tier]
  chats:
    - |
      U: I want something about [topic|shipwrecks], bite-size, I only walk ten minutes to work. {episode_length=short}
      S: There's [podcast_name|Ten Fathoms], presented by [host_name|Moira Keane].
      U: Does it have ads?
      S: The basic feed has two breaks per episode.
      U: Subscribe me, but I'll pay to be rid of those. {accept} {ad_free=yes}
      S: How would you like to be charged?
      U: All twelve months up front. {billing_cycle=yearly}
    - |
      U: whats the one where [host_name|Dev Anand Rao] had [guest_name|Lucia Ferro] on
      S: That's [podcast_name|Slow Questions]. Follow it?
      U: are they long episodes
      S: About three hours each.
      U: yikes no {decline}
      S: Anything else?
      U: nope
    - |
      U: Find interviews with [guest_name|Tunde Bakare], don't mind who's asking the questions. {host_name=dontcare}
      S: He has appeared on Ground Truth, Soil Mates and The Long Furrow.
      U: Ha, the middle one. {podcast_name=Soil Mates}
      S: A monthly, ad-free subscription to [podcast_name|Soil Mates]. Is that right? {billing_cycle=monthly} {ad_free=yes}
      U: Monthly's good. I can put up with commercials though. {accept} {ad_free=no}
      S: All set.
      U: When's the next episode out?
    - |
      U: night shifts are killing me, need episodes that go on for hours {episode_length=long}
      S: On what?
      U: [topic|roman history] or failing that true crime
      S: I'd go with **[podcast_name|Marble and Mud]**, which fits very well.\n\n- Episodes run two to four hours\n- There are 140 in the archive\n- Listeners praise the dry humour\n\nIt starts with the kings and works forward, so it is best heard in order. Want me to add it?
      U: you sold me {accept}
      S: Billing preference?
      U: bit at a time, each payday at the end of the month {billing_cycle=monthly}
- domain: day boat charter
  slots:
    boat_name: [text, Name of the vessel, boat to charter]
    marina_town: [city, Town the boat leaves from, home port]
    boat_type: [sailboat/motorboat/catamaran, Kind of vessel, hull category]
    with_skipper: [boolean, Whether a captain is hired with the boat, crewed charter]
    depart_time: [time, Time of leaving the dock, charter start]
    return_time: [time, Time of getting back to the dock, charter end]
    num_adults: [number, Number of adults aboard, grown-up passengers]
    num_children: [number, Number of children aboard, minors]
  chats:
    - |
      U: Boat out of [marina_town|Split] for [num_adults|four] grown-ups and [num_children|3] little ones. None of us can drive the thing. {with_skipper=yes}
      S: [boat_name|Bura Bella] is available.
      U: Is she a catamaran?
      S: She's a motorboat, 9 metres.
      U: We'd rather have two hulls, my mother gets seasick. {decline} {boat_type=catamaran}
      S: Then I can offer [boat_name|Twin Gull].
      U: Excellent. {accept}
    - |
      U: wind and canvas only, no engines. i have my ticket so i'll helm myself {boat_type=sailboat} {with_skipper=no}
      S: When do you want to cast off?
      U: [depart_time|half seven], tied up again by [return_time|4]
      S: Booking [boat_name|Petrel] at [marina_town|Falmouth] for [num_adults|1] adult. Correct?
      U: [num_adults|2] adults, my brothers crewing. rest ok {accept}
      S: She's yours.
      U: whats high tide that day
    - |
      U: Is [boat_name|Miss Conduct] free? We'd like her until [return_time|9:30 pm].
      S: She is, from 2 pm on. How many kids?
      U: Just [num_children|one], he's 8
      S: Shall I put you down to leave at [depart_time|2 pm]?
      U: Does the price include a captain?
      S: No, that's $150 extra.
      U: Hm. The start time's good, I'll think about the captain. {accept}
    - |
      U: something fast with a big outboard for towing a wakeboard {boat_type=motorboat}
      S: From which harbour?
      U: anywhere but Cannes
      S: I have boats in Antibes and Menton.
      U: first one {marina_town=Antibes}
      S: The earliest opening is in September.
      U: useless, cancel all that {boat_type=} {marina_town=}
- domain: chess club finder
  slots:
    club_name: [company, Name of the chess club, club to join]
    city: [city, City where the club meets, location]
    member_first_name: [person, Given name of the new member, first name]
    member_last_name: [person, Family name of the new member, surname]
    play_format: [blitz/rapid/classical, Time control mostly played, game speed]
    membership_type: [junior/adult/retired, Membership category, fee class]
    offers_coaching: [boolean, Whether the club must provide lessons, has a trainer]
  chats:
    - |
      U: Just moved to [city|Tartu]. I like the slow games that take a whole evening. {play_format=classical}
      S: [club_name|Emajogi Knights] meets on Tuesdays. Would that suit?
      U: Do they do coaching?
      S: Yes, a master visits once a month.
      U: Nice. I'll join them. {accept}
      S: Your name?
      U: [member_last_name|Saar], [member_first_name|Kaspar]
    - |
      U: my daughter is 10 and keeps beating me, she needs somebody to teach her properly {membership_type=junior} {offers_coaching=yes}
      S: What's she called?
      U: [member_first_name|Amara]
      S: Amara what?
      U: [member_last_name|Nwosu-Hale], mine is just Hale
      S: Registering [member_first_name|Amara] [member_last_name|Nwosu-Hale] with [club_name|Little Rooks]. OK?
      U: yep thats right {accept}
    - |
      U: Three-minute games, clocks getting slapped, that's my scene. Where can I get that in [city|Baltimore]? {play_format=blitz}
      S: Try [club_name|Flag Fall Society].
      U: Got banned from there, long story. {decline}
      S: The others are Harbor Pawns, at $40 a year, and Charles Street Chess, at $90.
      U: The forty dollar one. {club_name=Harbor Pawns}
      S: Need lessons?
      U: From them? Please. I don't. {offers_coaching=no}
    - |
      U: Sign me up for [club_name|The Bishop's Finger], name's [member_first_name|Walter] [member_last_name|Dybek].
      S: That will be a standard adult membership, yes? {membership_type=adult}
      U: I stopped working years ago and draw a pension, so I'd like that rate. {membership_type=retired}
      S: Changed. Do you favour a particular pace?
      U: I'll play anything. {play_format=dontcare}
      S: Welcome aboard. They mostly play rapid.
      U: Thank you kindly.
- domain: board game library
  slots:
    game_title: [text, Title of the board game, game to borrow]
    designer: [person, Designer of the game, created by]
    complexity: [light/medium/heavy, How hard the rules are, game weight]
    player_count: [1/2/3/4/5/6, Number of players, group size]
    is_cooperative: [boolean, Whether players work as a team against the game, co-op]
    borrow_date: [date, Date the game is checked out, loan start]
    due_date: [date, Date the game is brought back, loan end]
  chats:
    - |
      U: Something my nan can learn in five minutes, and where we're all on the same side. {complexity=light} {is_cooperative=yes}
      S: How many at the table?
      U: Half a dozen {player_count=6}
      S: [game_title|Lantern Parade] fits.
      U: We'll give that a go. I'll fetch it [borrow_date|Christmas Eve]. {accept}
      S: And how long will you keep it?
      U: Till [due_date|Jan 2]
    - |
      U: got any [designer|Ute Kranich] games
      S: Three of them. [game_title|Canal Barons] is on the shelf now.
      U: is it heavy?
      S: It's medium weight, for 2 to 4 players.
      U: and is it co-op
      S: No, it is competitive.
      U: alright thx, ill think on it
    - |
      U: I want a real brain burner with a forty page rulebook, to play solo. {complexity=heavy} {player_count=1}
      S: I can lend you [game_title|Orbital Freight] from [borrow_date|today] to [due_date|the 19th].
      U: Yes, only I'm away then, can I return it on [due_date|the 23rd]? {accept}
      S: Certainly. It's checked out to you.
      U: Who designed it?
      S: Sam Okafor.
      U: Never heard of him. Bye.
    - |
      U: reserve [game_title|Backstab Manor] for [borrow_date|saturday]
      S: That's out on loan. Would a team game do instead?
      U: no we want to fight each other {is_cooperative=no}
      S: Then Pirate Parliament or Knives at Noon.
      U: the pirate one, for me and two friends {game_title=Pirate Parliament} {player_count=3}
      S: Held.
      U: actually drop the pickup day, not sure when ill be in {borrow_date=}
- domain: used bicycle listings
  slots:
    bike_model: [text, Model of the bicycle, listing name]
    manufacturer: [company, Brand that built the bicycle, maker]
    bike_category: [road/mountain/city/cargo, Type of bicycle, riding use]
    frame_size: [small/medium/large, Size of the frame, fit]
    is_electric: [boolean, Whether the bicycle has a motor, e-bike]
    offer_amount: [money, Amount the buyer bids, offer to seller]
    trade_in_value: [money, Amount expected for the buyer's old bicycle, part exchange sum]
  chats:
    - |
      U: I need to haul two kids and the shopping up a hill, so a battery is a must. {bike_category=cargo} {is_electric=yes}
      S: There's a [manufacturer|Veldt] [bike_model|Packhorse 2] listed at €2,100.
      U: What size is the frame, medium?
      S: It's a large.
      U: That works. Offer them [offer_amount|€1,850]. {accept}
      S: Sending [offer_amount|€1,850] for the [bike_model|Packhorse 2]?
      U: Send it. {accept}
    - |
      U: after somthing for muddy trails and rocks, im 6ft5 so biggest frame going {bike_category=mountain} {frame_size=large}
      S: Favourite brand?
      U: couldnt care less {manufacturer=dontcare}
      S: How about the [bike_model|Scree 29]?
      U: is it electric
      S: Yes.
      U: then no, i want my legs doing the work {decline} {is_electric=no}
    - |
      U: I'll give [offer_amount|700 bucks] for the [bike_model|Aero Nine] and I'd want [trade_in_value|200] for my old one.
      S: The seller values yours at $120.
      U: That's insulting. I'd go down to [trade_in_value|$170] for mine, no lower.
      S: He has a small and a medium. Which?
      U: The littler. {frame_size=small}
      S: Submitted.
      U: Tell me when he answers.
    - |
      U: Just a sit-up thing with a basket for pottering round town. [manufacturer|Hollandia] if poss. {bike_category=city}
      S: I see a Tulip at £140 and a Promenade at £260.
      U: The dearer one, it'll last longer. {bike_model=Promenade}
      S: I'd suggest opening at [offer_amount|£230].
      U: You know best. {accept}
      S: Anything to swap?
      U: I did have, but it was stolen.
- domain: wine cellar shop
  slots:
    wine_name: [text, Name of the wine, bottle label]
    winery: [company, Producer of the wine, estate]
    wine_colour: [red/white/rose, Colour of the wine, style by colour]
    sweetness: [dry/off-dry/sweet, Sugar level of the wine, how sweet]
    is_organic: [boolean, Whether the wine must be certified organic, grown without chemicals]
    earliest_vintage: [number, Oldest harvest year accepted, vintage from]
    latest_vintage: [number, Most recent harvest year accepted, vintage to]
    bottle_count: [number, Number of bottles to buy, qty]
  chats:
    - |
      U: Something pink for the terrace, not a trace of sugar. {wine_colour=rose} {sweetness=dry}
      S: I suggest [wine_name|Petit Mistral] from [winery|Domaine Aubrac].
      U: Organic?
      S: It isn't certified.
      U: I was only curious. [bottle_count|Six] of those. {accept}
      S: Ordered, €78 in all.
      U: Merci!
    - |
      U: looking for a red made between [earliest_vintage|2010] and [latest_vintage|2015] {wine_colour=red}
      S: Any house you prefer?
      U: [winery|Quinta do Corvo], had it at a wedding in 2019
      S: Their oldest is a 2016.
      U: fine go as recent as [latest_vintage|2017]
      S: Then [wine_name|Corvo Reserva] is in stock.
      U: perfect {accept}
    - |
      U: I want a pudding wine, really syrupy, from vines that were never sprayed. {sweetness=sweet} {is_organic=yes}
      S: How far back would you go?
      U: Nothing before [earliest_vintage|1998].
      S: Confirming [bottle_count|12] bottles of [wine_name|Golden Hour].
      U: Twelve?! Right wine, but [bottle_count|two] is plenty. {accept}
      S: Corrected.
      U: Is that a white, technically?
    - |
      U: [bottle_count|3] btls [wine_name|Stony Creek Riesling]
      S: Sold out, sorry. Could I tempt you with a red? {wine_colour=red}
      U: gives me headaches {decline}
      S: Does the replacement need to be organic?
      U: makes no difference to me {is_organic=dontcare}
      S: And how sugary?
      U: just a hint {sweetness=off-dry}
