- domain: wine merchant
  about: a wine shop's bottle finder
  slots:
    cuvee:
      describe: [wine name, what the bottle itself is called on the label]
      fill: [Les Deux Corbeaux, Old Tractor, Reserva del Abuelo, night harvest, Block 9, The Reluctant Heir, Piccola Luna]
      ask: ["Which bottle?", "What's the wine called?"]
      tell: ["a bottle of {}", "the one labelled {}", "I'd like to drink {} again"]
    producer:
      describe: [the winery, which estate made it]
      fill: [Domaine Aubrel, Stony Fork, Bodegas Almirez, weingut falk, Quinta das Garcas, Hare and Thistle Cellars, Tenuta Rovo]
      ask: ["Who makes it?", "Any particular estate?"]
      tell: ["made by {}", "anything out of the {} vineyards", "the growers are {}"]
    vint_from:
      describe: [oldest vintage, the earliest harvest year acceptable]
      fill: "number:1995-2016"
      ask: ["Oldest year you'd take?", "How far back shall I look?"]
      tell: ["nothing older than {}", "{} onwards", "go back as far as {}"]
    vint_to:
      describe: [youngest vintage, the most recent harvest year acceptable]
      fill: "number:2012-2023"
      ask: ["Latest year you'd take?", "How young can it be?"]
      tell: ["{} or earlier", "after {} they're too young", "stop at the {} harvest"]
    style:
      describe: [wine style, the colour or type in the glass]
      values: {red: [red, rouge], white: [white, blanc], sparkling: [sparkling, fizz, bubbly]}
      ask: ["Red, white or sparkling?", "What style?"]
      tell: ["a nice {}", "we drink {}", "{} please"]
    organic:
      describe: [organic only, whether the grapes must be grown without synthetic sprays]
      true: ["organic only", "I avoid anything sprayed"]
      false: ["conventional is fine", "not fussed about organic"]
      ask: ["Must it be organic?", "Only certified organic bottles?"]
  messages:
    - "do you carry {cuvee} from {producer}"
    - "{producer} do a {style} called {cuvee}, want that"
    - "{style}, {vint_from} through {vint_to}"
    - "No younger than {vint_to} and no older than {vint_from}, by {producer}."
    - "We married in {@number:1980-2010} and drank {cuvee}. Anything from {vint_from} on would do."
    - "had a {style} in {@city}, the maker was {producer}, find me it"
  offers: ["May I suggest {cuvee} by {producer}, at {@money}?", "Shall I widen the search back to {vint_from}?"]
  idle: ["does vintage really matter", "I can't taste blackcurrant in anything", "{@person} is such a wine snob", "let me find the photo of the label"]
  notices: ["An adult must sign for the delivery.", "Shipping is free over {@money}."]
  reasons:
    find bottle: {describe: wants to buy wine, says: ["need something to impress the in-laws", "help me pick a bottle", "rack's empty"]}
    corked: {describe: a bottle was faulty, says: ["smells like wet cardboard", "it had turned to vinegar", "this one's off"]}
    tasting: {describe: asks about tasting events, says: ["do you run tastings", "can we come and sample", "any wine evenings"]}
    storage: {describe: asks how to keep wine, says: ["should it lie on its side", "is the garage too cold for it", "how long does it keep once open"]}

- domain: art prints
  about: an online gallery selling prints
  slots:
    Artwork:
      describe: [title of the piece, what the individual picture is called]
      fill: [Harbour at Dusk, Untitled No. 4, Girl with Two Pears, static, The Long Wait, Study in Ochre, Crows over a Parking Lot]
      ask: ["Which picture?", "What's the piece called?"]
      tell: ["I want {} on my wall", "a print of {}", "can't stop looking at {}"]
    Collection:
      describe: [body of work, the named group of pictures it comes from]
      fill: [Northern Rooms, The Paper Years, salt and rust, New Voices, Botanica, Cities at Night, Works from the Attic Studio]
      ask: ["Which collection?", "What range is it from?"]
      tell: ["it's in the {} range", "browse {} for me", "one of the {} group"]
    Width:
      describe: [width in cm, how far it measures from side to side]
      fill: "number:20-180"
      ask: ["How wide, in cm?", "What should it measure across?"]
      tell: ["{} cm across", "{} wide", "it should span {} cm"]
    Height:
      describe: [height in cm, how far it measures from top to bottom]
      fill: "number:20-150"
      ask: ["How tall, in cm?", "And top to bottom?"]
      tell: ["{} cm tall", "{} high", "{} cm top to bottom"]
    Artist:
      describe: [the artist, who created the original]
      fill: person
      ask: ["Who is it by?", "Any painter in mind?"]
      tell: ["painted by {}", "I collect {}", "it's a {} piece"]
    Surface:
      describe: [print material, what the image is printed on]
      values: {paper: [paper, cotton rag], canvas: [canvas, stretched canvas], metal: [metal, aluminium]}
      ask: ["Paper, canvas or metal?", "What shall we print on?"]
      tell: ["on {}", "{} would suit the room", "the {} version"]
    Framed:
      describe: [with frame, whether it comes mounted and ready to hang]
      true: ["frame it for me", "I want it ready to hang"]
      false: ["just roll it in a tube", "I have a frame already"]
      ask: ["Would you like it framed?", "Add a frame?"]
  messages:
    - "{Artwork} from {Collection}, on {Surface}"
    - "In {Collection} there's one by {Artist} named {Artwork}. That one."
    - "{Width} wide by {Height} high"
    - "alcove fits {Height} cm up and {Width} sideways, so that size, {Surface}"
    - "a present for {@person}, who adores {Artist}, maybe {Artwork}"
    - "my sofa is {@number:190-260} cm so I'd like {Artwork} at {Width} across"
  offers: ["You may like {Artwork} by {Artist}. Add it?", "Our standard size is {Width} cm wide and {Height} cm tall. OK?"]
  idle: ["I know nothing about art", "where's my tape measure, I need the width", "{@first name} thinks it's all scribbles", "will the colours fade"]
  notices: ["Printing takes about {@duration}.", "Our curator {@person} checks each print."]
  reasons:
    buy print: {describe: wants a picture, says: ["my walls are bare", "looking for some art", "want to order a print"]}
    damage: {describe: the print came harmed, says: ["glass was smashed", "there's a crease down the middle", "corner arrived crushed"]}
    authenticity: {describe: wants proof of the edition, says: ["is this signature real", "no certificate in the box", "how do I know it's a limited run"]}
    submit work: {describe: wants to sell their own art, says: ["I paint, would you stock me", "where do I send my portfolio", "taking new artists?"]}

- domain: toy finder
  about: gift helper of a toy shop
  slots:
    toy:
      describe: [toy to buy, the product that goes in the basket]
      fill: [Robo Rex, Marble Mountain Deluxe, wooden train set, Captain Wobble, My First Microscope, Glow Slime Lab, Zoomba Kart]
      ask: ["Which toy?", "What would you like to get?"]
      tell: ["I'll get {}", "she keeps begging for {}", "is {} in stock"]
    already_owns:
      describe: [toy the child has, a plaything at home that should not be duplicated]
      fill: [Captain Wobble, Brick City Fire Station, play kitchen, Robo Rex, Pocket Ponies, Tumble Tower, the big pirate ship]
      ask: ["What do they have already?", "Any favourite at home?"]
      tell: ["he's got {} already", "{} was last year's present", "we own {}"]
    child_name:
      describe: [recipient, who will unwrap the present]
      fill: first name
      ask: ["Who's it for?", "What's the child called?"]
      tell: ["it's for {}", "little {} has a birthday coming", "tag it to {}"]
    giver_name:
      describe: [giver, who the tag says it comes from]
      fill: first name
      ask: ["Who is it from?", "How shall we sign the tag?"]
      tell: ["sign it {}", "love from {}", "it's from me, {}"]
    age_band:
      describe: [age group, the stage of childhood it should suit]
      values: {toddler: [toddler, under three], preschool: [preschool, kindergarten], school: [school age, primary school]}
      ask: ["Which age group?", "Toddler, preschool or school age?"]
      tell: ["{} level", "look in the {} section", "suitable for {} kids"]
    wrap:
      describe: [gift wrap, whether the shop should put it in festive paper]
      true: ["wrap it up nicely", "paper and a bow please"]
      false: ["I'll wrap it myself", "plain box is fine"]
      ask: ["Shall we wrap it?", "Want gift paper?"]
  messages:
    - "they have {already_owns} so I thought {toy}"
    - "{toy} please, to go with the {already_owns} that {child_name} never puts down"
    - "To {child_name}, from {giver_name}"
    - "hi im {giver_name}, need a {age_band} gift for my godchild {child_name}"
    - "party's {@date}!! {toy} for {child_name}, quick"
    - "{@first name} at your shop said to ask here. {age_band} range, we've got {already_owns}"
  offers: ["{toy} is a hit with {age_band} children. Shall I add it?", "Sign the tag from {giver_name}, like last time?"]
  idle: ["toys were simpler in my day", "what do the age groups mean", "I spent {@money} on batteries last year", "I stepped on a brick this morning"]
  notices: ["Returns are accepted for {@duration}.", "Batteries are sold separately."]
  reasons:
    gift idea: {describe: needs a present, says: ["no clue what kids like", "need a birthday present", "what's popular with children"]}
    missing part: {describe: the box was incomplete, says: ["a piece isn't in the box", "we're one wheel short", "no instructions inside"]}
    recall: {describe: is worried about safety, says: ["has this been recalled", "the battery cover pops off, that's dangerous", "saw a choking warning on the news"]}
    return: {describe: wants to bring a toy back, says: ["she got two the same", "want to send it back", "unopened, can I return it"]}

- domain: wedding venues
  about: a wedding planner's venue search
  slots:
    ceremony venue:
      describe: [place of the ceremony, where the vows are exchanged]
      fill: [St Aldric's Chapel, The Orangery, town hall, Larkspur Cliff, Whitlow Abbey, Rose Walk at Denby Park, The Boathouse]
      ask: ["Where will you say your vows?", "Where is the ceremony?"]
      tell: ["we're tying the knot at {}", "vows at {}", "I want to walk down the aisle at {}"]
    reception venue:
      describe: [place of the reception, where everybody eats and dances afterwards]
      fill: [The Boathouse, Foxglove Barn, the rugby club, Mill No. 5, The Orangery, Villa Serafina, Copper Kettle Ballroom]
      ask: ["Where's the party afterwards?", "And the reception?"]
      tell: ["dinner and dancing at {}", "then everyone goes on to {}", "the party's at {}"]
    my name:
      describe: [enquirer, the half of the couple who is writing]
      fill: person
      ask: ["May I have your name?", "Who am I chatting with?"]
      tell: ["my name's {}", "{} speaking", "I'm the bride, {}"]
    partner name:
      describe: [the fiance or fiancee, whom the writer is marrying]
      fill: person
      ask: ["Who are you marrying?", "And your other half?"]
      tell: ["I'm marrying {}", "{} finally proposed", "engaged to {}"]
    guests:
      describe: [guest count, how many people are invited]
      fill: "number:20-250"
      ask: ["How many guests?", "How long is the invite list?"]
      tell: ["about {} coming", "seating for {}", "list has crept up to {}"]
    catering:
      describe: [meal style, how the food is served]
      values: {plated: [plated, sit-down], buffet: [buffet, self-serve], canapes: [canapes, finger food]}
      ask: ["Plated, buffet or canapes?", "How should we serve the meal?"]
      tell: ["{} for the meal", "we prefer {}", "food should be {}"]
    live band:
      describe: [band wanted, whether musicians should be hired]
      true: ["we want real musicians", "book us a band"]
      false: ["a playlist will do", "no band"]
      ask: ["Would you like a band?", "Do you want live music?"]
  messages:
    - "Hi! I'm {my name}, and {partner name} and I are expecting {guests} guests"
    - "{partner name} said yes!!! this is {my name} btw"
    - "marry at {ceremony venue}, party at {reception venue}, {catering}"
    - "We'd bus {guests} people to {reception venue} after the service at {ceremony venue}."
    - "my mother {@person} insists on {ceremony venue} for the vows and {partner name}, my intended, agrees, so fine"
    - "cake's already {@money} so {catering} for {guests}"
  offers: ["{reception venue} can host the party with {catering} service. Pencil it in?", "For the vows, how about {ceremony venue}?"]
  idle: ["maybe we should just elope", "we're still fighting over the guest list", "{@person} is best man", "we met in {@city}"]
  notices: ["Congratulations! Your planner will be {@person}.", "Provisional holds last {@duration}."]
  reasons:
    start planning: {describe: is newly engaged and needs a venue, says: ["just got engaged, now what", "we need somewhere to get married", "help us plan the big day"]}
    postpone: {describe: must move the wedding, says: ["we have to push it back", "can the wedding be moved", "need a later date sadly"]}
    supplier trouble: {describe: a vendor let them down, says: ["florist has ghosted us", "photographer pulled out", "the baker double booked"]}
    legal: {describe: asks about marriage paperwork, says: ["do we need a licence", "what documents does the registrar want", "how do we give notice"]}

- domain: volunteer matching
  about: matching volunteers with local charities
  slots:
    org:
      describe: [charity to join, the group they would like to help]
      fill: [Second Helpings, Friends of Alder Marsh, Paws and Reflect, night shelter east, ReadAlong, The Mending Room, Bright Doors]
      ask: ["Which charity?", "Who would you like to help?"]
      tell: ["I'd like to help {}", "does {} need hands", "place me with {}"]
    prev_org:
      describe: [former charity, where they gave their time in the past]
      fill: [Bright Doors, Harbour Food Bank, Second Helpings, river rangers, Silver Line Lunch Club, Kit for Kids, ReadAlong]
      ask: ["Where have you volunteered before?", "Who did you last help?"]
      tell: ["I used to be with {}", "did two summers at {}", "{} can vouch for my past work"]
    avail_from:
      describe: [free from, the hour a shift could begin]
      fill: time
      ask: ["From what time are you free?", "When could a shift start?"]
      tell: ["free after {}", "can turn up at {}", "I'm yours from {}"]
    avail_to:
      describe: [free until, the hour by which a shift must be over]
      fill: time
      ask: ["Until what time?", "When must you leave?"]
      tell: ["must dash at {}", "can stay till {}", "school run's at {} so I stop then"]
    freq:
      describe: [commitment, how often they can give time]
      values: {once: [just once, as a one-off], weekly: [weekly, every week], monthly: [monthly, once a month]}
      ask: ["How often?", "Once, weekly or monthly?"]
      tell: ["I could come {}", "{} is realistic", "happy to do it {}"]
    can_drive:
      describe: [able to drive, whether they can take on jobs behind the wheel]
      true: ["I have a licence and a van", "happy to do driving"]
      false: ["I don't drive", "never passed my test"]
      ask: ["Can you drive?", "Could you do driving jobs?"]
  messages:
    - "was at {prev_org} until it closed, would like to try {org}"
    - "{org} appeals to me, {freq}. My experience is with {prev_org}."
    - "{avail_from} till {avail_to}, {freq}"
    - "I need leave {avail_to} but can begin {avail_from}"
    - "retired from {@company} and want to give {org} my time from {avail_from}"
    - "after {@duration} helping {prev_org} I can only manage something {freq}"
  offers: ["{org} needs someone from {avail_from} to {avail_to}. Interested?", "Could you commit {freq}?"]
  idle: ["do volunteers get tea", "my availability is a mess right now", "{@person} talked me into this", "I'm a bit shy honestly"]
  notices: ["Background checks take around {@duration}.", "Thank you for offering your time."]
  reasons:
    sign up: {describe: wants to volunteer, says: ["I want to give something back", "got spare time, use me", "how can I help out locally"]}
    drop shift: {describe: cannot attend a shift, says: ["can someone cover for me", "won't make my slot", "poorly, can't come in"]}
    hours letter: {describe: needs proof of service, says: ["college wants proof of my hours", "can I get a reference", "need a letter saying I volunteered"]}
    recruit: {describe: is a charity seeking helpers, says: ["we're short of volunteers", "how do we list a role", "our group needs people"]}

- domain: workout log
  about: a fitness diary that records sessions by chat
  slots:
    exercise:
      describe: [movement performed, the lift that was actually done]
      fill: [back squat, Romanian deadlift, bench, pull ups, single arm dumbbell row, Kettlebell Swing, leg press]
      ask: ["What did you do?", "Which lift shall I log?"]
      tell: ["just did {}", "log {}", "smashed {} this morning"]
    skipped exercise:
      describe: [movement left out, the planned lift that did not happen]
      fill: [lunges, bench, Overhead Press, burpees, back squat, hanging leg raises, pull ups]
      ask: ["What did you skip?", "Which planned lift was dropped?"]
      tell: ["bailed on {}", "never got to {}", "couldn't face {}"]
    sets:
      describe: [number of sets, how many rounds were completed]
      fill: "number:2-8"
      ask: ["How many sets?", "How many rounds?"]
      tell: ["{} sets", "went through it {} times", "{} rounds total"]
    reps:
      describe: [repetitions, how many lifts in each round]
      fill: "number:3-20"
      ask: ["How many reps?", "How many in each set?"]
      tell: ["{} reps", "sets of {}", "got {} each round"]
    effort:
      describe: [perceived effort, how tough the session felt]
      values: {easy: [easy, light, a breeze], moderate: [moderate, manageable], hard: [hard, brutal, a killer]}
      ask: ["How did it feel?", "Easy, moderate or hard?"]
      tell: ["it was {}", "honestly {}", "I'd call it {}"]
    share:
      describe: [post to feed, whether friends can see this entry]
      true: ["let my friends see it", "post it, I'm proud"]
      false: ["keep this one private", "nobody needs to see that"]
      ask: ["Share it to your feed?", "Should friends see this?"]
  messages:
    - "{exercise} {sets}x{reps}, {effort}"
    - "did {exercise} instead of {skipped exercise}"
    - "Plan said {skipped exercise} but some guy hogged the space so {exercise} it was, {sets} sets"
    - "{reps} reps a go for {sets} rounds"
    - "{@first name} managed {@number:21-30}, I only got {reps} per set on {exercise}"
    - "gym shut at {@time} so no {skipped exercise}. the rest was {effort}"
  offers: ["Same as last time, {exercise}, {sets} sets of {reps}?", "Shall I mark {skipped exercise} as missed?"]
  idle: ["can't feel my legs", "lost count of the reps", "been a member for {@duration} now", "is chocolate milk a recovery drink"]
  notices: ["Your streak is {@number:3-90} days.", "Your watch last synced at {@time}."]
  reasons:
    log session: {describe: wants to record training, says: ["add a workout", "back from the gym, write this down", "new entry"]}
    progress: {describe: wants to see trends, says: ["am I getting stronger", "show my graphs", "what are my bests"]}
    sync: {describe: the wearable is not connecting, says: ["watch data isn't coming over", "tracker won't pair", "my heart rate is missing again"]}
    new plan: {describe: wants a different programme, says: ["I've plateaued", "bored with this routine", "build me a programme"]}

- domain: used cars
  about: search assistant of a second-hand car dealer
  slots:
    wantedModel:
      describe: [car to buy, the make and type the shopper is hunting for]
      fill: [Toyota Yaris, Skoda Octavia estate, golf, Mazda CX-5, Kia Picanto, honda jazz, Volvo V60 Cross Country]
      ask: ["What are you looking for?", "Which model would you like?"]
      tell: ["I'm after a {}", "got any {} on the lot", "want to move to a {}"]
    tradeIn:
      describe: [part-exchange car, the vehicle they own and will hand over]
      fill: [Ford Fiesta, corsa, Toyota Yaris, Renault Clio, rusty Peugeot 206, golf, Nissan Micra]
      ask: ["What are you trading in?", "What do you drive now?"]
      tell: ["you'd take my {}", "currently driving a {}", "the {} has to go"]
    priceLow:
      describe: [minimum price, the figure below which listings are ignored]
      fill: money
      ask: ["Starting from what price?", "Lowest price to include?"]
      tell: ["anything below {} will be a wreck", "from {} up", "floor of {}"]
    priceHigh:
      describe: [maximum price, all that the shopper can afford]
      fill: money
      ask: ["Top budget?", "What's the most you'd pay?"]
      tell: ["not a penny over {}", "I've saved {} and that's it", "up to {}"]
    gearbox:
      describe: [transmission, whether the driver changes gear by hand]
      values: {manual: [manual, stick shift], automatic: [automatic, auto, self-shifting]}
      ask: ["Manual or automatic?", "Which transmission?"]
      tell: ["has to be {}", "I only drive {}", "{} ones only"]
    fullHistory:
      describe: [service history required, whether every garage visit must be documented]
      true: ["I want all the service stamps", "only with complete maintenance records"]
      false: ["patchy history doesn't bother me", "can live without the service book"]
      ask: ["Do you need full service history?", "Only cars with complete records?"]
  messages:
    - "swap my {tradeIn} for a {wantedModel}?"
    - "Looking for a {wantedModel}, {gearbox}, as the twins no longer fit in the {tradeIn} I'd give you"
    - "{priceLow} - {priceHigh}, {gearbox}"
    - "{priceHigh} is my limit, and don't bother with stuff under {priceLow}"
    - "garage wants {@money} to fix the {tradeIn}, forget it, take it off me. I can spend {priceHigh}"
    - "I commute to {@city} and want buy {wantedModel} maximum {priceHigh}"
  offers: ["We have a {wantedModel}, {gearbox}, at {@money}. Interested?", "Raise the limit to {priceHigh} to see more?"]
  idle: ["I hate haggling", "how do trade-ins get valued", "{@first name} got ripped off for {@money} elsewhere", "need to talk budget with my partner"]
  notices: ["Every car has a {@number:80-150} point inspection.", "The forecourt is open until {@time}."]
  reasons:
    browse: {describe: wants to buy a car, says: ["need new wheels", "what's in stock", "just passed my test and need a car"]}
    test drive: {describe: wants to try one, says: ["can I take it for a spin", "I'd like to drive it first", "arrange a road test"]}
    warranty: {describe: a bought car has a fault, says: ["engine light's on already", "you sold me a lemon", "clutch went, is it covered"]}
    documents: {describe: is waiting for papers, says: ["logbook never came", "where are the ownership papers", "still no registration document"]}

- domain: pet adoption
  about: an animal rescue's matching chat
  slots:
    animal name:
      describe: [animal to adopt, which rescue resident they want to take home]
      fill: [Biscuit, Mr Whiskers, luna, Sir Reginald Fluff, Pepper, Old Tom, Noodle, Ziggy]
      ask: ["Who caught your eye?", "Which animal would you like to meet?"]
      tell: ["we fell for {} on your site", "is {} still looking for a home", "I'd like to adopt {}"]
    resident pet:
      describe: [current pet's name, the animal that already lives with the family]
      fill: [Pepper, Bruno, Lady Marmalade, mochi, Biscuit, Captain Jack, Dot]
      ask: ["What's your current pet called?", "Who's at home already?"]
      tell: ["our own {} needs a friend", "we already have {}", "must get on with my {}"]
    youngest age:
      describe: [minimum age in years, how old the animal has to be at least]
      fill: "number:1-5"
      ask: ["At least how old?", "Youngest you'd consider?"]
      tell: ["at least {} years old", "no babies, {} or over", "aged {} upwards"]
    oldest age:
      describe: [maximum age in years, the age beyond which they would not adopt]
      fill: "number:4-14"
      ask: ["How old at most?", "Oldest you'd consider?"]
      tell: ["no older than {}", "up to {} years", "past {} I'd worry about vet bills"]
    species:
      describe: [kind of animal, what sort of creature they hope to adopt]
      values: {dog: [dog, pooch], cat: [cat, kitty], rabbit: [rabbit, bunny]}
      ask: ["Dog, cat or rabbit?", "What sort of animal?"]
      tell: ["we'd like a {}", "hoping to rescue a {}", "the kids want a {}"]
    has garden:
      describe: [garden at home, whether there is private outdoor space]
      true: ["we have a fenced yard", "there's a big lawn out back"]
      false: ["fifth floor, no outside space", "we haven't got a garden"]
      ask: ["Do you have a garden?", "Is there outdoor space of your own?"]
  messages:
    - "Would {animal name} get along with our {resident pet}?"
    - "{resident pet} is lonely at home and your {species} {animal name} looks perfect"
    - "a {species} between {youngest age} and {oldest age}"
    - "not more than {oldest age} years, not less than {youngest age}"
    - "my daughter is {@number:6-15} and wants a {species}, {oldest age} years old max"
    - "saw {animal name} at the open day {@past date}, we want to give that {species} a home"
  offers: ["Meet {animal name}, a gentle {species}. Shall I arrange a visit?", "Would you go up to {oldest age} years old?"]
  idle: ["I want them all", "how do you know their ages", "{@person} adopted from you and loves it", "who picks these names haha"]
  notices: ["The adoption fee is {@money}.", "All our animals are chipped and vaccinated."]
  reasons:
    adopt: {describe: wants a pet for good, says: ["we're ready for a pet", "want to give a rescue a forever home", "who needs adopting"]}
    foster: {describe: offers a temporary home, says: ["I could take one in short term", "do you need fosterers", "can't keep one forever but can help a while"]}
    surrender: {describe: must give up a pet, says: ["I can't keep him any more", "landlord says she has to go", "need to rehome my pet"]}
    stray: {describe: found an animal, says: ["there's a stray in my shed", "found one wandering with no collar", "someone dumped a litter here"]}

- domain: job search
  about: a job board's search assistant
  slots:
    target_role:
      describe: [job sought, the position they hope to be hired for]
      fill: [data analyst, Head Gardener, warehouse supervisor, Junior UX Designer, barista, paralegal, regional sales and marketing manager]
      ask: ["What job are you after?", "Which role shall I search?"]
      tell: ["looking for {} openings", "I want to become {}", "any {} vacancies"]
    current_role:
      describe: [present job, what the candidate does at the moment]
      fill: [barista, Teaching Assistant, forklift driver, data analyst, call centre team leader, Receptionist, line cook]
      ask: ["What do you do now?", "Your present title?"]
      tell: ["right now I'm working as {}", "sick of the {} job I have", "my badge currently says {}"]
    home_city:
      describe: [where they live, the town the candidate is based in now]
      fill: city
      ask: ["Where do you live?", "Where are you based?"]
      tell: ["I live in {}", "home is {}", "writing from my flat in {}"]
    job_city:
      describe: [work location, the town in which vacancies should be]
      fill: city
      ask: ["Where should the job be?", "Which city shall I search?"]
      tell: ["jobs in {}", "I'd relocate to {}", "office should be around {}"]
    employer:
      describe: [company of interest, the firm they want to apply to]
      fill: company
      ask: ["Any employer in mind?", "Which firm would you apply to?"]
      tell: ["is {} hiring", "my dream is to join {}", "send my CV to {}"]
    contract:
      describe: [contract type, the terms on which they want to be employed]
      values: {full_time: [full-time, full time], part_time: [part-time, reduced hours], temporary: [temporary, temp, fixed-term]}
      ask: ["Full-time, part-time or temporary?", "What sort of contract?"]
      tell: ["{} only", "I need {} work", "ideally {}"]
    needs_sponsorship:
      describe: [work permit needed, whether the firm must arrange the right to work]
      true: ["they'd have to sponsor me", "I don't have a work permit yet"]
      false: ["I already have the right to work", "no sponsorship required"]
      ask: ["Will you need sponsorship?", "Does the employer have to get you a permit?"]
  messages:
    - "{current_role} trying to break into {target_role}, {contract}"
    - "Could I land {target_role} at {employer} when I'm only {current_role} today?"
    - "I'm in {home_city} but want to work in {job_city}"
    - "{target_role} in {job_city} pls, I'd commute from {home_city}"
    - "studied in {@city}, now settled in {home_city}, seeking {contract} position"
    - "{@company} turned me down, whatever. try {employer} in {job_city}"
  offers: ["{employer} wants a {target_role} in {job_city}. Shall I apply?", "There are more {contract} posts. Switch to those?"]
  idle: ["job hunting is soul destroying", "haven't decided on a city", "my brother's been at {@company} forever", "does anyone read cover letters"]
  notices: ["{@number:20-400} vacancies were added this week.", "Your profile is hidden from your present employer."]
  reasons:
    search: {describe: is looking for work, says: ["I need a job", "got laid off", "time for a career change"]}
    cv help: {describe: wants a better CV, says: ["can you look over my resume", "my CV gets no bites", "how to explain a gap"]}
    follow up: {describe: has heard nothing on an application, says: ["applied and got silence", "did they see my application", "any news from the recruiter"]}
    fake listing: {describe: reports a suspicious advert, says: ["this ad wants money upfront", "I think that vacancy is a scam", "dodgy recruiter on your site"]}

- domain: library holds
  about: a public library's reservation chat
  slots:
    wanted book:
      describe: [book to reserve, what the reader wishes to borrow next]
      fill: [The Beekeeper's Alibi, Soil, A Short History of Maps, winter in karsk, Do Not Feed the Dragon, Paper Houses, Knots for Everyone]
      ask: ["What would you like to borrow?", "Which book shall I reserve?"]
      tell: ["put a hold on {}", "I'd like to take out {}", "get me in the queue for {}"]
    returning book:
      describe: [book coming back, the loan the reader has finished with]
      fill: [Paper Houses, The Ninth Guest, Soil, easy vegan baking, Letters to Nobody, An Atlas of Lost Rivers, Tom and the Moon]
      ask: ["What are you returning?", "Which loan is coming back?"]
      tell: ["I'm done with {}", "bringing {} back", "you can have {} again"]
    card no:
      describe: [library card number, the code identifying the borrower]
      fill: "code:########"
      ask: ["Your card number?", "What are the digits on your library card?"]
      tell: ["my card is {}", "borrower number {}", "I'm member {}"]
    item barcode:
      describe: [barcode of the loan, the digits on the sticker inside the cover]
      fill: "code:########"
      ask: ["What's the barcode in the book?", "Can you read me the sticker inside the cover?"]
      tell: ["inside the cover it says {}", "the copy is number {}", "book's sticker reads {}"]
    edition:
      describe: [format wanted, the form in which they want to read it]
      values: {print: [regular print, ordinary paperback], large: [large print, big type], ebook: [ebook, digital]}
      ask: ["Regular print, large print or ebook?", "Which format?"]
      tell: ["in {} if you have it", "{} suits me", "I need the {} edition"]
    text alert:
      describe: [SMS notice, whether to message their phone when it is ready]
      true: ["text me when it's in", "ping my mobile once it arrives"]
      false: ["no texts please", "don't message me, I'll just pop by"]
      ask: ["Want a text when it's ready?", "Shall we message you?"]
  messages:
    - "finished {returning book}, next up {wanted book}"
    - "May I have {wanted book} in {edition} when I drop off {returning book}?"
    - "card {card no}, item {item barcode}"
    - "the book is stamped {item barcode} and my own number is {card no}"
    - "book club meets {@date} so I need {wanted book}, account {card no}"
    - "found {returning book} under the bed after {@duration}, sorry, sending it back. barcode {item barcode}"
  offers: ["{wanted book} is available as {edition}. Reserve it?", "Is it {returning book} you're bringing back?"]
  idle: ["where do I find the barcode", "love the smell of that place", "does {@first name} still do story time", "I read too slowly"]
  notices: ["Loans run for {@duration}.", "The enquiry line is {@phone}."]
  reasons:
    reserve: {describe: wants a book held, says: ["can you put something aside", "want to request a book", "I'd like to place a hold"]}
    renew: {describe: needs a loan extended, says: ["not finished yet, more time?", "renew my loans", "can I keep it longer"]}
    fine: {describe: disputes a late charge, says: ["why do I owe you money", "I returned that on time", "this fine is wrong"]}
    ruined book: {describe: has damaged a loan, says: ["dropped it in the bath", "toddler got at it with crayons", "the dog ate your book"]}

- domain: theatre tickets
  about: box office for a group of theatres
  slots:
    show:
      describe: [the production, title of the play or musical]
      fill: [The Glass Orchard, Hats Off!, Two Kings and a Goose, midnight at the laundrette, Vesper, Nobody's Daughter, The Winter Palace]
      ask: ["What would you like to see?", "Which production?"]
      tell: ["seats for {}", "dying to see {}", "we want to watch {}"]
    house:
      describe: [the theatre, the building where it is staged]
      fill: [The Lyric Rooms, Corn Exchange, Little Phoenix, the old tram shed, Regent Playhouse, Studio Two, The Garden Palace]
      ask: ["At which theatre?", "Which venue?"]
      tell: ["it's playing at {}", "the run at {}", "{} is easiest for us to get to"]
    full price tix:
      describe: [standard tickets, how many seats without any discount]
      fill: "number:1-8"
      ask: ["How many at full price?", "Number of standard tickets?"]
      tell: ["{} standard", "{} paying the full whack", "{} at the normal rate"]
    conc tix:
      describe: [concession tickets, how many seats at the student or pensioner rate]
      fill: "number:1-6"
      ask: ["How many concessions?", "How many at the reduced rate?"]
      tell: ["{} with student ID", "{} reduced", "{} at the pensioner price"]
    section:
      describe: [seating area, the level of the auditorium]
      values: {stalls: [stalls, orchestra], circle: [circle, mezzanine], gallery: [gallery, gods, top tier]}
      ask: ["Stalls, circle or gallery?", "Where would you like to sit?"]
      tell: ["in the {}", "we like the {}", "{} seats"]
    aisle:
      describe: [aisle seat needed, whether they must be at the end of a row]
      true: ["end of the row please, long legs", "I have to be on the aisle"]
      false: ["middle of the row is fine", "don't need an aisle"]
      ask: ["Do you need an aisle seat?", "Should it be at the end of a row?"]
  messages:
    - "{show} at {house}, {section}"
    - "I hear {house} is putting on {show}, I'd like {full price tix} standard"
    - "{full price tix} full and {conc tix} concession"
    - "its {conc tix} student rate plus {full price tix} normal for {show}"
    - "{@person} gave {show} five stars so get me in the {section}"
    - "coach from {@city} drops us at {house}, we need {conc tix} reduced"
  offers: ["{show} is on at {house} with seats in the {section}. Book?", "I can do {full price tix} standard and {conc tix} reduced together. OK?"]
  idle: ["is there an interval", "who counts as a concession?", "I played a tree at school once", "parking cost {@money} last time"]
  notices: ["Doors open at {@time}.", "Latecomers may be asked to wait."]
  reasons:
    buy: {describe: wants seats, says: ["fancy a night at the theatre", "any tickets left", "want to see a play"]}
    exchange: {describe: wants another performance, says: ["booked the wrong night", "can we switch to the matinee", "need to swap my tickets"]}
    not received: {describe: tickets have not come, says: ["paid but no e-tickets", "nothing in my inbox", "where are my tickets"]}
    bad view: {describe: complains about the seats, says: ["we sat behind a pillar", "couldn't see half the stage", "nobody said restricted view"]}

- domain: hiking trails
  about: a national park's route finder
  slots:
    trailhead:
      describe: [starting point, where the walk sets off]
      fill: [Raven Gap, Miller's Bridge, the quarry car park, Loch Anner, High Cross Visitor Centre, Stag Falls, Cold Spring]
      ask: ["Where will you start?", "Setting off from where?"]
      tell: ["setting off from {}", "we lace up at {}", "begin at {}"]
    finish:
      describe: [end point, where the walkers want to come out]
      fill: [Stag Falls, Shepherd's Rest, Raven Gap, beacon top, Lower Ennet railway halt, Cold Spring, Devil's Kettle]
      ask: ["Where do you want to end up?", "Finishing where?"]
      tell: ["ending at {}", "we're being collected at {}", "want to come out by {}"]
    km_min:
      describe: [shortest distance, the fewest kilometres worth walking]
      fill: "number:3-12"
      ask: ["At least how many km?", "Shortest you'd want?"]
      tell: ["{} km or more", "under {}k isn't worth the boots", "minimum {} kilometres"]
    km_max:
      describe: [longest distance, the most kilometres they can manage]
      fill: "number:10-35"
      ask: ["How many km at most?", "Longest you could manage?"]
      tell: ["my knees quit at {} km", "within {}k", "not beyond {} kilometres"]
    grade:
      describe: [difficulty, how demanding the terrain may be]
      values: {easy: [easy, gentle, flat], moderate: [moderate, middling], strenuous: [strenuous, tough, challenging]}
      ask: ["How hard should it be?", "Easy, moderate or strenuous?"]
      tell: ["something {}", "we're up for a {} one", "{} terrain"]
    with_dog:
      describe: [bringing a dog, whether the path must allow four-legged company]
      true: ["the spaniel's coming", "dogs must be allowed"]
      false: ["no dog this time", "humans only"]
      ask: ["Bringing a dog?", "Does it need to be dog friendly?"]
  messages:
    - "route from {trailhead} to {finish}, {grade}"
    - "want to be at {finish} by {@time}, having left {trailhead} at dawn"
    - "{km_min} to {km_max} km"
    - "Cap it at {km_max}k, though I'd feel cheated with less than {km_min}. {grade} is good."
    - "we did {@number:36-45} km last time, never again. max {km_max}, out of {trailhead}"
    - "a {grade} hike that ends at {finish}"
  offers: ["There's a {grade} path from {trailhead} to {finish}. Like it?", "Could you stretch to {km_max} km?"]
  idle: ["are there bears", "I'm hopeless at judging distance", "{@first name} always forgets the sandwiches", "new boots, wish me luck"]
  notices: ["Sunset is at {@time}.", "The rangers' number is {@phone}."]
  reasons:
    find walk: {describe: wants a route, says: ["suggest a hike", "where's good for a ramble", "we want a day in the hills"]}
    conditions: {describe: asks about the state of paths, says: ["is there snow up top", "how muddy is it", "any closures"]}
    hazard: {describe: reports an obstacle, says: ["tree down across the path", "a footbridge has washed out", "signpost's been knocked over"]}
    permit: {describe: needs a backcountry permit, says: ["do I need permission to stay out overnight", "how to get a wilderness pass", "applying for a permit"]}
