// Steps whose variables are not all bound yet.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "agents/planning/problem.h"

namespace troupe {

/// An action with some variables still free, as the options that it could yet become. Binding a
/// variable narrows them. The sets are what holds whichever it becomes.
struct Pattern {
  std::vector<std::uint32_t> options;
  ConditionSet needs;
  ConditionSet may_give;  ///< By at least one of the options.
  ConditionSet risks;
  ConditionSet clashes;
  double further_effort = 0;  ///< The least that binding its variables can add to its needs.
  std::size_t dangers = 0;    ///< The fewest interests that it threatens.

  [[nodiscard]] bool is_bound() const { return options.size() == 1; }
};

/// Makes each pattern of a problem once, so that a partial plan only has to point to them.
class Patterns {
 public:
  using List = std::vector<const Pattern*>;

  explicit Patterns(const Problem& problem) : problem_(problem) {}

  const Pattern& of(std::vector<std::uint32_t> options);

  /// The ways to meet the goal. Null if there is none.
  const Pattern* goal();

  /// For each action that can give the condition: that action, bound just far enough to give it.
  const List& providers(ConditionId condition);

  /// Binds the pattern just far enough to give the condition, which it must be able to.
  const Pattern& giving(const Pattern& pattern, ConditionId condition);

  /// One pattern for each value of the first variable that is still free.
  const List& bindings(const Pattern& pattern);

 private:
  template <typename Key>
  List grouped(std::span<const std::uint32_t> options, const Key& key);

  const Problem& problem_;
  std::map<std::vector<std::uint32_t>, Pattern> all_;
  std::map<ConditionId, List> providers_;
  std::map<std::pair<const Pattern*, ConditionId>, const Pattern*> narrowed_;
  std::map<const Pattern*, List> bindings_;
};

}  // namespace troupe
