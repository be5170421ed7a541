- domain: takeaway order gone wrong
  slots:
    order: [code, order number, app reference]
    placed: [time, when it was ordered, order time]
    promised: [time, promised delivery time, when it was due]
    shop: [company, takeaway name, where the food is from]
  chats:
    - |
      U: food was meant to be here at [promised|7:15]
      S: Sorry! Who's it from?
      U: [shop|Golden Wok]
      S: When did you check out?
      U: [placed|6.30]
      S: The kitchen finished at 7:22. Your rider, Ahmed, has a drop from Pizza Nonna first and should reach you by 7:50.
      U: 7:50, it'll be cold
      S: He has a thermal bag.
      U: why is he doing Pizza Nonna too
      S: Orders are paired when it's busy.
      U: ok whatever thanks
    - |
      U: Order [order|8K2-114] says delivered but nothing here
      S: Let me look. What did the app tell you to expect?
      U: [promised|1pm]
      S: It was left at 12:48 at a reception desk with someone called Joy. The photo shows a sign for Brandt Legal.
      U: Brandt Legal is the floor below
      S: It may still be there.
      U: Got it, Joy had it
      S: Glad to hear it.
      U: Thanks
    - |
      U: why was my order cancelled
      S: What's on the confirmation screen?
      U: [order|550912]
      S: Which place?
      U: [shop|Taco Norte]
      S: And you put it in at?
      U: like [placed|10:40]
      S: They stopped cooking at 10:30 but left the tablet on. The $24 hold clears by 9am, refund RF-7710. They reopen at 11.
      U: so nothing to do about the $24
      S: It's automatic.
      U: cereal it is
- domain: pension provider details update
  slots:
    old_surname: [person, previous surname, name before]
    new_surname: [person, new surname, name now]
    plan: [code, plan number, pension id]
    beneficiary: [person, who inherits, nominated person]
  chats:
    - |
      U: Got married, I was [old_surname|Pickering] and I'm now [new_surname|Osei]
      S: Congratulations! What's on your annual statement?
      U: [plan|PN-8812047]
      S: Updated. Post the certificate to Alan Reeve in records with form CN1, and it'll be back in 10 days. Your adviser Lucy Tran is copied in.
      U: The original?
      S: Or a certified copy.
      U: Alan Reeve, CN1. Got it
      S: Anything else?
      U: No, thanks
    - |
      U: want to change who gets my pension if i die
      S: Of course. Who would you like?
      U: my son [beneficiary|Mateo Vidal]
      S: And your membership reference?
      U: [plan|4410-772]
      S: Recorded, replacing the 2011 form that named Carla Vidal. The trustees, chaired by Hugh Bannerman, have the final say but nearly always follow it.
      U: Carla is my ex so good thing i checked
      S: Many people forget.
      U: nearly always, ok. thanks
    - |
      U: my letters have the wrong name
      S: What do they say?
      U: [old_surname|Novak]
      S: And what do you go by these days?
      U: [new_surname|Lindgren]
      S: Okay.
      U: sorry the new one has two e's, [new_surname|Lindgreen]
      S: Fixed. One letter, batch ST-27, has already gone out from our director Mr Colley. Your pot is unaffected at £41,200.
      U: £41,200, up a bit then
      S: About 5%.
      U: lovely bye
- domain: headphones replacement
  slots:
    serial: [code, serial number, product id]
    case_no: [code, support case, existing ticket]
    side: [left/right/both, which earbud is faulty, affected side]
    name: [person, customer, owner's name]
  chats:
    - |
      U: left bud is dead {side=left}
      S: Sorry! What's inside the lid?
      U: [serial|GX4K2291]
      S: Have you contacted us before?
      U: yes, [case_no|CS-104477]
      S: I see Priya ran a reset with you on the 5th. A new one ships under RMA-9920. To pair it, put both in and hold the button 15 seconds until it's amber.
      U: both in, 15 secs, amber
      S: Exactly.
      U: Priya was nice. thanks
    - |
      U: Hi I'm [name|Oskar Lund], crackling in both ears {side=both}
      S: Could you read me the tiny print on the box?
      U: [serial|77120-AB]
      S: That run is in service programme SP-22. Ship them to our centre in Tilburg with label 3S881402, and keep the tips. It takes 7 days.
      U: A known problem then
      S: Yes, for units before 2026.
      U: Seven days commuting in silence
      S: Sorry!
      U: I'll live. Thanks
    - |
      U: following up on [case_no|5529018]
      S: Sure. Your name?
      U: [name|tasha greene]
      S: Which one was playing up?
      U: right {side=right}
      S: Technician Hiro found a blocked mesh and cleaned the left too. They passed test AT-4 and shipped today, tracking 1Z99204.
      U: blocked with what
      S: Earwax, I'm afraid.
      U: omg. sorry Hiro
- domain: to-do list assistant
  slots:
    task: [text, the task, what to do]
    start: [date, when to begin, start date]
    due: [date, deadline, due date]
    owner: [person, who does it, assignee]
    priority: [low/normal/high, priority, how urgent]
  chats:
    - |
      U: new task [task|clear the gutters]
      S: When must it be finished?
      U: [due|Oct 20]
      S: Whose job?
      U: [owner|Danny]
      S: Added. He also has paint the fence, overdue since Sept 3, and 2 others. Meg finished book chimney sweep yesterday.
      U: the fence has been on there forever
      S: 41 days.
      U: good for Meg at least
      S: Anything else?
      U: no
    - |
      U: Put down [task|draft grant report], high priority {priority=high}
      S: When will you get going on it?
      U: [start|Monday]
      S: And hand it in?
      U: [due|the 28th]
      S: Saved. That week also has order lab gloves on Tuesday and review Ken's chapter on Friday, both low. You closed 9 tasks last week.
      U: Ken's chapter, ugh, 60 pages
      S: It's been moved twice.
      U: Nine is decent though. Thanks
    - |
      U: [owner|Priti] to [task|renew the domain] by [due|friday]
      S: Done.
      U: actually deadline is [due|thursday]
      S: Changed. She'll see it in her morning digest. Last year the same job was done by Walt on 14 June, with a note about the card expiring.
      U: oh yeah Walt nearly lost us the site
      S: His note has the details.
      U: can she see that note
      S: Yes.
      U: good ta
- domain: heating oil delivery
  slots:
    acct: [code, account number, customer code]
    litres: [number, litres to order, amount wanted]
    left: [number, litres left in the tank, current level]
    village: [city, village, delivery place]
  chats:
    - |
      U: [litres|500] litres please, we're in [village|Hawes]
      S: Sure. How much is still in there?
      U: maybe [left|80]
      S: Got your customer reference?
      U: [acct|OIL-2217]
      S: Ordered at 68p. The tanker loads 12,000 in Darlington and does Leyburn first. Trevor's hose reaches 40 metres. Switch off the boiler while he fills.
      U: 68p, it was 61 in summer
      S: It always climbs.
      U: gate will be open for Trevor. thanks
    - |
      U: Nearly out of oil
      S: What does the gauge say?
      U: [left|30]
      S: How much shall we bring?
      U: [litres|a thousand]
      S: And where to?
      U: [village|Clun]
      S: You're marked urgent. A house burns about 10 a day in winter. The road from Knighton is flooded, so drivers are going round by Craven Arms.
      U: Yes Knighton's been under water all week
      S: We'll get through.
      U: Jumpers on till then. Bye
    - |
      U: acct [acct|77041], usual top up
      S: How many this time?
      U: [litres|700]
      S: Placed, ticket D-9918. You took 650 in October and 900 last January. The driver noted rust on your tank, which is 22 years old.
      U: rust where
      S: Near the outlet.
      U: ill ask my son in law Pete to look
      S: Good idea.
      U: thanks
- domain: watch engraving order
  slots:
    buyer: [person, customer's name, who is ordering]
    wearer: [person, who the watch is for, recipient]
    message: [text, words to engrave, inscription]
    need_by: [date, date needed, deadline]
  chats:
    - |
      U: can you engrave the watch i bought for [wearer|Julian]
      S: Yes. What should it say?
      U: [message|Always on time]
      S: When's the occasion?
      U: need it by [need_by|June 9]
      S: No problem. Our engraver Mr Sato works Tuesdays, and sends a proof by May 28. The font is Classic Roman. Engraved items can't be returned.
      U: proof by May 28 good
      S: Check it closely.
      U: its a joke, he's always late. thanks
    - |
      U: Hello, [buyer|Celeste Amari], I'd like [message|With love from us all] on the back
      S: Lovely. Who's receiving it?
      U: [wearer|Bernard Hoyle], he's retiring
      S: It fits on 2 lines. Isabel polishes it afterwards, and the box has our motto, Made to Last. The workshop closes 1 to 14 August.
      U: Made to Last suits him, 44 years with the firm
      S: Remarkable.
      U: Does polishing cost extra?
      S: No.
      U: Thank you
    - |
      U: engraving pls
      S: Sure. Name on the order?
      U: [buyer|Nico Brandt]
      S: And the wording?
      U: [message|Forever yours]
      S: Got it.
      U: too cheesy, engrave [message|Here we go] instead
      S: Changed on job E-2281. It's cut 0.2 mm deep and doesn't affect the waterproofing. Rolf pressure tests each one.
      U: good she swims in it
      S: It'll be fine.
      U: thx
- domain: car breakdown callout
  slots:
    member: [person, member's name, who holds the cover]
    driver: [person, who is with the car, person driving]
    reg: [code, number plate, registration]
    member_no: [code, membership number, cover id]
    trouble: [text, what has happened, the fault]
  chats:
    - |
      U: my daughter [driver|Ellie] is stuck with a [trouble|flat tyre], shes on my cover
      S: We'll help. Your name?
      U: [member|Graham Noakes]
      S: Which car is she in?
      U: [reg|FP15 XRT]
      S: Job 77120 is live. Patrol Steve, in van BD72 KLA, is 25 minutes away. She should wait behind the barrier with hazards on.
      U: Steve, BD72 KLA, texting her now
      S: He'll ring when he's close.
      U: thank you so much
    - |
      U: car [trouble|won't start]
      S: What's on your card?
      U: [member_no|6356 0021 88]
      S: Who'll be there to meet us?
      U: [driver|Yusuf Demir]
      S: On the way. It's usually a flat battery in this cold. We've had 300 calls today, so our partner Hale Recovery is attending. You've used 1 of 5 callouts.
      U: is Hale Recovery any good
      S: They're fully vetted.
      U: the 1 was when i locked the keys in. ok thanks
    - |
      U: [member|Anouk Peeters], [member_no|RB-40918], [trouble|steam from the bonnet]
      S: Please switch off. Plate?
      U: [reg|1-KDE-552]
      S: Don't open the cap for 30 minutes. Luc is finishing a puncture nearby. If he can't fix it, towing is free for 50 km under reference B-2207.
      U: not touching anything
      S: Good.
      U: I see a yellow van, is that Luc
      S: It should be.
      U: great bye
- domain: museum membership renewal
  slots:
    primary: [person, main member, first cardholder]
    second: [person, second cardholder, joint member]
    member_id: [code, membership id, card number]
    auto: [boolean, renew automatically, auto renewal]
  chats:
    - |
      U: renewing [member_id|M-550218]
      S: Thanks! Who's the lead name?
      U: [primary|Odile Marchand]
      S: And the other card?
      U: [second|Victor Marchand]
      S: Shall it roll over each year?
      U: no I'll do it myself {auto=no}
      S: Renewed. This season we have Hanna Roth's prints and a talk by curator Felix Adeyemi. Guests get in with code FRIEND2.
      U: oh I adore Hanna Roth
      S: It opens in March.
      U: we'll be there. merci
    - |
      U: Our cards never came. I'm [primary|Sunita Bose]
      S: Sorry! Who shares it with you?
      U: [second|Arun Bose]
      S: They were returned undelivered on the 11th. Marjorie has reprinted them in batch C-118. Until then, show your email to Leon at the members' desk.
      U: Returned? We've lived here 20 years
      S: The label was smudged.
      U: So ask for Leon
      S: Yes.
      U: Thanks
    - |
      U: can you make my membership renew by itself {auto=yes}
      S: Sure. What's under your barcode?
      U: [member_id|0091447]
      S: Set. We email 30 days ahead, and your mandate is DD-66120. You've visited 14 times this year, which would have cost £252.
      U: 14 times, mostly for the cafe
      S: The scones are popular.
      U: will DD-66120 show on my statement
      S: Yes.
      U: ok ta
- domain: window cleaning round
  slots:
    customer: [person, customer name, householder]
    neighbour: [person, neighbour with the gate key, keyholder]
    every: [4/8/12, weeks between cleans, frequency]
    street: [text, street, road name]
  chats:
    - |
      U: can you add us to your round on [street|Birch Rise]
      S: Sure. Name?
      U: [customer|Lorna Pike]
      S: How often?
      U: every 8 weeks {every=8}
      S: You're on. Kev and Sam do Oak Drive the same morning. They use pure water on a 12 metre pole, so leave the glass to dry. A text comes the night before.
      U: so dont wipe them
      S: That's right.
      U: Jan on Oak Drive recommended you. thanks
    - |
      U: You couldn't get round the back last time
      S: Sorry. Who's this?
      U: [customer|Ahmed Saleh]
      S: Can anyone let us through?
      U: [neighbour|Doris Finch] next door
      S: Noted. Kev only charged £9 for the front on the 4th. He also spotted a slipped tile, and says the roofer Pat Malone is working on Hill Street.
      U: A slipped tile, great
      S: Just the one.
      U: Thank Kev for spotting it
    - |
      U: [customer|Beth Crane], [street|Canal Side], every 4 weeks pls {every=4}
      S: Added.
      U: hmm money's tight, do every 12 weeks {every=12}
      S: Changed. The first clean takes about 45 minutes and includes frames. Tina in the office sends a payment link, due within 7 days.
      U: do they work in rain
      S: Light rain, yes.
      U: ok ill watch for Tinas link
      S: Anything else?
      U: nope
- domain: exam resit registration
  slots:
    candidate: [person, candidate name, who sits the exam]
    cand_no: [code, candidate number, entrant id]
    paper: [code, paper code, which exam]
    centre: [city, test centre town, where to sit it]
  chats:
    - |
      U: need to resit [paper|AC-201]
      S: Okay. What's on your results slip, next to the photo?
      U: [cand_no|0447-1182]
      S: Where would you like to take it?
      U: [centre|Leicester]
      S: Entered. You got 47 and the pass mark is 50. The examiner's report by Joan Whitby covers common errors. Your pass in AC-105 stands. Scripts are marked in Cambridge.
      U: 3 marks off, painful
      S: Very close.
      U: ill read Joan Whitby's thing. thanks
    - |
      U: Hi, [candidate|Emeka Obi], registering again in [centre|Abuja]
      S: For which module?
      U: [paper|P7]
      S: Confirmed, booking X-90217. Bring ID and a calculator from list C2. The supervisor is Mrs Bello. Lagos candidates sit the same questions at the same hour.
      U: Is the FX-83 on list C2?
      S: It is.
      U: Good. Last time mine died ten minutes in
      S: Bring a spare!
      U: I will. Thanks
    - |
      U: did my entry go through
      S: Who's asking, please?
      U: [candidate|Hana Novotna]
      S: And your ID with us?
      U: [cand_no|CZ55120]
      S: Yes, paid on the 2nd, receipt 881-04. Admission letters go out from Dublin 2 weeks before, signed by Conor Hayes.
      U: nothing from Dublin yet
      S: It's too early.
      U: ok i relax then. bye
- domain: dishwasher installation
  slots:
    order: [code, order reference, purchase number]
    old_make: [company, brand being removed, old machine's maker]
    new_make: [company, brand being installed, new machine's maker]
    day: [date, install day, date of fitting]
  chats:
    - |
      U: need my new [new_make|Velda] plumbed in
      S: Sure. What's coming out?
      U: an ancient [old_make|Hotwell]
      S: When's good?
      U: [day|Thursday]
      S: Booked with our fitters, Apex Install. They need a socket within 1 metre. The old one goes to Greenloop for recycling on Saturday.
      U: do Apex Install ring first
      S: Yes, an hour before.
      U: it did 19 years, ill miss it
      S: A good run.
      U: thanks
    - |
      U: Order [order|DW-30418], fitting on [day|9 May] please
      S: Okay. Who made the one you have now?
      U: [old_make|Brenna]
      S: Thanks. Empty it the night before. Stock lands on 6 May, and it includes kit IK-60 and a sample of Sparkle tablets. Register by 8 June for the longer warranty.
      U: 8 June, I'll forget that
      S: We send a reminder.
      U: Do I have to use Sparkle?
      S: No.
      U: Good. Bye
    - |
      U: swapping a [old_make|Corso] for a [new_make|Nordix]
      S: What's your receipt number?
      U: [order|7719024]
      S: And the day?
      U: [day|the 22nd]
      S: Done, job J-5502. Stefan takes about 40 minutes and runs a test cycle. He doesn't fit cupboard doors from makers like Kuchenhaus.
      U: ours is freestanding so ok
      S: Perfect.
      U: 40 mins, fine. cheers
- domain: parcel locker problem
  slots:
    pin: [code, collection code, pickup pin]
    locker: [code, locker id, which locker bank]
    phone: [phone, customer's mobile, number on the account]
    issue: [door stuck/empty/code rejected, what went wrong, problem type]
  chats:
    - |
      U: typed [pin|662 104] and it says invalid {issue=code rejected}
      S: Sorry. What's on the sticker above the screen?
      U: [locker|LDS-041]
      S: Which mobile did the text go to?
      U: [phone|07700 900563]
      S: That bank was full, so the courier put it in LDS-044, 200 metres away by the chemist. A fresh text is coming from 07700 900010. You have 48 hours.
      U: LDS-044 by the chemist
      S: Yes.
      U: walking there now ta
    - |
      U: The door opened and there was nothing in it {issue=empty}
      S: Oh no. Which location?
      U: [locker|BR17]
      S: And what did you key in?
      U: [pin|90412]
      S: The courier scanned slot 23 but loaded 32. I've opened 32 remotely and logged it as IN-7718.
      U: Yes 32 just popped. That's mine
      S: Great.
      U: Gave me a fright, it's my wife's present. Thanks
    - |
      U: it clicks but wont open {issue=door stuck}
      S: What number is your account under?
      U: [phone|202-555-0147]
      S: And the unit's name?
      U: [locker|DC-209]
      S: Push the door in firmly, then let go. Column 4 sticks below freezing, and a repair is logged as WO-3318. The 24 hour line is 202-555-0199.
      U: pushing worked
      S: Glad to hear it.
      U: wont need 202-555-0199 then. thanks
