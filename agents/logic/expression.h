// The compiled form of the scenario language: expressions, effects and their vocabulary.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "agents/logic/value.h"

namespace troupe {

inline constexpr std::size_t max_variables = 12;

/// The values of the variables in scope, by slot.
using Frame = std::array<Value, max_variables>;

enum class Operation : std::uint8_t {
  constant,
  variable,  // index: the slot
  self,
  fact,        // index: the predicate; operands: its arguments
  definition,  // index: the definition; operands: its arguments
  question,    // index: a question for the viewpoint; constant: a key for it; operands: arguments
  // What is believed. The last operand is a fact, or for `believes` any expression.
  believes,
  knows,
  certainty,
  source,
  negation,
  conjunction,
  disjunction,
  choice,
  equal,
  unequal,
  less,
  at_most,
  between,
  member,  // operands: the value, then a domain
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  absolute,
  round,
  clamp,
  // Aggregates. Operands: the body, then a loop.
  any,
  all,
  sum,
  mean,
  least,
  most,
  best,
  loop,  // index: the slot; operands: a domain, a filter, and perhaps an inner loop
  // Domains.
  kind,        // index: the kind
  list,        // operands: the members
  collection,  // index: a collection that the viewpoint supplies
};

inline constexpr std::size_t operation_count = static_cast<std::size_t>(Operation::collection) + 1;

/// The bytes of a clause of the story's text that an expression was compiled from.
struct Span {
  std::uint32_t clause = 0;  ///< Counted from 1. 0 if no author wrote the expression as such.
  std::uint16_t begin = 0;
  std::uint16_t end = 0;
};

struct Expression {
  Operation operation = Operation::constant;
  Type type = Type::truth;
  /// Whether this only counts turns or time. No act brings such a condition nearer.
  bool only_waits = false;
  std::uint32_t index = 0;
  Value constant;
  std::vector<Expression> operands;
  Span span;

  static Expression of(bool truth) { return {.constant = Value(truth)}; }
  static Expression of(double number) { return {.type = Type::number, .constant = Value(number)}; }
  static Expression of(Symbol name) { return {.type = Type::name, .constant = Value(name)}; }

  /// The loop of a rule that has none: it runs once and binds nothing.
  static Expression once() { return of(true); }
};

/// Sets a fact. `+=` and `-=` are compiled into the value.
struct Effect {
  Expression fact;  ///< A fact, or `believes(who, fact)`.
  Expression value;
  Expression loop = Expression::once();
  Expression condition = Expression::of(true);
  std::optional<Expression> chance;     ///< 0..1, for an effect that is only probable.
  std::optional<Expression> certainty;  ///< 0..1, of a belief that it sets. At 0 she forgets it.
};

/// A family of facts, such as `likes`.
struct Predicate {
  Symbol name;
  Type type = Type::truth;
  std::size_t arity = 0;
  /// A relation's truth lives in the mind of its first argument. Others can only estimate it.
  bool is_relation = false;
  double lowest = std::numeric_limits<double>::lowest();
  double highest = std::numeric_limits<double>::max();
  Expression fallback;  ///< The value while none is set. Its variables are the arguments.
};

struct Vocabulary {
  std::vector<Predicate> predicates;
  std::vector<Expression> definitions;  ///< The variables of each are its arguments.
};

/// Whether any part of the expression passes the test, in the definitions that it calls too.
template <typename Test>
bool mentions(const Expression& expression, const Vocabulary& vocabulary, const Test& test) {
  const auto within = [&](const Expression& part) { return mentions(part, vocabulary, test); };
  return test(expression) || std::ranges::any_of(expression.operands, within) ||
         (expression.operation == Operation::definition &&
          within(vocabulary.definitions[expression.index]));
}

}  // namespace troupe
