#include "scenarios/fatima/deeds.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/logic/act.h"
#include "scenarios/fatima/dialogue.h"

namespace troupe::fatima {
namespace {

bool has_target(Draft& draft, const Deed& deed) {
  const Range& targets = deed.is_chosen ? *deed.chosen_targets : *deed.targets;
  const bool only_nil = targets.members == std::set{draft.survey.literal({})};
  return !deed.is_change && !only_nil;
}

/// A game can report any event, so an open target may be any of the cast, and an open argument
/// anything.
void note_pattern(Draft& draft, Deed& deed, const EventPattern& event) {
  if (event.target.is_ground()) {
    draft.survey.add(*deed.targets, event.target);
  } else if (!deed.is_chosen) {
    pour(draft.survey.cast(), *deed.targets);
  }
  for (std::size_t position = 0; position < event.action.parts.size(); ++position) {
    if (deed.is_chosen || deed.is_spoken || !event.action.parts[position].is_open()) continue;
    for (LiteralId id = 0; id < draft.survey.literals().size(); ++id) {
      const Name::Form form = draft.survey.literals()[id].form;
      if (form == Name::Form::symbol || form == Name::Form::number)
        deed.arguments[position]->members.insert(id);
    }
    if (draft.is_first("open " + deed.example.shape())) {
      draft.remark(fmt::format(
          "only a game does {}, and can give it any name of the scenario: add others to its kinds",
          deed.example.text));
    }
  }
}

std::string with_of(const Signature& signature) {
  std::vector<std::string> pairs;
  pairs.reserve(signature.parameters.size());
  for (const auto& [name, kind] : signature.parameters)
    pairs.push_back(fmt::format("{}: {}", name, kind));
  return pairs.empty() ? "" : fmt::format("with: {{{}}}\n", fmt::join(pairs, ", "));
}

}  // namespace

Deed& deed_of(Draft& draft, const Name& action, bool is_change) {
  if (parse_name(action.form == Name::Form::compound ? action.text : action.written()).form !=
      Name::Form::symbol)
    throw Unconvertible(
        fmt::format("an action needs a name of its own, and not {}", action.written()));
  if (action.parts.size() >= max_act_arguments)
    throw Unconvertible(
        fmt::format("an action can have a target and {} arguments", max_act_arguments - 1));
  Deed& deed = draft.survey.deed(action, is_change);
  for (std::size_t position = 0; position < action.parts.size(); ++position) {
    std::string& name = deed.parameter_names[position];
    if (name.empty() && action.parts[position].form == Name::Form::variable)
      name = action.parts[position].text;
  }
  return deed;
}

Signature signature_of(Draft& draft, const Deed& deed) {
  const std::string wanted = deed.example.text + (deed.is_change ? "_changed" : "");
  Signature signature{
      .word = draft.speller.action(fold_case(wanted) + deed.example.shape(), wanted),
      .has_target = has_target(draft, deed)};
  std::set<std::string> names{"to", "target"};
  if (signature.has_target) {
    signature.is_addressed = draft.survey.is_of_the_cast(*deed.chosen_targets);
    Range targets = *deed.targets;
    if (signature.is_addressed) pour(draft.survey.cast(), targets);
    signature.parameters.push_back({signature.is_addressed ? "to" : "target", draft.kind(targets)});
  }
  if (deed.is_spoken) {
    signature.parameters.push_back({line_kind(draft), line_kind(draft)});
    return signature;
  }
  for (std::size_t position = 0; position < deed.arguments.size(); ++position) {
    const std::string& own = deed.parameter_names[position];
    const std::string name = draft.speller.variable(own.empty() ? "what" : own, names);
    signature.parameters.push_back(
        {*names.insert(name).first, draft.kind(*deed.arguments[position])});
  }
  return signature;
}

std::vector<const Deed*> deeds_in(Draft& draft, const EventPattern& event) {
  if (event.type.is_open()) {
    draft.remark("of the sorts of event, it applies only to the end of an action");
  } else if (event.type.is("action-start")) {
    throw Unconvertible("an act is witnessed once, when it ends: write the rule for Action-End");
  } else if (!event.type.is("action-end")) {
    throw Unconvertible(
        fmt::format("here a story has no events of the sort {}", event.type.written()));
  }
  if (!event.action.is_open()) {
    Deed& deed = deed_of(draft, event.action);
    note_pattern(draft, deed, event);
    return {&deed};
  }
  std::vector<const Deed*> all;
  for (const Deed* deed : draft.survey.deeds()) {
    const bool can_fit =
        has_target(draft, *deed) || event.target.is_open() || event.target.form == Name::Form::nil;
    if (!deed->is_change && can_fit) all.push_back(deed);
  }
  if (all.empty()) throw Unconvertible("no rule names an action that it could fit");
  return all;
}

Operand actor_operand(Draft& draft) { return {.text = "actor", .range = &draft.survey.cast()}; }

Query witness_of(Draft& draft, const Deed& deed, const EventPattern& event, bool hides_own_name) {
  const Signature signature = signature_of(draft, deed);
  Query query(draft);
  query.hides_own_name = hides_own_name;
  for (const auto& [name, kind] : signature.parameters) query.reserve(name);
  query.match(event.subject, actor_operand(draft));
  // All that is kept of an action with arguments is which one it is.
  if (event.action.is_open()) query.match(event.action, Operand::of(parse_name(deed.example.text)));
  for (std::size_t position = 0; position < event.action.parts.size(); ++position) {
    const std::size_t first = signature.has_target ? 1 : 0;
    query.match(event.action.parts[position],
                deed.is_spoken ? field_of_line(draft, line_kind(draft), position)
                               : Operand{.text = signature.parameters[first + position].name,
                                         .range = deed.arguments[position]});
  }
  if (!deed.is_change) {
    query.match(event.target, signature.has_target ? Operand{.text = signature.parameters[0].name,
                                                             .range = deed.targets}
                                                   : Operand::of({}));
  }
  query.hides_own_name = false;
  return query;
}

void add_reactions(Draft& draft, Leaf leaf, const std::string& title,
                   const std::vector<std::pair<const Deed*, std::string>>& bodies) {
  std::set<std::string> written;
  for (const auto& [first, body] : bodies) {
    if (!written.insert(body).second) continue;
    std::vector<std::string> actions;
    for (const auto& [deed, its_body] : bodies) {
      if (its_body == body) actions.push_back(signature_of(draft, *deed).word);
    }
    draft[leaf].add_entry(
        "reactions",
        draft.title(fmt::format("{} {}", title, actions.size() == 1 ? actions[0] : "an act")),
        (actions.size() == 1 ? field("on", actions[0]) : row("on", actions)) + body, draft.place());
  }
}

void declare_deeds(Draft& draft) {
  for (const Deed* deed : draft.survey.deeds()) {
    const Signature signature = signature_of(draft, *deed);
    std::string body = with_of(signature);
    const bool is_action = deed->is_chosen || deed->is_spoken;
    if (deed->is_chosen) body += field("only_if_motivated", "true");
    if (is_action && signature.is_addressed) body += field("may_address_self", "true");
    if (deed->is_spoken) body += field("label", words_of_line(draft));
    // So that the floor waits for a player who has been spoken to.
    if (deed->is_spoken && signature.is_addressed)
      body += fmt::format("obliges: {{replies: {}, within: 1}}\n", signature.word);
    draft[Leaf::decisions].add_entry(is_action ? "actions" : "events", signature.word, body);
  }
}

}  // namespace troupe::fatima
