// Splits the text of an expression into words, numbers and signs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

struct SyntaxError {
  std::size_t offset = 0;
  std::string message;
  std::string hint;
};

struct Token {
  enum class Sort : std::uint8_t { end, word, quoted, number, sign };

  Sort sort = Sort::end;
  std::string_view text;  ///< Without its quotes.
  std::size_t offset = 0;
  double number = 0;

  [[nodiscard]] std::size_t end() const {
    return offset + text.size() + (sort == Sort::quoted ? 2 : 0);
  }
};

/// The tokens from `offset` on, with an `end` token last. Throws `SyntaxError`.
std::vector<Token> tokenize(std::string_view text, std::size_t offset = 0);

struct Quantity {
  double value = 0;  ///< In seconds, if it has a unit.
  std::size_t length = 0;
  bool has_unit = false;
};

/// The number at the start of the text, with its unit of time if it has one.
std::optional<Quantity> read_quantity(std::string_view text);

}  // namespace troupe
