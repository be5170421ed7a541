- domain: pony viewing
  slots:
    name: [person, name of the person viewing, who might buy the pony]
    stable: [text, yard where the pony lives, name of the stables]
    day: [date, day to see the pony, date of the visit]
    start: [time, when the visit begins, arrival time at the yard]
    vet check: [boolean, whether a vet comes along, wants a health exam too]
  chats:
    - |
      U: Good afternoon, I am [name|Philippa] and I hope to see the grey pony at [stable|Foxglove Farm] on [day|Monday] at [start|1 pm].
      S: Will you want her examined?
      U: Yes, I would never buy one without having that done. {vet check=yes}
      S: They can only do [start|3 pm]. Is that acceptable?
      U: I suppose it will have to be. {accept}
      S: It is arranged.
      U: Thank you, my daughter is going to be so excited.
    - |
      U: Is the Shetland at [stable|Bramble Livery] still for sale, and can I come and meet him?
      S: He is. When?
      U: [day|Sunday] at [start|ten], if they are up and about.
      S: What should I call you?
      U: You can call me [name|Dex].
      S: Should a vet attend?
      U: Not this time, I only want a first look. {vet check=no}
    - |
      U: I need an appointment for [start|8:45 am] [day|next Friday] to try out a pony, and my own vet will join me. {vet check=yes}
      S: At which place?
      U: [stable|High Meadow Equestrian]
      S: Who is this?
      U: [name|Ingrid Solberg], I called last week about a different one.
      S: You are confirmed.
      U: Should I bring my own saddle with me?
    - |
      U: Hey, it's [name|Cody]. I want to drive out to [stable|Double R Ranch] and look at their pony.
      S: How is [day|Tuesday]?
      U: Tuesday is no good because I have to work. {decline}
      S: What would be better?
      U: [day|The day after tomorrow], and I do not care about the hour. {start=dontcare}
      S: I will tell them.
      U: Cool, thanks for your help.
- domain: warranty record
  slots:
    customer: [person, who bought the product, name on the warranty]
    maker: [text, company that built the product, brand of the item]
    store: [text, where the product was bought, shop that sold it]
    serial: [code, serial number of the product, id printed on the unit]
  chats:
    - |
      U: I bought a [maker|Bosch] dishwasher from [store|Home Harbor] and I want to know if it is still covered. I am [customer|Neil].
      S: What is on the sticker inside the door?
      U: It reads [serial|FD9203-11].
      S: You are covered until August.
      U: Does that include the labor as well?
      S: It does.
      U: That is a weight off my mind.
    - |
      U: My lawn mower quit and I do not know if the guarantee has run out.
      S: Where did you get it?
      U: [store|Tractor Supply], about two summers ago.
      S: What kind is it?
      U: [maker|Toro]
      S: Who registered it?
      U: That would be my husband, [customer|Luis Ortega].
    - |
      U: Please look up unit [serial|88120457] for [customer|Hannah Weiss], it is a television.
      S: I show a [maker|Sony] from [store|Electro City]. Correct?
      U: The make is right but I got it at [store|Costco]. {accept}
      S: The cover ended in January.
      U: Of course it did, it broke in February.
      S: I am sorry.
      U: Oh well, thanks for checking anyway.
    - |
      U: Hi, [store|Peak Outfitters] told me to ask you about my [maker|Garmin] watch.
      S: Your name?
      U: It's [customer|Zainab], and the number on the back is [serial|3KX771].
      S: Nothing comes up.
      U: The print is tiny. Please try [serial|3KX177].
      S: You have six months left.
      U: Great, I will send it in this week.
- domain: gravel haul plan
  slots:
    quarry: [text, where the gravel is loaded, source of the stone]
    site: [text, where the gravel is dumped, place receiving the stone]
    avoid: [text, place the trucks must avoid, road to keep away from]
    arrival: [time, when the load must arrive, delivery time at the site]
  chats:
    - |
      U: I need a haul plan from [quarry|Blackrock Pit] to [site|Lincoln Elementary] by [arrival|7 am], staying off [avoid|Mill Bridge].
      S: The trucks can use the ring road.
      U: How much longer does that make the trip?
      S: Twelve minutes.
      U: Then let us aim to get there at [arrival|7:15] instead.
      S: Updated.
      U: Thanks, I will pass that on to the drivers.
    - |
      U: We have twenty tons of stone that needs to go to the [site|new stadium].
      S: Coming from?
      U: [quarry|Dunn Aggregates]
      S: Any restrictions?
      U: Keep them away from [avoid|Church Street], the residents have been complaining.
      S: When do you need it?
      U: No later than [arrival|two thirty], please.
    - |
      U: Can you work out how to get gravel over to [site|Orchard Business Park] without using the [avoid|tunnel]?
      S: Shall we load at [quarry|Eastfield]?
      U: Is that the one with the weighbridge?
      S: Yes.
      U: Okay, then go ahead with that one. {accept}
      S: For what hour?
      U: [arrival|noon]
    - |
      U: The foreman at [site|Pine Street] wants his load from [quarry|Granite Hill] at [arrival|9].
      S: Anywhere they should not go?
      U: [avoid|Route 6], because it is all dug up right now.
      S: That reopened today.
      U: In that case you can remove that restriction. {avoid=}
      S: The plan is ready.
      U: Great, please print it for me.
- domain: mechanic advice
  slots:
    driver: [person, name of the car owner, who is asking for advice]
    mechanic: [person, who looked at the car, name of the mechanic]
    garage: [text, workshop that saw the car, name of the garage]
    part: [text, part the advice is about, piece of the car concerned]
  chats:
    - |
      U: Hello, I'm [driver|Candice]. What did [mechanic|Ray] at [garage|Tiptop Motors] recommend for my [part|brake pads]?
      S: Replace them within a month.
      U: Did he write anything about the [part|battery]?
      S: It tested fine.
      U: Well, that is one less thing to pay for.
      S: Anything else?
      U: No, I think I have what I need.
    - |
      U: I had my van looked at but I did not understand what they told me.
      S: Where was that?
      U: At [garage|Eastside Auto Care], across from the car wash.
      S: Who spoke with you?
      U: His shirt said [mechanic|Vinnie].
      S: And who are you?
      U: [driver|Paul Nguyen]
    - |
      U: I want to know if it is safe to keep driving with the [part|clutch] the way it is.
      S: Is this Ms [driver|Moreau]?
      U: No, this is [driver|Aaron], I bought the car from her.
      S: Who inspected it?
      U: [mechanic|Big Sal] from [garage|Quick Lane]
      S: He says short trips only.
      U: I guess my road trip is off then.
    - |
      U: [garage|Hillcrest Tyres] left some comments on my file and I would like to hear them. The name is [driver|Oona].
      S: There is one on the exhaust and one on the wipers.
      U: Read me the first of those, please. {part=exhaust}
      S: It has light rust. Wash it after winter.
      U: That does not sound too serious.
      S: It is not.
      U: Good, thank you for explaining.
- domain: job application status
  slots:
    candidate: [person, who applied for the job, name of the applicant]
    company: [text, firm the user applied to, business that is hiring]
    role: [text, job that was applied for, title of the position]
    referrer: [person, who recommended the applicant, employee who gave the referral]
  chats:
    - |
      U: My name is [candidate|Tobias] and I applied to be a [role|warehouse lead] at [company|Corvid Logistics]. Is there any news?
      S: Did anyone put you forward?
      U: Yes, my old coworker [referrer|Shauna] did.
      S: You are on the shortlist.
      U: That is wonderful. When will they decide?
      S: Next week.
      U: I will keep my fingers crossed.
    - |
      U: [referrer|Mark Ellis] recommended me to [company|Zenith Labs] a month ago and I have heard nothing since.
      S: Who is speaking?
      U: [candidate|Precious Obi]
      S: For what opening?
      U: It was for [role|lab technician], on the night team.
      S: It is still being reviewed.
      U: They certainly take their time over there.
    - |
      U: I would like to follow up on a resume that I sent in.
      S: To whom?
      U: [company|Marks and Spencer]. I also tried Tesco but they already said no.
      S: Your name?
      U: I am [candidate|Ellie], and I went for the [role|cashier] job.
      S: They want to interview you.
      U: Oh wow, you have made my day.
    - |
      U: Please check how [candidate|Ravi] is doing with the [role|junior designer] post. I am [referrer|Claudia] and I referred him.
      S: At [company|Inkwell Studio]?
      U: Yes, that is where I work. {accept}
      S: An offer went out today.
      U: Does that mean that I get the bonus?
      S: After ninety days.
      U: Fair enough, thanks for the update.
- domain: laundry care instructions
  slots:
    garment: [text, piece of clothing to clean, item that needs washing]
    label: [text, brand of the clothing, company that made the garment]
    stain: [text, what was spilled on it, cause of the mark]
  chats:
    - |
      U: I got [stain|red wine] all over my [label|Patagonia] [garment|fleece] and I need to know how to wash it.
      S: Rinse cold, then use a gentle cycle.
      U: Can it go in the dryer afterwards?
      S: On low.
      U: There is some [stain|candle wax] on the sleeve too, what about that?
      S: Freeze it and scrape it.
      U: It was quite a party, thanks for the help.
    - |
      U: I cut the tag off and now I do not know how to clean this thing.
      S: What is it?
      U: A [garment|silk blouse], and it was not cheap.
      S: Who is it by?
      U: [label|Ann Taylor]
      S: What happened to it?
      U: My toddler wiped [stain|peanut butter] on the shoulder.
    - |
      U: What does [label|Barbour] say about getting [stain|mud] out?
      S: Out of what?
      U: [garment|waxed jacket]
      S: Sponge with cold water. No soap.
      U: I am glad I asked because I was about to use soap.
      S: Anything more?
      U: No, I will go and find a sponge.
    - |
      U: Please find me the cleaning steps for a [garment|wedding dress] with a bit of [stain|grass] on the hem.
      S: Which designer?
      U: General advice for any brand is fine. {label=dontcare}
      S: Dab it with diluted vinegar.
      U: Looking closer, I think it is really [stain|ink] and not grass.
      S: Then take it to a professional.
      U: I was afraid you would say that.
- domain: food truck inspection
  slots:
    buyer: [person, who wants to buy it, name of the person inspecting]
    seller: [text, business selling the truck, company that owns it now]
    location: [text, where the truck is parked, place of the inspection]
    day: [date, day of the inspection, when to look at it]
    time: [time, hour of the inspection, time the buyer turns up]
  chats:
    - |
      U: I heard that [seller|Taco Loco] is selling their truck and I would like to inspect it [day|tomorrow] at [time|3].
      S: It is kept at [location|Dockside Lot]. Can you go there?
      U: Sure, I know where that is. {accept}
      S: Name, please?
      U: [buyer|Renata]
      S: You are all set.
      U: Do you know if the fryer is included?
    - |
      U: Hi, I'm [buyer|Marcus Hill]. I walked past a coffee van for sale outside [location|Union Library].
      S: What was written on it?
      U: [seller|Bean There], in big yellow letters.
      S: When do you want to see inside?
      U: [day|Saturday] would be ideal, early, like [time|7 am].
      S: They agree.
      U: Awesome, I will bring my business partner.
    - |
      U: Can I check out the truck on [location|Beacon Street] on [day|the 18th]?
      S: They have 11:00 or 16:30.
      U: I will take the later one, please. {time=16:30}
      S: Who is coming?
      U: The name is [buyer|Sunil], spelled S U N I L.
      S: Booked.
      U: Thanks, you have been a big help.
    - |
      U: This is [buyer|Faye], and I need to move my look at the [seller|Waffle Wagon] truck from Monday to [day|Wednesday].
      S: Still at [time|2 pm]?
      U: Yes, the same time is good. {accept}
      S: Where are you meeting?
      U: They said behind the [location|Masonic Temple].
      S: It has been changed.
      U: Perfect, sorry for the trouble.
- domain: exam result record
  slots:
    student: [person, who sat the exam, name of the student]
    school: [text, where the exam was taken, name of the college]
    subject: [text, subject of the exam, course that was tested]
    student id: [code, number on the student card, id of the candidate]
  chats:
    - |
      U: Hello, I am [student|Kofi] from [school|Ridgeway College] and I would like my [subject|chemistry] grade.
      S: What is your number?
      U: [student id|S204418]
      S: You got a B.
      U: Not bad. How did I do in [subject|world history]?
      S: An A.
      U: My mother is going to be so proud.
    - |
      U: Are the marks out yet? I have been refreshing the page all day.
      S: For which class?
      U: [subject|Intro to Statistics], the one taught by Professor Lamb.
      S: Where do you study?
      U: I go to [school|Bayview Tech].
      S: Identify yourself, please.
      U: [student|Annika Roos], [student id|771903]
    - |
      U: I am Mrs. Doyle and I am checking the [subject|French] result for my son [student|Liam].
      S: Is he at [school|St Brendan's]?
      U: He was, but he took the test at [school|Castle Academy].
      S: He passed.
      U: Thank goodness, he barely studied at all.
      S: Anything else?
      U: No, that is all for today.
    - |
      U: My ID is [student id|ab-5520] and I want to see if I passed [subject|anatomy].
      S: Am I talking to [student|Jordan Lee]?
      U: Yes, you have the right person. {accept}
      S: You scored 58.
      U: What did I need in order to pass?
      S: 55.
      U: That was much too close for comfort.
- domain: recycling drop off rules
  slots:
    item: [text, thing being thrown away, what the user is discarding]
    centre: [text, recycling centre to use, place taking the waste]
    street: [text, street where the user lives, home address of the resident]
    day: [date, day of the drop off, when the user will go]
  chats:
    - |
      U: I live on [street|Hazel Grove] and want to take an [item|old mattress] to [centre|Brookside Tip] on [day|Sunday]. What are the rules?
      S: Bring proof of address and use bay 3.
      U: Will I be charged anything for it?
      S: No.
      U: And is it the same for [item|paint cans]?
      S: Those go to bay 6.
      U: Okay, I will load up the car.
    - |
      U: How am I supposed to get rid of a [item|broken microwave]?
      S: Where is home?
      U: [street|210 Jefferson Boulevard]
      S: [centre|EcoPoint West] is nearest. Will you use that?
      U: Yes, the nearest one makes sense. {accept}
      S: When?
      U: Probably [day|Thursday], since I can borrow a truck then.
    - |
      U: I am planning a trip to the [centre|County Transfer Station] [day|today] and want to do it right.
      S: What are you bringing?
      U: [item|car tires], four of them.
      S: Those are only accepted at weekends.
      U: Then I will go on [day|Saturday] instead.
      S: Rims must be removed.
      U: Ugh, that is going to be a chore.
    - |
      U: Could you tell me where people from [street|Abbey Mews] can take [item|garden waste]?
      S: Greenway Yard or Moor Lane Depot.
      U: Which of them stays open later?
      S: Moor Lane Depot does, and Greenway Yard shuts at four.
      U: Then I will use the one that stays open. {centre=Moor Lane Depot}
      S: What day?
      U: It makes no difference to me. {day=dontcare}
- domain: artwork transport route
  slots:
    name: [person, who is arranging the move, name of the curator]
    lender: [text, gallery the artwork leaves, building it is collected from]
    borrower: [text, gallery the artwork goes to, building it is delivered to]
    day: [date, day the artwork travels, date of the move]
  chats:
    - |
      U: This is [name|Isolde], I need the plan for taking a sculpture from the [lender|Whitmore Gallery] to [borrower|City Hall] on [day|May 6].
      S: A climate van will go by the river road.
      U: Are there any low bridges along there?
      S: None.
      U: Good, because the crate is nearly three meters tall.
      S: Anything else?
      U: No, that covers it nicely.
    - |
      U: The [borrower|Maritime Museum] is borrowing two of our paintings and I need to see how they will get there.
      S: Where do they hang now?
      U: Here at [lender|Ashby Manor].
      S: When do they go?
      U: [day|next Monday]
      S: Who is the contact?
      U: I am, and my name is [name|Theo Lindqvist].
    - |
      U: Hi, my name is [name|Camille] and I am expecting a tapestry to be sent over from [lender|Trinity Chapel].
      S: Going to?
      U: The [borrower|Arts Pavilion], at the rear loading door.
      S: A van is free on [day|the 11th].
      U: That will be fine, we do not open until the 15th. {accept}
      S: It is a forty minute run.
      U: That is quicker than I expected.
    - |
      U: Look up the transfer to [borrower|Kunsthaus Nord] from [lender|Studio 54B] for [day|Friday], please.
      S: Who is asking?
      U: [name|Emeka], I am the registrar.
      S: It stops once, at the customs shed.
      U: Actually it will be picked up from the [lender|Foundry Annex] now.
      S: The stop is the same.
      U: Very well, thank you for confirming.
- domain: dry cleaning status
  slots:
    name: [person, name on the order, who dropped the clothes off]
    cleaner: [text, shop cleaning the clothes, name of the dry cleaner]
    tag: [code, number on the claim tag, id of the order]
    pickup: [time, when the user will collect, time of the collection]
  chats:
    - |
      U: Is order [tag|618] done at [cleaner|Snow White Cleaners]? I am [name|Bernard] and was hoping to come at [pickup|5].
      S: It will be ready at 5:30.
      U: Then I will come at [pickup|6] to be safe.
      S: Noted.
      U: Did they manage to get the gravy out?
      S: Yes.
      U: They are miracle workers over there.
    - |
      U: I need my suit for a funeral and I want to make sure that it is finished.
      S: Who has it?
      U: [cleaner|Press Express]
      S: What does your stub say?
      U: [tag|C-0457], and it is under [name|Whitaker].
      S: It is ready. When will you be by?
      U: On my lunch break, around [pickup|12:15].
    - |
      U: Hello, [name|Yolanda Diaz] here, checking on some curtains I left with [cleaner|Lotus Laundry].
      S: Is that ticket [tag|2290]?
      U: I think so, yes, that matches. {accept}
      S: They are done.
      U: My sister Ana will swing by for them at [pickup|four].
      S: That is fine.
      U: Thanks, I will give her the receipt.
    - |
      U: I would like to get my coat at [pickup|8 tonight] if it is back from being cleaned.
      S: Name?
      U: [name|chris]
      S: I have several of those. Which shop?
      U: The one called [cleaner|Crisp & Co]. My number is [tag|73] if that helps.
      S: It is not back yet.
      U: Then forget about coming at that time. {pickup=}
- domain: beekeeper advice
  slots:
    member: [person, club member asking for help, name of the new beekeeper]
    mentor: [person, experienced keeper giving advice, name of the mentor]
    problem: [text, trouble with the hive, what is going wrong]
    apiary: [text, where the hives are kept, location of the bees]
  chats:
    - |
      U: I am [member|Rowan] and I have [problem|wasps] at my hives in [apiary|Glebe Orchard]. What does [mentor|Agnes] suggest?
      S: Narrow the entrance.
      U: How small should I make the gap?
      S: One bee wide.
      U: And what does she say about [problem|mites]?
      S: Treat after the harvest.
      U: She always knows what to do.
    - |
      U: Something is wrong with my bees and I could really use some guidance.
      S: What are you seeing?
      U: [problem|no new eggs], for about two weeks now.
      S: Who is helping you this year?
      U: [mentor|Harold Stein]
      S: And you are?
      U: I'm [member|Bianca], the one with the boxes up on [apiary|Beacon Hill].
    - |
      U: Did [mentor|Tomasz] leave any tips on [problem|swarming] after he visited?
      S: Visited where?
      U: The [apiary|Community College] roof.
      S: He says to add another box.
      U: Please let him know that [member|Jill] says thank you, that's me.
      S: I will.
      U: Have a good rest of your day.
    - |
      U: My name is [member|Ade] and I found [problem|mold on the frames] this morning.
      S: Would you like to hear from [mentor|Clive]?
      U: I would rather hear from [mentor|Moira], she explains things better.
      S: She says to improve the airflow.
      U: That makes sense, it is damp down at [apiary|Willow Marsh] where I keep them.
      S: Anything else?
      U: Not right now, thank you.
- domain: company register search
  slots:
    requester: [person, person requesting the record, name of the user]
    business: [text, company being looked up, name of the registered firm]
    director: [person, person who runs the company, name of the director]
    reg number: [code, registration number of the firm, official id of the business]
  chats:
    - |
      U: I am [requester|Stella Marino] and I want to verify that [business|Acorn Paving Ltd] is really run by [director|Doug Pratt].
      S: It is, since 2015.
      U: Are they up to date with their filings?
      S: Yes.
      U: Please also look up [business|Best Driveways], they gave me a quote too.
      S: That one was dissolved.
      U: Well, that makes my decision easy.
    - |
      U: I have an invoice with the number [reg number|09231184] on it and I want to know who is behind it.
      S: Who is making the request?
      U: [requester|Hamid]
      S: What is on the letterhead?
      U: It says [business|Blue Finch Media], and it is signed by the boss, [director|L. Carver].
      S: The details match.
      U: Okay, then I suppose I have to pay it.
    - |
      U: Can you find any firm that has [director|Natalia Petrova] in charge of it?
      S: There are two, Petrova Imports and Sable Foods.
      U: The food one is what I am after. {business=Sable Foods}
      S: I need your name for the log.
      U: No problem, it is [requester|Ken Ito].
      S: It is active.
      U: Thanks, that is all I needed.
    - |
      U: Hi, this is [requester|Dawn], could you pull the record for [business|Smith & Daughters]?
      S: Do you know its number?
      U: [reg number|SC441920], according to their website.
      S: It was founded in 1998.
      U: That is older than I would have guessed.
      S: Do you need a copy?
      U: No, hearing it was enough.
- domain: caravan viewing
  slots:
    name: [person, name of the customer, who will view the caravan]
    brand: [text, maker of the caravan, company that built it]
    dealer: [text, business selling the caravan, showroom that has it]
    earliest: [time, earliest the customer can come, start of the free window]
    latest: [time, latest the customer can come, end of the free window]
  chats:
    - |
      U: I would like to see the [brand|Airstream] at [dealer|Open Road Leisure] sometime between [earliest|10] and [latest|1].
      S: Who is it for?
      U: [name|Geraldine], and my husband will tag along.
      S: They will expect you.
      U: Does it sleep four people?
      S: Yes.
      U: Good, the grandchildren can come with us.
    - |
      U: Hello, my name is [name|Piet] and I am shopping for a used camper.
      S: Any make in mind?
      U: Anything but a Swift, I had one that leaked.
      S: [dealer|Valley Caravans] has a [brand|Bailey]. Interested?
      U: Yes, I would be glad to look at that. {accept}
      S: When are you free?
      U: Not before [earliest|2 pm], and I must be there by [latest|4:30] at the very most.
    - |
      U: Could [dealer|Camp World] show me around a trailer after [earliest|5 pm]? This is [name|Lamar].
      S: Up until when?
      U: [latest|8 pm]
      S: Which one caught your eye?
      U: The [brand|Jayco] with the blue stripe.
      S: I have let them know.
      U: Great, I will head over after work.
    - |
      U: I want to walk through a [brand|Hymer], but it needs to be before [latest|noon].
      S: How soon could you start?
      U: [earliest|nine], once I have dropped the kids off.
      S: Where did you see it?
      U: It was on the website of [dealer|Lakeland Motorhomes].
      S: And your name?
      U: [name|Aoife Byrne]
- domain: office equipment help
  slots:
    name: [person, employee who needs help, name of the user]
    building: [text, building the machine is in, where the user works]
    brand: [text, maker of the machine, brand of the copier]
    error: [code, code shown on the screen, id of the fault]
  chats:
    - |
      U: Hi, I'm [name|Janice] in [building|Mercer Tower] and the [brand|Xerox] is flashing [error|E-42]. What do I do?
      S: Open tray two and remove the jam.
      U: I did that and now it says [error|E-17].
      S: Close the side door firmly.
      U: It is printing again, hooray.
      S: Anything else?
      U: No, you saved my presentation.
    - |
      U: The copier will not do anything and I need the troubleshooting guide.
      S: Where are you?
      U: [building|North Annex], on the second floor.
      S: What is the logo on the front?
      U: [brand|Konica Minolta]
      S: Any message?
      U: It just shows [error|C2557] and beeps at me.
    - |
      U: What does fault [error|900] mean on a [brand|Lexmark]?
      S: Who is reporting it?
      U: This is [name|Osvaldo] from accounting.
      S: Are you in [building|Franklin House]?
      U: Yes, I am there all week. {accept}
      S: Unplug it for a minute.
      U: I should have guessed that would be the answer.
    - |
      U: My boss Trent told me to fix the scanner in the [building|Old Post Office] and I have no clue how.
      S: Your name?
      U: [name|Millie Grant], I am the intern.
      S: Is it the [brand|Canon]?
      U: No, it is the [brand|Ricoh] beside the window.
      S: Hold reset for ten seconds.
      U: All right, I am trying that now.
- domain: fishing report
  slots:
    angler: [person, who is going fishing, name of the user]
    guide: [person, local expert giving tips, name of the fishing guide]
    spot: [text, water the user will fish, place for the fishing trip]
    day: [date, day of the trip, when the user goes fishing]
  chats:
    - |
      U: It's [angler|Earl]. I am heading to [spot|Miller's Pond] on [day|Saturday] and want to know what [guide|Buck] recommends.
      S: He says worms, close to the reeds.
      U: Did he mention what time they are biting?
      S: Around 6 am.
      U: That is awfully early for a weekend.
      S: Anything else?
      U: No, wish me luck.
    - |
      U: I would love some local tips before I take my grandson out.
      S: Where to?
      U: [spot|Lighthouse Pier]
      S: When?
      U: We are going [day|this Sunday] if it stays dry.
      S: [guide|Marta Silva] covers that area. Want her notes?
      U: Yes please, and you can put them under [angler|Joe]. {accept}
    - |
      U: Has [guide|Old Fergus] posted anything about [spot|Loch Awe] for [day|tomorrow]?
      S: Who wants to know?
      U: [angler|Catriona], he knows me.
      S: He says the water is too high.
      U: What about if I went to the [spot|River Orchy] instead?
      S: That is fishing well.
      U: Then that settles it, thanks.
    - |
      U: My name is [angler|Minh] and I am free to fish on [day|the 4th of July].
      S: Whose report do you want?
      U: Whoever has the most recent one is fine. {guide=dontcare}
      S: For which water?
      U: Just below [spot|Hoover Dam].
      S: Try silver lures.
      U: I have a few of those in my box.
- domain: street works status
  slots:
    resident: [person, who reported the problem, name of the resident]
    issue: [text, problem that was reported, what needs to be fixed]
    street: [text, street with the problem, road where the fault is]
    landmark: [text, place close to the problem, nearest well known building]
  chats:
    - |
      U: I reported a [issue|pothole] on [street|Garfield Avenue] near the [landmark|fire station] and it is still there.
      S: Under what name?
      U: [resident|Constance]
      S: It is scheduled for the 20th.
      U: That is three more weeks of swerving around it.
      S: I understand.
      U: I know it is not up to you, thanks anyway.
    - |
      U: Hello, this is [resident|Ali Demir], following up on a complaint I made.
      S: What was it about?
      U: A [issue|flickering streetlight] that keeps me awake.
      S: Where?
      U: [street|Tulip Lane]
      S: Near anything?
      U: It is right outside [landmark|St Luke's Church].
    - |
      U: Has anyone dealt with the [issue|fallen tree] by the [landmark|war memorial] yet?
      S: On [street|Park Parade]?
      U: No, it is around the corner on [street|King's Road].
      S: It was cleared this morning.
      U: That was fast, I am impressed.
      S: Who should I note as calling?
      U: Put down [resident|Frank], please.
    - |
      U: I'm [resident|Lotte] and I live opposite [landmark|Walgreens], where the trouble is. What is happening with my report?
      S: The one about the [issue|blocked drain]?
      U: Yes, that one, it floods whenever it rains. {accept}
      S: A crew comes tomorrow.
      U: Will I need to move my car?
      S: Yes, by 8.
      U: Okay, I will park it elsewhere tonight.
- domain: milk collection round
  slots:
    driver: [person, who drives the tanker, name of the driver]
    first stop: [text, farm where the round begins, first place to collect]
    dairy: [text, company receiving the milk, where the round ends]
    start: [time, when the round starts, time of the first collection]
  chats:
    - |
      U: Morning, [driver|Huw] here. I begin at [first stop|Ty Gwyn Farm] at [start|4:30] and finish at [dairy|Cambrian Creamery]. What is in between?
      S: Five farms along the valley.
      U: Will all of that fit in one tank?
      S: Yes.
      U: Good, I do not fancy going around twice.
      S: Drive safely.
      U: Cheers, I will.
    - |
      U: I am covering for Steve today and I need to see his list of pickups.
      S: Who are you?
      U: [driver|Jolene Carter]
      S: Who are you hauling for?
      U: [dairy|Land O Plenty], the plant by the highway.
      S: When do you set off?
      U: At [start|five sharp], starting with [first stop|Yoder Acres].
    - |
      U: Please show me the round that ends up at [dairy|Meadow Gold] for [driver|Anton].
      S: Begin at [first stop|Hilltop] at [start|6 am]?
      U: The place is fine, but he cannot start until [start|7]. {accept}
      S: He would finish by eleven.
      U: That should be soon enough for them.
      S: Shall I send it to him?
      U: Yes, go ahead and do that.
    - |
      U: Can I do [first stop|Clover Bottom] before all of the others tomorrow? Their tank is nearly full.
      S: Your name?
      U: It's [driver|Niamh], truck twelve.
      S: Delivering to?
      U: [dairy|Arla]
      S: That order works.
      U: Brilliant, I will ring the farmer.
