title: Come and Get Them
blurb: A week in which John is bullied, and has only an unseen friend to ask what he should do.
import:
  - world.yaml
  - actions/luke.yaml
  - actions/john.yaml
  - actions/helpers.yaml
  - john.yaml
  - luke.yaml
  - helpers.yaml
  - friend.yaml
  - episodes.yaml
  - staging.yaml
  - words/narration.yaml
  - words/john.yaml
  - words/luke.yaml
  - words/helpers.yaml
  - words/talks.yaml
  - typed/phrases.yaml
  - typed/fallbacks.yaml
player: Friend

constants:
  # What the friend advises when nobody plays her: a way, `anything`, or `none` to keep silent.
  advice: anything
  john_fear_threshold: 0

settings:
  goals: {patience: 45s, retry: 10m}
  planner: {cooperation: 0.7}
  emotions: {regard: 0.1}
  player: {patience: 2m}

drama:
  week:
    cast: John
    states:
      picked_on:
        next:
          - &peace {to: left_in_peace, when: left_alone}
          - {to: cowed, when: "threatened(John) and feels(John, distress)"}
          - &resolve
            to: trying
            when: >-
              plan(John, stand_up) or plan(John, shove_back) or plan(John, blank)
              or goal(John, tell_someone) or confronted or blanked or confided
          - {to: cowed, when: gone(Luke)}
      cowed:
        next:
          - *peace
          - *resolve
          - {to: alone, when: "episode == monday and gone(Luke)"}
      trying:
        next:
          - *peace
          - {to: holding_his_own, when: "episode == monday and shown_up(Luke)"}
          - {to: still_trying, when: "episode == monday and gone(Luke)"}
      left_in_peace: {ending: true}
      holding_his_own: {ending: true}
      still_trying: {ending: true}
      alone: {ending: true}

measures:
  confrontations: times(John, stand_up) + times(John, shove_back)
  blows: times(Luke, hit)
  told_someone: did(John, confide)
  advice_refused: times(John, refuse)
