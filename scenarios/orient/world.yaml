# What there is to know, and where a scene has got to.

places: [clearing, hollow, nursery, grove]

kinds:
  spryte: []
  gesture: [kneel, thump]
  meaning: [regret]
  # What can be done with the thing that is put into one's hands in each rite.
  bowl_move: [drink, spill, pass, upend]
  relic_move: [snap, thank, bury, pocket]
  seed_move: [warm, christen, fling, nest]
  remedy: [sing, water, shade, tickle]
  # A scene goes from `waiting`, perhaps by way of `showing`, to `trying`, and then back or on to `free`.
  phase: [waiting, showing, trying, free]
  lapse: [manners, blunder, greed, fussing, waste, theft, rudeness]

relations:
  # No rule sets this. What they feel about somebody moves it.
  trusts: {range: [-10, 10], default: if who in spryte and other in spryte then 4 else 0, is_liking: true}

facts:
  part: name # The phase of the scene.
  host: name # Who leads its rite.
  holder: name # Who has the bowl, the relic or the seed.
  attempts: number # The Visitor's, at this scene's rite.
  shown: boolean # Two Sprytes have gone through it.
  taught: boolean # The Visitor has been told how it goes.
  fault: name # The lapse that nobody has yet explained to the Visitor.
  slips: number # How many have been explained, all day.
  parted: boolean

definitions:
  close_knit: culture(Orrow) == collectivist
  enough: if close_knit then collectivist_bar else individualist_bar
  needed(who): if who == Fenn then enough / 2 else enough # Fenn has had less of the day to go on.
  # Individualists hand out little praise or blame, and take things more personally instead.
  personally: if close_knit then 1 else 2
  calm: ritual == none and fault == none and not any(owes(x) for x in present)
  at_ease: calm and part == free and episode != council
