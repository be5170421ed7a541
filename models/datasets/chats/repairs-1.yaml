- domain: bakery cake order
  slots:
    flavour: [chocolate/lemon/vanilla/carrot, flavour of the cake, which kind of cake]
    servings: [number, how many people the cake feeds, number of portions]
    candles: [number, number of candles, how many candles to include]
    pickup day: [date, day the cake is collected, collection date]
    name on cake: [person, name written on the cake, whose name goes in the icing]
    gluten free: [boolean, whether the cake is gluten free, made without gluten]
  chats:
    - |
      U: A lemon cake please, sorry, I meant carrot. {flavour=carrot}
      S: How many should it feed?
      U: Ten... make that [servings|fourteen].
    - |
      U: I need a cake for [servings|20] people with 6 candles, no, [candles|7], ready on [pickup day|Friday].
    - |
      U: Vanilla, not chocolate, and write [name on cake|Mirela] on it. {flavour=vanilla}
      S: When will you come for it?
      U: Not Monday, that's for sure.
      S: We are open all week.
      U: [pickup day|Wednesday] rather than Tuesday, then.
    - |
      U: Sorry to bother you, can I get a chocolate cake for [pickup day|3 May]? {flavour=chocolate}
      S: Of course. Anything else?
      U: It doesn't have to be gluten free. {gluten free=no}
    - |
      S: What shall we pipe on top?
      U: Jon. Or no, put [name on cake|Jonathan].
    - |
      U: Any cake except carrot.
      S: How about lemon? {flavour=lemon}
      U: Not lemon but vanilla, and add [candles|five] candles. {flavour=vanilla}
    - |
      U: A gluten free cake for [servings|8], please. {gluten free=yes}
      S: Noted.
      U: I said it was for 8 people but it's [servings|12].
      S: Changed.
      U: Actually that's all, thanks.
- domain: shoe repair
  slots:
    item: [text, what needs mending, the footwear brought in]
    job: [heels/soles/stitching/polish, type of repair, work to be done]
    drop off: [date, day the shoes are brought in, drop-off day]
    collect: [date, day the shoes are picked up, collection day]
    ticket: [code, ticket number, number on the repair stub]
    express: [boolean, whether the job is rushed, express service]
  chats:
    - |
      U: My [item|brown boots] need new soles. Heels, I mean. {job=heels}
      S: When can you bring them?
      U: Today, or no, [drop off|tomorrow].
    - |
      U: I'll leave them on [drop off|Monday] and fetch them Thursday, sorry, [collect|Saturday].
    - |
      U: It's the [item|sandals], not the loafers, and I don't need express. {express=no}
    - |
      S: What's the number on your stub?
      U: 4471. Oops, that's an old one. It's [ticket|5208].
      S: Found it. They are down for a polish.
      U: They need stitching instead of a polish. {job=stitching}
    - |
      U: No idea if you can help, but my [item|work shoes] need soles. {job=soles}
      S: We can. Is it urgent?
      U: No. Well, yes, it is, I need them by [collect|Friday]. {express=yes}
    - |
      U: Can you fix my trainers, I mean my [item|tennis shoes], and check on ticket [ticket|R-310]?
    - |
      U: I'll pick them up on [collect|the 9th].
      S: Fine.
      U: Move the pickup from the 9th to [collect|the 12th], please.
    - |
      S: When do you want them back?
      U: Any day but Sunday.
      S: Is [collect|Tuesday] all right?
      U: No problem at all. {accept}
- domain: milk delivery
  slots:
    milk: [whole/skimmed/oat/goat, type of milk, which milk is delivered]
    bottles: [1/2/3/4, bottles per delivery, how many bottles]
    start date: [date, first delivery, when deliveries begin]
    town: [city, town to deliver to, where the customer lives]
    leave at: [text, where to leave the milk, drop spot]
    eggs: [boolean, whether eggs are added, include eggs]
  chats:
    - |
      U: Two bottles of skimmed, no wait, three. {bottles=3} {milk=skimmed}
    - |
      U: Two bottles of whole, no wait, of oat. {bottles=2} {milk=oat}
      S: Which town?
      U: [town|Otley], not Ilkley. We've moved.
    - |
      U: Start on 1 March, scratch that, [start date|8 March], and leave it in the [leave at|porch].
      S: Eggs too?
      U: Yes please. Hmm, no, we have hens now. {eggs=no}
    - |
      U: I don't want goat milk.
      S: Which would you like?
      U: Whole, actually. Just one bottle. {milk=whole} {bottles=1}
    - |
      S: That's four bottles to [town|Frome] from [start date|Monday]. Right? {bottles=4}
      U: Two rather than four. The rest is right. {accept} {bottles=2}
    - |
      U: Don't put it on the step, put it in the [leave at|cool box].
      S: Will do.
      U: And I said no eggs before, but I do want them. {eggs=yes}
    - |
      U: We're in [town|Lewes], not far from the station. Can you start [start date|next week]?
    - |
      U: I live in Bath, sorry, force of habit, in [town|Wells]. Add eggs as well. {eggs=yes}
- domain: gym membership
  slots:
    current plan: [basic/plus/premium, plan the member has now, existing plan]
    new plan: [basic/plus/premium, plan the member wants, plan to switch to]
    member number: [code, membership number, member id]
    branch: [city, town of the gym, which branch]
    from date: [date, when the change starts, start date]
    locker: [boolean, whether a locker is wanted, locker rental]
  chats:
    - |
      U: I'm on basic and want premium, sorry, plus. {current plan=basic} {new plan=plus}
    - |
      U: I have plus, no, I have premium, and I want to go down to basic. {current plan=premium} {new plan=basic}
      S: From when?
      U: Not this month but [from date|1 June].
    - |
      U: My number is G2281, correction, [member number|G2218].
      S: Thanks. What can I do?
      U: Drop the locker and move me to the [branch|Derby] gym. {locker=no}
    - |
      U: Switch me to anything that isn't premium.
      S: Would plus suit you? {new plan=plus}
      U: Sure, why not. {accept}
    - |
      U: I train in [branch|Leeds].
      S: Leeds, got it.
      U: My mistake, the gym is in [branch|Bradford].
    - |
      U: I'd take premium over plus, starting [from date|today]. No need for a locker. {new plan=premium} {locker=no}
    - |
      S: Can I have your card number?
      U: Sorry, one second. [member number|770145].
      S: Would you like a locker?
      U: Nope... oh go on, I will. {locker=yes}
- domain: flower delivery
  slots:
    flowers: [text, kind of flowers, which flowers to send]
    recipient: [person, who gets the flowers, name of the receiver]
    sender: [person, who sends the flowers, customer's name]
    budget: [money, most to spend, price limit]
    delivery day: [date, day of delivery, when they should arrive]
    vase: [boolean, whether a vase is included, add a vase]
  chats:
    - |
      U: Send roses, no, [flowers|tulips], to [recipient|Amara Obi] on [delivery day|Sunday].
    - |
      U: [flowers|Peonies] instead of lilies, please. She has a cat.
      S: How much would you like to spend?
      U: £30. Let's say [budget|£45], it's her birthday.
    - |
      U: They're for [recipient|Hana], not for Petr. And sign them from [sender|Luis].
    - |
      U: Anything other than carnations.
      S: I suggest [flowers|freesias] in a vase. {vase=yes}
      U: Those are fine, but not the vase. {accept} {vase=no}
    - |
      U: Hello, this is [sender|Greta Holm]. I actually need them [delivery day|today].
      S: Who are they for?
      U: Anna Lind, sorry, [recipient|Anna Berg], she got married.
    - |
      U: Deliver on the 14th, or rather [delivery day|the 13th], and keep it under [budget|60 euros].
      S: Done.
      U: I told you 60, but my limit is really [budget|50 euros].
    - |
      U: I want [flowers|white roses] and a card to say sorry. {vase=dontcare} Vase or no vase, I don't mind.
    - |
      U: No vase. Wait, she doesn't own one, so put one in. {vase=yes}
- domain: plumber call-out
  slots:
    problem: [text, what is wrong, the fault]
    room: [kitchen/bathroom/garage/loft, room with the problem, where the fault is]
    day: [date, day of the visit, when the plumber comes]
    earliest: [time, earliest arrival time, come after]
    latest: [time, latest arrival time, come before]
    phone: [phone, contact number, customer's phone]
  chats:
    - |
      U: There's a [problem|dripping tap] in the kitchen. Bathroom, sorry. {room=bathroom}
      S: What time suits?
      U: After 9, no, after [earliest|10], and before [latest|2 pm].
    - |
      U: Come between [earliest|8] and 11... make it [latest|12].
    - |
      U: It isn't a leak, it's a [problem|blocked drain].
      S: Can we come on [day|Thursday]?
      U: Not Thursday.
      S: Which day, then?
      U: Friday. I take that back, [day|Saturday].
    - |
      U: Please come [day|tomorrow], but not before [earliest|9:30].
    - |
      S: What number can we ring?
      U: 07700 900412, no, that's work. Use [phone|07700 900853].
    - |
      U: We have [problem|no hot water]. Could someone come [day|Monday]?
      S: Yes, Monday is free.
      U: Did I say Monday? I meant [day|Tuesday].
    - |
      U: The pipe is in the loft, not the garage, and please ring me on [phone|0113 496 0721]. {room=loft}
    - |
      S: So he'll be there by [latest|5 pm] at the latest.
      U: By [latest|4 pm] rather than 5, if he can.
- domain: magazine subscription
  slots:
    title: [text, name of the magazine, which magazine]
    format: [print/digital/both, how it is delivered, edition type]
    months: [number, length in months, how long the subscription runs]
    email: [email, subscriber's email, email address]
    promo code: [code, discount code, voucher]
    auto renew: [boolean, whether it renews by itself, automatic renewal]
  chats:
    - |
      U: I'd like Garden Life, sorry, [title|Garden Weekly], for [months|six] months.
      S: On paper or online?
      U: Online. No, paper, I'm tired of screens. {format=print}
    - |
      U: [months|12] months, not 24, and don't renew it automatically. {auto renew=no}
    - |
      U: Sign me up for [title|Not Just Knitting], digital please. {format=digital}
      S: Any voucher?
      U: WINTER10, oh that one expired, [promo code|SPRING15].
    - |
      U: I gave you kb@example.com but it should be [email|k.bose@example.com].
    - |
      U: The magazine I want is not Boat World but [title|Coast and Sail].
      S: For how long?
      U: 3 months, hmm, better make it [months|9].
      S: Shall it roll over after that?
      U: No, no, don't do that. {auto renew=no}
    - |
      U: Change me from print to digital and apply code [promo code|HX42]. {format=digital}
    - |
      S: Which one would you like?
      U: Not Chess Monthly, I already get that.
      S: We also have [title|Puzzle Post].
      U: That actually sounds good. {accept}
    - |
      U: Turn renewal off. On! I meant on. {auto renew=yes}
- domain: dog grooming
  slots:
    dog name: [person, name of the dog, what the pet is called]
    owner: [person, name of the owner, customer name]
    breed: [text, breed of the dog, kind of dog]
    size: [small/medium/large, size of the dog, how big the dog is]
    time: [time, time of the groom, start time]
    nails: [boolean, whether nails are clipped, nail trim]
  chats:
    - |
      U: I'd like to bring Milo, sorry, [dog name|Pepper], in at [time|11].
      S: What kind of dog?
      U: A [breed|whippet], not a greyhound. People mix them up.
    - |
      U: He's small. Well, medium really. He doesn't need his nails done. {size=medium} {nails=no}
    - |
      U: Book my [breed|poodle] for 2:15, no sorry, [time|2:45], under my name, [owner|Dana Reyes].
    - |
      S: And your name?
      U: Biscuit. Ha, that's the dog. I'm [owner|Tom Achebe]. The dog is [dog name|Biscuit].
    - |
      U: Sorry for the noise. My [breed|beagle] needs a wash at [time|noon].
      S: Noon is free.
      U: Could we do [time|one o'clock] in place of noon, and clip the nails too? {nails=yes}
    - |
      U: Any time except 9 am.
      S: I have [time|10:30].
      U: Fine. Oh wait, I can't. [time|3 pm] please.
    - |
      U: You have her as medium, but she's large. {size=large}
      S: Updated. Anything else?
      U: No, nothing else.
- domain: parcel sending
  slots:
    from town: [city, town the parcel is sent from, origin]
    to town: [city, town the parcel goes to, destination]
    weight: [number, weight in kilos, how heavy it is]
    contents: [text, what is in the parcel, contents]
    speed: [economy/standard/express, delivery speed, service level]
    signature: [boolean, whether it must be signed for, signature on delivery]
  chats:
    - |
      U: A parcel from [from town|Cork] to Galway, I mean to [to town|Sligo].
    - |
      U: From Porto, sorry, from [from town|Braga], to [to town|Lisbon], by express. {speed=express}
      S: How heavy?
      U: 4 kilos. Hang on, the scale says [weight|5.5].
    - |
      U: Standard rather than express. Nobody has to sign. {speed=standard} {signature=no}
    - |
      S: What's inside?
      U: [contents|Books]. Nothing fragile, no glass.
      S: And the speed?
      U: Not economy, it took weeks last time.
    - |
      U: I'm sending [contents|baby clothes] to [to town|Graz].
      S: To Graz, fine.
      U: Wrong town, sorry. It's going to [to town|Linz].
    - |
      S: So from [from town|Malmö] to [to town|Lund], [weight|2] kilos?
      U: Other way round. From [from town|Lund] to [to town|Malmö]. The weight is right. {accept}
    - |
      U: It's a lamp, or rather a [contents|lampshade], and it weighs [weight|1] kilo. Please get it signed for. {signature=yes}
    - |
      U: express... nah, economy will do {speed=economy}
- domain: tennis club court
  slots:
    surface: [clay/grass/hard, court surface, type of court]
    day: [date, day of play, date]
    start: [time, when play starts, start time]
    end: [time, when play ends, finish time]
    players: [2/3/4, number of players, how many are playing]
    lights: [boolean, whether floodlights are needed, lights on]
  chats:
    - |
      U: A court on [day|Saturday] from 5, sorry, from [start|6] until [end|7:30].
      S: How many of you?
      U: Four. No, Ben dropped out, three. {players=3}
    - |
      U: Clay, not grass, and we won't need the lights. {surface=clay} {lights=no}
    - |
      U: We'll start at [start|10 am] and stop at 11, actually at [end|midday].
    - |
      U: I'd actually like a hard court for two on [day|Sunday]. {surface=hard} {players=2}
      S: Booked.
      U: I typed Sunday but I was thinking of [day|Monday].
    - |
      U: Whatever you have apart from clay.
      S: Grass at [start|4 pm]? {surface=grass}
      U: Grass yes, 4 no. Start us at [start|5]. {surface=grass}
    - |
      U: Put us down for four instead of two, and switch the lights on. {players=4} {lights=yes}
    - |
      S: Which day?
      U: wed or no [day|thurs]
      S: Floodlights?
      U: yes, sorry, should have said {lights=yes}
- domain: bookshop order
  slots:
    title: [text, title of the book, which book]
    author: [person, who wrote the book, author]
    customer: [person, name of the buyer, who the order is for]
    binding: [paperback/hardback, type of cover, binding]
    copies: [number, number of copies, quantity]
    gift wrap: [boolean, whether it is wrapped, gift wrapping]
  chats:
    - |
      U: Can you order The Salt Road, no, [title|The Salt House], by [author|Ida Marsh]?
      S: How many?
      U: One. Make it [copies|two].
    - |
      U: I want [title|No Way Home for Otto] in paperback. {binding=paperback}
      S: Certainly.
      U: On second thoughts, hardback. And wrap it. {binding=hardback} {gift wrap=yes}
    - |
      U: It's by [author|Kenji Mori], not Kenji Mura.
    - |
      U: [copies|Six] copies of [title|Winter Bees], hardback, sorry, paperback. {binding=paperback}
      S: Whose name on the order?
      U: Put Sam. No, my wife will fetch them, put [customer|Leila Haddad].
    - |
      U: I asked for Blue Harbour but the right title is [title|Blue Harvest]. Also, skip the wrapping. {gift wrap=no}
    - |
      U: Not the hardback, it's too heavy for her. Do you have it at all?
      S: We have the paperback. Shall I keep one? {binding=paperback}
      U: Yes, keep [copies|three] rather than one. {accept}
    - |
      U: Sorry, I'm [customer|Piotr Zajac], I rang earlier about [title|A Quiet Field].
- domain: dry cleaner
  slots:
    garment: [text, item to be cleaned, the clothing]
    pieces: [number, number of items, how many pieces]
    stain: [text, what caused the stain, type of stain]
    ready by: [date, day it must be ready, due date]
    starch: [none/light/heavy, amount of starch, starch level]
    home delivery: [boolean, whether it is delivered home, deliver to the customer]
  chats:
    - |
      U: I have five, no, [pieces|six] [garment|shirts], light starch. {starch=light}
    - |
      U: It's a [garment|silk tie] with coffee on it. [stain|Tea], rather.
      S: When do you need it?
      U: [ready by|Thursday]. Not Friday, I leave then.
    - |
      U: Heavy starch, ugh, no, light. And bring them to my house. {starch=light} {home delivery=yes}
    - |
      U: No starch on the [garment|tablecloths], please. {starch=none}
      S: Shall we deliver?
      U: Please do. Actually don't, I pass your door daily. {home delivery=no}
    - |
      S: I have a [garment|jacket] with [stain|ink] on it. Correct?
      U: The stain is right, but it's a [garment|coat] and not a jacket. {accept}
    - |
      U: I dropped off [pieces|3] things for [ready by|Monday].
      S: Yes, I see them.
      U: I miscounted, there were [pieces|4].
    - |
      U: I'm not sure it will come out, it's [stain|red wine] on a [garment|linen dress].
    - |
      U: Have it done by the 20th, pardon me, [ready by|the 18th]. I don't need delivery. {home delivery=no}
