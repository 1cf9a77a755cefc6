# A directory of places: which offers what. Each character has her own, since it is made of her beliefs. A story
# fills the kind `amenity`, and puts what everybody knows under `known` and the rest under `secrets`.

kinds:
  amenity: []

facts:
  offers(spot, amenity): boolean
  # Where she goes for it: her usual place if she has one, or else the first that she knows of.
  place_for(who, amenity): {type: name, default: "best(1 for p in place if offers(p, amenity))"}

actions:
  look_around:
    label: Look around
    effects: offers(here, x) = offers(here, x) for x in amenity if offers(here, x)
  ask_the_way:
    label: Ask {to} where to find {amenity}
    with: {to: cast, amenity: amenity}
    obliges: [give_directions, know_no_way]
  give_directions:
    label: Tell {to} where to find {amenity}
    with: {to: cast, amenity: amenity}
    only_in_reply: true
    when: place_for(actor, amenity) != none
    tells: offers(place_for(actor, amenity), amenity)
  know_no_way:
    label: Tell {to} that you don't know
    with: {to: cast}
    only_in_reply: true

motives:
  show the way: {answering: ask_the_way, do: "give_directions(actor, amenity)"}
  admit ignorance: {answering: ask_the_way, do: know_no_way(actor)}

lines:
  look_around: {narrate: "{actor} has a look around."}
  ask_the_way: Where can I find {amenity} around here?
  give_directions: For {amenity}, try {place_for(actor, amenity).the}.
  know_no_way: Sorry, I've no idea.
