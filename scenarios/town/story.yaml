title: Hearsay
blurb: >-
  Four days in a small town, where a baker's lost ring is a fortune by the time the story gets home.
player: Wren Finch
import: [personality, english, people.yaml, routine.yaml, small_talk.yaml, rumours.yaml, grudges.yaml, drama.yaml]

constants:
  population: 60 # From 10 to 50,000.
  days: 4

settings:
  turn.lasts: 6s
  auction.frustration: 0.15 # So that nobody in a full room waits long for a turn.
  emotions.regard: 0.04
  memory: {recent: 6, in_mind: 6, general: 8, trivia: 2m}

relations:
  likes: {range: [-3, 3], default: 0.5, is_liking: true}

definitions:
  # A minute is an hour. A day runs from seven in the morning to eleven at night, and nights are skipped.
  day: round(time / 16m + 0.5)
  hour: 7 + time / 1m - 16 * (day - 1)

opening: >-
  Nothing ever happens here, and everybody knows all about it. Yesterday Ada Finch lost her wedding ring at the
  bakery, and Mab Crowe saw her sifting the flour for it.
closing: The lamps go out, street by street. By morning it will all have happened differently.
ends: day > days
