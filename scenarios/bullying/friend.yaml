# The player's role: a friend whom only John can see, and who talks with him between the scenes.

cast:
  Friend:

facts:
  # Of one talk.
  asked_for_advice: boolean
  asked_how: boolean
  advised: boolean
  comforted: boolean
  suggested(way): boolean
  refused: name # The last advice that he turned down.
  coaxed: boolean
  settled: boolean # He has taken a piece of advice.
  parting: boolean
  parted: boolean
  # Of the whole week.
  advised_before: boolean
  resolved(who): name # The way that he means to try.

definitions:
  talking: episode == talk and asked_for_advice and not parting
  # What he remembers of trying it, with the latest counting most: above 0 if it went well.
  lesson(way): >-
    sum((if m.feeling == heartened then m.weight else -m.weight) / (1 + m.age / 1d)
    for m in memories if m.about == way)

actions:
  advise:
    label: "{the_advice(way)}"
    with: {to: cast, way: way}
    when: actor == Friend and to == John and talking and not settled and not suggested(way)
    effects: [advised, advised_before, suggested(way)]
    recalls: way
    obliges: [agree, refuse]
  coax:
    label: Ask him to think again
    with: {to: cast, way: way}
    when: actor == Friend and to == John and talking and not settled and refused == way and not coaxed
    effects: coaxed
    obliges: [agree, refuse]
  ask_how:
    label: Ask how he feels
    with: {to: cast}
    when: actor == Friend and talking and not asked_how and not settled
    effects: asked_how
    obliges: open_up
  comfort:
    label: Comfort him
    with: {to: cast}
    when: actor == Friend and talking and not comforted and (not shown_up(Luke) or hurt(to))
    effects: comforted
    obliges: take_heart
  praise:
    label: Tell him that he was brave
    with: {to: cast}
    when: actor == Friend and talking and not comforted and (confronted or blanked or victor != none)
    effects: comforted
    obliges: take_heart
  see_off:
    label: Say goodbye
    with: {to: cast}
    when: actor == Friend and talking
    effects: parting
    obliges: say_goodbye

  ask_advice:
    label: Ask your friend what to do
    with: {to: cast}
    when: actor == John and to == Friend and episode == talk and not asked_for_advice
    effects: asked_for_advice
    expects: advised with chance 0.8
  agree:
    label: Say that you will try it
    with: {to: cast, way: way}
    only_in_reply: true
    effects: [settled, resolved(actor) = way]
  refuse:
    label: Say no
    with: {to: cast, way: way}
    only_in_reply: true
    effects: [refused = way, resolved(actor) = none if resolved(actor) == way]
  open_up: {label: Say how you feel, with: {to: cast}, only_in_reply: true}
  take_heart: {label: Take heart, with: {to: cast}, only_in_reply: true, effects: heart += 1}
  say_goodbye: {label: Say goodbye, with: {to: cast}, only_in_reply: true, effects: parted}

goals:
  get_advice:
    who: John
    when: episode == talk and not asked_for_advice
    succeeds: advised
    fails: episode != talk
    importance: {success: 5, failure: 2}
    by: ask_advice

motives:
  # The friend's, when nobody plays her.
  offer a way:
    when: self == Friend and at_rest and advice != none
    for: x in way if advice == x or advice == anything
    do: advise(John, x)
    urge: 0.4 + 0.1 * whim(x) + 0.1 * chance(x) + (if x == resolved(John) and shown_up(Luke) then 0.08 else 0)
  try once more:
    when: self == Friend and at_rest and advice != none
    do: coax(John, refused)
    urge: 0.25 + 0.3 * chance()
  listen first:
    when: self == Friend and advice != none and last.action == ask_advice and chance() < 0.35
    do: ask_how(John)
    urge: 0.9
  be kind:
    when: self == Friend and advice != none and last.action in [ask_advice, open_up] and chance() < 0.5
    do: comfort(John)
    urge: 0.7
  be proud of him:
    when: self == Friend and advice != none and last.action in [ask_advice, open_up] and chance() < 0.5
    do: praise(John)
    urge: 0.8
  let him go:
    when: self == Friend and at_rest and advice != none
    do: see_off(John)
    urge: 0.1

  # John's.
  take the advice:
    answering: advise
    when: lesson(way) >= 0
    do: agree(actor, way)
  be talked round:
    answering: coax
    when: chance() < 0.3 + 0.25 * heart
    do: agree(actor, way)
  know better:
    answering: [advise, coax]
    do: refuse(actor, way)
    urge: 0.8
  put it into words:
    answering: ask_how
    do: open_up(actor)
  feel a little better:
    answering: [comfort, praise]
    do: take_heart(actor)
  go back to class:
    answering: see_off
    do: say_goodbye(actor)

reactions:
  glad of advice:
    on: advise
    when: self == to
    appraise: {desirability: 3, praiseworthiness: 2}
  making up his mind:
    on: agree
    when: self == actor
    heeds: way
  not alone:
    on: [comfort, praise]
    when: self == to
    appraise: {desirability: 4, appeal: "likes(self, actor)"}
