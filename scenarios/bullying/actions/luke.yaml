# What Luke can do, and what he expects to come of it.

actions:
  insult:
    label: Call him names
    with: {to: cast}
    when: actor == Luke and to == John and not insulted(to)
    effects: insulted(to)
    recalls: actor
    expects:
      - shown_up(actor) with chance 0.2
      - in_trouble(actor) if warned(actor) with chance 0.4 + 0.5 * whim(episode, Teacher)
  tease:
    label: Laugh at him
    with: {to: cast}
    when: actor == Luke and to == John and under_way and jeers < 3
    effects: jeers += 1
  threaten:
    label: Warn him not to tell
    with: {to: cast}
    when: actor == Luke and to == John and under_way and not threatened(to)
    effects: threatened(to)

  # John's things.
  approach:
    label: Go over to the {what}
    with: {what: thing}
    when:
      - actor in [John, Luke] and Luke in present
      - if actor == John then scattered else under_way and not spoiled and not surrendered
      - what == prize and beside(actor) != what and not fallen(actor)
    effects: beside(actor) = what
  scatter:
    label: Push the {what} off the table
    with: {what: thing}
    when: actor == Luke and under_way and what == books and beside(actor) == what and not spoiled
    effects: [spoiled, scattered]
  demand:
    label: Tell him to hand over the {what}
    with: {to: cast, what: food}
    when: actor == Luke and to == John and under_way and what == prize and not demanded and not surrendered
    effects: demanded
  snatch:
    label: Grab the {what}
    with: {to: cast, what: thing}
    when:
      - actor == Luke and to == John and under_way and (what in kit or what in food and demanded)
      - beside(actor) == what and not surrendered and not spoiled and fumbles < 2
    success: if what in food then 0.65 else 0.75
    effects: surrendered
    on_failure: fumbles += 1
  fling:
    label: Throw the {what} on to the bike shed
    with: {what: kit}
    when: actor == Luke and under_way and what == prize and surrendered
    effects: [spoiled, flung, not surrendered]
  dunk:
    label: Drop the {what} in a puddle
    with: {what: kit}
    when: actor == Luke and under_way and what == prize and surrendered
    effects: [spoiled, scattered, not surrendered]
  deface:
    label: Spoil the {what}
    with: {what: handiwork}
    when: actor == Luke and under_way and beside(actor) == what and not spoiled
    effects: [spoiled, damaged]

  # John himself.
  creep_up:
    label: Creep up behind him
    with: {to: cast}
    when: actor == Luke and to == John and under_way and gathered and beside(actor) != to
    effects: beside(actor) = to
  push:
    label: Push him over
    with: {to: cast}
    when: actor == Luke and under_way and beside(actor) == to and not fallen(to)
    success: if episode == the_books then 1 else 0.6 # Once pushed, John watches his back.
    effects: [fallen(to), hurt(to), scattered if gathered, not gathered]
  hit:
    label: Hit {to}
    with: {to: cast}
    when: actor == Luke and under_way and challenger == to
    effects: [hurt(to), punched(to), challenger = none]
    expects: in_trouble(actor) with chance 0.5

  # Answers.
  goad:
    label: Say something worse
    with: {to: cast}
    only_in_reply: true
    obliges: {replies: [hold_out, crack], within: 3, while: under_way}
  persist:
    label: Make him take notice
    with: {to: cast}
    only_in_reply: true
  back_off:
    label: Back off
    with: {to: cast}
    only_in_reply: true
    effects: [shown_up(actor), victor = to, challenger = none]
  lose_interest:
    label: Give it up
    with: {to: cast}
    only_in_reply: true
    effects: [shown_up(actor), victor = to]
  make_excuses: {label: Make an excuse, with: {to: cast}, only_in_reply: true}

  walk_past:
    label: Leave him alone
    when: actor == Luke and John in present and not insulted(John)
    effects: [left_alone, gone(actor)]
    goes_to: elsewhere
  leave:
    label: Walk off
    when: actor == Luke and insulted(John)
    effects: gone(actor)
    goes_to: elsewhere
