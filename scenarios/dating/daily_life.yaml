# Getting about, eating, drinking and sleeping.

kinds:
  haunt: []
  amenity: [meals, drinks, fresh_air]

facts:
  home(who): name
  arrived(who): number # When she came to where she is. Each keeps her own.

definitions:
  is_home: here == home(self)
  has_stayed_a_while: time - arrived(self) > 100m or arrived(self) == 0
  can_get(what): is_home or offers(here, what)

actions:
  go:
    label: Go to {spot.the}
    with: {spot: haunt}
    when: spot != here
    goes_to: spot
  go_home:
    label: Go home
    when: not is_home
    goes_to: home(actor)
  eat:
    label: Have something to eat
    when: can_get(meals)
  drink:
    label: Have something to drink
    when: can_get(drinks)
  check_time:
    label: Look at the clock
  sleep:
    label: Go to bed
    when: is_home
    takes: 7h

motives:
  # It comes first, since a plan to go somewhere biases the first behaviour that goes anywhere.
  turn up:
    behaviour: turn_up
    when: date_is_near
    do: go(meeting_place(self, next_appointment(self)))
    urge: 0.7
  have a meal: {behaviour: eat, do: eat, urge: 0.8}
  have a drink: {behaviour: drink, do: drink, urge: 0.75}
  eat out: {behaviour: find_food, when: not is_night, do: "go(place_for(self, meals))", urge: 0.65}
  find a drink: {behaviour: find_drink, when: not is_night, do: "go(place_for(self, drinks))", urge: 0.6}
  raid the fridge: {behaviour: find_food, do: go_home, urge: 0.55}
  put the kettle on: {behaviour: find_drink, do: go_home, urge: 0.55}
  turn in: {behaviour: sleep, do: sleep, urge: 0.5}
  call it a day: {behaviour: go_home, when: is_night or has_stayed_a_while, do: go_home, urge: 0.3}
  look for company: {behaviour: go_out, when: has_stayed_a_while, do: "go(place_for(self, drinks))", urge: 0.25}
  get some air: {behaviour: stroll, when: has_stayed_a_while, do: "go(place_for(self, fresh_air))", urge: 0.2}

reactions:
  arriving:
    on: [go, go_home]
    when: self == actor
    effects: arrived(self) = time
  a good meal:
    on: eat
    when: self == actor
    appraise: {desirability: "3 * inner(self, hunger)"}
