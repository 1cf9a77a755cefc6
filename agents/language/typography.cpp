#include "agents/language/typography.h"

#include <algorithm>
#include <array>

#include <utf8proc.h>

namespace troupe {

bool starts_with_a_capital(std::string_view text) {
  utf8proc_int32_t letter = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &letter);
  return utf8proc_category(letter) == UTF8PROC_CATEGORY_LU;
}

void capitalize_if_sentence_starts(std::string& text, std::size_t position) {
  std::string_view before = std::string_view(text).substr(0, position);
  before = before.substr(0, before.find_last_not_of(" \n") + 1);
  const bool ends_sentence = before.ends_with('!') || before.ends_with('?') ||
                             (before.ends_with('.') && !before.ends_with("..."));
  if (!before.empty() && !ends_sentence) return;

  utf8proc_int32_t letter = 0;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str() + position),
                       static_cast<utf8proc_ssize_t>(text.size() - position), &letter);
  if (length <= 0) return;
  std::array<utf8proc_uint8_t, 4> capital{};
  const auto capital_length = utf8proc_encode_char(utf8proc_totitle(letter), capital.data());
  text.replace(position, static_cast<std::size_t>(length),
               std::string(capital.begin(), capital.begin() + capital_length));
}

void trim_spaces(std::string& text) {
  const auto both_spaces = [](char left, char right) { return left == ' ' && right == ' '; };
  text.erase(std::ranges::unique(text, both_spaces).begin(), text.end());
  text.erase(text.find_last_not_of(" \n") + 1);
  text.erase(0, text.find_first_not_of(' '));
}

}  // namespace troupe
