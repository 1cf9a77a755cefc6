// Reads text as editors and spreadsheets save it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace troupe {

/// From UTF-8, or from UTF-16 with its mark, and with plain line ends. Empty for anything else.
std::optional<std::string> decode_text(std::string_view bytes);

}  // namespace troupe
