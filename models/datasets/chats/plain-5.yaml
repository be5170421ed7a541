- domain: puppy training homework
  slots:
    user name: [person, name of the user, the dog's owner]
    trainer name: [person, name of the dog trainer, who ran the class]
    class day: [date, day of the class, when the user attended]
  chats:
    - |
      U: Hi, I'm [user name|Curtis]. I was with Ms [trainer name|Gray] and forgot what we should practise
      S: What day did you come?
      U: [class day|Saturday]
      S: Do 10 sits before each meal, recall on a 5 metre line at Dene Park, and bring cheese for Hollie's class on Wednesday.
      U: ok and after the sits?
      S: Recall on a 5 metre line.
      U: Got it thanks
    - |
      U: help i lost the puppy sheet
      S: Could you tell me who you are?
      U: [user name|anna]
      S: And who was your instructor?
      U: [trainer name|morgan]
      S: Morgan wants 3 short sessions a day.
      U: thats it? ok
    - |
      U: [trainer name|alexis] gave me some tips [class day|sunday]
      S: Your name please
      U: im [user name|john]
      S: Who gave you the tips?
      U: [trainer name|alexis]
      S: Ignore the barking for 30 seconds.
      U: tell that to my neighbour Mrs Beck
    - |
      U: hey [user name|joe] here i need mr [trainer name|kamara]'s instructions
      S: When did you see him?
      U: [class day|last thursday]
      S: Step 1 is to put the mat by the door.
      U: next
      S: Reward every 5 seconds.
      U: thanks bye
- domain: breakdown tow
  slots:
    driver: [person, name of the user, who broke down]
    location: [text, where the car is, current location]
    destination: [text, where to tow it, destination of the tow]
    mechanic: [person, the user's mechanic, who will fix the car]
  chats:
    - |
      U: hi im [driver|kelly], car died, needs to go to [mechanic|Vince] at [destination|Apex Garage]
      S: Where are you now?
      U: [location|Forbes and Main]
      S: Truck 12, driven by Hector, leaves Depot Road at 4:05 and should be with you in 25 minutes. It's $85.
      U: whats the drivers name again
      S: Hector.
      U: ok ill look out
    - |
      U: I need a tow from [location|Lakeside Mall] to [destination|210 Grant Avenue]
      S: Who am I talking to?
      U: Mr [driver|Bose]
      S: Where should we take it?
      U: [destination|210 Grant Avenue]
      S: Who's expecting it?
      U: [mechanic|Stu]
    - |
      U: wont start!! and im meant to be at Carla's by 6
      S: Where can we find you?
      U: outside [location|union library]
      S: Where's it going?
      U: [destination|bell motors], ask for [mechanic|nate]
      S: Your name?
      U: [driver|dwayne]
    - |
      U: This is [driver|Ulla]. I'm stuck at [location|Cooper Stadium]
      S: Shall we bring it to [destination|Metro Auto]?
      U: No just take it home, [destination|5 Tern Way] {decline}
      S: On our way.
      U: Thank you
- domain: study room
  slots:
    student: [person, the user's name, who reserves]
    building: [text, campus building, where the room is]
    day: [date, the day, day of the reservation]
    start: [time, start time, beginning of the slot]
    end: [time, end time, end of the slot]
  chats:
    - |
      U: im [student|wei] and i need a study room in [building|Porter Hall] on [day|thursday]
      S: When will you arrive?
      U: [start|10 am]
      S: When will you be out?
      U: [end|1 pm]
      S: You have room 3B. Dr Allen's group is in before you until 9:50 and the Chess Society follows at 1:30.
      U: ok great
    - |
      U: room from [start|3] til [end|6]
      S: Where?
      U: the [building|annex]
      S: Who's it for?
      U: me, [student|jasper]
      S: When does it start?
      U: [start|3]
    - |
      U: Hello, Professor Diaz said I could get a room. I'm [student|Renata]
      S: What day?
      U: [day|Monday], [start|9am]-[end|11am]
      S: [building|Hunt Library] has one free.
      U: does it have a whiteboard
      S: Yes.
      U: I'll take it {accept}
    - |
      U: [building|baker building] [day|friday] at [start|2pm] please
      S: When will it wrap up?
      U: should be over by [end|4]
      S: It is closed on Friday.
      U: try [day|wednesday] then
- domain: tax adviser recap
  slots:
    client: [person, user's name, the taxpayer]
    accountant: [person, name of the accountant, who advised the user]
    firm: [company, accounting firm, the practice]
  chats:
    - |
      U: Good morning, this is [client|Leon]. I spoke to Mrs. [accountant|Abrams] and can't recall which papers she wanted
      S: Which office is she with?
      U: [firm|Cole Whitby]
      S: She needs your P60 from Tesco, 12 months of mileage, and the invoice from Dan Rowe, all by 31 January.
      U: Whose invoice?
      S: Dan Rowe's.
      U: Oh the plasterer. OK
    - |
      U: what did [accountant|raj] say i owe
      S: Who is this?
      U: [client|mel]
      S: £1,240, in two parts, January and July.
      U: ouch
    - |
      U: i had a chat with someone at [firm|ledgerline]
      S: Do you remember who?
      U: [accountant|Siobhan]
      S: And what do they call you?
      U: [client|Arturo]
      S: Which company?
      U: [firm|ledgerline]
    - |
      U: my names [client|penny] and my accountant is mr [accountant|gold]
      S: What is your name?
      U: [client|penny]
      S: He says to keep receipts for 6 years.
      U: ok anything after that
      S: No, that's all.
      U: thanks, [client|penny]
- domain: potluck
  slots:
    name: [person, name of the user, the guest]
    host: [person, host's name, who is hosting]
    dish: [text, what the user brings, the food]
    day: [date, day of the party, when it is]
    veggie: [boolean, whether the user is vegetarian, no meat]
  chats:
    - |
      U: hey im [name|trey], going to [host|Monique]'s on [day|saturday]
      S: What are you bringing?
      U: [dish|potato salad]
      S: Any dietary needs?
      U: i dont eat meat {veggie=yes}
      S: Dev is bringing samosas, Mrs Clark a pie and Lu 2 bottles of cider. It starts at 6 at Garden Court.
      U: yum ok
    - |
      U: put me down for [dish|brownies]
      S: Who's me?
      U: lol [name|gabby]
      S: Whose place is it at?
      U: [host|ken]
      S: Vegetarian?
      U: nope {veggie=no}
    - |
      U: I was invited by Dr [host|Sandhu], I'm [name|Carole]
      S: Which day is that?
      U: [day|Sunday]
      S: We still need [dish|bread]. Could you do that?
      U: Sure {accept}
      S: Who invited you?
      U: Dr [host|Sandhu]
    - |
      U: whos coming to [host|ollie]'s
      S: Pia, Marcus, the two Bens and Ayo, who arrives from York at 8.
      U: nice. add [name|ruben], thats me
      S: And your contribution?
      U: [dish|chili], its my nan Edith's recipe
- domain: plumber visit
  slots:
    name: [person, the user's name, who needs the plumber]
    plumber: [person, plumber's name, tradesperson wanted]
    address: [text, the user's address, where the job is]
    problem: [text, the problem, what needs fixing]
    day: [date, day of the visit, when to come]
  chats:
    - |
      U: hi im [name|gwen], can [plumber|Darius] come and see a [problem|dripping tap]
      S: Where are you based?
      U: [address|11 Chapel Row]
      S: When are you in?
      U: [day|wednesday]
      S: He has a job at Elm School at 8 and one for Mr Foy at 10, so expect him about 12. The call-out is £60.
      U: thats fine
    - |
      U: [problem|blocked toilet] help
      S: Who am I talking to?
      U: [name|nikhil]
      S: Where should we come?
      U: [address|Argyle Mansions]
      S: [plumber|Sue] can come [day|today].
      U: yes yes {accept}
    - |
      U: I want Mr [plumber|Nowak] back on [day|Friday], the name's [name|Archer]
      S: What's up?
      U: [problem|Cold radiator]. My lodger Phoebe is freezing
      S: Who would you like?
      U: Mr [plumber|Nowak]
    - |
      U: need someone at [address|2 moss lane] [day|monday]
      S: Any preference who?
      U: no {plumber=dontcare}
      S: Can I get a name for the job?
      U: [name|tilda]
      S: See you Monday.
      U: wait im in Derby monday, [day|tuesday]
- domain: volunteer rota
  slots:
    volunteer: [person, name of the user, who volunteers]
    lead: [person, team leader, name of the coordinator]
    place: [text, where the user helps, the site]
    from: [time, available from, start of the shift]
    to: [time, available until, end of the shift]
  chats:
    - |
      U: Hi! I'm [volunteer|Bridget], [lead|Sol] asked if I could help at [place|Trinity Food Bank]
      S: When can you get there?
      U: [from|10]
      S: When do you have to go?
      U: [to|2:30]
      S: You'll sort tins with Pam until 12, then load the van for Ridley Estate with Mr Achebe.
      U: and then?
      S: Just tidying up.
      U: Sounds fine
    - |
      U: i can do [from|1pm] to [to|5pm]
      S: Thanks! Who's this?
      U: [volunteer|hamza]
      S: Whose team are you on?
      U: [lead|christine]
      S: Where?
      U: the [place|hospice shop]
    - |
      U: mrs [lead|ford] wants me at [place|Mill Pond], im [volunteer|ash]
      S: The shift is [from|9] to [to|12]. OK?
      U: yes but i have to leave at [to|11] {accept}
      S: Who's leading?
      U: mrs [lead|ford]
    - |
      U: whos on tomorrow
      S: Greta at 8, Paolo at 11 and Miss Ames from 2 until close.
      U: ok add me from [from|4]
      S: Name?
      U: [volunteer|Kirsty Low]
- domain: pet insurance claim
  slots:
    policyholder: [person, user's name, who holds the policy]
    vet: [person, the vet, name of the vet seen]
    practice: [company, vet practice, name of the surgery]
    amount: [money, the bill, amount claimed]
  chats:
    - |
      U: hi im [policyholder|rob] i paid dr [vet|ellison] [amount|£310] and want it back
      S: Where was your pet treated?
      U: [practice|Brook Vets]
      S: Claim 40417 is open. We take off a £75 excess, Mandy in Norwich reviews it by Friday, and you're paid on the 22nd.
      U: who reviews it?
      S: Mandy.
      U: ok cheers
    - |
      U: I'd like to claim for my spaniel
      S: Who did you see?
      U: [vet|Noah] at [practice|Four Paws]
      S: What did it come to?
      U: [amount|128 pounds]
      S: Who am I talking to?
      U: [policyholder|Edwina]
    - |
      U: [policyholder|Jamal Price], claim for [amount|$540]
      S: How much was it?
      U: [amount|$540]
      S: Who signed the form?
      U: the vet, Dr. [vet|Yoon]. the nurse was Kaylee i think
    - |
      U: has [practice|hilltop animal care] sent the notes
      S: Your name?
      U: [policyholder|sian]
      S: Yes, Dr Marr sent 3 pages on Tuesday at 16:40.
      U: good thanks
- domain: language lesson change
  slots:
    name: [person, name of the user, the learner]
    tutor: [person, name of the tutor, who teaches]
    language: [text, language to learn, which language]
    old day: [date, current lesson day, day to move from]
    new day: [date, new lesson day, day to move to]
  chats:
    - |
      U: hi im [name|ollie], i have [tutor|Ximena] on [old day|tuesday] and cant make it
      S: When would be better?
      U: [new day|thursday]
      S: What are you studying?
      U: [language|spanish]
      S: Moved. Ximena asks you to read about Seville, learn 20 verbs and watch Pedro's video.
      U: ok will try
    - |
      U: move my [language|German] from [old day|Monday] to [new day|Friday]
      S: Who teaches you?
      U: Herr [tutor|Vogel]
      S: Who am I talking to?
      U: [name|Precious]
      S: When is it at the moment?
      U: [old day|Monday]
    - |
      U: i need to change my lesson, Dad's visiting from Cork
      S: Name?
      U: [name|eoin]
      S: Which one are you dropping?
      U: [old day|wednesday] with [tutor|mai]
      S: Mai could do [new day|Saturday].
      U: grand {accept}
    - |
      U: Can Ms [tutor|Haddad] do [new day|Sunday] instead? [name|Bruce] here
      S: Who is your teacher?
      U: Ms [tutor|Haddad]
      S: Yes she can.
      U: Brilliant
- domain: internal mail
  slots:
    sender: [person, the user's name, who sends the envelope]
    colleague: [person, name of the colleague, who receives it]
    from building: [text, where the user is, pickup building]
    to building: [text, where the colleague is, delivery building]
    urgent: [boolean, whether it is urgent, rush job]
  chats:
    - |
      U: [sender|Val] here, got a folder for Mr [colleague|Oyama] in [to building|Brunel Wing]
      S: Where are you now?
      U: [from building|Old Court]
      S: Is it a rush?
      U: no whenever {urgent=no}
      S: Ernie's round is Old Court at 10:15, Stores at 10:40, Faraday House at 11 and Brunel Wing at 11:20.
      U: what's after Stores?
      S: Faraday House.
      U: ok
    - |
      U: need a box taken to [colleague|lisa] asap {urgent=yes}
      S: Where does she sit?
      U: [to building|north tower]
      S: And you?
      U: im in the [from building|depot]
      S: Who shall I say it's from?
      U: [sender|kev]
    - |
      U: from [from building|Block C] to [to building|Head Office] please
      S: Who's it going to?
      U: [colleague|Anjali]
      S: Who am I talking to?
      U: [sender|Wilf]
      S: Where do we collect?
      U: [from building|Block C]
    - |
      U: im [sender|dora] and [colleague|matt] needs these contracts
      S: Is he still in [to building|Quay House]?
      U: no hes moved to [to building|Atlas Point] {decline}
      S: Booked.
      U: thanks a lot
- domain: yoga class
  slots:
    name: [person, user name, who attends]
    instructor: [person, the instructor, who leads the class]
    studio: [company, studio name, where the class is]
    time: [time, class time, when it starts]
  chats:
    - |
      U: hello this is [name|sunita] id like [instructor|Beth]'s class at [time|6 pm]
      S: Which of our studios?
      U: [studio|Lotus Loft]
      S: You have mat 9. Beth does 10 minutes of breathing, then flow, and Aaron takes over for the gong at 6:50.
      U: lovely thanks
    - |
      U: whats on at [studio|still point]
      S: Hatha with Ines at 7, Pilates with Mr Grey at 12:15 and Yin with Tao at 8.
      U: the one with Tao {instructor=Tao} {time=8}
      S: Who am I booking?
      U: [name|frankie]
    - |
      U: Book me in, I'm [name|Des]
      S: Who with?
      U: [instructor|Lakshmi]
      S: What time?
      U: [time|9:30]. Carol says the early one is packed
      S: And your name?
      U: [name|Des]
    - |
      U: i went to [instructor|jon] at [studio|bend] and forgot the back stretch
      S: Who's speaking?
      U: [name|hilde]
      S: Knees to chest for 30 seconds, 3 times.
      U: got it
- domain: tailor alterations
  slots:
    customer: [person, name of the user, whose clothes they are]
    tailor: [person, name of the tailor, who does the sewing]
    garment: [text, item of clothing, what is altered]
    ready by: [date, day it is needed, deadline]
  chats:
    - |
      U: hi im [customer|felix], left a [garment|blue suit] with mr [tailor|aziz]
      S: When do you need it?
      U: [ready by|friday], its for Tom and Anya's wedding
      S: Mr Aziz has taken the legs up 2 cm, Nina does the sleeves on Wednesday, and it's pressed at Crisp Cleaners on Thursday.
      U: ok good
    - |
      U: Is my [garment|dress] finished
      S: Who measured you?
      U: [tailor|Olga]
      S: What name is on the ticket?
      U: [customer|Brennan]
      S: Not yet. Would [ready by|Monday] be all right?
      U: I suppose {accept}
    - |
      U: need [garment|jeans] hemmed by [ready by|tomorrow]
      S: Who am I talking to?
      U: [customer|cass]
      S: What's the item?
      U: [garment|jeans]
      S: That's £12.
      U: deal
    - |
      U: [tailor|Yun] has my [garment|winter coat]. This is Mrs [customer|Adler]
      S: It's ready, and we close at 5:30.
      U: My son Jacob will come for it
      S: That's fine.
      U: Goodbye
