- domain: mattress trial
  about: sleep trial support of an online mattress brand
  slots:
    deliveredOn:
      describe: [date it arrived, when the trial began at the customer's home]
      fill: past date
      ask: ["When was it delivered?", "When did you start sleeping on it?"]
      tell: ["it came {}", "we unrolled it {}", "first night on it was {}"]
    collectOn:
      describe: [pickup date, when our crew should take the mattress back]
      fill: date
      ask: ["When can we collect it?", "Which day suits for the pickup?"]
      tell: ["come and get it {}", "take it away {}", "your crew can have it {}"]
    ownedModel:
      describe: [mattress on trial, the one that is on the customer's bed at present]
      fill: [Cloud Nine, Original Hybrid, OrthoFirm, Nimbus Luxe, basic foam, Pocket 2000, Cool Gel Plus]
      ask: ["Which mattress do you have?", "What are you sleeping on now?"]
      tell: ["we have the {}", "been trying the {}", "the {} isn't for me"]
    swapModel:
      describe: [mattress wanted, the one the customer would like to try in its place]
      fill: [OrthoFirm, Natural Latex, Cloud Nine, Premium Hybrid, Featherlight, Dual Comfort Pro, extra firm sprung]
      ask: ["Which would you like instead?", "What shall we swap it for?"]
      tell: ["maybe the {} would be better", "swap me to the {}", "I'd give the {} a go"]
    comfortIssue:
      describe: [comfort complaint, why the customer is sleeping badly on it]
      fill: [too soft, lower back pain, sleeps hot, dips in the middle, chemical smell, hard as a plank, I feel every move he makes]
      ask: ["What's bothering you about it?", "How does it feel?"]
      tell: ["main thing is {}", "in a nutshell, {}", "can't sleep, {}"]
    bedSize:
      describe: [mattress size, how wide the bed is]
      values: {single: [single, twin], double: [double, full], king: [king, king size]}
      ask: ["Single, double or king?", "What size is the bed?"]
      tell: ["it's a {}", "our bed's a {}", "needs to fit a {} frame"]
  messages:
    - "arrived {deliveredOn}, want it gone {collectOn}"
    - "Can you fetch it {collectOn}? It only came {deliveredOn} but honestly, {comfortIssue}"
    - "{ownedModel} to {swapModel} please, {bedSize}"
    - "My sister has the {swapModel} and I want that, not this {ownedModel}"
    - "Gave the {ownedModel} a fair {@duration} and the verdict is {comfortIssue}"
    - "guests coming {@date} so collect {collectOn} and bring the {swapModel}"
  offers:
    - "You might prefer the {swapModel} in {bedSize}. Shall I arrange it?"
    - "We can collect the {ownedModel} {collectOn}. Does that suit?"
  idle:
    - "I'd need to measure for the bed size"
    - "been awake since {@time}"
    - "what happens to the returned ones"
    - "your advert made it look so good"
  notices:
    - "Bodies can take {@duration} to adjust to a new mattress."
    - "There's no need to roll it up again."
  reasons:
    end trial:
      describe: wants to return the mattress for money
      says: ["I want out of the trial", "take it back and refund me", "not keeping it"]
    swap:
      describe: wants another mattress
      says: ["can I try a different one", "would like to exchange it", "is there another type I could have"]
    not expanding:
      describe: the mattress stays flat after unpacking
      says: ["it's still like a pancake", "corners haven't puffed up", "didn't rise to full height"]
    more time:
      describe: wants a longer trial
      says: ["can I have a few more nights", "still undecided, extend it?", "trial's nearly up and I'm not sure"]

- domain: meal kit menu change
  about: customer care of a recipe box service
  slots:
    recipe to drop:
      describe: [dish removed, the meal that the customer does not want in the box]
      fill: [mushroom risotto, fish tacos, Thai green curry, lentil dal, sausage and mash, sticky tofu with sesame greens, lasagne]
      ask: ["Which meal should come out?", "What don't you want?"]
      tell: ["take out the {}", "nobody here will eat {}", "lose the {}"]
    recipe to add:
      describe: [dish added, the meal that should go into the box]
      fill: [chicken katsu, halloumi burgers, lasagne, beef ramen, fish tacos, Moroccan chickpea stew, gnocchi bake]
      ask: ["Which meal would you like?", "What should go in?"]
      tell: ["add the {}", "we fancy {}", "kids are begging for {}"]
    people:
      describe: [servings per meal, how many mouths each recipe has to feed]
      fill: "number:2-6"
      ask: ["How many are you cooking for?", "How many portions per recipe?"]
      tell: ["there's {} of us", "feeding {}", "{} at the table"]
    meals per week:
      describe: [recipes per box, on how many nights the customer wants to cook]
      fill: "number:2-7"
      ask: ["How many recipes a week?", "How many dinners do you need?"]
      tell: ["{} dinners a week", "I cook {} nights", "{} recipes is enough"]
    diet:
      describe: [diet plan, the eating style that the menu should follow]
      values: {vegetarian: [vegetarian, veggie, meat-free], low carb: [low carb, keto], classic: [classic, standard]}
      ask: ["Which plan are you on?", "Vegetarian, low carb or classic?"]
      tell: ["put us on {}", "the {} menu", "we eat {} these days"]
    dessert:
      describe: [dessert add-on, whether something sweet should be included]
      true: ["pop a pudding in", "go on, add dessert"]
      false: ["nothing sweet", "we'll pass on dessert"]
      ask: ["Add a dessert?", "Would you like something sweet too?"]
  messages:
    - "{recipe to add} instead of {recipe to drop} pls"
    - "Not {recipe to drop} AGAIN. Anything else. Fine, {recipe to add}."
    - "{people} people, {meals per week} nights, {diet}"
    - "We only manage to cook {meals per week} times a week but there are {people} of us now"
    - "{@first name} is home from uni {@date} so portions for {people} and add {recipe to add}"
    - "{@money} is too much, cut to {meals per week} meals and remove the {recipe to drop}"
  offers:
    - "Shall I replace {recipe to drop} with {recipe to add}?"
    - "How about {meals per week} recipes for {people} people?"
  idle:
    - "can I change the diet later on"
    - "last one took me {@number:40-90} minutes to cook"
    - "what do I do with all the ice packs"
    - "scrolling through the menu now"
  notices:
    - "Menu changes close {@date} at {@time}."
    - "All our recipe sheets are in the app as well."
  reasons:
    change menu:
      describe: wants different recipes
      says: ["don't like this week's picks", "can I choose other meals", "I didn't select these dishes"]
    missing ingredient:
      describe: something was left out of the box
      says: ["mid-recipe and there's no garlic", "spice sachet wasn't in the bag", "an ingredient is missing"]
    skip week:
      describe: wants no box for one week
      says: ["no box this time please", "we're away so skip one", "miss out the next delivery"]
    warm box:
      describe: the food was not kept cold
      says: ["the meat arrived warm", "ice had all melted", "box sat in the sun, is it safe"]

- domain: store account recovery
  about: login help of a cosmetics web shop
  slots:
    old_email:
      describe: [email on file, the address with which the customer first signed up]
      fill: email
      ask: ["Which email did you register with?", "What address is on the account now?"]
      tell: ["I signed up with {}", "can't get into {} anymore", "{} was from my last job"]
    new_email:
      describe: [replacement email, the address to be used for signing in from now on]
      fill: email
      ask: ["Which email do you want to use?", "What's your current address?"]
      tell: ["these days I use {}", "change it to {}", "send the reset link to {}"]
    old_mobile:
      describe: [phone on file, the number that the login codes still go to]
      fill: phone
      ask: ["Which number was on the account?", "What was your previous mobile?"]
      tell: ["codes keep going to {}", "{} got cut off", "my number used to be {}"]
    new_mobile:
      describe: [replacement phone, the number where the customer can now be texted]
      fill: phone
      ask: ["What's your new number?", "Where can we text you now?"]
      tell: ["text me on {} now", "new sim is {}", "I've switched to {}"]
    last_purchase:
      describe: [most recent buy, the product named to prove the account is theirs]
      fill: [rose lip balm, Velvet Matte foundation, SPF 50, mascara, argan hair oil, vitamin C night serum, bath bombs]
      ask: ["What did you last buy from us?", "Can you name something from your latest order?"]
      tell: ["last thing I got was {}", "my latest order had {}", "I bought {} most recently"]
    error_text:
      describe: [error message, what the sign-in page displays]
      fill: [Account locked, invalid credentials, Too many attempts, User not found, Something went wrong, error 403, This link has expired]
      ask: ["What error do you see?", "What does the screen say?"]
      tell: ["it says {}", "keep getting {}", "{} pops up in red"]
    sign_out_all:
      describe: [log out everywhere, whether sessions on other devices should be ended]
      true: ["kick every device off", "log me out everywhere"]
      false: ["leave my tablet logged in", "don't sign out my other devices"]
      ask: ["Shall I sign out all devices?", "End your other sessions too?"]
  messages:
    - "was {old_email}, now {new_email}"
    - "Please put {new_email} on it, I lost {old_email} {@duration} ago. Last bought {last_purchase} if that helps"
    - "the code goes to {old_mobile} but im on {new_mobile}"
    - "{new_mobile} is me, {old_mobile} belongs to some stranger by now"
    - "Typing {old_email} like always and it gives {error_text}"
    - "I rang your helpline {@phone} about this {error_text} thing, they said to tell you my last order, it was {last_purchase}"
  offers:
    - "Shall I replace {old_email} with {new_email}?"
    - "May I send future codes to {new_mobile}?"
  idle:
    - "no clue what my old email was"
    - "is {@email} really you or a scam"
    - "will I lose my wishlist"
    - "I hate passwords"
  notices:
    - "We will never ask for your password."
    - "Reset links come from {@email}."
  reasons:
    locked out:
      describe: cannot sign in
      says: ["can't log in", "your site doesn't know me anymore", "forgot my password"]
    update details:
      describe: wants contact details changed
      says: ["my details are out of date", "need to edit my contact info", "how to change what you have for me"]
    strange orders:
      describe: suspects somebody else used the account
      says: ["there's an order I never made", "think I've been hacked", "someone's shopping as me"]
    delete account:
      describe: wants the account erased
      says: ["remove all my data", "close my profile permanently", "I want to be forgotten"]

- domain: custom team shirts
  about: order desk of a garment printing shop
  slots:
    front print:
      describe: [chest text, the wording people see when facing the wearer]
      fill: ["Riverside Runners", "STAFF", "Team Bride", "Oakfield Under 11s", "Quiz Champions 2025", "Ask me about compost", "The Mighty Otters"]
      ask: ["What goes on the front?", "What should the chest say?"]
      tell: ["{} across the chest", "front says {}", "on the front we want {}"]
    back print:
      describe: [rear text, the wording people see when walking behind the wearer]
      fill: ["Catch us if you can", "CREW", "Est. 1998", "Volunteer", "If lost return to the pub", "Never give up", "STAFF"]
      ask: ["What goes on the back?", "Anything for the reverse?"]
      tell: ["{} on the back", "between the shoulders put {}", "from behind it should read {}"]
    adult qty:
      describe: [adult shirts, how many are needed in grown-up sizes]
      fill: "number:5-120"
      ask: ["How many adult shirts?", "How many grown-ups?"]
      tell: ["{} adults", "{} for the parents", "we have {} grown-ups to kit out"]
    child qty:
      describe: [children's shirts, how many are needed in junior sizes]
      fill: "number:3-80"
      ask: ["How many kids' shirts?", "How many juniors?"]
      tell: ["{} kids", "{} for the little ones", "junior sizes x {}"]
    method:
      describe: [decoration method, the technique for putting the design on the cloth]
      values: {screen: [screen printing, silkscreen], embroidery: [embroidery, stitching], vinyl: [vinyl, heat transfer]}
      ask: ["Screen, embroidery or vinyl?", "Which technique?"]
      tell: ["do it with {}", "we'd like {}", "{} lasts best I'm told, so that"]
    proof:
      describe: [proof required, whether the customer wants to approve a mock-up first]
      true: ["show me a mock-up first", "don't print until I've seen it"]
      false: ["no time for a proof, just print", "I trust you, go straight ahead"]
      ask: ["Do you want a proof?", "Would you like to see a mock-up?"]
    needed by:
      describe: [deadline, the day when the shirts have to be in hand]
      fill: date
      ask: ["When do you need them?", "What's your deadline?"]
      tell: ["need them {}", "they have to be here {}", "we hand them out {}"]
  messages:
    - "front {front print}, back {back print}, {method}"
    - "Can you do {back print} on the reverse with {front print} small over the heart"
    - "{adult qty} adults {child qty} kids, needed {needed by}"
    - "We've {child qty} children playing and {adult qty} parents who want one too, budget about {@money}"
    - "last year we had {@number:10-60} but now {adult qty} adult ones, with {front print} on chest"
    - "{@company} let us down. Could you manage {method} and have them here {needed by}?"
  offers:
    - "With {method} we could have them ready {needed by}. Go ahead?"
    - "Repeat last order, {adult qty} adult and {child qty} junior?"
  idle:
    - "committee hasn't voted on the back print"
    - "our club's been going {@duration}"
    - "is the cotton organic"
    - "chasing people for sizes is a nightmare"
  notices:
    - "Artwork can be uploaded at {@url}."
    - "Colours on screen may differ from ink."
  reasons:
    new order:
      describe: wants shirts printed
      says: ["need tops for our club", "do you print tees", "we want matching shirts"]
    print peeling:
      describe: the design wore off
      says: ["letters came off in the wash", "print's cracking already", "logo faded after one wear"]
    reorder:
      describe: wants more of an earlier job
      says: ["same again please", "new members joined, need extras", "do you still have our design"]
    artwork help:
      describe: has trouble with the design file
      says: ["my logo won't upload", "what file type do you take", "the image looks blurry"]

- domain: car parts counter
  about: sales support of a motor spares shop
  slots:
    oem_no:
      describe: [manufacturer's part number, the code the car maker stamped on the original]
      fill: "code:#A#-###-###"
      ask: ["What's the OEM number?", "What is stamped on the original part?"]
      tell: ["the original is stamped {}", "OEM {}", "the dealer calls it {}"]
    sku:
      describe: [our stock code, the reference this shop uses in its own catalogue]
      fill: "code:AAA####"
      ask: ["What's our stock code?", "Which code is on our listing?"]
      tell: ["your listing is {}", "on your site it's {}", "sku {}"]
    veh:
      describe: [vehicle, make and model of the car being repaired]
      fill: [Ford Focus, 2014 Corolla, Golf Mk7, Fiat 500, Honda Jazz 1.4, transit van, Volvo V70 diesel estate]
      ask: ["What car is it for?", "Make and model?"]
      tell: ["I drive a {}", "it's going on a {}", "for my wife's {}"]
    part:
      describe: [part needed, which component the customer is after]
      fill: [alternator, front brake pads, wing mirror glass, timing belt kit, radiator, rear wiper motor, clutch cable]
      ask: ["Which part do you need?", "What are you replacing?"]
      tell: ["I need the {}", "{} has gone", "mechanic says new {}"]
    yr_from:
      describe: [first model year, the earliest year of build that the part has to fit]
      fill: "number:2001-2011"
      ask: ["From which model year?", "What's the oldest build it must fit?"]
      tell: ["for builds from {} onwards", "oldest one is {}", "the range starts at {}"]
    yr_to:
      describe: [last model year, the latest year of build that the part has to fit]
      fill: "number:2012-2024"
      ask: ["Up to which model year?", "What's the newest build it must fit?"]
      tell: ["up to {} models", "newest one is {}", "nothing built after {}"]
    grade:
      describe: [part grade, whether it should be factory made or copied or rebuilt]
      values: {genuine: [genuine, factory original], aftermarket: [aftermarket, pattern], reconditioned: [reconditioned, rebuilt]}
      ask: ["Genuine, aftermarket or reconditioned?", "Which grade?"]
      tell: ["{} is fine", "only {} please", "I'd go {}"]
  messages:
    - "is your {sku} the same as {oem_no}"
    - "Pulled the {part} off and it's marked {oem_no}. Your site suggests {sku}?"
    - "{part} for models {yr_from} to {yr_to}, {grade}"
    - "has to fit our fleet, newest {yr_to}, oldest {yr_from}"
    - "Garage wanted {@money} so I'm doing the {part} on the {veh} myself"
    - "my {veh} has inspection {@date}, you have {sku} in {grade}?"
  offers:
    - "{sku} replaces {oem_no}. Shall I put one aside?"
    - "I've the {part} in {grade}. Want it?"
  idle:
    - "the OEM number's covered in grease"
    - "she's done {@number:90000-190000} miles"
    - "is it a hard job"
    - "hang on I'm under the car"
  notices:
    - "The trade counter opens at {@time}."
    - "Electrical parts can't be returned once fitted."
  reasons:
    compatibility:
      describe: asks whether a part will fit
      says: ["will this go on my car", "don't want to buy the wrong one", "can you check fitment"]
    does not fit:
      describe: a purchased part is wrong
      says: ["the bolt holes don't line up", "connector's different", "what you sold me won't go on"]
    core deposit:
      describe: wants the surcharge back for the old unit
      says: ["sent the old unit in, where's my surcharge", "how do I reclaim the core charge", "bringing back the worn one for the deposit"]
    availability:
      describe: asks about stock
      says: ["got any on the shelf", "when's it back in", "site says sold out, true?"]

- domain: toy recall
  about: product safety line of a toy retailer
  slots:
    Parent Name:
      describe: [adult contact, the grown-up who is making the report]
      fill: first name
      ask: ["What's your first name?", "Who am I talking to?"]
      tell: ["I'm his mum, {}", "this is {}, the dad", "you can call me {}"]
    Child Name:
      describe: [child's name, the youngster who plays with the toy]
      fill: first name
      ask: ["What's your child called?", "Whose toy is it?"]
      tell: ["it belongs to little {}", "my daughter {} plays with it", "{} got it for his birthday"]
    Recalled Toy:
      describe: [unsafe toy, the product that the safety concern is about]
      fill: [Bobo Bear night light, magnetic tiles, wooden rattle, Zoomy scooter, bath duck set, talking farm puzzle, foam rocket]
      ask: ["Which toy is affected?", "What product worries you?"]
      tell: ["we own the {}", "saw a warning about our {}", "I've taken the {} off him"]
    Replacement Toy:
      describe: [toy wanted in exchange, what the family picks as a safe alternative]
      fill: [stacking cups, Dino Dig kit, train set, plush rabbit, balance bike, My First Kitchen, box of chunky crayons]
      ask: ["What would you like in exchange?", "Which toy shall we send?"]
      tell: ["send the {} instead", "she'd be happy with the {}", "we'll take the {} in its place"]
    Hazard:
      describe: [safety problem, what dangerous thing was noticed]
      fill: [battery cover comes off, sharp edge, gets very hot, paint flaking, small parts came loose, cord too long, mould inside]
      ask: ["What did you notice?", "What's unsafe about it?"]
      tell: ["what scared me: {}", "the danger is {}", "I checked and yes, {}"]
    Injury:
      describe: [anyone hurt, whether the toy caused harm to a person]
      true: ["it cut her finger", "he did get hurt"]
      false: ["nobody was harmed", "we caught it in time, she's fine"]
      ask: ["Was anyone hurt?", "Did it cause an injury?"]
  messages:
    - "I'm {Parent Name}, my son {Child Name} has the {Recalled Toy}"
    - "{Child Name} is only {@number:2-6} and look at this, {Hazard}. Regards, {Parent Name}"
    - "can we trade the {Recalled Toy} for the {Replacement Toy}"
    - "Send the {Replacement Toy} because that {Recalled Toy} is not staying in my house. {Hazard}!"
    - "grandma {@first name} bought {Child Name} the {Recalled Toy}"
    - "{Parent Name} writing, I read your notice {@past date}, we choose the {Replacement Toy}"
  offers:
    - "We could send the {Replacement Toy} for {Child Name}. Would that do?"
    - "Shall I report the {Recalled Toy} with the hazard as {Hazard}?"
  idle:
    - "let me ask her which replacement toy she wants"
    - "{@person} posted about it in the parents group"
    - "don't you test these things"
    - "sorry, baby's crying"
  notices:
    - "Please keep the toy out of reach."
    - "The recall notice is at {@url}."
  reasons:
    check recall:
      describe: asks whether a toy is affected
      says: ["is ours one of the bad ones", "heard something on the news", "how do I know if it's recalled"]
    report hazard:
      describe: wants to report an unsafe product
      says: ["this toy is dangerous", "I need to flag a safety issue", "you should stop selling this"]
    no receipt:
      describe: has no proof of purchase
      says: ["it was a present so no receipt", "I've nothing to show I bought it", "lost the paperwork, does it matter"]
    disposal:
      describe: asks what to do with the toy
      says: ["do I just bin it", "do you want it back", "how should I get rid of it"]

- domain: wine club
  about: membership desk of a wine merchant's case club
  slots:
    min per bottle:
      describe: [lowest bottle price, the floor under which the member doesn't want wines picked]
      fill: money
      ask: ["What's the least you'd spend per bottle?", "Where should the price range start?"]
      tell: ["nothing under {}", "at least {} a bottle", "start from {}"]
    max per bottle:
      describe: [highest bottle price, the ceiling on what any one wine may cost]
      fill: money
      ask: ["What's the most you'd spend per bottle?", "Where's your limit?"]
      tell: ["nothing over {}", "{} a bottle tops", "cap it at {}"]
    loved wine:
      describe: [favourite wine, what the member enjoyed and wants more of]
      fill: [Rioja Reserva, Malbec, dry Riesling, Picpoul, Marlborough Sauvignon Blanc, pinot noir, Chianti]
      ask: ["Which wine did you enjoy?", "What would you like more of?"]
      tell: ["the {} was gorgeous", "more {} please", "we finished the {} first"]
    disliked wine:
      describe: [wine to avoid, what the member never wants to be sent again]
      fill: [oaky Chardonnay, Merlot, sweet rosé, Malbec, orange wine, Pinotage, Lambrusco]
      ask: ["Which wine didn't you like?", "What should we avoid?"]
      tell: ["the {} went down the sink", "never send {} again", "{} gives me a headache"]
    case type:
      describe: [case mix, which colours of wine go in the box]
      values: {red: [all red, reds only], white: [all white, whites only], mixed: [mixed, half and half]}
      ask: ["Red, white or mixed?", "What kind of case?"]
      tell: ["make the case {}", "{} for us", "I'd like it {}"]
    tasting notes:
      describe: [printed notes, whether the booklet about each bottle is included]
      true: ["I enjoy the booklet, keep it in", "include the notes"]
      false: ["never read the leaflet, leave it out", "save the paper, no notes"]
      ask: ["Would you like tasting notes?", "Shall we include the booklet?"]
  messages:
    - "between {min per bottle} and {max per bottle} a bottle, {case type}"
    - "I won't go above {max per bottle} but below {min per bottle} it's all vinegar"
    - "Loved the {loved wine}, hated the {disliked wine}"
    - "Could you ditch the {disliked wine} and double up on that {loved wine}?"
    - "last case came to {@money}, ouch. max {max per bottle} each and go {case type}"
    - "Had {loved wine} on holiday in {@country} and adored it, happy to pay {min per bottle} and up"
  offers:
    - "Shall I make the case {case type}, up to {max per bottle} a bottle?"
    - "I can replace the {disliked wine} with more {loved wine}. Sound good?"
  idle:
    - "what case type is most popular"
    - "my father-in-law {@first name} thinks he's an expert"
    - "how long will they keep"
    - "I know nothing about grapes"
  notices:
    - "An adult must be there to receive the case."
    - "Our buyer has just come back from {@country}."
  reasons:
    corked:
      describe: a bottle was faulty
      says: ["one smells of wet cardboard", "pretty sure it's corked", "a bottle had gone off"]
    breakage:
      describe: bottles smashed in transit
      says: ["box was dripping", "broken glass in the case", "two didn't survive the trip"]
    tailor case:
      describe: wants the selection adjusted
      says: ["the picks aren't my taste", "can I have a say in what comes", "update my preferences"]
    leave club:
      describe: wants to end the membership
      says: ["giving up drinking, so cancel", "I'd like to resign my membership", "stop the cases for good"]

- domain: shop complaint
  about: head office feedback line of a convenience store chain
  slots:
    staff_complained_of:
      describe: [employee at fault, the worker whose behaviour upset the shopper]
      fill: first name
      ask: ["Who treated you badly?", "What name was on the badge of the person at fault?"]
      tell: ["{} was so rude", "my problem is with {}", "{} on the till rolled her eyes at me"]
    staff_praised:
      describe: [employee who helped, the worker the shopper wants to thank]
      fill: first name
      ask: ["Who helped you?", "Is there anyone you'd like to thank?"]
      tell: ["{} was an angel", "only {} tried to help", "credit to {} for stepping in"]
    visit_time:
      describe: [time of the visit, at what hour the shopper was in the store]
      fill: time
      ask: ["What time were you in?", "When did it happen?"]
      tell: ["I was in at {}", "happened around {}", "receipt's timed {}"]
    callback_time:
      describe: [time for a call, at what hour a manager should ring the shopper]
      fill: time
      ask: ["When can the manager ring you?", "What's a good time to call?"]
      tell: ["ring me at {}", "I can talk at {}", "manager can try me {}"]
    branch:
      describe: [store visited, which of our shops this took place in]
      fill: [High Street, Canal Road, the petrol station one, Victoria Parade, Elm Cross, university campus, Bridge End Express]
      ask: ["Which branch was it?", "Where were you shopping?"]
      tell: ["this was at {}", "your shop at {}", "I always use {}"]
    incident:
      describe: [what happened, short account of the thing that went wrong]
      fill: [given the wrong change, accused of shoplifting, refused a refund, ignored at the counter, wet floor with no sign, door shut in my face, overcharged]
      ask: ["What happened?", "Can you sum up the problem?"]
      tell: ["long story short, {}", "I'm reporting this: {}", "{}, in front of everyone"]
    anonymous:
      describe: [stay anonymous, whether the shopper's identity is hidden from the store]
      true: ["keep my name out of it", "I don't want them knowing it was me"]
      false: ["tell them who I am, I don't care", "happy to be named"]
      ask: ["Would you like to stay anonymous?", "Should we withhold your name?"]
  messages:
    - "{staff_complained_of} was horrible, {staff_praised} was lovely, both at {branch}"
    - "Thank goodness for {staff_praised}, who apologised after {staff_complained_of} shouted at me"
    - "went in at {visit_time}, {incident}. call me {callback_time}"
    - "I'm free at {callback_time} to discuss what went on at {visit_time} in {branch}"
    - "Me and my friend {@first name} were at {branch} and {incident}"
    - "Only wanted {@money} of shopping. {incident}, thanks to {staff_complained_of}"
  offers:
    - "The manager of {branch} can ring at {callback_time}. Is that all right?"
    - "The rota shows {staff_complained_of} on the till at {visit_time}. Is that who upset you?"
  idle:
    - "I can't recall the exact visit time"
    - "I've shopped there for {@duration}"
    - "do you have cameras"
    - "I don't want anyone sacked"
  notices:
    - "I'm {@first name}, and I'm sorry to hear this."
    - "Complaints are answered within {@duration}."
  reasons:
    poor service:
      describe: unhappy with how staff behaved
      says: ["I've never been spoken to like that", "want to complain about an employee", "your staff need manners"]
    compliment:
      describe: wants to praise the staff
      says: ["just want to say well done", "someone made my day in your shop", "pass on my thanks"]
    dirty store:
      describe: the shop was unclean
      says: ["the place is filthy", "saw a mouse by the bread", "fridges smell awful"]
    lost property:
      describe: left something in the shop
      says: ["think I left my umbrella there", "has a wallet been handed in", "forgot a bag at the till"]

- domain: made-to-measure blinds
  about: order help of a window blinds shop
  slots:
    w_cm:
      describe: [width in cm, the measurement from side to side]
      fill: "number:40-240"
      ask: ["How wide is it?", "What's the measurement across?"]
      tell: ["{} wide", "it's {} cm across", "left to right I get {}"]
    drop_cm:
      describe: [drop in cm, the measurement from top to bottom]
      fill: "number:50-260"
      ask: ["What's the drop?", "How tall is the window?"]
      tell: ["{} tall", "needs to hang down {} cm", "top to sill is {}"]
    fabric:
      describe: [chosen fabric, the material that the blind should be made of]
      fill: [Oatmeal Linen, navy blackout, Fern Print, white voile, Slate Herringbone, mustard, Coastal Stripe Blue]
      ask: ["Which fabric?", "What should we make it in?"]
      tell: ["make it in {}", "we've settled on {}", "{} is my first choice"]
    alt_fabric:
      describe: [backup fabric, the material to use if the first choice has sold out]
      fill: [plain cream, Stone Weave, grey blackout, Fern Print, Dusky Rose, natural bamboo, Oatmeal Linen]
      ask: ["And if that's out of stock?", "What's your second choice?"]
      tell: ["failing that, {}", "{} as a fallback", "if it's sold out use {}"]
    ctrl:
      describe: [control type, how the blind is raised and lowered]
      values: {chain: [chain, pull cord], spring: [spring, cordless], motor: [motorised, electric, remote control]}
      ask: ["Chain, spring or motor?", "How do you want to operate it?"]
      tell: ["the {} kind", "{} operation", "I want the {} version"]
    recess:
      describe: [inside the recess, whether it hangs within the window opening]
      true: ["it'll sit inside the recess", "mounting it within the opening"]
      false: ["it goes on the wall above the window", "hanging outside the recess"]
      ask: ["Is it going inside the recess?", "Will it hang within the opening?"]
  messages:
    - "{w_cm} wide by {drop_cm} long in {fabric}"
    - "height is {drop_cm} and from side to side {w_cm}, I measured {@number:2-4} times"
    - "{fabric} ideally, otherwise {alt_fabric}"
    - "I could put up with {alt_fabric} but what I really want is {fabric}, {ctrl}"
    - "baby's due {@date} so it must be {ctrl}, window's {w_cm} across"
    - "{@first name} measured a {drop_cm} drop. backup fabric {alt_fabric}"
  offers:
    - "If {fabric} runs out, may we use {alt_fabric}?"
    - "I'd cut it {w_cm} wide with a {drop_cm} drop. Agreed?"
  idle:
    - "where do I measure the drop from"
    - "we have {@number:5-14} windows in the house"
    - "can't find the tape measure"
    - "sun wakes me at {@time} every day"
  notices:
    - "Making up takes about {@duration}."
    - "Brackets and screws are included."
  reasons:
    order blind:
      describe: wants a blind made
      says: ["need something for my bedroom window", "I'd like a blind made up", "neighbours can see right in, need covering"]
    wrong size:
      describe: the blind does not fit
      says: ["there's a gap down the side", "it's been cut too short", "won't go in the window"]
    jammed:
      describe: the mechanism fails
      says: ["it's stuck halfway", "won't roll up", "goes up all crooked"]
    swatches:
      describe: wants fabric samples
      says: ["can you post some samples", "I want to feel the material first", "are swatches free"]

- domain: marketplace seller stock
  about: seller support of a handmade goods marketplace
  slots:
    current shop name:
      describe: [existing storefront name, what the seller trades as today]
      fill: [Knotty Knits, ClayAndKiln, Little Fox Prints, the candle shed, Beads by the Bay, Woodwork42, Paper Moon Studio]
      ask: ["What's your shop called now?", "Which storefront is yours?"]
      tell: ["I run {}", "we trade as {}", "I've outgrown the name {}"]
    requested shop name:
      describe: [new storefront name, what the seller wants to be known as]
      fill: [Wild Thread, Ember and Oak, NorthPotteryCo, Inkwell, Salt Marsh Makers, tiny bright things, The Velvet Moth]
      ask: ["What would you like it to be called?", "What's the new name?"]
      tell: ["rename it {}", "we're rebranding to {}", "I want buyers to see {} instead"]
    listed price:
      describe: [price showing, what the listing wrongly displays to buyers]
      fill: money
      ask: ["What price is showing?", "What do buyers see at the moment?"]
      tell: ["it's showing as {}", "went live at {} by mistake", "people are getting it for {}"]
    intended price:
      describe: [correct price, what the seller meant to charge]
      fill: money
      ask: ["What should it cost?", "What price did you mean to set?"]
      tell: ["it should be {}", "I meant to type {}", "correct it to {}"]
    item:
      describe: [listing concerned, which of the seller's products is affected]
      fill: [speckled mug, macrame wall hanging, lavender soy candle, baby cardigan, walnut chopping board, earrings, A3 map print]
      ask: ["Which listing?", "What product is affected?"]
      tell: ["it's my {} listing", "the {} is the one", "affects the {}"]
    plan:
      describe: [seller plan, the subscription level of the storefront]
      values: {free: [free, starter], plus: [Plus, mid-tier], pro: [Pro, professional]}
      ask: ["Which plan are you on?", "Free, Plus or Pro?"]
      tell: ["I'm on the {} plan", "{} seller here", "my account is {} level"]
  messages:
    - "change {current shop name} to {requested shop name}"
    - "Is {requested shop name} available? I'm {current shop name} at the moment, on the {plan} plan"
    - "HELP my {item} is up at {listed price} and should be {intended price}"
    - "I wanted {intended price}, your app saved {listed price}, and {@username} already bought one"
    - "materials alone are {@money} so the {item} must be {intended price}"
    - "{current shop name} here, selling {@duration} with you, why does my {item} display {listed price}"
  offers:
    - "{requested shop name} is available. Shall I apply it?"
    - "Shall I set the {item} to {intended price}?"
  idle:
    - "can a shop name have spaces"
    - "fees took {@money} off me last month"
    - "this is only a side thing for me"
    - "glaze on my hands, one moment"
  notices:
    - "Edits can take {@duration} to appear in search."
    - "The seller handbook is at {@url}."
  reasons:
    rename:
      describe: wants to change the storefront's name
      says: ["I want to rebrand", "sick of what my shop's called", "how do I rename my store"]
    pricing error:
      describe: a listing shows the wrong price
      says: ["I missed a zero", "my stuff is selling way too cheap", "price is wrong and won't edit"]
    listing removed:
      describe: a product was taken down
      says: ["why did you delete my listing", "my product got flagged", "one of my items has disappeared"]
    copycat:
      describe: another seller copied their work
      says: ["someone's stolen my photos", "another shop is ripping off my design", "want to report a copy"]

- domain: garden centre plant guarantee
  about: aftercare chat of a plant nursery
  slots:
    failedPlant:
      describe: [plant that died, what was bought and has not thrived]
      fill: [Japanese maple, lavender, climbing rose, olive tree, fiddle leaf fig, box hedge, Bramley apple sapling]
      ask: ["Which plant has failed?", "What isn't doing well?"]
      tell: ["my {} has died", "the {} looks terrible", "lost the {}"]
    newPlant:
      describe: [replacement plant, what the gardener would like to grow in its place]
      fill: [hydrangea, rosemary, dwarf cherry, clematis, lavender, hardy fern, Silver Queen holly]
      ask: ["What would you like instead?", "Which plant shall we send?"]
      tell: ["I'll try the {} this time", "replace it with the {}", "maybe the {} would cope"]
    symptoms:
      describe: [signs of trouble, what the sick plant looks like]
      fill: [yellow leaves, black spots, wilting, white fuzz on the stems, no buds at all, mushy roots, crispy brown edges]
      ask: ["What does it look like?", "What signs have you seen?"]
      tell: ["I'm seeing {}", "it started with {}", "nothing but {}"]
    boughtOn:
      describe: [purchase date, when the plant left the nursery]
      fill: past date
      ask: ["When did you buy it?", "When did you get it from us?"]
      tell: ["bought {}", "brought it home {}", "I paid for it {}"]
    plantedOn:
      describe: [planting date, when it was put into the soil]
      fill: past date
      ask: ["When did you plant it?", "When did it go in the ground?"]
      tell: ["dug it in {}", "it went in the ground {}", "potted it on {}"]
    light:
      describe: [light level, how much sun the spot gets]
      values: {sun: [full sun, direct sunlight], partial: [partial shade, dappled light], shade: [deep shade, full shade]}
      ask: ["How much sun does the spot get?", "Sun, partial or shade?"]
      tell: ["the spot is in {}", "it stands in {}", "that corner gets {}"]
  messages:
    - "Got the {failedPlant} {boughtOn}, planted {plantedOn}, now {symptoms}"
    - "it went into the border {plantedOn}, having come from you {boughtOn}"
    - "{failedPlant} is dead, can i have the {newPlant}"
    - "I'd like the {newPlant} to fill the hole where the {failedPlant} was, it's {light} there"
    - "We had frost {@past date} and ever since, {symptoms} on the {failedPlant}"
    - "neighbour {@first name} says the {newPlant} likes {light} which is what I've got, so that please"
  offers:
    - "Shall we replace the {failedPlant} with the {newPlant}?"
    - "Your receipt shows the {failedPlant} bought {boughtOn}. Is that right?"
  idle:
    - "hard to describe the symptoms, can I send a photo"
    - "I kill everything I touch"
    - "we were in {@country} for {@duration}"
    - "is your tea room open"
  notices:
    - "Our plant expert {@first name} is in {@date}."
    - "Please keep the pot label if you have it."
  reasons:
    guarantee claim:
      describe: wants a dead plant replaced
      says: ["it died within the guarantee", "you promise they'll grow and it didn't", "I've been sold a dead stick"]
    care advice:
      describe: asks how to look after a plant
      says: ["how often should I water", "when do I prune", "does it need feeding"]
    pests:
      describe: the plant came with insects
      says: ["it's crawling with bugs", "little flies came out of the pot", "your plant infested my others"]
    mislabelled:
      describe: the plant is not the labelled variety
      says: ["flowered the wrong colour", "this isn't what the label says", "turned out to be a different species"]

- domain: office supplies invoice
  about: billing desk of a business stationery wholesaler
  slots:
    PO:
      describe: [purchase order number, the reference raised by the customer's own purchasing team]
      fill: "code:##-#####"
      ask: ["What's your PO number?", "Which reference did your purchasing team raise?"]
      tell: ["our PO is {}", "we raised it as {}", "purchase order {}"]
    INV:
      describe: [invoice number, the reference on the bill that we issued]
      fill: "code:#######"
      ask: ["Which invoice is it?", "What number is on our bill?"]
      tell: ["your invoice {}", "you billed us on {}", "querying bill {}"]
    REQ_BY:
      describe: [requester, the employee who asked for the supplies]
      fill: person
      ask: ["Who requested the goods?", "Who put the order in?"]
      tell: ["{} ordered it", "the stuff was for {}", "request came from {}"]
    APPR_BY:
      describe: [approver, the manager who authorised the spending]
      fill: person
      ask: ["Who approved it?", "Who signs off the spend?"]
      tell: ["{} signed it off", "okayed by {}", "got the green light from {}"]
    LINE:
      describe: [disputed line, the product on the bill that is being questioned]
      fill: [A4 copier paper, toner cartridges, whiteboard markers, ergonomic chairs, lever arch files, staples, C5 window envelopes]
      ask: ["Which line are you querying?", "What product is it about?"]
      tell: ["the line for {} is off", "it's the {} I'm querying", "look at the {}"]
    DEPT:
      describe: [department, the part of the firm that the cost is booked to]
      fill: [Marketing, HR, front office, Research and Development, legal, Warehouse Operations, IT helpdesk]
      ask: ["Which department is it for?", "Whose budget does it come from?"]
      tell: ["book it to {}", "comes out of the {} budget", "cost centre is {}"]
    FIX:
      describe: [correction wanted, which document should be issued to put the bill right]
      values: {credit note: [credit note, credit memo], reissue: [corrected invoice, reissued bill], statement: [statement, full breakdown]}
      ask: ["Credit note, corrected invoice or statement?", "What do you need from us?"]
      tell: ["send a {}", "we need a {}", "a {} will satisfy our auditors"]
  messages:
    - "Invoice {INV} doesn't quote our PO {PO}. {FIX} please."
    - "we raised {PO} and you billed {INV}, the {LINE} don't tally"
    - "{REQ_BY} ordered, {APPR_BY} approved, for {DEPT}"
    - "It had the blessing of {APPR_BY} before {REQ_BY} ever sent it to you"
    - "Your rep {@person} promised a {FIX} for the {LINE} on bill {INV}"
    - "dear sirs, the {@money} for {LINE} must go on {DEPT}, is authorised by {APPR_BY}"
  offers:
    - "Shall I raise a {FIX} against invoice {INV}?"
    - "I have PO {PO}, requested by {REQ_BY}. Is that the one?"
  idle:
    - "I'll have to dig out the PO"
    - "I'm only covering for {@person} this week"
    - "month end is chaos here"
    - "our auditors {@company} are very picky"
  notices:
    - "Your query is logged as {@code:Q-#####}."
    - "The billing team works until {@time}."
  reasons:
    overbilled:
      describe: the bill is higher than agreed
      says: ["these aren't our contract prices", "you've charged too much", "the total's wrong"]
    billed twice:
      describe: the same goods were invoiced again
      says: ["we've had two bills for one delivery", "this looks like a duplicate", "already paid this one"]
    copy needed:
      describe: wants the bill sent again
      says: ["can't find the invoice, resend?", "need a PDF copy", "the bill never reached us"]
    account on hold:
      describe: ordering has been blocked
      says: ["why are we on stop", "portal won't let us order", "please unfreeze our trade account"]
