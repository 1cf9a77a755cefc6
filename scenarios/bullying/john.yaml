# John is quick to fear and slow to anger, and what upsets him stays with him.

cast:
  John:
    likes: {Luke: -3, Paul: 6, Friend: 5}
    temperament:
      fear: {threshold: john_fear_threshold, half_life: 2m}
      distress: {half_life: 4m}
      pride: {half_life: 4m}
      shame: {half_life: 4m}
      anger: {threshold: 2.5, half_life: 15s}
      reproach: {threshold: 3}
      fears_confirmed: {threshold: 3}
      disappointment: {threshold: 2}
      optimism: -3

definitions:
  # Once he has settled on one way, he does not consider the others.
  open_to(way): resolved(self) in [none, way]

interests:
  stay_unhurt: {who: John, protects: not hurt(self), importance: 8 - 0.7 * heart}

goals:
  fight_back:
    who: John
    when: Luke in present and under_way and not hurt(self) and open_to(fight_back)
    succeeds: shown_up(Luke)
    fails: hurt(self) or gone(Luke) or Luke not in present
    pursued_when: under_way and challenger == none
    importance: {success: 5.5, failure: 3}
    by: [stand_up, shove_back]
  ignore_it:
    who: John
    when: Luke in present and under_way and not blanked and not hurt(self) and resolved(self) == ignore_it
    succeeds: shown_up(Luke)
    fails: crying(self) or spoiled or surrendered or gone(Luke) or Luke not in present
    importance: {success: 5.5, failure: 3}
    by: blank
  tell_someone:
    who: John
    for: x in others if x in [Paul, Teacher]
    when: time_to_tell and (resolved(self) == tell_someone or resolved(self) == none and owes(self))
    succeeds: promised(x)
    fails: not time_to_tell
    importance: {success: 5, failure: 3}
    by: confide
    counts_on: promise
  tidy_up:
    who: John
    when: scattered and Luke in present
    succeeds: not scattered and not gathered
    fails: fallen(self) or Luke not in present
    importance: {success: 4, failure: 4}
    by: [approach, pick_up, put_back]

motives:
  burst into tears:
    feeling: distress
    when:
      - self == John
      - cause == push or cause == hit and hurt(self) or cause in [fling, deface]
      - intensity > (if cause == push then 5 else 7 + heart)
    do: cry
    outburst: true
  give in:
    when: self == John and demanded and at_rest and feels(self, fear) and whim(prize) < 0.65
    do: hand_over(Luke, prize)
    urge: 0.3 + intensity(self, fear) / 10
  hang on to it:
    when: self == John and at_rest and whim(prize) >= 0.65
    do: clutch(prize)
    urge: 0.35
  want it back:
    when: self == John and at_rest
    do: plead(Luke, prize)
    urge: 0.45
  save what he can:
    when: self == John and at_rest and heart + 2 * whim(prize) > 1.4
    do: mend(prize)
    urge: 0.45
  lose heart:
    when: self == John and at_rest and feels(self, distress)
    do: bin(prize)
    urge: 0.4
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
    urge: 0.5

reactions:
  called names:
    on: insult
    when: self == to
    appraise: {desirability: -2.5 - chance(), praiseworthiness: -3}
  goaded:
    on: goad
    when: self == to
    appraise: {desirability: "-3 - 5 * chance() + 0.4 * (tries(ignore_it) + heart)"}
  his things:
    on: [scatter, snatch, hand_over, dunk]
    when: self == John
    appraise: {desirability: -4, praiseworthiness: -3}
  past saving:
    on: [fling, deface]
    when: self == John
    appraise: {desirability: -4 - 3 * chance(), praiseworthiness: -4}
  knocked down:
    on: [push, hit]
    when: self == to
    appraise: {desirability: -8, praiseworthiness: -5}
  menaced:
    on: threaten
    when: self == to
    appraise: {desirability: -5}
  he did it himself:
    on: [stand_up, shove_back, hold_out, confide, mend]
    when: self == actor
    appraise: {praiseworthiness: 6}

  # What he learns of each way.
  that is what fighting gets you:
    on: hit
    when: self == to and self == John
    remember: {feeling: hurt_by, weight: 0.9, about: fight_back}
  that is what ignoring gets you:
    on: crack
    when: self == actor
    appraise: {desirability: -4, praiseworthiness: -5}
    remember: {feeling: hurt_by, weight: 0.7, about: ignore_it}
  ignoring was not enough:
    on: persist
    when: self == to
    remember: {feeling: hurt_by, weight: 0.5, about: ignore_it}
  that is what telling gets Paul:
    on: hit
    when: self == John and to == Paul
    appraise: {desirability: -5, for_other: -8, other: Paul}
    remember: {feeling: hurt_by, weight: 0.9, about: tell_someone}
  standing up worked:
    on: back_off
    when: self == to and self == John
    appraise: {desirability: 7}
    remember: {feeling: heartened, weight: 0.8, about: fight_back}
  ignoring worked:
    on: lose_interest
    when: self == to
    appraise: {desirability: 7}
    remember: {feeling: heartened, weight: 0.8, about: ignore_it}
  somebody is on his side:
    on: [promise, step_in, tell_off]
    when: self == John
    appraise: {desirability: 5, praiseworthiness: 6}
    remember: {feeling: heartened, weight: 0.4, about: tell_someone}
