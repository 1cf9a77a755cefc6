#include "agents/logic/facts.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// The order of keys within one predicate, packed so that comparing takes two steps at most.
std::pair<std::uint64_t, std::uint64_t> rank(const FactKey& key) {
  const auto pack = [](Symbol high, Symbol low) { return std::uint64_t{high.id} << 32U | low.id; };
  return {pack(key.arguments[0], key.arguments[1]), pack(key.arguments[2], key.holder)};
}

}  // namespace

std::size_t FactTable::lower_bound(const FactKey& key) const {
  const auto found = std::partition_point(
      facts_.begin() + starts_[key.predicate], facts_.begin() + starts_[key.predicate + 1],
      [wanted = rank(key)](const Fact& fact) { return rank(fact.key) < wanted; });
  return static_cast<std::size_t>(found - facts_.begin());
}

void FactTable::set(const Fact& fact) {
  const std::size_t next_predicate = fact.key.predicate + 1;
  if (next_predicate >= starts_.size()) {
    starts_.resize(next_predicate + 1, static_cast<std::uint32_t>(facts_.size()));
  }
  const std::size_t index = lower_bound(fact.key);
  if (index < starts_[next_predicate] && facts_[index].key == fact.key) {
    facts_[index] = fact;
    return;
  }
  facts_.insert(facts_.begin() + static_cast<std::ptrdiff_t>(index), fact);
  for (std::uint32_t& start : std::span(starts_).subspan(next_predicate)) ++start;
}

}  // namespace troupe
