- domain: domain name transfer
  slots:
    site: [text, the web address being moved, domain]
    losing: [company, registrar that holds it now, transfer from]
    gaining: [company, registrar that will hold it, transfer to]
    epp: [code, authorisation key for the move, auth code]
    years: [1/2/3/5, how long to renew for, term]
    whois_privacy: [boolean, whether owner details are hidden, mask my contact info]
  chats:
    - |
      U: I'd like [site|pottersfield.org] over at [gaining|Porkbun], [losing|GoDaddy] have doubled the price on me yet again
      S: Did they give you a long secret string?
      U: yep: [epp|t7Kq-29xB]
      S: How far ahead do you want to pay?
      U: just the next twelve months {years=1}
      S: Your home address will be publicly searchable unless you say otherwise.
      U: yikes. I'm saying otherwise {whois_privacy=yes}
    - |
      U: will my email break if i move registrar
      S: Not if your DNS records stay the same. Where does it live today?
      U: [losing|Namecheap], my nephew set it up there
      S: And where's it going?
      U: was thinking cloudflare but let's say [gaining|Gandi]
      S: I see two on the account, luciabakes.com and luciabakes.es.
      U: the spanish one {site=luciabakes.es}
      S: It expires in 40 days.
      U: good to know
    - |
      S: To confirm, [site|tidewater.io] leaves [losing|Hover] with a two-year renewal and hidden contacts. {years=2} {whois_privacy=yes}
      U: We're a company, we want to be found. Show the contacts. Otherwise correct {accept} {whois_privacy=no}
      S: And the key?
      U: [epp|ZZ41PM08]
      S: The registry rejected that.
      U: Then discard it, I'll request a fresh one {epp=}
      S: They take about an hour to arrive.
      U: Fine.
    - |
      U: to [gaining|OVH] from [losing|Ionos] pls
      S: Which name?
      U: [site|kebap-express.de]
      S: For how many years?
      U: as long as you let me, five? {years=5}
      S: Five it is. Hide your details from lookups?
      U: egal, either way {whois_privacy=dontcare}
- domain: smart oven
  slots:
    dish: [text, food being cooked, what's going in]
    oven temp: [number, heat of the oven in degrees, cavity temperature]
    probe temp: [number, core temperature at which food is done, thermometer target]
    mode: [bake/grill/steam/air fry, cooking function, programme]
    switch on: [time, when cooking begins, delayed start]
    ready at: [time, when the food should be done, serve time]
    keep warm: [boolean, whether it holds heat afterwards, warming after finish]
  chats:
    - |
      U: [dish|leg of lamb] going in at [oven temp|180], pull it when the middle hits [probe temp|58]
      S: When are you hoping to eat?
      U: in-laws get here at 1 so [ready at|1:30]
      S: If they're late, shall I keep it ticking over? {keep warm=yes}
      U: they will be. yes {accept}
      S: All set.
      U: wish me luck
    - |
      U: whats the best way to do [dish|frozen fries], putting some in now
      S: I'd air fry them at [oven temp|400] degrees. Shall I set that up? {mode=air fry}\n\nFor the best crunch:\n1. Spread them in **one layer**\n2. Shake the tray halfway\n3. Salt after cooking, not before\n\nThick-cut ones usually need about five minutes longer than shoestring, so keep an eye on the colour.
      U: do i need oil
      S: No, they're already coated.
      U: k do what you said {accept}
      S: Heating.
      U: bit hotter, [oven temp|425]
    - |
      U: come on by yourself at [switch on|quarter to six] so it's all cooked for [ready at|seven]
      S: What's inside?
      U: a [dish|fish pie] from the freezer
      S: Grill? {mode=grill}
      U: heavens no, just ordinary baking {mode=bake}
      S: Okay.
      U: and turn right off at the end, it dries out {keep warm=no}
    - |
      U: steam the [dish|salmon] {mode=steam}
      S: The probe's plugged in. What should it read when done?
      U: 55, hmm, [probe temp|52], I like it pink
      S: Begin now or later?
      U: not before I'm home. [switch on|18:20]
      S: Scheduled.
      U: can't find the probe cable cover, never mind the core target, drop it {probe temp=}
- domain: gas supplier switch
  slots:
    current supplier: [company, who provides gas today, outgoing firm]
    chosen supplier: [company, who will provide gas after the switch, incoming firm]
    paying now: [money, present monthly cost, what they spend today]
    ceiling: [money, most they will pay each month, max budget]
    present tariff: [fixed/variable, kind of rate they have, existing deal type]
    wanted tariff: [fixed/variable, kind of rate they are after, new deal type]
    green: [boolean, whether it must be carbon offset, eco only]
  chats:
    - |
      U: [current supplier|British Gas] are taking [paying now|£190] a month off me and it goes up and down like a yo-yo. I want a price that's locked {present tariff=variable} {wanted tariff=fixed}
      S: What could you live with?
      U: not a penny over [ceiling|£150]
      S: Two fit: Ovo at £148 and Octopus at £139.
      U: cheaper one, obviously {chosen supplier=Octopus}
      S: There's no exit fee on that.
      U: even better
    - |
      S: Who sends your gas bill?
      U: [current supplier|Engie]
      S: And roughly how much is it?
      U: [paying now|95 euros], it was 70 before the war
      S: [chosen supplier|Eneco] could do it for less, on a floating rate. Interested? {wanted tariff=variable}
      U: are they environmentally friendly?
      S: That plan isn't offset, no.
      U: then no thanks, it has to be a climate-friendly one {decline} {green=yes}
    - |
      U: my neighbour swears by [chosen supplier|Utilita], sign me up
      S: Are you tied into a set price at the moment?
      U: yes till spring {present tariff=fixed}
      S: And would you want the same with them?
      U: no strong feelings {wanted tariff=dontcare}
      S: Leaving early would cost you £75.
      U: oh. let's not pick anyone yet then {chosen supplier=}
    - |
      U: looking for under [ceiling|$80], anybody but Dominion
      S: Does renewable matter to you?
      U: can't afford principles right now {green=no}
      S: So you're with [current supplier|Columbia Gas], at [paying now|$104]?
      U: it's more like [paying now|$112] but yeah that's them {accept}
      S: I'll run the comparison.
      U: take your time
- domain: guild administration bot
  slots:
    member: [person, player whose rank changes, target player]
    sponsor: [person, player vouching for them, who recommended it]
    from rank: [recruit/member/officer/leader, rank held now, old rank]
    to rank: [recruit/member/officer/leader, rank to be given, new rank]
    note: [text, reason entered in the log, audit comment]
    announce: [boolean, whether the guild is told, post publicly]
  chats:
    - |
      U: bump [member|Sefa] from recruit up to member, [sponsor|Lorcan] vouches {from rank=recruit} {to rank=member}
      S: What do I write in the book?
      U: [note|passed trial raid]
      S: Trumpets?
      U: yeah tell everybody {announce=yes}
      S: Posted.
      U: gg
    - |
      U: need to demote someone quietly {announce=no}
      S: Who's the unlucky one?
      U: [member|Dmitri]. he's an officer atm {from rank=officer}
      S: Down to member? {to rank=member}
      U: lower. right to the bottom with the recruits {to rank=recruit}
      S: On what grounds?
      U: put [note|emptied the guild vault], thats the polite version
    - |
      U: how many officers do we have
      S: Three. Hana and Obi have applied to be the fourth.
      U: give it to the first of those two {member=Hana} {to rank=officer}
      S: Who's backing her?
      U: Wren, wait no it was [sponsor|Matteo]
      S: Log it as [note|application approved]?
      U: that'll do {accept}
    - |
      U: I'm quitting the game, real life won. [member|Aisha] takes over as leader {to rank=leader}
      S: She's listed as an officer, seconded by [sponsor|Finn]. Correct? {from rank=officer}
      U: Yes to both {accept}
      S: Should I broadcast it?
      U: up to you honestly {announce=dontcare}
      S: Okay.
      U: leave Finn's name off it actually, he hates drama {sponsor=}
- domain: cloud backup restore
  slots:
    folder: [text, file or folder to bring back, what to recover]
    src: [text, device the backup was made on, origin machine]
    dst: [text, device to restore onto, target machine]
    oldest: [date, earliest acceptable snapshot, no older than]
    newest: [date, latest acceptable snapshot, no newer than]
    overwrite: [boolean, whether existing files are replaced, clobber duplicates]
  chats:
    - |
      U: Coffee got my [src|old Dell] and I need the [folder|wedding photos] put on the [dst|iMac]
      S: How far back may I go?
      U: has to be [oldest|June 20] or later, that's when we uploaded them
      S: If a file's already there, should mine win?
      U: no, leave what's there alone {overwrite=no}
      S: Found 2,140 files.
      U: oh thank heavens
    - |
      U: files got corrupted on the 9th so I want a copy from [newest|the 8th] at the very latest, and nothing older than [oldest|the 1st]
      S: Which machine did they come from?
      U: [src|reception PC]
      S: And what exactly do you need?
      U: [folder|Payroll 2026]
      S: I'd replace the damaged versions. Okay? {overwrite=yes}
      U: yes they're junk {accept}
    - |
      S: Where should the recovered data land?
      U: my [dst|new tablet]
      S: You have backups of Pixel 6, Work laptop and Home NAS.
      U: take it from the phone {src=Pixel 6}
      S: Everything?
      U: only [folder|voice memos]. my late dad's on some of them
      S: Of course. Is there a limit on how old the copy can be?
      U: none, any age {oldest=dontcare}
    - |
      U: how long do you keep deleted stuff?
      S: Ninety days on your plan.
      U: phew
      S: Shall I fetch [folder|thesis_final.docx] to your [dst|Chromebook]? It's the last thing you deleted.
      U: right file, but send it to the [dst|library desktop]. a version up to [newest|last Sunday] {accept}
      S: That machine isn't linked to your account.
      U: ugh, unset the destination, I'll sort it when I'm home {dst=}
- domain: roaming add-on
  slots:
    where: [text, country being visited, roaming destination]
    leave: [date, first day abroad, bundle start]
    home: [date, last day abroad, bundle end]
    gb: [number, gigabytes of data wanted, data allowance]
    mins: [number, call minutes wanted, voice allowance]
    cap: [money, limit on extra charges, spend cap]
    auto renew: [boolean, whether the pass is bought again when used up, auto top-up]
  chats:
    - |
      U: off to [where|Morocco] on [leave|Saturday] and last time I came home to a £200 bill, never again
      S: When are you back?
      U: [home|the 21st]
      S: Most people take [gb|5] GB and [mins|100] minutes. Same for you?
      U: double the data, so [gb|10]. calls fine {accept}
      S: At what point should we cut off extras?
      U: [cap|a tenner]
    - |
      U: is switzerland included in my plan
      S: No, it's outside the EU zone.
      U: typical
      S: Would you like a pass?
      U: suppose so. [where|Switzerland], [leave|3 Feb] to [home|8 Feb], [gb|three] gigs
      S: When it runs dry, buy another?
      U: absolutely not {auto renew=no}
    - |
      U: I go [where|Vietnam] for see family. Need much calling, [mins|500] minute
      S: And for internet?
      U: not important, any amount, they have wifi {gb=dontcare}
      S: When do you set off?
      U: I return [home|March 2]. Going is [leave|February 10]
      S: I'll block charges above [cap|$50].
      U: ok good {accept}
    - |
      S: Your pass is for [where|Canada], beginning [leave|12/18]. Shall I activate it?
      U: Trip's moved, we fly out [leave|12/20]. Still Canada {accept}
      S: Sizes are 2 GB, 8 GB or 25 GB.
      U: biggest, I have teenagers. and keep refilling it {gb=25} {auto renew=yes}
      S: That may hit your spending limit.
      U: then take the limit off {cap=}
- domain: bug report intake
  slots:
    summary: [text, short statement of the defect, bug title]
    worked in: [code, last version without the problem, last good build]
    broke in: [code, first version with the problem, first bad build]
    reporter: [person, who found it, submitted by]
    assignee: [person, who should fix it, owner]
    severity: [blocker/major/minor, how bad it is, priority]
    repro: [boolean, whether it happens every time, reliably reproducible]
  chats:
    - |
      U: since [broke in|4.2.1] the [summary|export button does nothing]. was fine on [worked in|4.1.9]
      S: Every time?
      U: 10 out of 10 {repro=yes}
      S: How much does it hurt?
      U: we literally can't ship until it's fixed {severity=blocker}
      S: [assignee|Thandiwe] touched that code last. Give it to her?
      U: she's on leave, try [assignee|Arjun]
    - |
      U: [reporter|Celia Marsh] from QA here with a tiny cosmetic one for [assignee|Olek] {severity=minor}
      S: Give me a headline.
      U: [summary|Tooltip clipped in dark mode]
      S: When did you last see it look right?
      U: Build [worked in|2291]
      S: There are no duplicates on file.
      U: Good, thanks
    - |
      S: Which release first showed it?
      U: [broke in|v11-rc2], or rc3 at a push
      S: Can you make it happen on demand?
      U: no thats the annoying part, comes and goes {repro=no}
      S: Filing as [summary|random logout], major. OK? {severity=major}
      U: yep. credit goes to [reporter|Femi] btw, he spotted it {accept}
      S: Who should look?
      U: whoever's free {assignee=dontcare}
    - |
      U: is the calendar crash already known?
      S: Two are open: "crash on leap day" and "crash when offline".
      U: mine's the same as the second, use that title {summary=crash when offline}
      S: Which versions have you tried?
      U: [worked in|7.0] ok, [broke in|7.3] dies
      S: Shall I route it to [assignee|Bea Lindqvist]?
      U: hold off on assigning {decline}
      S: Okay.
      U: and I'm no longer sure 7.0 was clean, blank that field {worked in=}
- domain: EV home charger
  slots:
    car: [text, which vehicle is plugged in, vehicle nickname or model]
    soc_now: [number, battery percent at present, current charge]
    soc_goal: [number, battery percent to reach, charge limit]
    not_before: [time, earliest moment charging may start, window opens]
    need_by: [time, when the car must be ready, departure]
    solar_only: [boolean, whether to use only the roof panels, no grid power]
  chats:
    - |
      U: [car|Leaf] is down to [soc_now|12], I need [soc_goal|90] by [need_by|7am]
      S: Cheap rate begins at [not_before|00:30]. Wait until then?
      U: will that be long enough
      S: Yes, with forty minutes spare.
      U: then wait {accept}
      S: Scheduled.
      U: night night
    - |
      U: just trickle it off the sunshine today, nothing from the mains {solar_only=yes}
      S: The Ioniq or the van?
      U: not the van, other one {car=Ioniq}
      S: How full?
      U: [soc_goal|eighty], better for the battery they say
      S: When are you next driving?
      U: no plans, any time's fine {need_by=dontcare}
    - |
      S: I can't read the car. What does the dash say?
      U: [soc_now|47]%
      S: And where should I stop?
      U: don't start till [not_before|11pm], the dryer's on and it trips the fuse
      S: Noted. And the level?
      U: 70. actually long drive tomorrow, [soc_goal|100]
      S: Panels alone won't manage that.
      U: grid's fine {solar_only=no}
    - |
      U: what did last night cost
      S: £3.12 for 41 kWh.
      U: not bad at all
      S: Same tonight, the [car|Model 3] up to [soc_goal|85] by [need_by|6:45]?
      U: leaving earlier, [need_by|quarter past five]. rest the same {accept}
      S: Done.
      U: shift's cancelled lol, remove the deadline {need_by=}
- domain: email forwarding rule
  slots:
    mailbox: [email, address whose mail is redirected, source inbox]
    forward to: [email, address that receives the copies, destination inbox]
    starts: [date, first day of the rule, active from]
    ends: [date, last day of the rule, active until]
    subject filter: [text, words a subject must contain, only mail matching]
    keep copy: [boolean, whether originals stay in the inbox, retain a copy]
  chats:
    - |
      U: I'm on parental leave from [starts|1 Feb], can [forward to|r.osei@calder.example] get whatever comes to [mailbox|j.voss@calder.example]
      S: When are you back with us?
      U: run it through [ends|31 July]
      S: Do you still want them in your own inbox?
      U: and return to 9000 unread? no {keep copy=no}
      S: Set.
      U: wonderful, thank you
    - |
      U: anything with [subject filter|invoice] in the title should go to accounts
      S: What's their address?
      U: [forward to|ap@nimbus.example]
      S: And it arrives where, originally?
      U: [mailbox|hello@nimbus.example], the shared one
      S: Until when?
      U: no particular end, doesn't matter {ends=dontcare}
    - |
      S: So mail for [mailbox|sales@ferro.example] goes on to [forward to|luca@ferro.example], from [starts|Monday].
      U: Not to Luca, he resigned. To [forward to|gia@ferro.example]. Otherwise yes {accept}
      S: Should I limit it to certain subjects, say [subject filter|quote request]?
      U: No need {decline}
      S: Okay.
      U: Do senders see that it was forwarded?
      S: They don't.
      U: Perfect. Leave the originals where they are too {keep copy=yes}
    - |
      U: redirect for [starts|dec 22] thru [ends|jan 3]
      S: I have two recipients on file, oncall@lab.example and pat@home.example.
      U: the on call one {forward to=oncall@lab.example}
      S: All mail?
      U: only ones saying [subject filter|freezer alert]
      S: That would have matched nothing last month.
      U: hm get rid of the filter then {subject filter=}
- domain: power cut report
  slots:
    reporter: [person, name of the person calling, your name]
    vulnerable person: [person, someone at the address who needs extra help, at-risk resident]
    locality: [city, town or village affected, where]
    street: [text, road name, street affected]
    went off: [time, when supply was lost, outage start]
    came back: [time, when supply returned, outage end]
    neighbours: [boolean, whether nearby homes are also out, wider outage]
  chats:
    - |
      U: whole of [street|Larch Avenue] is pitch black, every house, since about [went off|8.15] {neighbours=yes}
      S: Which town?
      U: [locality|Kendal]
      S: Does anyone there rely on electricity for their health?
      U: my dad, [vulnerable person|Walter Pryce], has a stairlift and he's upstairs
      S: We'll prioritise that. And you are?
      U: [reporter|Jan]
    - |
      U: Good morning. [reporter|Farida Rahimi] speaking. We lost power from [went off|2 am] to [came back|nearly six], and I'd like it recorded.
      S: Certainly. Were others affected?
      U: Next door's porch light was on throughout, so only us. {neighbours=no}
      S: Is this still [street|Mill Lane] in [locality|Thame]?
      U: It is. {accept}
      S: Compensation begins at twelve hours.
      U: How convenient.
    - |
      S: When did the lights go?
      U: during the football so [went off|half 3]
      S: And are they still off?
      U: no came on at 5, sorry [came back|5:20], but flickering
      S: Whereabouts are you?
      U: [street|Cork Road], [locality|Mallow], opposite the Lidl
      S: A crew is nearby.
      U: grand
    - |
      U: calling about my tenant [vulnerable person|Ivy Chen], she's 91 and has no electric
      S: We have faults in Dayton and in Xenia. Is she in either?
      U: the second {locality=Xenia}
      S: Is the rest of her street dark?
      U: couldn't tell you, I'm not there
      S: We can send a welfare van.
      U: oh she's just texted, she's staying at her son's. you can take her off the list {vulnerable person=}
- domain: e-reader assistant
  slots:
    book: [text, title of the book, which work]
    author: [person, who wrote it, writer]
    narrator: [person, who reads it aloud, voice]
    from chapter: [number, chapter to begin at, first chapter]
    to chapter: [number, chapter to stop after, last chapter]
    pace: [slow/normal/fast, reading speed, tempo]
  chats:
    - |
      U: read me [book|The Salt Orchard] by [author|Imogen Achebe], chapters [from chapter|4] to [to chapter|6]
      S: There are two recordings, by Hugh Dalby and by Rosa Quint.
      U: her, he mumbles {narrator=Rosa Quint}
      S: Usual speed? {pace=normal}
      U: book club's tonight so hurry it along {pace=fast}
      S: That will take 52 minutes.
      U: just about ok
    - |
      U: something with [narrator|Kwame Ellis] doing the voices
      S: He performs [book|A Map of Small Fires], by [author|Teo Varga]. Open it?
      U: is it scary
      S: It's a gentle family story.
      U: alright then {accept}
      S: From the top?
      U: yes chapter [from chapter|one], and stop after [to chapter|two] I'll be asleep
    - |
      U: I am learning English, please read not quickly {pace=slow}
      S: Of course. What shall we read?
      U: [book|Nine Letters Home]
      S: Several people wrote books of that name. Whose?
      U: [author|Margit Olsen] I think
      S: Any favourite reader?
      U: all are okay {narrator=dontcare}
    - |
      U: where did I get to
      S: You finished chapter 11 on Tuesday.
      U: don't remember a word. go back to [from chapter|9]
      S: How far shall I go?
      U: through [to chapter|fifteen]
      S: Starting.
      U: no stopping point actually, scrub that {to chapter=}
- domain: phone trade-in
  slots:
    old handset: [text, phone being handed in, current device]
    new handset: [text, phone being bought, upgrade model]
    quoted: [money, trade-in value offered, credit for the old phone]
    monthly max: [money, highest instalment they will accept, budget per month]
    condition: [mint/scratched/cracked/dead, state of the old phone, grade]
    storage: [128/256/512, gigabytes on the new phone, capacity]
    unlocked: [boolean, whether the old phone works on any network, sim free]
  chats:
    - |
      U: what'll you give me for an [old handset|iPhone 12] towards a [new handset|Pixel 9]? not a mark on it, lived in a case {condition=mint}
      S: I can offer [quoted|£165].
      U: is that cash or credit
      S: It comes off the new phone.
      U: go on then, deal {accept}
      S: How much room do you need?
      U: half a terabyte, I film everything {storage=512}
    - |
      U: the website promised me [quoted|$220] and I can't go above [monthly max|$30] a month
      S: What are you parting with?
      U: [old handset|galaxy s21]
      S: How's it looking?
      U: spiderweb across the screen, works tho {condition=cracked}
      S: Is it tied to a carrier?
      U: yeah stuck on verizon {unlocked=no}
    - |
      S: Which one has caught your eye?
      U: anything but another Huawei
      S: Popular now: the Moto Edge, the Fairphone 5 you can repair yourself, and the Nothing 2a.
      U: the fixable one {new handset=Fairphone 5}
      S: In 256? {storage=256}
      U: whichever is in stock {storage=dontcare}
      S: And what's it replacing?
      U: a [old handset|P30 Lite] that won't even turn on {condition=dead}
    - |
      U: want the [new handset|Z Flip], giving you my [old handset|OnePlus 8]. takes any sim, few scuffs {unlocked=yes} {condition=scratched}
      S: That's worth [quoted|€40] to us.
      U: forty?? insulting. no {decline}
      S: I understand.
      U: I'll give it to my niece instead, take it off the order {old handset=} {unlocked=} {condition=}
      S: What can you manage per month?
      U: 45 euro, maybe stretch to [monthly max|50 euro] tops
- domain: garden sprinkler controller
  slots:
    water zone: [text, part of the garden to water, valve to open]
    skip zone: [text, part of the garden left dry, valve kept shut]
    run mins: [number, minutes of watering, duration]
    gap days: [number, days between waterings, interval]
    at: [time, when watering starts, start]
    head: [drip/mist/spray, how the water is delivered, nozzle type]
    soil sensor: [boolean, whether to skip if the ground is already wet, moisture override]
  chats:
    - |
      U: give the [water zone|tomatoes] [run mins|15] minutes every [gap days|2] days but leave the [skip zone|lavender] be
      S: What time of day?
      U: before it gets hot, [at|5:45]
      S: If the earth's still damp, should I sit it out?
      U: makes sense yeah {soil sensor=yes}
      S: Saved.
      U: cheers
    - |
      U: just laid turf on the [water zone|front lawn]
      S: New turf does well with a [run mins|25] minute spray at [at|6 am]. Want that? {head=spray}\n\n**Why it matters**\n- Roots are shallow for the first fortnight\n- Morning watering cuts evaporation and fungus\n- Edges dry out first, so check the corners\n\nTry not to walk on it until it resists a gentle tug.
      U: ok but [run mins|twenty], I'm on a meter {accept}
      S: Shall the moisture probe be able to cancel it? {soil sensor=yes}
      U: that thing's broken, water regardless {soil sensor=no}
      S: Understood.
      U: how many litres is that roughly
    - |
      S: Which bed?
      U: [water zone|ferns], the really fine foggy setting {head=mist}
      S: How often?
      U: every third day, so [gap days|3]
      S: For how long?
      U: [run mins|8]
      S: And when?
      U: makes no odds {at=dontcare}
    - |
      U: painters are coming, keep the water off the [skip zone|patio border]
      S: Okay. Orchard and veg patch are left. Run either?
      U: the trees, slow drip, [at|9 tonight] {water zone=Orchard} {head=drip}
      S: The orchard last ran 6 days ago for 40 minutes.
      U: right
      S: Anything else?
      U: painters cancelled, no need to exclude anything {skip zone=}
- domain: game server rental
  slots:
    game: [text, title the server will run, which game]
    server name: [text, label shown in the server browser, world name]
    players: [number, how many can join at once, slots]
    ram: [number, gigabytes of memory, RAM size]
    datacentre: [city, where the server is hosted, region]
    user city: [city, where the customer lives, player's location]
    mods: [boolean, whether add-ons are supported, modded]
  chats:
    - |
      U: me and the lads want a [game|Valheim] box, [players|8] of us, totally vanilla. I'm in [user city|Leeds] {mods=no}
      S: [datacentre|London] is nearest, and [ram|6] GB would do. Go with those?
      U: sound {accept}
      S: What's it going to be called?
      U: [server name|Odins Beard]
      S: It'll be up in two minutes.
      U: class
    - |
      U: Host it in [datacentre|Singapore] please, although I myself live in [user city|Perth]
      S: Running what?
      U: [game|Minecraft] with about 200 mods {mods=yes}
      S: That's hungry. We sell 8, 12 or 16 GB.
      U: Middle option {ram=12}
      S: Headcount?
      U: It's for my class, so [players|twenty-six] including me
    - |
      U: how much for a [game|Rust] server, want to get one tonight
      S: From $18 a month.
      U: ok
      S: How beefy?
      U: [ram|16] gigs, [players|100] pop, call it [server name|NO ZERGS eu weekly]
      S: Frankfurt or Warsaw?
      U: ping's same to both, either {datacentre=dontcare}
    - |
      S: Where will you be connecting from?
      U: [user city|Recife]
      S: I'd suggest our [datacentre|Miami] site.
      U: nooo too much lag. you have [datacentre|São Paulo]? put there
      S: We do. Keep the name [server name|Terraria 01]?
      U: yes for now {accept}
      S: Good.
      U: erase the name, my friends want to vote {server name=}
