#include "scenarios/loader/prologue.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"

namespace troupe {

bool Prologue::can_work_out(const Node& source, std::initializer_list<const Expression*> parts) {
  if (!lexicon_.diagnostics.empty()) return false;
  const auto asks_about_the_run = [&](const Expression* part) {
    return mentions(*part, lexicon_.scenario.rules.vocabulary, [](const Expression& each) {
      return each.operation == Operation::question || each.operation == Operation::collection;
    });
  };
  if (std::ranges::none_of(parts, asks_about_the_run)) return true;
  lexicon_.reader.error(source, "this is worked out before there is a seed or a scene",
                        "leave out words such as chance, whim and present, or set it in an action");
  return false;
}

double Prologue::number_for(const Agent& agent, const Node& source, const Expression& value,
                            double lowest, double highest) {
  const double number = Evaluator(outlook_of(agent)).number(value);
  if (number < lowest || number > highest) {
    lexicon_.reader.error(
        source,
        fmt::format("{} is out of range for {}", number, lexicon_.directory.text(agent.name)),
        fmt::format("it must be from {} to {}", lowest, highest));
  }
  return std::clamp(number, lowest, highest);
}

}  // namespace troupe
