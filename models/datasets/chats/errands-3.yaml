- domain: bounce house hire
  slots:
    parent: [person, name of the user, adult making the booking]
    child: [person, kid the party is for, name of the birthday child]
    design: [text, look of the bounce house, which inflatable]
    set up: [time, when it is blown up, time the crew delivers]
    take down: [time, when it is packed away, time the crew collects]
    surface: [grass/concrete/indoors, what it will stand on, kind of ground]
  chats:
    - |
      U: Hi I am [parent|Monique Ellis] and I'd like a [design|dinosaur] bouncy house for [child|Jayden] from [set up|11] till [take down|4] on our lawn {surface=grass}
      S: That comes to $180.
      U: Does it need an outlet?
      S: Yes, one.
      U: OK we have that
      S: Anything else?
      U: Have them leave it until [take down|5] actually
    - |
      U: need a jumper for a party
      S: Whose party?
      U: my granddaughter [child|Amaya], shes 6
      S: They have a pink castle, a pirate ship and a jungle.
      U: the boat {design=pirate ship}
      S: Where will it go?
      U: driveway {surface=concrete}
      S: And your name?
      U: [parent|Lupe]
    - |
      U: Guests come at 2 so I want the inflatable ready at [set up|1:15], it's going in the church gym {surface=indoors}
      S: Which style?
      U: He's two he won't care {design=dontcare}
      S: They'd come back for it at [take down|6 pm]. OK?
      U: Sounds good {accept}
      S: Who is booking?
      U: [parent|Sam Birnbaum], father of [child|Ezra]
    - |
      U: [child|Poppy] is begging for the [design|unicorn slide]
      S: When should it arrive?
      U: not before breakfast is over lol
      S: Could you give me a time?
      U: [set up|ten thirty]
      S: Reserved.
      U: ugh she just came down with chickenpox, cancel everything {child=} {design=} {set up=}
- domain: crossword help
  slots:
    solver: [person, name of the user, who is doing the puzzle]
    clue: [text, words of the clue, the hint as printed]
    clue number: [number, number of the clue, its place in the grid]
    letters: [number, how long the answer is, count of empty squares]
    direction: [across/down, which way the answer runs, across or down]
    paper: [company, newspaper the puzzle is in, who printed the puzzle]
    spoil: [boolean, whether to give the full answer, reveal the word outright]
  chats:
    - |
      U: Stuck on [clue number|14] across in the [paper|Evening Courier], "[clue|river in Florence]", [letters|4] letters. {direction=across}
      S: Do you want the answer or a nudge?
      U: Just tell me {spoil=yes}
      S: It's ARNO.
      U: Of course it is. thanks
      S: Who should I log this for?
      U: [solver|Mabel]
    - |
      U: crossword is killing me
      S: What's the clue?
      U: [clue|baker's dozen minus one]
      S: How many boxes?
      U: [letters|six]
      S: Which one is it?
      U: [clue number|22], going top to bottom. only a hint dont give it away {direction=down} {spoil=no}
    - |
      U: It's [solver|Terrence Oak]. I need a [letters|nine] letter word for [clue|fond of cats]
      S: Where is the puzzle from?
      U: [paper|The Plainsman]
      S: That would be [clue number|7] down, yes? {direction=down}
      U: That's it {accept}
      S: Nothing fits.
      U: My bad, I miscounted the squares, there's [letters|11]
    - |
      U: hey can you do [clue number|3] down for me {direction=down}
      S: Your name first, please.
      U: why do you need that
      S: To find your subscription.
      U: [solver|Ines Caetano], I get the [paper|Morning Ledger]
      S: It starts with Q.
      U: ooh ok I think I've got it
- domain: chimney sweep
  slots:
    name: [person, name of the user, who lives there]
    street: [text, address of the house, where the sweep should go]
    town: [city, town the house is in, the user's city]
    fuel: [wood/coal/gas, what the fire burns, type of fireplace]
    after: [time, earliest the sweep may come, no sooner than this]
    before: [time, latest the sweep may come, no later than this]
    nest: [boolean, whether birds are nesting inside, nest in the flue]
  chats:
    - |
      U: Need a sweep at [street|3 Mill Row] in [town|Hexham] any time from [after|9] to [before|1], we burn logs {fuel=wood}
      S: Any birds up there?
      U: Yes jackdaws, twigs keep falling down {nest=yes}
      S: And your name?
      U: [name|Pauline Tweddle]
      S: He'll ring when he's close.
      U: ta very much
    - |
      U: smoke keeps coming back in the room
      S: Where are you located?
      U: [town|Duluth]
      S: What time works?
      U: I have to leave by [before|3 pm] so he needs to show before that
      S: Is it a wood fire? {fuel=wood}
      U: no propane {fuel=gas}
    - |
      U: [name|Aled Morgan] here, annual chimney clean please. Checked already and nothing's living in it {nest=no}
      S: Still at [street|Ty Gwyn Farm], [town|Brecon]?
      U: Still here {accept}
      S: How early can he come?
      U: I'm up from [after|6am]
      S: Booked.
      U: Does he bring dust sheets?
    - |
      U: I bought an old house with a coal stove and have no idea when it was swept {fuel=coal}
      S: What's the address?
      U: [street|221 Anthracite Ave], [town|Scranton]
      S: How late could they come?
      U: Late as they like, just not until [after|noon] {before=dontcare}
      S: Who should they ask for?
      U: [name|Yuki]
- domain: class reunion reply
  slots:
    name: [person, what the user is called now, the user's current name]
    maiden name: [person, the user's surname back then, family name at school]
    school: [text, school holding the reunion, where the user studied]
    class year: [number, year the user graduated, the graduating class]
    seats: [1/2/3/4, how many tickets are wanted, size of the party]
    old friend: [person, classmate to sit with, who they hope to see]
  chats:
    - |
      U: RSVP me and my husband for the [school|Lincoln High] class of [class year|1994] reunion. I'm [name|Karen Dubois] but they'd know me as [maiden name|Stroud]. {seats=2}
      S: Anyone you'd like to sit by?
      U: [old friend|Tammy Lin] if she's coming
      S: She is.
      U: Oh wonderful
      S: Anything else?
      U: No thanks
    - |
      U: got an email about a reunion, guess I'll go
      S: Which school?
      U: [school|St. Brendan's]
      S: When did you finish?
      U: started in 2001, got out in [class year|2005]
      S: How many places?
      U: flying solo {seats=1}
      S: Your name?
      U: [name|Declan]
    - |
      U: Hello this is [name|Adaeze Fox], please reply yes to [school|Queens Academy]
      S: They can't find you. Did you go by something else?
      U: Yes before I married it was [maiden name|Okonkwo]
      S: Found you. They've put you next to [old friend|Brian Tuck].
      U: Absolutely not, he put gum in my hair {decline}
      S: Who would you prefer?
      U: Literally anyone {old friend=dontcare}
    - |
      U: Three tickets for the [class year|'78] get together, I want to be at [old friend|Moose Lindgren]'s table {seats=3}
      S: Who's speaking?
      U: [name|Carol Ann Weiss], née [maiden name|Hobart]
      S: Tickets are $45 each.
      U: Is it open bar?
      S: No.
      U: Then my brother won't come. Two. {seats=2}
- domain: fish tank supplies
  slots:
    name: [person, name of the user, who keeps the fish]
    fish: [text, kind of fish to buy, species wanted]
    tank mates: [text, fish the user already has, what lives in the tank]
    how many: [number, number of new fish, quantity to buy]
    gallons: [number, size of the tank, how much water it holds]
    water: [fresh/salt, type of water, marine or freshwater]
    shop: [company, pet store to buy from, where to get them]
  chats:
    - |
      U: Pick up [how many|6] [fish|neon tetras] at [shop|Fin City] for my [gallons|20] gallon, it's only got [tank mates|guppies] in it now
      S: Whose account is it?
      U: [name|Rodney Pike], and yes I know
      S: They're $3 each.
      U: will they get along?
      S: Yes, both are peaceful.
      U: great thanks
    - |
      U: my [tank mates|clownfish] looks lonely
      S: Is it a reef tank?
      U: yes marine {water=salt}
      S: How big?
      U: [gallons|fifty five]
      S: A [fish|royal gramma] would suit. Shall I get one?
      U: pretty! get [how many|2] {accept}
    - |
      U: I am [name|Minh], I want [fish|cherry barbs], regular tap water tank not ocean {water=fresh}
      S: From which store?
      U: Whichever is closest {shop=dontcare}
      S: How many?
      U: [how many|8]
      S: They're out of those.
      U: Then [fish|zebra danios]
    - |
      U: what eats algae
      S: Nerite snails, otos or a bristlenose pleco.
      U: the last one sounds funny, that {fish=bristlenose pleco}
      S: What's in there already?
      U: 2 [tank mates|angelfish]
      S: I'll go to [shop|PetPlanet].
      U: not there, their stuff is always sick. go to [shop|Aqua Den]
- domain: yard sale ad
  slots:
    seller: [person, name of the user, who is holding the sale]
    helper: [person, who is sharing the sale, neighbor joining in]
    goods: [text, main things for sale, what is being sold]
    date: [date, day of the sale, when the sale happens]
    backup date: [date, day to use if postponed, the spare date]
    opens: [time, when the sale starts, opening time]
    closes: [time, when the sale ends, closing time]
  chats:
    - |
      U: Post an ad for my yard sale [date|June 7] from [opens|8] to [closes|2], mostly [goods|baby clothes and toys].
      S: What if it has to be put off?
      U: Then [backup date|June 14]
      S: Your name?
      U: [seller|Kristy Lomax], and [helper|Barb] next door is doing it with me
      S: The ad is up.
      U: Awesome
    - |
      U: i need to get rid of my dads [goods|power tools]
      S: When do you want to sell?
      U: [date|this sunday]
      S: Most people run [opens|7 am] to [closes|1 pm]. Use that?
      U: im not getting up that early, start at [opens|9]. the end is fine {accept}
      S: Who's the contact?
      U: [seller|Andre]
    - |
      U: [seller|Gwen] here. [helper|Luis Ortega] and I are having a garage sale
      S: What have you got?
      U: [goods|Vinyl records], tons
      S: When will you pack up?
      U: [closes|3ish]
      S: Posted.
      U: Luis flaked, take his name off it {helper=}
    - |
      U: How much is an ad in the pennysaver
      S: It's $8.
      U: OK run one, sale is [date|Sat the 19th] with [backup date|Sun the 20th] as the rain date
      S: What time do you begin?
      U: [opens|half eight], no early birds
      S: Anything to highlight?
      U: The [goods|antique sewing machine]
- domain: pen pal match
  slots:
    name: [person, name of the user, who wants a pen pal]
    my city: [city, where the user lives, the user's home town]
    pal city: [city, where the pen pal should live, the other person's town]
    my level: [beginner/intermediate/fluent, the user's skill in the language, how well the user writes]
    pal level: [beginner/intermediate/fluent, the pen pal's language skill, how well the partner writes]
    language: [text, language of the letters, what they will write in]
    interest: [text, hobby to write about, shared topic]
  chats:
    - |
      U: I'm [name|Beth Carver] from [my city|Tulsa] and I want a pen pal in [pal city|Lyon] to practice [language|French]. I only just started. {my level=beginner}
      S: How good should they be?
      U: Native speaker ideally {pal level=fluent}
      S: What do you like to talk about?
      U: [interest|baking]
      S: I'll start looking.
      U: Merci!
    - |
      U: find me someone to write letters to
      S: In what language?
      U: [language|Korean], I can get by but im not great {my level=intermediate}
      S: Where should they be?
      U: anywhere {pal city=dontcare}
      S: And where are you?
      U: [my city|Winnipeg]
    - |
      U: Hi, I speak perfect [language|Spanish] and would like to help a total newbie {my level=fluent} {pal level=beginner}
      S: There's someone in [pal city|Oslo] who loves [interest|birdwatching]. A match?
      U: How old are they?
      S: Fifty-two.
      U: Sure, sounds nice {accept}
      S: What name shall I give?
      U: [name|Esteban Ruiz]
    - |
      U: Looking for somebody in [pal city|Nairobi] who's into [interest|stamp collecting], I'm in [my city|Perth]
      S: May I have your name?
      U: [name|Clive]
      S: Does their English matter?
      U: So-so is good enough {pal level=intermediate}
      S: OK.
      U: On second thought look in [pal city|Mombasa], my wife is from there
- domain: wasp nest removal
  slots:
    name: [person, name of the user, who reports the pests]
    pest: [text, kind of bug or animal, what needs removing]
    location: [text, where in the home they are, spot with the problem]
    noticed: [date, when they were first seen, day the problem began]
    appointment: [date, when the exterminator comes, day of the treatment]
    pets: [boolean, whether pets live there, has animals at home]
    method: [spray/trap/relocate, how to deal with them, kind of treatment]
  chats:
    - |
      U: There's been [pest|yellow jackets] in my [location|porch ceiling] since [noticed|Monday], I want them gassed [appointment|tomorrow] {method=spray}
      S: Do you have any pets?
      U: Two labs {pets=yes}
      S: Name, please?
      U: [name|Floyd Gaskins]
      S: Keep the dogs in for four hours after.
      U: will do
    - |
      U: something is scratching in the [location|attic]
      S: Do you know what it is?
      U: pretty sure [pest|squirrels], not rats. dont hurt them just move them somewhere {method=relocate}
      S: When did it start?
      U: [noticed|two weeks ago]
      S: They can come [appointment|Friday]. Good?
      U: yes please {accept}
    - |
      U: Hi my name is [name|Indira Bose], we have [pest|mice]
      S: Where?
      U: [location|pantry]. I saw the first on [noticed|New Year's Eve]
      S: They suggest traps. {method=trap}
      U: Are they safe around toddlers?
      S: Yes, they're enclosed.
      U: Go ahead. We have no cat or dog {accept} {pets=no}
    - |
      U: get someone out [appointment|today] for [pest|carpenter ants] I don't care how they do it {method=dontcare}
      S: They're full today.
      U: this is ridiculous
      S: I'm sorry. Another day?
      U: [appointment|Wednesday] then
      S: Who is it for?
      U: [name|Rick Santangelo]
- domain: baby shower registry
  slots:
    guest: [person, name of the user, who is buying the gift]
    mother: [person, who is expecting, owner of the registry]
    item: [text, gift picked from the list, thing to buy]
    store: [company, shop that holds the registry, where the list is]
    shower date: [date, day of the party, when the shower is]
    due date: [date, when the baby is expected, day of the birth]
    ship to: [me/her, who the parcel goes to, where to send it]
  chats:
    - |
      U: Buy the [item|bottle warmer] off [mother|Talia Rosen]'s list at [store|Tiny Sprout], shower is [shower date|April 12] and she's due [due date|May 20].
      S: Where should it go?
      U: My place, I want to bring it in person {ship to=me}
      S: Your name?
      U: [guest|Meg Sullivan]
      S: Ordered.
      U: thank you!
    - |
      U: coworker is pregnant and i need a gift
      S: What's her name?
      U: [mother|Shanice]
      S: Still unclaimed are a crib sheet for $18 and a stroller for $400.
      U: lol the sheet {item=crib sheet}
      S: When's the party?
      U: no idea but the baby comes [due date|in August]. just mail it to her house {ship to=her}
    - |
      U: This is [guest|Zsofia], my niece [mother|Lili] is registered somewhere
      S: I found her at [store|Nest & Nook]. Is that the one?
      U: That sounds right {accept}
      S: What would you like to give?
      U: Not diapers, everyone does that. The [item|night light]
      S: When do you need it?
      U: We're celebrating on [shower date|the 3rd]
    - |
      U: Has anyone bought the high chair for [mother|Jess] yet
      S: Yes, it's taken.
      U: darn
      S: Something else?
      U: Pick anything from [store|Buybaby Barn] and put [guest|Uncle Ray] on the card, that's me {item=dontcare}
      S: Send it straight to the parents? {ship to=her}
      U: Yep {accept}
- domain: bike tune up
  slots:
    rider: [person, name of the user, who owns the bike]
    mechanic: [person, who works on the bike, the repair person]
    bike: [road/mountain/electric/kids, type of bicycle, what sort of bike]
    problem: [text, what needs fixing, trouble with the bike]
    wheel: [front/back/both, which wheel is affected, end of the bike]
    budget: [money, most the user will spend, price limit]
    deposit: [money, amount paid up front, money already put down]
  chats:
    - |
      U: My ebike has a [problem|flat tire] in the rear, I want [mechanic|Sasha] to do it for no more than [budget|$40] {bike=electric} {wheel=back}
      S: What is your name?
      U: [rider|Tobias Klein]
      S: The shop asks for [deposit|$10] now. OK?
      U: That's fine {accept}
      S: You're booked in.
      U: Danke
    - |
      U: [problem|squealing brakes], its so embarrassing
      S: Which wheel?
      U: the two of them {wheel=both}
      S: What do you ride?
      U: a trail bike with fat knobby tires {bike=mountain}
      S: Any mechanic in particular?
      U: nah {mechanic=dontcare}
    - |
      U: Hi it's [rider|Maya]. I left [deposit|25 pounds] with [mechanic|Old Pete] last week, can you check on it
      S: He found a crack and asks how high you'll go.
      U: [budget|£120] and not a penny more
      S: He says that's enough.
      U: Phew. Have him look at the [problem|slipping chain] as well
      S: I will.
      U: cheers
    - |
      U: My 5 year old's little bicycle has a [problem|bent rim] {bike=kids}
      S: The back one? {wheel=back}
      U: Other one {wheel=front}
      S: Nico and Fran are both in today.
      U: [mechanic|Fran] was great last time
      S: Under what name?
      U: [rider|Omar Siddiqui]
- domain: family tree lookup
  slots:
    name: [person, name of the user, who is asking]
    ancestor: [person, relative to look up, person in the old records]
    birthplace: [city, town the relative was born in, where they came from]
    settled in: [city, town the relative moved to, where they ended up]
    born: [number, year the relative was born, birth year]
    died: [number, year the relative died, year of death]
    side: [mother/father, which side of the family, whose line it is]
  chats:
    - |
      U: Look up my mom's grandpa [ancestor|Giuseppe Tarantino], [born|1881] to [died|1952], he left [birthplace|Bari] for [settled in|Buffalo]. {side=mother}
      S: Could I get your name?
      U: [name|Gina Marsh]
      S: I found a census page. He was a barber.
      U: No way, so am I!
      S: Anything else?
      U: Not today
    - |
      U: i want to find out about my great grandmother
      S: What was she called?
      U: [ancestor|Hattie Mae Coles]
      S: Where did she start out?
      U: [birthplace|Macon], but she raised my dad's dad in [settled in|Detroit] {side=father}
      S: Any dates?
      U: she passed in [died|1967] thats all i know
    - |
      U: Hello I'm [name|Peter Novak] searching for [ancestor|Vaclav Novak]
      S: There's one born in [born|1902] in [birthplace|Brno]. Could that be him?
      U: What was his wife's name?
      S: Ludmila.
      U: Yes that's him! {accept}
      S: Which parent is he related to?
      U: Dad {side=father}
    - |
      U: any records of [ancestor|Shizue Mori] who ended up in [settled in|Fresno]
      S: When was she born?
      U: 1910, no sorry [born|1901]
      S: Nothing for that year.
      U: try without the year, i might have it wrong {born=}
      S: I'll keep digging. Who do I report to?
      U: [name|Alan]
- domain: stand in line for me
  slots:
    client: [person, name of the user, who the spot is held for]
    place: [company, shop with the line, business to wait outside]
    item: [text, what the line is for, thing going on sale]
    arrive: [time, when the waiter joins the line, start of the wait]
    swap: [time, when the user takes over, end of the wait]
    hourly rate: [money, pay for each hour, price per hour]
    tip: [money, extra paid on top, bonus for the waiter]
  chats:
    - |
      U: I need someone to queue at [place|Sole Vault] for the [item|new sneakers] from [arrive|5am], I'll take over at [swap|9:45]. Paying [hourly rate|$20] an hour.
      S: Who should they look out for?
      U: [client|Darnell], red cap
      S: Would you like to add a tip?
      U: Sure [tip|$15] if they're in the first ten
      S: Arranged.
      U: bet
    - |
      U: can you really pay people to stand in line
      S: Yes. What for?
      U: [item|brisket] at [place|Hickory Jack's]
      S: I'd suggest they get there at [arrive|7]. The rate is [hourly rate|$18].
      U: ok to both {accept}
      S: When will you turn up?
      U: [swap|eleven]
    - |
      U: [client|Annika Berg] here, I want a [item|signed cookbook] but can't get away from work until [swap|12:30]
      S: Where is it?
      U: [place|Quill Books]
      S: When should they start?
      U: Whenever they think best {arrive=dontcare}
      S: Fine.
      U: Throw in a [tip|tenner] for their trouble
    - |
      U: Line sitter, [place|GameCave], starting [arrive|midnight], I'll add [tip|$30] on top
      S: What will you pay by the hour?
      U: [hourly rate|12 dollars]
      S: No takers at that price.
      U: ok [hourly rate|$17] per hr but then no bonus {tip=}
      S: Someone accepted. Your name?
      U: [client|Wyatt]
- domain: gym locker change
  slots:
    name: [person, name of the user, who rents the locker]
    gym: [company, club where the locker is, name of the sports center]
    old locker: [code, locker the user has now, number being given up]
    new locker: [code, locker the user wants, number to move to]
    reason: [text, why they want to move, cause of the change]
    lock: [key/combination, how the locker opens, type of lock]
  chats:
    - |
      U: Ask [gym|Ironworks Fitness] to move me from locker [old locker|B12] to [new locker|A3] because of a [reason|terrible smell]. I'm [name|Paolo Ricci].
      S: Key or dial?
      U: I lose keys so give me the one with numbers {lock=combination}
      S: It's done.
      U: Is there a fee?
      S: No.
      U: even better
    - |
      U: i hate my locker
      S: What's wrong with it?
      U: [reason|too high to reach]
      S: Which one do you have?
      U: [old locker|214]
      S: [new locker|108] is on the bottom row. Take it?
      U: yes!! {accept}
    - |
      U: Hello, I would like [new locker|W-40] at the [gym|Eastside YMCA], I heard it's free
      S: Your name?
      U: [name|Halima]
      S: You're in [old locker|W-7] now, correct?
      U: No I gave that up, currently [old locker|W-19]
      S: Thanks. It opens with a key. Is that OK? {lock=key}
      U: That's okay {accept}
    - |
      U: [reason|door won't shut] on number [old locker|55], get me another one, any one {new locker=dontcare}
      S: Which club?
      U: [gym|Pulse]
      S: And you are?
      U: [name|Big Tony]
      S: They'll text you.
      U: k
- domain: snow shoveling
  slots:
    name: [person, name of the user, who is paying]
    resident: [person, who lives at the house, person being helped]
    address: [text, house to be cleared, where to shovel]
    area: [driveway/sidewalk/roof, which part to clear, what gets shoveled]
    done by: [time, when it must be finished, deadline for the job]
    salt: [boolean, whether to spread salt, put down ice melt]
  chats:
    - |
      U: My name is [name|Todd Engstrom], please get my mother [resident|Arlys]'s driveway dug out by [done by|8 am], she's at [address|16 Birchwood Dr] {area=driveway}
      S: Should they salt it?
      U: Yes she's already broken one hip {salt=yes}
      S: It's arranged.
      U: Bill me not her
      S: Of course.
      U: Thanks
    - |
      U: city is gonna fine me if the walkway out front isnt cleared {area=sidewalk}
      S: Where is it?
      U: [address|502 N 9th]
      S: They can finish by [done by|noon] and put down salt. {salt=yes}
      U: time works, no salt it burns my dogs paws {accept} {salt=no}
      S: Name?
      U: [name|Keisha]
    - |
      U: I want to do something nice for the old man across the street
      S: What's his name?
      U: Mr [resident|Yamamoto]
      S: What needs clearing?
      U: There's two feet piled on top of his house {area=roof}
      S: By when?
      U: Doesn't really matter {done by=dontcare}
      S: And yours?
      U: My name? [name|Elsa Contreras]
    - |
      U: shovel [address|88 Lakeview] before [done by|six thirty] so [resident|Dominic] can get his car out of the drive {area=driveway}
      S: That's $35.
      U: was 25 last year
      S: Prices went up.
      U: whatever
      S: Who is paying?
      U: me, [name|Fran DeLuca]
