# What the story's names are called, and which pronouns they take.

nouns:
  cast: {gender: she}
  girl: {gender: she}
  boy: {gender: he}
  good_company: good company
  know_it_all: a know-it-all
  copycat: a copycat
  the_first_day: the first day of school
  the_bike: the bike
  the_haircut: the haircut
  the_maths_test: the maths test
  the_lake: the lake
  the_hospital: the hospital
  the_secret: the secret
  the_nickname: the nickname
  the_cinema: the cinema
  the_poem: the poem
  the_science_fair: the science fair
  the_lab_partner: the lab project
  names: what she said to you
  promise: the broken promise
  backbiting: what was said behind your back
  tattling: telling tales
  desertion: taking sides
  guests: the guests
  venue: the place
  food: the food
  drink: the drinks
  music: the music
  garage: the garage
  living_room: the living room
  garden: the garden
  attic: the attic
  hip_hop: hip hop
