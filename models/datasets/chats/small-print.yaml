- domain: audiology centre hearing checks
  slots:
    patient: [person, who is having the hearing check, name of the patient]
    centre: [city, town of the hearing centre, where the patient will attend]
    day: [text, weekday of the check, which day the patient comes in]
    time: [time, start of the hearing check, appointment time]
    test: [screening/full/tinnitus, kind of hearing test, which assessment is booked]
    age: [number, age of the patient, how old the patient is]
    wax_removal: [boolean, whether ear wax removal is added, wants the ears cleared first]
  chats:
    - |
      U: My dad, [patient|Walter Penhale], has the telly up so loud the neighbours join in. Can you see him in [centre|Truro]?
      S: I can fit him in on **[day|Tuesday] at [time|10:20]**.\n\n### Before the visit\n- Avoid loud noise for 16 hours beforehand\n- Doors open at 8:30 and reception is unstaffed from 1pm to 2pm\n- Monday appointments need confirming by the previous Friday\n- Children under 12 are tested in Plymouth only\n\nHearing aids that need repair are sent to our Exeter workshop and normally come back on a Thursday after 3pm.
      U: That'll do nicely, I'll drive him over {accept}
    - |
      U: im [age|58] and want the full test, pubs are just mush now {test=full}
      S: Would you like **wax removal** added beforehand? {wax_removal=yes}\n\n**Good to know**\n- It costs £35 for 1 ear or £55 for 2\n- Use olive oil drops for 5 days first\n- It is never done as part of a screening or a tinnitus review\n- We don't treat anyone under 18\n\nThe nurse's advice line is open until 4:30pm, except on Wednesday, when calls go through to our Bodmin centre.
      U: nah had them syringed last month {wax_removal=no}
      S: No problem. Which day suits?
      U: [day|friday]
    - |
      U: There's a constant whistle in my left ear. I'm free on [day|Thursday] if that's any use
      S: The right booking for that is our **tinnitus assessment**. {test=tinnitus}\n\n| Test | Length | Fee |\n|---|---|---|\n| Screening | 15 min | free |\n| Full | 60 min | £45 |\n| Tinnitus | 90 min | £80 |\n\nFees are waived from age 75. Reports are posted from Taunton each Monday. If your hearing drops suddenly, don't wait for us: get urgent care within 24 hours, as a screening cannot rule out anything serious.
      U: Right you are. Put it under [patient|Nadia Kerslake] {accept}
    - |
      U: just a quick screening for work please {test=screening}
      S: The next opening is at **[centre|Newquay], [day|Monday], [time|9:15]**.\n\n#### Workplace certificates\n1. Bring photo ID and your employer's form.\n2. Certificates are signed by Dr Alun Marsh in Redruth, who is away every Friday.\n3. If you miss 2 or more tones, we write to you about a full test.\n\nArriving over 10 minutes late counts as a missed visit. The car park barrier comes down at 6pm, or at noon on Saturday.
      U: place and day are fine but im on shift till lunch, make it [time|2.30] {accept}
    - |
      U: when are you open late?
      S: **Opening hours**\n- Truro: until 5pm daily\n- Falmouth: until 7pm on Wednesday\n- Bodmin: mornings only
      U: [centre|falmouth] on [day|wednesday] then, about [time|6]
    - |
      U: Booking for [patient|Iris Tremlett], she's [age|81]. She'll need the wax taken out too {wax_removal=yes}
      S: Which centre?
      U: Any of them, we have the car {centre=dontcare}
- domain: blood donor session desk
  slots:
    donor_number: [code, number on the donor card, the donor's id]
    venue: [text, hall or centre to donate at, where the session is held]
    date: [date, day of the donation, date of the session]
    time: [time, donation slot, when the donor is expected]
    donation: [whole blood/plasma/platelets, what is being given, type of donation]
    donors: [number, how many people are giving, size of the group]
    reminder: [boolean, whether a text reminder is sent, wants reminding beforehand]
  chats:
    - |
      U: hi, donor [donor_number|D4471902], about due to give whole blood again I think {donation=whole blood}
      S: You are, and there's a chair at **[venue|St Anne's Hall] on [date|14 May]**.\n\n## Can I give?\n- Your last donation, on 9 January at Corn Exchange, was over 12 weeks ago\n- Wait 4 months after a tattoo and 7 days after antibiotics\n- Plasma and platelets have separate rules\n- Drink 500 ml of water beforehand\n\nOur helpline closes at 8pm and will be shut all day on 26 May, as will the Riverside Donor Centre.
      U: count me in {accept}
      S: Any time in mind?
      U: [time|5.40] if it's going
    - |
      U: [donors|Three] of us from the office want to come on [date|June 3rd]
      S: I could seat you all at **[time|12:45]**.\n\n**Group bookings**\n- We take at most 6 people together, and only 2 may be first-timers\n- Names are due by 4pm on May 30th\n- Allow 60 minutes, including tea and a biscuit\n- No heavy lifting for the rest of the day\n\nThe team packs up at 7:30pm, and anyone who feels faint after that should ring the nurses at Northgate House, who answer until 11pm.
      U: Ah, that's bang in the middle of our busiest hour. Can't do it {decline}
    - |
      U: booking platelets at [venue|Riverside Donor Centre] {donation=platelets}
      S: Shall I **text you a reminder** before you come? {reminder=yes}\n\n### About our messages\n- Texts go out 2 days ahead, between 9am and 6pm\n- We never ask for a full donor number (they look like D0000000)\n- Urgent appeals for whole blood are a separate list\n- Reply STOP to leave at any point\n\n*Messages about Guildhall sessions are paused until 1 September while the building is closed, and plasma donors are contacted by email instead.*
      U: god yes, memory like a sieve {accept}
    - |
      U: I've been told I'm AB and that's useful? Number's [donor_number|D2208815]
      S: Very useful, so I'd like to book you for **plasma on [date|8 October]**. {donation=plasma}\n\n| Donation | On the bed | Gap between visits |\n|---|---|---|\n| Whole blood | 10 min | 12 weeks |\n| Plasma | 45 min | 2 weeks |\n| Platelets | 90 min | 4 weeks |\n\nYou must weigh over 50 kg. Skip fatty food after 9pm the night before. New travel rules apply from 1 November.
      U: Happy to do that kind, but I'm away that week. [date|22 October]? {accept}
    - |
      U: how long do you have to wait after a filling
      S: 24 hours for a filling, 7 days for an extraction.
      U: cheers, will get back to you
    - |
      S: I have you at [venue|Corn Exchange] at [time|3:10]. Is that right?
      U: Yes. And stop the texts please, I get about five of them {accept} {reminder=no}
- domain: seaside lido swim tickets
  slots:
    session: [lanes/family/moonlight, type of swim session, which kind of swim]
    day: [text, day of the swim, weekday of the visit]
    entry: [time, entry time, when the swim starts]
    swimmers: [number, how many are swimming, number of tickets]
    name: [person, name on the tickets, who is booking]
    sauna: [boolean, whether the poolside sauna is added, wants sauna access]
  chats:
    - |
      U: taking the kids on [day|sunday], [swimmers|4] of us altogether
      S: Your best bet is the **family swim at [entry|11am]**. {session=family}\n\n### Pool rules\n- 1 adult to every 2 children under 8\n- No inflatables during lanes sessions\n- Moonlight swims are for over-18s\n- The water is unheated, about 17 degrees this week\n\nThe kiosk stops serving at 4pm and the gates are locked at 6:30. We drain and scrub the toddler pool every Tuesday, so it stays roped off until noon on Wednesday.
      U: fab, lets do it {accept}
    - |
      U: Lanes at [entry|7am] please, name of [name|Fergus Doyle] {session=lanes}
      S: Do you want the **sauna** with that for £6? {sauna=yes}\n\n**Sauna notes**\n* It seats 8 and each sitting lasts 20 minutes\n* Shower first and sit on a towel\n* It is closed during family sessions\n* The stove is serviced on Monday from 1pm\n\nIt isn't suitable if you're pregnant or have a heart condition. Questions go to the duty manager, Carys Bell, who is on site until 9pm from Thursday to Saturday.
      U: I'll pass, I have a train to catch {sauna=no}
    - |
      U: me and my sister want to try the moonlight thing so [swimmers|2] tickets {session=moonlight}
      S: There's room on **[day|Friday] at [entry|9:30pm]**.\n\n## Swimming after dark\n1. You must be able to swim 50 metres unaided.\n2. Everyone wears a glow band, and we have 3 lifeguards on duty.\n3. If there's lightning we cancel by 5pm and refund you by the next Wednesday.\n\nTickets can't be swapped for lanes or family sessions. Lost property is kept for 14 days and can be claimed on Sunday from 10am.
      U: time's perfect, she works that night tho. [day|saturday] instead {accept}
      S: Saturday it is. Name?
      U: [name|Bea Oyelaran]
    - |
      U: I'd like a quiet swim on [day|Thursday]
      S: I can give you a ticket for **[entry|6:15am]**.\n\n| Item | Price | Note |\n|---|---|---|\n| Adult | £7 | 1 hour |\n| Book of 10 | £60 | not valid Saturday |\n| Locker | £1 | emptied at 8pm |\n| Sauna | £6 | ages 16 and up |\n\nSchools have the shallow end from 10am in term time. Parking on the promenade is free before 9 and all day on Sunday.
      U: Good grief, not that quiet. I'm never up by then {decline}
      S: Would [entry|2pm] be kinder?
      U: Much {accept}
    - |
      U: [swimmers|five] for [day|Monday], sauna as well {sauna=yes}
      S: Which session?
      U: don't mind which. oh and it's [swimmers|six] now, Jo's coming {session=dontcare}
    - |
      U: what's on at the weekend
      S: **Saturday**\n- Lanes, 8am\n- Family, 1:30pm\n\n**Sunday**\n- Moonlight, 10pm
      U: the last one {session=moonlight} {day=Sunday} {entry=10pm}
- domain: offsite backup plan desk
  slots:
    account: [email, login address of the account, the customer's account email]
    plan: [solo/studio/business, backup plan, subscription level]
    computers: [number, how many computers are backed up, number of machines]
    data_centre: [city, where the backups are stored, location of the data centre]
    run_at: [time, when the daily backup runs, scheduled backup time]
    start: [date, when the plan begins, first day of cover]
    version_history: [boolean, whether extended version history is added, wants old file versions kept longer]
  chats:
    - |
      U: We're a small architects' practice with [computers|7] Macs and no backup at all, embarrassingly
      S: I'd put you on the **Studio** plan. {plan=studio}\n\n| Plan | Machines | Monthly |\n|---|---|---|\n| Solo | 1 | $9 |\n| Studio | up to 10 | $49 |\n| Business | up to 100 | $199 |\n\nPrices are held until 31 December. Invoices come from billing@vaultnest.example and are issued by our Dublin office. Phone support ends at 6pm, and the 4 hour restore guarantee applies to Business only.
      U: Sounds sensible, sign us up. Use [account|office@harlowreed.example] {accept}
    - |
      U: account is [account|milo.t@postbox.example], the backup keeps hogging my wifi in the afternoons
      S: I can move the daily run to **[run_at|2:00 am]**.\n\n### How scheduling works\n- The computer has to be plugged in, though it may be asleep\n- A missed run is retried 3 times, the last at 9:00 am\n- Solo accounts get a single schedule, while Business gets 5\n- Summary emails go out at 7:30 am\n\nOur Toronto servers have maintenance on March 16, and uploads there will pause from 11:00 pm.
      U: yep do that {accept}
    - |
      U: Business plan from [start|1 April] please {plan=business}
      S: Would you like to add **extended version history**? {version_history=yes}\n\n**The details**\n- Old versions are kept for 365 days instead of 30\n- It is $2 per computer, with a minimum charge equal to 5 computers\n- It cannot bring back anything deleted before 1 February\n- Archived copies take up to 12 hours to restore\n\n> If you later drop to Studio or Solo, the archive in Stockholm is wiped at midnight on your renewal date.
      U: After last year's ransomware scare? Absolutely. It's [computers|42] machines by the way {accept}
    - |
      U: our client says the data has to stay in europe. we're on studio {plan=studio}
      S: I can host you in **[data_centre|Frankfurt] starting [start|July 10]**.\n\n#### Moving your data\n1. We copy everything out of Chicago, which takes around 3 days.\n2. Restores are slower until the copy finishes.\n3. The old copy is destroyed after 30 days.\n\nOur audit certificate was renewed on February 2, and privacy@vaultnest.example can send it to your client. Support staff in Sydney see file counts but never the contents. Dual-region storage needs Business.
      U: date works. they specifically want [data_centre|Amsterdam] though {accept}
    - |
      U: Just the [computers|one] laptop, cheapest plan, the solo. No add-ons like that history thing {plan=solo} {version_history=no}
    - |
      U: set it to run at [run_at|10pm]
      S: Done. Note that support closes at 6pm, so failures are looked at the next morning.
      U: oh. then run it at [run_at|4pm] so someone's around
- domain: register office birth registrations
  slots:
    parent: [person, parent who will attend, who is registering the birth]
    born_on: [date, the baby's date of birth, when the baby was born]
    office: [city, town of the register office, which office to attend]
    day: [text, weekday of the appointment, day to come in]
    time: [time, appointment time, when the registrar sees them]
    copies: [number, how many certificates are wanted, number of birth certificates]
    express: [boolean, whether certificates are sent by express post, wants the priority service]
  chats:
    - |
      U: Our daughter arrived on [born_on|2 March] and we need to register her, ideally in [office|Ludlow]
      S: Congratulations, the registrar can see you on **[day|Wednesday] at [time|11:40]**.\n\n## What to bring\n- 1 form of ID and the hospital's discharge letter\n- If you aren't married, both parents must come for both to be named\n\n## Deadlines\nBirths must be registered within 42 days, which for you means 13 April. Late cases go to the superintendent, Helen Prosser, in Shrewsbury, whose desk is open only on Monday until 12:30.
      U: We'll be there, sleep permitting {accept}
    - |
      U: [parent|Tomasz Wren] here, how many certificates should i get
      S: For a passport and a spare I'd suggest **[copies|2]**.\n\n**Fees and limits**\n- Each is £12.50, by card only\n- We can print at most 10 during an appointment\n- Orders placed after 3pm are handled the next working day\n- Records from before 1 July 1990 are held in Telford\n\nPlease check the spelling before signing, since a correction takes about 25 days and needs 3 supporting documents. The post goes out on Friday.
      U: no thats more than we need, just [copies|1] {decline}
    - |
      U: I'd like [copies|three] certificates for my son, born [born_on|19 August]
      S: Do you want them sent by **express post**? {express=yes}\n\n| Service | Arrives | Extra |\n|---|---|---|\n| Standard | within 15 days | none |\n| Express | next day by 1pm | £26 |\n\nSomeone must sign for the envelope. Nothing is dispatched on Saturday or on 25 August, which is a public holiday. After 2 failed attempts it is returned to our Oswestry office and held there until 30 September.
      U: Twenty-six quid! We can wait {express=no}
    - |
      U: need to register twins, the mother is [parent|Amara Quill] and she'll be the one coming
      S: I have a double slot in **[office|Bridgnorth] on [day|Thursday] at [time|9:00]**.\n\n### Multiple births\n- Each of the 2 babies gets a separate entry, with the time of birth\n- Allow 50 minutes\n- You don't have to bring the babies\n\n### Access\nThere are 6 steps at the front and a ramp at the side. The lift in Whitchurch is out of order. All offices close at 4:30, and at 1:00 on Friday.
      U: all good except she'll never be out the door by nine. [time|half eleven]? {accept}
      S: 11:30 is free.
      U: great and [copies|4] certificates
    - |
      U: He was born in Hereford but we live in [office|Leominster], so that office please. Any day {day=dontcare}
      S: And his date of birth?
      U: [born_on|the 6th of June]
    - |
      U: we have a [day|tuesday] slot and want the fast post {express=yes}
      S: Noted. Anything else?
      U: actually drop the day, I need to ask my partner {day=}
- domain: pharmacy winter jab clinic
  slots:
    vaccine: [flu/covid/shingles/pneumonia, which jab is wanted, vaccine to be given]
    branch: [text, pharmacy branch, which shop to attend]
    date: [date, day of the jab, appointment date]
    time: [time, time of the jab, when to arrive]
    patient: [person, who is being vaccinated, patient's name]
    mobile: [phone, contact number, phone number for the confirmation]
    pressure_check: [boolean, whether a blood pressure check is added, wants blood pressure taken too]
  chats:
    - |
      U: flu jab pls, [branch|Market Street] is my local {vaccine=flu}
      S: They can do **[date|7 October] at [time|4:50pm]**.\n\n### Please read\n- Free if you're 65 or over by 31 March, otherwise £18\n- Wear short sleeves and stay for 10 minutes afterwards\n- Leave 7 days between this and a shingles jab\n- Covid stock is managed separately by Station Parade\n\nIf you wake with a fever, ring 01632 960412 before 9am to cancel. The pharmacist is at lunch from 1pm, and the season ends on 28 February.
      U: 👍 {accept}
    - |
      U: I've just turned 70 and had a letter saying I'm due something. [patient|Maureen Askew].
      S: Our records show you're due the **shingles** vaccine, so shall I book that? {vaccine=shingles}\n\n**Your history**\n| Vaccine | Last given | Where |\n|---|---|---|\n| Flu | 3 November | Abbey Road |\n| Covid | 18 April | Town Hall |\n| Pneumonia | 9 May | Abbey Road |\n\nIt comes in 2 doses, at least 6 months apart. The record was last checked by Imran Sethi, and pneumonia needs no booster.
      U: Please do, my brother had it and was wretched. My number is [mobile|07700 900318]. {accept}
    - |
      U: covid booster on [date|Nov 12] for [patient|Dev Malhotra] {vaccine=covid}
      S: Would you like a free **blood pressure check** at the same visit? {pressure_check=yes}\n\n#### How it works\n1. Avoid coffee for 30 minutes beforehand.\n2. We take 3 readings in the private room.\n3. High results are passed to your surgery by 6pm.\n\nThe scheme is funded until March 31 and is also open to flu patients. Take-home monitors are lent by the Canal Side branch and must be back by 10am the next day.
      U: may as well while im sat there {accept}
    - |
      U: Do you have the pneumonia one anywhere? I'd want it around [time|10am] {vaccine=pneumonia}
      S: I can reserve a dose at **[branch|Retail Park] for [date|21 January]**.\n\n**Stock notice**\n- Doses are held for 48 hours, then released\n- High Cross has none, and its fridge is being replaced on 15 January\n- Flu and covid supplies are unaffected\n\nThe private price is £75. Deliveries arrive at about 2pm, and the wholesaler's line, 01632 960077, is for staff only. Parking is limited to 90 minutes, as it is at Market Street.
      U: That's out on the ring road and I don't drive, so no. I'll try elsewhere {decline}
    - |
      U: had flu already, its the covid one i need. [date|tomorrow] at [time|half 3] {vaccine=covid}
    - |
      U: Can you take my blood pressure when I come in to [branch|Abbey Road]? {pressure_check=yes}
      S: Certainly. Is [mobile|07700 900554] still your number?
      U: No, that's the old one. [mobile|07700 900871] {decline}
- domain: treetop ropes park
  slots:
    course: [text, which ropes course, name of the route to climb]
    forest: [city, town of the park, which site to visit]
    day: [text, weekday of the climb, day of the visit]
    briefing: [time, time of the safety briefing, when the session begins]
    climbers: [number, how many are climbing, number of harnesses]
    level: [easy/moderate/extreme, difficulty wanted, how hard the route is]
    photos: [boolean, whether the photo package is added, wants action photos]
  chats:
    - |
      U: Birthday treat for [climbers|six] nine-year-olds, at your [forest|Thetford] site
      S: For that age I'd book **[course|Squirrel Run]**.\n\n## Height and supervision\n- Minimum height is 1 metre, and 2 adults must watch from the ground\n- Eagle's Leap and The Gauntlet are for ages 13 and up\n- Closed shoes only, with long hair tied back\n\n## Weather\nWe run in rain but close in high winds, deciding by 8am. Party bags are posted from Kendal each Monday. No one may cross over to The Gauntlet.
      U: Ha, they'll love the name. Go for it {accept}
    - |
      U: stag do, [climbers|11] lads, give us the extreme one {level=extreme}
      S: I can take you all on **[day|Saturday] at [briefing|9:30]**.\n\n**Conditions**\n- Anyone who has been drinking stays on the ground, with no refund\n- The weight limit is 130 kg\n- Groups over 15 are split in 2\n- Rescued climbers finish on the easy loop\n\nWaivers must be signed online by 5pm on Thursday. No costumes with capes, following an incident at Dalby. The forest gate shuts at 7pm, and cars left inside stay until Sunday.
      U: day yes, but nobody will be alive at that hour. [briefing|1pm] {accept}
    - |
      U: We'd like [course|Canopy Trail] on [day|Sunday]
      S: Can I add the **photo package** for £15? {photos=yes}\n\n### What you get\n- About 20 pictures from 4 fixed cameras\n- A download link by 8pm, valid for 30 days\n- Prints, if ordered, are made in Matlock on Tuesday\n\n### What you don't\nThere are no cameras on Owl Walk or on the extreme section of Eagle's Leap. Phones must stay in a zipped pocket, and lockers are emptied at 6:15.
      U: Nobody needs a record of my face up there, thanks {photos=no}
      S: Understood! How many of you?
      U: [climbers|3]
    - |
      U: done it once before, bit wobbly but ok. thinking [day|friday]
      S: Then I'd suggest the **moderate** level. {level=moderate}\n\n| Level | Highest point | Crossings |\n|---|---|---|\n| Easy | 4 m | 12 |\n| Moderate | 9 m | 24 |\n| Extreme | 18 m | 36 |\n\nAllow 2 hours, and note that last entry is 3:30pm in winter. Ropes are inspected every Wednesday. Instructors can lower you from any platform, although that takes up to 25 minutes on extreme.
      U: ok im game {accept}
    - |
      U: which courses have zip wires
      S: - **Owl Walk**: 1 short zip\n- **Eagle's Leap**: 5 zips, one over the lake\n- **The Gauntlet**: 2 zips and a free fall
      U: the lake one!! with pics {course=Eagle's Leap} {photos=yes}
    - |
      U: We did Dalby last summer, this time it's [forest|Alnwick], [climbers|two] adults, the [briefing|10.15] briefing
- domain: e-signature software sales chat
  slots:
    company: [company, the customer's organisation, business that will hold the licence]
    tier: [starter/growth/enterprise, subscription tier, which edition to buy]
    senders: [number, how many people send documents, number of sender licences]
    billing: [monthly/yearly, how often they are billed, billing cycle]
    go_live: [date, when the subscription starts, activation date]
    admin: [email, address of the account admin, where the invitation is sent]
    id_check: [boolean, whether signer identity checks are added, wants signers to verify their ID]
  chats:
    - |
      U: I run ops at [company|Larkfield Lettings], we have [senders|12] people sending tenancy agreements
      S: For a team like yours I recommend **Growth, billed yearly**. {tier=growth} {billing=yearly}\n\n### Terms in brief\n- Unlimited envelopes, where Starter stops at 5 per sender\n- Single sign-on is Enterprise only\n- Paying monthly costs 20% more\n- Cancel with 30 days' notice to legal@inkline.example\n\nYour contract would be with Inkline Europe Ltd and card payments are processed by Paymere. These terms were last revised on 4 January and do not cover Enterprise pilots.
      U: The tier's right, but finance will only approve paying month by month {accept} {billing=monthly}
    - |
      U: starter pls, admin is [admin|roz@fennickco.example] {tier=starter}
      S: Do you want **signer ID checks** switched on? {id_check=yes}\n\n**How they're charged**\n- Each check is $1.50, invoiced monthly even on yearly plans\n- Signers get 3 attempts to scan a passport\n- Enterprise includes 500 checks at no cost\n\n**Privacy**\nScans are handled by Veridane Inc and deleted after 90 days. Signers can object by writing to privacy@inkline.example. Driving licences won't be accepted until 15 September, and Growth accounts will get them first.
      U: overkill for permission slips lol {id_check=no}
    - |
      U: Our current contract is nearly up and [company|Oster & Pike] wants to move to your enterprise edition {tier=enterprise}
      S: We could activate you on **[go_live|3 November]**.\n\n## Migration notes\n1. Export your templates before leaving, as Signwell Systems locks them at expiry.\n2. We import up to 200 free of charge.\n3. Send the archive to migrate@inkline.example by 27 October.\n\nHalf-signed documents can't be moved. Onboarding includes 2 training calls, which Growth customers pay extra for. Our engineers make no account changes from 20 December until 2 January.
      U: Works for us. {accept}
      S: How many senders?
      U: [senders|Eighty-five]
    - |
      U: we pay monthly and keep having to share logins. its [company|Bramble Recruitment] {billing=monthly}
      S: Going by your usage, I'd raise you to **[senders|8] senders**.\n\n| Last quarter | Count |\n|---|---|\n| Envelopes sent | 340 |\n| Devices seen | 14 |\n| Sign-in clashes | 27 |\n\nAdded licences are charged pro rata and can't be removed before 1 June. People who only sign or view are free. Shared logins breach clause 6, and the audit trail names only the owner. Volume discounts begin at 25 on yearly terms.
      U: hmm not yet, I'd have to clear that with the boss {decline}
    - |
      U: Is enterprise the only one with an API?
      S: No, Growth has it as well.
      U: Growth then, annual, with the ID verification {tier=growth} {billing=yearly} {id_check=yes}
    - |
      U: send the invite to [admin|it@marlowdental.example], not to me. we'd start [go_live|next Monday]
- domain: council tip van permits
  slots:
    registration: [code, number plate of the vehicle, vehicle registration]
    site: [text, which recycling site, the tip to visit]
    waste: [text, what is being brought, kind of waste]
    vehicle: [van/pickup/trailer, type of vehicle, what the waste comes in]
    day: [text, weekday of the visit, day of the drop-off]
    slot: [time, arrival slot, when to be at the gate]
    bags: [number, how many bags are brought, number of sacks]
    assistance: [boolean, whether staff help with unloading, needs a hand lifting]
  chats:
    - |
      U: got a load of [waste|plasterboard] in my van, where can it go {vehicle=van}
      S: I can issue a permit for **[site|Gravel Lane]**.\n\n### Site restrictions\n- Household waste only, up to 12 visits a year\n- Asbestos must be double wrapped and is refused at most sites\n- Paint and tyres are charged for\n- A trailer over 3 metres won't get past the barrier\n\nGates close at 5:45pm and all day on Wednesday. Permits are not valid at Moor End or at the commercial weighbridge on Foundry Road.
      U: yeah thats fine. reg is [registration|KP19 XRD] {accept}
    - |
      U: I have [bags|15] sacks of [waste|hedge clippings] to get rid of
      S: The first free slot is **[day|Friday] at [slot|8:20]**.\n\n**On the day**\n1. Don't queue on the road before 8:00.\n2. Show proof of address at the hut.\n3. Empty your sacks and take them home.\n\nSoil and rubble are limited to 4 bags, and knotweed is never accepted. Children must stay in the vehicle. Compost is given away at Beacon Hill on the first Sunday of the month, from 10:00 until it runs out.
      U: The early start's no bother, but could it be [day|Saturday]? {accept}
    - |
      U: Bringing an [waste|old sofa] to [site|Moor End]. I've a bad shoulder so it may take me a while
      S: Shall I ask for **a member of staff to help you unload**? {assistance=yes}\n\n#### Assisted visits\n- Park in bay 2 and put your hazard lights on\n- Staff can lift 25 kg each but may not climb into a van or pickup\n- Fridges and mattresses go to a separate shed\n\nNobody is free to help between 12:30 and 1:15, or on Monday, when half the crew is at Gravel Lane. Please don't offer tips.
      U: That would be a godsend {accept}
    - |
      U: permit for my pickup, [registration|YD66 LMO] {vehicle=pickup}
      S: I can book you in at **[site|Beacon Hill] on [day|Tuesday]**.\n\n| Material | Free allowance | After that |\n|---|---|---|\n| Rubble | 2 bags | £4 each |\n| Timber | 5 lengths | £1 each |\n| Tyres | none | £6 each |\n\nCameras read your plate, so type it without mistakes, in the style AB12 CDE. A hired van needs its rental papers. Last entry is at 4:30, or 3:30 on Sunday.
      U: neither of those is any good to me tbh {decline}
      S: What would be?
      U: [site|foundry road], [day|thursday]
    - |
      U: Car and trailer, [bags|8] bags of [waste|broken tiles]. My son's coming so we won't need help {vehicle=trailer} {assistance=no}
    - |
      U: whats the latest i can turn up
      S: The last slot is 4:30, and the gates are locked at 5.
      U: ill have that last slot {slot=4:30}
- domain: sleep study unit
  slots:
    patient: [person, who is being studied, the patient's name]
    referral: [code, referral number, reference on the referral letter]
    study: [home kit/overnight/daytime, type of sleep study, how the sleep is recorded]
    night: [date, date of the study, when the recording takes place]
    arrival: [time, check-in time, when the patient arrives]
    hospital: [city, town of the sleep unit, where the study is done]
    companion: [boolean, whether a bed for a companion is needed, someone stays with the patient]
  chats:
    - |
      U: Referral [referral|SL-30418]. Apparently I stop breathing when I snore, my wife has been timing it
      S: We'd start you with a **home kit**, if you're happy with that. {study=home kit}\n\n## About the recorder\n- It has 3 sensors and switches itself on at 10pm\n- Remove nail varnish from 1 finger\n- It must be back in the drop box by 9:30am\n\nRecordings are scored in Leicester by Dr Sunita Rao, who is on leave until 17 February. Overnight stays are kept for complex cases, and daytime studies test only for narcolepsy.
      U: Own bed beats a ward any day {accept}
    - |
      U: [patient|Colm Devaney], I've been told to book the overnight one {study=overnight}
      S: We have a room on **[night|11 March], checking in at [arrival|7:30pm]**.\n\n### Your stay\n| When | What happens |\n|---|---|\n| 9pm | Sensors fitted |\n| 10:30pm | Lights out |\n| 6am | Woken for breakfast |\n\nNo caffeine after noon, and keep a sleep diary from 25 February. Bring 2-piece pyjamas and your usual tablets. Cancellations go to Ruth Adeyemi at our Derby office and must reach her by 7 March.
      U: Date's grand. I don't finish work till half seven though so it'd be [arrival|8:15pm] {accept}
    - |
      U: it's for my son [patient|Ollie Brandt], he's 17, at the [hospital|Nottingham] unit
      S: Would you like **a companion bed** in his room? {companion=yes}\n\n**For those staying**\n- Only 1 adult may stay, on a fold-out\n- Screens go off at 10pm, as light affects the readings\n- The ward is locked from 11pm until 5:45am\n- Meals aren't provided, and the canteen shuts at 8pm\n\nUnder-16s are seen in Sheffield instead. Beds aren't available for daytime studies, and visitor parking charges go up on 1 April.
      U: he'd rather die than share a room with me, so no {companion=no}
    - |
      U: I need the daytime nap test, ref [referral|SL-77260] {study=daytime}
      S: A cancellation has come up in **[hospital|Lincoln] on [night|6 June]**.\n\n#### What to expect\n1. You take 5 short naps, 2 hours apart.\n2. You must stay awake in between, so bring a book.\n3. You'll be finished by about 5pm.\n\n**Do not drive yourself home.** Some medicines have to be stopped by 23 May, but only on your consultant's advice. Quote form MS-2 when claiming travel costs from the cashier in Grantham.
      U: Oh brilliant, I'll snap that up {accept}
    - |
      U: Can my husband stay over with me on [night|the 9th]? I get panicky {companion=yes}
      S: Of course. Your name?
      U: [patient|Lena Fairweather]. Dr Rao referred me
    - |
      U: the letter says overnight but I've since been switched to the kit you take home. picking up in [hospital|Derby] at [arrival|3] {study=home kit}
- domain: curling rink taster sessions
  slots:
    players: [number, how many are playing, size of the group]
    day: [text, day on the ice, weekday of the session]
    time: [time, when the session starts, ice time]
    format: [taster/practice/match, kind of session, what the ice is booked for]
    coach: [person, coach who leads the session, preferred instructor]
    organiser: [person, who is making the booking, contact for the group]
    supper: [boolean, whether supper is served afterwards, wants the meal added]
  chats:
    - |
      U: Saw it on the Olympics and now [players|eight] of us want a taster {format=taster}
      S: There's a sheet free on **[day|Thursday] at [time|7:45pm]**.\n\n### First time on the ice?\n- Bring clean trainers and warm layers, as it's 4 degrees in there\n- Stones weigh 20 kg, so slide them and never lift\n- Minimum age is 10\n\nThe league has every sheet on Monday, and match play takes priority after 9:30pm. Accidents must be reported to our ice manager, Gordon Laird, whose office is open from 8am on Friday.
      U: Deal! {accept}
    - |
      U: [organiser|Priya Lennox] here, we want some practice on [day|Sunday] with someone to fix our sweeping {format=practice}
      S: **[coach|Isla McRae]** could take you.\n\n**Coaching terms**\n- £30 an hour for up to 4 players, with a second coach required above 12\n- Coaches can't advise during a match\n- Cancel by 6pm on Wednesday to avoid the fee\n\nVideo analysis is suspended while Ewan Tait is away with the juniors. The ice is resurfaced at 1pm daily, and any complaints about tuition go to the club secretary, Moira Dunn.
      U: We had her last time and didn't really click. Is [coach|Callum Reid] about? {decline}
    - |
      U: works night out, [players|16] people, [time|6pm] start
      S: Fancy adding **supper in the club lounge** afterwards? {supper=yes}\n\n| Dish | Per head |\n|---|---|\n| Stovies and oatcakes | £9 |\n| Macaroni pie | £8 |\n| Lentil soup | £5 |\n\nWe cook for a minimum of 6 and the lounge holds 40. Tell the cook, Sheena Boyd, about allergies by the Tuesday before. Last orders are at 10:30pm, and by tradition the winners of a match buy the first round.
      U: you had me at macaroni pie {accept}
    - |
      U: We've all had a few lessons now, what next? Name's [organiser|Hamish Orr]
      S: You're ready for a **friendly match on [day|Saturday] at [time|2pm]**. {format=match}\n\n## House rules\n1. Teams are 4 a side and play 6 ends.\n2. A bell rings 15 minutes before your time is up.\n3. Arrive late and you forfeit a point.\n\nTaster vouchers can't be used, and practice passes are valid only before 11am. Scores handed to Moira Dunn by Monday appear on the ladder, which is updated each Wednesday at noon.
      U: Yes to the match and the day, only make it [time|4pm], there's rugby on {accept}
    - |
      U: [players|4] for a practice [day|tues], any coach will do, no food {format=practice} {coach=dontcare} {supper=no}
    - |
      U: Do you need to be able to skate?
      S: Not at all, you wear grippy shoes. Tasters run on Friday and Sunday.
      U: Phew. Let me sound out the others first
- domain: managed database hosting console
  slots:
    cluster: [code, id of the database cluster, which cluster is meant]
    engine: [postgres/mysql/redis, database engine, which database software runs]
    region: [city, hosting region, where the cluster runs]
    storage: [number, disk size in gigabytes, how many GB of storage]
    window_day: [text, weekday for maintenance, day when upgrades are applied]
    window_time: [time, start of the maintenance window, when upgrades may begin]
    standby: [boolean, whether a standby node is added, wants automatic failover]
  chats:
    - |
      U: [cluster|db-7f21] restarted in the middle of our trading day, that can't happen again
      S: I can pin its maintenance to **[window_day|Sunday] at [window_time|03:00]**.\n\n### Maintenance policy\n- Windows last up to 4 hours, with about 30 seconds of downtime\n- Notices are emailed on the preceding Wednesday at 12:00\n- Critical security patches can ignore the window\n- Redis nodes are patched without a restart\n\nYesterday's restart at 14:20 was part of incident INC-5512 in London. Clusters with no window set fall back to the default, Tuesday at 14:00.
      U: keep the hour, but that's when our weekly batch runs. [window_day|Saturday] {accept}
    - |
      U: new postgres db, most of our users are in southeast asia {engine=postgres}
      S: I'd create it in **[region|Singapore]**.\n\n**Before you confirm**\n- The region can't be changed later without a dump and restore\n- Backups are taken at 01:00 and copied to Tokyo\n- The first 100 GB of outbound traffic is free\n- MySQL 5.7 images are no longer available there\n\nControl-plane metadata, such as cluster names, is stored in Dublin whichever region you use. Usage is totalled every Monday, and status updates come from our team in Denver.
      U: lgtm, [storage|80] gigs to start {accept}
    - |
      U: Getting disk alerts on [cluster|prod-a93], it's our MySQL box {engine=mysql}
      S: I suggest growing the disk to **[storage|500] GB**.\n\n| Now using | GB |\n|---|---|\n| Tables | 188 |\n| Indexes | 41 |\n| Logs | 17 |\n\nDisks can grow but never shrink, and the ceiling is 4000. The database turns read-only at 98% full, which at this rate would be Thursday around 16:00. Resizing doesn't affect snapshot snap-0c44, and you must wait 6 hours between changes. Postgres limits are different.
      U: No, don't. We'll purge the logs first and see {decline}
    - |
      U: spinning up redis in [region|Paris] for session storage {engine=redis}
      S: Do you want a **standby node** with it? {standby=yes}\n\n#### Failover details\n- It doubles the hourly price\n- Takeover happens after 3 missed health checks\n- It sits in another zone of the same region, so it's no protection from an outage like the one in Madrid\n- Unlike on Postgres, it can't serve reads\n\nWe run failover drills on our own demo cluster, demo-001, every Friday at 10:00, and publish the timings afterwards.
      U: ship it {accept}
      S: Added. Any preference for the maintenance day?
      U: none {window_day=dontcare}
    - |
      U: take the standby off [cluster|stg-114], it's only staging {standby=no}
    - |
      U: what's the default disk
      S: New clusters get 25 GB. Most production customers run 200 or more.
      U: default's plenty. put it in [region|Oslo] {storage=25}
- domain: passport office counter visits
  slots:
    applicant: [person, whose passport it is, name of the applicant]
    office: [city, passport office to attend, city of the appointment]
    date: [date, day of the counter appointment, when to attend]
    time: [time, time at the counter, appointment time]
    service: [standard/fast track/same day, speed of service, how quickly the passport is issued]
    reference: [code, application number, reference of the application]
    large_book: [boolean, whether the passport has extra pages, wants the frequent traveller book]
  chats:
    - |
      U: Just noticed my passport's expired and I fly in ten days!! I'm [applicant|Joanna Okafor]
      S: Don't panic, I'd put you through **Fast Track**. {service=fast track}\n\n| Service | Ready in | Fee |\n|---|---|---|\n| Standard | 3 weeks | £95 |\n| Fast Track | 1 week | £178 |\n| Same Day | 4 hours | £222 |\n\nFees change on 10 April and aren't refundable. Passports are printed in Oldham and delivered before 6pm. Your old one is cancelled as soon as you apply, even under the standard service.
      U: Whatever it takes, yes {accept}
    - |
      U: application [reference|PEX 448 2019], need a same day appointment {service=same day}
      S: The earliest is **[office|Peterborough], [date|16 July] at [time|8:10am]**.\n\n## At the office\n- Arrive no more than 10 minutes early, as there's airport-style security\n- Bring your old passport and form LS01 if it was damaged\n- Collection closes at 5pm\n\n## Service notices\nLiverpool is shut for refurbishment until 4 August, and Belfast serves local residents only. First adult passports can't use this route or Fast Track. Phone lines reopen at 7:30am.
      U: ill take the day and the office but my first train gets in at 10, so [time|10:45]? {accept}
    - |
      U: Renewing at the [office|Glasgow] office on [date|2 September], I travel a lot for work
      S: Would you like the **larger book with extra pages**? {large_book=yes}\n\n**Worth knowing**\n- It has 54 pages rather than 34 and costs £13 more\n- It's still valid for 10 years\n- Visas in your old book aren't transferred\n- Pages can't be added later\n\nLarge books are bound in Durham, so standard applications lodged after 3pm may take a day longer. The current cover design is being withdrawn on 1 December.
      U: Aye, go on, I filled the last one {accept}
    - |
      U: its for my daughter [applicant|Mei Sandford], we can only do [date|Oct 28] as its half term
      S: That day I only have space in **[office|Newport]**.\n\n### Children's applications\n1. The child needn't attend.\n2. Bring 2 photos, one signed by someone who has known you for 2 years.\n3. Court orders must be originals.\n\nSame Day isn't available under 16. Documents are returned separately from Corby, usually by November 14. The counter closes at 4:45pm, and overseas birth certificates are checked by a team in London.
      U: thats a four hour drive, forget that {decline}
    - |
      U: No rush at all, the ordinary service and the ordinary size book. Ref [reference|PEX 901 7733] {service=standard} {large_book=no}
    - |
      U: I'm flying to Lisbon on 30 May, so I'd like to come in on [date|12 May]
      S: London has 9:20 and Durham has 2:50.
      U: The afternoon one {office=Durham} {time=2:50}
- domain: antenatal class enrolment
  slots:
    parent: [person, name of the expectant parent, who is enrolling]
    due: [date, the baby's due date, when the baby is expected]
    course: [text, which class to join, name of the course]
    evening: [text, weekday of the class, which day the group meets]
    start: [time, when the class starts, class time]
    mode: [in person/online/private, how the class is attended, class setting]
    partner: [boolean, whether a birth partner comes too, needs a place for a partner]
  chats:
    - |
      U: First baby, due [due|20 September], and I know absolutely nothing
      S: Then **[course|Birth Basics]** is the one I'd enrol you on.\n\n### Course notes\n- 5 sessions, best begun at about 28 weeks\n- The fee is due by 1 July and refunded if the baby comes early\n- Refresher Evening is only for second-time parents\n- Handouts are online afterwards\n\nThe syllabus was written by our lead midwife, Tessa Holm, who answers emails on Friday until 3pm. It doesn't cover the material in Twins and More or Baby First Aid.
      U: That sounds like my level. Yes please {accept}
    - |
      U: id like [course|hypnobirthing], online if poss {mode=online}
      S: A new group meets on **[evening|Monday] at [start|7pm]**.\n\n**Joining from home**\n- The link arrives by 4pm on the day\n- You'll need 2 pillows and somewhere to lie down\n- Recordings go up on Thursday and expire after 14 days\n- Groups are capped at 10 households\n\nSwitching to in person isn't possible mid-course. The tech helpline closes at 8:30pm, and the free Feeding Your Baby videos are refreshed every Saturday.
      U: I have choir that night, the time's fine tho. is there a [evening|wednesday] one {accept}
      S: There is, and I've moved you to it.
      U: ta. [parent|Shona Pryce]
    - |
      U: [parent|Adaeze Whitlock], signing up for the [evening|Tuesday] class
      S: Shall I save **a place for a birth partner** too? {partner=yes}\n\n#### Partners\n- There's no charge for 1 extra person, who can be a friend or relative\n- They needn't come every week\n- Children can't attend, and there's no crèche\n\nThe side door is locked at 7:15pm, so latecomers should ring for the caretaker, Len Foster. Partners' places don't carry over to Aqua Bumps on Sunday, or to private sessions booked after 31 January.
      U: It'll just be me, thanks {partner=no}
    - |
      U: we both work shifts so can never make the same night twice. due [due|Feb 9]
      S: In that case I'd suggest **private** sessions at home. {mode=private}\n\n| Setting | Hours | Price |\n|---|---|---|\n| In person group | 12 | £160 |\n| Online group | 10 | £110 |\n| Private | 6 | £290 |\n\nTeachers travel up to 15 miles and finish by 9pm. Nobody visits on Sunday or between December 23 and January 2. Maternity grant vouchers are accepted only towards the online group.
      U: oof, thats out of our budget {decline}
    - |
      U: My sister raved about Birth Basics but I want [course|Twins and More], face to face, and my wife's coming {mode=in person} {partner=yes}
    - |
      U: the scan moved my date from 3 May to [due|27 April], can you update it
      S: Done. Still happy with the [start|6:30pm] class?
      U: yep {accept}
- domain: open air film nights
  slots:
    film: [text, film to see, title of the screening]
    park: [text, where the screening is, venue of the film night]
    date: [date, night of the screening, which date to attend]
    tickets: [number, how many tickets, number of people going]
    seating: [grass/deckchair/beanbag, type of seat, what they sit on]
    email: [email, where the tickets are sent, the customer's email]
    blanket: [boolean, whether blankets are hired, wants a blanket]
  chats:
    - |
      U: anything spooky on at [park|Abbey Gardens]? [tickets|2] of us
      S: Yes, I can get you into **[film|The Lantern Keeper] on [date|23 August]**.\n\n## Know before you go\n- Rated 15, and ID is checked\n- No glass, gazebos or chairs of your own\n- Grass tickets don't include a mat\n- We screen in rain, as anyone at Summer of Kites on 2 August will confirm\n\nStorm cancellations are announced from hello@starlitscreen.example. The box office at Castle Green closes for the year on 14 September.
      U: ooh yes, grab em {accept}
    - |
      U: Taking my gran to [film|Waltz for Two], she can't get down on the ground
      S: I'd go for a **deckchair** in that case. {seating=deckchair}\n\n| Area | Price | Rows |\n|---|---|---|\n| Beanbag | £22 | 1 to 3 |\n| Grass | £12 | middle |\n| Deckchair | £18 | 8 to 12 |\n\nCarers go free with proof sent to access@starlitscreen.example by 30 June. The path at Priory Field is gravel, so allow 10 minutes from the gate. Seats are unnumbered, and beanbag holders are let in first.
      U: Perfect, [tickets|two] of those {accept}
    - |
      U: [tickets|5] beanbags for [date|sept 6] {seating=beanbag}
      S: Want to hire **blankets** as well, at £3 each? {blanket=yes}\n\n**Blanket hire**\n- It drops to about 9 degrees after sunset\n- Collect from the kiosk behind the deckchair rows\n- Each is big enough for 2 people\n- Unreturned ones are charged at £20\n\nThey're washed after every show, including the dog-friendly night of Biscuit Goes North on August 30. Anything you leave wrapped in one ends up in lost property at Castle Green.
      U: we'll bring our own {blanket=no}
    - |
      U: Is [film|Midnight in Marrow] still showing anywhere? Tickets to [email|cal.ross@mailbox.example]
      S: There's one more screening I can book, at **[park|Harbour Lawn] on [date|19 July]**.\n\n### Ticket terms\n1. The limit is 8 per order.\n2. Tickets come from noreply@starlitscreen.example, so check your spam folder.\n3. Exchanges close on 17 July.\n\nSound is through headphones, owing to the neighbours. Vouchers from the rained-off Paper Moons show on 7 June remain valid, except for the gala at Abbey Gardens, where only grass places were ever sold.
      U: Argh, I'm at a wedding. Never mind {decline}
    - |
      U: what have you got for kids
      S: **Family nights**\n1. *Biscuit Goes North*, 30 August\n2. *Summer of Kites*, 5 September\n\nBoth finish by 9pm.
      U: first one, [tickets|four], we'll sit on the grass {film=Biscuit Goes North} {date=30 August} {seating=grass}
    - |
      U: I froze last year so definitely blankets this time. [park|Priory Field], [date|this Friday] {blanket=yes}
- domain: newsletter sending tool help
  slots:
    campaign: [text, name of the campaign, which mailing is meant]
    audience: [text, list that receives it, which subscribers are mailed]
    send_day: [text, weekday to send, day the mailing goes out]
    send_time: [time, time to send, when the mailing goes out]
    reply_to: [email, where replies go, reply address]
    layout: [plain/magazine/catalogue, email template, look of the mailing]
    resend: [boolean, whether it is resent to those who did not open it, wants an automatic second send]
  chats:
    - |
      U: when should I send [campaign|Spring Clearance] to my [audience|repeat buyers] list
      S: I'd schedule it for **[send_day|Tuesday] at [send_time|10am]**.\n\n### Your recent results\n| Campaign | Sent | Opened |\n|---|---|---|\n| Winter Warmers | Friday 5pm | 14% |\n| New Year Note | Sunday 8am | 19% |\n\nTimes follow your account's zone, not the reader's. Edits lock 15 minutes before sending. Addresses also on Trade Contacts get just one copy. Reports refresh at midnight, and our queue is slowest on Monday around 9am.
      U: ok schedule it {accept}
    - |
      U: [campaign|Members Update] is ready, replies should go to [reply_to|chair@oakfieldclub.example]
      S: Would you like it **resent automatically to people who don't open it**? {resend=yes}\n\n**How resends work**\n- The copy goes 3 days later, never on a Saturday or after 8pm\n- It counts against your 5,000 monthly emails\n- Opens can't be tracked in the plain layout\n- Anyone in Unsubscribed or Bounced is skipped\n\nComplaints above 0.3% pause the account, in which case you would hear from abuse@postwing.example, as happened with Autumn Raffle.
      U: Lord no, they moan enough about getting one {resend=no}
    - |
      U: i've got 20 products w photos to show my [audience|wholesale customers], going out [send_day|thursday]
      S: The **catalogue** layout would suit that, so shall I apply it? {layout=catalogue}\n\n#### Changing layout\n- Your text is kept but custom fonts are reset\n- Images over 1 MB are shrunk\n- Magazine pull quotes are dropped\n- A plain copy is always attached for old mail apps\n\nPreviews come from preview@postwing.example and go only to Staff Testers. Sent campaigns such as Summer Lookbook aren't changed. The editor is down for updates on Sunday from 2am.
      U: sure why not {accept}
    - |
      U: I need to get [campaign|Price Change Notice] out soon, nothing fancy, plain text {layout=plain}
      S: I can send it to **[audience|All Subscribers] on [send_day|Wednesday] at [send_time|1pm]**.\n\n**Compliance checklist**\n1. Your postal address must appear in the footer.\n2. Service notices may not contain promotions.\n3. Unsubscribes are honoured within 2 days.\n\nThe 212 people in Pending Confirmation can't be mailed. Large sends are reviewed by trust@postwing.example, whose staff leave at 6pm on Friday. Your draft Loyalty Launch is not affected and stays in the magazine layout.
      U: Timing's good. It only concerns [audience|Paid Members] though {accept}
    - |
      U: replies keep landing in noreply@kilnandco.example, point them at [reply_to|sam@kilnandco.example]
    - |
      U: send [campaign|Open Day] at [send_time|7:30am] and chase the non openers {resend=yes}
      S: Which day?
      U: hang on, the date's not fixed. take the time off for now too {send_time=}
- domain: library makerspace bench bookings
  slots:
    machine: [text, equipment to use, which machine is booked]
    library: [text, library branch, which makerspace to visit]
    card: [code, library card number, the member's card]
    day: [text, weekday of the booking, day to come in]
    from: [time, start of the booking, when the bench is needed]
    hours: [number, how many hours are booked, length of the booking in hours]
    induction: [boolean, whether a safety induction is added, wants to be shown how first]
  chats:
    - |
      U: I want to cut some plywood coasters at [library|Central]. Card [card|LB0048213]
      S: For that I'd reserve you the **[machine|laser cutter]**.\n\n### Materials\n- Plywood up to 4 mm is fine, and PVC is banned\n- Sheets cost £3 at the desk until 5pm\n- Files must be SVG\n\n### Fair use\nMembers get 6 hours a month across all equipment, the 3D printer included. Extraction filters are changed on Monday at 9:30. Offcuts are donated to the Eastfield branch, where the school club uses them on the scroll saw.
      U: That's the one {accept}
    - |
      U: need the [machine|embroidery machine] for [hours|2] hrs
      S: It's free on **[day|Saturday] from [from|10:30]**.\n\n**Booking conditions**\n- Benches are released if you're 15 minutes late\n- Bring your own fabric, and we supply 40 colours of thread\n- The overlocker is out of order\n- Under-14s need an adult with them\n\nMachines are switched off at 3:45 whether or not a job has finished. Cancel by Thursday at 7pm, because 3 missed bookings suspend your card here and at Westgate.
      U: cant do weekends im afraid {decline}
      S: How about [day|Wednesday] at [from|1pm]?
      U: bingo {accept}
    - |
      U: Never touched one before but I'd like a go on the [machine|vinyl cutter] on [day|Friday]
      S: Shall I add a free **induction** at the start? {induction=yes}\n\n#### Inductions\n1. A volunteer spends 20 minutes with you.\n2. You sign safety sheet MK-04.\n3. Your card is then cleared for 12 months.\n\nIt doesn't cover the heat press or the laser cutter. Clearance from Central counts at every branch except Hillside. Volunteers go home at 4pm, and on Tuesday they're all at the repair café, which runs until 6:30.
      U: I think that'd be wise, for everyone's sake {accept}
    - |
      U: printing a chess piece on the [machine|3D printer], no idea how long it takes
      S: I'd book **[hours|3] hours at [library|Westgate]**.\n\n| Object | Typical time |\n|---|---|\n| Key ring | 1 hour |\n| Phone stand | 5 hours |\n| Vase | 9 hours |\n\nFilament is 5p a gram, and failed prints are still charged. Nothing may run unattended after 6pm. The resin printer at Central is for staff only. Uncollected work is cleared every Monday and sent to Eastfield for recycling.
      U: branch is fine, make it [hours|4] to be safe {accept}
    - |
      U: Did my induction in May so skip that. [machine|Heat press], [day|Thursday], [from|2pm] {induction=no}
    - |
      U: is Hillside open today
      S: Yes, until 5pm.
      U: good, I only need to return some books
- domain: stop smoking support line
  slots:
    name: [person, who wants to quit, the client's name]
    per_day: [number, cigarettes smoked a day, how many they smoke daily]
    quit_date: [date, the day they will stop, chosen quit date]
    aid: [patches/gum/spray/tablets, stop smoking aid, which product is supplied]
    call_day: [text, weekday of the support call, day the adviser rings]
    call_time: [time, time of the support call, when the adviser rings]
    texts: [boolean, whether daily encouragement texts are sent, wants supportive messages]
  chats:
    - |
      U: on about [per_day|20] a day and sick of it. want to stop on [quit_date|1 Feb]
      S: Good for you, and I'd start you on **patches**. {aid=patches}\n\n### Using them safely\n- Put on 1 each morning, on dry skin\n- Take it off by 10pm if you get vivid dreams\n- Tell us if you're pregnant or already use gum or spray\n- Supplies are free for 12 weeks\n\nParcels leave on Monday, and the last order date this month is 24 Jan. Our pharmacist, Owen Rudd, must approve anyone who is also taking tablets.
      U: worth a shot {accept}
    - |
      U: It's [name|Denise Harker]. I was told someone would ring me every week?
      S: That's right, and I can make your call **[call_day|Thursday] at [call_time|6:15pm]**.\n\n**About the calls**\n- They last around 15 minutes and come from a withheld number\n- We try 2 times before leaving a message\n- Nothing is shared with your employer\n\nThe service is managed by Farah Nouri. The craving helpline is separate and answers from 8am, or from 11am on Sunday. There will be no calls on 26 December, and Friday's drop-in has ended.
      U: The day's OK but I'm doing the kids' tea then. [call_time|8pm] is better {accept}
    - |
      U: gum please, im only on [per_day|6] a day {aid=gum}
      S: Would you like our **daily encouragement texts** too? {texts=yes}\n\n#### What we send\n| Stage | Messages a day |\n|---|---|\n| First week | 4 |\n| First month | 2 |\n| After that | 1 |\n\nThey arrive between 7:30am and 9pm, with a savings total every Saturday. Replies aren't read by a person, so don't use them to reorder patches or report side effects from tablets. The wording is being revised on 1 October.
      U: that would just remind me about smoking {texts=no}
    - |
      U: I've got the spray already, I just keep putting it off. [name|Rob Tansley] {aid=spray}
      S: Let's fix a day, then: how about **[quit_date|10 March]**?\n\n## Getting ready\n1. Throw out lighters and ashtrays by 9pm the night before.\n2. Tell 3 people you trust.\n3. Expect each craving to pass in about 5 minutes.\n\nCutting down to 10 a day first makes little difference. Your last attempt, on 2 January with gum, lasted 16 days, which counts for something. Breath tests are done by Owen Rudd on Wednesday.
      U: Deep breath. Alright, you're on {accept}
    - |
      U: Used to be 30, now it's [per_day|twelve]. Patches gave me a rash so I'd like the tablets {aid=tablets}
    - |
      U: yes to the texts. ring me [call_day|mondays] {texts=yes}
      S: What time?
      U: whenever, im retired {call_time=dontcare}
- domain: field archery range
  slots:
    bow: [recurve/longbow/compound, type of bow, which bow is hired]
    archers: [number, how many are shooting, size of the party]
    date: [date, day of the shoot, date of the visit]
    time: [time, start of the shoot, when the range is booked]
    range: [text, which range or trail, where they will shoot]
    member: [code, club membership number, the archer's member id]
    tuition: [boolean, whether an instructor is added, wants coaching]
  chats:
    - |
      U: [archers|Three] total beginners, coming [date|12 April]
      S: I'd set you all up with a **recurve**. {bow=recurve}\n\n### Equipment hire\n- Includes 6 arrows, an arm guard and a finger tab\n- Lost arrows cost £7 each\n- A longbow needs about 40 pounds of pull\n- Kit goes back to the hut by 4:30pm\n\nNever release a string without an arrow on it. The Woodland Trail is closed for nesting until 31 May, and the Long Field is reserved for members shooting compound.
      U: You're the expert, we'll go with that {accept}
    - |
      U: member [member|FA-2291], want to get some longbow practice in {bow=longbow}
      S: I can give you the **[range|Top Meadow] at [time|3pm] on [date|June 8]**.\n\n**Range safety**\n1. 1 whistle means shoot, and 3 mean collect.\n2. No more than 4 archers to a target.\n3. Sign in with the warden first.\n\nThe footpath behind Quarry Butts is open to walkers until 11am. Cover under club policy AX-5500 lapses on June 30 unless you renew. The Indoor Barn is being reroofed and has no lights after 6pm.
      U: right range right day, bit earlier though. [time|1pm] {accept}
    - |
      U: Me and my partner, so [archers|2], on the [range|Woodland Trail]
      S: Would you like **an instructor** to walk round with you? {tuition=yes}\n\n| Group size | Fee |\n|---|---|\n| 1 to 3 | £25 |\n| 4 to 8 | £45 |\n\nThe circuit has 14 targets and takes about 90 minutes. Without an instructor, you must first pass a short test at Quarry Butts, held at 9:45. Our staff aren't qualified to teach compound, and their rates rise on 1 September.
      U: We'd only get lost otherwise, so yes {accept}
    - |
      U: got my own compound, is there space [date|this Sunday] {bow=compound}
      S: Only at **[time|8:30am]**, if you want it.\n\n#### Bringing your own kit\n- Draw weight is capped at 60 pounds\n- No broadheads and no crossbows\n- Visitors fill in form V-12 and pay £10\n\nThe county recurve championship takes over the whole site from 10am, with prizes at 5pm on Top Meadow. Spectators are welcome, but there are just 30 parking spaces. The results will be posted on 3 October.
      U: too early for me, ill leave it {decline}
    - |
      U: Scout group, [archers|14], in the [range|Indoor Barn]. Our leader's qualified so no instructor {tuition=no}
    - |
      U: Which bow is the Robin Hood sort?
      S: That's the **longbow**. Beginners usually find a recurve easier.
      U: Don't care, I want the Robin Hood one. [time|Noon] if you can {bow=longbow}
- domain: staff rota app setup
  slots:
    business: [company, name of the business, employer using the app]
    staff: [number, how many staff are on the rota, number of employees]
    week_start: [text, day the rota week begins, first day of the working week]
    publish_at: [time, when new rotas are released, time staff are notified]
    clock_in: [tablet/phone/fob, how staff clock in, clocking method]
    approver: [person, who approves leave and swaps, manager signing off requests]
    payroll_export: [boolean, whether hours are exported to payroll, wants the payroll link]
  chats:
    - |
      U: setting up for [business|Copper Kettle Cafe], [staff|9] staff, all on one site
      S: For a single site I'd have everyone clock in on **a shared tablet**. {clock_in=tablet}\n\n### How it behaves\n- Each person gets a 4 digit PIN\n- Anyone still clocked in at 3am is signed out automatically\n- It stores 200 entries while offline\n- Phone clock-in stays disabled, so no location is tracked\n\nTimesheets lock on Monday at noon. Wall mounts are sold by Gripwell Ltd, not by us, and the same goes for any fob reader.
      U: got an old ipad lying about so yeah {accept}
    - |
      U: We're [business|Harbour View Care] and [approver|Nina Castell] signs off the swaps
      S: Shall I set your week to begin on **[week_start|Monday], with rotas released at [publish_at|5pm]**?\n\n**What this affects**\n- Overtime counts after 40 hours in the week\n- Night shifts starting at 10pm belong to the day they begin\n- Sunday premiums are calculated separately\n- Alerts are muted until 7am\n\nThe sample rota, with Alex Demo and 5 other made-up people, disappears when you first publish. Changing these settings later needs our support team, who are off on Saturday.
      U: Release time is fine. Our pay week runs from [week_start|Friday], though {accept}
    - |
      U: [staff|34] people, they'll use their own phones {clock_in=phone}
      S: Do you want to turn on the **payroll export**? {payroll_export=yes}\n\n#### Export details\n| Item | Setting |\n|---|---|\n| Cost | £1 per person |\n| Runs | Tuesday, 6am |\n| Rounding | 15 minutes |\n\nIt works with Ledgerly and Paystream Direct. Unapproved shifts are left out, as are fob entries with no finish time. Accounts with over 250 employees are reviewed by our data officer, Martin Voss, who replies by Thursday.
      U: anything that saves me retyping it all {accept}
    - |
      U: Holiday requests at [business|Tidewater Garden Supplies] aren't going to anybody
      S: I can make **[approver|Greg Sallow]** the approver, as he's your only other admin.\n\n## Why it stopped\nThe role belonged to Paula Finch, whose login was removed on Wednesday at 4:12pm. Since then 7 requests have queued up.\n\n## Approver rights\n- Sees everyone's pay rates\n- Can't approve their own leave\n- Gets a digest at 8am\n\nOutside accountants such as Brook & Hale have read-only access. Requests ignored for 14 days expire, starting with one from Jamie Oakes.
      U: Not Greg, he mustn't see wages. Give it to [approver|Lucy Amadi] {decline}
    - |
      U: we've gone from 18 to [staff|23] and want to swap to the key fobs {clock_in=fob}
      S: Done. Keep the payroll export on? {payroll_export=yes}
      U: no the accountant does it by hand now {payroll_export=no}
    - |
      U: push the rota out at [publish_at|midday] pls, people hate getting it at 9pm
- domain: council street tree requests
  slots:
    street: [text, street where the tree goes, address of the planting spot]
    species: [text, kind of tree, which species is planted]
    trees: [number, how many trees, number of saplings requested]
    planting: [date, planting day, when the tree goes in]
    spot: [verge/pavement/green, kind of ground, where in the street it stands]
    donation: [money, how much the resident contributes, sponsorship amount]
    plaque: [boolean, whether a dedication plaque is added, wants a plaque]
  chats:
    - |
      U: There's a bare verge outside ours on [street|Linden Avenue] crying out for a tree {spot=verge}
      S: For that soil our officer would plant a **[species|rowan]**.\n\n### Planting rules\n- Trees stand at least 3 metres from lamp posts and drives\n- We no longer plant ash, because of dieback\n- Pavement pits need a cable survey costing £120\n- Requests close on 30 September\n\nWe ask neighbours to give it 2 buckets of water a week. Roots are far less of a problem than with the old poplar in Mill Road.
      U: Oh lovely, the birds will like that {accept}
    - |
      U: I'd like to sponsor a [species|wild cherry] in memory of my mum, I can give [donation|£200]
      S: Would you like **a dedication plaque** beside it? {plaque=yes}\n\n**Plaques**\n- £45, in brushed steel, with up to 12 words\n- Wording is needed by 15 October\n- We replace a damaged plaque 1 time only\n- Flowers and ornaments are removed before mowing\n\nThey can't be fixed to the trunk or set into a pavement. You can see an example under the oak on Chapel Walk, which was put in on 4 March last year.
      U: She'd have hated the fuss. Just the tree {plaque=no}
    - |
      U: residents association for [street|Tanner Close] here, we want to fill our green {spot=green}
      S: There's room for **[trees|5] trees, which we could plant on [planting|22 November]**.\n\n#### Community plantings\n1. We bring stakes, mulch and 10 spades.\n2. Cars must be moved the night before.\n3. Hard frost can delay the work.\n\nEach sapling costs the council about £300, and the grant ends on 31 March. The verge along Bypass Way belongs to the highways agency. Losses are replaced for 3 years, as with the birch on Orchard Rise.
      U: that many is spot on. can we do [planting|6 December] so more people can help {accept}
    - |
      U: What do people usually chip in? It's [trees|one] [species|field maple]
      S: I can put you down for the suggested **[donation|£150]**.\n\n| Our costs | Amount |\n|---|---|\n| Sapling | £110 |\n| Guard and 2 stakes | £40 |\n| Watering for 3 summers | £180 |\n\nGiving is voluntary and doesn't make the tree yours. Payment isn't taken until 1 November, and is returned if we find pipes, as we did on Albert Street. Larger stock, such as hornbeam, costs us £95 more.
      U: Bit steep for me at the moment, sorry {decline}
      S: Any amount helps.
      U: [donation|£60] then
    - |
      U: anything but lime, they drip all over the cars. its the pavement on [street|Cobden Road] {spot=pavement}
    - |
      U: Which ones have blossom?
      S: - **Hawthorn**: white, in May\n- **Crab apple**: pink, in April\n\nBoth stay under 8 metres.
      U: The pink, please, with a plaque {species=Crab apple} {plaque=yes}
- domain: self-pay scan centre
  slots:
    body_part: [text, area to be scanned, which part of the body]
    scan: [mri/ct/ultrasound/x-ray, type of scan, imaging method]
    clinic: [city, town of the scan centre, where the scan is done]
    date: [date, day of the scan, appointment date]
    time: [time, time of the scan, appointment time]
    patient: [person, who is being scanned, the patient's name]
    fast_report: [boolean, whether the report is expedited, wants results the next day]
  chats:
    - |
      U: physio wants an MRI of my [body_part|left knee] {scan=mri}
      S: I can book you into **[clinic|Reading] on [date|5 August] at [time|6:40pm]**.\n\n## Safety first\n- Tell us about any pacemaker, implant or metal in the eye\n- If you've done welding, we may need an X-ray beforehand\n- Surgery since 24 June must be declared\n\n## Payment\nThe fee covers 1 area, so a hip or ankle would be extra. Our accounts office in Slough takes payment until 5pm, and refunds stop after 3 August.
      U: book it {accept}
    - |
      U: I'm [patient|Gita Ramsden] and my referral just says imaging of the [body_part|gallbladder]
      S: Our radiologist has marked it for an **ultrasound**, so shall I book that? {scan=ultrasound}\n\n### Preparation\n| Area | What to do |\n|---|---|\n| Upper abdomen | Fast for 6 hours |\n| Pelvis | Drink 1 litre of water |\n| Neck | Remove jewellery |\n\nThere's no radiation, unlike CT. Your referral from Dr Peter Lunn expires on 30 November. Reports are written in Oxford and sent out at 4pm, alongside the day's MRI results.
      U: If that's what they advise, by all means. [clinic|Swindon] is nearest {accept}
    - |
      U: CT of the [body_part|sinuses] on [date|March 18] {scan=ct}
      S: Would you like the **next-day report** for another £60? {fast_report=yes}\n\n**Turnaround**\n- Normal reports take 5 working days\n- Expedited ones are ready by 2pm\n- Anything urgent is phoned through at no charge either way\n- Heart and whole-spine MRI can't be expedited\n\nThe images themselves are on the portal by 9pm. Our reporting lead, Dr Hana Weiss, is based in Bristol, and the service doesn't run over the holiday from April 18.
      U: not seeing the consultant till May so no point {fast_report=no}
    - |
      U: Need an x-ray of my [body_part|wrist], somewhere in [clinic|Guildford] {scan=x-ray}
      S: There's an opening on **[date|9 January] at [time|7:50am]**.\n\n#### Please note\n1. We aren't an emergency service, so go to hospital if it looks deformed or feels numb.\n2. Rings and watches must come off.\n3. We take 2 views, and the elbow isn't included.\n\nThe main doors stay shut until 8:30am, so early patients use the side bell. The mobile MRI lorry from Woking takes up half the car park until 20 January.
      U: I'll have the date, but after the school run please, say [time|9:30] {accept}
    - |
      U: It's the [body_part|lower back], not the neck like last time. For my husband, [patient|Karl Engel], and we'd like the results quickly, the next-day option {fast_report=yes}
    - |
      U: how much is an mri compared to a ct
      S: An MRI is £349 and a CT is £420, at both Reading and Oxford.
      U: ok thanks just comparing prices for now
