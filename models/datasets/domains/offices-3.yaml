- domain: pharmacy refill
  about: a community pharmacy's repeat prescription chat
  slots:
    patient:
      describe: [patient name, who the medicine is prescribed for]
      fill: person
      ask: ["Who is it for?", "Name on the prescription?"]
      tell: ["the tablets are for {}", "{} is the one taking it", "label says {}"]
    collector:
      describe: [person collecting, who will come to the counter]
      fill: person
      ask: ["Who's picking it up?", "Who will collect?"]
      tell: ["{} will pop in for it", "hand it to {}", "I'm sending {} to get it"]
    medicine:
      describe: [drug name, what is to be dispensed]
      fill: [metformin, Ventolin inhaler, levothyroxine 50mcg, sertraline, Atorvastatin 20 mg, hydrocortisone cream, ramipril]
      ask: ["Which medicine?", "What needs refilling?"]
      tell: ["running low on {}", "more {} please", "need the {} again"]
    allergy:
      describe: [known allergy, a substance the patient reacts badly to]
      fill: [penicillin, aspirin, lactose, peanut oil, sulfa drugs, codeine, red food dye]
      ask: ["Any allergies?", "What does the patient react to?"]
      tell: ["allergic to {}", "{} brings on a rash", "nothing containing {}"]
    doses left:
      describe: [remaining doses, how much supply is still at home]
      fill: "number:1-14"
      ask: ["How many doses are left?", "How many do you still have?"]
      tell: ["down to the last {}", "only {} left", "{} doses to go"]
    packs:
      describe: [packs wanted, how many boxes to dispense]
      fill: "number:1-6"
      ask: ["How many packs?", "How many boxes do you need?"]
      tell: ["{} boxes please", "make up {} packs", "I'd like {} packets"]
    generic ok:
      describe: [generic allowed, whether an unbranded equivalent may be given]
      true: ["any brand will do", "the cheap version is fine"]
      false: ["it must be the branded one", "no substitutes"]
      ask: ["Is a generic OK?", "May we substitute an unbranded one?"]
  messages:
    - "{medicine} for {patient}, {collector} will fetch it"
    - "I'm {collector}, picking up for my mum {patient}, she can't have {allergy}"
    - "{doses left} left so {packs} packs pls"
    - "Could I get {packs} boxes of {medicine}? There's {doses left} in the cupboard and we fly {@date}"
    - "Dr {@last name} put me on {medicine} since I react to {allergy}"
    - "{patient} have only {doses left} doses, is urgent"
  offers: ["We have {packs} packs of {medicine} in stock. Reserve them?", "Will {collector} collect as usual?"]
  idle: ["can't read the name of the medicine", "it was {@money} last time", "does whoever collects need ID", "{@first name} at the counter is lovely"]
  notices: ["The pharmacist on duty is {@person}.", "We close at {@time}."]
  reasons:
    refill: {describe: needs more medication, says: ["repeat please", "nearly out of my pills", "time to reorder"]}
    ready: {describe: asks if an order is ready, says: ["can I come get it yet", "is my script done", "no text saying it's ready"]}
    wrong item: {describe: was given the wrong thing, says: ["these aren't my usual", "bag had someone else's box", "strength is wrong"]}
    side effects: {describe: asks about a reaction, says: ["they make me dizzy", "is nausea normal on these", "feel odd since starting them"]}

- domain: water testing lab
  about: an environmental laboratory's client desk
  slots:
    sample_id:
      describe: [sample barcode, the code on the bottle]
      fill: "code:AA######"
      ask: ["What's on the bottle label?", "Sample barcode?"]
      tell: ["bottle {}", "the sticker reads {}", "I sent in vial {}"]
    job_no:
      describe: [job number, the reference of the whole order]
      fill: "code:J#####"
      ask: ["Your job number?", "What's the order reference?"]
      tell: ["it's part of job {}", "order {}", "booked in under {}"]
    analyte:
      describe: [what to test for, the contaminant of concern]
      fill: [lead, E. coli, nitrates, Legionella, PFAS, iron and manganese, total dissolved solids]
      ask: ["What should we test for?", "Which contaminant?"]
      tell: ["check it for {}", "we're worried about {}", "need a reading on {}"]
    source:
      describe: [sampling point, where the water was drawn]
      fill: [kitchen tap, borehole, cooling tower, farm pond, rainwater tank, spring behind the barn, school drinking fountain]
      ask: ["Where was it drawn?", "What's the source?"]
      tell: ["it's from our {}", "filled at the {}", "the {} is what we sampled"]
    drawn_at:
      describe: [sampling time, when the bottle was filled]
      fill: time
      ask: ["What time was it taken?", "When did you fill it?"]
      tell: ["filled it at {}", "drawn {}", "I took the sample at {}"]
    dropoff_at:
      describe: [drop-off time, when the bottle reaches the laboratory]
      fill: time
      ask: ["When will it reach us?", "What time is the drop-off?"]
      tell: ["I'll bring it in at {}", "courier gets to you {}", "with you by {}"]
    tat:
      describe: [turnaround, how soon results are wanted]
      values: {standard: [standard, normal], rush: [rush, urgent, priority]}
      ask: ["Standard or rush?", "Which turnaround?"]
      tell: ["{} turnaround", "treat it as {}", "{} service is what we want"]
  messages:
    - "bottle {sample_id}, job {job_no}, test for {analyte}"
    - "On order {job_no}, please make vial {sample_id} {tat}"
    - "filled from the {source} at {drawn_at}, with you by {dropoff_at}"
    - "I can drop it {dropoff_at}, took it {drawn_at}, hope thats not too long. I work till {@time}"
    - "Plumber from {@company} thinks there's {analyte} in the {source}"
    - "{tat} please, {analyte}, label is {sample_id}"
  offers: ["I'd recommend testing for {analyte} on {tat} turnaround. Shall I?", "Is that sample {sample_id} on job {job_no}?"]
  idle: ["the barcode's smudged", "we've been on bottled for {@duration}", "should I keep it in the fridge", "{@person} did ours before"]
  notices: ["Sample reception shuts at {@time}.", "Our accreditation number is {@code:L-####}."]
  reasons:
    order test: {describe: wants water analysed, says: ["is our water safe", "need a sample tested", "it tastes funny, can you check"]}
    results: {describe: awaits a report, says: ["results in yet?", "no certificate so far", "chasing my report"]}
    explain: {describe: does not understand a report, says: ["what do these numbers mean", "is that a pass or fail", "the report is gibberish to me"]}
    kits: {describe: needs sampling bottles, says: ["out of sterile bottles", "post me a kit", "need more containers"]}

- domain: optician glasses order
  about: an optician's dispensing desk
  slots:
    Wearer:
      describe: [who the glasses are for, the person whose prescription is used]
      fill: person
      ask: ["Who will wear them?", "Whose prescription is it?"]
      tell: ["they're for my son {}", "{} will be wearing them", "use the prescription for {}"]
    Payer:
      describe: [customer ordering, the person placing and paying for the order]
      fill: person
      ask: ["And your name?", "Who is paying?"]
      tell: ["bill me, {}", "I'm {} and I'm paying", "receipt in the name of {}"]
    Frame:
      describe: [frame model, the style of spectacles chosen]
      fill: [Harlow Round, Aviator Slim, tortoiseshell cat-eye, Flexi Kids 2, rimless titanium, Nordvik, matte black rectangular]
      ask: ["Which frame?", "What style did you pick?"]
      tell: ["we liked the {}", "go with the {} frames", "the {} ones fitted best"]
    Coating:
      describe: [lens treatment, the extra finish put on the glass]
      fill: [anti-glare, blue light filter, Transitions, scratch resistant, polarised, light brown tint, anti-fog]
      ask: ["Any coating?", "Which lens finish?"]
      tell: ["add {}", "with {} on the lenses", "the {} finish please"]
    Lens type:
      describe: [lens design, how many distances the glasses correct]
      values: {single vision: [single vision, plain distance], bifocal: [bifocal, two-part], varifocal: [varifocal, progressive]}
      ask: ["Single vision, bifocal or varifocal?", "Which lenses?"]
      tell: ["{} lenses", "they need to be {}", "was told to get {}"]
    Budget:
      describe: [spending limit, the most the customer will pay]
      fill: money
      ask: ["What's your budget?", "How much can you spend?"]
      tell: ["no more than {}", "I can stretch to {}", "keep it under {}"]
    Voucher value:
      describe: [voucher amount, what an employer or scheme contributes]
      fill: money
      ask: ["How much is the voucher for?", "What does the scheme contribute?"]
      tell: ["I've a {} voucher", "work chips in {}", "the plan covers {}"]
  messages:
    - "{Payer} here, ordering the {Frame} for {Wearer}"
    - "{Wearer} needs {Lens type} lenses, charge it to me, {Payer}"
    - "max {Budget}, and I have a coupon worth {Voucher value}"
    - "The scheme gives {Voucher value} and my limit's {Budget}. Last pair was {@money}, never again"
    - "{Frame}, {Lens type}, {Coating}"
    - "{@first name} in the shop suggested {Coating} for {Wearer} so lets do it"
  offers: ["How about the {Frame} with {Coating}?", "Shall I order {Lens type} lenses for {Wearer}?"]
  idle: ["are coatings worth it", "the old pair lasted {@duration}", "voucher's somewhere in my bag", "{@company} does two for one"]
  notices: ["Glazing takes about {@duration}.", "Your dispenser today is {@first name}."]
  reasons:
    order: {describe: wants new glasses, says: ["need new specs", "want to order a pair", "time for fresh glasses"]}
    repair: {describe: glasses are broken, says: ["sat on them", "an arm snapped off", "lens popped out"]}
    blurry: {describe: cannot see well in a new pair, says: ["new ones give me a headache", "everything's fuzzy in these", "I saw better with the old pair"]}
    prescription copy: {describe: wants the prescription in writing, says: ["can I have my numbers", "email my prescription please", "need a copy of the test result"]}

- domain: vet registration
  about: a veterinary practice signing up animals
  slots:
    owner:
      describe: [owner name, the human responsible for the animal]
      fill: person
      ask: ["Your name?", "Who's the owner?"]
      tell: ["I'm {}", "she belongs to me, {}", "{} is the owner"]
    pet:
      describe: [pet name, what the animal is called]
      fill: [Biscuit, Luna, Mr Whiskers, Oscar, bella, Captain Fluff, Ziggy, Molly]
      ask: ["What's your pet called?", "And the patient's name?"]
      tell: ["he answers to {}", "we call her {}", "our {} needs a vet"]
    previous vet:
      describe: [former vet, the clinician who treated the animal before]
      fill: person
      ask: ["Who was your last vet?", "Who has the old records?"]
      tell: ["we used to see {}", "{} has the old notes", "{} treated him before we moved"]
    breed:
      describe: [breed, what kind of animal it is exactly]
      fill: [Border Collie, Maine Coon, cockapoo, Netherland Dwarf rabbit, lurcher, Staffie cross, domestic shorthair]
      ask: ["What breed?", "What kind of animal?"]
      tell: ["she's a {}", "we've adopted a {}", "{} according to the rescue"]
    age:
      describe: [age in years, how old the animal is]
      fill: "number:1-17"
      ask: ["How old?", "What age is your pet?"]
      tell: ["just turned {}", "{} years old", "he'll have been {} in spring"]
    weight:
      describe: [weight in kilos, how heavy the animal is]
      fill: "number:2-45"
      ask: ["Weight in kilos?", "How heavy?"]
      tell: ["weighs {}", "about {} kg", "scales said {}"]
    complaint:
      describe: [symptom, what is wrong with the animal]
      fill: [limping, scratching both ears, off her food, vomiting, drinking a lot more water, sneezing, losing fur]
      ask: ["Any health worries?", "What have you noticed?"]
      tell: ["she's been {}", "keeps {}", "I'm worried as he's {}"]
    neutered:
      describe: [neutered, whether the animal has been spayed or castrated]
      true: ["he's had the snip", "she was spayed young"]
      false: ["still intact", "hasn't been done yet"]
      ask: ["Is your pet neutered?", "Spayed or castrated already?"]
  messages:
    - "I'm {owner} and {pet} is my {breed}, used to see {previous vet}"
    - "{previous vet} retired so {pet} needs someone new. I'm {owner}"
    - "{breed}, {age} yrs, {weight} kilos"
    - "she weighs {weight} and is {age}, been {complaint} for {@duration}"
    - "my daughter {@first name} noticed {pet} is {complaint}"
    - "hello my {breed} name {pet}, have {age} years"
  offers: ["The chip shows {pet}, owned by {owner}. Right?", "Shall I request the notes from {previous vet}?"]
  idle: ["no clue about the breed", "we've {@number:2-6} goldfish as well", "he hates the carrier", "{@person} next door swears by you"]
  notices: ["Our emergency number is {@phone}.", "The head nurse is {@first name}."]
  reasons:
    register: {describe: wants to join the practice, says: ["taking new patients?", "just moved, need a vet", "want to sign up our pet"]}
    vaccines: {describe: asks about jabs, says: ["boosters are due", "which shots does he need", "need a rabies jab for travel"]}
    parasites: {describe: wants flea or worm treatment, says: ["need wormer", "can I buy flea drops", "what's best against ticks"]}
    insurance form: {describe: needs claim paperwork, says: ["insurer wants the history", "can you fill in my claim form", "need an itemised bill for the insurance"]}

- domain: memorial donation
  about: a charity's supporter care team
  slots:
    donorName:
      describe: [donor, the person making the gift]
      fill: person
      ask: ["Who is the gift from?", "Your name?"]
      tell: ["it's from {}", "I'm {}", "sign it from {}"]
    honoreeName:
      describe: [person remembered, in whose memory the gift is made]
      fill: person
      ask: ["Who is it in memory of?", "Whom are you remembering?"]
      tell: ["in memory of {}", "we lost {} this spring", "{} would have wanted this"]
    oneOffGift:
      describe: [single donation, the sum given just once]
      fill: money
      ask: ["How much as a one-off?", "What would you like to give today?"]
      tell: ["{} as a one-off", "a lump sum of {}", "here's {} today"]
    monthlyGift:
      describe: [regular donation, the sum given every month]
      fill: money
      ask: ["How much each month?", "And the regular amount?"]
      tell: ["{} a month", "I can keep up {} regularly", "ongoing, say {}"]
    appeal:
      describe: [campaign, the cause the money should go towards]
      fill: [Winter Shelter, night nurses, Clean Water Now, research, the new children's wing, Light Up a Life, guide dog training]
      ask: ["Which appeal?", "What should it support?"]
      tell: ["put it towards {}", "earmark it for {}", "I want to back {}"]
    dedication:
      describe: [tribute message, the words for the book of remembrance]
      fill: [Forever in our hearts, Miss you Grandad, Sleep tight, Always the last to leave the dancefloor, With love from us all, Never forgotten, Shine on]
      ask: ["Any words for the tribute?", "What should the dedication say?"]
      tell: ["please write {}", "the inscription: {}", "in the book put {}"]
    giftAid:
      describe: [gift aid, whether tax may be reclaimed on the donation]
      true: ["do claim the tax back", "tick Gift Aid"]
      false: ["I don't pay tax so you can't reclaim", "skip Gift Aid"]
      ask: ["May we add Gift Aid?", "Can we reclaim tax on it?"]
  messages:
    - "{donorName} giving {oneOffGift} in memory of {honoreeName}"
    - "You cared for {honoreeName} at the end. Please write {dedication}. Thank you, {donorName}"
    - "{oneOffGift} now then {monthlyGift} monthly, for {appeal}"
    - "could do {monthlyGift} each month plus {oneOffGift} up front. I give {@money} elsewhere too"
    - "nurse {@first name} was so good to {honoreeName}, I'd like to support {appeal}"
    - "for {appeal}, with the words {dedication}"
  offers: ["Would you consider {monthlyGift} a month for {appeal}?", "Many choose the words {dedication}. Use those?"]
  idle: ["need to think about the message", "the funeral was {@past date}", "how much goes on admin", "{@person} ran a marathon for you"]
  notices: ["Supporters raised {@money} last week.", "Our remembrance service is {@date}."]
  reasons:
    donate: {describe: wants to give, says: ["I'd like to give something", "how do I donate", "we had a collection for you"]}
    stop giving: {describe: ends a regular gift, says: ["can't keep donating, sorry", "cancel my monthly", "money's tight, need to stop"]}
    receipt: {describe: needs a receipt, says: ["need proof for my tax return", "never got an acknowledgement", "receipt please"]}
    less mail: {describe: wants fewer mailings, says: ["too many letters", "stop the raffle tickets", "take me off your list"]}

- domain: food bank volunteering
  about: a charity's volunteer coordinator
  slots:
    vol name:
      describe: [volunteer, the person offering to help]
      fill: person
      ask: ["What's your name?", "Who's signing up?"]
      tell: ["I'm {}", "put {} on the rota", "{} reporting for duty"]
    ice name:
      describe: [emergency contact, who to call if the helper is hurt]
      fill: person
      ask: ["Who's your emergency contact?", "Who do we call if something happens?"]
      tell: ["if I keel over call {}", "next of kin is {}", "in an emergency, my wife {}"]
    vol phone:
      describe: [volunteer's number, where the helper can be reached]
      fill: phone
      ask: ["Your number?", "How do we reach you?"]
      tell: ["I'm on {}", "text me at {}", "my mobile's {}"]
    ice phone:
      describe: [emergency number, how to reach the next of kin]
      fill: phone
      ask: ["Your emergency contact's number?", "How do we reach your next of kin?"]
      tell: ["in a crisis ring {}", "my next of kin is on {}", "emergency number {}"]
    task:
      describe: [preferred role, the job the helper would like]
      fill: [sorting tins, driving the van, packing parcels, making tea for visitors, stocktaking, social media, supermarket collections]
      ask: ["What would you like to do?", "Which job appeals?"]
      tell: ["I'd enjoy {}", "happy {}", "put me on {}"]
    limitation:
      describe: [access need, something that restricts what the helper can do]
      fill: [a bad back, hearing loss, a nut allergy, arthritis in both hands, limited English, a wheelchair, vertigo]
      ask: ["Anything we should allow for?", "Any access needs?"]
      tell: ["bear in mind I have {}", "I've got {} though", "you should know about {}"]
    session:
      describe: [shift, the part of the day the helper is free]
      values: {morning: [mornings, before lunch], afternoon: [afternoons, after lunch], evening: [evenings, after work]}
      ask: ["Mornings, afternoons or evenings?", "When are you free?"]
      tell: ["I can do {}", "{} is best", "only free {}"]
  messages:
    - "{vol name}, {vol phone}. emergency: {ice name}, {ice phone}"
    - "Ring {ice name} if I'm taken ill. Oh and I'm {vol name}"
    - "next of kin is on {ice phone}, me on {vol phone}"
    - "I'd like {task}, {session}, though I have {limitation}"
    - "my friend {@person} helps you already, I am {vol name} and can come {session}"
    - "retired after years at {@company}, fancy {task}. call me on {vol phone}"
  offers: ["We need help with {task}, {session}. Up for it?", "Keep {ice name} as your emergency contact?"]
  idle: ["why do you need an emergency contact", "saw your poster in {@city}", "never done this before", "I missed a call from {@phone}, was that you"]
  notices: ["Induction is {@date} at {@time}.", "The team leader is {@first name}."]
  reasons:
    join: {describe: wants to volunteer, says: ["need any help?", "I've spare time to give", "want to get involved"]}
    miss shift: {describe: cannot attend, says: ["can't make my slot", "have to drop out this week", "poorly, won't be in"]}
    expenses: {describe: wants costs repaid, says: ["can I claim my bus fare", "who refunds petrol", "expenses form please"]}
    give food: {describe: wants to donate goods, says: ["I've a box of groceries", "what items are you short of", "where do I drop off food"]}

- domain: library holds
  about: a public library's enquiry desk
  slots:
    wanted_title:
      describe: [title to reserve, the book the reader would like set aside]
      fill: [The Salt Orchard, Winter at Marlow Quay, Beekeeping for Beginners, Ashfall, A Short History of Maps, the glass ferryman, Nine Red Doors]
      ask: ["Which book shall I reserve?", "What title are you after?"]
      tell: ["put a hold on {}", "I'm dying to read {}", "can you get {} in for me"]
    renew_title:
      describe: [title to renew, the book already on loan that is needed longer]
      fill: [Small Hours, The Tin Cartographer, Easy Weeknight Curries, Driftwood, Learn Polish in a Month, a crown of nettles, Ashfall]
      ask: ["Which one needs renewing?", "What do you want to keep longer?"]
      tell: ["haven't finished {}", "renew {}", "I'd like to hang on to {}"]
    author:
      describe: [author, who wrote the requested book]
      fill: person
      ask: ["Who wrote it?", "Do you know the author?"]
      tell: ["it's by {}", "{} wrote it", "the new one from {}"]
    borrower:
      describe: [member name, the reader whose account it is]
      fill: person
      ask: ["Name on the account?", "Who's borrowing?"]
      tell: ["I'm {}", "account is {}", "hold it under {}"]
    member_no:
      describe: [membership number, the digits under the reader's barcode]
      fill: "code:#########"
      ask: ["Membership number?", "What's under your barcode?"]
      tell: ["member {}", "my library number is {}", "barcode reads {}"]
    branch:
      describe: [pickup branch, where the reader will collect]
      fill: [Central, Mill Lane, the mobile library, Eastbrook, Town Hall Annexe, westfield, Carnegie Road]
      ask: ["Which branch?", "Where will you pick it up?"]
      tell: ["I'll collect at {}", "send it over to {}", "{} is my local"]
    format:
      describe: [format, the kind of edition wanted]
      values: {print: [print, paperback, hardback], large print: [large print, big type], audio: [audio, talking book], ebook: [ebook, digital]}
      ask: ["Which format?", "Print, large print, audio or ebook?"]
      tell: ["the {} edition", "in {} if you have it", "{} please"]
  messages:
    - "renew {renew_title} and reserve {wanted_title} please, member {member_no}"
    - "I'd love {wanted_title} next but I'm only halfway through {renew_title} so need longer"
    - "{borrower} here, after {wanted_title} by {author}"
    - "The writer is {author}, the reader is me, {borrower}! In {format} please"
    - "book club is {@date} and I need {wanted_title} at {branch}"
    - "{format} copy to {branch}, my number is {member_no}"
  offers: ["Do you mean {wanted_title} by {author}?", "There's a {format} copy at {branch}. Hold that one?"]
  idle: ["the author's on the tip of my tongue", "it had a blue cover", "{@first name} said it's brilliant", "I've read {@number:10-60} this year"]
  notices: ["Holds are kept for {@duration}.", "{@person} is giving a reading {@date}."]
  reasons:
    reserve: {describe: wants a book held, says: ["can you set a book aside", "want to join the waiting list", "looking for a novel you don't have on the shelf"]}
    fines: {describe: queries a charge, says: ["why do I have a fine", "I did return that", "what do I owe"]}
    damaged: {describe: has lost or spoiled a book, says: ["the dog ate it", "dropped one in the bath", "left your book on a train"]}
    join: {describe: wants membership, says: ["how do I join", "new to the area, can I borrow", "sign my kid up please"]}

- domain: archive copy request
  about: a county record office and research library
  slots:
    researcher:
      describe: [requester, the person ordering copies]
      fill: person
      ask: ["Your name?", "Who is ordering?"]
      tell: ["I am {}", "order's for {}", "{} here, amateur genealogist"]
    ancestor:
      describe: [person researched, whose records are being looked for]
      fill: person
      ask: ["Who are you tracing?", "Whose records?"]
      tell: ["I'm tracing {}", "my great-grandmother was {}", "any mention of {}"]
    year from:
      describe: [earliest year, where the search period begins]
      fill: "number:1780-1890"
      ask: ["From which year?", "Earliest year to search?"]
      tell: ["start at {}", "nothing before {}", "from {} onwards"]
    year to:
      describe: [latest year, where the search period stops]
      fill: "number:1891-1960"
      ask: ["Up to which year?", "Latest year to search?"]
      tell: ["stop at {}", "no later than {}", "up to {}"]
    collection:
      describe: [record series, the set of documents to look in]
      fill: [parish registers, workhouse admissions, Quarter Sessions rolls, school log books, tithe maps, crew lists, electoral rolls]
      ask: ["Which records?", "What series should we check?"]
      tell: ["try the {}", "should be in the {}", "I need pages from the {}"]
    use:
      describe: [intended use, what the copies are wanted for]
      fill: [my family tree, a PhD thesis, a citizenship application, a local history book, a TV documentary, private study, an exhibition]
      ask: ["What will you use them for?", "Purpose of the copies?"]
      tell: ["it's for {}", "they'll go into {}", "I'm working on {}"]
    certified:
      describe: [certified copy, whether an official stamp is needed]
      true: ["it must be officially stamped", "I need it certified"]
      false: ["a plain scan is fine", "no stamp needed"]
      ask: ["Do you need it certified?", "Should we stamp it as a true copy?"]
  messages:
    - "I'm {researcher}, looking for {ancestor} in the {collection}"
    - "{ancestor} was my grandfather's uncle, and I need him for {use}. Kind regards, {researcher}"
    - "{collection}, {year from} to {year to}"
    - "Work backwards from {year to} as far as {year from}. We only emigrated in {@number:1961-1999}"
    - "my cousin {@person} found no trace of {ancestor}, please look from {year from}"
    - "for {use} i need {collection} until {year to}"
  offers: ["Shall we search {year from} to {year to}?", "The {collection} look most promising. Try those?"]
  idle: ["the years are a bit of a guess", "I'm writing from {@country}", "family legend says he was a smuggler", "which collections are online?"]
  notices: ["Searches cost {@money} an hour.", "Our archivist {@person} will reply."]
  reasons:
    order copies: {describe: wants documents reproduced, says: ["can you scan something for me", "I'd like copies of old records", "too far to visit, can you send images"]}
    visit: {describe: wants to use the reading room, says: ["can I see the originals", "how do I get a reader's ticket", "want to come in and browse"]}
    deposit: {describe: offers papers, says: ["found old diaries in the loft", "would you like our club's minutes", "I have photographs to give you"]}
    permission: {describe: wants to publish an image, says: ["may I reproduce this", "who holds the copyright", "need a licence to print it"]}

- domain: purchase requisition
  about: a company's procurement helpdesk
  slots:
    REQUESTER:
      describe: [requested by, the employee who needs the goods]
      fill: person
      ask: ["Who's requesting?", "Your name?"]
      tell: ["raise it for me, {}", "this is {}", "I'm {} and it's my order"]
    BUDGET_OWNER:
      describe: [budget holder, who must authorise the spend]
      fill: person
      ask: ["Who signs off the spend?", "Whose budget is it?"]
      tell: ["{} holds the purse strings", "send to {} for approval", "it comes out of {}'s budget"]
    ITEM_DESC:
      describe: [goods wanted, what is to be bought]
      fill: [standing desks, Dell monitors, nitrile gloves, toner cartridges, CAD licences, noise cancelling headsets, hi-vis jackets with logo]
      ask: ["What do you need?", "What are we buying?"]
      tell: ["we need {}", "please order {}", "team's out of {}"]
    QTY:
      describe: [quantity, how many units to buy]
      fill: "number:2-250"
      ask: ["How many?", "What quantity?"]
      tell: ["{} units", "get {} of them", "qty {}"]
    UNIT_PRICE:
      describe: [price each, what a single one costs]
      fill: money
      ask: ["Price per unit?", "How much is each?"]
      tell: ["{} apiece", "they're {} each", "quoted {} per unit"]
    SHIPPING:
      describe: [delivery charge, what the vendor adds for carriage]
      fill: money
      ask: ["What's the delivery charge?", "How much is carriage?"]
      tell: ["plus {} carriage", "delivery is {}", "{} to get them here"]
    VENDOR:
      describe: [supplier, the firm to buy from]
      fill: company
      ask: ["Which supplier?", "Who are we buying from?"]
      tell: ["buy from {}", "{} had the best quote", "go with {}"]
    JUSTIFICATION:
      describe: [business case, why the spend is necessary]
      fill: [new starters, the office move, a failed safety audit, replacing broken kit, the trade show, Project Heron, compliance]
      ask: ["What's the business reason?", "Why is it needed?"]
      tell: ["needed because of {}", "justification: {}", "it's to do with {}"]
  messages:
    - "{QTY} {ITEM_DESC} at {UNIT_PRICE} plus {SHIPPING} delivery"
    - "{VENDOR} charge {SHIPPING} to ship and {UNIT_PRICE} each, way better than {@company}"
    - "{REQUESTER} here, {BUDGET_OWNER} will approve, it's for {JUSTIFICATION}"
    - "{BUDGET_OWNER} said yes to the spend on {ITEM_DESC}. thx, {REQUESTER}"
    - "we've {@money} left this quarter so get {QTY} from {VENDOR}"
    - "Due to {JUSTIFICATION} we require {ITEM_DESC} asap"
  offers: ["{VENDOR} is on contract at {UNIT_PRICE} each. Use them?", "They come in lots of {QTY}. Order that many?"]
  idle: ["does it have to be an approved supplier", "{@person} used to do these for me", "so much red tape", "waiting on the unit price"]
  notices: ["Orders above {@money} need three quotes.", "Your ticket is {@code:REQ-#####}."]
  reasons:
    raise: {describe: wants to buy something, says: ["need a PO", "how do I order kit", "got something to purchase"]}
    stuck: {describe: approval is pending, says: ["my req is stuck", "who's sitting on my order", "still awaiting sign-off"]}
    add supplier: {describe: wants a vendor set up, says: ["vendor isn't in the system", "onboard a new supplier", "can't find them in the dropdown"]}
    cancel: {describe: no longer needs an order, says: ["kill that order", "raised it by mistake", "we don't need them now"]}

- domain: supplier invoice desk
  about: accounts payable answering suppliers
  slots:
    inv no:
      describe: [invoice number, the supplier's own reference for the bill]
      fill: "code:AA-#####"
      ask: ["Which invoice?", "Your invoice number?"]
      tell: ["our invoice {}", "we billed you on {}", "{} is overdue"]
    po no:
      describe: [purchase order number, the buyer's reference authorising the work]
      fill: "code:45######"
      ask: ["Which PO?", "What order number did we give you?"]
      tell: ["against your order {}", "PO {}", "you ordered under {}"]
    issued:
      describe: [invoice date, when the bill was raised]
      fill: past date
      ask: ["When was it raised?", "What's the invoice date?"]
      tell: ["we raised it {}", "it's dated {}", "billed {}"]
    delivered:
      describe: [delivery date, when the goods or work were handed over]
      fill: past date
      ask: ["When did you deliver?", "When was the work done?"]
      tell: ["goods arrived {}", "we finished the job {}", "your stores signed for it {}"]
    supplied:
      describe: [what was supplied, the goods or services being charged for]
      fill: [window cleaning, steel brackets, translation services, printed brochures, annual lift maintenance, catering, pallet wrap]
      ask: ["What was it for?", "What did you supply?"]
      tell: ["it's for {}", "we provided {}", "you had {} from us"]
    portal error:
      describe: [rejection message, what the invoicing system says is wrong]
      fill: [Price mismatch, No goods receipt, duplicate, PO closed, Tax code invalid, Quantity exceeds order, on hold]
      ask: ["What does the portal say?", "Which error do you see?"]
      tell: ["portal says {}", "it bounced with {}", "status shows {}"]
    currency:
      describe: [billing currency, the money the bill is written in]
      values: {EUR: [euros, EUR], USD: [dollars, USD], GBP: [pounds, sterling]}
      ask: ["Which currency?", "Euros, dollars or pounds?"]
      tell: ["we bill in {}", "it's in {}", "amounts are {}"]
  messages:
    - "invoice {inv no} for order {po no}, portal says {portal error}"
    - "You ordered {supplied} on {po no}, we billed {inv no}, and silence"
    - "delivered {delivered}, invoiced {issued}, in {currency}"
    - "The bill went out {issued} for work done {delivered}. {@person} promised to look at it"
    - "Dear partner, our {inv no} in {currency} shows {portal error}, please advice"
    - "we're a tiny firm with {@number:2-9} staff and you've had the {supplied} since it arrived {delivered}"
  offers: ["I see {inv no} matched to {po no}. That one?", "Stores logged receipt {delivered}. Is that right?"]
  idle: ["nobody gave us a PO number", "{@company} always pay on time", "pulling up the invoice now", "my boss is on my back"]
  notices: ["Our terms are {@duration} from receipt.", "Statements go to {@email}."]
  reasons:
    chase: {describe: invoice is unpaid, says: ["when do we get paid", "this is well overdue", "chasing an outstanding bill"]}
    short paid: {describe: received less than billed, says: ["you only paid part", "remittance doesn't match", "why the shortfall"]}
    credit note: {describe: needs to correct a bill, says: ["we overcharged you", "where do I send a credit note", "need to void what we sent"]}
    how to submit: {describe: asks how to invoice, says: ["first time billing you", "do you accept PDFs", "where do invoices go"]}

- domain: pallet freight booking
  about: a freight forwarder's booking desk
  slots:
    origin:
      describe: [collection city, where the load is picked up]
      fill: city
      ask: ["Where from?", "Where do we collect?"]
      tell: ["it's sitting in {}", "ex {}", "load at our {} plant"]
    destination:
      describe: [delivery city, where the load has to end up]
      fill: city
      ask: ["Where to?", "Where is it going?"]
      tell: ["bound for {}", "customer's in {}", "tip it in {}"]
    ready_date:
      describe: [cargo ready date, when the goods can be fetched]
      fill: date
      ask: ["When is it ready?", "When can we load?"]
      tell: ["ready {}", "you can load {}", "it comes off the line {}"]
    deadline:
      describe: [latest arrival, when the goods must be there]
      fill: date
      ask: ["When must it arrive?", "What's the delivery deadline?"]
      tell: ["has to be there {}", "they need it no later than {}", "must land {}"]
    pallets:
      describe: [pallet count, how many units are being shipped]
      fill: "number:1-33"
      ask: ["How many pallets?", "Number of skids?"]
      tell: ["{} pallets", "{} skids", "takes up {} spaces"]
    commodity:
      describe: [goods description, what is in the load]
      fill: [ceramic tiles, olive oil, machine parts, flat-pack furniture, frozen peas, lithium batteries, rolls of printed cotton]
      ask: ["What are the goods?", "What's on them?"]
      tell: ["we're shipping {}", "it's all {}", "cargo is {}"]
    handling:
      describe: [handling instruction, special care the load needs]
      fill: [do not stack, keep upright, tail lift needed, keep below freezing, fragile, call an hour ahead, protect from rain]
      ask: ["Any special handling?", "Instructions for the driver?"]
      tell: ["mark it {}", "important: {}", "tell the driver {}"]
    mode:
      describe: [transport mode, the means by which the load travels]
      values: {road: [road, truck, lorry], sea: [sea, ship], air: [air, plane], rail: [rail, train]}
      ask: ["Road, sea, air or rail?", "How should it travel?"]
      tell: ["send it by {}", "quote me by {}", "{} is fine"]
  messages:
    - "{pallets} plts {commodity} {origin} to {destination}"
    - "Need to get a load into {destination} out of {origin} by {mode}. Head office is in {@city} but ignore that"
    - "ready {ready_date}, must arrive {deadline}, {handling}"
    - "Buyer wants it {deadline} and we can't load before {ready_date}, so {mode} I guess"
    - "{@company} smashed the last lot. this is {commodity}, so please, {handling}"
    - "we have {pallets} pallet in {origin}, you can take {ready_date}?"
  offers: ["There's space by {mode}, loading {ready_date}. Take it?", "Your usual lane, {origin} to {destination}?"]
  idle: ["pallet count isn't final", "we paid {@money} last time", "our forklift driver leaves at {@time}", "let me ask the warehouse"]
  notices: ["There is congestion around {@city} this week.", "Rates are valid for {@duration}."]
  reasons:
    quote: {describe: wants a freight price, says: ["rate request", "how much to move a load", "got some freight to price"]}
    track: {describe: asks where a load is, says: ["where's my shipment", "ETA please", "consignee says nothing's arrived"]}
    damage: {describe: goods arrived harmed, says: ["it turned up crushed", "cartons were soaked", "need to claim for breakage"]}
    proof of delivery: {describe: needs the signed note, says: ["send the POD", "who signed for it", "need the stamped delivery note"]}

- domain: customs clearance
  about: a customs broker helping importers
  slots:
    Shipper:
      describe: [exporter, the firm that sent the goods]
      fill: company
      ask: ["Who shipped it?", "Who is the exporter?"]
      tell: ["we bought from {}", "{} sent it", "the factory is {}"]
    Consignee:
      describe: [importer, the firm that receives the goods]
      fill: company
      ask: ["Who is importing?", "Who's the consignee?"]
      tell: ["it's coming to us at {}", "{} is the buyer", "clear it in the name of {}"]
    Container No:
      describe: [container number, the code painted on the box]
      fill: "code:AAAU#######"
      ask: ["Container number?", "Which box is it in?"]
      tell: ["it's in box {}", "container {}", "the doors are marked {}"]
    BL No:
      describe: [bill of lading number, the reference on the carrier's transport document]
      fill: "code:AAA########"
      ask: ["Bill of lading number?", "What's on the carrier's document?"]
      tell: ["B/L {}", "the lading bill is {}", "shipping line's paperwork says {}"]
    Goods:
      describe: [description of goods, what is being brought into the country]
      fill: [bamboo toothbrushes, LED panels, green coffee beans, men's leather shoes, bicycle frames, toys, used printing machinery]
      ask: ["What's inside?", "What are you importing?"]
      tell: ["it's full of {}", "we're bringing in {}", "contents are {}"]
    Hold Reason:
      describe: [why it is held, what the authorities gave as grounds for stopping it]
      fill: [missing certificate of origin, wrong tariff code, random inspection, unpaid duty, untreated wood packaging, undervaluation, no import licence]
      ask: ["Why is it held?", "What did customs say?"]
      tell: ["stopped over {}", "the notice says {}", "they flagged it for {}"]
    Made In:
      describe: [country of origin, where the products were manufactured]
      fill: country
      ask: ["Where were they made?", "Country of origin?"]
      tell: ["made in {}", "they're produced in {}", "origin is {}"]
    Shipped From:
      describe: [country of dispatch, where the vessel was loaded]
      fill: country
      ask: ["Which country did it sail from?", "Where was it loaded?"]
      tell: ["it sailed from {}", "loaded in {}", "dispatched out of {}"]
  messages:
    - "{Shipper} sent {Goods} to us, {Consignee}"
    - "I'm with {Consignee}, our order from {Shipper} is stuck over {Hold Reason}"
    - "cntr {Container No} bl {BL No} pls clear"
    - "Lading bill {BL No} covers box {Container No}, costing me {@money} a day on the quay"
    - "{Goods} made in {Made In} but loaded in {Shipped From}"
    - "it sail from {Shipped From}, factory is in {Made In}, we will resell to {@country} later"
  offers: ["The manifest shows {Container No} from {Shipper}. Yours?", "Shall I declare the origin as {Made In}?"]
  idle: ["what's a bill of lading", "{@company} used to clear for us", "supplier's asleep, will ask later", "we need it on shelves {@date}"]
  notices: ["Your entry clerk is {@person}.", "The port office closes at {@time}."]
  reasons:
    clear: {describe: needs an import entry filed, says: ["shipment needs clearing", "can you do the customs paperwork", "first import, no idea what to file"]}
    release: {describe: goods are detained, says: ["customs won't let it go", "our stock is stuck at the port", "how do we lift the hold"]}
    duty estimate: {describe: asks what will be charged, says: ["how much duty will it be", "what tariff applies", "need a landed cost"]}
    reclaim: {describe: wants duty repaid, says: ["we overpaid duty", "goods went back, can we reclaim", "want a duty refund"]}
