# Words that all three girls share.

definitions:
  foe: best(-likes(self, x) - (if away(x) then 9 else 0) for x in others)
  ally: best(likes(self, x) for x in others)
  bitter: likes(self, foe) < -0.5
  giving_in: vote(self) == against
  after_a_row: last.action in [reply_to_insult, brush_off, intervene, take_side, stay_neutral, hold_out, break_promise, stay] or last.answer == refuse or just_heard_a_tale
  after_making_up: last.answer == forgive or last.action == shake_hands
  objector: best((if vote(x) == against then 1 else 0) for x in others)
  sorry_for(x): grievance(x, self)
  forced_on_me(x): any(m.about == x and m.action == overrule for m in memories)
  made_up_with(x): any(m.action == reply_to_apology and m.feeling == fond and x in [m.actor, m.to] for m in memories)
  # Some two of the three have a quarrel that is still open.
  feud(a, b): grievance(a, b) != none and not only_a_vote(a, b) and (snubs(a, b) > 0 or (grievance(a, b) in flaw and grievance(b, a) != none))
  frost: >
    any(feud(a, b) for a in cast for b in cast if a != b)
    or any(at_odds(m.actor, m.to) for m in recent if m.action in [brush_off, reply_to_insult])
  cut_short: not free_to_go or walked_out != none
  parting_well: not bitter and not frost and not cut_short
  # Her no is meant for the proposer, and not for what is proposed.
  out_of_spite(x): grudge(self, proposer) > 0 and appeal(x) >= 0
  # Her spite has no cause in anything that x has done today.
  old_score(x): grievance(self, x) == none and times_made_up(self, x) == 0 and not at_peace(self, x) and insults_taken(self) == 0
  going_back_on(x): professed(self, x) == in_favour and not keeping_her_word
  gave_her_reason(x): any(m.actor == self and m.action == justify_attitude and m.option == x and m.reason != hunch for m in recent)
  could_force_it: votes(in_favour) > votes(against)
  seconding_a_no: not asked_why and any(argued(x) and vote(x) == against for x in others)
  panned_by_another(x): just_discussed(x) and last.actor != self and professed(last.actor, x) == against
  both_listening: not any(away(x) for x in others)
  # She has told the others what x once did to her.
  told_of_hurt(girl, x): >
    cited(x, unkind)
    and ((girl == Karin and x == Viktor) or (girl == Ebba and x == Sofia) or (girl == Tove and x == Niklas))
  hurt_me(x): told_of_hurt(self, x)
  hurt_by(x): grievance(self, x) != none and grievance(self, x) not in option
  # An insult that can be quoted back.
  a_word(x): x in flaw and x != names
  asked_of_guest(x): x in guest and was_asked(self, x)
  asked_of_thing(x): x in thing and was_asked(self, x)
  still_to_come(x): agenda_place(topic_of(x)) > agenda_place(current_topic)
  over_and_done(x): not open(x) and not still_to_come(x)
  last_one_left: count(open(x) for x in option) == 1
  keeping_her_word: bound_by_promise(self) and promise_was(current_topic) == kept

  # What has just happened.
  just_did(what): last.actor == self and last.action == what
  just_gave_in: just_did(accept) and argued(self)
  just_outvoted: last.action == overrule and vote(self) == against
  just_asked_by(x): last.actor == x and last.action in [suggest, ask_suggestion, ask_attitude]
  just_discussed(x): mooted == x and last.action in [inform_attitude, justify_attitude, reply_to_attitude] and last.option == x
  just_heard(why): last.action in [justify_rejection, justify_acceptance] and last.reason == why
  asked_why: last.action == ask_why and last.to == self
  traded_blows(x, friend): last.action == reply_to_insult and last.manner == insulting and last.actor == friend and last.to == x
  overheard_a_row: last.action in [brush_off, reply_to_insult] and self not in [last.actor, last.to]
  just_heard_a_tale: last.action == reply_to_gossip and is_tale(last.rumour)
  just_agreed(view): last.action == inform_attitude and last.stance == view
  row_is_fresh: last.action in [insult, reply_to_insult, bring_up, brush_off, intervene, take_side, stay_neutral, break_promise] or just_heard_a_tale

phrases:
  # What she has held against x since before today.
  old_wound(x):
    - {when: self == Karin and x == Ebba, say: what you did with my secret}
    - {when: self == Karin, say: that nickname}
    - {when: self == Ebba and x == Karin, say: a certain trip to the cinema}
    - {when: self == Ebba, say: what you did to my poem}
    - {when: x == Ebba, say: the science fair}
    - who sits where in biology

  # An insult as a menu gives it.
  abuse(x):
    - {when: x == names, say: an idiot}
    - "{x}"

  # A reason as a menu gives it.
  ground(x, why):
    - {when: why == hunch, say: you have a feeling}
    - {when: why == payback, say: "it is {proposer} who is asking"}
    - {when: why in quality, say: "it is {why}"}
    - {when: why == kind, say: "{x.he} was good to you once"}
    - {when: why == unkind, say: "{x.he} hurt you once"}
    - {when: why == nobody, say: "nobody knows {x.him}"}
    - {when: why == dim, say: "{x.he} is not very bright"}
    - {when: why == attractive, say: "{x.he} is good-looking"}
    - {when: "why in [geek, jock]", say: "{x.he} is a {why}"}
    - "{x.he} is {why}"

  # What the whole class knows about each classmate, for each reason that her traits allow.
  proof(x, why):
    - {when: x == Niklas and why == sporty, say: he scored twice against Bergsskolan}
    - {when: x == Niklas and why == attractive, say: the school photographer asked to keep a copy of his picture}
    - {when: x == Niklas and why == popular, say: people change tables at lunch when he does}
    - {when: x == Niklas and why == cool, say: he wears sunglasses in chemistry}
    - {when: x == Oskar and why == clever, say: he found a mistake in the maths book and the publisher wrote back}
    - {when: x == Oskar and why == nobody, say: he was off school for a month and got marked present}
    - {when: x == Oskar and why == geek, say: he carries his own dice}
    - {when: x == Viktor and why == sporty, say: he can do thirty pull-ups}
    - {when: x == Viktor and why == dim, say: he asked what year the nineties were}
    - {when: x == Viktor and why == popular, say: the whole hockey team follows him around}
    - {when: x == Viktor and why == jock, say: he wore shin pads to the Christmas concert}
    - {when: x == Amir and why == clever, say: he built a speaker out of a biscuit tin}
    - {when: x == Amir and why == nobody, say: he eats his lunch in the computer room}
    - {when: x == Amir and why == attractive, say: he came out well in his bus pass photo}
    - {when: x == Amir and why == geek, say: he has given his calculator a name}
    - {when: x == Hugo and why == rich, say: his family has a boat with a smaller boat on it}
    - {when: x == Hugo and why == dim, say: he once copied a whole test including the name}
    - {when: x == Hugo and why == childish, say: he still puts chips up his nose}
    - {when: x == Hugo and why == popular, say: forty people came to his birthday}
    - {when: x == Jonas and why == childish, say: he has a dinosaur on his lunch box}
    - {when: x == Jonas and why == sporty, say: he runs to school and beats the bus}
    - {when: x == Jonas and why == nobody, say: the teachers still call him Johan}
    - {when: x == Sofia and why == attractive, say: she was in a shampoo advert}
    - {when: x == Sofia and why == popular, say: she won class president without standing}
    - {when: x == Sofia and why == rich, say: she has a different coat for each day of the week}
    - {when: x == Sofia and why == clever, say: she gets top marks and pretends not to revise}
    - {when: x == Sofia and why == cool, say: she has never been seen to hurry}
    - {when: x == Linnea and why == clever, say: she is teaching herself Japanese}
    - {when: x == Linnea and why == sporty, say: she won the orienteering and then went back for the teacher}
    - {when: x == Linnea and why == nobody, say: she has said about nine words since August}
    - {when: x == Linnea and why == geek, say: she keeps stick insects and brings photos}
    - {when: x == Freja and why == sporty, say: she plays in goal for the county}
    - {when: x == Freja and why == dim, say: she thought Shakespeare was a kind of javelin}
    - {when: x == Freja and why == attractive, say: she makes the school tracksuit look expensive}
    - {when: x == Freja and why == jock, say: she turns everything into a race}
    - {when: x == Leila and why == clever, say: she won the debate and then won it again for the other side}
    - {when: x == Leila and why == sporty, say: she can do a backflip from standing}
    - {when: x == Leila and why == popular, say: even the caretaker says hello to her}
    - {when: x == Saga and why == attractive, say: she looks like the girl on a book cover}
    - {when: x == Saga and why == popular, say: she has two thousand followers}
    - {when: x == Saga and why == rich, say: her horse has its own dentist}
    - {when: x == Saga and why == dim, say: she asked whether Norway has the same moon}
    - {when: x == Saga and why == cool, say: she is bored of things before we have heard of them}
    - {when: x == Moa and why == clever, say: she has read everything in the library up to R}
    - {when: x == Moa and why == attractive, say: she sews her own clothes and people ask which shop they came from}
    - everybody knows it
