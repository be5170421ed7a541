- domain: new starter IT setup
  slots:
    joiner: [person, the new employee, who is starting]
    requester: [person, who is filing the request, your own name]
    mirror: [person, existing employee whose access is copied, same permissions as]
    job title: [text, role of the new employee, position]
    day one: [date, first working day, start date]
    monitors: [0/1/2/3, how many screens they get, display count]
    remote: [boolean, whether they work from home, off-site worker]
  chats:
    - |
      U: Hi, [requester|Paulina] in Marketing. We've got [joiner|Idris Bello] joining on [day one|the 18th] as a [job title|content designer] and I completely forgot to tell you lot
      S: No harm done. Whose rights should his look like?
      U: clone [mirror|Hattie Crane], same team
      S: Will he be in the building?
      U: no he's up in Orkney full time {remote=yes}
      S: We'll post one screen. {monitors=1}
      U: designers always want a pair {monitors=2}
    - |
      S: Who's the newcomer?
      U: [joiner|Soo-ah Lim]
      S: And what will she be doing?
      U: [job title|payroll analyst], replacing Greg
      S: Copy [mirror|Greg Tanner]'s groups, then?
      U: he had admin on everything, so no {decline}
      S: Someone else?
      U: [mirror|Nkechi], or failing that Tom
    - |
      U: how much notice do you need for an intern
      S: Five working days.
      U: ha. [joiner|Luis] arrives [day one|tomorrow]. laptop alone is fine, no screens {monitors=0}
      S: And who do I blame?
      U: that'd be me, [requester|Owen Pritchard]
      S: Desk or home?
      U: he'll sit next to me {remote=no}
    - |
      S: I have [joiner|Katarzyna Wolny], [job title|site engineer], arriving [day one|3 March]. All good?
      U: She's [job title|senior site engineer], and she'll notice. Rest is right {accept}
      S: Amended. How many displays?
      U: Whatever's in the cupboard {monitors=dontcare}
      S: Her account will be ready the day before.
      U: Thanks a lot
      S: You're welcome.
      U: Her visa's delayed, just heard. Pull the start date until we know more {day one=}
- domain: router wifi settings
  slots:
    old ssid: [text, what the network is called now, existing wifi name]
    new ssid: [text, what the network should be called, replacement wifi name]
    band: [2.4ghz/5ghz/both, radio frequency used, wifi band]
    channel: [number, radio channel to use, channel no]
    max clients: [number, most gadgets allowed at once, device limit]
    hidden: [boolean, whether the name is kept from being broadcast, invisible network]
  chats:
    - |
      U: my ex named it [old ssid|Daves Palace] and I'd like it to be [new ssid|Under New Management]
      S: Should passers-by be able to see it?
      U: oh I want him to see it {hidden=no}
      S: Run it on both frequencies? {band=both}
      U: is that what it does now?
      S: Yes.
      U: then keep that {accept}
    - |
      U: smart plugs won't join, box says they need the 2.4 {band=2.4ghz}
      S: Which network are we changing? I see TP-Link_88F0 and Garage.
      U: the one with the gibberish name {old ssid=TP-Link_88F0}
      S: [channel|11] is the least crowded. Move there?
      U: neighbour's on that, use [channel|6]
      S: Done. It'll restart.
      U: ok waiting
    - |
      U: cafe wifi keeps choking. no more than [max clients|25] people on it and stick it on channel [channel|44]
      S: Renaming too?
      U: yeah to [new ssid|Buy A Coffee]
      S: From what?
      U: [old ssid|BeanThere Guest]
      S: There are 31 connected right now.
      U: hm don't want to kick anyone. lift the limit again {max clients=}
    - |
      S: What would you like to see in the list on your phone?
      U: nothing at all, I don't want it showing up {hidden=yes}
      S: It still needs a name.
      U: Bunker. no, [new ssid|Bunker7]
      S: Any channel preference?
      U: wouldn't know one from another {channel=dontcare}
      S: And how many gadgets at most?
      U: we own nine so say [max clients|twelve]
- domain: in-app purchase refund
  slots:
    app: [text, game or app the purchase was made in, title]
    studio: [company, who makes the app, developer]
    charged: [money, amount actually taken, sum debited]
    advertised: [money, price that was shown, listed price]
    order: [code, receipt number, transaction id]
    refund as: [store credit/original payment, how the money comes back, refund method]
    by child: [boolean, whether a minor made the purchase, kid bought it]
  chats:
    - |
      U: My six year old has spent [charged|£79.99] on gems in [app|Dragon Daycare] while I was in the shower {by child=yes}
      S: Oh dear. Is there a number on the email we sent?
      U: [order|GPA.3312-8841]
      S: I can add it to your wallet straight away. {refund as=store credit}
      U: So he can spend it again? Back where it came from please {refund as=original payment}
      S: That takes three days.
      U: Fine
    - |
      U: banner said [advertised|$4.99], yall took [charged|$14.99]
      S: In which app?
      U: the racing one from [studio|Redline Labs]
      S: They publish Drift Kings and Turbo Tots.
      U: first {app=Drift Kings}
      S: Could a youngster have tapped a bigger pack?
      U: im 34 and live alone {by child=no}
    - |
      S: How much left your account?
      U: [charged|899 rupees]
      S: And you'd been led to believe?
      U: [advertised|Rs 89] only. Kindly check [order|MT7Q2L9X]
      S: That's [app|FitPulse] by [studio|Arka Digital], yes?
      U: Yes the same {accept}
      S: How would you like it returned?
      U: Any mode is fine {refund as=dontcare}
    - |
      U: can you refund season passes
      S: Within 48 hours, if unused.
      U: ok [app|Starfall Arena] by [studio|Nine Owls], receipt 55012, oops [order|55021]. wallet credit's fine {refund as=store credit}
      S: That receipt is for a different game.
      U: ignore that number then, ill dig out the right one {order=}
      S: No rush.
      U: brb
- domain: smart washing machine
  slots:
    load: [text, what is being washed, laundry type]
    degrees: [number, water temperature, how hot]
    rpm: [number, spin speed, drum revolutions]
    rinses: [1/2/3, number of rinses, rinse count]
    earliest: [time, not to start before, start no sooner than]
    finish: [time, must be done by, end time]
    dry: [boolean, whether it tumble dries after, wash and dry]
  chats:
    - |
      U: [load|towels] at [degrees|60] and [rpm|1400], done by the time I'm up at [finish|7]
      S: Tumble afterwards?
      U: yes nice and fluffy {dry=yes}
      S: May I begin right away?
      U: downstairs complain, hold off till [earliest|4:30]
      S: Okay.
      U: thanks machine
    - |
      U: I've put in a [load|wool jumper] and I'm terrified
      S: [degrees|20] degrees with a gentle [rpm|600] spin is safe. Use those?
      U: Will it shrink
      S: Not at that heat.
      U: OK do it. And do NOT dry it {accept} {dry=no}
      S: Washing.
      U: fingers crossed
    - |
      S: What's in the drum?
      U: [load|baby clothes]. she has eczema so rinse three times {rinses=3}
      S: How warm?
      U: [degrees|forty]
      S: And the spin?
      U: whatever it normally does, not fussed {rpm=dontcare}
      S: When do you need them?
      U: [finish|teatime]
    - |
      U: run between [earliest|10am] and [finish|2pm] when the panels are going
      S: Is it bedding, gym kit or jeans this time?
      U: the smelly one {load=gym kit}
      S: Spin at 800 or 1200?
      U: faster. single rinse {rpm=1200} {rinses=1}
      S: Set.
      U: I'm out all day anyway so forget the finish time {finish=}
- domain: software licence transfer
  slots:
    product: [text, program being licensed, software title]
    vendor: [company, who publishes the program, software maker]
    key: [code, licence key, activation code]
    machine id: [code, hardware identifier of the new computer, host id]
    giver: [person, who holds the licence now, previous user]
    receiver: [person, who gets the licence, next user]
    wipe old: [boolean, whether the old install is deactivated now, revoke immediately]
  chats:
    - |
      U: [giver|Marguerite] is retiring and [receiver|Tunde] inherits her copy of [product|AutoCAD]
      S: What's the string on the certificate?
      U: [key|566-8812-0934]
      S: Can I cut her off today?
      U: let her have her last week in peace {wipe old=no}
      S: Will do.
      U: There's cake on Friday if you want some
    - |
      U: new pc, its fingerprint is [machine id|A4F1-77C0], and my serial is [key|RX9-KD22-PLM]
      S: That's [product|SoundForge Lite] from [vendor|Magix]?
      U: thats the one {accept}
      S: The previous computer is still active.
      U: it's in a skip. kill it {wipe old=yes}
      S: You have two moves left this year.
      U: k
    - |
      S: Who's it going to?
      U: It's coming from [giver|Anil Deshpande], I can tell you that much
      S: And the lucky recipient?
      U: Either Sam or Jo. Put [receiver|Jo Fairley]
      S: Anil has Photoshop, MATLAB and Sketch.
      U: The maths one, by [vendor|MathWorks] {product=MATLAB}
      S: Jo already owns that.
      U: Oh! Take Jo off, I'll ask around {receiver=}
    - |
      U: where do i find this host thing youre asking for
      S: Help, then About, bottom line.
      U: ah, [machine id|00-1B-44-3A]
      S: And which company's program is it?
      U: [vendor|JetBrains]. I'm [receiver|Emre], taking it over from [giver|Lotte]
      S: Sign her out now or at month end?
      U: no difference to us {wipe old=dontcare}
- domain: bulky waste and bin service
  slots:
    bin: [general/recycling/garden/food, which bin it is about, waste stream]
    size now: [number, litres of the bin they have, present capacity]
    size wanted: [number, litres of the bin they want, replacement capacity]
    damage: [text, what is wrong with the bin, reason for swap]
    missed on: [date, day a collection was skipped, missed pickup]
    deliver on: [date, day the new bin arrives, drop-off]
    assisted: [boolean, whether the crew wheels it out, help needed]
  chats:
    - |
      U: Your lot didn't take my grass cuttings on [missed on|Thursday] and now the bin's got a [damage|split lid] too {bin=garden}
      S: Sorry. I can get a new one to you on [deliver on|the 15th].
      U: That'll have to do {accept}
      S: Can you get it to the kerb yourself?
      U: Not since my hip {assisted=yes}
      S: I've told the crew.
      U: Much obliged
    - |
      U: swap my [size now|140] for a [size wanted|240]
      S: Which one?
      U: cardboard and cans {bin=recycling}
      S: Anything wrong with it?
      U: just [damage|too small], we order a lot online
      S: When can we drop it round?
      U: any day, leave it by the gate {deliver on=dontcare}
    - |
      S: How big is the one you've got?
      U: says [size now|360] on the side. kids have left so its mostly air
      S: We do 120 and 180.
      U: littlest {size wanted=120}
      S: Tuesday [deliver on|9 April] for the exchange?
      U: we're away. [deliver on|16 April]
      S: Okay. Need a hand on bin days?
      U: I'm sixty not ninety {assisted=no}
    - |
      U: is there a charge for replacing the scraps caddy? mine's been [damage|chewed by foxes] {bin=food}
      S: No, it's free.
      U: brill
      S: Was a pickup skipped as well?
      U: yeah the 2nd, no, [missed on|the 3rd]
      S: The truck camera shows it emptied at 7:02.
      U: oh. withdraw that bit {missed on=}
- domain: fitness watch workout
  slots:
    activity: [text, kind of exercise, sport]
    hr_low: [number, lowest heart rate of the zone, minimum bpm]
    hr_high: [number, highest heart rate of the zone, maximum bpm]
    work_s: [number, seconds of effort per interval, on time]
    rest_s: [number, seconds of recovery per interval, off time]
    cues: [voice/vibration/none, how the watch alerts, feedback style]
    gps: [boolean, whether the track is recorded, satellite on]
  chats:
    - |
      U: start [activity|rowing], [work_s|40] on [rest_s|20] off
      S: Want me to watch your pulse?
      U: yeah nag me if it goes over [hr_high|170]
      S: Out loud?
      U: just buzz, gym's full {cues=vibration}
      S: Satellites?
      U: im indoors mate {gps=no}
    - |
      U: easy [activity|trail run] today and map it {gps=yes}
      S: For an easy day, stay between [hr_low|125] and [hr_high|145]. Shall I use that range?\n\nYou should be able to **hold a conversation** throughout. On climbs:\n- shorten your stride\n- walk if you need to\n- let your pulse settle on the way down\n\nYour sleep score was 71, so don't push.
      U: floor's too high for the downhills, make it [hr_low|110]. top's ok {accept}
      S: Updated.
      U: and talk to me, I've got earbuds in {cues=voice}
      S: Ready when you are.
      U: let's gooo
    - |
      S: How long is each push?
      U: [work_s|ninety] seconds
      S: And the breather?
      U: 30. who am I kidding, [rest_s|60]
      S: Log it as skipping or boxing?
      U: the punchy one {activity=boxing}
      S: How should I signal changes?
      U: any way you like {cues=dontcare}
    - |
      U: what was my max yesterday
      S: 182, during the last hill.
      U: yikes
      S: Another [activity|bike ride] today?
      U: no, [activity|swimming]. keep me from [hr_low|100] to [hr_high|140] and no alerts at all {cues=none}
      S: Pulse readings are unreliable in water.
      U: fine ditch both limits {hr_low=} {hr_high=}
- domain: website hosting outage ticket
  slots:
    url: [text, site that is affected, web address]
    http code: [number, status number shown in the browser, error status]
    visitors: [number, how many users are affected, people hit]
    last ok: [time, when it was last seen working, last known good]
    first seen: [time, when the failure was noticed, detected at]
    last change: [text, what was altered just before, recent change]
    rollback: [boolean, whether to restore the previous state, revert]
  chats:
    - |
      U: [url|shop.maren.example] is throwing [http code|502] and I've got about [visitors|300] people trying to buy tickets HELP
      S: On it. When did it last behave?
      U: an order came thru at [last ok|9:58]
      S: Did anyone touch anything?
      U: ...I may have [last change|updated a plugin]
      S: I can put it back as it was. {rollback=yes}
      U: YES {accept}
    - |
      U: Our monitor went red at [first seen|03:14 UTC]; the [last ok|03:09] check had passed.
      S: Which property? You have blog.kito.example and api.kito.example.
      U: The API. {url=api.kito.example}
      S: What's it returning?
      U: Mostly [http code|503].
      S: Shall we revert last night's deploy? {rollback=yes}
      U: No, it carried a migration. We'll fix forward. {rollback=no}
    - |
      S: When did you first realise?
      U: a customer rang about [first seen|ten to two]
      S: How many use it?
      U: tiny club, [visitors|forty] members
      S: Our log shows a [last change|PHP upgrade] at noon. Record that as the trigger?
      U: if you say so dear {accept}
      S: It should be back shortly.
      U: what does PHP stand for anyway
    - |
      U: getting a 404, i mean [http code|403], on [url|nadia-art.example]
      S: Anything different lately?
      U: [last change|new SSL certificate]
      S: That was for another site of yours.
      U: oh true, remove that from the ticket {last change=}
      S: Restore yesterday's copy or repair in place?
      U: whichever, i just want it up {rollback=dontcare}
- domain: parental screen time
  slots:
    kid: [person, child the rule is for, whose device]
    parent: [person, adult setting the rule, guardian]
    blocked app: [text, app that is forbidden, block]
    allowed app: [text, app that is always permitted, exempt]
    lock at: [time, when the device locks for the night, downtime start]
    unlock at: [time, when the device opens again, downtime end]
    daily hours: [1/2/3/4, hours of use allowed per day, allowance]
  chats:
    - |
      U: No more [blocked app|TikTok] for [kid|Zara]. She can keep [allowed app|Duolingo] whatever the hour
      S: When's lights out?
      U: [lock at|8:30], and she'll tell you it's nine, don't listen
      S: And in the morning?
      U: [unlock at|after breakfast]
      S: Which grown-up is this?
      U: Her mother, [parent|Samira]
    - |
      U: its [parent|Declan], shut [kid|Oisín]'s tablet from [lock at|7pm] to [unlock at|7am]
      S: Two hours a day is typical for his age. Apply? {daily hours=2}
      U: an hour's plenty {daily hours=1}
      S: He mostly uses Roblox and Khan Kids.
      U: ban the first, always allow the second {blocked app=Roblox} {allowed app=Khan Kids}
      S: Saved.
      U: he's going to be raging
    - |
      U: can they tell that I'm monitoring?
      S: Yes, there's an icon in the status bar.
      U: fair enough
      S: Set a bedtime of [lock at|22:00] for [kid|Mateo]?
      U: Mateo's fine, it's [kid|Lucía] I'm worried about. time's good {accept}
      S: And a total per day?
      U: three hrs, she does homework on it {daily hours=3}
    - |
      S: Anything that should work even during downtime?
      U: [allowed app|Maps], in case he gets lost
      S: Anything off limits?
      U: [blocked app|Discord]
      S: When does the phone wake up?
      U: he sleeps till noon so it hardly matters {unlock at=dontcare}
      S: Done.
      U: apparently his coach posts there. unblock it {blocked app=}
- domain: satellite TV package
  slots:
    add channel: [text, channel or pack to subscribe to, what to add]
    drop channel: [text, channel or pack to cancel, what to remove]
    viewing card: [code, number on the smart card, card id]
    box serial: [code, number on the receiver, decoder id]
    rooms: [1/2/3/4, how many televisions get the service, multiroom count]
    uhd: [boolean, whether 4K is included, ultra high definition]
    from: [date, when the change starts, effective date]
  chats:
    - |
      U: season's over so get rid of [drop channel|Sports Max] and give the wife her [add channel|Crime Vault]
      S: Could you read me the plastic in the slot?
      U: [viewing card|402 118 937]
      S: Straight away, or at the next bill on 1 June?
      U: at the bill {from=1 June}
      S: You'll save £9.
      U: every little helps
    - |
      U: new telly! want the super sharp picture {uhd=yes}
      S: Let me check your receiver. What's the sticker underneath say?
      U: [box serial|32B0-5519], and the card's [viewing card|771 240 006] if you need it
      S: It's compatible. Just the one set?
      U: lounge and bedroom {rooms=2}
      S: May I tempt you with [add channel|Nature One], free for a month?
      U: I always forget to cancel those. no {decline}
    - |
      U: do you have any channels in Tamil
      S: Yes, the Chennai Pack and the smaller Tamil News Mini.
      U: the bigger please, from [from|Friday], my parents are visiting {add channel=Chennai Pack}
      S: You could offset it by losing [drop channel|Kids Zone], unwatched since May.
      U: good idea {accept}
      S: Want 4K?
      U: normal is enough {uhd=no}
    - |
      S: What would you like to lose?
      U: not the history one whatever you do. [drop channel|Golf Plus]
      S: From when?
      U: don't mind {from=dontcare}
      S: It's bundled, so your price would go up by $2.
      U: that's absurd. never mind cancelling it {drop channel=}
      S: Sorry. Still three TVs? {rooms=3}
      U: only one since the divorce {rooms=1}
- domain: photo library assistant
  slots:
    who: [person, person who appears in the pictures, face to look for]
    shot by: [person, person who took the pictures, photographer]
    place: [city, where they were taken, location]
    after: [date, earliest date taken, range start]
    before: [date, latest date taken, range end]
    album: [text, name of the album to make, collection title]
    videos: [boolean, whether clips are included, also video]
  chats:
    - |
      U: find the ones [shot by|Ben] took of [who|Grandma Rose] in [place|Lisbon]
      S: 84 results. Put them somewhere?
      U: yeah call it [album|Rose at 80]
      S: Six are clips. Keep those?
      U: it's for a printed book so stills only {videos=no}
      S: Created.
      U: aw look at her
    - |
      U: everything between [after|March 2019] and [before|June 2021] with [who|Amara] in it
      S: From anyone's camera?
      U: anyone's {shot by=dontcare}
      S: How does [album|Amara's Early Years] sound as a title?
      U: bit formal. [album|Tiny Amara]
      S: Done.
      U: throw in the videos too {videos=yes}
    - |
      U: that trip where it was all canals
      S: You have canal photos from Ghent, Venice and Birmingham.
      U: the belgian one {place=Ghent}
      S: You went twice. How recent?
      U: nothing past [before|2022]
      S: Who was behind the lens?
      U: [shot by|Joost] mostly, I'm in them for once
    - |
      S: Whose face am I looking for?
      U: anyone but my ex
      S: I'll need a name.
      U: [who|Kenji], since [after|last Easter], in [place|Osaka] or maybe Kobe
      S: Nothing found.
      U: try without the city {place=}
      S: 19 found.
      U: there we go
- domain: prepaid energy top-up help
  slots:
    paid: [money, amount handed over for the top-up, what was bought]
    credited: [money, amount that appeared on the meter, what arrived]
    outlet: [company, shop where it was bought, retailer]
    town: [city, town the shop is in, location]
    token: [code, long code on the receipt, vend number]
    fuel: [gas/electricity, which meter, supply type]
    emergency: [boolean, whether emergency credit is turned on, wants a temporary advance]
  chats:
    - |
      U: put [paid|£30] on the leccy at [outlet|Spar] and only [credited|£12] showed up, where's the rest {fuel=electricity}
      S: Which branch?
      U: [town|Bootle], by the bridge
      S: £18 went to an old debt. Shall I release some emergency credit? {emergency=yes}
      U: do i pay it back
      S: Yes, from your next top-up.
      U: go on, got no choice {accept}
    - |
      S: What's printed under the barcode?
      U: [token|5512 0098 7734 1160]
      S: And how much did you give the cashier?
      U: [paid|R200]
      S: What did the meter add?
      U: [credited|R20]! somebody lost a zero
      S: Was this at [outlet|Shoprite] in [town|Polokwane]?
      U: town yes, but it was [outlet|Boxer] {accept}
    - |
      U: cooker and boiler both dead, lights fine, so it's the gas one {fuel=gas}
      S: Did you top up recently?
      U: this morning in [town|Newry], the [outlet|Centra]. twenty, no [paid|twenty five pounds]
      S: Need something to tide you over?
      U: no I'm at my sisters tonight {emergency=no}
      S: The payment should land within the hour.
      U: ok ta
    - |
      U: meter say rejected when I type [token|88104472]
      S: We see two purchases today, £10 and £40. Which is it?
      U: the big {paid=£40}
      S: That code is from last month.
      U: oh wrong paper, sorry. forget this code {token=}
      S: No problem.
      U: I look in my coat, one moment
- domain: esports tournament signup
  slots:
    team: [text, name of the entering squad, team name]
    rival: [text, squad they want to face or be seeded against, opponent]
    captain: [person, who leads the squad, skipper]
    sub: [person, reserve player, stand-in]
    our tier: [bronze/silver/gold/diamond, the entrant's own rank, own division]
    their tier: [bronze/silver/gold/diamond, rank of the opponents sought, opponent division]
    streamed: [boolean, whether the match may be broadcast, ok to stream]
  chats:
    - |
      U: we're [team|Lag Wizards], hardstuck silver, looking to scrim some golds {our tier=silver} {their tier=gold}
      S: [rival|Night Shift] are free. Want them?
      U: are they toxic
      S: No reports this season.
      U: bet, lock it {accept}
      S: Who calls the shots?
      U: [captain|Yusuf], and [sub|Elin] is on the bench
    - |
      U: we want a rematch with [rival|Byte Me]
      S: And you lot are?
      U: [team|Otter Chaos]
      S: They're diamond now, you know.
      U: so are we {our tier=diamond}
      S: Can we put it on the channel?
      U: please do, want witnesses {streamed=yes}
    - |
      S: If someone drops out, who steps in?
      U: my cousin [sub|Ravi Nair]
      S: And you're leading, [captain|Meera Nair]?
      U: yep {accept}
      S: What level of opposition?
      U: we'll play anybody {their tier=dontcare}
      S: Good spirit.
      U: ravi just said he has exams, take him off {sub=}
    - |
      U: Hello, I'm a teacher entering our school side, [team|St Brendan's Owls]. They're minors so no broadcasting, and only bronze opponents please {streamed=no} {their tier=bronze}
      S: Available: Potato Aim, Dad Squad, Year Nine Heroes.
      U: The last sound about the right age {rival=Year Nine Heroes}
      S: Who's in charge on the day?
      U: Conor. Sorry, they've voted, it's [captain|Blessing]
      S: Check-in opens 30 minutes before.
      U: Noted with thanks
- domain: smart blinds
  slots:
    window: [text, which blind, window location]
    raise: [time, when the blind opens, up time]
    lower: [time, when the blind closes, down time]
    open pct: [number, how far open in percent, position]
    tilt: [number, angle of the slats in degrees, slat angle]
    motor: [silent/normal, how quietly it moves, motor mode]
    holiday: [boolean, whether timings vary to look lived in, away randomiser]
  chats:
    - |
      U: [window|bedroom] up at [raise|6:50] down at [lower|sunset]
      S: All the way?
      U: like [open pct|60] percent, the bus goes past
      S: The motor can creep so it doesn't wake anyone. {motor=silent}
      U: ooh yes {accept}
      S: Saved.
      U: nice one
    - |
      U: glare on my screen again, angle the [window|office] slats to [tilt|45]
      S: Done. Shut them fully at some point?
      U: when I clock off, [lower|half five]
      S: And reopen at [raise|8]?
      U: no don't schedule that {decline}
      S: Okay.
      U: still glaring. [tilt|seventy] degrees
    - |
      U: we're in Crete for two weeks, make it look like somebody's home {holiday=yes}
      S: Which ones: the bay window, the landing or the skylight?
      U: the bay, that's what you see from the road {window=bay window}
      S: Roughly when should daylight come in?
      U: they should drop around [lower|9pm], that's the main thing
      S: And mornings?
      U: any old time {raise=dontcare}
    - |
      U: why did the kitchen one move at 7.12 today
      S: Away mode shifts the times at random.
      U: we're back, stop that. regular speed too, the slow one takes forever {holiday=no} {motor=normal}
      S: Shall I set [open pct|100] percent with slats at [tilt|0]?
      U: [open pct|75], flat slats is right {accept}
      S: Moving.
      U: eh, clear the slat setting, I'll twiddle them myself {tilt=}
