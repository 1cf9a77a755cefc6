# The twelve who might be invited. Traits run from -2 to 2, and are 0 unless given.

kinds:
  boy: []
  girl: []
  guest: [boy, girl]
  option: [guest]

extras:
  Niklas: {is: boy, looks: 2, status: 2, sportiness: 1, age: 1}
  Oskar: {is: boy, intelligence: 2, status: -2, sportiness: -1}
  Viktor: {is: boy, sportiness: 2, intelligence: -2, status: 1, age: 1}
  Amir: {is: boy, intelligence: 2, status: -1, looks: 1}
  Hugo: {is: boy, wealth: 2, intelligence: -1, age: -1, status: 1}
  Jonas: {is: boy, age: -2, sportiness: 1, status: -1}
  Sofia: {is: girl, looks: 2, status: 2, wealth: 1, intelligence: 1}
  Linnea: {is: girl, intelligence: 2, sportiness: 1, status: -1, wealth: -1}
  Freja: {is: girl, sportiness: 2, intelligence: -1, looks: 1}
  Leila: {is: girl, intelligence: 1, sportiness: 2, status: 1}
  Saga: {is: girl, looks: 1, status: 1, wealth: 2, intelligence: -1}
  Moa: {is: girl, intelligence: 1, age: 1, status: 0, wealth: -1, looks: 1}
