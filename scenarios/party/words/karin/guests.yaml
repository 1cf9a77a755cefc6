# Karin on whom to invite.

voice: Karin

phrases:
  case(x, why):
    - when: why == kind and x == Niklas
      say:
        - When my chain came off, he walked my bike all the way home. In the rain. He didn't have to.
        - When I dropped my tray, everyone clapped, and he just helped me pick up the peas.
    - when: why == kind and x == Freja
      say:
        - She picked me first in PE once. Me. She said I looked like I needed it, but still.
        - When I came last in cross-country, she ran back and did the end again with me.
    - when: why == unkind and x == Viktor
      say:
        - He filmed me falling over in the canteen. He put music on it. I know it was funny, but... it was me.
        - He filmed me slipping in the canteen and sent it to everyone. I still go the long way round, past the bins.
        - He does an impression of me. The voice, and the sorrys. I laugh along, but I don't really want to on Saturday.
    - when: why == clever
      say:
        - I mean, {proof(x, why)}. I can barely find my locker.
        - "{x} is sort of a genius? {proof(x, why)}."
        - Did you know {proof(x, why)}? I just think that's lovely.
    - when: why == sporty
      say:
        - "{proof(x, why)}. So at least one person would dance?"
        - I mean, {proof(x, why)}. I got a stitch just hearing about it.
    - when: why == attractive and x == Niklas
      say:
        - "{proof(x, why)}. Not that I've noticed. Is it hot in here?"
        - "{proof(x, why)}. What? It's just a fact. Stop looking at me like that."
        - He's got a nice... handwriting. He's got nice handwriting.
    - when: why == attractive
      say:
        - "{proof(x, why)}. I had my eyes shut in the class photo."
        - "{proof(x, why)}. It might sort of rub off on us?"
        - "{proof(x, why)}. I know that's not a reason, but it's a bit of a reason."
    - when: why == popular
      say: ["{proof(x, why)}. People must like {x.him} for a reason?", "Well, {proof(x, why)}. That has to count a bit."]
    - when: why == rich
      say: ["I mean, {proof(x, why)}. Maybe {x.he}'d bring the nice crisps?"]
    - when: why == cool
      say: ["{proof(x, why)}. I'd just like to stand near that for one evening."]
    - when: why == geek
      say: ["Okay, so {x.he}'s a bit of a geek. {proof(x, why)}. But isn't that kind of sweet?"]
    - when: why == jock
      say:
        - "{x.he}'s just such a... jock? {proof(x, why)}. I never know what to say."
        - "{proof(x, why)}. Jocks make me nervous. They throw things and expect you to catch them."
    - when: why == dim
      say:
        - I don't want to be mean, but {proof(x, why)}.
        - It's just... {proof(x, why)}. And I was the one who had to explain.
    - when: why == childish
      say:
        - "{x.he}'s a bit young? I mean, {proof(x, why)}."
        - "{proof(x, why)}. It'd be like babysitting, only without the money."
    - when: why == nobody
      say:
        - We don't really know {x.him}, do we? {proof(x, why)}. What if {x.he} just stands there?
        - "{proof(x, why)}. I'd spend the whole night checking {x.he} was okay."
    - I don't know how to put it. It's just how {x.he} is.

lines:
  suggest:
    - when: option in guest and just_discussed(option) and last.actor == self
      say:
        - So, um... could we ask {option}, maybe? Since we're on the subject.
    - manner: warm
      when: option in guest and mooted != option and not bitter and not frost and both_listening
      say:
        - "{segue} You both have such good ideas, but... maybe {option}?"
        - "{segue} I think you'd both really like having {option} there."
        - "{segue} Ooh, {option}! Only if you two want, obviously."
    - manner: insulting
      when: option in guest
      say:
        - "{anyway} {option}. If I'm allowed to have an opinion."
        - "{anyway} I want {option}. Go on, then, tell me why I'm wrong."
        - "{anyway} Not that anyone listens to me, but {option}."
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["So... should we just ask {option}, then?", "That sounds like a yes? Shall we invite {option}?"]
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["I know not everyone's keen, but I'd still sort of like to ask {option}."]
    - when: option in guest and asked_about(option) and not just_discussed(option)
      say:
        - "{segue} Can we go back to {option}? I'd sort of like to ask {option.him}."
    - when: option in guest and option == Niklas
      say:
        - "{segue} We could ask, um. Niklas. Or not. It just popped into my head."
        - "{segue} What about that boy, what's his name, tall, green jacket, birthday on the ninth of May... Niklas?"
    - when: option in guest
      say:
        - "{segue} What about {option}? It's only an idea."
        - "{segue} Maybe {option}? You can say no."
        - "{segue} I was sort of wondering about {option}."
        - "{segue} Would it be weird to ask {option}?"
        - "{segue} Um, {option}? That came out louder than I meant."
        - "{segue} I keep thinking we should ask {option}."
  accept:
    - manner: warm
      when: option in guest and overheard_a_row and not giving_in
      say:
        - Um. Is this a bad time to say I'd love {option} to come?
    - when: option in guest and overheard_a_row and not giving_in
      say:
        - Are we still voting? Because, um, yes to {option}.
        - I'll just say yes to {option}, very quietly, and stay out of it.
    - when: option in guest and giving_in and hurt_me(option)
      say:
        - Okay. I'll say yes to {option}. But his phone goes in a drawer.
        - I suppose I can't hide from {option} for ever. Okay. Will you stay near me, though?
    - manner: warm
      when: option in guest and not giving_in and option == Niklas
      say:
        - Niklas? Yes. I mean, if you like. I mean, yes.
        - Oh, is he in our class? Yes. Fine. Yes, please.
    - manner: warm
      when: option in guest and not giving_in and hurt_by(proposer)
      say:
        - I'm still a bit upset, {proposer}. But I do like {option}, so... yes.
    - manner: insulting
      when: option in guest and not giving_in
      say: ["Yes to {option}. Not that you need my vote, {proposer}.", "Sure, {option}. Whatever you want, {proposer}. It always is."]
    - manner: warm
      when: option in guest and giving_in
      say: ["You know what, you're right, {proposer}. I was being silly. Let's have {option}."]
    - manner: warm
      when: option in guest and not giving_in
      say:
        - Oh, {option}! Yes! I was hoping someone would say that.
        - Aw, {option}. That's such a nice idea, {proposer}.
        - Yes, please. I really like {option}.
        - "{option}! Why didn't I think of that?"
    - when: option in guest and giving_in
      say:
        - Oh. I hadn't thought of it like that. Okay, I don't mind {option}.
        - Well... if it matters to you. Okay. Yes to {option}.
        - Oh, you've gone all hopeful. Okay. Yes to {option}.
        - Now I feel horrible. All right, yes to {option}.
    - when: option in guest and contested and not giving_in
      say:
        - I don't mind {option}, actually. Sorry, {objector}.
        - Um. I'd sort of like {option} to come? Don't be cross, {objector}.
        - I think I'm a yes on {option}. A small yes. A quiet one.
        - I'm not taking sides. But if I was, it'd be yes to {option}.
        - Is it awful if I like {option}? I think I do.
    - when: option in guest and not giving_in
      say:
        - "{option} is nice. I think? Yes."
        - Okay, yes. {option} would be good.
        - I'm happy with {option} if you are.
        - Sure, {option}. {option.he} held a door for me once.
  reject:
    - manner: warm
      when: option in guest and overheard_a_row
      say:
        - This is terrible timing, {proposer}, and it's nothing to do with all that. But not {option}?
    - when: option in guest and overheard_a_row
      say:
        - Um. I don't want to make it worse, but I'm a no on {option}.
        - If we're still voting... not {option}. Sorry. That's separate.
    - manner: insulting
      when: option in guest and out_of_spite(option)
      say:
        - You want a yes from me, {proposer}? Now? No. Not {option}, not anyone.
        - I'd have said yes to {option} if anyone else had asked.
    - when: option in guest and out_of_spite(option)
      say:
        - Normally I'd say yes to {option}. I don't think I'm going to.
        - No. Sorry, {option}, wherever you are.
    - manner: insulting
      when: option in guest
      say:
        - "{option}? Do you ever think about anyone else, {proposer}?"
        - No. Not {option}. And I'm not even going to say sorry.
        - Of course you'd pick {option}, {proposer}. No.
    - manner: warm
      when: option in guest
      say:
        - It's a really nice thought, {proposer}, it is. Just maybe not {option}?
        - I love that you thought of {option}. I'm just not sure I can.
        - Please don't hate me, {proposer}, but I'd rather not have {option}.
    - when: option in guest and last.action == brush_off and last.to == self
      say: ["Then I don't think I want {option}. Sorry. No, actually, I'm not."]
    - when: option in guest and contested
      say: ["I'm sort of with {objector}. Sorry. Not {option}.", "Um, I don't really want {option} either."]
    - when: option in guest
      say:
        - Oh. {option}. Um... do we have to?
        - I'm not sure about {option}. Sorry.
        - Could we maybe not have {option}?
        - Hm. I think {option} might be a no from me? Sorry.
  justify_rejection:
    - when: option in guest and reason == payback and grievance(self, proposer) in incident
      say:
        - It's not even {option}. I just can't say yes to you right now, {proposer}. Not after {grievance(self, proposer)}.
    - when: option in guest and reason == payback
      say:
        - There's nothing wrong with {option}. I just don't feel like doing you a favour, {proposer}.
        - I always say yes to you, {proposer}, and look what I get for it.
    - when: option in guest and reason == hunch and hurt_me(option)
      say:
        - You know why I don't want {option}. Please don't make me tell it again.
    - when: option in guest and reason == hunch and gave_her_reason(option)
      say: It's still what I said before about {option}. Sorry.
    - when: option in guest and reason == hunch
      say:
        - I can't explain it. I just get a funny feeling about {option}.
        - I don't have a proper reason against {option}. Do I need one?
    - when: option in guest and reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: option in guest and reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - Can I say why I don't want {option}? {case(option, reason)}
        - It's just, the thing about {option}... {case(option, reason)}
        - I keep worrying about {option}, though. {case(option, reason)}
  justify_acceptance:
    - when: option in guest and reason != hunch and told_of_hurt(to, option)
      say:
        - Oh, {to}. That's horrible, it really is. But, um. {case(option, reason)}
        - I know, and {option.he} shouldn't have. There's another side to {option.him}, though. {case(option, reason)}
    - when: option in guest and reason != hunch and just_heard(payback)
      say:
        - That's not really {option}'s fault, though, is it? {case(option, reason)}
    - when: option in guest and reason == hunch
      say: ["I just think {option} would be really happy to be asked, {to}. Isn't that enough?"]
    - when: option in guest and reason != hunch
      say:
        - Can I say one thing, {to}? {case(option, reason)}
        - I know, {to}, but listen. {case(option, reason)}
        - Please, {to}? {case(option, reason)}
        - Give {option.him} a chance, {to}? {case(option, reason)}
  withdraw:
    - when: option in guest and any(told_of_hurt(x, option) for x in others)
      say:
        - I know I was the one pushing. But I keep thinking about what {option} did, and it's not fair. Cross {option.him} out.
        - No, you shouldn't have to spend Saturday with {option}. Not after that. Never mind.
    - manner: insulting
      when: option in guest
      say: ["Forget {option}. Silly me, having an idea.", "Fine. No {option}. I'll just sit here and nod, shall I?"]
    - manner: warm
      when: option in guest
      say: ["It's okay, really. You matter more to me than {option} does."]
    - when: option in guest
      say:
        - Never mind. It was a silly idea. Cross {option} out.
        - Okay. No {option}. It's fine. It's honestly fine.
        - That's all right. I didn't want {option} that much. Only quite a lot.
  overrule:
    - when: option in guest and contested and told_of_hurt(objector, option)
      say:
        - I know what {option.he} did, {objector}, and I feel awful. But it's two to one for {option}. I'll stand in between you?
        - It's two votes, so {option} is in. Oh, {objector}, don't. I'll make it up to you.
    - when: option in guest and contested and just_did(accept)
      say:
        - Oh. That makes it two against one, doesn't it? So {option} is in. Sorry, {objector}.
        - Which, um, means {option} is in. I didn't mean to be the deciding one, {objector}.
    - when: option in guest and not contested
      say: ["So... nobody minds {option}? I think that means {option.he}'s in."]
    - when: option in guest and contested
      say:
        - I'm really sorry, {objector}, but it is sort of two against one. {option} is in.
        - I hate voting. But, um, we did, and {option} won. Sorry, {objector}.
        - I've counted three times, hoping it'd be a draw. {option} is in. Sorry, {objector}.
        - That's two of us, so I think {option} is coming? You can have my bun, {objector}.
        - Nobody's lost, exactly. It's just that {option} is coming. Sorry, {objector}.
        - Can we have {option} anyway? You won't have to talk to {option.him}, {objector}.
  ask_suggestion:
    - when: current_topic == guests
      say:
        - "{segue} {to}, you should pick one. Who would you like?"
        - "{segue} It should be {to}'s turn, really. Who do you want, {to}?"
        - "{segue} Is there anyone you were hoping for, {to}?"
  pass:
    - when: current_topic == guests
      say: ["Oh, I don't mind. You two choose.", "My mind's gone blank. Skip me."]
  inform_attitude:
    - {manner: insulting, when: asked_of_guest(option) and stance == in_favour, say: "I like {option}. {option.he} lets me finish a sentence."}
    - {manner: insulting, when: asked_of_guest(option) and stance == against, say: "Since when do you care what I think? I don't like {option.him}."}
    - {manner: warm, when: asked_of_guest(option) and stance == in_favour, say: "Oh, thanks for asking! I think {option} is lovely."}
    - {manner: warm, when: asked_of_guest(option) and stance == against, say: "I can tell you, because it's you. I don't really like {option.him}."}
    - when: asked_of_guest(option) and stance == in_favour
      say: ["{option}? I like {option.him}. A normal amount.", "I think {option.he}'s nice, actually."]
    - when: asked_of_guest(option) and stance == against
      say: ["{option}? Um. {option.he}'s not my favourite.", "I feel bad saying it, but I don't like {option.him} much."]
  justify_attitude:
    - {when: option in guest and reason == hunch, say: "I couldn't tell you why."}
    - {when: option in guest and reason != hunch, say: "{case(option, reason)}"}
