// Facts, and the sorted table in which the world and every mind keep them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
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
    const std::size_t index = lower_bound(key);
    return index < starts_[key.predicate + 1] && facts_[index].key == key ? &facts_[index] : nullptr;
  }

  void set(const Fact& fact);

  [[nodiscard]] std::span<const Fact> all() const { return facts_; }

  bool operator==(const FactTable& other) const { return facts_ == other.facts_; }

 private:
  [[nodiscard]] std::size_t lower_bound(const FactKey& key) const;

  std::vector<Fact> facts_;            ///< Ordered by predicate, then by the rest of the key.
  std::vector<std::uint32_t> starts_;  ///< Where each predicate's facts begin, and one past the end.
};

}  // namespace troupe
