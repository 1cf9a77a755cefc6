// The properties that the toolkit works out, such as `Mood(SELF)`, in the words of a story.
#pragma once

#include <optional>

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

/// The value of a property, be it worked out or believed.
Operand ask(Query& query, const Name& property);

/// A property that looks for something, and has a value of its own for finding nothing.
struct Search {
  Name::Form form{};
  double none = 0;
  double least = 0;  ///< Of the values that it has otherwise.
  double most = 0;
  /// Adds the loops and tests that find it.
  void (*find)(Query&, const Name&) = nullptr;
};

std::optional<Search> search_for(const Name& property);

/// The constant that holds the length of the toolkit's tick.
std::string tick_word(Draft& draft);

/// Her belief about a goal: its `likelihood` or its `significance`.
std::string goal_fact(Draft& draft, const std::string& measure, const std::string& goal);
Range& goal_names(Draft& draft);

}  // namespace troupe::fatima
