#include "scenarios/fatima/source_reader.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "scenarios/fatima/item.h"
#include "scenarios/loader/encoding.h"

namespace troupe::fatima {
namespace {

nlohmann::json json_in(const InputFile& file) {
  const std::optional<std::string> text = decode_text(file.bytes);
  if (!text) throw std::runtime_error(file.name + " is not text in UTF-8, or is cut short");
  try {
    return nlohmann::json::parse(*text);
  } catch (const nlohmann::json::parse_error& fault) {
    if (fault.byte > text->size())
      throw std::runtime_error(file.name + " is cut short: it ends before its JSON does");
    const auto line =
        std::ranges::count(std::string_view(*text).substr(0, fault.byte - 1), '\n') + 1;
    throw std::runtime_error(
        fmt::format("{} is not JSON: there is a mistake in line {}", file.name, line));
  } catch (const nlohmann::json::out_of_range&) {
    throw std::runtime_error(file.name + " has a number that is too large");
  }
}

/// An asset is wrapped, beside the names and versions of the classes that wrote it.
Item root_of(const Item& asset) {
  constexpr std::string_view label = "Version=";
  for (const Item& type : asset["types"].items()) {
    const std::string name = type["ClassName"].text();
    const std::size_t start = name.find(label);
    if (type["TypeId"].number() != 0 || start == std::string::npos) continue;
    const std::string version =
        name.substr(start, name.find(',', start) - start).substr(label.size());
    if (!version.starts_with("1.")) {
      type.fail(
          fmt::format("this is another version of the toolkit's format, {}, and only 1.x is known",
                      yaml_string(version)));
    }
  }
  return asset.required("root");
}

Source::Belief read_belief(const Name& viewpoint, const std::string& property, const Item& item) {
  const std::string text = item.is_null() ? "-" : item.text();
  const std::size_t comma = text.rfind(',');
  const bool is_graded = comma != std::string::npos && text.find(')', comma) == std::string::npos;
  const Name certainty = item.name_in(is_graded ? text.substr(comma + 1) : "1");
  if (certainty.form != Name::Form::number || certainty.number < 0 || certainty.number > 1)
    item.fail("a certainty is a number from 0 to 1");
  return {item.place(), viewpoint, item.name_in(property),
          item.name_in(is_graded ? text.substr(0, comma) : text), certainty.number};
}

Source::Constants read_constants(const Item& item) {
  Source::Constants constants;
  for (const auto& [key, value] : item.members()) {
    const std::map<std::string, double*> fields{
        {"HalfLifeDecayConstant", &constants.decay_constant},
        {"EmotionalHalfLifeDecayTime", &constants.emotion_decay_time},
        {"MoodHalfLifeDecayTime", &constants.mood_decay_time},
        {"EmotionInfluenceOnMoodFactor", &constants.emotion_on_mood},
        {"MoodInfluenceOnEmotionFactor", &constants.mood_on_emotion},
        {"MinimumMoodValueForInfluencingEmotions", &constants.faintest_mood}};
    if (fields.contains(key)) {
      *fields.at(key) = value.number(*fields.at(key));
    } else {
      value.leave_out("the importer does not know this constant");
    }
  }
  return constants;
}

/// What a character has been through, in a file that was saved in the middle of a game.
void leave_out_past(const Item& character) {
  const auto leave_out = [](const Item& list, const char* reason) {
    if (!list.items().empty()) list.leave_out(reason);
  };
  leave_out(character["EmotionalState"]["EmotionalPool"],
            "a story starts with a mood, but no emotions");
  leave_out(
      character["AutobiographicMemory"]["records"],
      R"(saved memories have no feeling or weight: write those that matter under "memories")");
  leave_out(character["OtherAgents"]["dictionary"],
            "whom she has met is not kept: to IsAgent, the constant \"introduced\" makes everybody "
            "known");
  const Item tick = character["AutobiographicMemory"]["Tick"];
  if (tick.number() != 0) tick.leave_out("a story starts at time 0");
}

Source::Character read_character(const Item& item) {
  item.expect_only({"KnowledgeBase", "BodyName", "VoiceName", "EmotionalState",
                    "AutobiographicMemory", "OtherAgents", "Goals"});
  const Item knowledge = item.required("KnowledgeBase");
  const Item state = item["EmotionalState"];
  knowledge.expect_only({"Perspective", "Knowledge"});
  state.expect_only({"Mood", "initialTick", "EmotionalPool", "AppraisalConfiguration"});
  leave_out_past(item);
  Source::Character character{item.place(),
                              knowledge.required("Perspective").symbol(),
                              item["BodyName"].text(),
                              item["VoiceName"].text(),
                              state["Mood"].number(),
                              read_constants(state["AppraisalConfiguration"])};
  for (const auto& [viewpoint, beliefs] : knowledge["Knowledge"].members()) {
    for (const auto& [property, value] : beliefs.members())
      character.beliefs.push_back(read_belief(beliefs.name_in(viewpoint), property, value));
  }
  for (const Item& goal : item["Goals"].items()) {
    goal.expect_only({"Name", "Significance", "Likelihood"});
    character.goals.push_back({goal.place(), goal.required("Name").symbol(),
                               goal["Significance"].number(), goal["Likelihood"].number()});
  }
  return character;
}

void read_world(const Item& world, Source& source) {
  world.expect_only({"Effects", "Priorities"});
  std::map<std::string, double> priorities;
  for (const Item& entry : world["Priorities"]["dictionary"].items())
    priorities[entry.required("key").name().key()] = entry["value"].number();
  for (const Item& entry : world["Effects"]["dictionary"].items()) {
    const Item key = entry.required("key");
    Source::WorldRule rule{entry.place(), key.event(), priorities[key.name().key()]};
    for (const Item& change : entry["value"].items()) {
      change.expect_only({"PropertyName", "NewValue", "ObserverAgent"});
      rule.changes.push_back({change.place(), change.required("PropertyName").name(),
                              change.required("NewValue").name(),
                              change.required("ObserverAgent").name()});
    }
    source.world.push_back(std::move(rule));
  }
}

void read_scenario(const Item& root, Source& source) {
  if (root.has("CharacterSources")) {
    root.fail(
        "this is an older version of the toolkit's format, with a file for each character: "
        "the importer reads a scenario that holds its characters");
  }
  const Item characters = root.required("Characters");
  root.expect_only({"ScenarioName", "Description", "Dialogues", "Characters", "WorldModel"});
  source.title = root["ScenarioName"].text();
  source.description = root["Description"].text();
  std::set<std::string> names;
  for (const Item& item : characters.items()) {
    const Name& name = source.characters.emplace_back(read_character(item)).name;
    if (!names.insert(name.key()).second) item.fail("another character is called " + name.text);
  }
  if (names.empty()) characters.fail("the scenario has no characters");
  for (const Item& line : root["Dialogues"].items()) {
    line.expect_only({"CurrentState", "NextState", "Meaning", "Style", "Utterance", "UtteranceId"});
    source.dialogue.push_back(
        {line.place(),
         {line.required("CurrentState").name(), line.required("NextState").name(),
          line["Meaning"].name(), line["Style"].name()},
         line.required("Utterance").text(),
         line["UtteranceId"].text()});
  }
  read_world(root["WorldModel"], source);
}

void read_appraisals(const Item& root, Source& source) {
  root.expect_only({"AppraisalRules"});
  root["AppraisalRules"].expect_only({"AppraisalWeight", "Rules"});
  for (const Item& item : root.required("AppraisalRules")["Rules"].items()) {
    item.expect_only({"EventName", "Conditions", "AppraisalVariables"});
    Source::AppraisalRule rule{item.place(), item.required("EventName").event(),
                               item["Conditions"].conditions()};
    for (const Item& variable : item.required("AppraisalVariables")["AppraisalVariables"].items()) {
      variable.expect_only({"Name", "Value", "Target"});
      rule.variables.push_back({variable.place(), variable.required("Name").text(),
                                variable.required("Value").name(), variable["Target"].name()});
    }
    source.appraisals.push_back(std::move(rule));
  }
}

void read_decisions(const Item& root, Source& source) {
  root.expect_only({"ActionTendencies"});
  for (const Item& item : root.required("ActionTendencies").items()) {
    item.expect_only({"Action", "Target", "Layer", "Conditions", "Priority"});
    source.decisions.push_back(
        {item.place(), item.required("Action").name(), item["Target"].name(), item["Layer"].name(),
         item["Priority"].is_null() ? name_of_number(1) : item["Priority"].name(),
         item["Conditions"].conditions()});
  }
}

void read_attributions(const Item& root, Source& source) {
  root.expect_only({"AttributionRules"});
  for (const Item& item : root.required("AttributionRules").items()) {
    item.expect_only({"RuleName", "Target", "Value", "Conditions"});
    source.attributions.push_back({item.place(), item["RuleName"].text(),
                                   item.required("Target").name(), item.required("Value").number(),
                                   item["Conditions"].conditions()});
  }
}

void read_exchanges(const Item& root, Source& source) {
  root.expect_only({"SocialExchanges"});
  for (const Item& item : root.required("SocialExchanges").items()) {
    item.expect_only(
        {"Name", "Description", "Steps", "Target", "StartingConditions", "InfluenceRules"});
    Source::Exchange exchange{.place = item.place(),
                              .name = item.required("Name").symbol(),
                              .description = item["Description"].text(),
                              .target = item.required("Target").name(),
                              .opening = item["StartingConditions"].conditions()};
    for (const Item& step : item.required("Steps").items()) exchange.steps.push_back(step.symbol());
    for (const Item& rule : item["InfluenceRules"].items()) {
      rule.expect_only({"Rules", "Value", "Mode"});
      exchange.influences.push_back({rule.place(), rule.required("Rules").conditions(),
                                     rule["Value"].number(), rule["Mode"].name()});
    }
    source.exchanges.push_back(std::move(exchange));
  }
}

void read_storage(const Item& storage, Source& source) {
  static const std::map<std::string, void (*)(const Item&, Source&)> readers{
      {"EmotionalAppraisalAsset", read_appraisals},
      {"EmotionalDecisionMakingAsset", read_decisions},
      {"SocialImportanceAsset", read_attributions},
      {"CommeillFautAsset", read_exchanges}};
  const std::vector<Item> items = storage.items();
  if (items.size() % 2 != 0)
    storage.fail("a storage file has a label before each asset, but one is missing");
  for (std::size_t index = 0; index < items.size(); index += 2) {
    if (const auto reader = readers.find(items[index].text()); reader != readers.end()) {
      reader->second(root_of(items[index + 1]), source);
    } else {
      items[index + 1].leave_out("the importer knows no asset called " +
                                 yaml_string(items[index].text()));
    }
  }
}

}  // namespace

Source read_source(const InputFile& scenario, const InputFile& storage) {
  Source source;
  const nlohmann::json first_json = json_in(scenario);
  const nlohmann::json second_json = json_in(storage);
  const Item first(first_json, scenario.name, source.notes);
  const Item second(second_json, storage.name, source.notes);
  const bool second_is_scenario = second.has("root") && second["root"].has("Characters");
  if (first.is_list() && second_is_scenario) {
    throw std::runtime_error(
        fmt::format("the files are swapped: {} is the scenario, and goes before {}", storage.name,
                    scenario.name));
  }
  if (first.is_list()) first.fail("this is an array, as a storage file is, and not a scenario");
  if (!first.has("root")) first.fail("this is not a FAtiMA Toolkit scenario, which has a \"root\"");
  read_scenario(root_of(first), source);
  if (second_is_scenario) second.fail("this is a scenario, and not a storage file");
  if (second.has("root"))
    second.fail(
        "this is one asset, from an older version of the toolkit's format, and not a storage file");
  if (!second.is_list())
    second.fail("this is not a FAtiMA Toolkit storage file, which is an array");
  read_storage(second, source);
  return source;
}

}  // namespace troupe::fatima
