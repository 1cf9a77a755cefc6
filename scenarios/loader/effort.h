// Estimates how much work an expression is, so that no story can hang a turn.
#pragma once

#include <map>

#include "agents/logic/directory.h"
#include "agents/logic/expression.h"

namespace troupe {

/// It assumes the worst: that no test cuts anything short, and that no fact has been set.
class Effort {
 public:
  /// What a loop over a scene or a memory is taken to cover, since its size is not known yet.
  static constexpr double usual_collection_size = 12;

  Effort(const Vocabulary& vocabulary, const Directory& directory)
      : vocabulary_(vocabulary), directory_(directory) {}

  double steps(const Expression& expression);

  /// Of a loop whose body takes `body` steps.
  double steps(const Expression& loop, double body);

 private:
  double steps_of_shared(Operation operation, std::uint32_t index);
  [[nodiscard]] double size_of(const Expression& domain) const;

  const Vocabulary& vocabulary_;
  const Directory& directory_;
  std::map<std::pair<Operation, std::uint32_t>, double> shared_;  ///< Definitions and defaults.
};

}  // namespace troupe
