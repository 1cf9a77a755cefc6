# What stirs a friendship: insults, apologies, flattery, old slights and good memories.

import: [conversation, stereotypes, english/social]

kinds:
  feeling: [hurt, fond, guilty]
  flaw: [selfish] # What an insult can aim at.
  virtue: [good_company] # What flattery can.
  incident: [] # Things that happened before the story.
  matter: [incident, flaw] # Anything that can be held against somebody.
  answer: [forgive, refuse]

traits:
  temper: {range: [0, 1], default: 0.5}
  pride: {range: [0, 1], default: 0.5}

relations:
  grudge: {range: [0, 3]} # Makes her slower to accept what the other proposes.
  sore: {range: [0, 2]} # Fresh annoyance, which wants to be let out.
  obliged: {range: [0, 1]} # She feels that a kind word is due.
  guilt: {range: [0, 2]}

facts:
  flaws(who, flaw): {type: boolean, default: flaw == selfish}
  virtues(who, virtue): {type: boolean, default: virtue == good_company}
  called(who, what): boolean # Somebody has used this flaw or virtue on her.
  aired(who, matter): boolean
  grievance(victim, culprit): name # The last wrong done, until it is forgiven.
  insults_taken(who): number
  stepped_in(who): boolean # Since the last insult or accusation.
  at_peace(a, b): boolean # They have made up after a real quarrel, and will not start another.
  snubs(victim, culprit): number # Apologies that she has turned down.

definitions:
  tone(x): >
    if likes(self, x) + 0.6 < 2 * temper(self) * chance() and not at_peace(self, x) then insulting
    else if likes(self, x) > 1.3 + 2 * chance() then warm
    else plain
  # Some days she is harder than others.
  stubbornness: pride(self) + whim(self) - 0.5
  # What the memories that she has in mind say of x: above 0 if they are good ones.
  history(x): sum((if m.feeling == fond then m.weight else if m.feeling == hurt then -m.weight else 0) for m in memories if m.actor == x)
  holds_against(x, what): any(m.about == what and m.actor == x and m.feeling == hurt for m in memories)
  thankful_for(x, what): any(m.about == what and m.actor == x and m.feeling == fond for m in memories)
  cross_with(x): sore(self, x) > 0 and not at_peace(self, x) and not away(x)
  smarting: any(cross_with(x) for x in others)
  # Whether the talk has room for something personal. The negotiation pack narrows this.
  lull: talking and at_ease

events:
  wronged:
    with: {to: cast}
  stood_by:
    with: {to: cast}

actions:
  reply_to_insult:
    label: Answer {to}
    with: {to: cast}
    manners: [warm, insulting] # Laugh it off, or hit back. Plain shows that it hurt.
    only_in_reply: true
    effects: grievance(to, actor) = selfish if manner == insulting and grievance(to, actor) == none
  reply_to_apology:
    label: Answer {to}'s apology and {answer}
    with: {to: cast, answer: answer}
    only_in_reply: true
    effects:
      - aired(actor, grievance(actor, to)) if answer == forgive
      - grievance(actor, to) = none if answer == forgive
      - grievance(to, actor) = none if answer == forgive
      - at_peace(a, b) for a in [actor, to] for b in [actor, to] if a != b and answer == forgive and likes(actor, to) + likes(to, actor) < -1
      - snubs(actor, to) += 1 if answer == refuse
  reply_to_flattery:
    label: Answer {to}'s compliment
    with: {to: cast}
    manners: [warm, insulting]
    only_in_reply: true
  reply_to_memory:
    label: Remember {named(matter)} with {to}
    with: {to: cast, matter: incident}
    manners: [insulting]
    only_in_reply: true
  brush_off:
    label: Brush {to} off
    with: {to: cast, matter: matter}
    only_in_reply: true
    when: grievance(to, actor) == matter
  apologize:
    label: Apologize to {to}
    with: {to: cast}
    when: talking and grievance(to, actor) != none
    obliges: reply_to_apology
    expects: # For a mind that plans.
      - grievance(to, actor) = none with chance 0.8
      - snubs(to, actor) += 1 with chance 0.5
  flatter:
    label: Flatter {to} for being {named(virtue)}
    with: {to: cast, virtue: virtue}
    when: talking and virtues(to, virtue)
    effects: called(to, virtue)
    obliges: reply_to_flattery
  insult:
    label: Insult {to} as {named(flaw)}
    with: {to: cast, flaw: flaw}
    when: talking and flaws(to, flaw)
    effects:
      - called(to, flaw)
      - grievance(to, actor) = flaw
      - insults_taken(to) += 1
      - not stepped_in(x) for x in present
    recalls: actor
    obliges: reply_to_insult
  reminisce:
    label: Remind {to} of {named(matter)}
    with: {to: cast, matter: incident}
    when: talking and not aired(actor, matter) and thankful_for(to, matter)
    effects: aired(actor, matter)
    obliges: reply_to_memory
  bring_up:
    label: Confront {to} about {named(matter)}
    with: {to: cast, matter: matter}
    when: talking and not aired(actor, matter) and holds_against(to, matter)
    effects:
      - aired(actor, matter)
      - grievance(actor, to) = matter
      - not stepped_in(x) for x in present
    obliges: [apologize, brush_off]
  intervene:
    label: Stand up to {to} for {friend}
    with: {to: cast, friend: cast}
    when: talking and friend != actor and not stepped_in(actor) and grievance(friend, to) != none
    effects: stepped_in(actor)

motives:
  answer an insult:
    answering: insult
    do: reply_to_insult(actor)
    manner: >
      if likes(self, actor) < 3 * temper(self) * chance() - 0.3 then insulting
      else if likes(self, actor) > 0.8 then warm else plain
  answer an apology:
    answering: apologize
    do: >
      reply_to_apology(actor,
      if likes(self, actor) + 3 + snubs(self, actor) > 2.4 * stubbornness then forgive else refuse)
  take a compliment:
    answering: flatter
    do: reply_to_flattery(actor)
    manner: if likes(self, actor) < 0 then insulting else tone(actor)
  share a memory:
    answering: reminisce
    do: reply_to_memory(actor, matter)
    manner: if likes(self, actor) < -1.2 then insulting else plain
  own up:
    answering: bring_up
    when: likes(self, actor) > 1 + stubbornness
    do: apologize(actor)
  deny it:
    answering: bring_up
    do: brush_off(actor, grievance(actor, self))

  let it out:
    when: lull
    for: x in others if cross_with(x) for flaw in flaw if flaws(x, flaw) and not called(x, flaw)
    do: insult(x, flaw)
    urge: 0.3 + 0.2 * temper(self) * sore(self, x) - 0.04 * likes(self, x) + 0.1 * chance(flaw) - (if flaw == selfish then 0.1 else 0)
  dig up a slight:
    when: lull
    for: x in others if cross_with(x) for m in memories if m.actor == x and m.feeling == hurt
    do: bring_up(x, m.about)
    urge: (if m.age > 40s then 0.2 + 0.3 * m.weight + 0.15 * chance() else 0)
  smooth things over:
    when: lull
    for: x in others if obliged(self, x) > 0 and likes(self, x) > 0 for virtue in virtue if virtues(x, virtue) and not called(x, virtue)
    do: flatter(x, virtue)
    urge: 0.35 + 0.35 * chance(virtue) - (if virtue == good_company then 0.2 else 0)
  make amends:
    when: lull
    for: x in others if guilt(self, x) > 0 and not away(x)
    do: apologize(x)
    urge: (if guilt(self, x) + 0.15 * likes(self, x) > 0.1 + 0.6 * stubbornness then 0.7 else 0)
  step in:
    when: lull and last.action in [reply_to_insult, brush_off]
    for: x in others for friend in others if guilt(self, friend) == 0 and grievance(self, x) == none
    do: intervene(x, friend)
    urge: (if friend == (if last.action == brush_off then last.to else last.actor) then 0.5 + 0.1 * likes(self, friend) + 0.2 * chance() else 0)

reactions:
  stung:
    on: insult
    when: self == to
    effects:
      - likes(self, actor) -= 0.9
      - grudge(self, actor) += 0.6
    remember: {feeling: hurt, weight: 0.6, about: flaw}
  having lashed out:
    on: insult
    when: self == actor
    effects:
      - likes(self, to) -= 0.3
      - sore(self, to) = 0
      - guilt(self, to) += 0.3
    remember: {feeling: guilty, weight: 0.2, about: flaw}
  no time for compliments:
    on: [insult, bring_up]
    effects: obliged(self, x) = 0 for x in others if obliged(self, x) > 0
  shocked:
    on: insult
    when: self not in [actor, to]
    effects: likes(self, actor) -= 0.1
  hit back:
    on: reply_to_insult
    when: manner == insulting
    effects:
      - likes(self, actor) -= 0.6 if self == to
      - likes(self, to) -= 0.2 if self == actor
      - guilt(self, to) += 0.2 if self == actor
  seeing that it hurt:
    on: reply_to_insult
    when: self == to and manner != insulting
    effects: guilt(self, actor) += 0.2
  having answered:
    on: [reply_to_insult, brush_off]
    when: self == actor
    effects: sore(self, to) = 0

  an old wound opened:
    on: bring_up
    effects:
      - grudge(self, to) += 1.5 if self == actor
      - likes(self, to) -= 0.4 if self == actor
      - sore(self, to) = 0 if self == actor
      - likes(self, actor) -= 0.3 if self == to
      - guilt(self, actor) += 0.2 if self == to
  brushed off:
    on: brush_off
    effects:
      - likes(self, actor) -= 0.5 if self == to
      - sore(self, actor) = 1 if self == to
      - likes(self, to) -= 0.2 if self == actor
  told off:
    on: intervene
    effects:
      - guilt(self, friend) += 0.3 if self == to
      - likes(self, actor) -= 0.1 if self == to
      - likes(self, actor) += 0.3 if self == friend

  an apology offered:
    on: apologize
    effects:
      - guilt(self, to) = 0 if self == actor
      - likes(self, actor) += 0.2 if self == to
  making up:
    on: reply_to_apology
    when: answer == forgive and self in [actor, to]
    effects:
      - likes(self, x) += 0.6 * max(1.8 - likes(self, x), 0) for x in [actor, to] if x != self
      - grudge(self, x) = 0 for x in [actor, to] if x != self
      - guilt(self, x) = 0 for x in [actor, to] if x != self
      - sore(self, x) = 0 for x in [actor, to] if x != self
    remember: {feeling: fond, weight: 0.3}
  relief:
    on: reply_to_apology
    when: answer == forgive and self not in [actor, to]
    effects: likes(self, x) += 0.3 for x in [actor, to] if likes(self, x) < 1
  turned away:
    on: reply_to_apology
    when: answer == refuse
    effects:
      - likes(self, actor) -= 0.3 if self == to
      - guilt(self, to) = 0 if self == actor

  flattered:
    on: flatter
    effects:
      # From somebody she dislikes, it rings false.
      - likes(self, actor) += (if likes(self, actor) < 0 then 0.15 else 0.45) if self == to
      - sore(self, actor) = 0 if self == to
      - obliged(self, x) = 0 for x in others if obliged(self, x) > 0
  good times:
    on: reply_to_memory
    when: self in [actor, to] and manner != insulting
    effects: likes(self, x) += 0.15 for x in [actor, to] if x != self
  spoken to rudely:
    on: [reply_to_flattery, reply_to_memory]
    when: self == to and manner == insulting
    effects: likes(self, actor) -= 0.3
  a tone to all:
    on: [greet, reply_to_greeting]
    when: self != actor and manner != plain
    effects: likes(self, actor) += (if manner == warm then 0.05 else -0.3)

phrases:
  # How a flaw, a virtue or an incident is worded. A story adds its own.
  named(x):
    - {when: x == good_company, say: good company}
    - "{x}"

lines:
  insult: ["You are so {named(flaw)}, {to}."]
  reply_to_insult:
    - {manner: insulting, say: "Look who's talking."}
    - {manner: warm, say: "I'll let that one go."}
    - That hurt.
  apologize: ["I'm sorry, {to}."]
  reply_to_apology:
    - {when: answer == forgive, say: "It's all right."}
    - {when: answer == refuse, say: "Sorry isn't enough."}
  flatter: ["You really are {named(virtue)}, {to}."]
  reply_to_flattery:
    - {manner: insulting, say: "What do you want?"}
    - Thank you.
  reminisce: ["{to}, do you remember {named(matter)}?"]
  reply_to_memory:
    - {manner: insulting, say: That was a long time ago.}
    - Of course I do.
  bring_up:
    - {when: matter in flaw, say: "You called me {named(matter)}, {to}."}
    - {when: matter not in flaw, say: "I haven't forgotten about {named(matter)}, {to}."}
  brush_off: ["Oh, get over it."]
  intervene: ["Leave {friend} alone, {to}."]
