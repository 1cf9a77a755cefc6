# Four meetings with Luke, and a talk after each but the last. The first episode that is ready is
# the next to be played.

episodes:
  talk:
    when: episode in [the_books, lunch, home_time] and not left_alone
    times: 3
    after: 2m
    place: library
    cast: [John, Friend]
    effects:
      - not asked_for_advice
      - not advised
      - not comforted
      - not settled
      - not suggested(x) for x in way
    ends: settled or quiet
    opening: "{in_the_library}"

  bus_stop:
    when:
      - episode == talk and not promised(Paul)
      - resolved(John) == tell_someone or resolved(John) == none and played(bus_stop) == 0
    times: 3
    after: 18h
    place: street
    cast: [John, Paul, Friend]
    effects: [not hurt(John), not insulted(John), not scattered]
    opening: "{at_the_bus_stop}"

  the_books:
    place: classroom
    cast: [John, Luke, Friend]
    effects: [scene = classroom, prize = books]
    ends: gone(Luke) or quiet
    opening: "{in_the_classroom}"

  lunch:
    after: 5h
    place: canteen
    cast: &company
      John:
      Luke:
      Friend:
      Paul: if promised(Paul) then here else none
      Teacher: office
    effects: &a_new_day
      - scene = here
      - prize = (if here == canteen then crisps else if here == gate then bag else drawing)
      - beside(x) = none for x in [John, Luke]
      - challenger = none
      - not spoiled
      - not scattered
      - not gathered
      - not surrendered
      - not demanded
      - not insulted(John)
      - not fallen(John)
      - not crying(John)
      - not threatened(John)
      - not hurt(x) for x in [John, Paul]
      - not shown_up(Luke)
      - not in_trouble(Luke)
      - not gone(Luke)
    ends: gone(Luke) or quiet
    opening: "{in_the_canteen}"

  home_time:
    when: not left_alone
    after: 1d
    place: gate
    cast: *company
    effects: *a_new_day
    ends: gone(Luke) or quiet
    opening: "{at_the_gate}"

  monday:
    when: not left_alone
    after: 3d
    place: corridor
    cast: *company
    effects: *a_new_day
    ends: gone(Luke) or quiet
    opening: "{in_the_corridor}"
