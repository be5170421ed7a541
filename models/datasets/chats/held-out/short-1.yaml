- domain: veterinary clinic
  slots:
    service: [text, service for the pet, what the visit is for]
    clinic: [city, clinic town, which surgery to visit]
    species: [dog/cat/rabbit/bird, kind of animal, type of pet]
    pet_age: [number, age of the pet in years, how old the animal is]
    time: [time, consultation time, when to bring the pet]
    day: [text, consultation day, day of the week for the visit]
    insured: [boolean, whether the pet is insured, has pet insurance]
    vet: [person, preferred vet, who sees the animal]
  chats:
    - |
      U: My cat's due her [service|booster]. Is [vet|Dr Lindqvist] in on [day|Monday]? {species=cat}
    - |
      U: who's on [day|Friday]
      S: Dr Osei, who specialises in exotics, and Dr Farrell, our surgeon.
      U: it's a parrot so the exotics one {vet=Dr Osei} {species=bird}
    - |
      U: He'll have had his walk by [time|twenty five to ten], so then
    - |
      U: the dog next door barked till 2am on Saturday, I'm shattered
      S: Poor you. Did you want an appointment?
      U: let me get a coffee first
    - |
      U: rabit needs a [service|dentl check], shes not insurred {species=rabbit} {insured=no}
    - |
      S: How old is your pet?
      U: [pet_age|twelve], and still thinks he's a puppy {species=dog}
    - |
      U: [service|neutering] at the [clinic|Stroud] surgery
      S: Which day would suit?
      U: We've decided to wait a while. Please take it all off. {service=} {clinic=}
    - |
      U: Not Gloucester, she howls the whole way there. And no early Monday slots.
    - |
      U: she's getting on and drinks a lot more lately
      S: I'd book a [service|Senior Wellness Screen]. It includes blood and urine tests, so the vet can look at her kidneys the same day. A nurse check costs less but wouldn't tell us why she's thirsty.
      U: yes do the proper one, we're insured {accept} {insured=yes}
    - |
      U: Book [service|microchipping] for [day|Wednesday], plus can I grab more worming tablets while I'm in
    - |
      U: he's five. no, we got him in lockdown, he's [pet_age|six]
    - |
      U: anything in [clinic|Tetbury] at [time|5.45] on [day|Thursday]?
- domain: nail bar
  slots:
    treatment: [text, nail treatment, service from the price list]
    salon: [text, salon branch, which nail bar]
    shape: [square/round/almond/coffin, nail shape, how the tips are filed]
    clients: [number, number of clients, how many people are booked]
    time: [time, appointment time, when to come in]
    day: [date, appointment day, day wanted]
    removal: [boolean, old set needs removing, whether a soak-off is needed]
  chats:
    - |
      U: hiii can i get [treatment|acrylics] [day|friday], coffin shape xx {shape=coffin}
    - |
      U: my lunch starts at [time|five past one], can you squeeze me in then
    - |
      U: I bite them, it's embarrassing. what would help
      S: [treatment|Builder Gel] is what I'd go for. It's hard enough to put you off nibbling and your own nails grow underneath. Long extensions tend to lift on bitten nails, and plain polish chips in a day.
      U: ok let's try it {accept}
    - |
      U: bride plus bridesmaids makes [clients|seven]
      S: How exciting! Which salon?
      U: the [salon|Lanes] one
    - |
      U: [treatment|gel manicure], almond, [day|Tuesday] {shape=almond}
      S: Noted. What time?
      U: [time|4]. and leave the shape blank, I'll decide in the chair {shape=}
    - |
      U: anything except square, and I don't want dip powder
    - |
      U: [treatment|shelac] at [salon|Grand Arcaed], old ones need takin off {removal=yes}
    - |
      U: My sister paid 90 quid for hers in London and one fell off by Sunday
    - |
      U: What pedicures do you do?
      S: Express Toes is 20 minutes, Peppermint Soak is 45 and Paraffin Luxe is 75.
      U: The longest, I deserve it. {treatment=Paraffin Luxe}
    - |
      U: round please. ooh no, almond {shape=almond}
    - |
      U: Can I book [treatment|infills] for [day|Saturday] and also buy a voucher for my mum?
    - |
      U: Does the [salon|Victoria Quarter] salon have space for [clients|2] at [time|6pm]?
      S: It does. Anything to soak off first?
      U: no, bare nails {removal=no}
- domain: bowling alley
  slots:
    deal: [text, bowling package, name of the offer]
    alley: [city, which alley, town of the bowling centre]
    lane_type: [standard/vip/glow, type of lane, lane style]
    bowlers: [number, number of bowlers, how many are playing]
    time: [time, lane start time, when bowling begins]
    day: [text, day of the booking, which day of the week]
    bumpers: [boolean, whether bumpers are up, wants gutter guards]
  chats:
    - |
      U: lane for [bowlers|six] at [time|half eight] mate
    - |
      U: what deals you got
      S: Early Bird is before noon, Strike and Slice includes pizza, and All Nighter is unlimited after ten.
      U: pizza one obvs {deal=Strike and Slice}
    - |
      U: Works outing, [bowlers|twenty-eight] heads, VIP lanes if you have them {lane_type=vip}
    - |
      U: no glow lanes, the lights give my son migraines
      S: Understood. Standard lane with bumpers? {lane_type=standard} {bumpers=yes}
      U: yes to both {accept}
    - |
      U: I bowled a 212 in Blackpool once and nobody believes me
    - |
      U: [deal|Family Frenzy] in [alley|Wigan] on [day|Sunday]
      S: What time?
      U: kids have been little horrors, so no bowling. cancel {deal=} {alley=} {day=}
    - |
      U: [bowlers|4] of us [day|satrday] in [alley|Boltn], no bumbers {bumpers=no}
    - |
      U: Get us a glow lane at [time|9pm] and tell me if you do size 14 shoes {lane_type=glow}
    - |
      U: Best option for a tenth birthday?
      S: The [deal|Pin Party] is what most parents choose. You get two games, hot dogs and a host who keeps order. Pay As You Bowl can be cheaper, but then you'd be doing the herding.
      U: God no. The one with the host. {accept}
    - |
      U: Thursday, no that's darts, [day|Wednesday]
    - |
      U: Is the [deal|Student Special] running at the [alley|Preston] alley on [day|Tuesday]?
    - |
      S: Lucky Lanes! When are you coming?
      U: [day|Friday], [time|quarter past six]
      S: Which type of lane?
      U: whatever's free {lane_type=dontcare}
- domain: pharmacy prescription desk
  slots:
    medicine: [text, name of the medicine, item to reorder]
    pharmacy: [text, pharmacy branch, where it is dispensed]
    form: [tablets/capsules/liquid, form of the medicine, how it is supplied]
    packs: [number, number of packs, how many boxes or bottles]
    time: [time, collection time, when it will be picked up]
    day: [date, collection day, day it should be ready]
    text_alert: [boolean, send a text when ready, wants an SMS notification]
    rx_number: [code, prescription number, reference on the slip]
  chats:
    - |
      U: I would like to reorder my [medicine|ramipril], please, from the [pharmacy|Church Street] branch.
    - |
      U: My bus gets in at [time|ten to twelve], dear, so I'll fetch it then.
    - |
      U: going abroad so the doctor's put [packs|three] boxes on it
      S: What's the prescription number?
      U: [rx_number|RX-20931]
    - |
      U: Not capsules, he can't swallow them
      S: The prescriber has allowed it as a liquid. Shall I order that? {form=liquid}
      U: oh brilliant, yes {accept}
    - |
      U: [medicine|omeprazole] for [day|Thursday]
      S: I'll get that started.
      U: just found a full box in the drawer. cancel the request {medicine=} {day=}
    - |
      U: Reorder my [medicine|metformin] and text me when it's in, would you? {text_alert=yes}
    - |
      U: I need my repeat but I can never say the name
      S: You have atorvastatin for cholesterol and levothyroxine for your thyroid.
      U: the thyroid one {medicine=levothyroxine}
    - |
      U: I work late. Where should I collect?
      S: Use the [pharmacy|Retail Park] branch. It stays open until ten and there's a locker outside after that. Health Centre shuts at six, and Bell Lane closes over lunch as well.
      U: Makes sense, send it there. {accept}
    - |
      U: [packs|2] packs [medicine|cetrizine] tablest, dont text me {form=tablets} {text_alert=no}
    - |
      U: The number is 55102. I beg your pardon, [rx_number|55120].
    - |
      U: I was a nurse in Sheffield for 32 years, you know.
      S: How wonderful. Is there anything you need today?
      U: Only a natter, really.
    - |
      U: will [rx_number|P88417] be ready [day|Monday] by [time|9:30]?
- domain: skip hire
  slots:
    skip: [text, name of the skip size, which skip to deliver]
    town: [city, delivery town, where the skip goes]
    waste: [household/garden/rubble/mixed, type of waste, what goes in the skip]
    hire_days: [number, length of hire in days, how many days it stays]
    time: [time, delivery time, when the lorry should come]
    day: [text, delivery day, weekday of the drop-off]
    permit: [boolean, needs a road permit, whether we arrange a council permit]
  chats:
    - |
      U: [skip|Builders] skip to [town|Yeovil] [day|Monday], it's all bricks and concrete {waste=rubble}
    - |
      U: Not before the neighbours are up. Say [time|quarter past eight].
    - |
      S: How long will you keep it?
      U: [hire_days|ten] days ought to do it
    - |
      U: The Mini's no use to me, and don't come Friday, it's bin day
    - |
      U: a [skip|Midi] for [hire_days|7] days, garden waste {waste=garden}
      S: And which day?
      U: dunno. wipe the number of days too, depends on the weather {hire_days=}
    - |
      U: Drop a [skip|Maxi] on [day|Wednesday] and sort the permit out for me as well {permit=yes}
    - |
      U: what sizes
      S: Mini holds 25 bin bags, Midi holds 45 and Roll-On takes about 300.
      U: the massive one {skip=Roll-On}
    - |
      U: Clearing my late father's house, all household things. I've no idea what I need. {waste=household}
      S: I'm sorry. I'd suggest the [skip|Drop Door]. The end lets down so you can walk furniture in without lifting it. A Midi would likely fill by lunchtime and you'd end up paying for two.
      U: Thank you, I'll take your advice. {accept}
    - |
      U: mixd waste, [town|Tauntn], goin on my drive so no permitt {waste=mixed} {permit=no}
    - |
      U: it's going to Chard, no, sorry, that's the other job, [town|Crewkerne]
    - |
      U: pulled up the floor and found a newspaper from 1962, how about that
      S: Great find! Need a skip?
      U: might do, I'll see
    - |
      U: can you deliver in [town|Sherborne] at [time|7am] on [day|Saturday]?
- domain: staff IT helpdesk
  slots:
    application: [text, affected application, software the ticket is about]
    office: [city, office location, where the employee works]
    priority: [low/normal/high, ticket priority, how urgent it is]
    os: [windows/mac/linux, operating system, platform of the computer]
    users_affected: [number, number of users affected, how many people have the issue]
    callback_time: [time, when to call back, time for the technician's call]
    callback_day: [date, day to call back, day of the support call]
    remote_access: [boolean, allows remote access, whether IT may take over the screen]
  chats:
    - |
      U: [application|Outlook] won't open on my Mac. I'm in the [office|Dublin] office. {os=mac}
    - |
      U: ring me at [callback_time|five to three], I've a gap between calls
    - |
      U: [application|Salesforce] is down for the whole team, [users_affected|sixteen] people, top priority please {priority=high}
    - |
      U: It's not Teams, that's working fine. And it's not a Windows machine.
      S: Which application is it, then?
      U: [application|Zoom]
    - |
      U: [application|Excel] is frozen, call me at [callback_time|2]
      S: Raising a ticket now.
      U: nvm it came back. scrap the ticket {application=} {callback_time=}
    - |
      U: Log a low priority ticket for [application|Jira], and also where do I get a new mouse? {priority=low}
    - |
      U: when can someone call
      S: Tuesday at 9:15 or Thursday at 16:00.
      U: the former {callback_day=Tuesday} {callback_time=9:15}
    - |
      U: what priority should I pick? I can still work, it's just annoying
      S: Go with normal. Those get answered within a working day. High pages the on-call engineer and is meant for outages, while low can sit for a couple of weeks. {priority=normal}
      U: k do that {accept}
    - |
      U: [application|slakc] keeps crahsing on linux, feel free to remote in {os=linux} {remote_access=yes}
    - |
      U: Affects 2 of us. Correction, [users_affected|3], Mei has it now.
    - |
      U: are you going to the Berlin offsite? heard the coach leaves at 6 on Monday
      S: Sadly not. Any IT trouble?
      U: nope just being nosy
    - |
      U: Could a technician phone me on [callback_day|Wednesday] at [callback_time|11:00] about [application|SAP]?
      S: Yes. May they connect to your screen?
      U: I'd rather not, I have payroll open. {remote_access=no}
- domain: cookery school
  slots:
    course: [text, cookery class, name of the course]
    kitchen: [city, teaching kitchen, town where the class runs]
    skill: [novice/confident/expert, cooking ability, skill level of the student]
    places: [number, number of places, how many students to book]
    time: [time, class start, time the class begins]
    day: [text, class day, day of the week it runs]
    gift: [boolean, whether it is a gift, booked as a present]
  chats:
    - |
      U: [places|Two] places on [course|Fresh Pasta], it's a present for my parents {gift=yes}
    - |
      U: is there one starting at [time|half ten] on [day|Saturday]
    - |
      U: I've taken Knife Skills already, so something other than that
      S: There's [course|Sauces and Stocks] on [day|Tuesday].
      U: right class, wrong day. I'd want [day|Thursday] {accept}
    - |
      U: what's on in [kitchen|York]?
      S: Sourdough Basics, Thai Street Food and French Patisserie.
      U: number two please {course=Thai Street Food}
    - |
      U: I can burn water. Total novice. Where do I begin? {skill=novice}
      S: Begin with [course|Five Easy Suppers]. Nothing is assumed and you go home with a week of dinners. Dim Sum is great fun but fiddly, and the Fish Masterclass moves quickly.
      U: Suppers it is {accept}
    - |
      U: [course|vegan bakeing] in [kitchen|Durahm], im a confidant cook {skill=confident}
    - |
      U: team social, we're nine, oh plus the intern, [places|ten]
    - |
      U: [course|Tapas Night] at the [kitchen|Leeds] kitchen for [places|3]
      S: That's £210 in total.
      U: Bit steep for us. Let's leave the whole thing. {course=} {kitchen=} {places=}
    - |
      U: I made risotto for 8 on Sunday and you could have tiled a roof with it
    - |
      U: Enrol me in [course|Curry from Scratch] on [day|Friday], and please send over the allergen list.
    - |
      S: How many places would you like?
      U: just the [places|one]. Not a gift, it's for me {gift=no}
    - |
      U: Do you run [course|Chocolate Work] at expert level at [time|6.30pm]? {skill=expert}
- domain: curry house takeaway
  slots:
    dish: [text, main dish, curry ordered]
    branch: [text, branch cooking the order, which takeaway]
    heat: [mild/medium/hot, spice level, how hot it should be]
    side: [rice/naan/chips, side dish, what comes with it]
    portions: [number, number of portions, how many of the dish]
    time: [time, time wanted, when the food should be ready]
    day: [date, order day, day the food is for]
    delivery: [boolean, wants it delivered, delivery rather than pickup]
  chats:
    - |
      U: [dish|lamb bhuna], hot, with a naan. cheers {heat=hot} {side=naan}
    - |
      U: bring it round at [time|twenty past seven] once the baby's down {delivery=yes}
    - |
      U: It's for a wake on [day|Thursday]. [portions|Thirty] portions of [dish|vegetable biryani].
    - |
      U: no korma, no chips, I'm bored of my usual
      S: Fancy a [dish|chicken chettinad] with rice? {side=rice}
      U: go on then {accept}
    - |
      U: [dish|saag paneer] with rice {side=rice}
      S: How spicy?
      U: medium. and lose the rice, I've got some in {heat=medium} {side=}
    - |
      U: Send [portions|2] [dish|tikka masala] from the [branch|Mill Road] branch, and can you refund last week's missing poppadoms
    - |
      U: any specials
      S: Goan Prawn Curry, Railway Mutton and Jackfruit Madras.
      U: the seafood one {dish=Goan Prawn Curry}
    - |
      U: My mother can't take spice at all. What should she have?
      S: The [dish|pasanda], made mild. It's all almonds and cream with no chilli to speak of. People assume the dhansak is gentle, but ours has a real kick. {heat=mild}
      U: We'll have that, thank you. {accept}
    - |
      U: [dish|chiken jalfrezzi] n chps, ill colect {side=chips} {delivery=no}
    - |
      U: make it hot. no, who am I kidding, medium {heat=medium}
    - |
      U: is it true your chef cooked for 500 at a wedding in Leicester?
    - |
      U: Can the [branch|Abbey Gate] branch do a [dish|rogan josh] for [time|5pm] on [day|Sunday]?
- domain: driving school
  slots:
    course: [text, lesson package, name of the driving course]
    town: [city, town for lessons, pickup area]
    gearbox: [manual/automatic, transmission, type of car to learn in]
    hours: [number, hours of tuition, how many hours to book]
    time: [time, lesson time, when the instructor picks up]
    day: [text, lesson day, regular day of the week]
    theory_passed: [boolean, has passed the theory test, whether theory is done]
    instructor: [person, preferred instructor, who teaches]
  chats:
    - |
      U: i wanna learn automatic, im in [town|Telford], passed my theory already {gearbox=automatic} {theory_passed=yes}
    - |
      U: college finishes at three so [time|quarter to four]?
    - |
      U: My nan's paying for [hours|twenty] hours
      S: Lucky you! Manual or automatic?
      U: stick {gearbox=manual}
    - |
      U: Not Keith. He sighs. And I work Saturdays.
    - |
      U: [course|Pass Plus] with [instructor|Nadia] on [day|Monday]
      S: She has a month's wait.
      U: hm, take her off it for now, keep the rest {instructor=}
    - |
      U: Book [hours|5] hours of [course|Motorway Confidence] and also explain your cancellation policy please
    - |
      U: who teaches in [town|Stafford]
      S: Gareth, who speaks Welsh, Iwona, who speaks Polish, and Sam.
      U: Polish would be really good for me {instructor=Iwona}
    - |
      U: I need a licence quickly for a new job
      S: The [course|Fast Track] is your best chance. You drive every day and we book the test for the end of it. Steady Start costs less per hour but takes most people half a year.
      U: Quick one it is. I haven't done the theory yet though {accept} {theory_passed=no}
    - |
      U: manuel lessons in [town|Shrewsbery] on a [day|wendsday] {gearbox=manual}
    - |
      U: pick me up at 9, actually [time|9:45], i'm not a morning person
    - |
      U: my dad failed 4 times in Crewe and he still gives me advice
      S: They always do! Want to book?
      U: just looking atm
    - |
      U: Has [instructor|Paul Denny] anything on [day|Friday] for a [course|Refresher]?
- domain: furniture store delivery
  slots:
    item: [text, furniture product, name of the piece]
    city: [city, delivery city, where it is going]
    colour: [grey/navy/green/cream, colour of the piece, finish chosen]
    floor_number: [number, floor of the building, which storey to carry it to]
    time: [time, delivery time, when the van should arrive]
    day: [date, delivery day, day it is brought]
    assembly: [boolean, wants assembly, whether the crew builds it]
    order_id: [code, order number, purchase reference]
  chats:
    - |
      U: I'd like the [item|Marlowe] sofa in navy, delivered to [city|Dundee] on [day|Friday]. {colour=navy}
    - |
      U: I'm back from nights at [time|half past seven], so come then
    - |
      S: Which floor are you on?
      U: [floor_number|eleven], and the lift's broken, sorry in advance
    - |
      U: Not cream, we have a toddler and a spaniel
      S: Wise. It also comes in green. {colour=green}
      U: mm, not keen {decline}
    - |
      U: order [order_id|F-77204], deliver [day|Tuesday] at [time|1pm]
      S: Booked.
      U: hang on, our move's been delayed. remove the day and the time {day=} {time=}
    - |
      U: Bring the [item|Oslo] wardrobe on [day|Monday] and have them put it together too {assembly=yes}
    - |
      U: Which armchairs are in stock?
      S: The Hepburn is a wingback, the Otto swivels and the Nook reclines.
      U: The swivelly one, in grey. {item=Otto} {colour=grey}
    - |
      U: need a sofa that'll get up a narrow staircase
      S: Choose the [item|Linton]. It comes in three boxes and the arms bolt on afterwards. The Chester is lovely but it's one solid frame, and we bring a lot of those back down again.
      U: ok that one, I can build it myself {accept} {assembly=no}
    - |
      U: [item|Hampten] bed in gery to [city|Edinbrugh] {colour=grey}
    - |
      U: It's order 30918, no, that's the receipt, [order_id|W-61550]
    - |
      U: we've had the old one 19 years, got it off a man in Perth
    - |
      U: Any slots for [city|Inverness] on [day|Thursday]? We're on floor [floor_number|2].
- domain: portrait photo studio
  slots:
    session: [text, photo session package, type of shoot]
    studio: [text, studio location, where the shoot takes place]
    backdrop: [white/black/grey, backdrop colour, background for the photos]
    sitters: [number, number of people photographed, how many are in the shoot]
    time: [time, shoot time, when the session starts]
    day: [text, shoot day, day of the week of the session]
    retouching: [boolean, add retouching, whether photos are edited]
  chats:
    - |
      U: I require a [session|Corporate Headshot] on [day|Wednesday], against grey. {backdrop=grey}
    - |
      U: baby's happiest about [time|ten thirty] so let's aim for that
    - |
      U: whole clan's coming, [sitters|fifteen] including great-grandma
      S: Wonderful. Which studio?
      U: [studio|Foundry Yard], it's got the ramp
    - |
      U: Not the white background, I look like a ghost on it.
    - |
      U: [session|Engagement] shoot for [sitters|two] on [day|Sunday]
      S: Congratulations! What time?
      U: Sorry, we've just been given one as a present elsewhere. Cancel ours. {session=} {sitters=} {day=}
    - |
      U: book me a [session|Graduation] session and add the retouching, I've got a spot the size of Mars {retouching=yes}
    - |
      U: What times are left on [day|Saturday]?
      S: 9:20, 12:40 and 3:00.
      U: The one in between. {time=12:40}
    - |
      U: I'm an actor, what do agents want these days?
      S: The [session|Casting Portfolio] is what you need. You get three looks and files sized for the casting sites. Quick Portrait gives you only one image, which most agents won't accept.
      U: Perfect, and leave them unretouched {accept} {retouching=no}
    - |
      U: [session|famly portriat], blak backdrop, [sitters|5] of us {backdrop=black}
    - |
      U: at the Loft studio, sorry I meant [studio|Garden Room]
    - |
      U: I took 900 photos in Lisbon and my thumb's in most of them
    - |
      S: Lumen Studios, what can I do for you?
      U: is [studio|Pier Road] free [day|Monday] at [time|2] for a [session|Pet Portrait]?
- domain: coworking space
  slots:
    room: [text, meeting room name, which room to reserve]
    location: [city, city of the workspace, which site]
    layout: [boardroom/theatre/classroom, seating layout, how the room is set up]
    attendees: [number, number of attendees, people in the meeting]
    start: [time, start time, when the booking begins]
    end: [time, end time, when the booking finishes]
    day: [date, booking day, day the room is needed]
    coffee: [boolean, add coffee service, whether refreshments are provided]
  chats:
    - |
      U: need a room from [start|half nine] till [end|quarter to twelve]
    - |
      U: We're expecting [attendees|thirty-five], theatre style. {layout=theatre}
    - |
      U: not the Fishbowl, everyone stares in. and we can't do Monday
      S: [room|Birch] is free on [day|Tuesday].
      U: grab it {accept}
    - |
      U: [room|Atlas] on [day|Thursday], [start|2] to [end|4]
      S: Got it.
      U: drop the end time, these things always overrun, I'll confirm later {end=}
    - |
      U: Please reserve [room|The Library] for [attendees|6] and arrange coffee as well. {coffee=yes}
    - |
      U: rooms in [location|Manchester]?
      S: Turing seats 4, Pankhurst seats 12 and Lowry seats 40.
      U: the smallest is fine {room=Turing}
    - |
      U: pitching to investors, want to look legit
      S: Book [room|Skyline]. It's on the top floor with a huge screen and proper soundproofing. The Den is comfy but full of beanbags, and Cedar is next to the table tennis.
      U: yes. boardroom setup {accept} {layout=boardroom}
    - |
      U: clasroom layout in [location|Birmingam] on [day|fridy], no cofee {layout=classroom} {coffee=no}
    - |
      U: start at 10, scratch that, [start|11], their train's late
    - |
      U: took me 50 mins to get in from Stockport today, trams are a joke
    - |
      U: What's free at the [location|Liverpool] site on [day|Wednesday] for [attendees|eight]?
    - |
      U: [room|Harbour] room at [start|3pm] pls
      S: Until when?
      U: oh they want to do it over video now. cancel the lot {room=} {start=}
