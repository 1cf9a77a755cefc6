# The rite of each scene, and how the Visitor comes to it: by rushing in, by asking, or by watching first.
# What comes of a rite is here. Its steps are the culture's.

facts:
  asked(who): boolean
  joiners: number
  joined(who): boolean
  adviser: name # Who has been asked, and has not yet answered.
  invitations: number
  performed(scene): boolean # The Visitor has done its rite properly.

definitions:
  # Who goes through it when the Visitor would rather watch.
  model: if episode == recycling then Pim else if episode == meal then Abbuk else Kesk
  is_next(leader, guest): >-
    leader == host and fault == none
    and (part == trying and guest == Visitor or part == showing and guest == model)
  may_join(who): holder not in [none, who] and who != host and ritual != none and not joined(who)

actions:
  invite:
    label: Invite the Visitor to take part
    with: {to: cast}
    when: actor == host and to == Visitor and calm and part == waiting and (episode != gardening or received)
    effects: [facing(Visitor) = none, invitations += 1]
    obliges: &answers [step_up, hang_back, ask_how, scoff]
  step_up:
    label: Step forward and take part
    only_in_reply: true
    effects: part = trying
  hang_back:
    label: Ask to watch somebody else first
    only_in_reply: true
    when: not shown
    effects: part = showing
  ask_how:
    label: Ask {the(whom)} how it is done
    with: {whom: spryte}
    only_in_reply: true
    when: whom in [Abbuk, Kesk] and not asked(whom) and not taught
    effects: [asked(whom), adviser = whom]
  scoff:
    label: Say that you have no time for this
    only_in_reply: true
    effects: [part = free, fault = rudeness]
    drives:
      actor: {competence: 1}
      for x in present if x in spryte: {affiliation: -2 * personally, integrity: -personally}
  hint:
    label: Tell the Visitor how it is done
    with: {to: cast}
    when: actor == adviser and to == Visitor
    effects: [taught, adviser = none]
    obliges: *answers
    drives: {actor: {competence: 1}}
  rebuff:
    label: Tell the Visitor nothing
    with: {to: cast}
    when: actor == adviser and to == Visitor
    effects: adviser = none
    obliges: *answers

  # The steps. One action covers all that can be done with a thing, so a menu does not give the answer away.
  offer:
    label: Begin the rite with {the(to)}
    with: {to: cast}
    when: ritual == none and is_next(actor, to)
    effects: [holder = to, joiners = 0, not joined(x) for x in present]
  intone:
    label: Say the words
    when:
      - actor == host and holder != none and owes(actor)
      # The pause in which a Visitor who is only watching may join in.
      - not may_join(Visitor) or idle(Visitor) > 0
  use_bowl:
    label: "Take the bowl and {move_label(how)}"
    with: {how: bowl_move}
    when: episode == meal and holder == actor and owes(actor)
  use_relic:
    label: "Take the old thing and {move_label(how)}"
    with: {how: relic_move}
    when: episode == recycling and holder == actor and owes(actor)
  use_seed:
    label: "Take the seed and {move_label(how)}"
    with: {how: seed_move}
    when: episode == gardening and holder == actor and owes(actor)

  # Joining in.
  hum:
    label: Hum along
    when: close_knit and may_join(actor)
    effects: &one_more [joined(actor), joiners += 1]
    drives: &backing {holder: {affiliation: 0.5}, host: {affiliation: 0.5}}
  whoop:
    label: Cheer them on
    when: not close_knit and may_join(actor)
    effects: *one_more
    drives: *backing
  look_on:
    label: Keep still and watch
    when: actor == Visitor and may_join(actor)
    effects: joined(actor)

rituals:
  first_bowl:
    roles: &roles {leader: spryte, guest: cast}
    when: episode == meal and is_next(leader, guest)
    effects: &done
      - holder = none
      - shown if guest != Visitor
      - performed(episode) if guest == Visitor
      - part = if guest == Visitor then free else waiting
    on_failure: &spoilt
      - holder = none
      - shown if guest != Visitor
      - attempts += 1 if guest == Visitor
      - fault = blunder if actor == Visitor
      - part = if attempts >= 2 then free else waiting
    # Between Sprytes it is routine. From a stranger it is a comfort, or an alarm.
    drives: &comfort
      for x in present if x in spryte and guest == Visitor: {affiliation: personally, certainty: personally}
    drives_on_failure: &alarm
      for x in present if x != actor: {affiliation: -personally, integrity: -personally}
  giving_back:
    roles: *roles
    when: episode == recycling and is_next(leader, guest)
    effects: *done
    on_failure: *spoilt
    drives: *comfort
    drives_on_failure: *alarm
  sowing:
    roles: *roles
    when: episode == gardening and is_next(leader, guest)
    effects: *done
    on_failure: *spoilt
    drives: *comfort
    drives_on_failure: *alarm

motives:
  get on with it: {when: not away(Visitor) or invitations == 0, do: invite(Visitor), urge: 0.5}
  advise:
    when: agreeableness(self) >= 3 or trusts(self, Visitor) > enough / 5
    do: hint(Visitor)
    urge: 0.9
  keep it to oneself: {do: rebuff(Visitor), urge: 0.8}
