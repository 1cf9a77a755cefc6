# What Paul and the teacher can do, and what they expect to come of it.

actions:
  # Listening.
  notice:
    label: Ask John what is wrong
    with: {to: cast}
    when: actor in [Paul, Teacher] and to == John and time_to_tell and not noticed and not confided
    effects: noticed
    obliges: [confide, put_off]
  promise:
    label: Promise to help
    with: {to: cast}
    when: actor in [Paul, Teacher] and to == John and time_to_tell and confided and not promised(actor)
    effects: promised(actor)
  let_it_go: {label: Let it go for now, with: {to: cast}, only_in_reply: true}

  # Paul's.
  step_in:
    label: Stand up for John
    with: {to: cast}
    when: actor == Paul and to == Luke and under_way and challenger == none and not hurt(actor)
    effects: challenger = actor
    obliges: {replies: [back_off, hit], within: 3, while: under_way}
    expects: [shown_up(to) with chance 0.75, hurt(actor) with chance 0.6]
  run_for_help:
    label: Run for Mrs Adeyemi
    when: actor == Paul and here == scene and under_way and not ran_for_help
    effects: ran_for_help
    goes_to: office
    expects: called_a_snitch(actor) with chance 0.6
  report:
    label: Tell her what Luke is doing
    with: {to: cast}
    when: actor == Paul and to == Teacher and here == office and ran_for_help and not sent_for
    effects: [sent_for, knows_of_it(to)]
  go:
    label: Hurry to the {where}
    with: {where: place}
    when: actor in [Paul, Teacher] and here == office and where == scene and sent_for
    goes_to: where

  # The teacher's.
  appear:
    label: Let Luke see you
    when: actor == Teacher and here == scene and (sent_for or insulted(John)) and not arrived
    effects: arrived
  tell_off:
    label: Send Luke to the office
    with: {to: cast}
    when: actor == Teacher and to == Luke and here == scene and arrived and not in_trouble(to)
    effects: [in_trouble(to), shown_up(to), warned(to), victor = actor, challenger = none]
    obliges: make_excuses
