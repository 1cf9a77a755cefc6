# Tove on whom to invite.

voice: Tove

phrases:
  case(x, why):
    - when: why == kind and x == Oskar
      say:
        - He came to my science final. He was the audience. He clapped.
        - When my experiment leaked at the science final, he held the bucket for forty minutes. Nobody had asked him to.
    - when: why == unkind and x == Niklas
      say:
        - I wrote our entire geography project. He read it aloud, got the higher mark, and called me Tina.
        - He borrowed my notes for a term. They came back with pizza on them, addressed to "Tuva".
        - We were partners in geography. I did the work, he held the poster, and he thanked "Tina" in front of the class.
        - He has sat behind me for three years, and last month he asked my name, and whether I was new.
    - when: why == clever
      say:
        - "{proof(x, why)}. I would like one conversation on Saturday."
        - "{proof(x, why)}. That would raise the average considerably."
        - It is on record that {proof(x, why)}. I respect that.
    - when: why == geek
      say:
        - "{proof(x, why)}. The word for that is geek, and I use it as praise."
        - "{proof(x, why)}. Geeks arrive on time and help to clear up."
        - Yes, {x.he} is a geek. {proof(x, why)}. I find that restful.
    - when: why == sporty
      say: ["{proof(x, why)}. That takes discipline.", "{proof(x, why)}. I admire people who practise."]
    - when: why == attractive
      say: ["{proof(x, why)}. I mention it purely as data."]
    - when: why == popular
      say: ["{proof(x, why)}. That many people are rarely all wrong."]
    - when: why == rich
      say: ["{proof(x, why)}, and our budget is ninety kronor."]
    - when: why == cool
      say:
        - "{proof(x, why)}. I am told that this is cool. It looks like a lot of work."
        - "{proof(x, why)}. Cool people stand by the wall and make everybody else feel like furniture."
        - "{proof(x, why)}. Apparently that is cool. I can find no other qualification."
    - when: why == jock
      say:
        - "{x.he} is a jock. {proof(x, why)}. Something will get broken, and I estimate a lamp."
        - "{proof(x, why)}. One jock is all it takes, and then we are having a tournament."
        - "{proof(x, why)}. I do not wish to be picked last at a party."
    - when: why == dim
      say:
        - "{proof(x, why)}. I was there. I think about it often."
        - "{proof(x, why)}. I have nothing to add."
        - "{proof(x, why)}. There are witnesses."
    - when: why == childish
      say: ["{proof(x, why)}. We are not insured for that."]
    - when: why == nobody
      say: ["{proof(x, why)}. I have insufficient data on {x.him}."]
    - The evidence speaks for itself.

lines:
  suggest:
    - when: option in guest and just_discussed(option) and last.actor == self
      say:
        - In fact, I shall make it formal. I propose {option}.
        - It follows that we should invite {option}.
    - manner: warm
      when: option in guest and mooted != option and not bitter and not frost and both_listening
      say:
        - "{segue} I have given some thought to whom you two would enjoy. {option}."
        - "{segue} I propose {option}, and I would value your opinions. I mean that."
        - "{segue} {option}, if you both agree. You are usually worth listening to."
    - manner: insulting
      when: option in guest
      say:
        - "{anyway} {option}. I shall say it slowly, so that everybody can keep up."
        - "{anyway} I propose {option}. It would be nice to have one guest chosen for a reason."
        - "{anyway} {option}. I await the usual intelligent objections."
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["Then I formally propose {option}.", "That sounds like a nomination. {option}. All in favour?"]
    - when: option in guest and just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["Noted. I propose {option} regardless."]
    - when: option in guest and asked_about(option) and not just_discussed(option)
      say:
        - "{segue} We discussed {option} earlier. I now propose {option.him}."
    - when: option in guest
      say:
        - "{segue} I propose {option}."
        - "{segue} {option}. I have checked, and {option.he} is free on Saturday."
        - "{segue} The logical choice is {option}."
        - "{segue} I have {option} pencilled in."
        - "{segue} I should like us to consider {option}."
        - "{segue} {option}. I drew up a table, and {option.he} won."
  accept:
    - when: option in guest and overheard_a_row and not giving_in
      say:
        - There is still a motion on the table. I vote for {option}.
    - when: option in guest and giving_in and hurt_me(option)
      say:
        - Very well. Yes to {option}. I shall wear a name badge.
        - I shall accept {option}. It is for your sake, {proposer}, and not for his.
        - Yes to {option}, on probation. He can start by learning my name.
    - when: option in guest and giving_in and just_heard(kind)
      say:
        - I did not know that. It outweighs my objection. Yes to {option}.
        - That was decent of {option.him}. Yes to {option}.
    - manner: warm
      when: option in guest and not giving_in and hurt_by(proposer)
      say:
        - I am still displeased with you, {proposer}. {option} is nevertheless a very good idea.
    - when: option in guest and not giving_in and last.action == brush_off and last.to == self
      say:
        - We shall return to that. Meanwhile, yes to {option}.
    - manner: insulting
      when: option in guest and not giving_in
      say:
        - Yes to {option}. A stopped clock, {proposer}, is right twice a day.
        - "{option} is a sound choice, {proposer}. Who suggested it to you?"
    - manner: warm
      when: option in guest and giving_in
      say: ["You have changed my mind, {proposer}. That happens about once a year. Yes to {option}."]
    - manner: warm
      when: option in guest and not giving_in
      say:
        - "{option}. Well chosen, {proposer}. I am using the good pen."
        - Yes. On reflection, I should like {option} there.
        - "{option} is an excellent idea. I may underline it."
    - when: option in guest and giving_in
      say:
        - That is, annoyingly, an argument. Very well, {option}.
        - I withdraw my objection to {option}. I am keeping a copy.
        - I had not considered that. I dislike the sensation. Yes to {option}.
        - Very well. I can endure {option} for three hours.
        - I am amending my vote on {option}. Please do not cheer.
        - Yes to {option}, then. In pencil.
    - when: option in guest and not giving_in and any(passed_on(r) and heard_by(r) == self and rumour_about(r) == option and slant(r) < 0 for r in rumour)
      say: I stand by what I told you about {option}. Yes, nevertheless.
    - when: option in guest and contested and not giving_in
      say:
        - I disagree with {objector}. {option} is a reasonable choice.
        - I vote for {option}. It is nothing personal, {objector}.
        - For the record, I am in favour of {option}.
    - when: option in guest and not giving_in
      say:
        - No objection to {option}.
        - "{option} is acceptable."
        - Agreed. {option} has never annoyed me.
        - "{option}. Yes. I know how to spell that."
  reject:
    - manner: insulting
      when: option in guest and out_of_spite(option)
      say:
        - You would like {option}, {proposer}. That settles it. No.
        - No to {option}. You may as well hear the word occasionally, {proposer}.
        - I am not taking requests from you, {proposer}. No to {option}.
    - when: option in guest and out_of_spite(option) and last.action != brush_off
      say:
        - "{option}. On another day, perhaps. No."
        - I find that I am voting against {option}.
        - No to {option}, {proposer}. You may be able to work out why.
    - manner: insulting
      when: option in guest
      say:
        - "{option}. Did you think about that at all, {proposer}, or did it just fall out?"
        - No. I would explain, {proposer}, but I have not brought any crayons.
        - I expected a bad suggestion, {proposer}, but {option} is worse. No.
        - "{option}. I see that we have given up on standards, {proposer}."
    - manner: warm
      when: option in guest
      say:
        - I can see why you thought of {option}, {proposer}, and I am sorry to be difficult. No.
        - I would do most things for you, {proposer}. {option} is not among them.
        - With real regret, {proposer}, not {option}.
        - I wish that I could say yes to {option}, {proposer}, because it is you. I cannot.
    - when: option in guest and last.action == brush_off and last.to == self
      say: ["I see. In that case my vote on {option} is no."]
    - when: option in guest and contested
      say: ["I concur with {objector}. Not {option}.", "That makes two against {option}."]
    - when: option in guest
      say:
        - "{option}. No."
        - I object to {option}.
        - I have a column for {option}, and it is not the first one.
        - I vote against {option}. I can do so at length, if required.
        - Not {option}. I have underlined the "not".
        - I was afraid that somebody would say {option}. No.
        - I would prefer almost anything to {option}. Including no party.
  justify_rejection:
    - when: option in guest and reason == payback and grievance(self, proposer) in incident
      say:
        - I have nothing against {option}. I have something against you, {proposer}. It is called {grievance(self, proposer)}.
    - when: option in guest and reason == payback
      say:
        - "{option} is blameless. Your account, {proposer}, is overdrawn."
        - From anybody else, {proposer}, I would have accepted {option}.
        - My objection is not to {option}, {proposer}. It is to the sponsor.
    - when: option in guest and reason == hunch and hurt_me(option)
      say:
        - I have already told you what {option} did. It is still the case.
    - when: option in guest and reason == hunch and gave_her_reason(option)
      say: You have heard my objection to {option}. It stands.
    - when: option in guest and reason == hunch
      say:
        - I have no evidence against {option}. It is a feeling, and I resent having it.
        - I suspect that {option} would be a mistake. Call it a hypothesis.
        - I cannot say what is wrong with {option}. I am still collecting data.
    - when: option in guest and reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: option in guest and reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - Here is my difficulty with {option}. {case(option, reason)}
        - A fact about {option}. {case(option, reason)}
        - I have grounds for opposing {option}. {case(option, reason)}
        - Let us remember who {option} is. {case(option, reason)}
        - I have a note here on {option}. {case(option, reason)}
  justify_acceptance:
    - when: option in guest and reason != hunch and told_of_hurt(to, option)
      say:
        - That was wrong of {option.him}, {to}, and I do not defend it. There is other evidence. {case(option, reason)}
    - when: option in guest and reason != hunch and just_heard(hunch) and last.actor == to
      say: A feeling is not evidence, {to}. This is. {case(option, reason)}
    - when: option in guest and reason != hunch and just_heard(payback)
      say:
        - That is not {option}'s fault, {to}. {case(option, reason)}
        - Leave {option} out of the quarrel, {to}. {case(option, reason)}
    - when: option in guest and reason == hunch
      say: ["I believe that {option} would do well, {to}. I cannot prove it. I am asking you to take my word."]
    - when: option in guest and reason != hunch
      say:
        - Consider the facts, {to}. {case(option, reason)}
        - That is beside the point. {case(option, reason)}
        - I shall speak for the defence. {case(option, reason)}
        - You are overlooking something, {to}. {case(option, reason)}
  withdraw:
    - when: option in guest and votes(against) > votes(in_favour)
      say:
        - I can count. {option} is withdrawn.
        - One vote out of three. Even I cannot round that up. No {option}.
    - when: option in guest and could_force_it
      say: I have the votes, but I do not want {option} at that price. Withdrawn.
    - manner: insulting
      when: option in guest
      say: ["I withdraw {option}. {option.he} would have been wasted on you.", "Very well. No {option}. I shall note that reason was tried."]
    - manner: warm
      when: option in guest
      say: ["I withdraw {option}. I would rather have you in a good mood, {objector}."]
    - when: option in guest
      say:
        - Motion withdrawn. I am crossing {option} out. Neatly.
        - Very well. No {option}. I had already written the name in ink, but never mind.
        - I withdraw {option}. I shall not sulk. This is my ordinary face.
  overrule:
    - when: option in guest and contested and told_of_hurt(objector, option)
      say:
        - It is two to one, so {option} is invited. I shall be watching {option.him}, {objector}.
        - "{option} has the votes. I am sorry, {objector}. I shall seat {option.him} by the draught."
    - when: option in guest and contested and just_did(accept)
      say:
        - Which makes it two to one. {option} is on the list, {objector}.
        - That changes the count, {objector}. {option} is invited.
    - when: option in guest and not contested
      say: ["There being no objection, {option} is on the list."]
    - when: option in guest and contested
      say:
        - Two votes to one. {option} is on the list. That is arithmetic, {objector}, not malice.
        - The motion carries. {option} is invited, and {objector}'s objection is filed.
        - You are outvoted, {objector}. I am writing {option} down. In ink.
  ask_suggestion:
    - when: current_topic == guests
      say:
        - "{segue} According to my notes it is your turn, {to}."
        - "{segue} {to}, I have no recent nomination from you. Name somebody."
        - "{segue} The floor is yours, {to}. One name, please."
  pass:
    - when: current_topic == guests
      say: ["I have no further candidates."]
  inform_attitude:
    - {manner: insulting, when: asked_of_guest(option) and stance == in_favour, say: "I like {option}. {option.he} knows when to stop talking."}
    - {manner: insulting, when: asked_of_guest(option) and stance == against, say: "I think little of {option}. I expect that you are a fan."}
    - manner: warm
      when: asked_of_guest(option) and stance == in_favour
      say:
        - Thank you for asking. I think highly of {option}.
        - I like {option}. Not as much as present company.
    - manner: warm
      when: asked_of_guest(option) and stance == against
      say:
        - In confidence, because I trust you, I do not care for {option}.
        - I would be tactful with anybody else. I am not keen on {option}.
    - when: asked_of_guest(option) and stance == in_favour
      say: ["{option}. Eight out of ten.", "{option} has my approval."]
    - when: asked_of_guest(option) and stance == against
      say: ["{option}. Three out of ten, and I am rounding up.", "I have reservations about {option}. They run to a second page."]
  justify_attitude:
    - {when: option in guest and reason == hunch, say: "I cannot show my working."}
    - {when: option in guest and reason != hunch, say: "{case(option, reason)}"}
