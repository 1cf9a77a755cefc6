// Facts, and the table in which the world and every mind keep them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "agents/logic/value.h"

namespace troupe {

inline constexpr std::size_t max_fact_arguments = 3;

/// What a fact is about, such as `likes(Ann, Bo)`.
struct FactKey {
  std::uint32_t predicate = 0;  ///< An index into `Vocabulary::predicates`.
  std::array<Symbol, max_fact_arguments> arguments{};
  Symbol holder;  ///< When set, the key is about what this character believes.

  /// Written out, since the default would loop and branch in the hottest place there is.
  bool operator==(const FactKey& other) const {
    const auto differs = [&](std::size_t index) {
      return arguments[index].id ^ other.arguments[index].id;
    };
    return ((predicate ^ other.predicate) | differs(0) | differs(1) | differs(2) |
            (holder.id ^ other.holder.id)) == 0;
  }
};

struct Fact {
  FactKey key;
  Symbol source;  ///< Who told it, the believer if she saw it, or none if it was always known.
  Value value;
  double certainty = 1;  ///< 0..1

  bool operator==(const Fact&) const = default;
};

/// A flat hash table, so that finding a fact costs the same however many there are, and copying
/// them all is copying two blocks of memory. Nothing that it shows depends on how it was filled.
class FactTable {
 public:
  [[nodiscard]] const Fact* find(const FactKey& key) const {
    if (!predicates_[key.predicate % predicates_.size()]) return nullptr;
    const std::uint32_t rank = slots_[slot_for(key)];
    return rank > 0 ? &facts_[rank - 1] : nullptr;
  }

  void set(const Fact& fact);
  void set_all(const FactTable& other);

  /// As `set`, but what has no certainty at all is taken out.
  void revise(const Fact& belief);

  /// What its owner takes `holder` to believe: what she does herself, unless she knows better.
  [[nodiscard]] FactTable ascribed_to(Symbol holder) const;

  [[nodiscard]] bool empty() const { return facts_.empty(); }

  /// In the order of their keys.
  [[nodiscard]] std::vector<Fact> all() const;

  bool operator==(const FactTable& other) const;

 private:
  /// Where the search for a key begins. The factors are arbitrary, large and odd.
  [[nodiscard]] std::size_t home_of(const FactKey& key) const {
    const auto& [first, second, third] = key.arguments;
    const std::uint32_t hash = key.predicate * 0x9e3779b1U + first.id * 0x85ebca77U +
                               second.id * 0xc2b2ae3dU + third.id * 0x27d4eb2fU +
                               key.holder.id * 0x165667b1U;
    return std::uint64_t{hash} * slots_.size() >> 32U;
  }

  [[nodiscard]] std::size_t after(std::size_t slot) const {
    return (slot + 1) & (slots_.size() - 1);
  }

  /// The one that holds the key, or else the free one that would.
  [[nodiscard]] std::size_t slot_for(const FactKey& key) const {
    std::size_t slot = home_of(key);
    while (slots_[slot] > 0 && facts_[slots_[slot] - 1].key != key) slot = after(slot);
    return slot;
  }

  void grow();
  void erase(const FactKey& key);

  std::vector<Fact> facts_;
  /// Each is a position in `facts_` counted from 1, or 0. Their number is a power of two.
  std::vector<std::uint32_t> slots_;
  /// Those that it may have facts of. Most questions are about what is not here.
  std::bitset<128> predicates_;
};

}  // namespace troupe
