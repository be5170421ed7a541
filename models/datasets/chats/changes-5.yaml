- domain: bagel breakfast box
  slots:
    bagel: [text, bagel type, which bagel]
    spread: [text, spread, topping]
    count: [number, number of bagels, how many]
    time: [time, delivery time, when to bring it]
    toasted: [boolean, whether bagels are toasted, toast them]
  chats:
    - |
      U: morning! can we get [count|15] bagels at [time|8:45], everything except onion is ok
      S: Spreads:\n1. Plain cream cheese\n2. Hummus\n3. Honey butter
      U: we'll have 2 {spread=Hummus}
      S: Toasted?
      U: No one will care {toasted=dontcare}
      S: Okay.
      U: I shouldn't have said 8:45, please take it off {time=}
    - |
      U: [count|6] [bagel|sesmae] bagles toastd {toasted=yes}
      S: Want **[spread|smoked salmon spread]** with those?\n\n- Made fresh every morning\n- One tub covers 6 bagels\n- Contains fish and milk\n\nWe also include knives and napkins. Orders placed before 7 usually arrive within 45 minutes.
      U: I'm good without it {decline}
      S: Another spread?
      U: jam, or wait, [spread|peanut butter]
      S: Added.
      U: someone already brought donuts, so cancel mine {count=} {bagel=} {toasted=} {spread=}
    - |
      U: Is it true New York bagels are better because of the water?
      S: So they say!
      U: Huh. Send [count|ten] [bagel|poppy seed] and also a tub of [spread|chive cream cheese]
      S: Done.
      U: I no longer want poppy seed {bagel=}
    - |
      U: I hate raisin and I don't need them before 9
      S: Which bagel would you like?
      U: [bagel|whole wheat], not toasted {toasted=no}
      S: Okay.
      U: Did you have breakfast?
- domain: locksmith callout
  slots:
    job: [text, what needs doing, lock job]
    door: [front/back/garage, which door, door]
    address: [text, address, where to go]
    time: [time, arrival time, when to come]
    keys: [number, number of spare keys, extra keys]
  chats:
    - |
      U: I need a [job|lock change] at [address|22 Fenn Road]. It's not the front door
      S: Which one?
      U: the garage, sorry, the back {door=back}
      S: We can come at:\n1. 10:00\n2. 13:30\n3. 17:00
      U: earliest please {time=10:00}
      S: Booked.
      U: I've lost three sets of keys this year already
    - |
      U: [job|snaped key] in the fornt door {door=front}
      S: A locksmith can be there at **[time|6:40 pm]**. Shall I send him?\n\n**While you wait**\n- Don't push the piece further in\n- Don't use glue\n- Have some ID ready\n\nMost jobs like this take 20 minutes and the lock can usually be saved.
      U: yes send him {accept}
      S: Address?
      U: wait, I got it out with tweezers. don't need anything now {job=} {door=} {time=}
    - |
      U: Come at [time|3] to [job|fit a deadbolt] and cut [keys|four] spares
      S: Noted.
      U: The spare keys aren't needed, take them off {keys=}
      S: Okay.
      U: Could you pick a lock if you had hands?
    - |
      U: I'm at [address|5 Orchard Way] and 5 pm would be a bad time
      S: When's good?
      U: Other than that I don't care {time=dontcare}
      S: How many spares?
      U: [keys|tow]
      S: Noted.
      U: Scrub the address, it's for my mother's house and I need to look it up {address=}
- domain: swimming lessons
  slots:
    child: [person, name of the child, swimmer]
    parent: [person, name of the parent, who is signing up]
    age: [number, age of the child, years old]
    day: [date, lesson day, which day]
    pool: [text, pool, where lessons are held]
    group: [private/group, lesson type, private or group]
  chats:
    - |
      U: Hello, I'm [parent|Dana Weiss]. [child|Eli] is [age|6] and needs lessons, only we can't manage Tuesdays
      S: Pools:\n1. Central Baths\n2. Oakwood School\n3. Marina Center
      U: The second is right by us {pool=Oakwood School}
      S: Private or group?
      U: He'd be fine in either {group=dontcare}
      S: Okay.
      U: I didn't learn until I was 25 myself
    - |
      U: my dauhgter [child|Zara] is scared of watter
      S: Private lessons would be best for her. Shall I choose that? {group=private}\n\n### What we do\n1. Start on the steps\n2. Blow bubbles and play\n3. Float with support\n\nMost children join a group after 5 or 6 weeks. Parents can watch from the side.
      U: Yes I think that's best {accept}
      S: How old is she?
      U: 4, well she turned [age|5] yesterday
      S: Thanks.
      U: She's refusing to go, so please cancel the sign-up {child=} {group=} {age=}
    - |
      U: Enroll [child|Kofi] on [day|Saturdays] and put me, [parent|Abena Mensah], as the contact
      S: At [pool|Northside Leisure]?
      U: We'd like to avoid Northside {decline}
      S: Okay.
      U: Also Saturdays have stopped working for us, remove that {day=}
    - |
      U: can you swim?
      S: I'd short-circuit. Can I help?
      U: Group lessons at [pool|Riverbank Pool] on Monday, I mean [day|Thursday] {group=group}
      S: Noted.
      U: Please deselect the pool {pool=}
- domain: picture framing
  slots:
    artwork: [text, what is being framed, the item]
    frame: [text, frame material or style, frame]
    glass: [standard/anti-glare/museum, type of glass, glazing]
    budget: [money, spending limit, budget]
    ready_by: [date, when it should be ready, due date]
  chats:
    - |
      U: I want my [artwork|diploma] framed by [ready_by|the 30th]. Gold frames aren't my thing
      S: How about:\n1. Black metal\n2. Natural oak\n3. White wood
      U: Probably the second {frame=Natural oak}
      S: Glass?
      U: I wouldn't know the difference, any {glass=dontcare}
      S: Okay.
      U: It took me seven years in Boston to get that thing
    - |
      U: [artwork|watercolr paintng], max [budget|$140]
      S: I'd protect it with museum glass. Shall I include that? {glass=museum}\n\n**Why**\n- Blocks 99% of UV\n- Almost no reflection\n- Stops colors fading\n\nStandard glass is fine for posters. Either way, don't hang it in a bathroom or over a radiator.
      U: No, that sounds pricey {decline}
      S: Which glass then?
      U: standard. Hmm, no, anti-glare {glass=anti-glare}
      S: Okay.
      U: You can ignore the budget now {budget=}
    - |
      U: Frame a [artwork|football shirt] in [frame|walnut] and have it done for [ready_by|Friday]
      S: We can't do Friday.
      U: Then there's no point, cancel my request {artwork=} {frame=} {ready_by=}
      S: Cancelled.
      U: no hard feelings
    - |
      U: Do you like art?
      S: I like helping with it.
      U: I have a [artwork|map] and want [frame|bamboo], definitely no plastic
      S: Noted.
      U: Thinking about it, bamboo was a mistake. Leave it blank {frame=}
- domain: gym membership freeze
  slots:
    member_id: [code, membership number, member id]
    freeze_from: [date, first day of the freeze, pause starts]
    freeze_to: [date, last day of the freeze, pause ends]
    reason: [text, reason for the freeze, why]
    confirm_by: [email/text/letter, how to send the confirmation, confirmation method]
  chats:
    - |
      U: Pause membership [member_id|G-20417] from [freeze_from|Feb 1] to [freeze_to|March 15], and don't send me a letter
      S: Reason?\n1. Injury\n2. Travel\n3. Money
      U: It's number two {reason=Travel}
      S: Noted.
      U: Take the end date off, my trip might run longer {freeze_to=}
      S: Done.
      U: I only went twice in December anyway
    - |
      U: need to freez my membrship, [reason|sprained ankel]
      S: I can start the freeze **[freeze_from|today]**. Is that what you'd like?\n\n**During a freeze**\n- You pay nothing\n- Your card won't open the doors\n- Your current rate is kept\n\nYou can freeze for up to 3 months a year and come back early at any time.
      U: exactly, yes {accept}
      S: Until when?
      U: the 10th, no, better say [freeze_to|the 24th]
      S: How shall we confirm?
      U: any way you want {confirm_by=dontcare}
    - |
      U: Freeze me from [freeze_from|Monday] and text me when it's done {confirm_by=text}
      S: Your number?
      U: [member_id|884102]
      S: There's a $10 fee.
      U: In that case don't do any of it {freeze_from=} {confirm_by=} {member_id=}
    - |
      U: how much can you bench lol
      S: Zero pounds. What can I do for you?
      U: I want a break for [reason|exams], but it shouldn't begin this week
      S: Noted.
      U: I'd rather not give a reason, please remove it {reason=}
- domain: brewery tour
  slots:
    brewery: [company, brewery to visit, which brewery]
    date: [date, tour date, day]
    time: [time, tour time, start]
    tickets: [number, number of tickets, people]
    tasting: [boolean, whether the tasting is included, add tasting]
  chats:
    - |
      U: [tickets|7] of us want a tour [date|this Saturday]. We've done Copper Kettle so rule that out
      S: Others nearby:\n1. Three Herons\n2. Old Anchor\n3. Moorland Ales
      U: we vote for 3 {brewery=Moorland Ales}
      S: Time?
      U: Noon's a bit early for us
      S: [time|3 pm]?
      U: much better {accept}
    - |
      U: tuor of [brewery|Black Barn] for [tickets|2] on [date|firday]
      S: Would you like the tasting added? {tasting=yes}\n\n**You'll try**\n1. A pale ale\n2. A wheat beer\n3. A 7% stout\n\nIt adds half an hour, and drivers can take their samples home in bottles. Guests must be 18 or older.
      U: absolutely {accept}
      S: Time?
      U: Any slot {time=dontcare}
      S: Okay.
      U: Something's come up, we won't be coming at all {brewery=} {tickets=} {date=} {tasting=} {time=}
    - |
      U: My brother brews 40 bottles a month in his garage in Denver
      S: Keen! Would you like a tour?
      U: Yes at 2, scratch that, at [time|4], and no tasting {tasting=no}
      S: Noted.
      U: I need you to forget the time for now {time=}
    - |
      U: Get me [tickets|five] tickets and make it [brewery|Iron Gate]
      S: Done.
      U: The others don't want Iron Gate, pull it {brewery=}
      S: Removed.
      U: Are you allowed to drink on the job?
- domain: business cards
  slots:
    name: [person, name on the card, card holder]
    job_title: [text, job title, role printed]
    office_phone: [phone, office number, landline]
    mobile: [phone, mobile number, cell phone]
    quantity: [100/250/500, number of cards, print run]
    corners: [square/rounded, corner style, corners]
  chats:
    - |
      U: Cards for [name|Wen Zhao], [job_title|Senior Analyst]. 500 would be too many
      S: How many then?
      U: 100, no, 250 {quantity=250}
      S: Numbers?
      U: desk is [office_phone|020 7946 0311] and cell is [mobile|07700 900876]
      S: Added.
      U: Leave the cell off, I don't want clients calling it {mobile=}
    - |
      U: 500 crads for [name|Luis Prado] {quantity=500}
      S: Shall I give them rounded corners? {corners=rounded}\n\n- They don't bend in a wallet\n- They look a little more modern\n- They add 1 day to printing\n\n**Next:** we'll email a proof, and printing starts as soon as you approve it.
      U: I'd rather you didn't {decline}
      S: What title?\n1. Owner\n2. Founder\n3. Managing Director
      U: use the second {job_title=Founder}
      S: Okay.
      U: Fun fact, I started with 200 dollars and a van
    - |
      U: Change the title to [job_title|Head Gardener] and add my mobile, [mobile|555-0190]
      S: Corners?
      U: couldn't care less {corners=dontcare}
      S: Okay.
      U: I've just been told HR orders these. Discard my order {job_title=} {mobile=} {corners=}
    - |
      U: Does anybody still use business cards?
      S: Plenty do!
      U: ok, [name|Asha Rao], [job_title|Consultnat], anything but square corners
      S: Noted.
      U: I don't want a job title on there after all {job_title=}
- domain: lawn mowing
  slots:
    date: [date, day of the mow, service date]
    frequency: [once/weekly/monthly, how often, schedule]
    extra: [text, additional garden job, add-on]
    street: [text, street address, property]
    gate_code: [code, gate code, entry code]
  chats:
    - |
      U: Can you mow at [street|18 Poplar Drive] on [date|Thursday]? I'm not looking for anything weekly
      S: Any add-ons?\n1. Hedge trimming\n2. Weeding\n3. Leaf removal
      U: the first one would be handy {extra=Hedge trimming}
      S: Gate code?
      U: 1942, oh we changed it, [gate_code|5580]
      S: Thanks.
      U: The guy at number 20 mows at 7 every Sunday, drives me mad
    - |
      U: grass is realy long, come [date|mondy]
      S: I'd put you on a weekly plan, if you agree. {frequency=weekly}\n\n**Why weekly?**\n- Grass grows 2 inches a week in spring\n- Short cuts keep it greener\n- Each visit is 15% cheaper\n\nWe skip visits in dry spells and never charge for those.
      U: Agreed {accept}
      S: Great.
      U: My nephew offered to do it, so stop everything {date=} {frequency=}
    - |
      U: Mow monthly and also do some [extra|edging] {frequency=monthly}
      S: Which day?
      U: Come when you like {date=dontcare}
      S: Okay.
      U: We can skip the edging {extra=}
      S: Removed.
      U: Is it sunny where you are?
    - |
      U: Just once, code [gate_code|7731], and no weed killer please {frequency=once}
      S: Is [date|April 2] all right?
      U: April 2 doesn't suit {decline}
      S: Okay.
      U: Don't store the gate code, I'll let you in {gate_code=}
- domain: lost property
  slots:
    item: [text, lost item, what was lost]
    color: [text, color of the item, item color]
    place: [text, where it was lost, last seen]
    lost_on: [date, day it was lost, when it went missing]
    collect_on: [date, day it will be collected, pickup day]
  chats:
    - |
      U: I left a [color|green] [item|umbrella] in the [place|food court] on [lost_on|Sunday]. I can't come in on Monday
      S: You can collect on:\n1. Tuesday\n2. Wednesday\n3. Friday
      U: the last day you said {collect_on=Friday}
      S: Okay.
      U: It was in my car all along, sorry. Delete the report {color=} {item=} {place=} {lost_on=} {collect_on=}
    - |
      U: lost my [item|walet] [lost_on|yesturday]
      S: One was handed in, and I can hold it for you until you come **[collect_on|tomorrow]**. Okay?\n\n**Please bring**\n- Something with your name on it\n- A description of the contents\n\nThe desk is on level 2 and is open 9 to 6. We keep items for 90 days.
      U: Okay, brilliant {accept}
      S: What color is it?
      U: black, well, more [color|dark brown]
      S: Thanks.
      U: What's the strangest thing anyone's handed in?
    - |
      U: Report a missing [item|scarf] and put me down to collect on [collect_on|Saturday]
      S: Where did you last have it?
      U: Not the restroom, I checked. Probably the [place|car park]
      S: Noted.
      U: Take out the car park, I really can't remember {place=}
    - |
      U: It's not blue like I told your colleague, it's a [color|grey] [item|backpack]
      S: When will you collect?
      U: Any day you're open {collect_on=dontcare}
      S: Okay.
      U: I'd forget my head if it wasn't attached
- domain: ice cream cart hire
  slots:
    flavor: [text, ice cream flavor, main flavor]
    servings: [number, number of servings, scoops needed]
    date: [date, event date, day of hire]
    venue: [text, venue, where the cart goes]
    served_in: [cones/cups, how it is served, cones or cups]
  chats:
    - |
      U: We'd like [servings|80] servings at [venue|St Mark's Hall], and pistachio is a definite no because of nuts
      S: Nut-free:\n1. Vanilla bean\n2. Mint chip\n3. Lemon sorbet
      U: choice 2 {flavor=Mint chip}
      S: Cones or cups?
      U: Both are equally good {served_in=dontcare}
      S: Okay.
      U: The hall's been double booked, so remove the venue {venue=}
    - |
      U: icecream cart on [date|jully 20] for [servings|50] ppl
      S: How about **[flavor|salted caramel]** as your main flavor?\n\n### The hire includes\n- A server for 2 hours\n- Sprinkles and sauces\n- A striped umbrella\n\nThe cart fits through a normal door and doesn't need power, but it can't go up stairs.
      U: Hmm no, the kids won't like it {decline}
      S: What would they like?
      U: strawberry, no, [flavor|choclate], in cups {served_in=cups}
      S: Done.
      U: I could eat four scoops right now
    - |
      U: Reserve [date|Saturday] and plan on [servings|a hundred] cones {served_in=cones}
      S: Where?
      U: [venue|Greenway School]
      S: That comes to $600.
      U: We can't afford it. We'll have to pull out {date=} {servings=} {served_in=} {venue=}
    - |
      U: what's your favorite flavor
      S: I hear cherry is good.
      U: Cherry's not for me. [flavor|Coconut] please, and not in cones
      S: Noted.
      U: Take coconut away again, I'll poll the guests {flavor=}
- domain: parking permit
  slots:
    zone: [text, parking zone, area]
    plate: [code, number plate, vehicle registration]
    start: [date, permit start date, valid from]
    length: [week/month/year, how long the permit lasts, duration]
    holder: [person, permit holder, name on the permit]
  chats:
    - |
      U: Permit for [plate|BD51 SMR] from [start|Monday] please, a whole year is more than I need
      S: How long?
      U: a week. no sorry a month {length=month}
      S: Zones:\n1. Harbor East\n2. Market Quarter\n3. University
      U: I'm in the first {zone=Harbor East}
      S: Okay.
      U: I got two tickets last Thursday, 70 quid each
    - |
      U: permitt for [holder|Jakub Nowak] in [zone|Old Twon]
      S: A yearly permit is the best value. Shall I select it? {length=year}\n\n| Length | Price |\n|---|---|\n| Week | $15 |\n| Month | $40 |\n| Year | $300 |\n\nPermits are digital, so there's nothing to display. A permit doesn't guarantee you a space.
      U: Yeah select it {accept}
      S: Starting?
      U: Start it whenever, no rush {start=dontcare}
      S: Okay.
      U: I'm selling the car instead. Cancel the application {holder=} {zone=} {length=} {start=}
    - |
      U: Put it in the name of [holder|Carmen Ruiz] and register plate [plate|4HJK882]
      S: Done.
      U: That plate shouldn't be on there, it's the old car {plate=}
      S: Removed.
      U: Is a human going to check this?
    - |
      U: I want any zone but Riverside, starting [start|1 March]
      S: Is [zone|Hilltop] okay?
      U: Hilltop's no use either {decline}
      S: Those are the only two.
      U: Hm. Reset the start date while I think {start=}
- domain: candle making party
  slots:
    scent: [text, candle scent, fragrance]
    date: [date, party date, day]
    start: [time, start time, party begins]
    finish: [time, end time, party ends]
    guests: [number, number of guests, attendees]
  chats:
    - |
      U: A party for [guests|10] on [date|the 12th], [start|2] till [finish|4]. Lavender makes me sneeze so please not that
      S: Other scents:\n1. Orange peel\n2. Sea salt\n3. Sandalwood
      U: I'm going to say the third {scent=Sandalwood}
      S: Lovely.
      U: Can you remove when it ends? We might stay on {finish=}
    - |
      U: candel party for [guests|sxi]
      S: We have an opening on **[date|Sunday]**. Would you like it?\n\n**Each guest will**\n1. Choose a jar\n2. Blend and pour the wax\n3. Design a label\n\nCandles need 1 hour to set, and you're welcome to bring cake while you wait.
      U: We would! {accept}
      S: Starting at?
      U: 3, oh no, that's nap time, [start|5]
      S: Scent?
      U: Anything you have {scent=dontcare}
    - |
      U: I've got about 30 candles at home and never light them
      S: One more won't hurt!
      U: True. Book [date|Friday] and order in the [scent|rose] oil
      S: Done.
      U: Too few people can come, so I'm giving up on the party {date=} {scent=}
    - |
      U: We have to be done by [finish|8 pm] and Thursday's not an option
      S: How many of you?
      U: [guests|nine] icluding me
      S: Okay.
      U: Don't count on nine, wipe that for now {guests=}
      S: Wiped.
      U: have a lovely evening
- domain: website hosting ticket
  slots:
    site: [text, website address, domain]
    problem: [text, problem with the site, issue]
    plan: [starter/business/pro, plan to move to, wanted plan]
    email: [email, contact email, where to reply]
    work_time: [time, time for the maintenance, when to do the work]
  chats:
    - |
      U: [site|bloomandco.example] has an [problem|expired certificate]. Fix it, but not at 9 am when we're busiest
      S: Maintenance slots:\n1. 11 pm\n2. 2 am\n3. 5 am
      U: take the middle slot {work_time=2 am}
      S: Email?
      U: [email|tech@bloomandco.example]
      S: Thanks.
      U: Do you ever sleep?
    - |
      U: my site has [problem|slow laoding]
      S: Moving to the Business plan should fix that. Shall I upgrade you? {plan=business}\n\n**You can also try**\n- Shrinking large images\n- Removing unused plugins\n- Turning on caching\n\nStarter is meant for up to 1,000 visits a day, and Pro is for large shops.
      U: not right now {decline}
      S: When may we look into it?
      U: Any hour is okay {work_time=dontcare}
      S: Okay.
      U: It was my own wifi. Close the ticket, nothing's needed {problem=} {work_time=}
    - |
      U: Move [site|petesbikes.example] to pro and reply to [email|pete@mail.example] {plan=pro}
      S: Noted.
      U: I've decided against pro {plan=}
      S: Removed.
      U: We had 5,000 visitors on Black Friday, best day ever
    - |
      U: It's a login error, well actually more of a [problem|blank page]. Reply to [email|sam@mail.example]
      S: Do you want to change plan?
      U: Certainly not to starter
      S: Understood.
      U: That inbox is full so don't use it, take it off {email=}
- domain: fishing charter
  slots:
    fish: [text, fish to go after, target species]
    date: [date, charter date, day out]
    anglers: [number, number of anglers, people fishing]
    trip: [half day/full day, trip length, duration]
    captain: [person, captain, skipper]
  chats:
    - |
      U: [anglers|Four] guys, [date|May 18], and we've no interest in shark
      S: In season:\n1. Snapper\n2. Tuna\n3. Sea bass
      U: lets try for the second {fish=Tuna}
      S: How long?
      U: half day. Ah what the heck, full day {trip=full day}
      S: Booked.
      U: My dad caught a 90 pounder off Key West once
    - |
      U: wanna fish for [fish|mackrel] on [date|wensday]
      S: **[captain|Joe Marino]** is free that day. Shall I book him?\n\n- 25 years on these waters\n- Rods and bait supplied\n- He cleans your catch for you\n\nBring sunscreen, lunch and a cooler. Take any seasickness pills 1 hour before leaving.
      U: book him {accept}
      S: Done.
      U: My buddy had a bad time with Joe, take him off {captain=}
      S: Who instead?
      U: Any of the others, doesn't matter {captain=dontcare}
    - |
      U: Set up a half day for [anglers|2] and ask for Captain [captain|Ingrid] {trip=half day}
      S: Is [date|Sunday] good?
      U: Sunday I'm working {decline}
      S: She's only free then.
      U: Okay, never mind about the trip {trip=} {anglers=} {captain=}
    - |
      U: are u a real captain
      S: No, just the booking bot.
      U: A full day is too long for the kids, and they don't care what they catch {fish=dontcare}
      S: How many fishing?
      U: [anglers|3]
