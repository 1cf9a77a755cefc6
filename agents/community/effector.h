// The levers that an author allows the execution manager, beyond choosing who gets the turn.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "agents/language/script.h"

namespace troupe {

/// Its expressions are the narrator's, and see the variables of its loop.
struct Effector {
  enum class Sort : std::uint8_t {
    second_choice,
    add_plan,
    drop_plan,
    add_goal,
    drop_goal,
    set,
    stage,
  };

  Symbol name;
  Sort sort{};
  double force = 0;                 ///< The least is tried first.
  std::vector<std::size_t> states;  ///< Of its arc, in which it may be used. Empty for all.
  std::optional<std::uint32_t> times;
  std::uint64_t rest = 0;  ///< The least turns from one use to the next.
  Expression condition = Expression::of(true);
  Expression loop = Expression::once();

  std::optional<Expression> who;  ///< Whose mind it reaches into, or who does what is staged.
  std::uint32_t goal = 0;
  std::vector<Expression> goal_arguments;
  std::vector<ActClause> acts;  ///< The steps of a plan, or the one event to stage.
  std::vector<Effect> effects;
  Passage narration;
};

/// As authors spell them, in the order of `Effector::Sort`.
inline constexpr std::array<std::string_view, 7> effector_sorts{
    "second_choice", "add_plan", "drop_plan", "add_goal", "drop_goal", "set", "stage"};

struct EffectorUse {
  std::uint32_t times = 0;
  std::uint64_t last_turn = 0;

  bool operator==(const EffectorUse&) const = default;
};

}  // namespace troupe
