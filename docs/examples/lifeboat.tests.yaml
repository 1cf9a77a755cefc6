Left to themselves, they are saved more often than not:
  runs: 100
  turns: 300
  expect:
    - finally: ended and completed
    - never: warnings > 0
    - eventually: reached(rescued)
      in: 50% to 80%
    - sequence: [threaten, shiver, lend_coat, watch, make_torch, ask_for_fuel]

A man who dreads disgrace owns up only when he is pardoned:
  set: {dread: 13}
  runs: 30
  expect:
    - never: did(Pell, hand_over) and not pardon
    - eventually: thought(Pell, daunted, come_clean)

The story ends whatever a player does:
  bot: random
  runs: 40
  turns: 300
  expect:
    - finally: ended and completed

A player who tells on Pell makes an enemy:
  script:
    - until: awaited(Kit)
    - say: Pell took it
      means: inform
    - expect: believes(Marit, took(Pell)) and feels(Pell, anger, Kit)

A player can talk Marit round:
  set: {dread: 13, mercy: 1}
  script:
    - until: awaited(Kit)
    - say: I saw nothing
      means: deny
    - until: asked
    - say: bosun, let them off
      means: plead
    - until: flask
    - expect: did(Pell, hand_over) and not disgraced(Pell)
