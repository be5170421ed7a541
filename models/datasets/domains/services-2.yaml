- domain: tool and plant hire
  about: hire desk for builders and DIY customers
  slots:
    equip:
      describe: ["item hired", "the machine or tool that the customer wants to borrow"]
      fill: ["mini digger", "floor sander", "cement mixer", "Kango", "wacker plate", "scaffold tower", "petrol post hole borer", "dehumidifier"]
      ask: ["What do you need to hire?", "Which machine?"]
      tell: ["after a {}", "got a {} in?", "I want to rent a {}"]
    job_desc:
      describe: ["the project", "what work the machine will be used for"]
      fill: ["laying a patio", "digging footings", "doing up the loft", "fencing", "sorting out a flooded cellar", "breaking up the old drive", "landscaping"]
      ask: ["What's the job?", "What will you use it for?"]
      tell: ["we're {}", "it's for {}", "I'll be {} with it"]
    on_hire:
      describe: ["hire start", "the day the machine goes out"]
      fill: date
      ask: ["From which day?", "When do you want it on site?"]
      tell: ["need it from {}", "we break ground {}", "I'd pick it up {}"]
    off_hire:
      describe: ["hire end", "the day the machine comes back"]
      fill: date
      ask: ["When will it come back?", "Last day of hire?"]
      tell: ["you'll have it back {}", "done with it {}", "keeping it till {}"]
    hirer:
      describe: ["customer", "the person who signs the hire contract"]
      fill: person
      ask: ["Who's hiring?", "Name for the contract?"]
      tell: ["it's {} here", "stick it on my account, {}", "I'm {}"]
    operator:
      describe: ["who uses it", "the worker that will be at the controls"]
      fill: person
      ask: ["Who'll operate it?", "Who will be using it on site?"]
      tell: ["{} will be running it", "my labourer {} is on the controls", "{} has the ticket to use it"]
    waiver:
      describe: ["damage waiver", "whether the customer buys cover against breaking the machine"]
      true: ["add the damage cover", "insure it, knowing my luck"]
      false: ["I have my own insurance", "skip the waiver"]
      ask: ["Add the damage waiver?", "Want cover for accidental damage?"]
  messages:
    - "{equip} {on_hire} thru {off_hire}"
    - "I'd return it {off_hire}, if I can get it {on_hire}. We're {job_desc}."
    - "{hirer} here mate, {operator} will be using the {equip}"
    - "{operator} does the work, I just sign and pay. name's {hirer}"
    - "{job_desc} for a client in {@city} and my own {equip} packed up"
    - "rain stopped us {@past date}, so keep the {equip} on till {off_hire}"
  offers: ["For that I'd suggest a {equip}, free from {on_hire}. Reserve it?", "Shall I put the return down for {off_hire}?"]
  idle: ["end date depends on the weather really", "does it come fuelled", "{@first name} on your counter knows me", "never used one before, wish me luck"]
  notices: ["We hold a deposit of {@money}.", "Bring photo ID; the yard opens at {@time}."]
  reasons:
    hire: {describe: "wants to rent equipment", says: ["need to hire some kit", "what have you got available", "do you rent to the public"]}
    breakdown: {describe: "hired machine is faulty", says: ["your machine won't start", "this thing's leaking oil", "it cut out after ten minutes"]}
    collect: {describe: "wants the machine taken away", says: ["finished, come and get it", "it's blocking my drive now", "off-hire it please"]}
    deposit: {describe: "is waiting for the deposit", says: ["where's my deposit", "returned it clean and no money back", "why did you keep part of the bond"]}

- domain: flower delivery
  about: orders at a local florist
  slots:
    from name:
      describe: ["sender", "who is giving the bouquet"]
      fill: person
      ask: ["Who are they from?", "How shall we sign it?"]
      tell: ["they're from me, {}", "sign it {}", "say {} sent them"]
    to name:
      describe: ["recipient", "who is getting the bouquet"]
      fill: person
      ask: ["Who are they for?", "Who's the lucky person?"]
      tell: ["they're for {}", "I want to surprise {}", "{} deserves cheering up"]
    flowers:
      describe: ["blooms wanted", "what should go into the arrangement"]
      fill: ["red roses", "sunflowers", "peonies and eucalyptus", "white lilies", "Dutch tulips", "something wild and seasonal", "freesias"]
      ask: ["Which flowers?", "What would you like in it?"]
      tell: ["she loves {}", "make it up with {}", "{} if you have any"]
    card text:
      describe: ["card message", "the words to be handwritten on the note"]
      fill: ["Happy Birthday Mum", "Thinking of you", "Sorry I was an idiot", "Congratulations!", "Get well soon", "With deepest sympathy", "love you to the moon and back"]
      ask: ["What should the card say?", "Any message?"]
      tell: ["write {} on the card", "the note should read {}", "just put {} on the tag"]
    flower budget:
      describe: ["spend on the bouquet", "how much the arrangement itself may cost"]
      fill: money
      ask: ["How much would you like to spend on the bouquet?", "Budget for the flowers?"]
      tell: ["about {} worth of flowers", "a {} bunch", "keep the bouquet to {}"]
    driver tip:
      describe: ["tip", "extra money for the person who delivers"]
      fill: money
      ask: ["How much for the driver?", "What tip shall I add?"]
      tell: ["add {} for the driver", "tip {}", "{} to whoever carries them up"]
    wrap:
      describe: ["presentation", "how the stems are packaged"]
      values: {paper: ["hand-tied", "in brown paper"], vase: ["in a vase", "in glass"], box: ["boxed", "in a hat box"]}
      ask: ["Hand-tied, vase or box?", "How should we present them?"]
      tell: ["I'd like them {}", "send them {}", "{} looks nicest"]
  messages:
    - "{flowers} to {to name} from {from name}, card: {card text}"
    - "I'm {from name} and I forgot {to name}'s birthday {@past date}. save me. {flower budget} to spend"
    - "{flower budget} on the flowers and {driver tip} for the courier"
    - "give the driver {driver tip} as it's a lot of stairs, bouquet itself no more than {flower budget}"
    - "please to write {card text} and make {flowers} {wrap}"
    - "{@first name} tells me {to name} likes {flowers}"
  offers: ["I could do {flowers} {wrap} for {flower budget}. Like that?", "How about {card text} for the card?"]
  idle: ["I never know what to write on cards", "we've been together {@duration}", "will they last in this heat", "the supermarket ones were {@money} and died"]
  notices: ["Same-day orders close at {@time}.", "{@first name} is making up today's bouquets."]
  reasons:
    send flowers: {describe: "wants to order", says: ["I'd like to send a bouquet", "need flowers, fast", "do you deliver locally"]}
    wilted: {describe: "flowers were poor", says: ["they arrived half dead", "nothing like the picture", "petals everywhere next morning"]}
    not delivered: {describe: "order never came", says: ["she says nothing came", "where's the bouquet I paid for", "still not arrived"]}
    event flowers: {describe: "asks about decorating an event", says: ["do you do weddings", "we need table arrangements", "can you dress a church"]}

- domain: wedding photographer
  about: enquiries to a photography studio
  slots:
    enquirerName:
      describe: ["person writing", "the half of the couple that contacts us"]
      fill: person
      ask: ["What's your name?", "Who am I talking to?"]
      tell: ["I'm {}", "bride here, {}", "my name is {}"]
    partnerName:
      describe: ["fiance's name", "who the writer is going to marry"]
      fill: person
      ask: ["And who are you marrying?", "Your partner's name?"]
      tell: ["I'm marrying {}", "{} finally proposed", "my other half is {}"]
    ceremonyVenue:
      describe: ["ceremony location", "where the vows are said"]
      fill: ["St Anne's Church", "the town hall", "Larchwood Barn", "the Botanic Gardens", "my parents' farm", "Holloway Manor", "the registry office"]
      ask: ["Where's the ceremony?", "Where will you say your vows?"]
      tell: ["we say I do at {}", "the service is at {}", "tying the knot at {}"]
    partyVenue:
      describe: ["reception location", "where the meal and dancing happen afterwards"]
      fill: ["The Boathouse", "Larchwood Barn", "the cricket club", "a marquee by the lake", "Holloway Manor", "the village hall", "Foundry Loft"]
      ask: ["Where's the reception?", "Where is everyone going afterwards?"]
      tell: ["then on to {}", "dancing is at {}", "evening do at {}"]
    coverFrom:
      describe: ["coverage start", "when the photographer begins shooting"]
      fill: time
      ask: ["When should we start shooting?", "From what time?"]
      tell: ["start snapping at {}", "we'd want you from {}", "be there for {}"]
    coverTo:
      describe: ["coverage end", "when the photographer can pack up"]
      fill: time
      ask: ["How late should we stay?", "When do we finish?"]
      tell: ["stay until {}", "you can pack up at {}", "no photos needed after {}"]
    mustHaveShot:
      describe: ["key photo", "the one picture that the couple does not want missed"]
      fill: ["the confetti throw", "Grandma with all the grandchildren", "our first dance", "sparklers", "the dog carrying the rings", "Dad seeing the dress", "a sunset portrait"]
      ask: ["Any must-have shot?", "Which picture matters most?"]
      tell: ["whatever you do get {}", "we really want a picture of {}", "don't miss {}"]
    album:
      describe: ["printed album", "whether a physical book of pictures is wanted"]
      true: ["we'd love a proper album", "include the printed book"]
      false: ["digital only", "no album, we'll make our own"]
      ask: ["Would you like an album?", "Shall I include a printed book?"]
  messages:
    - "Hi! I'm {enquirerName}, marrying {partnerName} at {ceremonyVenue}"
    - "{partnerName} and I adored your pictures of {@person}. We'd want {mustHaveShot} too! Love, {enquirerName}"
    - "vows at {ceremonyVenue} then everyone piles into {partyVenue}"
    - "party's at {partyVenue}, after the legal bit at {ceremonyVenue}. need you till {coverTo}"
    - "price for {coverFrom}-{coverTo}?"
    - "finish at {coverTo} once you've got {mustHaveShot}, and start {coverFrom} (hair is at {@time} but skip that)"
  offers: ["I'd suggest covering {coverFrom} to {coverTo}. Sound good?", "Shall I put {mustHaveShot} top of the list?"]
  idle: ["we both hate having our photo taken", "reception venue is still up in the air", "got engaged in {@city} {@past date}", "what if it rains"]
  notices: ["Galleries are ready in about {@duration}.", "{@person} runs the studio and answers within a day."]
  reasons:
    availability: {describe: "wants to book a photographer", says: ["are you taking weddings next year", "we need a photographer", "ours just cancelled on us"]}
    chase photos: {describe: "is waiting for pictures", says: ["still no gallery", "when do we see the pics", "family keep asking for the photos"]}
    retouch: {describe: "wants pictures edited", says: ["can you edit someone out", "my eyes are shut in the best one", "could you brighten a few"]}
    prints: {describe: "wants extra prints", says: ["mum wants one framed", "how do I order prints", "do you do canvases"]}

- domain: driving lessons
  about: bookings at a driving school
  slots:
    Learner first name:
      describe: ["pupil's forename", "the given part of what the person learning is called"]
      fill: first name
      ask: ["First name?", "What's your given name?"]
      tell: ["I go by {}", "hey I'm {}", "forename {}"]
    Learner surname:
      describe: ["pupil's last name", "the family name on the provisional licence"]
      fill: last name
      ask: ["Last name?", "Surname as on your licence?"]
      tell: ["last name {}", "family name is {}", "it'll be filed under Mr {}"]
    Instructor:
      describe: ["teacher's first name", "who should be giving the lesson"]
      fill: first name
      ask: ["Which instructor?", "Who do you want teaching you?"]
      tell: ["I learn with {}", "put me in {}'s car", "{} is really patient, so them"]
    Pick-up:
      describe: ["lesson start point", "where the car collects the pupil"]
      fill: ["college", "the station", "my flat", "Ashby Road", "the Aldi car park", "work", "Greenhill Library"]
      ask: ["Where shall we collect you?", "Where does the lesson start?"]
      tell: ["get me from {}", "I'll be waiting at {}", "start at {}"]
    Drop-off:
      describe: ["lesson end point", "where the pupil is left afterwards"]
      fill: ["my nan's", "the station", "college", "the leisure centre on Park Lane", "work", "Ashby Road", "the bus depot"]
      ask: ["Where should the lesson end?", "Where do we leave you?"]
      tell: ["finish at {}", "I need to end up at {}", "leave me at {} after"]
    Practice topic:
      describe: ["skill to work on", "the part of driving that the pupil finds hard"]
      fill: ["parallel parking", "roundabouts", "hill starts", "merging onto the dual carriageway", "clutch control", "night driving", "reversing into a bay"]
      ask: ["What do you want to practise?", "What's giving you trouble?"]
      tell: ["I'm rubbish at {}", "can we work on {}", "nervous about {}"]
    Gearbox:
      describe: ["transmission", "the type of car to learn in"]
      values: {manual: ["manual", "stick shift"], automatic: ["automatic", "auto"]}
      ask: ["Manual or automatic?", "Which type of car?"]
      tell: ["learning {}", "{} only", "I want the {} car"]
  messages:
    - "{Learner first name} {Learner surname}, {Gearbox}, with {Instructor} pls"
    - "surname {Learner surname} name {Learner first name}. i am driving before in {@country} but need {Practice topic}"
    - "can {Instructor} grab me from {Pick-up} and finish at {Drop-off}"
    - "gotta be at {Drop-off} afterwards, I'll be coming out of {Pick-up}"
    - "tell {Instructor} it's {Learner first name} and I want another go at {Practice topic}"
    - "failed {@past date} on {Practice topic} ugh. switching to {Gearbox}"
  offers: ["{Instructor} has a space in the {Gearbox} car. Want it?", "Start at {Pick-up} and end at {Drop-off} as usual?"]
  idle: ["my sister {@first name} passed first time", "don't mind which instructor, I'll think", "how many lessons do people need", "theory is {@date}, dreading it"]
  notices: ["You're chatting to {@first name} in the office.", "A block of ten is {@money}."]
  reasons:
    start lessons: {describe: "wants to learn to drive", says: ["just got my provisional", "never driven, want to learn", "taking new pupils?"]}
    test car: {describe: "needs a car for the test", says: ["can I use your car for my test", "need a car on test day", "got a test slot but nothing to drive"]}
    cancel lesson: {describe: "cannot make a lesson", says: ["I'm ill, can't drive", "have to miss this week", "scrap my next lesson"]}
    refund hours: {describe: "wants money for unused lessons", says: ["passed with hours left over", "refund the rest of my block", "moving away and I prepaid"]}

- domain: long stay car park
  about: advance bookings for a secure car park
  slots:
    entry_dt:
      describe: ["arrival day", "the date on which the car is left"]
      fill: date
      ask: ["Which day do you arrive?", "When are you leaving the car?"]
      tell: ["parking up {}", "I drive in {}", "space needed from {}"]
    exit_dt:
      describe: ["departure day", "the date on which the car is driven out"]
      fill: date
      ask: ["Which day will you take it out?", "When are you back for it?"]
      tell: ["back for it {}", "it stays until {}", "driving home {}"]
    entry_tm:
      describe: ["arrival time", "the hour of coming in through the barrier"]
      fill: time
      ask: ["What time will you pull in?", "Arrival time?"]
      tell: ["pulling in about {}", "I'll get to you at {}", "in at {}"]
    exit_tm:
      describe: ["exit time", "the hour of going out through the barrier"]
      fill: time
      ask: ["What time will you drive out?", "Exit time?"]
      tell: ["out at {}", "I'll be gone by {}", "have the keys ready for {}"]
    reg:
      describe: ["number plate", "the registration that the cameras will read"]
      fill: "code:AA## AAA"
      ask: ["Registration?", "What's the plate?"]
      tell: ["plate is {}", "reg {}", "the camera should look for {}"]
    car_desc:
      describe: ["car's colour and model", "what the vehicle looks like"]
      fill: ["silver Corolla", "black Range Rover", "Fiesta", "white VW camper", "red mini", "Tesla Model 3", "battered blue Volvo estate"]
      ask: ["What car is it?", "Colour and model?"]
      tell: ["it's a {}", "I'll be in the {}", "look out for a {}"]
    bay_req:
      describe: ["special bay request", "what the driver needs from the space"]
      fill: ["near the lift", "under cover", "next to a charger", "extra wide", "on the ground floor", "away from the trees", "well lit"]
      ask: ["Any needs for the space?", "What kind of bay would help?"]
      tell: ["somewhere {} please", "the bay has to be {}", "ideally {}, the space I mean"]
  messages:
    - "in {entry_dt} {entry_tm}, out {exit_dt} {exit_tm}"
    - "I'm collecting {exit_dt}, having left it {entry_dt}. It's a {car_desc}."
    - "will leave your car park at {exit_tm}, and on the way out there I'd arrive {entry_tm} as the ferry sails {@time}"
    - "{car_desc} {reg}, want a spot {bay_req}"
    - "sold {@code:AA## AAA}, the one I'm bringing {entry_dt} is {reg}"
    - "anything {bay_req} until {exit_dt}? back from {@city} then"
  offers: ["I have a bay {bay_req} from {entry_dt} to {exit_dt}. Book?", "Is it the {car_desc}, plate {reg}?"]
  idle: ["can never remember my reg, hold on", "is there CCTV", "paid {@money} last time", "we're off to {@country}!"]
  notices: ["The shuttle runs until {@time}.", "If the barrier sticks, ring {@phone}."]
  reasons:
    reserve: {describe: "wants a space", says: ["need to leave my car a while", "any spaces", "want to prebook parking"]}
    barrier: {describe: "is stuck at the gate", says: ["barrier won't lift", "stuck at the exit with a queue behind", "machine ate my ticket"]}
    appeal: {describe: "contests a penalty", says: ["got a fine though I'd paid", "this overstay charge is wrong", "I want to appeal"]}
    car damaged: {describe: "car was harmed while parked", says: ["there's a dent in my door", "came back to a smashed mirror", "someone scraped it in your lot"]}

- domain: appliance repair
  about: home visits for broken kitchen and laundry machines
  slots:
    appliance:
      describe: ["broken machine", "which household device needs mending"]
      fill: ["washing machine", "Bosch dishwasher", "tumble dryer", "fridge", "built-in double oven", "Miele washer dryer", "chest freezer"]
      ask: ["Which appliance?", "What's broken?"]
      tell: ["it's the {}", "our {} has given up", "my {} is playing up"]
    issue:
      describe: ["fault", "how the device misbehaves"]
      fill: ["won't drain", "trips the fuse", "shows error E24", "makes a burning smell", "leaks", "stops halfway through", "won't switch on at all", "beeps constantly"]
      ask: ["What does it do?", "What's the fault?"]
      tell: ["it {}", "the stupid thing {}", "every time I use it, it {}"]
    model no:
      describe: ["model code", "the maker's identifier for this type of product"]
      fill: "code:AAA####A"
      ask: ["Model number?", "What's after MOD on the sticker?"]
      tell: ["model {}", "the type is {}", "manual says it's a {}"]
    serial no:
      describe: ["serial", "the identifier unique to this one unit"]
      fill: "code:AA#######"
      ask: ["Serial number?", "What's after S/N?"]
      tell: ["S/N {}", "serial reads {}", "this unit's own number is {}"]
    bought on:
      describe: ["purchase date", "when the customer got the device"]
      fill: past date
      ask: ["When did you buy it?", "Date on the receipt?"]
      tell: ["bought it {}", "receipt is dated {}", "we got it new {}"]
    broke on:
      describe: ["fault date", "when the trouble first showed"]
      fill: past date
      ask: ["When did it go wrong?", "When did you first notice?"]
      tell: ["it died {}", "trouble began {}", "first acted up {}"]
    warranty:
      describe: ["under guarantee", "whether the maker's cover still applies"]
      true: ["it's still under guarantee", "I took the extended cover"]
      false: ["warranty ran out, naturally", "it's not covered"]
      ask: ["Is it under warranty?", "Does the guarantee still run?"]
  messages:
    - "my {appliance} {issue}, started {broke on}"
    - "Bought {bought on}. Broke {broke on}. Is this a joke?"
    - "it went wrong {broke on} and we only got the {appliance} {bought on}"
    - "sticker says model {model no} serial {serial no}"
    - "s/n {serial no} on a {model no}, it {issue}"
    - "{@first name} next door had a look at the {appliance} but it still {issue}"
  offers: ["I have a {appliance}, model {model no}, on file. That one?", "Our records show serial {serial no}, bought {bought on}. Correct?"]
  idle: ["where do I find the serial number?", "a new one is {@money} so I hope not", "I've tried off and on again", "in-laws arrive {@date} of course"]
  notices: ["Diagnosis costs {@money}.", "Your repair reference is {@code:AA#######}."]
  reasons:
    book engineer: {describe: "wants a repair visit", says: ["can you send an engineer", "need something mended", "someone come look at this please"]}
    part delay: {describe: "is waiting on a spare part", says: ["has the part come in", "engineer said he'd order a pump and vanished", "still waiting on spares"]}
    install: {describe: "wants a new machine fitted", says: ["can you plumb in a new one", "need it installed", "delivery people wouldn't connect it"]}
    disposal: {describe: "wants an old machine removed", says: ["will you take the old one away", "just want rid of it", "do you recycle them"]}

- domain: locksmith
  about: dispatch chat of a locksmith
  slots:
    caller:
      describe: ["customer name", "the person asking for the locksmith"]
      fill: person
      ask: ["Your name?", "Who should the locksmith ask for?"]
      tell: ["I'm {}", "my ID says {}", "ask for me, {}"]
    voucher_person:
      describe: ["who can confirm residence", "someone able to say that the customer really lives there"]
      fill: person
      ask: ["Who can confirm you live there?", "Can anybody vouch for you?"]
      tell: ["{} next door will vouch for me", "{} can tell you I live here", "check with the caretaker {}"]
    job_address:
      describe: ["address of the lock", "the property where the work is needed"]
      fill: street address
      ask: ["Which address is the door at?", "Where's the job?"]
      tell: ["can't get into {}", "the lock is at {}", "I live at {}"]
    waiting_address:
      describe: ["where the customer waits", "the place the caller is sheltering in the meantime"]
      fill: street address
      ask: ["Where are you waiting?", "Where can we find you meanwhile?"]
      tell: ["I'm keeping warm at {}", "sat in a cafe at {}", "knock for me at {}, my friend's"]
    door:
      describe: ["which door", "the entrance that has the trouble"]
      fill: ["front door", "uPVC patio door", "garage", "side gate", "French windows", "back door to the kitchen", "shed"]
      ask: ["Which door?", "What needs opening?"]
      tell: ["it's the {}", "the {} won't budge", "need the {} seen to"]
    situation:
      describe: ["lock trouble", "what went wrong with the lock or keys"]
      fill: ["key snapped in the lock", "left my keys inside", "bag was stolen", "key just spins", "handle has dropped", "jammed", "Toddler posted the keys down a drain"]
      ask: ["What happened?", "What's the trouble with it?"]
      tell: ["so basically {}", "{}, don't laugh", "what happened is {}"]
    new_lock:
      describe: ["replace the lock", "whether a fresh cylinder should be fitted"]
      true: ["change the lock while you're there", "I want a new barrel"]
      false: ["just get me in, keep the old lock", "no need to replace anything"]
      ask: ["Do you want the lock replaced?", "Shall we fit a new one?"]
  messages:
    - "{situation}. {door} at {job_address}"
    - "locked out of {job_address}, waiting round at {waiting_address}"
    - "I've walked to {waiting_address} because it's pouring, but my place is {job_address}"
    - "I'm {caller}, passport's indoors but {voucher_person} knows I live here"
    - "{voucher_person} upstairs can back me up that it's my flat. name is {caller}"
    - "been fighting the {door} since {@time}, {situation}"
  offers: ["Shall he meet you at {waiting_address} and go on to {job_address}?", "Could {voucher_person} confirm that you live there?"]
  idle: ["I feel so stupid", "{@first name} has the spare but is in {@country}", "why do you need someone to vouch?", "will it wreck the paint"]
  notices: ["Night call-outs start at {@money}.", "Our van is finishing a job at {@street address}."]
  reasons:
    lockout: {describe: "cannot get inside", says: ["I'm locked out", "stood on my own doorstep like a lemon", "can't get in my house"]}
    upgrade: {describe: "wants better locks", says: ["insurer wants better locks", "just moved in and want it more secure", "do you fit deadbolts"]}
    spare keys: {describe: "wants keys copied", says: ["do you cut keys", "need a couple of spares", "can you copy this one"]}
    after burglary: {describe: "needs the home secured after a break-in", says: ["we've been burgled", "police have left and the frame is split", "someone forced their way in"]}

- domain: garden maintenance
  about: bookings with a gardening firm
  slots:
    Task:
      describe: ["garden job", "the work that the gardeners are to do"]
      fill: ["hedge trimming", "weeding", "mowing and edging", "clearing brambles", "pruning the apple trees", "jet washing the patio", "laying new turf"]
      ask: ["What needs doing?", "Which job is it?"]
      tell: ["I need help with {}", "mainly {}", "quote me for {}"]
    LeaveAlone:
      describe: ["not to be touched", "the plant or area that the crew must spare"]
      fill: ["the wisteria", "my veg patch", "Grandad's roses", "the wildflower strip by the fence", "the pond", "the Japanese maple", "the hedgehog house"]
      ask: ["Anything we shouldn't touch?", "What should we leave as it is?"]
      tell: ["hands off {}", "please spare {}", "steer clear of {}"]
    LengthM:
      describe: ["garden length in metres", "how far the plot runs from the house to the end"]
      fill: "number:8-60"
      ask: ["How long is the garden, in metres?", "How far back does it go?"]
      tell: ["{} metres long", "goes back {} m", "{} m from door to back fence"]
    WidthM:
      describe: ["garden width in metres", "how far the plot measures from side to side"]
      fill: "number:3-25"
      ask: ["How wide, in metres?", "And side to side?"]
      tell: ["{} metres across", "{} m wide", "{} m between the side walls"]
    Householder:
      describe: ["customer", "the person whose garden it is"]
      fill: person
      ask: ["Your name, please?", "Whose garden is it?"]
      tell: ["I'm {}", "the garden's mine, {}", "{} is the name"]
    ReferredBy:
      describe: ["who recommended us", "the existing client that passed on our details"]
      fill: person
      ask: ["Who recommended us?", "Who gave you our number?"]
      tell: ["{} gave me your number", "heard of you through {}", "you do {}'s lawn and they rave about you"]
    Frequency:
      describe: ["visit frequency", "how often the crew should come"]
      values: {once: ["just once", "as a one-off"], fortnightly: ["fortnightly", "every other week"], monthly: ["monthly", "once a month"]}
      ask: ["How often?", "One-off or regular?"]
      tell: ["come {}", "{} would be plenty", "I'd want it done {}"]
  messages:
    - "{Task} {Frequency}, plot is {LengthM} m long and {WidthM} wide"
    - "It's only {WidthM} metres across but stretches back {LengthM}, with {@number:2-9} trees"
    - "Dear Sirs, {ReferredBy} suggested I write about {Task}. Yours, {Householder}"
    - "{Householder} here, got your card off {ReferredBy}"
    - "last bloke, {@first name}, butchered {LeaveAlone} so don't go near it. just {Task}"
    - "come {Frequency} and never touch {LeaveAlone}"
  offers: ["The map suggests {LengthM} metres long by {WidthM} wide. About right?", "How about {Task}, {Frequency}?"]
  idle: ["I'd have to measure the width", "it's a jungle out there", "not been touched in {@duration}", "do you work in rain"]
  notices: ["Green waste is {@money} a bag.", "{@person} leads the crew in your area."]
  reasons:
    quote: {describe: "wants a gardener", says: ["can't keep up with the garden any more", "looking for a gardener", "what are your rates"]}
    mess left: {describe: "crew left a mess", says: ["clippings all over the path", "they never took the bags", "mud right through my side passage"]}
    skip visit: {describe: "wants to miss one visit", says: ["grass hasn't grown, skip this one", "don't come next time", "we're away so leave it"]}
    advice: {describe: "wants plant advice", says: ["why is my lawn yellow", "what grows in shade", "something's eating my leaves"]}

- domain: pest control
  about: a pest control company's booking chat
  slots:
    pest:
      describe: ["kind of pest", "the creatures that are causing the trouble"]
      fill: ["mice", "wasps", "bed bugs", "German cockroaches", "tiny red ants", "squirrels", "moths", "rats"]
      ask: ["What have you got?", "Which pest is it?"]
      tell: ["we've got {}", "overrun with {}", "pretty sure it's {}"]
    seen where:
      describe: ["where they are", "the part of the property in which activity was noticed"]
      fill: ["in the attic", "behind the cooker", "under the decking", "in the baby's room", "inside the walls", "around the bins", "upstairs"]
      ask: ["Where have you seen them?", "Where's the activity?"]
      tell: ["they're {}", "I hear them {}", "found signs {}"]
    occupant:
      describe: ["resident's name", "the person living there, who writes to us"]
      fill: person
      ask: ["Your name?", "Who lives at the property?"]
      tell: ["I live here, {}", "this is {}", "I'm the tenant, {}"]
    bill payer:
      describe: ["who pays", "the person that the invoice should go to"]
      fill: person
      ask: ["Who's paying?", "Who gets the invoice?"]
      tell: ["send the bill to {}", "{} is footing it", "my landlady {} agreed to pay"]
    treatment day:
      describe: ["first visit", "when the technician comes to lay bait or spray"]
      fill: date
      ask: ["When shall we treat?", "Which day for the first visit?"]
      tell: ["come and spray {}", "start {}", "get the traps down {}"]
    recheck day:
      describe: ["second visit", "when the technician returns to see if it worked"]
      fill: date
      ask: ["When shall we come back to check?", "Which day for the second visit?"]
      tell: ["check back {}", "second visit {}", "see if it worked {}"]
    has pets:
      describe: ["pets at home", "whether animals are kept at the property"]
      true: ["we have two cats", "there's a dog in the house"]
      false: ["no pets", "we don't keep any animals"]
      ask: ["Any pets?", "Do you keep animals?"]
  messages:
    - "{pest} {seen where}!!! come {treatment day} please"
    - "treat {treatment day} and inspect again {recheck day}?"
    - "The return check can be {recheck day}, provided you do the first round {treatment day}"
    - "I'm {occupant}, I only rent, so charge {bill payer}"
    - "{bill payer} will settle up. I'm the one living with the {pest}, {occupant}"
    - "my son {@first name} saw {pest} {seen where} {@past date}"
  offers: ["We can treat {treatment day} and recheck {recheck day}. OK?", "That sounds like {pest}. Shall I log it as that?"]
  idle: ["I haven't slept in {@duration}", "who pays is still being argued about", "is the van unmarked", "my house is clean I swear"]
  notices: ["Keep out of treated rooms for the afternoon.", "{@person} is our licensed technician for {@city}."]
  reasons:
    infestation: {describe: "wants pests removed", says: ["something's living in my house", "need an exterminator", "get rid of them please"]}
    came back: {describe: "treatment did not work", says: ["they're back", "your spray did nothing", "traps untouched and still scratching"]}
    safety: {describe: "asks if the treatment is safe", says: ["is the stuff toxic", "can I cook after you spray", "safe if I'm pregnant?"]}
    proofing: {describe: "wants prevention", says: ["how do I stop them getting in", "can you seal the holes", "want to prevent it next year"]}

- domain: bicycle workshop
  about: repairs at a bike shop
  slots:
    bike:
      describe: ["the bicycle", "make or type of the cycle being left"]
      fill: ["Brompton", "Trek hybrid", "steel tourer", "cargo bike", "Specialized Allez", "kids mountain bike", "fixie"]
      ask: ["What bike is it?", "What do you ride?"]
      tell: ["I ride a {}", "it's my {}", "got a {} for you"]
    repair:
      describe: ["thing to fix", "the damage or wear that the mechanic should deal with"]
      fill: ["buckled rear wheel", "skipping gears", "puncture", "spongy brakes", "creak from the bottom bracket", "snapped chain", "loose headset"]
      ask: ["What needs fixing?", "What's up with it?"]
      tell: ["sort out the {}", "it's in for the {}", "can't ride with the {}"]
    quoted_price:
      describe: ["estimate given", "the figure that the shop already mentioned"]
      fill: money
      ask: ["What were you quoted?", "What estimate did we give?"]
      tell: ["you quoted {}", "I was told about {}", "the estimate said {}"]
    spend_cap:
      describe: ["approval limit", "the most that may be spent without phoning the owner"]
      fill: money
      ask: ["How high can we go without calling?", "What's your limit?"]
      tell: ["ring me if it goes past {}", "go up to {}", "not worth more than {} of work"]
    rider:
      describe: ["customer", "the owner of the cycle"]
      fill: person
      ask: ["Name for the tag?", "Whose bike is it?"]
      tell: ["tag it {}", "I'm {}", "it's mine, {}"]
    spoke_to:
      describe: ["staff member seen", "who in the shop dealt with the customer earlier"]
      fill: person
      ask: ["Who did you speak to?", "Who served you?"]
      tell: ["{} served me", "I showed it to {} at the counter", "talked it over with your {}"]
    service_level:
      describe: ["service package", "how thorough the general tune-up should be"]
      values: {basic: ["basic", "bronze"], full: ["full", "silver"], overhaul: ["strip-down", "gold", "overhaul"]}
      ask: ["Which service level?", "Basic, full or overhaul?"]
      tell: ["do the {} service", "{} package", "treat it to the {} one"]
  messages:
    - "{bike}, {repair}, plus a {service_level} service"
    - "{spoke_to} reckoned {quoted_price}, I can stretch to {spend_cap}"
    - "Stop at {spend_cap} please. You did say {quoted_price}, and the bike only cost {@money}."
    - "it's {rider}, I was in earlier with {spoke_to} about the {repair}"
    - "message for {spoke_to} who looked at my {bike}: go ahead. from {rider}"
    - "riding to {@city} {@date} so the {repair} has to be dealt with, up to {spend_cap}"
  offers: ["I'd recommend the {service_level} service, with a cap of {spend_cap}. Happy?", "Is it the {bike} that {spoke_to} booked in?"]
  idle: ["can't recall what the quote was", "I do {@number:20-200} miles a week", "potholes round here are criminal", "do you sell helmets"]
  notices: ["The workshop is booked up for {@duration}.", "Inner tubes are {@money} extra."]
  reasons:
    book repair: {describe: "wants a bike fixed", says: ["bike needs some love", "can I wheel it in", "got a slot in the workshop?"]}
    ready yet: {describe: "asks if it is finished", says: ["is it done", "can I collect my bike", "no text from you yet"]}
    trade in: {describe: "wants to sell a bike", says: ["do you buy used bikes", "what would you give me for it", "part exchange possible?"]}
    build: {describe: "wants a boxed bike assembled", says: ["it came in a box in bits", "can you build one I bought online", "need it putting together"]}

- domain: nursery enrolment
  about: admissions desk of a day nursery
  slots:
    child given name:
      describe: ["child's first name", "what the little one is called day to day"]
      fill: first name
      ask: ["What's your child's first name?", "What do you call the little one?"]
      tell: ["my daughter is {}", "our little boy {}", "the place is for {}"]
    child family name:
      describe: ["child's surname", "the last name on the birth certificate"]
      fill: last name
      ask: ["And the child's surname?", "Last name on the birth certificate?"]
      tell: ["her surname is {}", "he has his dad's last name, {}", "baby's family name is {}"]
    guardian:
      describe: ["parent applying", "the adult filling in the application"]
      fill: person
      ask: ["And your own name?", "Who is applying?"]
      tell: ["I'm mum, {}", "I am the father, {}", "my name is {}"]
    other collector:
      describe: ["extra pick-up person", "another adult allowed to take the child home"]
      fill: person
      ask: ["Who else may collect?", "Anyone else for pick-ups?"]
      tell: ["{} will sometimes fetch her", "grandad {} does pick-ups", "you can hand him to {}"]
    diet:
      describe: ["dietary needs", "what the kitchen has to bear in mind"]
      fill: ["vegetarian", "halal", "no cow's milk", "nut free", "only purees for now", "Kosher", "no pork or gelatine"]
      ask: ["Any dietary needs?", "What should our cook know?"]
      tell: ["meals: {}", "food wise it's {}", "tell the kitchen {}"]
    comforter:
      describe: ["comfort item", "the thing that calms the child when upset"]
      fill: ["a grey bunny", "Mr Snuffles", "a dummy", "an old muslin", "the Peppa blanket", "a wooden train", "one of my scarves"]
      ask: ["Is there a comfort toy?", "What helps at nap time?"]
      tell: ["won't nap without {}", "if she cries give her {}", "he carries {} everywhere"]
    session:
      describe: ["session type", "which part of the day the child attends"]
      values: {am: ["mornings", "before lunch"], pm: ["afternoons", "after lunch"], full: ["full days", "all day"]}
      ask: ["Mornings, afternoons or full days?", "Which sessions?"]
      tell: ["we need {}", "{} fits my job", "just {}"]
  messages:
    - "place for {child given name} {child family name}, {session}"
    - "Child's surname {child family name}, first name {child given name}. I'm {guardian}."
    - "{guardian} here, please let {other collector} collect {child given name}"
    - "our au pair {other collector} does home time, not me. signed {guardian}"
    - "for lunch {diet}, for sleep she need {comforter}"
    - "{child given name} will bring {comforter}, big sister {@first name} was the same. meals {diet}"
  offers: ["We can offer {child given name} {session}. Accept?", "Shall I add {other collector} to the pick-up list?"]
  idle: ["I go back to work {@date}, gulp", "need to ask about who else can collect", "what's your staff ratio", "{@person}'s twins love it there"]
  notices: ["The room leader is {@person}.", "Registration costs {@money}."]
  reasons:
    apply: {describe: "wants a place", says: ["any spaces in the baby room", "can we join the waiting list", "looking for daycare"]}
    absence: {describe: "child will not attend", says: ["she's got chickenpox", "keeping him home", "won't be in, temperature"]}
    fees: {describe: "asks about cost or funding", says: ["do you take funded hours", "why have fees gone up", "is there a sibling discount"]}
    incident: {describe: "is worried about something that happened", says: ["he came home with a bite mark", "nobody told me she fell", "where did this bruise come from"]}

- domain: phone screen repair
  about: a repair kiosk for phones and tablets
  slots:
    dev:
      describe: ["device", "the handset or tablet to be mended"]
      fill: ["iPhone 13", "Galaxy S21", "pixel 7a", "iPad mini", "Motorola", "Redmi Note 11 Pro", "Kindle Fire"]
      ask: ["Which device?", "What model is it?"]
      tell: ["it's my {}", "dropped my {}", "do you fix the {}"]
    dmg:
      describe: ["damage", "what is wrong with the hardware"]
      fill: ["cracked screen", "won't charge", "went in the bath", "green lines down the display", "swollen battery", "No sound on calls", "back glass shattered"]
      ask: ["What's the damage?", "What's wrong with it?"]
      tell: ["problem: {}", "{}, can you fix that", "the damage is, {}"]
    own_no:
      describe: ["number of the broken phone", "the line that belongs to the handset being left"]
      fill: phone
      ask: ["What's the number of the broken phone?", "Your usual number?"]
      tell: ["the dead one is {}", "my normal number is {}", "the SIM inside is {}"]
    alt_no:
      describe: ["temporary contact number", "the line on which to reach the customer during the repair"]
      fill: phone
      ask: ["Where can we reach you meanwhile?", "Another number to call when it's done?"]
      tell: ["ring {} when it's ready", "I'm borrowing {} for now", "use my work line {}"]
    cust:
      describe: ["customer name", "the person who owns the handset"]
      fill: person
      ask: ["Name?", "Who's the ticket for?"]
      tell: ["i'm {}", "book it under me, {}", "name {}"]
    alt_owner:
      describe: ["whose phone we call", "the friend or relative that answers the temporary line"]
      fill: person
      ask: ["Who will answer the other number?", "Whose phone are you borrowing?"]
      tell: ["{} will answer", "that line belongs to {}", "leave word with {}"]
    part_grade:
      describe: ["part quality", "which sort of spare should be fitted"]
      values: {oem: ["genuine", "original"], copy: ["aftermarket", "third-party"], refurb: ["refurbished", "reclaimed"]}
      ask: ["Genuine, aftermarket or refurbished?", "Which grade of part?"]
      tell: ["use {} parts", "{} is fine", "I only want {}"]
  messages:
    - "{dev} {dmg} how much with {part_grade} parts"
    - "don't call {own_no} obviously, you'll have it. call {alt_no}"
    - "reach me on {alt_no} while {own_no} is out of action"
    - "I'm {cust}, when it's done tell {alt_owner} on {alt_no}"
    - "{alt_owner} is taking my calls till the {dev} is fixed. this is {cust}"
    - "{@first name} borrowed my {dev} {@past date} and now {dmg}"
  offers: ["We have {part_grade} parts for the {dev} in stock. Use those?", "Shall we ring {alt_no} when it's done?"]
  idle: ["my whole life is on that thing", "I don't know the other number offhand", "tried calling you on {@phone}", "does rice actually work"]
  notices: ["You can reach the kiosk on {@phone}.", "Repairs are guaranteed for {@duration}."]
  reasons:
    repair: {describe: "wants a device fixed", says: ["broke my phone", "do you take walk-ins", "need a repair asap"]}
    data: {describe: "wants files recovered", says: ["I just want my photos off it", "can you save my contacts", "nothing was backed up"]}
    rework: {describe: "the repair has failed", says: ["new screen is lifting", "worse since you had it", "your repair lasted a week"]}
    sell: {describe: "wants to sell a device", says: ["do you buy broken ones", "what's it worth for parts", "want to trade it in"]}
