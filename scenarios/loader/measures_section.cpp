// Reads the numbers that an author wants to know of each run of a batch.
#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {

void read_measures(Lexicon& lexicon, const Outline& outline) {
  using Over = Measure::Over;
  static const std::map<std::string, Over> summaries{
      {"min", Over::min}, {"max", Over::max}, {"mean", Over::mean}, {"first", Over::first}};
  for (const Entry& entry : outline.entries("measures")) {
    Measure measure{entry.key->text};
    const Node* value = entry.value;
    if (value->shape == Node::Shape::map) {
      lexicon.reader.fields(*value, {"min", "max", "mean", "first"});
      if (value->keys.size() != 1) {
        lexicon.reader.error(*value, "a measure takes one of min, max, mean and first",
                             "inside { }, quote an expression that holds a comma");
      }
      if (value->keys.size() != 1 || !summaries.contains(value->keys[0].text)) continue;
      measure.over = summaries.at(value->keys[0].text);
      value = &value->items.front();
    }
    const Scope scope{Asker::observer, {}, entry.key->text};
    measure.value = measure.over == Over::first ? read_condition(lexicon, value, scope)
                                                : read_amount(lexicon, *value, scope);
    lexicon.scenario.measures.push_back(std::move(measure));
  }
}

}  // namespace troupe
