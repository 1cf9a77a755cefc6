# One day, in four scenes. The three with a rite start from the same clean slate.

episodes:
  meal:
    place: clearing
    cast: &without_fenn [Visitor, Abbuk, Orrow, Kesk, Pim]
    effects: [host = Orrow, part = waiting]
    ends: &over parted or quiet or turns_in_episode >= 65
    opening: "{in_the_clearing}"
    closing: "{afterwards}"

  recycling:
    after: 3m
    place: hollow
    cast: *without_fenn
    effects: &clean_slate
      - host = if episode == recycling then Kesk else Fenn
      - part = waiting
      - holder = none
      - adviser = none
      - fault = none
      - latest = none
      - attempts = 0
      - invitations = 0
      - not shown
      - not taught
      - not rebuked
      - not quizzed
      - not parted
      - facing(x) = none for x in cast
      - not asked(x) for x in spryte
      - idled(x) = 0 for x in spryte
      - tales(x) = 0 for x in spryte
    ends: *over
    opening: "{in_the_hollow}"
    closing: "{afterwards}"

  gardening:
    after: 3m
    place: nursery
    cast: [Visitor, Abbuk, Orrow, Kesk, Pim, Fenn]
    effects: *clean_slate
    ends: *over
    opening: "{in_the_nursery}"
    closing: "{afterwards}"

  council:
    after: 3m
    place: grove
    effects:
      - host = none
      - holder = none
      - adviser = none
      - fault = none
      - tales(x) = 0 for x in spryte
    ends: decided or quiet or turns_in_episode >= 30
    opening: "{in_the_grove}"
