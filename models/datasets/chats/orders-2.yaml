- domain: dog boarding
  slots:
    kennel_name: [company, Name of the boarding kennel, Place the dogs stay]
    drop_off_date: [date, Date the dogs are brought in, First day of the stay]
    pick_up_date: [date, Date the dogs go home, Last day of the stay]
    emergency_contact: [person, Name of the person to call in an emergency, Backup contact]
    number_of_dogs: [1/2/3/4, Number of dogs to board, Animal count]
    dog_size: [small/medium/large, Size class of the dogs, How big the animals are]
    group_play: [boolean, Whether the dogs may mix with other dogs, Joins the playgroup]
  chats:
    - |
      U: I am going away and need somebody to look after my pair of Great Danes. They are enormous. {number_of_dogs=2} {dog_size=large}
      S: [kennel_name|Meadow Run Lodge] has a five acre field and charges $45 a night.
      U: Do they let the dogs play together there?
      S: They do if the owner agrees.
      U: That sounds like a good place. {accept}
      S: What dates do you need?
      U: I'll bring them on [drop_off_date|the 4th] and fetch them on [pick_up_date|the 11th].
      S: Please confirm 2 large dogs at [kennel_name|Meadow Run Lodge], [drop_off_date|July 4th] to [pick_up_date|July 11th], with group play. {number_of_dogs=2} {dog_size=large} {group_play=yes}
      U: They get snappy, so please keep them away from the others. The rest is right. {accept} {group_play=no}
    - |
      U: Could you book my dog into [kennel_name|Waggles Inn]? I only have the one. {number_of_dogs=1}
      S: How big is your dog?
      U: She fits in my handbag. {dog_size=small}
      S: When will you be back for her?
      U: I get home [pick_up_date|Sunday]. If anything happens they should ring [emergency_contact|Lucia Paredes].
      S: That is one small dog from [drop_off_date|tomorrow] until [pick_up_date|Sunday], no group play. {number_of_dogs=1} {dog_size=small} {group_play=no}
      U: Yes, that's good. Do I need to bring her food? {accept}
      S: Food is supplied. She is booked in.
      U: That's a weight off my mind.
    - |
      U: Are there any good kennels around here?
      S: [kennel_name|The Bark Barn] is rated 3.9 and is ten minutes away.
      U: I'd like something with better reviews. {decline}
      S: [kennel_name|Hound Haven] is rated 4.9.
      U: Can they handle large breeds?
      S: Yes, all sizes.
      U: And what is the nightly rate?
      S: It is $52.
      U: Okay, that one will do. I have everything I need. {accept}
    - |
      U: I need boarding for Rex, Bella and Moose starting [drop_off_date|December 22]. {number_of_dogs=3}
      S: Would they like time in the yard with the other guests?
      U: Oh, they adore making new friends. {group_play=yes}
      S: Who should be called if you can't be reached?
      U: Not my mother, she panics. Put down [emergency_contact|Anders Holm].
      S: I have 3 medium dogs at [kennel_name|Cozy Collar] from [drop_off_date|December 22nd] to [pick_up_date|December 26th]. {number_of_dogs=3} {dog_size=medium}
      U: Let them stay on until [pick_up_date|the 28th], and then it's perfect. {accept}
      S: The stay is reserved.
      U: Many thanks.
- domain: custom cakes
  slots:
    bakery_name: [company, Name of the bakery, Cake maker]
    inscription: [text, Words piped on the cake, Message on top]
    cake_flavor: [text, Flavor of the sponge, What it tastes of]
    pickup_time: [time, Time at which the cake is collected, Collection time]
    party_time: [time, Time at which the party starts, Start of the event]
    number_of_tiers: [1/2/3, Number of tiers in the cake, Levels]
    decoration_level: [plain/standard/elaborate, Type of decoration, How ornate it is]
    is_gluten_free: [boolean, Whether to bake without gluten, Safe for coeliacs]
  chats:
    - |
      U: I need a [cake_flavor|lemon] cake for a party that kicks off at [party_time|4 pm].
      S: [bakery_name|Sugar Finch] is a mile away, with cakes from $35.
      U: Do they bake gluten free ones?
      S: Yes, in a separate kitchen.
      U: Let's use them. I'll swing by at [pickup_time|half past one]. {accept}
      S: Please confirm a one tier [cake_flavor|lemon] cake, standard decoration, regular flour, ready at [pickup_time|1:30 pm]. {number_of_tiers=1} {decoration_level=standard} {is_gluten_free=no}
      U: No frills on it at all, please. The rest is as you said. {accept} {decoration_level=plain}
      S: Your cake is ordered.
      U: Thank you, that's all.
    - |
      U: I want to order a real showstopper from [bakery_name|Maison Clotilde], with sugar flowers and gold leaf. {decoration_level=elaborate}
      S: How tall should it be?
      U: A bottom, a middle and a top. {number_of_tiers=3}
      S: What should they write, and what flavor?
      U: It should read [inscription|Fifty Golden Years], and they both love [cake_flavor|red velvet].
      S: That is 3 tiers of [cake_flavor|red velvet] saying [inscription|Fifty Golden Years], for collection at [pickup_time|10 am]. {number_of_tiers=3}
      U: That's right. How many people will it feed? {accept}
      S: About seventy.
      U: That is plenty, thanks.
    - |
      U: My niece can't have wheat, and I'd like to get her a birthday cake. {is_gluten_free=yes}
      S: What flavor does she like?
      U: Anything but chocolate.
      S: [bakery_name|Crumb and Co] does a [cake_flavor|strawberry cream] cake for $42.
      U: Is that a two tier cake?
      S: That price is for one tier.
      U: It'll do just fine. Have them put [inscription|Hooray for Zadie] on it. {accept}
      S: Shall I place the order now?
      U: Let me check with her mother first.
    - |
      U: Can you order a cake for my office?
      S: Of course. What would you like?
      U: Surprise me with the flavor. Ordinary flour is okay, nobody has allergies. {cake_flavor=dontcare} {is_gluten_free=no}
      S: When do you need it?
      U: We gather at [party_time|noon], so I would get it at [pickup_time|11:15].
      S: Confirming one tier, standard decoration, from [bakery_name|Oven Door] at [pickup_time|11:15 am]. {number_of_tiers=1} {decoration_level=standard}
      U: Better stack a second one on top, there are a lot of us. {accept} {number_of_tiers=2}
      S: Done. The total is $68.
      U: That's reasonable. Thanks for your help.
- domain: library holds
  slots:
    book_title: [text, Title of the book, Name of the work]
    author_name: [person, Name of the author, Writer]
    owning_branch: [text, Name of the branch that holds the copy, Sent from]
    pickup_branch: [text, Name of the branch where the hold is collected, Sent to]
    item_format: [print/large print/audio/ebook, Type of edition, Format]
    loan_weeks: [1/2/3/4, Number of weeks for the loan, Borrowing period]
    save_to_history: [boolean, Whether to record the loan in the reading history, Loan is logged]
  chats:
    - |
      U: Do you have anything by [author_name|Imogen Achterberg] that I could listen to while I drive? {item_format=audio}
      S: There is [book_title|The Salt Orchard], eleven hours long and rated 4.4.
      U: Is it available in large print too?
      S: Yes, there is one copy.
      U: That's the book for me. I'll get it at [pickup_branch|Eastgate]. {accept}
      S: Please confirm [book_title|The Salt Orchard] on audio at [pickup_branch|Eastgate] for 3 weeks, saved to your history. {item_format=audio} {loan_weeks=3} {save_to_history=yes}
      U: A fortnight will be enough. Otherwise yes. {accept} {loan_weeks=2}
      S: Your hold is placed.
      U: Thanks a bunch.
    - |
      U: Please have [book_title|Leaving Well] sent over from [owning_branch|Central] to [pickup_branch|Maple Street].
      S: Which edition would you like?
      U: My eyes aren't what they were, so the one with big letters. {item_format=large print}
      S: Should it appear in your reading list?
      U: No, my family shares this account and it's nobody's business. {save_to_history=no}
      S: That is [book_title|Leaving Well] by [author_name|Ron Tabachnik], large print, for 3 weeks. {item_format=large print} {loan_weeks=3}
      U: Correct. How long will it take to get there? {accept}
      S: About two days.
      U: That's quicker than I expected.
    - |
      U: I would like a recommendation for a good novel.
      S: Many readers enjoy [book_title|Nine Winters] by [author_name|Sunil Varma].
      U: I've read that already. {decline}
      S: Then perhaps [book_title|A Map of Small Fires] by [author_name|Chloe Okonkwo].
      U: Is the copy at the Riverside branch?
      S: No, it is at Hillcrest.
      U: How many pages is it?
      S: It has 312.
      U: Great, that's what I'll read next. Nothing more for now. {accept}
    - |
      U: I want to borrow [book_title|Gardening in Shade] on my tablet for a whole month. {item_format=ebook} {loan_weeks=4}
      S: There are two books by that name, one by Hal Whitmore and one by Rosa Quint.
      U: I meant the first one. {author_name=Hal Whitmore}
      S: The digital copy is out. Would a paper one from [owning_branch|Northfield] do? {item_format=print}
      U: I suppose so, yes. {accept}
      S: Where would you like to collect it?
      U: Any branch is fine, I drive all over. Do keep a note that I've read it. {pickup_branch=dontcare} {save_to_history=yes}
      S: I will let you know when it is ready.
      U: Much appreciated.
- domain: gift vouchers
  slots:
    store_name: [company, Name of the store the voucher is for, Retailer]
    voucher_value: [money, Value of each voucher, Face amount]
    buyer_email: [email, Email address for the receipt, Purchaser email]
    recipient_email: [email, Email address the voucher goes to, Giftee email]
    occasion_design: [birthday/wedding/thank you/new baby, Type of artwork on the voucher, Occasion]
    number_of_vouchers: [1/2/3/4, Number of vouchers to buy, Quantity]
    pay_with: [reward points/app balance/card, Source of payment, How the purchase is funded]
    hide_amount: [boolean, Whether to conceal the value in the email, Amount is not shown]
  chats:
    - |
      U: My friends are tying the knot and I'd like to get them a voucher. {occasion_design=wedding}
      S: [store_name|Linen and Oak] sells homeware, and its vouchers never expire.
      U: Can those be bought with reward points?
      S: Yes, they can.
      U: That store is ideal. Make it [voucher_value|$150] and send it to [recipient_email|jo.and.sam@example.com]. {accept}
      S: Confirming one [voucher_value|$150] voucher for [store_name|Linen and Oak], paid by card, with the amount visible. {number_of_vouchers=1} {pay_with=card} {hide_amount=no}
      U: Use the money I've already loaded here instead. The rest is fine. {accept} {pay_with=app balance}
      S: It has been sent.
      U: Wonderful, thank you.
    - |
      U: I need a [voucher_value|twenty dollar] voucher from [store_name|Bean Counter] for each of my three assistants. {number_of_vouchers=3}
      S: What is the occasion?
      U: I only want to show how grateful I am. {occasion_design=thank you}
      S: Where should they go?
      U: Copy the receipt to me at [buyer_email|r.diallo@example.org], and the vouchers go to [recipient_email|frontdesk@example.org].
      S: That is 3 vouchers of [voucher_value|$20], on your card, amounts shown. {number_of_vouchers=3} {pay_with=card} {hide_amount=no}
      U: Yes, go ahead. When will they get them? {accept}
      S: Within five minutes.
      U: Great, thanks.
    - |
      U: How many points have I saved up?
      S: You have 8,200, worth $82.
      U: Then spend those on a gift for my nephew, who is turning twelve. {pay_with=reward points} {occasion_design=birthday}
      S: How about [voucher_value|$50] at [store_name|Pixel Pit]?
      U: The shop is good, but [voucher_value|$30] is enough for a boy his age. {accept}
      S: Should the email say what it is worth?
      U: Let him find out when he opens it. {hide_amount=yes}
      S: What is his address?
      U: It is [recipient_email|teo_k@example.net].
    - |
      U: My neighbor just gave birth and I want to send a little something. {occasion_design=new baby}
      S: I suggest [store_name|Tiny Acorn], a children's clothing shop.
      U: Is ten dollars the smallest voucher they do?
      S: Their smallest is $15.
      U: Do they have a shop in town?
      S: Yes, on Bridge Street.
      U: That'll be perfect. I will come back to buy it tonight. {accept}
      S: Anything else?
      U: No, that's it.
- domain: pottery classes
  slots:
    studio_name: [company, Name of the pottery studio, School]
    instructor_name: [person, Name of the teacher, Who leads the class]
    student_name: [person, Name of the person enrolling, Pupil]
    class_date: [date, Date of the class, Lesson day]
    technique: [wheel/hand building/glazing, Type of class, Method taught]
    number_of_seats: [1/2/3/4, Number of places to reserve, Attendees]
    needs_tool_kit: [boolean, Whether to rent a set of tools, Tools supplied by the studio]
  chats:
    - |
      U: I've always wanted to make a bowl on one of those spinning things. {technique=wheel}
      S: [studio_name|Mudlark Studio] has a class with [instructor_name|Keiko Arai] for $60.
      U: Does she teach glazing as well?
      S: Yes, on Fridays.
      U: That class sounds lovely. Sign up my mother and me for [class_date|this Saturday]. {accept} {number_of_seats=2}
      S: Please confirm 2 places with [instructor_name|Keiko Arai] on [class_date|August 14th], with no tool rental. {number_of_seats=2} {needs_tool_kit=no}
      U: We don't own any equipment, so we will have to borrow theirs. {accept} {needs_tool_kit=yes}
      S: You are both enrolled, with tools.
      U: Thank you so much.
    - |
      U: Please put my son [student_name|Idris Bello] in a class with [instructor_name|Walt Kowalczyk].
      S: Which class would he like?
      U: He has made his pots already and now wants to put the shiny color on. {technique=glazing}
      S: Will anyone join him?
      U: No, he's going by himself, and he has his own brushes. {number_of_seats=1} {needs_tool_kit=no}
      S: That is one glazing place for [student_name|Idris Bello] at [studio_name|Kiln Yard] on [class_date|Tuesday]. {number_of_seats=1} {technique=glazing}
      U: That works. What time does it finish? {accept}
      S: At 8 pm.
      U: Good, I can pick him up then.
    - |
      U: What pottery classes are on [class_date|the 19th]?
      S: Do you have a style in mind?
      U: Not really, I'm open to all of them. {technique=dontcare}
      S: There are five. [studio_name|Red Earth Collective] has one with [instructor_name|Amara Singh].
      U: Are tools included there?
      S: They can be rented for $6.
      U: Would there be room for four?
      S: There are seven places left.
      U: Fine, that's the one I'll go to. That's all, thanks. {accept}
    - |
      U: I'd like to book [studio_name|Slip and Slab] for myself and two colleagues. {number_of_seats=3}
      S: Whose name goes on the booking?
      U: Mine, [student_name|Francesca Dunne]. We want to shape things with our fingers, no machines. {technique=hand building}
      S: I have 3 for hand building on [class_date|October 2nd], tools included. {number_of_seats=3} {technique=hand building} {needs_tool_kit=yes}
      U: One colleague has just dropped out, so there's only the two of us. {accept} {number_of_seats=2}
      S: Sorry, that date just filled. Would [class_date|October 9th] do?
      U: No, I'm away then. {decline}
      S: Shall I look further ahead?
      U: Leave it for now, thank you.
- domain: bulky waste pickup
  slots:
    item_description: [text, Name of the item to be taken away, Thing being discarded]
    pickup_address: [text, Address of the collection, Where the item is]
    earliest_date: [date, Earliest date for the collection, Not before]
    latest_date: [date, Latest date for the collection, Deadline]
    number_of_items: [1/2/3/4/5, Number of pieces to collect, Item count]
    disposal_type: [donate/recycle/landfill, Type of disposal, What becomes of it]
    carry_from_inside: [boolean, Whether the crew should come indoors for the item, In-home removal]
  chats:
    - |
      U: I have an old [item_description|sofa bed] that must be gone by [latest_date|Friday].
      S: What should be done with it?
      U: It's in good shape, so I'd like it to go to a family who needs it. {disposal_type=donate}
      S: Where is it?
      U: I live at [pickup_address|58 Fenwick Terrace].
      S: Please confirm one [item_description|sofa bed] for donation from [pickup_address|58 Fenwick Terrace], left at the curb. {number_of_items=1} {disposal_type=donate} {carry_from_inside=no}
      U: I can't possibly get it down the stairs myself. They'll need to come up. {accept} {carry_from_inside=yes}
      S: That is arranged.
      U: You've been a great help.
    - |
      U: Can somebody take away four [item_description|mattresses]? They'll be out on the sidewalk. {number_of_items=4} {carry_from_inside=no}
      S: When would suit you?
      U: Some time between [earliest_date|the 8th] and [latest_date|the 15th].
      S: That is 4 [item_description|mattresses] for recycling from [pickup_address|210 Dover Street], curbside. {number_of_items=4} {disposal_type=recycle} {carry_from_inside=no}
      U: Yes, exactly. Is there anything to pay? {accept}
      S: It is $12 each.
      U: None of it ends up in landfill, does it?
      S: No, it is all recovered.
      U: I'm glad to hear it.
    - |
      U: Do you collect refrigerators, or is that a different service?
      S: We collect most appliances.
      U: Good. It's actually a [item_description|chest freezer], and I want the metal reused for something. {disposal_type=recycle}
      S: The crew could start coming by from [earliest_date|Monday]. Is that all right?
      U: Do they work in the rain?
      S: Yes, in all weather.
      U: Then that'll do. {accept}
      S: Is there a date it must be gone by?
      U: No, whenever they get round to it. {latest_date=dontcare}
    - |
      U: I've got a couple of rotten [item_description|fence panels] that are only fit for the dump. {number_of_items=2} {disposal_type=landfill}
      S: Where should the truck go?
      U: To my rental at [pickup_address|6 Alma Court], not my own house. Don't come before [earliest_date|May 20].
      S: So 2 [item_description|fence panels], curbside at [pickup_address|6 Alma Court], from [earliest_date|May 20th]. {number_of_items=2} {carry_from_inside=no}
      U: I've just spotted a third behind the shed. Otherwise correct. {accept} {number_of_items=3}
      S: It is scheduled.
      U: Will I get a reminder?
      S: Yes, the evening before.
      U: Okay, goodbye.
- domain: museum passes
  slots:
    museum_name: [company, Name of the museum, Institution]
    exhibition_name: [text, Name of the exhibition, Show to see]
    visit_date: [date, Date of the visit, Entry day]
    city: [city, City of the museum, Location]
    number_of_adults: [1/2/3/4, Number of adult passes, Grown-ups]
    number_of_children: [0/1/2/3, Number of child passes, Kids]
    collection_type: [art/science/history, Type of museum, Subject area]
    add_audio_guide: [boolean, Whether to add an audio guide, Headset wanted]
  chats:
    - |
      U: I want to see some paintings while I am in [city|Ghent]. {collection_type=art}
      S: The [museum_name|Verhulst Gallery] is showing [exhibition_name|Light on Water]. Entry is 14 euros.
      U: Is it open on Monday?
      S: It is open daily.
      U: That will do very well. I'm taking my two daughters, who are six and nine, and I'm the only grown-up. {accept} {number_of_adults=1} {number_of_children=2}
      S: Please confirm 1 adult and 2 children for [visit_date|today], without audio guides. {number_of_adults=1} {number_of_children=2} {add_audio_guide=no}
      U: Not today, we're going [visit_date|tomorrow]. The rest is right. {accept}
      S: Your passes are ready.
      U: Thank you, I appreciate that.
    - |
      U: Get passes to [exhibition_name|Giants of the Ice Age] for my husband and me. We're leaving the kids at home. {number_of_adults=2} {number_of_children=0}
      S: That is at the [museum_name|Corbin Institute]. Is that the one you mean?
      U: Yes, that one, on [visit_date|March 14]. {accept}
      S: Would you like anything extra?
      U: We do like having the commentary in our ears. {add_audio_guide=yes}
      S: That is 2 adults, no children, [visit_date|March 14th], with audio guides. {number_of_adults=2} {number_of_children=0} {add_audio_guide=yes}
      U: Sounds right. Can we take photos inside? {accept}
      S: Yes, without flash.
      U: Good to know.
    - |
      U: I'm after a museum with experiments and rockets and so on. {collection_type=science}
      S: In which city?
      U: Try [city|Pittsburgh], or Cleveland if there's nothing there.
      S: There is the [museum_name|Spark Discovery Hall], which has a planetarium.
      U: Do they offer audio guides? And is there a cafe?
      S: Yes to both.
      U: Terrific, that's where we'll go. {accept}
      S: Shall I buy passes?
      U: No, we will pay at the door.
    - |
      U: I need passes for the [museum_name|Old Customs House] for [visit_date|next Sunday].
      S: Who is going?
      U: My parents and I, plus my little boy. {number_of_adults=3} {number_of_children=1}
      S: Which exhibition?
      U: We have no preference there. {exhibition_name=dontcare}
      S: Confirming 3 adults and 1 child at the [museum_name|Old Customs House], with audio guides. {number_of_adults=3} {number_of_children=1} {add_audio_guide=yes}
      U: Skip the headsets, we'd rather read the signs. {accept} {add_audio_guide=no}
      S: Purchased, for $41.
      U: Thanks, that's all I needed.
- domain: document translation
  slots:
    source_language: [text, Language the document is written in, Translate from]
    target_language: [text, Language the document is wanted in, Translate into]
    translator_name: [person, Name of the translator, Linguist]
    due_date: [date, Date the translation is needed by, Deadline]
    document_type: [legal/academic/personal/technical, Type of document, Subject field]
    number_of_pages: [1/2/3/4/5, Number of pages to translate, Length]
    is_certified: [boolean, Whether to certify the translation, Official stamp needed]
  chats:
    - |
      U: I have a letter from my grandmother in [source_language|Hungarian] that I'd love to read in [target_language|English]. {document_type=personal}
      S: [translator_name|Eszter Bodnar] charges $22 a page and has 140 reviews.
      U: Does she do certified work?
      S: She does.
      U: She sounds perfect. It's just a single sheet. {accept} {number_of_pages=1}
      S: Please confirm 1 page into [target_language|English] by [translator_name|Eszter Bodnar], uncertified, due [due_date|Friday]. {number_of_pages=1} {is_certified=no}
      U: That's right. Will she keep it confidential? {accept}
      S: Yes, always.
      U: Thank you, that's all.
    - |
      U: I need my university transcript put into [target_language|German]. {document_type=academic}
      S: What is it in now, and how long is it?
      U: The original is [source_language|Turkish] and it runs to three sheets. {number_of_pages=3}
      S: When do you need it?
      U: Applications close on the 20th, so I want it by [due_date|the 15th].
      S: That is 3 pages, [source_language|Turkish] to [target_language|German], by [due_date|January 15th], not certified. {number_of_pages=3} {is_certified=no}
      U: They won't accept it without the official seal, so add that. {accept} {is_certified=yes}
      S: Added and ordered.
      U: Excellent, thanks.
    - |
      U: Who could translate a contract for me? {document_type=legal}
      S: Between which languages?
      U: I want it in [target_language|Spanish]. They sent it in [source_language|Korean].
      S: I have Min-jun Seo at $40 a page and Pilar Ochoa at $31.
      U: Can either of them finish by Wednesday?
      S: Both can. I would suggest [translator_name|Pilar Ochoa].
      U: Okay, she'll do. It's only for my own reading, so no stamp. {accept} {is_certified=no}
      S: Shall I send her the file?
      U: I'll upload it later today.
    - |
      U: Please have [translator_name|Olu Fashola] do a machine manual for me. {document_type=technical}
      S: He is away until June, I'm afraid.
      U: In that case anybody will do. {translator_name=dontcare}
      S: What are the details?
      U: It's five pages, from [source_language|Italian]. {number_of_pages=5}
      S: I have 5 pages from [source_language|Italian] into [target_language|English], due [due_date|April 2nd], uncertified. {number_of_pages=5} {is_certified=no}
      U: No, our workers read [target_language|Polish]. All the rest is okay. {accept}
      S: The job has been submitted.
      U: Very good.
- domain: home cleaning
  slots:
    agency_name: [company, Name of the cleaning agency, Provider]
    service_date: [date, Date of the cleaning, Day of the job]
    arrival_time: [time, Time the cleaners arrive, Start]
    finish_by_time: [time, Time the cleaners must be finished, End]
    cleaning_type: [light/deep/move out, Type of cleaning, How thorough]
    number_of_bathrooms: [1/2/3/4, Number of bathrooms in the home, Baths]
    bring_supplies: [boolean, Whether the cleaners bring their own products, Materials provided by the agency]
    has_pets: [boolean, Whether there are animals in the home, Pets present]
  chats:
    - |
      U: I could use someone for a quick once-over of my place, nothing major. {cleaning_type=light}
      S: [agency_name|Fresh Start Maids] charges $30 an hour and is fully insured.
      U: Are they okay with pets?
      S: Yes, they are.
      U: They'll do. Ask them to come at [arrival_time|9 am] on [service_date|Wednesday]. {accept}
      S: Confirming a light clean on [service_date|Wednesday] at [arrival_time|9 am], one bathroom, supplies brought, no pets. {cleaning_type=light} {number_of_bathrooms=1} {bring_supplies=yes} {has_pets=no}
      U: There will be a cat wandering about, actually. The rest is correct. {accept} {has_pets=yes}
      S: Noted and booked.
      U: Thanks ever so much.
    - |
      U: I hand back my keys on the 31st, so I need the empty house cleaned on [service_date|the 30th]. {cleaning_type=move out}
      S: How many bathrooms are there?
      U: One upstairs and one downstairs. {number_of_bathrooms=2}
      S: Do you have products they can use?
      U: No, everything is packed away already. {bring_supplies=yes}
      S: That is [agency_name|Spotless Crew] from [arrival_time|8 am] to [finish_by_time|1 pm], 2 bathrooms, with supplies. {number_of_bathrooms=2} {bring_supplies=yes}
      U: Yes, that's fine. Do they do the oven? {accept}
      S: They do.
      U: Marvelous, that's everything.
    - |
      U: Book [agency_name|Green Broom] to scrub every last corner of my apartment. {cleaning_type=deep}
      S: What time works?
      U: They have to be out by [finish_by_time|three], but I don't mind when they start. {arrival_time=dontcare}
      S: Anything else they should know?
      U: I'm sensitive to chemicals, so they should use what's under my sink. I have no animals. {bring_supplies=no} {has_pets=no}
      S: I have a deep clean [service_date|tomorrow], done by [finish_by_time|3 pm], one bathroom. {cleaning_type=deep} {number_of_bathrooms=1}
      U: Move it to [service_date|Saturday] and we're good. {accept}
      S: It is booked for then.
      U: Thank you.
    - |
      U: Can you recommend a cleaning company?
      S: [agency_name|Dust Busters] has 3.8 stars.
      U: Hmm, are there any others? {decline}
      S: [agency_name|Polished Home] has 4.8 stars and charges $35 an hour.
      U: Do they bring their own supplies?
      S: On request, yes.
      U: Is a deep clean the same hourly rate?
      S: It is.
      U: Great, I'll go with them when the time comes. That's all I need. {accept}
- domain: fundraising pages
  slots:
    campaign_title: [text, Title of the fundraising page, Campaign name]
    goal_amount: [money, Amount the campaign aims to raise, Target]
    seed_amount: [money, Amount the organiser puts in first, Own opening contribution]
    closing_date: [date, Date the campaign ends, Last day to give]
    visibility: [public/friends/only me, Who can see the page, Audience setting]
    number_of_organizers: [1/2/3, Number of people managing the page, Admin count]
    show_donor_names: [boolean, Whether to display who has given, Supporters are listed]
  chats:
    - |
      U: I want to raise [goal_amount|$3,000] for our playground, and I'll chip in [seed_amount|$100] to get it going.
      S: How about calling it [campaign_title|Swings for Elm Park]?
      U: Can the name be changed later?
      S: Yes, at any time.
      U: Then that's good enough. The more people who see it the better. {accept} {visibility=public}
      S: Please confirm a public page for [goal_amount|$3,000], closing [closing_date|June 1st], one organizer, donors listed. {visibility=public} {number_of_organizers=1} {show_donor_names=yes}
      U: My neighbor will be running it together with me. Everything else is right. {accept} {number_of_organizers=2}
      S: Your page is live.
      U: Fantastic, thank you.
    - |
      U: Set up a page called [campaign_title|New Wheels for Dara], please.
      S: Who should be able to find it?
      U: Just the people I know. I don't want strangers looking. {visibility=friends}
      S: What is the target?
      U: The chair costs about 5000, but we have some saved, so [goal_amount|3500 pounds].
      S: That is [campaign_title|New Wheels for Dara], for [goal_amount|£3,500], friends only, with donors' names hidden. {visibility=friends} {show_donor_names=no}
      U: Yes, that's how I want it. Do you take a cut? {accept}
      S: There is a 2% fee.
      U: I can live with that.
    - |
      U: How did my last fundraiser do?
      S: Choir Tour raised $1,240 and closed on May 5th.
      U: Nice. Start another that runs until [closing_date|Halloween], but keep it to myself while I work on it. {visibility=only me}
      S: Would you like to open with [seed_amount|$50] of your own?
      U: No, not this time. {decline}
      S: Should supporters be named on the page?
      U: Yes, they deserve the credit. I'll be handling it single-handed. {show_donor_names=yes} {number_of_organizers=1}
      S: The draft is saved.
      U: Thanks, I'll finish it tomorrow.
    - |
      U: My two sisters and I are going to run a collection for the food bank. {number_of_organizers=3}
      S: How much do you hope for, and by when?
      U: We'd like [goal_amount|eight hundred dollars] by [closing_date|November 20].
      S: I have [campaign_title|Fill the Shelves], [goal_amount|$800], public, starting with [seed_amount|$25] from you. {visibility=public}
      U: I can do better than that, put me down for [seed_amount|$60]. The rest is great. {accept}
      S: Done. Shall I publish it?
      U: First take off the end date, we'd like to leave it open. {closing_date=}
      S: It is published with no end date.
      U: That's perfect, thanks.
- domain: bicycle servicing
  slots:
    shop_name: [company, Name of the repair shop, Workshop]
    problem_description: [text, Description of the fault, What is wrong]
    drop_off_time: [time, Time the bike is left at the shop, Hand-in time]
    ready_by_time: [time, Time the bike should be ready, Collection time]
    bike_type: [road/mountain/electric/folding, Type of bicycle, Bike kind]
    number_of_bikes: [1/2/3, Number of bicycles to service, How many bikes]
    wants_loaner: [boolean, Whether to borrow a bike during the repair, Courtesy bike]
  chats:
    - |
      U: My bike has a [problem_description|slipping chain]. It's the kind with a battery and a motor. {bike_type=electric}
      S: [shop_name|Spoke and Sprocket] is half a mile away and does same day repairs.
      U: Do they lend out bikes in the meantime?
      S: They have a few.
      U: That shop is fine. I can leave it at [drop_off_time|8:30]. {accept}
      S: Confirming one electric bike at [shop_name|Spoke and Sprocket], in at [drop_off_time|8:30 am], ready by [ready_by_time|5 pm], no loaner. {number_of_bikes=1} {bike_type=electric} {wants_loaner=no}
      U: I'll need something to get to work on, though. {accept} {wants_loaner=yes}
      S: One will be waiting.
      U: Super, thanks.
    - |
      U: I'd like [shop_name|Gearhead Cycles] to look at my bike and my wife's. {number_of_bikes=2}
      S: What sort are they, and what is the trouble?
      U: They're the fat-tired ones for rocky trails, and both have [problem_description|spongy brakes]. {bike_type=mountain}
      S: When would you like them back?
      U: No later than [ready_by_time|quarter to six]. We can walk until then. {wants_loaner=no}
      S: That is 2 mountain bikes, in at [drop_off_time|9 am] and out by [ready_by_time|5:45 pm]. {number_of_bikes=2} {bike_type=mountain}
      U: Yes, that's good. What is their address? {accept}
      S: 77 Foundry Road.
      U: Got it, thank you.
    - |
      U: Where can I get a [problem_description|bent wheel] fixed?
      S: [shop_name|True Line Bikes] charges $25 for that.
      U: Do they work on folding bikes?
      S: Yes, all kinds.
      U: Are they open at 7 am?
      S: They open at 8.
      U: That'll do anyway. Thanks, I'm all set. {accept}
      S: Have a good ride.
      U: I will, bye.
    - |
      U: I need a service for the little bike I collapse and carry to the office. {bike_type=folding}
      S: Is there a shop you prefer?
      U: No, wherever there's an opening. {shop_name=dontcare}
      S: What times suit you?
      U: I'd want it back at [ready_by_time|4 pm] if I bring it in at [drop_off_time|noon].
      S: One folding bike at [shop_name|Chainring Cafe], [drop_off_time|12 pm] to [ready_by_time|4 pm], with a loaner. {number_of_bikes=1} {bike_type=folding} {wants_loaner=yes}
      U: I'd better bring it in at [drop_off_time|11] instead. Otherwise fine. {accept}
      S: That is booked.
      U: Cheers.
