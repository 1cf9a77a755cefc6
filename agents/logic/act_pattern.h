// An act with parts left open, such as any insult, or any refusal that is made rudely.
#pragma once

#include "agents/logic/act.h"

namespace troupe {

/// Its actor is none, and so is its manner or an argument where any will do.
using ActPattern = Act;

inline bool fits(const Act& act, const ActPattern& pattern) {
  for (std::size_t index = 0; index < max_act_arguments; ++index) {
    if (pattern.arguments[index] && pattern.arguments[index] != act.arguments[index]) return false;
  }
  return act.action == pattern.action && (!pattern.manner || pattern.manner == act.manner);
}

}  // namespace troupe
