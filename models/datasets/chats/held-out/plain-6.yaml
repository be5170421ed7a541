- domain: price match request
  slots:
    product: [text, product, what they bought]
    ours: [money, price paid to us, our price]
    theirs: [money, competitor's price, lower price seen]
    rival: [company, competitor, other shop]
  chats:
    - |
      U: bought a [product|stand mixer] for [ours|$329] and now its cheaper elsewhere
      S: Where did you spot it?
      U: [rival|Kitchen Barn]
      S: What are they asking?
      U: [theirs|$289]
      S: Verified, so $40 is going back to you. We match for 14 days, except auction sites like BidBay and club stores like Bulkhouse. The cap is $200.
      U: $40 nice
      S: It takes 3 to 5 days.
      U: Bulkhouse never has anything in stock anyway. thanks
    - |
      U: Do you price match
      S: We do. On what?
      U: [product|cordless drill]
      S: What did we charge you?
      U: [ours|£95]
      S: And the other lot?
      U: [theirs|£79.99] at [rival|Toolden]
      S: Theirs is the bare unit. Ours includes a battery worth £35 and a case, and Maxon only gives the 3 year warranty on the kit.
      U: Oh, the battery's £35 by itself?
      S: Yes.
      U: Then I did all right. Cheers
    - |
      U: [rival|Lumo] has my [product|desk chair] for [theirs|€140]
      S: What's on your receipt from us?
      U: [ours|€170]
      S: Checking.
      U: sorry i paid you [ours|€165], the rest was shipping
      S: Our supervisor Katja approved €25. Paynet processes it on Friday, and you keep the €5 of points you earned.
      U: so it shows up as Paynet
      S: It may.
      U: ok thank Katja
- domain: vet insurance claim
  slots:
    owner: [person, policyholder, pet owner's name]
    pet: [person, name of the animal, insured pet]
    policy: [code, policy number, cover id]
    bill: [money, amount claimed, total of the bill]
  chats:
    - |
      U: claiming [bill|£640] for [pet|Monty], he ate a sock
      S: Poor Monty. And you are?
      U: [owner|Fran Okeke]
      S: What's on your schedule, top left?
      U: [policy|PT-7740128]
      S: Logged as C-55019. After the £99 excess you'd get £541. We'll ask Dr Lindo's surgery for notes, and assessor Beth decides in 10 days.
      U: £541 is better than nothing
      S: Is he recovering?
      U: already eyeing the laundry. thanks
    - |
      U: Has my claim been paid
      S: Let me check. Who's the patient?
      U: [pet|Cleo]
      S: And your own name?
      U: [owner|Martin Szabo]
      S: We paid $212 on the 3rd under remittance 880214. The $45 for food isn't covered. Your other cat, Felix, has $3,000 of his limit left.
      U: Felix is never ill, touch wood
      S: Long may it last.
      U: Why not the $45?
      S: Diets are excluded.
      U: OK thanks
    - |
      U: policy [policy|90-118273], sent an invoice last week
      S: How much was it for?
      U: [bill|1,150 dollars]
      S: We have it. Page 2 is missing, so Aaron has asked the practice manager, Mrs Lowe, to resend it to queue Q-14. Claims above $1,000 get a second review.
      U: Mrs Lowe is slow, good luck
      S: We'll chase on Friday.
      U: do i need to do anything
      S: No.
      U: great
- domain: web hosting support
  slots:
    account: [code, customer id, hosting account]
    admin_mail: [email, owner's email, login address]
    broken_mail: [email, mailbox with the problem, affected address]
    since: [time, when the trouble began, start of the problem]
  chats:
    - |
      U: nothing is arriving at [broken_mail|sales@potterly.example] since [since|9 this morning]
      S: Sorry about that. What do you sign in with?
      U: [admin_mail|greta@home.example]
      S: Server MX-14 filled up at 8:52. Nikolai cleared it at 11:30, and 63 messages are queued. Senders may have had a delay notice from postmaster@hostbay.example.
      U: 63! hope theyre orders
      S: Fingers crossed.
      U: yes a customer forwarded me that postmaster@hostbay.example thing
      S: It's harmless.
      U: theyre coming in now, thanks
    - |
      U: Email's bouncing
      S: What's your client number?
      U: [account|HB204471]
      S: Which inbox?
      U: [broken_mail|info@dunnlaw.example]
      S: It's at 10 GB of 10. The biggest sender is scans@copier.example, with 4,000 files. Trash is purged nightly at 2am.
      U: scans@copier.example is our photocopier, good grief
      S: That'll be it.
      U: I'll get Sheila to clear it. Thanks
    - |
      U: site down, acct [account|77-3019]
      S: How long has it been out?
      U: since [since|4:20]
      S: Where can we send updates?
      U: [admin_mail|raf@studio.example], thats my login too
      S: A switch failed in rack R22. It's incident 4418, a spare arrived at 5:05, and we expect service by 6. Credits are automatic.
      U: by 6, ok
      S: We'll keep you posted.
      U: had a launch at 7 so please hurry
- domain: swimming lesson enrolment
  slots:
    parent: [person, parent's name, adult booking]
    swimmer: [person, child's name, who takes the lessons]
    age: [number, child's age, years old]
    level: [beginner/improver/advanced, ability level, stage]
    start: [date, first lesson, start date]
  chats:
    - |
      U: want to sign up [swimmer|Ezra], he's [age|5], total beginner {level=beginner}
      S: Great. And you're?
      U: [parent|Naomi Feld]
      S: From when?
      U: [start|after Easter]
      S: He's in. Classes have 6 children with coach Dani, in water 0.8 m deep. Under 8s need an adult in the building. Badges are given on 12 July.
      U: 6 is a nice size
      S: We think so.
      U: his cousin Ari had Dani and loved her. thanks
    - |
      U: Lessons for my daughter please
      S: What's she called?
      U: [swimmer|Thandi Nkosi]
      S: How old?
      U: [age|eleven]
      S: How is she in the water?
      U: Advanced, she does lengths {level=advanced}
      S: Enrolled. That group swims 400 m a session with Rick. At 13 they can try for the squad. The pool shuts on 26 August.
      U: Squad at 13, she'll like that
      S: Rick runs the trials.
      U: Good. Thanks
    - |
      U: [parent|Olu Davies] here, booking [swimmer|Kemi] from [start|Sept 4]
      S: Thanks, that's in.
      U: oh we're away then, start her [start|Sept 11]
      S: Moved. Term ends Dec 18 with a break on Oct 30. Lockers take a £1 coin, and Maureen on reception sells hats.
      U: break on Oct 30 ok
      S: Anything else?
      U: how much are Maureens hats
      S: £3.
      U: fine thanks
- domain: mattress trial return
  slots:
    order: [code, order id, purchase number]
    delivered: [date, day it was delivered, arrival date]
    collect: [date, day to take it away, pickup date]
    reason: [text, reason for return, what they dislike]
  chats:
    - |
      U: id like to send the mattress back, [reason|too firm]
      S: Sorry it's not right. When did it reach you?
      U: [delivered|2 February]
      S: When could we come for it?
      U: [collect|next Wednesday]
      S: Arranged as RT-40917. Your trial ran to 13 May, so you're well inside. It goes to a shelter in Derby, and the refund follows in 10 days.
      U: glad it goes to a shelter
      S: We've donated 4,000.
      U: my husband Clive loved it, but hes outvoted. thanks
    - |
      U: Return for [order|MT771203]
      S: Can I ask why?
      U: [reason|sleeps hot]
      S: Which day are you in?
      U: [collect|the 17th]
      S: Booked. Bag M-2 arrives by the 15th for you to wrap it in. The two free pillows are yours. The crew can't do more than 3 flights of stairs.
      U: What if the bag isn't here by the 15th
      S: They carry spares.
      U: Ok. The pillows are great actually
    - |
      U: am i still in the 100 nights
      S: What's your confirmation code?
      U: [order|55-20918]
      S: And it was dropped off on?
      U: [delivered|oct 10]
      S: You're on night 86, and the last day is Jan 18. After that, warranty W-10 covers dips over 25 mm until 2036.
      U: Jan 18 ok
      S: No rush.
      U: ill sleep on it haha
      S: Very good.
      U: bye
- domain: office visitor badge
  slots:
    host: [person, employee hosting, who they are visiting]
    visitor: [person, visitor's name, guest]
    org: [company, visitor's company, where the guest works]
    arrive: [time, arrival time, when the guest comes]
    leave: [time, departure time, when the badge expires]
  chats:
    - |
      U: need a pass for [visitor|Ingrid Solheim] from [org|Nordkraft]
      S: Sure. Who's she here to see?
      U: me, [host|Pete Lacey]
      S: When's she due?
      U: [arrive|10:30]
      S: Pass V-2209 is ready. Abdul is on the desk until 2, then Sharon. There's a fire alarm test at 11, and Liftco are servicing the east lift.
      U: alarm at 11, perfect timing as ever
      S: It's only 20 seconds.
      U: ill warn her. thanks
    - |
      U: Contractor coming today
      S: Name?
      U: [visitor|Joel Amankwah]
      S: What hours?
      U: [arrive|1] until [leave|4:45]
      S: Registered. He must watch a 5 minute safety video, and roof permits come from Graham Oakes. The loading bay shuts at 3.
      U: He won't be on the roof
      S: Then Graham isn't needed.
      U: Bay shuts at 3, I'll mention it. Ta
    - |
      U: [host|Lakshmi Iyer] here, expecting someone from [org|Penrose Audit]
      S: Who should the badge say?
      U: [visitor|Tom Weller]
      S: And it can lapse at?
      U: [leave|6pm]
      S: Done. He last came in March to see Diane Foss, so we have his photo. Guest wifi resets at midnight, and the Beanery cafe takes cards only.
      U: yes Diane had him last year
      S: Anything else?
      U: no thats everything
- domain: solar panel monitoring support
  slots:
    site_id: [code, system id, installation number]
    inverter: [code, inverter serial, id on the inverter]
    normal: [number, usual daily output in kWh, expected generation]
    actual: [number, current daily output in kWh, what it makes now]
  chats:
    - |
      U: panels made [actual|4] kwh yesterday, normally its [normal|19]
      S: Let's see. What's at the top of your app?
      U: [site_id|PV-30877]
      S: String 2 has been off since Monday with fault F-031, and 8 of your 14 panels are on it. Turn the red isolator off, wait 5 minutes and turn it on.
      U: 8 of 14, that explains it
      S: Let me know what happens.
      U: F-031 has gone
      S: Excellent.
      U: cheers
    - |
      U: Output seems low
      S: What are you getting?
      U: about [actual|6.5]
      S: Compared with?
      U: [normal|22]
      S: That's typical for December. Systems near you average 6, with 7 hours of daylight. Your total for the year is 4,120, above the 3,900 forecast.
      U: 4,120, well that's something
      S: It's a good roof.
      U: My neighbour Ken brags about his 5000. Thanks anyway
    - |
      U: app shows no data for inverter [inverter|SE7K-11902]
      S: And your installation reference?
      U: [site_id|448120]
      S: Nothing comes up.
      U: sorry the installation one is [site_id|448210]
      S: Found it. The wifi dongle, WD-200, dropped out on the 9th. You're still generating, and it stores 30 days of readings. Hold its button for 6 seconds.
      U: we changed router on the 9th, duh
      S: That's the cause.
      U: thanks
- domain: magazine gift subscription
  slots:
    buyer: [person, who is paying, gift giver]
    recipient: [person, who gets the magazine, giftee]
    title: [text, magazine, publication]
    town: [city, recipient's town, where it is posted to]
  chats:
    - |
      U: I'd like [title|Garden Almanac] for my mother
      S: Lovely. What's her name?
      U: [recipient|Joyce Tremaine]
      S: Where does she live?
      U: [town|Truro]
      S: And the card's from?
      U: [buyer|Adam Tremaine]
      S: All set. Her first issue has Monty Rees on dahlias and a tour of gardens in Kyoto. It's printed in Peterborough and comes with a copy of Seed Saver.
      U: She can't stand Monty Rees, she'll enjoy that
      S: Ha!
      U: Thanks very much
    - |
      U: my nephew [recipient|Idris] never got his first issue
      S: Sorry! Of which?
      U: [title|Junior Science]
      S: Who bought it?
      U: me, [buyer|Salma Karim]
      S: It missed the cutoff, so it starts with issue 88. Our mailing house in Swindon sends it on the 20th. The editor, Chloe Bart, adds a welcome letter.
      U: whats in 88
      S: Volcanoes.
      U: perfect, he's obsessed. thanks
    - |
      U: gift sub to [town|Halifax] pls, for [recipient|Renee Dubois]
      S: Which of our magazines?
      U: [title|Coastal Living]
      S: Ordered. Copies cross the border at Buffalo and take 3 weeks. It doesn't auto renew, and digital access includes the archive of Harbor Quarterly.
      U: no auto renew, good
      S: We write to you first.
      U: my dad wrote for Harbor Quarterly once
      S: How nice!
      U: yep. bye
- domain: fridge delivery damage
  slots:
    order: [code, order number, sales reference]
    damage: [text, the damage, what is wrong with it]
    name: [person, customer name, buyer]
    signed_by: [person, who signed for it, person who took delivery]
    keep: [boolean, will keep the item, keeping it for a discount]
  chats:
    - |
      U: new fridge has a [damage|dented door]
      S: I'm sorry. What's on the delivery note?
      U: [order|AP-660912]
      S: Who was home when it came?
      U: my lodger [signed_by|Kasia]
      S: Could you live with it for money off?
      U: yeah ok {keep=yes}
      S: £60 is refunded. The driver, Lee, reported a strap failure on van 18. Let it stand 4 hours before plugging in, then set it to 3.
      U: its been standing 6 already
      S: Then you're fine.
      U: a magnet will cover it. ta
    - |
      U: [name|Gordon Achebe], order [order|1140277]. [damage|Cracked shelves] throughout
      S: Apologies. Do you want to hold on to it?
      U: Certainly not {keep=no}
      S: Understood. Returns note RN-5518 is raised, and Michelle from our depot will phone. Leave the doors ajar and keep the packaging. Scratches on the crate don't matter.
      U: When will this Michelle phone?
      S: Within 24 hours.
      U: I have a week's shopping in a cool box
      S: I'm very sorry.
      U: Hm. Goodbye
    - |
      U: freezer came damaged
      S: Oh no. In what way?
      U: [damage|handle snapped off]
      S: Who am I talking to?
      U: [name|bianca rossi]
      S: Did you take it in yourself?
      U: no, [signed_by|Enzo Rossi] did
      S: A new handle, part HD-410, is on its way with 2 screws. Our fitter Craig has a 3 minute video on it. Your warranty is unaffected.
      U: ill watch Craig then
      S: It's easy.
      U: famous last words. thanks
- domain: council pest control
  slots:
    pest: [rats/mice/wasps/bedbugs, type of pest, what the problem is]
    where: [text, where in the home, location of the pests]
    name: [person, occupant, who lives there]
    mobile: [phone, main phone, first number to try]
    alt_phone: [phone, backup phone, second number]
  chats:
    - |
      U: wasps in the [where|loft], loads {pest=wasps}
      S: Who's the householder?
      U: [name|Terry Gladwin]
      S: How do we reach you?
      U: [mobile|07700 900254]
      S: Logged. Our officer Bashir rings from 01632 960100. Keep bedroom windows shut. If they turn out to be bees, the keepers' line is 01632 960877.
      U: definitely not bees, one got me in the kitchen
      S: Ouch.
      U: ill save Bashirs number. thanks
    - |
      U: I think we have mice {pest=mice}
      S: Where have you seen signs?
      U: [where|under the sink]
      S: Best number?
      U: [mobile|555-0142]
      S: And if there's no answer?
      U: [alt_phone|555-0178]
      S: Thanks. It takes 3 visits. They fit through 6 mm, so check the garage and air bricks. Rats would leave bigger droppings. The office is on 555-0100.
      U: 6 mm, that's horrifying
      S: They're flexible.
      U: The cat is useless. Thanks
    - |
      U: [name|Ximena Paz], rats in [where|back garden] {pest=rats}
      S: Got a phone we can use?
      U: [mobile|07700 900930]
      S: Thanks. There's sewer work on your road and we've had 7 reports. Colleen baits drains on Mondays. Move bird feeders and don't put poison in the shed.
      U: 7 reports so its not just me
      S: Not at all.
      U: next door Barry feeds pigeons by the bucket
      S: That won't help.
      U: no. ok bye
- domain: software licence seats
  slots:
    company: [company, customer organisation, account name]
    key: [code, licence key, product key]
    seats_now: [number, current seats, users they have today]
    seats_new: [number, seats wanted, new total of users]
  chats:
    - |
      U: need to go from [seats_now|10] to [seats_new|15] users
      S: Sure. Which business is this?
      U: [company|Tern Analytics]
      S: Done. You're charged for the 7 months left, on invoice 20931 from our reseller Softlane. Invite people under Admin, then Team. Discounts begin at 25.
      U: why does it come from Softlane
      S: They handle your region.
      U: 25 is a way off for us
      S: Maybe next year.
      U: heres hoping. thanks
    - |
      U: We're downsizing
      S: Sorry to hear that. What's shown under Help, About?
      U: [key|QX7P-44LM-90ZT]
      S: How many are you paying for?
      U: [seats_now|40]
      S: And how many will you need?
      U: [seats_new|28]
      S: That applies at renewal. Only 26 people logged in last month, and 3 never have. Your rep Alicia will send quote Q-7718.
      U: 3 never have? I can guess who
      S: It's in the usage report.
      U: Thanks, I'll look
    - |
      U: [company|Okoro and Webb], bump us to [seats_new|6] pls
      S: On it.
      U: wait forgot the intern, [seats_new|7] total
      S: Updated. Each person can use 2 devices. Version 12 is out on the 4th and drops support for the Ledgerly plugin.
      U: we dont use Ledgerly so fine
      S: Good.
      U: is 12 a free upgrade
      S: Yes.
      U: great bye
- domain: box shipping
  slots:
    sender: [person, who is sending, shipper's name]
    receiver: [person, who receives the boxes, consignee]
    origin: [city, collection town, shipped from]
    dest: [city, destination town, shipped to]
    boxes: [number, number of boxes, pieces]
  chats:
    - |
      U: sending [boxes|5] boxes of uni stuff home to [dest|Valletta]
      S: Where do we pick up?
      U: [origin|Sheffield]
      S: Who's at the other end?
      U: my mum [receiver|Rita Camilleri]
      S: Booked. They go by road to Genoa, then by sea, about 12 days. The limit is 30 kg each. Our agent Mario Zammit clears customs.
      U: Genoa, they get a better trip than me
      S: Ha!
      U: 30 kg ok ill weigh the books. thanks
    - |
      U: Hi, [sender|Lars Nyberg], shipping from [origin|Malmo]
      S: Hello Lars. Bound for?
      U: [dest|Porto]
      S: How many pieces?
      U: [boxes|two]
      S: Labels are emailed, 4 to a page. They're sorted in Hamburg and Madrid. No aerosols or batteries. Your driver is Emil.
      U: Does a shaver count as batteries?
      S: Built-in ones are fine.
      U: Good. I lost a case in Madrid once so fingers crossed
    - |
      U: where are the boxes for [receiver|Hye-jin Moon]
      S: Who sent them?
      U: i did, [sender|Paul Moon]
      S: Going to?
      U: [dest|Busan]
      S: They cleared Incheon today after 2 days of inspection. Officer Kwon opened 1 and resealed it. Our partner delivers within 48 hours.
      U: opened one? probably the cheese
      S: Nothing was removed.
      U: ha good. thanks
