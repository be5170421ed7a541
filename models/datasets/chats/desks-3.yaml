- domain: mail order plant nursery
  slots:
    gardener: [person, customer, name of the person who ordered]
    ordered_plant: [text, plant they asked for, what should have come]
    received_plant: [text, plant that came instead, what was in the box]
    condition: [text, state the plant is in, visible trouble]
    order_ref: [code, order reference, number on the packing slip]
    away_from: [date, first day nobody is home, start of absence]
    away_until: [date, last day nobody is home, end of absence]
  chats:
    - |
      S: Hello from Thistledown Nurseries, I'm Poppy. How's the garden?
      U: Mostly thriving, thank you, but I sent off for a [ordered_plant|white wisteria] and what has just flowered on my wall is unmistakably a [received_plant|purple clematis].
      S: Oh dear, a label mix-up. Keep it with our compliments. Who shall I send the right one to?
      U: That's generous of you. To [gardener|Cecily Adeyemi], at the same address as last spring.
      S: Any days we should avoid? Plants hate waiting in depots.
      U: We're walking in Austria from [away_from|the 8th] to [away_until|the 21st], and our neighbour Jim can't be trusted with living things.
      S: When it comes, soak the roots for an hour and plant it 30 cm from the wall.
      U: I'll do exactly that, and I'll send you a photograph in about seven years when it blooms.
    - |
      U: Hi, I've just unpacked [order_ref|TN60418] and I'm a bit worried, as the poor thing has [condition|black spots on the leaves] and I paid nearly forty quid.
      S: I'm Ewan, let's take a look. What had you bought?
      U: It's the [ordered_plant|dwarf pear tree], I chose it over the plum because we only have a balcony.
      S: Pick off the marked leaves and bin them. It's cosmetic and next year's will be clean.
      U: Oh good, so it isn't dying. Could it spread to my tomatoes, which are right next to it?
      S: No, they're quite safe.
      U: Phew. Then just make a note under [gardener|Danilo Reyes] in case I have to come back to you.
    - |
      S: I'm Sunita. Your email says you were sent [received_plant|lavender]. Is that right?
      U: So I thought, but my wife has had a sniff and says that what came is [received_plant|rosemary]. Either way, it's not the [ordered_plant|box hedging] we wanted.
      S: And how did it travel?
      U: Not well, I'm sorry to say, it was [condition|bone dry], having spent the weekend in a van in Carlisle.
      S: I'll resend. Will you be in next week?
      U: We're here until Tuesday night, and then the house is empty from [away_from|Wednesday] onwards.
      S: Until when?
      U: The last night away is [away_until|3 September], and after that we're not going anywhere for months.
    - |
      U: This is [gardener|Ottoline Marsh]. I'd asked you to hold my bulbs while I was in hospital, but the operation's been called off, so forget both those dates. {away_from=} {away_until=}
      S: I hope it's rebooked soon. I'm Col. Is this order [order_ref|55-2091]?
      U: No, that was the compost, which has already come. The bulbs are on [order_ref|55-2140].
      S: The red tulips have sold out, but I could do [ordered_plant|orange parrot tulips].
      U: I can't abide orange, I'm afraid, it clashes dreadfully with the brickwork. {decline}
      S: What would you like instead?
      U: Anything else that comes up in April will please me, so surprise me. {ordered_plant=dontcare}
- domain: university IT service desk
  slots:
    given_name: [person, caller's first name, forename]
    family_name: [person, caller's last name, surname]
    supervisor: [person, academic who must approve, approver]
    student_id: [code, number on the campus card, matriculation no]
    asset_tag: [code, sticker number on the computer, device tag]
    software: [text, program needed, application]
    building: [text, where on campus the machine is, location]
    os: [windows/mac/linux, operating system, kind of computer]
  chats:
    - |
      U: Hi, sorry, I know it's nearly five, but my thesis is due in nine days and I desperately need [software|StatLab Pro] on my MacBook. {os=mac}
      S: You're fine, I'm here until eight. I'm Fergus. What's your name?
      U: Oh, thank goodness. It's [given_name|Nomvula] [family_name|Dlamini], I'm a third year in psychology.
      S: That licence needs a nod from a member of staff. Who should I ask?
      U: Professor Hart is on sabbatical, so it had better be Dr [supervisor|Elias Brandvold], who's looking after me this term.
      S: Once he says yes, open Self Service, click Install and leave it plugged in.
      U: Brilliant, I'll go and hover outside his office until he checks his email.
    - |
      S: Service desk, Priya here. Where's the misbehaving machine?
      U: I'm writing from the library, but the machine itself is in the basement of the [building|Faraday Wing], and the silver sticker says [asset_tag|UC-018842].
      S: My list has that as running Windows. Still true? {os=windows}
      U: It was once, but a postdoc called Sven wiped it and put Ubuntu on before he left. {os=linux}
      S: Of course he did. And the number under your photo?
      U: It's a bit worn from scraping ice off my windscreen, but it reads [student_id|s2190447].
      S: Thanks, a technician will go down before lunch.
      U: Tell them to bring a coat, it's absolutely freezing down there.
    - |
      U: Good morning, my family name is [family_name|Zhou] and my given name is [given_name|Yichen], I think the system has put them backwards and so I cannot log in.
      S: I'm Rob, and I'm sorry, that happens too often. Is your ID [student_id|20774310]?
      U: Yes, this is the correct number, it's the same as on my offer letter. {accept}
      S: Fixed. Wait fifteen minutes, then sign out of everything and back in.
      U: Thank you very much. May I also ask, is the drawing program free for students or must we pay?
      S: It's free. We have SketchForge and Vectra CAD.
      U: My classmate Anna uses the first, but our course requires the second, so please add that one. {software=Vectra CAD}
    - |
      S: Hello, I'm Moira. You asked for a loan laptop. Any preference as to type?
      U: I only need to write essays, so I'm happy with absolutely any system that switches on. {os=dontcare}
      S: And what's the label on the dead one?
      U: There's a long serial starting 5CD, and then your own tag, which is [asset_tag|L4471]. I've left it with the porters at [building|Wolfson Hall].
      S: Thanks. What do I call you?
      U: Just [given_name|Bartek] is fine, nobody here can manage the full version anyway.
      S: Your form lists Dr Amis as approver.
      U: Could you clear that, please? She's left the university and I haven't been given anyone new. {supervisor=}
- domain: concert ticket resale support
  slots:
    account_name: [person, name of the ticket buyer, who owns the booking]
    transfer_to: [person, who should receive the tickets, new ticket holder]
    act: [text, performer or show, event]
    venue: [text, hall or arena, where it is held]
    city: [city, town of the event, which city]
    booking_id: [code, booking reference, confirmation code]
    n_tickets: [1/2/3/4, how many tickets to pass on, ticket count]
    min_price: [money, lowest resale price accepted, price floor]
  chats:
    - |
      U: I'm gutted, but I've broken my ankle and can't go to [act|The Paper Lanterns] at the [venue|Corn Exchange] in [city|Ipswich], so I'd like my cousin to have my place.
      S: Ouch, get well soon! I'm Dex. What's your cousin called?
      U: She's [transfer_to|Marisol Vega], and she'll be going along with my friend Hattie, who already has her own.
      S: You have three on the booking. All of them?
      U: No, only mine, the other two belong to people with working legs. {n_tickets=1}
      S: She'll get an email and has 72 hours to press Accept.
      U: She lives on her phone, so I imagine it will take her about four seconds.
    - |
      S: Hi, you've got Oona at Stubhouse. What's your reference?
      U: Hi Oona, it's [booking_id|K7Q-PL2], in the name of [account_name|Declan Moriarty], and I'm hoping to sell the pair since we've been invited to a wedding. {n_tickets=2}
      S: What's the least you'd take for each?
      U: They cost me £68 apiece, and I've seen some going for 90, but I wouldn't want to go under [min_price|£55].
      S: We keep ten percent, and pay out five days after the show.
      U: Hmm, I hadn't reckoned on the commission. Better nudge my bottom line up to [min_price|£61], then.
      S: Updated and live.
      U: Fingers crossed, then, and thanks for explaining it all so clearly.
    - |
      U: Hello, I live in Bath but the tickets are for [city|Cardiff], to see [act|Imelda Frost], and I can't find them in the app anywhere.
      S: I'm Sam. She plays two places there, the Bay Arena and St Teilo's Hall. Which is yours?
      U: Not the big one, I remember choosing the hall because you get a proper seat. {venue=St Teilo's Hall}
      S: Barcodes only appear 48 hours before the doors open, so nothing's wrong.
      U: Oh, for heaven's sake, and I've been lying awake about it. Is it easy to give one to a friend, if I need to?
      S: Very. Who's the booking under, by the way?
      U: My maiden name, I expect, which is [account_name|Ffion Bevan].
    - |
      S: I'm Lars. To confirm, all four seats go to [transfer_to|Ahmed Saleh]? {n_tickets=4}
      U: To Ahmed, yes, but only three of them, because I've decided to keep one and go along after all. {accept} {n_tickets=3}
      S: Good for you. It's booking [booking_id|90031877]?
      U: That's the one, for [act|Midnight Circus], I've got it open in front of me. {accept}
      S: Transfers can't be reversed once sent.
      U: Ah, in that case take his name off until he's actually paid me. I've been caught that way before. {transfer_to=}
      S: Wise. Nothing's been sent.
      U: Cheers, Lars, I'll be back as soon as I've seen the colour of his money.
- domain: spectacles online aftercare
  slots:
    wearer: [person, who the glasses are for, name on the order]
    optician: [person, who did the eye test, prescriber]
    frame: [text, frame style, name of the frames]
    trouble: [text, what is wrong with the glasses, complaint]
    test_date: [date, when the eyes were tested, prescription date]
    arrived: [date, when the glasses came, received on]
    tint: [clear/grey/brown, lens colour, shade of the lenses]
    anti_glare: [boolean, anti reflective coating, add glare protection]
  chats:
    - |
      S: Hello, I'm Nadia, one of the dispensers at Lookwell. What seems to be the matter?
      U: Hi Nadia, my [frame|Harlow tortoiseshell] pair came on [arrived|Monday] and they look gorgeous, but everything is [trouble|blurry on the left side].
      S: Let's check the numbers. When did you last sit in the chair, and with whom?
      U: That was on [test_date|14 January], with a Mrs [optician|Kapadia], as my usual man Mr Lowe has retired.
      S: We entered a plus for a minus, I'm sorry. I'll remake them and add the no-reflection finish free. {anti_glare=yes}
      U: Well, I won't say no to that, as I do a lot of night driving. {accept}
      S: Please wear your old pair in the meantime.
      U: I will, they're held together with tape but at least I can find the stairs.
    - |
      U: I'm writing on behalf of my father, [wearer|Giorgos Pappas], who is 84 and says his new glasses [trouble|keep sliding down] whenever he reads the paper.
      S: I'm Will. Dip the arm tips in warm water for thirty seconds, then bend them gently inward.
      U: I'm a little nervous of snapping them, but I'll give it a go once he's having his nap.
      S: Or I could swap him to the [frame|Ashby titanium], which is much lighter.
      U: Is that one available in a wide fitting? He has rather a magnificent head.
      S: It is, up to 148 mm.
      U: Then let's do that, and with no colour in the lenses at all, as he only wears them indoors. {accept} {tint=clear}
    - |
      S: Hi, Chloe here. I'm remaking your sunglasses. Grey again? {tint=grey}
      U: Do you know, I found that a bit gloomy, so I'd like to try the warmer, chocolatey shade this time. {tint=brown}
      S: Lovely. Coating against reflections is £20 more.
      U: I'll pass on that, thanks, the last one I had just peeled off after a year. {anti_glare=no}
      S: And remind me what went wrong?
      U: There was a [trouble|chipped lens] straight out of the case, on [arrived|2nd June]. I'd ordered back on 20th May.
      S: Thanks. Allow ten days.
      U: That's fine, it's hardly as though we're going to see any sun before then.
    - |
      U: Hi, they're for me, [wearer|Ayesha Noorani], and your email says that you can't read the prescription I uploaded.
      S: Hi, I'm Tom. It's just the signature and the day at the bottom.
      U: Her handwriting is shocking, isn't it? It's [optician|Fiona McAllister], and I saw her on [test_date|11/10/26], with a recall in 2028.
      S: Perfect. Your frames are out of stock, but the Juno round and the Pike square are close.
      U: My face is round enough already, so I'll have the other ones, please. {frame=Pike square}
      S: Coated or uncoated?
      U: I've never been able to tell the difference, so do whichever is quicker. {anti_glare=dontcare}
- domain: self storage customer service
  slots:
    tenant: [person, who rents the unit, customer's name]
    guest: [person, other person allowed in, additional keyholder]
    unit_now: [code, unit they have, present unit number]
    unit_next: [code, unit they are moving into, new unit number]
    contents: [text, what is stored, goods]
    access_from: [time, start of the visit, arriving at]
    access_to: [time, end of the visit, leaving by]
    insured_for: [money, declared value of the goods, cover amount]
  chats:
    - |
      U: Hello, I rent [unit_now|B114] and I'm stuck in Dubai, so could my brother-in-law [guest|Matteo Ricci] be let in to fetch a few things?
      S: Certainly, I'm Sheila. First, who am I chatting with?
      U: Of course, I'm [tenant|Joanna Ricci-Hale], I've been with you since 2021 when Barry ran the place.
      S: When will he be on site?
      U: He finishes work at five, so he'd get there about [access_from|5.45] and should be gone by [access_to|seven].
      S: He'll need photo ID, and the trolleys take a pound coin.
      U: I'll warn him, as he never has any change. Thanks so much, Sheila.
    - |
      S: Lockaway, Duncan speaking. How can I help?
      U: Hi Duncan, we've outgrown [unit_now|22], what with all my late mother's [contents|antique furniture], and I noticed that [unit_next|40] across the corridor is empty.
      S: It's yours. What would it all cost to replace?
      U: The auction house said between six and eight thousand, so let's be cautious and put [insured_for|£8,000].
      S: That adds £11 a month. Keep wood off the floor and use sheets, never plastic.
      U: I didn't know that about plastic, I've wrapped the whole lot in it like sandwiches.
      S: When will you start shifting it?
      U: The lads are coming at nine, sorry, no, they changed it to [access_from|ten o'clock].
    - |
      U: It's [tenant|Kwame Asante] here, I got your message about the roof leak and I'm worried sick about my [contents|vinyl records].
      S: They're dry, I checked myself. I'm Lorna. To be safe I'd like to move you to [unit_next|G07].
      U: Is that on the ground floor? I can't face carrying forty crates up any stairs.
      S: It is, right by the loading bay.
      U: Then I'll gladly take it, and I'll bring my mate [guest|Ollie] to help, so put him on the list. {accept}
      S: How late will you need the gate?
      U: Knowing us we'll stop to listen to things, so keep it open until [access_to|9pm] if you can.
    - |
      S: I'm Pavel. Your renewal shows [contents|office files] valued at [insured_for|$2,000]. Still accurate?
      U: The value's about right, but the files were shredded long ago and it's all [contents|camping gear] in there now. {accept}
      S: Updated. Is Dana Kemp still allowed in?
      U: No, we're no longer together, so please remove her and don't put anybody in her place. {guest=}
      S: Done, and her code is disabled. Which door is yours again?
      U: I always go to 318 by mistake, but mine is [unit_now|381], right down at the far end.
      S: All up to date.
      U: Thanks for not making that awkward, I'd been putting it off for weeks.
- domain: photo book printing support
  slots:
    cust: [person, name of customer, who made the book]
    project: [text, title of the saved project, book name]
    defect: [text, printing problem, what looks wrong]
    first_page: [number, first page affected, problem starts on page]
    last_page: [number, last page affected, problem ends on page]
    voucher: [code, discount code, promo]
    order_num: [code, order number, id of the print job]
    finish: [matte/gloss/silk, paper surface, paper type]
  chats:
    - |
      U: Hi, I spent three months making [project|Grandad at Ninety] and it's arrived with [defect|green faces] all the way from page [first_page|12] to page [last_page|19].
      S: Oh no, that's our press and not your photos. I'm Isla. What's on the barcode on the back?
      U: Underneath the stripes it says [order_num|PB-6603912], and then a little 1 of 2.
      S: I'll reprint today on the same shiny paper. {finish=gloss}
      U: While you're at it, could I have the completely flat kind with no shine? It shows every fingerprint. {finish=matte}
      S: Of course. It'll leave Ghent on Thursday.
      U: The party isn't until the 20th, so that gives us plenty of breathing room.
    - |
      S: Hi, I'm Mateus. What can I help with?
      U: Hello Mateus, I'm [cust|Renske de Wit], and I forgot to type in [voucher|SPRING30] before paying for order [order_num|118204], which is so typical of me.
      S: That one ended in May, I'm afraid. I can apply [voucher|SORRY20] instead.
      U: Twenty percent is a lot better than nothing, so yes please, and thank you. {accept}
      S: Which of your books is it, Norway by Campervan or Baby's First Year?
      U: It's the travel one. The baby is now six and I still haven't finished hers. {project=Norway by Campervan}
      S: £9.60 is on its way back to you.
      U: Wonderful, that'll just about cover a coffee in Norway.
    - |
      U: There's something wrong with our wedding album, the [defect|captions are cut off], and my husband Paul thinks I'm being fussy.
      S: You're not. I'm Greta. Where does it begin?
      U: The first thirty or so are perfect, and then it goes wrong at [first_page|34], which is the speeches.
      S: And where does it come right again?
      U: The last bad one is 41, wait, there's one more over the leaf, so [last_page|42].
      S: Open the editor and drag each text box inside the dotted blue line.
      U: So that's what the blue line is for! I thought it was just decoration.
    - |
      S: Hello, Ken here. Who do I have, and which creation are we discussing?
      U: You have [cust|Abimbola Cole], and it's saved as [project|Class of 2026], it's a present for their teacher Miss Yardley.
      S: What paper would you like for the reprint?
      U: They're ten-year-olds pulling faces, Ken, so any of them will be more than good enough. {finish=dontcare}
      S: There's a half price code attached. It's single use.
      U: Oh, then take it off this one, I'd rather save it for the big Christmas order. {voucher=}
      S: Removed. It's valid until 31 December.
      U: Perfect, that gives me months to leave it until the last minute.
- domain: boiler cover helpline chat
  slots:
    occupant: [person, person chatting who lives there, caller name]
    landlord: [person, owner of the property, who pays for the plan]
    address: [text, where the boiler is, service address]
    error_code: [code, fault code on the display, what the panel shows]
    plan_no: [code, cover plan number, contract id]
    symptom: [text, what the household is noticing, problem in brief]
    earliest: [time, engineer not before, available from]
    latest: [time, engineer not after, available until]
    vulnerable: [boolean, someone frail or very young at home, priority household]
  chats:
    - |
      U: Hello, we've woken up to [symptom|no hot water] and the thing is flashing [error_code|F28] at me, and I've a three week old baby here so I'm a bit frantic. {vulnerable=yes}
      S: We'll put you first. I'm Craig. Where are you?
      U: Thank you. We're at [address|63 Juniper Way], though I might take her to my mum's on Elm Street for a bath.
      S: Hold the button with the flame on it for five seconds, and try that only once.
      U: I've done it, and it coughed a couple of times and then went back to sulking.
      S: Then I'll send someone. When's the house occupied?
      U: I'll be back by [earliest|eleven] and in until [latest|4.30], when we have to see the health visitor.
    - |
      S: Warmline, this is Asha. Is the plan yours?
      U: No, I only rent, I'm [occupant|Tiago Mendes]. The place belongs to [landlord|Hilary Stokes] and she told me to quote [plan_no|WL-300871].
      S: That's fine. What's it doing?
      U: It heats up okay, but there's a [symptom|loud banging noise] at about six every morning, like someone trapped in the wall.
      S: Anyone elderly, unwell or under five living there?
      U: No, just three disgustingly healthy students, so put the grannies ahead of us. {vulnerable=no}
      S: There's no call-out fee on her plan.
      U: That's just as well, as we have about eleven pounds between us.
    - |
      S: I'm Len. I can have someone with you between [earliest|8am] and [latest|1pm].
      U: The end of that is fine, but I'm dropping the children off first thing, so nobody before [earliest|9:15], please. {accept}
      S: Noted. Anything on the little screen?
      U: Yesterday it was E9, but today it's changed its mind and says [error_code|E119].
      S: That's low pressure. Open the two black taps underneath until the needle reaches 1.5.
      U: Goodness, it's fired up and the radiators are ticking! You can scrap that whole time window. {earliest=} {latest=}
      S: Excellent. Do close both taps again.
      U: Already done, and I feel like a qualified plumber. Thank you, Len.
    - |
      U: Good afternoon, Mrs [occupant|Edith Varga] of [address|Pear Tree Bungalow] here. I am 91, and there is [symptom|water dripping underneath] the boiler. {vulnerable=yes}
      S: Good afternoon, I'm Joseph. Please pop a bowl under it, but don't bend if it's hard.
      U: I've put the big casserole dish there already, dear, I wasn't born yesterday.
      S: Quite right. Is the bungalow your own?
      U: It was until 2015, but now it belongs to my son-in-law, [landlord|Martin Ashe], and he sees to the bills.
      S: How early may we knock?
      U: I'm up with the birds, so he can come as early as he likes. {earliest=dontcare}
- domain: marketplace seller disputes
  slots:
    seller: [person, the seller chatting with us, own name]
    buyer: [person, the other party who purchased, purchaser]
    shop: [company, seller's storefront, shop name]
    listing: [text, thing that was sold, item]
    dispute_id: [code, dispute case number, case]
    sale_price: [money, what the item sold for, original price]
    goodwill: [money, partial refund the seller will give, amount offered back]
    claim_text: [text, what the buyer alleges, stated grievance]
  chats:
    - |
      U: Hi, I run [shop|Knot & Bobbin], and a woman named [buyer|Tracey Lomax] has opened a case saying her [listing|patchwork quilt] [claim_text|never arrived], although I have a photo of it on her porch.
      S: That's stressful. I'm Ollie from seller protection. What did she pay?
      U: It went for [sale_price|$240], not counting 18 for shipping, and it took me the best part of a month.
      S: Open the case, choose Add evidence, and attach the photo with the carrier's scan.
      U: Okay, I'll do that as soon as we're finished. Will this hurt my star rating in the meantime?
      S: Not while it's under review.
      U: That's a huge relief, I've worked for five years to keep that spotless.
    - |
      S: Seller support, Ines here. Who's this, and which case?
      U: Evening Ines, this is [seller|Radek Novotny] about [dispute_id|D-5512087], where the gentleman says there's a [claim_text|dent in the lid].
      S: He's asking for £40 off. Many sellers would settle at [goodwill|£25]. Shall I offer that?
      U: Certainly not, the whole [listing|copper kettle] was only [sale_price|£48] and the dent is in my third photograph. {decline}
      S: Would you go to anything at all?
      U: For the sake of a quiet life he can have [goodwill|a tenner], but not a penny more.
      S: Sent. He has three days to answer.
      U: Fine, we shall see. Thank you for listening to me grumble.
    - |
      U: I have two cases open and I'm muddled. I don't mean the one with Sophie, I mean the one with [buyer|Jun Takeda].
      S: No problem, I'm Al. That's [dispute_id|77-4019], about a [listing|leather satchel]?
      U: Yes, that's it exactly, and he reckons it's the [claim_text|wrong shade of brown], if you can believe it. {accept}
      S: You offered €15 on Tuesday. He's since left a one star review.
      U: Has he, now? Then I withdraw my offer entirely and you can decide it on the facts. {goodwill=}
      S: Understood. Please sign off with your name for the file.
      U: Gladly. [seller|Beatriz Alencar], proprietor of [shop|Alencar Leatherworks], and thoroughly fed up.
    - |
      S: Hello, I'm Suki. How can I help your shop today?
      U: I've made a mistake and want to own up, I sent a [listing|ceramic planter] to Mr [buyer|Fitzwilliam] without enough bubble wrap.
      S: That's honest of you. What has he reported?
      U: He was very polite about it and only mentioned a [claim_text|hairline crack], and says he'll keep it anyway.
      S: How much would you like to return to him?
      U: He paid [sale_price|36 dollars], so I thought twelve, or actually let's be decent and say [goodwill|18 dollars].
      S: Done, and we refund our fee on that part too.
      U: I didn't expect that, how nice. I'm off to buy a great deal more bubble wrap.
- domain: magazine subscriber services
  slots:
    payer: [person, who pays for the subscription, the customer writing in]
    reader: [person, who receives the gift copies, gift recipient]
    magazine: [text, publication, title subscribed to]
    sub_no: [code, subscriber number, id on the wrapper]
    missing_issue: [date, month of the copy that did not come, issue not received]
    start_issue: [date, month the renewal begins, first issue of new term]
    format: [print/digital/both, how it is delivered, edition]
    auto_renew: [boolean, renews by itself, continuous payment]
  chats:
    - |
      U: Hello, every Christmas I give [magazine|Model Railway World] to my godson [reader|Felix Amundsen], and he's shyly let slip that [missing_issue|October] never turned up.
      S: We can't have that. I'm Harriet. And you are the generous godparent?
      U: I do my best! I'm [payer|Lionel Gray], though you may have me muddled with my twin, Lawrence, who takes the fishing one.
      S: A copy's on its way. Shall I set it to roll over each year? {auto_renew=yes}
      U: I'd rather you didn't, as boys of twelve can go off trains overnight. {auto_renew=no}
      S: Very true. It runs until January as it stands.
      U: Good, I'll sound him out over the turkey and let you know.
    - |
      S: Subscriptions, Mo speaking. There's a number above your name on the plastic wrap.
      U: I've just fished it out of the bin, and above the postcode it says [sub_no|0048 2217 96].
      S: Thanks. It lapsed in spring. I could restart from [start_issue|July], paper plus app. {format=both}
      U: July's good, but my eyes prefer the tablet now, so don't bother posting anything. {accept} {format=digital}
      S: Download our app, tap Restore, and enter your surname.
      U: That sounds simple enough. Can I make the writing bigger on it, do you know?
      S: Yes, just pinch outward.
      U: Splendid, that's the very thing I was hoping to hear.
    - |
      U: Hi, it's [payer|Soo-jin Baek]. I got March and I got May, but there was no sign of [missing_issue|April], and it had part two of the cardigan pattern.
      S: A cliffhanger! I'm Des. You take The Weekend Baker and Stitch Monthly. Which one?
      U: Well, it's not likely to be the baking one, is it, with a cardigan in it? {magazine=Stitch Monthly}
      S: Fair! Sorry. I'll post another today.
      U: Oh, wait, my husband has just produced it from under the sofa. Nothing's missing after all. {missing_issue=}
      S: Mystery solved. Anything else?
      U: Yes, do let it carry on each year without asking me, because I always forget. {auto_renew=yes}
    - |
      S: Hi, I'm Val. Who's the lucky person?
      U: It's for my old colleague [reader|Bashir Khan], who's retiring, and I thought [magazine|Coast & Estuary] would suit him as he's bought a boat.
      S: When should the first one land?
      U: His last day is in August, so start him with [start_issue|September], and make it the real paper sort he can leave in the cabin. {format=print}
      S: Should it continue after twelve months?
      U: I'm easy either way, so leave it on whatever you usually do. {auto_renew=dontcare}
      S: That's £42, and he gets a free tide table.
      U: He'll need that, he's run aground twice already.
- domain: e-bike brand owner support
  slots:
    rider: [person, bike owner's name, customer]
    mechanic: [person, person at the shop who examined it, technician at dealer]
    dealer: [company, shop that sold or services the bike, retailer]
    dealer_town: [city, where that shop is, shop's town]
    part: [text, component needed, spare part]
    frame_no: [code, number stamped on the frame, bike serial]
    range_now: [number, distance per charge at present, current range]
    range_new: [number, distance per charge when new, original range]
  chats:
    - |
      U: Hi, when I bought my bike it did [range_new|60] miles between charges and now I'm lucky to get [range_now|22], which is awkward as work is 13 each way.
      S: That's a big drop. I'm Anouk. Has anyone looked at it?
      U: Yes, a chap called [mechanic|Rafferty] at [dealer|Spoke & Sprocket] had it on his computer for an hour and sucked his teeth a lot.
      S: I see his report. I'd like to send a [part|new battery] under warranty.
      U: I was braced for an argument, so that's a lovely surprise. Yes, please. {accept}
      S: Keep the old one indoors, away from heaters, and don't charge it overnight.
      U: Understood, it can sit in the porch and think about what it's done.
    - |
      S: Voltra owner care, Jens here. Who am I helping?
      U: Hello Jens, I'm [rider|Mirela Popescu], and somebody has pinched my [part|handlebar display] while I was in the swimming baths.
      S: How rotten. Turn the bike over and look between the pedals for a stamped code.
      U: It weighs 26 kilos, so I'm lying on the floor with a torch instead. It says [frame_no|VT23H00917].
      S: Thanks. Where shall I send it for fitting?
      U: I bought it in Oxford but we've since moved, so [dealer|Wheelhouse] in [dealer_town|Hexham] would be nearest.
      S: It's £85 and takes ten minutes to fit.
      U: Not as bad as I feared. I'll take it off and put it in my pocket in future.
    - |
      U: My wife Carla gets eighty kilometres from hers and I only get [range_now|55], on the very same model, and it's causing friction at home.
      S: Ha! I'm Bo. What did yours manage out of the box?
      U: The brochure claimed 100, but in real life it was about [range_new|seventy], to be fair.
      S: Cold weather and soft tyres can cost a fifth. Pump them to 4 bar.
      U: I can't remember ever pumping them at all, so you may well be on to something.
      S: If not, we have partners in Leiden and Delft who can test it.
      U: The second is on my way to work, so that's the one. Tell them to expect [rider|Pim Hoekstra]. {dealer_town=Delft}
    - |
      S: I'm Tilda. I have a [part|rear mudguard] going to [dealer|Cog Cycles]. Correct?
      U: The shop's right, but it's the [part|front mudguard] that snapped, the back one is perfectly fine. {accept}
      S: Good catch. For whose attention?
      U: Anyone there will do, they're all equally good and there are only three of them. {mechanic=dontcare}
      S: And the bike is number [frame_no|A8820461]?
      U: That rings a bell, and yes, it matches what's on my insurance. {accept}
      S: It ships tomorrow.
      U: Thanks, Tilda, my trousers and I are very grateful.
