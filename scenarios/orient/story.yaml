title: The Falling Star
blurb: A Visitor has one day to win the trust of the Sprytes, whose forest can turn a meteorite aside.
import:
  - personality
  - collectivist # The first culture is the default.
  - individualist
  - world.yaml
  - cast.yaml
  - cultures/collectivist.yaml
  - cultures/individualist.yaml
  - greeting.yaml
  - rites.yaml
  - amends.yaml
  - pastimes.yaml
  - chores.yaml
  - hearsay.yaml
  - council.yaml
  - visitor.yaml
  - episodes.yaml
  - staging.yaml
  # The voices come first, so that the words for anybody are the last resort.
  - words/abbuk.yaml
  - words/orrow.yaml
  - words/kesk.yaml
  - words/pim.yaml
  - words/fenn.yaml
  - words/visitor.yaml
  - words/deeds.yaml
  - words/accounts.yaml
  - words/narration.yaml
  - typed/phrases.yaml
  - typed/fallbacks.yaml
player: Visitor

constants:
  # The trust, from -10 to 10, at which a Spryte votes to help. Collectivists admire every kindness that they
  # see done to anybody, so their trust runs higher, and they ask for more.
  collectivist_bar: 5.2
  individualist_bar: 0.9

settings:
  auction: {frustration: 0.02, reply_urge: 0.8}
  emotions: {memorable: 1, regard: 0.07}
  memory: {in_mind: 32, per_cue: 12}
  player: {patience: 2m}
  rituals: {patience: 3m, praise: 3}

drama:
  mission:
    cast: Visitor
    states:
      stranger:
        next: {to: guest, when: episode != meal}
      guest:
        next: {to: on_trial, when: episode == council}
      on_trial:
        next:
          - {to: helped, when: decided and carried}
          - {to: refused, when: decided and not carried}
      helped: {ending: true}
      refused: {ending: true}

measures:
  lapses: slips
  final_trust: mean(trusts(x, Visitor) for x in spryte)
