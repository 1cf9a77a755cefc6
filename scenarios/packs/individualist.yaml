# A culture in which each looks after herself, and all are much of a rank.
import: customs

cultures:
  individualist:
    collectivism: 0.1
    power_distance: 0.1
    symbols: {stare: respect, handshake: welcome, wave: welcome, bow: scorn}
    rituals:
      greeting:
        steps:
          - junior: gesture(senior, sign(individualist, welcome))
          - senior: gesture(junior, sign(individualist, welcome))
