#include "scenarios/fatima/characters.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "agents/affect/emotion.h"
#include "scenarios/fatima/beliefs.h"
#include "scenarios/fatima/properties.h"

namespace troupe::fatima {
namespace {

/// A turn and its auction, which together are one tick.
constexpr double turn_seconds = 3.5;
constexpr double window_seconds = 0.5;
constexpr double tick_seconds = turn_seconds + window_seconds;

double within(Draft& draft, const char* what, double value, double lowest, double highest) {
  const double kept = std::clamp(value, lowest, highest);
  if (kept != value) draft.remark(fmt::format("{} is {}, and becomes {}", what, value, kept));
  return kept;
}

/// In ticks. What never fades gets the longest that a story allows.
double half_life_of(Draft& draft, const Source::Constants& constants, double decay_time) {
  constexpr double lowest = 0.01;
  constexpr double highest = 1e6;
  const double share = std::max(constants.decay_constant, 0.0);
  return within(draft, "a half-life in ticks",
                share < 1 ? decay_time / -std::log2(share) : 2 * highest, lowest, highest);
}

std::string temperament_of(Draft& draft, const Source::Constants& constants) {
  return fmt::format("all: {{half_life: {:g} * {}}}",
                     half_life_of(draft, constants, constants.emotion_decay_time),
                     tick_word(draft));
}

std::string mood_settings(Draft& draft, const Source::Constants& constants) {
  return fmt::format(
      "mood: {{bias: {}, gain: {}, half_life: {:g}s, faintest: {}, from_prospects: false}}\n",
      within(draft, "MoodInfluenceOnEmotionFactor", constants.mood_on_emotion, 0, 1),
      within(draft, "EmotionInfluenceOnMoodFactor", constants.emotion_on_mood, 0, 1),
      half_life_of(draft, constants, constants.mood_decay_time) * tick_seconds,
      within(draft, "MinimumMoodValueForInfluencingEmotions", constants.faintest_mood, 0,
             full_scale));
}

void write_settings(Draft& draft, const Source::Constants& constants) {
  Sheet& sheet = draft[Leaf::story];
  sheet.add("constants", comment("One tick of the toolkit is a turn and its auction.") +
                             field(tick_word(draft), number_constant(tick_seconds)));
  sheet.add("temperament", temperament_of(draft, constants) + "\n");
  sheet.add("settings", field("turn.lasts", fmt::format("{}s", turn_seconds)) +
                            field("auction.window", fmt::format("{}s", window_seconds)) +
                            mood_settings(draft, constants) +
                            "emotions: {with_parts: false, pile_up: false}\n" +
                            field("arousal.boost", "0"));
}

std::vector<std::string> statements_of(Draft& draft, const Source::Belief& belief) {
  Query query(draft);
  if (belief.property.written().find_first_of("[*") != std::string::npos)
    throw Unconvertible("a belief can hold no variable or wildcard");
  // The viewpoint `*` is everybody's, her own too, so ToM runs over them all.
  const Name property{Name::Form::compound, "ToM", 0, {belief.viewpoint, belief.property}};
  return set_belief(query, property, query.product(belief.value), belief.certainty);
}

std::vector<std::string> statements_of(Draft& draft, const Source::Goal& goal) {
  draft.survey.add(goal_names(draft), goal.name);
  const std::string name = draft.name(goal.name);
  return {fmt::format("{} = {}", goal_fact(draft, "significance", name), goal.significance),
          fmt::format("{} = {}", goal_fact(draft, "likelihood", name),
                      within(draft, "Likelihood", goal.likelihood, 0, 1))};
}

void write_beliefs(Draft& draft, const Source::Character& character) {
  const auto write = [&](const auto& item) {
    draft.attempt(item.place, [&] {
      for (const std::string& statement : statements_of(draft, item)) {
        if (draft.is_first("believes " + character.place))
          draft[Leaf::story].add("cast", "  believes:\n");
        draft[Leaf::story].add("cast", "    - " + scalar(statement) + "\n", item.place);
      }
    });
  };
  // What she takes everybody to believe gives way to what she takes one of them to.
  std::vector<Source::Belief> beliefs = character.beliefs;
  std::ranges::stable_partition(
      beliefs, [](const Source::Belief& each) { return each.viewpoint.is_open(); });
  std::ranges::for_each(beliefs, write);
  std::ranges::for_each(character.goals, write);
}

void write_looks(Draft& draft, const Source::Character& character) {
  std::vector<std::string> looks;
  if (!character.body.empty()) looks.push_back("body_name: " + inner_scalar(character.body));
  if (!character.voice.empty()) looks.push_back("voice_name: " + inner_scalar(character.voice));
  const std::string name = scalar(draft.spelling(character.name));
  if (!looks.empty()) {
    draft[Leaf::story].add("figures",
                           fmt::format("{}: {{look: {{{}}}}}\n", name, fmt::join(looks, ", ")),
                           draft.place());
  }
  const std::string body = fold_case(character.body);
  if (body == "male" || body == "female")
    draft[Leaf::story].add(
        "nouns", fmt::format("{}: {{gender: {}}}\n", name, body == "male" ? "he" : "she"));
}

void write_character(Draft& draft, const Source::Character& character,
                     const Source::Constants& usual) {
  std::string body;
  if (character.mood != 0)
    body +=
        field("mood",
              name_of_number(within(draft, "Mood", character.mood, -full_scale, full_scale)).text);
  if (const std::string own = temperament_of(draft, character.constants);
      own != temperament_of(draft, usual))
    body += "temperament: {" + own + "}\n";
  if (mood_settings(draft, character.constants) != mood_settings(draft, usual))
    draft.remark(
        "a story has one set of constants for mood, so this character gets the first one's");
  draft[Leaf::story].add_entry("cast", draft.spelling(character.name), body);
  write_beliefs(draft, character);
}

}  // namespace

void write_characters(Draft& draft) {
  const std::vector<Source::Character>& characters = draft.source.characters;
  for (const Source::Character& character : characters)
    draft.attempt(character.place,
                  [&] { write_character(draft, character, characters[0].constants); });
  for (const Source::Character& character : characters)
    draft.attempt(character.place + ".BodyName", [&] { write_looks(draft, character); });
  draft.attempt(characters[0].place, [&] { write_settings(draft, characters[0].constants); });
}

}  // namespace troupe::fatima
