#include "server/host/reports.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/host/requests.h"

namespace troupe {
namespace {

constexpr int most_facts = 1000;

/// Any name of the story. The empty one is none.
Symbol name_in(const Community& community, const std::string& text, const std::string& field) {
  const std::span<const Symbol> names = community.scenario->names;
  return text.empty() ? Symbol{} : names[choose(community, names, text, field, "name")];
}

template <typename Request>
std::optional<std::vector<Symbol>> witnesses_in(const Community& community,
                                                const Request& request) {
  if (!request.has_witnesses()) return std::nullopt;
  std::vector<Symbol> witnesses;
  for (const std::string& role : request.witnesses().roles()) {
    const Symbol witness = role_in(community, role, "witnesses.roles");
    if (std::ranges::count(witnesses, witness) == 0) witnesses.push_back(witness);
  }
  return witnesses;
}

Value value_in(const Community& community, const Predicate& predicate, const v1::Fact& message,
               const std::string& field) {
  const auto expect = [&](bool given, const char* which) {
    if (given) return;
    throw Failure(Code::invalid_argument, field,
                  fmt::format("\"{}\" needs a {}", message.name(), which));
  };
  if (predicate.type == Type::truth) {
    expect(message.has_boolean_value(), "boolean_value");
    return Value(message.boolean_value());
  }
  if (predicate.type == Type::name) {
    expect(message.has_name_value(), "name_value");
    return Value(name_in(community, message.name_value(), field + ".name_value"));
  }
  expect(message.has_number_value(), "number_value");
  const double number = message.number_value();
  const bool in_range = number >= predicate.lowest && number <= predicate.highest;
  if (!in_range) {
    throw Failure(Code::invalid_argument, field + ".number_value",
                  fmt::format("it must be from {} to {}", predicate.lowest, predicate.highest));
  }
  return Value(number);
}

Fact fact_in(const Community& community, const v1::Fact& message, const std::string& field) {
  const std::vector<Predicate>& predicates = community.scenario->rules.vocabulary.predicates;
  const std::size_t index =
      choose(community, names_of(predicates), message.name(), field + ".name", "fact");
  const Predicate& predicate = predicates[index];
  if (std::cmp_not_equal(message.arguments_size(), predicate.arity)) {
    throw Failure(Code::invalid_argument, field + ".arguments",
                  fmt::format("\"{}\" takes {}", message.name(), predicate.arity));
  }
  Fact fact{
      {static_cast<std::uint32_t>(index)}, {}, value_in(community, predicate, message, field)};
  std::ranges::transform(message.arguments(), fact.key.arguments.begin(), [&](const auto& text) {
    return name_in(community, text, field + ".arguments");
  });
  return fact;
}

}  // namespace

input::Report report_in(const Community& community, const v1::ReportEventRequest& request) {
  const Symbol actor = name_in(community, request.act().actor(), "act.actor");
  input::Report report{act_in(community, actor, request.act()),
                       request.failed(),
                       {},
                       witnesses_in(community, request)};
  if (!request.place().empty()) {
    const std::span<const Symbol> places = community.directory->members(KindId::place);
    report.place = places[choose(community, places, request.place(), "place", "place")];
  }
  return report;
}

input::SetFacts facts_in(const Community& community, const v1::SetFactsRequest& request) {
  if (request.facts().empty() || request.facts_size() > most_facts) {
    throw Failure(Code::invalid_argument, "facts", fmt::format("give from 1 to {}", most_facts));
  }
  input::SetFacts setting{{}, witnesses_in(community, request)};
  for (const v1::Fact& fact : request.facts()) {
    setting.facts.push_back(
        fact_in(community, fact, fmt::format("facts[{}]", setting.facts.size())));
  }
  return setting;
}

}  // namespace troupe
