# Tove keeps the minutes. She is dry and exact, says "do not" where others say "don't", and has never
# been known to use an exclamation mark.

voice: Tove

phrases:
  # How she gets back to business after hard words.
  anyway:
    - when: after_a_row
      say: ["I shall leave that out of the minutes.", "To return to the agenda.", "We have a party to plan.", "Order, please."]

  segue:
    - {when: after_a_row, say: "{anyway}"}
    - when: last.action == ask_suggestion and last.to == self
      say: ["As it happens, I have a shortlist.", "I did prepare for this.", "Since you ask."]
    - when: suggestions == 0 and not any(asked_about(x) for x in guest)
      say:
        - "Item one: guests."
        - To business.
        - We should begin.
    - when: after_making_up and list_is_still_short and not bitter and not frost
      say:
        - Good. I have kept our place.
        - That is a relief. To resume.
        - I am glad that is settled. The agenda.
    - when: not list_is_still_short
      say: ["I have counted the chairs, and there is one over.", "We are at capacity, strictly speaking. However.", "One addendum."]

lines:
  greet:
    - manner: warm
      say:
        - Hello, both. I have been looking forward to this. I even bought a new pen.
        - Hello. I have put this in my diary under Fun. It is the only entry.
    - manner: insulting
      say: ["We said four o'clock. I see that was taken as a theme."]
    - Hello. I have ruled three columns. Yes, No, and Ebba Insists.
    - Good afternoon. It is four minutes past four, and I declare this meeting open.
  reply_to_greeting:
    - manner: warm
      say: ["Hello. There is nowhere I would rather be. That includes the library.", "Hello, you two. This is my pleased face."]
    - manner: insulting
      say: ["Hello. I had hoped to be finished by now."]
    - Hello. I have the class list, in alphabetical order.
    - Present.
    - Hello. I have until half past five, and then I have cello.
  reminisce:
    - when: matter == the_lake
      say:
        - The last party we planned was at the lake. My glasses fell in, and you went in after them, Ebba. In May. I have not forgotten.
        - I should like it noted that I can see this page only because Ebba dived into a lake for my glasses. It was nine degrees.
        - These glasses still smell faintly of lake, Ebba. Everybody else pointed at where they sank. You jumped in.
    - when: matter == the_hospital
      say:
        - Grandad sends his regards, Karin. He still talks about the girl who took two buses to sit with me at the hospital.
        - This notebook still has our noughts and crosses from the hospital, Karin. You took two buses to sit with me, and then you let me win.
        - Karin, it is six months today since you took two buses to the hospital, just to sit next to me and say nothing. It was the correct thing to say.
  reply_to_memory:
    - manner: insulting
      say: ["I recall it. I do not see the relevance.", "That was then."]
    - when: matter == the_bike
      say:
        - It was a simple gear problem. I also enjoyed the company. Oil the chain.
        - It was a good Sunday. I had a thing to mend and somebody to explain it to.
        - There were two screws left over. I have been meaning to tell you.
    - when: matter == the_maths_test
      say:
        - You got fifty-one per cent. I have never been prouder of anything.
        - At ten past two you understood denominators. I saw it happen. It was like a sunrise.
        - You cried twice and I cried once. I would do it again.
  # These come before the lines for guests and things, and hold for both.
  accept:
    - manner: insulting
      when: giving_in and not keeping_her_word
      say:
        - I am changing my vote on {option}, {proposer}. It is quicker than listening to you.
        - Have {option}, then. I am not persuaded, {proposer}. I am tired.
    - when: not giving_in and not keeping_her_word and professed(self, option) == against
      say: I spoke against {option}, and I can live with being overheard. Yes.
  reject:
    - manner: insulting
      when: going_back_on(option)
      say: I did speak well of {option}. That was before the idea was yours, {proposer}. No.
    - when: going_back_on(option)
      say: &turned
        - I did speak well of {option}. I have since reconsidered. No.
        - I know what I said about {option}. Approving is one thing, and voting is another. No.
    - manner: warm
      when: going_back_on(option)
      say: *turned
  justify_rejection:
    - when: reason == payback and old_score(proposer)
      say: I have nothing against {option}, {proposer}. I have been thinking about {old_wound(proposer)}, and it has made me ungenerous.
    - when: reason == hunch and seconding_a_no and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say:
        - I have nothing to add to that. It was the whole of my objection.
        - My reasons have been given for me. It saves time.
  withdraw:
    - when: could_force_it and not any(told_of_hurt(x, option) for x in others)
      say: &spared
        - I have the votes for {option}, {objector}, but I would have to look at that face all Saturday. Withdrawn.
        - I could force {option} through, {objector}. It is not worth the sulk. Withdrawn.
    - manner: insulting
      when: could_force_it
      say: *spared
    - when: not argued(self) and last.action == justify_rejection and last.reason not in [hunch, payback, unkind]
      say: I have no answer to that. I withdraw {option}.
  insist:
    - manner: insulting
      say:
        - That is not an argument, {to}. It is a noise. No.
        - I have listened carefully, {to}, and I should like the time back.
        - Saying it with more feeling does not make it true, {to}. No.
        - You have made it longer, {to}. You have not made it better. No.
        - No, {to}. I can put it in writing, if that would help you to follow.
    - manner: warm
      say:
        - You put it well, {to}, and I wish I agreed. I do not.
        - I have tried to agree with you, {to}, because I like to. It has not worked.
    - Noted. My vote stands.
    - I remain unconvinced.
    - That is interesting, and it changes nothing.
    - I have weighed that. It was not heavy. No.
    - I have rechecked my working. It is still no.
  ask_why:
    - On what grounds, {to}?
    - I shall need a reason, {to}. There is a box for it.
    - What exactly is your objection to {option}, {to}?
  ask_case: ["Make your case for {option}, {to}.", "I have yet to hear an argument for {option}, {to}."]
  veto: ["The motion fails, {proposer}. {option} is out.", "{option} does not have the votes. I am drawing a line."]
  ask_attitude:
    - "{segue} A question for {to}. What is your assessment of {option}?"
    - "{segue} {to}, where do you stand on {option}? This is only a survey."
  prompt:
    - "{to}. We are waiting for you."
    - Shall I put that down as an abstention, {to}?
    - "{to}, it is customary to answer."
  carry_on: ["{to} appears to be elsewhere. Two is a quorum. We shall continue."]
  inform_attitude:
    - when: not was_asked(self, option) and stance == in_favour
      say: For your information, {to}, I am in favour of {option}.
    - when: not was_asked(self, option) and stance == against
      say: For your information, {to}, I do not care for {option}.
  reply_to_attitude:
    - when: still_to_come(option)
      say:
        - Noted. We shall come to {topic_of(option)} in due course.
        - That belongs under {topic_of(option)}. I have put it in the margin for later.
    - when: chosen(option)
      say:
        - We have already agreed on {option}. It is in ink.
        - Noted. The decision on {option} stands.
    - when: over_and_done(option) and not chosen(option)
      say:
        - The question of {option} is closed.
        - It is too late for {option}. I have ruled a line.
    - when: open(option) and view == in_favour and just_agreed(view)
      say:
        - I agree. That is two of us.
        - Quite so. It is pleasant when people are right.
    - when: open(option) and view == against and just_agreed(view)
      say:
        - I agree. I am glad that somebody said it.
        - We are of one mind. I shall note the time.
    - when: open(option) and view == in_favour
      say:
        - For my part, I think well of {option}.
        - Noted. I am in favour of {option}, myself.
    - when: open(option) and view == against
      say:
        - For my part, I have doubts about {option}.
        - Noted. I am against {option}, myself.
  beg_to_stay:
    - when: threats_to_go(to) > 1
      say: This is not the first time, {to}. It is wearing, and I am still asking you to stay.
    - when: likes(self, to) < -0.5
      say: I am not pleased with you, {to}. I should be less pleased if you left. Stay.
    - We have not finished, {to}. It is inconsiderate, and also I would miss you. Please sit down.
    - You cannot go in the middle of an item, {to}. Please stay. I am asking nicely.
  stay:
    - Very well. I shall stay. It is for the sake of the agenda.
  goodbye: &goodbyes
    - when: cut_short and not closed and not at_the_door(self)
      say:
        - I am leaving. The agenda is unfinished, and I find that I can bear it.
        - I do not have to sit here for this. I am going home.
    - when: cut_short and not closed and at_the_door(self)
      say:
        - I have considered it, and I am still leaving. You may keep the notebook.
    - when: cut_short and closed
      say:
        - Then the meeting is abandoned. I had ruled far too many lines. Goodbye.
        - I shall put down that {walked_out} left early. I do not know what to put after that.
    - when: frost and not bitter and not cut_short
      say:
        - Goodbye. I shall circulate the plan, and leave out the rest.
        - Until Saturday. I suggest that we all get some sleep first.
    - manner: insulting
      when: not cut_short
      say: ["Goodbye. It has been educational, {foe}. I now know what you are like.", "I am leaving. I may have cello on Saturday, {foe}. I may arrange to."]
    - manner: warm
      when: bitter and not cut_short
      say: ["Goodbye, {ally}. You, at least, were a pleasure."]
    - manner: warm
      when: parting_well
      say: ["Goodbye. You are both extremely inefficient, and I would not swap you.", "Until Saturday. I find that I am looking forward to it."]
    - when: bitter and not cut_short
      say:
        - I have cello. Goodbye, {ally}.
        - I shall see myself out. Goodbye, {ally}.
    - when: parting_well
      say:
        - Meeting adjourned. I shall circulate the plan tonight.
        - Goodbye. Saturday, seven o'clock. I shall be there at six fifty.
        - Goodbye. That overran by some way. I did not mind.
  reply_to_goodbye: *goodbyes
