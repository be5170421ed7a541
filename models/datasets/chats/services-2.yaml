- domain: library loans
  slots:
    title: [text, Name of the book to borrow, Item requested]
    subject: [text, Genre or topic of the book, Shelf category]
    author_name: [person, Name of the writer, Who wrote the original]
    translator_name: [person, Name of the translator, Who put it into English]
    book_format: [hardback/large print/ebook, Format of the copy, Type of edition]
    loan_weeks: [1/2/3/4, Length of the loan in weeks, How long it is borrowed]
    auto_renew: [boolean, Whether to renew the loan automatically, Extends by itself]
  chats:
    - |
      U: I would like to borrow some [subject|Nordic crime] if you have any.
      S: We have [title|The Ice Warden] by Leif Aune on the shelf.
      U: Is it available in large print?
      S: Yes, in all three formats.
      U: Then reserve it, please. I'll read it on my Kindle. {accept} {book_format=ebook}
      S: Please confirm: [title|The Ice Warden] as an ebook for 3 weeks, renewing automatically. {book_format=ebook} {loan_weeks=3} {auto_renew=yes}
      U: Yes, that's fine. Is there any fee? {accept}
      S: No, it is free. The loan has started.
      U: Thank you, that's great.
    - |
      U: I need [author_name|Teresa Quiroga]'s poems in the English version by [translator_name|Alan Voss].
      S: That is [title|Stones in the River]. Shall I hold it?
      U: Please do. My eyesight is poor, so I need the big letters. {accept} {book_format=large print}
      S: How long will you keep it?
      U: A fortnight should be enough. {loan_weeks=2}
      S: That is a large print copy for 2 weeks with no renewal. {book_format=large print} {loan_weeks=2} {auto_renew=no}
      U: Come to think of it, I would like a whole month. {accept} {loan_weeks=4}
      S: It is on hold for you.
      U: Thanks, goodbye.
    - |
      U: Do you have a copy of [title|The Clockmaker of Lviv]?
      S: We have translations by Ruth Adler and by Samuel Kane. Which would you like?
      U: The one by Ruth, please. {translator_name=Ruth Adler}
      S: Should the loan extend itself if you are not done? {auto_renew=yes}
      U: Yes, I always forget about due dates. {accept}
      S: It is reserved.
      U: Who was the original author again?
      S: It was written by Oksana Bilyk.
      U: That's right. Thank you.
    - |
      U: Help me find a book, please.
      S: What would you like to read about?
      U: I am interested in [subject|beekeeping]. It doesn't matter who wrote it. {author_name=dontcare}
      S: How about [title|A Year with the Hive]?
      U: I've read it. Is there one from [author_name|Moses Kiplagat]? {decline}
      S: Yes, [title|Honey Country], in hardback. {book_format=hardback}
      U: I will take that for seven days, and it should not roll over. {accept} {loan_weeks=1} {auto_renew=no}
      S: It will be at the front desk.
      U: I appreciate it.
- domain: video game store
  slots:
    game_title: [text, Name of the game, Game to purchase]
    game_genre: [text, Type of game, Category in the store]
    developer: [company, Name of the studio that made the game, Creator]
    publisher: [company, Name of the company that released the game, Distributor label]
    platform: [console/computer/handheld, Device to install the game on, Where it is played]
    edition: [standard/deluxe/ultimate, Tier of the game, Version bought]
    show_on_profile: [boolean, Whether other players can see the purchase, Displayed publicly]
  chats:
    - |
      U: I'm in the mood for a [game_genre|farming simulation]. What can you recommend?
      S: [game_title|Turnip Valley] is on sale for $15.
      U: Which studio made it?
      S: It was made by Little Wren.
      U: They do good work. Get it for my laptop. {accept} {platform=computer}
      S: Please confirm: the standard edition of [game_title|Turnip Valley] for computer, shown on your profile. {edition=standard} {platform=computer} {show_on_profile=yes}
      U: I don't need my friends knowing about this one. The rest is okay. {accept} {show_on_profile=no}
      S: It is downloading.
      U: Thanks a lot.
    - |
      U: Find games built by [developer|Ironmoth] and put out by [publisher|Red Pier].
      S: There are three. The best rated is [game_title|Hollow Signal], a stealth game.
      U: Does it run on a handheld?
      S: It runs on everything.
      U: In that case I want it, in the top version with all the extras. {accept} {edition=ultimate}
      S: That is [game_title|Hollow Signal], ultimate, on your console, hidden from your profile. {edition=ultimate} {platform=console} {show_on_profile=no}
      U: Correct. How big is the download? {accept}
      S: It is 64 gigabytes.
      U: Okay, thank you.
    - |
      U: Buy [game_title|Kart Kingdom 3] for the PlayStation, please. {platform=console}
      S: Which edition would you like?
      U: What comes with the deluxe one?
      S: It adds eight tracks for $10 more.
      U: I don't need those. The plain game is fine. {edition=standard}
      S: Should it be listed on your page?
      U: Sure, let people see that I own it. {show_on_profile=yes}
      S: It is yours.
      U: Great, that's all.
    - |
      U: I want something to play on my portable while I travel. {platform=handheld}
      S: Do you like any type in particular?
      U: I like [game_genre|word puzzles], but nothing with a timer.
      S: Try [game_title|Letter Loom], released by Paperkite.
      U: I'd prefer something that [publisher|Bluegate] has released. {decline}
      S: They have [game_title|Inkwell], in a deluxe edition for $12. {edition=deluxe}
      U: That works for me. Can it be played offline? {accept}
      S: Yes, it can.
      U: Perfect, thanks.
- domain: massage booking
  slots:
    spa_name: [company, Name of the spa, Venue for the treatment]
    treatment: [text, Type of treatment, Service to be had]
    therapist_name: [person, Name of the therapist, Who gives the treatment]
    guest_name: [person, Name of the person being treated, Who the booking is for]
    session_date: [date, Date of the session, Day of the visit]
    pressure: [light/medium/firm, Strength of the massage, Pressure level]
    sauna_access: [boolean, Whether to add use of the sauna, Heat rooms included]
    payment_type: [voucher/card/membership points, Method of payment, What is used to pay]
  chats:
    - |
      U: I would like to treat my mother, [guest_name|Celia Duarte], to a [treatment|hot stone massage].
      S: [spa_name|Juniper Baths] offers that for $90 an hour.
      U: Do they have a sauna there?
      S: Yes, it is $15 extra.
      U: Let's go with them, on [session_date|May 12th]. She bruises easily, so they must be very soft. {accept} {pressure=light}
      S: Please confirm: [spa_name|Juniper Baths] on [session_date|May 12th], light pressure, no sauna, paid by card. {pressure=light} {sauna_access=no} {payment_type=card}
      U: That's right. What is their address? {accept}
      S: They are at 40 Mill Lane. She is booked.
      U: Thank you very much.
    - |
      U: Can I get in with [therapist_name|Anong] at [spa_name|Lotus Room] [session_date|this Friday]?
      S: Yes. What would you like to have done?
      U: A [treatment|sports massage], and she can really dig in. {pressure=firm}
      S: What name should I put it under?
      U: Put it under [guest_name|Dale Hutchins].
      S: That is a firm [treatment|sports massage] for [guest_name|Dale Hutchins], with sauna, paid by card. {pressure=firm} {sauna_access=yes} {payment_type=card}
      U: I have a gift certificate that I want to use for it. {accept} {payment_type=voucher}
      S: It has been applied.
      U: Great, thanks.
    - |
      U: I am looking for a place that does [treatment|reflexology].
      S: How about [spa_name|Still Water], where [therapist_name|Jonas Weber] is free tomorrow morning?
      U: The place is good, but I'd like to be seen by [therapist_name|Marta Silva], as I was last time. {accept}
      S: She has an opening on [session_date|the 18th].
      U: That day is fine. I'd like to sit in the heat afterwards, too. {accept} {sauna_access=yes}
      S: How will you pay?
      U: Take it out of the rewards I have saved up. {payment_type=membership points}
      S: You are booked.
      U: That's all for today.
    - |
      U: Please book [guest_name|Imran] in with [therapist_name|Chloe] for [session_date|next Tuesday].
      S: How strong does he like it?
      U: Somewhere in between, I think. {pressure=medium}
      S: Would he like the sauna as well? {sauna_access=yes}
      U: No, he can't stand being hot. {sauna_access=no}
      S: Chloe has just been marked as away that day. Shall I try someone else?
      U: Yes, whoever is free will do. {therapist_name=dontcare}
      S: The booking is made.
      U: Thank you for checking.
- domain: smart lighting
  slots:
    scene_name: [text, Name of the lighting scene, Preset to switch on]
    mood: [text, Category of atmosphere, Feel of the lights]
    room: [study/nursery/dining room/porch, Room whose lights are set, Location in the house]
    start_time: [time, Time the scene comes on, Switch-on time]
    end_time: [time, Time the scene goes off, Switch-off time]
    editable_by: [owner/household/guests, Who may change the scene, Permission level]
    fade_in: [boolean, Whether to brighten gradually, Slow transition]
  chats:
    - |
      U: I want some [mood|cosy] lighting in the room where we eat. {room=dining room}
      S: I can use [scene_name|Ember Glow], which is amber at 40 percent.
      U: Does that one flicker?
      S: No, it is steady.
      U: Good, have it come on at [start_time|6:30 pm]. {accept}
      S: Please confirm: [scene_name|Ember Glow] in the dining room from [start_time|6:30 pm] to [end_time|11 pm], fading in. {room=dining room} {fade_in=yes}
      U: It should go off at [end_time|ten]. The rest is right. {accept}
      S: It is scheduled.
      U: Thank you.
    - |
      U: Set up [scene_name|Moon and Stars] for the baby's room. {room=nursery}
      S: During which hours?
      U: Keep it going until [end_time|6 in the morning], beginning at [start_time|a quarter past seven].
      S: Should it come on all at once?
      U: No, bring it up slowly so that she isn't startled. {fade_in=yes}
      S: So that is [scene_name|Moon and Stars] in the nursery, fading in, and the household may change it. {room=nursery} {fade_in=yes} {editable_by=household}
      U: Yes, exactly. Will it run every night? {accept}
      S: Yes, every night.
      U: Wonderful, that's all.
    - |
      U: Do you have any [mood|spooky] settings for outside the front door? {room=porch}
      S: There is [scene_name|Witching Hour], in purple and green.
      U: What other ones are there? {decline}
      S: There is also [scene_name|Pumpkin Patch], in orange.
      U: I like that better. Nobody but me should be able to mess with it. {accept} {editable_by=owner}
      S: When should it start?
      U: Start it at [start_time|5 pm] and have it snap straight to full brightness. {fade_in=no}
      S: It is saved.
      U: Thanks for the help.
    - |
      U: What is running in the study right now?
      S: Paper White has been on there since 9 am.
      U: Change my home office over to [scene_name|Late Reading], please. {room=study}
      S: Shall I turn it off at [end_time|midnight] as usual?
      U: Yes, and my visitors sleep in there, so let them adjust it. {accept} {editable_by=guests}
      S: That is done.
      U: Actually, remove the switch-off time. They can do it by hand. {end_time=}
      S: I have removed it.
      U: Good, thank you.
- domain: museum tours
  slots:
    exhibition_name: [text, Name of the exhibition, Show to visit]
    topic: [text, Subject of the exhibition, Category of the collection]
    curator: [person, Name of the person who put the exhibition together, Curated by]
    guide: [person, Name of the person who leads the tour, Tour leader]
    visit_date: [date, Date of the visit, Day of entry]
    ticket_class: [adult/student/senior, Class of ticket, Fare category]
    step_free: [boolean, Whether a route without stairs is needed, Wheelchair access]
  chats:
    - |
      U: Are there any exhibitions on [topic|ancient textiles] at the moment?
      S: [exhibition_name|Threads of the Nile] runs until June and costs $18.
      U: Is there a discount for students?
      S: Yes, students and seniors pay $12.
      U: I'd like to go on [visit_date|Sunday]. I am 72, so I should get the lower price. {accept} {ticket_class=senior}
      S: Please confirm: a senior ticket for [exhibition_name|Threads of the Nile] on [visit_date|March 10th], on the usual route with stairs. {ticket_class=senior} {step_free=no}
      U: I use a walker, so I will need the lifts. {accept} {step_free=yes}
      S: I have noted that and booked it.
      U: You have been very kind.
    - |
      U: I heard that [curator|Wanjiru Kamau] has organised a new show, and I want [guide|Pierre] to take me round it.
      S: That is [exhibition_name|City of Clay]. Pierre leads it on [visit_date|Wednesday].
      U: That suits me. Sign me up. {accept}
      S: Do you qualify for a reduction?
      U: I am in my second year at university. {ticket_class=student}
      S: A student ticket for [exhibition_name|City of Clay] with [guide|Pierre Lacombe] on the standard route. Is that right? {ticket_class=student} {step_free=no}
      U: It is. Am I allowed to take photos? {accept}
      S: Yes, without flash.
      U: Okay, thanks.
    - |
      U: I need a full price ticket for [exhibition_name|Deep Sea Giants]. {ticket_class=adult}
      S: For what day?
      U: The [visit_date|23rd of this month], please.
      S: Tours are led by Hye-jin Park at 11 and by Colin Drake at 3.
      U: I prefer the morning one. {guide=Hye-jin Park}
      S: Do you need to avoid stairs?
      U: No, I can climb them without any trouble. {step_free=no}
      S: Your ticket is ready.
      U: Thank you, that is it.
    - |
      U: I'm bored and would like to visit a museum [visit_date|today].
      S: What are you interested in?
      U: I love [topic|space exploration], and it has to work for a wheelchair. {step_free=yes}
      S: I recommend [exhibition_name|One Small Step], at the Science Hall.
      U: Who put it together?
      S: The curator is Alma Reyes.
      U: Very well, reserve a place. I don't mind who shows us around. {accept} {guide=dontcare}
      S: It is reserved.
      U: Thanks so much.
- domain: custom cakes
  slots:
    bakery_name: [company, Name of the bakery, Shop that bakes the cake]
    flavour: [text, Flavour of the cake, Type of sponge]
    ordered_by: [person, Name of the customer, Who places the order]
    name_on_cake: [person, Name to be written on the cake, Person being celebrated]
    ready_date: [date, Date the cake is needed, Due day]
    layers: [1/2/3, Number of tiers, How many levels it has]
    gluten_free: [boolean, Whether to bake it without gluten, Wheat-free recipe]
    handover: [pickup/delivery, How the customer gets the cake, Fulfilment method]
  chats:
    - |
      U: I need a [flavour|lemon poppy seed] cake for my son [name_on_cake|Mateo]'s birthday.
      S: [bakery_name|Crumb and Co] makes those from $35.
      U: Do they deliver?
      S: Yes, for a $6 fee.
      U: Order it from them for [ready_date|Saturday]. I'll swing by and get it myself. {accept} {handover=pickup}
      S: Please confirm: one tier, regular flour, with [name_on_cake|Mateo] on top, for pickup on [ready_date|April 20th]. {layers=1} {gluten_free=no} {handover=pickup}
      U: Yes, that is perfect. How many does it serve? {accept}
      S: It serves twelve.
      U: That's plenty, thank you.
    - |
      U: My name is [ordered_by|Gwen Pritchard] and I would like a double-decker cake from [bakery_name|Sugar Loft]. {layers=2}
      S: What should it taste like?
      U: [flavour|Salted caramel], and please pipe [name_on_cake|Rhys] on it.
      S: When do you need it?
      U: It should be brought to my house on [ready_date|the 6th]. {handover=delivery}
      S: Two tiers of [flavour|salted caramel], with ordinary flour, delivered on [ready_date|the 6th]. Correct? {layers=2} {gluten_free=no} {handover=delivery}
      U: Almost. He is coeliac, so it can't have any wheat. {accept} {gluten_free=yes}
      S: I have changed it and sent the order.
      U: Thanks for catching that.
    - |
      U: Can you find me a bakery that will do a gluten free cake? {gluten_free=yes}
      S: There is [bakery_name|Almond Tree], with 4.2 stars.
      U: Is there one with better ratings? {decline}
      S: [bakery_name|Miss Odette's] has 4.9. Their speciality is [flavour|black forest].
      U: I'll use them, but I want [flavour|carrot]. {accept}
      S: And who am I speaking with?
      U: This is [ordered_by|Tariq Mansour]. The cake is for [name_on_cake|Layla].
      S: The order has been started.
      U: Thank you, I'll finish it later.
    - |
      U: I want to make my cake order bigger, with three levels. {layers=3}
      S: Is this the order placed by [ordered_by|Sofia Marin]?
      U: Yes, that one. What day did I ask for? {accept}
      S: It is due on June 1st.
      U: Move it up to [ready_date|May 31st], and leave the name off the top. {name_on_cake=}
      S: It will be heavy. Would you like it delivered? {handover=delivery}
      U: That is a good idea. {accept}
      S: It has all been updated.
      U: Great, nothing else.
- domain: podcast subscriptions
  slots:
    show_name: [text, Name of the podcast, Series to follow]
    category: [text, Category of the podcast, What it is about]
    host_name: [person, Name of the presenter, Who runs the show]
    guest_name: [person, Name of the person interviewed, Featured visitor]
    supporter_tier: [free/supporter/patron, Level of subscription, Membership tier]
    auto_download: [boolean, Whether to save new episodes for offline use, Fetch episodes automatically]
    list_privacy: [private/followers/public, Who may see the subscription, Visibility on the profile]
  chats:
    - |
      U: I would like to follow a podcast on [category|true crime].
      S: [show_name|Cold Trail] comes out weekly and has 200 episodes.
      U: Who presents it?
      S: It is presented by Nadia Brooks.
      U: Sign me up, as long as I don't have to pay anything. {accept} {supporter_tier=free}
      S: Please confirm: [show_name|Cold Trail] on the free tier, downloads on, visible to the public. {supporter_tier=free} {auto_download=yes} {list_privacy=public}
      U: Only people who follow me should see it. {accept} {list_privacy=followers}
      S: You are subscribed.
      U: Thanks, that will do.
    - |
      U: What is the show where [host_name|Eli Stern] interviewed [guest_name|Bola Adeyemi]?
      S: That is [show_name|Long Table], a food podcast.
      U: Add it for me. I often have no signal, so store the episodes on my phone. {accept} {auto_download=yes}
      S: Would you like to support the show?
      U: Yes, at the highest level they have. {supporter_tier=patron}
      S: That is [show_name|Long Table] as a patron, with downloads, kept private. {supporter_tier=patron} {auto_download=yes} {list_privacy=private}
      U: Sounds right. When will I be billed? {accept}
      S: On the first of each month.
      U: All right, thank you.
    - |
      U: Find me something that has had [guest_name|Lena Fischer] on to talk.
      S: She was on Night Sky Notes and on Ask a Physicist.
      U: Subscribe me to the second. {show_name=Ask a Physicist}
      S: Shall I download new episodes? {auto_download=yes}
      U: My storage is nearly full, so I'll just stream them. {auto_download=no}
      S: You are subscribed.
      U: Do supporters get it without adverts?
      S: Yes, for $3 a month.
      U: I will think about it. Thanks.
    - |
      U: I want to become a supporter of a [category|local history] podcast. {supporter_tier=supporter}
      S: Is there a presenter you like?
      U: No, anyone is fine. {host_name=dontcare}
      S: How about [show_name|Under Our Streets], with Hugh Malone?
      U: That sounds interesting, and the whole world can know that I back it. {accept} {list_privacy=public}
      S: It is on your profile now.
      U: When is the next episode out?
      S: It comes out on Monday.
      U: I look forward to it.
- domain: furniture orders
  slots:
    item_name: [text, Name of the piece of furniture, Catalogue name]
    style: [text, Style of the furniture, Design category]
    designer: [person, Name of the designer, Who drew the piece]
    receiver: [person, Name of the person who takes the delivery, Who signs for it]
    finish: [oak/walnut/white, Finish of the wood, Colour option]
    needs_assembly: [boolean, Whether the crew puts it together, Assembly service]
    damage_cover: [boolean, Whether to add cover for stains and accidents, Protection plan]
  chats:
    - |
      U: I am shopping for a desk in a [style|mid-century] look.
      S: The [item_name|Arlo Writing Desk] is $340 and has two drawers.
      U: Does it come already assembled?
      S: It comes flat, but we can build it for $40.
      U: I'll take it in the dark brown wood. I am handy, so I can build it myself. {accept} {finish=walnut} {needs_assembly=no}
      S: Please confirm: the [item_name|Arlo Writing Desk] in walnut, no assembly, with the protection plan. {finish=walnut} {needs_assembly=no} {damage_cover=yes}
      U: Yes. How long does the plan last? {accept}
      S: It lasts five years. Your order is placed.
      U: Very good, thanks.
    - |
      U: Do you carry anything designed by [designer|Maja Lindqvist]?
      S: Yes, the [item_name|Birka Sideboard], at $620.
      U: I want that, and please have someone set it up for me. {accept} {needs_assembly=yes}
      S: Who will be at home to receive it?
      U: My flatmate [receiver|Kwame Asante] will let them in.
      S: That is the [item_name|Birka Sideboard] in oak, assembled, no protection plan, signed for by [receiver|Kwame Asante]. {finish=oak} {needs_assembly=yes} {damage_cover=no}
      U: I would like it in white, actually. {accept} {finish=white}
      S: It is ordered in white.
      U: That's all, thank you.
    - |
      U: Order the [item_name|Hearth Dining Table] in oak. {finish=oak}
      S: Would you like any extras?
      U: I have three messy kids, so I had better be insured against spills. {damage_cover=yes}
      S: Should the driver ask for [receiver|Dina Petrov]?
      U: No, I'll be at work. Ask for [receiver|Anton Petrov].
      S: The order is complete.
      U: Out of curiosity, who designed it?
      S: It was designed by Carlo Benedetti.
      U: Interesting. Thanks.
    - |
      U: I need a bookcase, something [style|rustic] or maybe industrial.
      S: How about the [item_name|Barnwell Shelf] by Tess Oakley?
      U: Is that one walnut?
      S: It comes in oak, walnut or white.
      U: Any colour is okay. Go ahead and buy it. {accept} {finish=dontcare}
      S: Can I add accident cover for $29? {damage_cover=yes}
      U: I'll pass on that. {damage_cover=no}
      S: It will arrive next week.
      U: Good, I am finished.
- domain: private tutors
  slots:
    subject: [text, Subject to be taught, Field of the lessons]
    tutor_name: [person, Name of the tutor, Who teaches]
    pupil_name: [person, Name of the learner, Who takes the lessons]
    first_lesson: [date, Date of the first lesson, When lessons begin]
    lesson_place: [online/at home/at the studio, Where the lessons are held, Mode of teaching]
    level: [beginner/intermediate/advanced, Level of the learner, Current ability]
    record_lessons: [boolean, Whether to record the lessons, Keep a video of each session]
  chats:
    - |
      U: My daughter [pupil_name|Aiko] wants to learn [subject|watercolour painting]. She has never tried it. {level=beginner}
      S: [tutor_name|Bernard Cole] teaches children and charges $35 an hour.
      U: Does he teach online?
      S: He teaches online, at his studio or in your home.
      U: He sounds right. We'd like him to come to us. {accept} {lesson_place=at home}
      S: Please confirm: [tutor_name|Bernard Cole] will teach [pupil_name|Aiko] at home from [first_lesson|September 4th], unrecorded. {lesson_place=at home} {record_lessons=no}
      U: Yes, that's good. Does he bring the paints? {accept}
      S: Yes, he brings everything.
      U: Wonderful, thank you.
    - |
      U: Please set up lessons with [tutor_name|Svetlana Orlova] for [pupil_name|Marcus Hill].
      S: What will he be studying?
      U: [subject|Chess]. He already wins national tournaments. {level=advanced}
      S: When should they begin?
      U: [first_lesson|Next Monday], over video call. {lesson_place=online}
      S: That is advanced [subject|chess], online, from [first_lesson|March 11th], with no recording. {level=advanced} {lesson_place=online} {record_lessons=no}
      U: He will want to watch them back later, so please save them. {accept} {record_lessons=yes}
      S: They will be saved.
      U: Thanks, that's everything.
    - |
      U: I need help with [subject|conversational Portuguese].
      S: How much do you know already?
      U: I'm past the basics but far from fluent. {level=intermediate}
      S: I found Joana Reis at $40 and Tiago Melo at $28.
      U: I will go with the cheaper one, and I can travel to his place. {tutor_name=Tiago Melo} {lesson_place=at the studio}
      S: He can start on [first_lesson|Thursday].
      U: That's fine. My name is [pupil_name|Ellen Burke], by the way. {accept}
      S: You are enrolled.
      U: Thank you very much.
    - |
      U: Who teaches [subject|creative writing] around here?
      S: [tutor_name|Fatima Zahra] has ten years of experience.
      U: What does she charge?
      S: She charges $50 a lesson.
      U: That is reasonable, so book her. I don't like being filmed, though. {accept} {record_lessons=no}
      S: Which day would you like to start?
      U: I am free whenever she is. {first_lesson=dontcare}
      S: She will be in touch.
      U: Okay, great.
- domain: shared shopping lists
  slots:
    list_name: [text, Name of the shopping list, List to change]
    item: [text, Name of the product to add, Thing to buy]
    requested_by: [person, Name of the person who wants the product, Who asked for it]
    assigned_to: [person, Name of the person who will buy it, Shopper]
    shared_with: [just me/partner/whole house, Who may see the list, Sharing setting]
    allow_substitute: [boolean, Whether a similar product will do, Replacements are okay]
    urgency: [low/normal/high, Priority of the purchase, How pressing it is]
  chats:
    - |
      U: [requested_by|Nina] has asked for [item|oat milk]. Can you note that down?
      S: Shall I put it on [list_name|Weekly Groceries], which has 14 items?
      U: Who can see that list?
      S: The whole house can see it.
      U: That one is fine. [assigned_to|Jorge] is going to the store. {accept}
      S: Please confirm: [item|oat milk] for [assigned_to|Jorge] to buy, normal priority, substitutes allowed. {urgency=normal} {allow_substitute=yes}
      U: It has to be that exact thing, since she is picky. {accept} {allow_substitute=no}
      S: It has been added.
      U: Thank you.
    - |
      U: Create a list named [list_name|Surprise Party] that no one else can open. {shared_with=just me}
      S: What should go on it?
      U: Add [item|gold balloons]. They aren't needed for weeks. {urgency=low}
      S: I will add [item|gold balloons] to [list_name|Surprise Party], at low priority, with substitutes allowed. {urgency=low} {allow_substitute=yes}
      U: Yes, go ahead. Can I print the list later? {accept}
      S: Yes, from the menu.
      U: Good. You can let my wife in on it after all. {shared_with=partner}
      S: She can now see it.
      U: Thanks, that's all.
    - |
      U: Have [assigned_to|Samir] pick up [item|printer ink] for [requested_by|Grandpa Joe].
      S: How soon is it needed?
      U: Right away, because he has completely run out. {urgency=high}
      S: What if the shop doesn't have his brand?
      U: Then any equivalent is okay. {allow_substitute=yes}
      S: Which list is it for, Errands or Office Stuff?
      U: The first one, please. {list_name=Errands}
      S: It is on the list.
      U: I appreciate that.
    - |
      U: I'd like everyone who lives here to have access to [list_name|Camping Trip]. {shared_with=whole house}
      S: Done. Last year you also bought [item|bug spray]. Shall I add it?
      U: We still have some. Add [item|tent pegs] instead.
      S: Should [assigned_to|Beth] get them?
      U: No, she is the one who wanted them. Don't give it to anyone yet. {decline} {requested_by=Beth}
      S: All right, they are unassigned.
      U: How many things are on there now?
      S: There are nine.
      U: Okay, thanks.
- domain: comedy nights
  slots:
    event_name: [text, Name of the comedy show, Event title]
    comedy_style: [text, Type of comedy, Genre of humour]
    headliner: [person, Name of the main act, Top of the bill]
    opening_act: [person, Name of the support act, Who warms up the crowd]
    city: [city, City where the show is held, Town of the event]
    party_size: [1/2/3/4/6, Number of people going, Tickets wanted]
    ticket_delivery: [mobile/post/box office, How the tickets are received, Delivery method]
    is_vip: [boolean, Whether to buy the VIP package, Front table and backstage upgrade]
  chats:
    - |
      U: I want to see some [comedy_style|improv] in [city|Leeds].
      S: [event_name|Made Up Mondays] is at the Cellar Club at 8 pm.
      U: How much is the VIP package?
      S: It is £30, and regular entry is £12.
      U: Regular is fine. Get tickets for me and my girlfriend. {accept} {is_vip=no} {party_size=2}
      S: Please confirm: 2 regular tickets for [event_name|Made Up Mondays], sent to your mobile. {party_size=2} {is_vip=no} {ticket_delivery=mobile}
      U: That's correct. Where is the club? {accept}
      S: It is at 9 Call Lane. You are booked.
      U: Brilliant, thank you.
    - |
      U: Is [headliner|Rhonda Pike] touring with [opening_act|Sam Ito] going on before her?
      S: Yes. Where would you like to see them?
      U: Somewhere in [city|Denver], please.
      S: [event_name|No Refunds] is there on June 8th.
      U: Great. We are two couples, and we want to meet her backstage. {accept} {party_size=4} {is_vip=yes}
      S: That is 4 VIP tickets for [event_name|No Refunds] in [city|Denver], sent by post. {party_size=4} {is_vip=yes} {ticket_delivery=post}
      U: I would rather collect them at the door. {accept} {ticket_delivery=box office}
      S: They will be waiting for you.
      U: Thanks, I'm all set.
    - |
      U: Please get half a dozen tickets to [event_name|Laugh Lines]. {party_size=6}
      S: In which city?
      U: We live in Oakland, but we want the [city|San Jose] show.
      S: How should I get them to you?
      U: Mail them to my house. {ticket_delivery=post}
      S: They are on their way.
      U: Who is the warm-up that night?
      S: It is Dev Kapoor.
      U: I haven't heard of him. Thanks anyway.
    - |
      U: I'd like to go to a [comedy_style|political satire] night by myself. {party_size=1}
      S: There is [event_name|Order Order], starring Milo Grant.
      U: I don't find him funny. Is there one where [headliner|Aisha Bello] is the star? {decline}
      S: She leads [event_name|Spin Cycle]. Do you care who supports her?
      U: Not at all. Book that one and text me the ticket. {accept} {opening_act=dontcare} {ticket_delivery=mobile}
      S: Would you like to upgrade to a front table? {is_vip=yes}
      U: Why not, I will treat myself. {accept}
      S: Enjoy the show.
      U: I will, thank you.
- domain: phone repair
  slots:
    shop_name: [company, Name of the repair shop, Who does the repair]
    phone_brand: [company, Name of the phone's maker, Brand of the handset]
    fault: [text, Type of damage, Problem to be fixed]
    repair_date: [date, Date of the repair, Day it is worked on]
    parts_grade: [original/compatible/refurbished, Class of spare parts, Quality of the parts]
    service_mode: [walk in/mail in/home visit, How the phone gets to the technician, Type of service]
    loan_phone: [boolean, Whether a temporary phone is wanted, Courtesy handset]
  chats:
    - |
      U: My [phone_brand|Samsung] has a [fault|cracked screen] and I need to get it fixed.
      S: [shop_name|FixPoint] is a mile away and quotes $110.
      U: Is that with original parts?
      S: No, original parts would be $160.
      U: I'll use them, and I will pay more for the genuine ones. {accept} {parts_grade=original}
      S: Please confirm: a walk-in repair at [shop_name|FixPoint] [repair_date|tomorrow], original parts, no loan phone. {service_mode=walk in} {parts_grade=original} {loan_phone=no}
      U: Yes, that's right. How long will it take? {accept}
      S: About an hour.
      U: That's quick. Thank you.
    - |
      U: Can [shop_name|Cell Medic] send somebody out to me on [repair_date|Friday]? {service_mode=home visit}
      S: They can. What seems to be wrong?
      U: It has a [fault|swollen battery].
      S: Who makes the phone?
      U: It is a [phone_brand|Motorola]. I bought it from Walmart.
      S: A home visit on [repair_date|Friday] with compatible parts and a loan phone. Is that okay? {service_mode=home visit} {parts_grade=compatible} {loan_phone=yes}
      U: I have a spare, so I won't need to borrow one. {accept} {loan_phone=no}
      S: It is booked.
      U: Thanks for the help.
    - |
      U: I live far from town, so I need a repairer I can ship my phone to. {service_mode=mail in}
      S: [shop_name|PostaFix] takes five days and pays the postage.
      U: Okay, but I can't be without a phone for that long, so I need one in the meantime. {accept} {loan_phone=yes}
      S: They can lend you one. What needs repairing?
      U: The [fault|charging port]. Second-hand parts are fine with me. {parts_grade=refurbished}
      S: The label has been emailed.
      U: Is the work guaranteed?
      S: Yes, for six months.
      U: Good to hear. Goodbye.
    - |
      U: Who repairs [fault|water damage] on [phone_brand|Nokia] phones?
      S: You could try [shop_name|Gadget Clinic], which has an opening [repair_date|today].
      U: I'll bring it in to them, but not until [repair_date|Wednesday]. {accept} {service_mode=walk in}
      S: Which parts should they use?
      U: Whatever they have in stock. {parts_grade=dontcare}
      S: You are down for Wednesday.
      U: What time do they close?
      S: They close at 6 pm.
      U: All right, thanks.
