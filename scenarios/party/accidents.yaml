# Things that just happen. Only the execution manager, or a game, brings them about.

events:
  screenshot:
    with: {rumour: rumour}
    effects:
      - passed_on(rumour)
      - grievance(rumour_wrongs(rumour), rumour_about(rumour)) = backbiting
      - not stepped_in(x) for x in present
  mishap:
    with: {to: cast}
  old_photo:
    with: {to: cast}

motives:
  have it out with her:
    when: lull and last.action == screenshot and rumour_wrongs(last.rumour) == self
    do: bring_up(last.actor, backbiting)
    urge: 1
  snap:
    feeling: anger
    when: lull and last.action == mishap and last.to == self
    for: flaw in flaw if flaws(last.actor, flaw) and not called(last.actor, flaw)
    do: insult(last.actor, flaw)
    urge: 0.9 + 0.1 * chance(flaw)
  be reminded:
    when: lull and last.action == old_photo and self in [last.actor, last.to]
    for: x in [last.actor, last.to] if x != self and grievance(x, self) != none
    do: apologize(x)
    urge: 1

reactions:
  reading it:
    on: screenshot
    when: self == rumour_wrongs(rumour)
    effects:
      - likes(self, actor) -= 1.9
      - sore(self, actor) += 1.5
    remember: {feeling: hurt, weight: 0.7, about: backbiting}
    appraise: {desirability: -7, praiseworthiness: -7}
  caught out:
    on: screenshot
    when: self == actor
    effects: likes(self, rumour_wrongs(rumour)) -= 0.7
  the last straw:
    on: mishap
    when: self == to
    effects:
      - likes(self, actor) -= 1
      - sore(self, actor) += 1.5
    appraise: {desirability: -7, praiseworthiness: -6}
  how they used to be:
    on: old_photo
    when: self in [actor, to]
    effects:
      - likes(self, x) += 1 for x in [actor, to] if x != self
      - guilt(self, x) += 0.5 for x in [actor, to] if x != self and grievance(x, self) != none
      - sore(self, x) = 0 for x in [actor, to] if x != self
