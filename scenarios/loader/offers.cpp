#include "scenarios/loader/offers.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "scenarios/loader/compiler.h"

namespace troupe {
namespace {

/// Moves a motive into the frame of its act. A loop that gives one of the act's arguments becomes a
/// test of that argument, so the condition does not search.
class Offer {
 public:
  explicit Offer(const Motive& motive)
      : motive_(motive),
        first_free_(
            static_cast<std::uint32_t>(first_parameter_slot + motive.act.arguments.size())) {
    std::uint32_t parameter = first_parameter_slot;
    for (const Expression& argument : motive.act.arguments) {
      if (argument.operation == Operation::variable) parameters_.emplace(argument.index, parameter);
      ++parameter;
    }
  }

  Expression condition() {
    Expression first = moved(motive_.condition);
    return both(std::move(first), within(motive_.loop));
  }

  bool overflows = false;

 private:
  static Expression variable(std::uint32_t index) {
    return {Operation::variable, Type::name, false, index};
  }

  /// Past the slots of the loops that have begun come those of the expression's own aggregates.
  Expression moved(Expression expression) {
    if (expression.operation == Operation::variable || expression.operation == Operation::loop) {
      const auto begun = static_cast<std::uint32_t>(slots_.size());
      expression.index = expression.index < begun ? slots_[expression.index]
                                                  : first_free_ + expression.index - begun;
      overflows = overflows || expression.index >= max_variables;
    }
    for (Expression& operand : expression.operands) operand = moved(std::move(operand));
    return expression;
  }

  Expression within(const Expression& loop) {
    if (loop.operation != Operation::loop) return is_this_act();
    Expression domain = moved(loop.operands[0]);
    const bool gives_argument = parameters_.contains(loop.index);
    const std::uint32_t index = gives_argument ? parameters_[loop.index] : first_free_++;
    overflows = overflows || index >= max_variables;
    slots_.push_back(index);
    Expression rest = moved(loop.operands[1]);
    rest = both(std::move(rest),
                within(loop.operands.size() > 2 ? loop.operands[2] : Expression::once()));
    if (gives_argument) {
      return both(
          {.operation = Operation::member, .operands = {variable(index), std::move(domain)}},
          std::move(rest));
    }
    Expression over{.operation = Operation::loop,
                    .index = index,
                    .operands = {std::move(domain), Expression::of(true)}};
    return {.operation = Operation::any, .operands = {std::move(rest), std::move(over)}};
  }

  Expression is_this_act() {
    Expression all = Expression::of(true);
    std::uint32_t parameter = first_parameter_slot;
    for (const Expression& argument : motive_.act.arguments) {
      Expression given = moved(argument);
      if (given.operation != Operation::variable || given.index != parameter) {
        all = both(std::move(all), {.operation = Operation::equal,
                                    .operands = {variable(parameter), std::move(given)}});
      }
      ++parameter;
    }
    return both(std::move(all), {.operation = Operation::less,
                                 .operands = {Expression::of(0.0), moved(motive_.urge)}});
  }

  const Motive& motive_;
  std::uint32_t first_free_;
  std::map<std::uint32_t, std::uint32_t> parameters_;  ///< From the motive's slots to the act's.
  std::vector<std::uint32_t> slots_;  ///< Where each loop that has begun now has its variable.
};

}  // namespace

std::vector<Expression> offers_of(Lexicon& lexicon, const Node& where, ActionId action) {
  const Rules& rules = lexicon.scenario.rules;
  std::vector<Expression> conditions;
  const auto add = [&](const Motive& motive) {
    if (motive.act.action != action) return;
    const std::string& name = lexicon.directory.text(motive.name);
    if (motive.answering || motive.emotion) {
      return lexicon.reader.error(
          where, fmt::format("the motive \"{}\" depends on a move or an emotion", name),
          R"(give the action a "when" instead)");
    }
    Offer offer(motive);
    conditions.push_back(offer.condition());
    if (offer.overflows) {
      lexicon.reader.error(where, fmt::format("the motive \"{}\" has too many variables", name),
                           "move its inner loops into a definition");
    }
  };
  std::ranges::for_each(rules.motives, add);
  std::ranges::for_each(rules.outbursts, add);
  for (const std::vector<Motive>& answers : rules.answers) std::ranges::for_each(answers, add);
  return conditions;
}

}  // namespace troupe
