// A community: the whole state of one running story, as a value.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "agents/community/scenario.h"
#include "agents/language/writer.h"
#include "agents/logic/copy_on_write.h"
#include "agents/mind/programme.h"
#include "agents/social/conversation.h"

namespace troupe {

/// Changes whenever the same scenario, seed and inputs could give another story.
inline constexpr int model_version = 3;

struct Place {
  Symbol name;
  std::vector<Symbol> present;
  Conversation conversation;
  Time free_at;                    ///< When the last turn here stops holding the floor.
  std::optional<Time> auction_at;  ///< When the next auction closes. Empty while the place sleeps.
  std::vector<Symbol> awaited;     ///< The players for whom the floor is waiting.
  UsedWordings used_wordings;
  bool dozing = false;  ///< Its next auction is only for a need that will have grown by then.

  bool operator==(const Place&) const = default;
};

/// The close of a place's auction or, when `agent` is set, the end of that agent's timed act.
struct WakeUp {
  Time time;
  std::size_t place = 0;
  std::optional<std::size_t> agent;

  auto operator<=>(const WakeUp&) const = default;
};

/// What players have done, which no effector may undo. Kept only in a story with effectors.
struct PlayersMarks {
  FactTable standing;  ///< For a number the sum of their changes, or else the value they gave it.
  FactTable last_shifts;  ///< For a number, the latest of those changes.

  bool operator==(const PlayersMarks&) const = default;
};

struct Community {
  std::shared_ptr<const Scenario> scenario;
  /// The scenario's own until a name is added, which is why it is reached through here.
  std::shared_ptr<const Directory> directory;
  std::uint64_t seed = 0;

  Time now;
  std::uint64_t turn = 0;    ///< How many have been played.
  std::uint64_t events = 0;  ///< How many there have been, and so the last sequence number.
  bool ended = false;

  std::vector<CopyOnWrite<Agent>> agents;  ///< In the order of the kind `cast`.
  /// In the order of the kind `place`. A story in chapters has one more, with no name: offstage.
  std::vector<Place> places;
  FactTable world;                ///< Where the truth differs from common knowledge.
  std::vector<ArcProgress> arcs;  ///< In the scenario's order.
  PlayersMarks players_marks;
  Programme programme;
  std::set<WakeUp> wake_ups;
  std::set<std::size_t> programs;  ///< The positions of the agents that programs hold.

  [[nodiscard]] std::size_t role_index(Symbol role) const {
    return directory->position(KindId::cast, role).value();
  }
  [[nodiscard]] std::size_t place_index(Symbol place) const {
    return place ? directory->position(KindId::place, place).value() : places.size() - 1;
  }
  [[nodiscard]] const Agent& agent(Symbol role) const { return *agents[role_index(role)]; }
  Agent& edit_agent(Symbol role) { return agents[role_index(role)].edit(); }

  bool operator==(const Community&) const = default;
};

/// A community before its story has begun. Its first input must be `Begin`.
Community found_community(std::shared_ptr<const Scenario> scenario, std::uint64_t seed);

/// Whether the scenario has arcs, and each of them stands in an ending with all its
/// milestones reached.
bool arcs_completed(const Community& community);

/// Moves the close of the place's next auction, or with no time puts the place to sleep.
void schedule_auction(Community& community, std::size_t place, std::optional<Time> close);

/// Puts every place to sleep, and forgets when timed acts were to end.
void cancel_wake_ups(Community& community);

/// Opens an auction as soon as the floor is free, unless one would close sooner anyway or the floor
/// is waiting for a reply.
void open_auction(Community& community, std::size_t place);

}  // namespace troupe
