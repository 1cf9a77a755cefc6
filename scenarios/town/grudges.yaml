# A grudge comes out as a dig, and a dig is remembered, passed on and resented. Whoever is on the wrong end of one, and
# likes the other enough, plans to make peace.
relations:
  grudge: {range: [0, 3]}
  forgiven: {range: [0, 1]}
  at_fault: {range: [0, 1]} # She knows that the other is sore at her, and would rather they were not.

facts:
  has_a_gift(who): boolean

actions:
  have_a_dig:
    label: Have a dig at {to}
    with: {to: cast}
    obliges: [hit_back, let_it_pass]
    drives: {to: {affiliation: -2}}
  hit_back:
    label: Hit back at {to}
    with: {to: cast}
    only_in_reply: true
    lasts: 3s
    drives: {to: {affiliation: -2}}
  let_it_pass:
    label: Let {to}'s remark pass
    with: {to: cast}
    only_in_reply: true
    lasts: 3s
  tell_tales:
    label: Tell {to} what somebody said
    with: {to: cast}
    recounts: m in memories if m.action in [have_a_dig, hit_back, accept_peace] and m.actor not in present
    obliges: tut
  tut:
    label: Answer {to}'s tale
    with: {to: cast}
    only_in_reply: true
    lasts: 3s
  find_a_gift:
    label: Find a peace offering
    when: not has_a_gift(actor)
    effects: has_a_gift(actor)
  offer_peace:
    label: Make peace with {to}
    with: {to: cast}
    when: has_a_gift(actor)
    effects: not has_a_gift(actor)
    expects: at_fault(actor, to) = 0
    obliges: [accept_peace, spurn_peace]
  accept_peace:
    label: Forgive {to}
    with: {to: cast}
    only_in_reply: true
    lasts: 3s
    drives: {actor: {affiliation: 3}, to: {affiliation: 3}}
  spurn_peace:
    label: Refuse {to}'s gift
    with: {to: cast}
    only_in_reply: true
    lasts: 3s
    drives: {to: {affiliation: -2}}

motives:
  nurse a grudge:
    when: chance() < 0.06
    for: x in others if grudge(self, x) >= 0.5 and not remembers(self, have_a_dig, x)
    do: have_a_dig(x)
    urge: 0.5 + 0.1 * grudge(self, x)
  give as good as she gets:
    answering: have_a_dig
    when: agreeableness(self) + likes(self, actor) < 2.5 + 2 * chance()
    do: hit_back(actor)
  rise above it: {answering: have_a_dig, do: let_it_pass(actor), urge: 0.85}
  carry tales:
    when: chance() < 0.08
    for: x in others if likes(self, x) > 0.5
    do: tell_tales(x)
    urge: 0.55
  lend an ear: {answering: tell_tales, do: tut(actor)}
  relent:
    answering: offer_peace
    when: grudge(self, actor) < 0.5 * agreeableness(self) + chance()
    do: accept_peace(actor)
  hold out: {answering: offer_peace, do: spurn_peace(actor), urge: 0.85}

goals:
  make_peace:
    for: x in others if at_fault(self, x) > 0
    when: hour > 16 or hour > 12 and here == work(self)
    succeeds: at_fault(self, x) == 0
    pursued_when: x in others
    by: [find_a_gift, offer_peace]
    importance: {success: 7, failure: 5}

reactions:
  stung:
    on: [have_a_dig, hit_back]
    when: self == to
    appraise: {desirability: -3, praiseworthiness: -3}
  had her say: {on: have_a_dig, when: self == actor, remember: {feeling: gloating, weight: 0.6, about: to}}
  stung back: {on: hit_back, when: self == to, effects: "grudge(self, actor) += 0.3"}
  thinking better of it: {on: let_it_pass, when: self == actor, effects: "at_fault(self, to) = 1"}
  overhearing a dig:
    on: [have_a_dig, hit_back]
    when: self not in [actor, to]
    remember: {feeling: reproach, weight: 0.35}
  hearing of a dig:
    on: [have_a_dig, hit_back]
    outcome: hearsay
    effects: likes(self, actor) -= 0.1 * likes(self, to) if self != actor
  burying it:
    on: accept_peace
    effects:
      - grudge(self, x) = 0 for x in [actor, to] if self in [actor, to] and x != self
      - forgiven(self, to) = 1 if self == actor
      - at_fault(self, actor) = 0 if self == to
    remember: {feeling: joy, weight: 0.4}
  softened all the same: {on: spurn_peace, when: self == actor, effects: "grudge(self, to) -= 0.7"}

phrases:
  complaint(x):
    - when: x == source_of(ring) and self == subject_of(ring)
      say: ["Anything else you'd like the town to know about me, {x}?", "Count the loaves, {x}. I may have left a tiara in one.", "Careful, everybody. {x} is listening."]
    - when: x == source_of(goose) and self == subject_of(goose)
      say: ["My goose would like a word with you, {x}.", "Seen any more armies lately, {x}?"]
    - {when: sore_about(self) == the_ladder, say: ["How's my ladder, {x}? Keeping well?", "Two years in May, {x}, you'll have had that ladder."]}
    - {when: sore_about(self) == a_loan, say: ["That's a nice coat, {x}. About four shillings' worth.", "Some people pay what they owe, {x}."]}
    - {when: sore_about(self) == a_dog, say: ["Your dog's been in my lettuces again, {x}.", "I hear they make leads for dogs now, {x}."]}
    - {when: sore_about(self) == the_prize_marrow, say: ["Bought any good marrows lately, {x}?", "First prize, {x}, and the shop's label still on it."]}
    - {when: sore_about(self) == the_fence, say: ["That fence has moved again, {x}.", "Six inches of my garden you've got, {x}."]}

lines:
  have_a_dig: "{complaint(to)}"
  hit_back: ["You're a fine one to talk.", "Say that once more, {to}.", "At least people are pleased to see me.", "Do you lie awake thinking these up?"]
  let_it_pass:
    - narrate: ["{actor} goes red, and says nothing.", "{actor} opens {actor.his} mouth, and shuts it again.", "{actor} studies the ground."]
  tell_tales: ["Listen to this, {to}. {account}", "You missed something, {to}. {account}"]
  tut: ["Those two!", "Well, I never.", "I'm keeping out of it. What happened then?", "It's been coming for years."]
  find_a_gift:
    - narrate: ["{actor} wraps a jar of plum jam in a clean cloth.", "{actor} slips out, and comes back with a bunch of sweet peas.", "{actor} counts out the price of a seed cake."]
  offer_peace: ["This is for you, {to}. I was in the wrong, and I'm sorry.", "I've behaved badly, {to}. Will you take this, and call it quits?"]
  accept_peace: ["Oh, give it here. I've missed you, you old fool.", "That's handsome of you, {to}. We'll say no more about it."]
  spurn_peace: ["It'll take more than that, {to}.", "Not yet, {to}. I'm still enjoying it."]

accounts:
  have_a_dig:
    - {when: to == self, say: "{actor} had a dig at me, in front of everybody."}
    - {when: source == to, say: "{source} says that {actor} has been having digs at {to.him}."}
    - {when: "source not in [none, to, actor]", say: "{source} says that {actor} has been having digs at {to}."}
    - {when: actor == self, say: "I told {to} a thing or two."}
    - {when: "self not in [actor, to]", say: "{actor} had another dig at {to}."}
  hit_back:
    - {when: to == self, say: ["I only said one thing, and {actor} bit my head off.", "{actor} has been rude to me again.", "You can't say a word to {actor} these days."]}
    - {when: to != self, say: ["{actor} bit {to}'s head off.", "{actor} and {to} have been at it again."]}
  accept_peace:
    - {when: to == self, say: "{actor} has forgiven me."}
    - {when: to != self, say: "{actor} and {to} have made it up."}

shows:
  anger: {when: intensity > 4, narrate: ["{self}'s jaw sets.", "{self} goes very quiet.", "{self} breathes out through {self.his} nose."]}
