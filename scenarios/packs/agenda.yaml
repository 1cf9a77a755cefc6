# A negotiation over several lists, one topic after another. Only the current topic's options are open.
# A story fills the kind `topic`, numbers the topics from 1 by `agenda_place`, gives each option its
# `topic_of`, and makes the first topic the `current_topic`.

import: [negotiation, english/agenda]

kinds:
  topic: []

facts:
  current_topic: name
  topic_of(option): name
  agenda_place(topic): number
  takes_several(topic): boolean # `fewest`, `wanted` and `room` size its list. Any other takes one option.
  settled_earlier: number # Options chosen under the topics before this one.

definitions:
  topics_done: agenda_place(current_topic) - 1
  coming_topic: best(1 for t in topic if agenda_place(t) == agenda_place(current_topic) + 1)
  settled_for(t): count(chosen(x) for x in option if topic_of(x) == t)
  dropped_for(t): count(dropped(x) for x in option if topic_of(x) == t)
  choice_for(t): best(1 for x in option if chosen(x) and topic_of(x) == t)
  sized(several): if takes_several(current_topic) then several else 1

  settled_now: list_length - settled_earlier
  list_has_room: settled_now < sized(room)
  list_is_still_short: settled_now < sized(wanted)
  open(x): topic_of(x) == current_topic and not chosen(x) and not dropped(x) and list_has_room
  option_is_out_of_reach(x): dropped(x) or topic_of(x) != current_topic
  # Enough has been settled, or everything has been turned down.
  topic_may_be_left: settled_now >= sized(fewest) or not any(open(x) for x in option)
  business_may_be_closed: coming_topic == none and topic_may_be_left
  time_to_leave_topic: >
    lull and not smarting and (not any(open(x) for x in option)
    or not list_is_still_short and (self == proposer or chance() < 0.5))
  # A long list gets less choosy with each refusal. A single choice is fought over until little is left.
  need: if takes_several(current_topic) then 0.3 + 0.5 * dropped_for(current_topic) else 0.45 * dropped_for(current_topic) - 0.9

actions:
  next_topic:
    label: Move on to {named(topic)}
    with: {topic: topic}
    when: on_table == none and talking and topic == coming_topic and topic_may_be_left
    effects: [current_topic = topic, settled_earlier = list_length, mooted = none]
  overrule:
    label: Settle on {named(option)} by majority
    with: {option: option}
    when:
      - on_table == option and talking and vote(actor) == in_favour and votes(in_favour) > votes(against)
      - not any(vote(x) == none and owes(x) for x in present)
    effects:
      - chosen(option)
      - list_length += 1
      - on_table = none
      - grievance(x, actor) = option for x in present if vote(x) == against
  wrap_up:
    label: Declare everything settled
    when: on_table == none and talking and business_may_be_closed
    effects: closed

motives:
  go on to the next topic:
    when: lull and coming_topic != none
    do: next_topic(coming_topic)
    urge: if time_to_leave_topic then 0.5 else if list_is_still_short then 0.04 else 0.1
  close the list:
    when: time_to_leave_topic
    do: wrap_up
    urge: 0.5

reactions:
  a fresh start:
    on: [suggest, next_topic]
    effects:
      - sore(self, x) = 0 for x in others if sore(self, x) > 0
      - obliged(self, x) = 0 for x in others if obliged(self, x) > 0

lines:
  next_topic:
    - {when: settled_for(current_topic) == 0, say: "We can't agree on {named(current_topic)}. Next is {named(topic)}."}
    - {when: settled_for(current_topic) > 0, say: "That settles {named(current_topic)}. Next is {named(topic)}."}
