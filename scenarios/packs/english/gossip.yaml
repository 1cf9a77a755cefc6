# What a player can type for the moves of the gossip pack.

import: english
