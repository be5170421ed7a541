# Model-written phrases for wording.py and writer.py. {v} is a slot's value; alternatives are separated by |.
# A slot has phrases that stand `before` or `after` the thing asked for; `topics`, which name the slot itself; what the
# system `asks`; and `roundabout` ways to say some values. A thing may hold a slot's value, as in {name}.
domains:
  hotel:
    things: hotel|hotel|place to stay|place to stay|room|hotel room|accommodation|place to sleep|room for the night|bed for the night|guest house|guest house|{name}|a room at {name}
    names: hotel|room|place to stay|accommodation|hotel booking|hotel search|stay|lodging|rooms|hotel request|overnight stay
    slots:
      pricerange: &price
        before: "{v}|{v}|{v} priced"
        after: in the {v} price range|that is {v}|with {v} prices
        topics: price|price range|budget|cost|price limit|pricing
        asks: What price range?|What is your budget?|How much would you like to spend?|Any preference on price?
      area: &area
        after: in the {v}|in the {v}|in the {v} of town|over in the {v}|near the {v}|in the {v} part of the city
        topics: area|location|part of town|neighbourhood|district
        asks: Which area?|Which part of town?|Any preferred area?|Where would you like it to be?
      stars:
        before: "{v} star|{v}-star"
        after: with {v} stars|rated {v} stars
        topics: stars|star rating|rating|star
        asks: How many stars?|What star rating would you like?
      parking:
        after: with parking|with free parking|that has parking
        topics: parking
      internet:
        after: with wifi|with free wifi|that has internet
        topics: wifi|internet
      book people: &people
        after: for {v}|for {v}|for {v} people|for {v} people|for {v} of us|for {v} adults|for {v} guests|for a party of {v}
        topics: number of people|party size|head count
        asks: For how many people?|How many of you are there?|How large is the group?|For how many?|How many should I book for?
        roundabout:
          1: just me|only me|myself|me alone|one person|a single traveller|just myself
          2: my wife and me|me and my partner|me and a friend|a couple|the two of us|both of us|my son and i|me plus one
          3: me and 2 friends|myself and 2 others|2 adults and 1 child|my parents and me
          4: me and 3 friends|myself and 3 others|2 adults and 2 kids|2 couples
          5: me and 4 friends|myself plus 4|2 adults and 3 kids|4 adults and 1 child
          6: me and 5 others|3 couples|4 adults and 2 children
      book stay:
        after: for {v} nights|staying {v} nights|for {v} days|, {v} nights
        topics: number of nights|length of stay|nights|duration
        asks: For how many nights?|How many nights will you stay?|How long is the stay?|And the number of nights?
        roundabout:
          1: a night|a single night|just the night
          2: a couple of nights
          7: a week|1 week|a whole week
          14: a fortnight|2 weeks
      book day:
        after: on {v}|from {v}|starting {v}|for {v}
        topics: day|date|check-in day
        asks: From which day?|When do you check in?|Starting when?|What day will you arrive?
  restaurant:
    things: restaurant|restaurant|restaurant|place to eat|table|table|table|dinner reservation|place for dinner|place for lunch|somewhere to eat|{food} food|{name}|a table at {name}
    names: restaurant|table|dinner|meal|restaurant booking|dinner reservation|restaurant search|food|lunch|table booking|restaurant request
    slots:
      pricerange: *price
      food:
        before: "{v}"
        after: serving {v} food|that does {v}|with {v} cuisine
        topics: food|cuisine|type of food|food type
        asks: What kind of food?|Which cuisine?|What would you like to eat?
      area: *area
      book people: *people
      book day: &day
        after: on {v}|on {v}|for {v}|this {v}|{v}
        topics: day|date
        asks: Which day?|For what day?|What day would suit you?|On which day?
      book time:
        after: at {v}|at {v}|for {v}|around {v}
        topics: time|booking time
        asks: What time?|At what time?|What time should I book for?
  attraction:
    things: place to visit|attraction|thing to do|place to go|{type}|{type}|{type}|{type}|{type} to visit|a visit to {name}
    names: attraction|sightseeing|visit|outing|attraction search|sights
    slots:
      type:
        after: like a {v}|such as a {v}|, maybe a {v}|, ideally a {v}
        topics: type|kind of attraction|category
        asks: What kind of attraction?|What would you like to see?
      area: *area
  train:
    things: train|train|train|train ticket|rail ticket|seat on a train|{book people} train tickets|{book people} seats on a train
    names: train|train ticket|tickets|train trip|rail journey|train booking|train search
    slots:
      departure: &departure
        after: from {v}|from {v}|leaving {v}|out of {v}
        topics: departure|starting point|origin|pickup point
        asks: Where from?|Where are you leaving from?|Where will you be picked up?|And the starting point?
      destination: &destination
        after: to {v}|to {v}|going to {v}
        topics: destination
        asks: Where to?|Where are you going?|What is the destination?|Where are you heading?
      day: *day
      leaveat:
        after: at {v}|after {v}|leaving at {v}|leaving after {v}|departing {v}
        topics: departure time|leaving time|time
        asks: When do you want to leave?|Leaving at what time?
      arriveby: &arrival
        after: arriving by {v}|by {v}|that gets in before {v}|to be there by {v}
        topics: arrival time|time|deadline
        asks: When do you need to arrive?|By when must you be there?
      book people: *people
  taxi:
    things: taxi|taxi|cab|car|ride
    names: taxi|cab|ride|car|taxi booking|pickup
    slots:
      departure: *departure
      destination: *destination
      leaveat:
        after: at {v}|at {v}|leaving at {v}|to pick me up at {v}
        topics: pickup time|time
        asks: What time should it pick you up?|When do you want to leave?
      arriveby: *arrival

lines:
  openers: "||||i need|i need|i want|book|book me|find me|get me|i'd like|looking for|i'm after|can you find|can i get|could you book|please arrange|we need|help me find|hi, i need|show me|reserve|i'm trying to get|sort out"
  joins: and|and|and|and also|, and|, plus|plus|as well as|and then|. also|. i also need|, then|along with|and after that|; also|&|, oh and|. second,|. and while you are at it,|. separately,|.|, and another thing,
  fillers: um|uh|like|er|hmm|so|well|you know
  repairs: no wait|no|sorry|i mean|wait no|actually|no sorry|oh no make that|or rather|scratch that|, sorry i meant|, no,|... actually make it|oops|, no hang on,|, or rather|, um,|, er,|, well, no,|, ah no,|, wait, wrong one,|- sorry -|, correction,|, make that|, i mean|, my mistake,|, no, wait,|. oh, i forgot,|, oops i meant|, hmm no|, actually|, scrap that,
  acknowledgements: "||||Sure.|Got it. Anything else?|Okay, I am looking.|I found several. Any other preferences?|Done! Can I help with anything else?|There are a few options. Shall I book one?|Certainly, one moment."
  # {v} is a value that the user does not want, and {p} a phrase with it.
  exclusions: >-
    anything but {v}|anything except {v}|but not {p}|not {p}|not {p}|just not {p}|but no {v}|no {v} please|not {v}|nothing {p}|
    i don't want {v}|i don't want one {p}|i do not want it {p}|i don't like {v}|i hate {v}|avoid {v}|please avoid anything {p}|
    other than {v}|apart from {v}|except {p}|excluding {v}|as long as it isn't {p}|as long as it's not {v}|it must not be {p}|
    it can't be {p}|it shouldn't be {v}|i can't do {v}|{v} is out|{v} won't work|{v} is no good|{v} doesn't suit me|
    definitely not {v}|never {v}|i'd rather not have {v}|i'm not keen on {v}|rule out {v}|skip {v}|without {v}|
    we are not interested in {v}|i'm sick of {v}|no more {v}|preferably not {p}|i won't take anything {p}|stay away from {v}|
    we are tired of {v}|i really can't stand {v}|{v} is no good for me|{v} is not an option|{v} is ruled out|something other than {v}|
    no, not {v}|{v}? no thanks|i refuse to have {v}|anything bar {v}|we have had enough of {v}|{v} would not do|none of that {v}
  wishes: >-
    i want {v}|i want one {p}|it must be {p}|it has to be {v}|{v} works|{v} is good|{v} suits me|definitely {v}|preferably {p}|i'd rather have {v}|
    i like {v}|only {v}|anything {p}|as long as it's {p}|make it {v}|why not {v}|i don't mind {v}, go with that|{v} please|i can do {v}|but {p}
  suggestions: How about {v}?|Would {v} work?|There are several {p}. Is that all right?|I have one {p}. Interested?
  exclusions_of_day: i can't go on {v}|we cannot leave on {v}|i'm busy on {v}|i am not free {v}|i can't make {v}|any day but {v}|i'm away on {v}|i won't be able to come on {v}|i can not make the trip on {v}
  exclusions_of_food: i don't eat {v} food|i don't fancy {v} food|no {v} food|we don't want {v} cuisine|i can't stand {v} food|i'm allergic to {v} food|i do not feel like {v} food
  exclusions_of_area: anywhere but the {v}|anywhere except the {v}|away from the {v}|outside the {v}|avoid the {v}|i don't want to be in the {v}|nowhere in the {v}|i dislike the {v}
  # {n} names what was asked for.
  cancellations: >-
    forget the {n}|forget about the {n}|cancel the {n}|cancel my {n}|please cancel that {n}|never mind the {n}|never mind about the {n}|
    scrap the {n}|drop the {n}|skip the {n}|i don't need the {n} any more|i don't need a {n} after all|i no longer want the {n}|
    we won't be needing the {n}|no {n} after all|call off the {n}|remove the {n}|delete the {n}|ditch the {n}|don't bother with the {n}|
    the {n} is off|the {n} is no longer needed|can you cancel the {n}?|i want to cancel the {n}|let's not do the {n}|scratch the {n}|
    i've decided against the {n}|take the {n} off|get rid of the {n}|i changed my mind about the {n}, cancel it|abandon the {n}|
    no {n} needed any more|disregard the {n}|ignore what i said about the {n}|withdraw the {n}|the {n} has been called off|bin the {n}|
    we can do without the {n}|leave the {n}|i no longer need a {n}|there is no need for the {n} now|stop looking for the {n}|
    i'm giving the {n} a miss|strike the {n}|don't book the {n}|skip the {n} altogether|the {n} can go|pull the {n}
  cancellations_of_all: cancel everything|forget all of that|let's start over|scrap it all|start again from scratch|cancel all of it|clear everything|forget the whole thing|reset everything|wipe it all and start again|call the whole thing off|i don't need any of it now|erase all my requests|drop the lot|ignore everything i asked for|the whole trip is off
  # {t} names the slot, and {v} is its value.
  removals: >-
    remove the {t} filter|drop the {t} filter|clear the {t} filter|take off the {t} filter|drop the {t} requirement|remove the {t}|
    clear the {t}|delete the {t}|take the {t} off|get rid of the {t} restriction|lose the {t} constraint|reset the {t}|unset the {t}|
    stop filtering by {t}|don't filter on {t}|cancel the {t} condition|can you remove my {t} preference?|leave out the {t}|
    scrap the {t} limit|search without the {t} filter|turn off the {t} filter|take out the {t} i gave you|erase the {t} criterion|
    leave the {t} blank for now|leave the {t} open|forget the {t} i gave you|wipe the {t}|disregard the {t}|ditch the {t}|withdraw the {t}|
    ignore what i said about the {t}|scratch the {t}|the {t} can come off|undo the {t}|take back the {t}|blank out the {t}
  keepings: ", keep the {t}| but keep the {t}|. the {t} stays|, i still want the {t}|, leave the {t} as it is|. the {t} is still right"
  for_each: "{p} for the {n}|for the {n} {p}|the {n} {p}|the {n} should be {p}|for the {n} i want {p}"
  for_both: both {p}|both of them {p}|{p} for both|each {p}|all {p}
  vowels: a|e|i|o|u|an|er|el|is
  name_endings: "|ton|ley|field|by|wick|ham|ford|ville|ng"
  retractions: not {v} after all|i don't want {v} any more|remove {v}|drop {v}|take {v} off|no longer {v}|actually not {v}|cancel {v}
  second_thoughts: "|||||actually,|never mind,|sorry,|on second thought,|wait,|oh,|you know what,|change of plan,|hmm,|ok|plans changed."
  reasons: >-
    i'll walk|something came up|a friend is helping us|i sorted it myself|i am going to drive|we are staying with family|i've run out of time|
    the meeting was moved|my sister offered me a lift|it costs too much|we are ill|the party is off|we will eat at home|i have to work|
    the weather looks bad|we found something else|my boss said no|we'll take the bus|i got the dates wrong|nobody else is coming
  asides: >-
    hold on, someone is at the door|unrelated, but who won the italian grand prix?|sorry, my cat jumped on the desk|are you a real person?|
    my sister moved up north last year|i had a terrible monday|let me ask my husband|what a week it has been|my phone is nearly dead|
    how do i say thanks in french?|i ran 5 miles this morning|why do you need to know?|is it going to rain?|i'll tell you in a minute
  list_openings: Here are some options:|I found these:|A few good choices:|These match your request:|You could try:|Sure! Take a look at the following.
  list_details: "|: highly rated| - close to the river|: 4 stars, free parking| (popular with families)|: moderate prices, in the west|, a short walk from the station|: cheap and cheerful"
  list_questions: Which one would you like?|Which do you prefer?|Let me know which to book.|Do any of these appeal?|
  choices: the {o} one|the {o} one please|i'll take the {o}|let's go with the {o} option|option {i}|number {i} please|the {o} sounds good|book the {o} one|i like the {o} one|go for #{i}|i'll take {v}|{v} please|your {o} suggestion|the {o}
  offers: >-
    I recommend the **{v}**.|How about {v}?|I would suggest {v}. Would you like me to reserve it?|**{v}** looks like the best fit.|
    My top pick is {v}. Want me to book?|Great news, {v} has availability.|You might enjoy **{v}**. Should I go ahead?
  advice: >-
    It gets busy at weekends, so booking ahead is a good idea.|Please note that rates can change without notice.|
    Guests often praise the friendly staff and the relaxed atmosphere.|You can usually change or cancel at no charge.|
    Do let me know about allergies or accessibility needs, and I will pass them on.|I can also arrange transport or suggest things to do nearby.|
    Bear in mind that the city is crowded during term time.|Card and cash are both accepted.|Children are welcome, though pets are not.|
    A deposit may be required for larger groups.|If it does not suit you, I am happy to look for alternatives.|
    Opening hours may differ on public holidays, so check before you set out.|Here are some tips to make the most of your visit.
  acceptances: yes, book it|yes please, reserve it|sounds good, book that|go ahead and book|perfect, i'll take it|great, make a reservation|ok do it|yes|perfect, that's the one|lovely, i'll go there|reserve it|that will do nicely|let's go with that|book that
  prompts: "|||Anything else?|Is there anything else I can help with?|Take your time.|Are you still there?|No problem."
  waits: hang on|just a second|let me think|give me a minute|still here|wait|bear with me|checking with my partner|a moment|be right back|ok
  # What a support desk says, and what it hears.
  support_questions: >-
    Can I take your name?|Who am I speaking with?|What name is the account under?|Please tell me your first and last name.|
    What is your account number?|Could you confirm your address?|What is your e-mail address?|What is your date of birth?|
    How can I help you today?|Thanks for contacting support. What seems to be the problem?|I am sorry about that. When did it start?|
    Which product is this about?|Please give me the order number.|Is there anything else I can do for you?|Let me check that for you.|
    Have you tried restarting it?|How many do you need?|I have updated your account.|What is the best number to reach you on?
  support_requests: >-
    the internet is not working|my wifi keeps cutting out|no wifi since {day}|the router is blinking red|my broadband is too slow|
    let me talk to a manager|put me through to a human|i want to speak with an agent|get me your team leader|
    you switched my contract from monthly to annual|my number was ported from {name} to {name}|move me from basic to premium|
    i was charged twice on {day}|my bill is too expensive|do you have a cheaper tariff?|my parcel has not arrived|
    i need a refund for {number} items|the app crashes when i log in|i am locked out of my account|i want to cancel my subscription|
    the engineer did not show up at {time}|my name is {name}|{name}|{name}|{name}|{name} here|it's {name}|i live at {number} {name} road|
    can someone call me back on {day} after {time}?|i need an appointment with doctor {name}|where do i upload the form?|
    i want to return these shoes|the screen is cracked|i need {number} more licences|my parking permit was refused|
    the delivery went to the north depot|please send it to {name}|the heating has been off for {number} nights|i have a complaint
