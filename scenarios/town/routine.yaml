# Home, work, an evening out, and home again; and what people do there when they have nothing to say.
drives:
  energy: {half_life: 10m}
  affiliation: {half_life: 10m}
  integrity: {half_life: 1d}
  certainty: {half_life: 1d}
  competence: {half_life: 1d}

definitions:
  due_at(x, now): if now < 9 or now >= 21 then home(x) else if now < 16 then work(x) else haunt(x)
  # Each keeps her own time, by a few minutes.
  due: due_at(self, hour + whim() / 4)
  at_work(x, where): where == work(x)

actions:
  go:
    label: Go to {where}
    with: {where: place}
    when: where != here and where in [home(actor), work(actor), haunt(actor)]
    goes_to: where
    lasts: 1s
  potter:
    label: Keep busy
    lasts: 6s
  settle:
    label: Settle down to something
    when: count(true for x in others) < 3
    lasts: 14s
  eat:
    label: Have something to eat
    lasts: 4s
    drives: {actor: {energy: 5}}
  raise_a_glass:
    label: Raise a glass to {to}
    with: {to: cast}
    when: here == haunt(actor) and pastime(actor) == drinking
  drink_to_it:
    label: Drink with {to}
    with: {to: cast}
    when: ritual == toast
    lasts: 3s

motives:
  keep to the clock: {when: due != here, do: go(due), urge: 0.95}
  settle down: {when: frustration < 0.4, do: settle, urge: 0.2}
  keep busy: {do: potter, urge: 0.2}

goals:
  have_a_bite: {do: eat, again_after: 6m}

rituals:
  toast:
    roles: {giver: cast, taker: cast}
    when: hour > 16 and here == haunt(giver) and likes(giver, taker) > 1.2 and grudge(giver, taker) < 0.5
    drives: {giver: {affiliation: 2}, taker: {affiliation: 2}}
cultures:
  townsfolk:
    rituals:
      toast:
        urge: if chance() < 0.04 then 0.7 else 0
        steps:
          - giver: raise_a_glass(taker)
          - taker: drink_to_it(giver)

lines:
  go:
    - when: where == work(actor)
      narrate: ["{actor} sets off for work.", "{actor} looks at the clock, and runs.", "{actor} leaves for {where}."]
    - when: where == home(actor)
      narrate: ["{actor} goes home.", "{actor} says good night.", "{actor} yawns, and looks for {actor.his} coat."]
    - when: where == haunt(actor)
      narrate: ["{actor} knocks off, and heads for {where}.", "{actor} has done enough for one day.", "{actor} washes, and goes out."]
  potter: &chores
    - when: here == home(actor) and hour < 12
      narrate: ["{actor} rakes out the stove.", "{actor} hunts for a second boot.", "{actor} lets the cat out.", "{actor} winds the clock.",
                "{actor} pours the tea.", "{actor} cuts bread for later.", "{actor} shakes the mat.", "{actor} scrapes the toast."]
    - when: here == home(actor) and hour >= 12
      narrate: ["{actor} darns a sock.", "{actor} lets the cat in.", "{actor} nods over a book.", "{actor} banks up the fire.",
                "{actor} lays out a game of patience.", "{actor} dries the plates.", "{actor} fills the hot-water bottle."]
    - when: here == work(actor) and trade(actor) == baking
      narrate: ["{actor} kneads.", "{actor} slides a tray into the oven.", "{actor} taps a loaf, and listens.", "{actor} weighs out flour.",
                "{actor} serves a boy with a penny.", "{actor} glazes the buns.", "{actor} greases the tins.", "{actor} scores the loaves.",
                "{actor} feeds the oven.", "{actor} chalks up the prices.", "{actor} plaits a loaf.", "{actor} sweeps up."]
    - when: here == work(actor) and trade(actor) == joinery
      narrate: ["{actor} planes a board.", "{actor} measures twice.", "{actor} sharpens a chisel.", "{actor} stirs the glue.",
                "{actor} tries a drawer, which sticks.", "{actor} sands a chair leg.", "{actor} cuts a dovetail.", "{actor} sorts the screws.",
                "{actor} looks for the pencil behind {actor.his} ear.", "{actor} oils a hinge.", "{actor} tightens a clamp."]
    - when: here == work(actor) and trade(actor) == gardening
      narrate: ["{actor} hoes a row.", "{actor} ties up the beans.", "{actor} throws a snail over the wall.", "{actor} fills the can.",
                "{actor} pricks out seedlings.", "{actor} turns the compost.", "{actor} leans on a fork.", "{actor} lifts some potatoes.",
                "{actor} mends the netting.", "{actor} glares at a pigeon.", "{actor} thins the carrots."]
    - when: here == haunt(actor) and pastime(actor) == drinking
      narrate: ["{actor} nurses a drink.", "{actor} throws a dart.", "{actor} pokes the fire.", "{actor} shuffles the dominoes.",
                "{actor} counts {actor.his} change.", "{actor} scratches the landlord's dog.", "{actor} goes up for another."]
    - when: here == haunt(actor) and pastime(actor) == strolling
      narrate: ["{actor} feeds the ducks.", "{actor} watches the swifts.", "{actor} skims a stone.", "{actor} chews a stalk of grass.",
                "{actor} kicks a ball back to some children.", "{actor} reads the parish notices.", "{actor} walks once round the pond."]
    - {when: "here not in [home(actor), work(actor), haunt(actor)]", narrate: "{actor} looks about."}
  settle: *chores
  eat:
    - narrate: ["{actor} eats an apple.", "{actor} unwraps some bread and cheese.", "{actor} finishes a cold pie.",
                "{actor} peels a boiled egg.", "{actor} finds the last biscuit.", "{actor} makes short work of a bun."]
  raise_a_glass: ["Your health, {to}.", "Here's to you, {to}, and to nobody we don't like.", "To {to}, who never tells me what things cost."]
  drink_to_it: ["And yours.", "I'll drink to that. I'd drink to less.", "Long may it last."]
