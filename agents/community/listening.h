// Takes a typed line: as a request if it is understood, and otherwise with a word from a listener.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

/// What a fallback's words see.
inline constexpr std::array<std::pair<std::string_view, Type>, 5> fallback_variables{
    {{"actor", Type::name},
     {"move", Type::name},
     {"subject", Type::name},
     {"misses", Type::number},
     {"choices", Type::number}}};

/// The slots for the two readings that a listener asks about.
inline constexpr std::array<std::string_view, 2> fallback_slots{"one", "other"};

void take_line(Community& community, const input::Say& say, Outcome& outcome);

}  // namespace troupe
