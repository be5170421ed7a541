- domain: surprise party decoy
  slots:
    planner: [person, name of the user, who is organizing it]
    honoree: [person, who is being surprised, the guest of honor]
    decoy: [person, who keeps them busy, friend doing the distracting]
    cover story: [text, the fake excuse, what they are told is happening]
    guests arrive: [time, when everyone else gets there, time to be hidden]
    reveal: [time, when the surprise happens, time the honoree walks in]
  chats:
    - |
      U: I'm planning a surprise for [honoree|Nadine]. [decoy|Theo] will take her [cover story|shoe shopping], everyone shows up at [guests arrive|6] and she walks in at [reveal|6:45].
      S: Who should the invitations come from?
      U: Me, [planner|Carmen Iglesias]
      S: They've gone out.
      U: You didn't send her one right??
      S: No, I didn't.
      U: whew
    - |
      U: need to get my dad out of the house for his party
      S: What's his name?
      U: [honoree|Lou]
      S: We could say it's a [cover story|golf lesson].
      U: he'd totally buy that {accept}
      S: Who will go with him?
      U: uncle [decoy|Sal], he can bring him back at [reveal|five]
    - |
      U: Hi it's [planner|Wei Ling], tell the guests to be in place by [guests arrive|7:15 pm]
      S: Who is the party for?
      U: [honoree|Jonas Falk]
      S: Is [decoy|Erik] still distracting him?
      U: No Erik can't keep a secret, it's [decoy|Petra] now
      S: What will she tell him?
      U: She can make up anything {cover story=dontcare}
    - |
      U: we're telling [honoree|Abby] it's a [cover story|PTA meeting] and yelling surprise at [reveal|8]
      S: When should people come?
      U: half an hour before, so [guests arrive|7:30]
      S: Your name?
      U: [planner|Rob]
      S: All set.
      U: she found out. drop the fake story, the rest stays {cover story=}
- domain: phone screen fix
  slots:
    customer: [person, name of the user, who brings the phone in]
    device: [text, which phone is broken, model of the phone]
    damage: [text, what happened to it, what is broken]
    parts: [original/generic, quality of the new parts, type of replacement part]
    loaner: [boolean, whether a spare phone is lent, wants a temporary phone]
    broken number: [phone, number of the damaged phone, line that is out]
    contact: [phone, number to call when ready, a phone that works]
  chats:
    - |
      U: Dropped my [device|Pixel 7] and now it has a [damage|shattered screen]. Don't call [broken number|555-0119] since that's the dead one, use [contact|555-0164].
      S: Your name, please?
      U: [customer|Aaron Teague]
      S: Factory parts or aftermarket?
      U: The knockoff is fine {parts=generic}
      S: It'll be two hours.
      U: Not bad
    - |
      U: my phone went in the toilet
      S: What kind is it?
      U: [device|iphone 12 mini]
      S: Do you need one to borrow?
      U: omg yes {loaner=yes}
      S: How can the shop reach you?
      U: my moms landline [contact|(615) 555-0133]
    - |
      U: Hello, [customer|Gudrun] here, I have a [damage|loose charging port] and only want genuine components {parts=original}
      S: Is it the [device|Galaxy S21] on [broken number|0151 555 0190]?
      U: Yes that one {accept}
      S: They can lend you a handset. {loaner=yes}
      U: I'll enjoy the peace and quiet thanks {loaner=no}
      S: Very well.
      U: Will I lose my photos?
    - |
      U: how much to fix a [damage|swollen battery]
      S: $49 with generic parts, $89 with original.
      U: the pricier one, don't want it exploding {parts=original}
      S: Who is it for?
      U: [customer|Tyrell Banks]
      S: What's that phone's number?
      U: [broken number|404-555-0158]
- domain: beekeeping club mentor
  slots:
    name: [person, name of the user, the new member]
    mentor: [person, who will teach the user, the experienced keeper]
    hives now: [number, hives the user has today, current number of colonies]
    hives wanted: [number, hives the user hopes to have, target number of colonies]
    question: [text, what the user needs help with, topic to learn]
    suit: [boolean, whether the user owns a suit, has protective gear]
    membership: [single/family/student, type of club membership, which plan to join]
  chats:
    - |
      U: I'm [name|Orla Keane], I have [hives now|2] hives and want to get to [hives wanted|6]. Sign me up at the student rate and ask if [mentor|Bert] can teach me [question|queen rearing]. {membership=student}
      S: Do you have your own gear?
      U: Veil gloves and all {suit=yes}
      S: Bert says yes.
      U: Brilliant
      S: Anything else?
      U: When's the next meeting?
    - |
      U: my bees keep leaving
      S: The club can help with [question|swarm control]. Is that what you need?
      U: i guess thats what its called yeah {accept}
      S: How many colonies are left?
      U: [hives now|one], started with 4
      S: Your name?
      U: [name|Hector]
    - |
      U: Me, my wife and the kids all want to join the bee club {membership=family}
      S: How many hives are you planning?
      U: Maybe [hives wanted|three] eventually
      S: Ingrid Sato and Paul Devlin are taking learners.
      U: Whichever has more time {mentor=dontcare}
      S: Do you have suits?
      U: We'd have to borrow {suit=no}
    - |
      U: Could [mentor|Zanele Dube] show me [question|honey extraction]?
      S: Who's asking?
      U: [name|Martin Greaves]
      S: You'd need to join. Individual is $30. {membership=single}
      U: Is that per year?
      S: Yes.
      U: Go on then {accept}
- domain: return a borrowed thing
  slots:
    borrower: [person, name of the user, who has the item now]
    lender: [person, who the item belongs to, person getting it back]
    item: [text, the thing that was borrowed, what to give back]
    borrowed on: [date, when the user took it, start of the loan]
    return on: [date, when it goes back, end of the loan]
    thank you: [text, small gift to go with it, token of thanks]
    damaged: [boolean, whether it got broken, item is harmed]
  chats:
    - |
      U: I've had [lender|Ned]'s [item|hedge trimmer] since [borrowed on|last April], please run it over [return on|tomorrow] with a [thank you|six pack].
      S: Is it still in good shape?
      U: Works like new {damaged=no}
      S: Who shall I say it's from?
      U: [borrower|Howie]
      S: Will do.
      U: Tell him sorry it took so long
    - |
      U: so i kind of cracked my friends [item|fondue pot] {damaged=yes}
      S: Whose is it?
      U: [lender|Marit Solberg]
      S: Shall I take some [thank you|chocolates] along?
      U: shes on a diet. a [thank you|candle]
      S: When should I go?
      U: [return on|sunday]
    - |
      U: This is [borrower|Ifeoma], a [item|ladder] needs to go home to its owner
      S: When did you get it?
      U: [borrowed on|Thanksgiving]
      S: Your notes say it's from [lender|Carl Jansen].
      U: Yes that's right {accept}
      S: Which day suits?
      U: Whenever you're passing {return on=dontcare}
    - |
      U: give [lender|Priscilla] her [item|karaoke machine] back on [return on|the 2nd] with a [thank you|bottle of wine]
      S: She's away that day.
      U: [return on|the 4th] then
      S: She mentioned she's stopped drinking.
      U: oh no gift then {thank you=}
      S: And your name?
      U: [borrower|Jules]
- domain: stuffed toy hospital
  slots:
    parent: [person, name of the user, adult sending the toy]
    child: [person, kid who owns the toy, whose toy it is]
    toy: [text, kind of stuffed animal, what the toy is]
    toy name: [text, what the toy is called, the toy's own name]
    injury: [text, what needs mending, damage to the toy]
    wash: [boolean, whether to clean it too, give it a bath]
    speed: [regular/express, how fast the repair is, service level]
  chats:
    - |
      U: My son [child|Milo]'s [toy|teddy bear], [toy name|Captain Fluff], has a [injury|torn ear] and he won't sleep without it so as fast as possible please {speed=express}
      S: Should they clean it as well?
      U: NO he likes the smell {wash=no}
      S: Your name?
      U: [parent|Hannah Brecht]
      S: It'll be back Thursday.
      U: We'll survive somehow
    - |
      U: is there a place that fixes stuffed animals
      S: Yes. What have you got?
      U: a [toy|plush giraffe] with a [injury|missing eye]
      S: Does the patient have a name?
      U: lol yes [toy name|Gerald]
      S: Standard service with a bath is $30. {speed=regular} {wash=yes}
      U: deal {accept}
    - |
      U: I am [parent|Mehmet Aydin], my daughter's [toy|rag doll] was attacked by the dog
      S: What's the damage?
      U: [injury|stuffing coming out]
      S: What's your daughter's name?
      U: [child|Elif]. The doll is [toy name|Pamuk]
      S: Is it urgent?
      U: Normal is ok {speed=regular}
    - |
      U: [toy name|Bunbun] needs a good scrub and a [injury|split seam] sewn {wash=yes}
      S: Who does Bunbun belong to?
      U: my niece [child|Aria]
      S: Regular or express?
      U: how much more is express
      S: $15.
      U: eh either one {speed=dontcare}
- domain: fun run entry
  slots:
    first name: [person, given name of the runner, the user's first name]
    surname: [person, family name of the runner, the user's last name]
    emergency contact: [person, who to call if hurt, next of kin]
    race: [text, name of the event, which run to enter]
    distance: [1k/5k/10k, how far the user will run, length of the course]
    shirt: [small/medium/large, size of the free shirt, tee size]
    stroller: [boolean, whether they push a stroller, running with a buggy]
  chats:
    - |
      U: Register [first name|Paula] [surname|Nakamura] for the [race|Turkey Trot] 5k, medium shirt, and if I collapse call [emergency contact|Greg Nakamura]. {distance=5k} {shirt=medium}
      S: Will you have a stroller?
      U: No the kids are staying home {stroller=no}
      S: You're bib 412.
      U: Is it hilly?
      S: Mostly flat.
      U: thank goodness
    - |
      U: i got talked into the [race|Zombie Dash]
      S: Which distance?
      U: shortest they have {distance=1k}
      S: Last name?
      U: [surname|O'Rourke]
      S: And first?
      U: [first name|Finn]
    - |
      U: Hi I'm [first name|Adaora] and I'll be pushing my twins the full ten kilometers {stroller=yes} {distance=10k}
      S: In which event?
      U: [race|Bridges Run]
      S: Who should they phone if needed?
      U: My sister [emergency contact|Chioma]
      S: Only large shirts are left. Is that OK? {shirt=large}
      U: I'll sleep in it, sure {accept}
    - |
      U: What runs are on in May
      S: The Color Splash and the Donut Mile Challenge.
      U: The one with food obviously {race=Donut Mile Challenge}
      S: May I have your full name?
      U: [surname|Vandenberg], [first name|Kurt]
      S: Shirt size?
      U: Don't care, I never wear them {shirt=dontcare}
- domain: holiday lights hanging
  slots:
    name: [person, name of the user, who owns the house]
    put up: [date, day the lights go on, installation date]
    take down: [date, day the lights come off, removal date]
    on at: [time, when they switch on each night, timer start]
    off at: [time, when they switch off each night, timer stop]
    colors: [white/multicolor/blue, color of the bulbs, look of the lights]
    extra: [text, added yard decoration, special piece to include]
  chats:
    - |
      U: Hang plain white lights on [put up|Nov 28] and remove them [take down|Jan 6], timer from [on at|5 pm] to [off at|11 pm]. {colors=white}
      S: Anything for the yard?
      U: The [extra|wire reindeer] from the shed
      S: Your name?
      U: [name|Sheila Dombrowski]
      S: Booked.
      U: Thanks so much
    - |
      U: i need to outdo my neighbor Gary this year
      S: How about a [extra|twelve foot snowman] and every color? {colors=multicolor}
      U: YES {accept}
      S: When should they come?
      U: his go up on the 1st so [put up|november 30]
      S: When should it go dark each night?
      U: [off at|2am]
    - |
      U: Hello this is [name|David Perlman], I'd like blue for Hanukkah {colors=blue}
      S: They'd install on [put up|December 10] and clear up on [take down|December 20].
      U: First date's good but leave them until [take down|the 27th] {accept}
      S: What time should they light up?
      U: [on at|4:30]
      S: Done.
      U: Do they use a lot of power?
    - |
      U: my lights are still up from last year, get them off the roof [take down|this weekend]
      S: Who am I speaking to?
      U: [name|Randy]
      S: Would you like new ones hung later?
      U: yeah [put up|dec 1], wife picks the color and she says she doesnt mind which {colors=dontcare}
      S: Any ornaments?
      U: nothing inflatable
- domain: dream meaning lookup
  slots:
    dreamer: [person, name of the user, who had the dream]
    appeared: [person, who showed up in the dream, person dreamed about]
    symbol: [text, main thing in the dream, image to look up]
    setting: [text, where the dream took place, scene of the dream]
    mood: [happy/scared/confused/sad, how the dream felt, feeling on waking]
    recurring: [boolean, whether it keeps coming back, has happened before]
  chats:
    - |
      U: Last night I dreamed of [symbol|teeth falling out] in a [setting|supermarket] and my old teacher Mrs [appeared|Pratt] was there, I woke up terrified {mood=scared}
      S: Has it happened before?
      U: Every few weeks {recurring=yes}
      S: The books say it's about stress.
      U: Figures
      S: Whose journal shall I add it to?
      U: [dreamer|Joyce Allard]
    - |
      U: what does it mean if you dream about a [symbol|talking goose]
      S: Where were you in the dream?
      U: on a [setting|ferris wheel]
      S: How did you feel?
      U: mostly like what on earth is going on {mood=confused}
      S: Was anybody with you?
      U: just my ex [appeared|Brandon]
    - |
      U: My name is [dreamer|Nasrin]. I saw [appeared|Reza], my late brother, for the first time ever and cried all morning {recurring=no} {mood=sad}
      S: I'm sorry. What stood out?
      U: He was holding a [symbol|pomegranate]
      S: It often stands for renewal.
      U: That is comforting, thank you
      S: Anything else?
      U: No
    - |
      U: had the best dream, woke up grinning {mood=happy}
      S: What was it about?
      U: [symbol|flying] over my [setting|old school]
      S: Is this [dreamer|Kai]?
      U: no its his brother [dreamer|Noa] on his laptop
      S: Flying means freedom.
      U: sweet
- domain: pool opening
  slots:
    owner: [person, name of the user, whose pool it is]
    old company: [company, firm that did it before, the previous pool service]
    new company: [company, firm the user is switching to, the next pool service]
    pool: [above ground/in ground/hot tub, kind of pool, what needs servicing]
    trouble: [text, what is wrong with the water, problem to solve]
    gate code: [code, code to get into the yard, number for the gate]
    visit: [date, day they should come, date of service]
  chats:
    - |
      U: I'm done with [old company|AquaPros], get [new company|Blue Lagoon Care] to open my inground pool on [visit|May 15]. {pool=in ground}
      S: How do they get in?
      U: Keypad, [gate code|4471#]
      S: Your name?
      U: [owner|Stuart Feld]
      S: They've confirmed.
      U: Hope they're better
    - |
      U: jacuzzi has [trouble|green foam] in it {pool=hot tub}
      S: Who looked after it until now?
      U: [old company|Spa Doctor] but they went out of business
      S: [new company|Crystal Clear] can come [visit|Thursday].
      U: are they licensed
      S: Yes.
      U: book em {accept}
    - |
      U: Hi, [owner|Marisela Duarte], we have [trouble|frogs in the filter], any company is fine {new company=dontcare}
      S: What sort of pool?
      U: The round kind that sits on top of the lawn {pool=above ground}
      S: Is the gate still [gate code|1990]?
      U: We changed it to [gate code|2580]
      S: When?
      U: They can come [visit|Monday] morning
    - |
      U: Switch me to [new company|SplashTech] from [old company|Pool Pals]
      S: Is anything wrong at the moment?
      U: [trouble|cloudy water]
      S: They charge double what you pay now.
      U: Oh. Never mind SplashTech then {new company=}
      S: OK. For my notes, who is this?
      U: [owner|Ike]
- domain: thank you cards
  slots:
    sender: [person, name of the user, who signs the card]
    recipient: [person, who is being thanked, person getting the card]
    gift: [text, what the user was given, thing to say thanks for]
    event: [text, occasion it was given at, what was celebrated]
    tone: [funny/formal/heartfelt, style of the wording, how it should sound]
    handwritten: [boolean, whether it is written by hand, pen instead of print]
  chats:
    - |
      U: Write a thank you card to [recipient|Vivian Cho] for the [gift|waffle iron] she gave us at our [event|housewarming], make her laugh {tone=funny}
      S: How shall I sign it?
      U: [sender|Nate]
      S: Printed or in pen?
      U: Real ink please {handwritten=yes}
      S: It'll go out today.
      U: Only 3 months late
    - |
      U: my mom says I have to thank my great uncle
      S: What's his name?
      U: [recipient|Mortimer]
      S: What did he give you?
      U: a [gift|savings bond] for [event|graduation]
      S: I'd keep it formal. All right? {tone=formal}
      U: yeah hes like that {accept}
    - |
      U: I'm [sender|Luz Herrera] and I want something really from the heart for [recipient|Tomoko] {tone=heartfelt}
      S: What is it for?
      U: The [gift|handmade quilt]
      S: Handwriting is $4 more.
      U: Typed is fine {handwritten=no}
      S: OK.
      U: Mention it was for my [event|fiftieth birthday]
    - |
      U: card for Jim re the [gift|golf balls], no wait Jim gave the scotch, the balls were [recipient|Alec]
      S: What style?
      U: whatever {tone=dontcare}
      S: And it's from?
      U: [sender|Bill Sutter]
      S: Would you like to read it first?
      U: nah I trust you
- domain: chicken sitting
  slots:
    keeper: [person, name of the user, who owns the flock]
    hens: [number, how many hens there are, count of female birds]
    roosters: [number, how many roosters there are, count of male birds]
    let out: [time, when to open the coop, morning release time]
    shut in: [time, when to close the coop, evening lock up time]
    feed: [text, what the birds eat, food to give them]
    keep eggs: [boolean, whether the sitter keeps the eggs, eggs go to the helper]
  chats:
    - |
      U: I need someone for my [hens|9] hens and [roosters|1] rooster, open up at [let out|7] and lock them up at [shut in|8:30 pm], they can have the eggs {keep eggs=yes}
      S: What do they eat?
      U: [feed|layer pellets]
      S: Your name?
      U: [keeper|Maeve Tolliver]
      S: I've found someone.
      U: Warn them he bites
    - |
      U: going away, who watches chickens
      S: I can find someone. How many?
      U: [hens|five] girls
      S: When do they go to bed?
      U: must be in by [shut in|six], we have foxes
      S: May the sitter take the eggs?
      U: no i sell those {keep eggs=no}
    - |
      U: [keeper|Juan Pablo] here, same chicken arrangement as last time
      S: That was [hens|12] hens, out at [let out|6:30], fed [feed|cracked corn].
      U: All the same except we're down to [hens|ten] hens {accept}
      S: Any males?
      U: [roosters|Two], they were supposed to be hens
      S: Got it.
      U: Gracias
    - |
      U: Can a sitter just toss them [feed|kitchen scraps] and open the hatch
      S: Yes. How early?
      U: They're not fussy, any time {let out=dontcare}
      S: It's $12 a day.
      U: That's more than the chickens cost
      S: Do you want to go ahead?
      U: Yes, under [keeper|Prudence Oyelowo]
- domain: old tapes to digital
  slots:
    name: [person, name of the user, who owns the tapes]
    source: [vhs/cassette/slides/dvd, what the user has now, format to copy from]
    output: [usb/dvd/cloud, what the user gets back, format to copy to]
    count: [number, how many originals there are, items to convert]
    copies: [number, how many sets to make, duplicates for the family]
    label: [text, title to put on it, name of the collection]
  chats:
    - |
      U: I have [count|14] VHS tapes I want put on a thumb drive, [copies|3] sets so my sisters each get one {source=vhs} {output=usb}
      S: What should they be titled?
      U: [label|Christmas at Nana's]
      S: And your name?
      U: [name|Bridget Malone]
      S: It takes two weeks.
      U: No problem
    - |
      U: found a box of my dads old projector slides {source=slides}
      S: How many?
      U: about [count|300]
      S: How would you like them back?
      U: just a link online {output=cloud}
      S: I'll call it [label|Dad's Photos].
      U: make it [label|Peru 1974]
    - |
      U: Hello my name is [name|Anatoly], my mother can only work a disc player so I need the audio tapes moved onto DVD {source=cassette} {output=dvd}
      S: Is [copies|one] set enough?
      U: Yes {accept}
      S: How many tapes?
      U: [count|Six], one may be blank
      S: Thank you.
      U: Do I get the tapes back?
    - |
      U: my wedding is on a dvd and nothing plays those anymore {source=dvd}
      S: What should I move it to?
      U: anything from this century {output=dontcare}
      S: Who's it for?
      U: [name|Shauna Reddy]
      S: Anything else?
      U: yeah make [copies|two] of them and write [label|Our Big Day] on it
- domain: neighbor noise note
  slots:
    name: [person, name of the user, who is being kept awake]
    neighbor: [person, who is making the noise, person next door]
    noise: [text, what the sound is, the disturbance]
    my unit: [code, the user's door number, where the user lives]
    their unit: [code, the neighbor's door number, where the noise comes from]
    starts: [time, when the noise begins, time it kicks off]
    stops: [time, when the noise ends, time it goes quiet]
  chats:
    - |
      U: I'm [name|Gil Navarro] in [my unit|4B] and I want to complain to the building about [neighbor|Trevor] in [their unit|5B] and his [noise|tap dancing].
      S: When does it happen?
      U: [starts|11 pm] till about [stops|1]
      S: I've filed it.
      U: Will he know it was me?
      S: No.
      U: Good
    - |
      U: somebody has a [noise|screaming parrot] and i cant take it
      S: Where is it coming from?
      U: [their unit|212]
      S: And where are you?
      U: right across, [my unit|209]
      S: When does it begin?
      U: [starts|5:30] in the morning!!
    - |
      U: Please report [noise|drum practice] again
      S: Same as before, [neighbor|Ana Petrov] in [their unit|7]?
      U: She moved out, it's the new guy [neighbor|Colby], same door {accept}
      S: How late does it go?
      U: Past [stops|midnight]
      S: Your name?
      U: [name|Esther Blum]
    - |
      U: what are the quiet hours here
      S: 10 pm to 7 am.
      U: ok then [their unit|C3] is breaking them with [noise|vacuuming]
      S: Who shall I say is reporting?
      U: [name|Dom], apartment [my unit|C1]
      S: I'll send it now.
      U: hold on she just brought me cookies. withdraw it all {their unit=} {noise=} {name=} {my unit=}
- domain: prize pumpkin entry
  slots:
    grower: [person, name of the user, who grew the vegetable]
    crop: [text, vegetable being entered, what was grown]
    fair: [text, show to enter, name of the fair]
    town: [city, town the fair is held in, where the show is]
    weight: [number, pounds it weighs this year, current weight]
    last year: [number, pounds of the previous entry, earlier best weight]
    forklift: [boolean, whether lifting help is needed, needs a forklift]
  chats:
    - |
      U: Enter my [weight|612] pound [crop|pumpkin] in the [fair|Harvest Jubilee] over in [town|Circleville], beats my [last year|540] from last fall.
      S: Will you need help unloading?
      U: Unless you know somebody real strong, yes {forklift=yes}
      S: Name?
      U: [grower|Virgil Stump]
      S: You're entered.
      U: Much obliged
    - |
      U: i grew a huge [crop|zucchini] by accident
      S: How heavy?
      U: [weight|19] lbs on the bathroom scale
      S: The [fair|Tri-County Show] in [town|Elkhart] takes entries. Want in?
      U: haha sure. i can carry it myself {accept} {forklift=no}
      S: Who's the grower?
      U: [grower|Mindy]
    - |
      U: This is [grower|Alun Price], I'm showing [crop|leeks] again, any show near [town|Cardiff] will do {fair=dontcare}
      S: What did you manage last time?
      U: [last year|Eleven] pounds
      S: The winner that year had fourteen.
      U: Don't remind me
      S: And now?
      U: This one's [weight|15]
    - |
      U: Is it too late for the [fair|Autumn Expo]? I want to enter
      S: No. What have you grown?
      U: Not a pumpkin this time, a [crop|watermelon]
      S: Weight?
      U: 130, sorry that's with the cart, [weight|104]
      S: Your name, please?
      U: [grower|Josefina Paz]
