# Emotions for the social pack. Hard words come from anger and kind ones from pity or gratitude, and
# an apology is a goal that pride may stand in the way of.

import: social

settings:
  # The social pack moves liking and keeps memories itself, so emotions only add a little to that.
  emotions: {regard: 0.03, memorable: 8}
  mood: {gain: 0.1, recovery: 0.03}
  goals: {patience: 90s, retry: 4s}

temperament:
  all: {threshold: 1}
  anger: {threshold: 1.5 - 1.5 * temper(self), half_life: 30s + 60s * temper(self)}
  resentment: {threshold: 1.5 - 1.5 * temper(self), half_life: 30s + 60s * temper(self)}
  remorse: {threshold: 2 * pride(self), half_life: 2m}
  disappointment: {threshold: 2.5}
  fears_confirmed: {threshold: 4}
  optimism: 2 - 4 * pride(self)

definitions:
  tone(x): >
    if likes(self, x) + 0.7 - 0.05 * intensity(self, anger, x) < 2 * temper(self) * chance() and not at_peace(self, x) then insulting
    else if likes(self, x) > 1.3 + 2 * chance() then warm
    else plain

interests:
  keep_her_pride:
    protects: all(snubs(x, self) == 0 for x in others)
    importance: 1 + 9 * stubbornness

goals:
  make_up:
    for: x in others if guilt(self, x) > 0 and not away(x)
    when: last.action in [reply_to_insult, brush_off, intervene] and lull
    succeeds: grievance(x, self) == none
    fails: closed or away(x) or guilt(self, x) == 0 and not owes(x)
    pursued_when: lull
    importance:
      success: 3.5 + 7 * guilt(self, x) + likes(self, x) + 0.2 * intensity(self, remorse)
      failure: 8
    by: apologize

motives:
  make amends: off
  let it out:
    feeling: [anger, resentment]
    when: lull and cross_with(target)
    for: flaw in flaw if flaws(target, flaw) and not called(target, flaw)
    do: insult(target, flaw)
    urge: 0.4 + 0.04 * intensity - 0.04 * likes(self, target) + 0.1 * chance(flaw) - (if flaw == selfish then 0.1 else 0)
  dig up a slight:
    feeling: [anger, resentment]
    when: lull and cross_with(target)
    for: m in memories if m.actor == target and m.feeling == hurt and m.age > 40s
    do: bring_up(target, m.about)
    urge: 0.25 + 0.02 * intensity + 0.3 * m.weight + 0.15 * chance()
  smooth things over:
    feeling: [gratitude, pity]
    when: lull and obliged(self, target) > 0 and likes(self, target) > 0
    for: virtue in virtue if virtues(target, virtue) and not called(target, virtue)
    do: flatter(target, virtue)
    urge: 0.25 + 0.04 * intensity + 0.35 * chance(virtue) - (if virtue == good_company then 0.2 else 0)
  step in:
    feeling: pity
    when:
      - lull and guilt(self, target) == 0
      - last.action == reply_to_insult and last.actor == target or last.action == brush_off and last.to == target
    for: x in others if grievance(self, x) == none
    do: intervene(x, target)
    urge: 0.5 + 0.04 * intensity + 0.2 * chance()

reactions:
  feeling attacked:
    on: [insult, brush_off]
    when: self == to
    appraise: {desirability: -5, praiseworthiness: -5}
  feeling that she went too far:
    on: [insult, brush_off]
    when: self == actor
    appraise: {desirability: "-2 - likes(self, to)", praiseworthiness: -3}
  feeling for a friend:
    on: [insult, brush_off]
    when: self not in [actor, to]
    appraise: {desirability: -2, for_other: "-4 - likes(self, to)"}
  feeling the answer:
    on: [reply_to_insult, reply_to_flattery, reply_to_memory]
    when: self == to and manner == insulting
    appraise: {desirability: -4, praiseworthiness: -3}
  feeling accused:
    on: [bring_up, intervene]
    when: self == to
    appraise: {desirability: -3}
  feeling defended:
    on: intervene
    when: self == friend
    appraise: {desirability: 3, praiseworthiness: 4}
  feeling that it is over:
    on: reply_to_apology
    when: answer == forgive
    appraise: {desirability: "if self in [actor, to] then 5 else 3"}
  feeling valued:
    on: [flatter, reminisce, apologize]
    when: self == to
    appraise: {desirability: "2 + likes(self, actor)", appeal: "2 * max(likes(self, actor), 0)"}
