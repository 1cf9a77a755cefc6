#include "scenarios/fatima/witnessed.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/logic/facts.h"
#include "scenarios/fatima/deeds.h"
#include "scenarios/fatima/properties.h"

namespace troupe::fatima {
namespace {

/// Gathers the pattern's variables, and calls them a, b and so on, so that the same question has
/// the same pattern in any rule.
void rename_variables(Name& pattern, std::vector<Name>& variables) {
  for (Name& part : pattern.parts) rename_variables(part, variables);
  if (pattern.form != Name::Form::variable) return;
  const auto position = std::ranges::find(variables, pattern.key(), &Name::key) - variables.begin();
  if (position == std::ssize(variables)) variables.push_back(pattern);
  pattern.text = std::string(1, static_cast<char>('a' + position));
}

std::string applied(const std::string& word, const std::vector<std::string>& arguments) {
  return arguments.empty() ? word : fmt::format("{}({})", word, fmt::join(arguments, ", "));
}

/// The fact that holds when she last saw such an event, or whatever else `update` makes of it, with
/// the query's names for its variables.
std::string sighting(Query& query, const std::string& wanted, Name pattern,
                     const std::string& update = " = time") {
  Draft& draft = query.draft;
  std::vector<Name> variables;
  pattern.text = "Event";
  rename_variables(pattern, variables);
  if (variables.size() > max_fact_arguments)
    throw Unconvertible(
        fmt::format("a question about an event can have {} variables", max_fact_arguments));
  const EventPattern event{pattern.parts[0], pattern.parts[1], pattern.parts[2], pattern.parts[3]};
  const std::string word = draft.speller.word(pattern.key() + update, wanted);
  std::vector<std::string> letters;
  std::vector<Range*> ranges;
  for (std::size_t position = 0; position < variables.size(); ++position) {
    letters.emplace_back(1, static_cast<char>('a' + position));
    ranges.push_back(
        &draft.survey.range(pattern.key() + letters.back(), word + "_" + letters.back()));
  }

  std::vector<std::pair<const Deed*, std::string>> bodies;
  for (const Deed* deed : deeds_in(draft, event)) {
    Query witness = witness_of(draft, *deed, event);
    std::vector<std::string> names;
    for (std::size_t position = 0; position < letters.size(); ++position) {
      const Operand name =
          witness.as_name(witness.product({Name::Form::variable, letters[position]}));
      pour(draft, name, *ranges[position]);
      names.push_back(name.text);
    }
    bodies.emplace_back(
        deed, field("when", witness.tests()) + field("effects", applied(word, names) + update));
  }
  if (draft.is_first(word)) {
    draft[Leaf::witnessed].add(
        "facts", comment(pattern.written()) + field(applied(word, letters), "number"));
    add_reactions(draft, Leaf::witnessed, "note", bodies);
  }

  std::vector<std::string> arguments;
  arguments.reserve(variables.size());
  for (std::size_t position = 0; position < variables.size(); ++position)
    arguments.push_back(bare(query.use(query.argument(variables[position], *ranges[position]))));
  return applied(word, arguments);
}

std::string subject_of(const Name& property) {
  const Name& action = property.parts[2];
  return action.form == Name::Form::symbol || action.form == Name::Form::compound ? action.text
                                                                                  : "act";
}

/// Whether what she has `seen` was at the time of the latest act that fits.
std::string is_latest(Query& query, const std::string& seen, const char* wanted,
                      const char* action) {
  return fmt::format(
      "knows({0}) and {0} == {1}", seen,
      sighting(query, wanted, parse_name(fmt::format("Event(Action-End, *, {}, *)", action))));
}

}  // namespace

Operand event_id(Query& query, const Name& property) {
  const std::string seen = sighting(query, "saw_" + subject_of(property), property);
  return Operand::computed(
      fmt::format("round({} / {})", seen, tick_word(query.draft)), Sort::number,
      property.is("lasteventid") ? "(" + is_latest(query, seen, "saw_anything", "*") + ")"
                                 : "knows(" + seen + ")");
}

std::string times_seen(Query& query, const Name& property) {
  query.draft.remark("all such events are counted, whatever is asked of their ids");
  return sighting(query, "times_of_" + subject_of(property), property, " += 1");
}

std::string is_latest_line(Query& query, const Name& property) {
  return is_latest(query, sighting(query, "heard_step", property), "heard_anything",
                   "Speak(*, *, *, *)");
}

Operand is_agent(Query& query, const Name& property) {
  Draft& draft = query.draft;
  const std::string word = draft.speller.word("is_agent", "has_met");
  if (draft.is_first(word)) {
    Query definition(draft, "who");
    definition.bind(parse_name("[other]"), {.text = "other", .range = &draft.survey.cast()});
    const std::string seen =
        sighting(definition, "saw_act_by", parse_name("Event(Action-End, [other], *, *)"));
    const std::string introduced = draft.speller.word("introduced", "introduced");
    Sheet& sheet = draft[Leaf::witnessed];
    sheet.add("constants", comment("Set this if the game would announce everybody at the start.") +
                               field(introduced, "false"));
    sheet.add("definitions",
              field(word + "(who, other)",
                    fmt::format("other == who or ({} and other in cast) or knows({})", introduced,
                                seen)));
    draft.remark(fmt::format(
        "IsAgent knows only those whom she has seen act, unless the constant \"{}\" is set",
        introduced));
  }
  const bool is_open = query.is_free(property.parts[0]);
  const std::string other = query.use(query.argument(property.parts[0], draft.survey.cast()));
  const std::string test = fmt::format("{}({}, {})", word, query.self.text, other);
  return Operand::computed(test, Sort::truth, is_open ? test : "");
}

}  // namespace troupe::fatima
