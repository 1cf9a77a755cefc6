# What a player can type for the moves of the gossip pack.

import: english

word_lists:
  have_you_heard: ["(<have>|<do>) <you> (heard|hear)", "[do you] want to (hear|know)", guess what i heard, i heard,
                   "(let me|i <have> to|can i) tell <you>", <you> will not believe]

hears:
  gossip:
    - <have_you_heard> [something|a rumour|a rumor|gossip|a secret|the story] {rumour} ...
    - <have_you_heard> (a rumour|a rumor|gossip|a secret|something juicy|the latest|some tea)
    - (i know|do <you> know) (something|a rumour|a secret) {rumour}
    - i (have [got]|know) (a rumour|a rumor|gossip|a secret)
    - (guess what [i heard]|can <you> keep a secret|let us gossip)
    - (guess|gossip) {rumour} ...
  believe:
    do: [reply_to_gossip(believe)]
    opposite: scold
    say:
      - (tell me (more|everything)|i (believe (<you>|<it>)|knew <it>|had no idea)|thanks for telling me|good to know)
      - (wow|omg|oh my god|what a shock|<it> explains a lot|<it> figures|how (typical|juicy)|for real)
      - really?
      - seriously?
      - (he|she) (did|said) (what|that)
  scold:
    do: [reply_to_gossip(scold)]
    say:
      - (stop|quit|do not|<you> should not|no more|enough) (gossiping|spreading (rumours|rumors|lies|gossip))
      - (<it> <is> (just|only) (gossip|a rumour|a rumor)|<you> (made|<is> making) <it> up|<you> <is> lying)
      - (mind your own business|none of (our|your|my) business|i do not want to (hear|know) [it|that])
      - (do not|stop) (talk|talking) (about people|behind) ...

  yes: {also: [reply_to_gossip(believe)]}
  thanks: {also: [reply_to_gossip(believe)]}
  no: {also: [reply_to_gossip(scold)]}
  untrue: {also: [reply_to_gossip(scold)]}
  indifferent: {also: [reply_to_gossip(scold)]}
  hurt: {also: [reply_to_gossip(scold)]}
