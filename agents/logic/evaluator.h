// Evaluates expressions and effects from a viewpoint.
#pragma once

#include <algorithm>

#include "agents/logic/action.h"
#include "agents/logic/viewpoint.h"

namespace troupe {

/// Evaluation is total: it cannot fail, and never yields an infinity or a NaN.
class Evaluator {
 public:
  explicit Evaluator(const Viewpoint& viewpoint, const Frame& frame = {}, Symbol holder = {})
      : viewpoint_(viewpoint), frame_(frame), holder_(holder) {}

  Value value(const Expression& expression) {
    // Most nodes are leaves, and they are not worth a call.
    if (expression.operation == Operation::variable) return frame_[expression.index];
    if (expression.operation == Operation::constant) return expression.constant;
    if (expression.operation == Operation::self) return Value(viewpoint_.self);
    return computations[static_cast<std::size_t>(expression.operation)](*this, expression);
  }
  bool holds(const Expression& expression) {
    if (expression.operation == Operation::constant) return expression.constant.truth();
    return tests[static_cast<std::size_t>(expression.operation)](*this, expression);
  }
  double number(const Expression& expression) { return value(expression).number(); }
  Symbol name(const Expression& expression) { return value(expression).name(); }

  /// The key that a fact, or `believes(who, fact)`, refers to.
  FactKey key(const Expression& fact);

  /// The act that the clause gives, in no manner yet.
  Act act(const ActClause& clause, Symbol actor);

  /// An evaluator for the body of the definition that `call` names, with its arguments bound.
  Evaluator enter(const Expression& call);

  /// Binds the loop's variables to each combination that passes its filters, and calls `visit`
  /// until that returns false. Returns whether the loop ran to its end.
  template <typename Visit>
  bool each(const Expression& loop, const Visit& visit) {
    if (loop.operation != Operation::loop) return visit();
    const Expression& domain = loop.operands[0];
    const bool nested = loop.operands.size() > 2;
    for (std::size_t index = 0, size = size_of(domain); index < size; ++index) {
      frame_[loop.index] = item_of(domain, index);
      if (!holds(loop.operands[1])) continue;
      if (!(nested ? each(loop.operands[2], visit) : visit())) return false;
    }
    return true;
  }

  /// Calls `set(key, value)` for each fact that the effect sets, with the value kept in range.
  template <typename Set>
  void apply(const Effect& effect, const Set& set) {
    each(effect.loop, [&] {
      if (holds(effect.condition)) {
        const FactKey target = key(effect.fact);
        set(target,
            in_range(viewpoint_.vocabulary.predicates[target.predicate], value(effect.value)));
      }
      return true;
    });
  }

  /// Of the belief that `apply` is setting.
  double certainty(const Effect& effect) {
    return effect.certainty ? std::clamp(number(*effect.certainty), 0.0, 1.0) : 1;
  }

  [[nodiscard]] std::size_t size_of(const Expression& domain) const {
    if (domain.operation == Operation::list) return domain.operands.size();
    if (domain.operation == Operation::collection) return viewpoint_.size_of(domain.index);
    return viewpoint_.directory.members(KindId{domain.index}).size();
  }

  Value item_of(const Expression& domain, std::size_t index) {
    if (domain.operation == Operation::list) return value(domain.operands[index]);
    if (domain.operation == Operation::collection) return viewpoint_.item_of(domain.index, index);
    return Value(viewpoint_.directory.members(KindId{domain.index})[index]);
  }

  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }

  static Value in_range(const Predicate& predicate, Value value);

 private:
  /// Each operation has a small function of its own, which is far faster than one with a switch.
  template <typename Result>
  using ByOperation = std::array<Result (*)(Evaluator&, const Expression&), operation_count>;

  template <typename Result, Operation Which>
  static Result step(Evaluator& evaluator, const Expression& expression);
  template <typename Result>
  static constexpr ByOperation<Result> steps();

  static const ByOperation<Value> computations;
  static const ByOperation<bool> tests;

  Value compute(Operation operation, const Expression& expression);
  FactKey plain_key(const Expression& fact);
  Value call(const Expression& definition);
  Value about_belief(Operation operation, const Expression& expression);
  Value ask(const Expression& question);
  double arithmetic(Operation operation, const Expression& expression);
  Value aggregate(Operation operation, const Expression& expression);
  bool contains(const Expression& domain, Value wanted);

  const Viewpoint& viewpoint_;
  Frame frame_;
  Symbol holder_;  ///< Set inside `believes(holder, ...)`.
};

}  // namespace troupe
