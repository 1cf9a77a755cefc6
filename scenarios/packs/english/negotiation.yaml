# What a player can type for the moves of the negotiation pack.

import: english
