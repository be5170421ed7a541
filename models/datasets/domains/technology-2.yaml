- domain: roaming pass
  about: a mobile network's desk for using a phone abroad
  slots:
    destination:
      describe: ["country visited", "the place abroad where most of the trip is spent"]
      fill: country
      ask: ["Where are you going?", "Which country will you stay in?"]
      tell: ["I'm off to {}", "staying in {}", "work is sending me to {}"]
    stopover:
      describe: ["transit country", "a place passed through briefly on the way"]
      fill: country
      ask: ["Any stopover?", "Where do you change planes?"]
      tell: ["changing planes in {}", "we go via {}", "few hours in {} on the way"]
    pass start:
      describe: ["first day of roaming", "when the add-on should become active"]
      fill: date
      ask: ["When should it start?", "When do you leave?"]
      tell: ["I fly out {}", "activate it {}", "trip begins {}"]
    pass end:
      describe: ["last day of roaming", "when the add-on should stop"]
      fill: date
      ask: ["When should it end?", "When are you back?"]
      tell: ["home again {}", "let it run until {}", "I return {}"]
    bundle:
      describe: ["roaming add-on", "the travel package that the customer picks"]
      fill: [World Explorer, data lite, Roam Like Home, Globetrotter 10GB, day pass, Business Traveller, talk and text abroad]
      ask: ["Which bundle?", "What add-on would you like?"]
      tell: ["add {}", "I'll take {}", "{} sounds about right"]
    main use:
      describe: ["what the data is for", "the activity that the traveller needs a connection for most"]
      fill: [maps, video calls with the kids, work email, WhatsApp, tethering my laptop, uploading photos, translation apps]
      ask: ["What will you mostly use it for?", "What do you need data for?"]
      tell: ["mostly need it for {}", "it's just for {}", "can't manage without {}"]
    spend cap:
      describe: ["spending limit", "the most that extra charges abroad may come to"]
      fill: money
      ask: ["What cap shall I set?", "Most you'd want to spend?"]
      tell: ["cap it at {}", "cut me off at {}", "not a penny over {}"]
  messages:
    - "going to {destination} via {stopover}, leaving {pass start}"
    - "I have a layover in {stopover} before {destination}, please add {bundle} for both"
    - "away {pass start} till {pass end}, need {main use}"
    - "I come back {pass end} and depart is {pass start}, limit {spend cap} please"
    - "Last year in {@country} you stung me for {@money}. This time it's {destination} and I want a hard stop at {spend cap}."
    - "put {bundle} on, only want it for {main use}"
  offers:
    - "I'd suggest {bundle} with a cap of {spend cap}. Add it?"
    - "Shall I have it expire {pass end}?"
  idle:
    - "haven't booked the return yet"
    - "my brother in {@country} pays nothing for this"
    - "does the cap include calls?"
    - "so ready for this holiday"
  notices:
    - "From abroad you can call us free on {@phone}."
    - "Ships and aircraft are not covered."
  reasons:
    buy pass:
      describe: "wants cover for a trip"
      says: ["going abroad, what do I need", "want data on holiday", "add roaming pls"]
    no service abroad:
      describe: "cannot connect overseas"
      says: ["landed and no signal", "phone won't join any network here", "on cafe wifi because my data's dead overseas"]
    bill shock:
      describe: "disputes travel charges"
      says: ["came home to a huge bill", "charged for roaming and I never left", "what are these foreign data fees"]
    block roaming:
      describe: "wants foreign use barred"
      says: ["turn roaming off completely", "stop my son's phone using data abroad", "I live by the border, block foreign masts"]

- domain: laptop warranty repair
  about: a computer maker's repair desk
  slots:
    serial_number:
      describe: ["device serial", "the identifier on the underside of the machine"]
      fill: "code:AA##A####"
      ask: ["What's the serial?", "What does the sticker underneath say?"]
      tell: ["s/n {}", "the sticker underneath reads {}", "BIOS lists it as {}"]
    invoice_number:
      describe: ["proof of purchase number", "the reference on the seller's receipt"]
      fill: "code:##-######"
      ask: ["Invoice number?", "What's the reference on your receipt?"]
      tell: ["receipt is {}", "invoice {}", "the shop's paperwork says {}"]
    bought_on:
      describe: ["purchase date", "when the customer got the machine"]
      fill: past date
      ask: ["When did you buy it?", "Date of purchase?"]
      tell: ["bought it {}", "I only paid for it {}", "picked it up new {}"]
    failed_on:
      describe: ["date of the fault", "when the trouble first appeared"]
      fill: past date
      ask: ["When did it go wrong?", "When did you first notice?"]
      tell: ["it broke {}", "started acting up {}", "was fine until {}"]
    model:
      describe: ["laptop model", "the product name of the machine"]
      fill: [AeroBook 14, Titan G5, slimline 13 pro, WorkMate X, flexpad, Studio 16 OLED, Scout Mini]
      ask: ["Which model?", "What laptop is it?"]
      tell: ["it's the {}", "I own a {}", "about my {}"]
    fault:
      describe: ["the defect", "what is wrong with the machine, in the customer's words"]
      fill: [screen flickers, won't charge, Hinge has snapped, fan grinds constantly, half the keys are dead, shuts down when unplugged, trackpad is bulging]
      ask: ["What's wrong with it?", "Describe the fault."]
      tell: ["problem: {}", "basically {}", "the trouble is {}"]
    service_route:
      describe: ["repair method", "how the machine and the technician get together"]
      values: {mail_in: [mail-in, postal, courier], walk_in: [walk-in, in-store], on_site: [on-site, home visit]}
      ask: ["Mail-in, walk-in or on-site?", "How would you like it serviced?"]
      tell: ["{} service please", "I'd prefer the {} option", "only the {} route works for me"]
    backed_up:
      describe: ["data backed up", "whether the customer's files are copied somewhere safe"]
      true: ["everything's backed up", "my files are all in the cloud"]
      false: ["I've no backup", "the only copy of my thesis is on there"]
      ask: ["Is your data backed up?", "Do you have a copy of your files?"]
  messages:
    - "got the {model} {bought_on} and {failed_on} it went wrong: {fault}"
    - "It died {failed_on}. I bought it {bought_on}! For {@money}!"
    - "serial {serial_number} invoice {invoice_number}"
    - "Receipt {invoice_number} covers unit {serial_number}, and I'd like {service_route} repair."
    - "{fault}. it's a {model}, my colleague {@first name} has the same and no trouble"
    - "want {service_route} service for {serial_number}, {fault}"
  offers:
    - "That serial is a {model} sold {bought_on}. Correct?"
    - "I can arrange {service_route} service. Would that work?"
  idle:
    - "the serial's rubbed off, give me a minute"
    - "I have exams {@date}"
    - "do you lend out spares?"
    - "never dropped it, before you ask"
  notices:
    - "Repairs at our {@city} centre take about {@duration}."
    - "Your case is {@code:RMA-#####}."
  reasons:
    book repair:
      describe: "needs a machine fixed"
      says: ["my laptop's broken", "need to claim on the warranty", "computer is kaput, please repair"]
    repair status:
      describe: "asks about a machine sent in"
      says: ["you've had my laptop for ages", "is it fixed yet", "tracker still says diagnosing"]
    check cover:
      describe: "asks what the guarantee covers"
      says: ["am I still covered", "does the warranty include batteries", "when does my cover end"]
    repeat fault:
      describe: "a repair did not hold"
      says: ["came back with the same problem", "your fix lasted no time", "it's worse than before I sent it"]

- domain: website backup restore
  about: a web host restoring a site from backup
  slots:
    site:
      describe: ["affected website", "the web address whose content must be brought back"]
      fill: url
      ask: ["Which site?", "What's the address of the broken site?"]
      tell: ["my site is {}", "{} is wrecked", "need {} back"]
    restore point:
      describe: ["backup date", "the day whose snapshot should be brought back"]
      fill: past date
      ask: ["Which day's backup?", "When was it last good?"]
      tell: ["roll back to how it was {}", "use the snapshot taken {}", "it was still perfect {}"]
    broke on:
      describe: ["incident date", "the day on which the damage was done"]
      fill: past date
      ask: ["When did it break?", "When did the damage happen?"]
      tell: ["it went down {}", "I messed it up {}", "the damage was done {}"]
    from server:
      describe: ["source server", "the machine of which the snapshot was taken"]
      fill: [web01, prod-eu, old-vps, Atlas, shared-17, lon-node-3, bluebox]
      ask: ["Which server was backed up?", "Where was it hosted?"]
      tell: ["the backup is of {}", "it used to live on {}", "pull the copy from {}"]
    to server:
      describe: ["destination server", "the machine on which the recovered copy is to be put"]
      fill: [web02, staging, new-vps, Hermes, sandbox-1, fra-node-8, prod-eu]
      ask: ["Where should we restore it to?", "Which server gets the copy?"]
      tell: ["restore onto {}", "unpack it on {}", "{} should get the copy"]
    cause:
      describe: ["what caused the damage", "the event that led to the need for recovery"]
      fill: [a plugin update, malware, a bad deploy, me deleting the wrong folder, the PHP upgrade, a dropped table, our intern's theme edit]
      ask: ["What caused it?", "Do you know what went wrong?"]
      tell: ["it was down to {}", "I blame {}", "all started with {}"]
    scope:
      describe: ["what to restore", "which parts of the snapshot are wanted"]
      values: {files: [just the files, only the web folder], database: [just the database, only the DB], full: [everything, the whole lot, files and database]}
      ask: ["Files, database or everything?", "How much should we restore?"]
      tell: ["restore {}", "I need {} back", "bring back {}"]
  messages:
    - "{site} broke {broke on}, please go back to the copy made {restore point}"
    - "It looked fine {restore point}, then {cause} killed it {broke on}."
    - "copy {scope} from {from server} to {to server}"
    - "Could {to server} be loaded with the backup of {from server}? {@person} okayed it."
    - "HELP {site} is blank thanks to {cause}, losing {@money} a day"
    - "need {scope} as it stood {restore point}, put on {to server}"
  offers:
    - "The latest clean snapshot was taken {restore point}. Use that?"
    - "To be safe I could restore {scope} onto {to server}. Agreed?"
  idle:
    - "no idea which server it's on"
    - "my client {@company} is going spare"
    - "is there a fee for this?"
    - "should have made my own backups I know"
  notices:
    - "Snapshots are kept for {@duration}."
    - "Nightly backups run at {@time}."
  reasons:
    restore:
      describe: "needs content recovered"
      says: ["can you undo what I did to my site", "need a rollback", "please tell me you have a backup"]
    backup failing:
      describe: "snapshots are not being made"
      says: ["keep getting backup failed emails", "no snapshots in the panel", "nightly job isn't running"]
    download copy:
      describe: "wants an archive"
      says: ["can I download my backup", "want a zip of the site", "need an offline copy"]
    retention:
      describe: "wants snapshots kept longer"
      says: ["can you keep backups longer", "auditors want more history", "old snapshots vanish too quickly"]

- domain: shared mailbox access
  about: a company help desk granting mailbox permissions
  slots:
    grantee:
      describe: ["who gets access", "the colleague who is to be let into the mailbox"]
      fill: person
      ask: ["Who needs access?", "Who should I add?"]
      tell: ["add {}", "{} needs to get in", "{} will be covering it"]
    approver:
      describe: ["who authorised it", "the owner whose sign-off backs the request"]
      fill: person
      ask: ["Who approved this?", "Who can sign it off?"]
      tell: ["{} signed it off", "I've got the nod from {}", "{} owns it and said yes"]
    mailbox:
      describe: ["mailbox name", "the shared inbox that is to be opened up"]
      fill: [Accounts Payable, press office, HR Queries, sales-uk, Reception, Customer Care North, tenders]
      ask: ["Which mailbox?", "What's the inbox called?"]
      tell: ["the {} inbox", "it shows in Outlook as {}", "mailbox is {}"]
    from:
      describe: ["access start", "the first day on which the permission applies"]
      fill: date
      ask: ["Starting when?", "When should access begin?"]
      tell: ["starting {}", "switch it on {}", "they take over {}"]
    until:
      describe: ["access end", "the day on which the permission is taken away again"]
      fill: date
      ask: ["Until when?", "When should it be removed?"]
      tell: ["revoke it {}", "only through {}", "the cover ends {}"]
    auto reply:
      describe: ["automatic response text", "the wording that senders get back at once"]
      fill: [Thanks for your message, We will reply shortly, This inbox is checked weekly, office closed for stocktake, Please use the portal instead, received with thanks, Expect delays this month]
      ask: ["What should the auto reply say?", "Wording for the automatic response?"]
      tell: ["auto reply should say {}", "have it answer '{}'", "senders should get: {}"]
    level:
      describe: ["permission level", "how much the colleague may do in the inbox"]
      values: {read: [read-only, view], send_as: [send-as, reply], full: [full, complete, owner-level]}
      ask: ["Read-only, send-as or full?", "What level of access?"]
      tell: ["{} access", "give them {} rights", "{} permission is what's needed"]
  messages:
    - "{approver} wants {grantee} to have {level} access to {mailbox}"
    - "Please let {grantee} in while {@person} is on leave; {approver} has agreed."
    - "{mailbox} inbox, {from} to {until}"
    - "take it away again {until}, but it has to be working {from}"
    - "set {mailbox} to respond with {auto reply}, and add {grantee}"
    - "third time asking (see {@code:INC#####}): {level} rights beginning {from}"
  offers:
    - "The listed owner is {approver}. Shall I name them as approver?"
    - "I can grant {level} rights until {until}. OK?"
  idle:
    - "does it really need an approver?"
    - "{@first name} used to sort these for us"
    - "will it appear on phones too"
    - "still drafting the auto reply"
  notices:
    - "Permissions can take an hour to sync."
    - "I'm passing this to {@person} in messaging."
  reasons:
    grant:
      describe: "someone needs adding"
      says: ["colleague can't see the team inbox", "need to share a mailbox", "sorting out holiday cover for email"]
    revoke:
      describe: "someone should be removed"
      says: ["a leaver can still read our mail", "take someone off the inbox", "too many people have access"]
    mailbox full:
      describe: "the inbox is out of space"
      says: ["mail to us is bouncing as over quota", "shared inbox is full", "we need more mail storage"]
    new mailbox:
      describe: "wants an inbox created"
      says: ["our project needs its own address", "can you make a team inbox", "new shared mailbox please"]

- domain: in-game purchase refund
  about: billing support of a mobile game
  slots:
    item_bought:
      describe: ["item received", "what the player was actually charged for"]
      fill: [Dragon Skin Bundle, 500 gems, starter chest, Season Pass, golden pickaxe, Mega Coin Vault, pink llama pet]
      ask: ["What did you end up buying?", "Which item were you charged for?"]
      tell: ["I accidentally bought {}", "it gave me {}", "ended up with {}"]
    item_meant:
      describe: ["item intended", "what the player had been trying to get"]
      fill: [Frost Skin Bundle, 100 gems, Season Pass, ad removal, silver shield, Builder Pack, extra lives]
      ask: ["What did you mean to buy?", "Which item did you want?"]
      tell: ["I was going for {}", "meant to tap {}", "all I wanted was {}"]
    amt_charged:
      describe: ["amount taken", "the sum that was really billed"]
      fill: money
      ask: ["How much were you charged?", "What's the total on the receipt?"]
      tell: ["you took {}", "I'm down {}", "receipt total is {}"]
    amt_expected:
      describe: ["advertised price", "the sum that the player thought it would cost"]
      fill: money
      ask: ["What price did you expect?", "What did the shop show?"]
      tell: ["the banner said {}", "should have been {}", "thought I was paying {}"]
    player_id:
      describe: ["player ID", "the code in the game's settings that identifies the account"]
      fill: "code:AA##AA##"
      ask: ["Your player ID?", "What's the code under your avatar?"]
      tell: ["my id is {}", "under my avatar it says {}", "player {}"]
    txn_id:
      describe: ["transaction ID", "the store's reference for this one payment"]
      fill: "code:AA.####-####"
      ask: ["Transaction ID?", "What's the order code on the receipt?"]
      tell: ["transaction {}", "the store emailed ref {}", "that payment is {}"]
    item_used:
      describe: ["item already used", "whether the purchase has been opened or spent"]
      true: ["I already opened it", "some of it's been spent"]
      false: ["haven't touched it", "it's still unopened"]
      ask: ["Have you used it?", "Has any of it been spent?"]
  messages:
    - "wanted {item_meant} got {item_bought} wtf"
    - "My thumb hit {item_bought} instead of {item_meant} and now I'm out {amt_charged}."
    - "shop said {amt_expected} but you billed {amt_charged}"
    - "Why {amt_charged}?? price was written {amt_expected}. order {txn_id}"
    - "player {player_id}, payment {txn_id}, been playing {@duration} and never complained"
    - "Please reverse {txn_id} on my daughter's profile {player_id}, she is only {@number:6-12}"
  offers:
    - "I found {txn_id} for {amt_charged}. Is that the payment?"
    - "Was it {item_meant} you were after?"
  idle:
    - "where's the player id shown"
    - "{@username} from my clan got refunded no problem"
    - "that buy button is placed there on purpose"
    - "I'm level {@number:10-99} btw"
  notices:
    - "Refunds take up to {@duration} to show."
    - "Refunded items are removed from your inventory."
  reasons:
    wrong item:
      describe: "bought something by mistake"
      says: ["misclicked in the shop", "bought the wrong thing", "can I undo a purchase"]
    child purchase:
      describe: "a child spent without permission"
      says: ["my kid went on a spree", "toddler had my phone and bought stuff", "I never allowed my son to buy this"]
    not delivered:
      describe: "paid but got nothing"
      says: ["paid and nothing showed up", "game crashed at checkout, money gone", "where's my stuff"]
    overcharged:
      describe: "the price was wrong"
      says: ["sale price didn't apply", "charged more than shown", "it cost way more than it said"]

- domain: home wifi setup
  about: a broadband provider changing router settings remotely
  slots:
    current ssid:
      describe: ["present network name", "what the wireless shows up as today"]
      fill: [HUB-4F2A, default_5G, HomeNet, Flat 3 Wifi, FibreBox-882, upstairs, The Batcave]
      ask: ["What's the network called now?", "Which name do you see in the list?"]
      tell: ["it shows up as {}", "I connect to {} at the moment", "sick of seeing {}"]
    new ssid:
      describe: ["wanted network name", "what the wireless should show up as afterwards"]
      fill: [Pretty Fly for a WiFi, casa verde, Get Your Own, BeeHive, lan of milk and honey, HomeNet, Number 42]
      ask: ["What should it be called?", "New name for the network?"]
      tell: ["rename it to {}", "I want the neighbours to see {}", "let's go with {} as the name"]
    problem device:
      describe: ["device that fails", "the gadget that cannot get or stay online"]
      fill: [smart TV, work laptop, Xbox, printer, baby monitor, ipad, robot vacuum]
      ask: ["Which device has trouble?", "What won't connect?"]
      tell: ["the {} keeps dropping", "no joy on the {}", "my {} can't find the network"]
    working device:
      describe: ["device that works", "a gadget that gets online without trouble"]
      fill: [phone, desktop PC, Kindle, ipad, smart speaker, MacBook, Nintendo Switch]
      ask: ["Which device works fine?", "What does still connect?"]
      tell: ["the {} is fine", "no trouble on my {}", "I'm online on the {} right now"]
    band:
      describe: ["wireless band", "the radio frequency that the router should use"]
      values: {low: ["2.4GHz", "2.4", long-range], high: ["5GHz", "five gigahertz"], both: [dual-band, combined]}
      ask: ["Which band?", "2.4, 5 or dual-band?"]
      tell: ["set it to {}", "use the {} setting", "I need {} mode"]
    router serial:
      describe: ["hub serial number", "the identifier printed on the back of the box"]
      fill: "code:AA########"
      ask: ["Serial on the hub?", "What's printed on the back?"]
      tell: ["hub serial {}", "back of the router says {}", "the box is {}"]
    guest network:
      describe: ["guest wifi on", "whether visitors get a separate connection"]
      true: ["turn on guest wifi", "visitors should have their own network"]
      false: ["no guest network", "switch the visitor wifi off"]
      ask: ["Want a guest network?", "Shall I enable wifi for visitors?"]
  messages:
    - "change {current ssid} to {new ssid}"
    - "Could it be {new ssid}? {current ssid} is what {@first name} left us with."
    - "{working device} connects, {problem device} doesn't. hub is {router serial}"
    - "the {problem device} has been offline for {@duration} though the {working device} is happy"
    - "manual says my {problem device} only joins on {band} so set that please"
    - "router {router serial}, {band} mode, name it {new ssid}, thx"
  offers:
    - "Shall I switch hub {router serial} to {band}?"
    - "How about calling it {new ssid}?"
  idle:
    - "what's a band"
    - "yes I've turned it off and on again"
    - "I pay {@money} for this"
    - "got a call at {@time} so please be quick"
  notices:
    - "The hub will restart and this chat may drop."
    - "You can also change settings at {@url}."
  reasons:
    rename:
      describe: "wants a different network name"
      says: ["how do I change the wifi name", "want to personalise my network", "our network name is embarrassing"]
    cannot join:
      describe: "one gadget will not connect"
      says: ["one thing won't go on the wifi", "new gadget refuses to connect", "keeps saying unable to join"]
    weak signal:
      describe: "coverage is poor"
      says: ["no signal at the back of the house", "one bar in bed", "wifi doesn't reach"]
    intruder:
      describe: "suspects strangers on the network"
      says: ["neighbour's using my internet", "unknown devices in the list", "is someone on my wifi"]

- domain: api rate limit increase
  about: developer support of a geocoding API
  slots:
    limit.current:
      describe: ["present rate limit", "how many calls a minute are allowed today"]
      fill: "number:50-900"
      ask: ["What's your limit now?", "Where are you capped today?"]
      tell: ["we're capped at {}", "throttling kicks in at {}", "{} a minute isn't enough"]
    limit.requested:
      describe: ["wanted rate limit", "how many calls a minute should be allowed in future"]
      fill: "number:500-9000"
      ask: ["What limit do you need?", "How high should it go?"]
      tell: ["raise it to {}", "{} rpm would cover us", "we need headroom for {}"]
    project.id:
      describe: ["project identifier", "the code of the application as shown in the console"]
      fill: "code:prj_####"
      ask: ["Project ID?", "Which project is it?"]
      tell: ["project {}", "console lists our app as {}", "apply it to {}"]
    request.id:
      describe: ["sample request ID", "the trace code of one call that was refused"]
      fill: "code:a#a#-a##a"
      ask: ["Have an example request ID?", "What's the trace of a failed call?"]
      tell: ["one rejected call is {}", "trace {}", "response header had {}"]
    endpoint:
      describe: ["API route", "the operation that gets throttled"]
      fill: [/v2/search, reverse lookup, POST /batch, /autocomplete, timezone, GET /places, /v1/tiles]
      ask: ["Which endpoint?", "What are you calling?"]
      tell: ["we're calling {}", "it's {} that gets throttled", "most traffic hits {}"]
    use.case:
      describe: ["business justification", "what the extra capacity will be used for"]
      fill: [checkout address validation, a one-off data migration, Black Friday traffic, our app launch, academic research, nightly CRM cleanup, onboarding a big customer]
      ask: ["What's it for?", "Why the extra volume?"]
      tell: ["it's for {}", "we need the capacity for {}", "volume is up because of {}"]
    env:
      describe: ["environment", "whether live or trial credentials are concerned"]
      values: {production: [prod, production, live], sandbox: [sandbox, test, dev]}
      ask: ["Production or sandbox?", "Which environment?"]
      tell: ["this is in {}", "on our {} keys", "{} environment only"]
  messages:
    - "bump {project.id} from {limit.current} to {limit.requested}"
    - "We'd need {limit.requested} for {use.case}; the {limit.current} we have won't survive it."
    - "call {request.id} from app {project.id} got throttled around {@time}"
    - "{project.id} in {env}, example failure {request.id}"
    - "we have {@number:2000-90000} users hammering {endpoint}, could we get {limit.requested} a minute"
    - "hi from {@company}, using {endpoint} on {env} for {use.case}"
  offers:
    - "I can approve {limit.requested} a minute in {env}. Enough?"
    - "Most rejections are on {endpoint}. Is that the route you mean?"
  idle:
    - "is the limit per key or per project?"
    - "docs at {@url} are out of date btw"
    - "we already do backoff"
    - "let me grep for a request id"
  notices:
    - "Never paste your secret key here."
    - "Capacity reviews are handled by {@person}."
  reasons:
    raise limit:
      describe: "needs more throughput"
      says: ["we need a higher quota", "outgrowing the rate limit", "can you lift our cap"]
    wrongly throttled:
      describe: "is refused while under the cap"
      says: ["throttled with barely any traffic", "too many requests on the very first call", "your counter must be wrong"]
    leaked key:
      describe: "a credential was exposed"
      says: ["pushed my key to a public repo", "need to rotate credentials now", "someone else is using our token"]
    usage cost:
      describe: "asks about charges"
      says: ["what do overages cost", "are failed calls billed", "explain the usage invoice"]

- domain: energy tariff switch
  about: a gas and power supplier's renewals desk
  slots:
    present tariff:
      describe: ["tariff now", "the deal under which the household is billed today"]
      fill: [Standard Variable, Fixed Saver 12, flexi green, Economy Night, Loyalty Fix, pay as you go, Tracker]
      ask: ["Which tariff are you on?", "What deal does your bill show?"]
      tell: ["I'm on {}", "you rolled me onto {}", "my {} deal is running out"]
    chosen tariff:
      describe: ["tariff wanted", "the deal to which the household wishes to move"]
      fill: [Fixed Saver 24, EV Overnight, tracker, Green Future, price promise, Simple Fix, Heat Pump Plus]
      ask: ["Which tariff would you like?", "What do you want to move to?"]
      tell: ["put me on {}", "I like the look of {}", "lock in {} for me"]
    paying now:
      describe: ["existing monthly payment", "the sum collected each month at present"]
      fill: money
      ask: ["What do you pay monthly?", "How much goes out at present?"]
      tell: ["I pay {} a month", "you're taking {}", "{} goes out every month"]
    can afford:
      describe: ["proposed monthly payment", "the sum the customer wants collected each month in future"]
      fill: money
      ask: ["What would you like to pay?", "What monthly amount is manageable?"]
      tell: ["I could manage {}", "set it to {} from now on", "my budget is {} a month"]
    fuel:
      describe: ["fuels covered", "which supplies the change applies to"]
      values: {electricity: [electricity only, just the electric], gas: [gas only, just the gas], dual: [dual fuel, both fuels, gas and electric]}
      ask: ["Gas, electricity or both?", "Which supply is this for?"]
      tell: ["it's for {}", "we take {} from you", "change {}"]
    postcode:
      describe: ["supply postcode", "the postal code of the home being supplied"]
      fill: postcode
      ask: ["Your postcode?", "What postcode is the supply at?"]
      tell: ["we're in {}", "postcode {}", "the house is at {}"]
    paperless:
      describe: ["online bills only", "whether statements stop coming by post"]
      true: ["email bills are fine", "stop posting me paper"]
      false: ["I want paper bills", "keep sending statements by post"]
      ask: ["Go paperless?", "Happy with online bills only?"]
  messages:
    - "off {present tariff} onto {chosen tariff} please, {fuel}"
    - "I'd like {chosen tariff}, as {present tariff} is bleeding me dry. Postcode {postcode}."
    - "{paying now} a month is too much, I can do {can afford}"
    - "make it {can afford} rather than {paying now}, I'm already {@money} in credit"
    - "my neighbour {@first name} swears by {chosen tariff} so I'll have that too, we're at {postcode}"
    - "we have {fuel} with {present tariff} and pay {paying now} each month, is normal?"
  offers:
    - "I can do {chosen tariff} at {can afford} a month. Switch?"
    - "Shall I apply this to {fuel}?"
  idle:
    - "all these tariffs look the same to me"
    - "{@company} would do it for {@money}"
    - "what is a standing charge anyway"
    - "I'd have to ask my wife what we can afford"
  notices:
    - "Leaving a fix early costs {@money} per fuel."
    - "Regulated prices change {@date}."
  reasons:
    renew:
      describe: "a fixed deal is ending"
      says: ["got a letter that my fix is ending", "time to renew", "what happens when my contract's up"]
    struggling:
      describe: "cannot keep up with bills"
      says: ["I can't keep up with the payments", "lost my job and the bill is due", "it's heating or eating here"]
    credit refund:
      describe: "wants overpayment back"
      says: ["you're sitting on my money", "refund my credit", "I've overpaid all summer"]
    compare:
      describe: "asks for the best deal"
      says: ["am I on your cheapest rate", "should I fix or not", "what deals have you got"]

- domain: cloud storage file recovery
  about: support of a file sync service
  slots:
    fileName:
      describe: ["lost file", "what the missing document was called"]
      fill: [thesis_final.docx, Budget v3.xlsx, pitch deck, IMG_4471.jpg, Signed Lease.pdf, notes.txt, wedding speech draft]
      ask: ["What was the file called?", "Which file is missing?"]
      tell: ["I've lost {}", "{} has vanished", "can't find {} anywhere"]
    originalFolder:
      describe: ["folder it was in", "where the document was kept before it disappeared"]
      fill: [Documents, Uni Work, shared/finance, Camera Uploads, old stuff, Client Projects, Desktop]
      ask: ["Which folder was it in?", "Where did it used to be?"]
      tell: ["it was in {}", "I always kept it under {}", "gone from {}"]
    restoreFolder:
      describe: ["folder to restore into", "where the recovered document should be placed"]
      fill: [Recovered, Desktop, my private folder, Inbox, DO NOT DELETE, archive/safe, Documents]
      ask: ["Where should I put it?", "Which folder should it go to?"]
      tell: ["put it in {}", "drop the recovered copy into {}", "I'd like it to turn up in {}"]
    ownerEmail:
      describe: ["file owner's email", "login of the person to whom the document belongs"]
      fill: email
      ask: ["Whose file is it?", "Owner's email?"]
      tell: ["it belongs to {}", "{} created it", "it's my file, login {}"]
    deletedBy:
      describe: ["email of who deleted it", "login of the collaborator that removed the document"]
      fill: email
      ask: ["Who removed it?", "Which user does the activity log show?"]
      tell: ["{} binned it", "log says removed by {}", "my coworker {} wiped it by mistake"]
    lastSeen:
      describe: ["date last seen", "when the document was last known to be there"]
      fill: past date
      ask: ["When did you last see it?", "When was it last there?"]
      tell: ["it was there {}", "I opened it {}", "last edited {}"]
    overwrite:
      describe: ["replace existing copy", "whether a document of the same name may be written over"]
      true: ["overwrite whatever's there", "replace the current copy"]
      false: ["keep both versions", "don't write over anything"]
      ask: ["May I overwrite a file of the same name?", "Replace any existing copy?"]
  messages:
    - "{fileName} disappeared from {originalFolder}, recover it to {restoreFolder}"
    - "Put it in {restoreFolder} this time, not back in {originalFolder} where everybody can get at it."
    - "{deletedBy} deleted something that belongs to {ownerEmail}"
    - "I'm {ownerEmail} and my {fileName} was trashed by {deletedBy}"
    - "had {fileName} open {lastSeen} and it's due {@date} pls pls help"
    - "out of {@number:200-900} files in {originalFolder} just one is gone, saw it {lastSeen}"
  offers:
    - "I found {fileName}, removed by {deletedBy}. Is that it?"
    - "Shall I restore it into {restoreFolder}?"
  idle:
    - "can't remember the file name exactly"
    - "that's {@duration} of work"
    - "checked the trash already"
    - "{@person} says you keep everything forever"
  notices:
    - "Please pause syncing while I search."
    - "Deleted items are held for {@duration}."
  reasons:
    deleted file:
      describe: "something was removed"
      says: ["emptied the bin by mistake", "my document is gone", "can deleted things come back"]
    older version:
      describe: "wants an earlier revision"
      says: ["I saved over my work", "need the version before my edits", "someone ruined the spreadsheet"]
    sync stuck:
      describe: "files do not update"
      says: ["it's been syncing forever", "changes don't reach my other computer", "spinning arrows all day"]
    storage full:
      describe: "out of space"
      says: ["says I'm out of room", "what's eating my storage", "can't upload, over quota"]

- domain: video doorbell sharing
  about: support for a smart doorbell's users and alerts
  slots:
    owner login:
      describe: ["owner's email", "the sign-in of the person who set the camera up"]
      fill: email
      ask: ["What email do you sign in with?", "The owner's login?"]
      tell: ["I set it up under {}", "my login is {}", "{} is the main account"]
    invitee:
      describe: ["shared user's email", "where the invitation to view the camera should be sent"]
      fill: email
      ask: ["Who should we invite?", "Their email address?"]
      tell: ["invite {}", "my partner {} wants to see it too", "share it with {}"]
    quiet from:
      describe: ["mute start", "the hour at which alerts should fall silent"]
      fill: time
      ask: ["When should alerts stop?", "Mute from what time?"]
      tell: ["no pings after {}", "mute it from {}", "I go to sleep at {} so silence then"]
    quiet until:
      describe: ["mute end", "the hour at which alerts should resume"]
      fill: time
      ask: ["When should alerts resume?", "Mute until what time?"]
      tell: ["alerts back on at {}", "stay silent till {}", "it can bother me again from {}"]
    camera name:
      describe: ["device label", "what the unit is called in the app"]
      fill: [Front Door, side gate, Porch Cam, mums house, Back Entrance, shop door, Driveway]
      ask: ["Which camera?", "What's it called in the app?"]
      tell: ["the one named {}", "it's listed as {}", "only for my {} camera"]
    greeting:
      describe: ["message for visitors", "what the speaker says when nobody answers"]
      fill: [Please leave it on the step, be right there, No cold callers thanks, Try the back door, we can't come right now, Leave a message, smile you're on camera]
      ask: ["What should it say to visitors?", "Which greeting do you want?"]
      tell: ["make it say {}", "callers should hear '{}'", "greeting: {}"]
    sensitivity:
      describe: ["motion sensitivity", "how readily movement sets off a recording"]
      values: {low: [low, minimum], medium: [medium, halfway, moderate], high: [high, max]}
      ask: ["Low, medium or high sensitivity?", "How sensitive should it be?"]
      tell: ["motion on {}", "turn detection to {}", "{} sensitivity please"]
  messages:
    - "I'm {owner login}, let {invitee} see {camera name}"
    - "{invitee} never got the invite I sent from {owner login} {@past date}"
    - "shut it up between {quiet from} and {quiet until}"
    - "A fox set it off at {@time}. I want silence until {quiet until}, starting {quiet from}, and motion on {sensitivity}."
    - "on {camera name} the voice should say {greeting}"
    - "{sensitivity} sensitivity, and have it tell people {greeting}"
  offers:
    - "Shall I mute it from {quiet from} to {quiet until}?"
    - "Try {sensitivity} sensitivity on {camera name}?"
  idle:
    - "got {@number:30-200} alerts yesterday"
    - "can a shared user delete clips?"
    - "I'll have to ask for her email"
    - "it was a present from {@first name}"
  notices:
    - "Invitations expire after {@duration}."
    - "Recording continues while alerts are muted."
  reasons:
    share access:
      describe: "wants another viewer added"
      says: ["how does my husband get it on his phone", "add a family member", "house sitter needs the camera"]
    too many alerts:
      describe: "is notified too often"
      says: ["every car sets it off", "phone won't stop buzzing", "this thing is driving me mad with pings"]
    missed events:
      describe: "visitors are not recorded"
      says: ["postman came and no clip", "it misses people", "there are gaps in the history"]
    battery:
      describe: "charge runs out fast"
      says: ["flat again already", "battery barely lasts", "always having to recharge it"]

- domain: software invoice correction
  about: billing desk of a design software vendor
  slots:
    wrong_entity:
      describe: ["company shown in error", "the business that the document names at present"]
      fill: company
      ask: ["Which company does it show now?", "What name is wrongly on it?"]
      tell: ["it's wrongly made out to {}", "we stopped being {} ages ago", "you've put {}, which is wrong"]
    right_entity:
      describe: ["correct company", "the business that the reissued document should name"]
      fill: company
      ask: ["Who should it be made out to?", "Correct legal name?"]
      tell: ["it should say {}", "reissue to {}", "we now trade as {}"]
    inv_no:
      describe: ["invoice number", "our reference on the document that needs fixing"]
      fill: "code:######-##"
      ask: ["Which invoice?", "What's the invoice number?"]
      tell: ["invoice {}", "your bill {} is wrong", "accounts bounced {}"]
    po_no:
      describe: ["purchase order", "the buyer's own approval reference that must be quoted"]
      fill: "code:45########"
      ask: ["Your PO number?", "Which purchase order should we quote?"]
      tell: ["our PO is {}", "procurement raised {}", "it has to quote {}"]
    dept:
      describe: ["department to address", "the team for whose attention the document is marked"]
      fill: [Accounts Payable, marketing, R&D, Shared Services Finance, creative studio, Central Purchasing, IT Operations]
      ask: ["For whose attention?", "Which department?"]
      tell: ["mark it for {}", "attn {}", "it's {} who pay it"]
    memo:
      describe: ["note to print", "extra wording that should appear at the foot of the document"]
      fill: [Reverse charge applies, project bluebird, Replaces earlier invoice, grant funded, Annual design licences, do not pay twice, Recharge to client]
      ask: ["Any note to add?", "What should the memo line say?"]
      tell: ["add the line '{}'", "footer should read {}", "write {} at the bottom"]
    tax_exempt:
      describe: ["exempt from tax", "whether the buyer should be charged no sales levy"]
      true: ["we're tax exempt", "as a charity we shouldn't be charged tax"]
      false: ["we pay tax as normal", "no exemption here"]
      ask: ["Are you tax exempt?", "Do you hold an exemption?"]
  messages:
    - "{inv_no} says {wrong_entity}, should be {right_entity}"
    - "We are {right_entity}. Not {wrong_entity}. I told {@first name} this already."
    - "please add PO {po_no} to invoice {inv_no}"
    - "Your document {inv_no} for {@money} can't be paid until it quotes {po_no} and is addressed to {dept}."
    - "kindly address to {dept} and mention below {memo}"
    - "make it out to {right_entity} with the note {memo}"
  offers:
    - "Shall I reissue {inv_no} to {right_entity}?"
    - "Last year's was marked for {dept}. Same again?"
  idle:
    - "still waiting on the PO from procurement"
    - "our auditors from {@company} are in this week"
    - "will the due date change?"
    - "payment run is {@date}"
  notices:
    - "The original will be cancelled by credit note {@code:CN-#####}."
    - "Invoices are sent from {@email}."
  reasons:
    fix details:
      describe: "a document has errors"
      says: ["our details are wrong on the bill", "finance rejected your invoice", "need one reissued"]
    copy:
      describe: "needs a duplicate"
      says: ["can't find the receipt", "resend the invoice please", "need a PDF for expenses"]
    false reminder:
      describe: "is chased although paid"
      says: ["we paid this already", "stop sending overdue notices", "why are we marked unpaid"]
    more time:
      describe: "asks to pay later"
      says: ["can we have longer terms", "payment will be late, don't suspend us", "need an extension on this bill"]

- domain: power cut report
  about: an electricity network's outage line
  slots:
    caller:
      describe: ["who is reporting", "name of the person writing in"]
      fill: person
      ask: ["Your name?", "Who am I speaking to?"]
      tell: ["this is {}", "my name's {}", "{} speaking"]
    vulnerable resident:
      describe: ["person at risk", "name of someone in the home who needs extra help without supply"]
      fill: person
      ask: ["Who needs extra support?", "Name of the person at risk?"]
      tell: ["I'm worried about {}", "my dad {} is frail", "I care for {}"]
    went off:
      describe: ["outage start time", "when the supply was lost"]
      fill: time
      ask: ["When did it go off?", "What time did you lose power?"]
      tell: ["lights went at {}", "been dark since {}", "it cut out about {}"]
    battery until:
      describe: ["when backup runs out", "the hour up to which reserve charge will last"]
      fill: time
      ask: ["Until when will the backup last?", "When does the battery run out?"]
      tell: ["battery will last till {}", "backup dies around {}", "we have reserve until {}"]
    equipment:
      describe: ["essential equipment", "an appliance on which someone's wellbeing depends"]
      fill: [stairlift, oxygen concentrator, CPAP machine, insulin fridge, electric hoist, feeding pump, powered air mattress]
      ask: ["Any essential equipment?", "What do they rely on?"]
      tell: ["we depend on the {}", "the {} needs mains", "there's a {} in the house"]
    observed:
      describe: ["what was seen or heard", "any sign outdoors of what caused the failure"]
      fill: [a loud bang, sparks from the pole, a tree on the line, Smoke at the substation, a blue flash, diggers in the road, a cable hanging down]
      ask: ["Did you see or hear anything?", "Any sign of the cause?"]
      tell: ["there was {}", "we noticed {}", "just before, {}"]
    zip:
      describe: ["postal code", "the code for the area of the home without supply"]
      fill: postcode
      ask: ["Postal code?", "Which postcode is affected?"]
      tell: ["we're in {}", "no power at {}", "area code for post is {}"]
    neighbours off:
      describe: ["neighbours affected", "whether nearby homes have lost supply as well"]
      true: ["whole street is dark", "next door is out too"]
      false: ["it's only us", "everyone else has lights"]
      ask: ["Are the neighbours off too?", "Is the rest of the street out?"]
  messages:
    - "{caller} here, writing for {vulnerable resident} who needs the {equipment}"
    - "{vulnerable resident} is {@number:78-97} and sitting in the dark at {zip}. I'm the carer, {caller}."
    - "off since {went off}, backup good till {battery until}"
    - "The {equipment} will stop at {battery until}, it's been on battery from {went off}!"
    - "{observed} at {went off} and then nothing. {zip}"
    - "got home at {@time} to no power in {zip}, and there was {observed}"
  offers:
    - "We logged a fault in {zip} at {went off}. Is that yours?"
    - "Shall I put {vulnerable resident} on the priority register?"
  idle:
    - "my phone's on {@number:3-20} percent"
    - "didn't look at the time"
    - "will the freezer be ok"
    - "{@city} never gets these cuts"
  notices:
    - "Engineers expect to be on site by {@time}."
    - "Keep well clear of fallen cables. If anyone is in danger, call the emergency services."
  reasons:
    report outage:
      describe: "has no supply"
      says: ["power's out", "everything just went black", "we have no electric"]
    restoration time:
      describe: "asks when supply returns"
      says: ["how much longer", "any idea when it'll be back", "your estimate came and went"]
    compensation:
      describe: "claims for losses"
      says: ["who pays for my spoiled food", "the surge killed my telly", "want to claim for the outage"]
    flicker:
      describe: "supply is unsteady"
      says: ["lights keep dimming", "it dips on and off", "bulbs flicker every evening"]
