- domain: dry cleaner lost garments
  slots:
    name: [person, customer name, who the clothes belong to]
    served_by: [person, staff member at the counter, employee they dealt with]
    article: [text, missing piece of clothing, garment]
    branch: [text, which shop, store location]
    dropped_off: [date, when it was left with us, hand-in day]
    promised_for: [date, when it was due to be ready, due day]
    worth: [money, value of the garment, replacement cost]
  chats:
    - |
      S: Thanks for contacting Crisp & Co, my name is Yasmin. How can I help?
      U: I left a [article|navy cashmere coat] at your [branch|Station Parade] shop on [dropped_off|the 3rd], was told [promised_for|the 7th], and now nobody can find it anywhere.
      S: I'm so sorry. Do you recall who took it from you?
      U: Her badge said [served_by|Agnieszka], and she was perfectly nice, unlike the manager Keith whom I saw afterwards.
      S: Strays usually turn up at our main plant in Luton within 72 hours.
      U: I do hope so, because it's getting rather cold to be walking about in a cardigan.
      S: If it doesn't, what would another set you back?
      U: I got it in a sale for 190, but to buy it today would be [worth|£420].
    - |
      U: Hi there, I'm best man on Saturday and my [article|dinner jacket] has come back without ever coming back, if you see what I mean.
      S: I do, and we'll hunt it down. I'm Reg. Who's the best man?
      U: That would be me, [name|Callum Adair]. The groom is Fraser, and he doesn't know about this yet.
      S: Let's keep it that way. Was it our Market Square shop or the one in Abbey Retail Park?
      U: The one out at the retail park, I went in while getting the tyres done [dropped_off|last Thursday]. {branch=Abbey Retail Park}
      S: Found it, on the wrong rail. They're open until seven.
      U: You have saved my life and quite possibly a friendship. I'm on my way.
    - |
      S: Hello, I'm Dina. The slip says it should have been ready [promised_for|Tuesday]. Is that what you were told?
      U: No, I paid extra for express, and [served_by|Mario] wrote [promised_for|Monday] on my half in biro.
      S: Then we're doubly late. Our standard payout for a blouse is [worth|$30].
      U: It was silk and hand embroidered, so I'm afraid I can't agree to that figure at all. {decline}
      S: Send any receipt or photo to our claims inbox and we'll reconsider.
      U: I'll have a rummage tonight, my sister may have a picture of me wearing it.
      S: Who should they look out for?
      U: The email will come from [name|Parvaneh Shirazi], probably quite late in the evening.
    - |
      U: Good morning, [name|Hugh Delacroix] here. I collected five shirts yesterday but there was no sign of the [article|striped silk tie] that went in with them.
      S: Morning, I'm Bex. When did you bring them in?
      U: It was a Friday, so the 14th, no, I was in Leeds then, it must have been [dropped_off|Friday the 21st].
      S: We often pin ties inside the last shirt. Could you check?
      U: Good heavens, there it is, hiding in a sleeve. Do cross it off your missing list. {article=}
      S: With pleasure.
      U: I take back all the things I was thinking about you. Good day!
- domain: online course platform learner help
  slots:
    learner: [person, student's own name, name for the certificate]
    tutor: [person, who teaches the course, instructor]
    from_course: [text, course they are enrolled in now, current class]
    to_course: [text, course to move into, target class]
    old_due: [date, present deadline, when the work is due now]
    new_due: [date, extended deadline, requested due date]
    excuse: [text, grounds for the request, why]
  chats:
    - |
      U: Hello, I signed up for [from_course|Advanced Spreadsheets] in a fit of optimism, but it's [excuse|far too difficult] and I wondered about dropping to [to_course|Spreadsheets from Scratch].
      S: Very wise, and it's free to swap. I'm Leon. Who am I moving?
      U: You're moving [learner|Brigid O'Halloran], aged 67 and determined not to be beaten by a computer.
      S: Two people teach it, Anna Weiss on Mondays and Kunle Bello on Thursdays.
      U: I've got choir at the start of the week, so it'll have to be the gentleman. {tutor=Kunle Bello}
      S: Go to My Learning and refresh, and you'll see it at the top.
      U: There it is, with a picture of a friendly cactus. Thank you, Leon.
    - |
      S: Hi, learner support, Amina speaking.
      U: Hi Amina, my final project is meant to be in by [old_due|Sunday], but we've had a [excuse|death in the family] and I haven't been able to look at it.
      S: I'm very sorry. I can give you until [new_due|30 November] with no paperwork.
      U: Would that stop me finishing with the rest of my group? We've become quite close.
      S: Not at all, you'd still graduate together in January.
      U: Then I'll take it gratefully, and could you let [tutor|Dimitri] know, since he marks my work? {accept}
      S: I'll write to him now.
      U: Thank you, that's one less difficult message for me to send.
    - |
      U: hi its [learner|Jomo Waweru], I need to push my essay from [old_due|the 9th] to [new_due|the 16th] because my [excuse|laptop was stolen] on the way home
      S: How awful. I'm Kat. Which class is that for?
      U: I finished the marketing one in june so the only live one is [from_course|Intro to Bookkeeping]
      S: Your drafts save to our cloud every minute, and I can see 1,400 words there.
      U: no way, that's nearly the whole thing! I won't need the later date then, scratch that {new_due=}
      S: Scratched. Any library computer will open it.
      U: amazing, I'm heading there now, you've made a terrible week a lot better
    - |
      S: I'm Ruben. As your class was cancelled, we'd like to put you in [to_course|Portrait Drawing].
      U: That's kind, but faces are exactly what I was trying to avoid, mine always look like potatoes. {decline}
      S: Ha! What takes your fancy?
      U: My friend Ilse raves about [to_course|Botanical Watercolour], so I'll try that, or else the pottery if it's full.
      S: There's room. Any teacher you'd prefer?
      U: I don't know one from another, so I'm glad to have whoever has the patience. {tutor=dontcare}
      S: You'll need three brushes and some 300 gsm paper.
      U: Any excuse to visit the art shop, frankly. Thanks for sorting it out.
- domain: car park operator appeals
  slots:
    keeper: [person, vehicle owner making the appeal, appellant]
    driver: [person, who was driving that day if someone else, other driver]
    notice: [code, charge notice number, penalty reference]
    plate: [code, vehicle registration, number plate]
    site: [text, which car park, location of the charge]
    time_in: [time, when the car entered, arrival]
    time_out: [time, when the car left, departure]
    grounds: [text, basis of the appeal, reason in a few words]
  chats:
    - |
      U: I've had a demand for £100, number [notice|PCN4409127], and I'm furious, because the [grounds|machine was out of order] and I did everything I could to pay.
      S: I understand. My name is Howard and I'll take the details. Where was this?
      U: At [site|Wharf Road multi-storey], on the level nearest the bridge to the shopping centre.
      S: Our cameras have you from [time_in|10:02] to [time_out|13:47]. Do you agree?
      U: I did arrive then, but I was gone by [time_out|11.30]. I came back later for my scarf, and your camera's joined the two up. {accept}
      S: The charge is frozen while we look, which takes up to 28 days.
      U: Well, I shall wait, but I shan't be holding my breath.
    - |
      S: Appeals team, Latoya here. Who's writing?
      U: Hello, I'm [keeper|Arthur Penhale]. It's my car, but I was in bed with a cold and my grandson [driver|Jago] had borrowed it.
      S: Thanks. What's on the front of the car?
      U: A fair amount of mud, and underneath that [plate|WK19 HZD].
      S: And what does he say happened?
      U: He paid his £2.40 like a good lad, but he [grounds|mistyped the registration], putting an O for the D.
      S: We cancel those as a matter of course. You'll get a letter.
      U: How very reasonable. I'd prepared a whole speech and now I shan't need it.
    - |
      U: Hi, I took my mother to the [site|Eye Hospital] at [time_in|quarter past nine] and we didn't get out until [time_out|gone two], though I'd only paid for three hours.
      S: I'm Saul. What held you up?
      U: The [grounds|clinic was running late], and I could hardly leave her there with drops in her eyes.
      S: Of course not. What's in the yellow box on the letter?
      U: There's a phone number ending 4400, and beside it the reference, which is [notice|HX 20 77 31].
      S: Please upload anything from the hospital showing the date.
      U: I've still got the slip in my handbag, so I'll photograph it this minute.
    - |
      S: I'm Bel. You named [driver|Sofia Marin] as being at the wheel of [plate|7KLM402]. Shall I record that?
      U: The plate is right, but leave her out of it for now, we've checked our calendars and we honestly aren't sure who it was. {plate=7KLM402} {driver=}
      S: All right. And you are the owner?
      U: Yes, for my sins. The name on the title is [keeper|Gabriel Marin], and that's me.
      S: Roughly when did the car go in?
      U: The coffee receipt says 8:20, so it must have been a bit before, say [time_in|8:10 am].
      S: There's a ten minute grace period at each end.
      U: Does that apply on weekends too, or only during the week?
- domain: smart doorbell tech support
  slots:
    who: [person, name of the user, customer]
    installer: [person, person who fitted the device, fitter]
    device: [text, which product, model name]
    glitch: [text, short description of the problem, issue]
    old_wifi: [text, previous network name, SSID it was on]
    new_wifi: [text, network it should join, new SSID]
    power: [battery/wired/solar, how it is powered, power source]
  chats:
    - |
      S: Hi! You're with Cody at Porchlight. What's going on?
      U: Hi Cody, we changed internet company and my [device|Porchlight Mini] is still pining for [old_wifi|SKYNET-4F2], whereas everything else in the house is on [new_wifi|Casa Okoro].
      S: Easy fix. Hold the orange button on the back until the ring spins white.
      U: Okay, I'm on the doorstep in my slippers and it's spinning away like a little washing machine.
      S: Great. Does it run off the house electrics?
      U: No, there are no cables, I take it indoors every couple of months and charge it up. {power=battery}
      S: Then top it up tonight, since setup drains it.
      U: Will do. It's just chimed at me, so I think we're back in business.
    - |
      U: My name is [who|Norma Feingold] and this contraption [glitch|rings by itself at night], which at my age and living alone is not at all amusing.
      S: That must be unnerving. I'm Ashok. Who put it up for you?
      U: My son meant to, but in the end I paid an electrician, [installer|Barry Nunn], who connected it to the old bell's cables. {power=wired}
      S: An old transformer can cause that. It's definitely not anyone at your door.
      U: Well, that is a great comfort, I'd been keeping a rolling pin by the bed.
      S: Is it the tall black Sentry Pro, or the round white Halo?
      U: It's round and white, rather like a mint imperial. {device=Halo}
    - |
      S: I'm Freya. From your logs it looks like [glitch|delayed notifications]. Is that the complaint?
      U: That's it in a nutshell, by the time my phone buzzes the postman is three streets away. {accept}
      S: I can see two networks, BarnHouse and BarnHouse_Guest. Where should it be?
      U: Put it on the visitors' one, please, because my partner Joel doesn't trust gadgets on the main one. {new_wifi=BarnHouse_Guest}
      S: Done. Would the sun panel help? It's $39.
      U: Does that work on a north facing wall? We get about ten minutes of sun a year.
      S: Honestly, no.
      U: I appreciate the honesty, I'll save my money then.
    - |
      U: Evening, [who|Tunde Bakare] here. I've got the [device|Gate Cam 2], the one with the little panel that charges from daylight, and the [glitch|picture is all pink]. {power=solar}
      S: Hi, I'm Mags. That's a stuck night filter. Give the side a firm tap with your knuckle.
      U: Are you seriously telling me to hit it? This is the best technical support I've ever had.
      S: I am! Any change?
      U: Normal colours again! But it's dropped off the internet, it had been on [old_wifi|Garage-EXT] until just now.
      S: Where shall we reconnect it?
      U: Whichever gives the best signal out there, I've no attachment to any of them. {new_wifi=dontcare}
- domain: removals firm complaints
  slots:
    client_first: [person, first name of the client, forename]
    client_last: [person, last name of the client, surname]
    foreman: [person, who led the crew, team leader]
    origin: [city, town they moved out of, collected from]
    dest: [city, town they moved to, delivered to]
    broken: [text, belonging that was damaged, damaged item]
    boxes_sent: [number, cartons loaded, how many boxes left the old house]
    boxes_arrived: [number, cartons unloaded, how many boxes reached the new house]
  chats:
    - |
      U: You moved us up to [dest|Inverness] from [origin|Stockport] last week, and I've counted only [boxes_arrived|57] boxes where your own sheet lists [boxes_sent|60].
      S: I'm sorry to hear it. I'm Morag in customer relations. Who was in charge on the day?
      U: A big cheerful man named [foreman|Dougie], with a younger one, Kai, doing most of the carrying.
      S: That lorry went on to Aberdeen, so I'll have it searched tonight.
      U: Thank you. One of them has all our saucepans in, so we're living on toast.
      S: Whose move shall I say it was?
      U: We're the [client_last|Lindgren] family, and I'm [client_first|Pernilla], if they need to ring someone.
    - |
      S: Hello, I'm Victor. I gather something didn't survive the trip?
      U: Sadly not. The piano, which I'd worried about for weeks, is fine, but my grandmother's [broken|hall mirror] is in about forty pieces.
      S: I'm so sorry. Don't throw anything away, and wear gloves if you move it.
      U: It's all swept into a box in the shed, where the children can't get at it.
      S: Was this the job from [origin|Dayton] to [dest|Raleigh]?
      U: We did set off from there, but the Raleigh house fell through and we ended up in [dest|Durham]. {accept}
      S: And your surname?
      U: It's [client_last|Castellanos], with two Ls, though your paperwork manages three.
    - |
      U: Hi, I'm [client_first|Idris], and mostly I want to say that [foreman|Marek Sobol] and his crew were wonderful, though we did lose a [broken|table lamp] on the stairs.
      S: I'll pass that on! I'm Jean. Would you like to claim for it?
      U: On reflection, no, I always hated that lamp. Please strike it from the record. {broken=}
      S: As you wish. Did everything else get there?
      U: I believe so, they put thirty on, or rather [boxes_sent|thirty-two] with the late additions, and [boxes_arrived|thirty-two] came off.
      S: We collect the empties free within three months.
      U: At the rate I'm unpacking that may not be long enough, but good to know.
    - |
      S: I'm Anil. My sheet shows [boxes_sent|18] cartons picked up. Does that sound right?
      U: Yes, I watched every one go onto the van outside my old place in [origin|Ghent]. {accept}
      S: And at the other end?
      U: Only [boxes_arrived|16], and the driver just shrugged and said that he had to be in Calais by six.
      S: That's not acceptable. Who am I speaking to?
      U: My name is [client_first|Maud] [client_last|Vercammen], and I have been very patient until now.
      S: You have. I'll call you by noon tomorrow.
      U: I will keep my phone beside me, and I hope that you mean it.
- domain: jeweller after sales
  slots:
    purchaser: [person, who bought the piece, customer in chat]
    giftee: [person, who it was bought for, the person who wears it]
    piece: [text, item of jewellery, product]
    engraved_now: [text, wording that is on it at present, existing inscription]
    engrave_new: [text, wording it should carry, wanted inscription]
    needed_on: [date, when it must be back, deadline]
    metal: [gold/silver/platinum, what it is made of, material]
    gift_wrap: [boolean, return it wrapped, presentation box and ribbon]
  chats:
    - |
      U: I don't know whether to laugh or cry, but the [piece|locket] I ordered for my wife says [engraved_now|Forever Yoris] when it ought to say [engrave_new|Forever Yours].
      S: Oh my goodness, I'm so sorry. I'm Celeste. When's the occasion?
      U: Our anniversary is the 18th, but I'd want it safely in my sock drawer by [needed_on|the 15th].
      S: That's doable. Shall we send it back in paper and ribbon? {gift_wrap=yes}
      U: Please do, my wrapping looks like a crime scene. The tag should say [giftee|Annelise]. {accept}
      S: Post it in the prepaid pouch, and don't write jewellery on the outside.
      U: Understood, I'll make it look as boring as I possibly can.
    - |
      S: Good afternoon, Hallam & Daughters, this is Rupert.
      U: Hello Rupert, I'm [purchaser|Shreya Menon]. I bought some [piece|cufflinks] for my father, [giftee|Gopal], and they've gone quite black after only two months.
      S: What are they made of?
      U: I couldn't stretch to gold, so they're the sterling ones, stamped 925. {metal=silver}
      S: That's ordinary tarnish. Warm soapy water and a soft cloth will bring them up.
      U: Oh, so they aren't faulty at all. Would platinum have done the same thing, just for future reference?
      S: No, but it's about twenty times the price.
      U: Soapy water it is, then! Thanks for putting my mind at rest.
    - |
      S: I'm Zara. For the [piece|signet ring], the workshop has [engrave_new|T.J.M. 1998]. May they go ahead?
      U: Thank heavens you checked, he was born the year after, so it must be [engrave_new|T.J.M. 1999]. The ring is right. {accept}
      S: Corrected. When do you need it?
      U: He's on a ship until the summer, so there's no deadline whatsoever, take as long as you like. {needed_on=dontcare}
      S: Wrapped?
      U: No need, I've got his grandfather's old box to put it in. {gift_wrap=no}
      S: What a nice idea. And the order's under?
      U: Under his mother, which is to say me, [purchaser|Carmel Mifsud].
    - |
      U: Slightly awkward one. I have a gold [piece|bracelet] that reads [engraved_now|Dan and Amy], and Dan is no longer in the picture. {metal=gold}
      S: Say no more. I'm Otto. We can polish that away. What would you like there?
      U: I was thinking of my dog's name, but I've settled on [engrave_new|Onwards], which feels about right.
      S: The band is thin, so new lettering would stop us ever resizing it.
      U: Hmm, in that case forget the new wording and just leave it smooth. {engrave_new=}
      S: It'll be £35 and take a week.
      U: Cheap at the price. As long as I have it for my birthday on [needed_on|2 April], I'm happy.
- domain: farm machinery parts desk
  slots:
    caller: [person, who is asking, farmer's name]
    holding: [text, name of the farm, delivery farm]
    machine: [text, equipment that is broken down, implement]
    brand: [company, who built the machine, make]
    wrong_part: [code, part number that was supplied in error, number received]
    right_part: [code, part number actually needed, correct number]
    shipping: [collect/standard/overnight, how the part gets to them, dispatch method]
  chats:
    - |
      S: Parts desk, Angus here. What's stopped?
      U: Morning Angus, it's the [machine|round baler], with forty acres lying cut. You sent me [wrong_part|BL-4410] and the book says I need [right_part|BL-4470].
      S: That's our picker's eyesight. I can have it on a van for first thing tomorrow. {shipping=overnight}
      U: Tomorrow's too late, I'll send the lad over in the pickup to fetch it now. {shipping=collect}
      S: Right. Whose name goes on the bag?
      U: Put mine, [caller|Elspeth Rennie], although it'll be young Craig who turns up.
      S: Tell him the trade counter's round the back, past the tyres.
      U: He knows the way, he's sweet on the girl in your office.
    - |
      U: Hello, this is [caller|Pieter Botha] out at [holding|Rooikop Farm], and I'm after a belt for an elderly [brand|Hartmann] [machine|seed drill] that my father bought.
      S: I'm Lucy. For that age I believe it's [right_part|77-B-209].
      U: Is that the toothed one or the plain? The old one is too shredded to tell me much.
      S: Toothed, 1,120 mm long.
      U: That'll be the fellow, then. We don't sow for a month so the ordinary slow post is fine. {accept} {shipping=standard}
      S: Slacken the idler before fitting and don't lever it on with a screwdriver.
      U: It's as though you've been watching me work. I'll behave myself.
    - |
      S: Hi, I'm Noel. What's printed on the box you got?
      U: There's a batch number, 0623, and then the part itself is [wrong_part|HF 99120], which doesn't come close to fitting.
      S: What's it meant to go on?
      U: Not the tractor, that's a Corrigan. It's for the [machine|hedge cutter], which is made by [brand|Tollhurst].
      S: And where's the right one going?
      U: Your driver always goes to Low Moor by mistake, but we're [holding|High Moor Grange], another mile up the track.
      S: Fast or cheap?
      U: Makes no odds to me, since you're the ones paying for it this time. {shipping=dontcare}
    - |
      U: Afternoon, I told your colleague Sue that I wanted [right_part|PT3308] for the [machine|muck spreader], but I've been having doubts ever since.
      S: I'm Hal. That one only fits models after 2015.
      U: Mine's a 2011, so that's no use. Rub that number out and I'll go and look at the plate. {right_part=}
      S: It's on the drawbar, left side. You may want a hose.
      U: I may want rather more than a hose, given what it's been doing all week.
      S: Who shall I hold the enquiry for?
      U: [caller|Emrys Pugh]. There are three Pughs on your books, but I'm the one who pays on time.
- domain: veterinary practice billing chat
  slots:
    client: [person, pet owner's name, bill payer]
    vet: [person, clinician who saw the animal, treating vet]
    animal: [text, the pet's name, patient]
    line_item: [text, charge being queried, entry on the invoice]
    estimate: [money, price they were told beforehand, quoted]
    billed: [money, price on the final invoice, actual total]
    instalments: [1/2/3/4, number of payments to split it into, how many payments]
    insured: [boolean, the pet has insurance, claim through insurer]
  chats:
    - |
      U: Hello, [animal|Biscuit] is doing wonderfully after his operation, thank you, but I nearly needed one myself on seeing [billed|£912] when we'd been told [estimate|£600].
      S: I'm glad he's well! I'm Tanya in accounts. Is there one entry that stands out?
      U: I understand the anaesthetic and the X-ray, but I wasn't expecting the [line_item|overnight stay].
      S: He was slow to wake so we kept him in. Is he covered by a policy?
      U: We let it lapse in March, naturally, about five minutes before he ate the sock. {insured=no}
      S: I could spread it over three months. {instalments=3}
      U: That would help a lot, but four would help even more if you're allowed. {instalments=4}
    - |
      S: Riverside Vets, Gus on the desk. Who's this?
      U: Hi Gus, it's [client|Leilani Kahale], the one with the enormous rabbit, [animal|Mochi]. We saw Dr [vet|Abernathy] on Friday.
      S: Who could forget! The total was [billed|$185]. Is that the bill you mean?
      U: That's the one, and I've no complaint, I just need to send it to our insurance people. {accept} {insured=yes}
      S: Fill in section A only, and we'll complete the rest and post it.
      U: Oh, that's much easier than I thought, I'd been staring at section C in despair.
      S: And how will you settle with us meanwhile?
      U: I'll pay the whole thing in one go and get it over with. {instalments=1}
    - |
      U: I think you've charged me for a [line_item|dental polish], and as [animal|Sergeant] is a tortoise and has no teeth I find that surprising.
      S: So do I! I'm Marie. Who saw him?
      U: It's usually Helen, but this time it was the new young man, [vet|Tomasz Wilk].
      S: He meant beak trim, which is the same price, £28.
      U: Ah, he did have that done, so I've nothing to dispute. Drop the query. {line_item=}
      S: I'll fix the wording anyway. Your name?
      U: [client|Basil Thorne]. I shall frame the original for the downstairs loo.
    - |
      S: Hello, I'm Jo. What were you led to expect?
      U: The nurse said about eighty over the phone, no, I beg your pardon, she said [estimate|ninety euros], and that was for both cats.
      S: And what did it come to?
      U: With the tablets and everything it was [billed|€164], which is a lot just before the holidays.
      S: I can split it in two, half now and half in January. {instalments=2}
      U: Is there any interest added if I do it that way? I've been stung before.
      S: None at all.
      U: Then yes, let's do that, and thank you for being understanding. {accept}
- domain: trade show exhibitor services
  slots:
    exhibitor_contact: [person, person writing for the exhibitor, requester]
    badge_off: [person, colleague no longer attending, name to remove from the badge]
    badge_on: [person, colleague attending instead, name to put on the badge]
    firm: [company, exhibiting company, organisation]
    stand: [code, booth number, stand id]
    extra: [text, furniture or kit to hire, add-on]
    setup_start: [time, when they begin building, build-up from]
    setup_end: [time, when building will be finished, build-up until]
  chats:
    - |
      U: Hi, [exhibitor_contact|Colm Devlin] from [firm|Aquapure Systems] here. Our [badge_off|Nina Sorescu] has gone into labour early, so [badge_on|Raj Thakkar] will be coming in her place.
      S: Congratulations to Nina! I'm Bianca. Where are you on the floor plan?
      U: Last year we were C12, but this time we've got [stand|F40], next to the coffee, thank goodness.
      S: Raj can print his pass at the Hall 2 kiosks with the QR code I'm sending.
      U: Great, I'll forward it to him, he's only just found out and is buying a suit.
      S: Need anything else for the booth?
      U: We've got chairs, but a [extra|small fridge] would be handy for the samples.
    - |
      S: Exhibitor desk, this is Karl. I've got your crew down from [setup_start|7am] until [setup_end|noon].
      U: We can begin then, but there's a six metre sign to hang so we won't be through before [setup_end|3 pm]. {accept}
      S: Fine. Everyone needs a hi-vis vest and closed shoes.
      U: I'll tell the boss, who was planning to supervise in his sandals.
      S: Which company is this?
      U: The builders are Expofit, but the stand belongs to us, [firm|Nordvik Timber].
      S: Would you like a [extra|lead scanner]? They're 150 a day.
      U: No thanks, we're old fashioned and collect business cards in a goldfish bowl. {decline}
    - |
      U: Hello, I'm looking after stand [stand|2-118] and need to change one of our passes, but I can never find anything in your portal.
      S: Nobody can. I'm Effie. You have Owen Platt, Mai Sato and Jorge Luna. Who's dropping out?
      U: It's the last of those, he's been sent to Singapore at two days' notice. {badge_off=Jorge Luna}
      S: And who steps in?
      U: Our director Helen wanted to, but it's going to be the intern, [badge_on|Zainab Yusuf].
      S: Done. Name changes are free until Friday.
      U: Oh, hang on, Helen's now arguing about it. Leave the replacement blank until they've fought it out. {badge_on=}
    - |
      S: Hi, I'm Stefan. When would you like the loading door?
      U: We're driving from Lyon overnight, so let's say [setup_start|half past six], and it's only a pop-up so we'll be finished by [setup_end|eight].
      S: Booked. Who should the marshal ask for?
      U: For me, [exhibitor_contact|Océane Girard], I'll be in the van marked [firm|Maison Girard], which is our company.
      S: Your package includes one free item of furniture. What would you like?
      U: Honestly anything you have spare, it's only somewhere to put our coats. {extra=dontcare}
      S: Vans must be off site within thirty minutes of unloading.
      U: That's no problem, my brother will take it away and go find breakfast.
- domain: musical instrument rental support
  slots:
    hirer: [person, adult who signed the hire agreement, account name]
    player: [person, who plays the instrument, student]
    teacher: [person, their music teacher, tutor]
    have: [text, instrument they have now, current hire]
    want: [text, instrument to change to, next hire]
    agreement: [code, hire contract number, agreement ref]
    max_monthly: [money, most they will pay a month, budget cap]
    cover: [boolean, accidental damage protection, add the damage plan]
  chats:
    - |
      S: Hello from Allegro Hire, I'm Benedict. What can I do for you?
      U: Hello! After a year of the [have|violin], which has been hard on all of us, my daughter [player|Suvi] has announced that she wants a [want|clarinet].
      S: A common journey! Has her teacher weighed in?
      U: Yes, Mr [teacher|Oyelowo] was suspiciously enthusiastic, and says her hands are big enough now.
      S: They run from £14 to £30 a month.
      U: We pay 11 at the moment, and I could go as high as [max_monthly|£18] but no further.
      S: Shall I include protection against knocks and drops? {cover=yes}
      U: She's nine and rides a scooter to school, so I think we had better. {accept}
    - |
      U: Good evening, I'm [hirer|Magdalena Ruiz], contract [agreement|AH-20917], and a key has started sticking on our [have|alto saxophone] two days before an exam.
      S: I'm Theo. Slide a clean banknote under the pad, press gently and pull it out.
      U: That sounds like a magic trick, but I'll try it if I can find any actual cash in this house.
      S: Any luck?
      U: It worked! [player|Nico] is playing scales again already, and his sister Ana has put her headphones on.
      S: You don't have our damage plan. It's £3 a month if you want it.
      U: We're covered on the house policy, so I'll give that a miss, thanks. {cover=no}
    - |
      S: Hi, I'm Lise. At his height I'd suggest moving up to a [want|three-quarter cello].
      U: Would that still go in the boot of a small hatchback? The present one only just does.
      S: It's about 8 cm longer, so yes, with one seat down.
      U: All right, we'll have it, since [teacher|Carol Hsu] has been on at me about it in every lesson. {accept}
      S: What's the number on the tag tied to the case?
      U: One side says 1/2, and on the other it's [agreement|C 5508].
      S: Any limit on the monthly cost?
      U: His grandparents are paying and they've said not to worry about that. {max_monthly=dontcare}
    - |
      U: I'm a bit embarrassed, I'm 58 and took up the [have|trumpet] last year, and I asked you to swap it for a [want|French horn] after too much wine.
      S: No shame in that. I'm Ray. Who's the bold soul?
      U: The agreement's in my name, [hirer|Desmond Achterberg], though my wife Pam would like it known that she objected.
      S: The horn is widely thought the hardest brass instrument, and it's a good deal louder behind you.
      U: And Pam sits behind me. Yes, cancel the horn, I'll stay as I am. {want=}
      S: Cancelled. A practice mute might help domestic relations.
      U: I'll put one on my birthday list, and I expect I shall receive several.
