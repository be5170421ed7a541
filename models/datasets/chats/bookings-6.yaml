- domain: barber chair
  slots:
    given: [person, customer's first name, forename]
    family: [person, customer's last name, surname]
    barber: [person, who does the cutting, preferred barber]
    style: [text, the haircut wanted, cut]
    was_at: [time, time the booking had before, previous time]
    now_at: [time, time the booking should have, new time]
    shave: [boolean, whether a wet shave is added, include beard work]
  chats:
    - |
      U: Hello there, I am stuck behind a tractor and there is no way I will make my [was_at|10:20], so I was hoping that you could fit me in at [now_at|11:40] instead.
      S: Let's see. Who's this?
      U: It's [given|Lorcan], last name [family|Devlin].
      S: Your usual man is busy then, but [barber|Hakan] isn't.
      U: Is he any good with curly hair?
      S: He's the best we have.
      U: Then I am more than happy to go with him. {accept}
      S: Hot towel and razor as well?
      U: Why not, I deserve it after this morning. {shave=yes}
    - |
      U: [style|skin fade] w [barber|Dre], leave the beard alone {shave=no}
      S: He has 3:10 and 5:50 left.
      U: after work one {now_at=5:50}
      S: Surname?
      U: [family|Campbell-Ross]
      S: And what do we shout when it's your turn?
      U: [given|Ty]
    - |
      S: I see you in the book at [was_at|2 pm]. Is that the one you want to shift?
      U: Yes, that is the one. {accept}
      S: To when?
      U: Any time at all, I have the day off. {now_at=dontcare}
      S: Same as last time on top?
      U: My wife hated the buzz cut, so let's try a [style|side parting].
      S: Good plan.
      U: Do you take cards now?
    - |
      U: I would like to bring my son [given|Mateo] [family|Ibarra] in at [now_at|four] for a [style|tidy trim].
      S: Shall I give him to [barber|Sal]?
      U: Not Sal, he frightened him last time. {decline}
      S: Who, then?
      U: The young lady, [barber|Noreen].
      S: She's away this week.
      U: In that case please take the time off and we will wait until she's back. {now_at=}
- domain: podcast booth
  slots:
    show: [text, name of the podcast, programme title]
    episode: [text, what this episode is about, episode topic]
    presenter: [person, who hosts the show, host]
    interviewee: [person, who is being interviewed, guest]
    day: [date, recording day, date]
    span: [text, how long the booth is needed, duration]
    video: [boolean, whether cameras are used, film it too]
  chats:
    - |
      U: Hi, I'm [presenter|Odessa Grey] and I make [show|Dead Reckoning]. I need the booth for [span|two and a half hours] on [day|the 9th] to talk with [interviewee|Anil Kapadia].
      S: What should I put on the door sign as the subject?
      U: Put [episode|lighthouse keepers].
      S: Are we rolling cameras?
      U: Sound only, he's very shy. {video=no}
      S: You're in Booth 2.
      U: That's my favourite, thanks!
    - |
      U: do u do 4k
      S: Yes, three angles.
      U: sick we want that. pod's called [show|Two Dads One Van] {video=yes}
      S: Who's in the hot seat?
      U: was meant to be Lou but now its [interviewee|Shanice Bell]
      S: For how long?
      U: [span|an hour]
    - |
      S: I can give you [span|90 minutes] on [day|Wednesday].
      U: Does that include setting up?
      S: No, you get fifteen minutes free for that.
      U: In that case it's perfect. {accept}
      S: Who's asking the questions?
      U: My colleague [presenter|Bilal], I only produce.
      S: And the guest?
      U: We did have one but she's dropped out, so leave it empty. {interviewee=}
    - |
      U: We're doing one on [episode|the history of salt] for [show|Pantry Stories].
      S: Monday 2nd is half price, or there's Friday 6th at the full rate.
      U: I can never resist a bargain. {day=Monday 2nd}
      S: Filmed or not?
      U: I truly don't mind either way. {video=dontcare}
      S: How long?
      U: Forty minutes. Hmm, she does go on, so [span|75 mins].
- domain: farrier visit
  slots:
    horse: [text, name of the animal, horse]
    yard: [company, the stables where it is kept, livery yard]
    owner: [person, the user who owns the horse, client]
    holder: [person, who holds the horse during the visit, handler]
    job: [trim/fronts/full set, what shoeing is needed, work]
    last shod: [date, when the feet were last done, previous visit]
    next visit: [date, when the farrier should come, appointment day]
  chats:
    - |
      U: Hi, my mare [horse|Juniper] needs new shoes all round and I was hoping you could come on [next visit|Friday]. {job=full set}
      S: When were her feet last seen to?
      U: On [last shod|the 2nd of April], so she's well overdue.
      S: Where's she living these days?
      U: We've left Brook Farm and we're at [yard|Coldharbour Livery] now.
      S: Will you be there?
      U: I'm at work, but [holder|Tilly] will bring her in for you.
    - |
      U: [horse|Bramble] is barefoot just needs rasping {job=trim}
      S: I'm near you on [next visit|Tuesday].
      U: morning or afternoon?
      S: Morning.
      U: ok that works {accept}
      S: Who do I invoice?
      U: me, [owner|Cass Whitlow]
    - |
      S: Is it [horse|Othello] at [yard|Ash Tree Stud], all four? {job=full set}
      U: Right horse, right place, but only the front pair this time. {accept} {job=fronts}
      S: When?
      U: Whenever you're next passing. {next visit=dontcare}
      S: Is [holder|Declan] holding?
      U: No, Declan got kicked and is off. {decline}
      S: Poor lad.
      U: He'll live!
    - |
      U: This is [owner|Marguerite Oyelowo]. He was done on [last shod|10 Jan] and I would like the next one on [next visit|21 Feb].
      S: Which of yours, the grey Pilot or the bay Rufus?
      U: The bay. {horse=Rufus}
      S: It's gone up to £95.
      U: Everything has, hasn't it.
      S: Afraid so.
      U: The vet wants to x-ray him first, so please cancel the February date. {next visit=}
- domain: school parents' volunteer rota for crossing patrol
  slots:
    me: [person, the volunteer who is writing, user]
    stand-in: [person, who covers the user's shift, substitute]
    giving up: [date, day the user can no longer do, dropped shift]
    taking on: [date, day the user will do instead, added shift]
    post: [text, where the volunteer stands, crossing point]
    shift: [morning/afternoon, which school run, session]
    vest: [boolean, whether a hi-vis vest must be lent, needs jacket]
  chats:
    - |
      U: Hello, it's [me|Asha Verghese]. I can't manage [giving up|Tuesday] any more but [stand-in|Colm] has kindly said he'll cover, and I'll do his [taking on|Friday].
      S: Drop-off or home time?
      U: Home time. {shift=afternoon}
      S: You'd be at the [post|library corner].
      U: That's fine, I know it well. {accept}
      S: Got something yellow to wear?
      U: No, I'll have to borrow one. {vest=yes}
    - |
      U: put me down for [taking on|the 14th], before school {shift=morning}
      S: Main gate or the zebra on Hill Road?
      U: the gate {post=Main gate}
      S: Who's "me"?
      U: oh ha [me|Jonno Price]
      S: Thanks, Jonno.
      U: np
    - |
      U: Who is on tomorrow?
      S: Fiona in the morning and you in the afternoon.
      U: Oh no, I'd forgotten. I have to pull out of [giving up|tomorrow].
      S: Could [stand-in|Mbali] step in?
      U: If she's willing, yes please. {accept}
      S: Will you make it up another day?
      U: Of course, whichever you're short on. {taking on=dontcare}
    - |
      S: Who's replacing you on [giving up|3 October]?
      U: Yes, for [giving up|3 October] it'll be my sister-in-law, [stand-in|Renée Dubois].
      S: Does she need a vest?
      U: She cycles, so she has her own. {vest=no}
      S: Where will she stand?
      U: By the [post|bus shelter].
      S: Noted.
      U: She's just backed out, sorry. Remove her. {stand-in=}
- domain: private chef at home
  slots:
    chef: [person, who cooks, cook]
    host: [person, the user giving the dinner, client name]
    cuisine: [text, style of food, menu type]
    allergy: [text, ingredient that must be left out, allergen]
    chef arrives: [time, when the cook gets to the house, arrival]
    serve at: [time, when the meal is served, sit-down time]
    diners: [number, how many are eating, covers]
    courses: [3/5/7, number of courses, menu length]
  chats:
    - |
      U: I'm having [diners|eight] people over for my fortieth and I would adore a [cuisine|Peruvian] feast, on the table at [serve at|7:30].
      S: [chef|Ximena Paz] is your woman. She'd need your kitchen from [chef arrives|4].
      U: Yes to her, but I'm not home until [chef arrives|5]. {accept}
      S: Anything that would send a guest to hospital?
      U: [allergy|Shellfish], for my brother.
      S: And you are?
      U: [host|Callista Byrne].
    - |
      U: dinner for [diners|2], proposing, go all out, the longest menu u have {courses=7}
      S: What does your beloved like?
      U: i love curry but she's into [cuisine|japanese] so that
      S: A particular cook?
      U: no idea, anyone {chef=dontcare}
      S: First plate at?
      U: [serve at|8]
    - |
      S: I'd suggest [chef|Tomás Reis] with a five-course [cuisine|Portuguese] menu.\n\n**What to expect**\n- He shops that morning and brings every pan\n- Each dish is introduced at the table\n- The kitchen is left spotless\n\nMost hosts find this is the right amount of food for a relaxed evening. Shall I reserve him? {courses=5}
      U: Does he do the washing up as well?
      S: Yes, all of it.
      U: Marvellous, reserve him, though three courses will do. {accept} {courses=3}
      S: How many at the table?
      U: Six grown-ups and two teens, so [diners|8].
      S: Thanks.
      U: I'm hungry already.
    - |
      U: No [allergy|sesame] please, and he can let himself in at [chef arrives|3.15].
      S: We've Luca for pasta and Amina for tagines.
      U: Tagines sound lovely. {chef=Amina}
      S: Whose house is it?
      U: Mine, [host|Per Lindahl].
      S: Thank you.
      U: The friend with the allergy isn't coming now, so you can lift that restriction. {allergy=}
- domain: lab microscope time
  slots:
    instrument: [text, the machine being reserved, equipment]
    researcher: [person, who operates it, user name]
    pi: [person, head of the user's lab, supervisor]
    grant: [code, fund the time is charged to, cost code]
    sample id: [code, label of the specimen, sample ref]
    begin: [time, slot start, from]
    end: [time, slot end, until]
    assisted: [boolean, whether a technician helps, needs staff support]
  chats:
    - |
      U: Hi, could I get the [instrument|confocal] from [begin|13:00] to [end|16:30]? I'm [researcher|Wen Jie], in Professor [pi|Adeyemi]'s group.
      S: Who's paying?
      U: Charge it to [grant|BB/T0081/2].
      S: What's written on the slide box?
      U: [sample id|WJ-114c]
      S: Are you signed off to drive it alone?
      U: Not yet, so I'd need somebody with me. {assisted=yes}
    - |
      U: is the cryo-EM back up
      S: Yes, since Monday.
      U: finally
      S: Want it? It's free from [begin|9 pm].
      U: yes [instrument|cryo-EM] at [begin|9 pm], i'll be out by [end|3am]
      S: Staff go home at six.
      U: dont need them {assisted=no}
    - |
      S: Last time you billed [grant|R01-5521] under [pi|Marta Szabo]. Same again?
      U: Same boss, but that money's run out. Use [grant|ERC-90210]. {accept}
      S: We have an old widefield and a new light sheet.
      U: The new one, naturally. {instrument=light sheet}
      S: Starting?
      U: Whenever there's a gap. {begin=dontcare}
      S: I'll find one.
      U: Thanks, my thesis thanks you too.
    - |
      U: Booking for my student [researcher|Tolu Akande], specimen [sample id|M7-liver-03], fund [grant|44810].
      S: When will Tolu finish?
      U: Noon. No, there's a seminar, [end|11:45].
      S: Shall I add a technician? {assisted=yes}
      U: No need. {assisted=no}
      S: Done.
      U: That specimen has thawed, so delete its number and we'll send another. {sample id=}
- domain: wedding ceilidh band
  slots:
    band: [company, the group being hired, act]
    caller: [person, who calls the dances, dance caller]
    venue: [company, where they play, hall or barn]
    town: [city, town of the venue, location]
    first set: [time, when the playing starts, on stage]
    curfew: [time, when the playing must stop, finish]
    fee: [money, full price agreed, total]
    deposit: [money, amount paid so far, down payment]
  chats:
    - |
      U: We would like to have [band|The Reel Deal] at [venue|Kinkell Byre] just outside [town|St Andrews], striking up at [first set|8].
      S: When do the neighbours start complaining?
      U: Everything has to be off by [curfew|11:45].
      S: That would be [fee|£1,100].
      U: Does that include someone to shout the steps?
      S: It does.
      U: Then we're happy with that price. {accept}
    - |
      U: sent [deposit|200 quid] last week, just checking you got it. whole thing was [fee|£850]
      S: We did. Where are we headed?
      U: [town|Hebden Bridge], the [venue|Trades Hall]
      S: Any caller you'd like?
      U: whoever's loudest lol dont mind {caller=dontcare}
      S: They're all loud.
      U: good
    - |
      S: Strip the Willow are a trio, and Hoolie Nation are a seven-piece.
      U: The room is tiny, so the smaller band. {band=Strip the Willow}
      S: When do they go on?
      U: Speeches end at 7, so [first set|half past seven].
      S: [caller|Morag Innes] usually calls for them.
      U: We'd rather have my uncle [caller|Hamish] do it.
      S: Fine by us.
      U: He'll be over the moon.
    - |
      U: Our venue has flooded, so please take it off the booking. {venue=}
      S: How awful. Are you staying in [town|Truro]?
      U: Yes, somewhere there. {accept}
      S: How much have you put down so far?
      U: [deposit|£300], of the [fee|£1250] we agreed.
      S: That will carry over.
      U: Oh, what a relief.
- domain: paddleboard and kayak hire
  slots:
    craft: [kayak/canoe/paddleboard, what is being hired, boat type]
    boats: [number, how many craft, quantity]
    wetsuits: [number, how many wetsuits, suits]
    launch: [text, where the user gets on the water, put-in]
    land: [text, where the user gets off the water, take-out]
    out at: [time, when the hire starts, launch time]
    back at: [time, when the hire ends, return time]
  chats:
    - |
      U: Hi, we'd like [boats|three] canoes to paddle from [launch|Kerne Bridge] down to [land|Symonds Yat], setting off at [out at|9:30]. {craft=canoe}
      S: When should the trailer meet you?
      U: We'll stop for a pub lunch, so [back at|four].
      S: The water's chilly. Any neoprene?
      U: Only for the kids, so [wetsuits|two].
      S: All booked.
      U: Great, I hope we don't capsize!
    - |
      U: the stand up ones, [boats|2] of them {craft=paddleboard}
      S: From the north slipway or the sandy beach?
      U: sand sounds softer to fall on {launch=sandy beach}
      S: [out at|11] till [back at|1]?
      U: til [back at|12] is enough, start's fine {accept}
      S: OK.
      U: do u have lockers
    - |
      U: Are the kayaks sit-on-tops?
      S: Yes, all of them.
      U: Oh good, thank you.
      S: How many would you like?
      U: There are five of us but Gran is watching, so [boats|four] kayaks. {craft=kayak}
      S: Where will you finish?
      U: Wherever is easiest for you to collect. {land=dontcare}
    - |
      S: What do you fancy paddling?
      U: Anything that floats, honestly. {craft=dontcare}
      S: When?
      U: At [out at|2 pm], ending up at the [land|old mill].
      S: I'll add [wetsuits|6] wetsuits.
      U: Yes, do. {accept}
      S: They're £7 apiece.
      U: Oh, I thought they were free. Remove them. {wetsuits=}
- domain: painter and decorator quote
  slots:
    room: [text, the space to be painted, area]
    colour now: [text, colour the walls are at present, existing shade]
    colour wanted: [text, colour the walls should become, new shade]
    decorator: [person, who does the painting, tradesperson]
    look round: [date, day of the quoting visit, estimate visit]
    work starts: [date, day the painting begins, job start]
    coats: [1/2/3, layers of paint, number of coats]
    furniture: [boolean, whether the decorator moves the furniture, clear the room]
  chats:
    - |
      U: The last owners did the [room|dining room] in [colour now|blood red] and I would dearly love it to be [colour wanted|pale sage].
      S: That'll take three coats. {coats=3}
      U: I feared as much. Alright. {accept}
      S: When can I come and measure?
      U: Pop by on [look round|Saturday], with a view to starting on [work starts|the 1st].
      S: Will the room be empty?
      U: No, you'd have to shift the sideboard and table for me. {furniture=yes}
    - |
      U: want [decorator|Stevie] to do the [room|hall and stairs]
      S: What are we going for?
      U: anything but grey
      S: How about [colour wanted|warm ivory]?
      U: ooh yes {accept}
      S: What's on there today?
      U: [colour now|grey]. so much grey
    - |
      U: Do you do wallpaper too?
      S: Yes, Anca does.
      U: Maybe another time. For now it's a single coat in the [room|box room], and I'll empty it myself. {coats=1} {furniture=no}
      S: Who would you like?
      U: I've no preference. {decorator=dontcare}
      S: We could get the brushes out on 12 May or 2 June.
      U: The May date, please. {work starts=12 May}
    - |
      S: So [colour now|magnolia] to [colour wanted|navy], quote on [look round|Tuesday].
      U: We've chickened out of navy. [colour wanted|Duck egg blue]. The rest is right. {accept}
      S: Do you still need me to come and price it?
      U: No, skip the visit, I'll send photos. {look round=}
      S: And when do we begin?
      U: [work starts|Monday 8th], or else the week after.
      S: Grand.
      U: Do you take sugar?
- domain: youth football referee
  slots:
    home side: [company, team hosting the match, home team]
    away side: [company, team travelling to the match, visitors]
    referee: [person, official in charge, ref]
    age band: [U9/U11/U13/U15, age group of the players, category]
    fixture: [date, day of the match, match date]
    ko: [time, when the match starts, kick-off]
    linesmen: [boolean, whether assistants are needed too, assistant referees]
  chats:
    - |
      U: Hi, we need an official for [fixture|Sunday 12th]. It's our under elevens, [home side|Marsh Lane Colts], hosting [away side|Real Sutton]. {age band=U11}
      S: When's the whistle?
      U: [ko|10:30], but we warm up from ten.
      S: [referee|Gill Okafor] is free.
      U: She's excellent, yes please. {accept}
      S: Anyone on the flags?
      U: A couple of dads will do that, so no. {linesmen=no}
    - |
      U: were away at [home side|Bexley Tigers] and they asked us to sort the ref. we're [away side|AC Welling]
      S: How old?
      U: under 15s, cup game so need all three officials {age band=U15} {linesmen=yes}
      S: Anyone you'd like?
      U: not the guy who sent off our keeper
      S: Day?
      U: [fixture|sat]
    - |
      S: Available are Noah Finch, newly qualified, and Derek Amadi, twenty years in.
      U: They're only under nines, so let the new lad have a go. {referee=Noah Finch} {age band=U9}
      S: Time?
      U: We can start whenever he's able. {ko=dontcare}
      S: Who's coming to you?
      U: [away side|St Joseph's Juniors].
      S: Thanks.
      U: Do we pay him in cash?
    - |
      S: Confirming [home side|Park Rangers] v [away side|Eastside], [fixture|4/3] at [ko|2 pm].
      U: It's the other way round, [home side|Eastside] are at home and [away side|Park Rangers] travel. Day and time are right. {accept}
      S: Fixed. Under thirteens? {age band=U13}
      U: Correct. {accept}
      S: Good luck.
      U: The pitch is waterlogged, so clear the date and the time until we rearrange. {fixture=} {ko=}
      S: Cleared.
      U: Third week running, would you believe.
- domain: tailor home fitting
  slots:
    garment: [text, item of clothing, piece]
    alteration: [text, what is to be changed, work needed]
    wearer: [person, who the clothes are for, person being fitted]
    tailor: [person, who does the sewing, fitter]
    fitting: [date, day of the pinning visit, fitting day]
    needed for: [date, day it must be ready, finish by]
    express: [boolean, whether the rush service is used, fast turnaround]
  chats:
    - |
      U: My father [wearer|Ignatius] has lost weight and his [garment|morning suit] needs [alteration|taking in] before [needed for|April 27].
      S: When may we bring the pins round?
      U: He's at home on [fitting|the 15th].
      S: That's tight. I'd advise the rush service. {express=yes}
      U: How much extra is that?
      S: Twenty pounds.
      U: That's fine, add it. {accept}
    - |
      U: [alteration|new zip] on a [garment|leather jacket], no hurry at all {express=no}
      S: Mirela does leather and Mr Ho does silk.
      U: well the leather one {tailor=Mirela}
      S: When shall she call?
      U: any day {fitting=dontcare}
      S: OK.
      U: can she match brass teeth
    - |
      S: What are we working on?
      U: Not the sari after all, just the [garment|blouse].
      S: And what does it need?
      U: [alteration|Shorter sleeves], please. It's for my daughter [wearer|Anvi].
      S: [tailor|Farzana] could visit on [fitting|Thursday].
      U: We'd like Farzana, but on [fitting|Friday]. {accept}
      S: Certainly.
      U: Many thanks.
    - |
      U: Can you repair moth holes?
      S: Yes, invisibly in most cases.
      U: Oh, how clever.
      S: When would you need it back?
      U: By [needed for|Burns Night]. It's a [garment|kilt].
      S: Noted.
      U: I'm not going to the supper now, so there's no date to meet. {needed for=}
- domain: observatory telescope night
  slots:
    group: [company, the school or society visiting, organisation]
    leader: [person, adult in charge of the visit, organiser]
    astronomer: [person, staff member who hosts, presenter]
    target: [text, what they want to look at, sky object]
    night: [date, preferred evening, first choice date]
    backup night: [date, evening to use if it is cloudy, reserve date]
    pupils: [number, how many children come, young visitors]
    helpers: [number, how many adults come, accompanying adults]
  chats:
    - |
      U: I lead the [group|4th Ilkley Cubs] and we'd love to see [target|Saturn's rings] on [night|November 8], keeping [backup night|November 15] in reserve.
      S: How many woggles?
      U: [pupils|Twenty-two] cubs with [helpers|five] grown-ups.
      S: And your name?
      U: They call me Akela, but it's [leader|Sue Thackray].
      S: Wrap up warm.
      U: We will, thank you!
    - |
      U: will jupiter be up in march
      S: Yes, until about midnight.
      U: ok [target|jupiter] on [night|6 march] for [group|Northfield Academy]
      S: If it's overcast, shall we fall back on [backup night|7 March]?
      U: no thats parents evening {decline}
      S: Another reserve?
      U: [backup night|the 13th]
    - |
      S: Your host could be Dr Imani Cole, who studies comets, or Lars Ek, who builds telescopes.
      U: The comet lady, please. {astronomer=Imani Cole}
      S: What should she point it at?
      U: Whatever looks best that night. {target=dontcare}
      S: How many staff are you bringing?
      U: Three, sorry, [helpers|four] with the driver.
      S: Good.
      U: Is there somewhere to park a minibus?
    - |
      S: I have [pupils|30] children and [helpers|3] adults, led by [leader|Kwame Asante].
      U: Only [pupils|26] returned their slips. The rest is correct. {accept}
      S: Which evening?
      U: [night|Next Thursday], please.
      S: Keep your old reserve date?
      U: No, delete it. We'll come whatever the sky is doing. {backup night=}
- domain: skip and man with a barrow
  slots:
    rubbish: [text, what is being thrown out, waste type]
    skip size: [mini/midi/builders, how big a skip, container]
    placed on: [text, where the skip will stand, position]
    labourers: [number, how many people help to load, loaders]
    hours: [number, how many hours they work, labour time]
    drop day: [date, when the skip arrives, delivery]
    lift day: [date, when the skip is taken away, pickup]
  chats:
    - |
      U: We're digging up the patio and will have a heap of [rubbish|broken paving slabs]. Could I get your biggest skip on [drop day|Friday]? {skip size=builders}
      S: Where do we put it?
      U: On the [placed on|driveway], not the road.
      S: Want some muscle?
      U: Yes please, [labourers|two] strong people for [hours|three] hours.
      S: When shall we take it off your hands?
      U: [lift day|The following Tuesday].
    - |
      U: smallest one for [rubbish|old carpet] {skip size=mini}
      S: In on [drop day|the 3rd], out on [lift day|the 10th]?
      U: dont need it that long, grab it [lift day|the 5th]. 3rd is good {accept}
      S: Need a hand loading?
      U: [labourers|1] guy
      S: For how long?
      U: however long it takes {hours=dontcare}
    - |
      U: Can I put a fridge in?
      S: No, fridges go separately.
      U: Right, thanks for the warning.
      S: What else is there?
      U: Mostly [rubbish|garden cuttings].
      S: The mid-sized one should do. {skip size=midi}
      U: If you say so, I'll take it. {accept}
    - |
      S: It can go on the grass verge, which needs a permit, or in your back yard, which doesn't.
      U: The one without the paperwork. {placed on=back yard}
      S: I'd send [labourers|3] lads for [hours|2] hours.
      U: Okay. {accept}
      S: That's £180 on top.
      U: Blimey. Forget the lads and their hours, I'll load it myself. {labourers=} {hours=}
      S: As you like.
      U: My back will regret this.
- domain: climbing wall coaching
  slots:
    climber: [person, who gets the coaching, participant]
    belayer: [person, who holds the rope, rope partner]
    coach: [person, the instructor, staff]
    own pass: [none/monthly/annual, the user's own pass, user's membership]
    partner pass: [none/monthly/annual, the rope partner's pass, partner's membership]
    skill: [text, what to work on, focus]
    when: [time, session start, time]
    shoes: [boolean, whether shoes are rented, shoe hire]
  chats:
    - |
      U: Hi, I'm [climber|Ottavia] and I want to get over my [skill|fear of falling]. My friend [belayer|Jas] will be on the other end of the rope.
      S: Are you two members?
      U: I pay by the month, and Jas has the year-long one. {own pass=monthly} {partner pass=annual}
      S: [coach|Ewan] has a gap at [when|6:45].
      U: We'll be there. {accept}
      S: Footwear?
      U: I've got my own, thanks. {shoes=no}
    - |
      U: first time, no membership, need shoes {own pass=none} {shoes=yes}
      S: Who's holding your rope?
      U: my brother [belayer|Kofi]
      S: Has he got a pass?
      U: yeah monthly {partner pass=monthly}
      S: What time?
      U: after 5, say [when|5.30]
    - |
      U: Does the annual pass include coaching?
      S: One free session a year.
      U: Nice, that's the one I'm on. I'd like to use it for [skill|footwork]. {own pass=annual}
      S: Noor is a boulderer and Pavel is an alpinist.
      U: Either would be great. {coach=dontcare}
      S: Is your partner a member?
      U: No, she's never joined. {partner pass=none}
    - |
      S: Who's going up the wall?
      U: My son [climber|Eli Rosen], and I'll belay. I'm [belayer|Miriam].
      S: We have 10:00 or 14:00.
      U: The morning one. {when=10:00}
      S: Shall we cover [skill|lead clipping]?
      U: He's too young for that, I think. {decline}
      S: OK.
      U: I've hurt my hand, so take me off the rope and I'll find someone else. {belayer=}
