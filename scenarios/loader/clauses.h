// The clauses that rules are made of: values, conditions, effects and acts.
#pragma once

#include <optional>
#include <vector>

#include "scenarios/loader/compiler.h"

namespace troupe {

Expression read_value(Lexicon& lexicon, const Node& node, const Scope& scope, Type type);

/// A number. If it is written out, it must be in the range.
Expression read_number(Lexicon& lexicon, const Node& node, const Scope& scope, double lowest,
                       double highest);

/// A number, or a condition that counts as 0 or 1.
Expression read_amount(Lexicon& lexicon, const Node& node, const Scope& scope);

/// A name. If it is written out, it must be one of those allowed.
Expression read_choice(Lexicon& lexicon, const Node& node, const Scope& scope,
                       std::string_view what, std::span<const Symbol> allowed);

/// One condition, or a list of which all must hold. With no node it is true.
Expression read_condition(Lexicon& lexicon, const Node* node, const Scope& scope);

/// A rule's `for` and `when`. The loop's variables join the scope, and the parts of the condition
/// that need them join its filters. Returns false if the loop cannot be read.
bool read_occasion(Lexicon& lexicon, const Fields& fields, Scope& scope, Expression& condition,
                   Expression& loop);

/// Whose facts an effect sets.
enum class Reach : std::uint8_t {
  world,  ///< So not a relation of the cast, nor anybody's belief.
  mind,
  start,     ///< Anything but a belief about a belief.
  forecast,  ///< Nobody's: it is only expected.
};

std::vector<Effect> read_effects(Lexicon& lexicon, const Node* node, const Scope& scope,
                                 Reach reach);

/// Reports an event where somebody is to choose it, and returns false.
bool require_choosable(Reader& reader, const Node& node, const Action& action);

/// An action with its arguments, such as `give(actor, apple)`.
std::optional<ActClause> read_act(Lexicon& lexicon, const Node& node, const Scope& scope);

/// An action with any names that are settled, such as `refuse(rudely)`. Each is its manner, or goes
/// to the first open parameter of its kind. Mistakes go to `reader`.
std::optional<ActPattern> read_act_pattern(const Lexicon& lexicon, Reader& reader,
                                           const Node& node);

}  // namespace troupe
