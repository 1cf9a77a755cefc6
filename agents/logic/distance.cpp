#include "agents/logic/distance.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace troupe {
namespace {

/// The distance of a strict comparison whose sides are equal: the least step would make it true.
constexpr double hair = 1e-6;

/// Gathers the distances of several parts, of which either every one or just one is needed.
class Parts {
 public:
  explicit Parts(bool need_every) : need_every_(need_every) {}

  void add(double part) {
    so_far_ = need_every_ ? so_far_.value_or(0) + part : std::min(so_far_.value_or(part), part);
  }
  [[nodiscard]] double total() const { return so_far_.value_or(need_every_ ? 0 : 1); }

 private:
  bool need_every_;
  std::optional<double> so_far_;
};

/// For a comparison of numbers that has the wrong truth value: how far a number must move.
double gap(Evaluator& evaluator, const Expression& comparison) {
  const double left = evaluator.number(comparison.operands[0]);
  double apart = std::abs(left - evaluator.number(comparison.operands[1]));
  if (comparison.operation == Operation::between) {
    apart = std::min(apart, std::abs(left - evaluator.number(comparison.operands[2])));
  }
  return std::max(apart, hair);
}

double distance_to(bool wanted, Evaluator& evaluator, const Expression& condition) {
  if (condition.only_waits) return 0;
  const std::vector<Expression>& operands = condition.operands;
  switch (condition.operation) {
    case Operation::negation:
      return distance_to(!wanted, evaluator, operands[0]);
    case Operation::definition: {
      Evaluator inner = evaluator.enter(condition);
      return distance_to(wanted, inner, inner.viewpoint().vocabulary.definitions[condition.index]);
    }
    case Operation::believes: {
      Evaluator theirs(evaluator.viewpoint(), evaluator.frame(), evaluator.name(operands[0]));
      return distance_to(wanted, theirs, operands[1]);
    }
    case Operation::conjunction:
    case Operation::disjunction: {
      Parts parts((condition.operation == Operation::conjunction) == wanted);
      for (const Expression& part : operands) parts.add(distance_to(wanted, evaluator, part));
      return parts.total();
    }
    case Operation::all:
    case Operation::any: {
      Parts parts((condition.operation == Operation::all) == wanted);
      evaluator.each(operands[1], [&] {
        parts.add(distance_to(wanted, evaluator, operands[0]));
        return true;
      });
      return parts.total();
    }
    case Operation::equal:
    case Operation::unequal:
    case Operation::less:
    case Operation::at_most:
    case Operation::between:
      if (evaluator.holds(condition) == wanted) return 0;
      return operands[0].type == Type::number ? gap(evaluator, condition) : 1;
    default:
      return evaluator.holds(condition) == wanted ? 0 : 1;
  }
}

}  // namespace

double distance(Evaluator& evaluator, const Expression& condition) {
  return distance_to(true, evaluator, condition);
}

}  // namespace troupe
