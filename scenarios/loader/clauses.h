// The clauses that rules are made of: values, conditions, effects and acts.
#pragma once

#include <optional>
#include <vector>

#include "scenarios/loader/compiler.h"

namespace troupe {

Expression read_value(Lexicon& lexicon, const Node& node, const Scope& scope, Type type);

/// A name. If it is written out, it must be one of those allowed.
Expression read_choice(Lexicon& lexicon, const Node& node, const Scope& scope,
                       std::string_view what, std::span<const Symbol> allowed);

/// One condition, or a list of which all must hold. With no node it is true.
Expression read_condition(Lexicon& lexicon, const Node* node, const Scope& scope);

/// Whose facts an effect sets.
enum class Reach : std::uint8_t {
  world,  ///< So not a relation of the cast, nor anybody's belief.
  mind,
  start,  ///< Anything but a belief about a belief.
};

std::vector<Effect> read_effects(Lexicon& lexicon, const Node* node, const Scope& scope,
                                 Reach reach);

struct ActClause {
  ActionId action{};
  std::vector<Expression> arguments;
};

/// An action with its arguments, such as `give(actor, apple)`.
std::optional<ActClause> read_act(Lexicon& lexicon, const Node& node, const Scope& scope);

}  // namespace troupe
