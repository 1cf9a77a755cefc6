#include "agents/explanation/notation.h"

#include <cmath>
#include <map>
#include <sstream>

#include <fmt/format.h>

namespace troupe {
namespace {

/// Finds the variables that are bound outside the expression, by where they stand in its clause.
void find_variables(const Expression& expression, std::uint32_t clause, std::uint32_t first_unbound,
                    std::map<std::uint16_t, const Expression*>& found) {
  const bool is_bound =
      expression.operation == Operation::self ||
      (expression.operation == Operation::variable && expression.index < first_unbound);
  if (is_bound && expression.type == Type::name && expression.span.clause == clause)
    found[expression.span.begin] = &expression;
  for (const Expression& operand : expression.operands) {
    if (operand.operation == Operation::loop)
      first_unbound = std::min(first_unbound, operand.index);
  }
  for (const Expression& operand : expression.operands)
    find_variables(operand, clause, first_unbound, found);
}

std::string on_one_line(const std::string& text) {
  std::istringstream words(text);
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

}  // namespace

std::string rounded(double number) {
  constexpr double three_figures = 100;
  return std::abs(number) >= three_figures ? fmt::format("{:.0f}", number)
                                           : fmt::format("{:.3g}", number + 0.0);
}

std::string in_a_row(std::span<const std::string> items, std::string_view last) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), last,
                     items.back());
}

std::string Notation::call(Symbol name, std::span<const Symbol> arguments) const {
  std::vector<std::string> names;
  for (const Symbol argument : arguments) names.push_back(of(argument));
  return names.empty() ? of(name) : fmt::format("{}({})", of(name), fmt::join(names, ", "));
}

std::string Notation::rule(Symbol name) const {
  const std::string text = of(name);
  return text.find(' ') == std::string::npos ? text : fmt::format("\"{}\"", text);
}

std::string Notation::of(const Act& act) const {
  const Action& action = scenario.rules.actions[act.action];
  const std::string text =
      call(action.name, std::span(act.arguments).first(action.parameters.size()));
  return !act.manner || act.manner == action.manners[0]
             ? text
             : fmt::format("{} [{}]", text, of(act.manner));
}

std::string Notation::of(const Aim& aim) const {
  const Goal& goal = scenario.rules.goals[aim.goal];
  return call(goal.name, std::span(aim.arguments).first(goal.variables.size()));
}

std::string Notation::of(const FactKey& key) const {
  const Predicate& predicate = scenario.rules.vocabulary.predicates[key.predicate];
  const std::string fact = call(predicate.name, std::span(key.arguments).first(predicate.arity));
  return key.holder ? fmt::format("believes({}, {})", of(key.holder), fact) : fact;
}

std::string Notation::of(const Emotion& emotion) const {
  const std::string_view name = nature_of(emotion.type).name;
  return emotion.target ? fmt::format("{} toward {}", name, of(emotion.target)) : std::string(name);
}

std::string Notation::of(Value value, Type type) const {
  if (type == Type::truth) return value.truth() ? "true" : "false";
  return type == Type::name ? of(value.name()) : rounded(value.number());
}

std::string Notation::of(std::span<const Act> steps, Symbol planner) const {
  std::vector<std::string> texts;
  for (const Act& step : steps) texts.push_back(step.actor == planner ? of(step) : deed(step));
  return fmt::format("{}", fmt::join(texts, ", then "));
}

std::string Notation::deed(const Act& act) const {
  return act.actor ? fmt::format("{}'s {}", of(act.actor), of(act)) : of(act);
}

std::string Notation::of(const Expression& expression, const Evaluator& evaluator) const {
  const auto [clause, begin, end] = expression.span;
  const std::string& written = scenario.provenance.clauses[clause].text;
  std::map<std::uint16_t, const Expression*> variables;
  if (clause != 0) find_variables(expression, clause, max_variables, variables);
  std::string text;
  std::size_t done = begin;
  for (const auto& [start, variable] : variables) {
    if (start < done || variable->span.end > end) continue;
    text += written.substr(done, start - done) + of(Evaluator(evaluator).name(*variable));
    done = variable->span.end;
  }
  return on_one_line(text + written.substr(done, end - done));
}

}  // namespace troupe
