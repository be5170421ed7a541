- domain: crowdfunded gadget pledge support
  slots:
    campaign: [text, the project that was backed, product name]
    creator: [company, the team making it, project owner]
    backer_no: [number, the user's backer number, supporter id]
    pledged: [money, amount given at the time, pledge]
    surcharge: [money, extra now being asked for postage, shipping top-up]
    first_eta: [date, delivery date originally announced, initial estimate]
    latest_eta: [date, delivery date in the newest update, revised estimate]
    wants_out: [boolean, backer wants to cancel for a refund, withdraw pledge]
  chats:
    - |
      U: I gave [creator|Orbit Labs] [pledged|$249] for the [campaign|FoldKettle], due [first_eta|March 2025], and they're now saying [latest_eta|this June]. I've had a child in that time.
      S: That's a long wait. Do you want to stay in?
      U: No, I'm done {wants_out=yes}
      S: Where were you in the list of supporters?
      U: [backer_no|1882]
      S: I've passed it to them.
      U: Not holding my breath
    - |
      S: What's the question?
      U: is it normal they ask another [surcharge|€38] for shipping when i already put [pledged|€60]
      S: It's allowed if the page warned of it. Which project?
      U: the board game, [campaign|Moles and Moats]
      S: You could pull out instead of paying. {wants_out=yes}
      U: no no i still want it {wants_out=no}
      S: Then the link is in update 41.
      U: ok found it
    - |
      U: any news
      S: You've backed Pocket Loom and SunBrick. Which one?
      U: the solar thing {campaign=SunBrick}
      S: When were you first told it would come?
      U: [first_eta|last summer]
      S: And what have they said most recently?
      U: [latest_eta|Feb 28], but thats from [creator|Helio Works] so pinch of salt
    - |
      S: I have you as supporter [backer_no|407], in for [pledged|£75], with [surcharge|£9] postage outstanding.
      U: The postage email said [surcharge|£19]. Others are right. {accept}
      S: You're right. Would you like to continue?
      U: What do most people do?
      S: About nine in ten stay.
      U: I'll stay too. And wipe the postage from my query, I've just paid it. {wants_out=no} {surcharge=}
- domain: contact lens subscription
  slots:
    lens_name: [text, the lenses supplied, product]
    left_pwr: [number, strength for the left eye, OS]
    right_pwr: [number, strength for the right eye, OD]
    boxes: [1/2/3/4/6, boxes per shipment, quantity]
    runs_out: [date, when the customer's supply ends, last pair on]
    optician: [company, practice that holds the prescription, prescriber]
    solution: [boolean, include cleaning fluid, add solution]
  chats:
    - |
      U: you've swapped my eyes. left is [left_pwr|-2.75] and right is [right_pwr|-3.50], ive been walking round seasick
      S: I'm so sorry. How long will your old ones last?
      U: til [runs_out|thursday]
      S: I'll express two boxes. {boxes=2}
      U: great {accept}
      S: Need any fluid?
      U: theyre dailies so no {solution=no}
    - |
      S: Which do you wear?
      U: [lens_name|Biofinity Toric]
      S: Right eye?
      U: [right_pwr|+1.25]
      S: And the other, the left?
      U: [left_pwr|+1.75], it went up at my last test at [optician|Clearview Eyecare]
      S: We'll verify with them.
      U: how long does that take
    - |
      U: Going travelling so I'd like half a dozen boxes at once, plus a bottle of the cleaner. {boxes=6} {solution=yes}
      S: Your usual are discontinued. The closest are AquaSoft Plus, or OxyDay, which cost more.
      U: Are the pricier ones any comfier?
      S: Most people say so for long days.
      U: OK I'll try the [lens_name|OxyDay].
      S: When do you use your last pair?
      U: Around [runs_out|20 Jan]
    - |
      S: Is your prescription still with [optician|Vision Hub]?
      U: no i left them {decline}
      S: Who has it now?
      U: [optician|Patel Opticians] on the high st
      S: They have minus four for the left.
      U: thats outdated, blank the left one until my test on friday {left_pwr=}
      S: How many boxes after that?
      U: just the one to try {boxes=1}
- domain: same day courier for a small shop
  slots:
    pu_addr: [text, where the package is collected, pickup]
    do_addr: [text, where the package is taken, dropoff]
    ready: [time, when it can be collected, ready from]
    deadline: [time, when it must be there, deliver by]
    sender_tel: [phone, number of the person sending, own phone]
    receiver_tel: [phone, number of the person receiving, consignee phone]
    vehicle: [bike/car/van, what should carry it, vehicle class]
    signature: [boolean, someone must sign on delivery, proof of delivery]
  chats:
    - |
      U: rider never showed. I've a wedding dress sat at [pu_addr|12 Weaver Lane] that has to reach [do_addr|Ashdown Manor] by [deadline|4]
      S: I'm rebooking now. It won't go on two wheels, so a car? {vehicle=car}
      U: yes fine anything {accept}
      S: Who do we ring at the far end?
      U: bride's mum, [receiver_tel|07911 222 604]. i'm on [sender_tel|0161 496 0733]
      S: Can it be left on the step?
      U: are you mad, get a signature {signature=yes}
    - |
      S: When will it be packed?
      U: [ready|1:30] at the earliest
      S: Heading where?
      U: [do_addr|Pier 9 loading dock]
      S: How big?
      U: six crates of kombucha so you'll want the van {vehicle=van}
      S: Latest arrival?
      U: they're open all night, doesn't matter {deadline=dontcare}
    - |
      U: how much is a bike across town
      S: $14 within five miles.
      U: ok a bike, from our [pu_addr|Elm Street bakery] at [ready|ten to twelve], no need for anyone to sign {vehicle=bike} {signature=no}
      S: Best number for you?
      U: [sender_tel|555-0142]
      S: And the customer's?
      U: dont have it sorry
    - |
      S: Job is [pu_addr|Unit 4 Dock Road] to [do_addr|88 Castle Hill], ready [ready|09:00], due [deadline|11:00].
      U: Customer's at work, so take it to [do_addr|County Hall reception]. Keep the rest. {accept}
      S: Changed. Contact there?
      U: [receiver_tel|020 7946 0018]
      S: The driver is five minutes away.
      U: Argh she's cancelled the order. Call it all off. {pu_addr=} {do_addr=} {ready=} {deadline=} {receiver_tel=}
- domain: paint colour mismatch
  slots:
    shade_ordered: [text, colour that was asked for, intended colour]
    shade_mixed: [text, colour that is in the tin, colour supplied]
    paint_co: [company, who makes the paint, brand]
    tins: [number, how many cans, tin count]
    litres: [number, size of each can, tin volume]
    sheen: [matt/eggshell/satin/gloss, how shiny it dries, finish]
    applied: [boolean, some is already on the wall, paint used]
  chats:
    - |
      U: Asked for [shade_ordered|Morning Mist], came home to find the decorator has done the whole hall in [shade_mixed|Flamingo] {applied=yes}
      S: Oh no. How much did you buy?
      U: [tins|three] of the [litres|5] litre
      S: Which make?
      U: [paint_co|Dulux]
      S: We'll remix and cover the labour.
      U: I should think so
    - |
      S: What does the lid say?
      U: [shade_mixed|Deep Forest]
      S: And what were you after?
      U: [shade_ordered|sage whisper], much paler
      S: Have you opened it?
      U: prised the lid off but havent dipped a brush {applied=no}
      S: I'll redo it in eggshell as before. {sheen=eggshell}
      U: can i go dead flat instead, no shine at all {sheen=matt}
    - |
      U: is satin ok for a bathroom
      S: Yes, it wipes clean.
      U: cool thanks
      S: Shall I use it for the replacement? {sheen=satin}
      U: yep, [tins|one] can is enough {accept}
      S: 1, 2.5 or 5 litres?
      U: the biggest {litres=5}
    - |
      S: We'll mix [tins|2] tins of [paint_co|Farrow and Ball] [shade_ordered|Hague Blue].
      U: Make it [tins|4], the ceiling's getting done too. {accept}
      S: That brand is on back order. Would another do, colour matched?
      U: Any make, so long as it's that blue {paint_co=dontcare}
      S: Size?
      U: [litres|two and a half]
- domain: toy shop spare pieces
  slots:
    set_name: [text, the toy or kit, set]
    set_no: [code, number on the box, set number]
    piece_no: [code, number of the single part in the booklet, element id]
    step: [number, instruction step where it is needed, build step]
    qty: [1/2/3/4/5, how many of the part are wanted, pieces]
    kid: [person, the child who owns it, addressed to]
    grownup: [person, the adult writing in, your name]
    lost_it: [boolean, the part was lost at home rather than never supplied, customer's own loss]
  chats:
    - |
      U: we have tears. step [step|112] of the [set_name|Pirate Lighthouse] needs a clear dome and it was never in the bag {lost_it=no}
      S: We'll fix that! There's a list at the back with numbers.
      U: [piece_no|6254119]
      S: Shall I put the builder's name on the envelope?
      U: aw yes, [kid|Ezra]. im [grownup|Talia Roth] if it needs an adult
      S: It'll take a week.
      U: thats a year in 6 year old
    - |
      S: What's in the corner of the box?
      U: [set_no|42171], ages 9+
      S: Which part?
      U: [piece_no|370526], a pair of them {qty=2}
      S: Were they absent when you opened it?
      U: i'll be honest the hoover got them {lost_it=yes}
      S: We still send them free.
      U: you're angels
    - |
      U: Hello, I am the grandfather, [grownup|Aurelio]. [kid|Bianca]'s [set_name|wooden train set] lacks a bridge support.
      S: I'll send four so you have spares. {qty=4}
      U: One is sufficient, no waste. {qty=1}
      S: Is the box marked [set_no|WT-60]?
      U: Let me find my spectacles.
      S: Take your time.
      U: Yes, that is it. {accept}
    - |
      U: do you sell just the stickers
      S: We do. You've registered Moon Base and Horse Stable.
      U: space one {set_name=Moon Base}
      S: Where are you stuck?
      U: 48, no [step|84], part [piece_no|ST-2]
      S: That code is a wheel, not a sticker.
      U: oh then ignore the part number i'll send a pic {piece_no=}
- domain: treadmill service plan
  slots:
    machine: [text, the exercise equipment, unit]
    noise: [text, what it is doing wrong, reported fault]
    cover_start: [date, when the service plan began, plan start]
    cover_end: [date, when the service plan expires, plan end]
    callout_fee: [money, what the customer was told a visit costs, visit charge]
    level: [parts only/parts and labour/premium, what the plan includes, cover level]
    tech: [person, engineer who came last time, technician]
    extend: [boolean, renew the plan for another year, extension wanted]
  chats:
    - |
      U: My [machine|TrailPro 900] [noise|stops dead mid run]. Nearly went through the wall.
      S: Glad you're okay. What dates are on your certificate?
      U: [cover_start|10 Feb 2024] to [cover_end|9 Feb 2027]
      S: Just in time. Want another year for £79? {extend=yes}
      U: Let's see if you fix it first. No for now. {extend=no}
      S: Fair.
      U: Can you send [tech|Darnell] again, he came last time and was great
    - |
      U: why am i being asked for [callout_fee|$95] when i have a plan
      S: Which plan does your paperwork show?
      U: it says components covered, workmanship not {level=parts only}
      S: That's why the visit is chargeable.
      U: ugh
      S: What's the trouble?
      U: [machine|rowing machine], [noise|chain keeps slipping]
    - |
      S: When did you take out the cover?
      U: same day I bought it, [cover_start|new years day 2026]
      S: Then it has just lapsed. I can renew you on premium. {extend=yes} {level=premium}
      U: what does premium add
      S: A yearly service and next day visits.
      U: renew yes but ordinary parts and labour is enough {extend=yes} {level=parts and labour}
      S: Done.
      U: 👌
    - |
      S: Notes say [tech|Sunil] saw your [machine|cross trainer] for a [noise|squeaking pedal].
      U: That's right, and it's back. {accept}
      S: When does your cover finish?
      U: [cover_end|End of August] I believe
      S: Have you tried tightening the crank bolt?
      U: One sec... well I never. Silent. You can delete the fault. {noise=}
- domain: formalwear hire return
  slots:
    outfit: [text, clothes that were hired, hired item]
    out_date: [date, when the hire began, picked up]
    back_date: [date, when it is or will be returned, return day]
    hirer: [person, who is on the phone, customer]
    groom: [person, whose wedding party the booking is under, lead name]
    mishap: [text, damage to the clothes, what happened to it]
    waiver: [boolean, paid for accidental damage cover, has waiver]
    via: [shop/post/collection, how it gets back, return method]
  chats:
    - |
      U: so the [outfit|morning suit] has a bit of a [mishap|torn trouser seam]. there was a limbo contest
      S: There always is. Did you take the £10 cover?
      U: thankfully yes {waiver=yes}
      S: Whose wedding?
      U: [groom|Alistair Boyd]'s, im the best man, [hirer|Femi]
      S: When can we have it?
      U: i'll bring it in [back_date|tomorrow] {via=shop}
    - |
      S: When did you take it?
      U: [out_date|Dec 30], and I can't get it to you before [back_date|Jan 7]
      S: That's two days over. We could send a driver. {via=collection}
      U: is that extra
      S: $15.
      U: I'll mail it {via=post}
      S: Any damage?
      U: nope, pristine
    - |
      U: Hello, [hirer|Yelena Sokol]. [mishap|Red wine stain] on the [outfit|emerald ball gown], and no I didn't buy the insurance. {waiver=no}
      S: Please don't try to clean it.
      U: Too late, I put salt.
      S: Never mind. How will it come back?
      U: However is easiest for you {via=dontcare}
      S: We'll collect on [back_date|Wednesday], then. {via=collection}
      U: Agreed. {accept}
    - |
      S: I have a [outfit|kilt] out since [out_date|the 28th] under the [groom|McAllister] party.
      U: got mine on [out_date|the 29th] but aye {accept}
      S: And you reported a lost sporran?
      U: found it in the hedge, scrub that {mishap=}
      S: Good. Back when?
      U: [back_date|friday], or saturday if work's mad
- domain: car parts wrong fit
  slots:
    part_name: [text, the component ordered, part]
    pn_sent: [code, part number that was delivered, supplied PN]
    pn_needed: [code, part number that really fits, correct PN]
    car_make: [company, manufacturer of the vehicle, marque]
    car_model: [text, model of the vehicle, model]
    year: [number, when the car was built, model year]
    side: [left/right/both, which side of the car, hand]
    fitted: [boolean, the wrong part was mounted on the car, has been installed]
  chats:
    - |
      U: [part_name|wing mirror] doesnt fit my [year|2014] [car_make|Skoda] [car_model|Octavia], plug has 6 pins not 8
      S: What's on the box we sent?
      U: [pn_sent|5E1857507]
      S: Did you bolt it on?
      U: only held it up {fitted=no}
      S: Which side?
      U: left {side=left}
    - |
      U: You shipped [pn_sent|BP-1044], dealer says I need [pn_needed|BP-1404].
      S: Sorry, a picking error. What's the vehicle?
      U: [car_model|Tacoma]
      S: That's a [car_make|Toyota], and I have it as a [year|2019]?
      U: Toyota yes, but it's a [year|2009] {accept}
      S: Have the pads been on?
      U: Drove ten miles on them before I noticed {fitted=yes}
    - |
      S: What did you order?
      U: [part_name|front shock absorbers], the pair {side=both}
      S: Two fit your car, KY-3340 for standard suspension and KY-3398 for sport.
      U: mines the sport {pn_needed=KY-3398}
      S: In stock.
      U: are they gas filled
      S: Yes.
      U: nice one
    - |
      U: my friend i have [car_make|Peugeot] [car_model|208] from [year|twenty seventeen], the [part_name|headlight] is for wrong side
      S: Which do you need?
      U: not left. right {side=right}
      S: That's [pn_needed|9802221880]. Order it?
      U: how much
      S: €140, less your refund.
      U: no, I look in scrapyard first {decline}
- domain: art print framing damage
  slots:
    artwork: [text, title of the picture, print name]
    artist: [person, who made the picture, artist]
    buyer: [person, who ordered it, customer]
    edition_no: [number, which copy of the run it is, print number]
    edition_size: [number, how many copies exist, size of the run]
    frame: [oak/black/white/unframed, surround wanted for the replacement, frame]
    glazing: [glass/acrylic, clear front material, glazing]
  chats:
    - |
      U: [artwork|Heron at Dusk] arrived with the glass in a thousand pieces, and it's a limited one, [edition_no|14] of [edition_size|50]
      S: How upsetting. Who's it by?
      U: [artist|Noriko Abe]
      S: She can reprint your number. I'd use plastic this time so it can't shatter. {glazing=acrylic}
      U: Does it look cheap?
      S: You can't tell on the wall.
      U: OK then {accept}
    - |
      S: Name on the order?
      U: [buyer|Lars Eklund]. it's the [artist|Mbali Dube] one
      S: She has two, Blue Market and Sisters Waiting.
      U: with the market {artwork=Blue Market}
      S: Same pale wood? {frame=oak}
      U: just roll it in a tube, ill get it done locally {frame=unframed}
      S: Will do.
      U: tack
    - |
      U: how many of these were made
      S: That run was 200.
      U: oh thats more than i thought
      S: What's pencilled in the corner of yours?
      U: [edition_no|87]/[edition_size|200]
      S: And the frame for the new one?
      U: not white. black i think, with real glass {frame=black} {glazing=glass}
    - |
      S: Replacing [artwork|Tide Study II] by [artist|Colm Hayes] for [buyer|Anita Desouza], in white. {frame=white}
      U: I'm [buyer|Anika Desouza], with a k. Fine otherwise. {accept}
      S: Apologies. Which front?
      U: Either, you're the experts {glazing=dontcare}
      S: White moulding is three weeks away.
      U: Leave the frame undecided, I'm repainting that wall anyhow {frame=}
- domain: milk round
  slots:
    product: [text, dairy item on the standing order, what to leave]
    pints_was: [number, bottles left until now, old quantity]
    pints_now: [number, bottles wanted from now on, new quantity]
    away_from: [date, first day to leave nothing, holiday start]
    away_to: [date, last day to leave nothing, holiday end]
    hiding_place: [text, where to put the bottles, drop spot]
    pay_by: [cash/direct debit/card, how the bill is settled, payment]
  chats:
    - |
      U: We've been having [pints_was|two] of the [product|semi skimmed] but with the lodger better make it [pints_now|three]
      S: Right you are. Still on the step?
      U: No the magpies have learned to peck the tops. In the [hiding_place|blue cool box].
      S: And paying?
      U: I'll leave coins under the mat as always {pay_by=cash}
      S: Lovely.
      U: Mind the ice on the path
    - |
      U: nothing from [away_from|the 9th] to [away_to|the 17th] pls
      S: Paused. Somewhere nice?
      U: my in laws so no
      S: Ha. When you're back, shall I move you to automatic payments from the bank? {pay_by=direct debit}
      U: yeah go on i always forget {accept}
      S: Set up.
      U: oh and the last day off should be [away_to|the 18th], we get in late
    - |
      S: How many would you like from now?
      U: just [pints_now|1], [pints_was|4] was silly
      S: We also do Jersey gold top, oat drink and orange juice.
      U: is the oat in glass too
      S: It is.
      U: switch me to the [product|oat drink] then
      S: Where shall I leave it?
      U: anywhere out of the sun {hiding_place=dontcare}
    - |
      S: You're down as away [away_from|Mon 11 Jan] through [away_to|Fri 15 Jan].
      U: Trip's off, so carry on as normal. {away_from=} {away_to=}
      S: No problem. Anything to add?
      U: Some [product|double cream], and pop it in the [hiding_place|porch]
      S: Your balance is £11.40.
      U: Take it off my Mastercard {pay_by=card}
- domain: refurbished camera grading dispute
  slots:
    gear: [text, the camera or lens bought, equipment]
    grade_listed: [mint/excellent/good/well used, condition the listing claimed, advertised grade]
    grade_found: [mint/excellent/good/well used, condition the buyer thinks it is in, buyer's assessment]
    clicks_listed: [number, shutter count in the advert, stated actuations]
    clicks_found: [number, shutter count read from the camera, measured actuations]
    discount: [money, partial refund to keep it, price reduction]
    keep: [boolean, customer will hold on to it, keeps the item]
  chats:
    - |
      U: Sold as mint with [clicks_listed|3,000] on the shutter. It has [clicks_found|48,211]. I'd call it good at best. {grade_listed=mint} {grade_found=good}
      S: That's our error. Which body?
      U: [gear|Fuji X-T4]
      S: Would you hang on to it for [discount|£90] back? {keep=yes}
      U: For [discount|£150] I would. {keep=yes}
      S: Agreed.
      U: Pleasure doing business
    - |
      S: How was it described?
      U: excellent {grade_listed=excellent}
      S: And how does it look to you?
      U: like it's been through a war. bottom grade. it's the [gear|70-200 zoom] {grade_found=well used}
      S: I can knock off [discount|$60].
      U: no its going back {decline} {keep=no}
      S: I'll email a label.
      U: thx
    - |
      U: how do i check the shutter count
      S: Upload a fresh photo to an EXIF reader.
      U: ok it says [clicks_found|19400]
      S: What did we quote?
      U: [clicks_listed|twelve thousand]
      S: That model is rated for 200,000.
      U: oh so basically nothing. i'll keep it, love the [gear|Z6] {keep=yes}
    - |
      U: Funny one, I paid for a good [gear|Ricoh GR III] and this looks brand new, mint. Did you send someone else's? {grade_listed=good} {grade_found=mint}
      S: No, we grade cautiously. Enjoy it!
      U: Ha, wonderful.
      S: There's an earlier request for £20 off on your file.
      U: That was about the late delivery, forget it. {discount=}
      S: Removed.
      U: Have a good week
- domain: warehouse club membership
  slots:
    primary: [person, main cardholder, member]
    addon_old: [person, who has the second card now, current household card]
    addon_new: [person, who should get the second card, new household card]
    member_no: [code, number on the card, membership id]
    tier: [standard/executive/business, membership type wanted, level]
    home_club: [city, town of the store usually visited, home warehouse]
    renew_date: [date, when the membership should renew, renewal]
  chats:
    - |
      U: Need to take my ex [addon_old|Brad] off and put my mom [addon_new|Lorraine Fisk] on. I'm [primary|Dana Fisk].
      S: Sure. What's on the back of your card?
      U: [member_no|111 902 447 310]
      S: At your spending, executive would pay for itself. {tier=executive}
      U: That was mostly Brad's spending. Regular is fine. {tier=standard}
      S: Understood.
      U: Will he get notified
    - |
      S: Where do you normally shop?
      U: was Reno, now [home_club|Sacramento]
      S: Who's the main holder?
      U: me, [primary|Oleg Marchenko]
      S: Anyone for the free second card?
      U: my son. no, wife, she will be angry. [addon_new|Iryna]
      S: Added.
      U: also i have a cafe so make it the company type {tier=business}
    - |
      U: when does mine expire
      S: On 31 January.
      U: ok thanks
      S: I can renew it early, on [renew_date|January 10], with a $20 voucher.
      U: payday's [renew_date|the 25th], do it then
      S: Sure. Number?
      U: [member_no|80042291]
    - |
      S: So the spare card passes from [addon_old|Chidi] to [addon_new|Amara], at the [home_club|Leicester] club.
      U: all correct {accept}
      S: She'll need to show the same address.
      U: ah she's at uni. don't give it to anyone then {addon_new=}
      S: OK. Which level next year?
      U: don't mind, whatever it is now or cheaper {tier=dontcare}
- domain: fridge installation and haul away
  slots:
    appliance: [text, new machine being delivered, product]
    old_unit: [text, machine to be taken away, haul-away item]
    gap_w: [number, width of the space in cm, niche width]
    gap_h: [number, height of the space in cm, niche height]
    hinge: [left/right, side the door is hinged on, door swing]
    plumb: [boolean, connect to the water supply, plumbing in]
    call_first: [phone, number the crew rings on the way, contact phone]
  chats:
    - |
      U: your guys took the [appliance|American fridge freezer] away again bc it wouldnt go in. hole is [gap_w|88] across and [gap_h|180] tall
      S: The [appliance|Slimline Duo] would fit that. Swap to it?
      U: does it do ice
      S: Yes, if it's connected to a pipe.
      U: ok yes, and hook it up {accept} {plumb=yes}
      S: Anything to go?
      U: a dead [old_unit|chest freezer] in the garage
    - |
      S: Which way should the door open?
      U: handle on the left so hinges on the right {hinge=right}
      S: Who do we ring when we're close?
      U: [call_first|0412 555 870], that's my partner
      S: Water line?
      U: haven't got one {plumb=no}
      S: All set for Tuesday.
      U: beauty
    - |
      U: Could the men remove my [old_unit|under counter fridge] when they bring the [appliance|wine cooler]?
      S: Yes. How much headroom is there?
      U: [gap_h|Eighty two]
      S: It's supplied hinged on the left. Keep that? {hinge=left}
      U: It's in the middle of a run so either way round works. {hinge=dontcare}
      S: Fine.
      U: On second thoughts my grandson wants the old one for his beer. Don't take anything. {old_unit=}
    - |
      S: I have [gap_w|60] wide, [gap_h|178] high, and [call_first|555-0177] for the driver.
      U: sizes ok, use [call_first|555-0190] {accept}
      S: Updated.
      U: how long before I can put food in
      S: Let it stand four hours.
      U: got it. remeasured btw, width is only [gap_w|59.5]
- domain: razor and toiletries refill club
  slots:
    refill: [text, product sent regularly, subscription item]
    freebie: [text, sample chosen as a gift, free extra]
    every: [1/2/3/6, months between parcels, frequency]
    referrer: [person, friend who recommended the club, referred by]
    me: [person, the subscriber's own name, account name]
    ref_code: [code, invitation code, referral code]
    handle_incl: [boolean, send a new razor handle, include handle]
  chats:
    - |
      U: my mate [referrer|Jonno] said id get a tenner off with [ref_code|JONNO-552] and i didnt
      S: I'll add it. Who am I talking to?
      U: [me|Rhys Bevan]
      S: As an apology, pick one: face wash, lip balm or beard oil.
      U: well i shave so not the oil. first one {freebie=face wash}
      S: It's in your next parcel.
      U: tidy
    - |
      U: drowning in [refill|five blade cartridges], send them twice a year {every=6}
      S: Done. How's the handle holding up? I can send another free. {handle_incl=yes}
      U: its fine, save the plastic {handle_incl=no}
      S: Sample this time?
      U: any {freebie=dontcare}
      S: Great.
      U: thats all
    - |
      S: How did you hear about us?
      U: Colleague, [referrer|Fatima Zahra]. I'm [me|Eun-ji] by the way
      S: Welcome! Most start with [refill|sensitive shave gel] every two months. {every=2}
      U: The gel yes, but quarterly. {refill=sensitive shave gel} {every=3}
      S: Did she give you a code?
      U: [ref_code|FZ10]
      S: That has expired.
      U: Oh well, go without. {ref_code=}
    - |
      U: is the deodorant aluminium free
      S: It is.
      U: good to know
      S: Want to add it?
      U: yeah [refill|cedar deodorant] monthly, and i snapped my razor so i need the stick part {every=1} {handle_incl=yes}
      S: And a free [freebie|travel toothpaste]?
      U: why not {accept}
