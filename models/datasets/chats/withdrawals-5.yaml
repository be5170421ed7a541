- domain: first aid course
  slots:
    course: [text, name of the course, which training]
    trainees: [number, number of trainees, how many staff attend]
    town: [city, town of the training, where it runs]
    date: [date, course date, training day]
    start time: [time, when the course begins, start]
    purchase order: [code, purchase order number, PO for the invoice]
    certificate: [boolean, whether printed certificates are wanted, paper certificate]
  chats:
    - |
      U: [trainees|Nine] staff, on purchase order [purchase order|PO-3381].
      S: Which course?
      U: [course|Workplace Basics]. Finance has revoked that PO, so please strip it out. {purchase order=}
    - |
      U: We'd like [date|14 May] in [town|Dudley], from [start time|9:30].
      S: I've pencilled that in.
      U: Dudley is no longer the plan. The rest is right. {town=}
    - |
      U: [course|Baby First Aid], with printed certificates. {certificate=yes}
      S: Anything else?
      U: I shouldn't have answered about certificates. Please leave that field empty. {certificate=}
    - |
      U: Which courses do you run?
      S: 1. Quick Refresher (2 hours)\n2. Emergency Aid (1 day)\n3. Outdoor Rescue (3 days)
      U: The one-day course. {course=Emergency Aid}
    - |
      U: What time can we begin?
      S: Either 8 am or 1:30 pm.
      U: The later of the two. {start time=1:30 pm}
    - |
      U: We run a small nursery.
      S: You need **[course|Child Care Aid]**, and I can reserve it today.\n\n**Topics**\n- Choking\n- Burns and bumps\n- Allergies\n\nThere's a short test at the end. The award lasts 3 years.
      U: Please reserve it. {accept}
    - |
      U: Training for [trainees|15] on [date|Friday] in [town|Rugby].
      S: Which course?
      U: Head office has frozen all spending. We have to shelve the whole plan. {trainees=} {date=} {town=}
    - |
      U: Start us at [start time|ten].
      S: Ten is fine.
      U: Sorry, I was eating. It's Pat's 50th and there's cake everywhere.
- domain: bouncy castle hire
  slots:
    castle: [text, name of the inflatable, which castle]
    date: [date, day of the hire, party day]
    arrive: [time, when it is set up, delivery time]
    leave: [time, when it is taken away, collection time]
    surface: [grass/concrete/indoors, ground it stands on, type of surface]
    children: [number, number of children, how many kids will use it]
  chats:
    - |
      U: Bring it at [arrive|11] and fetch it at [leave|4].
      S: On what day?
      U: [date|Sunday]. Let's not pin down when you fetch it after all. {leave=}
    - |
      U: The [castle|Jungle Slide], on grass. {surface=grass}
      S: We'll bring pegs.
      U: The lawn's being dug up, I forgot. Grass is out, and I don't know where yet. {surface=}
    - |
      U: It's for [children|twenty] kids on [date|2 August].
      S: That's a lot for one castle.
      U: Half haven't replied. Ignore the twenty. {children=}
    - |
      U: What fits a small garden?
      S: - Dragon Den, 4 m tall\n- Ball Pond, 1 m tall\n- Fairy Fort, 3 m tall
      U: The lowest. We have trees. {castle=Ball Pond}
    - |
      U: The party begins after lunch.
      S: We could set up at **[arrive|12:15]**.\n\n**We'll need**\n1. A socket within 25 metres\n2. A gate 1 metre wide\n3. An adult to sign\n\nIt takes about half an hour to blow up and tie down.
      U: That's no good, we'll be out. {decline}
    - |
      U: The [castle|Pirate Ship] on [date|Saturday], indoors. {surface=indoors}
      S: For how many children?
      U: They've all got chickenpox. It's off, every bit of it. {castle=} {date=} {surface=}
    - |
      U: It will stand on concrete. {surface=concrete}
      S: We'll bring mats.
      U: Do the kids have to take their shoes off?
- domain: glasses order
  slots:
    frame: [text, name of the frame, which frame style]
    lens: [clear/tinted/polarised, type of lens, lens option]
    pairs: [number, number of pairs, how many glasses]
    discount code: [code, discount code, promo to use]
    order id: [code, order number, id of an existing order]
    budget: [money, price limit, most to spend]
  chats:
    - |
      U: The [frame|Aster] frame with tinted lenses. {lens=tinted}
      S: How many pairs?
      U: [pairs|1]. And deselect the tint, I want to read up on it first. {lens=}
    - |
      U: Use code [discount code|SEE2027] on order [order id|V-6104].
      S: That order has shipped already.
      U: I gave you the wrong order. Remove it but keep the promo. {order id=}
    - |
      U: I like the [frame|Bexley]. I can go up to [budget|£120].
      S: It's within that.
      U: My daughter says it ages me. Ditch the Bexley. {frame=}
    - |
      U: Show me some frames.
      S: 1. Orla, round\n2. Dexter, square\n3. Mila, oval
      U: The square ones. {frame=Dexter}
    - |
      U: I want to check an order.
      S: S-2019 has been delivered and S-2544 is still being made.
      U: The one that hasn't come. {order id=S-2544}
    - |
      U: I want them for fishing.
      S: I'd choose **polarised** lenses for you.\n\n- They cut the glare off water.\n- They block all UV.\n- They add £35.\n\nOne catch: some phone screens look dark through them. Plain tinted lenses only dim the light. {lens=polarised}
      U: Sounds right. Add those. {accept}
    - |
      U: [pairs|Two] pairs, under [budget|200 dollars].
      S: I'll show you a few.
      U: I've just found my old ones. No need for any of this now. {pairs=} {budget=}
    - |
      U: I ordered twice by accident.
      S: Which one should go?
      U: Delete order [order id|GL88213].
- domain: piano tuning and repair
  slots:
    make: [company, maker of the piano, piano brand]
    type: [upright/grand/digital, kind of piano, piano type]
    fault: [text, what needs repair, the trouble]
    town: [city, town where the piano is, visit location]
    day: [date, day of the visit, when the tuner comes]
    time: [time, time of the visit, arrival hour]
  chats:
    - |
      U: I have a [make|Yamaha] upright with a [fault|stuck key]. {type=upright}
      S: When shall we call?
      U: [day|Tuesday]. It might not be a Yamaha, so omit the brand. {make=}
    - |
      U: Come to [town|Frome] on [day|the 22nd] at [time|3 o'clock].
      S: That's in the book.
      U: The 22nd has gone wrong for me. Unbook the day for now. {day=}
    - |
      U: It's a grand with a [fault|squeaky pedal]. {type=grand}
      S: We can look at that.
      U: The squeak was my stool! You can forget about the pedal. {fault=}
    - |
      U: When is the tuner free?
      S: - Monday at 9 am\n- Thursday at 2 pm\n- Saturday at 11 am
      U: The second, please. {day=Thursday} {time=2 pm}
    - |
      U: We've just moved the piano to [town|Hexham].
      S: I'd book the tuning for **[day|1 March]**.\n\n**Why wait**\n- The wood needs 3 weeks to settle.\n- An early tuning won't hold.\n\n**Meanwhile**\n- Keep it away from radiators.\n- Play it as usual.
      U: Very well, we'll wait till then. {accept}
    - |
      U: My [make|Kawai] has a [fault|broken string].
      S: Where are you based?
      U: A buyer has just taken it as it is. I no longer need you, sorry. {make=} {fault=}
    - |
      U: [time|Noon] would suit me.
      S: Noon, then.
      U: I gave up piano at 13. I still regret it every Sunday.
- domain: mobile plan change
  slots:
    current plan: [text, plan the user has now, old plan]
    new plan: [text, plan to move to, wanted plan]
    lines: [1/2/3/4, number of lines, how many SIM cards]
    start date: [date, when the change starts, effective date]
    spend cap: [money, monthly spending cap, limit on extra charges]
    roaming: [boolean, whether roaming is on, use abroad]
  chats:
    - |
      U: Move me from [current plan|Basic 5] to [new plan|Unlimited Go].
      S: From when?
      U: Hold fire. I'm not set on the one I'm moving to, so clear it. {new plan=}
    - |
      U: Three lines, with a cap of [spend cap|£10]. {lines=3}
      S: Is roaming needed?
      U: Yes. {roaming=yes}
      S: Roaming counts towards the cap.
      U: Then do away with the cap. {spend cap=}
    - |
      U: Four SIMs from [start date|1 July]. {lines=4}
      S: I've got that.
      U: My son may stay where he is. Withdraw the four until I know. {lines=}
    - |
      U: What can I switch to?
      S: | Plan | Data |\n|---|---|\n| Mini | 2 GB |\n| Flex | 20 GB |\n| Giant | 100 GB |
      U: The one with the most data. {new plan=Giant}
    - |
      U: When can it start?
      S: It can start today or on 28 April, with your next bill.
      U: The former. {start date=today}
    - |
      U: My last bill was a shock.
      S: I can set a **[spend cap|£5]** cap on extras.\n\n**It covers**\n- Calls abroad\n- Premium numbers\n- Data past your allowance\n\nWe text you at 80%. Emergency calls always work, even once the cap is reached.
      U: No, leave things as they are. {decline}
    - |
      U: I'd like [new plan|Saver Plus].
      S: That's selected.
      U: Just so I know, can I undo this next month?
    - |
      U: Turn roaming off, please. {roaming=no}
      S: It's off.
      U: My niece got a job in Toronto. She starts on the 5th.
- domain: festival camping
  slots:
    festival: [text, name of the festival, which event]
    campsite: [text, camping field, where to pitch]
    arrival: [date, day of arrival, first day]
    departure: [date, day of leaving, last day]
    campers: [number, number of campers, how many people]
    parking: [boolean, whether a parking pass is added, needs parking]
  chats:
    - |
      U: We'll arrive [arrival|Thursday] and leave [departure|Monday].
      S: How many of you?
      U: [campers|5]. When we get there is up in the air again, so take that off. {arrival=}
    - |
      U: [festival|Greenfields], camping in [campsite|Oak Meadow].
      S: That's next to the dance tent.
      U: Ugh. Get us out of that field. We'll pick another later. {campsite=}
    - |
      U: [campers|Three] of us, no parking. {parking=no}
      S: Noted.
      U: We might drive, we might not. Erase my parking answer. {parking=}
    - |
      U: Which fields are open?
      S: 1. Owl Wood: quiet after 10\n2. Top Field: party all night\n3. Brook End: families only
      U: We have kids, so the family one. {campsite=Brook End}
    - |
      U: What festivals do you sell?
      S: Spring Tide in April, Hay Days in July and Ember Fest in October.
      U: The autumn one. {festival=Ember Fest}
    - |
      U: How do we get a good pitch?
      S: I'd put you down to arrive on **[arrival|Wednesday]**.\n\n**Early entry means**\n- Shorter queues\n- Flat ground near the taps\n- A free welcome supper\n\nBy Friday most of the good spots have gone. Gates open at 2 pm.
      U: Good tip. Yes. {accept}
    - |
      U: [campers|Two] for [festival|River Folk], with parking. {parking=yes}
      S: When will you arrive?
      U: I can't get the time off. We're not going, so scratch it all. {campers=} {festival=} {parking=}
    - |
      U: We'll leave on [departure|Sunday].
      S: Okay.
      U: Is there somewhere to dump our rubbish?
- domain: driving theory class
  slots:
    learner: [person, name of the learner, who attends]
    licence number: [code, provisional licence number, licence id]
    topic: [text, topic of the class, subject to study]
    centre: [city, town of the centre, where to study]
    time: [time, class time, hour it begins]
    sessions: [number, number of sessions, how many classes]
  chats:
    - |
      U: I'm [learner|Kofi Mensah], licence [licence number|MENS90417].
      S: The licence doesn't match our records.
      U: I typed it from memory. Chuck it out and I'll check the card. {licence number=}
    - |
      U: [sessions|6] sessions on [topic|road signs].
      S: At which centre?
      U: [centre|Oldham].
      S: Great.
      U: I think I know my signs, really. Let's drop that topic. {topic=}
    - |
      U: The [time|7 pm] class in [centre|Telford].
      S: There's a seat.
      U: My shifts have changed. I'm no longer asking for 7 pm. {time=}
    - |
      U: What can I study?
      S: (1) Hazard spotting (2) Stopping distances (3) Night driving
      U: number one {topic=Hazard spotting}
    - |
      U: How many classes will I need?
      S: I'd book you **[sessions|eight]** sessions.\n\n**The plan**\n- The first few cover the rules.\n- The next ones cover hazards.\n- The last is a mock test.\n\nAbout 9 in 10 of our learners pass first time.
      U: That's too many for me. {decline}
    - |
      U: Which centre is best?
      S: I can enrol you in **[centre|Walsall]**.\n\nIt has:\n1. the smallest groups\n2. practice computers\n3. a quiet study room\n\nThe Stafford centre is closed for building work until May.
      U: ok do it {accept}
    - |
      U: It's for [learner|Amy].
      S: Thanks.
      U: Her brother passed on Monday with 49 out of 50. He's unbearable.
- domain: plant nursery order
  slots:
    plant: [text, plant to order, which plant]
    quantity: [number, number of plants, how many]
    pot size: [small/medium/large, size of the pot, pot size]
    town: [city, delivery town, where to send them]
    date: [date, delivery date, when to send them]
    card note: [text, message on the gift card, gift note]
  chats:
    - |
      U: [quantity|Ten] [plant|lavender] plants in small pots. {pot size=small}
      S: Where to?
      U: [town|Hereford]. I need to measure the bed, so ten isn't valid any more. {quantity=}
    - |
      U: A [plant|lemon tree], with a note saying [card note|Happy new home].
      S: That's all set.
      U: Their sale fell through. Best leave the note out. {card note=}
    - |
      U: A large pot, sent on [date|Friday]. {pot size=large}
      S: A large one weighs 30 kg.
      U: Oh. I take back the large, then. Let me think. {pot size=}
    - |
      U: What grows in my garden?
      S: - Hosta, for shade\n- Rosemary, for full sun\n- Marsh Iris, for wet ground
      U: The shade lover. {plant=Hosta}
    - |
      U: Send it to a saved address.
      S: You have your home in Penrith and your office in Lancaster.
      U: To the office. {town=Lancaster}
    - |
      U: I need a plant that's hard to kill.
      S: Let me add a **[plant|snake plant]** to your order.\n\n**Care**\n- Water it every 3 weeks.\n- Any light will do.\n- Feed it once in spring.\n\nKeep it away from pets that chew leaves.
      U: Just the thing. {accept}
    - |
      U: [quantity|3] [plant|apple trees] for [date|November].
      S: Which town?
      U: The landlord says no trees. So that's the end of that order. {quantity=} {plant=} {date=}
    - |
      U: I'd like some seedlings.
      S: Which kind?
      U: [plant|Forget-me-nots], please.
- domain: roof repair
  slots:
    problem: [text, what is wrong with the roof, the damage]
    firm: [company, roofing firm, who does the repair]
    insurer: [company, insurance company, who covers the house]
    claim number: [code, insurance claim number, claim id]
    start day: [date, when work starts, first day of work]
    budget: [money, most the user can pay, cost limit]
    storeys: [1/2/3, floors in the house, building height in storeys]
  chats:
    - |
      U: I'm insured with [insurer|Oakshield], and I want [firm|Hart Roofing] to do it.
      S: I'll contact both.
      U: Leave the insurer out of it. I don't want to claim. {insurer=}
    - |
      U: We have [problem|missing tiles]. The claim is [claim number|CL/55809].
      S: I can't match that claim.
      U: It may be from the flood last year. Please set that number aside. {claim number=}
    - |
      U: Start on [start day|Monday], and keep it under [budget|£900].
      S: Scaffolding alone is near that.
      U: Then £900 is pointless. Remove it. {budget=}
    - |
      U: Who has quoted?
      S: 1. Apex Slate: £1,400\n2. Dry Top: £1,150\n3. Lowe and Sons: £1,900
      U: Accept the lowest quote. {firm=Dry Top}
    - |
      U: There's a [problem|leak by the chimney].
      S: A crew can start on **[start day|Thursday]**.\n\n**Until then**\n1. Put a bucket under the drip.\n2. Move anything electrical.\n3. Take photos of the stain.\n\nPlease don't go up there yourself. The job takes 2 days.
      U: Thank goodness. Yes. {accept}
    - |
      U: A two storey house with a [problem|sagging gutter]. {storeys=2}
      S: When should we begin?
      U: My son-in-law has just fixed it. You can strike the job off. {storeys=} {problem=}
    - |
      U: It's a bungalow. {storeys=1}
      S: That makes it easier.
      U: We bought it in 1987, when we left Coventry. Time flies.
- domain: art gallery evening
  slots:
    exhibition: [text, title of the exhibition, which show]
    artist: [person, name of the artist, whose work is shown]
    date: [date, date of the visit, which day]
    entry time: [time, entry time, when to go in]
    tickets: [number, number of tickets, how many visitors]
    member: [boolean, whether the user is a member, has a membership]
  chats:
    - |
      U: [tickets|Two] tickets for [exhibition|Blue Rooms] at [entry time|6:30].
      S: For which day?
      U: [date|Friday]. We don't know when we finish work, so unfix the time. {entry time=}
    - |
      U: Anything by [artist|Noor Salem] on [date|Sunday]?
      S: Nothing of hers that day.
      U: Okay, stop filtering by artist. {artist=}
    - |
      U: I'm a member, and I'd like to see [exhibition|Iron and Ash]. {member=yes}
      S: What's your member number?
      U: It may have lapsed. Don't put me as anything until I check. {member=}
    - |
      U: What's showing?
      S: - *Paper Cities*, closes this week\n- *Wild Thread*, closes in June\n- *Faces*, on all year
      U: The one that's about to close. {exhibition=Paper Cities}
    - |
      U: Whose talk can I hear?
      S: The painter Ivo Marin or the sculptor Beth Kwan.
      U: The sculptor's. {artist=Beth Kwan}
    - |
      U: What would a teenager enjoy?
      S: I can book **[exhibition|Neon Nights]** for you.\n\n**Inside**\n- Seven rooms of light\n- A mirror maze\n- A wall you can draw on\n\n**Note:** there are flashing lights. Allow about an hour.
      U: Flashing lights won't work for us. {decline}
    - |
      U: [tickets|Four] tickets, please.
      S: Four are on hold.
      U: If one of us cancels, can I pass the ticket on?
    - |
      U: [exhibition|Old Maps] on [date|9 June], for [tickets|3].
      S: What time?
      U: Actually we'll give it a miss. Let the tickets go. {exhibition=} {date=} {tickets=}
- domain: storage unit hire
  slots:
    site: [city, town of the storage site, where the unit is]
    unit size: [locker/small/large, size of the unit, how much space]
    move in: [date, first day of storage, move-in date]
    move out: [date, last day of storage, move-out date]
    contents: [text, what is stored, the goods]
    keyholder: [person, extra keyholder, who else may open it]
  chats:
    - |
      U: From [move in|1 April] to [move out|30 June], in [site|Harlow].
      S: That's available.
      U: Make it open-ended, please. No leaving date. {move out=}
    - |
      U: A small unit, and give [keyholder|Stefan] a key. {unit size=small}
      S: What will you store?
      U: [contents|Books].
      S: Thanks.
      U: I'd rather Stefan wasn't on it. {keyholder=}
    - |
      U: A locker for my [contents|paint tins]. {unit size=locker}
      S: We can't store paint.
      U: Then delete the paint. I still want the locker. {contents=} {unit size=locker}
    - |
      U: Where do you have space?
      S: 1. Basildon, open 9 to 5\n2. Romford, open all hours
      U: The one that never shuts. {site=Romford}
    - |
      U: I need to store a [contents|dining table].
      S: I'd reserve a **small** unit.\n\n**It offers**\n- About the space of a garden shed\n- Ground floor access\n- Free use of trolleys\n\nA locker would be too tight, and a large one would be half empty. {unit size=small}
      U: Fair enough, reserve it. {accept}
    - |
      U: A large unit in [site|Grays] from [move in|Saturday]. {unit size=large}
      S: It's £210 a month.
      U: I'll sell the stuff instead. Please forget my enquiry. {unit size=} {site=} {move in=}
    - |
      U: I'll move in on [move in|the 7th].
      S: See you then.
      U: Hope so. My football team has lost 5 in a row and I need cheering up.
- domain: printed T-shirt order
  slots:
    slogan: [text, words to print, text on the shirt]
    shirts: [number, number of shirts, how many to print]
    colour: [black/white/navy/red, shirt colour, colour of the cloth]
    deadline: [date, date needed by, latest delivery]
    proof email: [email, email for the proof, where to send the preview]
    reorder id: [code, number of an earlier order, order to repeat]
  chats:
    - |
      U: [shirts|30] navy shirts. {colour=navy}
      S: What should they say?
      U: [slogan|Team Otter]. The club wants a vote on the colour, so navy is withdrawn. {colour=}
    - |
      U: Print [slogan|Last Night Out] and send the proof to [proof email|jo@example.net].
      S: I'll send it today.
      U: Stop, the bride reads that inbox! Take the address off. {proof email=}
    - |
      U: Repeat order [reorder id|TS-1190], by [deadline|5 May].
      S: That was the one with the old logo.
      U: Ah, then don't go by TS-1190. We'll start fresh. {reorder id=}
    - |
      U: Which colours are in stock?
      S: White, red and black.
      U: The darkest. {colour=black}
    - |
      U: What are the price breaks?
      S: - 10 shirts, £12 each\n- 25 shirts, £9 each\n- 50 shirts, £7 each
      U: The nine pound option. {shirts=25}
    - |
      U: They're for a summer charity walk.
      S: I suggest **white** shirts.\n\n**Reasons**\n1. They stay cool in the sun.\n2. Any ink shows up well.\n3. They cost £1 less.\n\nBlack and navy need a base coat, which adds 2 days. {colour=white}
      U: No, they'd get filthy. {decline}
    - |
      U: I need them by [deadline|Friday].
      S: And the words?
      U: Just [slogan|Cancel My Plans].
    - |
      U: [shirts|Twelve] red ones saying [slogan|Class of 99]. {colour=red}
      S: By when?
      U: The reunion's been scrapped. Don't print anything. {shirts=} {colour=} {slogan=}
