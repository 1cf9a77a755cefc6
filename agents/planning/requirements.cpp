#include "agents/planning/requirements.h"

#include <algorithm>
#include <cmath>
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
  explicit Analysis(Supposition& supposition) : supposition_(supposition) {}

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
        return comparison(wanted, evaluator, condition.operation, operands[0], operands[1]);
      case Operation::between:
        return bounds(wanted, evaluator, operands);
      case Operation::member:
        return membership(wanted, evaluator, condition);
      default:
        if (const std::optional<FactKey> key = open_key(evaluator, condition)) {
          return {{{{*key, Comparison::equal, Value(wanted)}}}};
        }
        return watching(evaluator, condition, Comparison::equal, Expression::of(wanted),
                        Ways::of(evaluator.holds(condition) == wanted));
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

  Ways bounds(bool wanted, Evaluator& evaluator, const std::vector<Expression>& operands) const {
    Ways result = comparison(wanted, evaluator, Operation::at_most, operands[1], operands[0]);
    Ways upper = comparison(wanted, evaluator, Operation::at_most, operands[0], operands[2]);
    if (wanted) {
      result.require(upper);
    } else {
      result.allow(std::move(upper));
    }
    return result;
  }

  Ways membership(bool wanted, Evaluator& evaluator, const Expression& condition) const {
    const std::optional<FactKey> key = open_key(evaluator, condition.operands[0]);
    if (!key) return Ways::of(evaluator.holds(condition) == wanted);
    const Expression& domain = condition.operands[1];
    Ways result = Ways::of(!wanted);
    for (std::size_t index = 0; index < evaluator.size_of(domain); ++index) {
      const Value member = evaluator.item_of(domain, index);
      if (wanted) result.allow({{{{*key, Comparison::equal, member}}}});
      if (!wanted) result.require({{{{*key, Comparison::unequal, member}}}});
    }
    return result;
  }

  /// When both sides can change, either may be brought to the other, which then has to stay.
  Ways comparison(bool wanted, Evaluator& evaluator, Operation operation, const Expression& left,
                  const Expression& right) const {
    const std::array keys{open_key(evaluator, left), open_key(evaluator, right)};
    if (!keys[0] && !keys[1]) {
      Ways ways = arithmetic(wanted, evaluator, operation, left, right);
      ways = watching(evaluator, left, comparison_of(operation, wanted, false), right,
                      std::move(ways));
      return watching(evaluator, right, comparison_of(operation, wanted, true), left,
                      std::move(ways));
    }
    Ways result;
    for (std::size_t side = 0; side < keys.size(); ++side) {
      const std::optional<FactKey>& stays = keys[1 - side];
      if (!keys[side]) continue;
      const Value other = stays ? supposition_.situation().value_of(*stays)
                                : evaluator.value(side == 0 ? right : left);
      Requirement& requirement = result.any_of.emplace_back();
      requirement.push_back({*keys[side], comparison_of(operation, wanted, side == 1), other});
      if (stays) requirement.push_back({*stays, Comparison::equal, other});
    }
    return result;
  }

  /// Takes each side to be a straight line in each number that it reads, and finds how far that
  /// number could or must go if the others stayed.
  Ways arithmetic(bool wanted, Evaluator& evaluator, Operation operation, const Expression& left,
                  const Expression& right) const {
    const auto difference = [&] {
      const double minuend = evaluator.number(left);
      return minuend - evaluator.number(right);
    };
    supposition_.take_numbers_read();
    const double now = difference();
    const bool met = Condition{{}, comparison_of(operation, wanted, false), {}}.met_by(Value(now));
    Ways result = Ways::of(met);
    if (left.type != Type::number) return result;
    for (const FactKey& key : supposition_.take_numbers_read()) {
      const double value = supposition_.situation().value_of(key).number();
      supposition_.nudge(Fact{key, {}, Value(value + 1)});
      const double slope = difference() - now;
      supposition_.nudge(std::nullopt);
      if (slope == 0 || !std::isfinite(now / slope)) continue;
      Ways bound{
          {{{key, comparison_of(operation, wanted, slope < 0), Value(value - now / slope)}}}};
      if (met) result.require(bound);
      if (!met) result.allow(std::move(bound));
    }
    return result;
  }

  /// A fact that no plan can change is linked to all the same, so that she notices if it does.
  Ways watching(Evaluator& evaluator, const Expression& term, Comparison comparison,
                const Expression& other, Ways ways) const {
    const bool is_plain =
        term.operation == Operation::fact &&
        (other.operation == Operation::constant || other.operation == Operation::variable);
    if (!is_plain || ways.any_of.empty()) return ways;
    if (const FactKey key = evaluator.key(term); supposition_.is_fixed(key)) {
      ways.require({{{{key, comparison, evaluator.value(other)}}}});
    }
    return ways;
  }

  std::optional<FactKey> open_key(Evaluator& evaluator, const Expression& term) const {
    if (term.operation == Operation::definition) {
      Evaluator inner = evaluator.enter(term);
      return open_key(inner, supposition_.vocabulary.definitions[term.index]);
    }
    const bool is_here = term.operation == Operation::question &&
                         term.index == supposition_.situation().here_question;
    if (!is_here && term.operation != Operation::fact) return std::nullopt;
    const FactKey key = is_here ? whereabouts : evaluator.key(term);
    return supposition_.is_open(key) ? std::optional(key) : std::nullopt;
  }

  Supposition& supposition_;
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
  if (free()) return;
  if (other.free()) {
    *this = std::move(other);
    return;
  }
  std::ranges::move(other.any_of, std::back_inserter(any_of));
  cut_short = cut_short || other.cut_short || any_of.size() > most;
  if (any_of.size() > most) any_of.resize(most);
}

Ways ways_to(bool wanted, const Expression& condition, Evaluator& evaluator,
             Supposition& supposition) {
  return Analysis(supposition).ways(wanted, evaluator, condition);
}

Ways ways_to(bool wanted, const Expression& condition, const Frame& frame,
             const Situation& situation, const Repertoire& repertoire) {
  Supposition supposition(situation, repertoire, situation.beliefs.self);
  Evaluator evaluator(supposition, frame);
  Ways all;
  do {
    Ways ways = ways_to(wanted, condition, evaluator, supposition);
    ways.require({{supposition.supposed()}});
    all.allow(std::move(ways));
  } while (supposition.next_case());
  all.cut_short = all.cut_short || supposition.has_more_cases();
  return all;
}

}  // namespace troupe
