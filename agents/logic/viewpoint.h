// The one narrow interface through which expressions learn anything.
#pragma once

#include <cstdint>
#include <span>

#include "agents/logic/directory.h"
#include "agents/logic/expression.h"
#include "agents/logic/facts.h"

namespace troupe {

class Memo;

/// Whether it is a relation of one of the cast, whose truth is in her mind and not in the world.
inline bool lives_in_a_mind(const FactKey& key, const Vocabulary& vocabulary,
                            const Directory& directory) {
  return vocabulary.predicates[key.predicate].is_relation &&
         directory.is(KindId::cast, key.arguments[0]);
}

/// What somebody believes: her own facts, over those that everybody knows.
struct Beliefs {
  const FactTable* own = nullptr;
  const FactTable* common = nullptr;

  [[nodiscard]] const Fact* find(const FactKey& key) const {
    const Fact* fact = own->find(key);
    return fact != nullptr ? fact : common->find({key.predicate, key.arguments});
  }
};

/// Somebody's picture of the story: a character's, or the narrator's. Questions and collections
/// are opaque numbers here, so that a new faculty adds its own without touching the evaluator.
class Viewpoint {
 public:
  /// One whose `find` only looks in `beliefs` gives them here, and is the faster for it.
  Viewpoint(const Vocabulary& words, const Directory& names, Symbol who, Beliefs beliefs = {})
      : vocabulary(words), directory(names), self(who), beliefs_(beliefs) {}
  Viewpoint(const Viewpoint&) = delete;
  Viewpoint& operator=(const Viewpoint&) = delete;
  virtual ~Viewpoint() = default;

  /// The fact, or null if it is not known.
  [[nodiscard]] virtual const Fact* find(const FactKey& key) const = 0;

  /// What to take an unknown fact's value to be.
  [[nodiscard]] virtual Value assume(const FactKey& key) const;

  [[nodiscard]] virtual Value ask(std::uint32_t question, Value key,
                                  std::span<const Value> arguments) const = 0;

  [[nodiscard]] virtual std::size_t size_of(std::uint32_t collection) const = 0;
  [[nodiscard]] virtual Value item_of(std::uint32_t collection, std::size_t index) const = 0;

  [[nodiscard]] Value value_of(const FactKey& key) const {
    // The virtual calls get copies, so that the key itself can stay in registers.
    const Fact* fact = beliefs_.own != nullptr ? beliefs_.find(key) : find(FactKey(key));
    if (fact != nullptr) return fact->value;
    const Expression& fallback = vocabulary.predicates[key.predicate].fallback;
    return fallback.operation == Operation::constant ? fallback.constant : assume(FactKey(key));
  }

  const Vocabulary& vocabulary;
  const Directory& directory;
  const Symbol self;  ///< None for the narrator.
  mutable Memo* memo = nullptr;

 protected:
  const Beliefs beliefs_;
};

}  // namespace troupe
