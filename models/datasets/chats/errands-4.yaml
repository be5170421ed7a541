- domain: party magician
  slots:
    host: [person, name of the user, who is throwing the party]
    performer: [person, name of the magician, who does the show]
    audience: [children/teens/adults, who will be watching, age group of the crowd]
    guests: [number, how many will watch, size of the crowd]
    minutes: [number, how long the show lasts, length of the act]
    trick: [text, trick the user asks for, special request for the act]
    day: [date, day of the show, when the party is]
  chats:
    - |
      U: Hi, this is [host|Lorna Biggs] and I would like to hire [performer|Marvin Zoltan] on [day|Saturday the 5th] to do [minutes|45] minutes for [guests|18] first graders. {audience=children}
      S: Any special requests?
      U: They would go nuts for a [trick|rabbit from a hat]
      S: He can do that.
      U: Is it a real rabbit?
      S: Yes, her name is Clover.
      U: Aww. Thanks for checking
    - |
      U: need entertainment for the office party, magic maybe {audience=adults}
      S: How many people?
      U: we invited 70 but figure [guests|fifty] show
      S: [performer|Nadia Quill] does [trick|mind reading]. Shall I ask her?
      U: yes ask her {accept}
      S: For when?
      U: [day|12/18]
      S: And who's calling?
      U: [host|Prakash] in HR
    - |
      U: My daughter is turning fifteen and her friends are hard to impress, find a magician {audience=teens}
      S: Do you have one in mind?
      U: No I don't know any, you choose {performer=dontcare}
      S: How long a set?
      U: [minutes|thirty] mins is all their attention span can take
      S: Your name?
      U: [host|Beatriz Lago]
    - |
      U: I want to see my brother in law get [trick|sawed in half] on [day|New Year's Day]
      S: Two people do that, Cosmo Reed and Lila Vance.
      U: Who's cheaper
      S: Lila Vance, by $50.
      U: Her then {performer=Lila Vance}
      S: She says the saw act needs a stage.
      U: Skip that bit then, regular show for [guests|22] people {trick=}
- domain: library book renewal
  slots:
    borrower: [person, name of the user, who has the book out]
    title: [text, name of the book, which book it is]
    writer: [person, who wrote the book, the author]
    card: [code, the user's library card number, id of the borrower]
    barcode: [code, number stuck on the book, id of the copy]
    due now: [date, when the book is due today, the current return date]
    keep until: [date, new return date wanted, day to extend it to]
  chats:
    - |
      U: [title|Bread for Beginners] is supposed to go back [due now|tomorrow] but I need it through [keep until|the 25th]. My card is [card|2200 4817].
      S: What's your name?
      U: [borrower|Nell Hutchins]
      S: It's renewed.
      U: Do I owe anything?
      S: Forty cents.
      U: I can live with that
    - |
      U: renew my book pls
      S: Which one?
      U: the [writer|Octavia Marsh] one, blue cover
      S: Is it [title|Winter Bees]?
      U: ya {accept}
      S: How long do you need?
      U: as long as theyll give me, no particular date {keep until=dontcare}
    - |
      U: Good afternoon, [borrower|Samir Khoury] here. I have a book that was due [due now|last Friday], oops.
      S: Can you read me the sticker on the back?
      U: [barcode|31994-00276]
      S: I can extend it to [keep until|February 2].
      U: I'm away then, can it be [keep until|February 9]?
      S: Yes. And your own number?
      U: [card|P88310]
    - |
      U: What do I have checked out
      S: The Glass Atlas and Knots at Sea.
      U: Extend the second to [keep until|next Thursday] {title=Knots at Sea}
      S: There are two with that title. Who is it by?
      U: [writer|H. R. Okafor]
      S: Done.
      U: Thanks, my husband Bill hasn't finished it
- domain: pothole report
  slots:
    reporter: [person, name of the user, who is complaining]
    street: [text, road with the problem, street it is on]
    cross street: [text, nearest side road, the closest corner]
    problem: [text, what is wrong there, thing to report]
    danger: [low/medium/high, how unsafe it is, level of risk]
    email: [email, where to send updates, the user's email]
    photo: [boolean, whether the user has a picture, photo is available]
  chats:
    - |
      U: Tell the city there's a [problem|giant pothole] on [street|Garfield Ave] right by [cross street|12th Street], someone is going to get killed {danger=high}
      S: Do you have a picture?
      U: I took three {photo=yes}
      S: Your name and email?
      U: [reporter|Vince Caruso] [email|vcaruso61@example.com]
      S: It's filed.
      U: Not that they'll do anything
    - |
      U: [problem|streetlight out] near my house
      S: Which road?
      U: [street|Linden Way]
      S: Near what corner?
      U: where it meets [cross street|Poplar]
      S: Is it a hazard?
      U: not really just annoying {danger=low}
    - |
      U: I'm [reporter|Asha Menon] and there is a [problem|fallen stop sign] on [street|Route 9]
      S: I'll mark it as medium risk and have updates go to [email|asha.m@example.org]. {danger=medium}
      U: Use my work one [email|amenon@example.net], the rest is ok {accept}
      S: Can you attach an image?
      U: No I was driving {photo=no}
      S: That's fine.
      U: How long do they usually take?
    - |
      U: who do i call about a [problem|blocked storm drain]
      S: I can report it. Where is it?
      U: corner of [cross street|Bay Rd], its actually on [street|Kelp Street] though
      S: May I have your name?
      U: rather not say
      S: That's fine.
      U: oh the truck just pulled up, no need to report any of it {problem=} {street=} {cross street=}
- domain: pet portrait
  slots:
    client: [person, name of the user, who orders the painting]
    artist: [person, who paints the picture, name of the painter]
    pet: [text, name of the animal, what the pet is called]
    dressed as: [text, who the pet is painted as, costume in the picture]
    medium: [oil/watercolor/pencil, what it is made with, art style]
    width: [number, inches from side to side, how wide the picture is]
    height: [number, inches from top to bottom, how tall the picture is]
  chats:
    - |
      U: I want my pug [pet|Kevin] painted in oils as a [dressed as|Napoleonic general], [width|16] wide by [height|20] tall {medium=oil}
      S: Do you have a painter in mind?
      U: [artist|Frida Olsen] did my sister's
      S: And your name?
      U: [client|Marguerite]
      S: She can start next week.
      U: I can't wait
    - |
      U: can I get a drawing of my rabbit, just graphite nothing fancy {medium=pencil}
      S: What's the rabbit's name?
      U: [pet|Bun Jovi]
      S: The usual is [width|8] across and [height|10] high. OK?
      U: thats good {accept}
      S: Any costume?
      U: hmm an [dressed as|astronaut]
    - |
      U: Hello, [client|Tariq Aziz] here. I need a picture of [pet|Simba] for a gap on the wall only [width|12] inches across.
      S: How far up can it go?
      U: [height|thirty] inches
      S: [artist|June Park] works in watercolor. Would you like her? {medium=watercolor}
      U: Does she do cats?
      S: Mostly cats.
      U: Then yes {accept}
    - |
      U: paint my horse as the [dressed as|Mona Lisa]
      S: In what medium?
      U: i know nothing about art, any {medium=dontcare}
      S: Who is ordering?
      U: [client|Cody], horse is [pet|Dolly]
      S: Thanks.
      U: my wife says no costume, just a normal horse {dressed as=}
- domain: bowling league sub
  slots:
    bowler: [person, name of the user, player who will be away]
    sub: [person, who plays in their place, the stand in]
    team: [text, name of the user's team, side the user bowls for]
    opponent: [text, team they play against, the other side]
    night: [date, day of the match, when the sub is needed]
    average: [number, the user's usual score, bowling average]
    shoes: [boolean, whether the sub rents shoes, needs rental shoes]
  chats:
    - |
      U: This is [bowler|Lenny Kruk] of the [team|Gutter Nuns], I'm out [night|Thursday] so [sub|Big Dave] is covering against [opponent|Split Happens].
      S: Will he need shoes?
      U: He's got his own {shoes=no}
      S: What do you normally bowl?
      U: [average|172]
      S: The league has been told.
      U: Thanks pal
    - |
      U: sprained my wrist, need a fill in
      S: For when?
      U: [night|tonight] unfortunately
      S: [sub|Rita Gomez] is free. Shall I ask her?
      U: whats her average
      S: 155.
      U: better than my [average|140] lol, yes {accept}
    - |
      U: Who do we play on the 9th?
      S: Who's asking?
      U: [bowler|Wilma], I'm with [team|Pin Pals]
      S: You face the Alley Cats.
      U: Oh they're good
      S: Anything else?
      U: Yes I'll miss [night|the 16th], anyone can take my spot {sub=dontcare}
    - |
      U: my nephew [sub|Arjun] is bowling for me when we take on [opponent|Holy Rollers], he only owns sneakers so reserve him a pair {shoes=yes}
      S: Which team is yours?
      U: [team|Spare Me]
      S: Your name?
      U: [bowler|Dev Kapoor]
      S: Noted.
      U: my trip fell through, scratch Arjun and the shoes {sub=} {shoes=}
- domain: furniture assembly
  slots:
    name: [person, name of the user, who needs the help]
    furniture: [text, thing to be put together, flat pack item]
    brand: [company, who makes the furniture, maker on the box]
    boxes: [number, how many boxes it came in, count of packages]
    floor: [number, which floor the user lives on, level of the home]
    helpers: [1/2/3, how many workers to send, size of the crew]
    tools: [boolean, whether the user has tools, own tools at home]
  chats:
    - |
      U: I bought a [furniture|bunk bed] from [brand|Nordhem], it's in [boxes|4] boxes and I need two people to build it. {helpers=2}
      S: Which floor are you on?
      U: [floor|3], no elevator sorry
      S: Do you have tools?
      U: Not even a screwdriver {tools=no}
      S: Name?
      U: [name|Camille Broussard]
    - |
      U: ive been fighting this [furniture|wardrobe] for 6 hours and I give up
      S: Who makes it?
      U: [brand|Flatwell], may they rot
      S: I can send one person. {helpers=1}
      U: bless you {accept}
      S: Should they bring a drill?
      U: no need i have a whole kit {tools=yes}
    - |
      U: Hello I am [name|Radu], level [floor|11] of Harbor Tower, need assemble [furniture|TV stand]
      S: How many packages?
      U: Only [boxes|one]
      S: How many workers?
      U: You know better than me {helpers=dontcare}
      S: It will be $55.
      U: Can pay cash?
    - |
      U: Get a crew of three for my [furniture|gazebo] {helpers=3}
      S: May I have your name?
      U: [name|Lois Whitaker]
      S: The delivery note says [boxes|6] cartons from [brand|YardCraft]. Right?
      U: Right company but [boxes|seven] showed up {accept}
      S: Thanks.
      U: And while they're here what would a bookshelf cost?
- domain: museum coat check claim
  slots:
    visitor: [person, name of the user, who left the item]
    collector: [person, who will pick it up, person sent to fetch it]
    museum: [company, museum where it was left, the place visited]
    city: [city, city the museum is in, where the user was visiting]
    item: [text, what was left there, forgotten belonging]
    color: [black/brown/red/blue/green, color of the item, what shade it is]
    tag: [code, number on the cloakroom tag, the claim token]
  chats:
    - |
      U: I walked out of the [museum|Maritime Museum] in [city|Halifax] without my brown [item|leather satchel], I still have token [tag|63]. {color=brown}
      S: What is your name?
      U: [visitor|Edmund Shaw]
      S: They have it. Will you go yourself?
      U: I'm back home now, my friend [collector|Nuala] will
      S: I'll tell them.
      U: Most grateful
    - |
      U: forgot my [item|parka] at a museum
      S: Which one?
      U: [museum|Hall of Clocks]
      S: What does it look like?
      U: navy with a fur hood {color=blue}
      S: They have one on hook [tag|C17]. Is that yours?
      U: that rings a bell yes {accept}
    - |
      U: My son [collector|Emeka] is going to get my [item|walking stick] today, please warn them
      S: Whose name is it under?
      U: [visitor|Comfort Obi]
      S: Is that the gallery in Bath or in Bristol?
      U: The first {city=Bath}
      S: Do you have the ticket?
      U: I've lost that too I'm afraid
    - |
      U: hey its [visitor|Skyler], left a [item|scarf] somewhere in [city|Chicago], tag says [tag|0419]
      S: That tag is from the [museum|Lakefront Art Center]. Sound right?
      U: oh yeah {accept}
      S: Is it the red one? {color=red}
      U: no its like emerald {color=green}
      S: Found it.
      U: yay
- domain: meal train
  slots:
    volunteer: [person, name of the user, who is cooking]
    family: [person, who receives the food, person being looked after]
    meal: [text, what will be cooked, dish to drop off]
    allergy: [text, food they cannot eat, ingredient to avoid]
    old day: [date, day the user had signed for, slot being given up]
    new day: [date, day the user wants instead, slot to move to]
    hot: [boolean, whether it arrives ready to eat, delivered warm]
  chats:
    - |
      U: I'm [volunteer|Peggy Strand], I had [old day|Monday] on the meal calendar for [family|Joan Ito] but need to switch to [new day|Wednesday].
      S: What are you making?
      U: [meal|Chicken and rice]
      S: Will it be warm?
      U: Straight from the oven {hot=yes}
      S: It's changed.
      U: Thank you dear
    - |
      U: my friend [family|Marco] had surgery and I wanna bring him [meal|lasagna]
      S: Is there anything he can't have?
      U: oh shoot [allergy|gluten]
      S: Do you want to change the dish?
      U: yeah [meal|chili]. ill bring it frozen {hot=no}
      S: Your name?
      U: [volunteer|Steph]
    - |
      U: Something came up and I can't do my dinner drop on [old day|the 6th]
      S: [new day|The 13th] is open. Would that work?
      U: What day of the week is that?
      S: A Friday.
      U: OK move me there {accept}
      S: Who am I moving?
      U: [volunteer|Hassan Noor]
    - |
      U: Put me on [new day|Sunday] rather than [old day|Saturday] for [family|Lucia], and remind everyone no [allergy|shellfish]
      S: Two people already chose soup.
      U: Good to know
      S: What will you bring?
      U: Not soup then! [meal|Enchiladas] probably, or a quiche
      S: Thanks.
      U: np
- domain: world record attempt
  slots:
    challenger: [person, name of the user, who tries for the record]
    holder: [person, who has the record now, the current champion]
    witness: [person, who watches and signs, the official observer]
    feat: [text, what the record is for, the stunt to attempt]
    record: [number, the number to beat, the best so far]
    goal: [number, the number the user aims for, the user's target]
    filmed: [boolean, whether it will be recorded, video is taken]
  chats:
    - |
      U: I want to apply to beat [holder|Ulrich Mayer] at [feat|balancing spoons], he did [record|31] and I'm going for [goal|35].
      S: What's your name?
      U: [challenger|Benny Alcaraz]
      S: Who will vouch for you?
      U: My pastor, [witness|Gloria Tate]
      S: The form is sent.
      U: See you in the history books
    - |
      U: whats the record for [feat|socks on one foot]
      S: It's 184, set by Pia Novak.
      U: wow thats a lot
      S: Would you like to try?
      U: yeah i bet i can do [goal|200]
      S: Will you have a camera running?
      U: live streaming it {filmed=yes}
    - |
      U: Hi I'm [challenger|Akira], and my coach [witness|Frank Dunne] said he'd watch my attempt
      S: What are you attempting?
      U: [feat|Hula hooping underwater]
      S: What's the mark to beat?
      U: [record|Ninety] spins by a woman named [holder|Tess Aldous]
      S: Any video?
      U: No we don't have a waterproof camera {filmed=no}
    - |
      U: register me for [feat|stacking donuts]
      S: You need at least [goal|14]. Shall I put that as your aim?
      U: go higher, [goal|16]
      S: Who should observe?
      U: anyone they want to send {witness=dontcare}
      S: And you are?
      U: [challenger|Moira Flynn]
- domain: knife sharpening
  slots:
    name: [person, name of the user, who owns the blades]
    knives: [number, how many knives to sharpen, count of kitchen blades]
    scissors: [number, how many scissors to sharpen, pairs of shears]
    market: [text, where the sharpener has a stall, place to take them]
    day: [date, when to take them in, day of the errand]
    payment: [cash/card/check, how the user will pay, way of paying]
  chats:
    - |
      U: Take my [knives|5] knives and [scissors|2] pairs of scissors to the guy at [market|Union Square Market] on [day|Saturday], I'll leave bills in an envelope {payment=cash}
      S: What name should I give?
      U: [name|Renee Achterberg]
      S: He takes about an hour.
      U: That's quick
      S: Anything else?
      U: No that will be all
    - |
      U: cant even cut a tomato anymore
      S: How many need doing?
      U: [knives|three] chefs knives
      S: Any shears?
      U: my [scissors|one] good fabric pair
      S: The van is at [market|Holt's Hardware] on [day|Tuesday]. Shall I go then?
      U: please do {accept}
    - |
      U: I'm a hairdresser, [name|Jacinta], with [scissors|eight] dull pairs
      S: When can you spare them?
      U: We're closed [day|Monday] so then
      S: How will you pay?
      U: Does he take Visa?
      S: He does.
      U: Then I'll use that {payment=card}
    - |
      U: Get a [knives|dozen] steak knives sharpened wherever {market=dontcare}
      S: Who is this for?
      U: [name|Bo Lindgren]
      S: It's $4 a blade.
      U: Just do [knives|6] of the knives then. I'll write him a check {payment=check}
      S: OK.
      U: thx
- domain: scout cookie order
  slots:
    buyer: [person, name of the user, who is ordering cookies]
    scout: [person, child who gets the credit, kid selling the cookies]
    cookie: [text, kind of cookie wanted, which variety]
    keep: [number, boxes for the user, how many to take home]
    donate: [number, boxes given to charity, how many to give away]
    troop: [code, number of the scout group, troop id]
    delivery: [doorstep/booth/mail, how the user gets them, way of receiving the order]
  chats:
    - |
      U: I'd like [keep|4] boxes of [cookie|mint thins] for myself and [donate|2] for the food bank, from [scout|Harper] in troop [troop|6120].
      S: How do you want to get them?
      U: She can bring them by the house {delivery=doorstep}
      S: Your name?
      U: [buyer|Glenn Fujimoto]
      S: Ordered.
      U: There goes my diet
    - |
      U: its cookie season!!
      S: They have lemon drops, caramel rings and shortbread.
      U: middle one {cookie=caramel rings}
      S: How many for you?
      U: [keep|ten] dont judge
      S: Would you add [donate|one] for charity?
      U: sure why not {accept}
    - |
      U: I'm Aunt [buyer|Roz], I don't eat sugar but want to help [scout|Maddie Cho] so send [donate|five] boxes to the troops
      S: Which kind?
      U: Makes no difference {cookie=dontcare}
      S: Do you know her group number?
      U: I believe [troop|T-458]
      S: Thank you.
      U: Did she reach her goal?
    - |
      U: order [cookie|peanut butter patties], ill grab them at their table outside the supermarket {delivery=booth}
      S: Who is selling?
      U: [scout|Zoe], her mom is Christine
      S: And your name?
      U: [buyer|Malik]
      S: The table closed yesterday.
      U: then have them shipped, [keep|3] boxes {delivery=mail}
- domain: time capsule
  slots:
    name: [person, name of the user, who is adding something]
    opener: [person, who should open it later, person it is meant for]
    keepsake: [text, thing to put inside, object being saved]
    spot: [text, where it will be buried, hiding place]
    seal date: [date, day it is closed up, when it goes in]
    open date: [date, day it is dug up, when it comes out]
    box: [steel/plastic/glass, what the container is made of, capsule material]
  chats:
    - |
      U: Help me set up a time capsule. We bury my [keepsake|old flip phone] under the [spot|oak tree] on [seal date|July 4] and [opener|Caleb] digs it up on [open date|July 4 2050].
      S: What kind of container?
      U: Stainless, it has to last {box=steel}
      S: Whose name goes on the lid?
      U: Mine, [name|Warren Pruitt]
      S: I've ordered it.
      U: Great thanks
    - |
      U: i wanna leave something for my future granddaughter
      S: What would you leave?
      U: my [keepsake|recipe cards]
      S: When should it be unsealed?
      U: [open date|January 1, 2045]
      S: A glass jar is cheapest. Will that do? {box=glass}
      U: no that would break {decline}
    - |
      U: This is Ms. [name|Oduya], my class is closing our capsule [seal date|next Friday]
      S: Where will it go?
      U: The [spot|school courtyard]
      S: Who gets to open it?
      U: Whoever is around by then {opener=dontcare}
      S: Noted.
      U: The principal moved the burial to [seal date|May 30]
    - |
      U: will a tupperware survive 20 years underground
      S: Usually, if it's taped.
      U: ok use that, for a [keepsake|mixtape] {box=plastic}
      S: Who is it for?
      U: [opener|Dani Reyes], from [name|Sol], thats me
      S: Where will you hide it?
      U: [spot|behind the barn]
- domain: ugly sweater contest
  slots:
    entrant: [person, name of the user, who wears the sweater]
    knitter: [person, who made the sweater, maker of the garment]
    entry title: [text, name given to the entry, what the sweater is called]
    category: [homemade/store bought/couples, which contest group, class to enter]
    lights: [boolean, whether it lights up, has working bulbs]
    fee: [money, cost to enter, the entry charge]
    donation: [money, extra given to charity, gift on top of the fee]
  chats:
    - |
      U: Enter me, [entrant|Doug Pasternak], in the homemade division with [entry title|Santa's Regret], my mom [knitter|Irene] knitted it {category=homemade}
      S: Does it light up?
      U: 40 LEDs baby {lights=yes}
      S: It's [fee|$5] to enter. Shall I pay it?
      U: Yes and give [donation|$20] to the toy drive too {accept}
      S: Done.
      U: That trophy is mine
    - |
      U: me and my husband have one giant sweater we both fit in and want to compete as a pair {category=couples}
      S: What do you call it?
      U: [entry title|Two Turtle Doves]
      S: Who made it?
      U: a lady online, [knitter|Agnes Holm]
      S: And your name?
      U: [entrant|Trish]
    - |
      U: Is the sweater thing still open for entries
      S: Yes, until Friday.
      U: Cool. Mine's off the rack from a thrift shop, no electronics {category=store bought} {lights=no}
      S: Would you like to give [donation|$10] to the shelter?
      U: Not this time {decline}
      S: Who should I enter?
      U: [entrant|Jun Watanabe]
    - |
      U: The flyer says [fee|3 pounds] to take part, pay that for me plus a [donation|fiver] for the hospice
      S: Your name, please?
      U: [entrant|Bronwen]
      S: Which group?
      U: Stick me in any {category=dontcare}
      S: You're in.
      U: Make the hospice bit [donation|£8], I'm feeling festive
- domain: junk haul away
  slots:
    name: [person, name of the user, who is clearing things out]
    junk: [text, what is being thrown out, stuff to remove]
    from room: [text, where the stuff is now, place to take it from]
    take to: [text, where it should end up, place to bring it]
    load: [quarter/half/full, how much of the truck, size of the load]
    stairs: [boolean, whether there are stairs, crew must climb steps]
    pickup: [date, day the truck comes, when to haul it]
  chats:
    - |
      U: I have a [junk|broken treadmill] in the [from room|basement] that needs to go to the [take to|scrap yard] [pickup|this Friday].
      S: Are there steps?
      U: Thirteen steep ones {stairs=yes}
      S: What's your name?
      U: [name|Connie Baird]
      S: They'll be there.
      U: Good riddance
    - |
      U: cleaning out my late uncles place, its going to fill the entire truck {load=full}
      S: What is it mostly?
      U: [junk|old magazines]
      S: Shall they go to the [take to|recycling center]?
      U: makes sense {accept}
      S: When?
      U: not this week. [pickup|March 2nd]
    - |
      U: [name|Isaac Mensah] here, bring my [junk|sofa] to [take to|Hope Thrift] out of the [from room|den], it's all ground level {stairs=no}
      S: That's about a quarter load. Agreed? {load=quarter}
      U: It's a sectional, more like half {load=half}
      S: Which day?
      U: I'm home all the time so any {pickup=dontcare}
      S: OK.
      U: Do I get a tax receipt?
    - |
      U: do they take paint cans
      S: No, nothing hazardous.
      U: ok just the [junk|mattress] then
      S: Where is it?
      U: [from room|spare bedroom]
      S: And who should they ask for?
      U: [name|Yesenia] or if im out my roommate Kat
