- domain: gym programme
  slots:
    user: [person, name of the user, the member]
    trainer: [person, name of the trainer, the user's coach]
    gym: [company, gym name, where the user trains]
  chats:
    - |
      U: Hi this is [user|Kate]. I had a session with [trainer|Bruno] and can't remember my sets
      S: Which location?
      U: [gym|Iron Works]
      S: Bruno set 3 rounds of 12 squats, then 500 metres on the rower, then 2 minutes of plank. Next session is Saturday at 9.
      U: what comes after the rower?
      S: 2 minutes of plank.
      U: ok thank you
    - |
      U: what did coach [trainer|williams] tell me to do this week
      S: Who's speaking?
      U: [user|andy]
      S: Who were you with?
      U: [trainer|williams]
      S: Run 5 km on Monday and swim at Lido Park on Wednesday.
      U: and then?
      S: Rest until Sunday.
      U: nice
    - |
      U: i need my workout
      S: Please give your name.
      U: my name is [user|shauna]
      S: Who put it together for you?
      U: [trainer|oleg] at [gym|pulse fitness]
      S: Start with 10 minutes on the bike.
      U: done that, next
    - |
      U: [user|Hassan] here, student of Ms [trainer|Moreau]. Lost my plan
      S: Where do you go?
      U: I used to go to FitBox with Jake but now [gym|Summit Gym]
      S: I have emailed it.
      U: got it, ta
- domain: office visitor pass
  slots:
    visitor: [person, the user's name, who is visiting]
    host: [person, person being visited, name of the employee to see]
    firm: [company, the user's company, who the visitor works for]
    building: [text, name of the building, where the visit is]
    leave: [time, departure time, when the visit ends]
  chats:
    - |
      U: morning, im [visitor|paul] from [firm|Acre Print], here for [host|Diane]
      S: Where are you now?
      U: lobby of [building|Neville House]
      S: How long will you be with us?
      U: until [leave|3]
      S: Your badge is 118. Diane's assistant Robert will fetch you at 10:05 and take you to the Maple Room on floor 6.
      U: ok ill sit here
    - |
      U: I need a pass
      S: Who are you here to see?
      U: Dr [host|Iwata]
      S: And who shall I say is here?
      U: [visitor|Lena Fuchs]
      S: What organisation are you with?
      U: [firm|Norvik]
      S: When will you head out?
      U: [leave|5:15 pm] at the latest, I have to get Max from nursery
    - |
      U: [host|george] is expecting me at [building|tower b]
      S: Name?
      U: mine? [visitor|imran]
      S: Which site?
      U: [building|tower b]
      S: George is off today. Would you see [host|Natalie Cruz] instead?
      U: sure why not {accept}
    - |
      U: Can you print a badge for me, [visitor|Olu Ade], [firm|Kite Legal]
      S: Who is your contact here?
      U: Mr [host|Stein]
      S: It is valid till noon.
      U: I need it till [leave|2pm]
      S: Changed.
      U: Thanks a lot
- domain: babysitting
  slots:
    name: [person, user name, the parent's name]
    sitter: [person, name of the babysitter, who minds the kids]
    day: [date, the day, when the sitter is needed]
    start_time: [time, when the sitting starts, start]
    end_time: [time, when the sitting ends, end]
  chats:
    - |
      U: is [sitter|molly] free [day|saturday]? its [name|jen]
      S: What time do you need her?
      U: [start_time|6pm]
      S: When will you be home?
      U: [end_time|11pm] ish
      S: Molly is confirmed for Saturday. She comes straight from the Patels on Grove Road, where she finishes at 5:30.
      U: lovely
    - |
      U: I need a sitter from [start_time|1] to [end_time|5] on [day|Wednesday]
      S: Anyone in particular?
      U: [sitter|Aisha], the kids love her. Not Becky
      S: Who am I talking to?
      U: [name|Roberto]
      S: And what day was that?
      U: [day|Wednesday]
    - |
      U: hello i'm [name|Dmitri] and i'd like to book Mrs [sitter|Lowe]
      S: For when?
      U: [day|friday], its my boss Alan's leaving do at the Red Lion
      S: What hours?
      U: [start_time|7:30] until [end_time|midnight]
      S: Mrs Lowe can't, but [sitter|Grace] is available.
      U: no leave it, I'll ask my mum {decline}
    - |
      U: sitter for [day|tonight] pls
      S: When should they go home?
      U: [end_time|10]
      S: And arrive?
      U: [start_time|7]
      S: Your name please.
      U: [name|bex]. oh and make it [end_time|10:30] for the finish
- domain: lost property
  slots:
    name: [person, name of the user, who lost the item]
    item: [text, lost item, what went missing]
    place: [text, where it was lost, place of loss]
    day: [date, day it was lost, when it went missing]
    staff: [person, staff member spoken to, name of the employee told]
  chats:
    - |
      U: hi im [name|toby], i told [staff|Marge] about my [item|green scarf] and she said to check here
      S: Where did you last have it?
      U: in the [place|Fleming Building]
      S: When was this?
      U: [day|monday]
      S: We have a scarf handed in by Ian at the Sports Hall on Tuesday at 4, and one found by Nadia in Car Park 2.
      U: what colour is the one Ian found
    - |
      U: I've lost my [item|glasses]
      S: Whereabouts?
      U: Probably the [place|west canteen]
      S: Have you talked to anyone yet?
      U: Yes, Mr [staff|Haddad] on the front desk
      S: Who should we contact if they turn up?
      U: Me, [name|Pauline]
    - |
      U: left a [item|laptop bag] at [place|Cedar Hall] on [day|thursday]
      S: What did you lose?
      U: a [item|laptop bag]
      S: Who's this?
      U: [name|arjun]
      S: It is in locker 31 at the Gate Lodge. Sheila is there from 9 to 5.
      U: youre a star
    - |
      U: this is [name|Noemi], any sign of my [item|umbrella]
      S: What day did it go missing?
      U: Sunday. no sorry I was at Karl's Sunday, [day|Saturday]
      S: Nothing so far.
      U: oh well
- domain: boiler repair follow up
  slots:
    customer: [person, user's name, the householder]
    engineer: [person, name of the engineer, who did the repair]
    company: [company, heating firm, name of the company]
    fault: [text, the problem, what is wrong]
  chats:
    - |
      U: Hello I am [customer|Mehmet], [engineer|Craig] from [company|WarmCo] came yesterday and explained how to reset it but I forgot
      S: What is it doing?
      U: [fault|no hot water]
      S: Craig's notes say to turn the left tap until the needle is at 1.5, hold the red button for 5 seconds, then wait 2 minutes.
      U: what do i do after the tap
      S: Hold the red button for 5 seconds.
      U: ok it works!
    - |
      U: boiler is [fault|leaking] again
      S: Who fixed it last time?
      U: mr [engineer|sokolov]
      S: Who does he work for?
      U: [company|Blue Flame Ltd]
      S: And who do I have on the line?
      U: [customer|yvonne]
    - |
      U: I want to chase [company|Hearth Services]
      S: Can I take a name?
      U: [customer|Owen Pryce]
      S: Who visited you?
      U: Tom. or Tim? no it was [engineer|Tom]
      S: Tom is in Whitby until 11, in Sleights at 1 and with you after 3.
      U: ok I'll be in
    - |
      U: its [customer|nell], theres a [fault|banging noise]
      S: Who am I speaking with?
      U: [customer|nell]
      S: Our records show [engineer|Faisal] serviced it. Is that right?
      U: yep thats him {accept}
      S: He'll ring you.
      U: thanks
- domain: shift swap
  slots:
    employee: [person, name of the user, who wants the swap]
    colleague: [person, name of the colleague, who takes the shift]
    day: [date, day of the shift, which day is swapped]
    from: [time, shift start, when the shift begins]
    until: [time, shift end, when the shift finishes]
  chats:
    - |
      U: hey its [employee|marcus], [colleague|tina] said she'd take my [day|friday]
      S: When do you clock in?
      U: [from|2pm]
      S: And clock out?
      U: [until|10pm]
      S: Done. Friday now has Tina on tills from 2pm, Joel in the stockroom until 6 and Mrs Adler as duty manager.
      U: sweet
    - |
      U: I have to give away a shift
      S: Who is covering?
      U: [colleague|Abdi]
      S: Who am I talking to?
      U: [employee|Louise]
      S: Which one is it?
      U: [day|Sunday] [from|8] to [until|4]. My nephew Rory is being christened
    - |
      U: swap my [from|6am] start on [day|tuesday] to [colleague|pavel]
      S: When will it wrap up?
      U: [until|1:30]
      S: Who'll be working it?
      U: [colleague|pavel]!!
      S: Pavel is on leave. [colleague|Simone] is free, shall I ask her?
      U: go ahead {accept}
      S: Sent.
      U: thanks, [employee|eli]
    - |
      U: I'm [employee|Chen] and I agreed a swap with Mr [colleague|Burke]
      S: For which day?
      U: [day|monday]
      S: Giving [day|Monday] to [colleague|Burke], correct?
      U: sorry no [day|Thursday], rest is right {accept}
- domain: driving lesson
  slots:
    learner: [person, name of the user, the pupil]
    instructor: [person, instructor's name, who gives the lesson]
    pickup: [text, where the lesson starts, start location]
    dropoff: [text, where the lesson ends, end location]
    day: [date, lesson day, day of the week]
  chats:
    - |
      U: hiya im [learner|ellie], can i get a lesson with [instructor|graham] on [day|thursday]
      S: Where will you be?
      U: [pickup|Kingsway College]
      S: And where do you want to finish?
      U: at home, [dropoff|9 Fern Avenue]
      S: Graham plans roundabouts at Tolgate, parking behind Asda and 20 minutes on the A61.
      U: oh no not roundabouts
    - |
      U: Lesson please, starting at [pickup|Mercer Street] and ending at the [dropoff|leisure centre]
      S: Who teaches you?
      U: Mrs [instructor|Kaur]
      S: What's your name?
      U: [learner|Dylan]
      S: When?
      U: any day really {day=dontcare}
    - |
      U: i drive with mr [instructor|eze], name is [learner|sara], need an extra hour
      S: Where should he leave you afterwards?
      U: [dropoff|Baxter Mill], i work there
      S: Where should he meet you?
      U: [pickup|3 orchard way]
      S: He has [day|Tuesday] free.
      U: that works {accept}
    - |
      U: book me in [day|saturday]
      S: Who's this please?
      U: [learner|Finn O'Dea]
      S: Who with?
      U: [instructor|Val]. my cousin Niamh passed with her in June
      S: Booked for Saturday. It costs £38.
      U: ok
- domain: hairdresser colour record
  slots:
    client: [person, the user's name, client]
    stylist: [person, name of the stylist, who did the hair]
    salon: [company, salon name, which salon]
    visit: [date, day of the last visit, when the user came]
  chats:
    - |
      U: hi i'm [client|bianca] and [stylist|jo] did my hair, what shampoo did she say
      S: Which branch was that?
      U: [salon|Shear Joy]
      S: Jo recommended Silver Rinse twice a week, Luma oil on Sundays and a top up with Carlos in 6 weeks.
      U: sorry what was the oil
      S: Luma.
      U: thanks x
    - |
      U: What colour did I have last time?
      S: Who looked after you?
      U: [stylist|Antoine]
      S: When were you in?
      U: [visit|last Friday]
      S: And you are?
      U: Ms [client|Redfern]
    - |
      U: was at [salon|the cut hut] [visit|wednesday] with [stylist|kim]
      S: Who am I chatting with?
      U: [client|steph]
      S: Who did you see?
      U: [stylist|kim] as i said
      S: She used shade 7.3 for 35 minutes.
      U: ok noted
    - |
      U: My name is [client|Adaeze], I need my aftercare advice again
      S: Where did you have it done?
      U: [salon|Mane Street], the one Trish told me about
      S: Don't wash it for 48 hours.
      U: ok and then?
      S: Use cool water.
      U: got it
- domain: it help ticket
  slots:
    caller: [person, name of the user, who has the problem]
    tech: [person, name of the technician, support person on the ticket]
    location: [text, where the user is, current location]
    device: [laptop/phone/printer/monitor, device type, what is broken]
    ticket: [code, ticket number, id of the ticket]
  chats:
    - |
      U: [caller|Rob] here, [tech|Anika] was fixing my laptop and never came back {device=laptop}
      S: Where are you sitting?
      U: [location|Darwin Block]
      S: Anika is in Room 210 with Mr Li until 11:30, then at the Annex, then with you at about 12:15.
      U: and before me shes where?
      S: At the Annex.
      U: fine
    - |
      U: update on [ticket|INC4471] please
      S: Who am I talking to?
      U: [caller|maureen]
      S: Who has been helping you?
      U: [tech|deepak]
      S: What's it about?
      U: the printer, it ate Colin's report {device=printer}
    - |
      U: my screen keeps going black {device=monitor}
      S: Where are you now?
      U: im in the [location|finance office]
      S: Do you have a case open?
      U: yes [ticket|30982] with mr [tech|quinn]
      S: Your name?
      U: [caller|Isla Grant]
    - |
      U: hi im [caller|vic] and i spoke to [tech|sean] about my mobile {device=phone}
      S: Please state your name.
      U: [caller|vic]
      S: Sean ordered a battery from Teleparts on Monday, order 6620, due Thursday.
      U: ok thx
- domain: junior football fixtures
  slots:
    parent: [person, user's name, name of the parent writing]
    coach: [person, name of the coach, who runs the team]
    team: [company, team name, the club]
    match day: [date, day of the match, when the game is]
  chats:
    - |
      U: Hi I'm [parent|Donna], my son plays for coach [coach|Ribeiro], where's the game on [match day|Sunday]?
      S: Which side is he in?
      U: [team|Ashton Colts]
      S: They meet at Bell Field at 9, play Marley Rovers at 10 and Dene United at 11:15, and finish by 12:30.
      U: who's after Marley Rovers
      S: Dene United.
      U: ok ta
    - |
      U: fixtures for [team|northside juniors]
      S: Who's asking?
      U: [parent|carl]
      S: Who takes the training?
      U: [coach|big dave]
      S: For what day?
      U: [match day|saturday]
    - |
      U: Mr [coach|Yilmaz] said something about kit and I didn't catch it
      S: May I know your name?
      U: It's [parent|Renee Dubois]
      S: He asks for white socks, shin pads and £3 for Janet, who does the oranges.
      U: Janet, right. OK
      S: Anything else?
      U: no
    - |
      U: is [match day|wednesday] still on, this is [parent|tunde]
      S: What team?
      U: [team|Vale Tigers]. we left Park Rangers last year
      S: Is that with [coach|Lorna]?
      U: yes {accept}
- domain: flower delivery
  slots:
    sender: [person, name of the user, who the flowers are from]
    recipient: [person, who the flowers are for, name of the receiver]
    address: [text, delivery address, where to deliver]
    day: [date, delivery day, when they should arrive]
    flowers: [text, kind of flowers, what to send]
  chats:
    - |
      U: im [sender|luke] and i want to send [recipient|hattie] some [flowers|tulips]
      S: Where will she be?
      U: [address|Marlow Court]
      S: When?
      U: [day|friday]
      S: Order 8812 leaves Bloom and Co at 8 on Friday with our driver Pat and reaches Marlow Court by 11.
      U: brilliant
    - |
      U: [flowers|Roses] for Mrs [recipient|Achterberg] please
      S: Who shall I put on the card as the giver?
      U: [sender|Wim]
      S: Where to?
      U: [address|61 Canal Side]. She looked after my dog while I was in Ghent
      S: Who are they for?
      U: Mrs [recipient|Achterberg]
    - |
      U: can you deliver to [address|St Anne's School] on [day|monday]
      S: Who's the lucky person?
      U: [recipient|noor]
      S: Who am I talking to?
      U: [sender|zack]
      S: How about [flowers|lilies]?
      U: nah [flowers|sunflowers] {decline}
    - |
      U: need a bouquet [day|tomorrow], love from [sender|Gina]
      S: What sort?
      U: whatever is nice {flowers=dontcare}
      S: Who's receiving it?
      U: my uncle [recipient|Sal]
      S: That's £29.
      U: ok
- domain: community hall hire
  slots:
    hirer: [person, name of the user, who is hiring]
    hall: [text, name of the hall, the building wanted]
    event: [text, the occasion, what it is for]
    day: [date, event day, weekday of the hire]
    start: [time, start of the hire, starting time]
    end: [time, end of the hire, ending time]
  chats:
    - |
      U: Hi, [hirer|Moira] here, I'd like [hall|Jubilee Hall] for a [event|quiz night]
      S: What day?
      U: [day|Friday]
      S: When does it get going?
      U: [start|7 pm]
      S: When will it wrap up?
      U: [end|10 pm]
      S: Booked. Yoga with Sandra ends at 6:30, Mr Platt the caretaker opens the kitchen at 6:45 and locks up at 10:30.
      U: ok good
    - |
      U: is the [hall|scout hut] free [day|sunday] [start|2]-[end|5]
      S: It is. What's happening?
      U: [event|baby shower] for my friend Lucia
      S: Whose name goes on the booking?
      U: [hirer|karen b]
      S: What time will you be finished?
      U: [end|5]
    - |
      U: need a room for [event|band practice]
      S: Where?
      U: [hall|Tilney Institute]
      S: From what time to what time?
      U: from [start|11am] to [end|1pm]
      S: Only [hall|Wesley Rooms] is free then. Will that do?
      U: is there parking
      S: Yes, 12 spaces.
      U: ok book that. im [hirer|joe] {accept}
    - |
      U: I'm [hirer|Pradeep], Linda told me to write about [day|Tuesday]
      S: When do you need the doors open?
      U: [start|half past six]
      S: And till?
      U: [end|nine]
      S: Noted.
      U: can we start at [start|six] actually
