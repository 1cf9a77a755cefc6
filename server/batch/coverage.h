// Which of a story's rules and lines come up in a run.
#pragma once

#include <span>
#include <unordered_set>

#include "agents/community/outcome.h"

namespace troupe {

/// Whether a run can bring it up. Menus, recaps and the answers to typed lines need a player.
bool is_coverable(const Declaration& declaration);

class Coverage {
 public:
  explicit Coverage(const Scenario& scenario);

  void note(const Event& event);

  /// A 1 or a 0 for each coverable declaration, in order.
  [[nodiscard]] std::string marks() const;

 private:
  void note(const Line& line) { note(line.wording, line.fillings); }
  void note(const Wording* wording, std::span<const Filling> fillings);
  void mark(Declaration::Sort sort, Symbol name);
  void mark(Declaration::Sort sort, Symbol arc, Symbol name);

  const Scenario& scenario_;
  std::array<std::unordered_set<std::string_view>, declaration_sorts.size()> names_;
  std::set<std::pair<Declaration::Sort, std::string>> parts_of_arcs_;
};

}  // namespace troupe
