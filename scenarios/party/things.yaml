# The places, foods, drinks and music to choose from, and what can be said for and against each.

kinds:
  spot: []
  dish: []
  beverage: []
  sound: []
  thing: [spot, dish, beverage, sound]
  option: [thing]
  quality: [cheap, practical, expensive, messy, cosy, romantic, noisy, grand, trendy, dull]
  reason: [quality]

facts:
  has(thing, quality): boolean

definitions:
  # The sensible qualities weigh with a girl who values school, and so on.
  value_behind(q): if q in [cheap, practical, expensive, messy] then school else if q in [cosy, romantic, noisy] then romance else popularity
  worth(x, q): if not has(x, q) then 0 else if q in [expensive, messy, noisy, dull] then -1 else 1
  prejudice(who, x): taste(who, if x in thing then x else stereotype_of(x))
  pull_of_its_own_qualities(x, why): if why in quality then worth(x, why) * values(self, value_behind(why)) / 3 else trait_pull(x, why)

known:
  - taste(who, x) = 0.3 + 0.45 * sum(worth(x, q) * (values(who, value_behind(q)) - 1) for q in quality) for who in cast for x in thing

extras:
  garage: {is: spot, has: {practical: true, trendy: true, noisy: true}}
  living_room: {is: spot, has: {cosy: true, practical: true, dull: true}}
  garden: {is: spot, has: {romantic: true, grand: true, messy: true}}
  attic: {is: spot, has: {romantic: true, messy: true, dull: true}}

  pizza: {is: dish, has: {practical: true, cosy: true, messy: true}}
  sushi: {is: dish, has: {grand: true, trendy: true, expensive: true}}
  fondue: {is: dish, has: {romantic: true, messy: true, dull: true}}
  popcorn: {is: dish, has: {cheap: true, practical: true, noisy: true}}

  cola: {is: beverage, has: {cheap: true, trendy: true, noisy: true}}
  lemonade: {is: beverage, has: {cheap: true, practical: true, dull: true}}
  punch: {is: beverage, has: {grand: true, expensive: true, messy: true}}
  cocoa: {is: beverage, has: {cosy: true, messy: true, dull: true}}

  hip_hop: {is: sound, has: {trendy: true, grand: true, noisy: true}}
  disco: {is: sound, has: {grand: true, romantic: true, expensive: true}}
  jazz: {is: sound, has: {cheap: true, cosy: true, dull: true}}
  karaoke: {is: sound, has: {practical: true, trendy: true, noisy: true}}
