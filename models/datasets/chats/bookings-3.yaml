- domain: nursery extra sessions
  slots:
    child first name: [person, the child's given name, first name]
    child surname: [person, the child's family name, last name]
    collector: [person, adult who fetches the child, who picks up]
    drop: [time, when the child is brought in, drop-off]
    fetch: [time, when the child is taken home, pick-up]
    extra day: [date, the additional day wanted, date]
    lunch: [boolean, whether the nursery provides a meal, hot dinner]
  chats:
    - |
      U: Hi, work has called me in on [extra day|Wednesday], so could you squeeze [child first name|Arlo] in from [drop|8] till [fetch|3:30]?
      S: We have two Arlos! Which is yours?
      U: [child surname|Fitzgerald], the one with the glasses.
      S: Will he eat with us?
      U: Yes please, he loves your fish pie. {lunch=yes}
      S: Are you coming for him?
      U: No, it will be his grandad, [collector|Martin Keane].
    - |
      S: Little Acorns assistant. Child's full name?
      U: [child first name|Ishani] [child surname|Perera]
      S: When will she arrive?
      U: usually 9 but this time [drop|7.45]
      S: And which day is this?
      U: [extra day|22nd]. i'll send a packed lunch {lunch=no}
      S: Booked.
      U: thx
    - |
      U: What's on the menu on Friday?
      S: Lentil curry.
      U: Okay, good to know.
      S: Shall I add [extra day|Friday] with the meal, home at [fetch|6 pm]? {lunch=yes}
      U: Yes, although [collector|Aunt Bea] can be there by [fetch|five]. {accept}
      S: Thanks.
      U: Sorry, Bea has just cried off. I don't know who's coming yet. {collector=}
    - |
      U: surname is spelt [child surname|Szymczak] you have it wrong on the form
      S: Corrected. Did you want an extra day?
      U: yes any day next week i just need to sleep {extra day=dontcare}
      S: Home time can be 1 pm or 4 pm.
      U: later!! {fetch=4 pm}
      S: Who's at the gate?
      U: [collector|Darek] or if hes stuck then me
- domain: recording studio with engineer
  slots:
    artist: [text, name the user performs under, artist name]
    track: [text, title of the song being recorded, song]
    engineer: [person, who runs the desk, sound engineer]
    job: [tracking/mixing/mastering, kind of studio work, service]
    hours: [number, length of the session in hours, hours booked]
    session date: [date, day in the studio, when]
    due date: [date, when the finished files are needed, deadline]
  chats:
    - |
      U: Hey, I release as [artist|Velvet Moth] and I want to lay down vocals for [track|Salt in the Sugar] on [session date|the 11th]. {job=tracking}
      S: How long do you want the booth?
      U: [hours|Four] hours should cover it.
      S: When do you need it in your inbox?
      U: It comes out on the 30th, so I need it by [due date|the 20th].
      S: [engineer|Tobias Renn] is on that day. Happy with him?
      U: Very, he's great. {accept}
    - |
      U: got stems for a tune called [track|Nightbus Home] need them balanced {job=mixing}
      S: Who's it by?
      U: us, [artist|Low Orbit Choir]
      S: Any of our people you'd like?
      U: not fussed {engineer=dontcare}
      S: Coming in when?
      U: [session date|weds], thurs if thats gone
    - |
      S: For the final polish I'd suggest [engineer|Carla Mbeki], who has a slot on [session date|May 9].\n\n**Why her?**\n- She cuts for both vinyl and streaming\n- One round of revisions is included\n- Turnaround is usually two days\n\nJust say the word and I will hold the mastering room for you. {job=mastering}
      U: What does she charge?
      S: £70 an hour.
      U: Alright, hold it for [hours|2] hours. {accept}
      S: What's the piece called?
      U: The working title was Demo 6 but it's now [track|All My Borrowed Coats].
      S: Lovely title.
      U: Thanks, my sister came up with it.
    - |
      U: [track|Kerosene] by [artist|DJ Fennec], must be finished before [due date|Christmas Eve]
      S: Shall I book [hours|8] hours with [engineer|Stu]?
      U: no and no {decline}
      S: What would you prefer?
      U: [engineer|Lena], [hours|three] hours
      S: She's tight before Christmas.
      U: label just said theres no deadline anymore so delete that {due date=}
- domain: pest control visit
  slots:
    pest: [text, the creature causing trouble, infestation]
    where: [text, part of the property affected, location in the house]
    first seen: [date, when the problem was noticed, onset]
    callout: [date, when the technician comes, visit day]
    premises: [home/shop/farm, type of property, site kind]
    pets: [boolean, whether animals are kept there, has pets]
    technician: [person, who does the treatment, operative]
  chats:
    - |
      U: I noticed [pest|wasps] going in and out of the [where|loft] [first seen|last Sunday] and I'd be grateful if you could come [callout|tomorrow].
      S: Is this where you live?
      U: Yes, it's our bungalow. {premises=home}
      S: Any four-legged residents?
      U: Two cats and a very old tortoise. {pets=yes}
      S: Keep them downstairs, please.
      U: Will do, thank you.
    - |
      U: [pest|mice] in the [where|stock room] of my newsagents, inspector due on the 15th!! {premises=shop}
      S: Since when?
      U: [first seen|monday]
      S: [technician|Big Col] can be there [callout|tonight].
      U: is the van unmarked
      S: Yes, plain white.
      U: send him {accept}
    - |
      S: What have you got?
      U: I thought it was fleas but the internet says [pest|carpet beetles].
      S: Which room?
      U: Mainly the [where|spare bedroom]. The lounge seems fine.
      S: Any animals?
      U: None since the dog passed. {pets=no}
      S: Which day suits?
      U: Anything except Thursday.
    - |
      U: Could [technician|Ewa] come back to the farm on [callout|4 October]? {premises=farm}
      S: Rats again?
      U: No, she beat those. It's [pest|moles] now, all over the [where|lower paddock].
      S: Ewa's on leave that week.
      U: Send whoever you've got, then. {technician=dontcare}
      S: OK.
      U: And hold off on the date until I've moved the sheep. {callout=}
- domain: coworking desk pass
  slots:
    member_email: [email, the user's own email, account address]
    guest_email: [email, email of the visitor the user brings, invitee address]
    guest: [person, visitor coming along, plus one]
    my_plan: [day pass/flex/resident, plan the user is on, own plan]
    guest_plan: [day pass/flex/resident, plan the visitor is on, visitor's plan]
    day: [date, day the desk is used, date]
    zone: [text, area of the building to sit in, seating area]
  chats:
    - |
      U: I'd like two desks in the [zone|quiet loft] on [day|Tuesday], as my cofounder [guest|Ravi Iyer] is in town.
      S: What are you each signed up to?
      U: He'll just buy a day pass. I'm a resident. {guest_plan=day pass} {my_plan=resident}
      S: Where do I send his door code?
      U: To [guest_email|ravi@loomly.example], and copy me at [member_email|tess@loomly.example].
      S: Sent.
      U: Perfect, have a nice day.
    - |
      S: What do you log in with?
      U: [member_email|j.oduya@post.example]
      S: I see you on Flex. Still right? {my_plan=flex}
      U: ya {accept}
      S: Where do you want to sit?
      U: anywhere with a socket {zone=dontcare}
      S: Coming alone?
      U: with [guest|Mina], shes on flex too {guest_plan=flex}
    - |
      U: Does a day pass get you onto the roof terrace?
      S: Yes, all areas.
      U: Then give me one for [day|July 3rd], up on the [zone|roof terrace]. {my_plan=day pass}
      S: Bringing anyone?
      U: My accountant, [guest|Harold Stein]. He already has a permanent desk with you. {guest_plan=resident}
      S: Great.
      U: Harold can't come now, so remove him and his plan. {guest=} {guest_plan=}
    - |
      U: invite bounced, her address is really [guest_email|noa.levi@studio.example]
      S: Resent. There are seats in the window bar or the basement pods.
      U: we need daylight {zone=window bar}
      S: For [day|today]?
      U: no [day|tomorrow]
      S: Done.
      U: whats the wifi password
- domain: swimming lessons
  slots:
    swimmer: [person, who is learning to swim, pupil]
    pool: [company, the leisure centre, venue name]
    suburb: [city, the area the pool is in, district]
    current stage: [number, stage the swimmer is in now, present level]
    new stage: [number, stage the swimmer moves into, next level]
    class time: [time, when the class starts, slot]
    format: [group/private, shared class or one to one, lesson type]
  chats:
    - |
      U: Hello, [swimmer|Nia] has finished stage [current stage|3] and her teacher says she can skip straight to [new stage|5].
      S: Well done her! Where does she swim?
      U: At [pool|Splashpoint] over in [suburb|Worthing].
      S: That class runs at 4:00 and 5:30.
      U: We'd never get there for four, so the other one. {class time=5:30}
      S: Booked.
      U: She'll be so proud, thanks.
    - |
      U: im 44 and cant swim, dont want anyone watching so one on one {format=private}
      S: Of course. What part of town?
      U: [suburb|Moseley]
      S: [pool|Balsall Baths] has a quiet hour at [class time|8 pm].
      U: how deep is it
      S: One metre at the shallow end.
      U: ok ill try it. name's [swimmer|Winston] {accept}
    - |
      S: What badge is he working on at the moment?
      U: He's in [current stage|two].
      S: And you'd like him in?
      U: Down to [new stage|one], actually. He's lost his nerve.
      S: On his own with a teacher?
      U: No, he's better with other children around. {format=group}
      S: What time?
      U: We can fit around whatever you have. {class time=dontcare}
    - |
      U: Please put my son [swimmer|Emre Kaya] in the [class time|9:15] at [pool|Northgate Arena].
      S: That's a stage [new stage|6] group. Move him up to it? {format=group}
      U: Oh no, he isn't ready for that. {decline}
      S: It's the only one at that hour.
      U: Then forget that time. {class time=}
      S: OK.
      U: Do they have to wear a cap?
- domain: family photographer
  slots:
    photographer: [person, who takes the pictures, snapper]
    client: [person, who is commissioning the shoot, customer name]
    shoot: [text, kind of photo session, occasion]
    spot: [text, place where the photos are taken, backdrop]
    budget low: [money, least the user expects to spend, minimum spend]
    budget high: [money, most the user will spend, maximum spend]
    shoot date: [date, day of the session, when]
    prints: [boolean, whether printed copies are wanted, hard copies]
  chats:
    - |
      U: We'd love some [shoot|maternity portraits] at the [spot|botanic gardens] on [shoot date|May 18th], before the baby comes in June.
      S: What were you hoping to spend?
      U: Around [budget low|£150] to [budget high|£300].
      S: Ines Moor shoots on film and Jack Adeyemi shoots digital.
      U: Film sounds dreamy, let's have her. {photographer=Ines Moor}
      S: Something for the wall as well?
      U: Definitely. {prints=yes}
    - |
      U: [client|Sanjay Bhatt]. need [shoot|headshots], files only {prints=no}
      S: Where?
      U: dont care as long as its not my office {spot=dontcare}
      S: Ceiling on cost?
      U: [budget high|120 dollars]
      S: [photographer|Cleo] could do it on [shoot date|Monday].
      U: cleo yes monday no {photographer=Cleo}
    - |
      U: Is Fergus the one who did the beach pictures on your homepage?
      S: Yes, those are his.
      U: They're gorgeous.
      S: Would you like him?
      U: Yes, [photographer|Fergus] please, for our [shoot|golden anniversary], down by the [spot|old lighthouse].
      S: And your name?
      U: [client|Moira Buchan]. My husband is Alec.
    - |
      S: That's a [shoot|graduation shoot] on [shoot date|7 July] with an album. {prints=yes}
      U: The ceremony moved to [shoot date|9 July]. All else is good. {accept}
      S: Want me to hide the bargain packages?
      U: Yes, start from [budget low|€200], and go up to [budget high|€350].
      S: Nothing fits that range.
      U: Take the upper limit away then. {budget high=}
      S: Now there are six.
      U: Let me show my mother first.
- domain: bowling lanes
  slots:
    name: [person, who the lanes are held for, booking name]
    players: [number, how many people bowl, bowlers]
    lanes: [number, how many lanes, lane count]
    games: [1/2/3, games per person, rounds]
    at: [time, when bowling starts, lane time]
    food at: [time, when food is served, meal time]
    bumpers: [boolean, whether side rails are raised, gutter guards]
  chats:
    - |
      U: Hi! There are [players|fourteen] of us from the office and we'd like [lanes|three] lanes at [at|6:30].
      S: How many rounds?
      U: A couple each. {games=2}
      S: Eating too?
      U: Yes, bring the pizzas out at [food at|8].
      S: Who shall I hold it for?
      U: Put it under my manager, [name|Denise Appiah].
    - |
      U: [lanes|1] lane, [players|4] ppl, two are toddlers so rails up {bumpers=yes}
      S: When?
      U: eat at [food at|12] bowl at [at|12:45]
      S: Two games is the usual. {games=2}
      U: they wont last, single game {games=1}
      S: OK.
      U: do u have size 6 kids shoes
    - |
      S: I can offer [lanes|2] lanes at [at|9.15 pm].
      U: Is the bar still open then?
      S: Until midnight.
      U: Sold! It's for [name|Gus]. {accept}
      S: How many bowling?
      U: Ten are coming but two only watch, so [players|eight].
      S: Barriers?
      U: Certainly not, we have our pride. {bumpers=no}
    - |
      U: We'd like best of three, starting at [at|seven]. {games=3}
      S: When do you want the burgers?
      U: Whenever the kitchen is ready. {food at=dontcare}
      S: Name?
      U: [name|Tuan Pham]
      S: Thanks, Tuan.
      U: Change of plan, we're eating elsewhere so no food time needed. {food at=}
- domain: electrician for small jobs
  slots:
    task: [text, the electrical work needed, job]
    room: [text, where in the house the work is, area]
    firm: [company, the contractor chosen, electrician's business]
    soonest: [date, first day the user could have it done, available from]
    deadline: [date, last day by which it must be done, needed by]
    estimate: [money, price the user was quoted, expected cost]
    advance: [money, sum already paid, prepayment]
    parts supplied: [boolean, whether the user provides the materials, customer has parts]
  chats:
    - |
      U: I need somebody to [task|fit a ceiling fan] in the [room|nursery], any time from [soonest|the 5th] but no later than [deadline|the 19th].
      S: Have you bought the fan?
      U: Yes, it's sitting in its box. {parts supplied=yes}
      S: [firm|Bright Spark Ltd] could take it on.
      U: Are they certified?
      S: Fully.
      U: Good, go with them. {accept}
    - |
      U: paid [firm|Volt & Vine] [advance|$80] up front on a [estimate|$260] job and still no date
      S: Sorry! What's the job?
      U: [task|replace two sockets]
      S: What's your cut-off?
      U: [deadline|friday]. in laws arrive saturday
      S: I'll chase them.
      U: please do
    - |
      S: Where's the work?
      U: Not the garage as I said on the phone, it's the [room|garden shed].
      S: When could we get in?
      U: I'm back from holiday on [soonest|August 2].
      S: Should we bring the cable and fittings?
      U: Please do, I wouldn't know what to buy. {parts supplied=no}
      S: A preferred company?
      U: Any of them. {firm=dontcare}
    - |
      U: Who could [task|move a light switch]?
      S: Ohm Sweet Ohm, rated 4.9, or Patel Electrical, rated 4.4.
      U: The better rated one. They told me [estimate|ninety pounds] last month. {firm=Ohm Sweet Ohm}
      S: Have they had any money from you?
      U: Only [advance|£20].
      S: Finish by [deadline|31 March]?
      U: There's no hurry, so don't set that. {decline}
- domain: cat sitter drop-ins
  slots:
    cat: [text, the cat's name, pet]
    sitter: [person, who feeds the cat, carer]
    keyholder: [person, who has the spare key, key contact]
    away from: [date, first day of visits, start]
    away till: [date, last day of visits, end]
    per day: [1/2/3, visits each day, daily drop-ins]
    meds: [boolean, whether the cat needs medicine, give medication]
  chats:
    - |
      U: Could [sitter|Paloma] look in on [cat|Sir Pounce] morning and night while I'm away? {per day=2}
      S: She'd be glad to. When?
      U: From [away from|Friday the 10th] until [away till|Tuesday the 14th].
      S: How will she get in?
      U: [keyholder|Len] at number 8 has a spare.
      S: Any tablets?
      U: One for his thyroid, hidden in cheese. {meds=yes}
    - |
      U: once a day is enough for [cat|Miso] shes healthy no pills {per day=1} {meds=no}
      S: When are you back?
      U: home on the 6th so last visit [away till|the 5th]
      S: Anyone you'd like?
      U: anyone who likes cats {sitter=dontcare}
      S: They all do.
      U: lol fair
    - |
      S: [sitter|Henrik Dahl] lives on your street and is free from [away from|20 Dec].
      U: Can he give injections?
      S: Yes, he's a vet nurse.
      U: Wonderful, because [cat|Nala] is on insulin. We'll have him. {accept} {meds=yes}
      S: Is the key still with [keyholder|Fatou]?
      U: No, [keyholder|Mireille Caron] has it now.
      S: Thanks.
      U: Will he send photos?
    - |
      U: I have a kitten called [cat|Dumpling] who needs breakfast, lunch and dinner starting [away from|tomorrow]. {per day=3}
      S: Abby is new to us and Joss has 200 reviews.
      U: I'd feel safer with the experienced one. {sitter=Joss}
      S: Until when?
      U: Sunday, sorry I mean [away till|Monday].
      S: All set.
      U: My trip's been cancelled, so clear the dates please. {away from=} {away till=}
- domain: church organ practice
  slots:
    organist: [person, who will play, player]
    supervisor: [person, teacher who vouches for the player, sponsor]
    church: [company, the church whose organ is used, building]
    parish town: [city, town the church stands in, place]
    piece: [text, title of the work being practised, music]
    composer: [person, who wrote the work, written by]
    from: [time, practice start, begin]
    until: [time, practice end, finish]
  chats:
    - |
      U: Dear sir or madam, my name is [organist|Clement Osei] and I would like to practise at [church|All Hallows] in [parish town|Wellingborough].
      S: Who do you study with?
      U: Dr [supervisor|Hilary Naismith].
      S: What are you working on? The flower ladies like to know.
      U: [composer|Widor]'s [piece|Toccata], so I apologise in advance.
      S: And your hours?
      U: [from|Two] until [until|half past four], if I may.
    - |
      U: is the organ at st bride's a three manual
      S: Yes, rebuilt in 1998.
      U: cool, [church|st bride's] then, from [from|6pm]
      S: Evensong is at 7:30, so you'd stop at [until|7].
      U: ok {accept}
      S: Repertoire?
      U: [piece|Litanies] by [composer|Jehan Alain]
    - |
      S: Who will be at the console?
      U: My pupil [organist|Sofia Marchetti]. I'm her teacher, [supervisor|Bernard Quill].
      S: Holy Trinity is heated. St Osyth's is not.
      U: The warm one, for the sake of her fingers. {church=Holy Trinity}
      S: When would she start?
      U: Whenever the building is empty. {from=dontcare}
      S: I'll ask the verger.
      U: Much obliged.
    - |
      U: Anywhere in [parish town|Ludlow] where I can run through some [composer|Buxtehude]?
      S: Yes. Which work?
      U: Not the Passacaglia, the [piece|Prelude in G minor].
      S: When will you lock up?
      U: By [until|9 pm].
      S: Noted.
      U: I may play something else by him, so leave the title out. {piece=}
- domain: personal trainer sessions
  slots:
    coach: [person, the trainer, PT]
    workout buddy: [person, friend who trains alongside the user, partner]
    goal: [text, what the user wants to achieve, aim]
    injury: [text, a physical problem to work around, limitation]
    old time: [time, when the session is now, existing slot]
    new time: [time, when the session should be instead, requested slot]
    per week: [1/2/3/4, sessions each week, weekly frequency]
  chats:
    - |
      U: I'd like to swap my [old time|6 am] with [coach|Darnell] for [new time|7:30 pm], because I am simply not a morning person.
      S: No shame in that. Still twice weekly? {per week=2}
      U: Yes, same as ever. {accept}
      S: Anything he should know?
      U: I've got a bit of [injury|tennis elbow].
      S: I'll tell him.
      U: Tell him to go easy too!
    - |
      U: wanna [goal|run a 10k] by spring, me and my flatmate [workout buddy|Kez]
      S: How often can you come?
      U: mon wed fri {per week=3}
      S: Tasha does endurance and Bruno does powerlifting.
      U: first one makes more sense {coach=Tasha}
      S: Any aches?
      U: [injury|dodgy left knee]
    - |
      S: Which session are you moving?
      U: The [old time|12:15] one.
      S: To?
      U: Could it be [new time|quarter past one]? If not then two.
      S: That would be with a different trainer.
      U: I'm not attached to anybody. {coach=dontcare}
      S: Is [workout buddy|Philippa] still joining you?
      U: No, she has quit, take her off. {workout buddy=}
    - |
      U: Does Marta work with older people?
      S: Yes, she specialises in over-sixties.
      U: Then I'd like [coach|Marta], once a week. {per week=1}
      S: What are you hoping for?
      U: I don't care about weight, I only want [goal|better balance].
      S: Could she shift your [old time|10:00] to [new time|11:00]?
      U: That's no trouble at all. {accept}
- domain: removal crew survey
  slots:
    moving from: [city, town being left, old town]
    moving to: [city, town being moved to, new town]
    survey day: [date, when the estimator visits, survey]
    move day: [date, when the furniture is moved, removal date]
    movers: [2/3/4, size of the crew, number of porters]
    awkward item: [text, a bulky or fragile thing to be moved, special item]
    packing: [boolean, whether the crew packs the boxes, packing service]
  chats:
    - |
      U: We're leaving [moving from|Derby] for [moving to|Whitby] on [move day|28 June]. Could somebody come and size it up on [survey day|Thursday]?
      S: Yes. Anything that'll make the lads groan?
      U: There is a [awkward item|slate pool table] in the cellar.
      S: Then I'd send four. {movers=4}
      U: I'll trust your judgement. {accept}
      S: Shall we box everything up?
      U: No, we've nearly done it ourselves. {packing=no}
    - |
      U: going to [moving to|Tucson], need a pair of guys {movers=2}
      S: From?
      U: [moving from|Flagstaff]
      S: When's the truck needed?
      U: lease ends the 31st so [move day|the 30th]
      S: And when can we look round?
      U: literally any day {survey day=dontcare}
    - |
      U: Can you move aquariums?
      S: If they're drained, yes.
      U: Great, I have a [awkward item|300 litre fish tank]. And I'd want you to wrap everything. {packing=yes}
      S: Our estimator's free on Monday 4th or Friday 8th.
      U: The sooner the better. {survey day=Monday 4th}
      S: Booked.
      U: I've sold the tank, so you can strike that. {awkward item=}
    - |
      S: [moving from|Cork] to [moving to|Galway] on [move day|3 Sept], crew of three. {movers=3}
      U: We're actually going to [moving to|Oranmore], just outside. The rest is grand. {accept}
      S: May we visit [survey day|tomorrow]?
      U: Tomorrow's no good to me. {decline}
      S: When instead?
      U: [survey day|Saturday], please.
      S: See you then.
      U: I'll have the kettle on.
- domain: escape room
  slots:
    game: [text, title of the room, which adventure]
    operator: [company, business running the rooms, venue]
    captain: [person, the user leading the team, lead booker]
    celebrant: [person, person whose special day it is, surprise for]
    team size: [number, how many play, players]
    youngest: [number, age of the youngest player, minimum age in group]
    slot: [time, when the game begins, start]
    difficulty: [easy/medium/hard, how tough the puzzles are, level]
  chats:
    - |
      U: I'd like to book [game|The Alchemist's Cellar] at [operator|Lockdown Leeds] for [team size|six] people as a surprise for [celebrant|Imogen].
      S: Any children?
      U: Her brother is [youngest|eleven], the rest are adults.
      S: How mean should we be with the puzzles?
      U: Be gentle, it's our first go. {difficulty=easy}
      S: And you are?
      U: [captain|Rhys Morgan]
    - |
      U: is the submarine one scary
      S: It's dark but there are no jump scares.
      U: ok good
      S: We have Pressure Drop, the submarine, and Tomb of Ash, the pyramid.
      U: pyramid actually. max difficulty we've done like 40 of these {game=Tomb of Ash} {difficulty=hard}
      S: What time?
      U: [slot|8.20]
    - |
      S: [operator|Cluefinders] has [game|Heist at Midnight] open at [slot|5 pm]. Grab it?
      U: Yes, grab it. We are five, no, [team size|seven] with the cousins. {accept}
      S: Is it an occasion?
      U: [celebrant|Dmitri] is turning 40.
      S: Pick a level.
      U: Surprise us. {difficulty=dontcare}
      S: Will do.
      U: What happens if we don't get out?
    - |
      U: [captain|Aaliyah Grant], party of [team size|4], littlest is [youngest|7]
      S: How about [game|Asylum]?
      U: for a seven year old?? no {decline}
      S: Sorry. [game|Wizard School], on medium? {difficulty=medium}
      U: much better. at [slot|2] {accept}
      S: Two is taken.
      U: ugh ok no time yet then, ill check with the others {slot=}
- domain: tattoo sitting
  slots:
    artist: [person, the tattooist, who inks it]
    client: [person, who gets the tattoo, customer]
    design: [text, what the tattoo shows, motif]
    placement: [text, where on the body it goes, body part]
    consult: [date, day of the design chat, consultation]
    sitting: [date, day of the tattooing, inking date]
    colour: [boolean, whether coloured ink is used, in colour]
  chats:
    - |
      U: Hi, I'd love a [design|barn owl] on my [placement|right forearm], by [artist|Suki] if she's taking people.
      S: She is. She likes to talk it over first.
      U: I could pop in [consult|this Friday] and then get it done on [sitting|the 26th].
      S: Black and grey?
      U: Yes, no colours at all. {colour=no}
      S: Name for the book?
      U: [client|Frankie Dunne]
    - |
      U: do ribs hurt more than the thigh
      S: Quite a lot more.
      U: [placement|thigh] it is. [design|koi and lilies], bright as possible {colour=yes}
      S: Mako does Japanese work and Dee does fine line.
      U: the japanese specialist {artist=Mako}
      S: He can ink you on [sitting|2 March].
      U: yesss {accept}
    - |
      S: Who's going under the needle?
      U: My dad, [client|Jorge Salinas]. It's his first at 70!
      S: What does he want?
      U: He talked about an anchor but has settled on a [design|small compass].
      S: With anybody in particular?
      U: Whoever has the steadiest hand, he doesn't mind. {artist=dontcare}
      S: When can he come to discuss it?
      U: [consult|Monday], or else Tuesday.
    - |
      U: I need to move the actual tattooing to [sitting|Nov 15].
      S: Done. Still [design|three swallows] on the [placement|collarbone]?
      U: Same birds, but on the [placement|shoulder blade]. {accept}
      S: Keeping the consultation?
      U: No, cancel that, we've sorted it by email. {consult=}
      S: OK.
      U: Should I eat beforehand?
