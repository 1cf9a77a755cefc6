// What a typed line says, before anything is known of the moment at which it is said.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/understanding/chart.h"

namespace troupe {

/// The scenario's part in understanding a line.
struct Idiom {
  const Grammar& grammar;
  const Directory& directory;
  const ByAction<Action>& actions;
  /// For orders, which are acted on unseen: every word and name of the line must be accounted for.
  bool is_strict = false;
};

struct Reading {
  std::uint32_t meaning = 0;
  double score = 0;
  Referents slots;

  /// Blank if the phrase has no slot for it.
  [[nodiscard]] Referent referent_for(Symbol parameter) const {
    const auto* found = std::ranges::find(slots, parameter, &Referent::parameter);
    return found != slots.end() ? *found : Referent{};
  }
};

/// The part of a line that makes one move.
struct Remark {
  std::vector<Reading> readings;  ///< Those that fit nearly as well as the best, which is first.
  std::vector<Symbol> names;      ///< Those that stand near it, outside any phrase.
};

struct Message {
  std::vector<Remark> remarks;  ///< Empty unless there is more for them than against them.
  /// If the line is nothing but a choice, such as "Bo" or "the second one": what it picks.
  std::vector<Symbol> picked_names;
  std::optional<std::size_t> picked_position;
};

Message read_message(const Idiom& idiom, std::string_view line);

}  // namespace troupe
