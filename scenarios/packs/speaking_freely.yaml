# Things that a player may say out of turn: an opinion that nobody asked for, and an apology for nothing.

import: [negotiation, english/speaking_freely]

facts:
  sounded_out: name # Who has been asked about the mooted option.
  volunteered: boolean # The latest opinion was not an answer.
  professed(who, option): name # The stance that she has taken aloud.
  needless_apologies(who): number

definitions:
  was_asked(who, x): sounded_out == who and mooted == x

actions:
  ask_attitude:
    label: Ask {to} about {named(option)}
    with: {to: cast, option: option}
    when: on_table == none and talking and open(option) and not asked_about(option)
    effects: [mooted = option, asked_about(option), sounded_out = to]
    recalls: option
    obliges: {replies: inform_attitude, within: 2, while: "on_table == none and talking and was_asked(to, option)"}
  inform_attitude:
    label: Tell {to} that you {side(stance)} {named(option)}
    with: {to: cast, option: option, stance: stance}
    manners: [warm, insulting]
    when: on_table == none and talking
    effects:
      - volunteered = not was_asked(actor, option)
      - sounded_out = none if not volunteered
      - professed(actor, option) = stance
      - mooted = option if open(option) and stance == in_favour
    tells: likes(actor, option)
    obliges: {replies: reply_to_attitude, within: 2, while: volunteered and on_table == none and talking}
  reply_to_attitude:
    label: Answer {to} that you {side(view)} {named(option)}
    with: {to: cast, option: option, view: stance}
    only_in_reply: true
    effects: professed(actor, option) = view
    tells: likes(actor, option)
  apologize:
    label: Apologize to {to}
    with: {to: cast}
    when: talking
    effects: needless_apologies(actor) += 1 if grievance(to, actor) == none
    obliges: {replies: [reply_to_apology, wave_away], within: 4}
    expects: # For a mind that plans.
      - grievance(to, actor) = none with chance 0.8
      - snubs(to, actor) += 1 with chance 0.5
  wave_away:
    label: Tell {to} that there is nothing to forgive
    with: {to: cast}
    only_in_reply: true
    when: grievance(actor, to) == none

motives:
  say what she thinks of that:
    answering: inform_attitude
    do: reply_to_attitude(actor, option, if appeal(option) >= 0 then in_favour else against)
  # A player may dodge the question, and is not badgered with it.
  ask for the case:
    when:
      - vote(self) == against and argued(self) and debating and not away(proposer)
      - not any(m.action == ask_case and m.option == on_table for m in recent)
    do: ask_case(proposer, on_table)
    urge: 0.4
  # A player may never give up on her option, and the talk cannot wait for that.
  settle it at last:
    when: debating and vote(self) == in_favour and self != proposer
    do: overrule(on_table)
    urge: 0.02
  answer an apology:
    answering: apologize
    when: grievance(self, actor) != none
    do: >
      reply_to_apology(actor,
      if likes(self, actor) + 3 + snubs(self, actor) > 2.4 * stubbornness then forgive else refuse)
  wonder what for:
    answering: apologize
    do: wave_away(actor)

reactions:
  # A player's character may say what she does not feel, and is taken at her word.
  swayed by a friend:
    on: inform_attitude
    when: self != actor
    effects:
      - likes(actor, option) = 0.8 * sign(stance) if sign(stance) * likes(actor, option) < 0.8
      - likes(self, option) += (if was_asked(actor, option) then 0.1 else 0.05) * likes(self, actor) * (likes(actor, option) - likes(self, option)) if likes(self, actor) > 0
  meaning her answer:
    on: reply_to_attitude
    when: sign(view) * likes(actor, option) < 0.8
    effects: likes(actor, option) = 0.8 * sign(view)
  an apology offered:
    on: apologize
    when: grievance(to, actor) != none
    effects:
      - guilt(self, to) = 0 if self == actor
      - likes(self, actor) += 0.2 if self == to

lines:
  reply_to_attitude: ["For my part, I {side(view)} {named(option)}."]
  wave_away: ["There's nothing to be sorry for, {to}."]
