# Gossip: a rumour about somebody who is not there, or a tale of what one of the company said or did
# behind another's back. It changes what the listener thinks, unless it comes back on the teller.
# A story fills the kind `rumour`, and words each one as the phrase `rumour_text`.

import: [social, english/gossip]

kinds:
  rumour: []
  reception: [believe, scold]
  misdeed: [backbiting, tattling]
  matter: [misdeed]

constants:
  most_rumours: 2 # Of each sort. The minds pass on no more than this.

facts:
  rumour_about(rumour): name
  rumour_wrongs(rumour): name # For a tale, the one whose back was turned. It is told only to her.
  slant(rumour): {range: [-2, 2], default: -1} # What it does to the listener's liking.
  heard_by(rumour): name # Who has it to tell.
  passed_on(rumour): boolean

definitions:
  is_tale(r): rumour_wrongs(r) != none
  # Whether the talk has come to where a mind would tell it. A story may narrow this.
  rumour_is_timely(r): true
  credits(teller, r): >
    if is_tale(r) then likes(self, teller) - likes(self, rumour_about(r)) + 1.6 * whim(r) > 0.5
    else likes(self, teller) > 0 and slant(r) * likes(self, rumour_about(r)) > -0.8

actions:
  gossip:
    label: Whisper to {to} {rumour_title(rumour)}
    with: {to: cast, rumour: rumour}
    when: talking and heard_by(rumour) == actor and not passed_on(rumour) and rumour_wrongs(rumour) in [none, to]
    effects: passed_on(rumour)
    obliges: reply_to_gossip
  reply_to_gossip:
    label: Hear {to}'s gossip and {reception} her
    with: {to: cast, rumour: rumour, reception: reception}
    only_in_reply: true
    effects:
      - grievance(actor, rumour_about(rumour)) = backbiting if is_tale(rumour) and reception == believe
      - not stepped_in(x) for x in present if is_tale(rumour)

motives:
  pass on a rumour:
    when:
      - lull and not smarting and chance() < 0.8 - 0.65 * count(passed_on(r) for r in rumour if not is_tale(r))
      # Nobody chats while hard words are in the air.
      - not any(m.action in [gossip, insult, reply_to_insult, brush_off] or m.manner == insulting or m.answer == refuse for m in recent)
    for: >
      r in rumour if heard_by(r) == self and not is_tale(r) and rumour_is_timely(r) and slant(r) * likes(self, rumour_about(r)) > 0
      for x in others if not away(x)
    do: gossip(x, r)
    urge: if count(passed_on(told) for told in rumour if not is_tale(told)) < most_rumours then 0.6 + 0.1 * chance(r, x) else 0
  tell tales:
    when:
      - lull and last.answer != forgive and count(passed_on(r) for r in rumour if is_tale(r)) < most_rumours
      - not any(passed_on(r) for r in rumour if is_tale(r) and heard_by(r) == self) and not any(m.action == gossip for m in recent)
    for: >
      r in rumour if heard_by(r) == self and is_tale(r) and rumour_is_timely(r)
      and not away(rumour_wrongs(r)) and not at_peace(self, rumour_about(r)) and not at_peace(rumour_wrongs(r), rumour_about(r))
    do: gossip(rumour_wrongs(r), r)
    urge: if cross_with(rumour_about(r)) or likes(self, rumour_about(r)) < 0.5 and chance(r) < 0.3 then 0.55 + 0.3 * chance(r) else 0
  weigh the gossip:
    answering: gossip
    do: reply_to_gossip(actor, rumour, if credits(actor, rumour) then believe else scold)
  round on the teller:
    when: talking and at_ease and last.action == reply_to_gossip and rumour_about(last.rumour) == self
    do: bring_up(last.to, tattling)
    urge: 0.7 + 0.3 * chance()
  come clean:
    when: lull and last.action == reply_to_gossip and grievance(last.actor, self) == backbiting and likes(self, last.actor) > 1 + stubbornness
    do: apologize(last.actor)
    urge: 0.9

reactions:
  overhearing a rumour:
    on: gossip
    when: not is_tale(rumour) and self not in [actor, to] and credits(actor, rumour)
    effects: likes(self, rumour_about(rumour)) += 0.6 * slant(rumour)
  told on:
    on: gossip
    when: self == rumour_about(rumour)
    effects:
      - likes(self, actor) -= 0.4
      - sore(self, actor) += 0.5
    remember: {feeling: hurt, weight: 0.5, about: tattling}
    appraise: {desirability: -4, praiseworthiness: -4}
  having told on her:
    on: gossip
    when: self == actor and is_tale(rumour)
    effects:
      - sore(self, rumour_about(rumour)) = 0
      - guilt(self, rumour_about(rumour)) += 0.1
  believing it:
    on: reply_to_gossip
    when: self == actor and reception == believe
    effects:
      - likes(self, rumour_about(rumour)) += slant(rumour)
      - likes(self, to) += 0.1
  talked about:
    on: reply_to_gossip
    when: self == actor and reception == believe and is_tale(rumour)
    effects: sore(self, rumour_about(rumour)) += 1
    appraise: {desirability: -5, for_other: 3, other: rumour_about(rumour)}
  found out:
    on: reply_to_gossip
    when: self == rumour_about(rumour) and reception == believe
    effects: guilt(self, actor) += 0.2
  thinking less of the teller:
    on: reply_to_gossip
    when: reception == scold and self in [actor, to]
    effects: likes(self, x) -= (if is_tale(rumour) then 0.5 else 0.25) for x in [actor, to] if x != self

phrases:
  rumour_title(r):
    - {when: is_tale(r), say: "what {rumour_about(r)} said behind her back"}
    - the gossip about {rumour_about(r)}
  rumour_text(r):
    - {when: is_tale(r), say: "{rumour_about(r)} has been talking about you behind your back."}
    - {when: slant(r) < 0, say: "I have heard bad things about {rumour_about(r)}."}
    - I have heard good things about {rumour_about(r)}.

lines:
  gossip: ["Listen, {to}. {rumour_text(rumour)}"]
  reply_to_gossip:
    - {when: reception == believe, say: "I didn't know that about {rumour_about(rumour)}."}
    - {when: reception == scold, say: "You shouldn't spread things like that, {to}."}
