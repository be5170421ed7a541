- domain: guitar lessons
  slots:
    student: [person, who is learning, name of the student]
    teacher: [person, who is teaching, name of the teacher]
    style: [text, style to learn, kind of playing]
    day: [date, day of the lesson, lesson date]
    time: [time, time of the lesson, start time]
    minutes: [30/45/60, lesson length in minutes, how long a lesson lasts]
  chats:
    - |
      U: A 45 minute lesson on [day|Thursday], please. {minutes=45}
      S: Which style?
      U: [style|Blues]. As for the length, I haven't really decided, so take that out. {minutes=}
    - |
      U: It's for [student|Noah], at [time|5:30].
      S: Noah at 5:30. Correct?
      U: Noah has lost interest. Remove him, and I'll see who else wants the slot. {student=}
    - |
      U: I want to learn [style|flamenco] with [teacher|Paco Ruiz].
      S: He starts everyone on scales.
      U: Fine. Let's shelve flamenco, then. {style=}
    - |
      U: Who has space?
      S: Ada Finch teaches in our shop. Leo Marsh comes to your house.
      U: The latter. {teacher=Leo Marsh}
    - |
      U: How long are the lessons?
      S: - 30 minutes, £16\n- 45 minutes, £23\n- 60 minutes, £29
      U: The shortest is enough. {minutes=30}
    - |
      U: I've never played. Where do I begin?
      S: I'd put you down for **[style|folk strumming]**.\n\n**First month**\n1. Tuning up\n2. Three open chords\n3. One whole song\n\nTen minutes a day beats one long session. Sore fingers pass in about two weeks.
      U: Sure, why not. {accept}
    - |
      U: Book [student|Priya] in for [day|Saturday] at [time|ten].
      S: With which teacher?
      U: She's just broken her wrist. We'll have to give up the idea. {student=} {day=} {time=}
    - |
      U: I'd like [teacher|Moira] as my teacher.
      S: She'll be pleased.
      U: My dad busked in Dublin at 17. He never stops talking about it.
- domain: skip hire
  slots:
    waste: [text, type of waste, what goes in the skip]
    size: [mini/midi/maxi, skip size, how big a skip]
    town: [city, town for delivery, where the skip goes]
    delivery date: [date, when the skip arrives, drop-off day]
    collection date: [date, when the skip is taken away, pickup day]
    permit: [boolean, whether a road permit is needed, wants a permit]
  chats:
    - |
      U: A midi skip for [waste|garden waste]. {size=midi}
      S: A midi holds about 40 bags.
      U: Hmm. Scratch midi. I'll see how big the pile gets. {size=}
    - |
      U: Bring it on [delivery date|the 3rd] and take it away on [collection date|the 10th].
      S: Both dates are free.
      U: Could we not set the pickup yet? I'll ring when it's full. {collection date=}
    - |
      U: It's for [town|Stroud], and I'll need a permit. {permit=yes}
      S: What's going in it?
      U: [waste|Bricks].
      S: Okay.
      U: Ignore what I told you about the permit. I don't know where it will stand. {permit=}
    - |
      U: What sizes are there?
      S: Mini is 2 yards, midi is 4 and maxi is 8.
      U: I'll need the largest. {size=maxi}
    - |
      U: I need one in [town|Yeovil] soon.
      S: I can drop one off on **[delivery date|Monday]**.\n\n**Please keep out**\n- Paint and oil\n- Tyres\n- Fridges\n\nLeave a gap 3 metres wide for the lorry. Don't fill above the rim, or we can't lift it.
      U: Yes, send it then. {accept}
    - |
      U: A maxi for [waste|old carpets], on [delivery date|Friday]. {size=maxi}
      S: That's £310.
      U: I'll go to the tip myself. Tear up the order. {size=} {waste=} {delivery date=}
    - |
      U: I want to get rid of some [waste|roof tiles].
      S: We take those.
      U: Good. Do you take away the boards under the skip too?
- domain: gift hamper
  slots:
    hamper: [text, name of the hamper, which gift box]
    recipient: [person, who receives the gift, name on the label]
    count: [number, number of hampers, how many to send]
    min price: [money, lowest price, spend at least]
    max price: [money, highest price, spend at most]
    alcohol: [boolean, whether alcohol is included, with wine or beer]
  chats:
    - |
      U: Something between [min price|£30] and [max price|£60].
      S: I have five in that range.
      U: Lift the upper limit. I'd like to see more. {max price=}
    - |
      U: At least [min price|$50], for [recipient|Walter].
      S: Does he like cheese?
      U: He does. On reflection, there's no need for that minimum. Delete it. {min price=}
    - |
      U: [count|Ten] of the [hamper|Tea Time Box], without alcohol. {alcohol=no}
      S: Shall I confirm ten?
      U: No, void that figure. I'm still waiting for the staff list. {count=}
    - |
      U: What's popular?
      S: 1. The Highlander (smoked fish)\n2. Cocoa Crate (chocolate)\n3. Green Basket (vegan)
      U: The vegan one, please. {hamper=Green Basket}
    - |
      U: Send it to the same person as before.
      S: You sent one to Ingrid Moe at Easter and one to Sami Aziz at New Year.
      U: The Easter one. {recipient=Ingrid Moe}
    - |
      U: I need a thank-you gift for [recipient|Lorna].
      S: May I suggest the **[hamper|Orchard Tray]**?\n\n**Inside**\n- 6 apples and pears\n- Two jars of jam\n- Oat biscuits\n\nIt comes in a wooden tray she can use again. The fruit keeps for about a week.
      U: A bit plain. Let's not. {decline}
    - |
      U: The [hamper|Festive Feast], with wine. {alcohol=yes}
      S: Added.
      U: Make sure you don't leave out the corkscrew.
    - |
      U: I need [count|3] hampers.
      S: Three, noted.
      U: Excuse me a second, my dog wants his 6 o'clock walk.
- domain: washing machine repair
  slots:
    brand: [company, maker of the machine, appliance brand]
    model code: [code, model number, model on the label]
    error code: [code, error shown on the display, fault code]
    symptom: [text, what the machine is doing, the problem]
    visit date: [date, date of the repair visit, when to come]
    slot: [morning/afternoon/evening, part of the day, visit window]
    warranty: [boolean, whether it is under warranty, still covered]
  chats:
    - |
      U: It's a [brand|Bosch], model [model code|WAN282], showing [error code|E18].
      S: Thanks. Is the error there now?
      U: No, and I may have misread the display. Don't use that code. {error code=}
    - |
      U: Come on [visit date|Tuesday] afternoon. {slot=afternoon}
      S: What's the trouble?
      U: It [symptom|won't spin].
      S: I've logged that.
      U: Tuesday stands, but take away the afternoon bit for now. {slot=}
    - |
      U: My [brand|Beko] is [symptom|leaking]. It's under warranty. {warranty=yes}
      S: Do you have the receipt?
      U: I can't find it. Better mark the warranty as not known. {warranty=}
    - |
      U: Which number on the label is the model?
      S: Your photo shows LX-740 at the top and 99120356 underneath.
      U: Use the upper one. {model code=LX-740}
    - |
      U: When can you come?
      S: 1. Monday morning\n2. Wednesday evening\n3. Friday afternoon
      U: The second suits me. {visit date=Wednesday} {slot=evening}
    - |
      U: It [symptom|won't drain].
      S: I can book a repair for **[visit date|tomorrow]**.\n\n### Try this first\n1. Unplug the machine.\n2. Put a tray under the filter.\n3. Unscrew it slowly and look for coins.\n\nIf that clears it, you can cancel free until 8 am.
      U: I've tried all that. Book it, please. {accept}
    - |
      U: A morning visit for my [brand|Miele], please. It [symptom|smells of burning]. {slot=morning}
      S: How old is it?
      U: Nineteen years. Oh, forget the repair, I'll buy a new one. {slot=} {brand=} {symptom=}
    - |
      U: The display says [error code|F05].
      S: That's the pump.
      U: If I cancel on the day, do I still pay?
- domain: fun run entry
  slots:
    race: [text, name of the race, which run to enter]
    runner: [person, name of the runner, who is taking part]
    emergency contact: [person, who to call in an emergency, next of kin]
    town: [city, town of the race, race location]
    wave time: [time, start wave, when the runner sets off]
    shirt: [small/medium/large, T-shirt size, size of the top]
  chats:
    - |
      U: I'm [runner|Tess Obi]. In an emergency call [emergency contact|Mark Obi].
      S: Thanks, Tess.
      U: Mark will be away, now I think of it. Take him off as my contact. {emergency contact=}
    - |
      U: Enter me for the [race|Harbour Dash], in the [wave time|9:20] wave.
      S: That wave is for fast runners.
      U: Oh. Pull me out of the 9:20, but keep my entry. {wave time=}
    - |
      U: I'm after a race in [town|Chester]. I take a medium shirt. {shirt=medium}
      S: There's nothing there until May.
      U: Then wipe the location. {town=}
    - |
      U: Which runs are open?
      S: - Park Plod, 3 km\n- Castle Loop, 10 km\n- Moor Challenge, 21 km
      U: The longest one. {race=Moor Challenge}
    - |
      U: I'll be running with a buggy.
      S: I can place you in the **[wave time|10:45]** wave.\n\n**Why this wave**\n- The path is less crowded.\n- Walkers and families start with you.\n- There's no time limit.\n\nThe bag drop opens at 8, and the water stop is halfway round.
      U: Ideal, thank you. {accept}
    - |
      U: Sign up [runner|Colm Doyle] for the [race|Santa Sprint] in [town|Galway].
      S: What shirt size?
      U: He's refusing to do it. Please scrub the entry. {runner=} {race=} {town=}
    - |
      U: A large shirt, please. {shirt=large}
      S: Large it is.
      U: I read that a man in Tokyo is still running at 91. Amazing.
- domain: book order
  slots:
    title: [text, title of the book, which book]
    author: [person, who wrote the book, writer]
    copies: [number, number of copies, how many books]
    format: [hardback/paperback/ebook, book format, edition type]
    pickup town: [city, town of the pickup shop, where to collect]
    gift wrap: [boolean, whether it is gift wrapped, wrap as a present]
  chats:
    - |
      U: I want [title|The Salt Year] by [author|Ida Crane].
      S: I can't find that pairing.
      U: I may have the writer wrong. Search without her. {author=}
    - |
      U: [copies|Eight] paperbacks of [title|Small Rivers]. {format=paperback}
      S: Where will you collect them?
      U: In [pickup town|Durham].
      S: Lovely.
      U: Our club just changed its mind. Small Rivers is off, new title to follow. {title=}
    - |
      U: A hardback, gift wrapped. {format=hardback} {gift wrap=yes}
      S: All right.
      U: Can you untick hardback? I'm still making up my mind. {format=}
    - |
      U: What do you have by [author|Yusuf Kaya]?
      S: 1. *Low Tide* (2011)\n2. *A House of Figs* (2024)\n3. *The Ferryman* (2018)
      U: His newest. {title=A House of Figs}
    - |
      U: Where can I pick it up?
      S: Our shops in Perth, Oban and Ayr all have it.
      U: The first place you mentioned. {pickup town=Perth}
    - |
      U: I need a book for a boy of nine.
      S: I'd order **[title|Max and the Mole Machine]** for him.\n\n- **Story:** a boy digs to the middle of the earth\n- **Length:** 180 pages\n- **Pictures:** on most pages\n\nIt's the first of four books, so there's more if he likes it.
      U: He's read it already, so no. {decline}
    - |
      U: Do you have [title|Forget Me Tomorrow]?
      S: Yes. How many would you like?
      U: [copies|Two]. Please take the price stickers off.
    - |
      U: The ebook of [title|Plain Cooking], please. {format=ebook}
      S: It's £14.
      U: I'll get it from the library. Empty my basket. {format=} {title=}
- domain: meter fitting
  slots:
    account: [code, account number, customer reference]
    meter type: [gas/electric/water, kind of meter, which supply]
    date: [date, day of the fitting, visit date]
    from time: [time, start of the visit window, at home from]
    until time: [time, end of the visit window, at home until]
    location: [text, where the meter is, place in the home]
  chats:
    - |
      U: I'm in from [from time|8] until [until time|2] on [date|Wednesday].
      S: I've noted that.
      U: The 8 o'clock start isn't certain any more. Please remove it. {from time=}
    - |
      U: The gas meter is in the [location|garage]. {meter type=gas}
      S: Is it easy to reach?
      U: Wait, that box may be something else. Forget where I said it was. {location=}
    - |
      U: Account [account|4410-982], for a fitting on [date|6 March].
      S: That account is in another name.
      U: It's from the last tenant's letter. Don't keep it on this request. {account=}
    - |
      U: What windows do you have?
      S: - 8 am to 11 am\n- 11 am to 2 pm\n- 2 pm to 5 pm
      U: The final one. {from time=2 pm} {until time=5 pm}
    - |
      U: I'd like a smart electric meter. {meter type=electric}
      S: We can fit it on **[date|17 February]**.\n\n**On the day**\n- An adult must be home.\n- The power is off for 30 minutes.\n- Pets should be in another room.\n\nThere's no charge, and we show you how the display works.
      U: Good, lock that in. {accept}
    - |
      U: Fit a water meter on [date|Friday], please. {meter type=water}
      S: Bills often go up for big families.
      U: In that case I don't want to go ahead at all. {meter type=} {date=}
    - |
      U: The meter's in the [location|hall cupboard].
      S: Thanks for that.
      U: You have a nice accent. Are you from Swansea?
- domain: photo print order
  slots:
    album: [text, album to print from, which photos]
    prints: [number, number of prints, how many photos]
    frames: [number, number of frames, how many frames to add]
    finish: [matte/gloss/satin, paper finish, surface of the print]
    coupon: [code, coupon code, money-off code]
    needed by: [date, date the order is needed, latest delivery day]
  chats:
    - |
      U: [prints|24] prints and [frames|2] frames, please.
      S: Which finish?
      U: Matte. And back out the frames for now, I must measure the wall. {finish=matte} {frames=}
    - |
      U: Print my [album|Summer Camp] album and use coupon [coupon|PIX20].
      S: The coupon is applied.
      U: I'd like to save PIX20 for a bigger order. Take it back off. {coupon=}
    - |
      U: Gloss prints, by [needed by|Monday]. {finish=gloss}
      S: That means a rush fee.
      U: Okay, Monday is off the table. I'll come back with a date. {needed by=}
    - |
      U: Print one of my albums.
      S: You have Baby Steps with 40 photos, Garden with 12 and Our Wedding with 300.
      U: The one with the fewest photos. {album=Garden}
    - |
      U: Do I have any coupons?
      S: 1. SNAP5, for 5% off\n2. FREEPOST, for free delivery
      U: Use the delivery one. {coupon=FREEPOST}
    - |
      U: They'll hang opposite a window.
      S: Then I'd print them in **matte**.\n\n| Finish | Glare | Fingerprints |\n|---|---|---|\n| Matte | None | Hidden |\n| Gloss | Strong | Visible |\n\nThe price is the same. Colours look a touch softer, but you can see them from any angle. {finish=matte}
      U: You've convinced me. {accept}
    - |
      U: I'd like [prints|fifty] prints.
      S: Fifty are in your order.
      U: Can you remove red eye?
    - |
      U: Satin finish, please. {finish=satin}
      S: Satin is selected.
      U: I got 200 spam emails on Tuesday. Isn't that mad?
- domain: cookery workshop
  slots:
    workshop: [text, name of the workshop, which cookery class]
    date: [date, workshop date, day to attend]
    city: [city, city of the kitchen, where it is held]
    cooks: [1/2/3/4, number of people, how many take part]
    diet: [vegetarian/vegan/halal, dietary need, special diet]
    gift code: [code, gift voucher code, number on the voucher]
  chats:
    - |
      U: [workshop|Fresh Pasta] for three of us. {cooks=3}
      S: On which date?
      U: [date|April 9]. One friend is wavering, so leave the headcount blank. {cooks=}
    - |
      U: A class in [city|Brighton], please. We need vegan food. {diet=vegan}
      S: There are several.
      U: The vegan guest isn't coming now. That note can go. {diet=}
    - |
      U: I have voucher [gift code|GV-7781] for [workshop|Bread in a Day].
      S: Which city?
      U: [city|Oxford].
      S: Shall I book it?
      U: Not that course, no. I've changed my mind about it. Hang on to my voucher. {workshop=}
    - |
      U: What's on this month?
      S: - Thai Curries with Noi\n- Knife Skills with Ben\n- French Tarts with Luc
      U: Ben's class. {workshop=Knife Skills}
    - |
      U: When is [workshop|Dim Sum] running?
      S: 5 May, which is nearly full, or 19 May, which is almost empty.
      U: The quieter date. {date=19 May}
    - |
      U: Is there a kitchen near me?
      S: I can book you into our **[city|Sheffield]** kitchen.\n\n**Facilities**\n- 10 work benches\n- A lift to all floors\n- Aprons and knives provided\n\nIt's bigger than our Nottingham site, and you eat together at the end.
      U: That's too far. I'll say no. {decline}
    - |
      U: Two places on [workshop|Date Night Tapas] for [date|Friday]. {cooks=2}
      S: Any dietary needs?
      U: We've just split up, so none of this is needed. {cooks=} {workshop=} {date=}
    - |
      U: Just me, on [date|Sunday]. {cooks=1}
      S: That's noted.
      U: The best pizza I ever had was in Naples, at 2 in the morning.
- domain: sound equipment hire
  slots:
    package: [text, hire package, which sound kit]
    speakers: [number, number of speakers, how many loudspeakers]
    microphones: [number, number of microphones, how many mics]
    event day: [date, day of the event, hire date]
    setup time: [time, when the kit is set up, arrival time]
    technician: [boolean, whether a technician stays, wants an operator]
  chats:
    - |
      U: [speakers|Four] speakers and [microphones|three] mics.
      S: For which day?
      U: [event day|Saturday]. Don't hold me to the mic number, in fact clear it. {microphones=}
    - |
      U: The [package|Band Kit] with a technician. {technician=yes}
      S: The technician is £150.
      U: Let me unsay that until I've seen our budget. No answer either way on him. {technician=}
    - |
      U: Set up at [setup time|3 pm] on [event day|21 June].
      S: Both are booked.
      U: The hall hasn't confirmed when we can get in. Nix the 3 pm. {setup time=}
    - |
      U: What kits do you have?
      S: 1. Speech Set, 8 kg\n2. Disco Pack, 35 kg\n3. Festival Rig, 200 kg
      U: I have to carry it, so the lightest. {package=Speech Set}
    - |
      U: How many speakers do I need for a school hall?
      S: I'd book **[speakers|two]** speakers.\n\n**Placing them**\n1. Put one on each side of the stage.\n2. Raise them above head height.\n3. Keep the mics behind them.\n\nThat covers about 150 people. More would only add echo.
      U: Right, go with your advice. {accept}
    - |
      U: We're holding a quiz on [event day|Thursday].
      S: I can reserve the **[package|Host Bundle]** for it.\n\nIt comes with:\n- a small mixer\n- all the cables\n- a stand and a carry bag\n\nIt takes 10 minutes to set up and runs from one socket.
      U: We don't need all that, thanks. {decline}
    - |
      U: I need [microphones|2] microphones.
      S: They're reserved.
      U: Do they cancel background noise?
- domain: laptop repair
  slots:
    maker: [company, maker of the laptop, laptop brand]
    issue: [text, what is broken, the fault]
    serial: [code, serial number, number under the laptop]
    case id: [code, support case number, repair reference]
    shop town: [city, town of the repair shop, where to take it]
    backup: [boolean, whether files are backed up first, wants a backup]
  chats:
    - |
      U: My [maker|Lenovo] has serial [serial|PF3K88Q]. The case is [case id|C-1052].
      S: That case was closed last year.
      U: Then unlink that case number. {case id=}
    - |
      U: It has a [issue|broken hinge]. I'll take it to [shop town|Watford].
      S: They're open all week.
      U: I don't work in Watford any more, come to think of it. Drop that. {shop town=}
    - |
      U: An [maker|Acer] with a [issue|faulty charger port].
      S: Have you tried another cable?
      U: Oh, it charges with this one. Strike that fault, but I still want it looked at. {issue=}
    - |
      U: Where can I bring it?
      S: - Slough, closes at 5\n- Woking, closes at 8\n- Epsom, closes at 6
      U: Whichever stays open latest. {shop town=Woking}
    - |
      U: It [issue|keeps freezing].
      S: I'd like to run a **backup** before we start.\n\n**Why**\n- The disk may be failing.\n- A repair can wipe your files.\n\n**How**\nWe copy everything to a locked drive and delete the copy after 30 days. {backup=yes}
      U: Definitely, yes. {accept}
    - |
      U: Fix the [issue|sticky keys] on my [maker|Dell]. No backup needed. {backup=no}
      S: The wait is three weeks.
      U: I can't wait that long. Disregard all of this. {issue=} {maker=} {backup=}
    - |
      U: Good morning.
      S: Morning. What can I do for you?
      U: I'd like to withdraw repair [case id|LR-20931].
    - |
      U: The serial is [serial|5CD1149X].
      S: Checking now.
      U: Is it Friday yet? This week feels 10 days long.
- domain: engraved gift
  slots:
    item: [text, item to engrave, the gift]
    engraving: [text, words to engrave, the inscription]
    metal: [silver/gold/steel, metal, what it is made of]
    for whom: [person, who the gift is for, receiver]
    due date: [date, when it is needed, date wanted by]
    gift box: [boolean, whether it comes in a gift box, boxed]
  chats:
    - |
      U: A silver [item|locket] that says [engraving|Always near]. {metal=silver}
      S: Who is it for?
      U: [for whom|Amara].
      S: A lovely name.
      U: I don't know if she wears silver. Put the metal on hold. {metal=}
    - |
      U: Engrave [engraving|Best Dad] on a [item|pen].
      S: Is that final?
      U: The pen is. The words aren't, so wipe them. {engraving=}
    - |
      U: A [item|hip flask] by [due date|12 July], no box. {gift box=no}
      S: Understood.
      U: The party has been postponed. 12 July doesn't apply now. {due date=}
    - |
      U: What can you engrave today?
      S: A key ring, a photo frame, a bracelet or a tankard.
      U: The last but one. {item=bracelet}
    - |
      U: Give me some ideas for the words.
      S: 1. With love\n2. For all the years we have shared\n3. Here's to the next chapter
      U: The shortest one. {engraving=With love}
    - |
      U: It's a [item|dog tag], so it will get knocked about.
      S: I'd make it in **steel**.\n\n- It hardly scratches.\n- It won't tarnish in the rain.\n- The letters stay sharp for years.\n\nGold and silver are softer and would wear smooth. Steel is also the cheapest, at £9. {metal=steel}
      U: Okay, make it so. {accept}
    - |
      U: A gold [item|ring] for [for whom|Ellis], in a box. {metal=gold} {gift box=yes}
      S: What should it say?
      U: I'm getting cold feet. Let's stop here and forget I asked. {metal=} {item=} {for whom=} {gift box=}
    - |
      U: I'm ordering a [item|compass].
      S: What should we engrave?
      U: [engraving|Never forget]
