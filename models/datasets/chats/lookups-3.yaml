- domain: kennel update
  slots:
    owner: [person, who the dog belongs to, name of the caller]
    dog: [text, name of the dog, pet that is boarding]
    kennel: [text, where the dog is staying, name of the boarding business]
  chats:
    - |
      U: Hi, I am [owner|Sabrina] and I wanted to see how [dog|Rocket] is getting on at [kennel|Happy Tails].
      S: He ate well and had two walks.
      U: Has he been barking at the others?
      S: A little.
      U: And how is his sister [dog|Luna] doing?
      S: She is asleep.
      U: That sounds just like her, thank you.
    - |
      U: I am on vacation and I miss my beagle terribly, is there any news?
      S: Where did you leave him?
      U: With [kennel|Bark Avenue], last Thursday.
      S: What does he answer to?
      U: [dog|Charlie]
      S: And you?
      U: [owner|Charles Webb]. Yes, I named him after myself.
    - |
      U: Could you check whether [kennel|Paws Inn] gave [dog|Pepper] her pill today?
      S: Is this [owner|Yuki Tanaka]?
      U: It is indeed, good guess. {accept}
      S: She had it at eight.
      U: Did they have to hide it in cheese?
      S: They did.
      U: She has them well trained already.
    - |
      U: My mother [owner|Dolores] boarded her poodle and asked me to get an update.
      S: Which poodle?
      U: His name is [dog|Sir Reginald], believe it or not.
      S: At [kennel|Country Canines]?
      U: No, they were full, so he went to [kennel|Waggington Lodge].
      S: He is doing fine.
      U: I will tell her that right away.
- domain: bakery oven inspection
  slots:
    buyer: [person, name of the buyer, who will inspect the oven]
    seller: [text, bakery selling the oven, business getting rid of it]
    address: [text, where the oven can be seen, street of the seller]
    time: [time, time of the inspection, when the buyer drops in]
  chats:
    - |
      U: I'm [buyer|Giulia] and I want to see the deck oven that [seller|Rise and Shine] has for sale on [address|Market Street].
      S: What time?
      U: [time|2:30], after their lunch rush is over.
      S: They say that is fine.
      U: Will it be switched on so I can test it?
      S: Yes.
      U: Then I will bring some dough with me.
    - |
      U: A bakery is closing down and I would like to look at their equipment at [time|9 am].
      S: Which business?
      U: [seller|Kaufman's]
      S: They have two branches. Which?
      U: The one at [address|77 Orchard Road].
      S: Who shall I say is coming?
      U: Say that it is [buyer|Tariq] from the pizza place.
    - |
      U: Please tell [seller|The Crusty Cob] that [buyer|Wendy Shaw] would like to come and measure the oven.
      S: Could you be there at [time|6 am]?
      U: Goodness, no, that is far too early. {decline}
      S: Or [time|1 pm]?
      U: That is much more civilized, thank you. {accept}
      S: Use the back door.
      U: Will do, see you later.
    - |
      U: I am near [address|Fulton Alley] now, can I stop in and see the oven there at [time|ten past four]?
      S: Who is the seller?
      U: I believe they are called [seller|Pan Dulce].
      S: Your name?
      U: [buyer|Andre]
      S: It was sold an hour ago.
      U: What a shame, cancel all of that then. {address=} {time=} {seller=} {buyer=}
- domain: insurance claim progress
  slots:
    claimant: [person, who made the claim, name of the policy holder]
    insurer: [text, company that holds the policy, name of the insurance firm]
    claim id: [code, number of the claim, reference given for the case]
    policy id: [code, number of the policy, id of the insurance contract]
    handler: [person, agent dealing with the claim, who is working the case]
  chats:
    - |
      U: My name is [claimant|Rupert] and I am chasing claim [claim id|CL-7782] with [insurer|Shield Mutual] about my roof.
      S: Who have you been dealing with?
      U: A woman called [handler|Tamsin], who never calls back.
      S: She approved it yesterday.
      U: Oh, then I take back what I said.
      S: Anything else?
      U: No, I am a happy man now.
    - |
      U: I would like to know what is going on with my water damage case.
      S: Who covers you?
      U: [insurer|State Farm]
      S: What reference did they give when you reported it?
      U: I cannot find that, but my policy is [policy id|HP40019].
      S: And your name?
      U: [claimant|Lucille Baptiste]
    - |
      U: [handler|Jorge] at [insurer|Allied Cover] told me to check back today. The policy is [policy id|552-108] and the claim is [claim id|9034].
      S: With whom am I speaking?
      U: This is [claimant|Abby].
      S: He needs photos of the bike.
      U: It was stolen, so how can I take photos?
      S: Old ones will do.
      U: Okay, I will look through my phone.
    - |
      U: Hello, can you find the claim that [claimant|Moses Kariuki] put in last month?
      S: Is it [claim id|A1175], with [handler|Beverly]?
      U: That is the number, but it was passed on to [handler|Scott]. {accept}
      S: Payment goes out on Friday.
      U: How much will it be after the deductible?
      S: 640 dollars.
      U: That is about what I figured.
- domain: building access instructions
  slots:
    visitor: [person, who needs to get in, name of the contractor]
    firm: [text, company the visitor works for, employer of the contractor]
    building: [text, building to be entered, name of the premises]
    arrival: [time, when the visitor gets there, expected time of arrival]
  chats:
    - |
      U: This is [visitor|Lenny] from [firm|Clearview Windows]. I will be at [building|Sterling Plaza] at [arrival|6:30], how do I get in?
      S: Ring the bell at the loading dock.
      U: Will somebody be there that early?
      S: The night guard.
      U: Do I need to wear a badge?
      S: He will give you one.
      U: Sounds good, thanks a lot.
    - |
      U: I have a job to do and I need the entry procedure for the site.
      S: Which site?
      U: The [building|Carnegie Building]
      S: Who sent you?
      U: I work for [firm|Otis], we are servicing the elevators.
      S: Name and ETA?
      U: [visitor|Dmitri Volkov], about [arrival|11]
    - |
      U: We are [firm|Green Leaf Interiors] and we are sending [visitor|Posy] to water the plants at [building|One Canal Square].
      S: When?
      U: She should be there by [arrival|quarter past eight].
      S: She should sign in at reception.
      U: Actually Posy is sick, so [visitor|Hugh] will go in her place.
      S: The same applies.
      U: Great, I will let him know.
    - |
      U: My name is [visitor|Salma] and I am locked out of [building|Jubilee Court] with all my tools.
      S: Are you with [firm|Ace Plumbing]?
      U: Yes, that is us. {accept}
      S: The key is in the box by the gate.
      U: I see the box, but it has a combination.
      S: I have texted it to you.
      U: I am in now, much obliged.
- domain: antique appraisal notes
  slots:
    owner: [person, who owns the antique, name of the client]
    appraiser: [person, expert who valued the piece, who gave the opinion]
    object: [text, antique that was valued, piece the user asks about]
    maker: [text, firm that made the piece, brand marked on the antique]
  chats:
    - |
      U: I am [owner|Prudence] and I would like to hear what Mr [appraiser|Ashworth] concluded about my [maker|Wedgwood] [object|teapot].
      S: He dates it to 1890.
      U: Does he think I should get the chip repaired?
      S: He advises against it.
      U: I will leave it just as it is then.
      S: Anything further?
      U: No, that was very interesting.
    - |
      U: I brought something from my attic to your valuation day and never got the verdict.
      S: What was it?
      U: A [object|pocket watch] on a chain.
      S: Any markings?
      U: It has [maker|Elgin] written on the face.
      S: Who saw you, and what is your name?
      U: I saw [appraiser|Fiona], and I am [owner|Desmond Clark].
    - |
      U: Has [appraiser|Yves Laurent] had a chance to study the [object|stained glass lamp] yet?
      S: Whose is it?
      U: It belongs to my aunt, [owner|Rosalind].
      S: He believes it is a copy.
      U: She will be crushed, she has bragged about it for years.
      S: It is still worth 300.
      U: Well, that is better than nothing.
    - |
      U: Hello, [owner|Kwame] speaking, I need advice on storing a [object|toy train] made by [maker|Hornby].
      S: Any expert in particular?
      U: No, any of them will do. {appraiser=dontcare}
      S: Keep it dry and in its box.
      U: Should I oil the wheels at all?
      S: Once a year.
      U: That is easy enough to remember.
- domain: flower delivery run
  slots:
    florist: [text, shop the flowers come from, name of the flower business]
    venue: [text, where the flowers are going, building receiving the order]
    leave: [time, when the van sets off, departure time from the shop]
    deadline: [time, when the flowers must be there, latest time for delivery]
  chats:
    - |
      U: I need a run from [florist|Petal Pushers] to the [venue|Grand Ballroom], leaving at [leave|8] and getting there by [deadline|9:15].
      S: That works if the van takes the bypass.
      U: Is there any construction on it today?
      S: No.
      U: The bride just called, and now they must arrive by [deadline|9].
      S: Still possible.
      U: Phew, weddings will be the death of me.
    - |
      U: Can you plan a delivery of twelve centerpieces for me?
      S: Which shop is this?
      U: [florist|Bloom Room]
      S: Going where?
      U: To [venue|Temple Beth El], and they need them before [deadline|4 pm].
      S: When can you go?
      U: We will be loaded by [leave|2:45].
    - |
      U: The wreaths have to reach [venue|Harmon Funeral Home] no later than [deadline|ten].
      S: I suggest heading out at [leave|9:20].
      U: All right, I can have them ready by then. {accept}
      S: From your usual shop?
      U: From our second one, [florist|Ivy and Fern].
      S: The run is saved.
      U: Thanks, I will tell the driver.
    - |
      U: This is [florist|Daisy Chain Florals], our van goes out at [leave|1 pm] with a big order.
      S: Destination?
      U: [venue|Opera House], stage door.
      S: Any cutoff?
      U: They said any time is okay. {deadline=dontcare}
      S: It will take half an hour.
      U: Good, the lilies will survive that.
- domain: library hold status
  slots:
    reader: [person, name of the library member, who placed the hold]
    title: [text, book that is on hold, name of the book]
    author: [person, who wrote the book, name of the writer]
    branch: [text, library where it is collected, branch holding the book]
  chats:
    - |
      U: Hello, I am [reader|Miriam] and I reserved [title|The Salt Road] by [author|Ian Corless] at [branch|Eastgate].
      S: It arrived today.
      U: How long will you keep it for me?
      S: Seven days.
      U: Could it be sent to [branch|Central] instead, since I work near there?
      S: Yes.
      U: That is very convenient, thanks.
    - |
      U: I have been waiting forever for the new [author|Nell Okafor] novel to come in.
      S: Which one?
      U: [title|A Winter of Crows]
      S: Whose card is it on?
      U: It is on mine, [reader|Stan Lubinski].
      S: You are second in the queue.
      U: I hope the person ahead of me reads fast.
    - |
      U: Is there anything waiting for [reader|Josie] at the [branch|Carver Street] library?
      S: Are you expecting [title|Knots for Beginners]?
      U: Yes, that is the one I asked for. {accept}
      S: It is on the shelf.
      U: Are you open late this evening?
      S: Until eight.
      U: I will come by after dinner.
    - |
      U: Can you tell me if [title|Middlemarch] is ready for me to pick up?
      S: Who is asking?
      U: [reader|George], which is funny because the author is [author|George Eliot].
      S: Where do you collect?
      U: [branch|Hill Park], the little one.
      S: It is in transit.
      U: Okay, I will check back in a day or two.
- domain: tap water report
  slots:
    name: [person, who wants the report, name of the household contact]
    utility: [text, company supplying the water, name of the water provider]
    street: [text, street where the sample was taken, address of the tap]
    test day: [date, day the water was tested, date of the sample]
  chats:
    - |
      U: Someone from [utility|Clearwell Water] tested my tap on [street|Osborne Place] on [test day|Monday] and I want the results.
      S: Your name, please?
      U: [name|Hilda]
      S: Everything was within limits.
      U: Then why does it taste like a swimming pool?
      S: That is harmless chlorine.
      U: I think I will buy a filter anyway.
    - |
      U: I'm [name|Rafael Soto] and I would like to know whether my water has lead in it.
      S: Where do you live?
      U: At [street|902 Birchwood], in the downstairs unit.
      S: When did they come?
      U: It was [test day|April 3rd], I wrote it on the calendar.
      S: None was found.
      U: That is a big relief with a baby in the house.
    - |
      U: Please read me the sample results from [test day|last Friday] for [name|Agatha].
      S: Who supplies you?
      U: [utility|Severn Trent], as far as I know.
      S: Is the property on [street|Weir Lane]?
      U: Yes, at the very end of it. {accept}
      S: The water is very hard.
      U: My kettle could have told you that.
    - |
      U: Has [utility|Metro Utilities] published anything about the brown water on [street|Dock Road]?
      S: There are tests from June 1 and June 8.
      U: Give me the more recent one. {test day=June 8}
      S: It showed rust, now cleared.
      U: So it is okay to drink again?
      S: Yes.
      U: Thanks. I am [name|Bo], by the way, in case you log these.
- domain: puppy visit
  slots:
    name: [person, who wants a puppy, name of the visitor]
    breeder: [person, who is selling the litter, name of the breeder]
    breed: [text, kind of dog for sale, breed of the puppies]
    day: [date, day of the visit, when to meet the litter]
    children: [boolean, whether children are coming too, visitor is bringing kids]
  chats:
    - |
      U: Hi, my name is [name|Lauren] and I would love to meet [breeder|Maggie]'s [breed|cocker spaniel] litter on [day|Sunday].
      S: Any little ones with you?
      U: Yes, my twins would never forgive me otherwise. {children=yes}
      S: She is expecting you.
      U: Will we be able to see the mother too?
      S: Yes.
      U: Wonderful, we cannot wait.
    - |
      U: I am thinking of buying a dog and want to see a few first.
      S: What sort?
      U: [breed|Border collie], since I have plenty of land.
      S: [breeder|Angus Reid] has some. Shall I contact him?
      U: Please do, and say that [name|Morag] is asking. {accept}
      S: When would you go?
      U: [day|Wednesday], on my own. {children=no}
    - |
      U: Can I bring my kids to see the pups that [breeder|Hector] advertised, maybe [day|tomorrow]? {children=yes}
      S: He asks for adults only.
      U: Okay, I will leave them with their grandmother. {children=no}
      S: Who should he expect?
      U: [name|Tanya Brooks]
      S: Done.
      U: Thank you for arranging it.
    - |
      U: [name|Vikram] here, I am interested in viewing some [breed|pugs] before I commit.
      S: Who has them?
      U: A Mrs. [breeder|Lindgren], my coworker got one from her.
      S: Which day?
      U: Thursday, sorry no, I meant [day|Friday].
      S: She is free.
      U: Great, what should I expect to pay?
- domain: donation record
  slots:
    donor: [person, who gave the money, name of the donor]
    charity: [text, organisation that got the gift, name of the charity]
    honoree: [person, who the gift was in memory of, person honoured by the gift]
    day: [date, day the gift was made, date of the donation]
  chats:
    - |
      U: I am [donor|Eleanor Voss] and I gave to [charity|Hope Harbor] on [day|December 12] in memory of [honoree|Arthur]. Was it received?
      S: Yes, 50 dollars.
      U: Did his family get a card about it?
      S: They did.
      U: I am so glad to hear that.
      S: Can I do anything else?
      U: No, you have put my mind at rest.
    - |
      U: I am doing my taxes and need to find a contribution I made.
      S: To whom?
      U: The [charity|Red Cross]
      S: When was it?
      U: I think it was [day|March 2nd], right after the floods.
      S: Your name?
      U: [donor|Salim], it should be there.
    - |
      U: Could you look up the gift made in honor of my teacher, [honoree|Joan Pickering]?
      S: Who made it?
      U: I did, my name is [donor|Cal].
      S: Was it to [charity|Books for All]?
      U: Yes, that was her favorite cause. {accept}
      S: It is on file.
      U: Could you email me the receipt?
    - |
      U: Did [charity|Save the Wetlands] get the check that [donor|Irving] mailed in?
      S: Around what date?
      U: Just search all dates, it does not matter. {day=dontcare}
      S: Was it dedicated to anyone?
      U: To his late wife [honoree|Pearl].
      S: They have it.
      U: He will be pleased, thank you.
- domain: oversize load permit route
  slots:
    haulier: [text, company hauling the load, firm that owns the truck]
    cargo: [text, what is being carried, the oversize item]
    start: [text, where the load sets out, pickup place of the cargo]
    end: [text, where the load is going, drop off place for cargo]
    permit: [code, number of the travel permit, id of the approval]
  chats:
    - |
      U: [haulier|Titan Heavy Lift] is taking a [cargo|turbine blade] from [start|Alexandra Dock] to [end|Windy Ridge]. Which roads are approved?
      S: What is on your paperwork?
      U: [permit|OS-55102]
      S: The coast road only, after dark.
      U: Do we need a police escort for that?
      S: Yes.
      U: I will call them this afternoon.
    - |
      U: I have permit [permit|7719] and need to see the way we are allowed to go.
      S: What is on the trailer?
      U: A [cargo|mobile home], fourteen feet wide.
      S: From and to?
      U: It goes to [end|Shady Pines] from the [start|Clayton factory].
      S: Your outfit?
      U: We are [haulier|Baker Towing].
    - |
      U: We need to get a [cargo|steam engine] over to the [end|Railway Museum] in one piece.
      S: Is it still at [start|Barrow Sidings]?
      U: Yes, it has not moved in thirty years. {accept}
      S: Who is carrying it?
      U: [haulier|Allelys], they have done this sort of thing before.
      S: Two roundabouts must be closed.
      U: That should draw quite a crowd.
    - |
      U: Hello, I drive for [haulier|Kruger Transport] and I am loading at [start|Westfield Steel] right now.
      S: Headed for?
      U: [end|Memorial Bridge], with a [cargo|girder].
      S: Is your approval [permit|W-301]?
      U: That one expired, the new one is [permit|W-388].
      S: Stay on the interstate.
      U: That is simple enough, thanks.
- domain: chef recipe notes
  slots:
    cook: [person, who is doing the cooking, name of the user]
    chef: [person, chef who wrote the recipe, whose method is wanted]
    dish: [text, dish being prepared, what the recipe makes]
    school: [text, cooking school that ran the class, where the lesson was held]
  chats:
    - |
      U: I'm [cook|Darren] and I took a class at [school|The Copper Pot]. How did [chef|Amelie] make the [dish|onion soup]?
      S: Cook the onions slowly for an hour.
      U: A whole hour, are you sure about that?
      S: Those are her words.
      U: Maybe I will do the [dish|cheese souffle] instead.
      S: Start by separating four eggs.
      U: Okay, I can handle that.
    - |
      U: I spilled sauce on my handout and cannot read the method anymore.
      S: What are you making?
      U: [dish|pad thai], and my guests arrive at seven.
      S: Who taught it?
      U: Chef [chef|Somchai]
      S: Who is the student?
      U: That's me, [cook|Heather Mills].
    - |
      U: Does [school|Flour Power Academy] have the steps for [dish|sourdough] on file?
      S: There is one by Marco and one by Ilse.
      U: I would like the second person's version. {chef=Ilse}
      S: Your name?
      U: [cook|Nate], I was in the Tuesday group.
      S: Feed the starter the night before.
      U: So that is what I have been doing wrong.
    - |
      U: This is [cook|Opal], and I want to know the trick that [chef|Luca Ferri] showed us.
      S: For the [dish|gnocchi]?
      U: Exactly, mine keep falling apart. {accept}
      S: Where was the lesson?
      U: At [school|Cucina Viva] downtown.
      S: Bake the potatoes instead of boiling.
      U: I will give that a try tonight.
- domain: towed car lookup
  slots:
    owner: [person, registered owner of the car, name of the driver]
    make: [text, brand of the car, company that built the vehicle]
    plate: [code, licence plate of the car, registration of the vehicle]
    street: [text, where the car was parked, street it was taken from]
    time: [time, when the car was left, time the user parked]
  chats:
    - |
      U: I parked my [make|Subaru] on [street|Delancey Street] at [time|7 pm] and now it is gone. Was it towed?
      S: What are the tags?
      U: [plate|KLM 4402]
      S: It is at the city pound. Who owns it?
      U: I do, [owner|Brent Foster]. How much is this going to cost?
      S: 185 dollars.
      U: That is highway robbery.
    - |
      U: My name is [owner|Chiara] and I think my car has been taken away.
      S: From where?
      U: [street|Prospect Hill], in front of the dentist.
      S: What do you drive?
      U: A little red [make|Fiat].
      S: When did you leave it?
      U: Around [time|8:10], I was only gone for twenty minutes.
    - |
      U: Please search for plate [plate|7ABC219], it is registered to my dad [owner|Gus].
      S: A [make|Buick] removed from [street|Elm Circle]?
      U: Yes, I am afraid that is the one. {accept}
      S: It was blocking a hydrant.
      U: Can I get it back without him finding out?
      S: He has to sign.
      U: I am in so much trouble.
    - |
      U: Can you see if you have a [make|Land Rover] that was left at about [time|midday]?
      S: Registration?
      U: It is [plate|YD19 XRT], and I am [owner|Penelope].
      S: We do not have it.
      U: I definitely left it on [street|Albion Way], though.
      S: Then you may want to call the police.
      U: Let me walk around the block once more first.
- domain: coach training plan
  slots:
    athlete: [person, who follows the plan, name of the runner]
    coach: [person, who wrote the plan, name of the trainer]
    club: [text, club the runner belongs to, name of the team]
    day: [date, day of the workout, which session to look up]
  chats:
    - |
      U: Hey, this is [athlete|Simon] from [club|Riverside Harriers]. What has [coach|Bev] got me doing on [day|Tuesday]?
      S: Six hill repeats.
      U: That sounds horrible. What about [day|Wednesday]?
      S: Rest.
      U: I am going to need it after that.
      S: Anything else?
      U: No, that is enough bad news.
    - |
      U: I forgot what my workout is supposed to be [day|today].
      S: Name?
      U: [athlete|Tigist Alemu]
      S: Who trains you?
      U: Coach [coach|Randall], he is the head of the distance group.
      S: Which squad?
      U: I run for [club|Metro Track].
    - |
      U: [coach|Hana] said she would post a session for my daughter [athlete|Ruby] and I cannot find it.
      S: For [day|Saturday]?
      U: Yes, that must be it. {accept}
      S: An easy three miles.
      U: Is it okay if she does it on a treadmill?
      S: That is allowed.
      U: Good, I will tell her.
    - |
      U: I just joined [club|Sunday Striders] and I want to see my first assignment. I'm [athlete|Al].
      S: Who were you paired with?
      U: [coach|Patrice], I think that is how you spell it.
      S: Which date?
      U: Let's look at [day|the 7th].
      S: Walk and jog for twenty minutes.
      U: Even I can manage that.
- domain: market stall record
  slots:
    trader: [person, person who runs the stall, name of the vendor]
    business: [text, trading name of the stall, what the business is called]
    market: [text, market where the stall stands, place the vendor sells]
    day: [date, day of trading, date of the market]
  chats:
    - |
      U: I am [trader|Femi] of [business|Suya Spot] and I need to know which pitch I have at [market|Borough Yard] on [day|Saturday].
      S: Number 18.
      U: Does that one have an electric hookup?
      S: It does.
      U: And where am I on [day|Sunday]?
      S: The same place.
      U: Good, I can leave the gazebo up.
    - |
      U: Can you tell me where I am supposed to set up my table?
      S: What do you trade as?
      U: [business|Knit Happens], I sell scarves and hats.
      S: Which location?
      U: [market|Cathedral Green]
      S: And you are?
      U: [trader|Marjorie], and it is for [day|this Thursday].
    - |
      U: Please check that [business|Two Goats Cheese] is on the list for [day|October 9].
      S: Under [trader|Pierre Roux]?
      U: He sold the business to me, so it should say [trader|Anya Bell].
      S: I will correct it. Where?
      U: At the [market|Ferry Building], as always.
      S: You are listed.
      U: Thank you for sorting that out.
    - |
      U: Hello, it is [trader|Wen], do I have a spot at [market|Lantern Night Market] yet?
      S: For what business?
      U: [business|Golden Dumpling]
      S: There is an opening on [day|Friday].
      U: I cannot get the staff for that night, sorry. {decline}
      S: I will keep you on the waiting list.
      U: Please do, I appreciate it.
- domain: motorbike inspection
  slots:
    name: [person, person thinking of buying, name of the rider]
    make: [text, brand of the motorbike, who manufactured the bike]
    meeting point: [text, where to meet the seller, place the bike is shown]
    listing: [code, number of the advert, id of the listing]
    time: [time, when to meet the seller, time of the inspection]
  chats:
    - |
      U: I want to look over the [make|Triumph] in ad [listing|30982], and I can be at the [meeting point|water tower] at [time|6].
      S: Who is this?
      U: [name|Duncan]
      S: The seller agrees.
      U: Will he let me take it around the block?
      S: With a licence, yes.
      U: I will bring mine and a helmet.
    - |
      U: Hello, I am [name|Roxanne], and there is a bike on your site that I really like.
      S: Which one?
      U: It is a [make|Moto Guzzi], reference [listing|MG-14].
      S: The seller suggests [meeting point|Ace Cafe] at [time|11 am].
      U: The cafe is good, but could we say [time|noon]? {accept}
      S: He is fine with that.
      U: Excellent, see him there.
    - |
      U: Could I see listing [listing|b7720] at [time|half six] this evening?
      S: Where would you like to meet?
      U: Somewhere public, like outside [meeting point|Northgate Mall].
      S: Your name?
      U: It is [name|Ji-ho], thanks for asking.
      S: Arranged.
      U: Has it ever been dropped, do you know?
    - |
      U: My name is [name|Ezra] and I would like my mechanic to check a [make|Honda] before I pay.
      S: Where?
      U: Wherever the seller likes is fine with us. {meeting point=dontcare}
      S: When?
      U: [time|3 pm], or failing that 5.
      S: I will pass it on.
      U: Thank you, I will wait to hear.
- domain: lawyer letter advice
  slots:
    client: [person, who asked for legal advice, name of the client]
    lawyer: [person, who gave the advice, name of the solicitor]
    firm: [text, law firm handling the matter, practice the lawyer works at]
    other party: [text, company the dispute is with, business on the other side]
  chats:
    - |
      U: I'm [client|Howard] and I need to know what Ms [lawyer|Adler] at [firm|Pike and Rowe] advised about my fight with [other party|Sunco Solar].
      S: Do not sign their offer.
      U: Did she say why I should not?
      S: It waives your warranty.
      U: I am glad that I held off then.
      S: Anything else?
      U: No, I will wait for her call.
    - |
      U: My attorney left me some instructions and I have misplaced them.
      S: Which office?
      U: [firm|Goldberg Legal]
      S: Who represents you?
      U: [lawyer|Nikhil Rao] does, and my name is [client|Tina].
      S: Who is it against?
      U: [other party|Speedy Movers], the people who lost my sofa.
    - |
      U: [other party|Orbit Telecom] sent me another demand and I want to check how I was told to respond.
      S: Is this [client|Bridget Kane]?
      U: Yes, speaking. {accept}
      S: Who advised you?
      U: [lawyer|Julian], the junior partner.
      S: Forward it to him unanswered.
      U: I will scan it in right now.
    - |
      U: Please open the file that [firm|Citizens Law Centre] keeps for [client|Mustafa].
      S: There are matters with Brightbuild and with Coastal Gym.
      U: I mean the one with the gym. {other party=Coastal Gym}
      S: You may cancel without a fee.
      U: Ha, I knew that I was right.
      S: Do you need it in writing?
      U: Yes, that would be helpful.
- domain: ski lift status
  slots:
    skier: [person, name of the pass holder, who is going skiing]
    resort: [text, ski area being checked, name of the mountain resort]
    lift: [text, lift the user asks about, name of the chairlift]
    time: [time, when the user will ride, time to check the lift]
  chats:
    - |
      U: This is [skier|Astrid], will the [lift|Eagle Express] at [resort|Silver Peak] be running at [time|9]?
      S: It is on wind hold.
      U: What about the [lift|Bunny Chair] then?
      S: That one is open.
      U: Not very exciting, but it is something.
      S: Anything else?
      U: No, I will go get my boots on.
    - |
      U: I would like to know what is open before I make the drive up.
      S: Up to where?
      U: [resort|Mount Baker]
      S: When will you get there?
      U: Probably not until [time|10:30], with the traffic.
      S: Whose pass?
      U: It is in the name of [skier|Colin Zhou].
    - |
      U: Is there a long line for the [lift|Summit Gondola] around [time|lunchtime]?
      S: At [resort|Val Claret]?
      U: Yes, we are here all week. {accept}
      S: About fifteen minutes.
      U: Can you let me know if it gets shorter? I am [skier|Manon].
      S: Certainly.
      U: You are very kind, thanks.
    - |
      U: My name is [skier|Brody] and I want to get one last run in at [resort|Big Timber] at [time|3:50].
      S: On which one?
      U: Any lift that is still turning will do. {lift=dontcare}
      S: Most close at four.
      U: Then I had better hurry up.
      S: Enjoy.
      U: Thanks, I definitely will.
