- domain: mattress sleep trial
  slots:
    sleeper: [person, customer's name, who bought it]
    helper: [person, other person who will let the crew in, stand-in at the door]
    feel_now: [soft/medium/firm, firmness of the mattress they have, current feel]
    feel_wanted: [soft/medium/firm, firmness to exchange for, desired feel]
    gripe: [text, why it does not suit, reason for exchange]
    trial_began: [date, first night of the trial, when they got it]
    swap_day: [date, when the exchange happens, collection date]
  chats:
    - |
      U: Hello, I chose the firm one because my physio Karen told me to, but I've had [gripe|sore hips] every morning since it came on [trial_began|1 February]. {feel_now=firm}
      S: Sorry to hear it. I'm Jonty. Side sleepers usually do best one step down, on our medium. {feel_wanted=medium}
      U: I am a side sleeper, as it happens, so I'll trust you and try that. {accept}
      S: When can we come?
      U: [swap_day|Next Thursday] would do. I'll be at work, but my lodger [helper|Anselm] will be in all day.
      S: Please strip the bed and clear the stairs. The old one goes to charity.
      U: I'm glad that it won't be wasted, it's hardly been slept on, after all.
    - |
      S: Hi, I'm Perla at Drift. Who's not sleeping?
      U: Good morning, Perla, that would be me, [sleeper|Nkechi Obi], and my husband Sam too, because we keep [gripe|rolling into the middle].
      S: Which version did you go for?
      U: The squashiest one you make, it felt like a cloud in the shop, but now we want the very hardest you have. {feel_now=soft} {feel_wanted=firm}
      S: I have a van near you on the 9th and the 16th.
      U: We're at a christening on the first of those, so it has to be the other. {swap_day=the 16th}
      S: Booked. Your hundred nights start again from then.
      U: That's very fair, I'd assumed we would only get what was left.
    - |
      U: Hi, just a question really, is the medium any cooler than the others? I've been [gripe|overheating at night] and I'm not sure what to blame.
      S: Hi, I'm Abe. No, they all use the same top layer. Waterproof protectors are the usual culprit.
      U: Interesting, we did put one of those on, so I'll try a night without it.
      S: How long have you had the mattress?
      U: I ordered on Black Friday but we didn't unroll it until [trial_began|December 10], when the decorating was done.
      S: Plenty of time left, then. Who shall I note this under?
      U: Under [sleeper|Joaquim Teixeira], and I'll report back after my experiment.
    - |
      S: I'm Bridie. We're due on [swap_day|Monday], with [helper|Mina Park] letting us in. Still good?
      U: Monday stands, but Mina's got jury duty, so my dad [helper|Walter Finch] will be there instead. {accept}
      S: Noted. And which feel are we bringing?
      U: It's only going in the spare room now, so any of the three will do. {feel_wanted=dontcare}
      S: The crew can't go above the third floor without a lift.
      U: Ah, we're on the fifth and ours is broken. Better cancel that date until it's mended. {swap_day=}
      S: Cancelled, with no penalty.
      U: Thanks for being flexible, I'll go and nag the building manager.
- domain: public library enquiries chat
  slots:
    borrower: [person, library member's name, patron]
    writer: [person, author of the item, written by]
    book: [text, title being asked about, item]
    card_no: [code, number on the library card, patron barcode]
    returned_at: [text, branch where it was handed back, drop-off library]
    collect_at: [text, branch where a hold should be sent, pickup library]
    fine: [money, charge they are contesting, fee shown]
  chats:
    - |
      U: I've had a stern email saying I owe [fine|£6.40] on [book|The Glass Harbour], but I distinctly remember posting it through the slot at [returned_at|Eastfield].
      S: I'm sure you did. I'm Lydia. What's under the barcode on your card?
      U: It's rather rubbed after twenty years in my wallet, but I make it [card_no|2041 8876 03].
      S: Eastfield's box jammed that week, so I've cleared the charge.
      U: Thank you, I've never had a black mark at the library and it was troubling me.
      S: The sequel's just in. Shall I send it to [collect_at|Central] for you?
      U: Oh, lovely, but make it [collect_at|Moor Lane] please, as the parking in town is impossible.
    - |
      S: Ask a Librarian, Tobias here.
      U: Hello, my friend Jan recommended something by [writer|Ama Serwaa], and all I can recall is that it had a bird in the title.
      S: We have Market Days, The Heron's Daughter and A Long Dry Season.
      U: It must be the middle one, mustn't it? Aren't you clever. {book=The Heron's Daughter}
      S: Where would you like to pick it up?
      U: I drive all over the county for work, so any branch suits me. The name's [borrower|Colette Dumas]. {collect_at=dontcare}
      S: You're third in the queue, so about five weeks.
      U: That's all right, I've a pile by the bed to be getting on with.
    - |
      U: Hi, this is [borrower|Sanjeev Kulkarni], and I have a confession, which is that my toddler Riya has put [book|Knots for Beginners] in the bath.
      S: It's seen worse! I'm Pam. Is that the one by [writer|H. Lund]?
      U: As far as I can tell from what's left of the cover, yes, that's him. {accept}
      S: Stand it upright near a fan, with kitchen roll every twenty pages.
      U: I'll try that tonight. If it doesn't recover, how much would I have to pay?
      S: Nothing for a first accident.
      U: You're very forgiving, and I'll keep the next one on a high shelf.
    - |
      S: Hello, I'm Ike. Which charge are you querying?
      U: The 50 cents I accept, that was my fault, but not the [fine|$18] for a book that I gave back at the [returned_at|mobile library].
      S: Whose account?
      U: Mine, [borrower|Marguerite Bly], card [card_no|P0093317], though my sister sometimes uses it.
      S: It's shown as taken out again the next day, on your card.
      U: Oh, that wretched woman. I withdraw my objection to the fee, and I know just where to look. {fine=}
      S: It vanishes as soon as the book's back.
      U: You shall have it by Friday, if I have to search her house myself.
- domain: solar panel installer aftercare
  slots:
    homeowner: [person, customer name, owner of the system]
    salesperson: [person, who sold them the system, sales adviser]
    concern: [text, what is worrying them, issue]
    promised_kwh: [number, output they were told to expect, forecast generation]
    actual_kwh: [number, output they really got, measured generation]
    installed: [date, when the panels went up, install date]
    inspection: [date, day for someone to come and look, site visit]
    has_battery: [boolean, home has battery storage, battery fitted]
  chats:
    - |
      U: Your man [salesperson|Gavin] sat at my kitchen table and promised [promised_kwh|4,200] units a year, and we've just finished the year on [actual_kwh|2,650].
      S: That's well short. I'm Meera. When did the scaffolders leave?
      U: We signed in January, and the panels were up and running on [installed|17 March].
      S: Do you store any of it?
      U: No, that was another five grand, so whatever we don't use goes straight out to the grid. {has_battery=no}
      S: I'd like an engineer there on [inspection|Wednesday].
      U: So would I, and there'll be tea and a ladder waiting for him. {accept}
    - |
      S: Brightroof aftercare, Olly speaking.
      U: Hello Olly, [homeowner|Astrid Lindahl] here. The electricity side is splendid, but we have [concern|pigeons nesting underneath] and they start at five in the morning.
      S: We can fit mesh, but the law says we must wait until any chicks have flown.
      U: I wouldn't want to evict babies, of course, however much I've been cursing their parents.
      S: When shall we take a look?
      U: Not in the week of the 8th, we've got guests. Say [inspection|the 18th], or the 19th if that's full.
      S: The 18th is free. Mesh is usually around £300.
      U: I'd pay double that for a lie-in, but don't tell your boss.
    - |
      U: Hi, there's a [concern|red light on the inverter], the box next to our big battery in the garage, and my wife Noor says it's been on for days. {has_battery=yes}
      S: I'm Stef. What did the app show for last month?
      U: It says 41, sorry, that's the week, the month was [actual_kwh|188], against a forecast of [promised_kwh|390].
      S: Turn the round black switch off, count to sixty and turn it back on.
      U: It's whirring and the light's gone green, so I think you can take that worry off the list. {concern=}
      S: Great. Who do I log it for?
      U: For [homeowner|Bilal Chaudhry], with thanks for saving me a call-out.
    - |
      S: I'm Huw. I have your system going in on [installed|2 July], sold by [salesperson|Tina Rossi]. Right?
      U: The date's right, but Tina only did the survey, it was [salesperson|Paul Mensah] who talked us into it. {accept}
      S: Thanks. What's up?
      U: We've noticed a [concern|damp patch in the loft], just under where one of the brackets went in.
      S: That needs seeing quickly. Which day?
      U: Whichever you can get, I'll rearrange my life around it. {inspection=dontcare}
      S: Roof work is guaranteed for ten years, so it won't cost you anything.
      U: That's what I was hoping you would say, thank you.
- domain: language school admissions chat
  slots:
    student_first: [person, student's given name, first name]
    student_last: [person, student's family name, last name]
    host: [person, who they are lodging with, homestay host]
    class_name: [text, course they are taking, programme]
    deposit_paid: [money, what has been paid so far, amount received]
    balance: [money, what is still owed, outstanding sum]
    starts: [date, first day of study, course start]
    ends: [date, last day of study, course end]
  chats:
    - |
      U: Dear sir or madam, I am [student_first|Thiago] from Recife and I have booked [class_name|Business English] since [starts|5 January] until [ends|27 February], but I not received the letter for visa.
      S: Hello Thiago, I'm Rachel. What's your surname as it appears in your passport?
      U: In Brazil we have many, but the last one and most important is [student_last|Figueiredo].
      S: We issue the letter once half the fees are in. How much have you sent?
      U: My father has sent [deposit_paid|£900] last week, so I think is missing still [balance|£850].
      S: That's over half, so it'll be in your inbox within the hour.
      U: Thank you very much, Rachel, now my mother can sleep again.
    - |
      S: Student services, Conor here. Who's this?
      U: Hello, my name is [student_last|Takahashi] [student_first|Yui], in the Japanese order, so Yui is what my friends call me.
      S: Thanks, Yui. Who are you staying with?
      U: First I was with Mrs Doyle, but because of her cat I moved, and now I live with [host|Angela Byrne].
      S: Your teacher suggests [class_name|Exam Preparation] from [starts|next Monday].
      U: I would like that class, but I am a little afraid, so may I begin on [starts|the 24th] instead? {accept}
      S: Certainly. It meets in Room 6 at nine.
      U: I understand, thank you for your kind help. I will not be late.
    - |
      U: hello, I am enjoying so much that I want to stay longer, not finish on 3 June but on [ends|1 July], if there is place
      S: Wonderful! I'm Bea. That leaves [balance|€640] to pay. Is that all right?
      U: does this price have the books inside, or I must buy them separate like before?
      S: Books are included.
      U: ok then is perfect, I agree with this amount and I will tell my parents tonight {accept}
      S: Your family can't keep you past June. Would you like anyone in particular?
      U: no, all the families I hear are nice, any of them is good for me {host=dontcare}
    - |
      S: Hi, I'm Martin. We show [deposit_paid|$300] received. Does that match?
      U: Not quite, I sent two payments and together they came to [deposit_paid|$550]. The name is [student_first|Amir] [student_last|Hosseini].
      S: Found the second. Is it Morning Intensive or Evening Conversation?
      U: I work in my uncle Reza's shop all day, so it is the later one. {class_name=Evening Conversation}
      S: You're down to begin on the 2nd.
      U: Please remove that date for now, my uncle is having an operation and I don't know when I'll be free. {starts=}
      S: Of course. Your money is held for a year.
      U: That's very good of you, I'll write as soon as I know more.
- domain: cosmetics brand customer care
  slots:
    name: [person, who is contacting us, customer]
    adviser: [person, counter consultant who served them, beauty adviser]
    product: [text, which product, item bought]
    shade_bought: [text, colour they have, shade purchased]
    shade_swap: [text, colour they would like in exchange, replacement shade]
    reaction: [text, any effect on their skin, adverse reaction]
    lot: [code, batch code on the packaging, lot no]
    samples: [boolean, wants free samples, include testers]
  chats:
    - |
      U: Hi, a girl called [adviser|Steph] at your counter matched me to [shade_bought|Warm Honey] in the [product|serum foundation], and in daylight I look like a satsuma.
      S: Shop lights are wicked! I'm Lola. I'd try [shade_swap|Cool Sand] instead.
      U: I had that one last year and it made me look poorly, so I'd rather not. {decline}
      S: Is there one you've had your eye on?
      U: My sister Becca wears [shade_swap|Neutral Linen] and we have the same colouring, so let's try hers.
      S: Test it along your jaw by a window. Shall I add a few minis? {samples=yes}
      U: I have never in my life said no to a free mini. {accept}
    - |
      S: Hello, I'm Anaïs from Verity Skin. How can I help?
      U: Hello, I'm [name|Oluwaseun Bright], and after three nights of your [product|retinol cream] I've come up in an [reaction|itchy red rash] across both cheeks.
      S: I'm so sorry. Please stop using it and rinse with cool water. What's stamped on the base?
      U: There's a little jar symbol with 12M, and next to it [lot|K24F07].
      S: I've refunded you in full. Would you like testers of our gentle range?
      U: Thanks, but I think my face would like to be left alone for a while. {samples=no}
      S: Very sensible. Our safety team may email a short form.
      U: That's fine, I'm happy to fill it in if it helps somebody else.
    - |
      U: I've worn your [product|matte lipstick] in [shade_bought|Brick Lane] for fifteen years and now I hear it's being discontinued, please tell me it isn't true.
      S: I'm afraid it is. I'm Hari. The nearest are Terracotta, which is browner, and Poppy, which is brighter.
      U: At my age brighter is a risk, so I'll take the browner of the two. {shade_swap=Terracotta}
      S: It's the same formula, and vegan.
      U: Well, that's something, I suppose. Is it still in the gold tube that clicks?
      S: It is. Who's it for?
      U: For me, [name|Vivienne Strand], in deep mourning.
    - |
      S: I'm Jules. Your email mentions [reaction|watery eyes] from the [product|mascara]. Is that right?
      U: It's the mascara I wrote about, but it turns out I just had hay fever, so please strike out the symptom. {product=mascara} {reaction=}
      S: Glad it wasn't us! Anything else?
      U: Only that it's dried out rather fast. The code is [lot|3B19], and I bought it from [adviser|Monique] in April.
      S: I'll replace it. Which colour?
      U: Black, brown, navy, I really can't tell once it's on, so send any. {shade_swap=dontcare}
      S: Try not to pump the wand, as that pushes air in.
      U: I've been doing that since 1995, so that explains a great deal.
- domain: courier business account claims
  slots:
    shipper: [person, our customer who sent the package, sender name]
    consignee: [person, who it was addressed to, receiver name]
    from_city: [city, where it was sent from, origin]
    to_city: [city, where it was going, destination]
    waybill: [code, shipment number, air waybill]
    claim_id: [code, number of the claim, claim ref]
    goods: [text, what was inside, contents]
    value: [money, what the contents are worth, amount claimed]
  chats:
    - |
      U: Good afternoon, I sent a box of [goods|handmade tiles] from [from_city|Porto] to [to_city|Hamburg], and your website has said it's in Liège for eleven days.
      S: That's far too long. I'm Dirk. What's the long number on your copy?
      U: My account is 55012, but for this box it's [waybill|7741 2290 0638].
      S: Who's waiting for it?
      U: An architect called [consignee|Jutta Brenner], who has a tiler standing idle and telephones me every morning.
      S: I've opened a depot search, which takes two working days.
      U: All right, I'll tell her that, and perhaps she'll give me one morning off.
    - |
      S: Claims, this is Precious. Do you have a reference?
      U: I have two, the claim is [claim_id|CLM-80455] and the shipment was [waybill|SW993017GB]. I'm the one who sent it, [shipper|Alasdair Munro].
      S: Thanks. We have the [goods|fishing reels] down at [value|£150]. Agreed?
      U: They're reels all right, but that's the price of one and there were three, so it's [value|£450]. {accept}
      S: I'll need the sales invoice, not the quote, as a PDF or photo.
      U: I'll get my bookkeeper Jean to send that over after lunch.
      S: Payment follows within fourteen days.
      U: Grand, that's quicker than most of my customers manage.
    - |
      U: Hi, it's [shipper|Mei Ling Tan]. My client [consignee|Robert Osborne] says the envelope reached him in [to_city|Perth] soaking wet, and he's not a man who exaggerates.
      S: I apologise. I'm Kit. What was in it, and where did it start out?
      U: It held [goods|signed contracts], and although our head office is in Singapore it actually went from [from_city|Penang].
      S: What would it cost to redo them?
      U: The notary charges 60, no, it's gone up, [value|75 dollars], and that's all I'm asking for.
      S: Approved. Our plastic sleeves are free, by the way.
      U: I wish I'd known that last week, but I'll certainly use them now.
    - |
      S: Hello, I'm Rosa. Is this about the parcel bound for [to_city|Austin]?
      U: No, that one got there fine, this is the one going to [to_city|Boston], with the [goods|wool samples] in it.
      S: It was signed for an hour ago by someone called Ortiz.
      U: Oh, that'll be the doorman. It's meant for [consignee|Hannah Weil], so I'll tell her to go downstairs.
      S: You'd put in for $200.
      U: Yes, and you can wipe that amount now, since nothing's been lost after all. {value=}
      S: Done, and sorry for the scare.
      U: No harm done, Rosa, thanks for tracking it down so fast.
- domain: aquarium shop advice line
  slots:
    keeper: [person, customer's name, fishkeeper]
    species: [text, kind of fish concerned, livestock]
    observed: [text, what they have noticed, behaviour or symptom]
    temp_low: [number, lowest water temperature seen, minimum reading]
    temp_high: [number, highest water temperature seen, maximum reading]
    kit: [text, equipment to send, replacement gear]
    water: [tropical/coldwater/marine, type of tank, setup]
  chats:
    - |
      S: Hi, I'm Finn at Blue Lagoon, and yes, that's really my name. What's up?
      U: Ha! Well, Finn, the [species|neon tetras] I bought from you on Saturday are [observed|hiding behind the filter], and my daughter Isla is convinced they hate her.
      S: They don't. How much does the thermometer swing?
      U: It gets up to [temp_high|27] in the afternoon, but first thing in the morning it's been down at [temp_low|19].
      S: That's a failing thermostat. I'll send a [kit|100 watt heater] free.
      U: That's really good of you, yes please, I did think it was a bit nippy for them. {accept}
      S: Meanwhile wrap a towel round the tank at night and keep the light off.
      U: Isla will enjoy tucking them in, so that's a job for her.
    - |
      U: Good evening, I'm [keeper|Istvan Nagy]. I've a 200 litre saltwater reef, and one of the [species|clownfish] has [observed|white spots on its fins]. {water=marine}
      S: Hello, I'm Ruth. Please don't use copper in that tank, as it will kill your corals.
      U: Thank goodness I asked, a man on a forum told me to pour in the whole bottle.
      S: A [kit|UV steriliser] would help, at £120. Shall I add one?
      U: That's more than I can manage this month, so I'll leave it for now. {decline}
      S: A plain second tank works too.
      U: I have an old one in the shed, so all I need from you is a [kit|sponge filter].
    - |
      S: Hello, I'm Zed. Is yours a heated tank? {water=tropical}
      U: No, it's just at room temperature, with two elderly [species|goldfish] that we won at a fair in 2016. {water=coldwater}
      S: Impressive! What are they doing?
      U: They've been [observed|gulping at the surface] since the heatwave, when the water hit 28, no, [temp_high|29].
      S: Warm water holds less oxygen. We do a small air pump or a clip-on fan.
      U: The first one sounds more to the point, so send me that. {kit=small air pump}
      S: Who's it going to?
      U: To [keeper|Bronagh Quill], on behalf of Salt and Vinegar.
    - |
      U: Hi, I asked your colleague Mo to put a [kit|new lid] aside because my [species|cherry shrimp] [observed|keep disappearing], and I assumed they were climbing out.
      S: I'm Una. Have you looked inside the filter? They love it in there.
      U: Give me a second. Oh my word, there's about forty of them, they've started a whole civilisation.
      S: Congratulations! Still want the lid?
      U: No, you can put that back on the shelf, since nobody's escaping. {kit=}
      S: How cool does it get in winter?
      U: Never under [temp_low|twenty-one], even when the heating's off, as it's next to the airing cupboard.
