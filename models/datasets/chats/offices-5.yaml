- domain: adding a named driver
  slots:
    holder: [person, who owns the policy, main insured]
    extra_driver: [person, person being added to the policy, additional driver]
    holder_licence: [full/provisional/foreign, kind of licence the user holds, policyholder's licence]
    extra_licence: [full/provisional/foreign, kind of licence the added person holds, new driver's licence]
    on_from: [date, first day the added person is covered, cover from]
    off_after: [date, last day the added person is covered, cover to]
    points: [number, penalty points the added person has, endorsements]
  chats:
    - |
      U: My lad [extra_driver|Connor] is learning and wants to practise in my car over the summer, [on_from|1 July] to [off_after|31 August]. He's still on L plates. {extra_licence=provisional}
      S: And you'd be supervising. Have you passed your own test?
      U: In 1994, first go {holder_licence=full}
      S: Whose name is the policy in?
      U: [holder|Bernadette Quill]
      S: It would be £212 more.
      U: He can pay that himself
    - |
      S: Who else will be at the wheel?
      U: my father in law [extra_driver|Rajan Pillai], visiting, he has Indian licence. mine is normal UK one {extra_licence=foreign} {holder_licence=full}
      S: When does he land?
      U: lands on 4th but he will be jetlagged, start from [on_from|6th]
      S: I'll run it for 30 days, to [off_after|5 May].
      U: fine {accept}
      S: Any speeding or such?
      U: [points|zero] points
    - |
      U: [holder|Jess Amato] here. does it matter if my girlfriend has points
      S: It affects the price. How many?
      U: 3. oh she's shouting its [points|6]
      S: And she's fully qualified? {extra_licence=full}
      U: allegedly. yes {accept}
      S: That adds £340.
      U: lol no. forget adding her {points=} {extra_licence=}
    - |
      U: I still drive on my Brazilian licence, and I want to include my flatmate [extra_driver|Hugo Lenz] {holder_licence=foreign}
      S: From when?
      U: [on_from|tonight] if possible
      S: Until?
      U: no matter, what is simplest for you {off_after=dontcare}
      S: What does Hugo hold?
      U: he passed the test here last year {extra_licence=full}

- domain: tuition fee bursary
  slots:
    course: [text, what the applicant is studying, programme]
    college: [company, institution attended, place of study]
    income: [money, yearly earnings of the household, family income]
    fees: [money, yearly cost of the course, tuition]
    mode: [full time/part time/distance, how the course is attended, study mode]
    first_gen: [boolean, whether the applicant is the first in the family at university, first generation student]
  chats:
    - |
      U: got a place for [course|midwifery] at [college|Salford] but no idea how i'll find [fees|£9,250] when mum only makes [income|£19k]
      S: Let's see what you qualify for. Did either parent get a degree?
      U: no im the first {first_gen=yes}
      S: Five days a week? {mode=full time}
      U: yep {accept}
      S: You could get up to £3,000.
      U: omg really
    - |
      S: What do you bring in between you each year?
      U: Last year 52, but my wife's stopped work so [income|$38,000]
      S: What are you enrolled in?
      U: [course|Accounting], two evenings a week around my job {mode=part time}
      S: Where?
      U: [college|Mesa Community College]
      S: Applications close on the 30th.
      U: Got it, thanks
    - |
      U: Are online degrees eligible?
      S: Yes, at approved providers.
      U: Good, mine is entirely online, with the [college|Open University] {mode=distance}
      S: They list History at £3,600 and Law at £4,100.
      U: Mine's the dearer one {course=Law} {fees=£4,100}
      S: Any graduates in the family?
      U: My dad's a pharmacist, so yes {first_gen=no}
    - |
      U: i switched from physics to [course|geology], does my award carry over
      S: It does. I have the household on [income|€27,000] and the price as [fees|€2,500].
      U: course now costs [fees|€2,900], other one same {accept}
      S: Are you still at Ghent?
      U: transferring, dont know where yet so leave that empty {college=}
      S: Tell us when you do.
      U: sure

- domain: power cut compensation
  slots:
    off_at: [time, when the electricity went off, outage start]
    on_at: [time, when the supply came back, outage end]
    outage_day: [date, day of the power cut, incident date]
    acct: [code, customer account number, billing id]
    meter: [code, serial number of the meter, meter id]
    spoiled: [text, what was ruined by the outage, loss suffered]
    payout: [credit/cheque/donate, how compensation is given, settlement method]
  chats:
    - |
      U: We sat in the dark from [off_at|6 in the evening] to [on_at|9 next morning] on [outage_day|Boxing Day] and I had to chuck a [spoiled|freezer full of meat]
      S: I'm sorry. What's at the top of your bill?
      U: [acct|8500 2217 43]
      S: You're due £95. I can knock it off your next bill. {payout=credit}
      U: I'd sooner have it in my hand, post me one {payout=cheque}
      S: It'll be ten days.
      U: Right you are
    - |
      S: When did the lights go out?
      U: the oven clock froze at [off_at|14:07]
      S: Our log shows restoration at [on_at|19:30].
      U: not in our house, [on_at|22:15]
      S: Can you read me the code on the box itself?
      U: [meter|K19D 04471]
      S: Was anything harmed?
      U: the [spoiled|router] never woke up again
    - |
      U: ombudsman told me to contact you. account [acct|A-771204], meter [meter|Z0098812]
      S: Is this about the fault on [outage_day|9 February]?
      U: that was the short one. i mean [outage_day|the 21st]
      S: That earns $40. Bill credit, a cheque, or give it to our hardship fund?
      U: let someone who needs it have it {payout=donate}
      S: That's generous.
      U: it was never about the money
    - |
      U: how many hours before you have to pay
      S: Twelve.
      U: ours came back at [on_at|11pm] having gone at [off_at|7am] so thats 16
      S: Agreed. You listed a laptop as damaged.
      U: it works again, cross it off {spoiled=}
      S: How would you like paying?
      U: any way you like {payout=dontcare}

- domain: job offer negotiation
  slots:
    post: [text, the job being offered, role title]
    current_pay: [money, what the candidate earns today, present salary]
    floor: [money, lowest salary the candidate would take, minimum acceptable]
    hoped: [money, salary the candidate would ideally get, target pay]
    earliest: [date, soonest the candidate could begin, available from]
    answer_by: [date, when the candidate will give a decision, reply deadline]
    pattern: [office/hybrid/remote, where the work is done, working arrangement]
  chats:
    - |
      U: Thanks for the call about the [post|data analyst] job. I'm on [current_pay|48k] and was really hoping for [hoped|58k]
      S: And if we can't get there?
      U: Below [floor|54] it isn't worth moving
      S: The team is in three days a week. {pattern=hybrid}
      U: That suits me {accept}
      S: How soon could we have you?
      U: I owe a month, so [earliest|6 April]
    - |
      S: Which vacancy is this about?
      U: I applied for team lead but you offered me [post|senior engineer]
      S: That's right. When will you let us know?
      U: Give me till [answer_by|Wednesday]. I couldn't start before [earliest|June] in any case
      S: Would you relocate?
      U: No, it has to be from home {pattern=remote}
      S: The band tops out at €90,000.
      U: Useful to know
    - |
      U: is there a bonus
      S: Typically 8%.
      U: ok then i could go as low as [floor|$31 an hour], though [hoped|$35] would make me very happy
      S: What does your present place pay?
      U: id rather not say
      S: Fair. On site or mixed?
      U: im easy {pattern=dontcare}
    - |
      U: Following up on my terms please
      S: [post|Ward clerk], no less than [floor|£24,000], free from [earliest|2 May], decision by [answer_by|Friday].
      U: I need until [answer_by|Monday] to decide. All else OK. {accept}
      S: We also noted that you earn £22,100.
      U: Please don't pass that to the manager, delete it {current_pay=}
      S: Deleted.
      U: Much appreciated

- domain: missing person report
  slots:
    missing: [person, who has disappeared, the person sought]
    informant: [person, who is making the report, caller]
    last_with: [person, who they were last seen with, companion]
    age: [number, how old the missing person is, age]
    clothing: [text, what they were wearing, outfit]
    seen_at: [time, when they were last seen, last sighting]
    due_home: [time, when they should have been back, expected return]
  chats:
    - |
      U: my dad [missing|Stanley Obuya] went for the paper at [seen_at|eight] and should've been back by [due_home|half past], he gets confused, he's [age|84]
      S: We'll start right away. What has he got on?
      U: a [clothing|brown cardigan] I think. yes
      S: And your name?
      U: [informant|Ruth]
      S: Officers are on their way.
      U: please hurry
    - |
      S: Who are you worried about?
      U: This is [informant|Carmen Ibarra], it's my daughter [missing|Paloma]
      S: Was she with anybody?
      U: Her friend [last_with|Kayleigh Moss], who says they split up at [seen_at|9:40]
      S: When did you expect her?
      U: Curfew is [due_home|ten thirty]
      S: How old is she?
      U: [age|Fifteen], sixteen next month
    - |
      U: do i have to wait 24 hours
      S: No, that's a myth.
      U: ok my housemate [missing|Jun Park] went hiking with a guy called [last_with|Anton] and isnt answering
      S: A ranger saw someone in a [clothing|red rain jacket] at [seen_at|3 pm]. Could that be Jun?
      U: yes thats his jacket!! {accept}
      S: We'll search from there.
      U: should i come up?
    - |
      U: About my report on [missing|Elsie Varga]
      S: Yes, aged [age|72], in a [clothing|green coat].
      U: The coat's here on the hook, so she must be in her [clothing|navy fleece]. Age is right. {accept}
      S: Thank you, I'll tell the patrols.
      U: Wait, she's just walked in! She was at bingo. Cancel it all, I'm so sorry {missing=} {age=} {clothing=}
      S: That's the best outcome.
      U: I could strangle her

- domain: furniture donation pickup
  slots:
    piece: [text, item being given away, donated goods]
    state: [like new/good/worn, what condition it is in, wear level]
    pickup_day: [date, when the van should come, collection date]
    not_before: [time, earliest the crew may arrive, window opens]
    not_after: [time, latest the crew may arrive, window closes]
    floor: [number, which storey the item is on, floor number]
    fire_label: [boolean, whether the safety tag is attached, has fire label]
  chats:
    - |
      U: Would the hospice shop like a [piece|three seater sofa]? Hardly been sat on {state=like new}
      S: We would! Is the little safety tag still under the cushions?
      U: Hang on... yes there it is {fire_label=yes}
      S: The van's in your area on [pickup_day|Wednesday].
      U: OK but after the school run, say [not_before|9.30], and I'm out from [not_after|2] {accept}
      S: Any stairs?
      U: Afraid so, floor [floor|3]
    - |
      S: What are you parting with?
      U: was going to be the wardrobe but im keeping that. a [piece|pine dresser]
      S: How's it looking?
      U: scuffed, cat's had a go at the legs {state=worn}
      S: When can we come?
      U: any day {pickup_day=dontcare}
      S: Any limits on the hour?
      U: be here by [not_after|5pm] latest
    - |
      U: do you take mattresses
      S: Only with the label on.
      U: I cut it off years ago {fire_label=no}
      S: Then I'm afraid not. Anything else?
      U: there is a [piece|desk], decent shape, on level [floor|6] {state=good}
      S: I've got Monday the 8th or Thursday the 11th.
      U: the later {pickup_day=Thursday the 11th}
    - |
      U: confirming tomorrow's collection
      S: A [piece|bunk bed], between [not_before|8 am] and [not_after|noon].
      U: nobody's up at 8, from [not_before|ten] please. otherwise yep {accept}
      S: Done. It needs to be dismantled.
      U: seriously? then I'll put it on marketplace, don't come {piece=} {not_before=} {not_after=} {pickup_day=}
      S: Sorry about that.
      U: no worries

- domain: court hearing lookup
  slots:
    docket: [code, number of the court case, case id]
    bar_no: [code, the lawyer's registration number, attorney id]
    accused: [person, the defendant in the case, who is on trial]
    counsel: [person, lawyer for the defence, representative]
    judge: [person, who presides, the bench]
    language: [text, language an interpreter is needed for, interpretation]
    attend: [courtroom/video/phone, how the user will take part, appearance mode]
  chats:
    - |
      U: [counsel|Priscilla Ng] for the defence, bar number [bar_no|284410], in the matter of [accused|Omar Belkacem]
      S: That's [docket|CR-26-01877], before Judge [judge|Harmon]?
      U: That's the one {accept}
      S: It's listed for the 19th at ten.
      U: My client will need [language|Algerian Arabic]
      S: Noted. Will you be here in the building?
      U: I'm in trial upstate, so by Zoom {attend=video}
    - |
      S: Do you have the number from the summons?
      U: no. its my brother [accused|Tyrell Banks]
      S: Who's representing him?
      U: it was a Mr Klein but now its [counsel|Dana Ortiz]
      S: Found it. Room 4, Thursday.
      U: can family come watch
      S: Yes, it's open to the public.
      U: ill be there in the front row {attend=courtroom}
    - |
      U: I am [accused|Vasile Munteanu], paper says [docket|T2026/7731]. My English not so good
      S: We can book a [language|Russian] interpreter.
      U: no Russian please. [language|Romanian]
      S: Of course. You may dial in instead of travelling. {attend=phone}
      U: it is bad for my case?
      S: Not at this stage.
      U: ok then by telephone {accept}
    - |
      U: Has [docket|24-CV-5520] been reassigned?
      S: Two judges share that list, Okonkwo and Feldman. Who heard it last?
      U: The former {judge=Okonkwo}
      S: Then it's unchanged. You're on record, Mr Pryce.
      U: I've withdrawn from the case, please take my name and number off {counsel=} {bar_no=}
      S: Who replaces you?
      U: [counsel|Lena Fischer], her registration is [bar_no|NY5512087]

- domain: wedding insurance
  slots:
    budget: [money, total cost of the event, amount to insure]
    deposits: [money, what has been paid to suppliers already, paid so far]
    event_date: [date, day of the celebration, when it is]
    failed_supplier: [company, vendor who let the couple down, defaulting firm]
    replacement: [company, vendor hired in their place, substitute firm]
    guests: [number, how many people are invited, headcount]
    marquee: [boolean, whether a tent needs covering, marquee extension]
  chats:
    - |
      U: our caterer [failed_supplier|Fig & Thyme] has gone bust with [deposits|£2,400] of our money and the wedding is [event_date|in three weeks]
      S: Oh no. Have you found anyone else?
      U: [replacement|Hog Heaven] can do it
      S: For how many?
      U: [guests|110]
      S: We'll cover the difference up to 25%.
      U: i could kiss you
    - |
      S: What's the whole day costing?
      U: We said 15 and it's now [budget|$22,000], with [deposits|$6,000] already out the door
      S: All indoors?
      U: Dinner's under canvas in my uncle's field {marquee=yes}
      S: When is it?
      U: [event_date|Sept 18]
      S: Your premium is $189.
      U: Does that cover cold feet? Kidding
    - |
      U: Quote please, [guests|sixty] people, [event_date|2 May], roughly [budget|eight thousand euros]
      S: I'd include the **marquee extension** for €35. {marquee=yes}\n\nIt covers:\n- Wind and storm damage to hired structures\n- Flooring, lighting and heaters inside them\n- Cancellation if the tent can't be put up\n\nWithout it, only permanent buildings are insured, so it matters if any part of the day is outside.
      U: It's in a town hall, so pointless {decline} {marquee=no}
      S: Understood. Paid anything yet?
      U: [deposits|€500] to the band
      S: Quote sent.
      U: Danke
    - |
      U: we hired [replacement|Lens Lane] after [failed_supplier|Snap Happy] vanished, hows the claim going
      S: We need the new firm's invoice.
      U: ah they've double booked too so scrap them, still looking {replacement=}
      S: What luck. Still [guests|90] on [event_date|14 August]?
      U: down to [guests|84], same day {accept}
      S: Thanks.
      U: starting to think its a sign

- domain: library card and fines
  slots:
    card: [code, the borrower's card number, membership id]
    barcode: [code, number on the book's label, item id]
    title: [text, name of the book, which book]
    author: [person, who wrote the book, writer]
    borrower: [person, who took the book out, member name]
    was_due: [date, when the book should have come back, due date]
    returned: [date, when the book was really brought back, date handed in]
  chats:
    - |
      U: You're charging me for [title|The Salt Orchard] but it went in the drop box on [returned|the 4th] and wasn't due till [was_due|the 7th]
      S: Let me look. Who's this?
      U: [borrower|Maureen Tully], [card|2100 4455 871]
      S: It was on the shelf, unscanned. Fine removed.
      U: I should think so
      S: Anything else?
      U: No that's all
    - |
      S: Which item is it?
      U: the one by [author|Ife Balogun], cant remember the name
      S: You have two of hers, Paper Tigers and A Small Harmattan.
      U: tigers {title=Paper Tigers}
      S: When did you bring it in?
      U: [returned|saturday]
      S: Then it's $1.20.
      U: can live with that
    - |
      U: my son [borrower|Noah Petit] has lost [title|Dinosaur Plumbers] by [author|Kit Marlowe-Day]
      S: Do you have his number?
      U: The letter has [barcode|30117009924] next to the book and [card|C-88120] next to his name
      S: It was expected on [was_due|1 March], yes?
      U: Sounds right {accept}
      S: A replacement is £6.99.
      U: oh hang on he's found it under the bed. we'll bring it tomorrow
    - |
      U: sticker says [barcode|T0045519], is it overdue?
      S: That's [title|Night Ferry Cookbook], on the account of [borrower|Ada Kim].
      U: right book but I'm [borrower|Ada Kimani] {accept}
      S: Apologies. It shows as handed in on 2 June.
      U: it's in my hand so that date's wrong, clear it {returned=}
      S: When does your slip say?
      U: bring back by [was_due|June 9]

- domain: disabled parking badge
  slots:
    holder: [person, who the badge is for, disabled person]
    helper: [person, who is filling in the form for them, carer]
    request: [new/renewal/replacement, kind of application, request type]
    badge_no: [code, number on the existing badge, old badge serial]
    runs_out: [date, when the current badge expires, expiry]
    walk_m: [number, how many metres the person can walk, walking distance]
    condition: [text, the disability or illness, medical grounds]
  chats:
    - |
      U: Mum's badge is up on [runs_out|30 November] and I'm doing the form again for her. She's [holder|Edith Crane], I'm [helper|Paul]. {request=renewal}
      S: What's printed on the front?
      U: [badge_no|JK4R21 0 0938]
      S: How far can she get without stopping?
      U: Used to be fifty metres, now more like [walk_m|twenty]
      S: And that's due to?
      U: [condition|arthritis in both hips]
    - |
      S: Have you had one of these before?
      U: never, didnt want to admit i needed it {request=new}
      S: That's very common. What's the trouble?
      U: [condition|COPD]
      S: Your name?
      U: [holder|Winston Clarke]. my neighbour [helper|Agata] is typing this
      S: Decisions take up to 12 weeks.
      U: thats ages
    - |
      U: someone smashed the window and took it off the dashboard {request=replacement}
      S: How rotten. Is it [badge_no|PB77120], issued to [holder|Samira Noor]?
      U: yes {accept}
      S: It was valid until [runs_out|May 2028], and the new one will be too.
      U: is there a charge
      S: £10.
      U: ok thats all fine {accept}
    - |
      U: Does autism count? It's for my boy [holder|Rowan]
      S: It can. Is that the condition you'd like listed?
      U: Yes, [condition|autism]. First application. {request=new}
      S: The draft says he can walk 30 metres.
      U: He can walk miles, that isn't the issue. Take that out. {walk_m=}
      S: And you are?
      U: [helper|Bronwen Tate]

- domain: staff training enrolment
  slots:
    attendee: [person, employee taking the course, learner]
    trainer: [person, who teaches the course, instructor]
    module: [text, name of the course, training topic]
    level_held: [beginner/intermediate/advanced, level the employee has already completed, current level]
    level_next: [beginner/intermediate/advanced, level being booked, level to take]
    cert_expiry: [date, when the present certificate lapses, valid until]
    session: [date, day of the course, training date]
  chats:
    - |
      U: did beginner [module|Excel] last year and now want the intermediate {level_held=beginner} {level_next=intermediate}
      S: There's a seat on [session|9 March] with [trainer|Gwen Ashby].
      U: is she the one who does the quizzes
      S: That's her.
      U: oh good, sign me up {accept}
      S: Name for the register?
      U: [attendee|Rahul Menon]
    - |
      U: [attendee|Bogdan] has a [module|forklift] ticket that runs out [cert_expiry|end of May], get him on something by then
      S: I have 6 May with Terry or 20 May with Asha.
      U: the first {session=6 May} {trainer=Terry}
      S: What has he passed so far?
      U: the middle one {level_held=intermediate}
      S: Move him up to the top tier? {level_next=advanced}
      U: no just the same again {level_next=intermediate}
    - |
      S: What would you like to learn?
      U: [module|first aid], from scratch {level_next=beginner}
      S: Any instructor you favour?
      U: anyone but Clive
      S: When are you free?
      U: [session|Thursday week], otherwise the Friday
      S: Booked.
      U: is lunch provided
    - |
      U: I am [attendee|Ines Carvalho], booked with [trainer|Marco] for [module|Conflict Handling]
      S: Yes, on the 12th.
      U: I have audit that day, release the date {session=}
      S: Would you like another?
      U: Any later one, I am flexible {session=dontcare}
      S: Is your old certificate still good?
      U: Until [cert_expiry|October], and it's the advanced one {level_held=advanced}

- domain: food hygiene complaint
  slots:
    business: [company, shop or outlet complained about, premises]
    town: [city, where the outlet is, location]
    product: [text, food that was bought, item eaten]
    fault: [text, what was wrong with it, defect found]
    bought_on: [date, day of purchase, when it was bought]
    use_by: [date, date printed on the pack, expiry on the label]
    ill: [0/1/2/3, how many people fell ill, number made sick]
  chats:
    - |
      U: Found a [fault|piece of blue plastic] in a [product|chicken pie] from [business|Dobson's Bakery] in [town|Whitby]
      S: Was anyone unwell?
      U: No, spotted it before we ate any {ill=0}
      S: When did you get it?
      U: [bought_on|Tuesday]
      S: Please keep the packaging.
      U: It's in a bag in the freezer
    - |
      U: they sold me [product|yoghurt] on [bought_on|the 14th] that was dated [use_by|the 2nd]!!
      S: Who did?
      U: [business|Quickmart]
      S: They have branches in Derby, Belper and Ripley.
      U: middle one {town=Belper}
      S: Any ill effects?
      U: me and my husband both, all night {ill=2}
    - |
      S: Environmental health, how can I help?
      U: I'm visiting from Lyon and I got [product|oysters] at the [business|Boston Fish Shack] in [town|Hull]
      S: What was the matter with them?
      U: [fault|smell of ammonia]
      S: How many of your party were sick?
      U: only myself {ill=1}
      S: They were last rated 2 out of 5.
      U: I wish I knew before
    - |
      U: any result on my complaint
      S: The [fault|mould] on [product|sliced bread], best before [use_by|6 June]?
      U: yes that {accept}
      S: You said it came from Aldi.
      U: my wife says [business|Lidl], sorry
      S: And bought on the 3rd?
      U: neither of us is sure, best leave that blank {bought_on=}

- domain: housing benefit change of circumstances
  slots:
    claim_no: [code, number of the benefit claim, claimant reference]
    moved_in: [person, who has joined the household, new occupant]
    moved_out: [person, who has left the household, departed occupant]
    changed_on: [date, when the change happened, effective date]
    wage_before: [money, earnings before the change, old income]
    wage_after: [money, earnings after the change, new income]
    proof: [upload/post/counter, how evidence will be supplied, evidence channel]
  chats:
    - |
      U: All change here, [moved_out|Jade] has gone off to college and my mother [moved_in|Pearl Simmons] has taken her room
      S: Since when?
      U: [changed_on|12 September]
      S: Your reference?
      U: [claim_no|HB5002291]
      S: We'll need her pension letter. You can photograph it. {proof=upload}
      U: I'm no good with that, I'll bring it down to you {proof=counter}
    - |
      U: my pay went to [wage_after|£260] from [wage_before|£310] cos they cut sundays
      S: From which week?
      U: [changed_on|start of this month]
      S: How will you get the payslips to us?
      U: can do it on my phone now {proof=upload}
      S: Your award should go up.
      U: by how much tho
    - |
      S: What has changed?
      U: My husband [moved_out|Farid] doesn't live here any more.
      S: I'm sorry. Has anybody else come to stay?
      U: My sister visits on weekends only, does it count?
      S: No, visitors don't.
      U: Good. Also I found work, [wage_after|1,100 a month].
      S: Can you mail the contract or drop it in?
      U: Both are possible for me {proof=dontcare}
    - |
      U: ref [claim_no|77 310 552], you've got something wrong
      S: We were told that Lee Barton joined you on 1 May.
      U: he stayed two nights! take him off and that date {moved_in=} {changed_on=}
      S: Done. And earnings rose from [wage_before|£180] to [wage_after|£240]?
      U: it was [wage_before|£200] before, the new one's right {accept}
      S: Thank you.
      U: who told you about Lee anyway

- domain: product recall registration
  slots:
    maker: [company, who manufactured the product, brand]
    retailer: [company, shop where it was purchased, seller]
    appliance: [text, the recalled product, kind of item]
    model_no: [code, the model code, type number]
    serial_no: [code, the unit's own serial, individual unit id]
    remedy: [repair/replace/refund, what the user wants done, resolution]
    incident: [boolean, whether it has already caused harm or fire, had an incident]
  chats:
    - |
      U: saw on the news my [maker|Hotline] [appliance|tumble dryer] might catch fire?? got it from [retailer|Currys]
      S: Open the door and read me the sticker.
      U: type [model_no|TD-740X] and then a long one [serial_no|2209 1187 4402]
      S: Any smoke or scorching so far?
      U: no its been fine {incident=no}
      S: An engineer can fit a new part. {remedy=repair}
      U: i dont trust it now, i want my money back {remedy=refund}
    - |
      S: Product safety line. What do you have?
      U: A [appliance|baby swing]. The strap snapped and he slid out, bumped his head {incident=yes}
      S: I'm so sorry. Who makes it?
      U: It was from [retailer|Target] but the label says [maker|Lullabee]
      S: You can have a new one or the cash.
      U: Send the redesigned one {remedy=replace}
      S: It ships on Monday.
      U: Okay.
    - |
      U: is [model_no|KX200] on the list
      S: Only units from 2023. What's the number on the base?
      U: [serial_no|23B-009174]
      S: That one is affected. It's the [maker|Brewell] [appliance|kettle]?
      U: yep {accept}
      S: Fix, swap or money back?
      U: whichever is fastest, no preference {remedy=dontcare}
    - |
      U: I registered my [appliance|e-bike battery] but gave the charger's serial by mistake, pls erase it {serial_no=}
      S: Erased. Do you have the right one?
      U: not on me
      S: Where did you buy it?
      U: Amazon. no wait that was the helmet. [retailer|Decathlon]
      S: Stop using it for now.
      U: will do. id like this one mended rather than swapped {remedy=repair}
