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
    - when: list_length >= wanted
      say: ["I know we're sort of full, but...", "Is there maybe room for one more?", "Last one, I promise."]

  case(x, why):
    - when: why == kind and x == Niklas
      say: When my chain came off, he walked my bike all the way home. In the rain. He didn't have to.
    - when: why == kind and x == Freja
      say: She picked me first in PE once. Me. She said I looked like I needed it, but still.
    - when: why == unkind and x == Viktor
      say: He filmed me falling over in the canteen. He put music on it. I know it was funny, but... it was me.
    - when: why == clever
      say:
        - I mean, {proof(x, why)}. I can barely find my locker.
        - "{x} is sort of a genius? {proof(x, why)}."
        - Did you know {proof(x, why)}? I just think that's lovely.
    - when: why == sporty
      say:
        - "{proof(x, why)}. So at least one person would dance?"
        - I mean, {proof(x, why)}. I got a stitch just hearing about it.
    - when: why == attractive
      say:
        - "{proof(x, why)}. Not that I've noticed. Is it hot in here?"
        - It's not about looks. But, I mean, {proof(x, why)}.
        - I'm only saying that {proof(x, why)}. Stop looking at me like that.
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
      say: ["Hi, you two! I've been looking forward to this all day. Is that sad? It's a bit sad."]
    - manner: insulting
      say: ["Hi. I've only been waiting twenty minutes, so. That's fine."]
    - Hi! Sorry, am I early? I'm early, aren't I.
    - Hi, both. Is it okay if I sit here? I can move.
  reply_to_greeting:
    - manner: warm
      say: ["Hi! Oh, it smells so nice in here. I love us.", "Hi, {last.actor}! I'm so glad it's just us three."]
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
    - when: matter == the_bike
      say:
        - I came on the bike, Tove. It still works! You gave up a whole Sunday for that, and all I did was hold the wrong spanner.
        - Tove, I never really thanked you for fixing my bike. You had oil in your eyebrows for a week.
  reply_to_memory:
    - manner: insulting
      say: ["Yeah. We were nicer then.", "Please don't. Not right now."]
    - when: matter == the_haircut
      say: ["We looked like two mushrooms. I'd do it again, though. Probably."]
    - when: matter == the_hospital
      say: ["It was three, actually. I got on the wrong one. I just didn't want you to be on your own."]

  suggest:
    - manner: warm
      when: mooted != option
      say:
        - "{segue} You both have such good ideas, but... maybe {option}?"
        - "{segue} I think you'd both really like having {option} there."
        - "{segue} Ooh, {option}! Only if you two want, obviously."
    - manner: insulting
      say:
        - "{option}. If I'm allowed to have an opinion."
        - I want {option}. Go on, then, tell me why I'm wrong.
        - Not that anyone listens to me, but {option}.
    - when: mooted == option and reputation(option) >= 0
      say: ["So... should we just ask {option}, then?", "That sounds like a yes? Shall we put {option} down?"]
    - when: mooted == option and reputation(option) < 0
      say: ["I know not everyone's keen, but I'd still sort of like to ask {option}."]
    - when: option == Niklas
      say:
        - "{segue} We could ask, um. Niklas. Or not. It just popped into my head."
        - "{segue} What about that boy, what's his name, tall, green jacket, birthday on the ninth of May... Niklas?"
    - "{segue} What about {option}? It's only an idea."
    - "{segue} Maybe {option}? You can say no."
    - "{segue} I was sort of wondering about {option}."
    - "{segue} Would it be weird to ask {option}?"
    - "{segue} I keep thinking we should ask {option}."
  accept:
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
        - Oh. I hadn't thought of it like that. Okay, {option} can come.
        - Well... if it matters to you. Okay. Yes to {option}.
        - Now I feel horrible. Put {option} down.
    - when: contested and not giving_in
      say:
        - I don't mind {option}, actually. Sorry, {objector}.
        - Um. I'd sort of like {option} to come? Don't be cross, {objector}.
        - I think I'm a yes on {option}. A small yes. A quiet one.
    - "{option}'s nice. I think? Yes."
    - Okay, yes. {option} would be good.
    - I'm happy with {option} if you are.
    - Sure, {option}. {he(option)} held a door for me once.
  reject:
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
      say: ["It's not even {option}. I just can't say yes to you right now, {proposer}. Not after {named(grievance(self, proposer))}."]
    - when: reason == payback
      say:
        - There's nothing wrong with {option}. I just don't feel like doing you a favour, {proposer}.
        - I always say yes to you, {proposer}, and look what I get for it.
    - when: reason == hunch
      say: ["I can't explain it. I just get a funny feeling about {option}.", "I don't have a proper reason. Do I need one?"]
    - when: reason not in [payback, hunch]
      say: "{case(option, reason)}"
  justify_acceptance:
    - when: reason == hunch
      say: ["I just think {option} would be really happy to be asked, {to}. Isn't that enough?"]
    - when: reason != hunch
      say:
        - Can I say one thing, {to}? {case(option, reason)}
        - I know, {to}, but listen. {case(option, reason)}
        - Maybe. But... {case(option, reason)}
        - Give {him(option)} a chance, {to}? {case(option, reason)}
  insist:
    - manner: insulting
      say: ["I said no, {to}. You're just not used to hearing it from me.", "You can keep talking, {to}. You usually do. It's still no."]
    - manner: warm
      say: ["I can tell it matters to you, {to}, and I feel awful. But it's still no."]
    - I know. I'm sorry. It's still sort of a no.
    - I've tried to want {option} there, and I can't.
    - Mm. No. Sorry. Gosh, that was hard.
  ask_why:
    - Is there a reason, {to}? You don't have to say.
    - Oh. What's wrong with {option}, {to}?
    - Did {option} do something, {to}?
  ask_case: ["What is it you like about {option}, {to}?", "Why {option}, though, {to}?"]
  withdraw:
    - manner: insulting
      say: ["Forget {option}. Silly me, having an idea.", "Fine. No {option}. I'll just sit here and nod, shall I?"]
    - manner: warm
      say: ["It's okay, really. You matter more to me than {option} does."]
    - Never mind. It was a silly idea. Cross {option} out.
    - Okay. No {option}. It's fine. It's honestly fine.
    - That's all right. I didn't want {option} that much. Only quite a lot.
  overrule:
    - when: not contested
      say: ["So... nobody minds {option}? I think that means {he(option)}'s in."]
    - when: contested
      say:
        - I'm really sorry, {objector}, but it is sort of two against one. {option}'s in.
        - I hate voting. But, um, we did, and {option} won. Sorry, {objector}.
        - Can we put {option} down anyway? You won't have to talk to {him(option)}, {objector}.
  veto: ["I don't think {option}'s going to happen, {proposer}. Sorry.", "Maybe we leave {option} for next time?"]
  ask_suggestion:
    - "{segue} {to}, you haven't picked for a while. Who would you like?"
    - "{segue} It should be {to}'s turn, really. Who do you want, {to}?"
    - "{segue} Is there anyone you were hoping for, {to}?"
  pass: ["Oh, I don't mind. You two choose.", "My mind's gone blank. Skip me."]
  ask_attitude:
    - "{segue} {to}, what do you think of {option}? Just, you know, generally."
    - "{segue} Do you like {option}, {to}? I can never tell."
  inform_attitude:
    - {manner: insulting, when: stance == in_favour, say: "I like {option}. {he(option)} lets me finish a sentence."}
    - {manner: insulting, when: stance == against, say: "Since when do you care what I think? I don't like {him(option)}."}
    - {manner: warm, when: stance == in_favour, say: "Oh, thanks for asking! I think {option}'s lovely."}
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
    - when: list_length > 0 and bitter
      say: ["Can we stop? I don't want to do this any more. It's {guests}. That'll do."]
    - when: list_length > 0 and not bitter
      say: ["So that's {guests}. I think that's... a party? Did we do it?", "Wait, I think we're done. {guests}. Oh, that's a nice list."]

  insult:
    - when: flaw == bossy
      say: ["You're so bossy, Ebba. You don't want friends, you want staff.", "Does it ever get tiring, Ebba? Deciding everything for everyone?"]
    - when: flaw == shallow
      say: ["Do you actually like people, Ebba, or just how they look next to you? It's so shallow."]
    - when: flaw == fake
      say: ["You call everyone your best friend, Ebba. I used to think you meant it. It's all fake."]
    - when: flaw == know_it_all
      say: ["You're such a know-it-all, Tove. It must be lonely, being right all the time."]
    - when: flaw == boring
      say: ["People think you're boring, Tove. I usually tell them they're wrong."]
    - when: flaw == cold
      say: ["You're so cold, Tove. It's like being friends with a timetable."]
    - when: flaw == selfish
      say: ["You're being really selfish, {to}. There. I said it."]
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
    - when: matter == the_secret
      say:
        - You told everyone who I liked, Ebba. I asked you not to, and it was round the class by lunch.
        - Can I say something? I told you one secret, Ebba. One. And you used it to get a laugh.
    - when: matter == the_nickname
      say:
        - You called me "Ebba's echo", Tove. People still say it. The PE teacher says it.
        - Are you sure you want my opinion, Tove? I thought I was just "Ebba's echo".
    - when: matter in flaw
      say: ["I'm still thinking about you calling me {named(matter)}, {to}. I can't really stop.", "Sorry, but you called me {named(matter)}, {to}, and we all just carried on."]
    - when: matter in option and forced_on_me(matter)
      say: ["I said I didn't want {matter}, {to}, and you just went over my head."]
    - when: matter in option and not forced_on_me(matter)
      say: ["You didn't care when I wanted {matter}, {to}. You hardly even listened.", "It's just, when I asked for {matter}, {to}, you made me feel about this big."]
  brush_off:
    - when: matter == the_cinema
      say: ["I wanted one evening where I got to pick the film. Is that so terrible?"]
    - when: matter == the_lab_partner
      say: ["You never let me touch anything, Tove. I didn't think you'd notice I'd gone."]
    - I'm tired of being the one who says sorry.
    - Do we have to do this now, {to}?
    - I think you're sort of making it bigger than it was.
  apologize:
    - when: sorry_for(to) == the_cinema
      say: ["I shouldn't have lied about being ill, Ebba. I'm so sorry. I kept turning to tell you things, and you weren't there."]
    - when: sorry_for(to) == the_lab_partner
      say: ["I'm sorry I swapped partners, Tove. I was just so pleased to be asked that I forgot you already had."]
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say: ["{to}, I'm sorry I called you {named(sorry_for(to))}. I've felt sick ever since."]
    - when: sorry_for(to) in option
      say: ["{to}, I'm sorry about the whole {sorry_for(to)} thing. I didn't handle it very nicely."]
    - I'm sorry, {to}. Properly sorry, not just my usual sorry.
    - "{to}, I hate this. I'm sorry. Can we be us again?"
  reply_to_apology:
    - when: answer == forgive and likes(self, to) < -0.3
      say: ["Oh, don't, you'll make me cry. Too late. Come here.", "I really thought we might be finished. Yes. Yes, of course it's okay."]
    - when: answer == forgive
      say: ["It's okay. Thank you for saying it, though.", "Oh, {to}. It's forgotten. Mostly. It will be by Saturday."]
    - when: answer == refuse
      say: ["I always say it's okay. It isn't, this time.", "I want to forgive you, {to}. I just can't yet."]
  flatter:
    - when: virtue == stylish
      say: ["It's going to look amazing, Ebba. You could make a bus shelter look like a party.", "I love your hair like that, Ebba. When I try it I look electrocuted."]
    - when: virtue == brave
      say: ["I wish I was brave like you, Ebba. You just say things. Out loud."]
    - when: virtue == sharp
      say: ["We'd be lost without you, Tove. You're the only one here who thinks before she talks.", "You always see the thing we've missed, Tove. I don't know how you do it."]
    - when: virtue == loyal
      say: ["You always turn up, Tove. Even when you don't want to. I do notice that."]
    - when: virtue == good_company
      say: ["I'm really glad you're here, {to}. That's all."]
  reply_to_flattery:
    - manner: insulting
      say: ["You don't have to be nice to me just because you won.", "That would have meant a lot an hour ago."]
    - manner: warm
      say: ["Oh, stop. No, don't. That's the nicest thing anyone's said all week.", "Really? Oh, {to}. You too. Times ten."]
    - Oh! Um. Thank you. I never know where to look.
    - Me? Are you sure? Thanks.
  intervene:
    - when: last.manner == insulting
      say:
        - Please stop, both of you. And {to}, you did sort of start it.
        - I hate it when you two do this. {to}, can't you just take it back?
    - when: last.action == brush_off
      say:
        - "{to}, I think it really did hurt her. You could just say sorry?"
        - She's not making it up, {to}. I was there.
    - "{to}, that wasn't very kind. Look at her."
    - That's {friend} you're talking to, {to}. Our {friend}.
    - Um, {to}? I think that went a bit far.

  prompt: ["{to}? Are you okay? You've gone quiet.", "No rush, {to}. But, um. A tiny bit of a rush."]
  carry_on: ["I think {to} needs a minute. Shall we carry on? Just jump in, {to}."]
  goodbye: &goodbyes
    - manner: insulting
      say: ["I'm going home. Don't worry, {foe}, you won't notice the difference."]
    - manner: warm
      when: bitter
      say: ["Bye, {ally}. Thanks for trying. Text me?"]
    - manner: warm
      when: not bitter
      say: ["Bye, you two. I love you both, you know that? Even today. Especially today.", "Group hug? Sorry. Yes. Group hug. See you Saturday!"]
    - when: bitter
      say: ["I think I'd better go. Bye, {ally}. Bye... everyone."]
    - when: not bitter
      say: ["I should go, I said I'd be home ages ago. See you Saturday?", "Bye, then! Sorry about the crumbs."]
  reply_to_goodbye: *goodbyes
