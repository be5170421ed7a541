# Model-written phrases that fit any domain. {} is a value, {old} the one it replaces, and {name} the slot's name.
greeting: ["Hi", "hello", "Hey there", "Good morning", "hi there", "Hello, I need some help", "Helo", "Good afternoon", "hey", "Hi, quick question"]
welcome: ["Hello, how can I help?", "Hi! What can I do for you today?", "Welcome. How may I help you?", "Hi, I'm {@first name}. What brings you here?", "Thanks for contacting {@company}! How can we help?"]
prompt: ["Anything else?", "Got it. Is there anything more I should know?", "Okay.", "Thanks, noted.", "Could you tell me a bit more?", "One moment while I check.", "I see. Please go on.", "Sorry, I didn't get that. Could you rephrase?", "Thank you, {@first name}. What else?", "Let me look into that for you."]
lead: ["Thanks.", "Sure.", "Sorry to hear that.", "No problem!", "Got it.", "I can help with that.", "Okay, {@first name}.", "Great, thank you."]
ask: ["What is the {name}?", "Could you provide the {name}, please?", "May I have the {name}?", "Please enter the {name}.", "Can you tell me the {name}?", "And the {name}?"]
bare: ["{}", "{}", "{}", "{}", "{}", "{}", "{}.", "it's {}", "It is {}", "sure, {}", "yes its {}", "{}, thanks", "{} please", "I think it's {}", "that would be {}", "Oh sorry, {}", "um, {} I believe", "{}. How long will this take?", "ok {}", "Yes, {}", "Let me see... {}", "I already told you, {}!", "probably {}"]
named: ["{name}: {}", "{name} is {}", "the {name} is {}", "my {name} is {}", "{name} {}", "{} is the {name}", "for {name} put {}"]
own name: ["I'm {}", "my name is {}", "this is {}", "{} here", "I am {}", "it's {} again", "name's {}", "you can call me {}"]
dodge: ["one moment please", "Why do you need that?", "I don't have it with me", "hang on, let me look", "Where do I find it?", "I don't remember", "not sure", "no idea sorry", "thanks", "Can I talk to a human?", "hello?", "What do you mean?", "ok", "I'd rather not say", "sorry what", "Is that really necessary?", "just a sec", "I forgot", "Yes", "hmm", "Please hurry", "I need to check with {@first name} first"]
small talk: ["thanks", "Thank you so much!", "ok great", "bye", "That's all for now", "Are you a bot?", "This is taking forever", "lol", "You've been very helpful", "How's your day going?", "I would like to speak to a manager", "Sorry, my cat walked on the keyboard", "No, nothing else", "Have a nice weekend", "Are you still there?", "This is the third time I'm writing", "Thanks {@first name}!", "What are your opening hours?", "I've been waiting for 20 minutes", "Lovely weather today", "Give me 2 minutes", "Who won the game last night?", "brb, lunch"]
dontcare: ["I don't mind", "any is fine", "doesn't matter", "whatever you have", "no preference", "I don't care", "either works", "up to you", "I'm flexible"]
named dontcare: ["any {name} will do", "I don't care about the {name}", "the {name} doesn't matter", "no preference on {name}"]
clear: ["forget the {name}", "Remove the {name} please", "never mind the {name}, take it off", "scratch the {name} I gave you", "please delete the {name}", "ignore what I said about the {name}", "cancel the {name}", "drop the {name} filter"]
refuse value: ["anything but {}", "not {}", "Definitely not {}", "I don't want {}", "{} won't work", "I can't do {}", "it isn't {}, let me check", "please no {}", "{} is no good"]
repair: ["{old}, no wait, {}", "{old} sorry I mean {}", "{old}... actually {}", "{} not {old}", "{}, rather than {old}"]
correct: ["No, it's {}", "not {old}, {}", "no, {}", "Sorry, I meant {}", "{}, not {old}", "That's wrong, it should be {}", "actually make it {}", "typo, {}"]
change: ["change the {name} to {}", "sorry, the {name} is {}, not {old}", "the {name} should be {} instead of {old}", "can you update the {name} from {old} to {}"]
second thought: ["actually", "sorry,", "wait,", "on second thoughts", "correction:", "oh and"]
read back: ["I have the {name} as {}. Is that right?", "So the {name} is {}, correct?", "Just to confirm, {name}: {}?"]
propose: ["For the {name}, how about {}?", "I recommend {} as the {name}. Shall I go ahead?", "Our records show {} as the {name}. Is that the one?", "Would {} work for the {name}?"]
agree: ["yes", "Yes please", "ok", "sounds good", "Perfect, go ahead", "yep that works", "sure", "That's fine, thanks", "Great, let's do that", "correct", "yeah ok", "go for it"]
agree later: ["OK, let's go with that", "Good, I'll take it", "Alright, book it", "fine, go ahead with what you suggested", "That works for me then"]
decline: ["no", "no thank you", "Nah", "No, I'll pass", "not that one", "No, please don't", "No thanks", "nope", "that doesn't work for me", "Do you have anything else?", "not really", "No, that's not right", "I'd rather not"]
query: ["How much would that cost?", "Can I change it later?", "Is that the best you can do?", "what does that include?", "Do I get a confirmation?"]
inquire: ["What is the {name}?", "can you tell me the {name}", "Where do I find the {name}?", "What does {name} mean?", "Do you need the {name}?"]
inquire whether: ["Is {name} a thing with you?", "Do they have {name}?", "what does {name} involve?", "Is there {name}? How does it work?", "Does it come with {name}?"]
report: ["The usual {name} is {}.", "For other customers the {name} was {}.", "An example of a {name} is {}.", "A {name} looks like this: {}."]
acknowledge: ["ok thanks", "I see", "Good to know", "Thanks a lot", "right, let me think"]
reply: ["It's all included in the price.", "Yes, you can change it at any time.", "That comes to {@money}.", "You'll get an e-mail with the details."]
"yes": ["yes", "Yes please", "yeah", "yep", "Yes, that's right", "sure", "definitely"]
"no": ["no", "No thanks", "nope", "No, not at all", "nah", "not this time"]
list: ["Here are the options for the {name}:", "I found these for the {name}:", "You can choose the {name}:"]
list detail: [": popular with our customers", " (recommended)", " - available now", "", "", ""]
list question: ["Which one would you like?", "Let me know which you prefer.", "Which is it?", ""]
pick: ["the {} one", "The {} please", "I'll take the {} one", "let's go with the {} option", "{} one sounds good"]
advice:
  - "Requests are usually handled within 2 working days."
  - "You can follow the progress under **My account** at {@url}."
  - "Prices may vary with the season, so it is wise to act early."
  - "Our team is available Monday to Friday, 9am to 5pm."
  - "Keep your receipt, as you may be asked for it."
  - "If it is urgent, call us on {@phone}."
  - "Changes are free until the day before."
  - "We never ask for your password in a chat."
  - "A fee of {@money} can apply in some cases."
  - "You can also write to {@email}."
advice heading: ["A few things to keep in mind:", "### Good to know", "**Please note:**", "Some tips:"]
sign-off: ["thanks", "Thank you.", "Please help!", "asap please", "Can you sort it out?", "cheers", "What can you do?"]
