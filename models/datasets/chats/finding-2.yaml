- domain: pottery workshops
  slots:
    workshop_title: [text, Title of the workshop, session to book]
    studio_name: [company, Name of the studio running the class, host studio]
    area: [city, Town to search in, where the studio is located]
    technique: [wheel/hand-building/glazing, Technique taught, pottery method]
    attendees: [1/2/3/4, Number of places to reserve, party size]
    clay_included: [boolean, Whether materials are covered by the fee, supplies provided]
    session_date: [date, Date of the workshop, day to attend]
  chats:
    - |
      U: I'd love to try the spinning thing. Is there anywhere around [area|Stoke]? {technique=wheel}
      S: I found 4 classes. [studio_name|Slip & Score] runs [workshop_title|First Throw].
      U: Are the materials included?
      S: Yes, two kilos of clay each.
      U: That seems like a good fit. {accept}
      S: Would you like to reserve?
      U: Yes, for my sister and me, on [session_date|the 8th of April]. {attendees=2}
      S: Your places are booked.
      U: I appreciate it.
    - |
      U: book [workshop_title|Mugs by Moonlight] [session_date|this friday]
      S: Please confirm one place at [studio_name|Kiln House] in [area|Portland] for [session_date|January 8th]. {attendees=1}
      U: no theres three of us {attendees=3}
      S: Three places on [session_date|January 8th], then? {attendees=3}
      U: yes. is that one hand-building or what {accept}
      S: It's a wheel class. You're booked.
      U: oh fun
    - |
      U: I've a shelf of bare fired bowls and want to learn to put the shiny colour on. {technique=glazing}
      S: Do you need the studio to supply anything?
      U: I'll bring all my own, thanks. {clay_included=no}
      S: When are you free?
      U: Any day you like, I'm retired. {session_date=dontcare}
      S: There's [workshop_title|Dip and Drip] on [session_date|Wednesday].
      U: Put me down. {accept}
    - |
      U: What does [studio_name|Terra Nostra] have on?
      S: Pinch Pots on Monday and Giant Vases on Thursday.
      U: The vases, obviously. {workshop_title=Giant Vases} {session_date=Thursday}
      S: It's 45 pounds, or 55 with everything supplied.
      U: I own nothing, so the 55 {clay_included=yes}
      S: Coming alone?
      U: I might bring someone, not sure yet.
- domain: aquarium fish store
  slots:
    species: [text, Species of fish to buy, kind of fish]
    water_type: [freshwater/saltwater/brackish, Water the fish lives in, tank chemistry]
    temperament: [peaceful/aggressive, Behaviour towards tank mates, disposition]
    captive_bred: [boolean, Whether the fish must be bred in captivity, not wild caught]
    order_quantity: [number, Number of fish to purchase, how many to buy]
    current_stock: [number, Number of fish already in the customer's tank, existing fish count]
    tank_litres: [number, Volume of the tank in litres, tank size]
  chats:
    - |
      U: I have a [tank_litres|240] litre coral reef with [current_stock|five] residents and want something that won't bully them. {water_type=saltwater} {temperament=peaceful}
      S: A [species|firefish goby] would be good.
      U: Are those captive bred?
      S: Ours are collected from the wild.
      U: Then no. I won't have anything taken from the sea. {decline} {captive_bred=yes}
      S: Our [species|Banggai cardinals] were hatched here.
      U: [order_quantity|Two] of them then. {accept}
    - |
      U: [order_quantity|10] [species|neon tetras] plz
      S: How many are swimming in there now?
      U: [current_stock|14], was 16 till the heater broke
      S: And how much does it hold?
      U: [tank_litres|60]L
      S: That would be crowded. I'd advise only [order_quantity|4].
      U: ok ok if you say so {accept}
    - |
      U: I want a proper mean predator to keep by itself. River fish, no salt. {temperament=aggressive} {water_type=freshwater}
      S: We have a red devil, a wolf cichlid and a jaguar cichlid.
      U: wolf sounds cool {species=wolf cichlid}
      S: Does it matter where it was born?
      U: not bothered {captive_bred=dontcare}
      S: One [species|wolf cichlid], collection only. Confirm?
      U: yup {accept}
    - |
      U: Is the figure eight puffer a freshwater fish?
      S: It's brackish, actually.
      U: Is it peaceful?
      S: It nips fins.
      U: My tank's half salt like an estuary, what else goes in that? {water_type=brackish}
      S: [species|Bumblebee gobies], in a group of [order_quantity|six].
      U: Yes to the gobies but I'll have [order_quantity|8]. {accept}
- domain: audiobook store
  slots:
    title: [text, Title of the audiobook, recording to buy]
    written_by: [person, Author of the original text, writer]
    narrated_by: [person, Person who reads the audiobook aloud, voice]
    genre: [mystery/romance/history/fantasy, Category of the book, shelf]
    pay_with: [credit/cash/voucher, How the purchase is paid for, tender]
    abridged: [boolean, Whether a shortened edition is wanted, cut version]
  chats:
    - |
      U: I'm in the mood for a whodunnit, read by [narrated_by|Fenella Crake] if you can. {genre=mystery}
      S: She recorded [title|The Verger's Alibi] by [written_by|Colm Tierney].
      U: Is it abridged?
      S: No, it runs the full 14 hours.
      U: Wonderful, I'll get it. {accept}
      S: How will you pay?
      U: I have a gift coupon from my birthday. {pay_with=voucher}
    - |
      U: dragons wizards that kinda thing {genre=fantasy}
      S: How about [title|Ashwing]?
      U: who reads it
      S: Marcus Obi.
      U: and who wrote it
      S: Lin Sørensen.
      U: ok anything else? {decline}
    - |
      U: Buy [title|Empires of Grain], the [written_by|Haddad] book.
      S: There are two recordings, one by Tom Vance and one by Sunita Gill.
      U: I prefer a woman's voice. {narrated_by=Sunita Gill}
      S: That's the complete edition of [title|Empires of Grain], for one credit. Right? {abridged=no} {pay_with=credit}
      U: Credit's fine but I've only got a week, give me the trimmed-down one. {accept} {abridged=yes}
      S: It's in your library.
      U: Thanks a lot.
    - |
      U: Has [written_by|Rosa Quill] put out anything new? I could do with a good love story. {genre=romance}
      S: [title|Second Summer] came out in May.
      U: That one, and I want every word, nothing chopped. {accept} {abridged=no}
      S: Which reader would you like?
      U: Anyone but the author, she's dreadful at accents.
      S: [narrated_by|Joy Adeyemi], then?
      U: Fine by me. {accept}
- domain: volunteering opportunities
  slots:
    role_name: [text, Name of the volunteer role, position]
    charity_name: [company, Organisation running the opportunity, nonprofit]
    cause: [animals/environment/elderly/education, Cause the work supports, sector]
    commitment: [one-off/weekly/monthly, How often the volunteer attends, frequency]
    is_remote: [boolean, Whether the work is done from home, virtual volunteering]
    volunteer_name: [person, Name of the volunteer, applicant]
    referee_name: [person, Name of the person giving a character reference, referee]
  chats:
    - |
      U: Hi, [volunteer_name|Saoirse Byrne] here. I'd like to keep lonely pensioners company, every Sunday say. {cause=elderly} {commitment=weekly}
      S: [charity_name|Open Door Friends] needs a [role_name|tea visitor].
      U: Is that remote?
      S: No, you'd visit people at home.
      U: Good, apply for me. {accept}
      S: Who can vouch for you?
      U: My old manager, [referee_name|Hugh Pemberton].
    - |
      U: i cant leave the house much but want to help kids with schoolwork {is_remote=yes} {cause=education}
      S: I see online reading buddy and maths mentor.
      U: im hopeless with numbers so the other one {role_name=online reading buddy}
      S: How regularly?
      U: like every four weeks or so {commitment=monthly}
      S: And who am I signing up?
      U: [volunteer_name|Bilal]
    - |
      U: Just a single day, out in the fresh air, planting trees or clearing a beach. {commitment=one-off} {cause=environment} {is_remote=no}
      S: [charity_name|Shore Thing] is seeking a [role_name|litter surveyor].
      U: Yes, that appeals. {accept}
      S: I have [volunteer_name|Mei Tan] applying, with [referee_name|Ola Berg] as reference. Correct?
      U: Ola's moved abroad. Ask [referee_name|Ravi Shastri] instead. The rest is right. {accept}
      S: Submitted.
      U: What's their phone number?
    - |
      U: does [charity_name|Hoof Haven] need anybody
      S: They want a [role_name|stable hand].
      U: is it weekly
      S: Yes, Saturdays from 7 am.
      U: oof. pass {decline}
      S: Shall I try other charities?
      U: yeah any of them, long as its furry creatures {charity_name=dontcare} {cause=animals}
- domain: guitar shop
  slots:
    model_name: [text, Model of the guitar, instrument to buy]
    make: [company, Company that builds the guitar, brand]
    guitar_type: [acoustic/electric/classical/bass, Type of guitar, instrument family]
    handedness: [left/right, Which hand the player strums with, orientation]
    with_case: [boolean, Whether a hard case is included, add carrying case]
    budget: [money, Most the customer wants to spend, max total]
    deposit: [money, Amount paid now to hold the guitar, down payment]
  chats:
    - |
      U: Southpaw here. After something to plug in and annoy the neighbours, [budget|$800] tops. {handedness=left} {guitar_type=electric}
      S: The [make|Halden] [model_name|Comet] is $749.
      U: Does that come with a case?
      S: Only a soft bag.
      U: Ok. Hold it for me, I can put down [deposit|$100] today. {accept}
      S: Held for two weeks.
      U: Rock on.
    - |
      U: My teacher says I need nylon strings. {guitar_type=classical}
      S: What can you stretch to?
      U: about [budget|three hundred euro]
      S: We have the Sevilla at 220 and the Granada Cedar at 295.
      U: the more expensive {model_name=Granada Cedar}
      S: Right-handed, with a hard case, and [deposit|€50] now. Shall I go ahead? {handedness=right} {with_case=yes}
      U: it never leaves my bedroom so no box needed. otherwise yes {accept} {with_case=no}
    - |
      U: got any [make|Brixton] four strings, the low ones {guitar_type=bass}
      S: One, the [model_name|Thumper J].
      U: is it left handed
      S: No, right.
      U: good so am i. ill have it {accept} {handedness=right}
      S: How much would you like to leave with us?
      U: [deposit|£75], rest on the 28th
    - |
      U: I want the [model_name|Prairie Dreadnought]. I fly a lot so it needs something solid to travel in. {with_case=yes}
      S: Together that's over the $500 limit you saved.
      U: Forget the limit. {budget=}
      S: Is it for a lefty or a righty?
      U: What's the price difference?
      S: None at all.
      U: The usual way round, then. {handedness=right}
- domain: museum exhibitions
  slots:
    exhibition_name: [text, Name of the exhibition, show to visit]
    museum_name: [company, Museum hosting the exhibition, institution]
    museum_city: [city, City of the museum, where to look]
    category: [art/science/history/design, Field of the exhibition, theme]
    ticket_type: [standard/student/senior, Admission rate, fare class]
    step_free: [boolean, Whether wheelchair access is required, accessible entry]
    entry_time: [time, Timed entry slot, when to go in]
  chats:
    - |
      U: We're in [museum_city|Ghent] and my boy's mad about rockets and experiments. {category=science}
      S: [exhibition_name|Escape Velocity] is on at [museum_name|Technopolis Oost].
      U: Is it wheelchair accessible?
      S: Yes, there are lifts to all floors.
      U: Great, thanks.
      S: Would you like tickets?
      U: Yes please, around [entry_time|quarter past two]. {accept}
    - |
      U: one for [exhibition_name|Chairs That Changed Us], ive got my uni card {ticket_type=student}
      S: I can get you in at [entry_time|10:00].
      U: wont be awake. [entry_time|1pm]?
      S: A student ticket at [museum_name|Form Museum] for [entry_time|1 pm]. Book? {ticket_type=student}
      U: ya {accept}
      S: Booked.
      U: whats the address
    - |
      U: Something about olden times, kings and battles. I can't manage stairs with my walker. {category=history} {step_free=yes}
      S: In which town?
      U: [museum_city|Winchester], dear.
      S: There are 3 options. One is [exhibition_name|The Anarchy].
      U: What are the others? {decline}
      S: Saxon Gold and Plague Year.
      U: The gold. And I'm 81, so I expect a discount. {exhibition_name=Saxon Gold} {ticket_type=senior}
    - |
      U: What's at the [museum_name|Aldous Gallery]?
      S: [exhibition_name|Folded Light] runs through June.
      U: Is that art or design?
      S: It's listed under design.
      U: OK get me in, full price, whatever time's going. {accept} {ticket_type=standard} {entry_time=dontcare}
      S: The main door has twelve steps. Do you need the ramp?
      U: My legs work fine. {step_free=no}
- domain: summer camps
  slots:
    camp_name: [text, Name of the camp, programme to register for]
    focus: [sports/arts/technology/wilderness, Main activity of the camp, camp theme]
    is_overnight: [boolean, Whether children sleep at the camp, residential]
    child_name: [person, Name of the child attending, camper]
    guardian_name: [person, Name of the parent registering, responsible adult]
    child_age: [number, Age of the child in years, camper age]
    lunch_plan: [packed/catered, How lunch is provided, meal option]
  chats:
    - |
      U: [child_name|Zofia] is [child_age|11] and wants to build robots all summer. I want her home for dinner though. {focus=technology} {is_overnight=no}
      S: [camp_name|Bolt Academy] has spaces.
      U: Is lunch catered?
      S: Either is possible.
      U: Then register her, I'll make her sandwiches. {accept} {lunch_plan=packed}
      S: And you are?
      U: Her dad, [guardian_name|Marek Lis].
    - |
      U: somewhere that'll take my son off my hands for 2 whole weeks, bunks and all {is_overnight=yes}
      S: What's he into?
      U: making fires, getting lost in woods {focus=wilderness}
      S: How old?
      U: 12, sorry [child_age|13] last week
      S: I'd suggest [camp_name|Camp Ironbark].
      U: done {accept}
    - |
      U: This is [guardian_name|Adaeze Obi], I'm calling about [camp_name|Stagestruck] for my niece.
      S: Is that an enrolment for [child_name|Nneka Obi], aged [child_age|9], as last year?
      U: Same girl, but she's [child_age|ten] now. {accept}
      S: Midday meal?
      U: You feed her, I've no time in the mornings. {lunch_plan=catered}
      S: She is registered.
      U: It's not overnight, is it?
    - |
      U: football, tennis, anything that tires them out {focus=sports}
      S: Two good choices:\n\n1. **Goal Rush** is mostly football and costs $210 a week\n2. **All Stars Multi** rotates through eight games and costs $260 a week\n\nBoth have qualified coaches and first aiders on site, and both fill up by March. Which should I look into?
      U: the one with more variety {camp_name=All Stars Multi}
      S: Who's going?
      U: [child_name|Mateo]. his brother Luis is too little
      S: Shall I finalise?
      U: no wait grandma just said shes taking him to spain. scrap everything {camp_name=} {child_name=} {focus=}
- domain: camera lens hire
  slots:
    lens_name: [text, Name of the lens, item to hire]
    camera_brand: [company, Maker of the customer's camera body, body brand]
    lens_brand: [company, Maker of the lens, glass manufacturer]
    lens_class: [wide/telephoto/macro/portrait, Kind of lens, focal category]
    stabilised: [boolean, Whether the lens needs image stabilisation, anti-shake]
    handover: [pickup/courier, How the lens reaches the customer, fulfilment]
    hire_days: [number, Length of the hire in days, duration]
  chats:
    - |
      U: I shoot on a [camera_brand|Pentor] and need to get birds from a long way off. {lens_class=telephoto}
      S: The [lens_name|Reach 600] by [lens_brand|Optika] fits your mount.
      U: Does it have stabilisation?
      S: Yes, five stops.
      U: I'll take it for [hire_days|four] days. {accept}
      S: How do you want to get it?
      U: Have it biked over. {handover=courier}
    - |
      U: extreme closeups of bugs. want [lens_brand|Zeller] glass for my [camera_brand|Fujika] {lens_class=macro}
      S: Will you need help against shake?
      U: always on a tripod so nope {stabilised=no}
      S: Then the [lens_name|Micro 90].
      U: k {accept}
      S: That's [hire_days|3] days, by courier. Confirm? {handover=courier}
      U: 3s fine but ill swing by the shop myself {accept} {handover=pickup}
    - |
      U: Is the Vista 14 a wide angle?
      S: Yes, very. It rents at £19 per day.
      U: Right, the [lens_name|Vista 14] for [hire_days|10] days.
      S: What will it go on?
      U: A [camera_brand|Lumina]. I sold the Pentor.
      S: That mount is unavailable, sorry.
      U: Well that's annoying.
    - |
      U: Doing headshots, want that creamy background. My hands tremble so it has to correct for that. {lens_class=portrait} {stabilised=yes}
      S: Any preferred lens maker?
      U: Whoever. {lens_brand=dontcare}
      S: I have a Cameo 85 and an older Bokeh King 135.
      U: The newer one. {lens_name=Cameo 85}
      S: For how long?
      U: only [hire_days|1] day, the 22nd
- domain: language tutors
  slots:
    tutor_name: [person, Name of the tutor, teacher to book]
    student_name: [person, Name of the learner, who takes the lessons]
    target_language: [text, Language to be learned, studying]
    native_language: [text, Language the learner already speaks, mother tongue]
    current_level: [beginner/intermediate/advanced, Level the learner has now, present ability]
    goal_level: [beginner/intermediate/advanced, Level the learner wants to reach, aim]
    trial_lesson: [boolean, Whether to start with a free sample lesson, taster first]
  chats:
    - |
      U: I grew up speaking [native_language|Tagalog] and want to learn [target_language|German] from absolute zero. {current_level=beginner}
      S: How far do you want to go?
      U: Near native, I need it for law school. {goal_level=advanced}
      S: [tutor_name|Jutta Reimann] has excellent reviews.
      U: Does she offer a trial?
      S: Yes, 25 minutes.
      U: Then her, and I'll try before I pay. {accept} {trial_lesson=yes}
    - |
      U: [target_language|japanese] tutor for my husband [student_name|Owen]
      S: Where is he at with it?
      U: middling. can chat, cant read a paper {current_level=intermediate}
      S: What about [tutor_name|Kenji Mori]?
      U: had him before, didnt click {decline}
      S: Also available are Aiko Sato and Ren Fujita.
      U: lets try aiko {tutor_name=Aiko Sato}
    - |
      U: Good day. I am [student_name|Dmytro], I want again lessons with [tutor_name|Claire Dunn].
      S: Booking [target_language|English] with [tutor_name|Claire Dunn], starting with a sample class. Correct? {trial_lesson=yes}
      U: Yes but sample not needed, I know her already. {accept} {trial_lesson=no}
      S: What do you speak at home?
      U: [native_language|Ukrainian]
      S: Thanks. It's booked.
      U: Thank you very much
    - |
      U: I only want to end up with the bare basics of [target_language|Greek], enough to order lunch. {goal_level=beginner}
      S: [tutor_name|Eleni Pappas] teaches holiday phrases.
      U: Isn't she for advanced students?
      S: She takes all levels.
      U: Does she speak Dutch?
      S: No, only English and Greek.
      U: We'll manage. Go with her. {accept}
- domain: escape rooms
  slots:
    room_name: [text, Name of the escape room, game to play]
    operator: [company, Business that runs the room, venue]
    difficulty: [easy/moderate/hard, How tough the puzzles are, challenge rating]
    team_size: [2/3/4/5/6, Number of players in the team, headcount]
    has_live_actor: [boolean, Whether a performer is in the room, live actor]
    earliest_start: [time, Earliest acceptable start time, not before]
    latest_start: [time, Latest acceptable start time, not after]
  chats:
    - |
      U: We've done ninety rooms, give us your most fiendish. Me plus three. {difficulty=hard} {team_size=4}
      S: [room_name|The Clockmaker's Grief] at [operator|Lockwood Games] has a 9% escape rate.
      U: Is there an actor in it?
      S: No, it's puzzles only.
      U: We're in. Any time from [earliest_start|6] up to [latest_start|8.30]. {accept}
      S: You have the 7 pm game.
      U: Brilliant.
    - |
      U: first timers, go gentle on us, and nobody jumping out at us pls {difficulty=easy} {has_live_actor=no}
      S: How large is the group?
      U: its a date {team_size=2}
      S: How soon could you arrive?
      U: i finish at 5 so [earliest_start|5:45]
      S: [room_name|Grandma's Attic] is open then.
      U: cute ok {accept}
    - |
      U: Reserve [room_name|Cell Block Nine]. We have to be starting by [latest_start|three pm] at the very outside.
      S: To confirm, five players at [operator|Breakout Barn]? {team_size=5}
      U: Right place, but one dropped out, so four. {accept} {team_size=4}
      S: Would you like the version with a real guard patrolling?
      U: Ooh, absolutely. {has_live_actor=yes}
      S: Reserved.
      U: Is it a hard one?
    - |
      U: anything at [operator|Riddle Factory] thats not too easy not too brutal {difficulty=moderate}
      S: [room_name|Submarine] fits.
      U: im claustrophobic lol no {decline}
      S: There's Moon Base, but only after your cutoff of 4 pm.
      U: ignore the cutoff, we can stay late {latest_start=}
      S: So shall I hold [room_name|Moon Base]?
      U: go for it {accept}
- domain: antique furniture
  slots:
    item_name: [text, Piece of furniture wanted, lot description]
    dealer_name: [company, Antique dealer selling the piece, seller]
    wood: [oak/walnut/mahogany/pine, Timber the piece is made of, material]
    period: [georgian/victorian/art deco/mid-century, Era of the piece, style period]
    is_restored: [boolean, Whether the piece has been refinished, restoration done]
    dealer_city: [city, City where the piece is now, ships from]
    delivery_city: [city, City the piece is delivered to, ships to]
  chats:
    - |
      U: I'm after a [item_name|sideboard], fifties or sixties look. {period=mid-century}
      S: [dealer_name|Holm & Daughter] in [dealer_city|Aarhus] has one.
      U: Is it walnut?
      S: It's oak, and it has been restored.
      U: Good enough, buy it from them. {accept}
      S: Where's it headed?
      U: [delivery_city|Hamburg]
    - |
      U: want a [item_name|writing desk] untouched, scratches and all, nobody sanding the history off {is_restored=no}
      S: Any particular timber?
      U: not pine
      S: I have a Victorian one in mahogany. Would that do? {period=victorian} {wood=mahogany}
      U: how much
      S: £920.
      U: steep but yes {accept}
    - |
      U: Can you have the [item_name|cocktail cabinet] from [dealer_name|Gatsby Interiors] brought from [dealer_city|Brighton] up to [delivery_city|Carlisle]?
      S: They have two, one walnut and one oak.
      U: The former. {wood=walnut}
      S: One walnut [item_name|cocktail cabinet] to [delivery_city|Carlisle]. Place the order? {wood=walnut}
      U: Hang on, send it to my daughter's in [delivery_city|Penrith].
      S: Updated and ordered.
      U: Marvellous.
    - |
      U: Something 1920s, all geometric and jazzy, already done up so I needn't lift a finger. {period=art deco} {is_restored=yes}
      S: What kind of piece?
      U: a [item_name|dressing table], maybe a mirror later on
      S: Should I stick to sellers near you?
      U: It can come from anywhere. {dealer_city=dontcare}
      S: [dealer_name|Maison Lenoir] has a fine one.
      U: They overcharged me once. Never again. {decline}
- domain: choir directory
  slots:
    choir_name: [text, Name of the choir, ensemble to join]
    conductor: [person, Musical director of the choir, who leads it]
    singer_name: [person, Name of the person joining, new singer]
    voice_part: [soprano/alto/tenor/bass, Vocal range of the singer, section]
    repertoire: [gospel/classical/pop/folk, Style of music sung, what they sing]
    requires_audition: [boolean, Whether entry is by audition, selective choir]
    first_rehearsal: [date, Date of the first rehearsal to attend, start date]
  chats:
    - |
      U: I'd like to belt out chart hits with other people, without having to sing for a panel first. {repertoire=pop} {requires_audition=no}
      S: [choir_name|Loud and Proud] takes all comers.
      U: That's the kind of thing. {accept}
      S: Where does your voice sit?
      U: Way down in the boots, lowest there is. {voice_part=bass}
      S: When would you like to come along?
      U: [first_rehearsal|next Tuesday]
    - |
      U: Which choir does [conductor|Imogen Achterberg] direct?
      S: The [choir_name|Cantus Chamber Singers].
      U: Do you have to audition?
      S: Yes, with sight reading.
      U: Are they short of altos?
      S: Very.
      U: Splendid, put me forward as one. [singer_name|Ruth Kaplan]. {accept} {voice_part=alto}
    - |
      U: sea shanties, old ballads, that sort of stuff {repertoire=folk}
      S: There's The Capstan Crew under Joe Trevail, or Hedgerow Voices under Anna Mbeki.
      U: joes lot {choir_name=The Capstan Crew} {conductor=Joe Trevail}
      S: I'll list you as a tenor from [first_rehearsal|2 Feb]. OK? {voice_part=tenor}
      U: tenor yes, but start me [first_rehearsal|9 Feb] {accept}
      S: What name?
      U: [singer_name|pascal]
    - |
      U: My wife [singer_name|Ingrid] sings the very top line and wants Bach and Mozart, somewhere serious that tests people before letting them in. {voice_part=soprano} {repertoire=classical} {requires_audition=yes}
      S: I recommend [choir_name|Schola Nova].
      U: Who runs it?
      S: Paolo Renzi.
      U: I'll ask her what she thinks.
      S: Of course. Anything else?
      U: Not for now.
- domain: video game store
  slots:
    game_name: [text, Name of the video game, title to purchase]
    developer: [company, Studio that made the game, dev]
    platform: [pc/console/handheld/phone, Device the game is played on, system]
    edition: [standard/deluxe, Edition of the game, bundle tier]
    multiplayer: [boolean, Whether the game must support playing with others, online play]
    buyer_tag: [code, Account handle of the buyer, own gamer id]
    giftee_tag: [code, Account handle that receives the gift, friend's gamer id]
  chats:
    - |
      U: need smth me and my mates can all play together, i'm on a gaming laptop {multiplayer=yes} {platform=pc}
      S: [game_name|Goblin Movers] by [developer|Tin Owl] is trending.
      U: is it on console too
      S: Yes, with cross-play.
      U: bet, buying it {accept}
      S: Which account is yours?
      U: [buyer_tag|xX_dune42]
    - |
      U: Gift [game_name|Starfall Tactics] to [giftee_tag|MiraPlays7], charge it to [buyer_tag|oldman_ken].
      S: The regular version? {edition=standard}
      U: It's her birthday, get the fancy one with all the extras. {edition=deluxe}
      S: Deluxe [game_name|Starfall Tactics] for [giftee_tag|MiraPlays7]. Confirm? {edition=deluxe}
      U: Yes. Does it have multiplayer? {accept}
      S: Sent. It's single player.
      U: Ah well.
    - |
      U: What has [developer|Paper Lantern Studio] released?
      S: Moss Hollow in 2021 and Tidekeeper last month.
      U: The recent one. Just the base game. {game_name=Tidekeeper} {edition=standard}
      S: What will you play it on?
      U: The box under my telly. {platform=console}
      S: Is it still going to kiwi_88 as a present?
      U: No, no gift, I'm keeping it. {giftee_tag=}
    - |
      U: a story game strictly for playing alone, on my mobile {multiplayer=no} {platform=phone}
      S: Try [game_name|Letters Unsent].
      U: finished that, cried. next {decline}
      S: [game_name|Night Ferry], perhaps?
      U: is that the deluxe
      S: There's only one edition, at $4.99.
      U: ok get it {accept}
- domain: allotment plots
  slots:
    site_name: [text, Name of the allotment site, community garden]
    plot_id: [code, Identifier of the plot requested, new plot number]
    current_plot_id: [code, Identifier of the plot being given up, existing plot]
    plot_size: [quarter/half/full, Size of the plot, area class]
    soil_type: [clay/sandy/loam, Soil on the plot, ground]
    has_shed: [boolean, Whether the plot must have a shed, tool storage on site]
    lease_start: [date, Date the tenancy begins, from when]
  chats:
    - |
      U: I'd like the tiniest patch you do, with somewhere to lock up my spade. {plot_size=quarter} {has_shed=yes}
      S: Plot [plot_id|14C] at [site_name|Gasworks Lane] is vacant.
      U: Is it clay there?
      S: It's mostly loam.
      U: Oh good. I'll have it. {accept}
      S: From when?
      U: [lease_start|1st March], before the spuds go in.
    - |
      U: want to swap from [current_plot_id|B7] to [plot_id|B22] at [site_name|Hilltop Gardens]
      S: B22 has no hut. Is that a problem?
      U: dont need one, i live opposite {has_shed=no}
      S: Moving you to [plot_id|B22], a half plot, from [lease_start|Monday]. Agreed? {plot_size=half}
      U: agreed {accept}
      S: It's yours.
      U: ta
    - |
      U: Carrots are my thing so I need light gritty ground, like a beach. {soil_type=sandy}
      S: Dune Road has number 31, and Ferry Fields has number 8.
      U: Ferry Fields is nearer. {site_name=Ferry Fields} {plot_id=8}
      S: Are you handing one back?
      U: Yes, [current_plot_id|112], it floods.
      S: How much room do you want this time?
      U: The whole thing, as big as they come. {plot_size=full}
    - |
      U: Anything free at [site_name|St Anne's]?
      S: Only [plot_id|A-03].
      U: Does it have a shed? And is it a full one?
      S: No shed, and it's a half.
      U: Not for me then. {decline}
      S: I can add you to the waiting list. Which soil would you like?
      U: I'll dig whatever I'm given. {soil_type=dontcare}
