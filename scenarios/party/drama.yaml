# The arc: a dip, a calm, the fall, and then a friendship that is mended or left broken.

definitions:
  bond(a, b): (likes(a, b) + likes(b, a)) / 2
  weakest_bond: min(bond(Ebba, Tove), min(bond(Ebba, Karin), bond(Karin, Tove)))

drama:
  friendship:
    cast: [Karin, Ebba, Tove]
    measures:
      warmth: weakest_bond
    never:
      picking on one girl: any(insults_taken(x) > 3 for x in cast)
    states:
      friends:
        patience: 8
        next:
          - {to: fizzled, when: closed}
          - {to: calm, after: 10, when: change(warmth) <= -0.5}
      calm:
        narrate: "{first_chill}"
        patience: 7
        next:
          - {to: fizzled, when: closed}
          - {to: strained, after: 7, when: change(warmth) >= -0.6}
      strained:
        patience: 3
        next:
          - {to: fizzled, when: closed}
          - {to: rock_bottom, after: 5, when: warmth <= -1}
      rock_bottom:
        narrate: "{the_break}"
        next:
          - {to: mended, after: 3, when: warmth >= 0}
          - {to: broken, after: 3, when: closed}
      mended:
        narrate: "{the_thaw}"
        ending: true
        next: {to: relapsed, when: warmth < -0.5}
      broken:
        ending: true
      relapsed:
        undesirable: true
        next:
          - {to: mended, when: warmth >= 0}
          - {to: broken, when: closed}
      fizzled:
        undesirable: true
