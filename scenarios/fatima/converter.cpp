#include "scenarios/fatima/converter.h"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "scenarios/fatima/appraisals.h"
#include "scenarios/fatima/characters.h"
#include "scenarios/fatima/decisions.h"
#include "scenarios/fatima/deeds.h"
#include "scenarios/fatima/dialogue.h"
#include "scenarios/fatima/social.h"
#include "scenarios/fatima/world.h"
#include "scenarios/loader/loader.h"

namespace troupe::fatima {
namespace {

struct Heading {
  std::string_view file;
  std::string_view purpose;
};

/// In the order of `Leaf`.
constexpr std::array<Heading, leaf_count> headings{{
    {"vocabulary.yaml", "The beliefs that characters can hold, and the names that they are about."},
    {"dialogue.yaml", "Each line has a row under extras, and its words under phrases."},
    {"typing.yaml", "What a player can type for each line."},
    {"decisions.yaml", "What characters can do, and when they want to."},
    {"witnessed.yaml", "What characters note of each act, for the rules that ask about the past."},
    {"appraisal.yaml",
     "How characters feel about acts. For each variable, the last reaction that fits counts."},
    {"world.yaml", "What each witness of an act comes to believe."},
    {"social.yaml",
     "How much characters matter to each other, and the exchanges that they would enter."},
    {main_file_name,
     "Imported from a FAtiMA Toolkit scenario. It has no ending until you add \"ends\"."},
}};

constexpr int most_passes = 40;

void write_front(Draft& draft) {
  const Source& source = draft.source;
  std::vector<std::string> imports;
  if (!draft[Leaf::typing].empty()) imports.emplace_back("english");
  for (std::size_t leaf = 0; leaf < leaf_count; ++leaf) {
    Sheet& sheet = draft[static_cast<Leaf>(leaf)];
    if (sheet.empty()) continue;
    sheet.add("", comment(std::string(headings[leaf].purpose)));
    if (headings[leaf].file != main_file_name) imports.emplace_back(headings[leaf].file);
  }
  std::string front = "\n";
  if (!source.title.empty()) front += field("title", source.title);
  if (!source.description.empty()) front += field("blurb", source.description);
  for (const Source::Character& character : source.characters) {
    if (character.name.is("player")) front += field("player", draft.spelling(character.name));
  }
  draft[Leaf::story].add("", front + (imports.empty() ? "" : row("import", imports)));
}

void translate(Draft& draft) {
  write_characters(draft);
  write_dialogue(draft);
  write_decisions(draft);
  write_appraisals(draft);
  write_world(draft);
  write_unreached_appraisals(draft);
  write_social_importance(draft);
  write_exchanges(draft);
  declare_deeds(draft);
  draft.declare_other_names();
  write_front(draft);
}

/// Translates until the survey has nothing more to learn.
std::unique_ptr<Draft> settle(const Source& source, Survey& survey, const Refusals& refusals) {
  std::size_t known = 0;
  for (int pass = 0; pass < most_passes; ++pass) {
    auto draft = std::make_unique<Draft>(source, survey, refusals);
    translate(*draft);
    if (const std::size_t now = survey.conclude(); std::exchange(known, now) == now) return draft;
  }
  throw std::runtime_error(fmt::format("values pass from rule to rule over {} times", most_passes));
}

/// A host may speak for the player, who is then spoken to and yet is no character.
void cast_the_player(Source& source) {
  Survey survey;
  const Refusals none;
  settle(source, survey, none);
  const LiteralId player = survey.literal(parse_name("Player"));
  const auto addresses_her = [&](const Deed* deed) {
    return deed->is_spoken && deed->chosen_targets->members.contains(player);
  };
  if (survey.cast().members.contains(player) || std::ranges::none_of(survey.deeds(), addresses_her))
    return;
  const Source::Character first = source.characters[0];
  const std::string place = first.place.substr(0, first.place.rfind('['));
  source.characters.push_back(
      {.place = place, .name = survey.literals()[player], .constants = first.constants});
  source.notes.push_back(
      {place, "Player is spoken to, and so joins the cast, with no beliefs", false});
}

/// Whether the loader's errors could be blamed on rules, which are then left out.
bool blame_rules(Draft& draft, const std::vector<Diagnostic>& errors, Refusals& refusals) {
  const std::size_t before = refusals.size();
  for (const Diagnostic& error : errors) {
    const auto* heading = std::ranges::find(headings, error.file, &Heading::file);
    if (heading == headings.end()) continue;
    const std::string place =
        draft[static_cast<Leaf>(heading - headings.begin())].place_of(error.line);
    if (!place.empty()) refusals.emplace(place, "in a story, " + error.message);
  }
  return refusals.size() > before;
}

}  // namespace

Conversion convert(Source source) {
  cast_the_player(source);
  Refusals refusals;
  for (int round = 1;; ++round) {
    Survey survey;
    const std::unique_ptr<Draft> draft = settle(source, survey, refusals);
    Conversion conversion{.notes = draft->notes};
    for (std::size_t leaf = 0; leaf < leaf_count; ++leaf) {
      const Sheet& sheet = (*draft)[static_cast<Leaf>(leaf)];
      if (!sheet.empty()) conversion.files.emplace(headings[leaf].file, sheet.text());
    }
    const Loaded story = load_scenario(origin_in_memory(conversion.files));
    if (story.scenario) return conversion;
    if (round == most_passes || !blame_rules(*draft, story.errors, refusals)) {
      throw std::runtime_error(
          fmt::format("the scenario cannot be made into a story: in its {}, {}",
                      story.errors[0].file, story.errors[0].message));
    }
  }
}

std::string list_notes(const std::vector<Note>& notes) {
  std::string text;
  for (const bool is_left_out : {true, false}) {
    if (std::ranges::count(notes, is_left_out, &Note::is_left_out) == 0) continue;
    text += fmt::format("{}{}:\n", text.empty() ? "" : "\n",
                        is_left_out ? "Left out" : "Works in another way");
    for (const Note& note : notes) {
      if (note.is_left_out == is_left_out)
        text += fmt::format("  {}\n    {}\n", on_one_line(note.place), on_one_line(note.reason));
    }
  }
  return text;
}

}  // namespace troupe::fatima
