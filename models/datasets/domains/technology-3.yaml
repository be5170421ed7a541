- domain: two-factor reset
  about: account security desk of a password manager
  slots:
    old_phone:
      describe: ["number on file", "the line to which sign-in codes have gone so far"]
      fill: phone
      ask: ["Which number is on the account?", "Where do codes go now?"]
      tell: ["codes still go to {}", "I gave up {}", "{} was cut off"]
    new_phone:
      describe: ["replacement number", "the line that should receive sign-in codes in future"]
      fill: phone
      ask: ["What's your new number?", "Where should codes go instead?"]
      tell: ["text {} instead", "I'm on {} these days", "my working number is {}"]
    given_name:
      describe: ["first name", "the personal part of the name on the holder's ID"]
      fill: first name
      ask: ["First name, as on your ID?", "Your given name?"]
      tell: ["I'm {}", "given name {}", "people call me {}"]
    family_name:
      describe: ["last name", "the inherited part of the name on the holder's ID"]
      fill: last name
      ask: ["Last name?", "And the surname on your ID?"]
      tell: ["last name {}", "it's under Mr {}", "{} is the surname"]
    what_happened:
      describe: ["how the second factor was lost", "the mishap that left the customer without their codes"]
      fill: [phone got stolen, dropped it in the sea, factory reset, Changed jobs, deleted the app, screen is smashed, moved abroad and lost the sim]
      ask: ["What happened?", "How did you lose access?"]
      tell: ["long story short, {}", "what happened: {}", "reason is simple, {}"]
    id_document:
      describe: ["proof of identity", "the paper the customer can show to confirm who they are"]
      fill: [passport, driving licence, National ID card, residence permit, state ID, military ID, Provisional Licence]
      ask: ["Which ID can you provide?", "What document do you have?"]
      tell: ["I can show my {}", "got my {} right here", "for proof I'll upload a {}"]
    new_method:
      describe: ["preferred second factor", "how sign-ins should be confirmed from now on"]
      values: {sms: [SMS, text messages], app: [an authenticator app, TOTP], key: [a security key, a hardware token]}
      ask: ["SMS, app or security key?", "How do you want to verify in future?"]
      tell: ["I'd like to use {}", "set me up with {}", "from now on {}"]
    has_backup_codes:
      describe: ["recovery codes available", "whether the emergency sheet from setup was kept"]
      true: ["I still have the recovery codes", "found the backup sheet I printed"]
      false: ["never saved the backup codes", "the recovery sheet is long gone"]
      ask: ["Do you have your recovery codes?", "Did you keep the backup sheet?"]
  messages:
    - "you keep texting {old_phone} but I have {new_phone} now"
    - "Use {new_phone} please, {old_phone} is no longer mine ({what_happened})."
    - "{given_name} {family_name}, can prove it with my {id_document}"
    - "Family name {family_name}, own name {given_name}. I want verify by {new_method}"
    - "{what_happened}, so locked out for {@duration}. I've got my {id_document} if that helps"
    - "borrowing {@first name}'s laptop to write this. take {old_phone} off and switch me to {new_method}"
  offers:
    - "Shall I register {new_phone} once you're verified?"
    - "I'd recommend {new_method}. Set that up?"
  idle:
    - "why do you need my surname"
    - "my whole life is in that vault"
    - "I tried {@phone} but it's just a recording"
    - "how long do you keep the ID photo?"
  notices:
    - "Resets have a waiting period of {@duration}."
    - "Upload documents only at {@url}."
  reasons:
    lost factor:
      describe: "cannot produce a code"
      says: ["it wants a code I can't get", "stuck at two step", "locked out by 2fa"]
    codes rejected:
      describe: "codes are refused"
      says: ["every code is invalid", "I type the digits and it says wrong", "code expired as soon as I got it"]
    unexpected codes:
      describe: "gets prompts they did not ask for"
      says: ["getting login codes I didn't request", "is someone trying to get in?", "approval popups all night"]
    enable:
      describe: "wants extra protection turned on"
      says: ["how do I turn on two factor", "want my account safer", "work says I need MFA"]

- domain: phone trade-in
  about: a device shop's trade-in programme
  slots:
    trading in:
      describe: ["old device", "the handset that the customer hands over"]
      fill: [iPhone 11, galaxy s20, Pixel 5, iphone xr 64gb, OnePlus 8T, Xperia 10, Moto Edge]
      ask: ["What are you trading in?", "Which phone do you have now?"]
      tell: ["I'm getting rid of my {}", "you can have my {}", "been using a {} till now"]
    buying:
      describe: ["new device", "the handset that the customer wants to get"]
      fill: [iPhone 15 Pro, Galaxy Z Flip, pixel 8, Galaxy S24 Ultra, iphone 14, Fairphone 5, Nothing Phone 2]
      ask: ["What are you upgrading to?", "Which phone do you want?"]
      tell: ["I've got my eye on the {}", "put it towards a {}", "upgrading to {}"]
    first quote:
      describe: ["original estimate", "the value promised online before inspection"]
      fill: money
      ask: ["What were you quoted?", "What did the website estimate?"]
      tell: ["the site promised {}", "originally quoted {}", "I was expecting {}"]
    revised offer:
      describe: ["value after inspection", "the sum proposed once the handset had been examined"]
      fill: money
      ask: ["What's the revised offer?", "What did they offer after checking it?"]
      tell: ["now you say {}", "after inspection it became {}", "the follow-up email offers {}"]
    damage:
      describe: ["visible wear", "any flaw that the old handset has"]
      fill: [cracked back glass, light scratches, a dead pixel, Dented corner, weak battery, loose charging port, some burn-in on the screen]
      ask: ["Any damage?", "What flaws does it have?"]
      tell: ["it has {}", "only flaw is {}", "I did declare {}"]
    payout:
      describe: ["form of payment", "how the customer receives the handset's value"]
      values: {voucher: [a voucher, store credit], discount: [a discount, money off], cash: [cash, a cheque]}
      ask: ["Voucher, discount or cash?", "How would you like the value?"]
      tell: ["I'll take it as {}", "pay me with {}", "{} suits me best"]
    wiped:
      describe: ["device erased", "whether personal data has been removed from the old handset"]
      true: ["I've factory reset it", "it's been erased"]
      false: ["my stuff is still on it", "not wiped yet"]
      ask: ["Has it been erased?", "Did you factory reset it?"]
  messages:
    - "swap my {trading in} for a {buying}?"
    - "I'd love the {buying} and can give you a {trading in} with {damage}."
    - "quoted {first quote}, now it's {revised offer}. bait and switch"
    - "{revised offer}?! Just for {damage}? You told me {first quote}."
    - "paid {@money} for this {trading in} new, whatever it's worth I want {payout}"
    - "{@first name} talked me into the {buying}, give me the value as {payout}"
  offers:
    - "After a second look we can pay {revised offer} as {payout}. Accept?"
    - "The {buying} is in stock. Is that the one you'd like?"
  idle:
    - "do I include the charger"
    - "{@company} pays {@money} for these"
    - "can't find the quote email"
    - "it's always been in a case"
  notices:
    - "Estimates hold for {@duration}."
    - "Our inspection centre is in {@city}."
  reasons:
    valuation:
      describe: "asks what a handset is worth"
      says: ["what'll you give me for my phone", "do you do part exchange", "how much is my old one worth"]
    dispute:
      describe: "objects to a lowered value"
      says: ["you slashed the offer", "it was mint when I posted it", "I disagree with your grading"]
    no kit:
      describe: "packaging has not come"
      says: ["return box never arrived", "still no postage label", "how do I send it with no pack"]
    want it back:
      describe: "withdraws from the trade"
      says: ["just send my phone back", "cancel the trade-in", "I'd rather keep it"]

- domain: vpn trouble ticket
  about: a corporate service desk handling remote access
  slots:
    emp id:
      describe: ["employee number", "the code on the caller's staff badge"]
      fill: "code:A######"
      ask: ["Your employee ID?", "What's on your badge?"]
      tell: ["staff number {}", "my badge says {}", "I'm employee {}"]
    asset tag:
      describe: ["computer's asset tag", "the inventory label stuck to the laptop"]
      fill: "code:AA#####"
      ask: ["Asset tag?", "What's on the label on the lid?"]
      tell: ["laptop is {}", "the silver sticker says {}", "machine {}"]
    working from:
      describe: ["user's present city", "the town where the caller is sitting at the moment"]
      fill: city
      ask: ["Where are you right now?", "Which city are you connecting from?"]
      tell: ["I'm in {} this week", "dialling in from {}", "stuck at a client site in {}"]
    gateway:
      describe: ["VPN gateway city", "the office location through which the tunnel is set to go"]
      fill: city
      ask: ["Which gateway is selected?", "Which office do you connect through?"]
      tell: ["the client is pointed at {}", "I go through the {} server", "dropdown is set to {}"]
    error:
      describe: ["error shown", "the wording that pops up when connecting fails"]
      fill: [Authentication failed, certificate expired, Gateway not responding, error 809, Posture check failed, tunnel timed out, No valid licence]
      ask: ["What error do you get?", "What does the popup say?"]
      tell: ["it says {}", "red box with {}", "keeps throwing {}"]
    needs system:
      describe: ["system needed", "the internal resource that the caller is trying to reach"]
      fill: [SAP, the shared drive, intranet, Jira, the payroll portal, my remote desktop, the data warehouse]
      ask: ["What are you trying to reach?", "Which system do you need?"]
      tell: ["I need to get into {}", "can't open {}", "all I want is {}"]
    prio:
      describe: ["ticket priority", "how pressing the matter is"]
      values: {low: [low priority, not urgent], normal: [normal priority, routine], critical: [critical, urgent, an emergency]}
      ask: ["How urgent is it?", "What priority shall I give it?"]
      tell: ["this is {}", "log it as {}", "treat it as {}"]
  messages:
    - "in {working from}, connecting via {gateway}, get {error}"
    - "The {gateway} server won't have me since I landed in {working from}. It was fine in {@city}."
    - "user {emp id} on laptop {asset tag}, {prio}"
    - "{asset tag} is the machine they issued me, I'm {emp id}"
    - "presenting at {@time} and can't reach {needs system}, so {prio}"
    - "tried {@number:3-15} times to open {needs system}, always {error}"
  offers:
    - "Shall we use the {gateway} gateway instead?"
    - "I'll log it as {prio} against {asset tag}. OK?"
  idle:
    - "the error vanished before I could read it"
    - "{@person} has no trouble at all"
    - "normal websites load fine"
    - "where's the asset tag meant to be"
  notices:
    - "Your ticket is {@code:INC#######}."
    - "Our {@city} team takes over at {@time}."
  reasons:
    no connection:
      describe: "the tunnel will not start"
      says: ["vpn won't connect", "can't get on the work network", "just spins on connecting"]
    drops:
      describe: "the tunnel keeps falling over"
      says: ["kicked off every few minutes", "vpn keeps reconnecting", "it won't stay up"]
    request access:
      describe: "has no remote access yet"
      says: ["I'm going to work from home, what do I need", "don't have the vpn app", "please enable remote access"]
    slow:
      describe: "the tunnel is sluggish"
      says: ["everything crawls on vpn", "files take forever remotely", "so laggy once I'm connected"]

- domain: music family plan
  about: managing members of a music streaming subscription
  slots:
    add_member:
      describe: ["username to add", "the listener who should join the subscription"]
      fill: username
      ask: ["Who should I add?", "What's the joiner's username?"]
      tell: ["add {}", "{} wants in", "give the spot to {}"]
    drop_member:
      describe: ["username to remove", "the listener who should lose their place"]
      fill: username
      ask: ["Who should come off?", "Which member is leaving?"]
      tell: ["kick {}", "{} has moved out", "I'm done paying for {}"]
    manager_name:
      describe: ["plan manager", "the person who pays for the subscription"]
      fill: first name
      ask: ["Who pays for the plan?", "The plan manager's first name?"]
      tell: ["{} pays for it", "the bill goes to {}", "{} runs the plan"]
    child_name:
      describe: ["child's name", "the youngster for whom a supervised profile is made"]
      fill: first name
      ask: ["Who is the kids' profile for?", "Your child's first name?"]
      tell: ["the kids profile is for {}", "my youngest is {}", "little {} needs a profile"]
    playlist:
      describe: ["playlist to keep", "a collection of songs that must survive the change"]
      fill: [Road Trip, sunday cleaning, Kitchen Disco, gym bangers, Bedtime Songs, sad girl autumn, Dad Rock Forever]
      ask: ["Which playlist should be kept?", "Any playlist to save?"]
      tell: ["don't lose {}", "we need to keep the {} playlist", "save {} whatever happens"]
    blocked_artist:
      describe: ["artist to block", "a performer whose tracks must not play"]
      fill: [The Velvet Moths, DJ Gravel, lil pylon, Grave Parade, Sugar Riot, the wiggly worms, MC Thunderpants]
      ask: ["Any artist to block?", "Who shouldn't be played?"]
      tell: ["block {}", "I never want to hear {} again", "nothing by {}"]
    explicit_ok:
      describe: ["explicit songs allowed", "whether tracks with strong language may play"]
      true: ["swearing in songs is fine", "allow explicit tracks"]
      false: ["clean versions only", "filter out the rude lyrics"]
      ask: ["Allow explicit content?", "Are uncensored lyrics OK?"]
  messages:
    - "{drop_member} out, {add_member} in"
    - "Can {add_member} take over the place that {drop_member} has? Keep {playlist} though."
    - "I'm {manager_name}, I pay the {@money}, and I want a kids profile for {child_name}"
    - "{child_name} is {@number:4-11} and needs own profile on {manager_name}'s plan, without {blocked_artist}"
    - "keep {playlist} but for the love of god ban {blocked_artist}"
    - "leave {@username} alone, it's {drop_member} who should go. plan is paid by {manager_name}"
  offers:
    - "{drop_member} hasn't listened in months. Remove them?"
    - "There's a join request from {add_member}. Approve it?"
  idle:
    - "I'll text her for her username"
    - "how many can be on it?"
    - "we've subscribed for {@duration}"
    - "my recommendations are a mess lol"
  notices:
    - "Members must live at one address."
    - "Your plan renews {@date}."
  reasons:
    change members:
      describe: "wants to alter who is included"
      says: ["need to swap someone on our plan", "my ex is still on it", "can I add one more person"]
    address check:
      describe: "a member fails verification"
      says: ["says we don't live together but we do", "address check keeps failing", "daughter got removed over location"]
    parental controls:
      describe: "wants limits for a child"
      says: ["how do I make it kid safe", "are there parental settings", "want to control what my son hears"]
    hearing ads:
      describe: "paid benefits are missing"
      says: ["why am I getting adverts", "we pay but it says free", "can't skip songs any more"]

- domain: cloud server resize
  about: support of a virtual server provider
  slots:
    instance:
      describe: ["server name", "the label of the machine that is to be changed"]
      fill: [db-primary, minecraft, web-prod-2, Build Runner, redis01, mailbox-eu, analytics_worker]
      ask: ["Which server?", "What's the instance called?"]
      tell: ["the box is {}", "resize {}", "it's the one labelled {}"]
    ram_now:
      describe: ["present memory in GB", "how many gigabytes the machine has today"]
      fill: "number:2-32"
      ask: ["How much RAM does it have?", "Current memory?"]
      tell: ["it has {} GB", "running on {} gigs", "we're stuck with {} GB"]
    ram_target:
      describe: ["wanted memory in GB", "how many gigabytes the machine should have afterwards"]
      fill: "number:8-128"
      ask: ["How much RAM do you want?", "Target memory?"]
      tell: ["take it to {} GB", "{} gigs should do it", "we need {} GB"]
    win_open:
      describe: ["maintenance window start", "the earliest hour at which downtime may begin"]
      fill: time
      ask: ["Earliest we can start?", "When does your window open?"]
      tell: ["not before {}", "you can take it down from {}", "traffic dies off at {} so start then"]
    win_close:
      describe: ["maintenance window end", "the hour by which the machine must be running again"]
      fill: time
      ask: ["When must it be back?", "When does the window close?"]
      tell: ["back up by {}", "be finished before {}", "users return at {}"]
    workload:
      describe: ["what it runs", "the software that the machine is there for"]
      fill: [Postgres, a WordPress shop, game server, Elasticsearch, our Java backend, video encoding, a Django app]
      ask: ["What runs on it?", "What's the workload?"]
      tell: ["it runs {}", "we use it for {}", "mainly hosting {}"]
    snapshot_first:
      describe: ["take a snapshot", "whether an image is saved before any work is done"]
      true: ["snapshot it first", "take an image beforehand just in case"]
      false: ["skip the snapshot", "no image needed, it's disposable"]
      ask: ["Snapshot first?", "Shall we save an image beforehand?"]
  messages:
    - "{instance}: {ram_now} GB to {ram_target}"
    - "For {workload} we want {ram_target} gigs, the {ram_now} it has are maxed out."
    - "downtime ok between {win_open} and {win_close}"
    - "Must be live again by {win_close}, and don't touch {instance} until {win_open}."
    - "{instance} crashed at {@time} again, it's running {workload} on just {ram_now} GB"
    - "disk is fine at {@number:200-900} GB, just make memory {ram_target}, any time after {win_open}"
  offers:
    - "I suggest {ram_target} GB for {instance}. Go ahead?"
    - "We could do it from {win_open} to {win_close}. Does that work?"
  idle:
    - "will the IP stay the same?"
    - "need to agree a window with {@first name}"
    - "we're spending {@money} a month already"
    - "graphs look awful"
  notices:
    - "A resize needs one reboot."
    - "The {@city} data centre has network work {@date}."
  reasons:
    scale up:
      describe: "needs more resources"
      says: ["keep running out of memory", "need a bigger box", "server can't cope"]
    scale down:
      describe: "wants a smaller machine"
      says: ["we overprovisioned", "it's idle mostly, shrink it", "trying to cut hosting costs"]
    wont boot:
      describe: "the machine is down"
      says: ["vm didn't come back after reboot", "console is black", "stuck on starting"]
    move region:
      describe: "wants another location"
      says: ["can it be closer to our users", "need to change data centre", "legal wants it hosted elsewhere"]

- domain: app bug report
  about: support of a note-taking app
  slots:
    Broken Version:
      describe: ["version with the bug", "the release in which the problem shows"]
      fill: "code:#.##.#"
      ask: ["Which version has the problem?", "What are you running now?"]
      tell: ["started with {}", "{} is the buggy one", "ever since updating to {}"]
    Good Version:
      describe: ["last working version", "the release in which all was still well"]
      fill: "code:#.#.##"
      ask: ["Which version last worked?", "What did you have before?"]
      tell: ["{} was fine", "never happened on {}", "I miss {}, it just worked"]
    Expected:
      describe: ["expected result", "what the user thought would happen"]
      fill: [a PDF, my saved notes, the share menu, search results, a confirmation message, the full size image, a new blank page]
      ask: ["What did you expect to see?", "What should appear?"]
      tell: ["I should get {}", "normally it shows {}", "was expecting {}"]
    Actual:
      describe: ["actual result", "what the user gets in reality"]
      fill: [a white screen, an endless spinner, garbled text, the login page, an instant crash, duplicates of everything, a new blank page]
      ask: ["What do you get instead?", "What actually appears?"]
      tell: ["all I get is {}", "instead there's {}", "I end up with {}"]
    Trigger:
      describe: ["step that causes it", "the action after which things go wrong"]
      fill: [tap export, rotate the phone, paste a table, open a notification, switch to dark mode, hit Sync Now, swipe back from the editor]
      ask: ["What do you do just before?", "How can we reproduce it?"]
      tell: ["happens when I {}", "just {} and you'll see", "to reproduce, {}"]
    OS:
      describe: ["operating system", "the platform on which the app is installed"]
      values: {ios: [iOS, iPhone], android: [Android], desktop: [desktop, Windows, Mac]}
      ask: ["iOS, Android or desktop?", "Which platform?"]
      tell: ["I'm on {}", "the {} app", "{} user here"]
    Send Logs:
      describe: ["consent to diagnostics", "whether we may collect technical records from the device"]
      true: ["feel free to pull my logs", "happy to share diagnostics"]
      false: ["don't collect any logs", "I'd rather not send diagnostics"]
      ask: ["May we collect logs?", "OK to send diagnostics?"]
  messages:
    - "{Good Version} ok, {Broken Version} broken, {OS}"
    - "Since {Broken Version} I get {Actual}. Give me back {Good Version}."
    - "when I {Trigger} I should see {Expected} but get {Actual}"
    - "it gives {Actual} in place of {Expected}, sorry my english"
    - "I have {@number:200-4000} notes on {OS} and daren't {Trigger} any more because it breaks"
    - "updated to {Broken Version} {@past date} and now I never get {Expected}"
  offers:
    - "Our records show you on {Broken Version} for {OS}. Right?"
    - "Do you see {Actual} when you {Trigger}?"
  idle:
    - "where do I see the version"
    - "{@username} posted the same on the forum"
    - "love the app otherwise"
    - "does anyone test these things"
  notices:
    - "Filed as {@code:BUG-####}."
    - "Please don't uninstall, as unsynced notes would be lost."
  reasons:
    bug:
      describe: "something misbehaves"
      says: ["found a bug", "the update broke it", "app's acting weird"]
    feature idea:
      describe: "suggests an addition"
      says: ["would be great to have tags", "any plans for handwriting", "got a suggestion"]
    roll back:
      describe: "wants an older release"
      says: ["how do I downgrade", "I hate the redesign, undo it", "is the previous build still available"]
    join beta:
      describe: "wants early releases"
      says: ["can I be a tester", "sign me up for the beta", "I'd like early builds"]

- domain: water account tenancy change
  about: a water company changing who is billed for a property
  slots:
    outgoing tenant:
      describe: ["person moving out", "who has been paying for the supply up to now"]
      fill: person
      ask: ["Who is moving out?", "Whose name is on the bill now?"]
      tell: ["{} is leaving", "bills still come for {}", "take {} off the account"]
    incoming tenant:
      describe: ["person moving in", "who will pay for the supply from now on"]
      fill: person
      ask: ["Who is moving in?", "Who should we bill next?"]
      tell: ["{} is taking over", "I've let it to {}", "put it in the name of {}"]
    supply address:
      describe: ["property supplied", "the home at which the occupier changes"]
      fill: street address
      ask: ["Which property?", "Where is the supply?"]
      tell: ["the rental is {}", "it's about the water at {}", "{} is changing hands"]
    forwarding address:
      describe: ["address for the final bill", "where post for the departing person should go"]
      fill: street address
      ask: ["Where should the final bill go?", "Forwarding address?"]
      tell: ["send the last bill to {}", "they've gone to {}", "forward post to {}"]
    letting agent:
      describe: ["managing agency", "the firm that looks after the rental"]
      fill: [Keystone Lettings, harbour homes, Birch & Vale, UrbanLet, Red Door Property, nestwell, Castle Row Estates]
      ask: ["Which agency manages it?", "Who's the letting agent?"]
      tell: ["managed by {}", "{} handle the tenancy", "it's let through {}"]
    property kind:
      describe: ["type of dwelling", "what sort of building the home is"]
      fill: [ground floor flat, terraced house, Bungalow, studio, three bed semi, converted barn, maisonette above a shop]
      ask: ["What kind of property is it?", "What sort of home?"]
      tell: ["it's a {}", "just a small {}", "the place is a {}"]
    handover:
      describe: ["changeover date", "when responsibility for the charges passes across"]
      fill: date
      ask: ["When is the changeover?", "From which day?"]
      tell: ["keys change hands {}", "effective {}", "new tenancy starts {}"]
    metered:
      describe: ["has a water meter", "whether use at the home is measured"]
      true: ["it's on a meter", "there's a meter under the sink"]
      false: ["no meter there", "it's billed at a flat rate"]
      ask: ["Is it metered?", "Does it have a water meter?"]
  messages:
    - "{outgoing tenant} hands over to {incoming tenant} {handover}"
    - "{incoming tenant} replaces {outgoing tenant} at {supply address}. The landlord is still {@person}."
    - "leaving {supply address}, final bill to {forwarding address}"
    - "Write to {forwarding address} in future as {supply address} gets new people {handover}."
    - "{letting agent} told me to contact you about a {property kind} they manage"
    - "the {property kind} was empty {@duration} but {letting agent} found us {incoming tenant}"
  offers:
    - "Shall I open an account for {incoming tenant} starting {handover}?"
    - "We have {outgoing tenant} at {supply address}. Is that the account?"
  idle:
    - "they left no forwarding address"
    - "rent's {@money}, not that it matters"
    - "does the water get turned off in between?"
    - "it's easier with the supplier in {@city}"
  notices:
    - "Final bills go out within {@duration}."
    - "Landlords can also do this at {@url}."
  reasons:
    change occupier:
      describe: "someone new is responsible"
      says: ["I've got new tenants", "need the bill put in another name", "change of occupier"]
    not my debt:
      describe: "is chased for another's charges"
      says: ["this bill is from before I lived here", "stop chasing me for the last tenant", "I don't owe this"]
    empty home:
      describe: "nobody lives there"
      says: ["place is vacant, why the bill", "nobody's living there during the works", "do I pay while it's empty"]
    fit meter:
      describe: "wants a meter installed"
      says: ["can I get a meter fitted", "rather pay for what I use", "I live alone, flat rate is unfair"]

- domain: tv package change
  about: a pay television provider's packages desk
  slots:
    add-on wanted:
      describe: ["pack to add", "the group of channels that the viewer wishes to gain"]
      fill: [Sports Max, cinema, Kids Zone, world news, Asian Gold, Documentary Plus, motor racing pass]
      ask: ["What would you like to add?", "Which pack do you want?"]
      tell: ["add {}", "we fancy {}", "I'm missing out on {}, put it on"]
    add-on dropped:
      describe: ["pack to remove", "the group of channels that the viewer no longer wishes to pay for"]
      fill: [Kids Zone, sports max, Cinema, music mix, Box Sets, golf channel, Lifestyle and Food]
      ask: ["What should come off?", "Which pack don't you need?"]
      tell: ["drop {}", "nobody watches {}", "stop charging me for {}"]
    viewing card:
      describe: ["viewing card number", "the digits on the smartcard inside the receiver"]
      fill: "code:###-###-###"
      ask: ["Viewing card number?", "What's on the card in the box?"]
      tell: ["viewing card {}", "the card in the box reads {}", "smartcard is {}"]
    acct:
      describe: ["account number", "the subscriber reference on the monthly statement"]
      fill: "code:##########"
      ask: ["Account number?", "What's the reference on your statement?"]
      tell: ["acct {}", "my statement says {}", "subscriber number {}"]
    promo:
      describe: ["discount code", "the offer word that the viewer wants applied"]
      fill: [STAYWITHUS, kickoff, Movie50, WINTERTV, loyal10, HALFPRICE3, FamilyNight]
      ask: ["Any promo code?", "What's the code on the leaflet?"]
      tell: ["use code {}", "the flyer says {}", "apply {} for the discount"]
    picture:
      describe: ["picture quality", "the resolution at which channels are supplied"]
      values: {sd: [SD, standard definition], hd: [HD, high def], uhd: ["4K", Ultra HD]}
      ask: ["SD, HD or 4K?", "Which picture quality?"]
      tell: ["in {} please", "I want the {} feed", "{} is good enough"]
    effective:
      describe: ["date of the change", "when the new line-up should begin"]
      fill: date
      ask: ["From when?", "When should it change?"]
      tell: ["make the change {}", "have it ready {}", "starting {}"]
  messages:
    - "swap {add-on dropped} for {add-on wanted} {effective}"
    - "We'd like {add-on wanted} in {picture}, and now {@first name} has left home {add-on dropped} can go."
    - "account {acct}, card {viewing card}"
    - "the bedroom box has card {viewing card}, it's billed under {acct}, make it {picture}"
    - "got a leaflet saying {@money} off with {promo}, so I'll have {add-on wanted}"
    - "apply {promo} to {acct} and get rid of {add-on dropped}"
  offers:
    - "I can add {add-on wanted} in {picture} for {@money}. Interested?"
    - "You rarely watch {add-on dropped}. Remove it {effective}?"
  idle:
    - "it's all repeats anyway"
    - "I had a promo code somewhere"
    - "the match is at {@time}"
    - "does this restart my contract?"
  notices:
    - "Leave the box on while channels update."
    - "You've been a customer for {@duration}, thank you."
  reasons:
    change channels:
      describe: "wants a different line-up"
      says: ["want to rejig my package", "need different channels", "can I change what I get"]
    price rise:
      describe: "objects to the cost"
      says: ["bill's gone up again", "new customers pay half", "why so expensive now"]
    channel missing:
      describe: "a paid channel is unavailable"
      says: ["says not subscribed but I am", "some channels vanished", "black screen on stuff I pay for"]
    leave:
      describe: "wants to end the service"
      says: ["cancel the lot", "we only stream now, close it", "I'm giving notice"]

- domain: ev home charger install
  about: an energy firm installing connected car chargers
  slots:
    survey_day:
      describe: ["date of the survey", "when an assessor comes to look at the wiring"]
      fill: date
      ask: ["When can we survey?", "Which day for the assessor?"]
      tell: ["come and look {}", "survey {}", "someone can inspect the wiring {}"]
    fitting_day:
      describe: ["date of installation", "when the unit is to be mounted and connected"]
      fill: date
      ask: ["When should we install?", "Which day for the fitting?"]
      tell: ["fit it {}", "I want it on the wall {}", "do the actual job {}"]
    customer:
      describe: ["who is ordering", "name of the driver buying the unit"]
      fill: person
      ask: ["Name for the order?", "Who's buying it?"]
      tell: ["order is for {}", "I'm {}", "invoice me, {}"]
    freeholder:
      describe: ["property owner", "name of the person whose permission is needed for drilling"]
      fill: person
      ask: ["Who owns the property?", "Who's your landlord?"]
      tell: ["I rent from {}", "{} owns the building", "permission comes from {}"]
    car:
      describe: ["vehicle model", "what will be plugged in"]
      fill: [Nissan Leaf, kia niro, Model 3, VW ID.4, Renault Zoe, mg4, Ioniq 5]
      ask: ["Which car?", "What will you be charging?"]
      tell: ["I drive a {}", "it's for a {}", "we've ordered a {}"]
    mount_spot:
      describe: ["mounting position", "the surface on which the unit is to be fixed"]
      fill: [garage wall, side of the house, Carport post, front porch pillar, back fence, wall by the bins, gable end]
      ask: ["Where should it go?", "Where do you want it mounted?"]
      tell: ["put it on the {}", "the {} is nearest the car", "mount on {}"]
    cable:
      describe: ["cable style", "whether the lead is permanently attached to the unit"]
      values: {tethered: [tethered, fixed-cable, built-in lead], untethered: [untethered, socket-only, detachable]}
      ask: ["Tethered or untethered?", "Which cable style?"]
      tell: ["the {} model", "I prefer {}", "go with the {} type"]
  messages:
    - "survey {survey_day}, install {fitting_day}"
    - "The {car} arrives {@date}. Could you fit it {fitting_day} if the assessor comes {survey_day}?"
    - "I'm {customer}, tenant of {freeholder}"
    - "{freeholder} owns the house and is fine with the {mount_spot}. Order goes under {customer}."
    - "{cable} one for my {car}, on the {mount_spot}"
    - "my mate {@person} recommended you. {customer} here, after a {cable} charger"
  offers:
    - "We can survey {survey_day} and fit {fitting_day}. Suitable?"
    - "The {mount_spot} looks best from your photos. Put it there?"
  idle:
    - "what does tethered mean"
    - "public charging cost me {@money} last month"
    - "I'll check my diary for the survey"
    - "does it work with solar?"
  notices:
    - "The power will be off briefly during fitting."
    - "Our local installer is {@company}."
  reasons:
    order:
      describe: "wants a charger"
      says: ["going electric, need a wallbox", "do you fit home chargers", "tired of the extension lead through the window"]
    rebook:
      describe: "must move a visit"
      says: ["won't be in for the fitter", "need to move my install", "that appointment no longer works"]
    not charging:
      describe: "the unit fails"
      says: ["woke up to an empty battery", "charger's flashing red", "plug in and nothing happens"]
    grant:
      describe: "asks about subsidies"
      says: ["is there a government grant", "do I qualify for help with the cost", "how do I claim the rebate"]

- domain: code hosting ownership transfer
  about: support of a source code hosting service
  slots:
    from_org:
      describe: ["organisation giving it up", "the namespace under which the project lives today"]
      fill: [tinker-labs, OldCo, night-shift-devs, uni-robotics, PaperKite, sandbox-team, agency-north]
      ask: ["Which org has it now?", "Where does it live today?"]
      tell: ["it sits under {}", "take it out of {}", "{} is giving it up"]
    to_org:
      describe: ["receiving organisation", "the namespace under which the project should live afterwards"]
      fill: [open-tools, NewLeaf, core-platform, PaperKite, community-forks, heron-inc, client-main]
      ask: ["Which org should get it?", "Where is it going?"]
      tell: ["hand it to {}", "its new home is {}", "{} will own it"]
    project:
      describe: ["repository name", "the codebase that is changing hands"]
      fill: [fastqueue, design-tokens, ChessEngine, dotfiles, py-invoice, weather_station, rusty-parser]
      ask: ["Which repository?", "What's being moved?"]
      tell: ["the repo is {}", "transfer {}", "it's about the {} codebase"]
    old_admin:
      describe: ["departing maintainer", "handle of the person who steps down"]
      fill: username
      ask: ["Who is stepping down?", "Who has admin at present?"]
      tell: ["{} is stepping down", "{} quit and still has admin", "strip the rights from {}"]
    new_admin:
      describe: ["incoming maintainer", "handle of the person who takes charge"]
      fill: username
      ask: ["Who takes over?", "Who should get admin?"]
      tell: ["{} is taking over", "promote {}", "give the keys to {}"]
    banner:
      describe: ["notice at the old location", "the text that visitors to the former page will read"]
      fill: [This project has moved, Under new management, update your remotes, No longer maintained here, see the new org, Thanks for all the stars, Please open issues upstream]
      ask: ["What should the old page say?", "Text for the notice?"]
      tell: ["old page should say {}", "leave a note reading '{}'", "banner text: {}"]
    visibility:
      describe: ["repository visibility", "who may see the code after the move"]
      values: {public: [public, open to everyone], private: [private, invite-only], internal: [internal, staff-only]}
      ask: ["Public, private or internal?", "Who should be able to see it?"]
      tell: ["make it {}", "it should end up {}", "keep the code {}"]
  messages:
    - "move {project} from {from_org} to {to_org}"
    - "{to_org} acquired the code from {from_org} {@past date}, and it needs to be {visibility}."
    - "{old_admin} is burnt out so {new_admin} will run {project}"
    - "make {new_admin} admin in place of {old_admin}, {@username} stays as is"
    - "once it's in {to_org} put '{banner}' on the old page"
    - "{project} goes {visibility}, notice should read {banner}"
  offers:
    - "Shall I transfer {project} to {to_org} now?"
    - "{new_admin} is the most active contributor. Make them admin?"
  idle:
    - "do stars and issues come along?"
    - "we've got {@number:12-300} open PRs, yikes"
    - "haven't picked a new maintainer"
    - "I skimmed {@url} already"
  notices:
    - "An owner on each side has to confirm."
    - "Redirects stay in place for {@duration}."
  reasons:
    transfer:
      describe: "wants a project moved"
      says: ["need to move a repo between orgs", "handing the code to the client", "donating my project"]
    orphaned:
      describe: "no administrator is left"
      says: ["our only owner left the company", "nobody can get into settings", "the maintainer has vanished"]
    undelete:
      describe: "a project was removed"
      says: ["deleted the wrong repo", "our repository is just gone", "can you restore a project"]
    name taken:
      describe: "wants an unused namespace"
      says: ["someone's squatting our name", "can I claim an inactive org name", "the handle we want is dormant"]

- domain: business phone call forwarding
  about: support of an internet telephony service for small firms
  slots:
    dialled number:
      describe: ["number being diverted", "the business line that customers ring"]
      fill: phone
      ask: ["Which line should be diverted?", "What number do customers call?"]
      tell: ["customers ring {}", "our shop line is {}", "divert calls made to {}"]
    divert to:
      describe: ["forwarding destination", "the line on which the calls should be picked up"]
      fill: phone
      ask: ["Where should calls go?", "Which phone should ring?"]
      tell: ["send them to {}", "I'll pick up on {}", "have {} ring instead"]
    opens:
      describe: ["opening time", "the hour at which the business starts taking calls"]
      fill: time
      ask: ["When do you open?", "When do office hours start?"]
      tell: ["we open at {}", "staff are in from {}", "doors open {}"]
    closes:
      describe: ["closing time", "the hour at which the business stops taking calls"]
      fill: time
      ask: ["When do you close?", "When do office hours end?"]
      tell: ["we shut at {}", "everyone's gone by {}", "lock up at {}"]
    vm greeting:
      describe: ["voicemail wording", "what callers hear if nobody picks up"]
      fill: [Sorry we missed you, Please leave your name and number, we're with a customer, The workshop is closed, Back after lunch, email us for a faster reply, Thanks for calling]
      ask: ["What should voicemail say?", "Wording for the greeting?"]
      tell: ["voicemail should say {}", "if no one answers play '{}'", "record this: {}"]
    caller id name:
      describe: ["display name", "the label that shows on people's screens when the firm rings them"]
      fill: [Hilltop Vets, Ace Plumbing, bloom florist, Marlow & Sons, QuickFix Garage, The Print Shed, Front Desk]
      ask: ["What name should show on calls?", "Caller ID label?"]
      tell: ["we should show up as {}", "display {} when we ring out", "caller id {}"]
    divert when:
      describe: ["forwarding rule", "the condition under which calls are passed on"]
      values: {always: [always, all the time], busy: [when we're engaged, if the line's busy], no_answer: [if nobody answers, when it rings out]}
      ask: ["When should it divert?", "Always, on busy or on no answer?"]
      tell: ["forward {}", "it should divert {}", "pass calls on {}"]
    record calls:
      describe: ["call recording", "whether audio of conversations is stored"]
      true: ["record the calls", "we need audio kept for training"]
      false: ["no recording", "don't store any call audio"]
      ask: ["Record calls?", "Should conversations be recorded?"]
  messages:
    - "forward {dialled number} to {divert to} {divert when}"
    - "My mobile {divert to} should ring when people try {dialled number}. We lost a {@money} job over this."
    - "hours are {opens} to {closes}, outside that say {vm greeting}"
    - "we finish {closes} and start {opens}, some joker rang at {@time}"
    - "show us as {caller id name} and make the voicemail {vm greeting}"
    - "{@first name} on reception is off, so send calls to {divert to} {divert when}"
  offers:
    - "Shall I divert to {divert to} {divert when}?"
    - "Your website lists {opens} to {closes}. Use those hours?"
  idle:
    - "do I pay for the diverted part?"
    - "we keep getting spam from {@phone}"
    - "let me think about the greeting"
    - "I'm a plumber not an IT person"
  notices:
    - "You'll get a test call from {@phone}."
    - "Changes apply within minutes."
  reasons:
    set divert:
      describe: "wants calls sent elsewhere"
      says: ["I'm out on jobs and missing calls", "can the office line ring my mobile", "need forwarding set up"]
    bad audio:
      describe: "calls sound poor"
      says: ["we sound like robots", "terrible echo", "customers can't hear us"]
    spam label:
      describe: "outgoing calls are flagged"
      says: ["we show up as scam likely", "clients say we're flagged as spam", "our number gets blocked"]
    add extension:
      describe: "needs another user"
      says: ["new staff member needs a phone", "add an extension", "we need one more line"]

- domain: antivirus licence move
  about: licensing desk of a security software vendor
  slots:
    lic key:
      describe: ["product key", "the string typed in to activate the software"]
      fill: "code:AA##-AA##-AA##"
      ask: ["What's your product key?", "Which activation code do you have?"]
      tell: ["key is {}", "I activated with {}", "the scratch card says {}"]
    case no:
      describe: ["support case number", "the reference from an earlier conversation with us"]
      fill: "code:########"
      ask: ["Do you have a case number?", "What reference did we give you?"]
      tell: ["case {}", "your colleague gave me {} last time", "following up on {}"]
    remove from:
      describe: ["computer to deactivate", "the machine that should give up its protection"]
      fill: [DESKTOP-7QK2, old Dell, Office PC, dads laptop, Lenovo tower, broken netbook, Study iMac]
      ask: ["Which computer should I free up?", "Which device don't you use?"]
      tell: ["take it off {}", "{} went to the tip", "I no longer have {}"]
    install on:
      describe: ["computer to activate", "the machine that should be protected from now on"]
      fill: [LAPTOP-M4X9, new HP, Gaming Rig, surface pro, Kitchen Laptop, macbook air, Office PC]
      ask: ["Which computer needs it?", "Where is it going?"]
      tell: ["put it on {}", "{} has no protection yet", "I'm using {} now and want it there"]
    edition:
      describe: ["product edition", "the variety of the software that was bought"]
      fill: [Total Shield, basic antivirus, Internet Security, Family Guard Deluxe, small office, Premium with VPN, Gamer Edition]
      ask: ["Which edition?", "What product did you buy?"]
      tell: ["I bought {}", "the box says {}", "my subscription is {}"]
    retailer:
      describe: ["where it was bought", "the seller from whom the licence came"]
      fill: company
      ask: ["Where did you buy it?", "Who sold it to you?"]
      tell: ["got it from {}", "{} sold it to me", "it came bundled from {}"]
    auto renew:
      describe: ["automatic renewal", "whether the subscription extends itself each year"]
      true: ["let it renew by itself", "keep auto renew on"]
      false: ["turn off auto renewal", "don't charge me again without asking"]
      ask: ["Keep auto-renewal on?", "Should it renew automatically?"]
  messages:
    - "move {lic key} from {remove from} to {install on}"
    - "I want it on {install on}, because {remove from} died {@past date}."
    - "re case {case no}: key {lic key} still refused"
    - "My code {lic key} for {edition} does not work, I wrote before and got number {case no}"
    - "paid {retailer} {@money} for {edition} and can't get it onto {install on}"
    - "My grandson {@first name} says you must release {remove from} first. It was bought at {retailer}."
  offers:
    - "I can deactivate {remove from} and activate {install on}. Proceed?"
    - "I see an open case, {case no}, about {edition}. Is that yours?"
  idle:
    - "the key is in a drawer somewhere"
    - "there's {@duration} left on it I think"
    - "is that a zero or a letter O"
    - "I'm not very good with computers"
  notices:
    - "Only download the installer from {@url}."
    - "I'm {@first name} in licensing, happy to help."
  reasons:
    new computer:
      describe: "wants the licence moved"
      says: ["got a new pc, do I have to buy again", "transfer my protection", "says too many activations"]
    lost key:
      describe: "cannot find the activation code"
      says: ["threw the box away", "can you resend my key", "don't have my activation code"]
    renewal refund:
      describe: "was renewed unwillingly"
      says: ["you renewed without telling me", "refund this year's charge", "I didn't want another year"]
    false alert:
      describe: "safe software is blocked"
      says: ["it quarantined my accounts program", "keeps flagging a safe file", "my game isn't a virus"]
