// The drama model's `never` rules, which bind everything that a character does.
#pragma once

#include <optional>

#include "agents/community/bid.h"
#include "agents/community/scene.h"

namespace troupe {

/// The verdict on a change that breaks a `never` rule, or nothing if it breaks none.
std::optional<Verdict> breach(const Scene& before, const Scene& after);

}  // namespace troupe
