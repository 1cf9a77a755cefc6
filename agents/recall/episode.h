// An episode: one character's own view of one thing that happened.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/logic/act.h"
#include "agents/logic/simulated_time.h"

namespace troupe {

/// What an act meant to a witness. Most acts leave no impression.
struct Impression {
  Symbol feeling;
  double weight = 0;  ///< 0..1: how much it mattered. Only what mattered can be recalled.
  Symbol about;       ///< What it was about, in the author's terms.
  Symbol reason;      ///< The name of the reaction that felt it.

  bool operator==(const Impression&) const = default;
};

struct Episode {
  Symbol owner;
  std::uint64_t number = 0;  ///< Counts from 1 in the owner's autobiography.
  std::uint64_t turn = 0;    ///< 0 in a backstory.
  Time time;
  Symbol place;
  Act act;
  Impression impression;
  bool failed = false;  ///< The act was tried, and did not work.

  bool operator==(const Episode&) const = default;
};

/// A name that has come up, and about which an agent wants to know what she remembers.
struct Cue {
  Symbol agent;
  Symbol name;

  bool operator==(const Cue&) const = default;
};

/// The names by which the episode can be recalled, each once: none if it did not matter.
std::vector<Symbol> cues_for(const Episode& episode);

/// The total order of recall: the weightier first, and then the more recent.
inline bool recalled_before(const Episode& left, const Episode& right) {
  if (left.impression.weight != right.impression.weight) {
    return left.impression.weight > right.impression.weight;
  }
  return left.number > right.number;
}

}  // namespace troupe
