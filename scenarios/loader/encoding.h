// Reads text as editors and spreadsheets save it, and writes it as YAML reads it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace troupe {

/// From UTF-8, or from UTF-16 with its mark, and with plain line ends. Empty for anything else.
std::optional<std::string> decode_text(std::string_view bytes);

/// The text in double quotes, as one line.
std::string yaml_string(const std::string& text);

}  // namespace troupe
