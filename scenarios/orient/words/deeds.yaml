# What is seen and not said, whoever does it. Also the Tree's few words, and plain ones for a Spryte whom a
# player has made to act out of character.

phrases:
  the(x):
    - {when: "x in [Visitor, Tree]", say: "the {x}"}
    - "{x}"
  relic(x):
    - {when: x != Visitor, say: cracked flute}
    - {when: attempts == 0, say: worn-out spoon}
    - toothless comb
  the_rule:
    - {when: fault == manners, say: "Here {how_to_greet}."}
    - {when: fault == blunder, say: "First you {first_step}, and after the words you {last_step}."}
    - {when: fault == greed, say: "Nobody feeds itself here. You feed another, and another feeds you."}
    - {when: fault == fussing, say: "To fill another's bowl is to call it helpless."}
    - {when: fault == waste, say: "Nothing is thrown away here. There is no away."}
    - {when: fault == theft, say: "Those pods are not fruit. They are our young."}
    - {when: episode == meal, say: "Whoever refuses the bowl refuses us."}
    - {when: episode == recycling, say: "Whoever will not work beside us is not heard."}
    - To refuse a seed is to wish it unborn.

lines:
  gesture:
    - when: token == bow and actor == Abbuk
      narrate: Abbuk bows to {the(to)}, and nearly dozes off at the bottom.
    - {when: token == bow and actor == Pim, narrate: ["Pim bows to {the(to)} so fast that its ears crack."]}
    - when: token == bow and last.action == gesture and last.token == nod
      narrate: ["{the(actor)} bows again, lower.", "{the(actor)} makes a second, deeper bow."]
    - when: token == bow
      narrate: ["{the(actor)} bows to {the(to)}.", "{the(actor)} bends low before {the(to)}."]
    - when: token == nod and actor == Orrow
      narrate: ["Orrow nods, with a creak.", "Orrow gives one slow nod, and waits."]
    - {when: token == nod, narrate: "{the(actor)} nods to {the(to)}."}
    - {when: token == wave, narrate: "{the(actor)} gives {the(to)} a cheery wave."}
    - when: token == handshake and actor == Abbuk
      narrate: Abbuk wipes a floury hand, and holds it out to {the(to)}.
    - when: token == handshake and actor == Pim
      narrate: Pim skids up to {the(to)}, and sticks out a hand.
    - when: token == handshake and actor == Orrow
      narrate: ["Orrow shakes it, with a creak.", "Orrow's twiggy fingers close round it."]
    - when: token == handshake
      narrate: ["{the(actor)} offers {the(to)} a hand.", "{the(actor)} reaches out a hand to {the(to)}."]
    - {when: token == stare, narrate: "{the(actor)} looks {the(to)} straight in the eye."}
  offer:
    - when: episode == meal
      narrate:
        - Orrow fills an acorn bowl, and sets it in {the(to)}'s hands.
        - Orrow dips the bowl, and holds it out to {the(to)}, steaming.
    - when: episode == recycling
      narrate:
        - Kesk hands {the(to)} a {relic(to)}.
        - Kesk ticks off one {relic(to)}, and gives it to {the(to)}.
    - narrate:
        - Fenn lays a seed in {the(to)}'s palm. It has a pulse.
        - Fenn gives {the(to)} a seed, and takes some time to let go.
  use_bowl:
    - when: how == drink
      narrate:
        - "{the(actor)} drains the bowl."
        - "{the(actor)} drinks it to the last drop. It tastes of rain."
    - when: how == spill
      narrate:
        - "{the(actor)} tips one drop on to the moss."
        - "{the(actor)} lets a drop fall among the roots."
    - when: how == pass
      narrate: ["{the(actor)} passes the bowl to Pim.", "{the(actor)} hands the bowl along to Kesk."]
    - when: how == upend
      narrate:
        - "{the(actor)} puts the bowl on like a hat."
        - "{the(actor)} turns the bowl over, and wears it."
  use_relic:
    - when: how == snap
      narrate:
        - "{the(actor)} snaps the {relic(actor)} in two."
        - "{the(actor)} breaks the {relic(actor)} over one knee."
    - when: how == thank
      narrate:
        - "{the(actor)} thanks the {relic(actor)} for all its work."
        - "{the(actor)} whispers a thank-you to the {relic(actor)}."
    - when: how == bury
      narrate:
        - "{the(actor)} pushes it deep into the Heap."
        - "{the(actor)} lays it in the Heap, and covers it over."
    - when: how == pocket
      narrate:
        - "{the(actor)} picks out the best bit, and keeps it."
        - "{the(actor)} tucks a piece away for later."
  use_seed:
    - when: how == warm
      narrate:
        - "{the(actor)} breathes on the seed until it glows."
        - "{the(actor)} cups the seed, and breathes on it."
    - {when: how == christen and actor == Kesk, say: Your name is Forty-One.}
    - {when: how == christen, say: ["I'll call you Comet.", "You look like a Juniper to me."]}
    - when: how == fling
      narrate:
        - "{the(actor)} hurls the seed over the hedge."
        - "{the(actor)} throws the seed high across the nursery."
    - when: how == nest
      narrate:
        - "{the(actor)} tucks the seed in among the others."
        - "{the(actor)} makes room in the crowded bed, and pops it in."
  hum:
    - when: actor == Abbuk
      narrate:
        - Abbuk hums along, or possibly snores.
        - Abbuk hums like a pot coming to the boil.
        - Abbuk sways, and hums.
    - {when: actor == Pim, narrate: ["Pim hums too, much too fast.", "Pim hums until its ears buzz."]}
    - when: actor == Kesk
      narrate:
        - Kesk hums one note, exactly.
        - Kesk hums, and beats time.
        - Kesk supplies the regulation hum.
    - when: actor == Orrow
      narrate:
        - Orrow hums, so low that the ground does too.
        - A hum comes out of Orrow like bees out of a log.
    - narrate:
        - "{the(actor)} takes up the hum."
        - "{the(actor)} finds the note, and hums along."
        - "{the(actor)} hums softly."
  whoop:
    - when: actor == Pim
      say:
        - Go on, {holder}! Go on, go on!
        - Whoop! Whoop! That's my friend, that is!
        - "{holder}! {holder}! {holder}!"
        - Whoo! Whoo! Is it too early? Whoo!
    - {when: actor == Kesk, say: ["Hurrah. Continue.", "One cheer.", "Consider yourself encouraged."]}
    - {when: actor == Orrow, say: ["Grow, {holder}. Grow."]}
    - {when: actor == Abbuk, say: ["Mm, that's the way, dumpling.", "Hooray, mm. Wake me for the end."]}
    - narrate: ["{the(actor)} lets out a whoop.", "{the(actor)} cheers {the(holder)} on."]
  look_on:
    narrate: ["The Visitor watches closely.", "The Visitor keeps very still.", "The Visitor makes a note."]
  make_amends:
    - when: token == kneel
      narrate:
        - The Visitor kneels, and is for once no taller than anybody.
        - The Visitor gets down on both knees.
        - Down goes the Visitor, into the wet moss.
    - narrate:
        - "The Visitor thumps a fist on the suit's chest: that was me."
        - The Visitor stands straight, and gives one good thump.
        - The Visitor's chest booms like a drum.
  help_yourself: {narrate: "{the(actor)} reaches into the pot, and takes a dumpling."}
  serve: {narrate: "{the(actor)} fishes out a dumpling, and gives it to {the(to)}."}
  rummage: {narrate: "{actor} digs in the Heap for a husk."}
  scour:
    narrate:
      - "{actor} scours the husk with sand until the light shows through."
      - "{actor} scrapes the husk as thin as paper."
  make_lantern:
    narrate: "{actor} fits the husk with an old sandal strap, and orders a glow-worm inside. It is a lantern."
  litter: {narrate: "The Visitor shakes a dead torch, and tosses it into the ferns."}
  pluck: {narrate: "The Visitor picks a fat pod from the vine. It squeaks."}
  coax:
    - {when: how == sing, narrate: "{the(actor)} sings to the shut bud."}
    - {when: how == water, narrate: "{the(actor)} drips water on the shut bud."}
    - {when: how == shade, narrate: "{the(actor)} holds a hand between the shut bud and the sun."}
    - {when: how == tickle, narrate: "{the(actor)} tickles the shut bud with a grass stalk."}

  open_council: >-
    I HAVE BEEN ASLEEP. THERE IS A STONE IN THE SKY, AND A STRANGER ON MY FOOT. TELL ME OF THE STRANGER.
  call_on: ["I HAVE HEARD THE SMALL ONES. NOW YOU.", "ENOUGH. LET THE STRANGER SPEAK, AND THEN CHOOSE."]
  pronounce:
    - {when: ayes == 5, say: "ALL FIVE. THEN WE SING."}
    - {when: carried, say: "MORE FOR THAN AGAINST. IT IS ENOUGH. WE SING."}
    - {when: ayes == 0, say: "NOT ONE. WE DO NOT SING FOR THIS STRANGER."}
    - TOO FEW. WE DO NOT SING FOR THIS STRANGER.

  rest: {narrate: ["{actor} curls up for a nap.", "{actor} dozes."]}
  caper: {narrate: "{actor} tries a somersault."}
  tally: {narrate: "{actor} counts everything in sight."}
  fret: {narrate: "{actor} looks anxiously at the sky."}
  muse: {narrate: "{actor} gazes into the leaves, and thinks."}
  soothe: {narrate: "{actor} pats {to} on the back."}
  quiz: What is it like, where you come from?
  rebuke: {narrate: ["{actor} turns its back on the Visitor.", "{actor} hisses through its teeth."]}
  explain: "{the_rule} If you are sorry, {how_to_be_sorry}."
  rebuff: {narrate: "{actor} pretends not to have heard."}
