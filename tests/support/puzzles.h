// Classical planning problems, and an executor for them that shares no code with the planner.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "agents/logic/random.h"
#include "agents/planning/planner.h"
#include "tests/support/stage.h"

namespace troupe::test {

/// Atoms are words with spaces between, such as "on x y". A literal may start with "not ".
struct Puzzle {
  struct Operator {
    std::string name;
    Names parameters;  ///< Each is "x kind". Those of one kind must differ.
    Names needs;
    Names effects;
  };

  std::map<std::string, Names> kinds;
  std::vector<Operator> operators;
  std::set<std::string> start;
  Names goal;

  /// A story in which the one character, Rob, has the goal.
  [[nodiscard]] std::string yaml() const;

  /// Whether every order that the plan allows can be carried out, and ends at the goal.
  [[nodiscard]] bool is_solved_by(const Plan& plan, const Scenario& scenario) const;

  /// By trying every state.
  [[nodiscard]] bool is_solvable() const;
};

Puzzle sussman_anomaly();
Puzzle spare_tyre();
Puzzle gripper(int balls);

/// From one random arrangement to another: moving a block in one step, or with a hand in two.
Puzzle blocks_world(int blocks, bool with_a_hand, Dice dice);

/// A few objects, predicates and operators. Over half cannot be solved.
Puzzle random_puzzle(Dice dice);

/// Plans for the first goal of the first of the cast, as the story starts.
Search plan_for(const std::shared_ptr<const Scenario>& scenario);

}  // namespace troupe::test
