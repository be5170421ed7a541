- domain: piano homework reminder
  slots:
    name: [person, name of the user, the student's name]
    tutor: [person, name of the tutor, who teaches the user]
    day: [date, day of the lesson, when the lesson was]
  chats:
    - |
      U: hi im [name|ben], i saw Mr [tutor|Okoro] last week and forgot what he said
      S: Which day was that?
      U: [day|tuesday] i think
      S: Mr Okoro wrote: play the Clementi twice a day, 10 minutes of scales, and bring the blue book to Ashby Hall on Friday at 4.
      U: what was that after the scales?
      S: Bring the blue book to Ashby Hall on Friday at 4.
      U: got it thanks
    - |
      U: I lost my practice sheet
      S: Who am I talking to?
      U: [name|marisol]
      S: Who did you see?
      U: [tutor|petra]
      S: Could you give me your name, please?
      U: i just said, [name|marisol]
      S: Petra would like bars 12 to 40 of the Bartok by Monday, and the duet with Simon after that.
      U: ugh Simon. ok
    - |
      U: Hello, what did Mrs. [tutor|Lindqvist] want me to practise? This is [name|Omar].
      S: When did you come in?
      U: On [day|Thursday]. My brother Sami threw the note out
      S: I have nothing for Omar with Mrs. Lindqvist on Thursday.
      U: oh sorry it was [day|Wednesday]
      S: Found it. Left hand only, page 18, slowly.
      U: Thanks, bye
    - |
      U: need my homework from [day|monday]
      S: Who do you have lessons with?
      U: its dr [tutor|hale]
      S: And you are?
      U: [name|Yuki Brandt]
      S: Thank you Yuki. First, warm up for 5 minutes with the Hanon.
      U: ok and then?
- domain: dog grooming drop off
  slots:
    owner: [person, user's name, name of the customer]
    groomer: [person, the groomer's name, person who grooms the dog]
    start: [time, drop off time, time the grooming starts]
    end: [time, collection time, time the grooming ends]
    day: [date, day of the visit, weekday]
  chats:
    - |
      U: Hey its [owner|Carla], can [groomer|Denise] do my poodle on [day|Friday]
      S: What time will you bring the dog?
      U: [start|9 am]
      S: When will it wrap up?
      U: I'd want him back by [end|11:30]
      S: Denise is booked for you on Friday from 9 am to 11:30 at Wagtails, 14 Mill Road.
      U: great thank you
    - |
      U: my dog needs a bath, he rolled in something at Hinton Park
      S: May I have your name?
      U: [owner|raj]
      S: Who would you like to do it?
      U: [groomer|mike] if hes there
      S: When would you like to come?
      U: [day|saturday] from [start|2] till [end|4]
      S: Sorry, Mike is busy then. Would [groomer|Tasha] do?
      U: yeah fine {accept}
    - |
      U: book a trim [day|wednesday] [start|10am] to [end|noon] with [groomer|Lou]
      S: What time would you like to start?
      U: [start|10am] like i said
      S: Who is this for?
      U: Me, [owner|Hannah Petrie]
      S: All done.
      U: actually can i pick her up at [end|1pm] instead, im having lunch with Joyce
    - |
      U: Good morning, I'm [owner|Theo] and I need a grooming slot
      S: Do you have a preferred member of staff?
      U: no anyone {groomer=dontcare}
      S: Which day and time?
      U: [day|Monday] at [start|8:30]
      S: And until when?
      U: [end|10]
- domain: garage job status
  slots:
    customer: [person, name of the user, who is calling]
    mechanic: [person, name of the mechanic, who worked on the car]
    garage: [company, name of the garage, the workshop]
    job no: [code, job number, id of the repair]
  chats:
    - |
      U: this is [customer|dave], left my car with [mechanic|luis] at [garage|Crown Motors], any news
      S: Do you have a reference?
      U: [job no|55821]
      S: Luis changed the front pads at 10:15, ordered a sensor from Bosch in Leeds, and expects to finish Thursday by 3 pm. The total is £240.
      U: sensor from where?
      S: From Bosch in Leeds.
      U: ok cheers
    - |
      U: is my van done yet
      S: Where did you leave it?
      U: [garage|fastfit]
      S: Who did you speak to there?
      U: a guy called [mechanic|Anton]
      S: And who am I speaking with?
      U: [customer|Priya]
      S: It is ready, Priya. Ask for Gail at the desk before 6.
      U: will do
    - |
      U: Mr [mechanic|Baptiste] told me something about my clutch and I can't remember it. My name's [customer|Ellen Shaw]
      S: Which of our partners was this at?
      U: I think [garage|Northgate Autos]. My husband Phil drove it there
      S: What is the mechanic's name?
      U: [mechanic|Baptiste]
      S: He says it will last about 3000 miles.
      U: Oh dear. Thanks anyway
    - |
      U: checking on job [job no|A-7730]
      S: Your name please?
      U: [customer|kofi]
      S: I can't find that one.
      U: sorry its [job no|A-7703], [mechanic|steve] has terrible handwriting
- domain: parcel collection
  slots:
    name: [person, the user's name, name of the sender]
    recipient: [person, who gets the parcel, name of the receiver]
    from: [text, pickup place, where the parcel is collected]
    to: [text, delivery place, where the parcel goes]
    time: [time, pickup time, when the courier comes]
  chats:
    - |
      U: hi, [name|Nora] here, i have a box for [recipient|Felix] at [to|Dunmore House]
      S: Where are you now?
      U: the [from|Corn Exchange]
      S: When should we come by?
      U: [time|3pm]
      S: Our courier Abdul will reach the Corn Exchange at 3pm, stop at the Elm Street depot and get to Dunmore House around 4:20.
      U: sounds good
    - |
      U: need a courier from [from|12 baker lane] to [to|city college]
      S: Who should we hand it to?
      U: Professor [recipient|Adeyemi]
      S: Who am I talking to?
      U: [name|josh]
      S: Where is it headed?
      U: [to|city college]. i already told you
      S: Sorry. It is booked.
      U: thx
    - |
      U: Can you get some keys over to my sister
      S: What is she called?
      U: [recipient|Ingrid]
      S: Where can we find her?
      U: She works at [to|Pelham Tower]
      S: And where do we get them?
      U: I'm at [from|Rosa's Bakery] until five, come at [time|4:30]
      S: Booked.
      U: Thanks! - [name|Lars]
    - |
      U: pickup at [time|11] please, im [name|wen]
      S: What is the destination?
      U: [to|88 Harbour Street]
      S: Shall we collect from [from|5 Vine Court] as last time?
      U: no i moved, [from|Kestrel Building] {decline}
      S: Anything else?
      U: oh and its for [recipient|tom], not his wife
- domain: birthday party rsvp
  slots:
    guest: [person, name of the user, who is replying]
    host: [person, name of the host, who is throwing the party]
    venue: [text, party venue, where the party is]
    arrival: [time, arrival time, when the user gets there]
    needs ride: [boolean, whether the user needs a lift, wants transport]
  chats:
    - |
      U: I'm [guest|Alexis] and I want to say yes to [host|Joanna]'s party
      S: Where is it being held?
      U: at [venue|Westfield Barn]
      S: When will you show up?
      U: around [arrival|7 pm]
      S: Do you need a lift?
      U: no Marco is driving me {needs ride=no}
    - |
      U: rsvp please
      S: Who invited you?
      U: [host|sanjay]
      S: What name should I put down?
      U: [guest|lily]
      S: Lily, you are on Sanjay's list with Ahmed, Bea and Connor. Food is at 8, cake at 9:30, and then everyone goes on to the Blue Room.
      U: who was after Ahmed
      S: Bea and Connor.
      U: cool
    - |
      U: [host|mike] is having a thing at the [venue|boathouse], tell him [guest|greg] is coming, thats me
      S: What time can he expect you?
      U: 8, no make it [arrival|8:30]
      S: Will you get there on your own?
      U: no i need someone to fetch me {needs ride=yes}
      S: Noted.
      U: ta
    - |
      U: Hello I'd like to come to the do at [venue|Larkin Hall]
      S: Who's this?
      U: [guest|Fatima Noor]
      S: Whose event is it?
      U: Mrs [host|Gallagher], she used to teach with my mum Amal
      S: What's the location?
      U: [venue|Larkin Hall]
- domain: school absence
  slots:
    parent: [person, name of the user, the parent calling]
    child: [person, name of the pupil, the child who is absent]
    teacher: [person, the teacher's name, who teaches the class]
    day: [date, day of absence, when the child is away]
    reason: [text, reason for the absence, why the child is off]
  chats:
    - |
      U: hi its [parent|sue], [child|oliver] wont be in [day|today]
      S: What's the matter?
      U: he has a [reason|sore throat]
      S: Whose class is he in?
      U: miss [teacher|tran]
      S: I've told Miss Tran. He will miss maths at 9, swimming at Oakfield Baths at 11 and reading with Mr Doyle.
      U: ok thanks
    - |
      U: Please let Mr. [teacher|Whitlock] know my daughter is off on [day|Friday]
      S: Her name?
      U: [child|Zainab]
      S: And yours?
      U: [parent|Idris Bello]
      S: May I ask why?
      U: [reason|family wedding], her aunt Kemi is getting married in Bristol
    - |
      U: reporting an absence
      S: Who am I speaking to?
      U: this is [parent|Monika], mum of [child|Jan]
      S: For when?
      U: [day|monday]
      S: Who is staying home?
      U: [child|Jan]
      S: Recorded for Monday.
      U: wait i meant [day|tuesday] sorry
    - |
      U: [child|ava] has [reason|chickenpox]
      S: Sorry to hear it. Who does she have this year?
      U: [teacher|Rutherford] i think. last year it was Jones
      S: What should I call you?
      U: [parent|pete] is fine
      S: Thanks Pete. The office reopens on Wednesday at 8:15.
      U: right o
- domain: tennis court
  slots:
    member: [person, user name, name of the person booking]
    partner: [person, who the user plays with, the opponent's name]
    club: [company, name of the club, sports centre]
    day: [date, day of play, which day]
    start: [time, start time, when the game begins]
    end: [time, end time, when the game finishes]
  chats:
    - |
      U: im [member|nico] and i want a court with [partner|andre] on [day|sunday]
      S: Where do you want to play?
      U: [club|Riverside]
      S: From when?
      U: [start|10 am]
      S: How late will you go?
      U: [end|12 pm]
      S: Court 4 at Riverside is yours on Sunday from 10 am to 12 pm. Get the key from Barbara.
      U: perfect
    - |
      U: Court at [club|Holm Park Tennis] between [start|6] and [end|7:30] please
      S: Who will be joining you?
      U: My colleague [partner|Svetlana]
      S: Under what name?
      U: [member|Darren]
      S: Which day?
      U: [day|Thursday]. Wednesday I'm at my dad's in Luton
    - |
      U: can i play [day|tomorrow]
      S: Who's asking?
      U: [member|amy chu]
      S: When do you want to kick off?
      U: [start|4pm], we'll be done by [end|5]
      S: 4pm is taken. I could do [start|5pm] to [end|6pm].
      U: ok do that {accept}
    - |
      U: me and [partner|Hugo] want a game at the [club|Lawns]
      S: When will it wrap up?
      U: um [end|9pm]? we start at [start|8]
      S: So that is the [club|Lawns], [start|8] to [end|9pm], against [partner|Hugo]?
      U: yes {accept}
      S: Done.
      U: oh Hugo just texted he cant. I'll play [partner|Malik] instead
- domain: council missed bin
  slots:
    resident: [person, name of the user, who is complaining]
    street: [text, the user's address, where the user lives]
    bin: [general/recycling/garden, type of bin, which bin was missed]
    day: [date, missed collection day, when it should have been emptied]
  chats:
    - |
      U: nobody emptied my recycling on [day|tuesday] {bin=recycling}
      S: Where do you live?
      U: [street|27 Alder Close]
      S: Who am I talking to?
      U: Mrs [resident|Pickering]
      S: The crew goes to Birch Road at 7, Station Approach at 8:30, then St Mark's School, and can reach you on Friday about 10.
      U: so after the school?
      S: Yes.
      U: Fine.
    - |
      U: Hi I'm [resident|Gus] from [street|Tanner Row], I spoke to Helen yesterday and my bin is still full
      S: Which one is it?
      U: the one with the grass cuttings {bin=garden}
      S: When were they due?
      U: [day|Monday]
      S: Could I take your name?
      U: its [resident|Gus]
    - |
      U: bins again!!
      S: I'm sorry. What's the address?
      U: [street|4 quay street]. my neighbour Bob at number 6 got his done
      S: What kind of waste?
      U: just normal rubbish {bin=general}
      S: I've passed it to Karen Mills at the Eastside depot, case 90412.
      U: hope she does something. regards, [resident|anil]
- domain: job interview feedback
  slots:
    applicant: [person, the user's name, name of the candidate]
    interviewer: [person, name of the interviewer, who ran the interview]
    company: [company, name of the employer, the firm applied to]
    role: [text, job title, the position]
  chats:
    - |
      U: Hello, my name is [applicant|Tariq], I met Ms [interviewer|Donovan] at [company|Brightwell] and haven't heard back
      S: What did you apply for?
      U: [role|warehouse supervisor]
      S: Ms Donovan would like a second round with Paul Reyes and Mina Cho at the Derby site on Tuesday at 2.
      U: Paul who?
      S: Paul Reyes, the site manager.
      U: Okay great
    - |
      U: any feedback for me
      S: Who is this?
      U: [applicant|jess]
      S: Who did you see?
      U: [interviewer|martin], dont know his last name
      S: And where does he work?
      U: [company|orbit foods]
      S: They'll decide by Friday.
      U: k
    - |
      U: i went for the [role|receptionist] job at [company|Hale and Finch]
      S: Who did you talk to?
      U: It was supposed to be Carol but she was ill so I had [interviewer|Devi]
      S: Your name?
      U: [applicant|Sam Oduya]
      S: Which firm was it?
      U: [company|Hale and Finch]
    - |
      U: [applicant|rosa] here. did [interviewer|kenji] leave any notes about me
      S: For which opening?
      U: [role|line cook]
      S: Kenji says you did well and your reference from Mr Abara at Saffron House was strong.
      U: aw nice
      S: Anything else?
      U: no thats all
- domain: vet aftercare
  slots:
    owner: [person, name of the user, pet owner]
    vet: [person, name of the vet, who treated the animal]
    animal: [text, kind of pet, what animal it is]
  chats:
    - |
      U: hey im [owner|chloe], took my [animal|rabbit] to dr. [vet|mensah] and i lost the feeding sheet
      S: Dr. Mensah says hay only until Thursday, 20 grams of pellets from Friday, and a weigh-in with Lucy at the Park Lane branch.
      U: when do the pellets start again
      S: From Friday.
      U: ok got it
      S: Can I help with anything else?
      U: nope
    - |
      U: How do I look after my [animal|cat]'s stitches?
      S: Who treated her?
      U: [vet|Alvarez]
      S: Who do I have the pleasure of speaking with?
      U: [owner|Bill]
      S: Keep the cone on for 10 days.
      U: she'll hate that. my son Danny took it off once already
    - |
      U: [vet|Sophie] saw our [animal|tortoise] and said to ring
      S: Can I get your name first?
      U: Sure, [owner|Emeka Obi]
      S: Which vet was it?
      U: [vet|Sophie]
      S: She recommends a heat lamp from Reptile World, on from 7 am to 7 pm.
      U: alright will get one
    - |
      U: i forgot what the vet told me
      S: Please tell me your name and who you saw.
      U: [owner|mia], and i saw [vet|patel]
      S: I see no visit with Dr Patel.
      U: oh no thats my dentist lol. it was dr [vet|Novak]
      S: Short walks only, for two weeks.
      U: thanks
- domain: library hold
  slots:
    reader: [person, user's name, name of the borrower]
    title: [text, book title, name of the book]
    author: [person, the author, who wrote the book]
    branch: [text, pickup library, where the book is collected]
  chats:
    - |
      U: hi im [reader|leo] do you have [title|The Salt Garden] by [author|Irene Moss]
      S: There is one copy at Central, two at Fenwick Road, and one due back at Hillside on the 14th.
      U: how many at fenwick road?
      S: Two. Where would you like to get it?
      U: [branch|Central] is closer
      S: Reserved.
      U: thanks
    - |
      U: I'd like to reserve something by [author|Okonedo]
      S: What's it called?
      U: [title|Winter Bees]. my friend Tess loved it
      S: Whose card is it going on?
      U: mine, [reader|Harriet]
      S: Shall I send it to [branch|Moorgate Library]?
      U: yes please {accept}
    - |
      U: put [title|a map of small things] aside for me at [branch|eastfield]
      S: Who is it by?
      U: [author|jon varga]
      S: Who am I talking to?
      U: [reader|dina]
      S: It will be there Wednesday after 1, Dina. Ask for Mr Cole.
      U: ok
- domain: home insurance claim
  slots:
    name: [person, name of the user, policy holder]
    assessor: [person, name of the assessor, who inspected the damage]
    insurer: [company, insurance company, name of the insurer]
    claim id: [code, claim number, id of the claim]
  chats:
    - |
      U: Hi, [name|Walter Kim] speaking. Mr [assessor|Ferris] looked at my roof and I want to know what happens now
      S: Who are you covered by?
      U: [insurer|Oakline Mutual]
      S: Mr Ferris filed his report on 3 May. Dunn Roofing will quote by Monday, Alice Wong signs it off, and £1,800 is paid within 10 days.
      U: and after Alice signs?
      S: You are paid within 10 days.
      U: Good enough
    - |
      U: whats going on with claim [claim id|CL20944]
      S: Who came out to you?
      U: a lady named [assessor|bernadette]
      S: And your own name?
      U: [name|ravi]
      S: What's the number on your letter?
      U: [claim id|CL20944] same as before
    - |
      U: im with [insurer|safeharbour] and my kitchen flooded, i was in Spain and Jim next door found it
      S: Have you been given a reference?
      U: yes [claim id|771 305]
      S: Am I speaking with [name|Colin Marsh]?
      U: no its [name|Tina Marsh] {decline}
      S: Thank you. It's under review.
      U: ok ill wait
