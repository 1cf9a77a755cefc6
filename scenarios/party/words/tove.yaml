# Tove keeps the minutes. She is dry and exact, says "do not" where others say "don't", and has never
# been known to use an exclamation mark.

voice: Tove

phrases:
  segue:
    - when: after_a_row
      say: ["I shall leave that out of the minutes.", "To return to the agenda.", "We have a list to finish.", "Next item."]
    - when: last.action == ask_suggestion and last.to == self
      say: ["As it happens, I have a shortlist.", "I did prepare for this.", "Since you ask."]
    - when: suggestions == 0
      say:
        - "Item one: guests."
        - To business.
        - We should begin.
    - when: last.answer == forgive and list_length < wanted
      say:
        - Good. I have kept our place.
        - That is a relief. To resume.
        - I am glad that is settled. The list.
    - when: list_length >= wanted
      say: ["I have measured the living room, and it takes one more.", "We are at capacity, strictly speaking. However.", "One addendum."]

  # What sets her off, before an insult or an old slight.
  flare(x):
    - when: just_did(withdraw)
      say:
        - And while I am crossing things out.
        - I find that I have not finished.
        - There is a pattern here.
    - when: just_gave_in
      say:
        - I have given way, so now you can listen.
        - I notice that it is usually I who give way.
    - when: just_outvoted
      say:
        - So I am overruled. That reminds me.
        - Very well. Since we are counting things.
        - I accept the result. I have a separate complaint.
    - when: last.action == veto and proposer == self
      say:
        - I see. Then I have another item.
        - So much for my suggestion.
    - when: last.action == brush_off and last.to == self
      say:
        - I had hoped for a different answer.
        - I see. Then I shall be plainer.
        - Thank you. That makes this easier.
    - when: just_asked_by(x)
      say:
        - Before I answer that.
        - You are asking for my support. That is interesting.
        - A point of order.
    - when: not row_is_fresh and suggestions > 0
      say:
        - I have tried to let something go, and failed.
        - This is not on the agenda.
        - There is some unfinished business.

  # How she works up to an apology.
  relent(x):
    - when: last.action == intervene and last.to == self
      say:
        - "{last.actor} is right."
        - Yes. I know.
        - Give me a moment, {last.actor}. I am getting there.
    - when: snubs(x, self) > 0 and not row_is_fresh
      say:
        - This is a second draft.
        - I should like to try again.
    - when: not row_is_fresh
      say:
        - I have read the same line four times. Something is bothering me.
        - The list can wait.
        - I need to go back a page.

  # How she works up to a compliment.
  soften(x):
    - when: grievance(x, self) in flaw or grievance(x, self) in incident
      say:
        - This does not settle anything, but it is true.
        - In the interests of balance.
    - when: last.action == overrule and vote(x) == against
      say:
        - You lost a vote. That is all that you lost.
        - A word for the minority.
    - when: last.action in [withdraw, veto] and proposer == x
      say:
        - That was not a vote on you.
        - You are disappointed, so I shall say this now.
    - when: last.answer == forgive
      say:
        - While we are being sincere.
        - I have something to add, and then we can all look away.
    - when: suggestions > 0
      say:
        - A footnote.
        - This is off the record.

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
        - Yes, {he(x)} is a geek. {proof(x, why)}. I find that restful.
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
        - "{he(x)} is a jock. {proof(x, why)}. Something will get broken, and I estimate a lamp."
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
      say: ["{proof(x, why)}. I have insufficient data on {him(x)}."]
    - The evidence speaks for itself.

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

  suggest:
    - when: just_discussed(option) and last.actor == self
      say:
        - In fact, I shall make it formal. I propose {option}.
        - It follows that we should invite {option}.
    - manner: warm
      when: mooted != option and not bitter and not frost
      say:
        - "{segue} I have given some thought to whom you two would enjoy. {option}."
        - "{segue} I propose {option}, and I would value your opinions. I mean that."
        - "{segue} {option}, if you both agree. You are usually worth listening to."
    - manner: insulting
      say:
        - "{option}. I shall say it slowly, so that everybody can keep up."
        - I propose {option}. It would be nice to have one guest chosen for a reason.
        - "{option}. I await the usual intelligent objections."
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) >= 0
      say: ["Then I formally propose {option}.", "That sounds like a nomination. {option}. All in favour?"]
    - when: just_discussed(option) and last.actor != self and likes(last.actor, option) < 0
      say: ["Noted. I propose {option} regardless."]
    - when: asked_about(option) and not just_discussed(option)
      say:
        - "{segue} We discussed {option} earlier. I now propose {him(option)}."
    - "{segue} I propose {option}."
    - "{segue} {option}. I have checked, and {he(option)} is free on Saturday."
    - "{segue} The logical choice is {option}."
    - "{segue} I have {option} pencilled in."
    - "{segue} I should like us to consider {option}."
    - "{segue} {option}. I drew up a table, and {he(option)} won."
  accept:
    - when: overheard_a_row and not giving_in
      say:
        - There is still a motion on the table. I vote for {option}.
    - when: giving_in and hurt_me(option)
      say:
        - Very well. Yes to {option}. I shall wear a name badge.
        - I shall accept {option}. It is for your sake, {proposer}, and not for his.
        - Yes to {option}, on probation. He can start by learning my name.
    - when: giving_in and just_heard(kind)
      say:
        - I did not know that. It outweighs my objection. Yes to {option}.
        - That was decent of {him(option)}. Yes to {option}.
    - manner: warm
      when: not giving_in and hurt_by(proposer)
      say:
        - I am still displeased with you, {proposer}. {option} is nevertheless a very good idea.
    - when: not giving_in and last.action == brush_off and last.to == self
      say:
        - We shall return to that. Meanwhile, yes to {option}.
    - manner: insulting
      say:
        - Yes to {option}. A stopped clock, {proposer}, is right twice a day.
        - Very well, {option}. It is quicker than listening to you, {proposer}.
    - manner: warm
      when: giving_in
      say: ["You have changed my mind, {proposer}. That happens about once a year. Yes to {option}."]
    - manner: warm
      when: not giving_in
      say:
        - "{option}. Well chosen, {proposer}. I am using the good pen."
        - Yes. I had {option} at the top of my own list.
        - "{option} is an excellent idea. I may underline it."
    - when: giving_in
      say:
        - That is, annoyingly, an argument. Very well, {option}.
        - I withdraw my objection to {option}. I am keeping a copy.
        - I had not considered that. I dislike the sensation. Yes to {option}.
        - Very well. I can endure {option} for three hours.
        - I am amending my vote on {option}. Please do not cheer.
        - Yes to {option}, then. In pencil.
    - when: contested and not giving_in
      say:
        - I disagree with {objector}. {option} is a reasonable choice.
        - I vote for {option}. It is nothing personal, {objector}.
        - For the record, I am in favour of {option}.
    - No objection to {option}.
    - "{option} is acceptable."
    - Agreed. {option} has never annoyed me.
    - "{option}. Yes. I know how to spell that."
  reject:
    - manner: insulting
      when: out_of_spite(option)
      say:
        - You would like {option}, {proposer}. That settles it. No.
        - No to {option}. You may as well hear the word occasionally, {proposer}.
        - I am not taking requests from you, {proposer}. No to {option}.
    - when: out_of_spite(option) and last.action != brush_off
      say:
        - "{option}. On another day, perhaps. No."
        - I find that I am voting against {option}.
        - No to {option}, {proposer}. You may be able to work out why.
    - manner: insulting
      say:
        - "{option}. Did you think about that at all, {proposer}, or did it just fall out?"
        - No. I would explain, {proposer}, but I have not brought any crayons.
        - I expected a bad suggestion, {proposer}, but {option} is impressive.
        - "{option}. I see that we have given up on standards, {proposer}."
    - manner: warm
      say:
        - I can see why you thought of {option}, {proposer}, and I am sorry to be difficult. No.
        - I would do most things for you, {proposer}. {option} is not among them.
        - With real regret, {proposer}, not {option}.
        - I wish that I could say yes to {option}, {proposer}, because it is you. I cannot.
    - when: last.action == brush_off and last.to == self
      say: ["I see. In that case my vote on {option} is no."]
    - when: contested
      say: ["I concur with {objector}. Not {option}.", "That makes two against {option}."]
    - "{option}. No."
    - I object to {option}.
    - I have a column for {option}, and it is not the first one.
    - I vote against {option}. I can do so at length, if required.
    - Not {option}. I have underlined the "not".
    - I was afraid that somebody would say {option}. No.
    - I would prefer almost anything to {option}. Including no party.
  justify_rejection:
    - when: reason == payback and grievance(self, proposer) in incident
      say:
        - I have nothing against {option}. I have something against you, {proposer}. It is called {named(grievance(self, proposer))}.
    - when: reason == payback
      say:
        - "{option} is blameless. Your account, {proposer}, is overdrawn."
        - At four o'clock I would have said yes to {option}. Consider what has changed, {proposer}.
        - My objection is not to {option}, {proposer}. It is to the sponsor.
    - when: reason == hunch and hurt_me(option)
      say:
        - I have already told you what {option} did. It is still the case.
    - when: reason == hunch
      say:
        - I have no evidence against {option}. It is a feeling, and I resent having it.
        - I suspect that {option} would be a mistake. Call it a hypothesis.
        - I cannot say what is wrong with {option}. I am still collecting data.
    - when: reason not in [payback, hunch] and (just_did(reject) or asked_why)
      say:
        - "{case(option, reason)}"
    - when: reason not in [payback, hunch] and not just_did(reject) and not asked_why
      say:
        - Here is my difficulty with {option}. {case(option, reason)}
        - A fact about {option}. {case(option, reason)}
        - I have grounds for opposing {option}. {case(option, reason)}
        - Let us remember who {option} is. {case(option, reason)}
        - I have a note here on {option}. {case(option, reason)}
  justify_acceptance:
    - when: reason != hunch and told_of_hurt(to, option)
      say:
        - That was wrong of {him(option)}, {to}, and I do not defend it. There is other evidence. {case(option, reason)}
    - when: reason != hunch and just_heard(payback)
      say:
        - That is not {option}'s fault, {to}. {case(option, reason)}
        - Leave {option} out of the quarrel, {to}. {case(option, reason)}
    - when: reason == hunch
      say: ["I cannot prove it, {to}. I am asking you to take my word."]
    - when: reason != hunch
      say:
        - Consider the facts, {to}. {case(option, reason)}
        - That is beside the point. {case(option, reason)}
        - I shall speak for the defence. {case(option, reason)}
        - You are overlooking something, {to}. {case(option, reason)}
  insist:
    - manner: insulting
      say:
        - That is not an argument, {to}. It is a noise. No.
        - I have listened carefully, {to}, and I should like the time back.
        - Saying it with more feeling does not make it true, {to}. No.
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
  withdraw:
    - when: votes(against) > votes(in_favour)
      say:
        - I can count. {option} is withdrawn.
        - One vote out of three. Even I cannot round that up. No {option}.
    - when: votes(in_favour) > votes(against)
      say:
        - I have the votes, but I do not want {option} at that price. Withdrawn.
        - I could force it, {objector}. I shall not. {option} is withdrawn.
    - manner: insulting
      say: ["I withdraw {option}. {he(option)} would have been wasted on you.", "Very well. No {option}. I shall note that reason was tried."]
    - manner: warm
      say: ["I withdraw {option}. I would rather have you in a good mood, {objector}."]
    - Motion withdrawn. I am crossing {option} out. Neatly.
    - Very well. No {option}. I had already written the name in ink, but never mind.
    - I withdraw {option}. I shall not sulk. This is my ordinary face.
  overrule:
    - when: contested and told_of_hurt(objector, option)
      say:
        - It is two to one, so {option} is invited. I shall be watching {him(option)}, {objector}.
        - "{option} has the votes. I am sorry, {objector}. I shall seat {him(option)} by the draught."
    - when: contested and just_did(accept)
      say:
        - Which makes it two to one. {option} is on the list, {objector}.
        - That changes the count, {objector}. {option} is invited.
    - when: not contested
      say: ["There being no objection, {option} is on the list."]
    - when: contested
      say:
        - Two votes to one. {option} is on the list. That is arithmetic, {objector}, not malice.
        - The motion carries. {option} is invited, and {objector}'s objection is filed.
        - You are outvoted, {objector}. I am writing {option} down. In ink.
  veto: ["The motion fails, {proposer}. {option} is out.", "{option} does not have the votes. I am drawing a line."]
  ask_suggestion:
    - "{segue} According to my notes it is your turn, {to}."
    - "{segue} {to}, I have no recent nomination from you. Name somebody."
    - "{segue} The floor is yours, {to}. One name, please."
  pass: ["I have no further candidates."]
  ask_attitude:
    - "{segue} A question for {to}. What is your assessment of {option}?"
    - "{segue} {to}, where do you stand on {option}? This is only a survey."
  inform_attitude:
    - {manner: insulting, when: stance == in_favour, say: "I like {option}. {he(option)} knows when to stop talking."}
    - {manner: insulting, when: stance == against, say: "I think little of {option}. I expect that you are a fan."}
    - manner: warm
      when: stance == in_favour
      say:
        - Thank you for asking. I think highly of {option}.
        - I like {option}. Not as much as present company.
    - manner: warm
      when: stance == against
      say:
        - In confidence, because I trust you, I do not care for {option}.
        - I would be tactful with anybody else. I am not keen on {option}.
    - when: stance == in_favour
      say: ["{option}. Eight out of ten.", "{option} has my approval."]
    - when: stance == against
      say: ["{option}. Three out of ten, and I am rounding up.", "I have reservations about {option}. They run to a second page."]
  justify_attitude:
    - {when: reason == hunch, say: "I cannot show my working."}
    - {when: reason != hunch, say: "{case(option, reason)}"}
  wrap_up:
    - when: list_length == 0
      say: The final total is zero. It will at least be easy to cater for.
    - when: list_length > 0 and (bitter or frost)
      say:
        - I think that we should stop, before anything else is said. The list is {guests}.
        - The list is {guests}. I am closing the notebook while there is still somebody to read it to.
    - when: list_length > 0 and not bitter and not frost
      say: ["That makes {list_length}. I shall read it back. {guests}. The list is closed.", "For the record, then. {guests}. {list_length} guests, and nobody died."]

  insult:
    - when: flaw == bossy
      say:
        - "{flare(to)} You are bossy, Ebba. You do not want a meeting. You want an audience that also carries chairs."
        - "{flare(to)} There is a word for somebody who asks for opinions and then ignores them, Ebba. Bossy is the short version."
        - "{flare(to)} You have said \"we\" fourteen times today, Ebba, and each time you meant \"I\". It is bossy."
    - when: flaw == shallow
      say:
        - "{flare(to)} I have seen puddles with more depth than you, Ebba. Shallow ones."
        - "{flare(to)} You are shallow, Ebba. If a mirror could come to parties, you would not need us."
        - "{flare(to)} You judge people by who is looking at them, Ebba. It is shallow, and it saves you having to look yourself."
    - when: flaw == fake
      say:
        - "{flare(to)} You have called eleven people your best friend this term, Ebba. I keep a list. It is all rather fake."
        - "{flare(to)} You are fake, Ebba. You say \"darling\" when you have forgotten a name. You have said it to me."
    - when: flaw == spineless
      say:
        - "{flare(to)} You are spineless, Karin. Jellyfish manage it more gracefully."
        - "{flare(to)} You are spineless, Karin. I have never heard you finish a sentence that somebody was frowning at."
    - when: flaw == clingy
      say:
        - "{flare(to)} You sent me nineteen messages yesterday, Karin, asking whether I was cross. It is clingy. And now I am."
        - "{flare(to)} You are clingy, Karin. I have had plasters that came off more easily."
    - when: flaw == copycat
      say:
        - "{flare(to)} You are a copycat, Karin. I could ask Ebba twice and save the chair."
        - "{flare(to)} You copy Ebba's laugh now, Karin. You are a copycat, and I preferred the original you."
    - when: flaw == selfish
      say:
        - "{flare(to)} You are selfish, {to}. I have been collecting examples."
        - "{flare(to)} I have looked for one thing that you did today for somebody else, {to}. You are selfish."
  reply_to_insult:
    - manner: insulting
      when: to == Ebba
      say:
        - I would be hurt, Ebba, if I thought that you had ever meant anything you said.
        - In ten years, Ebba, this party will still be the best thing you have done.
        - You are very loud, Ebba. I used to assume that there was something behind it.
        - I have explained you to a great many people, Ebba. I am beginning to think that they were right.
        - People do not like you, Ebba. They are just afraid of being next.
    - manner: insulting
      when: to == Karin
      say: ["An opinion, Karin. Whose is it?", "I preferred you when you were apologizing, Karin."]
    - manner: insulting
      say: ["I have been insulted by cleverer people. It would be hard not to be."]
    - manner: warm
      say: ["Harsh, but well constructed. I shall let it pass.", "I shall put that down to low blood sugar."]
    - I see. I did know that people thought so. I had not known that you did.
    - Excuse me. I need to look at this page for a moment.
    - That was unnecessary. It was also effective.
  bring_up:
    - when: matter in flaw and grievance(self, to) != matter and made_up_with(to)
      say:
        - "{flare(to)} I know that we made peace, {to}. But you called me {named(matter)}, and I can still hear it."
    - when: matter == the_science_fair
      say:
        - "{flare(to)} You promised to come to my science final, Ebba. I saved you a seat. You went shopping."
        - "{flare(to)} When they read out my name at the science fair, Ebba, I looked round for you. You were in a shoe shop."
        - "{flare(to)} At the science fair, Ebba, there was an empty chair with your name on it. I had laminated the name."
    - when: matter == the_lab_partner
      say:
        - "{flare(to)} You were my lab partner for a year, Karin. Ebba clicked her fingers, and I dissected a flower by myself."
        - "{flare(to)} You swapped me for Ebba in biology, Karin, and I found out from the seating plan."
    - when: matter in flaw
      say:
        - "{flare(to)} Earlier you called me {named(matter)}, {to}. I have it written down."
        - "{flare(to)} You said that I was {named(matter)}, {to}. I have been unable to think about much else."
    - when: matter in option and forced_on_me(matter)
      say:
        - "{flare(to)} I objected to {matter}, {to}, and you went ahead as if I had coughed."
        - "{flare(to)} I said no to {matter}, {to}. You did not answer me. You simply counted."
    - when: matter in option and not forced_on_me(matter)
      say:
        - "{flare(to)} I asked for {matter}, {to}. I refer you to your answer."
        - "{flare(to)} I proposed {matter}, {to}, and you did not even pretend to consider it."
  brush_off:
    - when: matter == the_poem
      say:
        - It was a good poem. It would have been a better one with the right spelling.
        - I was trying to help. The rabbit deserved accuracy.
        - It had seven mistakes, Ebba. I mentioned one. I thought that was tact.
    - when: matter == the_nickname
      say: ["It was an observation. I cannot help it if it was accurate.", "I said it once. I am not responsible for its success."]
    - when: matter in option
      say:
        - I gave my honest view of {matter}, {to}. I cannot supply another.
        - The question of {matter} is closed, {to}. I have ruled a line under it.
    - when: matter in flaw
      say:
        - I chose the word with some care, {to}.
    - That is not on the agenda.
    - I have nothing to retract.
    - I do not see what that has to do with Saturday.
  apologize:
    - when: sorry_for(to) == the_poem
      say:
        - "{relent(to)} Your poem made me want to cry, Ebba, and I did not know what to do, so I corrected it. I am sorry."
        - "{relent(to)} I know your poem by heart, Ebba, with the original spelling. I should have said that it was good. I am sorry."
        - "{relent(to)} You were sad about your rabbit, Ebba, and I marked it. It was a good poem. I could not have written it. I am sorry."
    - when: sorry_for(to) == the_nickname
      say:
        - "{relent(to)} I called you an echo, Karin, because I was jealous. It was inaccurate, and it was cruel. I am sorry."
        - "{relent(to)} You are nobody's echo, Karin. I said it to sound clever, and you have paid for it ever since. I am sorry."
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say:
        - "{relent(to)} I wish to issue a correction. You are not {named(sorry_for(to))}, {to}. I am sorry."
        - "{relent(to)} I called you {named(sorry_for(to))}, {to}. I chose the word because it would hurt, and not because it was true. I am sorry."
        - "{relent(to)} {to}, I said that you were {named(sorry_for(to))}. I have reviewed the evidence, and I was merely cross. I am sorry."
    - when: sorry_for(to) in option
      say:
        - "{relent(to)} {to}, I was unkind over {sorry_for(to)}. Being right is no excuse. I am sorry."
        - "{relent(to)} I handled the matter of {sorry_for(to)} badly, {to}. You are more important than the list. I am sorry."
    - "{relent(to)} {to}, I was wrong. I have checked twice. I am sorry."
    - "{relent(to)} I have only two friends, {to}, and I cannot afford a loss of fifty per cent. I am sorry."
    - "{relent(to)} I am not good at this, {to}. I am sorry. That is the whole speech."
  reply_to_apology:
    - when: answer == forgive and grievance(self, to) == the_science_fair
      say:
        - Thank you. I still have the mould, if you would like to see it.
        - Accepted. There is another final next year. The chair is already labelled.
        - I only wanted you to see me be good at something. Thank you, Ebba. It is forgiven.
    - when: answer == forgive and grievance(self, to) == the_lab_partner
      say:
        - Thank you. We do frogs next term. The stool beside me is free.
        - Accepted. The work went faster alone. I did not enjoy it at all.
    - when: answer == forgive and likes(self, to) < -0.3
      say:
        - Thank you. I am tearing out that page. You may hug me, for three seconds.
        - Accepted. My glasses appear to have steamed up. It is the buns.
        - I had begun to work out where else I could sit at lunch. There was nowhere that I liked. Accepted.
    - when: answer == forgive
      say: ["Apology accepted. The matter is closed.", "Thank you. That was all I wanted.", "Accepted. I shall strike it from the record."]
    - when: answer == refuse
      say: ["Your apology has been received. It has not been accepted.", "No. You are sorry that it is awkward, {to}. That is different.", "I should like to believe that. I do not have the evidence."]
  flatter:
    - when: virtue == stylish
      say:
        - "{soften(to)} You make rooms better by being in them, Ebba. I have never worked out how."
        - "{soften(to)} You can make three candles and a bedsheet look like an occasion, Ebba. I have the same materials at home. It does not work."
    - when: virtue == brave
      say:
        - "{soften(to)} You are never afraid of looking silly, Ebba. I mean that as the highest praise. I am afraid of it daily."
        - "{soften(to)} You go first, Ebba, at everything. I am only ever brave second."
    - when: virtue == fair
      say:
        - "{soften(to)} You are the fairest person I know, Karin. I check my conclusions against you."
        - "{soften(to)} You always take the smallest piece, Karin, and you think that nobody sees. I see."
    - when: virtue == funny
      say:
        - "{soften(to)} You are very funny, Karin. I laugh later, at home."
        - "{soften(to)} You say the funniest things, Karin, and then apologize over the end of them. I write them down."
    - when: virtue == good_company
      say:
        - "{soften(to)} I like you, {to}. I thought it was time that I said so."
  reply_to_flattery:
    - when: grievance(self, to) != none
      say:
        - I know what you are doing. It is working slightly.
        - That is not an apology. I shall keep it anyway.
    - manner: insulting
      say: ["That is flattery. I can tell from the timing.", "I assume that you want something."]
    - manner: warm
      say: ["Thank you. I am going to write that down, and not for the minutes.", "I am fond of you too. Do not make me elaborate."]
    - That is accurate. Thank you.
    - Noted. And appreciated.
    - I have no reply prepared. Thank you.
    - I shall need a moment to file that. Thank you.
  intervene:
    - when: last.action == reply_to_insult and last.manner == warm and last.actor == friend
      say:
        - "{friend} is being generous, {to}. I am not obliged to be. That was unkind."
        - She has made a joke of it, {to}. That does not make it one.
    - when: not row_is_fresh
      say:
        - A matter arising. You treated {friend} badly, {to}, and nobody has said so.
        - I have not forgotten how you treated {friend}, {to}. Nor has she.
    - when: traded_blows(to, friend)
      say: ["That is enough from both of you. For the record, {to} began it.", "I am putting down the pen until you two stop. {to}, you first."]
    - when: last.action == brush_off and last.actor == to
      say: ["She has the facts right, {to}. The usual next step is an apology.", "That was not an answer, {to}, and {friend} deserves one."]
    - That was uncalled for, {to}.
    - "{to}, you owe {friend} an apology. I can draft it."

  prompt:
    - "{to}. We are waiting for you."
    - Shall I put that down as an abstention, {to}?
    - "{to}, it is customary to answer."
  carry_on: ["{to} appears to be elsewhere. Two is a quorum. We shall continue."]
  goodbye: &goodbyes
    - when: cut_short and not closed
      say:
        - I am leaving. The list is unfinished, and I find that I can bear it.
    - when: cut_short and closed
      say:
        - Apparently we have finished. I had ruled far too many lines. Goodbye.
    - when: frost and not bitter and not cut_short
      say:
        - Goodbye. I shall circulate the list, and leave out the rest.
        - Until Saturday. I suggest that we all get some sleep first.
    - manner: insulting
      say: ["Goodbye. It has been educational, {foe}. I now know what you are like.", "I am leaving. I may have cello on Saturday, {foe}. I may arrange to."]
    - manner: warm
      when: bitter
      say: ["Goodbye, {ally}. You, at least, were a pleasure."]
    - manner: warm
      when: parting_well
      say: ["Goodbye. You are both extremely inefficient, and I would not swap you.", "Until Saturday. I find that I am looking forward to it."]
    - when: bitter
      say:
        - I have cello. Goodbye, {ally}.
        - I shall see myself out. Goodbye, {ally}.
    - when: parting_well
      say:
        - Meeting adjourned. I shall circulate the list tonight.
        - Goodbye. Saturday, seven o'clock. I shall be there at six fifty.
        - Goodbye. That overran by some way. I did not mind.
  reply_to_goodbye: *goodbyes
