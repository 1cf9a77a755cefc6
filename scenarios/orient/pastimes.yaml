# What the Sprytes do in idle moments. Their scores give them the goals, and their needs say when.

facts:
  idled(who): number # Pastimes in this scene.
  latest: name # The last of them, which nobody copies straight away.
  quizzed: boolean

kinds:
  pastime: [napping, capering, counting, fretting, musing, soothing, asking]

definitions:
  has_time(who, what): >-
    who in spryte and calm and part in [waiting, free] and episode != council
    and latest != what and idled(who) < (if extraversion(who) >= 4 then 3 else 2)

actions:
  rest:
    label: Have a nap
    when: has_time(actor, napping)
    effects: [idled(actor) += 1, latest = napping]
    drives: {actor: {energy: 1.5, integrity: 1.5}}
  caper:
    label: Show off
    when: has_time(actor, capering)
    success: 0.65
    effects: &capered [idled(actor) += 1, latest = capering]
    on_failure: *capered
    drives: {actor: {affiliation: extraversion(actor) - 3}}
    drives_on_failure: {actor: {integrity: -2}}
  tally:
    label: Count things
    when: has_time(actor, counting)
    effects: [idled(actor) += 1, latest = counting]
    drives: {actor: {certainty: (conscientiousness(actor) - 3) / 2}}
  fret:
    label: Check that all is safe
    when: has_time(actor, fretting)
    effects: [idled(actor) += 1, latest = fretting]
    drives: {actor: {integrity: (neuroticism(actor) - 3) * 0.75}}
  muse:
    label: Think aloud
    when: has_time(actor, musing)
    effects: [idled(actor) += 1, latest = musing]
    drives: {actor: {competence: openness(actor) - extraversion(actor) - 1}}
  soothe:
    label: Comfort {the(to)}
    with: {to: cast}
    when: has_time(actor, soothing) and to in spryte and (feels(to, distress) or feels(to, fear))
    effects: [idled(actor) += 1, latest = soothing]
    drives: {actor: {affiliation: agreeableness(actor) - 3}, to: {integrity: 1}}
  quiz:
    label: Ask the Visitor something
    with: {to: cast}
    when: has_time(actor, asking) and to == Visitor and part == free and not quizzed
    effects: [idled(actor) += 1, latest = asking, quizzed]
    obliges: [answer, snub]
    drives: {actor: {certainty: openness(actor) - 3, affiliation: 1}}
  answer:
    label: Answer {to}
    with: {to: cast}
    only_in_reply: true
    drives: {to: {affiliation: 0.7}}
  snub:
    label: Tell {to} to go away
    with: {to: cast}
    only_in_reply: true
    drives: {actor: {energy: 1}, to: {affiliation: -4}}

goals:
  have_a_rest: {who: Abbuk, do: rest, again_after: 3m}
  be_noticed: {who: spryte, when: extraversion(self) > 3, do: caper, again_after: 2m}
  keep_count: {who: spryte, when: conscientiousness(self) > 3, do: tally, again_after: 2m}
  feel_safe: {who: spryte, when: neuroticism(self) > 3, do: fret, again_after: 1m}
  make_sense_of_it: {who: spryte, when: openness(self) > extraversion(self) + 1, do: muse, again_after: 2m}
  be_a_comfort:
    who: spryte
    for: x in others
    when: agreeableness(self) == 5
    do: soothe(x)
    again_after: 2m
  find_out: {who: spryte, when: openness(self) == 5, do: quiz(Visitor)}
