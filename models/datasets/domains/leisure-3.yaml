- domain: board game library
  about: a lending service that recommends board games
  slots:
    base game:
      describe: [main game, the standalone box to be borrowed]
      fill: [Harbour Barons, Moth, Kingdoms of Clay, tiny railways, Who Stole the Moon, Spice Road, Dungeon Janitors]
      ask: ["Which game?", "What's the core box?"]
      tell: ["we want to play {}", "lend me {}", "the core box of {}"]
    expansion:
      describe: [add-on, the extra pack that extends the main box]
      fill: [Storms and Smugglers, The Frozen North, night shift, Rise of the Guilds, More Goblins, Tides, Queen's Gambit Pack]
      ask: ["Which add-on?", "Any expansion with it?"]
      tell: ["throw in the {} add-on", "with the extra cards from {}", "extend it with {}"]
    fewest players:
      describe: [minimum players, the smallest group it has to work with]
      fill: "number:2-4"
      ask: ["Smallest group you'll have?", "It should work with as few as?"]
      tell: ["sometimes it's only {} of us", "must play down to {}", "{} players minimum"]
    most players:
      describe: [maximum players, the largest group it has to seat]
      fill: "number:4-10"
      ask: ["Biggest group?", "Up to how many players?"]
      tell: ["up to {} people", "{} if everyone shows", "a full table for us is {}"]
    weight:
      describe: [complexity, how much there is to learn in the rules]
      values: {light: [light, casual, simple], medium: [medium, midweight], heavy: [heavy, brain-burning, complex]}
      ask: ["Light, medium or heavy?", "How involved should it be?"]
      tell: ["we like {} games", "{} rules", "something on the {} side"]
    coop:
      describe: [cooperative, whether everyone plays on the same team]
      true: ["we want to win or lose together", "co-op only, we fight otherwise"]
      false: ["I want to crush my friends", "competitive please"]
      ask: ["Should it be cooperative?", "All on one team?"]
  messages:
    - "{base game} plus {expansion}"
    - "is the {expansion} pack for {base game} in? want both"
    - "{weight}, {fewest players}-{most players} players"
    - "We're {most players} on a good night and {fewest players} on a bad one."
    - "{@first name} taught us {base game}, we'd like it for up to {most players}"
    - "away for {@duration}, need something {weight} that works with just {fewest players}"
  offers: ["How about {base game} with the {expansion} add-on?", "Shall I stick to {weight} games?"]
  idle: ["my uncle flips the table", "no idea how many players yet", "we were up till {@time} last game night", "are the cards sleeved"]
  notices: ["Boxes are due back after {@duration}.", "We count every piece on return."]
  reasons:
    borrow: {describe: wants a game, says: ["need something for game night", "what should we play", "like to rent a board game"]}
    rules: {describe: has a rules question, says: ["settle an argument about scoring", "rulebook makes no sense", "who wins a tie"]}
    lost piece: {describe: mislaid a component, says: ["hoovered up a meeple", "we lost a die", "a card's gone missing at ours"]}
    find group: {describe: wants people to play with, says: ["nobody to play with", "are there meetups", "looking for a gaming group"]}

- domain: bike hire
  about: one-way bicycle hire for touring
  slots:
    pu_loc:
      describe: [pickup station, where the rider gets the bike]
      fill: [Canal Basin, Central Station Arches, spoke and wheel, Abbey Gate, Pier 3, Old Customs House Yard, Linden Park]
      ask: ["Where will you collect it?", "Which station do you start at?"]
      tell: ["I'll grab it at {}", "riding off from {}", "have it ready at {}"]
    do_loc:
      describe: [drop-off station, where the bike is handed back]
      fill: [Pier 3, Lighthouse Cafe, Abbey Gate, south beach hut, Canal Basin, Windmill Lane Depot, University]
      ask: ["Where will you return it?", "Where does the ride end?"]
      tell: ["I'd leave it at {}", "giving it back at {}", "ditching it at {} after"]
    pu_time:
      describe: [pickup time, when the hire begins]
      fill: time
      ask: ["When will you collect?", "What time do you set off?"]
      tell: ["I'll come for it at {}", "pedalling by {}", "need it from {}"]
    do_time:
      describe: [return time, when the hire is over]
      fill: time
      ask: ["When will you bring it back?", "Until what time?"]
      tell: ["back by {}", "keeping it until {}", "you'll have it again at {}"]
    bike_type:
      describe: [kind of bike, which sort of cycle to reserve]
      values: {city: [city bike, town bike], electric: [e-bike, electric bike, pedelec], tandem: [tandem, two-seater]}
      ask: ["City, electric or tandem?", "What would you like to ride?"]
      tell: ["one {}", "I want the {}", "give me your best {}"]
    helmet:
      describe: [helmet included, whether they need head protection supplied]
      true: ["add a helmet", "need something for my head"]
      false: ["got my own lid", "no helmet thanks"]
      ask: ["Need a helmet?", "Shall I include a helmet?"]
  messages:
    - "{bike_type} from {pu_loc}, ending {do_loc}"
    - "can i return at {do_loc} if i take it at {pu_loc}? thats my plan"
    - "out at {pu_time}, back at {do_time}"
    - "I'd hand it in at {do_time} at {do_loc}, having started at {pu_time}"
    - "boat docks {@time} so say {pu_time} to collect at {pu_loc}"
    - "visiting from {@country}, one {bike_type} until {do_time} please"
  offers: ["{pu_loc} has one {bike_type} ready at {pu_time}. Reserve it?", "You could leave it at {do_loc} for {@money} extra. OK?"]
  idle: ["is it hilly", "not sure where we'll drop off", "haven't cycled in {@duration}", "hope the saddle's soft"]
  notices: ["We hold a deposit of {@money}.", "Locks and lights come as standard."]
  reasons:
    hire: {describe: wants a bicycle, says: ["can I rent a bike", "want to cycle the coast", "need two wheels"]}
    breakdown: {describe: the bike has failed, says: ["flat tyre, middle of nowhere", "chain snapped", "brakes aren't working"]}
    stolen: {describe: the bike was taken, says: ["came out and it was gone", "someone cut the lock", "bike's been nicked"]}
    overcharge: {describe: disputes the bill, says: ["charged a late fee for no reason", "bill is too high", "you billed me twice"]}

- domain: vinyl records
  about: a second-hand record shop's search
  slots:
    Album:
      describe: [record title, what the LP is called]
      fill: [Low Tide Radio, Songs for Empty Rooms, II, velvet static, Live at the Ice House, Honey and Rust, Nothing Much Happens Here]
      ask: ["Which album?", "What's the LP called?"]
      tell: ["hunting for the LP {}", "got a copy of {}?", "the sleeve says {}"]
    Band:
      describe: [recording act, the group that performs on it]
      fill: [The Tin Herons, Mono Lisa, Dust Parade, glass badgers, Juniper and the Wolves, KVLT 9, Slow Sunday]
      ask: ["Who's it by?", "Which act?"]
      tell: ["anything by {}", "I'm a huge {} fan", "{} recorded it"]
    Pressed After:
      describe: [earliest pressing year, how old the copy may be at most]
      fill: "number:1960-1989"
      ask: ["Earliest pressing year?", "From which year?"]
      tell: ["pressed {} or later", "no copies predating {}", "from {} on"]
    Pressed Before:
      describe: [latest pressing year, the cut-off for newer reissues]
      fill: "number:1975-2015"
      ask: ["Latest pressing year?", "Up to which year?"]
      tell: ["no reissues after {}", "made by {} at the latest", "{} is my cutoff for new ones"]
    Condition:
      describe: [grading, how worn the disc may be]
      values: {mint: [mint, like new, unplayed], very good: [very good, VG], fair: [fair, well worn]}
      ask: ["What condition?", "Mint, very good or fair?"]
      tell: ["{} copy", "I'd take it {}", "graded {}"]
    Signed:
      describe: [autographed, whether the cover must carry the musicians' signatures]
      true: ["has to be autographed", "signed copies only"]
      false: ["don't need an autograph", "unsigned is fine"]
      ask: ["Must it be signed?", "Only autographed copies?"]
  messages:
    - "{Album} by {Band}, {Condition}"
    - "so {Band} put out this thing {Album} and I need it"
    - "pressing between {Pressed After} and {Pressed Before}"
    - "Nothing newer than {Pressed Before} or older than {Pressed After} for {Album}."
    - "saw {Band} in {@city} in {@number:1980-2005}, want anything of theirs {Condition}"
    - "dad wore out his copy of {Album}, I'd like one pressed no later than {Pressed Before}"
  offers: ["Just in, {Album} by {Band}, {@money}. Want it?", "Would a {Condition} copy do?"]
  idle: ["vinyl just sounds warmer", "how do you grade condition", "my turntable cost {@money}", "band name escapes me"]
  notices: ["Every record is cleaned before posting.", "Our next fair is {@date}."]
  reasons:
    find record: {describe: wants to buy an LP, says: ["trying to track down a record", "crate digging from my sofa", "filling a gap in my collection"]}
    sell: {describe: has records to sell, says: ["inherited boxes of LPs", "do you buy collections", "what would you give me for mine"]}
    warped: {describe: a record plays badly, says: ["it skips on side two", "came bent like a bowl", "nothing but crackle"]}
    wishlist: {describe: wants stock notifications, says: ["tell me when one comes in", "can you keep an eye out", "set up a want list"]}

- domain: music lessons
  about: matching pupils with music teachers
  slots:
    pupil:
      describe: [learner's name, who will be taking the lessons]
      fill: person
      ask: ["Who will be learning?", "Pupil's name?"]
      tell: ["lessons are for {}", "{} wants to learn", "enrolling my son {}"]
    teacher:
      describe: [tutor's name, who should give the lessons]
      fill: person
      ask: ["Any teacher in mind?", "Who should teach?"]
      tell: ["taught by {} ideally", "does {} have space for pupils", "we'd like to study under {}"]
    new_instrument:
      describe: [instrument to learn, what the lessons will be on]
      fill: [cello, bass guitar, Piano, tenor sax, drums, five string banjo, French horn]
      ask: ["Which instrument are the lessons for?", "What do they want to learn?"]
      tell: ["{} lessons", "keen to take up {}", "starting on {} from scratch"]
    known_instrument:
      describe: [instrument already played, what the learner has experience on]
      fill: [recorder, Piano, ukulele, violin, drums, classical guitar, B flat clarinet]
      ask: ["What do they play already?", "Any instrument so far?"]
      tell: ["already plays {}", "has grade 3 on {}", "did years of {} at school"]
    setting:
      describe: [lesson location, where the teaching happens]
      values: {home: [at home, at our place], studio: [at the studio, at the teacher's], video: [by video, online]}
      ask: ["Home, studio or video?", "Where should lessons be?"]
      tell: ["lessons {}", "we'd do it {}", "{} works best"]
    exams:
      describe: [exam track, whether to prepare for graded tests]
      true: ["we want to work through the grades", "aiming for exams"]
      false: ["purely for pleasure, no tests", "no exam pressure"]
      ask: ["Working towards exams?", "Should we plan for grades?"]
  messages:
    - "Could {teacher} take on {pupil} for {new_instrument}?"
    - "{pupil} would love to learn from {teacher}, {setting}"
    - "moving from {known_instrument} to {new_instrument}"
    - "{new_instrument} please, {setting}. only background is a bit of {known_instrument}"
    - "our neighbour {@person} recommended {teacher} for {new_instrument}"
    - "my girl {pupil} plays {known_instrument} since {@duration}"
  offers: ["{teacher} teaches {new_instrument} and has space. Book a trial?", "Would lessons {setting} suit?"]
  idle: ["the neighbours will love this", "still torn on the instrument", "{@first name} says I'm tone deaf", "how much practice is normal"]
  notices: ["Trial lessons cost {@money}.", "All tutors are background checked."]
  reasons:
    find tutor: {describe: wants lessons, says: ["need a music teacher", "always wanted to play something", "lessons for my kid"]}
    switch tutor: {describe: is unhappy with the teacher, says: ["they just don't click", "can we try someone else", "tutor's always late, I want another"]}
    rent instrument: {describe: needs an instrument on loan, says: ["do you lend instruments", "don't want to buy one yet", "nothing to practise on"]}
    recital: {describe: asks about the pupils' concert, says: ["when's the recital", "can grandparents come to the concert", "how to sign up to perform"]}

- domain: flower delivery
  about: a florist's order chat
  slots:
    mainFlower:
      describe: [flower to feature, the bloom the bouquet is built around]
      fill: [peonies, white roses, Sunflowers, sweet peas, orange parrot tulips, lilies, dahlias]
      ask: ["Which flowers should star?", "Any favourite bloom?"]
      tell: ["lots of {}", "she adores {}", "build it around {}"]
    bannedFlower:
      describe: [flower to exclude, what must be kept out of the bunch]
      fill: [lilies, carnations, baby's breath, Chrysanthemums, red roses, dahlias, dyed blue orchids]
      ask: ["Anything to leave out?", "Any flowers they dislike?"]
      tell: ["{} make her sneeze", "anything but {}", "please god no {}"]
    sender:
      describe: [who is sending, the name signed on the card]
      fill: person
      ask: ["Who are they from?", "How do we sign the card?"]
      tell: ["from {}", "sign it {}", "they should know {} sent them"]
    recipient:
      describe: [who receives them, the person the driver should ask for]
      fill: person
      ask: ["Who are they for?", "Who should the driver ask for?"]
      tell: ["they're going to {}", "I want to surprise {}", "hand them to {}"]
    cardText:
      describe: [card message, the words to write on the note]
      fill: [Get well soon, Sorry about the car, happy birthday you old goat, Thinking of you, Congratulations, You did it, Thanks for everything]
      ask: ["What should the card say?", "Any words for the note?"]
      tell: ["write {} on the card", "note should read {}", "just put '{}'"]
    size:
      describe: [bouquet size, how big the arrangement is]
      values: {small: [small, petite], medium: [medium, mid-size], large: [large, huge, deluxe]}
      ask: ["What size?", "Small, medium or large?"]
      tell: ["a {} bunch", "go {}", "the {} arrangement"]
    vase:
      describe: [vase included, whether it comes with something to stand in]
      true: ["send a vase too", "he's nothing to put them in so add one"]
      false: ["no vase", "just wrapped, she has plenty of vases"]
      ask: ["Add a vase?", "Would you like them in a vase?"]
  messages:
    - "{size} bunch of {mainFlower}, no {bannedFlower}"
    - "Last time you stuffed it with {bannedFlower}. Never again. I want {mainFlower}."
    - "for {recipient} from {sender}, card: {cardText}"
    - "{sender} here, I owe {recipient} an apology, make it {size}"
    - "{recipient} leaves {@company} {@date}, send {mainFlower}"
    - "put {cardText} and sign {sender}"
  offers: ["Our {mainFlower} are lovely now. A {size} bouquet of those?", "Shall the card say {cardText}?"]
  idle: ["I never know what to write on cards", "how long will they last", "{@person} never sends me any", "I'm in the doghouse"]
  notices: ["Orders close at {@time}.", "Stems vary with the season."]
  reasons:
    order: {describe: wants flowers sent, says: ["need a bouquet", "forgot our anniversary, help", "want to send flowers"]}
    wilted: {describe: the flowers came in poor shape, says: ["dead on arrival", "petals all over the box", "drooped straight away"]}
    late: {describe: the delivery has not come, says: ["she's had nothing", "where's the bouquet", "driver never showed"]}
    subscription: {describe: wants regular flowers, says: ["can I get them regularly", "do you do a standing order", "want a flower subscription"]}

- domain: summer camp
  about: enrolment for children's holiday camps
  slots:
    camper:
      describe: [child's name, who is going to attend]
      fill: person
      ask: ["Who's attending?", "Your child's name?"]
      tell: ["signing up {}", "my kid is {}", "a place for {}"]
    bunk buddy:
      describe: [friend to room with, the other child they asked to be placed beside]
      fill: person
      ask: ["Any friend to share with?", "Who should they bunk with?"]
      tell: ["wants to be with {}", "same cabin as {} please", "best mate {} is going, keep them together"]
    drop off day:
      describe: [first day, when the child is brought to camp]
      fill: date
      ask: ["When will you bring them?", "First day?"]
      tell: ["I'd drop her {}", "he starts {}", "we drive up {}"]
    pick up day:
      describe: [last day, when the child is fetched home]
      fill: date
      ask: ["When will you fetch them?", "Last day?"]
      tell: ["collecting him {}", "she comes home {}", "staying until {}"]
    programme:
      describe: [camp programme, the themed track the child follows]
      fill: [Wild Rangers, Code and Create, Stage Stars, junior sailors, Mud Week, Saddle Up, Young Inventors of the Forest]
      ask: ["Which programme?", "Which track appeals?"]
      tell: ["the {} track", "she picked {}", "enrol him in {}"]
    medical note:
      describe: [health information, a condition the nurse should know about]
      fill: [asthma, nut allergy, Type 1 diabetes, sleepwalking, hay fever, mild eczema on both arms, migraines]
      ask: ["Anything our nurse should know?", "Any health conditions?"]
      tell: ["watch out for his {}", "she's being treated for {}", "tell the nurse about the {}"]
    swim level:
      describe: [swimming ability, how confident the child is in water]
      values: {none: [non-swimmer, total beginner], basic: [basic swimmer, paddler], strong: [strong swimmer, confident swimmer]}
      ask: ["How well do they swim?", "What's their level in water?"]
      tell: ["he's a {}", "count her as a {}", "{} in the pool"]
    photos ok:
      describe: [photo consent, whether pictures of the child may be published]
      true: ["photos are fine", "feel free to post pictures"]
      false: ["keep her off your socials", "no pictures of my child"]
      ask: ["May we publish photos?", "Do you consent to pictures?"]
  messages:
    - "my son {camper} wants {programme} with his friend {bunk buddy}"
    - "{bunk buddy} is already booked and my {camper} won't go unless they share"
    - "{drop off day} to {pick up day}, {programme}"
    - "I can fetch {pick up day} if I may bring {drop off day}"
    - "{camper} is a {swim level} and has {medical note}, our doctor is {@person}"
    - "we fly {@date} so she has to come home {pick up day}. note her {medical note}"
  offers: ["{programme} has a place starting {drop off day}. Take it?", "{bunk buddy} asked to share with your child. Agree?"]
  idle: ["I'll miss them more than they miss me", "need to check the pick up day with grandma", "I went to camp near {@city}", "are phones allowed"]
  notices: ["Camp director {@person} will write soon.", "Please label all clothing."]
  reasons:
    enrol: {describe: wants a camp place, says: ["need to occupy the kids this summer", "any spaces left", "want to register my child"]}
    homesick: {describe: worries about a child at camp, says: ["got a tearful letter", "is he settling in", "can I speak to my daughter"]}
    packing: {describe: asks what to bring, says: ["is there a kit list", "do they need bedding", "what should I pack"]}
    bursary: {describe: needs help with fees, says: ["we can't afford the full price", "any assisted places", "is there financial aid"]}

- domain: costume hire
  about: a fancy dress shop
  slots:
    own_costume:
      describe: [customer's outfit, what the person writing will dress as]
      fill: [pirate captain, Vampire, 1920s flapper, giant banana, Roman senator, headless horseman, Queen of Hearts]
      ask: ["What are you going as?", "Which costume for you?"]
      tell: ["I'm going as {}", "{} for me", "dress me as the {}"]
    partner_costume:
      describe: [companion's outfit, what the person coming with them will wear]
      fill: [parrot, Mad Hatter, Vampire, gangster in pinstripes, astronaut, giant banana, back half of a horse]
      ask: ["And your companion?", "What will your plus-one wear?"]
      tell: ["my wife wants {}", "{} for my date", "he'll be the {}"]
    out_date:
      describe: [collection day, when the outfits leave the shop]
      fill: date
      ask: ["When will you collect?", "From which day?"]
      tell: ["I'll come get them {}", "trying on and taking away {}", "need them in hand {}"]
    back_date:
      describe: [return day, when the outfits come back to the shop]
      fill: date
      ask: ["When will you return them?", "Until which day?"]
      tell: ["you'll get them back {}", "returning {}", "we'd keep them till {}"]
    own_size:
      describe: [customer's size, which fit the writer takes]
      values: {S: [small, size S], M: [medium, size M], L: [large, size L]}
      ask: ["What size are you?", "Small, medium or large for you?"]
      tell: ["I'm a {}", "{} fits me", "I usually wear {}"]
    waiver:
      describe: [damage waiver, whether to pay extra so that stains and tears are forgiven]
      true: ["add the damage cover, there'll be red wine", "I'll take the waiver"]
      false: ["we'll risk it without cover", "skip the waiver"]
      ask: ["Add the damage waiver?", "Want cover for spills?"]
  messages:
    - "me {own_costume}, him {partner_costume}"
    - "She's set on {partner_costume}, which leaves me as {own_costume}, in {own_size}"
    - "take {out_date} return {back_date}"
    - "can bring it all back {back_date} if I get it {out_date}"
    - "party is {@date}, so I'd fetch my {own_costume} outfit {out_date}"
    - "{@first name} is hosting. my boyfriend needs {partner_costume} until {back_date}"
  offers: ["For you, how about {own_costume}, with {partner_costume} for your companion?", "It's free to collect {out_date}. OK?"]
  idle: ["I hate themed parties", "do your sizes run small", "{@person} wins best dressed every year", "are they washed between hires"]
  notices: ["Late returns cost {@money} a day.", "Wigs are sold, not hired."]
  reasons:
    hire: {describe: needs an outfit, says: ["invited to a fancy dress do", "need a costume", "got nothing for Halloween"]}
    bad fit: {describe: the outfit does not fit, says: ["zip won't close", "I'm swimming in it", "trousers far too short"]}
    stain: {describe: has marked an outfit, says: ["there was an incident with curry", "I tore the cape", "face paint all over the collar, sorry"]}
    deposit: {describe: wants the deposit returned, says: ["where's my deposit", "returned it all and no money back", "you're still holding my bond"]}

- domain: photo books
  about: a photo book printer's design helper
  slots:
    cover title:
      describe: [front cover text, the big words on the outside]
      fill: [Our First Year, Italy at Last, Grandad, the big trip, Sixty and Fabulous, Mud and Marshmallows, Summer by the Lake]
      ask: ["What goes on the front?", "What shall we call the book?"]
      tell: ["call it {}", "{} across the front", "the cover should say {}"]
    dedication:
      describe: [inside inscription, the line printed on the opening page]
      fill: [For Mum, With all our love, never forget this, To the best crew ever, In loving memory, Always, Here's to the next ten]
      ask: ["Any inscription inside?", "What should page one say?"]
      tell: ["inside put {}", "first page reads {}", "inscribe it {}"]
    page count:
      describe: [number of pages, how thick each book is]
      fill: "number:20-120"
      ask: ["How many pages?", "How long should it be?"]
      tell: ["{} pages", "stretch it to {} sides", "a {} pager"]
    copies:
      describe: [quantity, how many identical books to print]
      fill: "number:2-30"
      ask: ["How many copies?", "How many shall we print?"]
      tell: ["print {}", "{} of them", "one each for {} relatives"]
    binding:
      describe: [binding, the way the book is covered and held together]
      values: {hard: [hardback, hardcover], soft: [softcover, paperback], layflat: [layflat, flat-opening]}
      ask: ["Hardback, softcover or layflat?", "Which binding?"]
      tell: ["in {}", "the {} kind", "bind it as {}"]
    gloss:
      describe: [glossy paper, whether the pages have a shiny finish]
      true: ["shiny pages please", "I like them glossy"]
      false: ["matte please", "no shine, it shows fingerprints"]
      ask: ["Glossy pages?", "Do you want a shiny finish?"]
  messages:
    - "{cover title} on the front and {dedication} inside"
    - "I want {dedication} when you open it, and the outside just {cover title}"
    - "{copies} books, {page count} pages, {binding}"
    - "at {page count} pages each I'll take {copies}"
    - "uploaded {@number:200-900} photos, squeeze them in {page count} pages and name it {cover title}"
    - "it's for {@first name}'s retirement, {copies} in {binding}"
  offers: ["Your photos fit well in {page count} pages, {binding}. Go with that?", "How about {cover title} for the front?"]
  idle: ["half of these are of my thumb", "still thinking about a dedication", "most were taken in {@country}", "this is making me teary"]
  notices: ["Drafts are kept for {@duration}.", "Your project id is {@code:PB-#####}."]
  reasons:
    create: {describe: wants to make a book, says: ["want my photos off my phone and on paper", "making an album", "start a new book"]}
    upload trouble: {describe: pictures will not upload, says: ["upload freezes", "it rejects my files", "photos not going in"]}
    print fault: {describe: the book was printed badly, says: ["everyone looks orange", "heads are cropped off", "pages are falling out"]}
    reorder: {describe: wants an old book printed again, says: ["can I get another of the last one", "my aunt wants one too now", "reprint please"]}

- domain: fun run entry
  about: registration for running events
  slots:
    race:
      describe: [event to enter, the run they are signing up for]
      fill: [Harbour Lights Run, The Muddy Fox, Three Bridges Classic, santa dash, Run the Ridge, Bluebell Trail, Dawn to Dunes Challenge]
      ask: ["Which event?", "What are you entering?"]
      tell: ["enter me in {}", "I want a bib for {}", "training for {}"]
    qual race:
      describe: [qualifying event, the earlier run whose result is given as proof]
      fill: [Three Bridges Classic, City Spring Run, parkside loop, The Muddy Fox, Old Town Ten, Frostbite, Lakeshore Autumn Road Race]
      ask: ["Where did you set your qualifying time?", "Which past result shall we use?"]
      tell: ["use my result from {}", "I qualified at {}", "ran {} last year, that's my proof"]
    runner ph:
      describe: [entrant's phone, the number that reaches the participant]
      fill: phone
      ask: ["Your mobile?", "What number reaches you?"]
      tell: ["I'm on {}", "text my result to {}", "my cell is {}"]
    ICE ph:
      describe: [emergency phone, the number to ring if the participant is hurt]
      fill: phone
      ask: ["Emergency contact number?", "What number do we call if you're hurt?"]
      tell: ["if I collapse ring {}", "next of kin is on {}", "in an emergency {}"]
    dist:
      describe: [distance, how far they will run on the day]
      values: {5k: [5k, five km], 10k: [10k, ten km], half: [half marathon, half, 21k]}
      ask: ["5k, 10k or half?", "Which distance?"]
      tell: ["doing the {}", "the {} is plenty", "put me in the {}"]
    tshirt:
      describe: [wants the shirt, whether to include the souvenir top]
      true: ["I want the tee", "include the finisher top"]
      false: ["I've a drawer full of shirts, skip it", "no t-shirt"]
      ask: ["Want the event shirt?", "Add a souvenir tee?"]
  messages:
    - "entering {race} with my time from {qual race}"
    - "My {qual race} finish should get me into the {dist} at {race}, right?"
    - "mine is {runner ph}, husband's for emergencies {ICE ph}"
    - "call {ICE ph} if anything happens to me, otherwise I'm at {runner ph}"
    - "{@first name} dared me to do the {dist} at {race}"
    - "old number {@phone} is dead, reach me on {runner ph}. {dist} please"
  offers: ["{race} still has {dist} places. Enter?", "We have {ICE ph} as your emergency number. Keep it?"]
  idle: ["can I walk bits", "why do you need an emergency contact", "only been jogging {@duration}", "I'm in it for the medal"]
  notices: ["Bag drop opens at {@time}.", "Entries close {@date}."]
  reasons:
    enter: {describe: wants a race place, says: ["sign me up to run", "are entries open", "I'd like to race"]}
    defer: {describe: wants the place moved to next year, says: ["shin splints, can I roll it over", "defer my entry", "keep my place for the next edition"]}
    wrong result: {describe: disputes the timing, says: ["my chip didn't register", "I was faster than that", "I'm not in the results"]}
    race pack: {describe: the number has not arrived, says: ["no bib in the post", "where do I get my number", "pack hasn't come"]}

- domain: film night
  about: a streaming guide that suggests films
  slots:
    pick:
      describe: [film to watch, the movie to be played now]
      fill: [The Last Lighthouse, Cold Pursuit of Happiness, Orbit, my father's bees, Three Days in Tallow, Heist at Noon, Don't Look in the Cellar]
      ask: ["Which film shall I play?", "What do you want to watch?"]
      tell: ["put on {}", "let's watch {}", "queue up {}"]
    similar_to:
      describe: [reference film, a movie they enjoyed that suggestions should resemble]
      fill: [Orbit, Paper Tigers of Rome, The Quiet Floor, heist at noon, Small Mercies, Red Snow, A Wedding in Winter]
      ask: ["Name one you loved.", "What should it be like?"]
      tell: ["something like {}", "same vibe as {}", "loved {}, more of that"]
    director:
      describe: [the director, who was behind the camera]
      fill: person
      ask: ["Any director?", "Made by whom?"]
      tell: ["directed by {}", "one that {} made", "with {} at the helm"]
    star:
      describe: [lead actor, who should appear on screen]
      fill: person
      ask: ["Starring whom?", "Any actor in mind?"]
      tell: ["with {} in it", "where {} plays the lead", "starring {}"]
    mood:
      describe: [mood, how the viewer wants to be made to feel]
      values: {funny: [funny, silly], tense: [tense, gripping], moving: [moving, weepy]}
      ask: ["Funny, tense or moving?", "What are you in the mood for?"]
      tell: ["something {}", "make it {}", "I need a {} one"]
    subs:
      describe: [subtitles, whether the dialogue is shown as text]
      true: ["captions on", "I need the words on screen"]
      false: ["no subtitles", "turn the captions off"]
      ask: ["Subtitles on?", "Do you want captions?"]
  messages:
    - "we loved {similar_to} and hear {pick} is alike, play it"
    - "play {pick}, I want that {similar_to} feeling again"
    - "the one {director} shot with {star} as the lead"
    - "has {star} ever acted for {director}? something {mood}"
    - "{@person} is coming round, need something {mood} like {similar_to}"
    - "bed by {@time} so start {pick} now, the version with {star} in it"
  offers: ["How about {pick}, directed by {director} and starring {star}?", "Want to see what else {star} has acted in?"]
  idle: ["we spend longer choosing than watching", "I never remember directors", "{@first name} always falls asleep", "popcorn's burning brb"]
  notices: ["New titles arrive {@date}.", "Scanning your services now."]
  reasons:
    recommend: {describe: wants a suggestion, says: ["what's good", "can't decide what to watch", "find us a movie"]}
    identify: {describe: is trying to recall a film, says: ["what's that one with the train and the twins", "can't remember the name of a movie", "help me place a scene"]}
    buffering: {describe: the stream is poor, says: ["keeps freezing", "picture's all blocks", "sound is out of sync"]}
    parental: {describe: wants to restrict content, says: ["stop my kids seeing horror", "set an age limit", "how do I lock adult films"]}

- domain: yarn and patterns
  about: a knitting shop's project helper
  slots:
    Pattern:
      describe: [design to knit, the name of the instructions being followed]
      fill: [Fisherman's Rest, Lazy Sunday Cardigan, Bramble, one skein wonder hat, Northern Star Yoke, Little Acorn Booties, Wavelength]
      ask: ["Which pattern?", "What are you making?"]
      tell: ["I'm casting on {}", "following the {} chart", "want to knit {}"]
    Yarn Line:
      describe: [yarn name, the range of wool to be bought]
      fill: [Cloud Merino, Hill Farm Tweed, softie dk, Alpaca Whisper, Bramble Sock, Everyday Cotton, Old Mill Chunky No. 2]
      ask: ["Which yarn?", "What will you knit it in?"]
      tell: ["a few balls of {}", "worked in {}", "I like the feel of {}"]
    Main Colour:
      describe: [body colour, the shade used for most of the piece]
      fill: [navy, oatmeal, Forest Green, dusty pink, charcoal, mustard, pale duck egg blue]
      ask: ["Main shade?", "What colour for the body?"]
      tell: ["mostly {}", "{} background", "the body in {}"]
    Contrast Colour:
      describe: [accent colour, the shade for stripes and edges]
      fill: [cream, mustard, Burnt Orange, navy, silver grey, deep cherry red, charcoal]
      ask: ["And the accent?", "What colour for the trim?"]
      tell: ["{} stripes", "cuffs in {}", "just a pop of {}"]
    Skill:
      describe: [skill level, how practised the knitter is]
      values: {beginner: [beginner, newbie], intermediate: [intermediate, improver], expert: [expert, advanced]}
      ask: ["What's your level?", "Beginner, intermediate or expert?"]
      tell: ["I'm {} level", "{} knitter here", "class me as {}"]
    Needles:
      describe: [needles included, whether the kit should come with tools]
      true: ["I'll need needles too", "chuck in the right needles"]
      false: ["I own every needle size", "yarn only, no tools"]
      ask: ["Do you need needles?", "Add needles to the kit?"]
  messages:
    - "making {Pattern} in {Yarn Line}"
    - "I'd like enough {Yarn Line} to finish {Pattern}, I'm {Skill} level"
    - "{Main Colour} with {Contrast Colour} edging"
    - "little {Contrast Colour} stars on {Main Colour}, using {Yarn Line}"
    - "baby's due {@date}, so {Pattern}, mainly {Main Colour}"
    - "{Skill} here, {@first name} said {Contrast Colour} for the trim and I agree"
  offers: ["{Pattern} works beautifully in {Yarn Line}. Make up a kit?", "How about {Contrast Colour} accents against {Main Colour}?"]
  idle: ["my stash is out of control", "colours look so different on screen", "last jumper took {@duration}", "the cat has the ball again"]
  notices: ["Our knit night starts at {@time}.", "We always send from a single dye lot."]
  reasons:
    new project: {describe: wants supplies for a project, says: ["need something on my needles", "want to knit a present", "put a kit together for me"]}
    stuck: {describe: has a knitting problem, says: ["dropped a stitch way back", "my count's off", "what does ssk mean"]}
    dye lot: {describe: needs a matching ball, says: ["ran out with one sleeve to go", "new ball doesn't match", "got more from the same batch?"]}
    leftovers: {describe: wants to return spare yarn, says: ["bought too much", "will you take back unused skeins", "got spares, refund?"]}

- domain: house sitting
  about: matching travellers' homes with sitters
  slots:
    owner_name:
      describe: [homeowner, the person who is going away]
      fill: person
      ask: ["Your name?", "Whose home is it?"]
      tell: ["this is {}", "the house is in my name, {}", "owner's {}, that's me"]
    sitter_name:
      describe: [chosen sitter, who will look after the place]
      fill: person
      ask: ["Which sitter?", "Who would you like to stay?"]
      tell: ["we'd like {} to mind the place", "is {} free to sit", "I trust {} with it"]
    away_from:
      describe: [start of the sit, the day the household leaves]
      fill: date
      ask: ["When do you leave?", "When should the sit begin?"]
      tell: ["we're off {}", "house is empty starting {}", "I fly out {}"]
    home_on:
      describe: [end of the sit, the day the household is back]
      fill: date
      ask: ["When are you back?", "When does the sit end?"]
      tell: ["back {}", "we land home {}", "cover needed until {}"]
    chore:
      describe: [main task, the job that most needs doing during the absence]
      fill: [watering the tomatoes, feeding the hens, Pool cleaning, walking two greyhounds, taking in the post, mowing, giving the cat her pills]
      ask: ["What's the main job?", "What needs doing?"]
      tell: ["mainly it's {}", "they'd be in charge of {}", "the big thing is {}"]
    key_place:
      describe: [key location, where the sitter will find the way in]
      fill: [under the blue pot, lockbox, with the neighbour, in the meter cupboard, Corner Shop, behind the loose brick, garage shelf]
      ask: ["Where will the key be?", "Where do they find the key?"]
      tell: ["key: {}", "spare key location is {}", "to get in, try {}"]
    stay_type:
      describe: [kind of sit, whether the helper sleeps there or only calls by]
      values: {live_in: [live-in, overnight], visits: [drop-in, daily visit]}
      ask: ["Live-in or drop-in?", "What kind of sit?"]
      tell: ["a {} arrangement", "we need {} cover", "{} is what I had in mind"]
    guests_ok:
      describe: [visitors allowed, whether the sitter may have people round]
      true: ["they can have friends over", "visitors are fine"]
      false: ["nobody else in the house", "no guests"]
      ask: ["May the sitter have visitors?", "Are guests allowed?"]
  messages:
    - "{owner_name} here, can we have {sitter_name} again for {chore}"
    - "Please ask {sitter_name} about a {stay_type} sit. Regards, {owner_name}"
    - "gone {away_from}, back {home_on}"
    - "We return {home_on} from {@country} and set off {away_from}, so {stay_type} for that stretch"
    - "job is {chore}, key's {key_place}"
    - "{@person} let us down so we want {sitter_name} starting {away_from}"
  offers: ["{sitter_name} can cover {away_from} to {home_on}. Shall I ask?", "Last time the key was left here: {key_place}. Same again?"]
  idle: ["feels odd having a stranger in", "return date's not fixed yet", "can't wait to see {@city}", "must tidy before anyone comes"]
  notices: ["All sitters have verified ID.", "Our helpline is {@phone}."]
  reasons:
    find sitter: {describe: needs the home looked after, says: ["going away and can't leave the house empty", "need a house sitter", "who'll mind things while we travel"]}
    become sitter: {describe: wants to sit for others, says: ["I'd like to look after homes", "how do I join as a sitter", "can I offer sits"]}
    no contact: {describe: cannot reach the sitter, says: ["sitter's gone quiet", "no updates and I'm worried", "she isn't answering"]}
    breakage: {describe: found damage on return, says: ["came home to a broken window", "the carpet's ruined", "who pays for what they smashed"]}
