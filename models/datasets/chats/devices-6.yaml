- domain: energy arrears payment plan
  slots:
    owed: [money, total debt on the account, arrears]
    upfront: [money, sum paid today, lump sum]
    instalment: [money, sum paid each time afterwards, regular repayment]
    every: [weekly/fortnightly/monthly, how often they pay, frequency]
    first due: [date, when repayments begin, first instalment date]
    hardship: [text, why they fell behind, circumstances]
    referral: [boolean, whether to pass them to a debt charity, wants free advice]
  chats:
    - |
      U: I've been scared to open your letters. It says [owed|£840] and I just haven't got it, I was [hardship|made redundant] in the autumn
      S: Thanks for getting in touch. Could you manage anything today?
      U: [upfront|fifty quid] maybe
      S: And after that?
      U: [instalment|£15] every week {every=weekly}
      S: That's fine. Would talking to an independent adviser help? {referral=yes}
      U: yeah I think it would {accept}
    - |
      S: We could clear the [owed|$1,260] at [instalment|$105] a month from [first due|Feb 1]. {every=monthly}
      U: is there interest
      S: None.
      U: ok but i get paid on the 15th so start [first due|Feb 15] {accept}
      S: Done. May I note what happened?
      U: [hardship|medical bills]. and i dont need counselling thanks {referral=no}
      S: Understood.
      U: appreciate you
    - |
      U: I can give [upfront|200 euro] now and then [instalment|40] each two weeks {every=fortnightly}
      S: When would the first be?
      U: any day is possible {first due=dontcare}
      S: Your last payment was in August.
      U: yes I know
      S: Shall I take today's amount?
      U: my car just broke, sorry. cancel the payment of today {upfront=}
    - |
      U: letter says 390 but with the new bill its [owed|£455]
      S: The options are £76 over six months or £38 over twelve.
      U: smaller payments {instalment=£38} {every=monthly}
      S: What led to it?
      U: long story. put [hardship|relationship breakdown]
      S: Starting when?
      U: not january. [first due|3rd feb]
- domain: document scanner app
  slots:
    filename: [text, what the scan is saved as, document name]
    save in: [text, folder it goes to, destination]
    page from: [number, first page to keep, start page]
    page to: [number, last page to keep, end page]
    format: [pdf/jpeg/word, file type, output format]
    dpi: [150/300/600, resolution, scan quality]
    duplex: [boolean, whether both sides are scanned, double sided]
  chats:
    - |
      U: scan this front and back, name it [filename|Lease signed] and stick it in [save in|House Stuff] {duplex=yes}
      S: As a PDF at 300? {format=pdf} {dpi=300}
      U: fine {accept}
      S: 14 pages captured.
      U: only keep [page from|3] thru [page to|11]
      S: Trimmed.
      U: ta
    - |
      U: old photo of my grandparents, sharpest you can do {dpi=600}
      S: What sort of file?
      U: a normal picture one {format=jpeg}
      S: Recent folders are Taxes, Family Archive and Recipes.
      U: well not taxes. the family one {save in=Family Archive}
      S: Title?
      U: [filename|Nonna and Nonno 1958]
    - |
      U: will I be able to edit the text after
      S: If you save to Word, yes.
      U: do that then {format=word}
      S: Where should I begin?
      U: first two are cover sheets so [page from|three]
      S: And finish?
      U: 20, sorry [page to|22]. backs are blank btw {duplex=no}
    - |
      S: Save as [filename|Scan 0047] in [save in|Downloads]?
      U: folder ok, name should be [filename|passport copy] {accept}
      S: What quality?
      U: dont care {dpi=dontcare}
      S: That folder is shared with two people.
      U: oh no not there then, unset it {save in=}
      S: Cleared.
      U: good catch
- domain: player misconduct report
  slots:
    offender: [code, username of the player being reported, accused]
    victim: [code, username of the player who was targeted, affected player]
    match: [code, id of the game session, match number]
    map: [text, level where it happened, arena]
    offence: [cheating/abuse/griefing/spam, what they did, category]
    when: [time, when it happened, time of incident]
    mute: [boolean, whether to block the offender, silence them for me]
  chats:
    - |
      U: [offender|N0scopeNed] was shooting thru walls the entire game on [map|Dockyard] {offence=cheating}
      S: Do you have the code from the results screen?
      U: [match|M-7741-AC]
      S: Roughly when?
      U: [when|10ish]
      S: Want to stop hearing from them? {mute=yes}
      U: nah i wanna see his excuses {mute=no}
    - |
      U: my friend [victim|pixiebell] got called horrible things by [offender|Gr1mJaw] and she's too upset to report it {offence=abuse}
      S: Thanks for standing up for her. You played Frost Keep at 7:10 and Sun Temple at 7:40.
      U: the later one {map=Sun Temple} {when=7:40}
      S: Shall I block him for you as well?
      U: yes forever {mute=yes}
      S: A moderator will listen to the audio.
      U: will she be told what happens
    - |
      S: Who was on the receiving end?
      U: me, [victim|TofuTank]
      S: And who did it?
      U: thought it was Kaz but the replay shows [offender|lil_moss]. kept blowing up our own base {offence=griefing}
      S: Was it session [match|559023], on [map|Quarry]?
      U: yep {accept}
      S: Submitted.
      U: do reports even do anything
    - |
      U: [offender|cheapgold4u] is pasting the same ad in chat every 5 secs since [when|half past two] {offence=spam}
      S: Hide their messages?
      U: whatever im logging off anyway {mute=dontcare}
      S: Any session number?
      U: [match|31877]
      S: That session is from last week.
      U: copied the wrong line, bin that number {match=}
- domain: new fibre line installation
  slots:
    premises: [text, name of the building, property name]
    town: [city, town it stands in, locality]
    entry point: [text, where the cable comes into the building, wall to drill]
    router spot: [text, room where the hub should sit, router position]
    arrive after: [time, earliest the installer may come, window start]
    arrive before: [time, latest the installer may come, window end]
    tenure: [owner/tenant, whether they own or rent, occupancy status]
    ladder: [boolean, whether work at height is needed, overhead cable]
  chats:
    - |
      U: It's [premises|Heron Cottage] in [town|Aldeburgh]. Bring it in by the [entry point|back porch] but I want the box in the [router spot|snug]
      S: Is the place yours?
      U: mortgage and all {tenure=owner}
      S: Does your present line come from a pole?
      U: yes right up at the eaves, he'll need to climb {ladder=yes}
      S: What hours suit?
      U: after [arrive after|9:30], before [arrive before|3]
    - |
      U: do I need landlord permission, I rent {tenure=tenant}
      S: Yes, a short email will do. What's the block called?
      U: [premises|Windsor Court], but it's in [town|Slough] not Windsor
      S: We normally drill by the [entry point|front window] and put the hub in the [router spot|living room].
      U: drilling there's fine, hub in the [router spot|spare room] tho {accept}
      S: Noted.
      U: how big's the hole
    - |
      S: How early can the crew turn up?
      U: crack of dawn if they like, no limit. must be here by [arrive before|eleven] though {arrive after=dontcare}
      S: Any climbing involved?
      U: bungalow, all underground {ladder=no}
      S: The survey lists the garage wall or the utility room as ways in.
      U: go through the first {entry point=garage wall}
      S: It takes about two hours.
      U: I'll put the kettle on
    - |
      U: install for [premises|Lindenhof], [town|Graz], not earlier than [arrive after|13 Uhr]
      S: Where would you like the router?
      U: everywhere but not bedroom
      S: The [router spot|hallway] gives the best coverage.
      U: gut, there {accept}
      S: Booked.
      U: I have now whole day free, you can delete the earliest time {arrive after=}
- domain: smart bath and shower
  slots:
    bather: [person, who it is being run for, user]
    water temp: [number, degrees of the water, how hot]
    floor temp: [number, degrees of the heated floor, underfloor heat]
    depth: [shallow/half/full, how much water, fill level]
    scent: [text, fragrance added, bath oil]
    ready by: [time, when it should be ready, fill by]
    jets: [boolean, whether the bubbles run, whirlpool]
  chats:
    - |
      U: I'll be home at [ready by|6:15] and I want a bath up to my chin, [water temp|40] degrees {depth=full}
      S: Anything in it?
      U: [scent|eucalyptus], I'm bunged up
      S: Whirlpool?
      U: too noisy, I want silence {jets=no}
      S: It'll be waiting.
      U: bless you
    - |
      U: run one for [bather|Poppy]
      S: For a toddler I'd keep it shallow at [water temp|37]. {depth=shallow}
      U: yep perfect {accept}
      S: The tiles are at 16.
      U: brr, warm them to [floor temp|25]
      S: When?
      U: seven. no, she's yawning, [ready by|half six]
    - |
      S: I have lavender, sea salt and orange blossom.
      U: the citrusy one {scent=orange blossom}
      S: Who's it for?
      U: my husband [bather|Idan], he ran a marathon. jets on {jets=yes}
      S: Oils can clog the jets.
      U: no fragrance then {scent=}
      S: How deep?
      U: he won't care {depth=dontcare}
    - |
      U: is there enough hot water
      S: The tank is at 70%.
      U: ok halfway, floor [floor temp|twenty eight], water [water temp|thirty nine] {depth=half}
      S: Add your usual [scent|rose]?
      U: not tonight {decline}
      S: Filling.
      U: thanks
- domain: school learning platform helpdesk
  slots:
    pupil: [person, student who has the problem, learner]
    teacher: [person, who set the work, instructor]
    assignment: [text, piece of work concerned, task title]
    class code: [code, code for joining the class, course id]
    was due: [date, deadline of the work, due date]
    sent on: [date, when the upload was attempted, submission date]
    role: [student/parent/staff, who is contacting us, caller type]
  chats:
    - |
      U: my son [pupil|Arlo Finch] uploaded his [assignment|volcano poster] on [sent on|Sunday] and it's showing as missing {role=parent}
      S: When did it have to be in?
      U: [was due|Monday]
      S: Who set it?
      U: Mrs [teacher|Obuya]
      S: I've found it in his drafts. He didn't press submit.
      U: of course he didn't
    - |
      U: it wont let me hand in, im gonna fail. im [pupil|Xiomara] in year 10 {role=student}
      S: Don't panic. What's the code on your class page?
      U: [class code|hx7-k2p]
      S: Open tasks are Macbeth essay and Poetry quiz.
      U: shakespeare {assignment=Macbeth essay}
      S: That's for [teacher|Daniel Royce], due [was due|8 Jan]?
      U: yes him but he moved it to [was due|the 6th] {accept}
    - |
      S: Are you a student?
      U: Flattering, but I teach here. [teacher|Ruth Abramov], chemistry. {role=staff}
      S: Whose work has gone astray?
      U: I thought Ali's, but it's [pupil|Mehdi Karimi]'s. He swears he sent it on [sent on|14/12], a day ahead of the [was due|15/12] cutoff.
      S: The log shows a failed upload then.
      U: So he was telling the truth. Well, well.
      S: Anything else?
      U: No, that's all.
    - |
      U: code [class code|BIO-2291] says invalid
      S: That class was archived in July.
      U: oh thats last years, forget it {class code=}
      S: What are you trying to hand in?
      U: [assignment|cell diagram]
      S: When did you try?
      U: [sent on|last night], like five times
- domain: smart aquarium controller
  slots:
    tank: [text, which aquarium, tank name]
    low alert: [number, temperature below which it warns, minimum degrees]
    high alert: [number, temperature above which it warns, maximum degrees]
    dawn: [time, when the lights come up, lights on]
    dusk: [time, when the lights go out, lights off]
    flow: [gentle/medium/strong, how hard the pump runs, current]
    co2: [boolean, whether carbon dioxide is injected, gas dosing]
  chats:
    - |
      U: warn me if the [tank|reef] drops under [low alert|24] or creeps past [high alert|27]
      S: Will do. How lively should the water be?
      U: corals like a battering {flow=strong}
      S: And daylight hours?
      U: I only see them evenings so [dawn|1pm] to [dusk|11pm]
      S: Saved.
      U: the clownfish thank you
    - |
      U: algae everywhere, what do I do
      S: Shorten the day first: lights on at [dawn|10:00] and off at [dusk|16:00]. Shall I change it?\n\nAlso worth trying:\n1. Feed **half** as much for a week\n2. Change a third of the water\n3. Add a few nerite snails\n\nMost blooms fade within three weeks once the light is reduced.
      U: off at [dusk|17:00] so I catch a glimpse. start's ok {accept}
      S: On the shrimp cube or the big tank?
      U: the little one {tank=shrimp cube}
      S: Keep injecting gas? {co2=yes}
      U: bottle's empty anyway, stop it {co2=no}
    - |
      S: How cold is too cold?
      U: its a betta so [low alert|76]
      S: And too warm?
      U: 84, eh, [high alert|82]
      S: The pump's on medium.
      U: he's getting blown about, poor lad, ease right off {flow=gentle}
      S: Done.
      U: whats the ph at
    - |
      U: new plants in the [tank|office tank] so start the co2 {co2=yes}
      S: When should the sun rise?
      U: nobody's there to see, any time {dawn=dontcare}
      S: Set an overheating warning at [high alert|28]?
      U: ok {accept}
      S: It's 28.2 now, so it is sounding.
      U: argh the noise. remove that warning {high alert=}
- domain: point of sale terminal support
  slots:
    merchant: [company, business using the till, shop name]
    provider: [company, who supplies their internet, ISP]
    tid: [code, number of the terminal, terminal id]
    mid: [code, number of the merchant account, merchant id]
    screen text: [text, message on the display, error wording]
    working: [number, tills still working, units up]
    down: [number, tills out of action, units failed]
    swap: [boolean, whether a replacement is shipped, send a new unit]
  chats:
    - |
      U: It's [merchant|Crumb & Co], queue out the door, [down|two] tills dead and [working|one] limping on
      S: What do they say?
      U: [screen text|host unreachable]
      S: Who's your broadband with?
      U: [provider|Plusnet], used to be BT
      S: They have an outage in your area.
      U: of course they do, on a Saturday
    - |
      S: Could you read me the sticker on the machine itself?
      U: [tid|T2209841]. and off the statement our account is [mid|540011873]
      S: Thanks. That unit is six years old. I can courier a new one. {swap=yes}
      U: how long would that take
      S: Tomorrow by noon.
      U: send it {accept}
      S: How many are you trading on meanwhile?
      U: [working|3]
    - |
      U: hello the machine is writing [screen text|paper jam] but is no jam
      S: Am I speaking to [merchant|Pho Saigon], account [mid|77120456]?
      U: yes yes {accept}
      S: You have 8801 at the counter and 8802 for the terrace.
      U: outside one {tid=8802}
      S: Blow on the sensor and close the lid.
      U: oh! working now. no need new machine {swap=no}
    - |
      U: out of 12 lanes we've lost 4, no [down|5] now. [merchant|Harlow Garden Centre]
      S: Do you have a terminal number?
      U: [tid|0044-19]
      S: That one's online and taking payments.
      U: read the wrong till, ignore that number {tid=}
      S: If they're faulty, repair or replace?
      U: I don't care which, just quickly {swap=dontcare}
- domain: to-do app voice capture
  slots:
    task: [text, thing to be done, to-do title]
    list: [text, project it is filed under, category]
    doer: [person, who must do it, assigned to]
    asked by: [person, who wanted it done, requester]
    start: [date, when work can begin, show from]
    deadline: [date, when it must be finished, due]
    priority: [low/normal/high, how important, urgency]
  chats:
    - |
      U: [asked by|Mum] wants [doer|Callum] to [task|clear the gutters] before [deadline|the 20th]
      S: Where shall I file it?
      U: under [list|House]
      S: How pressing?
      U: water's coming in, so very {priority=high}
      S: Added.
      U: not that he'll do it
    - |
      U: jot down [task|renew the parking permit], can't be done until [start|June 1] and runs out [deadline|June 14]
      S: Who's on it?
      U: whichever of us gets there {doer=dontcare}
      S: Put it in [list|Admin], normal priority? {priority=normal}
      U: yep {accept}
      S: You have 23 open tasks.
      U: don't remind me
    - |
      S: What needs doing?
      U: uh, the thing, [task|update the price list]
      S: Your lists are Shop, Personal and Someday.
      U: the work one {list=Shop}
      S: Whose idea was it?
      U: [asked by|Fenwick] asked, but give it to [doer|Lupe]
      S: By when?
      U: thursday, no she's off, [deadline|next monday]
    - |
      U: no rush on this one, [task|learn to make dumplings] {priority=low}
      S: Shall I make it due [deadline|this weekend]?
      U: I said no rush {decline}
      S: Sorry. When should it pop up?
      U: [start|February], or March if that's crowded
      S: Okay.
      U: who am I kidding. delete the whole task {task=} {start=} {priority=}
- domain: air conditioner support
  slots:
    unit brand: [company, who made the air conditioner, manufacturer]
    installer: [company, firm that fitted it, fitted by]
    indoor units: [1/2/3/4/5, wall units inside, number of heads]
    set to: [number, degrees shown on the remote, target temperature]
    room reads: [number, degrees the room actually is, real temperature]
    complaint: [text, what is wrong, symptom]
    filters cleaned: [boolean, whether the filters were washed lately, filter maintenance done]
  chats:
    - |
      U: remote says [set to|18], thermometer says [room reads|29], I am melting. it's a [unit brand|Daikin]
      S: Sorry! Noticed anything else?
      U: there's [complaint|ice on the pipes]
      S: When were the mesh screens last rinsed?
      U: they come out?? never {filters cleaned=no}
      S: That's likely the cause.
      U: well now I feel silly
    - |
      U: [installer|CoolBreeze Pte] put in three [unit brand|Mitsubishi] units last year and already there's [complaint|water dripping] {indoor units=3}
      S: Are the filters clear?
      U: wash every month one {filters cleaned=yes}
      S: What do you run them at?
      U: [set to|twenty four]
      S: The work is still under guarantee.
      U: ok lah good
    - |
      S: Our records say a [unit brand|Gree], fitted by [installer|Polar Air], with two heads. {indoor units=2}
      U: We added one in each kid's room so it's four. Otherwise yes {accept} {indoor units=4}
      S: Is it a rattle, a bad smell or no airflow?
      U: The second. Like socks {complaint=bad smell}
      S: How warm is it in there?
      U: Comfortable enough, [room reads|73]
      S: A deep clean should fix it.
      U: Is that included?
    - |
      U: only got the one, in the bedroom, [complaint|keeps switching itself off] {indoor units=1}
      S: Whose badge is on it?
      U: LG. no thats the telly, [unit brand|Panasonic]
      S: Who put it in?
      U: [installer|Hendry & Sons] i believe
      S: They have no record of your address.
      U: then I've misremembered, take them off {installer=}
- domain: game gift and trade support
  slots:
    giving: [text, item the user hands over, my side of the trade]
    getting: [text, item the user receives, their side of the trade]
    partner: [person, who they are trading with, other player]
    my realm: [europe/americas/asia, server the user plays on, own region]
    their realm: [europe/americas/asia, server the other player is on, partner's region]
    coins: [number, gold added on top, sweetener]
    escrow: [boolean, whether the game holds the items until both confirm, protected trade]
  chats:
    - |
      U: swapping my [giving|golden fishing rod] for [partner|Juno]'s [getting|cloud mount] but it errors
      S: Where does each of you play?
      U: i'm EU, she's on the asian one {my realm=europe} {their realm=asia}
      S: Cross-region trades need us to hold both items for a day. OK? {escrow=yes}
      U: fine by me {accept}
      S: Throwing in any gold?
      U: [coins|500]
    - |
      S: What are you after?
      U: the [getting|obsidian helm]
      S: And in return? You have a fox pet, iron boots and a rare seed.
      U: never the fox. the footwear {giving=iron boots}
      S: With whom?
      U: my cousin [partner|Andrei], i trust him so skip the holding thing {escrow=no}
      S: Offer sent.
      U: noice
    - |
      U: is a [getting|phoenix feather] worth my [giving|frost bow]? set it up anyway
      S: It's worth a little more. Adding [coins|1,200] gold would make it even.
      U: too steep, [coins|eight hundred]
      S: Is the other player on Americas? {their realm=americas}
      U: yeah same as me {accept} {my realm=americas}
      S: They've asked for no gold at all.
      U: even better, take the gold out {coins=}
    - |
      U: trade with [partner|Suleiman] pls
      S: What do you want from him?
      U: anything, he's quitting and clearing out {getting=dontcare}
      S: You must offer something.
      U: a [giving|turnip] lol
      S: Trades can't be undone.
      U: i'll survive
- domain: password manager family vault
  slots:
    entry: [text, login being shared or moved, saved item]
    from vault: [text, vault it is in now, source collection]
    to vault: [text, vault it should go to, destination collection]
    trusted: [person, who gets emergency access, legacy contact]
    wait days: [number, days before emergency access is granted, waiting period]
    length: [number, characters in the generated password, password size]
    symbols: [boolean, whether special characters are used, include punctuation]
  chats:
    - |
      U: shift the [entry|council tax] login out of [from vault|Private] into [to vault|Household] so my partner stops asking me
      S: Moved. It's a weak one. Generate a new one with [length|20] characters?
      U: their stupid site maxes at [length|12]
      S: With things like % and &?
      U: it chokes on those too {symbols=no}
      S: Generated.
      U: government websites, honestly
    - |
      U: If something happens to me I'd like [trusted|Miriam Katz] to be able to get in
      S: How long should she have to wait after asking?
      U: What do people usually choose?
      S: Most go with [wait days|7] days. Shall I?
      U: Yes, that's reasonable {accept}
      S: She'll get an invitation.
      U: Cheerful job for a Monday
    - |
      S: Which item?
      U: [entry|garage keypad]
      S: Where is it at present?
      U: dunno but it needs to end up in [to vault|Kids]
      S: There's a copy in Archive and one in Dad's Stuff.
      U: take the one from dad's {from vault=Dad's Stuff}
      S: Everyone in Kids would see it.
      U: hm, the youngest would tell the whole street. no destination for now {to vault=}
    - |
      U: new password for [entry|work email], [length|thirty two] long, all the weird characters {symbols=yes}
      S: Done. You've no emergency contact. Add [trusted|Chidi]?
      U: we broke up. [trusted|Ngozi], my sister
      S: Delay before she's let in?
      U: 2 days, no [wait days|3]
      S: Which vault should the password go to?
      U: any {to vault=dontcare}
- domain: smart treadmill
  slots:
    runner: [person, who is on the machine, user profile]
    programme: [text, workout to load, session name]
    warmup speed: [number, pace at the beginning, starting speed]
    top speed: [number, fastest pace allowed, peak speed]
    incline: [number, slope in percent, gradient]
    minutes: [number, how long the session lasts, duration]
    fan: [boolean, whether the built-in fan blows, cooling]
  chats:
    - |
      U: its [runner|Bex], give me [minutes|30] minutes building from [warmup speed|6] up to [top speed|11]
      S: Flat?
      U: bit of a hill, [incline|2]
      S: Want a breeze?
      U: god yes {fan=yes}
      S: Starting in three.
      U: I already regret this
    - |
      S: Today I have Alpine Climb, Beach Stroll and Sprint Ladder.
      U: whichever is laziest, the stroll I guess {programme=Beach Stroll}
      S: It's [minutes|20] minutes and never goes above [top speed|5]. OK?
      U: I can do [minutes|forty] at that pace {accept}
      S: Who's walking?
      U: [runner|Harold]. Not Harriet, she's the fit one
      S: You've done 12 km this week.
      U: Have I really
    - |
      U: load [programme|Couch to 5K] but ease me in at [warmup speed|3.5], knee's grumbling
      S: I'd add a [incline|1] percent slope.
      U: no, nothing like that today {decline}
      S: How quick at most?
      U: 9. [top speed|8], be sensible
      S: Fan?
      U: it dries my contacts out {fan=no}
    - |
      U: how many calories did I burn yesterday
      S: About 310.
      U: one doughnut. tragic. slope [incline|twelve], for [runner|Anouk]
      S: For how long?
      U: don't mind, I'll stop when I stop {minutes=dontcare}
      S: Raising the deck.
      U: nope nope too steep, cancel the slope {incline=}
- domain: IT equipment desk move
  slots:
    staff member: [person, whose equipment is moving, employee]
    old desk: [code, desk they are leaving, from workstation]
    new desk: [code, desk they are going to, to workstation]
    kit: [text, special equipment to bring, item to relocate]
    unplug at: [time, when it may be disconnected, teardown]
    working by: [time, when it must be running again, ready time]
    phone too: [boolean, whether the desk phone moves, take the handset]
  chats:
    - |
      U: [staff member|Leonie] is going from [old desk|3F-12] to [new desk|5A-07], don't forget her [kit|vertical mouse]
      S: When can we start pulling cables?
      U: she leaves at [unplug at|5]
      S: And she needs it back up?
      U: for her [working by|8:30] call
      S: Does the handset go with her?
      U: she hasn't used it since 2019, leave it {phone too=no}
    - |
      U: I can't sit under that air vent one more day. I'm [staff member|Babak Tehrani] at [old desk|B14]
      S: Free spots: B22 by the kitchen, C03 by the window.
      U: window!! {new desk=C03}
      S: We could take it down at [unplug at|noon] and have you going by [working by|1 pm].
      U: will my files be ok
      S: Nothing on the machine changes.
      U: then great, book those times {accept}
    - |
      S: Where's the new spot?
      U: [old desk|214] is where he is now, going to [new desk|241]
      S: Anything unusual to carry?
      U: a [kit|braille display], and yes the telephone {phone too=yes}
      S: What time can we disconnect?
      U: he's on leave so whenever {unplug at=dontcare}
      S: We'll be careful.
      U: thank you
    - |
      U: move for [staff member|Carys] to [new desk|G-9], live by [working by|10am] pls
      S: Is she still at [old desk|G-2]?
      U: yes {accept}
      S: G-9 has no network socket.
      U: ugh. blank the destination, I'll ask facilities {new desk=}
      S: Okay. Any extras?
      U: her [kit|label printer], she guards it with her life
