# What a player can type for the moves of the walking_out pack.

import: english
