- domain: chimney sweeping
  slots:
    householder: [person, name of the customer, who is booking]
    sweep: [person, the tradesperson asked for, which sweep should come]
    not_before: [time, earliest arrival, start of the visiting window]
    not_after: [time, latest arrival, end of the visiting window]
    day: [date, day of the visit, when]
    flues: [1/2/3/4, how many chimneys need sweeping, flue count]
    certificate: [boolean, whether a written certificate is wanted, paperwork for the insurer]
  chats:
    - |
      U: hiya its [householder|Maeve Dolan], got three chimneys, no hang on ones bricked up, two. anything but monday {flues=2}
      S: I could get someone out on [day|Wednesday].
      U: wednesdays no good either sorry {decline}
      S: You tell me, then.
      U: [day|fri], or failing that saturday. and dont let him turn up before [not_before|half nine]
      S: Friday it is. Need anything in writing afterwards?
      U: nah {certificate=no}
    - |
      U: Can I have [sweep|Piotr] again? Not Darren, he left soot all up the stairs.
      S: Of course. Are there hours we should avoid?
      U: I leave for work at 3 so he has to be here by [not_after|two], sorry, that's him arriving, not finishing
      S: Understood. And whose house is it?
      U: Mine. [householder|Alun Prys]. Actually scrap the two o'clock limit, I've just remembered I'm off that week {not_after=}
      S: Limit removed.
      U: Does he bring his own dust sheets?
    - |
      U: stove smoking into the room, only got the one. who can come soonest {flues=1}
      S: I can book **[sweep|Gwen Achterberg]** for **[day|9 October]**, if that suits.\n\nUntil then:\n- Don't light the stove\n- Check that your carbon monoxide detector works\n- Clear about 2 metres around the hearth\n\nA sweep usually takes 45 minutes, and smoke in the room is most often caused by a nest.
      U: does she give a certificate
      S: She can, at no charge.
      U: ok go ahead with that, and yes ill want one {accept} {certificate=yes}
      S: Done.
      U: ugh landlord just texted hes got his own bloke. forget the whole thing {flues=} {sweep=} {day=} {certificate=}
    - |
      S: Free this week are Kofi on Tuesday, Ilse on Thursday and Barnaby on Sunday.
      U: middle one {sweep=Ilse} {day=Thursday}
      S: So that's [sweep|Ilse], [day|Thursday], between [not_before|8am] and [not_after|1pm]?
      U: yes excpet not 8, [not_before|ten] at the very earliest {accept}
      S: How many is she doing?
      U: not all four, just the three downstairs {flues=3}
      S: Lovely.
      U: my neighbour Fergus swears by you lot btw
- domain: knitting yarn order
  slots:
    brand: [company, maker of the yarn, spinner or label]
    shade: [text, colour wanted, colourway]
    balls: [number, how many balls to send, qty ordered]
    have_already: [number, balls the knitter owns already, amount in their stash]
    lot: [code, dye lot to match, batch no]
    order_ref: [code, number of the earlier order, previous purchase reference]
    weight: [lace/sock/aran/chunky, thickness of the yarn, yarn weight]
    wound: [boolean, whether the shop winds it first, winding service]
  chats:
    - |
      U: ran out halfway up a sleeve!! Ive got [have_already|two] left and need [balls|five] more of the [brand|Fellside] in [shade|burnt orange]
      S: Is there a batch printed on the band?
      U: 7741 no thats the shade number. its [lot|K209]
      S: We have that. Shall we cake them for you?
      U: dont bother, i quite like doing it {wound=no}
      S: Five, unwound.
      U: make it [balls|six] i always do this
    - |
      U: I want something thick for a blanket, definitely not aran, and nothing beige
      S: In chunky we have Moss by Tarn Mills at £6, or Plum Jam by Ovella at £9.
      U: chunky's right. the cheaper {weight=chunky} {shade=Moss} {brand=Tarn Mills}
      S: How many?
      U: pattern says 10 but I'm making it longer, [balls|fourteen]
      S: Tarn Mills only has eleven left, I'm afraid.
      U: then drop the brand, I'll think about whose to get {brand=}
    - |
      U: what should i use for a wedding shawl
      S: I'd suggest [brand|Lunaria] lace in [shade|oyster], and I can put [balls|3] in your basket now.\n\n### Why it works\n1. **Drape**: silk blends hang well\n2. **Blocking**: it opens up beautifully\n3. **Yardage**: 800 m a ball\n\nMohair is an alternative, although it sheds on dark suits. {weight=lace}
      U: all good but the colour, bride hates off-white. [shade|pale blue] {accept}
      S: Changed. Do you need a particular dye lot?
      U: any, im starting fresh {lot=dontcare}
      S: It is hand wash only.
      U: figured, ta
    - |
      U: hello I buy from you in march, order [order_ref|WY-30518], I need same again and please also wind it {wound=yes}
      S: That order was 4 balls of Heron Grey, sock weight.
      U: is it still same price?
      S: It is 40p more now.
      U: ok. sorry I gave wrong order, not 30518, the order is [order_ref|WY-30581]
      S: Found it. How many this time?
      U: wait. my daughter found a bag of it in the loft. I dont need nothing, cancel please {order_ref=} {wound=}
- domain: allotment waiting list
  slots:
    first: [person, given name of the applicant, forename]
    last: [person, family name of the applicant, surname]
    site: [text, name of the allotment site, which gardens]
    town: [city, town the site is in, locality]
    plot_now: [code, plot currently held, old plot]
    plot_wanted: [code, plot they hope to move to, new plot]
    size: [quarter/half/full, size of plot sought, how much ground]
    shed: [boolean, whether it must have a shed, shed required]
  chats:
    - |
      U: I'm on [plot_now|14B] and it floods. Want to swap to 22, no sorry [plot_wanted|23], the one by the tap
      S: Which of our sites is that?
      U: [site|Gasworks Lane], the [town|Kettering] one not the Corby one
      S: And you are?
      U: [last|Okonjo]. [first|Beatrice].
      S: Number 23 is a half plot with a greenhouse.
      U: oh nice, I didn't know that
    - |
      U: put me down for a plot, not a full one I'd never keep up
      S: Would a half do? {size=half}
      U: even thats a lot. smaller, the quarter {size=quarter}
      S: Do you need somewhere to lock tools up?
      U: no... well actually yes, i dont drive {shed=yes}
      S: Any site in particular?
      U: wherever so long as its in [town|Stroud] {site=dontcare}
    - |
      U: [first|Yusuf] [last|Demirel] here, where's the shortest queue?
      S: I can add you to **[site|Beacon Fields]** in [town|Lewes], where the wait is about 8 months.\n\nFor comparison:\n\n| Site | Wait |\n|---|---|\n| Pound Meadow | 2 years |\n| The Butts | 5 years |\n\nYou keep your place as long as you answer the yearly letter, and joining costs nothing.
      U: Have they got sheds there?
      S: About a third of plots do.
      U: Fine, sign me up there. And I spelled my surname wrong, it's [last|Demirer] {accept}
      S: Corrected.
      U: Cheers
    - |
      S: Vacant at present: C4, F11 and H2.
      U: not the first, thats all bindweed. last one {plot_wanted=H2}
      S: And what would you be giving up?
      U: [plot_now|A9], had it since 2011
      S: Moving from [plot_now|A9] to [plot_wanted|H2], shed needed? {shed=yes}
      U: never said anything about a shed, dont need one. rest is right {accept} {shed=no}
      S: I'll send the forms.
      U: hmm take H2 off for now actually, I want to walk round and look at the others {plot_wanted=}
- domain: phone screen repair
  slots:
    make: [company, manufacturer of the handset, phone brand]
    fault: [text, what is wrong with it, the problem]
    drop: [time, when the phone is handed in, drop-off]
    pickup: [time, when the phone is fetched again, collection]
    quoted: [money, price the customer was told earlier, previous quote]
    cap: [money, most they will pay, spending limit]
    part: [original/aftermarket/refurbished, grade of replacement part, part type]
    loaner: [boolean, whether a courtesy phone is needed, borrow a handset]
  chats:
    - |
      U: my [make|Samsnug] has a [fault|green line down the screen], guy on saturday said [quoted|£70] and im not going over [cap|ninety quid]
      S: That price is for a copy part. Happy with one? {part=aftermarket}
      U: no copies {decline}
      S: There's also genuine new, or genuine reconditioned.
      U: the latter {part=refurbished}
      S: When can you bring it?
      U: 12, no, [drop|quarter past one], and ill need it back for [pickup|five]
    - |
      U: It's not the battery, everyone keeps telling me it's the battery. It's a [fault|loose charging port].
      S: Who makes it?
      U: Used to have a Nokia, this one's a [make|Motorola]
      S: Would you like something to use while we have it?
      U: I can live without for an afternoon {loaner=no}
      S: Is there a ceiling on cost?
      U: say [cap|$60]
      S: Noted.
      U: On second thought take the cost limit off, I'll decide when you've looked. And I will borrow a phone after all {cap=} {loaner=yes}
    - |
      U: [fault|cracked back glass] can u do today
      S: Yes, I can take it at **[drop|11:30]** and have it ready at **[pickup|16:00]**.\n\n**Before you come**\n- Back up your photos\n- Remove the case and SIM\n- Charge it to at least 20%\n\nAll repairs carry a 12-month guarantee, though water resistance can't be promised once a phone has been opened.
      U: handing in is fine but cant get back till [pickup|six thirty] {accept}
      S: No problem. Any preference on parts?
      U: whatevers in the drawer {part=dontcare}
      S: See you shortly.
      U: lol sorry my brother says hell do it for free. leave it {fault=} {drop=} {pickup=} {part=}
    - |
      U: Do you only use original parts?
      S: We stock three grades, and original is the dearest.
      U: Right, thanks.
      S: Had anyone given you a figure?
      U: Your website did, 120 euros. I tell a lie, [quoted|129 euros].
      S: What time will you be in?
      U: Not lunchtime, I know that much
      S: How's [drop|9.15]?
      U: Go on then, and use the real [make|Apple] part please {accept} {part=original}
- domain: childrens swimming lessons
  slots:
    parent: [person, adult making the enquiry, your name]
    swimmer: [person, child who takes the lessons, pupil]
    age: [number, how old the child is, age in years]
    old day: [date, day of the class they attend now, current lesson day]
    new day: [date, day they want to switch to, requested lesson day]
    pool: [text, name of the pool, venue]
    group: [ducklings/otters/dolphins/sharks, ability group, class level]
  chats:
    - |
      U: hi need to move [swimmer|Anika] off [old day|Tuesdays], she has brownies now. cant do thurs either
      S: There's room on Monday, Wednesday or Saturday.
      U: the weekend one {new day=Saturday}
      S: Which class is she in?
      U: otters. no she went up, dolphins {group=dolphins}
      S: And who am I talking to?
      U: her dad, [parent|Rohan Mistry]
    - |
      U: This is [parent|Chiara], my son [swimmer|Teo] is [age|four], well five in June, and has never been in the water
      S: I'd put him in **Ducklings** at [pool|Marsh Street Baths].\n\nWhat to expect:\n* Six children at most, with the teacher in the water\n* Thirty minutes of games and floating\n* No need for armbands, as we supply floats\n\nMost children move up to Otters within two terms. Shall I hold a place? {group=ducklings}
      U: Class yes, that pool no, it's freezing. [pool|Kingsmead] if you can {accept}
      S: We can. It's 31 degrees there.
      U: much better thank you
      S: Anything else?
      U: leave the pool blank for the moment actually, need to ask my ex which is nearer him {pool=}
    - |
      U: can we go to [new day|sunday] insted of [old day|friday] and also whens half term
      S: Half term starts on 17 February. Which child is it?
      U: not Zofia she stays as is. its [swimmer|Kuba]
      S: How old is he now?
      U: [age|nine]
      S: Sunday's class is at 7.30am.
      U: oh god no. forget i asked, we wont change anything {new day=} {old day=} {swimmer=} {age=}
    - |
      S: I have [swimmer|Amara Sesay], aged [age|7], for Sharks. Correct? {group=sharks}
      U: shes [age|eleven]!! 7 is her brother. otherwise yes {accept}
      S: Sorry about that. Where would she like to swim?
      U: makes no odds to us {pool=dontcare}
      S: And which day would she move to?
      U: [new day|Wednesday] ideally, Monday at a push
      S: Wednesday has space.
      U: is that the one Miss Hall teaches?
- domain: bulky waste pickup
  slots:
    item: [text, thing to be taken away, what is being thrown out]
    pieces: [number, how many items in all, item count]
    floor: [number, storey it must be carried down from, which floor]
    from_date: [date, first day it can be collected, not earlier than]
    by_date: [date, last day it can be collected, must be gone by]
    spot: [kerb/driveway/alley/indoors, where it will be left, pickup point]
    concession: [boolean, whether they qualify for the reduced fee, on benefits or a pension]
  chats:
    - |
      U: got a [item|chest freezer] needs to be gone by [by_date|the 30th], we hand the keys back on the 31st
      S: Where will the crew find it?
      U: cant get it to the kerb, weighs a ton. theyll have to come in {spot=indoors}
      S: Any stairs?
      U: its on the [floor|third], sorry no lift
      S: Do you get pension credit or similar?
      U: i wish {concession=no}
    - |
      U: [pieces|Three] [item|mattresses]. Don't come before [from_date|Monday week], we're still sleeping on them
      S: I can offer collection from the alley. {spot=alley}
      U: There isn't an alley. {decline}
      S: Kerb or driveway, then?
      U: either, honestly {spot=dontcare}
      S: So three in total.
      U: two. No. Hang on, the cot one. [pieces|Four].
    - |
      U: how do I get rid of a [item|corner sofa], im 78 and on the state pension {concession=yes}
      S: I can arrange a driveway collection any time from [from_date|12 May] to [by_date|16 May].\n\n**Other options**\n1. Donate it, if the fire label is attached\n2. Ask the shop delivering your new one\n3. Take it to the recycling centre (free, open 8 to 4)\n\nPlease keep it dry, because wet upholstery is too heavy to lift. {spot=driveway}
      U: what would it cost me
      S: £11 at the reduced rate.
      U: thats alright. do that {accept}
      S: Booked.
      U: sorry dear my grandson wants it now. call them off {item=} {concession=} {spot=} {from_date=} {by_date=}
    - |
      U: do you take pianos or paint
      S: Neither, sorry.
      U: ok not those then, just the [item|broken treadmil], ill drag it out to the roadside {spot=kerb}
      S: Is there a deadline?
      U: [by_date|next thurs] and no sooner than [from_date|this sat]
      S: Got both.
      U: the deadline doesnt apply any more, scrub it. keep the saturday bit as it is {by_date=}
- domain: board game library loans
  slots:
    title: [text, game to borrow, name of the game]
    publisher: [company, who publishes the game, maker]
    min_players: [number, fewest people it must work with, smallest group]
    max_players: [number, most people it must seat, largest group]
    out: [date, day the loan starts, borrow from]
    due: [date, day it comes back, return on]
    complexity: [light/medium/heavy, how demanding the rules are, weight of the game]
  chats:
    - |
      U: need something for [min_players|four] to [max_players|seven] ppl, NOT monopoly, there was an incident
      S: Try Salt Caravan, Whisper Court or Goat Rodeo.
      U: the one with goat in it obviously {title=Goat Rodeo}
      S: When do you want it?
      U: grab it [out|friday] bring it back sunday. er youre shut sunday. [due|monday]
      S: It's a light game, about 20 minutes.
      U: perfect
    - |
      U: Anything by [publisher|Redwing Games]? We like a real brain burner {complexity=heavy}
      S: I can reserve **[title|Canals of Ghent]** for you from [out|tomorrow].\n\n- **Players:** 2 to 5\n- **Length:** around 3 hours\n- **Feel:** tight economy, no luck\n\nIf you enjoyed Iron Harvesters you'll recognise the auction. The rulebook is 32 pages, so I'd watch a tutorial first.
      U: Own it already, ha {decline}
      S: That's their only big one, I'm afraid.
      U: Then never mind the publisher. Have you got [title|Dynasty of Reeds]? {publisher=}
      S: Yes. How long for?
      U: Till [due|the twenty-first]
    - |
      U: is [title|Pickle Panic] in? id like it pls. its by [publisher|Oddbox] i think, or no, thats right, yeah
      S: It is. What's the biggest your table gets?
      U: there'll be 3 kids but with grownups [max_players|eight] tops
      S: I'll put it down from [out|3 April] to [due|10 April]?
      U: start is ok, but we're away on the 10th so [due|14 April] {accept}
      S: Done.
      U: partys cancelled, chickenpox. dont need it {title=} {publisher=} {max_players=} {out=} {due=}
    - |
      S: How crunchy do you like your rules?
      U: not too heavy but not a kids thing, in between {complexity=medium}
      S: And numbers?
      U: has to work with as few as [min_players|2]. upper end doesnt matter {max_players=dontcare}
      S: Lantern Bay plays in 40 minutes and Tundra in 90.
      U: is tundra the one with the sleds
      S: That's it.
      U: no thanks then. [title|lantern bay]
- domain: broadband switching desk
  slots:
    leaving: [company, provider they have today, old supplier]
    joining: [company, provider they are moving to, new supplier]
    current_line: [copper/cable/fibre, kind of connection they have now, existing line]
    wanted_line: [copper/cable/fibre, kind of connection they want, line after the switch]
    paying: [money, present monthly bill, what it costs now]
    target: [money, monthly price they hope for, budget]
    switch_on: [date, day of the changeover, go-live]
    keep_number: [boolean, whether the landline number is kept, port the home phone]
  chats:
    - |
      U: [leaving|Zentel] have put me up to [paying|£48] for rubbish old copper and I'm done. want fibre for [target|thirty pounds] ish {current_line=copper} {wanted_line=fibre}
      S: Brightwire is £33, Nimbo is £29 and Halcyon is £41.
      U: not Nimbo my sister had murder with them. first one {joining=Brightwire}
      S: Holding on to your home phone number?
      U: only scammers ring it {keep_number=no}
      S: And when?
      U: 1st of march, no, contract ends on the 4th so [switch_on|5th March]
    - |
      U: i want go to [joining|Vireo] from [leaving|TeleNord]
      S: What comes into the house at the moment?
      U: is not fibre. is the cable, same like tv {current_line=cable}
      S: And what would you like instead?
      U: no matter, only it works {wanted_line=dontcare}
      S: Leaving Vireo, then.
      U: no no opposite! now I have [leaving|TeleNord], I want [joining|Vireo]
    - |
      U: Can you beat [paying|$85] a month?
      S: Yes, I can move you to **[joining|Parallax Net]** fibre on [switch_on|June 2].\n\n## What you get\n- 500 Mb both ways for $59\n- No installation fee\n- A router that is yours to keep\n\n## Watch for\nYour present provider may charge an exit fee, typically $100 to $200, so check your last statement. {wanted_line=fibre}
      U: Would I lose my number?
      S: Not unless you choose to.
      U: Then do it, and hang on to the number {accept} {keep_number=yes}
      S: All arranged.
      U: Wait, pull the date. Builders are in and I don't know until when. {switch_on=}
    - |
      U: thinking of ditching [leaving|Quill Broadband], dont want to spend more than [target|25 a month]
      S: What do they charge you?
      U: 32. with the sport its [paying|39.99], use that
      S: Would cable suit? {wanted_line=cable}
      U: theyd have to dig up the drive so no {decline}
      S: There's nothing else at that price.
      U: meh. ill stay put, bin all that {leaving=} {target=} {paying=}
- domain: trophy engraving
  slots:
    buyer: [person, who places the order, customer]
    winner: [person, name to be engraved, recipient of the award]
    wording: [text, award title on the plate, inscription]
    metal: [gold/silver/bronze, finish of the trophy, colour of cup]
    height: [number, size in centimetres, how tall]
    copies: [number, how many trophies, quantity]
    boxed: [boolean, whether a presentation box is included, gift box]
  chats:
    - |
      U: need a cup that says [wording|Most Improved Bowler] for [winner|Hamish Tait], and do you deliver
      S: We do. What finish?
      U: gold looks tacky
      S: Silver, then? {metal=silver}
      U: aye {accept}
      S: Who shall I invoice?
      U: me, [buyer|Morag Innes]. oh and hes [winner|Hamish Tate], T A T E, I had it wrong
    - |
      U: [copies|twelve] little bronze ones for the under 8s, no boxes they only chuck them {metal=bronze} {boxed=no}
      S: They come in 10, 15 and 22 cm.
      U: smallest {height=10}
      S: What should they say?
      U: Well Played. no, [wording|Team Player 2027]
      S: Twelve of those, then.
      U: weve had twins join so [copies|fourteen]
    - |
      U: my colleague [winner|Nnamdi] is retiring, no idea what to put
      S: How about **"[wording|Thirty Years of Calm]"** on a [height|25] cm gold cup?\n\nA few tips:\n- Short lines read best, ideally under 30 characters\n- Dates age better than in-jokes\n- Script lettering is hard to read from a distance\n\nEngraving is free, and the order takes three working days. {metal=gold}
      U: he has never been calm in his life. cup's fine, put [wording|Loudest Man in Accounts] {accept}
      S: Ha. In a case?
      U: yeah why not {boxed=yes}
      S: Added.
      U: HR says no joke. wipe the text and ill get back to you {wording=}
    - |
      S: Engraving desk, who's this?
      U: [buyer|Lucia Ferrante], though it isn't my name that goes on it, it's [winner|Odile Marchand]
      S: How big?
      U: not 40, that was ridiculous last year. [height|thirty]
      S: And the colour?
      U: is the silver real silver?
      S: It's plated plastic.
      U: oh. No, I'll go to a jeweller. Please delete the order {buyer=} {winner=} {height=}
- domain: cattery stay
  slots:
    cat: [text, name of the pet, who is boarding]
    owner: [person, the cat's owner, client name]
    backup: [person, who to ring if the owner is unreachable, emergency contact]
    arrives: [date, first day of boarding, in]
    leaves: [date, day the cat goes home, out]
    food: [wet/dry/raw, what the cat is fed, diet]
    meds: [boolean, whether medicine has to be given, on medication]
  chats:
    - |
      U: can you have [cat|Biscuit] from [arrives|the ninth] til the 15th no 16th, we land late so [leaves|the 17th]
      S: We can. What does he eat?
      U: wont touch dry. pouches only {food=wet}
      S: Any tablets?
      U: not any more thank god {meds=no}
      S: And if we can't get hold of you?
      U: dont ring my mother whatever you do. try [backup|Siobhan Keane]
    - |
      U: [owner|Takumi Oda] speaking. I'd like a pen starting [arrives|Dec 22].
      S: Is it for [cat|Mochi], as last time?
      U: No, not her this time {decline}
      S: Who's coming, then?
      U: The kitten, [cat|Udon]. He's on ear drops twice a day {meds=yes}
      S: Your file lists [backup|Greta Lund] for emergencies. Keep her?
      U: She's moved abroad so take her off, I've nobody else yet {backup=}
    - |
      U: away over easter and never left [cat|Madam] anywhere before, bit nervous
      S: I can hold our quiet garden pen from **[arrives|26 March]** to **[leaves|2 April]**.\n\nTo help her settle:\n1. Bring a blanket that smells of home\n2. Stick to her usual food, whether wet, dry or raw\n3. Keep the goodbye short\n\nWe send a photo every day, and most cats are eating normally by the second evening.
      U: is it heated
      S: Yes, underfloor.
      U: ok yes please. shes on kibble btw {accept} {food=dry}
      S: Reserved.
      U: i cant do it. im getting a sitter, undo everything sorry {cat=} {arrives=} {leaves=} {food=}
    - |
      S: Home time could be Saturday, Monday or Tuesday.
      U: anything bar the monday
      S: Which of the other two?
      U: [leaves|tuesdya]
      S: Name for the booking?
      U: [owner|Wanjiru Kamau], and my neighbour [backup|Len] has a key if theres a crisis
      S: What shall we feed her?
      U: she'd eat the bowl. whatever you have {food=dontcare}
- domain: firewood delivery
  slots:
    wood: [oak/ash/birch/mixed, species of log, type of wood]
    bags: [number, bulk bags ordered, how many bags]
    log_len: [number, log length in inches, cut size]
    after: [time, deliver no earlier than, window opens]
    before: [time, deliver no later than, window closes]
    where: [text, place to leave the load, drop spot]
    stack: [boolean, whether the driver stacks it, stacking service]
  chats:
    - |
      U: [bags|two] bags of ash pls and NOT on the lawn this time {wood=ash}
      S: Sorry about that. Where instead?
      U: [where|carport]
      S: Standard [log_len|10] inch?
      U: too long for my stove. [log_len|eight]
      S: When are you in?
      U: between [after|ten] and 2, make that [before|half one]
    - |
      U: What burns longest? Last lot spat everywhere.
      S: Oak, and I can send [bags|3] bags cut to [log_len|12] inches.\n\n| Wood | Burn | Best for |\n|---|---|---|\n| Oak | slow | overnight |\n| Ash | steady | daily use |\n| Birch | fast | lighting |\n\nAll of ours is kiln dried to below 20% moisture, so it shouldn't spit. {wood=oak}
      U: I haven't room for three. [bags|One], otherwise as you say. {accept}
      S: Want him to pile it up neatly?
      U: With my back, yes {stack=yes}
      S: That's £20 extra.
      U: Twenty! No, he can just tip it. {stack=no}
    - |
      U: birch, no wait thats dear, the mixed. needs to come before school pickup at [before|3] {wood=mixed}
      S: How much of it?
      U: half a dozen would be mad wouldnt it. [bags|4]
      S: He can leave it by the gate, in the barn or on the patio.
      U: 2nd {where=barn}
      S: Fine.
      U: and ignore what i said about the cutoff time, husband's home all day {before=}
    - |
      S: Your usual is [bags|5] bags, left at the [where|side passage]. Same again?
      U: yep but nothing earlier than [after|11am], im on nights {accept}
      S: Which wood?
      U: as long as it burns {wood=dontcare}
      S: The lorry is in your area on Thursdays.
      U: ok good to know
      S: Shall I take payment?
      U: just looked and the shed's still full, what am I like. cancel {bags=} {where=} {after=} {wood=}
- domain: fun run entry changes
  slots:
    runner: [person, who holds the entry now, original entrant]
    transfer_to: [person, who takes over the place, replacement runner]
    bib: [code, race number, bib]
    entered: [5k/10k/half, distance first signed up for, present race]
    switch_to: [5k/10k/half, distance wanted instead, new race]
    club: [text, running club to list, team affiliation]
    tshirt: [boolean, whether a finisher's shirt is wanted, shirt]
  chats:
    - |
      U: im down for the half and theres no way. can i drop to the 5, no lets be brave, the 10k {entered=half} {switch_to=10k}
      S: Sure. What's on your number?
      U: [bib|2281]
      S: That's [runner|Delphine Roy], of [club|Valley Harriers]?
      U: thats me but i left the harriers, take that off {runner=Delphine Roy} {club=}
      S: Done. Shirt?
      U: got a drawer full, no {tshirt=no}
    - |
      U: Did my knee in. Give my place to [transfer_to|Marek Sowa] please, I'm [runner|Ian Blythe]
      S: Sorry to hear it. Does he run for anyone?
      U: [club|Dockside Plodders], not Dockside AC, they get very sniffy about that
      S: Transfers cost £5.
      U: fine
      S: I'll email Marek now.
      U: Stop, he's just said he's at a wedding. It'll go to his wife [transfer_to|Halina Sowa]
    - |
      U: signed up for 5k but it feels too easy now {entered=5k}
      S: I can move you up to the **10k** and add a shirt today.\n\nWith seven weeks left, a sensible plan is:\n- Two easy runs each week\n- One long run, growing by 1 km\n- A rest week before the race\n\nI wouldn't jump to the half yet, since it has 300 m of climbing. {switch_to=10k} {tshirt=yes}
      U: is the 10k hilly too
      S: No, it follows the canal.
      U: sold. both {accept}
      S: Your bib, please?
      U: [bib|F-417]. or is that a 1... no its a 7
    - |
      U: my entry [bib|B0932] pls change to half marathon and also put club [club|Les Gazelles] {switch_to=half}
      S: Which are you in at the moment?
      U: not the 5, other one, ten {entered=10k}
      S: Are you passing it to someone else?
      U: no why would I
      S: Just checking. The half starts at 7am.
      U: SEVEN? ok forget changing the distance {switch_to=}
- domain: printer cartridge returns
  slots:
    got: [code, cartridge model that arrived, item received]
    need: [code, cartridge model they should have, correct item]
    printer_make: [company, brand of printer, printer manufacturer]
    charged: [money, amount taken, what was paid]
    advertised: [money, price that was shown, what they expected to pay]
    remedy: [refund/exchange/voucher, how to put it right, resolution]
    opened: [boolean, whether the pack has been opened, seal broken]
  chats:
    - |
      U: you sent [got|TN-240] i orderd [need|TN-2420]. also you took [charged|£54] when the site said [advertised|£45]
      S: Apologies on both counts. Is it still sealed?
      U: havent touched it {opened=no}
      S: I can offer a voucher. {remedy=voucher}
      U: i dont want a voucher {decline}
      S: Money back or a swap, then?
      U: money. no i still need ink dont i. swap {remedy=exchange}
    - |
      U: It doesn't fit my Canon. Sorry, [printer_make|Epson], the Canon's at work.
      S: What's printed on the box you have?
      U: [got|603XL], and I'd ripped it open before I noticed {opened=yes}
      S: I can exchange that for the **[need|604XL]**, which fits current models.\n\n**How it works**\n1. I email a prepaid label\n2. You post the 603XL within 14 days\n3. The replacement ships once it is scanned\n\nThe two look nearly identical, but the chip is different, so this is a very common mix-up. {remedy=exchange}
      U: Yes do that {accept}
      S: You paid £31.50 originally.
      U: Sounds about right, thanks
    - |
      S: What did you think it would come to?
      U: [advertised|nineteen dollars], not the [charged|twenty six] on my statement
      S: I see. How would you like it settled?
      U: dont care how just sort it {remedy=dontcare}
      S: The difference was express shipping, which you selected.
      U: oh. thats on me then. drop the complaint {advertised=} {charged=} {remedy=}
      S: No worries.
      U: have a good one
    - |
      U: wrong toner for my [printer_make|Kyocera], want my money back {remedy=refund}
      S: Which should it have been: TK-1150, TK-1170 or TK-5240?
      U: the one ending 70 {need=TK-1170}
      S: And you received [got|TK-1150]?
      U: nope it says [got|TK-160]
      S: Thanks.
      U: hold off on the refund, i havent decided what i want done. boss is out till 3 {remedy=}
- domain: karaoke booth hire
  slots:
    host: [person, name the booth is under, organiser]
    guest_of_honour: [person, whose celebration it is, name for the banner]
    start: [time, session begins, from]
    finish: [time, session ends, until]
    heads: [number, size of the group, people coming]
    booth: [text, themed room chosen, which booth]
    drinks: [none/soft/cocktails, drinks package, bar option]
  chats:
    - |
      U: booth for [heads|nine] from [start|eight] till [finish|eleven], its for [guest_of_honour|Priya] shes 30
      S: We have Neon Jungle, Disco Attic and The Saloon.
      U: anything but the saloon lol
      S: [booth|Disco Attic] is the bigger one. That?
      U: yep and chuck in the cocktails {accept} {drinks=cocktails}
      S: Under what name?
      U: not hers its a suprise!! [host|Jaz Bhandal]
    - |
      U: What would work for a dozen teenagers? Well, [heads|thirteen] with my daughter.
      S: I'd book **[booth|Space Station]** from [start|4pm] to [finish|6pm] with the soft drinks package.\n\n- Seats up to 16\n- Explicit lyrics can be filtered\n- You're welcome to bring a cake\n\nUnder-18s have to leave by 8pm, and one adult must stay in the building, although not necessarily in the booth. {drinks=soft}
      U: Four's too soon, they're barely out of school. [start|Five] to [finish|seven], the rest is fine {accept}
      S: Who's the banner for?
      U: [guest_of_honour|Eleni]
      S: Lovely.
      U: She says a banner is "so cringe". No name up anywhere please {guest_of_honour=}
    - |
      U: [host|Dov] here. 6 of us. 7. [heads|7] of us
      S: When do you want to kick off?
      U: not sure but we have to be out by [finish|22:30]
      S: Anything from the bar?
      U: no package, we'll manage {drinks=none}
      S: Got a favourite room?
      U: they all sound the same when Avi sings {booth=dontcare}
    - |
      U: is the pirate room wheelchair friendly
      S: Yes, Pirate Cove is step free.
      U: great thanks
      S: Would you like to book?
      U: yeah [booth|pirate cove] at [start|quarter to nine], or half nine if thats gone
      S: It's free. How many?
      U: ah group chat has voted for bowling. scrap it {booth=} {start=}
