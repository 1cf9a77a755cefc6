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

/// Whether this byte of UTF-8 is the first of a character.
inline bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// As many whole characters of UTF-8 as fit in so many bytes.
std::string_view cut_to(std::string_view text, std::size_t most_bytes);

}  // namespace troupe
