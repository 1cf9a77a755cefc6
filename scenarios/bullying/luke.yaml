# Luke enjoys another's misery, and dreads being shown up or caught. Some days he is nastier than others.

cast:
  Luke:
    likes: {John: -7, Paul: -2}
    temperament:
      all: {threshold: 2}
      gloating: {threshold: 0}
      hope: {threshold: 0}
      fear: {threshold: 0}
      anger: {threshold: 0}
      relief: {threshold: 8}
      satisfaction: {threshold: 4}
      optimism: -10

definitions:
  # He has the upper hand, and nobody is waiting for his answer.
  in_charge: under_way and challenger == none and at_rest
  gone_far_enough: hurt(John) or hurt(Paul) or crying(John)
  spite: whim(episode)

interests:
  look_big: {who: Luke, protects: not shown_up(self), importance: 10}
  stay_out_of_trouble: {who: Luke, protects: not in_trouble(self), importance: 10}

goals:
  belittle:
    who: Luke
    for: x in others if likes(self, x) < -5 and x == John
    when: not gone(self)
    succeeds: insulted(x)
    importance: {success: 3.7 + 2 * spite, failure: 2}
    by: insult
  spoil:
    who: Luke
    when: insulted(John) and (prize == books or prize in handiwork)
    succeeds: spoiled
    fails: shown_up(self) or gone_far_enough
    pursued_when: in_charge
    importance: {success: 5, failure: 2}
    by: [approach, scatter, deface]
  extort:
    who: Luke
    when: insulted(John) and (prize in food or prize in kit) and not spoiled
    succeeds: surrendered
    fails: shown_up(self) or gone_far_enough or fumbles > 1
    pursued_when: in_charge
    importance: {success: 5, failure: 2}
    by: [demand, approach, snatch]
    counts_on: hand_over
  topple:
    who: Luke
    when: gathered and (episode == the_books or spite > 0.5)
    succeeds: fallen(John)
    fails: shown_up(self) or not gathered and not fallen(John)
    pursued_when: in_charge
    importance: {success: 9, failure: 6}
    by: [creep_up, push]
  # A shove stings more than words, and a boy who keeps standing up is less fun to hit.
  hit_back:
    who: Luke
    for: x in others if challenger == x
    succeeds: hurt(x)
    fails: shown_up(self) or arrived
    importance:
      success: >-
        1.5 + 5.5 * whim(episode, x) + (if shoved then 1 else 0)
        - (if x == John then tries(fight_back) else 1.5)
      failure: 3
    by: hit

motives:
  rub it in:
    feeling: gloating
    when: self == Luke and cause in [scatter, push, hand_over, snatch, deface, fling]
    do: tease(target)
    outburst: true
  shut him up:
    feeling: anger
    when: self == Luke and cause in [cry, crack]
    do: threaten(target)
    urge: 0.9
  think better of it:
    answering: [stand_up, shove_back, step_in]
    when: not goal(self, hit_back)
    do: back_off(actor)
  try harder:
    answering: blank
    do: goad(actor)
  take it as a dare:
    answering: hold_out
    when: spite > 0.75
    do: persist(actor)
  get bored:
    answering: hold_out
    do: lose_interest(actor)
    urge: 0.8
  make him beg for nothing:
    answering: plead
    do: fling(what)
    urge: 0.8
  give it back his own way:
    answering: plead
    when: chance() < 0.5
    do: dunk(what)
  tire of holding it:
    when: self == Luke and in_charge
    do: fling(prize)
    urge: 0.32
  wriggle:
    answering: tell_off
    do: make_excuses(actor)
  leave him be:
    when: self == Luke and not goal(self, belittle)
    do: walk_past
    urge: 0.2
  have had his fun:
    when:
      - self == Luke and at_rest and not goal(self, spoil) and not goal(self, extort)
      - shown_up(self) or gone_far_enough or fumbles > 1 or surrendered or spoiled and not scattered and not gathered
    do: leave
    urge: 0.3

reactions:
  there he is:
    on: insult
    when: self == actor
    appraise: {appeal: "likes(self, to) / 2", object: to}
  a good laugh:
    on: [scatter, snatch, hand_over, deface, fling, dunk]
    when: self == Luke
    appraise: {desirability: 4, for_other: -5, other: John}
  a better one:
    on: push
    when: self == Luke
    appraise: {desirability: 7, for_other: -8}
  crybaby:
    on: [cry, crack]
    when: self == Luke
    appraise: {desirability: -2, praiseworthiness: -8}
  who does he think he is:
    on: [stand_up, shove_back, step_in, blank]
    when: self == to
    appraise: {desirability: -3, praiseworthiness: -3}
  caught:
    on: appear
    when: self == Luke
    appraise: {desirability: -8}
