# Three greetings, and no more. Abbuk greets the Visitor, Pim greets the elder where the Visitor can see how
# it is done, and then the Visitor is called up to do the same.

facts:
  facing(who): name
  presented: boolean

definitions:
  should_greet(junior, senior): >-
    episode == meal and part == waiting and fault == none and not met(junior, senior)
    and (junior == Abbuk and senior == Visitor
    or junior == Pim and senior == Orrow and met(Abbuk, Visitor) and not owes(Visitor)
    or junior == Visitor and senior == Orrow and facing(Visitor) == Orrow)

actions:
  gesture:
    label: "Greet {the(to)}: {gesture_label(token)}"
    with: {to: cast, token: gesture}
    when:
      - token not in [kneel, thump]
      - facing(actor) == to and owes(actor) or actor != Visitor and ritual == none and should_greet(actor, to)
    effects:
      - facing(actor) = to
      - facing(to) = actor
      - fault = manners if actor == Visitor and meaning(to, token) not in [respect, welcome]
    drives:
      to:
        affiliation: if meaning(to, token) == scorn then -3 else 0
        certainty: if meaning(to, token) == none then -1 else 0
  receive:
    label: Call the Visitor to you
    with: {to: cast}
    when: actor == Orrow and to == Visitor and calm and part == waiting and met(Pim, Orrow) and not presented
    effects: [presented, facing(Visitor) = Orrow]
    obliges: gesture

rituals:
  greeting:
    roles: {junior: cast, senior: cast}
    when: should_greet(junior, senior)
    effects:
      - met(junior, senior)
      - met(senior, junior)
      - facing(x) = none for x in present
    on_failure:
      - met(junior, senior)
      - met(senior, junior)
      - facing(x) = none for x in present
      - fault = manners if actor == Visitor
    drives: {junior: {affiliation: 1}, senior: {affiliation: 1}}
    drives_on_failure:
      for x in [junior, senior] if x != actor: {affiliation: -2}

motives:
  see the stranger: {do: receive(Visitor), urge: 0.7}
