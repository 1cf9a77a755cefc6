# Making dates, and keeping or missing them. Each is for half past seven, on the first evening that is far enough off.

facts: # Each keeps these for herself.
  date_with(who): name
  date_ends(who): number
  stood_up_by(who): name

definitions:
  until_the_evening: (if hour_of(time) < 16 then 19.5 else 43.5) * 1h - hour_of(time) * 1h
  is_free: next_appointment(self) == none
  date_is_near: due_in(self, next_appointment(self)) <= 30m
  is_at_the_spot: here == meeting_place(self, next_appointment(self))
  on_a_date: time < date_ends(self) and date_with(self) in others
  is_overdue(x): due_in(self, x) <= -30m

actions:
  ask_out:
    label: Ask {to} for a date at {spot.the}
    with: {to: cast, spot: haunt}
    when: met(actor, to) and is_free
    obliges: [accept_date, decline_date]
  accept_date:
    label: Agree to a date with {to}
    with: {to: cast, spot: haunt}
    only_in_reply: true
    when: is_free
  decline_date: {label: "Turn down the date with {to}", with: {to: cast}, only_in_reply: true}
  begin_date:
    label: Begin your date with {to}
    with: {to: cast}
    when: due_in(actor, to) <= 30m and here == meeting_place(actor, to)
  give_up_waiting:
    label: Give up waiting for {who}
    with: {who: cast}
    when: is_overdue(who) and here == meeting_place(actor, who)
  remember_date:
    label: Admit that you have missed your date with {who}
    with: {who: cast}
    when: is_overdue(who) and here != meeting_place(actor, who)
  confront:
    label: Ask {to} why {to.he} stood you up
    with: {to: cast}
    when: stood_up_by(actor) == to
    obliges: [apologize, shrug]
  apologize: {label: "Apologize to {to}", with: {to: cast}, only_in_reply: true}
  shrug: {label: "Shrug at {to}", with: {to: cast}, only_in_reply: true}
  warn:
    label: Warn {to} about {who}
    with: {to: cast, who: cast}
    when: stood_up_by(actor) == who and who not in present and met(actor, to)

goals:
  # Only for somebody whom she is mad about does the plan override her habits.
  keep_the_date:
    when: date_is_near and not is_at_the_spot and likes(self, next_appointment(self)) > 2
    for: x in [next_appointment(self)] for spot in [meeting_place(self, x)]
    succeeds: here == spot
    fails: meeting_place(self, x) == none
    importance: clamp(7 * (likes(self, x) - 1.7), 1, 9)
    by: go

motives:
  ask for a date:
    behaviour: ask_out
    when: is_free and time >= done_asking(self)
    for: x in others if knows_well(x) and fancies(x) and is_available_to(x)
    do: ask_out(x, place_for(self, best(chance(x, what) for what in amenity)))
    urge: 0.45 + 0.03 * likes(self, x)
  say yes:
    behaviour: say_yes
    answering: ask_out
    when: likes(self, actor) > 0.6 and is_available_to(actor)
    do: accept_date(actor, spot)
  say no: {answering: ask_out, do: decline_date(actor)}
  there at last: {when: not is_free, do: begin_date(next_appointment(self)), urge: 0.9}
  lose hope: {when: not is_free, do: give_up_waiting(next_appointment(self)), urge: 0.85}
  see the time: {when: not is_free, do: remember_date(next_appointment(self)), urge: 0.85}
  have it out:
    behaviour: complain
    when: stood_up_by(self) != none
    do: confront(stood_up_by(self))
    urge: 0.6
  spread the word:
    behaviour: complain
    when: stood_up_by(self) != none and not any(m.action == warn and m.actor == self for m in recent)
    for: x in others if knows_well(x) and chance(x) < 0.3
    do: warn(x, stood_up_by(self))
    urge: 0.38
  own up: {answering: confront, when: "likes(self, actor) > 1.2 + inner(self, dominance)", do: apologize(actor)}
  brazen it out: {answering: confront, do: shrug(actor)}

reactions:
  it is a date:
    on: accept_date
    when: self in [actor, to]
    books: {with: if self == actor then to else actor, at: spot, in: until_the_evening}
    remember: {feeling: hope, weight: "0.45 + 0.07 * likes(self, if self == actor then to else actor)"}
    appraise: {desirability: 5}
  no date:
    on: decline_date
    when: self == to
    effects: likes(self, actor) -= 0.5
    appraise: {desirability: "-3.5 - 0.7 * likes(self, actor)"}
  together:
    on: begin_date
    when: self in [actor, to]
    cancels: if self == actor then to else actor
    effects:
      - date_with(self) = (if self == actor then to else actor)
      - date_ends(self) = time + 2h
      - done_asking(self) = time + 90m
      - likes(self, date_with(self)) += 0.3 + closer(date_with(self))
    appraise: {desirability: "5 + 0.5 * likes(self, date_with(self))"}
  stood up:
    on: give_up_waiting
    when: self == actor
    cancels: who
    effects: ["stood_up_by(self) = who", "likes(self, who) -= 1.2"]
    appraise: {desirability: "-6 - likes(self, who)"}
  too late:
    on: remember_date
    when: self == actor
    cancels: who
    appraise: {praiseworthiness: -6}
  it is said:
    on: confront
    when: self == actor
    effects: stood_up_by(self) = none
  mollified:
    on: apologize
    when: self == to
    effects: likes(self, actor) += 0.7
    remember: {feeling: relief, weight: 0.5}
  insult to injury:
    on: shrug
    when: self == to
    effects: likes(self, actor) = min(likes(self, actor) - 1, -0.5)
    appraise: {desirability: -6, praiseworthiness: -7}
  a reputation:
    on: warn
    when: self == to
    effects: likes(self, who) -= 0.4
    remember: {feeling: reproach, weight: 0.35}
