# Karin on the place, the food, the drinks and the music.

voice: Karin

phrases:
  pitch(x, why):
    - when: why == cheap
      say:
        - "{evidence(x, why)} And I've only got my bus money."
        - "{evidence(x, why)} So nobody would have to ask their mum for anything."
    - when: why == practical
      say:
        - "{evidence(x, why)} That's one less thing to lie awake about."
        - "{evidence(x, why)} I don't see how even I could get that wrong."
    - when: why == expensive
      say:
        - "{evidence(x, why)} I'd have to sell the bike."
        - "{evidence(x, why)} I'd feel guilty the whole time."
    - when: why == messy
      say:
        - "{evidence(x, why)} And we all know who'll end up cleaning."
        - "{evidence(x, why)} I'd just follow people round with a cloth."
    - when: why == cosy
      say:
        - "{evidence(x, why)} Doesn't that make you feel sort of safe?"
        - "{evidence(x, why)} Nobody could feel left out, could they?"
        - "{evidence(x, why)} I've gone all warm just saying it."
    - when: why == romantic
      say:
        - "{evidence(x, why)} Something might happen. To somebody. Not me, necessarily."
        - "{evidence(x, why)} It'd be like the end of a film. Sorry. I've thought about it a lot."
    - when: why == noisy
      say:
        - "{evidence(x, why)} What if somebody wanted to say something quietly? To somebody?"
        - "{evidence(x, why)} And people can't hear me as it is."
    - when: why == grand
      say:
        - "{evidence(x, why)} I've never been to anything like that."
        - "{evidence(x, why)} We'd feel like people in a magazine."
    - when: why == trendy
      say:
        - "{evidence(x, why)} It might be nice to do the right thing for once?"
        - "{evidence(x, why)} So at least nobody would laugh."
    - when: why == dull
      say:
        - "{evidence(x, why)} Even I think that's a bit quiet."
        - "{evidence(x, why)} What if people start looking at their watches?"
  rounding_off:
    - when: current_topic == guests and settled_for(guests) == 0
      say: So that's... nobody. We've invited nobody.
    - when: current_topic == guests and (bitter or frost)
      say: I think that's enough guests. It's {guests}. I thought this would be the fun part.
    - when: current_topic == guests
      say:
        - So that's {guests}. I think that's... a guest list?
        - Wait, I think we've got everyone. {guests}. Oh, that's a nice list.
    - when: settled_for(current_topic) == 0
      say: We've said no to all of them, haven't we? Maybe we just give up on {current_topic}.
    - when: bitter or frost
      say:
        - So it's {choice_for(current_topic)}.
        - Well, we've got {choice_for(current_topic)}, at least.
        - That's {choice_for(current_topic)}, then.
    - So it's {choice_for(current_topic)}! We decided a thing!
    - Okay, {choice_for(current_topic)}. That's one more done.
    - I'm putting a little tick by {choice_for(current_topic)}. In my head.
  bringing_in(t):
    - when: bitter or frost
      say:
        - Can we just do {t} and get it over with?
        - There's still {t}, if anyone's speaking.
    - when: t == venue
      say:
        - Um, where are we actually going to put everyone?
        - Should we think about where to have it?
    - when: t == food
      say:
        - Is it too soon to talk about food?
        - People will need to eat something, won't they?
    - when: t == drink
      say:
        - And what about drinks? People get thirsty. I do.
        - Shall we do drinks? That can't be hard.
    - when: t == music
      say:
        - So there's only the music left. Nobody argues about music, do they?
        - Um, music next?

lines:
  next_topic:
    - "{anyway} {rounding_off} {bringing_in(topic)}"
  wrap_up:
    - when: bitter or frost
      say:
        - "{rounding_off} That's everything. Can that be it? I've got a bit of a headache."
        - "{rounding_off} There's nothing else to decide. I thought I'd feel happier."
    - when: not bitter and not frost
      say:
        - "{rounding_off} And that's the last thing. I think that's... a party? Did we do it?"
        - "{rounding_off} That's everything, isn't it? And we're all still here."
  suggest:
    - when: option in thing and last.action == keep_promise and last.to == self
      say:
        - Really? Then I'd like {option}. Gosh. Is this what it's like being Ebba?
        - Then, um, {option}, please. I've been saving it up.
    - when: option in thing and last_one_left
      say: "{segue} There's only {option} left. So... {option}?"
    - when: option in thing and panned_by_another(option)
      say: I know not everyone's keen, but could we still have {option}?
    - when: option in thing and just_discussed(option) and not panned_by_another(option)
      say: Since we're on the subject... could we just say {option}?
    - manner: insulting
      when: option in thing and not last_one_left
      say:
        - "{anyway} I want {option}. Not that it's ever up to me."
        - "{segue} {option}. Go on, pull the face."
    - manner: warm
      when: option in thing and not last_one_left and not bitter and not frost and both_listening
      say:
        - "{segue} I think you'd both love {option}. I hope you would."
        - "{segue} Ooh, {option}! Only if it makes you two happy."
    - when: option in thing
      say:
        - "{segue} What about {option}? Just as a thought."
        - "{segue} Is {option} a silly idea?"
        - "{segue} I've always sort of pictured {option}."
        - "{segue} Maybe {option}? I can un-say it."
  accept:
    - when: option in thing and keeping_her_word
      say:
        - I did promise. So it's yes to {option}.
        - Yes to {option}. A deal's a deal.
    - manner: warm
      when: option in thing and not keeping_her_word and not giving_in and not hurt_by(proposer) and appeal(option) >= 0
      say:
        - Oh, {option}! That's just right, {proposer}.
        - Yes! I was secretly hoping for {option}.
    - manner: insulting
      when: option in thing and not keeping_her_word and not giving_in
      say:
        - Fine, {option}. You'd only go on about it, {proposer}.
        - Yes to {option}. There, {proposer}, is that the noise you wanted?
    - when: option in thing and giving_in
      say:
        - Oh, all right. I can probably learn to like {option}.
        - You've made it sound nice now. Okay, yes to {option}.
        - I don't want to be the one who spoils it. Yes to {option}.
    - when: option in thing and not giving_in and overheard_a_row
      say: Um. If anyone's still counting, I'm a yes to {option}.
    - when: option in thing and not giving_in and appeal(option) < 0 and dropped_for(current_topic) > 0
      say: We're sort of running out of things, aren't we? Okay, {option}.
    - when: option in thing and not giving_in and contested
      say:
        - Sorry, {objector}, but I quite like the sound of {option}.
        - I think I'm for {option}? Don't look at me, {objector}.
    - when: option in thing and not giving_in
      say:
        - "{option} sounds nice. Yes."
        - I'd be happy with {option}.
        - Okay, yes. Let's say {option}.
        - Oh, good, {option}. I was worried it'd be something hard.
  reject:
    - manner: insulting
      when: option in thing
      say:
        - No, {proposer}. Not {option}. It isn't only your party.
        - I don't want {option}, {proposer}. You could have asked, for once.
        - "{option}? Did you think about us at all, {proposer}?"
    - manner: warm
      when: option in thing
      say:
        - It's a lovely idea, {proposer}. Just maybe not {option}?
        - Don't be sad, {proposer}, but I can't quite see {option}.
    - when: option in thing and out_of_spite(option)
      say: I'd usually say yes to {option}, {proposer}. Not just now.
    - when: option in thing and contested
      say: I'm not sure about {option} either. Sorry.
    - when: option in thing
      say:
        - Oh. {option}. Does it have to be?
        - Um, I'd rather not have {option}. Sorry.
        - I've tried to get excited about {option}, and nothing's happening.
  justify_rejection:
    - when: option in thing and reason == payback
      say:
        - It isn't really about {option}, {proposer}. I think you know that.
        - I just don't feel like giving you things at the moment, {proposer}.
    - when: option in thing and reason == hunch and gave_her_reason(option)
      say: I did say why I don't want {option}. It's still that. Sorry.
    - when: option in thing and reason == hunch
      say:
        - I don't know. I think of {option} and my stomach goes funny.
        - I haven't got a reason, exactly. It's just not how I'd imagined it.
    - when: option in thing and reason in quality and (just_did(reject) or asked_why)
      say: "{pitch(option, reason)}"
    - when: option in thing and reason in quality and not just_did(reject) and not asked_why
      say:
        - Can I say what's worrying me? {pitch(option, reason)}
        - It's only a small thing, but... {pitch(option, reason)}
        - Sorry, it's just this. {pitch(option, reason)}
  justify_acceptance:
    - when: option in thing and reason == hunch
      say: I can't explain it, {to}. I'd just really like {option}.
    - when: option in thing and reason != hunch
      say:
        - But think about it, {to}. {pitch(option, reason)}
        - I know, {to}, but there's a good side. {pitch(option, reason)}
        - Could you maybe picture it, {to}? {pitch(option, reason)}
  withdraw:
    - manner: insulting
      when: option in thing
      say:
        - Fine. Forget {option}. I don't know why I open my mouth.
        - Not {option}, then. It was mine, so I should have known.
        - Okay. Cross out {option}. You were going to anyway.
        - Okay, not {option}, then. I hope that feels nice.
    - when: option in thing
      say:
        - Never mind about {option}. It was only a thought.
        - Okay, not {option}. I'll have it at my wedding or something.
  overrule:
    - when: option in thing and contested
      say:
        - Um, that's two of us for {option}. Sorry, {objector}.
        - I think {option} has sort of won? I hate this bit, {objector}.
        - It's two to one, so it's {option}. You can be cross with me later, {objector}.
    - when: option in thing and not contested
      say: Nobody minds, do they? Then I think it's {option}.
  ask_suggestion:
    - when: current_topic != guests
      say:
        - "{segue} What would you like for {current_topic}, {to}?"
        - "{segue} You say, {to}. What do you want to do about {current_topic}?"
  pass:
    - when: current_topic != guests
      say: Oh, I don't mind. Whatever's easiest.
  inform_attitude:
    - when: asked_of_thing(option) and stance == in_favour
      say:
        - "{option}? I think that'd be lovely, actually."
        - I do quite like the idea of {option}.
    - when: asked_of_thing(option) and stance == against
      say:
        - "{option}? Um. It wouldn't be my first choice."
        - I'm not mad about {option}. Sorry.
  justify_attitude:
    - when: option in thing and reason == hunch
      say: I couldn't tell you why.
    - when: option in thing and reason != hunch
      say: "{pitch(option, reason)}"
