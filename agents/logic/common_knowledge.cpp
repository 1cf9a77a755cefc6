#include "agents/logic/common_knowledge.h"

#include <bit>

namespace troupe {

void CommonKnowledge::set(const Fact& fact) {
  if (const std::uint32_t rank = slots_[slot_for(fact.key)]; rank > 0) {
    facts_[rank - 1] = fact;
    return;
  }
  facts_.push_back(fact);
  // Most questions are about what is not here, and a sparse table says so at once.
  constexpr std::size_t slots_for_a_fact = 4;
  std::size_t placed = facts_.size() - 1;
  if (slots_.size() < slots_for_a_fact * facts_.size()) {
    slots_.assign(std::bit_ceil(slots_for_a_fact * facts_.size()), 0);
    placed = 0;
  }
  for (; placed < facts_.size(); ++placed)
    slots_[slot_for(facts_[placed].key)] = static_cast<std::uint32_t>(placed + 1);
}

}  // namespace troupe
