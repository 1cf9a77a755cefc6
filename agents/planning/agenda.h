// What a character is set on, and what she knows of how her goals have gone.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agents/planning/goal.h"
#include "agents/planning/plan.h"

namespace troupe {

/// A goal with its variables bound.
struct Aim {
  std::uint32_t goal = 0;  ///< An index into the scenario's goals.
  GoalArguments arguments{};

  [[nodiscard]] Frame frame() const {
    Frame values;
    for (std::size_t slot = 0; slot < max_goal_arguments; ++slot)
      values[slot] = Value(arguments[slot]);
    return values;
  }

  bool operator==(const Aim&) const = default;
};

struct Intention {
  /// Where her present steps come from.
  enum class Method : std::uint8_t { plan, habit, trial, given };

  Aim aim;
  std::optional<Plan> plan;
  double hope = 0;  ///< The potentials that it gave when she last weighed it.
  double fear = 0;
  std::vector<Danger> accepted;    ///< The risks that she is taking, as likely as she holds them.
  bool tried = false;              ///< Whether she has taken a step toward it.
  std::optional<Time> wait_until;  ///< Set while the next step is somebody else's.
  std::uint32_t missed_waits = 0;  ///< Since a step was last done.
  std::vector<Act> barred;         ///< Steps that a `never` rule has kept her from.
  std::optional<double> nearest;   ///< The least distance from the goal that she has reached,
  std::uint32_t setbacks = 0;      ///< and how many times since she has needed new steps.

  bool engaged = false;  ///< It is the one that she is acting on, so a rival must clearly beat it.
  Method method = Method::plan;
  std::optional<Act> deed;      ///< If the goal is to do something,
  std::optional<bool> outcome;  ///< and whether it worked, once she has.
  std::vector<Act> taken;       ///< Her steps so far that have worked.
  std::vector<Act> attempts;    ///< What she has tried blindly.

  bool operator==(const Intention&) const = default;
};

/// Her experience of one aim.
struct Practice {
  Aim aim;
  std::uint32_t tries = 0;
  std::uint32_t successes = 0;
  double uncertainty = 1;
  std::vector<Act> routine;   ///< The steps by which she last achieved it,
  std::uint32_t repeats = 0;  ///< and how many times running they have worked.

  bool operator==(const Practice&) const = default;
};

/// Her history with one goal, whatever its arguments were.
struct GoalRecord {
  std::uint32_t goal = 0;
  std::uint32_t successes = 0;
  std::uint32_t failures = 0;  ///< After she had taken a step,
  std::uint32_t given_up = 0;  ///< and before she had.
  double success_shift = 0;    ///< What advice and disengagement have done to its importances.
  double failure_shift = 0;
  bool planned = false;  ///< Whether she has ever found a plan for it.
  bool warned = false;   ///< Whether the author has been told that she could not.

  bool operator==(const GoalRecord&) const = default;
};

struct Agenda {
  /// An aim that has ended. She leaves it alone until its occasion has passed, or for a while.
  struct Lapse {
    Aim aim;
    Time until;
    bool recurs = false;  ///< It rests for all of that while, and its end wakes her.

    bool operator==(const Lapse&) const = default;
  };

  /// How much less an interest matters, for her having accepted its loss.
  struct Resignation {
    Symbol interest;
    double amount = 0;

    bool operator==(const Resignation&) const = default;
  };

  std::vector<Intention> intentions;  ///< The one that has her attention comes first.
  std::vector<Lapse> lapses;
  std::vector<GoalRecord> records;
  std::vector<Resignation> resignations;
  Experience experience;
  std::optional<Time> pondering;    ///< Since when she has had planning to do, but no time for it.
  std::vector<Practice> practices;  ///< The one that she tried longest ago goes first.

  /// A blank one if she has no history with the goal.
  [[nodiscard]] GoalRecord record(std::uint32_t goal) const;
  GoalRecord& edit_record(std::uint32_t goal);

  /// Null if she has never tried it.
  [[nodiscard]] const Practice* practice(const Aim& aim) const;
  Practice& edit_practice(const Aim& aim);

  [[nodiscard]] double resignation_to(Symbol interest) const;
  void resign_to(Symbol interest, double amount);

  /// Forgets her plans and whom she was waiting for, and keeps her intentions.
  void drop_plans();

  /// Has her plan again without this act, for each intention that it was a step of.
  void bar(const Act& act, Time now);

  /// When she next stops waiting for something, or has planning to get back to.
  [[nodiscard]] std::optional<Time> deadline() const;

  bool operator==(const Agenda&) const = default;
};

}  // namespace troupe
