- domain: boiler servicing
  about: a heating firm's service desk
  slots:
    account_holder:
      describe: ["customer", "the person named on the heating plan"]
      fill: person
      ask: ["Whose name is the plan in?", "Your name, please?"]
      tell: ["plan's in my name, {}", "I'm {}", "you bill me as {}"]
    person_at_home:
      describe: ["who will be in", "the adult that answers the door to the engineer"]
      fill: person
      ask: ["Who will be in?", "Who'll meet the engineer?"]
      tell: ["{} will be home", "my lodger {} can let him in", "{} is waiting in for you"]
    boiler_make:
      describe: ["boiler brand", "the manufacturer or model of the heater"]
      fill: ["Worcester Bosch", "Vaillant ecoTEC", "baxi", "Potterton", "Glow-worm combi", "Viessmann Vitodens 100", "Grant oil burner"]
      ask: ["What make is the boiler?", "What's written on the front?"]
      tell: ["it's a {}", "front says {}", "we have a {}"]
    heating_problem:
      describe: ["symptom", "what is amiss with the warmth or hot taps"]
      fill: ["no hot water", "radiators cold upstairs", "pressure keeps dropping", "F22 flashing", "whistles like a kettle", "pilot goes out", "dripping"]
      ask: ["What's it doing?", "Any problems with it?"]
      tell: ["trouble is {}", "{} again", "for the engineer's notes, {}"]
    preferred_day:
      describe: ["first choice of day", "the date that suits the customer best"]
      fill: date
      ask: ["Which day is best?", "First choice of date?"]
      tell: ["ideally {}", "{} is best", "top choice is {}"]
    fallback_day:
      describe: ["second choice of day", "the date to use if the best one is full"]
      fill: date
      ask: ["And if that's full?", "A backup date?"]
      tell: ["failing that {}", "{} at a push", "plan B is {}"]
    vulnerable:
      describe: ["vulnerable resident", "whether someone frail or very young lives there"]
      true: ["we have a newborn in the house", "my mother is ninety and lives with us"]
      false: ["nobody vulnerable here", "we're all fit adults"]
      ask: ["Is anyone at home vulnerable?", "Any babies or elderly people there?"]
  messages:
    - "{boiler_make}, {heating_problem}. {preferred_day} or else {fallback_day}"
    - "I could live with {fallback_day} but would much rather {preferred_day}"
    - "This is {account_holder}. I'm in {@city} but {person_at_home} will be there {preferred_day}."
    - "{person_at_home} opens the door for you, the contract is mine, {account_holder}"
    - "serviced {@past date} and already {heating_problem}, it's the {boiler_make}"
    - "{account_holder}, {heating_problem}, freezing here"
  offers: ["I'll try for {preferred_day}, with {fallback_day} in reserve. OK?", "Is it still the {boiler_make}?"]
  idle: ["I'm wearing three jumpers", "let me look at the make, it's in the loft", "{@first name} came last year, nice lad", "gas bill was {@money}!"]
  notices: ["If you smell gas, leave and ring {@phone}.", "Our office is shut {@date}."]
  reasons:
    yearly check: {describe: "routine service is due", says: ["got your reminder letter", "annual check is due", "time it was serviced"]}
    certificate: {describe: "needs a safety certificate", says: ["need a gas cert for my tenants", "solicitor wants the safety record", "landlord certificate please"]}
    replacement: {describe: "wants a new boiler", says: ["think it's time for a new one", "cost to replace it?", "should we switch to a heat pump"]}
    missed visit: {describe: "engineer did not come", says: ["waited in all day for nothing", "engineer never showed", "took a day off and no one came"]}

- domain: painting and decorating
  about: estimates from a decorating firm
  slots:
    current colour:
      describe: ["existing wall colour", "the shade that is on there now and must be covered"]
      fill: ["magnolia", "dark purple", "Duck Egg Blue", "nicotine yellow", "white", "sage green", "a horrible bright orange"]
      ask: ["What colour is it now?", "What are we painting over?"]
      tell: ["it's {} at the moment", "sick of the {}", "last owners did it {}"]
    new colour:
      describe: ["wanted wall colour", "the shade that the room should end up"]
      fill: ["sage green", "Chalk White", "navy", "warm grey", "Duck Egg Blue", "terracotta", "a very pale dusky pink"]
      ask: ["What colour would you like?", "What's it going to be?"]
      tell: ["I want it {}", "we've picked {}", "repaint in {}"]
    area:
      describe: ["room to paint", "the part of the home being decorated"]
      fill: ["lounge", "hall, stairs and landing", "box room", "kitchen diner", "master bedroom", "conservatory", "home office"]
      ask: ["Which room?", "Where are we painting?"]
      tell: ["it's the {}", "our {} looks tired", "just doing the {}"]
    doors:
      describe: ["doors to paint", "how many door leaves are included"]
      fill: "number:1-9"
      ask: ["How many doors?", "Number of doors to gloss?"]
      tell: ["{} doors", "doors, there are {}", "gloss {} of the doors"]
    windows:
      describe: ["window frames to paint", "how many frames around glass are included"]
      fill: "number:1-9"
      ask: ["How many windows?", "Number of window frames?"]
      tell: ["{} windows", "{} sashes need doing", "window frames come to {}"]
    client name:
      describe: ["customer", "who the estimate is made out to"]
      fill: person
      ask: ["Who's the estimate for?", "Your name?"]
      tell: ["make it out to {}", "I'm {}", "{} here"]
    designer name:
      describe: ["interior designer", "the adviser that drew up the scheme"]
      fill: person
      ask: ["Who's your designer?", "Who drew up the scheme?"]
      tell: ["{} did the scheme", "our designer is {}", "{} made the mood board"]
    supply paint:
      describe: ["firm supplies paint", "whether we should bring the materials"]
      true: ["you bring the paint", "include materials in the price"]
      false: ["I've bought the tins already", "labour only"]
      ask: ["Shall we supply the paint?", "Include materials?"]
  messages:
    - "{area} from {current colour} to {new colour}"
    - "will {new colour} even cover {current colour}? we've put up with it for {@duration}"
    - "{area} has {doors} doors and {windows} windows"
    - "windows {windows}, radiators {@number:1-5} (leave those), doors {doors}"
    - "I'm {client name}; {designer name} has specified {new colour} for us"
    - "{designer name} is designing our {area} and said to get your price. Thanks, {client name}"
  offers: ["{new colour} would suit the {area}. Go with it?", "From the photos I count {doors} doors and {windows} windows. Right?"]
  idle: ["we can't agree on a colour", "{@first name} tried doing it and gave up", "do you move furniture", "how long does the smell last"]
  notices: ["Our day rate is {@money}.", "{@person} does our site surveys."]
  reasons:
    estimate: {describe: "wants a price", says: ["after a painter", "could someone price up a job", "place needs freshening up"]}
    snagging: {describe: "finish is poor", says: ["it's all patchy", "drips on the skirting", "peeling already"]}
    spill: {describe: "painters damaged something", says: ["there's paint on my carpet", "your ladder gouged the floor", "splashes on the sofa"]}
    wallpaper: {describe: "asks about papering", says: ["do you hang wallpaper", "can you strip woodchip", "want one wall papered"]}

- domain: skip hire
  about: a waste firm that delivers and collects skips
  slots:
    siteAddr:
      describe: ["skip location", "the property where the container is set down"]
      fill: street address
      ask: ["Where's the skip going?", "Site address?"]
      tell: ["drop it at {}", "we're gutting {}", "lorry should go to {}"]
    billAddr:
      describe: ["billing address", "where the paperwork is posted"]
      fill: street address
      ask: ["Where do we send the invoice?", "Billing address?"]
      tell: ["invoice to {}", "post the paperwork to {}", "our accounts office is {}"]
    dropDate:
      describe: ["delivery day", "when the empty container arrives"]
      fill: date
      ask: ["When do you want it?", "Delivery day?"]
      tell: ["bring it {}", "we start filling {}", "need it there {}"]
    liftDate:
      describe: ["collection day", "when the full container is taken away"]
      fill: date
      ask: ["When shall we take it away?", "Collection day?"]
      tell: ["haul it off {}", "it'll be full by {}", "want it gone {}"]
    wasteType:
      describe: ["kind of rubbish", "what will be thrown in"]
      fill: ["soil and rubble", "an old kitchen", "garden waste", "plasterboard", "general junk from the garage", "timber", "broken tiles and a bath"]
      ask: ["What's going in it?", "Type of waste?"]
      tell: ["chucking {}", "it's for {}", "getting rid of {}"]
    placement:
      describe: ["exact spot", "where on the premises the driver should lower it"]
      fill: ["on the drive", "left of the garage", "in the back lane", "on the front lawn", "kerbside", "tight against the hedge", "behind the gates"]
      ask: ["Where exactly should it sit?", "Which spot?"]
      tell: ["put it {}", "there's room {}", "it can sit {}"]
    size:
      describe: ["skip size", "how large a container is needed"]
      values: {mini: ["mini", "smallest"], midi: ["midi", "medium"], builders: ["builders", "biggest", "large"]}
      ask: ["Mini, midi or builders?", "What size?"]
      tell: ["the {} skip", "{} should hold it", "send your {} one"]
  messages:
    - "{size} skip to {siteAddr} {dropDate}, collect {liftDate}"
    - "must be gone {liftDate} as the scaffolders come {@date}, so deliver {dropDate}"
    - "job's at {siteAddr} but I live at {billAddr} so bill there"
    - "Invoice {billAddr}. Do NOT send the skip there, it goes to {siteAddr}, {placement}."
    - "got {wasteType} to shift, stick it {placement}"
    - "{@first name} my builder says {size} for {wasteType}"
  offers: ["A {size} skip {dropDate}, lifted {liftDate}. Book it?", "Invoice to {billAddr} as before?"]
  idle: ["neighbours will fill it overnight I bet", "no idea on collection day yet", "saw one of yours outside {@street address}", "how heavy is the lorry"]
  notices: ["Council permits take {@duration}.", "Overfilled skips carry a {@money} charge."]
  reasons:
    order: {describe: "wants a skip", says: ["need a skip", "having a big clear-out", "price for a dumpster?"]}
    swap: {describe: "wants a full skip exchanged", says: ["it's full, need another", "can you swap it for an empty", "underestimated, send a second"]}
    uncollected: {describe: "skip was not taken away", says: ["it's still sat here", "you never came for it", "take this thing away already"]}
    banned items: {describe: "asks what is allowed", says: ["can mattresses go in", "what can't I throw", "are tyres allowed"]}

- domain: mobile pet grooming
  about: a grooming van that visits homes
  slots:
    Owner Name:
      describe: ["client", "the human booking the groom"]
      fill: person
      ask: ["Your name?", "And who's the human?"]
      tell: ["I'm {}", "the human is {}", "booking's under {}"]
    Groomer Name:
      describe: ["requested groomer", "the staff member who should hold the clippers"]
      fill: person
      ask: ["Which groomer?", "Anyone you'd like on the van?"]
      tell: ["he only behaves for {}", "send {} please", "we'd like {} to do the trim"]
    Pet Name:
      describe: ["animal's name", "what the one being groomed is called"]
      fill: ["Teddy", "Princess Fluff", "Waffles", "bear", "Coco", "Captain", "Little Miss Mabel"]
      ask: ["What's your pet called?", "Who are we pampering?"]
      tell: ["{} is getting shaggy", "my poodle {}", "her name's {}"]
    Cut:
      describe: ["groom wanted", "the style or treatment to be given"]
      fill: ["teddy bear cut", "nail trim", "bath and blow dry", "full shave down", "hand strip", "tidy round the eyes and paws", "de-shed"]
      ask: ["What would you like done?", "Which style?"]
      tell: ["just a {}", "she needs a {}", "book a {}"]
    Age Years:
      describe: ["pet's age", "how old the animal is"]
      fill: "number:2-16"
      ask: ["How old?", "Age in years?"]
      tell: ["he's {} years old", "just turned {}", "she'll have had {} birthdays"]
    Weight Kg:
      describe: ["pet's weight", "how heavy the animal is in kilos"]
      fill: "number:3-45"
      ask: ["Weight in kilos?", "How heavy?"]
      tell: ["about {} kilos", "weighs {}", "the vet's scales said {}"]
    Nervous:
      describe: ["anxious pet", "whether the animal gets frightened when handled"]
      true: ["he's terrified of the dryer", "she shakes the whole time"]
      false: ["totally chilled with it", "not nervous at all"]
      ask: ["Does your pet get nervous?", "Is grooming stressful for them?"]
  messages:
    - "{Pet Name}, {Age Years} yrs, {Weight Kg}kg, {Cut}"
    - "she weighs {Weight Kg} now at {Age Years} years old, we've had her {@duration}"
    - "{Owner Name} here, is {Groomer Name} free to do {Pet Name}?"
    - "{Groomer Name} did a gorgeous {Cut} before, same again please x {Owner Name}"
    - "{Pet Name} rolled in something {@past date}. {Cut}, urgently"
    - "my name {Owner Name}, dog is {Weight Kg} kilo, want {Cut}"
  offers: ["{Groomer Name} could do a {Cut}. Shall I book?", "I have {Pet Name} at {Weight Kg} kilos. Still about right?"]
  idle: ["I'd have to guess the weight, let me check", "do you need to plug in", "{@person}'s spaniel looked lovely", "there's fur on everything I own"]
  notices: ["Matted coats cost {@money} more.", "The van is in {@city} {@date}."]
  reasons:
    book groom: {describe: "wants an appointment", says: ["dog's overdue a haircut", "when's the van next round", "he can't see through his fringe"]}
    bad cut: {describe: "is unhappy with the result", says: ["you scalped her", "that's not what I asked for", "ears are lopsided"]}
    skin reaction: {describe: "pet is sore afterwards", says: ["scratching ever since the shampoo", "there's a nick on his leg", "her belly's gone red"]}
    gift voucher: {describe: "asks about vouchers", says: ["do you sell vouchers", "want to gift a groom", "how do I redeem this voucher"]}

- domain: piano lessons and tuning
  about: a music studio that teaches and tunes
  slots:
    student:
      describe: ["learner's name", "the person writing, who will take lessons"]
      fill: person
      ask: ["Your name?", "Who's the student?"]
      tell: ["I'm {}, the pupil", "lessons are for me, {}", "my name's {}"]
    teacher:
      describe: ["teacher's name", "the musician who should give the lessons"]
      fill: person
      ask: ["Which teacher?", "Who would you like to study with?"]
      tell: ["I'd like to study with {}", "{} teaches me", "put me in with {}"]
    old_time:
      describe: ["current lesson time", "the hour that the lesson has been at so far"]
      fill: time
      ask: ["When is your lesson at the moment?", "What's your current slot?"]
      tell: ["I usually come at {}", "{} doesn't work any more", "giving up my {}"]
    new_time:
      describe: ["wanted lesson time", "the hour that the lesson should shift to"]
      fill: time
      ask: ["What time would be better?", "When shall we move it to?"]
      tell: ["shift it to {}", "{} would suit better", "from now on {}"]
    piece:
      describe: ["music being learned", "the composition that the pupil wants to work on"]
      fill: ["Clair de Lune", "Fur Elise", "The Entertainer", "a twelve bar blues", "Prelude in C", "moonlight sonata", "some film themes"]
      ask: ["What are you working on?", "Which piece?"]
      tell: ["I'm learning {}", "dream is to play {}", "stuck on {}"]
    instrument:
      describe: ["home instrument", "what the pupil practises on"]
      fill: ["Yamaha keyboard", "baby grand", "very out of tune upright", "Clavinova", "Roland stage piano", "cheap Casio", "spinet"]
      ask: ["What do you practise on?", "What do you have at home?"]
      tell: ["I've a {} at home", "practising on a {}", "inherited a {}"]
    level:
      describe: ["ability", "how far along the pupil is"]
      values: {beginner: ["a beginner", "a total novice"], intermediate: ["intermediate", "middling"], advanced: ["advanced", "diploma standard"]}
      ask: ["What level are you?", "How would you rate your playing?"]
      tell: ["I'm {}", "I'd call myself {}", "probably {}"]
  messages:
    - "can my {old_time} become {new_time}"
    - "{new_time} instead of {old_time} please, I now finish work at {@time}"
    - "It's {student}, could you ask {teacher} to bring {piece}"
    - "does {teacher} take adults? I'm {level}. {student}"
    - "bought a {instrument} off {@person} and want to play {piece}"
    - "i am {level}, have {instrument}, want to come {new_time}"
  offers: ["{teacher} has {new_time} free. Take it?", "How about starting on {piece}?"]
  idle: ["I gave up at {@number:9-16} and regret it", "not sure what time would work", "am I too old for this", "my neighbours are saints"]
  notices: ["The pupils' concert is {@date} at {@time}.", "Our tuner is {@person}."]
  reasons:
    enrol: {describe: "wants to start lessons", says: ["always wanted to learn", "any room for a new pupil", "do you do a taster"]}
    move lesson: {describe: "needs another slot", says: ["my slot clashes now", "need to change my lesson", "shifts changed, can we swap"]}
    tuning: {describe: "wants a tuner", says: ["it sounds awful, can you tune it", "a few keys stick", "need the tuner round"]}
    exam entry: {describe: "wants to take a grade", says: ["can you enter me for a grade", "when are the exams", "am I ready to be examined"]}

- domain: laundry and dry cleaning pickup
  about: a door-to-door laundry service
  slots:
    shirts:
      describe: ["shirt count", "how many collared tops are in the bag"]
      fill: "number:2-20"
      ask: ["How many shirts?", "Number of shirts?"]
      tell: ["{} shirts", "shirts x{}", "{} button-downs"]
    suits:
      describe: ["suit count", "how many jacket and trouser sets are in the bag"]
      fill: "number:1-6"
      ask: ["How many suits?", "Number of suits?"]
      tell: ["{} suits", "suits x{}", "{} two-pieces"]
    collect from:
      describe: ["pickup address", "where the dirty clothes are fetched"]
      fill: street address
      ask: ["Where do we collect?", "Where's the bag now?"]
      tell: ["bag's at {}", "fetch it from {}", "the dirty stuff is at {}"]
    return to:
      describe: ["return address", "where the clean clothes are brought"]
      fill: street address
      ask: ["Where should it come back to?", "Where do we deliver it clean?"]
      tell: ["bring them back to {}", "once clean, {}", "hang them at my office, {}, when done"]
    stain:
      describe: ["stain type", "the substance that was spilled"]
      fill: ["red wine", "curry", "biro ink", "bike chain oil", "foundation", "Ribena", "candle wax and a bit of gravy"]
      ask: ["What's the stain?", "What was spilled?"]
      tell: ["got {} on the cuff", "the mark is {}", "someone spilled {} on me"]
    handling:
      describe: ["care instruction", "how the customer wants the clothes treated"]
      fill: ["no starch", "unscented detergent only", "cold wash", "do not tumble dry", "sharp crease in the trousers", "Mind the pearl buttons", "steam only"]
      ask: ["Any care instructions?", "Anything the pressers should know?"]
      tell: ["and please, {}", "note for the pressers: {}", "as always {}"]
    folded:
      describe: ["return folded", "whether items come back in a flat pack and not on hangers"]
      true: ["fold them, they're going in a suitcase", "folded please"]
      false: ["on hangers please", "don't fold anything"]
      ask: ["Would you like them folded?", "Shall we fold everything?"]
  messages:
    - "{shirts} shirts {suits} suits, {handling}"
    - "Suits: {suits}. Shirts: {shirts}. One has {stain} down the front."
    - "pick up {collect from} drop back {return to}"
    - "I'll be at {return to} by the time they're clean but right now it's all at {collect from}"
    - "{@first name}'s party left me covered in {stain}. {handling} please"
    - "usually I send {@number:3-12} but only {shirts} shirts this week, from {collect from}"
  offers: ["Same as last time, {shirts} shirts and {suits} suits?", "Collect at {collect from} and return to {return to}, yes?"]
  idle: ["haven't counted the shirts yet", "I loathe ironing", "is your shop still at {@street address}", "interview {@date}, nervous"]
  notices: ["Minimum order is {@money}.", "{@first name} drives your route."]
  reasons:
    pickup: {describe: "wants laundry collected", says: ["got a bag ready", "can you collect some washing", "need some dry cleaning done"]}
    missing item: {describe: "something did not come back", says: ["I'm a pair of trousers short", "where's my tie", "not everything came back"]}
    ruined: {describe: "clothes were damaged", says: ["my jumper would fit a doll now", "there's a scorch mark", "whites came back pink"]}
    wrong order: {describe: "got someone else's clothes", says: ["these aren't mine", "I don't own a ballgown", "you delivered another person's bag"]}

- domain: tyre fitting
  about: a mobile tyre fitter
  slots:
    n_front:
      describe: ["front tyres needed", "how many to replace on the steering axle"]
      fill: "number:1-2"
      ask: ["How many on the front?", "Front tyres, how many?"]
      tell: ["{} on the front", "{} up front", "fronts: {}"]
    n_rear:
      describe: ["rear tyres needed", "how many to replace at the back"]
      fill: "number:1-4"
      ask: ["How many on the rear?", "And at the back?"]
      tell: ["{} at the back", "{} rear", "back axle needs {}"]
    tyre_size:
      describe: ["size code", "the dimensions moulded into the sidewall"]
      fill: "code:2#5/#5 R1#"
      ask: ["What size?", "What's on the sidewall?"]
      tell: ["sidewall says {}", "they're {}", "size {}"]
    brand_pref:
      describe: ["brand wanted", "the maker whose rubber should be fitted"]
      fill: ["Michelin", "Pirelli", "Goodyear EfficientGrip", "any decent budget make", "hankook", "Continental", "Falken"]
      ask: ["Any brand in mind?", "Which make shall we fit?"]
      tell: ["fit {}", "I'd like to try {}", "go for {} this time"]
    brand_now:
      describe: ["brand currently fitted", "the maker of what is on the wheels today"]
      fill: ["Dunlop", "Michelin", "some no-name import", "Bridgestone Turanza", "pirelli", "Kumho", "remoulds"]
      ask: ["What's on there now?", "Which make is fitted at present?"]
      tell: ["it's on {} now", "the worn ones are {}", "came from the dealer with {}"]
    parked_at:
      describe: ["where the car is", "the place that the fitting van should come to"]
      fill: ["my driveway", "the office car park", "Elm Close", "level 2 of the multi-storey", "the school staff lot", "Unit 5 Canal Wharf", "the golf club"]
      ask: ["Where will the car be?", "Where should the van come?"]
      tell: ["come to {}", "it's sat at {}", "do it at {}"]
    season:
      describe: ["tyre type", "which weather the tread is made for"]
      values: {summer: ["summer", "warm weather"], winter: ["winter", "snow"], allseason: ["all-season", "year-round"]}
      ask: ["Summer, winter or all-season?", "Which type?"]
      tell: ["{} ones", "I want {} tyres", "{} tread"]
  messages:
    - "{n_front} front {n_rear} rear, {tyre_size}"
    - "back needs {n_rear} and front {n_front}, van is at {parked_at}"
    - "take off the {brand_now} and put on {brand_pref}"
    - "want {brand_pref} {season}, the {brand_now} lasted only {@duration}"
    - "hit a kerb in {@city}, limped to {parked_at}. size is {tyre_size}"
    - "{season} tyres for a trip to {@country}, {brand_pref} if in stock"
  offers: ["We have {brand_pref} in {tyre_size}. Shall I reserve them?", "So {n_front} front and {n_rear} rear, at {parked_at}?"]
  idle: ["where do I read the size?", "{@company} quoted {@money}", "it's raining, I'll go look in a minute", "tyres are such a boring thing to buy"]
  notices: ["Balancing and disposal are included.", "{@first name} will text from {@phone} when close."]
  reasons:
    replace: {describe: "needs new tyres", says: ["they're nearly bald", "failed the test on tread", "need new rubber"]}
    puncture: {describe: "wants a puncture mended", says: ["there's a screw in it", "keeps going soft", "can it be plugged"]}
    vibration: {describe: "car shakes after fitting", says: ["wheel wobbles since you came", "shudders at speed now", "don't think they were balanced"]}
    locking nut: {describe: "cannot remove a wheel nut", says: ["lost the locking nut key", "nut's rounded off", "can you get a locked wheel off"]}

- domain: swimming lessons
  about: lesson bookings at a leisure centre pool
  slots:
    Swimmer:
      describe: ["child taking lessons", "first name of the one who gets in the water"]
      fill: first name
      ask: ["Who's swimming?", "Your child's first name?"]
      tell: ["lessons are for {}", "{} needs to learn", "signing up my boy {}"]
    Parent:
      describe: ["parent's first name", "what to call the adult who books and watches"]
      fill: first name
      ask: ["And your first name?", "What shall I call you?"]
      tell: ["I'm {}, the mum", "me, I'm {}", "it's dad here, {}"]
    Current Class:
      describe: ["present group", "the stage that the child has been attending"]
      fill: ["Ducklings", "Stage 2", "Little Otters", "red hats", "Parent and Toddler", "Seahorses", "Stage 4"]
      ask: ["Which class are they in now?", "Current group?"]
      tell: ["she's in {} now", "he's outgrown {}", "just finished {}"]
    Wanted Class:
      describe: ["requested group", "the stage that the child should join next"]
      fill: ["Dolphins", "Stage 3", "Rookie Lifeguards", "Seahorses", "green hats", "Junior Development Squad", "Stage 4"]
      ask: ["Which class would you like?", "Moving into which group?"]
      tell: ["move her up to {}", "any space in {}", "he's ready for {}"]
    Poolside Note:
      describe: ["note for the teacher", "health or confidence matters that the coach should be aware of"]
      fill: ["hates water on the face", "mild asthma", "wears ear plugs", "scared of the deep end", "eczema", "Can't see much without glasses", "gets cold quickly"]
      ask: ["Anything the teacher should know?", "Any health notes?"]
      tell: ["let the coach know, {}", "be aware: {}", "for the register, {}"]
    First Lesson:
      describe: ["start date", "the day of joining the new group"]
      fill: date
      ask: ["When would you like to start?", "First lesson on which day?"]
      tell: ["starting {}", "could begin {}", "first splash {}"]
    Pay Monthly:
      describe: ["monthly payments", "whether fees are spread out and not paid by the term"]
      true: ["I'll pay each month", "spread the cost please"]
      false: ["I'll pay the term up front", "one lump sum is fine"]
      ask: ["Would you like to pay monthly?", "Spread the fees?"]
  messages:
    - "hi I'm {Parent}, can {Swimmer} go from {Current Class} to {Wanted Class}"
    - "{Swimmer} starts {First Lesson} I hope? thanks, {Parent}"
    - "{Wanted Class} please, {Current Class} is far too easy"
    - "best friend {@first name} is in {Wanted Class} so {Swimmer} wants that too"
    - "about {Swimmer}: {Poolside Note}. currently {Current Class}"
    - "we're away until {@date} so first lesson {First Lesson}. also {Poolside Note}"
  offers: ["There's a place in {Wanted Class} from {First Lesson}. Want it?", "I have {Swimmer} down in {Current Class}. Is that right?"]
  idle: ["I forget what the class is called", "can I watch from the side", "I didn't learn till I was {@number:20-45}", "how warm is the water"]
  notices: ["{@first name} is our head of swimming.", "The pool closes for cleaning {@date}."]
  reasons:
    join: {describe: "wants to start lessons", says: ["my kid can't swim yet", "how do we sign up", "any beginner spaces"]}
    move up: {describe: "wants a higher class", says: ["been in the same group forever", "think she should go up", "he's bored in that class"]}
    catch up: {describe: "wants to make up a missed lesson", says: ["we missed one, can we make it up", "pool was shut, do we get a credit", "any catch-up sessions"]}
    badge: {describe: "asks about an award", says: ["never got the badge", "where do I buy the certificate", "did she earn her award"]}

- domain: window and gutter cleaning
  about: a window cleaning round
  slots:
    fname:
      describe: ["first name", "the customer's given name"]
      fill: first name
      ask: ["First name?", "Who's this?"]
      tell: ["it's {}", "everyone calls me {}", "first name's {}"]
    lname:
      describe: ["last name", "the family name under which the house is in our book"]
      fill: last name
      ask: ["Surname?", "Which family name is it under?"]
      tell: ["we're the {} family", "Ms {}", "surname {}"]
    old_price:
      describe: ["price paid before", "what the customer has been charged until now"]
      fill: money
      ask: ["What have you been paying?", "What was the old price?"]
      tell: ["I used to pay {}", "it's always been {}", "last year it was {}"]
    new_price:
      describe: ["latest price", "what the most recent slip asks for"]
      fill: money
      ask: ["What does the new slip say?", "What were you charged this time?"]
      tell: ["now you want {}", "the latest slip says {}", "it's jumped to {}"]
    extra_job:
      describe: ["add-on work", "something to be cleaned besides the usual glass"]
      fill: ["gutters", "conservatory roof", "solar panels", "fascias and soffits", "Velux in the loft", "greenhouse", "garage door"]
      ask: ["Anything extra this time?", "What else shall we clean?"]
      tell: ["do the {} as well", "add the {}", "while you're up there, the {}"]
    gate_info:
      describe: ["rear access", "how the cleaner gets round to the back"]
      fill: ["side gate is unlocked", "reach over for the bolt", "use the alley", "through the garage", "padlock code 4471", "knock first", "Go via next door's garden"]
      ask: ["How do we get round the back?", "Any access instructions?"]
      tell: ["for the back, {}", "to get round: {}", "{} and you're in the garden"]
    interval:
      describe: ["how often", "the gap between cleans"]
      values: {monthly: ["monthly", "every four weeks"], bimonthly: ["every other month", "every eight weeks"], quarterly: ["quarterly", "four times a year"]}
      ask: ["How often shall we come?", "Which round do you want to be on?"]
      tell: ["{} is enough", "come {}", "put us down for {}"]
  messages:
    - "{fname} {lname}, {interval} please, and the {extra_job}"
    - "It's under {lname}, I'm {fname}. For the back, {gate_info}."
    - "from {old_price} to {new_price}?? that's steep"
    - "slip says {new_price}, it was {old_price} before, and next door pays {@money}"
    - "{gate_info}, then you can get at the {extra_job}"
    - "{fname} here, {new_price} is ok if you only come {interval}"
  offers: ["Shall we come {interval} and add the {extra_job}?", "My book shows {old_price} before and {new_price} now. Does that match?"]
  idle: ["I've lost the slip with the price on", "it always rains right after", "say hi to {@first name}", "seagulls have been busy"]
  notices: ["We're on your street {@date}.", "{@first name} {@last name} has taken over the round."]
  reasons:
    join round: {describe: "wants regular cleaning", says: ["can you add us to your round", "our window cleaner retired", "do you cover my street"]}
    streaks: {describe: "clean was poor", says: ["smears all over", "you missed the top ones", "looks worse than before"]}
    price rise: {describe: "questions an increase", says: ["why has it gone up", "nobody warned me of an increase", "bit dear now isn't it"]}
    stop: {describe: "wants to leave the round", says: ["please don't come any more", "we're selling up", "take us off the list"]}

- domain: party equipment hire
  about: marquees, furniture and inflatables for events
  slots:
    occasion:
      describe: ["type of event", "what is being celebrated"]
      fill: ["sixth birthday", "school fair", "ruby wedding", "Diwali party", "street party", "retirement do", "christening", "rugby club awards night"]
      ask: ["What's the occasion?", "What kind of event?"]
      tell: ["it's for a {}", "we're throwing a {}", "I got roped into running the {}"]
    main item:
      describe: ["main thing hired", "the big piece of kit that is wanted"]
      fill: ["bouncy castle", "marquee", "pirate ship slide", "dance floor", "candy floss machine", "PA system with two mics", "gazebo"]
      ask: ["What would you like to hire?", "What's the main item?"]
      tell: ["we want the {}", "is your {} free", "kids are begging for a {}"]
    chairs:
      describe: ["chair count", "how many seats to bring"]
      fill: "number:10-150"
      ask: ["How many chairs?", "Seats for how many?"]
      tell: ["{} chairs", "seating for {}", "{} people need to sit"]
    tables:
      describe: ["table count", "how many trestles or rounds to bring"]
      fill: "number:2-20"
      ask: ["How many tables?", "And trestles?"]
      tell: ["{} tables", "{} trestles", "throw in {} of the round tables"]
    set up by:
      describe: ["set-up time", "the hour when everything must be standing"]
      fill: time
      ask: ["When must it be up?", "Set-up time?"]
      tell: ["have it up by {}", "everything ready for {}", "crew can build at {}"]
    take down at:
      describe: ["take-down time", "the hour when the crew may dismantle"]
      fill: time
      ask: ["When can we dismantle?", "Take-down time?"]
      tell: ["pack it away at {}", "come back for it at {}", "it can come down {}"]
    organiser:
      describe: ["person booking", "who arranges and pays for the hire"]
      fill: person
      ask: ["Who's organising?", "Your name?"]
      tell: ["I'm organising, {}", "my name is {}", "all queries to me, {}"]
    guest of honour:
      describe: ["who it's for", "the person being celebrated, named on the banner"]
      fill: person
      ask: ["Who's the party for?", "Whose name goes on the banner?"]
      tell: ["it's in honour of {}", "{} is the star of the day", "we're surprising {}"]
  messages:
    - "{main item} for a {occasion}, up by {set up by} down at {take down at}"
    - "collect after {take down at}. cake is at {@time}. must be standing by {set up by}"
    - "{tables} tables and {chairs} chairs"
    - "invited {@number:30-200} but {chairs} chairs will do, round {tables} tables"
    - "I'm {organiser}, planning a {occasion} for {guest of honour}"
    - "don't breathe a word to {guest of honour}, it's their surprise! only talk to me, {organiser}, about the {main item}"
  offers: ["Our package is the {main item}, {chairs} chairs and {tables} tables. Want it?", "Up by {set up by} and down at {take down at}, OK?"]
  idle: ["still waiting on RSVPs so no chair numbers", "forecast looks dodgy", "{@person} is doing the food", "why did I volunteer"]
  notices: ["A {@money} deposit secures the booking.", "We can't put up inflatables in high wind."]
  reasons:
    hire: {describe: "wants party equipment", says: ["need some bits for a party", "what do you hire out", "planning a do, can you help"]}
    weather: {describe: "asks about bad weather", says: ["what if it pours", "storm's coming, can we cancel", "is there a rain policy"]}
    faulty: {describe: "equipment is failing", says: ["it's deflating with kids on it", "a pole has snapped", "blower's stopped"]}
    breakage: {describe: "reports damage by guests", says: ["sorry, a guest broke something", "there's a small tear, our fault", "what do we owe for breakages"]}

- domain: furniture assembly and odd jobs
  about: a handyperson booking platform
  slots:
    requester:
      describe: ["who is booking", "the person writing to arrange the visit"]
      fill: person
      ask: ["Your name?", "Who's arranging this?"]
      tell: ["I'm {}", "{} here, I'm just arranging it", "booked by me, {}"]
    resident:
      describe: ["who lives there", "the relative or friend at whose home the work is done"]
      fill: person
      ask: ["Whose home is it?", "Who lives there?"]
      tell: ["it's at my mother's, {}", "{} lives there", "I'm sorting this on behalf of {}"]
    job:
      describe: ["task", "what the handyperson has to do"]
      fill: ["build a PAX wardrobe", "mount the TV", "put up shelves", "fit a grab rail", "rehang a door", "assemble bunk beds", "fix a curtain pole that fell down"]
      ask: ["What's the job?", "What needs doing?"]
      tell: ["need someone to {}", "can you {}", "all he has to do is {}"]
    bring_along:
      describe: ["kit to bring", "tools or materials that the home does not have"]
      fill: ["a tall ladder", "wall plugs", "a masonry drill", "Allen keys", "dust sheets", "a spirit level and some screws", "wood glue"]
      ask: ["Anything we should bring?", "What's missing at the house?"]
      tell: ["bring {}", "we don't own {}", "he'll want {} with him"]
    hours_booked:
      describe: ["hours needed", "how long the visit is reserved for"]
      fill: "number:1-8"
      ask: ["How many hours?", "How long shall I book?"]
      tell: ["book {} hours", "{} hrs should do it", "I reckon {} hours' work"]
    workers:
      describe: ["people needed", "how many handypersons should attend"]
      fill: "number:1-4"
      ask: ["How many people?", "How many pairs of hands?"]
      tell: ["it's a {} man job", "send {} of your people", "{} pairs of hands"]
    remove_packaging:
      describe: ["take rubbish away", "whether the boxes and offcuts leave with the worker"]
      true: ["take the cardboard with you", "please clear the rubbish after"]
      false: ["leave the boxes, I'll recycle them", "no need to take anything away"]
      ask: ["Shall we take the packaging away?", "Want the rubbish removed?"]
  messages:
    - "{workers} people for {hours_booked} hours to {job}"
    - "{hours_booked} hrs, {workers} guys. the box has {@number:40-300} pieces in it"
    - "I'm {requester}, my uncle {resident} needs someone to {job}"
    - "{resident} is elderly so ring the bell twice, and bring {bring_along}. I'm the niece, {requester}"
    - "{@first name} promised to {job} {@duration} ago. I give up. bring {bring_along}"
    - "please come with {bring_along}, I pay for {hours_booked} hours"
  offers: ["I'd allow {hours_booked} hours with a crew of {workers}. Agreed?", "Is this at {resident}'s home again?"]
  idle: ["no idea how many hours it takes", "the instructions are just cartoons", "it came from {@company}", "are your people insured"]
  notices: ["It's {@money} an hour per person.", "We don't take on gas or mains wiring."]
  reasons:
    book: {describe: "wants a handyperson", says: ["got a few odd jobs", "I'm useless at DIY", "need a handyman"]}
    poor work: {describe: "work was badly done", says: ["it's wonky", "came off the wall overnight", "he built it back to front"]}
    overcharged: {describe: "disputes the time billed", says: ["he left early and billed the lot", "that's more time than he was here", "charge looks too high"]}
    tools left: {describe: "worker forgot something", says: ["he left his toolbag", "there's a jacket here that's your guy's", "someone forgot their stuff"]}

- domain: shoe and watch repair by post
  about: a cobbler and watch mender that takes work by post
  slots:
    Article:
      describe: ["item sent in", "the belonging that needs mending"]
      fill: ["walking boots", "Seiko diver", "brown brogues", "grandfather's pocket watch", "leather satchel", "Doc Martens", "wedding shoes"]
      ask: ["What are you sending?", "Which item is it?"]
      tell: ["it's my {}", "posting you my {}", "can you rescue my {}"]
    Work:
      describe: ["repair wanted", "what the workshop should do to it"]
      fill: ["restitching", "a full restoration", "a new strap", "a clean and polish", "waterproofing", "the buckle replacing", "scratches buffed out"]
      ask: ["What needs doing?", "Which repair?"]
      tell: ["needs {}", "I'm after {}", "quote for {} please"]
    Insured Value:
      describe: ["item's worth", "the sum to cover it for in the post"]
      fill: money
      ask: ["What's it worth?", "How much shall we insure it for?"]
      tell: ["it's worth {}", "insure it for {}", "would cost {} to replace"]
    Repair Budget:
      describe: ["spending limit", "the most that the owner will pay for the mending"]
      fill: money
      ask: ["What's your limit for the repair?", "How much do you want to spend?"]
      tell: ["I'll pay up to {}", "keep the bill under {}", "only fix it if it's below {}"]
    Sender:
      describe: ["customer", "the person posting it to us"]
      fill: person
      ask: ["Your name?", "Who's sending it?"]
      tell: ["parcel's from me, {}", "I'm {}", "my name is {}"]
    Return Addressee:
      describe: ["who gets it back", "the person to whom the mended item is posted"]
      fill: person
      ask: ["Who do we send it back to?", "Name for the return label?"]
      tell: ["post it on to {}", "when done it goes to {}", "address the return to {}"]
    Postage:
      describe: ["return postage", "the mail service for the way back"]
      values: {economy: ["economy", "second class"], tracked: ["tracked", "recorded"], courier: ["courier", "overnight"]}
      ask: ["Economy, tracked or courier?", "Which return service?"]
      tell: ["send it back {}", "{} is fine for the return", "I'll pay for {}"]
  messages:
    - "{Article}, {Work}, max {Repair Budget}"
    - "It's valued at {Insured Value} so I don't mind spending {Repair Budget} on it"
    - "no more than {Repair Budget} for the work, cover it for {Insured Value} in transit. shop in town wanted {@money}"
    - "{Sender} here. once mended send it {Postage} to my son {Return Addressee}"
    - "Return label should say {Return Addressee}, as it's a gift from me, {Sender}"
    - "had my {Article} for {@duration}, think it's time for {Work}"
  offers: ["I'd suggest {Work}, with {Postage} return. OK?", "Shall we insure it for {Insured Value}?"]
  idle: ["couldn't tell you what it's worth", "sentimental more than anything", "bought in {@city} years ago", "nobody mends things any more"]
  notices: ["Post it to our workshop at {@street address}.", "{@person} has been at the bench for {@duration}."]
  reasons:
    send in: {describe: "wants something mended", says: ["how do I send something in", "can I get a postage label", "is this fixable do you think"]}
    arrival check: {describe: "asks if the parcel arrived", says: ["did my parcel reach you", "posted it and heard nothing", "have you got it yet"]}
    engraving: {describe: "wants an inscription", says: ["do you engrave", "I'd like initials on the back", "can you add an inscription"]}
    return unrepaired: {describe: "declines the quote", says: ["too pricey, just send it back", "I'll leave it as it is", "don't go ahead"]}
