- domain: dog breeder registry
  slots:
    breed: [text, Breed of the puppy, kind of dog]
    kennel_name: [company, Name of the breeder's kennel, breeder]
    puppy_name: [text, Name of the puppy to reserve, which pup]
    sex: [male/female, Sex of the puppy, gender]
    energy_level: [calm/moderate/lively, Activity needs of the dog, how energetic]
    hypoallergenic: [boolean, Whether a non-shedding coat is required, allergy friendly]
    collection_date: [date, Date the puppy goes home, pickup day]
  chats:
    - |
      U: My partner sneezes around anything that moults, and we're couch potatoes so nothing bouncy. {hypoallergenic=yes} {energy_level=calm}
      S: A [breed|Havanese] could suit. [kennel_name|Willowmere] has a litter.
      U: That sounds promising, go with them. {accept}
      S: They have Fig, Clover and Otto left.
      U: Is Clover a female?
      S: She is.
      U: [puppy_name|Clover] it is.
    - |
      U: [breed|border collie] pup, a boy, one that can run 10k with me {sex=male} {energy_level=lively}
      S: [puppy_name|Moss] at [kennel_name|High Fell Dogs] is eight weeks old.
      U: hypoallergenic?
      S: No, they shed heavily.
      U: thought so. reserve him {accept}
      S: When can you fetch him?
      U: [collection_date|sat the 16th]
    - |
      U: I'd like to confirm my reservation with [kennel_name|Von Adler Kennels].
      S: That's [puppy_name|Greta], a [breed|schnauzer], going home on [collection_date|May 2]. Correct?
      U: All good except we're away until [collection_date|May 6]. {accept}
      S: Changed. Your deposit of $400 was received.
      U: Is she very lively?
      S: They describe her as moderate.
      U: Perfect, thank you.
    - |
      U: kids want a little girl dog {sex=female}
      S: Any allergies at home to plan around?
      U: none, fur everywhere is ok {hypoallergenic=no}
      S: How about a [breed|beagle]?
      U: they howl. no {decline}
      S: What would you prefer?
      U: [breed|cavalier] maybe, or a pug otherwise
- domain: magazine subscriptions
  slots:
    magazine_title: [text, Title of the magazine, publication]
    interest: [text, Hobby or subject to search for, reader interest]
    format: [print/digital/both, How issues are received, edition format]
    term_months: [3/6/12/24, Length of the subscription in months, term]
    auto_renew: [boolean, Whether the subscription continues automatically, rolling renewal]
    payer_email: [email, Email address for the receipt, billing email]
    reader_email: [email, Email address of the person who reads it, recipient email]
  chats:
    - |
      U: Is there a mag on [interest|woodturning]? Real paper through the letterbox. {format=print}
      S: Yes, [magazine_title|Lathe and Gouge].
      U: I'll have a year of that. {accept} {term_months=12}
      S: Should it carry on afterwards?
      U: No, let it lapse, I hate surprise charges. {auto_renew=no}
      S: Where shall I send the invoice?
      U: [payer_email|g.alder@postbox.net]
    - |
      U: gift sub of [magazine_title|Orbit Junior] to [reader_email|sami.k@kidmail.org], bill goes to [payer_email|auntie_r@fastnet.com]
      S: Six months, digital, renewing automatically. Is that right? {term_months=6} {format=digital} {auto_renew=yes}
      U: does it come in print as well
      S: It does, for $2 more per issue.
      U: nah what you said is fine {accept}
      S: Subscribed.
      U: ty
    - |
      U: What have you got for [interest|fell running]?
      S: Summit Stride at £4 an issue, and Mud Quarterly at £9.
      U: The four quid one, on my tablet and in the post too. {magazine_title=Summit Stride} {format=both}
      S: For how long?
      U: A quarter, to see if I like it. {term_months=3}
      S: It will stop by itself unless you say otherwise.
      U: Keep it rolling, I'd only forget. {auto_renew=yes}
    - |
      U: Two years of [magazine_title|The Stitchery] for my mother. {term_months=24}
      S: Where should her access link go?
      U: [reader_email|lourdes1951@correo.es]
      S: Does she want paper or screen?
      U: She's happy either way. {format=dontcare}
      S: Shall I send the receipt to [payer_email|pablo@estudio.es]?
      U: That's me, yes. {accept}
- domain: telescope shop
  slots:
    product_name: [text, Name of the telescope, model to order]
    optical_design: [refractor/reflector, Whether it uses lenses or mirrors, optics type]
    viewing_target: [planets/galaxies/sun, What the customer wants to observe, main use]
    has_goto: [boolean, Whether the mount finds objects automatically, computerised mount]
    min_aperture_mm: [number, Smallest acceptable aperture in millimetres, aperture from]
    max_weight_kg: [number, Heaviest acceptable weight in kilograms, weight limit]
    shipping_speed: [economy/express, Delivery speed, postage class]
  chats:
    - |
      U: I want to see Saturn's rings and Jupiter, and I can't lift more than [max_weight_kg|8] kilos. {viewing_target=planets}
      S: The [product_name|Skylark 102] weighs 6.
      U: Is it a reflector?
      S: No, it's a refractor.
      U: Does it have goto?
      S: It does.
      U: Okay, order it. No hurry on delivery. {accept} {shipping_speed=economy}
    - |
      U: big mirror scope for andromeda and other faint fuzzies, [min_aperture_mm|250]mm or more {optical_design=reflector} {viewing_target=galaxies}
      S: Do you want it to point itself?
      U: wheres the fun in that. star charts for me {has_goto=no}
      S: Then the [product_name|Lightbucket 12].
      U: yes!! {accept}
      S: It will ship economy, in about nine days. {shipping_speed=economy}
      U: new moon is friday, rush it {shipping_speed=express}
    - |
      U: I know nothing about the sky, so it has to locate things for me. {has_goto=yes}
      S: Lenses or mirrors?
      U: You're asking the wrong man. Either. {optical_design=dontcare}
      S: The AutoStar Mini is 3 kg, and the Navigator 8 is 15 kg.
      U: The lighter. {product_name=AutoStar Mini}
      S: One [product_name|AutoStar Mini] by express. Confirm? {shipping_speed=express}
      U: Confirmed. {accept}
    - |
      U: need something safe for the eclipse and looking at solar flares {viewing_target=sun}
      S: The [product_name|Helios 40] is our entry model.
      U: too small, at least [min_aperture_mm|60] {decline}
      S: Nothing that wide comes under the 2 kg you saved.
      U: raise that to [max_weight_kg|five]
      S: Still nothing in stock, sorry.
      U: ok ill check next month
- domain: theatre plays
  slots:
    play_title: [text, Title of the play, production]
    playwright: [person, Writer of the play, dramatist]
    lead_actor: [person, Performer in the main role, starring]
    seating_area: [stalls/circle/balcony/box, Part of the auditorium, seat section]
    performance: [matinee/evening, Which performance of the day, show slot]
    captioned: [boolean, Whether the performance must have captions, surtitles shown]
    show_date: [date, Date of the performance, when to go]
  chats:
    - |
      U: Is there anything on with [lead_actor|Odile Marchand] in it?
      S: She leads [play_title|The Glass Orchard], by [playwright|Ivo Brandt].
      U: Lovely, that one. [show_date|Saturday], after lunch so we're home before dark. {accept} {performance=matinee}
      S: Where would you like to sit?
      U: Ground floor, near the stage. {seating_area=stalls}
      S: Booked, row D.
      U: Is it captioned, out of interest?
    - |
      U: im deaf so i need the words up on a screen. anything by [playwright|Nkechi Eze] {captioned=yes}
      S: [play_title|Market Women] has such a performance on [show_date|12 March].
      U: is that a matinee
      S: It starts at 7:30 pm.
      U: ok book it {accept}
      S: Seats?
      U: up in the gods, very top, im skint {seating_area=balcony}
    - |
      U: It's our anniversary, I want one of those private little compartments for [play_title|A Minor Duke]. {seating_area=box}
      S: I have the evening of [show_date|June 20th]. Shall I confirm? {performance=evening}
      U: Evening yes, but the anniversary's the [show_date|21st]. {accept}
      S: That night has text displayed above the stage. Is that wanted?
      U: Doesn't matter one way or the other. {captioned=dontcare}
      S: Confirmed, then.
      U: She'll be thrilled.
    - |
      U: What's playing [show_date|tonight]? {performance=evening}
      S: Cold Supper with Ray Dolan, and Hedda Rewired with Mina Park.
      U: Can't stand Dolan. The other. {play_title=Hedda Rewired} {lead_actor=Mina Park}
      S: There are seats in the circle. {seating_area=circle}
      U: How much are those?
      S: £38 each.
      U: Go on then. {accept}
- domain: horse loan listings
  slots:
    horse_name: [text, Name of the horse, animal to loan]
    yard_name: [company, Stables where the horse is kept, livery yard]
    discipline: [dressage/jumping/hacking, Riding activity the horse is for, use]
    rider_level: [novice/competent/expert, Ability of the rider, experience]
    traffic_safe: [boolean, Whether the horse must be calm on roads, good with vehicles]
    min_height: [number, Smallest height in hands, at least this tall]
    max_height: [number, Greatest height in hands, no taller than]
  chats:
    - |
      U: I only want to amble round the lanes, on something that won't blink at a tractor. {discipline=hacking} {traffic_safe=yes}
      S: How long have you been riding?
      U: Six lessons so far! {rider_level=novice}
      S: [horse_name|Dumpling] at [yard_name|Brook Farm Livery] is a saint.
      U: How big is he?
      S: 14.2 hands.
      U: He'll do nicely. {accept}
    - |
      U: between [min_height|16] and [max_height|17] hands, must love a big fence. i compete at national level {discipline=jumping} {rider_level=expert}
      S: [horse_name|Quantum Leap] is available.
      U: good in traffic?
      S: No, she spooks.
      U: we never leave the arena so dont need that. ill try her {accept} {traffic_safe=no}
      S: Request sent to the owner.
      U: fab
    - |
      U: Does [yard_name|Ashcombe Stud] have any for loan?
      S: Two. Sir Percy is a grey gelding and Nutmeg is a chestnut mare.
      U: Does the mare do dressage?
      S: Up to elementary.
      U: Then I'd like [horse_name|Nutmeg].
      S: I'll describe you as a competent rider, yes? {rider_level=competent}
      U: That's about fair. {accept}
    - |
      U: pony for my daughter, nothing above [max_height|13.2]
      S: What does she like doing?
      U: bit of everything, not fussy {discipline=dontcare}
      S: How about [horse_name|Rocket]?
      U: with that name? no thanks {decline}
      S: The rest are under 12 hands.
      U: shed outgrow those, needs to be [min_height|12.2] up
- domain: perfume finder
  slots:
    fragrance_name: [text, Name of the fragrance, scent to buy]
    perfume_house: [company, Brand that makes the fragrance, house]
    scent_family: [floral/woody/citrus/gourmand, Olfactory family, how it smells]
    bottle_size: [sample/travel/full, Size of the bottle, volume option]
    gift_wrap: [boolean, Whether the order is wrapped as a present, wrapping]
    liked_note: [text, Ingredient the customer wants, must contain]
    avoided_note: [text, Ingredient the customer cannot stand, must not contain]
  chats:
    - |
      U: I want to smell like a bakery. Lots of [liked_note|vanilla], but [avoided_note|coconut] makes me gag. {scent_family=gourmand}
      S: [fragrance_name|Sucre Noir] by [perfume_house|Atelier Vey] matches.
      U: I'll try a tiny tester vial of it first. {accept} {bottle_size=sample}
      S: Would you like it in ribbon and paper?
      U: It's only for me. {gift_wrap=no}
      S: Ordered.
      U: Yay, thanks.
    - |
      U: Big bottle of [fragrance_name|Cedar Smoke], done up nicely as it's for Dad's 70th. {bottle_size=full} {gift_wrap=yes}
      S: That's [fragrance_name|Cedar Smoke] from [perfume_house|Harrow & Finch], wrapped. Correct? {gift_wrap=yes}
      U: Is there patchouli in it?
      S: A little, in the base.
      U: He won't notice. Yes, correct. {accept}
      S: It's on its way.
      U: Super.
    - |
      U: something zingy, lemons and grapefruit vibes {scent_family=citrus}
      S: Anything I should steer clear of?
      U: [avoided_note|musk]
      S: Consider [fragrance_name|Riviera 9].
      U: my ex wore that. absolutely not {decline}
      S: Or Yuzu Rain, or Green Mandarin.
      U: yuzu one, the size that gets thru airport security {fragrance_name=Yuzu Rain} {bottle_size=travel}
    - |
      U: Does [perfume_house|Nuit Claire] do one with [liked_note|tuberose]?
      S: Yes, [fragrance_name|Blanche Heure].
      U: Would you call it woody?
      S: No, it's firmly floral.
      U: And can it be gift wrapped?
      S: For €3.
      U: Good to know. I'll come back on payday.
- domain: coworking spaces
  slots:
    space_name: [company, Name of the coworking space, workspace provider]
    member_company: [company, Business the customer works for, employer to invoice]
    district: [text, Neighbourhood to search in, area of town]
    desk_type: [hot desk/fixed desk/private office, Kind of workspace, seating product]
    pass_length: [day/week/month, Duration of the pass, plan]
    allows_dogs: [boolean, Whether dogs must be permitted, pet friendly]
    start_date: [date, First day of use, begins on]
  chats:
    - |
      U: I need a room with a door I can shut, around [district|Kreuzberg]. My whippet comes everywhere with me. {desk_type=private office} {allows_dogs=yes}
      S: [space_name|Werkhof 21] has one free.
      U: Do they do weekly passes?
      S: Daily, weekly and monthly.
      U: I'll take it for thirty days from [start_date|the first]. {accept} {pass_length=month}
      S: Who gets the bill?
      U: [member_company|Nordlicht Media]
    - |
      U: wifi died at home, need any old seat just for [start_date|today] {desk_type=hot desk} {pass_length=day}
      S: Whereabouts?
      U: [district|old town] ideally
      S: [space_name|The Hive] is closest.
      U: do they allow dogs
      S: They do.
      U: ugh ok. whatever, book it {accept}
    - |
      U: I'm with [member_company|Quillsoft], we normally use [space_name|Deskpark].
      S: A hot desk for a week, beginning [start_date|Jan 11]? {desk_type=hot desk} {pass_length=week}
      U: Dates are right, but I want the same spot each day so I can leave my monitor. {accept} {desk_type=fixed desk}
      S: Will you be bringing a pet?
      U: Haven't got one. {allows_dogs=no}
      S: All booked.
      U: What time do they open?
    - |
      U: Somewhere to work Monday to Friday, one week only. Area's irrelevant, I cycle. {pass_length=week} {district=dontcare}
      S: I'd pick **[space_name|Foundry Commons]** for you.\n\nIt has fast fibre, free coffee, showers and indoor bike racks, and members rate it 4.8 out of 5. The main drawback is that the phone booths get busy after lunch. Would you like me to reserve a pass?
      U: I'm on calls all afternoon, so that won't work. {decline}
      S: [space_name|Quiet Quarter] has twenty booths.
      U: Much better. {accept}
      S: Should I invoice Brightside Ltd as before?
      U: I've left them, remove that. {member_company=}
- domain: fruit tree nursery
  slots:
    cultivar: [text, Named variety of the tree, cultivar]
    fruit: [apple/pear/plum/cherry, Fruit the tree bears, species]
    tree_size: [dwarf/medium/vigorous, Final size of the tree, rootstock vigour]
    supplied_as: [bare root/potted, How the tree is supplied, root packaging]
    self_fertile: [boolean, Whether the tree must fruit without a partner, needs no pollinator]
    deliver_after: [date, Earliest delivery date, not before]
    deliver_by: [date, Latest delivery date, deadline]
  chats:
    - |
      U: I want to press my own cider, but there's only room for one tree so it has to crop all alone. {fruit=apple} {self_fertile=yes}
      S: [cultivar|Dabinett] is a fine choice.
      U: Is it a dwarf?
      S: We graft it in all three sizes.
      U: That variety then, and one that stays under head height. {accept} {tree_size=dwarf}
      S: When can you take delivery?
      U: Between [deliver_after|Nov 10] and [deliver_by|Nov 25].
    - |
      U: one [cultivar|Victoria] plum, must be here by [deliver_by|mothers day] {fruit=plum}
      S: It would come bare root. Okay? {supplied_as=bare root}
      U: a muddy stick isnt much of a present, want it in a container {supplied_as=potted}
      S: A potted [cultivar|Victoria], medium vigour. Order? {supplied_as=potted} {tree_size=medium}
      U: yes. is it self fertile btw {accept}
      S: It is. Order placed.
      U: nice one
    - |
      U: I've two acres, so give me pears that grow into giants. {fruit=pear} {tree_size=vigorous}
      S: They'd need a pollinator nearby. Does that rule them out?
      U: There's a dozen next door, so needing a partner is no problem. {self_fertile=no}
      S: Then Comice, Beth or Black Worcester.
      U: The third. {cultivar=Black Worcester}
      S: We could ship tomorrow.
      U: Ground's frozen. Hold off until [deliver_after|15 February].
    - |
      U: is stella a cherry or a plum
      S: A sweet cherry.
      U: ok ill get a [cultivar|stella]
      S: In soil or without?
      U: whichever you have {supplied_as=dontcare}
      S: We can't make your March 1 deadline.
      U: no deadline anymore, party got cancelled {deliver_by=}
- domain: costume hire
  slots:
    costume_name: [text, Name of the costume, outfit to hire]
    party_theme: [text, Theme of the event, dress code]
    garment_size: [small/medium/large, Clothing size, fit]
    wearer_age: [child/adult, Who the costume is cut for, age range]
    with_wig: [boolean, Whether a wig is added, hairpiece included]
    collect_on: [date, Day the costume is picked up, out date]
    return_on: [date, Day the costume is returned, back date]
  chats:
    - |
      U: Office do, everyone has to come as [party_theme|villains]. I'm a big bloke. {garment_size=large} {wearer_age=adult}
      S: How about our [costume_name|Pirate Admiral]?
      U: Does it include a wig?
      S: That's optional, £6.
      U: I'm bald as an egg so I'd better. I'll take the lot. {accept} {with_wig=yes}
      S: Dates?
      U: Out [collect_on|Thursday], back [return_on|Monday].
    - |
      U: my 6 year old needs to be a [costume_name|bumblebee] {wearer_age=child}
      S: What size?
      U: shes tiny for her age {garment_size=small}
      S: Collecting [collect_on|3 March] and returning [return_on|4 March]. Right?
      U: can we keep it til [return_on|the 6th], pickup is fine {accept}
      S: No problem.
      U: lifesaver
    - |
      U: Ideas for a [party_theme|seventies disco] night?
      S: Sequin Jumpsuit, White Suit or Roller Queen.
      U: Ha, the one on skates. {costume_name=Roller Queen}
      S: With the big curly hair? {with_wig=yes}
      U: My own's big enough. {with_wig=no}
      S: It's on the rail in bay 4.
      U: Is it a medium?
    - |
      U: Need the [costume_name|Plague Doctor] from [collect_on|Oct 30]
      S: It's taken. The [costume_name|Grim Reaper] is free.
      U: Everyone will be that. No. {decline}
      S: What's the occasion?
      U: It's billed as [party_theme|medieval nightmares]
      S: I have nothing else in that line.
      U: Then call it all off, I'll use a bedsheet. {costume_name=} {collect_on=} {party_theme=}
- domain: scholarship search
  slots:
    award_name: [text, Name of the scholarship, grant to apply for]
    sponsor: [company, Organisation funding the award, funder]
    university: [company, Institution the student attends, school]
    field_of_study: [text, Subject the student studies, major]
    degree_level: [undergraduate/masters/doctoral, Level of the degree, stage of study]
    award_basis: [merit/need/athletic, What the award is judged on, eligibility basis]
    essay_required: [boolean, Whether awards that demand an essay are wanted, written submission]
  chats:
    - |
      U: I'm starting a PhD in [field_of_study|marine biology] at [university|Otago] and my family can't afford to help. {degree_level=doctoral} {award_basis=need}
      S: The [award_name|Blue Horizon Bursary] from [sponsor|Tasman Trust] pays $12,000.
      U: Is an essay required?
      S: Yes, 800 words.
      U: Fine, start the application. {accept}
      S: Started. It closes on 30 April.
      U: Noted, thanks.
    - |
      U: freshman, i run track, and im not writing 5 pages about my feelings {degree_level=undergraduate} {award_basis=athletic} {essay_required=no}
      S: Where are you enrolled?
      U: [university|Kent State], transferred from Akron
      S: And studying?
      U: [field_of_study|econ]
      S: You qualify for the [award_name|Fast Lane Award].
      U: lets do it {accept}
    - |
      U: Does the [sponsor|Okonjo Foundation] fund anything for an MSc? {degree_level=masters}
      S: They offer the Future Builders Prize, worth £3,000, and the Ada Fellowship, worth £9,000.
      U: The larger, naturally. {award_name=Ada Fellowship}
      S: Applying for the [award_name|Ada Fellowship] in [field_of_study|physics] at [university|Durham]. Correct?
      U: My subject is [field_of_study|geophysics], otherwise yes. {accept}
      S: Submitted.
      U: Is it merit based?
    - |
      U: I have top grades, I want something that rewards that. {award_basis=merit}
      S: Should I include ones where you submit a piece of writing?
      U: Yes please, writing is my strong point. {essay_required=yes}
      S: There's the [award_name|Petrol Futures Prize] from [sponsor|Norvik Oil].
      U: Not from an oil firm. {decline}
      S: Any funder you'd prefer?
      U: Beyond that I don't mind who pays. {sponsor=dontcare}
- domain: scuba dive trips
  slots:
    dive_site: [text, Name of the dive site, where to dive]
    dive_centre: [company, Operator running the trip, dive shop]
    site_type: [reef/wreck/cave, Kind of underwater site, dive environment]
    entry_method: [shore/boat, How divers enter the water, access]
    needs_gear: [boolean, Whether equipment is rented, kit hire]
    num_divers: [number, Number of people diving, divers]
    num_snorkellers: [number, Number of people staying at the surface, non-diving guests]
  chats:
    - |
      U: [num_divers|Three] of us want to see a sunken ship, and [num_snorkellers|two] more will just paddle about on top. {site_type=wreck}
      S: [dive_centre|Deep Blue Gozo] visits the [dive_site|MV Karwela] daily.
      U: Is it a boat dive?
      S: No, it's reached from shore.
      U: Sounds good to us. {accept}
      S: Have you brought your own kit?
      U: Only swimsuits. {needs_gear=yes}
    - |
      U: coral and pretty fish, walking in off the beach cos i get seasick {site_type=reef} {entry_method=shore}
      S: Try [dive_site|Angel Garden].
      U: did that yesterday {decline}
      S: Then [dive_site|Turtle Steps]?
      U: yes pls {accept}
      S: How many tanks-on-backs?
      U: [num_divers|2], we have all our own stuff {needs_gear=no}
    - |
      U: Book [dive_site|The Cathedral] with [dive_centre|Cenote Brothers].
      S: Confirming [num_divers|4] divers and [num_snorkellers|1] snorkeller, with rental equipment. {needs_gear=yes}
      U: Gran's joining the snorkelling, so [num_snorkellers|2] for that. Everything else stands. {accept}
      S: Booked for $480.
      U: That's the cave one, isn't it?
      S: Yes.
      U: Just checking.
    - |
      U: I'd like to be taken well offshore and roll in off the side. {entry_method=boat}
      S: What do you want to see?
      U: Happy with anything wet. {site_type=dontcare}
      S: Manta Divers leaves at 7, and Lazy Fins leaves at 11.
      U: The later outfit, I'm on holiday. {dive_centre=Lazy Fins}
      S: Would you like to hire equipment?
      U: What would that cost?
- domain: cheese box
  slots:
    cheese_name: [text, Name of the cheese, product]
    dairy_name: [company, Farm that makes the cheese, producer]
    milk_source: [cow/goat/sheep, Animal the milk comes from, milk]
    strength: [mild/medium/strong, Intensity of flavour, how pungent]
    pasteurised: [boolean, Whether the milk must be heat treated, pasteurised only]
    weight_grams: [number, Amount to order in grams, cut weight]
    delivery_day: [date, Day the cheese should arrive, deliver on]
  chats:
    - |
      U: Give me something that'll clear the room. Ewe's milk if you have it. {strength=strong} {milk_source=sheep}
      S: [cheese_name|Old Ram Blue] from [dairy_name|Crag End Dairy] should do it.
      U: Is it pasteurised?
      S: No, it's raw.
      U: Okay. [weight_grams|400] grams. {accept}
      S: When for?
      U: [delivery_day|Friday], guests come Saturday
    - |
      U: im pregnant so no raw milk, and nothing with much of a smell {pasteurised=yes} {strength=mild}
      S: How about [cheese_name|Little Nanny]?
      U: is that goat
      S: Yes.
      U: cant face it rn. normal moo milk pls {decline} {milk_source=cow}
      S: [cheese_name|Buttercup Young], then.
      U: yes lovely {accept}
    - |
      U: The usual [cheese_name|Tomme de Brume], please.
      S: [weight_grams|250] g, arriving [delivery_day|Tuesday the 12th]. Shall I place it?
      U: Double that, [weight_grams|500]. Day's fine. {accept}
      S: Placed, €21.
      U: Who makes it, by the way?
      S: Ferme Salvat.
      U: They deserve a medal.
    - |
      U: What do you carry from [dairy_name|Two Rivers Creamery]?
      S: Ashen Log, which is soft, and Miner's Wheel, which is hard.
      U: The hard one. {cheese_name=Miner's Wheel}
      S: They make a heat-treated and an untreated version.
      U: Untreated, that's where the flavour is. {pasteurised=no}
      S: Any day best for delivery?
      U: Someone's always in. {delivery_day=dontcare}
- domain: running races
  slots:
    race_name: [text, Name of the race, event to enter]
    race_city: [city, City where the race is held, host town]
    distance: [5k/10k/half marathon/marathon, Length of the race, distance]
    surface: [road/trail/track, Terrain of the course, running surface]
    wants_shirt: [boolean, Whether a finisher T-shirt is ordered, event tee]
    runner_name: [person, Name of the entrant, participant]
    emergency_contact: [person, Person to call if the runner is hurt, next of kin]
  chats:
    - |
      U: I'm ready for the full 26.2 miles. Tarmac, somewhere near [race_city|Valencia]. {distance=marathon} {surface=road}
      S: The [race_name|Orange Coast Run] is in December.
      U: Enter me. [runner_name|Carlos Ibarra]. {accept}
      S: Who should we ring if something happens?
      U: My wife [emergency_contact|Paloma]
      S: Souvenir top?
      U: I have a drawer full already. {wants_shirt=no}
    - |
      U: total beginner, shortest one you have {distance=5k}
      S: There's the [race_name|Bluebell Dash] in [race_city|Hexham].
      U: is it on trails
      S: Yes, woodland paths.
      U: do u get a tshirt
      S: For £8 extra.
      U: ok im in, and yes i want proof i did it so add the tee {accept} {wants_shirt=yes}
    - |
      U: Sign up my brother [runner_name|Anil Kapadia] for the [race_name|Harbour Lights], with me, [emergency_contact|Reena Kapadia], as the one to phone.
      S: That's the 10k, with a shirt. Is that right? {distance=10k} {wants_shirt=yes}
      U: He's doing the 21 km one. Shirt yes. {distance=half marathon} {wants_shirt=yes}
      S: Half marathon for [runner_name|Anil Kapadia]. Submit? {distance=half marathon}
      U: Submit. {accept}
      S: His bib is 2291.
      U: I'll tell him.
    - |
      U: mud, hills, tree roots. will travel anywhere {surface=trail} {race_city=dontcare}
      S: How far?
      U: six miles ish {distance=10k}
      S: Bog Trotter is in March and Ridge Rattler is in August.
      U: the spring one {race_name=Bog Trotter}
      S: Should I keep Tom Lacey as your person to call?
      U: we broke up, take him off {emergency_contact=}
- domain: typeface licensing
  slots:
    font_name: [text, Name of the typeface, font family]
    foundry: [company, Type foundry that publishes the font, vendor]
    licensee: [company, Business that will hold the licence, client company]
    font_style: [serif/sans/script/monospace, Classification of the typeface, letter style]
    licence_type: [desktop/web/app, Where the font will be used, usage rights]
    supports_cyrillic: [boolean, Whether Cyrillic letters are needed, Cyrillic coverage]
    seat_count: [number, Number of users covered, seats]
  chats:
    - |
      U: I need something that looks handwritten for our online shop's pages. {font_style=script} {licence_type=web}
      S: [font_name|Marzipan] from [foundry|Lowercase Ltd] is popular.
      U: Does it support Cyrillic?
      S: Latin only.
      U: We sell in Bulgaria, so it has to have their alphabet. Next. {decline} {supports_cyrillic=yes}
      S: [font_name|Pero] covers it.
      U: Good, that one. {accept}
    - |
      U: license [font_name|Grid Mono] to [licensee|Stackwell Inc], [seat_count|25] devs
      S: For installing on their computers? {licence_type=desktop}
      U: correct {accept}
      S: Do you need the Russian character pack?
      U: english only here {supports_cyrillic=no}
      S: Done, $600.
      U: wait is that the monospace cut
    - |
      U: Something bookish with the little feet on the letters, from [foundry|Officina Rossa]. {font_style=serif}
      S: They publish Aldina Text and Bodega Display.
      U: The text one. It's going inside our iPhone reader. {font_name=Aldina Text} {licence_type=app}
      S: Whose name goes on the paperwork?
      U: [licensee|Pagebird GmbH], not my agency.
      S: [seat_count|5] users for [licensee|Pagebird GmbH], then?
      U: [seat_count|Three] is enough. {accept}
    - |
      U: clean modern letters, no twiddly bits on the ends {font_style=sans}
      S: From any particular publisher?
      U: nope any {foundry=dontcare}
      S: [font_name|Neutra Nova] is a safe pick.
      U: how much is a web licence
      S: €90 a year.
      U: hmm. gotta ask my boss
