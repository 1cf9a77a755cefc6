// Accounts for every word of a line, in the way that has the most evidence for it.
#pragma once

#include <vector>

#include "agents/understanding/chart.h"

namespace troupe {

/// A run of words, and what it is taken for.
struct Segment {
  enum class Sort : std::uint8_t { stray, padding, name, move };

  Sort sort{};
  std::size_t start = 0;
  std::size_t end = 0;
};

/// The segments in order, with at least one move among them. Empty if no move is to be found.
std::vector<Segment> best_cover(Chart& chart, std::size_t words);

}  // namespace troupe
