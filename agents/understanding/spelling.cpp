#include "agents/understanding/spelling.h"

#include <algorithm>
#include <array>
#include <utility>

#include <utf8proc.h>

namespace troupe {
namespace {

/// Code points with no case, accents or compatibility forms, and with plain quotes and dashes.
/// Returns false if the text is not UTF-8.
bool fold(std::string_view text, std::vector<utf8proc_int32_t>& points) {
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                     UTF8PROC_STRIPMARK | UTF8PROC_LUMP | UTF8PROC_IGNORE);
  const auto decompose = [&] {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                              std::ssize(text), points.data(), std::ssize(points), options);
  };
  const utf8proc_ssize_t length = decompose();
  points.resize(static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 0)));
  return decompose() >= 0;
}

bool is_letter_or_digit(utf8proc_int32_t point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

bool is_one_of(utf8proc_int32_t point, std::u32string_view signs) {
  return signs.find(static_cast<char32_t>(point)) != std::u32string_view::npos;
}

void append_point(std::string& text, utf8proc_int32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

/// Whether the keys touch on a QWERTY keyboard, or the letters sound alike.
bool are_confused(char one, char other) {
  for (const std::string_view alike : {"aeiouy", "ck", "sz", "sc"}) {
    if (alike.find(one) != std::string_view::npos && alike.find(other) != std::string_view::npos) {
      return true;
    }
  }
  constexpr std::string_view keys = "qwertyuiop asdfghjkl  zxcvbnm";
  constexpr std::size_t row = 11;
  const auto [first, second] = std::minmax({keys.find(one), keys.find(other)});
  const std::size_t apart = second - first;
  return second != std::string_view::npos && (apart == 1 || apart == row || apart == row - 1);
}

}  // namespace

Illegibility illegibility_of(std::string_view line) {
  if (line.size() > max_line_length) return Illegibility::too_long;
  std::vector<utf8proc_int32_t> points;
  if (!fold(line, points)) return Illegibility::not_utf8;
  const auto is_blank = [](utf8proc_int32_t point) { return point <= ' '; };
  return std::ranges::all_of(points, is_blank) ? Illegibility::empty : Illegibility::none;
}

std::string describe(Illegibility illegibility) {
  if (illegibility == Illegibility::too_long) {
    return "it is over " + std::to_string(max_line_length) + " bytes";
  }
  return illegibility == Illegibility::empty ? "it is empty" : "it is not UTF-8";
}

std::vector<Spelt> split_words(std::string_view text) {
  std::vector<utf8proc_int32_t> points;
  std::vector<Spelt> words;
  if (!fold(text, points)) return words;
  bool in_word = false;
  bool after_break = false;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const utf8proc_int32_t point = points[at];
    const bool word_goes_on =
        in_word && at + 1 < points.size() && is_letter_or_digit(points[at + 1]);
    if (is_letter_or_digit(point)) {
      if (!std::exchange(in_word, true)) words.push_back({"", std::exchange(after_break, false)});
      append_point(words.back().text, point);
    } else if (word_goes_on && is_one_of(point, U"'`")) {
      words.back().text += '\'';
    } else {
      if (point == '?' && !words.empty() && words.back().text != "?") words.push_back({"?"});
      if (is_one_of(point, U".,;:!?()\n") || (point == '-' && !word_goes_on)) after_break = true;
      in_word = false;
    }
  }
  return words;
}

std::string squashed(std::string_view word, std::size_t times) {
  std::string result;
  std::size_t run = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    run = at > 0 && word[at] == word[at - 1] ? run + 1 : 1;
    if (run <= times) result += word[at];
  }
  return result;
}

bool is_slip_for(std::string_view typed, std::string_view meant) {
  constexpr std::size_t short_word = 4;
  constexpr std::size_t long_word = 7;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(typed, meant).in1 - typed.begin());
  if (same == 0 || typed == meant) return false;
  const std::size_t length = meant.size();
  if (typed.size() + 1 == length) {
    return length > short_word && typed.substr(same) == meant.substr(same + 1);
  }
  if (typed.size() == length + 1) {
    return length >= short_word && typed.substr(same + 1) == meant.substr(same);
  }
  if (typed.size() != length) return false;
  if (typed.substr(same + 1) != meant.substr(same + 1)) {
    return typed[same] == meant[same + 1] && typed[same + 1] == meant[same] &&
           typed.substr(same + 2) == meant.substr(same + 2);
  }
  const bool may_mistake = length > short_word || (length == short_word && same + 1 == length);
  return length >= long_word || (may_mistake && are_confused(typed[same], meant[same]));
}

}  // namespace troupe
