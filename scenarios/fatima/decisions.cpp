#include "scenarios/fatima/decisions.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/recall/memory_settings.h"
#include "scenarios/fatima/deeds.h"
#include "scenarios/fatima/dialogue.h"

namespace troupe::fatima {
namespace {

/// The definition that gives an urge for a utility.
std::string urge_word(Draft& draft) {
  std::string word = draft.speller.word("urge", "urge_for");
  if (draft.is_first(word)) {
    draft[Leaf::decisions].add(
        "definitions",
        comment(
            "An urge lies from 0 to 1, and rises with any utility. Luck decides between equals.") +
            field(word + "(utility, luck)",
                  "0.5 + (utility + luck / 1000) / (20 + 2 * abs(utility))"));
  }
  return word;
}

/// Its priority, plus the lowest certainty of the beliefs that it has read.
std::string utility_of(Query& query, const Name& priority) {
  if (query.certainties().empty() && priority.form == Name::Form::number)
    return name_of_number(priority.number + 1).text;
  const std::string base = query.number(priority);
  std::string lowest;
  for (const std::string& certainty : query.certainties())
    lowest = lowest.empty() ? certainty : fmt::format("min({}, {})", lowest, certainty);
  return fmt::format("{} + {}", base, lowest.empty() ? "1" : lowest);
}

/// Whether it is a by-play to the dialogue that changes no belief, and so would go on for ever.
bool is_idle(Draft& draft, const Deed& deed) {
  return deed.is_chosen && !deed.is_spoken && !draft[Leaf::dialogue].empty() &&
         std::ranges::none_of(draft.source.world, [&](const Source::WorldRule& rule) {
           return rule.event.action.is_open() || rule.event.action.shape() == deed.example.shape();
         });
}

std::string idleness_word(Draft& draft) { return draft.speller.word("idleness", "is_idling"); }

void define_idleness(Draft& draft) {
  std::vector<std::string> actions;
  for (const Deed* deed : draft.survey.deeds()) {
    if (is_idle(draft, *deed)) actions.push_back(in_expression(signature_of(draft, *deed).word));
  }
  if (actions.empty()) return;
  draft[Leaf::decisions].add(
      "definitions", comment("These acts change no belief. After ten in a row they stop, so that "
                             "the story can rest.") +
                         field(idleness_word(draft),
                               fmt::format("count(m.action in [{}] for m in recent) >= {}",
                                           fmt::join(actions, ", "), MemorySettings().recent)));
}

void write_decision(Draft& draft, const Source::DecisionRule& rule) {
  Deed& deed = deed_of(draft, rule.action);
  Query query(draft);
  query.require(rule.conditions);
  std::vector<std::string> arguments;
  const auto give = [&](const Name& term, Range& range) {
    const Operand name = query.as_name(query.product(term));
    pour(draft, name, range);
    arguments.push_back(bare(query.use(name)));
  };
  give(rule.target, *deed.chosen_targets);
  pour(*deed.chosen_targets, *deed.targets);
  for (std::size_t position = 0; position < rule.action.parts.size(); ++position) {
    const Name& part = rule.action.parts[position];
    if (!deed.is_spoken) give(part, *deed.arguments[position]);
    if (deed.is_spoken && query.is_free(part)) query.product(part);  // It says what is unbound.
  }
  if (deed.is_spoken) arguments.push_back(line_for(query, rule.action));
  const std::string utility = utility_of(query, rule.priority);

  deed.is_chosen = true;
  if (is_idle(draft, deed)) query.test("not " + idleness_word(draft));
  const Signature signature = signature_of(draft, deed);
  if (!signature.has_target) arguments.erase(arguments.begin());
  const std::string names = fmt::format("{}", fmt::join(arguments, ", "));
  // Each rule has luck of its own, and each act of one rule.
  const std::string urge = fmt::format("{}({}, chance({}))", urge_word(draft), utility, names);
  draft[Leaf::decisions].add_entry(
      "motives", draft.title(signature.word),
      (query.has_loops() ? field("for", query.loops()) : "") + field("when", query.tests()) +
          field("do",
                names.empty() ? signature.word : fmt::format("{}({})", signature.word, names)) +
          field("urge", urge),
      rule.place);
  if (rule.layer.form != Name::Form::nil && rule.layer.form != Name::Form::wildcard)
    draft.remark(fmt::format("a story has no layers, so this rule of {} competes with all others",
                             rule.layer.written()));
}

}  // namespace

void write_decisions(Draft& draft) {
  for (const Source::DecisionRule& rule : draft.source.decisions)
    draft.attempt(rule.place, [&] { write_decision(draft, rule); });
  define_idleness(draft);
}

}  // namespace troupe::fatima
