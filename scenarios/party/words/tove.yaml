# Tove keeps the minutes. She is dry and exact, says "do not" where others say "don't", and has never
# been known to use an exclamation mark.

voice: Tove

phrases:
  segue:
    - when: after_a_row
      say: ["I shall leave that out of the minutes.", "To return to the agenda.", "We have a list to finish.", "Next item."]
    - when: last.action == ask_suggestion and last.to == self
      say: ["As it happens, I have a shortlist.", "I did prepare for this.", "Since you ask."]
    - when: list_length >= wanted
      say: ["I have measured the living room, and it takes one more.", "We are at capacity, strictly speaking. However.", "One addendum."]

  case(x, why):
    - when: why == kind and x == Oskar
      say: He came to my science final. He was the audience. He clapped.
    - when: why == unkind and x == Niklas
      say: I wrote our entire geography project. He read it aloud, got the higher mark, and called me Tina.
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
        - "{he(x)} is what is called cool, meaning that {proof(x, why)}. I can find no other qualification."
    - when: why == jock
      say:
        - "{he(x)} is a jock. {proof(x, why)}. Something will get broken, and I estimate a lamp."
        - "{proof(x, why)}. One jock is all it takes, and then we are having a tournament."
    - when: why == dim
      say:
        - "{proof(x, why)}. I was there. I think about it often."
        - "{proof(x, why)}. I have nothing to add."
        - "Exhibit A: {proof(x, why)}."
    - when: why == childish
      say: ["{proof(x, why)}. We are not insured for that."]
    - when: why == nobody
      say: ["{proof(x, why)}. I have insufficient data on {him(x)}."]
    - The evidence speaks for itself.

lines:
  greet:
    - manner: warm
      say: ["Hello, both. I have been looking forward to this. I even bought a new pen."]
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
    - when: matter == the_hospital
      say:
        - Grandad sends his regards, Karin. He still talks about the girl who took two buses to sit with me at the hospital.
        - Karin, it is six months today since you took two buses to the hospital, just to sit next to me and say nothing. It was the correct thing to say.
  reply_to_memory:
    - manner: insulting
      say: ["I recall it. I do not see the relevance.", "That was then."]
    - when: matter == the_bike
      say: ["It was a simple gear problem. I also enjoyed the company. Oil the chain."]
    - when: matter == the_maths_test
      say: ["You got fifty-one per cent. I have never been prouder of anything."]

  suggest:
    - manner: warm
      when: mooted != option
      say:
        - "{segue} I have given some thought to whom you two would enjoy. {option}."
        - "{segue} I propose {option}, and I would value your opinions. I mean that."
        - "{segue} {option}, if you both agree. You are usually worth listening to."
    - manner: insulting
      say:
        - "{option}. I shall say it slowly, so that everybody can keep up."
        - I propose {option}. It would be nice to have one guest chosen for a reason.
        - "{option}. I await the usual intelligent objections."
    - when: mooted == option and reputation(option) >= 0
      say: ["Then I formally propose {option}.", "That sounds like a nomination. {option}. All in favour?"]
    - when: mooted == option and reputation(option) < 0
      say: ["Noted. I propose {option} regardless."]
    - "{segue} I propose {option}."
    - "{segue} {option}. I have checked, and {he(option)} is free on Saturday."
    - "{segue} The logical choice is {option}."
    - "{segue} I have {option} pencilled in."
    - "{segue} I should like us to consider {option}."
  accept:
    - manner: insulting
      say:
        - Yes to {option}. A stopped clock, {proposer}, is right twice a day.
        - Very well, {option}. It is quicker than listening to you, {proposer}.
    - manner: warm
      when: giving_in
      say: ["You have changed my mind, {proposer}. That happens about once a year. {option} is in."]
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
        - "{option} may come. In pencil."
    - when: contested and not giving_in
      say:
        - I disagree with {objector}. {option} is a reasonable choice.
        - I vote for {option}. It is nothing personal, {objector}.
        - For the record, I am in favour of {option}.
    - No objection to {option}.
    - "{option} is acceptable."
    - Seconded. {option} has never annoyed me.
    - "{option}. Yes. I know how to spell that."
  reject:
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
    - when: last.action == brush_off and last.to == self
      say: ["I see. In that case my vote on {option} is no."]
    - when: contested
      say: ["I concur with {objector}. Not {option}.", "That makes two against {option}."]
    - "{option}. No."
    - I object to {option}.
    - I have a column for {option}, and it is not the first one.
    - I would prefer almost anything to {option}. Including no party.
  justify_rejection:
    - when: reason == payback and grievance(self, proposer) in incident
      say: ["I have nothing against {option}. I have something against you, {proposer}. It is called {named(grievance(self, proposer))}."]
    - when: reason == payback
      say:
        - "{option} is blameless. Your account, {proposer}, is overdrawn."
        - An hour ago I would have said yes. Consider what has changed, {proposer}.
    - when: reason == hunch
      say: ["I have no evidence. It is a feeling, and I resent having it.", "Call it a hypothesis."]
    - when: reason not in [payback, hunch]
      say: "{case(option, reason)}"
  justify_acceptance:
    - when: reason == hunch
      say: ["I cannot prove it, {to}. I am asking you to take my word."]
    - when: reason != hunch
      say:
        - Consider the facts, {to}. {case(option, reason)}
        - That is beside the point. {case(option, reason)}
        - In {option}'s defence. {case(option, reason)}
        - You are overlooking something, {to}. {case(option, reason)}
  insist:
    - manner: insulting
      say:
        - That is not an argument, {to}. It is a noise. No.
        - I have listened carefully, {to}, and I should like the time back.
        - You have now been wrong at two different volumes, {to}. No.
    - manner: warm
      say: ["You put it well, {to}, and I wish I agreed. I do not."]
    - Noted. My vote stands.
    - I remain unconvinced.
    - I have rechecked my working. It is still no.
  ask_why:
    - On what grounds, {to}?
    - I shall need a reason, {to}. There is a box for it.
    - What exactly is your objection to {option}, {to}?
  ask_case: ["Make your case for {option}, {to}.", "I have yet to hear an argument for {option}, {to}."]
  withdraw:
    - manner: insulting
      say: ["I withdraw {option}. {he(option)} would have been wasted on you.", "Very well. No {option}. I shall note that reason was tried."]
    - manner: warm
      say: ["I withdraw {option}. I would rather have you in a good mood, {objector}."]
    - Motion withdrawn. I am crossing {option} out. Neatly.
    - Very well. No {option}. I had already written it in ink, but never mind.
    - I can count. {option} is withdrawn.
  overrule:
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
    - "{segue} {to}, you are behind on nominations. Name somebody."
    - "{segue} The floor is yours, {to}. One name, please."
  pass: ["I have no further candidates."]
  ask_attitude:
    - "{segue} A question for {to}. What is your assessment of {option}?"
    - "{segue} {to}, where do you stand on {option}? This is only a survey."
  inform_attitude:
    - {manner: insulting, when: stance == in_favour, say: "I like {option}. {he(option)} knows when to stop talking."}
    - {manner: insulting, when: stance == against, say: "I think little of {option}. I expect that you are a fan."}
    - {manner: warm, when: stance == in_favour, say: "Thank you for asking. I think highly of {option}."}
    - {manner: warm, when: stance == against, say: "In confidence, because I trust you, I do not care for {option}."}
    - when: stance == in_favour
      say: ["{option}. Eight out of ten.", "I approve of {option}."]
    - when: stance == against
      say: ["{option}. Three out of ten, and I am rounding up.", "I have reservations about {option}. They run to a second page."]
  justify_attitude:
    - {when: reason == hunch, say: "I cannot show my working."}
    - {when: reason != hunch, say: "{case(option, reason)}"}
  wrap_up:
    - when: list_length == 0
      say: The final total is zero. It will at least be easy to cater for.
    - when: list_length > 0 and bitter
      say: ["I think that we should stop, before anything else is said. The list is {guests}."]
    - when: list_length > 0 and not bitter
      say: ["That makes {list_length}. I shall read it back. {guests}. The list is closed.", "For the record, then. {guests}. {list_length} guests, and nobody died."]

  insult:
    - when: flaw == bossy
      say: ["You are bossy, Ebba. You do not want a meeting. You want an audience that also carries chairs.", "There is a word for somebody who asks for opinions and then ignores them, Ebba. Bossy is the short version."]
    - when: flaw == shallow
      say: ["I have seen puddles with more depth than you, Ebba. Shallow ones.", "You are shallow, Ebba. If a mirror could come to parties, you would not need us."]
    - when: flaw == fake
      say: ["You have called eleven people your best friend this term, Ebba. I keep a list. It is all rather fake."]
    - when: flaw == spineless
      say: ["You are spineless, Karin. Jellyfish manage it more gracefully."]
    - when: flaw == clingy
      say: ["You sent me nineteen messages yesterday, Karin, asking whether I was cross. It is clingy. And now I am."]
    - when: flaw == copycat
      say: ["You are a copycat, Karin. I could ask Ebba twice and save the chair."]
    - when: flaw == selfish
      say: ["You are selfish, {to}. I have been collecting examples."]
  reply_to_insult:
    - manner: insulting
      when: to == Ebba
      say:
        - I would be hurt, Ebba, if I thought that you had ever meant anything you said.
        - In ten years, Ebba, this party will still be the best thing you have done.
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
    - when: matter == the_science_fair
      say:
        - Before we go on. You promised to come to my science final, Ebba. I saved you a seat. You went shopping.
        - One point, Ebba. At the science fair there was a chair with your name on it. I had laminated the name.
    - when: matter == the_lab_partner
      say:
        - You were my lab partner for a year, Karin. Ebba clicked her fingers, and I dissected a flower by myself.
        - I have a point of order, Karin. You swapped me for Ebba in biology, and I found out from the seating plan.
    - when: matter in flaw
      say: ["Earlier you called me {named(matter)}, {to}. I have it written down.", "I am surprised that you want my view, {to}. I understood that I was {named(matter)}."]
    - when: matter in option and forced_on_me(matter)
      say: ["I objected to {matter}, {to}, and you treated it as weather."]
    - when: matter in option and not forced_on_me(matter)
      say: ["I asked for {matter}, {to}. I refer you to your answer.", "You were less obliging when I proposed {matter}, {to}."]
  brush_off:
    - when: matter == the_poem
      say: ["It was a good poem. It would have been better spelled correctly.", "I was trying to help. The rabbit deserved accuracy."]
    - when: matter == the_nickname
      say: ["It was an observation. I cannot help it if it was accurate.", "I said it once. I am not responsible for its success."]
    - That is not on the agenda.
    - I stand by it.
    - I do not see what that has to do with Saturday.
  apologize:
    - when: sorry_for(to) == the_poem
      say: ["Ebba. Your poem made me want to cry, and I did not know what to do, so I corrected it. I am sorry."]
    - when: sorry_for(to) == the_nickname
      say: ["Karin. I called you an echo because I was jealous. It was inaccurate, and it was cruel. I am sorry."]
    - when: sorry_for(to) in flaw and called(to, sorry_for(to))
      say: ["I wish to issue a correction. You are not {named(sorry_for(to))}, {to}. I am sorry."]
    - when: sorry_for(to) in option
      say: ["{to}, I was unkind over {sorry_for(to)}. Being right is no excuse. I am sorry."]
    - "{to}, I was wrong. I have checked twice. I am sorry."
    - I have only two friends, {to}, and I cannot afford a loss of fifty per cent. I am sorry.
    - I am not good at this, {to}. I am sorry. That is the whole speech.
  reply_to_apology:
    - when: answer == forgive and likes(self, to) < -0.3
      say: ["Thank you. I am tearing out that page. You may hug me, for three seconds.", "Accepted. My glasses appear to have steamed up. It is the buns."]
    - when: answer == forgive
      say: ["Apology accepted. The matter is closed.", "Thank you. That was all I wanted.", "Accepted. I shall strike it from the record."]
    - when: answer == refuse
      say: ["Your apology has been received. It has not been accepted.", "No. You are sorry that it is awkward, {to}. That is different.", "I should like to believe that. I do not have the evidence."]
  flatter:
    - when: virtue == stylish
      say: ["For what it is worth, Ebba, you make rooms better by being in them. I have never worked out how."]
    - when: virtue == brave
      say: ["You are never afraid of looking silly, Ebba. I mean that as the highest praise. I am afraid of it daily."]
    - when: virtue == fair
      say: ["You are the fairest person I know, Karin. I check my conclusions against you."]
    - when: virtue == funny
      say: ["You are very funny, Karin. I laugh later, at home."]
    - when: virtue == good_company
      say: ["I like you, {to}. I thought it was time that I said so."]
  reply_to_flattery:
    - manner: insulting
      say: ["That is flattery. I can tell from the timing.", "I assume that you want something."]
    - manner: warm
      say: ["Thank you. I am going to write that down, and not for the minutes.", "That is mutual. Do not make me elaborate."]
    - That is accurate. Thank you.
    - Noted. And appreciated.
    - I know what you are doing. It is working slightly.
  intervene:
    - when: last.manner == insulting
      say: ["That is enough from both of you. For the record, {to} began it.", "I am putting down the pen until you two stop. {to}, you first."]
    - when: last.action == brush_off
      say: ["She has the facts right, {to}. The usual next step is an apology.", "That was not an answer, {to}, and {friend} deserves one."]
    - That was uncalled for, {to}.
    - "{to}, you owe {friend} an apology. I can draft it."

  prompt:
    - "{to}. We are waiting for you."
    - Shall I put that down as an abstention, {to}?
    - "{to}, it is customary to answer."
  carry_on: ["{to} appears to be elsewhere. Two is a quorum. We shall continue."]
  goodbye: &goodbyes
    - manner: insulting
      say: ["Goodbye. It has been educational, {foe}. I now know what you are like.", "I am leaving. I may have cello on Saturday, {foe}. I may arrange to."]
    - manner: warm
      when: bitter
      say: ["Goodbye, {ally}. You, at least, were a pleasure."]
    - manner: warm
      when: not bitter
      say: ["Goodbye. You are both extremely inefficient, and I would not swap you.", "Until Saturday. I find that I am looking forward to it."]
    - when: bitter
      say: ["I have cello. Goodbye, {ally}."]
    - when: not bitter
      say: ["Meeting adjourned. I shall circulate the list tonight.", "Goodbye. Saturday, seven o'clock. I shall be there at six fifty."]
  reply_to_goodbye: *goodbyes
