# The Sprytes as one wood: nothing is taken until it has been given, and the elder goes first.

cultures:
  collectivist:
    symbols: {kneel: regret, thump: scorn}
    rituals:
      greeting:
        urge: 0.7
        steps:
          - junior: gesture(senior, bow)
          - senior: gesture(junior, bow)
        forms:
          - distance: 0.4
            steps:
              - junior: gesture(senior, bow)
              - senior: gesture(junior, nod)
              - junior: gesture(senior, bow)
      first_bowl:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_bowl(spill)
          - leader: intone
          - guest: use_bowl(pass)
        join: &they_hum
          do: hum
          urge: if joiners < (if shown or attempts > 0 then 1 else 2) then 0.7 + 0.3 * chance() else 0
      giving_back:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_relic(thank)
          - leader: intone
          - guest: use_relic(bury)
        join: *they_hum
      sowing:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_seed(warm)
          - leader: intone
          - guest: use_seed(nest)
        join: *they_hum

# The same ways in words, for any Spryte to put in a sentence of its own.
phrases:
  first_step:
    - {when: close_knit and episode == meal, say: spill a drop for the roots}
    - {when: close_knit and episode == recycling, say: thank the old thing}
    - {when: close_knit, say: warm the seed with your breath}
  last_step:
    - {when: close_knit and episode == meal, say: pass the bowl on}
    - {when: close_knit and episode == recycling, say: bury it whole}
    - {when: close_knit, say: tuck it in with the others}
  how_to_greet: {when: close_knit, say: "we bow, and twice to the elder"}
  how_to_be_sorry: {when: close_knit, say: kneel down}
  the_words:
    - {when: close_knit and episode == meal, say: ["The roots have drunk. Who is hungrier than you?"]}
    - {when: close_knit and episode == recycling, say: ["It served all. It returns to all."]}
    - {when: close_knit, say: ["Little one, you will never be alone."]}
  the_custom:
    - {when: close_knit and episode == meal, say: "They sit in one ring, and nobody's hand is near the pot."}
    - when: close_knit and episode == recycling
      say: They carry even the smallest thing between two of them, and whisper to it on the way.
    - when: close_knit and episode == gardening
      say: The seedlings grow so close that their leaves are tangled.
    - {when: close_knit, say: "The Sprytes sit shoulder to shoulder, with one eye on Orrow."}
