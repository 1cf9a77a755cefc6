// Words as they are said, with what a game needs in order to say them its own way.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/language/script.h"

namespace troupe {

/// What went into one slot.
struct Filling {
  const Fragment* slot = nullptr;
  std::string text;
  std::vector<Symbol> names;
  std::optional<double> number;
  const Wording* phrase = nullptr;  ///< If the slot holds words with an id of their own,
  std::vector<Filling> fillings;    ///< and what went into their slots.

  bool operator==(const Filling&) const = default;
};

/// It points into its scenario.
struct Line {
  std::string text;
  bool narrated = false;
  const Wording* wording = nullptr;  ///< Null if no author wrote it.
  std::vector<Filling> fillings;

  bool operator==(const Line&) const = default;
};

}  // namespace troupe
