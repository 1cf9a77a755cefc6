// Reads the drama model.
#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::uint32_t most_turns = 1'000'000'000;

Transition read_transition(Lexicon& lexicon, const Node& node, const Scope& scope,
                           std::span<const std::string> states) {
  const Fields fields = lexicon.reader.fields(node, {"to", "after", "when"});
  Transition transition{.condition = read_condition(lexicon, fields["when"], scope)};
  for (const Node& clause : Reader::items(fields["when"]))
    transition.condition_text += (transition.condition_text.empty() ? "" : "\n") + clause.text;
  if (const Node* to = lexicon.reader.required(node, "to")) {
    transition.target = lexicon.reader.choice(*to, "state", states).value_or(0);
  }
  if (const Node* after = fields["after"]) {
    transition.least_turns = lexicon.reader.whole_number(*after, 0, most_turns);
  }
  return transition;
}

DramaState read_state(Lexicon& lexicon, const Node& node, const Scope& scope,
                      std::span<const std::string> states, ScriptReader& script) {
  Reader& reader = lexicon.reader;
  const Fields fields =
      reader.fields(node, {"next", "patience", "ending", "undesirable", "narrate", "tension"});
  DramaState state;
  for (const Node& next : Reader::items(fields["next"])) {
    state.transitions.push_back(read_transition(lexicon, next, scope, states));
  }
  if (const Node* patience = fields["patience"]) {
    state.patience = reader.whole_number(*patience, 0, most_turns);
  }
  if (const Node* ending = fields["ending"]) state.ending = reader.boolean(*ending);
  if (const Node* undesirable = fields["undesirable"]) {
    state.undesirable = reader.boolean(*undesirable);
  }
  if (state.ending && state.undesirable) {
    reader.error(node, "an ending completes the arc, so it cannot be undesirable",
                 "keep one of the two");
  }
  if (const Node* tension = fields["tension"])
    state.tension = read_number(lexicon, *tension, scope, 0, 1);
  state.narration = script.narration(fields["narrate"], "drama." + scope.rule);
  return state;
}

Milestone read_milestone(Lexicon& lexicon, const Node& name, const Node& node, const Scope& scope,
                         std::span<const std::string> states) {
  const Fields fields = lexicon.reader.fields(node, {"happens", "by", "before", "from"});
  Milestone milestone{lexicon.directory.intern(name.text),
                      read_condition(lexicon, lexicon.reader.required(node, "happens"), scope)};
  if (const Node* from = fields["from"]) milestone.pressing = read_condition(lexicon, from, scope);
  if (const Node* by = fields["by"]) milestone.due = read_condition(lexicon, by, scope);
  for (const Node& state : Reader::items(fields["before"])) {
    milestone.before.push_back(lexicon.reader.choice(state, "state", states).value_or(0));
  }
  return milestone;
}

std::vector<NamedExpression> read_named(Lexicon& lexicon, const Node* map, const Scope& scope,
                                        Type type) {
  std::vector<NamedExpression> named;
  for (const auto& [key, value] : lexicon.reader.pairs(map)) {
    named.push_back({lexicon.directory.intern(key.text),
                     type == Type::truth ? read_condition(lexicon, &value, scope)
                                         : read_value(lexicon, value, scope, type)});
  }
  return named;
}

Arc read_arc(Lexicon& lexicon, const Entry& entry, ScriptReader& script) {
  const Fields fields = lexicon.reader.fields(
      *entry.value, {"cast", "measures", "never", "states", "tension", "beats", "effectors"});
  Arc arc{.name = lexicon.directory.intern(entry.key->text)};
  for (const Node& name : Reader::items(fields["cast"])) {
    arc.cast.push_back(lexicon.member(name, KindId::cast));
  }
  if (arc.cast.empty()) {
    const auto everyone = lexicon.directory.members(KindId::cast);
    arc.cast.assign(everyone.begin(), everyone.end());
  }
  arc.measures =
      read_named(lexicon, fields["measures"], {Asker::anyone, {}, entry.key->text}, Type::number);
  const Scope scope{Asker::arc, {}, entry.key->text, &arc};
  arc.never = read_named(lexicon, fields["never"], scope, Type::truth);

  const Node* states = lexicon.reader.required(*entry.value, "states");
  if (states == nullptr || !lexicon.reader.is_map(*states)) return arc;
  if (states->keys.empty()) lexicon.reader.error(*states, "an arc needs a state", "add one");
  std::vector<std::string> names;
  names.reserve(states->keys.size());
  for (const Node& key : states->keys) names.push_back(key.text);
  for (std::size_t index = 0; index < names.size(); ++index) {
    arc.states.push_back(read_state(lexicon, states->items[index], scope, names, script));
    arc.states.back().name = lexicon.directory.intern(names[index]);
  }
  if (const Node* node = fields["tension"]) {
    const Expression tension = read_number(lexicon, *node, scope, 0, 1);
    for (DramaState& state : arc.states) state.tension = state.tension.value_or(tension);
  }
  for (const auto& [name, value] : lexicon.reader.pairs(fields["beats"])) {
    arc.milestones.push_back(read_milestone(lexicon, name, value, scope, names));
  }
  if (const Node* map = fields["effectors"])
    arc.effectors = read_effectors(lexicon, *map, scope, names, script);
  return arc;
}

}  // namespace

void read_drama(Lexicon& lexicon, const Outline& outline, ScriptReader& script) {
  for (const Entry& entry : outline.entries("drama")) {
    lexicon.scenario.arcs.push_back(read_arc(lexicon, entry, script));
  }
}

}  // namespace troupe
