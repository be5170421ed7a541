- domain: department store lost receipt
  slots:
    thing: [text, what was purchased, merchandise]
    store_name: [text, shopping centre or branch it came from, branch]
    store_city: [city, town that branch is in, city]
    after: [date, earliest day it might have been bought, search from]
    before: [date, latest day it might have been bought, search until]
    low: [money, least it could have cost, price lower bound]
    high: [money, most it could have cost, price upper bound]
    tender: [cash/card/gift card, how it was paid for, tender type]
  chats:
    - |
      U: I want to bring back a [thing|cashmere scarf] but the receipt went out with the wrapping paper. Got it at [store_name|Eastgate Mall] in [store_city|Chester] sometime between [after|Dec 10] and [before|Dec 18].
      S: I can search the tills. Roughly how much?
      U: More than [low|£40], less than [high|£60]
      S: And how did you pay?
      U: Tapped my Visa {tender=card}
      S: Found it, £55 on the 14th.
      U: You're a genius
    - |
      S: What's the earliest it could have been?
      U: well it was after I got paid so [after|the 27th]
      S: And no later than?
      U: [before|new years eve]
      S: What am I looking for?
      U: [thing|waffle iron], paid with notes {tender=cash}
      S: We have Harbour Point and Union Square in your area.
      U: the one by the water, harbour {store_name=Harbour Point}
    - |
      U: can you find a receipt if it was a present
      S: Sometimes, if you know where it was bought.
      U: my aunt lives in [store_city|Adelaide] so there. its a [thing|silk pillowcase]
      S: Shall I look from [after|1 November] to [before|24 December]?
      U: she shops early, go back to [after|September] {accept}
      S: Price range?
      U: she'd never spend over [high|thirty dollars]
    - |
      S: Searching card sales from [low|€100] to [high|€150]. {tender=card}
      U: yes good {accept}
      S: Nothing has come up.
      U: maybe was on offer, remove the minimum {low=}
      S: Still nothing. Which branch?
      U: try all of them {store_name=dontcare}
      S: No match, sorry.
      U: ah wait I used a voucher from my work {tender=gift card}
- domain: hearing aid battery and accessory shop
  slots:
    caller: [person, who is getting in touch, your name]
    user_of_aid: [person, who wears the hearing aids, on behalf of]
    accessory: [text, item needed, product]
    batt_size: [10/13/312/675, battery size, cell type]
    cards: [number, packs to send, how many packs]
    tel_day: [phone, number during working hours, daytime phone]
    tel_eve: [phone, number after work, evening phone]
    large_print: [boolean, paperwork in big type, large print letters]
  chats:
    - |
      U: Ringing for my father, [user_of_aid|Stanisław Wrona]. You sent 13s and he takes 312. {batt_size=312}
      S: Sorry. How many shall I resend?
      U: [cards|Ten] packs
      S: And who are you, in case we need you?
      U: [caller|Ewa]. Office is [tel_day|01632 960 114], or after six [tel_eve|07700 900 871].
      S: Would bigger lettering on the invoice help him? {large_print=yes}
      U: It would, how thoughtful {accept}
    - |
      U: THIS IS [caller|MABEL]. I NEED THE LITTLE [accessory|WAX GUARDS]
      S: Hello Mabel. How many packets?
      U: [cards|TWO] PLEASE
      S: Any batteries?
      U: WHICH ARE THE YELLOW ONES
      S: Yellow is size 10.
      U: THANK YOU DEAR
    - |
      S: Who are they for?
      U: my neighbour [user_of_aid|Idris], i just do his online stuff
      S: He's had a drying pot and a TV streamer from us. Which has gone wrong?
      U: telly one {accessory=TV streamer}
      S: Where can our technician reach you tonight?
      U: [tel_eve|555 0163]
      S: Should letters be in big type?
      U: his eyes are better than mine, normal's fine {large_print=no}
    - |
      S: That's [cards|6] packs of 675 for [user_of_aid|Grace Liu]. {batt_size=675}
      U: Yes, but [cards|eight] since postage is free then {accept}
      S: Is your work number still good?
      U: I've retired, so delete it {tel_day=}
      S: Congratulations!
      U: Thanks, I'm bored already
- domain: camping gear warranty
  slots:
    kit: [text, the outdoor product, gear]
    label: [company, who makes it, brand]
    failure: [text, how it let the customer down, what failed]
    nights: [number, nights it has been used, nights of use]
    berth: [1/2/3/4/6, how many people the replacement should sleep, tent capacity]
    trip_start: [date, first day of the next trip, leaving on]
    trip_end: [date, last day of the next trip, home on]
    borrow: [boolean, wants a loan item meanwhile, loan needed]
  chats:
    - |
      U: [label|Vango] [kit|tunnel tent], [nights|five] nights old, [failure|pole snapped] in what I'd call a light breeze
      S: We'll send it off. Going anywhere soon?
      U: Lakes from [trip_start|Feb 12] to [trip_end|the 15th]
      S: It won't be back by then, but I can lend you one. {borrow=yes}
      U: yes please {accept}
      S: For how many?
      U: me and the wife {berth=2}
    - |
      S: What went wrong?
      U: [failure|goes flat by 3am]. it's a [kit|sleeping mat]
      S: Had much use?
      U: a fair bit, [nights|60] nights or so on the PCT
      S: Still covered. Need a stand-in?
      U: nah I have a foam one {borrow=no}
      S: Who makes it?
      U: [label|therm-a-rest]
    - |
      U: is condensation a fault
      S: No, but water through the seams is.
      U: then its [failure|leaking seams]
      S: That model's gone. I can offer the three person version. {berth=3}
      U: its only ever me, got anything solo {berth=1}
      S: Yes. When do you set off?
      U: [trip_start|easter saturday]
    - |
      S: You'd have the loan stove from [trip_start|8 Jan] until [trip_end|10 Jan]. {borrow=yes}
      U: We're staying on till [trip_end|the 12th] now {accept}
      S: Fine. Is yours the Jetflame or the Trailburner?
      U: The second {kit=Trailburner}
      S: Noted.
      U: Just heard the campsite's flooded. No trip, no loan. {trip_start=} {trip_end=} {borrow=no}
- domain: online pharmacy shop non-prescription order
  slots:
    unavailable: [text, product that is sold out, missing line]
    alternative: [text, product to send instead, substitute]
    basket_id: [code, reference of the order, order id]
    bill_zip: [code, postal code on the payment card, billing postcode]
    ship_zip: [code, postal code for delivery, shipping postcode]
    speed: [standard/next day/same day, how fast it is sent, shipping speed]
    plain_box: [boolean, unmarked packaging, discreet parcel]
  chats:
    - |
      U: got an email that the [unavailable|factor 50 spray] is out, order [basket_id|PH-118830]
      S: Yes, sorry. We have the [alternative|kids sun lotion] in the same strength.
      U: is it greasy
      S: Reviews say not.
      U: ok send that, and i need it tomorrow {accept} {speed=next day}
      S: Upgraded free.
      U: star
    - |
      S: The payment failed an address check. Where's the card registered?
      U: my parents, [bill_zip|30309]. but its going to my dorm at [ship_zip|27514]
      S: That's gone through.
      U: does the box say whats in it
      S: It has our logo unless you ask otherwise.
      U: im asking otherwise {plain_box=yes}
      S: Done. In a rush?
      U: regular is ok {speed=standard}
    - |
      U: If there's no [unavailable|fabric plasters] just give me [alternative|waterproof ones]
      S: Will do. Deliver to?
      U: EH6 4TR, sorry [ship_zip|EH6 4RT]
      S: A rider could be there by six tonight for £5. {speed=same day}
      U: It's a paper cut, I'll survive {decline}
      S: Unbranded parcel?
      U: No preference {plain_box=dontcare}
    - |
      S: Order [basket_id|77402] will have [alternative|mint floss] in place of [unavailable|interdental brushes].
      U: that is my order and the brushes are what's missing, but dont replace them with anything {basket_id=77402} {unavailable=interdental brushes} {alternative=}
      S: I'll refund them. Card postcode?
      U: [bill_zip|K1A 0B6]
      S: Thanks, 3 to 5 days.
      U: okey doke
- domain: football club shop shirt printing
  slots:
    name_on_back: [text, lettering printed across the shoulders, shirt name]
    squad_no: [number, number printed on the shirt, shirt number]
    fan: [person, customer placing the order, supporter]
    strip: [home/away/third/goalkeeper, which kit, shirt version]
    size_have: [S/M/L/XL, size that was delivered, old size]
    size_want: [S/M/L/XL, size to exchange for, new size]
    badge: [boolean, add the league patch on the sleeve, sleeve badge]
  chats:
    - |
      U: bought the home top with Varga 9 at christmas and you've SOLD him. also its a medium and i need a large {strip=home} {size_have=M} {size_want=L}
      S: Our transfer promise covers that. Who would you like instead?
      U: [name_on_back|OKORO] [squad_no|22], he's on a five year deal
      S: Patch on the arm? {badge=yes}
      U: not till we stay up {badge=no}
      S: Ha. Your name?
      U: [fan|Gaz Whitlock]
    - |
      S: What should go on the back?
      U: [name_on_back|Grandad] and his age, [squad_no|80]
      S: Which colours?
      U: the yellow one they wear at other grounds {strip=away}
      S: You had a small last time.
      U: and it was like a sausage skin. biggest you've got {size_want=XL}
      S: Lovely.
      U: he'll cry
    - |
      U: can printed shirts be returned
      S: Only if we made the mistake.
      U: you did, i ordered S and its XL. im [fan|Leila Mansour] {size_want=S} {size_have=XL}
      S: Sorry! Redoing the keeper's top with [name_on_back|LEILA] and [squad_no|1], plus patch. {strip=goalkeeper} {badge=yes}
      U: perfect {accept}
      S: Five days.
      U: in time for the derby, good
    - |
      S: Number?
      U: 7, no everyone has 7. [squad_no|14]
      S: Any name?
      U: [name_on_back|El Jefe]
      S: Letters are £1.50 each.
      U: pfff ok number only, no name {name_on_back=}
      S: Which kit?
      U: any you have in stock {strip=dontcare}
- domain: butcher christmas hamper follow-up
  slots:
    cut: [text, the meat concerned, joint]
    kg_paid: [number, weight that was charged for, billed kilos]
    kg_got: [number, weight on the customer's scales, actual kilos]
    use_by: [date, date on the label, expiry]
    delivered: [date, when it reached the customer, arrival]
    state: [chilled/frozen/warm, temperature it arrived at, condition on arrival]
    make_good: [text, product offered or asked for as compensation, goodwill item]
  chats:
    - |
      U: Paid for a [kg_paid|6] kilo [cut|bronze turkey], my scales said [kg_got|4.8]. Eleven people, and the children got mostly stuffing.
      S: I'm mortified. May I send you a [make_good|rib of beef]?
      U: Well. That would go some way. {accept}
      S: Was it properly cold at least?
      U: Yes, fridge cold, no complaint there. {state=chilled}
      S: Thank you for telling us.
      U: Hm.
    - |
      U: box came [delivered|today] and the [cut|lamb mince] expires [use_by|tomorrow]??
      S: That's too short. How did it feel?
      U: ice packs melted, room temp {state=warm}
      S: Please bin it. Would you like sausages, bacon or a steak pie on us?
      U: pie {make_good=steak pie}
      S: Coming Thursday.
      U: cheers
    - |
      S: What did the invoice say it weighed?
      U: [kg_paid|two]
      S: And yours?
      U: [kg_got|1.6] without the bone
      S: We weigh with the bone in.
      U: ohh. with bone its [kg_got|2.05], my bad
      S: No harm done.
      U: while im here can you refreeze duck
    - |
      S: So the [cut|pork belly] arrived on [delivered|22 December], dated [use_by|21 December].
      U: Exactly, and hard as rock, frozen {accept} {state=frozen}
      S: That date is when it was frozen, so it's safe. I'd still like to send some [make_good|chorizo].
      U: Not spicy things please {decline}
      S: What would you enjoy?
      U: Some [make_good|chicken thighs] maybe
- domain: e-scooter firmware and returns
  slots:
    scooter: [text, which model it is, product]
    fw_old: [code, software version before the update, previous firmware]
    fw_new: [code, software version after the update, current firmware]
    range_claimed: [number, distance per charge advertised, promised range]
    range_real: [number, distance per charge achieved, actual range]
    want: [rollback/new battery/return, what the customer would like done, requested fix]
    has_box: [boolean, original carton kept, packaging available]
  chats:
    - |
      U: since it went from [fw_old|2.1.4] to [fw_new|3.0] my [scooter|Glide Max] does [range_real|11] km. box says [range_claimed|40]
      S: I'd start by **going back to the earlier software**. {want=rollback}\n\n1. Charge to at least 50%\n2. Open *Settings* in the app\n3. Tap the version five times\n4. Choose *Restore*\n\nIt takes about ten minutes and keeps your ride history. Shall I unlock that option for you?
      U: will it void anything
      S: No.
      U: do it {accept}
      S: Unlocked.
      U: brb
    - |
      S: How far does it get you?
      U: [range_real|six] miles, dies right at the bottom of my hill
      S: I could send a fresh pack. {want=new battery}
      U: I've had two. Take the thing back. {want=return}
      S: Still have the carton?
      U: recycled months ago {has_box=no}
      S: We'll send one.
      U: Good.
    - |
      S: What version does the app show?
      U: [fw_new|v5.12b]
      S: And before?
      U: i think [fw_old|v4.9]
      S: Is it the Urban Lite or the Urban Pro?
      U: not the pro, the other {scooter=Urban Lite}
      S: What outcome are you hoping for?
      U: whatever makes it work {want=dontcare}
    - |
      U: Advert promise [range_claimed|sixty five] kilometre. I have still the box, I want to send back. {has_box=yes} {want=return}
      S: Range falls by half below freezing. Is it cold where you are?
      U: Minus eighteen, Tampere.
      S: It should recover in spring.
      U: Hm. Ok then cancel my request, I wait for April. {want=}
      S: Your guarantee lasts until 2028.
      U: Kiitos
- domain: stationery wedding invitation proof
  slots:
    typo: [text, the wrong wording on the proof, misprint]
    should_be: [text, the right wording, correction]
    venue: [text, place of the celebration named on the card, venue]
    venue_town: [city, town printed after the venue, location]
    big_day: [date, date of the event on the card, wedding date]
    rsvp_by: [date, when guests must reply, reply deadline]
    n_invites: [number, cards to print, invitation count]
    n_envelopes: [number, envelopes to supply, envelope count]
  chats:
    - |
      U: STOP THE PRESS it says [typo|marital arts] where it should say [should_be|martial arts], it's how we met
      S: Caught in time! While we're here, is it [venue|The Tithe Barn] in [venue_town|Bolton Abbey] on [big_day|12 June]?
      U: all correct {accept}
      S: And answers by when?
      U: [rsvp_by|April 30th]
      S: A new proof is on its way.
      U: my heart rate is returning to normal
    - |
      S: How many are we printing?
      U: [n_invites|80], but [n_envelopes|100] envelopes because my handwriting is awful
      S: Sensible. Any changes?
      U: we've moved it to [venue|Casa Oliva], still in [venue_town|Sintra]
      S: Same date?
      U: a week later now, [big_day|18 September], replies by [rsvp_by|1 July]
      S: Updated.
      U: obrigada
    - |
      U: is gold foil extra
      S: 40p a card.
      U: hm no. can you change [typo|Carriages at midnight] to [should_be|Dancing till late]
      S: Yes. You have [n_invites|60] on order, still right?
      U: his mother has found more cousins. [n_invites|seventy five]
      S: Envelopes?
      U: got our own, remove them {n_envelopes=}
    - |
      S: What's wrong on the proof?
      U: [typo|Saterday]
      S: Oops. Is the hall Lakeview Lodge or Lakeside Lodge? Your emails have both.
      U: the first is right {venue=Lakeview Lodge}
      S: In which town?
      U: [venue_town|Muskoka]. and leave off the reply date, we'll chase people ourselves {rsvp_by=}
- domain: gas bottle exchange delivery
  slots:
    gas: [propane/butane/patio gas, what is in the cylinder, gas type]
    kilos: [number, size of the cylinder in kg, bottle weight]
    pitch: [code, plot or berth where it is delivered, pitch number]
    park: [text, name of the caravan park or marina, site]
    nearest_town: [city, town the site is near, area]
    by_time: [time, latest it should arrive, needed by]
    connect: [boolean, driver hooks it up, connection service]
  chats:
    - |
      U: Ran out mid shower. We're at [park|Seven Acres] just outside [nearest_town|Filey], plot [pitch|C14]. Need one by [by_time|5 o'clock].
      S: Red bottle or blue?
      U: Red, the propane {gas=propane}
      S: What weight?
      U: the tall [kilos|47]
      S: Want the driver to hook it up? {connect=yes}
      U: Please, I can never shift that nut {accept}
    - |
      U: you left butane and it wont light in this cold
      S: Sorry, it does struggle. I'll swap it for a [kilos|13] kg propane. {gas=propane}
      U: same regulator?
      S: No, but we'll bring one.
      U: go for it {accept}
      S: Where are you moored?
      U: [park|Willow Wharf], berth [pitch|22]
    - |
      S: What's it for?
      U: bbq, so the green patio one, [kilos|five] kilo {gas=patio gas}
      S: When by?
      U: any time {by_time=dontcare}
      S: Connect it?
      U: it just clips on i'll manage {connect=no}
      S: That's £29.
      U: gone up again
    - |
      S: Delivering to [pitch|B7] at [park|Sunnysands], [nearest_town|Barmouth], before [by_time|noon].
      U: They've moved us to [pitch|F2] because of the mud. Otherwise yes. {accept}
      S: Noted. Which gas?
      U: Butane I think. Yes it's blue. {gas=butane}
      S: The van's running late.
      U: Forget the noon thing, we're going out anyway {by_time=}
- domain: handmade marketplace custom order delay
  slots:
    maker: [person, the craftsperson, seller's name]
    shopper: [person, the person who ordered, buyer's name]
    commission: [text, what is being made, custom item]
    ordered_on: [date, when the order was placed, order date]
    occasion_on: [date, when it is needed for, event date]
    paid_upfront: [money, deposit handed over, down payment]
    total_price: [money, full agreed cost, total]
    escalate: [boolean, open a formal case, start a dispute]
  chats:
    - |
      U: I asked [maker|Wren Halloway] for a [commission|stained glass fox] back on [ordered_on|October 3] and she's gone quiet
      S: How much has she had from you?
      U: [paid_upfront|$60] of the [total_price|$180]
      S: I can open a case now. {escalate=yes}
      U: I don't want to hurt her shop, maybe she's ill. Just nudge her. {escalate=no}
      S: I'll do that. Is there a date it's for?
      U: Mom's birthday, [occasion_on|Feb 2]
    - |
      S: Hi, who's this?
      U: [shopper|Tobiah], and the guy is [maker|Anselm]
      S: What is he making?
      U: [commission|walnut chess board]. allegedly
      S: Do you want us to step in formally?
      U: yes ive been patient enough {escalate=yes}
      S: He has three days to respond.
      U: and if he doesnt?
    - |
      U: are deposits protected
      S: If they were paid through the site, yes.
      U: ok thats a relief
      S: I see [paid_upfront|£25] paid on [ordered_on|14/11] for a [commission|pet portrait]. That one?
      U: yes, whole thing's meant to be [total_price|£90] {accept}
      S: When do you need it?
      U: was for xmas so now it hardly matters, any time {occasion_on=dontcare}
    - |
      U: My name [shopper|Gulnara Akhmet]. I need [commission|embroidered baby blanket] for [occasion_on|20 January], please make complaint {escalate=yes}
      S: You've ordered from Rosa Lind and from Meera Shah. Which?
      U: The second lady {maker=Meera Shah}
      S: She marked it as posted an hour ago.
      U: Oh! Then no complaint, sorry {escalate=no}
      S: It should arrive on Friday.
      U: Very happy
- domain: trading card shop grading submission
  slots:
    card: [text, the collectible card, item submitted]
    sub_id: [code, number of the submission, submission id]
    cert_id: [code, number on the sealed slab, certificate number]
    grade_got: [number, score the card received, awarded grade]
    grade_hoped: [number, score the customer expected, expected grade]
    service: [economy/regular/express, turnaround tier for the review, service level]
    reholder: [boolean, put it in a new case, new slab]
  chats:
    - |
      U: my [card|holo Charizard] came back a [grade_got|6]?! it was a [grade_hoped|9] all day long
      S: You can ask for a review. What's on the label?
      U: [cert_id|84120557]
      S: How quickly do you want it? 60, 20 or 5 days for economy, regular or express.
      U: slowest, ive spent enough {service=economy}
      S: Booked.
      U: can it go down?
    - |
      S: Which batch was it in?
      U: [sub_id|SUB-30916]
      S: What's the issue?
      U: grade's fine, got a [grade_got|ten], but the plastic is cracked so it needs a fresh one {reholder=yes}
      S: Was it the rookie Jeter or the Griffey refractor?
      U: griffey {card=Griffey refractor}
      S: We'll do it express at our cost. {service=express}
      U: appreciate it {accept}
    - |
      U: what does the half point mean
      S: It's for strong centring within a grade.
      U: ah ok. i got [grade_got|7.5] on cert [cert_id|C-009172] from order [sub_id|44871]
      S: What had you predicted?
      U: 9, well realistically [grade_hoped|8]
      S: New case while it's here? {reholder=yes}
      U: no the case is fine {reholder=no}
    - |
      S: Reviewing your [card|Black Lotus], presently a [grade_got|4], on the regular service. {service=regular}
      U: Make it the fastest, I have a buyer waiting. {accept} {service=express}
      S: That's $600 at this value.
      U: Good grief. Unset the speed while I ask if he'll split it. {service=}
      S: Of course.
      U: Back shortly
- domain: cloth nappy laundry subscription
  slots:
    baby: [person, the child's name, little one]
    carer: [person, parent who holds the account, account holder]
    per_week: [number, clean nappies delivered weekly, weekly count]
    weight_kg: [number, how heavy the baby is, baby's weight]
    size_from: [newborn/small/medium/large, size used so far, current size]
    size_to: [newborn/small/medium/large, size to change to, next size]
    final_pickup: [date, when the service ends, last collection]
    scented: [boolean, washed with perfumed detergent, fragrance]
  chats:
    - |
      U: [baby|Otis] has thighs like a rugby player, the smalls won't do up {size_from=small}
      S: What's he tipping the scales at?
      U: [weight_kg|7.2]
      S: Then medium. {size_to=medium}
      U: yep {accept}
      S: Still 60 a week?
      U: can drop to [per_week|50], he's sleeping longer thank god
    - |
      U: Big news, [baby|Anaya] uses the potty! This is her dad [carer|Vikram]. We'd like to finish on [final_pickup|the 29th].
      S: Well done her! Need many until then?
      U: Only nights, so [per_week|seven]
      S: Noted.
      U: Update, there has been an incident on the sofa. Don't end it after all. {final_pickup=}
      S: It happens to everyone.
      U: Not to this sofa it hadn't
    - |
      S: Whose account is it?
      U: [carer|Josephine Achterberg]
      S: How can I help?
      U: the lavender smell is giving her a rash, and we need to go from the tiniest up to small {scented=no} {size_from=newborn} {size_to=small}
      S: Both changed.
      U: what detergent do you use instead
      S: A plain, enzyme free one.
      U: great thanks
    - |
      S: Next week is [per_week|40] large, with fragrance. {size_to=large} {scented=yes}
      U: large is right, make it [per_week|45], smell i dont mind either way {size_to=large} {scented=dontcare}
      S: What's she in now?
      U: mediums {size_from=medium}
      S: And her name for the bag?
      U: [baby|Xiomara], shes [weight_kg|eleven] kilos if that matters
- domain: office chair bulk warranty
  slots:
    client_co: [company, business that owns the chairs, customer]
    reseller: [company, firm that supplied them, dealer]
    chair: [text, model of chair, product line]
    component: [text, piece that fails, faulty part]
    fleet: [number, chairs owned in total, installed base]
    affected: [number, chairs with the problem, units failing]
    access_from: [time, when the engineer may start, earliest entry]
    access_to: [time, when the engineer must be finished, latest exit]
  chats:
    - |
      U: Facilities at [client_co|Marlowe Insurance] here. [affected|Nineteen] of our [fleet|240] [chair|Aero Task] chairs sink during meetings. It's funny the first time.
      S: That'll be the [component|gas lift]. Shall I log that as the part?
      U: If you say so {accept}
      S: Who did you buy through?
      U: [reseller|Workspace Direct]
      S: When can we get at them?
      U: Out of hours only, [access_from|6pm] to [access_to|10]
    - |
      S: What's breaking?
      U: [component|armrest pads], they're peeling
      S: On how many?
      U: all [affected|12]
      S: Company?
      U: we're [client_co|Pixel & Pine], got them off [reseller|OfficeRight]
      S: I'll post pads, they just clip on.
      U: easy, thanks
    - |
      U: Is the mesh covered for the full twelve years?
      S: Five for mesh, twelve for the frame.
      U: Then we're just inside. [affected|Four] have [component|torn backs].
      S: Are they the Contour or the Contour High?
      U: The taller model {chair=Contour High}
      S: Earliest start?
      U: Security's there round the clock, so whenever {access_from=dontcare}
    - |
      S: Visit for [client_co|Nordvik AS], [affected|7] chairs, from [access_from|08:00] to [access_to|12:00].
      U: he can stay until [access_to|15:30], the rest is fine {accept}
      S: How many have you got overall?
      U: ninety, no we sold some, [fleet|82]
      S: Our file names Kontor Partner as your dealer.
      U: never heard of them, take that out {reseller=}
- domain: perfume shop stolen from doorstep
  slots:
    scent: [text, name of the fragrance, product]
    house: [company, the perfume maker, brand]
    ml: [30/50/100, bottle size in millilitres, volume]
    marked_delivered: [time, when the courier says it was left, delivery scan]
    got_home: [time, when the customer looked for it, time checked]
    police_ref: [code, crime report number, incident reference]
    order_code: [code, number of the purchase, order ref]
    footage: [boolean, there is camera video, has CCTV]
  chats:
    - |
      U: says delivered [marked_delivered|2:14pm], I was back at [got_home|3] and nothing. my doorbell filmed a bloke strolling off with it {footage=yes}
      S: How brazen. Have you told the police?
      U: yeah they gave me [police_ref|CR/88213/27]
      S: What was in it?
      U: [scent|Santal 33] by [house|Le Labo], the big hundred mil {ml=100}
      S: We'll resend it with a signature.
      U: hope he smells lovely
    - |
      S: Reference from your confirmation email?
      U: [order_code|FR-5520931]. the police one is [police_ref|27-000418] if you want that too
      S: Thanks. Any video?
      U: no we dont have cameras {footage=no}
      S: The 50 is sold out. I could send the 30 and refund the rest. {ml=30}
      U: when's the 50 back
      S: In March.
      U: ok little one then {accept}
    - |
      U: Do I have to involve the police?
      S: Only above £150.
      U: Good, it was just a small [house|Jo Malone].
      S: Wood Sage or English Pear? You've bought both.
      U: The pear {scent=English Pear}
      S: When did you first look outside?
      U: About [got_home|half past six], and the text had come at [marked_delivered|ten in the morning]
    - |
      S: Reporting order [order_code|90114], a 50 ml [scent|Oud Noir], scanned at [marked_delivered|16:05]. {ml=50}
      U: yes all right {accept}
      S: Have you tried the neighbours?
      U: one moment
      S: Sure.
      U: my roommate had it in her room the whole time. delete the report sorry {order_code=} {scent=} {marked_delivered=} {ml=}
