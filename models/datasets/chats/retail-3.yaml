- domain: jewellery resizing and engraving
  slots:
    piece: [text, the item of jewellery, article]
    size_is: [code, ring size as it is now, present size]
    size_to: [code, ring size it should become, target size]
    inscription: [text, words to be cut into the metal, engraving]
    wearer: [person, who will wear it, intended for]
    client: [person, who is placing the request, customer name]
    metal: [yellow gold/white gold/platinum/silver, what it is made of, material]
    insured_post: [boolean, send it back by insured mail, cover in transit]
  chats:
    - |
      U: she said yes!! but the [piece|sapphire solitaire] spins round on her finger. its an [size_is|N] and she measured as [size_to|L]
      S: Congratulations! What's the lucky lady called?
      U: [wearer|Thandiwe]
      S: And yourself?
      U: oh right. [client|Owen Price]
      S: We can add a few words inside for free.
      U: ooh. put [inscription|always and then some]
    - |
      S: What have we got?
      U: a [piece|signet ring], sterling, needs to go up to a [size_to|10] {metal=silver}
      S: From?
      U: [size_is|8.5]
      S: We'd return it fully covered, for $12. {insured_post=yes}
      U: it's worth about thirty bucks, regular mail is fine {insured_post=no}
      S: As you wish.
      U: thanks man
    - |
      U: Can platinum be engraved?
      S: Yes, beautifully.
      U: Good. I'm [client|Farah Siddiqui], and it's my husband [wearer|Imran]'s [piece|wedding band], which is platinum. {metal=platinum}
      S: What should it say?
      U: Maybe Ten Years. No, [inscription|Still You].
      S: Engraving makes it non-returnable.
      U: Hmm. Leave the words off until I've checked it fits. {inscription=}
    - |
      S: I have a white gold [piece|eternity ring] going from [size_is|54] to [size_to|52], returned insured. {metal=white gold} {insured_post=yes}
      U: it's the normal golden colour not white. numbers are good {accept} {metal=yellow gold}
      S: Corrected. It takes ten days.
      U: can it be done quicker
      S: Not with stones all round.
      U: ok. make it down to [size_to|53] actually, my fingers swell in summer
      S: Sensible.
      U: merci
- domain: takeaway order gone wrong
  slots:
    eatery: [company, the place the food came from, vendor]
    asked_for: [text, dish that was ordered, expected item]
    got: [text, dish that came instead, received item]
    promised_at: [time, when it was supposed to come, ETA given]
    came_at: [time, when it really came, actual arrival]
    rider: [person, who brought it, courier's name]
    outcome: [redeliver/refund/app credit, what the customer wants done, resolution]
    allergy: [boolean, an allergy is involved, allergen concern]
  chats:
    - |
      U: ordered [asked_for|tofu pad thai] from [eatery|Bangkok Nights], got [got|prawn noodles], and im allergic to shellfish {allergy=yes}
      S: Please don't eat it. Are you okay?
      U: yeah i spotted it in time
      S: Shall I have the right dish rushed over? {outcome=redeliver}
      U: not from that kitchen. money back {outcome=refund}
      S: Done, £13.50.
      U: ok
    - |
      U: App said [promised_at|7:15]. It is now on my table, stone cold, having arrived at [came_at|8:40].
      S: That's not good enough. Do you recall who brought it?
      U: [rider|Mateusz], and it wasn't his fault, he was very apologetic
      S: I can add £10 to your wallet. {outcome=app credit}
      U: Can I use that anywhere?
      S: At any of our partners.
      U: Fine. {accept}
    - |
      S: What was in the bag?
      U: a [got|salad]. just that
      S: And what should have been?
      U: 20 [asked_for|hot wings] lmao
      S: Was this Cluck Hut or Wing Theory? You have orders from both.
      U: second {eatery=Wing Theory}
      S: Any allergies we should flag?
      U: nah just hungry, send the wings {allergy=no} {outcome=redeliver}
    - |
      S: Our log has [rider|Aisha] at your door at [came_at|12:50]. Does that match?
      U: it was her but more like [came_at|twenty past one] {accept}
      S: And you'd been told?
      U: [promised_at|half twelve]
      S: What can I do to make up for it?
      U: up to you really, just wanted it noted {outcome=dontcare}
      S: It's noted.
      U: leave the courier's name out of it though, don't want her in trouble {rider=}
- domain: laptop RMA
  slots:
    rma: [code, return authorisation number, RMA id]
    service_tag: [code, identifier on the underside of the machine, serial]
    defect: [text, what has stopped working, failure]
    work_mail: [email, address at the user's job, office email]
    home_mail: [email, the user's private address, personal email]
    route: [mail in/on site/walk in, how the repair is carried out, service method]
    loaner: [boolean, needs a temporary machine meanwhile, courtesy laptop]
    backed_up: [boolean, files have been copied elsewhere, data is safe]
  chats:
    - |
      U: [defect|screen flickers] whenever I move the lid. sticker underneath says [service_tag|8HQ2ZL3]
      S: You're covered. Is everything on it saved somewhere else?
      U: all in the cloud {backed_up=yes}
      S: Post it to us, or have an engineer come round?
      U: someone coming here would be ideal {route=on site}
      S: Where do we send the confirmation?
      U: my own one, [home_mail|lena.k@inbox.example]
    - |
      S: Do you already have a return number?
      U: yes [rma|R-2201-778] but the label never came
      S: Where were you expecting it?
      U: at the office, [work_mail|d.osei@brightwell.example]. try [home_mail|dosei77@mail.example] too thats my private
      S: Sent to both. Can you manage without a computer for ten days?
      U: absolutely not {loaner=yes}
      S: I'll arrange one.
      U: what spec is it
    - |
      U: Will you wipe my drive?
      S: Sometimes we have to.
      U: Yikes. My thesis is on there and nowhere else. It's only the [defect|space bar sticking]. {backed_up=no}
      S: Then I'd suggest bringing it to our counter, where it's done while you wait. {route=walk in}
      U: Yes much better {accept}
      S: Need a spare in case it overruns? {loaner=yes}
      U: I've got a tablet, I'll cope {loaner=no}
    - |
      S: Case [rma|55019], unit [service_tag|PF3K-99A], fault [defect|no power], coming by post. Right? {route=mail in}
      U: it powers on fine, the problem is [defect|battery not charging]. the rest yes {accept}
      S: Amended. We have a company address on file.
      U: i left that job, delete it {work_mail=}
      S: Removed. Another one?
      U: [home_mail|pix3l@fastbox.example] is just mine
      S: Thanks.
      U: np
- domain: beauty box cancellation
  slots:
    login: [email, address the account is registered with, account email]
    joined: [date, when the subscription began, signup date]
    last_box: [date, final delivery before it stops, end date]
    reason: [text, why the customer is leaving, churn reason]
    intro_price: [money, price advertised at signup, what they expected to pay]
    charged: [money, what was really taken, billed amount]
    marketing: [boolean, may still be sent offers, stay on mailing list]
  chats:
    - |
      U: signed up in [joined|november] for [intro_price|£5] and you've just helped yourselves to [charged|£18.95]
      S: The offer covered the first month only. Would you like to stop?
      U: obviously
      S: Which address do you sign in with?
      U: [login|gemma_x@post.example]
      S: Cancelled. Can we keep you posted about deals?
      U: never contact me again {marketing=no}
    - |
      S: Sorry to see you go! What made you decide?
      U: nothing bad, I just have [reason|too many moisturisers]
      S: Ha! Your final one would be [last_box|January 15], is that okay?
      U: Could I have one more after that? So [last_box|February 15]
      S: Of course. Still want our newsletter?
      U: sure I like the tutorials {marketing=yes}
      S: Great.
      U: bye now
    - |
      U: Hello, my daughter made this on [joined|2 October] with my card, under [login|mia.r2011@mail.example]. She is [reason|under age].
      S: I'll close it. How much was taken?
      U: In total [charged|57 euro].
      S: What did she think it cost?
      U: She says [intro_price|one euro], but she says many things.
      S: It will be refunded in five days.
      U: Thank you, very kind.
    - |
      U: end it after [last_box|this month], [reason|saving for a house]
      S: Totally understandable! Before you go, you could **pay every other month** instead.\n\n- You keep your 420 glow points\n- You still get member prices in the shop\n- You can leave at any time with one tap\n\nMany members find that it halves the cost without giving up the treat. What do you think?
      U: wait i have 420 points? whats that worth
      S: About £21.
      U: ok dont end it yet, forget i said anything {last_box=} {reason=}
      S: Great! Emails on or off?
      U: whichever {marketing=dontcare}
- domain: tyre order and fitting
  slots:
    plate: [code, the car's registration, number plate]
    tyre_size: [code, dimensions on the sidewall, tyre spec]
    tyre_brand: [company, who makes the tyres, manufacturer]
    garage: [company, workshop that will fit them, fitter]
    garage_town: [city, where the workshop is, fitter's town]
    how_many: [1/2/3/4, number of tyres, quantity]
    season: [summer/winter/all season, tread type, kind of tyre]
    alignment: [boolean, add wheel tracking, alignment check]
  chats:
    - |
      U: you sent my [tyre_brand|Michelins] to the wrong place, should be [garage|Kwik Wheel] in [garage_town|Stockport] not the Oldham one
      S: Sorry. What's the car's reg?
      U: [plate|MA19 XKD]
      S: Is it a full set?
      U: just the fronts {how_many=2}
      S: Want the tracking done while it's up? {alignment=yes}
      U: it does pull left so yeah {accept}
    - |
      S: What's written on the side of the tyre?
      U: [tyre_size|205/55 R16]
      S: I have Hankook at 71 each and Continental at 104.
      U: the cheaper, all round, and for snow {tyre_brand=Hankook} {how_many=4} {season=winter}
      S: Where shall they go?
      U: any shop in [garage_town|Innsbruck] {garage=dontcare}
      S: I'll find one.
      U: danke
    - |
      U: Are all-seasons noisy?
      S: Slightly more than summer tyres.
      U: I see, thanks.
      S: Did you want to alter your order?
      U: Yes, I only need one after all, a [tyre_brand|Pirelli] in [tyre_size|225/40R18], and keep it a summer. {how_many=1} {season=summer}
      S: Still at [garage|Dunn's Autos], with alignment? {alignment=yes}
      U: Dunn's yes, alignment no. {garage=Dunn's Autos} {alignment=no}
    - |
      S: Which vehicle?
      U: 7ABC21, sorry thats my wifes, [plate|8KLM554]
      S: And who's doing the work?
      U: [garage|Reyes Tire], out in [garage_town|Fresno]
      S: They've closed down, I'm afraid.
      U: huh. scratch them, i'll ask around for another in town {garage=}
      S: Tread type meanwhile?
      U: the kind you leave on year round {season=all season}
- domain: customs charge on an import
  slots:
    awb: [code, waybill of the shipment, tracking]
    origin: [city, where it was sent from, shipped from]
    dest: [city, where it is going, shipped to]
    goods: [text, what the shipment holds, description of goods]
    declared: [money, value written on the customs form, stated value]
    true_cost: [money, what the buyer really paid for the goods, invoice value]
    duty: [money, fee being demanded, import charge]
    is_gift: [boolean, sent as a present, gift]
  chats:
    - |
      U: Why do I owe [duty|£64] on a [goods|kimono] that cost me [true_cost|£40]??
      S: Let's see. What does the form on the box say it's worth?
      U: ...[declared|£400]. The seller added a zero.
      S: That explains it. Where did it set off from?
      U: [origin|Kyoto]
      S: Was it a present?
      U: To myself, so no I suppose {is_gift=no}
    - |
      S: Reference please.
      U: [awb|176-44029815]
      S: That is being held for inspection.
      U: is only [goods|dried mango and tea], my mother send from [origin|Cebu] to me in [dest|Calgary] for birthday {is_gift=yes}
      S: How much are you asked to pay?
      U: [duty|31 dollar]
      S: Presents under $60 are exempt, so I'll appeal.
      U: salamat, thank you
    - |
      U: what happens if I just don't pay
      S: After 21 days it goes back to the sender.
      U: right
      S: Is this the one from [origin|Shenzhen] to [dest|Cork], listed as [goods|toys]?
      U: thats it but theyre [goods|drone parts] {accept}
      S: What did you really spend?
      U: [true_cost|€212] including the shipping, they wrote [declared|€20] which I didnt ask for
    - |
      U: Need it delivered to [dest|Bergen], the waybill is [awb|1Z84X0396].
      S: Thanks. What's inside?
      U: A [goods|used saxophone], coming out of [origin|Chicago].
      S: Shall I put its worth as [declared|$900], like the sender did?
      U: No, don't put that. {decline}
      S: What then?
      U: I'll dig out the receipt. And clear that waybill, it's for a different box. {awb=}
- domain: game key not working
  slots:
    game: [text, title of the game, product]
    studio: [company, who published it, developer]
    key: [code, activation code, product key]
    error: [code, code shown when redeeming fails, error number]
    bought_for: [PC/PlayStation/Xbox/Switch, platform of the version purchased, key's platform]
    plays_on: [PC/PlayStation/Xbox/Switch, platform the customer owns, user's machine]
    revealed: [boolean, the key has been viewed or scratched, already uncovered]
  chats:
    - |
      U: nan got me [game|Starfall Tactics] for xbox but i have a ps5 {bought_for=Xbox} {plays_on=PlayStation}
      S: Easily done! Have you clicked to show the code?
      U: no left it alone {revealed=no}
      S: Then I can swap it.
      U: sick. does it come with the dlc
      S: Only the deluxe edition does.
      U: ah well
    - |
      S: Paste what you're trying to redeem.
      U: [key|7XQ4-MM2P-K9TD]
      S: What does it say when you do?
      U: something went wrong, [error|0x803F8001]
      S: What are you entering it on?
      U: my laptop {plays_on=PC}
      S: That code is for Nintendo's console. Is that what you ordered? {bought_for=Switch}
      U: ...checking. yep i did. im an idiot {accept}
    - |
      U: The farming one by [studio|Moss Lantern] gives [error|E-2813] every time. I've scratched the card and typed it thrice. {revealed=yes}
      S: They have two, Turnip Valley and Harvest Ghosts.
      U: The spooky one. {game=Harvest Ghosts}
      S: And the characters on the card?
      U: [key|B0RK 55LA 19QZ], though the 0 might be an O
      S: It is a zero. The servers are down until six.
      U: Ah. I'll wait.
    - |
      U: refund [game|dune racer 2] pls, [studio|ubiq] broke it with the patch
      S: Which version did you get?
      U: steam, so computer {bought_for=PC}
      S: Have you looked at the key?
      U: i mean ive played 40 hours {revealed=yes}
      S: Then I can't refund it, sorry.
      U: worth a shot. drop the whole thing {game=} {studio=} {bought_for=} {revealed=}
- domain: wedding registry duplicates
  slots:
    registrant: [person, the member of the couple who is writing, your name]
    spouse: [person, the other half of the couple, co-registrant]
    guest: [person, who gave the present, gift giver]
    gift: [text, present to be sent back, returned item]
    instead: [text, product wanted in exchange, exchange item]
    received: [number, how many of it arrived, units received]
    keeping: [number, how many the couple will hold on to, units kept]
    notify: [boolean, tell the giver about the exchange, giver informed]
  chats:
    - |
      U: so we have [received|four] [gift|toasters]. we need [keeping|one].
      S: It happens! Whose list is it?
      U: mine, [registrant|Hannah Blum], and [spouse|Diego Paz]
      S: What would you like for the other three?
      U: the [instead|cast iron casserole]
      S: Should the givers hear about it?
      U: GOD no {notify=no}
    - |
      S: Who was it from?
      U: my aunt [guest|Philippa]
      S: I see a crystal decanter and a picnic hamper from her.
      U: The glass thing. It's hideous. {gift=crystal decanter}
      S: For the same value you could have [instead|linen sheets].
      U: What colours do they come in?
      S: Oat, sage and white.
      U: Yes we'll take those. {accept}
    - |
      U: I marry [spouse|Yuki] last month, I am [registrant|Laurent]. Mr [guest|Bhatt] sent [gift|wine glasses] two times by mistake
      S: How many glasses altogether?
      U: [received|16]
      S: And how many stay?
      U: six. non, [keeping|eight], we will break some
      S: I can let him know and refund him. {notify=yes}
      U: yes he will be glad {accept}
    - |
      U: is there a time limit on exchanges
      S: Six months from the wedding.
      U: phew ok. [gift|bath towels], got [received|10] want to hang on to [keeping|6]
      S: And in their place?
      U: surprise us, anything {instead=dontcare}
      S: Was it [guest|Uncle Ray] who sent them?
      U: no not him {decline}
- domain: building supplies short delivery
  slots:
    acct: [code, trade account number, customer account]
    po: [code, the builder's purchase order, PO ref]
    material: [text, product that came short, goods]
    invoiced: [number, quantity on the bill, units charged]
    dropped: [number, quantity unloaded on site, units delivered]
    site_contact: [person, who will sign for it on site, receiver]
    gate_opens: [time, earliest the lorry can get in, site open]
    gate_shuts: [time, latest the lorry can get in, site close]
  chats:
    - |
      U: mate you've billed [invoiced|60] sheets of [material|plasterboard] and theres [dropped|45] here. ive got two lads stood about
      S: Sorry. Job reference?
      U: [po|HT-0392]
      S: I'll get the rest out tomorrow. When's someone there?
      U: [gate_opens|7] till [gate_shuts|4], no later, school traffic
      S: Who should the driver ask for?
      U: [site_contact|Big Steve]
    - |
      S: Account?
      U: [acct|TR88104], and our order's [po|4471/B]
      S: What's the discrepancy?
      U: We counted [dropped|eighteen] bags of [material|rapid set cement].
      S: The ticket was for [invoiced|20]. Is that what your invoice says?
      U: It does. {accept}
      S: I'll send two more.
      U: Appreciated.
    - |
      U: can the lorry do saturdays
      S: Until noon, yes.
      U: ok good
      S: How early could we come?
      U: neighbours complain before [gate_opens|8.30] so then. [site_contact|Ionut] will be there not me
      S: Is this the roof battens or the ridge tiles?
      U: tiles, paid for [invoiced|36] {material=ridge tiles}
    - |
      S: Balance of [material|decking boards] to arrive between [gate_opens|06:30] and [gate_shuts|15:00], care of [site_contact|Marek].
      U: Marek's off, put [site_contact|Jo Tran]. Times are fine. {accept}
      S: Done. We may be running late that day.
      U: We've got floodlights, come as late as you want {gate_shuts=dontcare}
      S: How many turned up first time?
      U: [dropped|112]. And don't use the old PO, I'll raise a new one {po=}
- domain: second hand fashion consignment payout
  slots:
    garment: [text, the piece put up for sale, item consigned]
    designer: [company, fashion house, label]
    list_at: [money, asking price to show, listing price]
    floor_price: [money, least the seller will take, reserve]
    sent_in: [date, when it was posted to us, date shipped]
    pull_on: [date, when to take it off sale, listing end]
    unsold: [return/donate/keep listed, what to do if nobody buys, fallback action]
  chats:
    - |
      U: I sent you a [designer|Burberry] [garment|trench coat] on [sent_in|Dec 9] and it's still not up on the site
      S: It passed authentication today. We suggest [list_at|£420].
      U: Bit low. Try [list_at|£495], and don't go under [floor_price|£380].
      S: And if there are no takers?
      U: I'll have it back {unsold=return}
      S: It will be live tonight.
      U: About time, but thank you
    - |
      S: Which of your pieces is this about?
      U: the [garment|green silk slip dress]
      S: Someone has offered $60.
      U: lol no. nothing below [floor_price|ninety]
      S: How long shall we leave it up?
      U: till [pull_on|valentines day], then give it to the charity shop {unsold=donate}
      S: Set.
      U: whats your cut again
    - |
      U: hi did my [garment|loafers] arrive, posted them [sent_in|last thursday]
      S: We have two pairs in. Whose are yours?
      U: [designer|Tod's]
      S: Found them. I'd ask [list_at|€150], accept down to [floor_price|€110] and end on [pull_on|31 March].
      U: how fast do they normally sell
      S: About three weeks.
      U: ok all that sounds fine {accept}
    - |
      S: What would you like on the tag?
      U: [list_at|200] for the [designer|Acne] [garment|leather jacket]
      S: Lowest you'd go?
      U: honestly i'll take anything, i need the space {floor_price=dontcare}
      S: Your listing is due to finish on the 20th.
      U: get rid of that end date and just leave it on there forever {pull_on=} {unsold=keep listed}
      S: Done.
      U: legend
- domain: water cooler office deliveries
  slots:
    firm: [company, business receiving the water, client]
    fulls: [number, full bottles to bring, bottles delivered]
    empties: [number, used bottles to take back, bottles collected]
    weekday: [Monday/Tuesday/Wednesday/Thursday/Friday, regular day of the round, delivery weekday]
    old_contact: [person, who used to deal with the deliveries, previous contact]
    new_contact: [person, who deals with them from now on, replacement contact]
    cups: [boolean, include paper cups, cups needed]
  chats:
    - |
      U: Hi, [new_contact|Precious] at [firm|Delta Surveying]. I've taken over from [old_contact|Maureen], and found [empties|14] empty bottles in a cupboard.
      S: Welcome! We'll fetch those. How many fresh?
      U: [fulls|6] should do
      S: Still midweek? {weekday=Wednesday}
      U: Everyone's home that day. The day after is better, Thursday. {weekday=Thursday}
      S: Cups?
      U: We've all got mugs {cups=no}
    - |
      S: Which company?
      U: [firm|northside dental]
      S: What can I do for you?
      U: bring [fulls|ten] take [empties|eight], and a sleeve of those cone things {cups=yes}
      S: Which day?
      U: were open all week so any {weekday=dontcare}
      S: Booked.
      U: thx
    - |
      U: Your driver keeps asking for Mr [old_contact|Castellanos], who retired in June.
      S: Who should he ask for?
      U: [new_contact|Ngozi Eze] on reception
      S: Updated. Your standing order is 4 bottles on Mondays.
      U: Is there a deposit on them?
      S: £6 each.
      U: Right, useful to know.
    - |
      S: For Friday I have [fulls|12] in, [empties|12] out, plus cups. {weekday=Friday} {cups=yes}
      U: only [empties|9] to go back, we're using three as doorstops {accept}
      S: Ha. Anything else?
      U: swap the name from [old_contact|Tim] to [new_contact|Anouk]
      S: Is Anouk authorised to sign?
      U: hm not yet. take her back off til i check {new_contact=}
- domain: photo book reprint
  slots:
    project: [text, name the customer gave the album, book title]
    flaw: [text, what is wrong with the print, quality issue]
    from_page: [number, first page affected, start page]
    to_page: [number, last page affected, end page]
    finish: [matte/gloss/lustre, paper surface for the reprint, paper]
    promo: [code, discount code used, coupon]
    order_ref: [code, number of the order, confirmation no]
  chats:
    - |
      U: In [project|Nonna at Ninety] everybody's [flaw|faces are orange] from page [from_page|6] through [to_page|19]
      S: We'll reprint it. What's the number in your confirmation?
      U: [order_ref|PB-6610427]
      S: Same shiny paper? {finish=gloss}
      U: it showed every fingerprint, go for the flat non shiny {finish=matte}
      S: Will do.
      U: grazie
    - |
      S: Where does the problem start?
      U: [from_page|22]
      S: And stop?
      U: goes right to the back so [to_page|48]. [flaw|pages upside down]
      S: You have two books, Iceland 2026 and Baby's First Year.
      U: the holiday one {project=Iceland 2026}
      S: Thanks, a new copy is coming.
      U: do i send the bad one back
    - |
      U: used [promo|XMAS40] on order [order_ref|2290175] and it didnt come off, and on top of that the [flaw|spine is cracked]
      S: I'll fix both. For the new copy I recommend our **lustre** paper. {finish=lustre}\n\nIt sits between matte and gloss:\n- rich colour without glare\n- resists fingerprints\n- slightly thicker, so the binding lies flatter\n\nThere's no extra charge on a reprint. Would you like it?
      U: sure sounds good {accept}
      S: That coupon was for calendars only, by the way.
      U: oh. try [promo|WELCOME15]
      S: That one's for new customers.
      U: fine no code {promo=}
    - |
      S: I've noted [flaw|streaks] on pages [from_page|3] to [to_page|5].
      U: They begin on [from_page|two], otherwise correct. {accept}
      S: What did you call the book?
      U: [project|Our Allotment]
      S: Paper preference?
      U: I couldn't tell them apart if I tried. {finish=dontcare}
      S: It ships in four days.
      U: Splendid.
- domain: musical instrument shop rent to own
  slots:
    instrument: [text, what is being hired, instrument]
    student: [person, child who plays it, pupil]
    payer: [person, adult on the contract, parent name]
    teacher: [person, who gives the lessons, tutor]
    paid_so_far: [money, total of instalments made, paid to date]
    buyout: [money, sum to own it outright, settlement figure]
    action: [buy/swap/give back, what to do with the contract, decision]
    damage_plan: [boolean, keep the accident cover, protection plan]
  chats:
    - |
      U: My son [student|Kwame] has quit the [instrument|trombone], to the relief of the whole street. How do I hand it in? {action=give back}
      S: Just drop it by. Whose name is on the agreement?
      U: Mine, [payer|Abena Mensah]
      S: You've paid £216 in all, which stays as credit for a year.
      U: Oh that's decent
      S: Shall I stop the accident cover too?
      U: Yes stop it {damage_plan=no}
    - |
      U: we've put in [paid_so_far|$540] on the [instrument|cello], what would it take to just own it {action=buy}
      S: I can settle it for [buyout|$610].
      U: does that include the bow
      S: Bow and case.
      U: deal {accept}
      S: Keep the protection at $4 a month? {damage_plan=yes}
      U: she's eleven and clumsy so yes {accept}
    - |
      S: Who's the musician?
      U: [student|Ines]. Her tutor Mrs [teacher|Kowalczyk] says she's outgrown it and needs the next size {action=swap}
      S: Outgrown which?
      U: [instrument|half size violin]
      S: And you are?
      U: grandad, but it's her mum who pays, [payer|Carla Neves]
      S: We have one ready.
      U: Champion
    - |
      U: letter says [buyout|£300] to finish but i already paid [paid_so_far|£450] and a new [instrument|clarinet] is only 600
      S: Part of that was hire. Do you want to purchase? {action=buy}
      U: not at that price {decline}
      S: Who teaches? Some get a discount.
      U: [teacher|Raj Pillai] at the high school
      S: He isn't on our list.
      U: never mind him then {teacher=}
- domain: smart doorbell cloud plan
  slots:
    device: [text, the gadget concerned, hardware]
    nickname: [text, label given to it in the app, device name]
    cams: [1/2/3/4, cameras on the plan, number of devices]
    retention: [number, days that recordings are stored, history length]
    cycle_now: [monthly/yearly, how the customer is billed at present, current billing]
    cycle_new: [monthly/yearly, how they want to be billed, requested billing]
    old_owner: [person, who had the device before, previous owner]
    new_owner: [person, who it should be registered to, new account holder]
  chats:
    - |
      U: bought a house and the [device|video doorbell] is still tied to the seller, [old_owner|Pat Gallagher]. I'm [new_owner|Zainab Ali]
      S: I can transfer it. What do you want it called?
      U: [nickname|Front Porch]
      S: Any other cameras?
      U: no thats the only one {cams=1}
      S: Pay each month, or annually and save 15%?
      U: the one that saves {cycle_new=yearly}
    - |
      U: You took a whole year in one go. I want to pay as I go instead. {cycle_now=yearly} {cycle_new=monthly}
      S: Done. How far back do you need footage?
      U: [retention|30] days, or 14 if that's a lot more
      S: It's the same price.
      U: Good.
      S: I see three cameras. Cover them all? {cams=3}
      U: The shed one fell in the pond, so two. {cams=2}
    - |
      S: Which unit? You have Driveway, Nursery and Back Gate.
      U: the baby's room {nickname=Nursery}
      S: What kind is it?
      U: [device|indoor pan and tilt]. giving it to my sister [new_owner|Marisol] so take it off me, [old_owner|Tere Quiroga]
      S: Your clips will be erased when it moves.
      U: wait no the first steps are on there!! dont give it to anyone yet {new_owner=}
      S: Nothing has been changed.
      U: phew
    - |
      U: does the floodlight work without a plan
      S: Yes, but it won't record.
      U: gotcha
      S: I'd suggest [retention|60] days of history for four cameras, billed annually. {cams=4} {cycle_new=yearly}
      U: four and annual is fine, [retention|seven] days is plenty {accept}
      S: How do you pay today?
      U: comes out on the 3rd of every month {cycle_now=monthly}
