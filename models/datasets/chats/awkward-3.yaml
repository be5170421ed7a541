- domain: tyre fitting
  slots:
    reg: [code, number plate of the vehicle, registration]
    tyre_size: [code, size on the sidewall, tyre spec]
    car_make: [company, who built the car, vehicle brand]
    tyre_make: [company, who makes the tyres wanted, tyre brand]
    how_many: [1/2/3/4, number of tyres to replace, qty]
    slot: [time, when the fitting starts, bay time]
    tracking: [boolean, whether wheel alignment is done too, alignment check]
  chats:
    - |
      U: both fronts on my [car_make|Skoda], plate [reg|YD19 KLM]. not those budget things you put on last time {how_many=2}
      S: I have Gripmaster at £72, Norvik at £95 and Aquila at £130.
      U: the one in the middle {tyre_make=Norvik}
      S: Could you make [slot|8:30]?
      U: no chance, school run {decline}
      S: Later, then?
      U: [slot|twenty past ten] and it pulls left so do the alignment {tracking=yes}
    - |
      U: flat tyre, size says 205 55 17 no its muddy, [tyre_size|205/55 R16]
      S: I can fit one **[tyre_make|Tessaro]** at [slot|2:45 pm] today and check the alignment.\n\nUntil then:\n- Keep under 50 mph on the spare\n- Avoid the motorway\n- Find your locking wheel nut key\n\nIf the tyre opposite is badly worn it's better to replace the pair, and we'll measure it for free. {how_many=1} {tracking=yes}
      U: yes to everything exept the alignment {accept} {tracking=no}
      S: What do you drive?
      U: wifes [car_make|Kia]. mines the Ford but thats fine
      S: See you at 2:45.
      U: just seen the other side is bald too. make it a pair {how_many=2}
    - |
      S: How many are we changing?
      U: All of them bar one {how_many=3}
      S: Any make you like?
      U: Round and black is all I ask {tyre_make=dontcare}
      S: And that's [reg|KX08 TBN], at [slot|noon]?
      U: It's [reg|KX08 TPN], P for Peter. Noon's fine. {accept}
      S: Thanks.
      U: No it isn't, I've got the dentist. Take me out of that time and I'll phone back. {slot=}
    - |
      U: want [tyre_make|Norvik] winters all round on a [car_make|Volvo] {how_many=4}
      S: They're on back order until February.
      U: do you have them in any other branch
      S: No, it's nationwide.
      U: winters over by then isnt it. dont worry about it, forget i called {tyre_make=} {car_make=} {how_many=}
      S: Sorry we couldn't help.
      U: np
- domain: school uniform shop
  slots:
    pupil: [person, child who will wear it, name for the labels]
    payer: [person, adult paying, account holder]
    school: [text, which school, name of the school]
    piece: [text, item of uniform, what to buy]
    size_bought: [number, size that was bought, size being returned]
    size_needed: [number, size wanted instead, replacement size]
    name_tapes: [boolean, whether labels are sewn in, name tapes]
  chats:
    - |
      U: the [piece|blazer] is a [size_bought|32] and he looks like a sausage. need 34, no go [size_needed|36] hell only grow
      S: Which school?
      U: [school|St Brendan's], the secondary not the primary
      S: Would you like it labelled?
      U: he loses everything so yes. [pupil|Oisin Farrelly] {name_tapes=yes}
      S: And the account is in your name?
      U: no my husbands, [payer|Declan Farrelly]
    - |
      U: Starting at [school|Highcroft Academy] in Sept, what's compulsory?
      S: The one thing you must buy from us is the **[piece|crested jumper]**, and I can order one with name tapes now.\n\nFrom any shop:\n- Grey trousers or skirt\n- White shirts\n- Plain black shoes (no trainers)\n\nThe tie is given out on the first day, and PE kit isn't needed until October. {name_tapes=yes}
      U: Are the tapes iron-on?
      S: They're sewn.
      U: Good. Yes please then. She's [pupil|Zainab Qureshi] {accept}
      S: Ordered.
      U: We've just won our appeal for a different school! Cancel everything! {school=} {piece=} {name_tapes=} {pupil=}
    - |
      S: We have that in 24, 26 and 30.
      U: no 28? ugh. the biggest then {size_needed=30}
      S: What are you bringing back?
      U: the [piece|pinafore], not the skirt were keeping the skirt. its a [size_bought|twenty six]
      S: Labels for [pupil|Mia]?
      U: no labels, its getting handed down. dont put her name on anything {name_tapes=no} {pupil=}
      S: Understood.
      U: ta
    - |
      U: [payer|Goran Ilic] here i need [piece|rugby socks] for [pupil|Luka]
      S: For Fairmead Juniors, as before?
      U: he left. now [school|Abbey Grove]
      S: Sewn-in names are free this week.
      U: in socks? as you like {name_tapes=dontcare}
      S: Socks it is.
      U: sorry he says not socks, [piece|rugby shorts]. teenagers mumble
- domain: piano tuning
  slots:
    instrument: [upright/grand/digital, kind of piano, piano type]
    maker: [company, name on the lid, piano manufacturer]
    last_tuned: [date, when it was previously tuned, last service]
    visit_on: [date, when the tuner should come, day for this tuning]
    trouble: [text, fault to look at, anything wrong]
    mobile: [phone, customer's own number, your phone]
    keyholder_phone: [phone, number of whoever lets the tuner in, other contact]
  chats:
    - |
      U: It's not a grand, I wish, just an old stand-up [maker|Bellmann]. Hasn't been touched since [last_tuned|June 2015]. {instrument=upright}
      S: Anything besides the pitch?
      U: A [trouble|sticking F sharp], or G, no it's the F sharp
      S: I'm round your way on [visit_on|the 11th].
      U: I'm not in but my lodger is, so yes. He's on [keyholder_phone|07700 900412] {accept}
      S: And yours, in case?
      U: [mobile|07700 900 788]
    - |
      U: concert on the 20th and the baby grand has a [trouble|squeaky pedal] {instrument=grand}
      S: I can send a tuner on **[visit_on|the 19th]**, so that it's fresh for the night.\n\nTo help it hold:\n1. Set the heating as it will be for the concert\n2. Don't move the piano afterwards\n3. Keep stage lights off the lid\n\nA pedal squeak is usually a ten-minute job and is included.
      U: hall's locked on the 19th {decline}
      S: The 18th, or the morning of the 20th?
      U: the earlier {visit_on=The 18th}
      S: Who opens up?
      U: caretaker, 0161 496 0233, sorry thats the office, [keyholder_phone|0161 496 0871]
    - |
      U: tune my [maker|Casiro] pls, [visit_on|tomorow] if poss, text me on [mobile|555-0164]
      S: Does it plug in?
      U: yeah its electric {instrument=digital}
      S: Those never need tuning. You may have pressed transpose.
      U: oh my god. yes. ok nobody needs to come, pretend this never happened {maker=} {visit_on=} {mobile=} {instrument=}
      S: It happens weekly.
      U: that helps a bit
    - |
      S: When was it last done?
      U: [last_tuned|last spring]. And you can come any day you like, I'm retired {visit_on=dontcare}
      S: I have [mobile|020 7946 0550] for you and [keyholder_phone|020 7946 0119] for your daughter.
      U: Mine's correct. Remove hers, she's no need to be bothered {mobile=020 7946 0550} {keyholder_phone=}
      S: Any buzzing or dead notes?
      U: No buzzing, no.
      S: Good. It's £70.
      U: Do you take cheques?
- domain: mobile dog grooming
  slots:
    dog: [text, the dog's name, pet]
    breed: [text, what sort of dog, breed]
    service: [bath/trim/clip/strip, treatment wanted, type of groom]
    old_time: [time, time that was booked before, original slot]
    new_time: [time, time it is moved to, rescheduled slot]
    not_groomer: [person, staff member they do not want, groomer to avoid]
    groomer: [person, staff member they want, preferred groomer]
    nails: [boolean, whether claws are cut, nail trim]
  chats:
    - |
      U: [dog|Pickle] is booked for [old_time|10] can we do [new_time|three] instead, and not [not_groomer|Kayleigh] he bit her
      S: Jonas or Temi could do three.
      U: he hates men so the second {groomer=Temi}
      S: Full clip as usual? {service=clip}
      U: no its too cold, just a wash {service=bath}
      S: Claws?
      U: if you value your fingers, no {nails=no}
    - |
      U: shes a cockapoo, well the vet says [breed|labradoodle], and shes one giant knot
      S: I'd book a full **clip** with [groomer|Marisol], nails included.\n\nWhy not just brush it out?\n- Tight mats pull on the skin\n- Dematting can take hours\n- The coat grows back in about 10 weeks\n\nAfterwards, five minutes a day with a slicker brush should stop it happening again. {service=clip} {nails=yes}
      U: will she look ridiculous
      S: For a fortnight or so.
      U: fine. do it {accept}
      S: What's she called?
      U: [dog|Dame Judi]
    - |
      S: Moving you from [old_time|9:15] to [new_time|4:15], correct?
      U: from is right, but I said [new_time|quarter to four] {accept}
      S: Sorry. Anyone in particular?
      U: Don't mind who as long as it isn't [not_groomer|Rhys] {groomer=dontcare}
      S: Noted.
      U: That was mean of me, he was only late once. Take off the bit about Rhys. {not_groomer=}
      S: Done.
      U: Thanks, don't tell him
    - |
      U: [breed|border terrier], needs hand stripping NOT clippers, ruins the coat. and toenails {service=strip} {nails=yes}
      S: Only Ansel does that, and he's away until May.
      U: could anyone else have a go
      S: Not properly, no.
      U: right ill try elsewhere, drop it {breed=} {service=} {nails=}
      S: Sorry about that.
      U: no ur alright
- domain: language exchange matching
  slots:
    speaks: [text, language they can teach, native tongue]
    learning: [text, language they want to practise, target language]
    my_level: [beginner/intermediate/advanced, the learner's own level, how good I am]
    their_level: [beginner/intermediate/advanced, level wanted in the partner, how good the partner should be]
    age_from: [number, youngest partner acceptable, min age]
    age_to: [number, oldest partner acceptable, max age]
    partner: [person, the match chosen, tandem partner]
  chats:
    - |
      U: I am speaking [speaks|Turkish] and want learn [learning|German], not English, everybody offers English. I am zero level {my_level=beginner}
      S: How good should their Turkish be?
      U: very good please, or we only smile at each other {their_level=advanced}
      S: Any age range?
      U: from [age_from|thirty] until 40, no, [age_to|fifty] is ok
      S: I found Katrin, Uwe and Lena.
      U: Uwe is man? I prefer woman. first one {partner=Katrin}
    - |
      U: want someone for spanish, sorry [learning|Portuguese], duolingo brain
      S: I can introduce you to **[partner|Thiago Neves]**, who is free most evenings.\n\n**About him**\n- 34, from Recife\n- Likes cycling and bad horror novels\n- Has had three long-running partners\n\nA good first session is half an hour in each language, with corrections saved until the end.
      U: need european not brazilian so no {decline}
      S: Then [partner|Inês Calado], from Porto?
      U: how old is she
      S: Sixty-one.
      U: great yes her. im middling btw, can order food cant argue {accept} {my_level=intermediate}
    - |
      S: What can you offer in return?
      U: [speaks|Welsh]. I've some French but wouldn't inflict it on anyone
      S: And are you just starting out yourself?
      U: Far from it, I'm nearly fluent. They can be a total novice though, I'd enjoy that {my_level=advanced} {their_level=beginner}
      S: Ages?
      U: No one under [age_from|25]
      S: That leaves nobody, I'm afraid.
      U: Lift the age thing then {age_from=}
    - |
      U: [learning|japanease] for [speaks|italian], partner no older then [age_to|35]
      S: Does their standard matter?
      U: nope {their_level=dontcare}
      S: Sessions are on camera.
      U: oh i thought it was typing. way too shy. delete my request pls {learning=} {speaks=} {age_to=} {their_level=}
      S: Deleted. Come back any time.
      U: maybe one day
- domain: self storage unit
  slots:
    unit_old: [code, unit being vacated, current unit]
    unit_new: [code, unit being taken, unit moving into]
    contents: [text, what will be stored, goods]
    insured_for: [money, declared value of the goods, cover amount]
    monthly_max: [money, most they will pay each month, rent ceiling]
    move_in: [date, day the new unit starts, start]
    level: [ground/upper/driveup, where in the building, access type]
  chats:
    - |
      U: Outgrown [unit_old|D17]. Need bigger, not upstairs, and not above [monthly_max|£140].
      S: G02 is ground floor at £125, and X5 is drive-up at £138.
      U: The one I can back the car up to {unit_new=X5} {level=driveup}
      S: What's going in?
      U: [contents|Market stall stock], worth about four, no, [insured_for|five thousand pounds]
      S: From [move_in|Monday]?
      U: Can't Monday. {decline}
    - |
      U: need to stash my [contents|late mums furniture] somewhere from [move_in|the 28th]
      S: I'm sorry for your loss. I can hold upper-floor unit **[unit_new|U114]**, with cover of [insured_for|£3,000].\n\n- 75 sq ft, which takes a small house's worth\n- Goods lift right beside it\n- £88 a month, with no minimum term\n\nWood keeps best under cotton sheets, as plastic traps moisture. {level=upper}
      U: its not worth anything like that. [insured_for|eight hundred]. rest ok {accept}
      S: Amended.
      U: is there cctv
      S: On every corridor.
      U: ok good thanks
    - |
      S: Which one are you in now?
      U: [unit_old|two oh nine]. and i want [unit_new|211] not 210, 210 smells
      S: When would you swap?
      U: [move_in|sat 6th] or sun 7th if the office is shut
      S: 211 is £30 more.
      U: didnt realise. no ill just stack higher, call off the move {unit_old=} {unit_new=} {move_in=}
      S: Okay.
      U: might buy some shelves off you tho
    - |
      U: student, just [contents|boxes and a bike], [monthly_max|40 quid] a month tops
      S: Which floor?
      U: any {level=dontcare}
      S: Nothing under £46, I'm afraid.
      U: ok ignore the budget, dads paying now apparently {monthly_max=}
      S: Then [unit_new|L33] from [move_in|1 July]?
      U: ye {accept}
- domain: newspaper family notices
  slots:
    placed_by: [person, who is placing the notice, advertiser]
    about: [person, who the notice is about, subject of the announcement]
    kind: [birth/wedding/anniversary/memorial, type of notice, column]
    event_date: [date, when the event happened or happens, date of the occasion]
    print_date: [date, issue it should appear in, publication day]
    heading: [text, line in bold at the top, headline]
    photo: [boolean, whether a picture is printed, with photo]
  chats:
    - |
      U: my granddaughter [about|Ottilie Rose] arrived on the 2nd, no it was after midnight, [event_date|the 3rd]! want it in [print_date|Friday]'s paper {kind=birth}
      S: Congratulations! With a picture?
      U: her mother says absolutely not {photo=no}
      S: People often head it "A New Arrival", "Welcome Little One" or "At Last".
      U: not At Last, cheeky. the welcome one {heading=Welcome Little One}
      S: And your name?
      U: [placed_by|Philippa Stroud]
    - |
      U: It'll be a year on [event_date|9 March] since we lost [about|Anselm Boateng]. I'd like to put something in. {kind=memorial}
      S: I can run it on **[print_date|7 March]** under "[heading|Always Remembered]", with a photograph.\n\nA simple notice has:\n1. The name and date\n2. One line about him\n3. Who it is from\n\nThere is no need for verse, and you'll see a proof before anything is printed. {photo=yes}
      U: Yes, but he'd have hated that heading. Put [heading|Still Missing You Dad]. {accept}
      S: Of course.
      U: And I can't find a decent picture so go without. {photo=no}
      S: That's fine.
      U: You've been kind, thank you.
    - |
      S: Is this a wedding? {kind=wedding}
      U: no no they married 50 yrs ago, its the golden {kind=anniversary}
      S: Lovely. Whose name goes first?
      U: mum, [about|Lakshmi Iyer]. im the son [placed_by|Arun]
      S: Which edition?
      U: any is fine they read it late anyway {print_date=dontcare}
      S: Great.
      U: hold the heading btw, i sent one by email but my sister wants to redo it, leave it empty {heading=}
    - |
      U: [about|Freya Lindqvist] getting married [event_date|21.08], print it [print_date|next wendsday] with the pic {kind=wedding} {photo=yes}
      S: That's £64.
      U: does it go online too
      S: Yes, permanently.
      U: ah. she wouldnt like that. pull it completely {about=} {event_date=} {print_date=} {kind=} {photo=}
      S: Nothing will be printed.
      U: phew glad i asked
- domain: aquarium shop livestock
  slots:
    wanted_fish: [text, species to buy, fish to order]
    has_fish: [text, species already in the tank, existing tankmates]
    count: [number, how many to buy, number of fish]
    litres: [number, tank volume, how big the aquarium is]
    water: [cold/tropical/marine, kind of aquarium, water type]
    hold_till: [date, day they will collect, reserve until]
    test_kit: [boolean, whether a water test kit is added, add test kit]
  chats:
    - |
      U: ive got [has_fish|angelfish] in a [litres|180] and want a [count|dozen] [wanted_fish|neon tetras]
      S: Angels tend to eat neons.
      U: oh. not neons then!! {wanted_fish=}
      S: Rummy noses, black phantoms or cory catfish would be safe.
      U: the spooky sounding ones, and only [count|eight] {wanted_fish=black phantoms}
      S: Need a test kit? {test_kit=yes}
      U: got two already {test_kit=no}
    - |
      U: no heater, 60 litres, no sorry thats the box, tank is [litres|54]. what can go in {water=cold}
      S: I can set aside **[count|6] [wanted_fish|white cloud minnows]** until [hold_till|Sunday], along with a test kit.\n\nPlease avoid:\n- Goldfish, which need 120 litres or more\n- Bettas, which need warmth\n- Plecos, which grow enormous\n\nMinnows are hardy and peaceful, and they colour up nicely in a planted tank. {test_kit=yes}
      U: do they jump
      S: Now and then, so use a lid.
      U: ok yes all that but i cant come til [hold_till|next tuesday] {accept}
      S: No problem.
      U: my kids gonna be so happy
    - |
      S: Is it freshwater?
      U: Salt. It's a reef. {water=marine}
      S: What lives there so far?
      U: Just two [has_fish|clownfish], and I'm after a goby, or rather a [wanted_fish|tailspot blenny]
      S: How many?
      U: Not a pair, they scrap. [count|One].
      S: It's reserved.
      U: Ammonia's just spiked. I shouldn't add anything, release it please. {wanted_fish=} {count=}
    - |
      U: [count|ten] [wanted_fish|guppys] pls not the fancy ones
      S: Is the tank unheated? {water=cold}
      U: no its at 25 degrees {water=tropical}
      S: When will you be in?
      U: not today not tomorow, [hold_till|thurs]
      S: They breed very fast.
      U: yeah so ive heard. maybe [count|five] then lol
- domain: sewing machine service
  slots:
    brand: [company, who made the machine, make]
    model_no: [code, model number, model]
    receipt_no: [code, number on the purchase receipt, proof of purchase ref]
    symptom: [text, what it is doing wrong, fault]
    bought: [date, when it was purchased, date of sale]
    needed_by: [date, when they need it back, deadline]
    transport: [dropoff/collection/post, how it gets to the workshop, how it comes in]
  chats:
    - |
      U: my [brand|Janova] keeps [symptom|skipping stitches], its not the needle before you ask. need it for [needed_by|halloween]
      S: What does the plate on the back say?
      U: [model_no|DX-410]. or 470? no 410, got my glasses on now
      S: Can you bring it to us? {transport=dropoff}
      U: it weighs as much as me and i dont drive. can u fetch it {transport=collection}
      S: Yes, for £8.
      U: bargain
    - |
      U: Bought it on [bought|4 November], receipt [receipt_no|R/55209], and already there's a [symptom|burning smell].
      S: I can have it **collected** and back with you by [needed_by|18 January], under warranty.\n\n⚠️ In the meantime:\n- Unplug it and don't test it again\n- Pack the foot pedal and lead with it\n- Remove the needle\n\nIf the motor has failed, we'll replace the whole machine rather than repair it. {transport=collection}
      U: Collect it, yes. The 18th is too late, I teach on the 15th, so [needed_by|the 14th]. {accept}
      S: We'll manage that.
      U: And I read you the wrong receipt, that was for thread. It's [receipt_no|R/55290].
      S: Corrected.
      U: Good.
    - |
      S: Is it jamming, running slow, or not picking up the bobbin?
      U: none of those, its a [symptom|stuck reverse lever]
      S: When did you get it?
      U: inherited it but nan bought it [bought|Christmas 1982]. its a [brand|Frister]
      S: Any rush?
      U: none at all {needed_by=dontcare}
      S: How will it get here?
      U: ill mail it. no that'd cost a fortune. ill bring it {transport=dropoff}
    - |
      U: [brand|Elnara] [model_no|8002D] overlocker, [symptom|thread keeps snaping], will post it {transport=post}
      S: Have you tried rethreading with the presser foot up?
      U: one sec
      S: Take your time.
      U: IT WORKS. ok no repair needed, close it all down {brand=} {model_no=} {symptom=} {transport=}
      S: Glad to hear it.
      U: 3 days i cried over this
- domain: community choir signup
  slots:
    given: [person, singer's first name, forename]
    family: [person, singer's last name, surname]
    referred_by: [person, member who told them about the choir, introduced by]
    voice: [soprano/alto/tenor/bass, part they sing, section]
    trial: [date, rehearsal they will try first, taster night]
    song: [text, piece for the voice check, what they will sing]
    reads_music: [boolean, whether they can read a score, sight reading]
  chats:
    - |
      U: hi [referred_by|Bronwen] said to get in touch, im [given|Tess]. used to be a soprano but not since the kids, alto now {voice=alto}
      S: Welcome! Tess what?
      U: Hardy. no sorry, ive gone back to [family|Villanueva]
      S: Can you follow the dots?
      U: not a note {reads_music=no}
      S: Come on [trial|the 13th]?
      U: any week but that one {decline}
    - |
      U: I sing very low and I'm terrified of auditions
      S: I can put you with the **basses** on [trial|Tuesday 5th], singing "[song|Happy Birthday]" for the voice check.\n\nIt's gentler than it sounds:\n- It takes two minutes, in a side room\n- Nobody fails\n- It's only to find your range\n\nMany people just listen on their first night, and there's tea at half time. {voice=bass}
      U: OK, though I'd sooner do [song|Shenandoah] {accept}
      S: Good choice. Your name?
      U: [family|Adeyemi], first name [given|Kunle]
      S: See you on the 5th.
      U: Nope, nerves have won, take me off that night. I'll pick another when I'm braver {trial=}
    - |
      S: We're short of tenors, and could use sopranos too.
      U: i can do the first of those {voice=tenor}
      S: Do you read?
      U: slowly but yes {reads_music=yes}
      S: Did [referred_by|Malcolm] send you?
      U: never heard of him. it was [referred_by|Ji-woo Park] from my work
      S: What will you sing for us?
      U: oh you pick {song=dontcare}
    - |
      U: [given|Annelise] [family|de Wit], top voice, would come [trial|this Thursday] {voice=soprano}
      S: We only rehearse on Tuesdays.
      U: Never on other days?
      S: Never, sorry.
      U: Tuesdays I work nights. Then please remove my details altogether. {given=} {family=} {voice=} {trial=}
      S: Removed.
      U: A pity. Good luck with the concert.
- domain: lawn care visits
  slots:
    treatment: [text, work to be done on the lawn, job]
    front_m2: [number, area of the front lawn, front size]
    back_m2: [number, area of the back lawn, rear size]
    every: [weekly/fortnightly/monthly/once, how often they come, frequency]
    season_start: [date, first visit, begin on]
    season_end: [date, last visit, stop after]
    take_clippings: [boolean, whether cuttings are taken away, green waste removal]
  chats:
    - |
      U: just [treatment|mowing], no chemicals, we have a tortoise. every week, no thats overkill, every other {every=fortnightly}
      S: How much grass is there?
      U: [front_m2|twenty] sq m by the road and about [back_m2|150] behind the house
      S: Shall we cart off what we cut? {take_clippings=yes}
      U: no i compost {take_clippings=no}
      S: Over what period?
      U: [season_start|april] thru sept, make that [season_end|mid october]
    - |
      U: its more moss than lawn at this point
      S: I'd book a one-off **[treatment|scarifying]** on [season_start|22 March], with all waste removed.\n\nBe warned:\n1. It will look dreadful for three weeks\n2. You'll need to water in the new seed\n3. Moss returns if the shade stays\n\nAeration is the other option, but it helps more with puddles than with moss. {every=once} {take_clippings=yes}
      U: we do get puddles. do the other option instead, same day and everything {accept} {treatment=Aeration}
      S: How big is the back?
      U: dunno about the back. front is [front_m2|45]
      S: We can measure it.
      U: cool
    - |
      S: I have [front_m2|80] at the front and [back_m2|30] at the rear.
      U: You've got them swapped. Front [front_m2|30], rear [back_m2|80].
      S: Sorry. Monthly, until [season_end|November]? {every=monthly}
      U: Monthly yes, but don't put an end on it {every=monthly} {season_end=}
      S: Okay.
      U: And we're paving the front, so leave that out entirely {front_m2=}
      S: And the cuttings?
      U: Take them or leave them, all the same to me {take_clippings=dontcare}
    - |
      U: [treatment|weed and feed] starting [season_start|next mon] pls, each week {every=weekly}
      S: Weekly would scorch it. Monthly is the most we'd do. {every=monthly}
      U: is it safe for rabbits
      S: They'd need to stay off for a fortnight.
      U: they live on it. no. nothing. cancel {decline} {treatment=} {season_start=} {every=}
      S: Understood.
      U: dandelions win i guess
- domain: escape room booking
  slots:
    room: [text, which game, scenario]
    players: [2/3/4/5/6, team size, how many are playing]
    captain: [person, who leads the booking, lead name]
    team_name: [text, name for the leaderboard, what the team is called]
    from: [time, earliest they can start, no sooner than]
    to: [time, latest they can start, no later than]
    voucher: [code, gift code, promo]
    actor: [boolean, whether a live actor is in the room, scare actor]
  chats:
    - |
      U: me my wife and our two boys, nothing with zombies, sometime between [from|two] and [to|half four] {players=4}
      S: There's The Clockmaker, Submarine Zero and Pharaoh's Debt.
      U: done the egypt one. the underwater one {room=Submarine Zero}
      S: With the live performer?
      U: youngest would wet himself {actor=no}
      S: Got a code?
      U: [voucher|XMAS-7Q2], thats a Q not an O
    - |
      U: hardest thing you have, theres 5 of us. 6. no 5 Dan's not coming {players=5}
      S: That's **[room|The Asylum Tapes]**, and I can book it with the live actor.\n\n| | |\n|---|---|\n| Escape rate | 14% |\n| Time | 75 minutes |\n| Crawling | a little |\n\nThe record is 52 minutes, set by a team called Lock Stock. You may ask for up to three hints. {actor=yes}
      U: can the actor touch you
      S: Never.
      U: then yes. were [team_name|The Fire Exits] and im [captain|Shona] {accept}
      S: You're in.
      U: theyre all moaning about the team name, blank it for now {team_name=}
    - |
      S: How late could you begin?
      U: Last train's at eleven so [to|9pm], and not before [from|six fifteen]
      S: How many?
      U: It's a date, so just us {players=2}
      S: Under [captain|Matteo Greco]?
      U: He's the date. Put me, [captain|Ayesha Malik]
      S: Which game?
      U: Surprise us {room=dontcare}
    - |
      U: [room|clockmaker] for three w code [voucher|GIFT5520] {players=3}
      S: That code has expired.
      U: ok take the code off {voucher=}
      S: It's £78 without it.
      U: lol no. only doing it cos it was free. cancel it all {room=} {players=}
      S: Cancelled.
      U: tell my aunt i said thanks anyway
- domain: watch repair counter
  slots:
    watch_brand: [company, name on the dial, watchmaker]
    work: [text, repair asked for, what needs doing]
    strap_now: [leather/steel/rubber, strap it has at the moment, current band]
    strap_next: [leather/steel/rubber, strap to be fitted, new band]
    deposit: [money, sum already paid, paid upfront]
    estimate: [money, sum they were told it would cost, quoted total]
    pressure_test: [boolean, whether it is tested for water, reseal and test]
  chats:
    - |
      U: [watch_brand|Tissard] needs a [work|new battery] and get this metal thing off it, pulls my arm hair {strap_now=steel}
      S: Leather instead? {strap_next=leather}
      U: not leather i swim in it {decline}
      S: That leaves rubber.
      U: rubber then, and check it doesnt leak {strap_next=rubber} {pressure_test=yes}
      S: About twenty minutes.
      U: ill get a coffee
    - |
      U: I put down [deposit|fifty pounds] and was told [estimate|£180] all in. Now I've a text saying £260.
      S: I can hold the price if we do just the **[work|movement service]** and skip the water test.\n\nThe extra £80 was for:\n- A new crystal (£55)\n- Seals and testing (£25)\n\nThe crystal is scratched but sound, so it can safely wait. Do keep the watch away from water, though. {pressure_test=no}
      U: Yes, do it that way. {accept}
      S: Thank you. Our slip shows a deposit of [deposit|£40].
      U: Let me look. Oh. So it was, my mistake. {accept}
      S: It'll be ready on Friday.
      U: Very well.
    - |
      S: What's on it now?
      U: rubber. no what am i saying, thats my other one. its cowhide, and i want the same again {strap_now=leather} {strap_next=leather}
      S: Who made the watch?
      U: [watch_brand|Orlov]
      S: We could also do a polish, a regulation or a new crown.
      U: last one, its wobbly {work=new crown}
      S: Fine.
      U: leave the new strap off the ticket actually, might get one for my birthday {strap_next=}
    - |
      U: grandads [watch_brand|Longmere], [work|replace the glass], your mate said [estimate|35 quid]
      S: Test it for water afterwards?
      U: whatever you normally do {pressure_test=dontcare}
      S: It would have to go away for eight weeks.
      U: its not leaving my sight. give it here, forget the job {watch_brand=} {work=} {estimate=} {pressure_test=}
      S: I quite understand.
      U: nothing personal
- domain: charity shop volunteering
  slots:
    volunteer: [person, who is offering to help, applicant]
    referee: [person, who can vouch for them, reference]
    branch: [city, town of the shop, which branch]
    lives_in: [city, town where they live, home town]
    role: [till/sorting/driving/windows, job they want, task]
    shift_start: [time, when they can begin, on from]
    shift_end: [time, when they must leave, off at]
  chats:
    - |
      U: I'm [volunteer|Edwina Clarke], I live in [lives_in|Otley] but I'd rather help in [branch|Ilkley] where nobody knows me. Anything but the till.
      S: We need people for sorting, driving and windows.
      U: I gave up my licence. The last one sounds fun {role=windows}
      S: What hours?
      U: [shift_start|Ten] until three, no, there's the dog, [shift_end|one]
      S: Who could put in a word for you?
      U: My vicar, [referee|Joy Mensah]
    - |
      U: need 20 hrs volunteering for an award thing, im in [lives_in|Paisley]
      S: I can start you on **sorting** at our [branch|Renfrew] shop, from [shift_start|1pm] to [shift_end|5pm].\n\nYou would be:\n- Opening donation bags\n- Steaming and tagging clothes\n- Spotting anything valuable\n\nFive shifts will cover your twenty hours, and the manager can sign your logbook each time. {role=sorting}
      U: ew not other peoples bags. can i be on the checkout, times and place are ok {accept} {role=till}
      S: Sure. A reference?
      U: my teacher mr [referee|Docherty]
      S: Thanks.
      U: wait dont contact him i havent asked yet, take him off {referee=}
    - |
      S: Which shop is handiest?
      U: have a van so any of em {branch=dontcare}
      S: So you'd like to do collections? {role=driving}
      U: thats the idea {accept}
      S: From [shift_start|eight]?
      U: not that early. [shift_start|9.30], and ill go on til you shut at [shift_end|five]
      S: And you're [volunteer|Stan Wojcik]?
      U: Stan's my reference lol, [referee|Stan Wojcik]. im [volunteer|Lee Barrow]
    - |
      U: hello, [volunteer|Farida], I want work in the back room with donations in [branch|Leicester] {role=sorting}
      S: Wonderful. You know that it's unpaid?
      U: no money at all?
      S: Only travel expenses.
      U: ah sorry I misunderstand, I look for a job. please cancel my application {volunteer=} {branch=} {role=}
      S: Of course. Good luck.
      U: thank you you too
