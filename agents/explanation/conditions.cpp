#include "agents/explanation/conditions.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/explanation/roots.h"

namespace troupe {
namespace {

/// Whether its value tells a reader more than the text around it does.
bool is_worth_stating(const Expression& term, const std::string& text, const Expression& whole,
                      bool holds) {
  if (&term == &whole || term.type == Type::memory || text.empty()) return false;
  if (term.operation == Operation::constant) return text.find_first_of("-.0123456789") != 0;
  if (whole.type != Type::truth || whole.operation == Operation::disjunction) return true;
  return term.type == Type::number || (term.type == Type::name && !holds);
}

using Parts = std::vector<const Expression*>;

/// Whether it only compares names that are given, as `actor == Ann` does.
bool is_foregone(const Expression& test) {
  const auto is_given = [](const Expression& operand) {
    return (operand.operation <= Operation::self && operand.type == Type::name) ||
           operand.operation == Operation::kind ||
           (operand.operation == Operation::list && is_foregone(operand));
  };
  const Operation operation = test.operation;
  return (operation == Operation::equal || operation == Operation::unequal ||
          operation == Operation::member || operation == Operation::list) &&
         std::ranges::all_of(test.operands, is_given);
}

/// Splits a true condition at each `and`, and leaves out what goes without saying.
void add_telling_parts(const Expression& condition, Parts& parts) {
  if (condition.operation == Operation::conjunction) {
    for (const Expression& part : condition.operands) add_telling_parts(part, parts);
  } else if (condition.span.clause != 0 && !is_foregone(condition)) {
    parts.push_back(&condition);
  }
}

/// One link for parts that stand on one line. There are several only if all are true.
void show_line_of(Chain& chain, std::string_view label, std::span<const Expression* const> parts,
                  const Evaluator& evaluator) {
  constexpr std::size_t most_terms = 6;
  const Notation& write = chain.write;
  const Value value = Evaluator(evaluator).value(*parts[0]);
  Link link{Link::Layer::condition, "", write.scenario.provenance.site_of(*parts[0])};
  if (parts[0]->type == Type::number) link.figures.emplace_back("value", value.number());
  std::vector<std::string> texts;
  std::vector<std::string> statements;
  for (const Expression* each : parts) {
    const Expression& part = *each;
    const std::string written = write.of(part, evaluator);
    const bool binds_loosely =
        part.operation == Operation::disjunction || part.operation == Operation::choice;
    texts.push_back(parts.size() > 1 && binds_loosely && !written.starts_with('(')
                        ? "(" + written + ")"
                        : written);
    for (auto& [term, reader] : terms_of(part, evaluator)) {
      const std::string text = write.of(*term, reader);
      const std::string statement =
          fmt::format("{} was {}", text, write.of(reader.value(*term), term->type));
      if (!is_worth_stating(*term, text, part, value.truth()) || statements.size() == most_terms ||
          std::ranges::count(statements, statement) > 0)
        continue;
      statements.push_back(statement);
      if (term->type == Type::number) link.figures.emplace_back(text, reader.number(*term));
    }
  }
  link.sentence = fmt::format("{} `{}` was {}{}{}.", label, fmt::join(texts, " and "),
                              write.of(value, parts[0]->type), statements.empty() ? "" : ": ",
                              in_a_row(statements));
  chain.add(link);
}

}  // namespace

void show_working(Chain& chain, std::string_view label, const Expression& expression,
                  const Evaluator& evaluator, Grounds& grounds) {
  if (expression.operation == Operation::constant) return;
  grounds.add(expression, evaluator, chain.outlook);
  const bool is_met = expression.type == Type::truth && Evaluator(evaluator).holds(expression);
  Parts parts;
  if (is_met) {
    add_telling_parts(expression, parts);
  } else if (expression.span.clause != 0) {
    parts.push_back(&expression);
  }
  const Provenance& provenance = chain.write.scenario.provenance;
  for (std::span<const Expression* const> rest = parts; !rest.empty();) {
    const auto is_elsewhere = [&](const Expression* part) {
      return provenance.site_of(*part).line != provenance.site_of(*rest[0]).line;
    };
    const auto together =
        static_cast<std::size_t>(std::ranges::find_if(rest, is_elsewhere) - rest.begin());
    show_line_of(chain, label, rest.first(together), evaluator);
    rest = rest.subspan(together);
  }
}

void show_filters(Chain& chain, const Expression& loop, const Evaluator& evaluator,
                  Grounds& grounds) {
  if (loop.operation != Operation::loop) return;
  show_working(chain, "The filter", loop.operands[1], evaluator, grounds);
  if (loop.operands.size() > 2) show_filters(chain, loop.operands[2], evaluator, grounds);
}

std::string show_failure(Chain& chain, const Expression& condition, const Evaluator& evaluator) {
  const std::vector<Term> culprits = culprits_in(condition, evaluator);
  Grounds grounds;
  for (std::size_t depth = culprits.size(); depth > 0; --depth) {
    const auto& [culprit, reader] = culprits[depth - 1];
    show_working(chain, depth == 1 ? "The condition" : "Within a definition,", *culprit, reader,
                 grounds);
  }
  trace_grounds(chain, grounds);
  const std::string text = chain.write.of(*culprits[0].expression, culprits[0].evaluator);
  return text.empty() ? "its condition" : fmt::format("`{}`", text);
}

void each_candidate(const Expression& loop, const Evaluator& evaluator,
                    const std::function<void(Evaluator&, const Expression*)>& visit) {
  Evaluator outer = evaluator;
  if (loop.operation != Operation::loop) return visit(outer, nullptr);
  const Expression& domain = loop.operands[0];
  for (std::size_t index = 0; index < outer.size_of(domain); ++index) {
    Frame frame = outer.frame();
    frame[loop.index] = outer.item_of(domain, index);
    Evaluator bound(outer.viewpoint(), frame);
    const Expression* failed = bound.holds(loop.operands[1]) ? nullptr : &loop.operands[1];
    // Even past a filter that has failed, so that each candidate has all of its names.
    bool has_visited = false;
    if (loop.operands.size() > 2) {
      each_candidate(loop.operands[2], bound, [&](Evaluator& whole, const Expression* inner) {
        has_visited = true;
        visit(whole, failed != nullptr ? failed : inner);
      });
    }
    if (!has_visited && (failed != nullptr || loop.operands.size() <= 2)) visit(bound, failed);
  }
}

}  // namespace troupe
