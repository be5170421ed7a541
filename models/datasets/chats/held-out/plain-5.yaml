- domain: recipe assistant
  slots:
    dish: [text, dish to cook, recipe wanted]
    avoid: [text, ingredient to leave out, allergy]
    servings: [number, number of servings, people eating]
    max_mins: [number, most minutes to spend, time limit]
  chats:
    - |
      U: how do i make [dish|fried rice] for [servings|3]
      S: Anything you can't eat?
      U: [avoid|peanuts]
      S: Here you go.\n1. Heat 2 tbsp oil.\n2. Scramble 4 eggs and set aside.\n3. Fry 500 g cold rice for 6 minutes.\n4. Add peas, soy sauce and the eggs.
      U: why cold rice
      S: It's drier, so it doesn't clump.
      U: 6 minutes on high?
      S: Yes.
      U: ok cooking now thanks
    - |
      U: Need dinner help
      S: What are you in the mood for?
      U: [dish|lentil soup]
      S: How long have you got?
      U: [max_mins|40] min tops
      S: Soften 1 onion and 2 carrots for 8 minutes, add 250 g red lentils and a litre of stock, then simmer 20. It freezes for 3 months.
      U: 3 months, handy
      S: It is.
      U: My mother put cumin in hers, and made it for 12 every Friday
      S: That sounds lovely.
      U: It was. Thanks
    - |
      U: [dish|pancakes] with no [avoid|milk]
      S: How many at the table?
      U: [servings|two]
      S: One moment.
      U: kids woke up, [servings|four] eating now
      S: Whisk 200 g flour, 2 eggs and 300 ml oat drink. Rest it 10 minutes and cook 90 seconds a side. You'll get about 12. It's the same base as crepes.
      U: first one stuck
      S: The first always does.
      U: got 11 in the end. ta
- domain: tax refund helpline
  slots:
    taxpayer: [person, taxpayer name, who the refund is for]
    tax_id: [code, tax reference, personal tax number]
    expected: [money, refund expected, amount they calculated]
    received: [money, refund received, amount that arrived]
  chats:
    - |
      U: I was due [expected|$1,840] and got [received|$1,215]
      S: I can explain. Who am I speaking with?
      U: [taxpayer|Noreen Castellano]
      S: And the identifier on your return?
      U: [tax_id|TX-4471-902]
      S: We held $625 against an unpaid balance from 2024. Notice N-49 was mailed on April 3, signed by officer Dale Whitman. You have 60 days to object.
      U: $625 from 2024? I never saw any N-49
      S: A copy is in your online account.
      U: My accountant Phil will have a look. Thanks
    - |
      U: wheres my rebate
      S: What figure were you waiting on?
      U: [expected|£312]
      S: Your ten digits, please?
      U: [tax_id|5520981147]
      S: It's in a routine check, case CFS-20188. Anything above £250 can be picked. Late payments earn interest, about £1.10 so far.
      U: ooh £1.10
      S: Every little helps.
      U: do i quote CFS-20188 if i ring back
      S: Please do.
      U: ok bye
    - |
      U: Hello, [taxpayer|Bao Tran]. You sent me [received|€900], seems too much?
      S: What had you worked out?
      U: [expected|€640]
      S: It's right. A commuting allowance of €260 was added automatically under paragraph 9. Frau Keller reviewed it on the 2nd.
      U: So I can keep the €260
      S: You can.
      U: My colleague Jens had to pay his back, that's why I ask
      S: Yours is final.
      U: Wonderful
- domain: lawn care visit
  slots:
    client: [person, client name, homeowner]
    service: [mowing/weeding/hedges/feeding, job to do, type of work]
    from: [time, earliest arrival, not before]
    to: [time, latest finish, done by]
    day: [date, visit day, date of the job]
  chats:
    - |
      U: can someone do my hedges [day|friday] {service=hedges}
      S: Sure. Who's it for?
      U: [client|Moira Dunne]
      S: How early can we make noise?
      U: [from|9]
      S: Booked. Ed and Pavel leave the yard at 7:15. They check for nests first, as cutting is restricted from 1 March. Clippings go in our trailer.
      U: there was a blackbird last may
      S: They'll look carefully.
      U: Pavel takes two sugars if i recall. thanks
    - |
      U: Grass needs cutting {service=mowing}
      S: When?
      U: [day|the 12th]
      S: Any time we must be out of your way?
      U: by [to|1pm]
      S: Okay. Your last cut was on the 2nd at 10:40, at 35 mm. Jamie noted moss near the shed and a sprinkler that comes on at 6.
      U: Ha, did the sprinkler get Jamie
      S: It did.
      U: Apologise for me
    - |
      U: [client|Vik Anand], lawn feed please, anywhere [from|11] to [to|4] {service=feeding}
      S: Which day works?
      U: [day|next Tuesday]
      S: You're down. Keep pets off for 2 hours, water it if there's no rain by Thursday, and don't mow for 3 days. It greens up in about a fortnight.
      U: no mowing, gladly
      S: Enjoy the rest.
      U: water by Thursday, got it
      S: That's all.
      U: thanks
- domain: marketplace seller support
  slots:
    shop: [company, seller's shop name, storefront]
    listing: [code, listing id, item number]
    order: [code, order id, sale number]
    buyer: [person, buyer's name, who bought it]
  chats:
    - |
      U: a buyer opened a case on order [order|22-09184] and my money is frozen
      S: I'll look. What do you trade as?
      U: [shop|Fernhill Vintage]
      S: Who's the other party?
      U: [buyer|Greg Toomey]
      S: Tracking 9400117 shows Swiftpost delivered it, signed by L. Ortiz. Case 5530981 closes in your favour in 3 days unless he replies.
      U: L. Ortiz is probably his doorman
      S: Could be.
      U: 3 days ok. thanks
    - |
      U: Why was [listing|L8820417] taken down
      S: Your store, please?
      U: [shop|Knot and Needle]
      S: A brand owner, Marlowe Toys, filed report IP-3302 through their agent Susan Vance. Three strikes in 12 months means suspension, and this is your first.
      U: Marlowe Toys? It's a knitted bear
      S: The title used their name.
      U: Can I write to Susan Vance
      S: Yes, her details are in the notice.
      U: Right. Ridiculous, but thanks
    - |
      U: [buyer|Aiko Mori] left me 1 star unfairly
      S: Sorry to hear it. On which sale?
      U: [order|40-77215]
      S: And the product's ID?
      U: [listing|331902]
      S: The review only criticises the courier, Parcelo, so it's removed under rule 4b. You're back at 4.9. Dev from seller care may send a survey.
      U: Parcelo throws things over fences
      S: We hear that a lot.
      U: 4.9, lovely. thanks
- domain: eyeglasses order
  slots:
    name: [person, customer, who the glasses are for]
    order: [code, order number, job id]
    frame: [code, frame model, style code]
    coating: [boolean, anti-glare coating, wants the coating]
  chats:
    - |
      U: are my specs ready, [name|Daphne Ruiz]
      S: Checking. What's on your collection card?
      U: [order|OP-66120]
      S: They failed inspection on Tuesday, so the lab in Kidderminster is recutting the left lens as remake RM-4410. Nigel expects them in 4 days.
      U: failed how?
      S: It was 2 mm off centre.
      U: glad Nigel caught it
      S: So are we.
      U: ill squint for 4 days then. bye
    - |
      U: Want to reorder the same frames, sat on mine
      S: Oops! What's inside the arm?
      U: [frame|TR5228]
      S: With the no-reflection finish?
      U: Yes {coating=yes}
      S: And you are?
      U: [name|Idris Kamara]
      S: Ordered. The maker is replacing that line with TR5300 next year. Case C12 and a cloth are included, and Amy does free fittings.
      U: What's different on the TR5300?
      S: Thinner hinges.
      U: Wouldn't survive me. Thanks
    - |
      U: order [order|7781045], take off the anti glare pls {coating=no}
      S: Sure. Whose are they?
      U: [name|Lotte Visser]
      S: Removed, and $40 is refunded on slip 00921. Scratch protection is standard. Our optician Dr Feng checks every pair before it ships.
      U: $40 back great
      S: It takes 3 days.
      U: Dr Feng is the one with the bow tie?
      S: That's him.
      U: nice man. bye
- domain: shopping list assistant
  slots:
    item: [text, thing to add, list entry]
    list: [text, which list, list name]
    qty: [number, how many, amount]
    shared_with: [person, who the list is shared with, collaborator]
    assignee: [person, who should buy it, person responsible]
  chats:
    - |
      U: add [qty|6] [item|lemons]
      S: Where to?
      U: [list|weekend shop]
      S: Who's getting them?
      U: [assignee|Marco]
      S: Added. It now has 14 entries, including bread, bleach and 2 avocados. Nina ticked off coffee at 9:12.
      U: oh Nina got the coffee already
      S: Yes, this morning.
      U: who put bleach on there
      S: You did, on Sunday.
      U: huh. ok
    - |
      U: Let [shared_with|Aoife] see my [list|camping] list
      S: Done. Anything to put on it?
      U: [item|tent pegs]
      S: In. Already there are gas, marshmallows and 3 torches. Conor last opened it in August. Finished entries move to Archive after 30 days.
      U: August, that was the trip where Conor forgot the poles
      S: Poles are ticked this time.
      U: Do things in Archive get deleted?
      S: No.
      U: Grand, thanks
    - |
      U: we need [item|AA batteries]
      S: How many?
      U: [qty|4]
      S: Okay.
      U: make it [qty|8] batteries
      S: Updated. You last bought them 7 weeks ago with light bulbs and tape. Your most frequent buys are milk, 31 times, and bananas, 22.
      U: 31 times lol
      S: That's this year alone.
      U: we should get a cow. thanks
- domain: camera monitoring cancellation
  slots:
    holder: [person, contract holder, customer name]
    contract: [code, contract number, agreement id]
    end: [date, date service should stop, cancellation date]
    reason: [text, why they are leaving, cancellation reason]
    going_to: [company, new provider, who they are switching to]
  chats:
    - |
      U: I want to cancel my camera monitoring, [reason|too expensive]
      S: Sorry to lose you. Who's this?
      U: [holder|Bernadette Kowal]
      S: Effective when?
      U: [end|March 31]
      S: Processed. The last bill is April 5. Return the hub by April 30 via ShipRight or there's a $120 fee. Your confirmation is CX-77104.
      U: ShipRight, is there a label
      S: It's in your email.
      U: April 30, fine. Goodbye
    - |
      U: closing [contract|SC-190442]
      S: May I ask who you've chosen instead?
      U: [going_to|Hearthguard]
      S: What prompted it?
      U: [reason|app never works]
      S: Understood. Your term ended on 9 June, so there's no penalty. Installer Vince fitted 6 sensors, which are yours. Tell your insurer, listed as Oakline Mutual.
      U: good point about Oakline Mutual
      S: It can affect premiums.
      U: Vince was the only good bit. bye
    - |
      U: Hi, [holder|Hassan Jafari], [reason|sold the house], please stop it on [end|the 20th]
      S: Of course. What's on your paperwork?
      U: [contract|5501877]
      S: Done. Your keyholders, Mina and Mr Abbott, will be told. Recordings are erased 30 days later, and a refund of £11.20 follows by the 28th.
      U: Mr Abbott will be relieved, he got called out for a fox twice
      S: Oh dear.
      U: Can I download clips before they're erased
      S: Yes, from the app.
      U: Thanks
- domain: photo print order
  slots:
    order: [code, order number, print job id]
    promo: [code, discount code, coupon]
    size: [small/medium/large, print size, format]
    copies: [number, number of copies, how many prints]
  chats:
    - |
      U: forgot to put in my code [promo|SNAP20]
      S: I can add it. Which purchase?
      U: [order|PP-881902]
      S: Applied, saving £6.40. It's on press 3 now and ships in batch 0417. It can't be combined with FREEPOST, which expired anyway.
      U: yeah i tried FREEPOST first
      S: That ended on Sunday.
      U: £6.40 is £6.40
      S: Indeed.
      U: thanks
    - |
      U: Prints came out dark, can you redo them
      S: Of course. What's on the envelope?
      U: [order|7702156]
      S: How many were affected?
      U: [copies|25]
      S: In what format?
      U: the large {size=large}
      S: Reprinting as R-10882. Olga will brighten them by 15 percent. Screens are about 2 stops lighter than paper, and small prints hide it better.
      U: 15 percent should do it, it was a candlelit wedding with 80 guests
      S: Lovely.
      U: Thank Olga
    - |
      U: [copies|50] small ones of the same pic pls {size=small}
      S: Any voucher?
      U: [promo|HELLO5]
      S: Accepted. They're on 250 gsm paper, packed in 2 sleeves. Files stay in album A-3391 for 90 days, then they're deleted.
      U: 90 days then gone?
      S: Only our copy.
      U: oh ok
      S: Anything else?
      U: no thx
- domain: university transcript request
  slots:
    student: [person, graduate's name, whose transcript]
    sid: [code, student number, matriculation id]
    send_to: [email, where to send it, recipient's email]
    own_mail: [email, the student's own email, address for the receipt]
  chats:
    - |
      U: Please send my transcript to [send_to|admissions@lakeview.example]
      S: Certainly. What were you enrolled as?
      U: [student|Paloma Ibarra]
      S: And where should your confirmation go?
      U: [own_mail|paloma.i@post.example]
      S: Queued. It's signed by the registrar, Edwin Thorpe, and comes from records@uni.example with check code V7-2210. Links last 30 days.
      U: I'll warn them to look for records@uni.example
      S: Good idea.
      U: Is Edwin Thorpe still there? He was ancient in my day. Thanks
    - |
      U: need my grades for a job
      S: Sure. Do you remember what was on your campus card?
      U: [sid|s1409928]
      S: Who should receive it?
      U: [send_to|hr@tolland.example]
      S: Sent. It lists 24 modules, including the resit of MA201 marked by Dr Osei. Questions about marks go to exams@uni.example.
      U: does MA201 have to show
      S: I'm afraid so.
      U: Dr Osei haunts me still. ok thanks
    - |
      U: [student|Wei Zhang], [sid|20177345], my email is [own_mail|wz@mail.example]
      S: Thanks. What can I do for you?
      U: just checking if my transcript is released
      S: It was held for a library fine, ref LF-902, which Janet cleared today. The parchment is handled by ceremonies@uni.example and takes 6 weeks.
      U: LF-902 was one book!
      S: It's all settled now.
      U: 6 weeks is fine
      S: Anything else?
      U: no, bye
- domain: bike shop repair
  slots:
    rider: [person, customer's name, bike owner]
    brand: [company, bike maker, make]
    problem: [text, what needs fixing, fault]
    in_day: [date, day it is brought in, drop-off]
    out_day: [date, day it is needed back, ready by]
  chats:
    - |
      U: [problem|gears slipping] on my [brand|Ridgeback]
      S: We can look. When can you wheel it over?
      U: [in_day|monday]
      S: And you'd need it by?
      U: [out_day|thursday]
      S: Fine. It's usually a worn chain. Ours come from Kaito Parts every Wednesday, and Sol measures first. A cassette adds about £30.
      U: its done 3000 miles so probably
      S: Likely, yes.
      U: is Sol the one who races? ok see you
    - |
      U: Do you fix e-bikes
      S: We do. Who makes it?
      U: [brand|Voltara]
      S: What's up with it?
      U: [problem|motor cuts out]
      S: Name for the card?
      U: [rider|Annelise Koch]
      S: Thanks. Those use a Brenner drive, and there was a software fix on 4 April. Our mechanic Tobias is certified. Bring the key and charger.
      U: Brenner, I never knew that
      S: Most brands buy them in.
      U: Key and charger, ok. Thanks
    - |
      U: [rider|Jo Haskins], bringing it [in_day|tomorrow] for a [problem|buckled wheel]
      S: When's it needed?
      U: [out_day|the 8th]
      S: Okay.
      U: race got moved up, need it back [out_day|the 6th]
      S: We'll manage. Truing is £18 plus £1 a spoke. Your last visit was 11 February, for a puncture, with Dec. We're closed Sundays.
      U: 11 February, same pothole
      S: You should report it!
      U: i have. cheers
- domain: toll tag account
  slots:
    tag: [code, transponder number, tag id]
    plate: [code, licence plate, vehicle plate]
    entry: [city, where they joined the toll road, entry point]
    exit: [city, where they left the toll road, exit point]
  chats:
    - |
      U: charged the max but i only drove [entry|Albany] to [exit|Utica]
      S: Let me see. What's on the device on your windshield?
      U: [tag|00812277419]
      S: The reader missed you leaving, so it billed through to Buffalo. I've credited $13.85 as adjustment AJ-5520. Our Syracuse center swaps weak units free.
      U: never been to Buffalo in my life
      S: It's just the default.
      U: is Syracuse open saturdays
      S: Until 1.
      U: ok thanks
    - |
      U: Got a violation letter
      S: For which car?
      U: [plate|7KTR441]
      S: Where did you get on?
      U: [entry|Dayton]
      S: The photo shows 7KTR447, a pickup registered in Toledo, so it's a misread. Notice V-99310 is cancelled.
      U: A pickup! I drive a hatchback
      S: Sorry for the scare.
      U: So I can shred V-99310
      S: Yes.
      U: Great
    - |
      U: link [plate|AB-204-CD] to tag [tag|FR55012] please
      S: Done. Is this about a particular trip?
      U: yes yesterday, I came off at [exit|Nantes]
      S: It's matched, €9.30, lane 6. Your old car, EF-881-GH, was removed in May. Statements are posted from Lyon monthly.
      U: EF-881-GH went to the scrapyard, sad day
      S: My condolences.
      U: €9.30 is correct
      S: Anything else?
      U: no thanks
- domain: florist workshop signup
  slots:
    attendee: [person, who is booking, own name]
    plus_one: [person, friend coming along, guest's name]
    class: [text, workshop, which class]
    date: [date, session date, day of the class]
  chats:
    - |
      U: two spots on [class|wreath making] please
      S: Lovely. Which session?
      U: [date|Dec 6]
      S: Your name?
      U: [attendee|Tilly Brandon]
      S: And who's joining you?
      U: [plus_one|Mo Farouk]
      S: Booked. Hester teaches it with her assistant Jun. Aprons and mulled wine are provided, and refunds close on Nov 29.
      U: mulled wine, Mo will be pleased
      S: Everyone is.
      U: my aunt Val did Hester's class last year and raved. thanks
    - |
      U: I'm [attendee|Roberto Lanza], signing up for [class|terrariums] on [date|the 14th]
      S: You're in. There are 9 others so far. Jars are 5 litres, and Kit, who also runs Bonsai Basics, sends care notes on the 15th.
      U: Is Bonsai Basics popular?
      S: Very.
      U: I killed a bonsai in three weeks once
      S: Terrariums are more forgiving.
      U: Let's hope so
      S: Anything else?
      U: No thank you
    - |
      U: can i add a friend to my booking
      S: Sure, who are you?
      U: [attendee|Sian Howell]
      S: And they are?
      U: [plus_one|Bex Adler]
      S: Added. The studio is above Dunmore's bakery. Ring the bell marked Laurel, and Petra will come down. It's closed on 1 May for stocktaking.
      U: bell marked Laurel ok
      S: That's it.
      U: is Petra the owner
      S: Yes.
      U: cool ta
