// The links for what happened on the floor: the bids, the verdicts, the effectors and the act.
#pragma once

#include "agents/explanation/chain.h"

namespace troupe {

/// Such as "it would break the rule no_tears".
std::string harm_in(const Notation& write, const Verdict& verdict);

Link link_of_intervention(const Notation& write, const event::Intervention& lever);
Link link_of_restraint(const Notation& write, const Restraint& restraint);

/// Her bid, how it came to its amount, and the bids beside it.
void show_bid(Chain& chain, const Bid& bid, std::span<const Bid> all, const Site& motive);

/// The verdict on each bid that was rehearsed, and any effector that was used.
void show_direction(Chain& chain);

/// The act that got the turn, and the outbursts that it set off.
void show_act(Chain& chain);

}  // namespace troupe
