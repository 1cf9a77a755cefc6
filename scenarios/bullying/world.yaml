# The school, and what can be true there.

places: [classroom, library, street, canteen, gate, corridor, office, elsewhere]

kinds:
  way: [fight_back, ignore_it, tell_someone]
  policy: [way, anything]
  food: [crisps, flapjack]
  kit: [hat, bag]
  handiwork: [drawing, rocket]
  thing: [books, food, kit, handiwork]
  feeling: [hurt_by, heartened]

relations:
  likes: {range: [-10, 10], is_liking: true}

facts:
  # Of one meeting with Luke. They stand until the next, so that John can talk about it.
  scene: name # Where John is.
  prize: name # The thing of his that Luke has his eye on.
  beside(who): name
  spoiled: boolean # Luke has had his go at it.
  scattered: boolean # The prize is on the ground,
  gathered: boolean # or John is down there picking it up,
  surrendered: boolean # or Luke has it,
  flung: boolean # or it is on a roof,
  damaged: boolean # or it needs mending,
  mended: boolean
  binned: boolean
  demanded: boolean
  clutched: boolean
  pleaded: boolean
  handed_over: boolean
  fumbles: number # Luke's grabs that have missed.
  jeers: number
  insulted(who): boolean
  fallen(who): boolean
  punched(who): boolean
  hurt(who): boolean
  crying(who): boolean
  threatened(who): boolean
  confronted: boolean # John has stood up to Luke,
  shoved: boolean # with his hands,
  blanked: boolean # or has ignored him,
  cracked: boolean # until he could not.
  challenger: name # Who has stood up to Luke, until he has answered.
  victor: name # Who has seen him off.
  shown_up(who): boolean # His audience has seen him get nowhere.
  in_trouble(who): boolean
  called_a_snitch(who): boolean
  ran_for_help: boolean
  sent_for: boolean # The teacher has been fetched,
  watching: boolean # or was near by all along,
  arrived: boolean # and has let herself be seen.
  thanked(who): boolean
  gone(who): boolean
  # Of one chance to tell.
  noticed: boolean
  confided: boolean
  # Of the whole week.
  tries(way): number
  heart: {type: number, range: [0, 3]} # What his friend's kindness has added up to.
  knows_of_it(who): boolean
  promised(who): boolean
  warned(who): boolean
  left_alone: boolean

definitions:
  at_rest: not any(owes(x) for x in present)
  # Luke has started, and nothing has stopped him yet.
  under_way: insulted(John) and not shown_up(Luke) and not arrived
  time_to_tell: episode in [bus_stop, the_office]
