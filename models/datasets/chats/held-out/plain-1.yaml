- domain: missing parcel
  slots:
    customer: [person, customer's name, who is writing in]
    addressee: [person, who the parcel was sent to, name on the label]
    tracking: [code, tracking number, id of the parcel]
    contents: [text, what is in the parcel, the goods]
  chats:
    - |
      U: hi i posted some [contents|baby clothes] to my cousin and nothing has turned up
      S: Sorry to hear that. Who am I chatting with?
      U: [customer|Renata Oduya]
      S: Thanks. What's printed under the barcode on your slip?
      U: [tracking|KP40718826]
      S: And your cousin is?
      U: [addressee|Felix Oduya]
      S: It was scanned in Swindon on the 3rd, sent to Carlisle in error and loaded on cage 771 at 4:10 this morning. Martin Yeo at the depot has flagged it.
      U: Carlisle?? thats the other end of the country
      S: I know, I apologise. Misroutes usually add two days.
      U: ok well tell Martin thanks. bye
    - |
      U: This is [customer|Hugh Pemberton], chasing [tracking|77301954].
      S: Happy to help. Could you describe what we're looking for?
      U: a [contents|brass telescope]
      S: Who should have got it?
      U: My father, [addressee|Alec Pemberton]
      S: The driver, Sunil, left it with a Mrs Garrity at number 18 on Friday at 2:35pm. He put card 0092 through the door.
      U: Mrs Garrity at 18, right
      S: That's the one.
      U: She once kept his Christmas hamper until February. I'll send him round. Thanks
    - |
      U: parcel is lost i think
      S: Let's have a look. Do you have a reference?
      U: [tracking|ZX-5512-08]
      S: May I take your name?
      U: [customer|mei lin chow]
      S: Nothing comes up for that reference.
      U: sorry typo its [tracking|ZX-5512-80]
      S: Found it. It's been in customs at Coventry since 9 May. Once they release it, form C88 is mailed out and we hold the item 21 days.
      U: do i need to sign the C88
      S: No, it's only for your records.
      U: alright thank you
- domain: broadband outage
  slots:
    holder: [person, account holder, name on the bill]
    acct: [code, account number, customer account id]
    down_since: [time, when the connection dropped, start of the outage]
    call_at: [time, when to ring the customer, callback time]
    rebooted: [boolean, router already restarted, has tried a restart]
  chats:
    - |
      U: no internet since [down_since|7am] and yes ive turned it off and on {rebooted=yes}
      S: Apologies for the trouble. Whose name is the service in?
      U: [holder|Dario Benetti]
      S: And the digits at the top right of your statement?
      U: [acct|50028417]
      S: Contractors cut a duct on Alder Road, affecting 340 homes. Incident INC-8841 is open, a crew arrived at 9:20 and the next update is due at 1pm.
      U: so nothing before 1pm
      S: Most likely not.
      U: great. i have a client Paolo waiting on files. fine, thanks anyway
    - |
      U: Hello my wifi has a red light
      S: When did you first notice?
      U: about [down_since|half past ten]
      S: Have you power cycled the hub?
      U: not yet {rebooted=no}
      S: If we get cut off, when's good to reach you?
      U: [call_at|4pm]
      S: Noted. Unplug the grey lead, wait 30 seconds, plug it in and hold WPS for 5. The light can take 10 minutes to settle. Our lines close at 8pm.
      U: grey lead, 30 seconds, got it
      S: Anything else?
      U: no thats it
    - |
      U: [holder|Yolanda Marsh], account [acct|BB-771902]. Line is dead again
      S: Sorry Yolanda. How long has it been like that?
      U: Went at [down_since|midnight]
      S: I see three faults this year. Engineer Kofi Addo closed the last, ticket 66120, on 2 March at 11:45. You get £9 a day automatically after two full days.
      U: Kofi was lovely but he said it was fixed for good
      S: I understand the frustration.
      U: Does the £9 come off the bill?
      S: Yes, within 30 days.
      U: OK. Bye
- domain: wrong shoes delivered
  slots:
    order: [code, order id, number of the purchase]
    ordered_size: [number, size that was ordered, size wanted]
    got_size: [number, size that arrived, size received]
    fix: [refund/exchange/store credit, remedy wanted, how to put it right]
  chats:
    - |
      U: I asked for a [ordered_size|9] and you sent a [got_size|6]
      S: Oh dear! What's the reference on your confirmation email?
      U: [order|W2290417]
      S: How would you like us to sort this?
      U: just swap them {fix=exchange}
      S: Done. Print label RT-5530, pack them in the original box and drop it off within 14 days. It goes to Unit 4, Daventry and takes 3 days to check in.
      U: 14 days from today?
      S: Correct.
      U: cool thanks
    - |
      U: trainers dont fit, wrong pair in the box
      S: Sorry about that. What does the tongue say?
      U: [got_size|41]
      S: And what should it have been?
      U: [ordered_size|43]. i want my money back {fix=refund}
      S: Understood. Batch 2207 was mislabelled at our Venlo site and around 600 pairs went out wrong. You'll see the payment 5 to 7 days after we get them.
      U: 600 lol someone had a bad day
      S: Indeed. Is there anything else?
      U: nope
    - |
      U: Order [order|118-40672] came in the wrong size
      S: What would you like done?
      U: A voucher is fine {fix=store credit}
      S: Which did you get?
      U: [got_size|5.5]
      S: Thanks. Vouchers last 24 months, work in all 38 shops and can't be used on gift cards. Yours will be emailed under case 90331.
      U: Is 90331 what I type at checkout?
      S: No, the email has a separate code.
      U: I see. My daughter wore a 4 last year, they grow so fast. Thanks for your help
- domain: energy account house move
  slots:
    name: [person, customer name, who holds the account]
    old_town: [city, town being left, where they live now]
    new_town: [city, town moving to, where the new home is]
    move_day: [date, moving date, day of the move]
    reading: [number, final meter reading, figure on the meter]
  chats:
    - |
      U: We're leaving [old_town|Ipswich] on [move_day|28 June], need to tell you I suppose
      S: Thanks for letting us know. Where are you headed?
      U: [new_town|Ludlow]
      S: And who do I have the pleasure of speaking to?
      U: [name|Carys Whitlock]
      S: All noted. The closing bill goes out by 12 July. The network there is run from Bristol, and for power cuts you dial 105.
      U: 105, I'll put it on the fridge
      S: Good idea.
      U: Why does it take until 12 July though
      S: The figures have to be validated.
      U: Fair enough, cheers
    - |
      U: moving house
      S: Congratulations! When do you hand over the keys?
      U: [move_day|this saturday]
      S: What does the dial show at the moment?
      U: [reading|48213]
      S: Thank you. Our last estimate was 47950 on 1 April, so you've used 263 more units. You're still £41 in credit.
      U: 47950 was a guess then? nobody ever came
      S: Yes, our reader Colin couldn't get access.
      U: thatll be the dog
      S: Quite possibly. Anything more today?
      U: no ta
    - |
      U: [name|Ibrahim Sesay] here, relocating to [new_town|Dundee] from [old_town|Luton]
      S: Certainly. As of when?
      U: [move_day|3/9]
      S: I've logged that.
      U: wait the movers just texted, we go on [move_day|5/9] now
      S: Updated. Scottish accounts are handled by Morag Baird's team in Perth, who send a welcome pack within 10 days.
      U: Is Perth open weekends?
      S: Saturdays until noon.
      U: Good to know, thank you
- domain: locked online account
  slots:
    user: [code, username, login id]
    old_mail: [email, email currently on file, previous address]
    new_mail: [email, email to switch to, replacement address]
    full name: [person, name of the customer, who owns the login]
  chats:
    - |
      U: cant get in and the reset goes to an inbox i dont have anymore
      S: I can help. What do you sign in as?
      U: [user|tbarros88]
      S: Where have the resets been going?
      U: [old_mail|tiago@oldworks.example]
      S: And where should they go instead?
      U: [new_mail|tiago.b@postbox.example]
      S: Changed. Look for a message from noreply@keyhaven.example, click the link within 20 minutes and choose at least 12 characters.
      U: noreply@keyhaven.example, ok its in spam
      S: Glad it arrived.
      U: im in. thx
    - |
      U: Hi, I'm [full name|Annika Sorvari] and it says I'm locked out
      S: Hello Annika. Your handle, please?
      U: [user|asorvari_2]
      S: There were 6 failed attempts from Tampere at 02:14, which tripped rule SEC-12. Devon in security has lifted the block.
      U: Tampere is my son, he borrows it
      S: That explains it.
      U: What is SEC-12 exactly?
      S: An automatic freeze after five wrong passwords.
      U: I'll have words with Eero. Thanks
    - |
      U: please replace [old_mail|jk@uni.example] with [new_mail|joon.kang@mailer.example], i graduated
      S: Sure. For verification, who is this?
      U: [full name|Joon Kang]
      S: Thanks. Both addresses get a notice, and the change is final after 48 hours. Concerns go to privacy@keyhaven.example quoting 4471-B.
      U: do i have to write to privacy@keyhaven.example
      S: Only if something looks wrong.
      U: ok so just wait 48 hours
      S: Exactly.
      U: 👍
- domain: flower delivery complaint
  slots:
    sender: [person, who bought the flowers, the buyer]
    recipient: [person, who the flowers were for, person receiving]
    ref: [code, order reference, order no]
    problem: [late/wilted/wrong flowers/never came, what went wrong, type of complaint]
  chats:
    - |
      U: The roses I sent [recipient|Nadia Haddad] were half dead on arrival {problem=wilted}
      S: I'm so sorry. Can I get your name?
      U: [sender|Owen Trask]
      S: And the code from your receipt?
      U: [ref|FL88214]
      S: They were made up by Bev Holloway at our Stroud partner and sat in the van from 8 until 3. Our freshness promise covers 7 days, so I've raised claim 5127.
      U: 8 until 3 in this heat, no wonder
      S: Agreed. Bev has been told.
      U: I don't want Bev in trouble. Thanks for looking
    - |
      U: hello about order [ref|300-771]
      S: Of course. What happened?
      U: nothing showed up at all {problem=never came}
      S: Who was the lucky person meant to be?
      U: my gran [recipient|Ethel Moyo]
      S: They were signed for at the care home's reception by J. Patel at 10:52 and put in the day room.
      U: who is J. Patel
      S: The duty manager, according to the driver.
      U: ah ok ill ring them. sorry for the bother
    - |
      U: I paid for lilies and she got carnations {problem=wrong flowers}
      S: Apologies. Who placed the order?
      U: me, [sender|Lucia Ferrante]
      S: And it was going to?
      U: [recipient|Gemma]
      S: Under clause 6.2 florists may substitute stems of equal value. Our grower in Aalsmeer was short on Tuesday. Complaints are reviewed by Harriet Stone within 3 days.
      U: nobody reads clause 6.2, come on
      S: I do take your point.
      U: I'll wait to hear from Harriet then
- domain: phone bill dispute
  slots:
    mobile: [phone, number the bill is for, the affected line]
    billed: [money, amount charged, what the bill says]
    usual: [money, amount expected, normal monthly cost]
    name: [person, subscriber, customer name]
  chats:
    - |
      U: why is my bill [billed|$112] when its always [usual|$45]
      S: Let me check. Which line is this?
      U: [mobile|415-555-0163]
      S: And your first and last name?
      U: [name|Terrell Boone]
      S: There's $52 for calls to 011-555-0190 on the 14th, plus a $15 late fee. International calls are $2 a minute outside a bundle.
      U: $52 to wish my aunt happy birthday
      S: I'm afraid so.
      U: Aunt Ida does talk. ok mystery solved
    - |
      U: I think I've been overcharged
      S: Sorry about that. How much did we take?
      U: [billed|£38.50]
      S: What were you quoted?
      U: [usual|22 quid]
      S: A first bill includes part of a month, so £16.50 covers 8 to 31 January. Shop staff should explain that. You were served by Liam in Croydon.
      U: Liam said nothing about any £16.50
      S: I'll pass that on.
      U: Please do. Goodbye
    - |
      U: [name|Priyanka Rao], [mobile|07700 900412], query on this month
      S: Thanks. What total are you seeing?
      U: [billed|£61]
      S: One moment.
      U: oh I was looking at last month, this one charged [billed|£67]
      S: Right. A quiz service, shortcode 80877, has been billing £4.50 a week. Text STOP to them, or ring their desk on 020 7946 0331.
      U: 020 7946 0331, is that free?
      S: It's within your minutes.
      U: ok doing it now thanks
- domain: washing machine warranty
  slots:
    model: [code, model number, which machine it is]
    serial: [code, serial number, id of the unit]
    bought: [date, purchase date, when it was bought]
    fault: [text, what is wrong, symptom]
  chats:
    - |
      U: my washer [fault|won't drain]
      S: Let's get that sorted. On the sticker inside the door, what's after MOD?
      U: [model|WX840]
      S: And the longer one after S/N?
      U: [serial|2209-118843]
      S: Open the flap bottom right, put a tray down and turn the filter left. Expect 2 litres. If E21 shows afterwards, the pump, part 00145, has failed.
      U: there was a sock in it!!
      S: That would do it.
      U: no E21, its spinning. youre a star
    - |
      U: Got a [model|AquaPro-7] on [bought|12 November] and it's [fault|leaking from the door]
      S: Sorry to hear it. Could you read me the unique number on the back?
      U: [serial|H7730021]
      S: You're covered for 2 years on parts and 10 on the motor. Seals made before 1 October come under bulletin TB-19. Repairs in your area are by Naylor and Sons.
      U: What does TB-19 say?
      S: That the seal is replaced free.
      U: Naylor did my neighbour's oven, they were decent
      S: Good to hear.
      U: Right, thanks very much
    - |
      U: is my machine still under guarantee
      S: When did you get it?
      U: [bought|march 2025]
      S: What's it doing?
      U: [fault|loud banging on spin]
      S: Cover runs to March 2027. Check the 4 transit bolts are out and loads are under 8 kg. Page 16 of the manual shows levelling. Rust and limescale aren't covered.
      U: page 16 ok. no idea where the manual is
      S: It's on our site under Downloads.
      U: will look tonight, cheers
