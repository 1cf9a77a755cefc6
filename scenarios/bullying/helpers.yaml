# Paul is loyal, and on some days braver than on others. The teacher acts on what she is told.

cast:
  Paul:
    likes: {John: 7, Luke: -2}
    temperament:
      all: {threshold: 1}
      hope: {threshold: 0}
      disappointment: {threshold: 7}
      fears_confirmed: {threshold: 7}
      optimism: -1
  Teacher:
    at: office

definitions:
  # It has gone past words, and John is not dealing with it himself.
  out_of_hand: under_way and (demanded or beside(Luke) == prize or hurt(John) or crying(John))

interests:
  keep_his_teeth: {who: Paul, protects: not hurt(self), importance: 5 + 5 * whim(episode)}
  be_no_snitch: {who: Paul, protects: not called_a_snitch(self), importance: "3 + 7 * whim(episode, Teacher)"}

goals:
  stop_it:
    who: Paul
    when: promised(self) and out_of_hand and not hurt(self) and not ran_for_help
    succeeds: shown_up(Luke)
    fails: gone(Luke) or hurt(self) or arrived
    pursued_when: challenger == none and at_rest
    importance: {success: 6.5, failure: 5}
    by: step_in
  # His second thought, when he dare not step in or has been hit for it.
  fetch_help:
    who: Paul
    when: promised(self) and out_of_hand and not watching
    succeeds: sent_for
    fails: gone(Luke) or shown_up(Luke)
    pursued_when: not goal(self, stop_it) and challenger == none and at_rest
    importance: {success: "if hurt(self) or hurt(John) then 7 else 5.5", failure: 5}
    by: [run_for_help, report]
  see_to_it:
    who: Teacher
    when: sent_for or watching and out_of_hand
    succeeds: in_trouble(Luke)
    fails: gone(Luke)
    importance: 10
    by: [go, appear, tell_off]

motives:
  ask what is wrong:
    when: self in [Paul, Teacher]
    do: notice(John)
    urge: 0.6
  stand by him:
    answering: confide
    do: promise(actor)
  leave the door open:
    answering: put_off
    do: let_it_go(actor)
  get back to John:
    when: self == Paul and Teacher not in present
    do: go(scene)
    urge: 0.5

reactions:
  so that is it:
    on: confide
    when: self == to
    appraise: {desirability: -5, for_other: -7, other: actor}
  seeing it for himself:
    on: [insult, goad, snatch, fling, dunk, deface, push, hit]
    when: self == Paul
    appraise: {desirability: -3, praiseworthiness: -5}
  it worked for Paul:
    on: back_off
    when: self == to and self == Paul
    appraise: {desirability: 6}
