# Other words for the party's people, things, qualities and memories.

import: english

word_lists:
  cheap: [cheap, affordable, inexpensive, free, a bargain]
  practical: [practical, easy, simple, convenient, handy, sensible]
  cosy: [cosy, comfy, comfortable, snug, homely, relaxing]
  romantic: [romantic, intimate, magical]
  grand: [grand, fancy, posh, festive, luxurious, sophisticated]
  trendy: [trendy, modern, hip, in fashion]
  expensive: [expensive, pricey, costly, overpriced]
  messy: [messy, dirty, sticky, dusty, muddy, greasy]

nouns:
  Niklas: {also: [nicklas, niclas, nicolas, nicholas, nick, nik]}
  Oskar: {also: [oscar]}
  Viktor: {also: [victor, vik]}
  Sofia: {also: [sophia, sofie, sophie]}
  Linnea: {also: [linea]}
  Freja: {also: [freya, freia]}
  Leila: {also: [layla, laila, leyla]}

  living_room: {also: [lounge, livingroom, sitting room, front room]}
  garden: {also: [yard, backyard, back yard, outdoors]}
  attic: {also: [loft]}
  fondue: {also: [melted cheese, cheese fondue]}
  popcorn: {also: [pop corn]}
  cola: {also: [coke, coca cola, pepsi, soda, fizzy drinks, soft drinks]}
  punch: {also: [fruit punch]}
  cocoa: {also: [hot chocolate, hot cocoa]}
  hip_hop: {also: [hiphop, "rap [music]", hip hop music]}
  disco: {also: [disco music, abba]}
  jazz: {also: [jazz music]}
  karaoke: {also: [kareoke, singalong]}

  guests: {also: [guest list]}
  venue: {also: [place, location, room]}
  food: {also: [snacks, menu, what we eat]}
  drink: {also: [beverages, what we drink]}
  music: {also: [songs, playlist, tunes]}

  cheap: {also: [<cheap>]}
  practical: {also: [<practical>]}
  cosy: {also: [<cosy>]}
  romantic: {also: [<romantic>]}
  grand: {also: [<grand>]}
  trendy: {also: [<trendy>]}
  expensive: {also: [<expensive>]}
  messy: {also: [<messy>]}
  noisy: {also: [<noisy>]}
  dull: {also: [<dull>]}

  selfish: {also: [self (centered|centred|absorbed), greedy, egoist]}
  bossy: {also: [controlling, pushy, control freak, dictator, tyrant, domineering]}
  shallow: {also: [superficial, vain, airhead]}
  fake: {also: [phony, two faced, poser, insincere]}
  know_it_all: {also: [smartass, smart aleck, smug, condescending, pedantic]}
  boring: {also: [dull, tedious, no fun, buzzkill, killjoy]}
  cold: {also: [heartless, icy, ice queen, unfeeling, emotionless]}
  spineless: {also: [coward, cowardly, weak, wimp, pushover, doormat]}
  clingy: {also: [needy]}
  copycat: {also: [copy cat, unoriginal]}

  good_company: {also: [fun to be (with|around), good friend]}
  stylish: {also: [fashionable, chic, elegant, well dressed, glamorous]}
  brave: {also: [bold, fearless, courageous, daring]}
  sharp: {also: [<clever>]}
  loyal: {also: [faithful, reliable, dependable, trustworthy]}
  fair: {also: [reasonable]}
  funny: {also: [hilarious, witty]}

  the_first_day: {also: [first day, i is new, made room for me]}
  the_bike: {also: [bike, bicycle]}
  the_haircut: {also: [haircut, fringe, bangs]}
  the_maths_test: {also: ["(maths|math) [test|exam]"]}
  the_lake: {also: [lake, glasses]}
  the_hospital: {also: [hospital, grandad, grandpa]}
  the_secret: {also: [secret, my crush, who i (liked|fancied)]}
  the_nickname: {also: [nickname, echo]}
  the_cinema: {also: [cinema, film, movie]}
  the_poem: {also: [poem]}
  the_science_fair: {also: [science fair]}
  the_lab_partner: {also: [lab partner]}

  hugo_rumour: {also: [about Hugo, marks out of ten]}
  viktor_rumour: {also: [about Viktor, goldfish]}
  moa_rumour: {also: [about Moa, mittens]}
  sofia_rumour: {also: [about Sofia]}
  oskar_rumour: {also: [about Oskar]}
  leila_rumour: {also: [about Leila]}
  niklas_rumour: {also: [about Niklas]}
  saga_rumour: {also: [about Saga]}
  linnea_rumour: {also: [about Linnea]}
  ebba_on_tove: {also: [what Ebba (said|says)]}
  tove_on_ebba: {also: [what Tove (said|says)]}
