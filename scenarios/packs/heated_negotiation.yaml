# The negotiation pack with feelings: each sets her heart on an option, and takes the votes to heart.

import: [negotiation, feelings]

definitions:
  favourite: best(likes(self, x) + 2 * whim(x) for x in option if open(x))
  time_to_suggest: lull and list_is_still_short and mooted == none and not smarting

goals:
  get_her_way:
    when: not goal(self, get_her_way) and time_to_suggest
    for: x in [favourite] if x != none and likes(self, x) > 0
    succeeds: chosen(x)
    fails: option_is_out_of_reach(x) or closed or on_table == none and likes(self, x) < -0.2
    pursued_when: time_to_suggest
    importance:
      success: 3.5 + 0.5 * likes(self, x)
      failure: 6 + rounds_left_out(self) + 1.5 * chance()
    by: suggest
    manner: tone_to_all

motives:
  # What is left to this is taking up a name that has just been mentioned, and filling a long list.
  put somebody forward:
    when:
      - lull and list_has_room and not smarting
      - not time_to_suggest or not goal(self, get_her_way)
    for: x in option if open(x) and likes(self, x) > -0.2
    do: suggest(x)
    manner: if mooted == none then tone_to_all else plain
    urge: >
      (if mooted != none and list_is_still_short then 0.4 else 0.2) + 0.03 * likes(self, x)
      + 0.05 * rounds_left_out(self) + 0.08 * chance(x) + (if x == mooted and reputation(x) >= 0 then 0.3 else 0)

reactions:
  feeling crossed:
    on: [reject, insist]
    when: self == proposer
    appraise:
      desirability: -3 * sting(actor, option)
      praiseworthiness: if manner == insulting then -5 else 0
  feeling slighted by a yes:
    on: accept
    when: self == proposer and manner == insulting and vote(actor) == none
    appraise: {desirability: -1, praiseworthiness: -4}
  feeling let off:
    on: accept
    when: self == proposer and vote(actor) == against
    appraise: {desirability: 3, praiseworthiness: 3}
  feeling talked into it:
    on: accept
    when: self == actor and vote(actor) == against and appeal(option) < 0
    appraise: {desirability: -2, for_other: 3, other: proposer}
  feeling blocked:
    on: [withdraw, veto]
    when: self == proposer
    appraise:
      desirability: -4 * stake(option)
      for_other: 3
      other: best((if dug_in(x) then 2 else 1) for x in others if vote(x) == against)
  feeling outvoted:
    on: overrule
    when: vote(self) == against
    appraise: {desirability: -4, praiseworthiness: -4}
  feeling sorry for the proposer:
    on: [withdraw, veto]
    when: vote(self) == against
    appraise: {desirability: -1, for_other: -5, other: proposer}
  feeling sorry for the outvoted:
    on: overrule
    when: vote(self) == in_favour
    appraise: {desirability: -1, for_other: -5, other: "best(1 for x in others if vote(x) == against)"}
