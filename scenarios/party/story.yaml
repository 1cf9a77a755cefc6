title: The Guest List
blurb: Three school friends plan a party, and find out what their friendship can take.
import:
  - heated_negotiation
  - agenda
  - bargaining
  - gossip
  - taking_sides
  - speaking_freely
  - walking_out
  - cast.yaml
  - classmates.yaml
  - things.yaml
  - rumours.yaml
  - drama.yaml
  - accidents.yaml
  - bots.yaml
  - stand_in.yaml
  - staging.yaml
  - words/narration.yaml
  - words/accidents.yaml
  - words/nouns.yaml
  - words/phrases.yaml
  - words/things.yaml
  - words/feelings.yaml
  - words/karin/talk.yaml
  - words/karin/guests.yaml
  - words/karin/things.yaml
  - words/karin/friends.yaml
  - words/karin/quarrels.yaml
  - words/ebba/talk.yaml
  - words/ebba/guests.yaml
  - words/ebba/things.yaml
  - words/ebba/friends.yaml
  - words/ebba/quarrels.yaml
  - words/tove/talk.yaml
  - words/tove/guests.yaml
  - words/tove/things.yaml
  - words/tove/friends.yaml
  - words/tove/quarrels.yaml
  - words/sv.yaml
  - typed/names.yaml
  - typed/phrases.yaml
  - typed/fallbacks.yaml
player: Karin
places: [kitchen]

settings:
  memory: {per_cue: 4}

constants:
  wanted: 4
  curfew: 400 # The turn at which Ebba's mother comes home, however far they have got.

ends: all_gone or turn >= curfew

extras:
  guests: {is: topic, agenda_place: 1, takes_several: true}
  venue: {is: topic, agenda_place: 2}
  food: {is: topic, agenda_place: 3}
  drink: {is: topic, agenda_place: 4}
  music: {is: topic, agenda_place: 5}

known:
  - current_topic = guests
  - topic_of(x) = guests for x in guest
  - topic_of(x) = venue for x in spot
  - topic_of(x) = food for x in dish
  - topic_of(x) = drink for x in beverage
  - topic_of(x) = music for x in sound

facts:
  times_made_up(a, b): number # Each of the two keeps her own count.
  said_sorry(who, to): boolean
  shook_on_it(a, b): boolean

definitions:
  # Nothing else starts while a promise is waiting to be spoken of.
  lull: on_table == none and talking and at_ease and not (promised_to(current_topic) != none and hangs_in_the_air(current_topic))
  hangs_in_the_air(t): promise_is_due(promised_by(t), promised_to(t)) and not called_in(t) and not away(promised_by(t)) and not away(promised_to(t))
  free_to_go: closed or on_table == none and business_may_be_closed
  interrupted: >
    last.action in [insult, apologize, flatter, bring_up, reminisce, gossip, ask_side] and last.to != self and owes(last.to)
    or any(at_the_door(x) and not away(x) for x in present)
  # She stands by what she has praised, and two on their own cannot afford to refuse everything.
  willingness(x): >
    if bound_by_promise(self) and promise_was(current_topic) == kept then 3
    else appeal(x) + 0.2 * likes(self, proposer) - grudge(self, proposer) - choosiness + need
    + (if professed(self, x) == in_favour and x in thing then 1.2 else 0)
    + (if away(Karin) then 0.8 * dropped_for(current_topic) else 0)
    + (if a_topic_was_lost then 1.5 * dropped_for(current_topic) else 0)
  # Having abandoned one topic, they are loath to abandon another.
  a_topic_was_lost: any(agenda_place(t) < agenda_place(current_topic) and settled_for(t) == 0 for t in topic)
  # Two who have made up twice leave each other alone until late on the agenda. Nor does she go on at one whom she has twice refused.
  truce_with(x): at_peace(self, x) or times_made_up(self, x) >= (if topics_done < 3 then 2 else 3) or snubs(self, x) >= 2
  # With nobody to come between them, two pause for breath after an exchange of insults.
  cross_with(x): >
    sore(self, x) > 0 and not truce_with(x) and not away(x)
    and not (away(Karin) and topics_done < 3 and any(m.action == reply_to_insult for m in recent))
  talked_over: heard_out or not contested or any(argued(x) for x in present) or last.action not in [accept, reject]
  paid_for: any(promised_for(t) == on_table for t in topic)
  peace_is_timely: topics_done >= 3
  # Once two have shaken hands, a lost vote does not reopen their quarrel.
  only_a_vote(a, b): shook_on_it(a, b) and all(grievance(x, y) == none or grievance(x, y) in option for x in [a, b] for y in [a, b])
  deep_quarrel(a, b): >
    at_odds(a, b) and not only_a_vote(a, b)
    and (grievance(a, b) != none and grievance(b, a) != none or snubs(a, b) + snubs(b, a) > 0)
  hurt_between(a, b): deep_quarrel(a, b) or grievance(a, b) != none and grievance(a, b) not in option
  # Nobody wants to go home like this.
  ready_for_peace(x): >
    0.6 * likes(self, peacemaker) + 0.3 * likes(self, x) + 0.6 * min(pleas(self), 3) + (if hand_out(x) then 0.4 else 0)
    > 1.2 * stubbornness - 0.2
  # It takes a while before they gang up, and longer before anybody calls a truce.
  sides_are_open: topics_done >= 2 and sides_so_far < most_sides
  # She leaves if she is insulted over and over, or cannot bear somebody with most of the agenda to go.
  driven_out_by(x): >
    likes(self, x) < -1 and count(m.action == insult and m.actor == x and m.to == self for m in recent) >= 3
    or likes(self, x) < -2.4 and insults_taken(self) >= 3 and topics_done < 2
  # Counting over the cast of three keeps the menus of reasons within the limit on work.
  reputation(x): mean(likes(friend, x) for friend in cast if friend != self and knows(likes(friend, x)))
  # Each day, each girl finds one friend more trying than the other. A no hurts more when it is from Karin, or to her.
  sting(other, x): (if at_peace(self, other) then 0.2 else (if Karin in [self, other] then 0.7 else 0.3) + 1.2 * whim(other)) * stake(x)

motives:
  # Before they get down to business, a good memory or two comes out.
  think back:
    when:
      - suggestions == 0 and mooted == none and lull and not any(insults_taken(x) > 0 for x in present)
      - count(aired(x, what) for x in present for what in incident) < 2
    for: m in memories if m.feeling == fond and m.actor not in [last.actor, last.to] and m.actor in others and not away(m.actor)
    do: reminisce(m.actor, m.about)
    urge: 0.6 + 0.3 * chance(m.about)
  # One survey at a time, and none once a single choice is under way.
  sound somebody out:
    when:
      - lull and mooted == none and suggestions > 0 and list_is_still_short and chance() < 0.25 and not smarting
      - not after_a_row and (current_topic == guests or dropped_for(current_topic) == 0)
      - not any(m.action == ask_attitude for m in recent)
    for: x in option if open(x) and not asked_about(x)
    do: ask_attitude(best(chance(x, other) for other in others if not away(other)), x)
    urge: 0.52 + 0.05 * chance(x)
  # A no that is meant to pay her back does not come with a kiss.
  vote against:
    answering: suggest
    when: not interrupted and willingness(option) < 0
    do: reject(option)
    manner: if grudge(self, actor) > 0 and tone(actor) == warm then plain else tone(actor)
    urge: 0.8 + 0.1 * chance()
  # No vote is settled before a reason has been heard, and nobody gives up what she has paid for.
  count the votes:
    when: vote(self) == in_favour and debating and talked_over and not any(told_of_hurt(x, on_table) and vote(x) == against for x in present)
    do: overrule(on_table)
    urge: (if heard_out then 0.2 * temper(self) + 0.1 * likes(self, on_table) + 0.25 * chance() else 0.1)
  settle it at last:
    when: debating and vote(self) == in_favour and self != proposer and talked_over
    do: overrule(on_table)
    urge: 0.02
  refuse to hear more:
    when: vote(self) == against and debating and talked_over
    do: veto(on_table)
    urge: (if heard_out then 0.4 else 0.1)
  back down:
    when: self == proposer and debating and talked_over and not paid_for and (heard_out or votes(against) > votes(in_favour))
    do: withdraw(on_table)
    manner: tone(best((if vote(x) == against then 1 else 0) for x in others))
    urge: 0.6 - 0.1 * likes(self, on_table) + 0.1 * chance()
  let it drop:
    when: self == proposer and debating and talked_over and not paid_for
    do: withdraw(on_table)
    urge: 0.05
  # She cannot let them go home like this.
  try once more for peace:
    when: lull and business_may_be_closed and sum(pleas(x) for x in present) < 2 * (most_pleas + 1) and not any(m.action == make_peace for m in recent)
    for: a in others for b in others if hurt_between(a, b) and not away(a) and not away(b) and min(likes(self, a), likes(self, b)) > -1.4
    do: make_peace(a, b)
    urge: if whim() < 0.9 then 0.8 else 0
  # With the plan made, some days she would sooner lose face than a friend.
  say it before they go:
    when: lull and business_may_be_closed and whim() < 0.55 and last.answer != refuse and not any(m.action == hold_out for m in recent)
    for: x in others if grievance(x, self) != none and likes(self, x) < 0 and snubs(x, self) < 2 and not away(x)
    do: apologize(x)
    urge: 0.7
  answer an apology:
    answering: apologize
    when: grievance(self, actor) != none
    do: >
      reply_to_apology(actor,
      if likes(self, actor) + 3 + snubs(self, actor) + (if business_may_be_closed then 1.5 else 0) > 2.4 * stubbornness then forgive else refuse)
  # Nobody scolds a friend for having told her something, or for having taken her side.
  step in:
    feeling: pity
    when:
      - lull and guilt(self, target) == 0 and sided_with(self) in [none, target]
      - last.action == reply_to_insult and last.actor == target or last.action == brush_off and last.to == target and last.matter not in [tattling, desertion]
    for: x in others if grievance(self, x) == none and grievance(self, target) == none
    do: intervene(x, target)
    urge: 0.5 + 0.04 * intensity + 0.2 * chance()

reactions:
  having said sorry:
    on: apologize
    when: self == actor
    effects: said_sorry(self, to)
  parting as friends:
    on: reply_to_apology
    when: answer == forgive and self in [actor, to] and business_may_be_closed
    effects: likes(self, x) += 0.4 for x in [actor, to] if x != self
  having shaken hands:
    on: shake_hands
    when: hand_out(opponent)
    effects: ["shook_on_it(actor, opponent)", "shook_on_it(opponent, actor)"]
  keeping count:
    on: reply_to_apology
    when: answer == forgive and self in [actor, to]
    effects: times_made_up(self, x) += 1 for x in [actor, to] if x != self
  # Any move but another goodbye means that she stays.
  second thoughts about the party:
    on: [suggest, accept, reject, justify_rejection, justify_acceptance, insist, ask_why, ask_case, withdraw, overrule,
         veto, ask_suggestion, pass, ask_attitude, inform_attitude, justify_attitude, reply_to_attitude, wrap_up,
         next_topic, offer_deal, accept_deal, refuse_deal, call_in, keep_promise, break_promise, gossip, reply_to_gossip,
         ask_side, take_side, stay_neutral, make_peace, shake_hands, hold_out, wave_away]
    when: at_the_door(actor)
    effects: not at_the_door(actor)

measures:
  final_warmth: weakest_bond
  insults: times(anybody, insult)
  apologies: times(anybody, apologize)
  walkout: walked_out != none
