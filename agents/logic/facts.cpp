#include "agents/logic/facts.h"

namespace troupe {

void FactTable::set(const Fact& fact) {
  const std::size_t next_predicate = fact.key.predicate + 1;
  if (next_predicate >= starts_.size()) {
    starts_.resize(next_predicate + 1, static_cast<std::uint32_t>(facts_.size()));
  }
  const std::size_t index =
      lower_bound(fact.key, starts_[fact.key.predicate], starts_[next_predicate]);
  if (index < starts_[next_predicate] && facts_[index].key == fact.key) {
    facts_[index] = fact;
    return;
  }
  facts_.insert(facts_.begin() + static_cast<std::ptrdiff_t>(index), fact);
  for (std::uint32_t& start : std::span(starts_).subspan(next_predicate)) ++start;
}

void FactTable::revise(const Fact& belief) {
  if (belief.certainty > 0) return set(belief);
  const Fact* held = find(belief.key);
  if (held == nullptr) return;
  facts_.erase(facts_.begin() + (held - facts_.data()));
  for (std::uint32_t& start : std::span(starts_).subspan(belief.key.predicate + 1)) --start;
}

FactTable FactTable::firsthand() const {
  FactTable own;
  own.facts_.reserve(facts_.size());
  own.starts_.reserve(starts_.size());
  for (const Fact& fact : facts_) {
    if (fact.key.holder) continue;
    own.starts_.resize(fact.key.predicate + 1, static_cast<std::uint32_t>(own.facts_.size()));
    own.facts_.push_back(fact);
  }
  own.starts_.push_back(static_cast<std::uint32_t>(own.facts_.size()));
  return own;
}

}  // namespace troupe
