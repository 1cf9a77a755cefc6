# What a player can type for the moves of the conversation pack.

import: english
