- domain: go-kart racing
  slots:
    race: [text, race format name, which event is booked]
    track: [city, town of the circuit, which track]
    kart: [cadet/adult/twin, class of kart, kart type]
    drivers: [number, how many racing, number of drivers]
    grid time: [time, race start, when the lights go out]
    day: [text, race day, day of the week]
    trophy: [boolean, whether a trophy is presented, wants the podium ceremony]
  chats:
    - |
      U: Stag do, [drivers|11] drivers, [race|Grand Prix] on [day|Saturday]
      S: Everyone is breathalysed before racing.
      U: ha, that rules us out. bin the booking {drivers=} {race=} {day=}
    - |
      U: adult karts - sorry they're nine years old, cadet - [drivers|6] kids at [track|Daventry] {kart=cadet}
    - |
      U: [race|Iron Man] at [grid time|7pm] in [track|Warrington], with a trophy {trophy=yes}
      S: That's fifty laps without a break.
      U: Too much for my dad. Remove that race, same time and track, I'll pick another in a bit {race=}
    - |
      U: [drivers|8] for [race|Sprint Cup] on [day|Friday]
      S: Sure. Time?
      U: [grid time|6.30]. What happens if a race gets abandoned, do we get a rerun?
    - |
      U: twin kart on [day|Sunday] at 10, 10:30, no, [grid time|11], we'll never be up {kart=twin}
    - |
      U: [race|Team Enduro], [track|Gosport], adult karts, no trophy {kart=adult} {trophy=no}
      S: How many drivers?
      U: HR won't sign the risk assessment. The event is dead, please cancel it. {race=} {track=} {kart=} {trophy=}
    - |
      U: cadet karts for [drivers|4] on [day|Monday] {kart=cadet}
      S: Cadets must be under 150cm.
      U: no clue how tall they are. unset the kart type {kart=}
    - |
      U: [race|Arrive and Drive] for [drivers|two] at Reading, or is [track|Camberley] closer, yes that one
    - |
      S: Apex Karting, ready to race?
      U: [day|Thursday] at [grid time|8] in [track|Stockton]
      S: How many of you?
      U: zero, sadly. plans have collapsed. reset everything {day=} {grid time=} {track=}
    - |
      U: [race|Junior League], [day|Wednesday], [grid time|4.45], [drivers|3] drivers
      S: Which track?
      U: [track|Harlow]. Knock the driver count off, two of them might be grounded {drivers=}
- domain: bouncy castle hire
  slots:
    inflatable: [text, name of the castle, which inflatable]
    town: [city, delivery town, where it is set up]
    surface: [grass/concrete/indoor, what it stands on, ground type]
    max age: [number, age of the oldest child, oldest user]
    setup by: [time, when it must be up, setup deadline]
    day: [date, day of the hire, party day]
    generator: [boolean, whether a generator is needed, no mains power on site]
  chats:
    - |
      U: the [inflatable|Jungle Slide] on grass in [town|Bicester] for [day|Sunday] {surface=grass}
      S: It needs eight metres clear.
      U: Garden's only six. Take that one off but we do still want something on Sunday {inflatable=}
    - |
      U: [inflatable|Disco Dome] up by [setup by|noon], oldest is 9, oh the cousin's coming, [max age|13]
    - |
      U: [inflatable|Fairy Palace], [day|Saturday], indoor {surface=indoor}
      S: Which town?
      U: hall says no inflatables allowed 😩 have to cancel completely {inflatable=} {day=} {surface=}
    - |
      U: On concrete in [town|Thame], and we'll need the generator {surface=concrete} {generator=yes}
      S: Which day?
      U: [day|Friday]. What time do you come to take it all down?
    - |
      U: It'll be on the patio so concrete, hmm, no, we'll move the trampoline and use the grass. [inflatable|Pirate Galleon], [day|Monday]. {surface=grass}
    - |
      U: School fete in [town|Witney], ready by [setup by|10.30], kids up to [max age|11]
      S: How about the [inflatable|Assault Course]?
      U: Perfect {accept}
      S: And the day?
      U: Just had an email, the fete is off. So are we, I'm afraid. {town=} {setup by=} {max age=} {inflatable=}
    - |
      U: [inflatable|Toddler Town] by [setup by|9am], no generator {generator=no}
      S: Is there a socket within 25 metres?
      U: I'd have to ask. Forget I answered the generator one. {generator=}
    - |
      U: Deliver to Didcot, sorry that's us, party's at nan's in [town|Wantage]. [inflatable|Superhero Bounce] on [day|Thursday].
    - |
      U: want the [inflatable|Mega Castle] for my [max age|40] year old mates, [day|Saturday]
      S: Our insurance doesn't cover adults.
      U: boo. ok never mind the whole thing {inflatable=} {max age=} {day=}
    - |
      U: [town|Abingdon], [day|Tuesday], set up for [setup by|1pm], grass {surface=grass}
      S: Which castle?
      U: [inflatable|Dino Den]. And please disregard the setup time, invitations aren't done yet {setup by=}
- domain: riding school lessons
  slots:
    lesson: [text, name of the riding lesson, type of session]
    yard: [text, which stables, riding centre]
    ability: [beginner/novice/experienced, rider's standard, riding level]
    riders: [number, how many riders, people in the lesson]
    time: [time, lesson start, when to be mounted]
    day: [text, lesson day, day of the week]
    hat hire: [boolean, whether a helmet is borrowed, needs a riding hat]
    instructor: [person, who teaches, riding instructor]
  chats:
    - |
      U: [lesson|Show Jumping] at [yard|Brook Farm] with [instructor|Philippa], I'm experienced {ability=experienced}
      S: Which day?
      U: Just found out I'm pregnant, so no riding for me. Take the whole thing out of the diary! {lesson=} {yard=} {instructor=} {ability=}
    - |
      U: [riders|Two] novices, well, beginners really, we've never sat on one, for [day|Saturday] {ability=beginner}
    - |
      U: [lesson|Pony Morning] on [day|Sunday] at [time|9], she'll need a hat {hat hire=yes}
      S: Which yard?
      U: [yard|Hollow Oak]. Can I withdraw the 9 o'clock? It may clash with church. {time=}
    - |
      U: I came off last year and nearly gave it all up, but I'd like [lesson|Back in the Saddle] on [day|Tuesday] with [instructor|Ged Mullins].
    - |
      U: [lesson|Dressage] with Harriet at [time|4pm] - sorry, with [instructor|Henrietta] - own hat {hat hire=no}
    - |
      U: [riders|3] beginners at [yard|Moorside], hats for all {ability=beginner} {hat hire=yes}
      S: There's a weight limit of 14 stone.
      U: That's none of us riding, then. Cancel, please. {riders=} {ability=} {yard=} {hat hire=}
    - |
      U: I'm a novice, after a [lesson|Lunge Lesson] on [day|Friday] {ability=novice}
      S: Novice here means you can canter.
      U: Oh I don't know what I count as then. Take the level off and assess me. {ability=}
    - |
      U: [day|Monday] at [time|5.30], at Glebe Stables. Not Glebe. [yard|Grange Stables].
    - |
      U: [lesson|Polework Clinic] for [riders|four] on [day|Wednesday]
      S: What time?
      U: trailer's failed its service so we can't get there. scratch us from everything {lesson=} {riders=} {day=}
    - |
      S: Hello, Fox Covert Equestrian.
      U: [lesson|Cross Country] with [instructor|Tom Ashby] at [yard|Top Yard], [time|2pm]
      S: Tom's rate is £20 higher.
      U: I take back the request for Tom. The lesson itself goes ahead. {instructor=}
- domain: carpet cleaning visits
  slots:
    treatment: [text, name of the cleaning treatment, which clean]
    town: [city, town of the property, where to come]
    fibre: [wool/synthetic/sisal, carpet material, what the carpet is made of]
    rooms: [number, how many rooms, rooms to clean]
    arrival: [time, when the cleaner arrives, start time]
    day: [date, day of the clean, visit day]
    stain guard: [boolean, whether protector is applied, adds stain protection]
    promo code: [code, discount code, code from the leaflet]
  chats:
    - |
      U: [treatment|Steam Deep Clean], 3 rooms, plus the landing so call it [rooms|4], in [town|Kettering]
    - |
      U: [treatment|End of Tenancy] on [day|Friday] for [rooms|5] rooms
      S: What time?
      U: Agent says they're ripping the carpets out anyway! Call off the cleaners. {treatment=} {day=} {rooms=}
    - |
      U: Wool carpets, [day|Monday] at [arrival|9], code [promo code|FRESH20] {fibre=wool}
      S: That code can only be used once.
      U: Take it off then, I'll save it for the big job. Monday stands. {promo code=}
    - |
      U: Can your [treatment|Pet Rescue] get rid of everything? [rooms|two] rooms, synthetic {fibre=synthetic}
      S: Nearly everything. Which day?
      U: [day|Thursday]. I'll clear the lot out of there first
    - |
      U: promo SPRING10 oh no it's [promo code|SPRING15], with stain guard, [day|Tuesday] {stain guard=yes}
    - |
      U: sisal in [town|Oundle], [rooms|one] room, [arrival|2pm] {fibre=sisal}
      S: We can't guarantee sisal won't shrink.
      U: Not worth the risk. I'm going to leave well alone, so no visit. {fibre=} {town=} {rooms=} {arrival=}
    - |
      U: [treatment|Dry Foam] in [town|Corby], it's wool, no protector {fibre=wool} {stain guard=no}
      S: Pure wool?
      U: I only assumed. Strike wool from the notes. {fibre=}
    - |
      U: Synthetic — no, I've found the label, wool — on [day|Wednesday] at [arrival|11.30] {fibre=wool}
    - |
      U: [treatment|Allergy Shield] with code [promo code|NEW5]
      S: Where and when?
      U: [town|Rushden], [day|Saturday]
      S: That's £160 after the discount.
      U: I'll rent a machine and do it myself. Erase the booking. {treatment=} {promo code=} {town=} {day=}
    - |
      U: [rooms|six] rooms, [treatment|Moth Treatment], [arrival|8am]
      S: Are you sure it's moth?
      U: no actually. keep the six rooms and the time, drop the treatment until you've had a look {treatment=}
- domain: function band booking
  slots:
    band: [text, name of the band, act to book]
    city: [city, where the event is, town of the gig]
    occasion: [wedding/birthday/corporate, type of event, what is being celebrated]
    lineup: [duo/trio/full band, size of the act, which lineup plays]
    sets: [number, how many sets, sets to be played]
    on stage: [time, when the music starts, first set time]
    day: [text, day of the event, weekday of the gig]
    dj after: [boolean, whether a DJ follows, wants a DJ until close]
  chats:
    - |
      U: [band|The Velvet Hours] for a wedding in [city|Chester] on [day|Saturday] {occasion=wedding}
      S: What time should they start?
      U: We've postponed indefinitely, family reasons. Please let the band go and close our file. {band=} {occasion=} {city=} {day=}
    - |
      U: the trio, no, sod it, the full band, [sets|2] sets from [on stage|8.30] {lineup=full band}
    - |
      U: Corporate evening, [band|Brass Tacks], [sets|three] sets, DJ afterwards {occasion=corporate} {dj after=yes}
      S: Three sets would run past midnight.
      U: Then remove the number of sets until I have the running order. The DJ stays. {sets=}
    - |
      U: Are [band|Call It Quits] free for a birthday on [day|Friday]? {occasion=birthday}
      S: They are. Where?
      U: [city|Wrexham]. And what's our comeback if they cancel?
    - |
      U: We want Midnight Soul... wait, wrong tab... [band|Northern Lights], in [city|Durham], no DJ {dj after=no}
    - |
      U: duo for a birthday at [on stage|7] {lineup=duo} {occasion=birthday}
      S: [band|Fern and Finch] are available.
      U: love them, yes {accept}
      S: Their fee is £850.
      U: oof. it'll have to be a playlist. we're not booking anyone {lineup=} {occasion=} {on stage=} {band=}
    - |
      U: [band|Ceilidh Crew], full band, [city|Oban], [day|Sunday] {lineup=full band}
      S: Is there room for seven on stage?
      U: Doubt it. Scrub the lineup and I'll get measurements {lineup=}
    - |
      U: It's a birthday, well technically the firm's, so corporate. [day|Thursday] at [on stage|9pm] in [city|Salford]. {occasion=corporate}
    - |
      S: Encore Live. Tell me about your event.
      U: wedding, [sets|two] sets, trio, [city|Truro] {occasion=wedding} {lineup=trio}
      S: Does the venue permit amplified music?
      U: It does not, I've just checked. Well, that's sunk it. Forget the entire enquiry. {occasion=} {sets=} {lineup=} {city=}
    - |
      U: [band|Swing Shift] on [day|Monday] from [on stage|6.45]
      S: Pencilled in.
      U: my fiancé's listened to them and hates them, so un-pencil the band. day and time unchanged {band=}
- domain: veg box delivery
  slots:
    box: [text, name of the veg box, which box to receive]
    town: [city, delivery town, where the customer lives]
    size: [small/medium/large, box size, how big a box]
    schedule: [weekly/fortnightly/monthly, how often it comes, delivery frequency]
    eggs: [number, eggs added, how many eggs]
    before: [time, latest delivery time, when it must be there]
    first delivery: [date, day of the first box, when deliveries begin]
    organic: [boolean, whether only organic produce is sent, wants certified organic]
  chats:
    - |
      U: medium [box|Roots and Greens] weekly, hmm, fortnightly, to [town|Totnes] {size=medium} {schedule=fortnightly}
    - |
      U: Large [box|Family Staples] with [eggs|12] eggs starting [first delivery|Tuesday] {size=large}
      S: How often?
      U: Weekly. Take the eggs off, next door's got hens now {schedule=weekly} {eggs=}
    - |
      U: I'd like the [box|Salad Bag], organic, in [town|Dartmouth] {organic=yes}
      S: There's a three month minimum.
      U: I don't do subscriptions I can't get out of. Stop the sign-up. {box=} {organic=} {town=}
    - |
      U: small [box|Zero Waste] box, monthly {size=small} {schedule=monthly}
      S: Lovely. Starting when?
      U: [first delivery|Friday]. Is it easy to skip one or unsubscribe later on?
    - |
      U: six eggs, no, [eggs|ten], with the [box|Fruit Bowl], here before [before|8am]
    - |
      U: weekly to [town|Ashburton] from [first delivery|Thursday], before [before|noon] {schedule=weekly}
      S: Which box?
      U: Our allotment's finally come through!! Won't need deliveries after all {schedule=} {town=} {first delivery=} {before=}
    - |
      U: [box|Juicing Box], large, weekly, non-organic is what I want {size=large} {schedule=weekly} {organic=no}
      S: Large is about nine kilos.
      U: gosh. remove the size while I clear out the fridge and see. weekly is still right {size=}
    - |
      U: Start on Monday (no, we're away, [first delivery|Wednesday]) with the organic [box|Seasonal Surprise] {organic=yes}
    - |
      U: [box|Soup Kit], small, [eggs|6] eggs {size=small}
      S: Which town?
      U: [town|Lynton]
      S: We only get there by courier, at £9 a time.
      U: Then I'll pass on the whole thing. {box=} {size=} {eggs=} {town=}
    - |
      U: fortnightly [box|Mediterranean] to [town|Paignton] before [before|7.30] {schedule=fortnightly}
      S: Got it.
      U: You can delete that bit about 7.30, by the way. {before=}
- domain: podiatry clinic
  slots:
    procedure: [text, foot treatment wanted, name of the procedure]
    clinic: [city, town of the clinic, which branch]
    foot: [left/right/both, which foot, side affected]
    shoe size: [number, patient's shoe size, size for insoles]
    time: [time, appointment time, when to be seen]
    day: [text, day of the appointment, weekday]
    diabetic: [boolean, whether the patient has diabetes, diabetic foot risk]
    podiatrist: [person, clinician to see, name of the podiatrist]
  chats:
    - |
      U: [procedure|Verruca Freezing], left foot, no sorry right, my right, on [day|Monday] {foot=right}
    - |
      U: I need [procedure|Corn Removal] at [clinic|Worthing]. I am diabetic. {diabetic=yes}
      S: Which day?
      U: [day|Thursday], please. Will she take it all off in one go?
    - |
      U: [procedure|Custom Insoles] for both feet, size [shoe size|9] {foot=both}
      S: Those are £295.
      U: Good grief. I'll try the chemist's ones. Cancel everything. {procedure=} {foot=} {shoe size=}
    - |
      U: [podiatrist|Helen Voss] at [time|2.20] on [day|Friday] for my dad, he's not diabetic {diabetic=no}
      S: Has he been tested recently?
      U: Results are due, come to think of it. Best remove that answer for now. {diabetic=}
    - |
      U: size 6, or 7 in trainers, put [shoe size|7]. [procedure|Gait Analysis] in [clinic|Hove]
    - |
      U: [procedure|Nail Surgery] on the left, [day|Wednesday] {foot=left}
      S: You couldn't drive for two days afterwards.
      U: Can't manage that, I drive for a living. I'll live with it. Don't book me. {procedure=} {foot=} {day=}
    - |
      U: [clinic|Shoreham] clinic, [procedure|Heel Pain Review], I take a [shoe size|42]
      S: Is that a UK size?
      U: European. Just delete the size, you can measure me {shoe size=}
    - |
      U: Could Mr Patel see me, that is to say [podiatrist|Dr Patil], on [day|Tuesday] at [time|ten]?
    - |
      S: Best Foot Forward, how can I help?
      U: [procedure|Routine Footcare] with [podiatrist|Ann Leach] in [clinic|Arundel] at [time|11.40]
      S: Which day?
      U: The care home says they have someone who visits. Sorry to trouble you, none of that's needed. {procedure=} {podiatrist=} {clinic=} {time=}
    - |
      U: both feet, [procedure|Medi Pedi], [day|Saturday] in [clinic|Lancing] {foot=both}
      S: Lancing has no parking.
      U: Rule out Lancing then. Saturday I'm keeping. {clinic=}
- domain: cinema seats
  slots:
    film: [text, film title, movie to watch]
    cinema: [text, which cinema, name of the picture house]
    screen: [2d/3d/imax, screening format, type of showing]
    seats: [number, number of tickets, how many seats]
    showing: [time, showtime, when the film starts]
    day: [date, day of the screening, when to go]
    popcorn: [boolean, whether popcorn is pre-ordered, adds the snack deal]
  chats:
    - |
      U: [seats|2] for [film|Forget Me Tomorrow] on [day|Friday]
      S: Which showing?
      U: the [showing|8.15], assuming it's not been cancelled
    - |
      U: [film|Star Harbour] in IMAX at the [cinema|Regal], [seats|4] tickets {screen=imax}
      S: Only the front row is left.
      U: nah we'll wait for it to stream {film=} {screen=} {cinema=} {seats=}
    - |
      U: 3d no 2d it gives me headaches, [film|Deep Blue Nine] at [showing|6] {screen=2d}
    - |
      U: [seats|Three] for [film|The Hollow] on [day|Saturday] with popcorn {popcorn=yes}
      S: That's an 18 certificate.
      U: Oops, my son's 14. Not that film. Keep the three seats and the popcorn. {film=}
    - |
      U: [film|Otter Patrol] at the Odyssey, I mean the [cinema|Olympia], [day|Sunday] at [showing|10.30]
    - |
      U: [seats|one] ticket, [showing|9pm], [cinema|Electric], no snacks {popcorn=no}
      S: For which film?
      U: too tired actually, going to bed. exit {seats=} {showing=} {cinema=} {popcorn=}
    - |
      U: [film|Iron Tide] in 3D on [day|Tuesday] {screen=3d}
      S: How many?
      U: [seats|5]. get rid of the 3D, I need to ask the others about format {screen=}
    - |
      U: two tickets, three, sorry Mia's coming too, [seats|four] tickets for [film|Last Train South] on [day|Thursday]
    - |
      U: What's on at the [cinema|Roxy] on [day|Monday] for [seats|two]?
      S: [film|A Map of Rain] at [showing|7.20].
      U: Go on then {accept}
      S: It runs three and a half hours.
      U: Absolutely not. Empty my basket. {cinema=} {day=} {seats=} {film=} {showing=}
    - |
      U: [film|Night Bakery], [showing|5.50], [cinema|Picturedrome], [day|Wednesday]
      S: How many seats?
      U: wont get there by 5.50, unpick that showing {showing=}
- domain: ski equipment hire
  slots:
    pack: [text, name of the equipment pack, which hire package]
    resort: [city, ski resort, where the gear is collected]
    gear: [skis/snowboard, what is ridden, kind of equipment]
    standard: [beginner/intermediate/expert, ability on snow, skier level]
    days: [number, days of hire, how long the gear is kept]
    fitting: [time, boot fitting time, when to come to the shop]
    first day: [text, weekday the hire starts, first day on the slopes]
    helmet: [boolean, whether a helmet is included, wants a helmet]
  chats:
    - |
      U: skis, actually no I'll try a snowboard this year, [days|6] days in [resort|Morzine] {gear=snowboard}
    - |
      U: [pack|Gold Performance] in [resort|Verbier] from [first day|Sunday], expert {standard=expert}
      S: For how many days?
      U: There's no snow and the tour operator's refunded us. Cancel the hire in full. {pack=} {resort=} {first day=} {standard=}
    - |
      U: Beginner skis with a helmet, fitting at [fitting|8.15] {standard=beginner} {gear=skis} {helmet=yes}
      S: Which resort?
      U: [resort|Soldeu]. Our transfer time's unknown so wipe the fitting slot {fitting=}
    - |
      U: [pack|Off Piste Pro] for [days|4] days, own helmet {helmet=no}
      S: Starting when?
      U: [first day|Monday]. If the lifts are shut can I cancel the unused days?
    - |
      U: The Silver, oh, there's an offer, the [pack|Platinum] pack then, intermediate, from [first day|Saturday] {standard=intermediate}
    - |
      U: snowboard, [resort|Livigno], [days|five] days, helmet pls {gear=snowboard} {helmet=yes}
      S: Level?
      U: just seen board carriage is free on our flight, bringing my own kit. scrap all that {gear=} {resort=} {days=} {helmet=}
    - |
      U: [pack|Family Saver] in [resort|Bansko], intermediate skis {standard=intermediate} {gear=skis}
      S: Family Saver needs two children on the booking.
      U: We've only the one, so no package for now. Leave the rest. {pack=}
    - |
      U: From [first day|Friday] for seven days; rather, [days|eight], counting the last morning. Fitting at [fitting|5pm].
    - |
      U: [pack|Bronze Basic], [first day|Tuesday], [fitting|9am]
      S: Skis or board?
      U: Neither. I've broken my ankle on the stairs, would you believe. It's all off. {pack=} {first day=} {fitting=}
    - |
      S: Alpine Rentals, hello.
      U: expert skis for [days|3] days at [resort|Tignes] {standard=expert} {gear=skis}
      S: We set expert bindings very tight.
      U: hm, retract expert, I'll talk it over in the shop {standard=}
- domain: cookery school classes
  slots:
    class: [text, name of the cookery class, which course]
    school: [city, town of the cookery school, kitchen location]
    diet: [omnivore/pescatarian/vegan, what the cook eats, dietary version of the class]
    cooks: [number, places booked, how many attend]
    start: [time, class start, when cooking begins]
    day: [date, day of the class, when it runs]
    wine pairing: [boolean, whether wine is served, adds matched wines]
    gift code: [code, gift certificate code, voucher reference]
  chats:
    - |
      U: [class|Pasta from Scratch] for [cooks|2] on [day|Saturday]
      S: With wine?
      U: Yes, don't leave that out! And is washing up on us or do you clear it all? {wine pairing=yes}
    - |
      U: I've a certificate, [gift code|CK-7781], for [class|Thai Street Food] in [school|Bath]
      S: Which day?
      U: I'm going to ask for the cash value instead. Please abandon this reservation. {gift code=} {class=} {school=}
    - |
      U: vegan, well I eat fish, so pescatarian. [class|Tapas Night] at [start|6.30] {diet=pescatarian}
    - |
      U: [cooks|Four] on [class|Sourdough Day], [day|Sunday], code [gift code|GFT302]
      S: That code has £10 left on it.
      U: Hardly worth it, leave the code off {gift code=}
    - |
      U: [class|Knife Skills] in [school|Padstow] with wine. Hm, knives and wine. Without wine. {wine pairing=no}
    - |
      U: team event, [cooks|15] people, [day|Thursday] from [start|2pm], all omnivores {diet=omnivore}
      S: Which class?
      U: They've voted for paintball. Philistines. Stand the whole thing down. {cooks=} {day=} {start=} {diet=}
    - |
      U: vegan [class|Curry Club] in [school|Leicester] for [cooks|three] {diet=vegan}
      S: All three vegan?
      U: I'm only guessing about my in-laws. Take the diet off till I've asked. {diet=}
    - |
      U: Gift code XM44B, no that's a 3, [gift code|XM443], for [cooks|one] place on [day|Friday]
    - |
      U: [class|French Patisserie] at [start|9am] on [day|Monday]
      S: That's full. I could do [day|Wednesday]?
      U: No, it was then or never. Don't worry about any of it. {decline} {class=} {start=} {day=}
    - |
      U: [school|Aldeburgh], [class|Fish and Shellfish], [day|Tuesday], with the wines {wine pairing=yes}
      S: Noted. How many?
      U: [cooks|2]. The location's not certain any more, so blank Aldeburgh {school=}
- domain: locksmith call-outs
  slots:
    lock: [text, lock product to fit, name of the lock]
    district: [text, neighbourhood of the property, area to attend]
    door: [wooden/upvc/composite, door material, type of door]
    keys: [number, keys to supply, how many copies]
    time: [time, when the locksmith comes, visit time]
    day: [text, day of the visit, which weekday]
    tenant: [boolean, whether the caller rents, is a tenant]
    contact: [person, who will be in, person at the property]
  chats:
    - |
      U: lost my keys, need a [lock|Euro Cylinder] fitted in [district|Headingley] by [time|6pm]
      S: What sort of door?
      U: FOUND THEM. in the fridge. don't send anybody {lock=} {district=} {time=}
    - |
      U: It's a upvc, sorry composite, door and I want the [lock|Ultra Guard] with [keys|4] keys {door=composite}
    - |
      U: [lock|Smart Keypad] on a wooden door, [day|Tuesday] {door=wooden}
      S: That won't fit doors under 40mm.
      U: Then hold off on the keypad, remove it. Come Tuesday anyway and advise me. {lock=}
    - |
      U: Key's snapped off, I want the old lock taken out and a [lock|Five Lever Mortice] put in. [district|Roundhay], [day|Monday].
      S: Who will be home?
      U: [contact|Mrs Ogden]. She's forgetful so ring first
    - |
      U: Ask for Pete, no he's at work, ask for [contact|Shona], [day|Thursday] at [time|11]
    - |
      U: I rent a flat in [district|Armley] and want a new lock and [keys|two] keys {tenant=yes}
      S: We'd need your landlord's written consent.
      U: He'll never give it. Drop the matter. {tenant=} {district=} {keys=}
    - |
      U: [lock|Night Latch], [keys|8] keys, I own the place {tenant=no}
      S: Extra keys are £7 each.
      U: scratch the 8, I'll tell him how many on the day {keys=}
    - |
      U: [day|Friday] in Chapeltown, I should say [district|Chapel Allerton], upvc door, and I'm the owner {door=upvc} {tenant=no}
    - |
      S: Keystone Locks, what's the problem?
      U: Wooden door needs a [lock|Deadbolt], [contact|Imran Aziz] is in on [day|Wednesday] {door=wooden}
      S: What time?
      U: Insurers say I must use their own man. Please withdraw the call-out. {door=} {lock=} {contact=} {day=}
    - |
      U: [contact|Bea Lomax] will let you in at [time|3.30], it's in [district|Meanwood]
      S: Thanks. Day?
      U: [day|Saturday]. Oh, Bea's not around then, so no contact name yet {contact=}
- domain: bistro table reservations
  slots:
    set menu: [text, name of the set menu, menu pre-ordered]
    restaurant: [text, which restaurant, branch name]
    area: [bar/main room/garden, where the table is, dining area]
    covers: [number, number of diners, table size]
    time: [time, reservation time, when the party sits down]
    day: [date, day of the meal, reservation day]
    high chair: [boolean, whether a high chair is needed, baby seat wanted]
    booked by: [person, name for the table, guest name]
  chats:
    - |
      U: Table for [covers|4] on [day|Friday] at 7.30 — or, no, [time|8] — name of [booked by|Doyle]
    - |
      U: [covers|two] in the garden at [restaurant|Petit Jardin], [day|Saturday] {area=garden}
      S: I only have [time|9.45pm].
      U: Far too late. We'll eat somewhere else. {decline} {covers=} {area=} {restaurant=} {day=}
    - |
      U: The [set menu|Chef's Tasting] for [covers|six] at [time|7pm]
      S: The whole table has to take it.
      U: In that case no set menu yet, I'll sound them out. Do hold the table. {set menu=}
    - |
      U: main room for 5 and a half lol, so [covers|6], with a high chair, [day|Sunday] {area=main room} {high chair=yes}
      S: Which restaurant?
      U: Wharf Road. sorry no the new one, [restaurant|Salt Yard]
    - |
      U: [booked by|Okonkwo], [covers|3] people, [time|1pm] at [restaurant|The Larder]
      S: Which day?
      U: [day|Tuesday]. I'm not cancelling, just curious, but is there a no-show fee?
    - |
      U: [set menu|Pre-Theatre] at [time|5.30] on [day|Thursday] at the bar {area=bar}
      S: Name?
      U: show's been pulled so dinner's off too. give the table to someone else {set menu=} {time=} {day=} {area=}
    - |
      U: garden table for [covers|8] on [day|Monday], no high chair {area=garden} {high chair=no}
      S: Smoking is allowed out there.
      U: Ugh, forget I said garden. Eight on Monday still. {area=}
    - |
      U: We'd like the Sunday Roast menu, sorry, wrong day, the [set menu|Market Lunch], on [day|Wednesday] for [covers|two]
    - |
      U: Good evening. A table at [restaurant|Chez Odile] for [booked by|Dr Lindqvist], please.
      S: For how many, and when?
      U: [covers|Five], at [time|eight].
      S: And on which day?
      U: Forgive me, her visit has been cancelled. The reservation is no longer required. {restaurant=} {booked by=} {covers=} {time=}
    - |
      U: [covers|10] of us, [day|Saturday], [time|6.15], [restaurant|Brasserie Nord]
      S: Ten on Saturday at 6.15.
      U: sorry, can you un-say Saturday, it's all gone wrong with the dates. rest is fine {day=}
