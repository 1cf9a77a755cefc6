# Karin wants everybody to be all right. She hedges, apologizes and trails off, which is why it
# lands so hard when she doesn't.

voice: Karin

phrases:
  segue:
    - when: after_a_row
      say:
        - Um. Shall we just... the list?
        - Can we do the list again? I liked the list.
        - Okay. Deep breaths, everyone.
        - So, um, changing the subject...
    - when: last.action == ask_suggestion and last.to == self
      say: ["Oh. Me? Um.", "Well, if you're sure...", "Oh, no pressure, then."]
    - when: suggestions == 0
      say:
        - So, um. The list?
        - We should probably start, shouldn't we?
        - Okay. Guests.
    - when: last.answer == forgive and list_length < wanted
      say:
        - Oh, that's better. Where were we?
        - I can breathe again. Okay. Guests.
        - Right. While everyone's friends...
    - when: list_length >= wanted
      say: ["I know we're sort of full, but...", "Is there maybe room for one more?", "Last one, I promise."]

  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - Actually, no. It's not fine.
        - Why is it always me who gives in?
    - when: just_gave_in
      say:
        - There. I gave in again. I always do.
        - I said yes, so can I say something else?
    - when: just_outvoted or (last.action == veto and proposer == self)
      say:
        - So what I want doesn't count. Again.
        - Right. I lose. I'm sort of used to it.
    - when: last.action == brush_off and last.to == self
      say:
        - That's it? That's all you've got to say?
        - I was really trying to tell you something.
    - when: just_asked_by(x)
      say:
        - Sorry, before I answer...
        - I can't think about guests. Sorry.
        - Can I say something first?
    - when: not row_is_fresh and suggestions > 0
      say:
        - I wasn't going to say anything, but...
        - Sorry, no. It's going round and round in my head.
        - I'm going to say this quickly, before I lose my nerve.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - I know. I know.
        - Oh, {last.actor}, you're right.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - Can I try again?
        - I know you said no, but...
    - when: not row_is_fresh
      say:
        - Wait. I can't just carry on as if nothing happened.
        - Can we go back a bit?

  # How she works up to a compliment.
  soften(x):
    - when: last.action == overrule and vote(x) == against
      say:
        - Please don't be sad about the vote.
        - I know that wasn't what you wanted.
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - I feel bad now.
        - It wasn't a silly idea, you know.
    - when: after_a_row and any(grievance(y, x) in flaw for y in others if y != x)
      say:
        - I'm not taking sides. I just want somebody to smile.
        - I know you're not like this really.
    - when: last.answer == forgive
      say:
        - And while we're being nice...
        - Oh, good. Can I add something soppy?
    - when: after_a_row
      say:
        - Can I say a nice thing? I think we need one.
        - Um. For what it's worth...
    - when: suggestions > 0
      say:
        - This isn't about the list, but...
        - Can I just say?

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
      say: ["{proof(x, why)}. People must like {him(x)} for a reason?", "Well, {proof(x, why)}. That has to count a bit."]
    - when: why == rich
      say: ["I mean, {proof(x, why)}. Maybe {he(x)}'d bring the nice crisps?"]
    - when: why == cool
      say: ["{proof(x, why)}. I'd just like to stand near that for one evening."]
    - when: why == geek
      say: ["Okay, so {he(x)}'s a bit of a geek. {proof(x, why)}. But isn't that kind of sweet?"]
    - when: why == jock
      say:
        - "{he(x)}'s just such a... jock? {proof(x, why)}. I never know what to say."
        - "{proof(x, why)}. Jocks make me nervous. They throw things and expect you to catch them."
    - when: why == dim
      say:
        - I don't want to be mean, but {proof(x, why)}.
        - It's just... {proof(x, why)}. And I was the one who had to explain.
    - when: why == childish
      say:
        - "{he(x)}'s a bit young? I mean, {proof(x, why)}."
        - "{proof(x, why)}. It'd be like babysitting, only without the money."
    - when: why == nobody
      say:
        - We don't really know {him(x)}, do we? {proof(x, why)}. What if {he(x)} just stands there?
        - "{proof(x, why)}. I'd spend the whole night checking {he(x)} was okay."
    - I don't know how to put it. It's just how {he(x)} is.

lines:
  greet:
    - manner: warm
      say:
        - Hi, you two! I've been looking forward to this all day. Is that sad? It's a bit sad.
        - Hi! My two best people and a plate of buns. I could just stay like this.
    - manner: insulting
      say: ["Hi. I've only been waiting twenty minutes, so. That's fine."]
    - Hi! Sorry, am I early? I'm early, aren't I.
    - Hi, both. Is it okay if I sit here? I can move.
  reply_to_greeting:
    - manner: warm
      say: ["Hi! Oh, it smells so nice in here. I love us.", "Hi, both! I'm so glad it's just us three."]
    - manner: insulting
      say: ["Oh, you've noticed I'm here. Hi."]
    - Hi! I brought crisps, but I sort of sat on them.
    - Hello. Sorry. I don't know why I said sorry.
    - Hi. Ooh, are those still warm?

  reminisce:
    - when: matter == the_first_day
      say:
        - Ebba, do you remember my first day? I was standing there with my tray, and you just moved your bag. That's all. I nearly cried.
        - It's funny, Ebba. If you hadn't shouted "New girl! Here!" across the canteen, I think I'd still be eating lunch in the corridor.
        - Ebba, I still think about my first day. Every table was full, and you told a boy he'd finished eating.
    - when: matter == the_bike
      say:
        - I came on the bike, Tove. It still works! You gave up a whole Sunday for that, and all I did was hold the wrong spanner.
        - Tove, I never really thanked you for fixing my bike. You had oil in your eyebrows for a week.
        - The bike still doesn't squeak, Tove. You spent a whole Sunday on it, and you wouldn't even take a biscuit.
  reply_to_memory:
    - manner: insulting
      say: ["Yeah. We were nicer then.", "Please don't. Not right now."]
    - when: matter == the_haircut
      say:
        - We looked like two mushrooms. I'd do it again, though. Probably.
        - Mum cried when she saw me. But you'd stopped, so it was sort of worth it.
        - Well, you looked so sad. And I thought, how hard can it be? It was quite hard.
    - when: matter == the_hospital
      say:
        - It was three, actually. I got on the wrong one. I just didn't want you to be on your own.
        - I didn't know what to say, so I just kept buying you crisps from the machine.
        - Oh, Tove. Anyone would have. Well, I would. I'd have taken ten.

  suggest:
    - when: just_discussed(option) and last.actor == self
      say:
        - So, um... could we ask {option}, maybe? Since we're on the subject.
    - manner: warm
      when: mooted != option and not bitter and not frost
      say:
        - "{segue} You both have such good ideas, but... maybe {option}?"
        - "{segue} I think you'd both really like having {option} there."
        - "{segue} Ooh, {option}! Only if you two want, obviously."
    - manner: insulting
      say:
        - "{option}. If I'm allowed to have an opinion."
        - I want {option}. Go on, then, tell me why I'm wrong.
        - Not that anyone listens to me, but {option}.
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["So... should we just ask {option}, then?", "That sounds like a yes? Shall we invite {option}?"]
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["I know not everyone's keen, but I'd still sort of like to ask {option}."]
    - when: asked_about(option) and not just_discussed(option)
      say:
        - "{segue} Can we go back to {option}? I'd sort of like to ask {him(option)}."
    - when: option == Niklas
      say:
        - "{segue} We could ask, um. Niklas. Or not. It just popped into my head."
        - "{segue} What about that boy, what's his name, tall, green jacket, birthday on the ninth of May... Niklas?"
    - "{segue} What about {option}? It's only an idea."
    - "{segue} Maybe {option}? You can say no."
    - "{segue} I was sort of wondering about {option}."
    - "{segue} Would it be weird to ask {option}?"
    - "{segue} Um, {option}? That came out louder than I meant."
    - "{segue} I keep thinking we should ask {option}."
  accept:
    - manner: warm
      when: overheard_a_row and not giving_in
      say:
        - Um. Is this a bad time to say I'd love {option} to come?
    - when: overheard_a_row and not giving_in
      say:
        - Are we still voting? Because, um, yes to {option}.
        - I'll just say yes to {option}, very quietly, and stay out of it.
    - when: giving_in and hurt_me(option)
      say:
        - Okay. I'll say yes to {option}. But his phone goes in a drawer.
        - I suppose I can't hide from {option} for ever. Okay. Will you stay near me, though?
    - manner: warm
      when: not giving_in and option == Niklas
      say:
        - Niklas? Yes. I mean, if you like. I mean, yes.
        - Oh, is he in our class? Yes. Fine. Yes, please.
    - manner: warm
      when: not giving_in and hurt_by(proposer)
      say:
        - I'm still a bit upset, {proposer}. But I do like {option}, so... yes.
    - manner: insulting
      say: ["Fine. Have {option}. You were going to anyway, {proposer}.", "Sure, {option}. Whatever you want, {proposer}. It always is."]
    - manner: warm
      when: giving_in
      say: ["You know what, you're right, {proposer}. I was being silly. Let's have {option}."]
    - manner: warm
      when: not giving_in
      say:
        - Oh, {option}! Yes! I was hoping someone would say that.
        - Aw, {option}. That's such a nice idea, {proposer}.
        - Yes, please. I really like {option}.
        - "{option}! Why didn't I think of that?"
    - when: giving_in
      say:
        - Oh. I hadn't thought of it like that. Okay, I don't mind {option}.
        - Well... if it matters to you. Okay. Yes to {option}.
        - Oh, you've gone all hopeful. Okay. Yes to {option}.
        - Now I feel horrible. All right, yes to {option}.
    - when: contested and not giving_in
      say:
        - I don't mind {option}, actually. Sorry, {objector}.
        - Um. I'd sort of like {option} to come? Don't be cross, {objector}.
        - I think I'm a yes on {option}. A small yes. A quiet one.
        - I'm not taking sides. But if I was, it'd be yes to {option}.
        - Is it awful if I like {option}? I think I do.
    - "{option} is nice. I think? Yes."
    - Okay, yes. {option} would be good.
    - I'm happy with {option} if you are.
    - Sure, {option}. {he(option)} held a door for me once.
  reject:
    - manner: warm
      when: overheard_a_row
      say:
        - This is terrible timing, {proposer}, and it's nothing to do with all that. But not {option}?
    - when: overheard_a_row
      say:
        - Um. I don't want to make it worse, but I'm a no on {option}.
        - If we're still voting... not {option}. Sorry. That's separate.
    - manner: insulting
      when: out_of_spite(option)
      say:
        - You want a yes from me, {proposer}? Now? No. Not {option}, not anyone.
        - I'd have said yes to {option} if anyone else had asked.
    - when: out_of_spite(option)
      say:
        - Normally I'd say yes to {option}. I don't think I'm going to.
        - No. Sorry, {option}, wherever you are.
    - manner: insulting
      say:
        - "{option}? Do you ever think about anyone else, {proposer}?"
        - No. Not {option}. And I'm not even going to say sorry.
        - Of course you'd pick {option}, {proposer}. No.
    - manner: warm
      say:
        - It's a really nice thought, {proposer}, it is. Just maybe not {option}?
        - I love that you thought of {option}. I'm just not sure I can.
        - Please don't hate me, {proposer}, but I'd rather not have {option}.
    - when: last.action == brush_off and last.to == self
      say: ["Then I don't think I want {option}. Sorry. No, actually, I'm not."]
    - when: contested
      say: ["I'm sort of with {objector}. Sorry. Not {option}.", "Um, I don't really want {option} either."]
    - Oh. {option}. Um... do we have to?
    - I'm not sure about {option}. Sorry.
    - Could we maybe not have {option}?
    - Hm. I think {option} might be a no from me? Sorry.
  justify_rejection:
    - when: reason == payback and grievance(self, proposer) in incident
      say:
        - It's not even {option}. I just can't say yes to you right now, {proposer}. Not after {named(grievance(self, proposer))}.
    - when: reason == payback
      say:
        - There's nothing wrong with {option}. I just don't feel like doing you a favour, {proposer}.
        - I always say yes to you, {proposer}, and look what I get for it.
    - when: reason == hunch and hurt_me(option)
      say:
        - You know why I don't want {option}. Please don't make me tell it again.
    - when: reason == hunch
      say:
        - I can't explain it. I just get a funny feeling about {option}.
        - I don't have a proper reason against {option}. Do I need one?
    - when: reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - Can I say why I don't want {option}? {case(option, reason)}
        - It's just, the thing about {option}... {case(option, reason)}
        - I keep worrying about {option}, though. {case(option, reason)}
  justify_acceptance:
    - when: reason != hunch and told_of_hurt(to, option)
      say:
        - Oh, {to}. That's horrible, it really is. But, um. {case(option, reason)}
        - I know, and {he(option)} shouldn't have. There's another side to {him(option)}, though. {case(option, reason)}
    - when: reason != hunch and just_heard(payback)
      say:
        - That's not really {option}'s fault, though, is it? {case(option, reason)}
    - when: reason == hunch
      say: ["I just think {option} would be really happy to be asked, {to}. Isn't that enough?"]
    - when: reason != hunch
      say:
        - Can I say one thing, {to}? {case(option, reason)}
        - I know, {to}, but listen. {case(option, reason)}
        - Please, {to}? {case(option, reason)}
        - Give {him(option)} a chance, {to}? {case(option, reason)}
  insist:
    - manner: insulting
      say: ["I said no, {to}. You're just not used to hearing it from me.", "You can keep talking, {to}. You usually do. It's still no."]
    - manner: warm
      say:
        - I can tell it matters to you, {to}, and I feel awful. But it's still no.
        - If I could do it for anyone, it'd be you, {to}. I just can't.
    - I know. I'm sorry. It's still sort of a no.
    - I've tried to want {option} there, and I can't.
    - Mm. No. Sorry. Gosh, that was hard.
  ask_why:
    - Is there a reason, {to}? You don't have to say.
    - Oh. What's wrong with {option}, {to}?
    - Did {option} do something, {to}?
  ask_case: ["What is it you like about {option}, {to}?", "Why {option}, though, {to}?"]
  withdraw:
    - when: any(told_of_hurt(x, option) for x in others)
      say:
        - I wasn't thinking about what {option} did. Sorry. Cross {him(option)} out.
        - No, you shouldn't have to spend Saturday with {option}. Not after that. Never mind.
    - manner: insulting
      say: ["Forget {option}. Silly me, having an idea.", "Fine. No {option}. I'll just sit here and nod, shall I?"]
    - manner: warm
      say: ["It's okay, really. You matter more to me than {option} does."]
    - Never mind. It was a silly idea. Cross {option} out.
    - Okay. No {option}. It's fine. It's honestly fine.
    - That's all right. I didn't want {option} that much. Only quite a lot.
  overrule:
    - when: contested and told_of_hurt(objector, option)
      say:
        - I know what {he(option)} did, {objector}, and I feel awful. But it's two to one for {option}. I'll stand in between you?
        - It's two votes, so {option} is in. Oh, {objector}, don't. I'll make it up to you.
    - when: contested and just_did(accept)
      say:
        - Oh. That makes it two against one, doesn't it? So {option} is in. Sorry, {objector}.
        - Which, um, means {option} is in. I didn't mean to be the deciding one, {objector}.
    - when: not contested
      say: ["So... nobody minds {option}? I think that means {he(option)}'s in."]
    - when: contested
      say:
        - I'm really sorry, {objector}, but it is sort of two against one. {option} is in.
        - I hate voting. But, um, we did, and {option} won. Sorry, {objector}.
        - I've counted three times, hoping it'd be a draw. {option} is in. Sorry, {objector}.
        - That's two of us, so I think {option} is coming? You can have my bun, {objector}.
        - Nobody's lost, exactly. It's just that {option} is coming. Sorry, {objector}.
        - Can we have {option} anyway? You won't have to talk to {him(option)}, {objector}.
  veto: ["I don't think {option} is going to happen, {proposer}. Sorry.", "Maybe we leave {option} for next time?"]
  ask_suggestion:
    - "{segue} {to}, you should pick one. Who would you like?"
    - "{segue} It should be {to}'s turn, really. Who do you want, {to}?"
    - "{segue} Is there anyone you were hoping for, {to}?"
  pass: ["Oh, I don't mind. You two choose.", "My mind's gone blank. Skip me."]
  ask_attitude:
    - "{segue} {to}, what do you think of {option}? Just, you know, generally."
    - "{segue} Do you like {option}, {to}? I can never tell."
  inform_attitude:
    - {manner: insulting, when: stance == in_favour, say: "I like {option}. {he(option)} lets me finish a sentence."}
    - {manner: insulting, when: stance == against, say: "Since when do you care what I think? I don't like {him(option)}."}
    - {manner: warm, when: stance == in_favour, say: "Oh, thanks for asking! I think {option} is lovely."}
    - {manner: warm, when: stance == against, say: "I can tell you, because it's you. I don't really like {him(option)}."}
    - when: stance == in_favour
      say: ["{option}? I like {him(option)}. A normal amount.", "I think {he(option)}'s nice, actually."]
    - when: stance == against
      say: ["{option}? Um. {he(option)}'s not my favourite.", "I feel bad saying it, but... not much."]
  justify_attitude:
    - {when: reason == hunch, say: "I couldn't tell you why."}
    - {when: reason != hunch, say: "{case(option, reason)}"}
  wrap_up:
    - when: list_length == 0
      say: So that's... nobody. We've invited nobody.
    - when: list_length > 0 and (bitter or frost)
      say:
        - Can we stop? I don't want to do this any more. It's {guests}. That'll do.
        - I think that's enough. It's {guests}. I thought this would be the fun part.
    - when: list_length > 0 and not bitter and not frost
      say:
        - So that's {guests}. I think that's... a party? Did we do it?
        - Wait, I think we're done. {guests}. Oh, that's a nice list.
        - "{guests}. That's everyone, isn't it? And we're all still here."

  insult:
    - when: flaw == bossy
      say:
        - "{flare(to)} You're so bossy, Ebba. You don't want friends, you want staff."
        - "{flare(to)} Does it ever get tiring, Ebba? Deciding everything for everyone?"
    - when: flaw == shallow
      say:
        - "{flare(to)} Do you actually like people, Ebba, or just how they look next to you? It's so shallow."
        - "{flare(to)} You pick people like you pick shoes, Ebba. It's shallow, and I keep wondering when I'll go out of fashion."
    - when: flaw == fake
      say:
        - "{flare(to)} You call everyone your best friend, Ebba. I used to think you meant it. It's all fake."
        - "{flare(to)} You're so fake, Ebba. You've got a different laugh for everyone, and I don't know which one's real."
    - when: flaw == know_it_all
      say:
        - "{flare(to)} You're such a know-it-all, Tove. It must be lonely, being right all the time."
        - "{flare(to)} Nobody asked, Tove. Nobody ever asks, and you always tell us. Know-it-all."
    - when: flaw == boring
      say:
        - "{flare(to)} People think you're boring, Tove. I usually tell them they're wrong."
        - "{flare(to)} You're being boring, Tove. Sometimes when you explain things, I count the ceiling tiles."
    - when: flaw == cold
      say:
        - "{flare(to)} You're so cold, Tove. It's like being friends with a timetable."
        - "{flare(to)} I cried on the phone to you once, Tove, and you told me how long the call had been. That's just cold."
    - when: flaw == selfish
      say:
        - "{flare(to)} You're being really selfish, {to}. There. I said it."
        - "{flare(to)} You never ask how I am, {to}. Not once, all week. It's selfish."
  reply_to_insult:
    - manner: insulting
      when: to == Ebba
      say: ["At least people like me when I've left the room, Ebba.", "I've been making excuses for you for two years, Ebba. I think I'll stop."]
    - manner: insulting
      when: to == Tove
      say: ["And who would you sit with, Tove, if I didn't?", "You know everything, Tove, except how to be nice."]
    - manner: insulting
      say: ["Say that again. No, go on. I'd like to remember it properly."]
    - manner: warm
      say: ["Ha. Ouch. You don't mean that, though. Have a bun.", "I'm going to pretend that was the sugar talking."]
    - Oh. Is that... is that what you think?
    - Wow. Okay. I've just got something in my eye.
    - That really hurt, {to}.
  bring_up:
    - when: matter in flaw and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know we made up, {to}. But you did call me {named(matter)}, and it's sort of still there."
    - when: matter == the_secret
      say:
        - "{flare(to)} You told everyone who I liked, Ebba. I asked you not to, and it was round the class by lunch."
        - "{flare(to)} You promised not to tell who I liked, Ebba. You did the little zip on your mouth. And then you told the whole class."
        - "{flare(to)} I told you one secret, Ebba. One. And you used it to get a laugh."
    - when: matter == the_nickname
      say:
        - "{flare(to)} You called me \"Ebba's echo\", Tove. People still say it. The PE teacher says it."
        - "{flare(to)} \"Ebba's echo\", Tove. You made that up, and now I check everything I say, in case it's hers."
        - "{flare(to)} You said I was \"Ebba's echo\", Tove. I laughed, and then I went and sat in the toilets for all of French."
    - when: matter in flaw
      say:
        - "{flare(to)} I'm still thinking about you calling me {named(matter)}, {to}. I can't really stop."
        - "{flare(to)} You called me {named(matter)}, {to}, and we all just carried on."
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} I said I didn't want {matter}, {to}, and you just went over my head."
        - "{flare(to)} You knew how I felt about {matter}, {to}, and you counted hands anyway."
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} You didn't care when I wanted {matter}, {to}. You hardly even listened."
        - "{flare(to)} When I asked for {matter}, {to}, you made me feel about this big."
  brush_off:
    - when: matter == the_cinema
      say:
        - I wanted one evening where I got to pick the film. Is that so terrible?
        - I only said I was ill because you don't hear it when I say no, Ebba.
    - when: matter == the_lab_partner
      say:
        - You never let me touch anything, Tove. I didn't think you'd notice I'd gone.
        - It was only biology, Tove. You got a better mark without me.
    - when: matter in option
      say:
        - I'm allowed an opinion about {matter}, {to}. I only have about one a week.
    - when: matter in flaw
      say:
        - I'm not taking it back just because you asked.
    - I'm tired of being the one who says sorry.
    - Do we have to do this now, {to}?
    - I think you're sort of making it bigger than it was.
  apologize:
    - when: sorry_for(to) == the_cinema
      say:
        - "{relent(to)} I shouldn't have lied about being ill, Ebba. I'm so sorry. I kept turning to tell you things, and you weren't there."
        - "{relent(to)} I wasn't ill, Ebba. I was just too scared to say I wanted a night by myself. I've still got your card. I'm sorry."
    - when: sorry_for(to) == the_lab_partner
      say:
        - "{relent(to)} I'm sorry I swapped partners, Tove. I was just so pleased to be asked that I forgot you already had."
        - "{relent(to)} I saw you doing the experiment on your own, Tove, and I looked the other way. I'm so sorry."
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say:
        - "{relent(to)} {to}, I'm sorry I called you {named(sorry_for(to))}. I've felt sick ever since."
        - "{relent(to)} You're not {named(sorry_for(to))}, {to}. I just picked the thing I knew would hurt. I'm sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I'm sorry about the whole {sorry_for(to)} thing. I didn't handle it very nicely."
        - "{relent(to)} I should have been kinder about {sorry_for(to)}, {to}. I'm sorry."
    - "{relent(to)} I'm sorry, {to}. Properly sorry, not just my usual sorry."
    - "{relent(to)} {to}, I hate this. I'm sorry. Can we be us again?"
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_secret
      say:
        - Thank you. I've missed telling you things, Ebba. I've got loads saved up.
        - It's okay. I might start you off on a small secret, though.
    - when: answer == forgive and grievance(self, to) == the_nickname
      say:
        - Thank you, Tove. And that's me saying it. Nobody said it first.
        - Oh, Tove. It's okay. I only minded so much because it was you.
    - when: answer == forgive and likes(self, to) < -0.3
      say: ["Oh, don't, you'll make me cry. Too late. Come here.", "I really thought we might be finished. Yes. Yes, of course it's okay."]
    - when: answer == forgive
      say:
        - It's okay. Thank you for saying it, though.
        - Oh, {to}. It's forgotten. Mostly. It will be by Saturday.
        - Thanks, {to}. I was about to apologize for being upset, so you got there just in time.
    - when: answer == refuse
      say: ["I always say it's okay. It isn't, this time.", "I want to forgive you, {to}. I just can't yet."]
  flatter:
    - when: virtue == stylish
      say:
        - "{soften(to)} It's going to look amazing, Ebba. You could make a bus shelter look like a party."
        - "{soften(to)} You tie a scarf and it looks like Paris, Ebba. I tie one and it looks like first aid."
    - when: virtue == brave
      say:
        - "{soften(to)} I wish I was brave like you, Ebba. You just say things. Out loud."
        - "{soften(to)} You're never scared, Ebba. When I have to phone the dentist, I pretend I'm you."
    - when: virtue == sharp
      say:
        - "{soften(to)} We'd be lost without you, Tove. You're the only one here who thinks before she talks."
        - "{soften(to)} You always see the thing we've missed, Tove. I don't know how you do it."
    - when: virtue == loyal
      say:
        - "{soften(to)} You always turn up, Tove. Even when you don't want to. I do notice that."
        - "{soften(to)} You waited outside my music exam for an hour, Tove, and said you were just passing. You're the best."
        - "{soften(to)} If I rang you at four in the morning, Tove, you'd come. You'd mention the time, but you'd come."
    - when: virtue == good_company
      say:
        - "{soften(to)} I'm really glad you're here, {to}. That's all."
  reply_to_flattery:
    - when: hurt_by(to)
      say:
        - Thanks. It's not quite a sorry, but... thanks.
    - manner: insulting
      say: ["You don't have to be nice to me. It's sort of worse.", "That would have meant a lot this morning."]
    - manner: warm
      say: ["Oh, stop. No, don't. That's the nicest thing anyone's said all week.", "Really? Oh, {to}. You too. Times ten."]
    - Oh! Um. Thank you. I never know where to look.
    - Me? Are you sure? Thanks.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - She's laughing, {to}, but I don't think it was funny.
        - Just because {friend} took it well doesn't mean it was okay, {to}.
    - when: not row_is_fresh
      say:
        - Can we go back a bit? {to}, I don't think you were very fair to {friend}.
        - I should have said this before. {to}, you hurt {friend}, and I just sat here.
    - when: traded_blows(to, friend)
      say:
        - Please stop, both of you. And {to}, you did sort of start it.
        - "{to}, that was a horrible thing to start. And {friend}, that was a horrible way to finish it."
        - You're my two best friends, and I haven't got spares. {to}, please say sorry.
        - Don't. Please. My stomach's gone all tight. {to}, you didn't mean it, did you?
        - I hate it when you two do this. {to}, can't you just take it back?
    - when: last.action == brush_off and last.actor == to
      say:
        - "{to}, I think it really did hurt her. You could just say sorry?"
        - "{to}, she's not joking. That's her real voice."
        - Um, {to}? I think that was the bit where you say sorry.
        - She's not making it up, {to}. She was upset for days.
    - "{to}, that wasn't very kind. Look at her."
    - That's {friend} you're talking to, {to}. Our {friend}.
    - Um, {to}? I think that went a bit far.

  prompt: ["{to}? Are you okay? You've gone quiet.", "No rush, {to}. But, um. A tiny bit of a rush."]
  carry_on: ["I think {to} needs a minute. Shall we carry on? Just jump in, {to}."]
  goodbye: &goodbyes
    - when: cut_short and not closed
      say:
        - Sorry, I... I think I have to go. I know we haven't finished. Sorry.
    - when: cut_short and closed
      say:
        - Oh. Is that it? But we'd hardly... okay. Bye.
    - manner: warm
      when: frost and not bitter and not cut_short
      say:
        - Bye. I love you both. That's allowed, isn't it? Both?
        - I'm going to hug you one at a time, then. See you Saturday. Please.
    - when: frost and not bitter and not cut_short
      say:
        - Bye, then. It'll be all right by Saturday. Won't it?
        - I'll text you both. Separately, I suppose. Bye.
        - Um. Bye. Thanks for the buns. They were nice at the start.
    - manner: insulting
      say: ["I'm going home. Don't worry, {foe}, you won't notice the difference."]
    - manner: warm
      when: bitter
      say: ["Bye, {ally}. Thanks for trying. Text me?"]
    - manner: warm
      when: parting_well
      say: ["Bye, you two. I love you both, you know that? Even today. Especially today.", "Group hug? Sorry. Yes. Group hug. See you Saturday!"]
    - when: bitter
      say: ["I think I'd better go. Bye, {ally}. Bye... everyone."]
    - when: parting_well
      say:
        - I should go, I said I'd be home ages ago. See you Saturday?
        - Bye, then! Sorry about the crumbs.
        - Bye! I'll bring crisps on Saturday. I'll carry them very carefully.
  reply_to_goodbye: *goodbyes
