- domain: butcher order
  slots:
    meat: [beef/lamb/pork/chicken, kind of meat, which meat]
    cut: [text, cut of meat, which cut]
    kilos: [number, weight in kilos, amount]
    pickup time: [time, time of collection, when it is picked up]
    name: [person, name on the order, customer]
    boneless: [boolean, whether the bone is removed, off the bone]
  chats:
    - |
      U: [kilos|Two] kilos of pork [cut|shoulder]. Lamb, I should say. {meat=lamb}
    - |
      U: I'd like beef. Not brisket, [cut|short ribs]. {meat=beef}
      S: Shall I take the bone out?
      U: Yes... no, leave it in. {boneless=no}
    - |
      U: We eat everything but pork.
      S: The chicken is good today. {meat=chicken}
      U: Okay, a kilo, well, better say [kilos|1.5]. {accept}
    - |
      U: It's for [name|Rosa Quinn], I'll be there at half four, no, [pickup time|half five].
    - |
      U: [kilos|3] kilos of chicken [cut|thighs], please. {meat=chicken}
      S: Right you are.
      U: Swap the thighs for [cut|wings], and I'll come at [pickup time|2].
    - |
      S: What name?
      U: Meyer. Sorry, that's misspelt, [name|Maier].
    - |
      U: Lamb would be nice, actually. No rush, I'll come at [pickup time|4 pm]. {meat=lamb}
    - |
      U: I didn't order chicken, I ordered beef. {meat=beef}
- domain: window cleaner
  slots:
    address: [text, street address, where the house is]
    town: [city, town, which town the house is in]
    windows: [number, number of windows, how many windows]
    floors: [1/2/3, number of floors, storeys of the house]
    how often: [weekly/monthly/quarterly, how often they come, frequency]
    inside: [boolean, whether the inside is cleaned too, interior cleaning]
  chats:
    - |
      U: We're at 14 Elm Road, oops, [address|41 Elm Road], in [town|Stroud].
      S: How often shall we come?
      U: Every week is too much. Once a month. {how often=monthly}
    - |
      U: Two floors and twelve windows, no, [windows|thirteen]. {floors=2}
    - |
      U: [windows|Nine] windows over two floors, well, three with the attic. {floors=3}
      S: Inside as well?
      U: Not the inside, just outside. {inside=no}
    - |
      U: Please come quarterly from now on, not monthly. {how often=quarterly}
    - |
      S: Is that [address|8 Mill Lane] in [town|Newport]?
      U: Right street, but it's [town|Newquay], not Newport. {accept}
    - |
      U: It's not a big house. [windows|Six] windows, one floor. {floors=1}
      S: Thanks.
      U: I forgot two windows at the back, so [windows|eight].
    - |
      U: I told your colleague outside only, but do the inside too. And make it weekly. {inside=yes} {how often=weekly}
    - |
      S: How regularly?
      U: Definitely not weekly.
- domain: coffee bean subscription
  slots:
    blend: [text, name of the coffee, which blend]
    grind: [whole bean/espresso/filter, how it is ground, grind]
    bags: [number, bags per delivery, number of bags]
    pause from: [date, first day of the pause, when deliveries stop]
    resume on: [date, day deliveries restart, end of the pause]
    decaf: [boolean, whether it is decaf, without caffeine]
  chats:
    - |
      U: Send [bags|2] bags of Morning Bell, er, I mean [blend|Evening Bell].
      S: How should we grind it?
      U: For filter, not for espresso. {grind=filter}
    - |
      U: Pause from [pause from|July 4] until July 18, sorry, [resume on|July 25].
    - |
      U: Stop my coffee on Monday, no, on [pause from|Wednesday], and start again on [resume on|the 30th].
    - |
      U: I don't want decaf. Your site ticked it for me. {decaf=no}
      S: Fixed. Still [bags|three] bags?
      U: Three is fine. Or no, [bags|four], we have guests.
    - |
      U: I actually love the [blend|Harbour Roast]. Keep it as whole bean. {grind=whole bean}
    - |
      U: Whole bean, wait, my grinder broke, espresso. {grind=espresso}
      S: Okay.
      U: Also replace Red Hill with [blend|Kivu Gold].
    - |
      S: Which coffee next month?
      U: Anything as long as it's not Dark Forest.
    - |
      U: Regular, please. Sorry, decaf, doctor's orders. {decaf=yes}
- domain: locksmith
  slots:
    door: [front/back/garage/shed, which door, door with the lock]
    keys: [number, number of keys to cut, spare keys wanted]
    town: [city, town of the job, location]
    time: [time, arrival time, when the locksmith comes]
    max price: [money, most the customer will pay, budget]
    urgent: [boolean, whether it is an emergency, urgent job]
  chats:
    - |
      U: The lock on my front door is stuck. No, what am I saying, the back door. {door=back}
      S: Is it an emergency?
      U: It's not urgent. [time|4 pm] would do. {urgent=no}
    - |
      U: Change the shed lock and cut me two keys, or let's do [keys|three]. {door=shed}
    - |
      U: I can't get in and my son is inside, come now! We're in [town|Hexham]. {urgent=yes}
    - |
      S: Where are you?
      U: Preston. Well, strictly it's [town|Leyland].
      S: And when?
      U: [time|6:30] suits me better than 6.
    - |
      U: I can pay up to $80, fine, up to [max price|$100], for the garage lock. {door=garage}
    - |
      U: Come at [time|9 am] for the front door. {door=front}
      S: See you then.
      U: Forget 9, come at [time|11 am].
    - |
      U: It's the garage that needs it, not the shed, and no more than [max price|£70] please. {door=garage}
    - |
      U: It can wait. No, come to think of it, it can't, the door won't shut. {urgent=yes}
- domain: choir membership
  slots:
    first name: [person, singer's first name, given name]
    last name: [person, singer's last name, surname]
    voice: [soprano/alto/tenor/bass, voice part, section of the choir]
    evening: [date, rehearsal day, which day they attend]
    years: [number, years of singing experience, how long they have sung]
    reads music: [boolean, whether they read music, can read a score]
  chats:
    - |
      U: I'm [first name|Noor] [last name|Rahman] and I sing soprano. Alto these days, to be honest. {voice=alto}
    - |
      U: I'm a tenor, not a bass, and I can't read music. {voice=tenor} {reads music=no}
      S: Which night can you come?
      U: Tuesdays, ah no, I work then, [evening|Thursdays].
    - |
      U: My surname is [last name|Olsen], not Olson.
    - |
      S: How long have you been singing?
      U: Five years. No, it must be [years|seven] by now.
      S: Can you read a score?
      U: No trouble at all, I had piano lessons. {reads music=yes}
    - |
      U: My first name is [first name|Katherine].
      S: Thank you.
      U: Use [first name|Kate] as my first name instead, and put me with the altos. {voice=alto}
    - |
      U: Sorry I'm late signing up. I'm a bass with [years|10] years behind me. {voice=bass}
    - |
      U: I can come any night bar Friday.
      S: We have room on [evening|Monday].
      U: Good. {accept}
    - |
      U: I ticked that I read music, but I don't. {reads music=no}
- domain: firewood delivery
  slots:
    wood: [oak/ash/birch/pine, type of wood, which logs]
    sacks: [number, number of sacks, how much wood]
    log length: [number, length of the logs in cm, log size]
    day: [date, delivery day, when it comes]
    village: [city, village to deliver to, delivery town]
    stacking: [boolean, whether the logs are stacked, stacking service]
  chats:
    - |
      U: [sacks|Eight] sacks of ash, cut to 30 cm, sorry, [log length|25]. {wood=ash}
    - |
      U: 10 sacks, no, [sacks|15], cut to [log length|40] cm, for [day|Saturday].
      S: Which wood?
      U: Just not pine, it spits.
      S: Birch, then? {wood=birch}
      U: I'd prefer oak to birch. {wood=oak}
    - |
      U: Bring it to [village|Alston] and not to Brampton. No stacking needed. {stacking=no}
    - |
      U: Oak... hmm, too dear... birch. {wood=birch}
    - |
      U: Deliver on [day|November 2], please.
      S: Booked.
      U: I got the date wrong, it should be [day|November 12]. Could you stack it too? {stacking=yes}
    - |
      U: We have no wood left. Can you bring [sacks|five] sacks to [village|Tain]?
    - |
      S: Shall our driver stack it?
      U: I'll do it myself. Then again, my back is bad, so yes. {stacking=yes}
    - |
      U: Tomorrow, I mean [day|the day after tomorrow], to [village|Kelso].
- domain: phone repair shop
  slots:
    brand: [company, maker of the phone, phone brand]
    fault: [text, what is broken, the problem]
    job number: [code, repair job number, job id]
    serial: [code, serial number of the phone, device serial]
    quoted: [money, price that was quoted, the estimate]
    charged: [money, price that was charged, amount on the bill]
    loan phone: [boolean, whether a loan phone is wanted, needs a spare phone]
  chats:
    - |
      U: My Nokia, sorry, my [brand|Motorola] has a [fault|cracked screen].
      S: Would you like a spare meanwhile?
      U: I won't need one. {loan phone=no}
    - |
      U: You quoted [quoted|£60] and charged me £85, no, [charged|£95].
    - |
      U: The estimate was 40 dollars, I beg your pardon, [quoted|45 dollars], but I paid [charged|70 dollars].
    - |
      U: The battery is not the problem, the [fault|charging port] is.
      S: What's the serial?
      U: [serial|SN84B2], not SN84D2 as on the form.
    - |
      U: Checking on job J-551. Typo, [job number|J-515].
    - |
      U: No, I haven't been before. It's a [brand|Sony] with a [fault|dead speaker].
      S: Thanks.
      U: I called it a Sony but it's an [brand|Oppo]. And can I borrow a phone? {loan phone=yes}
    - |
      S: I have job [job number|8830] and serial [serial|KX1907].
      U: The job is right. The serial is [serial|KX1970] though, not KX1907. {accept}
    - |
      U: I'd like a loan phone, or wait, never mind, I found my old one. {loan phone=no}
- domain: swimming lessons
  slots:
    child: [person, name of the child, who takes the lessons]
    parent: [person, name of the parent, who is booking]
    age: [number, age of the child, how old the swimmer is]
    level: [beginner/improver/advanced, class level, swimming ability]
    day: [date, lesson day, which day]
    time: [time, lesson time, when the class starts]
  chats:
    - |
      U: It's for my son [child|Idris]. He's six, no, he just turned [age|seven].
      S: Which class?
      U: He's not a beginner, he's an improver. {level=improver}
    - |
      U: [day|Saturday] at 9, or hang on, at [time|10], in the beginner group. {level=beginner}
    - |
      U: Friday at [time|4:30], sorry, [day|Thursday] at that time.
    - |
      U: The lessons are for [child|Mia], not her brother Leo. I'm her dad, [parent|Carl Jensen].
    - |
      U: Put [child|Yuki] in advanced. {level=advanced}
      S: Done.
      U: Her teacher says advanced is too hard, so improver please. {level=improver}
    - |
      U: She's [age|five] and has actually never swum. {level=beginner}
      S: Can she do [day|Sunday] at [time|8 am]?
      U: Sunday, yes. Not at 8, though. {day=Sunday}
    - |
      S: Who am I speaking to?
      U: Ella Ward. Sorry, that's my daughter, [child|Ella Ward]. I'm [parent|Joan Ward].
    - |
      U: Neither Monday nor Tuesday works for us.
- domain: paint shop
  slots:
    colour: [text, paint colour, shade]
    finish: [matt/satin/gloss, paint finish, sheen]
    litres: [number, litres of paint, how much paint]
    brushes: [number, number of brushes, how many brushes]
    brand: [company, paint maker, brand]
    outdoor: [boolean, whether it is for outside, exterior paint]
  chats:
    - |
      U: [litres|Five] litres of sky blue, no, [colour|duck egg], in matt. {finish=matt}
    - |
      U: Gloss, or rather satin, in [colour|cream]. {finish=satin}
      S: Is it for outside?
      U: Not outside, it's for the hall. {outdoor=no}
    - |
      U: I need [litres|10] litres and two brushes. Better have [brushes|four].
    - |
      U: [brand|Tindall] please, not Corvo.
      S: Which colour?
      U: Anything that's not grey.
    - |
      U: I ordered [colour|dark green].
      S: Yes, I have it here.
      U: We've changed our minds. [colour|Olive] instead, and [litres|3] litres instead of 2.
    - |
      U: Sorry, quick one, I need [colour|white] gloss for an outside gate. {finish=gloss} {outdoor=yes}
    - |
      S: Matt or satin?
      U: Not matt. The other one. {finish=satin}
    - |
      U: It's for indoors, ah no, I'm wrong, it's for the fence. {outdoor=yes}
- domain: veg box
  slots:
    box size: [small/medium/large, size of the box, which box]
    leave out: [text, vegetable to leave out, what the customer dislikes]
    extra: [text, item to add, extra product]
    old day: [date, current delivery day, day it comes now]
    new day: [date, new delivery day, day it should come]
    organic: [boolean, whether it must be organic, organic only]
  chats:
    - |
      U: A large box, er, a medium, with no [leave out|beetroot]. {box size=medium}
    - |
      U: Move my box from [old day|Tuesday] to Thursday, no, to [new day|Friday].
    - |
      U: It comes on Mondays, sorry, [old day|Wednesdays], and I'd like [new day|Saturdays].
    - |
      U: Leave out the leeks. I meant the [leave out|celery], leeks are fine.
      S: Anything to add?
      U: [extra|Honey] rather than jam this week.
    - |
      U: It needn't be organic, and small is enough. {organic=no} {box size=small}
    - |
      U: Add some [extra|apples], please.
      S: Added.
      U: Make those apples [extra|pears].
    - |
      U: The medium was actually perfect, same again. {box size=medium}
      S: Organic?
      U: Yes, nothing but organic. {organic=yes}
    - |
      S: Which size?
      U: Not the large one, we threw half away.
- domain: key cutting and engraving
  slots:
    item: [text, thing to engrave, the object]
    wording: [text, words to engrave, the inscription]
    metal: [brass/steel/silver, metal, material]
    quantity: [number, how many, number of pieces]
    due: [date, day it is needed, due date]
    box: [boolean, whether a gift box is wanted, gift box]
  chats:
    - |
      U: Engrave a [item|trophy] with Best Dad, no, with [wording|Best Grandad].
    - |
      U: I need [quantity|3] [item|door plates] in steel. Scrap that, in brass. {metal=brass}
      S: By when?
      U: The 5th, or to be safe [due|the 3rd].
    - |
      U: The words are [wording|Not All Who Wander], on a silver [item|bracelet]. {metal=silver}
    - |
      U: Not a medal but a [item|key ring]. I can do without the box. {box=no}
    - |
      U: [quantity|Twenty] [item|name tags], please.
      S: Twenty, noted.
      U: Two people left, so it's [quantity|eighteen] and not twenty.
    - |
      S: Which metal?
      U: I'd rather not have silver.
      S: Steel is popular. {metal=steel}
      U: Steel then, and put it in a box. {metal=steel} {box=yes}
    - |
      U: It should say [wording|Love Always] where I wrote Love Forever.
    - |
      U: I need it on Friday. Sorry, [due|Thursday], the party moved.
- domain: skip hire
  slots:
    size: [mini/midi/builder, size of the skip, skip type]
    waste: [text, what goes in the skip, type of waste]
    deliver on: [date, day the skip arrives, delivery date]
    remove on: [date, day the skip is taken away, removal date]
    postcode: [code, postcode of the site, postal code]
    permit: [boolean, whether a road permit is needed, street permit]
  chats:
    - |
      U: A mini skip for [waste|garden waste]. Thinking about it, a midi. {size=midi}
      S: When?
      U: Drop it on [deliver on|Friday] and take it on Monday, or no, [remove on|Tuesday].
    - |
      U: Bring it 6 April, sorry, [deliver on|7 April], and collect it [remove on|14 April].
    - |
      U: It's [waste|rubble], not soil. We don't need a permit, it's going on the drive. {permit=no}
    - |
      S: Postcode?
      U: LS6 2QT, no hang on, [postcode|LS6 2TQ].
    - |
      U: I booked the builder size but a mini is plenty. {size=mini}
      S: Changed.
      U: And I was wrong about the permit, we do need one. {permit=yes}
    - |
      U: It's [waste|old carpet], not much of it. The postcode is [postcode|BN3 5AD].
    - |
      U: Don't collect it on Wednesday.
      S: When, then?
      U: Any time after. No, let's fix it, [remove on|Saturday].
    - |
      U: Deliver [deliver on|tomorrow] as opposed to today, and make it the midi. {size=midi}
- domain: barber shop
  slots:
    service: [haircut/shave/beard trim/colour, what is being done, service]
    barber: [person, which barber, staff member]
    client: [person, name of the client, who the booking is for]
    day: [date, day, date of the visit]
    time: [time, time, start of the visit]
    wash: [boolean, whether a wash is included, hair wash]
  chats:
    - |
      U: A shave, sorry, a beard trim, with [barber|Marco] on [day|Friday]. {service=beard trim}
    - |
      U: A haircut with Ali, no, with [barber|Dev], at [time|5]. {service=haircut}
      S: With a wash?
      U: Without. {wash=no}
    - |
      U: Anyone but Rob, please.
      S: [barber|Sunil] is free at [time|1:15].
      U: Sunil is good, but at [time|1:45] and not 1:15. {accept}
    - |
      U: It's [client|Owen Price]. Book me for [day|today] at ten past, no, [time|twenty past three].
    - |
      U: Just a haircut on [day|Tuesday], no colour this time. {service=haircut}
      S: Booked.
      U: Argh, I can't do Tuesday. [day|Wednesday]?
    - |
      U: The booking is for [client|Femi], not for me. Add a wash as well. {wash=yes}
    - |
      S: Sorry, did you say [time|11]?
      U: Yes, sorry, bad line. [time|11]. {accept}
    - |
      U: cut and wash. no just the cut {service=haircut} {wash=no}
- domain: newspaper round
  slots:
    paper: [text, name of the newspaper, which paper]
    days: [weekdays/weekends/daily, which days it comes, delivery days]
    old town: [city, town moving from, previous town]
    new town: [city, town moving to, new town]
    account: [code, account number, customer reference]
    by time: [time, time it must arrive by, latest delivery time]
  chats:
    - |
      U: I want the Courier, pardon, the [paper|Chronicle], at weekends. {days=weekends}
    - |
      U: We're moving from [old town|Ely] to Diss. Not Diss, sorry, [new town|Thetford].
      S: Your account number?
      U: [account|30981]. No letters, just that.
    - |
      U: We left Perth, I mean [old town|Stirling], and now live in [new town|Oban].
    - |
      U: Not every day, only weekdays. {days=weekdays}
      S: By what time?
      U: 7:30. Earlier, actually, [by time|7].
    - |
      U: My reference is [account|NP-664].
      S: I can't find that.
      U: I misread it, it's [account|NP-644].
    - |
      U: You keep bringing the Herald when I take the [paper|Evening Star]. And it should be here by [by time|6 pm].
    - |
      U: Weekends only... oh, why not, daily. {days=daily}
