# What a player can type for the moves of the taking_sides pack.

import: english
