// One of the scenes that a story can be a series of. Authors call it an episode.
#pragma once

#include <cstdint>
#include <vector>

#include "agents/language/script.h"

namespace troupe {

struct Chapter {
  struct Casting {
    Symbol role;
    Expression place;  ///< Read in the chapter's own place. Anything but a place is offstage.
  };

  Symbol name;
  Symbol place;
  std::vector<Casting> cast;  ///< Everybody else is offstage.
  Expression starts = Expression::of(true);
  Expression ends;
  std::uint32_t times = 1;  ///< How often it may be played.
  Duration after{};         ///< The time that passes before it.
  std::vector<Effect> effects;
  Passage opening;
  Passage closing;
};

}  // namespace troupe
