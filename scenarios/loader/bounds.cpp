#include "scenarios/loader/bounds.h"

#include <cmath>
#include <limits>

namespace troupe {
namespace {

/// Not an infinity, so that no product is a NaN.
constexpr double boundless = std::numeric_limits<double>::max();
constexpr Bounds anything{-boundless, boundless};

Bounds verdict_of(bool always, bool possibly) { return {always ? 1.0 : 0.0, possibly ? 1.0 : 0.0}; }

Bounds spanning(std::initializer_list<double> numbers) {
  const auto [lowest, highest] = std::minmax(numbers);
  return std::isfinite(lowest) && std::isfinite(highest) ? Bounds{lowest, highest} : anything;
}

Bounds either(Bounds one, Bounds other) {
  return {std::min(one.lowest, other.lowest), std::max(one.highest, other.highest)};
}

bool is_same(const Expression& one, const Expression& other) {
  return one.operation == other.operation && one.index == other.index &&
         one.constant == other.constant &&
         std::ranges::equal(one.operands, other.operands, is_same);
}

class Bounder {
 public:
  Bounder(const Scenario& scenario, const Directory& directory)
      : scenario_(scenario), directory_(directory) {}

  [[nodiscard]] Bounds of(const Expression& expression) const {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.operation) {
      case Operation::constant:
        if (is_fixed(expression))
          return {expression.constant.number(), expression.constant.number()};
        break;
      case Operation::fact:
        if (const Predicate& fact = scenario_.rules.vocabulary.predicates[expression.index];
            fact.type == Type::number)
          return {fact.lowest, fact.highest};
        break;
      case Operation::definition:
        return of(scenario_.rules.vocabulary.definitions[expression.index]);
      case Operation::believes:
        return of(operands[1]);
      case Operation::question:
        if (expression.type == Type::number)
          return of_question(static_cast<Question>(expression.index));
        break;
      case Operation::choice:
        return either(of(operands[1]), of(operands[2]));
      default:
        return expression.type == Type::truth ? of_condition(expression)
                                              : of_arithmetic(expression);
    }
    return expression.type == Type::truth ? Bounds{0, 1} : anything;
  }

 private:
  /// Whether it is written out, and is no constant that can be set.
  [[nodiscard]] bool is_fixed(const Expression& expression) const {
    if (expression.operation != Operation::constant) return false;
    std::string_view text = scenario_.provenance.text_of(expression);
    text.remove_prefix(std::min(text.find_first_not_of("( "), text.size()));
    text = text.substr(0, text.find_first_of(") "));
    return scenario_.provenance.site_of(Declaration::Sort::constant, text).line == 0;
  }

  static Bounds of_question(Question question) {
    switch (question) {
      case Question::chance:
      case Question::whim:
      case Question::arousal:
      case Question::weight:
      case Question::certainty:
      case Question::collectivism:
      case Question::power_distance:
        return {0, 1};
      case Question::intensity:
        return {0, full_scale};
      case Question::mood:
        return {-full_scale, full_scale};
      case Question::drive:
        return {0, satiety};
      case Question::turn:
      case Question::time:
      case Question::turns_in_state:
      case Question::turns_in_episode:
        return {0, boundless};
      default:
        return anything;
    }
  }

  [[nodiscard]] Bounds of_arithmetic(const Expression& expression) const {
    if (expression.operation < Operation::add || expression.operation > Operation::maximum ||
        expression.operation == Operation::divide) {
      const bool counts =
          expression.operation == Operation::sum && expression.operands[0].type == Type::truth;
      return counts || expression.operation == Operation::absolute ? Bounds{0, boundless}
                                                                   : anything;
    }
    const auto [a, b] = of(expression.operands[0]);
    const auto [c, d] = of(expression.operands[1]);
    switch (expression.operation) {
      case Operation::add:
        return spanning({a + c, b + d});
      case Operation::subtract:
        return spanning({a - d, b - c});
      case Operation::multiply:
        return spanning({a * c, a * d, b * c, b * d});
      case Operation::minimum:
        return {std::min(a, c), std::min(b, d)};
      default:
        return {std::max(a, c), std::max(b, d)};
    }
  }

  [[nodiscard]] Bounds of_condition(const Expression& expression) const {
    const std::vector<Expression>& operands = expression.operands;
    std::vector<Bounds> parts;
    parts.reserve(operands.size());
    for (const Expression& operand : operands) parts.push_back(of(operand));
    const auto always = [](Bounds part) { return part.lowest > 0; };
    const auto possibly = [](Bounds part) { return part.highest > 0; };
    switch (expression.operation) {
      case Operation::negation:
        return {1 - parts[0].highest, 1 - parts[0].lowest};
      case Operation::conjunction:
        return verdict_of(std::ranges::all_of(parts, always),
                          std::ranges::all_of(parts, possibly) && !has_contradiction(operands));
      case Operation::disjunction:
        return verdict_of(std::ranges::any_of(parts, always), std::ranges::any_of(parts, possibly));
      case Operation::equal:
      case Operation::less:
      case Operation::at_most:
        return compare(expression.operation, parts[0], parts[1]);
      case Operation::between:
        return verdict_of(false, parts[1].lowest <= std::min(parts[0].highest, parts[2].highest) &&
                                     parts[0].lowest <= parts[2].highest);
      case Operation::any:
        return verdict_of(false, possibly(parts[0]) && possibly(parts[1]));
      case Operation::loop: {
        const Expression& domain = operands[0];
        const bool is_empty =
            domain.operation == Operation::kind && directory_.members(KindId{domain.index}).empty();
        return verdict_of(false,
                          !is_empty && std::ranges::all_of(std::span(parts).subspan(1), possibly));
      }
      default:
        return {0, 1};
    }
  }

  static Bounds compare(Operation operation, Bounds left, Bounds right) {
    if (operation == Operation::less)
      return verdict_of(left.highest < right.lowest, left.lowest < right.highest);
    if (operation == Operation::at_most)
      return verdict_of(left.highest <= right.lowest, left.lowest <= right.highest);
    return verdict_of(false, left.lowest <= right.highest && right.lowest <= left.highest);
  }

  /// What a comparison with something written out leaves of its other side. Null if it is none.
  [[nodiscard]] std::pair<const Expression*, Bounds> restriction_in(const Expression& test) const {
    const bool is_equality = test.operation == Operation::equal;
    if (!is_equality && test.operation != Operation::less && test.operation != Operation::at_most)
      return {};
    const bool is_upper = is_fixed(test.operands[1]);
    if (!is_upper && !is_fixed(test.operands[0])) return {};
    const Expression* subject = &test.operands[is_upper ? 0 : 1];
    double limit = test.operands[is_upper ? 1 : 0].constant.number();
    if (is_equality) return {subject, {limit, limit}};
    if (test.operation == Operation::less)
      limit = std::nextafter(limit, is_upper ? -boundless : boundless);
    return {subject, is_upper ? Bounds{-boundless, limit} : Bounds{limit, boundless}};
  }

  /// Such as `x and not x`, `x > 3 and x < 2`, or `x == Ann and x == Bo`.
  [[nodiscard]] bool has_contradiction(std::span<const Expression> parts) const {
    for (const Expression& one : parts) {
      const auto [subject, bounds] = restriction_in(one);
      for (const Expression& other : parts) {
        if (one.operation == Operation::negation && is_same(one.operands[0], other) &&
            !mentions_setting(one) && !mentions_setting(other))
          return true;
        if (subject == nullptr) continue;
        const auto [its_subject, its_bounds] = restriction_in(other);
        if (its_subject != nullptr && is_same(*subject, *its_subject) &&
            bounds.highest < its_bounds.lowest && !mentions_setting(one) &&
            !mentions_setting(other))
          return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool mentions_setting(const Expression& expression) const {
    return (expression.operation == Operation::constant && !is_fixed(expression)) ||
           std::ranges::any_of(expression.operands,
                               [&](const Expression& part) { return mentions_setting(part); });
  }

  const Scenario& scenario_;
  const Directory& directory_;
};

}  // namespace

Bounds bounds_of(const Expression& expression, const Scenario& scenario,
                 const Directory& directory) {
  return Bounder(scenario, directory).of(expression);
}

}  // namespace troupe
