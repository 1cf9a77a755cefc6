# A page of a bullying story: actions that change the world, fear as a relation, and advice.
title: After the Bell
places: [classroom]
player: Paul

relations:
  fears: {range: [0, 10]}
facts:
  books_on_floor: boolean
  advised: boolean
  stood_up: boolean
  pushes: number
kinds:
  feeling: [ashamed]

cast:
  John: {fears: {Luke: 4}}
  Luke:
  Paul:

actions:
  push_books:
    when: not books_on_floor
    effects: [books_on_floor, pushes += 1]
  pick_up:
    when: books_on_floor
    effects: not books_on_floor
  advise:
    label: Tell {to} to stand up for himself
    with: {to: cast}
    when: pushes > 0 and not advised
    effects: advised
  stand_up:
    with: {to: cast}
    effects: stood_up

motives:
  show off: {when: self == Luke, do: push_books, urge: 0.5}
  keep his head down: {when: self == John, do: pick_up, urge: 0.6}
  speak up for a friend: {when: self == Paul and pushes >= 2, do: advise(John), urge: 0.8}
  have had enough:
    when: self == John and any(m.feeling == ashamed for m in memories) and fears(self, Luke) < 4
    do: stand_up(Luke)
    urge: 0.9

reactions:
  humiliated:
    on: push_books
    when: self == John
    effects: fears(self, actor) += 1
    remember: {feeling: ashamed, weight: 0.7}
  heartened:
    on: advise
    when: self == to
    effects: fears(self, Luke) -= 3

ends: stood_up or pushes > 4

lines:
  push_books:
    narrate: ["{actor} sweeps John's books off the desk.", "{actor} does it again, more slowly."]
  pick_up:
    narrate: "{actor} picks them up, and says nothing."
  advise: "You don't have to take that, {to}. I'm right here."
  stand_up: "That's {pushes} times, {to}. You pick them up."
