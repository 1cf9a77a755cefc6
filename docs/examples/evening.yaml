# A page of a dating story: several places, acts that take time, and news that only witnesses have.
title: An Evening in Town
places: [park, bar]
player: Ada

relations:
  fancies: {range: [-3, 3], default: "3 * whim(other)"}
facts:
  where(who): name
  drink(who): boolean
  date(who): name
known: [where(Ada) = park, where(Bo) = park, where(Cleo) = bar]

cast:
  Ada: {at: park}
  Bo: {at: park, fancies: {Ada: 2}}
  Cleo: {at: bar}

actions:
  walk:
    with: {goal: place}
    when: goal != here
    takes: 10m
    goes_to: goal
    effects: where(actor) = goal
  order:
    when: here == bar and not drink(actor)
    takes: 2m
    effects: drink(actor)
  ask_out:
    with: {to: cast}
    when: date(actor) == none
    obliges: [say_yes, say_no]
  say_yes:
    with: {to: cast}
    only_in_reply: true
    effects: [date(actor) = to, date(to) = actor]
  say_no:
    with: {to: cast}
    only_in_reply: true

motives:
  thirst: {do: order, urge: 0.5}
  take a chance:
    for: x in others if fancies(self, x) >= 2
    when: here == park and not any(m.action == ask_out for m in recent)
    do: ask_out(x)
    urge: 0.7
  be delighted: {answering: ask_out, when: "fancies(self, actor) > 1", do: say_yes(actor)}
  be kind: {answering: ask_out, do: say_no(actor), urge: 0.8}
  go for a drink: {when: not owes(self), do: walk(bar), urge: 0.3}

ends: all(drink(x) for x in cast)

lines:
  walk: {narrate: "{actor} sets off for the {goal}."}
  order: {narrate: "{actor} waves at the bartender."}
  ask_out: "{to}, would you have a drink with me?"
  say_yes: I thought you'd never ask.
  say_no: I'm going that way, but let's not call it a date.
