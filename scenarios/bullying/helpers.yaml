# Paul is loyal, and on some days braver than on others. The teacher acts on what she is told.

cast:
  Paul:
    likes: {John: 7, Luke: -2}
    temperament:
      all: {threshold: 1}
      optimism: 1
  Teacher:
    at: office

interests:
  keep_his_teeth: {who: Paul, protects: not hurt(self), importance: 3 + 7 * whim(episode)}
  be_no_snitch: {who: Paul, protects: not called_a_snitch(self), importance: 5}

goals:
  stop_it:
    who: Paul
    when: promised(self) and insulted(John)
    succeeds: shown_up(Luke) or knows_of_it(Teacher)
    fails: gone(Luke)
    importance: {success: 7.5, failure: 7}
    by: [step_in, go, report]
  see_to_it:
    who: Teacher
    when: knows_of_it(self) and not warned(Luke)
    succeeds: in_trouble(Luke)
    importance: 10
    by: [go, tell_off]

motives:
  ask what is wrong:
    when: self == Paul
    do: notice(John)
    urge: 0.6
  stand by him:
    answering: confide
    do: promise(actor)

reactions:
  so that is it:
    on: confide
    when: self == to
    appraise: {desirability: -5, for_other: -7, other: actor}
  seeing it for himself:
    on: [insult, scatter, snatch, push, hit]
    when: self == Paul
    appraise: {desirability: -3, praiseworthiness: -5}
