- domain: sheet music store
  slots:
    piece_title: [text, Title of the piece, score to buy]
    composer: [person, Person who wrote the music, composed by]
    arranger: [person, Person who adapted the music, arranged by]
    instrument: [piano/violin/flute/cello, Instrument the score is for, scored for]
    grade: [easy/intermediate/advanced, Playing difficulty, level]
    is_download: [boolean, Whether the score is supplied as a file, digital copy]
    copies: [number, Number of copies, qty]
  chats:
    - |
      U: My pupil's only been at the keys for three months. Something simple by [composer|Clara Weiss]? {instrument=piano} {grade=easy}
      S: I have 5 results. [piece_title|Morning Steps] is a favourite.
      U: Is it available as a download?
      S: Yes, or in print.
      U: That piece is good. Post me a paper one. {accept} {is_download=no}
      S: Just the [copies|one]?
      U: Yes. {accept}
    - |
      U: [piece_title|Autumn Waltz] in the [arranger|Kovacs] version, for fiddle {instrument=violin}
      S: The original is by [composer|Emil Dorn], correct?
      U: thats him {accept}
      S: How many?
      U: [copies|8], need the pdf now rehearsal is in 1 hr {is_download=yes}
      S: Sent to your account.
      U: phew
    - |
      U: I want a real showpiece, conservatoire standard. I'm a flautist. {grade=advanced} {instrument=flute}
      S: Perhaps [piece_title|Firebird Caprice]?
      U: Everyone plays that. {decline}
      S: Or Syrinx Variations by Lea Amsel, or Toccata Brava by Juan Prieto.
      U: Let's have the Prieto. {piece_title=Toccata Brava} {composer=Juan Prieto}
      S: Whose edition?
      U: I'm not particular about who arranged it. {arranger=dontcare}
    - |
      U: order [piece_title|The Grey Swan]
      S: Confirming [copies|2] printed copies for cello, arranged by [arranger|Ida Blom]. {instrument=cello} {is_download=no}
      U: is that the intermediate one
      S: It's graded easy.
      U: even better. go {accept}
      S: Ordered for $14.
      U: thanks bye
- domain: backyard poultry
  slots:
    hen_breed: [text, Breed of the chickens, variety of bird]
    farm_name: [company, Farm selling the birds, supplier]
    age_stage: [egg/chick/point of lay, Age at which the birds are sold, stage]
    egg_colour: [white/brown/blue, Colour of the eggs laid, shell colour]
    vaccinated: [boolean, Whether the birds must be vaccinated, had their jabs]
    hen_count: [number, Number of females to buy, hens]
    rooster_count: [number, Number of males to buy, cockerels]
  chats:
    - |
      U: I'd like [hen_count|four] girls old enough to start producing straight away, with shells the colour of the sky. {age_stage=point of lay} {egg_colour=blue}
      S: [farm_name|Cluckington Farm] has [hen_breed|Cream Legbars].
      U: Are they vaccinated?
      S: Yes, fully.
      U: Lovely, reserve them. {accept}
      S: Any boys?
      U: [rooster_count|Zero], the neighbours would kill me.
    - |
      U: day old fluffballs, [hen_breed|orpingtons], [hen_count|10] pullets and [rooster_count|1] roo {age_stage=chick}
      S: Do you want them given their shots?
      U: no we raise ours without {vaccinated=no}
      S: From [farm_name|Prairie Hatchery], then?
      U: yep {accept}
      S: They ship Monday.
      U: do they lay brown
    - |
      U: Our class has an incubator and wants to watch them hatch. {age_stage=egg}
      S: Silkies are in stock at Dale Poultry, and Marans at Hill House.
      U: The children would adore Silkies. {hen_breed=Silkies} {farm_name=Dale Poultry}
      S: Does shell shade matter?
      U: Not in the least. {egg_colour=dontcare}
      S: Reserved.
      U: How long do they take?
    - |
      U: what does [farm_name|Ridgeway Birds] have, must be immunised {vaccinated=yes}
      S: [hen_breed|Leghorns], in lots of [hen_count|six] hens.
      U: too flighty {decline}
      S: [hen_breed|Sussex], with [hen_count|five] hens and [rooster_count|two] cockerels?
      U: theyd fight. just [rooster_count|one] male, rest ok {accept}
      S: Done.
      U: grand
- domain: sports season passes
  slots:
    team_name: [text, Team the customer supports, home side]
    opponent: [text, Team being played against, visitors]
    sport: [football/basketball/hockey/rugby, Sport being played, game type]
    stand: [home/away/family/hospitality, Section of the ground, seating zone]
    under_cover: [boolean, Whether the seat must be roofed, sheltered seat]
    match_date: [date, Date of the fixture, game day]
    seats: [1/2/3/4, Number of seats, tickets]
  chats:
    - |
      U: I follow the [team_name|Harbour Otters]. When can I see them on the ice? {sport=hockey}
      S: They face the [opponent|Granite Kings] on [match_date|Feb 6].
      U: That one works. {accept}
      S: How many are going?
      U: Myself and both my kids, so put us where it's suitable for them. {seats=3} {stand=family}
      S: Booked.
      U: Thanks so much.
    - |
      U: [team_name|Redcliffe Town] v [opponent|Ashby Rovers], one seat, im a redcliffe fan {seats=1}
      S: I have one in the home end. {stand=home}
      U: is it under cover
      S: No, it's open terrace.
      U: not with my chest, i need a roof {decline} {under_cover=yes}
      S: Only hospitality has a roof left, at £95. {stand=hospitality}
      U: daylight robbery. fine {accept}
    - |
      U: Any scrums and lineouts to watch [match_date|this weekend]? {sport=rugby}
      S: Your saved side, the Wasps, play Old Boys on Saturday and Valley RFC on Sunday.
      U: Sunday's game. {opponent=Valley RFC} {match_date=Sunday}
      S: Two seats, uncovered. Shall I buy? {seats=2} {under_cover=no}
      U: Make it four and go ahead. {accept} {seats=4}
      S: Purchased.
      U: What time is kick-off?
    - |
      U: wanna see some hoops, my team is the [team_name|Comets] {sport=basketball}
      S: Against whom?
      U: dont care who they play {opponent=dontcare}
      S: There's a game on [match_date|the 17th].
      U: working that night {decline}
      S: And [match_date|the 24th]?
      U: that i can do {accept}
- domain: loose leaf tea
  slots:
    blend_name: [text, Name of the tea, blend]
    tea_garden: [company, Estate that grew the tea, grower]
    tea_type: [black/green/oolong/herbal, Category of tea, leaf type]
    packaging: [tin/pouch/bags, How the tea is packed, container]
    caffeine_free: [boolean, Whether the tea must have no caffeine, decaf only]
    flavour_hint: [text, Flavour the customer is looking for, tasting note]
    pack_count: [number, Number of packs, units]
  chats:
    - |
      U: Something for bedtime that won't keep me up, tasting of [flavour_hint|liquorice]. {caffeine_free=yes}
      S: [blend_name|Night Owl's Rest] would suit.
      U: Is that a herbal?
      S: Yes, roots and flowers.
      U: [pack_count|Two] please, in the metal caddies. {accept} {packaging=tin}
      S: They're on their way.
      U: Goodnight then.
    - |
      U: proper builders brew, takes milk, and i need the kick {tea_type=black} {caffeine_free=no}
      S: [blend_name|Foreman's Assam] from [tea_garden|Halmira Estate]?
      U: aye {accept}
      S: [pack_count|1] pouch of loose leaf, correct? {packaging=pouch}
      U: no teapot on site, need the ones you dunk {packaging=bags}
      S: Changed.
      U: champion
    - |
      U: What's new from [tea_garden|Misty Peak]?
      S: Iron Goddess, an oolong, and Spring Needle, a green.
      U: Does the first have caffeine?
      S: A moderate amount.
      U: I'll go for [blend_name|Spring Needle] anyway.
      S: How should it be packed?
      U: However it usually comes. {packaging=dontcare}
    - |
      U: i like [flavour_hint|smoky] teas
      S: Try [blend_name|Campfire Souchong].
      U: have a cupboard full of it already {decline}
      S: Something different, then?
      U: ya drop the smoke thing. like sencha or matcha, that family {flavour_hint=} {tea_type=green}
      S: [blend_name|Uji Morning] is excellent.
      U: 2, no, [pack_count|3] packs {accept}
- domain: mentorship programme
  slots:
    mentor_name: [person, Name of the mentor, adviser]
    mentee_name: [person, Name of the person seeking guidance, mentee]
    industry: [text, Industry the mentor works in, sector]
    mentor_seniority: [junior/manager/executive, Career level of the mentor, mentor rank]
    mentee_seniority: [junior/manager/executive, Career level of the user, own rank]
    in_person: [boolean, Whether sessions are face to face, meets physically]
    goal: [text, What the user wants help with, objective]
  chats:
    - |
      U: I'm a year out of college and would love to learn from someone in the C-suite in [industry|renewable energy]. {mentee_seniority=junior} {mentor_seniority=executive}
      S: [mentor_name|Grace Oyelowo] has a slot.
      U: Does she meet in person?
      S: Only by video.
      U: That's OK, please request her. {accept}
      S: What should I tell her you want to work on?
      U: Mostly [goal|public speaking].
    - |
      U: [mentee_name|Tom Reilly] here, I run a team of eight and need help with [goal|giving feedback] {mentee_seniority=manager}
      S: Which line of business should they come from?
      U: any really {industry=dontcare}
      S: How about [mentor_name|Sven Aalto]?
      U: is he an executive
      S: He's a department manager.
      U: good, a peer is what I want. go with him {accept} {mentor_seniority=manager}
    - |
      U: I'm the CEO and I want a young entry-level person to teach me about [goal|social media]. {mentee_seniority=executive} {mentor_seniority=junior}
      S: Zara Malik works in fashion, and Leo Brandt works in gaming.
      U: The gamer. {mentor_name=Leo Brandt}
      S: Requesting [mentor_name|Leo Brandt], remotely. Confirm? {in_person=no}
      U: I'd rather sit down with him over coffee. {accept} {in_person=yes}
      S: And your name?
      U: [mentee_name|Margit Szabo]
    - |
      U: want someone from [industry|publishing], calls only as i live on an island {in_person=no}
      S: [mentor_name|Alan Frost] is available.
      U: thats literally my boss {decline}
      S: Awkward. [mentor_name|Nadia Karim]?
      U: whats her background
      S: Twelve years as an editor.
      U: ok yes her {accept}
- domain: model railway parts
  slots:
    item_name: [text, Name of the model, product]
    manufacturer: [company, Company that makes the model, brand]
    scale: [n/ho/oo/g, Modelling scale, gauge]
    traction: [steam/diesel/electric, Kind of locomotive modelled, prototype power]
    sound_fitted: [boolean, Whether a sound decoder is installed, makes engine noises]
    catalogue_no: [code, Maker's product code, SKU]
    voucher_code: [code, Discount code to apply, promo]
  chats:
    - |
      U: I want a coal-fired engine for my OO layout, and it should chuff and whistle. {traction=steam} {scale=oo} {sound_fitted=yes}
      S: The [item_name|Duchess of Arden] by [manufacturer|Hornwell] is £239.
      U: She's a beauty. I'll have her. {accept}
      S: Any offer code?
      U: [voucher_code|TRACK10], from the magazine
      S: Applied and ordered.
      U: Don't tell my wife.
    - |
      U: is [catalogue_no|37-412B] in stock
      S: Yes, that's the [item_name|Class 40 Whistler]. Want it?
      U: sound fitted?
      S: No, it's the silent version.
      U: n gauge?
      S: Correct.
      U: ok buy, use code [voucher_code|NEWYR] {accept}
    - |
      U: Something for the big outdoor garden size, from [manufacturer|Lehner]. {scale=g}
      S: We have the Alpine Crocodile, code L2040, and the Yard Shunter, code L2061.
      U: The crocodile. {item_name=Alpine Crocodile} {catalogue_no=L2040}
      S: With the speaker installed? {sound_fitted=yes}
      U: I prefer peace and quiet. {sound_fitted=no}
      S: Ordered.
      U: That's an electric, isn't it?
    - |
      U: need a loco with pantographs for my overhead wires, HO {traction=electric} {scale=ho}
      S: Which firm?
      U: all the same to me {manufacturer=dontcare}
      S: The [item_name|Taurus 1116]. Your code SAVE5 has expired, by the way.
      U: take the code off then but yes to the loco {accept} {voucher_code=}
      S: That's €189.
      U: ok
- domain: care home finder
  slots:
    home_name: [company, Name of the care home, residence]
    town: [city, Town to search in, location of the home]
    care_level: [residential/nursing/dementia, Type of care needed, support level]
    stay_type: [respite/permanent, Whether the stay is temporary or for good, placement]
    has_garden: [boolean, Whether outdoor space is required, garden access]
    resident_name: [person, Name of the person moving in, prospective resident]
    enquirer_name: [person, Name of the person asking, family contact]
    weekly_budget: [money, Most that can be paid per week, fee limit]
  chats:
    - |
      U: I'm [enquirer_name|Carol Whitby], looking for my father [resident_name|Stan Whitby]. He has Alzheimer's and can't go back home again. {care_level=dementia} {stay_type=permanent}
      S: I'm sorry to hear that. Which area?
      U: Close to me in [town|Harrogate].
      S: [home_name|Larchfield House] has a vacancy.
      U: Is there a garden?
      S: Yes, a walled one.
      U: Please request their brochure and hold the place. {accept}
    - |
      U: just a fortnight for mum while im away, she only needs help with meals and washing, no medical stuff {stay_type=respite} {care_level=residential}
      S: What can you afford?
      U: [weekly_budget|£1100] a week, her pension is only 400
      S: [home_name|The Limes] charges £980.
      U: ok lets go with that {accept}
      S: What's her name?
      U: [resident_name|Parveen Akhtar]
    - |
      U: My husband needs a qualified RN on hand day and night. And he lives for sitting out among the roses. {care_level=nursing} {has_garden=yes}
      S: Seaview Lodge is in Napier and St Brigid's is in Hastings.
      U: Napier is easier for me. {home_name=Seaview Lodge} {town=Napier}
      S: A permanent place for [resident_name|Hemi Walker], then? {stay_type=permanent}
      U: That's him, but only for a few weeks until he's stronger. {accept} {stay_type=respite}
      S: I've sent the request.
      U: You're very kind.
    - |
      U: What can you tell me about [home_name|Oakhaven]?
      S: It has 42 rooms and a good inspection report.
      U: Do they do dementia care?
      S: They do. There's no outdoor space, though.
      U: She never goes outside, so we don't need any. {has_garden=no}
      S: Who should they call back?
      U: Me, [enquirer_name|Dimitri], her grandson.
- domain: fishing permits
  slots:
    water_name: [text, Name of the lake or river, fishery]
    target_fish: [text, Species the angler hopes to catch, quarry]
    method: [fly/lure/bait, Way of fishing, angling method]
    permit_type: [day/week/season, Period the permit covers, ticket]
    keep_catch: [boolean, Whether fish may be taken home, catch and keep]
    rods: [1/2/3, Number of rods used, rod count]
    licence_number: [code, National rod licence number, angler id]
  chats:
    - |
      U: After [target_fish|brown trout] with a dry mayfly pattern, and I'd like one for the pan. {method=fly} {keep_catch=yes}
      S: [water_name|Loch Ainort] allows two fish a day.
      U: Good. Just dawn to dusk tomorrow. {accept} {permit_type=day}
      S: Your national number?
      U: [licence_number|RL 4471 902]
      S: Issued.
      U: Tight lines.
    - |
      U: [target_fish|carp], worms and sweetcorn, they all go back in after a photo {method=bait} {keep_catch=no}
      S: Try [water_name|Abbey Pool].
      U: can you use 3 rods there
      S: Up to three, yes.
      U: do they do season tickets
      S: For £180.
      U: right sign me up till the end of the year, just a pair of rods {accept} {permit_type=season} {rods=2}
    - |
      U: A permit for the [water_name|River Teme], please.
      S: One rod for a week, under licence [licence_number|EA-77310]. Correct? {rods=1} {permit_type=week}
      U: That's my expired one. The new number is [licence_number|EA-90528]. The rest is fine. {accept}
      S: What are you hoping for?
      U: Whatever bites. {target_fish=dontcare}
      S: All done.
      U: Am I allowed to keep them?
    - |
      U: where can i chuck spinners for [target_fish|pike] {method=lure}
      S: [water_name|Mill Reservoir] is good.
      U: blanked there 4 times, no {decline}
      S: Otherwise Heron Broad at 5 miles, or Black Mere at 30.
      U: closer one {water_name=Heron Broad}
      S: For how long?
      U: seven days {permit_type=week}
- domain: eyeglass frames
  slots:
    frame_name: [text, Name of the frame, style name]
    label: [company, Brand of the frame, designer label]
    frame_shape: [round/square/cat-eye/aviator, Shape of the frame, silhouette]
    frame_material: [metal/acetate/wood, What the frame is made of, build]
    tinted: [boolean, Whether the lenses are darkened for sun, sun tint]
    frame_colour: [text, Colour of the frame, finish]
    case_colour: [text, Colour of the carrying case, case shade]
  chats:
    - |
      U: I want perfect little circles in thin wire, [frame_colour|gold] if possible. {frame_shape=round} {frame_material=metal}
      S: The [frame_name|Abbey] by [label|Moss Optics] fits that.
      U: Are those tinted?
      S: They come clear unless you ask.
      U: I'll take them. {accept}
      S: And the box they come in?
      U: [case_colour|Forest green].
    - |
      U: fighter pilot style, dark lenses for the beach {frame_shape=aviator} {tinted=yes}
      S: Any designer?
      U: not into labels, any {label=dontcare}
      S: The [frame_name|Maverick II] in [frame_colour|silver] with a [case_colour|black] case?
      U: yes but make the case [case_colour|tan] {accept}
      S: Ordered.
      U: are they metal or plastic
    - |
      U: Those fifties ones that flick up at the corners, from [label|Dolly Vane]. {frame_shape=cat-eye}
      S: They make the Rita, the Ava and the Marilyn.
      U: Second. In [frame_colour|tortoiseshell], with a [case_colour|pink] case. {frame_name=Ava}
      S: As sunglasses? {tinted=yes}
      U: No, they're for reading indoors. {tinted=no}
      S: They'll be ready in a week.
      U: Fabulous, darling.
    - |
      U: do u have frames made of bamboo or walnut or similar {frame_material=wood}
      S: One, the [frame_name|Timberline].
      U: is it square
      S: Yes, quite boxy.
      U: hm wouldnt suit me {decline}
      S: Shall I look at other materials?
      U: no leave it, ill keep my old pair {frame_material=}
- domain: public lectures
  slots:
    talk_title: [text, Title of the lecture, talk]
    speaker: [person, Person giving the lecture, lecturer]
    attendee_name: [person, Name on the registration, who attends]
    host_institution: [company, Organisation hosting the lecture, host]
    discipline: [astronomy/philosophy/economics/archaeology, Field of the lecture, subject area]
    attendance_mode: [in person/livestream, How the user attends, mode]
    join_reception: [boolean, Whether the user stays for drinks afterwards, post-talk reception]
  chats:
    - |
      U: Any talks about digging up ancient stuff? {discipline=archaeology}
      S: [speaker|Leila Mansour] is giving [talk_title|Cities Under Sand] at the [host_institution|Antiquarian Society].
      U: Will it be livestreamed?
      S: Yes, it will.
      U: Good to know, but I'll be there in the room. Register me. {accept} {attendance_mode=in person}
      S: There's wine afterwards. Staying?
      U: Try and stop me. {join_reception=yes}
    - |
      U: register [attendee_name|Ben Osei] for the [speaker|Hartmann] talk
      S: She has two, Why Prices Lie and The End of Cash.
      U: the cash one {talk_title=The End of Cash}
      S: [attendee_name|Ben Osei], attending in person, with the reception. Right? {attendance_mode=in person} {join_reception=yes}
      U: hell be watching from his laptop so no drinks either {accept} {attendance_mode=livestream} {join_reception=no}
      S: Updated.
      U: ty
    - |
      U: I want to hear about black holes and stars, at [host_institution|Kepler College] preferably. {discipline=astronomy}
      S: [talk_title|Dark Skies, Darker Matter] is next week.
      U: Who's speaking?
      S: Professor Ian Moy.
      U: Is there a reception?
      S: Tea and biscuits.
      U: All right, put me down. [attendee_name|Sylvie Caron]. {accept}
    - |
      U: free will, meaning of life, that kind of thing {discipline=philosophy}
      S: How about [talk_title|Against Happiness]?
      U: bit bleak for january {decline}
      S: Is there somebody you'd like to hear?
      U: no one specific, anyone {speaker=dontcare}
      S: Then [talk_title|On Friendship], at the [host_institution|Athenaeum].
      U: much nicer, yes {accept}
- domain: knitting patterns
  slots:
    pattern_name: [text, Name of the pattern, design]
    pattern_designer: [person, Person who wrote the pattern, designed by]
    garment: [text, Item the pattern makes, project type]
    yarn_weight: [lace/sock/aran/chunky, Thickness of the yarn, weight class]
    skill: [beginner/intermediate/expert, Skill needed, difficulty]
    include_yarn: [boolean, Whether yarn is bought with the pattern, full kit]
    yarn_colour: [text, Colour of the yarn, colourway]
  chats:
    - |
      U: I learned to cast on yesterday and want to make a [garment|scarf] with really thick wool so it goes fast. {skill=beginner} {yarn_weight=chunky}
      S: [pattern_name|Big Hug] by [pattern_designer|Tove Eide] is ideal.
      U: Does it come with the yarn?
      S: You can buy it either way.
      U: I'll have it with everything I need, in [yarn_colour|teal]. {accept} {include_yarn=yes}
      S: Your kit is ordered.
      U: Wish me luck!
    - |
      U: [garment|shawl] patterns by [pattern_designer|Mirja Kallas], cobweb fine {yarn_weight=lace}
      S: Frost Flowers is for experts, and Simple Mist is intermediate.
      U: 40 yrs knitting, give me the hard one {pattern_name=Frost Flowers} {skill=expert}
      S: Do you need wool with it?
      U: my stash could fill a barn {include_yarn=no}
      S: Purchased.
      U: ta love
    - |
      U: Buy [pattern_name|Harbour Gansey].
      S: As a kit in [yarn_colour|navy] aran. Is that right? {include_yarn=yes} {yarn_weight=aran}
      U: Is it suitable for a beginner?
      S: It's rated intermediate.
      U: I'll risk it. But in [yarn_colour|oatmeal]. {accept}
      S: Done, £64.
      U: Thank you.
    - |
      U: need a [garment|baby hat] by sunday
      S: What thickness are you using?
      U: ive got all sorts so whichever {yarn_weight=dontcare}
      S: [pattern_name|Acorn Cap]?
      U: made that for her first. actually lets do [garment|booties] instead {decline}
      S: [pattern_name|Tiny Toes] takes one evening.
      U: ideal {accept}
- domain: food truck hire
  slots:
    truck_name: [company, Name of the food truck, caterer]
    menu_type: [burgers/pizza/tacos/desserts, Food the truck serves, menu]
    who_pays: [host/guests, Who pays for the food, billing model]
    needs_generator: [boolean, Whether the truck must bring its own power, self powered]
    service_start: [time, Time serving begins, hatch opens]
    service_end: [time, Time serving stops, hatch closes]
    guest_count: [number, Number of people to feed, covers]
  chats:
    - |
      U: [guest_count|80] people in a field with no electricity, and we want wood-fired margheritas. {needs_generator=yes} {menu_type=pizza}
      S: [truck_name|Dough Ranger] is free.
      U: Great name. Yes. {accept}
      S: What hours?
      U: [service_start|six] till [service_end|half nine]
      S: Will people buy their own?
      U: No, it's all on me. {who_pays=host}
    - |
      U: ice cream, waffles, sweet stuff for a school fair. everyone pays at the window {menu_type=desserts} {who_pays=guests}
      S: I suggest [truck_name|Sugar Wagon].
      U: do they have a generator
      S: Yes, a quiet one.
      U: they can plug into the gym so no need. book them {accept} {needs_generator=no}
      S: Expected turnout?
      U: [guest_count|300] ish, last year was 240
    - |
      U: We'd like [truck_name|El Camión] again.
      S: Tacos for [guest_count|50], from [service_start|12:00] to [service_end|14:00]. Confirm? {menu_type=tacos}
      U: Keep them going until [service_end|15:00], and yes. {accept}
      S: Confirmed.
      U: Does the host pay, or do the guests?
      S: That's up to you.
      U: I'll ask finance.
    - |
      U: whos available to start serving at [service_start|midnight]
      S: Patty Shack does burgers, and Slice Slice Baby does pizza.
      U: burgers soak up booze better {truck_name=Patty Shack} {menu_type=burgers}
      S: And when should they pack up?
      U: whenever they like {service_end=dontcare}
      S: The minimum spend is $900.
      U: ouch. cancel the truck {truck_name=}
- domain: wildlife sponsorship
  slots:
    animal_name: [text, Name of the individual animal, sponsored animal]
    species: [text, Species of the animal, kind of creature]
    habitat: [ocean/savanna/rainforest/arctic, Where the animal lives, biome]
    giving_frequency: [once/monthly/yearly, How often the donation is made, schedule]
    with_plush_toy: [boolean, Whether a soft toy is sent, cuddly included]
    donor_name: [person, Name of the person donating, payer]
    certificate_name: [person, Name printed on the certificate, in honour of]
    donation_amount: [money, Amount given each time, gift size]
  chats:
    - |
      U: My nephew [certificate_name|Arlo] loves anything that lives on ice and snow. I'd like to sponsor one in his name. {habitat=arctic}
      S: [animal_name|Nanuq] the [species|polar bear] needs supporters.
      U: Do you get a toy?
      S: With gifts over £30.
      U: Then [donation_amount|£35], a single payment, and send him the teddy. {accept} {giving_frequency=once} {with_plush_toy=yes}
      S: And who is it from?
      U: [donor_name|Becky Lowe]
    - |
      U: any [species|orangutans]
      S: Budi is an orphaned baby and Sari is a grandmother.
      U: the baby omg {animal_name=Budi}
      S: [donation_amount|$10] a month with a plush. Shall I set it up? {giving_frequency=monthly} {with_plush_toy=yes}
      U: yes but spend the toy money on bananas instead {accept} {with_plush_toy=no}
      S: Thank you for your support.
      U: give him a hug from me
    - |
      U: I am [donor_name|Henrik Dahl]. I wish to give [donation_amount|500 kronor] every Christmas in memory of [certificate_name|Astrid Dahl]. {giving_frequency=yearly}
      S: Which animal would she have liked?
      U: She loved them all, you may choose. {species=dontcare}
      S: Perhaps [animal_name|Tembo]?
      U: Does he live in the rainforest?
      S: On the savanna, in Kenya.
      U: Very well, Tembo is good. [animal_name|Tembo]. {accept}
    - |
      U: something that swims in the sea {habitat=ocean}
      S: [animal_name|Fang], a [species|tiger shark].
      U: its for a 3 year old, maybe not {decline}
      S: [animal_name|Shelly], a [species|green turtle]?
      U: aww yes {accept}
      S: What name goes on the scroll?
      U: [certificate_name|Imani Rose]
- domain: self storage units
  slots:
    facility_name: [company, Name of the storage facility, depot]
    facility_city: [city, City of the facility, where to store]
    unit_size: [locker/room/garage, Size of the unit, space class]
    floor_level: [ground/upper, Floor the unit is on, level]
    climate_controlled: [boolean, Whether temperature and humidity are regulated, heated and dry]
    contents: [text, What will be stored, goods]
    move_in: [date, Date the rental starts, from]
    move_out: [date, Date the rental ends, to]
  chats:
    - |
      U: I have [contents|oil paintings] that mustn't get damp or cold, in [facility_city|Leipzig]. {climate_controlled=yes}
      S: [facility_name|LagerBox Süd] has units available.
      U: Are they on the ground floor?
      S: The free ones are on the third.
      U: There's a lift, I assume. Fine, reserve there. {accept}
      S: For what period?
      U: [move_in|1 Feb] until [move_out|end of July]
    - |
      U: just a cupboard sized thing for [contents|two suitcases] over summer {unit_size=locker}
      S: Do they need a regulated environment?
      U: its clothes, basic is fine {climate_controlled=no}
      S: [facility_name|StashIt] from [move_in|June 10]?
      U: yep and ill clear it out [move_out|Sept 5] {accept}
      S: Reserved at $19 a month.
      U: bargain
    - |
      U: Need a space big enough to park a car in, at street level so I can roll straight in. {unit_size=garage} {floor_level=ground}
      S: Fort Keep is in Reno and Sierra Vaults is in Sparks.
      U: Sparks. {facility_name=Sierra Vaults} {facility_city=Sparks}
      S: What's going in it?
      U: A [contents|1967 convertible]
      S: Your quote shows an end date of December 31.
      U: Take that off, I don't know when I'll be back. {move_out=}
    - |
      U: book me into [facility_name|Big Orange]
      S: A room-size unit upstairs, starting [move_in|tomorrow]. Correct? {unit_size=room} {floor_level=upper}
      U: is it climate controlled
      S: Yes, the whole building is.
      U: k. cant do stairs w my knee tho, otherwise fine {accept} {floor_level=ground}
      S: Moved and booked.
      U: thanks a million
