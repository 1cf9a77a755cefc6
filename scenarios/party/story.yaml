# Three school friends agree on a guest list, and find out what their friendship can take.

title: The Guest List
import:
  - heated_negotiation
  - cast.yaml
  - classmates.yaml
  - drama.yaml
  - words/narration.yaml
  - words/phrases.yaml
  - words/feelings.yaml
  - words/karin.yaml
  - words/ebba.yaml
  - words/tove.yaml
player: Karin
places: [kitchen]

settings:
  memory: {per_cue: 4}

ends: all_gone

motives:
  # Before they get down to business, a good memory or two comes out.
  think back:
    when: suggestions == 0 and lull and count(aired(x, what) for x in present for what in incident) < 2
    for: m in memories if m.feeling == fond and m.actor not in [last.actor, last.to] and m.actor in others and not away(m.actor)
    do: reminisce(m.actor, m.about)
    urge: 0.6 + 0.3 * chance(m.about)
