- domain: island ferry
  about: ticket assistant of a ferry line
  slots:
    from port:
      describe: [departure port, the harbour where the traveller gets on the boat]
      fill: [Skerra, Port Ellery, Holm Quay, St Brannock, Marisol Old Harbour, east tarbet, Vindhavn]
      ask: ["Where will you board?", "Which harbour are you sailing out of?"]
      tell: ["we'd get on at {}", "I'm stuck in {} and need a boat out", "leaving {}"]
    to port:
      describe: [arrival port, the harbour where the crossing should end]
      fill: [Holm Quay, Isle of Marren, Skerra, Cala Fonda, north pier lundey, Vindhavn, Gull Point]
      ask: ["Where are you crossing to?", "And where do you get off?"]
      tell: ["need to get over to {}", "{} is where we're headed", "I want arrive in {}"]
    adults:
      describe: [adult fares, how many grown-ups are making the crossing]
      fill: "number:2-7"
      ask: ["How many adults?", "How many full fares do you need?"]
      tell: ["{} grown-ups", "there's {} of us over 18", "{} at full fare pls"]
    children:
      describe: [child fares, how many under-sixteens come along]
      fill: "number:2-5"
      ask: ["How many children?", "How many under 16?"]
      tell: ["we've got {} kids in tow", "{} little ones", "plus my {} young grandsons"]
    seating:
      describe: [seat class, which part of the ship they want to travel in]
      values: {deck: [deck, open air], lounge: [lounge, indoor saloon], cabin: [cabin, private room]}
      ask: ["Deck, lounge or cabin?", "Where on board would you like to be?"]
      tell: ["{} tickets will do", "put us down for the {} option", "I'd rather pay the {} fare"]
    vehicle:
      describe: [taking a car, whether they need a space on the vehicle deck]
      true: ["we're bringing the car", "I'll be driving on"]
      false: ["just foot passengers", "the car stays at home"]
      ask: ["Are you taking a vehicle?", "Do you need a car space?"]
  messages:
    - "{from port} to {to port}, {adults} adults {children} kids"
    - "How do I reach {to port}? We are staying by the dock at {from port}."
    - "taking {children} scouts across with {adults} leaders, {seating} is fine"
    - "My brother {@first name} is meeting us off the boat at {to port}, so {seating} tickets from {from port} please"
    - "last time it was {@money}!! anyway {adults} adults to {to port}"
    - "We drive down from {@city} and board at {from port} with {children} children."
  offers:
    - "There is a sailing out of {from port} with {seating} places left. Want it?"
    - "That route is closed, but I can land you at {to port}. Would that do?"
  idle: ["does it get rough this time of year", "I have to ask my wife which port we leave from", "{@first name} was seasick for {@duration} after the last one", "Is there a cafe on board?"]
  notices: ["Our {@city} ticket office closes at {@time}.", "One moment, the timetable is loading."]
  reasons:
    book crossing: {describe: wants ferry tickets, says: ["need to get on a boat", "I like to buy passage please", "any room on the ferry?"]}
    missed sailing: {describe: arrived after the boat left, says: ["we watched it pull away from the quay", "got there too late, are the tickets wasted", "traffic made us miss check-in"]}
    weather check: {describe: asks if boats are running, says: ["are you sailing in this wind", "heard there's a storm coming, is it still on?", "any disruption?"]}
    refund: {describe: wants the fare returned, says: ["You cancelled so I want my money", "trip's off, can I get the fare back", "still not been reimbursed"]}

- domain: cruise search
  about: a cruise agent that suggests ships
  slots:
    ship_name:
      describe: [the ship, which vessel the guest wants to sail aboard]
      fill: [Aurora Belle, MS Halcyon Star, Queen of the Narrows, sea marigold, Meridian II, The Wandering Tern, Coralina]
      ask: ["Which ship?", "Do you have a vessel in mind?"]
      tell: ["get us aboard {}", "I've always wanted to sail on {}", "{} is the boat we like"]
    itinerary_name:
      describe: [the voyage title, what the brochure calls the route being sailed]
      fill: [Fjords and Falls, Spice Coast Explorer, Seven Isles in Seven Nights, northern lights loop, Adriatic Jewels, Cape to Cape, Windward Escape]
      ask: ["Which itinerary?", "What is the voyage called in the brochure?"]
      tell: ["the {} route looks lovely", "we want to do the {} trip", "I like the stops on {}"]
    min_fare:
      describe: [lowest fare, the price under which sailings should be hidden]
      fill: money
      ask: ["Where should prices start?", "What is the bottom of your range?"]
      tell: ["nothing cheaper than {}", "start at {}", "skip the bargain stuff under {}"]
    max_fare:
      describe: [highest fare, the most the guest will spend per head]
      fill: money
      ask: ["What is your ceiling?", "How much at most per person?"]
      tell: ["can't go past {}", "{} tops", "my pension stretches to {} and no further"]
    stateroom:
      describe: [cabin grade, the sort of room they want to sleep in on board]
      values: {inside: [inside, interior, windowless], balcony: [balcony, veranda], suite: [suite, penthouse]}
      ask: ["Inside, balcony or suite?", "What grade of cabin?"]
      tell: ["{} cabin for us", "price up the {} grade", "we always go {}"]
    drinks_pkg:
      describe: [drinks package, whether bar bills should be covered in advance]
      true: ["include the drinks", "I don't want to see a bar bill at the end"]
      false: ["we'll pay at the bar as we go", "no drinks bundle, we barely touch it"]
      ask: ["Add the drinks package?", "Would you like beverages included?"]
  messages:
    - "Is {ship_name} doing {itinerary_name} this year? I'd like that one."
    - "{itinerary_name} aboard {ship_name}, {stateroom}"
    - "somewhere between {min_fare} and {max_fare} each"
    - "Max {max_fare}, but not below {min_fare}, I've seen what those are like. {stateroom} please."
    - "{@person} paid {@money} for theirs but I can manage up to {max_fare} for the {itinerary_name} voyage"
    - "we retire {@date} and want a {stateroom} cabin on {ship_name} to celebrate"
  offers:
    - "How about {itinerary_name}, sailing on {ship_name}?"
    - "{ship_name} has one {stateroom} cabin left at {@money}. Shall I hold it?"
  idle: ["Must I pack a dinner jacket?", "haven't worked out a budget yet", "my sister in {@city} cruises constantly", "tips were {@money} last time, a bit cheeky"]
  notices: ["Port taxes of {@money} are part of every fare shown.", "I'm {@first name}, your cruise adviser."]
  reasons:
    find cruise: {describe: is shopping for a voyage, says: ["fancy a holiday at sea", "what sailings have you got", "never cruised, where do I begin"]}
    upgrade: {describe: wants a better cabin, says: ["can we move up a grade", "our room is right over the engines, anything nicer?", "I'd pay more for a better cabin"]}
    excursions: {describe: asks about trips ashore, says: ["what can we do in port", "are there guided tours on land", "want to add a shore trip"]}
    cancel: {describe: cannot sail any more, says: ["we have to pull out", "husband broke his hip so no cruise for us", "please cancel the voyage"]}

- domain: lost luggage
  about: an airline's baggage tracing desk
  slots:
    chk_city:
      describe: [where the bag was checked, the city in which the passenger last handed it over]
      fill: city
      ask: ["Where did you check it in?", "In which city did you last see it?"]
      tell: ["I dropped it at the desk in {}", "last saw it going down the belt in {}", "flew out of {}"]
    arr_city:
      describe: [arrival city, where the passenger landed without their case]
      fill: city
      ask: ["Where did you land?", "Where should it have come out?"]
      tell: ["landed in {} with nothing", "it never showed on the carousel in {}", "I made it to {}, it didn't"]
    bag_desc:
      describe: [bag appearance, what the missing piece looks like from outside]
      fill: [red hard-shell with stickers, black duffel, Green rucksack, silver trunk with a dented corner, tartan holdall, navy wheelie case, brown leather weekender]
      ask: ["What does it look like?", "Can you describe the outside?"]
      tell: ["it's a {}", "you're looking for a {}", "my {} has vanished"]
    contents:
      describe: [a distinctive item inside, something packed that would identify the case when opened]
      fill: [wedding dress, yellow wetsuit, box of dates, Blue toiletry bag, toy giraffe, clarinet, small leather camera case]
      ask: ["Name one thing packed inside.", "What would we find on opening it?"]
      tell: ["there's a {} inside", "I packed my {} in it", "open it and you see {} on top"]
    return_mode:
      describe: [how it is returned, the way the owner gets the case back once traced]
      values: {courier: [courier, home delivery], pickup: [pickup, airport collection]}
      ask: ["Courier or pickup?", "How would you like to get it back?"]
      tell: ["{} once you find it", "I'd prefer {}", "put me down for {}"]
    locked:
      describe: [bag is locked, whether a padlock or combination keeps it shut]
      true: ["it has a padlock on", "you'd need the combination to open it"]
      false: ["it's only zipped", "there is no lock"]
      ask: ["Is it locked?", "Does it have a padlock?"]
    tag_no:
      describe: [bag tag, the code on the sticker given at the desk]
      fill: "code:AA######"
      ask: ["What is the tag number?", "What's printed on your baggage receipt?"]
      tell: ["sticker says {}", "tag {}", "the stub on my boarding pass reads {}"]
  messages:
    - "Flew {chk_city} to {arr_city} and my {bag_desc} did not."
    - "I am in {arr_city} in yesterday's socks. I gave you bag {tag_no} in {chk_city}. WHERE IS IT"
    - "my {contents} is in there, it's the {bag_desc}"
    - "{bag_desc}, has a {contents} in it, {return_mode} please"
    - "flight {@code:AA###}, bag tag {tag_no}, checked at {chk_city}"
    - "I live in {@city} but landed at {arr_city}, so {return_mode} is best"
  offers:
    - "We are holding a {bag_desc} tagged {tag_no}. Is that yours?"
    - "I can arrange {return_mode} when it turns up. OK?"
  idle: ["hang on, looking for the tag", "I've been on hold since {@time}", "{@first name} got hers straight away of course", "does this happen a lot"]
  notices: ["Your tracing file is {@code:AAA#####}.", "Our central store in {@city} is being searched."]
  reasons:
    missing bag: {describe: luggage did not arrive, says: ["belt stopped and no suitcase", "my baggage is not came", "you lost my stuff"]}
    damaged bag: {describe: luggage came broken, says: ["a wheel's been ripped off", "looks like it was run over", "case arrived split open"]}
    expenses: {describe: wants emergency purchases repaid, says: ["had to buy clothes, who pays", "where do I send receipts", "I want the toiletries reimbursed"]}
    wrong bag: {describe: took another passenger's case, says: ["this isn't my suitcase, oops", "grabbed an identical one by mistake", "opened it and it's a stranger's things"]}

- domain: visa advice
  about: a visa agency's intake chat
  slots:
    Nationality:
      describe: [passport country, the state of which the applicant is a citizen]
      fill: country
      ask: ["Which country issued your passport?", "Where are you a citizen?"]
      tell: ["my passport is from {}", "I'm a citizen of {}", "I hold papers issued by {}"]
    Destination:
      describe: [country to visit, the state the applicant wants permission to enter]
      fill: country
      ask: ["Which country are you going to?", "Where is the visa for?"]
      tell: ["I want to enter {}", "trip is to {}", "need {} to let me in"]
    Current Job:
      describe: [applicant's occupation, what the traveller does for a living]
      fill: [welder, School teacher, dental nurse, freelance translator, long-haul truck driver, pastry chef, Civil Engineer]
      ask: ["What do you do for work?", "Your occupation?"]
      tell: ["I work as {}", "{} by trade", "I earn my living as a professional {}"]
    Sponsor Job:
      describe: [sponsor's occupation, what the person inviting them does for a living]
      fill: [pharmacist, Civil Engineer, shop owner, bus mechanic, university lecturer in chemistry, welder, Midwife]
      ask: ["What does your sponsor do?", "And your host's line of work?"]
      tell: ["my sponsor works as {}", "the cousin inviting me is employed as {}", "host's job: {}"]
    Entries:
      describe: [number of entries, how often the permit lets them cross the border]
      values: {single: [single, one-time], double: [double, two-time], multiple: [multiple, unlimited, multi]}
      ask: ["Single, double or multiple entry?", "What type of entry do you need?"]
      tell: ["{} entry", "I need the {} kind", "apply for a {} one"]
    Prior Refusal:
      describe: [refused before, whether an earlier application was ever turned down]
      true: ["they rejected me once", "I have a refusal on record"]
      false: ["never been turned down", "all my past applications went through"]
      ask: ["Have you ever been refused a visa?", "Any earlier rejections?"]
  messages:
    - "Hello dear, I am from {Nationality} and wish to visit {Destination}."
    - "{Entries} entry for {Destination} on a {Nationality} passport, doable?"
    - "I'm working as {Current Job} and my uncle who pays the trip is {Sponsor Job}"
    - "The friend vouching for me works as {Sponsor Job}. Me, {Current Job}."
    - "went to {@country} years ago with no fuss, now it's {Destination} and I need {Entries} entry"
    - "{Current Job} at {@company}, citizen of {Nationality}"
  offers:
    - "I'd suggest a {Entries} entry visa for {Destination}. Shall we apply for that?"
    - "Your old file gives your occupation as {Current Job}. Keep that?"
  idle: ["why do they care what my sponsor does", "My colleague waited {@duration} for hers", "so many forms", "the weather in {@country} is on the news, awful"]
  notices: ["The consular fee is currently {@money}.", "We cannot guarantee any embassy's decision."]
  reasons:
    new application: {describe: wants to apply, says: ["I need a visa", "help me with the paperwork to travel", "how to begin application"]}
    status: {describe: is waiting for a decision, says: ["any word from the embassy?", "they still have my passport", "is it approved yet"]}
    extension: {describe: wants to stay longer, says: ["my permit is about to run out", "can I stay on a bit", "need more time in the country"]}
    misprint: {describe: the issued visa has an error, says: ["they spelled me wrong on the sticker", "birth date is off on the visa", "there's a typo in my permit"]}

- domain: campsite pitches
  about: finding and reserving a camping pitch
  slots:
    campsite:
      describe: [preferred site, the ground where they most want to pitch]
      fill: [Badger Hollow, Three Pines Farm, lakeside meadows, Camp Ottermere, The Old Orchard at Wick, Dune End, Fernbrook]
      ask: ["Which site would you like?", "What's your first pick?"]
      tell: ["we'd love to pitch at {}", "try {} first", "heart's set on {}"]
    fallback campsite:
      describe: [second-choice site, where to go if the favourite is full]
      fill: [Dune End, Heron Creek, windy ridge, Badger Hollow, Millers Field Touring Park, Sol y Pinos, Camp Ottermere]
      ask: ["And if that's full?", "Do you have a second choice?"]
      tell: ["failing that, {}", "{} as a plan B", "we could live with {} if we must"]
    arrive:
      describe: [first night, the day the campers turn up]
      fill: date
      ask: ["When do you arrive?", "Which is your first night?"]
      tell: ["rolling in {}", "we'd set up {}", "getting there {}"]
    leave:
      describe: [departure day, when the pitch is vacated]
      fill: date
      ask: ["When do you leave?", "Which day are you packing up?"]
      tell: ["heading home {}", "we pack up {}", "we'll be gone {}"]
    unit:
      describe: [camping unit, what they will be sleeping in]
      values: {tent: [tent, canvas tent], caravan: [caravan, travel trailer], motorhome: [motorhome, RV, campervan]}
      ask: ["Tent, caravan or motorhome?", "What are you bringing?"]
      tell: ["we sleep in our {}", "one {}", "need room for the {}"]
    hookup:
      describe: [electric hookup, whether the pitch needs mains power]
      true: ["we need to plug in", "got to have power for the fridge"]
      false: ["we're happy off grid", "no electric needed"]
      ask: ["Do you need electricity?", "Shall I add a hookup?"]
  messages:
    - "{campsite} or, if full, {fallback campsite}. we have the {unit}"
    - "I'd settle for {fallback campsite} but really it's {campsite} the kids want"
    - "in {arrive}, out {leave}, {unit}"
    - "We have to be off {leave}, so could we come {arrive}?"
    - "school ends {@date} so we'd reach {campsite} {arrive}"
    - "bringing the {unit} all the way from {@city}, going back {leave}"
  offers:
    - "{campsite} has a riverside pitch free starting {arrive}. Take it?"
    - "Shall I note {fallback campsite} as your backup?"
  idle: ["are the showers hot", "not sure when we'd leave, depends on rain", "we bought new sleeping bags {@past date}", "ugh, midges"]
  notices: ["Gates are locked at {@time} on all sites.", "Checking the pitch map now."]
  reasons:
    reserve: {describe: wants a pitch, says: ["looking for somewhere to camp", "got any pitches", "we want a few nights outdoors"]}
    noise: {describe: complains of loud neighbours, says: ["the next pitch had music on all night", "nobody enforces quiet hours", "couldn't sleep for the party"]}
    fire rules: {describe: asks about campfires, says: ["can we light a fire", "are barbecues allowed", "is there a burn ban"]}
    left item: {describe: forgot something on site, says: ["we drove off without our stove", "did anybody hand in a lantern", "left the chairs behind"]}

- domain: ski passes
  about: lift pass sales for a group of resorts
  slots:
    skiArea:
      describe: [area the pass covers, the mountain whose lifts they want to ride]
      fill: [Val Serein, Eagle Bowl, Hochtann Glacier, monte lupo, Three Larches, Big Antler Ridge, Kaltspitz]
      ask: ["Where will you ski?", "Which area should it cover?"]
      tell: ["we're skiing {}", "lifts at {}", "it has to work on the slopes of {}"]
    collectPoint:
      describe: [pass pickup place, the counter or machine where the cards are fetched]
      fill: [Gondola Base Kiosk, Edelweiss Sports, tourist office, Larch Square ticket machine, Valley Station, Snowfox Rentals, the desk by the ice rink]
      ask: ["Where will you collect the cards?", "Which pickup point suits you?"]
      tell: ["I'll fetch them from {}", "leave the cards at {}", "we can swing by {} to get them"]
    firstDay:
      describe: [valid from, the day the lifts are first used]
      fill: date
      ask: ["When should it start?", "First day on the snow?"]
      tell: ["we hit the slopes {}", "activate it {}", "starting {}"]
    lastDay:
      describe: [valid until, the day after which the card stops working]
      fill: date
      ask: ["Until when?", "What's your final ski day?"]
      tell: ["last run is {}", "it can expire {}", "good through {}"]
    tariff:
      describe: [price category, the age band that sets what they pay]
      values: {junior: [junior, youth], adult: [adult, full price], senior: [senior, pensioner, over-65]}
      ask: ["Junior, adult or senior?", "Which rate applies?"]
      tell: ["{} rate", "it's the {} pass I need", "charge it as {}"]
    rescueCover:
      describe: [piste insurance, whether being brought off the mountain after an accident is covered]
      true: ["add the rescue insurance", "knowing my knees I'd better be covered"]
      false: ["I have my own insurance", "leave the cover off"]
      ask: ["Add rescue cover?", "Do you want piste insurance?"]
  messages:
    - "{tariff} pass, {skiArea}, {firstDay} until {lastDay}"
    - "I finish skiing {lastDay} and begin {firstDay}, how much is it"
    - "Can I grab it at {collectPoint}? It's for {skiArea}."
    - "riding {skiArea} with {@first name}, we'll pick up from {collectPoint}"
    - "flight lands {@date} but we won't ski before {firstDay}, so start it then. {tariff} please"
    - "Make the {skiArea} pass run through {lastDay}"
  offers:
    - "{skiArea} has the best snow, and your card can wait at {collectPoint}. Go ahead?"
    - "It costs only {@money} more to run it through {lastDay}. Shall I?"
  idle: ["how's the powder", "what are the age bands exactly?", "I had lessons in {@country} as a kid", "let me ask the others about dates"]
  notices: ["First lifts turn at {@time}.", "Each card carries a {@money} deposit."]
  reasons:
    buy pass: {describe: wants lift access, says: ["lift tickets please", "want to sort passes before we come", "how do I get on the lifts"]}
    gate error: {describe: the card fails at the turnstile, says: ["the gate just beeps red", "card won't scan", "turnstile is not letting me"]}
    lost pass: {describe: has lost the card, says: ["dropped it off the chairlift", "my pass is somewhere in a snowdrift", "need a replacement card"]}
    closure credit: {describe: wants compensation for shut lifts, says: ["everything was on wind hold, do we get anything", "paid and nothing ran", "credit for the closed lifts?"]}

- domain: museum visit
  about: ticket and tour assistant for city museums
  slots:
    museum:
      describe: [the venue, which institution's building they will visit]
      fill: [Harlow Institute, Museum of Tides, The Glassworks, old mint gallery, Casa Verano, National Clock and Compass Collection, Pellam House]
      ask: ["Which museum?", "Which of our venues are you visiting?"]
      tell: ["we're going to {}", "entry to the {} building", "I'd like to look round {}"]
    exhibition:
      describe: [the show, title of the temporary display they want to see]
      fill: [Gold of the Steppe, Ink and Empire, Tiny Giants, women who mapped the sky, After the Flood, Blue, The Art of Sleep]
      ask: ["Which exhibition?", "Is there a show you're coming for?"]
      tell: ["I want to catch {} before it closes", "the {} show", "we're coming for the display called {}"]
    earliest entry:
      describe: [not before, the soonest the visitors can be at the door]
      fill: time
      ask: ["How early can you come?", "What's the earliest slot you could make?"]
      tell: ["can't get there before {}", "any time from {}", "we're tied up until {}"]
    latest entry:
      describe: [not after, the last admission slot they would accept]
      fill: time
      ask: ["What's the latest you'd go in?", "And no later than?"]
      tell: ["we must be inside by {}", "nothing after {}", "{} at the very latest"]
    guide:
      describe: [kind of guiding, how they want things explained on the way round]
      values: {audio: [audio, headset], group: [group, public tour], private: [private, one-to-one]}
      ask: ["Audio, group or private guiding?", "How would you like to be guided?"]
      tell: ["the {} option for guiding", "I'd like the {} commentary", "add a guide, {} if possible"]
    step free:
      describe: [step-free access, whether the route has to avoid stairs]
      true: ["dad uses a wheelchair", "we can't do stairs"]
      false: ["stairs are no problem", "no access needs"]
      ask: ["Do you need a step-free route?", "Will you need the lifts?"]
  messages:
    - "tickets for {exhibition} at {museum} pls"
    - "At {museum} you have something called {exhibition}, I want to see it with {guide} guiding"
    - "a slot between {earliest entry} and {latest entry}"
    - "No later than {latest entry} and no sooner than {earliest entry}, toddler naps rule my life"
    - "our train's in at {@time} so we could be at {museum} from {earliest entry}"
    - "{@person} raved about the {exhibition} show. get me in by {latest entry}"
  offers:
    - "You might enjoy {exhibition}, now on at {museum}. Interested?"
    - "Shall I add the {guide} guide for {@money}?"
  idle: ["can I take photos", "I forget what the exhibition was called", "I had lunch at {@time}, still full", "is the gift shop any good"]
  notices: ["The cloakroom shuts at {@time}.", "Large bags are not allowed in the galleries."]
  reasons:
    tickets: {describe: wants admission, says: ["we'd like to visit", "do I have to book ahead? I'd like to", "need entry tickets"]}
    school trip: {describe: is bringing a class, says: ["I teach and want to bring my pupils", "do you host schools", "planning a class outing"]}
    donate object: {describe: offers an item to the collection, says: ["found old medals in the attic, want them?", "I'd like to give you an artefact", "who takes bequests"]}
    membership: {describe: wants an annual card, says: ["we come so often, is there a yearly pass", "how to become a Friend", "sign me up as a member"]}

- domain: racket club
  about: court bookings at a sports club
  slots:
    member:
      describe: [booker's name, who is making the reservation]
      fill: person
      ask: ["Your name?", "Who am I booking for?"]
      tell: ["{} here", "put it under me, {}", "I'm {}"]
    opponent:
      describe: [playing partner, the other person who will be on court]
      fill: person
      ask: ["Who are you playing?", "Who's joining you?"]
      tell: ["I'm up against {}", "{} is hitting with me", "rematch with {}"]
    on_court:
      describe: [start time, when play begins]
      fill: time
      ask: ["Starting when?", "What time do you want to go on?"]
      tell: ["we'd start at {}", "first serve {}", "from {}"]
    off_court:
      describe: [end time, when they hand the court back]
      fill: time
      ask: ["Until when?", "When will you finish?"]
      tell: ["done by {}", "keep it till {}", "we'll wrap up at {}"]
    branch:
      describe: [club location, which of the centres they will play at]
      fill: [Riverside Dome, Kingsmead, the sheds, Northgate Racquet Centre, Elm Park, Victoria Road Courts, Baseline West]
      ask: ["Which centre?", "Where do you want to play?"]
      tell: ["over at {}", "{} is my nearest", "we play at {}"]
    league:
      describe: [competition name, the ladder or cup the result counts towards]
      fill: [Winter Ladder, Founders Cup, box league 3, Over 50s Shield, Rusty Rackets, Club Open, Summer Night Singles Series]
      ask: ["Which competition is it for?", "What does the match count towards?"]
      tell: ["it counts for {}", "it's our {} fixture", "log the result under {}"]
    sport:
      describe: [the game, what they are going to play]
      values: {tennis: [tennis, lawn tennis], squash: [squash], padel: [padel, padel tennis]}
      ask: ["Tennis, squash or padel?", "Which game?"]
      tell: ["a {} court", "fancy some {}", "it's for {}"]
    racket_hire:
      describe: [hire rackets, whether they need to borrow equipment]
      true: ["we need to borrow rackets", "I've no kit, lend me some"]
      false: ["got our own gear", "no hire thanks"]
      ask: ["Need to hire rackets?", "Shall I put equipment aside?"]
  messages:
    - "it's {member}, playing {opponent} in {league}"
    - "{opponent} challenged me to {sport}, god help me. This is {member}."
    - "{branch} {on_court} to {off_court}"
    - "need to be off by {off_court} so get us on at {on_court}, {sport}"
    - "Coach {@first name} said to book my {league} match at {branch}"
    - "I finish work at {@time} and can meet {opponent} on court at {on_court}"
  offers:
    - "{branch} has a court from {on_court} to {off_court}. Book it?"
    - "{opponent} is also looking for a {league} match. Pair you up?"
  idle: ["my backhand is a disgrace", "no opponent lined up yet", "did {@person} really retire?", "do lockers take coins"]
  notices: ["Floodlights go off at {@time}.", "{@person} is duty manager this week."]
  reasons:
    book court: {describe: wants to play, says: ["any courts free", "I'd like a game", "reserve us a slot"]}
    coaching: {describe: wants lessons, says: ["my serve needs professional help", "do you have a coach", "looking for lessons"]}
    freeze: {describe: wants membership paused, says: ["injured, can I stop paying for a while", "pause my subs", "going abroad, put me on hold"]}
    fault: {describe: reports broken facilities, says: ["the net is sagging", "roof's dripping on the court", "half the lights are out"]}

- domain: evening courses
  about: course finder of an adult education college
  slots:
    course title:
      describe: [class wanted, what the learner wishes to enrol in]
      fill: [Pottery for the Terrified, Spanish 2, intro to bookbinding, Life Drawing, Fix Your Own Bike, Memoir Writing, Silversmithing]
      ask: ["Which class would you like to join?", "What do you want to enrol in?"]
      tell: ["sign me up for {}", "I want a place on {}", "{} caught my eye"]
    previous course:
      describe: [class already taken, what the learner completed with us before]
      fill: [Spanish 1, Life Drawing, basic woodwork, Clay Taster Day, Writing Short Stories, Photography, How to Read Music]
      ask: ["What have you taken before?", "Which class did you last complete?"]
      tell: ["I've already done {}", "passed {} last year", "I just finished {}"]
    fee floor:
      describe: [minimum fee, the cheapest price worth listing]
      fill: money
      ask: ["Lowest fee to show?", "From what price?"]
      tell: ["{} and up", "my grant only applies above {}", "at least {}"]
    fee cap:
      describe: [maximum fee, the most they can pay for a term]
      fill: money
      ask: ["Most you'd pay?", "What's your limit per term?"]
      tell: ["under {}", "I've only got {}", "more than {} is too much for me"]
    format:
      describe: [teaching format, whether lessons happen in a room or over the internet]
      values: {classroom: [classroom, in person, face to face], online: [online, remote], hybrid: [hybrid, blended]}
      ask: ["Classroom, online or hybrid?", "How do you want to attend?"]
      tell: ["I learn best {}", "{} classes only", "has to be {}"]
    certificate:
      describe: [certificate wanted, whether it should lead to a formal award]
      true: ["I need a paper at the end", "it must be accredited"]
      false: ["it's just for fun, no diploma", "don't care about a qualification"]
      ask: ["Do you need a certificate?", "Should it be accredited?"]
  messages:
    - "Loved {previous course}, now I'd like {course title}"
    - "can i do {course title} {format} if all i have behind me is {previous course}"
    - "anything {format} from {fee floor} to {fee cap}"
    - "Employer repays up to {fee cap}, provided it costs over {fee floor}."
    - "I did {previous course} with {@person} and can spend {fee cap} on the next"
    - "books cost me {@money} already so {course title} needs to be below {fee cap}"
  offers:
    - "{course title} has places and is taught {format}. Enrol you?"
    - "Our records suggest you completed {previous course}. Is that right?"
  idle: ["am I too old for this", "what does the fee include", "haven't studied since I left {@city}", "is there homework lol"]
  notices: ["Enrolment closes {@date}.", "Classes need {@number:6-12} learners to run."]
  reasons:
    enrol: {describe: wants to join a class, says: ["I want to learn something new", "what's on next term", "need a hobby, show me classes"]}
    withdraw: {describe: wants to drop out, says: ["I can't keep coming", "take me off the register", "it isn't for me after all"]}
    absence: {describe: will miss a lesson, says: ["tell the tutor I'm ill", "have to skip one session", "won't make class, can I catch up"]}
    teach: {describe: wants to be a tutor, says: ["do you need teachers", "I could run a class myself", "how do I pitch a course"]}

- domain: audiobook finder
  about: an audiobook shop's assistant
  slots:
    title:
      describe: [book title, what the single volume is called]
      fill: [The Salt Widow, A Map of Small Regrets, Ember, nine doors down, What the River Kept, Last Train to Orsk, Yes and Other Lies]
      ask: ["Which book?", "What's it called?"]
      tell: ["I'm after the book {}", "the one called {}", "want to listen to the novel {}"]
    series:
      describe: [series name, the saga that the volume belongs to]
      fill: [Inspector Vale, The Hollow Crown Cycle, tidewater, Ashes of Orrin, Mrs Pim Investigates, Starfall, The Lantern Street Books]
      ask: ["Which series?", "What saga is it part of?"]
      tell: ["it's one of the {} set", "next instalment of {}", "I'm working my way through all of {}"]
    author:
      describe: [the writer, who wrote the text]
      fill: person
      ask: ["Who wrote it?", "Which writer?"]
      tell: ["written by {}", "anything {} has published", "from the pen of {}"]
    narrator:
      describe: [the reader, whose voice is on the recording]
      fill: person
      ask: ["Read by whom?", "Any preferred voice?"]
      tell: ["read by {}", "I could listen to {} all day", "with {} doing the voices"]
    genre:
      describe: [genre, the kind of story they are in the mood for]
      values: {crime: [crime, detective, mystery], fantasy: [fantasy, sword and sorcery], romance: [romance, love story]}
      ask: ["Which genre?", "Crime, fantasy or romance?"]
      tell: ["in the mood for {}", "{} stuff", "look on the {} shelf"]
    unabridged:
      describe: [unabridged only, whether the recording must contain the complete text]
      true: ["I want every word, no cuts", "full-length version only"]
      false: ["a shortened one is fine", "abridged is ok"]
      ask: ["Must it be unabridged?", "Only complete recordings?"]
  messages:
    - "{title} by {author}, the {narrator} recording"
    - "has {narrator} read anything of {author}'s? {genre} ideally"
    - "Book three of {series}, I think it's {title}"
    - "need {title}, it's the finale of {series} and I can't sleep"
    - "my friend {@person} says try {genre} by {author}"
    - "got {@duration} off work, give me the whole of {series} voiced by {narrator}"
  offers:
    - "Try {title} by {author}, read by {narrator}?"
    - "Listeners like you enjoy the {series} series. Shall I pull it up?"
  idle: ["a bad narrator ruins everything", "the title's on the tip of my tongue", "I share the account with {@first name}", "I mostly listen while ironing"]
  notices: ["Your next credit arrives {@date}.", "Searching the catalogue."]
  reasons:
    find book: {describe: wants something to hear, says: ["need a new listen", "recommend me something", "nothing left in my queue"]}
    playback: {describe: audio does not play properly, says: ["it keeps skipping chapters", "download stuck", "no sound when I press play"]}
    exchange: {describe: wants to swap a disliked book, says: ["hated it, can I swap", "bought the wrong one", "give me my credit back for this"]}
    gift: {describe: wants to send a book to someone, says: ["can I give one as a present", "want to send a book to mum", "how does gifting work"]}

- domain: recipe search
  about: a cooking app that suggests dishes
  slots:
    use_up:
      describe: [ingredient to include, food the cook has and wants in the dish]
      fill: [leeks, chicken thighs, Feta, leftover rice, mushrooms, very ripe bananas, tinned chickpeas, coriander]
      ask: ["What do you want to use?", "What's in the fridge?"]
      tell: ["I've got {} going off", "something with {}", "drowning in {} here"]
    leave_out:
      describe: [ingredient to avoid, food that must not appear in the dish]
      fill: [mushrooms, peanuts, coriander, Blue cheese, raw onion, eggs, sun dried tomatoes, leeks]
      ask: ["Anything to avoid?", "What shouldn't be in it?"]
      tell: ["no {}", "my son won't touch {}", "allergic to {}"]
    prep_max:
      describe: [preparation limit, the most minutes of chopping and mixing]
      fill: "number:5-40"
      ask: ["How many minutes of prep at most?", "How many minutes can you spend chopping?"]
      tell: ["{} minutes of chopping max", "prep under {} min", "I can stand at the counter for {} minutes"]
    cook_max:
      describe: [cooking limit, the most minutes it may spend on the heat]
      fill: "number:10-90"
      ask: ["How many minutes can it cook?", "Longest oven time, in minutes?"]
      tell: ["{} minutes in the oven tops", "it can simmer for up to {} mins", "no more than {} min on the stove"]
    dish:
      describe: [chosen recipe, the name of what will be made]
      fill: [Smoky Bean Hotpot, Grandma's Sunday Pie, green shakshuka, One Pan Lemon Orzo, Laksa, Midnight Noodles, Crispy Rice Salad]
      ask: ["Which recipe shall I open?", "What would you like to make?"]
      tell: ["let's make {}", "open {}", "I'll cook the {}"]
    heat:
      describe: [spice level, how fiery the food should be]
      values: {mild: [mild, gentle], medium: [medium, moderately spicy], hot: [hot, fiery, really spicy]}
      ask: ["How spicy?", "Mild, medium or hot?"]
      tell: ["we like it {}", "keep it {}", "{} on the chilli front"]
    freezable:
      describe: [must freeze well, whether portions need to keep in the freezer]
      true: ["I want to freeze the rest", "it's for stocking the freezer"]
      false: ["needn't freeze", "we'll eat it all straight away"]
      ask: ["Does it need to freeze well?", "Are you freezing portions?"]
  messages:
    - "{use_up} yes, {leave_out} absolutely not"
    - "We're out of {leave_out} so skip that, but there's loads of {use_up}. Make it {heat}."
    - "{prep_max} min prep and {cook_max} cooking, max"
    - "it can bake {cook_max} minutes as long as I'm only slicing for {prep_max}"
    - "{@first name} is coming at {@time}, I want {dish} without {leave_out}"
    - "show {dish} but {heat} and with {use_up}"
  offers:
    - "How about {dish}? It's {heat}, and rated by {@number:20-900} cooks."
    - "I could build something around {use_up}. Sound good?"
  idle: ["I can burn water", "do prep times include washing up", "ate something amazing in {@city} once", "hold on, checking the cupboard"]
  notices: ["All temperatures are for fan ovens.", "You have {@number:3-60} saved recipes."]
  reasons:
    ideas: {describe: does not know what to cook, says: ["what's for dinner", "inspire me, I'm starving", "bored of all my meals"]}
    rescue: {describe: a dish is going wrong, says: ["my sauce has split", "way too salty, help", "cake sank in the middle"]}
    convert: {describe: needs units changed, says: ["I don't understand cups", "metric please", "what's that in grams"]}
    shopping list: {describe: wants a list of things to buy, says: ["tell me what to buy", "make a grocery list", "send the ingredients to my phone"]}

- domain: garden planner
  about: plant advice from a garden centre
  slots:
    new plant:
      describe: [plant to buy, what the gardener wants to put in]
      fill: [lavender, Japanese maple, Rosa Evening Glow, dwarf cherry, hostas, star jasmine, Black Stem Bamboo]
      ask: ["What would you like to plant?", "Which plant are you after?"]
      tell: ["I want to put in {}", "do you sell {}", "thinking of growing {}"]
    old plant:
      describe: [plant being replaced, what is coming out of the ground]
      fill: [box hedge, lavender, leylandii, pampas grass, Climbing rose, hostas, weeping silver pear]
      ask: ["What's coming out?", "What grew there before?"]
      tell: ["I'm ripping out the {}", "the {} died on me", "it goes where the {} used to be"]
    min height cm:
      describe: [minimum grown height, how tall it must get at least]
      fill: "number:20-120"
      ask: ["At least how tall, in cm?", "What height must it reach?"]
      tell: ["has to reach {} cm", "no shorter than {} cm", "must hide a {} cm wall"]
    max height cm:
      describe: [maximum grown height, the size it should never outgrow]
      fill: "number:100-400"
      ask: ["How tall at most, in cm?", "What height is too much?"]
      tell: ["shouldn't top {} cm", "keep it below {} cm", "neighbour complains past {} cm"]
    light:
      describe: [light level, how much sunshine the spot gets]
      values: {sun: [full sun, bright sunshine], partial: [part shade, dappled light], shade: [deep shade, full shade]}
      ask: ["How much light is there?", "Sun or shade?"]
      tell: ["the bed is in {}", "it gets {}", "{} most of the day"]
    pet safe:
      describe: [non-toxic only, whether it must be harmless if animals chew it]
      true: ["the puppy eats everything so nothing poisonous", "must be safe for cats"]
      false: ["no animals here, toxicity's not an issue", "needn't be pet friendly"]
      ask: ["Does it need to be pet safe?", "Should I hide toxic plants?"]
  messages:
    - "swapping my {old plant} for {new plant}"
    - "Would {new plant} cope where the {old plant} gave up? It's {light}."
    - "something {min height cm} to {max height cm} cm for {light}"
    - "under {max height cm}cm but over {min height cm} please"
    - "Spent {@money} on {old plant} and the frost took the lot. Next one must reach {min height cm} cm."
    - "we moved to {@city} and I'd love {new plant}, kept under {max height cm} cm"
  offers:
    - "I'd go for {new plant} there. Add it to your plan?"
    - "Shall I limit the list to plants under {max height cm} cm that like {light}?"
  idle: ["I kill everything I touch", "I'll have to measure the height", "it's rained for {@duration}", "my neighbour {@first name} has such green fingers"]
  notices: ["New stock comes in {@date}.", "Hardy plants are guaranteed for {@duration}."]
  reasons:
    choose plant: {describe: wants planting ideas, says: ["there's a gap in my border", "what should I grow", "garden looks bare"]}
    pests: {describe: something is eating the plants, says: ["leaves are full of holes", "tiny green bugs everywhere", "slugs are winning"]}
    pruning: {describe: asks how to cut back, says: ["when do I trim it", "how hard can I cut back", "it's overgrown, where to snip"]}
    guarantee: {describe: a purchased plant died, says: ["what you sold me is dead", "never came into leaf, I want another", "claiming on the plant warranty"]}
