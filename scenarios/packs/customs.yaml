# What cultures have in common: rank, gestures that mean what the beholder takes them to, and a
# greeting. A culture gives the meanings, and the steps.
kinds:
  gesture: [bow, nod, wave, handshake, stare]
  meaning: [respect, welcome, scorn]

traits:
  rank: {range: [0, 3], default: 1, is_rank: true}

facts:
  met(one, other): boolean # They have tried to greet each other, well or badly.

actions:
  gesture:
    label: "Make a gesture to {to}: {token}"
    with: {to: cast, token: gesture}
    drives:
      to:
        affiliation: >
          if meaning(self, token) == scorn then -3
          else if meaning(self, token) in [respect, welcome] then 1
          else 0
        certainty: if meaning(self, token) == none then -1 else 0

rituals:
  greeting:
    roles: {junior: cast, senior: cast}
    when: not met(junior, senior)
    effects: &met ["met(junior, senior)", "met(senior, junior)"]
    on_failure: *met
    drives: {junior: {affiliation: 3}, senior: {affiliation: 3}}
    drives_on_failure:
      junior: {affiliation: if junior == actor then 0 else -2}
      senior: {affiliation: if senior == actor then 0 else -2}

lines:
  gesture:
    - {when: token == bow, narrate: "{actor} bows to {to}."}
    - {when: token == nod, narrate: "{actor} nods to {to}."}
    - {when: token == wave, narrate: "{actor} waves at {to}."}
    - {when: token == handshake, narrate: "{actor} holds out a hand to {to}."}
    - {when: token == stare, narrate: "{actor} looks {to} in the eye."}
results:
  greeting: {failure: "That is not how it is done here, and {actor} gets no greeting."}
