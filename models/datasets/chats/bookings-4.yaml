- domain: golf tee time
  slots:
    golfer: [person, the user who books the round, lead player]
    caddie: [person, who carries the bag, caddie requested]
    course: [company, the golf club, links name]
    tee_min: [time, earliest tee-off that suits, no sooner than]
    tee_max: [time, latest tee-off that suits, at the latest]
    ball: [1/2/3/4, how many are playing, players in the group]
    holes: [9/18, length of the round, number of holes]
    buggy: [boolean, whether a cart is hired, ride-on cart]
  chats:
    - |
      U: Good morning, [golfer|Alastair Finn] here. Three friends and I would like a full round at [course|Kilspindle Heath]. {ball=4} {holes=18}
      S: What sort of window?
      U: Anywhere from [tee_min|8:10] up to [tee_max|9:40] would do us nicely.
      S: Walking?
      U: Two of us have new hips, so we'd better ride. {buggy=yes}
      S: I've put you on the sheet.
      U: Splendid. Are the greens still being sanded?
    - |
      U: quick nine on my own after work {holes=9} {ball=1}
      S: When do you knock off?
      U: 5, so could be on the tee by [tee_min|5.30] earliest
      S: Want wheels?
      U: need the steps tbh {buggy=no}
      S: Name?
      U: [golfer|jin park]
    - |
      S: Two caddies are about today. Old Tam has been here forty years, and Isla plays off scratch.
      U: I'll take the veteran. {caddie=Old Tam}
      S: How late would you go out?
      U: It's dark by six so no later than [tee_max|half one].
      S: A two-ball over eighteen, then? {ball=2} {holes=18}
      U: Eighteen yes, but my brother's joining so that's three. {accept} {ball=3}
      S: Right.
      U: Brother wants to carry his own bag and so will I, so no Tam after all. {caddie=}
    - |
      U: Is Pine Valley Municipal open to visitors?
      S: On weekdays, yes.
      U: Okay, thanks.
      S: Shall I book [course|Pine Valley Municipal]?
      U: No, it's a bit far. {decline}
      S: Where, then?
      U: [course|Cedar Ridge], as early as you like, with [caddie|Manny] on the bag. {tee_min=dontcare}
- domain: church bell ringers for a wedding
  slots:
    user: [person, the one writing to us, own name]
    fiance: [person, the person the user is marrying, partner's name]
    church: [company, where the service is held, church name]
    ceremony at: [time, when the service starts, service time]
    ring at: [time, when the bells begin, ringing time]
    bells: [6/8/10, how many bells are rung, ring size]
    day: [date, wedding day, date]
  chats:
    - |
      U: Hello! I'm [user|Tamsin Rowe] and I am marrying [fiance|Oluwaseun Ade] at [church|St Petroc's] on [day|10 August].
      S: Congratulations. When do you walk down the aisle?
      U: At [ceremony at|one o'clock].
      S: We'd pull off at [ring at|1:50] as you come out, on all eight. {bells=8}
      U: How long do you ring for?
      S: About twenty minutes.
      U: That all sounds heavenly, yes. {accept}
    - |
      U: want bells before not after. service is [ceremony at|3pm] so start them [ring at|2.30]
      S: How many ropes?
      U: whatever you can get people for {bells=dontcare}
      S: Who's the other half?
      U: [fiance|Dan]
      S: And you?
      U: also dan lol. [user|Daniel Whitby]
    - |
      S: Six bells is £150 and ten is £240.
      U: We're on a tight budget, so the smaller. {bells=6}
      S: Which tower?
      U: The reception's at Holm Barn but the wedding is in [church|Christ Church].
      S: And the date?
      U: [day|Saturday 3rd May]
      S: Lovely.
      U: Could my uncle come up and watch?
    - |
      U: The vicar has put our service back to [ceremony at|12:30].
      S: Is that the wedding of [fiance|Mateusz] and yourself on [day|the 21st]?
      U: That's the one. {accept}
      S: When shall we ring, then?
      U: Two. Hmm, better say [ring at|quarter to two].
      S: Noted.
      U: Sorry to mess you about, but erase the ringing time until I've seen the order of service. {ring at=}
- domain: mobile bike mechanic
  slots:
    bike brand: [company, maker of the bicycle, make]
    bike model: [text, model name of the bicycle, model]
    trouble: [text, what needs fixing, fault]
    meet at: [text, where the mechanic should come, location]
    day: [date, day of the repair, when]
    tier: [basic/standard/full, level of service, package]
    electric: [boolean, whether the bike has a motor, is an e-bike]
  chats:
    - |
      U: Hi there, my [bike brand|Trek] [bike model|Marlin 5] has [trouble|slipping gears] and I'd love it sorted on [day|Thursday].
      S: Where will it be?
      U: Locked up in the [meet at|office car park].
      S: Any battery on it?
      U: Only my legs. {electric=no}
      S: The middle package would cover that. {tier=standard}
      U: Go for it. {accept}
    - |
      U: [trouble|rear puncture] on my ebike {electric=yes}
      S: What is it?
      U: a [bike model|Vado], by [bike brand|Specialized]
      S: Want anything else checked?
      U: no cheapest option only {tier=basic}
      S: [day|Tomorrow]?
      U: need it [day|today] mate
    - |
      U: Does the full service include new cables?
      S: Yes, inner and outer.
      U: That's good value.
      S: Would you like it?
      U: Yes, the works please, on my old [bike brand|Raleigh]. {tier=full}
      S: When?
      U: Any day, it's been rusting since 2015. {day=dontcare}
    - |
      S: I can meet you at the station forecourt or at your home.
      U: The first is easier. {meet at=station forecourt}
      S: What's it doing?
      U: It isn't the brakes as I thought, it's a [trouble|bent front wheel].
      S: Is this the [bike brand|Giant] [bike model|Escape] we saw before?
      U: Same maker, but this is my wife's [bike model|Contend]. {accept}
      S: Got it.
      U: She says the station's no good. I'll get back to you on where. {meet at=}
- domain: doula support
  slots:
    mother: [person, who is giving birth, expectant parent]
    birth partner: [person, who accompanies her, support person]
    doula: [person, the doula engaged, practitioner]
    due: [date, when the baby is expected, due date]
    intro visit: [date, day of the first get-together with the doula, introduction]
    nights: [number, overnight shifts wanted, night count]
    days: [number, daytime shifts wanted, day count]
    first baby: [boolean, whether this is her first child, first-time mum]
  chats:
    - |
      U: Hello, I'm [mother|Leila Haddad], expecting on [due|October 9], and frankly terrified as I've never done this before. {first baby=yes}
      S: That's very normal. Who'll be holding your hand?
      U: My wife, [birth partner|Connie].
      S: How much help would you like afterwards?
      U: Perhaps [nights|five] overnights and [days|two] daytimes.
      S: [doula|Ruthie Amsel] could come for tea on [intro visit|Sunday].
      U: We'd like that very much. {accept}
    - |
      U: im [birth partner|Marco], asking for my girlfriend [mother|Bianca]. its our third {first baby=no}
      S: When's the little one coming?
      U: [due|14/2] supposedly
      S: Do you know any of our team?
      U: no so anyone {doula=dontcare}
      S: Nights?
      U: [nights|10]. we know whats coming
    - |
      U: Has Wanjiru supported twin births?
      S: Yes, eleven of them.
      U: Wow. I'd like to meet [doula|Wanjiru] on [intro visit|the 6th], or the 7th if she's busy.
      S: The usual package is [days|6] days and [nights|4] nights.
      U: Keep the days but double the nights to [nights|8]. {accept}
      S: Done.
      U: Can we pay in instalments?
    - |
      S: I have your sister [birth partner|Anouk] as coming with you.
      U: She'll be abroad, so nobody for now. {birth partner=}
      S: Anything else changed?
      U: The scan moved me from the 2nd to [due|the 28th of May].
      S: Still free are Gwen, who's local, and Tilda, an hour away.
      U: I'd want the nearby one. {doula=Gwen}
      S: I'll tell her.
      U: Thank you for being so patient.
- domain: market stall pitch
  slots:
    trader: [person, who runs the stall, stallholder]
    business: [company, the user's trading name, stall name]
    market: [company, which market it is, event name]
    goods: [text, what is sold, products]
    old pitch: [code, pitch number held at present, current spot]
    new pitch: [code, pitch number wanted, requested spot]
    market day: [date, day of trading, date]
    gazebo: [boolean, whether a canopy is hired from the organiser, rent a cover]
  chats:
    - |
      U: Hi, I run [business|Crumb & Get It] and I'd like a spot at [market|Castle Square Fair] on [market day|the 17th] to sell [goods|sourdough and buns].
      S: Do you have your own shelter?
      U: It blew away in March, so I'll need one of yours. {gazebo=yes}
      S: [new pitch|B4] is open.
      U: Is that near the toilets?
      S: No, it's by the fountain.
      U: Then I'll have it. {accept}
    - |
      U: can i get off [old pitch|22] and onto [new pitch|7], the fish man is killing my trade
      S: What do you sell?
      U: [goods|scented candles] so you see the problem
      S: I do. Who's this?
      U: [trader|Shaz Malik] from [business|Wick'd]
      S: Swapped.
      U: ta
    - |
      S: Where are you standing at the moment?
      U: On [old pitch|F12].
      S: I could move you to A1 on the corner or C9 in the middle.
      U: Corners always do better. {new pitch=A1}
      S: With a gazebo for £10? {gazebo=yes}
      U: No thank you, I bring my own. {gazebo=no}
      S: Fine.
      U: I've just heard that corner floods. Withdraw that request, please. {new pitch=}
    - |
      U: Name is [trader|Nguyen Van Loc], I sell [goods|phone cases], I want come [market day|Saturday]
      S: We run Riverside Night Bazaar and Old Town Makers.
      U: Any market is ok for me {market=dontcare}
      S: What's on your banner?
      U: Before was Loc Mobile, now is [business|Case Closed]
      S: Thanks.
      U: What time I must arrive for set up?
- domain: gardener by the hour
  slots:
    chore: [text, the garden work to be done, task]
    gardener: [person, who does the work, worker]
    min hours: [number, fewest hours to book, at least]
    max hours: [number, most hours allowed, at most]
    on: [date, day of the visit, date]
    start: [time, when work begins, arrival]
    waste: [boolean, whether cuttings are taken away, green waste removal]
  chats:
    - |
      U: I need someone for [chore|hedge trimming] on [on|Monday]. It'll take [min hours|three] hours at the very least, but please stop at [max hours|five].
      S: When can we fire up the machines?
      U: The neighbours have a baby, so [start|ten].
      S: Leave the clippings or cart them off?
      U: Cart them off, please. {waste=yes}
      S: Will do.
      U: Thanks ever so much.
    - |
      U: is [gardener|Anwar] free [on|fri]? want him for [chore|pruning the apple trees]
      S: He is. Any cap on time?
      U: no let him take as long as it needs {max hours=dontcare}
      S: He'd arrive at [start|7:30].
      U: bit early {decline}
      S: When then?
      U: [start|9ish]
    - |
      U: What's your shortest visit?
      S: Two hours.
      U: I see. And do you bring your own mower?
      S: We do.
      U: Then it's [chore|mowing and edging], no more than [max hours|4] hours. I compost everything so leave it here. {waste=no}
      S: Bryn can come Tuesday and Lotte can come Saturday.
      U: I'm only home at the weekend, so her. {gardener=Lotte} {on=Saturday}
    - |
      S: That's [chore|weeding the borders] on [on|6 April] for a minimum of [min hours|2] hours.
      U: Make the minimum [min hours|4], it's a jungle. Otherwise yes. {accept}
      S: Do you want your usual chap?
      U: Anyone but Keith, he pulled up my peonies.
      S: I'll send [gardener|Rosalind].
      U: Fine. {accept}
      S: Anything else?
      U: No, that's everything.
- domain: ice rink time
  slots:
    club: [company, the user's club or team, hiring organisation]
    rink: [company, the ice arena, venue]
    activity: [hockey/figure/curling, what the ice is used for, sport]
    on ice: [time, when the session starts, ice start]
    off ice: [time, when the session ends, ice end]
    skaters: [number, how many go on the ice, participants]
    skate hire: [number, pairs of skates to rent, rental pairs]
  chats:
    - |
      U: I coach the [club|Moose Jaw Minnows] and we need the sheet at [rink|Kinsmen Arena] from [on ice|6:15] to [off ice|7:45] for a scrimmage with pucks. {activity=hockey}
      S: How many on the roster?
      U: [skaters|Nineteen], and [skate hire|four] of them don't own blades yet.
      S: We'll have those sharpened.
      U: Appreciate it. Is the canteen open that early?
      S: No, sorry.
      U: I'll bring a thermos.
    - |
      U: need ice to practise my jumps and spins {activity=figure}
      S: Glacier Dome is Olympic size and Parkside Rink is half that.
      U: bigger {rink=Glacier Dome}
      S: When?
      U: dont care when it starts but off by [off ice|8am] for school {on ice=dontcare}
      S: Are you with a club?
      U: [club|Silver Edge]
    - |
      S: Your standing order is curling, [on ice|20:00] to [off ice|22:00], [skaters|16] people. Renew? {activity=curling}
      U: Please renew, though we're down to [skaters|12]. {accept}
      S: Under which name?
      U: The [club|Granite Grannies].
      S: Thank you.
      U: Will the price be going up?
      S: Not this season.
      U: That's a relief.
    - |
      U: Office outing, [skaters|25] people, we'll need [skate hire|23] pairs.
      S: I have [on ice|10:30 pm] at [rink|Northside Ice].
      U: The place is fine but that's far too late, we want [on ice|7]. {rink=Northside Ice}
      S: Until?
      U: [off ice|half past eight]
      S: Booked.
      U: Scrap the rentals for now, I need to collect shoe sizes first. {skate hire=}
- domain: notary home visit
  slots:
    signer: [person, who signs the document, signatory]
    witness: [person, who watches the signing, witness name]
    caller: [person, the person arranging the visit, user]
    document: [text, the paper being notarised, document type]
    copies: [1/2/3, how many originals are sealed, number of copies]
    day: [date, when the notary comes, visit date]
    hour: [time, time of the visit, at]
  chats:
    - |
      U: My name is [caller|Teresa Quiñones]. My mother, [signer|Amparo Quiñones], is housebound and needs to sign a [document|power of attorney].
      S: Is there someone unrelated who can be present?
      U: Her neighbor [witness|Bill Dorsey] has offered.
      S: I could stop by [day|Wednesday] at [hour|2:30].
      U: She naps then. Same day at [hour|11]? {accept}
      S: Sure. How many originals?
      U: One for her, one for me and one for the lawyer. {copies=3}
    - |
      U: need a [document|travel consent letter] stamped [day|today]
      S: Whose signature?
      U: my ex husbands, [signer|Goran Petrović]
      S: What time?
      U: any time hes home all day {hour=dontcare}
      S: Just the one? {copies=1}
      U: yeah {accept}
    - |
      U: Can my wife act as the witness?
      S: No, it can't be family.
      U: Ah, I didn't know that.
      S: Anyone else?
      U: Let's say my colleague [witness|Yara Nassar], watching [signer|Tom Beale] sign.
      S: I have 9 am or 4 pm.
      U: The afternoon one. {hour=4 pm}
    - |
      S: What are we sealing?
      U: Not the will, that's done. It's the [document|deed of gift], in duplicate. {copies=2}
      S: And who am I dealing with?
      U: [caller|Ephraim Gold], the nephew.
      S: Is [witness|Sister Clare] still attending on [day|12 Dec]?
      U: The date stands, but she can't make it so take her off. {day=12 Dec} {witness=}
      S: I can bring my clerk if needed.
      U: I'll let you know.
- domain: bouncy castle hire
  slots:
    inflatable: [text, which castle or slide, item]
    set up: [time, when it is delivered and blown up, delivery]
    take down: [time, when it is collected, collection]
    date: [date, day of hire, when]
    ground: [grass/concrete/indoors, what it will stand on, surface]
    width: [number, how wide the space is, available width]
    length: [number, how long the space is, available length]
    generator: [boolean, whether a generator is needed, bring power]
  chats:
    - |
      U: Hi! Could we have the [inflatable|unicorn castle] on our lawn on [date|Sunday 9th]? {ground=grass}
      S: How much room is there?
      U: It's [width|15] feet across and [length|22] feet long.
      S: And timings?
      U: Up by [set up|10:30], and you can fetch it at [take down|six].
      S: Is there a socket nearby?
      U: Yes, in the shed, so no need to bring anything. {generator=no}
    - |
      U: school fete on the tarmac playground, no plugs out there so bring a genny {ground=concrete} {generator=yes}
      S: There's the Jungle Run at £140 or the Little Turret at £60.
      U: pta is broke, cheap one {inflatable=Little Turret}
      S: When shall we deflate?
      U: ends at 3 so [take down|3.30]
      S: And arrive?
      U: whenever, caretaker's there from dawn {set up=dontcare}
    - |
      U: Will the disco dome fit in a village hall?
      S: If the ceiling's over 4 metres.
      U: It is, easily. We'll take the [inflatable|disco dome], inside. {ground=indoors}
      S: How far is it from wall to wall, side to side?
      U: About [width|nine] metres.
      S: We'd come at [set up|noon] on [date|Saturday].
      U: Spot on. {accept}
    - |
      S: Which one caught your eye?
      U: The [inflatable|pirate slide], or the plain red one if that's gone.
      S: It's free. Which day?
      U: [date|July 4]
      S: It needs a 30 foot run.
      U: My yard's only [length|24] long.
      S: Then it won't fit, sorry.
      U: Shame. Take the slide off and I'll have a think. {inflatable=}
- domain: sheep shearer visit
  slots:
    farm: [company, name of the holding, farm name]
    nearest town: [city, town closest to the farm, area]
    ewes: [number, female sheep to shear, ewe count]
    rams: [number, male sheep to shear, tups]
    from date: [date, earliest day for shearing, not before]
    by date: [date, last acceptable day for shearing, not after]
    wool taken: [boolean, whether the shearer takes the fleeces away, buy the wool]
  chats:
    - |
      U: Evening. It's [farm|High Intake] near [nearest town|Hawes], we've [ewes|240] ewes and [rams|6] tups wanting clipped.
      S: When will they be fit?
      U: Any time after [from date|June 10th], but done before [by date|the 25th] as we're haymaking.
      S: What about the fleeces?
      U: Take them with you, they're worth nowt. {wool taken=yes}
      S: Right.
      U: There'll be dinner on for the lads.
    - |
      U: do you bother with tiny flocks
      S: We do, with a £40 callout.
      U: ok i have [ewes|three] girls and [rams|one] grumpy boy
      S: Where are you?
      U: just outside [nearest town|Totnes]
      S: Shall we haul the wool off? {wool taken=yes}
      U: no!! i spin it {wool taken=no}
    - |
      S: Last year we did [ewes|85] ewes and [rams|3] rams at [farm|Tŷ Isaf]. Same?
      U: We've kept more back, so [ewes|110] ewes. The rest is the same. {accept}
      S: How soon could we come?
      U: Soon as you like. {from date=dontcare}
      S: And the cut-off?
      U: [by date|End of May], because of the flies.
      S: Understood.
      U: Is Huw still with your gang?
    - |
      U: We're at [farm|Wattle Creek Station] with 40 rams, no, [rams|42] counting the two on loan.
      S: The team's in your district from 3 September and again from 1 November.
      U: Work from the later date. {from date=1 November}
      S: Closest town?
      U: [nearest town|Yass], though the mail goes through Gunning.
      S: Booked in.
      U: Sorry mate, the boss has sold the rams, so wipe that number. {rams=}
- domain: maths tutor for exams
  slots:
    student: [person, who is being tutored, learner]
    tutor: [person, who gives the tuition, teacher]
    topic: [text, the area to work on, weak spot]
    grade now: [A/B/C/D, grade the student currently gets, present mark]
    grade wanted: [A/B/C/D, grade the student is aiming for, target mark]
    exam: [date, day of the exam, exam date]
    start: [date, day tutoring begins, first session]
    online: [boolean, whether sessions are by video, remote lessons]
  chats:
    - |
      U: My daughter [student|Keira] is getting a D and needs a B for college. The paper is on [exam|May 16]. {grade now=D} {grade wanted=B}
      S: What trips her up?
      U: Geometry is fine. It's [topic|quadratic equations] that end in tears.
      S: [tutor|Yusuf Demirci] could begin [start|next week] over Zoom. {online=yes}
      U: Yes to him and to next week, but she needs someone at the kitchen table. {accept} {online=no}
      S: He can do that.
      U: You're a star.
    - |
      U: need an A in [topic|calculus] or i lose my offer {grade wanted=A}
      S: What did you get in the mock?
      U: a C 😭 {grade now=C}
      S: When's the real one?
      U: [exam|june 4th]
      S: In person or on screen?
      U: either idc {online=dontcare}
    - |
      S: Here are two strong options:\n\n1. **Dr Helen Marsh**, a former examiner who focuses on technique\n2. **Kiran Bedi**, an engineering student who is relaxed and popular with teens\n\nI would suggest at least one session a week, and both can supply practice papers. Who do you prefer?
      U: He'd respond better to the younger one. {tutor=Kiran Bedi}
      S: And he is?
      U: [student|Ollie Baptiste], my stepson.
      S: When shall they get going?
      U: He sits it on [exam|9 January], so from [start|1 December] please.
      S: Done.
      U: Is there homework between sessions?
    - |
      U: Is a B enough for nursing?
      S: At most places, yes.
      U: Well that's what I have already, but I'd like top marks. {grade now=B} {grade wanted=A}
      S: Shall we focus on [topic|statistics]?
      U: No, that's my best bit. {decline}
      S: What, then?
      U: [topic|Vectors], by video call. {online=yes}
- domain: stage lighting hire
  slots:
    production: [text, title of the show, play]
    playwright: [person, who wrote the show, author]
    theatre: [company, where the show is staged, venue]
    spots: [number, spotlights wanted, profile lamps]
    floods: [number, floodlights wanted, wash lamps]
    get in: [date, day the gear is delivered, rig day]
    get out: [date, day the gear is collected, strike day]
    tech: [boolean, whether a technician is included, with operator]
  chats:
    - |
      U: Our society is putting on [production|The Seagull] by [playwright|Chekhov] at the [theatre|Corn Exchange] and we need some lights.
      S: What's on the plan?
      U: [floods|Twelve] floods and [spots|six] spots.
      S: Dates?
      U: We open on the 12th, so deliver on [get in|the 10th] and take it all away on [get out|the 16th].
      S: Somebody to run the board?
      U: No, our Nigel would be heartbroken. {tech=no}
    - |
      U: need [spots|2] follow spots + someone who knows how to use them {tech=yes}
      S: What's the show?
      U: [production|Goblins in the Attic], our drama teacher [playwright|Bev Okoro] wrote it
      S: When do you rig?
      U: [get in|mon 4 dec]
      S: Any general wash?
      U: how much r they each
    - |
      S: For that stage I'd send [spots|8] profiles and [floods|10] floods.
      U: Would that trip a 32 amp supply?
      S: No, they're LED.
      U: Then that's agreed. {accept}
      S: Which house is it, the Lyric Studio or the Playhouse?
      U: The studio. {theatre=Lyric Studio}
      S: When can we have them back?
      U: Whenever suits your driver. {get out=dontcare}
    - |
      U: We lost the rights, so it's now [production|Lady Windermere's Fan] instead.
      S: Who's that by?
      U: [playwright|Oscar Wilde], of course!
      S: Same kit?
      U: Bump the spots up to [spots|nine] and forget the floods entirely. {floods=}
      S: OK.
      U: Do come and see it.
- domain: house cleaner swap
  slots:
    old cleaner: [person, who has been cleaning until now, current cleaner]
    new cleaner: [person, who should clean from now on, replacement]
    why: [text, reason for the change, reason]
    weekday: [date, day the cleaning happens, cleaning day]
    bedrooms: [number, bedrooms to clean, beds]
    bathrooms: [number, bathrooms to clean, baths]
    ironing: [boolean, whether ironing is included, press clothes]
  chats:
    - |
      U: I'd like to have [new cleaner|Oksana] from now on instead of [old cleaner|Tracey], please.
      S: May I ask what went wrong?
      U: She's a lovely woman but she's [why|always late].
      S: Remind me of the size of the place?
      U: [bedrooms|Four] bed, [bathrooms|two] bath.
      S: Shirts as well?
      U: Oh yes, I loathe doing them. {ironing=yes}
    - |
      U: [old cleaner|Luz] is leaving us, [why|moving back home], need someone else
      S: Any preference?
      U: no just someone reliable {new cleaner=dontcare}
      S: Still [weekday|Tuesdays]?
      U: [weekday|thursdays] would be better now
      S: OK.
      U: we'll miss her tbh
    - |
      S: Available near you are Femi, who has a car, and Gosia, who comes by bike.
      U: We're up a steep track so it had better be the driver. {new cleaner=Femi}
      S: Who's been coming up to now?
      U: A young man called [old cleaner|Rhodri].
      S: I have [bedrooms|3] bedrooms, [bathrooms|1] bathroom and ironing. {ironing=yes}
      U: We've added an en suite so that's [bathrooms|2], and drop the ironing. {accept} {ironing=no}
      S: Updated.
      U: Does that alter the price?
    - |
      U: Is Marisol taking new clients?
      S: She has Friday free.
      U: Put [new cleaner|Marisol] on for [weekday|Friday] then.
      S: What should I note as the cause?
      U: [why|broken vase]
      S: I'll pass that on.
      U: Actually don't record any reason, I don't want to get anyone in trouble. {why=}
- domain: scuba refresher dive
  slots:
    diver: [person, the user who is diving, name]
    buddy: [person, who dives with the user, dive partner]
    my cert: [open water/advanced/rescue, the user's own qualification, user's card]
    buddy cert: [open water/advanced/rescue, qualification of the dive partner, partner's card]
    site: [text, where the dive takes place, dive spot]
    last dive: [date, when the user last dived, most recent dive]
    trip day: [date, day of this dive, booking date]
    gear: [boolean, whether equipment is rented, kit hire]
  chats:
    - |
      U: Hi, I'm [diver|Freya Lund]. I haven't been underwater since [last dive|August 2021] and I'd like a refresher on [trip day|Tuesday] with my boyfriend [buddy|Nikos].
      S: What cards do you hold?
      U: He is a rescue diver and I only have open water. {buddy cert=rescue} {my cert=open water}
      S: The [site|house reef] would be a gentle start.
      U: Sounds ideal. {accept}
      S: Got your own kit?
      U: Just masks, so we'll rent the rest. {gear=yes}
    - |
      U: advanced here, wanna do the [site|Zephyr wreck] [trip day|sat] {my cert=advanced}
      S: Who with?
      U: [buddy|Tane]
      S: What's his level?
      U: just the entry one, open water {buddy cert=open water}
      S: The wreck's too deep for him.
      U: ok anywhere he's allowed then {site=dontcare}
    - |
      U: Are there sharks at Blue Corner?
      S: Reef sharks, most days.
      U: Oh my. Okay.
      S: We go to Blue Corner for sharks or Turtle Cove for a calm swim.
      U: The calm one, please! I have all my own equipment. {site=Turtle Cove} {gear=no}
      S: When were you last in?
      U: Around [last dive|Easter].
    - |
      S: Name as it's printed on your card?
      U: [diver|Abdullah Al-Sayed], rescue level. {my cert=rescue}
      S: I can pair you with [buddy|Ingrid], who's advanced, on [trip day|the 19th]. {buddy cert=advanced}
      U: Happy with all of that. {accept}
      S: Great.
      U: I've just realised I fly out the morning after, so cancel that date. {trip day=}
      S: Wise.
      U: I'll write again once I've checked my plans.
