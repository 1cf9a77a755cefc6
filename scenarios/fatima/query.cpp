// The part of a query that keeps its variables, loops and tests, and writes them out.

#include "scenarios/fatima/query.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/fatima/properties.h"
#include "scenarios/fatima/witnessed.h"
#include "scenarios/loader/tokens.h"

namespace troupe::fatima {

Query::Query(Draft& in, const std::string& who)
    : draft(in), self{.text = who, .range = &in.survey.cast()} {}

Query Query::inner() const { return since(*this); }

Query Query::since(const Query& earlier) const {
  Query rest = *this;
  rest.loops_.erase(rest.loops_.begin(), rest.loops_.begin() + std::ssize(earlier.loops_));
  rest.tests_.erase(rest.tests_.begin(), rest.tests_.begin() + std::ssize(earlier.tests_));
  for (Test& each : rest.tests_) each.depth -= earlier.loops_.size();
  rest.provisos_.clear();
  return rest;
}

void Query::require(const Conditions& conditions) {
  for (const Comparison& comparison : conditions.set) {
    Query earlier = *this;
    compare(comparison);
    const Query added = since(earlier);
    if (!conditions.is_universal || !earlier.has_loops() || added.tests_.empty()) continue;
    earlier.provisos_.clear();
    provisos_.push_back(fmt::format("all({}{})", added.holds(), earlier.suffix()));
  }
}

bool Query::is_free(const Name& term) const {
  return term.form == Name::Form::wildcard ||
         (term.form == Name::Form::variable && !bindings_.contains(fold_case(term.text)));
}

void Query::bind(const Name& variable, const Operand& value) {
  test(value.guard);
  if (variable.form != Name::Form::variable) return;
  if (!value.certainty.empty()) certainties_.push_back(value.certainty);
  Operand& bound = bindings_[fold_case(variable.text)] = value;
  bound.guard.clear();
  bound.certainty.clear();
}

Operand Query::evaluate(const Name& term) {
  if (term.form == Name::Form::compound) return ask(*this, term);
  if (term.form == Name::Form::count) return count_of(term);
  return product(term);
}

Operand Query::product(const Name& term) {
  if (term.is_ground()) return Operand::of(term);
  if (term.form == Name::Form::self) return self;
  if (is_free(term))
    throw Unconvertible(fmt::format("it can never apply, as nothing has bound {}", term.written()));
  if (term.form == Name::Form::variable) return bindings_.at(fold_case(term.text));
  throw Unconvertible(
      fmt::format("a story cannot put the name {} together as it runs", term.written()));
}

Operand Query::argument(const Name& term, Range& range) {
  if (!is_free(term) && (term.form != Name::Form::compound || term.is_ground())) {
    Operand given = as_name(product(term));
    if (term.is_ground() && !range.label.empty()) pour(draft, given, range);
    return given;
  }
  const bool is_named = term.form == Name::Form::variable;
  Operand each{.text = loop(is_named ? term.text : "x", draft.kind(range)), .range = &range};
  match(term, each);
  return each;
}

Operand Query::as_name(const Operand& operand) {
  Operand name = operand;
  name.sort = Sort::name;
  if (operand.literal) name.text = draft.name(*operand.literal);
  if (operand.literal || operand.sort == Sort::name) return name;
  if (operand.sort == Sort::truth) {
    name.text = fmt::format("(if {} then {} else {})", operand.text,
                            draft.name(name_of_truth(true)), draft.name(name_of_truth(false)));
    return name;
  }
  Range* names = operand.sort == Sort::emotion ? &emotion_names(draft) : operand.range;
  if (names == nullptr || names->is_computed) {
    throw Unconvertible(
        fmt::format("it needs a name, but {} is a number that is worked out", bare(operand.text)));
  }
  name = {.text = loop("n", draft.kind(*names)), .range = names};
  equate(operand, true, name);
  return name;
}

std::string Query::use(const Operand& operand) {
  test(operand.guard);
  return operand.text;
}

void Query::test(const std::string& text) {
  if (!text.empty() && std::ranges::count(tests_, text, &Test::text) == 0)
    tests_.push_back({text, loops_.size()});
}

std::string Query::loop(const std::string& wanted, const std::string& kind) {
  // A variable may have its kind's name, as in `for line in line`.
  const bool is_kinds_own = wanted == kind && !variables_.contains(kind) && kind != "cast";
  std::string variable = is_kinds_own ? kind : draft.speller.variable(wanted, variables_);
  reserve(variable);
  loops_.emplace_back(variable, kind);
  return variable;
}

Operand Query::count_of(const Name& variable) {
  const Operand value = product({Name::Form::variable, variable.text});
  Query others = *this;
  others.provisos_.clear();
  if (value.events) {
    const std::string times = times_seen(others, *value.events);
    return Operand::computed(others.varies(times) ? fmt::format("sum({}{})", times, others.suffix())
                                                  : times);
  }
  if (!varies(value.text)) return Operand::of(name_of_number(1));
  const auto own =
      std::ranges::find(others.loops_, value.text, &std::pair<std::string, std::string>::first);
  std::pair<std::string, std::string> over;
  if (own != others.loops_.end()) {
    over = *own;
    others.loops_.erase(own);
  } else {
    if (value.range == nullptr || value.range->is_computed)
      throw Unconvertible("a story cannot count different values that are worked out");
    over = {draft.speller.variable("value", others.variables_), draft.kind(*value.range)};
    others.equate(value, true, {.text = over.first, .range = value.range});
  }
  const std::string tests = all_of(others.tests());
  return Operand::computed(
      fmt::format("count({} for {} in {})",
                  others.has_loops() ? fmt::format("any({} for {})", tests, others.loops()) : tests,
                  over.first, over.second));
}

std::string Query::loops() const {
  std::vector<std::string> heads;
  heads.reserve(loops_.size());
  for (const auto& [variable, kind] : loops_)
    heads.push_back(fmt::format("{} in {}", variable, kind));
  return fmt::format("{}", fmt::join(heads, " for "));
}

std::vector<std::string> Query::tests() const {
  std::vector<std::string> texts(tests_.size());
  std::ranges::transform(tests_, texts.begin(), &Test::text);
  texts.insert(texts.end(), provisos_.begin(), provisos_.end());
  return texts;
}

std::vector<std::string> Query::conditions() const {
  std::vector<std::string> outer;
  std::vector<std::string> looped;
  for (const Test& each : tests_) (each.depth == 0 ? outer : looped).push_back(each.text);
  if (has_loops()) outer.push_back(fmt::format("any({} for {})", all_of(looped), loops()));
  outer.insert(outer.end(), provisos_.begin(), provisos_.end());
  return outer;
}

std::string Query::holds() const { return all_of(conditions()); }

std::string Query::suffix() const {
  return (has_loops() ? " for " + loops() : "") + (tests().empty() ? "" : " if " + all_of(tests()));
}

bool Query::varies(const std::string& text) const {
  try {
    return std::ranges::any_of(tokenize(text), [&](const Token& token) {
      return token.sort == Token::Sort::word &&
             std::ranges::count(loops_, token.text, &std::pair<std::string, std::string>::first) >
                 0;
    });
  } catch (const SyntaxError& mistake) {
    throw Unconvertible(mistake.message);
  }
}

std::string Query::outside(const Operand& operand) {
  if (!varies(use(operand))) return bare(operand.text);
  if (operand.sort == Sort::number) return fmt::format("max({}{})", bare(operand.text), suffix());
  if (operand.text == loops_[0].first) return fmt::format("best(1{})", suffix());
  if (operand.range == nullptr) throw Unconvertible("it has several targets at once");
  const std::string each = draft.speller.variable("value", variables_);
  return fmt::format("best(1 for {} in {} if any({} == {}{}))", each, draft.kind(*operand.range),
                     operand.text, each, suffix());
}

std::string all_of(const std::vector<std::string>& tests) {
  return tests.empty() ? "true" : fmt::format("{}", fmt::join(tests, " and "));
}

}  // namespace troupe::fatima
