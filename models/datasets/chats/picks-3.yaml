- domain: climbing wall induction
  slots:
    session: [text, climbing session, course booked]
    centre: [text, climbing centre, which wall]
    pass: [single/monthly/annual, entry pass, membership type]
    climbers: [number, number of climbers, people in the party]
    time: [time, session start, when to arrive]
    day: [text, session day, weekday chosen]
    shoe hire: [boolean, rent climbing shoes, whether shoes are needed]
  chats:
    - |
      U: what can i book at [centre|The Foundry]
      S: Boulder Basics (no ropes), Top Rope Starter (harness provided) or Learn to Lead (two parts).
      U: the no ropes one, need shoes too {session=Boulder Basics} {shoe hire=yes}
    - |
      U: How tall are your walls?
      S: Chapel Works is 18 m, Unit Nine is 5 m, and Grain Silo is 26 m.
      U: Tallest! For [climbers|3] {centre=Grain Silo}
    - |
      U: entry prices pls
      S: single £12\nmonthly £45\nannual £420
      U: 45 one {pass=monthly}
    - |
      U: Is [session|Belay Refresher] running on [day|Wednesday]?
      S: Yes, at 12:30, 17:00 and 19:30.
      U: I finish work at six, so it has to be the last. {time=19:30}
    - |
      S: [session|Family Scramble] has room on Friday, Saturday and Sunday. Want it, and which day?
      U: yes, second day, [climbers|4] of us {accept} {day=Saturday}
    - |
      U: been stuck on the same grade for a year, arms give out
      S: [session|Footwork Clinic] is what I'd book. Tired arms usually mean your legs aren't doing their share, so the coach films you, then runs drills on balance and hip position. People often get up a problem that has beaten them for months before the session is over. Want a spot?
      U: yeah I need that {accept}
    - |
      U: I'll be in a couple of times a week until my contract ends in spring
      S: The monthly pass makes most sense. It pays for itself on your fourth visit, covers all our centres and includes the weights room. There is no joining fee or notice period, so you can simply stop it from the app when you move away. Shall I set it up? {pass=monthly}
      U: Go ahead. I have my own shoes. {accept} {shoe hire=no}
    - |
      U: don't want an audience while I flail about
      S: Come at [time|2pm]. The lunchtime regulars have gone back to work and the school clubs haven't arrived, so you will often have a whole section to yourself. The floor staff are less busy then as well, and happy to give you a few pointers if you ask.
      U: can't, lectures {decline}
    - |
      U: Sign [climbers|2] of us up for [session|Top Rope Starter] and upgrade my pass to annual while you're in there {pass=annual}
    - |
      U: shift my booking to [day|Thursday] at [time|6]. also cancel the rental shoes, bought some {shoe hire=no}
- domain: office lunch catering
  slots:
    platter: [text, lunch menu, food ordered]
    office: [text, delivery site, which office]
    service: [boxed/buffet/plated, serving style, how lunch is presented]
    headcount: [number, people to feed, number of lunches]
    arrive by: [time, delivery time, when food must be there]
    date: [date, delivery day, day of the lunch]
    cutlery: [boolean, include cutlery, whether forks and napkins are sent]
    po number: [code, purchase order, reference for the invoice]
  chats:
    - |
      U: Options for [headcount|25] people, please.
      S: 1. Deli Sandwich Board, £7 a head\n2. Levant Mezze, £10 a head\n3. Poke Bowl Bar, £13 a head
      U: Budget is ten each, so let's do the one at exactly that. {platter=Levant Mezze}
    - |
      S: Which site is this for: Harbour Tower, Fleet Annex or the Innovation Hub?
      U: annex. PO is [po number|PO-66218] {office=Fleet Annex}
    - |
      U: what delivery runs are there [date|Tuesday]
      S: 11:15, 12:00 and 12:45.
      U: first run, with cutlery {arrive by=11:15} {cutlery=yes}
    - |
      U: How can the [platter|Harvest Salads] be served?
      S: Boxed with name labels, as a buffet on boards, or plated by our staff.
      U: With the labels, thanks {service=boxed}
    - |
      U: which days do you do the [platter|Taco Table]
      S: Monday, Wednesday and Thursday.
      U: last one, everyone's in then. [headcount|40] ppl {date=Thursday}
    - |
      U: It's a working session, people will be eating over laptops
      S: The [platter|Wrap and Roll Tray] is the tidiest thing we do. Everything can be held in one hand, nothing drips or sheds crumbs, and there are no strong smells to linger in a closed room. Each piece is flagged with its allergens as well. Shall I put that on the order?
      U: Works for me. Send it to [office|Kings Place] {accept}
    - |
      U: About thirty said yes but we always get gatecrashers
      S: Order for [headcount|35]. In our experience a handful of extra people drift in once the food is visible, and that margin covers them without leaving a mountain of waste. Anything untouched keeps in the fridge until the next day, and we leave containers for it. Happy with that?
      U: yes use your number {accept}
    - |
      U: The board is visiting and we need to impress.
      S: I would have it plated. Two of our staff lay the table, serve each course and clear away quietly, so the discussion never has to stop for a queue. We bring proper china and linen, and the room is back to normal within a quarter of an hour. {service=plated}
      U: They'd find waiters a bit much. Buffet will do. {decline} {service=buffet}
    - |
      U: our kitchen's being ripped out, there's literally nothing here
      S: Then let us send cutlery. Each person gets a wooden knife and fork rolled in a napkin, and we add serving tongs and a sack for the rubbish. It all goes in the compost afterwards, so you won't need a sink. It is thirty pence a head. {cutlery=yes}
      U: good shout {accept}
    - |
      U: Please order the [platter|Bagel Box] for [date|Friday] at [arrive by|noon], and make sure the invoice quotes [po number|FIN-0932].
- domain: driving school lessons
  slots:
    package: [text, lesson package, driving course]
    town: [city, pickup town, where lessons take place]
    gearbox: [manual/automatic, transmission, type of car]
    hours: [number, hours of tuition, how many hours to buy]
    pickup: [time, pickup time, when the lesson starts]
    day: [text, lesson day, regular weekday]
    theory app: [boolean, add the theory app, whether revision software is included]
    instructor: [person, driving instructor, who teaches]
  chats:
    - |
      U: who teaches automatic in [town|Slough] {gearbox=automatic}
      S: Raj Mehta (4.9 stars), Donna Pike (4.7) and Steve Lund (4.6).
      U: top rated {instructor=Raj Mehta}
    - |
      U: What courses are there?
      S: - Steady Start, weekly\n- Fast Track Week, intensive\n- Test Rescue, after a fail
      U: rescue one 😩 failed twice. add the theory app too, mine expired {package=Test Rescue} {theory app=yes}
    - |
      U: Any discount for buying in bulk?
      S: 5 hours saves £10, 10 hours saves £30, and 30 hours saves £120.
      U: The one that saves £30. {hours=10}
    - |
      U: when's [instructor|Donna] free
      S: Monday, Thursday or Saturday.
      U: 2nd {day=Thursday}
      S: 7:30am, 1pm or 5:30pm?
      U: evening one {pickup=5:30pm}
    - |
      S: We teach around three test centres: Uxbridge, High Wycombe and Reading.
      U: wycombe, in a manual {town=High Wycombe} {gearbox=manual}
    - |
      U: I passed years ago but I've never dared go on a dual carriageway
      S: [package|Motorway Confidence] is the course for you. You start on quiet slip roads, practise joining and changing lanes with dual controls as a safety net, and build up to a proper journey of your choosing. There is no test at the end, just practice. Shall I sign you up?
      U: I think so, yes. [day|Sundays] are easiest {accept}
    - |
      U: my left knee's knackered and I kept stalling with my last school
      S: Learn in an automatic. There is no clutch, so your left leg can rest and the car can't stall at junctions, which frees you to concentrate on the road. The licence only covers that kind of car, but they are becoming the norm anyway. Want to go that way? {gearbox=automatic}
      U: is insurance dearer on those?
    - |
      U: My daughter cries when people raise their voice. Who's gentle?
      S: [instructor|Moira Keane] would be my choice. She taught in a primary school before joining us, never gets flustered and is happy to spend whole lessons in an empty car park until a pupil feels ready. Nervous learners ask for her by name more than anyone else we have.
      U: She sounds ideal, thank you. {accept}
    - |
      U: top me up with [hours|6] hours and change my pickup to [pickup|4:15]
    - |
      U: I'd like to start [package|Steady Start] in [town|Maidenhead]. Also, remove the theory app from my basket. {theory app=no}
- domain: carpet cleaning visit
  slots:
    clean: [text, cleaning service, method or package]
    district: [text, neighbourhood, area the home is in]
    fibre: [wool/synthetic/sisal, carpet material, what the carpet is made of]
    rooms: [number, rooms to clean, number of carpets]
    time: [time, start of the job, when cleaners arrive]
    date: [date, cleaning day, date of the job]
    stain guard: [boolean, apply stain protector, whether a protective coat is added]
  chats:
    - |
      U: What are my choices for [rooms|3] rooms?
      S: Hot Water Extraction dries in 6 hours, Low Moisture Bonnet in 2, and Dry Compound straight away.
      U: The two hour one {clean=Low Moisture Bonnet}
    - |
      U: do you come south of the river
      S: We cover Bedminster, Totterdown and Knowle West.
      U: im in the first one. is [date|friday] any good {district=Bedminster}
    - |
      S: What's the carpet? 1. synthetic 2. wool 3. sisal
      U: 2, and I'd like the stain guard {fibre=wool} {stain guard=yes}
    - |
      U: I require an [clean|End of Tenancy] clean this week.
      S: We have Tuesday, Wednesday or Saturday.
      U: As late in the week as possible, please. {date=Saturday}
      S: 8:00 or 13:00?
      U: The former. {time=8:00}
    - |
      U: any deals in [district|Redland]
      S: 2 rooms for £70, 4 for £120, or 6 for £160.
      U: the 120 deal {rooms=4}
    - |
      U: puppy's had a lot of accidents and you can tell when you walk in
      S: You need our [clean|Pet Odour Treatment]. We find every spot with an ultraviolet lamp, soak right down to the underlay with a neutraliser and rinse it all out. Once the scent is gone he is far less likely to go in the same place again. Shall I book it?
      U: yes!! just [rooms|1] room {accept}
    - |
      U: Cream carpet, small children, blackcurrant squash. Help.
      S: I'd definitely add the stain guard. It coats each strand so that spills sit on top in beads, giving you time to blot them up before they soak in. It has no smell, is safe to crawl on once dry and lasts for about a year. Want it included? {stain guard=yes}
      U: Can't see us surviving without it {accept}
    - |
      U: no idea what it's made of, it's scratchy and woven like a basket
      S: I'd put it down as sisal. That rough, basket-like weave is typical of it, and it matters because plant fibres shrink and stain if they get too wet. The technician will check a hidden corner before starting and bring the right kit for it. Is that okay? {fibre=sisal}
      U: sure, you know best {accept}
    - |
      U: We'd need to put the furniture back before bed.
      S: Then start at [time|8:30am]. That gives the carpet the whole day to dry with the windows open, and we leave little foil pads to go under the legs in case there is any dampness left. You can walk on it in clean socks almost immediately. Shall I reserve that?
      U: No, that clashes with the school run. {decline}
    - |
      U: book a [clean|steam clean] for [date|Monday] and update my address, we're in [district|Easton] now
- domain: day spa retreat
  slots:
    ritual: [text, spa package, treatment booked]
    spa: [city, spa location, which resort]
    oil: [lavender/eucalyptus/rose, massage oil, chosen aroma]
    guests: [number, number of guests, how many are visiting]
    arrival: [time, check-in time, when guests arrive]
    day: [text, day of the visit, weekday]
    lunch: [boolean, include lunch, whether a meal is added]
  chats:
    - |
      U: Could you tell me what's offered at [spa|Malvern]?
      S: Hot Stone Harmony (£95), Ocean Mud Cocoon (£110) and Twilight Soak (£49).
      U: The muddy one, with lunch. {ritual=Ocean Mud Cocoon} {lunch=yes}
    - |
      U: which ones have an outdoor pool
      S: Bath has one on the roof, Droitwich has a saltwater one, and Matlock's is in the woods.
      U: rooftop for [guests|2] pls {spa=Bath}
    - |
      S: Choose your oil:\n• rose, for dry skin\n• lavender, for sleep\n• eucalyptus, for stuffy heads
      U: I haven't slept properly in weeks so that one {oil=lavender}
    - |
      U: When can we check in on [day|Sunday]?
      S: At 9, 11:30 or 2.
      U: earliest, want our money's worth {arrival=9}
    - |
      U: what days is [ritual|Hammam Journey] on
      S: Tuesday is women only, Thursday is men only, Saturday is mixed.
      U: bringing my husband so mixed. arriving about [arrival|10] {day=Saturday}
    - |
      U: I'm seven months pregnant and everything aches
      S: [ritual|Mother in Bloom] is designed for you. You lie on your side with plenty of cushions while a specially trained therapist works on your back, hips and feet, and it leaves out the sauna and hot tub altogether. Do mention it to your midwife first. May I reserve it?
      U: Oh please. [day|Monday] if you have it {accept}
    - |
      U: We'll be there for hours, should we bring snacks?
      S: I would add lunch instead. Outside food isn't allowed by the pools, and the heat makes people hungrier than they expect. It is two courses in the orangery, you can stay in your robe, and booking ahead is six pounds cheaper than ordering on the day. {lunch=yes}
      U: ok add it for all [guests|3] of us {accept}
    - |
      U: want to come out feeling awake, not dopey
      S: Eucalyptus is the oil to go for. It is cool and sharp, a bit like a walk in a forest after rain, and guests say it leaves them clear headed rather than drowsy. It is a favourite with people who have a long drive home. Shall I note that? {oil=eucalyptus}
      U: smells like cough sweets to me, pass {decline}
    - |
      U: Book [ritual|Twilight Soak] for [guests|four], and please ask the therapist to use rose oil. {oil=rose}
    - |
      U: need to change spa to [spa|Cheltenham] and also drop the lunch {lunch=no}
      S: All changed. Arrival time?
      U: [arrival|1.30]
- domain: marquee rental
  slots:
    tent: [text, marquee style, which tent]
    site: [city, event location, town where it goes up]
    flooring: [matting/boards/carpet, floor type, what is laid underfoot]
    guests: [number, guest capacity, how many people it must hold]
    crew time: [time, when the crew arrives, build start]
    build day: [date, day it goes up, installation date]
    takedown day: [date, day it comes down, removal date]
    heating: [boolean, add heaters, whether the tent is heated]
  chats:
    - |
      U: What would hold [guests|80]?
      S: 1. Clearspan Classic, £900\n2. Twin Tipi, £1,400\n3. Sailcloth Pavilion, £1,850
      U: We love the tipi. Heated please {tent=Twin Tipi} {heating=yes}
    - |
      U: When could you put it up in [site|Tetbury]?
      S: Wednesday, Thursday or Friday.
      U: First of those, and down again on [takedown day|Monday]. {build day=Wednesday}
    - |
      U: floor options?
      S: Matting is £2 a square metre, carpet £4 and boards £7.
      U: cheapest, its only a beer festival {flooring=matting}
    - |
      S: The crew can dismantle on Sunday, at a surcharge, or on Tuesday for free.
      U: no rush, free one {takedown day=Tuesday}
    - |
      U: What sizes does the [tent|Capri] come in?
      S: It seats 30 at 6 x 6 m, 60 at 6 x 12 m, or 120 at 9 x 18 m.
      U: Our lawn would only take the smallest. {guests=30}
      S: Noted. Crew at 7:30, 10:00 or 14:00?
      U: The second. {crew time=10:00}
    - |
      U: our garden's a weird shape and slopes, with a tree in the way
      S: A [tent|Bedouin Stretch] would cope with all of that. The fabric is flexible, so we can set the poles at different heights, follow the slope and wrap the edge around the trunk. It looks especially good with lights strung underneath after dark. Would you like a quote on that basis?
      U: yes lets go with it, we're in [site|Nailsworth] {accept}
    - |
      U: There'll be a ceilidh and a lot of high heels.
      S: Boards are the floor you need. They lock together on a frame, so the surface stays level and firm however soft the ground is, and heels can't sink in or catch on a seam. They also keep the damp from rising if it has been raining. {flooring=boards}
      U: Very well, we'll have those. {accept}
    - |
      U: It's late September and some of the guests are in their eighties
      S: I'd include heating. Even after a warm afternoon, a tent loses its warmth quickly once the sun sets, and older guests sitting still feel it first. The unit stands outside, blows in through a vent and runs on a thermostat, so you only pay for the fuel used. {heating=yes}
      U: How noisy is it?
      S: About like a fridge. Shall I add it? {heating=yes}
      U: fine by me {accept}
    - |
      U: we want loads of time to decorate before the weekend
      S: Have it built on [build day|Tuesday]. That leaves you several clear days for flowers, lights and tables, and gives us room to come back if high winds delay the crew. We don't charge for the extra time, since the tent would otherwise be sitting in our store. Okay?
      U: landlord won't allow it up that long, sorry {decline}
    - |
      U: Put the [tent|Pagoda] up on [build day|Friday] at [crew time|8am], and please arrange removal for [takedown day|Sunday].
- domain: podiatry clinic
  slots:
    appointment: [text, foot treatment, type of appointment]
    clinic: [city, clinic town, where to be seen]
    foot: [left/right/both, affected foot, which side]
    sessions: [number, number of sessions, treatments in the course]
    time: [time, appointment time, when the patient is seen]
    day: [text, day of the appointment, weekday]
    interpreter: [boolean, interpreter required, whether language support is booked]
    podiatrist: [person, clinician, who treats the patient]
  chats:
    - |
      U: What do you treat?
      S: We offer Routine Nail Care, Corn and Callus Removal, and Verruca Freezing.
      U: the corn one, it's my left {appointment=Corn and Callus Removal} {foot=left}
    - |
      U: Is anybody available on [day|Thursday] in [clinic|Lewes]?
      S: Ruth Amory at 10:20, or Kofi Danso at 3:40.
      U: The afternoon one, please. {podiatrist=Kofi Danso} {time=3:40}
    - |
      U: how much is [appointment|fungal nail laser]
      S: 1 session: £90\n3 sessions: £240\n6 sessions: £420
      U: middle package, both feet {sessions=3} {foot=both}
    - |
      U: where does [podiatrist|Ms Yilmaz] work
      S: Seaford, which has a car park, and Uckfield, street parking only.
      U: car park one. mum will need an interpreter {clinic=Seaford} {interpreter=yes}
    - |
      S: We've had cancellations on Monday, Tuesday and Friday.
      U: Not the first two. The other, around [time|11]. {day=Friday}
    - |
      U: my heel kills for the first few steps out of bed
      S: A [appointment|Gait Assessment] is the best first step. The podiatrist examines the heel, watches you walk over a pressure plate and looks at the wear on your shoes to find out what is being strained. You would leave with exercises and a clear plan. Shall I book one?
      U: please. its the right foot {accept} {foot=right}
    - |
      U: My father's English isn't strong and I can't come with him.
      S: I recommend we book an interpreter. They join by video on a large screen, so he can describe the problem in his own words and fully understand the aftercare. There is no charge to him, and we can send the written advice home in translation too. Would that help? {interpreter=yes}
      U: It would, enormously. {accept}
    - |
      U: had this thing on my sole for years, will one go shift it?
      S: I'd plan on [sessions|4] sessions. Long-standing ones tend to sit deep and rarely clear after a single treatment, so we space the visits a few weeks apart and check progress each time. If it goes sooner, we refund whatever you haven't used. Shall I set up the course?
      U: can I still swim in between?
    - |
      U: Book me a [appointment|diabetic foot check] on [day|Wednesday], and take the interpreter off my record as I don't need one. {interpreter=no}
    - |
      U: can i see [podiatrist|Alan Frost] instead, and also make it [time|9.15] not 10
- domain: tenpin bowling lanes
  slots:
    deal: [text, bowling deal, offer being booked]
    alley: [text, bowling centre, which site]
    lane: [standard/vip/glow, lane type, kind of lane]
    bowlers: [number, number of bowlers, people playing]
    games: [number, games each, how many games]
    time: [time, lane time, when bowling starts]
    date: [date, day of the booking, when they bowl]
    bumpers: [boolean, bumpers up, whether side rails are used]
  chats:
    - |
      U: any offers on [date|Tuesday]
      S: Bowl and Burger £14, Strike Till Late £11, Family Frames £30 a lane.
      U: burger one, [bowlers|4] of us {deal=Bowl and Burger}
    - |
      U: How much per person?
      S: 1 game is £7, 2 games £12, 3 games £15.
      U: May as well do the fifteen quid one. Bumpers up for the kids {games=3} {bumpers=yes}
    - |
      U: Lanes at [alley|Star City] on [date|Friday]?
      S: 5:40, 7:10, 8:50 and 10:20.
      U: third {time=8:50}
    - |
      S: Standard has bench seats, VIP has sofas and table service, glow has UV lights.
      U: sofas!! for [bowlers|6] {lane=vip}
    - |
      U: which of your alleys have pool tables as well
      S: 1. Riverside Leisure Park\n2. Junction Ten\n3. Pier Head
      U: the pier {alley=Pier Head}
      S: They've lanes on Saturday or Sunday.
      U: the first, [games|two] games {date=Saturday}
    - |
      U: Need to tire out a load of nine year olds and feed them
      S: The [deal|Kingpin Party] does both. A host runs the bowling and some silly contests, then takes everyone to a reserved table for hot dogs and ice cream, so you can sit back with a coffee. The birthday child gets a real pin signed by their friends. Book it?
      U: Where do I sign. [bowlers|12] children {accept}
    - |
      U: we've got about an hour to kill before a film, how much can we fit in
      S: Stick to [games|1] game. By the time everyone has changed shoes, typed in their names and argued about whose turn it is, that will take most of your hour. If you do finish early the arcade is right by the exit, so you won't be left hanging about.
      U: k {accept}
    - |
      U: my girlfriend gets it in the gutter every single time
      S: Put the bumpers up. They can be set for individual players, so they rise for her turn and drop again for yours, and plenty of adults use them. It is much more fun when every ball hits something, and there is no charge. Shall I switch them on? {bumpers=yes}
      U: she says absolutely not, she has her pride {decline} {bumpers=no}
    - |
      U: Teenagers, want something that looks good on their phones
      S: A glow lane is the one. The main lights go off, the pins and balls shine under ultraviolet, and there are music videos on a big screen over the far end. Tell them to wear something white and the photos will look fantastic. It is a pound more each. {lane=glow}
      U: That'll do nicely, at [time|6pm] {accept}
    - |
      U: change it to [bowlers|5] players and also bump us up to [games|3] games
- domain: farm veg box order
  slots:
    box: [text, produce box, name of the box]
    hub: [text, pickup point, where the box is collected]
    frequency: [weekly/fortnightly/monthly, how often it comes, order frequency]
    boxes: [number, quantity of boxes, how many each time]
    collect at: [time, collection time, when it is picked up]
    day: [text, collection day, day of the week]
    eggs: [boolean, add eggs, whether eggs are included]
    leave out: [text, unwanted vegetable, item to exclude]
  chats:
    - |
      U: What boxes do you do?
      S: Roots and Greens (£14), Salad Days (£12), Orchard Mix (£16, fruit only).
      U: The fruit one, fortnightly {box=Orchard Mix} {frequency=fortnightly}
    - |
      U: where can i pick up on a [day|thursday]
      S: - the Red Lion, until 11pm\n- Holt Library, until 5pm\n- Mill Farm Gate, any hour
      U: the pub {hub=Red Lion}
    - |
      U: what's in [box|Winter Staples] and can I skip something
      S: Leeks, swede, kale and beetroot. You can drop any one.
      U: lose the last one, can't stand it. add eggs {leave out=beetroot} {eggs=yes}
    - |
      U: When does the van reach [hub|Corner Stores]?
      S: Tuesday and Friday.
      U: The later day, please. {day=Friday}
      S: Collection slots are 10am, 1pm and 4pm.
      U: And the last of those. [boxes|Two] boxes. {collect at=4pm}
    - |
      S: Monthly is full price, fortnightly is 5% off and weekly is 10% off.
      U: biggest discount {frequency=weekly}
    - |
      U: I live alone and end up binning half of what I buy
      S: The [box|Little Larder] should stop that. It has five kinds of vegetable in small amounts, chosen because they keep well, and comes with a card of recipes that use up every last one. Nothing in it will wilt if you eat out for a night or two. Try it?
      U: I'll give it a whirl. No [leave out|parsnips] though {accept}
    - |
      U: we're away a lot, only cook properly about half the time
      S: Fortnightly would fit you best. It gives you long enough to get through everything between trips, and the roots and squashes will happily wait in a cool cupboard. You can also pause from your phone up to two days before, if your travel plans change. {frequency=fortnightly}
      U: yeah that seems sensible {accept}
    - |
      U: I do a lot of baking, anything useful for that?
      S: Add the eggs. They come from our own hens, which roam the orchard, and are never more than three days old when packed. The yolks are deep orange and give a sponge a wonderful colour. Half a dozen costs £2.20, and we reuse the cartons. Shall I include them? {eggs=yes}
      U: We keep chickens ourselves, so no need! {decline} {eggs=no}
    - |
      U: Start me on [box|Salad Days] and please never send [leave out|celery]
    - |
      U: up my order to [boxes|3] boxes, and can I collect from [hub|Village Hall] at [collect at|5.30] from now on
- domain: language tutoring centre
  slots:
    course: [text, language course, course name]
    campus: [city, campus city, where classes are held]
    mode: [classroom/online/hybrid, study mode, how lessons are delivered]
    terms: [number, terms to pay for, number of terms]
    time: [time, class time, when class begins]
    day: [date, class day, when to attend]
    textbook: [boolean, order the textbook, whether the book is included]
    tutor: [person, language tutor, teacher's name]
  chats:
    - |
      U: What do you teach in [campus|Glasgow]?
      S: Spanish for Travel, Business German, and Japanese from Zero.
      U: Japanese, with the book please {course=Japanese from Zero} {textbook=yes}
    - |
      U: Who takes [course|French Conversation]?
      S: Luc Perrin, from Montreal, and Awa Diop, from Dakar.
      U: I'm moving to Canada so the first makes sense {tutor=Luc Perrin}
    - |
      U: hello, sorry my english. which hour is class on [day|Monday]?
      S: There are three:\n1. 9:30\n2. 14:00\n3. 18:45
      U: number 3 is good for me, thank you {time=18:45}
    - |
      S: You can study online (£150), hybrid (£190) or in the classroom (£220).
      U: the 190 one, [terms|2] terms {mode=hybrid}
    - |
      U: where's [course|Intro to Arabic] offered
      S: Dundee on Tuesday, or Stirling on Saturday.
      U: weekend one {campus=Stirling} {day=Saturday}
    - |
      U: My in-laws are from Naples and I just sit there smiling at dinner
      S: [course|Italian at the Table] would change that. It skips most of the written grammar and concentrates on following fast talk, telling little stories and, crucially, praising the food. Each class ends with twenty minutes of everybody speaking at once, just like the real thing. Shall I enrol you?
      U: Ha! Sì. {accept}
    - |
      U: I'm on the road for work and never in the same city twice
      S: Online is the way to do it. You join the same small group live from wherever you are, all the materials are in your browser, and any class you miss can be watched later. A pair of headphones and hotel wifi are all you need. Does that suit? {mode=online}
      U: It does. Is there a class at [time|8pm]? {accept}
    - |
      U: How long before I could hold a basic conversation?
      S: I'd sign up for [terms|3] terms. That takes most people from nothing to chatting comfortably about work, family and plans, provided they do a little practice between classes. Paying for them together also saves fifteen percent and guarantees that you stay with the same group throughout.
      U: I'd rather not commit to that. Just [terms|one] to begin with. {decline}
    - |
      U: screens give me a headache and I like scribbling notes
      S: Order the printed textbook, then. It has all the same exercises as the website, with wide margins and a pull-out verb chart, and the answers are in the back for checking your homework. It costs £24 through us and will be on your desk at the first class. {textbook=yes}
      U: go on, pop it on {accept}
    - |
      U: Enrol me on [course|Polish Level Two] for [day|Wednesday], and request [tutor|Marta Zielak] as my teacher if you can.
- domain: barber shop chair
  slots:
    cut: [text, haircut or shave, service wanted]
    shop: [text, which shop, barber shop location]
    finish: [matte/shine/natural, styling finish, how the hair is styled]
    guard: [number, clipper guard, clipper grade on the sides]
    time: [time, chair time, appointment time]
    day: [text, day of the cut, which weekday]
    hot towel: [boolean, add a hot towel, whether the towel treatment is included]
    barber: [person, preferred barber, who cuts]
  chats:
    - |
      U: price list?
      S: Skin Fade £22\nScissor Cut £25\nBuzz Cut £12\nBeard Sculpt £15
      U: the fade, [day|sat] {cut=Skin Fade}
    - |
      U: who's on at [shop|Brick Lane] on [day|tuesday]
      S: Yusuf, Big Dave and Marlon.
      U: last fella. hot towel as well {barber=Marlon} {hot towel=yes}
    - |
      U: When has [barber|Nico] got a gap?
      S: 10:40, 1:20 or 5:50.
      U: twenty past one's good {time=1:20}
    - |
      S: How short on the sides? A 1 shows skin, a 2 is neat, a 4 is soft.
      U: neat {guard=2}
      S: And to finish: shine, matte or natural?
      U: second one {finish=matte}
    - |
      U: Which shops offer a [cut|wet shave]?
      S: Leather Lane, by the market, and Temple Arcade, by the law courts.
      U: The one by the courts, at [time|8.15]. {shop=Temple Arcade}
    - |
      U: going thin on top and fed up of hiding it
      S: A [cut|Textured Crop] works really well for that. Taking the sides in tight makes the top look fuller by comparison, and the choppy layers break up any spots where the scalp shows. It takes about ten seconds to style and the wind can't ruin it. Want to try it?
      U: yeah why not {accept}
    - |
      U: I always get a rash on my neck afterwards.
      S: Have the hot towel. A few minutes of steam softens the stubble so the blade doesn't drag, which is usually what causes those bumps, and we follow it with a cooling balm. It adds four pounds, and most people say it is the best part of the visit. {hot towel=yes}
      U: Worth a go. Is [barber|Yusuf] about? {accept}
    - |
      U: job interview coming, want tidy but not army
      S: I'd go with a number [guard|3] on the sides. It is short enough to look sharp around the ears and collar, but no scalp shows through, so it won't seem severe. It also grows out evenly, which is handy if they call you back for another round. Sound good?
      U: how long does it take to grow back
    - |
      U: book us a [cut|Buzz Cut] at [time|12] and save a grade [guard|1] on my profile for next time
    - |
      U: Move me to [day|Friday] please, and tell him no product, just natural {finish=natural}
- domain: ski equipment rental
  slots:
    skis: [text, ski package, equipment set]
    resort: [city, resort shop, where gear is collected]
    boot fit: [narrow/regular/wide, boot width, shape of the boot]
    days: [number, rental days, how long the gear is kept]
    fitting: [time, fitting time, when gear is picked up]
    first day: [date, first day of rental, pickup day]
    helmet: [boolean, add a helmet, whether head protection is rented]
  chats:
    - |
      U: What have you got in [resort|Morzine]?
      S: Piste Cruiser at €22 a day, All Mountain Pro at €34, Powder Hound at €41.
      U: all mountain, [days|6] days {skis=All Mountain Pro}
    - |
      U: which shops have overnight lockers
      S: 1. Val Thorens\n2. Les Arcs\n3. La Plagne
      U: we're staying at no 2. arriving [first day|Sunday] {resort=Les Arcs}
    - |
      S: Boots come in narrow (98 mm), regular (101 mm) and wide (104 mm).
      U: 104 for me, and a helmet {boot fit=wide} {helmet=yes}
    - |
      U: Fitting times on [first day|Saturday], please.
      S: 08:15, 12:00, 16:30 or 18:45.
      U: Our transfer gets in late, so the final one. {fitting=18:45}
    - |
      U: when will the [skis|Race Carver] be back in stock
      S: One pair is due on Monday, in 165 cm, and another on Wednesday, in 177 cm.
      U: I need the longer pair so that day {first day=Wednesday}
    - |
      U: never skied, mostly expecting to fall over
      S: The [skis|First Tracks] set is right for you. The skis are short and soft, so they turn at low speed without catching, and the bindings are set to release easily when you tumble. If you improve quickly you can swap them midweek for nothing. Shall I put a set aside?
      U: yes pls. I've borrowed a helmet already {accept} {helmet=no}
    - |
      U: We're there for a week, but both ends are mostly travelling.
      S: Rent for [days|5] days. Hardly anyone gets on the snow on a transfer day, and we let you collect the evening before and return the morning after at no cost. If you do find time for an extra run, you can extend at the counter for the same rate.
      U: That's the sensible thing, yes. {accept}
    - |
      U: my heels always lift and slop about in rental boots
      S: Ask for the narrow fit. It grips the ankle and heel much more closely, so you won't have to crank the buckles until your toes go numb, and the skis will respond sooner. Wear one thin pair of socks to the fitting rather than thick ones. Shall I note it? {boot fit=narrow}
      U: tried those, agony on my bunions. regular {decline} {boot fit=regular}
    - |
      U: Thinking of trying the jumps this year
      S: Then take a helmet. The terrain park won't let you in without one, and landings are often icy first thing. Ours are light, have vents and a dial for the fit, and are inspected after every return. It comes to three euros a day. Add one? {helmet=yes}
      U: obviously, I like my brain {accept}
    - |
      U: Reserve the [skis|Piste Cruiser] for [days|4] days, and get me a fitting in [resort|Tignes] at [fitting|9am]
