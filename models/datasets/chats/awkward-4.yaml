- domain: locksmith callout
  slots:
    caller: [person, who is ringing, customer name]
    landlord: [person, who owns the property, owner to be billed]
    door: [text, which door or lock, what needs opening]
    locks: [number, how many locks to change, lock count]
    keys: [number, how many keys to cut, spare keys]
    eta: [time, when the locksmith should arrive, arrival]
    urgency: [emergency/today/routine, how pressing it is, priority]
  chats:
    - |
      U: locked out, pan on the hob, come NOW. its the [door|kitchen door] not the front that ones bolted {urgency=emergency}
      S: Someone can be there at [eta|6:20]. If you see smoke, call the fire brigade.
      U: yes yes send them {accept}
      S: Name?
      U: [caller|Imogen] but bill my landlord mr [landlord|Petrakis]
      S: On the way.
      U: STOP got in thru the window. sorry. dont send anybody, scrap it {urgency=} {door=} {eta=} {caller=} {landlord=}
    - |
      U: Just moved in and heaven knows who has keys. No great hurry, it needn't be today. {urgency=routine}
      S: I'd suggest changing **[locks|2] locks** and cutting **[keys|4] keys**, and I have [eta|10 am] free.\n\nWorth knowing:\n- Only the cylinder is swapped, so the door is untouched\n- Both locks can share one key\n- Insurers like the 3-star kind\n\nThe visit takes around half an hour.
      U: There's a side door as well so [locks|three]. Keys and time OK. {accept}
      S: Do you rent?
      U: No, it's all mine. Well, the bank's.
      S: Then just your name.
      U: [caller|Hollis Tremaine]
    - |
      S: Is it the garage, the patio door or the letterbox?
      U: not the garage. the sliding one {door=patio door}
      S: How many copies will you want?
      U: one each for us and the cleaner so four, no she quit, [keys|three]
      S: Would [eta|half past two] do?
      U: anytime but then, im on a call {decline}
      S: When, then?
      U: after. say [eta|ten to four]. does have to be before tonight tho {urgency=today}
    - |
      U: key snaped in [door|shed padlock], im [caller|Ugo], owner is [landlord|Bernadette Shaw]
      S: We'd need to get her consent.
      U: hm she doesnt know i use the shed. leave her name off {landlord=}
      S: Then I'm afraid we can't open it.
      U: ok ok ill ask her. its [landlord|Bernadette Shaw] put it back
      S: What time, if she agrees?
      U: no preferance {eta=dontcare}
- domain: photo printing lab
  slots:
    film_stock: [company, maker of the film, brand of roll]
    rolls: [number, rolls to develop, how many films]
    sets: [number, copies of each picture, sets of prints]
    finish: [gloss/matte/lustre, paper surface, print finish]
    album_title: [text, words on the album cover, cover text]
    order_no: [code, job number, order id]
    scans: [boolean, whether digital files are supplied, scan to download]
  chats:
    - |
      U: found [rolls|five] old [film_stock|Agfor] rolls in a drawer, [sets|two] of each pic please and not shiny
      S: Matte or lustre, then?
      U: whats the difference
      S: Lustre has a slight sheen, and matte has none.
      U: the one with none {finish=matte}
      S: Want them emailed as well? {scans=yes}
      U: wouldnt know what to do with them. no. oh and one roll is blank so its [rolls|four] {scans=no}
    - |
      U: About order [order_no|PL-66120]. I said gloss but I've gone off it, lustre please, and can you add scans {finish=lustre} {scans=yes}
      S: Done. The album says "Our Weding".
      U: Oh lord. Our Wedding. No, make it [album_title|Asha and Tom]
      S: Changed. Still [sets|one] copy?
      U: Both mothers want one so [sets|three]
      S: That's £96.
      U: Worth it for the peace
    - |
      U: shot my first ever roll!! [film_stock|Ilfax] black n white
      S: Nice! I'd do [rolls|1] roll with scans and **[sets|one] set of matte prints**.\n\nBefore posting it:\n1. Rewind fully before opening the camera\n2. Put the canister in a padded envelope\n3. Write your order number on it\n\nBlack and white is developed by hand, so allow a week. {scans=yes} {finish=matte}
      U: just develop and scan, no prints im broke {rolls=1} {scans=yes} {sets=} {finish=}
      S: Okay. Did you rewind it?
      U: i opened the back to check it was working, a few times
      S: Then it's probably all fogged, sorry.
      U: nooo. ok dont bother with any of it {film_stock=} {rolls=} {scans=}
    - |
      S: What's the number on your envelope?
      U: [order_no|70418], not the long barcode one
      S: Cover options are "Memories", "Summer 2026" or "The Good Old Days".
      U: 2nd {album_title=Summer 2026}
      S: And the paper?
      U: i truly have no opinion {finish=dontcare}
      S: Right.
      U: some of them are from spring come to think of it. no writing on the cover {album_title=}
- domain: fishing permit desk
  slots:
    angler: [person, permit holder, name on the ticket]
    guest: [person, friend fishing with them, companion]
    lake: [text, water to be fished, which lake or stretch]
    rods: [1/2/3, rods in use, number of rods]
    on_bank: [time, when they start fishing, arrive]
    off_bank: [time, when they pack up, leave]
    licence: [code, national rod licence number, licence no]
    boat: [boolean, whether a boat is wanted, rowing boat hire]
  chats:
    - |
      U: day ticket for [lake|Heron Pool], not the match lake its heaving. on at [on_bank|five am] off by [off_bank|dusk]
      S: How many rods?
      U: three. nah two, cant watch three {rods=2}
      S: Is it just you?
      U: bringing my nephew [guest|Callum]. im [angler|Rab Munro]
      S: There's a punt free if you'd like it. {boat=yes}
      U: he cant swim so no {boat=no}
    - |
      U: Where's best for a beginner to actually catch something?
      S: I'd put you on **[lake|Willow Pond]** with one rod, from [on_bank|7:00] to [off_bank|11:00].\n\nThe three waters:\n1. Willow Pond: lots of small roach\n2. Long Mere: tench, if you're patient\n3. The Quarry: huge carp, rarely caught\n\nSweetcorn works well as bait, and barbless hooks are required everywhere. {rods=1}
      U: Do I need a licence for that?
      S: Yes, if you're over 13.
      U: Got one somewhere, here, [licence|EA 4471 0098]. Book what you said. {accept}
      S: Booked.
      U: Seven's ambitious. Start me at [on_bank|half eight].
    - |
      S: That's [angler|Dmitri Volkov] with guest [guest|Paulo].
      U: Paulo not coming, he has a baby. only me {angler=Dmitri Volkov} {guest=}
      S: Long Mere or The Quarry?
      U: not quarry {lake=Long Mere}
      S: Until when?
      U: till 6, no, wife says [off_bank|four]. and I take the boat {boat=yes}
      S: Life jackets are in the hut.
      U: good
    - |
      U: licence [licence|88-20417-C], want the [lake|weir stretch] from [on_bank|6.30] with a single rod {rods=1}
      S: The river is closed until 16 June.
      U: what about for trout
      S: That too, on our stretch.
      U: i dont do ponds. scratch the lot then {licence=} {lake=} {on_bank=} {rods=}
      S: See you in June.
      U: you will
- domain: washing machine warranty claim
  slots:
    manufacturer: [company, who made the appliance, brand]
    seller: [company, shop it was bought from, retailer]
    error: [code, code on the display, error shown]
    serial: [code, serial number, s/n]
    purchased: [date, when it was bought, purchase date]
    broke: [date, when it stopped working, failure date]
    outcome: [repair/replace/refund, what they want done, preferred fix]
  chats:
    - |
      U: its a [manufacturer|Brandt & Holm] from [seller|Kitchen Kingdom], bought [purchased|last March], died [broke|yesterday] full of towels
      S: Is anything flashing?
      U: E18. E81? im upside down. [error|E18]
      S: I can send an engineer. {outcome=repair}
      U: youve mended it twice already i dont want it mended {decline}
      S: What would you like?
      U: a new one {outcome=replace}
    - |
      U: Machine says [error|F-05] and won't drain
      S: I can open a **repair** claim dated [broke|today].\n\nFirst, you might try this:\n1. Switch off at the wall\n2. Open the flap at the bottom right\n3. Put a tray down and unscrew the filter\n\nNine times in ten, F-05 is a coin or a hair grip in the pump. {outcome=repair}
      U: it actually started on [broke|Sunday] but yes open one {accept}
      S: Opened. What's the number inside the door rim?
      U: [serial|WM2209-55817]
      S: Thanks.
      U: It was a sock. Working now. Withdraw the claim please {error=} {broke=} {outcome=} {serial=}
    - |
      S: Where did you get it?
      U: not from you direct. [seller|Voltmart], the online one
      S: And when?
      U: jan 2024. sorry [purchased|jan 2025], it was after the move
      S: We can fix it, swap it or give your money back.
      U: the third {outcome=refund}
      S: Our records say it's a [manufacturer|Lavessa], serial [serial|LV0098812].
      U: make is right but that number was my old one, take it off and ill find the proper one {manufacturer=Lavessa} {serial=}
    - |
      U: dryer is fine its the washer, [manufacturer|Nordia], no error code it just stoped on [broke|the second]
      S: Would you prefer a repair or a replacement?
      U: whichever is faster i have 4 kids {outcome=dontcare}
      S: Was it from Voltmart?
      U: no
      S: Do you remember where?
      U: [seller|Hendry's] in town, or, yes Hendry's. and is labour covered
- domain: fancy dress hire
  slots:
    costume: [text, outfit wanted, what they want to dress as]
    theme: [text, theme of the party, the occasion's dress code]
    my_size: [small/medium/large, size for the customer, own size]
    friend_size: [small/medium/large, size for their companion, second person's size]
    take: [date, day it goes out, hire start]
    give_back: [date, day it comes back, hire end]
    wig: [boolean, whether a wig is included, add wig]
  chats:
    - |
      U: party theme is [theme|under the sea] and i refuse to be a mermaid
      S: We have a lobster, a deep-sea diver and a jellyfish.
      U: haha the red one with claws {costume=lobster}
      S: What size?
      U: large for me, and one for my gf shes tiny so small {my_size=large} {friend_size=small}
      S: Dates?
      U: get them [take|thurs], back sun. no ill be dead sunday. [give_back|mon]
    - |
      U: I've a [theme|1970s] do on Saturday and no imagination
      S: I can reserve the **[costume|white disco suit]** with a wig, from [take|Friday] to [give_back|Tuesday].\n\nOther ideas:\n- Glam rocker (with platform boots)\n- Tennis champion (with headband)\n- Punk (with safety pins)\n\nCleaning is included in the £35, although red wine on white may cost extra. {wig=yes}
      U: White and me don't mix. The tennis one, same dates, and I've enough hair of my own {accept} {costume=Tennis champion} {wig=no}
      S: Size?
      U: Medium. Who am I kidding, large {my_size=large}
      S: Reserved.
      U: Is the racket included?
    - |
      S: So a medium for you and a large for him? {my_size=medium} {friend_size=large}
      U: flip that {my_size=large} {friend_size=medium}
      S: Done. Both as pirates?
      U: not pirates any more, [costume|vikings]
      S: With hair?
      U: dont mind {wig=dontcare}
      S: Okay.
      U: hes just said he wont dress up, spoilsport. remove his size, only me now {friend_size=}
    - |
      U: do u have a [costume|gorila suit] i want it from [take|the 30th] to [give_back|nov 2]
      S: We do. It's very warm inside.
      U: how warm
      S: People tend to last about an hour.
      U: ok not the gorilla. ill think of somthing else, keep the dates {costume=}
      S: What's the party?
      U: its not halloween weirdly its [theme|jungle]
- domain: translation of certificates
  slots:
    document: [text, paper to be translated, what kind of document]
    src: [text, language it is written in, source]
    tgt: [text, language it should be put into, target]
    pages: [number, length of the document, page count]
    copies: [number, printed copies wanted, how many hard copies]
    stamp: [plain/certified/notarised, level of official backing, certification]
    deadline: [date, when it is needed, due]
  chats:
    - |
      U: I need my [document|birth certificate] in [tgt|French]. It is not Russian, people think so, it is [src|Ukrainian].
      S: Does it have to be notarised? {stamp=notarised}
      U: no, office said certified is enough {stamp=certified}
      S: How long is it?
      U: one page. ah no, there is back side, [pages|two]
      S: And by when?
      U: my appointment is 14th so [deadline|12th] please, and [copies|3] copies
    - |
      U: [pages|eleven] page [document|university transcript], [src|Korean] to [tgt|English], its for a visa
      S: I can deliver a **certified** translation by [deadline|next Wednesday], with [copies|2] printed copies.\n\n**Which level do you need?**\n- *Plain*: for your own reading\n- *Certified*: visas and universities\n- *Notarised*: courts and some embassies\n\nA clear phone photo is fine, so there's no need to post the original. {stamp=certified}
      U: whats the damage
      S: £275.
      U: ouch. ok. no paper copies tho, its all uploads {accept} {copies=}
      S: Understood.
      U: thx
    - |
      S: So from [src|Spanish] into [tgt|Dutch]?
      U: no the reverse, its in [src|Dutch] and i need [tgt|Spanish]
      S: Is it a will, a deed or a marriage certificate?
      U: the house one {document=deed}
      S: Need it quickly?
      U: not bothered, spanish lawyers arent {deadline=dontcare}
      S: Which level?
      U: plain wont do. go the whole hog with the notary {stamp=notarised}
    - |
      U: got my [document|grandmas letters] in [src|yiddish] i think, just wanna read them nothing official {stamp=plain}
      S: From your photo, it's actually German in an old script.
      U: oh! [src|german] then. about [pages|thirty] sides
      S: Handwriting is £40 a page.
      U: thats over a grand. cant. please forget the request {document=} {src=} {stamp=} {pages=}
      S: You could start with just one.
      U: not right now
- domain: pest control visit
  slots:
    pest: [text, creature causing trouble, what the infestation is]
    room: [text, part of the property affected, where they are]
    first_seen: [date, when they were first noticed, since when]
    visit: [date, day the technician comes, treatment day]
    method: [traps/poison/spray/humane, how to deal with them, approach]
    pets: [boolean, whether animals live in the home, has pets]
    unmarked_van: [boolean, whether a plain van is wanted, discreet visit]
  chats:
    - |
      U: something in the [room|loft] since [first_seen|bonfire night]. thought rats but i saw a tail and its [pest|squirrels]
      S: We'd normally put bait down. {method=poison}
      U: no poison we have a cat {decline} {pets=yes}
      S: We could fit a one-way door, so that they leave unharmed. {method=humane}
      U: that one {accept}
      S: Which day?
      U: not tues not weds. [visit|thurs]
    - |
      U: I think we have [pest|bed bugs] and I'd die if the neighbours knew {unmarked_van=yes}
      S: I can book a **spray** of the [room|main bedroom] for [visit|Monday 8th].\n\nPlease, beforehand:\n1. Wash bedding at 60°C\n2. Don't move to another room, as they'll follow\n3. Don't use shop foggers\n\nIt's nothing to do with cleanliness, and most people pick them up while travelling. {method=spray}
      U: Yes, but it's the [room|spare room], not ours {accept}
      S: Any animals?
      U: None. Oh, does a goldfish count? Then yes. {pets=yes}
      S: When did it begin?
      U: After my brother stayed, so [first_seen|two weeks ago]
    - |
      S: Are they ants, silverfish or cockroaches?
      U: please not the last one. no theyre tiny and in a line, first one {pest=ants}
      S: Where?
      U: kitchen, well the [room|pantry] really
      S: How would you like us to tackle it?
      U: i dont care how. and park what you like outside i have no shame {method=dontcare} {unmarked_van=no}
      S: [visit|Friday]?
      U: cant, and dont put any day yet till i get my rota {decline}
    - |
      U: [pest|wasps] in the [room|porch roof] come [visit|tomorrow] and spray them {method=spray}
      S: From your picture, those are bumblebees.
      U: do they sting
      S: Hardly ever, and they'll be gone by autumn.
      U: aw ok they can stay. visit off, all of it {pest=} {room=} {visit=} {method=}
      S: Good choice.
      U: ive named one gerald
- domain: tennis court booking
  slots:
    booker: [person, member making the booking, who is reserving]
    opponent: [person, who they are playing, other player]
    surface: [clay/hard/grass, kind of court, court surface]
    begin: [time, start of play, on court at]
    end: [time, end of play, off court at]
    day: [date, which day, date of the game]
    lights: [boolean, whether floodlights are on, floodlighting]
  chats:
    - |
      U: court [day|weds] [begin|seven] til [end|half eight], not hard courts my knees are shot
      S: Clay or grass?
      U: grass is still soggy isnt it. the other {surface=clay}
      S: It'll be dark. Lights are £4. {lights=yes}
      U: well obviously {accept}
      S: Who's playing?
      U: me [booker|Suresh] vs Colm. no colms injured, [opponent|Nadia Benali]
    - |
      U: When's it quiet? I'm rubbish and don't want an audience.
      S: I can give you the far hard court on **[day|Tuesday]** from [begin|2pm] to [end|3pm].\n\nBusy times to avoid:\n- Weekdays, 4 to 8pm (juniors, then leagues)\n- Saturday morning (club social)\n\nThe far court is behind a hedge, and you can borrow a basket of balls from reception. {surface=hard}
      U: Hedge sounds ideal. Can I run on to [end|four] though {accept}
      S: Yes. Are you playing [opponent|Bea Lindgren] again?
      U: Never again. Just me and the ball machine {decline}
      S: And your name?
      U: [booker|Oluchi Eze]
    - |
      S: I have 9:00, 11:30 and 18:00 left.
      U: earliest {begin=9:00}
      S: On [day|Saturday]?
      U: no no [day|sunday], i did say. wont need lights at that hour {lights=no}
      S: Which surface?
      U: whichevers free {surface=dontcare}
      S: You're down with Hugo.
      U: hugo cant make it, leave the other player blank ill find someone {opponent=}
    - |
      U: [booker|Wen Li] and [opponent|Karim], grass, [day|12 June] at [begin|quarter past five] {surface=grass}
      S: Grass requires all-white clothing.
      U: even the shoes?
      S: Even the shoes.
      U: how pompous. we'll go to the park, cancel {booker=} {opponent=} {day=} {begin=} {surface=}
      S: As you wish.
      U: no offence to you personaly
- domain: picture framing
  slots:
    artwork: [text, what is being framed, the piece]
    artist: [person, who made the picture, painter]
    client: [person, who is ordering the frame, customer]
    width: [number, size across in cm, how wide]
    height: [number, size top to bottom in cm, how tall]
    moulding: [text, frame style, which frame]
    glazing: [standard/antiglare/acrylic, what covers the picture, type of glass]
  chats:
    - |
      U: got a [artwork|linocut] by [artist|Yara Haddou], [width|40] across and 50 down, no thats with the border, [height|forty six] down
      S: We could use natural oak, thin black or ornate gilt.
      U: anything but gilt. hm. the wood {moulding=natural oak}
      S: Ordinary glass? {glazing=standard}
      U: its going oposite a window so no, the non reflective {glazing=antiglare}
      S: Name for the ticket?
      U: [client|Fenella Boyd]
    - |
      U: I want to frame a [artwork|signed football shirt] for my son's bedroom
      S: I'd make a **[moulding|deep white box]** frame, [width|60] wide by [height|80] high, with acrylic.\n\nWhy acrylic?\n- It won't shatter if a ball hits it\n- It's half the weight of glass\n- It blocks the UV that fades ink\n\nThe shirt is stitched to the backing by hand, and never glued. {glazing=acrylic}
      U: Does it scratch?
      S: A little, so use a soft cloth.
      U: OK go with that, only not white, [moulding|deep navy box] {accept}
      S: Who signed it?
      U: Some goalkeeper, don't ask me
    - |
      S: I have it as [width|70] wide and [height|30] tall.
      U: its portrait! [height|70] tall [width|30] wide
      S: Fixed. And you're [client|Emeka Obi]?
      U: i wish, [artist|Emeka Obi] painted it. im [client|Jun Sato]
      S: Which glass?
      U: whatever, you know best {glazing=dontcare}
      S: Okay.
      U: dont trust my width btw i used a shoelace. wipe that and measure it yourselves {width=}
    - |
      U: [artwork|jigsaw], [width|sixty eight] by [height|forty nine], in [moulding|plain pine]
      S: Is it glued?
      U: not yet no
      S: Please glue it before you move it.
      U: too late. its on the floor. the dog has some. order's off {artwork=} {width=} {height=} {moulding=}
      S: Oh dear.
      U: four months that took
- domain: mobile game account support
  slots:
    old_handle: [text, username they have now, current player name]
    new_handle: [text, username they want, new player name]
    player_id: [code, id of the account, player number]
    txn: [code, id of the purchase, transaction ref]
    gems_got: [number, gems that arrived, amount credited]
    gems_due: [number, gems they should have had, amount bought]
    from_device: [android/iphone/pc, device they played on before, old platform]
    to_device: [android/iphone/pc, device they play on from now, new platform]
  chats:
    - |
      U: paid for [gems_due|1200] gems got [gems_got|120] wtf. also change my name from [old_handle|xXslayerXx] its embarassing
      S: Sorry! What's the reference on the receipt?
      U: [txn|GPA.3317-0042] and my id if u need it [player_id|#9QL2RV]
      S: And what would you like to be called?
      U: MossWizard. no [new_handle|BogWizard]
      S: That's taken.
      U: ugh leave the new name blank ill think {new_handle=}
    - |
      U: Got an iPhone, had an Android, and my farm's vanished {to_device=iphone} {from_device=android}
      S: I can restore the account **[old_handle|TurnipQueen]**, id [player_id|55-019-774], which last played from your email.\n\nThen:\n1. Finish the tutorial on the new phone\n2. Open *Settings*, then *Link*\n3. Enter the six-digit code I send\n\nDon't buy anything until it's linked, as that would go to the blank farm.
      U: What level is that one?
      S: Level 88.
      U: That's me! Yes please {accept}
      S: Restored.
      U: You angel. My cows!
    - |
      S: What were you playing on?
      U: pc. no wait thats where im going TO. was on my iphone {to_device=pc} {from_device=iphone}
      S: Free names include IronOtter, Otter_77 and NotAnOtter.
      U: lmao last one {new_handle=NotAnOtter}
      S: Note that gems don't carry over between platforms.
      U: then im not moving. undo the device stuff, keep the name {from_device=} {to_device=}
      S: Done.
      U: dumb rule btw
    - |
      U: my son bought [gems_due|five hundred] and says [gems_got|zero] came, ref is [txn|MX77120B]
      S: Is the account [old_handle|Dino_Dash9]?
      U: no thats his brother. his is [old_handle|RocketRafi]
      S: That account got 500 and spent them four minutes later on a hat.
      U: did it now. I withdraw the whole complaint. RAFI {gems_due=} {gems_got=} {txn=} {old_handle=}
      S: No problem.
      U: can you put a password on purchases
- domain: campsite pitch
  slots:
    site: [text, name of the campsite, which ground]
    near: [city, town it is close to, area]
    unit: [tent/caravan/campervan, what they sleep in, type of outfit]
    arrive: [date, first night, pitching up on]
    depart: [date, day they leave, packing up on]
    campers: [number, people staying, headcount]
    dogs: [number, dogs coming, how many dogs]
    hookup: [boolean, whether mains power is needed, electric pitch]
  chats:
    - |
      U: [campers|four] of us and [dogs|two] spaniels near [near|Keswick], we sold the caravan so its canvas this year {unit=tent}
      S: There's Fell Foot at £22 and Lakeside Meadow at £35.
      U: not paying 35 for a field {site=Fell Foot}
      S: When?
      U: [arrive|aug 9] to the 16th, no weve a christening, [depart|the 14th]
      S: Need to plug in?
      U: we're not those kind of people {hookup=no}
    - |
      U: first trip in the camper, somewhere by the sea, [arrive|this friday] {unit=campervan}
      S: I can book **[site|Gull Rock Farm]** outside [near|Bude] until [depart|Sunday], with electric.\n\n- Level hardstanding, so no ramps needed\n- Ten minutes' walk to the beach\n- Pizza van on Saturdays\n\nThe lane is narrow, so come in from the north and ignore the satnav. {hookup=yes}
      U: do they take dogs
      S: Up to three.
      U: great just the [dogs|one]. book it {accept}
      S: Booked.
      U: van failed its MOT 🙃 cancel everything {unit=} {arrive=} {depart=} {site=} {near=} {hookup=} {dogs=}
    - |
      S: Which of our sites?
      U: Any, so long as it's handy for [near|Aviemore] {site=dontcare}
      S: And you're in a motorhome? {unit=campervan}
      U: No, we tow. {unit=caravan}
      S: How many?
      U: Six, less Gran, so [campers|five]. And we do need power, for her, oh she's not coming. Still, yes, power. {hookup=yes}
      S: Any animals?
      U: You have a dog down from last year, take him off, he's staying with Gran {dogs=}
    - |
      U: [site|Oak Hollow] pls, leaving [depart|the twentieth], ariving [arrive|the seventeenth]
      S: The 17th is full. I could do [arrive|the 18th].
      U: hmm no not worth it for 2 nights {decline}
      S: Badger Wood has all three nights.
      U: is that the one by the motorway
      S: It's about a mile from it.
      U: fine [site|badger wood], just [campers|2] ppl
- domain: spectacles reglazing
  slots:
    frame_brand: [company, maker of the frames, designer]
    lens: [single/bifocal/varifocal, kind of lens, lens type]
    tint: [text, colour of the lenses, tint]
    pairs: [number, how many pairs, quantity of glasses]
    spend_min: [money, least they expect to spend, price from]
    spend_max: [money, most they will spend, price up to]
    coating: [boolean, whether anti-scratch is added, hard coat]
  chats:
    - |
      U: new lenses in my old [frame_brand|Marlowe] frames, and not varifocals, i fell down the stairs
      S: Bifocals, then? {lens=bifocal}
      U: not those either. just plain distance {lens=single}
      S: What were you thinking of spending?
      U: nothing under [spend_min|£40] cos its rubbish, nothing over a hundred. ok [spend_max|£110]
      S: Scratch protection?
      U: i keep them with my keys so yes {coating=yes}
    - |
      U: want to turn [pairs|two] old pairs into sunglasses for driving
      S: I'd do both in **[tint|grey]**, single vision, with the hard coat.\n\n| Tint | Good for |\n|---|---|\n| Grey | true colours |\n| Brown | contrast |\n| Yellow | low light |\n\nAll of these are legal for daytime driving. It comes to £49 a pair, and takes about a week. {lens=single} {coating=yes}
      U: the contrast one pls otherwise yep {accept} {tint=Brown}
      S: Brown it is.
      U: just sat on one. [pairs|1] pair
      S: Oh no. What make is the survivor?
      U: [frame_brand|Vistara]
    - |
      S: Any colour in them?
      U: I thought [tint|pale rose], for my migraines
      S: And the kind with no visible line, as before? {lens=varifocal}
      U: Yes, same. Keep it below [spend_max|three hundred pounds]. {accept}
      S: Certainly.
      U: My daughter says pink will make me look like a rock star. No tint. {tint=}
      S: And the coating?
      U: With or without, I leave it to you {coating=dontcare}
    - |
      U: [frame_brand|Okulo] rimless, the ones with the little reading window, betwen [spend_min|80] and [spend_max|150 euro] {lens=bifocal}
      S: Rimless is at your own risk, as they can crack.
      U: and if they crack you pay?
      S: No, I'm afraid not.
      U: then I dont send. annul please {frame_brand=} {lens=} {spend_min=} {spend_max=}
      S: That's cancelled.
      U: ok bye
- domain: cookery class enrolment
  slots:
    course: [text, class to attend, what they want to learn]
    chef: [person, who teaches it, tutor]
    student: [person, who attends, participant name]
    gift_from: [person, who is giving it as a present, sender of the gift]
    was_on: [date, date first booked, original class date]
    now_on: [date, date to attend instead, new class date]
    diet: [vegan/vegetarian/halal/none, dietary need, food restrictions]
  chats:
    - |
      U: i cant do [was_on|the 6th] anymore for [course|knife skills], cut my hand, yes i know
      S: It runs again on the 13th, the 20th and 3 May.
      U: stitches come out on the 15th so the one after that {now_on=the 20th}
      S: That one is with [chef|Gaspard]. All right?
      U: is he the shouty one
      S: He's enthusiastic.
      U: hmm ok {accept}
    - |
      U: Present for my husband [student|Tariq], from me, [gift_from|Samira]. He can't boil an egg. Meat must be halal. {diet=halal}
      S: I'd enrol him in **[course|Absolute Beginners]** with [chef|Odette Mbeki].\n\nHe will learn:\n1. Eggs, three ways\n2. Rice that doesn't stick\n3. One good curry\n\nClasses are limited to eight people, everything is provided, and he brings home whatever he cooks, so that's dinner sorted.
      U: He'd be insulted by the name. Anything else she teaches? Keep her but not that class {chef=Odette Mbeki}
      S: Weeknight Suppers and Fresh Pasta.
      U: The first {course=Weeknight Suppers}
      S: Lovely.
      U: And don't say who it's from, let him wonder {gift_from=}
    - |
      S: Anything you don't eat?
      U: im vegan, well, i have cheese. veggie {diet=vegetarian}
      S: And you're swapping [was_on|9 Oct] for [now_on|16 Oct]?
      U: giving up the 9th yes but i wanted [now_on|23 Oct] {accept}
      S: Either tutor okay?
      U: yeah either {chef=dontcare}
      S: Name?
      U: [student|Roisin Mc Hale]
    - |
      U: sign me up for sushi, no, [course|dumplings], i eat everything, names [student|Bo] {diet=none}
      S: It's six hours, standing.
      U: six hours of dumplings??
      S: There is a lot of folding.
      U: yeah no ill just buy them. unsign me {course=} {student=} {diet=}
      S: Done.
      U: cheers anyway
- domain: window cleaning round
  slots:
    house_no: [number, number of the house, door number]
    street: [text, road the house is on, street name]
    panes: [number, how many windows, window count]
    sides: [front/back/all, which faces of the house, coverage]
    owed: [money, what the cleaner says is due, amount billed]
    paid: [money, what the customer has handed over, amount paid]
    gutters: [boolean, whether gutters are cleared too, gutter clean]
  chats:
    - |
      U: can u add us to ur round, [house_no|27] [street|Larch Avenue], not Larch Close everyone goes there
      S: Sure. The whole house? {sides=all}
      U: no the gates locked so only the side facing the road {sides=front}
      S: How many is that?
      U: 5, 6 with the porch. [panes|6]
      S: Gutters?
      U: not this time {gutters=no}
    - |
      U: Your card says I owe [owed|£36] but I left [paid|twenty pounds] under the pot.
      S: Sorry about that. Which house?
      U: [house_no|Nine]. [street|Chapel Row].
      S: He found a ten there.
      U: Was it? Oh, I gave the twenty to the milkman. [paid|£10] then.
      S: No harm done.
      U: Then I've no quarrel, forget both those figures and I'll settle up Friday {owed=} {paid=}
    - |
      U: selling the house, photos next week, [panes|fourteen] windows all filthy
      S: I'd do **front and back** plus the gutters before the photographer comes.\n\nIt makes a difference because:\n- Clean glass brightens the indoor shots\n- Weeds in a gutter show from the street\n- We wipe the frames and sills too\n\nThat would be £85, and you don't have to be home. {sides=all} {gutters=yes}
      U: windows yes gutters no, next owners problem {sides=all} {gutters=no}
      S: Address?
      U: [street|Old Brewery Lane], number 41 sorry [house_no|14]
      S: Got it.
      U: ty
    - |
      S: Are you on Mill Street, Mill Lane or Millfield Road?
      U: the lane {street=Mill Lane}
      S: At [house_no|52], rear only? {sides=back}
      U: thats it {accept}
      S: He could look at the gutters while he's up there.
      U: if he likes, makes no difference to me {gutters=dontcare}
      S: I have eight windows noted.
      U: thats out of date since the extension, delete it and ill count {panes=}
