#include "scenarios/fatima/beliefs.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/logic/facts.h"

namespace troupe::fatima {
namespace {

struct Reference {
  std::string holder;  ///< Empty for a belief of her own.
  std::string fact;
  Property* property = nullptr;
  Range* values = nullptr;
  Sort sort = Sort::name;

  /// `word` is `believes`, `knows` or `certainty`.
  [[nodiscard]] std::string under(std::string_view word) const {
    return fmt::format("{}({}{}{})", word, holder, holder.empty() ? "" : ", ", fact);
  }
  [[nodiscard]] std::string text() const { return holder.empty() ? fact : under("believes"); }
};

/// Takes `ToM` off the property, and gives the viewpoints from the outermost.
std::vector<Name> peel_viewpoints(Name& property) {
  std::vector<Name> viewpoints;
  while (property.is("tom") && property.parts.size() == 2) {
    Name viewpoint = property.parts[0];
    for (; viewpoint.parts.size() == 1; viewpoint = Name(viewpoint.parts[0]))
      viewpoints.push_back(parse_name(viewpoint.text));
    viewpoints.push_back(viewpoint);
    property = Name(property.parts[1]);
  }
  if (!viewpoints.empty() && viewpoints[0].form == Name::Form::self)
    viewpoints.erase(viewpoints.begin());
  return viewpoints;
}

void declare_fact(Draft& draft, const std::string& word, std::size_t arity, Sort sort) {
  static constexpr std::array<std::string_view, max_fact_arguments + 1> heads{"", "(x)", "(x, y)",
                                                                              "(x, y, z)"};
  if (arity >= heads.size())
    throw Unconvertible(fmt::format("a fact can be about {} names, and {} is about more",
                                    max_fact_arguments, word));
  if (!draft.is_first("fact " + word)) return;
  const char* type = sort == Sort::truth ? "boolean" : sort == Sort::number ? "number" : "name";
  draft[Leaf::vocabulary].add("facts", field(word + std::string(heads[arity]), type));
}

/// With `makes`, the belief is being set, so its arguments are given and not sought.
Reference refer_to(Query& query, Name property, bool makes) {
  Draft& draft = query.draft;
  const std::vector<Name> viewpoints = peel_viewpoints(property);
  if (viewpoints.size() > 2)
    throw Unconvertible("beliefs about beliefs go two levels deep at most");
  if (property.parts.empty() || parse_name(property.text).form != Name::Form::symbol)
    throw Unconvertible(property.written() + " is no property, such as Age(Ann)");
  const auto name_at = [&](const Name& term, Range& range) {
    const bool is_sought = !makes || term.form == Name::Form::wildcard;
    const Operand name =
        is_sought ? query.argument(term, range) : query.as_name(query.product(term));
    if (makes) pour(draft, name, range);
    return bare(query.use(name));
  };
  Range& believers = draft.survey.range("believers", "believer");
  pour(draft.survey.cast(), believers);

  Reference reference{.property = &draft.survey.property(property),
                      .values = &draft.survey.values_of(property)};
  const bool is_split = draft.survey.is_split(*reference.property);
  reference.sort = draft.survey.sort_of(is_split ? *reference.values : *reference.property->values);
  std::string wanted = is_split ? property.text + "_" + property.parts[0].written() : property.text;
  std::vector<std::string> arguments;
  if (!viewpoints.empty()) reference.holder = name_at(viewpoints[0], believers);
  if (viewpoints.size() == 2) {
    // A story has one level, so what one believes of another's belief is a fact of its own.
    wanted += "_according_to";
    arguments.push_back(name_at(viewpoints[1], believers));
  }
  for (std::size_t position = is_split ? 1 : 0; position < property.parts.size(); ++position)
    arguments.push_back(
        name_at(property.parts[position], *reference.property->arguments[position]));
  reference.fact = draft.speller.word(fold_case(wanted) + property.shape(), wanted);
  if (reference.fact != property.text && draft.is_first("renamed " + reference.fact) &&
      fold_case(reference.fact) != fold_case(property.text))
    draft.remark(fmt::format("{} becomes the fact {}", property.written(), reference.fact));
  declare_fact(draft, reference.fact, arguments.size(), reference.sort);
  if (!arguments.empty()) reference.fact += fmt::format("({})", fmt::join(arguments, ", "));
  return reference;
}

/// Nil is no value, since it deletes the belief.
void note_values(Draft& draft, const Operand& value, Range& values) {
  Range given;
  pour(draft, value, given);
  given.members.erase(draft.survey.literal({}));
  given.is_counted = false;
  pour(given, values);
}

std::string assignment(Query& query, const Reference& belief, const Operand& value) {
  if (belief.sort == Sort::truth && value.literal && value.sort == Sort::truth)
    return (value.literal->number != 0 ? "" : "not ") + belief.text();
  const Operand given = belief.sort == Sort::truth    ? as_truth(query.draft, value)
                        : belief.sort == Sort::number ? as_number(query.draft, value)
                                                      : query.as_name(value);
  return fmt::format("{} = {}", belief.text(), bare(query.use(given)));
}

}  // namespace

Operand read_belief(Query& query, const Name& property) {
  const Reference belief = refer_to(query, property, false);
  if (!belief.property->is_set && query.draft.is_first("unset " + belief.values->label)) {
    query.draft.remark(fmt::format(
        "no character believes {} and no effect sets it, so only a game can", property.written()));
  }
  return {.text = belief.text(),
          .sort = belief.sort,
          .range = belief.values,
          .guard = belief.sort == Sort::truth ? belief.under("certainty") + " > 0"
                                              : belief.under("knows"),
          .certainty = belief.property->is_unsure ? belief.under("certainty") : "",
          .is_flat = belief.sort == Sort::name};
}

std::vector<std::string> set_belief(Query& query, const Name& property, const Operand& value,
                                    double certainty) {
  Draft& draft = query.draft;
  const Reference belief = refer_to(query, property, true);
  const std::string deletion = "forget " + belief.text();
  if (value.literal && value.literal->form == Name::Form::nil) return {deletion + query.suffix()};
  belief.property->is_set = true;
  belief.property->is_unsure = belief.property->is_unsure || certainty < 1;
  note_values(draft, value, *belief.values);

  std::vector<std::string> effects;
  if (value.range != nullptr && value.range->members.contains(draft.survey.literal({}))) {
    Query deleting = query;
    deleting.match({}, value);
    effects.push_back(deletion + deleting.suffix());
    query.test(fmt::format("{} != {}", value.text, draft.name({})));
  }
  std::string effect = assignment(query, belief, value);
  effect += query.suffix();
  constexpr double least_certainty = 1e-6;  // With none at all she would forget it.
  if (certainty < 1)
    effect += fmt::format(" with certainty {}", std::max(certainty, least_certainty));
  effects.push_back(effect);
  return effects;
}

}  // namespace troupe::fatima
