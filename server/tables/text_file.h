// Reads the files that people hand to a command.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace troupe {

/// Throws if it cannot be read, or is larger.
std::string read_bytes(const std::string& path, std::size_t most_bytes);

/// From UTF-8, or from UTF-16 with its mark, and with plain line ends. Empty for anything else.
std::optional<std::string> decode_text(std::string_view bytes);

/// Both of those, for a small file.
std::string read_text_file(const std::string& path);

}  // namespace troupe
