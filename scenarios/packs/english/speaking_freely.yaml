# What a player can type for the moves of the speaking_freely pack.

import: english

hears:
  wave_away:
    also: [reply_to_apology(forgive)]
    say:
      - "[there is] nothing to (forgive|be sorry (for|about)|apologize for)"
      - (no need to|<you> do not (have|need) to|do not) (apologize|be sorry|say sorry)
      - (sorry for what|<you> <do> nothing wrong)

  likes: {also: [reply_to_attitude(in_favour)]}
  dislikes: {also: [reply_to_attitude(against)]}
  yes: {also: [wave_away]}
  forgive: {also: [wave_away]}
  no_matter: {also: [wave_away]}
  thanks: {also: [wave_away]}
