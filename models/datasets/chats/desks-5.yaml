- domain: grocery delivery refunds
  slots:
    customer: [person, shopper's name, who is in the chat]
    courier: [person, who brought the shopping, delivery driver]
    asked_for: [text, product they ordered, original item]
    substitute: [text, product sent in its place, swapped item]
    slot_start: [time, beginning of the redelivery window, from]
    slot_end: [time, end of the redelivery window, to]
    allow_subs: [boolean, replacements are permitted in future, substitutions on]
  chats:
    - |
      U: I'd love to meet whoever decided that [substitute|dog biscuits] were a fair stand-in for [asked_for|shortbread], as I've got the vicar coming at four.
      S: Oh no! I'm Kelly and I'm mortified. I can send a bike between [slot_start|1] and [slot_end|2pm].
      U: That would be just in time, so yes please, and tell them the bell doesn't work. {accept}
      S: Shall we carry on choosing alternatives when something's out?
      U: After today I think I would rather go without, if it's all the same to you. {allow_subs=no}
      S: Understood. Keep the biscuits, there's no charge.
      U: Next door's spaniel, Monty, will be writing to thank you personally.
    - |
      S: Hi, this is Farouk at Basketful. Who do I have with me?
      U: Hello Farouk, you have [customer|Ingeborg Nilsen], and first I must say that [courier|Terry] carried everything up three floors without a murmur.
      S: I'll tell him! Was something amiss, though?
      U: Only a small thing. I got [substitute|oat yoghurt], which I can't eat, in place of my usual [asked_for|Greek yoghurt].
      S: When are you in tomorrow?
      U: I've got swimming at eight, so any time from [slot_start|half ten] until I go out again at [slot_end|three].
      S: You'll get a text when the van is two stops away.
      U: That's plenty of warning, thank you for being so quick about it.
    - |
      U: hiya, there's a bag of [substitute|frozen spinach] here that I didn't order and I can't work out what it's meant to be instead of
      S: Hi, I'm Dot. We were out of two things, fresh basil and rye bread.
      U: well it can hardly be the bread so it must be the other one, there goes my pesto {asked_for=fresh basil}
      S: I've refunded £1.35. Want me to switch swaps off? {allow_subs=no}
      U: no leave them on, mostly they're fine and last month I got a much posher wine out of it {allow_subs=yes}
      S: Ha. Name for the note?
      U: it's my flatmate Priya's card but my account, so [customer|Jade Okoye]
    - |
      S: I'm Ivo. We'll bring the missing [asked_for|nappies] tonight. What's the latest we can knock?
      U: The baby goes down at eight, so please not after [slot_end|7:30], and yes it's those I need. {accept}
      S: And the earliest?
      U: I haven't left the house since Tuesday, so come as soon as you like. {slot_start=dontcare}
      S: Do you remember who came this morning?
      U: I think he said Sam, or no, it was [courier|Samir], he had a very good beard.
      S: Thanks, he's found them in his van.
      U: Oh, my mother has just walked in with a giant pack, so forget that cut-off, and the nappies too. {slot_end=} {asked_for=}
- domain: pension administrator member chat
  slots:
    member_name: [person, scheme member, whose pension it is]
    old_nominee: [person, beneficiary currently on file, person to take off]
    new_nominee: [person, beneficiary to be named, person to add]
    ex_employer: [company, where they worked, sponsoring employer]
    member_ref: [code, membership number, plan reference]
    joined: [date, when they started that job, service from]
    left: [date, when they finished that job, service to]
  chats:
    - |
      S: Good morning, you're through to Philippa at Evergreen Pensions.
      U: Good morning. I've been clearing out the loft and it seems I have a pension with you from [ex_employer|Dunmore Textiles], where I worked from [joined|1987] to [left|1994].
      S: We do look after that scheme. What name would we have?
      U: I'm [member_name|Sheila Brannigan], and I never changed it, even through two husbands.
      S: Found you. It names a Peter Voss to inherit.
      U: Heavens, that's the first one! Take [old_nominee|Peter Voss] off at once and put my daughter, [new_nominee|Niamh Brannigan].
      S: I'll post a form. Sign in black ink, with a witness who isn't family.
      U: I'll ask Maureen across the road, she loves knowing other people's business.
    - |
      U: Hello, my reference is [member_ref|EV/338210/K] and I think you have my dates wrong, as the statement is a lot smaller than my friend Ali's.
      S: Hello, I'm Dean. We have you starting in [joined|June 2009] and finishing in [left|May 2012].
      U: The beginning is right, but I stayed until the depot closed, which was [left|November 2016]. {accept}
      S: That would explain it. Who was paying your wages then?
      U: The vans said Swiftline, but the payslips were from [ex_employer|Corvus Logistics].
      S: A correction takes about six weeks and is backdated in full.
      U: I'm not retiring for twenty years, so I think I can spare you six weeks.
    - |
      S: I'm Anjali. Who would you like the money to go to, should the worst happen?
      U: It's been my brother [old_nominee|Kenji] up to now, but I got married in April, so it should be [new_nominee|Thomas Adebayo].
      S: Congratulations! And your own details?
      U: Thank you! I'm [member_name|Haruto Mori], and the number on my welcome pack is [member_ref|7710345].
      S: You can also split it between several people.
      U: Oh, I didn't know that. Then clear the new name for now, and I'll think about shares over the weekend. {new_nominee=}
      S: Of course. Nothing changes until you confirm.
      U: Perfect, thanks for pointing it out before I rushed in.
    - |
      U: I've had a letter about a pot worth £4,300 and I'd like to be sure it isn't a scam before I tell you anything.
      S: Very sensible. I'm Rhodri. You can check our number against the regulator's register.
      U: My son has just done that and says you're genuine, so I'm [member_name|Olive Campbell-Reid].
      S: Thank you. When did you begin at the firm?
      U: I had the interview in August, and my first day at [ex_employer|Marchant Foods] was [joined|4 September 2000].
      S: That matches. You can draw it any time from age 55.
      U: Well, that ship sailed some time ago, so this is a very nice surprise.
- domain: kitchen appliance recall line
  slots:
    owner: [person, who owns the appliance, consumer name]
    appliance: [text, recalled product, type of appliance]
    retailer: [company, where it was bought, seller]
    model_no: [code, model number on the rating plate, model]
    batch_no: [code, production batch, lot code]
    incident: [text, anything that has happened with it, safety event]
    pickup_addr: [text, where to collect it from, collection address]
    still_using: [boolean, appliance is still in use, still plugged in]
  chats:
    - |
      U: I saw your notice in the paper and I think my [appliance|air fryer] is one of the bad ones, I got it from [retailer|Homeways] and use it every single day. {still_using=yes}
      S: Thanks for getting in touch, I'm Gemma. Please unplug it now and let it cool, then look underneath.
      U: Done, it's off at the wall and I won't touch it again. The sticker has model [model_no|AF-220X] and lot [batch_no|2311C]. {still_using=no}
      S: That one is affected. Has it ever misbehaved?
      U: Now you mention it, there was a [incident|smell of burning plastic] at Easter, which I blamed on my husband's cooking.
      S: You'll get the full £89 back within ten days.
      U: That's fair enough, and I suppose I owe Derek an apology.
    - |
      S: Recall line, this is Tomo. Who am I speaking with?
      U: My name is [owner|Fatoumata Diallo], and my [appliance|kettle] has been in the garden since the [incident|handle came off] on Sunday. {still_using=no}
      S: I hope nobody was hurt. Shall we fetch it from [pickup_addr|5 Rowan Court], as on your registration?
      U: Nobody was, thankfully. I'm never home, though, so better to come to my salon at [pickup_addr|118 High Street].
      S: Any box will do, and the driver brings the label.
      U: I have plenty of shampoo boxes, so that will be no trouble.
      S: Where did you buy it?
      U: I looked at it in Bartons but then found it cheaper at [retailer|ValueHut], as one does.
    - |
      U: Hello, there are so many numbers on the back of this [appliance|toaster] that I don't know which you want, there's 230V and 50Hz for a start.
      S: I'm Ewa. The one after the word Type, please.
      U: Ah, I see it now, in tiny writing, that's [model_no|TS4 Classic].
      S: And the one stamped into the metal near the cord?
      U: It looks like B0917, or wait, under the crumbs that's an eight, [batch_no|80917].
      S: Good news, yours was made after the fault was fixed.
      U: Oh, marvellous. It's doing my crumpets as we speak, so I shall carry on. {still_using=yes}
    - |
      S: I'm Brandon. The form mentions [incident|sparks from the base] of your [appliance|blender]. Is that accurate?
      U: Sadly yes, quite a firework display, and it frightened my son Eli half to death. {accept}
      S: I'm sorry. Where can we pick it up?
      U: From [pickup_addr|2204 Juniper Ave], and ask for me, [owner|Renata Kowalczyk], since the buzzer has the old tenant's name.
      S: You could also drop it at any store for an instant refund.
      U: That's quicker, I'll do that. You can delete the collection address, then. {pickup_addr=}
      S: Deleted. No receipt is needed.
      U: Just as well, since I've never knowingly kept one in my life.
- domain: domain name and trademark filing service
  slots:
    applicant: [person, client's name, person we are chatting with]
    case_handler: [person, our staff member on the file, assigned adviser]
    mark: [text, brand name being registered, the trademark]
    rival: [company, business that objected, opponent]
    application_no: [code, official filing number, registry reference]
    our_ref: [code, our own file number, internal matter id]
    reply_by: [date, deadline to respond, response due]
    budget: [money, most they will spend on the dispute, fee cap]
  chats:
    - |
      U: I've had a frightening letter from lawyers for [rival|Sunpeak Beverages] saying I can't call my lemonade [mark|Sunny Peaks], and I only sell it at two markets.
      S: These letters sound worse than they are. I'm Cordelia. How long have they given you?
      U: It's dated the 2nd of March and demands an answer no later than [reply_by|23 March].
      S: Don't reply to them yourself, and keep any old labels or flyers with dates on.
      U: I've got a shoebox full, my mum keeps everything I've ever printed.
      S: How much are you prepared to put into this?
      U: I only cleared about 3,000 last year, so [budget|£500] is really all I can manage.
    - |
      S: Hello, Markwise client desk, I'm Joel. What can I look up?
      U: Hi Joel, [applicant|Nasrin Farahani] here. Your emails carry [our_ref|MW-6120] and the government's say [application_no|UK00003918274], and I'd like to know where things stand.
      S: Is that for the name [mark|Little Saffron]?
      U: Yes, that's my baby, and I've already had the aprons embroidered, so please say it's good news. {accept}
      S: It was published on 5 May, and nobody has objected so far.
      U: What a relief. Who would tell me if somebody did?
      S: Your adviser. Do you remember who that is?
      U: It began with Simon, but he handed me over to [case_handler|Grace Mbeki] in the new year.
    - |
      U: This is [applicant|Lorcan Hayes]. I've left three messages for [case_handler|Annette] about the objection to [mark|Wolfhound Ales] and I'm beginning to feel unloved.
      S: I apologise, she's been ill. I'm Piers. I could pass it to [case_handler|Mark Ellison] today.
      U: Nothing against him, but I don't want to explain it all again to somebody new. {decline}
      S: Understood. Who's opposing?
      U: You'd expect another brewery, but it's a pet food outfit called [rival|Wolfhound Nutrition].
      S: I've got the registry to extend you to [reply_by|1 August]. Okay?
      U: That'll do grand, and send Annette my best wishes. {accept}
    - |
      S: I'm Sana. What's the number at the top of the registry's notice?
      U: I have it here, it's [application_no|97/554,102], and they want to hear back within the month, by [reply_by|June 30th].
      S: Would you like a particular adviser?
      U: I've never spoken to any of them, so whoever is free first is fine by me. {case_handler=dontcare}
      S: You'd capped fees at $800.
      U: Take that cap off the file for the moment, my business partner Lou wants to discuss it again. {budget=}
      S: Done. We won't bill anything until you say.
      U: Thank you, that will make the discussion a lot calmer.
- domain: theme park guest relations
  slots:
    guest: [person, name of the guest writing, pass holder]
    staff_praised: [person, employee they want to thank, team member]
    lost_thing: [text, property left behind, lost item]
    where_lost: [text, ride or area where it was last seen, spot in the park]
    visited: [date, day they came, date of the past visit]
    returning: [date, day they will come back, date of the next visit]
    adults: [number, grown-ups on the return visit, adult tickets]
    kids: [number, children on the return visit, child tickets]
  chats:
    - |
      U: Please help, we were with you on [visited|Saturday] and my little boy Arlo left his [lost_thing|toy rabbit] somewhere near the [where_lost|Pirate Flume], and none of us has slept since.
      S: A true emergency! I'm Maisie. We have a grey one with a chewed ear, handed in at 4pm.
      U: That's him! Oh, I could cry, I'm going to go and tell Arlo right now.
      S: We can post him, or are you coming again?
      U: We're coming back [returning|this Sunday] anyway, so we'll fetch him in person.
      S: Who'll be asking at the desk?
      U: I will, [guest|Danielle Fontaine], with a very excited three-year-old attached.
    - |
      S: Guest relations, Hugo speaking. I'm sorry so many rides were shut. I'd like to have you back for free. How many are you?
      U: That's decent of you. There are [adults|two] of us plus [kids|three] children, aged 6, 9 and 14.
      S: How about [returning|12 April]?
      U: That's still term time for us, I'm afraid, and the school fines you these days. {decline}
      S: Name your day, then.
      U: Let's go for [returning|the 19th], and could we make it [adults|three] grown-ups, as Grandma wants to hold the coats?
      S: Of course. Gates open at ten and parking's included.
      U: Lovely, you've turned a grumpy family into quite a cheerful one.
    - |
      U: I don't have a complaint, I just want to thank a young woman called [staff_praised|Temi] who sat with my autistic son when it all got too much.
      S: That's wonderful to hear. I'm Carl. When was this?
      U: We'd booked for the 5th but swapped because of a tummy bug, so it was [visited|6 August].
      S: I'll tell her manager. And who's it from?
      U: From [guest|Mohammed Al-Sayed], and from Yusuf too, who has drawn her a picture.
      S: We also run quiet mornings on the first Tuesday of each month.
      U: I had no idea, I'll talk to my wife about that. Thank you, Carl.
    - |
      S: Hi, I'm Lulu. You reported [lost_thing|prescription sunglasses] lost on the [where_lost|Sky Serpent], yes?
      U: The glasses, yes, but I've since seen a photo of me wearing them afterwards, so it must have been the [where_lost|picnic lawn]. {accept}
      S: Nothing yet, I'm afraid. When might you be in again?
      U: We have annual passes and live ten minutes away, so any day would do. {returning=dontcare}
      S: Try your car too, it's where half of them turn up.
      U: I've just been out to look and they were in the door pocket. Please close the report, item and place and all. {lost_thing=} {where_lost=}
      S: Works every time!
      U: I feel very silly, but thank you for not saying so.
- domain: office printer lease service desk
  slots:
    reported_by: [person, who is logging the call, reporter]
    site_contact: [person, who the engineer should ask for, person on site]
    customer_org: [company, business that leases the machine, client]
    location: [text, where in the building it stands, room or floor]
    fault_desc: [text, what the machine is doing, fault]
    mono_count: [number, black and white page counter, mono meter]
    colour_count: [number, colour page counter, colour meter]
    toner: [black/cyan/magenta/yellow, cartridge to send, toner colour]
  chats:
    - |
      S: Copyline service, Warren here. What's it done now?
      U: Hello Warren, it's [reported_by|Bernadette] at [customer_org|Foyle & Marsh Solicitors], and the beast in the [location|second floor post room] is [fault_desc|creasing every page].
      S: Open the right-hand door, lift the two green levers and see if they're both level.
      U: They look level to me, and I've now got ink on my cuff, so I'm retiring from engineering.
      S: Fair enough, I'll send someone. Will they ask for you?
      U: I'm off tomorrow, so they should ask for [site_contact|Kwesi Arthur] on the front desk.
      S: He'll be there before eleven.
      U: Thank you, I'll leave Kwesi a note and a biscuit.
    - |
      U: Hi, you emailed asking for our readings, so the black and white is on [mono_count|148,220] and the colour is on [colour_count|31,907], as of ten minutes ago.
      S: Thanks! I'm Lina. Who's that for?
      U: For [customer_org|Greenway Primary], though you may have us under the council from before 2020.
      S: Your yellow is at 8%. Shall I send one? {toner=yellow}
      U: We've two of those in the cupboard, it's the pinky red one we're always out of. {toner=magenta}
      S: On its way. Old cartridges go back in the same box, freepost.
      U: Oh, good, we've been building a small tower of them in the staff room.
    - |
      S: I'm Osei. Last quarter we estimated [colour_count|9,000] for colour. Can I use that?
      U: Please don't, we hardly print any. The real figure is [colour_count|6412], I'm looking right at it.
      S: And the line above it?
      U: The top line is the total, 58,530, and then the plain black pages are [mono_count|52118].
      S: Thanks. Whose name goes against the reading?
      U: Mine, I suppose, [reported_by|Ivana Petrović], since the office manager Greg has mysteriously vanished.
      S: You'll be credited about £130.
      U: Excellent, I shall take full credit for that at the next staff meeting.
    - |
      U: We've got [fault_desc|black streaks on copies] from the one in [location|Accounts], although oddly anything sent from a computer comes out fine.
      S: I'm Fran. Who should our engineer look for?
      U: Anybody in that office can show him, there's always someone there. {site_contact=dontcare}
      S: First, wipe the thin glass strip left of the main glass with a damp cloth.
      U: There was a blob of correction fluid on it, and now it's perfect. You can withdraw the fault. {fault_desc=}
      S: That's the cause nine times in ten.
      U: I know exactly whose blob it is, too. While I have you, send us a black cartridge, would you? {toner=black}
- domain: water company leak reports
  slots:
    reporter: [person, person telling us, your name]
    neighbour: [person, other resident affected, person next door]
    road: [text, street where the water is, leak location]
    town: [city, which town, area]
    sign: [text, what can be seen or noticed, description]
    first_seen: [date, when it was first noticed, since when]
    callback: [phone, number to ring with updates, contact number]
    bottled: [boolean, needs bottled water brought, water drop wanted]
  chats:
    - |
      U: There's been [sign|water bubbling through the pavement] on [road|Albion Terrace] since [first_seen|Monday], and it seems a bit rich when you've banned my hosepipe.
      S: You're right to be annoyed. I'm Stuart. We have three streets by that name, so which town?
      U: The one in [town|Saltburn], on the way out as if you were heading to Redcar.
      S: A crew will mark it with blue paint today and dig within five days.
      U: I'll believe it when I see it, but I'll keep an eye out for the paint.
      S: Where can we reach you?
      U: Don't use the work number on my account, ring [callback|01632 960774], and ask for [reporter|Len Hutchins].
    - |
      S: Hello, I'm Aisha at Vale Water. How can I help?
      U: Hi Aisha, we've got [sign|nothing from the taps], and I'm mainly worried about Mrs [neighbour|Grabowski] next door, who's 88 and can't get to the shop.
      S: There's a burst nearby. I can have some bottles left on her step. {bottled=yes}
      U: That would be really kind, and maybe loosen the caps for her if the driver has a moment. {accept}
      S: Will do. And who's the good neighbour?
      U: Oh, I'm just [reporter|Shaun Mbatha], from number 16 [road|Linden Avenue].
      S: When it comes back, run the kitchen tap until it's clear.
      U: Got it, I'll go round and do hers as well.
    - |
      U: Good evening, I'm [reporter|Yolande Perrin] in [town|Frome], and I've just run a bath and got [sign|brown cloudy water], which wasn't the spa experience I'd planned.
      S: I'm Nick. Is this the first time?
      U: I'd have said it began today, but my son says that his squash looked funny [first_seen|yesterday].
      S: It's harmless iron stirred up by works. Would you like some bottles anyway?
      U: No, save them for people who need them, we've a crate of fizzy in the garage. {bottled=no}
      S: Avoid washing whites until it clears.
      U: Too late for the school shirts, but thank you for the warning.
    - |
      S: I'm Carmen. I have a leak on [road|Quarry Hill], and your number as [callback|07700 900215]. All correct?
      U: The number's fine, but it's really just round the corner in [road|Kiln Lane], it only runs down the hill. {accept}
      S: Is anyone else affected?
      U: It's going straight into the garage of the man opposite, [neighbour|Vince Carbone], who's away in Malta.
      S: Thanks. Our updates are automated and can come at any hour.
      U: In that case take my number off, I'm a light sleeper and I can see it from the window anyway. {callback=}
      S: Removed.
      U: Much obliged, and good luck to whoever has to dig in this cold.
- domain: loyalty scheme points desk
  slots:
    cardholder: [person, member's name, who is chatting]
    share_with: [person, family member to link to the account, second collector]
    old_card: [code, number of the lost or previous card, old membership number]
    new_card: [code, number of the replacement card, new membership number]
    points_got: [number, points that were credited, points showing]
    points_due: [number, points they should have had, points expected]
    store: [text, branch where they shopped, which shop]
    reward: [text, what they want to redeem, chosen treat]
  chats:
    - |
      U: Hello, I spent £86 at your [store|Riverside Park] branch during the triple points weekend and should have had [points_due|258], but only [points_got|86] have appeared.
      S: Let's put that right. I'm Gabi. Who's the member?
      U: That's me, [cardholder|Ewa Sadowska], and I do realise it's only about two pounds but it's the principle.
      S: Quite right too. They're added, and will show after you close and reopen the app.
      U: Yes, there they are, with a little shower of confetti. Thank you.
      S: You now have enough for a free coffee, a canvas tote or a scented candle.
      U: I own more bags than I can count and I don't drink coffee, so the last one, please. {reward=scented candle}
    - |
      S: Rewards desk, Malik here. How can I help?
      U: Hi Malik, the puppy ate my card, which was [old_card|6331 0042 18], so I picked up another at the till and that's [new_card|6331 0977 50].
      S: Merged, with all 4,120 points. Would you like anyone else collecting with you?
      U: Yes, add my husband [share_with|Connor Byrne], since he does the big shop and always says no when they ask.
      S: He'll get his own card in about a week.
      U: I'll keep it well away from the dog. Do the points ever run out, by the way?
      S: Only after two years without a purchase.
      U: No danger of that in this house, then. Cheers, Malik.
    - |
      U: My name is [cardholder|Aurelia Stanescu] and your leaflet promised me 500, no, sorry, [points_due|750] points for joining, but I don't think they all came.
      S: Hi, I'm Pete. I can see [points_got|250] went on. Is that what you have?
      U: Yes, that's what it says at the bottom of my receipt from the [store|Old Town] shop. {accept}
      S: The rest arrive after your third visit. Meanwhile, can I send you a [reward|bakery voucher]?
      U: That's kind, but I can't eat gluten so it would only be a torment. {decline}
      S: What would you enjoy?
      U: Anything that isn't food, really, I'm not at all fussy. {reward=dontcare}
    - |
      S: Hello, I'm Tia. What's on the back of the card you're using now?
      U: The shiny new one says [new_card|A90-2275]. The one before was [old_card|A41-8806], but that went with my stolen purse.
      S: I've blocked the stolen one. Is Marcus Bell still sharing with you?
      U: No, he's gone off to university and keeps spending my points on pizza, so unlink him. {share_with=}
      S: Done. He spent 900 last month.
      U: Did he indeed! I shall be bringing that up at Christmas.
      S: Anything else?
      U: Just check that you have me as [cardholder|Lorraine Bell] with two Rs, and then I'll let you go.
