- domain: pet food autoship
  slots:
    pet: [person, what the animal is called, pet's name]
    owner: [person, name of the account holder, human customer]
    food: [text, the product that is shipped, feed]
    bag_kg: [number, weight of each bag in kilos, pack weight]
    every_wks: [number, weeks between shipments, interval]
    next_ship: [date, when the coming order goes out, next dispatch]
    species: [dog/cat/rabbit/bird, kind of animal, pet type]
  chats:
    - |
      U: [pet|Biscuit] has decided he hates chicken. eleven years old and suddenly a gourmet. can we go to the [food|salmon and potato]
      S: Of course! Is Biscuit a barker or a purrer?
      U: beagle {species=dog}
      S: It comes in 2, 6 and 12 kilos.
      U: middle one {bag_kg=6}
      S: When do you need it to leave us?
      U: [next_ship|wednesday] if poss
    - |
      S: Who am I speaking to today?
      U: [owner|Annika Sørensen], calling about the hay for my bunny [pet|Gustav] {species=rabbit}
      S: Hello! It goes out monthly at the moment.
      U: Yes and he eats it in [every_wks|three] weeks so that's how often I want it
      S: Or I could go up to the [bag_kg|5] kg bale?
      U: No space, sorry {decline}
      S: Understood.
      U: Have a good one
    - |
      U: is the renal stuff grain free
      S: No, it contains rice.
      U: right ok. vet wants her on it anyway. [food|renal support pouches], every [every_wks|4] weeks, starting [next_ship|Jan 12]
      S: Who's the patient?
      U: [pet|Miso], our old tabby {species=cat}
      S: And the account is under?
      U: my husband set it up, [owner|Kenji Arai]
    - |
      S: Next up is [food|parrot pellets], [bag_kg|3] kg, leaving on [next_ship|the 7th]. Still good?
      U: make it the [bag_kg|1.5], he throws half on the floor {accept}
      S: Changed. How often after that?
      U: every 6 weeks, er no, [every_wks|8]
      S: Saved.
      U: just found an unopened bag. take that date off and ill tell you when {next_ship=}
      S: Sure.
      U: 👍
- domain: watch repair under guarantee
  slots:
    maison: [company, the watchmaker, brand of watch]
    model_name: [text, which watch of that maker, model]
    symptom: [text, how it misbehaves, defect]
    estimate: [money, what the workshop said it would cost, quote given]
    ceiling: [money, most the owner agrees to pay, spending cap]
    boutique: [text, name of the shop where it is handed in, drop-off store]
    town: [city, where that shop is, location]
    polish: [boolean, refinish the case too, polishing wanted]
  chats:
    - |
      U: Good afternoon. My late father's [maison|Omega] [model_name|Seamaster] is [symptom|losing ten minutes a day].
      S: We'd be glad to see it. Where could you bring it?
      U: There's [boutique|Pemberton & Sons] in [town|Harrogate], I believe they're one of yours.
      S: They are. We normally buff out the scratches as well. {polish=yes}
      U: Please don't. The scratches are his. {polish=no}
      S: Of course. Up to what sum may we proceed without ringing?
      U: Say [ceiling|£500].
    - |
      U: was told [estimate|$340] to fix a [symptom|foggy crystal], no way. [ceiling|$200] tops
      S: Let me check the cover. What's the watch?
      U: [model_name|khaki field] by [maison|hamilton]
      S: That has a two year guarantee, which ended in October.
      U: of course it did
      S: Which counter has it?
      U: the one called [boutique|Time Square], confusingly its in [town|Newark]
    - |
      S: What seems to be the matter?
      U: [symptom|crown came off]
      S: We have two agents near Lyon: Atelier Morel and Horlogerie du Parc.
      U: first one, its by my office {boutique=Atelier Morel}
      S: Shall they shine it up while it's there? {polish=yes}
      U: does that cost extra?
      S: Not under guarantee.
      U: then why not {accept}
    - |
      S: The ticket shows a [maison|Seiko] [model_name|Presage], quoted at [estimate|¥18000]. Is that what you have?
      U: my paper say [estimate|¥16500]. watch is correct {accept}
      S: I'll honour yours. Any limit if they find more?
      U: no limit, is my wedding watch, just repair {ceiling=dontcare}
      S: Where will you leave it?
      U: not Osaka, I am not there any more
      S: Where instead?
      U: [town|Kobe]
- domain: bookshop preorder
  slots:
    book: [text, title of the book, what is being ordered]
    author: [person, who wrote it, writer]
    customer: [person, name the order is held under, buyer]
    dedicate to: [person, whose name the author should write inside, inscription name]
    binding: [hardback/paperback/audio, physical form of the book, edition]
    copies: [1/2/3/4/5, number of copies, qty]
    signed: [boolean, wants an autographed copy, signed edition]
  chats:
    - |
      U: I preordered the new [author|Ifeoma Grant], the one with [book|Salt] in the title, and heard nothing
      S: It was pushed to February. What name is it under?
      U: [customer|Paul Dubois]
      S: She's visiting us, so I could get it autographed. {signed=yes}
      U: Oh brilliant yes. Could she make it out to [dedicate to|Camille]? {accept}
      S: Certainly. Just the one?
      U: one for her and one for me actually {copies=2}
    - |
      S: Which title?
      U: [book|A Field Guide to Getting Lost Socks]
      S: Cloth cover at £22 or softcover at £11?
      U: the £11 {binding=paperback}
      S: How many?
      U: theres five of us in book club but Jan has hers already so four {copies=4}
      S: Reserved.
      U: is it very long?
    - |
      U: hey this is [customer|Rosalind], switch my [book|The Ninth Orchard] to something I can listen to in the car {binding=audio}
      S: Is that the one by [author|Teo Marchetti]?
      U: thats him {accept}
      S: You'd asked for an inscription, which won't be possible.
      U: ha true. drop the name and the signature then {dedicate to=} {signed=no}
      S: Done.
      U: who narrates it do you know
    - |
      U: Anything by [author|Olga Brezina] coming out? It's for my nephew, he's 9.
      S: Yes! I'd recommend **[book|Dragons Don't Do Homework]**, out on 19 January.\n\nIt follows a girl whose pen pal turns out to breathe fire, and it suits readers of 8 to 11. The first printing has sprayed edges and a fold-out map. We also stock her earlier series, *The Moth Club*, if he hasn't read it. Shall I reserve the new one?
      U: Yes reserve it, in hard covers as he's rough with things. {accept} {binding=hardback}
      S: Autographed or not?
      U: He won't mind either way. {signed=dontcare}
      S: And your name?
      U: His is Jonah, oh, mine. [customer|Beatriz Lobo].
- domain: parcel locker redirect
  slots:
    shipment: [code, id of the parcel, consignment number]
    pickup_code: [code, digits that open the locker door, collection PIN]
    src_locker: [text, locker where the parcel is now or was headed, from]
    dst_locker: [text, locker it should be taken to, to]
    hold_until: [date, last day it is kept, extend storage to]
    mobile: [phone, where the text notification goes, contact number]
    low_door: [boolean, needs a compartment within easy reach, accessible locker]
  chats:
    - |
      U: why is my stuff at [src_locker|Shell Ring Road] I dont have a car. send it to [dst_locker|Market Hall]
      S: I can move it. Which parcel?
      U: [shipment|PL7729018845]
      S: Where should we text when it lands?
      U: [mobile|07700 900412]
      S: It'll be there on Wednesday.
      U: ok ta
    - |
      S: How can I help?
      U: I'm typing [pickup_code|448 120] and the door that opens is right at the top. I use a wheelchair. {low_door=yes}
      S: I'm so sorry. Which site are you at?
      U: [src_locker|Central Library]
      S: I can have it put in a bottom door at [dst_locker|Co-op Mill Lane], 200 m away.
      U: Is there a step there?
      S: No, it's level.
      U: Then yes. {accept}
    - |
      U: stuck abroad, can you keep [shipment|990-114-56] til [hold_until|the 15th], if not then the 13th at least
      S: The 15th is fine. For security, what was in our text?
      U: [pickup_code|K7R2]
      S: Thanks. Do you need a lower compartment?
      U: im 6 foot 4 so no {low_door=no}
      S: Anything else?
      U: use [mobile|+34 612 555 019] for now, the number ending 88 is off
    - |
      S: Moving it from [src_locker|Lidl Northgate] to [dst_locker|Campus East], held till [hold_until|Friday]. OK?
      U: [dst_locker|Campus West] is closer to me. otherwise ok {accept}
      S: That one's full. Others nearby are the gym and the petrol station.
      U: anywhere but the gym, i owe them money
      S: So where would you like it?
      U: you know what, dont send it anywhere. I'll walk over {dst_locker=}
      S: Alright.
      U: could use the exercise
- domain: software licence downgrade
  slots:
    plan_now: [free/starter/pro/enterprise, tier the customer is on today, existing plan]
    plan_next: [free/starter/pro/enterprise, tier to move to, target plan]
    seats_now: [number, licences held at present, current users]
    seats_next: [number, licences wanted after the change, new user count]
    org: [company, the customer's firm, organisation]
    billing_email: [email, where invoices go, accounts contact]
    why: [text, reason for the change, motive]
  chats:
    - |
      U: We're paying for [seats_now|25] on Pro and only [seats_next|9] of us are left, so please cut it to that. This is [org|Halden Studio]. {plan_now=pro}
      S: Sorry to hear it. Staying on the same tier?
      U: Drop us to Starter. {plan_next=starter}
      S: May I note what prompted this?
      U: [why|layoffs], as you might guess
      S: Understood. The credit note follows by email.
      U: Send it to [billing_email|ap@halden.example], Greg's gone
    - |
      U: does the free one have pdf export
      S: No, that starts with Starter.
      U: hm. thanks
      S: What are you on at the moment?
      U: the top one, enterprise, and its [why|way too expensive] {plan_now=enterprise}
      S: I could move you to Pro with [seats_next|10] users for half the cost. {plan_next=pro}
      U: pro yes but we need [seats_next|twelve] logins {plan_next=pro}
    - |
      S: Which business is this for?
      U: [org|Okafor & Wynn LLP]
      S: How many people have access today?
      U: [seats_now|forty]
      S: And going forward?
      U: 30. Sorry, forgot the interns, [seats_next|33]
      S: I'll apply that at renewal.
      U: Hold off, my partner wants to discuss it. Remove the new headcount. {seats_next=}
    - |
      U: put me back on the one that costs nothing, im on starter and [why|never use it] {plan_next=free} {plan_now=starter}
      S: Before you go, how about three months of Pro at half price? {plan_next=pro}
      U: nice try {decline}
      S: Fair enough. Final invoice to [billing_email|zed@post.example]?
      U: ya {accept}
      S: Sent.
      U: do i lose my files
- domain: bicycle click and collect
  slots:
    bike: [text, the bicycle ordered, model]
    branch: [text, store where it is collected, pickup shop]
    purchaser: [person, who paid for it, name on the order]
    collector: [person, who will come to fetch it, picking up]
    when_day: [date, day of collection, pickup date]
    when_time: [time, hour of collection, pickup time]
    frame: [XS/S/M/L/XL, frame size, size]
    assembled: [boolean, built up by the shop rather than boxed, ready to ride]
  chats:
    - |
      U: I can't get off work so my dad [collector|Winston Clarke] will come for the [bike|Ridgeway Tourer]. order's in my name, [purchaser|Simone Clarke]
      S: No problem. When should we expect him?
      U: [when_day|Thursday] about [when_time|half ten]
      S: Do you want it in the carton or put together?
      U: put together please, neither of us owns a spanner {assembled=yes}
      S: It'll be ready.
      U: does he need ID
    - |
      S: Your [bike|Volt Metro] in medium has reached [branch|Canal Street]. Is all that as you wanted? {frame=M}
      U: I asked for large!! shop and bike are right {accept} {frame=L}
      S: Apologies, a large can be here Saturday. What time suits?
      U: not before lunch
      S: [when_time|2:30pm]?
      U: that works {accept}
      S: Who's coming?
      U: [collector|Arjun]
    - |
      U: which of your shops have parking
      S: Riverside and Oak Retail Park both do.
      U: the retail park then, [when_day|tmrw] at [when_time|5ish] {branch=Oak Retail Park}
      S: Whose card was it bought on?
      U: [purchaser|m. fernandez]
      S: Shall our mechanic build it? {assembled=yes}
      U: leave it boxed its a surprise {assembled=no}
    - |
      U: hello, for my daughter the [bike|Fox Cub 24], the smallest frame you have {frame=XS}
      S: Which store?
      U: all are same distance for me {branch=dontcare}
      S: Then let's say [when_day|Monday 11th] at [when_time|noon].
      U: the hour is good but day must be [when_day|Tuesday 12th] {accept}
      S: And your sister is fetching it, I see.
      U: no more, she is ill. remove her, I don't know yet who {collector=}
- domain: wine club breakage
  slots:
    wine: [text, the bottle concerned, wine name]
    producer: [company, the estate that made it, winery]
    ordered: [number, bottles in the order, total bought]
    smashed: [number, bottles that came broken, damaged count]
    vintage: [number, year on the label, harvest year]
    remedy: [replace/refund/credit, how to make it good, resolution]
    photos: [boolean, customer has pictures of the damage, evidence available]
  chats:
    - |
      U: My porch smells like a vineyard. [smashed|3] of the [ordered|12] are in bits.
      S: Oh dear. What were they?
      U: The [producer|Quinta do Vale] [wine|Touriga Nacional], [vintage|2019]
      S: Did you get any pictures?
      U: Loads {photos=yes}
      S: Fresh bottles or your money back?
      U: Bottles, obviously {remedy=replace}
    - |
      S: How big was the case?
      U: [ordered|six]
      S: And how many survived?
      U: well [smashed|two] didnt
      S: That [wine|Picpoul] is sold out, if that's the one, so I'd put £21 on your account. {remedy=credit}
      U: it is the picpoul but id like it back on my visa {wine=Picpoul} {remedy=refund}
      S: Can you send an image?
      U: already swept up and binned it sorry {photos=no}
    - |
      U: is the 2021 as good as the 2020
      S: It's a little lighter, but well reviewed.
      U: interesting. well mine was the [vintage|2020] [wine|pinot gris] and [smashed|one] cracked at the neck
      S: From which grower?
      U: [producer|Weingut Adler] I think, label's soggy
      S: How would you like us to fix it?
      U: whatever's least hassle for you {remedy=dontcare}
    - |
      S: Logging [smashed|4] broken out of [ordered|24], to be sent again. {remedy=replace}
      U: found another leaking so [smashed|5] now {accept}
      S: Updated. Was it the Rioja Crianza or the Barossa Shiraz?
      U: the spanish one {wine=Rioja Crianza}
      S: Year?
      U: [vintage|'18]
      S: They'll ship on Friday.
      U: hmm I'm doing dry january, undo the resend and let me think what I want {remedy=}
- domain: mattress trial return
  slots:
    mattress: [text, which mattress was bought, product]
    arrived: [date, first day of the sleep trial, delivered]
    collect_on: [date, when we take it away, uplift day]
    feel_has: [soft/medium/firm, firmness of the mattress owned now, current comfort grade]
    feel_wants: [soft/medium/firm, firmness of the replacement, desired comfort grade]
    gripe: [text, why it is not suitable, return reason]
    postcode: [code, postal code of the pickup address, zip]
    donate: [boolean, give the returned one to charity, ok to donate]
  chats:
    - |
      U: had the [mattress|Nimbus Hybrid] since [arrived|Nov 20] and it [gripe|hurts my hips]. its the firm {feel_has=firm}
      S: You're well within the 100 nights. Try another?
      U: yeah the squishiest you do {feel_wants=soft}
      S: When can we swap them?
      U: [collect_on|next saturday]
      S: May we pass the old one to a shelter?
      U: aw yes {donate=yes}
    - |
      S: What isn't working for you?
      U: It [gripe|sleeps too hot], my wife's moved to the spare room
      S: When did it come?
      U: [arrived|The first of December], ordered it on Black Friday
      S: I have a van in your area on [collect_on|the 14th].
      U: Morning or afternoon?
      S: Morning.
      U: Go ahead. We're at [postcode|BS7 8QT]. {accept}
    - |
      U: I want to go from the soft to the in-between one, I'm [gripe|sinking in the middle] {feel_has=soft} {feel_wants=medium}
      S: Is yours the Original or the Luxe Latex?
      U: the fancy latex {mattress=Luxe Latex}
      S: Your zip?
      U: [postcode|97214]
      S: Returned beds usually go to charity. {donate=yes}
      U: better not, the cat peed on it {donate=no}
    - |
      S: So, collection on [collect_on|Jan 9] from [postcode|M4 1HN], and a firm one in exchange. {feel_wants=firm}
      U: yep yep {accept}
      S: Booked. Which do you have now, by the way?
      U: medium {feel_has=medium}
      S: Some people find that turning it round helps.
      U: never tried that. ok cancel the pickup and the swap, i'll give it another month {collect_on=} {feel_wants=}
      S: Your trial runs to 2 March.
      U: perfect
- domain: prescription glasses remake
  slots:
    frames: [text, style of the spectacles, frame name]
    job_id: [code, number of the glasses order, lab job]
    member_id: [code, number of the vision insurance, insurer's member number]
    trouble: [text, what the wearer notices, complaint]
    lens: [single vision/bifocal/varifocal, kind of lens for the remake, lens type]
    tint_pct: [number, how dark the lenses should be in percent, tint level]
    anti_glare: [boolean, add the reflection coating, AR coat]
  chats:
    - |
      U: new specs are [trouble|blurry at the edges], I nearly fell down the stairs. they're the [frames|Harlow tortoiseshell]
      S: We'll redo them free. What's on the sticker in the case?
      U: [job_id|LJ-30988]
      S: Do you want to persevere with graduated lenses?
      U: no give me the old fashioned kind with the line across {lens=bifocal}
      S: Will do.
      U: how long will i be without
    - |
      S: Do you have your order number handy?
      U: I've got my insurance card, that says [member_id|VSP4471902], and the email has [job_id|#552817]
      S: Found you. What's up?
      U: [trouble|halos when driving at night]
      S: A coating that cuts reflections would help, for $30. {anti_glare=yes}
      U: Would my plan cover it?
      S: In full.
      U: Sold. {accept}
    - |
      U: sunglasses came way [trouble|too pale], I wanted [tint_pct|85] percent and these are like 40
      S: Sorry! Are they the Marlin or the Capri Round?
      U: round ones {frames=Capri Round}
      S: Distance only?
      U: yep just the one prescription {lens=single vision}
      S: With or without the reflection coat?
      U: not fussed {anti_glare=dontcare}
    - |
      S: Remaking job [job_id|A7741] as varifocals with a [tint_pct|15]% tint and coating. {lens=varifocal} {anti_glare=yes}
      U: All fine but skip the coating, it peeled last time. {accept} {anti_glare=no}
      S: Noted. Are you claiming on a policy?
      U: Yes, [member_id|00 918 334 B].
      S: That policy lapsed in December.
      U: Blast. Take it off and I'll pay myself. {member_id=}
      S: There's nothing to pay for a remake.
      U: Even better.
- domain: online auction absentee bid support
  slots:
    lot: [code, number of the lot in the catalogue, lot no]
    paddle: [code, the bidder's registration number, paddle]
    object: [text, what is being sold, lot description]
    open_bid: [money, amount to start bidding at, lowest bid]
    max_bid: [money, amount never to go beyond, highest bid]
    ship_to: [city, where to send it if won, destination]
    condition_report: [boolean, wants a written report on its state, report requested]
  chats:
    - |
      U: Site keeps crashing. Put me on lot [lot|214], the [object|brass telescope], start at [open_bid|£120] and stop at [max_bid|£300].
      S: Certainly. What number were you given when you signed up?
      U: [paddle|5583]
      S: Would you like our specialist's notes on it first? {condition_report=yes}
      U: No need, I saw it at the preview. {condition_report=no}
      S: Good luck.
      U: Thanks, I'll need it
    - |
      S: Which piece are you after?
      U: the [object|pair of jade bowls]
      S: That's lot 88, estimated at $800 to $1,200.
      U: has there been much interest?
      S: A fair bit. How high would you go?
      U: [max_bid|fifteen hundred], don't tell my husband
      S: And to begin?
      U: start wherever the auctioneer likes {open_bid=dontcare}
    - |
      U: I am bidder [paddle|B-207] from Ghent but if I win [lot|41A] it must go to my gallery in [ship_to|Antwerp]
      S: Noted. Shall I come in at [open_bid|€400] and go up to [max_bid|€650]?
      U: Opening is ok. Go up to [max_bid|€720] {accept}
      S: Done.
      U: and please write me if there are cracks or restorations {condition_report=yes}
      S: There is one repaired handle.
      U: Ah. Then I withdraw both amounts {open_bid=} {max_bid=}
    - |
      U: whats the buyers premium
      S: 25% plus tax.
      U: oof. ok no more than [max_bid|80 quid] for the [object|box of comics]
      S: There are two, lot 310 with Marvel and lot 311 with Beano.
      U: beano {lot=311}
      S: Where would they be posted?
      U: [ship_to|dundee], fittingly
- domain: baby gear recall
  slots:
    article: [text, the recalled product, item]
    manufacturer: [company, who made it, maker]
    batch: [code, production lot on the label, batch code]
    parent_first: [person, caller's first name, given name]
    parent_last: [person, caller's last name, surname]
    months_old: [number, age of the child in months, baby's age]
    fix: [repair kit/replacement/money back, remedy chosen, what to send]
    incident: [boolean, whether anyone was hurt, injury occurred]
  chats:
    - |
      U: just saw on the news about the [manufacturer|Tinytrek] [article|high chair]. my [months_old|9] month old is sitting in it RIGHT NOW
      S: Please lift them out. Has there been any injury?
      U: no thank god {incident=no}
      S: Good. There's a code under the tray.
      U: [batch|TT2406-C]
      S: That's affected. We can post a new buckle. {fix=repair kit}
      U: i dont want a buckle i want my cash {fix=money back}
    - |
      S: May I take your name?
      U: [parent_last|Abubakar], [parent_first|Halima]
      S: Which product are you calling about?
      U: [article|travel cot], it was a gift so I don't know the shop
      S: Is there a logo on it?
      U: [manufacturer|Dozy Bear]
      S: How old is your little one?
      U: she turned [months_old|fourteen] months on Sunday
    - |
      U: The hinge on our [article|double stroller] pinched my son's finger and he needed a stitch. {incident=yes}
      S: I'm very sorry. You can choose:\n\n1. **A hinge cover** that you fit at home\n2. **A brand new stroller** of the revised design\n3. **A full refund**\n\nWhichever you pick, please stop using it now, and our safety team will ring you within one working day to take a report.
      U: Number two. {fix=replacement}
      S: Who should they ask for?
      U: [parent_first|Joel]. My son is Eli, in case that's needed.
      S: And the family name?
      U: [parent_last|van der Meer]
    - |
      U: are all the bottle warmers recalled or just some
      S: Only lots beginning with 25.
      U: mine says [batch|25-0917]
      S: Then I'll send a new one to [parent_first|Kristin] [parent_last|Meyer]. {fix=replacement}
      U: surname is spelled [parent_last|Maier] but yes {accept}
      S: Corrected. Any burns or scalds?
      U: none {incident=no}
- domain: custom t-shirt misprint
  slots:
    printed text: [text, wording that appears on the shirts by mistake, what was printed]
    correct text: [text, wording that should be there, intended print]
    total qty: [number, shirts in the whole order, order quantity]
    bad qty: [number, shirts that need redoing, faulty pieces]
    need by: [date, when the reprint must arrive, deadline]
    colour: [white/black/navy/red/grey, garment colour, shirt shade]
    rush: [boolean, express production, fast track]
  chats:
    - |
      U: they say [printed text|Brian Squad]. BRIAN. it was meant to be [correct text|Bride Squad]
      S: Oh my. All of them?
      U: all [bad qty|8]
      S: When's the party?
      U: we leave on the 16th so i need them [need by|the 15th]
      S: I'll bump you to the front of the queue at no cost. {rush=yes}
      U: thank you. we're keeping the brian ones {accept}
    - |
      S: How large was the order?
      U: [total qty|150] for a fun run, and about [bad qty|20] are smudged
      S: What should they read?
      U: [correct text|Run for Rivers 2027]
      S: On the same dark blue? {colour=navy}
      U: Yes same {accept}
      S: Is it urgent?
      U: Race isn't till April, take your time {rush=no}
    - |
      U: hi, need [correct text|Café Zürich] but you put [printed text|Caf Zrich], your machine eat the letters
      S: Apologies. How many are wrong?
      U: from [total qty|thirty], only the [bad qty|ten] long sleeve
      S: We've run out of black. I have grey, red or white.
      U: red no, we look like pizza place
      S: One of the others?
      U: ok grey one {colour=grey}
    - |
      U: can you print on both sides
      S: Yes, for £2 more per shirt.
      U: ok noted. anyway redo [bad qty|3] in black by [need by|friday] {colour=black}
      S: What do they say at present?
      U: [printed text|Worlds Okayest Dda]
      S: Friday would need the express option at £15.
      U: forget the deadline then, his birthday's been and gone {need by=}
- domain: loyalty points merge
  slots:
    keep_card: [code, loyalty number that stays, surviving account]
    close_card: [code, loyalty number to be shut, account merged away]
    my_tier: [bronze/silver/gold, the caller's own status level, own tier]
    partner_tier: [bronze/silver/gold, status level of the other household member, their tier]
    partner: [person, the other member's name, household member]
    pts_seen: [number, points the account displays, actual balance]
    pts_expected: [number, points the customer thinks there should be, expected balance]
  chats:
    - |
      U: Can you tip everything from [close_card|9920 114] into [keep_card|9920 870]? The first one's my husband's and he never uses it.
      S: Sure. His name?
      U: [partner|Declan Moss]
      S: What levels are you both?
      U: I'm gold, he's still on bronze bless him {my_tier=gold} {partner_tier=bronze}
      S: The merged account keeps the higher one.
      U: Lovely
    - |
      U: app says [pts_seen|340] points, should be more like [pts_expected|2000], i bought a whole tv
      S: You may have two accounts. I see LC-5518 from 2019 and LC-8802 from last month. Which should stay?
      U: the older one, bin the new one {keep_card=LC-5518} {close_card=LC-8802}
      S: What colour is your card?
      U: silver {my_tier=silver}
      S: It'll update overnight.
      U: it better lol
    - |
      S: Who would you like to pool with?
      U: my flatmate [partner|Sun-hee], she's got gold which is why {partner_tier=gold}
      S: And you?
      U: bottom rung {my_tier=bronze}
      S: Pooling would close your number, [close_card|31077]. Alright?
      U: would i lose my birthday voucher
      S: Yes, I'm afraid.
      U: then no, and take her off the request {decline} {partner=} {partner_tier=}
    - |
      S: How many were you expecting to see?
      U: [pts_expected|1,250]
      S: And what's there?
      U: [pts_seen|nine hundred]
      S: 350 expired on 31 December.
      U: Nobody told me that.
      S: I'll restore them. Onto which card?
      U: The one I'm keeping is [keep_card|A44-0912]. My wife's silver one can stay as it is. {partner_tier=silver}
- domain: plant nursery guarantee
  slots:
    dead_plant: [text, the plant that failed, what died]
    swap_for: [text, plant to send in its place, substitute]
    planted: [date, when it went in the ground, planting date]
    height_min: [number, shortest acceptable replacement in cm, min height]
    height_max: [number, tallest acceptable replacement in cm, max height]
    aspect: [full sun/part shade/deep shade, light at the spot, exposure]
    leave_at: [text, where the driver can put the box, safe place]
  chats:
    - |
      U: The [dead_plant|Japanese maple] I put in [planted|last April] is a stick. A forty pound stick.
      S: That's covered. How much light does it get there?
      U: Baking, morning to night {aspect=full sun}
      S: That'll be why. An [swap_for|olive tree] would love it, though.
      U: Do they survive frost?
      S: Down to minus ten.
      U: Let's try it then. {accept}
    - |
      U: can i get [swap_for|hornbeam] instead of the [dead_plant|box hedging], blight got the lot
      S: Yes. What sort of size?
      U: at least [height_min|60] but under [height_max|100] or i cant lift them
      S: If you're out?
      U: [leave_at|behind the side gate]
      S: They'll come bare root in February.
      U: grand
    - |
      S: What didn't make it?
      U: [dead_plant|lavender], all of it. it's under a big fir, never sees the sun {aspect=deep shade}
      S: For there I'd pick hart's tongue fern, sweet woodruff or hellebore.
      U: the last, my mum had those {swap_for=hellebore}
      S: Any size limit?
      U: big as you like {height_max=dontcare}
      S: When did the lavender go in, for our records?
      U: june, no it was after the holiday, [planted|mid August]
    - |
      S: One [swap_for|climbing rose], [height_min|90] cm or more, to be left in the [leave_at|greenhouse].
      U: Greenhouse is locked, use the [leave_at|log store]. Rest is right. {accept}
      S: Thanks. Sunny wall?
      U: Till about lunchtime only {aspect=part shade}
      S: The tall ones won't be ready until May.
      U: Scrub the minimum then, it'll grow {height_min=}
      S: That's the spirit.
      U: Cheerio
