// A finished plan, as a mind keeps it between turns.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "agents/planning/experience.h"

namespace troupe {

/// A set of a plan's steps, one bit each.
using StepSet = std::uint64_t;

constexpr StepSet only(std::size_t step) { return StepSet{1} << step; }

/// Two bits of a `StepSet` stand for the start and the goal while planning.
inline constexpr std::size_t max_plan_steps = 62;

/// The chance that a plan undoes one of her interests.
struct Danger {
  Symbol interest;
  double chance = 0;

  bool operator==(const Danger&) const = default;
};

struct Plan {
  struct Step {
    Act act;
    StepSet after = 0;  ///< All the steps that must come before it.
    bool done = false;

    bool operator==(const Step&) const = default;
  };

  /// A causal link: `from` makes the condition true, and it has to stay so until `to`.
  struct Link {
    /// As `from`, the world as it is. As `to`, the goal.
    static constexpr std::uint32_t outside = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t from = outside;
    std::uint32_t to = outside;
    Condition condition;
    bool held = false;  ///< Whether the condition was true when the plan was made.

    bool operator==(const Link&) const = default;
  };

  std::vector<Step> steps;  ///< In one of the orders that will do.
  std::vector<Link> links;
  double probability = 1;
  std::vector<Danger> dangers;

  /// Adds a step that comes after all the others.
  void append(const Act& act) { steps.push_back({act, only(steps.size()) - 1}); }

  /// Whether nothing stands between the step and its being done.
  [[nodiscard]] bool is_ready(const Step& step) const;

  /// Ticks off the first ready step that is this act, in whatever manner. Returns whether one was.
  bool note(const Act& act);

  /// Whether it depends on something that she has done her part toward, and still expects.
  [[nodiscard]] bool awaits(const Experience& experience, const Situation& situation) const;

  /// Whether a step has been done, or the world has made or unmade one of its conditions.
  [[nodiscard]] bool is_stale(const Situation& situation) const;

  bool operator==(const Plan&) const = default;
};

}  // namespace troupe
