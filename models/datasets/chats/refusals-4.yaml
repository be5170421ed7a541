- domain: nail salon
  slots:
    service: [text, nail treatment, what is being done]
    salon: [text, which salon, branch to go to]
    shape: [almond/square/oval/coffin, nail shape, how they are filed]
    clients: [number, how many people, number booking in]
    time: [time, appointment time, when to arrive]
    day: [text, day of the week, appointment day]
    technician: [person, who does the nails, preferred nail tech]
    removal: [boolean, whether an old set is taken off, needs a soak-off]
  chats:
    - |
      U: acrylics destroyed my nails. [service|gel manicure] pls, [day|thurs]
    - |
      U: omg I can't stop thinking about the [service|chrome set], almond shape, need it {shape=almond}
    - |
      U: I'm a nurse so coffin is against the rules. Oval. {shape=oval}
    - |
      U: [service|Pedicure] for [clients|two]
      S: [technician|Kim] can take you both.
      U: Kim cut my toe last time so I'd rather not {decline}
      S: [technician|Thuy]?
      U: yes please {accept}
    - |
      U: can't get this old set off so I'll need removal. [time|1:30] at [salon|The Lanes] {removal=yes}
    - |
      U: Friday's too close to the flight and 5pm is when I get the kids
    - |
      S: Square, as usual? {shape=square}
      U: I've gone off square, it snags on everything {decline}
    - |
      U: with Jade, no sorry her sister, [technician|Amber], on [day|Saturday]
    - |
      U: The Precinct one reeks of fumes. [salon|Bell Street] for a [service|French polish].
    - |
      U: Nothing to take off, they're bare. [service|BIAB] at [time|10]. {removal=no}
    - |
      U: Bridal party of [clients|5]. Any day apart from Sunday, any shape apart from coffin.
    - |
      U: is [technician|Linh] not in on [day|Monday]? I'd like her then
- domain: butcher's counter order
  slots:
    cut: [text, meat ordered, joint or cut]
    shop: [city, town of the shop, where it is collected]
    preparation: [whole/diced/minced/sliced, how it is prepared, butchery wanted]
    kilos: [number, weight in kilos, how much meat]
    time: [time, collection time, when it is picked up]
    day: [date, collection day, when it is needed]
    vacuum packed: [boolean, whether it is vacuum sealed, wants it sealed]
  chats:
    - |
      U: We're all bored stiff of turkey. A [cut|rib of beef] this year, [kilos|3] kilos.
    - |
      U: I couldn't find [cut|oxtail] anywhere else, can you put some by for [day|Friday]
    - |
      U: [cut|lamb shoulder], and for heaven's sake don't dice it. Leave it whole. {preparation=whole}
    - |
      U: Something for a stew?
      S: [cut|Pork cheek] is lovely just now.
      U: Pork cheek's no use, my son-in-law's Muslim. {decline}
      S: [cut|Beef shin], diced? {preparation=diced}
      U: That'll do nicely. {accept}
    - |
      U: 5 kilos wouldn't go in my oven. [kilos|2] of the [cut|gammon].
    - |
      U: so it doesn't leak in the car, vac pack it. I'll be at the [shop|Hexham] shop at [time|11] {vacuum packed=yes}
    - |
      U: Corbridge is shut off with the roadworks, and Saturday's queue is more than I can bear.
    - |
      U: [cut|chuck steak], sliced, I mean minced, it's for burgers {preparation=minced}
    - |
      S: It'll be ready on [day|Wednesday] at [time|8].
      U: Wednesday's too soon, it'd go off. Same time [day|Saturday]. {accept}
    - |
      U: No idea what feeds ten, let's say [kilos|4] kilos of [cut|brisket].
    - |
      U: Fillet's lovely but silly money. [cut|Rump], sliced, no plastic sealing. {preparation=sliced} {vacuum packed=no}
    - |
      U: I shan't be late, [time|4:30] on [day|Tuesday] in [shop|Alnwick].
- domain: horse riding school
  slots:
    lesson: [text, type of riding lesson, session to book]
    yard: [text, which stables, riding centre]
    ability: [novice/intermediate/experienced, rider's level, how well they ride]
    riders: [number, how many are riding, number of riders]
    time: [time, lesson start, when to mount]
    day: [text, day of the lesson, weekday to ride]
    hat hire: [boolean, whether a helmet is borrowed, needs a riding hat]
  chats:
    - |
      U: Since my fall, show jumping is behind me. [lesson|Dressage] on [day|Tuesday], please.
    - |
      U: never sat on a horse in my life so novice. [riders|2] of us {ability=novice}
    - |
      U: I'd hardly call myself experienced.
      S: Shall I put novice? {ability=novice}
      U: Novice is a bit insulting! Intermediate. {decline} {ability=intermediate}
    - |
      U: The track up to High Fell would wreck my car. We'll come to [yard|Brook Farm].
    - |
      U: She hasn't a hat of her own, so we'd borrow one. [lesson|Pony Club] at [time|10]. {hat hire=yes}
    - |
      U: Lesson at [yard|Willow Stables] please
      S: [day|Sunday] at [time|11]?
      U: We're in church Sunday at 11. {decline}
    - |
      U: [riders|3] riders for polo, sorry, [lesson|polocrosse]
    - |
      U: It's dark by 5 so that slot's no good. [time|2:30] on [day|Saturday].
    - |
      U: I've always wanted to do [lesson|side saddle] and I'm not getting any younger. Experienced, own hat. {ability=experienced} {hat hire=no}
    - |
      U: cross country scares me witless and lunge lessons are dull
    - |
      S: Is it still [riders|four] riding?
      U: Ella's broken her wrist so four's wrong now. [riders|Three]. {decline}
    - |
      U: There's no school on [day|Friday], so could we come then, at [time|9:30]?
- domain: locksmith job
  slots:
    lock: [text, lock to be fitted, product wanted]
    town: [city, town of the property, where the locksmith goes]
    door: [front/back/garage/patio, which door, where the lock goes]
    finish: [brass/chrome/black, colour of the hardware, metal finish]
    keys: [number, how many keys, copies to cut]
    time: [time, arrival time, when the locksmith calls]
    day: [date, day of the job, visit day]
    urgent: [boolean, whether it is a priority callout, emergency job]
  chats:
    - |
      U: I don't trust smart locks. Fit a [lock|mortice deadlock] to the front door. {door=front}
    - |
      U: back door won't lock and it can't wait!! I'm in [town|Stockport] {door=back} {urgent=yes}
    - |
      U: brass would look naff with our handles
      S: Black? {finish=black}
      U: black chips. chrome {decline} {finish=chrome}
    - |
      U: Two keys is never enough. Cut [keys|five].
    - |
      U: Not an emergency. [day|Thursday] at [time|2] would be fine. {urgent=no}
    - |
      U: The garage is fine as it is, it's the patio door I want done {door=patio}
      S: I'd fit a [lock|euro cylinder].
      U: A euro cylinder is what the burglars snapped, so something else. {decline}
    - |
      U: a [lock|night latch] with 3, better make it [keys|4], keys
    - |
      U: My ex is collecting his stuff on Saturday so definitely avoid then. [day|Monday].
    - |
      U: The insurers won't accept less than a [lock|five-lever sashlock], so that, in brass. {finish=brass}
    - |
      S: He can be there at [time|8].
      U: At 8 I'll be halfway down the M6 {decline}
      S: [time|6pm]?
      U: No bother. {accept}
    - |
      U: Don't go to Hyde, that's my home. The job's in [town|Glossop].
    - |
      U: [lock|key safe], [town|Marple], [day|Wednesday], [time|noon], nothing else
- domain: travel vaccination clinic
  slots:
    vaccine: [text, jab wanted, which vaccination]
    pharmacy: [text, which pharmacy, clinic location]
    site: [left arm/right arm/thigh, where the injection goes, injection site]
    travellers: [number, how many need the jab, people to vaccinate]
    time: [time, appointment time, when to attend]
    day: [text, appointment day, weekday to attend]
    patient: [person, who the booking is for, lead patient's name]
    certificate: [boolean, whether proof is issued, needs a vaccination certificate]
  chats:
    - |
      U: With my egg allergy I've been told to avoid yellow fever. Just [vaccine|typhoid], please.
    - |
      U: I've not had [vaccine|hepatitis A] yet and need it. Name is [patient|Daniel Osei].
    - |
      U: Stay away from the left arm, I had lymph nodes out.
      S: Right arm, then. {site=right arm}
      U: Yes. {accept}
    - |
      U: they won't let us in without a certificate. [vaccine|meningitis ACWY] for [travellers|3] {certificate=yes}
    - |
      U: We fly on Friday, so that's too late. [day|Monday] at [pharmacy|Cross Street].
    - |
      U: I need the [vaccine|rabies] jab
      S: The [pharmacy|Airport] branch has stock.
      U: I'm not trekking out to the Airport for one injection {decline}
    - |
      U: It's for Anna Kowal, sorry, married name, [patient|Anna Reid], at [time|3:20]
    - |
      U: tetanus I'm already covered for, and cholera the nurse said to skip
    - |
      S: Would [time|12:45] suit?
      U: I have a lecture at 12:45. I could do [time|4]. {decline}
    - |
      U: I don't write with my left arm so use that one. [day|Wednesday]. {site=left arm}
    - |
      U: The booking's for [patient|Milo Grant], not for Sarah, I'm just his mum. No certificate needed. {certificate=no}
    - |
      U: Neither of us is keen, but [travellers|two] for [vaccine|Japanese encephalitis] on [day|Saturday] at [time|9].
- domain: party band booking
  slots:
    band: [text, act to book, name of the band]
    town: [city, where the event is, town of the venue]
    music: [soul/pop/swing/ceilidh, style of music, what they play]
    sets: [number, how many sets, number of sets played]
    on stage: [time, when they start playing, first set time]
    day: [date, day of the event, gig day]
    dj: [boolean, whether a DJ is added, wants a DJ afterwards]
  chats:
    - |
      U: My fiancé would sooner die than do a ceilidh. Soul, on [day|Saturday]. {music=soul}
    - |
      U: We couldn't stop dancing to [band|The Velvet Keys] at my cousin's do. Book them for [town|Durham]!
    - |
      U: My sister had Brass Monkeys, so we can't.
      S: [band|Midnight Avenue] are free.
      U: Watched their video. Midnight Avenue aren't for us. {decline}
      S: [band|Honey and the Bees]?
      U: Love them! {accept}
    - |
      U: Speeches will still be going at 7, so have them start at [on stage|8:30].
    - |
      U: three sets is over budget. [sets|two], and drop the DJ {dj=no}
    - |
      U: we don't want the night to end so yes to a DJ. pop covers, from [on stage|9] {dj=yes} {music=pop}
    - |
      U: [band|Fiddlesticks] in Morpeth, no, the reception's in [town|Rothbury]
    - |
      S: For an 80th I'd suggest swing. {music=swing}
      U: Everyone assumes swing and Dad can't abide it. {decline}
    - |
      U: Doesn't everyone love a ceilidh? We'll have that, [sets|2] sets, [day|Friday]. {music=ceilidh}
    - |
      U: Sunday's been ruled out by the venue. So has anything loud like Thunder Road.
    - |
      U: We gave up on Newcastle, too pricey. It's in [town|Hexham] on [day|Thursday].
    - |
      U: nothing's set in stone but pencil in [band|The Night Owls] for [on stage|7:45]
- domain: climbing wall session
  slots:
    session: [text, climbing activity, which session to book]
    centre: [text, which wall, climbing centre]
    age group: [junior/teen/adult, age band of the session, who it is for]
    climbers: [number, how many are climbing, group size]
    time: [time, session start, when to climb]
    day: [text, day of the session, which weekday]
    shoe hire: [boolean, whether shoes are rented, needs climbing shoes]
  chats:
    - |
      U: terrified of heights so top rope is a hard pass. [session|bouldering] for [climbers|1]
    - |
      U: He's 14 and would be mortified in junior. Teen group, [day|Wednesday]. {age group=teen}
    - |
      U: We've no gear, so shoes please. [climbers|4] adults at [centre|The Foundry]. {shoe hire=yes} {age group=adult}
    - |
      U: I want to do [session|Learn to Lead]
      S: It runs at [centre|The Quarry] on [day|Monday].
      U: The Quarry's a 90 min drive and Monday's my rest day {decline}
    - |
      U: it's heaving at 6, can't be doing with that. [time|8pm]
    - |
      U: why not, let's try [session|speed climbing]. [day|friday]
    - |
      U: [session|Taster] at 10, oh wait dentist, [time|1]
    - |
      S: Have you done the [session|induction]? I can book you on it.
      U: did the induction last year, don't need it again {decline}
      S: What would you like?
      U: [session|auto belay], got my own shoes {shoe hire=no}
    - |
      U: Any of your walls besides Chalk Works.
    - |
      U: The little ones haven't stopped asking. Junior, [climbers|three] of them, [day|Sunday] at [time|9:30]. {age group=junior}
    - |
      U: Tuesday's off, Thursday's off, and we'll never get 10 people. [climbers|6] is realistic
    - |
      U: [centre|Summit House] isn't far from me so that one
- domain: campervan rental
  slots:
    van: [text, model of camper, which van to rent]
    depot: [city, where it is collected, pickup town]
    bedding: [duvets/sleeping bags/blankets, bedding supplied, what to sleep under]
    nights: [number, how many nights, length of the rental]
    pickup time: [time, when it is collected, handover time]
    pickup day: [date, first day of the rental, collection day]
    driver: [person, main driver, name on the rental]
    pets: [boolean, whether a pet comes along, bringing a dog]
  chats:
    - |
      U: The Voyager's too wide for Highland roads. We'll take the [van|Nomad] from [depot|Inverness].
    - |
      U: We can't leave the dog behind so he's coming. [nights|5] nights from [pickup day|Monday]. {pets=yes}
    - |
      U: I get claustrophobic in sleeping bags, and wool blankets make me itch
      S: We have duvets. {bedding=duvets}
      U: phew, yes {accept}
    - |
      U: Greg's got nine points so he's not driving. Put [driver|Fiona Laird].
    - |
      U: collecting in [depot|Perth]
      S: The [van|Retro Bay] is available.
      U: we broke down twice in the Retro Bay, so thanks but no thanks {decline}
    - |
      U: Haven't booked the leave yet but assume [nights|10] nights in the [van|California].
    - |
      U: Our train's only in at half ten, which kills the 10 o'clock handover. [pickup time|Noon]?
    - |
      U: From Stirling on [pickup day|Friday]. Actually [depot|Falkirk] is closer.
    - |
      S: The offer price applies to [nights|7] nights from [pickup day|Tuesday].
      U: Tuesday's good, but I can't be off work for 7. [nights|4] nights. {accept}
    - |
      U: No pets. Sleeping bags please, driver is [driver|Kofi Mensah], [pickup time|2pm]. {pets=no} {bedding=sleeping bags}
    - |
      U: Pickup anywhere that isn't Glasgow, I won't drive a van in that traffic
    - |
      U: isn't the [van|Little Wren] adorable? that one, [pickup day|Saturday]
- domain: sushi delivery
  slots:
    set: [text, sushi set ordered, menu item]
    district: [text, neighbourhood to deliver to, delivery area]
    side: [miso soup/edamame/gyoza/seaweed salad, side dish, starter to add]
    boxes: [number, how many boxes, quantity]
    time: [time, delivery time, when it should arrive]
    day: [text, day of the delivery, which day it is for]
    wasabi: [boolean, whether wasabi is included, wants wasabi]
  chats:
    - |
      U: raw fish is off limits while I'm pregnant so no Sashimi Deluxe for me. [set|Veggie Maki] please
    - |
      U: can't get enough of the [set|Dragon Roll]. [boxes|2] boxes
    - |
      U: Soy allergy here, so edamame and miso soup are both dangerous.
      S: The seaweed salad is soy free. {side=seaweed salad}
      U: Then add it. {accept}
    - |
      U: [set|Salmon Lovers] to [district|Hackney]
      S: Earliest is [time|9:50].
      U: 9:50?! I'll have starved {decline}
    - |
      U: don't skimp on the wasabi. [set|Tuna Nigiri] and gyoza {wasabi=yes} {side=gyoza}
    - |
      U: I've left the Holborn office so don't bring it there. [district|Peckham], [time|7:15].
    - |
      U: [set|Party Platter] for [day|Saturday], x4, hmm x[boxes|5]
    - |
      S: Try our new [set|Eel Special]?
      U: eel special... I'd rather eat the box. [set|California Roll], hold the wasabi {decline} {wasabi=no}
    - |
      U: You're not closed [day|Monday], are you? I'd like it then, at [time|1].
    - |
      U: gyoza went soggy last time so swap in edamame {side=edamame}
    - |
      U: Thursday is cancelled, the client's ill. We want [boxes|8] boxes on [day|Friday].
    - |
      U: Not the healthiest, but [set|Tempura Crunch] with miso soup, to [district|Dalston] {side=miso soup}
- domain: cookery school
  slots:
    course: [text, cookery class, which course to take]
    kitchen: [city, town of the school, where the class runs]
    length: [evening/half day/full day, how long the class is, class format]
    cooks: [number, how many people, places needed]
    start: [time, start time, when the class begins]
    day: [date, day of the class, when it takes place]
    chef: [person, who teaches it, tutor chef]
    apron: [boolean, whether an apron is bought, add a souvenir apron]
  chats:
    - |
      U: He's squeamish, so Butchery Basics would be a terrible present. [course|Fresh Pasta] for [cooks|two].
    - |
      U: My loaves never rise. I need the [course|Sourdough] class, full day. {length=full day}
    - |
      U: I couldn't stand for a full day, and I don't go out in the evening.
      S: A half day, then? {length=half day}
      U: That's more like it. {accept}
    - |
      U: what's on in [kitchen|Exeter]
      S: [course|Thai Street Food] with [chef|Nok Suwan].
      U: Thai Street Food is all peanuts, I'd swell up {decline}
    - |
      U: I wouldn't dream of booking anyone but [chef|Luca Ferri]. [day|Saturday].
    - |
      U: Padstow in August is gridlock, forget it. [kitchen|Truro], at [start|10].
    - |
      U: [course|Knife Skills] on Sunday, ah no that's Mother's Day, [day|Monday]
    - |
      S: It starts at [start|9].
      U: First bus gets in after 9 so I'd miss it. Put me on the [start|2pm]. {decline}
    - |
      U: Might as well have the apron, why not. [cooks|1] for [course|Patisserie]. {apron=yes}
    - |
      U: Chef Duval made my friend cry, so someone else please. No apron. {apron=no}
    - |
      U: Twelve was optimistic. We're [cooks|nine], for an evening class, excluding Friday. {length=evening}
    - |
      U: [course|Dim Sum], [kitchen|Plymouth], [day|Thursday] [start|6:30], can't wait
- domain: garden maintenance
  slots:
    task: [text, garden work needed, job to do]
    town: [city, where the garden is, customer's town]
    schedule: [one-off/weekly/fortnightly/monthly, how often they come, visit frequency]
    hours: [number, hours per visit, how long they work]
    time: [time, arrival time, when work starts]
    day: [text, day they come, weekday of the visit]
    take waste: [boolean, whether cuttings are taken away, green waste removal]
  chats:
    - |
      U: Birds are nesting so hedge cutting will have to wait. Just [task|lawn mowing], fortnightly. {schedule=fortnightly}
    - |
      U: I can't kneel any more and need help with [task|weeding]. I'm in [town|Sevenoaks].
    - |
      U: not looking to be tied into weekly or monthly, it's a one-off [task|garden clearance] {schedule=one-off}
    - |
      U: Could somebody do some [task|rose pruning]?
      S: We're in your area on [day|Tuesday].
      U: Tuesday is my hospital day, dear. {decline}
      S: And on [day|Friday].
      U: I've nothing on Friday, so do come. {accept}
    - |
      U: I haven't a green bin so please take the cuttings. [hours|3] hours. {take waste=yes}
    - |
      U: A strimmer at 7:30 would start a war with next door. [time|10] is civilised.
    - |
      S: I'd allow [hours|six] hours.
      U: Six! It's a courtyard, not Kew. [hours|Two]. {decline}
    - |
      U: [task|leaf clearing], weekly, no, monthly's enough {schedule=monthly}
    - |
      U: Weedkiller treatment is out because of the tortoise.
    - |
      U: No preference to speak of, but say [day|Wednesday] at [time|1], in [town|Tonbridge].
    - |
      U: We've let the Maidstone house, so it's only [town|Cranbrook] now. Leave the clippings, I compost. {take waste=no}
    - |
      U: don't laugh but it'll need [hours|8] hours of [task|bramble removal], [day|Monday]
- domain: theatre box office
  slots:
    production: [text, play or musical, which show]
    theatre: [text, which theatre, playhouse]
    section: [stalls/dress circle/upper circle/box, seating area, part of the house]
    seats: [number, how many seats, number of tickets]
    curtain: [time, performance time, when the show starts]
    day: [date, day of the performance, which day to go]
    programme: [boolean, whether a programme is added, pre-order a programme]
  chats:
    - |
      U: I studied Macbeth to death and have no wish to see it. [seats|Two] for [production|Twelfth Night].
    - |
      U: I've never seen [production|The Seagull] and it's high time. [day|Wednesday], dress circle. {section=dress circle}
    - |
      U: My knees won't do the upper circle.
      S: There is a box available. {section=box}
      U: One sees half the stage from a box. Stalls, please. {decline} {section=stalls}
    - |
      U: The 7:30 is past the children's bedtime, so the [curtain|2:30] of [production|Peter Pan].
    - |
      U: I never go home without a programme. [seats|One] seat at the [theatre|Lyric]. {programme=yes}
    - |
      U: something for [day|Saturday]
      S: [production|King Lear] has good availability.
      U: King Lear on a first date, hmm, maybe not {decline}
      S: [production|Hay Fever]?
      U: better! {accept}
    - |
      U: The Palladium has zero legroom and the Adelphi's as bad.
    - |
      U: [seats|3] in the stalls, sorry, upper circle, I've just seen the prices {section=upper circle}
    - |
      U: The understudy's on Thursday so I'd avoid it. [day|Friday] at [curtain|7:45], no programme. {programme=no}
    - |
      U: Money's no object, we'll have a box at the [theatre|Theatre Royal]. {section=box}
    - |
      S: I have [seats|four] together on [day|Monday].
      U: Four is right, Monday is wrong. [day|Tuesday]. {accept}
    - |
      U: critics didn't like [production|Northern Lights] but I want to go anyway, [curtain|8pm]
