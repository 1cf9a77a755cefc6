# After a lapse, whoever minds most says so, a kind Spryte explains, and the Visitor may make amends.

facts:
  rebuked: boolean

actions:
  rebuke:
    label: Rebuke the Visitor
    with: {to: cast}
    when: actor in spryte and to == Visitor and fault != none and ritual == none and not rebuked
    effects: rebuked
  explain:
    label: Explain what went wrong
    with: {to: cast}
    when: actor in spryte and to == Visitor and fault != none and ritual == none
    effects:
      - taught if fault == blunder
      - fault = none
      - not rebuked
      - slips += 1
      - facing(Visitor) = none
    obliges: [make_amends, shrug_off]
  make_amends:
    label: "Make amends: {amends_label(token)}"
    with: {token: gesture}
    when: token in [kneel, thump]
    only_in_reply: true
    # Each apology is worth less than the one before.
    drives:
      for x in present if x in spryte:
        affiliation: if meaning(x, token) == regret then 0.5 * personally / max(slips, 1) else -1
  shrug_off:
    label: Shrug it off
    only_in_reply: true
    drives:
      actor: {competence: 1}
      for x in present if x in spryte: {affiliation: -1.5 * personally, integrity: -personally}

motives:
  take offence:
    feeling: [anger, reproach]
    when: target == Visitor and intensity > 1
    do: rebuke(Visitor)
    urge: 0.65 + 0.02 * intensity + 0.1 * chance() + (if self == Fenn then 0.1 else 0)
  put it kindly:
    when: self in [Abbuk, Orrow, Pim] and not (last.action == rebuke and last.actor == self)
    do: explain(Visitor)
    urge: 0.4 + 0.03 * agreeableness(self) + 0.14 * chance()
