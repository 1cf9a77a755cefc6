# What a player can type for the moves of the agenda pack.

import: english

hears:
  next_topic:
    - "[let us|can we|shall we|time to] (move on|moving on|go on to|get on to|switch to|move to) [{topic}]"
    - "[let us go to the|on to the] next (topic|thing|item|subject|point)"
    - (next|what <is> next|change the subject|<it> <is> enough (guests|people)|<we> <have> enough (guests|people))
    - (let us|can we|shall we|time to|we should|<we> need to) (talk about|discuss|do|decide [on]|plan|pick|sort out) {topic}
    - ((what|how) about|next <is>|next up|time for|on to) {topic}
    - "{topic} next"
