# Tove on the place, the food, the drinks and the music.

voice: Tove

phrases:
  pitch(x, why):
    - when: why == cheap
      say:
        - "{evidence(x, why)} Our budget is ninety kronor, and I should like some change."
        - "{evidence(x, why)} I have rarely been so moved by a figure."
        - "{evidence(x, why)} We might even make a profit."
    - when: why == practical
      say:
        - "{evidence(x, why)} I cannot think of higher praise."
        - "{evidence(x, why)} Very little could go wrong. I have tried to make it."
        - "{evidence(x, why)} That is what I call a good time."
    - when: why == expensive
      say:
        - "{evidence(x, why)} We have ninety kronor. I can go through that again."
        - "{evidence(x, why)} One of us would have to get a job."
    - when: why == messy
      say:
        - "{evidence(x, why)} I have seen who stays to clear up, and it is me."
        - "{evidence(x, why)} I should want that in the risk assessment."
        - "{evidence(x, why)} We would be cleaning until Tuesday."
    - when: why == cosy
      say:
        - "{evidence(x, why)} I am told that people enjoy that sort of thing. I may be one of them."
        - "{evidence(x, why)} It would be good for morale."
    - when: why == romantic
      say:
        - "{evidence(x, why)} I mention it for those who are interested."
        - "{evidence(x, why)} I would look the other way."
    - when: why == noisy
      say:
        - "{evidence(x, why)} I should like to keep my hearing for the cello."
        - "{evidence(x, why)} There would be a letter from the neighbours."
    - when: why == grand
      say:
        - "{evidence(x, why)} If we must show off, we should do it properly."
        - "{evidence(x, why)} Even I would look up from my book."
    - when: why == trendy
      say:
        - "{evidence(x, why)} I do not understand it, but the data are clear."
        - "{evidence(x, why)} We may as well be normal in one respect."
    - when: why == dull
      say:
        - "{evidence(x, why)} When I find something dull, it is serious."
        - "{evidence(x, why)} And I say that as somebody who collects timetables."
  rounding_off:
    - when: current_topic == guests and settled_for(guests) == 0
      say: The final total of guests is zero. It will at least be easy to cater for.
    - when: current_topic == guests and (bitter or frost)
      say: The guests are {guests}. I am closing the list before anything else is said.
    - when: current_topic == guests
      say:
        - I shall read it back. {guests}. The guest list is closed.
        - For the record, then. {guests}. That is the guest list, and nobody died.
    - when: settled_for(current_topic) == 0
      say: We have rejected every possibility for {current_topic}. I am writing "abandoned".
    - when: bitter or frost
      say:
        - I have written down {choice_for(current_topic)}.
        - The record shows {choice_for(current_topic)}.
        - "{choice_for(current_topic)}, then."
    - "{choice_for(current_topic)} is minuted."
    - That is {choice_for(current_topic)}, in ink.
    - So, {choice_for(current_topic)}. We are only slightly behind schedule.
  bringing_in(t):
    - when: bitter or frost
      say:
        - The next item is {t}. It does not require us to like each other.
        - We still have {t} to get through.
    - when: t == venue
      say:
        - "Item two: the place. I have brought a tape measure."
        - Next, the place. People have to stand somewhere.
    - when: t == food
      say:
        - "Item three: food. Buns do not count."
        - We come to the food.
    - when: t == drink
      say:
        - "Item four: drinks. I have allowed two minutes."
        - Next, drinks. I assume that water will not be considered.
    - when: t == music
      say:
        - The last item is music. I gather that silence is not an option.
        - "Item five: music. I have been dreading it."

lines:
  next_topic:
    - "{anyway} {rounding_off} {bringing_in(topic)}"
  wrap_up:
    - when: bitter or frost
      say:
        - "{rounding_off} That was the last item. I am closing the notebook while there is still somebody to read it to."
        - "{rounding_off} There is no other business. I should like to stop now."
    - when: not bitter and not frost
      say:
        - "{rounding_off} That concludes the agenda. We appear to have planned a party."
        - "{rounding_off} There is no other business. I am ruling the double line."
  suggest:
    - when: option in thing and last.action == keep_promise and last.to == self
      say:
        - Thank you. I choose {option}. I decided some time ago.
        - Then it is {option}. I shall try not to gloat.
    - when: option in thing and last_one_left
      say: "{segue} By elimination, {option}."
    - when: option in thing and panned_by_another(option)
      say: Your view is noted. I propose {option} regardless.
    - when: option in thing and just_discussed(option) and not panned_by_another(option)
      say:
        - I shall make it a motion. I propose {option}.
        - In that case, I propose {option}.
    - manner: insulting
      when: option in thing and not last_one_left
      say:
        - "{anyway} I propose {option}. Somebody has to be the adult."
        - "{segue} {option}. Do try to think before you squeal."
    - manner: warm
      when: option in thing and not last_one_left and not bitter and not frost and both_listening
      say:
        - "{segue} I propose {option}. I believe that you would both enjoy it, which was my main criterion."
        - "{segue} {option}, if that would please you both."
    - when: option in thing
      say:
        - "{segue} I have compared the options, and the answer is {option}."
        - "{segue} I propose {option}. There is a graph, if anybody wants it."
        - "{segue} My recommendation is {option}."
        - "{segue} I move that we choose {option}."
  accept:
    - when: option in thing and keeping_her_word
      say:
        - I gave my word. Yes to {option}.
        - Yes to {option}, as agreed.
    - manner: warm
      when: option in thing and not keeping_her_word and not giving_in and not hurt_by(proposer) and appeal(option) >= 0
      say:
        - "{option}. That is exactly right, {proposer}. I had it in the margin."
        - Yes to {option}. I am close to enthusiasm.
    - manner: insulting
      when: option in thing and not keeping_her_word and not giving_in
      say:
        - Yes to {option}. I assume that it was an accident, {proposer}.
        - "{option} will do. Do not let it go to your head, {proposer}."
    - when: option in thing and giving_in
      say:
        - Very well, {option}. I shall bring a book.
        - I had not given that enough weight. Yes to {option}.
        - I withdraw my objection to {option}. I reserve the right to have been right.
    - when: option in thing and not giving_in and overheard_a_row
      say: The motion was {option}, if anybody remembers. I am in favour.
    - when: option in thing and not giving_in and appeal(option) < 0 and dropped_for(current_topic) > 0
      say: We are running out of alternatives. Yes to {option}.
    - when: option in thing and not giving_in and contested
      say:
        - I see nothing wrong with {option}, {objector}. I vote yes.
        - I must differ, {objector}. I am for {option}.
    - when: option in thing and not giving_in
      say:
        - "{option} is adequate. Yes."
        - I have no objection to {option}. I did look for one.
        - Seconded. {option}.
        - Yes. {option} came second in my table, which is close enough.
  reject:
    - manner: insulting
      when: option in thing
      say:
        - "{option}. I see that thinking is over for the day, {proposer}. No."
        - No, {proposer}. I have heard better ideas than {option} from the fridge.
        - I shall not dignify {option} with a column, {proposer}. No.
        - No to {option}. I had expected little, {proposer}, and I was optimistic.
        - You cannot seriously want {option}, {proposer}. I am recording a no.
    - manner: warm
      when: option in thing
      say:
        - I am sorry, {proposer}. I can see that you want {option}, and I cannot vote for it.
        - It is a kind thought, {proposer}. But not {option}.
    - when: option in thing and out_of_spite(option)
      say: I am not inclined to give you {option}, {proposer}. No.
    - when: option in thing and contested
      say: I am also against {option}.
    - when: option in thing
      say:
        - "{option}. No. I had prepared for this."
        - I vote against {option}.
        - I have put {option} under "No". There was already a space.
  justify_rejection:
    - when: option in thing and reason == payback
      say:
        - I have nothing against {option}, {proposer}. Consider what else it could be.
        - You are asking for a favour, {proposer}, and your credit is poor.
        - From anybody else, {proposer}, I might have taken {option}.
        - My objection is to the sponsor, {proposer}.
    - when: option in thing and reason == hunch and gave_her_reason(option)
      say: I have given my reason against {option}. It has not expired.
    - when: option in thing and reason == hunch
      say:
        - I have no figures against {option}. I simply do not want it.
        - My objection to {option} is an intuition. I am as embarrassed as you are.
    - when: option in thing and reason in quality and (just_did(reject) or asked_why)
      say: "{pitch(option, reason)}"
    - when: option in thing and reason in quality and not just_did(reject) and not asked_why
      say:
        - I refer you to the facts. {pitch(option, reason)}
        - There is a difficulty. {pitch(option, reason)}
        - I have looked into this. {pitch(option, reason)}
  justify_acceptance:
    - when: option in thing and reason == hunch
      say: I cannot prove that {option} is right, {to}. I am asking you to humour me.
    - when: option in thing and reason != hunch
      say:
        - There is another column, {to}. {pitch(option, reason)}
        - Consider this, {to}. {pitch(option, reason)}
        - You have left something out, {to}. {pitch(option, reason)}
  withdraw:
    - manner: insulting
      when: option in thing
      say:
        - I withdraw {option}. It was a good idea, and it deserved a better committee.
        - Not {option}, then. I hope that you enjoy whatever is left.
        - I give up {option}. One cannot reason with furniture.
    - when: option in thing
      say:
        - Very well. I am crossing out {option}.
        - I withdraw {option}. I shall keep the graph.
        - Without your vote, {objector}, there is no case for {option}. Withdrawn.
  overrule:
    - when: option in thing and contested
      say:
        - Two to one. It is {option}. Your dissent is recorded, {objector}.
        - The motion for {option} is carried. I am sorry, {objector}, but I can count.
        - "{option} has a majority, {objector}. I am writing it down."
    - when: option in thing and not contested
      say: There being no objection, it is {option}.
  ask_suggestion:
    - when: current_topic != guests
      say:
        - "{segue} I have nothing from you on {current_topic}, {to}. What do you propose?"
        - "{segue} {to}, your proposal for {current_topic}, please."
  pass:
    - when: current_topic != guests
      say: I have nothing to propose.
  inform_attitude:
    - when: asked_of_thing(option) and stance == in_favour
      say:
        - "{option} scores well."
        - I am in favour of {option}, within reason.
    - when: asked_of_thing(option) and stance == against
      say:
        - "{option} comes last in my table."
        - I would advise against {option}.
  justify_attitude:
    - when: option in thing and reason == hunch
      say: I cannot show my working.
    - when: option in thing and reason != hunch
      say: "{pitch(option, reason)}"
