# Four meetings with Luke, a talk after each but the last, and chances to tell somebody. The first
# episode that is ready is the next to be played. The bell ends any that runs on too long.

episodes:
  talk:
    when: episode in [the_books, lunch, home_time] and not left_alone
    times: 3
    after: 2m
    place: library
    cast: [John, Friend]
    effects:
      - not asked_for_advice
      - not asked_how
      - not advised
      - not comforted
      - not suggested(x) for x in way
      - refused = none
      - not coaxed
      - not settled
      - not parting
      - not parted
    ends: parted or quiet or turns_in_episode >= 16
    opening: "{in_the_library}"
    closing: "{after_the_talk}"

  bus_stop:
    when:
      - episode == talk and not promised(Paul)
      - resolved(John) == tell_someone or resolved(John) == none and played(bus_stop) == 0
    times: 3
    after: 18h
    place: street
    cast: [John, Paul, Friend]
    effects: &a_chance_to_tell
      - not hurt(John)
      - not noticed
      - not confided
      - not thanked(x) for x in [Paul, Teacher]
    ends: quiet
    opening: "{at_the_bus_stop}"
    closing: "{the_bus_comes}"

  the_office:
    when: episode == talk and resolved(John) == tell_someone and settled and not promised(Teacher) and not warned(Luke)
    times: 2
    after: 18h
    place: office
    cast: [John, Teacher, Friend]
    effects: *a_chance_to_tell
    ends: quiet
    opening: "{at_the_office}"
    closing: "{out_of_the_office}"

  the_books:
    place: classroom
    cast: [John, Luke, Friend]
    effects: [scene = classroom, prize = books]
    ends: &luke_goes gone(Luke) or quiet or turns_in_episode >= 20
    opening: "{in_the_classroom}"
    closing: "{afterwards}"

  lunch:
    when: not left_alone
    after: 5h
    place: canteen
    cast: &company
      John:
      Luke:
      Friend:
      Paul: if promised(Paul) then here else none
      # Once she knows she keeps an eye out, but she cannot be everywhere.
      Teacher: if knows_of_it(Teacher) and whim(episode) < 0.5 then here else office
    effects: &a_new_day
      - scene = here
      - >-
        prize = best(whim(x) for x in thing
        if x in food and here == canteen or x in kit and here == gate or x in handiwork and here == corridor)
      - watching = (Teacher in present)
      - beside(x) = none for x in [John, Luke]
      - challenger = none
      - victor = none
      - jeers = 0
      - fumbles = 0
      - not handed_over
      - not spoiled
      - not scattered
      - not gathered
      - not surrendered
      - not flung
      - not demanded
      - not clutched
      - not pleaded
      - not confronted
      - not shoved
      - not blanked
      - not cracked
      - not ran_for_help
      - not sent_for
      - not arrived
      - not insulted(John)
      - not fallen(John)
      - not crying(John)
      - not threatened(John)
      - not hurt(x) for x in [John, Paul]
      - not punched(x) for x in [John, Paul]
      - not thanked(x) for x in [Paul, Teacher]
      - not shown_up(Luke)
      - not in_trouble(Luke)
      - not gone(Luke)
    ends: *luke_goes
    opening: "{in_the_canteen}"
    closing: "{afterwards}"

  home_time:
    when: not left_alone
    after: 1d
    place: gate
    cast: *company
    effects: *a_new_day
    ends: *luke_goes
    opening: "{at_the_gate}"
    closing: "{afterwards}"

  monday:
    when: not left_alone
    after: 3d
    place: corridor
    cast: *company
    effects: *a_new_day
    ends: *luke_goes
    opening: "{in_the_corridor}"
    closing: "{afterwards}"
