# How the townspeople tell of their days.

definitions:
  the_other(a, b): if a == self then b else a

phrases:
  # The subject of a sentence, and its object.
  one(x):
    - {when: x == self, say: I}
    - {when: "met(self, x)", say: "{x}"}
    - "{x.stranger}"
  whom(x):
    - {when: x == self, say: me}
    - "{one(x)}"
  at(spot):
    - {when: spot == home(self), say: at home}
    - {when: "offers(spot, fresh_air)", say: "in {spot.the}"}
    - at {spot.the}

accounts:
  go: ["{one(actor)} went to {spot.the}.", "{one(actor)} set off for {spot.the}."]
  go_home: ["{one(actor)} went home."]
  eat: ["{one(actor)} had something to eat.", "{one(actor)} sat down to a meal."]
  drink: ["{one(actor)} had a drink."]
  sleep: ["{one(actor)} got some sleep.", "{one(actor)} slept for seven hours."]
  introduce: ["{one(actor)} said hello to {whom(to)}."]
  introduce_back:
    - {when: "self in [actor, to]", say: ["I met {the_other(actor, to)}.", "{the_other(actor, to)} and I introduced ourselves."]}
    - "{one(actor)} and {whom(to)} introduced themselves."
  chat: ["{one(actor)} talked to {whom(to)} about {subject}."]
  enthuse:
    - {when: "self in [actor, to]", say: ["{the_other(actor, to)} and I got talking about {subject}.", "I had a good talk about {subject} with {the_other(actor, to)}."]}
    - "{one(actor)} and {whom(to)} got talking about {subject}."
  yawn:
    - {when: to == self, say: ["I bored {whom(actor)} with {subject}.", "I tried to interest {whom(actor)} in {subject}, and got nowhere."]}
    - "{one(to)} bored {whom(actor)} with {subject}."
  flirt: ["{one(actor)} flirted with {whom(to)}."]
  flirt_back:
    - {when: to == self, say: ["I flirted with {whom(actor)}, who flirted right back.", "I paid {whom(actor)} a compliment, and got one back."]}
    - {when: actor == self, say: ["{one(to)} flirted with me, and I played along.", "{one(to)} turned on the charm, and I did too."]}
    - {say: ["I saw {whom(actor)} flirting with {whom(to)}.", "{one(actor)} and {whom(to)} flirted, right in front of me."]}
  rebuff:
    - {when: to == self, say: ["I tried to flirt with {whom(actor)}, and was put in my place.", "{one(actor)} brushed off my best line."]}
    - "{one(actor)} turned down a compliment from {whom(to)}."
  kiss: ["{one(actor)} tried to kiss {whom(to)}."]
  kiss_back:
    - {when: to == self, say: ["I kissed {whom(actor)}, and was kissed back.", "I took a chance and kissed {whom(actor)}, who didn't mind at all."]}
    - {when: actor == self, say: ["{one(to)} kissed me, and I kissed back.", "{one(to)} kissed me, and I was all for it."]}
    - {say: ["I saw {whom(actor)} kissing {whom(to)}.", "{one(actor)} and {whom(to)} kissed, right in front of me."]}
  pull_away: ["{one(to)} went in for a kiss, and {one(actor)} pulled away."]
  ask_out: ["{one(actor)} asked {whom(to)} out."]
  # Her own asking may have been told just before.
  accept_date:
    - {when: to == self, say: ["{one(actor)} agreed to a date with me.", "{one(actor)} said yes to a date with me."]}
    - {say: ["{one(to)} asked {whom(actor)} out, and {one(actor)} said yes.", "{one(actor)} agreed to a date with {whom(to)}."]}
  decline_date:
    - {when: to == self, say: ["{one(actor)} turned down a date with me.", "{one(actor)} wouldn't go out with me."]}
    - {say: ["{one(to)} asked {whom(actor)} out, and {one(actor)} said no.", "{one(actor)} turned down a date with {whom(to)}."]}
  begin_date:
    - {when: "self in [actor, to]", say: ["I had my date with {the_other(actor, to)}.", "{the_other(actor, to)} and I both turned up for our date."]}
    - "{one(actor)} had a date with {whom(to)}."
  give_up_waiting: ["{one(who)} stood {whom(actor)} up.", "{one(actor)} waited for {whom(who)}, who never came."]
  remember_date: ["{one(actor)} missed a date with {whom(who)}.", "{one(actor)} never made it to a date with {whom(who)}."]
  confront: ["{one(actor)} asked {whom(to)} about a broken date."]
  apologize: ["{one(actor)} apologized for standing {whom(to)} up."]
  shrug: ["{one(to)} brought up a broken date, and {one(actor)} just shrugged."]
  warn: ["{one(actor)} warned {whom(to)} not to count on {who}."]
  check_time: ["{one(actor)} looked at the clock."]
  look_around: ["{one(actor)} had a look around."]
  ask_the_way: ["{one(actor)} asked {whom(to)} the way."]
  give_directions: ["{one(actor)} told {whom(to)} where to find {amenity}."]
  know_no_way: ["{one(actor)} couldn't tell {whom(to)} the way."]

recap:
  event:
    - {when: source != none, say: ["{source} told me that {account}.", "According to {source}, {account}."]}
    - {when: failed, say: ["{account}, or so it was meant to go.", "{account}, except that it didn't come off."]}
    - {when: times > 1, say: ["More than once, {account}.", "{account}, and not just once."]}
    - {when: again and gap < 6h, say: ["Once again, {account}."]}
    - {when: not first and gap < 15m and not moved, say: ["Then {account}.", "Right after that, {account}."]}
    - {when: not first and gap < 6h and not moved, say: ["Later, {account}.", "After a while, {account}."]}
    - {when: not first and gap < 6h, say: ["Later, {at(place)}, {account}.", "Afterwards, {at(place)}, {account}."]}
    - {when: not first and day_of(time_then - gap) == day_of(time_then), say: ["That same day, {at(place)}, {account}.", "Hours later, {at(place)}, {account}."]}
    # A weekday would not say which, for anything older.
    - {when: day_of(time) - day_of(time_then) > 6, say: ["{day_of(time) - day_of(time_then)} days ago, {at(place)}, {account}."]}
    - {when: day_of(time) == day_of(time_then), say: ["Today, {at(place)}, {account}.", "Earlier today, {at(place)}, {account}."]}
    - {when: weekday_of(time_then) == 0, say: ["On Friday, {at(place)}, {account}.", "Friday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 1, say: ["On Saturday, {at(place)}, {account}.", "Saturday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 2, say: ["On Sunday, {at(place)}, {account}.", "Sunday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 3, say: ["On Monday, {at(place)}, {account}.", "Monday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 4, say: ["On Tuesday, {at(place)}, {account}.", "Tuesday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 5, say: ["On Wednesday, {at(place)}, {account}.", "Wednesday found me {at(place)}, where {account}."]}
    - {when: weekday_of(time_then) == 6, say: ["On Thursday, {at(place)}, {account}.", "Thursday found me {at(place)}, where {account}."]}
  meant:
    eat out: ["I was after a meal.", "I wanted something to eat."]
    find a drink: ["I was after a drink."]
    raid the fridge: ["I meant to raid the fridge."]
    look for company: ["I was hoping for company.", "I wanted to see some faces."]
    get some air: ["I wanted some air.", "I meant to stretch my legs."]
    turn up: ["I had a date to get to."]
    keep_the_date: ["I was determined to keep my date."]
    meet somebody new: ["I wanted to meet somebody new."]
    make an impression: ["I meant to make an impression."]
    humour a crush: ["I only wanted to keep the conversation going.", "It was the company that I cared about, not the subject."]
    play along: ["I meant to be encouraging.", "I didn't want it to stop."]
    say yes: ["I did want to go.", "I meant it, too."]
  states:
    hunger:
      - {when: "has_grown(level, before) and gap < 6h", say: By then I was even hungrier.}
      - {when: "told and is_unchanged(level, before) and gap < 6h", say: I was still hungry.}
      - {when: level > 0.85, say: ["I was starving.", "I could have eaten the table."]}
      - {say: ["I was hungry at the time.", "My stomach was rumbling."]}
    thirst:
      - {when: "told and is_unchanged(level, before) and gap < 6h", say: I was still thirsty.}
      - {when: level > 0.85, say: ["I was parched."]}
      - {say: ["I was thirsty at the time.", "My mouth was dry."]}
