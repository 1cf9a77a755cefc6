# What a third can do about a quarrel: take a side, stay out of it, or make peace.

import: [social, english/taking_sides]

kinds:
  misdeed: [desertion]
  matter: [misdeed]

constants:
  most_sides: 2 # The minds ask for sides, or take them unasked, no more often than this.
  most_pleas: 2 # Nor do they try to make peace more often than this.

facts:
  sided_with(who): name
  asked_for_side(who): boolean
  peacemaker: name # While her plea waits for its answers.
  pleas(who): number # How often she has been asked to make peace.
  quarrels_ended: number # Real ones, by a peacemaker.
  hand_out(who): boolean # She is willing, if the other is.

definitions:
  at_odds(a, b): a != b and (grievance(a, b) != none or grievance(b, a) != none)
  # Each has wronged the other, or an apology has been turned down.
  deep_quarrel(a, b): at_odds(a, b) and (grievance(a, b) != none and grievance(b, a) != none or snubs(a, b) + snubs(b, a) > 0)
  just_clashed(a, b): last.action in [reply_to_insult, brush_off] and last.actor in [a, b] and last.to in [a, b] and a != b and last.matter != desertion
  sides_so_far: count(asked_for_side(x) or sided_with(x) != none for x in present)
  sides_are_open: sides_so_far < most_sides
  # Whether a mind would try to make peace yet. A story may narrow this.
  peace_is_timely: true
  sympathy(x, opponent): >
    likes(self, x) + (if grievance(x, opponent) != none then 0.3 else 0) - (if grievance(self, x) != none then 1 else 0)
    + (if sided_with(self) == x then 1 else 0)
  leaning(a, b): sympathy(a, b) - sympathy(b, a)
  ready_for_peace(x): >
    0.6 * likes(self, peacemaker) + 0.3 * likes(self, x) + 0.5 * min(pleas(self), 3) + (if hand_out(x) then 0.3 else 0)
    > 0.3 + 1.2 * stubbornness

actions:
  ask_side:
    label: Ask {to} to side with you against {opponent}
    with: {to: cast, opponent: cast}
    when: talking and opponent != to and at_odds(actor, opponent) and not owes(to) and sided_with(to) != actor
    effects: [asked_for_side(to), not stepped_in(to)]
    obliges: [take_side, stay_neutral]
  take_side:
    label: Side with {friend} against {loser}
    with: {friend: cast, loser: cast}
    when: talking and actor not in [friend, loser] and at_odds(friend, loser) and not stepped_in(actor)
    effects: [sided_with(actor) = friend, stepped_in(actor)]
  stay_neutral:
    label: Refuse to take sides
    with: {to: cast}
    only_in_reply: true
  make_peace:
    label: Ask {first} and {second} to make it up
    with: {first: cast, second: cast}
    when: talking and actor not in [first, second] and at_odds(first, second) and not owes(first) and not owes(second)
    effects:
      - peacemaker = actor
      - pleas(x) += 1 for x in [first, second]
      - not hand_out(x) for x in present
    obliges: {replies: [shake_hands, hold_out], within: 8, while: peacemaker == actor and talking}
  # The second hand to be offered ends the quarrel.
  shake_hands:
    label: Agree to make it up with {opponent}
    with: {opponent: cast}
    only_in_reply: true
    when: opponent != peacemaker and at_odds(actor, opponent)
    effects:
      - hand_out(actor)
      - aired(a, grievance(a, b)) for a in [actor, opponent] for b in [actor, opponent] if hand_out(opponent) and grievance(a, b) != none
      - grievance(a, b) = none for a in [actor, opponent] for b in [actor, opponent] if hand_out(opponent) and a != b
      - at_peace(a, b) for a in [actor, opponent] for b in [actor, opponent] if hand_out(opponent) and a != b and likes(actor, opponent) + likes(opponent, actor) < 1.5
      - quarrels_ended += 1 if hand_out(opponent) and at_peace(actor, opponent)
      - peacemaker = none if hand_out(opponent)
  hold_out:
    label: Refuse to make it up with {opponent}
    with: {opponent: cast}
    only_in_reply: true
    when: opponent != peacemaker and at_odds(actor, opponent)
    effects: peacemaker = none

motives:
  look for an ally:
    when: lull and sides_are_open and chance() < 0.6
    for: >
      opponent in others if just_clashed(self, opponent)
      for x in others if not away(x) and not stepped_in(x) and not asked_for_side(x) and sided_with(x) == none and not at_odds(self, x)
    do: ask_side(x, opponent)
    urge: 0.95
  declare herself:
    when: lull and sides_are_open and sided_with(self) == none and not asked_for_side(self)
    for: a in others for b in others if just_clashed(a, b) and leaning(a, b) > 0.7 and not at_peace(self, b)
    do: take_side(a, b)
    urge: 0.7 + 0.2 * chance()
  stand by her:
    answering: ask_side
    when: leaning(actor, opponent) > 0.15 and not at_peace(self, opponent)
    do: take_side(actor, opponent)
  stand by the other:
    answering: ask_side
    when: leaning(opponent, actor) > 0.15 and not at_peace(self, actor)
    do: take_side(opponent, actor)
  stay out of it:
    answering: ask_side
    do: stay_neutral(actor)
  feel deserted:
    when: lull and last.action == take_side and last.loser == self
    do: bring_up(last.actor, desertion)
    urge: 0.95
  bring them together:
    when: lull and peace_is_timely and sum(pleas(x) for x in present) < 2 * most_pleas and not any(m.action in [make_peace, take_side] for m in recent)
    for: a in others for b in others if deep_quarrel(a, b) and not away(a) and not away(b) and min(likes(self, a), likes(self, b)) > 0.3
    do: make_peace(a, b)
    urge: if chance() < 0.6 - 0.5 * temper(self) then 0.65 else 0
  give her hand:
    answering: make_peace
    for: x in [first, second] if x != self and ready_for_peace(x)
    do: shake_hands(x)
  keep her hand:
    answering: make_peace
    for: x in [first, second] if x != self
    do: hold_out(x)

reactions:
  backed up:
    on: take_side
    when: self == friend
    effects: likes(self, actor) += 0.4
  deserted:
    on: take_side
    when: self == loser
    effects:
      - likes(self, actor) -= 0.5
      - sore(self, actor) += 0.5
    remember: {feeling: hurt, weight: 0.5, about: desertion}
    appraise: {desirability: -4, praiseworthiness: -3}
  left to fight alone:
    on: stay_neutral
    when: self == to
    effects: likes(self, actor) -= 0.2
  reconciled:
    on: shake_hands
    when: hand_out(opponent) and self in [actor, opponent]
    effects:
      - likes(self, x) += 0.7 * max(1.8 - likes(self, x), 0) for x in [actor, opponent] if x != self
      - grudge(self, x) = 0 for x in [actor, opponent] if x != self
      - guilt(self, x) = 0 for x in [actor, opponent] if x != self
      - sore(self, x) = 0 for x in others
      - likes(self, peacemaker) += 0.5
    appraise: {desirability: 5}
  having made peace:
    on: shake_hands
    when: hand_out(opponent) and self == peacemaker
    effects: likes(self, x) += 0.5 for x in [actor, opponent] if likes(self, x) < 1
    appraise: {desirability: 4}
  left with her hand out:
    on: hold_out
    when: self == opponent and hand_out(self)
    effects: likes(self, actor) -= 0.3

lines:
  ask_side: ["Whose side are you on, {to}? Mine, or {opponent}'s?"]
  take_side: ["I'm on {friend}'s side, {loser}."]
  stay_neutral: ["I'm not taking sides."]
  make_peace: ["{first}, {second}, please make it up."]
  shake_hands:
    - {when: hand_out(opponent), say: "Friends again, {opponent}."}
    - {when: not hand_out(opponent), say: "I will if {opponent} will."}
  hold_out: ["I'm not ready to make it up with {opponent}."]
