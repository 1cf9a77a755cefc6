// Makes the secrets of tokens.
#pragma once

#include <string>
#include <string_view>

namespace troupe {

inline constexpr std::string_view token_mark = "troupe_";

/// From the system's generator, as twice so many hexadecimal digits.
std::string random_digits(std::size_t bytes);

/// `troupe_COMMUNITY_` and 256 random bits. A proxy can tell the shard from it.
std::string new_secret(const std::string& community);

}  // namespace troupe
