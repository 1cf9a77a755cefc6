// The facts that everybody knows at the start.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/logic/facts.h"

namespace troupe {

/// A hash table, since it grows with the cast and a turn's cost must not. It cannot be listed, so
/// nothing depends on its order.
class CommonKnowledge {
 public:
  [[nodiscard]] const Fact* find(const FactKey& key) const {
    const std::uint32_t rank = slots_[slot_for(key)];
    return rank > 0 ? &facts_[rank - 1] : nullptr;
  }

  void set(const Fact& fact);

 private:
  /// The one that holds the key, or else the free one that would.
  [[nodiscard]] std::size_t slot_for(const FactKey& key) const {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    std::uint64_t hash = key.predicate;
    for (const Symbol argument : key.arguments) hash = hash * golden_ratio + argument.id;
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (hash * golden_ratio >> 32U) & mask;
    while (slots_[slot] > 0 && facts_[slots_[slot] - 1].key != key) slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<Fact> facts_;
  /// Each is a position in `facts_` counted from 1, or 0. Their number is a power of two.
  std::vector<std::uint32_t> slots_{0};
};

}  // namespace troupe
