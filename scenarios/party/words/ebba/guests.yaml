# Ebba on whom to invite.

voice: Ebba

phrases:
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
        - "{proof(x, why)}! If {x.he} comes, it's an event. If not, it's just snacks."
        - "{proof(x, why)}! We need {x.him} more than {x.he} needs us."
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
      say: ["{proof(x, why)}! {x.he} can move the sofa!"]
    - when: why == clever
      say: ["{proof(x, why)}, which even I find impressive, and I wasn't listening."]
    - when: why == geek
      say:
        - "{x.he}'s a total geek! {proof(x, why)}! In public!"
        - "{proof(x, why)}. I'm throwing a party, not a geek convention!"
        - It's the geek thing. {proof(x, why)}, and I cannot have that in my house.
    - when: why == nobody
      say:
        - Nobody knows who {x.he} is! {proof(x, why)}!
        - "{proof(x, why)}. It would be like inviting a coat."
        - "{proof(x, why)}! I have a reputation, and it is very delicate."
    - when: why == childish
      say: ["{x.he}'s a baby! {proof(x, why)}!", "{proof(x, why)}. What next, a bouncy castle?"]
    - when: why == dim
      say: ["{proof(x, why)}. Even I winced!"]
    - It's just completely obvious!

lines:
  suggest:
    - when: option in guest and just_discussed(option) and last.actor == self
      say:
        - In fact, I've talked myself into it! Let's invite {option}!
        - So why isn't {option} on the list? I'm proposing {option.him}!
    - manner: warm
      when: option in guest and mooted != option and not bitter and not frost and both_listening
      say:
        - "{segue} Darlings, you are going to love me for this. {option}!"
        - "{segue} Because I adore you both, I give you... {option}!"
        - "{segue} Picture it, my angels. The door opens, and it's {option}."
    - manner: insulting
      when: option in guest
      say:
        - "{anyway} {option}. Since somebody here has to have taste."
        - "{anyway} I want {option}, and I'd like to see anybody do better."
        - "{anyway} {option}. It's MY house, in case anyone's forgotten."
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["Then what are we waiting for? {option}! On the list!", "Say no more! I want {option}!"]
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["Well, I hear all that, and I want {option} anyway!"]
    - when: option in guest and asked_about(option) and not just_discussed(option)
      say:
        - "{segue} I can't stop thinking about {option}. Let's have {option.him}!"
    - when: option in guest
      say:
        - "{segue} {option}. Obviously."
        - "{segue} We have to have {option}. I will die otherwise."
        - "{segue} Oh! Oh! {option}!"
        - "{segue} I've had a vision, and the vision is {option}."
        - "{segue} It is simply not a party without {option}."
        - "{segue} Two words. {option}. Fine, one word!"
  accept:
    - when: option in guest and overheard_a_row and not giving_in
      say:
        - If you two have QUITE finished, I vote yes to {option}!
    - when: option in guest and giving_in and hurt_me(option)
      say:
        - Fine! Yes to {option}! But she tells me what she's wearing, in writing, by Friday.
        - All right, {option}. I shall be so gracious that it ruins her evening!
    - when: option in guest and giving_in and just_heard(kind)
      say:
        - Oh, no. That's actually lovely. Now I HAVE to say yes to {option}!
    - manner: warm
      when: option in guest and not giving_in and hurt_by(proposer)
      say:
        - I'm still cross with you, {proposer}, but {option} is perfect. Yes!
        - Ugh, {option} is a wonderful idea. This doesn't mean you're forgiven, {proposer}!
    - when: option in guest and not giving_in and last.action == brush_off and last.to == self
      say:
        - We are NOT finished, {last.actor}. But yes to {option}.
    - manner: insulting
      when: option in guest and not giving_in
      say:
        - Fine! {option}! Don't look so pleased with yourself, {proposer}.
        - Yes to {option}. Amazing, {proposer}, you got one right.
    - manner: warm
      when: option in guest and giving_in
      say: ["Oh, I can't say no to that face. Yes to {option}!"]
    - manner: warm
      when: option in guest and not giving_in
      say:
        - "{option}! {proposer}, you genius!"
        - Yes! A thousand times yes! {option}!
        - I was literally about to say {option}! We have one brain!
        - "{option}! Perfect! I could kiss you, {proposer}."
    - when: option in guest and giving_in
      say:
        - Ugh, FINE. {option} can come. But not in the photos.
        - All right, all right! Yes to {option}. Remember how generous I was.
        - I hate it when you have a point. Yes to {option}, then.
    - when: option in guest and contested and not giving_in
      say:
        - Well, I think {option} is a fabulous idea. Sorry, {objector}!
        - Don't listen to {objector}. Yes to {option}!
        - Excuse me, I want {option}, and I live here.
    - when: option in guest and not giving_in
      say:
        - "{option}? Approved!"
        - Ooh, {option}. Yes, I can work with that.
        - "{option} may enter."
        - Yes! {option}! Love it!
  reject:
    - manner: insulting
      when: option in guest and out_of_spite(option)
      say:
        - Oh, you'd like {option}, would you, {proposer}? Then no!
        - Let me think, {proposer}. {option}, {option}... No! That felt wonderful.
        - If you want {option}, {proposer}, then I don't!
    - when: option in guest and out_of_spite(option)
      say:
        - "{option}? Not today, {proposer}!"
        - Hm! No. I'm suddenly not in the mood for {option}.
    - manner: insulting
      when: option in guest
      say:
        - "{option}? This is why we don't let you plan things, {proposer}."
        - Ha! Oh. You're serious. {option}. That is so tragically you, {proposer}.
        - No, {proposer}. I want people to talk about this party, but not like that.
        - "{option}! Why not just invite a damp towel, {proposer}?"
    - manner: warm
      when: option in guest
      say:
        - Oh, {proposer}, sweetheart, you have such a big heart. No.
        - I love you, {proposer}, and that's why I must save you from {option}.
        - Darling, anyone else, anyone in the world. Just not {option}.
    - when: option in guest and last.action == brush_off and last.to == self
      say: ["Oh, really? Then you can forget about {option}!"]
    - when: option in guest and contested
      say: ["For once, {objector} is right. Not {option}!", "Thank you, {objector}! No to {option}. Double no."]
    - when: option in guest
      say:
        - "{option}? In my HOUSE?"
        - No. No, no, no. Not {option}.
        - If {option} comes, I'm staying in my room.
        - "{option}? I need to lie down. No!"
        - Absolutely not {option}! I felt the party die just then.
        - I'm sorry, I thought you said {option}. You did? Then no!
  justify_rejection:
    - when: option in guest and reason == payback and grievance(self, proposer) in incident
      say:
        - I adore {option}! But you don't get things from me, {proposer}. Not after {grievance(self, proposer)}!
    - when: option in guest and reason == payback
      say:
        - Oh, {option} is fine. It's who's ASKING that I can't stand.
        - You can't treat me like that, {proposer}, and then order guests like pizza!
        - This isn't about {option}, {proposer}, and you know it!
    - when: option in guest and reason == hunch and hurt_me(option)
      say:
        - You KNOW what {option} did! I'm not reliving it!
    - when: option in guest and reason == hunch and gave_her_reason(option)
      say: I've said my piece about {option}, and I meant every word!
    - when: option in guest and reason == hunch
      say:
        - "{option} has the wrong energy! I can't explain energy!"
        - I have instincts, and they are all screaming "not {option}"!
        - I tried to picture {option} on my sofa, and the picture wouldn't come!
    - when: option in guest and reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: option in guest and reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - We are talking about {option}! {case(option, reason)}
        - But {option}, though! {case(option, reason)}
        - "{option}! Honestly! {case(option, reason)}"
        - Let me tell you about {option}. {case(option, reason)}
        - I am still a no on {option}! {case(option, reason)}
  justify_acceptance:
    - when: option in guest and reason != hunch and told_of_hurt(to, option)
      say:
        - That was vile of {option.him}, {to}, and I'll glare at {option.him} all night. But think! {case(option, reason)}
        - I know what {option.he} did, {to}, and I'll put {option.him} on the wobbly chair. But listen! {case(option, reason)}
        - Okay, that's bad. We'll make {option.him} say sorry at the door! {case(option, reason)}
    - when: option in guest and reason != hunch and just_heard(hunch) and last.actor == to
      say: That isn't even a reason, {to}! THIS is a reason! {case(option, reason)}
    - when: option in guest and reason != hunch and just_heard(payback)
      say:
        - Be as cross as you like, {to}, but don't punish the party! {case(option, reason)}
        - That is so petty! I'd be proud of it myself. {case(option, reason)}
    - when: option in guest and reason == hunch
      say: ["Trust me, {to}! When have I ever been wrong? Don't answer that."]
    - when: option in guest and reason != hunch
      say:
        - "{to}, you're not thinking! {case(option, reason)}"
        - Who cares? {case(option, reason)}
        - Listen to me, {to}. {case(option, reason)}
        - Details! {case(option, reason)}
        - But {to}! {case(option, reason)}
  withdraw:
    - when: option in guest and any(told_of_hurt(x, option) for x in others)
      say:
        - Oh, fine. {option} upset one of mine, and I suppose that has to count. Cross {option.him} out!
        - All right! No {option}. {option.he} should have thought of that before {option.he} was horrible.
    - manner: insulting
      when: option in guest
      say: ["Fine! No {option}! Let's all sit in the dark and do sums!", "Forget {option}. I forgot I was planning this with the fun police."]
    - manner: warm
      when: option in guest
      say: ["For you, {objector}, I give up {option}. Let it be written on my grave."]
    - when: option in guest
      say:
        - Fine. Goodbye, {option}. It would have been beautiful.
        - Cross {option} out, then. I can't watch.
        - I withdraw {option}. Please notice how calm I'm being!
  overrule:
    - when: option in guest and contested and told_of_hurt(objector, option)
      say:
        - It's two against one, so {option} is in! But one wrong word to you, {objector}, and {option.he}'s out in the garden.
        - I heard you, {objector}, I did! But it's two votes. {option} is coming, and I'll be your bodyguard!
        - "{option} is in, two to one! You can ignore {option.him} all night, {objector}. It's very satisfying."
    - when: option in guest and contested and just_did(accept)
      say:
        - And that makes two! {option} is in! You're on your own, {objector}.
    - when: option in guest and not contested
      say: ["No objections? Wonderful! {option} is in!"]
    - when: option in guest and contested
      say:
        - Two against one! {option} is in! I love democracy when I win.
        - Outvoted, {objector}! {option} is coming, and you'll just have to be brave.
        - Hands up for {option}? That's two! Too bad, {objector}.
        - The people have spoken, {objector}, and the people are mostly me! {option} is in!
        - That's two yeses, so {option} is coming! Don't fight it, {objector}.
  ask_suggestion:
    - when: current_topic == guests
      say:
        - "{segue} {to}, you pick one. I'm feeling generous!"
        - "{segue} Your turn, {to}! Dazzle me."
        - "{segue} {to}! Give me a name. A good one!"
  pass:
    - when: current_topic == guests
      say: ["I'm empty! I've given you everything I have!"]
  inform_attitude:
    - {manner: insulting, when: asked_of_guest(option) and stance == in_favour, say: "I love {option}. {option.he}'s fun. You could take notes, {to}."}
    - {manner: insulting, when: asked_of_guest(option) and stance == against, say: "Can't stand {option.him}. You two would get on."}
    - {manner: warm, when: asked_of_guest(option) and stance == in_favour, say: "Oh, I adore {option}! Almost as much as I adore you."}
    - {manner: warm, when: asked_of_guest(option) and stance == against, say: "Between us, darling? Ghastly."}
    - when: asked_of_guest(option) and stance == in_favour
      say: ["{option}? Obsessed!", "Love {option.him}! Always have, since about Tuesday."]
    - when: asked_of_guest(option) and stance == against
      say: ["{option}? Ugh!", "Don't get me started on {option}. Too late, I've started."]
  justify_attitude:
    - {when: option in guest and reason == hunch, say: "It's an energy thing!"}
    - {when: option in guest and reason != hunch, say: "{case(option, reason)}"}
