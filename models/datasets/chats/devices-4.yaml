- domain: stolen phone sim block
  slots:
    lost_line: [phone, number of the missing phone, line to bar]
    reach_on: [phone, number we can call them on meanwhile, alternative contact]
    imei: [code, identity number of the handset, imei]
    crime_ref: [code, reference from the police, report number]
    last_had: [time, when they last had the phone, last in hand]
    spot: [text, place where it went missing, scene]
    new_sim: [post/store/esim, how the replacement SIM is supplied, delivery]
  chats:
    - |
      U: someone's nicked my phone at the [spot|Christmas market], its [lost_line|07700 900881], I'm ringing off my mate's
      S: I've barred it. How do we get hold of you today?
      U: this one, [reach_on|07700 900233]
      S: When did you last have it in your hand?
      U: took a pic at about [last_had|4]
      S: Shall we mail you a new card? {new_sim=post}
      U: can't wait that long, I'll walk into one of your shops {new_sim=store}
    - |
      S: Did the officers give you anything to quote?
      U: Yes, [crime_ref|CR/20417/26]. And from the box I have [imei|356938035643809].
      S: Thank you. Where did it happen?
      U: I thought the café, but it must have been the [spot|changing room].
      S: Two calls were made at 19:40.
      U: Not by me. I locked it away at [last_had|18:15].
      S: You won't be charged for them.
      U: That's a relief.
    - |
      U: can you track a lost phone
      S: We can't, but we can block it. Is it [lost_line|202-555-0117]?
      U: thats my landline, call me there. the cell is [lost_line|202-555-0164] {reach_on=202-555-0117}
      S: How do you want the replacement?
      U: the download kind, i have a spare handset {new_sim=esim}
      S: Do you have the 15 digits from the packaging?
      U: threw it out years ago
    - |
      U: pls block [lost_line|0803 555 0190], left it in a [spot|barber shop]
      S: Any police number?
      U: [crime_ref|A1172]
      S: Collect the new SIM or have it sent?
      U: anyhow is okay {new_sim=dontcare}
      S: Blocking now.
      U: WAIT the barber has it!! stop, cancel everything {lost_line=} {spot=} {crime_ref=} {new_sim=}
- domain: coffee machine voice control
  slots:
    drink: [text, beverage to make, recipe]
    for whom: [person, whose cup it is, profile]
    shots: [1/2/3, espresso shots in each cup, strength]
    cups: [1/2/3/4, how many drinks, servings]
    milk: [text, kind of milk, dairy choice]
    ml: [number, size of the drink in millilitres, volume]
    decaf: [boolean, whether it is caffeine free, decaffeinated]
  chats:
    - |
      U: two [drink|flat whites], triple shot, it's been that kind of night {cups=2} {shots=3}
      S: The carafe has [milk|semi-skimmed] in it. Use that?
      U: yep {accept}
      S: How big?
      U: [ml|180]
      S: Grinding.
      U: you're the only one who understands me
    - |
      U: make [for whom|Ingrid] a [drink|cappuccino] that won't keep her up {decaf=yes}
      S: What shall I froth?
      U: she can't have dairy
      S: There's soy or almond.
      U: the nutty one {milk=almond}
      S: One for you too?
      U: no only the one {cups=1}
    - |
      U: what should I have
      S: How about a [drink|cortado] with a double shot? {shots=2}\n\nIt's equal parts espresso and warm milk, so it is:\n- **smoother** than a macchiato\n- smaller than a latte\n- ready in under a minute\n\nYour current beans are a medium roast from Peru, which suits it well. The drip tray is nearly full, by the way.
      U: is it sweet
      S: Only slightly, from the milk.
      U: ok I'll try it but with a single {accept} {shots=1}
      S: Decaf?
      U: wash your mouth out {decaf=no}
    - |
      S: Good morning. Who's this for?
      U: me, [for whom|Paolo]. [drink|americano], 200, no [ml|250] mil
      S: A splash of anything?
      U: [milk|oat]
      S: The oat container is empty.
      U: leave the milk out then {milk=}
      S: Regular beans or decaf?
      U: whichever hopper's fuller {decaf=dontcare}
- domain: accounting software data migration
  slots:
    from_pkg: [company, software they are leaving, legacy system]
    to_pkg: [company, software they are adopting, new system]
    firm: [company, the customer's own business, client name]
    history_from: [date, oldest transactions to bring, data start]
    cutover: [date, day they begin using the new software, go-live]
    customers: [number, customer records to move, count of debtors]
    suppliers: [number, supplier records to move, count of creditors]
    attachments: [boolean, whether scanned receipts come too, include files]
  chats:
    - |
      U: We're [firm|Abbot & Finch Joinery], been on [from_pkg|Sage] since the ark and the accountant's bullying us onto [to_pkg|Xero]
      S: How far back do you want the books to go?
      U: [history_from|April 2020] should keep the taxman happy
      S: And when do you want to make the jump?
      U: [cutover|1st of next month]
      S: How many do you sell to, and how many do you buy from?
      U: buy from [suppliers|35] or so, sell to [customers|410]
    - |
      U: can u import into [to_pkg|Zoho] out of [from_pkg|Tally]
      S: Yes. What's the business called?
      U: [firm|Shree Textiles]
      S: Your file shows [customers|1,280] buyers and [suppliers|96] vendors. Move them all?
      U: vendors ok. buyers only [customers|700], rest are dead accounts {accept}
      S: Scanned bills as well?
      U: not required {attachments=no}
    - |
      S: What are you using today?
      U: We looked at FreshBooks once but it's [from_pkg|QuickBooks]
      S: We could switch you on 30 June or 30 September.
      U: The later, summer's mad {cutover=30 September}
      S: How much history?
      U: I don't mind, whatever's standard. But every receipt photo has to come {history_from=dontcare} {attachments=yes}
      S: No problem.
      U: Will we lose a day's trading?
    - |
      U: [firm|Nordlys AS] here. Go live [cutover|2.1.], data since [history_from|1.1.2024]
      S: Moving to [to_pkg|Visma], as in your email?
      U: The board has not approved that yet, so no {decline}
      S: Understood.
      U: And so the go-live must also be taken out for now {cutover=}
      S: I'll keep the ticket open.
      U: Takk
- domain: video doorbell settings
  slots:
    watch area: [text, area where motion is detected, active zone]
    mask area: [text, area blacked out of the picture, privacy zone]
    quiet from: [time, when the chime is muted, do not disturb start]
    quiet to: [time, when the chime rings again, do not disturb end]
    sensitivity: [low/medium/high, how easily it triggers, motion level]
    keep days: [number, days that clips are stored, retention]
    audio: [boolean, whether sound is recorded, microphone]
  chats:
    - |
      U: it goes off for every moth. turn it right down and only look at the [watch area|front steps] {sensitivity=low}
      S: Done. Anything it shouldn't see at all?
      U: [mask area|next door's window], she's been round about it
      S: Should it pick up voices?
      U: better not, same reason {audio=no}
      S: Updated.
      U: peace at last
    - |
      U: I work nights, no ding dong between [quiet from|9am] and [quiet to|4pm]
      S: Okay. Clips are deleted after a week. Extend to [keep days|30] days?
      U: does that cost more
      S: No, it's in your plan.
      U: yeah alright {accept}
      S: Anything else?
      U: let it ring again from [quiet to|3] actually, school run
    - |
      U: parcels keep vanishing, I want it to catch absolutely everything, with sound {sensitivity=high} {audio=yes}
      S: I can watch the pavement, the driveway or the porch.
      U: porch, and blank out the first one, I don't need strangers {watch area=porch} {mask area=pavement}
      S: How long should I hang on to footage?
      U: [keep days|sixty] days
      S: There were 3 events yesterday.
      U: I saw those, thanks
    - |
      S: When should it go silent?
      U: baby goes down at [quiet from|19:00]
      S: Until?
      U: 6, make it [quiet to|6.30]
      S: And how twitchy should the sensor be?
      U: no opinion {sensitivity=dontcare}
      S: Saved.
      U: forgot we've a grocery delivery tonight. undo the quiet hours {quiet from=} {quiet to=}
- domain: heating oil delivery
  slots:
    litres: [number, how much oil to deliver, order volume]
    tank size: [number, how much the tank holds, capacity in litres]
    village: [city, where the property is, delivery town]
    no sooner: [date, first day delivery is possible, earliest]
    no later: [date, last day delivery is acceptable, deadline]
    access note: [text, instruction for the driver, where the tank is]
    small lorry: [boolean, whether a narrow tanker is needed, restricted access]
  chats:
    - |
      U: We're on fumes out here in [village|Hawes]. [litres|900] litres by [no later|Friday] or we freeze
      S: How much does it take when full?
      U: [tank size|1200]
      S: Can a full-size tanker get to you?
      U: Last one took the gatepost with it, so send the baby one {small lorry=yes}
      S: Anything for the driver?
      U: [access note|behind the hen house]
    - |
      U: price per litre today?
      S: 68p, or 65p from a thousand.
      U: [litres|a thousand] then, it's a [tank size|2500] tank
      S: When would suit?
      U: we're away until [no sooner|the 9th] so from then, and [no later|the 16th] at the outside
      S: Same note as before, [access note|side gate unlocked]?
      U: still true {accept}
    - |
      S: Where are we delivering?
      U: [village|Ballyvaughan]. big wide yard, any truck will fit {small lorry=no}
      S: Your usual [litres|500]?
      U: money's tight, [litres|300]
      S: Is there a day you must have it by?
      U: no panic at all {no later=dontcare}
      S: That's €321.
      U: ah sure what can you do
    - |
      U: not before [no sooner|Tuesday] please, the new tank's only going in Monday
      S: Is it the 1,000, the 1,400 or the 1,800 model?
      U: the largest {tank size=1,800}
      S: Any directions?
      U: [access note|beware of the geese]
      S: Noted!
      U: husband says they've been rehomed. delete that {access note=}
- domain: shared drive permissions
  slots:
    resource: [text, folder or drive in question, share name]
    grantee: [person, who is to receive access, user to add]
    data owner: [person, who owns the folder and approves, folder owner]
    has: [none/read/edit/admin, access they have today, current permission]
    needs: [none/read/edit/admin, access they should get, requested permission]
    expires: [date, when the access lapses, valid until]
    justification: [text, why it is needed, business reason]
  chats:
    - |
      U: [grantee|Wanjiru] can look at [resource|Budget FY27] but can't change anything, and she needs to {has=read} {needs=edit}
      S: What for?
      U: [justification|quarter-end close]
      S: That belongs to [data owner|Henrik Dahl], I believe. Send it to him?
      U: yes he's expecting it {accept}
      S: Forever?
      U: just till [expires|Jan 31]
    - |
      U: I get access denied on everything in [resource|Legal Contracts]. I'm [grantee|Tomasz Bielak] {has=none}
      S: Do you need to alter files?
      U: No, looking is enough {needs=read}
      S: Who can vouch, as its owner?
      U: [data owner|Fatou Sarr]
      S: She usually replies within a day.
      U: OK I wait
    - |
      S: Whose access are we changing?
      U: [grantee|Brett]. he has full control and he shouldn't have anything {has=admin} {needs=none}
      S: He's on HR Confidential and Team Photos.
      U: the sensitive one, obviously {resource=HR Confidential}
      S: Reason for the log?
      U: [justification|moved departments]
      S: He last opened it in March.
      U: good
    - |
      U: Mr [data owner|Ito] said to give our auditor [grantee|Claire Dunmore] a way in
      S: I suggest view-only until [expires|15 May]. {needs=read}
      U: can she download with that?
      S: Yes, she can.
      U: perfect, go ahead {accept}
      S: Done.
      U: audit's open-ended apparently, take the expiry off {expires=}
- domain: city builder voice commands
  slots:
    build: [text, structure to put up, what to construct]
    demolish: [text, structure to knock down, what to bulldoze]
    district: [text, neighbourhood where it happens, map area]
    count: [number, how many to build, copies]
    storeys: [number, floors per building, height]
    spend cap: [money, most to spend, budget limit]
    speed: [paused/normal/fast, how quickly game time runs, sim speed]
  chats:
    - |
      U: flatten the [demolish|coal plant] and put up [count|five] [build|wind turbines]
      S: Where, Mayor?
      U: out on [district|Gull Point]
      S: How deep may I dig into the treasury?
      U: keep it under [spend cap|$40,000]
      S: Construction takes six months.
      U: then fast forward {speed=fast}
    - |
      U: why is everyone unhappy
      S: They need somewhere to study, so I recommend a [build|library] in [district|Old Town]. Shall I place it?\n\n**Other complaints**\n1. Noise near the docks\n2. Traffic on the east bridge\n3. Rubbish piling up in Hillside\n\nApproval is at 41%, down nine points since you raised taxes last spring.
      U: library yes but in [district|Hillside] {accept}
      S: A car park is in the way. Remove the [demolish|car park]?
      U: bye bye car park {accept}
      S: Placed.
      U: take that, motorists
    - |
      U: freeze time. I want [build|office towers], [storeys|30] floors, [count|3] of them {speed=paused}
      S: There's space in Riverside, Northgate and The Flats.
      U: by the water {district=Riverside}
      S: Budget?
      U: money's no object {spend cap=dontcare}
      S: The soil there can't bear thirty floors.
      U: [storeys|eighteen] then
    - |
      S: What shall we tear down?
      U: not the stadium! the [demolish|old prison]
      S: And in its place?
      U: a [build|park], or a school if that won't fit
      S: The prison still holds 200 inmates.
      U: oops. leave it standing {demolish=}
      S: Wise.
      U: resume at regular pace {speed=normal}
- domain: office phone system call routing
  slots:
    from ext: [code, extension whose calls are diverted, source extension]
    to ext: [code, extension that picks up, divert target]
    rings: [number, rings before diverting, delay]
    opens: [time, when the lines open, business hours start]
    closes: [time, when the lines close, business hours end]
    greeting: [text, words played to callers, announcement]
    record: [boolean, whether calls are taped, call recording]
  chats:
    - |
      U: when nobody grabs [from ext|201] bounce it to [to ext|215] after [rings|four] rings
      S: During which hours?
      U: [opens|8] til [closes|6]
      S: Do you want conversations saved for training?
      U: no, the union would have a fit {record=no}
      S: It's live.
      U: I'll ring it and see
    - |
      U: I'm covering for Bea, I sit at [to ext|x4410]
      S: And which is hers?
      U: [from ext|x4432]
      S: I'd let hers ring [rings|6] times first. Fine?
      U: she's not there, so [rings|1]
      S: Should callers hear anything?
      U: just say [greeting|transferring you now]
    - |
      S: What time do you start answering?
      U: we knock off at [closes|4:30], thats what I need changed
      S: And mornings stay at [opens|nine]?
      U: mm hm {accept}
      S: After hours I can play "We are closed" or "Please call back tomorrow".
      U: the politer one {greeting=Please call back tomorrow}
      S: Done.
      U: oh and compliance want everything taped {record=yes}
    - |
      U: Is it possible to send the warehouse line somewhere else?
      S: Yes. The warehouse is [from ext|330], correct?
      U: Correct. To 100. Sorry, [to ext|110], 100 is the fax {accept}
      S: After how many rings?
      U: You choose {rings=dontcare}
      S: 110 is unplugged at the moment.
      U: Then clear the target and I'll find out who's in {to ext=}
- domain: smart pet feeder
  slots:
    pet: [text, name of the animal being fed, which pet]
    food: [text, what is dispensed, kibble type]
    grams: [number, weight of each portion, serving size]
    meals: [1/2/3/4, feeds per day, number of meals]
    first feed: [time, earliest meal of the day, breakfast]
    last feed: [time, final meal of the day, supper]
    chip lock: [boolean, whether it opens only for that pet's microchip, keep other animals out]
  chats:
    - |
      U: [pet|Biscuit] is officially obese so [grams|35] grams, morning and evening only {meals=2}
      S: What times?
      U: [first feed|7] and [last feed|6pm]
      S: Should I keep the flap shut for other animals?
      U: yes, the neighbour's tom lets himself in {chip lock=yes}
      S: Updated.
      U: he's glaring at me already
    - |
      U: she wakes me at five screaming, so have breakfast drop at [first feed|4:45]
      S: Is that Miso or Pickle?
      U: the first, Pickle's an angel {pet=Miso}
      S: From the [food|salmon kibble] hopper, [grams|20] g?
      U: she's on [food|kitten biscuits] still. amount's ok {accept}
      S: Scheduled.
      U: how much is left in there
    - |
      S: Who are we setting up?
      U: new puppy!! [pet|Captain Waffles]
      S: Puppies do best on four meals, ending by [last feed|8 pm]. Use that? {meals=4}
      U: breeder said three. 8 is good {accept} {meals=3}
      S: How much each time?
      U: [grams|fifty five]
      S: Use the chip reader?
      U: he's not chipped yet so no {chip lock=no}
    - |
      U: switch [pet|Luna] to the [food|renal diet], once a day {meals=1}
      S: At what hour should the day's first serving come?
      U: she grazes, doesn't matter {first feed=dontcare}
      S: And the weight?
      U: 70, no the bag says [grams|65]
      S: The hopper still holds the old food.
      U: ah. unset the food until I've emptied it {food=}
- domain: hacked game account recovery
  slots:
    old email: [email, address the account was registered with, original email]
    new email: [email, address to attach from now on, safe contact email]
    handle: [code, player's own username, gamertag]
    intruder handle: [code, name the account was changed to, current tag set by the thief]
    last login: [date, when the owner last got in, last own access]
    proof: [text, something they bought that shows ownership, last purchase]
    two step: [boolean, whether to turn on two-factor, extra sign-in check]
  chats:
    - |
      U: my acct got stolen, i was [handle|FrostyMoth] and my friends say it now shows as [intruder handle|xx_sell77]
      S: What did you sign up with?
      U: [old email|moth04@post.example] but they got that too
      S: Where can we safely write to you?
      U: [new email|k.adeyemi@uni.example]
      S: I'd add a code at every sign-in. {two step=yes}
      U: yeah lesson learned {accept}
    - |
      S: When were you last able to play?
      U: [last login|New Year's Eve]
      S: Name something you paid for.
      U: I nearly got the battle pass but in the end it was the [proof|Jade Dragon skin]
      S: That matches. Your 900 coins are intact.
      U: oh thank god
      S: Keep using [new email|rui@mail.example] from here on?
      U: no thats the one that got phished {decline}
    - |
      U: Writing for my son, whose name on there is [handle|Leo_Builds9]. Please move it from [old email|leo@school.example] to [new email|dana.k@home.example].
      S: Of course. Does he recall when he last got on?
      U: He says Monday. No, [last login|Sunday], he was grounded Monday.
      S: Would you like the extra verification step?
      U: He has no phone, so we'll skip it. {two step=no}
      S: A link is on its way.
      U: Much appreciated.
    - |
      U: how long does recovery take
      S: About two days. I found Vex_01 and Vex_Prime. Which is yours?
      U: prime {handle=Vex_Prime}
      S: Any purchase you remember?
      U: [proof|starter bundle]
      S: There's no such purchase.
      U: must be my other account, scratch that answer {proof=}
- domain: solar battery settings
  slots:
    reserve: [number, percent always kept for blackouts, minimum charge]
    fill to: [number, percent at which charging stops, maximum charge]
    buy below: [money, price under which it charges from the grid, import threshold]
    sell above: [money, price over which it exports, export threshold]
    priority: [text, appliance kept running in an outage, essential load]
    profile: [savings/backup/self use, overall strategy, operating mode]
    grid charge: [boolean, whether it may charge from the mains, allow import]
  chats:
    - |
      U: never let it go under [reserve|20] or over [fill to|95], I want the thing to last
      S: Okay. What matters most to you?
      U: lowest bill possible {profile=savings}
      S: Then I'd import under [buy below|8p] and export over [sell above|25p].
      U: be greedier on selling, [sell above|30p]. buying's fine {accept}
      S: Applied.
      U: let's see what that earns
    - |
      U: they're cutting the power for line work, get ready for an outage {profile=backup}
      S: What must stay on?
      U: forget the TV, it's the [priority|chest freezer] I care about
      S: May I top up from the mains?
      U: yes whatever it takes {grid charge=yes}
      S: How much should I hold back?
      U: [reserve|eighty] percent
    - |
      S: At what price is it worth exporting?
      U: anything north of [sell above|40 cents]
      S: And buying in?
      U: never. sun only {grid charge=no}
      S: You exported 212 kWh last month.
      U: is that good?
      S: It's above average for your roof.
      U: ha, take that, Gary next door
    - |
      U: I would like to consume my own production first. And charge when price is less than [buy below|€0.10] {profile=self use}
      S: Your protected circuits are heat pump, fridge and router. Which comes first?
      U: The one that keeps us warm {priority=heat pump}
      S: Upper limit for the battery?
      U: For me not important {fill to=dontcare}
      S: Your tariff is flat, so the price rule will never trigger.
      U: Then please remove it {buy below=}
- domain: translation earbuds app
  slots:
    i speak: [text, the user's own language, source language]
    they speak: [text, the other person's language, target language]
    phrase: [text, words to translate, what to say]
    register: [formal/casual, how polite the output is, tone]
    output: [speaker/earbud/screen, where the translation comes out, playback]
    offline: [boolean, whether to download for use without signal, offline pack]
  chats:
    - |
      U: how do I say [phrase|your dog is lovely] in [they speak|Portuguese]
      S: Is this for a friend or a stranger?
      U: my girlfriend's grandmother, so best manners {register=formal}
      S: Shall I say it aloud to the room? {output=speaker}
      U: no whisper it to me, I'll say it myself {output=earbud}
      S: Here it comes.
      U: oh that's a mouthful
    - |
      U: the builder only has [they speak|Romanian] and I've only got [i speak|English]
      S: Ready. What first?
      U: ask him [phrase|where is the stopcock]
      S: It's noisy there. Show it as text? {output=screen}
      U: good thinking {accept}
      S: Displayed.
      U: he's pointing, it worked
    - |
      S: Which language will you be talking in?
      U: [i speak|Tagalog], or English if you don't have it
      S: We have it. And the people you'll meet?
      U: [they speak|Korean]
      S: Will you have data there?
      U: no, save it on the phone {offline=yes}
      S: Polite or relaxed?
      U: either {register=dontcare}
    - |
      U: what language is this guy speaking
      S: It sounds like Czech, or possibly Slovak.
      U: he says he's from Bratislava, so the second. from [i speak|Spanish] {they speak=Slovak}
      S: What would you like to tell him?
      U: [phrase|you owe me a beer], matey style {register=casual}
      S: Ready to play.
      U: hmm he might not get the joke, wipe that sentence {phrase=}
- domain: tablet warranty repair
  slots:
    fault: [text, what is broken, defect]
    sn: [code, serial number of the device, S/N]
    rma: [code, return authorisation number, repair case id]
    bought on: [date, when it was purchased, purchase date]
    failed on: [date, when the trouble began, failure date]
    seller: [company, shop that sold it, place of purchase]
    maker: [company, who manufactured it, brand]
    liquid: [boolean, whether it has been wet, water damage]
  chats:
    - |
      U: Got a [maker|Lenovo] from [seller|Argos] on [bought on|Black Friday] and since [failed on|Tuesday] it [fault|won't charge]
      S: Has it been near a bath or a drink?
      U: bone dry, I swear {liquid=no}
      S: What's etched on the back?
      U: tiny writing... [sn|HA1X7Q4M]
      S: You're covered for two years.
      U: should hope so
    - |
      U: any news on [rma|R-660214]
      S: Is that the [maker|Samsung] with [fault|dead pixels]?
      U: thats it {accept}
      S: The workshop needs to know when you got it.
      U: birthday present, [bought on|12 August]
      S: From where?
      U: she said amazon but the receipt is [seller|Best Buy]
    - |
      S: What seems to be the matter?
      U: [fault|speaker crackles]. ok it did fall in the sink for like one second {liquid=yes}
      S: When did that start?
      U: [failed on|last weekend]
      S: I see two devices, ending 7K2P and 9D4A.
      U: the 9 one {sn=9D4A}
      S: It'd be a paid repair, $89.
      U: let me think about it
    - |
      U: They gave me return number [rma|88-1093] at [seller|MediaMarkt], the serial is [sn|GG7F-2210]
      S: Thank you. That return was closed last year.
      U: Oh, it's from the earlier repair. Don't use it {rma=}
      S: I'll open a new one. Bought [bought on|3.5.2025], is that so?
      U: Yes, and broken since [failed on|Christmas] {accept}
      S: In what way?
      U: The [fault|screen is lifting]
- domain: spreadsheet assistant
  slots:
    x col: [text, column along the bottom axis, categories]
    y col: [text, column that is measured, values to plot]
    title: [text, heading over the chart, caption]
    first row: [number, row where the data starts, from row]
    last row: [number, row where the data ends, to row]
    chart: [bar/line/pie/scatter, kind of graph, chart type]
    legend: [boolean, whether a key is shown, show legend]
  chats:
    - |
      U: plot [y col|revenue] against [x col|month], rows [first row|2] to [last row|37]
      S: A line chart would show that trend best. Shall I use one? {chart=line}\n\nAlternatives:\n- **Bars** if you want to compare single months\n- **Scatter** if the dates are uneven\n\nI also noticed two blank cells in rows 14 and 22, which will appear as gaps unless you fill them in.
      U: sure {accept}
      S: What goes on top?
      U: [title|Three Years of Growth]
      S: Inserted.
      U: my boss will love this
    - |
      U: I need one of those round slice charts {chart=pie}
      S: Your columns are Region, Units and Rep. Which sets the slice size?
      U: the second, split up by the first {y col=Units} {x col=Region}
      S: Where should I stop reading?
      U: 51 is the total so [last row|50]
      S: Include a key?
      U: no it's cluttered enough {legend=no}
    - |
      S: Where does the data begin?
      U: theres a load of header junk, skip to [first row|nine]
      S: What runs left to right?
      U: [x col|height], and [y col|shoe size] going up. dots pls {chart=scatter}
      S: Call it [title|Chart 1]?
      U: lol no {decline}
      S: What, then?
      U: anything, its only homework {title=dontcare}
    - |
      U: can you do 3D charts
      S: No, only flat ones.
      U: Pity. Bars then, titled [title|Sick days by team], with the little colour key {chart=bar} {legend=yes}
      S: Using rows [first row|3] to [last row|120]?
      U: Down to [last row|140], I added some. Start is right {accept}
      S: Here it is.
      U: Lose the heading, the slide has one {title=}
