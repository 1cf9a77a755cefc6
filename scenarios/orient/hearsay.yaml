# Telling of the Visitor. Fenn has missed two scenes, and makes up its mind from what it hears.
# The same two actions give evidence at the council.

facts:
  inquired: boolean
  received: boolean # Fenn has let the Visitor in, gladly or not.
  welcomed: boolean
  tales(who): number # Told in this scene.

definitions:
  may_tell(who, listener): >-
    who in spryte and calm
    and (episode == gardening and listener == Fenn and inquired and not received and tales(who) < 1
    or listener == Tree and hearing and tales(who) < (if who == Fenn then 2 else 1))
  # At the council Fenn begins with what it was told, and goes on to what it saw.
  in_order(who, teller): who != Fenn or (teller != none) == (tales(who) == 0)
  # Each tells of what lies nearest its own heart. For the Tree they also go over the great moments.
  cares(who, deed): >-
    who == Fenn
    or who == Abbuk and deed in [first_bowl, serve, help_yourself, shrug_off]
    or who == Kesk and deed in [giving_back, donate, litter, scoff]
    or who == Pim and deed in [greeting, answer, snub]
    or who == Orrow and deed in [make_amends, shrug_off, serve]
    or episode == council and (deed in [pluck, scoff] or deed != greeting and whim(deed) < 0.5)
  inclined(who): trusts(who, Visitor) >= needed(who) * (if episode == council then 1 else 0.7)
  eagerness: if self == Fenn and tales(self) == 0 then 1 else 0.75 + 0.03 * extraversion(self)

actions:
  inquire:
    label: Ask the others about the Visitor
    when: actor == Fenn and episode == gardening and not inquired
    effects: inquired
    recalls: Visitor
  commend:
    label: Tell {the(to)} something good of the Visitor
    with: {to: cast}
    when: may_tell(actor, to)
    effects: tales(actor) += 1
    recounts: >-
      m in memories if m.actor == Visitor and not m.failed and in_order(self, m.source)
      and cares(self, m.action)
      and (m.action in [greeting, first_bowl, giving_back, sowing, donate, answer, coax]
      or m.action == serve and close_knit or m.action == make_amends and meaning(self, m.token) == regret)
  complain:
    label: Tell {the(to)} something bad of the Visitor
    with: {to: cast}
    when: may_tell(actor, to)
    effects: tales(actor) += 1
    recounts: >-
      m in memories if m.actor == Visitor and in_order(self, m.source)
      and (cares(self, m.action) or not inclined(self))
      and (m.failed and m.action != coax or m.action in [scoff, shrug_off, snub, litter, pluck]
      or m.action == help_yourself and close_knit or m.action == serve and not close_knit)
  let_in:
    label: Welcome the Visitor among the seedlings
    with: {to: cast}
    when: &undecided actor == Fenn and to == Visitor and episode == gardening and inquired and not received
    effects: [received, welcomed, taught]
  keep_back:
    label: Keep the Visitor away from the seedlings
    with: {to: cast}
    when: *undecided
    effects: received

motives:
  ask about the stranger: {do: inquire, urge: 1}
  # Each tells first what suits its own opinion.
  speak well:
    for: x in others if x in [Fenn, Tree]
    do: commend(x)
    urge: if inclined(self) then eagerness else eagerness - 0.02
  speak ill:
    for: x in others if x in [Fenn, Tree]
    do: complain(x)
    urge: eagerness - 0.01
  take heart: {when: "trusts(self, Visitor) > enough / 10", do: let_in(Visitor), urge: 0.56}
  take fright: {do: keep_back(Visitor), urge: 0.55}
