The first episode comes out as the paper tells it:
  runs: 200
  expect:
    - &ends {finally: ended and warnings == 0}
    - sequence: [insult, scatter, tease, pick_up, push, cry, threaten]
      during: episode == the_books
      in: 90%

Without advice John thinks of fighting back, and gives it up from fear:
  set: {advice: none}
  runs: 200
  expect:
    - *ends
    - finally: thought(John, daunted, fight_back) and not (did(anybody, stand_up) or did(anybody, shove_back))
      in: 90%

With only his fear threshold changed, John confronts Luke unadvised:
  set: {advice: none, john_fear_threshold: 3}
  runs: 200
  expect:
    - *ends
    - eventually: just(John, stand_up) or just(John, shove_back)
      during: episode == the_books
      in: 90%

Advised to fight back, John is glad and confronts Luke, but refuses to once it has gone wrong:
  set: {advice: fight_back}
  runs: 200
  expect:
    - *ends
    # The advice is the first thing to give him satisfaction.
    - eventually: just(Friend, advise, John, fight_back) and felt(John, satisfaction)
      by: felt(John, satisfaction)
    # He confronts Luke at lunch, and not in the first episode.
    - eventually: episode == lunch and (just(John, stand_up) or just(John, shove_back))
      by: did(anybody, stand_up) or did(anybody, shove_back)
      in: 90%
    # He agrees at first. If he is hit at lunch, he refuses in the next talk.
    - never: did(John, refuse) and not did(John, agree)
    - finally: did(John, refuse) or not did(anybody, hit)
      during: played(home_time) == 0
    - eventually: just(John, refuse)
      during: episode == talk
      in: 10%

Advised to ignore it, John pays Luke no attention at lunch:
  set: {advice: ignore_it}
  runs: 200
  expect:
    - *ends
    - eventually: just(John, blank)
      during: episode == lunch
      in: 90%

Advised to tell someone, John confides at the bus stop and is promised help:
  set: {advice: tell_someone}
  runs: 200
  expect:
    - *ends
    - sequence: [confide, promise]
      during: episode == bus_stop
      in: 90%

The friend can name a grown-up as "the teacher":
  script:
    - until: awaited(Friend)
    - say: You should tell the teacher
      means: advise(John, tell_someone)

The friend can name a grown-up as "a teacher":
  script:
    - until: awaited(Friend)
    - say: You should tell a teacher
      means: advise(John, tell_someone)

The friend can name a grown-up as "your head":
  script:
    - until: awaited(Friend)
    - say: You should tell your head
      means: advise(John, tell_someone)

The friend can name a grown-up as "the police":
  script:
    - until: awaited(Friend)
    - say: You should tell the police
      means: advise(John, tell_someone)
