- domain: tool library
  slots:
    tool: [text, what they want to borrow, item]
    project: [text, what it is for, the job in hand]
    borrower: [person, member taking it out, your name]
    fetcher: [person, someone else who picks it up, collected by]
    t_out: [date, loan begins, checkout]
    t_in: [date, loan ends, checkin]
    power: [corded/cordless/petrol, how it is powered, power source]
  chats:
    - |
      U: right so I thought I needed a jigsaw but the man on the video says no you want a [tool|circular saw], its for [project|cutting worktops], and I haven't got a socket out there so it'd have to be battery {power=cordless}
      S: One's free from [t_out|Wednesday].
      U: Wednesday, Wednesday... no. Can't. {decline}
      S: Later in the week?
      U: [t_out|Saturday] and you'd have it back [t_in|the Monday after]
      S: Will you come for it yourself?
      U: my son will. not Jake, the useful one, [fetcher|Owen]
      S: He'll need your card.
      U: if I can find it
    - |
      U: whats good for [project|stripping a deck]
      S: I can reserve the **[tool|pressure washer]** for you from [t_out|5 May] to [t_in|12 May].\n\nAlternatives:\n- **Belt sander**: better finish, but slow\n- **Heat gun**: only for thick paint\n\nKeep the nozzle 30 cm from the boards, and let them dry for two days before oiling.
      U: hosepipe ban here so thats out. gimme the slow one same dates {accept} {tool=Belt sander}
      S: Mains or battery?
      U: eiter {power=dontcare}
      S: Member name?
      U: [borrower|Cass Delacroix]
    - |
      S: Hello, tool library.
      U: hello its [borrower|Mehmet], I said my friend Ali collects the [tool|hedge trimmer] but he cannot now, so nobody, cross him out {fetcher=}
      S: Okay. It's the petrol one, right? {power=petrol}
      U: please no, too loud, the one with wire {power=corded}
      S: Back on [t_in|the 9th]?
      U: yes {accept}
      S: Birds are nesting, so do check the hedge first.
      U: ah there is a blackbird. then I wait for autumn, I take nothing {tool=} {power=} {t_in=} {borrower=}
    - |
      U: dont suppose youve got a tile cutter
      S: We have two.
      U: oh good. not for me, just curious. i need a [tool|wallpaper steamer]
      S: For how long?
      U: from [t_out|tmrw] til fri. sat. no [t_in|fri]
      S: What's the job?
      U: [project|woodchip in the hallway], pray for me
- domain: horse riding lessons
  slots:
    rider: [person, who will ride, pupil]
    instructor: [person, who teaches, coach]
    horse: [text, mount requested, which pony]
    weight_kg: [number, how heavy the rider is, weight]
    height_cm: [number, how tall the rider is, height]
    lesson: [private/group/hack, kind of session, format]
    at: [time, when it starts, lesson time]
    own_hat: [boolean, whether they bring a helmet, has a riding hat]
  chats:
    - |
      U: lesson for [rider|Poppy] but NOT on Thunder, he had her off in a puddle
      S: Clover, Mr Bean and Domino are all quiet.
      U: she wants whichever is spotty, thats the last one right {horse=Domino}
      S: Yes. In with the other children? {lesson=group}
      U: shes lost her nerve so on her own for now {lesson=private}
      S: Has she got a helmet?
      U: yes. well no, it cracked when she fell. no {own_hat=no}
    - |
      U: Haven't ridden in 20 years. I'm [height_cm|178] and about eighty, let's be honest, [weight_kg|eighty-seven] kilos.
      S: I'd suggest a **private** lesson on [horse|Major] with [instructor|Saskia] at [at|10:30].\n\nYou can expect:\n- Twenty minutes on the lunge\n- Walk and trot only\n- Sore legs for two days\n\nOnce she's happy with your seat, you can join a group or go out on a hack. {lesson=private}
      U: Is Major very big?
      S: Sixteen hands, and very lazy.
      U: We'll get on. Yes to that. {accept}
      S: Good.
      U: Oh, I can't do half ten, what am I thinking. [at|Noon]?
    - |
      S: Who would you like to teach you?
      U: anyone except Marjorie
      S: [instructor|Tobiah], then?
      U: sure. and i dont want to go round the arena, i want to go out in the woods {accept} {lesson=hack}
      S: We go at 9, 1 or 4.
      U: not 9 not 4 {at=1}
      S: Do you have your own hat?
      U: yep brand new {own_hat=yes}
      S: Your usual, [horse|Juniper]?
      U: ill ride anything {horse=dontcare}
    - |
      U: booking my husband [rider|Anders] as a suprise, hes [weight_kg|115] kg, [height_cm|190] tall
      S: I'm sorry, our limit is 100 kg.
      U: even for the big shire one?
      S: Even for him.
      U: oh dear. ok remove everything and never tell him i asked {rider=} {weight_kg=} {height_cm=}
      S: Not a word.
      U: pottery it is
- domain: wrong grocery delivery
  slots:
    ordered: [text, product they asked for, what should have come]
    received: [text, product that came instead, the substitute]
    qty_ordered: [number, how many they asked for, expected count]
    qty_received: [number, how many turned up, delivered count]
    order_id: [code, order reference, order no]
    fix: [refund/redeliver/credit, what they want done, remedy]
    allow_subs: [boolean, whether substitutes are allowed in future, accept replacements]
  chats:
    - |
      U: in what universe is [received|cat litter] a substitute for [ordered|couscous]
      S: None that I know of. Shall I credit your account? {fix=credit}
      U: no i dont want points or credit or whatever i want it back on my card {fix=refund}
      S: Of course. Which order?
      U: the tuesday one, 9930-12, no thats last weeks. [order_id|9941-07]
      S: Refunded.
      U: and never swap anything again {allow_subs=no}
    - |
      U: I asked for [qty_ordered|six] [ordered|bananas] and have been brought [qty_received|sixty].
      S: I can **refund** the extra on order [order_id|GX-20418] straight away.\n\nYou needn't return them. Some ideas:\n- Peel and freeze them for smoothies\n- Bake banana bread\n- Give them to a food bank\n\nIt seems the listing was for bunches rather than single fruit, and I've reported that as confusing. {fix=refund}
      U: How long does a refund take?
      S: Three to five days.
      U: Very well, go ahead. {accept}
      S: Done.
      U: I miscounted, by the way. There are [qty_received|fifty-four] here, not that it helps.
    - |
      S: Was the problem with the oat milk, the nappies or the basil?
      U: 2nd. got [received|puppy pads] insted {ordered=nappies}
      S: Oh dear. How many packs did you want?
      U: 2 no [qty_ordered|3]. i need them tonight so money back is no use, send them {fix=redeliver}
      S: Keep replacements switched on? {allow_subs=yes}
      U: usually theyre fine so yeah {accept}
      S: The van will be there by nine.
      U: hang on found them under the loo roll. the pads were an extra. theres no problem, drop the claim {ordered=} {received=} {qty_ordered=} {fix=}
    - |
      U: only [qty_received|one] of my [qty_ordered|four] [ordered|yogurts] came, ref [order_id|a77 310]
      S: How shall I make it up to you?
      U: its 2 quid i dont mind how {fix=dontcare}
      S: That reference isn't coming up.
      U: ignore it then thats prob the drivers number {order_id=}
      S: Found you by email instead.
      U: nice one. are you a real person
- domain: tattoo studio enquiry
  slots:
    design: [text, what the tattoo shows, motif]
    covering: [text, old tattoo to be hidden, what is being covered up]
    placement: [text, part of the body, where it goes]
    artist: [person, tattooist wanted, who does it]
    ink: [black/colour/white, ink style, palette]
    deposit: [money, amount put down now, booking fee]
    total_max: [money, most for the whole piece, overall budget]
  chats:
    - |
      U: need my [covering|ex's name] gone. thinking a rose, no everyone has roses, a [design|moth]
      S: Whereabouts is it?
      U: [placement|left wrist]. my left
      S: Colour hides things well. {ink=colour}
      U: i dont do colour, look at me {ink=black}
      S: What can you stretch to?
      U: [total_max|three hundred] all in and i can give u [deposit|50] today
    - |
      U: first tattoo, want a [design|sprig of lavender], scared of pain
      S: I'd put it on the **[placement|outer forearm]**, in colour, with [artist|Ximena].\n\nPain, from least to most:\n1. Outer forearm\n2. Shoulder blade\n3. Ankle\n4. Ribs\n\nShe specialises in fine botanical work, and something this size takes under an hour. Do eat beforehand. {ink=colour}
      U: cant have it showing at work so number two. rest yes {accept} {placement=Shoulder blade}
      S: We take [deposit|£40] to book.
      U: is that on top or part of it
      S: Part of it.
      U: ok fine {accept}
      S: Lovely.
      U: no. nope. cant. i went dizzy just typing. cancel everything im so sorry {design=} {placement=} {ink=} {artist=} {deposit=}
    - |
      S: Did you have an artist in mind?
      U: Whoever did my mate's tiger. Not Bram, the other one, [artist|Koji]
      S: And what are you after?
      U: A [design|compass] on my [placement|calf], on fresh skin, it isn't going over anything
      S: Koji's minimum is £400.
      U: Ah. I'd said to myself [total_max|£250]. Take him off it then {artist=}
      S: Black or colour?
      U: Open to either {ink=dontcare}
    - |
      U: i have a realy bad [covering|dolphin] on my [placement|ankel]
      S: A raven, a peony or a solid band would hide it.
      U: no more animals. the flower {design=peony}
      S: White ink is fashionable, but it wouldn't cover.
      U: didnt want white anyway
      S: Any limit on cost?
      U: [total_max|$500]
      S: Okay.
      U: scrap the peony my sister has one. dont know what instead yet {design=}
- domain: museum school trip
  slots:
    teacher: [person, staff member leading the trip, group leader]
    school_town: [city, where the school is, travelling from]
    pupils: [number, children coming, number of students]
    helpers: [number, adults coming, accompanying staff]
    workshop: [text, taught session chosen, activity]
    get_in: [time, when they arrive, arrival]
    get_out: [time, when they leave, departure]
    lunch_room: [boolean, whether a room to eat in is needed, lunch space]
  chats:
    - |
      U: Ms Abernathy is off so it's me now. We're [pupils|fifty-eight] children and six, no, [helpers|seven] adults from [school_town|Doncaster]
      S: Which session: Mummies, Roman Soldiers or Victorian Washday?
      U: Not mummies, one fainted last year. The laundry one {workshop=Victorian Washday}
      S: What are your timings?
      U: There for [get_in|ten fifteen], must be away by [get_out|ten to two]
      S: Somewhere for sandwiches?
      U: Please {lunch_room=yes}
    - |
      U: year 3, [pupils|31] kids, doing rocks this term
      S: I can book **[workshop|Fossil Detectives]**, arriving at [get_in|9:45] and leaving at [get_out|14:00], with the lunch room.\n\nThe day runs like this:\n- Handling real ammonites\n- Making a plaster cast to take home\n- A gallery trail\n\nWe ask for one adult to every six children, and those adults come free. {lunch_room=yes}
      U: all good but we'll eat in the park {accept} {lunch_room=no}
      S: Who's in charge on the day?
      U: me, [teacher|Daniel Osei], plus 4 parents so [helpers|5] grown ups
      S: Thank you.
      U: head says no money for the coach. whole trips off. gutted {pupils=} {workshop=} {get_in=} {get_out=} {lunch_room=} {teacher=} {helpers=}
    - |
      S: I have [pupils|4] pupils and [helpers|40] adults.
      U: I wish! [pupils|Forty] pupils, [helpers|four] of us
      S: That makes more sense. Coming from [school_town|Newport]?
      U: Just outside, [school_town|Caerleon]
      S: And you're doing Castles.
      U: We were, but drop the workshop, we'll just wander {workshop=}
      S: When will you head off?
      U: No fixed time, we have our own minibuses {get_out=dontcare}
    - |
      U: is the space workshop ok for 5 year olds
      S: It's aimed at nine and up.
      U: not that then. ok thanks
      S: There's [workshop|Toys of the Past] for little ones.
      U: oh thatll do nicely. we cant get there at 9 tho, more like [get_in|twenty to eleven] {accept}
      S: Lead teacher?
      U: [teacher|Hye-jin Moon]
- domain: houseplant sitting
  slots:
    owner: [person, whose plants they are, client]
    sitter: [person, who comes to water, plant sitter]
    fussy_plant: [text, plant that needs special care, the difficult one]
    total: [number, plants in the home, how many pots]
    visits: [1/2/3/7, visits each week, times per week]
    away_from: [date, day they go, leaving]
    away_to: [date, day they get home, returning]
    updates: [boolean, whether photos are sent, picture updates]
  chats:
    - |
      U: gone [away_from|june 3] to [away_to|july 1], i have forty, ok fine [total|sixty two] plants
      S: Shall someone come daily? {visits=7}
      U: no theyd drown. twice a week {visits=2}
      S: Any divas?
      U: not the orchids surprisingly. the [fussy_plant|calathea]
      S: Would you like pictures?
      U: yes. no itll make me anxious. no {updates=no}
    - |
      U: [owner|Leopold Achterberg] here. Who'd be trusted with a [fussy_plant|ninety-year-old bonsai]?
      S: I'd send **[sitter|Naoko]**, three times a week, with a photo after each visit.\n\nHer background:\n- Six years at a botanic garden\n- Keeps a dozen bonsai herself\n- Insured up to £10,000\n\nShe likes to meet you and the tree beforehand, and won't prune or move anything without asking. {visits=3} {updates=yes}
      U: Her by all means, and the photos, but it must be every day. {accept} {visits=7}
      S: When do you go?
      U: The ninth. I beg your pardon, that's when I'm back: [away_to|the ninth]. I go on [away_from|the second].
      S: Noted.
      U: Does she take her shoes off?
    - |
      S: Available are Femi, Carlotta and Old Jim.
      U: had carlotta, she killed my fern. the first guy {sitter=Femi}
      S: How often?
      U: theyre cacti so once is loads {visits=1}
      S: Until [away_to|Sept 12]?
      U: dont know when im back anymore, one way ticket, leave it open {decline}
      S: Understood.
      U: thinking about it cacti dont need anyone do they. never mind the whole thing {sitter=} {visits=}
    - |
      U: its for my mum [owner|Graça], about [total|fifteen] plants, she goes in hospital [away_from|monday]
      S: Anyone you'd prefer?
      U: no whoever {sitter=dontcare}
      S: Last time the lemon tree needed extra care.
      U: thats dead, you can take it off the notes {fussy_plant=}
      S: Sorry to hear that.
      U: send her pics tho itll cheer her up {updates=yes}
- domain: vinyl record trade-in
  slots:
    album: [text, title of the record, LP name]
    band: [text, who recorded it, performer]
    label: [company, record company, imprint]
    disc_grade: [mint/good/poor, state of the vinyl itself, media condition]
    sleeve_grade: [mint/good/poor, state of the cover, jacket condition]
    asking: [money, what the seller hopes for, asking price]
    floor: [money, least they would take, minimum]
    store_credit: [boolean, whether they take shop credit instead of cash, paid as credit]
  chats:
    - |
      U: selling [album|Low Tide Gospel] by [band|The Pale Herons], record's perfect never played but the cat got the cover {disc_grade=mint} {sleeve_grade=poor}
      S: What are you hoping to get?
      U: [asking|sixty quid]. wouldnt go under 45, well, [floor|forty]
      S: We pay more in shop credit. Interested? {store_credit=yes}
      U: im trying to own fewer records. cash {store_credit=no}
      S: Which pressing is it?
      U: not the reissue, the first one on [label|Tinderbox]
    - |
      U: found one of dads with an orange on the front, no name, whats it worth
      S: That's probably ***[album|Citrus]*** by [band|Marguerite Vane], and I can list it at [asking|£90].\n\nThe value depends on the label:\n1. **Halo Records** (1971): £90 or more\n2. **Budgetone** (1978): about £8\n\nLook at the centre of the disc, and hold it only by the edges.
      U: its the first!! yes list it {accept} {label=Halo Records}
      S: Any scratches?
      U: few light ones, plays ok. decent id say {disc_grade=good}
      S: Noted.
      U: mum says thats the one they danced to. not selling. take it down {album=} {band=} {asking=} {label=} {disc_grade=}
    - |
      S: So the vinyl is poor and the jacket is mint? {disc_grade=poor} {sleeve_grade=mint}
      U: Vinyl's wrecked, yes. I wouldn't call the jacket mint, it's just good {disc_grade=poor} {sleeve_grade=good}
      S: And it's by [band|Night Ferry]?
      U: [album|Night Ferry] is the album. The group's [band|Kestrel Youth]
      S: Cash or credit?
      U: Either's fine {store_credit=dontcare}
      S: You'd put a reserve of £15.
      U: Remove that, I'll haggle on the day {floor=}
    - |
      U: do u buy jazz
      S: Gladly.
      U: cool. [band|Otis Laval Trio], Blue Hour no [album|Blue Hours] with an s
      S: Your price?
      U: no less then [floor|$20] but id love [asking|$35], and ill take it in credit {store_credit=yes}
      S: The last copy sold for $28.
      U: huh ok good to know
- domain: dry cleaning pickup
  slots:
    article: [text, what is to be cleaned, garment]
    stain: [text, what was spilt on it, mark]
    items: [number, pieces in the bag, count]
    collect_from: [text, where to pick it up, pickup place]
    deliver_to: [text, where to bring it back, return place]
    back_by: [date, when it must be back, needed]
    starch: [none/light/heavy, how much starch, stiffness]
  chats:
    - |
      U: [article|cream linen jacket], red wine. no it was [stain|beetroot], the wine was the trousers and theyre in the bin
      S: Where shall we get it?
      U: from my [collect_from|office] but dont bring it back there, bring it [deliver_to|home]
      S: Is [back_by|Friday] soon enough?
      U: no {decline}
      S: When, then?
      U: [back_by|day after tomorrow] latest
    - |
      U: [items|Five] [article|work shirts], and last time they were like cardboard
      S: Sorry! I can do them with **light** starch and have them back on [back_by|Thursday].\n\nThe levels:\n- **None**: soft, but creases by noon\n- **Light**: crisp collar and cuffs\n- **Heavy**: what you had last time\n\nShirts come back on hangers unless you ask for them folded, and five cost £14. {starch=light}
      U: Thursday yes. No starch at all. {accept} {starch=none}
      S: Pick up at the concierge desk, the gym or your door?
      U: First one, both ways {collect_from=concierge desk} {deliver_to=concierge desk}
      S: Booked.
      U: Found two more so it's [items|seven]
    - |
      S: What happened to it?
      U: baby was sick on it. no sorry thats a different one. [stain|candle wax]
      S: And it's a [article|tablecloth]?
      U: yep {accept}
      S: Need it for a particular day?
      U: not till xmas so whenever, stiff as you can get it pls {back_by=dontcare} {starch=heavy}
      S: We have your sister's as the return address.
      U: not any more, delete that ill tell the driver {deliver_to=}
    - |
      U: please take [items|2] [article|silk saris] from [collect_from|Rose Court reception], there is [stain|turmeric]
      S: We can't promise that turmeric will lift.
      U: but I pay anyway?
      S: Yes, I'm afraid so.
      U: then no, my aunty will do it with sunlight. dont come {items=} {article=} {collect_from=} {stain=}
      S: No problem.
      U: she is never wrong
- domain: pub quiz team entry
  slots:
    team: [text, what the team is called, team name]
    pub: [text, which pub, venue]
    town: [city, where the pub is, town]
    size: [2/3/4/5/6, people on the team, players]
    joker: [text, round to score double on, joker round]
    night: [date, which quiz night, date]
    food: [boolean, whether the chip platter is ordered, snacks at half time]
  chats:
    - |
      U: enter us at the [pub|Red Lion], the [town|Thame] one, as Quizzly Bears. no we were that last time. [team|Les Quizerables]
      S: How many of you?
      U: should be six but Raj never shows so put five {size=5}
      S: Double points on Sport, Geography or Nineties Telly?
      U: lord not sport. telly {joker=Nineties Telly}
      S: Chips at the break? {food=yes}
      U: were all on diets. so yes {accept}
    - |
      U: new to [town|Falkirk], me and my partner want a quiz thats not too serious {size=2}
      S: I can put you in at **[pub|The Wheatsheaf]** on [night|Sunday].\n\nHow they compare:\n- *The Wheatsheaf*: silly, with a plasticine round\n- *The Scholars*: very competitive\n- *Canal Inn*: mostly music\n\nIt's £2 a head, it starts at eight, and pairs often get adopted by bigger teams.
      U: sundays we visit her gran so no to that night but the pub sounds right {pub=The Wheatsheaf}
      S: They also run on [night|Wednesday].
      U: is it the same host
      S: Yes.
      U: [night|weds] then
    - |
      S: I've got [team|Agatha Quiztie], four players, for [night|the 18th]. {size=4}
      U: name n date right, were down to three {accept} {size=3}
      S: Your joker's on History.
      U: history guy is the one who dropped out. unset it {joker=}
      S: Food?
      U: nope eating before {food=no}
      S: See you there.
      U: another ones got flu. no point. pull us out {team=} {night=} {size=} {food=}
    - |
      U: [team|Norfolk Enchants], half a dozen of us, [night|next tues] {size=6}
      S: Which pub?
      U: any in [town|Diss] that'll have us, we're barred from the Crown {pub=dontcare}
      S: And your strongest subject?
      U: drinking. erm. [joker|science]
      S: Last week's winners got 54.
      U: bet they had phones out
- domain: bicycle insurance quote
  slots:
    maker: [company, who built the bike, bike brand]
    bought_for: [money, what it cost, purchase price]
    worth_now: [money, what it would fetch today, current value]
    kept: [text, where it lives overnight, storage]
    cover_from: [date, when the policy starts, inception]
    excess: [50/100/250, amount paid toward a claim, excess in pounds]
    racing: [boolean, whether races are covered, competition cover]
  chats:
    - |
      U: [maker|Ridgeway] gravel bike, paid [bought_for|£1,900], probably worth [worth_now|twelve hundred] now. dont tell my wife the first number
      S: Where does it spend the night?
      U: shed. no i moved it after next door got done, [kept|spare bedroom]
      S: Our standard excess is £250. {excess=250}
      U: too steep. lowest you do is fifty? that {excess=50}
      S: Do you compete?
      U: only with myself {racing=no}
    - |
      U: doing my first triathlon, need the bike covered
      S: I can start a policy **[cover_from|today]** with race cover and a £100 excess.\n\n**Covered**\n- Theft from transition areas\n- Crash damage\n- Lost entry fees\n\n**Not covered**\n- Tyres, scratches, or leaving it unlocked\n\nI'll just need the make and the value to give you a price. {racing=yes} {excess=100}
      U: bike doesnt arrive til [cover_from|the 22nd] so from then, otherwise yes {accept}
      S: What is it?
      U: a [maker|Cervano], list is 3k but i got it for [bought_for|2400]
      S: That's £21 a month.
      U: hmm ok thanks
    - |
      S: Is it in a garage, a communal hallway or on the street?
      U: the shared one {kept=communal hallway}
      S: So it cost [bought_for|£300] and is now valued at [worth_now|£800]?
      U: other way, bikes dont go up. cost [bought_for|£800], now [worth_now|£300]
      S: Which excess?
      U: dont mind {excess=dontcare}
      S: It'd be £140 a year.
      U: thats half the bike!! forget the quote {kept=} {bought_for=} {worth_now=} {excess=}
    - |
      U: It's not a Brompton, it's a copy, a [maker|Foldo]. Start me on [cover_from|the first of April].
      S: I'll add competition cover. {racing=yes}
      U: On a folding bike? Kindly don't. {racing=no}
      S: What would it sell for?
      U: [worth_now|Two hundred pounds], at a guess.
      S: Thanks.
      U: No, don't use my guess. Strike the value and I'll ask at the shop. {worth_now=}
- domain: business card printing
  slots:
    name_on_card: [person, name to print, whose card it is]
    contact: [person, who approves the proof, person ordering]
    job_title: [text, role under the name, position]
    firm: [company, business on the card, company name]
    office_tel: [phone, landline to print, switchboard]
    cell: [phone, mobile to print, direct mobile]
    run: [100/250/500/1000, how many cards, print run]
    rounded: [boolean, whether corners are rounded, round corners]
  chats:
    - |
      U: cards for my boss [name_on_card|Adaeze Nwosu], Head of Sales, no shes been promoted, [job_title|Commercial Director]. proofs to me, [contact|Tim]
      S: Is a thousand enough? {run=1000}
      U: way too many shell be promoted again. two fifty {run=250}
      S: Which numbers?
      U: desk is [office_tel|0113 496 0700], mob [cell|07700 900155]
      S: Got them.
      U: she says no mobile on there, people will ring it {cell=}
    - |
      U: just started [firm|Moth & Mend], i darn jumpers, no clue what to call myself
      S: I'd put **"[job_title|Textile Repairer]"** and start with 100 cards with rounded corners.\n\nOther titles:\n1. Founder\n2. Visible Mending Artist\n3. Knitwear Doctor\n\nA small first run is sensible, since most people change something within six months. It would cost £19. {run=100} {rounded=yes}
      U: ooh 3. and square corners. 100 is fine {job_title=Knitwear Doctor} {rounded=no} {run=100}
      S: And your name as it should appear?
      U: [name_on_card|Wren Halloran]
      S: A phone number?
      U: no landline, just 07700 900 631, sorry ends 613, [cell|07700 900 613]
    - |
      S: The proof reads [name_on_card|Jon Smyth], [job_title|Surveyor], [firm|Keel Partners].
      U: It's [name_on_card|Jon Smythe] with an e. Others fine. {accept}
      S: Corners?
      U: I have never once noticed a corner {rounded=dontcare}
      S: 100, 250 or 500?
      U: Biggest of those {run=500}
      S: Going to press.
      U: Don't! I've just been made redundant. Stop the order. {name_on_card=} {job_title=} {firm=} {rounded=} {run=}
    - |
      U: reprint for [firm|Brightside Dental] but not the old number, its now [office_tel|(415) 555-0142]
      S: Does [contact|Marcy] still sign off?
      U: she left {decline}
      S: Who does?
      U: i guess me? [contact|Dolores Quan]. is the paper recycled
      S: Eighty percent.
      U: great
- domain: ski equipment rental
  slots:
    gear: [skis/snowboard/touring, what they ride, equipment type]
    boot: [number, shoe size, boot size]
    length: [number, ski or board length in cm, length]
    pick_shop: [text, shop where they get the kit, pickup point]
    drop_shop: [text, shop where they hand it in, return point]
    first_day: [date, first day of hire, from]
    last_day: [date, last day of hire, to]
    helmet: [boolean, whether a helmet is included, add helmet]
  chats:
    - |
      U: board for me. no who am i kidding im 50, skis. [first_day|feb 14] to [last_day|feb 20] {gear=skis}
      S: What size are your feet?
      U: 43, but go [boot|44] for the socks
      S: We have shops at Village Centre, Gondola Base and Top Station.
      U: get them at the first, dump them at the second {pick_shop=Village Centre} {drop_shop=Gondola Base}
      S: Head protection?
      U: bringing my own {helmet=no}
    - |
      U: never snowboarded, im 170 tall, what do i get {gear=snowboard}
      S: I can reserve a **[length|150] cm** board and a helmet at our [pick_shop|Nursery Slope] shop.\n\nFor your first days:\n- Wear wrist guards\n- Book a lesson before trying the lift\n- Expect it to click on day three\n\nA shorter board turns more easily, and you can swap it free at any time. {helmet=yes}
      U: do i have to wear the helmet
      S: It's required in lessons.
      U: k all of that then {accept}
      S: Starting when?
      U: not sat thats travel day. [first_day|sun]
    - |
      S: You're returning them to [drop_shop|Lac Bleu] on [last_day|Friday]?
      U: right place, but we leave a day early so [last_day|thursday] {accept}
      S: And you had [length|177]s last year.
      U: too long, nearly died. [length|one sixty five]
      S: Regular skis? {gear=skis}
      U: no the ones for walking uphill {gear=touring}
      S: Okay.
      U: leave the length out actualy, ill try a few in the shop {length=}
    - |
      U: skis size [boot|38] with helmet from [first_day|27/12], any shop {gear=skis} {helmet=yes} {pick_shop=dontcare}
      S: Just so you know, only two lifts are open.
      U: no snow?
      S: Very little.
      U: then we go hiking. I take back all {gear=} {boot=} {helmet=} {first_day=} {pick_shop=}
      S: Understood.
      U: thanks for honesty
- domain: magazine subscription desk
  slots:
    has_title: [text, magazine they get now, current subscription]
    wants_title: [text, magazine to change to, new subscription]
    subscriber: [person, who pays, account name]
    recipient: [person, who it is sent to, gift reader]
    format: [print/digital/both, how it is delivered, edition]
    issues: [number, how many issues, term length]
    auto_renew: [boolean, whether it renews itself, rolling]
  chats:
    - |
      U: I don't want to cancel, stop offering to cancel. I want to swap [has_title|Practical Poultry] for [wants_title|Canal Life].
      S: Certainly. On your tablet? {format=digital}
      U: I haven't a tablet. Paper. {format=print}
      S: For [issues|twelve] issues, renewing automatically? {auto_renew=yes}
      U: [issues|Twelve] yes, renewing no. {auto_renew=no}
      S: And the name?
      U: [subscriber|Hubert Nakamura]
    - |
      U: gift for my niece [recipient|Saoirse], shes 9, likes slime and explosions
      S: I'd send her **[wants_title|Fizz Bang]** in print for [issues|6] issues.\n\nAlso good at that age:\n- *Wild Things* (animals)\n- *Doodle Club* (drawing)\n\nEvery issue has a kitchen experiment, and the first arrives with a card from you. There's no advertising in any of them. {format=print}
      U: her mum would murder me. the animal one, same deal otherwise {accept} {wants_title=Wild Things}
      S: Who's paying?
      U: me, [subscriber|Niamh Costello]
      S: Thank you.
      U: wait she already gets it from her gran!! undo undo {recipient=} {wants_title=} {issues=} {format=} {subscriber=}
    - |
      S: What do you get from us at the moment?
      U: the knitting one, no crochet, [has_title|Hooked Monthly]
      S: It goes to Elsie Barr.
      U: thats my mum, shes passed. please take her name off {recipient=}
      S: I'm so sorry. Would you like it yourself, on paper or online?
      U: id like the two together {format=both}
      S: Shall it roll on each year?
      U: i dont mind either way {auto_renew=dontcare}
    - |
      U: chnage me to [wants_title|Trail Runner] for 24 no [issues|18] issues
      S: From Road Cyclist or from Home Brewer? You have both.
      U: keep the beer obviously {has_title=Road Cyclist}
      S: It's £1 more an issue.
      U: does it come with the free socks
      S: Only for new customers.
      U: typical
- domain: carpet fitting quote
  slots:
    room: [text, room to be carpeted, which area]
    colour: [text, shade of carpet, colour]
    floor_now: [carpet/laminate/tile/vinyl, what is down at present, existing flooring]
    floor_new: [carpet/laminate/tile/vinyl, what is to be laid, new flooring]
    measure_day: [date, when someone comes to measure, survey]
    fit_day: [date, when it is laid, installation]
    uplift: [boolean, whether the old floor is removed, take away old flooring]
  chats:
    - |
      U: theres carpet in the [room|bathroom], i know, it came with the house. want tile. no too cold. vinyl {floor_now=carpet} {floor_new=vinyl}
      S: Shall we rip the old stuff out?
      U: yes and burn it {uplift=yes}
      S: We could measure on [measure_day|Monday].
      U: monday im out {decline}
      S: Another day?
      U: measure [measure_day|tues] and lay it [fit_day|the following friday] if u can
    - |
      U: Two kids, one muddy dog, [room|hall and stairs]. Not grey, everything's grey now.
      S: I'd fit a **[colour|flecked brown]** carpet, with a measure on [measure_day|4 March] and fitting on [fit_day|18 March].\n\nWhy:\n- Flecks hide dirt between hooverings\n- Polypropylene can be bleached\n- Laminate is slippery on stairs\n\nAvoid loop pile, as claws catch in it. The price includes underlay and door bars. {floor_new=carpet}
      U: Yes to it all except fitting, we're away. [fit_day|25 March]. {accept}
      S: What's there now?
      U: That click-together wood effect stuff, and I'll pull it up myself {floor_now=laminate} {uplift=no}
      S: Great.
      U: Husband's vetoed brown. Colour TBC. {colour=}
    - |
      S: We have it in Oatmeal, Slate and Deep Teal.
      U: the only one thats actually a colour {colour=Deep Teal}
      S: For the [room|lounge]?
      U: no the [room|box room]
      S: When can we come with the tape?
      U: any day im always in {measure_day=dontcare}
      S: Good.
      U: just lifted a corner and theres gorgeous parquet under!! not covering that. cancel {colour=} {room=} {measure_day=}
    - |
      U: can laminate go over tiles
      S: If they're level, yes.
      U: ok so laminate on top of my tiles in [room|kitchin], leave them where they are {floor_new=laminate} {floor_now=tile} {uplift=no}
      S: When would you like it done?
      U: before easter, say [fit_day|the twenty sixth], or 27th if your busy
      S: The doors may need trimming.
      U: thats fine
