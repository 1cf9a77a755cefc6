// A piece of an expression, with what is known of its value.
#pragma once

#include <optional>
#include <string>

#include "scenarios/fatima/draft.h"

namespace troupe::fatima {

struct Operand {
  std::string text;  ///< It can stand beside any operator. Empty for a literal.
  Sort sort = Sort::name;
  Range* range = nullptr;       ///< Null for a literal, and for whatever is worked out.
  std::optional<Name> literal;  ///< It takes its sort from what it meets.
  std::string guard;            ///< True when it has a value, if it may have none.
  std::string certainty;        ///< If it is the value of a belief that may be unsure.
  bool is_flat = false;         ///< Without a value it is a name that equals no other.

  std::optional<Name> events;  ///< For the id of the latest of several events, their `EventId`.

  static Operand of(const Name& ground);
  static Operand computed(std::string text, Sort sort = Sort::number, std::string guard = "");
};

/// Adds what the operand can be to the range.
void pour(Draft& draft, const Operand& operand, Range& into);

/// Each gives the operand as that sort, or throws if it can be no such thing.
Operand as_number(Draft& draft, const Operand& operand);
Operand as_truth(Draft& draft, const Operand& operand);
Operand as_emotion(Draft& draft, const Operand& operand);

/// The names for the 22 emotions in the toolkit.
Range& emotion_names(Draft& draft);

/// What stands at this position in `whole`, if that is a compound of the pattern's shape.
Operand part_of(Draft& draft, const Operand& whole, const Name& pattern, std::size_t position);

/// The text without brackets around all of it.
std::string bare(const std::string& text);

}  // namespace troupe::fatima
