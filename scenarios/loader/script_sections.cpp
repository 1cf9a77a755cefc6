// The part of the script reader that knows which sections hold words, and what each is keyed by.
#include <algorithm>

#include "agents/community/accounts.h"
#include "agents/community/listening.h"
#include "agents/community/recap.h"
#include "agents/mind/stir.h"
#include "scenarios/loader/script_reader.h"

namespace troupe {
namespace {

constexpr std::array<std::string_view, 1> account_slots{"account"};

/// All that a turn can be taken for.
std::vector<Symbol> purposes_in(const Lexicon& lexicon) {
  const Rules& rules = lexicon.scenario.rules;
  std::vector<Symbol> purposes = lexicon.names_of(Topic::goal);
  const auto add = [&](std::span<const Motive> motives) {
    std::ranges::transform(motives, std::back_inserter(purposes), &Motive::name);
  };
  add(rules.motives);
  std::ranges::for_each(rules.answers, add);
  if (rules.stand_ins.orders) purposes.push_back(rules.stand_ins.orders);
  return purposes;
}

}  // namespace

void ScriptReader::read_words() {
  Script& script = lexicon_.scenario.script;
  script.emotions.resize(emotion_natures.size());
  script.thoughts.assign(lexicon_.scenario.rules.goals.size(),
                         std::vector<Passage>(thought_names.size()));
  for (const Entry& entry : outline_.entries("lines")) read_lines(entry);
  for (const Entry& entry : outline_.entries("accounts")) read_accounts(entry);
  for (const Entry& entry : outline_.entries("results")) read_results(entry);
  for (const Entry& entry : outline_.entries("shows")) read_display(entry);
  for (const Entry& entry : outline_.entries("fallbacks")) read_fallback(entry);
  for (const Entry& entry : outline_.entries("recap")) read_recap(entry);
  for (auto& [name, phrase] : phrases_) {
    if (phrase.compiled.empty()) compile(name, phrase, std::nullopt);
  }
  nouns_.add_rows();
  strings.warn_of_leftovers(lexicon_.diagnostics);
}

void ScriptReader::read_fallback(const Entry& entry) {
  Script::Fallbacks& fallbacks = lexicon_.scenario.script.fallbacks;
  const std::vector<std::string> sorts{"unknown", "untimely", "torn", "vague"};
  const std::array passages{&fallbacks.unknown, &fallbacks.untimely, &fallbacks.torn,
                            &fallbacks.vague};
  const std::optional<std::size_t> sort = lexicon_.reader.choice(*entry.key, "fallback", sorts);
  if (!sort) return;
  Context context{
      "fallbacks." + entry.name(), {Asker::character, {}, "fallback"}, entry.voice, nullptr, true};
  if (entry.name() == "torn" || entry.name() == "vague") context.given = fallback_slots;
  for (const auto& [name, type] : fallback_variables) {
    context.scope.variables.push_back({std::string(name), type});
  }
  Extent extent;
  read_groups(*entry.value, context, *passages[*sort], extent);
}

void ScriptReader::read_recap(const Entry& entry) {
  const std::vector<std::string> parts{"opening", "event", "meant", "felt", "states", "closing"};
  if (!lexicon_.reader.choice(*entry.key, "part of a recap", parts)) return;
  Rules& rules = lexicon_.scenario.rules;
  rules.keeps_purposes = true;
  Script::Recap& recap = lexicon_.scenario.script.recap;
  const std::string part = entry.name();
  Context context{"recap." + part, {Asker::character, {}, "recap"}, entry.voice};
  const auto sees = [&](const auto& variables) {
    for (const auto& [name, type] : variables)
      context.scope.variables.push_back({std::string(name), type});
    return context;
  };
  Extent extent;
  if (part == "meant") return read_by_name(entry, purposes_in(lexicon_), context, recap.purposes);
  if (part == "states") {
    return read_by_name(entry, rules.stand_ins.inner_states, sees(recap_variables::state),
                        recap.states);
  }
  if (part == "felt")
    return read_groups(*entry.value, sees(recap_variables::feeling), recap.feeling, extent);
  if (part == "event") {
    context.given = account_slots;
    return read_groups(*entry.value, sees(recap_variables::event), recap.event, extent);
  }
  read_groups(*entry.value, sees(recap_variables::frame),
              part == "opening" ? recap.opening : recap.closing, extent);
}

void ScriptReader::read_by_name(const Entry& entry, std::span<const Symbol> names, Context context,
                                std::map<Symbol, Passage>& passages) {
  const Node& map = *entry.value;
  const std::string section = context.id;
  const char* what = entry.name() == "states" ? "inner state" : "motive or goal";
  for (const auto& [key, value] : lexicon_.reader.pairs(&map)) {
    const auto name = lexicon_.reader.choice(key, what, lexicon_.texts_of(names));
    context.id = section + "." + key.text;
    Extent extent;
    if (name) read_groups(value, context, passages[names[*name]], extent);
  }
}

void ScriptReader::read_lines(const Entry& entry) {
  const std::optional<ActionId> id = lexicon_.action(*entry.key);
  if (!id) return;
  Context context{"lines." + entry.name(),
                  Scope::of_act(lexicon_, *id, Asker::character, "lines of " + entry.name()),
                  entry.voice, &lexicon_.scenario.rules.actions[*id], true};
  Extent extent;
  if (context.action->recounts) {
    context.scope.variables.push_back({"tale", Type::memory});
    context.given = account_slots;
  }
  read_groups(*entry.value, context, lexicon_.scenario.script.lines[*id], extent);
}

void ScriptReader::read_accounts(const Entry& entry) {
  const std::optional<ActionId> id = lexicon_.action(*entry.key);
  if (!id) return;
  Context context{"accounts." + entry.name(),
                  Scope::of_act(lexicon_, *id, Asker::character, "accounts of " + entry.name()),
                  entry.voice, &lexicon_.scenario.rules.actions[*id]};
  for (const auto& [name, type] : account_variables)
    context.scope.variables.push_back({std::string(name), type});
  Extent extent;
  read_groups(*entry.value, context, lexicon_.scenario.script.accounts[*id], extent);
}

void ScriptReader::read_results(const Entry& entry) {
  const std::optional<ActionId> id = lexicon_.action(*entry.key);
  if (!id) return;
  const Fields fields = lexicon_.reader.fields(*entry.value, {"success", "failure"});
  const Context context{"results." + entry.name(),
                        Scope::of_act(lexicon_, *id, Asker::anyone, "results of " + entry.name())};
  Script::Results& results = lexicon_.scenario.script.results[*id];
  Extent extent;
  if (const Node* node = fields["success"]) read_groups(*node, context, results.success, extent);
  if (const Node* node = fields["failure"]) read_groups(*node, context, results.failure, extent);
}

/// An emotion has groups. A goal has groups for each turn that it can take.
void ScriptReader::read_display(const Entry& entry) {
  std::vector<std::string> subjects = lexicon_.texts_of(lexicon_.names_of(Topic::goal));
  const std::size_t goals = subjects.size();
  std::ranges::copy(lexicon_.texts_of(lexicon_.names_of(Topic::emotion)),
                    std::back_inserter(subjects));
  const auto subject = lexicon_.reader.choice(*entry.key, "emotion or goal", subjects);
  if (!subject) return;
  Script& script = lexicon_.scenario.script;
  const std::string rule = "shows of " + entry.name();
  Extent extent;
  if (*subject >= goals) {
    return read_groups(
        *entry.value,
        {"shows." + entry.name(), Scope::of_emotion(rule), entry.voice, nullptr, true},
        script.emotions[*subject - goals], extent);
  }
  Context context{
      "shows." + entry.name(), {Asker::character, {}, rule}, entry.voice, nullptr, true};
  for (const Symbol variable : lexicon_.scenario.rules.goals[*subject].variables) {
    context.scope.variables.push_back({lexicon_.directory.text(variable)});
  }
  const std::vector<std::string> sorts(thought_names.begin(), thought_names.end());
  const Node& map = *entry.value;
  for (const auto& [key, value] : lexicon_.reader.pairs(&map)) {
    if (const auto sort = lexicon_.reader.choice(key, "thought", sorts)) {
      read_groups(value, context, script.thoughts[*subject][*sort], extent);
    }
  }
}

}  // namespace troupe
