// The state of one stand-in: her profile, her inner life, and what her player has told her.
#pragma once

#include <algorithm>
#include <memory>

#include "agents/logic/act_pattern.h"
#include "agents/standin/nature.h"
#include "agents/standin/network.h"

namespace troupe {

struct Convergence {
  bool reached = false;
  float error = 1;  ///< The root of the mean square, on examples that it was not trained on.

  bool operator==(const Convergence&) const = default;
};

/// All that comes of a sheet of answers. It never changes, so the copies of an agent share it.
struct Profile {
  AnswerSheet answers;
  Leanings rest{};
  Network network;
  Convergence convergence;

  bool operator==(const Profile&) const = default;
};

/// The dimensions from -1 to 1, and then the body's states from 0 to 1.
using InnerLevels = std::array<double, max_inner_states>;

/// It is carried out by doing any one of these.
using Order = std::vector<ActPattern>;

inline constexpr std::size_t max_orders = 8;
inline constexpr std::size_t max_limits = 32;

struct StandIn {
  std::shared_ptr<const Profile> profile;
  InnerLevels levels{};
  Time since;                   ///< When the levels were so.
  std::int64_t last_spell = 0;  ///< The last in which she started something, counted from 1.
  std::vector<Order> orders;    ///< The oldest first.
  std::vector<ActPattern> limits;
  bool uninvited = false;  ///< She took over because her player fell silent.

  [[nodiscard]] bool forbids(const Act& act) const {
    return std::ranges::any_of(limits, [&](const ActPattern& limit) { return fits(act, limit); });
  }

  bool operator==(const StandIn& other) const {
    return *profile == *other.profile && levels == other.levels && since == other.since &&
           last_spell == other.last_spell && orders == other.orders && limits == other.limits &&
           uninvited == other.uninvited;
  }
};

}  // namespace troupe
