- domain: tractor inspection
  slots:
    name: [person, name of the interested buyer, who wants to inspect it]
    dealer: [text, company that is selling the tractor, name of the dealership]
    day: [date, day of the inspection, when the buyer will visit]
    time: [time, start time of the inspection, hour of the visit]
    deposit paid: [boolean, whether the holding deposit was paid, buyer has put money down]
  chats:
    - |
      U: Hello, I am [name|Curtis] and I would like to look over the tractor at [dealer|Redfern Agri] on [day|Thursday] at [time|10 am].
      S: Have you sent them anything to hold it?
      U: No, I wanted to hear the engine run before I part with any cash. {deposit paid=no}
      S: That slot is taken. Would [time|2 pm] do?
      U: That will do, I should be finished with the cows by then. {accept}
      S: You are on their list.
      U: Thank you very much for your help today.
    - |
      U: I saw a used tractor advertised and I want to go and see it in person.
      S: Who is advertising it?
      U: [dealer|Holt and Sons], I believe. The sign was a little faded.
      S: May I have your name?
      U: [name|Marisol]
      S: When suits you?
      U: I cannot do Monday, so let us try [day|Wednesday] around [time|half past three].
    - |
      U: I already paid the deposit to [dealer|Greenacre Machinery] and I need to see the tractor this [day|Saturday]. {deposit paid=yes}
      S: At what hour?
      U: Whenever they have someone free, I have nothing else planned. {time=dontcare}
      S: Who should they expect?
      U: It is [name|Owen Pryce], and I will be bringing my neighbor Dale along.
      S: Noted.
      U: Do you know how many hours it has on the clock?
    - |
      U: Can you check if [dealer|Fieldmaster] could show me their tractor at [time|8] [day|tomorrow]? This is [name|Bea].
      S: They are closed then. Is there another day you could go?
      U: That is annoying. How about [day|Friday] instead?
      S: They are free. Shall I put you down?
      U: Yes please, and tell them my deposit went through last night. {deposit paid=yes}
      S: Done. Anything else?
      U: No, that is all I needed from you.
- domain: pallet routing
  slots:
    origin: [text, where the pallets are collected, starting point of the goods]
    destination: [text, where the pallets are delivered, end point of the goods]
    time: [time, when the load leaves, dispatch time of the goods]
    carrier: [text, haulage firm moving the load, name of the freight company]
  chats:
    - |
      U: I need to know how my pallets would be routed from [origin|Canal Wharf] to the [destination|Old Maltings] with [carrier|Bluebird Freight].
      S: When will they be ready to go?
      U: [time|6 am], as long as the night shift has wrapped them.
      S: They would pass through the Kenley hub and arrive at noon.
      U: Is there any extra charge for going through that hub?
      S: None.
      U: Wonderful, I will let the warehouse know about it.
    - |
      U: Hi there, I have some freight that has to get over to [destination|Harbor Market] today.
      S: Where is it now?
      U: It is sitting at our unit on [origin|Fenwick Street].
      S: Who do you ship with?
      U: I really have no preference as long as they are careful. {carrier=dontcare}
      S: [carrier|Northline] has room at [time|1:30 pm]. Is that all right?
      U: They are fine, but we need it to go out at [time|4 pm]. {accept}
    - |
      U: Please look up a shipping plan to [destination|Corn Exchange] from [origin|Pier 9], leaving at [time|eleven].
      S: Which firm?
      U: [carrier|Oxcart]
      S: I have found a direct run.
      U: Sorry, I just heard that the goods are waiting at [origin|Pier 12] and not Pier 9.
      S: That is direct too.
      U: Good, that makes my morning a lot easier.
    - |
      U: Could you help me figure out the best way to move six pallets of tiles?
      S: Where are they headed?
      U: To the [destination|City Aquarium]. They are starting out from [origin|Brick Lane Depot].
      S: Shall I check with [carrier|Swiftway]?
      U: Please do not, they broke half of the last order. {decline}
      S: Who would you like?
      U: Try [carrier|Mason Haulage] for a [time|9:15] pickup.
- domain: vet care notes
  slots:
    owner: [person, name of the pet owner, who the animal belongs to]
    pet: [text, name of the animal, what the pet is called]
    vet: [person, vet who wrote the notes, who treated the animal]
  chats:
    - |
      U: Hi, this is [owner|Joanna]. I forgot what [vet|Hartley] told me about feeding [pet|Biscuit] after his operation.
      S: The notes say small soft meals for three days.
      U: Does it say if he can go out for walks yet?
      S: Short ones on a lead.
      U: He will be very happy to hear that.
      S: Anything more?
      U: Yes, could you also pull up the sheet for my cat [pet|Olive]?
    - |
      U: I lost the paper that came home with my rabbit and I need to know what it said.
      S: Your name, please?
      U: [owner|Terrence Boyd]
      S: Who did you see?
      U: It was Dr. [vet|Nakamura], the tall one with glasses.
      S: And what do you call the little one?
      U: [pet|Mr Whiskers]. My daughter picked it.
    - |
      U: My horse [pet|Juniper] was seen by [vet|Alan Reyes] last week and I want to check the hoof soaking steps.
      S: Who am I speaking with?
      U: You are speaking with [owner|Gwen], I hope you can find it quickly.
      S: I have nothing from that vet.
      U: Oh, my mistake, it was his colleague [vet|Priya] who came out.
      S: Soak it twice daily in warm salt water.
      U: Okay, I will start on that this evening.
    - |
      U: Can you read me the aftercare for [pet|Max]? I am his owner, [owner|Lucas].
      S: Was it [vet|Dunmore] who saw him?
      U: Yes, that sounds like the right name to me. {accept}
      S: Keep the cone on until Friday.
      U: He hates that thing, but I will do my best.
      S: Good luck.
      U: Thanks a lot and have a nice day.
- domain: repair status
  slots:
    name: [person, name of the customer, who left the item]
    ticket: [code, number on the repair slip, id of the repair job]
    brand: [text, maker of the broken item, brand of the appliance]
    shop: [text, shop doing the repair, where the item was left]
  chats:
    - |
      U: My name is [name|Felix] and I left a [brand|Kestrel] blender at [shop|Fix It Corner] two weeks ago. Is it ready?
      S: Do you have a reference?
      U: [ticket|4471]
      S: They are waiting on a part.
      U: That is what they said last time. How long will it be?
      S: About three days.
      U: Fine, I will ask again on Friday then.
    - |
      U: I would like an update on job [ticket|RB-208], please, it is a vacuum cleaner.
      S: Who makes it?
      U: It is a [brand|Miele]. I have had it for eleven years.
      S: Where did you take it?
      U: I took it to [shop|Danny's Electricals] next to the bakery.
      S: Under what name?
      U: [name|Ruth Adeyemi]
    - |
      U: Hello, has [shop|Spark Brothers] finished with my sewing machine yet? The slip says [ticket|90012].
      S: I cannot find that one.
      U: Sorry, I misread the slip, it is actually [ticket|90072].
      S: Is that a [brand|Janome] belonging to [name|Ivy Chen]?
      U: Yes, that is me and that is my machine. {accept}
      S: It is ready.
      U: Great, I will stop by after work.
    - |
      U: I am wondering whatever happened to the toaster oven that I dropped off.
      S: Could you tell me who you are?
      U: Sure, [name|Hank]. The number they gave me is [ticket|T55].
      S: Which make?
      U: I am not sure, let me go and look at the box.
      S: Take your time.
      U: The box says [brand|Breville] on the side.
- domain: allotment waiting list
  slots:
    applicant: [person, person on the waiting list, who applied for a plot]
    site: [text, name of the allotment site, garden that was applied for]
    street: [text, street the applicant lives on, home address of the applicant]
  chats:
    - |
      U: I am [applicant|Nadia] from [street|Alder Road] and I want to know where I stand for a plot at [site|Sunny Bank].
      S: You are fourth in line.
      U: That is better than I thought. How fast does it usually move?
      S: Two plots a year.
      U: Could you see how I am doing at [site|Gasworks Meadow] as well?
      S: Ninth there.
      U: All right, I will just have to be patient.
    - |
      U: Good morning, I put my name down for a vegetable plot ages ago and never heard back.
      S: Which one?
      U: [site|Priory Fields]
      S: Where do you live?
      U: On [street|Cobden Terrace], just behind the school.
      S: And you are?
      U: [applicant|Stuart Bell], although everyone calls me Stu.
    - |
      U: I am asking for my father, [applicant|Giorgio], who applied to [site|Mill Pond Gardens] last spring.
      S: Is he still at [street|12 Vine Street]?
      U: No, he moved in June and is now at [street|3 Larch Close].
      S: He is next on the list.
      U: He will be thrilled. Is there water on the plots?
      S: Yes, there are shared taps.
      U: Perfect, thank you for looking that up.
    - |
      U: Please check the plot queue for [applicant|Amy Tran] of [street|Kingfisher Way].
      S: Do you mean North Common or Railway Cuttings?
      U: The second one, because it is closer to my house. {site=Railway Cuttings}
      S: You are number twenty.
      U: Oh dear, that is a very long way down.
      S: I am sorry.
      U: It is not your fault, goodbye for now.
- domain: holiday cottage owner tips
  slots:
    guest: [person, name of the guest asking, who is staying there]
    host: [person, owner who left the advice, name of the cottage owner]
    cottage: [text, name of the cottage, house the guest is in]
    topic: [text, what the advice is about, thing the guest needs help with]
  chats:
    - |
      U: This is [guest|Paula] at [cottage|Heron Lodge]. Did [host|Malcolm] leave any advice about the [topic|wood stove]?
      S: He says to open the lower vent first.
      U: I will try that. What did he say about the [topic|recycling]?
      S: Blue bin, out by Tuesday.
      U: That seems simple enough, thank you.
      S: Anything else?
      U: No, we are going to settle in now.
    - |
      U: We just arrived and cannot work out the [topic|hot tub] at all.
      S: Where are you staying?
      U: [cottage|The Old Forge]
      S: Whose place is it?
      U: A lady named [host|Sian Evans], we have only ever emailed her.
      S: And your own name?
      U: Mine is [guest|Rob].
    - |
      U: [host|Birgit] said that she wrote some tips for people staying in [cottage|Pear Tree Barn], can you find them?
      S: What would you like to know?
      U: Mainly about [topic|feeding the hens], since the kids are keen to do it.
      S: Who is asking?
      U: [guest|Imran Shah], we are here until Sunday.
      S: One scoop each morning.
      U: Lovely, they will be up early for that.
    - |
      U: Hello, I am [guest|Kit] and I need the owner's notes on the [topic|gate code].
      S: Are you in [cottage|Seaview], owned by [host|Tom Lacey]?
      U: He is the owner, yes, but we are next door in [cottage|Driftwood]. {accept}
      S: It is written inside the porch cupboard.
      U: I never would have thought of looking there.
      S: Did you find it?
      U: Yes, I have it now, thanks so much.
- domain: boat viewing
  slots:
    buyer: [person, person who wants to see it, name of the possible buyer]
    marina: [text, where the boat is moored, harbour holding the boat]
    boat: [text, name of the boat, vessel that is for sale]
    day: [date, day of the viewing, date to see the boat]
    time: [time, time of the viewing, when the visit starts]
  chats:
    - |
      U: I would like to see [boat|Lady Grace] at [marina|Westport Quay] on [day|Sunday] at [time|noon] if that is possible.
      S: What name shall I give?
      U: [buyer|Dominic]
      S: The broker is available.
      U: Will I be able to take her out on the water?
      S: Not on a first visit.
      U: I understand, a look around will be enough.
    - |
      U: Hi, I'm [buyer|Helen Marsh], and I am interested in the sloop you have listed.
      S: Which one?
      U: She is called [boat|Second Wind] and I think she is over in [marina|Gull Basin].
      S: When can you come?
      U: [day|Tuesday] would be best, otherwise Thursday.
      S: What hour?
      U: Let's say 4, no, make it [time|5 pm] so I can get there from work.
    - |
      U: Is anyone around at [marina|St Anne's Dock] [day|today] to show me a narrowboat?
      S: Someone could show you [boat|Kingcup] at [time|3:45].
      U: How long is that one, if you don't mind me asking?
      S: Fifty-seven feet.
      U: Then yes, I will take that. Put it under [buyer|Yusuf]. {accept}
      S: Done.
      U: Thanks, I am really looking forward to it.
    - |
      U: [buyer|Carla] here, I want to view [boat|Osprey II] at [time|9 in the morning].
      S: On what date?
      U: [day|March 14th], since I am in town for a wedding.
      S: The owner is away that week.
      U: Then scrap that date and I will get back to you with another. {day=}
      S: Very well.
      U: Sorry to have wasted your time.
- domain: parcel trace
  slots:
    recipient: [person, who the parcel is for, name on the parcel]
    sender: [text, shop that sent the parcel, company the order came from]
    courier: [text, firm carrying the parcel, name of the delivery service]
    tracking id: [code, tracking number of the parcel, code used to trace it]
  chats:
    - |
      U: I ordered from [sender|Maple Books] and [courier|ParcelGo] was supposed to bring it yesterday. My name is [recipient|Erin].
      S: Do you have the number?
      U: Yes, it is [tracking id|PG772019].
      S: It is on the van now.
      U: Will somebody have to sign for it?
      S: No.
      U: Good, because I will be out until six.
    - |
      U: Could you find out where package [tracking id|55 018 332] has got to?
      S: Who is bringing it?
      U: [courier|DHL]
      S: And who did you buy from?
      U: From [sender|Little Owl Toys]. It is a birthday present so I am getting nervous.
      S: Addressed to whom?
      U: My nephew [recipient|Mateo Cruz], not to me.
    - |
      U: A box for [recipient|Lena Fischer] seems to have gone missing and I need some help.
      S: I see one from Threadbare and one from Copper Kitchen.
      U: It is the kitchen one that I am worried about. {sender=Copper Kitchen}
      S: It was left with a neighbor at number 8.
      U: Nobody put a card through my door about that.
      S: I apologize.
      U: Never mind, I will go and knock.
    - |
      U: Hello, [courier|Evri] has my shoes from [sender|Sole Mates] and the code is [tracking id|h0092x].
      S: Your name?
      U: [recipient|jamal], sorry I should have said that first.
      S: That carrier has no record of it.
      U: Oh wait, the email says it was handed to [courier|Yodel].
      S: Found it. Due Thursday.
      U: That is a relief, thank you.
- domain: wine expert advice
  slots:
    name: [person, name of the user, who wants the advice]
    expert: [person, wine expert being consulted, whose advice is wanted]
    producer: [text, estate that made the wine, brand on the bottle]
    dish: [text, food served with the wine, what is being cooked]
  chats:
    - |
      U: I'm [name|Greg] and I wonder what [expert|Colette] thinks about serving a [producer|Stony Ridge] red with [dish|roast duck].
      S: She calls it a fine match.
      U: Does she say to open it ahead of time?
      S: An hour before.
      U: And what if I made [dish|mushroom risotto] instead?
      S: Also good.
      U: Excellent, then I cannot go wrong.
    - |
      U: I was given a fancy bottle and have no idea what to do with it.
      S: What does the label say?
      U: [producer|Quinta do Vale], and there is a picture of a fox.
      S: Whose opinion would you like?
      U: Anybody who knows their stuff is fine by me. {expert=dontcare}
      S: What is on the menu?
      U: [dish|lamb chops]
    - |
      U: Please look up the notes that [expert|Hugo Brandt] left for me, I am [name|Simone Auclair].
      S: About which bottle?
      U: The white from [producer|Three Herons] that I bought in May.
      S: He says to drink it this year.
      U: In that case I will have it tonight with some [dish|grilled trout].
      S: Enjoy.
      U: I am sure that I will, thanks.
    - |
      U: I am making [dish|paella] for eight people and could use a professional opinion.
      S: Shall I ask [expert|Nuria]?
      U: Yes, she was very helpful the last time. {accept}
      S: Who shall I say is asking?
      U: Tell her it is [name|Wes] from the tasting class.
      S: She suggests a rosé from [producer|Casa Lobo].
      U: I did not care for that one, to be honest. {decline}
- domain: building permit status
  slots:
    applicant: [person, who filed for the permit, name on the application]
    address: [text, where the work will happen, location of the building site]
    builder: [text, company doing the work, name of the contractor]
    case id: [code, number of the application, reference of the permit]
  chats:
    - |
      U: Hello, my name is [applicant|Vera Novak] and I am checking on permit [case id|BP-3310] for [address|48 Chestnut Avenue].
      S: Who is doing the job?
      U: We hired [builder|Solid Oak Construction].
      S: It was approved on Monday.
      U: That is great news. Can they start right away?
      S: Yes.
      U: I am going to call them this minute.
    - |
      U: I would like to know whether my garage extension has been approved yet.
      S: Whereabouts is it?
      U: [address|Tanner Row], the last house on the left.
      S: Any reference?
      U: [case id|20871]
      S: Who signed the form?
      U: My wife did, so it will be under [applicant|Denise].
    - |
      U: [builder|Apex Roofing] is waiting to begin at [address|Wexford House] and I need to know what the holdup is.
      S: Is this [case id|R-19], filed by [applicant|Sam Okoro]?
      U: That is correct on both counts. {accept}
      S: A drawing is missing.
      U: I sent that in on the 3rd, but I can send it again.
      S: Please do.
      U: Okay, you will have it this afternoon.
    - |
      U: This is [applicant|Pete], I have a question about the paperwork for my deck on [address|Lakeshore Drive].
      S: The file lists Hammond Bros as the contractor.
      U: They quit on us, so it is [builder|TrueLine] doing it now.
      S: Thank you. Your number?
      U: I do not have it with me at the moment.
      S: I found it anyway. It is under review.
      U: All right, I suppose I will keep waiting.
- domain: lost property record
  slots:
    name: [person, person who lost the item, name of the owner]
    item: [text, thing that went missing, what the user lost]
    place: [text, where it was last seen, location of the loss]
    day: [date, day it went missing, when the item was lost]
  chats:
    - |
      U: I left my [item|green umbrella] at the [place|Science Museum] on [day|Saturday], has anybody handed it in? I'm [name|Tess].
      S: Nothing yet.
      U: Now that I think about it, I may have left it at the [place|Botanic Garden].
      S: They have one.
      U: Oh good, how long will they keep it?
      S: A month.
      U: I will go and get it soon then.
    - |
      U: Hi, I am hoping you can search the found items list for me.
      S: What are you missing?
      U: A [item|silver bracelet]. It was my grandmother's.
      S: Where did you have it last?
      U: [place|Victoria Square]
      S: When?
      U: It was [day|yesterday], and my name is [name|Anjali Rao] if you need it.
    - |
      U: My name is [name|Boris] and I dropped my [item|car keys] somewhere near the [place|clock tower].
      S: Which day?
      U: Either way it was not Sunday. I am pretty sure it was [day|Monday].
      S: A set with a red tag came in.
      U: Those must be mine, what a relief.
      S: Bring some ID.
      U: I certainly will, thank you.
    - |
      U: Did anyone turn in a [item|clarinet case] on [day|the 9th]?
      S: Where should I look?
      U: Try [place|Albert Hall], we had a rehearsal there.
      S: And your name?
      U: [name|Mei]
      S: Searching now.
      U: Forget the whole thing, my friend just texted that she has it. {item=} {day=} {place=} {name=}
- domain: shift record
  slots:
    employee: [person, worker whose shift is checked, name of the staff member]
    employer: [text, company the user works for, name of the business]
    day: [date, day of the shift, date being looked up]
    manager: [person, supervisor who made the rota, boss of the worker]
  chats:
    - |
      U: Hey, I am [employee|Tyrone] and I work at [employer|Fresh Basket]. What hours did [manager|Linda] give me for [day|Friday]?
      S: Two until ten.
      U: And what do I have on [day|Saturday]?
      S: You are off.
      U: Finally a weekend to myself.
      S: Anything else?
      U: No thanks, that is all I wanted to know.
    - |
      U: I cannot remember when I am supposed to be in [day|tomorrow].
      S: Where do you work?
      U: [employer|Pinnacle Cleaning]
      S: Who do you report to?
      U: I report to [manager|Mo Farouk], he just took over from Jean.
      S: And you are?
      U: [employee|Katya], with a K.
    - |
      U: This is [manager|Rosa], the supervisor at [employer|Union Laundry], and I need to see when [employee|Dev] clocked out.
      S: For which date?
      U: For [day|last Tuesday], please.
      S: At 5:12 pm.
      U: Hmm, that does not match what he told me.
      S: That is what the log shows.
      U: Okay, I will have a word with him.
    - |
      U: Could you pull up the schedule for [employee|Alice Wong] on [day|June 2]?
      S: Is that with [employer|Brightwell]?
      U: Yes it is, I started there a month ago. {accept}
      S: Whose team?
      U: [manager|Gordon] runs it.
      S: You start at seven.
      U: That is early, but I will manage.
- domain: assembly instructions
  slots:
    brand: [text, company that made the furniture, maker of the kit]
    product: [text, piece being put together, furniture the user bought]
    step: [number, step the user is on, number of the instruction]
  chats:
    - |
      U: I am building a [product|bunk bed] from [brand|Nordhem] and I am completely stuck on step [step|7].
      S: Slide the slats in before tightening the rails.
      U: That worked. Can you read me number [step|8] now?
      S: Attach the ladder with four bolts.
      U: Are those the long bolts or the short ones?
      S: The long ones.
      U: Got it, I think I can finish from here.
    - |
      U: My dog chewed up the booklet that came with my new [product|desk].
      S: Who is it by?
      U: [brand|Oak and Iron], I got it on sale.
      S: How far did you get?
      U: I did the first two, so I need part [step|three].
      S: Fit the drawer runners.
      U: Okay, give me a minute to find them.
    - |
      U: Can you get me the directions for something I bought from [brand|Ikea]?
      S: What is it?
      U: [product|shoe cabinet]
      S: Shall I begin at step [step|1]?
      U: Yes please, I have only just opened the box. {accept}
      S: Lay out the side panels.
      U: They are on the floor and ready to go.
    - |
      U: What does step [step|12] say for the [brand|Hollis] [product|garden bench]?
      S: That one has only ten steps.
      U: Sorry, I have the [product|porch swing], I was reading the wrong carton.
      S: Hang the chains from the top hooks.
      U: Do I need a second person for that?
      S: It is recommended.
      U: I will wait until my son gets home.
- domain: piano viewing
  slots:
    visitor: [person, who is coming to try it, name of the buyer]
    seller: [person, who is selling the piano, current owner of the instrument]
    make: [text, brand of the piano, who built the instrument]
    time: [time, time of the visit, when the buyer arrives]
  chats:
    - |
      U: I'm [visitor|Noah] and I would love to try the [make|Yamaha] that [seller|Edith] is selling, maybe at [time|6 pm].
      S: She is out until seven.
      U: Then [time|7:30] would be fine with me.
      S: She agrees.
      U: Has it been tuned recently, do you know?
      S: In April.
      U: Very good, I will bring some sheet music.
    - |
      U: I would like to go and play an upright before I decide to buy it.
      S: Whose listing is it?
      U: Mr. [seller|Kowalski], according to the ad.
      S: He has a Bechstein and a Kawai.
      U: The first one, the other is too modern for me. {make=Bechstein}
      S: Your name and preferred hour?
      U: [visitor|Farah], [time|11 am]
    - |
      U: Please ask [seller|June Park] if I can come by at [time|quarter to five] to see her baby grand.
      S: Who shall I say?
      U: [visitor|Leo Martins]. We spoke on the phone once.
      S: Is it the [make|Steinway]?
      U: Yes, that is the one in the photos. {accept}
      S: She will be in.
      U: Thank you for setting that up.
    - |
      U: My daughter [visitor|Chloe] wants to test a secondhand piano, and any brand would be okay. {make=dontcare}
      S: [seller|Victor] can show his at [time|10].
      U: She is in school then, so that will not work. {decline}
      S: When is she free?
      U: At [time|4 o'clock], right after her last class.
      S: I will ask around.
      U: I appreciate it, let me know what you find.
- domain: container routing
  slots:
    shipper: [text, company that owns the cargo, business sending the container]
    from port: [text, port where it is loaded, where the voyage begins]
    to port: [text, port where it is unloaded, where the voyage ends]
    container: [code, id of the container, number painted on the box]
  chats:
    - |
      U: I am with [shipper|Juno Textiles] and need the routing for [container|MSKU4410] going from [from port|Izmir] to [to port|Felixstowe].
      S: It changes ship at Piraeus.
      U: How many days does it sit there?
      S: Two.
      U: Could you see what happens if it lands at [to port|Southampton] instead?
      S: One day longer.
      U: I will talk it over with my boss.
    - |
      U: We have a load of coffee to ship and I want to see the options.
      S: Sailing out of where?
      U: [from port|Santos]
      S: Bound for?
      U: [to port|Hamburg], although the roaster itself is in Berlin.
      S: Whose account?
      U: It should be under [shipper|Good Morning Imports].
    - |
      U: Which way is box [container|7731-B] travelling on its way into [to port|Long Beach]?
      S: Did it leave from [from port|Busan]?
      U: No, that one went aboard in [from port|Kaohsiung].
      S: Your firm?
      U: [shipper|Pedalworks], we make bicycle frames.
      S: It is sailing direct.
      U: That is just what I was hoping to hear.
    - |
      U: Hello, [shipper|Atlas Stone] needs some granite brought to [to port|Dublin Port] out of [from port|Vigo].
      S: Have you been given a unit?
      U: Yes, [container|TCLU 99812], it arrived at the yard this morning.
      S: There is a weekly feeder.
      U: Is there a weight limit on that service?
      S: 28 tonnes.
      U: We are well under that, thanks.
- domain: grave finder
  slots:
    name: [person, name of the person asking, who is making the search]
    deceased: [person, person whose grave is sought, name on the headstone]
    cemetery: [text, burial ground to search, name of the cemetery]
  chats:
    - |
      U: My name is [name|Harriet] and I am trying to find my grandfather [deceased|Walter Finch] in [cemetery|Oak Hill].
      S: He is in row 14.
      U: Is his wife [deceased|Mabel] there as well?
      S: Right beside him.
      U: That is comforting to know.
      S: Can I help further?
      U: No, you have been very kind.
    - |
      U: I am working on my family tree and need a burial record.
      S: Who are you looking for?
      U: [deceased|Ignacio Beltran], he passed in 1962.
      S: Do you know where he rests?
      U: I was told [cemetery|Holy Cross], but I have never been there.
      S: And who is enquiring?
      U: [name|Luz Beltran]
    - |
      U: Could you search [cemetery|Greenlawn Memorial Park] for my old teacher, Mrs. [deceased|Abbott]?
      S: Your name first, please.
      U: Of course, it is [name|Daniel].
      S: There is no match there.
      U: Then please search everywhere, I don't mind which graveyard. {cemetery=dontcare}
      S: It will take a moment.
      U: That is fine, I am in no hurry.
    - |
      U: [name|Olek] here, I want to take flowers to [deceased|Irena Sadowska] but I forgot the plot.
      S: Would that be at [cemetery|St Mary's]?
      U: Yes, the one up on the hill. {accept}
      S: Plot C22.
      U: What time do they lock the gates?
      S: At dusk.
      U: I had better leave soon then.
- domain: power outage status
  slots:
    name: [person, name of the account holder, customer without power]
    supplier: [text, company providing the electricity, name of the energy firm]
    street: [text, street affected by the outage, where the power is off]
    since: [time, when the power went off, start of the outage]
  chats:
    - |
      U: The lights on [street|Maple Court] have been out since [since|3 pm]. I am [name|Gloria] and I am with [supplier|Brightspark].
      S: A crew is on site.
      U: Do they have any idea when it will be back?
      S: Around 8 pm.
      U: I hope my freezer lasts until 8.
      S: Keep it shut.
      U: I will, thanks for the tip.
    - |
      U: Can you tell me if there is a known blackout in my area?
      S: Where are you?
      U: [street|Fifth and Grand]
      S: Who sends your bill?
      U: [supplier|Valley Electric], and they charge plenty for it.
      S: When did you notice?
      U: The oven clock stopped at [since|6:42].
    - |
      U: I'm a [supplier|Northern Grid] customer and everything went dark at about [since|midnight].
      S: Name?
      U: [name|Abdul Karim]
      S: Are you at [street|Quarry Lane]?
      U: That is my shop. The problem is at my home on [street|Rose Walk].
      S: A line is down there.
      U: That explains the loud bang we heard.
    - |
      U: Hi, it is [name|Maureen] on [street|Station Approach], and I have no electricity again.
      S: For how long?
      U: Since 9, or actually more like [since|8:30] this morning.
      S: Which provider?
      U: We switched from Eon to [supplier|Octopus] last year.
      S: It is planned work.
      U: It would have been nice to get a warning.
- domain: gardener advice
  slots:
    client: [person, who owns the garden, name of the client]
    gardener: [person, gardener who gave the advice, who looks after the plants]
    plant: [text, plant the question is about, what needs looking after]
  chats:
    - |
      U: What did [gardener|Ferdinand] say I should do about the [plant|climbing roses]? This is [client|Beth].
      S: Cut them back by a third.
      U: Did he mention the [plant|fig tree] too?
      S: Wrap it before the frost.
      U: I have some old burlap that should work.
      S: That is ideal.
      U: Thanks, I will get to it this weekend.
    - |
      U: My [plant|tomatoes] are turning yellow and I know that some notes were left for me.
      S: May I ask who this is?
      U: [client|Arjun Mehta]
      S: Who comes to you?
      U: Usually Kim, but the notes were from [gardener|Sofia], who filled in.
      S: She says to water less.
      U: Oops, I have been doing it twice a day.
    - |
      U: Hello, I'm [client|Walt], and I need to hear my yard instructions again.
      S: From [gardener|Eli Brooks]?
      U: That's right, he was here on Monday. {accept}
      S: For what?
      U: The [plant|boxwood hedge] along the driveway.
      S: Do not trim until May.
      U: Good thing I asked before getting the shears out.
    - |
      U: I am house sitting for [client|Nora Quinn] and her gardener [gardener|Pablo] left directions.
      S: Which ones do you need?
      U: [plant|orchids]
      S: Mist them every other day.
      U: Is tap water okay for that?
      S: Rainwater is better.
      U: I saw a barrel outside, so I will use that.
- domain: auction preview
  slots:
    name: [person, person attending the inspection, name of the bidder]
    auctioneer: [text, firm running the sale, name of the auction house]
    lot: [code, number of the lot, id of the item on sale]
    building: [text, building where lots are shown, place of the preview]
    day: [date, day of the preview visit, when the bidder comes]
  chats:
    - |
      U: I want to examine lot [lot|214] from the [auctioneer|Barlow and Finch] sale on [day|Wednesday]. My name is [name|Edgar].
      S: It is shown at [building|Drapers Hall]. Can you get there?
      U: Yes, that is only a short walk for me. {accept}
      S: You are registered.
      U: Am I allowed to take photographs of it?
      S: Yes.
      U: Splendid, that is everything.
    - |
      U: There is a grandfather clock coming up for sale that I would like to check first.
      S: Who is selling?
      U: [auctioneer|Crown Auctions]. They are using the [building|Assembly Rooms] this time.
      S: Catalogue entry?
      U: [lot|77A]
      S: When would you go?
      U: Any day at all works since I am retired. {day=dontcare}
    - |
      U: Hi, I am [name|Shirin Daneshvar], can I get into the [building|Wool Warehouse] [day|this Friday] to see the rugs?
      S: Any one in particular?
      U: Number [lot|31], the one estimated at 400 dollars.
      S: Friday is full.
      U: Okay, I could come on [day|Thursday] if I have to.
      S: Booked.
      U: Thank you for squeezing me in.
    - |
      U: Does [auctioneer|Gavel House] let people look at things before the bidding starts?
      S: Yes. Who would be coming?
      U: Just me, [name|Ron], on [day|the 22nd].
      S: To see what?
      U: Item [lot|508], it is a box of old cameras.
      S: That was withdrawn.
      U: Then take that item off and I will just browse. {lot=}
