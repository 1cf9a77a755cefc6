# Three characters from five scores each, and four goals. There is no reaction and no motive.
title: The Well
import: [personality, collectivist]

cast:
  Ada: {extraversion: 5, agreeableness: 4, neuroticism: 1, rank: 1}
  Bram: {extraversion: 1, agreeableness: 2, neuroticism: 4, rank: 1}
  Cora: {openness: 5, conscientiousness: 5, agreeableness: 5, rank: 3}
drives:
  energy: {start: 4}
  affiliation: {start: 5}

actions:
  fish:
    success: 0.2
    drives: {actor: {energy: 5}}
  pick_berries:
    drives: {actor: {energy: 3}}
  share_bread:
    with: {to: cast}
    drives: {actor: {energy: -1}, to: {energy: 3, affiliation: 1}}
  chat:
    with: {to: cast}
    when: met(actor, to)
    drives: {actor: {affiliation: 2}, to: {affiliation: 2}}

goals:
  have_fish: {do: fish}
  have_berries: {do: pick_berries, again_after: 45s}
  feed_a_neighbour: {for: x in others, do: share_bread(x), again_after: 5m}
  have_company: {for: x in others, do: chat(x), again_after: 2m}

ends: turn >= 40
lines:
  fish: {narrate: "{actor} casts a line."}
  pick_berries: {narrate: "{actor} picks a handful of berries."}
  share_bread: Have some of mine, {to}.
  chat: Any news, {to}?
results:
  fish: {success: A perch!, failure: Nothing bites.}
