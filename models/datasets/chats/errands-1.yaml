- domain: wedding reply
  slots:
    name: [person, name of the user, who is sending the reply]
    plus one: [person, the guest the user brings, name of their companion]
    bride: [person, who is getting married, name of the bride]
    venue: [text, place where the wedding is held, the wedding hall]
    town: [city, town the wedding is in, city of the ceremony]
    meal: [beef/fish/vegetarian, main course for the user, choice of dinner]
    attending: [boolean, whether the user will go, is coming to the wedding]
  chats:
    - |
      U: Hi I'm [name|Dora Whitlock] and I need to tell [bride|Anjali] that I will be at her wedding at [venue|Larkspur Barn] {attending=yes}
      S: Are you bringing anyone?
      U: Yes my boyfriend [plus one|Cal]
      S: What would you like to eat?
      U: Is the salmon wild caught?
      S: The invitation doesn't say.
      U: Then just give me the steak {meal=beef}
      S: Your reply has been sent.
      U: Thank you that is all
    - |
      U: Hello, can you answer a wedding invite for me
      S: Could I have your name, please?
      U: [name|Femi]
      S: Whose wedding is it?
      U: my cousin [bride|Tolu Adeyemi], its out in [town|Dayton]. sadly i cant make it {attending=no}
      S: Shall I send your regrets now?
      U: wait my shift just got swapped so I can go after all! put me down for no meat {attending=yes} {meal=vegetarian}
    - |
      U: [plus one|Henrik] and I would love to come to the wedding in [town|Savannah], please let them know. {attending=yes}
      S: Who am I speaking with?
      U: This is [name|Greta Lund].
      S: I found one there, [bride|Paige Orr] at [venue|The Cotton Exchange]. Is that it?
      U: Yep that's the one {accept}
      S: Any dinner preference?
      U: I'll eat whatever. Oh and I'm going alone now, take him off. {meal=dontcare} {plus one=}
    - |
      U: i got a card from [bride|Mei] about her big day and lost the little envelope
      S: Where is it taking place?
      U: [venue|Harbor Light Pavilion] in [town|Tacoma]
      S: And your name?
      U: [name|Russ Okada], and my wife is [plus one|Joanne]
      S: Beef, fish or vegetarian?
      U: not beef thats for sure
      S: So which will it be?
      U: the cod or whatever it is {meal=fish}
- domain: lost umbrella desk
  slots:
    owner: [person, name of the user, who lost the thing]
    item: [text, the thing that went missing, what was lost]
    place: [text, where it was left behind, last known location]
    lost date: [date, day the item went missing, when it was lost]
    pickup date: [date, day the user will collect it, when to fetch it]
    reward: [boolean, whether a reward is offered, finder gets paid]
  chats:
    - |
      U: I left my [item|green golf umbrella] at the [place|county library] on [lost date|Tuesday] and I could go get it [pickup date|Friday] if they have it.
      S: What is your name?
      U: [owner|Lamar Pruitt]
      S: They have three of those in the box.
      U: Does one have a wooden handle?
      S: Yes, one does.
      U: Great, thanks!
    - |
      U: help i lost something
      S: What are you missing?
      U: [item|reading glasses], not the case i still have that
      S: When did you last have them?
      U: [lost date|yesterday] at the [place|bowling alley]
      S: Would you like to offer the finder anything?
      U: nah they were 5 bucks {reward=no}
    - |
      U: This is [owner|Svetlana]. Please report my [item|silver bracelet] missing, I will gladly pay whoever turns it in {reward=yes}
      S: Good news, it was handed in. They could hold it for you until you come on [pickup date|March 9th].
      U: Are they open at lunch?
      S: Yes, all day.
      U: Ok that day works then {accept}
      S: Anything else?
      U: Actually I can only go by on [pickup date|the 11th], sorry
    - |
      U: My son Toby dropped his [item|retainer] somewhere in [place|Fenwick Mall]
      S: What day did that happen?
      U: [lost date|Last Sunday] I think
      S: May I have your name?
      U: It's [owner|Carla Benitez]
      S: When could you go and get it?
      U: Any day is fine with me {pickup date=dontcare}
- domain: birthday cake order
  slots:
    customer: [person, who is placing the order, the user's own name]
    birthday person: [person, who the cake is for, person having the birthday]
    age: [number, how old they are turning, age shown on the cake]
    servings: [number, how many people it feeds, number of slices]
    flavor: [chocolate/vanilla/lemon/carrot, taste of the cake, kind of sponge]
    writing: [text, words piped on top, message on the cake]
    bakery: [company, shop that bakes the cake, name of the bakery]
  chats:
    - |
      U: I need a chocolate cake from [bakery|Sugar Loft] for [birthday person|Nina] who is turning [age|9], there will be [servings|14] kids. {flavor=chocolate}
      S: What should it say?
      U: [writing|Nine and Divine]
      S: Your name, please?
      U: [customer|Owen Tarrant], I'm her dad
      S: The order is in.
      U: You're a lifesaver
    - |
      U: Hey its [customer|Priya]. Order a cake for my boss please
      S: Who is it for?
      U: [birthday person|Gordon]. hes gonna be [age|sixty]
      S: How many are eating?
      U: 20, no make it [servings|25] the interns will show up
      S: [bakery|Crumb & Co] can do a lemon one. Would that do? {flavor=lemon}
      U: That shop is fine but he hates citrus, do carrot {accept} {flavor=carrot}
    - |
      U: want a cake that says [writing|Still Not Dead] lol
      S: Which shop should I use?
      U: which ones are close
      S: There's Dolce Vita, Hansen's Oven and The Flour Pot.
      U: the last one {bakery=The Flour Pot}
      S: What flavor?
      U: surprise me. just needs to stretch to [servings|eight] {flavor=dontcare}
    - |
      U: Grandma [birthday person|Ottilie] hits [age|90] soon, get her a plain vanilla with [writing|We love you Oma] on it {flavor=vanilla}
      S: Who should I put the order under?
      U: [customer|Jens Brandt]
      S: Lettering is $6 extra.
      U: Leave the words off then {writing=}
      S: Done. Anything else?
      U: No that's everything
- domain: dog walker
  slots:
    owner: [person, name of the user, who the dog belongs to]
    walker: [person, who takes the dog out, name of the dog walker]
    dog: [text, name of the dog, what the pet is called]
    start: [time, when the walk begins, time the dog is fetched]
    end: [time, when the dog comes home, time the walk is over]
    leash: [boolean, whether the dog stays leashed, keep on the lead]
  chats:
    - |
      U: Can you get [walker|Becky] to take [dog|Waffles] out from [start|11 am] to [end|12:30] today? I am [owner|Tom Askew].
      S: Should he stay on the lead?
      U: God yes he chases everything {leash=yes}
      S: She is free then.
      U: How much does she charge again?
      S: $18 a walk.
      U: ok thanks
    - |
      U: my beagle needs a walk
      S: What's your dog called?
      U: [dog|Sir Reginald]
      S: Do you have someone in mind?
      U: anybody but Kyle
      S: [walker|Marisol] could come at [start|3 pm]. Shall I book her?
      U: sure, just have him home by [end|four] {accept}
    - |
      U: [owner|Hye-jin] here, I'm stuck at work until 7 and [dog|Mochi] has to go out
      S: What time should they come?
      U: around [start|half past two]
      S: Anyone in particular?
      U: Whoever is free. She can run loose in the park, she's good {walker=dontcare} {leash=no}
      S: All set.
      U: Oh could they bring her back at [end|3:45]
    - |
      U: Book a walk at [start|8am] with [walker|Dmitri Volk] please
      S: May I ask your name?
      U: [owner|Annette]
      S: He is busy at that time.
      U: Try [start|9] then, or else 10
      S: He's away the whole morning.
      U: Forget him and forget the time, I'll take her myself {walker=} {start=}
- domain: watch repair
  slots:
    name: [person, name of the user, owner of the watch]
    brand: [company, who made the watch, maker of the watch]
    shop: [company, who will fix the watch, the repair shop]
    fault: [text, what is wrong with it, the problem to fix]
    quote: [money, price the shop asked for, the estimate given]
    limit: [money, most the user will pay, top of the budget]
    rush: [boolean, whether it is a rush job, wants fast service]
  chats:
    - |
      U: My [brand|Seiko] has a [fault|cracked crystal]. [shop|Tick Tock Repairs] said [quote|$85] but I don't want to go above [limit|$60], can you haggle?
      S: Could you tell me your name?
      U: [name|Walt Jessup]
      S: They agreed. Do you need it quickly?
      U: No hurry at all {rush=no}
      S: It will be ready in ten days.
      U: Fine by me
    - |
      U: i need a watch fixed
      S: What seems to be the trouble?
      U: it [fault|runs slow]. was my grandpas
      S: What make is it?
      U: says [brand|Bulova] on the face
      S: I can send it to [shop|Meridian Clockworks]. OK?
      U: are they any good
      S: They have 4.8 stars.
      U: alright go with them {accept}
    - |
      U: Hello my name is [name|Farid Haddad], I need my [brand|Omega] back asap, it has a [fault|broken clasp] {rush=yes}
      S: How much are you willing to spend?
      U: Money is no object {limit=dontcare}
      S: Have you had an estimate?
      U: Yes [quote|140 dollars] from [shop|Adler Jewelers]
      S: I'll drop it there today.
      U: Much appreciated
    - |
      U: [fault|dead battery] in my [brand|Fossil], find somebody
      S: What's your budget?
      U: [limit|twenty bucks] tops, the thing only cost 70
      S: I see Battery Barn at $12 and Lux Time at $19.
      U: cheaper one obviously {shop=Battery Barn} {quote=$12}
      S: And who is it for?
      U: me, [name|Shawna]
- domain: book club signup
  slots:
    first name: [person, the user's given name, first name of the member]
    last name: [person, the user's family name, surname of the member]
    book: [text, title the club is reading, name of the book]
    author: [person, who wrote the book, writer of the novel]
    club: [text, name of the reading group, which club to join]
    format: [online/in person, how the group meets, way of taking part]
  chats:
    - |
      U: Sign me up for the [club|Tuesday Page Turners], they are doing [book|The Salt Orchard] by [author|Imogen Vale]. I'm [first name|Lucy] [last name|Ferreira].
      S: Will you be going there or dialing in?
      U: Zoom for me {format=online}
      S: You're on the list.
      U: How many members are there?
      S: Eleven.
      U: Nice, thanks
    - |
      U: I want to join a reading group, face to face not on a computer {format=in person}
      S: What's your first name?
      U: [first name|Abdi]
      S: And the rest?
      U: [last name|Warsame]
      S: [club|Murder & Muffins] has room, and is on [book|Cold Harbour]. Interested?
      U: Not into crime. Anything written by [author|Tessa Moon]? {decline}
    - |
      U: is anybody discussing [book|A Map of Small Rivers]
      S: Two groups are, Ink Drinkers and The Dog Ears.
      U: put me in the first {club=Ink Drinkers}
      S: Your name, please?
      U: [last name|Kowalczyk], first name [first name|Ewa]
      S: Video or at the library?
      U: either works {format=dontcare}
    - |
      U: Hi, [first name|Neil] here. My sister Jo keeps telling me to join [club|Chapter Chasers]
      S: I have you as [last name|Pearson]. Correct?
      U: Close, it's [last name|Pierson] with an i
      S: Do you know what they're reading?
      U: The new [author|Kwame Boateng] one, can't recall what it's called
      S: I'll find out. You're registered.
      U: cheers
- domain: flower delivery
  slots:
    sender: [person, who the flowers are from, name of the user]
    recipient: [person, who gets the flowers, person receiving the bouquet]
    flowers: [text, kind of flowers to send, which blooms]
    earliest: [time, do not deliver before this, start of the delivery window]
    latest: [time, must arrive by this time, end of the delivery window]
    occasion: [text, reason for the flowers, what is being marked]
    vase: [boolean, whether a vase is included, add a vase]
  chats:
    - |
      U: Send [flowers|yellow tulips] to [recipient|Maureen Daly] for her [occasion|retirement], sometime between [earliest|10] and [latest|2 pm], from [sender|Pete].
      S: Would you like a vase with that?
      U: She has a million of them {vase=no}
      S: That comes to $42.
      U: Does that include delivery?
      S: It does.
      U: good deal
    - |
      U: I messed up and need flowers for my wife
      S: What is her name?
      U: [recipient|Yolanda]
      S: What's the occasion?
      U: our [occasion|anniversary], which was yesterday
      S: How about [flowers|red roses] in a vase? {vase=yes}
      U: Yes perfect. they have to get there before [latest|5] {accept}
    - |
      U: this is [sender|Ngozi], i want a bouquet taken to [recipient|Ben] in the hospital, no lilies hes allergic
      S: What would he like instead?
      U: [flowers|sunflowers] maybe
      S: When can he receive them?
      U: visitors arent let in until [earliest|1:30]
      S: Noted.
      U: oh and something to stand them in please {vase=yes}
    - |
      U: I'd like to order something for a [occasion|new baby]
      S: Any particular kind?
      U: Whatever looks fresh {flowers=dontcare}
      S: And your name?
      U: [sender|Ilse Kramer]. They go to [recipient|Dana], after [earliest|noon]
      S: To [recipient|Donna], no sooner than [earliest|noon]?
      U: Time is right but she is [recipient|Dana] {accept}
- domain: pub quiz team
  slots:
    captain: [person, name of the user, who leads the team]
    team name: [text, what the team is called, name on the score sheet]
    pub: [company, bar that hosts the quiz, where the quiz is held]
    town: [city, town the pub is in, city of the quiz]
    players: [1/2/3/4/5/6, how many are on the team, size of the team]
    topic: [text, subject of the bonus round, the team's best subject]
  chats:
    - |
      U: Enter [team name|Les Quizerables] in trivia night at [pub|The Brass Otter] in [town|Leeds], there's five of us {players=5}
      S: What is your name?
      U: [captain|Harriet Boon]
      S: Pick a subject for your joker.
      U: [topic|ancient Egypt]
      S: You're entered.
      U: wish us luck
    - |
      U: im [captain|Diego] and I want to do a quiz somewhere in [town|Tucson]
      S: How many of you?
      U: me and my brother {players=2}
      S: [pub|Cactus Tap] has a spot. Want it?
      U: is there a prize
      S: A $50 bar tab.
      U: ok were in. call us [team name|Dos Dummies] {accept}
    - |
      U: Trivia signup please at [pub|O'Malley's]
      S: What do you call yourselves?
      U: [team name|We Thought This Was Bingo]
      S: What are you strongest on?
      U: Definitely not sports
      S: So what shall I put?
      U: [topic|Cheese], or failing that geography. It's only me playing btw {players=1}
    - |
      U: Could you put four of us in for the quiz in [town|Galway]? Don't care which bar {players=4} {pub=dontcare}
      S: Who am I speaking to?
      U: [captain|Siobhan]
      S: Got it.
      U: Rory just bailed so we're down to three {players=3}
      S: Updated. Anything else?
      U: Nope
- domain: lawn mowing
  slots:
    name: [person, name of the user, who owns the yard]
    address: [text, where the lawn is, street address of the house]
    first cut: [date, day the service starts, date of the first visit]
    last cut: [date, day the service stops, date of the final visit]
    how often: [weekly/fortnightly/monthly, how often they mow, gap between visits]
    clippings: [boolean, whether the cut grass is removed, haul away clippings]
  chats:
    - |
      U: I want my grass cut every week at [address|48 Juniper Court] starting [first cut|April 3] through [last cut|October 30]. Name is [name|Bud Halloran]. {how often=weekly}
      S: Should they take the grass away?
      U: Leave it, it's good for the soil {clippings=no}
      S: You're booked.
      U: Do I need to be home?
      S: No, you don't.
      U: Super
    - |
      U: yard is a jungle. help
      S: Where do you live?
      U: [address|910 W Pecan St]
      S: They could begin [first cut|this Saturday] and come every two weeks. {how often=fortnightly}
      U: that day is good but once a month is plenty {accept} {how often=monthly}
      S: Your name?
      U: [name|Tiff]
    - |
      U: Hi it's [name|Raj Malhotra], we move out on [last cut|June 28th] so that should be the final mow
      S: When should they begin?
      U: Doesn't matter {first cut=dontcare}
      S: How frequently?
      U: every other week, and bag it all up and take it {how often=fortnightly} {clippings=yes}
      S: Done.
      U: Thank you kindly
    - |
      U: Need a mower guy from [first cut|5/1]
      S: Until when?
      U: [last cut|Labor Day]
      S: Which house is it?
      U: Not my old place on Elm, I'm at [address|7 Quarry Lane] now
      S: Thanks, that's arranged.
      U: Actually leave it open ended, no stop date {last cut=}
- domain: gift exchange at a store
  slots:
    name: [person, name of the user, who is swapping the gift]
    giver: [person, who gave the present, person the gift came from]
    item: [text, the gift being swapped, what was received]
    old size: [small/medium/large, size the user has now, size being handed back]
    new size: [small/medium/large, size wanted instead, size to swap it for]
    store: [company, shop it was bought at, where the gift came from]
    receipt: [boolean, whether the user has the receipt, has proof of purchase]
  chats:
    - |
      U: My aunt [giver|Lorraine] got me a [item|reindeer sweater] from [store|Birch & Wool] in a small and I need a large. {old size=small} {new size=large}
      S: Do you have the receipt?
      U: Yeah she taped it to the box {receipt=yes}
      S: What's your name?
      U: [name|Marcus Dunn]
      S: I'll swap it this afternoon.
      U: Don't tell her lol
    - |
      U: need to swap some [item|pajamas] that dont fit
      S: What does the label say?
      U: L {old size=large}
      S: And what would fit you?
      U: medium should do it {new size=medium}
      S: Where were they bought?
      U: [store|Nightowl]. i threw the slip out tho {receipt=no}
    - |
      U: I am [name|Keiko Arai]. The [item|rain jacket] from my friend [giver|Paul] is too big.
      S: The shop has a small in stock. Shall I get that? {new size=small}
      U: Is it the same color?
      S: Yes, navy.
      U: Then yes please. The one I have is medium {accept} {old size=medium}
      S: Thank you, I'll take care of it.
      U: Have a nice day
    - |
      U: Can you trade in my [item|ski gloves] at [store|Alpine Depot] for mediums {new size=medium}
      S: Who bought them?
      U: [giver|Ahmed Saleh], my roommate
      S: And you are?
      U: [name|Vic]
      S: They are sold out.
      U: ugh never mind the other size then {new size=}
- domain: piano tuning
  slots:
    name: [person, name of the user, who owns the piano]
    tuner: [person, who tunes the piano, name of the technician]
    piano: [upright/grand/spinet, type of piano, shape of the instrument]
    last tuned: [date, when it was tuned before, date of the previous tuning]
    visit: [date, when the tuner should come, day of the new tuning]
    issue: [text, anything wrong with the piano, fault to look at]
  chats:
    - |
      U: Please get [tuner|Ludo Marchetti] to come [visit|next Wednesday] for my baby grand, it hasn't been touched since [last tuned|March 2019] {piano=grand}
      S: Is anything else wrong with it?
      U: A [issue|sticky middle C]
      S: May I have your name?
      U: Mrs. [name|Abernathy]
      S: He'll be there.
      U: Lovely
    - |
      U: my piano sounds awful
      S: When was it last seen to?
      U: [last tuned|last summer]
      S: What sort is it?
      U: the tall kind that goes against the wall {piano=upright}
      S: [tuner|Grace Oyelaran] can come on [visit|the 14th]. OK?
      U: shes fine but im away then, do [visit|the 21st] {accept}
    - |
      U: [name|Bogdan] speaking. I have spinet with [issue|buzzing pedal], need a man to fix {piano=spinet}
      S: Do you want anyone in particular?
      U: No, any person is ok {tuner=dontcare}
      S: What day suits you?
      U: Monday I cannot
      S: Another day, then?
      U: [visit|Thursday]
    - |
      U: When did I last have the piano done?
      S: Your calendar shows it was August 2, with Hal Finch.
      U: Oh right. thanks
      S: Would you like to book another?
      U: Yes for [visit|tomorrow], but with his daughter [tuner|Robin] this time
      S: Under what name?
      U: [name|Celeste Ng-Porter]
- domain: costume rental
  slots:
    name: [person, name of the user, who is renting]
    costume: [text, what to dress up as, the outfit wanted]
    theme: [text, theme of the party, what the party is about]
    pick up: [date, day the costume is collected, first day of the rental]
    return: [date, day the costume goes back, last day of the rental]
    wig: [boolean, whether a wig is added, wants a wig too]
  chats:
    - |
      U: I'm going to an [theme|under the sea] party and want to be a [costume|lobster]. I'd get it [pick up|Friday] and bring it back [return|Monday].
      S: What name should I give them?
      U: [name|Jerome Batts]
      S: Do you need a wig?
      U: Lobsters don't have hair {wig=no}
      S: Fair enough. It's reserved.
      U: haha thanks
    - |
      U: hi need an outfit idea, the theme is [theme|roaring twenties]
      S: They have a flapper, a gangster and a jazz trumpeter.
      U: second one sounds fun {costume=gangster}
      S: When do you need it?
      U: [pick up|Dec 30]
      S: And how long will you keep it?
      U: til [return|Jan 2]. im [name|Noor] by the way
    - |
      U: Reserve a [costume|Marie Antoinette] for [name|Colette Roy], that's me, with the big hair and all {wig=yes}
      S: It would be yours from [pick up|October 29] to [return|November 1]. Is that right?
      U: What's the late fee?
      S: $10 a day.
      U: Those dates are good {accept}
      S: Anything else?
      U: no merci
    - |
      U: I wanna rent a pirate, actually no a [costume|viking]
      S: What's the party?
      U: [theme|Villains of history], at my friend Gus's
      S: When can you drop it back?
      U: Whenever they want it {return=dontcare}
      S: And your name?
      U: Hang on, Gus just called it off. Scrap all of it {costume=} {theme=} {return=}
- domain: bar bet fact check
  slots:
    name: [person, name of the user, who is asking]
    rival: [person, who the user bet against, the other side of the bet]
    subject: [text, what the bet is about, topic to look up]
    my guess: [number, the number the user claims, the user's own answer]
    their guess: [number, the number the rival claims, the other person's answer]
    stake: [money, how much was bet, amount the winner gets]
  chats:
    - |
      U: Settle a bet about [subject|octopus hearts]. I say [my guess|3] and [rival|Donnie] says [their guess|2], there's [stake|ten dollars] on it.
      S: Who shall I record as asking?
      U: [name|Earl]
      S: You win. It has three.
      U: HA I knew it
      S: Anything else?
      U: no I'm going to go gloat
    - |
      U: me and my coworker are arguing
      S: About what?
      U: [subject|bones in the human body]
      S: What do you think it is?
      U: [my guess|206]
      S: And your coworker?
      U: [rival|Latoya] swears its [their guess|212]
    - |
      U: Hi this is [name|Anders]. [rival|Mira Sethi] thinks the answer is [their guess|forty] and she is so wrong
      S: What's the question?
      U: [subject|Keys on an accordion]
      S: Is there money on it?
      U: Yes [stake|€5]. I went with [my guess|forty one]
      S: It varies by model.
      U: Then no money changes hands, take the wager off {stake=}
    - |
      U: can you look up [subject|moons of Mars] for a wager
      S: Who are you up against?
      U: my father in law [rival|Stan]
      S: Same as last time, [stake|$20]?
      U: yup {accept}
      S: What did he say?
      U: he said [their guess|four], hes 81 and never admits anything
- domain: cat sitter
  slots:
    owner: [person, name of the user, whose cats they are]
    sitter: [person, who looks after the cats, name of the cat sitter]
    cats: [1/2/3/4, how many cats there are, number of pets]
    visits: [1/2/3/4, how many visits each day, daily drop ins]
    leaving: [date, day the user goes away, first day of care]
    back: [date, day the user gets home, last day of care]
    key spot: [text, where the key is hidden, place to find the key]
  chats:
    - |
      U: I'm away [leaving|July 2] to [back|July 9] and need [sitter|Fern] to stop by twice a day for my three cats. {visits=2} {cats=3}
      S: How will she get in?
      U: Key's under the [key spot|ceramic frog]
      S: Your name please?
      U: [owner|Judith Amsel]
      S: She has confirmed.
      U: What a relief
    - |
      U: need someone to feed my cat, just the one {cats=1}
      S: When do you go?
      U: [leaving|this thursday]
      S: How often should they come?
      U: morning noon and night, hes spoiled {visits=3}
      S: [sitter|Iqbal] is available. Shall I ask him?
      U: no he left the door open last time {decline}
    - |
      U: [owner|Rosa Quintero] here. I get home on [back|the 18th], can you find cat care until then
      S: How many do you have?
      U: A pair of siamese {cats=2}
      S: Is one call a day enough? {visits=1}
      U: Yes that's plenty {accept}
      S: Anything the sitter should know?
      U: I keep the spare in the [key spot|mailbox] and the food in the garage
    - |
      U: Is Fern still doing cat sitting?
      S: She has retired. Wes and Amara are still working.
      U: [sitter|Amara] then. four kitties, back [back|Sunday] {cats=4}
      S: What is your name?
      U: [owner|Lyle]
      S: All booked.
      U: oops I'm not home until [back|Monday]
- domain: raffle tickets
  slots:
    buyer: [person, name of the user, who buys the tickets]
    seller: [person, who is selling the tickets, person collecting the money]
    cause: [text, what the raffle raises money for, the good cause]
    prize: [text, what the user hopes to win, prize to enter for]
    tickets: [number, how many tickets to buy, number of entries]
    lucky number: [number, ticket number the user wants, favorite number to ask for]
  chats:
    - |
      U: Buy me [tickets|6] raffle tickets off [seller|Coach Brenda] for the [cause|new scoreboard], and get number [lucky number|77] if it's left.
      S: Which prize should they go toward?
      U: The [prize|kayak]
      S: What's your name?
      U: [buyer|Hank Sorensen]
      S: You're in the draw.
      U: When do they pick?
    - |
      U: my neighbors kid is doing a raffle
      S: What is it in aid of?
      U: [cause|band uniforms]
      S: Who do I pay?
      U: the kid, [seller|Eli]
      S: How many would you like?
      U: a [tickets|dozen] i guess, any numbers {lucky number=dontcare}
    - |
      U: I'm [buyer|Oksana] and I really want that [prize|spa basket]
      S: They come in books of [tickets|five]. One book?
      U: How much is that?
      S: $10.
      U: Sure go ahead {accept}
      S: Any number you'd like?
      U: [lucky number|13], everyone else avoids it
    - |
      U: get [tickets|2] for the [cause|animal shelter] draw
      S: There's a quilt, a gas grill and a ham.
      U: the thing you cook on {prize=gas grill}
      S: Who should I write on the stubs?
      U: [buyer|T. J. Marsh]
      S: OK.
      U: you know what bump it to [tickets|10] entries
