# A page of a story about a foreign culture: a ritual whose steps oblige each other, a secret that
# has to be told, and an arc with a rule that is never broken.
title: A Meal with the Sprytes
places: [clearing]
player: Visitor

kinds:
  dish: [seedpod, moss]
relations:
  trusts: {range: [-3, 3]}
facts:
  sacred(dish): boolean
  eaten(dish): boolean
secrets: sacred(moss)

cast:
  Visitor:
  Abbuk: {believes: sacred(moss)}
  Jua: {believes: sacred(moss)}

actions:
  offer:
    with: {to: cast, dish: dish}
    when: not eaten(dish)
    obliges: {replies: [eat, bow], within: 3}
  eat:
    with: {dish: dish}
    only_in_reply: true
    effects: eaten(dish)
  bow:
    with: {dish: dish}
    only_in_reply: true
  warn:
    with: {to: cast, dish: dish}
    when: sacred(dish) and not knows(to, sacred(dish))
    tells: sacred(dish)

motives:
  test the guest:
    when: self == Abbuk and not owes(Visitor)
    do: offer(Visitor, if eaten(seedpod) then moss else seedpod)
    urge: 0.6
  help the guest: {when: self == Jua and eaten(seedpod), do: "warn(Visitor, moss)", urge: 0.8}
  show respect: {answering: offer, when: sacred(dish), do: bow(dish)}
  tuck in: {answering: offer, do: eat(dish), urge: 0.7}

reactions:
  word gets round:
    on: warn
    effects: believes(to, sacred(dish)) if self != to
  judging the guest:
    on: bow
    when: self != actor and sacred(dish)
    effects: trusts(self, actor) += 2

drama:
  welcome:
    never: {sacrilege: eaten(moss)}
    states:
      stranger: {next: {to: guest, when: "trusts(Abbuk, Visitor) >= 2"}}
      guest: {ending: true, narrate: Abbuk moves over to make room on the log.}
ends: trusts(Abbuk, Visitor) >= 2

lines:
  offer: {narrate: "{actor} holds out the {dish} with both hands."}
  eat: {narrate: "{actor} eats the {dish}."}
  bow: {narrate: "{actor} bows to the {dish}, and leaves it untouched."}
  warn: "Psst. The {dish} is our ancestors. We only ever bow to it."
