- domain: slow internet diagnosis
  slots:
    promised: [number, megabits the contract says, advertised speed]
    measured: [number, megabits they actually get, test result]
    slow from: [time, when the slowdown begins each day, bad period start]
    slow till: [time, when it recovers, bad period end]
    gadget: [text, device the test was run on, equipment used]
    light: [green/amber/red/unlit, colour of the lamp on the hub, status LED]
    wired: [boolean, whether tested over a cable, ethernet test]
  chats:
    - |
      U: I pay you people for [promised|500] and I am getting [measured|11]. ELEVEN. My gran had better on dial-up
      S: That's not right. Is it all day?
      U: from [slow from|seven] when everyone gets home to about [slow till|midnight]
      S: What's the hub showing?
      U: sort of orangey {light=amber}
      S: Were you plugged straight in?
      U: yes, cable, on my [gadget|gaming PC], so don't blame the wifi {wired=yes}
    - |
      S: Please run the test and tell me the big number.
      U: [measured|38.4]. upload says 9
      S: You're on our [promised|100] Mb plan, I think?
      U: we upgraded, its [promised|250] now
      S: What did you test with?
      U: my [gadget|iPad], upstairs over wifi {wired=no}
      S: Walls can halve the speed.
      U: they are thick tbf
    - |
      U: every lunchtime video is freezing, until [slow till|14h] then ok
      S: Starting when?
      U: noon, no a bit after, [slow from|12h30]
      S: Is the front light red? {light=red}
      U: no no is green like always {light=green}
      S: I see a Chromecast, a MacBook and a Kindle. Which did you measure on?
      U: the laptop {gadget=MacBook}
    - |
      U: what speed should I be getting
      S: Your guaranteed minimum is 40.
      U: ok
      S: And what do you see?
      U: [measured|two]. and now the box has gone totally dark {light=unlit}
      S: Is it switched on at the wall?
      U: ...the cleaner unplugged it. that test was on mobile data, disregard it {measured=}
- domain: smart fridge inventory
  slots:
    stored item: [text, food being put in, new item]
    used up: [text, food that is finished, item to remove]
    opened: [date, when the pack was opened or cooked, date started]
    use by: [date, when it goes off, expiry]
    portions: [number, servings it contains, how many helpings]
    section: [fridge/freezer/door/crisper, where it is kept, compartment]
    belongs to: [person, whose food it is, owner]
  chats:
    - |
      U: putting [portions|six] tubs of [stored item|lentil soup] on ice, made it [opened|today] {section=freezer}
      S: I'll mark it good until [use by|4 April].
      U: sounds right {accept}
      S: Is it anybody's in particular?
      U: [belongs to|Grandad]'s, he's the only one who likes it
      S: Labelled.
      U: also we polished off the [used up|ice cream]
    - |
      U: the [stored item|tiramisu] is [belongs to|Renée]'s and nobody is to touch it
      S: When does it turn?
      U: lid says [use by|07/01]
      S: How many would it feed?
      U: officially [portions|4], realistically me
      S: I've put a note on the screen.
      U: hehe
    - |
      U: what's about to go off
      S: The hummus, the ham and half a cabbage.
      U: ate the meat already {used up=ham}
      S: Removed. Anything going in?
      U: [stored item|spinach], bottom veg drawer {section=crisper}
      S: Has the bag been started?
      U: yeah on [opened|Sunday]. keeps till [use by|Thursday] I reckon
    - |
      S: What did you just put in?
      U: looks like yoghurt but its [stored item|leftover curry]
      S: Where shall I list it?
      U: wherever {section=dontcare}
      S: Shall I say it's [belongs to|Imran]'s?
      U: no it's up for grabs {decline}
      S: Okay.
      U: aaand I'm eating it now. don't log it {stored item=}
- domain: VPN subscription support
  slots:
    located in: [text, country the user is physically in, real location]
    appear in: [text, country they want to seem to be in, exit server]
    protocol: [wireguard/openvpn/ikev2, tunnel type, connection method]
    bypass app: [text, app that should skip the tunnel, split tunnel exception]
    devices: [number, how many gadgets will connect, simultaneous connections]
    kill switch: [boolean, whether internet is cut if the tunnel drops, block on disconnect]
  chats:
    - |
      U: I'm posted in [located in|Norway] for work and my company's site only opens from [appear in|Ireland]
      S: Easy. WireGuard is quickest, shall I pick it? {protocol=wireguard}
      U: no idea what that is but sure {accept}
      S: If the connection falls over, should everything stop?
      U: yes, better safe {kill switch=yes}
      S: You're connected.
      U: grand, it loads
    - |
      U: [bypass app|Steam] is crawling with this on, can it go round the outside
      S: Yes, done. Where do you want to come out?
      U: anywhere's fine {appear in=dontcare}
      S: And where are you really?
      U: [located in|Chile]
      S: How many things will be on at once?
      U: phone, laptop, tv so [devices|3]
    - |
      S: Our least busy servers are Japan, Iceland and Mexico.
      U: the cold one {appear in=Iceland}
      S: Which tunnel?
      U: not ikev2, it keeps dropping. OpenVPN {protocol=openvpn}
      S: Should I leave [bypass app|Zoom] outside it?
      U: would that show my real address?
      S: To Zoom, yes.
      U: then no {decline}
    - |
      U: family of [devices|ten] devices here in [located in|Kenya], want to show as [appear in|UK]
      S: Block traffic whenever the VPN is down? {kill switch=yes}
      U: the kids would riot. leave it flowing {kill switch=no}
      S: Any exceptions?
      U: [bypass app|Google Classroom]
      S: It works fine through the tunnel, actually.
      U: oh then no exception needed {bypass app=}
- domain: 3D printer job
  slots:
    part: [text, model to print, object]
    material: [pla/petg/abs/tpu, filament type, plastic]
    nozzle: [number, hot end temperature, extruder degrees]
    bed: [number, build plate temperature, bed degrees]
    infill: [number, percent solid inside, density]
    copies: [number, how many to print, quantity]
    supports: [boolean, whether overhangs get scaffolding, support structures]
  chats:
    - |
      U: print [copies|8] [part|cable clips] in petg, [nozzle|240] at the tip and [bed|80] underneath {material=petg}
      S: How solid?
      U: they take a bit of strain so [infill|50]
      S: There's a small overhang. Prop it up?
      U: nah it bridges fine {supports=no}
      S: About 1 hour 50.
      U: sweet
    - |
      U: my first print ever, the [part|little boat]. what settings
      S: Start with PLA, nozzle at [nozzle|205] and plate at [bed|60]. Shall I load those? {material=pla}\n\n### Before you print\n1. Wipe the plate with alcohol\n2. Run auto-levelling\n3. Watch the **first layer** go down\n\nIf the lines don't stick together, the nozzle is probably a touch too high.
      U: is pla the one that smells
      S: No, that's ABS.
      U: ok use all that {accept}
      S: How many?
      U: just [copies|one] for now
    - |
      U: corners keep lifting, bump the plate to [bed|105]
      S: Which file: phone stand, drone arm or vase?
      U: the flying one {part=drone arm}
      S: Fill?
      U: 80. no go full, [infill|100]
      S: With scaffolding? {supports=yes}
      U: yeah it needs it {accept}
    - |
      S: What's on the spool?
      U: the bendy rubbery stuff, tpu, for a [part|watch strap] {material=tpu}
      S: How hot should I melt it?
      U: label says [nozzle|two twenty five]
      S: And density?
      U: its so thin it makes no difference {infill=dontcare}
      S: The filament is tangled.
      U: argh. abort, clear the lot {material=} {part=} {nozzle=} {infill=}
- domain: utility account bereavement
  slots:
    deceased: [person, account holder who has died, late customer]
    informant: [person, person getting in touch, your name]
    executor: [person, who handles the estate, legal representative]
    died on: [date, day of death, date passed]
    close on: [date, day the account should end, final bill date]
    relation: [text, how the caller is related, relationship]
    occupied: [boolean, whether anyone still lives there, property lived in]
  chats:
    - |
      U: My name's [informant|Helen Adair]. I'm afraid [deceased|Ronald Adair] passed away on [died on|the 2nd] and I'm working through his bills.
      S: I'm so sorry. May I ask who you were to him?
      U: His [relation|daughter].
      S: Is anyone in the house?
      U: No, it's standing empty. {occupied=no}
      S: And who's looking after the will?
      U: My brother [executor|Colin], supposedly.
    - |
      S: Whose name is on the bill?
      U: [deceased|Giuseppina Ferro]. she died [died on|19 November]
      S: My condolences. And yours?
      U: [informant|Marco], the [relation|grandson]. i still live here so please dont cut it off {occupied=yes}
      S: We won't. I could end her account on [close on|31 January] and start yours after.
      U: do i owe her balance?
      S: No, the estate does.
      U: ok that date works {accept}
    - |
      U: I'm [informant|Ayo Martins], only a [relation|neighbour], but your letters keep coming for Mr [deceased|Szabo]
      S: Thank you for telling us. Do you know when he died?
      U: Funeral was the 20th, he went on [died on|October 11th]
      S: Is anyone handling his affairs?
      U: A solicitor, [executor|Judith Crane]
      S: When should we close things?
      U: Not for me to say, whenever you like {close on=dontcare}
    - |
      U: the house sale completes [close on|Feb 14], so finish my late wife's account then
      S: That's [deceased|Anjali Rao], with [executor|Vikram Rao] as executor?
      U: yes, that's our son {accept}
      S: There's £62 credit to return.
      U: she always did overpay
      S: Is there anything else?
      U: the buyer's wobbling, so best not fix a closing day yet {close on=}
- domain: smart TV picture and inputs
  slots:
    port: [1/2/3/4, which HDMI socket, input number]
    label: [text, name shown for the input, source name]
    brightness: [number, how light the picture is, backlight level]
    volume: [number, how loud it is, sound level]
    sub lang: [text, language of the subtitles, captions]
    audio lang: [text, language that is spoken, soundtrack]
    game mode: [boolean, whether low lag mode is on, low latency]
  chats:
    - |
      U: the third socket is the console, call it [label|Nico's Xbox] {port=3}
      S: Want me to cut the lag on that one? {game mode=yes}
      U: obviously {accept}
      S: Done.
      U: its blinding, dim to [brightness|35], and turn it down to [volume|12]
      S: Better?
      U: much
    - |
      U: I want them talking in [audio lang|Japanese] with [sub lang|English] along the bottom
      S: Okay.
      U: can't hear a thing, [volume|twenty eight]
      S: The room's sunny. Raise the backlight to [brightness|90]?
      U: no I'll shut the curtain {decline}
      S: Alright.
      U: change the writing to [sub lang|German], Oma's here
    - |
      U: what languages has this got
      S: It's dubbed in French, Hindi and Italian.
      U: let's hear the middle one {audio lang=Hindi}
      S: And text on screen?
      U: [sub lang|Urdu] if there is, otherwise Arabic
      S: It's on.
      U: too distracting, get rid of the subtitles {sub lang=}
    - |
      S: Something new was plugged into HDMI 2. Name it [label|Blu-ray]? {port=2}
      U: right socket but it's the [label|karaoke machine] {accept}
      S: Low latency?
      U: makes no difference to me {game mode=dontcare}
      S: How loud?
      U: 50. no, think of the neighbours, [volume|30]
      S: Set.
      U: warm up your ears
- domain: cloud server quota request
  slots:
    project: [code, id of the cloud project, project identifier]
    billing id: [code, id of the paying account, billing account]
    limit now: [number, cores allowed today, existing quota]
    limit asked: [number, cores requested, desired quota]
    region: [city, location of the data centre, zone]
    workload: [text, what the capacity is for, use case]
    temporary: [boolean, whether the rise is short term, reverts later]
  chats:
    - |
      U: hitting the ceiling at [limit now|64] vCPU on [project|atlas-prod-7], need [limit asked|256]
      S: Where?
      U: [region|Frankfurt]
      S: What'll you be running?
      U: [workload|nightly video encoding]
      S: Is this for good?
      U: yep, here to stay {temporary=no}
    - |
      U: We have a [workload|product launch] next week and want [limit asked|1000] cores for a few days only {temporary=yes}
      S: Who's paying?
      U: Account [billing id|01A4-77BC-90EE]
      S: Dublin is full, but I can do [limit asked|800] in [region|Stockholm].
      U: What's the latency between them?
      S: Around 35 ms.
      U: We'll take that offer {accept}
    - |
      S: What are you capped at?
      U: [limit now|eight], its a student account
      S: And what would be enough?
      U: 16? let's be safe, [limit asked|24]. for [workload|protein folding]
      S: You own bio-sandbox and bio-thesis.
      U: thesis one {project=bio-thesis}
      S: Preferred site?
      U: wherever has room {region=dontcare}
    - |
      U: why was my request rejected
      S: It had no payer attached.
      U: ah. bill [billing id|BA-55190] for project [project|mkt-etl]
      S: That billing account is suspended.
      U: lovely. detach it, I'll go shout at finance {billing id=}
      S: Keep the rest, [limit now|32] up to [limit asked|96] in [region|Sydney]?
      U: keep it, yes {accept}
- domain: car infotainment comfort commands
  slots:
    my temp: [number, degrees on the driver's side, driver temperature]
    their temp: [number, degrees on the passenger's side, passenger temperature]
    my seat heat: [none/low/high, warmth of the driver's seat, own seat heater]
    their seat heat: [none/low/high, warmth of the passenger's seat, passenger seat heater]
    ambient: [text, colour of the cabin lighting, mood light]
    profile: [person, whose saved settings to load, driver profile]
    recirculate: [boolean, whether outside air is shut out, recirc]
  chats:
    - |
      U: [my temp|19] for me and [their temp|24] for her
      S: Would she like her seat warmed?
      U: she says full blast {their seat heat=high}
      S: And yours?
      U: leave mine cold {my seat heat=none}
      S: Done.
      U: ugh, muck spreader. close the vents to outside {recirculate=yes}
    - |
      S: Who's driving today?
      U: [profile|Odile], Marc's got a bad back
      S: Your usual is [my temp|21] with [ambient|soft pink] lights. Load it?
      U: temperature yes, lights [ambient|ice blue] {accept}
      S: Anything for your passenger?
      U: gentle heat on his seat {their seat heat=low}
      S: On.
      U: he says merci
    - |
      U: I'm freezing my backside off, max it {my seat heat=high}
      S: Air too?
      U: yeah 25, no [my temp|26]
      S: Other side?
      U: it's only the dog, whatever {their temp=dontcare}
      S: The windows are misting. Let fresh air in? {recirculate=no}
      U: do it {accept}
    - |
      U: what colours can the footwell do
      S: Sunset orange, forest green or violet.
      U: ooh the last {ambient=violet}
      S: Save to [profile|Jamal]?
      U: no I'm [profile|Keisha], he's my dad
      S: Saved.
      U: he'll know I borrowed it. clear the light colour {ambient=}
- domain: phishing report to security desk
  slots:
    sender: [email, address the suspicious mail came from, from address]
    recipient: [email, address it was delivered to, your mailbox]
    posing as: [person, who the mail pretended to be, impersonated person]
    reported by: [person, who is reporting it, employee name]
    subject: [text, subject line of the mail, heading]
    arrived: [time, when the mail came in, received at]
    clicked: [boolean, whether a link was opened, interacted with it]
  chats:
    - |
      U: [reported by|Gwen] from accounts. got a weird one claiming to be [posing as|Alan Reddy] but it's from [sender|ceo.office@freemail.example]
      S: Well spotted. What's it headed?
      U: [subject|Quick favour needed]
      S: Did you open anything in it?
      U: didn't touch it {clicked=no}
      S: Eleven others got it too.
      U: and I thought I was special
    - |
      U: I think I've done something stupid. I pressed the button in an email {clicked=yes}
      S: No blame here. When did it land?
      U: [arrived|8:47], I opened it about half nine
      S: In which inbox?
      U: the shared one, [recipient|reception@orla.example]
      S: I see "Parcel on hold" and "Staff survey" around then.
      U: the delivery one {subject=Parcel on hold}
    - |
      S: Is this about the message from [sender|it-help@0rla.example] at [arrived|14:02]?
      U: that's the one {accept}
      S: Whose name was signed at the bottom?
      U: [posing as|Mina Farouk], and she left last year
      S: And who should I thank?
      U: [reported by|Stavros Pappas]
      S: You can delete it now.
      U: gone
    - |
      U: is it safe to forward you a dodgy mail
      S: Yes, or just give me the details.
      U: went to [recipient|b.ng@corp.example] from [sender|hr@corp-benefits.example], titled [subject|Your bonus letter]
      S: That's genuinely our benefits provider.
      U: wait I actually got a bonus?? withdraw the report {recipient=} {sender=} {subject=}
      S: Withdrawn. Congratulations.
      U: best ticket ever
- domain: tabletop RPG character app
  slots:
    character: [person, name of the hero, character name]
    player: [person, real person who plays them, player name]
    class: [fighter/wizard/rogue/cleric, the hero's calling, character class]
    hp now: [number, hit points remaining, current health]
    hp max: [number, hit points when fully healed, maximum health]
    weapon: [text, what they fight with, equipped arm]
    homebrew: [boolean, whether house rules are allowed, custom content]
  chats:
    - |
      U: new sheet for [player|Sam], she's playing [character|Thessaly Vane], sneaky stabby type {class=rogue}
      S: What's she carrying?
      U: wanted a crossbow but settled on [weapon|twin daggers]
      S: I rolled [hp max|17] for her total health. Keep it?
      U: she'll take it {accept}
      S: Official books only?
      U: no we use loads of our own stuff {homebrew=yes}
    - |
      U: [character|Borin] is on [hp now|4] out of [hp max|52], it's going badly
      S: Ouch. Who's controlling him tonight?
      U: normally Pete but it's [player|Aoife]
      S: His pack holds a warhammer, a sling and a frying pan.
      U: the pan. for glory {weapon=frying pan}
      S: Equipped.
      U: whats the damage on that
    - |
      U: I've never played. I'm [player|Hyun-woo]. What should I be?
      S: A fighter with a [weapon|longsword] is the easiest start. Shall I build one? {class=fighter}\n\n| Class | Good at |\n|---|---|\n| Wizard | spells, but fragile |\n| Rogue | stealth and locks |\n| Cleric | healing friends |\n\nYou can always change after the first session if it doesn't feel right.
      U: I'd rather heal people, with a [weapon|staff] {class=cleric}
      S: And what do they call you in the realm?
      U: Brother [character|Anselm]
      S: Allow fan-made options?
      U: I wouldn't know the difference {homebrew=dontcare}
    - |
      S: How much has she got left after the fireball?
      U: 12, wait she has resistance, [hp now|21]
      S: And at full?
      U: [hp max|thirty]. spellcasters, eh {class=wizard}
      S: Her wand isn't in the official rules.
      U: DM says strictly by the book, so unequip the wand {homebrew=no} {weapon=}
      S: Done.
      U: rip wand
- domain: family mobile plan lines
  slots:
    payer: [person, who pays the bill, primary account holder]
    line user: [person, who will use the added line, family member]
    my plan: [basic/plus/unlimited, plan on the caller's own line, own tariff]
    their plan: [basic/plus/unlimited, plan for the added line, new member's tariff]
    age: [number, how old the new user is, years of age]
    extra limit: [money, most the new line may spend on extras, overage cap]
    adult filter: [boolean, whether mature sites are blocked, content bar]
  chats:
    - |
      U: [line user|Theo] starts big school so he's getting a phone, heaven help us. Cheapest thing you do {their plan=basic}
      S: How old is he?
      U: [age|eleven], twelve in May
      S: I'll block grown-up sites and cap extras at [extra limit|£5]. {adult filter=yes}
      U: make the cap [extra limit|£0], and yes to the blocking {accept}
      S: And you are?
      U: [payer|Joanne Mistry]
    - |
      U: I'm on unlimited and want my mom [line user|Consuelo] on plus {my plan=unlimited} {their plan=plus}
      S: Is the account under [payer|Rafael Ortiz]?
      U: yes sir {accept}
      S: Any content restrictions?
      U: she's [age|74], she can look at what she wants {adult filter=no}
      S: She qualifies for the senior discount.
      U: she'll be thrilled and offended
    - |
      S: What are you on yourself?
      U: the middle one, Plus {my plan=plus}
      S: And for the new person?
      U: she streams all day so no limits {their plan=unlimited}
      S: Her name?
      U: [line user|Efua Mensah]. bill stays with me, [payer|Kojo]
      S: A ceiling on extras?
      U: dont mind, any {extra limit=dontcare}
    - |
      U: does adding someone change my own price
      S: It drops by $5.
      U: nice. add [line user|Bao], cap him at [extra limit|twenty bucks], and move me down to basic {my plan=basic}
      S: Put him on Basic as well? {their plan=basic}
      U: not sure, dont pick one yet {decline}
      S: Okay.
      U: he says he's staying on his work phone. take him and his cap off {line user=} {extra limit=}
- domain: camera drone commands
  slots:
    subject: [text, what the camera follows, thing to film]
    obstacle: [text, thing to keep clear of, hazard]
    floor: [number, lowest height in metres, minimum altitude]
    ceiling: [number, greatest height in metres, maximum altitude]
    move: [orbit/follow/hover/reveal, flight pattern, shot type]
    return at: [number, battery percent at which it flies home, come back level]
    slow motion: [boolean, whether to film at a high frame rate, slo-mo]
  chats:
    - |
      U: circle the [subject|lighthouse] and mind the [obstacle|gulls] {move=orbit}
      S: How high?
      U: between [floor|25] and [ceiling|60]
      S: It's breezy, so I'll head back at [return at|35] percent.
      U: sensible {accept}
      S: Taking off.
      U: oh that's gorgeous
    - |
      U: stay behind the [subject|red kayak] as it goes, no lower than [floor|five] metres {move=follow}
      S: Anything in the way?
      U: theres a bridge but thats miles off. the [obstacle|willow tree]
      S: Slow the footage down?
      U: yes for the splashes {slow motion=yes}
      S: And the upper limit?
      U: not bothered {ceiling=dontcare}
    - |
      U: how high am I allowed to go here
      S: The limit is 120 metres.
      U: stop at [ceiling|100] to be safe
      S: I can see a tractor, a barn and a pylon.
      U: film the first, avoid the last {subject=tractor} {obstacle=pylon}
      S: Orbit it? {move=orbit}
      U: no just hang still {move=hover}
    - |
      S: When should I turn for home?
      U: 15, no I lost one that way, [return at|25]
      S: What's the shot?
      U: that pull-back reveal of the [subject|wedding party], real time not slowed {move=reveal} {slow motion=no}
      S: Staying above [floor|10] m?
      U: yes {accept}
      S: Ready.
      U: they've wandered off to the bar. clear the target {subject=}
- domain: online store builder discount code
  slots:
    coupon: [code, what shoppers type at checkout, promo code]
    money off: [money, amount taken off, discount value]
    min basket: [money, least a shopper must spend, order threshold]
    applies to: [text, products it works on, included collection]
    excludes: [text, products it does not work on, excluded collection]
    launch: [date, first day it works, start]
    expiry: [date, last day it works, end]
    once each: [boolean, whether a shopper may use it only once, single use per customer]
  chats:
    - |
      U: set up [coupon|SPRING10], [money off|$10] off when they spend [min basket|$60], on all [applies to|candles] apart from [excludes|gift sets]
      S: When does it run?
      U: [launch|March 20] through [expiry|Easter Monday]
      S: Can people reuse it?
      U: no, one go each {once each=yes}
      S: Published.
      U: that was easier than I feared
    - |
      U: sales are dead, ideas?
      S: Try [money off|£5] off orders over [min basket|£30], with the code [coupon|HELLO5]. Want me to create it?\n\nWhy it works:\n- Your average basket is **£26**, so it nudges people up\n- Short codes are easy to recall\n- A fixed sum feels bigger than a percentage on small orders\n\nYou could mention it in your newsletter too.
      U: can I stop it early if it flops
      S: Any time.
      U: ok create it but threshold [min basket|£35] {accept}
      S: When should it stop?
      U: no view on that {expiry=dontcare}
    - |
      S: Your collections are Prints, Originals and Mugs. Where does it apply?
      U: the first. definitely never the second {applies to=Prints} {excludes=Originals}
      S: How much off?
      U: [money off|fifteen euro]
      S: From [launch|today]?
      U: from [launch|Saturday], I post on insta then
      S: One use per shopper? {once each=yes}
      U: they can use as much as they like {once each=no}
    - |
      U: [coupon|DIWALI200] should die on [expiry|Nov 12]
      S: Okay. What must they spend?
      U: 1500, no make it [min basket|₹1200]
      S: Three people have used it so far.
      U: only three?
      S: Yes.
      U: remove the minimum altogether then {min basket=}
- domain: home security panel
  slots:
    arm mode: [home/away/night, how the system is armed, protection mode]
    bypass: [text, sensor to ignore, zone left out]
    exit secs: [number, seconds allowed to leave, exit delay]
    entry secs: [number, seconds allowed to disarm on return, entry delay]
    first contact: [person, who is rung first if it triggers, primary keyholder]
    backup contact: [person, who is rung if the first does not answer, second keyholder]
    pets: [boolean, whether animals are in the house, pet immunity]
  chats:
    - |
      U: we're all off out, but the cat's staying in {arm mode=away} {pets=yes}
      S: The [bypass|bathroom window] is open. Ignore it?
      U: yeah it's tiny {accept}
      S: How long do you need to get out the door?
      U: with a toddler? [exit secs|120]
      S: Counting down.
      U: shoes, Milo, SHOES
    - |
      U: if it goes off ring [first contact|Nasreen], and if she doesn't pick up try [backup contact|Doug Ellery]
      S: Saved. Any other changes?
      U: I can never reach the keypad in time coming in with shopping
      S: It's 20 seconds now. I could allow [entry secs|45].
      U: give me [entry secs|sixty]
      S: Done. Any animals indoors?
      U: not since old Bess died {pets=no}
    - |
      U: going to bed, lock it down {arm mode=night}
      S: Two sensors have low batteries: shed door and hall motion.
      U: skip the outdoor one {bypass=shed door}
      S: Who's the fallback if you don't answer?
      U: not my brother, he sleeps through anything. [backup contact|Yolanda]
      S: Armed.
      U: wait I've new bikes in there, don't skip anything {bypass=}
    - |
      S: Please confirm: [exit secs|30] seconds to leave, [entry secs|30] to come in, and we call [first contact|Pieter Smit].
      U: Pieter should be second, call [first contact|Saskia] before him. Timings are fine {accept} {backup contact=Pieter Smit}
      S: Updated. Arm it now?
      U: Does the stay-at-home setting let me walk about?
      S: Yes, only doors and windows are watched.
      U: That one then {arm mode=home}
