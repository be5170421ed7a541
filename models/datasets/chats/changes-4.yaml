- domain: taco truck catering
  slots:
    event_date: [date, date of the event, when the truck comes]
    guests: [number, number of guests, people to feed]
    main: [text, main filling, taco meat]
    town: [city, town of the event, where to park]
    budget: [money, total budget, most they will pay]
  chats:
    - |
      U: Hi, we're having about [guests|60] people over in [town|Fresno] and I'd like tacos, although fish is off the table because of allergies
      S: Our fillings:\n1. Carnitas\n2. Grilled chicken\n3. Black bean
      U: Put us down for the second one, I think everyone eats that {main=Grilled chicken}
      S: Budget?
      U: Let's say $700. Hmm, that's tight. [budget|$850]
      S: Noted.
      U: Could you pretend I never gave you a budget? {budget=}
    - |
      U: tacco truck for [event_date|Agust 16], [guests|fourty] guests
      S: Our best seller is **[main|beef barbacoa]**. Shall we serve that?\n\n### Included\n- 3 tacos per guest\n- Salsa bar and chips\n- 2 hours of service\n\nWe need a flat parking space about 25 feet long. We bring our own power and take the trash with us.
      U: I don't think so, too heavy {decline}
      S: What would you like?
      U: Surprise us {main=dontcare}
      S: Will do.
      U: The event has been postponed indefinitely, so we won't need you {event_date=} {guests=} {main=}
    - |
      U: The best taco I ever had was in San Diego, cost me two dollars
      S: Hard to beat! Planning an event?
      U: Yes. Hold [event_date|next Saturday] for me and quote for [main|shrimp]
      S: Is it in [town|Clovis]?
      U: Clovis is where I live, the party's in [town|Madera]
      S: Okay.
      U: Shrimp's out, my wife vetoed it {main=}
    - |
      U: Any date in the calendar is ok apart from the 4th
      S: How many people?
      U: [guests|25] or so
      S: Thanks.
      U: Do you get a lunch break?
- domain: phone screen repair
  slots:
    phone_model: [text, phone model, device]
    damage: [text, what is broken, damage]
    drop_off: [time, drop-off time, when the phone is brought in]
    pick_up: [time, pickup time, when the phone is collected]
    parts: [original/aftermarket, type of parts, part quality]
  chats:
    - |
      U: My [phone_model|Pixel 7] has a [damage|cracked screen], I can bring it at [drop_off|9:30] and I really don't want aftermarket parts
      S: It could be ready at:\n1. 12:00\n2. 3:00\n3. 5:30
      U: the latest one suits me best {pick_up=5:30}
      S: Okay.
      U: I dropped it from the second floor, it's a miracle it turns on
      S: It is!
      U: Please get rid of the 9:30, I may be held up {drop_off=}
    - |
      U: [damage|ded batery] on an iphone 12, i mean [phone_model|iphone 13]
      S: I'd fit an original battery. Is that all right? {parts=original}\n\n| | Original | Aftermarket |\n|---|---|---|\n| Price | $79 | $45 |\n| Warranty | 12 months | 3 months |\n\nPlease back up your photos before coming in. The job takes about 40 minutes.
      U: That's all right, yes {accept}
      S: When will you bring it?
      U: I could come at any hour, you tell me {drop_off=dontcare}
      S: Okay.
      U: I'm going to trade it in instead. No repair needed {damage=} {phone_model=} {parts=} {drop_off=}
    - |
      U: Fix the [damage|charging port] and have it ready for [pick_up|four o'clock]
      S: Which parts?
      U: Either kind {parts=dontcare}
      S: Can you drop it off at [drop_off|8]?
      U: I'm never up at 8 {decline}
      S: When, then?
      U: [drop_off|eleven]
    - |
      U: you're not a real person are you
      S: No, I'm a virtual assistant.
      U: ok. its a [phone_model|Galxy S21] with [damage|water damge]
      S: Noted.
      U: Remove the model please, I need to check which one it is {phone_model=}
- domain: campsite pitch
  slots:
    campsite: [text, campsite name, where to camp]
    arrive: [date, arrival date, first night]
    leave: [date, departure date, day of leaving]
    pitch: [tent/caravan/camper, type of pitch, what they sleep in]
    electric: [boolean, whether power is needed, electric hook-up]
    campers: [number, number of campers, people staying]
  chats:
    - |
      U: Tent pitch for [campers|4] from [arrive|Friday] to [leave|Monday], somewhere other than Sandy Cove {pitch=tent}
      S: With space left:\n1. Badger Wood\n2. High Fell\n3. Willow Farm
      U: Try the last of those {campsite=Willow Farm}
      S: Electricity?
      U: We can take it or leave it {electric=dontcare}
      S: Okay.
      U: Don't put a departure date yet, take Monday out {leave=}
    - |
      U: Where's good with a caravan? {pitch=caravan}
      S: I can book you into **[campsite|Larch Meadows]**, our best site for towing.\n\n- Wide, level pitches\n- Hot showers open 24 hours\n- A pub 10 minutes away on foot\n\nDogs are welcome on a lead. Gates close at 10 pm, and check-out is by 11.
      U: Lovely, we'll take it {accept}
      S: Dates?
      U: Arriving the 6th, I beg your pardon, [arrive|the 7th], and leaving [leave|the 12th]
      S: Booked.
      U: We once spent nine days in Wales and it rained for eight
    - |
      U: [campsite|Fox Holow] for [campers|2], we nede power {electric=yes}
      S: Arriving when?
      U: Thursday is no longer an option for us
      S: Another day?
      U: No, we'll stay home. Remove everything {campsite=} {campers=} {electric=}
    - |
      U: Have you ever been camping?
      S: Never. Would you like to?
      U: Yes, book a camper pitch from [arrive|May 3] and add a hook-up {pitch=camper} {electric=yes}
      S: Done.
      U: I'd like to withdraw the arrival date {arrive=}
- domain: book club order
  slots:
    title: [text, book title, which book]
    copies: [number, number of copies, how many books]
    format: [paperback/hardcover/large print, book format, edition]
    needed_by: [date, date needed, deadline]
    contact: [person, contact person, who to ask for]
  chats:
    - |
      U: We need [copies|11] copies of something for [needed_by|the 20th]. No hardcovers, and we've read The Salt House so not that
      S: Clubs are enjoying:\n1. A Winter Orchard\n2. The Glass Ferry\n3. Small Hours
      U: Let's go for two {title=The Glass Ferry}
      S: Who's the contact?
      U: Jean. No, she's away. [contact|Marjorie Bell]
      S: Thanks.
      U: Read anything good lately?
    - |
      U: [copies|eihgt] paperbaks please {format=paperback}
      S: May I suggest **[title|The Lantern Keeper]**?\n\n**Why it suits a group**\n- Only 240 pages\n- Has 12 discussion questions at the back\n- People disagree about the ending\n\nIt's set in Norway in 1952 and follows two sisters. Orders of ten or more ship free.
      U: Not for us, thanks {decline}
      S: Another title?
      U: Really any book will do {title=dontcare}
      S: Okay.
      U: Strike the number of copies until I hear from everyone {copies=}
    - |
      U: Order [title|River of Stones] in large print and put [contact|Walter] as the contact {format=large print}
      S: Done.
      U: Walter doesn't want to be listed {contact=}
      S: Removed.
      U: And the library has it after all, so we can cancel the rest too {title=} {format=}
    - |
      U: Last Wednesday only three of us turned up and we just ate cake
      S: Sounds nice. Need books?
      U: [title|Paper Towns], by [needed_by|next mnoth]
      S: Format?
      U: We aren't bothered {format=dontcare}
- domain: car wash booking
  slots:
    package: [text, wash package, service]
    vehicle: [sedan/suv/van, vehicle type, kind of car]
    time: [time, appointment time, slot]
    plate: [code, license plate, registration]
    scent: [text, air freshener scent, fragrance]
  chats:
    - |
      U: I'd like my suv washed at [time|2:30] and please, no vanilla smell this time {vehicle=suv}
      S: Packages:\n1. Quick Rinse\n2. Wash and Wax\n3. Full Valet
      U: just the first {package=Quick Rinse}
      S: Plate?
      U: 7KLM204, sorry, [plate|7KLM240]
      S: Thanks.
      U: The birds on Oak Avenue have it in for me
    - |
      U: my van is filthy insdie {vehicle=van}
      S: Then I recommend the **[package|Deep Interior Clean]**. Book it?\n\nIt covers:\n1. Vacuuming seats and floor\n2. Shampooing the mats\n3. Wiping the dash and windows\n\nAllow 90 minutes, and please take out any tools or valuables beforehand.
      U: yup {accept}
      S: Any scent?
      U: I can't smell anyway so whichever {scent=dontcare}
      S: Time?
      U: Sorry, a job just came in. I'll have to cancel the lot {vehicle=} {package=} {scent=}
    - |
      U: Put me in at [time|ten] for a [package|hand wash] and use the [scent|lemon] freshener
      S: Done.
      U: skip the lemon actually {scent=}
      S: Would you like [scent|pine]?
      U: Pine gives me a headache {decline}
    - |
      U: are you guys busy today
      S: A little. Need a slot?
      U: Yes, but 1 pm is my lunch so not then
      S: When suits?
      U: [time|4.45] for a sedna {vehicle=sedan}
      S: Booked.
      U: Can you unset the time? I'll call back about it {time=}
- domain: utility bill query
  slots:
    account_no: [code, account number, customer reference]
    billed: [money, amount on the bill, what was charged]
    expected: [money, amount the customer expected, usual bill]
    service: [gas/electricity/water, which service, utility]
    call_day: [date, day for a callback, when to ring]
  chats:
    - |
      U: My gas bill says [billed|£210] and it should be about [expected|£90]. Ring me any day but Friday {service=gas}
      S: Account number?
      U: 30081, hang on, I missed a digit, [account_no|300817]
      S: We can call:\n1. Monday\n2. Tuesday\n3. Thursday
      U: 1st one {call_day=Monday}
      S: Okay.
      U: It's been so cold here in Perth, minus 4 last night
    - |
      U: i was chraged [billed|$340], not for water, for electrisity {service=electricity}
      S: I can have an advisor call you **[call_day|tomorrow]**. Would you like that?\n\n**Common reasons for a high bill**\n- An estimated reading\n- A price change on April 1\n- A longer billing period\n\nIt helps to have a photo of your meter ready for the call.
      U: please, yes {accept}
      S: Arranged.
      U: I misread it, it's a credit. You can forget I asked {billed=} {service=} {call_day=}
    - |
      U: Check account [account_no|GB-55120] and get someone to phone me
      S: Which day?
      U: I'm always home, so it's not important {call_day=dontcare}
      S: What did you expect to pay?
      U: [expected|sixty pounds]
      S: Noted.
      U: Leave the sixty out, I was only guessing {expected=}
    - |
      U: I hope I'm not talking to a robot again
      S: I am one, but I'll do my best.
      U: It's the water bill for [account_no|7719-02] {service=water}
      S: Shall we call on [call_day|Saturday]?
      U: I'd sooner you didn't call Saturday {decline}
      S: Understood.
      U: And that account number's wrong, please delete it {account_no=}
- domain: zoo animal encounter
  slots:
    animal: [text, animal to meet, which encounter]
    date: [date, visit date, day]
    time: [time, session time, time slot]
    participants: [number, number of participants, how many take part]
    photo: [boolean, whether a souvenir photo is added, photo package]
  chats:
    - |
      U: [participants|Two] of us on [date|Sunday], and we'd like to meet anything that isn't snakes
      S: You can meet:\n1. Giraffes\n2. Penguins\n3. Red pandas\n4. Meerkats
      U: Oh the third, definitely {animal=Red pandas}
      S: Time?
      U: 11, no, we'll never make that, [time|1:30]
      S: Booked.
      U: What's your favorite animal?
    - |
      U: feed the [animal|elefants] on [date|marhc 8]
      S: Would you like a souvenir photo as well? {photo=yes}\n\n- Taken by our keeper\n- 1 print and 5 digital copies\n- Ready at the gift shop by 4\n\n**Please note:** wear closed shoes, and don't bring food into the enclosure. Children must be with an adult.
      U: no, we'll take our own {decline} {photo=no}
      S: What time?
      U: We'll be there all day so it doesn't matter {time=dontcare}
      S: Okay.
      U: My son's scared of elephants now, take that off {animal=}
    - |
      U: Get us [participants|3] spots with the [animal|lemurs] and throw in the photo {photo=yes}
      S: Is [date|Wednesday] okay?
      U: Wednesday's a school day, so no {decline}
      S: It's only on Wednesdays.
      U: Oh well, then scrap the whole booking {participants=} {animal=} {photo=}
    - |
      U: I read that a giraffe only sleeps 30 minutes a day
      S: Often, yes! Want to book something?
      U: [animal|otters] at [time|3pm]
      S: Noted.
      U: Nix the 3pm {time=}
      S: Done.
      U: thanks, you're a star
- domain: office chair order
  slots:
    model: [text, chair model, which chair]
    color: [text, fabric color, color]
    quantity: [number, number of chairs, qty]
    min_price: [money, lowest price, price from]
    max_price: [money, highest price, price up to]
    assembly: [boolean, whether chairs come assembled, assembly service]
  chats:
    - |
      U: Looking for [quantity|six] chairs from [min_price|$100] to [max_price|$250], in any color as long as it's not black
      S: Matches:\n1. Ergo Lite, $140\n2. Summit Mesh, $230
      U: the cheaper one {model=Ergo Lite}
      S: Okay.
      U: There's no need for the lower limit, remove it {min_price=}
      S: Removed.
      U: Do you sit or stand at work?
    - |
      U: I sit 10 hours a day and my back hurts
      S: The **[model|Atlas Pro]** should help. Shall I add one to your cart?\n\n## Features\n- Adjustable lower back support\n- Arms that move 4 ways\n- 8-year warranty\n\nTry to stand up every half hour as well, and keep your screen at eye level.
      U: Sure thing {accept}
      S: Color?
      U: grey, or no, [color|ocaen blue], and asemble it plase {assembly=yes}
      S: Done.
      U: My employer won't pay, so I'm not buying anything {model=} {color=} {assembly=}
    - |
      U: I don't want the Basic Task chair, and I don't want to go over [max_price|300 euros]
      S: Color?
      U: Color is irrelevant {color=dontcare}
      S: How many?
      U: [quantity|14], and we'll build them ourselves {assembly=no}
      S: Okay.
      U: Lift the price cap {max_price=}
    - |
      U: We just moved to the 9th floor, great view of the river
      S: Congratulations! Need chairs?
      U: [quantity|3] [color|red] [model|Nova Swivel] ones
      S: Added.
      U: Red's been rejected by the team, drop it {color=}
- domain: mattress cleaning
  slots:
    size: [single/double/king, mattress size, bed size]
    stain: [text, type of stain, what was spilled]
    date: [date, cleaning date, day of the visit]
    phone: [phone, contact number, customer phone]
    cleaner: [person, preferred cleaner, who does the job]
  chats:
    - |
      U: There's [stain|red wine] on my king mattress. Send anybody but Greg please {size=king}
      S: Free this week:\n1. Lucia\n2. Hamid\n3. Bea
      U: I'll go with the second person {cleaner=Hamid}
      S: Your number?
      U: [phone|0412 555 908]
      S: Thanks.
      U: It was a 2015 bottle too, what a waste
    - |
      U: [stain|cofee] stain, duoble bed {size=double}
      S: We could come on **[date|Thursday]**. Does that work?\n\n**Before we arrive**\n1. Strip the bed\n2. Blot the stain, don't rub it\n3. Don't use bleach\n\nThe mattress needs about 6 hours to dry, so a morning visit is usually best.
      U: It doesn't, sorry {decline}
      S: When would?
      U: Friday, ah no, I'm out then, [date|Saturday]
      S: Booked.
      U: I got it out myself, you don't need to come {stain=} {size=} {date=}
    - |
      U: Book [cleaner|Rosa] for [date|the 9th] and save my number, [phone|555-0133]
      S: Done.
      U: I'd prefer not to have Rosa after all {cleaner=}
      S: Anyone in particular?
      U: Nope, whoever's free {cleaner=dontcare}
      S: Okay.
      U: Do you dream?
    - |
      U: It's a single with some [stain|ink] on it, and tomorrow's out of the question {size=single}
      S: Which day?
      U: [date|Monday week]
      S: Booked.
      U: Cancel just the date, not the job {date=}
- domain: hot air balloon trip
  slots:
    launch_site: [text, launch site, where the balloon takes off]
    date: [date, day of the trip, preferred date]
    session: [sunrise/sunset, time of day, session]
    passengers: [number, number of passengers, people in the basket]
    booker: [person, who is booking, customer name]
    gift_for: [person, who the trip is a gift for, gift recipient]
  chats:
    - |
      U: My name's [booker|Ian Cole] and this is a present for [gift_for|Nadia]. She won't get up for sunrise
      S: We launch from:\n1. Ashton Park\n2. Blue Valley\n3. Castle Field
      U: Number 1, it's closest {launch_site=Ashton Park}
      S: How many?
      U: just two. Oh, and her mother, so [passengers|three]
      S: Okay.
      U: It's not a gift anymore, remove Nadia's name {gift_for=}
    - |
      U: when is the view best
      S: Sunrise is the best, and I can reserve it for you. {session=sunrise}\n\n**The morning in short**\n- Meet at 5:30\n- Help inflate the balloon\n- Float for 1 hour\n- Toast after landing\n\nDress in layers and expect to be with us for around 4 hours in all.
      U: Do it {accept}
      S: Date?
      U: [date|septmber 2], form [launch_site|Lake Medow]
      S: Reserved.
      U: I've thought about it and I'm too scared. Undo all of that {session=} {date=} {launch_site=}
    - |
      U: How high do they go? I've only been up the Eiffel Tower
      S: About 3,000 feet.
      U: Wow. Book [passengers|2] seats and make it out to [gift_for|Oskar Lind]
      S: Sunrise or sunset?
      U: He'd enjoy either one {session=dontcare}
      S: Okay.
      U: He turns 50 on Tuesday and doesn't suspect a thing
    - |
      U: Sunset please, and June 8 is the one day we can't {session=sunset}
      S: How about [date|June 9]?
      U: Great. The name is [booker|Fatima Noor] {accept}
      S: Booked.
      U: We're not set on sunset now, clear that {session=}
- domain: pet food order
  slots:
    brand: [company, food brand, maker]
    flavor: [text, flavor, main ingredient]
    bags: [number, number of bags, how many]
    life_stage: [puppy/adult/senior, age group of the dog, life stage]
    repeat: [boolean, whether the order repeats, auto-ship]
  chats:
    - |
      U: [bags|2] bags of senior food from [brand|Barkwell], without chicken because it makes him itch {life_stage=senior}
      S: They have:\n1. Salmon\n2. Duck and rice\n3. Venison
      U: he'd like the 1st {flavor=Salmon}
      S: Added.
      U: He's 13 and still chases the mailman
      S: Good for him!
      U: Do you have any pets?
    - |
      U: pupy food, [flavor|lamb] flavuor {life_stage=puppy}
      S: Shall I set this up as a repeating order? {repeat=yes}\n\n### Auto-ship perks\n- 10% off each bag\n- Delivery every 4 weeks\n- Pause whenever you like\n\nPuppies usually move to adult food at about 12 months, and we'll remind you then.
      U: No, just this once {decline} {repeat=no}
      S: Brand?
      U: No favorite, any {brand=dontcare}
      S: Okay.
      U: He's gone off lamb, so delete that {flavor=}
    - |
      U: I'll never buy Happy Tails again
      S: Sorry to hear it. Which brand would you like?
      U: [brand|Nordic Paw]. Send four, no, [bags|five] bags and make it recurring {repeat=yes}
      S: That's $240.
      U: That's too much, I'm calling the order off {brand=} {bags=} {repeat=}
    - |
      U: Adult food please, neither beef nor pork {life_stage=adult}
      S: [flavor|Turkey] from [brand|Goodbowl]?
      U: Yes to both {accept}
      S: Added.
      U: Take the brand off, I want to compare prices {brand=}
- domain: tennis court
  slots:
    date: [date, day of play, booking date]
    from: [time, start time, court from]
    until: [time, end time, court until]
    surface: [clay/grass/hard, court surface, type of court]
    club: [text, tennis club, venue]
  chats:
    - |
      U: A court [date|Wednesday] from [from|6] to [until|7:30], but I'd like to stay off clay
      S: Clubs with space:\n1. Parkside\n2. Victoria Lawn\n3. Eastfield
      U: Second is nearest {club=Victoria Lawn}
      S: Booked.
      U: Remove the finish time, we'll see how we feel {until=}
      S: Removed.
      U: Did you watch the final on Sunday? Five sets!
    - |
      U: nede a corut [date|tmrw] at [from|9am]
      S: **[club|Hillcrest]** has one free. Shall I take it?\n\n- 8 courts, 4 with lights\n- Racket hire at the desk\n- Showers and free parking\n\nNon-marking shoes are required. You can cancel without charge up to 3 hours before you play.
      U: ugh no, not there {decline}
      S: Which club?
      U: Anywhere else is fine, and any surface {club=dontcare} {surface=dontcare}
      S: Okay.
      U: My partner bailed. Cancel it, all of it {date=} {from=} {club=} {surface=}
    - |
      U: grass, sorry, hard court, starting at [from|noon] {surface=hard}
      S: Until?
      U: 1, no make that [until|2]
      S: Which day?
      U: [date|Friday], and book it at [club|Queens Road]
      S: Booked.
      U: Queens Road is off, take it out {club=}
    - |
      U: hello, what are you exactly?
      S: A booking assistant.
      U: I can play [date|Sunday] but 10 is when I have church
      S: When would you start?
      U: [from|quarter past three]
- domain: warranty claim
  slots:
    product: [text, product that failed, item]
    store: [company, store it was bought from, seller]
    purchase_date: [date, date of purchase, when it was bought]
    fault: [text, the fault, what went wrong]
    outcome: [repair/replace/refund, wanted outcome, what should be done]
  chats:
    - |
      U: The [product|kettle] I got from [store|Homebright] on [purchase_date|2 November] [fault|won't heat up], and I don't want it repaired
      S: We can:\n1. Replace it\n2. Refund it
      U: first option {outcome=replace}
      S: Okay.
      U: I've not had a cup of tea since Saturday
      S: That's serious.
      U: Do you even know what tea is?
    - |
      U: my [product|vacum] has a [fault|brokn handle]
      S: We can repair it free of charge. Shall I arrange that? {outcome=repair}\n\n**What to do**\n1. Empty the dust bin\n2. Pack it in any box\n3. Hand it to our courier\n\nRepairs take 7 to 10 days and your warranty carries on as before.
      U: ok go on then {accept}
      S: When did you buy it?
      U: In May. No, I tell a lie, [purchase_date|June 3]
      S: Thanks.
      U: I glued it and it's fine. I'm withdrawing the claim {product=} {fault=} {outcome=} {purchase_date=}
    - |
      U: Open a claim for my [product|toaster] and note that it's from [store|Kitchen Depot]
      S: What would you like done?
      U: Whatever's quickest, I don't mind which {outcome=dontcare}
      S: Okay.
      U: I'm not sure it was Kitchen Depot, better remove that {store=}
    - |
      U: It's about a [product|hair dryer], the straightener is fine
      S: What's wrong?
      U: [fault|burning smel]. bought it [purchase_date|last firday]
      S: Noted.
      U: Please wipe the purchase date until I find the receipt {purchase_date=}
- domain: cheese hamper
  slots:
    cheese: [text, main cheese, which cheese]
    extra: [text, side item, extra in the hamper]
    size: [mini/classic/deluxe, hamper size, box size]
    city: [city, delivery city, where it goes]
    delivery_date: [date, delivery date, arrives on]
  chats:
    - |
      U: A deluxe hamper to [city|Glasgow] for [delivery_date|Thursday], leaving out stilton and olives {size=deluxe}
      S: Main cheese:\n1. Aged gouda\n2. Brie\n3. Manchego
      U: Make it the final one {cheese=Manchego}
      S: A side?
      U: crackers. actually no, [extra|fig jam]
      S: Added.
      U: We can lose the fig jam {extra=}
    - |
      U: [cheese|chedar] hampre, the mini {size=mini}
      S: Cheddar is lovely with **[extra|apple chutney]**. Add a jar?\n\n**Serving tips**\n- Take the cheese out 1 hour early\n- Rewrap it in wax paper\n- Eat within 2 weeks\n\nAll hampers travel with ice packs and stay cool for 48 hours.
      U: Mm yes please {accept}
      S: Delivery day?
      U: There's no special day, whenever {delivery_date=dontcare}
      S: Okay.
      U: Turns out she's vegan. Cancel the hamper {cheese=} {size=} {extra=} {delivery_date=}
    - |
      U: I had the most amazing goat cheese in Lyon ten years ago
      S: Lovely. Would you like a hamper?
      U: Yes, send a classic to [city|Derby] and put [cheese|camembert] in it {size=classic}
      S: For [delivery_date|Monday]?
      U: Nobody's in on Monday {decline}
      S: Okay.
      U: They might not be in Derby either, so clear the city {city=}
    - |
      U: The mini is too small, and it can't arrive on the 24th
      S: Classic or deluxe?
      U: I'll leave that to you {size=dontcare}
      S: Okay.
      U: You've been very helpful, what's your name?
