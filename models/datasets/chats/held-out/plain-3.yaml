- domain: payroll helpdesk
  slots:
    employee: [person, employee name, who is asking]
    manager: [person, their line manager, supervisor]
    staff_no: [code, staff number, employee id]
    hrs_worked: [number, hours actually worked, hours done]
    hrs_paid: [number, hours on the payslip, hours paid for]
  chats:
    - |
      U: i did [hrs_worked|46] hours and only got paid [hrs_paid|38]
      S: Sorry about that. What's on your badge?
      U: [staff_no|E20931]
      S: Who signs off your timesheet?
      U: [manager|Lorraine Baptiste]
      S: The sheet came in on the 22nd, after the cutoff on the 20th. Overtime pays 1.5 times, and Imran in payroll has put it in run 07, which pays on the 28th.
      U: the 28th, my rent is the 25th
      S: I'm sorry, that's the next run.
      U: ok. thank Imran i guess
    - |
      U: Payslip looks short
      S: Let's take a look. Who's this?
      U: [employee|Dmitri Volkov]
      S: How many does it list?
      U: [hrs_paid|120]
      S: And by your own count?
      U: [hrs_worked|127.5]
      S: Breaks of 30 minutes are unpaid, and you had 15 shifts. It's in policy HR-114, which Susan Achebe circulated in April.
      U: 15 shifts, yes that adds up. Never saw HR-114 though
      S: It's on the intranet.
      U: Will read. Thanks
    - |
      U: [employee|Cleo Marsden], [staff_no|77-0412], missing some pay
      S: Hi Cleo. Who do you report to?
      U: [manager|Ben Oyelaran]
      S: Thanks.
      U: sorry no, since the reorg my boss is [manager|Tess Whitaker]
      S: That's the cause. Your shifts were charged to cost centre 4410 rather than 4470. Femi in finance is correcting it for 9 people.
      U: 9 of us! is Jordan one
      S: I can't discuss others.
      U: fair. thanks
- domain: parking fine appeal
  slots:
    notice: [code, penalty notice number, ticket id]
    plate: [code, vehicle registration, number plate]
    in: [time, when they parked, time of entry]
    out: [time, when they drove off, time of exit]
    grounds: [text, reason for appeal, the excuse]
  chats:
    - |
      U: I want to contest [notice|PN4482019], the [grounds|machine was broken]
      S: I can log that. Which vehicle?
      U: [plate|YD68 KLM]
      S: When did you pull in?
      U: [in|9.40]
      S: Lodged. Warden 317 issued it at 10:06. The charge is frozen at £35 while we review, which takes up to 28 days. Fault reports for meter M-22 will be checked.
      U: Warden 317 watched me try the thing
      S: That will be looked into.
      U: And it stays £35, not £70?
      S: Correct.
      U: Right. Bye
    - |
      U: got a fine but i was only there [in|2:10] to [out|2:25]
      S: What's at the top of the letter?
      U: [notice|88-301776]
      S: The camera has a second visit at 6:50pm, and it seems to have joined the two. That's a known error, and Paula in appeals voids those every Friday.
      U: yeah i went back at 6:50 for milk
      S: That fits.
      U: so i just wait for Paula
      S: Yes.
      U: ok thx
    - |
      U: appeal please
      S: Sure. Your reg?
      U: [plate|LT19 ZRA]
      S: Why do you feel it's unfair?
      U: [grounds|permit fell off the dash]
      S: And you'd gone by?
      U: [out|noon]
      S: Send a photo through form AP-2 by 5pm on the 30th. If refused, you get a code for the tribunal. About 60% of first offences are waived.
      U: AP-2 by 5pm on the 30th
      S: That's it.
      U: cheers
- domain: pet food subscription
  slots:
    owner: [person, customer name, the owner]
    pet: [person, pet's name, what the animal is called]
    flavour: [text, flavour wanted, recipe]
    bags: [1/2/3/4, bags per delivery, how many bags]
  chats:
    - |
      U: can you put [pet|Biscuit] on the [flavour|salmon] one
      S: Sure! Who's the human?
      U: [owner|Harriet Cho]
      S: How many each time?
      U: two {bags=2}
      S: Updated. Mix a quarter new with the old for 3 days, then half for 4. Our nutritionist Dr Amos says the old lamb keeps for 6 weeks once opened.
      U: good theres loads of lamb left
      S: That'll help the changeover.
      U: next doors dog Rufus can have the rest. thanks
    - |
      U: Hi, [owner|Milan Jovic], we have too much food piling up
      S: We can cut back. What would be enough?
      U: just the one bag {bags=1}
      S: And which furry friend is it for?
      U: [pet|Pushkin]
      S: Done. The box that left on Tuesday still has 3, as Kerry had already packed it. After that it's £19 a month. Unopened bags can go to Paws Rescue.
      U: So 3 more are coming, oh dear
      S: Sorry!
      U: Never mind. Thanks
    - |
      U: change recipe pls
      S: To what?
      U: [flavour|duck and pea]
      S: Who's eating it?
      U: [pet|Mabel]
      S: Saved. It's 28% protein, made in Devon, and has no chicken or beef. A 10 kg dog needs 160 g a day, split over 2 meals.
      U: no chicken is good, she itches
      S: Many do.
      U: 160 g ok thank you
- domain: IT ticket for a new starter
  slots:
    requester: [person, who raised the request, asked by]
    starter: [person, new employee, who is joining]
    first_day: [date, start date, day they begin]
    kit: [laptop/desktop/tablet, device needed, hardware]
    site: [city, office location, where they will work]
  chats:
    - |
      U: [starter|Noor Rahimi] joins us [first_day|Monday] and has no computer
      S: What should we prepare?
      U: laptop {kit=laptop}
      S: Which branch?
      U: [site|Glasgow]
      S: Ticket REQ-30418 is open. Stuart images machines in Manchester on Wednesdays and couriers them overnight. The password goes to HR in a sealed note.
      U: why does it come from Manchester
      S: All stock is held there.
      U: ok ill nag Stuart if its late. thanks
    - |
      U: need accounts for a new hire
      S: Sure. Who am I talking to?
      U: [requester|Phil Garrido]
      S: And the newcomer?
      U: [starter|Ayumi Sato]
      S: When do they arrive?
      U: [first_day|1 Feb]
      S: Raised. Approval goes to Karen Blythe, then licences sync overnight. Induction is every second Tuesday, and there's a change freeze 24 to 26 Jan.
      U: Karen Blythe is on leave I think
      S: It falls to her deputy, Omar.
      U: Great, Omar's quick. Cheers
    - |
      U: It's [requester|Dee Lambert]. Desktop for [starter|Callum Frith] in [site|Cork] please {kit=desktop}
      S: Got it. From when?
      U: [first_day|the 9th]
      S: Noted.
      U: Just heard he'll be based in [site|Galway] instead
      S: Amended. Asset A-77120 is reserved. It was Fiona Walsh's until November and has been wiped. Monitors come from Dublin separately.
      U: Fiona's had a noisy fan
      S: It was replaced.
      U: Super, thanks
- domain: grocery order missing items
  slots:
    order: [code, order number, delivery reference]
    missing: [text, item not delivered, what was left out]
    extra: [text, item received by mistake, what came instead]
    refund_to: [card/voucher, how to refund, refund method]
  chats:
    - |
      U: no [missing|nappies] in my shop but i got [extra|cat litter]
      S: Apologies! Do you have the digits from your receipt?
      U: [order|60419982]
      S: Where would you like the money?
      U: back on the card {refund_to=card}
      S: £8.75 is on its way. Tray 14 was swapped with a neighbour's at 6:05. I also see semi-skimmed was substituted for whole milk, at no extra cost.
      U: the milk was fine
      S: Good.
      U: someone out there has a very confused cat. thanks
    - |
      U: Order [order|GX-2291] is incomplete
      S: What didn't make it?
      U: [missing|coffee beans]
      S: Did anything turn up that isn't yours?
      U: A jar of [extra|pickled onions]
      S: Keep those. Drivers can't take back food such as eggs or meat once it's indoors. The credit is under RF-10476 and takes 3 days.
      U: RF-10476, noted
      S: Anything else?
      U: No. The strawberries were excellent by the way
    - |
      U: you forgot the [missing|birthday candles]
      S: Oh no. How shall I reimburse you?
      U: voucher is fine {refund_to=voucher}
      S: Sent, code SORRY-5521, valid 60 days on baskets over £25. It excludes tobacco, stamps and baby formula.
      U: over £25, bit cheeky
      S: I'll pass that on.
      U: we used a tea light, she didnt mind
      S: Happy birthday to her!
      U: ta
- domain: concert ticket name change
  slots:
    booking: [code, booking reference, ticket order id]
    old_name: [person, name on the ticket now, current holder]
    new_name: [person, name to put on the ticket, new holder]
    act: [text, artist or show, who is performing]
  chats:
    - |
      U: [old_name|Jade Fenton] can't come to [act|The Paper Kites Revue] so [new_name|Ollie Marsh] is having her ticket
      S: No problem. What's the code in your confirmation?
      U: [booking|TK9-44710]
      S: Reissued. Doors are at 7, and the support, Lena Voss, starts at 7:45. Use entrance D. Bags bigger than A4 aren't allowed.
      U: ooh Lena Voss is supporting?
      S: She is.
      U: saw her with my mate Chris in 2022
      S: Enjoy!
      U: thanks
    - |
      U: how do i transfer a ticket
      S: I can do it here. Who's it made out to at present?
      U: [old_name|Arjun Mehra]
      S: And who's going?
      U: [new_name|Sofia Lindqvist]
      S: Done. Barcode 5510982 is now void, and the new one appears 48 hours before. The promoter, Dan Keogh, allows one change per ticket for £3.
      U: so bin the 5510982 one
      S: Yes.
      U: ok cool
    - |
      U: Booking [booking|77Q2LP], need a different name on it
      S: Which event?
      U: [act|Midnight Orchard]
      S: What should it read?
      U: [new_name|Katherine Bell]
      S: Okay.
      U: oops her ID says [new_name|Kathryn Bell], put that
      S: Fixed. Staff check ID at block 104. Under 16s need an adult, and it ends by 11. The Winter Gala the next night is a separate ticket.
      U: Block 104, is that seated?
      S: It is.
      U: Lovely, bye
- domain: boiler breakdown visit
  slots:
    name: [person, householder, customer's name]
    error: [code, error code, fault on the display]
    plan_no: [code, cover plan number, contract id]
    after: [time, earliest the engineer can come, home from]
    before: [time, latest the engineer can come, home until]
  chats:
    - |
      U: no heating, boiler flashing [error|F28]
      S: Let's get someone out. What's on your cover letter?
      U: [plan_no|HC-3309178]
      S: When's someone in?
      U: between [after|12] and [before|6]
      S: Booked, job 91442. Gareth starts his round at 8 and has 5 calls. Until then don't reset it more than twice. Pressure should read 1.5.
      U: mine says 1.2
      S: That's close enough.
      U: is Gareth the tall one? he came last year
      S: I believe so.
      U: good. thanks
    - |
      U: Hot water's gone. Name's [name|Winston Adair]
      S: Sorry, Mr Adair. Anything on the little screen?
      U: [error|E119]
      S: What's the soonest we could knock?
      U: [after|7:30am]
      S: Arranged. That's low pressure. Open both blue taps for 10 seconds, then close them. E133 would be more serious. The helpline runs until 10pm.
      U: No E133, thank heavens
      S: Good.
      U: I'll leave the taps to the expert. Bye
    - |
      U: boiler is banging
      S: Who am I speaking to?
      U: [name|Ewa Kaminska]
      S: Do you need to go out at any point?
      U: yes must be finished by [before|4 pm]
      S: Understood. Your last service was 3 March at 11am, by Tony Ricci, certificate GS-20871. He noted scale in the heat exchanger. Parts are covered up to £1,000.
      U: Tony never told me about scale
      S: It's on page 2.
      U: ok i look. thank you
- domain: library account help
  slots:
    borrower: [person, borrower's name, card holder]
    card: [code, library card number, reader id]
    title: [text, book title, which book]
    author: [person, who wrote it, writer]
  chats:
    - |
      U: you say I still have [title|The Salt Ledger] but I returned it
      S: Let me check. What's under the barcode on your card?
      U: [card|D2004418]
      S: Who's it by?
      U: [author|Imogen Farr]
      S: Found it on the trolley, sorry. The £1.80 is cleared. You still have Winter Bees by Carl Nyman until the 19th, and Mossy Tales is ready to collect.
      U: Winter Bees is slow going
      S: It picks up, I'm told.
      U: Mossy Tales is for my niece Lila. Thanks
    - |
      U: renew a book pls
      S: Happily. Your name?
      U: [borrower|Tariq Benali]
      S: Which one?
      U: [title|Practical Welding]
      S: It's now due 2 August. That's your third renewal of 5. Copy 30117 at Eastfield is missing, so Joan may recall yours if someone asks.
      U: who's Joan
      S: Our branch librarian.
      U: ok 2 august. thanks
    - |
      U: I'm [borrower|Maud Ellery], has my [author|Kenji Arai] reservation come in?
      S: What's it called?
      U: [title|A House of Cranes]
      S: You're 2nd in a queue of 11. It's the translation by Ruth Sandler, shelfmark 895.6, and our reading group has the others along with River Glass.
      U: Ruth Sandler is very good
      S: She is.
      U: I read River Glass on holiday and cried on the beach
      S: Many did!
      U: I'll be patient then. Bye
- domain: mobile number porting
  slots:
    keep: [phone, number to keep, old number being moved]
    temp: [phone, temporary number, number on the new sim]
    pac: [code, porting code, transfer authorisation]
    prev: [company, network being left, old provider]
  chats:
    - |
      U: want to bring my number over from [prev|Tellio]
      S: Great. Which one are we moving?
      U: [keep|07700 900318]
      S: What did they text you? Three letters, six digits.
      U: [pac|TLO482913]
      S: Submitted. It switches tomorrow between 11 and 4. Restart when signal drops, then dial 901 for voicemail. Problems go to 0808 157 0990.
      U: 901 for voicemail ok
      S: Old messages won't carry over.
      U: only my dentist leaves them. thanks
    - |
      U: My sim came with [temp|07700 900645] but I want my own [keep|07700 900102]
      S: Sure. Who were you with?
      U: [prev|Northwave]
      S: They route through Corvid Telecom, who have a backlog of 2 days. Your request is MNP-77310. Texts from short codes like 60060 may lag a week.
      U: Never heard of Corvid Telecom
      S: They own the masts.
      U: Can I still make calls meanwhile
      S: Yes.
      U: Fine, cheers
    - |
      U: port code is [pac|BXR110274]
      S: Thanks. What did we assign you for now?
      U: [temp|07700 900887]
      S: That code's showing as expired.
      U: oh theres a newer text, [pac|BXR559031]
      S: Accepted. Codes last 30 days. You'll get a confirmation from 07700 900001, and your last bill from them comes within 2 weeks.
      U: do i reply to 07700 900001
      S: No need.
      U: sweet
- domain: dry cleaner damage
  slots:
    docket: [code, docket number, receipt id]
    garment: [text, piece of clothing, the item]
    dropped: [date, day it was handed in, drop-off date]
    collected: [date, day it was picked up, collection date]
  chats:
    - |
      U: my [garment|silk blouse] came back with a hole
      S: I'm very sorry. What's on the pink slip?
      U: [docket|4471]
      S: When did you fetch it?
      U: [collected|Saturday]
      S: Our manager Mr Papadakis inspects damage on Tuesdays. If it's our fault we pay up to 10 times the cleaning price. Your trousers on ticket 4472 are still here.
      U: oh i forgot the trousers
      S: They're safe.
      U: i wore it once, to a wedding in June. anyway thanks
    - |
      U: Brought in a [garment|wool coat] on [dropped|3 Oct], got it back [collected|7 Oct] and it's shrunk
      S: Apologies. Have you the tag?
      U: [docket|C-90218]
      S: It went through machine 2 at 30 degrees on 5 Oct with 14 suits. Disputes go to an independent lab in Harrogate, which reports in 3 weeks.
      U: 3 weeks with no coat
      S: I know, I'm sorry.
      U: Were the suits all right?
      S: No complaints so far.
      U: Hm. OK
    - |
      U: stain is still there
      S: On what, may I ask?
      U: [garment|linen jacket]
      S: When did you leave it with us?
      U: [dropped|last monday]
      S: Rosa noted red wine and treated it twice on Wednesday. Recleaning is free within 14 days. Please don't use salt or an iron.
      U: too late on the salt
      S: We'll do our best.
      U: thanks, and thanks to Rosa
- domain: loyalty points missing
  slots:
    member_id: [code, loyalty card number, rewards id]
    receipt: [code, receipt number, transaction id]
    store: [city, town of the shop, branch visited]
    spent: [money, amount spent, purchase total]
  chats:
    - |
      U: spent [spent|£84] in [store|Exeter] and got no points
      S: I can add them. What's the long number on your key fob?
      U: [member_id|9826 3001 47]
      S: And at the foot of the till slip?
      U: [receipt|T04-7718]
      S: Added. You now have 2,310, worth £11.55. The last ones were earned in Taunton on 2 May. Coupons go out at every £10.
      U: £11.55 after a whole year lol
      S: It adds up slowly.
      U: it does. thanks
    - |
      U: Forgot to scan my card
      S: It happens! Where were you shopping?
      U: [store|Boise]
      S: What did it come to?
      U: [spent|$212.09]
      S: Claims are checked by our Omaha office in 5 days. Gas and lottery don't count, and totals above $500 need a photo. Your case is LY-66031.
      U: Do I need LY-66031 for anything?
      S: Only if you follow up.
      U: Okay thanks
    - |
      U: card [member_id|RW551207], receipt [receipt|000913], points not showing
      S: Which branch was it?
      U: [store|Stirling]
      S: Tills there and in Falkirk were offline on the 6th. Batch 4402 uploads tonight, and everyone affected gets a £2 bonus.
      U: Falkirk too? my mum shops there
      S: Hers will be automatic.
      U: ill tell her about the £2
      S: Anything else?
      U: no thats all
- domain: removals quote
  slots:
    src: [city, moving from, pickup town]
    dst: [city, moving to, delivery town]
    date: [date, day of the move, when]
    bedrooms: [1/2/3/4/5, number of bedrooms, size of home]
    packing: [boolean, packing service wanted, crew packs the boxes]
  chats:
    - |
      U: price for a 3 bed, [src|Norwich] to [dst|Bath] {bedrooms=3}
      S: Sure. When's the big day?
      U: [date|14 July]
      S: Want us to box everything up?
      U: no we'll do that {packing=no}
      S: It comes to £1,340 for 2 vans and 4 crew. They come from our Thetford yard and rest near Oxford. Quotes hold until 30 May.
      U: why stop at Oxford
      S: Drivers' hours rules.
      U: ok £1,340. ill show my wife. thanks
    - |
      U: Hi need movers
      S: Where's your stuff now?
      U: [src|Tacoma]
      S: Going to?
      U: [dst|Eugene]
      S: How big is the place?
      U: one bedroom {bedrooms=1}
      S: The estimate is $1,150. Loads are weighed in Olympia and insured at 60 cents a pound. We can't carry propane, paint or plants.
      U: no plants?? I've had that fern since Denver
      S: It would have to ride with you.
      U: shotgun it is. thanks
    - |
      U: Moving to [dst|Leiden] on [date|April 2], with packing please {packing=yes}
      S: And leaving from?
      U: [src|Ghent]
      S: Thank you.
      U: Sorry, the notary moved it, we move [date|April 9]
      S: Changed. Our surveyor Pieter from Antwerp does a video call first. Cartons are collected free until June 1, and the deposit is 20%.
      U: How long is the call with Pieter?
      S: Fifteen minutes.
      U: Good, thanks
