// The one narrow interface through which expressions learn anything.
#pragma once

#include <cstdint>
#include <span>

#include "agents/logic/directory.h"
#include "agents/logic/expression.h"
#include "agents/logic/facts.h"

namespace troupe {

class Memo;

/// Somebody's picture of the story: a character's, or the narrator's. Questions and collections
/// are opaque numbers here, so that a new faculty adds its own without touching the evaluator.
class Viewpoint {
 public:
  Viewpoint(const Vocabulary& words, const Directory& names, Symbol who)
      : vocabulary(words), directory(names), self(who) {}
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
    const Fact* fact = find(key);
    return fact != nullptr ? fact->value : assume(key);
  }

  const Vocabulary& vocabulary;
  const Directory& directory;
  const Symbol self;  ///< None for the narrator.
  mutable Memo* memo = nullptr;
};

}  // namespace troupe
