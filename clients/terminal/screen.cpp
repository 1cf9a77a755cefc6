#include "clients/terminal/screen.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

namespace troupe {
namespace {

template <typename Visit>
void each_character(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
    const auto length = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(read, 1));
    visit(point, text.substr(0, length));
    text.remove_prefix(length);
  }
}

std::string without_controls(std::string_view text) {
  std::string safe;
  each_character(text, [&](utf8proc_int32_t point, std::string_view bytes) {
    const bool is_control = point != '\n' && utf8proc_category(point) == UTF8PROC_CATEGORY_CC;
    safe += point < 0 ? "\uFFFD" : is_control ? " " : bytes;
  });
  return safe;
}

}  // namespace

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  each_character(text, [&](utf8proc_int32_t point, std::string_view /*bytes*/) {
    columns += static_cast<std::size_t>(utf8proc_charwidth(point));
  });
  return columns;
}

bool is_utf8(std::string_view text) {
  bool valid = true;
  each_character(text, [&](utf8proc_int32_t point, std::string_view /*bytes*/) {
    valid = valid && point >= 0;
  });
  return valid;
}

Screen Screen::of_standard_output() {
  constexpr std::size_t widest = 100;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return {};
  return {std::min<std::size_t>(size.ws_col, widest), std::getenv("NO_COLOR") == nullptr};
}

std::string Screen::flow(std::string_view text, std::size_t indent) const {
  const std::string safe = without_controls(text);
  std::string flowed;
  std::size_t column = indent;
  for (std::size_t start = 0; start <= safe.size();) {
    const std::size_t end = std::min(safe.find_first_of(" \n", start), safe.size());
    const std::string_view word = std::string_view(safe).substr(start, end - start);
    const std::size_t columns = columns_of(word);
    if (start > 0 && (safe[start - 1] == '\n' || (width > 0 && column + 1 + columns >= width))) {
      flowed += '\n' + std::string(word.empty() ? 0 : indent, ' ');
      column = indent;
    } else if (start > 0) {
      flowed += ' ';
      ++column;
    }
    flowed += word;
    column += columns;
    start = end + 1;
  }
  return flowed;
}

std::string Screen::emphasize(Emphasis emphasis, const std::string& text) const {
  return styled ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(emphasis), text) : text;
}

}  // namespace troupe
