# The player's role: a friend whom only John can see, and who talks with him between the scenes.

cast:
  Friend:

facts:
  asked_for_advice: boolean
  advised: boolean
  comforted: boolean
  suggested(way): boolean
  settled: boolean # He has taken a piece of advice.
  resolved(who): name # The way that he means to try.

definitions:
  # What he remembers of trying it: above 0 if it went well.
  lesson(way): sum((if m.feeling == heartened then m.weight else -m.weight) for m in memories if m.about == way)
  soured_on(way): lesson(way) < 0 and failures(self, way) > successes(self, way)

actions:
  advise:
    label: "{the_advice(way)}"
    with: {to: cast, way: way}
    when: actor == Friend and to == John and episode == talk and asked_for_advice and not settled and not suggested(way)
    effects: [advised, suggested(way)]
    recalls: way
    obliges: [agree, refuse]
  comfort:
    label: Comfort him
    with: {to: cast}
    when: actor == Friend and episode == talk and asked_for_advice and not comforted and feels(to, distress)
    effects: comforted
    obliges: take_heart
  praise:
    label: Tell him that he did well
    with: {to: cast}
    when: actor == Friend and episode == talk and asked_for_advice and not comforted and feels(to, pride)
    effects: comforted
    obliges: take_heart
  ask_advice:
    with: {to: cast}
    when: actor == John and to == Friend and episode == talk and not asked_for_advice
    effects: asked_for_advice
    expects: advised with chance 0.8
  agree:
    with: {to: cast, way: way}
    only_in_reply: true
    effects: [settled, resolved(actor) = way]
  refuse: {with: {to: cast, way: way}, only_in_reply: true}
  take_heart: {with: {to: cast}, only_in_reply: true}

goals:
  get_advice:
    who: John
    when: episode == talk and not asked_for_advice
    succeeds: advised
    fails: episode != talk
    importance: {success: 5, failure: 2}
    by: ask_advice

motives:
  offer a way:
    when: self == Friend and at_rest and advice != none
    for: x in way if advice == x or advice == anything
    do: advise(John, x)
    urge: 0.4 + 0.1 * whim(x) + 0.1 * chance(x)
  be kind:
    when: self == Friend and advice == anything and last.action == ask_advice and chance() < 0.6
    do: comfort(John)
    urge: 0.7
  be proud of him:
    when: self == Friend and advice == anything and last.action == ask_advice
    do: praise(John)
    urge: 0.8
  take the advice:
    answering: advise
    when: not soured_on(way)
    do: agree(actor, way)
  know better:
    answering: advise
    do: refuse(actor, way)
    urge: 0.8
  feel a little better:
    answering: [comfort, praise]
    do: take_heart(actor)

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
