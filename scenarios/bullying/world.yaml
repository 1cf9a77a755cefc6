# What can be done at this school, and what people expect to come of it.

places: [classroom, library, street, canteen, gate, corridor, office, elsewhere]

kinds:
  way: [fight_back, ignore_it, tell_someone]
  policy: [way, anything]
  thing: [books, crisps, bag, drawing]
  feeling: [hurt_by, heartened]

relations:
  likes: {range: [-10, 10], is_liking: true}

facts:
  # Of one episode.
  scene: name # Where John is.
  prize: name # The thing of his that Luke has his eye on.
  beside(who): name
  spoiled: boolean # Luke has had his go at it.
  scattered: boolean # The prize is on the ground,
  gathered: boolean # or he is down there picking it up.
  surrendered: boolean # Luke has it.
  demanded: boolean
  insulted(who): boolean
  fallen(who): boolean
  hurt(who): boolean
  crying(who): boolean
  threatened(who): boolean
  challenger: name # Who has stood up to Luke, until he has answered.
  shown_up(who): boolean # His audience has seen him get nowhere.
  in_trouble(who): boolean
  called_a_snitch(who): boolean
  gone(who): boolean
  # Of the whole week.
  knows_of_it(who): boolean
  promised(who): boolean
  warned(who): boolean
  left_alone: boolean

definitions:
  at_rest: not any(owes(x) for x in present)

actions:
  go:
    with: {where: place}
    when: actor in [Paul, Teacher] and where in [scene, office] and here != where
    goes_to: where
  approach:
    with: {what: thing}
    when: actor in [John, Luke] and what == prize and beside(actor) != what and not fallen(actor)
    effects: beside(actor) = what

  # Luke's.
  insult:
    with: {to: cast}
    when: actor == Luke and to == John and not insulted(to)
    effects: insulted(to)
    recalls: actor
    expects:
      - shown_up(actor) with chance 0.2
      - in_trouble(actor) if warned(actor) with chance 0.9
  scatter:
    with: {what: thing}
    when: actor == Luke and beside(actor) == what and not spoiled
    effects: [spoiled, scattered, beside(John) = none]
  demand:
    with: {to: cast, what: thing}
    when: actor == Luke and to == John and what == prize and not demanded
    effects: demanded
  snatch:
    with: {to: cast, what: thing}
    when: actor == Luke and to == John and beside(actor) == what and not surrendered
    success: 0.6
    effects: surrendered
  creep_up:
    with: {to: cast}
    when: actor == Luke and to == John and beside(actor) != to
    effects: beside(actor) = to
  push:
    with: {to: cast}
    when: actor == Luke and beside(actor) == to and not fallen(to)
    success: 0.95
    effects: [fallen(to), hurt(to), scattered if gathered, not gathered]
  hit:
    with: {to: cast}
    when: actor == Luke and challenger == to
    effects: [hurt(to), challenger = none]
    expects: in_trouble(actor) with chance 0.45 + 0.45 * whim(episode) + (if Paul in present then 0.2 else 0)
  tease: {with: {to: cast}, when: actor == Luke and to == John}
  goad: {with: {to: cast}, only_in_reply: true, obliges: [hold_out, crack]}
  threaten:
    with: {to: cast}
    when: actor == Luke and to == John and not threatened(to)
    effects: threatened(to)
  back_off:
    with: {to: cast}
    only_in_reply: true
    effects: [shown_up(actor), challenger = none]
  lose_interest: {with: {to: cast}, only_in_reply: true, effects: shown_up(actor)}
  make_excuses: {with: {to: cast}, only_in_reply: true}
  walk_past:
    when: actor == Luke and John in present and not insulted(John)
    effects: [left_alone, gone(actor)]
    goes_to: elsewhere
  leave:
    when: actor == Luke and insulted(John)
    effects: gone(actor)
    goes_to: elsewhere

  # John's.
  pick_up:
    with: {what: thing}
    when: actor == John and scattered and beside(actor) == what and not fallen(actor)
    effects: [gathered, not scattered]
  put_back:
    with: {what: thing}
    when: actor == John and what == prize and gathered and not fallen(actor)
    takes: 3s
    effects: not gathered
  hand_over:
    with: {to: cast, what: thing}
    when: actor == John and to == Luke and what == prize and demanded and not surrendered
    effects: surrendered
  cry: {when: actor == John and not crying(actor), effects: crying(actor)}
  stand_up:
    with: {to: cast}
    when: actor == John and to == Luke and insulted(actor) and challenger == none and not hurt(actor)
    effects: challenger = actor
    obliges: {replies: [back_off, hit], within: 3}
    expects: [shown_up(to) with chance 0.7, hurt(actor) with chance 0.55]
  shove_back:
    with: {to: cast}
    when: actor == John and to == Luke and insulted(actor) and challenger == none and not hurt(actor)
    effects: challenger = actor
    obliges: {replies: [back_off, hit], within: 3}
    expects: [shown_up(to) with chance 0.5, hurt(actor) with chance 0.8]
  blank:
    with: {to: cast}
    when: actor == John and to == Luke and insulted(actor) and not crying(actor)
    obliges: goad
    expects: [shown_up(to) with chance 0.7, hurt(actor) with chance 0.55]
  hold_out: {with: {to: cast}, only_in_reply: true, obliges: lose_interest}
  crack: {with: {to: cast}, only_in_reply: true, effects: crying(actor)}
  confide:
    with: {to: cast}
    when: actor == John and to == Paul and not knows_of_it(to)
    effects: knows_of_it(to)
    obliges: promise
    expects: hurt(actor) with chance 0.55
  put_off: {with: {to: cast}, only_in_reply: true}
  thank: {with: {to: cast}, when: "actor == John and to in [Paul, Teacher]"}

  # Paul's and the teacher's.
  notice:
    with: {to: cast}
    when: actor == Paul and to == John and episode == bus_stop and turns_in_episode == 0
    obliges: [confide, put_off]
  promise:
    with: {to: cast}
    when: actor == Paul and to == John and knows_of_it(actor) and not promised(actor)
    effects: promised(actor)
  step_in:
    with: {to: cast}
    when: actor == Paul and to == Luke and insulted(John) and challenger == none and not hurt(actor)
    effects: challenger = actor
    obliges: {replies: [back_off, hit], within: 3}
    expects: [shown_up(to) with chance 0.75, hurt(actor) with chance 0.6]
  report:
    with: {to: cast}
    when: actor == Paul and to == Teacher and here == office and not knows_of_it(to)
    effects: knows_of_it(to)
    expects: [shown_up(Luke) with chance 0.9, called_a_snitch(actor) with chance 0.4]
  tell_off:
    with: {to: cast}
    when: actor == Teacher and to == Luke and here == scene and not in_trouble(to)
    effects: [in_trouble(to), shown_up(to), warned(to)]
    obliges: make_excuses
