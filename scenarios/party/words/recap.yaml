# How a girl tells afterwards of what went on.

phrases:
  # The subject of a sentence, and its object.
  one(x): [{when: x == self, say: I}, "{x}"]
  whom(x): [{when: x == self, say: me}, "{x}"]
  felt_word(feeling): {when: feeling == fond, say: warm inside}

accounts:
  greet: "{one(actor)} said hello."
  reply_to_greeting: "{one(actor)} said hello back."
  goodbye: "{one(actor)} said goodbye."
  reply_to_goodbye: "{one(actor)} said goodbye too."
  prompt: "{one(actor)} pressed {whom(to)} for an answer."
  carry_on: "{one(actor)} gave up waiting for {whom(to)}."
  insult: "{one(actor)} insulted {whom(to)}."
  reply_to_insult: "{one(actor)} answered an insult from {whom(to)}."
  apologize: "{one(actor)} apologized to {whom(to)}."
  flatter: "{one(actor)} paid {whom(to)} a compliment."
  reply_to_flattery: "{one(actor)} had a compliment from {whom(to)}."
  reminisce: "{one(actor)} reminded {whom(to)} of a good time."
  reply_to_memory: "{one(actor)} went over old times with {whom(to)}."
  bring_up: "{one(actor)} brought up a grudge against {whom(to)}."
  brush_off: "{one(actor)} brushed off a complaint from {whom(to)}."
  intervene: "{one(actor)} stood up for {whom(friend)} against {whom(to)}."
  suggest: "{one(actor)} suggested {option}."
  accept: "{one(actor)} said yes to {option}."
  reject: "{one(actor)} said no to {option}."
  justify_rejection: "{one(actor)} argued against {option}."
  justify_acceptance: "{one(actor)} argued for {option}."
  insist: "{one(actor)} would not budge on {option}."
  ask_why: "{one(actor)} asked {whom(to)} what was wrong with {option}."
  ask_case: "{one(actor)} asked {whom(to)} to make the case for {option}."
  withdraw: "{one(actor)} gave up on {option}."
  overrule: "{one(actor)} pushed {option} through, two to one."
  veto: "{one(actor)} had {option} struck off."
  ask_suggestion: "{one(actor)} asked {whom(to)} for a suggestion."
  pass: "{one(actor)} had nothing to suggest."
  ask_attitude: "{one(actor)} asked {whom(to)} about {option}."
  inform_attitude: "{one(actor)} gave an opinion of {option}."
  justify_attitude: "{one(actor)} explained an opinion of {option}."
  reply_to_attitude: "{one(actor)} had a view on {option} too."
  wrap_up: "{one(actor)} declared the plan finished."
  next_topic: "{one(actor)} moved us on to {topic}."
  offer_deal: "{one(actor)} offered {whom(to)} a deal over {option}."
  accept_deal: "{one(actor)} made a deal with {whom(to)} over {option}."
  refuse_deal: "{one(actor)} refused a deal with {whom(to)}."
  call_in: "{one(actor)} reminded {whom(to)} of a promise."
  keep_promise: "{one(actor)} kept a promise to {whom(to)}."
  break_promise: "{one(actor)} broke a promise to {whom(to)}."
  gossip: "{one(actor)} told {whom(to)} a tale about {whom(rumour_about(rumour))}."
  reply_to_gossip: "{one(actor)} heard some gossip from {whom(to)}."
  ask_side: "{one(actor)} asked {whom(to)} to take sides."
  take_side: "{one(actor)} sided with {whom(friend)} against {whom(loser)}."
  stay_neutral: "{one(actor)} refused to take sides."
  make_peace: "{one(actor)} begged {whom(first)} and {whom(second)} to make it up."
  shake_hands: "{one(actor)} held out a hand to {whom(opponent)}."
  hold_out: "{one(actor)} would not make it up with {whom(opponent)}."
  wave_away: "{one(actor)} told {whom(to)} that there was nothing to forgive."
  beg_to_stay: "{one(actor)} begged {whom(to)} to stay."
  stay: "{one(actor)} decided to stay after all."
  screenshot: "{one(rumour_wrongs(rumour))} found out what {one(actor)} had said in private."
  mishap: "{one(actor)} had a mishap, and {one(to)} came off worst."
  old_photo: "{one(actor)} and {one(to)} were reminded of better days."
  reply_to_apology:
    - {when: answer == forgive, say: "{one(actor)} forgave {whom(to)}."}
    - "{one(actor)} would not forgive {whom(to)}."

recap:
  meant:
    get_her_way: I had set my heart on it.
    make_up: I wanted us to be friends again.
    keep everybody happy: I didn't want a fuss.
    put her foot down: I wasn't going to be pushed.
    give as good as she gets: I meant it to sting.
    calm things down: I just wanted the shouting to stop.
