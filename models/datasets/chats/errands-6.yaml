- domain: marriage proposal setup
  slots:
    name: [person, name of the user, who is proposing]
    partner: [person, who is being asked, the user's sweetheart]
    photographer: [person, who takes the pictures, person with the camera]
    spot: [text, where the question is asked, place of the proposal]
    city: [city, city it happens in, town of the proposal]
    prop: [text, decoration to set out, thing to have ready]
    day: [date, when the proposal happens, the big day]
  chats:
    - |
      U: I'm going to ask [partner|Simone] to marry me on [day|September 9] at the [spot|botanical garden] in [city|Denver] and I need [prop|fairy lights] set up.
      S: Congratulations. What's your name?
      U: [name|Elliot Marsh]
      S: Would you like pictures?
      U: Yes see if [photographer|Kenji Abe] can hide in a bush
      S: He can.
      U: I'm so nervous
    - |
      U: help me pop the question
      S: Who's the lucky person?
      U: [partner|Mateo]
      S: Popular places are the old lighthouse, the ice rink and the rooftop garden.
      U: he cant skate and hates heights so the first {spot=old lighthouse}
      S: Shall I scatter [prop|rose petals]?
      U: too cheesy {decline}
      S: All right. And you are?
      U: [name|Chris]
    - |
      U: Hi, [name|Rahul Iyer] here. We'll be in [city|Lisbon] and I need a photographer, doesn't matter who {photographer=dontcare}
      S: Which day?
      U: We land on the 3rd so let's say [day|the 5th]
      S: [photographer|Rui Matos] is free then.
      U: Does he speak English?
      S: Yes.
      U: Book him {accept}
    - |
      U: get a [prop|giant banner] to [spot|Pier 14] for [day|tomorrow], it's for [partner|Lindsey]
      S: Is that with an e or an a?
      U: with an e
      S: It will be there.
      U: she has the flu. push it to [day|next Sunday]
      S: Moved.
      U: ty
- domain: key cutting
  slots:
    name: [person, name of the user, who wants the keys]
    key for: [text, what the key opens, lock it belongs to]
    copies: [1/2/3/4/5, how many keys to make, number of duplicates]
    collect from: [text, where to get the original, place the key is now]
    bring to: [text, where to leave the new keys, drop off place]
    give to: [person, who gets the new keys, person receiving the copies]
  chats:
    - |
      U: Grab my [key for|mailbox] key from the [collect from|front desk], make three, and take them to the [bring to|hair salon] for [give to|Odalys]. {copies=3}
      S: Whose key should I ask for?
      U: [name|Frank Mueller]
      S: I'll go now.
      U: How long will it take?
      S: About an hour.
      U: ok
    - |
      U: need a spare made, just a single {copies=1}
      S: What does it open?
      U: the [key for|boat shed]
      S: Where will I find it?
      U: [collect from|kitchen drawer]
      S: Shall I put the new one in the [bring to|hall closet]?
      U: works for me {accept}
    - |
      U: I'm [name|Soo-ah] and my new roommate [give to|Britt] needs keys
      S: How many?
      U: a couple, she loses things {copies=2}
      S: Where should I take them?
      U: Anywhere you can catch her {bring to=dontcare}
      S: OK.
      U: The original is at my [collect from|office] by the way
    - |
      U: Five copies of the [key for|church hall] key please {copies=5}
      S: Are they for [give to|Martin Ashe] as usual?
      U: He's retired, hand them to [give to|Blessing]
      S: The shop has only four blanks.
      U: That many will have to do {copies=4}
      S: Your name?
      U: [name|Hilary Cobb]
- domain: board game night host
  slots:
    host: [person, name of the user, who runs the game night]
    game: [text, board game to play, title of the game]
    publisher: [company, who makes the game, maker on the box]
    min players: [number, fewest people needed, smallest group size]
    max players: [number, most people allowed, largest group size]
    snack: [text, food to have ready, what to nibble on]
    beginners: [boolean, whether new players are welcome, open to first timers]
  chats:
    - |
      U: List my game night on the club board, we're playing [game|Harbor Barons], need at least [min players|3] and can seat [max players|6], newbies welcome {beginners=yes}
      S: Under what name?
      U: [host|Quentin Ash]
      S: Any food?
      U: I'll do [snack|nachos]
      S: It's posted.
      U: Cool let me know who bites
    - |
      U: want to get a group together for the new one from [publisher|Red Fox Games]
      S: Is that [game|Moon Miners]?
      U: thats it {accept}
      S: How many at most?
      U: table fits [max players|five]
      S: Can people learn as they go?
      U: no experienced only, i hate teaching {beginners=no}
    - |
      U: Hello it's [host|Dagny], call off Friday if fewer than [min players|four] sign up
      S: What are you playing?
      U: Anything except Monopoly
      S: The club owns Tile Town and Dragon Tax.
      U: Dragon one {game=Dragon Tax}
      S: Shall I order [snack|pizza]?
      U: Greasy fingers on the cards, no. [snack|Pretzels]
    - |
      U: Set up [game|Werewolf] for [min players|8] or more
      S: Is there an upper limit?
      U: The more the merrier {max players=dontcare}
      S: Which edition?
      U: The [publisher|Lantern Press] one
      S: And who's hosting?
      U: Yours truly, [host|Abe Lindo]
- domain: found wallet
  slots:
    finder: [person, name of the user, who found the item]
    owner: [person, who the item belongs to, name written inside]
    item: [text, thing that was found, what was picked up]
    found at: [text, where it was lying, place it was discovered]
    left at: [text, where it is being kept, place it was handed in]
    found time: [time, when it was discovered, time of the find]
    cash inside: [boolean, whether it holds money, contains cash]
  chats:
    - |
      U: I found a [item|wallet] on the [found at|tennis courts] around [found time|4 pm], the license says [owner|Dolores Kemp]. I dropped it at the [left at|ranger station].
      S: Was there money in it?
      U: About sixty dollars, all still there {cash inside=yes}
      S: May I have your name?
      U: [finder|Isaiah Boone]
      S: I'll try to reach her.
      U: Hope she gets it
    - |
      U: somebody left a [item|backpack] in the [found at|laundromat]
      S: Is there a name on it?
      U: tag says [owner|Kiran]
      S: Where is it now?
      U: i took it to the [left at|deli next door]
      S: Any cash?
      U: just books {cash inside=no}
    - |
      U: Hello my name is [finder|Marta Wójcik] and I have picked up a [item|coin purse], what do I do
      S: You could leave it at the [left at|police station].
      U: Is it open now?
      S: Yes, until nine.
      U: OK I bring it there {accept}
      S: When did you find it?
      U: [found time|half past seven] this morning
    - |
      U: Has anybody reported a missing [item|gold ring]? Dug one up at [found at|Sandy Point]
      S: Two people did, Tom Ruiz and Leila Amin.
      U: It's engraved L.A. so must be the second {owner=Leila Amin}
      S: Who shall I say found it?
      U: [finder|Buck]
      S: She's thrilled.
      U: Made my day
- domain: dog birthday treats
  slots:
    owner: [person, name of the user, the dog's human]
    dog: [text, name of the birthday dog, what the pup is called]
    breed: [text, what kind of dog, the dog's breed]
    turning: [number, how old the dog will be, the dog's new age]
    dog guests: [number, how many dogs are coming, four legged guests]
    people: [number, how many humans are coming, two legged guests]
    flavor: [peanut/liver/pumpkin, taste of the dog cake, treat flavor]
  chats:
    - |
      U: My [breed|corgi] [dog|Pancake] turns [turning|5] and we're having [dog guests|6] dogs and [people|10] people, order a liver cake {flavor=liver}
      S: What's your name?
      U: [owner|Ashleigh Moon]
      S: It's ordered.
      U: Can humans eat it?
      S: They could, but shouldn't.
      U: lol noted
    - |
      U: is it weird to throw a dog a party
      S: Not at all. What's the dog's name?
      U: [dog|Moose], hes a [breed|chihuahua]
      S: How many furry friends?
      U: [dog guests|three] from daycare
      S: Peanut is the best seller. Try it? {flavor=peanut}
      U: he'd love that {accept}
    - |
      U: I am [owner|Gianni], my old girl [dog|Stella] will be [turning|fourteen]
      S: Which flavor?
      U: She has a delicate stomach so the squash one {flavor=pumpkin}
      S: How many owners will stay?
      U: [people|4]
      S: Thank you.
      U: Add two more humans, so [people|6]
    - |
      U: party bags for [dog guests|8] pups please
      S: What flavor?
      U: they eat garbage, any {flavor=dontcare}
      S: What number goes on the bags?
      U: [turning|1], it's her first
      S: And who's ordering?
      U: [owner|Tameka Ross]
- domain: window washing
  slots:
    name: [person, name of the user, who books the cleaner]
    windows: [number, how many windows to wash, count of panes]
    skylights: [number, how many roof windows, count of skylights]
    sides: [inside/outside/both, which side of the glass, faces to clean]
    paid before: [money, what it cost last time, the old price]
    offer: [money, what the user will pay now, price for this job]
    day: [date, when the cleaner comes, day of the job]
  chats:
    - |
      U: I've got [windows|16] windows and [skylights|2] skylights, exterior only. Last guy charged [paid before|$140], I'll go up to [offer|$160]. {sides=outside}
      S: When would you like it?
      U: [day|Next Tuesday]
      S: Your name?
      U: [name|Norm Gustafson]
      S: Someone has accepted.
      U: That was fast
    - |
      U: cant see out my windows anymore
      S: How many are there?
      U: [windows|nine]
      S: In and out for [offer|$95] on [day|Friday]? {sides=both}
      U: does that include screens
      S: It does.
      U: sold {accept}
    - |
      U: Hi, [name|Philippa] here, the toddler's handprints are all over the indoor side {sides=inside}
      S: Anything on the roof?
      U: [skylights|One] over the stairs
      S: What did you spend previously?
      U: I think it was [paid before|£45]
      S: Any day in mind?
      U: I'm flexible {day=dontcare}
    - |
      U: Offer somebody [offer|eighty dollars] to do my windows before the in laws come, on [day|the 22nd]
      S: No one will go below $100.
      U: Robbery. It was [paid before|70] two years ago
      S: Would you like to raise it?
      U: Fine, [offer|$100]
      S: Name, please?
      U: [name|Sanjay Gill]
- domain: name that plant
  slots:
    asker: [person, name of the user, who wants to know]
    looks like: [text, how the plant looks, feature that stands out]
    growing in: [text, where the plant grows, spot it was seen]
    region: [city, town the plant is in, the user's area]
    bloom: [white/yellow/purple/red, color of the flowers, shade of the petals]
    thorns: [boolean, whether it has thorns, is prickly]
  chats:
    - |
      U: What's the thing with [looks like|heart shaped leaves] and violet flowers on my [growing in|back fence]? I'm in [region|Raleigh]. {bloom=purple}
      S: Is it prickly?
      U: No it's smooth {thorns=no}
      S: It's likely morning glory.
      U: Is that poisonous to cats?
      S: The seeds are.
      U: Good to know thanks
    - |
      U: weird weed just stabbed me {thorns=yes}
      S: Where was it?
      U: [growing in|gravel driveway]
      S: Can you describe it?
      U: [looks like|fuzzy silver stems]
      S: Who should I send the answer to?
      U: me, [asker|Garrett]
    - |
      U: Hello I'm [asker|Nomvula Khumalo], I saw a lovely bush with [looks like|trumpet shaped blossoms]
      S: Were they red? {bloom=red}
      U: More like butter {bloom=yellow}
      S: Was this at home in [region|Durban]?
      U: No on holiday in [region|Knysna]
      S: It may be an allamanda.
      U: I shall look it up
    - |
      U: id this for me, [looks like|three shiny leaflets], tiny white flowers, all over the [growing in|campsite] {bloom=white}
      S: Did you touch it?
      U: ...yes why
      S: It sounds like poison ivy.
      U: oh no
      S: Your name, for the log?
      U: [asker|Pete Zielinski], itchy
- domain: wedding dress alterations
  slots:
    client: [person, name of the user, who wears the outfit]
    tailor: [person, who does the sewing, name of the seamstress]
    garment: [text, clothing to be altered, the outfit]
    change: [text, what should be done to it, alteration needed]
    fitting: [date, day to try it on, date of the fitting]
    wear date: [date, day it will be worn, date of the event]
    lined: [boolean, whether it has a lining, garment is lined]
  chats:
    - |
      U: I need [tailor|Rosalba] to [change|take in the waist] on my [garment|bridesmaid dress], I can come [fitting|Thursday] and the wedding is [wear date|June 21].
      S: Is it lined?
      U: Yes with satin {lined=yes}
      S: Your name?
      U: [client|Kendall Frey]
      S: She'll see you then.
      U: Perfect thanks
    - |
      U: my [garment|kilt] shrank. definitely the kilt and not me
      S: What should be done?
      U: [change|move the buckles]
      S: When do you need to have it on?
      U: [wear date|Burns Night]
      S: [tailor|Moira Bain] can measure you on [fitting|Monday].
      U: aye ok {accept}
    - |
      U: Hi this is [client|Parisa], just a simple [change|hem] on a single layer [garment|linen skirt] {lined=no}
      S: Who would you like?
      U: First available {tailor=dontcare}
      S: When can you come in?
      U: [fitting|Today] if possible, otherwise tomorrow
      S: Today is fine.
      U: On my way
    - |
      U: Does [tailor|Henry Loke] do leather? I want him if so
      S: Yes. What's the piece?
      U: [garment|biker jacket], [change|shorten the sleeves]
      S: You can try it on [fitting|the 12th].
      U: Can't, that's the day I need to wear it, [wear date|the 12th] {decline}
      S: I'll ask for sooner. Name?
      U: [client|Axel]
- domain: swap volunteer shift
  slots:
    volunteer: [person, name of the user, who is giving their time]
    coordinator: [person, who runs the schedule, person in charge]
    charity: [company, group the user helps, name of the organization]
    old job: [text, task the user does now, duty being dropped]
    new job: [text, task the user wants, duty to take up]
    can lift: [boolean, whether they can carry heavy things, able to lift boxes]
  chats:
    - |
      U: Tell [coordinator|Marge] at [charity|Second Helpings] that I'd rather do [new job|sorting cans] than [old job|washing dishes]. This is [volunteer|Oscar Nyman].
      S: Can you carry heavy boxes?
      U: Sure I go to the gym {can lift=yes}
      S: She says that's fine.
      U: Starting when?
      S: Next week.
      U: Great
    - |
      U: i threw my back out and cant keep [old job|loading trucks] {can lift=no}
      S: Where do you help out?
      U: [charity|Coats for Kids]
      S: They need someone for [new job|answering phones].
      U: i can do that sitting down, yes {accept}
      S: Your name?
      U: [volunteer|Darla]
    - |
      U: Hello, I'm [volunteer|Yaw Asante] from [charity|Paws Rescue] and I need a change
      S: What do you do there?
      U: [old job|Cleaning kennels], two years now
      S: What would you prefer?
      U: Truly anything else, no preference {new job=dontcare}
      S: Who should I speak to?
      U: [coordinator|Lynne Foster]
    - |
      U: what jobs are open at the [charity|Riverkeepers]
      S: Litter picking, water testing and newsletter editing.
      U: the sciencey one {new job=water testing}
      S: I'll write to [coordinator|Sam Ortiz].
      U: sam left, its [coordinator|Bea] now
      S: Thanks. From whom?
      U: [volunteer|Tristan]
- domain: balloon bouquet
  slots:
    name: [person, name of the user, who is ordering]
    for: [person, who the balloons are for, person being celebrated]
    balloons: [number, how many balloons, size of the bunch]
    big number: [number, digit shaped balloon to include, number the balloon shows]
    shade: [text, color of the balloons, color scheme]
    helium: [boolean, whether they should float, filled with helium]
    ready at: [time, when they must be ready, pickup time]
  chats:
    - |
      U: I need [balloons|24] [shade|rose gold] balloons plus a giant [big number|30] for [for|Tiana], ready by [ready at|3 pm].
      S: Should they float?
      U: Yes up to the ceiling {helium=yes}
      S: Name for the order?
      U: [name|Jasmine Cole]
      S: Done.
      U: Will they fit in a Corolla?
    - |
      U: want to fill my coworkers cubicle with balloons
      S: Whose?
      U: [for|Dwight]
      S: It would take about [balloons|200], just air. {helium=no}
      U: do it {accept}
      S: Color?
      U: any and all {shade=dontcare}
    - |
      U: Hi my name is [name|Olumide], my father [for|Babatunde] is having a big birthday
      S: Would you like his age as a balloon?
      U: Yes a [big number|75]
      S: How many plain ones?
      U: [balloons|Fifteen] in [shade|green and white]
      S: All right.
      U: Mum says he's sensitive about it, leave out the age one {big number=}
    - |
      U: Are my balloons done yet
      S: Who is this?
      U: [name|Corinne Webb]
      S: They're down for 2 pm.
      U: I need them at [ready at|12:30] instead
      S: They can do that, but they're out of silver.
      U: Use [shade|pearl white]
- domain: garage door repair
  slots:
    name: [person, name of the user, who lives at the house]
    contact: [person, who will let the worker in, person at home]
    fault: [text, what the door is doing, the problem]
    opener brand: [company, who made the motor, maker of the opener]
    repair firm: [company, who comes to fix it, the service company]
    stuck: [open/closed/halfway, position the door is in, where it has stopped]
    car trapped: [boolean, whether a car is stuck inside, vehicle cannot get out]
  chats:
    - |
      U: Garage has a [fault|snapped spring], it won't go up at all and my truck is in there. Call [repair firm|Overhead Heroes]. {stuck=closed} {car trapped=yes}
      S: What's your name?
      U: [name|Wade Kimball]
      S: Will you be home?
      U: No but my daughter [contact|Lacey] will
      S: They're coming at two.
      U: Alright
    - |
      U: door wont come down and raccoons are moving in {stuck=open}
      S: What make is the motor?
      U: [opener brand|LiftPro]
      S: [repair firm|A1 Doors] services those. Shall I call?
      U: not them, they overcharged my mom {decline}
      S: Who would you like?
      U: try [repair firm|Benson & Sons]
    - |
      U: Hello, [name|Chantal Roche], my [opener brand|Genie] makes a [fault|grinding sound] and stops in the middle {stuck=halfway}
      S: Can you get your car out?
      U: It's on the street luckily {car trapped=no}
      S: Any preferred company?
      U: Whoever can come soonest {repair firm=dontcare}
      S: I'll ring round.
      U: Thank you
    - |
      U: It [fault|opens by itself] at night, is my garage haunted
      S: More likely a bad remote.
      U: Less fun
      S: Should the technician ask for [contact|Ravi]?
      U: Yes he works from home {accept}
      S: And you are?
      U: His wife, [name|Anita Shah]
- domain: fortune cookie custom order
  slots:
    name: [person, name of the user, who orders the cookies]
    fortune: [text, words on the paper slip, message inside]
    event: [text, what they are for, the occasion]
    quantity: [number, how many cookies, size of the order]
    lucky number: [number, number printed on the slip, figure on the back]
    dip: [plain/chocolate/sprinkles, coating on the cookie, how they are decorated]
  chats:
    - |
      U: I want [quantity|100] fortune cookies for a [event|baby announcement] that say [fortune|You will be a grandma], chocolate dipped. {dip=chocolate}
      S: A lucky number on the back?
      U: [lucky number|9], for the months
      S: Your name?
      U: [name|Becca Yoon]
      S: Ordered.
      U: She's going to scream
    - |
      U: can you put anything you want in a fortune cookie
      S: Up to six words.
      U: ok [fortune|I quit]
      S: What's the occasion?
      U: my [event|last day at work]
      S: The smallest box is [quantity|25], undecorated. {dip=plain}
      U: that'll do {accept}
    - |
      U: This is [name|Horace Lim], need cookies for our [event|chess club banquet] with [lucky number|64] printed on the slips
      S: How many?
      U: [quantity|Forty]
      S: I could write [fortune|Your next move wins].
      U: Ha, I like it {accept}
      S: Any coating?
      U: Up to you {dip=dontcare}
    - |
      U: [quantity|3 dozen] with the rainbow bits on top {dip=sprinkles}
      S: What should they say?
      U: [fortune|Prom with me]
      S: Do you really need so many?
      U: good point, [quantity|12]
      S: Who's ordering?
      U: [name|Devonte]
- domain: sell old comics
  slots:
    seller: [person, name of the user, who owns the comic]
    series: [text, title of the comic, which series]
    artist: [person, who drew the comic, the illustrator]
    issue: [number, which issue it is, number on the cover]
    paid: [money, what the user bought it for, the original cost]
    asking: [money, what the user wants for it, the selling price]
    condition: [mint/good/worn, shape the comic is in, how well kept]
  chats:
    - |
      U: List my [series|Captain Meteor] number [issue|7] drawn by [artist|Lou Ferrante]. I got it for [paid|$12] and want [asking|$200], never been out of the bag. {condition=mint}
      S: What name goes on the listing?
      U: [seller|Eugene Park]
      S: It's live.
      U: Any views yet?
      S: Three so far.
      U: Come on baby
    - |
      U: found a comic in the attic, is it worth anything
      S: What's it called?
      U: [series|Jungle Patrol], cover is half off and theres crayon in it {condition=worn}
      S: I'd ask [asking|$8].
      U: well there goes retirement. ok {accept}
      S: Your name?
      U: [seller|Marcy]
    - |
      U: I'm [seller|Kenta], selling a signed [artist|Ada Mbeki] book, read a few times but decent {condition=good}
      S: Which one in the run?
      U: [issue|Twenty two]
      S: What did it set you back?
      U: [paid|35 euros]
      S: And what do you hope to get?
      U: I'll take any offer {asking=dontcare}
    - |
      U: drop the price on my [series|Night Owl] from 90 to [asking|75 dollars]
      S: You have issues 1 and 14 listed.
      U: the later one {issue=14}
      S: That's less than you paid.
      U: I know, I spent [paid|$80], don't rub it in
      S: Updated.
      U: thanks
- domain: grave tending
  slots:
    name: [person, name of the user, who is asking for this]
    departed: [person, who is buried there, name on the headstone]
    cemetery: [text, where the grave is, name of the graveyard]
    town: [city, town the cemetery is in, city of the burial]
    plot: [code, number of the grave, row and plot id]
    leave: [text, thing to place on the grave, flowers or token]
    photo: [boolean, whether to send a picture after, wants a photo]
  chats:
    - |
      U: I live too far away now, could someone tidy the grave of [departed|Elsie Rowntree] at [cemetery|St Mary's] in [town|Whitby] and lay some [leave|daffodils]?
      S: Of course. Your name?
      U: [name|Geoffrey Rowntree]
      S: Would you like a picture afterwards?
      U: I'd like that very much {photo=yes}
      S: I'll see to it.
      U: You're very kind
    - |
      U: my grandpas headstone is covered in moss
      S: What was his name?
      U: [departed|Ramon Espinoza]
      S: I find him at [cemetery|Mount Olivet], plot [plot|G-118].
      U: yes thats him {accept}
      S: Shall they leave anything?
      U: a [leave|cigar], he'd like that
    - |
      U: Hi I'm [name|Miriam Katz], plot [plot|22/4], please no flowers, we don't do that
      S: Something else instead?
      U: Just a [leave|small stone]
      S: Which town?
      U: [town|Skokie]
      S: They can send a photo. {photo=yes}
      U: No need {photo=no}
    - |
      U: How much is it to have a grave weeded at [cemetery|Evergreen Memorial]
      S: $25 a visit.
      U: That's reasonable
      S: Whose grave is it?
      U: My first wife, [departed|Thuy]. Any flowers in season are fine {leave=dontcare}
      S: And who shall I bill?
      U: [name|Leonard Pace]
