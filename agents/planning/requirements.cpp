#include "agents/planning/requirements.h"

#include <algorithm>
#include <optional>

namespace troupe {
namespace {

/// As it reads from left to right, or with `mirrored` from right to left.
Comparison comparison_of(Operation operation, bool wanted, bool mirrored) {
  using enum Comparison;
  if (operation == Operation::equal || operation == Operation::unequal) {
    return (operation == Operation::equal) == wanted ? equal : unequal;
  }
  const bool strict = (operation == Operation::less) == wanted;
  if (wanted != mirrored) return strict ? less : at_most;
  return strict ? more : at_least;
}

class Analysis {
 public:
  Analysis(const Situation& situation, const std::vector<bool>& changeable)
      : situation_(situation), changeable_(changeable) {}

  Ways ways(bool wanted, Evaluator& evaluator, const Expression& condition) const {
    const std::vector<Expression>& operands = condition.operands;
    switch (condition.operation) {
      case Operation::negation:
        return ways(!wanted, evaluator, operands[0]);
      case Operation::definition: {
        Evaluator inner = evaluator.enter(condition);
        return ways(wanted, inner, inner.viewpoint().vocabulary.definitions[condition.index]);
      }
      case Operation::choice:
        return ways(wanted, evaluator, operands[evaluator.holds(operands[0]) ? 1 : 2]);
      case Operation::conjunction:
      case Operation::disjunction:
      case Operation::all:
      case Operation::any:
        return compound(wanted, evaluator, condition);
      case Operation::equal:
      case Operation::unequal:
      case Operation::less:
      case Operation::at_most:
        return comparison(wanted, evaluator, condition);
      default:
        if (const std::optional<FactKey> key = changeable_key(evaluator, condition)) {
          return {{{{*key, Comparison::equal, Value(wanted)}}}};
        }
        return Ways::of(evaluator.holds(condition) == wanted);
    }
  }

 private:
  Ways compound(bool wanted, Evaluator& evaluator, const Expression& condition) const {
    const Operation operation = condition.operation;
    const bool need_every =
        (operation == Operation::conjunction || operation == Operation::all) == wanted;
    Ways result = Ways::of(need_every);
    const auto add = [&](const Expression& part) {
      if (need_every) {
        result.require(ways(wanted, evaluator, part));
        return !result.any_of.empty();
      }
      result.allow(ways(wanted, evaluator, part));
      return !result.free();
    };
    if (operation == Operation::all || operation == Operation::any) {
      evaluator.each(condition.operands[1], [&] { return add(condition.operands[0]); });
    } else {
      std::ranges::find_if_not(condition.operands, add);
    }
    return result;
  }

  /// When both sides can change, either may be brought to the other, which then has to stay.
  Ways comparison(bool wanted, Evaluator& evaluator, const Expression& condition) const {
    const std::array keys{changeable_key(evaluator, condition.operands[0]),
                          changeable_key(evaluator, condition.operands[1])};
    if (!keys[0] && !keys[1]) return Ways::of(evaluator.holds(condition) == wanted);
    Ways result;
    for (std::size_t side = 0; side < keys.size(); ++side) {
      if (!keys[side]) continue;
      const Value other = evaluator.value(condition.operands[1 - side]);
      Requirement& requirement = result.any_of.emplace_back();
      requirement.push_back(
          {*keys[side], comparison_of(condition.operation, wanted, side == 1), other});
      if (keys[1 - side]) requirement.push_back({*keys[1 - side], Comparison::equal, other});
    }
    return result;
  }

  std::optional<FactKey> changeable_key(Evaluator& evaluator, const Expression& term) const {
    if (term.operation == Operation::question && term.index == situation_.here_question) {
      return whereabouts;
    }
    if (term.operation == Operation::fact && changeable_[term.index]) return evaluator.key(term);
    return std::nullopt;
  }

  const Situation& situation_;
  const std::vector<bool>& changeable_;
};

}  // namespace

void Ways::require(const Ways& also) {
  cut_short = cut_short || also.cut_short;
  if (also.any_of.size() == 1) {
    for (Requirement& mine : any_of) std::ranges::copy(also.any_of[0], std::back_inserter(mine));
    return;
  }
  std::vector<Requirement> product;
  for (const Requirement& mine : any_of) {
    for (const Requirement& theirs : also.any_of) {
      if (product.size() == most) {
        cut_short = true;
        break;
      }
      std::ranges::copy(theirs, std::back_inserter(product.emplace_back(mine)));
    }
  }
  any_of = std::move(product);
}

void Ways::allow(Ways other) {
  if (other.free()) {
    *this = std::move(other);
    return;
  }
  std::ranges::move(other.any_of, std::back_inserter(any_of));
  cut_short = cut_short || other.cut_short || any_of.size() > most;
  if (any_of.size() > most) any_of.resize(most);
}

Ways ways_to(const Expression& condition, Evaluator& evaluator, const Situation& situation,
             const std::vector<bool>& changeable) {
  return Analysis(situation, changeable).ways(true, evaluator, condition);
}

}  // namespace troupe
