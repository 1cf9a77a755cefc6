#include "agents/community/community.h"

#include <algorithm>

namespace troupe {

Community found_community(std::shared_ptr<const Scenario> scenario, std::uint64_t seed) {
  Community community{.directory = scenario->directory, .seed = seed, .world = scenario->secrets};
  for (const Symbol place : community.directory->members(KindId::place)) {
    community.places.push_back({.name = place});
  }
  if (!scenario->chapters.empty()) community.places.emplace_back();
  for (const Agent& agent : scenario->cast) {
    community.agents.emplace_back(agent);
    community.places[community.place_index(agent.place)].present.push_back(agent.name);
  }
  for (const Arc& arc : scenario->arcs) {
    community.arcs.push_back({.measures_on_entry = std::vector<double>(arc.measures.size()),
                              .milestones = std::vector<Milestone::Status>(arc.milestones.size()),
                              .uses = std::vector<EffectorUse>(arc.effectors.size())});
  }
  community.scenario = std::move(scenario);
  return community;
}

bool arcs_completed(const Community& community) {
  const std::vector<Arc>& arcs = community.scenario->arcs;
  for (std::size_t index = 0; index < arcs.size(); ++index) {
    const ArcProgress& progress = community.arcs[index];
    const auto reached = std::ranges::count(progress.milestones, Milestone::Status::reached);
    if (!arcs[index].states[progress.state].ending || reached < std::ssize(progress.milestones)) {
      return false;
    }
  }
  return !arcs.empty();
}

void schedule_auction(Community& community, std::size_t place, std::optional<Time> close) {
  std::optional<Time>& scheduled = community.places[place].auction_at;
  if (scheduled) community.wake_ups.erase({*scheduled, place});
  if (close && *close > end_of_time) close.reset();
  scheduled = close;
  community.places[place].dozing = false;
  if (close) community.wake_ups.insert({*close, place});
}

void cancel_wake_ups(Community& community) {
  community.wake_ups.clear();
  for (Place& place : community.places) {
    place.auction_at.reset();
    place.dozing = false;
    place.awaited.clear();
  }
}

void open_auction(Community& community, std::size_t place) {
  Place& floor = community.places[place];
  if (community.ended || !floor.name) return;
  const auto owes = [&](Symbol player) { return floor.conversation.owes(player); };
  if (std::ranges::any_of(floor.awaited, owes)) return;
  floor.awaited.clear();
  const Time close = std::max(community.now, floor.free_at) + community.scenario->floor.window;
  schedule_auction(community, place, std::min(close, floor.auction_at.value_or(close)));
}

}  // namespace troupe
