# What a player can type for the moves of the taking_sides pack.

import: english

hears:
  ask_side:
    - (back me up|(take|be on) my side|side with me|stand up for me|stick up for me|support me|help me out) [against {opponent}]
    - (whose|which) side is you on
    - (<is> <you>|<you> <is>) (on my side|with me) [against {opponent}]
    - tell {opponent} (i is right|she is wrong|he is wrong)
  take_side:
    - i (is with|side with|stand with|agree with|back|support) {friend} [against {loser}]
    - i (is on|take) {friend} [is] side
    - "[<i_think>] {friend} (<is> right|<have> a point)"
    - "[<i_think>] {loser} (<is> (wrong|out of line)|started <it>|went too far)"
  side_with_you:
    do: [take_side]
    opposite: stay_neutral
    say:
      - i (is on|take) your side
      - i have [got] your back
  stay_neutral:
    - (i is|i will|i do) not [going to|want to] ((take|pick|choose) (sides|a side)|get involved|choose [between you])
    - ((leave|keep) me out of (it|this|that)|i [will|is] (stay|keep) out of (it|this|that)|do not (make me choose|drag me into (it|this)))
    - (i <is> [staying] neutral|no comment|<you> <is> both (right|wrong|my friends)|<it> <is> between <you> two)
  make_peace:
    - (stop|quit|no more|do not|let us not|enough) (fighting|arguing|bickering|quarrelling) [{first} and {second}]
    - "[{first} and {second}|you two] (make (up|peace|<it> up)|kiss and make up|shake hands|hug <it> out|<is> friends again)"
    - (can not <we>|can we|can you) (get along|be friends)
    - (calm down|chill [out]|cut <it> out|break <it> up|say sorry to each other|apologize to each other|be nice to each other|call a truce)
  shake_hands:
    opposite: hold_out
    say:
      - (truce|<we> <is> friends [again]|i [will|is willing to|want to] make (up|it up|peace) [with {opponent}]|let us (make up|be friends))
  hold_out:
    - (not until|only if) {opponent} (apologizes|says sorry)
    - "{opponent} (have to|can|should|must) (apologize|say sorry) first"

  yes: {also: [take_side, shake_hands]}
  no_objection: {also: [shake_hands]}
  forgive: {also: [shake_hands]}
  no_matter: {also: [shake_hands]}
  no: {also: [stay_neutral, hold_out]}
  untrue: {also: [stay_neutral]}
  unsure: {also: [stay_neutral]}
  indifferent: {also: [stay_neutral, hold_out]}
  bear_a_grudge: {also: [hold_out]}
