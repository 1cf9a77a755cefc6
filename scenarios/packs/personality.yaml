# A character from five scores. They set her drives and her temperament, and she has a lifelike
# memory. A story can replace any number here, for everybody or for one character.
traits:
  openness: {range: [1, 5], default: 3}
  conscientiousness: {range: [1, 5], default: 3}
  extraversion: {range: [1, 5], default: 3}
  agreeableness: {range: [1, 5], default: 3}
  neuroticism: {range: [1, 5], default: 3}

settings:
  memory: {lifelike: true}
  learning: {first_tries: 4}
  # Drives stir something at nearly every turn, so one emotion must not move mood far.
  mood: {gain: 0.1, recovery: 0.03}

definitions:
  # A score from 1 to 5 as a weight from 0.2 to 1, and the same reversed.
  high(score): score / 5
  low(score): (6 - score) / 5

  # A weight scales what each act gives her. The rate must grow faster than that, or else everybody
  # would need the same number of acts. Scores of 3 give a rate of 1.
  rate_for(weight): weight * weight / (high(3) * high(3))

  weight_of_energy: high(extraversion(self))
  weight_of_integrity: high(neuroticism(self))
  weight_of_affiliation: (high(extraversion(self)) + low(agreeableness(self))) / 2
  weight_of_certainty: (high(conscientiousness(self)) + low(openness(self))) / 2
  weight_of_competence: high(conscientiousness(self))

drives:
  energy: {weight: weight_of_energy, decay: rate_for(weight_of_energy)}
  integrity: {weight: weight_of_integrity, decay: rate_for(weight_of_integrity)}
  affiliation: {weight: weight_of_affiliation, decay: rate_for(weight_of_affiliation)}
  certainty: {weight: weight_of_certainty, decay: rate_for(weight_of_certainty)}
  competence: {weight: weight_of_competence, decay: rate_for(weight_of_competence)}

temperament:
  all: {threshold: 0.5}
  joy: &cheer {threshold: 1.5 * low(extraversion(self)) - 0.3}
  pride: *cheer
  distress: &worry {threshold: 2.5 * low(neuroticism(self)) - 0.5, decay: 0.5 + low(neuroticism(self))}
  fear: *worry
  shame: *worry
  anger: &rancour {threshold: 2.5 * high(agreeableness(self)) - 0.5, decay: 0.5 + high(agreeableness(self))}
  reproach: *rancour
  resentment: *rancour
  gloating: *rancour
  pity: &warmth {threshold: 2.5 * low(agreeableness(self)) - 0.5}
  happy_for: *warmth
  gratitude: *warmth
  susceptibility: (high(agreeableness(self)) + high(neuroticism(self))) / 2
  kindness: high(agreeableness(self)) / high(3)
  optimism: extraversion(self) - neuroticism(self)
