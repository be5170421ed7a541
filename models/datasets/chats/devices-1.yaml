- domain: broadband home move
  slots:
    acct_holder: [person, whose name the contract is in, customer]
    old_town: [city, town the customer is leaving, where the line is now]
    new_town: [city, town the customer is moving to, destination]
    cease: [date, day service stops at the present home, switch-off date]
    go_live: [date, day service begins at the new home, activation]
    keep_number: [boolean, whether the landline number is kept, retain phone no]
  chats:
    - |
      U: Hiya, [acct_holder|Bronwen Tully] here, we've finally sold up in [old_town|Ludlow] and are off to [new_town|Whitby] so I suppose the internet needs to come too
      S: Congratulations! How long do you need it running where you are?
      U: till the [cease|14th of March], that's when the van comes
      S: The soonest an engineer can connect you up there is [go_live|19 March]. Shall I take that?
      U: does someone have to be in?
      S: Yes, anyone over 18.
      U: right, go ahead with it then {accept}
      S: And would you like people to still reach you on the same digits?
      U: god no, it's only ever scammers {keep_number=no}
    - |
      U: moving house
      S: Where are you headed?
      U: not far. we're in [old_town|Paisley] at the minute
      S: And the new place?
      U: [new_town|Largs]
      S: When should we have you online there?
      U: monday, no hang on we get keys on the [go_live|tuesday]
      S: Who am I speaking with?
      U: I'm Rab but the bills go to my wife, [acct_holder|Shona Mackie]
    - |
      S: Welcome to Home Moves. How can I help?
      U: Please to cut here on [cease|30/06] and to open in new apartment on [go_live|02/07]. Same telephone number is important for my mother {keep_number=yes}
      S: I have you relocating from [old_town|Derby] to [new_town|Newark], under [acct_holder|Ilinca Popa]. Correct?
      U: we go to [new_town|Newport], not Newark. The rest is good {accept}
      S: Updated. Your contract has eleven months left.
      U: ok thank you
      S: Anything else?
      U: Sorry, landlord just writes me. Remove the switch off date, I don't know it anymore {cease=}
    - |
      U: can you even do fibre in [new_town|Alnwick]? because that's where I'm going to be living
      S: We can. What day do you want it working?
      U: any day but a Friday
      S: I could do:\n1. Wed 8 May\n2. Sat 11 May\n3. Mon 13 May
      U: the weekend one {go_live=Sat 11 May}
      S: And when can we pull the plug at your current address?
      U: whenever, the place is already empty {cease=dontcare}
- domain: smart thermostat schedule
  slots:
    zone: [text, room or area being heated, which part of the house]
    comfort: [number, temperature while people are home, daytime target degrees]
    setback: [number, temperature at night or when away, the low eco degrees]
    heat from: [time, when the heating comes on, start]
    heat until: [time, when the heating goes off, end]
    repeat: [weekdays/weekends/daily, on which days the programme runs, recurrence]
  chats:
    - |
      U: warm up the [zone|box room] between [heat from|6:30] and [heat until|9] monday to friday {repeat=weekdays}
      S: How toasty?
      U: [comfort|twenty one]
      S: And what should it drop to the rest of the time?
      U: what's it on now
      S: It's currently 17 degrees in there.
      U: huh. let it fall to [setback|15]
    - |
      U: I want [comfort|68] when we're in and [setback|60] when we're out
      S: Okay. Which area?
      U: not the garage obviously
      S: I can see Upstairs, Sunroom and Basement.
      U: last one {zone=Basement}
      S: Should I fire up at [heat from|7 am] and shut down at [heat until|10 pm] every day? {repeat=daily}
      U: yeah but keep it going till [heat until|midnight] {accept}
    - |
      U: the baby's cold, do something about the [zone|nursery]
      S: Around [comfort|19] degrees is a good level while the room's in use. Want me to set that?\n\nA few tips:\n- **Check the chest**, not the hands, to judge warmth\n- Keep the cot away from the radiator\n- Use layers rather than one thick blanket\n\nDraughts can also make a room feel cooler than the sensor reports.
      U: yes do that {accept}
      S: When should it kick in?
      U: her bath's at six so [heat from|half five]. seven days a week {repeat=daily}
      S: Saved.
      U: you're a star
    - |
      U: saturdays and sundays have the heat go off at [heat until|11am] {repeat=weekends}
      S: Shall I hold it at [setback|12] once it's off?
      U: nah {decline}
      S: What would you prefer?
      U: doesn't matter, we're at the allotment all day {setback=dontcare}
      S: Understood.
      U: actually scrap the cut-off time, I'll do it by hand {heat until=}
- domain: password reset desk
  slots:
    caller: [person, the person contacting the desk, requester's own name]
    locked user: [person, colleague who cannot log in, the affected employee if someone else]
    staff no: [code, employee number, payroll id]
    ticket: [code, reference of an existing case, incident id]
    system: [text, application they are shut out of, app name]
    reset mfa: [boolean, whether the authenticator is also reset, re-enrol second factor]
  chats:
    - |
      U: Morning, it's [caller|Dele Akinyemi] from stores. One of my lads, [locked user|Piotr], can't get into [system|Kronos] again
      S: What's the number on his badge?
      U: [staff no|E40917]
      S: Does he still have the phone that generates his codes?
      U: dropped it in a canal, so you'd better wipe that as well {reset mfa=yes}
      S: Done. He'll get a temporary password at reception.
      U: cheers pal
    - |
      U: chasing [ticket|INC-558201], three days now
      S: Sorry for the wait. And you are?
      U: [caller|Mei-Ling Ho]. I'm the PA, it's [locked user|Gordon Strachey] who's stuck
      S: The case says [system|Outlook]. Is that right?
      U: No!! It's the [system|expenses portal]. Outlook is fine
      S: Should I clear his authenticator too? {reset mfa=yes}
      U: please don't, it took me an hour to set up {reset mfa=no}
    - |
      S: IT service desk. Please enter your employee number.
      U: dont have it on me but the email you sent says case [ticket|77310]
      S: Thanks. What are you trying to sign in to?
      U: [system|vpn]
      S: I still need the number from your payslip.
      U: found it, 20486, sorry [staff no|20468]
      S: Your account was locked at 08:12 after five attempts.
      U: sounds like me
    - |
      U: can I get a password changed on behalf of somebody else?
      S: If you manage them, yes. Who's it for?
      U: [locked user|Anneke de Wit], payroll id [staff no|NL-3302]
      S: And your name, for the log?
      U: [caller|Rasheed]
      S: One moment.
      U: oh she's just shouted over that she's in. take her name and number off, ta {locked user=} {staff no=}
- domain: game item restoration
  slots:
    hero: [text, name of the player's character, toon]
    lost item: [text, the thing that went missing, gear to be restored]
    last seen: [date, when the player last had it, last day in inventory]
    noticed: [date, when the player found it was gone, discovery day]
    qty: [number, how many were lost, stack size]
    platform: [pc/xbox/playstation/switch, what they play on, hardware]
  chats:
    - |
      U: bro i vendored my [lost item|Emberfang Glaive] by accident on my lvl 70 [hero|Grumbolt] pls tell me u can get it back
      S: Usually we can. When did you definitely still have it?
      U: raid night, [last seen|thursday]
      S: What do you play on?
      U: ps5 {platform=playstation}
      S: I've passed it to a game master.
      U: legend
    - |
      U: Logged in [noticed|this morning] and all [qty|forty] of my [lost item|moonsilver ingots] have vanished. They were there on [last seen|Dec 28].
      S: Which of your characters: Vexa, Old Tam or Pipwick?
      U: the middle one {hero=Old Tam}
      S: Is this on Xbox? {platform=xbox}
      U: Used to be. Steam these days {platform=pc}
      S: Thank you.
      U: Is there a limit on restores per year?
    - |
      S: What's gone walkabout, adventurer?
      U: some [lost item|revive tokens]
      S: How many?
      U: had 12, now 9, so [qty|3]
      S: And when did you spot that?
      U: [noticed|yesterday] or maybe the day before
      S: Our logs show you spent three in the arena.
      U: lol that'll be my brother. forget the tokens claim and the count and date, all of it {lost item=} {qty=} {noticed=}
    - |
      U: my daughter's [lost item|rainbow saddle] disappeared on the Nintendo {platform=switch}
      S: I can put [qty|one] back in the bag of [hero|StarPony22]. OK?
      U: will it cost anything
      S: No, it's free.
      U: then yes please {accept}
      S: Do you know when she realised?
      U: The tears began on [noticed|Boxing Day]
- domain: mobile number porting
  slots:
    keep_no: [phone, the number being brought over, number to keep]
    temp_no: [phone, provisional number on the new SIM, number to be replaced]
    donor: [company, network being left, previous carrier]
    pac: [code, porting authorisation code, transfer pin]
    old_billing: [prepaid/contract, how they paid the previous carrier, former plan type]
    new_billing: [prepaid/contract, how they will pay with us, new plan type]
    port_day: [date, when the switch happens, transfer date]
  chats:
    - |
      U: Just left [donor|Vodafone] after 15 yrs and I'd hate to lose [keep_no|07700 900412]
      S: You needn't. What did they text you when you asked to leave?
      U: [pac|VFX482113], valid 30 days it says
      S: Were you topping up with them or billed monthly?
      U: billed monthly, which is why I left. I'm on top-ups with you {old_billing=contract} {new_billing=prepaid}
      S: I can move it [port_day|tomorrow].
      U: lovely {accept}
    - |
      U: sim came with [temp_no|555-0142] but everyone knows me on [keep_no|555-0199]
      S: Who has that line at the moment?
      U: [donor|cricket]. pay as you go {old_billing=prepaid}
      S: When would suit for the changeover?
      U: will i lose signal
      S: For an hour or so.
      U: then [port_day|sunday], failing that monday
    - |
      S: Which number is printed on the pack we posted you?
      U: [temp_no|0491 570 156]
      S: And you'd like a 12 month plan with us? {new_billing=contract}
      U: yep lock me in {accept}
      S: So we're taking you from [donor|Optus] on [port_day|9 Feb]. Right?
      U: date's right but I'm with [donor|Telstra] {accept}
      S: Fixed.
      U: too easy
    - |
      U: i have code [pac|KL77209] for to bring my number
      S: Thanks. Any particular day?
      U: is same for me {port_day=dontcare}
      S: Hmm, that code has expired.
      U: ah. delete it, i ask [donor|Lebara] for another {pac=}
      S: Sure. Will you be paying us by monthly bill? {new_billing=contract}
      U: no no, only credit when i need, like i had before {new_billing=prepaid} {old_billing=prepaid}
- domain: electricity meter reading
  slots:
    day units: [number, reading on the peak register, rate 1 figure]
    night units: [number, reading on the off-peak register, rate 2 figure]
    serial: [code, id printed on the meter, meter serial]
    account: [code, customer reference on the bill, acct no]
    taken on: [date, when the meter was read, reading date]
    final: [boolean, whether it is a closing reading, moving out]
  chats:
    - |
      U: Got my numbers for you. Peak [day units|45821], overnight [night units|19077], wrote them down [taken on|Saturday]
      S: What's the reference at the top of your statement?
      U: [account|A-77F2C910]
      S: Are you leaving the property?
      U: they'll have to carry me out {final=no}
      S: Ha! All logged.
      U: ta
    - |
      U: which button do i press, there's a blue and an orange
      S: The blue one. What shows next to R1?
      U: [day units|08833] and then a red 4
      S: Press again. And now, for R2?
      U: [night units|02190]
      S: Is the label on the front [serial|K14B 55602]?
      U: hang on. torch. yes that's it {accept}
    - |
      U: handing the keys back so this is my last one, customer no [account|300418826] {final=yes}
      S: Shall I use our estimates, [day units|7,410] for daytime and [night units|3,002] for night?
      U: no your estimates are always mad {decline}
      S: Then please tell me the daytime figure.
      U: the cheap rate one is [night units|2875], can't make out the other in my photo
      S: When was the photo taken?
      U: [taken on|1st Nov]
    - |
      U: I think I've been reading next door's. Mine is actually the box stamped [serial|Z99-01774]
      S: It happens. We hold 61,200 from last quarter.
      U: Goodness.
      S: What does yours say for normal hours?
      U: [day units|33914], as of [taken on|today]. And bin the night figure I gave, that was theirs {night units=}
      S: Done.
      U: Will I get money back?
- domain: robot vacuum
  slots:
    clean area: [text, room to be cleaned, where to go]
    avoid area: [text, place the robot must stay out of, no-go zone]
    suction: [quiet/standard/turbo, power level, how hard it sucks]
    passes: [1/2/3, how many times it goes over the floor, repeat count]
    mop: [boolean, whether it also washes the floor, wet mode]
    begin: [time, when it sets off, start time]
    docked by: [time, when it must be finished, latest end]
  chats:
    - |
      U: do the [clean area|kitchen] twice and stay away from the [avoid area|dog bowls] {passes=2}
      S: With water?
      U: yeah its sticky {mop=yes}
      S: When should I head out?
      U: dont care so long as you're done by [docked by|5] {begin=dontcare}
      S: Okay.
      U: good robot
    - |
      U: baby's asleep so as softly as you can, just the [clean area|hallway] {suction=quiet}
      S: I'll go at [begin|2:15 pm], once over, dry. Sound good? {passes=1} {mop=no}
      U: how much battery have you got
      S: 64 percent.
      U: ok fine go with that plan {accept}
      S: Scheduled.
      U: ugh she's up. cancel the whole thing {suction=} {clean area=} {begin=} {passes=} {mop=}
    - |
      U: there's lego all over the [avoid area|playroom] so skip it, but the [clean area|lounge] is a disgrace
      S: How much oomph?
      U: everything you've got {suction=turbo}
      S: And how many laps?
      U: two. no, three {passes=3}
      S: Got it.
      U: go after we leave at [begin|ten past eight]
    - |
      U: vacuum sometime between [begin|13:00] and [docked by|15:30]
      S: Which room? I know Study, Guest bedroom and Conservatory.
      U: first one, and keep out of the last {clean area=Study} {avoid area=Conservatory}
      S: Want it mopped as well? {mop=yes}
      U: it's carpet you maniac {mop=no}
      S: Sorry about that.
      U: is turbo much louder than normal?
- domain: saas seat change
  slots:
    org: [company, customer's business, workspace owner]
    seats_now: [number, licences held today, current user count]
    seats_wanted: [number, licences needed after the change, new user count]
    tier_now: [starter/team/enterprise, plan they are on, present edition]
    tier_wanted: [starter/team/enterprise, plan they are moving to, target edition]
    effective: [date, when the change applies, from when]
    annual: [boolean, whether billed yearly, pay for a year up front]
  chats:
    - |
      U: We've outgrown Starter at [org|Holloway Print] and need to go from [seats_now|5] logins to [seats_wanted|18] {tier_now=starter}
      S: Team would fit that. Shall I switch you? {tier_wanted=team}
      U: Does it have SSO?
      S: Google sign-in, yes. SAML is Enterprise only.
      U: Google's all we use, so do it {accept}
      S: Twelve months at once saves 15%.
      U: Cash flow says month by month {annual=no}
    - |
      U: layoffs. need to shrink
      S: I'm sorry. How many people will be left?
      U: [seats_wanted|42], we're paying for [seats_now|110]
      S: Starting when?
      U: [effective|next renewal day]. and drop us from enterprise to team {tier_now=enterprise} {tier_wanted=team}
      S: Which account is this?
      U: [org|Brightloom GmbH]
    - |
      U: hi what's the difference between the plans
      S: **Starter** covers the basics, **Team** adds shared dashboards, and **Enterprise** brings audit logs and a named manager.
      U: our auditors want the logs so the top one {tier_wanted=enterprise}
      S: That'd be [seats_wanted|25] users, paid yearly, from [effective|1 April]. Confirm? {annual=yes}
      U: make it [seats_wanted|thirty], otherwise good {accept}
      S: The invoice comes to $14,400.
      U: oof ok
    - |
      S: How many licences do you have at present?
      U: [seats_now|8] i think, on the Team one {tier_now=team}
      S: And going forward?
      U: [seats_wanted|9], new hire starts [effective|Jan 17] so from then
      S: Monthly or yearly?
      U: finance won't mind either way {annual=dontcare}
      S: Noted.
      U: wait her start's been pushed, leave the date blank for now {effective=}
- domain: smart lock guest code
  slots:
    visitor: [person, who gets access, guest]
    owner: [person, household member granting access, who is authorising]
    door: [text, which entrance, lock location]
    pin: [code, digits the guest will type, keypad code]
    valid from: [date, first day the code works, access begins]
    valid to: [date, last day the code works, expiry]
    notify: [boolean, whether to alert on each unlock, ping when used]
  chats:
    - |
      U: let [visitor|Marisol] in the [door|side door] from [valid from|the 3rd] through [valid to|the 10th], she's feeding the cats
      S: How about [pin|6204] for her?
      U: she'll never remember that. use [pin|1987]
      S: Want a buzz whenever she comes in?
      U: yes so i know they've eaten {notify=yes}
      S: Who's approving this?
      U: me, [owner|Kit]
    - |
      U: This is [owner|Hamid]. Make a code for the plumber
      S: What name should I put on it?
      U: [visitor|Joe Brannigan]
      S: When should it stop working?
      U: He starts [valid from|Wednesday], no idea when he'll finish
      S: I could let it lapse on [valid to|Friday].
      U: Optimistic, but OK {accept}
    - |
      U: who has access right now
      S: Nana has a permanent code and Leo's runs out on 5 June.
      U: alright
      S: Anything to change?
      U: add [visitor|Yuki] till [valid to|end of August], no notifications, i'm not her warden {notify=no}
      S: Front porch or garage entry?
      U: the former {door=Front porch}
      S: Any digits in mind?
      U: surprise me {pin=dontcare}
    - |
      U: [pin|4471] on the [door|back gate] for [visitor|Tobias] starting [valid from|tomorrow]
      S: Only an admin can do that. Who's speaking?
      U: his sister [owner|Annika Lund]
      S: Thanks. Ready to save.
      U: hm 4471 is my bike lock, take that off, I'll think of another {pin=}
      S: Take your time.
      U: [pin|90 90 12]
- domain: printer fault
  slots:
    make: [company, manufacturer of the printer, brand]
    model: [code, model designation, printer type number]
    error: [code, fault code on the display, error id]
    symptom: [text, what is going wrong, the problem in a few words]
    link: [wifi/usb/ethernet, how it is connected, connection]
    restarted: [boolean, whether it has been power cycled, already rebooted]
  chats:
    - |
      U: my [make|Brother] [model|HL-L2350] is [symptom|printing blank pages] and I have a dissertation due at 4
      S: Have you tried off and on again?
      U: only about nine times {restarted=yes}
      S: Anything on the little screen?
      U: [error|E52]
      S: That points to the toner seal. Pull the orange tab.
      U: oh my god. thank you
    - |
      U: it keeps flashing [error|0x97]
      S: Who makes it?
      U: [make|epson], replaced our old canon
      S: How does it talk to your computer?
      U: the squarish cable straight into the laptop {link=usb}
      S: What happens when you print?
      U: a [symptom|grinding noise]. haven't dared unplug it {restarted=no}
    - |
      S: I see an [make|HP] [model|M404dn] registered to you. Is that the patient?
      U: That's her {accept}
      S: Is it a paper jam, faded text or dropping offline?
      U: Third one {symptom=dropping offline}
      S: Over wireless? {link=wifi}
      U: No, it's wired to the router {link=ethernet}
      S: I'll send steps for a fixed address.
      U: Would wireless be more reliable?
    - |
      U: printer make [symptom|black lines on paper]
      S: What's written on the front?
      U: [make|Kyocera] P2040... no sorry [model|P2235]
      S: Does it show error [error|C6000]?
      U: no not this {decline}
      S: Okay. Cable or no cable?
      U: no cable {link=wifi}
- domain: water bill dispute
  slots:
    billed: [money, amount on the disputed bill, what was charged]
    usual: [money, amount the customer expected, normal bill]
    period start: [date, first day the bill covers, billing from]
    period end: [date, last day the bill covers, billing to]
    occupants: [1/2/3/4/5, people living in the home, household size]
    suspected cause: [text, what the customer thinks is behind it, likely reason]
    hold: [boolean, whether collection is paused, freeze the payment]
  chats:
    - |
      U: [billed|£612]?! It's normally [usual|£140]. It's just me here, I'm not running a car wash {occupants=1}
      S: That is a jump. What stretch does it cover?
      U: [period start|2 July] to [period end|1 October]
      S: Any idea what might have happened?
      U: there's been a [suspected cause|damp patch on the drive] so I'm guessing that
      S: I can stop us taking the money while we look. {hold=yes}
      U: I should think so {accept}
    - |
      U: i want to query my bill
      S: What were you thinking it'd come to?
      U: well you've asked for [billed|$289.40]
      S: And in an ordinary quarter?
      U: about [usual|ninety dollars]
      S: How many of you are there?
      U: me, my husband and the twins {occupants=4}
      S: Your meter was last read on 12 May.
      U: ok
    - |
      S: Is this about the [billed|€330] invoice running up to [period end|31.12.]?
      U: Exactly that one {accept}
      S: Common culprits are a running toilet, a misread meter, or garden watering.
      U: Not the garden, in winter. I'd bet on the second {suspected cause=misread meter}
      S: Should we suspend the debit meanwhile?
      U: No, let it go through, I prefer a refund later {hold=no}
      S: Very well.
      U: How long do such things take?
    - |
      U: you've billed us starting [period start|Jan 1st] and we hadn't even moved in, reckon it's the [suspected cause|previous tenant's usage]
      S: We have three residents listed. Right? {occupants=3}
      U: its a couple, only us {occupants=2}
      S: What would a fair figure be?
      U: 60 quid, well, say [usual|65 quid]
      S: The previous tenant's account was settled in full.
      U: oh. strike that theory then {suspected cause=}
- domain: voice shopping list
  slots:
    add item: [text, product to put on the list, thing to add]
    remove item: [text, product to take off the list, thing to cross out]
    amount: [number, how many to buy, quantity]
    shop: [company, store the list is for, retailer]
    brand: [company, maker of the product, preferred label]
    urgent: [boolean, whether it is flagged as a priority, starred]
  chats:
    - |
      U: we're out of [add item|dishwasher tabs], and cross off [remove item|onions] i found some
      S: Any particular make?
      U: whatever's on offer {brand=dontcare}
      S: Which list?
      U: the [shop|Aldi] one
      S: Added.
      U: star it or I'll forget {urgent=yes}
    - |
      U: [amount|six] cans of [brand|Mutti] [add item|chopped tomatoes] from [shop|Coles]
      S: You already have passata on there. Take off the [remove item|passata]?
      U: no i need both {decline}
      S: Okay, keeping it.
      U: make that [amount|a dozen] cans
      S: Updated.
      U: how many things are on there now
    - |
      U: swap the [remove item|whole milk] for [add item|oat milk]
      S: Last time you got [amount|2] cartons of [brand|Oatly]. Same again?
      U: same kind but [amount|four] {accept}
      S: Is it pressing?
      U: nah next week's fine {urgent=no}
      S: Done.
      U: thanks. what a day
    - |
      U: read me the list
      S: Batteries, bin bags, cumin.
      U: got the spice already, lose it {remove item=cumin}
      S: Gone. Anything new?
      U: uh [add item|birthday candles], at [shop|Target] or else Walgreens
      S: How many packs?
      U: you know what don't add them, he hates a fuss {add item=}
- domain: laptop loan from IT
  slots:
    first: [person, borrower's given name, first name]
    last: [person, borrower's family name, surname]
    approver: [person, manager signing it off, line manager]
    out: [date, day the loan starts, pickup]
    due: [date, day it comes back, return]
    os: [windows/mac/linux, kind of machine, operating system]
    why: [text, what the loan is for, reason]
  chats:
    - |
      U: hey I'm [first|Noor] [last|Haddad], need a spare MacBook for a [why|trade show] from [out|Tuesday] {os=mac}
      S: When will you be finished with it?
      U: show ends the 12th so [due|the 13th]
      S: Who okays your equipment?
      U: [approver|Stefan Brandt], he knows
      S: Booked.
      U: does it come with a charger?
    - |
      S: Surname, please.
      U: [last|Okonkwo-Reilly]
      S: And what do friends call you?
      U: [first|Ada]
      S: What's the occasion?
      U: [why|cracked screen] on my own. I'll take any sort, honestly {os=dontcare}
      S: You can have one from [out|today] until [due|22 Jan].
      U: I'll need it to [due|the 29th], but today's great {accept}
    - |
      U: [approver|Priyanka] said I could borrow something with Ubuntu on {os=linux}
      S: Sure. Name?
      U: [last|Nagy], [first|Bence]
      S: When will you swing by?
      U: can't do mondays
      S: We have one free on Wednesday or a newer one on Friday.
      U: i'll wait for the newer {out=Friday}
    - |
      U: loaner please, [out|6/2] - [due|6/9], [why|jury duty]
      S: I'll put you down for a Windows ThinkPad, signed off by [approver|Carl Whitlow]. {os=windows}
      U: Carl's left, I report to [approver|Dana Sokol] now. Machine's fine {accept}
      S: Thanks for letting me know.
      U: np
      S: Anything more?
      U: ha, just been excused by the court. no loan needed after all {out=} {due=} {why=} {approver=} {os=}
- domain: smart lighting scene
  slots:
    scene: [text, name given to the preset, scene label]
    lamp: [text, which light is controlled, fixture]
    colour: [text, shade of the light, hue]
    start level: [number, brightness at the beginning of the fade, initial percent]
    end level: [number, brightness at the end of the fade, final percent]
    motion: [boolean, whether movement triggers it, uses the presence sensor]
  chats:
    - |
      U: new scene called [scene|wind down], [lamp|bedside lamp] goes from [start level|60] to [end level|5]
      S: What tint?
      U: anything except blue
      S: [colour|Amber] is restful. Try that?
      U: sure {accept}
      S: Should it run when someone walks in?
      U: no only when i say {motion=no}
    - |
      U: make the [lamp|porch light] come up [colour|warm white] when somebody's there {motion=yes}
      S: How bright should it get?
      U: all the way, [end level|100]
      S: Beginning from?
      U: [start level|ten] percent
      S: What shall I call this?
      U: i really don't care {scene=dontcare}
    - |
      U: can the strip do purple
      S: Yes, it supports 16 million shades.
      U: cool
      S: Would you like to set something up?
      U: ya [lamp|desk strip] in purple, no, [colour|teal], save as [scene|Game Night]
      S: Shall I ramp from [start level|20] up to [end level|80]?
      U: top out at [end level|50] instead {accept}
    - |
      U: edit [scene|Good Morning] so it finishes on [end level|90]
      S: It has the ceiling pendant and the floor lamp. Which?
      U: the one overhead {lamp=ceiling pendant}
      S: Any change of shade?
      U: [colour|peach]
      S: Here's a preview.
      U: yuck, clear the colour {colour=}
