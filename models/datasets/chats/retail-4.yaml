- domain: school uniform shop
  slots:
    school: [company, the school whose uniform it is, school name]
    child_first: [person, pupil's given name for the name tapes, kid forename]
    child_last: [person, pupil's family name for the name tapes, kid surname]
    returning: [text, clothing being sent back, item out]
    wanting: [text, clothing to get in exchange, item in]
    chest: [number, chest measurement in inches, chest]
    waist: [number, waist measurement in inches, waist]
    labelled: [boolean, a name has already been sewn or written in it, item is marked]
  chats:
    - |
      U: Term starts Wednesday and I've managed to buy a [returning|cardigan] when [school|St Brendan's] only allow the [wanting|v-neck jumper], honestly who makes these rules
      S: We can swap it. Have you put a name in it?
      U: Not yet, tags still on {labelled=no}
      S: What does she measure under the arms?
      U: [chest|28]
      S: I'll throw in some tapes. What should they say?
      U: [child_first|Niamh] [child_last|Adeyemi]
    - |
      S: Where does your child go?
      U: [school|Hillcrest Academy], year 8
      S: And what doesn't fit?
      U: the [returning|trousers]. he's shot up. [waist|26] round the middle now and [chest|32] up top
      S: Would he like the [wanting|long leg trousers]?
      U: do they have the adjustable bit inside
      S: They do.
      U: yes those then {accept}
    - |
      U: can i return a [returning|blazer] if i already biro'd his name in {labelled=yes}
      S: Only for our second hand rail, at half price.
      U: better than nothing
      S: Anything in its place? We have a rain jacket or a PE hoodie.
      U: not the jacket, he'd never wear it
      S: So the other?
      U: yeah [wanting|hoodie]. tapes should say [child_first|Musa]
    - |
      S: The tapes will read [child_first|Sofia] [child_last|Petrov].
      U: For girl it is [child_last|Petrova]. First name is ok {accept}
      S: Thank you. Size round the tummy?
      U: 24, sorry, [waist|22]
      S: The pleated skirt is out of stock in that.
      U: Then I only give back the [returning|pinafore] and take nothing in exchange {wanting=}
      S: I'll refund it.
      U: Good, thank you
- domain: firewood delivery
  slots:
    wood: [text, sort of logs, timber species]
    load_m3: [number, cubic metres ordered, volume]
    log_cm: [number, length each log is cut to, log length]
    tip_spot: [text, where to unload, drop location]
    village: [city, place to deliver to, locality]
    deposit: [money, sum paid up front, advance]
    balance: [money, sum still owing on delivery, remainder]
    stacking: [boolean, driver stacks the logs, stack service]
  chats:
    - |
      U: Ordered [load_m3|2] cube of [wood|kiln dried ash] for [village|Much Wenlock] and I forgot to say my stove only takes [log_cm|25]s
      S: Just in time. Where shall we tip it?
      U: On the [tip_spot|gravel by the garage], NOT the lawn
      S: For £20 Alan will pile it neatly. {stacking=yes}
      U: With my back? Yes please. {accept}
      S: See you Friday.
      U: Kettle will be on
    - |
      S: What did you put down when you booked?
      U: [deposit|fifty]
      S: Then there's [balance|£135] to pay the driver, agreed?
      U: your man on the phone said [balance|£120]
      S: He's right, my mistake. Oak or birch?
      U: which burns longer
      S: Oak.
      U: that one {wood=Oak}
    - |
      U: hello we are in [village|Sainte-Adèle] up the hill, last load was wet and hisses
      S: I'm sorry. We'll replace it. How much was there?
      U: [load_m3|three and a half] metres
      S: Cut to what?
      U: any length, it's an outdoor boiler {log_cm=dontcare}
      S: Need it piled?
      U: i have teenagers for that {stacking=no}
    - |
      S: That's [load_m3|1] cubic metre of [wood|mixed hardwood] at [log_cm|30] cm, left in the [tip_spot|carport].
      U: spot on {accept}
      S: Anything about payment?
      U: sent [deposit|€40] already, so i'll have [balance|€75] cash ready
      S: Our truck is 2.6 m tall, will it fit under?
      U: ah no. forget the carport, i'll show him where on the day {tip_spot=}
- domain: wholesale marketplace seller suspension
  slots:
    shop: [company, name of the user's storefront, seller name]
    accuser: [company, business that filed the complaint, rights owner]
    sku: [code, the seller's own product code, SKU]
    notice_id: [code, number of the violation notice, case reference]
    suspended_on: [date, when the account was blocked, date of suspension]
    appeal_by: [date, last day to contest it, appeal deadline]
    funds_held: [money, payout that is frozen, withheld balance]
    invoices: [boolean, seller can supply supplier invoices, has proof of sourcing]
  chats:
    - |
      U: Woke up [suspended_on|Sunday] to find [shop|Little Fox Paperie] shut down with [funds_held|$3,870] stuck in it. I have rent due.
      S: I understand. Does the email say who reported you?
      U: Some outfit called [accuser|Foxx Brands Inc]
      S: Can you show where your stock comes from?
      U: I've got every bill going back to 2021 {invoices=yes}
      S: That will help a lot.
      U: How long do these take
    - |
      S: Please quote the reference in the subject line.
      U: [notice_id|IP-7730-2218]
      S: Which of your products does it name?
      U: my code for it is [sku|MUG-BLU-11]
      S: How long have you been given to respond?
      U: until [appeal_by|jan 18], it came on [suspended_on|jan 4]
      S: Plenty of time.
      U: doesnt feel like it
    - |
      U: dear sir, [accuser|Lumio GmbH] say my lamp is copy. we are [shop|Jinhai Trading], we make it ourself so no supplier invoice {invoices=no}
      S: Design drawings will do. Two listings are flagged, LMP-01 and LMP-07. Which are you contesting?
      U: only second {sku=LMP-07}
      S: I see [funds_held|€12,400] on hold. Is that your figure too?
      U: yes same {accept}
      S: Upload the files when you're ready.
      U: ok i do tonight
    - |
      U: will buyers see that im suspended
      S: They see "taking a break".
      U: ok good
      S: Is this about notice [notice_id|55-1902]?
      U: no thats an old one i already won {decline}
      S: What's the new one?
      U: [notice_id|55-2741], gotta answer by [appeal_by|next Monday]. store is [shop|Dax Kicks]
- domain: cake order mistake
  slots:
    flavour: [text, what the sponge tastes of, cake flavour]
    topper: [text, words piped on top, message]
    birthday_person: [person, whose celebration it is, guest of honour]
    ordered_by: [person, who placed the order, customer]
    age: [number, age being celebrated, number on the candles]
    serves: [number, how many slices are needed, portions]
    ready_at: [time, when it will be fetched, collection time]
    nut_free: [boolean, must contain no nuts, nut allergy]
  chats:
    - |
      U: Your proof photo has a big 60 on it. [birthday_person|Dolores] is turning [age|50] and she will murder me.
      S: Yikes, we'll redo it. Who's calling?
      U: Her brother, [ordered_by|Hector Ruiz]
      S: Still for [serves|twenty] people at [ready_at|3pm]?
      U: Time's fine, we're up to [serves|28] now {accept}
      S: Any allergies?
      U: None, put all the almonds you like {nut_free=no}
    - |
      S: What should we write on it?
      U: [topper|You Did It Sam]
      S: We're out of lemons. I can do red velvet, carrot or salted caramel.
      U: anything except carrot
      S: Red velvet is the most popular. Go with [flavour|red velvet]?
      U: has it got nuts in
      S: No.
      U: ok yes, and keep it well away from any, he carries an epipen {accept} {nut_free=yes}
    - |
      U: hi its [ordered_by|Mei], the [flavour|matcha] cake for my son [birthday_person|Anson], can i come at [ready_at|quarter to nine] instead of ten
      S: That's fine. How old will he be?
      U: [age|7]! and there's [serves|12] kids
      S: It currently says Happy Birthday in blue.
      U: take the writing off, ive bought a dinosaur to go there {topper=}
      S: Roar. Done.
      U: haha
    - |
      U: change to [flavour|chocolate fudge] and have it say [topper|Sorry You're Leaving]
      S: Sure. When will you come by?
      U: im next door so whenever its done {ready_at=dontcare}
      S: How many mouths?
      U: 15, well Pete's on a diet, [serves|14]
      S: That's £34.
      U: cool
- domain: newspaper home delivery
  slots:
    paper: [text, which newspaper, title]
    missed_on: [date, day it did not come, date of missed copy]
    usually_by: [time, when it is supposed to arrive, guaranteed time]
    actually_at: [time, when it has been turning up, real arrival]
    house_no: [number, number of the house, street number]
    street: [text, name of the road, street]
    days: [daily/weekdays/weekends/Sundays, which days it is taken, delivery schedule]
  chats:
    - |
      U: No [paper|Evening Courier] on [missed_on|Saturday], and when it does come it is gone [actually_at|eight] instead of [usually_by|6].
      S: I apologise. Whereabouts are you?
      U: [house_no|17] [street|Larch Avenue], the one with the green door
      S: There's a new lad on that round.
      U: Well, we all have to learn.
      S: Do you take it all week?
      U: Every day God sends {days=daily}
    - |
      S: Say or type the date of the missing copy.
      U: [missed_on|1/3]
      S: Street?
      U: [street|W 14th St]
      S: Number?
      U: [house_no|2208]
      S: A credit has been applied. Anything else?
      U: cut me down to saturday and sunday only {days=weekends}
    - |
      U: what time is it meant to be here
      S: By 6:30 on weekdays.
      U: huh interesting
      S: When have you been getting it?
      U: today was [actually_at|9:10], i leave at 7 so its useless
      S: Perhaps just the Sunday edition would suit you? {days=Sundays}
      U: yeah do that. its the [paper|Tribune] {accept}
    - |
      S: I have the [paper|Morning Post] going to [house_no|41] [street|Quay Road], Monday to Friday. {days=weekdays}
      U: There's your problem, we're number [house_no|14]. The rest is right. {accept}
      S: Oh dear. Which day did you last go without?
      U: [missed_on|Yesterday], and you promised it by [usually_by|seven a.m.]
      S: I'll log a missed copy.
      U: Don't bother logging the day, number 41 has just brought it round. {missed_on=}
- domain: buy now pay later refund mismatch
  slots:
    merchant: [company, shop where the goods were bought, store]
    item_back: [text, what was returned, goods]
    refund_due: [money, what the customer should have been refunded, expected refund]
    refund_got: [money, what was really refunded, received refund]
    instalments_done: [number, payments already made, paid instalments]
    instalments_left: [number, payments still scheduled, remaining instalments]
    returned_on: [date, when it was sent back, return date]
    freeze: [boolean, pause payments during the inquiry, hold collections]
  chats:
    - |
      U: sent a [item_back|puffer coat] back to [merchant|Northloom] on [returned_on|dec 19] and ur still chasing me for [instalments_left|2] more payments
      S: Has any money come back?
      U: [refund_got|£12]. should be [refund_due|£96]
      S: I can stop collections while we ask them. {freeze=yes}
      U: will that hurt my credit score
      S: Not at all.
      U: ok pls do {accept}
    - |
      S: How far through the plan are you?
      U: I've done [instalments_done|three] and there's [instalments_left|one] to go
      S: Which purchase? I see Sole Society and Kitchen Kin.
      U: The kitchen place, it was a [item_back|stand mixer] {merchant=Kitchen Kin}
      S: Want the last one put on hold?
      U: No let it go through, I don't want any muddle {freeze=no}
      S: Very well.
      U: Thanks for your help
    - |
      U: why only [refund_got|45.00] when the [item_back|boots] were [refund_due|52.99]
      S: The store kept a return fee of 7.99.
      U: is that legal
      S: If it's in their terms, yes. When did you post them?
      U: [returned_on|two weeks ago]
      S: And who's the store?
      U: [merchant|zappo outlet]. their site says FREE returns
    - |
      S: So you expected [refund_due|$210] from [merchant|Gearhaus] and have paid [instalments_done|4] times.
      U: [instalments_done|5] times counting this morning, otherwise yes {accept}
      S: What did you receive?
      U: [refund_got|$105], exactly half
      S: The other half went out an hour ago.
      U: oh there it is. never mind, clear both those amounts {refund_due=} {refund_got=}
- domain: aquarium livestock arrival guarantee
  slots:
    fish: [text, species that was shipped, livestock]
    shipped_n: [number, how many were sent, count ordered]
    lost_n: [number, how many did not survive, dead on arrival]
    signed_at: [time, when the box was handed over, delivery time]
    opened_at: [time, when the box was unpacked, time opened]
    tank: [freshwater/marine/brackish/pond, kind of water they are kept in, setup]
    heat_pack: [boolean, add a warmer to the reshipment, heat pack]
  chats:
    - |
      U: gutted. [lost_n|4] of my [shipped_n|10] [fish|cardinal tetras] were floating in the bag
      S: I'm sorry. When did the courier come?
      U: [signed_at|11.20], and i had the lid off by [opened_at|11.25]
      S: That's well within two hours, so we'll resend. Add a warmer? {heat_pack=yes}
      U: definitely, water was like ice {accept}
      S: They'll leave tomorrow.
      U: thank you
    - |
      S: What sort of system do you run?
      U: 200 litre reef {tank=marine}
      S: And who didn't make it?
      U: the [fish|cleaner shrimp], just the [lost_n|one]
      S: When did you look inside?
      U: not till I got home at [opened_at|six], neighbour took it in around [signed_at|noon]
      S: That's outside the guarantee, sadly.
      U: figured
    - |
      U: Can koi go outside in January?
      S: Only if acclimatised slowly.
      U: Right. Mine are for the garden pond. Bought [shipped_n|six], [lost_n|two] arrived dead. {tank=pond}
      S: Were they the ghost koi or the butterfly koi?
      U: The long finned butterfly ones {fish=butterfly koi}
      S: Warmer in the next box?
      U: No, they're coldwater, it'd do more harm {heat_pack=no}
    - |
      S: Claim reads [lost_n|3] [fish|guppies] lost, box received [signed_at|9:05 am].
      U: yep {accept}
      S: Out of how many?
      U: a dozen, well you put an extra so [shipped_n|13]
      S: Thanks. I'll refund three.
      U: WAIT theyre moving, they were just cold. remove the dead count!! {lost_n=}
- domain: ebook and audiobook account mixup
  slots:
    bought_on_acct: [email, account the purchase landed in, source account]
    move_to_acct: [email, account it should be in, destination account]
    work: [text, name of the book, title]
    writer: [person, who wrote it, author]
    narrator: [person, who reads it aloud, voice]
    my_plan: [none/basic/unlimited, the user's own membership, own subscription]
    their_plan: [none/basic/unlimited, membership of the person it is shared with, other person's subscription]
  chats:
    - |
      U: I bought [work|The Glass Shore] while logged in as [bought_on_acct|rob.h@work.example], can it go over to [move_to_acct|robbie@home.example]
      S: Yes. There are two recordings, which reader did you get?
      U: [narrator|Aoife Brennan]
      S: Do you subscribe?
      U: No I only buy the odd one {my_plan=none}
      S: Moved.
      U: Quick work, cheers
    - |
      U: im on unlimited and my mums on basic, can i lend her a book {my_plan=unlimited} {their_plan=basic}
      S: One at a time. Which?
      U: the [writer|Sanjay Kapoor] thriller with [work|Monsoon] in the name
      S: Where should it go?
      U: [move_to_acct|usha1958@mail.example]
      S: She has it for 14 days.
      U: shell need longer than that lol
    - |
      S: Is it [work|Bitter Honey] by [writer|Lucy Amadi], read by [narrator|Tom Vance]?
      U: Right book, but I wanted the version [narrator|Grace Oyelaran] does. {accept}
      S: Swapped. Does your partner have a membership?
      U: He pays for the all you can read one. I've only got the entry level. {their_plan=unlimited} {my_plan=basic}
      S: Then he can get it free anyway.
      U: Oh! In that case no need to send it to his account. {move_to_acct=}
    - |
      S: Where did the receipt go?
      U: [bought_on_acct|k4tya@old.example], which i cant get into anymore
      S: What was the purchase?
      U: [work|Learn Welsh in Your Sleep]
      S: Any preferred voice? There are three.
      U: whoever {narrator=dontcare}
      S: It's 9 hours long.
      U: perfect thats one night
- domain: power tool battery warranty
  slots:
    tool: [text, the machine concerned, tool]
    oem: [company, who manufactures it, brand]
    dealer: [company, where it was purchased, stockist]
    volts: [12/18/36/54, battery voltage, platform]
    packs_owned: [number, batteries the customer has, total packs]
    packs_dead: [number, batteries that have failed, faulty packs]
    use: [home/trade, whether used privately or for work, usage class]
    registered: [boolean, signed up online for the longer guarantee, product registered]
  chats:
    - |
      U: [packs_dead|two] out of my [packs_owned|five] [oem|Makita] batteries just flash red. 18v {volts=18}
      S: What do they go in mostly?
      U: [tool|impact driver]
      S: Is that for your living?
      U: yeah im a chippy {use=trade}
      S: Did you fill in the form on the website within 30 days?
      U: does anyone? no {registered=no}
    - |
      S: Who sold it to you?
      U: [dealer|Toolstation], it's a [oem|Ryobi] [tool|hedge trimmer]
      S: Is it the 36 volt? {volts=36}
      U: How would I tell?
      S: It's printed in big yellow figures on the side.
      U: Oh yes, it is. {accept}
      S: Heavy use?
      U: Twice a year on my own privet {use=home}
    - |
      U: is the 54 compatible with the older chargers
      S: Only the fast charger.
      U: ok. mine's the little twelve volt anyway and [packs_dead|1] pack wont charge. did the online warranty thing when i got it {volts=12} {registered=yes}
      S: How many came in the kit?
      U: [packs_owned|2]
      S: Bought from?
      U: lowes. no sorry [dealer|Ace Hardware]
    - |
      S: I've got a [oem|DeWalt] [tool|circular saw] from [dealer|Brandt Supply], professional use. {use=trade}
      U: It's a [tool|mitre saw]. Everything else stands. {accept}
      S: How many packs have gone?
      U: All [packs_dead|3]
      S: Without a receipt I can't list the seller.
      U: Leave the seller off then, they went bust. {dealer=}
- domain: curtains made to measure
  slots:
    fabric: [text, cloth or pattern chosen, material]
    width_cm: [number, measurement across, width]
    drop_cm: [number, measurement from top to bottom, length]
    heading: [eyelet/pencil pleat/pinch pleat/wave, style of the top edge, header]
    blackout: [boolean, lined to keep out light, blackout lining]
    fitter_from: [time, earliest the fitter may call, visit window start]
    fitter_till: [time, latest the fitter may call, visit window end]
  chats:
    - |
      U: They're hovering a foot off the floor like trousers on a teenager. Should be [drop_cm|228] long.
      S: We'll remake them. And side to side?
      U: [width_cm|180] was fine
      S: Same [fabric|ochre velvet], with the metal rings? {heading=eyelet}
      U: Yes, love those {accept}
      S: When could someone come to hang them?
      U: After [fitter_from|9.15] and gone by [fitter_till|2.45], I do the school run
    - |
      U: i work nights and the sun comes straight through, i need the proper dark lining {blackout=yes}
      S: Of course. It doesn't work with voile, but does with Slate Linen or Navy Twill.
      U: the blue {fabric=Navy Twill}
      S: How should the top look?
      U: couldnt care less ill be asleep {heading=dontcare}
      S: When can we measure?
      U: not before [fitter_from|4pm] please
    - |
      S: Window size?
      U: [width_cm|140] wide x [drop_cm|137] high
      S: Would you like them lined against the light? {blackout=yes}
      U: it's only the kitchen, no {blackout=no}
      S: Alright.
      U: what's the difference between pinch and pencil
      S: Pinch is sewn in fixed groups, pencil is gathered on a tape.
      U: gathered one then {heading=pencil pleat}
    - |
      S: The order says [width_cm|250] across and [drop_cm|210] down in [fabric|Willow Bough].
      U: You have them back to front, it's [width_cm|210] across and [drop_cm|250] down. {accept}
      S: Good catch. How late can the fitter come?
      U: [fitter_till|Five thirty].
      S: That fabric has a ten week wait.
      U: Then strike the fabric, I'll come and look at samples. {fabric=}
- domain: counterfeit sneaker authentication
  slots:
    shoe: [text, the sneaker in question, model and colourway]
    tag_id: [code, number on the authentication tag, verification tag]
    style_code: [code, maker's code on the inner label, style number]
    red_flag: [text, what looks fake, suspicious detail]
    price_paid: [money, what the buyer spent, purchase price]
    market_price: [money, what they sell for now, current value]
    role: [buyer/seller, which side of the sale the user is on, party]
    tag_on: [boolean, the tag is still attached, tag intact]
  chats:
    - |
      U: yo these [shoe|Dunk Low Pandas] i copped off you are sus, [red_flag|stitching is crooked] {role=buyer}
      S: Is our green disc still on the laces?
      U: ya didnt touch it {tag_on=yes}
      S: What's printed on it?
      U: [tag_id|VX9920417]
      S: We'll re-inspect. What did you spend?
      U: [price_paid|140] plus fees
    - |
      U: You failed MY pair and I got them straight from the brand's app. I'm the one selling. {role=seller}
      S: Let's see. What's the code inside the tongue?
      U: [style_code|DZ5485-612]
      S: The checker wrote [red_flag|box label font]. Is that the point you want reviewed?
      U: If that's their reason, yes. {accept}
      S: Review opened.
      U: They're going for [market_price|$410] right now and I only paid [price_paid|$180], so hurry.
    - |
      S: What makes you doubt them?
      U: [red_flag|smell of glue], really strong
      S: Which order, the Samba OG or the 990v6?
      U: first {shoe=Samba OG}
      S: Tag attached?
      U: cut it off to wear them sorry, but i kept it, [tag_id|AA-30771] {tag_on=no}
      S: That makes it harder.
      U: so no refund?
    - |
      U: if they turn out fake do I get what I paid or what they're worth
      S: What you paid.
      U: rough, cause thats [price_paid|£95] against [market_price|£260]
      S: What looked wrong?
      U: [red_flag|heel logo too low] on my [shoe|Gel-Kayano 14]
      S: That's normal for the 2026 run.
      U: oh fr? take that complaint off then {red_flag=}
- domain: veg box holiday and dislikes
  slots:
    never_send: [text, produce the customer does not want, disliked vegetable]
    more_of: [text, produce the customer wants extra, favourite]
    size_now: [small/medium/large, box they get at present, current box]
    size_new: [small/medium/large, box they want from now, new box]
    neighbour: [person, who takes it in when nobody is home, alternate receiver]
    member: [person, name of the subscriber, customer]
    eggs: [boolean, add half a dozen eggs, egg add-on]
  chats:
    - |
      U: I am begging you, no more [never_send|swede]. I'd happily have [more_of|leeks] till they come out of my ears.
      S: Ha, noted. Who's this?
      U: [member|Bronwen Tate]
      S: Is the size still right?
      U: The big one's too much since the twins left. Go down one to medium. {size_now=large} {size_new=medium}
      S: Our hens are laying again, fancy six? {eggs=yes}
      U: Oh go on {accept}
    - |
      S: If you're out, who could have it?
      U: [neighbour|Olu] at number 9
      S: Anything you can't stand?
      U: send whatever, we really do not mind {never_send=dontcare}
      S: Eggs?
      U: vegan household {eggs=no}
      S: Got it.
      U: whats in it this week
    - |
      U: hi [member|Jasper] here, my small box is gone by tuesday {size_now=small}
      S: The **large box** would probably suit you best. {size_new=large}\n\n| Box | Items | Price |\n|---|---|---|\n| Medium | 8 | £17 |\n| Large | 11 | £22 |\n\nIt works out cheapest per item and always includes potatoes, onions and a bag of greens. Shall I move you up?
      U: bit much, medium {size_new=medium}
      S: Done. This week you can double the kale, beetroot or parsnips.
      U: last one {more_of=parsnips}
      S: Lovely.
      U: ty
    - |
      S: Your notes say no [never_send|fennel] and leave with Mrs [neighbour|Chaudhry]. Still true?
      U: yes to both {accept}
      S: Thanks.
      U: oh wait she's moved to Wales, take her off {neighbour=}
      S: Anyone else instead?
      U: try [neighbour|Bartek] downstairs, and chuck in more [more_of|purple sprouting broccoli] if you have it
- domain: printer ink plan
  slots:
    printer: [text, model of the printer, device]
    allowance: [number, pages included each month, plan pages]
    printed: [number, pages really used, usage]
    usual_fee: [money, normal monthly price, plan cost]
    this_bill: [money, amount on the latest statement, charged this month]
    cartridge: [black/colour/both, which ink is needed, cartridge to send]
    rollover: [boolean, carry unused pages forward, page rollover]
  chats:
    - |
      U: I normally pay [usual_fee|$4.99] so what on earth is [this_bill|$31.99]
      S: Extra pages are charged in sets. How many does your plan give you?
      U: [allowance|50]
      S: Our counter shows 320 for December.
      U: oh god the christmas newsletter
      S: I can backdate you to the [allowance|300] page plan, which is cheaper.
      U: yes please {accept}
    - |
      S: Which machine do you have?
      U: [printer|Envy 6020], white thing
      S: What's run out?
      U: everything comes out pink so the colour one. text is fine {cartridge=colour}
      S: On its way. Want to save up pages you don't use, for 50p? {rollover=yes}
      U: nah {decline}
      S: OK.
      U: do i post the empty back
    - |
      U: i only printed [printed|12] page of my [allowance|hundred], i want keep the rest for next month {rollover=yes}
      S: Enabled. Need any ink?
      U: send the two, for be safe {cartridge=both}
      S: For the DeskJet 2700 or the OfficeJet Pro?
      U: small one, deskjet {printer=DeskJet 2700}
      S: It ships today.
      U: thanks you
    - |
      S: You're querying a charge of [this_bill|€18] on a [usual_fee|€6] plan, correct?
      U: Correct. {accept}
      S: How much do you reckon you ran off?
      U: No more than [printed|ninety] sheets
      S: I'll look into it. I also have black ink queued for you. {cartridge=black}
      U: I have three in a drawer, don't send any. {decline}
- domain: luggage lifetime guarantee
  slots:
    case_model: [text, which suitcase or bag, product]
    broken_bit: [text, the component that failed, damaged part]
    ship_from: [city, where the bag will be picked up, collection town]
    return_to: [city, where the mended bag should go, return town]
    leaving: [date, when the customer next travels and needs it, needed by]
    wheels: [2/4, number of wheels on the case, wheel count]
    diy: [boolean, customer fits the part themselves, self repair]
  chats:
    - |
      U: The [broken_bit|telescopic handle] on my [case_model|Voyager Carry-On] is stuck halfway. I'm off again on [leaving|the 23rd].
      S: I can post a new one with a screwdriver. {diy=yes}
      U: I can't change a lightbulb. You do it. {diy=no}
      S: Where shall we fetch it?
      U: I'm in [ship_from|Glasgow] this week but send it home to [return_to|Inverness]
      S: Booked.
      U: Marvellous
    - |
      S: Is it a spinner or the sort you tilt and drag?
      U: spinner, one on each corner. well there was {wheels=4}
      S: So what's needed?
      U: [broken_bit|back left wheel]. just mail it i'll screw it on {diy=yes}
      S: By when?
      U: no trips planned so no hurry {leaving=dontcare}
      S: Great.
      U: is it free?
    - |
      U: does the guarantee cover dog damage
      S: It covers everything except cosmetic marks.
      U: wow ok. he ate the [broken_bit|zip] off the [case_model|weekender duffel]
      S: We'd collect from [ship_from|Denver] and return to [return_to|Denver], as on file.
      U: pickup yes but i'll be in [return_to|Santa Fe] by then {accept}
      S: Updated.
      U: he says sorry
    - |
      S: Which bag is it? You registered an Alpine Trunk and a City Roller.
      U: the roller, the two wheel one {case_model=City Roller} {wheels=2}
      S: Where is it now?
      U: [ship_from|Milano]. I need before [leaving|14 February]
      S: And afterwards, the same address?
      U: I don't know yet where I will be. and the trip is cancelled just now so no date {leaving=}
