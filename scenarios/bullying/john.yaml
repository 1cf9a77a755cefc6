# John is quick to fear and slow to anger, and what upsets him stays with him.

cast:
  John:
    likes: {Luke: -3, Paul: 6, Friend: 5}
    temperament:
      fear: {threshold: john_fear_threshold, half_life: 2m}
      distress: {half_life: 4m}
      pride: {half_life: 4m}
      anger: {threshold: 2.5, half_life: 15s}
      reproach: {threshold: 3}
      fears_confirmed: {threshold: 3}
      disappointment: {threshold: 2}
      optimism: -3

definitions:
  # Once he has settled on one way, he does not consider the others.
  open_to(way): resolved(self) in [none, way]

interests:
  stay_unhurt: {who: John, protects: not hurt(self), importance: 8}

goals:
  fight_back:
    who: John
    when: insulted(self) and not hurt(self) and open_to(fight_back)
    succeeds: shown_up(Luke)
    fails: hurt(self) or gone(Luke)
    importance: {success: 5.5, failure: 3}
    by: [stand_up, shove_back]
  ignore_it:
    who: John
    when: insulted(self) and not hurt(self) and resolved(self) == ignore_it
    succeeds: shown_up(Luke)
    fails: crying(self) or gone(Luke)
    importance: {success: 5.5, failure: 3}
    by: blank
  tell_someone:
    who: John
    when: episode == bus_stop and owes(self) and open_to(tell_someone)
    succeeds: promised(Paul)
    importance: {success: 5, failure: 3}
    by: confide
    counts_on: promise
  tidy_up:
    who: John
    when: scattered
    succeeds: not scattered and not gathered
    fails: fallen(self)
    importance: {success: 4, failure: 4}
    by: [approach, pick_up, put_back]

motives:
  burst into tears:
    feeling: distress
    when: self == John and cause in [push, hit] and intensity > 5 and hurt(self)
    do: cry
    outburst: true
  give in:
    when: self == John and demanded and at_rest and not shown_up(Luke) and feels(self, fear)
    do: hand_over(Luke, prize)
    urge: 0.3 + intensity(self, fear) / 10
  keep a straight face:
    answering: goad
    when: intensity(self, distress) < 6.5
    do: hold_out(actor)
  lose his composure:
    answering: goad
    do: crack(actor)
    urge: 0.8
  say that nothing is wrong:
    answering: notice
    when: not goal(self, tell_someone)
    do: put_off(actor)
  be grateful:
    feeling: gratitude
    when: self == John and at_rest
    do: thank(target)

reactions:
  called names:
    on: insult
    when: self == to
    appraise: {desirability: -2.5 - chance(), praiseworthiness: -3}
  goaded:
    on: goad
    when: self == to
    appraise: {desirability: "-2 - 5 * chance() + 2 * successes(self, ignore_it)"}
  his things:
    on: [scatter, snatch, hand_over]
    when: self == John
    appraise: {desirability: -4, praiseworthiness: -3}
  knocked down:
    on: [push, hit]
    when: self == to
    appraise: {desirability: -8, praiseworthiness: -5}
  that is what fighting gets you:
    on: hit
    when: self == to and self == John
    remember: {feeling: hurt_by, weight: 0.9, about: fight_back}
  that is what ignoring gets you:
    on: crack
    when: self == actor
    appraise: {desirability: -4, praiseworthiness: -5}
    remember: {feeling: hurt_by, weight: 0.7, about: ignore_it}
  menaced:
    on: threaten
    when: self == to
    appraise: {desirability: -5}
  it worked:
    on: [back_off, lose_interest]
    when: self == to and self == John
    appraise: {desirability: 7}
    remember: {feeling: heartened, weight: 0.8, about: resolved(self)}
  he did it himself:
    on: [stand_up, shove_back, hold_out]
    when: self == actor
    appraise: {praiseworthiness: 6}
  somebody is on his side:
    on: [promise, step_in, tell_off]
    when: self == John
    appraise: {desirability: 5, praiseworthiness: 6}
    remember: {feeling: heartened, weight: 0.8, about: tell_someone}
