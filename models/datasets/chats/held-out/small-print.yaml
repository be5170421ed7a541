- domain: custom gumshield fittings
  slots:
    wearer: [person, who the gumshield is for, name of the player]
    sport: [text, sport it is worn for, what the wearer plays]
    colour: [text, colour of the gumshield, shade wanted]
    thickness: [light/medium/heavy, level of protection, how thick the guard is]
    day: [text, weekday of the fitting, day for the impression]
    time: [time, time of the fitting, when the impression is taken]
    spare: [boolean, whether a second guard is made, wants a spare]
  chats:
    - |
      U: started [sport|boxing] and the boil and bite one keeps falling out. id like it in [colour|black]
      S: For sparring I'd make you the **heavy** guard. {thickness=heavy}\n\n| Build | Layers | Made for |\n|---|---|---|\n| Light | 1 | basketball |\n| Medium | 2 | rugby, hockey |\n| Heavy | 3 | combat sports |\n\nRinse it in cold water only. Some governing bodies ban red, because it hides blood. Our technician, Pavel Ward, collects moulds on Tuesday at 4pm. The guarantee is 12 months, or 6 for a light guard.
      U: yeah i like my teeth, do that {accept}
    - |
      U: My daughter [wearer|Freya Nolan] needs one for [sport|lacrosse]
      S: We could take her impression on **[day|Wednesday] at [time|4:15]**.\n\n### The fitting\n- It takes 10 minutes, and the putty tastes of mint\n- A parent must stay with under-16s\n- Tell us if braces are planned\n- Guards are ready the Monday after next\n\nReception closes at 5:30. School orders for hockey are handled separately by Anita Shah, who visits on Friday at 8:45, and those come only in clear or navy.
      U: She has training then. Same time on [day|Thursday] and we're in business {accept}
    - |
      U: medium guard, [colour|green and white], for [wearer|Sione Baker] {thickness=medium}
      S: Want **a spare** made from the same mould at half price? {spare=yes}\n\n**About spares**\n- The discount applies only on the first order\n- We keep moulds for 18 months, or 6 for children\n- Glitter and gold finishes are excluded\n- A spare can't be upgraded to heavy\n\nAbout 1 in 4 rugby players loses a guard each season. Rush remakes ordered by 11am on Monday cost £30 more and arrive on Saturday in plain white.
      U: he loses everything so thats a yes {accept}
    - |
      U: I play [sport|ice hockey] and can come in [day|Friday]. What colours are in stock?
      S: The one I can do straight away is **[colour|orange]**.\n\n#### Supply update\n- Blue and purple sheets are on back order for 5 weeks\n- Clear has been discontinued in the heavy build\n- Names are printed in black, up to 10 letters\n\nShades may fade with sports drinks. Competition rules differ, for instance in karate, so check with your league. Our supplier updates us each Tuesday at 9am, and has no date yet for yellow.
      U: I'd look like I had a satsuma in my mouth. No {decline}
    - |
      U: Just the one, no spare, any colour. It's for [sport|judo] {spare=no} {colour=dontcare}
    - |
      U: can we move [wearer|Theo Marsh] from 3 to [time|5 o'clock]
      S: Yes. Still the light guard? {thickness=light}
      U: coach says go up one to medium {thickness=medium}
- domain: heritage steam railway seats
  slots:
    train: [text, named service to ride, which special train]
    board_at: [city, station where they get on, boarding station]
    date: [date, day of travel, date of the ride]
    departs: [time, departure time, when the train leaves]
    passengers: [number, how many are travelling, number of seats]
    carriage: [third/first/observation, class of carriage, where they sit]
    cream_tea: [boolean, whether a cream tea is served, wants tea and scones on board]
  chats:
    - |
      U: Grandson is train mad. There'd be [passengers|3] of us on [date|Easter Monday]
      S: I have seats on the **[departs|10:35] from [board_at|Aldersley]**.\n\n## Travel notes\n- The line is 11 miles long, with a 20 minute stop at Thornby to take on water\n- The last train back leaves at 4:50\n- Dogs travel free, except in first\n- In dry weather a diesel may be substituted\n\nThe Moorland Belle is away for boiler work until 1 June, and the footbridge at Kirkdale is closed from 2pm for painting.
      U: Splendid, he'll be beside himself {accept}
    - |
      U: [passengers|2] on the [train|Autumn Explorer], its our anniversary
      S: Then may I suggest the **observation** car? {carriage=observation}\n\n| Carriage | Seats | Supplement |\n|---|---|---|\n| Third | 64 | none |\n| First | 24 | £12 |\n| Observation | 18 | £25 |\n\nIt runs at the rear as far as Thornby and behind the engine coming home. Supplements are refundable until 30 September. It has steep steps and isn't attached to the Santa Special. The wheelchair ramp fits only third.
      U: bit rich for us. first will do {decline} {carriage=first}
    - |
      U: We're getting the [departs|2:15] from [board_at|Kirkdale]
      S: Shall I have **a cream tea** brought to your seats? {cream_tea=yes}\n\n**From the buffet**\n- £11 a head for 2 scones, jam and a pot of tea\n- Served once we've passed Holme Bridge\n- Gluten-free needs 3 days' notice\n- Tables in third are shared\n\nOrders can be cancelled until 9am on the day. The scones are baked in Aldersley, where the station café shuts at 4:30. Prices hold until 31 October and exclude the Twilight Diner.
      U: Twist my arm {accept}
    - |
      U: do you do anything at christmas, we'd get on at [board_at|Thornby]
      S: We do, and I can book the **[train|Santa Special] on [date|14 December] at [departs|11:00]**.\n\n### Festive small print\n1. Every child under 12 gets a present.\n2. Give us their ages by 1 December.\n3. Pushchairs go in the guard's van.\n\nThe car park opens at 9:15, with overflow at Kirkdale. First is sold out all season. The railway is closed on 25 December, and these tickets aren't valid on the Mince Pie Flyer.
      U: yes to all that except the date, [date|21 December] is when the cousins are here {accept}
      S: How many seats?
      U: [passengers|seven]
    - |
      U: cheap seats, third is fine, [passengers|four] of us, we've got sandwiches so no tea {carriage=third} {cream_tea=no}
    - |
      U: What leaves [board_at|Aldersley] after lunch?
      S: | Train | Leaves |\n|---|---|\n| Valley Rambler | 1:20 |\n| Twilight Diner | 6:45 |
      U: The earlier one {train=Valley Rambler} {departs=1:20}
- domain: team vpn provisioning
  slots:
    organisation: [company, business that uses the VPN, the customer's company]
    users: [number, how many people connect, number of user licences]
    gateway: [city, location of the gateway, where traffic exits]
    protocol: [wireguard/openvpn/ikev2, tunnel protocol, how devices connect]
    cutover: [date, day of the switch, when the new setup goes live]
    contact: [email, technical contact address, where setup details are sent]
    fixed_ip: [boolean, whether a dedicated IP address is added, wants a static address]
  chats:
    - |
      U: [users|25] people at [organisation|Nettle Analytics], all complaining that the tunnel is slow
      S: I'd switch your team to **WireGuard**. {protocol=wireguard}\n\n### What changes\n- Everyone signs in again, on up to 5 devices each\n- OpenVPN profiles keep working for 30 days\n- Routers made by Corvane Networks need a firmware update\n- UDP port 51820 must be open\n\nSome of this week's slowness came from a cable fault near Marseille on 6 May. Send speed tests to noc@tunnelry.example, and note that we'll retire IKEv2 on 31 December.
      U: go ahead, can't be worse {accept}
    - |
      U: We need a gateway for our Nordic staff. Details to [contact|ops@fjellsoft.example]
      S: I can bring one up in **[gateway|Stockholm] on [cutover|12 February]**.\n\n**Service terms**\n- Uptime target is 99.9%, with credits claimed through sla@tunnelry.example\n- Each gateway carries 200 connections\n- If it fails, traffic falls back to Hamburg over OpenVPN\n- The racks are leased from Boreal Hosting\n\nConnection logs are held for 7 days. The first invoice is raised on 1 March by our office in Tallinn, and includes a setup fee of €50.
      U: Location's good. Push it to [cutover|19 February], we have a release that week {accept}
    - |
      U: hi, [organisation|Pemberly Design], just [users|6] of us
      S: Do you need **a dedicated IP address** as well? {fixed_ip=yes}\n\n#### When it matters\nIt helps only if a supplier restricts access by address.\n\n- $40 a month per gateway, for at least 3 months\n- The address is lost if you move, say from Dallas to Seattle\n- It isn't supported over IKEv2\n\nAddresses are registered to Tunnelry Inc, and misuse reports go to abuse@tunnelry.example. Owing to a shortage, the price goes up on July 1.
      U: dont think anyone restricts us, leave it off {fixed_ip=no}
    - |
      U: People keep getting "no licence free" on the [gateway|Toronto] gateway
      S: I can raise your plan to **[users|60] users**.\n\n| This month | Count |\n|---|---|\n| Licences owned | 45 |\n| People refused | 11 |\n| Dormant accounts | 2 |\n\nThe busiest day was 9 October, when contractors from Alder Consulting signed in from Calgary. Extra licences are billed from today and can be reduced at renewal on 15 January. The receipt comes from accounts@tunnelry.example. Plans above 100 need a signed order form.
      U: Approved. {accept}
    - |
      U: our firewall only passes openvpn so it has to be that, and we need a static address for an allowlist {protocol=openvpn} {fixed_ip=yes}
    - |
      U: I'm in Leeds but the gateway should be in [gateway|New York], that's where the client is
      S: When should it go live?
      U: no preference really {cutover=dontcare}
- domain: jury summons deferrals
  slots:
    juror_number: [code, number on the summons, the juror's reference]
    juror: [person, who was summoned, name of the juror]
    court: [city, town of the court, where they will serve]
    new_date: [date, new start of jury service, date the service is moved to]
    reason: [text, why they cannot attend, grounds for deferring]
    travel: [bus/train/car, how they get to court, means of travel for expenses]
    hearing_loop: [boolean, whether a hearing loop is needed, wants hearing support in court]
  chats:
    - |
      U: Juror [juror_number|J-604418]. I can't do the date on my summons because of [reason|university exams]
      S: I can move your service to **[new_date|15 September]**.\n\n## Deferral rules\n- You may defer only 1 time in 12 months\n- Your original date, 2 June, stands until we confirm in writing\n- Service usually lasts 10 working days\n- Illness or bereavement is dealt with separately, on form JS-9\n\nFailing to attend can mean a fine of £1,000. Appeals go to the summoning officer, Alan Reeve, in Croydon and must arrive by 19 May.
      U: That's well clear of them, thank you {accept}
    - |
      U: this is [juror|Petra Lindqvist], i need to defer as im [reason|moving house] to the coast
      S: I could transfer you to **[court|Lewes], starting [new_date|3 November]**.\n\n### Transfers\n1. Your summons for Luton is withdrawn.\n2. A new pack is posted from Bradford by 6 October.\n3. Your juror number stays the same.\n\nWe refund bus and train fares in full, but parking a car needs permission. Holidays booked after today won't count as grounds for another change. All courts are closed from 24 December, and long trials are heard in Maidstone.
      U: that court is fine, could it be [new_date|17 November] though {accept}
    - |
      U: I'm serving at [court|Preston] and I'm a little deaf on one side. Number [juror_number|J-118275].
      S: Shall I reserve **a hearing loop** for you? {hearing_loop=yes}\n\n**Support in court**\n- Headsets work with or without a hearing aid\n- Courtrooms 1 to 6 are fitted, unlike the annexe in Lancaster\n- You can try one on a visit before 28 February\n- Asking doesn't affect whether you're picked\n\nOur access officer, Judith Crane, can also arrange large print. Severe hearing loss can be grounds for excusal, using form EX-3, and taxi or car costs need her approval.
      U: I'd be most grateful. {accept}
    - |
      U: [juror|Marcus Bell], starting [new_date|April 7]. what do I put for getting there
      S: From your address I'd register you as coming by **train**. {travel=train}\n\n| Travel | We repay |\n|---|---|\n| Bus | the fare |\n| Train | standard class fare |\n| Car | 31p a mile |\n\nKeep every ticket, and claim on form EXP-2 by June 30. Lunch is allowed at £5.71 a day. Payments are made from Newport within 10 days. Childcare is claimed separately, and the court has no spaces for a car.
      U: the station's miles from me, that wont work {decline}
      S: How will you come?
      U: bus {travel=bus}
    - |
      U: I've got [reason|a hip operation] on 4 March so anything from [new_date|1 July] would do, let's say that
    - |
      U: is this text about a jury fine real? it quotes J-000111
      S: No, we never ask for money by text. Please don't reply to it.
      U: thought so, thanks
- domain: dietitian first consultations
  slots:
    concern: [text, what the client wants help with, reason for seeing a dietitian]
    dietitian: [person, which dietitian is seen, preferred practitioner]
    channel: [clinic/video/telephone, how the consultation is held, way of being seen]
    day: [text, weekday of the consultation, day to be seen]
    time: [time, start of the consultation, appointment time]
    budget: [money, most the client will pay, spending limit per session]
    meal_plan: [boolean, whether a written meal plan is added, wants menus drawn up]
  chats:
    - |
      U: Just been diagnosed with [concern|coeliac disease] and I'm lost. Could spend up to [budget|£90]
      S: I'd book you with **[dietitian|Hannah Voigt]**, our gut specialist.\n\n### Fees and policies\n- A first session is £85 and reviews are £50\n- Missing one without 24 hours' notice costs £30\n- Bring your blood results and a 3 day food diary\n- We don't test for allergies\n\nAll our work is overseen by Dr Samuel Ito. The clinic is shut on Wednesday, and the telephone is answered until 5:30pm by our receptionist, Kay Dobson.
      U: She sounds ideal {accept}
    - |
      U: want help with [concern|marathon fuelling], over video {channel=video}
      S: The first opening is **[day|Monday] at [time|12:30]**.\n\n**Before your session**\n1. Fill in the questionnaire by 6pm on Friday.\n2. Have any supplements to hand.\n3. Test your camera, or we fall back to telephone.\n\nBody composition scans can be done only in the clinic and cost £40. Sessions run for 50 minutes. Notes are typed up by Kay Dobson each Thursday, and letters about diabetes or other conditions are £15.
      U: lunch break, ideal. lock it in {accept}
    - |
      U: I'm seeing [dietitian|Leon Achebe] about my [concern|cholesterol]
      S: Would you like **a written meal plan** afterwards, for £35? {meal_plan=yes}\n\n#### What's in it\n- 14 days of menus, with shopping lists for about £60 a week\n- Recipes tested by our cook, Mira Solano\n- 1 round of changes, requested by telephone\n\nPlans are emailed on Friday by 4pm. They're written for you alone and aren't suitable for relatives with kidney disease, or during pregnancy. Insurers rarely cover them, even when they pay for clinic visits.
      U: I know myself, I'd never follow it {meal_plan=no}
    - |
      U: my toddler's [concern|fussy eating] is driving me up the wall
      S: **[dietitian|Orla Finch]** could see you **at the clinic on [day|Tuesday]**. {channel=clinic}\n\n| Child's age | Length | Fee |\n|---|---|---|\n| Under 5 | 45 min | £70 |\n| 5 to 16 | 60 min | £85 |\n\nBring the growth record and a snack that usually gets refused. There's no lift, and the buggy store is locked at 5pm. Our weaning talk with Hannah Voigt last Saturday was recorded on video and is free.
      U: her and that day yes, but by phone please, I've no car {accept} {channel=telephone}
    - |
      U: [day|Thursday] at [time|9], don't mind who with. I do want the menus written out {dietitian=dontcare} {meal_plan=yes}
    - |
      U: who deals with [concern|IBS]
      S: Hannah Voigt does, at £85. So does Tariq Moss, who is newly qualified, at £55.
      U: the cheaper one {dietitian=Tariq Moss}
- domain: flotation tank studio
  slots:
    tank: [pod/cabin/open pool, type of float tank, what they float in]
    minutes: [number, length of the float in minutes, how long the float lasts]
    day: [text, day of the float, weekday of the visit]
    time: [time, start of the float, appointment time]
    soundtrack: [text, what is played in the tank, choice of audio]
    voucher: [code, gift voucher code, voucher being redeemed]
    massage: [boolean, whether a massage is added, wants a massage afterwards]
  chats:
    - |
      U: got a voucher, [voucher|FLT-88QK], but im a bit claustrophobic ngl
      S: Then let me put you in the **open pool**, which has no lid at all. {tank=open pool}\n\n### First float\n- Don't shave or drink coffee for 4 hours before\n- Allow 15 minutes for showering\n- The light stays under your control, as in the pod\n- Freshly dyed hair isn't allowed\n\nVouchers starting with XMAS22 have expired. We're closed on Monday, when the salt is topped up, and the pump next to the cabin runs from 9pm.
      U: ok that i can cope with {accept}
    - |
      U: A [minutes|90] minute float in the pod, please {tank=pod}
      S: It's free on **[day|Sunday] at [time|5pm]**.\n\n**Studio etiquette**\n- Shoes off at the door, and whispers only\n- Birdsong plays for the final 5 minutes to wake you\n- More than 10 minutes late and we shorten the float\n- Tea is served in the lounge until 8:30pm\n\nChanges are free up to noon on Friday. Weekend floats are excluded from code CALM20, as are all 120 minute sessions in the cabin.
      U: Day's lovely. I'd sooner float straight into bed though, so [time|7pm] {accept}
    - |
      U: [day|friday] [time|11am], my back is in bits
      S: Would you like **a massage** after your float? {massage=yes}\n\n| Treatment | Minutes | Price |\n|---|---|---|\n| Shoulders | 20 | £25 |\n| Whole back | 40 | £45 |\n\nIt always comes second, because oil spoils the water in the pod. The therapist leaves at 3pm and doesn't work on Wednesday. Please see a doctor first about any injury less than 6 weeks old. The treatment room plays Soft Piano, which can't be changed.
      U: oh go on, ive earned it {accept}
    - |
      U: I'm in the cabin for [minutes|60] minutes. Total silence worries me a bit {tank=cabin}
      S: I could play you **[soundtrack|Ocean Drift]** throughout.\n\n#### Audio in the tanks\n- The speakers are underwater, so you'll hear it through earplugs\n- Volume runs from 1 to 10 on the wall panel\n- Tibetan Bowls was withdrawn on Tuesday over licensing\n- Phones can be connected only in the pod\n\nYou may notice the bin lorry at about 7:30 on Thursday. Whatever you hear, Morning Chimes comes on 3 minutes before the end.
      U: Waves make me need the loo. Have you got [soundtrack|brown noise]? {decline}
    - |
      U: whichever tank is free, [day|saturday], just the float no massage {tank=dontcare} {massage=no}
    - |
      U: Last time 60 went by in a flash so make it [minutes|120]. Code is [voucher|GIFT-4471]
- domain: hosted build runner support
  slots:
    project: [text, project whose builds are meant, repository name]
    runner: [small/large/gpu, size of the build machine, runner class]
    parallel: [number, how many jobs run at once, concurrency limit]
    nightly_at: [time, when the nightly build starts, scheduled build time]
    cleanup_day: [text, weekday when old artifacts are deleted, day of the cleanup]
    spend_cap: [money, monthly spending limit, most they will pay for builds]
    cache: [boolean, whether dependency caching is on, wants builds cached]
  chats:
    - |
      U: builds on [project|checkout-api] keep dying with exit 137
      S: That means out of memory, so I'd move it to the **large** runner. {runner=large}\n\n| Runner | Cores | RAM | Per minute |\n|---|---|---|---|\n| small | 2 | 4 GB | $0.01 |\n| large | 8 | 32 GB | $0.04 |\n| gpu | 8 | 64 GB | $0.30 |\n\nThe last failure was on Tuesday at 16:42. Other projects, such as `docs-site`, are untouched. Pull requests from forks always run on small.
      U: +1, and cap us at [spend_cap|$300] {accept}
    - |
      U: Our queue is awful. We're on small runners, project [project|mobile-app] {runner=small}
      S: I suggest allowing **[parallel|12] jobs at once, with a cap of [spend_cap|$500]** a month.\n\n### Billing notes\n- You pay per minute, so concurrency itself costs nothing\n- We warn you at 80% and stop jobs at the cap\n- Last month's bill was $212, with 4 jobs at once\n- The hard limit is 50, or 2 for gpu\n\nUsage is recalculated at 00:00 UTC. Invoices under $10 roll over, and queues are longest on Monday.
      U: Concurrency yes. Cap has to be [spend_cap|$350] or my manager will faint {accept}
    - |
      U: [project|web-frontend] spends ages on npm install, nightly is at [nightly_at|1am] btw and even that overruns
      S: Shall I turn on **dependency caching**? {cache=yes}\n\n**Cache behaviour**\n- Keyed on your lockfile, with 10 GB free and $0.20 a GB beyond that\n- Entries unused for 7 days are evicted\n- Not shared with `design-tokens` or any other project\n- Restores are about 3 times faster on large\n\nThe cache servers restart on Sunday at 04:00, so the first build afterwards is cold. Never cache a folder that holds secrets.
      U: security wants clean installs every time, so cant {cache=no}
    - |
      U: storage for [project|ml-pipeline] is out of control, its the gpu one {runner=gpu}
      S: I can schedule an artifact cleanup every **[cleanup_day|Saturday]**.\n\n#### What gets deleted\n1. Artifacts older than 30 days\n2. Logs from cancelled jobs\n3. Images with no tag\n\nThe newest 5 releases are always kept, as is anything pinned by `model-serving`. **Deletion is permanent.** A preview list is emailed on Thursday at 09:00. You currently pay $74 a month for storage, and the dashboard won't show the drop until Monday at 06:00.
      U: make it so {accept}
    - |
      U: nightly at [nightly_at|02:30], [parallel|6] in parallel, caching on {cache=yes}
    - |
      U: We set a limit of [spend_cap|$100] for [project|infra-tools]
      S: I see it. It was reached on Friday at 14:00.
      U: Remove the limit from the request, I'll come back with a new figure {spend_cap=}
- domain: fire service home safety visits
  slots:
    resident: [person, who lives at the home, person being visited]
    town: [city, town of the home, where the visit takes place]
    home: [house/flat/bungalow/caravan, type of home, kind of property]
    day: [text, weekday of the visit, day the crew calls]
    time: [time, time of the visit, when the crew arrives]
    alarms: [number, how many smoke alarms are fitted, number of alarms to bring]
    phone: [phone, number to ring beforehand, contact telephone]
    vibrating_pad: [boolean, whether a vibrating pillow alarm is supplied, needs an alarm for the hard of hearing]
  chats:
    - |
      U: My aunt [resident|Edna Pollard] lives alone in a bungalow and hasn't a single working alarm {home=bungalow}
      S: A crew can call on **[day|Thursday] at [time|2pm]**.\n\n## About the visit\n- It's free and takes about 40 minutes\n- 2 uniformed firefighters attend, and carry ID\n- She can check who they are on 01632 960150\n- They may be called away to an emergency\n\nThe scheme is run from Stafford by Station Officer Neil Garvey, whose office shuts at 4:30pm on Friday. In a rented house or flat, the landlord is responsible for alarms.
      U: Smashing. Ring me first on [phone|07700 900246] {accept}
    - |
      U: three storey house in [town|Leek], how many alarms do we need {home=house}
      S: I'd have the crew bring **[alarms|3]**, one for each floor.\n\n### Our alarms\n- Sealed batteries last 10 years\n- They go at least 30 cm from walls and lights\n- Kitchens need a heat detector, which we don't supply\n- The limit is 5 per home, or 1 for a caravan\n\nTest them weekly, for instance every Sunday. Faulty units go back to our stores in Stone, open until 3pm, or you can ring 01632 960888.
      U: top floor has a new one already so only [alarms|2] {decline}
    - |
      U: It's for my father, [resident|Idris Vaughan], in [town|Tamworth]. He takes his hearing aids out at night
      S: Would he like **a vibrating pad** for under his pillow? {vibrating_pad=yes}\n\n**How it works**\n- It's linked by radio to as many as 4 alarms\n- A strobe flashes beside the bed\n- It needs a socket, with 72 hours of battery backup\n\nUnits come from Lichfield each Tuesday. They don't connect to the communal system in a flat. Our sensory adviser, Polly Nash, takes questions by text on 07700 900700 until 5pm.
      U: I didn't know those existed. Definitely {accept}
    - |
      U: i live in a caravan at [town|Uttoxeter], can someone check it over {home=caravan}
      S: Yes, we could come on **[day|Monday] at [time|10:30] and fit [alarms|1] alarm**.\n\n#### Until then\n1. Keep gas bottles outside and upright.\n2. Leave 6 metres between you and the next pitch.\n3. Don't charge batteries overnight.\n\nPlease shut any dogs away before we knock. Crews change shift at 6pm and train in Burton on Wednesday. Site licences are a council matter, on 01632 960321. **If there is a fire, get out and call 999.**
      U: all fine but im not back from work till [time|3.30] so come then {accept}
    - |
      U: Ground floor flat, [town|Cannock]. My hearing's fine so I won't need the pillow gadget {home=flat} {vibrating_pad=no}
    - |
      U: when do you do visits
      S: Tuesday or Saturday this week, from 10am.
      U: the weekend one. number's [phone|01632 960774] {day=Saturday}
- domain: hydrotherapy pool sessions
  slots:
    condition: [text, what is being treated, the patient's complaint]
    session: [solo/group/unsupervised, kind of pool session, how the patient is supervised]
    therapist: [person, physiotherapist in the water, who leads the session]
    first_date: [date, date of the first session, when treatment starts]
    time: [time, time in the pool, session start]
    sessions: [number, how many sessions are booked, length of the block]
    hoist: [boolean, whether the pool hoist is needed, needs lifting into the water]
  chats:
    - |
      U: Recovering from a [condition|knee replacement], I could start on [first_date|10 June]
      S: I'd book you a block of **[sessions|6] solo sessions**. {session=solo}\n\n### Pool information\n- The water is 34 degrees and 1.2 metres deep\n- Wounds must be fully healed\n- Stay away for 48 hours after a stomach upset\n- Unsupervised use needs sign-off from Clare Dunmore\n\nBlocks expire on 30 September, and unused visits can't be turned into group credit. The changing rooms close at 7pm. Bring a letter if you also have epilepsy or heart failure.
      U: One to one is right, but my insurer only covers [sessions|four] {accept}
    - |
      U: is there a group for [condition|arthritis] {session=group}
      S: There is, and I can start you on **[first_date|3 March] at [time|11:15]**.\n\n**Class notes**\n- Up to 8 people, for 30 minutes\n- You don't have to be able to swim\n- Shower first, and bring a drink\n- The exercises were devised by Yusuf Kaplan\n\nThe baby class has the pool until 10:45, so the lobby can be noisy. We close for retiling on 14 April, which also affects solo patients and the back pain class at 2:00.
      U: lovely, pencil me in {accept}
    - |
      U: My husband is coming at [time|1:30] for [condition|stroke rehab]
      S: Shall I have **the hoist** ready for him? {hoist=yes}\n\n#### Getting into the water\n- Otherwise there are 7 steps, with rails on both sides\n- The chair takes up to 160 kg\n- It needs 2 staff, so it isn't available for unsupervised swims\n- Allow an extra 15 minutes\n\nIt was last inspected on 8 January by Martin Oakley. Carers may watch from the side, and the accessible changing room is cleaned at 12:45 and 4:00.
      U: He's determined to manage the steps, so not for now {hoist=no}
    - |
      U: [sessions|8] sessions for my [condition|frozen shoulder], who would I get
      S: I'd pair you with **[therapist|Yusuf Kaplan]**.\n\n| Visit | What happens |\n|---|---|\n| 1 | Assessment on dry land |\n| 2 onwards | Pool work |\n| Last | Review and home plan |\n\nIf he's ill we rebook you and don't send a substitute. Clare Dunmore, who covers only spinal injury, countersigns the notes. Staff are at a conference on 21 November, and no solo or group work runs after 6pm.
      U: no offence to him but I'd be more comfortable with a woman {decline}
      S: Of course. [therapist|Beth Arden] has space.
      U: thanks, her then {accept}
    - |
      U: I've been signed off to use the pool on my own now. [time|8am], from [first_date|next Tuesday] {session=unsupervised}
    - |
      U: wheelchair user so I'll need lifting in. [therapist|Clare Dunmore] knows me {hoist=yes}
      S: Would you like to see her again?
      U: yes
- domain: falconry centre experiences
  slots:
    experience: [text, which experience is booked, name of the activity]
    bird: [owl/hawk/falcon/eagle, bird to fly, which bird they handle]
    handlers: [number, how many will handle the birds, number of participants]
    date: [date, day of the experience, date of the visit]
    time: [time, start of the experience, when to arrive]
    recipient: [person, who the gift is for, name on the certificate]
    video: [boolean, whether a video is filmed, wants the flight recorded]
  chats:
    - |
      U: Looking for a 60th present for [recipient|Graham Tull], he loves a ramble and he's mad on hawks {bird=hawk}
      S: He'd enjoy our **[experience|Woodland Walk]**.\n\n## The fine print\n- 2 hours over rough ground, so wear boots\n- Up to 3 spectators at £10 each\n- No fur, real or fake\n- Gift packs last until 31 December\n\nOur head falconer, Rhona Keats, may swap a bird that is moulting. Entry includes the 2:30 falcon display, but not Meet the Owls or the Eagle Masterclass, which is suspended until 1 May.
      U: That's him all over. Wrap it up {accept}
    - |
      U: [handlers|2] for [experience|Twilight Flight] pls
      S: I have **[date|18 October] at [time|5:45pm]** available.\n\n**Evening visits**\n- The café shuts at 4pm, so eat first\n- No flash photography or white torches\n- Gloves are provided, from age 8\n- Groups never exceed 6\n\nIf wind grounds the birds we ring you by 1pm. The clocks go back on 26 October, which shifts everything after it. The eagle is put to bed at 5pm, and Junior Keeper tickets aren't valid after dark.
      U: we're abroad that whole week, damn {decline}
    - |
      U: My niece [recipient|Poppy Lang] is seven and coming on [date|9 August]. What could she hold?
      S: At her age I'd give her an **owl** to fly. {bird=owl}\n\n| Bird | Weight | Minimum age |\n|---|---|---|\n| Owl | 300 g | 6 |\n| Hawk | 900 g | 10 |\n| Falcon | 1 kg | 14 |\n| Eagle | 4 kg | 18 |\n\nShe needs 1 adult beside her. The birds are weighed at 9:30 by Rhona Keats, and consent forms are due by 2 August.
      U: She'll think she's off to wizard school. Yes! {accept}
    - |
      U: doing the [experience|Half Day] with the eagle, [time|10am] {bird=eagle}
      S: Would you like us to **film it** for £20? {video=yes}\n\n### Your film\n1. We use 2 cameras, one in slow motion.\n2. Sam Whitlow edits it down to 5 minutes.\n3. The link works for 90 days.\n\nFilming stops during the 12:30 public display. A falcon in a dive is too quick for us to promise anything. Clips may appear in our Keeper for a Day advert unless you opt out by 1 March.
      U: defo, nobody will believe me otherwise {accept}
    - |
      U: There are five of us but only [handlers|three] want to hold anything. [date|Bank holiday Monday], no filming {video=no}
    - |
      S: So that's [experience|Meet the Owls] at [time|11:00] for [handlers|4]?
      U: [handlers|5] now, rest is right {accept}
- domain: online survey builder help
  slots:
    survey: [text, title of the survey, which questionnaire is meant]
    responses: [number, how many responses are wanted, target sample size]
    closes: [date, when the survey closes, last day for answers]
    export: [csv/excel/pdf, format of the results, file type to export]
    results_to: [email, where the results are sent, address for the report]
    reward: [money, reward for each respondent, incentive paid per answer]
    anonymous: [boolean, whether answers are anonymous, hides who responded]
  chats:
    - |
      U: Launching [survey|Staff Pulse] today, results to [results_to|hr@dunmoor.example]
      S: Do you want to make the answers **anonymous**? {anonymous=yes}\n\n### What that means\n- Names and IP addresses are never stored\n- Teams smaller than 5 are merged in reports\n- The CSV export drops its timestamp column\n- **It can't be undone** once 1 person has replied\n\nOlder surveys such as Canteen Feedback keep their own setting. Our privacy notice changed on 12 January, and respondents can raise worries with dpo@askwell.example at any time.
      U: They'd never be honest otherwise. Turn it on {accept}
    - |
      U: i need to buy panel respondents for [survey|Oat Milk Habits], whats sensible
      S: I'd aim for **[responses|400] responses at [reward|$1.50] each**.\n\n| Sample | Margin of error |\n|---|---|\n| 100 | 10% |\n| 400 | 5% |\n| 1000 | 3% |\n\nWe add a $25 setup fee, and panellists who fail 2 attention checks aren't paid. The legal minimum reward is $0.60. Recruitment pauses on July 4. Unspent credit is refunded by panel@askwell.example, with a receipt in PDF.
      U: sample size ok, can only stretch to [reward|$1] a head {accept}
    - |
      U: My supervisor wants to load [survey|Commuting Study] into R. It closes [closes|30 April]
      S: Then I'd set the export to **CSV**. {export=csv}\n\n**Export notes**\n- 1 row per respondent, including the 37 partial answers\n- Charts are included only in PDF\n- Opening the file in Excel may mangle dates\n- Download links last 7 days\n\nFiles are sent by exports@askwell.example. Answers given before 3 February belong to Commuting Pilot and are kept apart. Student accounts are archived on 31 August, and restoring one costs $15.
      U: Fine by me {accept}
    - |
      U: we want [responses|150] replies to [survey|Village Hall Ideas] and its slow going
      S: I could keep it open until **[closes|21 November]**.\n\n#### Progress so far\nYou have 62 replies since 6 October, and the best day was 11 October, with 19.\n\n#### If you extend\n- Printed QR codes keep working\n- People who've answered aren't asked again\n- The free plan stops at 250 replies, after which it's $19\n\nReminders come from nudge@askwell.example. Your interim PDF will still be generated on 1 November.
      U: no good, the committee meets before that {decline}
      S: When would you like it to close?
      U: [closes|9 November]
    - |
      U: we need names attached so not anonymous, and a spreadsheet, excel, to [results_to|jo@pinecrest.example] {anonymous=no} {export=excel}
    - |
      U: Can I duplicate a question?
      S: Yes, use the three dots beside it. A survey can hold 200 questions.
      U: Found it, cheers
- domain: county archive reading room
  slots:
    records: [text, documents to be fetched, what the reader wants to see]
    parish: [city, place the records concern, parish being researched]
    ticket: [code, reader's ticket number, the reader's card]
    day: [text, weekday of the visit, day in the reading room]
    time: [time, arrival time, when the desk is wanted]
    desk: [standard/map table/microfilm, type of desk, which workspace is reserved]
    camera_permit: [boolean, whether a photography permit is added, wants to photograph documents]
  chats:
    - |
      U: I'm tracing who owned our field in [parish|Little Wenham] around 1840. Ticket [ticket|RT-20931]
      S: I'd order up the **[records|tithe map]** for you.\n\n### Handling rules\n- Pencils only, and no bags in the room\n- 3 items at a time\n- Nothing is fetched between 12:30 and 1:30\n\n### Gaps in the collection\nThe manor court rolls were lost in a fire at Hadleigh, and the rate books, series EG-14, survive only on microfilm. Our conservator, in on Tuesday, may withdraw anything fragile, as she has the enclosure award.
      U: Marvellous, please do {accept}
    - |
      U: want to look at [records|baptism registers] on microfilm {desk=microfilm}
      S: A reader is free on **[day|Wednesday] from [time|9:30]**.\n\n**Using the machines**\n1. Bookings last 2 hours.\n2. Printouts are 50p, paid for by 4:15.\n3. Please rewind each reel.\n\nWe're closed on Monday, and a school group has the map table on Thursday at 11:00. Films for Bungay and Beccles are kept at the Lowestoft branch. Adoption files are closed for 100 years, and need form AC-7 even after that.
      U: that day suits, my bus doesnt get in til [time|10.45] tho {accept}
    - |
      U: Coming [day|Friday] for the [records|workhouse minute books]
      S: Will you want **a photography permit**, at £10 for the day? {camera_permit=yes}\n\n#### Conditions\n- No flash, tripods or scanners\n- For private study only, and publishing needs licence PL-2\n- Hospital case notes may not be photographed\n- Standing on a chair at the map table is forbidden\n\nThe till closes at 4pm. Staff copies cost £8 a page and are made in Ipswich on Tuesday. Daylight is best at the standard desks before 2pm.
      U: I'm a notebook and pencil man, thanks all the same {camera_permit=no}
    - |
      U: ive ordered the [records|railway plans] for [parish|Woodbridge], do i need a special seat
      S: They're two metres long, so I'd reserve the **map table**. {desk=map table}\n\n| Workspace | Places | Sockets |\n|---|---|---|\n| Standard | 16 | yes |\n| Microfilm | 4 | no |\n| Map table | 1 | no |\n\nUse the weights provided, and let staff do the unrolling. Large items go back to the strongroom at 3:45. The Saturday opening has ended, and the Felixstowe dock drawings, bundle QS-118, are away for repair.
      U: makes sense {accept}
    - |
      U: I live in Norwich but the family were from [parish|Eye]. [records|Wills], please, and I'll be taking photos {camera_permit=yes}
    - |
      U: ordinary desk [day|thurs] [time|2pm], ticket [ticket|RT-5540] {desk=standard}
      S: That number seems a digit short.
      U: oops [ticket|RT-55407]
- domain: talking therapy intake desk
  slots:
    client: [person, who will have counselling, the client's name]
    topic: [text, what they want to talk about, reason for seeking counselling]
    counsellor: [person, which counsellor is seen, chosen therapist]
    format: [individual/couples/group, kind of counselling, who takes part]
    day: [text, regular weekday, day of the weekly session]
    time: [time, regular session time, when the weekly session starts]
    fee: [money, agreed fee per session, what the client pays]
    cancellation_list: [boolean, whether they join the short notice list, wants to hear about earlier openings]
  chats:
    - |
      U: I'm [client|Anna Rourke]. I'd like to talk to someone about [topic|grief], my mum died in the spring
      S: I'm sorry about your mum, and I'd like to book you with **[counsellor|Miriam Hale]**.\n\n### How we work\n- Sessions last 50 minutes, with a review after 6\n- What you say is confidential unless someone is at risk\n- Cases are discussed, without names, with our supervisor, Paul Strand\n- You can change counsellor at any point\n\nWe aren't a crisis service, and the office closes at 6pm on Friday. A group uses the next room on Monday, so you may hear voices.
      U: Okay. I'll give her a try {accept}
    - |
      U: me and my wife need couples sessions, mostly [topic|arguments about money] {format=couples}
      S: I have a weekly space on **[day|Tuesday] at [time|7pm]**.\n\n**Our agreement**\n1. Both of you attend, or the session doesn't go ahead.\n2. Cancelling after 10am on Monday costs £40.\n3. Your counsellor won't also see either of you for individual work.\n\nWe can't write reports about divorce or custody. The street door is locked from 8:30pm, and invoices are sent on Thursday by Joy Mensah, who adds £5 for late payment.
      U: the evening's right but we need to get the kids down first, [time|8pm]? {accept}
    - |
      U: I'm a student so money's tight. It's for [topic|panic attacks], one to one {format=individual}
      S: We can offer you a reduced fee of **[fee|£15]** a session.\n\n| Yearly income | Usual fee |\n|---|---|\n| Under £20,000 | £25 |\n| Up to £40,000 | £45 |\n| Above that | £60 |\n\nReductions cover 12 sessions and don't apply to couples or after 5pm. Show your student card to Joy Mensah, who is in on Wednesday. The fund was left to us by Edith Crowe, and a missed session is charged at £10.
      U: oh that's a relief, I can manage that {accept}
    - |
      U: [client|Ben Okoro], I'm waiting to start with [counsellor|Tom Ferris]
      S: Would you like to go on our **short-notice list** meanwhile? {cancellation_list=yes}\n\n#### How it works\n- We text at about 8am when someone drops out\n- The first to reply by 10am gets the hour\n- Saying no doesn't lose you your place\n- Group places aren't included\n\nThe wait is currently 5 weeks, and longer for trauma work with Miriam Hale. Most gaps come up on Monday, and they're charged at your normal rate, with no £20 booking deposit.
      U: I can't leave work at the drop of a hat so better not {cancellation_list=no}
    - |
      U: my friend sees Miriam Hale so anyone but her. [day|thursdays] are best
      S: [counsellor|Dina Walsh] works that day.
      U: fine, and tell me if anything opens up sooner {accept} {cancellation_list=yes}
    - |
      U: I'd like the group for [topic|social anxiety]. I was quoted [fee|£12] and that's fine {format=group}
- domain: padel club court desk
  slots:
    court: [indoor/outdoor/show, type of court, which court is played on]
    club: [text, which of our clubs, venue to play at]
    day: [text, day of the game, weekday to play]
    time: [time, start of the game, court time]
    minutes: [number, length of the booking in minutes, how long they play]
    player: [person, who is booking, lead player's name]
    rackets: [boolean, whether rackets are hired, needs to borrow rackets]
  chats:
    - |
      U: any courts [day|thurs] at [club|Canal Works]
      S: I've got an **indoor court at [time|8:30pm]**. {court=indoor}\n\n### Booking terms\n- Peak rates run from 5pm, and all day Saturday\n- The door code works 15 minutes before you start\n- Outdoor floodlights go off at 10pm\n- Cancel by noon on Wednesday for a refund\n\nEach of the 4 players can pay their share in the app. Credit from Northfield isn't transferable, and the show court is out of use until Monday while a glass panel is replaced.
      U: bosh. booked {accept}
    - |
      U: [player|Elena Marti], [time|10am], it's our first ever go
      S: Do you need to **hire rackets**? {rackets=yes}\n\n**Hire kit**\n- £4 each, and a tube of 3 balls is £6\n- The wrist strap must be worn\n- Return them within 10 minutes of finishing\n- Tennis rackets aren't allowed\n\nThe shop opens at 7am, or 9am on Sunday. Hire kit can't be used on a wet outdoor court. Breakages are assessed by our head coach, Nico Ferrer, at Parkside, usually on a Tuesday.
      U: My brother's lending us his, so we're sorted {rackets=no}
    - |
      U: how long should we book for a proper 3 set match? outdoor, [day|sunday] {court=outdoor}
      S: I'd take **[minutes|90] minutes**.\n\n| Minutes | Off-peak | Peak |\n|---|---|---|\n| 60 | £24 | £36 |\n| 90 | £34 | £50 |\n| 120 | £44 | £64 |\n\nYou can't overrun, even at match point. If rain stops play in the first 30 minutes we refund you, but we can't move you to an indoor court. The sand is brushed at 1pm, and prices are reviewed on Friday.
      U: thatll do {accept}
    - |
      U: Club final, so we'd like the show court. Name's [player|Dan Whitcombe] {court=show}
      S: It's available at **[club|Parkside] on [day|Saturday] at [time|3pm]**.\n\n#### Spectators and filming\n1. The stand seats 60.\n2. Matches are streamed unless you opt out by Thursday.\n3. No glass near the court.\n\nJuniors train with Nico Ferrer until 12:30, so warm up on an indoor court. The bar closes at 9pm. The trophy is still in the cabinet at Canal Works, whose reception is unstaffed after 6pm on Friday.
      U: Venue and time are great. One of the finalists can only do [day|Sunday] {accept}
    - |
      U: [minutes|60] mins, in or out doesnt matter, and we need bats {court=dontcare} {rackets=yes}
    - |
      U: when's it cheapest on [day|Monday]
      S: Off-peak ends at 5pm. Still free are 7am, 11:30 and 2pm.
      U: the crack of dawn one {time=7am}
- domain: shop till software onboarding
  slots:
    shop: [company, name of the shop, business getting the tills]
    tills: [number, how many tills, number of checkouts to license]
    edition: [retail/cafe/salon, edition of the software, which version suits the trade]
    install: [date, installation day, when the tills are set up]
    training_at: [time, time of the staff training, when the training starts]
    town: [city, town of the shop, where the installer goes]
    stock_import: [boolean, whether existing stock data is imported, wants products copied over]
  chats:
    - |
      U: We're [shop|Fig & Ladle] in [town|Hexham], a deli with a few tables at the back
      S: With table service I'd go for the **Cafe** edition. {edition=cafe}\n\n### Licence summary\n- £39 a month per till, for up to 6\n- Includes kitchen tickets and split bills\n- Weighing scales need a driver borrowed from Retail, at no charge\n- Appointment diaries exist only in Salon\n\nHardware is leased through Northgate Finance and shipped from Warrington. Support closes at 8pm. Introductory pricing ends on 31 March, after which switching to Retail carries a fee.
      U: Makes sense to me. [tills|Two] tills {accept}
    - |
      U: [tills|4] tills, retail version, how soon can you get us going {edition=retail}
      S: An engineer can install on **[install|13 May], with training at [training_at|2pm]**.\n\n**Please have ready**\n1. 2 sockets at each counter\n2. Your wifi password\n3. Someone to let us in at 7:30am\n\nYou can't trade for about 3 hours. Boxes arrive separately with Swiftline Couriers around 9 May, so please don't open them. Moving the visit after 6 May costs £75, because our engineers travel from Carlisle. Recorded lessons cover Cafe features too.
      U: date's good, do the training after we shut, [training_at|5:30pm] {accept}
    - |
      U: [shop|Holt Hardware] here, going live [install|1 September], moving off an ancient system
      S: Would you like us to **import your existing stock list**? {stock_import=yes}\n\n| Products | Fee |\n|---|---|\n| Up to 500 | free |\n| Up to 5,000 | £90 |\n| More | £200 |\n\nWe need the file by 5pm on 22 August. Exports from Tallyman Systems load cleanly, but sales history never comes across. The work is done by our team in Dundee, and duplicate barcodes are skipped, as are Salon service menus.
      U: I am not typing in nine thousand screws. Yes. {accept}
    - |
      U: opening a hairdressers in [town|Morpeth], salon edition obviously {edition=salon}
      S: For your floor plan I'd suggest **[tills|3] tills**.\n\n#### What counts as a till\n- Any device that takes payment, including a tablet\n- Back-office logins are free, up to 10\n- Each needs its own printer, at £120\n\nThe minimum term is 12 months. Updates install at 2am, and the next big one is on 7 October. The case study on our site, Luxe Locks in Durham, runs 5 because it also has a retail counter.
      U: thats way over the top for us {decline}
      S: How many would you like?
      U: [tills|1]
    - |
      U: We'll start with a clean product list, no import. [shop|Marlow Books], [install|the 20th] {stock_import=no}
    - |
      U: head office is in York but the install is at the [town|Ripon] shop
      S: And training?
      U: any time that day {training_at=dontcare}
- domain: citizenship ceremony bookings
  slots:
    citizen: [person, who is becoming a citizen, name on the invitation]
    reference: [code, reference on the approval letter, invitation number]
    ceremony: [group/private, kind of ceremony, whether shared with others or held alone]
    venue: [text, building where it is held, ceremony venue]
    date: [date, day of the ceremony, ceremony date]
    time: [time, start of the ceremony, ceremony time]
    guests: [number, how many guests come, number of guest seats]
    portrait: [boolean, whether an official photograph is ordered, wants a photo with the certificate]
  chats:
    - |
      U: My approval letter came!! Reference [reference|CZ-7719043], name [citizen|Oksana Brell]
      S: Congratulations, I can give you a place in the **group ceremony on [date|11 June] at [time|11am]**. {ceremony=group}\n\n## On the day\n- Doors open at 10:15, and latecomers can't be admitted\n- Bring your letter and photo ID\n- About 25 people take part\n\nYou must attend by 28 August or your approval lapses. Certificates are signed by the registrar, Colin Ashby. Please don't go to County Hall, which is the address on older letters and now hosts only private weddings.
      U: I wouldn't miss it for the world {accept}
    - |
      U: I would like a private ceremony, with [guests|twelve] guests {ceremony=private}
      S: For that number I can offer the **[venue|Mayor's Parlour] on [date|4 April]**.\n\n### Private ceremonies\n| Item | Detail |\n|---|---|\n| Fee | £165, due by 21 March |\n| Length | 20 minutes |\n| Fire limit | 30 people |\n\nNo confetti or candles, please. The building closes at 4:30pm. Wheelchair users enter through the Old Library, and the fee isn't refunded if you later join a group ceremony in the Council Chamber.
      U: The room is perfect. But my parents land on the 9th, so [date|11 April] please {accept}
    - |
      U: im at the [time|2pm] one in the [venue|Guildhall]
      S: Would you like **an official photograph** with your certificate? {portrait=yes}\n\n**Photographs**\n- £18 for 2 prints and a digital copy\n- Taken by Leah Corbin beside the flag\n- Up to 4 relatives can join you\n- Your own cameras are welcome, except during the oath\n\nThe queue is usually cleared by 3:30pm. Prints are ready from 15 July at the Civic Centre. They aren't suitable for a passport, and the group picture on the steps is free.
      U: my son has a good camera, we will do our own {portrait=no}
    - |
      U: [citizen|Rahim Dost], booked for [date|October 2]. Can my family watch?
      S: Yes, shall I reserve **[guests|2] guest seats** for you?\n\n#### Guests\n1. That is the most we allow, as the room holds 80.\n2. Babies under 1 don't need a seat.\n3. Everyone must be seated by 10:45.\n\nNames are needed by September 25 for security, and are checked by Colin Ashby. There's no parking at the Council Chamber. A private ceremony, which has different limits, can't be arranged before November 17.
      U: Yes kindly do that, for my wife and daughter {accept}
    - |
      U: coming alone so [guests|0] guests, the normal shared ceremony, but I do want the photo {ceremony=group} {portrait=yes}
    - |
      U: Which dates are left?
      S: **Remaining this year**\n- 6 November, Guildhall\n- 4 December, Old Library\n\nBook at least 7 days ahead.
      U: The December one please {date=4 December} {venue=Old Library}
- domain: telecare pendant alarm service
  slots:
    wearer: [person, who wears the alarm, person being looked after]
    responder: [person, who is called first in an emergency, first contact]
    responder_phone: [phone, number of the first contact, phone to ring in an emergency]
    device: [pendant/wristband/gps watch, type of alarm, what is worn]
    fitting_day: [text, weekday of the installation, day the fitter comes]
    fitting_time: [time, time of the installation, when the fitter arrives]
    key_safe: [boolean, whether a key safe is fitted, wants a key box by the door]
  chats:
    - |
      U: Mum, [wearer|Joyce Hartnell], still walks to the shops every day but she's had two falls
      S: As she goes out alone, I'd recommend the **GPS watch**. {device=gps watch}\n\n| Device | Range | Weekly |\n|---|---|---|\n| Pendant | 50 m from home | £4 |\n| Wristband | 50 m from home | £4 |\n| GPS watch | anywhere | £7 |\n\nIt needs charging nightly, and warns us at 9pm if it's low. Test calls are made on Monday from 01632 960200. Our assessor, Wendy Cole, says it can't be worn in the bath, unlike the pendant.
      U: She'll never remember to charge it. The one round the neck, please {decline} {device=pendant}
    - |
      U: wristband for my uncle [wearer|Stan Kubiak], ring me first, I'm [responder|Marta Kubiak] {device=wristband}
      S: Our fitter can come on **[fitting_day|Friday] at [fitting_time|10am]**.\n\n### The installation\n- It takes about 45 minutes and needs 1 free socket\n- We test the signal in every room and the garden\n- A relative is welcome to be there\n\nThe fitter, Darren Pike, carries a council badge. To rearrange, ring 01632 960455 before 4pm on Wednesday. Billing starts the following Monday, and any old pendant from another firm should be returned to them.
      U: grand, ill let him know {accept}
      S: And your number?
      U: [responder_phone|07700 900612]
    - |
      U: First contact is my neighbour [responder|Phil Garside] on [responder_phone|01632 960938]
      S: Would you like **a key safe** fitted by your door as well? {key_safe=yes}\n\n**Why people have one**\n- Ambulance crews can get in without forcing the lock\n- It costs £55, and takes a 5 digit code\n- Tenants need their landlord's consent\n\nThe code is never shown on the pendant or wristband. We can't drill before 9am or on a Sunday. If you forget it, ring 01632 960200 and ask for the duty manager, Sandra Leigh.
      U: Better that than a broken door, I suppose. All right. {accept}
    - |
      U: dad's out of hospital soon and needs the pendant. he's [wearer|Arthur Venn] {device=pendant}
      S: I can do an urgent fitting on **[fitting_day|Tuesday] at [fitting_time|8:30am]**.\n\n#### Hospital discharges\n1. The first 6 weeks are free.\n2. Someone over 18 must let us in.\n3. We need 2 contacts within 30 minutes' drive.\n\nWards often don't release patients until after 3pm. The discharge nurse, Carol Imrie, is on 01632 960731, except on Thursday. The free period doesn't cover the GPS watch, and ends at noon on a Saturday.
      U: day's ok, I cant get over there before [fitting_time|11] though {accept}
    - |
      U: Take my brother Neil off as first contact, he's emigrated. Put [responder|Sue Lacey] instead
    - |
      U: we already have a key box so dont need yours. [fitting_day|wednesday] any time {key_safe=no} {fitting_time=dontcare}
- domain: inland surf lagoon
  slots:
    wave: [beginner/intermediate/advanced, wave setting, level of the session]
    surfers: [number, how many are surfing, number of places]
    date: [date, day of the surf, session date]
    time: [time, session start, when they get in the water]
    board: [text, board to hire, type of surfboard]
    booking: [code, booking reference, number of an existing booking]
    wetsuit: [boolean, whether a wetsuit is hired, needs a wetsuit]
  chats:
    - |
      U: can pop up and go along a green wave, just about. coming [date|may 24]
      S: Sounds like the **intermediate session at [time|1pm]** is yours. {wave=intermediate}\n\n### Session rules\n- Check in by 12:15 for the briefing\n- 17 surfers a side, with about 12 waves each\n- Lifeguards may move you down to beginner without a refund\n- No longboard over 9 feet\n\nThe lake is closed on May 20 for cleaning, and the café stops serving at 6pm. Helmets are compulsory when the machine is set to advanced.
      U: sick, im in {accept}
    - |
      U: [surfers|Four] beginners at [time|10am] {wave=beginner}
      S: Do you want to **hire wetsuits**, at £5 each? {wetsuit=yes}\n\n**Water temperature**\n| From | Degrees | Suit |\n|---|---|---|\n| 1 March | 9 | 5 mm and boots |\n| 1 June | 18 | 3 mm |\n| 1 October | 12 | 4 mm |\n\nSizes start at age 6. Bring swimwear to go underneath, and return suits by 7pm. Promo code DRY10 doesn't apply to hire, nor to any shortboard taken out on the advanced wave.
      U: We don't own any, so we'd better {accept}
    - |
      U: booking [booking|WV-30982], advanced. flying in so cant bring my own stick {wave=advanced}
      S: I can set aside a **[board|5'10 fish]** for you.\n\n#### Board hire\n1. It's £15 a session, with a £100 hold on your card.\n2. You can swap 1 time, at the rack.\n3. Dings are charged at cost.\n\nThe soft top is free but restricted to beginner sessions. Our mid-length snapped on 3 August and is being repaired. The rack is locked at 8pm, so sign damage form HB-1 before you go in.
      U: too small for me im 95 kilos {decline}
      S: There's a [board|6'6 hybrid] too.
      U: now we're talking {accept}
    - |
      U: Our session was cancelled when the machine broke. Ref [booking|WV-11746], [surfers|3] people
      S: Sorry about that, I can rebook you for **[date|7 September] at [time|4pm]**.\n\n**Your rights**\n- The fault on 17 August stopped all sessions from 11am\n- Rebooking is free, up to 2 times\n- Credit note CN-5093 is cancelled once you accept\n- Travel costs aren't covered\n\nRefund requests close on 30 September. Spectators pay £3 as usual, and parking will be tight until 2pm that day because of a contest on the advanced wave.
      U: We'll take that day. Morning though, [time|9am] if there's space {accept}
    - |
      U: got my own suit, just need a [board|foamie]. [date|tomorrow] {wetsuit=no}
    - |
      U: I did beginner twice in June and got bored. Next level up for [surfers|two] please {wave=intermediate}
- domain: audio transcription app orders
  slots:
    recording: [text, name of the recording, which file is transcribed]
    language: [text, language spoken in the audio, language of the recording]
    speakers: [number, how many people speak, number of voices]
    method: [automatic/reviewed/verbatim, kind of transcript, how the transcript is made]
    due_day: [text, weekday it is delivered, day the transcript is due]
    due_time: [time, time it is delivered, hour of the deadline]
    timestamps: [boolean, whether timestamps are added, wants time codes in the text]
  chats:
    - |
      U: Uploaded [recording|Harbour Interview], [speakers|2] people, lots of wind noise. It's going in a book
      S: With that noise I'd choose a **reviewed** transcript. {method=reviewed}\n\n| Method | Accuracy | Per minute |\n|---|---|---|\n| Automatic | 85% | $0.10 |\n| Reviewed | 99% | $1.20 |\n| Verbatim | 99% plus every um | $1.90 |\n\nFiles with more than 5 speakers cost extra, as do passages in Welsh or Arabic. Editors are off on Sunday, and orders after 6pm count as next day. Your earlier file, Market Vox Pops, was automatic.
      U: Worth it. Go ahead {accept}
    - |
      U: need [recording|tribunal day 2] done verbatim, its in [language|Polish] {method=verbatim}
      S: We can deliver it by **[due_time|5pm] on [due_day|Thursday]**.\n\n### Delivery terms\n- The clock starts when payment clears\n- A first page arrives on Tuesday for checking names\n- If we're over 2 hours late you get 25% back\n- Translation into English is a separate order\n\nAudio is deleted after 30 days. An automatic draft appears in your account at once but isn't fit for court. Certified copies are stamped only on Monday, before 11am.
      U: that day is ok but I have to file by 2, so [due_time|noon] {accept}
    - |
      U: [recording|Episode 41], automatic is fine, [speakers|three] hosts {method=automatic}
      S: Would you like **timestamps** in the text? {timestamps=yes}\n\n**How they appear**\n- Every 30 seconds and at each change of speaker\n- Written like `00:14:05`\n- Free here, but $0.25 a minute on verbatim orders\n- They drift if you edit the audio afterwards\n\nSubtitle files need them, as you found with Episode 38. They're unreliable in Japanese and when 4 or more people talk at once. The editor is offline on Saturday from 1am.
      U: nah its just for the blog, they'd clutter it {timestamps=no}
    - |
      U: I don't know what my grandmother is speaking on [recording|Tape 3]. I'd need it by [due_day|Friday]
      S: It sounds like **[language|Galician]**, so shall I order it as that?\n\n#### About language detection\n1. We sample only the first 60 seconds.\n2. Close relatives such as Portuguese can confuse it.\n3. If the editor disagrees, we reassign it free.\n\nRarer languages have no automatic option, and their editors work from Monday, 9am. The other upload, Wedding Speech, was too quiet to test. The form you'll be sent is in English and Spanish.
      U: She was from Lugo, so that fits. Yes {accept}
    - |
      U: six were invited but only [speakers|four] actually talk. all in [language|French], with time codes please {timestamps=yes}
    - |
      U: do you keep my audio
      S: For 30 days, then it's deleted. You can remove it sooner under **Files**.
      U: ok good
- domain: building control site inspections
  slots:
    application: [code, building control reference, application number]
    stage: [foundations/drains/roof/completion, stage to be inspected, which part of the work is checked]
    site: [text, address of the works, where the inspector goes]
    date: [date, day of the inspection, when the inspector visits]
    time: [time, time of the inspection, when the inspector arrives]
    builder: [company, firm doing the work, the contractor]
    paper_certificate: [boolean, whether a printed certificate is posted, wants a hard copy]
  chats:
    - |
      U: trenches are dug at [site|14 Alma Terrace], need the foundations looked at before we pour {stage=foundations}
      S: An inspector can be there on **[date|6 March] at [time|9:30]**.\n\n## Before we arrive\n- Trenches must be at least 1 metre deep and free of water\n- Don't order concrete for earlier than 1pm\n- Expose any drains that cross the dig\n- A wasted visit costs £70\n\nSewers belong to Midvale Water, whose consent is separate. Cancel by 4pm on 5 March. Plans can be viewed at 2 Bridge Street, where completion records are also kept.
      U: sound, kettle will be on {accept}
    - |
      U: Ref [application|BC/24/0917]. [builder|Tolley & Sons] say the pipes are in and I should book "the next one"
      S: The next one due is **drains**, so shall I book that? {stage=drains}\n\n| Stage | Status |\n|---|---|\n| Foundations | passed 12 April |\n| Drains | due |\n| Roof | not started |\n| Completion | not started |\n\nLeave the pipes uncovered for an air test. The calculations from Arden Structural were approved on 2 February under planning case PL/23/551. Reports are issued by 5pm, and we'll need truss drawings before the roof goes on.
      U: If you say so! Yes {accept}
    - |
      U: Final sign-off for [site|Rose Cottage] please, on [date|28 November] {stage=completion}
      S: Would you like **a printed certificate** posted as well, for £15? {paper_certificate=yes}\n\n**Certificates**\n- The PDF is free and equally valid\n- Neither is issued without electrical form EIC-1\n- Outstanding roof or drains items must be closed first\n- Replacements later cost £45\n\nPrinting is done by Civic Mail Ltd, with the last run of the year on 19 December. Undelivered post goes back to 2 Bridge Street, where the counter shuts at 4:30.
      U: Yes, I like something I can put in a drawer {accept}
    - |
      U: [builder|Kestrel Lofts] here, roof timbers ready on [application|BC/25/0142] {stage=roof}
      S: I can send someone on **[date|July 15] at [time|3:45pm]**.\n\n### Access at height\n1. The scaffold needs a tag dated within 7 days.\n2. Ladders must be tied.\n3. Leave the insulation out until we've seen the joints.\n\nInspectors won't climb in high wind, or on towers from Upright Hire, which were recalled on June 20. Times can slip, since the round begins at 8am in Quarry Road. Completion visits need 5 days' notice.
      U: no use, we're all on another job that day. ill ring back {decline}
    - |
      U: I live at 3 Park Row but the extension is at [site|88 Canal Street]. Email copy is enough, no paper {paper_certificate=no}
    - |
      U: we sacked Brightbuild, its [builder|J Moran Construction] now
      S: Updated. Is the visit still at [time|11am]?
      U: yeah {accept}
- domain: postal blood test kits
  slots:
    panel: [text, which test is ordered, name of the blood panel]
    sample: [finger prick/nurse visit/walk-in, how the sample is taken, collection method]
    kits: [number, how many kits, number of tests ordered]
    arrives: [date, delivery day of the kit, when the kit should come]
    town: [city, town the kit is sent to, where the customer lives]
    email: [email, where the results go, address for the results]
    doctor_note: [boolean, whether a doctor comments on the results, wants a written interpretation]
  chats:
    - |
      U: gone vegan and im shattered all the time. im in [town|Stirling]
      S: The kit I'd send you is **[panel|Iron and B12]**.\n\n### Please read\n- It measures 5 markers and costs £49\n- Stop biotin supplements 2 days before\n- It doesn't include Thyroid Check or Vitamin D\n- A home test is no substitute for seeing a doctor\n\nSamples are analysed in Cambridge, and results come from lab@dropwell.example. About 1 in 20 finger prick samples clots and is repeated free. The price holds until 31 January.
      U: yeah send that one {accept}
    - |
      U: I'd like the [panel|Full Health Screen], but I go faint doing my own finger
      S: Then I'd book **a nurse visit** at home. {sample=nurse visit}\n\n| Collection | Extra | Note |\n|---|---|---|\n| Finger prick | free | 15 drops |\n| Walk-in | £30 | Leeds and York only |\n| Nurse visit | £55 | mainland only |\n\nFast for 10 hours first, and keep the kit sealed until the nurse comes. Changes go to visits@dropwell.example. There are no visits on 25 December, and the fee isn't refunded if you later use a walk-in centre.
      U: Fifty-five pounds, no thank you. I'll go to the walk-in {decline} {sample=walk-in}
    - |
      U: [kits|2] [panel|cholesterol] kits, results to [email|the.parkers@homemail.example]
      S: Do you want **a doctor's written comments** with the results? {doctor_note=yes}\n\n**What's included**\n- About 200 words on each report, for £12\n- 1 follow-up question, sent to doctors@dropwell.example\n- No prescriptions or diagnoses\n\nDangerous results are always phoned through, with or without comments. The doctors are based in Bristol and take 3 days longer around 26 August. Comments come free with Full Health Screen, but aren't available for the Blood Group kit.
      U: the numbers mean nothing to us so yes pls {accept}
    - |
      U: I'm meant to keep an eye on things with the [panel|Thyroid Check], finger prick's fine {sample=finger prick}
      S: I can send **[kits|4] kits, arriving [arrives|9 April]**, to cover the year.\n\n#### Storage and posting\n1. This batch expires on 30 June next year.\n2. Keep them below 25 degrees.\n3. Each has 3 lancets and a prepaid envelope.\n\nParcels leave Swindon and fit through a letterbox. Don't post a sample on 17 April, just before the holiday. Unopened kits can go back within 14 days via returns@dropwell.example, but a nurse visit can't be added afterwards.
      U: Delivery's fine. Just [kits|two] for now though {accept}
    - |
      U: I'm a nurse so skip the doctor's comments. [panel|Vitamin D], to [town|Bangor], by [arrives|Friday] {doctor_note=no}
    - |
      U: dont use my work address for results, use [email|kit.lowe@postbox.example]
      S: Changed. How many kits?
      U: just the [kits|one]
- domain: council beach hut lets
  slots:
    beach: [text, which beach the hut is on, stretch of seafront]
    hut: [code, number of the hut, which hut is let]
    from: [date, first day of the let, when the hire begins]
    days: [number, how many days the hut is hired, length of the let]
    row: [front/back/upper, row of huts, position on the promenade]
    key_time: [time, when the key is collected, key pickup time]
    hirer: [person, who is hiring the hut, name on the agreement]
    parking: [boolean, whether a parking permit is added, wants a seafront parking pass]
  chats:
    - |
      U: We'd love a hut at [beach|Sandy Cove] for [days|7] days
      S: I can let you have **hut [hut|SC-14] from [from|26 July]**.\n\n## Conditions of hire\n- No sleeping overnight, and huts must be locked by 10pm\n- 4 chairs and a gas ring are provided\n- Barbecues are banned on the upper deck\n- Dogs aren't allowed on the sand until 30 September\n\nThe balance is due on 28 June. The nearest tap is beside SC-20. Report damage to the beach warden, Terry Maddox, at East Cliff before 5pm.
      U: Snap it up before someone else does {accept}
    - |
      U: [hirer|Gwen Ashdown], from [from|3 August]. My husband uses a walking frame
      S: I'd put you in the **front** row, which is level with the promenade. {row=front}\n\n| Row | Steps | Per day |\n|---|---|---|\n| Front | 0 | £32 |\n| Back | 3 | £24 |\n| Upper | 18 | £20 |\n\nThe accessible toilet is open until 8pm, next to hut A-2. Beach wheelchairs are lent at Marine Parade by Lisa Thorne. Storm boards go up on 1 October, and the rate drops then for back and upper huts.
      U: That's just what we need, thank you {accept}
    - |
      U: hut [hut|W-31], getting the key at [key_time|9.30]
      S: Do you want **a seafront parking permit** with it, at £6 a day? {parking=yes}\n\n**Permit terms**\n- Covers 1 car, from 8am to 9pm\n- A space isn't guaranteed, and most are gone by 11\n- Not valid at Harbour Sands or in coach bays\n- No vehicles over 2 metres tall\n\nThe road is closed on 16 August for the carnival. Display permit P-2 face up, and don't unload on the ramp behind the back row.
      U: we're coming on the train {parking=no}
    - |
      U: just [days|1] day, [from|this saturday], anywhere you've got {beach=dontcare}
      S: Hut **[hut|E-7] is free, with the key ready at [key_time|8:30]**.\n\n### Keys\n1. Collect from the kiosk, with ID and a £20 deposit.\n2. Post it back through the hatch by 7pm.\n3. A lost key costs £45.\n\nThe kiosk shuts for lunch at 12:30. Huts E-1 and E-2, in the front row, are being painted until 9 June, so there may be a smell. If the lock sticks, ask for Terry Maddox.
      U: hut's fine, we wont be down till [key_time|10ish] {accept}
    - |
      U: We had the upper row last year and it was too windy. Back row at [beach|West Bay] this time, with parking {row=back} {parking=yes}
    - |
      U: whats left for half term
      S: **Still free**\n- N-3, next to the toilets\n- N-22, by the ice cream kiosk\n\nThe minimum let is 2 days.
      U: ice cream one obviously, for [days|5] days. [hirer|Kofi Adair] {hut=N-22}
