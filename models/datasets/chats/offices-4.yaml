- domain: switching health cover
  slots:
    my_tier: [bronze/silver/gold, plan level for the user, employee's own plan]
    spouse_tier: [bronze/silver/gold, plan level for the user's partner, the spouse's plan]
    member: [person, the employee enrolling, primary member]
    spouse: [person, partner being added to the plan, husband or wife]
    effective: [date, when the new cover begins, start of cover]
    old_cover_ends: [date, when the previous insurance stops, prior plan end]
    dental: [boolean, whether teeth are covered too, dental add-on]
  chats:
    - |
      U: My husband [spouse|Mateo] loses his work insurance on [old_cover_ends|March 31] so I need him on mine from [effective|April 1]
      S: Sure. What level for each of you?
      U: I'm never sick so bronze for me, but he needs gold with his back {my_tier=bronze} {spouse_tier=gold}
      S: Check-ups and fillings are $18 more. {dental=yes}
      U: each or together?
      S: Together.
      U: throw it in {accept}
      S: And your own name?
      U: [member|Joanne Brightwater]
    - |
      S: You are on silver at the moment.
      U: what's the deductible on that again
      S: $2,500.
      U: yikes. put me on the top one {my_tier=gold}
      S: And your wife?
      U: [spouse|Ingrid] can stay on silver {spouse_tier=silver}
      S: From when?
      U: [effective|first of next month]
    - |
      U: [member|Chidi Anozie], open enrolment, no teeth stuff {dental=no}
      S: I'd put you both on silver, starting [effective|1 January]. {my_tier=silver} {spouse_tier=silver}
      U: fine for her, cheapest for me {accept} {my_tier=bronze}
      S: When does your present policy lapse?
      U: [old_cover_ends|new years eve]
      S: So no gap.
      U: good good
    - |
      U: my partner got her own insurance so take her off along with whatever level she had {spouse=} {spouse_tier=}
      S: Done. Do you want to stay on gold yourself? {my_tier=gold}
      U: not at that price {decline}
      S: Bronze is $90 and silver is $140.
      U: the 140 one {my_tier=silver}
      S: Dentist cover?
      U: could take it or leave it {dental=dontcare}

- domain: freedom of information request
  slots:
    authority: [company, public body being asked, which agency]
    topic: [text, what records are wanted, subject of the request]
    period_from: [date, earliest date the records should cover, range start]
    period_to: [date, latest date the records should cover, range end]
    fee_cap: [money, most the user will pay in charges, cost limit]
    medium: [spreadsheet/pdf/paper, form in which the records are supplied, output format]
  chats:
    - |
      U: I'm a reporter and I'd like everything [authority|Essex Police] hold on [topic|drone purchases] between [period_from|January 2020] and [period_to|December 2024]
      S: How would you like it supplied?
      U: Something I can sort and filter, please, not scans {medium=spreadsheet}
      S: There may be copying costs.
      U: Ask me first if it goes over [fee_cap|£25]
      S: They have 20 working days.
      U: In theory
    - |
      S: What are you trying to find out?
      U: [topic|lead levels in school water]
      S: That would sit with the [authority|Department of Health]. Shall I address it there?
      U: if you say so {accept}
      S: How far back?
      U: nothing older than [period_from|2018]
      S: Up to when?
      U: [period_to|today]
    - |
      U: They refused mine as too broad, what now
      S: Narrowing it usually works. I'd ask only for the [topic|mayor's travel receipts] from [period_from|1 April] to [period_to|30 June].\n\n**Why this helps**\n- One named document type is easy to search for\n- A single quarter stays under the 18-hour limit\n- You can always file again for the next quarter once this one is answered
      U: ok but run it through [period_to|30 September] {accept}
      S: Printed or electronic?
      U: don't care so long as I get it {medium=dontcare}
      S: Sent.
      U: nice one
    - |
      U: request to [authority|Transport Scotland], not the council like i said before
      S: Changed. You set a ceiling of £10.
      U: lift the ceiling altogether {fee_cap=}
      S: And it's still about ferries?
      U: more exactly [topic|ferry repair contracts], on paper as i have no printer {medium=paper}
      S: Very good.
      U: will my name be published?

- domain: probate progress
  slots:
    deceased: [person, the person who died, whose estate]
    enquirer: [person, who is asking, caller name]
    died_on: [date, date of death, when they passed]
    lodged_on: [date, when the probate papers were submitted, application date]
    assets: [money, gross value of the estate, total owned]
    debts: [money, what the dead person owed, liabilities]
    has_will: [boolean, whether a will exists, left a will]
  chats:
    - |
      U: We lost Dad, [deceased|Harold Finch], on [died_on|8 January] and I posted the forms on [lodged_on|2 March]. Any news?
      S: I'm sorry for your loss. And you are?
      U: His eldest, [enquirer|Susan Marlow]
      S: Did he put his wishes in writing?
      U: Yes, I sent the original with it {has_will=yes}
      S: The grant should issue next week.
      U: Oh that's a weight off
    - |
      S: Whose affairs are you dealing with?
      U: my aunt [deceased|Zofia Lis]. she never got round to a will {has_will=no}
      S: What did she leave, roughly?
      U: flat and savings [assets|£210,000], but theres [debts|£14,000] on loans
      S: When did she pass?
      U: funeral was the 20th, she died [died_on|the 9th of May]
      S: No inheritance tax is due at that level.
      U: ok good
    - |
      U: [enquirer|Tariq Aziz] of Aziz Law, re the late [deceased|Mabel Thornton]
      S: Received [lodged_on|11/11], gross [assets|$640,000], owing [debts|$22,000]. Do you agree?
      U: A care home bill has surfaced, so owing [debts|$31,500]. Otherwise agreed. {accept}
      S: That will add two weeks.
      U: Is there any way round that?
      S: I'm afraid not.
      U: Very well.
    - |
      U: why is it taking so long
      S: Can I have the name of the person who died?
      U: [deceased|Nguyen Van Binh], im his son [enquirer|Kevin]
      S: We queried the mortgage you listed.
      U: oh that was paid off, there's no debt figure, delete it {debts=}
      S: When did you first apply?
      U: [lodged_on|october], or was it.. yes october

- domain: parental leave notice
  slots:
    due_date: [date, when the baby is expected, expected birth]
    leave_from: [date, when the employee stops working, leave starts]
    weeks_self: [number, weeks of leave the user takes, own share]
    weeks_partner: [number, weeks of leave the other parent takes, partner's share]
    partner_employer: [company, where the other parent works, partner's company]
    tell_team: [boolean, whether colleagues may be told, ok to announce]
  chats:
    - |
      U: So, news! Baby's coming [due_date|October 3rd] and I'd like to down tools on [leave_from|September 20th]
      S: Congratulations! How will you split the time?
      U: [weeks_self|36] for me and Sam gets the other [weeks_partner|14]
      S: Who does Sam work for?
      U: [partner_employer|Network Rail]
      S: May I let your department know?
      U: Not till after the next scan please {tell_team=no}
    - |
      S: How long will you be away?
      U: my wife takes [weeks_partner|twenty] weeks then I do [weeks_self|twelve]
      S: When is the little one due?
      U: they said 5th but revised to [due_date|11 Feb]
      S: So your part would begin [leave_from|1 July].
      U: is that a monday
      S: It's a Thursday.
      U: never mind, keep it {accept}
    - |
      U: is it full pay?
      S: For the first 16 weeks.
      U: then [weeks_self|16] it is, from [leave_from|june 1]
      S: Is the other parent taking any?
      U: he just left Siemens for [partner_employer|Bosch] so only [weeks_partner|2]
      S: Can we put it in the newsletter?
      U: sure everyone's guessed anyway {tell_team=yes}
    - |
      U: Need to revise my form
      S: It has [weeks_self|26] weeks for you and [weeks_partner|10] for your partner, birth expected [due_date|14 May].
      U: I'll go up to [weeks_self|30], and clear hers, she's gone self-employed. Date's the same. {accept} {weeks_partner=}
      S: Should her old firm stay on the form?
      U: No, remove it {partner_employer=}
      S: Which day do you want to finish?
      U: Whatever suits the rota {leave_from=dontcare}

- domain: dog bite report
  slots:
    victim: [person, who was bitten, injured party]
    dog_owner: [person, who the dog belongs to, keeper of the animal]
    breed: [text, what sort of dog it was, dog description]
    body_part: [text, where on the body the bite is, wound site]
    spot: [text, where the attack took place, scene]
    when: [time, time of the attack, what o'clock]
    on_lead: [boolean, whether the dog was leashed, restrained]
  chats:
    - |
      U: A [breed|German shepherd] running loose in [spot|Fenner Park] went for my daughter [victim|Isla] and got her on the [body_part|calf] {on_lead=no}
      S: Has she been seen to?
      U: Yes we're just back, three stitches
      S: Do you know whose it is?
      U: Another walker, Pam, said it belongs to a [dog_owner|Rick Dawson]
      S: About what time?
      U: [when|Quarter past four]
    - |
      S: Animal control. Who got hurt?
      U: me, [victim|Luis Arriaga], i deliver parcels
      S: Where did it get you?
      U: [body_part|left hand]. at the [spot|gate of 40 Pine St], [when|11:20 am]
      S: Was it tied up?
      U: yes but the chain was way too long {on_lead=yes}
      S: That address has a licensed [breed|boxer] kept by [dog_owner|Tina Marsh]. Sound right?
      U: boxer yeah, and thats the name on the parcel {accept}
    - |
      U: I want to report my own dog before someone else does. I'm [dog_owner|Aled Price] and he nipped the window cleaner, [victim|Joe].
      S: Thank you. What kind of dog?
      U: People think he's a collie but he's a [breed|kelpie]
      S: Did it break the skin?
      U: A little, on the [body_part|ankle]
      S: We'll visit this week.
      U: He won't be put down will he?
    - |
      U: correction to report 551, it was by the [spot|canal towpath] not the playground
      S: Amended. Time still [when|7pm]?
      U: nearer [when|7.30]
      S: You named Mr Shah as the owner.
      U: I was wrong, his dog was at home. I don't know whose it was {dog_owner=}
      S: Was anyone holding it?
      U: nope, no lead no collar nothing {on_lead=no}

- domain: community grant application
  slots:
    group: [company, organisation applying, applicant body]
    cofunder: [company, other organisation giving money, match funder]
    project: [text, what the grant is for, project title]
    ask: [money, amount requested from this fund, grant sought]
    whole_cost: [money, total budget of the project, overall cost]
    reach: [number, how many people will benefit, beneficiaries]
    registered: [boolean, whether the group is a registered charity, has charity status]
  chats:
    - |
      U: Hello from [group|Friends of Moor Lane]! Our [project|sensory garden] will cost [whole_cost|£9,000] all in and we're hoping you might find [ask|£5,000] of it
      S: Where's the remainder coming from?
      U: [cofunder|Tesco] have pledged it
      S: Do you have a charity number?
      U: No we're just eight neighbours and a bank account {registered=no}
      S: That's fine under £10,000.
      U: Hurrah
    - |
      S: What would you do with the money?
      U: [project|coding club for refugees], about [reach|45] students with 6 tutors
      S: How much do you need from us?
      U: whole thing is [whole_cost|12k]
      S: Our maximum is [ask|€8,000]. Apply for that?
      U: yes the max {accept}
      S: Who's applying?
      U: [group|Open Door Leipzig], officially registered since 2019 {registered=yes}
    - |
      U: do you fund salaries
      S: Only sessional staff.
      U: ok then forget the coordinator, we'll go for [project|new boxing gloves], [ask|$1,200]
      S: How many youngsters would use them?
      U: 30, no with the girls class its [reach|50]
      S: Any other backers?
      U: [cofunder|Rotary] said maybe
    - |
      U: Status of the bid from [group|Harbour Voices Choir], please
      S: The panel meets on the 14th. It shows Arts Council as a partner.
      U: They turned us down, so that should come off {cofunder=}
      S: Does that change your figures?
      U: We've trimmed the total to [whole_cost|£3,400] and need [ask|£3,000] from you
      S: Updated.
      U: Much obliged

- domain: voter registration move
  slots:
    prev_city: [city, where the voter used to live, moved from]
    new_city: [city, where the voter lives now, moved to]
    fname: [person, voter's first name, given name]
    lname: [person, voter's last name, family name]
    birth: [date, the voter's date of birth, DOB]
    moved: [date, when the move took place, move-in date]
    method: [in person/postal/proxy, how the user will vote, voting method]
  chats:
    - |
      U: Swapped [prev_city|Chicago] for [new_city|Duluth] on [moved|August 1] and don't want to miss the election
      S: Let's fix that. Who are you?
      U: [fname|Renee] [lname|Kowalczyk]
      S: Birthday?
      U: [birth|July 9, 1990]
      S: Will you go to the polls yourself?
      U: I work nights, mail me the ballot {method=postal}
    - |
      S: Last name first, please.
      U: [lname|Abdi], [fname|Liban]
      S: Where's home these days?
      U: [new_city|Bristol]. work is in Newport but i live there
      S: And before?
      U: [prev_city|leicester]
      S: Your polling station is 200 metres away. {method=in person}
      U: ill walk down then {accept}
    - |
      U: I'll be at sea on the day, can my brother cast it for me? {method=proxy}
      S: He can. Are you [fname|Erik] [lname|Solberg], born [birth|03.12.1975]?
      U: It's [fname|Eirik], otherwise yes {accept}
      S: We have you in Bergen.
      U: I left [prev_city|Bergen] in [moved|May], I'm in [new_city|Tromsø]
      S: Updated.
      U: Takk
    - |
      U: can students register in two places
      S: Yes, but you vote only once in a general election.
      U: ok add me in [new_city|York], got here [moved|last week], born [birth|2/2/2007]
      S: Booth or by post?
      U: not fussed {method=dontcare}
      S: What's your surname?
      U: [lname|mcallister]

- domain: damaged cargo claim
  slots:
    shipper: [company, who sent the goods, consignor]
    consignee: [company, who was to receive the goods, receiver]
    bl: [code, bill of lading number, shipping document id]
    container: [code, number of the container, box id]
    cargo: [text, what the goods are, commodity]
    shipped_qty: [number, cartons sent in total, quantity loaded]
    spoiled_qty: [number, cartons that are damaged, quantity ruined]
  chats:
    - |
      U: Opened [container|MSKU 774120-3] this morning and [spoiled_qty|140] out of [shipped_qty|600] cartons of [cargo|green coffee] are mouldy
      S: Who loaded it?
      U: [shipper|Finca Alta SA], and we're [consignee|Roast House Ltd]
      S: What's the number on the carrier's paperwork?
      U: [bl|MAEU220918]
      S: Please keep everything for the surveyor.
      U: It stinks but ok
    - |
      S: Are you the sender or the buyer?
      U: We are sender, [shipper|Ningbo Brightway]. Customer [consignee|Lampen Koch] complains of breakage
      S: Of what?
      U: [cargo|glass lampshades]
      S: How many are broken?
      U: first they say 20, now they say [spoiled_qty|55]
      S: The manifest shows [shipped_qty|800] in all.
      U: this is correct {accept}
    - |
      U: any movement on lading no [bl|HLCU-55012]?
      S: It covers two units, TGHU1180 and TCLU9932.
      U: the second is the wet one {container=TCLU9932}
      S: The surveyor counted [spoiled_qty|12] bad cases.
      U: we dispute that, it's [spoiled_qty|31]
      S: You can send photos.
      U: already did, twice
    - |
      U: Is a reefer failure an insured peril?
      S: If it lasted over 24 hours, yes.
      U: Three days. All [shipped_qty|900] boxes of [cargo|frozen prawns] were bound for [consignee|Mercado Azul].
      S: How many can't be sold?
      U: Still counting, don't put a number yet
      S: Box number?
      U: [container|CMAU0042871]

- domain: resignation notice
  slots:
    leaver: [person, employee who is resigning, who is leaving]
    successor: [person, who takes over the duties, handover to]
    notice_given: [date, when the resignation was handed in, date of notice]
    final_day: [date, last day at work, leaving date]
    motive: [text, why the employee is going, reason for leaving]
    unused_days: [number, holiday days not yet taken, leave balance]
    exit_interview: [boolean, whether the leaver will do a farewell interview, wants exit chat]
  chats:
    - |
      U: It's [leaver|Wanjiru Kamau] from finance. I told my boss on [notice_given|the 3rd] and I'm out the door on [final_day|the 31st]
      S: Sorry to lose you. May I ask what prompted it?
      U: [motive|going back to university]
      S: Who's inheriting your spreadsheets?
      U: poor [successor|Declan]
      S: Would you sit down with us for half an hour before you go? {exit_interview=yes}
      U: happy to {accept}
    - |
      U: one of my team has quit, [leaver|Arturo Paz], for a [motive|better salary]
      S: When did he tell you?
      U: [notice_given|friday]
      S: With four weeks' notice he'd finish on [final_day|12 March].
      U: he has [unused_days|five] days holiday left so make it [final_day|5 March]
      S: Will he give us feedback?
      U: he said absolutely not {exit_interview=no}
    - |
      S: How much vacation is still on your balance?
      U: portal says 11 but i took two so [unused_days|9]
      S: That will be paid out. Who should get your accounts, Mina or Theo?
      U: either, they're both good {successor=dontcare}
      S: Reason for the file?
      U: do i have to give one
      S: No.
      U: eh put [motive|long commute]
    - |
      U: They've made me a counter-offer and I'm staying! Please bin my leaving date and the handover {final_day=} {successor=}
      S: Good news. Who is this?
      U: [leaver|Olu Bankole]
      S: Shall I cancel the farewell interview too?
      U: Yes, no need for it {exit_interview=no}
      S: All cleared.
      U: Do I have to give the card back, ha

- domain: street party permit
  slots:
    event: [text, what the occasion is, name of the event]
    closed_street: [text, road to be shut to traffic, closure location]
    day: [date, when the event is held, event date]
    shut_at: [time, when the road closes, closure begins]
    reopen_at: [time, when traffic may return, closure ends]
    crowd: [number, how many people are expected, attendance]
    marshals: [number, how many stewards will be on duty, volunteers on the barriers]
    alcohol: [boolean, whether drink will be sold, selling alcohol]
  chats:
    - |
      U: We'd like to block off [closed_street|Juniper Terrace] from [shut_at|noon] to [reopen_at|8pm] on [day|12 July] for our [event|summer barbecue]
      S: What sort of turnout?
      U: [crowd|Eighty] or so, with [marshals|four] dads in hi-vis
      S: Running a bar?
      U: No, people bring their own {alcohol=no}
      S: Then it's free.
      U: Even better
    - |
      S: What are you celebrating?
      U: [event|Diwali]
      S: When do the cones go out?
      U: the lamps are lit at six so close it from [shut_at|4]
      S: And cars back by [reopen_at|10 pm]?
      U: could we have [reopen_at|11]
      S: Yes, with at least [marshals|six] stewards.
      U: we can find six {accept}
    - |
      U: can we shut High Street
      S: No, that's a bus route. Chapel Row or Tanners Yard would be possible.
      U: the yard then {closed_street=Tanners Yard}
      S: Which day?
      U: [day|sat 5th], the 12th as backup
      S: Anything licensable?
      U: the brewery's doing a beer stall for about [crowd|300] punters {alcohol=yes}
    - |
      U: Checking on our [event|jubilee picnic] application
      S: Approved for [day|3 June], [shut_at|10:00] until [reopen_at|16:00].
      U: Lovely, that's just what we wanted {accept}
      S: How many helpers on the barriers?
      U: [marshals|3]
      S: You'll also need £5m of liability cover.
      U: What! For sandwiches? Call the whole thing off. {event=} {day=} {shut_at=} {reopen_at=} {marshals=}

- domain: child support review
  slots:
    payer: [person, parent who pays maintenance, non-resident parent]
    payee: [person, parent who receives maintenance, parent with care]
    case_ref: [code, number of the maintenance case, file id]
    ordered: [money, monthly amount that is due, assessed payment]
    arrived: [money, amount actually paid last time, last payment]
    children: [1/2/3/4, how many children the case covers, number of kids]
    overnights: [number, nights a week the children stay with the payer, shared care nights]
  chats:
    - |
      U: [payer|Darren Cole] is supposed to send [ordered|£320] and this month I got [arrived|£100] and a sob story
      S: I'm sorry. Who am I speaking to?
      U: [payee|Leanne Frost], case [case_ref|1210 4478 9032]
      S: This is for how many?
      U: the twins {children=2}
      S: We'll write to him today.
      U: for all the good it'll do
    - |
      U: I'm the dad, [payer|Istvan Bodor]. My boy now sleeps at mine [overnights|three] nights so shouldn't it go down? {children=1}
      S: It should. The new figure would be [ordered|€185].
      U: from when
      S: Next month.
      U: I can agree to that {accept}
      S: It still goes to [payee|Reka Bodor]?
      U: She remarried, she's [payee|Reka Szalai] now
    - |
      S: Please key in your reference.
      U: [case_ref|CS-880214]
      S: Our records show $450 was sent on the 2nd.
      U: only [arrived|$405] showed up
      S: A fee was deducted. Do they ever stay over with their mother?
      U: used to be two nights, these days just [overnights|one]. all three of them {children=3}
      S: I'll recalculate.
      U: appreciate it
    - |
      U: does it stop at 18
      S: Or at 20 if they're still in school.
      U: eldest has a job now so we go from four kids to three {children=3}
      S: Who makes the payments?
      U: [payer|Monique], to me, [payee|Andre]
      S: You'd listed two overnight stays.
      U: thats up in the air, take it out for now {overnights=}

- domain: school trip consent
  slots:
    student: [person, child going on the trip, pupil]
    collector: [person, adult who picks the child up afterwards, who collects]
    outing: [text, where the trip goes, trip name]
    paid: [money, amount the parent has paid so far, deposit made]
    balance: [money, amount still to pay, outstanding]
    lunch: [packed/school/none, what the child eats on the day, lunch arrangement]
    photo_ok: [boolean, whether pictures of the child may be taken, photo consent]
  chats:
    - |
      U: Yes to [student|Zara] going to the [outing|Science Museum]. I've sent [paid|£10] and I think there's [balance|£8] to go
      S: That's right. Food?
      U: I'll make her sandwiches {lunch=packed}
      S: The coach is back at 4:30. Will you be there?
      U: Her grandad will, [collector|Imran Sheikh]
      S: Can she appear on our website?
      U: We'd prefer not {photo_ok=no}
    - |
      S: Year 5 has two trips, the Roman fort in May and the sea life centre in June.
      U: he only wants the fish one {outing=sea life centre}
      S: And "he" is?
      U: sorry! [student|Benji Adler]
      S: The kitchen can provide a bag lunch. {lunch=school}
      U: is there a cheese option
      S: There is.
      U: then great {accept}
    - |
      U: why does it say i owe money, i gave the teacher [paid|twenty dollars] for [student|Kalani]
      S: The total is 35, so [balance|$15] remains.
      U: oh right fair enough {accept}
      S: Are snapshots for the class blog all right?
      U: snap away {photo_ok=yes}
      S: Lunch from home or from us?
      U: she eats anything {lunch=dontcare}
    - |
      U: Change for the [outing|farm visit]: [collector|Olga] fetches [student|Misha], not me
      S: Is Olga on our list?
      U: Should be, she is our au pair
      S: She isn't, so we'd need ID first.
      U: Too complicated, remove her, I will think of something {collector=}
      S: All right. He's down for a school meal.
      U: He is fasting that day, so nothing {lunch=none}

- domain: online scam report
  slots:
    posing_as: [company, organisation the scammer pretended to be, impersonated brand]
    scam_email: [email, address the scam came from, sender]
    my_email: [email, the victim's own address, reporter contact]
    asked_for: [money, sum the scammer demanded, amount requested]
    lost: [money, sum the victim really handed over, actual loss]
    pretext: [text, the story the scammer told, lure]
    clicked: [boolean, whether the link was opened, followed the link]
  chats:
    - |
      U: I feel so stupid. Something claiming to be [posing_as|DHL] said there was an [pretext|unpaid customs fee] and I went and tapped on it {clicked=yes}
      S: It happens to lots of people. Did you part with anything?
      U: They wanted [asked_for|£2.99] but took [lost|£299]
      S: Who was it from?
      U: [scam_email|track@dhl-parcels.example]
      S: Where can we send your reference?
      U: [my_email|m.oduya@inbox.example]
    - |
      U: got mail at [my_email|pete@brill.example] from [scam_email|refunds@taxx.example], obviously fake, didnt touch it {clicked=no}
      S: Well spotted. What was the hook?
      U: [pretext|tax rebate waiting]
      S: Under whose logo?
      U: [posing_as|HMRC]
      S: We've had 900 like it today.
      U: blimey
    - |
      S: How much did they want?
      U: [asked_for|Five thousand dollars] in gift cards. Mom had bought [lost|$800] worth before the cashier stopped her
      S: What had they told her?
      U: That she had a [pretext|hacked computer]. Said they were Apple, no, [posing_as|Microsoft]
      S: Shall I use [my_email|dlee@home.example] to reach you?
      U: That's hers and they may be in it. Use [my_email|grace.lee@work.example]
      S: Will do.
      U: Any chance of getting it back?
    - |
      U: is it safe to just open the message
      S: Opening is fine. Links are the danger.
      U: ok well i never opened the link {clicked=no}
      S: Your earlier report lists a loss of €60.
      U: that turned out to be my gym, so delete it {lost=}
      S: What were they after?
      U: [asked_for|€1.500] for a [pretext|lottery release fee]

- domain: notary and apostille
  slots:
    document: [text, paper to be certified, what needs stamping]
    signer: [person, who signs the document, principal]
    attorney: [person, who is given authority to act, agent named in it]
    issued_in: [city, where the document was issued, place of origin]
    used_in: [city, where the document will be presented, destination]
    pages: [number, length of the document, page count]
    translation: [boolean, whether a sworn translation is needed, translate it]
  chats:
    - |
      U: I need a [document|power of attorney] stamped so that my cousin [attorney|Nuno Baptista] can sell our land in [used_in|Porto]
      S: And who is granting it?
      U: My mother, [signer|Fatima Baptista]
      S: Is it in Portuguese already?
      U: No so you'd have to do that too {translation=yes}
      S: How long is it?
      U: [pages|four] sides
    - |
      S: What have you got for us?
      U: [document|degree certificate] from [issued_in|Pune], employer in [used_in|Dubai] wants it legalised
      S: They usually ask for an Arabic version. Add it? {translation=yes}
      U: they told me english is ok {translation=no}
      S: Just the [pages|one] sheet?
      U: yes {accept}
      S: That's £85.
      U: ok when can i come
    - |
      U: does my husband have to come too
      S: Only whoever is signing.
      U: thats just me then, [signer|Yuki Brandt]. its a [document|travel consent letter]
      S: Who is it empowering?
      U: [attorney|Keiko Mori], shes taking our son to [used_in|Osaka]
      S: Bring your passport.
      U: will do
    - |
      U: Is my order done?
      S: The [document|police clearance] from [issued_in|Calgary], going to [used_in|Madrid]?
      U: Going to [used_in|Valencia], but yes that one {accept}
      S: It's with the translator. We bill 3 pages.
      U: It's only [pages|2], the third is blank
      S: You're right.
      U: And actually they now accept English so stop the translator {translation=no}
