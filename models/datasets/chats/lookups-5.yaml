- domain: forklift inspection
  slots:
    name: [person, name of the purchasing contact, who will check the forklift]
    own company: [text, firm the user buys for, business the user represents]
    vendor: [text, firm that sells the forklift, business offering the machine]
    day: [date, day of the check, when the buyer visits]
    time: [time, hour of the check, when the visit begins]
  chats:
    - |
      U: I am [name|Roberta] from [own company|Kemp Foods] and I would like to inspect the forklift at [vendor|Liftrite] on [day|Tuesday].
      S: What time is good?
      U: [time|10 am] please, right after our morning meeting.
      S: They are available. Do you want me to book it?
      U: Yes, that would be great, thank you.
      S: It is booked.
      U: Can you remind me whether it is electric or propane?
    - |
      U: [vendor|Midland Plant Sales] has a used reach truck and my boss wants me to go and see it.
      S: Who do you work for?
      U: [own company|Paperline]
      S: And your name?
      U: It is [name|Tyrese], and I am free on [day|Thursday] at [time|3:30].
      S: I have told them.
      U: Much appreciated, have a good one.
    - |
      U: Hello, we at [own company|Oakley Brewing] want to test drive a forklift at [time|8] on [day|Monday].
      S: Whose machine?
      U: It belongs to [vendor|Crown Equipment], I saw it online.
      S: They do not open until nine.
      U: No problem, [time|nine] is just as good.
      S: Who is going?
      U: Our foreman, [name|Ulrich Baum].
    - |
      U: My name is [name|Lindiwe] and I need to look at a lift truck soon.
      S: [vendor|Yardmaster] can show one on [day|Friday] at [time|2 pm].
      U: How old is the one that they have?
      S: Six years.
      U: That is acceptable, so please set it up. {accept}
      S: On behalf of?
      U: [own company|Cape Tile Supply]
- domain: cleaner instructions
  slots:
    cleaner: [person, who is doing the cleaning, name of the housekeeper]
    homeowner: [person, who left the instructions, owner of the house]
    street: [text, street the house is on, address of the job]
    day: [date, day of the cleaning, date of the job]
  chats:
    - |
      U: Hi, it is [cleaner|Magda]. What does Mrs. [homeowner|Fairbanks] on [street|Holly Drive] want done [day|today]?
      S: The oven and the guest room.
      U: Did she say where she left the key?
      S: Under the frog.
      U: And what is on her list for [day|Friday]?
      S: Windows.
      U: All right, I will bring my ladder.
    - |
      U: I am starting at a new house and I would like to read their notes first.
      S: Whose house?
      U: [homeowner|Omar Siddiqui]
      S: Where is it?
      U: [street|44 Crescent Road], I am going there on [day|Wednesday].
      S: Your name?
      U: I am [cleaner|Bonnie], from the agency.
    - |
      U: Did [homeowner|Claire] leave any message for [cleaner|Jesus]? That is me, I clean for her.
      S: At [street|Waverly Place]?
      U: Yes, the brownstone on the corner. {accept}
      S: Do not let the cat out.
      U: That only happened one time.
      S: That is all she wrote.
      U: Okay, I will be careful.
    - |
      U: I need the checklist for [street|Sycamore Bend] for [day|the 21st], please.
      S: Who is asking?
      U: [cleaner|Noreen], I am filling in for Dot.
      S: Who lives there?
      U: An older gentleman called [homeowner|Lionel].
      S: He asks for no bleach.
      U: Got it, I will use vinegar.
- domain: patent status
  slots:
    inventor: [person, who came up with it, name of the inventor]
    invention: [text, thing the patent covers, what was invented]
    assignee: [text, company that owns the rights, firm named on the filing]
    filing id: [code, number of the filing, id of the patent application]
  chats:
    - |
      U: My name is [inventor|Otto] and I filed for a [invention|folding ladder] under number [filing id|17/204881]. Has it been granted?
      S: Is a business attached?
      U: Yes, my own, [assignee|Ottoworks LLC].
      S: It is with an examiner.
      U: How long does that normally take?
      S: About a year.
      U: I hope I live to see it.
    - |
      U: I am curious whether [assignee|Dyson] ever got its patent approved.
      S: For what?
      U: A [invention|silent hair dryer], I read about it somewhere.
      S: Do you know who designed it?
      U: I do not, so search under anyone. {inventor=dontcare}
      S: It is pending.
      U: Interesting, thanks for looking.
    - |
      U: Please look up [filing id|EP339201] for me and tell me where it stands.
      S: Is that the [invention|solar kettle] by [inventor|Amara Diallo]?
      U: Yes, she is my business partner. {accept}
      S: A fee is overdue.
      U: Oh no, [assignee|SunSip] holds the rights and should have paid that.
      S: You have thirty days.
      U: I will take care of it today.
    - |
      U: My late uncle [inventor|Ferris Boone] always claimed that he had a patent.
      S: On what?
      U: [invention|self buttering toaster]
      S: Who did he work for?
      U: He was at [assignee|General Mills] for forty years.
      S: It was granted in 1974.
      U: So he was telling the truth all along.
- domain: lab sample courier run
  slots:
    rider: [person, courier carrying the box, name of the rider]
    pickup: [text, building where the box is fetched, start of the courier run]
    dropoff: [text, building where the box is left, end of the courier run]
    time: [time, when the box is fetched, time of the pickup]
  chats:
    - |
      U: This is [rider|Baz], I am collecting a cooler at [pickup|Mercy Lab] at [time|2:10] for [dropoff|Northside Research].
      S: The run goes by the sorting depot.
      U: Do I need to get it scanned there?
      S: Yes.
      U: They just phoned and want it brought to [dropoff|Keller Institute] instead.
      S: That one is direct.
      U: Even better, I am on my way.
    - |
      U: I have some samples that need to be moved across town and I want the plan.
      S: Where are they?
      U: [pickup|Fleming Building]
      S: Who needs them?
      U: They are expected at the [dropoff|University Annex].
      S: [rider|Jo Tan] can come at [time|4 pm].
      U: That is fine, I will have them packed. {accept}
    - |
      U: What run has been set up for [rider|Ernesto] going to [dropoff|Biocore] out of [pickup|Red Cross House]?
      S: At what time?
      U: The one at [time|7 pm], not the morning one.
      S: It has two stops on the way.
      U: Will the ice last that long?
      S: Easily.
      U: Good, that was my only worry.
    - |
      U: A box will be waiting at [pickup|County General] at [time|midnight].
      S: Who should take it?
      U: Whoever is on duty will be fine. {rider=dontcare}
      S: To where?
      U: [dropoff|State Crime Lab], and it needs a signature.
      S: It is planned.
      U: Thank you for the quick work.
- domain: choir rehearsal notes
  slots:
    singer: [person, choir member who is asking, name of the singer]
    conductor: [person, who leads the choir, director who wrote the notes]
    choir: [text, name of the choir, group the user sings with]
    part: [soprano/alto/tenor/bass, voice part of the singer, section the user sings in]
  chats:
    - |
      U: I am [singer|Lydia], an alto with [choir|Vox Nova], and I missed practice. What did [conductor|Gideon] tell us? {part=alto}
      S: Breathe after bar 16.
      U: Is that all he said to our section?
      S: And wear black.
      U: I can do both of those.
      S: Anything else?
      U: No, thanks for filling me in.
    - |
      U: Could I get the notes from last night's rehearsal, please?
      S: Which group?
      U: [choir|Harbour Lights Chorus]
      S: Where do you stand?
      U: With the lowest voices, at the back. {part=bass}
      S: Your name?
      U: [singer|Tevita], and our director is [conductor|Susan Oakes].
    - |
      U: Maestro [conductor|Bellini] said that he had some homework for me, I am [singer|Piers].
      S: You are a tenor, right? {part=tenor}
      U: Yes, although the top notes are a struggle. {accept}
      S: Learn page nine by heart.
      U: That is the page with all the German.
      S: It is.
      U: I had better get started then.
    - |
      U: My name is [singer|Wanjiru] and I just joined the [choir|Gospel Stars].
      S: What do you sing?
      U: I used to be an alto but they moved me to soprano. {part=soprano}
      S: Who takes your rehearsals?
      U: [conductor|Marvin]
      S: He says to warm up beforehand.
      U: I will do it in the car.
- domain: fire safety record
  slots:
    name: [person, person asking for the report, name of the caller]
    building: [text, building that was inspected, premises on the report]
    inspector: [person, officer who did the inspection, who signed the report]
    day: [date, day of the inspection, date on the report]
  chats:
    - |
      U: I am [name|Lorenzo] and I manage the [building|Palace Theatre]. Did we pass when [inspector|Dana Wu] came on [day|Monday]?
      S: Yes, with one note.
      U: What was the note about?
      S: A blocked exit.
      U: That will be the costume rack again.
      S: Please move it.
      U: I will see to it right away.
    - |
      U: I would like to read the most recent fire report for my workplace.
      S: Where is that?
      U: [building|Canning Works]
      S: Do you know who visited?
      U: It was Officer [inspector|McBride], on [day|August 8].
      S: And who are you?
      U: [name|Sheila], I am the union rep.
    - |
      U: Hello, [name|Akira] speaking, our insurer wants the certificate from [day|last Wednesday].
      S: For [building|Lotus Court]?
      U: No, that one is fine. I mean [building|Jasmine Court].
      S: It has not been signed yet.
      U: Could you give [inspector|Paulsen] a nudge, since he did the walkthrough?
      S: I will.
      U: Thanks, they keep pestering me.
    - |
      U: Is there a report on file for the [building|Scout Hut] from [day|May 30th]?
      S: Who needs it?
      U: [name|Graham Tuck]
      S: There is one by [inspector|Irene]. Is that it?
      U: That must be it, she was the only one who came. {accept}
      S: You need a new extinguisher.
      U: I thought that might be the case.
- domain: bicycle fitting advice
  slots:
    rider: [person, name of the cyclist, who owns the bike]
    fitter: [person, expert who measured the rider, who did the bike fit]
    brand: [text, maker of the bicycle, brand on the frame]
    shop: [text, store where the fit happened, name of the bike shop]
  chats:
    - |
      U: I'm [rider|Annette], and [fitter|Joost] measured me for a [brand|Trek] at [shop|Spoke Easy]. How high should my seat be?
      S: 71 centimeters.
      U: Is that from the pedal or from the middle?
      S: From the middle.
      U: No wonder my knees have been hurting.
      S: Anything more?
      U: No, I will go and get my wrench.
    - |
      U: I took my bike apart for a trip and lost all of my settings.
      S: Where were you fitted?
      U: [shop|Velo City], back in the spring.
      S: By whom?
      U: [fitter|Carmine]
      S: What do you ride?
      U: A [brand|Bianchi]. You will find me under [rider|Stefan Roth].
    - |
      U: What size of [brand|Cannondale] did [fitter|Bree] say that I should get?
      S: Who is this?
      U: Oh sorry, this is [rider|Malik].
      S: A 56.
      U: Would it be the same if I went with a [brand|Giant]?
      S: There you would be a medium.
      U: Why can't they all just agree?
    - |
      U: Please look up the handlebar advice for [rider|Yvonne], I cannot recall it.
      S: From your session at [shop|Chain Reaction]?
      U: Yes, that is the only one I have had. {accept}
      S: Who saw you?
      U: A young man, [fitter|Tobin] I think.
      S: Raise them by an inch.
      U: Thank you, I will try that.
- domain: wedding dress sample viewing
  slots:
    bride: [person, who will try the dress, name of the bride]
    designer: [text, label that made the dress, brand of the gown]
    boutique: [text, shop selling the dress, name of the bridal store]
    day: [date, day to see the dress, date of the visit]
    guests: [0/1/2/3, how many companions come along, number of people she brings]
  chats:
    - |
      U: I am [bride|Natasha] and I want to see the [designer|Vera Wang] sample at [boutique|White Lace] on [day|Saturday].
      S: Is anyone joining you?
      U: My mom and my sister will be with me. {guests=2}
      S: They can fit you in.
      U: Is it still marked down by half?
      S: Yes.
      U: Please do not let them sell it before then.
    - |
      U: My friend [bride|Odile] would like to look at a gown that is on clearance.
      S: Where?
      U: At [boutique|Something Blue], she saw it in their window.
      S: Who is it by?
      U: [designer|Pronovias]
      S: When, and with how many?
      U: On [day|the 19th], and I am the only one going with her. {guests=1}
    - |
      U: Can I come by myself [day|tomorrow] to view a dress at [boutique|Belle Mariee]? {guests=0}
      S: Any label in mind?
      U: Not really, I am open to all of them. {designer=dontcare}
      S: Your name?
      U: [bride|Harpreet Kaur]
      S: You are booked.
      U: Thank you, I am a little overwhelmed by all this.
    - |
      U: Hi, it's [bride|Joy], I am bringing three bridesmaids to see the [designer|Maggie Sottero] dress. {guests=3}
      S: [boutique|The Gown Room] has it on [day|Sunday]. Okay?
      U: Yes, Sunday is good for all of us. {accept}
      S: Their room only seats two companions.
      U: Fine, I will bring two and deal with the drama. {guests=2}
      S: Thank you.
      U: Wish me luck telling them.
- domain: scrap metal ticket
  slots:
    seller: [person, who brought in the scrap, name on the weigh ticket]
    yard: [text, scrapyard that took the load, company that bought the metal]
    metal: [text, kind of scrap sold, material that was weighed]
    ticket: [code, number of the weigh ticket, id on the receipt]
  chats:
    - |
      U: I sold some [metal|copper pipe] to [yard|Rusty's Salvage] and want to check the weight on ticket [ticket|6630].
      S: Your name?
      U: [seller|Hoyt]
      S: It was 42 pounds.
      U: My own scale said 45, but that is close enough.
      S: Anything else?
      U: No, that will do it.
    - |
      U: Hello, I am [seller|Zdenka] and I never got paid for my load.
      S: Who took it?
      U: [yard|EMR], the place by the railway.
      S: What did you bring?
      U: [metal|aluminum cans], about ten bags of them.
      S: Do you have a slip?
      U: Yes, it has [ticket|K-2281] at the top.
    - |
      U: Please pull up receipt [ticket|00917] from [yard|Tri County Metals].
      S: Is that [metal|brass] from [seller|Lou Ferraro]?
      U: That is me, but what I brought was [metal|bronze]. {accept}
      S: I will flag it.
      U: Does that change what I am owed?
      S: Slightly, in your favor.
      U: Then I am glad that I checked.
    - |
      U: My dad [seller|Wilbur] dropped off an old [metal|cast iron] tub and lost his paperwork.
      S: At which place?
      U: He says it was [yard|Sims], though he is not certain.
      S: I found it. He got 18 dollars.
      U: He told us it was worth hundreds.
      S: I am afraid not.
      U: I will break it to him gently.
- domain: pool maintenance advice
  slots:
    owner: [person, who owns the pool, name of the customer]
    service: [text, company that services the pool, name of the pool firm]
    technician: [person, who tested the water, worker who left the advice]
    visit day: [date, day the technician came, date of the service visit]
  chats:
    - |
      U: [technician|Chad] from [service|Crystal Clear] was here on [visit day|Tuesday] and told me to add something. I am [owner|Rhonda].
      S: Two cups of acid.
      U: How long until we can swim after that?
      S: Four hours.
      U: The kids will not like that one bit.
      S: Anything else?
      U: No, that answers my question.
    - |
      U: My pool has gone green and I want to see what the last report said.
      S: Who looks after it?
      U: [service|Aqua Pros]
      S: When were they out?
      U: On [visit day|the 2nd], while we were away.
      S: And your name?
      U: [owner|Farid Nasser], thanks for your patience.
    - |
      U: Hello, this is [owner|Bunny], I need the instructions for closing up for winter.
      S: The ones [technician|Miguel] left on [visit day|October 5]?
      U: Yes, those are exactly the ones. {accept}
      S: Lower the water and drain the pump.
      U: Could [service|Blue Wave] just do it for me, since they are my regular people?
      S: You would need to ask them.
      U: I will give them a ring.
    - |
      U: What did the guy who came [visit day|yesterday] say about my filter?
      S: Do you recall who it was?
      U: [technician|Anders], he had a van marked [service|Splash Care].
      S: Whose account?
      U: [owner|Kimberly]
      S: Backwash it weekly.
      U: I have never done that once, oops.
- domain: print job status
  slots:
    name: [person, who ordered the printing, contact on the print job]
    printer: [text, business doing the printing, name of the print shop]
    product: [text, what is being printed, item that was ordered]
    due: [date, when the job is needed, deadline for the printing]
  chats:
    - |
      U: I ordered [product|business cards] from [printer|Vistaprint] and I need them by [due|Thursday]. My name is [name|Cedric].
      S: They are being trimmed.
      U: So you think they will make it in time?
      S: Yes.
      U: Are my [product|flyers] at the same stage?
      S: Those are finished.
      U: Fantastic, thanks for the good news.
    - |
      U: Could you find out how my order is coming along at [printer|Ink Spot]?
      S: What is it?
      U: [product|wedding invitations], a hundred and twenty of them.
      S: Who ordered?
      U: My fiance, [name|Bilal].
      S: Is there a deadline?
      U: We want to mail them on [due|February 1].
    - |
      U: This is [name|Greta Holm] checking on a [product|vinyl banner] for our bake sale.
      S: With [printer|SignRight]?
      U: Yes, they gave us a discount. {accept}
      S: It is promised for [due|Monday]. Is that soon enough?
      U: No, the sale is this weekend, so I need it [due|Friday].
      S: I will ask them to hurry.
      U: Please do, I am counting on it.
    - |
      U: Has anybody started on the [product|menus] I sent over last week?
      S: Sent to whom?
      U: [printer|Copy Cat]
      S: Name?
      U: [name|Alfonso], and there is no hurry, any day is fine. {due=dontcare}
      S: They await your proof.
      U: Oh, it must be in my spam folder.
- domain: grain shipment route
  slots:
    farmer: [person, who grew the grain, name of the farmer]
    elevator: [text, silo the grain leaves from, where the grain is stored]
    buyer: [text, company buying the grain, firm the load goes to]
    via: [text, place the load passes through, stop along the way]
    day: [date, day the grain ships, date of the shipment]
  chats:
    - |
      U: I'm [farmer|Arlo] and my wheat goes from [elevator|Prairie Co-op] to [buyer|King Flour] on [day|Monday]. Can you show me the routing?
      S: It can go through [via|Salina Junction]. All right?
      U: Yes, that is the way it went last year. {accept}
      S: It will take two days.
      U: Do I get paid when it leaves or arrives?
      S: On arrival.
      U: I figured as much, thanks.
    - |
      U: I have sold my barley to [buyer|Highland Malt] and need to get it there.
      S: Where is it kept?
      U: [elevator|Tayside Silos]
      S: Any stops?
      U: It has to call at the [via|Perth weighbridge] first.
      S: When, and who for?
      U: [day|Next Wednesday], for [farmer|Elspeth Gow].
    - |
      U: Please route a load of corn for [farmer|Dwight] by way of [via|River Terminal] on [day|the 30th].
      S: Who is taking it?
      U: [buyer|Cargill], same as always.
      S: That stop is flooded.
      U: Then take that stop out altogether. {via=}
      S: Loading where?
      U: At [elevator|Schrute Bins].
    - |
      U: The oats at [elevator|North Tower] are ready to go and [buyer|Morning Mills] is waiting.
      S: Which day?
      U: [day|Friday] if possible, and Saturday if not.
      S: Whose crop?
      U: It is mine, [farmer|Oksana].
      S: There is a direct truck.
      U: That is the best news I have had all week.
- domain: pawn ticket lookup
  slots:
    name: [person, who pawned the item, name on the pawn ticket]
    shop: [text, pawnbroker holding the item, name of the pawn shop]
    item: [text, thing that was pawned, what the shop is holding]
    ticket: [code, number on the pawn ticket, id of the pledge]
  chats:
    - |
      U: I left my [item|trumpet] at [shop|Lucky Pawn] and I want to know how long I have. The ticket is [ticket|8845].
      S: Who am I helping?
      U: [name|Miles]
      S: You have until the 28th.
      U: Can I get an extension if I need one?
      S: Yes, once.
      U: That takes some pressure off.
    - |
      U: Hi, my name is [name|Charlene] and I hope my things have not been sold.
      S: What did you leave?
      U: A [item|gold locket], it means a lot to me.
      S: With whom?
      U: [shop|Cash Converters]
      S: It is still there.
      U: Oh thank you, I could cry.
    - |
      U: I found a stub numbered [ticket|P-1093] in my coat and I cannot remember what it is for.
      S: Are you [name|Ned Sorensen]?
      U: Yes, that would be me. {accept}
      S: It is for a cordless drill.
      U: So that is where it went, I blamed my neighbor.
      S: Anything else?
      U: No, but I owe somebody an apology.
    - |
      U: Please check if [shop|Uncle Sam's] still has the [item|game console] that [name|Devonte] brought in.
      S: Number?
      U: [ticket|40 77], or maybe that is a one at the end.
      S: Nothing under that.
      U: Then it must be [ticket|4071].
      S: Yes, they have it.
      U: Great, I will get it back for his birthday.
- domain: tour guide local tips
  slots:
    traveller: [person, name of the visitor, who wants the tips]
    guide: [person, local who gives the tips, name of the tour guide]
    sight: [text, landmark the user will visit, attraction being asked about]
    time: [time, when the user plans to go, time of the visit]
  chats:
    - |
      U: Hello, I am [traveller|Bruce] and I am going to the [sight|Blue Mosque] at [time|11]. Does [guide|Emre] have any advice?
      S: Cover your knees and use the south door.
      U: Is it very crowded at that hour?
      S: Yes, earlier is better.
      U: Then I will go at [time|8:30] instead.
      S: A wise choice.
      U: Please thank him for me.
    - |
      U: Our guide said that she would put her insider tips on here.
      S: Who is she?
      U: [guide|Francesca]
      S: Where are you off to?
      U: We are seeing the [sight|Trevi Fountain] at about [time|7 pm].
      S: Your name?
      U: [traveller|Peggy Olsen], from the green group.
    - |
      U: What should I know before I climb [sight|Arthur's Seat]? My name is [traveller|Chen].
      S: Would you like to hear from [guide|Hamish]?
      U: Is he an actual local?
      S: Born and raised.
      U: Then yes, I will listen to him. {accept}
      S: He says to wear good shoes.
      U: I only packed sandals, unfortunately.
    - |
      U: [guide|Lupita] told me about a good photo spot and I have forgotten it.
      S: Near what?
      U: Near the [sight|Metropolitan Cathedral], I will be there at [time|six].
      S: Who is asking?
      U: [traveller|Sven]
      S: Try the bookshop terrace.
      U: That was it, thank you so much.
- domain: meter reading record
  slots:
    name: [person, name on the gas bill, who holds the account]
    supplier: [text, company that supplies the gas, name of the gas firm]
    meter id: [code, number stamped on the meter, id of the gas meter]
    day: [date, day the meter was read, date of the reading]
  chats:
    - |
      U: I am [name|Winifred] and I want to see what [supplier|British Gas] recorded for me on [day|January 3].
      S: What is stamped on the dial?
      U: [meter id|G4-77120], I had to use a torch to see it.
      S: The reading was 5,512.
      U: Was that a real reading or an estimate?
      S: An estimate.
      U: I thought so, nobody came round.
    - |
      U: My bill seems far too high and I would like to check the figures.
      S: Who bills you?
      U: [supplier|Con Edison]
      S: Whose name is on it?
      U: My roommate's, [name|Arturo Vega].
      S: Which reading?
      U: The one that was taken [day|last Thursday].
    - |
      U: Please show me the history for meter [meter id|30918], it is with [supplier|Ovo].
      S: I have entries on March 1 and April 1.
      U: The earlier one is what I need. {day=March 1}
      S: First, your name?
      U: [name|Leopold]
      S: It was 902.
      U: That matches my notebook, good.
    - |
      U: This is [name|Shanice], did the number I sent in [day|yesterday] go through?
      S: For meter [meter id|E15S002]?
      U: Yes, that is the one in the basement. {accept}
      S: It went to your old provider.
      U: It should have gone to [supplier|Bulb], I changed in May.
      S: I have forwarded it.
      U: Thanks for catching that.
- domain: greenhouse viewing
  slots:
    name: [person, who wants to see it, name of the customer]
    maker: [text, company that builds the greenhouse, brand of the display model]
    showground: [text, where the model is displayed, garden centre to visit]
    day: [date, day of the visit, when the customer goes]
    time: [time, hour of the visit, when the customer arrives]
  chats:
    - |
      U: I would like to stand inside a [maker|Hartley Botanic] before buying one, ideally at [showground|Dobbies] on [day|Sunday] at [time|2 pm].
      S: May I take your name?
      U: [name|Rosemary], like the herb.
      S: An adviser will meet you.
      U: Will they be able to quote for the base too?
      S: Yes.
      U: Marvelous, I shall bring my measurements.
    - |
      U: Hey, I'm [name|Travis], and I hear that [showground|Sunnyside Nursery] is selling off a floor model.
      S: It is a [maker|Palram]. Want to see it?
      U: Yeah, I would like to take a look. {accept}
      S: Which day?
      U: [day|Wed]
      S: And when?
      U: Around [time|4:45], I will come straight from the job site.
    - |
      U: Is it possible to view a [maker|Juliana] glasshouse [day|this Friday]?
      S: Where would you go?
      U: I will travel anywhere that has one. {showground=dontcare}
      S: Is [time|9 am] convenient?
      U: Not really, I would like [time|eleven] better.
      S: Under what name?
      U: Under [name|Kirsten Dahl], please.
    - |
      U: [name|Abel] here, I have a [time|10:15] viewing at [showground|Thornhill Gardens] and want to confirm it.
      S: On what date?
      U: It should be [day|April 22].
      S: It is confirmed, but the model has been sold.
      U: Then there is no point, please cancel the visit. {day=} {time=} {showground=}
      S: It is cancelled.
      U: Let me know if they get another one in.
- domain: volunteer briefing
  slots:
    volunteer: [person, name of the helper, who signed up to help]
    organiser: [person, who wrote the briefing, person in charge of helpers]
    event: [text, event being helped at, name of the occasion]
    post: [text, where the helper is stationed, spot assigned to the volunteer]
  chats:
    - |
      U: I am [volunteer|Imogen] and I am helping at the [event|Lantern Festival], over by the [post|bandstand]. What does [organiser|Keith] want me to do?
      S: Hand out maps.
      U: Where do I get them from?
      S: The white tent.
      U: That sounds like an easy job.
      S: Enjoy it.
      U: Thanks, I am sure I will.
    - |
      U: I signed up to help this weekend but never got any instructions.
      S: Help with what?
      U: [event|Beach Cleanup Day]
      S: Who recruited you?
      U: [organiser|Marcy Lowell] did, at the library.
      S: And you are?
      U: [volunteer|Toshi], I think I am at the [post|lifeguard tower].
    - |
      U: Please read me the briefing for whoever is working the [post|main gate] at [event|Oktoberfest].
      S: Would that be you, [volunteer|Rudi]?
      U: Yes, I drew the short straw. {accept}
      S: Check every wristband.
      U: I have just been moved to the [post|coat check], what about there?
      S: One ticket per coat.
      U: That is much warmer, too.
    - |
      U: Did Father [organiser|Dominic] leave directions for me? My name is [volunteer|Agnieszka].
      S: For which occasion?
      U: The [event|Spring Bazaar], it is on the 14th.
      S: Where would you like to be?
      U: Put me wherever I am needed most. {post=dontcare}
      S: He asks you to come early.
      U: I will be there before he is.
- domain: phone trade in status
  slots:
    name: [person, who sent the phone in, name of the customer]
    old brand: [text, maker of the phone traded in, brand being given up]
    new brand: [text, maker of the phone bought, brand being switched to]
    trade id: [code, number of the trade in, reference on the mailing label]
  chats:
    - |
      U: I mailed in my [old brand|Samsung] to get credit toward a [new brand|Google] phone. The reference is [trade id|TI-5580].
      S: Who is this?
      U: [name|Lacey]
      S: It is being graded.
      U: Will the little scratch count against me?
      S: Probably not.
      U: Good, I need every dollar.
    - |
      U: Hello, my name is [name|Godfrey Mensah] and I am waiting on my trade in money.
      S: What did you send us?
      U: An old [old brand|Nokia] that still works perfectly.
      S: What did you move to?
      U: [new brand|Apple], because my kids insisted.
      S: Any code?
      U: [trade id|662019]
    - |
      U: I went over to [new brand|OnePlus] from [old brand|Motorola] and I want to know if my old one arrived.
      S: Is it [trade id|X44B], for [name|Renee]?
      U: Yes, you have found it. {accept}
      S: It is still locked.
      U: Oh no, can I fix that from here?
      S: Yes, online.
      U: I will do it in a minute.
    - |
      U: Can you check case [trade id|9-3301] for my grandfather, [name|Stavros]?
      S: It lists an LG handed in.
      U: That is wrong, the one he gave up was a [old brand|Huawei].
      S: And the replacement?
      U: He got a [new brand|Doro] with the big buttons.
      S: I have corrected it.
      U: Thank you, he will be relieved.
