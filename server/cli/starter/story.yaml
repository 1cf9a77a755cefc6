# yaml-language-server: $schema=story.schema.json
title: The Broken Vase
player: Bo

cast:
  Ann: {temper: 0.6}
  Bo: {temper: 0.2}
traits:
  temper: {range: [0, 1]}
relations:
  likes: {range: [-3, 3], default: 1, is_liking: true}
facts:
  found: boolean
  owned_up: boolean
  forgiven: boolean
  walked_out: boolean
constants:
  honesty: 0.35 # Try: troupe batch . --runs 200 --sweep honesty=0.1,0.35,0.9 --out results

# What can be done.
actions:
  find_pieces: {when: actor == Ann and not found, effects: found, label: Find the pieces}
  accuse: {with: {to: cast}, when: actor == Ann and found and not owned_up, obliges: [deny, confess], label: "Accuse {to}"}
  deny: {with: {to: cast}, only_in_reply: true, label: Deny it}
  confess: {with: {to: cast}, only_in_reply: true, effects: owned_up, label: Own up}
  forgive: {with: {to: cast}, when: actor == Ann and owned_up, effects: forgiven, label: "Forgive {to}"}
  walk_out: {when: found, effects: walked_out, label: Walk out}

# Why a character would do it. The strongest urge is her bid for the turn.
motives:
  tidiness: {do: find_pieces, urge: 1}
  suspicion: {when: not away(Bo), do: accuse(Bo), urge: 0.5}
  conscience: {answering: accuse, do: confess(actor), urge: honesty + 0.5 * chance()}
  self_defence: {answering: accuse, do: deny(actor), urge: 0.7}
  fondness: {for: x in others, do: forgive(x), urge: "0.5 + 0.1 * likes(self, x)"}
  fury: {feeling: anger, when: "likes(self, target) < -0.5", do: walk_out, urge: temper(self)}

# How those who see it take it.
reactions:
  lied_to:
    on: deny
    when: self == to
    appraise: {desirability: -3, praiseworthiness: -5}
  told_the_truth:
    on: confess
    when: self == to
    appraise: {praiseworthiness: 4}

# The shape that the story should have.
drama:
  quarrel:
    states:
      calm: {next: {to: suspicion, when: found}}
      suspicion:
        next:
          - {to: mended, when: forgiven}
          - {to: soured, when: walked_out}
      mended: {ending: true}
      soured: {ending: true}
ends: forgiven or walked_out

# What a batch should count.
measures:
  denials: times(Bo, deny)

opening: There is a clean ring in the dust on the hall table.
lines:
  find_pieces: Why is there half of my vase behind the coats?
  accuse:
    - Was this you, {to}?
    - Look me in the eye, {to}, and tell me again.
    - Nobody else has been in all day.
  deny: [It must have been the cat., What vase?, "It was like that when I came in."]
  confess: All right. I was carrying a ladder, and I turned round.
  forgive: I never liked it much. Fetch the glue.
  walk_out: I am going to look at the roses before I say something.

# What a player can type.
hears:
  deny: ["... (cat|not me|no) ..."]
  confess: ["... (sorry|yes|my fault|i did) ..."]
