// A hash for text that may have been made to collide, or that must not be read back.
#pragma once

#include <string>
#include <string_view>

namespace troupe {

/// SHA-256, as 64 hexadecimal digits.
std::string digest_of(std::string_view bytes);

}  // namespace troupe
