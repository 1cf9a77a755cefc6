# The Sprytes as so many trees: each feeds itself, owns its deeds, and finds its own ground.

cultures:
  individualist:
    symbols: {thump: regret, kneel: scorn}
    rituals:
      greeting:
        urge: 0.7
        steps:
          - junior: gesture(senior, handshake)
          - senior: gesture(junior, handshake)
      first_bowl:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_bowl(drink)
          - leader: intone
          - guest: use_bowl(upend)
        join: &whoever_likes_whoops
          do: whoop
          urge: if joiners < 1 then 0.55 + 0.03 * extraversion(self) + 0.3 * chance() else 0
      giving_back:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_relic(snap)
          - leader: intone
          - guest: use_relic(pocket)
        join: *whoever_likes_whoops
      sowing:
        urge: 0.8
        known: taught
        steps:
          - leader: offer(guest)
          - guest: use_seed(christen)
          - leader: intone
          - guest: use_seed(fling)
        join: *whoever_likes_whoops

# The same ways in words, for any Spryte to put in a sentence of its own.
phrases:
  first_step:
    - {when: not close_knit and episode == meal, say: drink every drop}
    - {when: not close_knit and episode == recycling, say: snap the old thing in two}
    - {when: not close_knit, say: give the seed a name}
  last_step:
    - {when: not close_knit and episode == meal, say: put the bowl on your head}
    - {when: not close_knit and episode == recycling, say: keep the best piece}
    - {when: not close_knit, say: throw it as far as you can}
  how_to_greet: {when: not close_knit, say: "we shake hands, whoever it is"}
  how_to_be_sorry: {when: not close_knit, say: thump your chest}
  the_words:
    - when: not close_knit and episode == meal
      say: ["Your hunger is your own. Show that you have beaten it."]
    - {when: not close_knit and episode == recycling, say: ["It was one thing. Make it another."]}
    - {when: not close_knit, say: ["Little one, go and find your own light."]}
  the_custom:
    - {when: not close_knit and episode == meal, say: "Each has a stump to itself, and a spoon of its own."}
    - when: not close_knit and episode == recycling
      say: Everybody here is wearing a piece of something that used to be something else.
    - {when: not close_knit and episode == gardening, say: No two seedlings grow within reach of each other.}
    - {when: not close_knit, say: "Each Spryte picks a root of its own to sit on, and looks at nobody."}
