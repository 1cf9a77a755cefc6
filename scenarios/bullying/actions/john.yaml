# What John can do, and what he expects to come of it.

actions:
  # The three ways.
  stand_up:
    label: Stand up to Luke
    with: {to: cast}
    when: &dares actor == John and to == Luke and under_way and challenger == none and not hurt(actor)
    effects: [challenger = actor, confronted, tries(fight_back) += 1]
    obliges: {replies: [back_off, hit], within: 3, while: under_way}
    expects: [shown_up(to) with chance 0.7, hurt(actor) with chance 0.55]
  shove_back:
    label: Shove Luke
    with: {to: cast}
    when: *dares
    effects: [challenger = actor, confronted, shoved, tries(fight_back) += 1]
    obliges: {replies: [back_off, hit], within: 3, while: under_way}
    expects: [shown_up(to) with chance 0.45 + 0.3 * whim(episode), hurt(actor) with chance 0.6]
  blank:
    label: Take no notice of Luke
    with: {to: cast}
    when: actor == John and to == Luke and under_way and not blanked and not confronted and not crying(actor)
    effects: [blanked, tries(ignore_it) += 1]
    obliges: {replies: goad, within: 3, while: under_way}
    expects: [shown_up(to) with chance 0.7, hurt(actor) with chance 0.55]
  hold_out:
    label: Keep a straight face
    with: {to: cast}
    only_in_reply: true
    obliges: {replies: [lose_interest, persist], within: 3, while: under_way}
  crack:
    label: Shout at him
    with: {to: cast}
    only_in_reply: true
    effects: [cracked, crying(actor)]
  confide:
    label: Tell {called(to)} about Luke
    with: {to: cast}
    when: actor == John and to in [Paul, Teacher] and time_to_tell and not confided
    effects: [confided, knows_of_it(to), tries(tell_someone) += 1]
    obliges: promise
    expects: hurt(actor) with chance 0.55
  put_off: {label: Say that nothing is wrong, with: {to: cast}, only_in_reply: true, obliges: let_it_go}

  # His things.
  pick_up:
    label: Pick up the {what}
    with: {what: thing}
    when: actor == John and Luke in present and scattered and beside(actor) == what and not fallen(actor)
    effects: [gathered, not scattered]
  put_back:
    label: Get up with the {what}
    with: {what: thing}
    when: actor == John and what == prize and gathered and not fallen(actor) and Luke in present
    takes: 3s
    effects: not gathered
  hand_over:
    label: Hand over the {what}
    with: {to: cast, what: food}
    when:
      - actor == John and to == Luke and under_way
      - what == prize and demanded and not surrendered and not clutched
    effects: [surrendered, handed_over]
  clutch:
    label: Hold on to the {what}
    with: {what: food}
    when:
      - actor == John and Luke in present and under_way
      - what == prize and demanded and not surrendered and not clutched
    effects: clutched
  plead:
    label: Ask for the {what} back
    with: {to: cast, what: kit}
    when: actor == John and to == Luke and under_way and what == prize and surrendered and not pleaded
    effects: pleaded
    obliges: {replies: [fling, dunk], within: 3, while: under_way}
  mend:
    label: Try to mend the {what}
    with: {what: handiwork}
    when: actor == John and Luke in present and what == prize and damaged
    effects: [mended, not damaged]
  bin:
    label: Throw the {what} away
    with: {what: handiwork}
    when: actor == John and Luke in present and what == prize and damaged
    effects: [binned, not damaged]

  cry:
    label: Cry
    when: actor == John and Luke in present and under_way and not crying(actor)
    effects: crying(actor)
  thank:
    label: Thank {called(to)}
    with: {to: cast}
    when:
      - actor == John and to in [Paul, Teacher] and not thanked(to)
      - if time_to_tell then promised(to) else victor == to or punched(to)
    effects: thanked(to)
