- domain: escape room booking
  slots:
    room: [text, which escape room to play, name of the game]
    branch: [city, town of the venue, which location]
    difficulty: [easy/medium/hard, how tough the puzzles are, challenge level]
    players: [number, how many are playing, team size]
    start: [time, when the game begins, start time]
    day: [text, day of the week to play, day of the game]
    live actor: [boolean, whether an actor is in the room, wants a live performer]
  chats:
    - |
      U: We've already done Pharaoh's Tomb so that's out. [players|5] of us, [day|Saturday]
    - |
      U: can't wait to try [room|The Vault]!! is [start|7pm] free at [branch|Leeds]
    - |
      U: any day but Tuesday
      S: How about [day|Wednesday]?
      U: ah Wednesday's my late shift, sorry {decline}
      S: [day|Thursday], then?
      U: that works {accept}
    - |
      U: Sheffield is a trek for us. Could we play at the [branch|Doncaster] one?
    - |
      U: my son is 9 so hard would be a disaster, and please no actor jumping out at him {live actor=no}
      S: I'd suggest the easy level. {difficulty=easy}
      U: perfect {accept}
    - |
      U: Not sure of numbers yet, but let's say [players|6].
    - |
      U: I'd like [room|Submarine] on [day|Friday] please
      S: There's a slot at [start|5:15].
      U: 5:15? we'll all still be at work {decline}
    - |
      U: book 4 people, no hang on, [players|3], for [room|Cell Block Nine]
    - |
      U: Neither Asylum nor Zombie Lab, thank you. My wife loathes horror.
    - |
      S: Which day were you thinking of?
      U: eh why not [day|Sunday]. medium level, with the actor {difficulty=medium} {live actor=yes}
    - |
      U: [start|8:30] for us, 6 is way too early. easy ones bore us so make it hard {difficulty=hard}
    - |
      U: Never been to your [branch|York] venue, so let's go there. Team of [players|four].
- domain: celebration cake order
  slots:
    flavour: [text, flavour of the cake, which cake from the range]
    shop: [text, bakery to collect from, pickup branch]
    icing: [buttercream/fondant/ganache, what the cake is covered in, type of icing]
    shape: [round/square/heart, shape of the cake, tin shape]
    servings: [number, how many it should feed, portion count]
    pickup day: [date, day of collection, when the cake is needed]
    pickup time: [time, hour of collection, what time it is picked up]
    candles: [boolean, whether candles are included, add candles]
  chats:
    - |
      U: She's allergic to nuts so coffee and walnut is off the table. [flavour|Lemon drizzle] for [servings|12] please.
    - |
      U: fondant tastes like plasticine. what else do you do
      S: Buttercream or ganache.
      U: ganache, on a square one {icing=ganache} {shape=square}
    - |
      U: You can't go wrong with [flavour|red velvet], can you? I'll collect it [pickup day|Friday].
    - |
      U: I need a cake for [pickup day|Saturday]
      S: Our [shop|Mill Lane] bakery can have it ready.
      U: Mill Lane has nowhere to park. [shop|Castle Street] instead? {decline}
    - |
      U: any shape except heart, it's for my boss lol
    - |
      U: round [flavour|carrot cake], buttercream, feeds [servings|20], candles too {shape=round} {icing=buttercream} {candles=yes}
    - |
      U: Collection on Monday, sorry, I mean [pickup day|Tuesday], at [pickup time|11].
    - |
      S: Our cake of the month is [flavour|black forest]. Tempted?
      U: Black forest has cherries in and he picks them all out {decline}
    - |
      U: 30 portions was far too much last year. Do [servings|16]. Don't forget the candles! {candles=yes}
    - |
      U: I don't suppose I could pick up at [pickup time|8am] from [shop|Harbourside]?
    - |
      U: I'm on the school run at 3:15 so that's impossible, and I'm away Thursday
      S: Would [pickup day|Wednesday] at [pickup time|noon] do?
      U: can't see why not {accept}
    - |
      U: nothing fancy, just a [flavour|Victoria sponge], no candles {candles=no}
- domain: driving lessons
  slots:
    course: [text, lesson package, name of the course]
    town: [city, where the lessons take place, pickup town]
    car: [manual/automatic/electric, kind of car to learn in, vehicle type]
    hours: [number, hours of tuition to book, how many hours]
    lesson time: [time, when the lesson starts, pickup time]
    weekday: [text, day of the lesson, which day of the week]
    instructor: [person, who teaches, preferred instructor]
    own car: [boolean, whether the learner uses their own vehicle, lessons in own car]
  chats:
    - |
      U: anyone other than Keith please, he shouted at me
      S: Sorry to hear that. [instructor|Nadia Rahman] has space.
      U: yes her {accept}
    - |
      U: I've given up on manual. Automatic, [hours|10] hours, in [town|Luton] {car=automatic}
    - |
      U: Mondays and Wednesdays I have college
    - |
      U: I wouldn't mind doing [course|Pass Plus], with [instructor|Owen] if he's about
    - |
      U: Lesson on [weekday|Thursday] please.
      S: I can offer [lesson time|8am].
      U: 8am in rush hour?? absolutely not {decline}
      S: Or [lesson time|11:30].
      U: not bad, take it {accept}
    - |
      U: The Intensive Week is beyond my budget, so I shall take the [course|Starter Block].
    - |
      U: put me down for [weekday|sat] at 10 oops [lesson time|12]
    - |
      U: haven't got a car of my own so I'll need yours. a manual, [town|Bedford] pickup {own car=no} {car=manual}
    - |
      U: I moved out of Dunstable so don't send him there. [weekday|Friday] at [lesson time|4] is good
    - |
      S: Most people book [hours|20] hours. Shall I add that?
      U: 20 is overkill, I've driven before {decline}
    - |
      U: No reason not to start [weekday|Tuesday]. [course|Motorway Confidence], in my own car. {own car=yes}
    - |
      U: electric doesn't interest me and I can do any time bar 9am
- domain: chimney sweep visit
  slots:
    service: [text, job to be done, which service is booked]
    village: [city, where the house is, customer's town or village]
    appliance: [open fire/wood burner/range cooker, what the flue serves, type of fire]
    flues: [number, how many chimneys, number of flues]
    arrival: [time, when the sweep comes, appointment time]
    visit day: [date, day of the visit, appointment day]
    certificate: [boolean, whether a certificate is issued, needs paperwork for the insurer]
  chats:
    - |
      U: Leave the open fire alone, it's boarded up. It's the wood burner that wants a [service|power sweep]. {appliance=wood burner}
    - |
      U: There's nobody home on Thursday.
      S: Is [visit day|Friday] better?
      U: Friday's just as bad I'm afraid. [visit day|Monday]? {decline}
    - |
      U: not urgent but could someone do a [service|nest removal] in [village|Ludlow]
    - |
      U: [flues|2] flues, [visit day|Wednesday], [arrival|9:30], and I'll need the certificate {certificate=yes}
    - |
      U: A CCTV survey would be a waste of money. Just the [service|standard sweep].
    - |
      S: Is this for the [village|Tenbury] address?
      U: We sold the Tenbury house in the spring {decline}
      S: Where should we come?
      U: [village|Bewdley]
    - |
      U: come whenever, apart from 1pm when the baby naps
    - |
      U: We have three chimneys, well, [flues|two] that need doing.
    - |
      U: My insurer won't renew without a certificate, so one of those please. It's an open fire. {certificate=yes} {appliance=open fire}
    - |
      U: need a [service|cowl fitting]
      S: He could be with you [visit day|Tuesday] at [arrival|7:30].
      U: Tuesday yes, 7:30 you must be joking. [arrival|10] {accept}
    - |
      U: Weekends are sacred so forget Saturday. We're in [village|Clun], [flues|one] chimney
    - |
      U: If it's no trouble, [arrival|2pm] on [visit day|Thursday].
- domain: physiotherapy appointment
  slots:
    treatment: [text, therapy wanted, type of treatment]
    clinic: [text, which clinic to attend, practice location]
    body area: [back/knee/shoulder/neck, part to be treated, where the problem is]
    sessions: [number, how many sessions, length of the course]
    time: [time, appointment time, when the session starts]
    day: [text, weekday of the appointment, day to be seen]
    therapist: [person, physio to see, practitioner's name]
    insured: [boolean, whether insurance pays, claiming on a health policy]
  chats:
    - |
      U: I faint at needles so acupuncture is a non-starter. It's for my shoulder. {body area=shoulder}
    - |
      U: The knee's fine now, it's my back that needs looking at. [day|Monday] at [clinic|Parkside]? {body area=back}
    - |
      U: Nobody's helped as much as [therapist|Priya Nair], book me with her
      S: She is free at [time|2:40].
      U: 2:40 clashes with a meeting {decline}
    - |
      U: can't turn my neck, need a [treatment|deep tissue massage] on [day|Tuesday] {body area=neck}
    - |
      U: My GP has ruled out ultrasound and recommends [treatment|hydrotherapy], [sessions|six] sessions.
    - |
      U: somewhere other than Northgate, I can't manage the stairs
      S: [clinic|Elm Court] is all on one level.
      U: Elm Court is two buses away though {decline}
      S: There's also [clinic|Quayside].
      U: Good, there. {accept}
    - |
      U: I don't have insurance, I'll pay myself. [time|5pm] [day|Thursday] {insured=no}
    - |
      U: With Dr Lowe, or rather [therapist|Dr Hassan], I always mix them up
    - |
      S: When can you come in?
      U: Wednesday no, Friday no, [day|Saturday] yes
    - |
      U: Eight sessions is more than my policy allows. [sessions|Five], billed to the insurer. {insured=yes}
    - |
      U: Isn't there a [time|9:15] at [clinic|Abbey Road]? I'll have that.
    - |
      U: I'd sooner avoid both Martin and the 8 o'clock slot.
- domain: marquee hire
  slots:
    marquee: [text, model of tent, which marquee from the catalogue]
    site: [city, town where it goes up, event location]
    flooring: [matting/wooden/carpet, floor inside the tent, type of flooring]
    guests: [number, how many people it must hold, guest count]
    setup time: [time, when the crew arrives, start of installation]
    setup day: [date, day it is put up, installation day]
    heating: [boolean, whether heaters are supplied, wants it heated]
  chats:
    - |
      U: The Grand Pavilion won't fit on our lawn. Quote me the [marquee|Capri] for [guests|60].
    - |
      U: carpet + red wine = nope. wooden floor pls {flooring=wooden}
    - |
      U: We couldn't be happier with the look of the [marquee|Sailcloth]. It's going up in [site|Henley].
      S: The crew could come on [setup day|Thursday].
      U: Thursday the gardeners are in, so that won't fly {decline}
    - |
      U: Don't let us freeze, add heaters. [guests|120] guests {heating=yes}
    - |
      U: Marlow fell through, the do is in [site|Cookham]
    - |
      U: Neither Sunday nor Monday is possible for the build.
      S: And the time of day?
      U: No objection to [setup time|8am].
    - |
      U: the Tipi, actually scrap that, the [marquee|Stretch Tent], with matting {flooring=matting}
    - |
      S: I've pencilled in matting for the floor. {flooring=matting}
      U: Matting's a menace in heels. What are the alternatives? {decline}
    - |
      U: [marquee|Clearspan] in [site|Thame] on [setup day|Friday], crew at [setup time|10], no heating {heating=no}
    - |
      U: the neighbours would kill us if you turned up at 6am
    - |
      U: RSVPs aren't all in but go with [guests|85]
    - |
      U: Anything but the Pagoda, it leaked on us. Set up [setup day|Saturday].
- domain: cinema tickets
  slots:
    film: [text, film to see, movie title]
    cinema: [text, which cinema, venue name]
    format: [2D/3D/IMAX, screening format, how the film is shown]
    seating: [front/middle/back, where to sit, part of the auditorium]
    tickets: [number, how many seats, ticket count]
    showing: [time, start of the screening, showtime]
    day: [text, day of the screening, which day to go]
    subtitles: [boolean, whether the screening is captioned, needs subtitles]
  chats:
    - |
      U: 3D gives me a headache. [tickets|2] for [film|Iron Harbour]
    - |
      U: seen Paper Moons twice already, what else is on [day|Friday]
      S: There's [film|The Long Dusk].
      U: The Long Dusk looks dire tbh {decline}
      S: Or [film|Fox and Fable]?
      U: oh why not {accept}
    - |
      U: My kids won't stop going on about [film|Robo Pup], so [tickets|three] tickets for the [showing|2:30]
    - |
      U: anywhere but the front, and at the [cinema|Regal] rather than the Plaza
    - |
      U: I can't follow it without subtitles. [day|Sunday], middle rows please. {subtitles=yes} {seating=middle}
    - |
      U: The 21:45 finishes after our last train. [showing|18:20] please.
    - |
      U: [film|Glass River] in IMAX {format=IMAX}
      S: That's playing at the [cinema|Empire].
      U: ugh the Empire, sticky floors, pass {decline}
    - |
      U: [tickets|4] seats on weds no wait [day|thurs], at the back {seating=back}
    - |
      U: Wouldn't miss [film|Winter Orchard] for the world. Plain 2D is fine. {format=2D}
    - |
      S: How many tickets?
      U: Sam bailed so not 5 any more, [tickets|4]
    - |
      U: Saturday's always rammed so skip that, and IMAX is a rip-off
    - |
      U: is it not too late to get the [showing|8pm] at the [cinema|Roxy]? just [tickets|1]
- domain: dog grooming
  slots:
    package: [text, grooming treatment, which groom is wanted]
    salon: [city, town of the salon, branch to visit]
    shampoo: [oatmeal/tea tree/unscented, shampoo to use, type of wash]
    dogs: [number, how many dogs, number of pets coming]
    drop off: [time, when the dog is brought in, appointment time]
    day: [date, day of the groom, appointment day]
    nail trim: [boolean, whether claws are clipped, add a nail trim]
  chats:
    - |
      U: Tea tree brings him out in a rash. [package|Bath and Brush] on [day|Monday] please
    - |
      U: whatever you do, don't give her the Summer Shave
      S: Understood. Perhaps the [package|Teddy Cut]?
      U: aww yes. leave her nails, the vet did them {accept} {nail trim=no}
    - |
      U: He hasn't had a [package|Full Groom] in months so he's due one. [salon|Stroud] salon.
    - |
      U: I've [dogs|two] spaniels to bring in
      S: We have room in [salon|Gloucester] on [day|Friday].
      U: Gloucester's too far, they get carsick, and I work Friday anyway {decline}
    - |
      U: 9 is tricky, 10 is worse, [drop off|11:30] is ideal
    - |
      U: No harm in doing the claws too. Oatmeal wash. {nail trim=yes} {shampoo=oatmeal}
    - |
      U: Oatmeal shampoo, er, make it unscented, for the [package|Puppy Intro] {shampoo=unscented}
    - |
      U: Every day suits except Wednesday. Drop-off at [drop off|8:45].
    - |
      S: Shall we use the oatmeal shampoo? {shampoo=oatmeal}
      U: she's got a grain allergy, oatmeal would set it off {decline}
    - |
      U: Why don't we say [day|Saturday] at [drop off|2], in [salon|Tetbury]
    - |
      U: I'd never cope with all 3 at once. [dogs|1] dog, for [package|hand stripping]
    - |
      U: [package|De-shed] for [dogs|2] huskies [day|tuesday], you'll not thank me
- domain: curry takeaway
  slots:
    dish: [text, curry ordered, main course]
    branch: [text, which kitchen makes it, restaurant branch]
    heat: [mild/medium/hot, spice level, how spicy]
    side: [rice/naan/chips, what comes with it, side dish]
    portions: [number, how many portions, quantity]
    ready at: [time, when the food is wanted, order time]
    day: [text, day the order is for, which evening]
    delivery: [boolean, whether it is delivered, wants it brought to the door]
  chats:
    - |
      U: korma's got almonds so I can't have it. [dish|chicken bhuna] with rice {side=rice}
    - |
      U: [dish|lamb rogan josh] x[portions|2], just not hot
      S: Medium? {heat=medium}
      U: medium nearly finished me off last time. mild {decline} {heat=mild}
    - |
      U: nothing beats your [dish|saag paneer]. deliver it for [ready at|7:30] {delivery=yes}
    - |
      U: I'm coeliac, so naan is out of the question.
    - |
      U: Please don't send it from Station Road, it always comes cold. Use [branch|Albion Street].
    - |
      S: Tonight's special is [dish|prawn madras].
      U: prawn madras would put me in hospital mate, shellfish {decline}
      S: Best not! What would you like?
      U: [dish|chana masala] n chips {side=chips}
    - |
      U: don't hold back on the chilli, I want it hot. [dish|Jalfrezi]. {heat=hot}
    - |
      U: [portions|3] of the dhansak. no sorry the [dish|pathia]
    - |
      U: Pre-order for [day|Friday]. We won't be back by 6, so [ready at|8].
    - |
      U: No need to deliver, I'll fetch it from [branch|Queens Parade] at [ready at|6:45] {delivery=no}
    - |
      U: sick of tikka masala, sick of chips. surprise me
    - |
      U: Would it not be possible to have [portions|ten] portions of [dish|biryani] on [day|Sunday]?
- domain: pottery class
  slots:
    class: [text, workshop to attend, name of the class]
    studio: [city, town of the studio, where the class is held]
    clay: [stoneware/porcelain/terracotta, clay to work with, material]
    places: [number, how many people attend, places to reserve]
    starts: [time, when the class begins, session time]
    day: [date, day of the class, when to attend]
    firing: [boolean, whether pieces are fired, kiln firing added]
  chats:
    - |
      U: With my wrists, Wheel Throwing is a no-go. [class|Hand Building] for [places|two], please.
    - |
      U: I've never tried [class|Raku] and I'd love to. [day|Sunday]?
    - |
      U: porcelain's too fiddly and I hate the colour of terracotta
      S: That leaves stoneware. {clay=stoneware}
      U: stoneware it is {accept}
    - |
      U: Looking for a class in [studio|Frome].
      S: We run [class|Glazing Basics] on [day|Tuesday].
      U: I did Glazing Basics last term, and Tuesday is choir. {decline}
    - |
      U: Scratch Bath off the list, the traffic's awful. [studio|Wells] at [starts|10:30].
    - |
      U: no point making it if it's not fired, so yes to firing. [places|1] place {firing=yes}
    - |
      U: The [starts|6pm] session in Yeovil. Sorry, [studio|Taunton].
    - |
      S: There's space at [starts|7:30pm].
      U: I don't drive in the dark, so 7:30pm is beyond me. Have you a [starts|2pm]? {decline}
    - |
      U: hen do, [places|8] of us, [class|Mug Making], [day|saturday], terracotta {clay=terracotta}
    - |
      U: Monday is the one day I can't do
    - |
      U: I'm no expert but I'll go for porcelain, in the [class|Tableware] class {clay=porcelain}
    - |
      U: Six would be wrong, as Mum's dropped out. [places|Five] places on [day|Thursday], and we can do without the firing. {firing=no}
- domain: florist order
  slots:
    flowers: [text, flowers or bouquet wanted, what to send]
    town: [city, where they are delivered, recipient's town]
    colour: [red/white/pink/yellow, colour scheme, main colour]
    stems: [number, how many stems, size of the bunch]
    deliver at: [time, delivery time, when they should arrive]
    delivery day: [text, weekday of delivery, day they arrive]
    recipient: [person, who gets the flowers, name on the card]
    vase: [boolean, whether a vase is included, add a vase]
  chats:
    - |
      U: Lilies are poisonous to her cat. Send [flowers|freesias] to [recipient|Maud Ellery].
    - |
      U: any colour so long as it isn't yellow
      S: White, perhaps? {colour=white}
      U: white's a bit funereal. pink {decline} {colour=pink}
    - |
      U: She can never resist [flowers|peonies]. [stems|Twelve], to [town|Harrogate].
    - |
      U: He's in surgery Monday so avoid that, [delivery day|Wednesday] is safer
    - |
      U: 13 is unlucky! make it [stems|15] [flowers|tulips]
    - |
      U: she doesn't own a vase so pop one in. red [flowers|roses] {vase=yes} {colour=red}
    - |
      S: Are these for [recipient|Claire Dunn] again?
      U: God, not Claire Dunn, we split up. They're for [recipient|Asha Mehta]. {decline}
    - |
      U: To [town|Ripon] on [delivery day|Friday] at 9, actually [deliver at|11] is better
    - |
      U: Carnations, chrysanthemums: she detests them both. And no vase. {vase=no}
    - |
      U: I don't think anyone could object to [flowers|sunflowers]. Send them [delivery day|Thursday].
    - |
      U: Something for [recipient|Mrs Okafor] in [town|Otley]
      S: The van is there at [deliver at|12:30].
      U: She's out at lunch club at 12:30. {decline}
      S: Then [deliver at|4pm]?
      U: No problem with that. {accept}
    - |
      U: it's not her birthday, just because. [stems|20] white [flowers|ranunculus] {colour=white}
- domain: kayak rental
  slots:
    boat: [text, model of kayak, which boat to rent]
    launch: [text, where to put in, launch point]
    duration: [hour/half day/full day, how long the rental lasts, rental period]
    paddlers: [number, how many are going out, size of the group]
    launch time: [time, when they set off, start of the rental]
    day: [date, day of the rental, when to paddle]
    wetsuits: [boolean, whether wetsuits are rented, add wetsuits]
  chats:
    - |
      U: I capsized the Racer last time, never again. Give me the [boat|Drifter]
    - |
      U: A full day would kill my arms. Half day from [launch|Otter Creek]. {duration=half day}
    - |
      U: Forecast isn't bad for [day|Sunday] so we'll go then, [paddlers|4] of us
    - |
      U: storms on Saturday so that's ruled out
      S: Would you like [day|Monday]?
      U: Monday I'm back at work, sadly {decline}
    - |
      U: We'll launch anywhere except the Old Weir. [launch time|10am], with wetsuits. {wetsuits=yes}
    - |
      U: [paddlers|2] ppl, just an hour {duration=hour}
      S: I'd put you in the [boat|Tandem Scout].
      U: we'd be divorced after ten minutes in a Tandem Scout {decline}
      S: The [boat|Solo Sprite], one each?
      U: much better {accept}
    - |
      U: dunno really, [launch time|1ish]? from [launch|Ferry Steps]
    - |
      U: From North Pier, correction, [launch|South Pier], on [day|Friday].
    - |
      U: Tide's wrong at 3, so we want [launch time|5:30]. We've our own wetsuits. {wetsuits=no}
    - |
      U: I've heard nothing but good things about the [boat|Sea Otter]. Full day, please. {duration=full day}
    - |
      S: Same as last time, [paddlers|six] paddlers?
      U: six is out of date, half of them have moved away {decline}
    - |
      U: An hour isn't enough and Heron Bay is too choppy. What do you suggest for [day|Tuesday]?
