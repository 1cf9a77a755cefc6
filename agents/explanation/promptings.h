// The occasions on which a mind weighs a motive.
#pragma once

#include <vector>

#include "agents/mind/outlook.h"

namespace troupe {

struct Prompting {
  Frame frame;
  const Debt* debt = nullptr;        ///< That it would answer.
  const Emotion* emotion = nullptr;  ///< That it would vent.
};

/// A motive with the occasions that she has for it now, which may be none.
struct Prompted {
  const Motive* motive;
  std::optional<ActionId> answers;
  std::vector<Prompting> promptings;
};

/// All the story's motives. One that answers several actions comes once for each.
std::vector<Prompted> prompted_motives(const Outlook& outlook);

}  // namespace troupe
