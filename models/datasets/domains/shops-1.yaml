- domain: wrong item received
  about: support chat of a general online store
  slots:
    item ordered:
      describe: [what was ordered, the product the customer actually paid for and expected]
      fill: [blue kettle, cordless drill, set of six wine glasses, yoga mat, Norvik desk lamp, toaster, king size duvet cover, USB-C hub]
      ask: ["What did you order?", "What should have been in the box?"]
      tell: ["I paid for the {}", "was expecting my {}", "there's no sign of the {} I bought"]
    item received:
      describe: [what arrived, the product that turned up in the box by mistake]
      fill: [dog bed, toaster, pair of garden shears, pink phone case, yoga mat, Brightwell steam iron, jigsaw, box of printer paper]
      ask: ["What came instead?", "What did you find in the parcel?"]
      tell: ["you sent me some random {}", "opened it and found this {}", "I am now holding somebody else's {}"]
    order id:
      describe: [order number, the reference given at checkout for this purchase]
      fill: "code:###-######"
      ask: ["What's the order number?", "Which reference is in your confirmation email?"]
      tell: ["order {}", "the checkout confirmation shows {}", "my purchase is under {}"]
    invoice id:
      describe: [invoice number, the reference printed on the bill inside the box]
      fill: "code:A#######"
      ask: ["What is the invoice number?", "Which number is at the top of the bill?"]
      tell: ["invoice {}", "the bill in the box has {} on it", "I was billed under {}"]
    remedy:
      describe: [wanted outcome, how the customer would like us to put it right]
      values: {refund: [refund, reimbursement], replacement: [replacement, reshipment], credit: [store credit, voucher]}
      ask: ["Refund, replacement or credit?", "How can we put this right?"]
      tell: ["just give me the {}", "{} would sort it", "i prefer {} if is possible"]
    opened:
      describe: [seal broken, whether the product's own packaging has been undone]
      true: ["I already tore the wrapping off", "my kid opened it before I noticed"]
      false: ["it's still sealed", "haven't touched the shrink wrap"]
      ask: ["Has it been opened?", "Did you break the seal?"]
  messages:
    - "ordered the {item ordered}, got the {item received}. brilliant."
    - "Why is there this {item received} on my table when I wanted the {item ordered}? Order {order id}."
    - "The bill says {invoice id} but at checkout I was given {order id}, not sure which you need"
    - "order {order id} inv {invoice id}, want {remedy}"
    - "Hello, I spend {@money} for {item ordered} but inside is {item received}, please {remedy}"
    - "{@first name} told me to write in. The {item received} you sent is no use to me so {remedy} please"
  offers:
    - "I can arrange the {remedy} on order {order id}. Go ahead?"
    - "Our records say you bought the {item ordered}, billed as {invoice id}. Is that right?"
  idle:
    - "where would I find the invoice id"
    - "I waited {@duration} for this, you know"
    - "hang on, the box is downstairs"
    - "My colleague {@first name} swears by your shop, can't see why"
  notices:
    - "I've logged this with the {@city} warehouse as {@code:W-####}."
    - "Sorry about the mix-up, let me take a look."
  reasons:
    wrong product:
      describe: something different was sent
      says: ["this isn't what I bought", "think I've got someone else's stuff", "the thing in the box is not same as picture"]
    missing part of order:
      describe: fewer things came than were paid for
      says: ["half my order isn't here", "box is one short", "paid for more than I got"]
    duplicate shipment:
      describe: the same order came twice
      says: ["you've sent it twice", "a second identical parcel just turned up", "only wanted it once, got double"]
    return label:
      describe: needs a label for posting something back
      says: ["how do I post this back", "need a prepaid sticker", "there was no returns label inside"]

- domain: sofa delivery
  about: delivery desk of a furniture showroom
  slots:
    purchase_date:
      describe: [date bought, when the customer placed the order in the showroom]
      fill: past date
      ask: ["When did you buy it?", "When were you in the showroom?"]
      tell: ["we bought it {}", "signed the paperwork {}", "I came in and paid {}"]
    delivery_date:
      describe: [date to deliver, when the van should bring the furniture]
      fill: date
      ask: ["When should we bring it?", "Which day can you be home for the van?"]
      tell: ["send the van {}", "we can take it in {}", "someone will be home {}"]
    deposit_paid:
      describe: [deposit, the sum already put down up front]
      fill: money
      ask: ["How much have you paid so far?", "What was the deposit?"]
      tell: ["I put down {}", "you've already had {} from me", "{} was paid up front"]
    balance_due:
      describe: [balance, the sum that is still owed on the furniture]
      fill: money
      ask: ["How much is left to pay?", "What does it show as outstanding?"]
      tell: ["I still owe {}", "{} left to settle", "the remaining {} is for the day it comes"]
    model:
      describe: [sofa model, name of the piece of seating that was purchased]
      fill: [Harlow corner sofa, Oslo two-seater, green velvet chaise, Marlowe, leather recliner, Juniper sofa bed, Big Sur modular]
      ask: ["Which model is it?", "What did you choose from us?"]
      tell: ["we went for the {}", "it's about my {}", "still waiting on the {}"]
    access_issue:
      describe: [access problem, anything that makes it hard to carry things into the home]
      fill: [narrow spiral staircase, no lift, low doorway, tight turn in the hall, steep gravel drive, roadworks, double yellow lines outside]
      ask: ["Anything that makes access tricky?", "What should the crew watch out for?"]
      tell: ["warn the crew: {}", "only snag getting in is {}", "carrying it may be hard, {} here"]
    remove_old:
      describe: [take old sofa, whether the crew should haul away the existing furniture]
      true: ["please cart the old one off", "I need my current couch gone too"]
      false: ["we're keeping the old one", "nothing to take away"]
      ask: ["Shall we take the old sofa?", "Do you need anything hauled away?"]
  messages:
    - "Bought the {model} {purchase_date}, can it come {delivery_date}?"
    - "I'd like it here {delivery_date} please, considering I paid for it {purchase_date}"
    - "gave you {deposit_paid} in the shop so that leaves {balance_due} right"
    - "Happy to hand over the last {balance_due} (you've had {deposit_paid}) once the {model} is in my lounge"
    - "We're away {@date} so make it {delivery_date}. Tell the lads about access, {access_issue}"
    - "{access_issue} at ours, bit worried the {model} won't get in. {@first name} in the showroom said it'd be ok"
  offers:
    - "We could bring the {model} {delivery_date}. Does that work?"
    - "I show {deposit_paid} received and {balance_due} to pay. Do you agree?"
  idle:
    - "I'd have to ask my wife about the delivery date"
    - "saw a similar one elsewhere for {@money}"
    - "do the crew take their shoes off"
    - "We've been sitting on the floor for {@duration}"
  notices:
    - "The showroom closes at {@time} today."
    - "Our sofas are made to order in {@city}."
  reasons:
    book delivery:
      describe: wants to arrange the drop-off
      says: ["got a text that it's ready", "I'd like to sort out getting it to my house", "when can you bring my couch"]
    does not fit:
      describe: the furniture is too large for the home
      says: ["it's stuck in the hallway", "won't go through the door", "we measured wrong, it's enormous"]
    pay balance:
      describe: wants to settle what is owed
      says: ["I want to pay off the rest", "how do I clear what I owe", "ready to make final payment"]
    change fabric:
      describe: wants different upholstery
      says: ["is it too late to pick another material", "having second thoughts on the colour", "can we switch the covering"]

- domain: gift flowers
  about: ordering and support line of an online florist
  slots:
    buyer:
      describe: [who pays, the person who is placing the order]
      fill: person
      ask: ["Who is placing the order?", "May I have your own name?"]
      tell: ["this is {} writing", "put it on my account, {}", "I'm {} and I'm paying"]
    recipient:
      describe: [who gets the flowers, the person whose door we should knock on]
      fill: person
      ask: ["Who are they for?", "Who should the driver ask for?"]
      tell: ["they're for {}", "I want to surprise {}", "going to my sister {}"]
    bouquet:
      describe: [flowers chosen, which arrangement should be made up]
      fill: [red roses, Spring Meadow, white lilies with eucalyptus, sunflowers, Blush Peony Posy, mixed tulips, potted orchid]
      ask: ["Which bouquet would you like?", "What flowers did you have in mind?"]
      tell: ["I'll take the {}", "the {} would be lovely", "send the {}"]
    card text:
      describe: [card message, the words to be handwritten on the little note]
      fill: ["Happy birthday Mum", "Thinking of you", "Sorry I was an idiot", "Congratulations", "get well soon", "Ten years and still counting", "With deepest sympathy"]
      ask: ["What should the card say?", "Any words to go with them?"]
      tell: ["write {} on the card", "the note should read {}", "can you put {} on the tag"]
    earliest:
      describe: [earliest drop-off time, the hour before which the driver must not come]
      fill: time
      ask: ["From what time can we deliver?", "What's the earliest we can knock?"]
      tell: ["not before {}", "she's only home from {}", "any time after {}"]
    latest:
      describe: [latest drop-off time, the hour by which the flowers must be there]
      fill: time
      ask: ["By what time must they arrive?", "What's the cut-off?"]
      tell: ["no later than {}", "he leaves at {} so before then", "must be there by {}"]
    size:
      describe: [bouquet size, how generous the arrangement should be]
      values: {small: [small, petite], medium: [medium, mid-size], large: [large, biggest, deluxe]}
      ask: ["Small, medium or large?", "How big should it be?"]
      tell: ["the {} size", "go {} on the bunch", "{} is about right"]
  messages:
    - "Hi it's {buyer}, I'd like the {bouquet} sent to {recipient}"
    - "{recipient} has had a rotten week. {size} bunch please, charge it to me, {buyer}"
    - "between {earliest} and {latest} pls, card: {card text}"
    - "They have to land by {latest} but nobody's up until {earliest}"
    - "last time I spent {@money} and it looked sad, so {size} this time, the {bouquet}"
    - "Please to write {card text} and give in hands of {recipient}"
  offers:
    - "How about the {bouquet} in {size}?"
    - "The driver can come between {earliest} and {latest}. Shall I confirm?"
  idle:
    - "no idea what to put for the card text yet"
    - "are any of them poisonous to cats"
    - "{@person} recommended you"
    - "my lunch break ends at {@time} so I may vanish"
  notices:
    - "{@first name} is our florist on duty today."
    - "Stems are cut fresh each morning, so shades may vary."
  reasons:
    send flowers:
      describe: wants to order a bouquet
      says: ["need to send someone flowers", "forgot an anniversary, help", "I want make a order of bouquet"]
    wilted:
      describe: the flowers came in poor condition
      says: ["they were dead on arrival", "petals all over the floor after one night", "brown and droopy, so embarrassing"]
    not delivered:
      describe: the flowers never came
      says: ["she never got them", "no thank-you call so I guess nothing came", "still no bouquet"]
    who sent them:
      describe: received flowers and wants to know the sender
      says: ["got flowers with no name on", "who is my secret admirer", "can you tell me who these are from"]

- domain: laptop warranty
  about: warranty service of a computer retailer
  slots:
    sn:
      describe: [serial number, the unique identifier of this one machine]
      fill: "code:AA##A#####"
      ask: ["What's the serial?", "What follows S/N on the underside?"]
      tell: ["serial {}", "S/N on the sticker is {}", "this unit's own number is {}"]
    rma_no:
      describe: [repair authorisation number, the code we issued for sending the machine in]
      fill: "code:AA######"
      ask: ["Do you have an RMA number?", "What repair code did we give you?"]
      tell: ["RMA {}", "you authorised the repair as {}", "I was told to write {} on the box when sending it in"]
    bought_dt:
      describe: [purchase date, when the machine was sold to the customer]
      fill: past date
      ask: ["When did you buy it?", "What date is on the receipt?"]
      tell: ["got it new {}", "only paid for it {}", "receipt is dated {}"]
    fault_dt:
      describe: [date of failure, when the trouble first showed up]
      fill: past date
      ask: ["When did the problem start?", "When did you first notice it?"]
      tell: ["it started acting up {}", "died on me {}", "first saw the problem {}"]
    mdl:
      describe: [laptop model, the product name of the computer]
      fill: [AeroBook 14, Zenlite Pro, Korvo X1, Titan Gamer 17, SlateGo, NovaPad Flip 2, Ferro Workstation]
      ask: ["Which model is it?", "What laptop do you have?"]
      tell: ["I have the {}", "it's my {}", "writing about the {} you sold me"]
    flt:
      describe: [the fault, what is going wrong with the computer]
      fill: [screen flickers, battery won't charge, hinge snapped, overheating, random blue screens, space bar sticks, fan makes a grinding noise, no sound]
      ask: ["What's wrong with it?", "What symptoms do you see?"]
      tell: ["the problem: {}", "{}, every single day", "basically {} and I can't work"]
    bkp:
      describe: [data backed up, whether the files have been copied somewhere safe]
      true: ["all my files are in the cloud", "I've copied everything off it"]
      false: ["my thesis exists only on that disk", "never made a backup"]
      ask: ["Is your data backed up?", "Have you got a copy of your files?"]
  messages:
    - "Bought the {mdl} {bought_dt} and it went wrong {fault_dt}, {flt}"
    - "it packed in {fault_dt}. I only got the thing {bought_dt}!!"
    - "serial {sn}, rma {rma_no}, any news"
    - "You gave me repair code {rma_no} for my {mdl}, the one stamped {sn} underneath"
    - "{flt}. {@money} for the {mdl} and this is what I get"
    - "I've a deadline {@date} and {flt}, serial is {sn}"
  offers:
    - "I found the {mdl} with serial {sn} on your account. Is that the one?"
    - "Shall I record the fault as {flt} under repair {rma_no}?"
  idle:
    - "the serial is too tiny to read, getting my glasses"
    - "my old one lasted ages with no trouble"
    - "a shop in {@city} quoted {@money}"
    - "do you use original parts?"
  notices:
    - "Repairs currently take about {@duration}."
    - "Please don't send the charger unless we ask for it."
  reasons:
    new claim:
      describe: wants a repair under warranty
      says: ["I need to claim on the guarantee", "this should be fixed for free", "want to send my laptop in"]
    repair status:
      describe: asks how a repair is going
      says: ["you've had my laptop forever", "is it fixed yet", "any word from the workshop"]
    extend cover:
      describe: wants a longer warranty
      says: ["can I buy extra years of cover", "guarantee runs out soon, options?", "want to prolong protection"]
    claim rejected:
      describe: disputes a refused claim
      says: ["you say I dropped it, I didn't", "why was my claim refused", "I want to appeal the engineer's verdict"]

- domain: clothing exchange
  about: exchanges desk of a fashion website
  slots:
    Garment:
      describe: [item to exchange, the piece of clothing being sent back]
      fill: [linen shirt, wrap dress, Arlo slim jeans, parka, merino roll neck, pleated midi skirt, oversized denim jacket]
      ask: ["Which item is it?", "What are you sending back?"]
      tell: ["it's the {}", "I need to swap the {}", "the {} isn't working for me"]
    Size Held:
      describe: [current size, the size on the label of what the customer has now]
      fill: [XS, small, M, large, XL, "12", "16", 32 long, petite 8]
      ask: ["What size do you have now?", "What does the label say?"]
      tell: ["I've got it in {}", "the {} doesn't fit", "returning the {} size"]
    Size Wanted:
      describe: [new size, the size that should be sent out in its place]
      fill: [S, medium, L, XL, XXL, "10", "14", 34 regular, tall 12]
      ask: ["Which size do you need?", "What size should we send?"]
      tell: ["I need it in {}", "{} should fit better", "let me try size {} instead"]
    Colour Held:
      describe: [current colour, the shade of the piece that was delivered]
      fill: [navy, black, dusty pink, olive, burnt orange, off-white, grey marl]
      ask: ["What colour is the one you have?", "Which shade arrived?"]
      tell: ["mine is {}", "the {} washes me out", "it came in {}"]
    Colour Wanted:
      describe: [new colour, the shade the customer would rather have]
      fill: [black, cream, forest green, navy, red, light blue stripe, charcoal]
      ask: ["Which colour would you prefer?", "What shade should the new one be?"]
      tell: ["I'd rather have {}", "send the {} one", "{} would suit me more"]
    Tags On:
      describe: [tags attached, whether the shop's labels are still fixed to it]
      true: ["labels are all still on", "I haven't cut anything off it"]
      false: ["already snipped the tags", "the labels went in the bin"]
      ask: ["Are the tags still on?", "Does it still have its labels?"]
    Return Route:
      describe: [return method, the way the clothing will get back to us]
      values: {post: [post, mail], locker: [locker, parcel locker], pickup: [home pickup, courier collection]}
      ask: ["Post, locker or pickup?", "How will you get it back to us?"]
      tell: ["I'll return it by {}", "{} is easiest", "can it go back via {}"]
  messages:
    - "swap {Garment} from {Size Held} to {Size Wanted} pls"
    - "Could I get size {Size Wanted}? The {Size Held} looks ridiculous on me. I'll use {Return Route}."
    - "the {Colour Held} is nothing like the photo, give me {Colour Wanted}"
    - "I want {Colour Wanted} and not this {Colour Held}, is for the {Garment}"
    - "Wedding is {@date} and I need the {Garment} in {Colour Wanted}, size {Size Wanted}"
    - "{@first name} bought me the {Garment} in {Size Held}, bless her, sending it back by {Return Route}"
  offers:
    - "We have size {Size Wanted} in {Colour Wanted}. Shall I reserve it?"
    - "Would you like to return the {Garment} by {Return Route}?"
  idle:
    - "not sure what size I want, your chart makes no sense"
    - "I used to shop at your {@city} branch"
    - "does it shrink in the wash?"
    - "brb trying it on again"
  notices:
    - "Exchanges are free for {@duration} after delivery."
    - "I'm checking the stockroom now."
  reasons:
    bad fit:
      describe: the clothing is too big or too tight
      says: ["can't do the buttons up", "I'm swimming in it", "fit is all wrong"]
    flaw:
      describe: the clothing has a defect
      says: ["seam split first time I wore it", "there's a hole in the sleeve", "zip's broken"]
    exchange late:
      describe: the replacement has not come
      says: ["sent mine back and heard nothing", "where's my swap", "the new one never showed"]
    sizing advice:
      describe: wants help choosing a size
      says: ["do your things run big", "I'm between sizes, what do you suggest", "how should I measure myself"]

- domain: grocery substitutions
  about: help chat of a supermarket's home delivery
  slots:
    out of stock product:
      describe: [unavailable product, the grocery that the picker could not find on the shelf]
      fill: [oat milk, free range eggs, sourdough, basmati rice, unsalted butter, gluten free penne, baby spinach, Greek yoghurt]
      ask: ["Which product was unavailable?", "What were we out of?"]
      tell: ["you've run out of {}", "app says no {} left", "the {} got crossed off my list"]
    substitute:
      describe: [replacement product, what the shopper would accept in its place]
      fill: [soy milk, rye bread, jasmine rice, margarine, kale, own brand fusilli, oat milk, half fat creme fraiche]
      ask: ["What would you like instead?", "What can we swap it for?"]
      tell: ["{} will do instead", "chuck in {} then", "I could live with {}"]
    booked slot:
      describe: [current delivery time, the hour at which the van is now due]
      fill: time
      ask: ["What time is your delivery booked for?", "When is the van due at the moment?"]
      tell: ["I'm down for {}", "van's due at {}", "currently have the {} slot"]
    preferred slot:
      describe: [new delivery time, the hour to which the shopper wants it moved]
      fill: time
      ask: ["What time would suit better?", "When should we move it to?"]
      tell: ["push it to {}", "{} would be better", "can he come at {} instead"]
    packing:
      describe: [packing choice, what the shopping should be carried in]
      values: {paper: [paper bags, paper], crates: [crates, trays], reusable: [reusable bags, totes]}
      ask: ["Paper, crates or reusable bags?", "How should we pack it?"]
      tell: ["pack it in {}", "{} for the shopping please", "I like it in {}"]
    carry inside:
      describe: [carry to kitchen, whether the driver should bring the shopping indoors]
      true: ["I can't lift so he'll need to bring it in", "right through to the kitchen please"]
      false: ["doorstep is fine", "I'll carry it in myself"]
      ask: ["Should the driver bring it inside?", "Do you need help getting it to the kitchen?"]
  messages:
    - "no {out of stock product}? ok {substitute} then"
    - "Give me {substitute} seeing as you can't manage {out of stock product}, and use {packing}"
    - "I've got {booked slot} but the school run is at {@time}, can we do {preferred slot}"
    - "{preferred slot} rather than {booked slot} please"
    - "Spent {@money} and still no {out of stock product} in the {booked slot} delivery"
    - "pls add {substitute} as the swap, put all in {packing} and come later, {preferred slot}"
  offers:
    - "We're out of {out of stock product}. Would {substitute} be all right?"
    - "There's a van free at {preferred slot}, packed in {packing}. Take it?"
  idle:
    - "let me think about a substitute"
    - "the driver {@first name} is always lovely"
    - "got people over {@date}, bit stressed"
    - "do you charge more if the swap is dearer"
  notices:
    - "Your shopping is being picked at our {@city} store."
    - "Our phone lines close at {@time}."
  reasons:
    bad swap:
      describe: unhappy with a replacement product
      says: ["who thought that was a sensible swap", "I'm allergic to what you sent instead", "don't want the alternative"]
    move delivery:
      describe: wants another delivery time
      says: ["won't be home for the van", "need to shift my slot", "can shopping come other hour"]
    spoiled food:
      describe: food arrived bad or out of date
      says: ["everything frozen has melted", "the fruit's mouldy", "this is past its date already"]
    add to basket:
      describe: wants to add to a placed order
      says: ["forgot something", "too late to add a few bits?", "need to top up my order"]

- domain: snack box subscription move
  about: account help for a monthly snack box
  slots:
    oldAddress:
      describe: [previous address, where the boxes have been going until now]
      fill: street address
      ask: ["Where do the boxes go at present?", "Which address are you leaving?"]
      tell: ["we've left {}", "I used to live at {}", "stop sending to {}"]
    newAddress:
      describe: [new address, where the boxes should go in future]
      fill: street address
      ask: ["Where are you moving to?", "Where should future boxes go?"]
      tell: ["I'm at {} now", "just got the keys to {}", "send them to {} from here on"]
    pauseFrom:
      describe: [pause start, the first day on which no boxes should ship]
      fill: date
      ask: ["When should the break begin?", "From when shall we hold your boxes?"]
      tell: ["stop them starting {}", "I go away {}", "the break should begin {}"]
    resumeOn:
      describe: [pause end, the day when shipments should begin again]
      fill: date
      ask: ["When shall we restart?", "When are you back?"]
      tell: ["start up again {}", "I'm back {}", "switch it back on {}"]
    boxName:
      describe: [subscribed box, which of our themed selections the member gets]
      fill: [Tokyo Treats, Vegan Crunch, protein box, Sweet and Salty, kids lunchbox mix, Around the World, Chilli Club]
      ask: ["Which box do you get?", "What are you subscribed to?"]
      tell: ["I get the {}", "I'm on the {} plan", "been having the {} for ages"]
    dislikes:
      describe: [ingredient to leave out, what the member never wants to find in a box]
      fill: [peanuts, liquorice, anything with coconut, raisins, seaweed, white chocolate, artificial sweeteners]
      ask: ["Anything we should leave out?", "What don't you eat?"]
      tell: ["no more {} please", "can't stand {}", "{} always ends up in the bin"]
    frequency:
      describe: [shipping frequency, how often a box should come]
      values: {weekly: [weekly, every week], fortnightly: [fortnightly, every other week], monthly: [monthly, once a month]}
      ask: ["How often would you like it?", "Weekly, fortnightly or monthly?"]
      tell: ["send it {}", "{} is plenty", "I want a box {}"]
  messages:
    - "moving from {oldAddress} to {newAddress}, I get the {boxName}"
    - "My box should go to {newAddress}. Whoever lives at {oldAddress} now is eating my snacks."
    - "hold it from {pauseFrom} until {resumeOn}"
    - "I'm home again {resumeOn}, flying out to {@country} {pauseFrom}, nothing in between pls"
    - "Love the {boxName} but enough with {dislikes}. And make it {frequency}"
    - "{@first name} my flatmate is allergic so skip {dislikes}, we live now in {newAddress}"
  offers:
    - "I can pause from {pauseFrom} and restart {resumeOn}. OK?"
    - "Would you like the {boxName} sent {frequency}?"
  idle:
    - "I don't know the new address by heart"
    - "my office at {@street address} gets them too, that's how I heard of you"
    - "those wasabi things were amazing"
    - "is the packaging recyclable"
  notices:
    - "Changes take up to {@duration} to show on your account."
    - "Our next theme will be announced {@date}."
  reasons:
    moving house:
      describe: needs boxes sent elsewhere
      says: ["I'm moving", "need to update where it goes", "new flat, same snacks please"]
    pause:
      describe: wants a temporary break
      says: ["going travelling for a bit", "can I skip a few", "cupboard's full, need a breather"]
    cancel:
      describe: wants to end the subscription
      says: ["I'm done, close it", "how do I unsubscribe for good", "no more boxes ever thanks"]
    tastes:
      describe: wants different contents
      says: ["I don't like half of what you send", "can I tweak what goes in", "same stuff every time, bored"]

- domain: loyalty card merge
  about: member services of a department store's points scheme
  slots:
    first name:
      describe: [given name, what the member is called by friends]
      fill: first name
      ask: ["Your first name?", "What's your given name?"]
      tell: ["call me {}", "first name's {}", "hi, {} here"]
    last name:
      describe: [surname, the family name on the membership]
      fill: last name
      ask: ["And your surname?", "What family name is it under?"]
      tell: ["surname {}", "it's under Mrs {}", "my family name is {}"]
    membership to keep:
      describe: [surviving member number, the account that should receive all the points]
      fill: "code:####-#####"
      ask: ["Which membership do you want to keep?", "Where should the points go?"]
      tell: ["keep {}", "put everything on {}", "{} is the one I actually use"]
    membership to close:
      describe: [member number to retire, the spare account that should be emptied and shut]
      fill: "code:####-#####"
      ask: ["Which one should we close?", "What's the number of the spare account?"]
      tell: ["get rid of {}", "take the points off {}", "{} was opened by mistake"]
    home branch:
      describe: [usual store, the shop where the member goes most often]
      fill: [Riverside Mall, Castle Street, Northgate, the airport outlet, Kings Cross Retail Park, Old Town, Westfield Road]
      ask: ["Which is your usual store?", "Where do you shop most?"]
      tell: ["I mostly go to {}", "{} is my local", "always shopping at {}"]
    reward:
      describe: [reward wanted, what the member would like to spend points on]
      fill: [cinema tickets, free coffee, spa day for two, gift wrapping, cast iron casserole, charity donation, perfume sample set]
      ask: ["Which reward are you after?", "What would you like to redeem?"]
      tell: ["I'm saving for the {}", "want to cash them in for the {}", "got my eye on the {}"]
    newsletter:
      describe: [marketing opt-in, whether the member agrees to get promotional mail]
      true: ["do send me the offers", "sign me up for the emails"]
      false: ["no junk mail", "leave me off the mailing list"]
      ask: ["Would you like our newsletter?", "May we send you offers?"]
  messages:
    - "{first name} {last name}, I shop at {home branch}"
    - "It'll be filed as {last name}, {first name}. I'd like the {reward} please"
    - "move my points from {membership to close} to {membership to keep}"
    - "{membership to keep} stays, {membership to close} goes. then I should have enough for the {reward}"
    - "{@first name} on the till at {home branch}, my local, signed me up again so now there's a useless {membership to close}"
    - "Good day, I am Mr {last name}, member for {@duration}, all points onto {membership to keep} kindly"
  offers:
    - "Shall I fold {membership to close} into {membership to keep}?"
    - "You could pick up the {reward} at {home branch}. Interested?"
  idle:
    - "can't remember which last name I signed up with"
    - "my friend {@person} has thousands of points"
    - "what's a point even worth"
    - "one sec, digging through my purse"
  notices:
    - "You're chatting with {@first name} from member services."
    - "Double points weekend begins {@date}."
  reasons:
    merge:
      describe: has two memberships and wants one
      says: ["I seem to be a member twice", "can you combine my accounts", "points are split in two places"]
    missing points:
      describe: a purchase earned nothing
      says: ["my last shop didn't count", "forgot to scan at the till", "points never showed up"]
    redeem:
      describe: wants to spend points
      says: ["how do I use what I've collected", "time to treat myself with my points", "want claim a prize"]
    expired points:
      describe: points lapsed
      says: ["my total dropped to zero", "nobody told me they expire", "can you bring back lapsed points"]

- domain: marketplace dispute
  about: resolution centre of a second-hand marketplace
  slots:
    buyer_handle:
      describe: [buyer's username, the account that paid for the goods]
      fill: username
      ask: ["What's the buyer's username?", "Which account made the purchase?"]
      tell: ["I bought it as {}", "{} is the one who paid", "the winning bid came from {}"]
    seller_handle:
      describe: [seller's username, the account that listed the goods]
      fill: username
      ask: ["Who was selling it?", "Which account listed it?"]
      tell: ["got it from {}", "{} listed it", "my money went to {}"]
    price_paid:
      describe: [amount paid, what the goods cost the purchaser]
      fill: money
      ask: ["How much did you pay?", "What did it sell for?"]
      tell: ["it cost me {}", "I forked out {}", "won it for {}"]
    refund_asked:
      describe: [refund amount, how much the customer wants to get back]
      fill: money
      ask: ["How much do you want back?", "What refund would settle it?"]
      tell: ["I want {} back", "{} off and I'll keep it", "would settle for {}"]
    listing:
      describe: [listing title, the thing that was advertised for sale]
      fill: [vintage film camera, Lego castle, oak rocking chair, signed football shirt, road bike 54cm, turntable, bundle of baby clothes]
      ask: ["Which listing is this about?", "What was the item?"]
      tell: ["it's over the {}", "the ad was for the {}", "I bid on the {}"]
    complaint:
      describe: [what is wrong, how the goods differ from the advert]
      fill: [obvious fake, reeks of smoke, parts missing, scratched all over, much smaller than described, doesn't work, badly glued back together]
      ask: ["What's the matter with it?", "How does it differ from the ad?"]
      tell: ["my issue is this: {}", "ad said mint, reality: {}", "unpacked it and, well, {}"]
    contacted_seller:
      describe: [seller contacted, whether the customer has already tried to sort it out directly]
      true: ["I've messaged them three times", "already wrote to the seller"]
      false: ["haven't spoken to them yet", "I came straight to you"]
      ask: ["Have you contacted the seller?", "Did you try messaging them first?"]
  messages:
    - "I'm {buyer_handle} and {seller_handle} sold me the {listing}. {complaint}."
    - "{seller_handle} ripped me off, check my account {buyer_handle}"
    - "paid {price_paid}, want {refund_asked} back, {complaint}"
    - "I think {refund_asked} is fair to return out of the {price_paid} I spent on the {listing}"
    - "New ones go for {@money} so {price_paid} seemed a bargain, until I saw it: {complaint}"
    - "{@username} warned me in the forum but I bought the {listing} off {seller_handle} anyway"
  offers:
    - "{seller_handle} is willing to return {refund_asked}. Do you accept?"
    - "Is this the {listing} that sold for {price_paid}?"
  idle:
    - "can the seller see what I write here"
    - "haven't decided on a refund amount"
    - "I've been on this site {@duration} without a problem"
    - "uploading photos now"
  notices:
    - "The other party has {@duration} to respond."
    - "Dispute {@code:D######} is now open."
  reasons:
    not as described:
      describe: goods differ from the listing
      says: ["the photos were a lie", "nothing like the ad", "seller was not honest about condition"]
    never shipped:
      describe: the seller has not sent the goods
      says: ["paid and they've gone silent", "still not marked as posted", "took my money, sent nothing"]
    unfair review:
      describe: wants feedback removed
      says: ["they left me a revenge rating", "take that one star down", "that feedback is untrue"]
    withdraw dispute:
      describe: wants to close a case
      says: ["we've sorted it between us", "drop my claim please", "all good now, close the case"]

- domain: wholesale cafe supplies
  about: trade desk of a catering wholesaler
  slots:
    bill-to:
      describe: [company invoiced, the business that pays for the goods]
      fill: company
      ask: ["Which company do we invoice?", "Who's paying for this?"]
      tell: ["invoice {}", "{} is footing the bill", "charge it to {}"]
    ship-to:
      describe: [company receiving, the business at whose premises the goods are unloaded]
      fill: company
      ask: ["Which business is it going to?", "Who takes the delivery?"]
      tell: ["drop it at {}", "the pallet goes to {}", "{} will be receiving"]
    qty-ordered:
      describe: [cases ordered, how many cases were asked for on the order]
      fill: "number:20-90"
      ask: ["How many cases did you order?", "What quantity is on your order?"]
      tell: ["we asked for {} cases", "our order was for {}", "should have been {}"]
    qty-received:
      describe: [cases received, how many cases actually came off the lorry]
      fill: "number:2-40"
      ask: ["How many arrived?", "What did you count in?"]
      tell: ["only {} turned up", "we counted {} off the truck", "driver left us {}"]
    product-line:
      describe: [product, which goods the order is about]
      fill: [12oz paper cups, espresso beans, napkins, vanilla syrup, wooden stirrers, compostable salad boxes, UHT barista milk]
      ask: ["Which product?", "What line is this about?"]
      tell: ["it's the {}", "we're low on {}", "regarding our {}"]
    dock-note:
      describe: [unloading instruction, what the driver should do on reaching the premises]
      fill: [use the rear gate, ring the kitchen bell, reverse into bay 3, ask for the duty manager, tail lift needed, call ahead, stack by the freezer]
      ask: ["Any instructions for the driver?", "What should he do on arrival?"]
      tell: ["tell the driver {}", "on arrival, {}", "note for unloading: {}"]
    terms:
      describe: [payment terms, when and how the trade customer settles up]
      values: {prepaid: [prepayment, pro forma], cod: [cash on delivery, COD], net30: [net 30, thirty days credit]}
      ask: ["Which payment terms?", "Prepaid, COD or net 30?"]
      tell: ["we'll do {}", "put it on {}", "accounts want {}"]
  messages:
    - "{bill-to} pays, goods go to {ship-to}, {terms}"
    - "Deliver to our franchisee {ship-to} ({dock-note}) and send the bill to {bill-to}"
    - "ordered {qty-ordered} cases of {product-line}, got {qty-received}"
    - "{qty-received} on the pallet. {qty-received}! We were meant to have {qty-ordered}."
    - "We never had this with {@company}. Need the {product-line} and for the driver: {dock-note}"
    - "hi {@first name}, only {qty-received} of the {product-line} reached {ship-to}"
  offers:
    - "Shall I invoice {bill-to} on {terms}?"
    - "The docket shows {qty-received} delivered of {qty-ordered}. Does that match your count?"
  idle:
    - "I'll check the payment terms with our bookkeeper"
    - "we do about {@number:100-400} coffees a day"
    - "{@company} keeps trying to poach us"
    - "customer at the counter, hold on"
  notices:
    - "Your account manager {@person} is back {@date}."
    - "Our trade catalogue has just been updated."
  reasons:
    short delivery:
      describe: got fewer cases than ordered
      says: ["delivery's light again", "the count doesn't match the docket", "we've been shorted"]
    trade account:
      describe: wants to open a business account
      says: ["how do we become a trade customer", "opening a cafe and need a supplier", "want to register my business"]
    volume price:
      describe: asks for a bulk discount
      says: ["what's your best price by the pallet", "any break if we buy more", "can you sharpen these rates"]
    statement:
      describe: needs copies of billing papers
      says: ["need our statement for year end", "resend the invoices please", "accountant is chasing paperwork"]

- domain: same-day courier
  about: booking chat of a city bike and van courier
  slots:
    pickup addr:
      describe: [collection address, the place where the rider fetches the package]
      fill: street address
      ask: ["Where do we collect?", "Where is the package now?"]
      tell: ["grab it from {}", "it's sitting at {}", "collection is at {}"]
    drop addr:
      describe: [destination address, the place the package has to end up]
      fill: street address
      ask: ["Where is it going?", "What's the drop-off address?"]
      tell: ["take it to {}", "it needs to reach {}", "they're waiting for it at {}"]
    sender tel:
      describe: [sender's phone, number to call at the collection end]
      fill: phone
      ask: ["What's your own number?", "Which number do we ring at collection?"]
      tell: ["ring me on {} when you come for it", "I'm the sender, {}", "whoever hands it over is on {}"]
    receiver tel:
      describe: [receiver's phone, number to call at the far end]
      fill: phone
      ask: ["What's the receiver's number?", "Who do we ring at the drop-off?"]
      tell: ["the person getting it is on {}", "call {} at the other end", "my client will answer {} to take it in"]
    contents:
      describe: [package contents, what is being carried]
      fill: [signed contracts, house keys, wedding cake, two framed prints, laptop, fabric samples, spare part for a boiler]
      ask: ["What are we carrying?", "What's in it?"]
      tell: ["it's just the {}", "I'm sending the {}", "inside is the {}"]
    handling:
      describe: [handling note, how the package must be treated on the way]
      fill: [keep upright, do not bend, fragile, keep out of the rain, nothing stacked on top, keep cool, carry with two hands]
      ask: ["Any special handling?", "How should we treat it?"]
      tell: ["mark it {}", "important, {}", "rider needs to know: {}"]
    vehicle:
      describe: [vehicle type, what kind of transport the job calls for]
      values: {bicycle: [bicycle, pushbike], motorbike: [motorbike, scooter], van: [van, small truck]}
      ask: ["Bicycle, motorbike or van?", "What should we send?"]
      tell: ["send a {}", "a {} will do", "it'll need a {}"]
  messages:
    - "{pickup addr} to {drop addr}, {contents}, asap"
    - "I need the {contents} at {drop addr}. Left it all at {pickup addr} like a fool. Send a {vehicle}"
    - "me {sender tel}, them {receiver tel}"
    - "Ring {receiver tel} when dropping off and {sender tel} if you can't find me for the collection"
    - "last guy broke something {@past date} so please, {handling}. It's the {contents}"
    - "Our head office is {@street address} but collect from {pickup addr}, by {vehicle}, {handling}"
  offers:
    - "I have a {vehicle} near {pickup addr}. Shall I send it?"
    - "Same as last time, to {drop addr}, calling {receiver tel} on arrival?"
  idle:
    - "waiting for them to text me the drop address"
    - "I tried {@phone} and got your hold music"
    - "are parcels insured"
    - "still taping it up"
  notices:
    - "Dispatch can be reached on {@phone} until {@time}."
    - "We're busier than usual because of the rain."
  reasons:
    book job:
      describe: wants something carried today
      says: ["need a courier now", "can you get something across town", "urgent package to go"]
    quote:
      describe: asks what a job would cost
      says: ["how much do you charge", "just after a price", "what are your rates like"]
    proof of delivery:
      describe: wants evidence of the handover
      says: ["who signed for it", "they claim it never came, got a photo?", "need the POD"]
    cancel job:
      describe: no longer needs the courier
      says: ["call off the collection", "I'll take it myself after all", "scrap that booking"]

- domain: ring engraving
  about: workshop enquiries of a high-street jeweller
  slots:
    inner_text:
      describe: [inside engraving, the words hidden on the side that touches the finger]
      fill: ["Always yours", "To the moon and back", "forever", "Put it back on", "My best friend", "Amor vincit omnia", "You and me"]
      ask: ["What goes on the inside?", "Any hidden inscription?"]
      tell: ["inside put {}", "{} where only she'll see it", "against the skin it should say {}"]
    outer_text:
      describe: [outside engraving, the words on the face of the band that everyone sees]
      fill: ["Courage", "J and M", "Carpe diem", "Class of 2024", "forever", "Love you more", "Home is wherever you are"]
      ask: ["What goes on the outside?", "What should the visible side say?"]
      tell: ["outside should read {}", "{} on the top for all to see", "round the outer edge write {}"]
    drop_off_day:
      describe: [hand-in date, when the customer brings the ring to the shop]
      fill: date
      ask: ["When can you bring it in?", "Which day will you leave it with us?"]
      tell: ["I'll bring it in {}", "can leave it with you {}", "popping by with it {}"]
    collect_day:
      describe: [collection date, when the customer wants the finished ring back]
      fill: date
      ask: ["When do you need it back?", "Which day will you collect?"]
      tell: ["need it back {}", "I'd fetch it {}", "has to be finished {}"]
    metal:
      describe: [ring metal, what the band is made from]
      values: {gold: [gold, yellow gold], silver: [silver, sterling], platinum: [platinum]}
      ask: ["Which metal is it?", "Gold, silver or platinum?"]
      tell: ["it's {}", "a plain {} band", "made of {} I believe"]
    polish:
      describe: [add polishing, whether the ring should also be cleaned and buffed]
      true: ["give it a shine while you're at it", "a polish too please"]
      false: ["leave the scratches, I like them", "don't buff it"]
      ask: ["Shall we polish it as well?", "Would you like it buffed?"]
  messages:
    - "{inner_text} on the inside, {outer_text} on the outside"
    - "I'd like {outer_text} showing, and then secretly underneath {inner_text}. It's {metal}."
    - "if I hand it in {drop_off_day} can I have it back {collect_day}"
    - "Must have it on my finger {collect_day}, earliest I can get it to you is {drop_off_day}"
    - "It was my gran {@first name}'s, {metal}, I want {inner_text} inside"
    - "proposing {@date}!! so I collect {collect_day}, with {outer_text} on the face"
  offers:
    - "Bring it {drop_off_day} and collect {collect_day}. Suit you?"
    - "There's room inside for {inner_text}. Shall we go with that?"
  idle:
    - "still arguing about the outer text"
    - "it was valued at {@money} once"
    - "is it done by hand or laser"
    - "I'm so nervous about this"
  notices:
    - "{@first name} has been our engraver for many years."
    - "Engraved pieces can't be returned."
  reasons:
    engrave:
      describe: wants an inscription
      says: ["can you put words on a ring", "I'd like it personalised", "do you do inscriptions"]
    resize:
      describe: the ring does not fit
      says: ["it keeps slipping off", "can't get it over my knuckle", "needs making smaller"]
    misspelling:
      describe: an engraving has a mistake
      says: ["you spelt it wrong", "there's a letter missing on my ring", "that's not what I asked you to write"]
    valuation:
      describe: wants to know what a piece is worth
      says: ["what's it worth", "insurer wants an appraisal", "can someone value this"]
