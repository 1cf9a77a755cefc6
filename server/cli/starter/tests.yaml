# yaml-language-server: $schema=tests.schema.json
The quarrel always comes to an end, and more often well than not:
  runs: 100
  expect:
    - finally: ended and completed
    - eventually: did(Ann, forgive, Bo)
      in: 50% to 95%
    - never: forgiven and not owned_up

A player who owns up is forgiven:
  script:
    - until: awaited(Bo)
    - say: sorry, I did
      means: confess
    - wait: 1
    - expect: forgiven
