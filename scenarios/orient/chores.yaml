# The business of each scene once its rite is over: eating, making a lantern, and waking a bud.

facts:
  fed(who): boolean
  served(who): boolean # Has served somebody else.
  disposed: boolean # Of the Visitor's dead torch.
  husk: boolean
  scoured: boolean
  lantern: boolean
  tried(remedy): boolean
  cure: name
  awake: boolean
  plucked: boolean

secrets: cure = tickle

actions:
  # The meal. What is kindness in one culture is an insult in the other.
  help_yourself:
    label: Help yourself from the pot
    when: episode == meal and at_ease and not fed(actor)
    effects: [fed(actor), fault = greed if actor == Visitor and close_knit]
    drives:
      actor: {energy: 2.5}
      for x in present if x != actor and close_knit: {affiliation: -1.5}
  serve:
    label: Serve {the(to)} from the pot
    with: {to: cast}
    when:
      - episode == meal and at_ease and not served(actor)
      - if actor == Visitor then to in [Orrow, Pim] else not fed(to)
    effects: [served(actor), fed(to) if close_knit, fault = fussing if actor == Visitor and not close_knit]
    drives:
      actor: {affiliation: if close_knit then 1 else 0}
      to: {energy: if close_knit then 3 else 0, competence: if close_knit then 0 else -3}

  # The recycling.
  rummage:
    label: Look for a husk in the Heap
    when: actor in spryte and episode == recycling and at_ease and not husk
    success: 0.75
    effects: husk
  scour:
    label: Scour the husk
    when: actor in spryte and episode == recycling and at_ease and husk and not scoured
    effects: scoured
  make_lantern:
    label: Make a lantern of it
    when: actor in spryte and episode == recycling and at_ease and scoured and not lantern
    effects: lantern
    drives: {actor: {competence: 2}}
  donate:
    label: Give your dead torch to Kesk
    when: actor == Visitor and episode == recycling and at_ease and not disposed
    effects: disposed
    drives: {Kesk: {competence: personally}}
  litter:
    label: Toss your dead torch into the ferns
    when: actor == Visitor and episode == recycling and at_ease and not disposed
    effects: [disposed, fault = waste]
    drives:
      actor: {energy: 1}
      for x in present if x in spryte: {integrity: -1.5 * personally, certainty: -1}

  # The gardening. Nobody knows the cure, so there is no plan to be had.
  coax:
    label: "Coax the shut bud: {remedy_label(how)}"
    with: {how: remedy}
    when: episode == gardening and at_ease and not awake and not tried(how)
    success: if how == cure then 1 else 0
    effects: awake
    on_failure: tried(how)
    drives: {Fenn: {integrity: 2}}
  pluck:
    label: Pick one of the ripe pods
    when: actor == Visitor and episode == gardening and at_ease and not plucked
    effects: [plucked, fault = theft]
    drives:
      actor: {energy: 2}
      for x in present if x in spryte: {integrity: -3 * personally, affiliation: -1}

  move_on:
    label: Say that you are ready to go on
    when: actor == Visitor and at_ease
    effects: parted

goals:
  have_a_meal: {who: spryte, do: help_yourself}
  feed_another: {who: spryte, for: x in others, do: serve(x)}
  light_the_council:
    who: Kesk
    when: episode == recycling and part == free
    pursued_when: at_ease
    succeeds: lantern
    importance: {success: 4, failure: 2}
    by: [rummage, scour, make_lantern]
  wake_the_bud:
    who: Fenn
    when: episode == gardening and part == free
    pursued_when: at_ease
    succeeds: awake
    importance: {success: 4, failure: 4}
    by: coax
    tries: coax
