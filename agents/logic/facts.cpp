#include "agents/logic/facts.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace troupe {
namespace {

constexpr std::size_t fewest_slots = 16;
constexpr std::size_t slots_for_a_fact = 3;  ///< At least, so that a search is short.

}  // namespace

void FactTable::set(const Fact& fact) {
  if (slots_.size() <= slots_for_a_fact * facts_.size()) grow();
  std::uint32_t& rank = slots_[slot_for(fact.key)];
  if (rank > 0) {
    facts_[rank - 1] = fact;
    return;
  }
  predicates_[fact.key.predicate % predicates_.size()] = true;
  facts_.push_back(fact);
  rank = static_cast<std::uint32_t>(facts_.size());
}

void FactTable::set_all(const FactTable& other) {
  for (const Fact& fact : other.facts_) set(fact);
}

void FactTable::revise(const Fact& belief) {
  if (belief.certainty > 0) return set(belief);
  if (find(belief.key) != nullptr) erase(belief.key);
}

FactTable FactTable::ascribed_to(Symbol holder) const {
  FactTable theirs = *this;
  for (const Fact& fact : facts_) {
    if (!fact.key.holder) continue;
    theirs.erase(fact.key);
    if (fact.key.holder != holder) continue;
    theirs.set({{fact.key.predicate, fact.key.arguments}, fact.source, fact.value, fact.certainty});
  }
  return theirs;
}

std::vector<Fact> FactTable::all() const {
  std::vector<Fact> sorted = facts_;
  std::ranges::sort(sorted, {}, [](const Fact& fact) {
    const auto& [first, second, third] = fact.key.arguments;
    return std::tuple(fact.key.predicate, first.id, second.id, third.id, fact.key.holder.id);
  });
  return sorted;
}

bool FactTable::operator==(const FactTable& other) const {
  return facts_.size() == other.facts_.size() && std::ranges::all_of(facts_, [&](const Fact& fact) {
           const Fact* same = other.find(fact.key);
           return same != nullptr && *same == fact;
         });
}

void FactTable::grow() {
  slots_.assign(std::max(fewest_slots, 2 * slots_.size()), 0);
  facts_.reserve(slots_.size() / slots_for_a_fact + 1);
  for (std::uint32_t rank = 0; const Fact& fact : facts_) slots_[slot_for(fact.key)] = ++rank;
}

void FactTable::erase(const FactKey& key) {
  const std::size_t freed = slot_for(key);
  const std::uint32_t rank = std::exchange(slots_[freed], 0);
  // A search stops at a free slot, so those behind it must find their places again.
  for (std::size_t slot = after(freed); slots_[slot] > 0; slot = after(slot)) {
    const std::uint32_t moved = std::exchange(slots_[slot], 0);
    slots_[slot_for(facts_[moved - 1].key)] = moved;
  }
  if (rank < facts_.size()) {
    slots_[slot_for(facts_.back().key)] = rank;
    facts_[rank - 1] = facts_.back();
  }
  facts_.pop_back();
}

}  // namespace troupe
