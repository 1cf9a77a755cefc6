# What a player can type for the moves of the social pack.

import: english
