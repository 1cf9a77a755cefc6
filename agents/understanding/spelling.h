// Cuts text into words, and tells a slip of the fingers from a different word.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

inline constexpr std::size_t max_line_length = 1000;  ///< In bytes.

/// Why a typed line is not even looked at.
enum class Illegibility : std::uint8_t { none, empty, too_long, not_utf8 };

Illegibility illegibility_of(std::string_view line);

/// Such as "it is empty".
std::string describe(Illegibility illegibility);

struct Spelt {
  std::string text;  ///< With no capitals or accents. A question mark is a word too.
  bool opens_clause = false;
};

/// An apostrophe stays inside its word. Text that is not UTF-8 has no words.
std::vector<Spelt> split_words(std::string_view text);

/// With no letter more than `times` in a row.
std::string squashed(std::string_view word, std::size_t times);

/// Whether `typed` is `meant` with two letters swapped, or one letter missed, added or mistaken.
/// The shorter the word, the fewer of these count, since they would make some other word.
bool is_slip_for(std::string_view typed, std::string_view meant);

}  // namespace troupe
