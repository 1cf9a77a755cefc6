title: Last Orders
blurb: Eight people look for love in a small town, whether or not their players are there.
import: [rules.yaml, staging.yaml]
rapport: likes
player: Nora
places: [bar, restaurant, park, "Nora's flat", "Maya's flat", "Ines's flat", "Hana's flat",
         "Theo's flat", "Ravi's flat", "Jonas's flat", "Sam's flat"]
kinds:
  haunt: [bar, restaurant, park]

known:
  - offers(bar, drinks)
  - offers(restaurant, meals)
  - offers(restaurant, drinks)
  - offers(park, fresh_air)

cast:
  Nora:
    at: bar
    home: "Nora's flat"
    believes: met(self, Maya)
    answers: {rain: cosy, queue: drift, order: send_back, trip: unknown, dinner: invite}
  Maya:
    at: bar
    home: "Maya's flat"
    believes: ["met(self, Nora)", "met(self, Jonas)"]
    answers: {rain: cosy, queue: fidget, order: send_back, trip: unknown, dinner: leave_it, midnight: stay}
  Ines:
    at: restaurant
    home: "Ines's flat"
    believes: met(self, Sam)
    answers: {rain: typical, queue: fidget, order: send_back, trip: usual, dinner: eat, late: leave}
  Hana:
    at: park
    home: "Hana's flat"
    answers: {rain: cosy, queue: drift, order: eat_it, trip: usual, dinner: invite, sofa: go}
  Theo:
    at: bar
    home: "Theo's flat"
    answers: {rain: cosy, queue: fidget, order: send_back, trip: unknown, dinner: leave_it, sofa: forget}
  Ravi:
    at: bar
    home: "Ravi's flat"
    believes: met(self, Jonas)
    answers: {rain: cosy, queue: fidget, order: eat_it, trip: unknown, dinner: invite, sofa: go, late: forgive}
  Jonas:
    at: park
    home: "Jonas's flat"
    believes: ["met(self, Ravi)", "met(self, Maya)"]
    answers: {rain: typical, queue: drift, order: send_back, trip: unknown, dinner: eat, sofa: forget}
  Sam:
    at: restaurant
    home: "Sam's flat"
    believes: met(self, Ines)
    answers: {rain: typical, queue: drift, order: eat_it, trip: usual, dinner: eat, midnight: bed}

nouns:
  Nora: {gender: she, stranger: a woman in a yellow raincoat}
  Maya: {gender: she, stranger: a woman with paint on her hands}
  Ines: {gender: she, stranger: a woman in a sharp suit}
  Hana: {gender: she, stranger: a woman with a library book}
  Theo: {gender: he, stranger: a man with a guitar case}
  Ravi: {gender: he, stranger: a man in a cycling helmet}
  Jonas: {gender: he, stranger: a man with a grey beard}
  Sam: {gender: they, stranger: somebody in enormous headphones}
  bar: {also: [pub]}

opening: >
  Friday, six in the evening, in a town with one bar, one restaurant and one park. Everybody who
  lives here alone says that they like it that way.
closing: The season turns, and the bar takes in its outdoor tables.

measures:
  dates_made: times(anybody, accept_date)
  dates_kept: times(anybody, begin_date)
  stood_up: times(anybody, give_up_waiting)
  kisses: times(anybody, kiss)
