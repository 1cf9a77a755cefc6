# Ebba is the hostess, and the star. Nothing is ever merely good or bad, and she plays to the room
# even when the room is two people.

voice: Ebba

phrases:
  segue:
    - when: after_a_row
      say: ["ANYWAY.", "Moving on, because I am the bigger person.", "Right! New subject!", "I refuse to let this ruin my party."]
    - when: last.action == ask_suggestion and last.to == self
      say: ["I thought you'd never ask!", "Finally!", "Oh, I have been WAITING."]
    - when: list_length >= wanted
      say: ["One more. Mum can't count.", "We can squeeze in another, somebody can sit on the stairs.", "I know we're full. I don't care!"]

  case(x, why):
    - when: why == kind and x == Amir
      say: When my phone died, he brought it back to life. And he didn't read a single message! I checked!
    - when: why == unkind and x == Sofia
      say: I showed her my dress for the spring dance, and she went and bought it. And wore it. Better!
    - when: why == popular
      say:
        - "{proof(x, why)}! If {he(x)} comes, it's an event. If not, it's just snacks."
        - Hello? {proof(x, why)}! We need {him(x)} more than {he(x)} needs us.
        - "{proof(x, why)}. That's not a guest, that's publicity!"
    - when: why == rich
      say:
        - "{proof(x, why)}! Imagine the present!"
        - "{proof(x, why)}. And people like that invite you BACK."
    - when: why == attractive
      say:
        - "{proof(x, why)}! Somebody has to think of the photos!"
        - Have you got eyes? {proof(x, why)}!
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
        - "{x} is a total geek! {proof(x, why)}! In public!"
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
      say: ["My two favourite people on earth! Sit, eat, adore me!"]
    - manner: insulting
      say: ["Oh good, you came. Dressed like that."]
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
    - when: matter == the_maths_test
      say:
        - Tove, that's the chair you sat in until three in the morning, teaching me fractions! I owe you my whole future.
        - Last time you had that notebook here, Tove, you stayed up all night and got me through maths. I passed! Me!
  reply_to_memory:
    - manner: insulting
      say: ["Ancient history. I was a different person.", "Oh, NOW we're being sentimental?"]
    - when: matter == the_first_day
      say: ["You looked like a lost duckling! I knew at once that I was keeping you."]
    - when: matter == the_lake
      say: ["I lost all feeling in my legs! I was a hero! And I'd do it again, but in August."]

  suggest:
    - manner: warm
      when: mooted != option
      say:
        - "{segue} Darlings, you are going to love me for this. {option}!"
        - "{segue} Because I adore you both, I give you... {option}!"
        - "{segue} Picture it, my angels. The door opens, and it's {option}."
    - manner: insulting
      say:
        - "{option}. Since somebody here has to have taste."
        - I want {option}, and I'd like to see either of you come up with better.
        - "{option}. It's MY house, in case anyone's forgotten."
    - when: mooted == option and reputation(option) >= 0
      say: ["Then what are we waiting for? {option}! On the list!", "Say no more! I propose {option}!"]
    - when: mooted == option and reputation(option) < 0
      say: ["Well, I hear all that, and I want {option} anyway!"]
    - "{segue} {option}. Obviously."
    - "{segue} We have to have {option}. I will die otherwise."
    - "{segue} Oh! Oh! {option}!"
    - "{segue} I've had a vision, and the vision is {option}."
    - "{segue} It is simply not a party without {option}."
  accept:
    - manner: insulting
      say:
        - Fine! {option}! Anything to make you stop talking, {proposer}.
        - Yes to {option}. Amazing, {proposer}, you got one right.
    - manner: warm
      when: giving_in
      say: ["Oh, I can't say no to that face. {option}'s in!"]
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
        - All right, all right! {option}'s in. Remember how generous I was.
        - I hate it when you have a point. Put {option} down.
    - when: contested and not giving_in
      say:
        - Well, I think {option} is a fabulous idea. Sorry, {objector}!
        - Don't listen to {objector}. Yes to {option}!
        - Excuse me, I want {option}, and I live here.
    - "{option}? Approved!"
    - Ooh, {option}. Yes, I can work with that.
    - "{option} may enter."
    - Yes! {option}! Next!
  reject:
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
    - I'm sorry, I thought you said {option}. You did? Then no!
  justify_rejection:
    - when: reason == payback and grievance(self, proposer) in incident
      say: ["I adore {option}! But you don't get things from me, {proposer}. Not after {named(grievance(self, proposer))}!"]
    - when: reason == payback
      say:
        - Oh, {option}'s fine. It's who's ASKING that I can't stand.
        - You can't treat me like that, {proposer}, and then order guests like pizza!
    - when: reason == hunch
      say: ["The energy is wrong! I can't explain energy!", "Because I said so, and I have instincts!"]
    - when: reason not in [payback, hunch]
      say: "{case(option, reason)}"
  justify_acceptance:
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
      say: ["That was beautiful, {to}, truly. I'm moved. It's still no."]
    - Over my dead body!
    - No! I have spoken!
    - I would rather cancel the whole party. I wouldn't. But no!
  ask_why:
    - Excuse me? What has {option} ever done to you, {to}?
    - "{to}! Explain yourself!"
    - No? What do you mean, no? Why not, {to}?
  ask_case: ["Go on then, {to}. Sell me {option}!", "Give me one reason, {to}. One!"]
  withdraw:
    - manner: insulting
      say: ["Fine! No {option}! Let's all sit in the dark and do sums!", "Forget {option}. I forgot I was planning this with the fun police."]
    - manner: warm
      say: ["For you, {objector}, I give up {option}. Let it be written on my grave."]
    - Fine. Goodbye, {option}. It would have been beautiful.
    - Cross {option} out, then. I can't watch.
    - I withdraw {option}. I want you all to notice how calm I'm being!
  overrule:
    - when: not contested
      say: ["No objections? Wonderful! {option}'s in!"]
    - when: contested
      say:
        - Two against one! {option}'s in! I love democracy when I win.
        - Outvoted, {objector}! {option} is coming, and you'll just have to be brave.
        - Hands up for {option}? That's two! Too bad, {objector}.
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
    - when: list_length > 0 and bitter
      say: ["That's it. I'm done! It's {guests}, and I don't even care any more."]
    - when: list_length > 0 and not bitter
      say: ["Stop! It's perfect! {guests}. Nobody touch it!", "Drum roll! {guests}! That, ladies, is a guest list."]

  insult:
    - when: flaw == know_it_all
      say: ["You are SUCH a know-it-all, Tove! Even the teachers sigh when your hand goes up!", "Must be exhausting, Tove, knowing everything and being invited to nothing."]
    - when: flaw == boring
      say: ["You know what your problem is, Tove? You're boring! You brought a RULER to plan a party!", "Tove, I say this as a friend. You are the most boring person I have ever met."]
    - when: flaw == cold
      say: ["Do you even have feelings, Tove? You're so cold, I could keep the drinks in you!"]
    - when: flaw == spineless
      say: ["Oh, grow a spine, Karin! You just agree with whoever spoke last!"]
    - when: flaw == clingy
      say: ["You're so clingy, Karin! I can't turn round without stepping on you!"]
    - when: flaw == copycat
      say: ["Nice top, Karin. I loved it when I wore it first. Copycat!"]
    - when: flaw == selfish
      say: ["You are so selfish, {to}! And that's coming from ME!"]
  reply_to_insult:
    - manner: insulting
      when: to == Tove
      say:
        - At least people remember I was there, Tove!
        - Did you practise that in the mirror, Tove? You should use it for your hair sometime.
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
    - when: matter == the_poem
      say:
        - Excuse me, Tove, but you corrected the spelling in my poem! Out loud! It was about my dead rabbit!
        - No, wait. I read the class my poem, Tove, my actual soul, and you put your hand up about an apostrophe!
    - when: matter == the_cinema
      say:
        - You told me you had a fever, Karin! I made you a card! And you were at the CINEMA!
        - Hang on. How's that fever, Karin? The one you had in row six, with popcorn?
    - when: matter in flaw
      say: ["Sorry, are we all pretending that {to} didn't call me {named(matter)}?", "I'm surprised you're talking to me, {to}, since I'm {named(matter)}!"]
    - when: matter in option and forced_on_me(matter)
      say: ["You forced {matter} on me, {to}! In my own home!"]
    - when: matter in option and not forced_on_me(matter)
      say: ["I begged you for {matter}, {to}! Begged! And what did I get?", "Funny how you had no mercy when I wanted {matter}, {to}!"]
  brush_off:
    - when: matter == the_science_fair
      say: ["It was a SALE, Tove! It was one day only! Your mould wasn't going anywhere!", "Oh, not the science fair again! You won, didn't you?"]
    - when: matter == the_secret
      say: ["Everybody knew already, Karin! You go purple when he sneezes!", "I only told four people! It's not my fault they have friends."]
    - Oh, please! And they say I'm dramatic!
    - Are you STILL on about that?
    - I can't hear you, {to}, I'm having a lovely time!
  apologize:
    - when: sorry_for(to) == the_science_fair
      say: ["Tove. I should have come to the science fair. I knew it in the changing room, and I still stayed. I'm sorry."]
    - when: sorry_for(to) == the_secret
      say: ["Karin, it was your secret and I spent it, just to be interesting for five minutes. I'm sorry."]
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say: ["{to}, you're not {named(sorry_for(to))}. I'm a monster with a mouth. I'm sorry!", "I take it back, {to}! The {named(sorry_for(to))} thing! All of it! I'm sorry."]
    - when: sorry_for(to) in option
      say: ["{to}, I was horrible about {sorry_for(to)}. I get carried away. I'm sorry!"]
    - Okay, listen, because I never do this. {to}, I'm sorry.
    - "{to}, I don't want the party if you're not speaking to me. I'm sorry. No jokes."
    - I'm sorry, {to}! I'll say it on my knees if you want, but these are new jeans.
  reply_to_apology:
    - when: answer == forgive and likes(self, to) < -0.3
      say: ["Oh, you idiot, come HERE! I hated hating you, it was exhausting!", "There goes my mascara. Forgiven! Completely! Never do it again!"]
    - when: answer == forgive
      say: ["You are pardoned! Have a bun.", "Oh, all right! I can never stay cross, it gives me lines.", "Accepted! I was magnificent about it, wasn't I?"]
    - when: answer == refuse
      say: ["No. You don't get to say one word and have it all go away!", "Too late, {to}! Far, far too late.", "Save it. I'm not finished being furious!"]
  flatter:
    - when: virtue == sharp
      say: ["Tove, have I told you today that your brain is a national treasure?", "You're so clever, Tove, it's actually frightening. I tell everyone!"]
    - when: virtue == loyal
      say: ["You know you're my rock, Tove? If I were in prison, you'd visit. With a schedule!"]
    - when: virtue == fair
      say: ["Karin, you are the only truly good person I know. It's almost annoying!"]
    - when: virtue == funny
      say: ["You're secretly the funniest of us, Karin! And I don't say that lightly, because I thought it was me."]
    - when: virtue == good_company
      say: ["{to}, you're a treasure, and I don't deserve you!"]
  reply_to_flattery:
    - manner: insulting
      say: ["I know. What do you want?", "Nice try, {to}! I invented that trick."]
    - manner: warm
      say: ["Stop it! Go on. No, stop! Oh, I love you.", "This is why you're my favourite! Joint favourite."]
    - Well, obviously! But thank you.
    - I know! But it's nice to hear it from an expert.
    - Could you say that again on Saturday, but louder?
  intervene:
    - when: last.manner == insulting
      say: ["Stop it, both of you! I do the drama here! And {to}, you started that.", "Time out! {to}, that was vicious, and I know vicious."]
    - when: last.action == brush_off
      say: ["{to}! She's pouring her heart out! Even I would say sorry!", "Oh, {to}, no. You were in the wrong, and everybody knows it!"]
    - "{to}! Nobody talks to my {friend} like that!"
    - Too far, {to}! Look at her little face!

  prompt:
    - Hello? Earth to {to}!
    - "{to}! Say something, the suspense is killing me!"
    - "{to}, blink twice if you're alive."
  carry_on: ["We've lost {to}! Tragic. The show must go on."]
  goodbye: &goodbyes
    - manner: insulting
      say: ["You know where the door is, {foe}. It's the big rectangle.", "Goodbye! And {foe}, on Saturday, don't feel you have to stay long."]
    - manner: warm
      when: bitter
      say: ["Goodbye, {ally}, my angel. Call me the second you're home. Just you."]
    - manner: warm
      when: not bitter
      say: ["Goodbye, my darlings! Take the buns, take my heart, wear something amazing!", "I love you both to death! Now get out, I have to plan my outfit."]
    - when: bitter
      say: ["Well. Bye. I have a headache, and I think it's named {foe}."]
    - when: not bitter
      say: ["Out, out! Mum's home in ten minutes. Saturday! Seven! Be early!", "Bye! Tell no one! Tell everyone!"]
  reply_to_goodbye: *goodbyes
