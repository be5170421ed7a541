- domain: comic subscriptions
  slots:
    series_name: [text, Name of the comic series, Title to subscribe to]
    series_genre: [text, Genre of the comic, Kind of story]
    scripted_by: [person, Name of the writer, Who does the words]
    drawn_by: [person, Name of the illustrator, Who does the pictures]
    issue_format: [print/digital/both, Form in which issues come, Medium]
    billing_cycle: [per issue/quarterly/yearly, How often the user is charged, Billing period]
    back_issues: [boolean, Whether to include earlier issues, Start from the first number]
  chats:
    - |
      U: I'd like to start reading a [series_genre|space western].
      S: [series_name|Dust Orbit] is on issue 14 and costs $4 a copy.
      U: Who does the artwork?
      S: It is drawn by Yuna Seo.
      U: I love her style. Subscribe me, and send the old ones so I can catch up. {accept} {back_issues=yes}
      S: Please confirm: [series_name|Dust Orbit] in print, with back issues, billed quarterly. {issue_format=print} {back_issues=yes} {billing_cycle=quarterly}
      U: Charge me once every twelve months instead. {accept} {billing_cycle=yearly}
      S: Your subscription has begun.
      U: Thank you, that's all.
    - |
      U: Find the comic that [drawn_by|Pablo Ferrer] illustrates and [scripted_by|June Akers] writes.
      S: That would be [series_name|Moth Queen].
      U: Yes, I want it. I only read on my tablet, so no paper. {accept} {issue_format=digital}
      S: How would you like to be billed?
      U: I'll pay each time a new one comes out. {billing_cycle=per issue}
      S: That is [series_name|Moth Queen], digital, paid per issue, new issues only. {issue_format=digital} {billing_cycle=per issue} {back_issues=no}
      U: Right. Can I cancel at any time? {accept}
      S: Yes, you can.
      U: Great, thanks.
    - |
      U: Please add [series_name|Captain Marrow] to my subscriptions.
      S: Do you want the earlier issues as well? {back_issues=yes}
      U: I own all of those already. {back_issues=no}
      S: On paper or on screen?
      U: I would like one copy to collect and a download to read. {issue_format=both}
      S: It is added.
      U: Is it cheaper if I pay yearly?
      S: It is ten percent cheaper.
      U: That isn't much. Every three months is fine. {billing_cycle=quarterly}
    - |
      U: What has [scripted_by|Idris Cole] been writing lately?
      S: His newest is [series_name|Grave Shift], a horror series.
      U: That's too scary for me. Has he done any [series_genre|slice of life]? {decline}
      S: Yes, with several artists. Do you have a favourite?
      U: No, the artist isn't important to me. {drawn_by=dontcare}
      S: Then I suggest [series_name|Corner Shop].
      U: That sounds sweet. Have it mailed to me as real books. {accept} {issue_format=print}
      S: The first will arrive next week.
      U: I can't wait. Thanks.
- domain: garden services
  slots:
    business_name: [company, Name of the gardening business, Contractor]
    task: [text, Type of garden work, Job to be done]
    work_date: [date, Date of the work, Day of the visit]
    garden_area: [front/back/whole garden, Part of the garden, Where the work is]
    frequency: [once/weekly/monthly, How often the gardener comes, Repeat schedule]
    remove_waste: [boolean, Whether the cuttings are taken away, Green waste disposal]
    max_price: [money, Highest price the user will pay, Budget limit]
  chats:
    - |
      U: I need [task|hedge trimming] done on the side that faces the street. {garden_area=front}
      S: [business_name|Green Thumb Brothers] can do it for $75.
      U: Do they take the clippings with them?
      S: They will if you ask, at no charge.
      U: Then hire them, and have them haul it all off. {accept} {remove_waste=yes}
      S: Please confirm: [business_name|Green Thumb Brothers] on [work_date|May 3rd], one time, with waste removal. {frequency=once} {remove_waste=yes}
      U: That is fine. Do I need to be home? {accept}
      S: No, you don't.
      U: Even better. Thank you.
    - |
      U: Find someone for [task|lawn mowing] every seven days, for no more than [max_price|$40]. {frequency=weekly}
      S: [business_name|Clip Joint] charges $32 and has 4.6 stars.
      U: They will do. Start them on [work_date|the 10th]. {accept}
      S: Which part should they mow?
      U: All of it, front and rear. {garden_area=whole garden}
      S: Weekly [task|lawn mowing] of the whole garden from [work_date|June 10th], with cuttings removed. Correct? {frequency=weekly} {garden_area=whole garden} {remove_waste=yes}
      U: They can leave the grass for my compost heap. {accept} {remove_waste=no}
      S: It is arranged.
      U: Thanks a bunch.
    - |
      U: I would like [business_name|Fern and Spade] to come [work_date|this weekend].
      S: What do you need from them?
      U: Some [task|weeding] in the beds behind the house. {garden_area=back}
      S: Would you like it repeated every month? {frequency=monthly}
      U: No, this is just a one-off. {frequency=once}
      S: It is booked for $55.
      U: Is that more than I paid last year?
      S: Last year it was $50.
      U: That's not bad. Thanks.
    - |
      U: Can you get me a price for [task|pruning fruit trees]?
      S: [business_name|Arbor Pro] would charge $220.
      U: That is too much. I can only go up to [max_price|150 dollars]. {decline}
      S: [business_name|Nguyen Yard Care] asks $140.
      U: That's more like it. Any day is good for me. {accept} {work_date=dontcare}
      S: Is this a single visit?
      U: I'd like them to check back each month. {frequency=monthly}
      S: I have set that up.
      U: Thank you for your time.
- domain: gift registry
  slots:
    registry_title: [text, Name of the registry, Heading of the wish list]
    event_type: [text, Type of celebration, Occasion]
    registrant: [person, Name of the person who owns the registry, List owner]
    co_registrant: [person, Name of the partner who shares the registry, Second owner]
    event_date: [date, Date of the celebration, The big day]
    visibility: [hidden/link only/searchable, Who may find the registry, Privacy level]
    accept_cash: [boolean, Whether guests may give money, Cash fund enabled]
  chats:
    - |
      U: I want to make a gift list for my [event_type|wedding] on [event_date|August 17th].
      S: Congratulations. What are your names?
      U: I am [registrant|Leah Goldberg] and I'm marrying [co_registrant|Tunde Bakare].
      S: How about calling it [registry_title|Leah and Tunde Say Yes]?
      U: That's cute. Only people I send the address to should get in. {accept} {visibility=link only}
      S: Please confirm: [registry_title|Leah and Tunde Say Yes] for [event_date|August 17th], by link only, with cash gifts on. {visibility=link only} {accept_cash=yes}
      U: Yes, all correct. Do you take a fee from the cash? {accept}
      S: No, there is no fee.
      U: Wonderful, thanks.
    - |
      U: Please start a [event_type|baby shower] registry called [registry_title|Waiting for Bean].
      S: Is it for you, [registrant|Monica Reyes]?
      U: Yes, and my wife [co_registrant|Dawn] should be on it with me. {accept}
      S: When is the party?
      U: It's on [event_date|the last Sunday in March].
      S: I have [registry_title|Waiting for Bean], searchable by anyone, with presents only and no cash. {visibility=searchable} {accept_cash=no}
      U: We haven't told people yet, so nobody should see it for now. {accept} {visibility=hidden}
      S: It is hidden.
      U: Thank you so much.
    - |
      U: My relatives can't find my list. I want it to come up when they look for my name. {visibility=searchable}
      S: Do you mean [registry_title|New Keys], your housewarming list?
      U: How many things are on that one?
      S: It has 23 items.
      U: Yes, that's it. Also let them chip in money if they prefer. {accept} {accept_cash=yes}
      S: Done. Oliver Shaw is still listed with you.
      U: Please take him off. It is only mine now. {co_registrant=}
      S: He has been removed.
      U: Thanks, that is all.
    - |
      U: I'm [registrant|Vikram Joshi], and I need a wish list for my [event_type|fiftieth birthday].
      S: What should it be called?
      U: Name it [registry_title|Half a Century].
      S: Would you like a cash fund? {accept_cash=yes}
      U: No, asking for money feels rude to me. {accept_cash=no}
      S: Your profile gives [event_date|November 2nd]. Shall I use that?
      U: The party is actually on [event_date|November 5th].
      S: The list has been created.
      U: Very good, thank you.
- domain: wine club
  slots:
    wine_name: [text, Name of the wine, Bottle to order]
    wine_style: [text, Type of wine or grape, Variety]
    producer: [company, Name of the winery that makes it, Estate]
    recommended_by: [person, Name of the critic who recommends it, Reviewer]
    bottle_count: [1/3/6/12, Number of bottles, Quantity]
    gift_boxed: [boolean, Whether to pack it as a present, Gift packaging]
    pay_method: [club credit/card/paypal, Method of paying, Account to be charged]
  chats:
    - |
      U: I am looking for a nice [wine_style|dry riesling].
      S: I suggest [wine_name|Slate Steps 2021], at $22 a bottle.
      U: Which winery is that from?
      S: It comes from Weingut Hahn.
      U: Okay, send me half a dozen. {accept} {bottle_count=6}
      S: Please confirm: 6 bottles of [wine_name|Slate Steps 2021], plain packaging, charged to your card. {bottle_count=6} {gift_boxed=no} {pay_method=card}
      U: Please use the balance I have built up as a member. {accept} {pay_method=club credit}
      S: The order is placed.
      U: Thank you kindly.
    - |
      U: Which bottle from [producer|Casa Olmo] did [recommended_by|Janice Wu] praise?
      S: She gave 94 points to [wine_name|Viento Norte].
      U: I'll have a single bottle. It's for my boss, so make it look nice. {accept} {bottle_count=1} {gift_boxed=yes}
      S: One gift-boxed [wine_name|Viento Norte], paid through PayPal. Is that right? {bottle_count=1} {gift_boxed=yes} {pay_method=paypal}
      U: Yes, it is. Does someone have to sign for it? {accept}
      S: Yes, an adult must sign.
      U: What food does it go with?
      S: It goes well with lamb.
      U: I'll tell him. Thanks.
    - |
      U: Reorder a dozen of the [wine_name|Harbour Blush] for me. {bottle_count=12}
      S: Is it a gift?
      U: No, it's just for my own rack. {gift_boxed=no}
      S: I'm afraid only five are left. Would you like three? {bottle_count=3}
      U: I suppose that will have to do. {accept}
      S: How will you pay?
      U: With my Mastercard. {pay_method=card}
      S: They are on the way.
      U: Okay, bye.
    - |
      U: I'd like to try something that [recommended_by|Oliver Nash] likes.
      S: He recommends [wine_name|Old Boot Shiraz].
      U: Reds give me a headache. Does he like any [wine_style|sparkling rosé]? {decline}
      S: Several. Is there an estate you prefer?
      U: No, any maker is fine. {producer=dontcare}
      S: Then try [wine_name|Petal Brut], for $19.
      U: Lovely. Three of those with PayPal, please. {accept} {bottle_count=3} {pay_method=paypal}
      S: They have been ordered.
      U: Thanks for the suggestion.
- domain: robot vacuum
  slots:
    routine_name: [text, Name of the cleaning routine, Saved programme]
    avoid_spot: [text, Name of the thing to steer clear of, No-go object]
    target_room: [kitchen/hallway/bedroom/playroom, Room to be vacuumed, Where the robot works]
    dock_room: [kitchen/hallway/bedroom/playroom, Room where the robot parks afterwards, Where it returns to charge]
    run_time: [time, Time the robot starts, Start of the run]
    suction: [quiet/normal/turbo, Power level, Suction mode]
    use_mop: [boolean, Whether to mop as well, Wet cleaning]
  chats:
    - |
      U: Please have the robot clean up where the kids keep their toys. {target_room=playroom}
      S: I can run [routine_name|Crumb Patrol], which takes 25 minutes.
      U: Does that one mop?
      S: Only if you want it to.
      U: Use it, but keep the floor dry since there is carpet. {accept} {use_mop=no}
      S: Please confirm: [routine_name|Crumb Patrol] in the playroom at [run_time|2 pm], normal power, parking in the hallway. {target_room=playroom} {suction=normal} {dock_room=hallway}
      U: Yes. Is the battery full enough? {accept}
      S: It is at 90 percent.
      U: Good, thank you.
    - |
      U: Vacuum the kitchen at [run_time|9:15 tonight] and then go and charge in the hall. {target_room=kitchen} {dock_room=hallway}
      S: Is there anything it should keep away from?
      U: Yes, the [avoid_spot|cat's water bowl].
      S: Should it wash the floor too?
      U: Yes please, the tiles are sticky. {use_mop=yes}
      S: The kitchen at [run_time|9:15 pm], mopping, on turbo. Shall I save it? {target_room=kitchen} {use_mop=yes} {suction=turbo}
      U: People will be sleeping, so make as little noise as possible. {accept} {suction=quiet}
      S: It is saved.
      U: That's all I need.
    - |
      U: Start [routine_name|Pet Hair Blitz] with all the power it has. {suction=turbo}
      S: Where should it go?
      U: To the room we sleep in. Tell it not to bump the [avoid_spot|floor mirror]. {target_room=bedroom}
      S: And where should it end up?
      U: In the kitchen, please. {dock_room=kitchen}
      S: It is running.
      U: When did it last do the hallway?
      S: Yesterday at 10 am.
      U: Okay, thanks.
    - |
      U: The corridor is dusty. Can you take care of it? {target_room=hallway}
      S: Would [routine_name|Quick Sweep] at [run_time|noon] suit you?
      U: That programme is fine, but wait until [run_time|four o'clock]. {accept}
      S: It normally avoids the [avoid_spot|shoe rack]. Shall I keep that?
      U: We got rid of it, so there is nothing to avoid. {decline} {avoid_spot=}
      S: Where should it park?
      U: I don't mind where. {dock_room=dontcare}
      S: It is scheduled.
      U: Thank you.
- domain: escape rooms
  slots:
    room_name: [text, Name of the escape room, Game to play]
    theme: [text, Theme of the game, Story category]
    game_master: [person, Name of the staff member who hosts the game, Host]
    team_captain: [person, Name of the player who leads the group, Booking contact]
    start_time: [time, Time the game starts, Slot]
    difficulty: [easy/medium/hard, Difficulty of the puzzles, Challenge level]
    live_actor: [boolean, Whether a performer is in the room, Played with an actor]
    photo_sharing: [no one/team/social media, Who may see the team photo, Where the picture goes]
  chats:
    - |
      U: We would like an escape room with a [theme|pirate] story. It's our first time, so nothing tricky. {difficulty=easy}
      S: [room_name|Blackgull's Cabin] is free at [start_time|4 pm] and costs $25 each.
      U: Is there an actor in that one?
      S: It can be played with or without.
      U: We'll take it. The children would be scared of a stranger jumping out, so without. {accept} {live_actor=no}
      S: Please confirm: [room_name|Blackgull's Cabin] at [start_time|4 pm], easy, with your photo posted on social media. {difficulty=easy} {photo_sharing=social media}
      U: Just send the picture to those of us who played. {accept} {photo_sharing=team}
      S: You are booked.
      U: Thanks, we're excited.
    - |
      U: Book [room_name|The Vault] for [team_captain|Renee Dubois]'s group, with [game_master|Kofi] running it.
      S: What time would you like?
      U: Around [start_time|seven thirty]. We've done dozens, so make it as tough as you can. {difficulty=hard}
      S: That is [room_name|The Vault] at [start_time|7:30 pm], hard, with a live actor and a photo for the team. {difficulty=hard} {live_actor=yes} {photo_sharing=team}
      U: Perfect. What is the record time? {accept}
      S: It is 41 minutes.
      U: How early should we arrive?
      S: Fifteen minutes before.
      U: We will be there. Thank you.
    - |
      U: Do you have any [theme|haunted house] games?
      S: We have Widow's Attic, for up to four, and Ashgrove Manor, for up to eight.
      U: The bigger one, please, and we want someone playing the ghost. {room_name=Ashgrove Manor} {live_actor=yes}
      S: Who is in charge of your group?
      U: That would be me, [team_captain|Stefan Ilic].
      S: May we post your picture online? {photo_sharing=social media}
      U: No, please don't show it to anybody. {photo_sharing=no one}
      S: Understood. It is reserved.
      U: Great, thanks.
    - |
      U: I need a game of average difficulty at [start_time|11 am]. {difficulty=medium}
      S: Which theme do you like?
      U: We are happy with anything. {theme=dontcare}
      S: [room_name|Lab Zero] is open, hosted by [game_master|Tessa].
      U: That all sounds good. Feel free to put our picture on Instagram. {accept} {photo_sharing=social media}
      S: The booking is complete.
      U: Is there parking nearby?
      S: Yes, behind the building.
      U: Excellent, goodbye.
- domain: online courses
  slots:
    course_title: [text, Name of the course, Class to enrol in]
    field: [text, Subject area of the course, Category]
    lecturer: [person, Name of the person who teaches the course, Instructor]
    referred_by: [person, Name of the friend who referred the user, Referrer]
    start_date: [date, Date the course begins, Cohort start]
    pace: [self paced/live, Type of schedule, How lessons are delivered]
    with_certificate: [boolean, Whether to get a certificate, Proof of completion]
    paid_by: [myself/employer/scholarship, Who pays the fee, Source of funding]
  chats:
    - |
      U: I want to take a course in [field|interior design].
      S: [course_title|Rooms That Work] lasts six weeks and costs $120.
      U: Does it come with a certificate?
      S: You can add one for $20.
      U: Enrol me. It is only a hobby, so I don't need the paper. {accept} {with_certificate=no}
      S: Please confirm: [course_title|Rooms That Work], live, from [start_date|October 1st], paid by you. {pace=live} {paid_by=myself}
      U: I work shifts, so I need to do it in my own time. {accept} {pace=self paced}
      S: You are enrolled.
      U: Thank you very much.
    - |
      U: [referred_by|Hamid Karimi] told me I should take whatever [lecturer|Joyce Tan] is teaching.
      S: She teaches [course_title|Spreadsheets Without Tears].
      U: That's the one. My company is covering the cost. {accept} {paid_by=employer}
      S: When would you like to begin?
      U: On [start_date|January 15th], in the real-time classes. {pace=live}
      S: That is [course_title|Spreadsheets Without Tears], live from [start_date|January 15th], with a certificate, billed to your employer. {pace=live} {with_certificate=yes} {paid_by=employer}
      U: Yes, that's it. Does Hamid get a reward? {accept}
      S: He gets $10 of credit.
      U: He'll be pleased. Thanks.
    - |
      U: Sign me up for [course_title|Birdsong Basics] starting [start_date|next week].
      S: Did someone recommend us to you?
      U: Yes, my cousin [referred_by|Elsa Nyman] did.
      S: How is the fee being paid?
      U: I was awarded a grant for it, and they want proof that I finished. {paid_by=scholarship} {with_certificate=yes}
      S: You have a place.
      U: Who will be teaching me?
      S: Your teacher is Robin Achterberg.
      U: Good, that's all.
    - |
      U: Show me what you have on [field|food photography].
      S: There is [course_title|Plate and Light], with Andre Moss.
      U: Are there any taught by [lecturer|Camille Roy] instead? {decline}
      S: Yes, [course_title|Shooting Supper], for $85.
      U: I'll take that one and pay out of my own pocket. {accept} {paid_by=myself}
      S: Do you want live classes or recorded ones?
      U: Either is fine. {pace=dontcare}
      S: You are signed up.
      U: Thanks for helping.
- domain: laundry pickup
  slots:
    cleaner_name: [company, Name of the laundry, Business that washes the clothes]
    garment: [text, Type of item to be cleaned, What is sent in]
    collect_date: [date, Date the laundry is collected, Pickup day]
    return_date: [date, Date the laundry is brought back, Drop-off day]
    wash_method: [machine wash/dry clean/hand wash, Method of cleaning, Treatment]
    leave_with: [me/concierge/doorstep, Where the clean laundry is left, Handover option]
    scented: [boolean, Whether to use perfumed detergent, Fragrance]
    loss_cover: [boolean, Whether to insure the items against loss or damage, Extra protection]
  chats:
    - |
      U: I have a [garment|wool overcoat] that needs dry cleaning. {wash_method=dry clean}
      S: [cleaner_name|Press Express] charges $18 and picks up for free.
      U: Are items insured with them?
      S: Insurance is optional, at $2.
      U: Okay, have them fetch it [collect_date|tomorrow]. It was expensive, so I want it covered. {accept} {loss_cover=yes}
      S: Please confirm: collected [collect_date|tomorrow], back on [return_date|Friday], insured, and left on the doorstep. {loss_cover=yes} {leave_with=doorstep}
      U: Give it to the man at the front desk instead. {accept} {leave_with=concierge}
      S: It is scheduled.
      U: Thank you.
    - |
      U: I need my [garment|bed sheets] back by [return_date|the 12th]. They can be picked up on [collect_date|the 9th].
      S: Shall I use [cleaner_name|Suds Up] again?
      U: Yes, but perfume makes me itch, so leave it out. {accept} {scented=no}
      S: That is a machine wash at [cleaner_name|Suds Up], unscented, uninsured, handed to you in person. {wash_method=machine wash} {scented=no} {loss_cover=no} {leave_with=me}
      U: That's right. How much will it be? {accept}
      S: It will be $14.
      U: Do they iron as well?
      S: Yes, that is included.
      U: Great, thanks.
    - |
      U: Can [cleaner_name|White Swan] take care of a [garment|silk sari]?
      S: Yes. How should it be cleaned?
      U: Gently in a basin, never in a machine. {wash_method=hand wash}
      S: Would you like the lavender rinse? {scented=yes}
      U: Oh yes, I love that smell. {accept}
      S: When do you need it again?
      U: By [return_date|Saturday], and it must go into my own hands. {leave_with=me}
      S: I have noted that.
      U: Thank you for being careful.
    - |
      U: Please send someone for my [garment|gym clothes] on [collect_date|Monday].
      S: Do you have a laundry in mind?
      U: No, whichever one is available. A normal cycle in the washer is fine. {cleaner_name=dontcare} {wash_method=machine wash}
      S: Would you like them insured? {loss_cover=yes}
      U: They aren't worth it. Just leave the bag outside my door afterwards. {loss_cover=no} {leave_with=doorstep}
      S: It is booked for Monday.
      U: Sorry, could they collect on [collect_date|Tuesday] instead?
      S: Yes, I have moved it.
      U: That's everything.
- domain: portrait sessions
  slots:
    studio_name: [company, Name of the photo studio, Business booked]
    shoot_type: [text, Type of photo shoot, Category of session]
    photographer: [person, Name of the photographer, Who takes the pictures]
    makeup_artist: [person, Name of the make-up artist, Who does hair and face]
    shoot_date: [date, Date of the session, Day of the shoot]
    setting: [indoors/outdoors, Where the pictures are taken, Location type]
    package: [bronze/silver/gold, Tier of the package, Price level]
    portfolio_use: [boolean, Whether the studio may show the pictures to others, Consent to advertising use]
  chats:
    - |
      U: I am looking to have some [shoot_type|maternity] pictures taken in a park. {setting=outdoors}
      S: [studio_name|Soft Focus] specialises in those, with prices from $150.
      U: What does the gold package include?
      S: It includes 40 pictures and an album, for $400.
      U: I'll book with them, but just the cheapest one, on [shoot_date|April 28th]. {accept} {package=bronze}
      S: Please confirm: bronze, outdoors, on [shoot_date|April 28th] with [photographer|Ida Brandt], and they may use the pictures in adverts. {package=bronze} {setting=outdoors} {portfolio_use=yes}
      U: I don't want to end up on their website. Otherwise it's fine. {accept} {portfolio_use=no}
      S: It is booked.
      U: Thanks so much.
    - |
      U: I want [photographer|Leon Abara] behind the camera and [makeup_artist|Suki] doing my face.
      S: They both work at [studio_name|Northlight]. What is the session for?
      U: That place is good. I need [shoot_type|acting headshots]. {accept}
      S: When would you like to come?
      U: [shoot_date|A week from today], if possible.
      S: That is [shoot_type|acting headshots] on [shoot_date|March 8th], indoors, with the silver package. {setting=indoors} {package=silver}
      U: Yes, please. How many outfits can I bring? {accept}
      S: You can bring three.
      U: Perfect, thank you.
    - |
      U: Book the best package at [studio_name|Frame Story] for a [shoot_type|family reunion]. {package=gold}
      S: Inside or out?
      U: It might rain, so let's stay under a roof. {setting=indoors}
      S: [makeup_artist|Carmen Diaz] is available for make-up. Shall I add her?
      U: No, we will get ready by ourselves. {decline}
      S: May they display the results?
      U: Sure, they can show them off wherever they like. {portfolio_use=yes}
      S: I have sent the request.
      U: Thank you, that's it.
    - |
      U: Who could do a [shoot_type|pet portrait] on [shoot_date|Sunday]?
      S: [photographer|Wes Tanaka] is free and has worked with animals for years.
      U: Does he shoot outdoors?
      S: He works both indoors and outdoors.
      U: He's hired. I'll leave the location up to him. {accept} {setting=dontcare}
      S: Bronze, silver or gold?
      U: The one in the middle. {package=silver}
      S: You are booked.
      U: Great, goodbye.
- domain: board game cafe
  slots:
    game_name: [text, Name of the board game, Game to borrow]
    mechanic: [text, Type of game, Play style category]
    game_designer: [person, Name of the game's inventor, Who made the rules]
    borrower: [person, Name of the member who borrows it, Loan holder]
    player_count: [2/3/4/5/6, Number of players, How many will play]
    include_expansion: [boolean, Whether to add the expansion, Extra set included]
    deposit_by: [cash/card/membership, How the deposit is covered, Deposit method]
  chats:
    - |
      U: I'd like to rent a [mechanic|deck building] game for me and two friends. {player_count=3}
      S: How about [game_name|Guilds of Marrow]? It takes an hour to play.
      U: Does it work with five players too?
      S: Yes, with the expansion.
      U: Good to know. I'll take just the base game for now. {accept} {include_expansion=no}
      S: Please confirm: [game_name|Guilds of Marrow] for [borrower|Casey Lowe], no expansion, deposit on your card. {include_expansion=no} {deposit_by=card}
      U: Yes, that's correct. When is it due back? {accept}
      S: It is due in one week.
      U: Okay, thank you.
    - |
      U: Do you have anything invented by [game_designer|Ursula Kemp]?
      S: We have [game_name|Canal Barons], for two to six players.
      U: Put that aside for [borrower|Nikhil Rao], with all the add-ons. {accept} {include_expansion=yes}
      S: How many will be playing?
      U: My wife and I, plus our three kids. {player_count=5}
      S: [game_name|Canal Barons] for 5 with the expansion, and a deposit by card. Is that right? {player_count=5} {include_expansion=yes} {deposit_by=card}
      U: I will leave a twenty dollar bill at the counter instead. {accept} {deposit_by=cash}
      S: It is waiting for you.
      U: Thanks a lot.
    - |
      U: I need a game for a couple to play. {player_count=2}
      S: Try [game_name|Duel at Dawn], a war game.
      U: We would rather play something [mechanic|cooperative]. {decline}
      S: Then [game_name|Lighthouse Keepers] is a good choice.
      U: That sounds nice. My club plan should cover the deposit. {accept} {deposit_by=membership}
      S: It does. What is your name?
      U: It's [borrower|Odalys Pena].
      S: The game is reserved.
      U: Thank you for the advice.
    - |
      U: Is [game_name|Tulip Market] available? I want to borrow it.
      S: We have the first edition by Jan de Wit and the remake by Polly Marsh.
      U: I would like the remake. {game_designer=Polly Marsh}
      S: Shall I add the Windmills expansion? {include_expansion=yes}
      U: What does it cost?
      S: It is $2 more.
      U: Sure, throw it in. There will be four of us. {accept} {player_count=4}
      S: It is all ready.
      U: Great, see you soon.
- domain: home security cameras
  slots:
    clip_label: [text, Label given to the recording, Name of the saved clip]
    event_kind: [text, Type of activity detected, Category of event]
    person_seen: [person, Name of the person in the recording, Who was filmed]
    share_with: [person, Name of the person who is given access, Viewer invited]
    camera: [doorbell/garage/garden, Camera that made the recording, Which device]
    keep_for: [week/month/forever, How long the recording is stored, Retention period]
    include_audio: [boolean, Whether to keep the sound, Audio track included]
  chats:
    - |
      U: Did the camera at the front entrance catch a [event_kind|package delivery] today? {camera=doorbell}
      S: Yes, there is a clip named [clip_label|Porch 1042], 30 seconds long.
      U: Does it have sound?
      S: Yes, it does.
      U: Save that one and let [share_with|Marguerite] watch it. {accept}
      S: Please confirm: keep [clip_label|Porch 1042] for a month, with sound, open to [share_with|Marguerite]. {keep_for=month} {include_audio=yes}
      U: Seven days is long enough. {accept} {keep_for=week}
      S: It is saved.
      U: Thanks, that's all.
    - |
      U: I want [share_with|Uncle Ray] to see the video of [person_seen|Lottie] riding her bike.
      S: Which camera was it on?
      U: The one that looks over the lawn and the flower beds. {camera=garden}
      S: I found it. What should I call it?
      U: Call it [clip_label|No more training wheels], and never delete it. {keep_for=forever}
      S: [clip_label|No more training wheels] will be kept forever, with audio. Okay? {keep_for=forever} {include_audio=yes}
      U: Yes. How much space do I have left? {accept}
      S: You have 12 gigabytes.
      U: Plenty, then. Thank you.
    - |
      U: Look for any [event_kind|animal movement] near where we park the car. {camera=garage}
      S: I have [clip_label|Night 0213], which shows a cat.
      U: That isn't what knocked the bins over. Is there another? {decline}
      S: [clip_label|Night 0340] shows a raccoon.
      U: That's the culprit. Hold on to it for thirty days, picture only. {accept} {keep_for=month} {include_audio=no}
      S: Shall I give [share_with|Dennis Ford] access as usual?
      U: No, he doesn't need to see it. {decline}
      S: It has been stored.
      U: Thank you.
    - |
      U: Find the footage of [person_seen|Abdul Rahman] from this morning.
      S: Which camera should I check?
      U: It can be from any of them. {camera=dontcare}
      S: I found one. Who should be able to view it?
      U: His manager, [share_with|Kate Sorensen]. Please mute it, as we were talking privately. {include_audio=no}
      S: She now has a silent copy.
      U: Can she download it?
      S: No, she can only watch.
      U: That's good. Thanks.
- domain: sports match tickets
  slots:
    sport: [text, Type of sport, Category of match]
    home_team: [text, Name of the hosting team, Side playing at its own ground]
    away_team: [text, Name of the visiting team, Side that travels]
    match_date: [date, Date of the match, Game day]
    seat_class: [standing/seated/hospitality, Class of ticket, Type of place]
    add_parking: [boolean, Whether to add a parking pass, Car space included]
    payment_option: [wallet/card/season credit, Method of paying, How to settle up]
  chats:
    - |
      U: I would like to watch some [sport|ice hockey] on [match_date|Saturday].
      S: The [home_team|Fargo Foxes] are hosting the [away_team|Duluth Pilots] at 7 pm.
      U: Is there parking at the rink?
      S: Yes, a pass is $10.
      U: That game sounds good. I'm coming on foot anyway. {accept} {add_parking=no}
      S: Please confirm: a seated ticket for the [home_team|Fargo Foxes] on [match_date|March 2nd], no parking, paid by card. {seat_class=seated} {add_parking=no} {payment_option=card}
      U: Yes. When do the gates open? {accept}
      S: They open at 6 pm.
      U: Thanks very much.
    - |
      U: I want to be there when [away_team|Exeter] come to play at [home_team|Bath].
      S: That is a rugby match on [match_date|the 19th]. Shall I book it?
      U: Yes, in a private box with the meal included. {accept} {seat_class=hospitality}
      S: Will you be driving?
      U: I will, so I need somewhere to leave the car. {add_parking=yes}
      S: That is hospitality on [match_date|the 19th] with parking, paid from your season credit. {seat_class=hospitality} {add_parking=yes} {payment_option=season credit}
      U: Use Apple Pay on my phone instead. {accept} {payment_option=wallet}
      S: It is paid.
      U: Great, thank you.
    - |
      U: When is the next home game for the [home_team|Tulsa Comets]? I'd like to go.
      S: Do you want to see a certain opponent?
      U: No, it doesn't matter who they play. {away_team=dontcare}
      S: The next is on [match_date|June 4th].
      U: I'm busy then. Make it [match_date|June 11th], and I don't need a chair. {seat_class=standing}
      S: How will you pay?
      U: With what is left on my annual pass. {payment_option=season credit}
      S: You have your ticket.
      U: That's all, thanks.
    - |
      U: Are there any [sport|women's volleyball] matches coming up?
      S: [home_team|Riverside] play [away_team|St Anne's] at home on [match_date|Friday].
      U: How much are the standing tickets?
      S: They are $8, and seats are $15.
      U: I'll go to that. My knees are bad, so I need to sit down. {accept} {seat_class=seated}
      S: Shall I charge your debit card? {payment_option=card}
      U: Yes, go ahead. {accept}
      S: Enjoy the match.
      U: Thank you, I will.
