# The narrator's words: how each scene opens and closes, and what comes of an act.

opening: >-
  A meteorite will strike the planet Orient tomorrow. The Visitor's ship has tracked it, and cannot turn it.
  The forest could, if it sang, and it sings only when the Sprytes ask. They do not ask on the word of a
  stranger.

closing:
  - when: carried and ayes == 5
    say: >-
      The song starts in the roots, and by midnight every tree on Orient has it. The Visitor calls out the
      bearing, with Pim on one shoulder. Toward dawn the new star slides a little to the left, and goes by.
      Abbuk has slept through it, and is told at breakfast, where there are now six spoons.
  - when: carried
    say: >-
      Not every voice joins in, but the forest sings, and the Visitor calls out the bearing. The stone
      passes so close that it singes the top of the Tree. In the morning somebody has left a dumpling on the
      ship's step.
  - when: ayes > 0
    say: >-
      The forest stays silent. But when the Visitor gets back to the ship, somebody small is waiting there
      with a basket of seeds. In case you are right, it says. There is just room for them under the seat.
  - say: >-
      The Sprytes go home to bed. The Visitor walks back to the ship alone, by the light of the new star, and
      thinks how little it would have cost to stop and ask.

phrases:
  in_the_clearing: >-
    Morning, in a clearing. Four Sprytes, knee-high and leafy, are about to eat. {the_custom}
    The roundest of them gets up, yawning, and comes over.
  in_the_hollow: >-
    Noon, in the hollow where worn-out things are given back to the Heap. It is warm, and it breathes.
    {the_custom} Kesk is in charge here.
  in_the_nursery: >-
    Afternoon, in the nursery, where Sprytes are sown and ripen in pods. {the_custom} One bud is still shut
    tight. Fenn the gardener has not been away from it all day, and is hiding behind a watering can.
  in_the_grove: Night, under the oldest Tree, which was a Spryte once. {the_light} {the_custom}
  the_light:
    - {when: lantern, say: "Kesk hangs up the lantern, though the new star is bright enough to cast shadows."}
    - The new star is bright enough to cast shadows.
  afterwards:
    - when: episode == meal and standing > enough / 3
      say: >-
        The council meets at dark, they say, and there is work first. Pim leads the way, by the Visitor's
        finger.
    - when: episode == meal
      say: The council meets at dark, they say, and there is work first. They walk a little way ahead.
    - when: episode == recycling and standing > enough * 0.7
      say: On the path, somebody holds a bramble aside for the Visitor.
    - when: episode == recycling
      say: There is whispering on the path. It stops when the Visitor catches up.
    - when: standing >= enough
      say: The pods fold up for the night. The Sprytes go on, with the Visitor in their midst.
    - The pods fold up for the night. Fenn waits until the Visitor is well outside, and ties the gate.

definitions:
  standing: mean(trusts(x, Visitor) for x in spryte if x in present)

results:
  greeting: {failure: ["There is a silence, in which a leaf can be heard to land."]}
  first_bowl:
    success:
      - {when: guest != Visitor, say: That seems to be all there is to it.}
      - {when: close_knit, say: "The bowl goes round the ring, and comes back empty. The meal can begin."}
      - Spoons rattle on stumps. The meal can begin.
    failure: ["Every spoon stops.", "The fire under the pot sinks, and turns blue."]
  giving_back:
    success:
      - {when: guest != Visitor, say: "The Heap gurgles, and settles."}
      - {when: close_knit, say: "The Heap closes over it with a sigh, and puts out one white flower."}
      - The Heap swallows what is left, and gives a contented belch.
    failure: ["The Heap shudders, and goes cold.", "The Heap stops breathing, and spits out a sandal."]
  sowing:
    success:
      - {when: guest != Visitor, say: "A green tip comes up, and looks about."}
      - when: close_knit
        say: The seedlings on either side lean in, and a green tip comes up between them.
      - Far off, where it fell, a green tip comes up and shakes itself.
    failure:
      - The seed lets out a thin wail, and Fenn scrambles to get it back.
      - All down the rows, the seedlings shut their leaves.
  caper:
    success:
      - It works, to the surprise of all.
      - It very nearly goes wrong, and does not.
      - "{actor} waits for applause."
    failure: ["There is a crash.", "{actor} is picked out of a bush.", "It ends upside down."]
  serve: {success: {when: not close_knit, say: "{the(to)} looks at it as if it were a slug."}}
  rummage:
    success: Out comes a gourd husk, hardly rotten at all.
    failure: ["Half a sock.", "Only a cross beetle.", "Nothing but peel."]
  coax:
    success: The bud sneezes, and opens. There is a very small face inside.
    failure: ["The bud stays shut.", "If anything, it shuts tighter.", "Nothing."]
