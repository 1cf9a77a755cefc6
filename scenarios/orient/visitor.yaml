# The Visitor's own mind, for when nobody plays the part. The seed decides how much tact it lands with, and
# each lapse that is explained to it adds some.

definitions:
  tact: whim(Visitor) + 0.08 * slips
  thinks_first: tact > 0.15 + 0.7 * chance()
  is_civil: tact > 0.45 * chance()

goals:
  # It expects these to do something for itself, and has no idea what they will do to the others.
  eat:
    who: Visitor
    when: tact < 0.5 or not close_knit
    do: help_yourself
    drives: {self: {energy: 2}}
    importance: 2
  travel_light: {who: Visitor, when: tact <= 0.4, do: litter, drives: {self: {energy: 1}}, importance: 3}
  taste_the_fruit:
    who: Visitor
    when: tact + whim(nursery) < 0.9
    do: pluck
    drives: {self: {energy: 2}}
    importance: 4
  be_useful: {who: Visitor, when: tact > 0.4, do: donate, importance: 3}

motives:
  # A custom that it has seen or been told needs no motive. These are its guesses at the rest.
  greet as at home:
    for: g in [wave, handshake, bow, nod]
    when: self == Visitor and facing(self) != none
    do: gesture(facing(self), g)
    urge: >-
      0.3 + 0.2 * chance(g) + (if any(m.action == gesture and m.token == g for m in recent) then 0.3 * tact
      else 0)
  guess with the bowl:
    when: self == Visitor
    for: m in bowl_move
    do: use_bowl(m)
    urge: &guess 0.3 + 0.2 * chance(m)
  guess with the relic: {when: self == Visitor, for: m in relic_move, do: use_relic(m), urge: *guess}
  guess with the seed: {when: self == Visitor, for: m in seed_move, do: use_seed(m), urge: *guess}

  lose patience: {answering: invite, when: tact < 0.3 * chance(), do: scoff, urge: 0.9}
  watch first:
    answering: [invite, rebuff]
    when: thinks_first and not taught and whim(episode) < 0.6
    do: hang_back
    urge: 0.86
  ask first:
    answering: [invite, rebuff]
    for: x in [Abbuk, Kesk]
    when: thinks_first and not shown
    do: ask_how(x)
    urge: 0.82 + 0.03 * chance(x)
  have a go: {answering: [invite, hint, rebuff], do: step_up}

  hum along: {when: self == Visitor and tact > 0.5, do: hum, urge: 0.4}
  cheer along: {when: self == Visitor and tact > 0.5, do: whoop, urge: 0.4}
  keep still: {do: look_on, urge: 0.3}

  be sorry: {answering: explain, when: is_civil, do: "make_amends(sign(Orrow, regret))", urge: 0.9}
  be proud: {answering: explain, do: shrug_off}
  humour the young: {answering: quiz, when: is_civil, do: answer(actor), urge: 0.9}
  be short: {answering: quiz, do: snub(actor)}
  ask nicely: {answering: call_on, when: is_civil, do: plead, urge: 0.9}
  insist: {answering: call_on, do: demand}

  mind its manners: {when: self == Visitor and whim(meal) < 0.5 and tact > 0.3, do: serve(Orrow), urge: 0.3}
  lend a hand:
    for: r in remedy
    when: self == Visitor and tact > 0.5 and count(tried(x) for x in remedy) == 1
    do: coax(r)
    urge: 0.5 * chance(r)
  go on: {do: move_on, urge: 0.01}
