# Karin wants everybody to be all right. She hedges, apologizes and trails off, which is why it
# lands so hard when she doesn't.

voice: Karin

phrases:
  # How she gets back to business after hard words.
  anyway:
    - when: after_a_row
      say:
        - Um. Shall we just... the party?
        - Can we do the planning again? I liked the planning.
        - Okay. Deep breaths, everyone.
        - So, um, changing the subject...

  segue:
    - {when: after_a_row, say: "{anyway}"}
    - when: last.action == ask_suggestion and last.to == self
      say: ["Oh. Me? Um.", "Well, if you're sure...", "Oh, no pressure, then."]
    - when: suggestions == 0 and not any(asked_about(x) for x in guest)
      say:
        - So, um. The list?
        - We should probably start, shouldn't we?
        - Okay. Guests.
    - when: after_making_up and list_is_still_short and not bitter and not frost
      say:
        - Oh, that's better. Where were we?
        - I can breathe again. Okay.
        - Right. While everyone's friends...
    - when: not list_is_still_short
      say: ["I know we're sort of full, but...", "Is there maybe room for one more?", "Last one, I promise."]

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
  # These come before the lines for guests and things, and hold for both.
  accept:
    - manner: insulting
      when: giving_in and not keeping_her_word
      say:
        - Fine, I give in. Have {option}. You were going to anyway, {proposer}.
        - Okay, yes to {option}. I never get to say no for long, do I, {proposer}?
    - when: not giving_in and not keeping_her_word and professed(self, option) == against
      say: I know I wasn't keen on {option}, but I can be. Yes.
  reject:
    - manner: insulting
      when: going_back_on(option)
      say: I know I said I liked {option}. I don't feel like it now, {proposer}. No.
    - when: going_back_on(option)
      say: &turned
        - I know I said I liked {option}. Sorry. Now that it's real, I don't think I do.
        - I did say {option} was nice. I'm allowed to change my mind. No.
    - manner: warm
      when: going_back_on(option)
      say: *turned
  justify_rejection:
    - when: reason == payback and old_score(proposer)
      say: It's not really {option}, {proposer}. I keep thinking about {old_wound(proposer)}, and the yes won't come out.
    - when: reason == hunch and seconding_a_no and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say:
        - That's sort of my reason too. I just didn't want to say it first.
        - Um, the same as her. Sorry.
  withdraw:
    - when: could_force_it and not any(told_of_hurt(x, option) for x in others)
      say: &spared
        - I know it's two to one, but I don't want {option} if you'd be miserable, {objector}. Never mind.
        - I can't enjoy winning with you looking like that, {objector}. Forget {option}.
    - manner: insulting
      when: could_force_it
      say: *spared
    - when: not argued(self) and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say: Oh. I hadn't thought of that. Never mind about {option}.
  insist:
    - manner: insulting
      say: ["I said no, {to}. You're just not used to hearing it from me.", "You can keep talking, {to}. You usually do. It's still no.",
            "I heard you, {to}. I still don't want {option}.", "No, {to}. It gets easier every time."]
    - manner: warm
      say:
        - I can tell it matters to you, {to}, and I feel awful. But it's still no.
        - If I could do it for anyone, it'd be you, {to}. I just can't.
    - I know. I'm sorry. It's still sort of a no.
    - I've tried to want {option}, and I can't.
    - Mm. No. Sorry. Gosh, that was hard.
  ask_why:
    - Is there a reason, {to}? You don't have to say.
    - Oh. What's wrong with {option}, {to}?
    - Is it something I don't know about, {to}?
  ask_case: ["What is it you like about {option}, {to}?", "Why {option}, though, {to}?"]
  veto: ["I don't think {option} is going to happen, {proposer}. Sorry.", "Maybe we leave {option} for next time?"]
  ask_attitude:
    - "{segue} {to}, what do you think of {option}? Just, you know, generally."
    - "{segue} Do you like {option}, {to}? I can never tell."
  prompt: ["{to}? Are you okay? You've gone quiet.", "No rush, {to}. But, um. A tiny bit of a rush."]
  carry_on: ["I think {to} needs a minute. Shall we carry on? Just jump in, {to}."]
  inform_attitude:
    - when: not was_asked(self, option) and stance == in_favour
      say:
        - Can I just say, {to}? I really like {option}.
        - Nobody asked, {to}, but I'm sort of keen on {option}.
    - when: not was_asked(self, option) and stance == against
      say:
        - Can I be honest, {to}? I don't really like {option}.
        - Just so you know, {to}, I'm not keen on {option}. Sorry.
  reply_to_attitude:
    - when: still_to_come(option)
      say: Ooh, hold on to that. We'll get to {topic_of(option)} in a bit.
    - when: chosen(option)
      say: Well, we've said yes to {option} now. I don't think I could go through it again.
    - when: over_and_done(option) and not chosen(option)
      say: I think it's a bit late for {option}. Sorry.
    - when: open(option) and view == in_favour and just_agreed(view)
      say: Oh, me too! I didn't like to say.
    - when: open(option) and view == against and just_agreed(view)
      say: Oh, good. I thought it was just me.
    - when: open(option) and view == in_favour
      say: I quite like {option}, myself. Is that okay?
    - when: open(option) and view == against
      say: I'm not sure about {option}, myself. Sorry.
  beg_to_stay:
    - when: threats_to_go(to) > 1
      say: Not again, {to}. Please. My heart can't do it twice.
    - when: likes(self, to) < -0.5
      say: I'm still upset, {to}. But I don't want you to go. Please.
    - No, don't! We haven't finished, {to}. Please stay. Was it me?
    - Oh, {to}, please don't go. It doesn't work with two.
  stay:
    - Okay. Sorry. I'll stay. I'd only got one arm in my coat.
    - All right, I'm sitting down. Sorry, everyone.
  goodbye: &goodbyes
    - when: cut_short and not closed and not at_the_door(self)
      say:
        - Sorry, I... I think I have to go. I know we haven't finished. Sorry.
        - I think I'm just going to get my coat. Bye.
    - when: cut_short and not closed and at_the_door(self)
      say:
        - No. I'm really going. You'll manage, you always talk over me anyway. Bye.
        - I heard you. I'm still going. I'm not even going to say sorry.
    - when: cut_short and closed
      say:
        - Oh. She means it. But we hadn't... okay. Bye.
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
      when: not cut_short
      say: ["I'm going home. Don't worry, {foe}, you won't notice the difference."]
    - manner: warm
      when: bitter and not cut_short
      say: ["Bye, {ally}. Thanks for trying. Text me?"]
    - manner: warm
      when: parting_well
      say: ["Bye, you two. I love you both, you know that? Even today. Especially today.", "Group hug? Sorry. Yes. Group hug. See you Saturday!"]
    - when: bitter and not cut_short
      say: ["I think I'd better go. Bye, {ally}. Bye... everyone."]
    - when: parting_well
      say:
        - I should go, I said I'd be home ages ago. See you Saturday?
        - Bye, then! Sorry about the crumbs.
        - Bye! I'll bring crisps on Saturday. I'll carry them very carefully.
  reply_to_goodbye: *goodbyes
