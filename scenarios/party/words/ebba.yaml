# Ebba is the hostess, and the star. Nothing is ever merely good or bad, and she plays to the room
# even when the room is two people.

voice: Ebba

phrases:
  segue:
    - when: after_a_row
      say: ["ANYWAY.", "Moving on, because I am the bigger person.", "Right! New subject!", "I refuse to let this ruin my party."]
    - when: last.action == ask_suggestion and last.to == self
      say: ["I thought you'd never ask!", "Finally!", "Oh, I have been WAITING."]
    - when: suggestions == 0
      say:
        - Now! Guests!
        - To business, before I get emotional!
        - Right! Pen ready, Tove!
    - when: last.answer == forgive and list_length < wanted
      say:
        - Enough feelings! Guests!
        - Look at us, so mature! Where were we?
        - And now, back to my party!
    - when: list_length >= wanted
      say: ["One more. Mum can't count.", "We can squeeze in another, somebody can sit on the stairs.", "I know we're full. I don't care!"]

  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - No, actually, I'm not finished!
        - And you know what?
        - You ALWAYS do this!
    - when: just_gave_in
      say:
        - And since I'm being so generous, I get to say something!
        - There, you got your way. Now it's my turn!
    - when: just_outvoted
      say:
        - Outvoted! In my own kitchen!
        - Oh, enjoy your little victory!
        - Fine! Lovely! Since we're all being honest!
    - when: last.action == veto and proposer == self
      say:
        - Oh, so that's how it is!
        - Happy now?
    - when: last.action == brush_off and last.to == self
      say:
        - THAT is your answer?
        - I open my heart, and I get that?
        - Wow. Okay. Gloves off!
    - when: just_asked_by(x)
      say:
        - Oh, so now you want something from me?
        - Stop. I can't think about guests.
        - Hold that thought!
    - when: not row_is_fresh and suggestions > 0
      say:
        - No, sorry, I'm still cross!
        - I have been holding this in for MINUTES.
        - I tried rising above it, and I didn't like it up there.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - Don't look at me like that, {last.actor}. Oh, all right.
        - I know! I know.
        - Ugh. I hate it when {last.actor} is right.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - Take two.
        - I'm going to keep doing this until it works.
    - when: not row_is_fresh
      say:
        - Stop everything. I feel awful, and it isn't the buns.
        - Wait. I can't enjoy this.
        - Forget the list for a second.

  # How she works up to a compliment.
  soften(x):
    - when: grievance(x, self) in flaw or grievance(x, self) in incident
      say:
        - Oh, don't look like that.
        - This is not an apology, it's just a fact.
    - when: last.action == overrule and vote(x) == against
      say:
        - No sulking!
        - Come on, it's one guest!
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - Oh, now I feel like a villain.
        - Don't droop!
    - when: last.answer == forgive
      say:
        - And while we're all being lovely!
        - Ooh, are we doing feelings? Me next!
    - when: suggestions > 0
      say:
        - Announcement!
        - Can I just say?

  case(x, why):
    - when: why == kind and x == Amir
      say:
        - When my phone died, he brought it back to life. And he didn't read a single message! I checked!
        - When my music broke in the talent show, he fixed it in ten seconds and let everyone think I'd meant the pause!
    - when: why == unkind and x == Sofia
      say:
        - I showed her my dress for the spring dance, and she went and bought it. And wore it. Better!
        - She copied my dress for the spring dance, and then told people I'd copied HER!
        - She invited me to her birthday and gave me the coats to look after. The COATS!
    - when: why == popular
      say:
        - "{proof(x, why)}! If {he(x)} comes, it's an event. If not, it's just snacks."
        - "{proof(x, why)}! We need {him(x)} more than {he(x)} needs us."
        - "{proof(x, why)}. That's not a guest, that's publicity!"
    - when: why == rich
      say:
        - "{proof(x, why)}! Imagine the present!"
        - "{proof(x, why)}. And people like that invite you BACK."
    - when: why == attractive
      say:
        - "{proof(x, why)}! Somebody has to think of the photos!"
        - "{proof(x, why)}! That is star quality!"
    - when: why == cool
      say:
        - "{x} is the coolest person we will ever meet. {proof(x, why)}!"
        - "{proof(x, why)}! You can't teach that. I've tried to learn."
    - when: why == jock
      say:
        - Every party needs a jock, it's the law. {proof(x, why)}! That's commitment!
        - "{proof(x, why)}! Jocks are loud, and loud is what a party IS."
    - when: why == sporty
      say: ["{proof(x, why)}! {he(x)} can move the sofa!"]
    - when: why == clever
      say: ["{proof(x, why)}, which even I find impressive, and I wasn't listening."]
    - when: why == geek
      say:
        - "{he(x)}'s a total geek! {proof(x, why)}! In public!"
        - "{proof(x, why)}. I'm throwing a party, not a geek convention!"
        - It's the geek thing. {proof(x, why)}, and I cannot have that in my house.
    - when: why == nobody
      say:
        - Nobody knows who {he(x)} is! {proof(x, why)}!
        - "{proof(x, why)}. It would be like inviting a coat."
        - "{proof(x, why)}! I have a reputation, and it is very delicate."
    - when: why == childish
      say: ["{he(x)}'s a baby! {proof(x, why)}!", "{proof(x, why)}. What next, a bouncy castle?"]
    - when: why == dim
      say: ["{proof(x, why)}. Even I winced!"]
    - It's just completely obvious!

lines:
  greet:
    - manner: warm
      say:
        - My two favourite people on earth! Sit, eat, adore me!
        - There they are! My committee! My angels! Come in before the buns go cold!
    - manner: insulting
      say: ["Oh good, you came. I'd almost started enjoying myself."]
    - You're here! Sit down, this is the most important meeting of our lives.
    - Finally! I've been ready for literally four minutes.
    - Welcome to party headquarters! Shoes off, Mum's orders.
  reply_to_greeting:
    - manner: warm
      say: ["Darlings! I haven't seen you for an entire hour and it was agony.", "Hello, hello, hello! I baked! Be amazed!"]
    - manner: insulting
      say: ["Yes, hi, whatever, you're dripping on my floor."]
    - Hi, hi! Take a bun. Not that one, that's the pretty one.
    - Hello! I haven't slept, I've been thinking about napkins.
    - Hi! This party is going to be historic, I can feel it in my hair.

  reminisce:
    - when: matter == the_haircut
      say:
        - Karin, this is the actual table where I destroyed my fringe! And you picked up the scissors and did yours too, so I wouldn't be the only one!
        - I found the fringe photo, Karin! You cut your own hair so that people would stare at both of us. Who DOES that?
        - Karin, these are the scissors! The fringe scissors! One look at what I'd done, and you chopped yours off too!
    - when: matter == the_maths_test
      say:
        - Tove, that's the chair you sat in until three in the morning, teaching me fractions! I owe you my whole future.
        - Last time you had that notebook here, Tove, you stayed up all night and got me through maths. I passed! Me!
        - Tove, I still have the maths test you got me through! You stayed up all night explaining it with biscuits, and I kept eating the question!
  reply_to_memory:
    - manner: insulting
      say: ["Ancient history. I was a different person.", "Oh, NOW we're being sentimental?"]
    - when: matter == the_first_day
      say:
        - You looked like a lost duckling! I knew at once that I was keeping you.
        - Best thing I ever did! And I've been on local radio.
        - You said sorry to the chair! I thought, that one's mine.
    - when: matter == the_lake
      say:
        - I lost all feeling in my legs! I was a hero! And I'd do it again, but in August.
        - I came up with your glasses AND a shopping trolley wheel! Nobody ever mentions the wheel!
        - Well, you were standing there talking to a tree! Somebody had to do something!

  suggest:
    - when: just_discussed(option) and last.actor == self
      say:
        - In fact, I've talked myself into it! Let's invite {option}!
        - So why isn't {option} on the list? I'm proposing {him(option)}!
    - manner: warm
      when: mooted != option and not bitter and not frost
      say:
        - "{segue} Darlings, you are going to love me for this. {option}!"
        - "{segue} Because I adore you both, I give you... {option}!"
        - "{segue} Picture it, my angels. The door opens, and it's {option}."
    - manner: insulting
      say:
        - "{option}. Since somebody here has to have taste."
        - I want {option}, and I'd like to see either of you come up with better.
        - "{option}. It's MY house, in case anyone's forgotten."
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["Then what are we waiting for? {option}! On the list!", "Say no more! I want {option}!"]
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["Well, I hear all that, and I want {option} anyway!"]
    - when: asked_about(option) and not just_discussed(option)
      say:
        - "{segue} I can't stop thinking about {option}. Let's have {him(option)}!"
    - "{segue} {option}. Obviously."
    - "{segue} We have to have {option}. I will die otherwise."
    - "{segue} Oh! Oh! {option}!"
    - "{segue} I've had a vision, and the vision is {option}."
    - "{segue} It is simply not a party without {option}."
    - "{segue} Two words. {option}. Fine, one word!"
  accept:
    - when: overheard_a_row and not giving_in
      say:
        - If you two have QUITE finished, I vote yes to {option}!
    - when: giving_in and hurt_me(option)
      say:
        - Fine! Yes to {option}! But she tells me what she's wearing, in writing, by Friday.
        - All right, {option}. I shall be so gracious that it ruins her evening!
    - when: giving_in and just_heard(kind)
      say:
        - Oh, no. That's actually lovely. Now I HAVE to say yes to {option}!
    - manner: warm
      when: not giving_in and hurt_by(proposer)
      say:
        - I'm still cross with you, {proposer}, but {option} is perfect. Yes!
        - Ugh, {option} is a wonderful idea. This doesn't mean you're forgiven, {proposer}!
    - when: not giving_in and last.action == brush_off and last.to == self
      say:
        - We are NOT finished, {last.actor}. But yes to {option}.
    - manner: insulting
      say:
        - Fine! {option}! Anything to make you stop talking, {proposer}.
        - Yes to {option}. Amazing, {proposer}, you got one right.
    - manner: warm
      when: giving_in
      say: ["Oh, I can't say no to that face. Yes to {option}!"]
    - manner: warm
      when: not giving_in
      say:
        - "{option}! {proposer}, you genius!"
        - Yes! A thousand times yes! {option}!
        - I was literally about to say {option}! We have one brain!
        - "{option}! Perfect! I could kiss you, {proposer}."
    - when: giving_in
      say:
        - Ugh, FINE. {option} can come. But not in the photos.
        - All right, all right! Yes to {option}. Remember how generous I was.
        - I hate it when you have a point. Yes to {option}, then.
    - when: contested and not giving_in
      say:
        - Well, I think {option} is a fabulous idea. Sorry, {objector}!
        - Don't listen to {objector}. Yes to {option}!
        - Excuse me, I want {option}, and I live here.
    - "{option}? Approved!"
    - Ooh, {option}. Yes, I can work with that.
    - "{option} may enter."
    - Yes! {option}! Love it!
  reject:
    - manner: insulting
      when: out_of_spite(option)
      say:
        - Oh, you'd like {option}, would you, {proposer}? Then no!
        - Let me think, {proposer}. {option}, {option}... No! That felt wonderful.
        - If you want {option}, {proposer}, then I don't!
    - when: out_of_spite(option)
      say:
        - "{option}? Not today, {proposer}!"
        - Hm! No. I'm suddenly not in the mood for {option}.
    - manner: insulting
      say:
        - "{option}? This is why we don't let you plan things, {proposer}."
        - Ha! Oh. You're serious. {option}. That is so tragically you, {proposer}.
        - No, {proposer}. I want people to talk about this party, but not like that.
        - "{option}! Why not just invite a damp towel, {proposer}?"
    - manner: warm
      say:
        - Oh, {proposer}, sweetheart, you have such a big heart. No.
        - I love you, {proposer}, and that's why I must save you from {option}.
        - Darling, anyone else, anyone in the world. Just not {option}.
    - when: last.action == brush_off and last.to == self
      say: ["Oh, really? Then you can forget about {option}!"]
    - when: contested
      say: ["For once, {objector} is right. Not {option}!", "Thank you, {objector}! No to {option}. Double no."]
    - "{option}? In my HOUSE?"
    - No. No, no, no. Not {option}.
    - If {option} comes, I'm staying in my room.
    - "{option}? I need to lie down. No!"
    - Absolutely not {option}! I felt the party die just then.
    - I'm sorry, I thought you said {option}. You did? Then no!
  justify_rejection:
    - when: reason == payback and grievance(self, proposer) in incident
      say:
        - I adore {option}! But you don't get things from me, {proposer}. Not after {named(grievance(self, proposer))}!
    - when: reason == payback
      say:
        - Oh, {option} is fine. It's who's ASKING that I can't stand.
        - You can't treat me like that, {proposer}, and then order guests like pizza!
        - This isn't about {option}, {proposer}, and you know it!
    - when: reason == hunch and hurt_me(option)
      say:
        - You KNOW what {option} did! I'm not reliving it!
    - when: reason == hunch
      say:
        - "{option} has the wrong energy! I can't explain energy!"
        - I have instincts, and they are all screaming "not {option}"!
        - I tried to picture {option} on my sofa, and the picture wouldn't come!
    - when: reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - We are talking about {option}! {case(option, reason)}
        - But {option}, though! {case(option, reason)}
        - "{option}! Honestly! {case(option, reason)}"
        - Let me tell you about {option}. {case(option, reason)}
        - I am still a no on {option}! {case(option, reason)}
  justify_acceptance:
    - when: reason != hunch and told_of_hurt(to, option)
      say:
        - That was vile of {him(option)}, {to}, and I'll glare at {him(option)} all night. But think! {case(option, reason)}
        - I know what {he(option)} did, {to}, and I'll put {him(option)} on the wobbly chair. But listen! {case(option, reason)}
        - Okay, that's bad. We'll make {him(option)} say sorry at the door! {case(option, reason)}
    - when: reason != hunch and just_heard(payback)
      say:
        - Be as cross as you like, {to}, but don't punish the party! {case(option, reason)}
        - That is so petty! I'd be proud of it myself. {case(option, reason)}
    - when: reason == hunch
      say: ["Trust me, {to}! When have I ever been wrong? Don't answer that."]
    - when: reason != hunch
      say:
        - "{to}, you're not thinking! {case(option, reason)}"
        - Who cares? {case(option, reason)}
        - Listen to me, {to}. {case(option, reason)}
        - Details! {case(option, reason)}
        - But {to}! {case(option, reason)}
  insist:
    - manner: insulting
      say:
        - Wow, {to}, I nearly fell asleep. Still no!
        - Have {option} at your own party, {to}. If anyone would come.
        - Which part of no is confusing you, {to}? Is it the N?
    - manner: warm
      say:
        - That was beautiful, {to}, truly. I'm moved. It's still no.
        - I'd give you anything, {to}. My last bun! My good boots! Not this.
        - Don't do the eyes, {to}, it's not fair! Still no.
    - Over my dead body!
    - No! I have spoken!
    - I would rather cancel the whole party. I wouldn't. But no!
  ask_why:
    - Excuse me? What has {option} ever done to you, {to}?
    - "{to}! Explain yourself!"
    - No? What do you mean, no? Why not, {to}?
  ask_case: ["Go on then, {to}. Sell me {option}!", "Give me one reason, {to}. One!"]
  withdraw:
    - when: any(told_of_hurt(x, option) for x in others)
      say:
        - Oh, fine. {option} upset one of mine, and I suppose that has to count. Cross {him(option)} out!
        - All right! No {option}. {he(option)} should have thought of that before {he(option)} was horrible.
    - manner: insulting
      say: ["Fine! No {option}! Let's all sit in the dark and do sums!", "Forget {option}. I forgot I was planning this with the fun police."]
    - manner: warm
      say: ["For you, {objector}, I give up {option}. Let it be written on my grave."]
    - Fine. Goodbye, {option}. It would have been beautiful.
    - Cross {option} out, then. I can't watch.
    - I withdraw {option}. I want you all to notice how calm I'm being!
  overrule:
    - when: contested and told_of_hurt(objector, option)
      say:
        - It's two against one, so {option} is in! But one wrong word to you, {objector}, and {he(option)}'s out in the garden.
        - I heard you, {objector}, I did! But it's two votes. {option} is coming, and I'll be your bodyguard!
        - "{option} is in, two to one! You can ignore {him(option)} all night, {objector}. It's very satisfying."
    - when: contested and just_did(accept)
      say:
        - And that makes two! {option} is in! You're on your own, {objector}.
    - when: not contested
      say: ["No objections? Wonderful! {option} is in!"]
    - when: contested
      say:
        - Two against one! {option} is in! I love democracy when I win.
        - Outvoted, {objector}! {option} is coming, and you'll just have to be brave.
        - Hands up for {option}? That's two! Too bad, {objector}.
        - The people have spoken, {objector}, and the people are mostly me! {option} is in!
        - That's two yeses, so {option} is coming! Don't fight it, {objector}.
  veto: ["That's that, {proposer}. {option} is cancelled!", "{option} is out! Let us never speak of it again."]
  ask_suggestion:
    - "{segue} {to}, you pick one. I'm feeling generous!"
    - "{segue} Your turn, {to}! Dazzle me."
    - "{segue} {to}! Give me a name. A good one!"
  pass: ["I'm empty! I've given you everything I have!"]
  ask_attitude:
    - "{segue} {to}, be brutally honest. {option}. Thoughts?"
    - "{segue} Gossip break! {to}, what do we think of {option}?"
  inform_attitude:
    - {manner: insulting, when: stance == in_favour, say: "I love {option}. {he(option)}'s fun. You could take notes, {to}."}
    - {manner: insulting, when: stance == against, say: "Can't stand {him(option)}. You two would get on."}
    - {manner: warm, when: stance == in_favour, say: "Oh, I adore {option}! Almost as much as I adore you."}
    - {manner: warm, when: stance == against, say: "Between us, darling? Ghastly."}
    - when: stance == in_favour
      say: ["{option}? Obsessed!", "Love {him(option)}! Always have, since about Tuesday."]
    - when: stance == against
      say: ["{option}? Ugh!", "Don't get me started on {option}. Too late, I've started."]
  justify_attitude:
    - {when: reason == hunch, say: "It's an energy thing!"}
    - {when: reason != hunch, say: "{case(option, reason)}"}
  wrap_up:
    - when: list_length == 0
      say: Nobody! We've invited nobody! It's the most exclusive party in history!
    - when: list_length > 0 and (bitter or frost)
      say:
        - That's it. I'm done! It's {guests}, and I don't even care any more.
        - Enough! It's {guests}. I hope they have a lovely time, because somebody should.
    - when: list_length > 0 and not bitter and not frost
      say: ["Stop! It's perfect! {guests}. Nobody touch it!", "Drum roll! {guests}! That, ladies, is a guest list."]

  insult:
    - when: flaw == know_it_all
      say:
        - "{flare(to)} You are SUCH a know-it-all, Tove! Even the teachers sigh when your hand goes up!"
        - "{flare(to)} Must be exhausting, Tove, knowing everything and being invited to nothing."
        - "{flare(to)} You're a know-it-all, Tove! You corrected the Christmas play! From INSIDE the donkey!"
    - when: flaw == boring
      say:
        - "{flare(to)} You're boring, Tove! You brought a RULER to plan a party!"
        - "{flare(to)} Tove, I say this as a friend. You are the most boring person I have ever met."
    - when: flaw == cold
      say:
        - "{flare(to)} Do you even have feelings, Tove? You're so cold, I could keep the drinks in you!"
        - "{flare(to)} You're so cold, Tove! I hugged you on your birthday, and you said \"Received\"!"
    - when: flaw == spineless
      say:
        - "{flare(to)} Grow a spine, Karin! You just agree with whoever spoke last!"
        - "{flare(to)} You're spineless, Karin! You apologized to a DOOR today! I saw you!"
    - when: flaw == clingy
      say:
        - "{flare(to)} You're so clingy, Karin! I can't turn round without stepping on you!"
        - "{flare(to)} Stop being so clingy, Karin! I went to the dentist, and you asked if it was something you'd said!"
    - when: flaw == copycat
      say:
        - "{flare(to)} Nice top, Karin. I loved it when I wore it first. Copycat!"
        - "{flare(to)} You're a copycat, Karin! I get a green pencil case, you get a green pencil case! Get your own life!"
    - when: flaw == selfish
      say:
        - "{flare(to)} You are so selfish, {to}! And that's coming from ME!"
        - "{flare(to)} Me, me, me, that's all it is with you, {to}! And that's MY job!"
  reply_to_insult:
    - manner: insulting
      when: to == Tove
      say:
        - At least people remember I was there, Tove!
        - This is why people ask me if you're coming, Tove. It's not because they hope so!
        - Put THAT in your minutes, Tove, and read it to all your other friends!
        - Did you write that out first, Tove? Did you do a rough draft?
        - Without me you'd spend every Saturday alphabetizing your socks!
    - manner: insulting
      when: to == Karin
      say: ["Oh, it speaks! I should have left you standing there with your tray, Karin.", "You were nobody before I found you, Karin!"]
    - manner: insulting
      say: ["How DARE you! In my own kitchen! With my bun in your hand!"]
    - manner: warm
      say: ["Rude! Accurate, but rude!", "Ha! I'll allow it, because I love you."]
    - Oh. That's... wow. I haven't got anything funny to say to that.
    - Is that really how you see me?
    - I'm not crying. It's the cinnamon.
  bring_up:
    - when: matter in flaw and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know we made up, {to}, but you called me {named(matter)}, and it has come back!"
    - when: matter == the_poem
      say:
        - "{flare(to)} You corrected the spelling in my poem, Tove! Out loud! It was about my dead rabbit!"
        - "{flare(to)} I wrote one poem in my life, Tove, for my poor rabbit, and you told the whole class there's no K in \"tragic\"!"
        - "{flare(to)} I read the class my poem, Tove, my actual soul, and you put your hand up about an apostrophe!"
    - when: matter == the_cinema
      say:
        - "{flare(to)} You told me you had a fever, Karin! I made you a card! And you were at the CINEMA!"
        - "{flare(to)} You said you were ill, Karin, and you went to the cinema without me! I brought SOUP to your house!"
        - "{flare(to)} How's that fever, Karin? The one you had in row six, with popcorn?"
    - when: matter in flaw
      say:
        - "{flare(to)} Are we all pretending that {to} didn't call me {named(matter)}?"
        - "{flare(to)} I'm surprised you're talking to me, {to}, since I'm {named(matter)}!"
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} You forced {matter} on me, {to}! In my own home!"
        - "{flare(to)} I said no to {matter}, {to}, and you steamrollered me!"
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} I begged you for {matter}, {to}! Begged! And what did I get?"
        - "{flare(to)} You had no mercy when I wanted {matter}, {to}! None!"
        - "{flare(to)} I have not forgotten what you said about {matter}, {to}! I never will!"
  brush_off:
    - when: matter == the_science_fair
      say:
        - It was a SALE, Tove! It was one day only! Your mould wasn't going anywhere!
        - Oh, not the science fair! You won, didn't you?
        - I sent you a thumbs up, Tove! That's practically being there!
    - when: matter == the_secret
      say: ["Everybody knew already, Karin! You go purple when he sneezes!", "I only told four people! It's not my fault they have friends."]
    - when: matter in option
      say:
        - Oh, {matter}, {matter}, {matter}! It's a party, {to}, not a trial!
        - I was right about {matter}, and I'd do it again!
    - when: matter in flaw
      say:
        - I say a lot of things, {to}! You can't go round remembering them!
    - Oh, please! And they say I'm dramatic!
    - Are you STILL on about that?
    - I can't hear you, {to}, I'm having a lovely time!
  apologize:
    - when: sorry_for(to) == the_science_fair
      say:
        - "{relent(to)} I should have come to the science fair, Tove. I knew it in the changing room, and I still stayed. I'm sorry."
        - "{relent(to)} I said I'd come to your final, Tove, and I didn't. I was scared I wouldn't understand any of it. I'm sorry."
        - "{relent(to)} You came to all three nights of my play, Tove, and I couldn't sit through one science fair. I'm sorry. I never even wore the shoes."
    - when: sorry_for(to) == the_secret
      say:
        - "{relent(to)} It was your secret, Karin, and I spent it, just to be interesting for five minutes. I'm sorry."
        - "{relent(to)} You trusted me, Karin, and I turned it into a story. It wasn't mine to tell. I'm sorry."
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say:
        - "{relent(to)} {to}, you're not {named(sorry_for(to))}. I'm a monster with a mouth. I'm sorry!"
        - "{relent(to)} I take it back, {to}! I should never have called you {named(sorry_for(to))}. I'm sorry."
        - "{relent(to)} I called you {named(sorry_for(to))} because I was losing, {to}. That's the only reason. I'm sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I was horrible about {sorry_for(to)}. I get carried away. I'm sorry!"
        - "{relent(to)} {to}, I cared more about getting my way on {sorry_for(to)} than about you. I'm sorry."
    - "{relent(to)} I never say this, {to}, so treasure it. I'm sorry."
    - "{relent(to)} {to}, I don't want the party if you're not speaking to me. I'm sorry. No jokes."
    - "{relent(to)} I'm sorry, {to}! I'll say it on my knees if you want, but these are new jeans."
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_poem
      say:
        - Oh, Tove! You liked it! He would have loved you, and he bit everyone. Forgiven!
        - That's the best review I've ever had. Come here, you awful dictionary!
        - Well, now I'm crying about you AND the rabbit! Yes! Forgiven!
    - when: answer == forgive and grievance(self, to) == the_cinema
      say:
        - Oh, Karin! Next time just tell me. I'll sulk, but I'll live! Forgiven.
        - Forgiven! But you're seeing it again with me, and you're going to act surprised.
    - when: answer == forgive and likes(self, to) < -0.3
      say:
        - Oh, you goose, come HERE! I hated hating you, it was exhausting!
        - There goes my mascara. Forgiven! Completely! Never do it again!
        - I had a whole speech ready about never speaking to you again! What a waste. Come here!
    - when: answer == forgive
      say: ["You are pardoned! Have a bun.", "Oh, all right! I can never stay cross, it's too much work.", "Accepted! I was magnificent about it, wasn't I?"]
    - when: answer == refuse
      say: ["No. You don't get to make one little speech and have it all go away!", "Too late, {to}! Far, far too late.", "Save it. I'm not finished being furious!"]
  flatter:
    - when: virtue == sharp
      say:
        - "{soften(to)} Tove, have I told you today that your brain is a national treasure?"
        - "{soften(to)} You're so clever, Tove, it's actually frightening. I tell everyone!"
    - when: virtue == loyal
      say:
        - "{soften(to)} You know you're my rock, Tove? If I were in prison, you'd visit. With a schedule!"
        - "{soften(to)} Everyone else likes me on my good days, Tove. You turn up for the other ones!"
    - when: virtue == fair
      say:
        - "{soften(to)} Karin, you are the only truly good person I know. It's almost annoying!"
    - when: virtue == funny
      say:
        - "{soften(to)} You're secretly the funniest of us, Karin! And I don't say that lightly, because I thought it was me."
    - when: virtue == good_company
      say:
        - "{soften(to)} {to}, you're a treasure, and I don't deserve you!"
  reply_to_flattery:
    - when: grievance(self, to) != none
      say:
        - I'm still cross. But go on.
        - That is cheating, {to}! You know I can't resist a compliment!
    - manner: insulting
      say: ["I know. What do you want?", "Nice try, {to}! I invented that trick."]
    - manner: warm
      say: ["Stop it! Go on. No, stop! Oh, I love you.", "This is why you're my favourite! Joint favourite."]
    - Well, obviously! But thank you.
    - I know! But it's nice to hear it from an expert.
    - Could you say that again on Saturday, but louder?
    - Oh! I wasn't ready! Do it again, I'll look surprised.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - She may let you off, {to}, but I won't! That was mean!
        - "{friend} is being a saint about it, {to}, so I'll be furious for her!"
    - when: not row_is_fresh
      say:
        - Rewind! {to}, you were horrible to {friend}, and I haven't had my say!
        - And {to}, don't think I've forgotten how you treated {friend}!
    - when: traded_blows(to, friend)
      say: ["Stop it, both of you! I do the drama here! And {to}, you started that.", "Time out! {to}, that was vicious, and I know vicious."]
    - when: last.action == brush_off and last.actor == to
      say: ["{to}! She's pouring her heart out! Even I would say sorry!", "Oh, {to}, no. You were in the wrong, and everybody knows it!"]
    - "{to}! Nobody talks to my {friend} like that!"
    - Too far, {to}! Look at her little face!

  prompt:
    - Hello? Earth to {to}!
    - "{to}! Say something, the suspense is killing me!"
    - "{to}, blink twice if you're alive."
  carry_on: ["We've lost {to}! Tragic. The show must go on."]
  goodbye: &goodbyes
    - when: cut_short and not closed
      say:
        - I can't do this! Meeting cancelled! Everybody go home!
    - when: cut_short and closed
      say:
        - That's IT? We've barely started! I BAKED!
    - when: frost and not bitter and not cut_short
      say:
        - Well! That was a lot. Go home, and come back nicer on Saturday!
        - Bye. I usually love a scene, and I didn't love that one.
    - manner: insulting
      say: ["You know where the door is, {foe}. It's the big rectangle.", "Goodbye! And {foe}, on Saturday, don't feel you have to stay long."]
    - manner: warm
      when: bitter
      say: ["Goodbye, {ally}, my angel. Call me the second you're home. Just you."]
    - manner: warm
      when: parting_well
      say: ["Goodbye, my darlings! Take the buns, take my heart, wear something amazing!", "I love you both to death! Now get out, I have to plan my outfit."]
    - when: bitter
      say:
        - Well. Bye. I have a headache, and I think it's called {foe}.
        - Bye. I'd see you to the door, {foe}, but I don't want to.
    - when: parting_well
      say:
        - Out, out! Mum's home in ten minutes. Saturday! Seven! Be early!
        - Bye! Tell no one! Tell everyone!
        - Goodbye! Two days! I have to start getting ready immediately!
  reply_to_goodbye: *goodbyes
