# Five scores and a rank make each Spryte. Only Abbuk's drives are given outright.

cast:
  Visitor:
    culture: none
    rank: 1
    openness: 4
  Abbuk: # The cook: kind, and always ready for a nap.
    is: spryte
    rank: 1
    openness: 3
    conscientiousness: 3
    extraversion: 2
    agreeableness: 5
    neuroticism: 2
    drives:
      affiliation: {weight: 0.288, decay: 7.5, start: 3}
      integrity: {weight: 0.67, decay: 1, start: 5}
      energy: {weight: 0.8, decay: 1, start: 5}
      certainty: {weight: 0.38, decay: 2, start: 8}
      competence: {weight: 0.75, decay: 2.5, start: 9}
  Orrow: # The elder, who is half tree already.
    is: spryte
    rank: 3
    openness: 4
    conscientiousness: 3
    extraversion: 1
    agreeableness: 4
    neuroticism: 1
  Kesk: # The keeper of the Heap, and of the rules.
    is: spryte
    rank: 2
    openness: 1
    conscientiousness: 5
    extraversion: 3
    agreeableness: 1
    neuroticism: 3
  Pim: # Picked only last spring.
    is: spryte
    rank: 0
    openness: 5
    conscientiousness: 1
    extraversion: 5
    agreeableness: 4
    neuroticism: 2
  Fenn: # The gardener, who never leaves the seedlings by day.
    is: spryte
    rank: 1
    openness: 2
    conscientiousness: 4
    extraversion: 1
    agreeableness: 3
    neuroticism: 5
  Tree: # It hears the council. It has seen nothing, so everything is news to it.
    rank: 3
    drives: none

drives:
  energy: {start: 4.5}
  integrity: {start: 6}
  affiliation: {start: 5}
  certainty: {start: 6}
  competence: {start: 6}

settings:
  drives: {decay: 0.0012}
