- domain: celebrity video greetings
  slots:
    star_name: [person, Name of the celebrity who records the greeting, Performer]
    honoree: [person, Name of the person the greeting is for, Who is addressed]
    star_category: [text, Type of celebrity, Field they are famous in]
    reason: [text, Occasion for the greeting, What is being marked]
    needed_by: [date, Date the greeting is due, Deadline]
    turnaround: [regular/express, Speed of the service, Processing class]
    is_public: [boolean, Whether the greeting appears on the star's page, Others can view it]
  chats:
    - |
      U: I would like a greeting from a [star_category|retired boxer] for my father, [honoree|Sal].
      S: [star_name|Tommy Vega] records them for $60 and has five stars.
      U: Does he offer express service?
      S: Yes, for $20 more.
      U: Dad will love him. There's no rush, so the normal speed is fine. {accept} {turnaround=regular}
      S: Please confirm: [star_name|Tommy Vega] for [honoree|Sal], regular speed, shown on his public page. {turnaround=regular} {is_public=yes}
      U: This should stay between us and him. {accept} {is_public=no}
      S: The request has been sent.
      U: Thank you.
    - |
      U: Ask [star_name|Lola Winters] to congratulate [honoree|Bethany] on her [reason|new job].
      S: When do you need it?
      U: By [needed_by|tomorrow], so I'll pay to jump the queue. {turnaround=express}
      S: That is [star_name|Lola Winters], express, due [needed_by|March 2nd], kept private. {turnaround=express} {is_public=no}
      U: That's right. How long will the video be? {accept}
      S: Usually about a minute.
      U: What happens if she declines?
      S: You get a full refund.
      U: That's fair. Thanks.
    - |
      U: I need something special for an [reason|engagement].
      S: What sort of star would they enjoy?
      U: They both like [star_category|TV chefs].
      S: I have Gino Russo for $90 and Padma Iyer for $45.
      U: The less expensive one, please. {star_name=Padma Iyer}
      S: May she post it for her fans? {is_public=yes}
      U: Sure, the more people who see it the better. {accept}
      S: Whom should she greet?
      U: She should say hello to [honoree|Connor Walsh].
    - |
      U: My nephew [honoree|Zaid] needs a [reason|pep talk before exams].
      S: How about [star_name|Max Turbo], a racing driver?
      U: He wouldn't know who that is. Try a [star_category|magician]. {decline}
      S: [star_name|Elena Frost] could have it ready by [needed_by|Friday].
      U: She's great, but I need it by [needed_by|Wednesday]. {accept}
      S: That would need express handling. Is that okay? {turnaround=express}
      U: Yes, that's okay with me. {accept}
      S: It is ordered.
      U: Thanks for your help.
- domain: house painting
  slots:
    colour_name: [text, Name of the paint colour, Shade chosen]
    colour_family: [text, Type of colour wanted, General tone]
    paint_maker: [company, Name of the paint brand, Manufacturer]
    contractor: [company, Name of the firm that does the painting, Decorator]
    room_to_paint: [kitchen/bedroom/bathroom/stairwell, Room to be painted, Space]
    sheen: [matte/satin/gloss, Finish of the paint, Level of shine]
    include_ceiling: [boolean, Whether the ceiling is painted too, Overhead included]
  chats:
    - |
      U: I want the room I sleep in painted a [colour_family|soft green]. {room_to_paint=bedroom}
      S: How about [colour_name|Morning Sage]? It is $38 a can.
      U: Does it come in gloss?
      S: It comes in all three finishes.
      U: I like it, but I want it completely flat with no shine. {accept} {sheen=matte}
      S: Please confirm: [contractor|Even Coat] will paint the bedroom in matte [colour_name|Morning Sage], walls only. {room_to_paint=bedroom} {sheen=matte} {include_ceiling=no}
      U: Yes, that's good. How many days will it take? {accept}
      S: It will take two days.
      U: All right, thank you.
    - |
      U: Have [contractor|Ruiz and Daughters] do my stairs and landing using [paint_maker|Dunmore] paint. {room_to_paint=stairwell}
      S: Which shade would you like?
      U: The one called [colour_name|Old Parchment].
      S: That is [colour_name|Old Parchment] by [paint_maker|Dunmore] in satin, without the ceiling. {sheen=satin} {include_ceiling=no}
      U: There are stains overhead, so they should do up there too. {accept} {include_ceiling=yes}
      S: I have added it. The total is $640.
      U: Does that cover the paint itself?
      S: Yes, it does.
      U: Good, that's all.
    - |
      U: I'm thinking about a [colour_family|dark blue] for the washroom. {room_to_paint=bathroom}
      S: Do you prefer a brand?
      U: No, they are all the same to me. {paint_maker=dontcare}
      S: I suggest [colour_name|Midnight Harbour].
      U: That is nearly black. Anything a bit lighter? {decline}
      S: There is [colour_name|Denim Wash].
      U: That's the one. Make it as shiny as possible so it wipes clean. {accept} {sheen=gloss}
      S: It is on your order.
      U: Thanks a lot.
    - |
      U: I need a painter for my kitchen, just the walls. {room_to_paint=kitchen} {include_ceiling=no}
      S: [contractor|True Line] is free next week and charges $300.
      U: Are they insured?
      S: Yes, fully.
      U: Then go ahead. I've picked out [colour_name|Butter Churn] from [paint_maker|Valco]. {accept}
      S: They recommend satin for kitchens. Is that all right? {sheen=satin}
      U: I'll trust them on that. {accept}
      S: You are booked.
      U: Thank you very much.
- domain: meal kits
  slots:
    menu_name: [text, Name of the meal box, Menu ordered]
    diet: [text, Type of diet, Eating style]
    first_delivery: [date, Date of the first box, When deliveries start]
    last_delivery: [date, Date of the final box, When deliveries stop]
    servings: [1/2/4/6, Number of people each meal feeds, Portions]
    meals_per_week: [2/3/4/5, Number of dinners in each box, Recipes a week]
    plan_tier: [value/signature/gourmet, Tier of the plan, Price class]
    add_dessert: [boolean, Whether to include dessert, Sweet course added]
  chats:
    - |
      U: I'd like [diet|pescatarian] meal kits for my partner and me. {servings=2}
      S: The [menu_name|Coastal Table] box is $9 a portion.
      U: Is dessert part of that?
      S: No, it is $3 extra.
      U: We'll try it, for every weeknight, and we can live without pudding. {accept} {meals_per_week=5} {add_dessert=no}
      S: Please confirm: [menu_name|Coastal Table], 5 meals for 2, signature plan, starting [first_delivery|April 8th]. {meals_per_week=5} {servings=2} {plan_tier=signature}
      U: Yes, that is right. Can I skip a week? {accept}
      S: Yes, at any time.
      U: Great, thank you.
    - |
      U: Send me [menu_name|Family Favourites] from [first_delivery|June 1st] through [last_delivery|the end of August].
      S: How many are you feeding?
      U: Two adults and two teenagers, three nights a week. {servings=4} {meals_per_week=3}
      S: That is 3 meals for 4 on the signature plan, with dessert. Is that correct? {meals_per_week=3} {servings=4} {plan_tier=signature} {add_dessert=yes}
      U: Money is tight, so put us on the budget plan. {accept} {plan_tier=value}
      S: I have switched it.
      U: How much does that save?
      S: It saves $24 a week.
      U: That helps. Thanks.
    - |
      U: I live alone and want to eat [diet|low carb]. {servings=1}
      S: I recommend [menu_name|Lean and Green].
      U: Sounds good. I only cook on Saturdays and Sundays. {accept} {meals_per_week=2}
      S: Which plan would you like?
      U: The fanciest one, with something sweet for afterwards. {plan_tier=gourmet} {add_dessert=yes}
      S: The first box can come on [first_delivery|Friday].
      U: Friday is fine. {accept}
      S: You are all set.
      U: Thanks, goodbye.
    - |
      U: I am moving away, so my boxes should end on [last_delivery|May 20th].
      S: I have noted that. Anything else?
      U: Which menu am I getting at the moment?
      S: You are getting Spice Route.
      U: Switch it to [menu_name|Quick Fifteen], and make it for six since I'll have helpers. {servings=6}
      S: [menu_name|Quick Fifteen] for 6, four meals a week, ending [last_delivery|May 20th]. Correct? {servings=6} {meals_per_week=4}
      U: Let's end on [last_delivery|the 27th] instead. {accept}
      S: It is updated.
      U: Thank you.
- domain: children's party entertainers
  slots:
    act_name: [text, Name of the act, Show to be hired]
    act_type: [text, Type of entertainment, Kind of performer]
    child_name: [person, Name of the birthday child, Guest of honour]
    parent_name: [person, Name of the adult who books, Contact person]
    party_date: [date, Date of the party, Day of the event]
    venue_kind: [home/hall/park, Where the party is held, Type of venue]
    goody_bags: [boolean, Whether to supply gift bags, Party favours included]
    payment_timing: [now/on the day/half and half, When the fee is paid, Payment terms]
  chats:
    - |
      U: I'm looking for a [act_type|puppet show] for [child_name|Posy], who is turning five.
      S: [act_name|Mr Button's Tiny Theatre] lasts 45 minutes and costs $130.
      U: Can he perform in a park?
      S: Yes, if it is dry.
      U: We'll have him, but in our own living room, on [party_date|February 9th]. {accept} {venue_kind=home}
      S: Please confirm: [act_name|Mr Button's Tiny Theatre] at home on [party_date|February 9th], with gift bags, paid now. {venue_kind=home} {goody_bags=yes} {payment_timing=now}
      U: I would rather pay him when he turns up. {accept} {payment_timing=on the day}
      S: He is booked.
      U: Thank you so much.
    - |
      U: This is [parent_name|Grace Mutua], [child_name|Jabari]'s mother. I want to hire [act_name|Reptile Roadshow].
      S: Where will the party be?
      U: We have rented the room at the community centre for [party_date|the 16th]. {venue_kind=hall}
      S: Should they bring anything for the guests?
      U: Yes, a little something for each child to take home. {goody_bags=yes}
      S: [act_name|Reptile Roadshow] at a hall on [party_date|the 16th], with bags, half paid now and half later. {venue_kind=hall} {goody_bags=yes} {payment_timing=half and half}
      U: That works. Are the snakes safe to touch? {accept}
      S: Yes, they are.
      U: What a relief. Thanks.
    - |
      U: What entertainment can I get for [party_date|next Saturday]?
      S: [act_name|Bonkers the Clown] is available.
      U: My son is afraid of clowns. How about [act_type|science experiments]? {decline}
      S: [act_name|Professor Fizz] is free, for $160.
      U: Perfect. I'll settle the whole bill right away. {accept} {payment_timing=now}
      S: What are your name and your son's?
      U: He is [child_name|Luka] and I am [parent_name|Davor Horvat].
      S: The booking is made.
      U: Great, that is all.
    - |
      U: I need [act_type|face painting] at the playground by the lake. {venue_kind=park}
      S: I can offer [act_name|Rainbow Faces], with gift bags included. {goody_bags=yes}
      U: Hire them, but I have made my own favours. {accept} {goody_bags=no}
      S: How would you like to pay?
      U: Fifty percent up front and the rest afterwards. {payment_timing=half and half}
      S: Is the party for [child_name|Emma], like last year?
      U: No, this one is for her brother [child_name|Noah].
      S: It is all arranged.
      U: Thanks for your help.
- domain: magazine subscriptions
  slots:
    publication: [text, Name of the magazine, Title subscribed to]
    interest: [text, Topic of the magazine, Category]
    reader_name: [person, Name of the person who receives the magazine, Subscriber]
    payer_name: [person, Name of the person who pays, Billing name]
    term_months: [3/6/12/24, Length of the subscription in months, Term]
    access_type: [paper/app/all access, Type of subscription, How it is read]
    renews: [boolean, Whether it renews at the end of the term, Continuous subscription]
  chats:
    - |
      U: I want to give my uncle [reader_name|Walter Boyd] a magazine about [interest|model railways].
      S: [publication|Small Gauge] comes out monthly and costs $5 an issue.
      U: Is there an app for it?
      S: Yes, there is.
      U: He wouldn't use it. Give him a year of it through the letterbox. {accept} {term_months=12} {access_type=paper}
      S: Please confirm: [publication|Small Gauge] on paper for 12 months, renewing, billed to [payer_name|Tina Boyd]. {access_type=paper} {term_months=12} {renews=yes}
      U: It should just stop when the year is up. {accept} {renews=no}
      S: It is ordered.
      U: Thank you.
    - |
      U: Start [publication|Wild Coast] for [reader_name|Anouk Visser] and send the bill to [payer_name|Pieter Visser].
      S: For how long?
      U: Half a year to begin with. {term_months=6}
      S: How will she read it?
      U: Both in print and on her phone. {access_type=all access}
      S: That is [publication|Wild Coast], all access, 6 months, with automatic renewal. {access_type=all access} {term_months=6} {renews=yes}
      U: Yes. When does the first issue come? {accept}
      S: In about two weeks.
      U: Fine, thanks.
    - |
      U: Recommend something on [interest|knitting], please.
      S: There are Purl Monthly and The Yarn Review.
      U: I'll try the last one you said, for a quarter. {publication=The Yarn Review} {term_months=3}
      S: Should it carry on after that?
      U: Yes, keep it coming until I say otherwise. {renews=yes}
      S: Is it for you?
      U: Yes, I'm [reader_name|Bridget Keane], but my husband [payer_name|Liam Keane] is paying.
      S: You are subscribed.
      U: Lovely, thank you.
    - |
      U: I would like to read about [interest|world politics] on my tablet. {access_type=app}
      S: [publication|The Meridian] has an offer of 24 months for $80. {term_months=24}
      U: Is it a weekly?
      S: Yes, it is.
      U: I'll subscribe, but two years is too long. One is enough. {accept} {term_months=12}
      S: Shall I bill [payer_name|Hassan Ali]?
      U: Yes, please do. {accept}
      S: You can start reading now.
      U: Great, that's all.
- domain: second-hand listings
  slots:
    listing_title: [text, Name of the listing, Headline of the advert]
    category: [text, Category the item is listed in, Section of the marketplace]
    asking_price: [money, Price shown on the listing, Amount asked]
    lowest_offer: [money, Smallest offer the seller will take, Price floor]
    condition: [new/good/worn, Condition of the item, State it is in]
    shown_to: [friends/neighbourhood/everyone, Who may see the listing, Audience]
    will_ship: [boolean, Whether the seller will post the item, Shipping offered]
  chats:
    - |
      U: I want to sell my old stroller for [asking_price|$70]. It is pretty scuffed. {condition=worn}
      S: I suggest the title [listing_title|Folding City Stroller] under [category|Baby Gear].
      U: Is that a busy section?
      S: Yes, it gets 900 views a day.
      U: Use those, then. Only people who live nearby should see it. {accept} {shown_to=neighbourhood}
      S: Please confirm: [listing_title|Folding City Stroller], worn, [asking_price|$70], for your neighbourhood, with shipping. {condition=worn} {shown_to=neighbourhood} {will_ship=yes}
      U: The buyer has to come and get it. {accept} {will_ship=no}
      S: It is posted.
      U: Thanks a lot.
    - |
      U: Put up an ad that says [listing_title|Cast iron pan set]. They have never been out of the box. {condition=new}
      S: How much do you want?
      U: I won't go under [lowest_offer|$40], but list them at [asking_price|$55].
      S: Would you send them to a buyer?
      U: Yes, I don't mind going to the post office. {will_ship=yes}
      S: That is [listing_title|Cast iron pan set] in [category|Kitchenware] at [asking_price|$55], visible to everyone. {shown_to=everyone}
      U: Looks right. How long will it stay up? {accept}
      S: For thirty days.
      U: Okay, thank you.
    - |
      U: Nobody has answered my ad, so I'd like to open it to the general public. {shown_to=everyone}
      S: Do you mean [listing_title|Two Kayak Paddles]?
      U: Yes. What did I ask for them? {accept}
      S: You asked $60.
      U: Drop that to [asking_price|45 dollars] and move it into [category|Water Sports].
      S: Shall I still turn down offers below [lowest_offer|$40]?
      U: No, get rid of that limit. {decline} {lowest_offer=}
      S: It has been changed.
      U: Thanks, that's it.
    - |
      U: I have something to list under [category|Power Tools].
      S: What shape is it in?
      U: It has been used a few times but looks and works fine. {condition=good}
      S: Similar ones sell for [asking_price|£85]. Shall I ask that?
      U: Yes, and I'd settle for [lowest_offer|£70]. Show it only to people I know. {accept} {shown_to=friends}
      S: What should the headline be?
      U: Write [listing_title|Cordless drill with case].
      S: It is live.
      U: Thank you for your help.
- domain: bedtime stories
  slots:
    story_title: [text, Name of the story, Tale to be told]
    story_theme: [text, Type of story, What the tale is about]
    story_author: [person, Name of the writer of the story, Written by]
    storyteller: [person, Name of the voice that tells the story, Read by]
    speaker: [nursery/bunk room/living room, Speaker on which the story is told, Room to use]
    story_length: [short/medium/long, Length of the story, Duration class]
    sound_effects: [boolean, Whether to add background sounds, Effects on]
  chats:
    - |
      U: My twins would like a story about [story_theme|friendly dragons].
      S: How about [story_title|Ember Loses a Tooth]? It is for ages four to seven.
      U: Is it a long one?
      S: There are short, medium and long tellings.
      U: Go ahead with the quickest, since it's already late. {accept} {story_length=short}
      S: Please confirm: the short [story_title|Ember Loses a Tooth] in the bunk room, with sound effects. {story_length=short} {speaker=bunk room} {sound_effects=yes}
      U: The roaring would keep them up, so just the voice. {accept} {sound_effects=no}
      S: It is starting.
      U: Thank you, good night.
    - |
      U: Let's have [storyteller|Nana Ruth] read one of [story_author|Beatrix Holm]'s tales.
      S: She has recorded [story_title|The Hedgehog's Umbrella].
      U: That's a nice one. We are next to the crib. {accept} {speaker=nursery}
      S: That is [story_title|The Hedgehog's Umbrella] in the nursery, medium length, with no effects. {speaker=nursery} {story_length=medium} {sound_effects=no}
      U: Yes, please. Will it turn off by itself? {accept}
      S: Yes, when it ends.
      U: How many minutes is that?
      S: Twelve minutes.
      U: Perfect, thanks.
    - |
      U: Tell us [story_title|The Moon Fisher], with all the splashes and noises. {sound_effects=yes}
      S: Where are you?
      U: We're all on the sofa in front of the fire. {speaker=living room}
      S: Would you like it told by Amir Khoury or by Daisy Bell?
      U: We had Amir last time, so the other one. {storyteller=Daisy Bell}
      S: How long should it be?
      U: We have plenty of time, so give us the fullest version. {story_length=long}
      S: Here it comes.
      U: Thank you.
    - |
      U: Find a story written by [story_author|Chinwe Eze].
      S: There is [story_title|Tortoise Goes to Market], a folk tale.
      U: We heard that yesterday. Does she have any [story_theme|ocean adventures]? {decline}
      S: Yes, [story_title|Ada and the Whale].
      U: Good. Any voice will do, and play it where the bunk beds are. {accept} {storyteller=dontcare} {speaker=bunk room}
      S: It is ready.
      U: Is it scary at all?
      S: No, it is very gentle.
      U: That's good. Thanks.
- domain: eyewear shop
  slots:
    frame_name: [text, Name of the frame, Model of glasses]
    frame_shape: [text, Style of the frame, Shape category]
    frame_brand: [company, Name of the maker of the frame, Frame label]
    lens_brand: [company, Name of the maker of the lenses, Lens supplier]
    lens_tint: [clear/dark/light reactive, Tint of the lenses, Lens colouring]
    scratch_cover: [boolean, Whether to add cover for scratches and breakage, Replacement plan]
    paid_with: [insurance/card/store credit, Method of payment, Who or what is charged]
  chats:
    - |
      U: I am after some [frame_shape|round tortoiseshell] glasses.
      S: The [frame_name|Bloomsbury] is $95 and weighs only 18 grams.
      U: Who makes that frame?
      S: It is made by Ottica Nove.
      U: I'll order it. I want the lenses that go dark when I step outside. {accept} {lens_tint=light reactive}
      S: Please confirm: the [frame_name|Bloomsbury] with light reactive lenses by [lens_brand|Clarion], no breakage cover, paid by card. {lens_tint=light reactive} {scratch_cover=no} {paid_with=card}
      U: Please bill my vision plan instead. {accept} {paid_with=insurance}
      S: The order is in.
      U: Thanks very much.
    - |
      U: I want [lens_brand|Zeiss] lenses put in a frame from [frame_brand|Marlowe].
      S: Their best seller is the [frame_name|Skipper], a square frame.
      U: That will do. These are going to be my sunglasses. {accept} {lens_tint=dark}
      S: Would you like any protection?
      U: I sit on my glasses all the time, so yes. {scratch_cover=yes}
      S: The [frame_name|Skipper] with dark lenses and breakage cover, paid with store credit. Okay? {lens_tint=dark} {scratch_cover=yes} {paid_with=store credit}
      U: Okay. Does it come with a case? {accept}
      S: Yes, a hard case.
      U: Good, thank you.
    - |
      U: Reorder my [frame_name|Juno 52] with plain see-through lenses. {lens_tint=clear}
      S: Do you want the same lens supplier?
      U: Whoever can do it is fine. {lens_brand=dontcare}
      S: The replacement plan is $15. Shall I add it? {scratch_cover=yes}
      U: No thanks, I am careful with them. {decline} {scratch_cover=no}
      S: How will you pay?
      U: Use the balance from the pair I returned. {paid_with=store credit}
      S: They will be ready in a week.
      U: That's fine. Bye.
    - |
      U: What does [frame_brand|Kestrel] have for narrow faces?
      S: The [frame_name|Wingtip], an aviator, is $120.
      U: Aviators don't suit me. I prefer [frame_shape|cat eye]. {decline}
      S: Then there is the [frame_name|Marlene], at $105.
      U: Would insurance pay for that?
      S: It would pay $50 of it.
      U: That's not worth the forms. I'll buy it on my credit card. {accept} {paid_with=card}
      S: It is ordered.
      U: Thank you.
- domain: campsite booking
  slots:
    campground: [text, Name of the campground, Site to stay at]
    landscape: [text, Type of surroundings, Setting category]
    near_town: [city, Town the campground is near, Area]
    arrive_on: [date, Date of arrival, First night]
    leave_on: [date, Date of departure, Day the pitch is vacated]
    pitch_type: [tent/camper/cabin, Type of pitch, What the user sleeps in]
    electric_hookup: [boolean, Whether a power connection is needed, Mains supply]
    bringing_dog: [boolean, Whether a dog is coming, Pet on the booking]
  chats:
    - |
      U: I want to go camping somewhere [landscape|lakeside] around [near_town|Keswick].
      S: [campground|Heron Bay] has 40 pitches and hot showers.
      U: Do they allow dogs?
      S: Yes, on a lead.
      U: Nice, although ours is staying home. Book it from [arrive_on|Friday] to [leave_on|Monday]. {accept} {bringing_dog=no}
      S: Please confirm: a tent pitch at [campground|Heron Bay], [arrive_on|May 3rd] to [leave_on|May 6th], without power. {pitch_type=tent} {electric_hookup=no}
      U: We will need to plug in our fridge. {accept} {electric_hookup=yes}
      S: It is booked with power.
      U: Thank you very much.
    - |
      U: Reserve a spot at [campground|Pine Hollow] for our motorhome. {pitch_type=camper}
      S: For which dates?
      U: We head home on [leave_on|the 20th] and get there on [arrive_on|the 14th].
      S: Who is coming?
      U: Just us and our beagle. {bringing_dog=yes}
      S: A camper pitch from [arrive_on|July 14th] to [leave_on|July 20th], with a dog and electricity. Right? {pitch_type=camper} {bringing_dog=yes} {electric_hookup=yes}
      U: Right. Are campfires allowed? {accept}
      S: Yes, in the fire rings.
      U: Great, thanks.
    - |
      U: Find a place near [near_town|Moab] where we can have four walls and real beds. {pitch_type=cabin}
      S: What kind of scenery would you like?
      U: I'm not fussy about that. {landscape=dontcare}
      S: [campground|Red Ledge] has one for $85 a night.
      U: That sounds good. We would come on [arrive_on|October 2nd]. {accept}
      S: It is free until [leave_on|October 5th]. Shall I book through then?
      U: Yes, that's just right. {accept}
      S: You are booked.
      U: Thanks for your help.
    - |
      U: I'd like to pitch my tent in a [landscape|forest] [arrive_on|tonight]. {pitch_type=tent}
      S: [campground|Highway Rest] has room, beside the main road.
      U: That would be too noisy. What else? {decline}
      S: [campground|Owl Wood] is quiet. Power is $5 more. Would you like it? {electric_hookup=yes}
      U: I'll stay there, but I'm going off-grid, so no. {accept} {electric_hookup=no}
      S: Your pitch is number 12.
      U: When does the gate close?
      S: At 10 pm.
      U: I'll be there well before. Thanks.
- domain: charity sponsorship pages
  slots:
    page_title: [text, Name of the fundraising page, Campaign heading]
    cause: [text, Type of cause, Category of charity]
    charity_name: [company, Name of the charity that benefits, Organisation supported]
    fundraiser: [person, Name of the person raising the money, Participant]
    in_memory_of: [person, Name of the person being remembered, Dedication]
    page_access: [invited/colleagues/public, Who may view the page, Audience setting]
    show_amounts: [boolean, Whether the size of each gift is displayed, Donation sums visible]
  chats:
    - |
      U: I am running a half marathon and want to support [cause|cancer research].
      S: [charity_name|Bright Cell Trust] spends 88 percent of its gifts on research.
      U: Where are they based?
      S: They are based in Glasgow.
      U: They sound worthy. I'm doing it to honour my late aunt, [in_memory_of|Moira Kerr]. {accept}
      S: Please confirm: a public page called [page_title|Miles for Moira] for [charity_name|Bright Cell Trust], with amounts shown. {page_access=public} {show_amounts=yes}
      U: People shouldn't see how much others gave. {accept} {show_amounts=no}
      S: Your page is live.
      U: Thank you so much.
    - |
      U: Make a page for [fundraiser|Diego Luna], who is swimming for [charity_name|Harbour Rescue].
      S: What should it be called?
      U: [page_title|Diego Takes the Plunge]. It is just for the people at our office. {page_access=colleagues}
      S: Is it dedicated to anyone?
      U: Yes, to [in_memory_of|Frank Osei], who passed away last spring.
      S: [page_title|Diego Takes the Plunge], for colleagues, in memory of [in_memory_of|Frank Osei], with sums hidden. {page_access=colleagues} {show_amounts=no}
      U: That's all correct. Can I add a photo later? {accept}
      S: Yes, whenever you like.
      U: Good, thanks.
    - |
      U: I'd like to raise money for [cause|animal shelters]. My name is [fundraiser|Yasmin Said].
      S: There are Second Chance Paws, which is local, and Pet Aid, which is national.
      U: I prefer the local one. {charity_name=Second Chance Paws}
      S: Who should be able to open the page?
      U: Only the ones I personally ask. {page_access=invited}
      S: Should each gift's size appear?
      U: Yes, it may spur the others on. {show_amounts=yes}
      S: It has been created.
      U: That's all for now.
    - |
      U: How much has my page raised so far?
      S: Shave for Sam has raised $410.
      U: Let's open it up to anyone on the internet. {page_access=public}
      S: Done. Would you like to rename it [page_title|The Big Shave]?
      U: No, call it [page_title|Bald by Christmas].
      S: Should the dedication stay?
      U: Please remove it, as the family asked me to. {in_memory_of=}
      S: I have removed it.
      U: Thank you for that.
- domain: dance classes
  slots:
    school_name: [company, Name of the dance school, Studio]
    dance_style: [text, Type of dance, Genre taught]
    teacher_name: [person, Name of the teacher, Who gives the class]
    partner_name: [person, Name of the user's dance partner, Who comes along]
    class_time: [time, Time the class starts, Hour of the lesson]
    class_format: [group/private, Type of lesson, Shared or one to one]
    pass_type: [drop in/ten pack/unlimited, Type of pass, How classes are bought]
    rent_shoes: [boolean, Whether to hire dance shoes, Footwear provided]
  chats:
    - |
      U: [partner_name|Gloria] and I would like to learn the [dance_style|Argentine tango].
      S: [school_name|Studio Milonga] has a class at [class_time|7 pm] on Tuesdays.
      U: Do they give private lessons as well?
      S: They do, for $70.
      U: We'll join in with everyone else at that time. {accept} {class_format=group}
      S: Please confirm: a group class at [school_name|Studio Milonga] with [teacher_name|Raul Paz], on a ten pack, no shoe hire. {class_format=group} {pass_type=ten pack} {rent_shoes=no}
      U: We only want to pay for a single class to try it. {accept} {pass_type=drop in}
      S: You are signed up.
      U: Thanks, we look forward to it.
    - |
      U: I want [teacher_name|Irina Belova] all to myself for an hour at [class_time|noon]. {class_format=private}
      S: What would you like to work on?
      U: The [dance_style|Viennese waltz]. I only own trainers, so I will have to borrow a pair. {rent_shoes=yes}
      S: That is a private lesson with [teacher_name|Irina Belova] at [class_time|12 pm], with shoes, as a drop-in. {class_format=private} {rent_shoes=yes} {pass_type=drop in}
      U: Yes. How much will it cost? {accept}
      S: It will be $65.
      U: Is there a changing room?
      S: Yes, there is.
      U: Very good, thank you.
    - |
      U: Where can I take [dance_style|tap] lessons?
      S: [school_name|Hoofers] is six miles away.
      U: That is too far for me. {decline}
      S: [school_name|Step Lively] is around the corner and is $90 a month for as many classes as you like. {pass_type=unlimited}
      U: That's a good deal. I'll take it, and I have my own shoes. {accept} {rent_shoes=no}
      S: Do you want a certain teacher?
      U: No, I'm happy with any of them. {teacher_name=dontcare}
      S: Your pass is active.
      U: Thanks a lot.
    - |
      U: Buy me the bundle of ten lessons at [school_name|Casa Ritmo]. {pass_type=ten pack}
      S: Are you dancing with [partner_name|Joel Abrams] again?
      U: He hurt his ankle, so [partner_name|Minh Tran] is stepping in.
      S: Classes are at 5:30 pm and 8:15 pm.
      U: The later one suits us better. {class_time=8:15 pm}
      S: You are both on the list.
      U: Who teaches that one?
      S: Celeste Moreau does.
      U: Oh, she's great. Thanks.
- domain: custom engraving
  slots:
    product: [text, Name of the item to engrave, Gift chosen]
    inscription: [text, Words to be engraved, Text on the item]
    gift_for: [person, Name of the person who will receive it, Recipient]
    engraver: [person, Name of the craftsperson, Who does the engraving]
    metal: [silver/gold/steel, Material of the item, Type of metal]
    lettering: [script/block/typewriter, Style of the letters, Font]
    insured_post: [boolean, Whether to insure the parcel, Shipping cover]
  chats:
    - |
      U: I need an engraved present for my godson [gift_for|Felipe].
      S: The [product|Voyager Compass] is popular, at $48.
      U: Is it made of silver?
      S: It comes in silver, gold or steel.
      U: I'll have the stainless one, saying [inscription|Find your own way]. {accept} {metal=steel}
      S: Please confirm: a steel [product|Voyager Compass] reading [inscription|Find your own way] in script, sent uninsured. {metal=steel} {lettering=script} {insured_post=no}
      U: Plain capitals would be easier to read. {accept} {lettering=block}
      S: It is ordered.
      U: Thank you.
    - |
      U: Could [engraver|Otto Lind] engrave a gold [product|locket] for [gift_for|Rosa]? {metal=gold}
      S: He can. What should it say?
      U: It should say [inscription|Always with you], in flowing joined-up writing. {lettering=script}
      S: That is a gold [product|locket] in script by [engraver|Otto Lind], with insured shipping. {metal=gold} {lettering=script} {insured_post=yes}
      U: Yes, exactly. When will it be finished? {accept}
      S: In ten days.
      U: Can it be returned?
      S: Engraved items cannot be returned.
      U: I understand. Thanks.
    - |
      U: I want [inscription|World's okayest boss] put on something.
      S: How about the [product|Highland Flask]?
      U: She doesn't drink. Let's do a [product|fountain pen].
      S: Which lettering would you like?
      U: The kind that looks as if it was typed on an old machine. {lettering=typewriter}
      S: Shall I insure the parcel for $4? {insured_post=yes}
      U: Yes, things often go missing in our mail. {accept}
      S: The order is placed.
      U: Great, that's it.
    - |
      U: Please order sterling [product|cufflinks] for [gift_for|Dmitri Sokolov]. {metal=silver}
      S: [engraver|Hattie Cole] can engrave them this week.
      U: Does she work by hand?
      S: Yes, entirely.
      U: Then she is the one. Just the letters [inscription|D.S.] in whichever style she likes. {accept} {lettering=dontcare}
      S: Do you want cover for the shipment?
      U: No, I'll risk it. {insured_post=no}
      S: They will ship on Friday.
      U: Thank you kindly.
