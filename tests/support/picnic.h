// A small story with a language of its own, so that tests of typing do not hang on the packs.
#pragma once

#include <string>

namespace troupe::test {

inline const std::string picnic = R"yaml(
cast: {Ann: , Bo: , Cy: }
kinds: {guest: [Åsa, Niklas, Oskar, Mary_Jane], dish: [pie]}
nouns:
  Niklas: {gender: he, also: nick}
  Oskar: {gender: he}
  Åsa: {gender: she}
  Mary_Jane: {text: Mary Jane, gender: she}
facts: {on_table: name, raining: boolean}
actions:
  greet: {label: Say hello}
  invite:
    label: Invite {guest}
    with: {guest: guest}
    when: on_table == none
    effects: on_table = guest
    obliges: [agree, refuse]
  agree: {label: "Take {guest}", with: {guest: guest}, when: on_table == guest, effects: on_table = none}
  refuse: {with: {guest: guest}, manners: rude, when: on_table == guest, effects: on_table = none}
  thank: {with: {to: cast}}
  shelter: {when: raining}
  bake: {label: Bake, with: {dish: dish}}
  toast: {label: Drink a toast}
typing:
  spellings: {do not: [dont, "don't"], you: [u, ya], are: ["'re"], thanks: thx}
  fillers: [i, the, a, do, please, really, there, to]
  joiners: [and, but, or]
  negations: [not, never]
  padding: to be honest
  pronouns: {he: [he, him], she: [she, her]}
  first: first [one]
  second: second [one]
word_lists:
  ask: [invite, ask, "bring [along]"]
hears:
  greet: [hello, good (morning|evening)]
  invite: ["<ask> {guest}", <ask> somebody]
  yes: {say: [yes, "i want {guest}"], do: agree, also: invite, opposite: no}
  no: {say: no, do: refuse}
  never: {say: over my dead body, do: refuse(rude)}
  thank: [thanks, thank you, "you're wonderful"]
  shelter: ... umbrella ...
  bake: ["bake {dish}", get things going]
  toast: [cheers, get things going]
fallbacks:
  unknown: [Pardon?, Say again?, {when: misses > 1, say: "I give up, {actor}."}]
  untimely: You cannot {move} now.
  torn: '"{one}" or "{other}"?'
  vague: "{one} or {other}, out of {choices}?"
)yaml";

}  // namespace troupe::test
