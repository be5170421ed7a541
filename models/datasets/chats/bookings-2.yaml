- domain: university library study room
  slots:
    student_id: [code, the user's own student number, booker id]
    buddy_id: [code, student number of the second person sharing the room, co-booker id]
    building: [company, which library the room is in, site]
    t_from: [time, beginning of the reservation, start time]
    t_to: [time, end of the reservation, finish time]
    seats: [2/4/6/8, how many people the room holds, room capacity]
    screen: [boolean, whether the room has a display, monitor required]
  chats:
    - |
      U: Hi, my lab partner and I need a quiet room in the [building|Whitworth Science Library] between [t_from|2] and [t_to|5] today. {seats=2}
      S: I need both of your card numbers.
      U: Hers is [buddy_id|s2048871] and mine is [student_id|s2051002].
      S: Will you be plugging in a laptop to present?
      U: Yes, we have slides to practise. {screen=yes}
      S: Room 3.14 is yours.
      U: Ha, pi! Thank you.
    - |
      U: do the law library rooms have tvs
      S: Only the eight-seaters.
      U: ok thanks
      S: Want one?
      U: no we're only four and can do without. anywhere on campus is fine {seats=4} {screen=no} {building=dontcare}
      S: When will you get there?
      U: lecture ends 11 so [t_from|11:15]
      S: And your own number?
      U: [student_id|19330457]
    - |
      S: You have [building|Main Library] from [t_from|09:00] to [t_to|12:00], six seats. Keep it? {seats=6}
      U: Keep it, but we'll stay on until [t_to|13:30]. {accept}
      S: Over three hours needs a second student to vouch.
      U: Use Tariq's, it is [buddy_id|U77-4410].
      S: That one is blocked for fines.
      U: Typical! Take his off and I will ask someone else. {buddy_id=}
      S: OK.
      U: Are we allowed to bring coffee in?
    - |
      U: room for half a dozen pls, im [student_id|k1902288] {seats=6}
      S: There's one in Arts Annex, 15 minutes' walk, and one in Baird Library next door.
      U: the close one obviously {building=Baird Library}
      S: When will you hand the key back?
      U: by [t_to|10pm]
      S: And picking it up?
      U: 7. hmm no [t_from|half 7] need to eat first
- domain: horse riding lesson
  slots:
    rider: [person, who will be riding, pupil]
    booked by: [person, the user arranging it, contact name]
    horse: [text, name of the horse or pony wanted, mount]
    ability: [beginner/intermediate/advanced, rider's level, experience]
    height: [number, rider's height, how tall]
    weight: [number, rider's weight, how heavy]
    lesson day: [date, when the lesson is, day]
    hat: [boolean, whether a helmet is borrowed, needs a riding hat]
  chats:
    - |
      U: Hello! My niece [rider|Saoirse] has never sat on a horse and I'd like to surprise her on [lesson day|her birthday]. {ability=beginner}
      S: To match a pony I need her size.
      U: She is about [height|134] cm and [weight|29] kilos.
      S: [horse|Toffee] would be ideal.
      U: Is he calm?
      S: As a sofa.
      U: Then [horse|Toffee] it is! She'll need something for her head as well. {hat=yes}
    - |
      U: i've competed for years, want a jumping lesson [lesson day|sunday] and NOT on Duchess {ability=advanced}
      S: Who would you like?
      U: [horse|Black Jack] if he's sound, otherwise Murphy
      S: What do the scales say these days?
      U: rude lol. [weight|68]
      S: Borrowing a helmet?
      U: got my own {hat=no}
    - |
      S: Who's in the saddle, and who should the receipt go to?
      U: Receipt to me, [booked by|Gareth Imlach]. My wife [rider|Petra] is the one riding.
      S: How much has she done?
      U: She can trot and canter a bit, so somewhere in the middle. {ability=intermediate}
      S: Does she have a favourite of ours?
      U: She loves them all equally, pick any. {horse=dontcare}
      S: We have space on the 9th and the 16th.
      U: The first of those, thanks. {lesson day=9th}
    - |
      U: Is there a weight limit for riders?
      S: Yes, 95 kg.
      U: Phew. I'm [weight|88] and stand [height|190] tall.
      S: Shall I put you in the novice group on [lesson day|Thursday]? {ability=beginner}
      U: That's the right group, but Thursdays are impossible. [lesson day|Saturday] would work. {accept}
      S: Done.
      U: Sorry, I've just seen I'm on call. Leave the day open for now. {lesson day=}
- domain: window cleaner round
  slots:
    street: [text, address of the house, where to clean]
    town: [city, town the house is in, locality]
    front: [number, windows at the front, front panes]
    back: [number, windows at the rear, rear panes]
    how often: [once/monthly/quarterly, how regularly the cleaner comes, frequency]
    first clean: [date, day of the first visit, starting]
    gutters: [boolean, whether gutters are cleared too, add gutter clearing]
  chats:
    - |
      U: Hi, I saw your van next door. I'm at [street|14 Larch Close] in [town|Kendal] and would love to be added every four weeks or so. {how often=monthly}
      S: How much glass have you got?
      U: There are [front|five] facing the road and [back|seven] on the garden side.
      S: While the ladder's up, want the leaves scooped out?
      U: Not this time, my son-in-law did them. {gutters=no}
      S: See you [first clean|Wednesday] then?
      U: See you then! {accept}
    - |
      U: one off clean before we sell, [first clean|friday] ideally {how often=once}
      S: Whereabouts?
      U: [town|Otley]. moving to Leeds but thats no use to you
      S: And the house?
      U: [street|2a Mill Lane]
      S: How many can you see from the street?
      U: [front|6] i think
    - |
      U: Do you cover Hexham?
      S: We do, on alternate Mondays.
      U: Oh good, thank you.
      S: How many windows round the back?
      U: Eight. Sorry, I forgot the pantry, [back|nine].
      S: Most people go monthly with gutters. Same for you? {how often=monthly} {gutters=yes}
      U: Do the gutters, but every three months is plenty. {gutters=yes} {how often=quarterly}
    - |
      S: I've got [street|71 Priory Road], [front|4] in front and [back|4] behind.
      U: We built an extension so it's [back|6] behind now. Otherwise correct. {accept}
      S: When shall we start?
      U: Whenever you're passing. {first clean=dontcare}
      S: Anything else?
      U: There's a small tree growing out of the guttering, could you deal with that? {gutters=yes}
      S: Sure.
      U: Mind the cat when you open the gate.
- domain: sign language interpreter booking
  slots:
    requester: [person, who is placing the request, user name]
    deaf client: [person, the deaf person being interpreted for, service user]
    interpreter: [person, preferred interpreter, who signs]
    event: [text, what the interpreter is needed for, assignment]
    date: [date, day of the assignment, when]
    begins: [time, when the assignment starts, from]
    wraps: [time, when the assignment ends, to]
    mode: [on site/video, in person or remote, delivery]
  chats:
    - |
      U: Good afternoon, this is [requester|Alison Veitch] from the school office. We have a [event|parents' evening] on [date|March 12] and one of our dads, [deaf client|Musa Jallow], uses BSL.
      S: What hours should we cover?
      U: From [begins|4:30] to roughly [wraps|six].
      S: Would a screen link do?
      U: It's very noisy in the hall, so somebody in the room would be better. {mode=on site}
      S: Has he anyone he likes working with?
      U: He said he's happy with anybody qualified. {interpreter=dontcare}
    - |
      U: need [interpreter|Kerry Doyle] for my brother [deaf client|Niall] on [date|tues]
      S: What's happening that day?
      U: his [event|driving theory test]
      S: Kerry can only join remotely. OK? {mode=video}
      U: does the test centre allow that
      S: They do.
      U: go on then {accept}
    - |
      S: Two people are free: Abel Tesfaye, who does legal work, and Joy Lindqvist, who does theatre.
      U: It's a [event|tribunal hearing], so the legal one. {interpreter=Abel Tesfaye}
      S: When would he be released?
      U: They told us [wraps|3.30pm] at the very latest.
      S: Who will he be signing for?
      U: Ms [deaf client|Carys Bevan]. I am her solicitor, [requester|Imran Shah].
      S: Thank you.
      U: What is your cancellation policy?
    - |
      U: The [event|safety briefing] now kicks off at [begins|08:15] instead of 09:00.
      S: Updated. Still in your canteen?
      U: No, everyone is dialling in on Teams now. {mode=video}
      S: Shall I keep [interpreter|Pat Sweeney] on it?
      U: I would rather you didn't, there was a complaint. {decline}
      S: I'll look for someone else.
      U: Hold on, the briefing's been scrapped altogether. Cancel it all please. {event=} {begins=} {mode=}
- domain: campsite pitch
  slots:
    site: [company, name of the campsite, campground]
    near: [city, the town the campsite is by, area]
    arrive: [date, first night on the pitch, arrival]
    leave: [date, morning the pitch is vacated, departure]
    grown_ups: [number, adults camping, adult count]
    children: [number, kids camping, child count]
    unit: [tent/caravan/campervan, what the user sleeps in, outfit type]
    hookup: [boolean, whether the pitch has electricity, power wanted]
  chats:
    - |
      U: We are [grown_ups|two] adults and [children|three] little ones hoping to pitch our tent somewhere near [near|Tenby]. {unit=tent}
      S: [site|Meadow Farm] has sea views and space all month.
      U: Do they allow campfires?
      S: In raised pits, yes.
      U: The kids will be thrilled, let's go there. We'd roll in on [arrive|the 4th] and pack up on [leave|the 8th]. {accept}
      S: Need to plug anything in?
      U: No, we like it basic. {hookup=no}
    - |
      U: [site|Hollins Wood] in [near|Coniston], got space [arrive|tonight]?
      S: Yes. What are you bringing?
      U: an old vw, we sleep in the back. need mains for the fridge {unit=campervan} {hookup=yes}
      S: How many over 18?
      U: [grown_ups|3], plus 2 dogs
      S: Heading off when?
      U: [leave|sunday]
    - |
      S: Near Bude I found:\n\n1. **Cliff Top Park** at £34 a night, with a pool and a shop\n2. **Wooda Orchard** at £19 a night, simple and quiet\n3. **Sandy Lane Touring** at £27 a night, closest to the beach\n\nLet me know which appeals and I can check the dates for you.
      U: The one with the pool, or my teenagers will mutiny. {site=Cliff Top Park}
      S: How many teenagers?
      U: [children|Two], aged 13 and 15.
      S: Under canvas?
      U: Not any more, we tow these days. {unit=caravan}
      S: With power or without?
      U: Either, we've got a solar panel. {hookup=dontcare}
    - |
      U: I'd like to stay on until [leave|Aug 19].
      S: So [arrive|Aug 14] to [leave|Aug 19] for [grown_ups|4] adults?
      U: One couple has dropped out so only [grown_ups|2] of us. Dates are right. {accept}
      S: Any youngsters?
      U: Just [children|one].
      S: Great.
      U: How far is the nearest pub?
- domain: massage therapist at a spa
  slots:
    giver: [person, the user who pays for it, purchaser]
    guest: [person, who gets the massage, recipient]
    treatment: [text, kind of massage, therapy]
    sore spot: [text, part of the body to focus on, problem area]
    minutes: [30/60/90, how long the massage lasts, duration]
    earliest: [time, soonest acceptable start, no earlier than]
    latest: [time, last acceptable start, no later than]
  chats:
    - |
      U: I would like to treat my wife [guest|Lucía] to a [treatment|hot stone] massage, a whole hour if possible. {minutes=60}
      S: When can she get here?
      U: Not before [earliest|3], and it would have to begin by [latest|5:30].
      S: Anywhere giving her trouble?
      U: She is forever rubbing her [sore spot|left shoulder].
      S: Whose name goes on the gift note?
      U: From [giver|Esteban], with love.
    - |
      U: ran a marathon and my [sore spot|calves] are destroyed
      S: Ouch! I'd go for [treatment|deep tissue], 90 minutes. {minutes=90}
      U: yes to that but only the half hour im skint {accept} {minutes=30}
      S: What's the latest you could start?
      U: [latest|8pm]
      S: And the soonest?
      U: im off all day so whenever {earliest=dontcare}
    - |
      U: What's the difference between Swedish and Thai?
      S: Swedish uses oil and long strokes. Thai involves stretching.
      U: I see, thanks for explaining.
      S: Which will it be, Swedish with the oils or Thai with the stretches?
      U: The stretchy one, for my colleague [guest|Bo Lindgren]. {treatment=Thai}
      S: We have 30, 60 or 90 minutes.
      U: The longest, he's earned it. {minutes=90}
    - |
      S: Who's settling the bill?
      U: [giver|Nkechi Eze], that is me. But it's my mum [guest|Adaeze] on the table.
      S: Does she like aromatherapy?
      U: No scents, they give her headaches. [treatment|Reflexology] instead.
      S: Times?
      U: Anything from [earliest|ten o'clock] onward.
      S: Noted.
      U: She now says she hates having her feet touched. Remove that and I'll ask her again. {treatment=}
- domain: language tutor online
  slots:
    learning: [text, language the user wants to study, target language]
    speaks: [text, the user's mother tongue, native language]
    level now: [beginner/intermediate/advanced, the user's present level, current ability]
    level goal: [beginner/intermediate/advanced, level the user hopes to reach, target ability]
    min price: [money, lowest lesson price to show, price floor]
    max price: [money, highest lesson price to show, price cap]
    teacher: [person, the tutor chosen, tutor name]
  chats:
    - |
      U: Hello, I grew up speaking [speaks|Tagalog] and I want to pick up [learning|Norwegian] before I move. I know nothing at all yet. {level now=beginner}
      S: How far would you like to get?
      U: Middling is enough, just to chat with coworkers. {level goal=intermediate}
      S: What can you spend per class?
      U: Between [min price|$12] and [max price|$25] would be comfortable.
      S: [teacher|Sindre Haug] fits nicely.
      U: Wonderful, sign me up with him. {accept}
    - |
      U: im intermediate in [learning|korean] and wanna be advanced by summer {level now=intermediate} {level goal=advanced}
      S: Minji Park teaches mornings, and Daeho Yoon teaches nights.
      U: night guy {teacher=Daeho Yoon}
      S: What did you speak at home?
      U: [speaks|portuguese], tho my english is ok
      S: Great.
      U: is the first lesson free
    - |
      S: Which language are we tackling?
      U: I did French at school and hated it, so [learning|Italian].
      S: Any budget?
      U: The really cheap ones never show up. Nothing under [min price|€15].
      S: And at the top end?
      U: No limit, my company pays. {max price=dontcare}
      S: How about [teacher|Giulia Sarti]?
      U: I tried her once and we didn't click. {decline}
    - |
      U: Is Omar a native speaker?
      S: Yes, he's from Amman.
      U: Nice. I want [learning|Arabic] with [teacher|Omar], for [max price|20 dollars] or less.
      S: Where are you starting from?
      U: I read novels without a dictionary, so pretty high. {level now=advanced}
      S: Omar charges $28.
      U: Oh well, drop the price limit then. {max price=}
- domain: locksmith callout
  slots:
    caller: [person, name of the person asking for the locksmith, customer]
    caller_phone: [phone, the user's own number, callback]
    site_contact: [person, other person waiting at the property, who is on site]
    site_phone: [phone, number of the person at the property, on-site number]
    problem: [text, what has gone wrong, job description]
    door: [front/back/garage, which door it is, door location]
    urgent: [boolean, whether it is an emergency, needs someone now]
  chats:
    - |
      U: My tenant [site_contact|Joanna Pike] has [problem|snapped her key] in the front door and she's stuck out in the cold, please hurry. {door=front} {urgent=yes}
      S: How do we reach her?
      U: She's on [site_phone|07700 900418], and I'm on [caller_phone|07700 900772] if she doesn't pick up.
      S: And you are?
      U: [caller|Desmond Achterberg]
      S: Twenty minutes.
      U: Thank goodness, I'll tell her.
    - |
      U: [problem|lock is stiff], no panic, whenever ur in the area {urgent=no}
      S: Which one?
      U: where the car goes {door=garage}
      S: Best number for you?
      U: [caller_phone|555-0193]
      S: Will you be there?
      U: no my dad will, [site_contact|Ray]
    - |
      S: Is [caller_phone|0161 496 0022] still good for you?
      U: That's the old landline. Ring me on [caller_phone|07700 900105].
      S: What's the trouble?
      U: We've [problem|lost the only key], not to the street door but the one onto the garden. {door=back}
      S: I can send the emergency van. {urgent=yes}
      U: Does that cost more?
      S: It's £60 extra.
      U: In that case it can wait. {urgent=no}
    - |
      U: This is [caller|Mehwish Butt], my son [site_contact|Zayn] is [problem|locked out].
      S: Does he have a mobile on him?
      U: Yes, [site_phone|+44 7700 900 651].
      S: We'll call him now.
      U: Will he need to show ID?
      S: Yes, anything with the address.
      U: Never mind, he's got in through the kitchen. No one's locked out or waiting, cancel it all. {problem=} {site_contact=} {site_phone=} {caller=}
- domain: wheelchair loan
  slots:
    borrower: [person, who will sit in the wheelchair, wheelchair user]
    arranger: [person, the person making this request, your name]
    chair: [self-propelled/transit/powered, kind of wheelchair, model]
    pickup branch: [city, where the chair is collected, from branch]
    return branch: [city, where the chair is handed back, to branch]
    weeks: [number, how many weeks it is needed, loan length]
    cushion: [boolean, whether a pressure cushion is included, add seat pad]
  chats:
    - |
      U: Hi, my husband [borrower|Viktor] has broken his ankle and we need a chair for about [weeks|six] weeks.
      S: Will he wheel himself or be pushed?
      U: He's far too proud to be pushed. {chair=self-propelled}
      S: Where's handy for you?
      U: We could fetch it in [pickup branch|Norwich] and leave it at [return branch|Ipswich] afterwards.
      S: And your name?
      U: It's [arranger|Elaine Sokolov].
    - |
      U: are the electric ones heavy
      S: About 60 kg.
      U: yikes. the light one i push then, its for my nan [borrower|Dot] {chair=transit}
      S: Will she be in it for hours at a time?
      U: yeah so add the padding {cushion=yes}
      S: For how long?
      U: shes 91 and its a 10 day trip so [weeks|2] weeks
    - |
      S: There's a powered chair in [pickup branch|Dundee]. Reserve it? {chair=powered}
      U: Yes please, that's just what I hoped for. {accept}
      S: Where will you drop it when you're finished?
      U: Perth, or no, [return branch|Stirling] is nearer my daughter.
      S: Cushion?
      U: I've a gel one already. {cushion=no}
      S: Very good.
      U: You've been so kind, dear.
    - |
      U: [arranger|Kofi Mensah] writing on behalf of my neighbour, Mr [borrower|Albert Finch].
      S: We have stock in Bath, Wells and Frome.
      U: I'll collect from the second. {pickup branch=Wells}
      S: And returning?
      U: Any of them, I drive all over for work. {return branch=dontcare}
      S: The standard loan is [weeks|12] weeks.
      U: He won't need that many, [weeks|four] will do.
- domain: community kiln firing
  slots:
    potter: [person, whose work is being fired, name]
    firing: [bisque/glaze/raku, type of firing, programme]
    clay: [text, the clay body used, material]
    pieces: [number, how many pots go in, item count]
    shelves: [number, how many kiln shelves are reserved, shelf count]
    load day: [date, when the pots go in, loading]
    unload day: [date, when the pots are collected, unloading]
  chats:
    - |
      U: Hello, I have [pieces|eighteen] mugs in [clay|speckled stoneware] that are bone dry and ready for their first firing. {firing=bisque}
      S: How much room will they take?
      U: I should think [shelves|two] shelves.
      S: Bring them [load day|Monday] and fetch them [unload day|Thursday]?
      U: Monday is good but I can't get back until [unload day|Saturday]. {accept}
      S: No problem.
      U: Fingers crossed that nothing explodes!
    - |
      U: [potter|Yuki Hamada], [shelves|1] shelf, glaze {firing=glaze}
      S: What are they made from?
      U: [clay|porcelain]
      S: How many?
      U: i threw 12 but 3 cracked so [pieces|9]
      S: Dropping off when?
      U: [load day|tmrw]
    - |
      U: Is the firing on the 20th a raku one?
      S: No, raku is on the 27th.
      U: Then I'll come in on [load day|the 27th] for that. {firing=raku}
      S: What name should go on the slip?
      U: They're my student's pots, so put [potter|Elif Demir] rather than me.
      S: When will she pick them up?
      U: She's easy, any day you say. {unload day=dontcare}
    - |
      S: I have [pieces|30] tiles in [clay|terracotta] over [shelves|3] shelves.
      U: That's all correct. {accept}
      S: It will be £36.
      U: Can I pay when I come?
      S: Yes.
      U: Great. I'll take them home on [unload day|5 Nov].
      S: Noted.
      U: Wait, I'm not sure the clay really is terracotta. Leave that blank until I find the bag. {clay=}
- domain: children's party entertainer
  slots:
    birthday child: [person, child whose party it is, guest of honour]
    parent: [person, adult making the booking, booker]
    act: [text, kind of entertainer, performance]
    turning: [number, age the child will be, birthday age]
    kids coming: [number, how many children attend, audience size]
    show starts: [time, when the act begins, on at]
    party day: [date, day of the party, date]
    outdoors: [boolean, whether it is held outside, open air]
  chats:
    - |
      U: My little boy [birthday child|Theo] will be [turning|six] and he's desperate for a [act|magician] on [party day|April 2nd].
      S: How big an audience?
      U: The whole class, so [kids coming|28], heaven help me.
      S: When should the rabbit appear?
      U: Guests come at 2 and eat at 2:30, so [show starts|3 o'clock].
      S: Garden or living room?
      U: In the garden. {outdoors=yes}
    - |
      U: no clowns. she's terrified of them
      S: We also have a bubble artist, a reptile handler and a pirate.
      U: ooh the snakes one {act=reptile handler}
      S: Who's the lucky girl?
      U: [birthday child|Maisie], shes 7 now so turning [turning|8]
      S: The animals need to stay warm.
      U: its all inside dont worry {outdoors=no}
    - |
      S: Who am I chatting to?
      U: [parent|Olumide Bankole], father of [birthday child|Tayo].
      S: Our [act|science show] is free on [party day|Saturday] at [show starts|11 am].
      U: Would it suit four-year-olds?
      S: Very much.
      U: Then we will have it, but at [show starts|noon]. {accept}
      S: Headcount?
      U: [kids coming|Fifteen], plus about ten parents.
    - |
      U: Could I have a [act|face painter] for [kids coming|twelve] children on [party day|18/6]?
      S: At what time?
      U: Any time that suits her, we're there all day. {show starts=dontcare}
      S: That's £90.
      U: Thank you, that seems fair.
      S: Anything else?
      U: Bad news, it's chickenpox. We have to call the whole party off. {act=} {kids coming=} {party day=} {show starts=}
- domain: marina visitor berth
  slots:
    vessel: [text, name of the boat, boat name]
    skipper: [person, who is in command, master]
    loa: [number, boat's length in metres, length overall]
    draught: [number, how deep the boat sits in metres, depth needed]
    last port: [city, where the boat is coming from, origin]
    next port: [city, where the boat goes afterwards, onward destination]
    eta: [time, when the boat gets in, arrival time]
    shore power: [boolean, whether electricity is wanted on the pontoon, plug in]
  chats:
    - |
      U: Good morning, this is the yacht [vessel|Curlew of Lorne], out of [last port|Oban] and bound for [next port|Mallaig] tomorrow. Have you room for us?
      S: We do. Dimensions?
      U: She's [loa|11.2] metres and draws [draught|1.9].
      S: When will we see you?
      U: Around [eta|1730] if the wind holds.
      S: Want a cable run out?
      U: Yes please, the batteries are low. {shore power=yes}
    - |
      U: how deep is it at low water
      S: 2.4 m on the visitor pontoon.
      U: fine we only need [draught|1.4]
      S: What's painted on the stern?
      U: [vessel|Second Wind]
      S: Who's in charge aboard?
      U: my wife would say she is but put [skipper|Henk de Vries]
    - |
      S: Last season you were [vessel|Marguerite], [loa|9] metres. Unchanged?
      U: We've traded up! The new one is [vessel|Belle Étoile] and she's [loa|twelve] metres.
      S: Congratulations. Where did you slip from?
      U: [last port|Cherbourg], at dawn.
      S: Electricity is included unless you opt out. {shore power=yes}
      U: Leave it in. {accept}
      S: Berth C7.
      U: Which side should I rig the fenders?
    - |
      U: Skipper [skipper|Moana Kereama], heading on to [next port|Picton] after one night.
      S: The lock opens at 14:10 and 20:40.
      U: We'll never make the first, so the evening one. {eta=20:40}
      S: Mains?
      U: No need. {shore power=no}
      S: Logged.
      U: Scratch Picton, we haven't decided where we're going next. {next port=}
- domain: home piano tuner
  slots:
    maker: [company, who built the piano, brand]
    shape: [upright/grand, type of piano, instrument form]
    last tuned: [date, when it was previously tuned, previous tuning]
    visit: [date, when the tuner should come, new appointment]
    issue: [text, anything wrong besides the tuning, repair note]
    referred by: [person, who recommended the tuner, referrer]
    client: [person, the piano's owner, user]
  chats:
    - |
      U: Hello, [referred by|Marjorie Tan] gave me your name. I'm [client|Paul Okonjo] and I have a [maker|Yamaha] baby grand that sounds dreadful. {shape=grand}
      S: When did somebody last look at it?
      U: I'm ashamed to say [last tuned|March 2019].
      S: Anything else amiss?
      U: There's a [issue|squeaky sustain pedal].
      S: I could come [visit|Friday week].
      U: That would be marvellous. {accept}
    - |
      U: can u come [visit|12 jan], it was done on [last tuned|1 dec] but we moved house since
      S: Yes. What's written above the keys?
      U: [maker|Knight]
      S: Does it stand against the wall?
      U: yep the tall kind {shape=upright}
      S: How did you hear of me?
      U: my teacher [referred by|Ana Ilić]
    - |
      U: Do you charge more for a Steinway?
      S: No, it's £75 for any make.
      U: Just curious. Mine's a humble [maker|Kemble] with [issue|two sticking keys].
      S: Monday the 3rd or Thursday the 6th?
      U: The Thursday. {visit=Thursday the 6th}
      S: Who shall I ask for?
      U: [client|Wilhelmina], but everybody says Billie.
    - |
      S: My notes say I last came on [last tuned|8 June]. Sound right?
      U: That sounds right to me. {accept}
      S: When would you like me again?
      U: I'm retired, so any day at all. There's also a [issue|buzz in the bass]. {visit=dontcare}
      S: Is anything sitting on the lid?
      U: Let me go and look.
      S: Take your time.
      U: It was a photo frame! Forget about the buzz. {issue=}
- domain: ski instructor
  slots:
    resort: [city, where the lessons take place, ski area]
    school: [company, the ski school, provider]
    sport: [ski/snowboard, what is being taught, discipline]
    day one: [date, first day of lessons, course start]
    last day: [date, final day of lessons, course end]
    learners: [1/2/3/4, how many people take the lesson, group size]
    taught in: [text, language of instruction, language]
  chats:
    - |
      U: We'll be in [resort|Livigno] and my partner and I would like boarding lessons from [day one|Feb 3] to [last day|Feb 6]. {sport=snowboard} {learners=2}
      S: [school|Azzurra Snow Academy] has good reviews and space.
      U: Do their instructors speak Dutch?
      S: No, only English and German.
      U: [taught in|English] is fine, book them. {accept}
      S: Done.
      U: Can't wait, thanks a lot!
    - |
      U: private lesson just me, two planks not one {learners=1} {sport=ski}
      S: Where?
      U: staying in Bourg but skiing at [resort|Les Arcs]
      S: Any school in mind?
      U: nope whichever {school=dontcare}
      S: Starting?
      U: [day one|boxing day]
    - |
      S: In Bansko there's Pirin Pro at €55 an hour and Ulen Ski at €40.
      U: I'll pay for the dearer one, I'm very nervous. {school=Pirin Pro}
      S: How many of you?
      U: Myself and my two sons. {learners=3}
      S: When do you finish?
      U: We fly on Sunday, so [last day|Saturday].
      S: Is English OK?
      U: The boys would follow better in [taught in|Polish].
    - |
      U: I used [school|Alpin Aktiv] in [resort|Söll] last year and want them again.
      S: Four people on skis from [day one|10 January], like before? {learners=4} {sport=ski}
      U: Yes, except we're all trying snowboards this time. {accept} {sport=snowboard}
      S: Until the [last day|14th]?
      U: Don't put that in yet. {decline}
      S: OK.
      U: Are lift passes included?
