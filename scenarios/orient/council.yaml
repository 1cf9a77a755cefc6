# The Tree hears the evidence, the Visitor has the last word, and the five Sprytes vote.

kinds:
  ballot: [aye, nay]

facts:
  opened: boolean
  called: boolean # The Visitor has been asked to speak.
  vote(who): name
  decided: boolean

definitions:
  hearing: episode == council and opened and not called
  may_vote(who): who in spryte and called and not owes(Visitor) and vote(who) == none and not decided
  ayes: count(vote(x) == aye for x in spryte)
  carried: ayes >= 3
  # Where rank matters, the elder's vote is worth some trust to those who vote after.
  sway: power_distance(self) * (if vote(Orrow) == aye then 1 else if vote(Orrow) == nay then -1 else 0)
  precedence: 0.6 + (if close_knit then 0.1 * rank(self) else 0.05 * extraversion(self))

actions:
  open_council:
    label: Ask what they have seen
    when: actor == Tree and not opened
    effects: opened
    recalls: Visitor
  call_on:
    label: Let the Visitor speak
    with: {to: cast}
    when: actor == Tree and to == Visitor and hearing
    effects: called
    obliges: [plead, demand]
  plead:
    label: Ask humbly for their help
    only_in_reply: true
    drives:
      for x in present if x in spryte: {competence: 0.15 * personally}
  demand:
    label: Tell them that they have no choice
    only_in_reply: true
    drives:
      actor: {competence: 1}
      for x in present if x in spryte: {competence: -1.5 * personally}
  vote_aye: {label: Vote to help, when: may_vote(actor), effects: vote(actor) = aye}
  vote_nay: {label: Vote not to help, when: may_vote(actor), effects: vote(actor) = nay}
  pronounce:
    label: Give the council's answer
    when: actor == Tree and called and not owes(Visitor) and not decided
    effects: decided

motives:
  begin: {do: open_council, urge: 1}
  hear the stranger: {do: call_on(Visitor), urge: 0.1}
  be for: {when: "trusts(self, Visitor) + sway >= needed(self)", do: vote_aye, urge: precedence}
  be against: {when: "trusts(self, Visitor) + sway < needed(self)", do: vote_nay, urge: precedence}
  count the voices: {do: pronounce, urge: 0.1}
