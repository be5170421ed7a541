- domain: coffee shop order
  slots:
    drink: [text, which drink, the drink ordered]
    size: [small/regular/large, cup size, size]
    milk: [dairy/oat/soy, type of milk, milk]
    shots: [1/2/3, shots of coffee, number of shots]
    name: [person, name on the cup, customer name]
    takeaway: [boolean, whether it is to take away, to go]
  chats:
    - |
      U: A large latte, sorry, a large [drink|cappuccino]. {size=large}
    - |
      U: A small [drink|mocha] with soy, no, with oat. {size=small} {milk=oat}
      S: To go?
      U: Yes, er, no, I'll sit in. {takeaway=no}
    - |
      U: Two shots, not three, and put [name|Ingrid] on it. {shots=2}
    - |
      U: I can't have soy.
      S: Is oat okay? {milk=oat}
      U: Yes, no worries. {accept}
    - |
      U: A regular [drink|flat white] to go, sorry, I'm in a rush. {size=regular} {takeaway=yes}
      S: Coming up.
      U: Can you make that a large? {size=large}
    - |
      S: Name?
      U: Matthew, or just [name|Matt].
    - |
      U: I didn't ask for tea, I asked for [drink|hot chocolate].
    - |
      U: single shot no double {shots=2}
- domain: roofer quote
  slots:
    problem: [text, what is wrong with the roof, the damage]
    building: [house/garage/barn, which building, type of building]
    tiles: [number, number of tiles to replace, how many tiles]
    town: [city, town, location of the job]
    day: [date, day of the visit, inspection date]
    insurance: [boolean, whether it is an insurance claim, claiming on insurance]
  chats:
    - |
      U: The garage has lost about five tiles. I've just counted, [tiles|nine]. {building=garage}
    - |
      U: There's a [problem|leak] in the house, no, sorry, in the barn. {building=barn}
      S: Is this a claim?
      U: It's not going through insurance. {insurance=no}
    - |
      U: The trouble is a [problem|loose gutter] and not the chimney.
    - |
      U: Come to [town|Kendal] on Wednesday, sorry, I'm a day out, [day|Thursday].
    - |
      U: Come to Penrith, I mean [town|Keswick], on [day|Friday].
      S: Fine.
      U: I said I'd pay myself, but I'm claiming on insurance. {insurance=yes}
    - |
      U: It's actually quite bad, a [problem|hole in the roof] of the house. {building=house}
    - |
      S: When can we look at it?
      U: Every day is fine except the 12th.
    - |
      U: Replace [tiles|20] tiles rather than 12, and come [day|next week].
- domain: broadband order
  slots:
    speed: [basic/fast/ultra, broadband speed, package]
    old provider: [company, current provider, company being left]
    contract: [12/18/24, contract length in months, term]
    install day: [date, day of the installation, when the engineer comes]
    postcode: [code, postcode, postal code of the home]
    landline: [boolean, whether a landline is included, home phone]
  chats:
    - |
      U: I'll take fast for 24 months. Hmm, no, for 12. {speed=fast} {contract=12}
    - |
      U: Ultra, well, no, basic is enough, on the 18 month deal. {speed=basic} {contract=18}
      S: Do you want a home phone?
      U: I have no use for a landline. {landline=no}
    - |
      U: I'm with Skyline now, sorry, with [old provider|Netway], they were bought.
    - |
      U: The postcode is [postcode|10437], not 10473. Install it on [install day|Monday].
    - |
      U: I won't sign for 24 months.
      S: We can do 18. {contract=18}
      U: 12 rather than 18, please. {contract=12}
    - |
      U: I'm leaving [old provider|Fibrico], and I'm not sorry. Give me ultra. {speed=ultra}
      S: We can install on [install day|the 14th].
      U: The 14th, yes. Oh no, I'm away. [install day|The 21st].
    - |
      U: Earlier I turned down the landline, but my dad wants it. {landline=yes}
- domain: fancy dress shop
  slots:
    costume: [text, costume wanted, what to dress as]
    size: [child/teen/adult, costume size, who it must fit]
    from: [date, day it is picked up, start of the hire]
    until: [date, day it is returned, end of the hire]
    deposit: [money, deposit paid, amount left as deposit]
    wig: [boolean, whether a wig is included, add a wig]
  chats:
    - |
      U: A pirate costume, no wait, he wants to be a [costume|wizard]. Child size. {size=child}
    - |
      U: From [from|Friday] until Sunday, oh you're shut, until [until|Monday].
      S: With the wig?
      U: Minus the wig, thanks. {wig=no}
    - |
      U: I'll collect on the 30th, or rather [from|the 29th], and return it on [until|the 2nd].
    - |
      U: Adult, not teen. She's tall. {size=adult}
    - |
      U: I'll go as anything but a clown.
      S: We have a [costume|vampire] left.
      U: Why not. With a wig, please. {accept} {wig=yes}
    - |
      U: I left a £10 deposit. Sorry, it was [deposit|£20].
    - |
      U: A [costume|dragon] in teen size, if you don't mind. {size=teen}
      S: Reserved.
      U: Dragon is out, [costume|astronaut] is in.
    - |
      U: No, I haven't returned it yet. I'll bring it back [until|tomorrow].
- domain: fishmonger
  slots:
    fish: [text, kind of fish, which fish]
    pieces: [number, number of pieces, how many]
    prep: [whole/filleted/steaks, how it is prepared, cut]
    time: [time, collection time, when it is picked up]
    phone: [phone, customer's phone, contact number]
    ice: [boolean, whether it is packed in ice, on ice]
  chats:
    - |
      U: [pieces|Four] pieces of cod, or no, of [fish|haddock].
    - |
      U: Two [fish|trout], whole. Sorry, could you fillet them? And it's [pieces|three], not two. {prep=filleted}
    - |
      U: [fish|Salmon] steaks rather than fillets. {prep=steaks}
      S: Packed in ice?
      U: That's not necessary, I live next door. {ice=no}
    - |
      U: I'll be in at 11:30, make it [time|11:45].
    - |
      U: [pieces|Six] [fish|sardines], whole, no need to be gentle. {prep=whole}
      S: Ready at noon.
      U: I said six, but do [pieces|ten], and put them on ice. {ice=yes}
    - |
      S: What's your number?
      U: 555 0166, no, sorry, [phone|555 0199].
    - |
      U: Not mackerel, the kids hate it.
    - |
      U: Actually I'll have the [fish|sea bass], it looks lovely.
- domain: running club race entry
  slots:
    runner: [person, name of the runner, entrant]
    contact: [person, emergency contact, who to call if hurt]
    distance: [5k/10k/half marathon, race distance, which race]
    club: [company, running club, club name]
    bib: [code, race number, bib number]
    medal: [boolean, whether a medal is wanted, wants a medal]
  chats:
    - |
      U: Enter me for the 10k. Who am I fooling, the 5k. I'm [runner|Tess Moyo]. {distance=5k}
    - |
      U: I'm [runner|Karl Weiss]. If I'm hurt, call Jana, no, she's running too, call [contact|Uwe].
    - |
      U: I'm doing the half marathon, not the 10k, and I don't want a medal. {distance=half marathon} {medal=no}
    - |
      S: Which club?
      U: Vale Harriers. Sorry, old habit, [club|Town Striders].
      S: And your race number?
      U: [bib|412]. No, I'm sure, it's on my shirt.
    - |
      U: My bib is [bib|B208].
      S: That's someone else.
      U: Oops, B208 is my sister's. I'm [bib|B209].
    - |
      U: The runner is [runner|Aya Sato], not me. Put her in the 10k. {distance=10k}
    - |
      U: I'm not fast, but I'd like the 5k and a medal. {distance=5k} {medal=yes}
    - |
      U: No medal. Hmm, it's my first race, so yes, a medal. {medal=yes}
- domain: curtain and blind fitting
  slots:
    type: [curtains/roller blind/shutters, window covering, what is being fitted]
    colour: [text, colour, fabric colour]
    windows: [number, number of windows, how many windows]
    day: [date, fitting day, date]
    time: [time, fitting time, when the fitter comes]
    blackout: [boolean, whether it blocks all light, blackout lining]
  chats:
    - |
      U: Curtains for [windows|three] windows. Shutters, sorry, we changed our minds. {type=shutters}
    - |
      U: A roller blind in [colour|sage], not mint. {type=roller blind}
      S: Blackout?
      U: It doesn't need to be. {blackout=no}
    - |
      U: Come on [day|Tuesday] at 3, beg your pardon, at [time|4].
    - |
      U: Come on Monday at [time|10]. Monday's a holiday, so [day|Wednesday].
    - |
      U: I work nights, so no light at all. Blackout curtains in [colour|navy]. {blackout=yes} {type=curtains}
      S: How many windows?
      U: One, no, [windows|two].
    - |
      U: We don't like shutters.
      S: Curtains, then? {type=curtains}
      U: A roller blind would be better than curtains. {type=roller blind}
    - |
      U: I ordered yellow but meant [colour|mustard]. Can you also come [day|Saturday]?
    - |
      U: Sorry, yes, it's [windows|5] windows.
- domain: charity shop collection
  slots:
    item: [text, thing being donated, donation]
    bags: [number, number of bags, how many bags]
    condition: [new/good/worn, condition of the goods, state]
    town: [city, town to collect from, donor's town]
    day: [date, collection day, when the van comes]
    gift aid: [boolean, whether gift aid is added, gift aid]
  chats:
    - |
      U: I have a table for you. More of a [item|desk], really. It's in good shape. {condition=good}
    - |
      U: Four bags of [item|clothes], no, [bags|five], in [town|Corby].
      S: What state are they in?
      U: New. Well, not new, but good. {condition=good}
    - |
      U: Collect on [day|the 22nd] and not the 20th. I can't do gift aid. {gift aid=no}
    - |
      U: The [item|armchair] is worn, sorry. {condition=worn}
    - |
      U: Pick it up in [town|Kettering].
      S: We'll be there.
      U: Not Kettering after all. It's at my dad's in [town|Oundle].
    - |
      U: We're keeping the bed, so it's only the [item|bookcase]. Add gift aid, please. {gift aid=yes}
    - |
      S: Would [day|Thursday] suit?
      U: Thursday is the one day I can't. {decline}
    - |
      U: [bags|2] bags, come sat, sorry [day|sun]
- domain: nail salon
  slots:
    treatment: [manicure/pedicure/gel/removal, treatment, what is being done]
    colour: [text, nail colour, polish shade]
    technician: [person, who does the nails, staff member]
    old time: [time, time booked now, original time]
    new time: [time, time to move to, new time]
    nail art: [boolean, whether nail art is added, with a design]
  chats:
    - |
      U: A manicure, I mean a pedicure, in [colour|coral]. {treatment=pedicure}
    - |
      U: Move me from [old time|2 pm] to 3, or better [new time|3:30].
    - |
      U: I'm booked at 10, sorry, at [old time|10:30], and I want [new time|noon].
    - |
      U: Gel with [technician|Linh], not Kim. {treatment=gel}
      S: Which colour?
      U: Red... no... [colour|plum].
    - |
      U: Plain please, I don't want a design. Any colour other than black. {nail art=no}
    - |
      U: I'd like [colour|lilac], it's actually for a wedding.
      S: Lovely.
      U: The bride says no lilac. [colour|Nude], with some nail art. {nail art=yes}
    - |
      U: I booked gel but I only need a removal. {treatment=removal}
    - |
      S: Is [technician|Rita] okay?
      U: No complaints from me. {accept}
- domain: tool hire
  slots:
    tool: [text, tool to hire, which tool]
    days: [number, days of hire, how long]
    power: [petrol/battery/mains, how it is powered, power source]
    start: [date, first day of hire, pickup day]
    account: [code, trade account number, account id]
    goggles: [boolean, whether goggles are included, safety goggles]
  chats:
    - |
      U: I need a sander, sorry, a [tool|floor polisher], for [days|two] days.
    - |
      U: A petrol [tool|hedge cutter]. Battery, on second thought, it's quieter. {power=battery}
      S: For how long?
      U: A day won't do it. [days|Three].
    - |
      U: Mains, not petrol, from [start|Saturday]. I have goggles already. {power=mains} {goggles=no}
    - |
      U: Put it on account TR-88, correction, [account|TR-808].
    - |
      U: A [tool|tile cutter] for [days|5] days, no extras.
      S: Booked.
      U: Cut that from 5 days to [days|4], and start it [start|Monday].
    - |
      U: What I need isn't a drill, it's a [tool|breaker].
      S: Goggles with it?
      U: Nah. Well, I suppose I should. Yes. {goggles=yes}
    - |
      U: Sorry, me again. I'll take the [tool|ladder] from [start|tomorrow].
    - |
      S: Which power type?
      U: Mains is no use, there's no socket.
- domain: museum membership
  slots:
    membership: [single/joint/family, type of membership, membership level]
    member: [person, name of the new member, who it is for]
    giver: [person, who is paying, name of the giver]
    donation: [money, extra donation, gift on top]
    start: [date, start date, when it begins]
    newsletter: [boolean, whether the newsletter is sent, gets the newsletter]
  chats:
    - |
      U: A joint membership. Family, I should say, there's the baby. {membership=family}
    - |
      U: It's a present from me, [giver|Hal Brooks], for Iris, sorry, for [member|Irene].
      S: When should it begin?
      U: On [start|25 December], not today.
    - |
      U: Add £5, no, [donation|£10], and don't send the newsletter. {newsletter=no}
    - |
      U: Single, not joint. I'm joining for myself, [member|Nia Morgan]. {membership=single}
    - |
      U: I can give [donation|$15]. Sorry it's not more.
    - |
      U: Start it on [start|1 May].
      S: Certainly.
      U: My error, her birthday is [start|1 April]. Start then, with the newsletter. {newsletter=yes}
    - |
      U: The one paying is [giver|Gus], not Ann.
    - |
      S: Would you like the newsletter?
      U: Yes please. Oh, is it by email? Then no. {newsletter=no}
- domain: pest control
  slots:
    pest: [mice/wasps/ants/moths, kind of pest, what the problem is]
    place: [text, where the pests are, part of the home]
    since: [date, when it started, first seen]
    visit: [date, day of the visit, when to come]
    phone: [phone, contact number, phone]
    pets: [boolean, whether there are pets at home, has pets]
  chats:
    - |
      U: We have wasps in the shed, I mean in the [place|attic]. {pest=wasps}
    - |
      U: It's moths, not mice as I first thought. {pest=moths}
      S: Any animals at home?
      U: None. Oh, the hamster! So yes. {pets=yes}
    - |
      U: The ants came on Sunday, no, [since|Saturday]. Can you come [visit|Tuesday]? {pest=ants}
    - |
      U: It began [since|last week]. Come tomorrow, or no, [visit|today] if you can.
    - |
      U: There are mice in the [place|pantry], and no, I'm not imagining it. {pest=mice}
      S: We can come on [visit|Friday].
      U: Okay. We don't have pets, by the way. {accept} {pets=no}
    - |
      U: Don't call the landline, call [phone|07700 900265].
    - |
      U: They're under the [place|sink].
      S: Noted.
      U: I was wrong about the sink. They're behind the [place|fridge].
    - |
      U: They aren't wasps, I know that much.
- domain: grocery delivery
  slots:
    add item: [text, item to add, what goes in the basket]
    remove item: [text, item to remove, what comes out of the basket]
    day: [date, delivery day, date]
    time: [time, delivery time, time slot]
    coupon: [code, coupon code, discount code]
    substitutes: [boolean, whether swaps are allowed, accepts substitutes]
  chats:
    - |
      U: Add butter, sorry, [add item|margarine], and take off the [remove item|bacon].
    - |
      U: Put in [add item|rice] and remove the pasta, no, keep that, remove the [remove item|noodles].
    - |
      U: Deliver [day|Friday] at 6, I meant at [time|8].
      S: May we swap things that are sold out?
      U: Please don't. {substitutes=no}
    - |
      U: The code is [coupon|FRESH5], not FRESH50, sadly.
    - |
      U: Sorry, one more thing. Add [add item|lemons].
      S: Added.
      U: Not lemons, [add item|limes]. I always do that.
    - |
      U: Not Saturday but [day|Sunday], and swaps are fine. {substitutes=yes}
    - |
      S: I have [day|Monday] at [time|7 am].
      U: Monday is good, but 7 is too early. Say [time|9 am]. {day=Monday}
    - |
      U: Use [coupon|NOFEE]. It actually worked last time.
- domain: piano tuner
  slots:
    piano: [upright/grand/digital, type of piano, kind of instrument]
    maker: [company, maker of the piano, brand]
    years: [number, years since the last tuning, time since tuned]
    town: [city, town, where the piano is]
    time: [time, time of the visit, arrival time]
    repairs: [boolean, whether repairs are needed too, needs mending]
  chats:
    - |
      U: It's a [maker|Yamaha] grand. Listen to me, I wish. An upright. {piano=upright}
    - |
      U: It was tuned two years ago, no, longer, [years|four].
      S: Does anything need mending?
      U: Nothing's broken. {repairs=no}
    - |
      U: The make is [maker|Kawai], not Kemble, and we're in [town|Ludlow].
    - |
      U: Come at five, that is, [time|half past five].
    - |
      U: We're in [town|Alnwick]. It's not been tuned in [years|ten] years.
      S: I cover that area.
      U: Sorry, I live in Alnwick but the piano is in [town|Morpeth].
    - |
      U: Just tuning. Oh wait, a key sticks, so repairs too. {repairs=yes}
    - |
      U: A grand, actually. Could you come at [time|10]? {piano=grand}
    - |
      S: What time is good?
      U: Whenever, as long as it isn't 1 o'clock.
