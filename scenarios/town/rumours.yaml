# A rumour has versions, each taller than the last. People hold the tallest that they have believed, pass it to whoever
# has not heard it, and now and then improve on it.
kinds:
  rumour: [ring, goose]
  version: [lost_ring, ring_in_loaf, gold_in_bread, smuggled_jewels, runaway_duchess,
            goose_hissed, goose_bit, goose_treed, goose_army]
  reception: [news, stale, taller, doubted, slander, old_slander]

facts:
  part_of(version): name
  height(version): number
  grows_into(version): name
  subject_of(rumour): name
  source_of(rumour): name
  heard(rumour): name # The version that she holds.
  taken_as: name # How she took the last one that she heard.

known:
  - subject_of(ring) = 'Ada Finch'
  - source_of(ring) = 'Mab Crowe'
  - subject_of(goose) = 'Percy Pike'
  - source_of(goose) = 'Hugh Moss'
  - part_of(v) = ring for v in [lost_ring, ring_in_loaf, gold_in_bread, smuggled_jewels, runaway_duchess]
  - part_of(v) = goose for v in [goose_hissed, goose_bit, goose_treed, goose_army]
  - grows_into(lost_ring) = ring_in_loaf
  - grows_into(ring_in_loaf) = gold_in_bread
  - grows_into(gold_in_bread) = smuggled_jewels
  - grows_into(smuggled_jewels) = runaway_duchess
  - grows_into(goose_hissed) = goose_bit
  - grows_into(goose_bit) = goose_treed
  - grows_into(goose_treed) = goose_army
  - height(v) = 1 for v in [lost_ring, goose_hissed]
  - height(v) = 2 for v in [ring_in_loaf, goose_bit]
  - height(v) = 3 for v in [gold_in_bread, goose_treed]
  - height(v) = 4 for v in [smuggled_jewels, goose_army]
  - height(runaway_duchess) = 5

definitions:
  # The one who saw it happen has the plain truth to tell, from the first day or the second.
  holds(r): >
    if self != source_of(r) then heard(r)
    else if r == ring then lost_ring else if day > 1 then goose_hissed else none
  # Each has her own way of telling a version, and keeps to it.
  telling(v): if grows_into(v) != none and whim(v) < imagination(self) / 3 then grows_into(v) else v
  is_behind(x, r): height(believes(x, heard(r))) < height(holds(r))

actions:
  gossip:
    label: Tell {to} that {gist(version)}
    with: {to: cast, version: version}
    when: holds(part_of(version)) != none and version in [holds(part_of(version)), grows_into(holds(part_of(version)))]
    obliges: take_it_in
    drives: {actor: {affiliation: 1}}
  take_it_in:
    label: Answer {to}'s gossip
    with: {to: cast, version: version}
    only_in_reply: true
    lasts: 3s

motives:
  pass it on:
    when: chance() < 0.1 * extraversion(self)
    for: >
      r in rumour if holds(r) != none and self != subject_of(r) and subject_of(r) not in others
      for x in others if is_behind(x, r)
    do: gossip(x, telling(holds(r)))
    urge: 0.6 + 0.05 * likes(self, x)
  tell her what they say:
    for: >
      r in rumour if height(heard(r)) > 2 and subject_of(r) in others and self != source_of(r) and is_behind(subject_of(r), r)
    do: gossip(subject_of(r), heard(r))
    urge: 0.6
  react to gossip: {answering: gossip, do: "take_it_in(actor, version)"}

reactions:
  hearing gossip:
    on: gossip
    effects:
      - >
        taken_as = if self == subject_of(part_of(version))
        then (if height(version) > height(heard(part_of(version))) then slander else old_slander)
        else if height(version) > height(holds(part_of(version))) + 2 + whim(actor) or self == source_of(part_of(version)) then doubted
        else if heard(part_of(version)) == none then news
        else if height(version) > height(heard(part_of(version))) then taller else stale
      - heard(part_of(version)) = version if (taken_as != doubted or self == actor) and height(version) > height(heard(part_of(version)))
      - believes(x, heard(part_of(version))) = version for x in others if height(version) > height(believes(x, heard(part_of(version))))
  talked about:
    on: gossip
    when: self == subject_of(part_of(version)) and height(version) > 2
    effects: [ "grudge(self, source_of(part_of(version))) += 1.5 if forgiven(self, source_of(part_of(version))) == 0" ]
    appraise: {desirability: -6, praiseworthiness: -6, doer: source_of(part_of(version))}

phrases:
  gist(v):
    - {when: v == lost_ring, say: Ada Finch lost her wedding ring in the flour}
    - {when: v == ring_in_loaf, say: somebody bit on a gold ring in one of Ada Finch's loaves}
    - {when: v == gold_in_bread, say: Ada Finch has so much gold that she hides it in the bread}
    - {when: v == smuggled_jewels, say: Ada Finch smuggles jewels out of town in her loaves}
    - {when: v == runaway_duchess, say: "Ada Finch is a runaway duchess, and is selling the family jewels by the loaf"}
    - {when: v == goose_hissed, say: Percy Pike's goose hissed at the tax collector}
    - {when: v == goose_bit, say: Percy Pike's goose bit the tax collector}
    - {when: v == goose_treed, say: Percy Pike set his goose on the tax collector and kept him up a tree all night}
    - {when: v == goose_army, say: Percy Pike is training forty geese to march on the town hall}
  to_her_face(v):
    - {when: v == lost_ring, say: you lost your wedding ring in the flour}
    - {when: v == ring_in_loaf, say: somebody bit on a gold ring in one of your loaves}
    - {when: v == gold_in_bread, say: you have so much gold that you hide it in the bread}
    - {when: v == smuggled_jewels, say: you smuggle jewels out of town in your loaves}
    - {when: v == runaway_duchess, say: "you're a runaway duchess, and you're selling the family jewels by the loaf"}
    - {when: v == goose_hissed, say: your goose hissed at the tax collector}
    - {when: v == goose_bit, say: your goose bit the tax collector}
    - {when: v == goose_treed, say: you set your goose on the tax collector and kept him up a tree all night}
    - {when: v == goose_army, say: you're training forty geese to march on the town hall}

lines:
  gossip:
    - when: to == subject_of(part_of(version))
      say: ["You ought to know what they're saying, {to}. They say {to_her_face(version)}.", "Is it true, {to}? It's all over town that {to_her_face(version)}.",
            "I thought you'd rather have it from a friend, {to}. People are saying {to_her_face(version)}.", "Don't be cross, {to}, but I've been told {to_her_face(version)}."]
    - when: actor == source_of(part_of(version)) and to != subject_of(part_of(version))
      say: ["I saw it myself, {to}: {gist(version)}.", "Keep this to yourself, {to}, but {gist(version)}."]
    - when: believes(to, heard(part_of(version))) != none and to != subject_of(part_of(version))
      say: ["There's more to it than you heard, {to}. It seems {gist(version)}.", "You only know the half of it, {to}: {gist(version)}."]
    - when: believes(to, heard(part_of(version))) == none and to != subject_of(part_of(version))
      say: ["Have you heard, {to}? They say {gist(version)}.", "I'm not one to talk, {to}, but {gist(version)}.", "I had it from somebody who was there, {to}: {gist(version)}."]
  take_it_in:
    - {when: taken_as == slander and part_of(version) == ring, say: ["I dropped a ring! One ring! And only Mab Crowe saw me do it.", "A fine thing. It was down the side of the flour bin, and Mab Crowe knows it."]}
    - {when: taken_as == slander and part_of(version) == goose, say: ["She's eleven years old and she hissed. That's Hugh Moss's doing.", "One goose. I have one goose. Wait till I see Hugh Moss."]}
    - when: taken_as == old_slander and part_of(version) == ring
      say: ["Yes, {to}. I've heard. Everybody has been kind enough to tell me.", "And that's why I'm up at four every morning, is it?", "Not you as well, {to}.",
            "If that were so, {to}, I'd have a better coat.", "I'm thinking of putting a notice in the window."]
    - when: taken_as == old_slander and part_of(version) == goose
      say: ["I know what they say, {to}. So does the goose.", "Not you as well, {to}.", "Come round and meet her, {to}. She sleeps all day."]
    - {when: taken_as == doubted and actor == source_of(part_of(version)), say: ["Oh dear. That isn't what I said at all.", "That's not how it was when it left me."]}
    - {when: taken_as == doubted and actor != source_of(part_of(version)), say: ["Pull the other one.", "I don't believe a word of it.", "Who's been telling you that, {to}?"]}
    - {when: taken_as == taller, say: ["So that's what it was!", "I knew there was more to it.", "That isn't how I heard it, but it makes more sense."]}
    - {when: taken_as == stale, say: ["So I hear.", "That's old news, {to}.", "I've had that one already."]}
    - {when: taken_as == news, say: ["Never!", "You don't say!", "Well, I always thought there was something.", "It's the quiet ones, isn't it?"]}

measures:
  have_heard_of_the_ring: mean(if believes(x, heard(ring)) != none then 1 else 0 for x in cast)
  tallest_version: max(height(believes(x, heard(ring))) for x in cast)
