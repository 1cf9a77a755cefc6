Collectivists sometimes help an unplayed visitor, and sometimes refuse:
  set: {culture: collectivist}
  runs: 20
  expect: &either_ending
    - finally: ended and episodes == 4 and warnings == 0
    - finally: in_state(helped) or in_state(refused)
    - finally: in_state(helped)
      in: 5% to 95%

Individualists sometimes help an unplayed visitor, and sometimes refuse:
  set: {culture: individualist}
  runs: 20
  expect: *either_ending
