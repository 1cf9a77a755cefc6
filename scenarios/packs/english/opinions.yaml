# What a player can say for and against an option: as an opinion, as a vote, or as the reason for one.

import: english

word_lists:
  seems: ["(<is>|(seems|looks|acts|tastes) [like]|is (being|acting)|(will|can) be) [<very>] [<very>]"]
  because: [because]
  all_but: ["(anyone|anybody|anything|everyone|everybody|everything|them all|whoever) (except|but|other than|apart from|besides) [for]"]

hears:
  likes:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(hunch)]
    say:
      - "[<i_think>] [i|everyone|everybody] [<very>] <like> {option}"
      - "[<i_think>] {option} (<seems> <plain_good> [<person>]|[<very>] <shines>)"
      - i (find|consider) {option} <good>
      - "{option} (i <like>|have [got] <good> (hair|smile|eyes|style|taste|vibes|personality))"
      - i have a good feeling about {option}
      - my favourite is {option}
      - i <hate> <all_but> {option}
  dislikes:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(hunch)]
    say:
      - "[<i_think>] [i|everyone|everybody] [<very>] <hate> {option}"
      - "[<i_think>] {option} (<seems> <plain_bad> [<bad_noun>|<person>]|[<very>] <stinks>)"
      - i (find|consider) {option} <bad>
      - "{option} sounds [like] <bad>"
      - "[<no>] [i] (can not <bear>|[is] not [a] [big|huge] (fan of|into|keen on)) {option}"
      - <no> i (do not|never) <like> {option}
      - (nobody|no one) (<like>|can <bear>) {option}
      - i (do not think (much|highly) of|have no time for) {option}
      - i have a bad feeling about {option}
      - i <like> <all_but> {option}
  warms_to:
    do: ["inform_attitude(in_favour, warm)", accept(warm), justify_acceptance(hunch)]
    say: ["i [<very>] (love|adore) {option} (so much|to bits|to death)"]

  # Each of these gives its own reason if it can, and a mere feeling if it cannot.
  is_clever:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(clever), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <clever> [<person>]"]
  is_sporty:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(sporty), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <sporty> [<person>]"]
  is_attractive:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(attractive), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <attractive> [<person>]"]
  is_popular:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(popular), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <popular> [<person>]"]
  is_rich:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(rich), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <rich> [<person>]"]
  is_kind:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(kind), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <kind> [<person>]"]
  was_kind:
    do: [inform_attitude(in_favour), accept, justify_acceptance(kind), justify_acceptance(hunch)]
    opposite: dislikes
    say: ["{option} ([always] (is|was|have [always] been) (<kind>|good) to me|helped me|stood (by|up for) me)"]
  is_dim:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(dim), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <dim> [<bad_noun>|<person>]"]
  is_childish:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(childish), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <childish> [<bad_noun>|<person>]"]
  is_unpopular:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(nobody), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <unpopular> [<bad_noun>|<person>]"]
  is_geeky:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(geek), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <geeky> [<bad_noun>|<person>]"]
  is_jock:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(jock), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <jock> [<bad_noun>|<person>]"]
  is_unkind:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(unkind), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <unkind> [<bad_noun>|<person>]"]
  is_dull:
    opposite: likes
    do: [inform_attitude(against), reject, insist]
    also: [justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <dull> [<bad_noun>|<person>]"]
  is_noisy:
    opposite: likes
    do: [inform_attitude(against), reject, insist]
    also: [justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <noisy> [<bad_noun>|<person>]"]

  give_a_reason:
    do: [justify_rejection(hunch), justify_acceptance(hunch), justify_attitude(hunch)]
    say:
      - <because> ...
      - <because> {option} <seems> ({reason}|<good>|<bad>) [<person>]
      - (a hunch|(gut|i <have> a) feeling|no reason|i have my reasons|trust me|i can not explain [it])
  pay_back:
    do: [justify_rejection(payback), justify_rejection(hunch)]
    say:
      - "[<because>] (you said no to (mine|me|my (idea|friend))|<it> <is> your idea|<you> suggested {option}|<it> <is> (payback|revenge))"

nouns:
  clever: {also: [<clever>]}
  sporty: {also: [<sporty>]}
  attractive: {also: [<attractive>]}
  popular: {also: [<popular>]}
  rich: {also: [<rich>]}
  kind: {also: [<kind>]}
  dim: {also: [<dim>]}
  childish: {also: [<childish>]}
  jock: {also: [<jock>]}
  unkind: {also: [<unkind>]}
  nobody: {also: [<unpopular>]}
  geek: {also: [<geeky>]}
