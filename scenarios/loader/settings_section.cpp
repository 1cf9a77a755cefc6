// Reads the engine's settings and the author's constants, and applies overrides to both.
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

using Setter = std::function<void(Reader&, const Node&)>;

Setter flag(bool& field) {
  return [&field](Reader& reader, const Node& node) { field = reader.boolean(node); };
}
Setter number(double& field, double highest, double lowest = 0) {
  return [&field, lowest, highest](Reader& reader, const Node& node) {
    field = reader.number(node, lowest, highest);
  };
}
Setter count(std::uint32_t& field, std::uint32_t highest) {
  return [&field, highest](Reader& reader, const Node& node) {
    field = reader.whole_number(node, 1, highest);
  };
}
Setter duration(Duration& field, Duration shortest = {}) {
  return [&field, shortest](Reader& reader, const Node& node) {
    field = reader.duration(node, shortest);
  };
}

std::map<std::string, Setter> setters(AffectSettings& affect) {
  constexpr std::uint32_t most_emotions = 256;
  return {
      {"emotions.decay", number(affect.decay, 1)},
      {"emotions.faintest", number(affect.faintest, full_scale)},
      {"emotions.attraction", number(affect.attraction, 1)},
      {"emotions.regard", number(affect.regard, 1)},
      {"emotions.visible", number(affect.visible, full_scale)},
      {"emotions.memorable", number(affect.memorable, full_scale)},
      {"emotions.held", count(affect.held, most_emotions)},
      {"emotions.with_parts", flag(affect.with_parts)},
      {"emotions.pile_up", flag(affect.piles_up)},
      {"mood.half_life", duration(affect.mood_half_life)},
      {"mood.faintest", number(affect.mood_faintest, full_scale)},
      {"mood.from_prospects", flag(affect.prospects_move_mood)},
      {"mood.bias", number(affect.mood_bias, 1)},
      {"mood.gain", number(affect.mood_gain, 1)},
      {"mood.recovery", number(affect.mood_recovery, full_scale)},
      {"arousal.above", number(affect.arousing, full_scale)},
      {"arousal.gain", number(affect.arousal_gain, 1)},
      {"arousal.boost", number(affect.arousal_boost, 1)},
      {"arousal.half_life", duration(affect.arousal_half_life, Duration(1))},
  };
}

std::map<std::string, Setter> setters(PlanningSettings& planning) {
  constexpr std::uint32_t most_nodes = 500'000;
  constexpr std::uint32_t most_acts = 100'000;
  constexpr std::uint32_t most_waits = 100;
  constexpr std::uint32_t most_setbacks = 1000;
  constexpr std::uint32_t most_intentions = 64;
  return {
      {"planner.nodes", count(planning.nodes, most_nodes)},
      {"planner.acts", count(planning.acts, most_acts)},
      {"planner.cooperation", number(planning.cooperation, 1)},
      {"planner.learning", number(planning.learning, 1)},
      {"goals.patience", duration(planning.patience, Duration(1))},
      {"goals.waits", count(planning.waits, most_waits)},
      {"goals.setbacks", count(planning.setbacks, most_setbacks)},
      {"goals.retry", duration(planning.retry)},
      {"goals.habit", count(planning.habit, most_setbacks)},
      {"goals.held", count(planning.intentions, most_intentions)},
      {"goals.first_guess", number(planning.first_guess, 1)},
      {"goals.advice", number(planning.advice, full_scale)},
      {"coping.hopeless", number(planning.hopeless, 1)},
      {"coping.hopeless_mood", number(planning.hopeless_mood, 1)},
      {"coping.disengagement", number(planning.disengagement, full_scale)},
      {"coping.wishful", number(planning.wishful, 1)},
  };
}

std::map<std::string, Setter> setters(MotivationSettings& motivation) {
  constexpr double least_desirability = 0.001;
  constexpr double most_tries = 1000;
  constexpr double most_easing = 500;
  constexpr double highest_threshold = 10;
  constexpr double least_resolution = 0.001;
  constexpr std::uint32_t most_acquaintances = 256;
  return {
      {"drives.decay", number(motivation.decay, 1)},
      {"drives.desirability", number(motivation.desirability, 1, least_desirability)},
      {"drives.worthwhile", number(motivation.worthwhile, most_easing)},
      {"drives.sympathy", number(motivation.sympathy, 1)},
      {"drives.surprise", number(motivation.surprise, satiety)},
      {"drives.novelty", number(motivation.novelty, satiety)},
      {"drives.guess", number(motivation.guess, satiety)},
      {"drives.acquaintances", count(motivation.acquaintances, most_acquaintances)},
      {"learning.recency", number(motivation.recency, 1)},
      {"learning.mastery", number(motivation.mastery, satiety)},
      {"learning.first_confidence", number(motivation.first_confidence, 1)},
      {"learning.first_tries", number(motivation.first_tries, most_tries)},
      {"learning.least_confidence", number(motivation.least_confidence, 1)},
      {"attention.threshold", number(motivation.threshold, highest_threshold, 1)},
      {"attention.arousal", number(motivation.threshold_arousal, highest_threshold)},
      {"attention.least_resolution", number(motivation.least_resolution, 1, least_resolution)},
  };
}

std::map<std::string, Setter> setters(MemorySettings& memory) {
  constexpr std::uint32_t most_memories = 64;
  constexpr std::uint32_t most_general = 256;
  constexpr double least_power = 0.1;
  constexpr double greatest_power = 2;
  constexpr double most_activation = 50;
  constexpr Duration second = std::chrono::seconds(1);
  return {
      {"memory.recent", count(memory.recent, most_memories)},
      {"memory.in_mind", count(memory.in_mind, most_memories)},
      {"memory.per_cue", count(memory.per_cue, most_memories)},
      {"memory.lifelike", flag(memory.lifelike)},
      {"memory.stretch", duration(memory.stretch, second)},
      {"memory.highlights", count(memory.highlights, most_memories)},
      {"memory.trivia", duration(memory.trivia, second)},
      {"memory.decay", number(memory.decay, greatest_power, least_power)},
      {"memory.emotion", number(memory.emotion, most_activation)},
      {"memory.agency", number(memory.agency, most_activation)},
      {"memory.mood", number(memory.mood, most_activation)},
      {"memory.period", duration(memory.period, second)},
      {"memory.repeats", count(memory.repeats, most_general)},
      {"memory.unusual", number(memory.unusual, 1)},
      {"memory.general", count(memory.general, most_general)},
  };
}

Setter usual_culture(Lexicon& lexicon) {
  return [&lexicon](Reader& reader, const Node& node) {
    const std::vector<std::string> names = lexicon.texts_of(lexicon.names_of(Topic::culture));
    if (names.empty()) {
      return reader.error(node, "the story has no cultures", "import one, such as collectivist");
    }
    lexicon.usual_culture = reader.choice(node, "culture", names);
  };
}

Setter language(Lexicon& lexicon, const Outline& outline) {
  return [&lexicon, tags = languages_of(outline)](Reader& reader, const Node& node) {
    const std::size_t position = reader.choice(node, "language of this story", tags).value_or(0);
    lexicon.translation = position > 0 ? tags[position] : "";
  };
}

std::map<std::string, Setter> setters(Scenario& scenario) {
  constexpr double most_harm = 1e6;
  constexpr std::uint32_t most_waits = 100;
  constexpr std::uint32_t most_outbursts = 100;
  constexpr std::uint32_t most_depth = 1000;
  constexpr std::uint32_t most_rehearsals = 10'000;
  MindSettings& mind = scenario.rules.settings;
  std::map<std::string, Setter> table{
      {"auction.window", duration(scenario.floor.window)},
      {"auction.frustration", number(mind.frustration, 1)},
      {"auction.reply_urge", number(mind.reply_urge, 1)},
      {"turn.lasts", duration(scenario.floor.turn, Duration(1))},
      {"player.patience", duration(scenario.floor.patience, Duration(1))},
      {"player.waits", count(mind.waits, most_waits)},
      {"player.misses", count(mind.misses, most_waits)},
      {"program.patience", duration(scenario.floor.patience_for_programs, Duration(1))},
      {"beliefs.hearsay", number(mind.hearsay, 1)},
      {"emotions.outbursts", count(mind.outbursts, most_outbursts)},
      {"rituals.praise", number(mind.culture.praise, full_scale)},
      {"rituals.blame", number(mind.culture.blame, full_scale)},
      {"rituals.patience", duration(mind.culture.patience, Duration(1))},
      {"execution_manager.enabled", flag(scenario.manager.enabled)},
      {"execution_manager.depth", count(scenario.manager.depth, most_depth)},
      {"execution_manager.budget", count(scenario.manager.budget, most_rehearsals)},
      {"execution_manager.effectors", flag(scenario.manager.effectors)},
      {"execution_manager.tolerance", number(scenario.manager.tolerance, most_harm)},
      {"execution_manager.stalling_harm", number(scenario.manager.stalling_harm, most_harm)},
      {"execution_manager.undesirable_harm", number(scenario.manager.undesirable_harm, most_harm)},
  };
  table.merge(setters(mind.affect));
  table.merge(setters(mind.planning));
  table.merge(setters(mind.motivation));
  table.merge(setters(mind.memory));
  return table;
}

/// A setting can be spelt nested or dotted and in any file, so YAML alone would miss a repeat.
std::map<std::string, Setter> once_in_a_story(std::map<std::string, Setter> table) {
  for (auto& entry : table) {
    entry.second = [path = entry.first, set = entry.second, given = false](
                       Reader& reader, const Node& node) mutable {
      if (node.where.file->is_pack ? given : std::exchange(given, true)) {
        if (!node.where.file->is_pack) {
          reader.error(node, path + " is set twice", "keep one of the two");
        }
        return;
      }
      set(reader, node);
    };
  }
  return table;
}

/// A constant keeps the type that it was declared with.
Setter constant(Lexicon& lexicon, Expression& meaning) {
  return [&lexicon, &meaning](Reader& reader, const Node& node) {
    if (meaning.type == Type::truth) meaning = Expression::of(reader.boolean(node));
    if (meaning.type == Type::number) {
      meaning = Expression::of(reader.any_number(node));
    }
    if (meaning.type == Type::name) meaning = Expression::of(lexicon.name(node, reader));
  };
}

Type type_of_constant(Lexicon& lexicon, const std::string& text) {
  if (text == "true" || text == "false") return Type::truth;
  return text == "none" || lexicon.find(text) != nullptr ? Type::name : Type::number;
}

void set(Reader& reader, const std::map<std::string, Setter>& table, const Node& key,
         const std::string& path, const Node& value) {
  if (const auto setter = table.find(path); setter != table.end()) {
    return setter->second(reader, value);
  }
  const auto first_within = table.lower_bound(path + ".");
  if (first_within != table.end() && first_within->first.starts_with(path + ".")) {
    for (const auto& [name, given] : reader.pairs(&value)) {
      set(reader, table, name, path + "." + name.text, given);
    }
    return;
  }
  std::vector<std::string> known;
  known.reserve(table.size());
  for (const auto& [name, setter] : table) known.push_back(name);
  reader.error(key, fmt::format("no setting is called \"{}\"", path), suggest_or_list(path, known),
               known);
}

}  // namespace

void read_settings(Lexicon& lexicon, const Outline& outline, const Overrides& overrides) {
  std::map<std::string, Setter> table = setters(lexicon.scenario);
  table["culture"] = usual_culture(lexicon);
  table["language"] = language(lexicon, outline);
  const std::map<std::string, Setter> checked = once_in_a_story(table);
  for (const Entry& entry : outline.entries("settings")) {
    set(lexicon.reader, checked, *entry.key, entry.key->text, *entry.value);
  }
  for (const Entry& entry : outline.entries("constants")) {
    if (!lexicon.signature(*entry.key, 0)) continue;
    const Type type = type_of_constant(lexicon, entry.value->text);
    Word* word = lexicon.declare(*entry.key, entry.name(), Word::Sort::constant);
    if (word == nullptr) continue;
    word->meaning.type = type;
    const Setter& setter = table[entry.name()] = constant(lexicon, word->meaning);
    setter(lexicon.reader, *entry.value);
  }
  for (const auto& [path, text] : overrides) {
    Diagnostics mistakes;
    Reader reader(mistakes);
    const Node value = Node::of(text);
    set(reader, table, value, path, value);
    for (const Diagnostic& mistake : mistakes.sorted()) {
      lexicon.diagnostics.error({}, fmt::format("cannot set {}: {}", path, mistake.message),
                                mistake.hint);
    }
  }
}

}  // namespace troupe
