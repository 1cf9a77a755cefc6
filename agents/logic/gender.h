// Which pronouns stand for a name, both in what characters say and in what players type.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace troupe {

enum class Gender : std::uint8_t { he, she, it, they };

/// As authors spell them, in that order.
inline constexpr std::array<std::string_view, 4> gender_names{"he", "she", "it", "they"};

}  // namespace troupe
