// Reads actions, and the events and rituals that share their shape but that nobody chooses.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/offers.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"
#include "scenarios/loader/stakes_reader.h"

namespace troupe {
namespace {

constexpr std::uint32_t usual_reply_turns = 2;
constexpr std::uint32_t most_reply_turns = 1000;

void read_parameters(Lexicon& lexicon, const Node& with, Action& action) {
  if (!lexicon.reader.is_map(with)) return;
  for (std::size_t index = 0; index < with.keys.size(); ++index) {
    const Node& key = with.keys[index];
    if (index == max_act_arguments) {
      return lexicon.reader.error(key, "too many parameters",
                                  fmt::format("an action can have {}", max_act_arguments));
    }
    // A parameter is also a field of the memories of its action.
    const bool is_field = std::ranges::count(memory_fields, key.text, &QuestionWord::word) > 0;
    if (lexicon.signature(key, 0) && (is_field || is_built_in(key.text))) {
      lexicon.reader.error(key, fmt::format("\"{}\" is a built-in word", key.text),
                           "choose another name");
    }
    if (key.text == "to" && index > 0) {
      lexicon.reader.error(key, "\"to\" must be the first parameter", "move it up");
    }
    const KindId kind = lexicon.kind(with.items[index]).value_or(KindId::cast);
    action.parameters.push_back({lexicon.directory.intern(key.text), kind});
  }
  action.addressed = !with.keys.empty() && with.keys[0].text == "to";
  if (!action.addressed || !action.choosable || action.parameters[0].kind == KindId::cast) return;
  const auto in_cast = [&](Symbol name) { return lexicon.directory.is(KindId::cast, name); };
  if (std::ranges::none_of(lexicon.directory.members(action.parameters[0].kind), in_cast)) {
    lexicon.reader.error(with.items[0], "nobody of this kind can be addressed",
                         "use a kind with members of the cast, or rename the parameter");
  }
}

/// A player's menu tries every combination of an action's arguments, and rehearses the open ones.
double steps_for_menu(Lexicon& lexicon, const Action& action, const Expression& condition) {
  constexpr double steps_of_a_rehearsal = 100;
  double steps = lexicon.effort.steps(condition) + steps_of_a_rehearsal;
  for (const Parameter& parameter : action.parameters) {
    const auto choices = static_cast<double>(lexicon.directory.members(parameter.kind).size());
    const bool is_addressee = action.addressed && &parameter == action.parameters.data();
    const bool is_role = !action.choosable && parameter.kind == KindId::cast;
    steps *= is_addressee || is_role ? std::min(choices, Effort::usual_collection_size) : choices;
  }
  return steps;
}

Fields fields_of(Reader& reader, const Entry& entry, std::string_view section) {
  if (section == "events")
    return reader.fields(*entry.value, {"with", "effects", "tells", "recalls", "drives"});
  if (section == "rituals") {
    reader.required(*entry.value, "roles");
    return reader.fields(*entry.value, {"roles", "when", "effects", "on_failure", "recalls",
                                        "drives", "drives_on_failure"});
  }
  return reader.fields(*entry.value, {"with",
                                      "manners",
                                      "label",
                                      "when",
                                      "only_in_reply",
                                      "only_if_motivated",
                                      "may_address_self",
                                      "effects",
                                      "tells",
                                      "recalls",
                                      "recounts",
                                      "goes_to",
                                      "obliges",
                                      "lasts",
                                      "takes",
                                      "success",
                                      "on_failure",
                                      "expects",
                                      "drives",
                                      "drives_on_failure"});
}

void declare_action(Lexicon& lexicon, const Entry& entry, std::string_view section) {
  if (!lexicon.signature(*entry.key, 0)) return;
  if (std::ranges::count(lexicon.action_names, entry.name()) > 0) {
    return lexicon.reader.error(*entry.key,
                                fmt::format("\"{}\" is already an action", entry.name()),
                                "keep one of the two");
  }
  const Fields fields = fields_of(lexicon.reader, entry, section);
  Action action{.name = lexicon.declare_name(*entry.key),
                .manners = {lexicon.directory.members(KindId::manner).front()},
                .choosable = section == "actions"};
  if (const Node* with = fields[section == "rituals" ? "roles" : "with"])
    read_parameters(lexicon, *with, action);
  for (const Node& manner : Reader::items(fields["manners"])) {
    const Symbol name = lexicon.declare_name(manner, KindId::manner);
    if (std::ranges::count(action.manners, name) == 0) action.manners.push_back(name);
  }
  lexicon.action_names.push_back(entry.name());
  lexicon.scenario.rules.actions.push_back(std::move(action));
}

Obligation read_obligation(Lexicon& lexicon, const Node& node, const Action& action,
                           const Scope& scope) {
  Obligation obligation{.from_everyone = !action.addressed, .within = usual_reply_turns};
  const Node* replies = &node;
  if (node.shape == Node::Shape::map) {
    const Fields fields = lexicon.reader.fields(node, {"replies", "within", "while"});
    replies = lexicon.reader.required(node, "replies");
    if (fields["while"] != nullptr) obligation.within = most_reply_turns;
    if (const Node* within = fields["within"]) {
      obligation.within = lexicon.reader.whole_number(*within, 1, most_reply_turns);
    }
    obligation.as_long_as = read_condition(lexicon, fields["while"], scope);
  }
  for (const Node& reply : Reader::items(replies)) {
    if (const auto id = lexicon.action(reply)) obligation.replies.push_back(*id);
  }
  return obligation;
}

void require_lifelike_memory(Lexicon& lexicon, const Node& node) {
  if (lexicon.scenario.rules.settings.memory.lifelike) return;
  lexicon.reader.error(node, "only a lifelike memory can do this",
                       "add \"settings: {memory.lifelike: true}\"");
}

/// A name, or a number for how long ago.
Expression read_cue(Lexicon& lexicon, const Node& node, const Scope& scope) {
  Typed cue = Compiler(lexicon, node, scope).whole();
  if (cue.type == Type::number) {
    require_lifelike_memory(lexicon, node);
  } else if (cue.type.value_or(Type::name) != Type::name) {
    lexicon.reader.error(node, "this cannot be recalled", "give a name, or how long ago");
  }
  return std::move(cue.expression);
}

std::optional<Expression> read_recounting(Lexicon& lexicon, const Node& node, const Scope& scope) {
  require_lifelike_memory(lexicon, node);
  Compiler compiler(lexicon, node, scope);
  const std::optional<Syntax> syntax = compiler.parsed(parse_loop);
  if (!syntax) return std::nullopt;
  Expression loop = compiler.loop(*syntax);
  if (compiler.scope.variables[loop.index].type.value_or(Type::memory) != Type::memory) {
    compiler.error(0, "this loop is not over memories",
                   "write it like: m in memories if m.actor == who");
  }
  lexicon.afford(node, lexicon.effort.steps(loop, 1));
  return loop;
}

/// What the act passes on, and what it brings to mind.
void read_tellings(Lexicon& lexicon, const Fields& fields, const Scope& actor,
                   const Scope& narrator, Action& action) {
  for (const Node& told : Reader::items(fields["tells"])) {
    Compiler compiler(lexicon, told, actor);
    const auto syntax = compiler.parsed_expression();
    if (auto fact = syntax ? compiler.fact(*syntax, false) : std::nullopt) {
      lexicon.afford(told, lexicon.effort.steps(*fact));
      action.tells.push_back(std::move(*fact));
    }
  }
  for (const Node& cue : Reader::items(fields["recalls"])) {
    action.cues.push_back(read_cue(lexicon, cue, narrator));
  }
  if (const Node* loop = fields["recounts"])
    action.recounts = read_recounting(lexicon, *loop, actor);
}

void read_action(Lexicon& lexicon, const Entry& entry, ActionId id, ScriptReader& script) {
  Action& action = lexicon.scenario.rules.actions[id];
  const Fields fields(*entry.value);
  const Scope actor = Scope::of_act(lexicon, id, Asker::character, entry.name());
  const Scope narrator = Scope::of_act(lexicon, id, Asker::anyone, entry.name());

  action.condition = read_condition(lexicon, fields["when"], actor);
  if (action.choosable || fields["roles"] != nullptr)
    lexicon.afford(*entry.key, steps_for_menu(lexicon, action, action.condition));
  action.effects = read_effects(lexicon, fields["effects"], narrator, Reach::world);
  action.on_failure = read_effects(lexicon, fields["on_failure"], narrator, Reach::world);
  action.expects = read_effects(lexicon, fields["expects"], actor, Reach::forecast);
  if (const Node* success = fields["success"]) {
    action.success = read_number(lexicon, *success, narrator, 0, 1);
  }
  lexicon.scenario.rules.stakes[id] = {read_stakes(lexicon, fields["drives"], actor),
                                       read_stakes(lexicon, fields["drives_on_failure"], actor)};
  read_tellings(lexicon, fields, actor, narrator, action);

  if (const Node* place = fields["goes_to"]) {
    action.destination =
        read_choice(lexicon, *place, narrator, "place", lexicon.directory.members(KindId::place));
  }
  if (const Node* node = fields["obliges"]) {
    action.obliges = read_obligation(lexicon, *node, action, narrator);
  }
  if (const Node* only = fields["only_in_reply"]) {
    action.only_in_reply = lexicon.reader.boolean(*only);
  }
  if (const Node* may = fields["may_address_self"]) {
    action.may_address_self = lexicon.reader.boolean(*may);
  }
  action.lasts = lexicon.scenario.floor.turn;
  if (const Node* lasts = fields["lasts"]) {
    action.lasts = lexicon.reader.duration(*lasts, Duration(1));
  }
  if (const Node* takes = fields["takes"]) action.takes = lexicon.reader.duration(*takes);
  lexicon.scenario.script.labels[id] = script.label(fields["label"], id);
}

}  // namespace

void declare_actions(Lexicon& lexicon, const Outline& outline) {
  // Menus follow this order, so an importer's own actions go ahead of the more general ones.
  const std::span<const Entry> entries = outline.entries("actions");
  for (auto end = entries.end(); end != entries.begin();) {
    auto first = end - 1;
    while (first != entries.begin() && (first - 1)->key->where.file == first->key->where.file) {
      --first;
    }
    for (const Entry& entry : std::span(first, end)) declare_action(lexicon, entry, "actions");
    end = first;
  }
  for (const char* section : {"events", "rituals"}) {
    for (const Entry& entry : outline.entries(section)) declare_action(lexicon, entry, section);
  }
  const std::size_t count = lexicon.action_names.size();
  lexicon.scenario.rules.answers.resize(count);
  lexicon.scenario.rules.reactions.resize(count);
  lexicon.scenario.rules.stakes.resize(count);
  lexicon.scenario.script.lines.resize(count);
  lexicon.scenario.script.accounts.resize(count);
  lexicon.scenario.script.results.resize(count);
  lexicon.scenario.script.labels.resize(count);
}

void read_actions(Lexicon& lexicon, const Outline& outline, ScriptReader& script) {
  const std::vector<std::string>& names = lexicon.action_names;
  for (const char* section : {"actions", "events", "rituals"}) {
    for (const Entry& entry : outline.entries(section)) {
      const auto declared = std::ranges::find(names, entry.name());
      if (declared == names.end()) continue;
      read_action(lexicon, entry, static_cast<ActionId>(declared - names.begin()), script);
    }
  }
}

void tie_actions_to_motives(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("actions")) {
    const Node* only = Fields(*entry.value)["only_if_motivated"];
    if (only == nullptr || !lexicon.reader.boolean(*only) || !lexicon.diagnostics.empty()) continue;
    const ActionId id = lexicon.action(*entry.key).value();
    Action& action = lexicon.scenario.rules.actions[id];
    Expression either{.operation = Operation::disjunction,
                      .operands = offers_of(lexicon, *only, id)};
    for (const Expression& offer : either.operands)
      lexicon.afford(*entry.key, steps_for_menu(lexicon, action, offer));
    action.condition = both(std::move(action.condition),
                            either.operands.size() == 1 ? either.operands[0] : either);
  }
}

}  // namespace troupe
