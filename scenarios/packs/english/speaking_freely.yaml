# What a player can type for the moves of the speaking_freely pack.

import: english
