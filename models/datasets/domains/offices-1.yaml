- domain: motor insurance claim
  about: claims desk of a car insurer
  slots:
    policyholder:
      describe: [name on the policy, the insured customer who is making the claim]
      fill: person
      ask: ["Who am I speaking with?", "Whose name is the insurance in?"]
      tell: ["I'm {}", "the car is insured under {}", "this is {}, your customer of nine years"]
    witness:
      describe: [witness name, a bystander who saw the accident happen]
      fill: person
      ask: ["Did anyone see it? Who?", "What is the witness called?"]
      tell: ["{} saw the whole thing", "a passer-by, {}, will back me up", "{} was watching from the bus stop"]
    policy id:
      describe: [policy number, reference printed on the certificate of cover]
      fill: "code:AA-#######"
      ask: ["What's your policy number?", "Which number is on the certificate?"]
      tell: ["I'm covered under {}", "policy {}", "my certificate says {}"]
    claim id:
      describe: [claim number, reference given when the accident was first reported]
      fill: "code:A########"
      ask: ["Do you have a claim number?", "What reference did you get when you reported it?"]
      tell: ["chasing claim {}", "when I reported it they gave me {}", "the crash is logged as {}"]
    cause:
      describe: [what happened, how the vehicle came to be harmed]
      fill: [rear-ended at the lights, hit a deer, skidded on black ice, hail, a van reversed into me, vandalism, side-swiped on a roundabout, falling branch]
      ask: ["What happened?", "How was the car damaged?"]
      tell: ["what happened was {}", "long story short, {}", "put the cause down as {}"]
    damaged part:
      describe: [part damaged, the area of the car that needs repair]
      fill: [rear bumper, windscreen, passenger door, left wing mirror, bonnet and grille, tailgate, front axle]
      ask: ["Where is the damage?", "Which bit needs fixing?"]
      tell: ["the {} took the worst of it", "my {} is wrecked", "garage says I need a new {}"]
    drivable:
      describe: [can be driven, whether the vehicle is still fit for the road]
      true: ["it still runs fine", "I drove it home afterwards"]
      false: ["it had to be towed", "the thing won't move"]
      ask: ["Can the car be driven?", "Is it roadworthy?"]
  messages:
    - "{policyholder} here, policy {policy id}. {witness} saw it all and is happy to talk to you"
    - "please ring {witness} who was on the pavement, and say it's about me, {policyholder}"
    - "claim {claim id} on policy {policy id}. nothing since {@past date}!!"
    - "Insured with you under {policy id}, accident was logged as {claim id}, and the {damaged part} still isn't fixed"
    - "so, {cause}, and now the {damaged part} is a mess. my mate {@first name} reckons {@money} to fix"
    - "Good day I am {policyholder}, my car have problem with {damaged part}, reason is {cause}"
  offers: ["I found claim {claim id} under policy {policy id}. Is that yours?", "The police report lists {witness} as having seen it. Shall I add them?"]
  idle: ["will I lose my no-claims bonus", "hang on, policy number is in the glovebox", "My brother {@person} got paid within {@duration}", "do you really need a witness?"]
  notices: ["I'm {@first name} in motor claims, chat reference {@code:CH-#####}.", "Assessors are currently booked up for {@duration}."]
  reasons:
    new claim: {describe: wants to report an accident, says: ["I've had a prang", "need to report a crash", "my car got smashed up, what do I do"]}
    claim progress: {describe: asks how an open claim is going, says: ["any news on my claim", "weeks and not a word from the assessor", "has the repair been approved yet?"]}
    courtesy car: {describe: needs a replacement vehicle, says: ["how am I meant to get to work meanwhile", "do I get a loan car", "I need wheels while mine is in the shop"]}
    dispute fault: {describe: disagrees about who was to blame, says: ["it was NOT my fault", "why is this split fifty-fifty", "the other driver is lying"]}

- domain: home contents claim
  about: household insurer handling loss and damage
  slots:
    first_name:
      describe: [given name, what the customer is called before the family name]
      fill: first name
      ask: ["Your first name?", "What's your given name?"]
      tell: ["call me {}", "first name {}", "hi, I'm {}"]
    last_name:
      describe: [surname, the family name of the insured person]
      fill: last name
      ask: ["And your surname?", "What family name is it under?"]
      tell: ["surname's {}", "we're the {} household", "it'll be under Mrs {}"]
    item:
      describe: [item claimed for, the belonging that was lost or ruined]
      fill: [Samsung television, leather sofa, engagement ring, laptop, living room carpet, upright piano, electric bike]
      ask: ["What are you claiming for?", "Which belonging is affected?"]
      tell: ["our {} is beyond saving", "I'm claiming for the {}", "need the {} replacing"]
    loss_cause:
      describe: [cause of loss, the event that led to the claim]
      fill: [a burst pipe, a break-in, smoke from next door, flooding, a power surge, a leak in the flat above, storm damage]
      ask: ["What caused it?", "What event led to this?"]
      tell: ["all because of {}", "we had {}", "it was down to {}"]
    purchase_price:
      describe: [original price, what the belonging cost when it was bought]
      fill: money
      ask: ["What did you pay for it?", "How much was it new?"]
      tell: ["I paid {} for it", "old receipt says {}", "it set us back {} originally"]
    repair_quote:
      describe: [repair estimate, what a tradesperson would charge to put it right]
      fill: money
      ask: ["What were you quoted?", "How much would fixing it cost?"]
      tell: ["the shop wants {} to mend it", "been quoted {}", "putting it right comes to {}"]
    settlement:
      describe: [settlement type, how the customer wants to be made whole]
      values: {cash: [cash, a payout], voucher: [vouchers, store credit], replacement: [a replacement, a like-for-like swap]}
      ask: ["Cash, voucher or replacement?", "How would you like us to settle?"]
      tell: ["I'd rather have {}", "just give me {}", "{} would suit us"]
  messages:
    - "{last_name}, {first_name}. Claiming for my {item}."
    - "Hello my name is {first_name} {last_name} and we had {loss_cause} {@past date}"
    - "bought it for {purchase_price} and they want {repair_quote} to fix it, madness"
    - "Mending the {item} would be {repair_quote}, it was {purchase_price} new. Can I have {settlement}?"
    - "After {loss_cause} the {item} is a write-off. I pay you {@money} a month so I expect {settlement}"
    - "it's {first_name} again, {@company} quoted {repair_quote} for the work"
  offers: ["We can settle the {item} with {settlement}. Acceptable?", "The receipt seems to read {purchase_price}. Is that what you paid?"]
  idle: ["still waiting on the repair quote", "next door got {@money} from their lot", "should I take photos?", "I honestly can't remember what it cost"]
  notices: ["Your adjuster will be {@person}.", "A standard excess of {@money} applies to all claims."]
  reasons:
    make claim: {describe: wants to claim for belongings, says: ["some of our stuff is ruined", "how do I put in a claim", "want to claim on my contents cover"]}
    check cover: {describe: asks what is covered, says: ["am I covered for accidents", "does it include things in the shed", "what are the exclusions"]}
    low offer: {describe: unhappy with the valuation, says: ["your offer is an insult", "that won't buy half of it", "I want it valued again"]}
    send evidence: {describe: wants to submit documents, says: ["where do I upload receipts", "got the photos you wanted", "I have the paperwork ready now"]}

- domain: travel insurance quote
  about: sales chat of a travel insurer
  slots:
    cover start:
      describe: [first day of cover, when the trip begins]
      fill: date
      ask: ["When do you leave?", "When should cover begin?"]
      tell: ["we fly out {}", "setting off {}", "cover should kick in {}"]
    cover end:
      describe: [last day of cover, when the travellers get home]
      fill: date
      ask: ["When are you back?", "When should cover finish?"]
      tell: ["home again {}", "the return flight is {}", "keep us covered until {}"]
    adults:
      describe: [number of adults, how many grown-ups are going]
      fill: "number:1-6"
      ask: ["How many adults?", "How many travellers are over eighteen?"]
      tell: ["{} grown-ups", "{} of us are over eighteen", "adults: {}"]
    children:
      describe: [number of children, how many minors are going]
      fill: "number:1-5"
      ask: ["How many children?", "How many under-eighteens?"]
      tell: ["taking {} kids", "plus {} little ones", "{} are still at school"]
    activity:
      describe: [risky activity, a sport planned on the trip that needs extra cover]
      fill: [scuba diving, off-piste skiing, paragliding, white water rafting, trekking at high altitude, quad biking, surfing]
      ask: ["Any sports planned?", "Which activity needs covering?"]
      tell: ["we'll be {}", "it has to include {}", "might try some {}"]
    condition:
      describe: [pre-existing condition, a health problem that must be declared]
      fill: [asthma, Type 2 diabetes, high blood pressure, a replaced hip, epilepsy, Crohn's disease, an irregular heartbeat]
      ask: ["Anything medical to declare?", "What health condition is it?"]
      tell: ["I have {}", "better declare {}", "my wife lives with {}"]
    tier:
      describe: [cover level, how generous a plan is wanted]
      values: {basic: [basic, cheapest, budget], standard: [standard, mid-range], premium: [premium, top]}
      ask: ["Basic, standard or premium?", "Which level of cover?"]
      tell: ["the {} plan", "quote me your {} one", "{} cover will do"]
  messages:
    - "away {cover start} till {cover end}, {adults} adults {children} kids"
    - "We land back {cover end}, having left {cover start}. Booked it all {@past date} and forgot insurance"
    - "{children} children and {adults} grown ups, {tier} plan pls"
    - "Is it problem if I have {condition} and go {activity}?"
    - "off to {@country} {cover start} for some {activity}"
    - "last lot wanted {@money} because of {condition}. whats your {tier} one cost"
  offers: ["I'd suggest {tier} cover running to {cover end}. OK?", "Same as last year, {adults} adults and {children} children?"]
  idle: ["not sure of the return date yet", "we went to {@city} last year without any", "let me ask who's coming", "{@first name} recommended you"]
  notices: ["Quotes are held for {@duration}.", "Our emergency line abroad is {@phone}."]
  reasons:
    quote: {describe: wants a price, says: ["how much for holiday cover", "need insuring for a trip", "price please"]}
    extend: {describe: wants cover to last longer, says: ["we're staying on a bit", "my cover runs out before I'm home", "can I add days"]}
    visa letter: {describe: needs proof of insurance, says: ["embassy wants proof of cover", "need a certificate for my visa", "can you confirm in writing I'm insured"]}
    cancel: {describe: no longer wants the policy, says: ["trip's off, don't need it", "bought it twice by mistake", "cancel my cover"]}

- domain: life policy beneficiary
  about: servicing desk of a life insurer
  slots:
    insuredName:
      describe: [life assured, the customer whose life the plan covers]
      fill: person
      ask: ["Your full name?", "Whose life is covered?"]
      tell: ["my name is {}", "the plan is on my life, {}", "{} speaking"]
    newBeneficiary:
      describe: [beneficiary to add, who should receive the payout from now on]
      fill: person
      ask: ["Who should receive it?", "Whom are we adding?"]
      tell: ["I want it to go to {}", "{} should get the money", "put {} on"]
    oldBeneficiary:
      describe: [beneficiary to remove, who was down to receive the payout until now]
      fill: person
      ask: ["Who is named at present?", "Whom are we taking off?"]
      tell: ["take {} off", "{} shouldn't see a penny", "at the moment it goes to {}"]
    relationship:
      describe: [relation to the insured, how the new recipient is connected to the customer]
      fill: [daughter, civil partner, nephew, oldest friend, stepson, half-sister, goddaughter, husband]
      ask: ["How is the new recipient related to you?", "What is the person you're adding to you?"]
      tell: ["the one I'm adding is my {}", "it's all for my {} now", "I'd like my {} provided for"]
    lifeEvent:
      describe: [reason for change, what happened that prompted the update]
      fill: [divorce, getting remarried, a new baby, a death in the family, rewriting my will, falling out, legal advice]
      ask: ["What prompted this?", "May I note a reason?"]
      tell: ["this follows {}", "it's because of {}", "had a rethink after {}"]
    currentSum:
      describe: [present sum assured, what the plan would pay today]
      fill: money
      ask: ["What does it pay now?", "What is the present sum?"]
      tell: ["it pays {} as things stand", "currently covered for {}", "my statement shows {}"]
    wantedSum:
      describe: [new sum assured, the payout the customer would like instead]
      fill: money
      ask: ["What should it pay instead?", "How much cover do you want?"]
      tell: ["change the payout to {}", "I'd like to leave {}", "make it {} going forward"]
  messages:
    - "swap {oldBeneficiary} for {newBeneficiary} please, I'm {insuredName}"
    - "{newBeneficiary}, my {relationship}, should get it rather than {oldBeneficiary}"
    - "from {currentSum} to {wantedSum}, on account of {lifeEvent}"
    - "Could it pay {wantedSum}? {currentSum} seems wrong these days. Premium is {@money} I think"
    - "{insuredName} here. My adviser {@person} says after {lifeEvent} I ought to drop {oldBeneficiary}"
    - "i want {newBeneficiary} to have {wantedSum} when im gone. regards {insuredName}"
  offers: ["We have {oldBeneficiary} on file. Is that who comes off?", "I could set the payout at {wantedSum}. Shall I?"]
  idle: ["does the beneficiary get told?", "bit morbid all this", "{@company} keep ringing me to switch", "haven't settled on the amount"]
  notices: ["Changes are countersigned by {@person}.", "The form takes {@duration} to process."]
  reasons:
    change nominee: {describe: wants someone else to be paid, says: ["wrong person is on my policy", "need to update who gets it", "change of nominee"]}
    alter cover: {describe: wants a different payout, says: ["I think I'm underinsured", "can I lower my cover", "want a bigger payout"]}
    lost documents: {describe: needs copies of the policy, says: ["can't find my paperwork", "resend the schedule please", "the documents went missing in the move"]}
    surrender: {describe: wants to end the plan, says: ["I want to cash it in", "can't afford it any more", "how do I stop the plan"]}

- domain: council bin collections
  about: a council's waste and recycling service
  slots:
    bin:
      describe: [type of bin, which waste stream is concerned]
      values: {general: [general waste, black, rubbish], recycling: [recycling, blue], garden: [garden waste, green], food: [food waste, kitchen scraps]}
      ask: ["Which bin is it?", "What kind of waste?"]
      tell: ["it's the {} bin", "my {} one is overflowing", "about the {} collection"]
    missed day:
      describe: [date missed, when the crew should have come but did not]
      fill: past date
      ask: ["When was it missed?", "Which day should they have come?"]
      tell: ["nobody came {}", "they drove straight past {}", "it was due {}"]
    return day:
      describe: [recollection date, when the crew should come back]
      fill: date
      ask: ["When shall we come back?", "Which day can you put it out again?"]
      tell: ["send them back {}", "I'll have it out again {}", "pick it up {} please"]
    home address:
      describe: [resident's address, where the person reporting lives]
      fill: street address
      ask: ["Where do you live?", "Your address?"]
      tell: ["I live at {}", "we're at {}", "my house is {}"]
    pickup address:
      describe: [collection point, where the bins are wheeled to for the lorry]
      fill: street address
      ask: ["Where is the bin left for the crew?", "What's the collection point?"]
      tell: ["we wheel them to {}", "the lorry stops outside {}", "bins stand in front of {}"]
    bulky item:
      describe: [large item to remove, something too big for the bin that should be taken too]
      fill: [double mattress, fridge freezer, broken wardrobe, Christmas tree, exercise bike, roll of old carpet, armchair]
      ask: ["Any large item to take?", "What's the bulky thing?"]
      tell: ["can they take a {} too", "there's a {} to go", "need rid of my {}"]
    crew note:
      describe: [note for the crew, instructions to pass to the collectors]
      fill: [gate sticks so push hard, beware of the dog, use the back alley, lid is cracked, knock first, steep steps, please shut the gate after]
      ask: ["Anything the crew should know?", "Any message for the driver?"]
      tell: ["tell the crew {}", "note for the driver: {}", "let them know, {}"]
  messages:
    - "{bin} bin skipped {missed day}. AGAIN. come {return day}"
    - "Could they do {return day}, seeing as no one turned up {missed day}? I waited till {@time}"
    - "I live at {home address} but we leave them outside {pickup address}"
    - "the {bulky item} will be by {pickup address}, though my own house is {home address}"
    - "got a {bulky item} for {return day}, and tell the lads {crew note}"
    - "{home address}, {bin} bin. for the driver: {crew note}"
  offers: ["A crew can come {return day} for the {bin} bin. Will that do?", "Could you leave it at {pickup address}?"]
  idle: ["the foxes are having a field day", "my sister in {@city} gets weekly pickups", "what counts as a bulky item", "I pay {@money} a month for this"]
  notices: ["Crews start their rounds at {@time}.", "The tip at {@street address} is closed for works."]
  reasons:
    missed collection: {describe: bin was not emptied, says: ["bin's still full", "you forgot our street", "the lorry never showed"]}
    new bin: {describe: needs a replacement bin, says: ["someone nicked my bin", "wheel has come off", "just moved in and there are no bins"]}
    fly tipping: {describe: reports dumped rubbish, says: ["someone dumped bags in the lane", "pile of junk on the verge", "reporting illegal dumping"]}
    sorting: {describe: asks what goes where, says: ["can pizza boxes be recycled", "where do batteries go", "confused about which plastics you take"]}

- domain: resident parking permit
  about: a town hall's parking office
  slots:
    old_reg:
      describe: [previous plate, registration of the vehicle coming off the permit]
      fill: "code:AA## AAA"
      ask: ["Which plate is on the permit now?", "The old registration?"]
      tell: ["I sold {}", "{} has gone for scrap", "the permit still shows {}"]
    new_reg:
      describe: [new plate, registration of the vehicle going on the permit]
      fill: "code:AA## AAA"
      ask: ["What's the new registration?", "Which plate should we put on?"]
      tell: ["I now drive {}", "just bought {}", "move it over to {}"]
    veh_model:
      describe: [make and model, what sort of car will be parked]
      fill: [Ford Fiesta, Toyota Yaris, VW Transporter, skoda octavia estate, Nissan Leaf, Mini, Kia Sportage]
      ask: ["Make and model?", "What car is it?"]
      tell: ["it's a {}", "the new one's a {}", "I'll be parking a {}"]
    zone:
      describe: [parking zone, the controlled area the permit applies to]
      fill: [Old Town, Zone C, Harbourside North, Station Quarter, zone 14, Abbey Fields, West End]
      ask: ["Which zone?", "What area do you park in?"]
      tell: ["our street is in {}", "signs here say {}", "I need it for {}"]
    resident_nm:
      describe: [permit holder, the householder who is applying]
      fill: person
      ask: ["Your name?", "Who holds the permit?"]
      tell: ["I am {}", "permit's in my name, {}", "{}, resident here"]
    visitor_nm:
      describe: [guest's name, who the visitor pass is for]
      fill: person
      ask: ["Who is visiting?", "Who is the guest pass for?"]
      tell: ["{} is coming to stay and needs a pass", "guest pass for {}", "my carer {} has to park too"]
    is_ev:
      describe: [electric vehicle, whether the car runs on battery alone]
      true: ["it's fully electric", "battery only, no engine"]
      false: ["it runs on petrol", "it's a diesel I'm afraid"]
      ask: ["Is it electric?", "Is it a zero-emission car?"]
  messages:
    - "traded {old_reg} for {new_reg}, a {veh_model}"
    - "Please put {new_reg} in place of {old_reg}. I've already had ticket {@code:PC######} over this"
    - "{resident_nm}, {zone}. need a pass for {visitor_nm}"
    - "{visitor_nm} visits me {@date}, where they can park? I am {resident_nm}"
    - "Picked up a {veh_model} from {@company} and want to leave it in {zone}"
    - "its {resident_nm}, {old_reg} isnt mine any more"
  offers: ["That plate comes up as a {veh_model}. Correct?", "Shall I register {new_reg} for {zone}?"]
  idle: ["there's never a space anyway", "let me go look at the plate", "a van, {@code:AA## AAA}, has been there all week", "is there a map of the zones?"]
  notices: ["Wardens patrol until {@time}.", "Yearly permits cost {@money}."]
  reasons:
    change vehicle: {describe: has a different car, says: ["I've changed cars", "permit has the wrong vehicle", "need to switch plates"]}
    renew: {describe: permit is expiring, says: ["mine runs out soon", "renewal please", "another year of parking please"]}
    appeal fine: {describe: contests a penalty, says: ["ticketed outside my own house", "this fine is wrong", "I'm not paying that penalty"]}
    disabled bay: {describe: wants an accessible space, says: ["can a disabled bay be painted", "I can't walk far from the car", "how to get a blue badge space"]}

- domain: birth registration
  about: a civil registry office
  slots:
    Baby first name:
      describe: [child's given name, what the newborn will be called]
      fill: first name
      ask: ["What have you called the baby?", "The child's given name?"]
      tell: ["we've named her {}", "little {} arrived safely", "he's going to be {}"]
    Baby surname:
      describe: [child's family name, the last name the newborn will carry]
      fill: last name
      ask: ["Which surname will the baby take?", "And the child's family name?"]
      tell: ["she'll take the surname {}", "he will be a {} like his dad", "baby's last name is {}"]
    Informant:
      describe: [parent registering, the person who is writing in to record the birth]
      fill: person
      ask: ["And your own name?", "Who is registering the birth?"]
      tell: ["I'm the mum, {}", "my own name is {}", "this is {}, proud new dad"]
    Other parent:
      describe: [second parent, the partner who also goes on the certificate]
      fill: person
      ask: ["Who is the other parent?", "Your partner's name?"]
      tell: ["my partner is {}", "{} goes on it as well as me", "I had the baby with {}"]
    Birthplace:
      describe: [place of birth, where the delivery happened]
      fill: [St Brannock's Hospital, Riverside Birth Centre, Northgate General, the Willow Maternity Unit, our home, County Infirmary, Queensmead]
      ask: ["Where was the baby born?", "Where was the delivery?"]
      tell: ["born at {}", "the delivery was at {}", "we only just made it to {}"]
    Occupation:
      describe: [informant's job, what the registering parent does for a living]
      fill: [bus driver, software tester, nurse, self-employed plasterer, primary school teacher, chef, student]
      ask: ["What do you do for work?", "Your occupation?"]
      tell: ["I work as a {}", "put me down as {}", "I'm a {} by trade"]
    Certificate:
      describe: [certificate type, which version of the document is wanted]
      values: {short: [short, basic], full: [full, long-form], multilingual: [multilingual, international]}
      ask: ["Short, full or multilingual?", "Which certificate would you like?"]
      tell: ["the {} version please", "we need a {} certificate", "{} one is fine"]
  messages:
    - "I'm {Informant} and want to register my son {Baby first name} {Baby surname}"
    - "surname {Baby surname}, given name {Baby first name}, born at {Birthplace} at {@time}"
    - "{Other parent} and I have had a girl! I'm {Informant}, a {Occupation}"
    - "This is {Informant}. My husband {Other parent} is abroad so we need the {Certificate} certificate"
    - "midwife {@person} at {Birthplace} said to contact you about baby {Baby first name}"
    - "for my job write {Occupation}, and {Certificate} copy please"
  offers: ["The notification says {Birthplace}. Is that right?", "Shall I enter the child as {Baby first name} {Baby surname}?"]
  idle: ["we're still arguing about the name", "my mother wanted {@first name} but no chance", "sorry, feeding, typing one handed", "does the other parent have to come?"]
  notices: ["Today's registrar is {@person}.", "Each copy costs {@money}."]
  reasons:
    register: {describe: wants to record a new birth, says: ["just had a baby, what now", "need to register our newborn", "how do we make the birth official"]}
    correction: {describe: the entry has a mistake, says: ["you misspelt it", "there's an error on the certificate", "the record is wrong"]}
    copies: {describe: wants extra certificates, says: ["lost the original", "need another copy", "can I order duplicates"]}
    late: {describe: has missed the legal deadline, says: ["we've left it too long", "is there a fine for being late", "got a reminder saying we're overdue"]}

- domain: passport renewal
  about: a national passport office
  slots:
    passport no:
      describe: [old passport number, the number in the document being replaced]
      fill: "code:A########"
      ask: ["What's the number of your current passport?", "Which number is on the photo page?"]
      tell: ["my old passport is {}", "photo page says {}", "the expiring one is numbered {}"]
    application no:
      describe: [application reference, the code issued after sending the form]
      fill: "code:AAA#######"
      ask: ["Your application reference?", "What code came after you applied?"]
      tell: ["I applied under {}", "confirmation email has {}", "my form is {}"]
    applicant:
      describe: [applicant name, who the new document is for]
      fill: person
      ask: ["Who is applying?", "Your name, please?"]
      tell: ["it's for me, {}", "I'm {}", "issue it to {}"]
    countersigner:
      describe: [referee, the person vouching for the applicant's identity]
      fill: person
      ask: ["Who is confirming your identity?", "Who signed the photo?"]
      tell: ["{} signed my photo", "{} will vouch for me", "my referee is {}"]
    urgency reason:
      describe: [why it is urgent, the occasion that makes a quick turnaround necessary]
      fill: [a funeral abroad, my honeymoon, a work trip, starting university overseas, my sister's wedding, a visa deadline, surgery]
      ask: ["Why is it urgent?", "What do you need it for?"]
      tell: ["I need it for {}", "otherwise I'll miss {}", "the rush is because of {}"]
    collection office:
      describe: [pickup office, the branch where the document will be fetched]
      fill: [Central, Harbour Street, the airport counter, Eastgate House, Civic Centre, North Regional Office, Kingsway]
      ask: ["Where will you collect it?", "Which office suits you?"]
      tell: ["I'll fetch it from {}", "send it to {} for pickup", "{} is my nearest"]
    service:
      describe: [processing speed, how quickly it should be handled]
      values: {routine: [routine, normal], fast track: [fast track, one-week], same day: [same-day, emergency]}
      ask: ["Routine, fast track or same day?", "Which service?"]
      tell: ["I'll take the {} service", "{} processing please", "put it through as {}"]
  messages:
    - "application {application no}, replacing {passport no}. where is it"
    - "I posted you passport {passport no} {@past date} and got the reference {application no}"
    - "I'm {applicant}; {countersigner} signed the back of the photo"
    - "has {countersigner} replied to you yet? they're vouching for {applicant}, that's me"
    - "I have {urgency reason} in {@duration}!! need {service}, can collect at {collection office}"
    - "Dear Sirs, {applicant} here, kindly make {application no} the {service} service"
  offers: ["We can do {service} with pickup at {collection office}. Go ahead?", "Is your application {application no}?"]
  idle: ["who can be a countersigner", "{@first name} got hers in {@duration}", "can't find the reference, sec", "I look awful in that photo"]
  notices: ["Our counters close at {@time}.", "You are chatting with officer {@last name}."]
  reasons:
    renew: {describe: passport is expiring, says: ["mine's run out", "need a new passport", "only a little validity left"]}
    lost: {describe: passport is lost or stolen, says: ["my bag was stolen with it inside", "can't find my passport anywhere", "reporting it missing"]}
    photo rejected: {describe: the picture was refused, says: ["what's wrong with my photo", "you refused my picture", "upload says too dark"]}
    status: {describe: asks about progress, says: ["has it been printed", "tracker hasn't moved", "still waiting on it"]}

- domain: street closure licence
  about: a council's events licensing team
  slots:
    event_title:
      describe: [event name, what the gathering is called]
      fill: [Lantern Parade, Big Summer Lunch, Elm Road Play Day, Diwali on the Green, harvest fair, Soapbox Derby, Winterfest]
      ask: ["What's the event called?", "Name of the event?"]
      tell: ["we're putting on {}", "the posters say {}", "it's for {}"]
    close_time:
      describe: [closure start, when the barriers go up]
      fill: time
      ask: ["From what time?", "When should the road shut?"]
      tell: ["barriers up at {}", "no cars from {}", "we'd shut it at {}"]
    reopen_time:
      describe: [closure end, when traffic may return]
      fill: time
      ask: ["Until what time?", "When will it reopen?"]
      tell: ["all cleared by {}", "cars can come back at {}", "we wrap up at {}"]
    crowd_size:
      describe: [expected attendance, how many people will come along]
      fill: "number:20-900"
      ask: ["How many are you expecting?", "Likely turnout?"]
      tell: ["expecting {} people", "about {} will turn up", "{} guests tops"]
    steward_count:
      describe: [number of stewards, how many helpers will keep order]
      fill: "number:2-40"
      ask: ["How many stewards?", "How many marshals will you have?"]
      tell: ["{} marshals", "we've {} folk in hi-vis", "{} will man the barriers"]
    entertainment:
      describe: [planned entertainment, what will be laid on for the crowd]
      fill: [a brass band, bouncy castle, fireworks, a DJ, face painting and games, Morris dancers, an outdoor film]
      ask: ["What entertainment is planned?", "What will be laid on?"]
      tell: ["we've booked {}", "there'll be {}", "main attraction is {}"]
    alcohol:
      describe: [alcohol sold, whether drink will be on sale]
      true: ["we'll run a beer tent", "wine will be on sale"]
      false: ["soft drinks only", "nobody's selling booze"]
      ask: ["Will you sell alcohol?", "Is there a bar?"]
  messages:
    - "{event_title}, {close_time} to {reopen_time}"
    - "We'd be gone by {reopen_time} if we can block it off at {close_time}. The last bus is {@time} anyway"
    - "maybe {crowd_size} coming and {steward_count} of us marshalling"
    - "are {steward_count} stewards enough for {crowd_size}? there'll be {entertainment}"
    - "Councillor {@last name} told me to write about {event_title}, we are having {entertainment}"
    - "only {@number:10-50} came last year but we expect {crowd_size} now, starting {close_time}"
  offers: ["We could permit {close_time} until {reopen_time}. Agreed?", "Could you provide {steward_count} stewards?"]
  idle: ["do stewards need training", "{@person} at the corner will moan, always does", "hope it doesn't rain", "committee hasn't fixed a finish time"]
  notices: ["We need {@duration} of notice.", "Cones are kept at {@street address}."]
  reasons:
    apply: {describe: wants a road shut for an event, says: ["we'd like a street party", "how do I get a road closed", "need permission for a procession"]}
    amend: {describe: wants to alter a licence, says: ["our plans have changed", "need to edit the application", "can the licence be altered"]}
    object: {describe: opposes a closure, says: ["I won't be able to get my car out", "I object to this closure", "nobody consulted us"]}
    equipment: {describe: wants to borrow signs, says: ["do you lend cones", "where do we get road signs", "we've no barriers"]}

- domain: income tax helpline
  about: a revenue authority's help for individuals
  slots:
    taxpayer:
      describe: [taxpayer name, the person whose return it is]
      fill: person
      ask: ["Your name?", "Whose return is this?"]
      tell: ["I'm {}", "the return is mine, {}", "you wrote to me as {}"]
    agent:
      describe: [accountant name, the professional acting for the caller]
      fill: person
      ask: ["Who acts for you?", "Your accountant's name?"]
      tell: ["{} does my books", "{} filed it for me", "you may speak to my accountant {}"]
    tax ref:
      describe: [taxpayer reference, the permanent number identifying the person to the revenue]
      fill: "code:##########"
      ask: ["Your taxpayer reference?", "What is your tax ID?"]
      tell: ["my tax ID is {}", "I'm registered as {}", "UTR {}"]
    notice ref:
      describe: [notice number, the code on the letter received]
      fill: "code:AA-######"
      ask: ["What's the number on the letter?", "Which notice is it?"]
      tell: ["got letter {}", "the demand is marked {}", "re your notice {}"]
    billed:
      describe: [amount demanded, what the authority says is due]
      fill: money
      ask: ["How much does the letter ask for?", "What were you assessed at?"]
      tell: ["you say I owe {}", "the bill is {}", "you're chasing me for {}"]
    paid:
      describe: [amount already paid, what has been handed over so far]
      fill: money
      ask: ["How much have you paid?", "What's been settled so far?"]
      tell: ["I already paid {}", "you've had {} off me", "{} was taken at source"]
    income source:
      describe: [source of income, how the money in question was earned]
      fill: [freelance design, renting out a room, dividends, selling on Etsy, private tutoring, a foreign pension, weekend gardening jobs]
      ask: ["Where did the income come from?", "How was it earned?"]
      tell: ["the money came from {}", "I earn a bit through {}", "it's income from {}"]
    deduction:
      describe: [expense claimed, a cost the person wants set against earnings]
      fill: [mileage, working from home, union fees, tools and safety boots, childcare, a new laptop, charitable gifts]
      ask: ["What do you want to deduct?", "Which expense?"]
      tell: ["I want to write off {}", "you ignored my claim for {}", "I'm due relief on {}"]
  messages:
    - "You want {billed} but I've paid {paid} already. Letter {notice ref}"
    - "after handing over {paid} {@past date} i get a demand for {billed}??"
    - "{taxpayer}, tax ID {tax ref}, about notice {notice ref}. {agent} normally handles this"
    - "{agent} prepared it and left off {deduction}. Yours, {taxpayer}"
    - "letter {notice ref} came for my tax number {tax ref}, is about {income source}"
    - "made roughly {@money} from {income source} and want to offset {deduction}"
  offers: ["I can see {paid} received against notice {notice ref}. Does that match?", "Shall I authorise {agent} to act for you?"]
  idle: ["where would I find my tax reference", "was on hold {@duration} it felt like", "my colleague {@first name} got a rebate", "I hate forms"]
  notices: ["The filing portal is down {@date} for maintenance.", "Late returns attract a {@money} penalty."]
  reasons:
    dispute: {describe: thinks the bill is wrong, says: ["this can't be right", "I've been overtaxed", "your sums are off"]}
    instalments: {describe: needs time to pay, says: ["can't pay it in one go", "could I spread it out", "I just don't have the money"]}
    refund: {describe: awaits a repayment, says: ["where's my rebate", "you owe me money", "refund not arrived"]}
    filing help: {describe: needs help with the return, says: ["first time filing, lost", "which box do I use", "the form won't submit"]}

- domain: business VAT registration
  about: a tax office's desk for small firms
  slots:
    legal_entity:
      describe: [registered company name, the firm that is signing up for the tax]
      fill: company
      ask: ["What's the company called?", "Which firm is registering?"]
      tell: ["I run {}", "we're incorporated as {}", "please register {}"]
    previous_owner:
      describe: [seller of the business, the firm the trade was taken over from]
      fill: company
      ask: ["Who did you buy it from?", "Which firm ran it before?"]
      tell: ["we took over from {}", "{} sold us the business", "it used to belong to {}"]
    trade:
      describe: [business activity, what the firm does to make money]
      fill: [dog grooming, wholesale flowers, IT consulting, roofing, importing ceramic tiles, wedding photography, bicycle repair]
      ask: ["What does the business do?", "What line of work?"]
      tell: ["we're in {}", "we do {}", "our bread and butter is {}"]
    software:
      describe: [accounting software, the tool in which the books are kept]
      fill: [Xero, QuickBooks Online, Sage, an Excel spreadsheet, FreeAgent, Zoho Books, our own in-house system]
      ask: ["What do you keep the books in?", "Which software will you file with?"]
      tell: ["books are in {}", "we use {}", "we'll file through {}"]
    past_turnover:
      describe: [last year's sales, takings over the previous twelve months]
      fill: money
      ask: ["What was last year's turnover?", "How much did you take last year?"]
      tell: ["we took {} last year", "sales so far were {}", "the year just gone brought in {}"]
    forecast_turnover:
      describe: [projected sales, takings expected over the coming twelve months]
      fill: money
      ask: ["What do you expect next year?", "Your forecast?"]
      tell: ["we should hit {} next year", "projecting {}", "hoping for {} in the year ahead"]
    filing_freq:
      describe: [return frequency, how often figures will be sent in]
      values: {monthly: [monthly, every month], quarterly: [quarterly, every three months], annual: [annually, once a year]}
      ask: ["How often will you file?", "Monthly, quarterly or annually?"]
      tell: ["we'll file {}", "returns {} please", "I can only face it {}"]
  messages:
    - "{legal_entity} has bought out {previous_owner}, we do {trade}"
    - "{previous_owner} sold up to us, {legal_entity}, {@past date}"
    - "did {past_turnover} last yr, looking at {forecast_turnover} next"
    - "Forecast is {forecast_turnover} against {past_turnover} actual. Rent alone is {@money}. We'd file {filing_freq}."
    - "small {trade} outfit, everything is in {software}"
    - "I am director of {legal_entity}, we want send returns {filing_freq} from {software}"
  offers: ["Most firms your size file {filing_freq}. Shall I set that?", "The register shows {legal_entity}, trade {trade}. Is that you?"]
  idle: ["does turnover include grants", "our supplier {@company} never charges it", "I'll check with the bookkeeper", "which software do people like"]
  notices: ["Certificates go out within {@duration}.", "Guidance is at {@url}."]
  reasons:
    register: {describe: needs a VAT number, says: ["we've gone over the threshold", "need a VAT number", "clients want us registered"]}
    deregister: {describe: wants to leave the scheme, says: ["we've stopped trading", "take us off VAT", "we're too small for this now"]}
    rate query: {describe: asks which rate applies, says: ["what rate do I charge", "are exports zero rated", "is any of it exempt"]}
    portal access: {describe: cannot sign in, says: ["locked out of the portal", "activation code never came", "login fails"]}

- domain: housing benefit change
  about: a welfare office taking changes of circumstance
  slots:
    claimant:
      describe: [claimant name, the person who receives the support]
      fill: person
      ask: ["Who is the claim for?", "What's your name?"]
      tell: ["I'm {}", "the claim's in the name of {}", "its {} here"]
    landlord:
      describe: [landlord name, who owns the home and collects the rent]
      fill: person
      ask: ["Who do you rent from?", "Your landlord's name?"]
      tell: ["I rent from {}", "{} owns the place", "rent goes to {}"]
    old rent:
      describe: [previous rent, what the home cost before the change]
      fill: money
      ask: ["What was the rent before?", "What did you use to pay?"]
      tell: ["it used to be {}", "I was paying {}", "up to now it's been {}"]
    new rent:
      describe: [new rent, what the home costs after the change]
      fill: money
      ask: ["What is it going to?", "What will you pay now?"]
      tell: ["it's changing to {}", "now they want {}", "from next month it's {}"]
    household change:
      describe: [change of circumstances, what is different in the person's life]
      fill: [lost my job, partner moved out, hours were cut, had twins, son started an apprenticeship, retired, mum moved in with us]
      ask: ["What else has changed?", "What's different at home?"]
      tell: ["my news is, {}", "things are different now, {}", "change to report: {}"]
    proof:
      describe: [evidence offered, the document that backs up the report]
      fill: [tenancy agreement, rent book, last three payslips, redundancy letter, P45, rent increase notice, employer's statement]
      ask: ["What evidence can you send?", "Which document do you have?"]
      tell: ["I can send the {}", "got my {} to prove it", "attaching the {}"]
    in arrears:
      describe: [behind on rent, whether any payments to the owner are overdue]
      true: ["I've fallen behind", "I owe two months already"]
      false: ["I'm all paid up", "never missed the rent"]
      ask: ["Are you behind with the rent?", "Any arrears?"]
  messages:
    - "{landlord} has put it up from {old rent} to {new rent}"
    - "{new rent}!! it was {old rent} before and I only get {@money} from you"
    - "Name {claimant}, tenant of {landlord}, I have the {proof}"
    - "{landlord}, who owns my flat, said to contact you. I'm {claimant}"
    - "not sure who to tell but {household change}, can bring the {proof} {@date}"
    - "{claimant} here, {household change}, and on top of that rent is now {new rent}"
  offers: ["We have {old rent} payable to {landlord} until now. Correct?", "Could you send your {proof}?"]
  idle: ["will you contact my landlord?", "my friend {@first name} pays only {@money}", "this is so stressful", "what sort of proof counts"]
  notices: ["Your caseworker is {@person}.", "Reassessment takes around {@duration}."]
  reasons:
    report change: {describe: circumstances have altered, says: ["need to update my claim", "my situation's changed", "was told to tell you if anything's different"]}
    stopped: {describe: benefit has not been paid, says: ["nothing came this month", "why am I suspended", "my money stopped"]}
    overpayment: {describe: was asked to pay some back, says: ["letter says you paid me too much", "why do I owe you", "I can't repay this"]}
    hardship: {describe: needs emergency help, says: ["I could lose my home", "is there a crisis fund", "it's food or rent now"]}
