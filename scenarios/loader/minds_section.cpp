// Reads the rules of minds: motives and reactions.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

bool mentions_slots(const Expression& expression, std::size_t first, std::size_t end) {
  if (expression.operation == Operation::variable) {
    return expression.index >= first && expression.index < end;
  }
  return std::ranges::any_of(expression.operands, [&](const Expression& part) {
    return mentions_slots(part, first, end);
  });
}

/// Parts of the condition that need the loop's variables join its filter. The rest are tested
/// once, before the loop.
void place_condition(Motive& motive, Expression condition, std::size_t first, std::size_t end) {
  if (condition.operation == Operation::conjunction) {
    for (Expression& part : condition.operands) {
      place_condition(motive, std::move(part), first, end);
    }
    return;
  }
  Expression* target = &motive.condition;
  if (mentions_slots(condition, first, end)) {
    Expression* innermost = &motive.loop;
    while (innermost->operands.size() > 2) innermost = &innermost->operands[2];
    target = &innermost->operands[1];
  }
  *target = both(std::move(*target), std::move(condition));
}

double steps_of(Effort& effort, const Motive& motive, const Action& action) {
  double round = effort.steps(motive.urge) + effort.steps(action.condition);
  if (motive.manner) round += effort.steps(*motive.manner);
  for (const Expression& argument : motive.arguments) round += effort.steps(argument);
  return effort.steps(motive.loop, round);
}

Motive read_motive(Lexicon& lexicon, const Entry& entry, Scope scope) {
  const Fields fields(*entry.value);
  Motive motive{.name = lexicon.directory.intern(entry.key->text),
                .answering = fields["answering"] != nullptr};
  const std::size_t outer_variables = scope.variables.size();
  if (const Node* loop = fields["for"]) {
    Compiler compiler(lexicon, *loop, scope);
    const std::optional<Syntax> syntax = compiler.parsed(parse_loop);
    if (!syntax) return motive;
    motive.loop = compiler.loop(*syntax);
    scope = compiler.scope;
  }
  place_condition(motive, read_condition(lexicon, fields["when"], scope), outer_variables,
                  scope.variables.size());
  const Node* act = lexicon.reader.required(*entry.value, "do");
  std::optional<ActClause> clause = act != nullptr ? read_act(lexicon, *act, scope) : std::nullopt;
  const Node* urge =
      motive.answering ? fields["urge"] : lexicon.reader.required(*entry.value, "urge");
  motive.urge = urge != nullptr ? read_value(lexicon, *urge, scope, Type::number)
                                : Expression::of(lexicon.scenario.rules.settings.reply_urge);
  if (!clause) return motive;

  const Action& action = lexicon.scenario.rules.actions[clause->action];
  if (!action.choosable) {
    lexicon.reader.error(*act, "nobody can choose to do an event", "declare it under actions");
  }
  motive.action = clause->action;
  motive.arguments = std::move(clause->arguments);
  if (const Node* manner = fields["manner"]) {
    motive.manner = read_choice(lexicon, *manner, scope, "manner of this action", action.manners);
  }
  lexicon.afford(*entry.key, steps_of(lexicon.effort, motive, action));
  return motive;
}

void read_motives(Lexicon& lexicon, const Entry& entry) {
  Rules& rules = lexicon.scenario.rules;
  const Fields fields =
      lexicon.reader.fields(*entry.value, {"answering", "for", "when", "do", "manner", "urge"});
  if (fields["answering"] == nullptr) {
    rules.motives.push_back(read_motive(lexicon, entry, {Asker::character, {}, entry.key->text}));
  }
  for (const Node& name : Reader::items(fields["answering"])) {
    const std::optional<ActionId> id = lexicon.action(name);
    if (!id) continue;
    if (rules.actions[*id].obliges.replies.empty()) {
      lexicon.reader.error(name, fmt::format("\"{}\" obliges no reply", name.text),
                           "give that action an \"obliges\"");
    }
    const Scope scope = Scope::of_act(lexicon, *id, Asker::character, entry.key->text);
    rules.answers[*id].push_back(read_motive(lexicon, entry, scope));
  }
}

std::optional<Reaction::Remembrance> read_remembrance(Lexicon& lexicon, const Node& node,
                                                      const Scope& scope) {
  const Fields fields = lexicon.reader.fields(node, {"feeling", "weight", "about"});
  const Node* feeling = lexicon.reader.required(node, "feeling");
  const Node* weight = lexicon.reader.required(node, "weight");
  if (feeling == nullptr || weight == nullptr) return std::nullopt;
  Reaction::Remembrance remembrance{read_value(lexicon, *feeling, scope, Type::name),
                                    read_value(lexicon, *weight, scope, Type::number)};
  if (const Node* about = fields["about"]) {
    remembrance.about = read_value(lexicon, *about, scope, Type::name);
  }
  return remembrance;
}

void read_reactions(Lexicon& lexicon, const Entry& entry) {
  const Fields fields = lexicon.reader.fields(*entry.value, {"on", "when", "effects", "remember"});
  for (const Node& name : Reader::items(lexicon.reader.required(*entry.value, "on"))) {
    const std::optional<ActionId> id = lexicon.action(name);
    if (!id) continue;
    const Scope scope = Scope::of_act(lexicon, *id, Asker::character, entry.key->text);
    Reaction reaction{lexicon.directory.intern(entry.key->text),
                      read_condition(lexicon, fields["when"], scope),
                      read_effects(lexicon, fields["effects"], scope, Reach::mind)};
    if (const Node* node = fields["remember"]) {
      reaction.remembrance = read_remembrance(lexicon, *node, scope);
    }
    lexicon.scenario.rules.reactions[*id].push_back(std::move(reaction));
  }
}

/// A story switches a pack's rule off by giving its name and the word `off`.
bool is_switched_off(Lexicon& lexicon, const Entry& entry, std::span<const Entry> rules) {
  if (entry.value->shape != Node::Shape::text || entry.value->text != "off") return false;
  if (entry.replaces) return true;
  std::vector<std::string> known;
  for (const Entry& rule : rules) {
    if (rule.from_pack()) known.push_back(rule.key->text);
  }
  lexicon.reader.choice(*entry.key, "rule of a pack", known);
  return true;
}

}  // namespace

void read_minds(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("motives")) {
    if (!is_switched_off(lexicon, entry, outline.entries("motives"))) read_motives(lexicon, entry);
  }
  for (const Entry& entry : outline.entries("reactions")) {
    if (!is_switched_off(lexicon, entry, outline.entries("reactions"))) {
      read_reactions(lexicon, entry);
    }
  }
}

}  // namespace troupe
