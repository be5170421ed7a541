- domain: dog grooming van
  slots:
    pet: [text, the dog's name, who gets groomed]
    groomer: [person, who does the grooming, stylist]
    cut: [text, the trim or treatment wanted, service]
    size: [small/medium/large, how big the dog is, dog size]
    after: [time, van must not come before this, earliest]
    before: [time, van must come by this, latest]
    nervous: [boolean, whether the dog is anxious, needs gentle handling]
  chats:
    - |
      U: Hello, I was wondering if you could help me. My little chihuahua mix [pet|Churro] is badly in need of a [cut|bath and nail trim], and I am free after [after|1:15 pm]. {size=small}
      S: And up until when?
      U: I have to do the school run at 3:20, so you would need to be here by [before|2:30].
      S: How is he with dryers?
      U: He shakes like a leaf, the poor thing. {nervous=yes}
      S: [groomer|Bethan] is our calmest.
      U: Then she is the one for us, thank you so much. {accept}
    - |
      U: [cut|deshed] for a 50kg newfie {size=large}
      S: Does the gentle giant have a name?
      U: [pet|Captain]
      S: Any fears?
      U: he'd sleep through an earthquake {nervous=no}
      S: How late can we come?
      U: late as u want {before=dontcare}
    - |
      U: What exactly is a teddy bear cut?
      S: It's an even, fluffy trim with a round face.
      U: That sounds adorable.
      S: Would you like the [cut|teddy bear cut], then?
      U: Tempting, but no, she mats too easily. {decline}
      S: What instead?
      U: A [cut|short summer clip], by [groomer|Andrés] if he still works there.
    - |
      S: I've got [pet|Willow], medium, between [after|9] and [before|11]. {size=medium}
      U: Can you make it no sooner than [after|9:45]? Everything else is correct. {accept}
      S: Sure. Kim is on the blue van and Prakash on the green.
      U: We had the green van last time and liked him. {groomer=Prakash}
      S: He's just called in sick, sorry.
      U: Oh dear. Take him off then. {groomer=}
      S: Done.
      U: I hope he feels better soon.
- domain: cricket nets
  slots:
    club: [company, the side that is practising, team]
    ground: [company, the sports centre with the nets, facility]
    lanes: [1/2/3/4, how many nets, lane count]
    first week: [date, date of the first session in the block, block start]
    last week: [date, date of the final session in the block, block end]
    at: [time, session time, start]
    machine: [boolean, whether the bowling machine is hired, ball feeder]
  chats:
    - |
      U: I'm secretary of [club|Thornby Second XI] and we would like a pair of nets at [ground|Oakfield Sports Dome], weekly from [first week|7 January] to [last week|25 March]. {lanes=2}
      S: Evenings at 6, 7 or 9?
      U: The last of those, as most of us commute. {at=9}
      S: Want the Bola?
      U: Is that the machine?
      S: Yes, £8 a session.
      U: We'll have the machine, our bowlers never turn up. {machine=yes}
    - |
      U: single net for me and my lad [at|4pm] {lanes=1}
      S: Starting when?
      U: [first week|this sat]
      S: And running to?
      U: up to his trials, so last one [last week|feb 24]
      S: With the machine? {machine=yes}
      U: nah ill throw to him {machine=no}
    - |
      S: Who's it for?
      U: [club|Lahore Lions], although the invoice goes to Khan's Autos.
      S: Which of our centres?
      U: Either is fine for us. {ground=dontcare}
      S: I can give you three lanes at [at|19:30]. {lanes=3}
      U: Good, but make it four, we have a big squad. {accept} {lanes=4}
      S: Done.
      U: Are spikes permitted?
    - |
      U: Can we extend our block so it finishes on [last week|April 14] rather than March 31?
      S: Yes. You're at [ground|St Bede's Hall], right?
      U: Yes we are. {accept}
      S: The hall's shut for exams in April, I've just noticed.
      U: Then clear the finishing date and I'll talk to the captain. {last week=}
      S: Sorry about that.
      U: Not your fault.
- domain: appliance installer
  slots:
    order_no: [code, number of the purchase order, order ref]
    job_no: [code, number of the installation booking, fitting ref]
    appliance: [text, the thing being fitted, product]
    brand: [company, who makes the appliance, manufacturer]
    retailer: [company, shop it was bought from, seller]
    fit day: [date, when the installer comes, installation date]
    take old: [boolean, whether the old appliance is removed, recycle the old one]
  chats:
    - |
      U: I bought a [brand|Miele] [appliance|dishwasher] from [retailer|Hartley's] and I would like to have it plumbed in on [fit day|Friday].
      S: What's on the receipt?
      U: The purchase number is [order_no|HT-550912].
      S: Is there a dead one to go?
      U: Yes, and good riddance to it. {take old=yes}
      S: You're all set.
      U: Wonderful, no more washing up!
    - |
      U: fitting ref [job_no|J88213], order [order_no|400-771-28], nobody showed
      S: I apologise. Could we come [fit day|Monday]?
      U: i already took a day off. not monday {decline}
      S: Which day, then?
      U: [fit day|saturday] or i cancel
      S: Saturday it is.
      U: we'll see
    - |
      S: What are we putting in?
      U: An [appliance|induction hob]. The oven's already done.
      S: Where did you get it?
      U: From [retailer|KitchenDirect], it's a [brand|Neff].
      S: Shall we take the gas one away? {take old=yes}
      U: No, my nephew wants it. {take old=no}
      S: When?
      U: Any day at all. {fit day=dontcare}
    - |
      U: I have two numbers here and I don't know which you want.
      S: The one from our text about the visit.
      U: That would be [job_no|FIT 30 994].
      S: That's for a [brand|Samsung] [appliance|washer dryer]?
      U: It's an [brand|LG] now, they substituted it. But yes, a [appliance|washer dryer].
      S: Is order [order_no|9917] still valid?
      U: No, that was voided, delete it. I'm waiting on a new one. {order_no=}
- domain: befriending visits
  slots:
    referrer: [person, who is asking on someone's behalf, your name]
    resident: [person, older person to be visited, who gets the visits]
    volunteer: [person, who will do the visiting, befriender]
    care home: [company, home the person lives in, residence]
    town: [city, where the home is, locality]
    interest: [text, something the person enjoys, hobby]
    frequency: [weekly/fortnightly/monthly, how often the visits are, regularity]
  chats:
    - |
      U: Hello, I live in Canada and my uncle [resident|Stanley Obuya] gets very few visitors at [care home|Rowan Court] in [town|Kettering].
      S: We can help. What gets him talking?
      U: [interest|Steam engines], for hours on end.
      S: [volunteer|Geoff Pyle] used to drive one, and could go every other week. {frequency=fortnightly}
      U: What a perfect match! Yes, please. {accept}
      S: And who shall I keep updated?
      U: Me, [referrer|Linda Obuya-Scott].
    - |
      U: [referrer|Carmen] the activities lead at [care home|Bay View Lodge], got a new lady [resident|Edith] whos lonely
      S: How often?
      U: every week if poss {frequency=weekly}
      S: Any pastimes?
      U: hates bingo. loves [interest|crosswords]
      S: Anyone you'd like us to send?
      U: theyre all lovely, any {volunteer=dontcare}
    - |
      U: Are your volunteers police checked?
      S: Every one of them.
      U: That's reassuring, thank you.
      S: We have Harjit, who speaks Punjabi, and Colette, who brings a spaniel.
      U: Dad has lost most of his English so it must be the first. {volunteer=Harjit}
      S: Where is he?
      U: In [town|Smethwick], at [care home|The Limes].
    - |
      S: Who would like some company?
      U: My godmother, Miss [resident|Philomena Tuite].
      S: Every week? {frequency=weekly}
      U: She tires easily, so once a month. {frequency=monthly}
      S: I'll look for someone.
      U: I've spoken to her and she's furious with me. Please withdraw the whole thing. {resident=} {frequency=}
      S: Of course.
      U: Sorry to have wasted your time.
- domain: shared commercial kitchen
  slots:
    business: [company, the user's food business, trading name]
    product: [text, what is being cooked, food made]
    station: [bakery/hot line/cold prep, which work area, bench type]
    clock in: [time, start of the shift, from]
    clock out: [time, end of the shift, to]
    staff: [number, how many people are working, crew]
    fridge shelves: [number, cold storage shelves needed, chiller space]
  chats:
    - |
      U: Hi, [business|Mama Dede's] here. I've got a big order of [product|jollof and suya] so I need the burners from [clock in|5 am] to [clock out|11]. {station=hot line}
      S: How many aprons?
      U: [staff|Three], counting me.
      S: Leaving anything in the walk-in?
      U: Yes, I'll need [fridge shelves|two] shelves overnight.
      S: Reserved.
      U: I'll save you a plate!
    - |
      U: does the bakery side have a prover
      S: Yes, a 20-tray one.
      U: sweet ill take that side, making [product|cardamom buns] {station=bakery}
      S: When will you be wiped down and gone?
      U: [clock out|0600]
      S: And in?
      U: [clock in|midnight]. yes i know
    - |
      S: Your regular is cold prep, [clock in|2 pm] to [clock out|6 pm], with [staff|2] staff. Repeat? {station=cold prep}
      U: Yes please, but there will be [staff|4] of us this week. {accept}
      S: Chiller space?
      U: However much you can spare. {fridge shelves=dontcare}
      S: What are you making, for the allergen log?
      U: No peanut sauce this time, just [product|summer rolls].
      S: Thanks.
      U: Has the dishwasher been fixed?
    - |
      U: I'm starting a company called [business|Brine Time] making [product|kimchi].
      S: Shifts start at 8:00 or 16:00.
      U: I have a day job, so the late one. {clock in=16:00}
      S: New members usually take [fridge shelves|3] shelves.
      U: I can't afford that yet. {decline}
      S: No problem.
      U: Also leave the company name off, it turns out someone has trademarked it. {business=}
- domain: walking tour guide
  slots:
    guide: [person, who leads the tour, tour leader]
    lead guest: [person, who the booking is under, user]
    theme: [text, what the tour is about, subject]
    meet: [text, where the walk starts, starting point]
    finish: [text, where the walk ends, end point]
    adults: [number, grown-ups in the party, full-price tickets]
    seniors: [number, pensioners in the party, concession tickets]
    step free: [boolean, whether stairs must be avoided, accessible]
  chats:
    - |
      U: We would love a private tour about [theme|street art], setting off from the [meet|clock tower] and ending up at the [finish|fish market] for lunch.
      S: How many are you?
      U: [adults|Four] of working age and [seniors|two] who are retired.
      S: Is everyone all right with stairs?
      U: My father uses a walker, so we should avoid them. {step free=yes}
      S: Who should the guide look for?
      U: [lead guest|Annika Sørensen], in a yellow coat.
    - |
      U: [theme|ghosts and murders] for [adults|6] adults
      S: Mortimer does it in costume. Sian is a proper historian.
      U: costume obviously {guide=Mortimer}
      S: Where shall he leave you?
      U: dont mind {finish=dontcare}
      S: He'd meet you at the [meet|cathedral steps].
      U: perfect {accept}
    - |
      U: Does the food tour go past the castle?
      S: It passes the gate.
      U: Good to know.
      S: Would you like to book?
      U: I'd prefer [theme|medieval history], with [guide|Eszter] who showed my friend Paula around.
      S: There are 200 steps on that one.
      U: We're all fit, steps are no problem. {step free=no}
    - |
      S: That's [adults|2] adults and [seniors|3] seniors from [meet|Union Square] to the [finish|Old Mint].
      U: My aunt isn't coming, so [seniors|2] seniors. The rest is fine. {accept}
      S: Under what name?
      U: [lead guest|Hiroshi Abe]
      S: Thank you.
      U: Could we end at the [finish|ferry pier] instead?
      S: Certainly.
      U: Arigato!
- domain: sauna and cold plunge hire
  slots:
    host: [person, who holds the booking, name]
    cabin: [text, which sauna is wanted, unit name]
    date: [date, day of the session, when]
    in at: [time, session start, from]
    mins: [45/60/90, length of session in minutes, how long]
    bathers: [number, how many people attend, party size]
    towels: [number, how many towels are rented, towel count]
    private: [boolean, whether the group has it to themselves, exclusive use]
  chats:
    - |
      U: Hi! Could [bathers|five] of us have the [cabin|Lakeside Barrel] all to ourselves on [date|New Year's Day]? {private=yes}
      S: Brave! What time?
      U: Not too early, given the night before. [in at|One thirty].
      S: An hour, or an hour and a half?
      U: Let's do the longer one. {mins=90}
      S: Need anything to dry off with?
      U: Just [towels|two], the others have robes.
    - |
      U: spot for [bathers|1] [date|tonight], happy to share w strangers {private=no}
      S: The [cabin|Smoke Hut] has a seat at [in at|20:15].
      U: how hot does it get
      S: About 90°C.
      U: oof ok yes {accept}
      S: Name?
      U: [host|Aino]
    - |
      S: Who's booking?
      U: My friend Saskia recommended you, but I'm [host|Joris Maes].
      S: Which cabin?
      U: I've no idea, you choose. {cabin=dontcare}
      S: Sixty minutes is standard. {mins=60}
      U: I'm a first-timer so the shortest you do, forty-five. {mins=45}
      S: Sensible.
      U: Do I have to go in the cold water?
    - |
      U: We're [bathers|eight] and we'd like [towels|sixteen] towels, on [date|the 12th].
      S: There's the Horsebox, which seats six, and the Longhouse, which seats twelve.
      U: Well, only one of those will fit us! {cabin=Longhouse}
      S: Towels are £3 each.
      U: Yikes, strike the towels, we'll bring our own. {towels=}
      S: Time?
      U: [in at|4], or 5 if four's gone.
- domain: tree surgeon
  slots:
    tree: [text, kind of tree, species]
    work: [prune/fell/stump, what is to be done, operation]
    height now: [number, how tall the tree is at present, current height]
    height after: [number, how tall it should be left, target height]
    owner: [person, the user whose tree it is, client]
    neighbour: [person, person next door who must be told, adjoining owner]
    date: [date, day the crew comes, work date]
  chats:
    - |
      U: I've a [tree|leylandii] that has got up to [height now|40] feet and I'd like it cut back to [height after|15]. {work=prune}
      S: Does it hang over anybody?
      U: Yes, over Mrs [neighbour|Chaudhry], who'll be delighted.
      S: And you are?
      U: [owner|Barry Entwistle].
      S: We could be there on [date|the 23rd].
      U: That'll do nicely. {accept}
    - |
      U: dead [tree|ash], needs to come down completely {work=fell}
      S: How big?
      U: taller than the house, [height now|12] metres maybe
      S: When?
      U: before the next storm so [date|this week]
      S: I'll check the diary.
      U: cheers
    - |
      U: Do I need permission to touch an oak?
      S: Only if it's protected.
      U: It isn't, luckily. I just want the [tree|oak] tidied. {work=prune}
      S: I'd bring it down to [height after|8] metres.
      U: That's too drastic, leave it at [height after|ten].
      S: Which day?
      U: Any, I work from home. {date=dontcare}
    - |
      S: What's left of it?
      U: Only the base of an old [tree|cherry], which I want ground out. {work=stump}
      S: We'd need to come through next door. Who lives there?
      U: That's [neighbour|Piotr Zając]. Tell him [owner|Moll] sent you.
      S: Tuesday 5th or Thursday 14th?
      U: The later date. {date=Thursday 14th}
      S: Booked.
      U: I've found you can get in by my side gate, so you can remove Piotr from this. {neighbour=}
- domain: dance studio private lesson
  slots:
    leader: [person, who dances the lead, lead partner]
    follower: [person, who dances the follow, following partner]
    teacher: [person, who gives the class, instructor]
    style: [text, the dance being learned, dance]
    lesson on: [date, day of the lesson, class date]
    perform on: [date, day they will dance in public, event date]
    lessons: [1/3/5/10, how many lessons in the pack, bundle size]
  chats:
    - |
      U: We have to do a [style|foxtrot] in front of everybody on [perform on|June 22] and we both have two left feet.
      S: Who'll be steering?
      U: [leader|Graham] will lead, in theory, and I'm [follower|Mei-Ling], following.
      S: I'd recommend the pack of five. {lessons=5}
      U: You haven't seen us. Make it ten. {lessons=10}
      S: When can you start?
      U: [lesson on|This Sunday] if you have room.
    - |
      U: one taster of [style|argentine tango] on [lesson on|weds] {lessons=1}
      S: With Rodrigo, who's strict, or Pilar, who's fun?
      U: fun pls {teacher=Pilar}
      S: Who's following?
      U: my husband [follower|Ade] actually, i lead
      S: And you're called?
      U: [leader|Roz], the lead
    - |
      U: Does Viktoria teach swing?
      S: Yes, lindy hop and balboa.
      U: [style|Balboa] with [teacher|Viktoria], then.
      S: She has [lesson on|3 Feb].
      U: Is there parking?
      S: Behind the studio.
      U: Good, we'll take that day. {accept}
    - |
      S: Is this for an occasion?
      U: A competition on [perform on|the 30th], and we'd like three sessions before it. {lessons=3}
      S: Waltz, like last time?
      U: No more waltz! [style|Cha cha].
      S: Which coach?
      U: Any of them. {teacher=dontcare}
      S: Fine.
      U: We've pulled out of the competition, so drop that date, but we still want the lessons. {perform on=}
- domain: portable toilet hire
  slots:
    event: [text, what the toilets are for, occasion]
    standard units: [number, ordinary cubicles, regular loos]
    accessible units: [number, wheelchair cubicles, disabled loos]
    deliver: [date, drop-off day, from]
    uplift: [date, collection day, until]
    payer: [company, organisation that gets the invoice, bill to]
    site contact: [person, who meets the driver, person on the ground]
  chats:
    - |
      U: We are running a [event|charity fun run] and need [standard units|ten] normal cabins plus [accessible units|two] for wheelchair users.
      S: When do you want them?
      U: The race is on the 8th, so drop them [deliver|the 7th] and fetch them [uplift|the 9th].
      S: Who'll wave the lorry in?
      U: Our marshal, [site contact|Dilys Rees].
      S: And the bill?
      U: Send it to [payer|Gower Harriers], please.
    - |
      U: [standard units|1] loo for a [event|loft conversion], from [deliver|monday]
      S: Until?
      U: builder says 6 weeks so who knows
      S: Shall I put [uplift|30 April] for now?
      U: yeah go on {accept}
      S: Invoice to you?
      U: no to [payer|JKM Builders]
    - |
      U: How many would I need for 300 people?
      S: I'd send [standard units|5] standard and [accessible units|1] accessible.
      U: There's a beer tent, so [standard units|7] standard. The other is fine. {accept}
      S: What's the do?
      U: A [event|folk festival].
      S: When shall we collect?
      U: Any time afterwards, it's our own field. {uplift=dontcare}
    - |
      S: Is [site contact|Mo Farouk] still your man on the gate?
      U: He's left. Ask for [site contact|Tina Vasquez].
      S: We deliver on Thursdays or Saturdays.
      U: The weekday please. {deliver=Thursdays}
      S: Noted.
      U: Oh, and the venue has its own disabled toilet, so take ours off the order. {accessible units=}
      S: Removed.
      U: Do they come with paper?
- domain: life drawing model booking
  slots:
    model: [person, who poses, sitter]
    class tutor: [person, who runs the class, teacher in charge]
    group: [company, the art club hiring, organisation]
    pose from: [time, when posing starts, start]
    pose to: [time, when posing ends, end]
    fee offered: [money, what the user will pay the model, fee]
    expenses: [money, travel money on top, travel allowance]
    clothed: [boolean, whether the model stays dressed, costumed session]
  chats:
    - |
      U: I'm writing from [group|Penge Sketch Club]. Could we have [model|Augustin] from [pose from|7] to [pose to|9:15]?
      S: What are you offering?
      U: [fee offered|£45] for the evening, and another [expenses|£8] toward his fare.
      S: Draped?
      U: Yes, it's a portrait night so he can keep everything on. {clothed=yes}
      S: Who does he report to?
      U: [class tutor|Wendy Achebe] will be taking the class.
    - |
      U: model cancelled!! need anyone for [pose from|2pm] {model=dontcare}
      S: Nude or costume?
      U: nude its an anatomy class {clothed=no}
      S: Short notice is usually [fee offered|$90].
      U: fine whatever {accept}
      S: When would they be done?
      U: [pose to|5]
    - |
      S: Ilse is a dancer and good at quick gestures. Barnaby can hold still for an hour.
      U: We're doing one long painting, so the still one. {model=Barnaby}
      S: He comes from quite far.
      U: We can add [expenses|fifteen pounds] for petrol.
      S: Is Mr [class tutor|Oyelaran] teaching?
      U: No, [class tutor|Sabine Roth] is covering this term.
      S: Thanks.
      U: Does he need a heater?
    - |
      U: What do other groups usually pay?
      S: About €20 an hour.
      U: Thanks, that helps.
      S: So what shall I put?
      U: Say 50, no, [fee offered|€60], from [group|Atelier Noord], with [expenses|€10] for the tram.
      S: Our model lives next door to you.
      U: Ha! Then scrap the travel money. {expenses=}
- domain: fishing lake swim
  slots:
    angler: [person, who is fishing, ticket holder]
    licence: [code, the national rod licence number, rod licence]
    peg: [code, number of the bankside spot, swim]
    lake: [text, which water, pond name]
    arrive: [time, when the angler gets there, gate in]
    depart: [time, when the angler packs up, gate out]
    rods: [1/2/3, how many rods are used, rod count]
  chats:
    - |
      U: Morning, I'd like peg [peg|14] on [lake|Heron Pool] from [arrive|6 am] to [depart|dusk], fishing two rods. {rods=2}
      S: I'll need your permit from the Agency.
      U: Here it is, [licence|RL 8842 1907].
      S: And whose is it?
      U: Mine, [angler|Terry Boakye].
      S: Tight lines.
      U: Thanks, what have they been taking?
    - |
      U: which lake has the big carp
      S: Monks Mere has carp to 35 lb. Willow Pond is mostly roach.
      U: carp one then, full set of three rods {lake=Monks Mere} {rods=3}
      S: Peg [peg|3A] is free.
      U: thats the snaggy one, no ta {decline}
      S: Any other you fancy?
      U: [peg|9] or failing that 10
    - |
      S: Who's the ticket for?
      U: My grandson [angler|Kai]. I'm only there to pour the tea.
      S: How many lines in the water?
      U: One is plenty for him. {rods=1}
      S: Which spot?
      U: Anywhere you like. We'll turn up about [arrive|nine]. {peg=dontcare}
      S: And leave?
      U: He'll be bored by [depart|noon].
    - |
      U: licence [licence|77120045] peg [peg|22]
      S: That's [lake|Top Lake], [arrive|17:00] to [depart|23:00]?
      U: yes but im stopping till [depart|7am] {accept}
      S: That licence expired last week.
      U: ah. bin that number ill renew tonight {licence=}
      S: OK.
      U: is the gate code the same
- domain: home computer help visit
  slots:
    customer: [person, person who needs the help, client]
    booked by: [person, relative or friend making the booking, arranged by]
    device: [text, the gadget with the problem, equipment]
    issue: [text, what is going wrong, complaint]
    old slot: [date, day the visit was first set for, previous date]
    new slot: [date, day the visit should now be, new date]
    remote ok: [boolean, whether help over the phone would do, can be done remotely]
  chats:
    - |
      U: Hi, this is [booked by|Naveen] and I'm arranging it for my mum, [customer|Kamala Suresh]. Her [device|printer] [issue|won't connect to wifi].
      S: Could we talk her through it by phone?
      U: I've tried for three hours. Somebody has to go round. {remote ok=no}
      S: She already has a visit down for [old slot|the 20th]. Is that the one to move?
      U: Yes, bring it forward to [new slot|the 13th]. {accept}
      S: Done.
      U: You may have saved our relationship.
    - |
      U: change [old slot|thurs] to [new slot|next tues]
      S: Who's the visit for?
      U: [customer|Walt Jennings]
      S: Still the desktop?
      U: no thats fine now its the [device|ipad]
      S: What's it doing?
      U: [issue|keeps freezing]
    - |
      U: I am 84 and my name is [customer|Doreen Platt]. My [device|laptop] has [issue|lost all my photos].
      S: We can often fix that from here while you watch. Shall we? {remote ok=yes}
      U: Is that safe? One hears such stories.
      S: Yes, and you can disconnect any time.
      U: Very well, we'll do it from there. {accept}
      S: Which day would you like now?
      U: One day is much like another, dear. {new slot=dontcare}
    - |
      S: When were we meant to be coming?
      U: On [old slot|6 Nov], but Grandad has a funeral.
      S: I could do 8 Nov or 15 Nov.
      U: The nearer one. {new slot=8 Nov}
      S: And who's this?
      U: His granddaughter, [booked by|Elodie].
      S: Thanks.
      U: He's just told me that new day's no good either. Leave it empty and I'll call back. {new slot=}
- domain: funeral celebrant
  slots:
    deceased: [person, who has died, the late]
    next of kin: [person, family member making arrangements, user]
    celebrant: [person, who leads the service, officiant]
    chapel: [company, where the service is held, crematorium or venue]
    service date: [date, day of the funeral, funeral]
    home visit: [date, day the celebrant meets the family, family visit]
    reading: [text, title of a poem or passage, poem]
    religious: [boolean, whether prayers are included, faith content]
  chats:
    - |
      U: My name is [next of kin|Judith Amory]. My husband [deceased|Peter] died last week and the funeral is on [service date|the 18th] at [chapel|Woodvale Crematorium].
      S: I'm so sorry. Would he have wanted any prayers?
      U: Goodness no, he was a stubborn atheist. {religious=no}
      S: [celebrant|Rowan Ellis] could come and hear about him on [home visit|Thursday].
      U: That would be kind. {accept}
      S: Is there anything you'd like read?
      U: He always loved [reading|Sea Fever].
    - |
      U: need someone to do my nans service, [deceased|Gloria Baptiste]
      S: My condolences. Do you have anyone in mind?
      U: no anyone warm. she'd want the lords prayer in there {celebrant=dontcare} {religious=yes}
      S: When can we sit down with you?
      U: [home visit|sunday], funerals not till [service date|2 march]
      S: We'll be there.
      U: thank you
    - |
      S: Families often choose Remember, which is short, or The Dash, which is longer.
      U: The short one, or I'll never get through it. {reading=Remember}
      S: Where will it be?
      U: The wake is at the Crown, and the service at [chapel|Greenacres Woodland Hall].
      S: And whom am I speaking to?
      U: His son, [next of kin|Tobiah Marsh].
      S: Thank you.
      U: My sister objects to that poem, so please take it out. {reading=}
    - |
      U: Was it Mrs Ferreira who did the Costa funeral in May?
      S: Yes, that was her.
      U: She was wonderful. We'd like Mrs [celebrant|Ferreira] for my brother [deceased|Joaquim].
      S: She could call on you on [home visit|Monday].
      U: Monday is when we see the registrar, so no. {decline}
      S: When would be easier?
      U: [home visit|The day after tomorrow].
