#include "scenarios/fatima/appraisals.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "agents/affect/emotion.h"
#include "scenarios/fatima/beliefs.h"
#include "scenarios/fatima/deeds.h"
#include "scenarios/fatima/properties.h"

namespace troupe::fatima {
namespace {

using Rule = Source::AppraisalRule;
using Variable = Source::AppraisalVariable;
using Bodies = std::vector<std::pair<const Deed*, std::string>>;

constexpr std::string_view desirability = "Desirability";
constexpr std::string_view praiseworthiness = "Praiseworthiness";
constexpr std::string_view for_others = "Desirability for others";
constexpr std::string_view like = "Like";
constexpr std::string_view goal_probability =
    "Goal Success Probablity";  // So the toolkit spells it.

bool is_about_a_change(const Rule& rule) { return rule.event.type.is("property-change"); }

/// Whether this rule, or another for the same events, gives that variable.
bool meets(const Draft& draft, const Rule& rule, std::string_view variable) {
  return std::ranges::any_of(draft.source.appraisals, [&](const Rule& other) {
    return std::ranges::count(other.variables, variable, &Variable::name) > 0 &&
           overlap(rule.event, other.event);
  });
}

/// In the toolkit a 0 still stirs what mood makes of it, unless that would give a compound emotion.
std::string size_of(Query& query, const Rule& rule, const Variable& variable) {
  Draft& draft = query.draft;
  const Name& value = variable.value;
  if (value.form != Name::Form::number)
    return query.outside(as_number(draft, query.evaluate(value)));
  if (std::abs(value.number) > full_scale)
    draft.remark(
        fmt::format("{} is cut to {}, the most that an appraisal can be", value.text, full_scale));
  const bool is_alone = (variable.name == desirability && !meets(draft, rule, praiseworthiness)) ||
                        (variable.name == praiseworthiness && !meets(draft, rule, desirability));
  if (value.number != 0 || !is_alone)
    return name_of_number(std::clamp(value.number, -full_scale, full_scale)).text;
  constexpr double slightest = 0.001;
  std::string word = draft.speller.word("barely", "barely");
  if (draft.is_first(word)) {
    draft[Leaf::appraisal].add(
        "constants", comment("In place of 0, so that a good mood still makes something of it.") +
                         field(word, number_constant(slightest)));
  }
  return word;
}

std::string target_of(Query& query, const Variable& variable) {
  if (variable.target.form == Name::Form::nil)
    return variable.name == praiseworthiness ? "self" : "none";
  return query.outside(query.as_name(query.product(variable.target)));
}

/// The words for what a change in a goal's likelihood makes her feel, and how strongly.
std::pair<std::string, std::string> prospect_words(Draft& draft) {
  const std::string after = draft.speller.word("after", "likelihood_after");
  const std::string emotion = draft.speller.word("prospect", "prospect");
  const std::string potential = draft.speller.word("stake", "at_stake");
  if (!draft.is_first(emotion)) return {emotion, potential};
  const std::string before = goal_fact(draft, "likelihood", "aim");
  const std::string now = after + "(aim, step)";
  draft[Leaf::appraisal].add(
      "definitions",
      field(now, fmt::format("clamp({} + step, 0, 1)", before)) +
          fmt::format(
              "{0}(aim, step): >-\n"
              "  if {1} == {2} then none\n"
              "  else if {1} == 1 then (if {2} > 0.5 then satisfaction else relief)\n"
              "  else if {1} == 0 then (if {2} < 0.5 then fears_confirmed else disappointment)\n"
              "  else if step > 0 then hope else fear\n",
              emotion, now, before) +
          field(potential + "(aim, step)",
                fmt::format("{0} * (if step > 0 then {1} else 1 - {1})",
                            goal_fact(draft, "significance", "aim"), now)));
  return {emotion, potential};
}

std::string body_for_goal(Query query, const Variable& variable, const std::string& whole) {
  Draft& draft = query.draft;
  const std::string goal = target_of(query, variable);
  const std::string step = query.outside(as_number(draft, query.evaluate(variable.value)));
  const std::string likelihood = goal_fact(draft, "likelihood", goal);
  const auto [emotion, potential] = prospect_words(draft);
  const std::string arguments = fmt::format("({}, {})", goal, step);
  std::vector<std::string> conditions = query.conditions();
  conditions.push_back("knows(" + likelihood + ")");
  return field("when", conditions) + "appraise:\n" +
         indented(field("part_of", fmt::format("{}, for {}", whole, variable.target.written())) +
                  field("emotion", emotion + arguments) +
                  field("potential", potential + arguments)) +
         field("effects", fmt::format("{} += {}", likelihood, step));
}

/// Praise for oneself by name is admiration in the toolkit, and not pride.
std::string body_for_own_name(Query query, const Variable& variable, const std::string& whole) {
  const std::string name = query.draft.name(variable.target);
  query.test("self == " + name);
  return field("when", query.conditions()) + "appraise:\n" +
         indented(
             field("part_of", whole) +
             field("emotion", variable.value.number > 0 ? "admiration" : "reproach") +
             field("potential",
                   name_of_number(std::min(std::abs(variable.value.number), full_scale)).text) +
             field("target", name));
}

bool praises_by_name(Draft& draft, const Rule& rule, const Variable& variable) {
  return rule.variables.size() == 1 && variable.name == praiseworthiness &&
         variable.value.number != 0 && variable.target.is_ground() &&
         draft.survey.cast().members.contains(draft.survey.literal(variable.target)) &&
         !meets(draft, rule, desirability);
}

/// The bodies of the rule's reactions to one deed. `whole` names the appraisal that they fill in.
std::vector<std::string> bodies_of(Query query, const Rule& rule, const std::string& whole) {
  Draft& draft = query.draft;
  query.require(rule.conditions);
  std::vector<std::string> bodies;
  std::map<std::string_view, std::string> fields;  // Of one variable, the last counts.
  for (const Variable& variable : rule.variables) {
    draft.attempt(variable.place, [&] {
      const auto sized = [&](const char* key) {
        return field(key, size_of(query, rule, variable));
      };
      if (variable.name == goal_probability) {
        bodies.push_back(body_for_goal(query, variable, whole));
      } else if (variable.name == desirability) {
        fields[desirability] = sized("desirability");
      } else if (variable.name == like) {
        fields[like] = sized("appeal");
      } else if (variable.name == for_others) {
        if (fields.contains(for_others))
          draft.remark("of several others, only the last one's fortune counts");
        fields[for_others] = sized("for_other") + field("other", target_of(query, variable));
      } else if (variable.name == praiseworthiness) {
        if (praises_by_name(draft, rule, variable)) {
          bodies.push_back(body_for_own_name(query, variable, whole));
          query.test("self != " + draft.name(variable.target));
        }
        fields[praiseworthiness] =
            sized("praiseworthiness") + field("doer", target_of(query, variable));
      } else {
        throw Unconvertible(
            fmt::format("the toolkit has no appraisal variable called \"{}\"", variable.name));
      }
    });
  }
  std::string appraise = field("part_of", whole);
  for (const auto& [name, lines] : fields) appraise += lines;
  if (!fields.empty())
    bodies.insert(bodies.begin(),
                  field("when", query.conditions()) + "appraise:\n" + indented(appraise));
  return bodies;
}

void write_change(const Query& witness, const Deed& deed, const Name& property, bool is_deleted,
                  const Rule& rule, const std::string& whole) {
  Draft& draft = witness.draft;
  Query query = witness;
  const Operand value = is_deleted ? Operand::of({}) : read_belief(query, property);
  std::vector<Operand> arguments;
  arguments.reserve(property.parts.size());
  for (const Name& part : property.parts) arguments.push_back(query.product(part));
  query.unbind_all();
  query.hides_own_name = true;
  query.match(rule.event.subject, actor_operand(draft));
  for (std::size_t position = 0; position < rule.event.action.parts.size(); ++position)
    query.match(rule.event.action.parts[position], arguments[position]);
  query.match(rule.event.target, value);
  query.hides_own_name = false;
  for (const std::string& body : bodies_of(query, rule, whole))
    add_reactions(draft, Leaf::world, fmt::format("appraise {} after", property.text),
                  {{&deed, body}});
}

}  // namespace

void write_appraisals(Draft& draft) {
  for (const Rule& rule : draft.source.appraisals) {
    if (is_about_a_change(rule)) continue;
    draft.attempt(rule.place, [&] {
      if (rule.variables.empty()) throw Unconvertible("it has no appraisal variables");
      Bodies bodies;
      for (const Deed* deed : deeds_in(draft, rule.event)) {
        for (std::string& body :
             bodies_of(witness_of(draft, *deed, rule.event, true), rule, "the act"))
          bodies.emplace_back(deed, std::move(body));
      }
      add_reactions(draft, Leaf::appraisal, "appraise", bodies);
    });
  }
}

void appraise_change(const Query& witness, const Deed& deed, const Name& property,
                     bool is_deleted) {
  Draft& draft = witness.draft;
  const std::string whole = draft.title("the change of " + property.text);
  for (const Rule& rule : draft.source.appraisals) {
    const bool wants_value =
        rule.event.target.is_ground() && rule.event.target.form != Name::Form::nil;
    if (!is_about_a_change(rule) || !overlap(rule.event.action, property) ||
        (is_deleted && wants_value))
      continue;
    draft.is_first("reached " + rule.place);
    draft.attempt(rule.place,
                  [&] { write_change(witness, deed, property, is_deleted, rule, whole); });
  }
}

void write_unreached_appraisals(Draft& draft) {
  for (const Rule& rule : draft.source.appraisals) {
    if (!is_about_a_change(rule) || !draft.is_first("reached " + rule.place)) continue;
    draft.attempt(rule.place, [&] {
      Name property = rule.event.action;
      if (property.parts.empty()) throw Unconvertible("no effect makes such a change");
      const Deed& deed = deed_of(draft, property, true);
      for (std::size_t position = 0; position < property.parts.size(); ++position)
        property.parts[position] = parse_name(fmt::format("[{}]", position));
      const Name anything = parse_name("*");
      draft.survey.property(property).is_set = true;
      write_change(witness_of(draft, deed, {anything, anything, property, anything}), deed,
                   property, rule.event.target.form == Name::Form::nil, rule, "the change");
      draft.remark(fmt::format(
          "no effect changes {}: a game that sets it has it appraised by reporting the event {}",
          rule.event.action.written(), signature_of(draft, deed).word));
    });
  }
}

}  // namespace troupe::fatima
