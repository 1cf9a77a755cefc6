// Everything that can reach a community from outside.
#pragma once

#include <variant>
#include <vector>

#include "agents/recall/episode.h"

namespace troupe {
namespace input {

/// Starts the story.
struct Begin {};

/// Lets time run to the next wake-up, and handles it.
struct Wake {};

/// Lets time run to `until`, but never past the next wake-up. This is how wall time gets in.
struct Wait {
  Time until;
};

/// A player takes a role over from its mind.
struct Join {
  Symbol role;
};

/// A player hands her role back to its mind.
struct Leave {
  Symbol role;
};

/// A player asks for the turn, in place of whatever she asked for before.
struct Request {
  Act act;
};

/// What the long-term store found for a cue, best first.
struct Recall {
  Cue cue;
  std::vector<Episode> episodes;
};

}  // namespace input

using Input = std::variant<input::Begin, input::Wake, input::Wait, input::Join, input::Leave,
                           input::Request, input::Recall>;

}  // namespace troupe
