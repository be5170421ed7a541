- domain: council noise report
  slots:
    complainant: [person, who is reporting it, your name]
    neighbour: [person, who is making the noise, person complained about]
    noise: [text, what the sound is, type of nuisance]
    starts: [time, when it begins, noise from]
    stops: [time, when it ends, noise until]
    how_often: [nightly/weekends/occasional, how frequently it happens, pattern]
    anonymous: [boolean, whether their name is withheld, keep identity secret]
  chats:
    - |
      U: its not the music i could live with music its the [noise|drilling], [starts|eleven at night] till [stops|two], every. single. night {how_often=nightly}
      S: Do you know who lives there?
      U: Gary something. no Barry. [neighbour|Barry Finch]
      S: May we tell him who complained? {anonymous=no}
      U: absolutely not hes got a drill {anonymous=yes}
      S: For our file only, you are?
      U: [complainant|Lorna Pike]
      S: We'll write to him this week.
      U: he just came round with a birdhouse he made me. i feel awful. i take it all back {noise=} {starts=} {stops=} {how_often=} {neighbour=} {anonymous=} {complainant=}
    - |
      U: next door got a [noise|cockerel]
      S: I can open an **anonymous** report, with the noise starting at [starts|4:30 am], which is about sunrise now.\n\nWhat helps your case:\n1. A two-week diary\n2. Recordings from indoors\n3. Other neighbours reporting too\n\nMost of these are settled with a letter and a darker coop. {anonymous=yes}
      U: he starts at [starts|three], hes broken. and they can know its me {anonymous=no}
      S: When does he give up?
      U: bout 9, no later, [stops|half ten]
      S: Will you keep the diary?
      U: im awake anyway
    - |
      S: Is it barking, parties or an alarm?
      U: The second, though they call them gatherings {noise=parties}
      S: Every night? {how_often=nightly}
      U: No, to be fair, only Fridays and Saturdays {how_often=weekends}
      S: And you're [complainant|Vikram Rao], reporting [neighbour|Chloe Danner]?
      U: I am. But I'm not sure it's Chloe, it may be the flat above, so remove her. {complainant=Vikram Rao} {neighbour=}
      S: Removed.
      U: Thank you. Is there a fee?
    - |
      U: somebody plays [noise|bagpipe] in the car park, not always, now and then {how_often=occasional}
      S: At what hour?
      U: from 6 in morning, sorry, evening, [starts|6 pm], finish maybe [stops|7]
      S: Should we keep your name out of it?
      U: is same for me {anonymous=dontcare}
      S: An hour in the early evening isn't usually a nuisance in law.
      U: you have not heard him
- domain: sourdough bakery standing order
  slots:
    loaf: [text, bread wanted, which loaf]
    instead_of: [text, bread being dropped from the order, old loaf]
    loaves: [number, loaves each time, bread count]
    buns: [number, pastries each time, bun count]
    day: [date, day of the week it is ready, pickup day]
    cut: [whole/thin/thick, how it is sliced, slicing]
    prepay: [boolean, whether paid monthly in advance, pay upfront]
  chats:
    - |
      U: can i stop the [instead_of|rye], its like eating a brick no offence, and have [loaf|seeded white]
      S: None taken. Still [loaves|two]?
      U: yeah and add [buns|four] cardamom buns. six. no four {accept}
      S: Sliced for sandwiches? {cut=thin}
      U: no doorsteps {cut=thick}
      S: Fine.
      U: lose the buns actually ive just seen myself in your window {buns=}
    - |
      U: What would you recommend for one person who mostly eats toast?
      S: I'd set you up with **[loaves|one] [loaf|country tin]**, thick sliced, every [day|Saturday].\n\nTo keep it well:\n- Freeze half on the first day\n- Toast it straight from frozen\n- Never put it in the fridge\n\nPaying by the month saves ten percent, and you can skip any week by text. {cut=thick}
      U: Is there a queue on Saturdays?
      S: Round the corner, usually.
      U: Then the same but [day|Thursday], and I'll pay as I go, thanks {accept} {prepay=no}
      S: See you then.
      U: Looking forward to it
    - |
      S: This month we have olive, walnut and raisin, or spelt.
      U: hate olives, allergic to nuts, so {loaf=spelt}
      S: Shall we run it through the slicer?
      U: dont, goes stale {cut=whole}
      S: Which day?
      U: not fussy {day=dontcare}
      S: It's £6.80 a loaf.
      U: SIX EIGHTY. no. take me off {loaf=} {cut=} {day=}
    - |
      U: for the cafe, [loaves|fifteen] [loaf|bagettes] and [buns|two dozen] croissants [day|fridays]
      S: In place of your [instead_of|ciabatta]?
      U: no as well as, were not dropping anything {decline}
      S: Invoice at the start of the month? {prepay=yes}
      U: ya {accept}
      S: All set.
      U: chef says bread should be [loaves|twenty] not fifteen
- domain: drone photography job
  slots:
    subject: [text, what is to be photographed, target]
    locality: [city, town where it is, location]
    pilot: [person, who flies it, operator]
    shoot: [date, day of the flight, shoot date]
    backup_day: [date, reserve day if it is called off, rain date]
    output: [stills/video/survey, what is delivered, deliverable]
    edited: [boolean, whether editing is included, post-production]
  chats:
    - |
      U: need pics of my [subject|barn roof] outside [locality|Ludlow], not video just pictures, builder wants to see the slates {output=stills}
      S: [pilot|Anya] could do [shoot|the 7th].
      U: her yes, 7th no were lambing {pilot=Anya}
      S: Pick a day, and a spare.
      U: [shoot|21st], and keep the [backup_day|23rd] in reserve
      S: Want them touched up?
      U: its a roof {edited=no}
    - |
      U: were doing a [subject|charity raft race] in [locality|Ross-on-Wye] on [shoot|june 20], what can u do
      S: I can book **[pilot|Declan Moy]** for an edited video, holding [backup_day|June 27] as a spare.\n\nYou'd get:\n- A two-minute highlights film\n- A short vertical cut for social media\n- All the raw footage\n\nHe has to stay 50 m from crowds, so he'd fly from the far bank. {output=video} {edited=yes}
      U: great but no spare day, it happens whatever {accept} {backup_day=}
      S: It's £450.
      U: any charity discount
      S: Ten percent.
      U: ok thank u
    - |
      S: Do you want photos, film, or a measured map?
      U: The last. Of my [subject|top field], for a boundary dispute. {output=survey}
      S: Where?
      U: I live in Exeter but the land's at [locality|Crediton]
      S: Any preferred pilot?
      U: Anyone licensed {pilot=dontcare}
      S: We'd need the neighbour's permission to fly over.
      U: He'd shoot it down. Abandon the idea. {output=} {subject=} {locality=} {pilot=}
    - |
      U: film of our [subject|vinyard] on sept 9 no [shoot|sept 19] grapes wont be ready {output=video}
      S: Do you want just the raw files? {edited=no}
      U: no i cant edit, you do it {edited=yes}
      S: And if it's blowing a gale?
      U: then [backup_day|the next monday]
      S: Booked.
      U: take the main date out for now harvest is all over the place this year {shoot=}
- domain: shoe repair by post
  slots:
    footwear: [text, kind of shoes, what is being sent]
    shoemaker: [company, who made them, brand]
    repair: [text, work needed, job]
    sole_was: [leather/rubber/crepe, sole they have now, original sole]
    sole_to_be: [leather/rubber/crepe, sole to be put on, replacement sole]
    limit: [money, do not exceed, max cost]
    laces: [boolean, whether new laces are added, fresh laces]
  chats:
    - |
      U: [shoemaker|Tranter] [footwear|brogues], leather soles, and i go flying every time it rains so NOT leather again {sole_was=leather}
      S: Rubber grips best. {sole_to_be=rubber}
      U: does it look clumpy
      S: Not from the side.
      U: ok do that. no more than eighty, well, [limit|£95] {accept}
      S: New laces while we're at it?
      U: just bought some {laces=no}
    - |
      U: my [footwear|desert boots] have gone all sticky and black underneath, its that gummy stuff {sole_was=crepe}
      S: I can do a **[repair|full resole]** in crepe and add new laces.\n\nThe process:\n1. We post you a prepaid bag\n2. The old sole is stripped and the welt checked\n3. They're back within ten days\n\nCrepe always darkens with wear, so that part is normal. {sole_to_be=crepe} {laces=yes}
      U: if its just going to do it again then rubber. rest yes {accept} {sole_to_be=rubber}
      S: Who made them?
      U: label's worn off. [shoemaker|Calder] i think
      S: That's £70.
      U: new ones are 65. lol. nvm all of it {footwear=} {sole_was=} {repair=} {sole_to_be=} {laces=} {shoemaker=}
    - |
      S: Is it heels, stitching or a zip?
      U: not heels. the middle thing, its come apart at the toe {repair=stitching}
      S: On what?
      U: [footwear|tango shoes]. they must stay leather underneath, is leather now, dont change {sole_was=leather} {sole_to_be=leather}
      S: A price cap?
      U: any price, I love them {limit=dontcare}
      S: We'll take care.
      U: gracias
    - |
      U: [repair|New heel tips] on some [footwear|court shoes], under [limit|fifteen pounds] if you can.
      S: With postage it's £17.
      U: Oh, forget the limit then, I shan't quibble over two pounds. {limit=}
      S: Laces? {laces=yes}
      U: They haven't any holes, dear. {laces=no}
      S: Of course not, sorry.
      U: Long day?
- domain: stargazing evening
  slots:
    night: [date, evening to attend, session date]
    target: [text, what they most want to see, object]
    adults: [number, full price tickets, grown-ups]
    juniors: [number, under sixteen tickets, children]
    come_at: [time, when they get there, arrival]
    go_at: [time, when they need to leave, home time]
    own_scope: [boolean, whether they bring a telescope, has own equipment]
  chats:
    - |
      U: [adults|one] adult [juniors|two] kids, they want to see a black hole, ive explained. [target|saturn] will do
      S: [night|Friday] looks good for that.
      U: fridays theyre at their dads {decline}
      S: Then the 14th or the 22nd.
      U: sooner one {night=the 14th}
      S: How long will you stay?
      U: there at [come_at|eight], gone by 11, no theyll be feral, [go_at|quarter to ten]
    - |
      U: got a telescope for xmas and have only managed to see my neighbours gutter {own_scope=yes}
      S: Come on **[night|Saturday 16th]** at [come_at|7pm] and we'll help you find [target|Jupiter].\n\nPlease bring:\n- The telescope and all its eyepieces\n- A red torch, not white\n- Far more clothing than seems sensible\n\nThe usual problem is a misaligned finder, which takes us five minutes to fix.
      U: yes!! tho id rather the [target|orion nebula] {accept}
      S: Can do. How many of you?
      U: me n my partner so [adults|2], no kids
      S: See you there.
      U: thanks so much
    - |
      S: I have [adults|three] adults and [juniors|one] junior.
      U: He turned sixteen last week so [adults|four] adults, and take the junior off {juniors=}
      S: Anything you'd like to look at?
      U: Whatever's up {target=dontcare}
      S: Bringing any kit?
      U: Only binoculars, no telescope {own_scope=no}
      S: It's a 40-minute walk up from the car park.
      U: Nobody mentioned that. Count us out. {adults=} {target=} {own_scope=}
    - |
      U: will we see the northern lights
      S: Very unlikely this far south.
      U: aw. ok the [target|moon] then, [night|tomorow] about [come_at|half nine]
      S: We close at midnight.
      U: we'd be off by [go_at|eleven] anyway
      S: Fine.
      U: oh wait no babysitter can stay over, no leaving time needed, remove it {go_at=}
- domain: laptop leasing helpdesk
  slots:
    employee: [person, who uses the machine, end user]
    approver: [person, manager signing it off, line manager]
    asset_old: [code, tag of the machine going back, returned asset]
    asset_new: [code, tag of the machine issued, replacement asset]
    os_have: [windows/mac/linux, system they use now, current OS]
    os_want: [windows/mac/linux, system they want, requested OS]
    reason: [text, why it is being swapped, justification]
    wipe: [boolean, whether the old one is erased, wipe data]
  chats:
    - |
      U: [employee|Prakash] here, [asset_old|LT-0482] has a [reason|swollen battery]. its windows, and please anything but windows next {os_have=windows}
      S: Mac or Linux?
      U: mac. no ill never hear the end of it. linux {os_want=linux}
      S: Who signs for you?
      U: was Helen, now its [approver|Tunde Bakare]
      S: We'll erase the old one. {wipe=yes}
      U: NO dont, nothings backed up {wipe=no}
    - |
      U: new starter [employee|Mirela Popa] needs a laptop monday, shes a designer
      S: I can issue **[asset_new|MB-1130]**, a Mac, with [approver|Jo Whitlock] as approver.\n\nAlso in stock:\n| Tag | System | Screen |\n|---|---|---|\n| LT-0907 | Windows | 14" |\n| LT-0915 | Linux | 16" |\n\nThe design team's licences are all for Mac, so that will be quickest to set up. {os_want=mac}
      U: is it the new chip
      S: Last year's.
      U: thatll do, go {accept}
      S: Raised.
      U: shes taken another job. close the ticket, nothing needed {employee=} {asset_new=} {os_want=} {approver=}
    - |
      S: Handing in [asset_old|LT-0771] and taking [asset_new|LT-0717]?
      U: swap em. giving back [asset_old|LT-0717], getting [asset_new|LT-0771]
      S: Is it damage, too slow, or end of lease?
      U: officially the third {reason=end of lease}
      S: Which system would you like?
      U: on a mac now but honestly dont care, i live in the browser {os_have=mac} {os_want=dontcare}
      S: Okay to erase?
      U: nuke it {wipe=yes}
    - |
      U: need a swap, [reason|coffee in keyboard], tag is [asset_old|A 5 5 1 9]
      S: Accidental damage is reported to your manager.
      U: ah. can you leave the reason blank {reason=}
      S: For now, yes. Who's your manager?
      U: not saying. fine. [approver|Ingrid Solheim]
      S: Thanks.
      U: it was decaf if that helps
- domain: flower arranging delivery
  slots:
    sender: [person, who the flowers are from, signed by]
    receiver: [person, who gets them, addressee]
    bloom: [text, main flower wanted, what to include]
    no_bloom: [text, flower that must not be used, exclude]
    card: [text, words on the card, greeting]
    spend: [money, price of the bouquet, budget]
    vase: [boolean, whether it comes in a vase, add vase]
  chats:
    - |
      U: for auntie [receiver|Comfort], no [no_bloom|lilies] she has cats, [spend|thirty five pounds] ish
      S: Tulips, freesias and sunflowers are in today.
      U: the big yellow ones {bloom=sunflowers}
      S: And the message?
      U: Get Well Soon. no shes not ill shes just old. [card|Thinking of you]
      S: From?
      U: [sender|Kwame], and she has 100 vases so dont {vase=no}
    - |
      U: forgot our anniversary. it was yesterday
      S: I can get **[bloom|red roses]** out within two hours, in a vase, for [spend|£60], with the card "[card|Late but all yours]".\n\nSome advice:\n- Don't blame work\n- Be home when they arrive\n- Put next year's date in your phone now\n\nPeonies are a less obvious choice, at £75. {vase=yes}
      U: she thinks roses are lazy. the less obvious ones at that price, keep the card and vase {accept} {bloom=Peonies} {spend=£75}
      S: Her name?
      U: [receiver|Marguerite]
      S: On their way shortly.
      U: ITS NEXT MONTH. i had the wrong month. stop them stop everything {bloom=} {spend=} {card=} {vase=} {receiver=}
    - |
      S: That's to [receiver|Anh], from [sender|Lucas].
      U: no, I'm [sender|Anh]. they're going to [receiver|Lucas]
      S: Apologies. Any favourites?
      U: he wouldn't know one from another, just not [no_bloom|carnations] {bloom=dontcare}
      S: Okay.
      U: and take my name off, i want him to guess {sender=}
      S: How much?
      U: 40, 45.. [spend|$50]
    - |
      U: id like [bloom|dahlias]. do they last?
      S: About five days.
      U: thats not long. no dahlias then, let me think {bloom=}
      S: [bloom|Chrysanthemums] go three weeks.
      U: in my country these are for graves, never [no_bloom|chrysanthemums] {decline}
      S: [bloom|Alstroemeria], then?
      U: yes good, with somthing to put them in {accept} {vase=yes}
- domain: model railway swap meet
  slots:
    trader: [person, who takes the stall, stallholder]
    helper: [person, second person on the stall, assistant]
    tables: [1/2/3/4, tables wanted, frontage]
    stock: [text, what they sell, wares]
    stall_had: [code, pitch they had last time, previous stall]
    stall_wants: [code, pitch they want, requested stall]
    unload: [time, when they arrive to unload, get-in]
    socket: [boolean, whether a power point is needed, electricity]
  chats:
    - |
      U: [trader|Norris Quill]. I am not having [stall_had|B12] again, it was next to the lavatories.
      S: A3 is by the door, C7 is by the tea urn, and D1 is on the stage.
      U: Door's draughty. Tea urn. {stall_wants=C7}
      S: Two tables as before? {tables=2}
      U: Three. No, I sold the viaduct. Two is right. {tables=2}
      S: Power?
      U: How else would I run the test track? {socket=yes}
    - |
      U: never sold before, got a loft full of my uncles [stock|N gauge wagons]
      S: I can give you **one table** at [stall_wants|E4], unloading from [unload|8:15].\n\nTips for first-timers:\n- Price everything beforehand\n- Bring £30 in change\n- Don't sell to dealers before the doors open\n\nBoxed items fetch about double, so hunt for the boxes. You shouldn't need a socket. {tables=1} {socket=no}
      U: ok but cant get there till [unload|ten to nine] {accept}
      S: That's fine. Anyone with you?
      U: my gf [helper|Tamsin], under protest. im [trader|Eli]
      S: Two badges, then.
      U: shes refused. just the one badge, take her off {helper=}
    - |
      S: What will you be bringing?
      U: not locos this time, [stock|scenery kits]
      S: You were on [stall_had|F2] last year?
      U: F3 i thought. no youre right {accept}
      S: Where this year?
      U: stick me anywhere {stall_wants=dontcare}
      S: It's on the 9th, not the 2nd, by the way.
      U: the 9th is my daughters wedding. id better not. withdraw me {stock=} {stall_had=} {stall_wants=}
    - |
      U: four tabels for [trader|Wim de Groot] with [helper|Joost], we come [unload|seven o clock] {tables=4}
      S: The hall doesn't open until 7:30.
      U: so [unload|7:30] then
      S: A socket is £5. Add one? {socket=yes}
      U: only books, no need {socket=no}
      S: Fine.
      U: is there parking for a trailer?
- domain: wedding favour honey jars
  slots:
    partner_a: [person, first name on the label, the customer]
    partner_b: [person, second name on the label, who they are marrying]
    jars: [number, how many jars, quantity]
    wedding: [date, date printed on the label, the big day]
    deliver: [date, when the jars should arrive, delivery date]
    ribbon: [text, colour of the ribbon, trim]
    honey: [runny/set/comb, kind of honey, style]
  chats:
    - |
      U: im [partner_a|Isolde] marrying [partner_b|Mateus] on [wedding|the 12th of june], need 90 jars, no we uninvited some cousins, [jars|eighty four]
      S: Clear honey? {honey=runny}
      U: not with kids in white outfits. the thick kind {honey=set}
      S: Ribbons come in sage, blush or navy.
      U: greenish one {ribbon=sage}
      S: When do you want them?
      U: not the week of, ill be insane. [deliver|may 28]
    - |
      U: About [jars|120] guests on [wedding|3 October]. Autumn colours. Ideas?
      S: I'd do **comb** honey with a [ribbon|burnt copper] ribbon, delivered on [deliver|19 September].\n\nA few notes:\n- Comb looks lovely by candlelight\n- It keeps for years\n- Jars can double as place cards\n\nHoney isn't suitable for babies under one, so we print a small warning on the base. {honey=comb}
      U: Can you eat the wax?
      S: Yes, it's quite chewy.
      U: Fun. Yes to all three. {accept}
      S: And your names?
      U: There isn't going to be a wedding, as of ten minutes ago. Please cancel. {jars=} {wedding=} {honey=} {ribbon=} {deliver=}
    - |
      S: The label says [partner_a|Steven] and [partner_b|Ravi], [wedding|08/05].
      U: im [partner_a|Stephen] with a ph. rest is ok {accept}
      S: Fixed. You chose a gold bow.
      U: we've gone off it, no ribbon chosen for now pls {ribbon=}
      S: Which honey?
      U: bees choice {honey=dontcare}
      S: Ha, all right.
      U: they arrive labelled yes?
    - |
      U: [jars|fourty] little jars, the drippy sort, to come by [deliver|next friday] {honey=runny}
      S: Is that the wedding day?
      U: no no weddings [wedding|the sunday after]
      S: Who's the lucky other half?
      U: [partner_b|Yevgenia], she hates Jenny so dont shorten it
      S: We won't.
      U: oh and [ribbon|white] ribbon or cream if no white
- domain: parking permit renewal
  slots:
    old_plate: [code, vehicle on the permit now, previous registration]
    new_plate: [code, vehicle to go on the permit, new registration]
    zone: [code, parking zone, area code]
    holder: [person, who the permit belongs to, resident]
    months: [3/6/12, how long it lasts, permit length in months]
    vouchers: [number, visitor scratchcards wanted, guest passes]
    electric: [boolean, whether the car is electric, EV discount]
  chats:
    - |
      U: sold [old_plate|LM62 XRT], got [new_plate|BV24 OOA] thats letter O letter O, swap it over and give me [vouchers|ten] visitor things
      S: Is the new one fully electric?
      U: yes. well its a hybrid. so no {electric=no}
      S: Renew for the year? {months=12}
      U: might be moving, do half {months=6}
      S: Done.
      U: scrap the visitor passes nobody visits {vouchers=}
    - |
      U: Just moved in, keep getting tickets. [holder|Fatoumata Diarra], car is [new_plate|GK70 PLE].
      S: I can issue a **12-month** permit for zone **[zone|C2]**, with [vouchers|20] visitor passes.\n\n| Length | Price |\n|---|---|\n| 3 months | £45 |\n| 6 months | £80 |\n| 12 months | £140 |\n\nIt's valid at once, but unfortunately doesn't cancel tickets you already have. {months=12}
      U: Cheapest one for now. Zone and passes fine. {accept} {months=3}
      S: Battery cars get half off.
      U: Oh it is one! {electric=yes}
      S: Then it's £22.50.
      U: Lovely
    - |
      S: Your street is split between zones H and J1.
      U: im at the top end, the sign says the second one {zone=J1}
      S: Replacing [old_plate|RE11 DOG]?
      U: not replacing anything its my first permit {decline}
      S: Sorry. Whose name?
      U: mine, no, has to match the logbook, so my dad [holder|Salvatore Russo]
      S: He would have to live there.
      U: he lives in Naples. right forget it ill park at the supermarket {zone=} {holder=}
    - |
      U: renew pls zone [zone|K], same car
      S: For how long?
      U: dont care its on expenses {months=dontcare}
      S: Any guest cards? They come in fives.
      U: twenty five, no thats greedy, [vouchers|fifteen]
      S: They expire in December.
      U: noted thx
- domain: climbing wall induction
  slots:
    climber: [person, who is being inducted, participant]
    belayer: [person, who holds their rope, partner]
    discipline: [boulder/toprope/lead, style of climbing, type]
    earliest: [time, soonest they can start, available from]
    latest: [time, last time they can start, available until]
    shoe: [number, size of hire shoes, shoe size]
    harness: [boolean, whether a harness is hired, needs harness]
  chats:
    - |
      U: im [climber|Zeke], no ropes please im scared of heights, just the low stuff with mats {discipline=boulder}
      S: When can you get here?
      U: finish work at five so [earliest|twenty to six], and no later than 8, no [latest|half seven]
      S: What are your feet?
      U: [shoe|10], one's 10 and a half
      S: Add a harness? {harness=yes}
      U: what for, i said no ropes {harness=no}
    - |
      U: My daughter [climber|Ila] wants to go right to the top, and I'd hold the rope. I'm [belayer|Meenakshi].
      S: I can book you both on the **top rope** induction with harness hire, any time from [earliest|10am].\n\nYou'll cover:\n1. Fitting a harness\n2. The figure-of-eight knot\n3. Catching a fall\n\nThere's a short test at the end, after which you can come without an instructor. {discipline=toprope} {harness=yes}
      U: Yes, though nothing before [earliest|one], she has violin {accept}
      S: Her shoe size?
      U: [shoe|Three]
      S: Great.
      U: I've just remembered my wrist. I can't belay, take me off and I'll ask her uncle {belayer=}
    - |
      S: We run sign-offs for bouldering, top rope and lead.
      U: got the first two already {discipline=lead}
      S: Is [belayer|Anton] holding your rope?
      U: after he dropped me?? no. [belayer|Suki Tan]
      S: How late could you start?
      U: anytime, night owl. got my own harness btw {latest=dontcare} {harness=no}
      S: You'll need to take a practice fall.
      U: yeah im not ready for that. bin the booking {discipline=} {belayer=} {latest=} {harness=}
    - |
      U: can i climb in trainers
      S: Not on our walls, sorry.
      U: fine hire me a 39, they run small dont they, [shoe|40]
      S: Name?
      U: [climber|Beatriz], gotta start by [latest|4pm] tho
      S: There are showers if you want one.
      U: oh nice
- domain: family history records request
  slots:
    forename: [person, ancestor's given name, first name sought]
    surname: [person, ancestor's family name, last name sought]
    researcher: [person, who is asking, requester]
    born_in: [city, ancestor's birthplace, place of birth]
    died_in: [city, where the ancestor died, place of death]
    yr_from: [number, first year to search, range start]
    yr_to: [number, last year to search, range end]
    record: [baptism/marriage/burial/census, register to look in, record type]
  chats:
    - |
      U: Looking for my great-grandfather [forename|Ezekiel] [surname|Thrupp], born [born_in|Wisbech], died in Hull, no that was his brother, in [died_in|Grimsby].
      S: Which register?
      U: I have his wedding already. It's where he's laid to rest I want. {record=burial}
      S: Over what years?
      U: He's alive in [yr_from|1911] and she's a widow by [yr_to|1921]
      S: And who shall we write to?
      U: [researcher|Dilys Warrender]
    - |
      U: all i know is she was [forename|Bridget] and came over after the famine
      S: I can search the **census** from [yr_from|1851] to [yr_to|1871], taking [born_in|Cork] as her birthplace.\n\nBear in mind:\n- Ages were often guessed\n- She may appear as Biddy or Delia\n- Many entries just say "Ireland"\n\nEach search costs £12, whether or not we find her. {record=census}
      U: not cork, we dont know where, leave that out. rest ok {accept} {born_in=}
      S: Any idea of her last name?
      U: Malone or Maloney. try [surname|Maloney]
      S: There are about 900.
      U: oh. hopeless then. dont run it {forename=} {surname=} {record=} {yr_from=} {yr_to=}
    - |
      S: So that's [forename|Morgan] [surname|Rees]?
      U: other way about, [forename|Rees] was his christian name, [surname|Morgan] the surname
      S: I see entries at Brecon, Neath and Tredegar. Where was he born?
      U: not the first two {born_in=Tredegar}
      S: Christening, then? {record=baptism}
      U: please {accept}
      S: Up to which year?
      U: go as late as you like {yr_to=dontcare}
    - |
      U: I am [researcher|Ottavio Benedetti], I search wedding of [forename|Assunta] between [yr_from|eighteen ninety] and [yr_to|1905] {record=marriage}
      S: You wrote earlier that she died in Leeds.
      U: this was mistake of my cousin, cancel that, we dont know where {died_in=}
      S: Removed.
      U: and begin more early, from [yr_from|1885]
      S: It takes about six weeks.
      U: she has waited long, no problem
- domain: paint mixing counter
  slots:
    shade: [text, colour to mix, paint colour]
    over: [text, colour on the wall now, existing colour]
    match_brand: [company, whose colour chart it is from, brand to match]
    litres: [number, size of each tin, litres per tin]
    tins: [number, how many tins, tin count]
    sheen: [matt/eggshell/gloss, how shiny, finish]
    primer: [boolean, whether undercoat is added, add primer]
  chats:
    - |
      U: want [shade|Wet Pebble] by [match_brand|Harrow & Bell] but not at their prices. going over [over|bright purple], teenager
      S: You'll want undercoat for that. {primer=yes}
      U: do i really
      S: Or five coats.
      U: ugh fine. and [tins|two] of the 2.5s, no the [litres|five] litre ones {accept}
      S: Shiny?
      U: flat as possible {sheen=matt}
    - |
      U: north facing kitchen, currently [over|magnolia], feels like a waiting room
      S: I'd mix **[tins|one] [litres|2.5] litre tin of [shade|Warm Clay]** in eggshell.\n\nOthers that suit north light:\n1. Butter Dish (soft yellow)\n2. Plaster Pink\n3. Olive Grove\n\nAvoid cool greys, which turn blue. You won't need primer over magnolia. {sheen=eggshell} {primer=no}
      U: the yellow one, everything else as u said {accept} {shade=Butter Dish}
      S: Mixed paint can't be returned.
      U: oh. dont press the button!! ill get testers first, clear it all {over=} {tins=} {litres=} {shade=} {sheen=} {primer=}
      S: Stopped in time.
      U: phew
    - |
      S: That's [tins|5] tins of [litres|1] litre, in gloss. {sheen=gloss}
      U: No, [tins|one] tin of [litres|five] litres. Gloss is right. {sheen=gloss}
      S: Whose chart is it from?
      U: Not sure it's Duvale, it might be [match_brand|Crownhill]. Yes, Crownhill.
      S: And the name?
      U: [shade|Pillar Box], it's for the door. I've primer in the shed, so none. {primer=no}
      S: Five litres is a lot for a door.
      U: Is it? Leave the size blank and I'll ask my son. {litres=}
    - |
      U: any [shade|dark green] realy, to cover [over|white]
      S: Matching a particular maker?
      U: nah whoevers {match_brand=dontcare}
      S: Gloss? {sheen=gloss}
      U: not gloss not matt, the inbetween {sheen=eggshell}
      S: How many?
      U: [tins|3] or 4 if theyre on offer
- domain: toy hospital
  slots:
    toy: [text, what kind of toy, the patient]
    injury: [text, damage to mend, what is wrong]
    keep: [text, feature that must not be changed, leave as it is]
    child: [person, who the toy belongs to, owner]
    adult: [person, who is sending it in, contact]
    send_on: [date, when it will be posted, admission]
    home_by: [date, when it must be back, discharge]
    wash: [boolean, whether it is cleaned, spa bath]
  chats:
    - |
      U: [child|Arlo]'s [toy|elephant] has a [injury|torn trunk]. do NOT wash it he knows the smell {wash=no}
      S: Understood. Anything else we should leave alone?
      U: the [keep|chewed ear]
      S: When can he spare it?
      U: never. ok hes at grandmas from [send_on|the 4th], must be back by the 9th no [home_by|the 8th]
      S: That's tight, but possible.
      U: he overheard. total meltdown. its off, ill sew it myself {child=} {toy=} {injury=} {wash=} {keep=} {send_on=} {home_by=}
    - |
      U: I'm [adult|Winifred Achebe], and my own [toy|mohair bear] from 1952 has gone rather flat.
      S: We can do a **[injury|restuffing]** and a gentle clean, and have him home by [home_by|1 December].\n\nWe would:\n- Open only the original back seam\n- Use wood wool, as his makers did\n- Return his old stuffing in a little bag\n\nBald patches are best left, as they're part of his history. {wash=yes}
      U: Would the cleaning fade him?
      S: No, it's only foam and a soft brush.
      U: Then yes to all of it, but don't touch his [keep|odd button eye]. {accept}
      S: We wouldn't dream of it.
      U: His name is Attlee.
    - |
      S: Is it a lost eye, a split seam or a broken voice box?
      U: last one and honestly part of me hopes you cant fix it {injury=broken voice box}
      S: What is it?
      U: a [toy|talking llama]. belongs to Noa, no sorry her twin [child|Eden]
      S: When do you need it back?
      U: take as long as you like. please {home_by=dontcare}
      S: A clean too?
      U: yes its disgusting {wash=yes}
    - |
      U: [toy|rag doll] with [injury|no hair left], i post it [send_on|munday]
      S: And you're [adult|Lily]?
      U: [child|Lily] is my daugter. im [adult|Farhad]
      S: Thanks. There's a postal strike on Monday.
      U: ah then no date for now, i tell you when {send_on=}
      S: Fine. New hair is £18.
      U: cheaper than mine
