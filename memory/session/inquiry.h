// Asks "why?" and "why not?" of a recorded story, by playing it again with its auctions traced.
#pragma once

#include <string>
#include <vector>

#include "memory/session/replay.h"
#include "troupe/v1/explanation.pb.h"

namespace troupe {

// Each throws `NoReplay` or `NoSuchTurn`.

/// Of this turn or, for 0, the latest.
v1::Explanation why(const Recording& recording, std::uint64_t turn, const Compile& compile);

/// Of every turn, in one replay.
void why_each(const Recording& recording, const Compile& compile,
              const std::function<void(const v1::Explanation&)>& take);

struct WhyNot {
  std::string role;
  std::string subject;
  std::vector<std::string> names;
  std::uint64_t turn = 0;  ///< 0 for the whole story.
};

/// The question has a name that the story lacks.
struct UnknownName : std::runtime_error {
  enum class Part : std::uint8_t { role, subject, name };

  UnknownName(Part where, const std::string& text, std::vector<std::string> choices);

  Part part;
  std::string name;
  std::vector<std::string> known;
};

v1::Explanation why_not(const Recording& recording, const WhyNot& question, const Compile& compile);

}  // namespace troupe
