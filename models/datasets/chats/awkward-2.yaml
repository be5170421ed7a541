- domain: tailor alterations
  slots:
    garment: [text, piece of clothing to alter, item]
    job: [text, what should be done to it, alteration]
    waist_now: [number, size it measures at present, old measurement]
    waist_new: [number, size it should end up, target measurement]
    fitting: [date, day of trying it on, pinning session]
    ready: [date, day it must be finished, needed for]
    rush: [boolean, whether express work is paid for, fast track]
  chats:
    - |
      U: ive lost weight and my [garment|suit trousers] are a [waist_now|38], want them [job|taken in] to a 35. hmm [waist_new|34], im still going
      S: Well done. Could you pop in on [fitting|Thursday] to be pinned?
      U: thursdays are out for me {decline}
      S: When suits?
      U: [fitting|sat] and the weddings on the 19th so id want them [ready|the 17th]
      S: That's tight without express.
      U: go on then express {rush=yes}
    - |
      U: Not the hem, the hem is fine. I need a [job|new zip].
      S: In what?
      U: A [garment|wax jacket]. It was my father's, so go gently.
      S: We will. Is there a date you need it for?
      U: Whenever, it's July, and I'm certainly not paying extra for speed {ready=dontcare} {rush=no}
      S: A zip is £28.
      U: Goodness. Is that with the zip itself?
    - |
      U: [garment|bridesmaid dress] wont do up HELP
      S: We can most likely have it [job|let out], with a fitting **[fitting|tomorrow]** and collection on **[ready|Friday]**.\n\nPlease bring:\n- The shoes you will wear\n- The same underwear as on the day\n- Any spare fabric or matching wrap\n\nMost formal dresses have about 2 cm in each seam, which is one full size.
      U: will the old stitching show
      S: Rarely, unless it's satin.
      U: its chiffon. ok yes to all of that {accept}
      S: See you then.
      U: omg they sent the wrong size, shop is replacing it. dont need you after all sorry!! {garment=} {job=} {fitting=} {ready=}
    - |
      S: We could shorten it, reline it or taper it.
      U: third thing {job=taper}
      S: From [waist_now|42] down to [waist_new|36], I have here.
      U: 36 yes but is [waist_now|forty] now not 42 {accept}
      S: And I'll mark it urgent? {rush=yes}
      U: no no there is no hurry {rush=no}
      S: When will you come to try it?
      U: [fitting|6/11]. and please remove the final size, better you measure me then {waist_new=}
- domain: beekeeping supplies club
  slots:
    member: [person, name of the member ordering, who you are]
    mentor: [person, experienced keeper who helps them, their bee buddy]
    hives: [number, colonies they keep, hive count]
    frames: [number, frames to order, how many frames]
    own_hive: [national/langstroth/topbar, kind of hive the member has, my hive type]
    mentor_hive: [national/langstroth/topbar, kind of hive the mentor uses, buddy's hive type]
    assembled: [boolean, whether frames come ready built, pre-made rather than flat]
  chats:
    - |
      U: [frames|thirty] frames pls. mine are nationals, its [mentor|Aurelio] who has langstroths so dont go by his order {own_hive=national} {mentor_hive=langstroth}
      S: Flat packed? {assembled=no}
      U: god no last time i nailed my thumb. made up {assembled=yes}
      S: How many colonies is that for?
      U: 4. one swarmed. [hives|3]
      S: And your name?
      U: [member|Bex Tolley]
    - |
      U: I'm new, [member|Oyelaran Bisi], just the [hives|one] colony and no idea what I'm doing
      S: I can pair you with **[mentor|Hilde Voss]** and order a starter set of [frames|11] frames.\n\nIn your first season:\n1. Inspect weekly from April\n2. Look for eggs rather than the queen\n3. Check for varroa in August\n\nHilde has kept bees for twenty years and lives about two miles from the club apiary.
      U: Yes to Hilde, but no frames yet, I've a box of them {mentor=Hilde Voss} {frames=}
      S: Fine. What are your bees living in?
      U: the long trough one with bars across the top {own_hive=topbar}
      S: Hilde uses Nationals.
      U: Oh well, bees are bees
    - |
      S: Who's been showing you the ropes?
      U: It was Colin but we fell out over oxalic acid. [mentor|Shirin] now
      S: What does she run?
      U: Langstroth, no I'm thinking of Colin again, she's on top bar {mentor_hive=topbar}
      S: And yourself?
      U: Langstroth {own_hive=langstroth}
      S: Frames come in tens, fifties or hundreds.
      U: I don't need anything like a hundred. [frames|Fifty], built or not I don't mind {assembled=dontcare}
    - |
      U: can u put [member|Pat Nguyen] down for [frames|20] unassembled and is the honey show still on {assembled=no}
      S: Done, and yes, on the 12th.
      U: brill
      S: Still [hives|six] colonies?
      U: not since the wasps {decline}
      S: How many now?
      U: just checked, theyre ALL gone. no point ordering. take the frames off and the flat pack thing {frames=} {assembled=}
- domain: parcel locker support
  slots:
    tracking: [code, number on the parcel, tracking id]
    pin: [code, code that opens the door, collection PIN]
    sender: [company, shop that sent it, retailer]
    from_locker: [text, locker where it sits now, current location]
    to_locker: [text, locker it should be moved to, new location]
    hold_until: [date, how long to keep it, extended deadline]
    low_door: [boolean, whether a low compartment is needed, easy reach]
  chats:
    - |
      U: why is my parcel at [from_locker|Ferry Road] i chose [to_locker|Market Square], move it pls. its [tracking|JD0041177]
      S: Market Square is full. I can do [to_locker|Library Corner].
      U: no thats up a hill {decline}
      S: Otherwise there's Canal Wharf or Tennis Club.
      U: the canal one. and a bottom door, im in a wheelchair {to_locker=Canal Wharf} {low_door=yes}
      S: It'll be there tomorrow.
      U: it had better
    - |
      U: The door won't open. I'm typing 8841, sorry, [pin|8814].
      S: Who's the parcel from?
      U: Not the Bookbarn one, I got that. [sender|Peak Outfitters].
      S: The unit is offline, so I can hold your parcel until **[hold_until|Saturday]** at no cost.\n\nMeanwhile:\n- Don't retry the code, since five attempts lock it\n- An engineer is due within 24 hours\n- You'll get a text when it's working\n\nUncollected parcels normally go back to the retailer after three days.
      U: I'm away all weekend. [hold_until|Tuesday]?
      S: Tuesday is fine.
      U: Thank you, that's all.
    - |
      U: hi pin is [pin|55 20 19] parcel no is [tracking|LX-99-3021] can u keep it til [hold_until|the twelth]
      S: Yes. Do you need it within easy reach?
      U: im 6ft4 mate {low_door=no}
      S: Understood.
      U: oh wait flatmates getting it tonight so no need to extend {hold_until=}
      S: Removed. The PIN works for anyone.
      U: sweet
    - |
      S: I have it going from [from_locker|Elm Parade] to [to_locker|Dairy Lane].
      U: backwards. its IN [from_locker|Dairy Lane] and i want it at [to_locker|Elm Parade]
      S: Swapped. Which shop was it?
      U: [sender|Kitsu] or was it Kotsu.. no first one
      S: A move takes four working days.
      U: four days to go half a mile?? leave it, ill walk. cancel the lot {from_locker=} {to_locker=} {sender=}
      S: Cancelled.
      U: unbelievable
- domain: pottery kiln firing
  slots:
    potter: [person, whose work it is, name on the shelf]
    firing: [bisque/glaze/raku, type of firing, which firing]
    clay: [text, clay body used, what it is made from]
    pots: [number, how many pieces, piece count]
    cone: [number, cone to fire to, temperature rating]
    bring: [date, day the work is brought in, drop date]
    fetch: [date, day the work is picked up, unload date]
  chats:
    - |
      U: got [pots|eight] mugs in [clay|speckled stoneware], already bisqued so its the glaze one i need {firing=glaze}
      S: We usually go to cone [cone|10].
      U: NOT 10 theyll melt. [cone|six]
      S: Six. When will we get them?
      U: [bring|weds] and id come back for them mon, no bank holiday, [fetch|tues]
      S: £3 a piece.
      U: ok ta
    - |
      U: First time. I made [pots|two] bowls at home and they've dried, what now?
      S: I can put them in the **bisque** firing if you bring them on [bring|14 Sept].\n\nThe stages are:\n1. **Bisque**, which hardens the clay\n2. **Glazing**, which you do at our benches\n3. **Glaze firing**, which makes them food safe\n\nCarry them in a box of towels, since dry clay is at its most fragile. {firing=bisque}
      U: Does it matter that it's air dry clay?
      S: Yes, sadly that can't go in a kiln at all.
      U: Oh no. Well that's that then, never mind any of it {decline} {pots=}
      S: We sell proper clay, if you'd like another go.
      U: Maybe once I've stopped sulking
    - |
      S: Whose shelf is this?
      U: put it under [potter|Noor Haddad], im only dropping off, im Sam
      S: Is it porcelain, terracotta or crank?
      U: the orangey flowerpot one {clay=terracotta}
      S: How hot?
      U: she said she doesnt mind, whatever youre running {cone=dontcare}
      S: I count [pots|12].
      U: one cracked in the car so [pots|eleven]. dont tell her
    - |
      U: raku please for [potter|Étienne], collecting [fetch|the first of May] {firing=raku}
      S: Raku is outdoors, and you need to attend.
      U: ah I can't stand smoke. remove raku, I don't know yet which I'll do {firing=}
      S: No problem. Could you drop off on the 20th or the 27th?
      U: the later {bring=the 27th}
      S: What's the body?
      U: [clay|paper clay], with a bit of grog, not porcelain like I wrote on the box
- domain: gym membership freeze
  slots:
    member_no: [code, membership number, id on the fob]
    freeze_from: [date, when the pause begins, first frozen day]
    freeze_to: [date, when the pause ends, restart]
    why: [text, reason for pausing, cause]
    my_tier: [offpeak/standard/premium, the caller's own plan, my membership]
    partner_tier: [offpeak/standard/premium, plan of the partner on the account, linked member's level]
    keep_locker: [boolean, whether the locker is retained, hold locker]
  chats:
    - |
      U: dont cancel it just pause it, ive got a [why|broken ankle]. from [freeze_from|today] till idk [freeze_to|end of march]
      S: Ouch. What's on your fob?
      U: [member_no|GM 40 771]
      S: Want to hang on to your locker for £4 a month? {keep_locker=yes}
      U: pay for a locker i cant walk to? no {keep_locker=no}
      S: Fair enough.
      U: physio now says longer, restart me [freeze_to|May 1] not march
    - |
      U: My wife's on premium, I'm only off-peak, and it's mine I want stopped {partner_tier=premium} {my_tier=offpeak}
      S: May I ask why?
      U: Not illness, nothing like that. [why|Working abroad].
      S: I can freeze you from **[freeze_from|1 August]** to **[freeze_to|31 October]**.\n\nGood to know:\n- Three months is the most we allow per year\n- Your price is locked while you're away\n- Linked members carry on as usual\n\nPayments restart automatically, and we'll remind you a week beforehand.
      U: Can I still use the sauna?
      S: Not while frozen.
      U: Pity. Go ahead anyway. {accept}
    - |
      S: Which package are you on yourself?
      U: premium. no sorry thats him, im the normal middle one {my_tier=standard} {partner_tier=premium}
      S: When should it stop?
      U: not this month ive paid for it. [freeze_from|the first of next month]
      S: Is it for injury, travel or exams?
      U: last one {why=exams}
      S: Recorded.
      U: actually id rather no reason was on file, can u delete that {why=}
    - |
      U: freeze [member_no|88213-A] until [freeze_to|new year] and keep my locker pls my shoes live there {keep_locker=yes}
      S: There's a £15 admin fee.
      U: is that per month
      S: Just once.
      U: still a cheek. you know what dont freeze it, ill make myself go. forget dates locker everything {member_no=} {freeze_to=} {keep_locker=}
      S: No changes made.
      U: see you at spin i guess
- domain: secondhand book search
  slots:
    title: [text, name of the book, what it is called]
    author: [person, who wrote it, writer]
    reader: [person, customer to notify, your name]
    year_min: [number, earliest printing accepted, published no earlier than]
    year_max: [number, latest printing accepted, published no later than]
    binding: [hardback/paperback/leather, format, cover type]
    top_price: [money, most they will spend, limit]
    signed: [boolean, whether it must be autographed, signed copy only]
  chats:
    - |
      U: Looking for [title|The Glass Orchard] by Ruth, no, [author|Rhoda Pellam]. Not the paperback, the print's too small.
      S: Hardback, then? {binding=hardback}
      U: Quite. And nothing after [year_max|1975], they cut a chapter. {accept}
      S: Does it need her signature?
      U: Lovely but not necessary {signed=no}
      S: Who do we ring?
      U: [reader|Cornelius Abara]
    - |
      U: theres a book with a lighthouse and a fox, read it as a kid, about 1990
      S: That sounds like ***[title|Keeper's Winter]*** by [author|Anouk Brandt], and I can start a search for it.\n\nOther possibilities:\n- *Fox on the Rocks* (a picture book)\n- *The Lamp Room* (for teenagers)\n\nBrandt's novel came out in 1987 with a dark blue cover, and copies usually sell for £8 to £15.
      U: no it was a picture book!! that one {title=Fox on the Rocks} {decline}
      S: Good. How high will you go?
      U: twenty.. ok [top_price|twenty five pounds] its nostalgia
      S: Hard or soft cover?
      U: not fussed {binding=dontcare}
    - |
      U: im [reader|Min-jun], want any [author|Tobias Okri] printed between [year_min|1960] and [year_max|1969], signed, under [top_price|$200] {signed=yes}
      S: Signed copies start around $600.
      U: yikes ok unsigned {signed=no}
      S: I have Harmattan at $90 and Small Rivers at $45.
      U: the dearer one, got the other {title=Harmattan}
      S: It's a 1972 printing.
      U: eh fine lose the year range altogether {year_min=} {year_max=}
    - |
      S: To confirm: [title|A Field Guide to Lichens], leather, up to [top_price|€80]. {binding=leather}
      U: leather?? its going in a rucksack. softcover. price and name ok {accept} {binding=paperback}
      S: Any edition?
      U: older than [year_min|2005] is useless, the names all changed
      S: Is the author Dobbs?
      U: no not him, cant remember who
      S: I'll look anyway.
      U: dont, found mine behind the radiator. withdraw the request {title=} {top_price=} {binding=} {year_min=}
- domain: bouncy castle rental
  slots:
    model: [text, which inflatable, castle design]
    setup: [time, when it is put up, arrival]
    takedown: [time, when it is taken away, removal]
    youngest: [number, age of the smallest child, min age]
    oldest: [number, age of the biggest child, max age]
    surface: [grass/concrete/indoor, what it stands on, ground]
    generator: [boolean, whether power must be supplied, needs a generator]
  chats:
    - |
      U: kids are [youngest|three] up to [oldest|nine], NO clowns, my son screams
      S: There's Jungle Slide, Unicorn Palace or Big Top.
      U: big top sounds clowny. 1st one {model=Jungle Slide}
      S: Going on the lawn? {surface=grass}
      U: we havent got one its all slabs {surface=concrete}
      S: What hours?
      U: up by [setup|eleven], gone by 5. no [takedown|4], ill have had enough
    - |
      U: school fete, middle of a field, no sockets anywhere {surface=grass} {generator=yes}
      S: I recommend the **[model|Mega Assault Course]**, set up at [setup|9:00] and collected at [takedown|15:30].\n\n**Why this one**\n- Children go through in pairs, so queues move\n- It suits ages 5 to 14\n- It takes about 120 riders an hour\n\nYou'll need two adults supervising, and we can't inflate in strong wind.
      U: how long is it
      S: Eighteen metres.
      U: should fit. book it but we dont finish til [takedown|five oclock] {accept}
      S: Updated.
      U: caretaker has a long cable so scratch the genny {generator=no}
    - |
      U: I want the [model|Pirate Galleon] for inside of the church hall {surface=indoor}
      S: The mast is 5 metres, too tall for most halls.
      U: ok so take out the pirate, I will measure and tell you {model=}
      S: Sure. How old is the eldest?
      U: twelve. no, the cousin comes, [oldest|fifteen]
      S: And when should we arrive?
      U: not in the morning there is mass. [setup|1.30 pm]
    - |
      S: When shall we come back for it?
      U: whenever suits your driver {takedown=dontcare}
      S: Any toddlers?
      U: littlest is [youngest|2], is that allowed, and can we have the [model|dino castle]
      S: Yes to both. Adults can't go on, though.
      U: what. thats the entire point. no deal, wipe it {takedown=} {youngest=} {model=}
      S: Sorry to hear that.
      U: im 41 and i wanted to bounce
- domain: energy meter readings
  slots:
    account: [code, customer account number, acct]
    serial: [code, number printed on the meter, meter id]
    prev_read: [number, the last reading given, previous figure]
    new_read: [number, what the meter shows now, latest figure]
    taken_on: [date, day the reading was taken, read date]
    fuel: [gas/electric/water, which meter, supply]
    paper_bill: [boolean, whether bills come by post, paper statements]
  chats:
    - |
      U: gas is on 04471, hang on torch slipped, [new_read|04477]. last time was [prev_read|04310] {fuel=gas}
      S: Was that read [taken_on|today]?
      U: yes im literally in the cupboard {accept}
      S: Your account number, please.
      U: is that the one on the meter
      S: No, it's at the top of your bill.
      U: [account|A-7730-1162], and stop posting me those btw {paper_bill=no}
    - |
      U: Your estimate of 9000 is fantasy. It says [new_read|eight two one five].
      S: Is this for water? {fuel=water}
      U: No it is not water. The lights and so on. {fuel=electric}
      S: I see two meters, K12B0045 in the house and K19C7781 in the garage.
      U: House. {serial=K12B0045}
      S: When did you look?
      U: Sunday. No, I was at Jean's. [taken_on|Saturday].
    - |
      U: acct [account|5520981] meter [serial|W88-204] reading [new_read|312]
      S: I can log that as a water reading dated **[taken_on|3 Feb]** and keep your bills on paper.\n\nOne thing to check: it's lower than the 640 we hold. Usually that means:\n1. The red digits were included last time\n2. The meter was replaced\n3. It belongs to a neighbour\n\nPavement meters are easily confused. {fuel=water} {paper_bill=yes}
      U: oh. might be next doors. dont log anything, scrub the reading and the meter no {decline} {new_read=} {serial=}
      S: Cleared. Yours is the one nearest the gate.
      U: ok will go look when it stops chucking it down
      S: No rush.
      U: back. [new_read|702] now, and u said 640 before but my note says the old one was [prev_read|655]
    - |
      S: Which supply is this about?
      U: not the electric, thats smart. the other, for the boiler {fuel=gas}
      S: So it went from [prev_read|1180] to [new_read|1920]?
      U: nooo its now [new_read|1290]. old ones right {accept}
      S: Bills by post or online?
      U: i dont read them either way {paper_bill=dontcare}
      S: You're £62 in credit.
      U: first good news all week
- domain: birthday cake order
  slots:
    ordered_by: [person, customer placing the order, your name]
    for_whom: [person, person whose birthday it is, name to pipe]
    flavour: [text, sponge flavour, what kind of cake]
    avoid: [text, ingredient that must be left out, allergy]
    servings: [number, how many it should feed, portions]
    turning: [number, age being celebrated, number on top]
    tiers: [1/2/3, layers stacked, how many tiers]
    collect_on: [date, pickup day, when it is needed]
  chats:
    - |
      U: cake for my dad [for_whom|Winston], hes [turning|seventy], about [servings|25] of us. anything but fruit cake
      S: Popular ones are coffee and walnut, lemon drizzle, and red velvet.
      U: cant have [avoid|nuts] so not the first. last one {flavour=red velvet}
      S: Stacked?
      U: 3 tiers! no thats silly. two {tiers=2}
      S: For when?
      U: partys sunday so id fetch it [collect_on|saturday]
    - |
      U: [for_whom|Ayla] is going to be [turning|five] and changes her mind hourly
      S: I'd go for a single-tier **[flavour|vanilla funfetti]** for [servings|16].\n\nIt's a safe choice because:\n- Nearly every child eats it\n- Any topper works on it, even a last-minute one\n- It slices neatly for party bags\n\nChocolate comes a close second, but it does end up on the furniture. {tiers=1}
      U: she has just announced it must be [flavour|strawberry]. size etc all fine {accept}
      S: Strawberry. And you are?
      U: [ordered_by|Deniz Aksoy], the long suffering mother
      S: Thank you.
      U: annnd she hates strawberry now. leave flavour open ill ring tomorrow {flavour=}
    - |
      U: Is the carrot cake dairy free?
      S: The sponge is, but not the frosting.
      U: Hm, not that then. [flavour|Ginger], with no [avoid|dairy] whatsoever, for [collect_on|the 8th of June].
      S: Shall I pipe "[for_whom|Margit]"?
      U: No, [ordered_by|Margit] is me! It's for [for_whom|Lajos].
      S: Oops. And his age?
      U: He'd kill me. Leave it off.
    - |
      U: [flavour|choclate] for [servings|forty] ppl on [collect_on|fri]
      S: How tall would you like it?
      U: u decide {tiers=dontcare}
      S: That comes to £135.
      U: for a CAKE. what if its [servings|twenty] and we slice thin
      S: £80.
      U: nah im going to the supermarket, dont put it through {flavour=} {servings=} {collect_on=} {tiers=}
- domain: lost property office
  slots:
    thing: [text, what went missing, lost item]
    mark: [text, feature that identifies it, distinguishing detail]
    venue: [text, place it was lost in, premises]
    town: [city, town of that place, where the venue is]
    last_seen: [time, when they last had it, still had it at]
    noticed: [time, when they found it gone, missed it at]
    return_by: [post/collect/courier, how to get it back, return method]
  chats:
    - |
      U: left my [thing|reading glasses] at the [venue|Corn Exchange] in [town|Devizes]. had them at [last_seen|half seven], gone by [noticed|nine]
      S: We have several. Are they tortoiseshell?
      U: no not those
      S: Anything to tell them by?
      U: [mark|tape on the left arm]. right arm? no left
      S: Found them. Shall I post them? {return_by=post}
      U: dont trust the post ill come in {return_by=collect}
    - |
      U: my daughters lost her [thing|toy rabbit] and nobody has slept
      S: I'm sorry! I can file a report for **[venue|Seaview Aquarium]**, [town|Tenby], where your ticket was scanned.\n\nWhat happens next:\n1. Cleaners hand in finds by 7pm\n2. We match them against reports\n3. You get a photo to confirm\n\nAbout eight in ten soft toys get home, usually within two days.
      U: right town but she still had it there. it was the [venue|Harbour Soft Play] after {town=Tenby}
      S: When did you realise?
      U: bedtime, so [noticed|7ish]. it has [mark|one ear]. and courier it i dont care what it costs {return_by=courier}
      S: Filed.
      U: IT WAS IN THE WELLY. close the report thank you so much {thing=} {venue=} {town=} {noticed=} {mark=} {return_by=}
    - |
      S: Was it at the Lido, the Town Museum or the Ice Rink?
      U: second {venue=Town Museum}
      S: And what are we looking for?
      U: a wallet, well more of a [thing|card holder]
      S: When did you definitely still have it?
      U: I paid for a tea at [last_seen|14:10]
      S: Thanks.
      U: no ignore that time, I paid with my phone. no idea when I last had it {last_seen=}
    - |
      U: I have forgot [thing|umbrella] in [town|Bath]. Not Bristol, like I said to your colleague
      S: We have a black one with a duck handle.
      U: is it folding type?
      S: No, full length.
      U: then is not mine. mine has [mark|yellow dots]
      S: If it turns up, how would you like it back?
      U: any way is good for me {return_by=dontcare}
- domain: guitar setup workshop
  slots:
    builder: [company, who made the guitar, brand on the headstock]
    model: [text, model of the instrument, which guitar]
    gauge_on: [number, string gauge fitted now, current strings]
    gauge_want: [number, string gauge to put on, new strings]
    issue: [text, what is wrong, complaint]
    action: [low/medium/high, string height wanted, action]
    polish: [boolean, whether frets get polished, fret polish add-on]
  chats:
    - |
      U: [builder|Harlow] [model|Nightjar] with [issue|fret buzz]. its got [gauge_on|nines] on, want 11s. no my fingers will die, [gauge_want|tens]
      S: How close to the board do you like them?
      U: not high. as near as itll go {action=low}
      S: Shine the frets while we're there? {polish=yes}
      U: how much
      S: A tenner.
      U: go for it {accept}
    - |
      U: I've started playing slide and it keeps clanking
      S: I'd raise it to a **high** action and fit [gauge_want|13]s.\n\nThe reasoning:\n- Heavier strings hold the slide up\n- Extra height keeps it off the frets\n- Open tunings lower the tension anyway\n\nThe catch is that ordinary chords get harder, so many players keep a second guitar for slide. {action=high}
      U: only own the one so meet halfway on height. strings yes {accept} {action=medium}
      S: What is the guitar?
      U: a [model|Dustbowl Special], made by [builder|Okuda]
      S: Nice instrument.
      U: dont put any gauge down after all, im going to try my mates first {gauge_want=}
    - |
      S: Is it the tuning, a crackly jack, or a warped neck?
      U: the crackle one {issue=crackly jack}
      S: Restring with [gauge_want|10] as well?
      U: nope theyre new {decline}
      S: What's on there, for our notes?
      U: [gauge_on|12] i think. and no polishing i like the grime {polish=no}
      S: Height?
      U: couldnt tell the difference tbh {action=dontcare}
    - |
      U: It says Fenwick on it but it's a fake, it's really a [builder|Sunlite]. It [issue|won't stay in tune].
      S: A full setup is £65.
      U: The guitar cost forty.
      S: I could just do the frets. {polish=yes}
      U: No, no frets. {polish=no}
      S: Anything at all, then?
      U: No. It can go on the wall. Tear up the ticket. {builder=} {issue=} {polish=}
- domain: veg box subscription
  slots:
    box: [small/family/giant, size of box, which box]
    drop_item: [text, produce to leave out, dislike]
    add_item: [text, produce to put in instead, substitute]
    skip_from: [date, first delivery to miss, holiday starts]
    resume: [date, when deliveries start again, back on]
    safe_place: [text, where to leave it, if nobody is home]
    eggs: [boolean, whether eggs are added, half dozen eggs]
  chats:
    - |
      U: please no more [drop_item|swede]. i am begging. give me [add_item|leeks] or literally carrots
      S: Done. Staying with the family box? {box=family}
      U: kids have left so no, the little one {box=small}
      S: And the eggs?
      U: keep those coming {eggs=yes}
      S: Anything else?
      U: not the porch any more, foxes. [safe_place|blue bin]
    - |
      U: Away from the 3rd, sorry [skip_from|the 10th], start us again [resume|24 Aug]
      S: Paused. Shall I add eggs when you're back? {eggs=yes}
      U: We're vegan {eggs=no}
      S: Apologies. That week has kale, fennel and beets.
      U: swap the middle one for [add_item|spinnach] {drop_item=fennel}
      S: Swapped.
      U: Trip's off, passport expired. Don't pause anything {skip_from=} {resume=}
    - |
      U: we keep running out by wednesday
      S: I can move you up to the **giant** box and add [add_item|new potatoes].\n\n| Box | Feeds | Price |\n|---|---|---|\n| Small | 1-2 | £13 |\n| Family | 3-4 | £19 |\n| Giant | 5+ | £26 |\n\nYou can change size again any week before Sunday midnight, with no fee. {box=giant}
      U: is it all organic
      S: Every bit.
      U: ok do it {accept}
      S: Where shall we leave something that big?
      U: anywhere, its a quiet road {safe_place=dontcare}
    - |
      S: So that's out with [drop_item|mushrooms] and in with [add_item|celery].
      U: other way round!! i hate [drop_item|celery] i love [add_item|mushrooms]
      S: Fixed. When would you like the next one?
      U: cant do next week. [resume|the week after]
      S: We have you as leaving it with number 12.
      U: theyve moved, delete that {safe_place=}
      S: Deleted.
      U: they took our tupperware too
- domain: website domain support
  slots:
    old_email: [email, contact address on file, previous email]
    new_email: [email, contact address to use from now, replacement email]
    ticket: [code, support case number, ticket]
    invoice: [code, number of the bill, invoice ref]
    years: [1/2/5/10, length of renewal, years to renew for]
    registrar: [company, firm the name is being moved from, losing registrar]
    privacy: [boolean, whether owner details are hidden, whois privacy]
  chats:
    - |
      U: stop writing to [old_email|kat@oldfirm.example] i dont work there, use [new_email|kat.b@mailbox.example]. also renew for 5 yrs, no, two {years=2}
      S: Done. Keep your details hidden from the public record?
      U: i dont NOT want that. so yes {privacy=yes}
      S: Got it.
      U: typo in the new one sorry its [new_email|katb@mailbox.example] no dot
      S: Updated. Your invoice will be INV-2209.
      U: ok
    - |
      U: Case [ticket|#48812], about bill [invoice|INV-0931]. Third time of asking.
      S: Sorry for the wait. I can reissue it as a **ten-year** renewal with privacy included.\n\nThat would mean:\n- No price rises until 2037\n- No yearly reminders\n- A saving of about 18%\n\nThe original charge failed because the card had expired, so nothing has been taken from you so far. {years=10} {privacy=yes}
      U: I'm 84. One year. The privacy you may leave on. {years=1} {privacy=yes}
      S: Of course. And that's invoice [invoice|INV-0913]?
      U: No. [invoice|0931].
      S: Thank you.
      U: Do you people ever read anything?
    - |
      U: moving my site name over from Hostwell, i mean [registrar|NameHarbor], hostwell is just the hosting
      S: A transfer adds 1, 2, 5 or 10 years.
      U: the longest {years=10}
      S: Where should the approval go?
      U: not the info@ one its full of spam. [new_email|ravi@pixelshed.example]
      S: Your site may be down for an hour.
      U: cant risk it this close to xmas. abort, ill do it in jan {registrar=} {years=} {new_email=}
    - |
      S: Do you have a reference from last time you got in touch?
      U: [ticket|T-55-0192] i think
      S: That case belongs to someone else.
      U: oh then disregard that number, dunno where i got it {ticket=}
      S: What address do we have for you at present?
      U: should be [old_email|fz1988@post.example]
      S: Found you. Hide your details?
      U: up to you {privacy=dontcare}
- domain: pick your own farm
  slots:
    crop: [text, fruit or veg to pick, what they are coming for]
    adults: [number, grown-ups in the party, adult tickets]
    kids: [number, children in the party, child tickets]
    visit: [date, day of the visit, date]
    earliest: [time, soonest they can arrive, arrive from]
    latest: [time, last slot they could take, arrive by]
    tractor: [boolean, whether the trailer tour is included, tractor tour]
  chats:
    - |
      U: [adults|2] big [kids|3] small for [crop|pumpkins], any day thats not sunday
      S: [visit|Saturday] has space.
      U: that works {accept}
      S: What sort of time?
      U: football til 11 so [earliest|half eleven] at best, and no later than [latest|two] cos naps
      S: Two adults and three children, then.
      U: oh plus nana so [adults|three] adults. and the tractor obvs {tractor=yes}
    - |
      U: whats ripe
      S: [crop|Raspberries] are perfect now, and I can book you in for **[visit|this Thursday]** with the tractor tour.\n\nAlso in the fields:\n1. Gooseberries (plenty)\n2. Broad beans (last few rows)\n3. Blackcurrants (just starting)\n\nStrawberries have finished for the year. Punnets are provided, and you pay by weight on the way out. {tractor=yes}
      U: number 3 for me, making jam. thurs fine, no tractor im not six {crop=Blackcurrants} {visit=this Thursday} {tractor=no}
      S: Morning or afternoon? First entry is at 9.
      U: any time from [earliest|10]
      S: Booked.
      U: are dogs allowed
    - |
      U: We'd like to come on July 4th, sorry [visit|July 5th], for [crop|cherries]
      S: How many little ones?
      U: Not counting the baby, [kids|four]
      S: Children can't go in the cherry orchard, because of the ladders.
      U: Oh for heaven's sake. Take cherries off then, I'll ask them what else they'd like {crop=}
      S: How late could you come?
      U: Doesn't matter, we've got all day {latest=dontcare}
    - |
      S: That's [adults|six] adults, [visit|Sunday], arriving by [latest|3pm], for [crop|sunflowers].
      U: yes but only [adults|five], Jo bailed {accept}
      S: Fancy the trailer tour?
      U: yes. no. hayfever. no {tractor=no}
      S: It's £6 each to get in.
      U: and now the rest have bailed. great friends. kill the booking {adults=} {visit=} {latest=} {crop=} {tractor=}
      S: All gone, sorry.
      U: not your fault
