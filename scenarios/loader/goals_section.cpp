// Reads goals and interests, and gives them to the characters who have them.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"
#include "scenarios/loader/stakes_reader.h"

namespace troupe {
namespace {

/// `who` lists names and kinds. Without it, everybody has the goal.
void hand_out(Lexicon& lexicon, const Node* who, std::size_t index,
              std::vector<std::uint32_t> Personality::*list) {
  const Directory& directory = lexicon.directory;
  std::vector<bool> has_it(directory.members(KindId::cast).size(), who == nullptr);
  const auto include = [&](Symbol name) {
    if (const auto role = directory.position(KindId::cast, name)) has_it[*role] = true;
  };
  if (who != nullptr && Reader::items(who).empty()) lexicon.reader.is_text(*who);
  for (const Node& name : Reader::items(who)) {
    if (const std::optional<KindId> kind = directory.find_kind(name.text)) {
      std::ranges::for_each(directory.members(*kind), include);
    } else {
      include(lexicon.member(name, KindId::cast));
    }
  }
  for (std::size_t role = 0; role < has_it.size(); ++role) {
    if (!has_it[role]) continue;
    (lexicon.scenario.rules.personalities[role].*list).push_back(static_cast<std::uint32_t>(index));
  }
}

Expression read_importance(Lexicon& lexicon, const Node* node, const Scope& scope) {
  return node != nullptr ? read_number(lexicon, *node, scope, 0, full_scale) : Expression::of(0.0);
}

void read_importances(Lexicon& lexicon, const Node* node, const Scope& scope, Goal& goal) {
  const bool apart = node != nullptr && node->shape == Node::Shape::map;
  if (apart) lexicon.reader.fields(*node, {"success", "failure"});
  goal.importance_of_success =
      read_importance(lexicon, apart ? lexicon.reader.required(*node, "success") : node, scope);
  goal.importance_of_failure =
      read_importance(lexicon, apart ? lexicon.reader.required(*node, "failure") : node, scope);
}

std::vector<ActionId> read_action_list(Lexicon& lexicon, const Node* list) {
  std::vector<ActionId> ids;
  for (const Node& name : Reader::items(list)) {
    const std::optional<ActionId> id = lexicon.action(name);
    if (!id) continue;
    require_choosable(lexicon.reader, name, lexicon.scenario.rules.actions[*id]);
    ids.push_back(*id);
  }
  return ids;
}

/// Marks the predicates that the expression reads. Returns whether any is new.
bool mark_read(const Expression& expression, const Vocabulary& vocabulary,
               std::vector<bool>& marks) {
  bool grew = false;
  mentions(expression, vocabulary, [&](const Expression& part) {
    if (part.operation == Operation::fact && !marks[part.index]) marks[part.index] = grew = true;
    return false;
  });
  return grew;
}

/// An effect matters if it sets what matters, and then so does all that it reads.
void find_what_matters(const Rules& rules, const Goal& goal, Repertoire& repertoire) {
  const auto mark = [&](const Expression& expression) {
    return mark_read(expression, rules.vocabulary, repertoire.relevant);
  };
  mark(goal.succeeds);
  mark(goal.fails);
  if (goal.deed) mark(rules.actions[goal.deed->action].condition);
  for (const Interest& interest : rules.interests) mark(interest.protects);
  std::vector<const Effect*> effects;
  for (const std::vector<ActionId>* ids : {&repertoire.own, &repertoire.others}) {
    for (const ActionId id : *ids) {
      const Action& action = rules.actions[id];
      mark(action.condition);
      for (const auto* list : {&action.effects, &action.on_failure, &action.expects}) {
        for (const Effect& effect : *list) effects.push_back(&effect);
      }
    }
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (const Effect* effect : effects) {
      if (!repertoire.relevant[effect->fact.index]) continue;
      repertoire.changeable[effect->fact.index] = true;
      for (const Expression* part :
           {&effect->fact, &effect->value, &effect->loop, &effect->condition})
        grew = mark(*part) || grew;
    }
  }
}

Repertoire read_repertoire(Lexicon& lexicon, const Fields& fields, const Goal& goal) {
  const Rules& rules = lexicon.scenario.rules;
  const std::vector<bool> none(rules.vocabulary.predicates.size());
  Repertoire repertoire{read_action_list(lexicon, fields["by"]),
                        read_action_list(lexicon, fields["counts_on"]), none, none};
  const bool by_anything = fields["by"] == nullptr && fields["do"] == nullptr;
  for (std::uint32_t index = 0; by_anything && index < rules.actions.size(); ++index) {
    const Action& action = rules.actions[ActionId{index}];
    if (action.choosable && !action.only_in_reply) repertoire.own.push_back(ActionId{index});
  }
  repertoire.travels = std::ranges::any_of(
      repertoire.own, [&](ActionId id) { return rules.actions[id].destination.has_value(); });
  if (lexicon.diagnostics.empty()) find_what_matters(rules, goal, repertoire);
  return repertoire;
}

void warn_if_out_of_reach(Lexicon& lexicon, const Entry& entry, const Goal& goal) {
  const Rules& rules = lexicon.scenario.rules;
  const auto can_change = [&](const Expression& part) {
    if (part.operation == Operation::fact) return bool{goal.repertoire.changeable[part.index]};
    return goal.repertoire.travels && part.operation == Operation::question &&
           part.index == static_cast<std::uint32_t>(Question::here);
  };
  if (!lexicon.diagnostics.empty() || goal.deed || !goal.tries.empty() ||
      mentions(goal.succeeds, rules.vocabulary, can_change))
    return;
  lexicon.diagnostics.warn(entry.key->where,
                           fmt::format("the goal \"{}\" can never be planned", entry.name()),
                           "none of its actions sets or expects anything that \"succeeds\" reads");
}

/// Returns the scope of the goal's expressions.
Scope read_occasion(Lexicon& lexicon, const Entry& entry, Goal& goal) {
  Scope scope{Asker::character, {}, entry.name()};
  const Fields fields(*entry.value);
  read_occasion(lexicon, fields, scope, goal.condition, goal.loop);
  const auto is_name = [](const Scope::Variable& each) {
    return each.type != Type::memory && each.type != Type::number && each.type != Type::truth;
  };
  if (scope.variables.size() > max_goal_arguments ||
      !std::ranges::all_of(scope.variables, is_name)) {
    lexicon.reader.error(*fields["for"],
                         fmt::format("a goal can be about {} names at most", max_goal_arguments),
                         "loop over fewer kinds, and over no memories or numbers");
  }
  for (const Scope::Variable& variable : scope.variables) {
    goal.variables.push_back(lexicon.directory.intern(variable.name));
  }
  return scope;
}

/// A goal is to bring something about, or to do something.
void read_success(Lexicon& lexicon, const Entry& entry, const Scope& scope, Goal& goal) {
  const Fields fields(*entry.value);
  const Node* deed = fields["do"];
  if (deed == nullptr) {
    goal.succeeds =
        read_condition(lexicon, lexicon.reader.required(*entry.value, "succeeds"), scope);
    return;
  }
  if (fields["succeeds"] != nullptr) {
    lexicon.reader.error(*deed, "a goal to do something succeeds when it is done",
                         R"(keep one of "do" and "succeeds")");
  }
  goal.succeeds = Expression::of(false);
  goal.deed = read_act(lexicon, *deed, scope);
  if (!goal.deed) return;
  const Rules& rules = lexicon.scenario.rules;
  if (!require_choosable(lexicon.reader, *deed, rules.actions[goal.deed->action])) return;
  if (fields["importance"] == nullptr && fields["drives"] == nullptr &&
      rules.stakes[goal.deed->action].on_success.empty()) {
    lexicon.reader.error(*deed, "nobody would want this",
                         R"(give the goal an "importance", or give it or its action "drives")");
  }
}

void read_goal(Lexicon& lexicon, const Entry& entry, std::size_t index) {
  Reader& reader = lexicon.reader;
  const Fields fields = reader.fields(
      *entry.value, {"who", "for", "when", "succeeds", "fails", "importance", "pursued_when", "by",
                     "counts_on", "manner", "do", "drives", "urgency", "tries", "again_after"});
  Goal& goal = lexicon.scenario.rules.goals[index];
  const Scope scope = read_occasion(lexicon, entry, goal);
  read_success(lexicon, entry, scope, goal);
  if (const Node* fails = fields["fails"]) goal.fails = read_condition(lexicon, fails, scope);
  goal.pursued_when = read_condition(lexicon, fields["pursued_when"], scope);
  const bool follows_need = fields["do"] != nullptr || fields["drives"] != nullptr;
  read_importances(
      lexicon, follows_need ? fields["importance"] : reader.required(*entry.value, "importance"),
      scope, goal);
  lexicon.scenario.rules.promises[index] = read_stakes(lexicon, fields["drives"], scope);
  if (const Node* urgency = fields["urgency"])
    goal.urgency = read_number(lexicon, *urgency, scope, 0, 1);
  if (const Node* rest = fields["again_after"]) goal.again_after = reader.duration(*rest);
  goal.tries = read_action_list(lexicon, fields["tries"]);
  if (const Node* manner = fields["manner"]) {
    goal.manner =
        read_choice(lexicon, *manner, scope, "manner", lexicon.directory.members(KindId::manner));
  }
  goal.repertoire = read_repertoire(lexicon, fields, goal);
  Effort& effort = lexicon.effort;
  lexicon.afford(*entry.key,
                 effort.steps(goal.loop, effort.steps(goal.succeeds) + effort.steps(goal.fails)));
  warn_if_out_of_reach(lexicon, entry, goal);
  hand_out(lexicon, fields["who"], index, &Personality::goals);
}

void read_interest(Lexicon& lexicon, const Entry& entry) {
  Reader& reader = lexicon.reader;
  Rules& rules = lexicon.scenario.rules;
  const Fields fields = reader.fields(*entry.value, {"who", "protects", "importance"});
  const Scope scope{Asker::character, {}, entry.key->text};
  const Symbol name = lexicon.declare_name(*entry.key);
  if (std::ranges::count(rules.goals, name, &Goal::name) > 0) {
    reader.error(*entry.key, fmt::format("\"{}\" is already a goal", entry.key->text),
                 "choose another name");
  }
  hand_out(lexicon, fields["who"], rules.interests.size(), &Personality::interests);
  rules.interests.push_back(
      {name, read_condition(lexicon, reader.required(*entry.value, "protects"), scope),
       read_importance(lexicon, reader.required(*entry.value, "importance"), scope)});
}

}  // namespace

void declare_goals(Lexicon& lexicon, const Outline& outline) {
  Rules& rules = lexicon.scenario.rules;
  rules.personalities.resize(lexicon.directory.members(KindId::cast).size());
  for (const Entry& entry : outline.in_force("goals")) {
    rules.goals.push_back(
        {lexicon.signature(*entry.key, 0) ? lexicon.declare_name(*entry.key) : Symbol{}});
  }
}

void read_goals(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.in_force("interests")) read_interest(lexicon, entry);
  lexicon.scenario.rules.promises.resize(lexicon.scenario.rules.goals.size());
  std::size_t index = 0;
  for (const Entry& entry : outline.in_force("goals")) read_goal(lexicon, entry, index++);
}

}  // namespace troupe
