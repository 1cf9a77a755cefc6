# What a player can type for the moves of the walking_out pack.

import: english

hears:
  beg_to_stay:
    - (stay [with us|a bit|a little longer]|come back|sit down|wait|<we> need <you>|i (want|need|beg) you to stay)
    - (do not|<you> can not) (go|leave|walk out) [yet|us|me]
  stay:
    - "[<yes>] i (will|can|is|is going to|guess i will) (stay|sit down) [a bit|a little longer]"
    - i (is|will) not (leaving|going|going anywhere)

  yes: {also: [stay]}
  no_objection: {also: [stay]}
  accept_rudely: {also: [stay]}
  no: {also: [beg_to_stay]}
