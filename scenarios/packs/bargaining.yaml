# Trading concessions: a yes now, for the choice of a later topic. The promise is called in when that
# topic comes up, and is kept unless the two have fallen out since.

import: [agenda, english/bargaining]

kinds:
  misdeed: [promise] # A broken one.
  matter: [misdeed]
  outcome_of_promise: [kept, broke]

constants:
  most_deals: 2 # The minds offer no more than this.

facts:
  promised_to(topic): name
  promised_by(topic): name
  promised_for(topic): name # The option that the promise bought.
  promise_was(topic): name # `kept` or `broke`, once it has been answered for.
  called_in(topic): boolean
  haggled_over(option): boolean

definitions:
  promise_is_due(debtor, creditor): >
    on_table == none and talking and promised_by(current_topic) == debtor and promised_to(current_topic) == creditor
    and promise_was(current_topic) == none and any(open(x) for x in option)
  # She has given her word that the proposer may choose.
  bound_by_promise(who): promised_by(current_topic) == who and promised_to(current_topic) == proposer and promise_was(current_topic) != broke
  cause_to_break_with(x): grievance(self, x) != none and likes(self, x) < 1.1 or likes(self, x) < 0.1
  for_sale(t): agenda_place(t) > agenda_place(current_topic) and promised_to(t) == none
  willingness(x): >
    if bound_by_promise(self) and promise_was(current_topic) == kept then 3
    else appeal(x) + 0.2 * likes(self, proposer) - grudge(self, proposer) - choosiness + need

actions:
  # Either side may offer it. An objector gives her vote, and a supporter the promise.
  offer_deal:
    label: Offer {to} a trade of {named(option)} for {named(topic)}
    with: {to: cast, option: option, topic: topic}
    when:
      - on_table == option and talking and not haggled_over(option) and for_sale(topic)
      - vote(actor) != against and vote(to) == against or to == proposer and vote(actor) == against
    effects:
      - haggled_over(option)
      - vote(actor) = in_favour if vote(actor) == none
    obliges: {replies: [accept_deal, refuse_deal], within: 3, while: on_table == option and talking and contested}
  accept_deal:
    label: Take {to}'s deal
    with: {to: cast, option: option, topic: topic}
    only_in_reply: true
    when: on_table == option and haggled_over(option) and for_sale(topic)
    effects:
      - promised_by(topic) = (if vote(to) == against then actor else to)
      - promised_to(topic) = (if vote(to) == against then to else actor)
      - promised_for(topic) = option
      - vote(promised_to(topic)) = in_favour
      - chosen(option) if all(vote(x) == in_favour or (away(x) and vote(x) == none) for x in present)
      - list_length += 1 if chosen(option)
      - on_table = none if chosen(option)
  refuse_deal:
    label: Turn down {to}'s deal
    with: {to: cast, option: option, topic: topic}
    only_in_reply: true
  call_in:
    label: Remind {to} that you were promised {named(topic)}
    with: {to: cast, topic: topic}
    when: topic == current_topic and promise_is_due(to, actor) and not called_in(topic)
    effects: called_in(topic)
    obliges: {replies: [keep_promise, break_promise], within: 3, while: "promise_is_due(to, actor)"}
  keep_promise:
    label: Let {to} choose {named(topic)}, as you promised
    with: {to: cast, topic: topic}
    when: topic == current_topic and promise_is_due(actor, to)
    effects: promise_was(topic) = kept
    obliges: {replies: [suggest, pass], within: 2, while: on_table == none and talking}
  break_promise:
    label: Go back on your promise to {to}
    with: {to: cast, topic: topic}
    when: topic == current_topic and promise_is_due(actor, to)
    effects:
      - promise_was(topic) = broke
      - grievance(to, actor) = promise

motives:
  haggle:
    when:
      - debating and count(haggled_over(x) for x in option) < most_deals and not any(vote(x) == none and not away(x) for x in present)
      - not any(self in [promised_by(t), promised_to(t)] for t in topic if promise_was(t) == none) and whim(on_table) < 0.85
    for: x in others if proposer in [self, x] and (dug_in(x) or dug_in(self)) and likes(self, x) > 0 and not away(x) for t in topic
    do: offer_deal(x, on_table, t)
    urge: 0.75 + 0.1 * chance(t)
  take the deal:
    answering: offer_deal
    when: >
      0.5 * likes(self, actor) + (if self == proposer then 0.5 * likes(self, option) else 1 + 0.4 * willingness(option))
      > stubbornness + 0.2
    do: accept_deal(actor, option, topic)
  hold out for more:
    answering: offer_deal
    do: refuse_deal(actor, option, topic)
  take what was paid for:
    when:
      - debating and self == proposer
      - any(promised_for(t) == on_table for t in topic) or heard_out and any(bound_by_promise(x) for x in others)
    do: overrule(on_table)
    urge: 0.85
  claim her due:
    when: at_ease and promised_to(current_topic) == self and not away(promised_by(current_topic))
    do: call_in(promised_by(current_topic), current_topic)
    urge: 1
  # If she is not reminded, she brings it up herself.
  remember her promise:
    when: at_ease and promised_by(current_topic) == self and not away(promised_to(current_topic)) and not cause_to_break_with(promised_to(current_topic))
    do: keep_promise(promised_to(current_topic), current_topic)
    urge: 0.75
  disown her promise:
    when: at_ease and promised_by(current_topic) == self and not away(promised_to(current_topic)) and cause_to_break_with(promised_to(current_topic))
    do: break_promise(promised_to(current_topic), current_topic)
    urge: 0.75
  go back on her word:
    answering: call_in
    when: cause_to_break_with(actor)
    do: break_promise(actor, topic)
  keep her word:
    answering: call_in
    do: keep_promise(actor, topic)
  take her pick:
    answering: keep_promise
    do: suggest(best(likes(self, x) for x in option if open(x)))
    urge: 1
  cry foul:
    when: lull and last.action == break_promise and last.to == self
    do: bring_up(last.actor, promise)
    urge: 1

reactions:
  shaking on it:
    on: accept_deal
    when: self in [actor, to]
    effects: likes(self, x) += 0.2 for x in [actor, to] if x != self
  not for sale:
    on: refuse_deal
    when: self == to
    effects: likes(self, actor) -= 0.15
  as good as her word:
    on: keep_promise
    when: self == to
    effects: likes(self, actor) += 0.2
  cheated:
    on: break_promise
    when: self == to
    effects:
      - likes(self, actor) -= 0.7
      - sore(self, actor) += 1
    remember: {feeling: hurt, weight: 0.6, about: promise}
    appraise: {desirability: -5, praiseworthiness: -6}
  having broken her word:
    on: break_promise
    when: self == actor
    effects: guilt(self, to) += 0.2
  cheated at the vote:
    on: reject
    when: self == proposer and bound_by_promise(actor)
    effects:
      - likes(self, actor) -= 0.7
      - sore(self, actor) += 1
    remember: {feeling: hurt, weight: 0.6, about: promise}

lines:
  offer_deal:
    - {when: vote(actor) != against, say: "Say yes to {named(option)}, {to}, and you can choose {named(topic)}."}
    - {when: vote(actor) == against, say: "I'll say yes to {named(option)}, {to}, if I can choose {named(topic)}."}
  accept_deal: ["It's a deal."]
  refuse_deal: ["No deal."]
  call_in: ["You promised that I could choose {named(topic)}, {to}."]
  keep_promise: ["A promise is a promise. You choose {named(topic)}, {to}."]
  break_promise: ["I know that I promised you {named(topic)}, {to}. The deal is off."]
