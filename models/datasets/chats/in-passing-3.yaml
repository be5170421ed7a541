- domain: speedway race night tickets
  slots:
    opponent: [text, the visiting team, which fixture the tickets are for]
    night: [date, date of the race night, when the customer is coming]
    tickets: [number, how many tickets, number of people attending]
    area: [terrace/grandstand/lounge, where to watch from, part of the stadium]
    lead_name: [person, name the tickets are held under, who collects at the gate]
    parking: [boolean, whether a parking space is added, wants to park at the track]
  chats:
    - |
      U: Any room left for [tickets|four] of us on [night|Thursday]? Unrelated, but did Monday's racing ever finish or was it rained off?
      S: Abandoned after heat 8, I'm afraid. There's plenty of room. Where would you like to watch?
      U: grandstand {area=grandstand}
    - |
      U: want to come to the [opponent|Fenland Comets] match
      S: How many tickets?
      U: hang on, two missed calls from my mum
      S: No rush.
      U: she's fine. [tickets|3]
    - |
      U: The speakers in the lounge were crackling all night last time, someone should have a look. Anyway, terrace, [night|14 June], [tickets|2] adults {area=terrace}
    - |
      S: Whose name shall I hold them under?
      U: [lead_name|Ola Brandvik]. btw is Terry Mounce still doing the commentary
      S: He is. Need parking?
      U: no we walk {parking=no}
    - |
      U: [tickets|two] for [night|Friday] please
      S: Anything else?
      U: oh and separately, could we have a parking space? and are there still seats for us in the lounge {parking=yes} {area=lounge}
    - |
      U: who's coming next
      S: [opponent|Moorside Rockets], on [night|the 21st].
      U: that'll do, just the [tickets|one] ticket {accept}
- domain: tow bar fitting workshop
  slots:
    vehicle: [text, make and model of the car, what the tow bar goes on]
    reg: [code, registration plate, the car's number plate]
    bar: [fixed/detachable/retractable, style of tow bar, which kind of bar to fit]
    day: [text, weekday of the fitting, which day the car comes in]
    drop_off: [time, when the car is left with us, drop-off time]
    workshop: [city, town of the workshop, which branch does the job]
    loan_car: [boolean, whether a courtesy car is needed, wants a car for the day]
  chats:
    - |
      U: could you get a detachable on a [vehicle|Skoda Octavia] this [day|Wednesday]? also were you shut Saturday, I rang and rang {bar=detachable}
      S: We were stocktaking, sorry. Wednesday is fine. What time can you drop it?
      U: [drop_off|8.15]
    - |
      S: What time would you like to bring it in?
      U: blimey is it half four already
      S: It is! And for the drop-off?
      U: [drop_off|nine]. sorry, long day
    - |
      U: My dad had a fixed one on his old Volvo and I've still got the scar on my shin. Retractable for me please, it's a [vehicle|Kia Sorento] {bar=retractable}
    - |
      U: [workshop|Kettering] branch, [day|Friday], reg [reg|KX19 RWB]
      S: Got it. Do you need a courtesy car?
      U: Yes please. Out of interest, what happened to the Corby place? It's all boarded up {loan_car=yes}
      S: The lease ran out.
      U: shame
    - |
      U: Are you open [day|Tuesday]? That's when I'd like to bring the [vehicle|Berlingo] in
    - |
      U: need a tow bar for my [vehicle|Ford Kuga]
      S: We could take it at [drop_off|10:30] on [day|Monday].
      U: fine, and I won't need a car off you {accept} {loan_car=no}
- domain: gas meter exchange visits
  slots:
    account: [code, gas account number, customer reference on the bill]
    visit_date: [date, day of the meter exchange, when the fitter comes]
    window: [morning/afternoon/evening, part of the day for the visit, arrival window]
    meter_spot: [text, where the meter is, location of the meter at the property]
    at_home: [person, adult who will let the fitter in, who will be at the property]
    mobile: [phone, number the fitter should ring, contact number for the day]
    call_ahead: [boolean, whether the fitter rings before arriving, wants a call first]
  chats:
    - |
      U: Sorry I missed your call this morning. Would [visit_date|9 October] work for swapping the meter?
      S: It would. Morning, afternoon or evening?
      U: afternoon {window=afternoon}
    - |
      U: acct [account|GS-440218], meter's [meter_spot|under the stairs]. one sec someone at the back door
      S: Take your time. Who will be in?
      U: that was just Pauline from next door with a parcel
      S: And who'll let our fitter in?
      U: my son [at_home|Idris Vane]
    - |
      S: Which date suits you for the exchange?
      U: Before I forget, why did my direct debit go out on the 3rd?
      S: The usual day was a holiday. And the visit?
      U: Ah right. [visit_date|The 17th], and have him ring first {call_ahead=yes}
    - |
      U: can the fitter get me on [mobile|07700 900412]? different matter but I keep getting texts from 07700 900877 claiming to be you
    - |
      U: I got a letter about changing the meter
      S: Yes. Do you have a preferred part of the day?
      U: I'm up with the baby every morning so I'm always in then, let's say that {window=morning}
    - |
      U: It's [meter_spot|in the garage] and [at_home|Greta Soames] will be there. Any date, no need to phone ahead. {visit_date=dontcare} {call_ahead=no}
- domain: online sock and hosiery shop
  slots:
    style: [text, which socks or tights, product wanted]
    colour: [black/navy/grey/red/green, colour wanted, shade to send]
    pairs: [number, number of pairs, how many to order]
    shoe_size: [number, shoe size of the wearer, foot size]
    ship_to: [city, town the order goes to, delivery town]
    voucher: [code, discount code to apply, promo code]
    gift_box: [boolean, whether the order is gift boxed, wants gift packaging]
  chats:
    - |
      U: do the [style|merino hikers] come in a [shoe_size|10]? ps your green banner makes the menu impossible to read
      S: They do, and I'll tell the web team. Which colour?
      U: navy {colour=navy}
    - |
      U: took me 3 goes to log in lol. [pairs|6] pairs [style|trainer liners], black {colour=black}
    - |
      U: I'd like some [style|bed socks] for my aunt
      S: Lovely. Which town are they going to?
      U: Is it true they're all knitted in Leicester?
      S: Every pair. And delivery?
      U: How nice. [ship_to|Oban], and box them up prettily {gift_box=yes}
    - |
      U: [pairs|two] pairs of the [style|bamboo ankle socks], code [voucher|TOES15]
      S: Applied. Anything else?
      U: nope. my dog ate five socks last year, the vet keeps the x-ray on her wall
    - |
      U: [style|wool tights] in grey {colour=grey}
      S: How many pairs?
      U: [pairs|3]. oh, random thought, do you do them in red? I'd sooner have that {colour=red}
    - |
      U: send [pairs|a dozen] [style|football socks] to [ship_to|Wrexham], size [shoe_size|4], no gift box {gift_box=no}
- domain: padel court reservations
  slots:
    club: [text, which of our clubs, venue name]
    day: [text, day of play, weekday of the booking]
    start: [time, when the game starts, court start time]
    players: [number, how many are playing, number of players]
    court: [indoor/outdoor, type of court, whether to play inside or out]
    rackets: [boolean, whether rackets are hired, needs to borrow rackets]
  chats:
    - |
      U: anything free [day|sunday] at [start|6pm]? and who won tuesday's ladder final in the end
      S: The Okafor brothers. Yes, there's a court. How many of you?
      U: [players|4]
    - |
      U: Just so you know, the lights on the outdoor courts went off at 9 last night with people still playing. Could I get an indoor one at [club|Canal Wharf] for [start|7:30]? {court=indoor}
    - |
      U: court at [club|Northgate] pls
      S: Which day?
      U: god my legs still hurt from saturday
      S: A good sign! When do you want to play?
      U: [day|thursday], and we need rackets {rackets=yes}
    - |
      U: [day|Monday] [start|noon], [players|two] of us
      S: Booked. Need rackets?
      U: got our own thanks. does the cafe still shut at 3 btw {rackets=no}
    - |
      U: We played at [start|8] last week and it was perfect, so that time again on [day|Wednesday]
    - |
      U: outdoor court [day|friday] {court=outdoor}
      S: I have [start|5:15] at [club|Mill Lane].
      U: too early {decline}
      S: Or [start|8:45] at [club|Northgate]?
      U: go on then {accept}
- domain: windscreen chip callouts
  slots:
    car: [text, the damaged vehicle, make and model]
    glass: [front/rear/side, which window is damaged, glass that needs work]
    chips: [number, how many chips there are, count of chips to fill]
    town: [city, where the car will be, town the technician goes to]
    date: [date, day of the repair, when the technician comes]
    time: [time, arrival time, when the technician should turn up]
    insured: [boolean, whether it goes through insurance, claiming on a policy]
  chats:
    - |
      U: can someone get out to [town|Hexham] [date|tomorrow] for [chips|two] chips in the front screen? saw one of your vans in Durham with its ladder hanging off by the way {glass=front}
    - |
      U: stone hit my [car|Corsa]
      S: Sorry to hear it. How many chips?
      U: give me 2 mins, kettle's on
      S: Sure.
      U: just the [chips|one]
    - |
      U: Apologies for the email at 3am, couldn't sleep. Is [time|11] on [date|the 6th] doable?
      S: Yes. Is it an insurance job?
      U: paying myself {insured=no}
    - |
      U: [car|Mazda 3], rear window {glass=rear}
      S: Which town will it be in?
      U: [town|Ripon]. You did my sister's Micra in Thirsk years back and she still goes on about how quick it was
      S: That's kind. What day?
      U: Do your lot have to work Christmas Day? Always wondered
    - |
      U: I'm booked for [date|Monday] in [town|Selby]
      S: I see it. How can I help?
      U: Nothing big. Oh, by the way, the car will be in [town|Goole] that day, so he'll need to come there
    - |
      U: side window on a [car|Transit], insurance is covering it, any time {glass=side} {insured=yes} {time=dontcare}
- domain: silent disco headset hire
  slots:
    occasion: [text, what the event is, kind of party]
    headsets: [number, number of headsets, how many guests need headphones]
    event_date: [date, date of the event, when the kit is used]
    town: [city, where the kit is sent, town of the venue]
    deliver_by: [time, latest time for delivery, when the boxes must arrive]
    package: [basic/party/festival, hire package, level of kit]
    dj: [boolean, whether a DJ comes too, wants a DJ supplied]
  chats:
    - |
      U: Would you have [headsets|80] sets spare for [event_date|2 August]? Separately, your homepage says 500 reviews and I can only see 12.
      S: We would, and thanks, that page is broken. What's the occasion?
      U: [occasion|school prom]
    - |
      U: first tried one of these at a festival in Hereford and been obsessed since. basic package, to [town|Ludlow], it's a [occasion|hen do] {package=basic}
    - |
      S: How many headsets do you need?
      U: wait, my battery's on 4 percent
      S: I'll be here.
      U: plugged in. [headsets|thirty five], no dj {dj=no}
    - |
      U: it's for a [occasion|wedding] on [event_date|May 30th]
      S: When do you need the boxes by?
      U: [deliver_by|2pm]. are you on this chat till 6 or do you knock off earlier
      S: Until six. Want a DJ?
      U: yes {dj=yes}
    - |
      U: put us down for [headsets|50]
      S: Done.
      U: sorry, one sec, my wife's shouting something. she says it's [headsets|65] now
    - |
      U: what suits a [occasion|staff summer do] in [town|Bolton]
      S: Most firms take the party package with [headsets|100] headsets. {package=party}
      U: ok that {accept}
- domain: septic tank emptying rounds
  slots:
    property: [text, name of the house or farm, address to visit]
    village: [city, village or town, where the property is]
    tank: [septic/cesspit/treatment plant, type of tank, what needs emptying]
    litres: [number, tank capacity in litres, volume to pump out]
    day: [text, weekday of the visit, day the tanker comes]
    arrive: [time, tanker arrival time, when the driver should come]
    long_hose: [boolean, whether extra hose is needed, tank is far from the road]
  chats:
    - |
      U: Is the tanker round [village|Clun] way on [day|Thursday]? And was that your lorry in the ditch on Monday? Hope the driver's all right.
      S: He's fine, thanks. We can come then. Which property?
      U: [property|Rushy Bank Farm]
    - |
      U: cesspit, [litres|9000] litres. excuse typos, 2 fingers strapped up {tank=cesspit}
    - |
      U: need emptying at [property|Larch Cottage]
      S: What time suits?
      U: that cockerel has been going since five, I can't think
      S: Take your time.
      U: [arrive|10ish]. bring the long hose {long_hose=yes}
    - |
      U: I grew up in Tenbury with a cesspit so nothing shocks me. This one's a treatment plant, can you do [day|Tuesday] at [arrive|half eight]? {tank=treatment plant}
      S: Yes. Will we need extra hose?
      U: No, it's right by the gate {long_hose=no}
    - |
      U: You came on a [day|Friday] last year and I'd like the same day again. [property|Old Forge], [village|Bucknell].
    - |
      U: septic tank, [litres|2800] l, any day {tank=septic} {day=dontcare}
      S: We could be there [day|Wednesday] at [arrive|1pm].
      U: grand {accept}
- domain: replica rugby shirt web store
  slots:
    kit: [home/away/training, which shirt, version of the kit]
    size: [small/medium/large, shirt size, size to send]
    print_name: [person, name printed on the back, name for the lettering]
    print_number: [number, number printed on the back, squad number wanted]
    needed_by: [date, date it must arrive by, delivery deadline]
    email: [email, address for the receipt, customer's email]
    express: [boolean, whether express post is used, wants fast shipping]
  chats:
    - |
      U: what a game on Saturday, 31 points in one half!! can I get the away shirt with a [print_number|9] on it {kit=away}
      S: You can. Size?
      U: medium {size=medium}
    - |
      U: large, training top. only just got home so bear with me {size=large} {kit=training}
      S: Any number on the back?
      U: how many tries did we get last season, was it 60?
      S: Sixty-two. And for the shirt?
      U: [print_number|14]
    - |
      U: Would one with [print_name|Tomos] on the back get here by [needed_by|the 19th]? Also, is Gethin Pryce really retiring on 1 June?
      S: It would by express, and sadly yes.
      U: Express it is {express=yes}
    - |
      S: Where should the receipt go?
      U: [email|bex.harlow@example.com]. small moan, messages to shop@example.org just bounce
    - |
      U: home shirt, small {kit=home} {size=small}
      S: Would you like a number?
      U: My grandad wore [print_number|7] for the club in the sixties, so it has to be that
    - |
      U: away kit with [print_name|Nia] and [print_number|11], normal post {kit=away} {express=no}
      S: Printed shirts can't be returned, is that OK?
      U: hmm take the name off then {print_name=}
- domain: motorhome winter storage yard
  slots:
    vehicle: [text, the motorhome or caravan, what is being stored]
    length: [number, length in metres, how long the vehicle is]
    bay: [open/covered/barn, kind of storage bay, how sheltered the space is]
    from_date: [date, day it is brought in, start of storage]
    to_date: [date, day it is taken out, end of storage]
    yard: [city, which yard, town of the storage site]
    charging: [boolean, whether the battery is kept charged, wants trickle charging]
  chats:
    - |
      U: Have you space at [yard|Louth] from [from_date|1 November]? Different question, are you the people who do the car boot on 12 October?
      S: That's the farm next door. We have space. Until when?
      U: [to_date|March 20th]
    - |
      U: just back from Inverness, 600 miles and my back knows it. [vehicle|Hymer B-Class], [length|7] metres, covered bay {bay=covered}
    - |
      U: looking to store a [vehicle|Bailey Phoenix]
      S: When would you bring it in?
      U: sorry I never replied on Tuesday, your email went to junk
      S: No harm done. When shall we expect you?
      U: [from_date|next Saturday]
    - |
      U: barn please, and keep the battery topped up. is the office open at the moment? {bay=barn} {charging=yes}
      S: It is. When will you collect?
      U: [to_date|4 April]. Funny, we bought her on the 9th of April ten years ago
    - |
      U: in on [from_date|Oct 28], out on [to_date|Feb 28]
      S: Noted.
      U: while I think of it, could she stay until [to_date|March 15] instead?
    - |
      U: cheapest for a [length|6] m van at [yard|Brigg]?
      S: An open bay, £38 a month. {bay=open}
      U: that's fine, no charging {accept} {charging=no}
- domain: district heating account desk
  slots:
    customer: [person, account holder, name on the heat account]
    block: [text, name of the building, which block the flat is in]
    reading: [number, heat meter reading, figure on the display]
    read_on: [date, date the reading was taken, when the meter was read]
    payment: [money, amount to pay now, sum the customer is paying]
    billing: [monthly/quarterly/yearly, how often to be billed, billing frequency]
    paperless: [boolean, whether bills go by email only, wants paperless bills]
  chats:
    - |
      U: [reading|18342] as of [read_on|this morning]. also I was on hold 40 minutes on Friday which is a joke
      S: I'm sorry. Which building?
      U: [block|Tanners Court]
    - |
      S: What does the display show?
      U: hold on it's behind about 6 coats
      S: No hurry.
      U: [reading|7715]
    - |
      U: Can I put [payment|£60] on the account? And is that £150 grant I read about in the paper a real thing?
      S: Yes to both. Name on the account?
      U: [customer|Wanda Kessel]. Do thank Marcus on your front desk, he was lovely
    - |
      U: Enjoyed the quarterly newsletter, surprisingly. Could you bill me monthly from now on, and stop the paper ones? {billing=monthly} {paperless=yes}
    - |
      U: [customer|Femi Adler], [block|Quay House], paying [payment|£85]
      S: Thanks, that's set up.
      U: oh and unrelated, while I'm here, meter said [reading|22019] [read_on|yesterday]
    - |
      U: I'd like to keep getting bills in the post {paperless=no}
      S: Of course. How often?
      U: every three months {billing=quarterly}
- domain: open water swim sessions
  slots:
    lake: [text, which lake, swimming venue]
    day: [text, day of the swim, weekday to book]
    wave: [time, entry time, when the swimmer gets in]
    swimmers: [number, number of swimmers, places to book]
    level: [beginner/improver/advanced, swimmer's level, which group to join]
    wetsuit: [boolean, whether a wetsuit is hired, needs a wetsuit]
    emergency_contact: [person, who to call in an emergency, next of kin]
  chats:
    - |
      U: was it really 11 degrees on sunday?? madness. anyway [swimmers|2] for the [wave|7am] on [day|wednesday]
    - |
      U: Is there a beginner group at [lake|Heron Pit] on [day|Saturday]? Oh, and did anyone hand in orange goggles on Thursday? {level=beginner}
      S: There is, and I'll check the box. Need a wetsuit?
      U: yes please {wetsuit=yes}
    - |
      U: [lake|Blackmoss Water], [day|friday]
      S: What time would you like to get in?
      U: brb school run, back at 3.30
      S: Speak then.
      U: back. [wave|6.45] please
    - |
      S: Who is your emergency contact?
      U: Is Coach Hannah Rudge back from her Channel swim yet?
      S: Next week! And your contact?
      U: My husband, [emergency_contact|Piet Lomax]. Own wetsuit by the way {wetsuit=no}
    - |
      U: do you open as early as [wave|6]? I'd take that one if so, advanced group {level=advanced}
    - |
      U: [swimmers|three] improvers, either lake {level=improver} {lake=dontcare}
      S: [lake|Heron Pit] has space on [day|Sunday] at [wave|9].
      U: perfect {accept}
- domain: wedding car chauffeur bookings
  slots:
    car: [text, which car, model wanted for the day]
    date: [date, wedding date, day the car is needed]
    pickup: [time, pickup time, when the car arrives at the house]
    from_town: [city, where the party is collected, pickup town]
    venue: [text, where the ceremony is, destination]
    passengers: [number, people travelling in the car, number of passengers]
    ribbon: [white/ivory/pink/blue, ribbon colour, colour of the bonnet ribbons]
  chats:
    - |
      U: Is the [car|Silver Cloud] free on [date|18 July]? My parents had a Daimler in 1988 and it broke down outside Stafford, we hear about it every year.
      S: Ours is better behaved, and it's free. Where from?
      U: [from_town|Uttoxeter]
    - |
      U: ivory ribbons, [passengers|3] of us. sorry for slow replies, on my break till 2 {ribbon=ivory}
    - |
      U: we need a car to [venue|St Anne's Chapel]
      S: What time should we collect you?
      U: omg the florist just turned up, she wasn't due till 4
      S: Go ahead, I'll wait.
      U: ok so [pickup|12:15]
    - |
      U: Your stand at the fair on 2 March was the best there, loved the pink balloons. Could you get us from [from_town|Leek] to [venue|Ashcombe Barn] on [date|6 September]?
      S: Gladly. Ribbon colour?
      U: white {ribbon=white}
    - |
      U: the [car|Beauford], pickup at [pickup|1]
      S: Any ribbon preference?
      U: my nan had blue on hers and I'd love to copy her {ribbon=blue}
    - |
      U: what takes [passengers|six]
      S: The Princess limousine or the split-screen camper.
      U: the camper! {car=split-screen camper}
- domain: online aquascaping plant store
  slots:
    plant: [text, which aquatic plant, species to order]
    pots: [number, number of pots, quantity wanted]
    form: [potted/bunched/tissue culture, how the plant is supplied, plant format]
    delivery_day: [text, weekday for delivery, day the parcel should arrive]
    order_ref: [code, order to add the plants to, existing order number]
    heat_pack: [boolean, whether a heat pack goes in, wants winter packing]
  chats:
    - |
      U: got any [plant|java fern]? need [pots|4]. unrelated but my shrimp had about 30 babies overnight
      S: Congratulations! We have. Delivery day?
      U: [delivery_day|friday]
    - |
      U: Loved Sunday's video on tissue culture. Can you stick some [plant|Anubias nana] on order [order_ref|AQ-77120], potted? {form=potted}
    - |
      U: [plant|monte carlo] pls
      S: How many pots?
      U: one sec, cat's on the tank lid again
      S: Oh dear.
      U: evicted. [pots|6], with a heat pack {heat_pack=yes}
    - |
      U: could the [plant|water wisteria] come [delivery_day|Tuesday]
      S: Yes. Heat pack?
      U: skip it. did you change couriers? different van came down our road on Monday {heat_pack=no}
    - |
      U: [pots|3] of the [plant|rotala], bunched {form=bunched}
      S: Added.
      U: by the way I'm only home [delivery_day|Thursday], can it come then
    - |
      U: what carpets well without CO2
      S: I'd try [plant|dwarf sagittaria] in tissue culture. {form=tissue culture}
      U: cool, [pots|five] of those {accept}
- domain: track day driver bookings
  slots:
    circuit: [text, which circuit, name of the track]
    date: [date, date of the track day, when the driver attends]
    car: [text, car being driven, what the customer brings]
    group: [novice/intermediate/expert, driving group, experience band]
    drivers: [number, drivers sharing the car, how many will drive]
    tuition_at: [time, time of the instructor session, when tuition starts]
    garage: [boolean, whether a pit garage is reserved, wants a garage]
  chats:
    - |
      U: spaces at [circuit|Harewell Park] on [date|the 23rd]? and are the photos from the 2nd up yet
      S: Yes, and they go up tonight. What are you bringing?
      U: [car|MX-5]
    - |
      U: Whoever had the yellow Lotus last month was a menace, just saying. I'll be in the [car|Clio 200], intermediate group {group=intermediate}
      S: Noted. Pit garage?
      U: nah {garage=no}
    - |
      U: novice, [date|11 May] {group=novice}
      S: When would you like your instructor?
      U: is the grand prix on at 2 or 3 today, do you know
      S: Three, I think. And your tuition?
      U: ta. [tuition_at|10.20]
    - |
      U: can [drivers|two] of us share the [car|M2] with a garage? I'm no expert on websites but your checkout has crashed 4 times {garage=yes}
    - |
      U: Went to [circuit|Stowell Ring] in the spring and loved it, so back there please, on [date|October 5th]
    - |
      U: expert group, [car|Caterham Seven], don't mind which track {group=expert} {circuit=dontcare}
      S: Next is [date|8 June].
      U: can't, working {decline}
- domain: bottled propane cage refills
  slots:
    business: [company, customer's business, name on the trade account]
    gas: [propane/butane/patio, type of gas, which gas to bring]
    cylinders: [number, full cylinders to deliver, how many are ordered]
    empties: [number, empty cylinders to take away, how many are going back]
    date: [date, delivery date, when the lorry comes]
    town: [city, delivery town, where the site is]
    po: [code, purchase order number, customer's order reference]
  chats:
    - |
      U: [business|Dunmore Roofing] here, [cylinders|8] propane for [date|Thursday] poss? also your driver left his gloves here Monday {gas=propane}
      S: He's been looking for those. Any empties?
      U: [empties|5]
    - |
      S: How many full ones do you need?
      U: 25 years we've been buying off you, I worked out the other day
      S: And we're grateful! How many this time?
      U: [cylinders|twelve], butane {gas=butane}
    - |
      U: Heard about the flood at your Gainsborough depot, hope everyone's ok. Can you still reach us in [town|Retford] on [date|the 14th]?
    - |
      U: [cylinders|4] butane, [empties|4] to go back. typing this out on the patio so signal's iffy {gas=butane}
      S: Is there a PO?
      U: [po|PO-5531]. separately, who do I talk to about invoice INV-20984
      S: Accounts will ring you.
      U: cheers
    - |
      U: [cylinders|six] propane to [town|Newark] {gas=propane}
      S: Booked.
      U: oh, nearly forgot, there's [empties|3] dead ones by the gate, can he grab them
    - |
      U: patio gas for [business|The Otter Inn] {gas=patio}
      S: The usual [cylinders|10], [date|tomorrow]?
      U: tomorrow yes but only [cylinders|7] {accept}
- domain: outdoor cinema picnic nights
  slots:
    film: [text, film to see, title of the screening]
    park: [text, which park, where it is screened]
    date: [date, date of the screening, which night]
    tickets: [number, number of tickets, size of the group]
    seating: [blanket/deckchair/beanbag, type of seat, what to sit on]
    hamper: [boolean, whether a picnic hamper is added, wants a hamper]
  chats:
    - |
      U: Are there [tickets|5] left for [film|Jaws]? We got absolutely drenched at Grease last year, still laugh about it
      S: There are. What would you like to sit on?
      U: deckchairs {seating=deckchair}
    - |
      U: was that you doing the sound check on wednesday? could hear it from my kitchen. [tickets|2] beanbags for [date|saturday] anyway {seating=beanbag}
    - |
      U: tickets for [park|Abbey Gardens] please
      S: Which night?
      U: ha my phone just reminded me it's bin day tomorrow
      S: Useful! Which night for the film?
      U: [date|the 9th]
    - |
      U: [film|Paddington 2] at [park|Weir Meadow], with a hamper. 1 sec, toddler has found the felt tips {hamper=yes}
      S: Good luck. How many tickets?
      U: [tickets|four]. he's coloured in three walls
    - |
      U: Is it [film|Casablanca] on [date|Friday]? If so I'm in, blanket spot, no food {seating=blanket} {hamper=no}
    - |
      U: [tickets|3] for [film|Top Gun]
      S: That's sold out, but [film|Labyrinth] on [date|Sunday] has room.
      U: even better {accept}
- domain: van racking and ply lining
  slots:
    van: [text, make and model of van, vehicle to fit out]
    wheelbase: [short/medium/long, wheelbase of the van, van length]
    shelves: [number, number of shelves, shelving units to fit]
    date: [date, fitting date, when the van comes in]
    ready_by: [time, when the van must be finished, collection time]
    budget: [money, most the customer will spend, budget for the job]
    floor: [boolean, whether a non-slip floor is fitted, wants flooring too]
  chats:
    - |
      U: sorry for the long silence. could you do [shelves|6] shelves in a [van|Vivaro] for under [budget|£700]?
      S: Should be fine. Wheelbase?
      U: short {wheelbase=short}
    - |
      U: [van|Sprinter], long, floor as well. just paid £90 to fill it up, criminal {wheelbase=long} {floor=yes}
      S: It is. Do you have a budget for the work?
      U: [budget|1200 quid]
    - |
      U: want the [van|Caddy] lined on [date|Monday]
      S: When do you need it back?
      U: did you see that crash on the bypass about 8? still queuing now
      S: We heard. What time for the van?
      U: [ready_by|4]
    - |
      U: If I left it with you on [date|3 Feb] would it be done by [ready_by|5pm]? Separate thing, is the unit next to yours still to let from 1 March?
    - |
      U: my mate paid [budget|£550] with you and that's my limit too. [van|Transit Custom]
    - |
      U: [shelves|four] shelves and a floor {floor=yes}
      S: That's £820.
      U: ouch. lose the floor, make it [shelves|three] {floor=no}
- domain: junior athletics holiday camp
  slots:
    child: [person, child attending, name of the young athlete]
    age: [number, child's age, how old the child is]
    start_date: [date, first day of camp, when the child starts]
    focus: [sprints/jumps/throws, event group, what the child will train in]
    track: [city, town of the track, camp location]
    collect_at: [time, when the child is picked up, collection time]
    lunch: [boolean, whether lunch is provided, wants the camp lunch]
  chats:
    - |
      U: Is there a place for [child|Maisie Thorn] from [start_date|28 July]? And does Dev Kapoor still coach there? He taught me when I was 12.
      S: Yes to both. How old is she?
      U: [age|nine]
    - |
      U: been watching the sprints on telly all week, amazing. he wants to do jumps, he's [age|11] {focus=jumps}
    - |
      U: [track|Yeovil] camp for [child|Arlo]
      S: How old is Arlo?
      U: god I feel about 90 today
      S: We all do by half term. And Arlo?
      U: [age|7]. he'll bring sandwiches {lunch=no}
    - |
      S: What time will you collect?
      U: [collect_at|3.30]. By the way your voicemail still says the office opens at 8, and nobody answers.
      S: Thanks, we'll fix that. Lunch?
      U: Yes please {lunch=yes}
    - |
      U: sorry, chaos here, she turned [age|10] at the weekend and wants to try throws at [track|Taunton] {focus=throws}
    - |
      U: when's the next one
      S: It starts on [start_date|17 February] in [track|Exeter].
      U: book [child|Noor Haddad] on that, any event {accept} {focus=dontcare}
- domain: rural wireless broadband surveys
  slots:
    postcode: [code, postcode of the property, where to survey]
    village: [city, nearest village, place the customer lives]
    plan: [lite/family/business, package wanted, broadband plan]
    survey_day: [text, weekday for the survey, day the surveyor visits]
    survey_time: [time, time of the survey, when the surveyor arrives]
    devices: [number, devices to connect, how many gadgets use the connection]
    phone_line: [boolean, whether a home phone is included, wants a landline too]
  chats:
    - |
      U: Do you reach [postcode|LD7 1QT]? Apologies if this sends twice, it's been dropping out since Sunday.
      S: We should. Which day for a survey?
      U: [survey_day|Thursday]
    - |
      U: lite plan, about [devices|5] devices. none of my business but is that your mast going up above Knighton {plan=lite}
      S: It is. Where are you?
      U: [village|Bleddfa]
    - |
      S: What time should the surveyor come?
      U: hang on, sheep in the garden, 3 of them
      S: Go!
      U: second time since 7 this morning. make it [survey_time|2pm]
    - |
      U: I do miss the fibre we had in Reading. Could someone look at us in [village|Painscastle] on [survey_day|Monday]? We'd want the phone too. {phone_line=yes}
    - |
      U: survey [survey_day|Tuesday] at [survey_time|10]
      S: Confirmed.
      U: ah, just remembered the vet's here then. [survey_day|Wednesday], same time?
    - |
      U: which plan for [devices|fifteen] devices
      S: The family plan would cope. {plan=family}
      U: ok, no landline {accept} {phone_line=no}
- domain: online rug and doormat outlet returns
  slots:
    order: [code, order number, reference of the purchase]
    item: [text, what is being returned, product going back]
    reason: [text, why it is going back, problem with the item]
    outcome: [refund/exchange/credit, what the customer wants, how to settle the return]
    pickup_date: [date, day the courier collects, collection date]
    parcels: [number, number of parcels, packages to collect]
    has_packaging: [boolean, whether the original wrapping was kept, still has the packaging]
  chats:
    - |
      U: can the [item|jute runner] be picked up [pickup_date|Friday]? and is your sale still ending on the 30th
      S: Yes and yes. What's wrong with it?
      U: [reason|sheds everywhere]
    - |
      U: Credit where it's due, delivery was fast. But the [item|shaggy rug] is [reason|too small], so a refund please. Order [order|RG40917] {outcome=refund}
    - |
      U: returning order [order|RG38802]
      S: How many parcels?
      U: you've sent me 7 marketing emails this week you know
      S: Sorry, I can turn those off. And the parcels?
      U: [parcels|2], still in the wrapping {has_packaging=yes}
    - |
      U: exchange on the [item|coir doormat] pls. the hall runner's gorgeous though, everyone comments {outcome=exchange}
      S: Glad to hear it. When can we collect?
      U: [pickup_date|12 March]. can't believe it's Pancake Day on Tuesday already
    - |
      U: The [item|kilim] came on Monday and it's [reason|the wrong colour]. I'm off on [pickup_date|Wednesday] if that helps for collecting
    - |
      U: binned the bag it came in, is that a problem {has_packaging=no}
      S: We can only give store credit then. {outcome=credit}
      U: fair enough {accept}
- domain: darts league team registration
  slots:
    team: [text, team name, what the side is called]
    captain: [person, team captain, who runs the side]
    pub: [text, home venue, pub where home matches are played]
    night: [text, league night, weekday the team plays]
    squad: [number, number of players, size of the squad]
    division: [premier/first/second, division to enter, league tier]
    cup: [boolean, whether the team enters the cup, also playing the knockout]
  chats:
    - |
      U: room for [team|The Flight Risks] in the [night|Tuesday] league? also did presentation night get moved to Saturday
      S: There is, and it did. How many players?
      U: [squad|8]
    - |
      U: hit my first 180 last night!!! right. second division, [squad|seven] players, out of the [pub|Black Swan] {division=second}
    - |
      U: registering [team|Bull Dozers]
      S: Who's the captain?
      U: sad news about old Ron Tibbs wasn't it
      S: Very. Forty years as treasurer. Who shall I put as captain?
      U: [captain|Shaz Whitlock]
    - |
      U: Can we play out of the [pub|Railway Arms] and go in the cup? Shame the Red Lion's being turned into flats. {cup=yes}
      S: You can. Which night?
      U: [night|Thursdays]. back in 5, my round
    - |
      U: [captain|Col Parfitt] captained us last season and he's doing it again, premier division {division=premier}
    - |
      U: [team|Double Trouble], no cup this year {cup=no}
      S: I'd put you in the first division, on [night|Monday]. {division=first}
      U: suits us {accept}
