- domain: language lessons
  slots:
    language: [text, language to learn, which language]
    tutor: [person, name of the tutor, who teaches]
    first lesson: [date, date of the first lesson, when lessons start]
    hours: [number, hours a week, weekly study hours]
    max price: [money, highest price per lesson, budget for a lesson]
    format: [online/classroom/at home, lesson format, where lessons take place]
  chats:
    - |
      U: I want to learn [language|Italian], online. {format=online}
      S: When would you like to begin?
      U: I'm having second thoughts about Italian. Cross it out for now. {language=}
    - |
      U: [hours|Three] hours a week from [first lesson|September].
      S: Good. Do you have a budget?
      U: [max price|$25] a lesson.
      S: That's saved.
      U: Could you erase the weekly hours? I'm waiting for my new shifts. {hours=}
    - |
      U: Classroom lessons with [tutor|Elena Petrova]. {format=classroom}
      S: She has a few spaces.
      U: Keep her, but the classroom part no longer applies. {format=}
    - |
      U: Who teaches [language|Korean]?
      S: Min-jun Lee, rated 4.6, and Hana Cho, rated 4.9.
      U: The better rated one. {tutor=Hana Cho}
    - |
      U: Which courses still have room?
      S: a) German\nb) Arabic\nc) Welsh
      U: Option b. {language=Arabic}
    - |
      U: When can I start [language|Polish]?
      S: I can enrol you from **[first lesson|next Monday]**.\n\n**To get ready**\n1. Take our 15-minute level test.\n2. Download the workbook.\n3. Write down three goals.\n\nYou may move a lesson for free with a day's notice.
      U: Great, put me in. {accept}
    - |
      U: [language|Spanish], for no more than [max price|20 pounds] a time.
      S: I'll find some tutors.
      U: Don't bother. I've decided against lessons altogether. {language=} {max price=}
    - |
      U: I'd like lessons at home. {format=at home}
      S: Certainly.
      U: By the way, have you seen the photos of the whale off Lisbon? 18 metres long!
- domain: marquee hire
  slots:
    occasion: [text, type of event, what the marquee is for]
    town: [city, town of the event, where it goes up]
    setup day: [date, day it is put up, setup date]
    takedown day: [date, day it is taken down, removal date]
    guests: [number, number of guests, how many people]
    chairs: [number, number of chairs, how many seats to hire]
    heating: [boolean, whether heaters are included, wants heating]
  chats:
    - |
      U: We have [guests|80] guests and need [chairs|60] chairs.
      S: Noted. What's the occasion?
      U: A [occasion|wedding]. And remove the chair count, we may borrow some. {chairs=}
    - |
      U: Put it up on [setup day|Friday] and take it down on [takedown day|Monday].
      S: All right. Where?
      U: In [town|Ludlow].
      S: Thanks. Is all that firm?
      U: The day it goes up isn't. Please unset that. {setup day=}
    - |
      U: A marquee in [town|Kendal] with heaters. {heating=yes}
      S: For how many people?
      U: Hold on. The Kendal site has fallen through, so lose that. {town=}
    - |
      U: When could you set up?
      S: - 4 July\n- 11 July\n- 25 July
      U: The soonest. {setup day=4 July}
    - |
      U: It's an evening [occasion|birthday party] in the garden.
      S: I suggest we add **heaters** to your hire.\n\n**Good to know**\n- They warm the tent in 20 minutes.\n- Fuel is included.\n- They stand outside and blow air in.\n\nEven in summer, a tent cools quickly after 9 pm. {heating=yes}
      U: Yes please, add them. {accept}
    - |
      U: A tent for [guests|120] people at our [occasion|summer fair] on [setup day|8 June].
      S: I'll draw up a quote.
      U: The committee just voted it down. Please bin the whole enquiry. {guests=} {occasion=} {setup day=}
    - |
      U: Take it away on [takedown day|Sunday], please.
      S: Sunday is fine.
      U: What happens to the deposit if the party is called off?
- domain: gift card
  slots:
    amount: [money, value of the card, how much to put on it]
    recipient email: [email, email of the receiver, where the card is sent]
    buyer email: [email, email of the buyer, where the receipt is sent]
    message: [text, greeting on the card, note to print]
    send date: [date, when the card is sent, delivery date]
    design: [balloons/flowers/stars/plain, card design, picture on the card]
  chats:
    - |
      U: A [amount|£30] card saying [message|Well done you].
      S: Lovely. Which design?
      U: Stars. And rub out the greeting, it sounds silly. {design=stars} {message=}
    - |
      U: Send the card to [recipient email|kit@example.org] and the receipt to [buyer email|dana@example.com].
      S: Both saved.
      U: The address for the receipt is dead. Get rid of it. {buyer email=}
    - |
      U: [amount|Fifty dollars], to arrive on [send date|Christmas Eve].
      S: Shall I take payment?
      U: Not yet. Hold off on the amount until I've asked my brother. {amount=}
    - |
      U: What values do you sell?
      S: Cards come in €10, €25 and €100.
      U: The smallest, please. {amount=€10}
    - |
      U: Show me the pictures.
      S: 1. Flowers\n2. Balloons\n3. Stars
      U: I like the top one. {design=flowers}
    - |
      U: It's for a colleague who is retiring. What should I write?
      S: You could use "**[message|Enjoy every slow morning]**".\n\nIt works because it is:\n- **short** enough for the card\n- **warm** but not too personal\n- **safe** to send from a whole team\n\nThere's room for 60 letters in all.
      U: Nah, I'll write my own. {decline}
    - |
      U: The balloons one, sent on [send date|Saturday]. {design=balloons}
      S: Done.
      U: I'd better not forget to phone her as well.
    - |
      U: Make it [amount|£20].
      S: £20, got it.
      U: Funny, my first job in Luton paid 3 pounds an hour.
- domain: broadband install
  slots:
    plan: [text, name of the package, broadband plan]
    account number: [code, customer account number, account id]
    promo code: [code, promotion code, offer code]
    install day: [date, installation date, when the fitter comes]
    install time: [time, installation time, hour of the visit]
    contract months: [12/18/24, contract length in months, how long the contract runs]
    landline: [boolean, whether a landline is added, wants a home phone]
  chats:
    - |
      U: [plan|Fibre Plus] on a 24 month contract. {contract months=24}
      S: Good choice. When shall we fit it?
      U: Two years is a long time. Leave the term empty while I think. {contract months=}
    - |
      U: My account is [account number|88104427] and I have the promo [promo code|FAST50].
      S: That promo has expired.
      U: Oh well, take it out then. {promo code=}
    - |
      U: Fit it on [install day|the 14th] at [install time|11 am].
      S: Do you want a landline too?
      U: No. {landline=no}
      S: Understood.
      U: About 11 am, I can't promise that. Take it off and keep the day. {install time=}
    - |
      U: What plans are there?
      S: 1. **Starter** - 40 Mb\n2. **Family Max** - 500 Mb\n3. **Everyday** - 150 Mb
      U: Give me the fastest. {plan=Family Max}
    - |
      U: I only use email and the news.
      S: Then I recommend **[plan|Lite Connect]**.\n\n#### Included\n- A router, posted free\n- No limit on data\n- Help by phone from 8 am to 8 pm\n\n#### Not included\n- TV channels\n- A landline\n\nYou can move up to a faster plan at any time.
      U: That'll do me nicely. {accept}
    - |
      U: I want [plan|Gig One] with a landline, fitted [install day|next week]. {landline=yes}
      S: There is a £90 setup fee.
      U: Then I'm out. Scrap the lot. {plan=} {landline=} {install day=}
    - |
      U: Hi, I'm moving abroad.
      S: How can I help with that?
      U: Please close account [account number|BB-302918].
- domain: furniture order
  slots:
    product: [text, piece of furniture, what to buy]
    colour: [grey/green/blue/cream, colour, shade of the fabric]
    quantity: [number, how many to order, number of pieces]
    town: [city, delivery town, where it is delivered]
    delivery date: [date, delivery date, when it arrives]
    assembly: [boolean, whether assembly is included, wants it put together]
  chats:
    - |
      U: The [product|Harlow sofa] in green. {colour=green}
      S: Where is it going?
      U: To [town|Stirling].
      S: Thank you.
      U: I'm no longer sure about green. Reset that choice. {colour=}
    - |
      U: [quantity|Four] [product|dining chairs], assembled please. {assembly=yes}
      S: Assembly is £10 each.
      U: I see. Don't record a yes or a no for that yet. {assembly=}
    - |
      U: An [product|oak bookcase] for [delivery date|2 October].
      S: Anything else?
      U: Take the bookcase out of my basket. I'll find something else for that delivery. {product=}
    - |
      U: I need a bed for a small room.
      S: We have the Nook at 90 cm wide, the Haven at 135 cm and the Regent at 180 cm.
      U: The narrowest. {product=Nook}
    - |
      U: When can you bring the [product|wardrobe]?
      S: • Tuesday, £20\n• Thursday, free\n• Saturday, £35
      U: The free slot. {delivery date=Thursday}
    - |
      U: Which colour is best with a dog?
      S: I'd order it in **grey**.\n\n- **Hair:** most shades blend in.\n- **Mud:** it brushes off when dry.\n- **Fading:** very little, even by a window.\n\nCream shows every mark, and blue shows pale fur. All our covers wash at 30 degrees. {colour=grey}
      U: No, that's too dull for me. {decline}
    - |
      U: A blue [product|armchair], please. {colour=blue}
      S: It's in your basket.
      U: Will the driver remove the packaging?
    - |
      U: Deliver it to [town|Truro].
      S: Truro is in our area.
      U: Good. My sister in Boston is running a marathon on Sunday. I'm so proud.
- domain: watch repair
  slots:
    brand: [company, maker of the watch, watch brand]
    job: [text, work to be done, the repair needed]
    owner: [person, owner of the watch, customer name]
    collector: [person, who picks the watch up, person collecting]
    ready by: [date, day it must be ready, deadline]
    cost limit: [money, most the repair may cost, spending cap]
  chats:
    - |
      U: I'm [owner|Ravi Menon]. My friend [collector|Jess] will pick it up.
      S: Thanks. What does it need?
      U: A [job|new strap]. Oh, and Jess can't collect it now, so take her off. {collector=}
    - |
      U: Please [job|replace the glass] by [ready by|Friday].
      S: That will be tight.
      U: Then drop the deadline for now. {ready by=}
    - |
      U: It's a [brand|Seiko]. Don't go over [cost limit|£75].
      S: The dial doesn't say Seiko.
      U: I must have got the make wrong. Strike it from the form. {brand=}
    - |
      U: It keeps stopping. What can you do?
      S: 1. Battery change, 10 minutes\n2. Clean and oil, 3 days\n3. Full rebuild, 4 weeks
      U: The quick one. {job=Battery change}
    - |
      U: My [brand|Tissot] has mist under the glass.
      S: I suggest a **[job|reseal]** as soon as you can.\n\n**Why it matters**\n1. Damp rusts the small parts.\n2. It can stain the dial.\n3. It won't dry out alone.\n\nMeanwhile, keep the crown pushed in and don't put the watch on a radiator.
      U: Go ahead with that. {accept}
    - |
      U: I need a [job|service] on my [brand|Omega] by [ready by|March].
      S: It would be about £400.
      U: Goodness. I withdraw the request, thank you. {job=} {brand=} {ready by=}
    - |
      U: The name is [owner|Agnes Holt].
      S: Thank you, Mrs Holt.
      U: What a nice shop. It reminds me of one I saw in Prague in 1998.
- domain: party room booking
  slots:
    venue: [text, name of the venue, which hall or room]
    town: [city, town of the venue, where the party is]
    date: [date, day of the party, party date]
    start time: [time, when the party starts, start]
    end time: [time, when the party ends, finish]
    guests: [number, number of guests, headcount]
    food: [buffet/barbecue/snacks, type of food, catering]
  chats:
    - |
      U: From [start time|7 pm] to [end time|midnight] on [date|Saturday].
      S: For how many?
      U: About [guests|35]. Actually, leave the finish open. {end time=}
    - |
      U: We'd like [venue|The Old Forge] in [town|Lewes].
      S: It has no step-free access, I'm afraid.
      U: Then that venue is out. The town stays. {venue=}
    - |
      U: A buffet for [guests|fifty]. {food=buffet}
      S: Got it. Which day?
      U: [date|May 30].
      S: Thanks.
      U: Fifty was only a guess. Please discard it. {guests=}
    - |
      U: What rooms are there in [town|Ely]?
      S: - Maltings Loft, holds 40\n- River Hall, holds 150\n- The Snug, holds 15
      U: The biggest, please. {venue=River Hall}
    - |
      U: What food can you do?
      S: Snacks, a barbecue or a buffet.
      U: Let's have the first. {food=snacks}
    - |
      U: When should a party for toddlers begin?
      S: I'd start at **[start time|10:30 am]**.\n\n**A simple plan**\n1. Free play for 30 minutes\n2. One or two games\n3. Food and cake\n\nSmall children are happiest before their nap, and the room is quieter in the morning.
      U: Makes sense. We'll do that. {accept}
    - |
      U: Hold [venue|Unity Hall] for [date|9 November], from [start time|six].
      S: Do you want food?
      U: Sorry, I've just heard the party is off. Release it all. {venue=} {date=} {start time=}
    - |
      U: A barbecue, please. {food=barbecue}
      S: That's added.
      U: Do we have to clear the tables ourselves?
- domain: water account move
  slots:
    old town: [city, town being left, previous town]
    new town: [city, town moved to, town of the new home]
    move date: [date, moving day, when the move happens]
    occupants: [number, people in the home, household size]
    meter id: [code, meter serial number, id on the meter]
    billing: [monthly/quarterly/yearly, how often bills come, billing period]
  chats:
    - |
      U: We're moving from [old town|Wigan] to [new town|Preston].
      S: On what date?
      U: The purchase just collapsed. Blank out where we're going, but we're still leaving. {new town=}
    - |
      U: The meter is [meter id|WM40-7731] and there are [occupants|3] of us.
      S: Thanks, I have both.
      U: I misread the serial. Throw that one away. {meter id=}
    - |
      U: I move on [move date|28 August]. Bill me quarterly. {billing=quarterly}
      S: Is there anything else?
      U: Yes, I retract the quarterly thing. I'll tell you later how I want to pay. {billing=}
    - |
      U: I don't know which meter is mine.
      S: There are two. M1180 is in the cellar and M2265 is by the gate.
      U: Mine's the outdoor one. {meter id=M2265}
    - |
      U: I find big bills hard to manage.
      S: I can move you to **monthly** bills.\n\n**How it helps**\n- The cost is spread over 12 payments.\n- There's no extra charge.\n- We review the amount twice a year.\n\nIf you pay too much, we send the rest back. {billing=monthly}
      U: Please do. {accept}
    - |
      U: When will the new account open? I'm going to [new town|Carlisle].
      S: I can put your move down as **[move date|1 June]**.\n\nOn the day:\n- Read the meter at both homes.\n- Find the stop tap.\n- Take a photo of each reading.\n\nYour last bill follows within 14 days.
      U: No, don't. That isn't right. {decline}
    - |
      U: There will be [occupants|five] people in the house.
      S: Thank you.
      U: Sorry for yawning. The baby woke at 4:30 again.
- domain: cake order
  slots:
    cake: [text, kind of cake, which cake]
    inscription: [text, words on the cake, iced message]
    servings: [number, number of servings, how many it feeds]
    pickup day: [date, day of collection, when the cake is fetched]
    pickup time: [time, time of collection, hour to fetch it]
    tiers: [1/2/3, number of tiers, how many layers high]
    gluten free: [boolean, whether it is gluten free, no gluten]
  chats:
    - |
      U: A [cake|lemon drizzle] for [servings|12], two tiers. {tiers=2}
      S: When do you need it?
      U: [pickup day|Thursday]. And forget what I said about tiers. {tiers=}
    - |
      U: Write [inscription|Happy 40th Sam] on a [cake|carrot cake].
      S: Will do.
      U: Wait, is he even 40? Pull that wording until I've checked. {inscription=}
    - |
      U: Gluten free, for [pickup day|Sunday] at [pickup time|noon]. {gluten free=yes}
      S: Got it.
      U: The gluten thing was about a different order. Remove my answer there. {gluten free=}
    - |
      U: What do you bake?
      S: Black Forest, Victoria Sponge, Coffee Walnut and Red Velvet.
      U: The third one you said. {cake=Coffee Walnut}
    - |
      U: When can I come on [pickup day|Friday]?
      S: 1. 8:15 am\n2. 1 pm\n3. 4:45 pm
      U: The earliest, before work. {pickup time=8:15 am}
    - |
      U: I need a cake that travels well.
      S: I'd pick our **[cake|ginger loaf]** for you.\n\n- There's **no cream**, so it needs no fridge.\n- It's **firm**, so it won't slide.\n- It keeps for **5 days**.\n\nPut the box flat on the floor of the car, out of the sun.
      U: Sold! {accept}
    - |
      U: A [cake|cheesecake] for [servings|twenty], ready at [pickup time|3].
      S: Which day?
      U: Mum says she's baking one herself. So no order after all, sorry. {cake=} {servings=} {pickup time=}
    - |
      U: Just one tier. {tiers=1}
      S: One tier, noted.
      U: Remind me not to leave without the candles.
- domain: costume hire
  slots:
    costume: [text, the costume, outfit to hire]
    size: [small/medium/large, costume size, size to fit]
    collect day: [date, day the costume is collected, start of hire]
    return day: [date, day the costume is returned, end of hire]
    member number: [code, membership number, loyalty card id]
    wig: [boolean, whether a wig is included, add a wig]
  chats:
    - |
      U: A [costume|pirate] outfit in large. {size=large}
      S: Our sizes run small.
      U: Then unpick the size. I'll measure myself tonight. {size=}
    - |
      U: I'll collect on [collect day|30 October] and return it on [return day|2 November].
      S: Are you a member?
      U: Yes, number [member number|C-4418].
      S: Thank you.
      U: Sorry, I can't commit to when I bring it back. Clear that one. {return day=}
    - |
      U: The [costume|Ice Queen] with a wig, for pickup on [collect day|Friday]. {wig=yes}
      S: It's reserved.
      U: My friend is going as that! No Ice Queen for me, then. I'll choose another later. {costume=}
    - |
      U: What's left for tonight?
      S: * Astronaut\n* Banana\n* Roman Soldier
      U: The one at the bottom of the list. {costume=Roman Soldier}
    - |
      U: I want to go as a [costume|judge].
      S: Shall I add a **wig** to that?\n\n**About our wigs**\n- Washed after every hire\n- One size, with an inner strap\n- £6 for the weekend\n\nPlease don't brush it or use hairspray. Bring it back in its own box. {wig=yes}
      U: I'll pass, thanks. {decline} {wig=no}
    - |
      U: A medium [costume|gorilla suit] until [return day|Monday]. {size=medium}
      S: Anything to go with it?
      U: Turns out it isn't fancy dress. Abandon the whole hire. {size=} {costume=} {return day=}
    - |
      U: My card number is [member number|559021].
      S: Welcome back.
      U: Thanks. We spent two weeks in Venice and I ate far too much.
- domain: parcel return
  slots:
    order number: [code, number of the order, original order id]
    return code: [code, code on the return label, return reference]
    item: [text, item being returned, what goes back]
    reason: [text, reason for the return, why it goes back]
    outcome: [refund/exchange/store credit, what the customer wants, resolution]
    collection day: [date, day the parcel is collected, courier pickup date]
  chats:
    - |
      U: I'm returning the [item|boots] because they're [reason|too tight].
      S: Sorry to hear that. What would you like instead?
      U: An exchange. But delete the reason I gave, it's not quite right. {outcome=exchange} {reason=}
    - |
      U: Order [order number|302-7718], return label [return code|RT99X].
      S: That label has been used already.
      U: It must be an old label. Disregard its code. {return code=}
    - |
      U: Store credit for the [item|kettle], please. {outcome=store credit}
      S: When can we collect it?
      U: [collection day|Tuesday].
      S: Tuesday is booked.
      U: I was too quick to say store credit. Put that back to undecided. {outcome=}
    - |
      U: I want to send something back from order [order number|B6620].
      S: It had a wool scarf at £22, a rain jacket at £80 and hiking socks at £9.
      U: The most expensive thing. {item=rain jacket}
    - |
      U: What are my choices?
      S: 1. Exchange\n2. Refund\n3. Store credit
      U: 2 {outcome=refund}
    - |
      U: The [item|mirror] [reason|arrived cracked].
      S: I'm sorry, I can have it collected on **[collection day|Wednesday]**.\n\n**How to pack it**\n1. Tape across the glass.\n2. Use the box it came in.\n3. Write FRAGILE on two sides.\n\nThe driver brings a label, so you needn't print one.
      U: That works for me. {accept}
    - |
      U: A refund on the [item|blender], it's [reason|too loud]. {outcome=refund}
      S: Return postage is £7.
      U: In that case I'll keep it. Stop the return. {outcome=} {item=} {reason=}
    - |
      U: I bought the wrong thing.
      S: Which purchase was that?
      U: Please cancel [order number|ORD-48855] and give me my money back. {outcome=refund}
- domain: fitness class
  slots:
    class: [text, name of the class, which workout]
    studio town: [city, town of the studio, which branch]
    day: [date, day of the class, when to go]
    time: [time, start time of the class, class hour]
    coach: [person, who leads the class, trainer]
    mat: [boolean, whether a mat is hired, needs a mat]
  chats:
    - |
      U: [class|Gentle Yoga] at [time|6:15] on [day|Wednesday].
      S: Which studio?
      U: I'm not sure Wednesday will happen. Take the day back out. {day=}
    - |
      U: I'd like [class|Boxfit] in [studio town|Salford].
      S: Any coach?
      U: [coach|Dele].
      S: Dele teaches it twice a week.
      U: Good. Stop limiting it to Salford, though. {studio town=}
    - |
      U: What's on [day|tomorrow]?
      S: - 7 am: Spin Express\n- 1 pm: Core Strength\n- 8 pm: Slow Stretch
      U: The evening one. {class=Slow Stretch} {time=8 pm}
    - |
      U: I want something easy on the knees.
      S: Try **[class|Aqua Move]**, and I can book it now.\n\n**What to expect**\n- 45 minutes in waist-deep water\n- No jumping\n- Groups of up to 12\n\nBring a towel and a coin for the locker. You don't need to be a swimmer.
      U: Not for me, I hate pools. {decline}
    - |
      U: Is there a quiet time for [class|Pilates]?
      S: I can give you the **[time|2 pm]** session.\n\nIt's usually the calmest because:\n- the lunch crowd has gone\n- the schools aren't out yet\n\nPlease come 5 minutes early. The door is shut once the class begins.
      U: Yep, I'll take it. {accept}
    - |
      U: Book me in with [coach|Freya Lund], and I need a mat. {mat=yes}
      S: Done.
      U: How late can I drop out without paying?
    - |
      U: [class|Zumba], please.
      S: You're on the list.
      U: Thanks. Did you see Leicester won 3-0 on Saturday?
