- domain: running shoe exchange
  slots:
    order_no: [code, reference of the original purchase, order number]
    size_received: [number, shoe size the customer has now, size that was sent]
    size_wanted: [number, shoe size to send instead, new size]
    model: [text, which shoe it is, product name]
    brand: [company, maker of the shoes, label]
    width: [narrow/regular/wide, fit of the replacement pair, width fitting]
    worn: [boolean, whether the shoes have been used outdoors, already worn outside]
  chats:
    - |
      U: hiya, my [brand|Saucony] [model|Peregrine 14] turned up and my toes are jammed right against the end. theyre a [size_received|9]
      S: Ouch. What shall we try this time?
      U: [size_wanted|9.5]
      S: Have they been further than your living room?
      U: only up and down the stairs {worn=no}
      S: Good. There's a long number at the top of the packing slip, can you read it out?
      U: hang on the dog's got it
      S: No rush!
      U: [order_no|RS-448120]. slightly chewed
    - |
      S: Returns desk, how can I help?
      U: I need a [size_wanted|42] rather than the [size_received|44] you shipped, order [order_no|7710355]
      S: We only have that in the broad fitting at the moment. Would that do? {width=wide}
      U: how much broader is it
      S: About four millimetres across the forefoot.
      U: oh that's nothing, go on then {accept}
      S: Done. Anything else?
      U: I should confess I did one parkrun in them {worn=yes}
    - |
      U: Do you do swaps on sale items?
      S: We do, within 30 days. Which pair is it?
      U: the [model|Cloud Drifter] ones, I think [brand|Altra] makes them
      S: And what's printed on the tongue?
      U: says [size_received|six]. I'd like a seven, no make that [size_wanted|seven and a half]
      S: Slim, standard or roomy?
      U: not the slim one whatever you do
      S: So either of the other two?
      U: ordinary is best i guess {width=regular}
    - |
      S: To confirm, we're taking back a [size_received|10] and sending an [size_wanted|11] in the narrow fit. {width=narrow}
      U: yes except send [size_wanted|10.5], eleven was like a boat in the shop {accept}
      S: Updated. That one is out of stock until March.
      U: ugh. leave the new size blank for now, I'll have a think {size_wanted=}
      S: Sure. Should I keep the narrow fit on the request?
      U: honestly any fit is ok if it gets here sooner {width=dontcare}
      S: Noted.
      U: cheers
- domain: missing parcel claim
  slots:
    tracking: [code, the carrier's number for following the parcel, tracking id]
    claim ref: [code, number of a complaint already opened, case id]
    sender: [person, who posted the parcel, name of shipper]
    addressee: [person, who the parcel was meant for, recipient]
    posted: [date, day it was handed in, date sent]
    due: [date, day it should have arrived, promised delivery date]
    contents: [text, what is inside, goods in the box]
    value: [money, what the goods are worth, declared worth]
  chats:
    - |
      U: I mailed a [contents|hand knitted blanket] to my niece [addressee|Oona Kallio] on [posted|12 December] and she has seen nothing. Three weeks!
      S: I'm sorry. When were you told it would get there?
      U: the girl at the counter said [due|the 15th]
      S: And you are?
      U: Mrs [sender|Helmi Kallio], the one who paid £9.40 postage for nothing
      S: What would it cost to replace?
      U: The wool alone was [value|£85].
    - |
      S: Please enter the barcode digits from your receipt.
      U: i already complained, they gave me [claim ref|CL-90217]
      S: Thank you. I still need the barcode.
      U: [tracking|JD0146 0022 871]
      S: That item was last scanned in Derby on 2 January.
      U: ok and what does that mean
      S: It hasn't left the hub. What are we looking for?
      U: brown box with [contents|two camera lenses], about [value|600 euros] all together
    - |
      U: hello i am [addressee|Bao Nguyen] i wait package from my brother [sender|Minh], must come [due|last Tuesday]
      S: Do you know when he dropped it off?
      U: no idea sorry
      S: I've found one handed in on [posted|28/12] under [tracking|RR552901337VN]. Is that yours?
      U: yes yes this one {accept}
      S: We can pay a flat $50 if it isn't found.
      U: is too little, the things cost [value|$140]
    - |
      S: Your claim lists [contents|books] worth [value|£30]. Correct?
      U: the thirty is right but it was [contents|sheet music] {accept}
      S: Amended. Whose name is on the label?
      U: [addressee|Fergus Doyle]. not me, I'm just the one who sent it
      S: Thanks. We'll start a search.
      U: wait he's just texted, it was behind his bins. scrap all of that {contents=} {value=} {addressee=}
      S: Glad it turned up.
      U: sorry for wasting your time lol
- domain: coffee bean subscription
  slots:
    current_blend: [text, coffee being delivered at present, old coffee]
    next_blend: [text, coffee to switch to, new coffee]
    bags: [1/2/3/4, bags per delivery, how many bags]
    grind: [whole bean/filter/espresso/cafetiere, how the coffee is ground, grind type]
    pause_from: [date, first day with no deliveries, break starts]
    resume_on: [date, when deliveries begin again, break ends]
    decaf: [boolean, caffeine free wanted, decaffeinated or not]
  chats:
    - |
      U: bit bored of the [current_blend|House Roast] tbh, what else have you got
      S: Happy to help! Here are three **popular picks** this month:\n\n1. Sidamo Sunrise, floral with a hint of peach\n2. Night Porter, very dark and smoky\n3. Huila Reserve, caramel and red apple\n\nAll cost the same as your present plan, and you can switch back at any time. Which one sounds good?
      U: the smoky one {next_blend=Night Porter}
      S: How do you brew it?
      U: got my own grinder so leave them as they are {grind=whole bean}
      S: And how much each time?
      U: a single bag does me {bags=1}
    - |
      U: We're away from [pause_from|Feb 3] and back [resume_on|Feb 21], please don't leave coffee on the step
      S: That's held. Anything else?
      U: do you do a decaf?
      S: Yes, a Swiss water Peruvian.
      U: good to know, thanks
      S: You're welcome.
      U: oh hang on we've extended the trip, start it up again on the [resume_on|28th]
    - |
      S: Hi! What would you like to change?
      U: put me on [next_blend|Monsoon Malabar] instead of [current_blend|kenya aa] and double it to two packs {bags=2}
      S: Shall I mill it for a French press as usual? {grind=cafetiere}
      U: nope, santa brought a Gaggia, so fine enough for that {grind=espresso}
      S: Lucky you. Full strength?
      U: god yes, I need the caffeine {decaf=no}
      S: All saved.
      U: ta
    - |
      U: need a break, cupboard is overflowing
      S: I can stop things from [pause_from|next Monday] and restart on [resume_on|1 March]. OK?
      U: stopping then is fine but I can't say when I'll want more {pause_from=next Monday}
      S: That's alright. When it restarts, the same amount?
      U: four was way too many. three {bags=3}
      S: Noted.
      U: and make it the no caffeine kind, I'm not sleeping. actually don't bother with the break, I'll give the spare to my sister {decaf=yes} {pause_from=}
- domain: washing machine warranty
  slots:
    serial: [code, number stamped on the appliance, serial no]
    policy: [code, number of the extended cover, warranty certificate id]
    make: [company, who manufactured it, brand]
    retailer: [company, shop it was bought from, seller]
    bought: [date, day of purchase, when bought]
    broke: [date, when the trouble began, date of failure]
    fault: [text, what is going wrong, symptom]
    has receipt: [boolean, customer can show proof of purchase, receipt kept]
  chats:
    - |
      U: My [make|Beko] [fault|won't drain] and I have three kids and a mountain of PE kit
      S: Oh no. How long has it been like that?
      U: since [broke|Saturday]
      S: Where did you get it, and roughly when?
      U: [retailer|Currys], would've been [bought|May 2025]
      S: Still got the paperwork?
      U: somewhere... yep found it in the drawer {has receipt=yes}
    - |
      S: Open the door and read me what's on the sticker.
      U: theres two things. 1400rpm and then [serial|WM72-004918K]
      S: That's the one. Did you take out the five year plan?
      U: yes its [policy|EXT/55102]
      S: That plan runs until 9 August 2029.
      U: oh good
      S: What's it doing?
      U: [fault|loud banging on spin], like a brick in there
    - |
      U: Got a [make|Miele] off [retailer|Hartley Electrical] on [bought|03.11.2026] and by [broke|Christmas Eve] it was [fault|leaking from the door].
      S: Do you have the invoice?
      U: Binned it, unfortunately. {has receipt=no}
      S: A bank statement will do instead.
      U: Would a photo of it be enough?
      S: It would.
      U: Right. And I misspoke, the shop was [retailer|AO], Hartley only plumbed it in.
    - |
      S: I have a [make|Bosch] registered to you, serial [serial|FD0308-771]. Is that the one playing up?
      U: no that's the dishwasher {decline}
      S: Who makes the washer?
      U: [make|haier]. it shows [fault|error E4]
      S: And the number on your cover letter?
      U: 88-20451, sorry no, [policy|88-20415]
      S: Thanks.
      U: take the error thing off, that was just the tap being shut. i'll ring back about the real problem {fault=}
- domain: supermarket delivery slot
  slots:
    day: [date, when the groceries should come, delivery day]
    not_before: [time, earliest the van may arrive, window start]
    not_after: [time, latest the van may arrive, window end]
    drop: [text, the product to take out of the basket, item removed]
    add: [text, the product to put in the basket, item added]
    subs: [boolean, allow substitutes for sold out goods, swaps ok]
    packing: [paper bags/crates/no bags, how the shopping is packed, bagging]
  chats:
    - |
      U: can u shift my shop to [day|thursday], im not home till [not_before|6]
      S: Sure. How late is too late?
      U: baby goes down at [not_after|half 8] so before that
      S: If something's sold out may the picker choose an alternative?
      U: last time i got lemons for lemonade so absolutely not {subs=no}
      S: Understood!
      U: also lose the [drop|oat milk] and stick in some [add|nappies]
    - |
      S: Your driver can come [day|tomorrow] between [not_before|7am] and [not_after|9am]. Shall I lock that in?
      U: is there a charge for that one?
      S: It's £2.50.
      U: fine, book it {accept}
      S: How would you like it packed?
      U: loose is fine I'll bring my own to the door {packing=no bags}
      S: Great.
      U: have a nice evening
    - |
      U: I forgot [add|self raising flour]
      S: Added. Sadly we've had to cancel Monday's run. What other day works?
      U: Not Wednesday, that's bridge.
      S: There is room on Tuesday or Friday.
      U: The earlier of the two please, any time up to [not_after|1 o'clock]. {day=Tuesday}
      S: And from when?
      U: I'm up with the birds, makes no odds to me {not_before=dontcare}
    - |
      U: want [add|brown rice] in place of the [drop|basmati], and delivery [day|Sat 9th] or failing that sunday, [not_before|10:00]-[not_after|14:00]
      S: Saturday's free. I'll put it in returnable boxes and allow replacements, as last time. {packing=crates} {subs=yes}
      U: replacements yes, but paper please, nowhere to keep those boxes {subs=yes} {packing=paper bags}
      S: Done.
      U: turns out my flatmate might do the unpacking so forget the 2pm cutoff {not_after=}
      S: Removed. Your total is £63.18.
      U: k
- domain: flat pack missing parts
  slots:
    product: [text, the piece of furniture, what was bought]
    part: [text, the bit that is missing, spare needed]
    n_expected: [number, how many the manual lists, quantity there should be]
    n_found: [number, how many were in the box, quantity received]
    first: [person, customer's given name, forename]
    last: [person, customer's family name, surname]
    get_by: [post/store pickup/courier, how the spares reach the customer, fulfilment]
  chats:
    - |
      U: halfway through building the [product|Norrvik wardrobe] and there's [n_found|six] [part|cam locks] where the picture shows [n_expected|eight]
      S: Sorry about that! Who shall I address the packet to?
      U: [first|Priyanka] [last|Rao]
      S: Mail takes five days, or you can fetch them today.
      U: i'll drive over, can't live with this on the floor {get_by=store pickup}
      S: They'll be at the service counter.
      U: lifesaver
    - |
      S: What's short?
      U: [part|wooden dowels], step 14
      S: How many did you get?
      U: [n_found|11]
      S: And the booklet calls for?
      U: [n_expected|16]. it's the [product|bunk bed] btw, not the desk on the same order
      S: Thanks. Family name?
      U: [last|Okonkwo-Hale] with a hyphen
    - |
      U: This is [first|Gunnar]. Should there be a wall bracket with these things?
      S: Tall units come with two. Which do you have?
      U: The [product|corner bookcase]. Then I am missing the [part|wall brackets], I got [n_found|zero].
      S: I can pop them in the mail. {get_by=post}
      U: Our post is hopeless. Send a van or a bike please. {get_by=courier}
      S: Of course. Gunnar what?
      U: [last|Lindqvist], like on the invoice
    - |
      S: So that's [part|drawer runners] for [first|Maria] [last|Santos], with [n_found|2] in the carton out of [n_expected|4].
      U: it's [first|Mariah] with an h, rest is good {accept}
      S: How do you want to get them?
      U: whichever way, really {get_by=dontcare}
      S: OK.
      U: oh and i recounted, there was one more under the foam so i have [n_found|3]
      S: Then one is on its way.
      U: great thx
- domain: price match request
  slots:
    item: [text, product the price match is about, article]
    paid: [money, what the customer was charged by us, our price]
    seen for: [money, the lower price found elsewhere, competitor price]
    rival: [company, the other shop, competitor]
    purchase date: [date, when it was bought from us, day of sale]
    payout: [original payment/store credit/voucher, how the difference is given back, refund form]
    in stock there: [boolean, whether the other shop has it available, rival has stock]
  chats:
    - |
      U: You lot took [paid|£329] off me for a [item|robot vacuum] and now [rival|Argos] has it at [seen for|£279]. Not impressed.
      S: We can look at that. When did you buy?
      U: [purchase date|Boxing Day]
      S: Could you actually order one from them today?
      U: it says 14 left so yes {in stock there=yes}
      S: Then you're owed £50. May I add it to your shop balance? {payout=store credit}
      U: No. Back where it came from, thank you. {payout=original payment}
    - |
      U: do you match amazon
      S: Only if it's sold by them directly. Where did you see it?
      U: actually the cheapest was [rival|Tekno Depot]
      S: At what?
      U: [seen for|89.99] plus 5 shipping
      S: And your receipt says?
      U: [paid|a hundred and ten dollars]
    - |
      S: I see an [item|air fryer] bought on [purchase date|Dec 30] for [paid|€149]. Is this about that?
      U: thats the one {accept}
      S: Is the other store able to ship it?
      U: sold out now but it was there this morning for [seen for|€119] {in stock there=no}
      S: As a goodwill gesture I could email a coupon for the difference. {payout=voucher}
      U: does it expire
      S: After twelve months.
      U: alright I'll have it {accept}
    - |
      U: I buy [item|baby monitor] [purchase date|yesterday], my friend pay only [seen for|45 pounds] in [rival|Boots] and me [paid|60]
      S: How would you like the difference?
      U: for me is same {payout=dontcare}
      S: I'm checking their site. Theirs is the model without a camera.
      U: ah so is different. then forget that shop and that price, I search again {rival=} {seen for=}
      S: You have 14 days to claim.
      U: ok thank you very much
- domain: florist order change
  slots:
    buyer: [person, the customer who ordered, your name]
    for_whom: [person, who receives the flowers, recipient]
    bouquet: [text, the arrangement, flowers chosen]
    card_text: [text, words written on the card, greeting]
    was_date: [date, delivery day originally booked, old date]
    new_date: [date, delivery day wanted now, changed date]
    vase: [boolean, include a vase, vase added]
  chats:
    - |
      U: Hi it's [buyer|Callum Reid], I've got [bouquet|white lilies] going to my gran on [was_date|the 8th] but she's in Tenerife till the 10th
      S: When shall we go instead?
      U: [new_date|the 11th], give her a day to unpack
      S: And gran's name?
      U: [for_whom|Morag]
      S: Would she like something to stand them in, for £8? {vase=yes}
      U: she owns about forty {vase=no}
    - |
      S: Petal and Stem, how can I help?
      U: pls change the note to say [card_text|Sorry about the goldfish]
      S: Done. Which order is it?
      U: the one for [for_whom|Yasmin Haddad], from me, [buyer|Tariq]
      S: The tulips didn't arrive from Holland. We have pink peonies at £48 or mixed gerberas at £29.
      U: cheaper one, it was only a goldfish {bouquet=mixed gerberas}
      S: Very well.
      U: haha thanks
    - |
      U: Can you bring it forward to [new_date|this Friday]? It's down for [was_date|Jan 14] right now.
      S: Yes. The card currently reads [card_text|Happy retirement Bob]. Keep that?
      U: No card at all actually, we're all signing a big one {card_text=}
      S: Alright. Any flower preference?
      U: Nothing with carnations.
      S: Our [bouquet|Winter Meadow] has none, and comes in a glass jar. {vase=yes}
      U: Sounds lovely, do that. {accept}
    - |
      S: Who am I chatting with?
      U: [buyer|Adaeze]. do the roses come with a vase?
      S: Not as standard.
      U: hm then add one, and make them [bouquet|yellow roses] {vase=yes}
      S: What should we write?
      U: just put [card_text|thinking of you always] and address it to Dr [for_whom|Wen Li]
      S: We missed the original day, I'm afraid. When should we try again?
      U: any day, she works from home {new_date=dontcare}
- domain: marketplace buyer dispute
  slots:
    my_handle: [code, username of the person complaining, own account name]
    seller_handle: [code, username of the other party, vendor's account name]
    my_account: [private/business, type of the user's own account, own account kind]
    seller_account: [private/business, type of account the seller has, other side's account kind]
    listing: [text, the thing that was bought, listing title]
    complaint: [text, what is wrong with it, grounds for dispute]
    refund_asked: [money, how much the buyer wants back, amount claimed]
    contacted: [boolean, buyer has already written to the seller, tried the seller first]
  chats:
    - |
      U: bought a [listing|leather satchel] from [seller_handle|vintage_vera88] and its [complaint|obviously plastic]
      S: Have you raised it with them?
      U: three messages, left on read {contacted=yes}
      S: Are they a registered trader?
      U: no just some woman clearing her loft {seller_account=private}
      S: What would put it right?
      U: i paid 70 but i'd settle for [refund_asked|£40] and keep it
    - |
      S: What do you log in as?
      U: [my_handle|kofi.prints], it's our company account, the guy I bought from is only an individual {my_account=business} {seller_account=private}
      S: And what happened?
      U: The [listing|heat press] came with a [complaint|cracked top plate].
      S: The seller is proposing [refund_asked|$25] back. Shall I enter that as your claim?
      U: That's a joke. {decline}
      S: What figure, then?
      U: [refund_asked|$180]
    - |
      U: Do I have more rights if the seller is a shop?
      S: Yes, traders must accept returns for 14 days.
      U: Well they've got a VAT number and a storefront, [seller_handle|GadgetBarnUK]. Mine's just a personal login. {seller_account=business} {my_account=private}
      S: Did you message them yet?
      U: Not yet, wanted to ask you first {contacted=no}
      S: What's the trouble?
      U: [complaint|wrong colour sent]
    - |
      S: I'm opening a case from [my_handle|lulu_2001] against [seller_handle|retro-rick] over a [listing|Game Boy]. All correct?
      U: he's [seller_handle|retro-rik] no c. otherwise yep {accept}
      S: Fixed. Do you use your account for trade?
      U: yeah i resell, im registered as a sole trader {my_account=business}
      S: How much are you claiming?
      U: 50, hmm no with postage [refund_asked|54.20]
      S: Claims with an amount freeze his payout.
      U: oh dont put an amount yet then, I dont want to be nasty {refund_asked=}
- domain: magazine subscription move
  slots:
    title: [text, name of the magazine, publication]
    subscriber no: [code, number on the mailing label, customer id]
    old town: [city, where copies go now, previous town]
    new town: [city, where copies should go, town moved to]
    effective: [date, when the new address applies, from when]
    edition: [print/digital/both, form in which it is read, format]
    auto renew: [boolean, renews by itself each year, rolling subscription]
  chats:
    - |
      U: We are leaving [old town|Ludlow] after 31 years and I should hate to miss my [title|Country Beekeeper].
      S: Congratulations! Where are you off to?
      U: [new town|Berwick-upon-Tweed], to be near our daughter in Edinburgh.
      S: When do you get the keys?
      U: On the [effective|22nd of January].
      S: Would you like the app version as well as paper? {edition=both}
      U: Heavens no, paper only. {edition=print}
    - |
      S: Type the digits printed above your name on the wrapper.
      U: [subscriber no|00481 227]
      S: Thanks. You receive Chess Monthly and Slow Cook. Which one is this about?
      U: the food one {title=Slow Cook}
      S: What do you need?
      U: its still going to my ex in [old town|Tucson], i've been in [new town|Boise] for months. fix it as of [effective|today] and dont let it roll over {auto renew=no}
      S: Done. It ends in June.
      U: fine
    - |
      U: can you post abroad? moving to [new town|Porto]
      S: I'd suggest switching to **online only**, which avoids overseas postage. {edition=digital}\n\n- Each issue appears on the day of publication\n- You get the archive back to 1994\n- It works on up to three devices\n\nPaper copies to Portugal cost an extra £24 a year and often arrive two weeks late. Want me to switch you?
      U: can i read it offline
      S: Yes, once downloaded.
      U: ok switch me {accept}
      S: Should it carry on each year without asking?
      U: sure saves me remembering {auto renew=yes}
    - |
      S: I have [title|Model Rail Digest] moving from [old town|Leeds] to [new town|Hull] on [effective|1 Feb].
      U: other way round! I'm in [old town|Hull] going to [new town|Leeds] {accept}
      S: Sorry, swapped. Paper or screen?
      U: don't mind {edition=dontcare}
      S: OK.
      U: completion date's just fallen through so wipe the date, i'll let you know {effective=}
      S: Will do. Good luck.
      U: need it
- domain: gift card trouble
  slots:
    card_no: [code, long number on the gift card, voucher number]
    pin: [code, short code under the scratch panel, security digits]
    loaded: [money, amount originally put on the card, face value]
    showing: [money, balance it displays now, what is left]
    giver: [person, who bought it as a present, purchaser]
    holder: [person, who has the card now, the user's name]
    kind: [plastic/email, physical or electronic card, card form]
  chats:
    - |
      U: my uncle gave me a [loaded|$100] card and the till says [showing|$3.12]?? i never used it
      S: Let's check. What's across the back?
      U: [card_no|6034 9912 0075 4418]
      S: And beneath the silver strip?
      U: [pin|7702]
      S: Do you know your uncle's full name, so I can find the sale?
      U: [giver|Ramón Ibarra]. im [holder|Lucia] if you need that
    - |
      S: Is it one you can hold, or did it arrive in your inbox?
      U: inbox {kind=email}
      S: Who sent it?
      U: [giver|Hattie] from work, it was the secret santa so [loaded|fifteen quid]
      S: That voucher was activated on 18 December and has £15 on it.
      U: oh. so why won't it go through
      S: You need to enter the four digits too.
      U: ahh the [pin|0931] thing. got it
    - |
      U: [holder|Dmitri Volkov] here. Card [card_no|GC-77120-AB], pin [pin|4X9K], came off the rack in your store, and the site shows [showing|€0.00]. {kind=plastic}
      S: Was it meant to have [loaded|€50] on it?
      U: It was. {accept}
      S: I can reissue it electronically right now. {kind=email}
      U: I'd rather not. {decline}
      S: Then one will be posted.
      U: How long does that take?
    - |
      U: do gift cards run out
      S: After two years. How much is still on yours?
      U: [showing|22.50] out of [loaded|75]
      S: And your name please?
      U: it was bought by [giver|Siobhan Keane] but I'm her wife, [holder|Noor]
      S: Thank you. Card number?
      U: [card_no|550019283]
      S: That isn't recognised.
      U: ignore that number, I was reading my library card {card_no=}
- domain: sofa delivery rebooking
  slots:
    sales order: [code, the order reference, id of the purchase]
    earliest: [date, first day the customer can take delivery, available from]
    latest: [date, last acceptable delivery day, needed by]
    floor: [number, which storey it goes to, floor level]
    door width: [number, narrowest doorway in cm, clearance]
    room: [text, where in the home it should be put, room of choice]
    takeaway: [boolean, remove the old sofa, old one collected]
    crew: [2/3/4, how many porters to send, team size]
  chats:
    - |
      U: Decorators are in until the 12th so nothing before [earliest|the 13th], and it has to be here by [latest|the 20th] for the in-laws. Ref [sales order|SF90331].
      S: Got it. Any stairs?
      U: We're on the [floor|third], no lift, 48 steps
      S: Then I'd send three people. {crew=3}
      U: wise {accept}
      S: Shall they cart off the existing one?
      U: please, it's vile {takeaway=yes}
    - |
      S: What's the tightest gap they'll have to get through?
      U: front door is 84 but the hall one is [door width|76]
      S: It'll fit with the feet off. Where's it going?
      U: [room|conservatory]
      S: How soon could you have it?
      U: whenever you like {earliest=dontcare}
      S: Great.
      U: a pair of lads will be plenty by the way, it's all flat {crew=2}
    - |
      U: how much is it to have the old couch taken
      S: £45.
      U: hm ok
      S: Do you want it added?
      U: nah neighbour's having it. just get the new one up to the [room|loft bedroom], floor [floor|2] {takeaway=no}
      S: Is there a deadline?
      U: [latest|end of the month] at a push
    - |
      S: Order [sales order|118-2245] is set for any day from [earliest|6 Jan] to [latest|15 Jan], into the [room|lounge].
      U: can't start that early, from [earliest|9 Jan]. and it's for the [room|study]. everything else ok {accept}
      S: Changed. Doorway size?
      U: [door width|eighty one] centimetres i measured twice
      S: The fabric is delayed, so the 15th may be tight.
      U: then drop the deadline, I'd rather have the right colour {latest=}
      S: Thanks for understanding.
      U: mm
- domain: phone trade-in
  slots:
    old_device: [text, handset being handed in, trade-in phone]
    new_device: [text, handset being bought, upgrade phone]
    quoted: [money, value promised online, original estimate]
    revised: [money, value offered after inspection, final offer]
    imei: [code, identifier of the handset, IMEI]
    condition: [like new/good/scratched/broken, state of the old phone, grade]
    unlocked: [boolean, works on any network, sim free]
  chats:
    - |
      U: site said [quoted|£210] for my [old_device|Pixel 7] and now I get an email saying [revised|£95]. explain
      S: The lab noted marks on the screen. How would you describe it?
      U: it lived in a case, not a mark on it, could've come out of the shop {condition=like new}
      S: I'll ask for a second look. What were you putting the money towards?
      U: the [new_device|Galaxy S25]
      S: Thanks, you'll hear in 48 hours.
      U: I'd better
    - |
      U: want to get an [new_device|iphone 16] and give you my [old_device|iphone 11]
      S: What shape is it in?
      U: works fine, few scuffs and scrapes on the back {condition=scratched}
      S: Is it tied to a carrier?
      U: yeah stuck on verizon {unlocked=no}
      S: Dial the code on screen and tell me what comes up.
      U: [imei|35 209900 176148 1]
    - |
      S: What did the website tell you it was worth?
      U: [quoted|300 dollars]
      S: And after it was checked?
      U: they knocked off 80 so [revised|220]
      S: The report says it's an [old_device|Xperia 5] that takes any SIM. Right? {unlocked=yes}
      U: correct on both {accept}
      S: The deduction was for battery wear.
      U: would I get more if it was graded good?
    - |
      U: Do you take dead ones? My [old_device|Moto G8] went in the bath and won't turn on. {condition=broken}
      S: We do, for £10. Replacing it with anything? The Nokia G42 is £149 and the Fairphone 5 is £499.
      U: The dearer one, I like that you can mend it. {new_device=Fairphone 5}
      S: Lovely choice.
      U: Hmm, on reflection don't put me down for a new one, my son may have a spare. {new_device=}
      S: No problem. Is there a number on the SIM tray?
      U: [imei|867530041122907], tiny writing
- domain: meal kit complaint
  slots:
    recipe: [text, the dish affected, meal name]
    ingredient: [text, the foodstuff that was bad or absent, problem ingredient]
    issue: [missing/spoiled/damaged/wrong item, what happened to it, problem type]
    people: [number, portions per meal, servings]
    meals_pw: [number, dinners in each weekly box, recipes a week]
    box_date: [date, when the box came, delivered on]
    skip_next: [boolean, skip the coming box, no box next week]
  chats:
    - |
      U: opened [box_date|monday]'s box and the [ingredient|spinach] for the [recipe|saag paneer] is green slime {issue=spoiled}
      S: Yuck, sorry. I've credited £4. How many do you cook for?
      U: [people|4], two adults two teens
      S: Would you like next week off? {skip_next=yes}
      U: no keep it coming {skip_next=no}
      S: Will do.
      U: thanks for sorting it
    - |
      S: Which dinner was affected?
      U: [recipe|Korean beef tacos]
      S: And what went wrong?
      U: well there were no [ingredient|tortillas], which is kind of the point of a taco {issue=missing}
      S: Was that the delivery on [box_date|January 2]?
      U: yup {accept}
      S: Refunded. Anything else?
      U: yeah go down to [meals_pw|three] nights a week, still for [people|two] of us
    - |
      U: You sent cod where the card says [ingredient|halloumi]. I'm vegetarian. {issue=wrong item}
      S: I apologise. Was it for the Greek traybake or the harissa wraps?
      U: The latter. {recipe=harissa wraps}
      S: You're currently on five meals for two.
      U: I know what I'm on.
      S: Can I do anything more?
      U: Don't send anything next week, I need to cool off. {skip_next=yes}
    - |
      U: is it cheaper per plate with 6 portions
      S: Yes, £3.10 rather than £3.90.
      U: ok make it [people|6]. also the [ingredient|coconut milk] burst all over everything [box_date|this morning] {issue=damaged}
      S: Sorry! How many evenings should we cover?
      U: 5... no we eat out fridays, [meals_pw|4]
      S: Which dish was the tin for?
      U: cant tell, the cards are soaked
