# How anybody remembers an act, where its own voice has no words for it. These are also what a search finds.

definitions:
  # A Spryte always tells of the Visitor in its own voice, however often.
  plainly(doer): doer != Visitor or self not in spryte

phrases:
  who(x):
    - {when: x == self, say: I}
    - "{the(x)}"
  whom(x):
    - {when: x == self, say: me}
    - "{the(x)}"

accounts:
  greeting:
    - {when: plainly(actor) and failed, say: "{who(actor)} got the greeting wrong."}
    - when: plainly(actor) and not failed
      say: "{the(junior)} and {the(senior)} greeted each other properly."
  first_bowl:
    - {when: plainly(actor) and failed, say: "{who(actor)} spoiled the first bowl at the meal."}
    - when: plainly(actor) and not failed
      say: "{who(guest)} took the first bowl at the meal, as it should be taken."
  giving_back:
    - {when: plainly(actor) and failed, say: "{who(actor)} spoiled the giving back at the Heap."}
    - when: plainly(actor) and not failed
      say: "{who(guest)} gave a worn-out thing back at the Heap, as it should be given."
  sowing:
    - {when: plainly(actor) and failed, say: "{who(actor)} spoiled the sowing in the nursery."}
    - when: plainly(actor) and not failed
      say: "{who(guest)} sowed a seed in the nursery, as it should be sown."
  gesture: "{who(actor)} greeted {whom(to)} with a {token}."
  receive: "{who(actor)} called {whom(to)} up to be greeted."
  invite: "{who(actor)} invited {whom(to)} to take part."
  step_up: "{who(actor)} stepped forward to take part."
  hang_back: "{who(actor)} asked to watch first."
  ask_how: "{who(actor)} asked how it is done."
  scoff: {when: plainly(actor), say: "{who(actor)} had no time for the customs of the forest."}
  hint: "{who(actor)} told {whom(to)} how it is done."
  rebuff: "{who(actor)} would not tell {whom(to)} how it is done."
  offer: "{who(actor)} began the rite with {whom(to)}."
  intone: "{who(actor)} said the words of the rite."
  use_bowl: "{who(actor)} held the first bowl."
  use_relic: "{who(actor)} held a worn-out thing at the Heap."
  use_seed: "{who(actor)} held a living seed."
  hum: "{who(actor)} hummed along with the rite."
  whoop: "{who(actor)} cheered the rite on."
  look_on: "{who(actor)} watched the rite in silence."
  rebuke: "{who(actor)} rebuked {whom(to)}."
  explain: "{who(actor)} explained to {whom(to)} what had gone wrong."
  make_amends:
    - when: plainly(actor) and meaning(Orrow, token) == regret
      say: "{who(actor)} apologised in the proper way."
    - {when: "meaning(Orrow, token) != regret", say: "{who(actor)} made a mockery of an apology."}
  shrug_off: {when: plainly(actor), say: "{who(actor)} would not apologise."}
  rest: "{who(actor)} had a nap."
  caper:
    - {when: failed, say: "{who(actor)} showed off, and fell over."}
    - {when: not failed, say: "{who(actor)} showed off."}
  tally: "{who(actor)} counted everything."
  fret: "{who(actor)} worried about the seedlings."
  muse: "{who(actor)} thought aloud."
  soothe: "{who(actor)} comforted {whom(to)}."
  quiz: "{who(actor)} asked {whom(to)} a string of questions."
  answer: {when: plainly(actor), say: "{who(actor)} took the time to answer {whom(to)}."}
  snub: {when: plainly(actor), say: "{who(actor)} told {whom(to)} to go away."}
  help_yourself: {when: plainly(actor), say: "{who(actor)} took a dumpling straight from the pot."}
  serve:
    - {when: plainly(actor) and close_knit, say: "{who(actor)} served {whom(to)} at the meal."}
    - {when: plainly(actor) and not close_knit, say: "{who(actor)} tried to feed {whom(to)} like a baby."}
  rummage: "{who(actor)} searched the Heap for a husk."
  scour: "{who(actor)} scoured a husk."
  make_lantern: "{who(actor)} made a lantern out of scraps."
  donate: {when: plainly(actor), say: "{who(actor)} gave up a dead torch, to be made into something new."}
  litter: {when: plainly(actor), say: "{who(actor)} threw a dead torch into the ferns."}
  coax:
    - {when: failed, say: "{who(actor)} could not wake the shut bud."}
    - {when: plainly(actor) and not failed, say: "{who(actor)} tickled the shut bud awake."}
  pluck: {when: plainly(actor), say: "{who(actor)} picked an unborn Spryte from the vine."}
  move_on: "{who(actor)} asked to go on."
  inquire: "{who(actor)} asked what the stranger was like."
  commend: "{who(actor)} spoke well of the stranger to {whom(to)}."
  complain: "{who(actor)} spoke ill of the stranger to {whom(to)}."
  let_in: "{who(actor)} welcomed {whom(to)} into the nursery."
  keep_back: "{who(actor)} kept {whom(to)} away from the seedlings."
  open_council: "{who(actor)} opened the council."
  call_on: "{who(actor)} let {whom(to)} speak at the council."
  plead: "{who(actor)} asked humbly for help against the meteorite."
  demand: "{who(actor)} demanded help against the meteorite."
  vote_aye: "{who(actor)} voted to help."
  vote_nay: "{who(actor)} voted not to help."
  pronounce: "{who(actor)} gave the council's answer."
