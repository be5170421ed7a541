- domain: dog training class
  slots:
    dog: [text, name of the dog, which dog attends]
    owner: [person, name of the owner, who brings the dog]
    class: [text, title of the class, which course]
    day: [date, class day, when to come]
    time: [time, class time, hour of the class]
    town: [city, town of the class, training location]
  chats:
    - |
      U: [class|Puppy Manners] for [dog|Biscuit], on [day|Saturday].
      S: At what time?
      U: Never mind Saturday. I need to look at my calendar again. {day=}
    - |
      U: I'm [owner|Sean Boyle]. Is there a class in [town|Newry] at [time|6]?
      S: There is.
      U: Please forget the town I gave you. {town=}
    - |
      U: Put [dog|Luna] in [class|Agility One].
      S: Is she over a year old?
      U: No. I suppose that class will have to go. {class=}
    - |
      U: What classes are there?
      S: 1. Loose Lead, for pulling\n2. Come Back, for running off\n3. Quiet Please, for barking
      U: The barking one! {class=Quiet Please}
    - |
      U: Book one of my dogs in.
      S: Max, who is 9, or Pip, who is 2?
      U: The younger. {dog=Pip}
    - |
      U: [dog|Rolo] is nervous of other dogs.
      S: I can give him the **[time|8 am]** slot, which is our smallest group.\n\n**Bring**\n- A short lead\n- Soft treats\n- A blanket from home\n\nWait by the gate and we'll walk you in, so he needn't pass anyone.
      U: That's kind. We'll be there. {accept}
    - |
      U: A class on [day|Monday] in [town|Lisburn].
      S: Which one?
      U: None. I've changed my mind about the whole business. {day=} {town=}
    - |
      U: We'll come at [time|5:45].
      S: Good.
      U: Will you teach him to drop it and leave it?
- domain: solar panel survey
  slots:
    town: [city, town of the property, where the house is]
    panels: [number, number of panels, how many panels wanted]
    roof faces: [north/south/east/west, direction of the roof, which way it faces]
    survey date: [date, day of the survey, visit date]
    budget: [money, total budget, most to spend]
    battery: [boolean, whether a battery is wanted, add storage]
  chats:
    - |
      U: I want [panels|12] panels on a south roof. {roof faces=south}
      S: Is it due south?
      U: I was guessing. Please clear the direction. {roof faces=}
    - |
      U: Up to [budget|£7,000], with a battery. {battery=yes}
      S: Where is the house?
      U: [town|Totnes].
      S: Thanks.
      U: I'm back on the fence about the battery. Remove my answer. {battery=}
    - |
      U: A survey on [survey date|Tuesday], for [panels|eight] panels.
      S: That's booked.
      U: Forget I said eight. {panels=}
    - |
      U: What systems do you sell?
      S: - 6 panels for a small home\n- 10 panels for a family\n- 16 panels for a farmhouse
      U: The family size. {panels=10}
    - |
      U: We're out all day and use power at night.
      S: I'd add a **battery** to your quote.\n\n**What it does**\n- Stores the day's spare power\n- Runs the house in the evening\n- Lasts about 12 years\n\nIt's the size of a suitcase and hangs on a wall. {battery=yes}
      U: Include it, yes. {accept}
    - |
      U: Come to [town|Bude] on [survey date|4 April]. The roof faces west. {roof faces=west}
      S: Do you own the house?
      U: We're selling it, so there's no point. Cancel my request. {town=} {survey date=} {roof faces=}
    - |
      U: My limit is [budget|5000 euros].
      S: Understood.
      U: I'm reading a good book about Cairo. It's 600 pages long.
- domain: spa gift voucher
  slots:
    treatment: [text, treatment on the voucher, which pampering]
    recipient: [person, who the voucher is for, name of the receiver]
    giver: [person, who gives the voucher, from whom]
    spa town: [city, town of the spa, where it is used]
    people: [1/2/4, number of people, how many it admits]
    send by: [post/email/pickup, how the voucher is delivered, delivery method]
  chats:
    - |
      U: A [treatment|hot stone massage] for [recipient|Fiona], by post. {send by=post}
      S: It takes three days.
      U: Then don't lock in posting it. I'll work out how to get it to her. {send by=}
    - |
      U: It's for [recipient|Anil], from [giver|Maya].
      S: Which treatment?
      U: A [treatment|facial]. I may give it to someone else, so leave off who it's for. {recipient=}
    - |
      U: A voucher for two at the [spa town|Buxton] spa. {people=2}
      S: Lovely.
      U: Hmm, cancel the Buxton part. {spa town=}
    - |
      U: What can I give?
      S: 1. Foot Soak, 20 minutes\n2. Mud Wrap, 60 minutes\n3. Full Retreat, all day
      U: The hour-long one. {treatment=Mud Wrap}
    - |
      U: How can I get the voucher?
      S: By post in three days, by email right away, or by pickup tomorrow.
      U: Whichever is quickest. {send by=email}
    - |
      U: [recipient|Joan] has never been to a spa.
      S: I'd give her the **[treatment|Gentle Start]** package.\n\n**It includes**\n- A shoulder rub\n- Use of the pool\n- Tea and scones\n\nA robe and slippers are provided. The voucher is good for 12 months.
      U: I don't think that's her thing. {decline}
    - |
      U: The voucher is from [giver|Theo].
      S: I've added that.
      U: Could you leave the price off it?
    - |
      U: A [treatment|manicure], please.
      S: Good choice.
      U: Oh look, it's nearly 5. Where has the day gone?
- domain: lawn mower repair
  slots:
    brand: [company, maker of the mower, mower brand]
    fault: [text, what is wrong, the fault]
    pickup day: [date, day the mower is fetched, collection day]
    return day: [date, day the mower comes back, return day]
    job number: [code, job number, repair ticket]
    sharpen: [boolean, whether the blade is sharpened, add sharpening]
  chats:
    - |
      U: Fetch it on [pickup day|Wednesday] and bring it back on [return day|Saturday].
      S: Will do.
      U: Actually, scrap Saturday. I'll tell you when I want it back. {return day=}
    - |
      U: My [brand|Honda] [fault|won't start]. I think it's job [job number|4471].
      S: That job is a hedge cutter.
      U: My mistake. Just ignore the job number. {job number=}
    - |
      U: Collect it [pickup day|tomorrow], and don't sharpen it. {sharpen=no}
      S: Okay.
      U: I haven't even looked at the blade. Let's treat that as not answered. {sharpen=}
    - |
      U: I'm asking about a repair.
      S: We have two for you:\n- J-310, a ride-on\n- J-322, a push mower
      U: The ride-on. {job number=J-310}
    - |
      U: It [fault|tears the grass].
      S: I recommend we **sharpen the blade**.\n\n**You'll notice**\n- A cleaner cut\n- Fewer brown tips\n- Less fuel used\n\nIt costs £12 and we balance it too. Once a year is enough for most lawns. {sharpen=yes}
      U: Yes, you'd better. {accept}
    - |
      U: My [brand|Flymo] has a [fault|cut cable]. Can you fetch it [pickup day|Friday]?
      S: The pickup fee is £25.
      U: Nah, it's not worth it. Drop the whole thing. {brand=} {fault=} {pickup day=}
    - |
      U: Bring it back on [return day|the 11th].
      S: The 11th is fine.
      U: My neighbour grew a 90 kilo pumpkin. It was in the paper.
- domain: charity dinner tickets
  slots:
    host: [person, who books the tickets, name of the booker]
    guest: [person, name of the guest, who comes along]
    seats: [number, number of seats, how many tickets]
    donation: [money, extra donation, amount given on top]
    cause: [text, fund to support, where the money goes]
    meal: [beef/fish/vegetarian, main course, meal choice]
  chats:
    - |
      U: I'm [host|Ruth Adler], and I'm bringing [guest|Tim Shaw].
      S: You are both on the list.
      U: Sadly my guest has cried off. Please unlist him. {guest=}
    - |
      U: [seats|Four] seats, plus a [donation|£100] gift.
      S: That's very generous.
      U: I need to check my balance first. Hold back the gift for now. {donation=}
    - |
      U: I'll have the fish. Give my money to the [cause|Roof Fund]. {meal=fish}
      S: The fish is mackerel.
      U: Oh, no fish then. I'll choose later. {meal=}
    - |
      U: What can I support?
      S: 1. Books for Schools\n2. Warm Winter\n3. Clean River
      U: The last one, please. {cause=Clean River}
    - |
      U: What's on the menu?
      S: Roast beef, baked fish or a vegetarian pie.
      U: The meat-free one. {meal=vegetarian}
    - |
      U: How much do people usually give?
      S: I can add **[donation|£25]**, which is the usual gift.\n\n**That pays for**\n- Ten hot meals\n- A warm coat\n- An hour of advice\n\nEvery penny goes to the cause, as the hall is lent to us for free.
      U: Happy to. {accept}
    - |
      U: [seats|6] seats, all beef. {meal=beef}
      S: In whose name?
      U: I've got the wrong weekend. Please take back the whole booking. {seats=} {meal=}
    - |
      U: My guest is [guest|Leila Nouri].
      S: She's on the list.
      U: Please don't lose her name like last year.
- domain: sofa cleaning machine hire
  slots:
    machine: [text, machine to hire, which cleaner]
    hours: [4/24/48, hire length in hours, how long to keep it]
    store: [city, town of the store, pickup location]
    pickup time: [time, when it is collected, collection time]
    bottles: [number, bottles of shampoo, how much cleaning fluid]
    voucher: [code, voucher code, discount code]
  chats:
    - |
      U: The [machine|Deep Clean Pro] for 24 hours. {hours=24}
      S: Which store?
      U: [store|Barnsley]. Please knock off the 24 hours, I haven't worked out how long. {hours=}
    - |
      U: [bottles|Three] bottles, and I have the code [voucher|FRESH5].
      S: The code needs a bigger spend.
      U: No code, then. {voucher=}
    - |
      U: I'll collect in [store|Goole] at [pickup time|quarter to nine].
      S: It'll be waiting.
      U: Sorry, ignore that time. {pickup time=}
    - |
      U: What machines have you got?
      S: - Spot Mate, handheld\n- Carpet King, on wheels
      U: The handheld. {machine=Spot Mate}
    - |
      U: I have three rooms and the stairs to do.
      S: I'd hire it for **48 hours**.\n\n**A good order**\n1. Vacuum first.\n2. Wash upstairs on day one.\n3. Wash downstairs on day two.\n\nEach room takes around 6 hours to dry, so a short hire gets rushed. {hours=48}
      U: No, that's longer than I want. {decline}
    - |
      U: I'd like [bottles|2] bottles.
      S: They're added.
      U: Will it get rid of red wine?
    - |
      U: I'll use the [store|Selby] store.
      S: Fine.
      U: We have a new puppy. She chewed through 3 slippers on Thursday.
- domain: school holiday club
  slots:
    child: [person, name of the child, who attends]
    parent: [person, name of the parent, adult who books]
    activity: [text, activity chosen, which club]
    first day: [date, first day at the club, start date]
    last day: [date, last day at the club, end date]
    pickup time: [time, when the child is collected, home time]
    lunch: [boolean, whether lunch is provided, wants a hot lunch]
  chats:
    - |
      U: [child|Ella] will come from [first day|22 July] to [last day|2 August].
      S: Which activity?
      U: [activity|Drama]. Our trip has moved, so the starting day needs to come off. {first day=}
    - |
      U: [activity|Junior Robotics] for [child|Yusuf], with lunch. {lunch=yes}
      S: He's on the list.
      U: He says he doesn't want robotics any more. {activity=}
    - |
      U: I'm [parent|Nina Roth]. I'll fetch him at [pickup time|3:30].
      S: Thanks, Nina.
      U: Can you take 3:30 back out? I need to ask my manager. {pickup time=}
    - |
      U: What clubs are running?
      S: • Forest Camp, outdoors\n• Comic Studio, indoors\n• Chess Week, indoors
      U: The outdoor one. {activity=Forest Camp}
    - |
      U: When can I collect her?
      S: At 1 pm, 3 pm or 5:30 pm.
      U: The very last slot. {pickup time=5:30 pm}
    - |
      U: [child|Oscar] can't sit still.
      S: I'd enrol him in **[activity|Multi Sports]**.\n\n**A typical day**\n- Football at 10\n- Tag rugby before lunch\n- Relay races after\n\nHe'll need trainers, a hat and a water bottle.
      U: He'll love that. Go for it. {accept}
    - |
      U: [child|Isla] from [first day|Monday], no lunch. {lunch=no}
      S: Until when?
      U: Her grandpa has offered to have her. We don't need the club at all. {child=} {first day=} {lunch=}
    - |
      U: Her last day will be [last day|Friday].
      S: Noted.
      U: Who do I ring if I ever need to withdraw her?
- domain: online shoe shop
  slots:
    model: [text, shoe model, which shoes]
    size: [number, shoe size, size to order]
    width: [narrow/regular/wide, width fitting, how wide]
    max price: [money, highest price, budget]
    locker town: [city, town of the parcel locker, where to deliver]
    order number: [code, order number, existing order id]
  chats:
    - |
      U: The [model|Trail Fox] in a [size|9], wide. {width=wide}
      S: They come up small.
      U: Then hold the size. Leave it empty until I've measured. {size=}
    - |
      U: Under [max price|£70], sent to the locker in [locker town|Alloa].
      S: I found twelve pairs.
      U: I don't want the Alloa locker after all. {locker town=}
    - |
      U: Narrow shoes, up to [max price|$90]. {width=narrow}
      S: There's only one pair.
      U: Take the narrow filter off. {width=}
    - |
      U: What's good for walking to work?
      S: 1. City Step, 4.2 stars\n2. Cloud Walk, 4.8 stars\n3. Daily Flex, 3.9 stars
      U: The top rated pair. {model=Cloud Walk}
    - |
      U: Which sizes are left in the [model|Dune]?
      S: Just 38, 41 and 44.
      U: The smallest of those. {size=38}
    - |
      U: My toes always feel squashed.
      S: Let me switch you to a **wide** fit.\n\n**Signs you need it**\n- Red marks on the little toe\n- Shoes that bulge at the sides\n- Laces that barely meet\n\nThe length stays the same, and returns are free for 30 days. {width=wide}
      U: Okay, I'll try it. {accept}
    - |
      U: I found them cheaper elsewhere.
      S: Sorry to hear it. What can I do?
      U: Scrap order [order number|SH-40072], please.
    - |
      U: I'm a size [size|6].
      S: Thanks.
      U: My friend walked from Porto to Santiago in 11 days. Not for me!
- domain: power cut report
  slots:
    town: [city, town affected, where the power is off]
    since: [time, when the power went off, start of the outage]
    callback time: [time, when to call back, time for an update call]
    account: [code, account number, customer id]
    homes: [number, number of homes affected, how many houses]
    updates: [text message/email/phone call, how updates are sent, contact method]
  chats:
    - |
      U: It went off at [since|6:10]. Ring me back at [callback time|8].
      S: I've logged both.
      U: Don't bother with the ring back time. I may be out. {callback time=}
    - |
      U: [homes|Seven] houses are dark in [town|Rothbury].
      S: Are you sure of the number?
      U: Not really. Take it out of the report. {homes=}
    - |
      U: My account is [account|E-220945]. Update me by email. {updates=email}
      S: Certainly.
      U: Silly me, the wifi is down. Cross email off. {updates=}
    - |
      U: Which account do you need?
      S: You have 700218 for the shop and 700391 for the house.
      U: It's the shop. {account=700218}
    - |
      U: How will I hear any news?
      S: I can send you updates by **text message**.\n\n**While you wait**\n- Keep the freezer shut.\n- Unplug the TV and computer.\n- Leave one light switched on.\n\nMost faults are fixed within 3 hours. {updates=text message}
      U: Yes, that's best. {accept}
    - |
      U: We've had no power in [town|Wooler] since [since|noon].
      S: Have you checked your fuse box?
      U: Oh. It was the trip switch. Please disregard my whole report. {town=} {since=}
    - |
      U: It's been off since [since|7 am].
      S: We're working on it.
      U: Will you take something off my bill?
- domain: wedding photographer hire
  slots:
    photographer: [person, photographer wanted, who takes the pictures]
    package: [text, name of the package, which deal]
    date: [date, wedding date, day of the shoot]
    town: [city, town of the wedding, location]
    hours: [number, hours of coverage, how long they stay]
    album: [boolean, whether a printed album is included, wants an album]
  chats:
    - |
      U: We'd like [photographer|Ines Duarte] on [date|18 September].
      S: And where?
      U: In [town|Wells]. We've had to postpone, so there's no date at the moment. {date=}
    - |
      U: The [package|Golden Day] package, for [hours|ten] hours.
      S: That's £2,400.
      U: Ouch. We're backing out of Golden Day. The hours are right, though. {package=}
    - |
      U: Book [photographer|Kai Berg], with an album. {album=yes}
      S: He only shoots in black and white.
      U: Then he's not for us. Take his name away. {photographer=}
    - |
      U: Who's available?
      S: 1. Sara Quinn, formal portraits\n2. Dev Anand, natural moments\n3. Lou Petit, film only
      U: The one who does natural shots. {photographer=Dev Anand}
    - |
      U: It's a tiny wedding in [town|Rye].
      S: I'd suggest the **[package|Short and Sweet]** package.\n\n**You get**\n- The ceremony\n- Group photos outside\n- 80 edited pictures\n\nThey're online within two weeks, and you can order prints later.
      U: We'd want more than that. No thanks. {decline}
    - |
      U: How long should we book for?
      S: I'd put down **[hours|six]** hours.\n\nThat covers:\n1. getting ready\n2. the vows\n3. the speeches\n\nIf the dancing matters to you, extra time can be added on the day.
      U: That feels about right. {accept}
    - |
      U: No album, thanks. {album=no}
      S: That's fine.
      U: My parents married in Lagos on 3 June 1990. They still dance every night.
