# A culture in which the group comes first, and rank matters.
import: customs

cultures:
  collectivist:
    collectivism: 0.9
    power_distance: 0.8
    symbols: {bow: respect, nod: welcome, stare: scorn, wave: scorn}
    rituals:
      greeting:
        when: rank(junior) <= rank(senior)
        steps:
          - junior: gesture(senior, sign(collectivist, respect))
          - senior: gesture(junior, sign(collectivist, respect))
        forms:
          - distance: 0.4
            steps:
              - junior: gesture(senior, sign(collectivist, respect))
              - senior: gesture(junior, sign(collectivist, welcome))
              - junior: gesture(senior, sign(collectivist, respect))
