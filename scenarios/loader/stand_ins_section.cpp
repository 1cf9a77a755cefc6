// Reads what stand-ins can sense and do, the rules that they are taught, and the questionnaire.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::size_t max_precepts = 160;
constexpr std::size_t max_answers = 8;

/// Calls `visit` with the key and the value of each entry under that part, from all the files.
template <typename Visit>
void each_named(Lexicon& lexicon, const Outline& outline, std::string_view part,
                const Visit& visit) {
  for (const Entry& entry : outline.entries("stand_ins")) {
    if (entry.key->text != part || !lexicon.reader.is_map(*entry.value)) continue;
    for (std::size_t index = 0; index < entry.value->keys.size(); ++index)
      visit(entry.value->keys[index], entry.value->items[index]);
  }
}

/// Returns false, with an error, if it is there already or there is no room.
bool add_name(Lexicon& lexicon, const Node& name, std::vector<Symbol>& names, std::size_t most,
              std::string_view what) {
  if (!lexicon.reader.is_text(name) || !lexicon.signature(name, 0)) return false;
  const Symbol symbol = lexicon.directory.intern(name.text);
  if (std::ranges::count(names, symbol) > 0) {
    lexicon.reader.error(name, fmt::format("\"{}\" is taken", name.text), "choose another name");
  } else if (names.size() == most) {
    lexicon.reader.error(name, fmt::format("there is no room for more {}", what), "leave one out");
  } else {
    names.push_back(symbol);
    return true;
  }
  return false;
}

class NatureReader {
 public:
  NatureReader(Lexicon& lexicon, ScriptReader& script)
      : lexicon_(lexicon),
        reader_(lexicon.reader),
        script_(script),
        nature_(lexicon.scenario.rules.stand_ins),
        inputs_(nature_.inner_states),
        outputs_(inputs_.begin(), inputs_.begin() + dimensions) {
    std::ranges::copy(nature_.behaviours, std::back_inserter(outputs_));
  }

  void read_percept(const Node& name, const Node& value) {
    if (!add_name(lexicon_, name, inputs_, nature_.inner_states.size() + max_percepts, "percepts"))
      return;
    Compiler compiler(lexicon_, value, {Asker::character, {}, name.text});
    Typed percept = compiler.whole();
    if (percept.type == Type::name || percept.type == Type::memory)
      reader_.error(value, "a percept is a condition or a number", "compare it with something");
    nature_.percepts.push_back(std::move(percept.expression));
  }

  void read_precepts(const Node* list, std::vector<Precept>& precepts) {
    for (const Node& node : Reader::items(list)) {
      if (++precepts_ == max_precepts + 1) {
        reader_.error(node, fmt::format("stand-ins can have {} rules", max_precepts), "merge some");
      }
      Precept& precept = precepts.emplace_back();
      for (const Node& test : Reader::items(reader_.fields(node, {"when", "then"})["when"]))
        read_test(test, precept);
      if (const Node* then = reader_.required(node, "then")) read_targets(*then, precept);
    }
  }

  void read_question(const Node& name, const Node& node) {
    if (!add_name(lexicon_, name, questions_, max_questions, "questions, of which 12 is the most"))
      return;
    const Node* optional = reader_.fields(node, {"ask", "optional", "answers"})["optional"];
    SurveyQuestion& question = nature_.questions.emplace_back(
        SurveyQuestion{questions_.back(), optional != nullptr && reader_.boolean(*optional)});
    const std::string id = "questions." + name.text;
    Script::Question& words = lexicon_.scenario.script.questionnaire.emplace_back(
        Script::Question{script_.narration(reader_.required(node, "ask"), id)});
    const Node* answers = reader_.required(node, "answers");
    if (answers == nullptr || !reader_.is_map(*answers)) return;
    if (answers->keys.size() < 2)
      reader_.error(*answers, "a question needs two answers", "add one");
    std::vector<Symbol> names;
    for (std::size_t index = 0; index < answers->keys.size(); ++index) {
      if (!add_name(lexicon_, answers->keys[index], names, max_answers, "answers")) continue;
      const Node& answer = answers->items[index];
      question.answers.push_back(read_answer(names.back(), answer));
      words.answers.push_back(script_.narration(reader_.required(answer, "say"), id));
    }
  }

 private:
  void read_test(Node test, Precept& precept) {
    constexpr std::string_view negation = "not ";
    const bool is_low = test.text.starts_with(negation);
    if (is_low) test.text.erase(0, negation.size());
    const auto input = reader_.choice(test, "percept or inner state", lexicon_.texts_of(inputs_));
    if (!input) return;
    (is_low ? precept.low : precept.high) |= 1U << *input;
    if ((precept.low & precept.high) != 0)
      reader_.error(test, fmt::format("\"{}\" cannot be both high and low", test.text), "keep one");
  }

  void read_targets(const Node& map, Precept& precept) {
    for (const auto& [key, given] : reader_.pairs(&map)) {
      const auto output =
          reader_.choice(key, "behaviour or dimension", lexicon_.texts_of(outputs_));
      if (!output) continue;
      const bool is_a_push = *output < dimensions;
      const double value = reader_.number(given, is_a_push ? -1 : 0, 1);
      precept.targets.push_back(
          {static_cast<std::uint32_t>(*output), is_a_push ? (value + 1) / 2 : value});
    }
  }

  SurveyQuestion::Answer read_answer(Symbol name, const Node& node) {
    const Fields fields =
        reader_.fields(node, {"say", "pleasure", "arousal", "dominance", "openness", "rules"});
    SurveyQuestion::Answer answer{name};
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
      if (const Node* leaning = fields[dimension_names[dimension]])
        answer.leanings[dimension] = reader_.number(*leaning, -1, 1);
    }
    read_precepts(fields["rules"], answer.precepts);
    return answer;
  }

  Lexicon& lexicon_;
  Reader& reader_;
  ScriptReader& script_;
  StandInNature& nature_;
  std::vector<Symbol> inputs_;
  std::vector<Symbol> outputs_;
  std::vector<Symbol> questions_;
  std::size_t precepts_ = 0;
};

BodyState read_body_state(Lexicon& lexicon, const Node& node) {
  Reader& reader = lexicon.reader;
  reader.fields(node, {"grows_in", "relieved_by"});
  BodyState state;
  if (const Node* time = reader.required(node, "grows_in"))
    state.grows_in = reader.duration(*time, std::chrono::seconds(1));
  const Node* reliefs = reader.required(node, "relieved_by");
  if (reliefs == nullptr || !reader.is_map(*reliefs)) return state;
  for (std::size_t index = 0; index < reliefs->keys.size(); ++index) {
    if (const std::optional<ActionId> action = lexicon.action(reliefs->keys[index]))
      state.reliefs.push_back({*action, reader.number(reliefs->items[index], -1, 1)});
  }
  return state;
}

}  // namespace

void declare_stand_ins(Lexicon& lexicon, const Outline& outline) {
  if (outline.entries("stand_ins").empty()) return;
  StandInNature& nature = lexicon.scenario.rules.stand_ins;
  nature.orders = lexicon.directory.intern("orders");
  for (const std::string_view name : dimension_names)
    nature.inner_states.push_back(lexicon.directory.intern(name));
  std::vector<Symbol> outputs = nature.inner_states;
  each_named(lexicon, outline, "body", [&](const Node& name, const Node& node) {
    if (add_name(lexicon, name, nature.inner_states, max_inner_states, "states of the body"))
      nature.body.push_back(read_body_state(lexicon, node));
  });
  const std::vector<std::string> parts{"pace",       "overriding_urge", "body",   "percepts",
                                       "behaviours", "survival",        "habits", "questions"};
  for (const Entry& entry : outline.entries("stand_ins")) {
    lexicon.reader.choice(*entry.key, "part of stand_ins", parts);
    const std::string& part = entry.key->text;
    if (part == "pace")
      nature.pace = lexicon.reader.duration(*entry.value, std::chrono::seconds(1));
    if (part == "overriding_urge")
      nature.overriding_urge = lexicon.reader.number(*entry.value, 0, 1);
    for (const Node& name : Reader::items(part == "behaviours" ? entry.value : nullptr))
      add_name(lexicon, name, outputs, dimensions + max_behaviours, "behaviours");
  }
  nature.behaviours.assign(outputs.begin() + dimensions, outputs.end());
}

void read_stand_ins(Lexicon& lexicon, const Outline& outline, ScriptReader& script) {
  if (outline.entries("stand_ins").empty()) return;
  StandInNature& nature = lexicon.scenario.rules.stand_ins;
  NatureReader reader(lexicon, script);
  each_named(lexicon, outline, "percepts",
             [&](const Node& name, const Node& value) { reader.read_percept(name, value); });
  for (const Entry& entry : outline.entries("stand_ins")) {
    if (entry.key->text == "survival") reader.read_precepts(entry.value, nature.survival);
    if (entry.key->text == "habits") reader.read_precepts(entry.value, nature.habits);
  }
  each_named(lexicon, outline, "questions",
             [&](const Node& name, const Node& node) { reader.read_question(name, node); });
}

}  // namespace troupe
