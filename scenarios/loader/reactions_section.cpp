// Reads reactions: how witnesses take an act.
#include <algorithm>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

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

Expression slot(std::size_t index) {
  return {Operation::variable, Type::name, false, static_cast<std::uint32_t>(index)};
}

Reaction::Judgement read_judgement(Lexicon& lexicon, const Node& node, const Action& action,
                                   const Scope& scope) {
  using Variable = Reaction::Judgement::Variable;
  const Fields fields = lexicon.reader.fields(
      node, {"desirability", "praiseworthiness", "doer", "for_other", "other", "appeal", "object",
             "emotion", "potential", "target", "part_of"});
  const auto variable = [&](const char* size, const char* about, Expression name,
                            double lowest = -full_scale) -> std::optional<Variable> {
    if (const Node* given = fields[about]) name = read_value(lexicon, *given, scope, Type::name);
    if (fields[size] == nullptr) return std::nullopt;
    return Variable{read_number(lexicon, *fields[size], scope, lowest, full_scale),
                    std::move(name)};
  };
  Reaction::Judgement judgement{
      .praiseworthiness = variable("praiseworthiness", "doer", slot(0)),
      .for_other =
          variable("for_other", "other", slot(action.addressed ? first_parameter_slot : 0)),
      .appeal = variable("appeal", "object", slot(0)),
      .outright = variable("potential", "target", Expression::of(Symbol{}), 0)};
  if (const Node* size = fields["desirability"])
    judgement.desirability = read_number(lexicon, *size, scope, -full_scale, full_scale);
  if (fields["emotion"] != nullptr || judgement.outright || fields["target"] != nullptr) {
    lexicon.reader.required(node, "potential");
    if (const Node* emotion = lexicon.reader.required(node, "emotion")) {
      judgement.emotion =
          read_choice(lexicon, *emotion, scope, "emotion", lexicon.names_of(Topic::emotion));
    }
  }
  if (const Node* whole = fields["part_of"]; whole != nullptr && lexicon.reader.is_text(*whole))
    judgement.part_of = lexicon.directory.intern(whole->text);
  if (judgement.for_other && !judgement.desirability && !judgement.part_of) {
    lexicon.reader.error(node, "another's fortune means nothing to her unless she minds it",
                         "add \"desirability\"");
  }
  return judgement;
}

std::optional<Reaction::Booking> read_booking(Lexicon& lexicon, const Node& node,
                                              const Scope& scope) {
  constexpr std::chrono::minutes usual_notice(30);
  Reader& reader = lexicon.reader;
  const Node* notice = reader.fields(node, {"with", "at", "in", "notice"})["notice"];
  const Node* with = reader.required(node, "with");
  const Node* place = reader.required(node, "at");
  const Node* ahead = reader.required(node, "in");
  if (with == nullptr || place == nullptr || ahead == nullptr) return std::nullopt;
  return Reaction::Booking{
      read_value(lexicon, *with, scope, Type::name),
      read_choice(lexicon, *place, scope, "place", lexicon.directory.members(KindId::place)),
      read_value(lexicon, *ahead, scope, Type::number),
      notice != nullptr ? reader.duration(*notice) : usual_notice};
}

/// The number of tests in the condition. Of equals, a story's rule counts before a pack's.
std::size_t specificity_of(const Expression& condition, const Entry& entry) {
  std::size_t tests = condition.operation == Operation::constant ? 0 : 1;
  if (condition.operation == Operation::conjunction) tests = condition.operands.size();
  return 2 * tests + (entry.from_pack() ? 0 : 1);
}

Reaction read_reaction(Lexicon& lexicon, const Entry& entry, ActionId id) {
  const Fields fields(*entry.value);
  const Scope scope = Scope::of_act(lexicon, id, Asker::character, entry.key->text);
  Reaction reaction{lexicon.directory.intern(entry.key->text),
                    read_condition(lexicon, fields["when"], scope),
                    read_effects(lexicon, fields["effects"], scope, Reach::mind)};
  reaction.specificity = specificity_of(reaction.condition, entry);
  if (const Node* node = fields["remember"]) {
    reaction.remembrance = read_remembrance(lexicon, *node, scope);
  }
  if (const Node* node = fields["appraise"]) {
    reaction.judgement = read_judgement(lexicon, *node, lexicon.scenario.rules.actions[id], scope);
  }
  if (const Node* node = fields["heeds"]) {
    reaction.heeds = read_choice(lexicon, *node, scope, "goal", lexicon.names_of(Topic::goal));
  }
  if (const Node* node = fields["books"]) reaction.books = read_booking(lexicon, *node, scope);
  if (const Node* node = fields["cancels"])
    reaction.cancels = read_value(lexicon, *node, scope, Type::name);
  if (const Node* node = fields["outcome"]) {
    static const std::vector<std::string> outcomes{"success", "failure", "either", "hearsay"};
    lexicon.reader.choice(*node, "outcome", outcomes);
    reaction.to_success = node->text == "success" || node->text == "either";
    reaction.to_failure = node->text == "failure" || node->text == "either";
    reaction.to_hearsay = node->text == "hearsay";
  }
  return reaction;
}

}  // namespace

void read_reactions(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.in_force("reactions")) {
    lexicon.reader.fields(*entry.value, {"on", "outcome", "when", "effects", "remember", "appraise",
                                         "heeds", "books", "cancels"});
    for (const Node& name : Reader::items(lexicon.reader.required(*entry.value, "on"))) {
      if (const std::optional<ActionId> id = lexicon.action(name)) {
        lexicon.scenario.rules.reactions[*id].push_back(read_reaction(lexicon, entry, *id));
      }
    }
  }
}

}  // namespace troupe
