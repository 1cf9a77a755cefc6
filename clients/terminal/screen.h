// Lays text out for a terminal or a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace troupe {

enum class Emphasis : std::uint8_t { bold = 1, faint = 2, italic = 3 };

struct Screen {
  std::size_t width = 0;  ///< In columns. At 0, lines are not wrapped.
  bool styled = false;

  static Screen of_standard_output();

  /// Wraps text that starts at column `indent`, and indents the lines after the first to match.
  /// A story's control characters become spaces, so that its text cannot drive the terminal.
  [[nodiscard]] std::string flow(std::string_view text, std::size_t indent = 0) const;

  [[nodiscard]] std::string emphasize(Emphasis emphasis, const std::string& text) const;
};

std::size_t columns_of(std::string_view text);
bool is_utf8(std::string_view text);

}  // namespace troupe
