- domain: mobile number porting
  about: moving a mobile number over from another network
  slots:
    number to keep:
      describe: ["number being ported", "the line the customer has had until now and wants to bring across"]
      fill: phone
      ask: ["Which number are you bringing over?", "What number do you want to hold on to?"]
      tell: ["I want to keep {}", "everyone knows me on {} so that has to stay", "bring {} across"]
    temporary number:
      describe: ["interim number", "the line that came with the new SIM and will be replaced"]
      fill: phone
      ask: ["What number came with our SIM?", "And the temporary one?"]
      tell: ["your sim came with {}", "for now you gave me {}", "{} is just the stopgap"]
    porting code:
      describe: ["transfer authorisation code", "what the previous carrier texted to release the line"]
      fill: "code:AAA######"
      ask: ["What's the porting code?", "Which code did your old network send?"]
      tell: ["my PAC is {}", "the old lot texted me {}", "they released it with code {}"]
    order ref:
      describe: ["SIM order reference", "identifier on the confirmation of the purchase from us"]
      fill: "code:SO-######"
      ask: ["Your order reference?", "What's on our confirmation email?"]
      tell: ["order {}", "my receipt from you says {}", "I bought the sim under ref {}"]
    leaving network:
      describe: ["previous carrier", "the company that has provided the service up to now"]
      fill: [Zestel, Orbit Mobile, bluewave, Nimbus Wireless, TalkNorth, pebble mobile, Kite Telecom]
      ask: ["Who are you leaving?", "Which network has the number now?"]
      tell: ["I'm coming from {}", "been with {} for years, had enough", "{} still have my number"]
    handset:
      describe: ["phone model", "the device that the new SIM will go into"]
      fill: [iPhone 13 mini, pixel 7a, Galaxy S22, Nokia 3310, moto g54, Fairphone 4, OnePlus Nord]
      ask: ["Which phone will you use?", "What handset is it for?"]
      tell: ["it's going in my {}", "I use {}", "phone is an unlocked {}"]
    switch day:
      describe: ["port date", "when the line should move across to us"]
      fill: date
      ask: ["When should we move it?", "Which day suits for the switch?"]
      tell: ["do the switch {}", "can it move over {}", "I need it ported {}"]
    sim type:
      describe: ["SIM format", "whether the customer has a physical chip or a downloaded profile"]
      values: {physical: [plastic, physical, nano], esim: [eSIM, digital, embedded]}
      ask: ["Physical SIM or eSIM?", "What kind of SIM did you get?"]
      tell: ["I got the {} one", "mine is the {} kind", "went for the {} version"]
  messages:
    - "hi, your sim gave me {temporary number} but I want my own {number to keep} on it"
    - "Please put {number to keep} in place of {temporary number}, preferably {switch day}."
    - "{leaving network} finally coughed up {porting code} after {@duration}. My order with you is {order ref}"
    - "order {order ref}, pac {porting code}, {sim type} sim"
    - "I am leave {leaving network} and have {handset}, is possible to move {switch day}?"
    - "my wife on {@phone} is staying put, it's only {number to keep} moving, onto a {handset}"
  offers:
    - "We can move {number to keep} {switch day}. Shall I go ahead?"
    - "For the {handset} I'd suggest the {sim type} option. OK with you?"
  idle:
    - "where would I even find a porting code"
    - "they charged me {@money} to leave, can you believe it"
    - "Will my voicemails come across too?"
    - "{@first name} in your shop said this would be painless"
  notices:
    - "You may lose signal briefly during the move. If it lasts, ring {@phone}."
    - "I'm {@first name} from the switching team, one moment."
  reasons:
    start port:
      describe: "wants to bring a number over"
      says: ["can I keep my old number", "just joined and don't want to tell everyone a new number", "need to port in"]
    port stuck:
      describe: "the transfer has not completed"
      says: ["both sims are dead now", "number still hasn't moved", "I can call out but incoming goes to the old phone"]
    cancel port:
      describe: "wants to stop the transfer"
      says: ["changed my mind, stop the switch", "my old network made a better offer so I'm staying", "pls do not move the number"]
    expired code:
      describe: "the transfer code is refused"
      says: ["your form says my code is invalid", "I think the PAC ran out", "code no longer works, I waited too long"]

- domain: broadband home move
  about: taking a broadband service to a new home
  slots:
    old_address:
      describe: ["address being left", "where the line is installed at present"]
      fill: street address
      ask: ["Where is the service now?", "Which address are you leaving?"]
      tell: ["we're leaving {}", "the line is at {} at the moment", "just sold {}"]
    new_address:
      describe: ["destination address", "the home where the customer will be living next"]
      fill: street address
      ask: ["Where are you moving to?", "What's the next address?"]
      tell: ["we're off to {}", "I'm getting the keys to {}", "will need internet at {} instead"]
    disconnect_date:
      describe: ["cut-off day", "when service should stop at the home being left"]
      fill: date
      ask: ["When should the old line stop?", "Last day you need it at the present place?"]
      tell: ["shut off the old line {}", "we hand the keys back {}", "no need for it here after {}"]
    connect_date:
      describe: ["go-live day", "when service should begin at the next home"]
      fill: date
      ask: ["When should the new line go live?", "From when do you need it there?"]
      tell: ["get us online there {}", "we move in {}", "new line has to be up {}"]
    socket_room:
      describe: ["socket position", "the spot indoors where the cable should end"]
      fill: [living room, behind the TV, upstairs office, hallway, cupboard under the stairs, Kitchen, back bedroom]
      ask: ["Where do you want the socket?", "Where should the router sit?"]
      tell: ["socket position: {}", "best spot for the router is {}", "for the box I was thinking {}"]
    installer_note:
      describe: ["note for the engineer", "anything the person fitting the line should know on arrival"]
      fill: [buzzer is broken, Use the side gate, dog is loud but friendly, no parking outside, knock hard, third floor no lift, baby sleeping please don't ring]
      ask: ["Anything the engineer should know?", "Any access notes?"]
      tell: ["tell the engineer {}", "put on the job sheet: {}", "heads up for whoever comes, {}"]
    keep_landline:
      describe: ["keep home phone", "whether the voice service should move along with the internet"]
      true: ["the house phone comes with us", "we still want the landline"]
      false: ["drop the landline", "nobody uses the home phone so lose it"]
      ask: ["Keeping the landline?", "Should the home phone move too?"]
  messages:
    - "moving from {old_address} to {new_address}, need wifi there {connect_date}"
    - "We've bought {new_address}! So {old_address} can be switched off {disconnect_date}."
    - "on at the new place {connect_date}, off at this one {disconnect_date}"
    - "Our lease ends {disconnect_date} and the next one starts {connect_date}. I pay {@money} a month and don't want that to change"
    - "router spot should be {socket_room}, and warn your guy: {installer_note}"
    - "the purchase of {@street address} fell through, so it's {new_address} we're going to. note for fitter: {installer_note}"
  offers:
    - "I can activate {new_address} {connect_date}. Book it?"
    - "Shall I end the present service {disconnect_date}?"
  idle:
    - "don't know the moving date yet, solicitors are slow"
    - "last move I was offline for {@duration}"
    - "do I take the router with me?"
    - "My sister in {@city} gets twice my speed"
  notices:
    - "Home moves carry a one-off fee of {@money}."
    - "I'm checking coverage, reference {@code:HM#####}."
  reasons:
    moving home:
      describe: "wants service at another home"
      says: ["we're moving house", "can my broadband come with me", "I change apartment soon, what to do with internet"]
    move delayed:
      describe: "needs to shift a booked move"
      says: ["our move has slipped", "need to push the install back", "the house won't be ready in time"]
    cut off early:
      describe: "service stopped before the move"
      says: ["you cut us off and we still live here", "line went dead too soon", "haven't moved yet but no internet!"]
    coverage check:
      describe: "asks what is available at a property"
      says: ["do you cover the place I'm buying", "is there fibre on that street", "what speed would I get after moving"]

- domain: saas plan change
  about: subscription desk of a project management service
  slots:
    currentPlan:
      describe: ["existing tier", "the package that the team pays for today"]
      fill: [Starter, Team, business plus, Pro, Legacy Gold, growth, Essentials]
      ask: ["Which plan are you on?", "What do you pay for today?"]
      tell: ["we're on {}", "we've outgrown {}", "right now the bill says {}"]
    wantedPlan:
      describe: ["target tier", "the package that the team would like to have instead"]
      fill: [Team, Pro, enterprise, Business Plus, starter, Scale, Premium Unlimited]
      ask: ["Which plan would you like?", "What are you switching to?"]
      tell: ["move us to {}", "{} looks a better fit", "boss signed off on {}"]
    seatsNow:
      describe: ["present seat count", "how many people are licensed at the moment"]
      fill: "number:2-60"
      ask: ["How many seats do you have?", "How many licences are you billed for?"]
      tell: ["we pay for {} seats", "there's {} of us on it today", "currently {} licences"]
    seatsWanted:
      describe: ["desired seat count", "how many people should be licensed after the change"]
      fill: "number:3-150"
      ask: ["How many seats will you need?", "What should the new total be?"]
      tell: ["take it to {} seats", "we're going to be {} people", "need {} logins going forward"]
    workspace:
      describe: ["workspace name", "what the team's shared area is called in the product"]
      fill: [Otter Labs, acme-design, North Sales Team, pixelbarn, Mill Lane Architects, ops-emea, Team Tangerine]
      ask: ["Which workspace?", "What's your workspace called?"]
      tell: ["workspace is {}", "I'm the admin of {}", "look us up under {}"]
    billingCycle:
      describe: ["payment frequency", "how often the team wants to be charged"]
      values: {monthly: [monthly, month to month], annual: [annually, yearly, once a year], quarterly: [quarterly, every three months]}
      ask: ["How often should we bill you?", "Monthly, quarterly or annual?"]
      tell: ["bill us {}", "we'd pay {}", "finance prefers invoices {}"]
    prorate:
      describe: ["apply immediately", "whether the change takes effect now rather than at renewal"]
      true: ["apply it straight away", "charge the difference and switch now"]
      false: ["wait until renewal", "let this period run out first"]
      ask: ["Apply it immediately?", "Should it take effect right now?"]
  messages:
    - "{currentPlan} isn't cutting it, give us {wantedPlan}"
    - "Could {workspace} get {wantedPlan} instead of {currentPlan}? Paying {billingCycle}."
    - "from {seatsNow} seats to {seatsWanted} pls"
    - "We'll need {seatsWanted} licences after the reorg, we have {seatsNow}. {@person} told me to ask you"
    - "so I run {workspace}, we have like {@number:100-400} boards, and I reckon {wantedPlan} is what we need"
    - "hello we want pay {billingCycle} for {seatsWanted} user"
  offers:
    - "I'd recommend {wantedPlan} with {seatsWanted} seats. Shall I set that up?"
    - "You'd save {@money} by paying {billingCycle}. Want that?"
  idle:
    - "do guests count as seats?"
    - "{@company} quoted us less, just saying"
    - "I need to check which plan we have"
    - "brb, standup at {@time}"
  notices:
    - "A price comparison is at {@url}."
    - "Changing plan never deletes your projects."
  reasons:
    upgrade:
      describe: "needs a bigger package"
      says: ["we keep hitting the limits", "how do I unlock the timeline view", "want to upgrade"]
    downgrade:
      describe: "wants to spend less"
      says: ["this is too pricey for us now", "we don't use half the features", "anything cheaper?"]
    adjust seats:
      describe: "the team's size has changed"
      says: ["can't invite our new hires", "we're paying for people who left", "need to change the licence count"]
    quote:
      describe: "wants formal pricing"
      says: ["procurement needs a quote", "can I get pricing in writing", "send an estimate on letterhead please"]

- domain: login email change
  about: account access desk of a photo sharing app
  slots:
    old email:
      describe: ["email on file", "the address that has been used to sign in so far"]
      fill: email
      ask: ["Which email is on the account now?", "What did you sign up with?"]
      tell: ["I signed up with {}", "can't get into {} any more", "your codes keep going to {}"]
    new email:
      describe: ["replacement email", "the address to be used for signing in from now on"]
      fill: email
      ask: ["What should we change it to?", "Which address do you want to use?"]
      tell: ["switch it to {}", "these days I use {}", "{} is the one I want on there"]
    first name:
      describe: ["given name", "what the account holder is called by friends"]
      fill: first name
      ask: ["Your first name?", "What's your given name?"]
      tell: ["call me {}", "first name {}", "hi it's {}"]
    last name:
      describe: ["surname", "the family part of what the account holder is called"]
      fill: last name
      ask: ["And your surname?", "Family name, please?"]
      tell: ["surname is {}", "my family name is {}", "you'll find me under Ms {}"]
    album title:
      describe: ["name of an album", "a collection of pictures named as proof of ownership"]
      fill: [Summer at the Lake, baby's first year, Wedding pics, random stuff, Kitchen Renovation, dogs, Grandad turns ninety]
      ask: ["Can you name one of your albums?", "What is your latest album called?"]
      tell: ["I have an album called {}", "my last uploads went in {}", "check the folder {}, that's mine"]
    last device:
      describe: ["device last used", "the hardware on which the latest successful sign-in happened"]
      fill: [iPad Air, work laptop, old samsung, Chromebook, iPhone SE, family desktop, Kindle Fire]
      ask: ["What did you last sign in on?", "Which device did it last work on?"]
      tell: ["last logged in on my {}", "it last worked on the {}", "I was using the {} when I was last in"]
    knows password:
      describe: ["password remembered", "whether the customer can still supply their sign-in secret"]
      true: ["I do know my password", "password isn't the problem"]
      false: ["forgot the password too", "no clue what my password was"]
      ask: ["Do you still know the password?", "Can you remember your password?"]
  messages:
    - "{old email} is dead, use {new email}"
    - "Please put {new email} on my account, I lost {old email} when I left {@company}."
    - "{first name} {last name} here, registered as {old email}"
    - "name is {last name}, {first name}. one of my albums is {album title}"
    - "made {album title} on my {last device} about {@duration} ago and never got back in since"
    - "My son ({@email}) is helping me type this. I am {first name} and I'd like to log in with {new email} in future"
  offers:
    - "Shall I make {new email} your sign-in address?"
    - "I see a last sign-in from: {last device}. Was that you?"
  idle:
    - "I haven't made the new email yet"
    - "those photos are all I have of {@first name}"
    - "will my followers be told?"
    - "I wrote to {@email} and got an auto reply"
  notices:
    - "The confirmation will come from {@email}."
    - "We will never ask you to type your password in this chat."
  reasons:
    lost inbox:
      describe: "cannot read the mailbox on file"
      says: ["my uni mail got shut down", "reset link goes to an inbox I can't open", "no access to my email any more"]
    signup typo:
      describe: "mistyped the address at registration"
      says: ["I spelled my email wrong", "fat fingered the address when joining", "there's a letter missing in my login"]
    hacked:
      describe: "someone else took over"
      says: ["somebody changed my details", "there are posts I never made", "think I've been hacked"]
    duplicate accounts:
      describe: "wants two accounts joined"
      says: ["I have two accounts by accident", "can you merge my profiles", "half my pictures are on another login"]

- domain: new starter IT setup
  about: an internal help desk preparing equipment for a new hire
  slots:
    starter:
      describe: ["new employee", "the person who is about to join and needs equipment"]
      fill: person
      ask: ["Who is joining?", "Who is the kit for?"]
      tell: ["we've hired {}", "{} is joining us", "it's for {}, who is new"]
    line_mgr:
      describe: ["line manager", "the person to whom the new hire will answer"]
      fill: person
      ask: ["Who will they report to?", "Who's their manager?"]
      tell: ["reporting to {}", "{} will be their boss", "they'll work under {}"]
    start_dt:
      describe: ["first working day", "when the employment begins"]
      fill: date
      ask: ["When do they start?", "First day?"]
      tell: ["they start {}", "day one is {}", "first in the office {}"]
    end_dt:
      describe: ["contract end", "when the employment finishes and access should lapse"]
      fill: date
      ask: ["When does the contract end?", "When should access expire?"]
      tell: ["contract finishes {}", "they're only with us until {}", "expire the login {}"]
    job_title:
      describe: ["role", "the position that the new hire will hold"]
      fill: [Data Analyst, junior designer, Head of People, warehouse lead, Senior Payroll Officer, intern, QA engineer]
      ask: ["What's the job title?", "Which role are they filling?"]
      tell: ["hired as {}", "they're our new {}", "signature should read {}"]
    sw_needed:
      describe: ["software to install", "a program required beyond the standard image"]
      fill: [Photoshop, Visual Studio Code, autocad, Power BI Desktop, figma, Sage Payroll, Docker]
      ask: ["Any extra software?", "What should we install?"]
      tell: ["they'll need {}", "preinstall {} please", "can't do the job without {}"]
    os:
      describe: ["laptop platform", "which kind of system the computer should run"]
      values: {windows: [Windows, Win 11], mac: [Mac, Apple, macOS], linux: [Linux, Ubuntu]}
      ask: ["Windows, Mac or Linux?", "What kind of laptop?"]
      tell: ["give them a {} machine", "{} laptop please", "they're a {} person"]
  messages:
    - "{starter} joins {line_mgr}'s team {start_dt}"
    - "{line_mgr} has a new report, {starter}, coming in as {job_title}. Replaces {@person}."
    - "temp from {start_dt} until {end_dt}, {os} laptop"
    - "Access must lapse {end_dt}. Oh and they begin {start_dt}, sorry for the short notice"
    - "need a {os} build with {sw_needed} for our incoming {job_title}"
    - "HR told me {@past date} you'd handle it but {starter} still has no {sw_needed}"
  offers:
    - "I have a {os} laptop with {sw_needed} in stock. Will that do?"
    - "The directory suggests {line_mgr} as manager. Is that right?"
  idle:
    - "start date's still being argued over"
    - "when {@person} joined it took {@duration}"
    - "do they get a headset?"
    - "let me ask HR about the title"
  notices:
    - "Logged as {@code:REQ######}."
    - "The tech bar hands out laptops from {@time}."
  reasons:
    onboarding:
      describe: "a new hire needs setting up"
      says: ["got a newbie coming", "need accounts for a new hire", "how do I order kit for a joiner"]
    kit missing:
      describe: "ordered equipment has not come"
      says: ["my new person is sat here with no computer", "laptop never turned up", "still waiting for the starter kit"]
    extend contract:
      describe: "a temp is staying longer"
      says: ["our contractor is staying on", "don't disable the temp's login yet", "need to extend an account"]
    hire withdrew:
      describe: "the joiner is not coming"
      says: ["candidate pulled out", "cancel that setup, they took another job", "no laptop needed after all"]

- domain: domain name transfer
  about: a registrar's desk for transfers and redirects
  slots:
    domain to move:
      describe: ["domain being transferred", "the web name that is changing registrar"]
      fill: [fernandfig.com, oakleybikes.net, mossy.studio, tinkerloft.io, BrightPaws.org, lumen-yoga.co.uk, quillbox.dev]
      ask: ["Which domain are you transferring?", "What name is moving?"]
      tell: ["I'm transferring {}", "bring {} over to you", "I own {} and want it out of there"]
    redirect target:
      describe: ["forwarding destination", "the site on which visitors should end up"]
      fill: url
      ask: ["Where should it forward?", "Where should visitors land?"]
      tell: ["forward it to {}", "visitors should land on {}", "have it bounce to {}"]
    losing registrar:
      describe: ["present registrar", "the firm where the name is held at the moment"]
      fill: [NameNest, cheapdots, Domain Depot, RegiStar, webnames direct, Hostling, Dot Harbour]
      ask: ["Where is it registered now?", "Who holds it today?"]
      tell: ["it's with {} now", "bought it through {}", "I'm done with {}"]
    auth code:
      describe: ["EPP code", "the secret issued by the other firm to allow the move"]
      fill: "code:Aa#aA##a"
      ask: ["What's the auth code?", "Which EPP key did they give you?"]
      tell: ["EPP is {}", "they gave me {} to unlock it", "transfer key {}"]
    customer no:
      describe: ["customer number", "the identifier of the caller's account with us"]
      fill: "code:C#######"
      ask: ["Your customer number?", "Which account should it go into?"]
      tell: ["I'm customer {}", "put it in account {}", "my id with you is {}"]
    owner email:
      describe: ["registrant email", "where to write to the legal holder of the name"]
      fill: email
      ask: ["The registrant's email?", "Where do ownership notices go?"]
      tell: ["I'm the owner, {}", "registrant is {}", "ownership mail goes to {}"]
    tech email:
      describe: ["technical contact email", "where to write to whoever looks after DNS"]
      fill: email
      ask: ["Email for the technical contact?", "Where do DNS alerts go?"]
      tell: ["our web guy is {}", "send the nerdy stuff to {}", "{} handles the DNS"]
    privacy:
      describe: ["WHOIS privacy", "whether the holder's details are hidden from public lookups"]
      true: ["hide my details", "I don't want my address showing up in lookups"]
      false: ["public listing is fine", "skip the privacy add-on"]
      ask: ["Add WHOIS privacy?", "Should we hide your details?"]
  messages:
    - "want {domain to move} out of {losing registrar}, they now want {@money} a year. key is {auth code}"
    - "account {customer no}, epp {auth code}"
    - "They sent {auth code} at last, so please pull {domain to move} into {customer no}."
    - "it belongs to me ({owner email}) but {tech email} does the servers"
    - "List our developer {tech email} for technical matters and {owner email} as the holder."
    - "{redirect target} is where people should end up when they type {domain to move}"
  offers:
    - "The registry shows {losing registrar} holding {domain to move}. Is that the one?"
    - "Shall I use {tech email} as technical contact?"
  idle:
    - "what even is an auth code"
    - "I followed the guide on {@url}"
    - "will my mail go down meanwhile?"
    - "had this name for {@duration}"
  notices:
    - "Transfers can take up to {@duration}."
    - "Watch for an approval message from {@email}."
  reasons:
    transfer in:
      describe: "moving a name to us"
      says: ["want all my domains in one place", "how do I move a domain to you", "switching registrar"]
    transfer rejected:
      describe: "a move failed"
      says: ["transfer got denied", "it says the domain is locked", "third time the move has bounced"]
    expired name:
      describe: "a registration lapsed"
      says: ["forgot to renew, help", "my site shows a parking page", "can I get my lapsed name back"]
    update contacts:
      describe: "registration details are outdated"
      says: ["whois has my old info", "need to change who's listed", "our former developer is still the contact"]

- domain: game player report
  about: moderation desk of an online game
  slots:
    my tag:
      describe: ["reporter's gamertag", "the handle of the person making the complaint"]
      fill: username
      ask: ["What's your gamertag?", "What name do you play under?"]
      tell: ["I play as {}", "my ign is {}", "{} here"]
    their tag:
      describe: ["reported player", "the handle of the person accused of misbehaving"]
      fill: username
      ask: ["Who are you reporting?", "What was the other player's name?"]
      tell: ["ban {} already", "the culprit is {}", "{} ruined the whole round"]
    match id:
      describe: ["match identifier", "the code of the round in which it happened"]
      fill: "code:##aa-####"
      ask: ["Do you have the match ID?", "Which match was it?"]
      tell: ["match {}", "watch replay {}", "the scoreboard had {} in the corner"]
    earlier report:
      describe: ["previous report number", "the reference given for a complaint filed before"]
      fill: "code:R######"
      ask: ["Any earlier report number?", "What reference did you get last time?"]
      tell: ["already filed {}", "nobody answered {}", "my last complaint was {}"]
    behaviour:
      describe: ["what the player did", "the conduct being complained about"]
      fill: [shooting through walls, team killing, spamming slurs in chat, Aimbotting, going afk on purpose, selling boosts, blocking the spawn door]
      ask: ["What were they doing?", "What did you see?"]
      tell: ["they kept {}", "dude was {} all game", "reporting for {}"]
    map:
      describe: ["map name", "the level on which the round was played"]
      fill: [Frozen Docks, sandpit, Old Refinery, Neon Market, crater lake, The Spire, Outpost Nine]
      ask: ["Which map?", "What level were you on?"]
      tell: ["we were on {}", "map was {}", "happened in a round of {}"]
    platform:
      describe: ["gaming platform", "the kind of machine the reporter plays on"]
      values: {pc: [PC, Steam, desktop], playstation: [PS5, PlayStation], xbox: [Xbox, Series X]}
      ask: ["Which platform are you on?", "PC, PlayStation or Xbox?"]
      tell: ["I'm on {}", "{} player here", "using the {} version"]
  messages:
    - "im {my tag} and {their tag} was {behaviour}"
    - "{their tag} followed me ({my tag}) into {map} again. my mate {@username} saw it"
    - "you ignored {earlier report} and now it's happened again in {match id}"
    - "Please review game {match id} and attach it to my complaint {earlier report}."
    - "{platform}, {map}, some guy {behaviour} for ages"
    - "lost {@number:20-90} rank points thanks to {their tag} in {match id}. unreal"
  offers:
    - "Your latest game was {match id} on {map}. Is that the one?"
    - "Do you mean the player {their tag}?"
  idle:
    - "didn't catch their name, hang on"
    - "{@username} says you never ban anybody"
    - "will they know it was me"
    - "I've sunk {@money} into this game"
  notices:
    - "Moderator {@username} has joined the chat."
    - "We can't share penalties given to other players."
  reasons:
    cheating:
      describe: "suspects unfair play"
      says: ["hacker in my lobby", "no way that guy is legit", "want to report a cheat"]
    harassment:
      describe: "is being abused by a player"
      says: ["someone won't stop messaging me", "my kid is being bullied in voice", "got threats after a match"]
    appeal:
      describe: "disputes their own penalty"
      says: ["why am I banned", "I got muted for nothing", "unban me pls"]
    report status:
      describe: "asks about an earlier complaint"
      says: ["did anything come of my report", "any update on that case", "reported ages ago, heard nothing"]

- domain: electricity meter reading
  about: submitting two-rate meter readings to an energy supplier
  slots:
    day_reading:
      describe: ["peak register", "the figure on the meter for daytime use"]
      fill: "number:10000-89999"
      ask: ["What's the day reading?", "What does the peak register show?"]
      tell: ["day is {}", "the row marked normal says {}", "peak shows {}"]
    night_reading:
      describe: ["off-peak register", "the figure on the meter for cheap overnight use"]
      fill: "number:3000-59999"
      ask: ["And the night reading?", "What does the low register show?"]
      tell: ["night is {}", "the row marked low says {}", "{} on the cheap rate"]
    account_no:
      describe: ["energy account number", "the customer reference printed on bills"]
      fill: "code:A-########"
      ask: ["Your account number?", "What's at the top of your bill?"]
      tell: ["account {}", "my bill has {} at the top", "I'm customer {}"]
    meter_serial:
      describe: ["meter serial", "the identifier stamped on the measuring device"]
      fill: "code:A##A#####"
      ask: ["What's the meter's serial?", "What is printed by the barcode?"]
      tell: ["serial {}", "the box has {} stamped on it", "by the barcode it says {}"]
    meter_place:
      describe: ["meter location", "where in the property the device is fitted"]
      fill: [cellar, outside cabinet, Garage, shared hallway cupboard, utility room, porch, bin store]
      ask: ["Where is the meter?", "Where would our reader find it?"]
      tell: ["it's in the {}", "had to crawl into the {} to see it", "meter lives in the {}"]
    display_message:
      describe: ["text on the meter's screen", "any wording the device shows besides the figures"]
      fill: [Error, LOW BATT, no network, Supply Armed, tamper alert, check clock, WAN not connected]
      ask: ["Any message on the display?", "Does the screen say anything else?"]
      tell: ["it flashes {}", "screen also says {}", "there's a warning, {}"]
    read_on:
      describe: ["reading date", "when the customer looked at the figures"]
      fill: past date
      ask: ["When did you read it?", "When were these taken?"]
      tell: ["I read it {}", "wrote these down {}", "took the photo {}"]
  messages:
    - "day {day_reading} night {night_reading} acct {account_no}"
    - "Low was {night_reading} and normal {day_reading} when I looked {read_on}."
    - "meter {meter_serial} should be on my account {account_no}, not next door's"
    - "I am customer {account_no}, the counter {meter_serial} is in {meter_place}"
    - "you guessed {@number:10000-89999} but peak is really {day_reading}!! and it keeps showing {display_message}"
    - "went to the {meter_place} {read_on} and saw {display_message} on the screen"
  offers:
    - "From your photo I make it {day_reading} day and {night_reading} night. Agreed?"
    - "Is your meter the one numbered {meter_serial}?"
  idle:
    - "which one is the night reading?"
    - "{@money} for one month is madness"
    - "need a torch, one sec"
    - "your man {@first name} never showed up"
  notices:
    - "Please ignore any digits in red."
    - "Your next statement is due {@date}."
  reasons:
    submit reading:
      describe: "wants to give figures"
      says: ["got my readings for you", "you texted asking for the numbers", "meter read"]
    estimated bill:
      describe: "disputes an estimate"
      says: ["this bill is pure guesswork", "we never used that much", "why is it estimated again"]
    faulty meter:
      describe: "the device seems broken"
      says: ["numbers haven't moved in weeks", "it counts up with everything off", "think my meter's bust"]
    cannot reach:
      describe: "needs help reading it"
      says: ["it's too high up for me", "landlord locked the meter away", "can someone come and read it"]

- domain: streaming profile transfer
  about: moving a viewing profile to a separate streaming account
  slots:
    Source Account:
      describe: ["email of the account being left", "login of the membership that holds the profile today"]
      fill: email
      ask: ["Which account is the profile on now?", "Whose login have you been using?"]
      tell: ["I've been watching on {}", "it sits under {} at present", "take it off {}"]
    Target Account:
      describe: ["email of the receiving account", "login of the membership where the profile should end up"]
      fill: email
      ask: ["Where should it go?", "What's your own account's email?"]
      tell: ["put it on {}", "my own fresh login is {}", "it should end up under {}"]
    Profile Name:
      describe: ["existing profile label", "what the viewer's tile is called at present"]
      fill: [Mum, movie goblin, Guest 2, The Freeloader, kids, Big Sis, not your profile]
      ask: ["What's the profile called?", "Which tile is yours?"]
      tell: ["mine's the one called {}", "I always click on {}", "the tile says {}"]
    New Label:
      describe: ["new profile label", "what the viewer's tile should be called afterwards"]
      fill: [Me, Main, couch captain, Finally Paying, Living Room, night owl, Her Majesty]
      ask: ["What should it be called afterwards?", "What name for the moved profile?"]
      tell: ["rename it {}", "call it {} from now on", "I'd rather it said {}"]
    Last Watched:
      describe: ["most recent title", "the programme played last, used as a check"]
      fill: [The Glass Harbour, bake wars, Midnight Precinct, Planet of Ice, two left feet, Crown and Anchor, Starfall]
      ask: ["What did you last watch?", "Name the last show you played."]
      tell: ["I'm halfway through {}", "last thing I watched was {}", "just binged {}"]
    Tier:
      describe: ["subscription level", "the package chosen for the receiving membership"]
      values: {ads: [ad-supported, cheapest], standard: [standard, HD, middle], premium: [premium, 4K, top]}
      ask: ["Which package would you like?", "With ads, standard or premium?"]
      tell: ["I'll take the {} plan", "{} package is fine", "sign me up for the {} one"]
    Keep Copy:
      describe: ["leave a copy behind", "whether the profile also stays on the original membership"]
      true: ["leave a copy on theirs", "it can stay on the old one as well"]
      false: ["wipe it from their account", "I want no trace left on the old one"]
      ask: ["Leave a copy on the old account?", "Should it stay there too?"]
  messages:
    - "move {Profile Name} from {Source Account} to {Target Account}"
    - "I've opened {Target Account} now so I can stop mooching off {Source Account}, {Tier} plan please"
    - "it's called {Profile Name}, which was {@first name}'s idea of a joke. make it {New Label}"
    - "Can it say {New Label} rather than {Profile Name}?"
    - "don't lose my place in {Last Watched} when it goes to {Target Account}"
    - "after {@duration} on my ex's login {Source Account} I'm getting my own, the {Tier} one"
  offers:
    - "I see a profile {Profile Name} that last played {Last Watched}. Yours?"
    - "The {Tier} package is {@money} a month. Go with it?"
  idle:
    - "do downloads come across"
    - "can't think of a new name yet"
    - "I moved to {@city} and it all went wrong"
    - "it used to be {@money}, you know"
  notices:
    - "The account owner will be emailed for approval."
    - "Your transfer reference will be {@code:PT-#####}."
  reasons:
    own account:
      describe: "leaving a shared membership"
      says: ["we split up and I want my watchlist", "moving out of my parents' account", "can I take my profile with me"]
    household block:
      describe: "is blocked as outside the home"
      says: ["tv says I'm not part of the household", "locked out since I went to uni", "keeps asking if I live here"]
    lost history:
      describe: "viewing history has gone"
      says: ["my list is empty", "someone deleted my profile", "all my progress vanished"]
    double charge:
      describe: "pays twice"
      says: ["you billed me two times", "paying as an extra member and for my own", "two subscriptions on my statement"]

- domain: water leak report
  about: a water company's leak line
  slots:
    leak address:
      describe: ["where the leak is", "the property nearest to the escaping water"]
      fill: street address
      ask: ["Where is the leak?", "What's the nearest address to it?"]
      tell: ["it's outside {}", "water's pouring out by {}", "the puddle is in front of {}"]
    home address:
      describe: ["caller's address", "where the person reporting it lives"]
      fill: street address
      ask: ["And where do you live?", "Your own address?"]
      tell: ["I live at {}", "my place is {}", "we're at {} ourselves"]
    mobile:
      describe: ["caller's own number", "the first line to try for updates"]
      fill: phone
      ask: ["Best number for you?", "Where can we text updates?"]
      tell: ["text me on {}", "my mobile's {}", "I'm reachable at {}"]
    backup phone:
      describe: ["alternative number", "the line to try when the caller does not answer"]
      fill: phone
      ask: ["Any second number?", "What should we ring if you don't answer?"]
      tell: ["failing that try {}", "if I miss you my husband's on {}", "fallback is {}"]
    coming from:
      describe: ["source of the water", "the thing out of which it appears to escape"]
      fill: [manhole cover, crack in the pavement, fire hydrant, Stop tap, grass verge, meter pit, middle of the road]
      ask: ["What is it coming out of?", "Can you see the source?"]
      tell: ["it's bubbling out of the {}", "seems to start at the {}", "the {} is where it leaks"]
    landmark:
      describe: ["nearby landmark", "something recognisable that helps the crew find the spot"]
      fill: [bus shelter, Red Lion pub, primary school, big oak tree, Corner Mart, war memorial, petrol station]
      ask: ["Any landmark nearby?", "What should the crew look for?"]
      tell: ["opposite the {}", "look for the {}", "just past the {}"]
    flow:
      describe: ["leak severity", "how much water is escaping"]
      values: {minor: [trickle, drip, dribble], steady: [steady stream, constant flow], burst: [torrent, gusher, fountain]}
      ask: ["How bad is it?", "Trickle, steady stream or torrent?"]
      tell: ["it's a {}", "I'd call it a {}", "looks like a proper {} to me"]
  messages:
    - "I'm at {home address} and can see a {flow} outside {leak address}"
    - "{leak address} has water all over the front. Not my house, I live at {home address}."
    - "ring {mobile}, or {backup phone} if no answer"
    - "Only use {backup phone} as a last resort, I normally pick up on {mobile}"
    - "walked the dog at {@time} and there's a {flow} out of the {coming from} near the {landmark}"
    - "held on {@phone} forever!! the {coming from} at {leak address} is leaking"
  offers:
    - "We have a report at {leak address}, by the {landmark}. Is that your leak?"
    - "Shall we send updates to {mobile}?"
  idle:
    - "and you tell US to save water"
    - "not sure of the address, I'll go and look"
    - "{@person} next door noticed it as well"
    - "is the tap water still safe?"
  notices:
    - "Our crew is finishing a job at {@street address}."
    - "If it enters a building, call {@phone}."
  reasons:
    street leak:
      describe: "water escaping in public"
      says: ["there's water running down the road", "think a main has burst", "pavement is always wet even when it's dry out"]
    no water:
      describe: "supply is off or weak"
      says: ["nothing from the taps", "pressure's dropped to nothing", "we have not water since morning"]
    discoloured:
      describe: "water looks wrong"
      says: ["my water is brown", "it comes out cloudy", "bath looks like tea"]
    chase repair:
      describe: "a known leak is still unfixed"
      says: ["reported this already and nothing", "you put cones out and left", "when's it getting fixed"]

- domain: ci build failure
  about: support for a continuous integration service
  slots:
    repo:
      describe: ["repository", "the code project whose pipeline misbehaves"]
      fill: [billing-api, web-frontend, infra/terraform, MobileApp, data_pipeline, docs-site, auth-gateway]
      ask: ["Which repository?", "What project is this in?"]
      tell: ["repo is {}", "it's our {} project", "only the {} codebase is hit"]
    src_branch:
      describe: ["source branch", "the line of work that holds the changes to be merged"]
      fill: [feature/login, fix-timeouts, bump-deps, hotfix/null-check, wip-search, refactor_cache, new-onboarding]
      ask: ["Which branch has your changes?", "What are you merging from?"]
      tell: ["my changes are on {}", "I pushed to {}", "PR comes from {}"]
    dst_branch:
      describe: ["target branch", "the line of work that is to receive the changes"]
      fill: [main, master, develop, release/4.2, staging, trunk, next]
      ask: ["What are you merging into?", "Which is the base branch?"]
      tell: ["merging into {}", "base is {}", "it needs to land on {}"]
    good_build:
      describe: ["last passing build", "number of the latest run that succeeded"]
      fill: "number:100-4999"
      ask: ["Which run last passed?", "Last green build?"]
      tell: ["{} was green", "it last worked in run {}", "no trouble up to build {}"]
    bad_build:
      describe: ["failing build", "number of the run that broke"]
      fill: "number:200-5999"
      ask: ["Which run failed?", "First red build?"]
      tell: ["{} went red", "run {} blew up", "broken since build {}"]
    err_msg:
      describe: ["error text", "what the log prints when the job dies"]
      fill: [exit code 137, No space left on device, permission denied, Module not found, job timed out, Could not resolve host, segmentation fault]
      ask: ["What's the error?", "What does the log end with?"]
      tell: ["log says {}", "dies with {}", "all I get is '{}'"]
    cache_cleared:
      describe: ["cache already cleared", "whether a rerun without stored artefacts was tried"]
      true: ["already nuked the cache", "tried a clean rerun with no cache"]
      false: ["haven't touched the cache", "no clean rerun yet"]
      ask: ["Have you cleared the cache?", "Did you try without the cache?"]
  messages:
    - "{src_branch} -> {dst_branch} fails with {err_msg}"
    - "Can't get anything into {dst_branch} from {src_branch} in {repo}, and we ship {@date}."
    - "{good_build} passed, {bad_build} didn't, same commit"
    - "why does {bad_build} say {err_msg} when {good_build} was fine"
    - "{@username} pinged me that {repo} is broken, see run {bad_build}"
    - "we have {@number:20-300} tests in {repo} and none even start on my branch {src_branch}"
  offers:
    - "I see run {bad_build} failing in {repo}. That one?"
    - "Is {good_build} the passing run I should compare with?"
  idle:
    - "works on my machine, naturally"
    - "let me dig up the error"
    - "status page at {@url} is all green lol"
    - "do failed builds use up minutes?"
  notices:
    - "Runner images were updated {@past date}."
    - "Please strip secrets from logs before pasting."
  reasons:
    broken build:
      describe: "a pipeline fails"
      says: ["CI is red and I changed nothing", "pipeline keeps dying", "checks won't pass"]
    stuck queue:
      describe: "jobs never start"
      says: ["waiting for a runner forever", "jobs just sit pending", "nothing picks up my build"]
    slow builds:
      describe: "runs take too long"
      says: ["builds take twice as long now", "why so slow lately", "install step crawls"]
    out of minutes:
      describe: "allowance is used up"
      says: ["quota exceeded already?", "need more build minutes", "we burned through our credits"]

- domain: smart thermostat schedule
  about: help with programming a connected thermostat
  slots:
    heat on:
      describe: ["heating start time", "the hour at which the home should begin warming"]
      fill: time
      ask: ["When should it come on?", "What time should heating start?"]
      tell: ["come on at {}", "fire up the boiler at {}", "I want warmth from {}"]
    heat off:
      describe: ["heating stop time", "the hour at which warming should finish"]
      fill: time
      ask: ["When should it go off?", "What time should heating stop?"]
      tell: ["off at {}", "let it cool from {}", "keep it going till {}"]
    home temp:
      describe: ["comfort temperature", "degrees wanted while people are in"]
      fill: "number:17-25"
      ask: ["How warm when you're in?", "Comfort temperature?"]
      tell: ["{} degrees when we're in", "we're cosy at {}", "make it {} while I'm home"]
    away temp:
      describe: ["setback temperature", "degrees to hold while the house is empty"]
      fill: "number:7-18"
      ask: ["And when you're out?", "What should it hold in an empty house?"]
      tell: ["{} when nobody's home", "drop to {} while I'm at work", "an empty house can sit at {}"]
    zone:
      describe: ["heating zone", "the part of the house that the programme controls"]
      fill: [Upstairs, nursery, Loft Room, kitchen diner, granny annex, Ground Floor, conservatory]
      ask: ["Which zone?", "What part of the house is this for?"]
      tell: ["this is for the {} zone", "only {} needs changing", "the area labelled {}"]
    schedule name:
      describe: ["programme label", "what the saved routine is called in the app"]
      fill: [Winter, work from home, School Run, lazy days, Night Shift, money saver, When Gran Visits]
      ask: ["What shall we call it?", "Name for the schedule?"]
      tell: ["save it as {}", "call the routine {}", "label it {}"]
    days:
      describe: ["days it applies", "the part of the week in which the routine runs"]
      values: {weekdays: [on weekdays, Monday to Friday], weekends: [at weekends, Sat and Sun], daily: [every day, all week, daily]}
      ask: ["Which days?", "Weekdays, weekends or daily?"]
      tell: ["run it {}", "same thing {}", "I need this {}"]
  messages:
    - "heat from {heat on} to {heat off} {days}"
    - "It should stop at {heat off}, having started at {heat on}. Yesterday it randomly clicked at {@time}!"
    - "{home temp} when we're in, {away temp} when not"
    - "for {zone} hold {away temp} if it's empty, otherwise {home temp} please"
    - "pls make program with name {schedule name} for {zone}, starting {heat on}"
    - "{@first name} is always cold so {home temp} when we're home, {days}, save as {schedule name}"
  offers:
    - "How about on at {heat on} and off at {heat off}?"
    - "I'd suggest {away temp} degrees when you're out. Set that?"
  idle:
    - "it's {@number:1-8} degrees outside"
    - "what's a sensible away temperature?"
    - "my old dial was so much simpler"
    - "the gas bill was {@money}"
  notices:
    - "A firmware update installs at {@time}."
    - "Frost protection always stays active."
  reasons:
    set schedule:
      describe: "wants a routine made"
      says: ["can't work out how to program this", "I want it to heat by itself", "help me set a timetable"]
    ignores schedule:
      describe: "heating runs at wrong times"
      says: ["it has a mind of its own", "heating came on in the night", "keeps overriding my settings"]
    offline:
      describe: "the app cannot reach the device"
      says: ["app says disconnected", "thermostat fell off the wifi", "can't control it from my phone"]
    wrong reading:
      describe: "the sensor seems inaccurate"
      says: ["says it's warm but I'm freezing", "sensor is way off", "doesn't match my thermometer"]
