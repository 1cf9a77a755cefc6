// Why a turn went as it did.
#pragma once

#include "agents/explanation/chain.h"

namespace troupe {

/// What gave her the urge for a bid of hers.
struct Spring {
  std::string words;  ///< Such as "by the motive spite".
  Site site;
};

/// Adds the links from the first events to the motive.
Spring trace_bid(Chain& chain, const Bid& bid);

/// The moment must have a turn.
Explanation explain_turn(const Moment& moment);

}  // namespace troupe
