# A mean of 0.3 over three runs asks for one.
The townspeople eat, drink, meet, flirt, and make, keep and miss dates:
  set: {days: 14}
  runs: 3
  expect:
    - {mean: "times(anybody, go)", at_least: 0.3}
    - {mean: "times(anybody, eat)", at_least: 0.3}
    - {mean: "times(anybody, drink)", at_least: 0.3}
    - {mean: "times(anybody, sleep)", at_least: 0.3}
    - {mean: "times(anybody, introduce)", at_least: 0.3}
    - {mean: "times(anybody, flirt)", at_least: 0.3}
    - {mean: "times(anybody, kiss)", at_least: 0.3}
    - {mean: "times(anybody, accept_date)", at_least: 0.3}
    - {mean: "times(anybody, decline_date)", at_least: 0.3}
    - {mean: "times(anybody, begin_date)", at_least: 0.3}
    - {mean: "times(anybody, give_up_waiting)", at_least: 0.3}
    - {mean: "times(anybody, remember_date)", at_least: 0.3}
    - {mean: "times(anybody, confront)", at_least: 0.3}
    - mean: times(anybody, begin_date) - times(anybody, give_up_waiting)
      at_least: 0.3

A stand-in who is told not to agree to a date never does, however often she is asked:
  set: {days: 7}
  runs: 4
  script:
    - order: don't agree to a date
  expect:
    - mean: times(Nora, decline_date)
      at_least: 1.5
    - never: did(Nora, accept_date) or did(Nora, ask_out) or did(Nora, begin_date)
