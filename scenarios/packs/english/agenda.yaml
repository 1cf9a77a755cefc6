# What a player can type for the moves of the agenda pack.

import: english
