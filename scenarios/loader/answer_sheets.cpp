// Reads the answers that an author gives for members of the cast, and trains their stand-ins.
#include <algorithm>

#include <fmt/core.h>

#include "agents/standin/inner_life.h"
#include "agents/standin/training.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

/// Each takes a training whenever the story is loaded, and the more rules the longer.
std::size_t most_sheets(const StandInNature& nature) {
  constexpr std::size_t with_few_rules = 32;
  constexpr std::size_t rules_to_learn = 1000;
  std::size_t rules = nature.survival.size() + nature.habits.size();
  for (const SurveyQuestion& question : nature.questions) {
    for (const SurveyQuestion::Answer& answer : question.answers) rules += answer.precepts.size();
  }
  return std::min(with_few_rules, rules_to_learn / std::max<std::size_t>(rules, 1));
}

template <typename Named>
std::optional<std::size_t> choose_among(Lexicon& lexicon, const Node& node, std::string_view what,
                                        const std::vector<Named>& all) {
  std::vector<Symbol> names(all.size());
  std::ranges::transform(all, names.begin(), &Named::name);
  return lexicon.reader.choice(node, what, lexicon.texts_of(names));
}

AnswerSheet read_sheet(Lexicon& lexicon, const Node& map) {
  const StandInNature& nature = lexicon.scenario.rules.stand_ins;
  AnswerSheet sheet(nature.questions.size());
  if (!lexicon.reader.is_map(map)) return sheet;
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    const auto question = choose_among(lexicon, key, "question", nature.questions);
    if (!question) continue;
    sheet[*question] =
        choose_among(lexicon, value, "answer to " + key.text, nature.questions[*question].answers)
            .value_or(0);
  }
  if (const std::optional<std::size_t> missing = first_unanswered(nature, sheet)) {
    const std::string& name = lexicon.directory.text(nature.questions[*missing].name);
    lexicon.reader.error(map, fmt::format("the question \"{}\" has no answer", name), "give one");
  }
  return sheet;
}

}  // namespace

void read_answer_sheets(Lexicon& lexicon, const Outline& outline) {
  Scenario& scenario = lexicon.scenario;
  const StandInNature& nature = scenario.rules.stand_ins;
  const std::size_t max_sheets = most_sheets(nature);
  std::vector<std::pair<Symbol, AnswerSheet>> sheets;
  for (const Entry& entry : outline.entries("cast")) {
    const Node* answers = lexicon.own_key(*entry.value, "answers");
    if (answers == nullptr) continue;
    if (nature.inner_states.empty()) {
      return lexicon.reader.error(*answers, "the story has no stand-ins", "add \"stand_ins\"");
    }
    if (sheets.size() == max_sheets) {
      return lexicon.reader.error(*answers,
                                  fmt::format("only {} of the cast can have answers", max_sheets),
                                  "give the others theirs through the API");
    }
    sheets.emplace_back(lexicon.name(*entry.key), read_sheet(lexicon, *answers));
  }
  if (!lexicon.diagnostics.empty()) return;
  for (const auto& [role, sheet] : sheets) {
    const Dice dice = Dice(0, Purpose::training).keyed(lexicon.directory.key(role));
    adopt_profile(std::ranges::find(scenario.cast, role, &Agent::name)->stand_in,
                  std::make_shared<const Profile>(train(nature, sheet, dice)), nature, Time{});
  }
}

}  // namespace troupe
