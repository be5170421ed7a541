- domain: home gym equipment workshop
  slots:
    item: [text, the machine to be repaired, which piece of equipment]
    part: [text, the part that has failed, faulty component]
    day: [text, weekday of the collection, which day we pick it up]
    time: [time, collection time, when the van calls]
    town: [city, town to collect from, where the customer lives]
    floor: [ground/upstairs/basement, where in the house the machine stands, which level it is on]
    loan: [boolean, whether a loan machine is wanted, needs a stand-in during the repair]
  chats:
    - |
      U: when could you collect my [item|treadmill]?
    - |
      U: the [part|pedal] has sheared clean off and I've only had the thing since Easter
      S: Sorry to hear that. Which machine is it?
      U: [item|cross trainer]. it's down in the basement I'm afraid {floor=basement}
    - |
      U: Is your van anywhere near [town|Kendal] on [day|Thursday]? I've a [item|rower] that needs to go in.
      S: It is. We could call at [time|10:40].
      U: That'll do nicely {accept}
    - |
      U: [item|spin bike] [part|crank] [day|mon] if poss
    - |
      U: is the workshop open on saturdays
      S: Until one. Have you something that needs looking at?
      U: not yet, touch wood
    - |
      S: Workshop here, what can we do for you?
      U: I'd like to book a repair for a [item|stair climber], and borrow one while it's away {loan=yes}
      S: Where are we collecting from?
      U: [town|Ulverston], ground floor, around [time|3pm] is best {floor=ground}
- domain: kitchen cupboard repairs
  slots:
    part: [text, the fitting that is broken, what needs replacing]
    unit: [text, which cupboard or unit is affected, where in the kitchen the fault is]
    count: [number, how many need replacing, number of broken fittings]
    day: [text, day of the week for the visit, when the joiner comes]
    time: [time, arrival time, what time the joiner is due]
    finish: [chrome/brass/black, finish of the new fitting, metal colour wanted]
    customer: [person, name on the job, who the booking is for]
  chats:
    - |
      U: the [part|hinge] has gone
    - |
      U: Why does the [part|handle] on my [unit|larder] come off in my hand every single morning?
      S: The thread has probably stripped. We can fit a new one, in chrome, brass or black.
      U: Brass, to match the rest {finish=brass}
    - |
      U: anything on [day|Saturday]?
      S: There's [time|8:30]. What's the job?
      U: yep take that. [count|three] [part|drawer runners] {accept}
    - |
      U: [customer|Gil] here, [part|shelf] collapsed in the [unit|corner unit], jam everywhere
    - |
      U: You did my sister's worktop in the spring. Was that oak or beech, do you remember?
      S: I'd need to ask her before looking that up. Is there anything for your own kitchen?
      U: No, just being nosy
    - |
      U: I want to arrange a visit please
      S: Certainly. Name, and which day?
      U: [customer|Moira Tendring], [day|Wednesday] at [time|half past two]
- domain: after-school fencing club
  slots:
    child: [person, the child who will attend, name of the young fencer]
    age: [number, age of the child, how old the pupil is]
    day: [text, weekday of the class, which day the child comes]
    time: [time, class start, what time the session begins]
    weapon: [foil/epee/sabre, weapon to learn, which discipline]
    borrow: [text, kit the child needs to borrow, item lent by the club]
    trial: [boolean, whether it is a taster session, wants a trial first]
  chats:
    - |
      U: can you fit [child|Noor] in
    - |
      U: Would [child|Kit] be too young at [age|7]? He's desperate to start.
      S: Not at all. Would you like a taster first?
      U: Yes please {trial=yes}
    - |
      U: [child|ava] sabre [day|tues] [time|4.30] {weapon=sabre}
    - |
      U: have you a spare [borrow|mask] for [child|Jun] on [day|Friday]? we've left his on the bus
    - |
      U: Is it true the Harlow club has stopped its Monday class? Tia's mum was saying so at the gate.
      S: They're a separate club, so I couldn't say.
      U: Fair enough
    - |
      S: Welcome to the club desk. Who are we enrolling?
      U: My daughter [child|Philippa], for foil {weapon=foil}
      S: The beginners meet on [day|Thursday] at [time|5pm].
      U: Good, book that. No need for a taster {accept} {trial=no}
- domain: brow and waxing studio
  slots:
    service: [text, treatment wanted, what the client is having done]
    day: [text, day of the week, appointment day]
    time: [time, appointment time, when the client comes in]
    therapist: [person, preferred therapist, who does the treatment]
    client: [person, name of the client, who is being treated]
    patch_test: [boolean, whether a patch test is needed, wants an allergy test beforehand]
  chats:
    - |
      U: [service|wax] [day|fri] [time|2pm]
    - |
      U: has [therapist|Bea] got ten minutes for my [service|tint] on [day|Wednesday]?
      S: She has. Do you need a patch test?
      U: no had one last month {patch_test=no}
    - |
      U: ugh I'm so overdue for [service|threading], please tell me you're not full [day|thurs]
      S: There's 11:15 or 5:45.
      U: the later one {time=5:45}
    - |
      U: its [client|Mo], any gap at [time|1]?
    - |
      U: Do you still do late nights on Thursdays, or was that only the Leith studio?
    - |
      U: my friend had a lash lift with Dee and it looks unreal
      S: We'll tell her! Would you like one too?
      U: ha no, just a [service|brow shape] for me. don't mind who does it {therapist=dontcare}
- domain: log and kindling drop-offs
  slots:
    fuel: [text, what is to be delivered, product ordered]
    bags: [number, number of bags, how many sacks]
    day: [text, delivery weekday, day of the drop]
    village: [city, village to deliver to, where the customer lives]
    leave_at: [text, where to put the load, drop spot at the property]
    stacked: [boolean, whether the driver stacks it, wants stacking]
    payment: [cash/card/transfer, how the customer pays, payment method]
  chats:
    - |
      U: we're down to our last scuttle of [fuel|coal], how soon can you get to [village|Alston]?
    - |
      U: any chance of [bags|4] bags [day|Monday]
      S: Four of what?
      U: oh sorry, [fuel|kindling]
    - |
      U: Would your lad mind putting my [fuel|logs] in the [leave_at|porch]? I can't bend like I did.
      S: Not a bit. Shall he stack them too?
      U: That would be kind. I'll have cash ready. {stacked=yes} {payment=cash}
    - |
      U: [fuel|briquettes] x[bags|10] [day|sat] [leave_at|garage]
    - |
      U: next door had a huge pile of ash tipped on their drive on Tuesday, was that you?
      S: It may have been. Would you like a price?
      U: no ta, we're on gas
    - |
      U: I'd like to order [bags|six] bags of [fuel|kiln-dried birch].
      S: Our next run is [day|Friday].
      U: I'm away then. Make it [day|Tuesday] and I'll pay by transfer. {payment=transfer}
- domain: companion visits for older people
  slots:
    client: [person, who is being visited, name of the person cared for]
    task: [text, what help is needed, job for the carer]
    day: [text, weekday of the visit, which day the carer comes]
    time: [time, start of the visit, when the carer arrives]
    hours: [number, length of the visit in hours, how many hours]
    carer: [person, carer asked for, who should make the visit]
    car: [boolean, whether the carer must bring a car, needs a driver]
  chats:
    - |
      U: Could somebody sit with [client|Ida] on [day|Sunday]?
    - |
      U: [client|Len] can't manage the [task|shopping] any more and I live two hundred miles off
      S: We can help. Would the carer need a car?
      U: yes, it's too far to walk. [hours|2] hours should cover it {car=yes}
    - |
      U: is [carer|Joy] free [day|weds] at [time|10]? mum won't open the door to anyone else
    - |
      U: [task|ironing], [day|thu], [hours|3] hrs, for [client|Vi]
    - |
      U: Is anyone in the office on Sundays, in case of emergencies?
      S: There's an on-call line all weekend.
      U: Good to know, thanks.
    - |
      U: My neighbour Pat gets help with her laundry from you and gave me the number
      S: How nice. Who would the visits be for?
      U: My husband, [client|Aubrey Finch]
      S: And what does he need?
      U: Mostly [task|shaving]. Any day is fine. {day=dontcare}
- domain: zip and strap menders
  slots:
    item: [text, the thing to be mended, article brought in]
    part: [text, damaged part, which bit needs repair]
    colour: [text, colour of the article, shade to match]
    ready_by: [text, weekday it is needed back, day it must be finished]
    budget: [money, most the customer will pay, spending limit]
    return_by: [post/counter, how it gets back to the customer, return method]
    ticket: [code, repair ticket number, reference on the stub]
  chats:
    - |
      U: is my [item|rucksack] worth saving? the [part|zip] splits every time I close it
    - |
      U: [part|buckle] snapped
      S: We can replace that. What's it on?
      U: a [colour|tan] [item|satchel]
      S: When do you need it?
      U: [ready_by|friday], I'll come to the counter {return_by=counter}
    - |
      U: Could you have a [item|tent] done by [ready_by|Thursday] for under [budget|£40]?
    - |
      U: Three weeks you've had my [item|anorak] now. Three weeks! Ticket [ticket|Z-4471].
      S: I'm sorry. It was finished this morning.
      U: Then post it, I'm not trailing in again. {return_by=post}
    - |
      U: whose is that gorgeous green suitcase in your window
      S: It's only for display, I'm afraid.
      U: shame
    - |
      S: What needs mending?
      U: The [part|lining] of a [item|handbag]. It's [colour|navy].
      S: That's usually about £30.
      U: Fine, but don't go over [budget|£35]
- domain: drum tuition studio
  slots:
    pupil: [person, who takes the lesson, name of the student]
    style: [text, style of music to learn, genre for the lessons]
    day: [text, lesson weekday, which day of the week]
    time: [time, lesson time, when the lesson starts]
    level: [beginner/intermediate/advanced, how well the pupil plays, playing standard]
    teacher: [person, teacher wanted, who gives the lesson]
    online: [boolean, whether the lesson is by video, wants remote lessons]
  chats:
    - |
      U: room for [pupil|Zak] on [day|Mondays]?
    - |
      U: Who'd be best to teach me [style|jazz]? Never held a stick in my life. {level=beginner}
      S: That would be [teacher|Otis].
      U: Otis it is {accept}
    - |
      U: [pupil|eli] [day|sat] [time|11am] w/ [teacher|Ros]
    - |
      U: [pupil|Uma] is bored stiff at school band and keeps on at me about learning [style|funk], so here I am
      S: We'd love to have her. In the studio or by video?
      U: studio. she's intermediate I'd say {online=no} {level=intermediate}
    - |
      U: which days are you shut? someone told me Wednesday and Sunday
    - |
      U: Was that Finn doing the samba solo at your summer concert? Brilliant lad.
      S: It was! Are you thinking of lessons?
      U: Maybe one day. Just wanted to say well done.
- domain: garden gate and fence mending
  slots:
    part: [text, what is broken, piece of the fence or gate to fix]
    material: [wood/metal/composite, what the fence is made of, fence material]
    count: [number, how many pieces are damaged, number to replace]
    town: [city, town of the property, where the job is]
    date: [date, date of the visit, when the work is done]
    phone: [phone, number to ring, contact telephone]
    clear_away: [boolean, whether old material is taken away, wants waste removed]
  chats:
    - |
      U: wind's had [count|two] of my [part|panels] down again
    - |
      U: How much to sort a [part|latch] in [town|Thame]?
      S: About £45. Is the gate wood or metal?
      U: Metal. Ring me on [phone|07700 900418] {material=metal}
    - |
      U: [part|post] rotten. [date|14 March] any good
      S: Yes, that's free. Shall we take the old one away?
      U: pls {clear_away=yes}
    - |
      U: I don't suppose you come out as far as [town|Bicester]? Only the [part|bolt] has seized and I can't get the bins out.
    - |
      U: The trellis across the road has been leaning for months. Not mine, but is that the council's job or the owner's?
      S: The owner's, usually.
      U: Thought so.
    - |
      U: Quote please
      S: What needs doing?
      U: [count|5] [part|gravel boards], composite. leave the old ones, I'll use them for edging {material=composite} {clear_away=no}
- domain: farm gate egg and dairy round
  slots:
    product: [text, what the customer wants delivered, dairy item]
    quantity: [number, how many, number of items]
    day: [text, day of the week for the delivery, round day]
    street: [text, street to deliver to, road the customer lives on]
    frequency: [once/weekly/fortnightly, how often it comes, repeat pattern]
    account: [code, customer number, account reference]
    empties: [boolean, whether empties need collecting, has bottles to go back]
  chats:
    - |
      U: could you pop some [product|butter] in with [day|Friday]'s?
    - |
      U: where's my [product|cream]
      S: Sorry about that. What's your customer number?
      U: [account|D2093]
    - |
      U: Does the float come down [street|Orchard Rise]? We'd take [product|eggs] every week if so. {frequency=weekly}
      S: It does, on [day|Tuesday].
      U: Perfect, sign us up. {accept}
    - |
      U: [quantity|3] [product|yoghurts] [day|mon], just the once. empties on step {frequency=once} {empties=yes}
    - |
      U: do the hens get sundays off lol
      S: They don't, but the drivers do.
      U: quite right
    - |
      U: I'd like to start a fortnightly order {frequency=fortnightly}
      S: Of what?
      U: [product|Kefir], [quantity|two] bottles. Actually no, [quantity|four].
- domain: upholstery and re-caning workshop
  slots:
    piece: [text, piece to be restored, what the customer is bringing]
    part: [text, worn or broken part, area needing work]
    fabric: [text, covering wanted, new material]
    day: [text, weekday for dropping it off, day the customer brings it]
    budget: [money, price ceiling, what the customer can spend]
    name: [person, customer name, whose job it is]
    samples: [boolean, whether swatches should be posted, wants fabric samples]
  chats:
    - |
      U: What would my [piece|footstool] cost in [fabric|velvet]?
    - |
      U: sat down last night and a [part|spring] came straight through
      S: Ouch. What sort of seat?
      U: [piece|armchair], my gran's originally
    - |
      U: ok if I drop the [piece|ottoman] round [day|tuesday]? it's [name|Cy]
    - |
      U: The cat has shredded the [part|arms] and I've [budget|£200] at the very most. Hopeless?
      S: Not hopeless. [fabric|Microsuede] stands up well to claws. Shall I post swatches?
      U: No need, I trust you, go with that. {accept} {samples=no}
    - |
      U: Was it your Ludlow workshop that did the leather benches in the town hall?
    - |
      S: Good afternoon, how can we help?
      U: I'd like some samples sent out before I decide anything {samples=yes}
      S: Of course. Your name?
      U: [name|Harriet Oyelaran]
- domain: small animal holiday boarding
  slots:
    pet: [text, name of the pet, what the animal is called]
    animal: [text, kind of animal, species]
    arrive: [text, weekday the stay begins, drop-off day]
    leave: [text, weekday the stay ends, day the pet goes home]
    time: [time, drop-off time, when the owner arrives]
    housing: [indoor/outdoor, where the pet is kept, type of hutch]
    medication: [boolean, whether the pet needs medicine given, is on medication]
  chats:
    - |
      U: could you have [pet|Pip] from [arrive|Friday]?
    - |
      U: Our sitter's let us down and now there's nobody for the [animal|rabbit]
      S: We have space. Which days?
      U: [arrive|Monday] to [leave|Thursday]. He lives indoors {housing=indoor}
    - |
      U: [animal|hamster], in [arrive|sat] [time|9am], out [leave|weds]
    - |
      U: would you be ok giving [pet|Bean] her drops while she's with you? {medication=yes}
      S: Certainly. What is she?
      U: a [animal|guinea pig]
    - |
      U: is the tortoise in your photos a guest or does he live there
      S: That's Humphrey, he's ours.
      U: love him
    - |
      U: What are your Sunday hours?
      S: Ten to twelve.
      U: Right. I'll bring my [animal|ferret] on [arrive|Saturday] instead, then, about [time|4].
- domain: primary reading tutors
  slots:
    child: [person, child to be tutored, pupil's name]
    topic: [text, skill to work on, what the child struggles with]
    age: [number, child's age, how old the pupil is]
    day: [text, weekday for sessions, tutoring day]
    time: [time, session time, when tutoring starts]
    place: [home/centre/online, where sessions happen, lesson setting]
    email: [email, parent's email, where reports are sent]
  chats:
    - |
      U: [child|Rex]'s [topic|spelling] is a disaster, can anyone help?
    - |
      U: got a [day|Tuesday] for [child|Lia]?
      S: Yes, at [time|4:15].
      U: she's not out of school till 4. [time|5]?
    - |
      U: [topic|phonics], age [age|5], online {place=online}
    - |
      U: School says [child|Will] is behind with [topic|handwriting] and then does precisely nothing about it. Would someone come to the house? {place=home}
      S: Yes. Where should I send the tutor profiles?
      U: [email|d.marrable@example.com]
    - |
      U: My niece Eve did comprehension at your Slough centre years ago. Is that one still going?
      S: It is.
      U: Oh good, I'll tell her.
    - |
      S: Who are the lessons for?
      U: [child|Tobias], he's [age|nine]
      S: At home, at the centre or online?
      U: whichever's available {place=dontcare}
- domain: mantel and longcase clock repairs
  slots:
    clock: [text, type of clock, which timepiece needs work]
    part: [text, part at fault, what has broken on it]
    town: [city, where the clock is, customer's town]
    day: [text, weekday of the appointment, day the clockmaker sees it]
    time: [time, appointment time, hour of the visit]
    house_call: [boolean, whether the clockmaker comes to the house, wants a home visit]
    limit: [money, repair limit, highest acceptable cost]
  chats:
    - |
      U: The [part|pendulum] has dropped off. Is that serious?
    - |
      U: who do I speak to about my [clock|cuckoo clock]
      S: Me! What's it doing?
      U: nothing, that's the trouble. [part|chain] is jammed
    - |
      U: Might you be passing [town|Tetbury] on [day|Wednesday]? The [clock|longcase] is far too heavy for me to bring. {house_call=yes}
      S: I could be with you at [time|eleven].
      U: Splendid. {accept}
    - |
      U: [clock|carriage clock], new [part|glass], [limit|£80] tops
    - |
      U: the church clock has said ten past four since Monday, does anyone know
      S: The parish has its own contractor, but I'll mention it.
      U: cheers
    - |
      U: I'd like an appointment, I'll bring it in myself {house_call=no}
      S: Tuesday and Friday are free.
      U: The first, at [time|9.30] {day=Tuesday}
- domain: builders merchant site drops
  slots:
    material: [text, material to deliver, what is ordered]
    quantity: [number, number of units, how many bags or lengths]
    site: [text, site address, where the load goes]
    day: [text, delivery day of the week, when the lorry comes]
    time: [time, delivery time, when it should be on site]
    contact: [person, who signs for it, person on site]
    unload: [crane/forklift/hand, how the load comes off, unloading method]
    order: [code, order number, reference of the order]
  chats:
    - |
      U: [material|sand] [day|tues] [time|7.30]
    - |
      U: I've got three blokes stood about at [site|Quarry Lane] waiting on the [material|cement]
      S: Apologies. What's the order number?
      U: [order|BM-77120]
    - |
      U: can your driver ask for [contact|Raj] when he brings the [material|plasterboard]?
      S: Will do. How's it coming off?
      U: we've a forklift {unload=forklift}
    - |
      U: any hope of [quantity|40] [material|joists] for [day|Thursday]?
    - |
      U: Does the Widnes yard shut at 12 on Saturdays same as you?
    - |
      U: saw you dropping bricks for the lot opposite, tidy driving
      S: Thanks. Need anything yourself?
      U: go on then, [quantity|2] bags of [material|ballast] to [site|18 Ferry Street]
- domain: seated massage and reflexology room
  slots:
    treatment: [text, therapy to book, which treatment]
    area: [text, part of the body to work on, where it hurts]
    day: [text, weekday of the session, day wanted]
    time: [time, session start, time wanted]
    pressure: [light/medium/firm, how hard to press, preferred pressure]
    therapist: [person, therapist requested, who gives the treatment]
    voucher: [code, gift voucher code, voucher to redeem]
  chats:
    - |
      U: my [area|neck] is killing me, got anything [day|thursday]?
    - |
      U: [treatment|reiki] [day|sun] [time|3ish]
      S: Three is free with [therapist|Ann].
      U: 👍 {accept}
    - |
      U: Will voucher [voucher|CALM-208] cover my [treatment|reflexology]?
    - |
      U: could [therapist|Lu] have another go at my [area|shoulder]? firm this time {pressure=firm}
    - |
      U: My husband swears by the cupping he gets in Leeds for his back. Is that place anything to do with you?
      S: No, we've only the one room.
      U: Ah, never mind then.
    - |
      S: What would you like to book?
      U: An [treatment|Indian head massage] on [day|Monday]
      S: 10am or 2pm?
      U: Morning please, and keep it light {time=10am} {pressure=light}
- domain: pram and buggy servicing
  slots:
    item: [text, what is coming in, type of pushchair]
    part: [text, part that needs fixing, broken piece]
    brand: [company, maker of the pushchair, brand name]
    day: [text, drop-off weekday, which day it comes in]
    time: [time, drop-off time, when the parent arrives]
    clean: [boolean, whether a deep clean is added, wants it washed too]
    speed: [standard/express, turnaround, how quickly it is done]
  chats:
    - |
      U: [part|brake] won't hold and we live on a hill!!
      S: Please don't use it until we've seen it. Can you come in [day|Monday]?
      U: yes, and make it express {accept} {speed=express}
    - |
      U: how long would you need my [item|stroller] for?
    - |
      U: Can you still get a [part|hood] for a [brand|Larkwell]? Ours has ripped.
      S: We can. Would you like a deep clean while it's here?
      U: God yes {clean=yes}
    - |
      U: [item|double buggy] [part|wheel] [day|wed] [time|9:15]
    - |
      U: someone's left a pram outside your shop in the rain btw
    - |
      U: Are you open Mondays?
      S: Every day but Sunday.
      U: OK. I'd like to book a standard service for [day|Tuesday], no cleaning. {speed=standard} {clean=no}
- domain: beginners sewing lessons
  slots:
    project: [text, what the learner wants to make, garment or item to sew]
    learner: [person, who attends, learner's name]
    day: [text, class weekday, day of the lesson]
    time: [time, class time, when the lesson begins]
    places: [number, number of places, how many are coming]
    machine: [boolean, whether a machine must be provided, needs to borrow a sewing machine]
    format: [group/private, type of lesson, shared or one to one]
  chats:
    - |
      U: Could someone help me finish my [project|quilt]?
      S: Gladly. In a group or privately?
      U: Privately, I'm embarrassed by it {format=private}
    - |
      U: space for [places|2] on [day|thurs]?
    - |
      U: [learner|May] has her heart set on making a [project|skirt] and I can't even thread a needle
      S: She'd be welcome. Does she need one of our machines?
      U: she will, yes {machine=yes}
    - |
      U: [project|curtains] [day|sat] [time|10] own machine {machine=no}
    - |
      U: who made the patchwork coat on your instagram?
      S: One of our Wednesday regulars.
      U: it's stunning
    - |
      U: Please enrol [learner|Dominic Achebe] in the group class. {format=group}
      S: It runs on [day|Tuesday] at [time|7pm].
      U: He works that night, so no. I'll ask him and come back to you. {decline}
- domain: sash and casement glaziers
  slots:
    part: [text, window part to repair, what is damaged]
    room: [text, room the window is in, where in the house]
    count: [number, number of windows, how many are affected]
    day: [text, weekday for the glazier, visit day]
    town: [city, town of the house, job location]
    glass: [clear/frosted/toughened, kind of glass, glazing wanted]
    urgent: [boolean, whether it is an emergency, needs urgent attendance]
  chats:
    - |
      U: the [part|cord] has snapped in the [room|bedroom]
    - |
      U: Football through the [room|kitchen] window. Again. What's a [part|pane] these days?
      S: From £70. Clear or toughened?
      U: Toughened, obviously {glass=toughened}
    - |
      U: anyone free in [town|Hove] [day|Friday]? nothing urgent {urgent=no}
    - |
      U: is it normal to be able to push a finger into the [part|sill]? [count|three] of my windows are like that
      S: That's rot, I'm afraid. We could look on [day|Monday].
      U: go on then {accept}
    - |
      U: Is the firm of the same name in Worthing one of yours?
      S: No connection.
      U: Just checking, thanks
    - |
      S: Glaziers, how can I help?
      U: I need someone urgently, we've been broken into {urgent=yes}
      S: I'm sorry. Which room, and where are you?
      U: [room|bathroom], so frosted. We're in [town|Lewes] {glass=frosted}
- domain: bedding wash and return van
  slots:
    item: [text, what is to be washed, bedding being sent]
    count: [number, number of pieces, how many items]
    pickup: [text, weekday of the pickup, day the van collects]
    back: [text, weekday of the return, day it is brought back]
    postcode: [code, customer's postcode, postal code of the address]
    scent: [unscented/lavender/cotton, detergent scent, fragrance wanted]
    pressed: [boolean, whether it is ironed, wants pressing]
  chats:
    - |
      U: when can you fetch my [item|duvet]
    - |
      U: If you took the [item|sheets] on [pickup|Monday], would I have them by [back|Wednesday]?
      S: Yes. Pressed?
      U: Please, and nothing perfumed {pressed=yes} {scent=unscented}
    - |
      U: [count|4] [item|pillows] [pickup|fri] [postcode|YO24 3QT]
    - |
      U: dog's been sick on the [item|blanket] and my in-laws arrive at the weekend, help
      S: We can collect on [pickup|Tuesday] and return it on [back|Thursday].
      U: lifesaver {accept}
    - |
      U: Do the vans run on bank holiday Mondays as a rule?
    - |
      U: there's a bag of somebody else's towels on my step
      S: Oh dear, the driver will come back for it. Are you missing anything?
      U: no I haven't sent anything in
- domain: junior gymnastics coaching
  slots:
    gymnast: [person, child taking part, gymnast's name]
    apparatus: [text, apparatus or skill to practise, focus of the session]
    day: [text, training weekday, which day of the week]
    time: [time, training time, session start]
    coach: [person, coach requested, who takes the session]
    group: [tots/juniors/squad, which group, class level]
    member: [code, membership number, club id]
  chats:
    - |
      U: is there still a spot for [gymnast|Isa] in tots {group=tots}
    - |
      U: [gymnast|Bo] has lost her nerve on the [apparatus|beam]. Could [coach|Nat] give her half an hour?
      S: Nat is free on [day|Saturday] at [time|noon].
      U: We'll be there {accept}
    - |
      U: [apparatus|vault] [day|weds] [time|6pm] [gymnast|Teo]
    - |
      U: Fourth time I've tried to get [gymnast|Hope] into the [day|Thursday] class and your website just spins
      S: Sorry! I can do it here. Membership number?
      U: [member|GY5518]
    - |
      U: how did Mia get on in the floor final on Sunday? she's not mine, I just used to drive her
      S: Silver!
      U: oh that's wonderful
    - |
      S: Which group are you booking?
      U: juniors, for my son [gymnast|Caspar] {group=juniors}
      S: Any coach in particular?
      U: no preference {coach=dontcare}
- domain: wheelchair and rollator maintenance
  slots:
    equipment: [text, the aid that needs attention, type of mobility equipment]
    part: [text, faulty part, what is worn or broken]
    user: [person, who uses the equipment, name of the user]
    date: [date, date of the engineer's call, visit date]
    time: [time, time of the call, when the engineer arrives]
    serial: [code, serial number, number on the frame]
    spare: [boolean, whether a temporary replacement is needed, wants a loan meanwhile]
  chats:
    - |
      U: Should the [part|battery] be flat after one trip to the shops?
      S: No, it shouldn't. What's it in?
      U: My [equipment|powerchair]. I'd need a spare if you take it away. {spare=yes}
    - |
      U: could you look at [user|Ted]'s [equipment|walker] on [date|the 9th]
    - |
      U: [part|footplate] cracked, serial [serial|WK40917]
    - |
      U: That [part|castor] is squealing so loudly they can hear me coming in the library. Is [date|tomorrow] too soon?
      S: We have 9am or 1:30pm.
      U: After lunch {time=1:30pm}
    - |
      U: A man at my club has a scooter with a canopy. Where do people get those?
      S: Most dealers stock them. We only do repairs.
      U: I see, thank you
    - |
      U: I'd like to book the annual service for a [equipment|rollator]
      S: Is that the one registered to [user|Enid Sallow]?
      U: That's right. [date|3 June] at [time|10am] please {accept}
