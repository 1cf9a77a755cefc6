# What the Visitor can type: what it does, or what it says.

import: english

typing:
  padding:
    - (i|i will|i want to|i would like to|let me|i is going to|i try to|try to|can i|may i)
    - (politely|gently|carefully|slowly|quietly|softly|respectfully|humbly|deeply|back|in return|in greeting)

word_lists:
  held: [it, this, bowl, cup, thing, old thing, relic, seed, water]
  bud: [it, bud, flower, plant, shut bud]
  torch: ["[my] [dead|old] (torch|flashlight)", it]

nouns:
  bow: {also: [curtsy, bow (down|low|my head)]}
  nod: {also: [nod my head]}
  wave: {also: [wave (my hand|hello)]}
  handshake: {also: ["shake [his|her|its|their|your] hand", (offer|hold out|extend) my hand]}
  kneel: {also: [kneel down, "(get|go|fall|drop) [down] (on|to) (my knees|one knee)"]}
  thump: {also: ["(thump|beat|pound|hit|bang|strike) [my|your] chest"]}
  stare: {also: [glare, gaze, make eye contact]}

hears:
  gesture:
    also: [make_amends]
    say: ["[give|greet [{to}] with] {token} [(to|at|with) {to}] [and <sorry>]", "<sorry> {token}"]
  say_hello: {do: [gesture], say: [<hello>, "[<hello>] (i|we) come in peace", "greet [{to}]"]}
  make_amends: [<sorry>, make amends, say sorry]
  shrug_off:
    - (shrug [it off]|i is not sorry|not my (problem|fault)|how is i (supposed|meant) to know|no big deal)

  step_up:
    - (step (up|forward)|take part|join [in]|participate|(have|give <it>) a (go|try|shot)|i will try|try (<it>|again)|i <is> (honoured|honored))
  hang_back:
    - (hang back|<you> (go first|first)|after <you>|show me [how|first]|(someone|somebody) else [go] first|demonstrate)
    - (watch|observe|see) (first|(someone|somebody) [else] [do it] [first]|[the] others [first]|<you> [do it] first|how it is done)
  ask_how:
    - "[ask {whom}] (how (<is> <it> done|<it> <is> done|<do> <it> (work|go)|<do> i <do> <it>|to do it)|what (<do>|should) i <do>|what to <do>)"
    - (ask {whom} [how|for (help|advice)]|(teach|tell) me [how]|explain [it]|ask (how|for (help|advice)))
  scoff:
    - (scoff|[have] no time for (this|that|games|rituals)|do not <have> time [for this]|hurry up|get to the point)

  drink: {do: [use_bowl(drink)], say: ["(drink|gulp|swallow|drain|down|sip) [from] [<held>] [every drop|up|down]"]}
  spill: {do: [use_bowl(spill)], say: ["(spill|pour|drip|sprinkle) [<held>|out] [a (drop|little|bit)] [on the (ground|floor)]"]}
  pass_on: {do: [use_bowl(pass)], say: ["(pass [<held>] [on|along|round]|(hand|give) <held> (on|over|back|to the next))"]}
  upend: {do: [use_bowl(upend)], say: ["(upend [<held>]|[put|place|wear] <held> on [my|your] head|turn <held> (over|upside down))"]}
  snap: {do: [use_relic(snap)], say: ["(snap|break|crack|split|smash) [<held>] [in (two|half)]"]}
  thank_it: {do: [use_relic(thank)], say: ["[say] (thank|thank <you>) [<held>]"]}
  bury: {do: [use_relic(bury)], say: ["(bury [<held>]|put <held> in the (ground|earth|soil)|dig a hole)"]}
  pocket: {do: [use_relic(pocket)], say: ["(pocket [<held>]|keep <held>|(keep|take) (a|one) (piece|bit|half)|put <held> in my pocket)"]}
  warm_it: {do: [use_seed(warm)], say: ["(breathe|blow|warm) [<held>]"]}
  christen: {do: [use_seed(christen)], say: ["((name|christen) [<held>|you] ...|call (<held>|you) ...|give <held> a name)"]}
  fling: {do: [use_seed(fling), litter], say: ["(throw|fling|toss|hurl|chuck) [<held>]"]}
  nest: {do: [use_seed(nest)], say: ["((tuck|nest|plant|sow) [<held>] [in] [with the others]|(put|place) <held> [in] with the (others|rest))"]}

  hum: ["hum [along]", (sing|chant) along]
  whoop: ["(cheer|whoop|clap|applaud) [them] [on]", (hooray|hurray|woohoo|woo|bravo)]
  look_on: ["(watch|observe|wait|listen|<do> nothing|say nothing)", "(keep|stay|stand|sit) (still|quiet|silent) [and watch]"]

  help_yourself:
    - (help|serve) (myself|yourself) [from the pot]
    - (eat|(take|grab|get|eat) (food|a dumpling|from the pot)|i <is> (hungry|starving))
  serve:
    - (serve|feed) [{to}] [food|a dumpling] [from the pot]
    - (give|offer) ({to} (food|a dumpling)|(food|a dumpling) to {to})
  donate:
    - (give|hand|offer|donate) ([kesk|you] <torch>|<torch> to kesk)
    - (recycle [<torch>]|donate|(take|you can have) my [dead] torch)
  litter:
    - (throw|toss|drop|dump|chuck|discard|get rid of) [away] [my] [dead|old] (torch|flashlight) [away|(in|into) the (ferns|bushes)]
    - (litter|(throw|toss|drop) <it> (away|(in|into) the (ferns|bushes)))
  sing_to_it: {do: [coax(sing)], say: ["sing [a (song|lullaby)] [<bud>]"]}
  water_it: {do: [coax(water)], say: ["(water [<bud>]|give <bud> (water|a drink))"]}
  shade_it: {do: [coax(shade)], say: ["((shade|cover|shield) [<bud>]|give <bud> shade|block the (sun|light))"]}
  tickle_it: {do: [coax(tickle)], say: ["(tickle|stroke) [<bud>]"]}
  coax: ["(coax|wake|help|open) <bud> [up]"]
  pluck: ["(pick|pluck|take|grab|eat|taste|steal) [one of the] [ripe] (pod|fruit)", pluck]
  move_on: ["[let us] (move on|go on|carry on|continue|proceed|keep going)", "(ready [to go [on]]|let us go|what <is> next|next|lead the way)"]

  answer:
    - (answer|reply [to]) [{to}|the question]
    - (good question|(where i come from|on my (planet|world)|back home|on earth|i come from|<it> <is> my|because) ...)
  snub:
    - "[tell {to} to] (go away|get lost|leave me alone|shut up|be quiet|buzz off|stop asking [questions])"
    - (shoo|not now|none of your business|i <is> busy|(ignore|snub) {to})
  plead:
    - "[please|i beg you to|will you] (help|save) (us|me|my (people|world|planet|home)|our (world|planet|home)) ..."
    - (plead|beg [you]|please help|(i|we) need your help|ask [humbly] for (their|your) help|<have> mercy)
  demand:
    - (demand ...|(you|they) <have> no choice|<you> (must|have to|had better) help [us|me]|i (order|command) <you> ...|[help us] or else)

  yes: {do: [step_up], also: [answer]}
  no: {do: [scoff], also: [answer, shrug_off]}
  no_objection: {do: [step_up]}
  untrue: {do: [scoff], also: [shrug_off]}
  unsure: {do: [answer], also: [ask_how]}
  indifferent: {do: [shrug_off], also: [scoff, snub]}
