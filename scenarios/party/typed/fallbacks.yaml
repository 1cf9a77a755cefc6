# What the girls say to a typed line that gives no move: an outburst or a reason, and then the way back to
# what is wanted of the player. Each girl words the phrases in her own file.

import: [english, fallbacks/ebba.yaml, fallbacks/tove.yaml, fallbacks/karin.yaml]

definitions:
  # She owes a reply, and this has been put to her since she last spoke.
  must_answer(x, what): >
    owes(x) and any(m.action == what and m.to in [x, none] and not any(n.actor == x and n.age <= m.age for n in recent) for m in recent)
  hello_is_due(x): not begun or must_answer(x, greet)
  opinion_is_due(x): owes(x) and mooted != none and was_asked(x, mooted)
  vote_is_due(x): on_table != none and vote(x) == none
  reason_is_due(x): on_table != none and (must_answer(x, ask_why) or must_answer(x, ask_case))
  pressed_to_agree(x): on_table != none and must_answer(x, justify_acceptance)
  peace_is_due(x): must_answer(x, apologize) or must_answer(x, make_peace)
  under_attack(x): must_answer(x, insult) or must_answer(x, bring_up)
  # Any debt but a vote or a suggestion, which have their own reminders.
  answer_is_due(x): owes(x) and not vote_is_due(x) and not must_answer(x, ask_suggestion)
  topic_is_spent: not list_is_still_short or not any(open(x) for x in option)
  cold_to(x): likes(self, x) < -0.3

  is_a_vote(what): what in [accept, reject, insist, justify_acceptance, justify_rejection, ask_why, ask_case, withdraw, overrule, veto]
  is_business(what): is_a_vote(what) or what in [suggest, ask_attitude]
  already_chosen(what, x): is_business(what) and x in option and chosen(x)
  already_dropped(what, x): is_business(what) and x in option and dropped(x)
  for_later(what, x): is_business(what) and x in option and still_to_come(x)
  too_late_for(what, x): is_business(what) and x in option and over_and_done(x)
  table_is_taken(what, x): >
    on_table != none and x != on_table
    and (what in [suggest, ask_suggestion, ask_attitude, inform_attitude, next_topic, wrap_up] or is_a_vote(what) and x != none)
  has_voted(who, what): on_table != none and (what == accept and vote(who) == in_favour or what == reject and vote(who) != none)
  no_quarrel_for(what): >
    what in [make_peace, shake_hands, ask_side, take_side, stay_neutral, intervene] and not any(at_odds(a, b) for a in cast for b in cast)

fallbacks:
  # The conditions exclude each other, since the variety is in the phrases.
  unknown:
    - {when: misses <= 2 and cold_to(actor), say: "{cold_shoulder(actor)} {way_back(actor)}"}
    - {when: misses <= 1 and not cold_to(actor), say: "{bafflement(actor)} {way_back(actor)}"}
    - {when: misses == 2 and not cold_to(actor), say: "{tantrum(actor)} {way_back(actor)}"}
    - {when: misses >= 3, say: "{last_straw(actor)} {way_back(actor)}"}
  untimely: "{why_not(actor, move, subject)} {way_back(actor)}"
