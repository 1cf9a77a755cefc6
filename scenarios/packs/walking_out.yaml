# A goodbye before the business is done is only a threat, and the others beg her to stay. She walks out
# if her very next move is to say it again. A story adds its own actions to `second thoughts`.

import: [social, english/walking_out]

facts:
  at_the_door(who): boolean # Each witness keeps this for herself, so the narrator asks `about_to_go`.
  threats_to_go(who): number
  begged(who): boolean # Since the latest threat.
  walked_out: name

definitions:
  # A story may let her go sooner.
  free_to_go: closed
  about_to_go(x): believes(x, at_the_door(x))
  driven_out_by(x): likes(self, x) < -1 and count(m.action == insult and m.actor == x and m.to == self for m in recent) >= 3
  talked_round: threats_to_go(self) < 2 and all(begged(x) or away(x) for x in others)

actions:
  goodbye:
    label: Say goodbye and leave
    manners: [warm, insulting]
    when: begun and not said_goodbye(actor) and not (closed and owes(actor) and walked_out == none)
    effects:
      - walked_out = actor if not free_to_go and about_to_go(actor)
      - closed if free_to_go or walked_out != none
      - said_goodbye(actor) if closed
      - threats_to_go(actor) += 1 if not closed
      - not begged(x) for x in present if not closed
    obliges: {replies: [reply_to_goodbye, beg_to_stay], within: 20, while: closed or about_to_go(actor)}
  reply_to_goodbye:
    label: Say goodbye
    manners: [warm, insulting]
    only_in_reply: true
    when: closed and not said_goodbye(actor)
    effects: said_goodbye(actor)
  beg_to_stay:
    label: Beg {to} to stay
    with: {to: cast}
    only_in_reply: true
    when: not closed
    effects: begged(actor)
    obliges: {replies: [stay, goodbye], within: 4, while: not closed and about_to_go(to)}
  stay:
    label: Stay after all
    when: talking and at_the_door(actor)

motives:
  beg her to stay:
    answering: goodbye
    do: beg_to_stay(actor)
    urge: 1
  storm out:
    when: lull and any(driven_out_by(x) for x in others) and last.action in [reply_to_insult, brush_off, intervene]
    do: goodbye
    urge: 0.9
  be talked round:
    answering: beg_to_stay
    when: talked_round or last.action == apologize and last.to == self
    do: stay
    urge: 1
  go through with it:
    answering: beg_to_stay
    when: not any(owes(x) for x in others) or last.action not in [beg_to_stay, prompt]
    do: goodbye
    urge: 1
  leave unasked to stay:
    when: at_the_door(self) and lull
    do: goodbye
    urge: 1

reactions:
  put out:
    on: goodbye
    when: not free_to_go
    effects:
      - likes(self, actor) -= (if at_the_door(actor) then 2 else 0.3) if self != actor
      - at_the_door(actor)
  second thoughts:
    on: [stay, insult, reply_to_insult, apologize, reply_to_apology, flatter, reply_to_flattery, reminisce,
         reply_to_memory, bring_up, brush_off, intervene, reply_to_greeting, prompt, carry_on, beg_to_stay]
    when: at_the_door(actor)
    effects: not at_the_door(actor)

lines:
  beg_to_stay: ["You can't go yet, {to}. Please stay."]
  stay: ["All right. I'll stay."]
