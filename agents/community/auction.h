// The turn auction: who asks for the turn, how badly, and what they learn of the result.
#pragma once

#include <span>
#include <vector>

#include "agents/community/bid.h"
#include "agents/community/scene.h"
#include "agents/mind/tact.h"

namespace troupe {

/// Empty if she has nothing to say but what is `ruled_out`, or what her tact holds back.
std::optional<Bid> bid_of(const Outlook& outlook, std::span<const Act> ruled_out,
                          std::vector<Restraint>& restraints);

/// One bid from each mind that has something to say and each player who has asked for the turn.
/// Players come first, and then the highest. Ties fall by the seed.
std::vector<Bid> collect_bids(const Scene& scene);
std::vector<Bid> collect_bids(const Scene& scene, std::span<const Act> ruled_out,
                              std::vector<Restraint>& restraints);

/// Tells each bidder who won and who else bid. Winning clears frustration and spends the emotion
/// behind the bid, and losing adds to frustration.
void announce_winner(Scene& scene, std::span<const Bid> bids, Symbol winner);

/// The players whom the floor should wait for before it hears these bids: those who owe a reply,
/// or all of them if nobody bid. It waits for nobody while an answer or a player's move is on
/// offer, and never for a player who is away.
std::vector<Symbol> players_to_await(const Scene& scene, std::span<const Bid> bids);

}  // namespace troupe
