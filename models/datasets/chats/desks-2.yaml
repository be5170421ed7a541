- domain: online bookshop returns
  slots:
    shopper: [person, name of the buyer, customer]
    author: [person, who wrote the book, writer]
    title: [text, name of the book, which book]
    order: [code, order id, purchase number]
    rma: [code, return authorisation number, id on the return label]
    why: [text, reason for sending it back, return reason]
    refund_as: [store credit/original payment/exchange, how to settle the return, refund method]
  chats:
    - |
      S: Hello, and thanks for visiting Quire. I'm Hollis. What can I sort out for you?
      U: Hi Hollis, I was halfway through [title|The Salt Orchard] by [author|Nuala Brandt] and thoroughly gripped when I discovered [why|thirty pages missing].
      S: What a cruel place to stop! Whose order am I looking for?
      U: It'll be under [shopper|Yevgenia Roth], although it was delivered care of my neighbour Mrs Patel.
      S: I can put the £14.99 back on your card today. {refund_as=original payment}
      U: Oh, I don't want the money, I want to know who did it! Please just swap it for a complete copy. {refund_as=exchange}
      S: Of course. No need to post the faulty one, just recycle it.
      U: That saves me a trip to the post office, so thank you very much indeed.
    - |
      U: Good afternoon. I posted a book back to you a fortnight ago with the sticker numbered [rma|RT-88214], and I've heard nothing since.
      S: Sorry for the silence, I'm Amara. Do you have the number from when you first bought it?
      U: Let me dig through my emails, there's such a lot of rubbish in here. Yes, here we are, [order|203-5561907].
      S: It reached our Swindon warehouse on the 8th, but the form was blank. What was the matter?
      U: Nothing was wrong with it as such, it was simply an [why|unwanted gift], but please don't tell my sister-in-law.
      S: Not a word. A voucher would be instant, if you'd like that. {refund_as=store credit}
      U: I'm bound to spend it with you sooner or later anyway, so that will do nicely. {accept}
    - |
      U: hi my son's teacher mr okafor asked for the [author|Lindqvist] one and I've gone and bought the [why|wrong edition], is it too late to do anything
      S: Not at all, you have 30 days. I see two on your account, Foundations of Chemistry and Algebra in Practice. Which is it?
      U: it's the maths one, the other is fine and he's already scribbled all over it anyway {title=Algebra in Practice}
      S: Wrap it well, print the label, and drop it at any post office.
      U: I don't have a printer but I expect they'll let me do it at work if I ask nicely
      S: And how would you like to be reimbursed?
      U: back onto the card I used would be best as it's been an expensive month {refund_as=original payment}
    - |
      S: I'm Piet. So that's [title|Winter Bees], being returned because of a [why|bent cover]. Have I got that right?
      U: You have indeed, and I'm [shopper|Constance Abara], in case the robot didn't pass that along. {accept}
      S: Thanks. We stock two books by that name. Who's yours by?
      U: Not the poetry one by Hale, mine is the beekeeping manual from [author|R. K. Sorensen].
      S: That one is out of print, so I couldn't replace it.
      U: Oh dear. In that case I'll live with it, so you can take that book off the return altogether. {title=}
      S: Understood, and I've sent £3 for the trouble.
      U: How thoughtful, you really didn't need to. I hope you have a pleasant weekend.
- domain: gym membership retention
  slots:
    member: [person, member's name, who holds the membership]
    trainer: [person, their personal coach, instructor name]
    home club: [text, branch they use at present, current gym]
    new club: [text, branch to transfer to, destination gym]
    current tier: [basic/plus/elite, plan they are on now, existing level]
    wanted tier: [basic/plus/elite, plan they wish to move to, new level]
    reason: [text, why they want a change, motive]
    effective: [date, when the change starts, from what date]
  chats:
    - |
      U: Hi there, I've been paying for elite since January and, to be brutally honest, I've used the spa once, so I'd like to drop down to basic. {current tier=elite} {wanted tier=basic}
      S: No judgement here! I'm Kieran. May I ask what's behind it?
      U: It's mostly that [reason|money is tight], the staff are lovely and I've no complaints on that score.
      S: I understand. The earliest I can do is [effective|1 October].
      U: I'd hoped for sooner, but if that's the first you can manage then let's go with it. {accept}
      S: You'll go from £79 to £24, and keep the weights floor and showers.
      U: That's all I ever really use, so I doubt I'll even notice the difference.
    - |
      S: Hey, Shanice at PulseWorks. Who's this?
      U: Hello Shanice, this is [member|Anders Holm]. Because of a [reason|new job], getting to [home club|Canal Street] has become a nightmare, whereas [new club|Northgate] is right by my desk.
      S: Easy to switch. Do you work with one of our coaches?
      U: I used to have Mark, but for the past year it's been [trainer|Giulia Ferri], and I'd hate to lose her.
      S: She teaches at both sites, on Mondays and Thursdays.
      U: Oh, that's brilliant, I was dreading having to tell her that I was going.
      S: When shall I flip it over?
      U: I start on the 6th, so make it the 6th, or no, give me a week to settle in and say [effective|the 13th].
    - |
      U: My friend Bea is on elite and keeps going on about it, and I was wondering, does the middle plan include the swimming pool?
      S: Hi, I'm Otis. Yes, Plus includes the pool and all classes. What have you got now?
      U: Just the cheapest one, the no frills thing I signed up for as a student at [home club|Kingsway]. {current tier=basic}
      S: I can bump you up to Plus starting [effective|tomorrow]. {wanted tier=plus}
      U: Go on then, but hold it until [effective|the 28th], which is when I get paid. {accept}
      S: Done! Can I ask what prompted it?
      U: I'm [reason|training for a triathlon], heaven help me, and I can barely do two lengths.
    - |
      S: I'm Lena. I see a request to move you to [new club|Harbourside]. Shall I put it through?
      U: Please don't, I went for a look round and the car park was impossible. Is there any space at the others? {decline}
      S: Both Elm Park and Foundry Lane have room.
      U: The first of those is near my mother's, so that would kill two birds with one stone. {new club=Elm Park}
      S: From when? And I'll need your name for their front desk.
      U: I'm in no hurry, any date is as good as another. Tell them to expect [member|Rukhsana Begum]. {effective=dontcare}
      S: They'll have a fob ready, and Dean will show you round.
      U: Smashing, I'll look out for Dean. Thanks for making that so simple.
- domain: web hosting tickets
  slots:
    contact: [person, who opened the chat, your name]
    developer: [person, outside person to be given access, third party techie]
    symptom: [text, what the site is doing wrong, error seen]
    case_no: [code, support ticket number, case id]
    server_id: [code, identifier of the machine, host name]
    down_since: [time, when the outage started, first noticed at]
    restore_point: [date, which day's backup to restore, roll back to]
  chats:
    - |
      U: Help, please! I run a little candle shop and since about [down_since|7:40 this morning] all my customers get is a [symptom|blank white page], and my newsletter went out at nine.
      S: I'm Vikram and I'm on it. Did anything change recently?
      U: I did click update on a few things last night, but I've done that dozens of times without any drama.
      S: One of them broke the theme. I can put everything back as it was on [restore_point|Monday].
      U: Would I lose the orders that have come in since then? There were about fifteen and I haven't packed them.
      S: No, orders are stored separately and won't be touched.
      U: Then please go right ahead and do it, and I promise never to click anything again. {accept}
    - |
      S: Stackyard support, Elin here. How can I help?
      U: Hi Elin, [contact|Moses Kariuki] here, following up on [case_no|#771204] about [symptom|emails bouncing] from our box [server_id|vps-ams-14].
      S: Thanks. Log in, open DNS, and add the TXT record I've pasted in the ticket.
      U: I'm afraid you lost me at DNS, I'm only the treasurer and I inherited all this from a chap named Phil.
      S: No worries. Is there someone technical I could let in?
      U: Yes, we pay a freelancer now and then, [developer|Saoirse Keane], and she'll understand it in a heartbeat.
      S: I've invited her. The link lasts 48 hours.
      U: Wonderful, I'll send her a nudge so that it doesn't get buried.
    - |
      S: Hello, Bruno here. Our monitor shows [server_id|db-07] stopped answering at [down_since|02:15]. Is that what you're writing about?
      U: It's that machine, yes, but our own logs show it was already dead at [down_since|ten to two], so your monitor was napping. {accept}
      S: Noted. We hold snapshots from 3 May, 10 May and 17 May.
      U: The newest will have the corruption in it and the oldest is too stale, so give me the one in between. {restore_point=10 May}
      S: And your name, for the audit log?
      U: Put down [contact|Wei-Ling Chao]. My boss Derek owns the account but he's on a beach somewhere.
      S: Starting in five minutes.
      U: Wait, stop, don't roll anything back! A colleague has just managed to repair the table by hand. {restore_point=}
    - |
      U: I'd like my nephew [developer|Arjun] to be able to get into my website, since he's offered to look into the [symptom|very slow loading] for nothing.
      S: What a good nephew. I'm Tess. Have you been in touch about it before?
      U: Twice. The first, 6610, was closed without anyone reading it, and the one still open is [case_no|6742].
      S: I see it. Your home page has a single photo that's 38 MB.
      U: That'll be the one of my dahlias. I had no idea that a picture could weigh anything.
      S: He'll shrink it in no time. Who shall I say invited him?
      U: He knows me as Auntie, but officially I'm [contact|Lakshmi Iyer].
- domain: school uniform supplier
  slots:
    parent: [person, adult placing the query, parent or guardian]
    pupil: [person, child who wears it, name for the labels]
    school: [company, which school, name of the academy]
    garment: [text, piece of clothing, item]
    size_got: [number, size that was received, size they have]
    size_needed: [number, size to send instead, replacement size]
    name_tapes: [boolean, sew in name labels, labelling service]
  chats:
    - |
      S: Hi, you're through to Maureen at Smartstart. How can I help?
      U: Hello Maureen, my son has shot up like a weed over the summer and the [garment|blazer] I bought in a [size_got|30] won't button, so I think we need a [size_needed|34].
      S: They do that! Which crest is on the pocket?
      U: He's leaving Oakfield Primary and starting at [school|St Aidan's College], so it's the one with the stag.
      S: We can stitch his name in for £2. {name_tapes=yes}
      U: Yes please, he lost three jumpers last year. He's [pupil|Tobiah Green], not to be confused with his brother Eli. {accept}
      S: It'll be with you in four working days.
      U: Just in time, then. I can't tell you what a weight off my mind that is.
    - |
      U: Good morning, I'm [parent|Farida Qureshi], mum of [pupil|Inaya] in Year 4, and I'm sorry to bother you at what must be your busiest time.
      S: No bother at all, I'm Stu. What's happened?
      U: The polo shirts were all perfect, but the [garment|tartan pinafore] comes right down to her ankles, and the label says [size_got|12].
      S: Measure from her shoulder to her knee, with shoes off, and tell me what you get.
      U: She won't stand still, but it seems to be about 68 centimetres, give or take a wriggle.
      S: Then I'd send a size [size_needed|8].
      U: Let's go one up from that to a [size_needed|9], so that there's a chance of it lasting until Easter.
    - |
      S: I'm Joy. I have a [garment|rugby shirt] for [school|Fenwick Grammar] on screen. Is that what you're asking about?
      U: That's the very one, and I wondered whether it shrinks much in the wash, since it'll be in there twice a week. {accept}
      S: Only about two percent if you keep it at 40 degrees.
      U: Good, that's much better than the last lot, which came out fit for a teddy bear.
      S: Would you like it labelled?
      U: No need, his gran enjoys doing those and would be quite put out. She's got a whole reel saying [pupil|M. Oduya]. {name_tapes=no}
      S: And who shall I address the parcel to?
      U: To me, please, [parent|Samuel Oduya], otherwise he'll open it and lose it before I get home.
    - |
      U: You've sent [garment|black plimsolls] in a [size_got|2] when I clearly asked for [size_needed|13], and term starts in six days.
      S: I apologise, that's our error. I'm Rhys. Who are they for?
      U: For my granddaughter [pupil|Elodie], who goes to [school|Beacon Hill Infants]. I'm her guardian, [parent|Pat Lemaire].
      S: Would you like her name put inside?
      U: I really don't mind one way or the other, as long as it doesn't slow things down. {name_tapes=dontcare}
      S: It won't. They'll go out tonight.
      U: Actually, leave the new size blank for an hour, would you? I'd better get her feet measured again first. {size_needed=}
- domain: home insurance claim updates
  slots:
    policyholder: [person, the insured person, name on the policy]
    tradesperson: [person, who is doing the repair work, contractor]
    policy: [code, policy number, id of the insurance contract]
    claim: [code, claim reference, number given to this loss]
    cause: [text, what caused the damage, type of incident]
    happened: [date, day of the incident, date of loss]
    quote: [money, price quoted for the repair, contractor estimate]
    offered: [money, what the insurer proposed to pay, settlement figure]
  chats:
    - |
      U: I'm rather upset, to be honest. Your letter says you'll give us [offered|£2,100], but the cheapest anyone will do the ceiling for is [quote|£3,450].
      S: I can see why. My name's Alistair and I'll review it. What reference is on that letter?
      U: There are two. Next to our cover it says [policy|HM-2207781], and in bold underneath, for this business, [claim|CL/55/0912].
      S: Thank you. Who gave you the estimate?
      U: A plasterer called [tradesperson|Wojtek Zielinski], who came recommended by our friend Sandra and seemed very thorough.
      S: Please upload it as a PDF, making sure labour and materials are shown separately.
      U: I'll ask him to split it out tonight, he's usually quick to answer.
    - |
      S: Good morning, Hearthsure claims, Bronwyn speaking. Are you and your family safe?
      U: We're all fine, thank you for asking. We came back on the 7th to find a [cause|burst pipe], and next door reckon they heard it go on [happened|the 4th].
      S: What a homecoming. Turn the stopcock clockwise and keep the electrics off downstairs.
      U: My husband has already done both, and he's now standing in the hall looking mournfully at the carpet.
      S: Whose name is the cover in?
      U: It used to be his, but since the renewal it's been in mine, [policyholder|Annika Verhoeven].
      S: I can send our approved plumber, [tradesperson|Lee Dawkins].
      U: Oh, please do, we don't know a soul round here and I wouldn't know who to trust. {accept}
    - |
      U: Hello, [policyholder|Chidi Okonkwo] here, chasing claim [claim|8840213], the one about the [cause|fallen tree] on our garage.
      S: Hi, I'm Faye. Our assessor has finished and we're able to pay [offered|$5,800]. Would you like to take that?
      U: With respect, no, I wouldn't, because that won't even cover the roof, never mind the door. {decline}
      S: What have you been told it'll cost?
      U: It was seven thousand at first, but now that he's seen the beams [tradesperson|Hank] says [quote|$8,200].
      S: I'll refer it upstairs. Your $500 deductible applies either way.
      U: Yes, I understood that part, and I have no quarrel with it.
    - |
      S: I'm Imran. I've got a [cause|kitchen fire] on [happened|12 August]. Is that accurate?
      U: It was a fire all right, but it was just gone midnight, so strictly speaking it was [happened|13 August]. {accept}
      S: Amended. Do you have your annual certificate to hand?
      U: It's a bit smoky but legible, and the number along the top is [policy|P 660 418 27].
      S: We have a Mr Baines down to do the work.
      U: Please take him off, he's stopped answering his phone and I haven't found anyone else yet. {tradesperson=}
      S: Removed. There's no deadline for choosing.
      U: That's a comfort. Will all this put my premium up a great deal next year, do you think?
- domain: camera repair workshop
  slots:
    client: [person, owner of the equipment, customer name]
    make: [company, manufacturer, brand]
    gear: [text, the piece of kit sent in, equipment type]
    serial: [code, serial number on the body, s/n]
    job: [code, workshop job number, repair ticket]
    complaint: [text, the fault, what it does wrong]
    approve_up_to: [money, spending allowed without asking, pre-approved limit]
    loaner: [boolean, wants a substitute while waiting, loan unit]
  chats:
    - |
      S: Shutterworks, this is Magnus. What's on the bench today?
      U: Hi Magnus, I shoot weddings, and my [make|Kestrel] [gear|zoom lens] has developed a [complaint|grinding focus ring] ever since a beach job in Whitby.
      S: Sand, almost certainly. Don't turn it any more, and please don't try compressed air.
      U: Ah. I may already have tried the compressed air, but I shall leave it well alone from now on.
      S: Will you need something to use meanwhile?
      U: I've got three bookings this month, so borrowing one would be an absolute lifesaver. {loaner=yes}
      S: How far can we go before ringing you?
      U: A new one is about 1,900, so anything up to [approve_up_to|400 pounds] is fine without checking.
    - |
      U: Good day, this is [client|Henrike Baumann]. I left my father's old [gear|rangefinder] with your colleague Tim, and the receipt says [job|W-1093].
      S: Hello, I'm Ada. Tim didn't record the number engraved underneath. Would you have it?
      U: Luckily my father wrote everything in a notebook. He bought it in 1968 and it is number [serial|1174520].
      S: That matches. He's put [complaint|sticky shutter] as the fault, yes?
      U: Yes, precisely so, especially on cold mornings, when you can hear it thinking before it closes. {accept}
      S: Parts come from Osaka, so allow five weeks.
      U: It has waited thirty years in a drawer, so five weeks more will do it no harm.
    - |
      U: I've got a [gear|flash unit] that [complaint|won't hold a charge], and before I post it I wanted to ask if you only deal with the big names.
      S: We take nearly everything. I'm Luis. Who makes it?
      U: My cameras are all Orion, but this is a cheap one from [make|Luxbright] that I picked up at a fair.
      S: We normally proceed up to [approve_up_to|$100] and lend you a spare. All right? {loaner=yes}
      U: It only cost me ninety, so stop at [approve_up_to|$45], and don't bother with the spare as I've a drawer full. {loaner=no}
      S: Sensible. Who's it from?
      U: The box will say Brightside Studio, but the human being is [client|Theo Marchetti].
    - |
      S: Hi, Keiko here. I can't find anything under 2281.
      U: Sorry, I swapped the digits round, the repair is [job|2218]. The camera itself is stamped [serial|ZX90-44716] if that's easier.
      S: Got it. What are you seeing?
      U: Every picture has a [complaint|purple line down the middle], which rather spoiled our photos of Iceland.
      S: That needs a sensor. You'd set a ceiling of £200 and it'll be more.
      U: Then scrub that ceiling for now, and I'll come back with another once I've talked to my wife. {approve_up_to=}
      S: Sure. We hold items for 60 days at no charge.
      U: Thanks, Keiko, it shouldn't take us anywhere near that long to decide.
- domain: council bin collections
  slots:
    resident: [person, name of the resident reporting, who is calling]
    street_addr: [text, house number and road, property]
    village: [city, town or village, settlement]
    bin: [recycling/garden/food/general, which waste stream, bin type]
    missed_on: [date, day the crew failed to come, missed collection]
    return_on: [date, day the crew should come back, recollection]
    note: [text, short instruction for the crew, access note]
  chats:
    - |
      U: Once again your lorry sailed straight past [street_addr|27 Pound Lane] on [missed_on|Wednesday], although it managed to stop for number 25 and number 29.
      S: I'm sorry about that. I'm Denise. Which one was left?
      U: The one with all the grass cuttings and hedge clippings, which is starting to steam in this heat. {bin=garden}
      S: I can send them back on [return_on|Saturday].
      U: I suppose that will have to do, and do tell them it's [note|behind the side gate], in case that's the difficulty. {accept}
      S: Please have it ready by 6.30am with the lid fully shut.
      U: It always is, Denise, but I take the point, and I know it's not your fault.
    - |
      S: Hello, Waste Services, Abdi speaking. Whereabouts are you?
      U: Hi Abdi, our post says Ludlow but we're actually out in [village|Clee St Margaret], at [street_addr|4 Chapel Bank].
      S: Found you. What's up?
      U: We've just moved from Cardiff and I'm baffled by the colours. Do yoghurt pots go in with the recycling here?
      S: Yes, rinsed, in the purple bag. Glass goes in the black box.
      U: Thank you, that's much clearer than the leaflet. The other thing is that nobody emptied our little caddy of kitchen scraps [missed_on|yesterday]. {bin=food}
      S: I'll log it. Under what name?
      U: Under [resident|Gwenllian Prosser], please. You may still have the previous people, the Hardings.
    - |
      U: I'm [resident|Yaw Boateng], and I'm writing about my elderly neighbour Doris at [street_addr|11 Mill Close], whose ordinary black rubbish bin hasn't been emptied. {bin=general}
      S: Good of you. I'm Carol. When should it have gone?
      U: She says Monday, but I've checked the calendar and with the holiday it was really [missed_on|Tuesday 27th].
      S: I have a crew nearby on Thursday and again on Friday.
      U: The sooner of the two, please, since the foxes have already taken an interest. {return_on=Thursday}
      S: Anything they should know?
      U: Could you put [note|please knock loudly]? She's very deaf and likes to thank them in person.
    - |
      S: I'm Neil. You reported the paper and cans at [street_addr|90 Victoria Road], is that right? {bin=recycling}
      U: That's correct, and it's the Victoria Road in [village|Shifnal], because last time they went to the one in Telford. {accept}
      S: Which day would suit for a second go?
      U: It's sitting on the pavement regardless, so they can turn up any day they fancy. {return_on=dontcare}
      S: The crew noted it had a car battery in it, which is why they left it.
      U: Good grief, that'll be my teenager. I'll drive the lot to the tip myself, so no need for a return visit. {return_on=}
      S: Thanks. The tip's open until four.
      U: Right you are, and please give the crew my apologies.
- domain: mobile number porting
  slots:
    subscriber: [person, name of the line owner, customer]
    keep_number: [phone, number being brought over, the number to keep]
    temp_number: [phone, temporary number on the new SIM, interim number]
    old_network: [company, provider being left, donor carrier]
    port_code: [code, switching code from the old provider, transfer authorisation]
    switch_day: [date, when the number should move, port date]
    esim: [boolean, uses a digital SIM rather than plastic, eSIM wanted]
  chats:
    - |
      S: Welcome aboard! I'm Tamsin from the switching team. What can I do?
      U: Hi Tamsin, your SIM came with [temp_number|07700 900412], but I've had [keep_number|07700 900861] since I was sixteen and I'd be lost without it.
      S: We'll bring it across. Who are you escaping from?
      U: I was with Bluetel for ages, but they were bought out, so these days it's [old_network|Vantage Mobile].
      S: Text the word PAC to 65075 from the old SIM and they'll reply within a minute.
      U: All right, bear with me while I find a paperclip and swap the little cards over.
      S: Take your time.
      U: Here we go, they've sent [port_code|VTG482913], along with a rather desperate offer of 50 gigs for £8.
    - |
      U: Hello, my name is [subscriber|Esperanza Villalobos] and I'd like the changeover to happen on [switch_day|the 30th], as my contract with [old_network|Nimbus] runs out on the 29th.
      S: Smart timing. I'm Graham. Would you like a downloadable SIM? {esim=yes}
      U: Is that difficult to set up? My son Mateo usually does these things and he's away at college.
      S: You just point your camera at a square on the screen.
      U: Even I can manage that, so yes, let's do it the modern way. {accept}
      S: And which digits are you hanging on to?
      U: It's [keep_number|(415) 555-0148]. Don't mix it up with the one ending 0190 on my form, that's the landline.
    - |
      S: Hi, I'm Zoltan. Your transfer bounced because the code ABX110274 had expired.
      U: I thought that might happen, so I got a fresh one this morning, and it's [port_code|ABX 339 605].
      S: Thanks. I can run it on [switch_day|Friday]. You may lose signal for a couple of hours.
      U: Oh no, not Friday, I'm a midwife and I'm on call that whole day. {decline}
      S: Then when's safe?
      U: I'm off on [switch_day|Monday], and Tuesday at a pinch. Until then I'm using the stopgap you gave me, [temp_number|07700 900033].
      S: Booked.
      U: Thank you so much, and sorry for being awkward about the days.
    - |
      U: My daughter Keisha set all this up for me, but the phone's in my own name, [subscriber|Winston Clarke], and I want a real card I can hold, none of that virtual business. {esim=no}
      S: A real card it is. I'm Bea. Is [keep_number|555-0177] the one all your friends know?
      U: That's it, and half the cricket club has it written on their kitchen walls. {accept}
      S: Any particular day for the move?
      U: I'm retired, my dear, one day is very much like the next to me. {switch_day=dontcare}
      S: Your contacts and photos stay on the handset, so nothing will be lost.
      U: That was going to be my next question, so you've read my mind.
- domain: charity donor care
  slots:
    donor: [person, the supporter's own name, giver]
    in_memory_of: [person, person the gift honours, tribute name]
    old_amount: [money, what they give at present, current gift]
    new_amount: [money, what they want to give from now, changed gift]
    appeal: [text, cause the money goes to, fund]
    frequency: [monthly/quarterly/yearly, how often they give, schedule]
    newsletter: [boolean, wants to receive updates, mailing opt in]
  chats:
    - |
      U: I feel awful asking, but my rent has gone up by £120 and I need to bring my [old_amount|£20] down to [new_amount|£8] for a while.
      S: Please don't feel awful, we're so grateful. I'm Miriam. Who do I have to thank?
      U: That's sweet of you. I'm [donor|Caoimhe Walsh], and I signed up with a lad called Ben outside the station.
      S: Still once a month? {frequency=monthly}
      U: Yes, leave that as it is, it's easier to budget in small bites. {accept}
      S: Last year gifts like yours dug 41 wells.
      U: That's lovely to know, and I'll put it back up the moment I'm able.
    - |
      S: Hello, supporter care, this is Jonah.
      U: Hello Jonah. We lost my dad, [in_memory_of|Bernard Osei], in February, and I'd like to give [new_amount|a hundred pounds] on each of his birthdays. {frequency=yearly}
      S: I'm so sorry. It can go towards night nurses, the hospice garden or family counselling.
      U: He was never happier than with his hands in the soil, so it has to be the second. {appeal=hospice garden}
      S: Would you like us to write now and then with news?
      U: I don't think I could face the letters just yet, if you don't mind. {newsletter=no}
      S: Of course. His name will go in our book in the chapel, which is open daily.
      U: Mum will like that very much. Thank you for being so gentle about it.
    - |
      U: Good news for once, I've had a promotion! This is [donor|Hamid Rezaei] and I'd like to go up to [new_amount|€50], all of it for the [appeal|winter shelter].
      S: Congratulations! I'm Elsa. What have you been giving so far?
      U: I started ten years ago, I think, but lately it's been [old_amount|€30] every three months. {frequency=quarterly}
      S: Thank you. Anything you'd like to know?
      U: I've always wondered how much goes on admin, and whether the magazine costs you a lot to send.
      S: Nine cents in each euro, and the magazine is sponsored.
      U: In that case do send it along, I'll read it with a clear conscience. {newsletter=yes}
    - |
      S: I'm Rafa. Your form dedicates the gift to [in_memory_of|Rose Lindo]. Is that spelled properly?
      U: Nearly, but she was always very firm that it was [in_memory_of|Rosa Lindo], with an A. I'm her friend, [donor|Judit].
      S: Corrected. Is there a project she'd have liked?
      U: You know better than I do where it's needed, so put it wherever you see fit. {appeal=dontcare}
      S: The dedication will appear on our public wall.
      U: Oh, she'd have hated that, she was terribly private. Better take her name off completely. {in_memory_of=}
      S: Done, nothing will be shown.
      U: Thank you, and I'm glad that you mentioned it before it went up.
- domain: restaurant supply wholesaler shortages
  slots:
    buyer: [person, person chatting for the business, contact]
    rep: [person, their sales representative, account manager]
    business: [company, customer's trading name, outlet]
    product: [text, goods that were short, line item]
    qty_ordered: [number, how many were asked for, ordered count]
    qty_received: [number, how many turned up, delivered count]
    po: [code, purchase order number, PO]
    need_by: [time, latest time for the top-up drop, deadline today]
  chats:
    - |
      U: Morning, it's [buyer|Stavros] at [business|The Copper Pot]. We asked for [qty_ordered|twelve] drums of [product|rapeseed oil] and your driver has left us [qty_received|five].
      S: Sorry, Stavros, that's no way to start the day. I'm Gill. How long can you hold out?
      U: We open at noon and the fryers take a while to heat, so [need_by|11:15] at the very outside.
      S: Van 4 is leaving Croydon now. Please sign the docket only after counting.
      U: Believe me, I'll be counting them twice, with the driver watching.
      S: Who normally looks after you here?
      U: It was Darren until Christmas, and now it's a very nice woman called [rep|Yolanda Pike].
    - |
      S: Trade desk, Marcus speaking. Which order is this about?
      U: Hi Marcus, your delivery note is 77120, but our own number for it is [po|PO-2026-318], and it's the [product|pizza boxes] that are light.
      S: I show [qty_ordered|500] requested. Does that agree with yours?
      U: It does, yes, but there are only [qty_received|350] here, and I've had two lads go through the pallet. {accept}
      S: I can get the rest to you by [need_by|6 pm].
      U: That's right in the middle of our rush, I'm afraid, we'd have run out long before. {decline}
      S: What would work?
      U: If they're through the back door by [need_by|half four], I'll forgive you everything.
    - |
      U: hello sorry I am new here, my manager Claire said to tell you that only [qty_received|3] trays of [product|free range eggs] came and Mr [rep|Singh] would know what to do
      S: He's off today but I can help, I'm Bev. What's your name, and where are you writing from?
      U: thank you Bev, I am [buyer|Linh Pham] and I work in the kitchen of [business|Maple Court Care Home]
      S: How many should there have been?
      U: the paper says 6, no sorry that is the milk, for eggs it says [qty_ordered|10]
      S: You won't be charged for the seven. When do you need them?
      U: they are for tomorrow's breakfast so any hour today is okay for us {need_by=dontcare}
    - |
      S: Hi, this is Anil. Am I speaking with [business|Bean There Cafe]?
      U: You are, this is the owner, [buyer|Roberta Szabo], and I'm missing all my [product|oat milk] from order [po|4471]. {accept}
      S: The picker says it's under the napkins, in a plain brown outer.
      U: Give me a moment to shift some boxes, it's like a game of Jenga in our storeroom.
      S: No hurry.
      U: Well, I'm red in the face, it's all there. Strike the milk from the complaint, please. {product=}
      S: Glad it turned up!
      U: So am I, there'd have been a riot among the yoga crowd by ten.
