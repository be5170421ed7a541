- domain: house removals
  about: booking chats of a removals firm
  slots:
    collection address:
      describe: ["pickup address", "the home that the crew empties and loads the van at"]
      fill: street address
      ask: ["Where are you moving from?", "Where does the crew load up?"]
      tell: ["we're leaving {}", "all our stuff is at {} right now", "moving out of {}"]
    delivery address:
      describe: ["new address", "the home where everything gets unloaded"]
      fill: street address
      ask: ["And where is it all going?", "What's the new place?"]
      tell: ["we just got the keys to {}", "it all goes to {}", "unload at {}"]
    customer name:
      describe: ["who is booking", "full name of the person that is moving and writing to us"]
      fill: person
      ask: ["Who am I chatting with?", "What name goes on the quote?"]
      tell: ["I'm {}", "{} here", "put the quote under {}, that's me"]
    keyholder:
      describe: ["who lets the crew in", "the other person that will open up the property on the day"]
      fill: person
      ask: ["Who will let the crew in?", "Who has the keys on the day?"]
      tell: ["{} will open up", "my brother {} has the keys", "the lads should knock for {}"]
    largest item:
      describe: ["bulkiest piece", "the heaviest or most awkward thing to be carried"]
      fill: ["upright piano", "American fridge freezer", "oak wardrobe", "corner sofa", "treadmill", "king size bed with storage drawers", "Chesterfield", "slate pool table"]
      ask: ["What's the biggest thing to move?", "Anything especially heavy?"]
      tell: ["the worst bit is the {}", "nothing bigger than our {}", "the {} will take three men to lift"]
    access note:
      describe: ["access difficulties", "what makes getting in or out of the building hard"]
      fill: ["third floor, no lift", "narrow spiral staircase", "no parking outside", "steep gravel drive", "low bridge on the way in", "Lift is tiny", "one-way street", "roadworks"]
      ask: ["Any trouble with access?", "What should the driver know about getting in?"]
      tell: ["warn the crew: {}", "getting in is a pain ({})", "one snag with access, {}"]
    packing:
      describe: ["packing service wanted", "whether our crew should box up the belongings"]
      true: ["can you lot box everything up too", "we have no time to pack ourselves"]
      false: ["we'll do our own boxes", "it's all packed already"]
      ask: ["Shall we pack for you?", "Would you like the packing service?"]
  messages:
    - "need a van from {collection address} to {delivery address}, biggest thing is the {largest item}"
    - "Hello, we have bought {delivery address} and must be out of {collection address} soon. My name is {customer name}."
    - "{keyholder} will be there with the keys as I'm at work. Thanks, {customer name}"
    - "It's {customer name}. {@company} let us down {@past date}!! {keyholder} can let you in at {collection address}"
    - "your guys should know, {access note}, and they have to get the {largest item} out"
    - "the {largest item} must go to {delivery address}. is difficult there: {access note}"
  offers: ["I have an old quote from {collection address} to {delivery address}. Use that?", "Shall the crew get the keys from {keyholder}, like last time?"]
  idle: ["{@person} said you were careful with their things", "I don't know the new address by heart, one sec", "are you the firm with the yard at {@street address}?", "moving is so stressful honestly"]
  notices: ["Our depot at {@street address} sells boxes until {@time}.", "I'm {@first name}, and I'll be coordinating your move."]
  reasons:
    get a quote: {describe: "wants a price for a move", says: ["how much for a two bed flat", "just after a ballpark figure", "what would you charge to shift us"]}
    damaged goods: {describe: "something was broken in the move", says: ["your men cracked my mirror", "table arrived with three legs", "opened the box and every plate is smashed"]}
    postpone move: {describe: "needs to move on another day", says: ["the sale has been delayed", "we won't get the keys in time", "can we push it back a bit"]}
    crew late: {describe: "the van has not come", says: ["sat on boxes here and no van", "where are your guys??", "nobody has turned up yet"]}

- domain: emergency plumber
  about: call-out desk of a plumbing company
  slots:
    first_name:
      describe: ["caller's given name", "what the customer is called, without the family part"]
      fill: first name
      ask: ["Your first name?", "What can I call you?"]
      tell: ["call me {}", "first name {}", "my given name is {}"]
    last_name:
      describe: ["caller's surname", "the family part of what the customer is called"]
      fill: last name
      ask: ["And your surname?", "Family name, please?"]
      tell: ["surname's {}", "I'm Mrs {}", "we're the {} household"]
    fault:
      describe: ["plumbing problem", "what has gone wrong with the pipes or fittings"]
      fill: ["burst pipe", "water coming through the ceiling", "blocked drain", "tap won't turn off", "no water pressure", "Toilet keeps overflowing", "slow leak", "banging pipes"]
      ask: ["What's happening?", "What does the plumber need to fix?"]
      tell: ["woke up to this: {}", "{}, that's what I need fixing", "the problem is {}"]
    room:
      describe: ["location in the home", "the part of the property where the trouble is"]
      fill: ["downstairs loo", "en suite", "basement", "utility room", "loft", "cupboard under the stairs", "Main bathroom", "garage"]
      ask: ["Where in the house is it?", "Which room?"]
      tell: ["it's in the {}", "the {} is a mess", "he'll need to look in the {}"]
    window_start:
      describe: ["earliest arrival", "the time from which someone is home"]
      fill: time
      ask: ["From what time are you in?", "What's the earliest we can come?"]
      tell: ["I'm back at {}", "not before {}", "any time after {}"]
    window_end:
      describe: ["latest arrival", "the time after which nobody can answer the door"]
      fill: time
      ask: ["Until when are you in?", "What's the latest we can come?"]
      tell: ["I have to leave by {}", "no later than {}", "house is empty after {}"]
    water_off:
      describe: ["mains shut off", "whether the customer has closed the supply valve"]
      true: ["I've shut the stopcock", "mains is turned off"]
      false: ["can't find the stopcock", "the valve is stuck so it's still running"]
      ask: ["Have you turned the water off?", "Is the stopcock closed?"]
  messages:
    - "HELP {fault} in the {room}"
    - "{first_name} {last_name} here, home between {window_start} and {window_end}"
    - "Name: {last_name}, {first_name}. Issue: {fault}."
    - "my shift starts at {window_end} so before that pls, but i'm not in till {window_start}"
    - "noticed it around {@time} in the {room}. someone can come from {window_start}"
    - "hi it's {first_name}, your man {@first name} did our {room} and now look, {fault}"
  offers: ["We can be there between {window_start} and {window_end}. OK?", "This number is registered to {first_name} {last_name}. Is that you?"]
  idle: ["last plumber charged me {@money} for nothing", "let me check what time I'm home", "hang on, getting towels", "I've been up since {@time}"]
  notices: ["The standard call-out is {@money}.", "{@first name} is on duty until {@time}; I'm paging now."]
  reasons:
    urgent callout: {describe: "needs a plumber right now", says: ["send someone NOW", "this really can't wait", "emergency, who's free"]}
    repeat repair: {describe: "an earlier repair has failed", says: ["you fixed it and it's gone again", "that repair lasted two days", "same thing as last visit"]}
    invoice query: {describe: "questions the bill", says: ["why am I billed for three hours", "what's this sundries line", "the invoice is way over the estimate"]}
    cancel visit: {describe: "no longer needs the plumber", says: ["sorted it myself, don't come", "neighbour fixed it", "call off the visit please"]}

- domain: end of tenancy cleaning
  about: quotes and bookings for a cleaning agency
  slots:
    Bedrooms:
      describe: ["bedroom count", "how many rooms for sleeping the property has"]
      fill: "number:1-6"
      ask: ["How many bedrooms?", "How many beds is the property?"]
      tell: ["it's a {} bed", "bedrooms: {}", "we sleep in {} of the rooms"]
    Bathrooms:
      describe: ["bathroom count", "how many rooms with a bath or shower need doing"]
      fill: "number:1-4"
      ask: ["How many bathrooms?", "And how many baths or shower rooms?"]
      tell: ["{} bath", "there's {} with a shower in", "bathrooms come to {}"]
    Tenant:
      describe: ["customer's name", "the person moving out, who orders the clean"]
      fill: person
      ask: ["Your name, please?", "Who is the booking for?"]
      tell: ["my name's {}", "I rent it, {}", "this is {} writing"]
    Landlord:
      describe: ["property owner's name", "the person who lets the place and will inspect it"]
      fill: person
      ask: ["Who owns the property?", "Who is your landlord?"]
      tell: ["I rent from {}", "{} owns the place", "{} is holding my deposit"]
    Problem Area:
      describe: ["needs most attention", "the dirtiest thing, which the cleaners should focus on"]
      fill: ["oven", "mould around the shower", "red wine stain on the carpet", "limescale", "greasy cooker hood", "pet hair", "Venetian blinds", "scuffs in the hallway"]
      ask: ["What needs the most work?", "Anything we should focus on?"]
      tell: ["please really go at the {}", "I'm embarrassed about the {}", "mainly worried about the {}"]
    Key Location:
      describe: ["where the key is", "the spot where cleaners can find a way to unlock the door"]
      fill: ["under the mat", "in the lockbox", "with the porter", "at the corner shop", "behind the blue plant pot", "next door", "in the meter cupboard"]
      ask: ["Where will the key be?", "Where do we pick up the key?"]
      tell: ["key's {}", "I'll leave the fob {}", "to get in, you'll find a spare {}"]
    Furnishing:
      describe: ["furnished or not", "how much furniture will be inside during the clean"]
      values: {furnished: ["furnished", "fully furnished"], part: ["part furnished", "half furnished"], empty: ["empty", "unfurnished", "bare"]}
      ask: ["Furnished or empty?", "How much furniture will be in?"]
      tell: ["the flat is {}", "it'll be {} by then", "we took it {}"]
  messages:
    - "{Bedrooms} bed {Bathrooms} bath, {Furnishing}, how much"
    - "There are {Bathrooms} bathrooms for {Bedrooms} bedrooms and {@number:3-8} of us lived there, so sorry about the {Problem Area}"
    - "I'm {Tenant} and {Landlord}, who owns it, is being a nightmare about the {Problem Area}"
    - "{Landlord} wants it spotless before I hand it back. Key will be {Key Location}. Regards, {Tenant}"
    - "i fly out {@date} so key is {Key Location}, house is {Furnishing}"
    - "just the {Problem Area} really, small place, {Bedrooms} bed"
  offers: ["The listing shows {Bedrooms} bedrooms and {Bathrooms} bathrooms. Is that right?", "Could you leave the key {Key Location}?"]
  idle: ["I've got {@money} of deposit riding on this", "does a cloakroom count as a bathroom?", "we lived here {@duration}", "do you bring your own hoover"]
  notices: ["We send a team of {@number:2-4}, led by {@first name}.", "Our work is guaranteed for {@duration}."]
  reasons:
    book clean: {describe: "wants a move-out clean", says: ["moving out, need the place done", "lease says professional clean", "can I get a checkout clean"]}
    failed inspection: {describe: "the clean was not good enough", says: ["agent says it's still dirty", "we failed the checkout", "did they even come? it's filthy"]}
    need receipt: {describe: "wants proof of the clean", says: ["agency wants proof it was cleaned", "send me a receipt", "never got the certificate"]}
    key not returned: {describe: "cleaners still have the key", says: ["your team walked off with my key", "when do I get the keys back", "the fob wasn't returned"]}

- domain: garage servicing
  about: workshop bookings at an independent garage
  slots:
    cust_nm:
      describe: ["customer", "the car owner who is writing"]
      fill: person
      ask: ["Name for the job card?", "Who's the owner?"]
      tell: ["it's my car, {}", "name is {}", "you'll have me down as {}"]
    mech_nm:
      describe: ["requested mechanic", "the member of the workshop that should do the work"]
      fill: person
      ask: ["Any mechanic you prefer?", "Who would you like working on it?"]
      tell: ["I only trust {} with it", "give the job to {}", "can {} take a look"]
    veh:
      describe: ["make and model", "which kind of car is coming in"]
      fill: ["Ford Focus", "Golf", "Toyota Yaris hybrid", "2014 Honda Civic", "skoda octavia estate", "Transit", "BMW 320d", "Kia Sportage"]
      ask: ["What car is it?", "Make and model?"]
      tell: ["I drive a {}", "it's the {}", "bringing my {} in"]
    symptom:
      describe: ["reported fault", "what the driver has noticed going wrong"]
      fill: ["grinding when I brake", "engine light on", "clutch slipping", "pulls to the left", "white smoke from the exhaust", "Aircon blows warm", "stalling", "rattle over bumps"]
      ask: ["What's it doing?", "What have you noticed?"]
      tell: ["what I'm getting is {}", "{}, been like that for days", "tell them to check this: {}"]
    drop_tm:
      describe: ["drop-off time", "when the car is left with us"]
      fill: time
      ask: ["When will you bring it in?", "What time for drop-off?"]
      tell: ["I'll leave it with you at {}", "can bring it {}", "you'll have the keys at {}"]
    pick_tm:
      describe: ["collection time", "when the owner wants to drive away again"]
      fill: time
      ask: ["When do you need it back?", "What time will you collect?"]
      tell: ["need it back by {}", "I'll fetch it at {}", "has to be ready for {}"]
    loan_car:
      describe: ["courtesy car needed", "whether the customer borrows a vehicle in the meantime"]
      true: ["I'll need something to drive meanwhile", "courtesy car please"]
      false: ["I'll get the bus, no loaner", "don't need a courtesy car"]
      ask: ["Need a courtesy car?", "Want to borrow a car while it's in?"]
  messages:
    - "{veh}, {symptom}. in at {drop_tm} out by {pick_tm}?"
    - "I must have it back at {pick_tm} for work, could leave it with you from {drop_tm}"
    - "{cust_nm} again, is {mech_nm} around to look at my {veh}"
    - "Please ask {mech_nm} to do it, he knows the car. Many thanks, {cust_nm}"
    - "paid {@money} {@past date} and STILL {symptom}. I'm bringing it at {drop_tm}"
    - "sold the old one to {@person}, now have {veh} and already problem, {symptom}"
  offers: ["{mech_nm} can take it at {drop_tm}. Suit you?", "Drop it at {drop_tm} and collect at {pick_tm}, yes?"]
  idle: ["are you open past {@time} generally?", "I forget the mechanic's name, tall chap", "my dad reckons it's not worth fixing", "{@company} do it cheaper you know"]
  notices: ["Labour is {@money} an hour.", "{@person} on reception will ring before any extra work."]
  reasons:
    annual service: {describe: "routine service is due", says: ["due its yearly service", "time for an oil change", "need the book stamped"]}
    progress check: {describe: "asks how the job is going", says: ["is my car done yet", "any news on the motor", "did the part arrive"]}
    roadworthiness test: {describe: "needs the legal inspection", says: ["MOT runs out soon", "need it tested", "do you do inspections"]}
    dispute work: {describe: "objects to work that was done", says: ["I never approved new discs", "who said you could change the belt", "you did work I didn't ask for"]}

- domain: roadside recovery
  about: breakdown line of a motoring club
  slots:
    stranded at:
      describe: ["breakdown location", "where the vehicle is standing now"]
      fill: ["the M4 hard shoulder", "Tesco car park", "junction 12 slip road", "the lay-by past the quarry", "Mill Lane", "Northgate Services", "the ring road", "Harbour Road"]
      ask: ["Where are you?", "Where has the car stopped?"]
      tell: ["I'm stuck at {}", "it died at {}", "come and find me at {}"]
    tow to:
      describe: ["tow destination", "where the vehicle should be taken"]
      fill: ["Baxter Motors", "my mum's driveway", "the nearest dealer", "Mill Lane", "Quickfix Tyres on Bridge Street", "my house", "Harbour Road", "any open garage"]
      ask: ["Where should we take it?", "Where do you want it towed?"]
      tell: ["take it to {}", "just get me to {}", "drop the car at {}"]
    what happened:
      describe: ["cause of breakdown", "the trouble that stopped the vehicle"]
      fill: ["flat battery", "tyre blew out", "put petrol in a diesel", "overheated", "lost all power", "Gearbox is jammed", "steam from under the bonnet"]
      ask: ["What happened?", "What's wrong with the vehicle?"]
      tell: ["short version, {}", "can't drive on, {}", "{} and now it won't move"]
    member:
      describe: ["policy holder", "the person in whose name the cover is held"]
      fill: person
      ask: ["Whose name is the cover in?", "Who is the member?"]
      tell: ["cover's under {}", "{} pays for the membership", "I'm the member, {}"]
    driver:
      describe: ["person with the vehicle", "who was at the wheel and will meet the patrol"]
      fill: person
      ask: ["Who was driving?", "Who will the patrol meet?"]
      tell: ["{} was at the wheel", "{} is waiting with the car", "my daughter {} was driving"]
    adults:
      describe: ["number of adults", "how many grown-ups need carrying"]
      fill: "number:1-5"
      ask: ["How many adults are there?", "How many over eighteen?"]
      tell: ["{} grown-ups", "adults, {}", "{} of us not counting kids"]
    children:
      describe: ["number of children", "how many minors are in the vehicle"]
      fill: "number:1-4"
      ask: ["How many children?", "How many under eighteen?"]
      tell: ["{} kids in the back", "got {} little ones with me", "{} in child seats"]
  messages:
    - "{what happened}, at {stranded at}, need towing to {tow to}"
    - "can you get us to {tow to}?? we've been at {stranded at} since {@time}"
    - "I'm {member}, it's my policy, but {driver} has the car and rang me from {stranded at}"
    - "{driver} was driving to {@city}, {what happened}. should be covered under {member}"
    - "{adults} adults {children} kids and it's freezing"
    - "we have {children} children here plus {adults} adult, please bring all to {tow to}"
  offers: ["Your phone puts you at {stranded at}. Correct?", "We could tow it to {tow to} with seats for {adults} adults. Go ahead?"]
  idle: ["we were meant to be in {@city} by {@time}", "no idea where this is, let me find a sign", "phone's on {@number:2-15} percent", "should I leave the hazards on"]
  notices: ["Please wait behind the barrier. Your reference is {@code:RB######}.", "Our patrol {@first name} is setting out from {@city}."]
  reasons:
    request patrol: {describe: "has broken down", says: ["I've broken down", "need rescuing", "car is kaput please help"]}
    chase patrol: {describe: "is still waiting for help", says: ["still no truck", "how much longer", "you said soon, ages ago"]}
    stand down: {describe: "no longer needs help", says: ["it started again, cancel", "a passer-by got us going", "we're moving, no need now"]}
    check cover: {describe: "asks what the plan includes", says: ["am I covered abroad", "does my plan include home start", "is a trailer included"]}

- domain: private tutoring
  about: an agency that matches pupils with tutors
  slots:
    parentName:
      describe: ["parent", "the adult arranging and paying for lessons"]
      fill: person
      ask: ["May I have your own name?", "Who is the parent or guardian?"]
      tell: ["I'm the mum, {}", "invoices to me, {}", "my own name is {}"]
    pupilName:
      describe: ["student", "the young person who will be taught"]
      fill: person
      ask: ["Who are the lessons for?", "What's the student called?"]
      tell: ["it's for my son {}", "{} needs the help", "{} is falling behind"]
    subject:
      describe: ["subject to teach", "the school course in which help is needed"]
      fill: ["maths", "A-level Chemistry", "French", "English literature", "GCSE physics", "AP Calculus", "history", "music theory"]
      ask: ["Which subject?", "What should the tutor teach?"]
      tell: ["we need someone for {}", "{} is the weak one", "lessons in {}"]
    goal:
      describe: ["aim of tuition", "what the family hopes the lessons achieve"]
      fill: ["pass the resit", "get into grammar school", "build confidence", "catch up after illness", "move up a set", "stop panicking in exams", "get an A"]
      ask: ["What's the aim?", "What would success look like?"]
      tell: ["the idea is to {}", "she just wants to {}", "hoping he can {}"]
    minRate:
      describe: ["bottom of hourly budget", "the least the family expects to pay for an hour"]
      fill: money
      ask: ["Where does your price range start?", "Lowest hourly rate to search?"]
      tell: ["nobody cheaper than {}", "from {} an hour up", "start the search at {}"]
    maxRate:
      describe: ["top of hourly budget", "the most the family can afford for an hour"]
      fill: money
      ask: ["What's your ceiling per hour?", "The most you'd pay?"]
      tell: ["can't go over {}", "{} an hour tops", "{} is our limit"]
    format:
      describe: ["lesson format", "how and where teaching takes place"]
      values: {online: ["online", "over video", "remote"], home: ["at our house", "at home"], centre: ["at your centre", "in your classroom"]}
      ask: ["Online, at home or at our centre?", "How should lessons be held?"]
      tell: ["{} works best", "we'd do it {}", "lessons {} please"]
  messages:
    - "Good evening, I am {parentName}, my daughter {pupilName} needs {subject} to {goal}."
    - "{pupilName} is my stepson and I'm {parentName}, we'd want it {format}"
    - "{subject}, {minRate} to {maxRate} an hour"
    - "max {maxRate}. but under {minRate} they're never any good, the last one was {@money} and useless"
    - "the teacher, {@person}, thinks {pupilName} could {goal} with some help"
    - "anyone doing {subject} {format} for under {maxRate}"
  offers: ["I have a {subject} tutor who teaches {format}. Interested?", "Shall I search between {minRate} and {maxRate}?"]
  idle: ["we haven't talked about budget yet", "parents evening was {@past date} and it was grim", "are they all background checked?", "I was hopeless at school myself"]
  notices: ["There is a one-off matching fee of {@money}.", "{@person} vets all our tutors."]
  reasons:
    find tutor: {describe: "is looking for a tutor", says: ["looking for a tutor", "my kid needs extra lessons", "got anyone who teaches after school"]}
    change tutor: {describe: "wants a different tutor", says: ["they just don't click", "can we try someone else", "this one talks and never listens"]}
    pause lessons: {describe: "wants a break", says: ["we'd like to stop over summer", "put lessons on hold", "skipping a few weeks"]}
    progress report: {describe: "wants feedback on the pupil", says: ["is he actually improving", "could we have a report", "how's she getting on"]}

- domain: gym membership freeze
  about: member services of a gym chain
  slots:
    member_name:
      describe: ["member", "the person whose gym contract this is"]
      fill: person
      ask: ["Name on the membership?", "Who am I speaking to?"]
      tell: ["I'm {}", "membership's under {}", "{} speaking"]
    trainer_name:
      describe: ["personal trainer", "the coach that the member works out with"]
      fill: person
      ask: ["Who's your trainer?", "Which coach should we tell?"]
      tell: ["I train with {}", "{} is my PT", "my sessions are run by {}"]
    freeze_from:
      describe: ["pause start", "the first day on which the member stays away"]
      fill: date
      ask: ["When should the freeze begin?", "From which day?"]
      tell: ["pause it starting {}", "stop the clock {}", "my break begins {}"]
    freeze_until:
      describe: ["pause end", "the day on which the contract runs again"]
      fill: date
      ask: ["When will you be back?", "Until which day?"]
      tell: ["I'll be back {}", "keep it frozen till {}", "switch it on again {}"]
    freeze_cause:
      describe: ["why it is paused", "the circumstance that keeps the member from training"]
      fill: ["knee surgery", "a work trip", "pregnancy", "exams", "a torn rotator cuff", "looking after my dad", "Ramadan", "money being tight"]
      ask: ["What's the freeze for?", "May I ask why?"]
      tell: ["it's because of {}", "can't train due to {}", "what with {} I won't make it in"]
    home_club:
      describe: ["usual branch", "the site where the member normally trains"]
      fill: ["Riverside", "Canal Street", "Old Town", "Westfield Retail Park", "city centre", "Kingsway North", "Docklands"]
      ask: ["Which club do you use?", "What's your home branch?"]
      tell: ["I go to the {} one", "{} is my local", "joined at {}"]
    plan:
      describe: ["membership tier", "the kind of contract the member pays for"]
      values: {offpeak: ["off-peak", "daytime"], standard: ["standard", "regular"], premium: ["premium", "all access", "top tier"]}
      ask: ["Which plan are you on?", "Off-peak, standard or premium?"]
      tell: ["I'm on {}", "I pay for {}", "mine's the {} plan"]
  messages:
    - "freeze from {freeze_from} to {freeze_until} pls, {freeze_cause}"
    - "I won't be training again until {freeze_until}, so can the pause kick in {freeze_from}"
    - "{member_name}, {plan} member at {home_club}. Let {trainer_name} know I'm off"
    - "my coach {trainer_name} said to message you about {freeze_cause}. this is {member_name} btw"
    - "I joined {home_club} {@past date} and typical, now {freeze_cause}"
    - "not paying {@money} for {plan} while I'm away, hold it till {freeze_until}"
  offers: ["I can freeze it from {freeze_from} until {freeze_until}. Confirm?", "I see a {plan} membership at {home_club}. Is that yours?"]
  idle: ["not sure yet when I'd come back", "my mate {@first name} froze his for free", "haven't been in {@duration} lol", "does the app still work meanwhile"]
  notices: ["Freezes can last up to {@duration}.", "Our manager {@person} reviews requests {@date}."]
  reasons:
    freeze: {describe: "wants to pause membership", says: ["can I put it on hold", "need a break from the gym", "pause my payments for a bit"]}
    quit: {describe: "wants to end membership", says: ["I want out", "cancel for good please", "how much notice to leave"]}
    entry problem: {describe: "cannot get in", says: ["turnstile won't let me through", "my fob flashes red", "door code rejected"]}
    lost property: {describe: "left something at the gym", says: ["left my headphones in a locker", "anyone hand in a watch", "forgot my trainers there"]}

- domain: dog boarding
  about: reservations at boarding kennels
  slots:
    owner:
      describe: ["owner's name", "the human that the dog belongs to"]
      fill: person
      ask: ["And your name?", "Who's the owner?"]
      tell: ["I'm her owner, {}", "my name is {}", "he belongs to me, {}"]
    emergency contact:
      describe: ["backup person", "who to ring if the owner cannot be reached"]
      fill: person
      ask: ["Who do we call if we can't reach you?", "Who's your backup?"]
      tell: ["if anything happens ring {}", "{} is on standby", "my sister {} can come in a crisis"]
    dog name:
      describe: ["pet's name", "what the animal answers to"]
      fill: ["Biscuit", "Luna", "Sir Wigglesworth", "max", "Pepper", "Mr Bojangles", "Ziggy", "Nala"]
      ask: ["What's your dog called?", "Who's coming to stay?"]
      tell: ["she's called {}", "answers to {}", "our pup {} needs a kennel"]
    breed:
      describe: ["dog's breed", "what kind of dog it is"]
      fill: ["cockapoo", "German Shepherd", "Jack Russell cross", "lurcher", "Cavalier King Charles Spaniel", "staffie", "black lab"]
      ask: ["What breed?", "What sort of dog?"]
      tell: ["he's a {}", "we have a {}", "rescue, mostly {}"]
    care note:
      describe: ["special care", "anything kennel staff must know to look after the animal"]
      fill: ["scared of thunder", "one tablet with breakfast", "no chicken", "can't be near other males", "deaf", "Jumps fences", "needs kibble soaked in warm water"]
      ask: ["Any special needs?", "What should the staff know?"]
      tell: ["put on the chart: {}", "important, {}", "staff should know this, {}"]
    arrives:
      describe: ["first day of stay", "when the dog is brought to us"]
      fill: date
      ask: ["When are you dropping off?", "Which day does the stay start?"]
      tell: ["dropping him off {}", "she'd come to you {}", "first night is {}"]
    goes home:
      describe: ["last day of stay", "when the dog gets collected"]
      fill: date
      ask: ["When will you collect?", "Which day does the stay end?"]
      tell: ["we'll fetch her {}", "keep him until {}", "collecting {}"]
    vaccinated:
      describe: ["jabs up to date", "whether the dog has had its current injections"]
      true: ["all jabs are current", "just had the booster"]
      false: ["booster is overdue", "not had the jabs yet"]
      ask: ["Are vaccinations up to date?", "Has your dog had this year's booster?"]
  messages:
    - "space for a {breed} from {arrives} till {goes home}?"
    - "we're in {@country} so can't get {dog name} before {goes home}, would bring her {arrives}"
    - "I'm {owner}, {dog name} is mine. if I don't pick up try {emergency contact}"
    - "Call {emergency contact} with any problems as I'll be at sea. One note: {care note}. Best, {owner}"
    - "{dog name}, {breed}, {care note}"
    - "our sitter {@first name} bailed, can {dog name} come {arrives}"
  offers: ["We have a run free from {arrives} to {goes home}. Hold it?", "Is {emergency contact} still the backup for {dog name}?"]
  idle: ["I'll cry more than the dog will", "need to ask who can be emergency contact", "{@person} boards her cat with you", "how many walks do they get"]
  notices: ["It's {@money} a night, food included.", "The kennels are closed to visitors after {@time}."]
  reasons:
    book stay: {describe: "needs a kennel place", says: ["going away and need kennels", "any room for a dog", "can you have him while we travel"]}
    check on dog: {describe: "asks how the dog is doing", says: ["is she eating ok", "send a photo, I miss him", "has he settled"]}
    extend stay: {describe: "needs more nights", says: ["flight's cancelled, can you keep her", "need extra nights", "we'll be back later than planned"]}
    unwell after stay: {describe: "dog came home ill", says: ["he's come home coughing", "she's limping since we collected", "came back with fleas"]}

- domain: evening babysitting
  about: an agency that sends sitters to family homes
  slots:
    PARENT:
      describe: ["booking parent", "the mother or father asking for cover"]
      fill: person
      ask: ["Your name?", "Who's booking?"]
      tell: ["it's {}, the dad", "I am {}", "our account is in my name, {}"]
    SITTER:
      describe: ["preferred babysitter", "the carer whom the family would like sent"]
      fill: person
      ask: ["Anyone you'd like us to send?", "Which sitter?"]
      tell: ["the kids adore {}", "please send {}", "is {} free to sit"]
    START:
      describe: ["sit begins", "the hour at which the carer should be at the door"]
      fill: time
      ask: ["What time should they arrive?", "From when?"]
      tell: ["we head out at {}", "have her here for {}", "starting {}"]
    END:
      describe: ["sit finishes", "the hour at which the parents get back"]
      fill: time
      ask: ["When will you be home?", "Until what time?"]
      tell: ["home by {}", "she can go at {}", "we won't be in till {}"]
    N_KIDS:
      describe: ["number of children", "how many youngsters need minding"]
      fill: "number:1-5"
      ask: ["How many children?", "How many will the sitter have?"]
      tell: ["{} to look after", "we've got {} kids", "{} including the cousin"]
    ALLERGY:
      describe: ["child's allergy", "what a child reacts badly to and must be kept from"]
      fill: ["peanuts", "dairy", "eggs and sesame", "Penicillin", "wasp stings", "anything with gluten in it", "kiwi fruit"]
      ask: ["Any allergies?", "Is there anything they react to?"]
      tell: ["youngest is allergic to {}", "keep them away from {}", "he swells up with {}"]
    ROUTINE:
      describe: ["bedtime instruction", "what the carer should do to settle the children"]
      fill: ["two stories then lights out", "leave the landing light on", "no screens after dinner", "bath first", "Warm milk and white noise", "door open a crack", "lullaby"]
      ask: ["What's the bedtime routine?", "Any tips for settling them?"]
      tell: ["at bedtime it's {}", "to get them down: {}", "{}, or they won't sleep"]
  messages:
    - "{N_KIDS} kids, {START} til {END}, {SITTER} if poss"
    - "We'd be back about {END}. The show is at {@time} so the sitter should come at {START}."
    - "hi {PARENT} here, could we have {SITTER} again"
    - "tell {SITTER} no {ALLERGY} and at bedtime {ROUTINE}. ta, {PARENT}"
    - "for sleeping, {ROUTINE}. also the small one have allergy to {ALLERGY}"
    - "granny {@first name} is ill so I'm stuck with {N_KIDS} and nobody from {START}"
  offers: ["{SITTER} can do {START} to {END}. Book it?", "Our notes say {N_KIDS} children and an allergy to {ALLERGY}. Still right?"]
  idle: ["first night out in {@duration}!", "I'll ask my wife what time it ends", "do they have first aid training", "{@person} from school recommended you"]
  notices: ["Rates go up by {@money} after {@time}.", "Every sitter is interviewed by {@person}."]
  reasons:
    book sitter: {describe: "needs childcare for an evening", says: ["need a babysitter", "can someone watch the kids", "date night, help"]}
    running late: {describe: "parents will be home late", says: ["we're stuck in traffic, can she stay", "going to be back later than we said", "missed our train home"]}
    sitter absent: {describe: "the sitter did not come", says: ["coats on and no sitter", "she hasn't shown up", "nobody came"]}
    praise: {describe: "wants to give good feedback", says: ["she was wonderful", "just wanted to say thanks for last time", "five stars from the kids"]}

- domain: print shop order
  about: order desk of a high street printer
  slots:
    product:
      describe: ["what to print", "the kind of printed item being ordered"]
      fill: ["A5 flyers", "wedding invitations", "posters", "tri-fold brochures", "spiral bound training manuals", "Christmas newsletters", "zines", "programmes"]
      ask: ["What are we printing?", "Which product?"]
      tell: ["I need some {}", "do you do {}", "it's a run of {}"]
    copies:
      describe: ["print run", "how many finished items are wanted"]
      fill: "number:10-900"
      ask: ["How many copies?", "What quantity?"]
      tell: ["run off {}", "{} copies", "enough for {} people, one each"]
    pages:
      describe: ["page count", "how long each single item is"]
      fill: "number:2-64"
      ask: ["How many pages each?", "How long is the document?"]
      tell: ["each is {} pages", "the PDF runs to {} sides", "{}pp"]
    heading text:
      describe: ["title on the front", "the words to appear in large type at the top"]
      fill: ["Grand Opening", "Save the Date", "Summer Fete", "Everything Must Go", "Welcome to the Team", "SALE", "A Night of Jazz and Poetry"]
      ask: ["What should the heading say?", "What's the title?"]
      tell: ["across the top put {}", "it should say {} in big letters", "headline is {}"]
    ordered by:
      describe: ["customer", "the person placing and paying for the job"]
      fill: person
      ask: ["Name for the order?", "Who's ordering?"]
      tell: ["bill me, {}", "I'm {}", "order's in my name, {}"]
    collected by:
      describe: ["who picks up", "the person that will come to the counter for the boxes"]
      fill: person
      ask: ["Who's collecting?", "Who should we hand it to?"]
      tell: ["{} will swing by for them", "hand them to {}", "I'm sending {} to fetch it"]
    finish:
      describe: ["paper finish", "how shiny the surface should be"]
      values: {gloss: ["gloss", "shiny", "glossy"], matte: ["matte", "non-shiny"], silk: ["silk", "satin"]}
      ask: ["Gloss, matte or silk?", "Which finish?"]
      tell: ["on {} paper", "{} looks better", "go with {}"]
  messages:
    - "{copies} x {product}, {pages} pages, {finish}"
    - "The file has {pages} pages and I want it {copies} times over"
    - "This is {ordered by}; my intern {collected by} will pick up the {product}"
    - "{collected by} is coming for them not me, but invoice me, {ordered by}"
    - "{product} with {heading text} on the front, our designer {@person} sent artwork"
    - "had {@number:20-500} last year and it wasn't right, so {copies} this time, titled {heading text}"
  offers: ["Best value is {copies} copies on {finish}. Go with that?", "The proof reads {heading text} and has {pages} pages. Approve?"]
  idle: ["what does bleed mean", "still counting how many copies", "the event is {@date}, eek", "I emailed from {@email} earlier"]
  notices: ["The counter shuts at {@time}.", "Your job ticket is {@code:P-####}."]
  reasons:
    new job: {describe: "wants something printed", says: ["got a print job for you", "need some stuff printed", "can I place an order"]}
    misprint: {describe: "the print came out wrong", says: ["colours are all muddy", "you trimmed off the text", "half are upside down"]}
    file help: {describe: "has trouble sending artwork", says: ["upload keeps failing", "which format do you take", "my file's too big to send"]}
    order status: {describe: "asks if the job is ready", says: ["are they ready", "has it gone to press", "when can we pick up"]}

- domain: clothing alterations
  about: a tailor's alterations counter
  slots:
    garment:
      describe: ["item of clothing", "the piece that is to be worked on"]
      fill: ["suit trousers", "bridesmaid dress", "jeans", "Harris Tweed jacket", "silk sari blouse", "winter coat", "kilt", "navy three piece suit"]
      ask: ["What's the garment?", "What are you bringing in?"]
      tell: ["it's my {}", "I've got the {} here", "can you work on my {}"]
    alteration:
      describe: ["work required", "the change the tailor should make"]
      fill: ["take in the waist", "shorten the hem", "replace the zip", "let out the seams a bit", "reline it", "patch a moth hole", "move the buttons"]
      ask: ["What needs doing?", "How should we alter it?"]
      tell: ["could you {}", "just {} please", "I need someone to {}"]
    fitting-date:
      describe: ["day of the fitting", "when the customer comes in to be pinned"]
      fill: date
      ask: ["When can you come to be pinned?", "Which day for the fitting?"]
      tell: ["I can try it on for you {}", "measure me {}", "fitting {} would suit"]
    ready-date:
      describe: ["deadline", "when the finished work must be handed back"]
      fill: date
      ask: ["When do you need it by?", "What's the deadline?"]
      tell: ["must be finished by {}", "I need it back {}", "have it done for {}"]
    client:
      describe: ["customer's name", "who owns the clothes and is writing"]
      fill: person
      ask: ["Name for the ticket?", "And you are?"]
      tell: ["ticket under {}", "I'm {}", "myself {}"]
    tailor:
      describe: ["preferred tailor", "the member of staff who should do the sewing"]
      fill: person
      ask: ["Which tailor would you like?", "Who should do the work?"]
      tell: ["let {} sew it", "{} has my measurements", "I'd like {} to do it"]
    rush:
      describe: ["express service", "whether the customer pays extra to jump the queue"]
      true: ["I'll pay the rush fee", "put it through as express"]
      false: ["normal speed is fine", "not paying for express"]
      ask: ["Do you want the express service?", "Shall I mark it as a rush job?"]
  messages:
    - "{garment}: {alteration}. need by {ready-date}"
    - "could I be pinned {fitting-date} and take it home {ready-date}?"
    - "It has to be done by {ready-date} because we fly {@date}. I'm free to try it on {fitting-date}."
    - "{client} here, would {tailor} have time to {alteration}"
    - "I want {tailor} on my {garment}, nobody else. - {client}"
    - "got the {garment} from {@company} and the fit is awful, can you {alteration}"
  offers: ["{tailor} could fit you {fitting-date}. Shall I pencil it in?", "We'd {alteration} and have it ready {ready-date}. Agreed?"]
  idle: ["it cost me {@money} so be gentle", "should I bring shoes to the fitting?", "I blame the biscuits", "my aunt {@first name} used to do all this"]
  notices: ["Alterations start from {@money}.", "We keep uncollected items for {@duration}."]
  reasons:
    alter: {describe: "wants clothes adjusted", says: ["got something that doesn't fit", "do you do alterations", "need a bit of sewing done"]}
    bad fit: {describe: "unhappy with finished work", says: ["one leg is longer now", "you made it too tight", "stitching came undone already"]}
    lost ticket: {describe: "has lost the collection slip", says: ["can't find my slip", "can I collect without the ticket", "receipt went through the wash"]}
    bespoke: {describe: "wants something made", says: ["do you make from scratch", "after something made to measure", "I have fabric and a pattern"]}

- domain: self storage
  about: rentals at a self storage site
  slots:
    renter:
      describe: ["account holder", "the person who signs for the unit"]
      fill: person
      ask: ["Whose name goes on the agreement?", "Your full name?"]
      tell: ["I'll sign, {}", "my name's {}", "contract in the name of {}"]
    second_user:
      describe: ["other authorised person", "someone else who is allowed to open the unit"]
      fill: person
      ask: ["Who else needs access?", "Anyone else to put on the gate list?"]
      tell: ["{} needs to get in too", "give {} a code as well", "let my partner {} in"]
    move_in:
      describe: ["rental start", "the day the belongings are brought"]
      fill: date
      ask: ["When do you want to start?", "Which day are you moving in?"]
      tell: ["bringing it all {}", "need the space from {}", "loading in {}"]
    move_out:
      describe: ["rental end", "the day the unit will be empty again"]
      fill: date
      ask: ["When will you clear it?", "Until when?"]
      tell: ["I'll empty it {}", "only need it until {}", "it'll all be gone by {}"]
    contents:
      describe: ["goods stored", "what will be kept inside"]
      fill: ["furniture", "books and vinyl", "eBay stock", "my late mother's things", "tools and a ladder", "camping gear", "old tax files", "a drum kit"]
      ask: ["What will you store?", "What's going in?"]
      tell: ["it's mostly {}", "need somewhere for {}", "storing {}"]
    site:
      describe: ["branch", "which of our facilities is wanted"]
      fill: ["Gasworks Road", "Eastgate", "Airport Way", "Brookfield Industrial Estate", "south side", "Old Brewery Yard", "Millbank"]
      ask: ["Which branch?", "Which of our sites is handiest?"]
      tell: ["{} is closest", "at your {} place", "I want the {} branch"]
    unit_size:
      describe: ["size of unit", "how much room is needed"]
      values: {small: ["small", "locker-sized"], medium: ["medium", "mid-size"], large: ["large", "garage-sized", "big"]}
      ask: ["What size?", "Small, medium or large?"]
      tell: ["a {} one should do", "{} unit", "better make it {}"]
  messages:
    - "{unit_size} unit at {site}, {move_in} to {move_out}"
    - "builders say I can have it all back home {move_out}, so I'd bring {contents} over {move_in}"
    - "I'm {renter}, and {second_user} will be popping in and out for {contents}"
    - "add {second_user} to the gate list. account is {renter}"
    - "off to {@country} for {@duration}, can I leave {contents} at {site}"
    - "{renter}. want {unit_size}, from {move_in}"
  offers: ["{site} has a {unit_size} unit free from {move_in}. Take it?", "Shall I end the rental {move_out}?"]
  idle: ["no clue what size I need", "is it dry in there", "{@company} were asking {@money}", "how did I end up with so much junk"]
  notices: ["The gates lock at {@time}.", "{@first name} at the front desk sells padlocks for {@money}."]
  reasons:
    rent unit: {describe: "wants storage space", says: ["any units free", "I've run out of room at home", "need to store some things"]}
    locked out: {describe: "cannot get to the unit", says: ["gate code doesn't work", "lost my padlock key", "there's a red lock on my door"]}
    give notice: {describe: "is leaving", says: ["I'm done with the unit", "want to end my rental", "handing it back"]}
    damp: {describe: "goods were harmed in storage", says: ["my boxes are soaked", "mice have been at everything", "it's all gone mouldy"]}
