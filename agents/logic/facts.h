// Facts, and the sorted table in which the world and every mind keep them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "agents/logic/value.h"

namespace troupe {

inline constexpr std::size_t max_fact_arguments = 3;

/// What a fact is about, such as `likes(Ann, Bo)`.
struct FactKey {
  std::uint32_t predicate = 0;  ///< An index into `Vocabulary::predicates`.
  std::array<Symbol, max_fact_arguments> arguments{};
  Symbol holder;  ///< When set, the key is about what this character believes.

  bool operator==(const FactKey&) const = default;
};

struct Fact {
  FactKey key;
  Symbol source;  ///< Who told it, the believer if she saw it, or none if it was always known.
  Value value;
  double certainty = 1;  ///< 0..1

  bool operator==(const Fact&) const = default;
};

/// A flat table, so that copying one is copying two blocks of memory.
class FactTable {
 public:
  [[nodiscard]] const Fact* find(const FactKey& key) const {
    if (key.predicate + 1 >= starts_.size()) return nullptr;
    const std::size_t end = starts_[key.predicate + 1];
    if (starts_[key.predicate] == end) return nullptr;
    const std::size_t index = lower_bound(key, starts_[key.predicate], end);
    return index < end && rank(facts_[index].key) == rank(key) ? &facts_[index] : nullptr;
  }

  void set(const Fact& fact);

  /// As `set`, but what has no certainty at all is taken out.
  void revise(const Fact& belief);

  /// Without those that are about what somebody else believes.
  [[nodiscard]] FactTable firsthand() const;

  [[nodiscard]] std::span<const Fact> all() const { return facts_; }

  bool operator==(const FactTable& other) const { return facts_ == other.facts_; }

 private:
  struct Rank {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    bool operator==(const Rank&) const = default;
    bool operator<(const Rank& other) const {
      return high < other.high + (low < other.low ? 1 : 0);
    }
  };

  /// The order of keys within one predicate, as one number.
  static Rank rank(const FactKey& key) {
    const auto pack = [](Symbol high, Symbol low) {
      return std::uint64_t{high.id} << 32U | low.id;
    };
    return {pack(key.arguments[0], key.arguments[1]), pack(key.arguments[2], key.holder)};
  }

  [[nodiscard]] std::size_t lower_bound(const FactKey& key, std::size_t first,
                                        std::size_t end) const {
    // Written so that no branch depends on a comparison: the processor would guess half of them
    // wrong.
    const Rank wanted = rank(key);
    std::size_t count = end - first;
    for (; count > 1; count -= count / 2)
      first += rank(facts_[first + count / 2 - 1].key) < wanted ? count / 2 : 0;
    return first + (count == 1 && rank(facts_[first].key) < wanted ? 1 : 0);
  }

  std::vector<Fact> facts_;  ///< Ordered by predicate, then by the rest of the key.
  std::vector<std::uint32_t>
      starts_;  ///< Where each predicate's facts begin, and one past the end.
};

}  // namespace troupe
