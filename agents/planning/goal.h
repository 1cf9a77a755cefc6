// What characters want: goals that they pursue, and interests that they protect.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agents/logic/action.h"

namespace troupe {

struct PlanningSettings {
  std::uint32_t nodes = 40'000;  ///< Partial plans that a mind may try at one time.
  std::uint32_t acts = 10'000;   ///< Acts that it may consider for one plan.
  double cooperation = 0.5;  ///< The chance that another does her part, until she has been tried.
  double learning = 0.4;     ///< How far one outcome moves a chance.
  Duration patience = std::chrono::seconds(20);  ///< How long she waits for others to respond.
  std::uint32_t waits = 3;                       ///< How often in vain, before she gives up.
  std::uint32_t setbacks = 10;  ///< How many new plans may bring her no nearer, before she does.
  Duration retry = std::chrono::seconds(60);  ///< How long a failed goal lies dormant.
  std::uint32_t habit = 2;       ///< How often the same steps must work, before she stops thinking.
  std::uint32_t intentions = 8;  ///< How many she can have at once.

  double first_guess = 0.5;       ///< The chance of success before there is a plan.
  double hopeless = 0.1;          ///< A plan less likely than this is dropped,
  double hopeless_mood = 0.0167;  ///< plus this for each unit of mood.
  double disengagement = 0.5;     ///< What dropping a plan takes off the importance of failure.
  double wishful = 0.6;           ///< What wishful thinking multiplies a threat's chance by.
  double advice = 2;              ///< What heeded advice adds to both importances.
};

/// The actions that a plan may be made of.
struct Repertoire {
  std::vector<ActionId> own;
  std::vector<ActionId> others;  ///< Those that she may count on somebody present to do.
  std::vector<bool> relevant;    ///< By predicate: whether it bears on the goal or an interest,
  std::vector<bool> changeable;  ///< and whether one of the actions can set it too.
  bool travels = false;          ///< Whether one of her own takes her somewhere.
};

inline constexpr std::size_t max_goal_arguments = 3;

/// The values of the variables of a goal's loop.
using GoalArguments = std::array<Symbol, max_goal_arguments>;

/// An active-pursuit goal. Its expressions see the variables of its loop.
struct Goal {
  Symbol name;
  std::vector<Symbol> variables;
  Expression condition = Expression::of(true);  ///< With the loop: when she takes it up.
  Expression loop = Expression::once();
  Expression succeeds;
  std::optional<ActClause> deed;  ///< In place of `succeeds`: the goal is to do this.
  Expression fails = Expression::of(false);
  Expression pursued_when = Expression::of(true);  ///< Otherwise she neither plans nor acts on it.
  Expression importance_of_success;
  Expression importance_of_failure;
  std::optional<Expression> urgency;
  std::optional<Expression> manner;
  Duration again_after{};  ///< How long she leaves it alone after a success.
  Repertoire repertoire;
  std::vector<ActionId> tries;  ///< What she will try blindly, when she has no plan.
};

/// An interest goal: something that she does not work for, but does not want undone.
struct Interest {
  Symbol name;
  Expression protects;
  Expression importance;
};

}  // namespace troupe
