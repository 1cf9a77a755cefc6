#include "agents/community/auction.h"

#include <algorithm>
#include <tuple>

#include "agents/logic/random.h"
#include "agents/mind/moves.h"
#include "agents/mind/reflexes.h"

namespace troupe {
namespace {

/// A chapter is not held up for a player who can do nothing in it.
bool only_watches(const Scene& scene, const Agent& player) {
  return scene.community->programme.current &&
         possible_acts({player, scene.surroundings()}).empty();
}

/// The story may have moved on since the program made it.
std::optional<Bid> bid_of_program(const Outlook& outlook, std::span<const Act> ruled_out) {
  const std::optional<Tender>& tender = outlook.agent.call.answer;
  if (!tender || !tender->act) return std::nullopt;
  const Act& act = *tender->act;
  if (std::ranges::count(ruled_out, act) > 0 || obstacle_to(outlook, act) != Obstacle::none)
    return std::nullopt;
  return Bid{.act = act,
             .urge = tender->urge,
             .frustration = outlook.frustration(),
             .amount = std::min(tender->urge + outlook.frustration(), 1.0),
             .answering = outlook.surroundings.conversation.is_reply(
                 outlook.surroundings.rules.actions, act),
             .remote = true};
}

}  // namespace

std::optional<Bid> bid_of(const Outlook& outlook, std::span<const Act> ruled_out,
                          std::vector<Restraint>& restraints) {
  const Agent& agent = outlook.agent;
  const double frustration = outlook.frustration();
  if (agent.undertaking) return std::nullopt;
  if (agent.controller == Controller::program) return bid_of_program(outlook, ruled_out);
  if (agent.controller == Controller::player) {
    if (!agent.request) return std::nullopt;
    return Bid{.act = *agent.request,
               .urge = 1,
               .frustration = frustration,
               .amount = 1,
               .privileged = true};
  }
  const std::optional<Impulse> impulse = deliberate_with_tact(outlook, ruled_out, restraints);
  if (!impulse) return std::nullopt;
  return Bid{.act = impulse->act,
             .motive = impulse->motive,
             .urge = impulse->urge,
             .frustration = frustration,
             .amount = std::min(impulse->urge + frustration, 1.0),
             .answering = impulse->answering,
             .planned = impulse->planned,
             .emotion = impulse->emotion};
}

std::vector<Bid> collect_bids(const Scene& scene) {
  std::vector<Restraint> unheard;
  return collect_bids(scene, {}, unheard);
}

std::vector<Bid> collect_bids(const Scene& scene, std::span<const Act> ruled_out,
                              std::vector<Restraint>& restraints) {
  const Surroundings surroundings = scene.surroundings();
  std::vector<Bid> bids;
  bids.reserve(scene.agents.size());
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (const auto bid = bid_of(Outlook(*agent, surroundings), ruled_out, restraints))
      bids.push_back(*bid);
  }
  const Dice ties = Dice(surroundings.seed, Purpose::tie).keyed(scene.turn);
  const auto rank = [&](const Bid& bid) {
    const std::uint64_t bidder = surroundings.directory.key(bid.act.actor);
    // Players all bid the most there is, so among them the longest wait decides.
    const double height = bid.privileged ? bid.frustration : bid.amount;
    return std::tuple(bid.privileged, height, ties.keyed(bidder).fraction(), bidder);
  };
  std::ranges::sort(bids, std::ranges::greater{}, rank);
  return bids;
}

void announce_winner(Scene& scene, std::span<const Bid> bids, Symbol winner) {
  for (const Bid& bid : bids) {
    Agent& bidder = scene.edit_agent(bid.act.actor);
    if (bidder.name == winner && bid.emotion) bidder.feelings.spend(*bid.emotion);
    if (bidder.name == winner && scene.scenario().rules.keeps_purposes) bidder.purpose = bid.motive;
    if (bidder.name == winner && bidder.is_stood_in_for())
      note_turn(bidder, {bidder, scene.surroundings()}, bid.act, bid.answering);
    if (bid.remote)
      bidder.call.answer.reset();  // It is for this auction, and none that is foreseen.
    AuctionNews& news = bidder.last_auction;
    news.winner = winner;
    news.losses = bid.act.actor == winner ? 0 : news.losses + 1;
    news.rivals.clear();
    for (const Bid& other : bids) {
      if (&other != &bid) news.rivals.push_back(other.act.actor);
    }
  }
}

std::vector<Symbol> players_to_await(const Scene& scene, std::span<const Bid> bids) {
  const auto cannot_wait = [](const Bid& bid) { return bid.privileged || bid.answering; };
  std::vector<Symbol> awaited;
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->controller != Controller::player || agent->undertaking) continue;
    if (scene.surroundings().is_away(agent->name)) continue;
    if (scene.conversation.owes(agent->name) || (bids.empty() && !only_watches(scene, *agent))) {
      awaited.push_back(agent->name);
    }
  }
  if (!awaited.empty() && std::ranges::any_of(bids, cannot_wait)) return {};
  return awaited;
}

}  // namespace troupe
