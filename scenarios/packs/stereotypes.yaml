# How people size each other up: traits, values, stereotypes, attraction and reputation.

kinds:
  person: [cast]
  value: [school, romance, popularity]
  stereotype: [geek, cool, jock]
  # What can be said for and against somebody.
  reason: [clever, sporty, attractive, popular, rich, dim, childish, nobody, stereotype]

traits:
  age: {range: [-2, 2]} # Against the rest of the group.
  looks: {range: [-2, 2]}
  status: {range: [-2, 2]}
  intelligence: {range: [-2, 2]}
  sportiness: {range: [-2, 2]}
  wealth: {range: [-2, 2]}

facts:
  values(who, what): {range: [1, 3], default: 2}
  taste(who, type): {range: [-2, 2]} # For a stereotype.

relations:
  likes:
    range: [-3, 3]
    is_liking: true
    default: merit(who, other) + prejudice(who, other) + quirkiness * (2 * whim(who, other) - 1)

constants:
  quirkiness: 1 # How far a first impression can stray from its reasons, by the seed.

definitions:
  stereotype_of(x): >
    if intelligence(x) >= 1 and status(x) <= -1 then geek
    else if looks(x) >= 1 and status(x) >= 1 then cool
    else if sportiness(x) >= 1 and intelligence(x) <= -1 then jock
    else none
  prejudice(who, x): taste(who, stereotype_of(x))

  merit(who, x): >
    (values(who, school) * (intelligence(x) + sportiness(x)) / 2
    + values(who, romance) * (age(x) + looks(x) + status(x)) / 3
    + values(who, popularity) * (status(x) + wealth(x)) / 2) / 6

  # What she believes that the others think. She counts only those who have let it show.
  reputation(x): mean(likes(other, x) for other in others if knows(likes(other, x)))
  attraction(x): (age(x) + 2 * looks(x) + status(x) + reputation(x)) / 5

  # How strongly a reason speaks for x (above 0) or against (below 0), in her own eyes.
  trait_pull(x, why): >
    if why == clever then values(self, school) * max(intelligence(x), 0) / 3
    else if why == dim then values(self, school) * min(intelligence(x), 0) / 3
    else if why == sporty then values(self, school) * max(sportiness(x), 0) / 4
    else if why == attractive then (if looks(x) > 0 then values(self, romance) * max(attraction(x), 0) / 2 else 0)
    else if why == childish then values(self, romance) * min(age(x), 0) / 3
    else if why == popular then values(self, popularity) * max(status(x), 0) / 3
    else if why == nobody then values(self, popularity) * min(status(x), 0) / 3
    else if why == rich then values(self, popularity) * max(wealth(x), 0) / 4
    else if why == stereotype_of(x) then 1.2 * taste(self, why)
    else 0
