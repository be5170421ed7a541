- domain: price match
  about: price promise team of an electronics chain
  slots:
    our price:
      describe: [price in our shop, what this store is charging for the product]
      fill: money
      ask: ["What price do we show?", "How much is it with us?"]
      tell: ["you're asking {}", "your shelf says {}", "it's {} on your site"]
    rival price:
      describe: [competitor's price, what the other retailer charges for the same thing]
      fill: money
      ask: ["What's their price?", "How much is it elsewhere?"]
      tell: ["they do it for {}", "found it elsewhere at {}", "down the road it's only {}"]
    our link:
      describe: [our product page, web address of the item on this store's site]
      fill: url
      ask: ["Can you paste our page?", "Where is it on our site?"]
      tell: ["your page is {}", "here's yours {}", "I'd buy it from you at {}"]
    rival link:
      describe: [competitor's page, web address that proves the cheaper offer]
      fill: url
      ask: ["Do you have a link to their offer?", "Where can I see the lower price?"]
      tell: ["theirs is at {}", "proof of the cheaper one: {}", "look at {} for the better deal"]
    product:
      describe: [the product, which gadget the customer wants cheaper]
      fill: [55 inch OLED TV, Sonara soundbar, air fryer, noise cancelling headphones, PixelJet 300 printer, robot vacuum, mesh wifi kit]
      ask: ["Which product is it?", "What are you looking to match?"]
      tell: ["I'm after the {}", "it's for the {}", "been eyeing the {}"]
    competitor:
      describe: [rival shop, the other retailer that sells it for less]
      fill: [Voltmart, Gadget Barn, TechDepot, Sparks and Sons, megabuy, The Audio Loft, Circuit Corner]
      ask: ["Which shop has it cheaper?", "Who's the other retailer?"]
      tell: ["{} is undercutting you", "saw it at {}", "otherwise I'll go to {}"]
    already bought:
      describe: [already purchased, whether the customer has paid us for it yet]
      true: ["I've already paid you for it", "it's sitting in my house already"]
      false: ["haven't bought it yet", "it's still in my basket"]
      ask: ["Have you already bought it?", "Did you purchase it from us yet?"]
  messages:
    - "You want {our price} for the {product}, {competitor} wants {rival price}"
    - "why is it {rival price} everywhere else and {our price} with you"
    - "yours {our link} theirs {rival link}"
    - "Compare {rival link} against your own {our link}, same {product}"
    - "My budget is {@money} and {competitor} has it at {rival price}, just saying"
    - "{@first name} in store said you'd match {competitor} on the {product}"
  offers:
    - "I can see {rival price} at {competitor}. Is that the offer you mean?"
    - "Is it the {product} we list at {our price}?"
  idle:
    - "lost the rival link, give me a minute"
    - "I spent {@money} with you last year"
    - "does shipping count in the comparison"
    - "everything's so expensive now"
  notices:
    - "The full terms are at {@url}."
    - "I have to check that they have it in stock."
  reasons:
    match request:
      describe: found it cheaper elsewhere
      says: ["will you beat another shop's price", "it's cheaper next door", "do you price match"]
    own price drop:
      describe: our price fell after purchase
      says: ["you put it on sale right after I bought it", "it's gone down since I paid", "day after I buy, you make discount"]
    till error:
      describe: was charged more than the shelf label
      says: ["it scanned higher than the tag", "overcharged at checkout", "receipt doesn't match the shelf"]
    promo code:
      describe: a discount code fails
      says: ["code says invalid", "my coupon won't apply", "discount vanished at checkout"]

- domain: gift voucher resend
  about: e-voucher support of a homeware shop
  slots:
    wrong_email:
      describe: [mistyped email, the address the voucher went to in error]
      fill: email
      ask: ["Where was it sent by mistake?", "What address did you type originally?"]
      tell: ["I accidentally typed {}", "it went to {} which is dead", "{} was a typo"]
    right_email:
      describe: [correct email, the inbox where the voucher ought to land]
      fill: email
      ask: ["Where should it go?", "What's the correct address?"]
      tell: ["it should go to {}", "she actually uses {}", "resend to {}"]
    from_name:
      describe: [giver's name, who the present is shown as coming from]
      fill: first name
      ask: ["Who is it from?", "How should we sign it?"]
      tell: ["sign it {}", "it should say from {}", "{} is the one giving it"]
    to_name:
      describe: [receiver's name, who the present is meant for]
      fill: first name
      ask: ["Who is it for?", "Whose name goes at the top?"]
      tell: ["it's for {}", "{} is the birthday girl", "make it out to {}"]
    greeting:
      describe: [personal message, the line of text shown with the voucher]
      fill: ["Enjoy the new home", "Treat yourself", "Merry Christmas from all of us", "thanks for everything", "Happy 40th", "Buy something silly", "Good luck"]
      ask: ["What message should it carry?", "What would you like it to say?"]
      tell: ["add the words {}", "message is {}", "have it say {}"]
    design:
      describe: [artwork, the picture printed on the voucher]
      fill: [balloons, gold confetti, sleepy fox, Winter Village, watercolour flowers, plain white, cat in a party hat]
      ask: ["Which design?", "What picture would you like on it?"]
      tell: ["use the {} design", "the {} picture is cute", "I picked the {} artwork"]
    send_when:
      describe: [send timing, at what point the email should go out]
      values: {now: [right now, immediately, straight away], morning: [in the morning, first thing], evening: [in the evening, after dinner]}
      ask: ["When should it go out?", "Now, morning or evening?"]
      tell: ["send it {}", "fire it off {}", "I want it to arrive {}"]
  messages:
    - "put {wrong_email} instead of {right_email}, oops"
    - "Please use {right_email}, forget {wrong_email}, and send it {send_when}"
    - "To {to_name}, from {from_name}, saying {greeting}"
    - "{from_name} here, my {@money} voucher for {to_name} should have the {design} picture"
    - "I got the receipt at {@email} fine but {to_name} has nothing, her address is {right_email}"
    - "{design} design with {greeting} written on, out {send_when} thx"
  offers:
    - "Shall I resend it to {right_email} {send_when}?"
    - "For {to_name}, we could use the {design} design. Like it?"
  idle:
    - "I'm rubbish at writing a greeting"
    - "I wrote to {@email} and nobody replied"
    - "do they ever expire?"
    - "she's checking her spam folder"
  notices:
    - "It will come from {@email}."
    - "The first code stops working once a new one is issued."
  reasons:
    not received:
      describe: the voucher email never arrived
      says: ["my friend never got her voucher", "nothing in the inbox", "the present vanished into the ether"]
    remaining value:
      describe: asks how much is left on a voucher
      says: ["how much have I got left on it", "is there anything still on this voucher", "check what it's worth now"]
    rejected:
      describe: a voucher does not work
      says: ["checkout won't take it", "says already redeemed but I never did", "voucher not working"]
    buy voucher:
      describe: wants a new voucher
      says: ["need a last minute present", "I'd like to buy a voucher", "do you sell e-gifts"]

- domain: flat-pack spare parts
  about: spares desk of a flat-pack furniture maker
  slots:
    missingPart:
      describe: [part not in the box, the piece that was left out of the pack]
      fill: [cam locks, left side panel, allen key, drawer runner, bag of wooden dowels, hinges, shelf pins]
      ask: ["Which part is missing?", "What wasn't in the pack?"]
      tell: ["there's no {}", "can't find the {} anywhere", "you forgot the {}"]
    brokenPart:
      describe: [damaged part, the piece that came cracked or bent]
      fill: [mirror door, back board, top shelf, drawer runner, front right leg, glass insert, headboard]
      ask: ["Which part is damaged?", "What arrived broken?"]
      tell: ["the {} is cracked", "{} came in two pieces", "big dent in the {}"]
    furnitureName:
      describe: [product name, which piece of furniture is being built]
      fill: [Tovik wardrobe, bunk bed, LUMA bookcase, chest of five drawers, Brenna TV unit, standing desk, shoe cabinet]
      ask: ["What are you building?", "Which product is it?"]
      tell: ["I'm putting together the {}", "halfway through the {}", "bought the {}"]
    articleNo:
      describe: [article number, catalogue code for the product as a whole]
      fill: "code:###.###.##"
      ask: ["What's the article number?", "Which catalogue code is on the carton?"]
      tell: ["article {}", "in the catalogue it's {}", "product code {}"]
    batchNo:
      describe: [batch number, the stamp that shows which production run it came from]
      fill: "code:#####-##"
      ask: ["What's the batch number?", "Can you read me the factory stamp?"]
      tell: ["batch {}", "the factory stamp reads {}", "it's from production lot {}"]
    getBy:
      describe: [how to get the spares, whether they are mailed or fetched]
      values: {post: [by post, in the mail], store: [in store, at the counter]}
      ask: ["By post or in store?", "How would you like to get the parts?"]
      tell: ["I'll have them {}", "quicker to get them {}", "spares {} please"]
  messages:
    - "no {missingPart} and the {brokenPart} is snapped. great {furnitureName} guys"
    - "The {brokenPart} has a split right down it, and then at step {@number:3-30} I discover you left out the {missingPart}"
    - "art. {articleNo} lot {batchNo}"
    - "stamp from factory is {batchNo}, catalogue number is {articleNo}, I need new {brokenPart} because is bent"
    - "Been at this {furnitureName} since {@time} and the {missingPart} just isn't here"
    - "can I get the {missingPart} you didn't pack {getBy}, product {articleNo}"
  offers:
    - "I can have the missing {missingPart} ready for you {getBy}. All right?"
    - "Would that be the {furnitureName}, article {articleNo}?"
  idle:
    - "what does a batch number look like"
    - "{@first name} is holding the other end and getting cross"
    - "why are there no words in the manual"
    - "let me tip the box out again"
  notices:
    - "Spares leave our factory in {@country} twice a week."
    - "Please don't use the furniture until it is complete."
  reasons:
    need spares:
      describe: needs replacement pieces
      says: ["I'm short a few bits", "can't finish without another piece", "do you send out spares"]
    instructions:
      describe: cannot follow or find the manual
      says: ["these diagrams make no sense", "no booklet in the box", "which way up does this go"]
    assembly service:
      describe: wants someone to build it
      says: ["I give up, send a person", "can I pay to have it built", "do you have fitters"]
    stability:
      describe: worried that the furniture is unsafe
      says: ["it wobbles badly", "nearly tipped over on me", "should it lean like that"]

- domain: click and collect
  about: store pickup help of a sports goods chain
  slots:
    current store:
      describe: [original pickup shop, the branch where the order is now set to wait]
      fill: [Harbour Point, Mill Lane, city centre, Eastgate Shopping Centre, Parkway, Station Road, Lakeside outlet]
      ask: ["Which store did you choose at checkout?", "Where is it waiting now?"]
      tell: ["it's sitting at {}", "I clicked {} by accident", "right now it's set for {}"]
    new store:
      describe: [wanted pickup shop, the branch that the order should be moved to]
      fill: [Parkway, Market Square, Mill Lane, North Retail Park, Abbey Fields, the ring road superstore, Docklands]
      ask: ["Which store would be better?", "Where shall we move it?"]
      tell: ["move it to {}", "{} is much nearer me", "I'd rather fetch it from {}"]
    account holder:
      describe: [who ordered, the person in whose name the purchase was made]
      fill: person
      ask: ["Whose name is the order in?", "Who placed it?"]
      tell: ["ordered by {}", "{} paid for it", "I placed it, name's {}"]
    collector:
      describe: [who picks up, the person that will come to the counter]
      fill: person
      ask: ["Who will collect?", "Who should we expect at the desk?"]
      tell: ["{} will fetch it", "I'm sending {} in", "hand it to {}"]
    goods:
      describe: [items ordered, the sports gear that is waiting]
      fill: [trail shoes, tennis racket, two man tent, kettlebell, kids shin pads, wetsuit, folding exercise bike]
      ask: ["What did you order?", "What's being collected?"]
      tell: ["the order is the {}", "picking up the {}", "I reserved the {}"]
    handover:
      describe: [pickup point, at which spot of the shop the goods are handed over]
      values: {counter: [counter, service desk], kerbside: [kerbside, car park], locker: [locker, self-service box]}
      ask: ["Counter, kerbside or locker?", "Where should we hand it over?"]
      tell: ["{} pickup please", "I'd like the {} option", "{} handover is easier"]
  messages:
    - "can my {goods} go to {new store} not {current store}"
    - "It's at {current store} but my car died, so {new store} would save my life"
    - "Order's under {account holder} but {collector} is coming for it"
    - "{collector} will show up around {@time} on behalf of {account holder}, {handover} please"
    - "I work in {@city} now so transfer to {new store}, {handover} pickup"
    - "hello i am {account holder}, my {goods} waits in {current store}"
  offers:
    - "{new store} can do {handover} pickup. Shall I switch it?"
    - "Shall I list {collector} to pick up the {goods}, as before?"
  idle:
    - "does the collector need ID"
    - "I spoke to {@person} on the phone earlier"
    - "is there parking"
    - "not sure which new store is closest, checking"
  notices:
    - "We hold orders for {@duration}."
    - "You'll get a text when it's on the shelf."
  reasons:
    change store:
      describe: wants to collect elsewhere
      says: ["picked the wrong branch", "can't get to that shop", "move my order to another store"]
    proxy:
      describe: wants another person to collect
      says: ["can someone else get it for me", "I'm ill, can a friend go", "won't be me picking up"]
    ready yet:
      describe: asks whether the order can be collected
      says: ["is it there yet", "no text so far, can I come", "has my stuff reached the shop"]
    hold longer:
      describe: needs more time to collect
      says: ["please don't send it back", "can you keep it a bit longer", "I'll miss the pickup deadline"]

- domain: phone trade-in
  about: trade-in programme of a mobile phone shop
  slots:
    old_dev:
      describe: [phone handed in, the handset the customer is giving up]
      fill: [Nexa 8, Orbit Mini, Halo S20, Pico 5a, Lumen Note 9 Plus, Vega Fold, Nexa 11 Pro]
      ask: ["Which phone are you trading in?", "What do you use at the moment?"]
      tell: ["getting rid of my {}", "I've got a {} to hand in", "my {} has had its day"]
    new_dev:
      describe: [phone being bought, the handset the customer is upgrading to]
      fill: [Nexa 14, Orbit Max, Halo S24 Ultra, Pico 9, Vega Fold, Lumen Air, Nexa 11 Pro]
      ask: ["Which phone do you want?", "What are you upgrading to?"]
      tell: ["I fancy the {}", "put it towards a {}", "upgrading to the {}"]
    quoted_amt:
      describe: [original quote, the value promised online before inspection]
      fill: money
      ask: ["What were you first quoted?", "What did the website estimate?"]
      tell: ["the site promised {}", "I was quoted {}", "before I posted it you said {}"]
    revised_amt:
      describe: [revised offer, the value given after the handset was examined]
      fill: money
      ask: ["What's the offer after inspection?", "What did we change it to?"]
      tell: ["now you say {}", "after checking it you dropped to {}", "the inspectors came back with {}"]
    cond:
      describe: [condition, the state that the used handset is in]
      fill: [like new, cracked back glass, light scratches, dead pixels in one corner, weak battery, water damaged, small dent by the camera]
      ask: ["What condition is it in?", "Any wear or damage?"]
      tell: ["condition wise, {}", "I'd describe it as {}", "state of it: {}"]
    payout:
      describe: [payout form, how the customer wants to receive the value]
      values: {discount: [discount, money off], voucher: [voucher, gift certificate], cash: [cash, actual money]}
      ask: ["Discount, voucher or cash?", "How would you like the value?"]
      tell: ["I'll take it as {}", "{} for me", "pay me in {}"]
    wiped:
      describe: [factory reset done, whether personal data has been erased from the handset]
      true: ["I've erased everything", "did the factory reset"]
      false: ["my photos are still on it", "not reset it yet"]
      ask: ["Have you wiped it?", "Has it been reset?"]
  messages:
    - "{old_dev} for a {new_dev}, what can you do"
    - "I'd love the {new_dev} if you'll take my {old_dev} off me, {cond}"
    - "You said {quoted_amt} and now suddenly it's {revised_amt}??"
    - "{revised_amt} is an insult when the estimate was {quoted_amt}. Condition: {cond}"
    - "paid {@money} for this {old_dev} originally, want the value as {payout}"
    - "posted it {@past date} on a quote of {quoted_amt}, meant as {payout} for the {new_dev}"
  offers:
    - "After inspection we can give {revised_amt} as {payout}. Accept?"
    - "People leaving the {old_dev} often choose the {new_dev}. Shall I set that up?"
  idle:
    - "how do you judge condition anyway"
    - "my brother got {@money} for his"
    - "do you want the cable too"
    - "hmm need to sleep on it"
  notices:
    - "Handsets are graded at our lab in {@city}."
    - "Remember to take out your SIM."
  reasons:
    get quote:
      describe: wants a value for a used phone
      says: ["what's my phone worth", "do you buy old handsets", "thinking of part exchange"]
    lowered offer:
      describe: disputes a reduced valuation
      says: ["you've slashed the price", "I disagree with the grading", "feels like bait and switch"]
    send it back:
      describe: wants the old phone returned
      says: ["just give me my phone back", "changed my mind, return it", "I need that handset again"]
    postage kit:
      describe: the mailing pack has not come
      says: ["no envelope has arrived", "still waiting for the kit", "what am I meant to post it in"]

- domain: washing machine installation
  about: appliance retailer's fitting service
  slots:
    appliance to fit:
      describe: [new appliance, the machine being delivered and connected]
      fill: [washer dryer, Aquila 9kg washer, slimline dishwasher, American fridge freezer, induction hob, heat pump dryer, oven]
      ask: ["What are we installing?", "Which appliance did you buy?"]
      tell: ["I've just bought the {}", "need the {} plumbed in", "you're bringing the {}"]
    appliance to recycle:
      describe: [old appliance, the machine that the fitters should take away]
      fill: [top loader, chest freezer, rusty tumble dryer, gas cooker, oven, under counter fridge, slimline dishwasher]
      ask: ["What should we take away?", "Which appliance is being scrapped?"]
      tell: ["take my {} away", "the {} can go to the tip", "there's a dead {} to remove"]
    billing postcode:
      describe: [payer's postcode, postal code of the address the invoice goes to]
      fill: postcode
      ask: ["What's the billing postcode?", "Which postcode is the invoice under?"]
      tell: ["bills go to {}", "I'm invoiced at {}", "billing is {}"]
    site postcode:
      describe: [installation postcode, postal code of the home where the work is done]
      fill: postcode
      ask: ["What's the postcode for the job?", "Where should the fitters go?"]
      tell: ["the job is in {}", "fitters should head to {}", "it's going into a house at {}"]
    room:
      describe: [install location, where in the home the machine will stand]
      fill: [kitchen, utility room, garage, upstairs bathroom, cupboard under the stairs, basement, back porch]
      ask: ["Which room is it going in?", "Where will it stand?"]
      tell: ["it goes in the {}", "there's a gap for it in the {}", "set it up in the {}"]
    window:
      describe: [visit window, the part of the day when the fitters should call]
      values: {morning: [morning, before noon], afternoon: [afternoon, after lunch], evening: [evening, after work]}
      ask: ["Morning, afternoon or evening?", "What part of the day suits?"]
      tell: ["{} is best", "I can only do {}", "{} visit please"]
  messages:
    - "{appliance to fit} in, {appliance to recycle} out, {window} if poss"
    - "Once they've dragged off the {appliance to recycle} the {appliance to fit} can go in its spot in the {room}"
    - "I'm paying from {billing postcode} but it's for my dad at {site postcode}"
    - "install at {site postcode}, invoice to {billing postcode}"
    - "No laundry for {@duration} now! {window} please, it's for the {room}"
    - "tenant {@person} will let you in at {site postcode} to connect the {appliance to fit}"
  offers:
    - "We have a team in {site postcode}, {window}. Shall I book them?"
    - "Shall we remove the {appliance to recycle} when we fit the {appliance to fit}?"
  idle:
    - "why do you need a billing postcode"
    - "a plumber wanted {@money} for this"
    - "should I turn the water off first"
    - "we have a dog, he's friendly"
  notices:
    - "Fitters ring ahead from {@phone}."
    - "Please clear a path before the visit."
  reasons:
    book fitting:
      describe: wants an appliance connected
      says: ["can your people hook it up", "I need installation adding", "no clue how to connect it myself"]
    leak after fitting:
      describe: the installation was done badly
      says: ["water everywhere since your guys left", "they didn't tighten the hose", "botched install"]
    no show:
      describe: the fitters did not come
      says: ["waited in all day for nothing", "nobody came", "took a day off and no fitter"]
    recycling:
      describe: asks about disposal
      says: ["do you dispose of old machines", "what happens to the one I have", "is scrapping included"]

- domain: bookshop special order
  about: order desk of an independent bookshop
  slots:
    Title:
      describe: [book wanted, name of the work the customer would like us to get]
      fill: [The Salt Orchard, A Year of Small Rooms, Driftwood, Baking Without Fear, the ninth lantern, Maps for Lost Children, Winter Bees]
      ask: ["Which book would you like?", "What's the title?"]
      tell: ["I'm hunting for {}", "can you get hold of {}", "need a copy of {}"]
    Trade-in Title:
      describe: [book offered, name of the used volume the customer wants to sell to us]
      fill: [Iron Harvest Moon, Practical Beekeeping, Glasshouse, The Last Ferry Home, intro to organic chemistry, Driftwood, Letters from the Marsh]
      ask: ["Which book are you selling us?", "What are you bringing in?"]
      tell: ["I've finished with {} if you'll buy it", "I can bring you my {}", "want to sell {}"]
    Author:
      describe: [writer, who wrote the wanted book]
      fill: person
      ask: ["Who wrote it?", "Do you know the author?"]
      tell: ["it's by {}", "{} wrote it", "the latest from {}"]
    Customer:
      describe: [name for the order, who we should put the book aside for]
      fill: person
      ask: ["What name shall I put it under?", "And you are?"]
      tell: ["hold it for {}", "my name is {}", "put {} on the slip"]
    Format:
      describe: [binding, which physical edition is wanted]
      values: {hardback: [hardback, hardcover], paperback: [paperback, softcover], large print: [large print, big type]}
      ask: ["Hardback, paperback or large print?", "Which edition?"]
      tell: ["in {} please", "has to be {}", "I only read {}"]
    Used OK:
      describe: [second-hand accepted, whether a previously owned copy will do]
      true: ["second-hand is fine", "don't mind if it's been read"]
      false: ["must be brand new", "no used copies, it's a present"]
      ask: ["Would a used copy do?", "Is second-hand all right?"]
  messages:
    - "{Title} by {Author}, {Format}, for {Customer}"
    - "Hello, {Customer} here. Have you anything by {Author} in {Format}?"
    - "Could I give you {Trade-in Title} and put the credit towards {Title}?"
    - "want {Title}, got {Trade-in Title} to swap"
    - "heard {@person} on the radio raving about {Title}, think {Author} is the writer"
    - "Book club meets {@date} so I really need {Title}. Name's {Customer}"
  offers:
    - "I can order {Title} in {Format}. Shall I?"
    - "Do you mean {Title} by {Author}?"
  idle:
    - "the author's name is on the tip of my tongue"
    - "I think the cover was blue"
    - "my teacher {@person} got me into reading"
    - "is the shop cat still around"
  notices:
    - "Our supplier delivers again {@date}."
    - "I'll search the distributor's list."
  reasons:
    order book:
      describe: wants a book that is not on the shelf
      says: ["can you order things in", "couldn't find what I wanted in the shop", "looking for something out of print"]
    sell books:
      describe: has used books to sell
      says: ["clearing my shelves, interested?", "do you buy second-hand", "I have boxes of old novels"]
    misprint:
      describe: a copy is defective
      says: ["a whole chapter is missing", "pages are bound upside down", "my copy has blank pages"]
    recommendation:
      describe: wants a reading suggestion
      says: ["what should I read next", "need ideas for a teenager", "suggest me something gripping"]

- domain: pet food autoship
  about: repeat orders at an online pet shop
  slots:
    pet_name:
      describe: [pet's name, what the animal is called]
      fill: first name
      ask: ["What's your pet called?", "Who's the food for?"]
      tell: ["my dog is called {}", "it's for {}, our cat", "{} is the furry one"]
    owner_name:
      describe: [owner's first name, what the human on the account is called]
      fill: first name
      ask: ["What's your own first name?", "Who am I speaking with?"]
      tell: ["I'm {}", "the account's mine, {}", "{} here, the human"]
    current_food:
      describe: [present food, what we have been sending so far]
      fill: [puppy chicken kibble, Salmon Supreme, lamb and rice, tuna pouches, Wildbowl grain free, kitten mousse, duck pate]
      ask: ["What do we send now?", "Which food is on the plan today?"]
      tell: ["she's gone off the {}", "we've been getting {}", "stop the {}"]
    next_food:
      describe: [food to switch to, what future shipments should contain]
      fill: [senior light, turkey and sweet potato, Salmon Supreme, sensitive stomach formula, lamb and rice, raw beef nuggets, indoor adult]
      ask: ["What would you like to switch to?", "Which food should we send next?"]
      tell: ["let's try {}", "vet says go onto {}", "send {} from now on"]
    bag_size:
      describe: [pack size, how big each bag should be]
      values: {small: [small, 2kg], medium: [medium, 6kg], large: [large, 12kg]}
      ask: ["Which bag size?", "Small, medium or large bag?"]
      tell: ["the {} bag", "we get through a {} sack", "{} pack is enough"]
    interval:
      describe: [time between shipments, how long we wait before sending the next lot]
      fill: duration
      ask: ["How long between deliveries?", "What gap would you like?"]
      tell: ["ship every {}", "leave {} between bags", "one lot each {}"]
    samples:
      describe: [free samples, whether trial treats should be added to the box]
      true: ["throw in some tasters", "he loves the free treats, keep them coming"]
      false: ["no freebies, he's on a diet", "leave the samples out"]
      ask: ["Would you like free samples?", "Shall we add trial treats?"]
  messages:
    - "Hi I'm {owner_name} and {pet_name} refuses to touch the {current_food}"
    - "{pet_name} needs the {bag_size} bag now, he's huge. thanks, {owner_name}"
    - "change {current_food} to {next_food}, every {interval}"
    - "Could we have {next_food}? The {current_food} gives her terrible wind"
    - "Our vet {@person} wants {pet_name} on {next_food}"
    - "been a customer {@duration}, please make the gap {interval} and the bag {bag_size}"
  offers:
    - "Would {next_food} in the {bag_size} bag be worth a try?"
    - "Shall I ship for {pet_name} every {interval}?"
  idle:
    - "what bag size do most people get"
    - "sorry the cat walked on the keyboard"
    - "next door's dog {@first name} eats anything"
    - "we adopted her {@duration} ago"
  notices:
    - "Mix new food in gradually over {@duration}."
    - "I'm opening your repeat order now."
  reasons:
    switch food:
      describe: wants a different product on the plan
      says: ["he won't eat it anymore", "need a different recipe", "diet has to change"]
    running out:
      describe: needs the next shipment early
      says: ["down to the last scoop", "can the next bag come sooner", "bowl's nearly empty, help"]
    pet died:
      describe: ends the plan after losing the animal
      says: ["we lost her, please stop the deliveries", "he passed away, no more food needed", "sadly we had to say goodbye to him"]
    split bag:
      describe: the packaging arrived torn
      says: ["kibble all over the porch", "bag had burst", "the sack was ripped open"]

- domain: late refund
  about: refunds team of a shoe website
  slots:
    rtn ref:
      describe: [return reference, the code issued when the send-back was registered]
      fill: "code:AA-#####"
      ask: ["What's your return reference?", "Which code did our returns page give you?"]
      tell: ["return ref {}", "your returns portal gave me {}", "I registered it as {}"]
    trk no:
      describe: [tracking number, the carrier's code for the parcel coming back]
      fill: "code:AA########AA"
      ask: ["What's the tracking number?", "What is on the postage receipt?"]
      tell: ["tracking {}", "post office slip says {}", "the carrier has it as {}"]
    amt expected:
      describe: [refund due, the sum that the customer thinks should come back]
      fill: money
      ask: ["How much were you expecting?", "What should the refund be?"]
      tell: ["I'm owed {} in total", "should be getting {}", "was expecting {}"]
    amt rcvd:
      describe: [refund received, the sum that has actually been paid back so far]
      fill: money
      ask: ["How much have you had?", "What did we actually refund?"]
      tell: ["only {} came through", "you sent {}", "so far I've seen {}"]
    shoes:
      describe: [returned footwear, which pair was sent back]
      fill: [Chelsea boots, white trainers, Strada running shoes, suede loafers, wellies, gold strappy block heels, toddler sandals]
      ask: ["Which pair did you return?", "What was in the parcel?"]
      tell: ["I sent back the {}", "the {} went back to you", "it's for the {}"]
    rtn reason:
      describe: [reason for return, why the customer didn't keep the pair]
      fill: [too narrow, rubbed my heel, changed my mind, sole came unglued, two left feet in the box, squeaky, arrived after the party]
      ask: ["Why did you return them?", "What was the trouble with them?"]
      tell: ["reason was {}", "on the form I put {}", "didn't keep them, {}"]
  messages:
    - "expected {amt expected} got {amt rcvd}. explain"
    - "You've refunded {amt rcvd} for the {shoes} but it ought to be {amt expected}"
    - "return {rtn ref}, tracked as {trk no}, posted {@past date}"
    - "The carrier shows {trk no} delivered so why is my return {rtn ref} still pending"
    - "{shoes} went back ({rtn reason}) and I've waited {@duration} for my {amt expected}"
    - "i wrote {rtn reason} on return {rtn ref}, is it for this that is slow?"
  offers:
    - "I see return {rtn ref} for the {shoes}. Is that the one?"
    - "So {amt rcvd} has been paid of {amt expected} due, correct?"
  idle:
    - "I may have thrown out the tracking number"
    - "postage alone was {@money}"
    - "you take money fast enough"
    - "are you a real person"
  notices:
    - "I've escalated this as ticket {@code:AA-#####}."
    - "Our warehouse is running {@duration} behind."
  reasons:
    no refund:
      describe: has not been paid back
      says: ["where's my money", "returned ages ago and nothing", "still not reimbursed"]
    partial refund:
      describe: got back less than expected
      says: ["the refund's short", "why did you deduct something", "that's not the full amount"]
    return lost:
      describe: the returned parcel is missing
      says: ["my return is stuck in the post", "you say you never got them", "parcel disappeared on way to you"]
    late return:
      describe: missed the returns deadline
      says: ["I'm just past the return window", "can I still send them back", "forgot about them in the cupboard, too late?"]

- domain: wedding gift list
  about: gift registry service of a department store
  slots:
    guest surname:
      describe: [guest's last name, family name of the person buying a present]
      fill: last name
      ask: ["What's your surname?", "Which family is the present from?"]
      tell: ["we're guests, the name is {}", "it's from the {} family", "my own surname is {}"]
    couple surname:
      describe: [couple's last name, family name that the list is registered under]
      fill: last name
      ask: ["What name is the list under?", "What's the couple's surname?"]
      tell: ["it's the {} wedding", "they'll be Mr and Mrs {}", "list is under {}"]
    wedding date:
      describe: [day of the wedding, when the couple get married]
      fill: date
      ask: ["When is the wedding?", "When's the big day?"]
      tell: ["they tie the knot {}", "ceremony's {}", "they're getting married {}"]
    send date:
      describe: [gift delivery day, when the present should reach the couple]
      fill: date
      ask: ["When should the gift arrive?", "Which day shall we deliver?"]
      tell: ["have it arrive {}", "deliver {}", "they should get the box {}"]
    present:
      describe: [gift chosen, the thing picked from the couple's list]
      fill: [stand mixer, bath towels, crystal decanter, picnic hamper, set of copper pans, espresso machine, wool throw]
      ask: ["Which gift would you like to buy?", "What have you picked?"]
      tell: ["we'll get them the {}", "put me down for the {}", "I'll buy the {}"]
    note:
      describe: [gift note, the good wishes printed on the enclosed slip]
      fill: ["Wishing you every happiness", "About time", "Sorry we can't be there", "love you both", "Here's to many years", "Cheers", "Welcome to the family"]
      ask: ["What should the note say?", "Any message for them?"]
      tell: ["note should say {}", "just write {}", "put {} on the slip"]
    wrap:
      describe: [gift wrap, whether the present should come in paper and ribbon]
      true: ["wrap it nicely", "ribbon and paper, the works"]
      false: ["don't bother wrapping", "plain box is fine"]
      ask: ["Would you like it wrapped?", "Shall we add gift wrap?"]
  messages:
    - "Mrs {guest surname} here, looking for the {couple surname} list"
    - "For the {couple surname} wedding, the {present}, from the {guest surname} household"
    - "they marry {wedding date} but send it {send date}"
    - "Deliver {send date} please since the wedding itself is {wedding date}, in {@country} of all places"
    - "the {present} with a note saying {note}"
    - "Can't go over {@money} so the {present} it is. Write {note} and get it there {send date}"
  offers:
    - "I have a {couple surname} wedding {wedding date}. Is that them?"
    - "The {present} is still available and could arrive {send date}. Shall I order it?"
  idle:
    - "I've mislaid the invite with the wedding date"
    - "cousin {@first name} already took the good stuff"
    - "will they see what I paid"
    - "I barely know the groom tbh"
  notices:
    - "Lists stay open for {@duration} after the ceremony."
    - "I'm {@first name} from the gift list team."
  reasons:
    buy from list:
      describe: a guest wants to purchase a present
      says: ["I'm invited to a wedding and need a gift", "want to buy off a registry", "how do I get something from their list"]
    create list:
      describe: a couple wants a registry
      says: ["we just got engaged", "how do we set up our own list", "we'd like to register with you"]
    duplicate gift:
      describe: the same present was bought twice
      says: ["we've been given two of the same", "someone else bought it too", "doubled up on a present"]
    thank-you list:
      describe: wants to know who gave what
      says: ["who bought us what", "need the names for thank-you cards", "a gift came with no sender"]

- domain: paint mixing order
  about: decorating counter of a DIY store
  slots:
    wall_colour:
      describe: [shade for the walls, the paint that goes on the large plastered surfaces]
      fill: [Morning Mist, sage green, Warm Pebble, terracotta, Deep Harbour Blue, magnolia, pale butter yellow]
      ask: ["Which colour for the walls?", "What's going on the walls?"]
      tell: ["walls in {}", "doing the whole room {}", "{} over the plaster"]
    trim_colour:
      describe: [shade for the woodwork, the paint for skirting boards and door frames]
      fill: [brilliant white, Old Ivory, charcoal, Warm Pebble, off black, Soft Dove Grey, sage green]
      ask: ["Which colour for the woodwork?", "And for skirting and doors?"]
      tell: ["skirting in {}", "{} for the door frames", "the woodwork will be {}"]
    wall_litres:
      describe: [litres for the walls, how much paint to mix for the main surfaces]
      fill: "number:4-25"
      ask: ["How many litres for the walls?", "How much wall paint?"]
      tell: ["{} litres for the walls", "walls will take {} litres", "I reckon {} litres covers the plaster"]
    trim_litres:
      describe: [litres for the woodwork, how much paint to mix for skirting and frames]
      fill: "number:2-6"
      ask: ["How many litres for the woodwork?", "How much trim paint?"]
      tell: ["{} litres for the skirting", "doors need about {} litres", "just {} litres for the wood"]
    finish:
      describe: [paint finish, how shiny it should look when dry]
      values: {matt: [matt, flat, chalky], satin: [satin, eggshell], gloss: [gloss, high shine]}
      ask: ["Matt, satin or gloss?", "Which finish?"]
      tell: ["{} finish", "I like it {}", "all in {} please"]
    primer:
      describe: [add primer, whether an undercoat should go on the order too]
      true: ["I'll need undercoat too", "add a tin of primer"]
      false: ["got primer at home", "skip the undercoat"]
      ask: ["Do you need primer?", "Shall I add undercoat?"]
  messages:
    - "{wall_colour} walls, {trim_colour} woodwork, {finish}"
    - "Thinking {trim_colour} on the doors to set off {wall_colour} everywhere else"
    - "{wall_litres} litres for walls and {trim_litres} for trim"
    - "the skirting only needs {trim_litres} litres but the walls will drink {wall_litres}, there's {@number:2-5} rooms"
    - "painter starts {@date}, he wants {wall_litres} litres of {wall_colour} for the walls"
    - "for window frames i take {trim_colour}, {trim_litres} litres, {finish}"
  offers:
    - "For those walls I'd mix {wall_litres} litres in {finish}. OK?"
    - "{trim_colour} woodwork looks good with {wall_colour} walls. Want that?"
  idle:
    - "we can't agree on the wall colour"
    - "the house is {@number:20-90} years old"
    - "how long does it take to dry"
    - "the previous owners had awful taste"
  notices:
    - "The mixing counter shuts at {@time}."
    - "Tinted paint is not returnable."
  reasons:
    mix paint:
      describe: wants paint tinted
      says: ["need some paint made up", "can you mix to order", "redecorating, want a custom shade"]
    mismatch:
      describe: the tin differs from the sample
      says: ["looks nothing like the swatch", "second tin is a different shade", "it dried completely wrong"]
    testers:
      describe: wants sample pots
      says: ["do you do little pots to try", "can I get a colour chart", "want to test before I commit"]
    peeling:
      describe: the paint did not hold
      says: ["it's flaking off already", "bubbles all over the wall", "paint comes away on my finger"]

- domain: customs hold
  about: import help of an international parcel forwarder
  slots:
    origin:
      describe: [country of dispatch, where in the world the parcel set off]
      fill: country
      ask: ["Which country is it coming from?", "Where was it shipped from?"]
      tell: ["it's coming from {}", "the shop is in {}", "it left {} already"]
    destination:
      describe: [country of delivery, where in the world the parcel must end up]
      fill: country
      ask: ["Which country is it going to?", "Where will you receive it?"]
      tell: ["headed for {}", "I'm waiting for it in {}", "importing into {}"]
    declared value:
      describe: [value of the goods, what the contents are stated to be worth]
      fill: money
      ask: ["What are the goods worth?", "What value is on the declaration?"]
      tell: ["the goods are worth {}", "declared at {}", "the stuff itself cost {}"]
    duty charged:
      describe: [import fee, the tax demanded before the parcel is released]
      fill: money
      ask: ["How much duty is being asked?", "What's the fee on the notice?"]
      tell: ["customs want {}", "been hit with {} in tax", "it's {} to release it"]
    goods description:
      describe: [contents, what should be listed on the customs form]
      fill: [cotton t-shirts, loose leaf tea, used camera lens, vinyl records, handmade ceramic bowls, skincare, model train parts]
      ask: ["What's inside?", "How would you describe the contents?"]
      tell: ["it contains {}", "only {} in there", "list it as {}"]
    status text:
      describe: [tracking status, the wording shown on the parcel's progress page]
      fill: [Held at customs, awaiting documents, Clearance delay, Exception, payment required before release, Under inspection, Returning to sender]
      ask: ["What does the tracking page say?", "Which status do you see?"]
      tell: ["tracking just says {}", "stuck on {}", "the page shows {}"]
    purpose:
      describe: [shipment purpose, why the goods are crossing the border]
      values: {gift: [a gift, a present], personal: [personal use, my own use], commercial: [resale, my business]}
      ask: ["Is it a gift, personal or commercial?", "What is the shipment for?"]
      tell: ["it's meant for {}", "this was bought for {}", "purpose is {}"]
  messages:
    - "parcel from {origin} to {destination} says {status text}"
    - "I live in {destination} and ordered {goods description} out of {origin}"
    - "{duty charged} tax on something worth {declared value}?!"
    - "The {goods description} cost {declared value}, shipping was {@money}, and now I must pay {duty charged} at the border"
    - "it went via {@country} for some reason and now shows {status text}. just {goods description}, bought for {purpose}"
    - "why {duty charged} duty to enter {destination} when is for {purpose}"
  offers:
    - "Shall I declare it as {goods description}, worth {declared value}?"
    - "The duty for {destination} comes to {duty charged}. Do you accept that?"
  idle:
    - "who decides the declared value"
    - "never had this when I lived in {@country}"
    - "what is an HS code"
    - "ugh, paperwork"
  notices:
    - "Clearance usually takes {@duration}."
    - "Our broker {@company} handles the filing."
  reasons:
    stuck:
      describe: the parcel is not clearing the border
      says: ["it hasn't moved in ages", "why are they holding my package", "how do I get it released"]
    dispute duty:
      describe: thinks the import charge is wrong
      says: ["that tax can't be right", "I paid duties at checkout already", "I contest this fee"]
    restricted goods:
      describe: asks what may be shipped
      says: ["am I allowed to import this", "is there a banned list", "can batteries go abroad"]
    refuse parcel:
      describe: no longer wants the shipment
      says: ["not paying, send it back", "they can keep it", "I want to abandon the parcel"]
