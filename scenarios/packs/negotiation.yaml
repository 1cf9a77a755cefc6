# A group agrees on a list, one option at a time: suggest, vote, argue, and settle or drop it.
# A story fills the kind `option`, and may redefine `appeal` and `pull` for things other than people.

import: [social, english/negotiation]

kinds:
  option: []
  matter: [option]
  stance: [in_favour, against]
  reason: [kind, unkind, payback, hunch]

constants:
  fewest: 3 # The list cannot be closed with less, while there are options left.
  wanted: 5 # With this many on the list, somebody moves to close it.
  choosiness: 0.45 # How much an option must appeal to be worth a place.
  room: 9 # There is no room for more than this.

facts:
  on_table: name
  proposer: name
  mooted: name # The option that somebody has just asked about.
  vote(who): name
  argued(who): boolean # About the option on the table.
  dug_in(who): boolean
  chosen(option): boolean
  dropped(option): boolean
  asked_about(option): boolean
  cited(option, reason): boolean
  list_length: number
  suggestions: number
  rounds_left_out(who): number # Suggestions since her last.

definitions:
  lull: on_table == none and talking and at_ease
  debating: on_table != none and talking and at_ease
  open(x): not chosen(x) and not dropped(x)
  option_is_out_of_reach(x): dropped(x)
  list_has_room: list_length < room
  list_is_still_short: list_length < wanted
  business_may_be_closed: list_length >= fewest or not any(open(x) for x in option)
  votes(stance): count(vote(x) == stance for x in present)
  contested: any(vote(x) == against for x in present)
  # Something personal has come up, and the vote waits for it.
  interrupted: last.action in [insult, apologize, flatter, bring_up, reminisce] and last.to != self and owes(last.to)
  heard_out: any(dug_in(x) for x in present) or any(vote(x) != none and away(x) for x in present)

  appeal(x): likes(self, x) + 0.1 * values(self, romance) * attraction(x) + history(x)
  # She accepts at 0 or more. Who proposes it counts, and so does a grudge.
  willingness(x): appeal(x) + 0.2 * likes(self, proposer) - grudge(self, proposer) - choosiness + need
  # The more that have been turned down, the less choosy they can afford to be.
  need: 0.7 * max(suggestions - 2 * list_length - 2, 0)
  # How much the matter weighs with her: 1 at most.
  stake(x): 0.4 + 0.2 * abs(likes(self, x))
  # Two who have made up can disagree without falling out again.
  sting(other, x): (if at_peace(self, other) then 0.2 else 1) * stake(x)
  pull(x, why): >
    if why == kind then 4 * max(history(x), 0)
    else if why == unkind then 4 * min(history(x), 0)
    else if why == payback then (if x == on_table and grudge(self, proposer) > 0 and appeal(x) >= 0 then -9 else 0)
    else pull_of_its_own_qualities(x, why)
  pull_of_its_own_qualities(x, why): trait_pull(x, why)
  # `side` is 1 to speak for x, and -1 to speak against.
  can_cite(x, why, side): why == hunch or (not cited(x, why) and side * pull(x, why) > 0)
  best_reason(x, side): best((if why == hunch then 0.01 else side * pull(x, why)) for why in reason if not cited(x, why) or why == hunch)
  sign(stance): if stance == in_favour then 1 else -1

actions:
  accept:
    label: Say yes to {option}
    with: {option: option}
    manners: [warm, insulting]
    when: on_table == option and talking and vote(actor) != in_favour
    effects:
      - vote(actor) = in_favour
      - chosen(option) if all(vote(x) == in_favour or (away(x) and vote(x) == none) for x in present)
      - list_length += 1 if chosen(option)
      - on_table = none if chosen(option)
  reject:
    label: Say no to {option}
    with: {option: option}
    manners: [warm, insulting]
    when: on_table == option and talking and vote(actor) == none
    effects:
      - vote(actor) = against
      - grievance(proposer, actor) = option if manner == insulting
  justify_rejection:
    label: Argue against {option} because {ground(option, reason)}
    with: {option: option, reason: reason}
    when: on_table == option and talking and vote(actor) == against and not argued(actor) and can_cite(option, reason, -1)
    effects:
      - argued(actor)
      - cited(option, reason)
  justify_acceptance:
    label: Argue for {option} to {to} because {ground(option, reason)}
    with: {to: cast, option: option, reason: reason}
    when:
      - on_table == option and talking and vote(actor) == in_favour and vote(to) == against
      - not argued(actor) and can_cite(option, reason, 1)
    effects:
      - argued(actor)
      - cited(option, reason)
    obliges: {replies: [accept, insist], within: 3, while: on_table == option and talking}
  insist:
    label: Stand firm against {option}
    with: {to: cast, option: option}
    manners: [warm, insulting]
    only_in_reply: true
    effects:
      - dug_in(actor)
      - grievance(to, actor) = option if manner == insulting
  ask_why:
    label: Ask {to} what is wrong with {option}
    with: {to: cast, option: option}
    when: on_table == option and talking and vote(to) == against and not argued(to) and not owes(to)
    obliges: {replies: [justify_rejection, accept], within: 3, while: on_table == option and talking}
  ask_case:
    label: Ask {to} to make the case for {option}
    with: {to: cast, option: option}
    when:
      - on_table == option and talking and vote(actor) == against and to == proposer
      - not argued(to) and not owes(to)
    obliges: {replies: [justify_acceptance, withdraw, overrule], within: 3, while: on_table == option and talking}
  withdraw:
    label: Give up on {option}
    with: {option: option}
    manners: [warm, insulting]
    when: on_table == option and talking and actor == proposer and contested
    effects: [dropped(option), on_table = none]
  overrule:
    label: Put {option} on the list by majority
    with: {option: option}
    when:
      - on_table == option and talking and vote(actor) == in_favour and votes(in_favour) > votes(against)
      - not any(vote(x) == none and owes(x) for x in present)
    effects:
      - chosen(option)
      - list_length += 1
      - on_table = none
      - grievance(x, actor) = option for x in present if vote(x) == against
  veto:
    label: Strike {option} off by majority
    with: {option: option}
    when:
      - on_table == option and talking and vote(actor) == against
      - votes(against) > votes(in_favour) or away(proposer)
    effects: [dropped(option), on_table = none]
  suggest:
    label: Suggest {option}
    with: {option: option}
    manners: [warm, insulting]
    when: on_table == none and talking and list_has_room and open(option)
    effects:
      - on_table = option
      - proposer = actor
      - mooted = none
      - suggestions += 1
      - vote(x) = (if x == actor then in_favour else none) for x in present
      - not argued(x) for x in present if argued(x)
      - not dug_in(x) for x in present if dug_in(x)
      - rounds_left_out(x) = (if x == actor then 0 else rounds_left_out(x) + 1) for x in present
    expects: chosen(option) with chance 0.8 # For a mind that plans.
    recalls: [actor, option]
    obliges: {replies: [accept, reject], while: on_table == option and talking}
  ask_suggestion:
    label: Ask {to} for a suggestion
    with: {to: cast}
    when: on_table == none and talking and list_has_room and not owes(to) and any(open(x) for x in option)
    effects: rounds_left_out(to) = 0
    obliges: {replies: [suggest, pass], within: 2, while: on_table == none and talking}
  pass:
    label: Say that you have no suggestion
    with: {to: cast}
    only_in_reply: true
  ask_attitude:
    label: Ask {to} about {option}
    with: {to: cast, option: option}
    when: on_table == none and talking and open(option) and not asked_about(option)
    effects: [mooted = option, asked_about(option)]
    recalls: option
    obliges: inform_attitude
  inform_attitude:
    label: Tell {to} that you {side(stance)} {option}
    with: {to: cast, option: option, stance: stance}
    manners: [warm, insulting]
    only_in_reply: true
    tells: likes(actor, option)
  justify_attitude:
    label: Add that {ground(option, reason)}
    with: {option: option, reason: reason}
    when:
      - last.action == inform_attitude and last.actor == actor and last.option == option and talking
      - can_cite(option, reason, sign(last.stance))
    effects: cited(option, reason)
  wrap_up:
    label: Close the list
    when: on_table == none and talking and business_may_be_closed
    effects: closed

motives:
  vote for:
    answering: suggest
    when: not interrupted and willingness(option) >= 0
    do: accept(option)
    manner: if likes(self, option) > 1.5 and likes(self, actor) > 0 then warm else tone(actor)
    urge: 0.8 + 0.1 * chance()
  vote against:
    answering: suggest
    when: not interrupted and willingness(option) < 0
    do: reject(option)
    manner: tone(actor)
    urge: 0.8 + 0.1 * chance()
  # Being asked for something is the moment to remember what one is owed.
  hold it against her:
    answering: suggest
    when: not interrupted and last.action == suggest and likes(self, actor) < 1.6 * chance() and not at_peace(self, actor) and grudge(self, actor) < 1
    for: m in memories if m.actor == actor and m.feeling == hurt and m.age > 40s and not away(actor)
    do: bring_up(actor, m.about)
    urge: 0.85 + 0.1 * m.weight
  explain when asked:
    answering: ask_why
    do: justify_rejection(option, best_reason(option, -1))
  make the case when asked:
    answering: ask_case
    do: justify_acceptance(actor, option, best_reason(option, 1))
  come round:
    answering: justify_acceptance
    when: willingness(option) + 0.6 * likes(self, actor) >= 0.5 * stubbornness
    do: accept(option)
    manner: if likes(self, actor) < 0 then insulting else plain
  stand firm:
    answering: justify_acceptance
    do: insist(actor, option)
    manner: tone(actor)
  name somebody when asked:
    answering: ask_suggestion
    for: x in option if open(x) and likes(self, x) > 0
    do: suggest(x)
    urge: 0.85 + 0.03 * likes(self, x)
  have nobody to name:
    answering: ask_suggestion
    do: pass(actor)
    urge: 0.8
  say what she thinks:
    answering: ask_attitude
    do: inform_attitude(actor, option, if appeal(option) >= 0 then in_favour else against)
    manner: tone(actor)
  say why:
    when: last.action == inform_attitude and last.actor == self
    do: justify_attitude(last.option, best_reason(last.option, sign(last.stance)))
    urge: 0.85

  give her reason:
    when: vote(self) == against and not argued(self) and debating
    do: justify_rejection(on_table, best_reason(on_table, -1))
    urge: 0.6 + 0.2 * chance()
  ask for the reason:
    when: vote(self) == in_favour and debating and last.action in [accept, reject]
    for: x in others if vote(x) == against and not away(x)
    do: ask_why(x, on_table)
    urge: 0.45 + 0.2 * chance()
  make the case:
    when: vote(self) == in_favour and debating and not any(argued(x) and vote(x) == in_favour for x in present)
    for: x in others if argued(x) and not away(x)
    do: justify_acceptance(x, on_table, best_reason(on_table, 1))
    urge: (if self == proposer then 0.7 else if away(proposer) then 0.6 else 0)
  ask for the case:
    when: vote(self) == against and argued(self) and debating and not away(proposer)
    do: ask_case(proposer, on_table)
    urge: 0.4
  back down:
    when: self == proposer and debating and (heard_out or votes(against) > votes(in_favour))
    do: withdraw(on_table)
    manner: tone(best((if vote(x) == against then 1 else 0) for x in others))
    urge: 0.6 - 0.1 * likes(self, on_table) + 0.1 * chance()
  count the votes:
    # Nobody forces on a friend somebody who has hurt her.
    when: vote(self) == in_favour and debating and not (cited(on_table, unkind) and contested)
    do: overrule(on_table)
    urge: (if heard_out then 0.2 * temper(self) + 0.1 * likes(self, on_table) + 0.25 * chance() else 0.1)
  refuse to hear more:
    when: vote(self) == against and debating
    do: veto(on_table)
    urge: (if heard_out then 0.4 else 0.1)
  let it drop:
    when: self == proposer and debating
    do: withdraw(on_table)
    urge: 0.05

  put somebody forward:
    when: lull and list_has_room and not smarting
    for: x in option if open(x) and likes(self, x) > -0.2
    do: suggest(x)
    manner: if mooted == none then tone_to_all else plain
    urge: >
      (if list_is_still_short then 0.4 else 0.2) + 0.03 * likes(self, x) + 0.05 * rounds_left_out(self)
      + 0.08 * chance(x) + (if x == mooted and reputation(x) >= 0 then 0.3 else 0)
  draw somebody in:
    when: lull and list_is_still_short and mooted == none and not smarting
    for: x in others if rounds_left_out(x) >= 2 and not away(x) and likes(self, x) > 0
    do: ask_suggestion(x)
    urge: 0.56
  sound somebody out:
    when: lull and mooted == none and suggestions > 0 and list_is_still_short and chance() < 0.25 and not smarting
    for: x in option if open(x) and not asked_about(x)
    do: ask_attitude(best(chance(x, other) for other in others if not away(other)), x)
    urge: 0.52 + 0.05 * chance(x)
  close the list:
    when:
      - list_length >= wanted and lull and mooted == none and not smarting
      - self == proposer or chance() < 0.25 * (list_length - wanted)
    do: wrap_up
    urge: 0.5
  have had enough:
    when: lull and any(likes(self, x) < -2 and snubs(self, x) + snubs(x, self) > 0 for x in others)
    do: wrap_up
    urge: 0.6
  scrape the barrel:
    when: lull
    do: suggest(best(likes(self, x) for x in option if open(x)))
    urge: 0.05
  close it anyway:
    when: lull
    do: wrap_up
    urge: 0.1

reactions:
  a fresh start:
    on: suggest
    effects:
      - sore(self, x) = 0 for x in others if sore(self, x) > 0
      - obliged(self, x) = 0 for x in others if obliged(self, x) > 0
  # What a vote shows of the voter, for others and for a player's own character.
  taken as a liking:
    on: [suggest, accept]
    when: likes(actor, option) < 0.5 and vote(actor) != against or not knows(likes(actor, option))
    effects: likes(actor, option) = max(likes(actor, option), 0.5)
  # Having taken a side aloud, she keeps to it until something changes her mind.
  meaning what she says:
    on: inform_attitude
    when: self == actor and sign(stance) * likes(self, option) < 0.8
    effects: likes(self, option) = 0.8 * sign(stance)

  # Cognitive balance: agreeing draws two people together, and disagreeing parts them.
  agreeing:
    on: accept
    effects:
      - likes(self, actor) += 0.12 * stake(option) if self != actor and vote(self) == in_favour
      - likes(self, proposer) += 0.12 * stake(option) if self == actor
      - obliged(self, actor) = 1 if self == proposer and vote(actor) == against
      - sore(self, proposer) += 0.5 if self == actor and vote(actor) == against and appeal(option) < 0
  disagreeing:
    on: [reject, insist]
    effects:
      - likes(self, actor) -= 0.25 * sting(actor, option) if self == proposer
      - likes(self, proposer) -= 0.15 * sting(proposer, option) if self == actor
  spurned:
    on: [reject, insist]
    when: self == proposer and manner == insulting
    effects:
      - likes(self, actor) -= 0.35
      - sore(self, actor) += 0.5
    remember: {feeling: hurt, weight: 0.45, about: option}
  a yes with a sting:
    on: accept
    when: self == proposer and manner == insulting
    effects:
      - likes(self, actor) -= 0.3
      - sore(self, actor) += 0.5
  spoken to gently:
    on: [accept, reject, insist]
    when: self == proposer and manner == warm
    effects: likes(self, actor) += 0.15
  a tone to the room:
    on: [suggest, withdraw, inform_attitude]
    when: self != actor and manner != plain
    effects: likes(self, actor) += (if manner == warm then 0.05 else -0.15)

  # A friend's opinion pulls one's own, and a reason counts as far as one shares the value behind it.
  swayed by a friend:
    on: inform_attitude
    when: self != actor and likes(self, actor) > 0
    effects: likes(self, option) += 0.1 * likes(self, actor) * (likes(actor, option) - likes(self, option))
  hearing the case for:
    on: justify_acceptance
    when: self != actor and likes(self, actor) > -1
    effects: likes(self, option) += (if reason == kind then 0.6 else 0.1 + 0.4 * max(pull(option, reason), 0))
  hearing the case against:
    on: justify_rejection
    when: self != actor and likes(self, actor) > -1 and reason != payback
    effects: likes(self, option) -= (if reason == unkind then 0.6 else 0.1 - 0.3 * min(pull(option, reason), 0))
  paid back:
    on: justify_rejection
    when: reason == payback
    effects:
      - likes(self, actor) -= 0.4 if self == proposer
      - grudge(self, proposer) -= 0.5 if self == actor

  losing her option:
    on: [withdraw, veto]
    effects:
      - sore(self, x) += (if dug_in(x) then 1 else 0.4) for x in others if self == proposer and vote(x) == against
      - obliged(self, proposer) = 1 if vote(self) == against
  remembering who blocked it:
    on: insist
    when: self == to
    remember: {feeling: hurt, weight: 0.3, about: option}
  outvoted:
    on: overrule
    when: vote(self) == against
    effects:
      - likes(self, actor) -= 0.6 * sting(actor, option)
      - sore(self, actor) += 1
    remember: {feeling: hurt, weight: 0.4, about: option}
  having outvoted her:
    on: overrule
    when: vote(self) == in_favour
    effects:
      - obliged(self, x) = 1 for x in others if vote(x) == against
      - sore(self, x) = 0 for x in others if vote(x) == against

phrases:
  side(stance):
    - {when: stance == in_favour, say: like}
    - {when: stance == against, say: dislike}
  # A reason as a clause. A story words its own.
  ground(x, why):
    - {when: why == hunch, say: of a feeling}
    - {when: why == payback, say: of who is asking}
    - {when: "why in [geek, jock, nobody]", say: "{x} is a {why}"}
    - {when: "why not in [hunch, payback, geek, jock, nobody]", say: "{x} is {why}"}

lines:
  suggest: ["What about {option}?", "I suggest {option}."]
  accept: ["Yes to {option}.", "{option} is fine by me."]
  reject: ["Not {option}.", "I'm against {option}."]
  justify_rejection: ["It's because {ground(option, reason)}."]
  justify_acceptance: ["I want {option} because {ground(option, reason)}."]
  insist: ["It's still no."]
  ask_why: ["What's wrong with {option}, {to}?"]
  ask_case: ["Why {option}, {to}?"]
  withdraw: ["Forget {option}, then."]
  overrule: ["Most of us want {option}. That settles it."]
  veto: ["{option} is out."]
  ask_suggestion: ["What do you suggest, {to}?"]
  pass: ["I can't think of any."]
  ask_attitude: ["{to}, what do you think of {option}?"]
  inform_attitude: ["I {side(stance)} {option}."]
  justify_attitude: ["That's because {ground(option, reason)}."]
  wrap_up:
    - {when: list_length == 0, say: "So the list is empty."}
    - {when: list_length > 0, say: "So the list is {x for x in option if chosen(x)}."}
