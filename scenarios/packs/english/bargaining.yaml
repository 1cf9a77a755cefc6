# What a player can type for the moves of the bargaining pack.

import: english
