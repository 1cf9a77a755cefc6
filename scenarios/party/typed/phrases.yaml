# What a player can type for the party's own flaws, virtues and things.

import: english

typing:
  spellings:
    moniker: [name] # So that it is not taken for the flaw `names`.

word_lists:
  is_abused: ["<is_like> <bad>", "[<very>] <stinks>"]
  is_praised: ["<is_like> <good>", "[<very>] <shines>"]

hears:
  # A girl who has not got the flaw or virtue that was typed gets the one that stands for any.
  insult: {do: [insult(names)]}
  abuse: {do: [insult(names)]}
  flatter: {do: [flatter(wonderful)]}
  extol: {do: [flatter(wonderful)]}

  # The names are spelt out, since a slot would take "he" or "it" for one of the girls.
  insult_ebba:
    opposite: flatter_ebba
    do: ["insult(Ebba, names)", "reply_to_insult(Ebba, insulting)"]
    say:
      - "[<i_think>] Ebba (<is_abused>|<seems> {flaw})"
      - (i [<very>] <hate>|i can not <bear>|(nobody|no one) likes) Ebba
  flatter_ebba:
    opposite: insult_ebba
    do: ["flatter(Ebba, wonderful)", "reply_to_flattery(Ebba, warm)"]
    say:
      - "[<i_think>] Ebba (<is_praised>|<seems> {virtue})"
      - i [<very>] <like> Ebba
  insult_tove:
    opposite: flatter_tove
    do: ["insult(Tove, names)", "reply_to_insult(Tove, insulting)"]
    say:
      - "[<i_think>] Tove (<is_abused>|<seems> {flaw})"
      - (i [<very>] <hate>|i can not <bear>|(nobody|no one) likes) Tove
  flatter_tove:
    opposite: insult_tove
    do: ["flatter(Tove, wonderful)", "reply_to_flattery(Tove, warm)"]
    say:
      - "[<i_think>] Tove (<is_praised>|<seems> {virtue})"
      - i [<very>] <like> Tove
  insult_karin:
    opposite: flatter_karin
    do: ["insult(Karin, names)", "reply_to_insult(Karin, insulting)"]
    say:
      - "[<i_think>] Karin (<is_abused>|<seems> {flaw})"
      - (i [<very>] <hate>|i can not <bear>|(nobody|no one) likes) Karin
  flatter_karin:
    opposite: insult_karin
    do: ["flatter(Karin, wonderful)", "reply_to_flattery(Karin, warm)"]
    say:
      - "[<i_think>] Karin (<is_praised>|<seems> {virtue})"
      - i [<very>] <like> Karin

  # With no names, she means the other two, in whichever order.
  make_peace: {do: ["make_peace(Ebba, Tove)", "make_peace(Karin, Tove)", "make_peace(Karin, Ebba)"]}

  ask_suggestion:
    - (what|which) [kind of] (food|drinks|music) (should we|do you want|do you suggest|shall we) [<choose>]
    - where (should|shall|can|<do> <you> want to) [we] (have|hold|do) (it|the party)
    - what (should|shall) <we> (eat|drink|play|listen to|dance to)

  bring_up:
    - you (told|blabbed) ... (my secret|who i (like|fancy)|about my crush)
    - you (called me|call me) ... echo

  # What can be said of a thing.
  is_cheap:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(cheap), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <cheap>"]
  is_practical:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(practical), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <practical>"]
  is_cosy:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(cosy), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <cosy>"]
  is_romantic:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(romantic), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <romantic>"]
  is_grand:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(grand), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <grand>"]
  is_trendy:
    opposite: dislikes
    do: [inform_attitude(in_favour), accept, justify_acceptance(trendy), justify_acceptance(hunch)]
    say: ["[<i_think>] {option} <seems> <trendy>"]
  is_expensive:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(expensive), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <expensive>"]
  is_messy:
    opposite: likes
    do: [inform_attitude(against), reject, insist, justify_rejection(messy), justify_rejection(hunch)]
    say: ["[<i_think>] {option} <seems> <messy>"]
  is_dull: {do: [inform_attitude(against), reject, insist, justify_rejection(dull)]}
  is_noisy: {do: [inform_attitude(against), reject, insist, justify_rejection(noisy)]}
