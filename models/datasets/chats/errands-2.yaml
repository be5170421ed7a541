- domain: singing telegram
  slots:
    from: [person, who is paying for the surprise, name of the user]
    to: [person, who gets sung to, person being surprised]
    outfit: [gorilla/clown/cowboy/opera diva, what the singer wears, costume of the performer]
    workplace: [company, business where the person works, office the singer goes to]
    city: [city, city the office is in, town of the surprise]
    time: [time, when the singer shows up, hour of the performance]
    anonymous: [boolean, whether the sender stays secret, hide who sent it]
  chats:
    - |
      U: I want a guy in an ape suit to serenade [to|Phil Drummond] at [workplace|Norcross Insurance] in [city|Omaha] at [time|2:15 pm] {outfit=gorilla}
      S: What is your name?
      U: [from|Gail], but he must never find out {anonymous=yes}
      S: Your secret is safe.
      U: Will they take a video?
      S: Yes, that's included.
      U: Excellent
    - |
      U: do singing telegrams still exist
      S: They do. Who is it for?
      U: my sister [to|Bianca]
      S: How should the singer dress?
      U: no clowns, she is terrified
      S: How about a cowboy at [time|noon]? {outfit=cowboy}
      U: yeehaw. but shes at lunch then so [time|1:30] {accept}
    - |
      U: Hello, [from|Matthias Eck] here, I would like to embarrass my husband at his job
      S: Where does he work?
      U: [workplace|Pinnacle Dental], the [city|Boise] branch
      S: Should they say who sent them?
      U: Oh yes I want full credit {anonymous=no}
      S: What time?
      U: Any time he's there all day {time=dontcare}
    - |
      U: send the lady with the horned helmet who sings arias to [to|Yusuf] {outfit=opera diva}
      S: In which town?
      U: he lives in Newark but the office is in [city|Hoboken]
      S: Who's it from?
      U: [from|Deb]
      S: That will be $240.
      U: yikes no. forget the whole thing {outfit=} {to=} {city=} {from=}
- domain: potluck signup
  slots:
    name: [person, name of the user, who brings the dish]
    host: [person, who is holding the potluck, person throwing the party]
    dish: [text, food the user will bring, what they are cooking]
    course: [starter/main/side/dessert, part of the meal, which course it is]
    feeds: [number, how many the dish serves, portions in the dish]
    coming: [number, people in the user's group, how many will attend]
    nuts: [boolean, whether the dish has nuts, contains nuts]
  chats:
    - |
      U: Tell [host|Wanda] that [name|Curtis] (me) is bringing [dish|peach cobbler] for dessert, enough for [feeds|12], and [coming|3] of us will be there. {course=dessert}
      S: Any nuts in it?
      U: There's pecans on top {nuts=yes}
      S: I'll let her know.
      U: Is anybody else doing sweets?
      S: Joy is bringing brownies.
      U: ok good to know
    - |
      U: I got invited to a bring a plate thing
      S: Who is hosting?
      U: [host|Sunil Rao] from work
      S: He still needs [dish|potato salad] as a side. Can you do that? {course=side}
      U: easy, yes {accept}
      S: And your name?
      U: [name|Bree]. its [coming|two] of us going
    - |
      U: put me down for [dish|lumpia]
      S: How far will it go?
      U: like [feeds|twenty] people, i make 60 pieces
      S: Is that the main dish?
      U: no more of an appetizer. totally peanut free and no tree nuts either {course=starter} {nuts=no}
      S: Who should I list?
      U: [name|Maricel Santos]
    - |
      U: Hi I'm [name|Otis], what is left on the list for [host|Grandma Pearl]?
      S: Cornbread, baked ham and iced tea.
      U: I'll do the meat {dish=baked ham}
      S: How many are you bringing along?
      U: We'll be [coming|5] altogether
      S: Noted.
      U: Sorry, [coming|6] attending. Forgot the baby
- domain: shoe cobbler
  slots:
    customer: [person, name of the user, whose shoes they are]
    shoes: [text, kind of shoes to mend, the footwear]
    work: [text, repair that is needed, job for the cobbler]
    drop off: [time, when the shoes are left, time to hand them in]
    collect: [time, when the shoes are fetched, time to get them back]
    polish: [boolean, whether to shine them too, add a polish]
  chats:
    - |
      U: My [shoes|cowboy boots] need [work|new heels]. I can leave them at [drop off|8:30] and want them back by [collect|5 pm].
      S: Whose name goes on the ticket?
      U: [customer|Dale Rasmussen]
      S: Would you like them shined?
      U: Might as well {polish=yes}
      S: All arranged.
      U: Thanks a bunch
    - |
      U: dog chewed my [shoes|loafers]
      S: What needs doing?
      U: [work|restitch the toe]
      S: When can you bring them?
      U: on my break, [drop off|quarter to eleven]
      S: They'd be ready at [collect|4]. Does that suit?
      U: I work till 5 so make it [collect|5:30]
    - |
      U: Good morning this is [customer|Amina Diallo], I need [work|resoling] done, and no shine please it is suede {polish=no}
      S: What kind of shoes?
      U: [shoes|Desert boots]
      S: When will you come back for them?
      U: When do they close?
      S: At 7.
      U: I'll be by for them at [collect|6:45]
    - |
      U: can someone [work|fix a zipper] on [shoes|knee high boots] today
      S: Yes, if they're in by [drop off|10 am]. They can buff them too. {polish=yes}
      U: I'll be there then but skip the buffing {accept} {polish=no}
      S: Your name?
      U: [customer|Lexi]
      S: And when do you want them?
      U: no preference {collect=dontcare}
- domain: secret santa
  slots:
    name: [person, name of the user, who is giving the gift]
    drawn: [person, whose name the user drew, who gets the gift]
    hobby: [text, what that person is into, their interests]
    gift: [text, the present to buy, item chosen]
    min price: [money, least the gift should cost, lowest amount to spend]
    max price: [money, most the gift may cost, highest amount to spend]
    wrapped: [boolean, whether it comes gift wrapped, add wrapping paper]
  chats:
    - |
      U: I pulled [drawn|Norbert] from accounting out of the hat, he likes [hobby|fly fishing], and the rule is [min price|$15] to [max price|$25].
      S: How about a [gift|trout mug]?
      U: Is it dishwasher safe?
      S: It is.
      U: Get that then, with a bow and paper {accept} {wrapped=yes}
      S: Your name, please?
      U: [name|Tasha Greer]
    - |
      U: office gift swap, no clue what to get
      S: Who did you get?
      U: [drawn|Xiomara]
      S: What does she enjoy?
      U: always talking about her [hobby|houseplants]
      S: What can you spend?
      U: at least [min price|10 bucks] so I dont look cheap
      S: I found a brass mister and a moss pole.
      U: the sprayer thing {gift=brass mister}
    - |
      U: This is [name|Colm]. Buy [gift|fuzzy socks] for [drawn|Aoife], nothing over [max price|€20]
      S: Shall I have them wrapped?
      U: I'll do that myself {wrapped=no}
      S: Ordered.
      U: Wait she got socks last year. Change to a [gift|jigsaw puzzle]
      S: Changed.
      U: grand
    - |
      U: Need a present for someone who's into [hobby|chess]
      S: Is there a spending cap?
      U: Nope sky's the limit {max price=dontcare}
      S: I suggest a [gift|marble board].
      U: Too heavy to mail {decline}
      S: I'll keep looking. Who am I helping today?
      U: [name|Ivan Petrosyan], and it's for [drawn|Lee]
- domain: locksmith call
  slots:
    name: [person, name of the user, who needs the locksmith]
    landlord: [person, who owns the building, name of the landlord]
    door: [text, which door or lock, the lock to work on]
    job: [unlock/rekey/replace, what the locksmith should do, type of lock work]
    my phone: [phone, number to reach the user, the user's own phone]
    landlord phone: [phone, number to reach the landlord, the owner's phone]
    spare keys: [number, how many extra keys, copies to cut]
  chats:
    - |
      U: I'm [name|Joelle Marks] and I'm shut out, the [door|back door] slammed on me. Call me at [my phone|555-0142] {job=unlock}
      S: Who owns the property?
      U: Mr. [landlord|Papadakis]
      S: Would you like extra keys made?
      U: Yes [spare keys|two] so this never happens again
      S: Someone is on the way.
      U: hurry its cold
    - |
      U: my ex still has a key, i want a whole new lock put in {job=replace}
      S: Which one?
      U: [door|front deadbolt]
      S: They need the owner's permission. How can they reach him?
      U: [landlord phone|(312) 555-0188], ask for [landlord|Vern]
      S: And you?
      U: [name|Kira], [my phone|312 555 0107]
    - |
      U: Need the [door|garage side door] changed to take a different key, same hardware, plus [spare keys|4] copies {job=rekey}
      S: Is [my phone|555-0171] still your number?
      U: Yes it is {accept}
      S: The copies are $6 each.
      U: Hmm drop those {spare keys=}
      S: OK. Name?
      U: [name|Hollis Tran]
    - |
      U: can you get the [door|shed padlock] opened {job=unlock}
      S: Do you rent?
      U: yeah from [landlord|Edith Crowe], her cell is [landlord phone|07700 900412]
      S: Thanks.
      U: do they charge more on weekends
      S: No, same rate.
      U: cool
- domain: name a star
  slots:
    buyer: [person, name of the user, who is buying the star]
    honoree: [person, who the star is given to, person on the certificate]
    star name: [text, what the star is called, name to give the star]
    constellation: [text, part of the sky, star group it sits in]
    special date: [date, date printed on the certificate, day being remembered]
    deliver by: [date, when the certificate must arrive, delivery deadline]
    framed: [boolean, whether it comes in a frame, frame the certificate]
  chats:
    - |
      U: I want to name a star [star name|Little Firefly] for my daughter [honoree|Isla], put her birthday [special date|May 6 2021] on it, and I need it by [deliver by|Friday].
      S: Any part of the sky?
      U: [constellation|Taurus] since that's her sign
      S: And your name?
      U: [buyer|Graham Pell]
      S: It's ordered.
      U: She'll love it
    - |
      U: is the star naming thing official
      S: No, it's only a keepsake.
      U: eh fine. its for [honoree|Roberto]
      S: What will you call it?
      U: [star name|Big Ball of Gas]
      S: There's one free in [constellation|Orion], framed for $39. {framed=yes}
      U: that spot is good, just the paper though {accept} {framed=no}
    - |
      U: Hi, I am [buyer|Lakshmi]. Please find a star in [constellation|Ursa Minor] in memory of [honoree|Arun Nair]
      S: Which date should it show?
      U: [special date|12 November]
      S: When do you need it?
      U: There is no rush whenever it comes {deliver by=dontcare}
      S: Understood.
      U: And I would like to hang it up so put it behind glass {framed=yes}
    - |
      U: star for my gf, has to get here before [deliver by|Feb 14]
      S: What's her name?
      U: [honoree|Chelsea], call the star [star name|Chels Bells]
      S: Which constellation?
      U: they all look the same to me {constellation=dontcare}
      S: Who is it from?
      U: [buyer|Dre]
- domain: gutter cleaning
  slots:
    homeowner: [person, name of the user, who lives at the house]
    referred by: [person, who recommended the company, person who gave the tip]
    company: [company, firm that cleans the gutters, the contractor]
    floors: [1/2/3, how many stories the house has, height of the house]
    day: [date, when the crew comes, date of the cleaning]
    guards: [boolean, whether leaf guards are fitted, add gutter covers]
  chats:
    - |
      U: My neighbor [referred by|Arlene] swears by [company|High & Dry], can you have them do my two story on [day|Nov 12]? {floors=2}
      S: May I have your name?
      U: [homeowner|Chuck Wozniak]
      S: Do you want leaf guards?
      U: Do those really work?
      S: Most people say so.
      U: I'll pass this year {guards=no}
    - |
      U: theres literally a tree growing in my gutter
      S: How tall is the house?
      U: its a bungalow {floors=1}
      S: [company|Spout Scouts] can come [day|Tuesday]. Book it?
      U: yes {accept}
      S: Who should they ask for?
      U: [homeowner|Pilar]
    - |
      U: [homeowner|Wen Zhao] here. Gutters cleaned and those mesh covers put on please, any firm {guards=yes} {company=dontcare}
      S: What day?
      U: [day|Saturday] or if not then Sunday
      S: Did anyone send you to them?
      U: My dentist [referred by|Alan Roth] mentioned it
      S: Thank you, it's booked.
      U: Thanks bye
    - |
      U: Who does gutters around here
      S: Ladder Lads charge $150 and ClearFlow charges $110.
      U: The less expensive one. House is three floors {company=ClearFlow} {floors=3}
      S: When?
      U: [day|end of the month]
      S: They give a discount for referrals.
      U: Oh then say [referred by|Mo] told me. I'm [homeowner|Stacy]
- domain: choir audition
  slots:
    singer: [person, name of the user, who is trying out]
    director: [person, who leads the choir, name of the conductor]
    choir: [text, name of the choir, group to try out for]
    voice: [soprano/alto/tenor/bass, the user's vocal range, part they sing]
    age: [number, how old the user is, age of the singer]
    years: [number, years spent singing, how much experience]
    reads music: [boolean, whether they can read music, can sight read]
  chats:
    - |
      U: I'm [singer|Odette Blanc], [age|34], an alto with [years|10] years in church choirs and I'd like to try out for the [choir|Riverside Chorale]. {voice=alto}
      S: Can you follow a score?
      U: Yes no problem {reads music=yes}
      S: I've sent your details.
      U: How long till I hear?
      S: About a week.
      U: Okay thank you
    - |
      U: i sing in the shower and my wife says join a group
      S: High or low voice?
      U: about as deep as it gets {voice=bass}
      S: [choir|Men of Harbor Street], led by [director|Emlyn Rees], wants people. Try them?
      U: why not. i only learn by ear though {accept} {reads music=no}
      S: What's your name?
      U: [singer|Gus]
    - |
      U: Please contact [director|Sofia Lindqvist] about a spot for me
      S: How long have you been singing?
      U: [years|six] years, since I was 12
      S: And how old are you now?
      U: [age|18]
      S: Which part?
      U: I used to be alto but now soprano {voice=soprano}
    - |
      U: Does [choir|Vox Nova] need tenors? I am one and want in {voice=tenor}
      S: They do. Who's asking?
      U: [singer|Chidi Eze]
      S: Is it the group under Ann Poole or under Max Reuter?
      U: The man {director=Max Reuter}
      S: They have an age limit of 60.
      U: I'm [age|47] so we're fine
- domain: missing parrot poster
  slots:
    owner: [person, name of the user, who to contact]
    pet name: [text, what the pet answers to, name of the animal]
    animal: [text, kind of animal that is lost, breed or species]
    last seen: [text, where the pet was last spotted, place it went missing]
    reward: [money, amount offered to the finder, the reward on the poster]
    print budget: [money, most to spend on printing, money for the copies]
    copies: [number, how many posters to print, number of flyers]
  chats:
    - |
      U: My [animal|cockatiel] [pet name|Biscuit] flew off near [last seen|Willow Park], make [copies|50] flyers with a [reward|$100] reward
      S: Whose name should be on them?
      U: Mine, [owner|Renata Silva]
      S: How much can I spend at the copy shop?
      U: Keep it under [print budget|$20]
      S: I'm on it.
      U: please hurry I'm so worried
    - |
      U: our [animal|tortoise] escaped. yes really
      S: What's it called?
      U: [pet name|Usain]
      S: Where did you see him last?
      U: by the [last seen|compost heap]
      S: Shall I print [copies|thirty] posters?
      U: he cant have gone far, [copies|ten] is enough
    - |
      U: This is [owner|Mike Tuiasosopo], I need lost pet signs, I've only got [print budget|15 dollars] for ink and paper
      S: What kind of pet?
      U: A [animal|gray ferret]
      S: Anything for whoever finds it?
      U: [reward|forty bucks]
      S: I'll start now.
      U: Take the finder money off, I don't want scammers {reward=}
    - |
      U: Posters for [pet name|Duchess] please, she slipped her collar outside [last seen|the Dollar Barn]
      S: How many?
      U: You decide {copies=dontcare}
      S: Most people offer [reward|$50]. Should I put that?
      U: Yes do {accept}
      S: And you are?
      U: [owner|Bernadette]
- domain: escape room party
  slots:
    organizer: [person, name of the user, who is making the booking]
    room: [text, which puzzle room, name of the game]
    venue: [company, business that runs the game, the escape room place]
    adults: [number, how many grown ups, adult players]
    kids: [number, how many children, young players]
    level: [easy/medium/hard, how tough the puzzles are, difficulty]
    start: [time, when the game begins, starting time]
  chats:
    - |
      U: Book [room|Pharaoh's Tomb] at [venue|Lockbox Games] for [adults|2] adults and [kids|5] children at [start|4 pm]. My name's [organizer|Heather Voss].
      S: How tough should it be?
      U: Go gentle, they're eight years old {level=easy}
      S: Booked.
      U: Is it scary?
      S: Not at all.
      U: Perfect
    - |
      U: me and my buddies want the most brutal escape room there is {level=hard}
      S: How many of you?
      U: [adults|six], all in our 30s
      S: [venue|Clue Factory] has [room|Death Row] at [start|7:20]. Want it?
      U: whats the escape rate
      S: Nine percent.
      U: oh we're doing that {accept}
    - |
      U: Hello I want puzzle game for family
      S: How many little ones?
      U: [kids|three]. and [adults|4] big people
      S: There is Candy Lab, Submarine, or Wizard School.
      U: the magic one {room=Wizard School}
      S: Your name, please?
      U: [organizer|Thanh Pham]
    - |
      U: [organizer|Jo] again, get us into [venue|Exit Stage Left] around [start|six thirty]
      S: Which game?
      U: Any, and middle of the road difficulty {room=dontcare} {level=medium}
      S: Any children?
      U: My [kids|2] nephews
      S: Done.
      U: Can we push it to [start|7]? traffic
- domain: dry cleaning run
  slots:
    name: [person, name of the user, who the clothes belong to]
    garment: [text, clothing to be cleaned, the piece of clothing]
    stain: [text, what was spilled on it, cause of the mark]
    ticket: [code, number on the claim ticket, id of this order]
    member id: [code, the user's loyalty number, id on the rewards card]
    starch: [none/light/heavy, how much starch to use, stiffness wanted]
    needed by: [date, when it must be ready, day the user needs it]
  chats:
    - |
      U: I got [stain|red wine] on my [garment|white tuxedo shirt] and have to wear it [needed by|Saturday]. Loyalty number is [member id|LC-20931].
      S: Starch?
      U: Stiff as a board please {starch=heavy}
      S: What's your name?
      U: [name|Alistair Quaye]
      S: I'll run it over.
      U: Thank you
    - |
      U: can you go pick up my [garment|wool coat]
      S: What does the slip say?
      U: [ticket|4471B]
      S: They say the mark didn't come out. What was it?
      U: [stain|bike grease] i think
      S: They can try again and have it [needed by|Thursday]. OK?
      U: fine {accept}
    - |
      U: Hi, [name|Noemi] here, order [ticket|88-102], tell them no starch this time {starch=none}
      S: Are you in their rewards club?
      U: Yeah hold on... [member id|700 415 22]
      S: You have 340 points.
      U: neat
      S: When do you need it?
      U: Not fussed {needed by=dontcare}
    - |
      U: baby got [stain|mashed carrots] all over a [garment|silk blouse]
      S: Last time you had light starch. Same again? {starch=light}
      U: Same again {accept}
      S: I have your card as [member id|R5520].
      U: That's my claim ticket, [ticket|R5520]. The card is [member id|M9018]
      S: Sorry about that. Name?
      U: [name|Fatima Zahra]
- domain: garden club seed swap
  slots:
    member: [person, name of the user, who is swapping seeds]
    partner: [person, who the user trades with, the other gardener]
    giving: [text, seeds the user hands over, plant on offer]
    getting: [text, seeds the user wants back, plant asked for]
    packets: [number, how many packets to trade, number of envelopes]
    handover: [mail/meet up, how the seeds change hands, way of swapping]
  chats:
    - |
      U: I've got loads of [giving|marigold] and want to trade [packets|3] packs to [partner|Eunice] for her [getting|purple basil].
      S: Who shall I say is asking?
      U: [member|Harold Finchley]
      S: Will you post them?
      U: No she's just down the road, I'll see her in person {handover=meet up}
      S: I'll pass it on.
      U: Splendid
    - |
      U: looking for [getting|ghost pepper] seeds
      S: What can you offer?
      U: [giving|okra]
      S: [partner|Javier Mena] would trade by mail. Interested? {handover=mail}
      U: has he traded before
      S: Twelve times.
      U: ok deal {accept}
    - |
      U: My name is [member|Birgit] and I have too much [giving|sweet pea]
      S: What would you like in return?
      U: Honestly anything {getting=dontcare}
      S: How many packets?
      U: seven, sorry [packets|nine] I found two more
      S: I've posted it.
      U: I can stick them in an envelope with a stamp for whoever {handover=mail}
    - |
      U: Tell [partner|Kofi] I'll take the [getting|luffa] in exchange for my [giving|rainbow chard]
      S: He already has chard.
      U: Offer him [giving|dill] instead
      S: He's happy with that. Your name?
      U: [member|Sue Ellen]
      S: Thanks. Anything else?
      U: Do luffas need full sun?
- domain: trophy engraving
  slots:
    name: [person, name of the user, who orders the trophy]
    winner: [person, who gets the trophy, name to engrave]
    award: [text, title of the award, what it is given for]
    finish: [gold/silver/bronze, color of the trophy, metal look]
    event date: [date, day of the ceremony, when it is handed out]
    ready date: [date, day the shop must finish, when to collect it]
  chats:
    - |
      U: I need a gold cup that says [award|Worst Fantasy Manager] for [winner|Brett Kowalski]. Party is [event date|Jan 20] so have it done by [ready date|Jan 17]. {finish=gold}
      S: And your name?
      U: [name|Anil]
      S: That will be $32.
      U: Worth every penny
      S: Anything else?
      U: That's it
    - |
      U: want a little trophy for my mom
      S: What's her name?
      U: [winner|Consuelo]
      S: What is it for?
      U: [award|Best Tamales on Earth]
      S: When will you present it?
      U: [event date|mothers day]. any color is fine {finish=dontcare}
    - |
      U: This is [name|Ruth Adler] from the bowls club, we need the runner up prize in silver {finish=silver}
      S: The shop can have it by [ready date|the 8th]. Is that all right?
      U: Yes, the dinner isn't until [event date|the 10th] {accept}
      S: Who won it?
      U: [winner|Cedric Mbeki]. Not Cecil, people mix them up
      S: Got it.
      U: Good man
    - |
      U: engrave [award|Employee of the Minute] on something cheap
      S: Bronze is the cheapest. Shall I use that? {finish=bronze}
      U: yeah {accept}
      S: Who's the lucky one?
      U: havent decided
      S: When will you pick it up?
      U: [ready date|next monday], under [name|Zeke]
- domain: broken fridge
  slots:
    name: [person, name of the user, who owns the fridge]
    maker: [company, brand of the fridge, who made the appliance]
    bought at: [company, store that sold it, where it was purchased]
    model: [code, model number of the fridge, code for the product type]
    serial: [code, serial number of the fridge, id of this one unit]
    symptom: [text, what the fridge is doing wrong, the trouble]
    warranty: [boolean, whether it is still covered, under guarantee]
  chats:
    - |
      U: My [maker|Frostline] from [bought at|Appliance Depot] is [symptom|leaking water], it's model [model|FL-220X] and still has a year of coverage left {warranty=yes}
      S: Is there another number on the sticker?
      U: S/N [serial|9084412K]
      S: Your name?
      U: [name|Denise Holloway]
      S: A technician will call.
      U: ok I'll keep the towels down
    - |
      U: fridge is making a [symptom|loud clicking noise]
      S: What brand?
      U: [maker|Whirlpool]
      S: Is it covered?
      U: that ran out ages ago {warranty=no}
      S: Can you find the serial?
      U: all i see is the model, [model|WR518]
    - |
      U: Hello I'm [name|Osman Kaya]. Need a repair on unit serial [serial|TX7730021]
      S: I show a [maker|Beko] sold by [bought at|HomeHub]. Right?
      U: Right brand but I got it at [bought at|Volt City] {accept}
      S: What's the matter with it?
      U: [symptom|Freezer not cold], all ice cream is soup
      S: Sorry to hear that.
      U: Me too
    - |
      U: would a [symptom|torn door seal] be something you can get fixed
      S: Yes. Who am I talking to?
      U: [name|Patty]
      S: Is yours the KX40 or the KX45?
      U: the latter {model=KX45}
      S: The part is $60.
      U: Is that with labor?
