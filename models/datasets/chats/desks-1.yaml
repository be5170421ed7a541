- domain: lawnmower warranty desk
  slots:
    customer_name: [person, name of the customer in the chat, who is writing]
    registered_owner: [person, person the machine was registered to if different, original buyer]
    model: [text, which mower it is, product]
    fault: [text, what is wrong with the machine, short problem summary]
    bought_on: [date, date of purchase, when it was bought]
    failed_on: [date, when the trouble began, failure date]
    remedy: [repair/replacement/refund, outcome the customer wants, resolution]
  chats:
    - |
      S: Good afternoon, you're through to Callum at Greenhaft. What can I do for you today?
      U: Hello Callum, my name is [customer_name|Winifred Achebe] and I'm sorry to say that the [model|Meadowline 42] I was so pleased with [fault|will not start], even after my neighbour Ron had a good look at it.
      S: I'm sorry to hear that. How long has it been sulking, and when did it come home with you?
      U: Well, we got it on [bought_on|9 April], just after we came back from Tenby, and it behaved perfectly until [failed_on|last Sunday].
      S: Please tip it on its side with the air filter facing up and check that the red lead is pushed firmly onto the plug.
      U: All right, give me two minutes, because it's at the far end of the garden and I need to find my boots first.
      S: No rush. If that doesn't help, I can have our Stafford workshop fix it free of charge. {remedy=repair}
      U: No luck with the lead, I'm afraid, so yes, let's do as you suggest, and thank you for being so patient with me. {accept}
    - |
      U: Hi there, I took over a mower from my late uncle, [registered_owner|Stjepan Horvat], who filled in the card with you, and I wondered if the cover passes on to family.
      S: My condolences. It does, for the full five years. I'm Nia, by the way. And you are?
      U: That's kind of you, Nia, thank you. I'm [customer_name|Luka Horvat], same surname, which I hope makes things a bit easier.
      S: What is it doing that it shouldn't?
      U: The engine is fine and it cuts nicely, but there's [fault|oil leaking from the deck] and it has made a dreadful mess of the patio.
      S: Our technicians see that a lot. It's usually a four pound seal.
      U: Oh, that's a relief to hear. Would you normally mend something like that or just send out a new one?
    - |
      S: Greenhaft support, Omar speaking. I see you mentioned a [model|Sprint 36 cordless] on the form, is that the one?
      U: That's the one, yes, and I have to be honest, after three trips to your dealer I don't want it mended again, I want my money back. {accept} {remedy=refund}
      S: Understood. What does the receipt say at the top, by the till number?
      U: It's rather faded, but I think it says 03/06, no, hang on, with my glasses on it's [bought_on|08/06/2026].
      S: That's beyond 30 days, so a refund needs a manager. I could send a brand new one today instead. {remedy=replacement}
      U: I appreciate the thought, but I have lost all faith in the thing, so I would rather wait for your manager. {decline}
      S: Of course. Her name is Judith Marsh and she's back at two.
      U: Fine, I'll keep this window open while I have my lunch and hope that Judith has good news.
    - |
      U: Morning! Since [failed_on|Tuesday] we've had a [fault|wobbly blade] on ours, and with the grandchildren coming on Saturday I don't dare use it.
      S: Quite right, please don't. Who have I got the pleasure of, and is it in your name?
      U: You've got [customer_name|Pilar], but it was my husband who did the paperwork so you'll find it under [registered_owner|Gordon Teague].
      S: Found it. Would you prefer us to fix it or swap it?
      U: Honestly whichever is less bother at your end, I have no feelings about it so long as the grass gets cut. {remedy=dontcare}
      S: Lovely. I've noted that the problem began on Tuesday.
      U: Sorry, Gordon is shouting from the kitchen that it actually began on [failed_on|the 12th] and he just didn't tell me.
- domain: florist order problems
  slots:
    sender: [person, the customer who placed the order, your name]
    recipient: [person, who the flowers are for, name on the delivery]
    order_no: [code, order number, reference of the purchase]
    bouquet: [text, arrangement ordered, which flowers]
    wrong_address: [text, address currently on the order, old delivery address]
    new_address: [text, where it should go instead, corrected address]
    redeliver: [date, day for the new delivery, when to try again]
    add_card: [boolean, whether a greeting card goes with it, include a note]
  chats:
    - |
      U: I feel such a fool, I've sent flowers to my sister [recipient|Anneke] at [wrong_address|14 Cobden Row] and completely forgot that she moved out in the spring.
      S: It happens daily, don't worry! I'm Fern. Where does she live these days?
      U: She's at [new_address|2 Heron Wharf] now, it's the blue door just along from the Co-op if your driver gets lost.
      S: I can get them there on [redeliver|Thursday] with a handwritten note tucked in. Does that suit? {add_card=yes}
      U: The day is perfect, but leave the note out please, because I'd like her to spend a while guessing. {accept} {add_card=no}
      S: How mysterious! You'll get a photo once they're on the step.
      U: Oh, what a nice touch, I didn't know you did that. Thanks ever so much, Fern.
    - |
      S: Welcome to Posy Post, this is Idris. May I start with who I'm chatting to?
      U: Of course, it's [sender|Marguerite Oyelaran], and I'm writing about [order_no|PP-77310], which was meant to arrive for a retirement party and never did.
      S: I'm so sorry. What had you chosen, and who was the lucky person?
      U: I nearly went for the lilies but settled on the [bouquet|Autumn Ember basket], and it was for our caretaker, Mr [recipient|Dubois], who's been with us 31 years.
      S: Our log says the van broke down outside Reading on the 4th.
      U: Well, I suppose that can't be helped, although a phone call at the time would have been nice.
      S: You're right. When shall we make it up to him?
      U: He's away fishing until Monday, so let's say [redeliver|Wednesday], or failing that the Friday.
    - |
      U: hello, could you possibly send my order to [new_address|Ward 6 at St Brannock's] rather than [wrong_address|Larch Cottage], as my mother was taken in last night
      S: Of course, and I hope she's comfortable. There should be a reference in your confirmation email.
      U: thank you, she's sitting up and complaining which is a good sign. there's a customer number 5521 and then the order itself is [order_no|908 114]
      S: Thanks. I should mention that the hospital doesn't allow lilies or anything in soil.
      U: ah I hadn't thought of that, are the ones I picked in soil? I really can't remember
      S: They are, but I could switch to [bouquet|yellow freesias] at no charge.
      U: she'd love those, go ahead, and do pop in a little card saying we're all thinking of her {accept} {add_card=yes}
    - |
      S: Hi, Rosa here. We missed your recipient today, so I've pencilled in [redeliver|tomorrow] for another try.
      U: Tomorrow is no good at all, I'm afraid, he works twelve hour shifts and there's nobody else in the house. {decline}
      S: No problem. Is there a better day?
      U: Let me see, he did say he was off on [redeliver|the 22nd], so try then. And it's spelled [recipient|Kwabena], your email had it with a V.
      S: Fixed. The roses are sold out now, so what would you like in their place?
      U: Anything at all, really, he couldn't tell a tulip from a turnip, it's the gesture that matters. {bouquet=dontcare}
      S: Ha! All set.
      U: Actually, sorry to mess you about, take that date off for now, he's just told me that his rota is changing again. {redeliver=}
- domain: broadband billing queries
  slots:
    first: [person, customer first name, given name]
    last: [person, customer surname, family name]
    acct: [code, account number, id of the customer account]
    invoice: [code, number of the bill in question, invoice ref]
    charged: [money, amount on the bill, what was taken]
    expected: [money, what the customer thought they would pay, agreed price]
    paperless: [boolean, bills by email only, go paper free]
  chats:
    - |
      U: Good evening. I've been with you for 9 years without a grumble, but this month you've helped yourselves to [charged|£71.40] when my deal is supposed to be [expected|£32].
      S: That's quite a jump, and I'd be cross too. I'm Tobias. Could I take your full name?
      U: Yes, it's [first|Harpreet] [last|Sandhu], although some of your letters call me Harriet, which I've given up correcting.
      S: Thanks. The extra £39.40 is an engineer's visit on 2 November.
      U: But the engineer, Steve I think he was called, told me quite clearly that there would be nothing to pay.
      S: Then I'll remove it. While I'm here, shall I stop the posted bills? It saves £2 a month. {paperless=yes}
      U: No thank you, I like having something I can put in a folder and wave at people. {paperless=no}
    - |
      S: Hello, you've reached Mei in billing. What's the number at the top right of any letter from us?
      U: Hello Mei, the one that never changes is [acct|44019283], and the particular bill I'm puzzled by is marked [invoice|INV-0926-B].
      S: Got it. What looks off?
      U: The lady in your Leeds shop promised me [expected|twenty-five pounds], and I even wrote it on the back of my hand at the time.
      S: First bills cover six weeks rather than four, so they always look high. It'll settle next month.
      U: Oh I see, nobody explained that, but it does make sense now you put it that way.
      S: Anything else?
      U: Only that you can stop sending envelopes, since I read everything on my tablet these days. {paperless=yes}
    - |
      U: Hi, [first|Joaquín] here, sorry for my English. My flatmate Dan says the internet is too expensive this month and I must ask to you why.
      S: Your English is great. And the rest of your name?
      U: Thank you, you are kind. It is [last|Etxeberria], with a T and X, it comes from the north of Spain.
      S: I'm seeing a payment of [charged|$88.00]. Is that the one you mean?
      U: Yes exactly this one, and normally between the three of us we are paying only [expected|$60] for everything. {accept}
      S: Someone bought a sports pass for $28 on the 14th.
      U: Ah. I think I know who is this someone, and I will have a conversation with him tonight.
    - |
      S: Thanks for holding, I'm Gareth. I couldn't find an account under 7730-12.
      U: My apologies, I was reading off the router. The proper one is [acct|BB7730419], and it's under [last|Nakamura].
      S: There you are. Which statement is bothering you?
      U: It isn't number 1181, that one was fine, it's [invoice|1182], where the total comes to [charged|54.99] for no reason I can see.
      S: What figure did you have in mind?
      U: Somewhere I have a letter that says 45, sorry, I tell a lie, [expected|42.50], fixed for eighteen months.
      S: I've credited the difference. It takes three to five days to show.
      U: Marvellous, that was a good deal less painful than I had feared. Enjoy the rest of your shift.
- domain: sofa delivery damage
  slots:
    name: [person, customer's full name, who we are talking to]
    signed by: [person, who took in the delivery, person that signed for the goods]
    item: [text, piece of furniture concerned, the article]
    damage: [text, description of the defect, what is the matter]
    delivered: [date, when it arrived, delivery day]
    visit: [date, when the upholsterer should call, technician day]
    part of day: [morning/afternoon/evening, preferred window for the visit, time band]
  chats:
    - |
      S: Hello and welcome to Loom & Larch, I'm Bethan. How can I help?
      U: Hi Bethan, we waited eleven weeks for our [item|corner sofa], it finally turned up [delivered|yesterday], and when we took the plastic off we found a [damage|torn armrest].
      S: How disappointing. Was it you who met the crew?
      U: No, I was stuck at work in Bristol, so my father-in-law [signed by|Aurelio Conti] let them in and scribbled on their gadget.
      S: Please take three photos in daylight, one close up, and keep the packaging for now.
      U: I can do that, though the cat has already moved into the box and may have to be negotiated with.
      S: Our upholsterer Mick could come on [visit|Friday 15th], before noon. {part of day=morning}
      U: The date works nicely, but it would have to be after lunch because I do the nursery run. {accept} {part of day=afternoon}
    - |
      U: This is [name|Thandiwe Mokoena] again, I spoke to someone called Josh on Monday about my [item|oak sideboard] and was promised a call that never came.
      S: I apologise. Josh left no notes, so could you tell me what's wrong with it?
      U: For the third time, then, it has a [damage|deep scratch across the top], and no, it wasn't us, it was like that under the blanket.
      S: I believe you. I have a polisher free on 6 March or 11 March.
      U: I'd better take the later of those, since we've got builders in for the first week and it'll be chaos. {visit=11 March}
      S: Early or late?
      U: I work from home, so he can come whenever he pleases as long as he actually comes. {part of day=dontcare}
    - |
      S: Sanjay here. Our records show the bed left our Corby depot on the 2nd.
      U: That may well be so, but it didn't reach us until [delivered|the 5th], and it was the concierge, [signed by|Fabrice], who accepted it.
      S: Thanks. And you are?
      U: Sorry, I should have said at the start. [name|Eleanor Whitcombe-Diaz], and the trouble is [damage|two cracked slats].
      S: When could someone pop round?
      U: Definitely not this Saturday, we've a wedding. Do your people work evenings at all, or is it office hours only?
      S: They work until eight on weekdays.
      U: In that case [visit|next Tuesday] once I'm home, any time after six, would be ideal. {part of day=evening}
    - |
      U: I've a man booked for [visit|Thursday] to look at the [item|recliner], and I just wanted to ask whether I need to clear the room first.
      S: Just a metre all round. The notes say [damage|motor not working], is that still so?
      U: Yes, that's about the size of it, it hums a bit and then gives up, rather like me. {accept}
      S: Do check the black plug under the seat, as it often shakes loose in the van.
      U: Hold on, then, I'll get my grandson Alfie to crawl underneath, since my knees aren't up to it.
      S: Take your time.
      U: Well, would you believe it, it's working! There's no fault after all, so wipe that and call off the visit. {visit=} {damage=}
- domain: payroll software helpdesk
  slots:
    requester: [person, person raising the ticket, contact name]
    employee: [person, staff member whose record is affected, whose payslip it is]
    org: [company, the customer's business, employer name]
    ticket_id: [code, existing support case, ticket]
    staff_no: [code, payroll id of the affected worker, employee number]
    issue: [text, summary of the problem, subject line]
    priority: [low/normal/urgent, how pressing it is, severity]
  chats:
    - |
      U: Hi, it's [requester|Dolores Quint] from [org|Harbour Bakeries], and I'm in a bit of a panic because we have to pay 64 people by four and nothing can wait. {priority=urgent}
      S: Deep breath, Dolores, I'm Anton and we'll get there. What's blocking you?
      U: The whole run stops at one of our drivers, [employee|Mehmet Aydin], with a red box complaining about an [issue|invalid tax code].
      S: Open his record, choose Tax, delete any space after the letter L, and press Save.
      U: Right, I'm in the Tax tab now and I can see what you mean, there's a sneaky little gap at the end.
      S: Did it go through?
      U: It did! Keep the ticket open so someone can see why it happened, but it can go to the bottom of the pile now. {priority=low}
    - |
      S: Paywell support, Ingrid here. Is this about something you've already reported?
      U: It is, yes, your colleague Martin gave me [ticket_id|CS-40982] last week, and it concerns worker [staff_no|00417] in our warehouse.
      S: That case has no name on it. Who's the worker?
      U: She's called [employee|Blessing Eze], and her supervisor Tom keeps asking me about it every time I pass the kettle.
      S: Martin titled it [issue|missing overtime]. Is that fair?
      U: Not really, the overtime is all there, the real trouble is a [issue|doubled pension deduction]. {decline}
      S: Retitled. Engineering generally replies in two working days.
      U: Okay, that's sooner than I expected, so I'll let them both know that it's in hand.
    - |
      U: We've just moved over from Ledgerly and I'm finding that [issue|payslips won't print], which is a nuisance, though hardly the end of the world.
      S: Let's log it. Which firm are you with?
      U: We trade as The Dog House, but on your system we'll be [org|Pemberton Kennels Ltd], since that's what the accountant set up.
      S: Is it for one particular person? And I'd suggest standard priority. {priority=normal}
      U: Standard is fine by me. I've only tried it with [employee|Sunniva]'s so far, as she's the one who likes a paper copy. {accept}
      S: And who should we ask for when we reply?
      U: Ask for me, [requester|Col Pemberton], and please not my brother Ray, who will only delete the email.
    - |
      S: Hello, I'm Yusuf. I have you as [requester|Agata Wrona] at [org|Northlight Dental], correct?
      U: Right company, but Agata is on maternity leave and I'm borrowing her login. My name's [requester|Femi Balogun]. {accept}
      S: Thanks, Femi. What's on the badge of the person you're asking about?
      U: It says E-2291, oh wait, that's my own, how silly. Hers is [staff_no|E-2219].
      S: She's shown as having left on 30 September, with a final payment of £1,840.
      U: That matches what I have here, good. Would marking this as urgent get her leaving form out any faster?
      S: No, they all go overnight.
      U: Fair enough. And you can take her number off this case, as the rest of my questions are general ones. {staff_no=}
- domain: pet food subscription care
  slots:
    owner: [person, subscriber name, the human on the account]
    pet: [text, name of the animal, what the pet is called]
    current_recipe: [text, food they get now, old flavour]
    new_recipe: [text, food to switch to, wanted flavour]
    pause_from: [date, first day of the break, stop deliveries on]
    resume_on: [date, when boxes start again, end of the break]
    bags: [1/2/3/4, bags per box, quantity]
  chats:
    - |
      U: Hello! Our beagle [pet|Crumpet] has decided after two happy years that [current_recipe|lamb and barley] is beneath him, so could we try him on the [new_recipe|salmon] instead?
      S: A beagle refusing food, that's a first! I'm Lottie. How much shall I send?
      U: We usually have three, but in case he turns his nose up again I think a single bag would be wise. {bags=1}
      S: Mix it in gradually over seven days, starting with a quarter new to three quarters old.
      U: Good tip, thank you, we learned that lesson the hard way on the living room carpet.
      S: And whose name is the account in?
      U: Mine, [owner|Rasheed Malik], though my daughter Zara would tell you that he's her dog.
    - |
      S: Hi, Dev at Bowlful here. What brings you in today?
      U: We're off to see family in Lisbon, so I need the boxes to stop on [pause_from|July 3rd] and pick up again on [resume_on|August 10th], if that's allowed.
      S: It is, for up to twelve weeks. Shall I put a couple of bags in the first box back? {bags=2}
      U: Would that cost more in postage than what I normally get? I'm trying to be careful at the moment.
      S: No, postage is a flat £3.
      U: Then yes please, go with what you suggested, as the cupboard will be completely bare by then. {accept}
      S: All done.
      U: Oh bother, my wife says we're staying an extra week, so don't start us up again until [resume_on|August 17th].
    - |
      U: My name is [owner|Solveig Aas] and the vet, Dr Pryce, thinks [pet|Mister Biggles] should come off the [current_recipe|chicken pâté] because of his itching.
      S: Poor lad. For sensitive cats we have duck and pumpkin, or white fish and rice.
      U: He's never forgiven a duck that chased him as a kitten, so we had better go for the other one. {new_recipe=white fish and rice}
      S: That one has 32% protein and no wheat or dairy.
      U: That sounds like just what she was describing, I'll show her the label when we next go.
      S: Same amount as before?
      U: Make it four this time, please, because the neighbour's cat has started dining with us too. {bags=4}
    - |
      S: I'm Hana. I can see a break pencilled in from [pause_from|1 Feb] to [resume_on|1 March]. Shall I confirm it?
      U: Yes, do, we've got a mountain of the stuff in the garage and she's only a small spaniel. {accept}
      S: Would she like a change when you're back?
      U: She eats socks, Hana. Send whatever you have most of and she'll be delighted with it. {new_recipe=dontcare}
      S: Ha! What's her name, for the label?
      U: On her pedigree she's Duchess of Marlow, but put [pet|Pip], since that's all she answers to.
      S: Done. Just so you know, pausing ends your 15% loyalty discount.
      U: Oh, I didn't realise that. Then forget the whole break, both dates, and I'll give the spare to the shelter. {pause_from=} {resume_on=}
- domain: energy supplier home move
  slots:
    holder: [person, account holder, name of the bill payer]
    incoming: [person, who takes over the old property, next occupier]
    leaving: [text, address being vacated, moving from]
    going_to: [text, address of the new home, moving to]
    move_date: [date, day the keys are handed over, when they move]
    gas_read: [number, gas meter reading, figure on the gas dial]
    elec_read: [number, electricity meter reading, figure on the power meter]
    keep_tariff: [boolean, carry the present deal to the new home, stay on same tariff]
  chats:
    - |
      S: Hi, you're chatting with Precious in the home moves team. Tell me what's happening!
      U: After 22 years we're finally saying goodbye to [leaving|8 Alder Grove] and downsizing to [going_to|3 The Maltings], all being well on [move_date|28 May].
      S: Exciting! Do you know who's getting your old place?
      U: A nice young man named [incoming|Tariq Bensaid], according to our solicitor Mrs Cole, though we've only met him once.
      S: Would you like your fixed rate to come with you? {keep_tariff=yes}
      U: I should think so, given what I keep hearing on the news about prices going through the roof. {accept}
      S: On the day, photograph both meters and ignore any digits in red.
      U: I'll write that on the list, right underneath remembering to pack the kettle last.
    - |
      U: I'm standing in an empty house with a torch, and the electric says [elec_read|40771] while the gas one outside says [gas_read|6218], if you could jot those down.
      S: Jotted! I'm Lewis. Who's that with the torch?
      U: It's [holder|Oksana Hrytsenko], and I handed in my notice for [move_date|today], so the landlord Mr Platt is due any minute.
      S: That gas figure is lower than October's, which was 6,790.
      U: Let me wipe the glass and look again. You're right, the two was an eight, so it's [gas_read|6818].
      S: Your closing bill will come to about £112.
      U: That's about what I'd put aside, so no nasty surprises there. Thanks for your help, Lewis.
    - |
      S: Marta here. Where will we be sending your final statement?
      U: To [going_to|Flat 9 Orchard House], please. I'm moving in with my partner Jules, who's with another supplier, so I won't be needing my deal any more. {keep_tariff=no}
      S: Understood. And the one you're giving up is [leaving|51 Tanner Street]?
      U: That's right, the one above the launderette, and I can't say I'll miss the noise. {accept}
      S: When's the big day?
      U: It was going to be the 1st, but the van people let us down, so now it's [move_date|Saturday the 9th].
      S: Noted.
      U: Is there a fee for leaving early? A friend of mine got stung for £150 last year.
    - |
      U: Good morning, [holder|Ambrose Finch] writing. I told you last week that my niece [incoming|Clara Finch] would be having the cottage after me, and wanted to check that it went through.
      S: It did, Mr Finch. I'm Kofi. Do you have the number from the box by the fuses?
      U: I do, I copied it down after breakfast, and the electricity stood at [elec_read|09 355].
      S: Thank you. There's no gas at that property, so that's everything.
      U: No, we've always been on oil out here, which is a whole other saga I shan't bore you with.
      S: I'll write to Clara today.
      U: Hold fire, she's just rung to say she's taken a job in Perth. Remove her, please, I've no idea who'll have it now. {incoming=}
- domain: online game account recovery
  slots:
    real_name: [person, legal name of the player, customer name]
    gamertag: [text, in-game handle, username]
    old_email: [email, address previously on the account, lost email]
    new_email: [email, address to use from now on, replacement email]
    lost_item: [text, what went missing from the inventory, stolen item]
    last_login: [date, when the player last got in, last good access]
    platform: [pc/console/mobile, where they play, device type]
  chats:
    - |
      U: hey so I think I've been hacked, I play as [gamertag|MossyBadger88] and my friend Kyle saw me online at 3am when I was very much asleep
      S: That's no fun. I'm GM Petra. When were you last in there yourself?
      U: that would be [last_login|Friday night], we did the raid on my laptop and everything was totally normal when I logged off {platform=pc}
      S: I see a login from another country on Saturday. Is anything gone?
      U: kyle checked my profile and the armour's all still there but they took my [lost_item|Frostbite Longbow], which took me eight months to get
      S: I can restore that. Please run a virus scan and never reuse that password.
      U: yeah lesson learned, I'll get the scan going right now, you're an absolute legend
    - |
      S: Welcome to player support, this is Ravi. What's the trouble?
      U: I signed up years ago with [old_email|j.moreau@unilac.example], which died when I graduated, and I'd love to have everything moved to [new_email|juliette.m@postbox.example].
      S: Can do. What name would be on the purchase receipts?
      U: They'd all say [real_name|Juliette Moreau], that's me, apart from maybe one gift from my brother Luc.
      S: And do you mostly play on your phone? {platform=mobile}
      U: Goodness, no, my thumbs aren't up to that. It's the box under the telly with a proper controller. {platform=console}
      S: A six digit code is on its way and lasts ten minutes.
      U: Nothing yet, but I'll keep refreshing and have a look in the junk folder as well.
    - |
      U: Sorry if this is the wrong place, I'm [real_name|Dae-ho Lim] and I'm coming back after a long break, but I can't get past the sign-in page.
      S: Right place! I'm Sol. What did other players know you as?
      U: I wanted IronHeron but it was taken, so I ended up being [gamertag|xIronHeronx], embarrassing as that is at forty.
      S: Roughly when did you hang up your sword?
      U: It was just before our twins were born, so I'd say [last_login|March 2023], give or take a week.
      S: Good news, your level 70 paladin and 12,000 gold are untouched.
      U: That has honestly made my evening, I was sure it would all have been wiped by now.
    - |
      S: I'm Noor, picking up from Ben. He says you're missing a [lost_item|dragon saddle] and want us to write to [new_email|tavi@mailer.example] from now on.
      U: The saddle is right, but he's dropped a bit from the address, it ought to be [new_email|tavi.r@mailer.example]. {accept}
      S: Corrected. And which inbox was it before?
      U: It used to go to [old_email|octavian99@oldnet.example], but somebody else has got into that one, so please send nothing there.
      S: Have you looked in your guild bank? Patch 4.2 moved some mount gear.
      U: Oh no, how mortifying, it's sitting right there. Scrap the missing item part and just do the email. {lost_item=}
      S: Happens to the best of us.
      U: You're very gracious about it. Please pass on my thanks to Ben as well.
- domain: wedding dress alterations support
  slots:
    bride: [person, the customer who will wear the gown, client name]
    collector: [person, someone else allowed to pick it up, authorised to collect]
    job_ref: [code, workroom docket number, alteration reference]
    work: [text, alteration needed, what is to be done]
    ready_by: [date, when the gown must be finished, pickup deadline]
    wedding_day: [date, date of the ceremony, event date]
    max_spend: [money, most the customer will pay, cost ceiling]
    steam: [boolean, pressing before pickup, add steaming]
  chats:
    - |
      U: Hi, I'm getting married on [wedding_day|June 19th] and starting to fret, because we leave for Tuscany early and I'd need the dress in my hands by [ready_by|June 11th].
      S: Congratulations! I'm Colette. What are we doing to it?
      U: The bodice fits like a dream, but I've swapped to flat shoes so it needs the [work|hem taken up], probably by about 5 cm.
      S: That's typically £90 to £160 depending on the layers.
      U: There are rather a lot of layers, I'm afraid. Please ring me before going past [max_spend|£140], as the budget is creaking.
      S: Will do. Shall we press it as well? {steam=yes}
      U: There's no point, really, it'll only be squashed into a suitcase the next morning. {steam=no}
    - |
      S: Atelier Vey, Simone speaking. Do you have the little pink slip we gave you?
      U: I do, it's been on the fridge for a month. It says [job_ref|A-3316], and the name is [bride|Ifeoma Nwosu].
      S: It's finished and looks gorgeous. Will you be coming yourself?
      U: I can't get away, and my fiancé Greg obviously mustn't see it, so my bridesmaid [collector|Lucy Tran] has volunteered.
      S: She'll need photo ID. We're at 12 Silk Street, open until six.
      U: Perfect, I'll pass all that on to her, she only works around the corner from there.
      S: Anything else?
      U: She's just texted that she has flu, would you believe. Put my mum down to fetch it instead, [collector|Adaeze Nwosu].
    - |
      U: I'm writing for my daughter [bride|Maren], who's too upset to type, as she tried the gown on last night and it needs a [work|new zip].
      S: Tell her it's very fixable. I'm Paolo. When does she walk down the aisle?
      U: The registry bit was done last month, but the proper ceremony with the dress is [wedding_day|a week on Saturday].
      S: I can have it done by [ready_by|Wednesday], steamed and bagged. {steam=yes}
      U: Paolo, you're an angel, yes to all of that. She's stopped crying already. {accept}
      S: Is there a figure we should stay under?
      U: At this point her father and I will pay whatever it takes, so don't give it a thought. {max_spend=dontcare}
    - |
      S: Hello, this is Wren. Your seamstress Olga suggests adding [work|lace sleeves]. Would you like to go ahead?
      U: It's sweet of her, but it'll be thirty degrees in August and I think I would simply melt. {decline}
      S: Fair point! Is there anything you do want changed?
      U: I'd love a [work|bustle for the train] so I can dance, provided it comes in under [max_spend|80 euros]. The last shop quoted 200!
      S: Ours is 65. Which docket is it?
      U: I have two here, 5570 is the veil, so the dress must be [job_ref|5571].
      S: Added to the job.
      U: Lovely. Out of curiosity, does steaming harm silk at all? My aunt swears that it does.
- domain: parcel locker help
  slots:
    user_name: [person, name of the person contacting us, customer]
    tracking: [code, parcel tracking number, shipment id]
    pin: [code, code for opening the door, collection PIN]
    site: [text, shop or building where the lockers stand, locker location]
    town: [city, town the locker is in, locality]
    problem: [text, what went wrong, reason for contact]
    hold_until: [date, keep the parcel until, extended deadline]
  chats:
    - |
      U: I'm stood in the rain outside [site|Brindle's Garage] in [town|Kettering] and the [problem|door won't open], and there's a queue of people forming behind me.
      S: Let's get you dry. I'm Jas. What are you typing on the keypad?
      U: I've put in [pin|774 902] three times now, exactly as it is in the text you sent at 9.15.
      S: Push door 23 firmly inwards and then let go. I'm releasing it now.
      U: Okay, I heard a click somewhere down near my feet, just let me put my umbrella down.
      S: Any joy?
      U: Got it, thank goodness. You might want to send somebody round with a can of oil.
    - |
      S: Hi, Emeka from BoxPoint here. How can I help?
      U: Hello, my name's [user_name|Birgit Sauer]. I'm stuck in Glasgow for work, and parcel [tracking|BP4471902DE] is going to be sent back before I get home.
      S: I can stretch it to [hold_until|Sunday]. Enough?
      U: I don't land until nearly midnight that day, so could you possibly make it [hold_until|Monday] to be safe?
      S: Done. Just to check, where is it waiting?
      U: In the ones at the back of the [site|Central Library], here in [town|Derby], or rather there in Derby, since I'm not.
      S: They're accessible from 7am to 10pm.
      U: That's handy to know, I'll go first thing on my way to the office.
    - |
      U: This is going to sound odd, but I opened the locker for my trainers from Fleetfoot and found [problem|someone else's parcel], addressed to a Mr Alan Voss.
      S: Thanks for your honesty! I'm Carys. Who am I talking to?
      U: I'm [user_name|Nikhil Rao], definitely not Alan, and I haven't opened his box or anything.
      S: What's the long number for your own delivery?
      U: The shop's order number is 30018, but I think you want the other one, [tracking|JD0002281937]. The door code was [pin|5106] if that helps.
      S: Yours is in the next compartment. Our driver swapped the two.
      U: Ha, so Alan nearly got a pair of bright orange size elevens. I'll put his back.
    - |
      S: Good evening, I'm Théo. Are you at our lockers at [site|Marlowe Shopping Centre] in [town|Canterbury]?
      U: Right town, but I'm at the ones by the [site|university sports hall], and the [problem|screen is completely black]. {accept}
      S: There's a power cut there until about 6am. How long shall I keep your item for?
      U: I walk past every single day, so it really makes no odds, pick whatever you like. {hold_until=dontcare}
      S: Okay. Can I have a name for the fault report?
      U: Sure, put [user_name|Mina Haddad]. Will my old code still work once it comes back on?
      S: It will.
      U: Great, then I'll leave you in peace and try again after my lecture.
