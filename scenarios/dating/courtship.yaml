# Meeting, talking and flirting. Liking drifts toward a chemistry that is fixed by the seed, and is not mutual.

kinds:
  subject: [music, travel, cooking, books, football, work]

relations:
  likes: {range: [-3, 3]}
facts:
  met(who, other): boolean
  # Until when she will not try that again. Each keeps her own.
  done_chatting(who): number
  done_flirting(who): number
  done_kissing(who): number
  done_asking(who): number
  last_subject(who): name
identified: met(self, x)

definitions:
  chemistry(x): 4.5 * whim(x) - 1.3
  enjoys(what): whim(what) > 0.4
  fancies(x): likes(self, x) > 1
  knows_well(x): met(self, x) and not busy(x)
  # She has eyes only for her date, or for the one whom she is to meet.
  is_available_to(x): if on_a_date then date_with(self) == x else next_appointment(self) in [none, x]
  closer(x): 0.25 * (chemistry(x) - likes(self, x))

actions:
  introduce:
    label: Introduce yourself to {to}
    with: {to: cast}
    when: not met(actor, to)
    obliges: introduce_back
  introduce_back:
    label: Tell {to} your name
    with: {to: cast}
    only_in_reply: true
  chat:
    label: Talk to {to} about {subject}
    with: {to: cast, subject: subject}
    when: met(actor, to)
    obliges: [enthuse, yawn]
  enthuse: {label: "Take up the subject with {to}", with: {to: cast, subject: subject}, only_in_reply: true}
  yawn: {label: "Show {to} that you are bored", with: {to: cast, subject: subject}, only_in_reply: true}
  flirt:
    label: Flirt with {to}
    with: {to: cast}
    when: met(actor, to)
    obliges: [flirt_back, rebuff]
  flirt_back: {label: "Flirt back at {to}", with: {to: cast}, only_in_reply: true}
  rebuff: {label: "Put {to} off", with: {to: cast}, only_in_reply: true}
  kiss:
    label: Kiss {to}
    with: {to: cast}
    when: met(actor, to)
    obliges: [kiss_back, pull_away]
  kiss_back: {label: "Kiss {to} back", with: {to: cast}, only_in_reply: true}
  pull_away: {label: "Pull away from {to}", with: {to: cast}, only_in_reply: true}

motives:
  meet somebody new:
    behaviour: approach
    for: x in others if not met(self, x)
    do: introduce(x)
    urge: 0.4 + 0.05 * chance(x)
  make conversation:
    behaviour: chat
    when: time >= done_chatting(self)
    for: x in others if knows_well(x) and likes(self, x) > -0.7 and (date_with(self) in [none, x] or not on_a_date)
    do: chat(x, best(chance(x, s) + 0.3 * whim(s) for s in subject if s != last_subject(self)))
    urge: 0.35 + 0.05 * chance(x)
  make an impression:
    behaviour: flirt
    when: time >= done_flirting(self)
    for: x in others if knows_well(x) and likes(self, x) > 0.5 and is_available_to(x)
    do: flirt(x)
    urge: 0.4 + 0.03 * likes(self, x)
  seize the moment:
    behaviour: kiss
    when: on_a_date and likes(self, date_with(self)) > 1.5 and time >= done_kissing(self)
    do: kiss(date_with(self))
    urge: 0.55

  be polite: {answering: introduce, do: introduce_back(actor)}
  share a passion: {answering: chat, when: enjoys(subject), do: "enthuse(actor, subject)"}
  humour a crush: {answering: chat, when: fancies(actor), do: "enthuse(actor, subject)"}
  be honest: {answering: chat, do: "yawn(actor, subject)"}
  enjoy the date: {answering: flirt, when: "on_a_date and date_with(self) == actor and fancies(actor)", do: flirt_back(actor)}
  play along:
    behaviour: welcome
    answering: flirt
    when: stood_up_by(self) != actor and likes(self, actor) + 0.3 * chemistry(actor) > (if is_available_to(actor) then 0.3 else 2.5)
    do: flirt_back(actor)
  keep her distance: {answering: flirt, do: rebuff(actor)}
  melt: {behaviour: welcome, answering: kiss, when: "likes(self, actor) > 1.2", do: kiss_back(actor)}
  not yet: {answering: kiss, do: pull_away(actor)}

reactions:
  having talked:
    on: chat
    when: self in [actor, to]
    effects: [last_subject(self) = subject, done_chatting(self) = time + 45m]
  having flirted: {on: flirt, when: self == actor, effects: done_flirting(self) = time + 2h}
  having kissed: {on: [kiss, kiss_back, pull_away], when: self == actor, effects: done_kissing(self) = time + 6h}
  having asked: {on: ask_out, when: self == actor, effects: done_asking(self) = time + 12h}
  a new face:
    on: introduce_back
    when: self in [actor, to]
    effects:
      - likes(self, x) += 0.3 * chemistry(x) for x in [actor, to] if x != self
      - met(self, x) for x in [actor, to] if x != self
    appraise: {desirability: "3 + 0.6 * chemistry(if self == actor then to else actor)"}
  something in common:
    on: enthuse
    when: self in [actor, to]
    effects: likes(self, x) += 0.1 + closer(x) for x in [actor, to] if x != self
    appraise: {desirability: if self == to then 3.2 else 1}
  nothing in common:
    on: yawn
    when: self in [actor, to]
    effects: likes(self, x) -= 0.15 for x in [actor, to] if x != self
    appraise: {desirability: if self == to then -3 else -1}
  a spark:
    on: flirt_back
    when: self in [actor, to]
    effects: likes(self, x) += 0.15 + closer(x) for x in [actor, to] if x != self
    appraise: {desirability: "3 + 0.6 * likes(self, if self == actor then to else actor)"}
  turned down:
    on: [rebuff, pull_away]
    when: self == to
    effects: likes(self, actor) -= 0.7
    appraise: {desirability: "-3.5 - likes(self, actor)"}
  swept away:
    on: kiss_back
    when: self in [actor, to]
    effects: likes(self, x) += 0.3 for x in [actor, to] if x != self
    appraise: {appeal: 10, object: if self == actor then to else actor, desirability: 5}
  jealousy:
    on: [flirt_back, kiss_back, accept_date]
    when: self not in [actor, to] and max(likes(self, actor), likes(self, to)) > 1.8
    effects: likes(self, x) -= 0.4 for x in [actor, to]
    remember: {feeling: resentment, weight: "0.2 * max(likes(self, actor), likes(self, to)) + 0.1"}
    appraise: {desirability: -4}
