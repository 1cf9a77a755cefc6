#include "scenarios/loader/tokens.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include <fmt/core.h>
#include <utf8proc.h>

namespace troupe {
namespace {

constexpr std::size_t max_tokens = 500;

struct Character {
  utf8proc_category_t category;
  std::size_t length;
};

Character first_character(std::string_view text) {
  utf8proc_int32_t point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  return {utf8proc_category(point), length > 0 ? static_cast<std::size_t>(length) : 1};
}

/// A word is letters, marks and digits in any script, and underscores.
std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const Character next = first_character(text.substr(length));
    const bool alphanumeric =
        next.category >= UTF8PROC_CATEGORY_LU && next.category <= UTF8PROC_CATEGORY_ND;
    if (!alphanumeric && text[length] != '_') break;
    length += next.length;
  }
  return length;
}

bool is_digit(std::string_view text, std::size_t offset) {
  return offset < text.size() && std::isdigit(static_cast<unsigned char>(text[offset])) != 0;
}

SyntaxError stray_character(std::string_view rest, std::size_t offset) {
  const Character stray = first_character(rest);
  const std::string_view text = rest.substr(0, stray.length);
  if (stray.category == UTF8PROC_CATEGORY_PI || stray.category == UTF8PROC_CATEGORY_PF) {
    return {offset, "this is a curly quote", "use a straight one: '"};
  }
  if (text == "&" || text == "|" || text == "!") {
    return {offset, fmt::format("\"{}\" is not an operator", text),
            "write and, or and not in words"};
  }
  return {offset, fmt::format("\"{}\" cannot stand in an expression", text),
          "put a name with unusual characters in single quotes"};
}

Token read_token(std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (is_digit(rest, 0) || (rest[0] == '.' && is_digit(rest, 1))) {
    const std::optional<Quantity> number = read_quantity(rest);
    if (!number || word_length(rest.substr(number->length)) > 0) {
      throw SyntaxError{offset, "this is not a number", "the units are ms, s, m, h and d"};
    }
    return {Token::Sort::number, rest.substr(0, number->length), offset, number->value};
  }
  if (const std::size_t length = word_length(rest); length > 0) {
    return {Token::Sort::word, rest.substr(0, length), offset};
  }
  if (rest[0] == '\'' || rest[0] == '"') {
    const std::size_t close = rest.find(rest[0], 1);
    if (close == std::string_view::npos) {
      throw SyntaxError{offset, "this quote is never closed", "close it after the name"};
    }
    return {Token::Sort::quoted, rest.substr(1, close - 1), offset};
  }
  for (const std::string_view sign : {"==", "!=", "<=", ">=", "+=", "-=", "<", ">", "=", "+", "-",
                                      "*", "/", "(", ")", "[", "]", ",", "."}) {
    if (rest.starts_with(sign)) return {Token::Sort::sign, sign, offset};
  }
  throw stray_character(rest, offset);
}

}  // namespace

std::optional<Quantity> read_quantity(std::string_view text) {
  struct Unit {
    std::string_view name;
    double seconds;
  };
  static constexpr std::array<Unit, 5> units{
      {{"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}}};

  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{}) return std::nullopt;
  Quantity quantity{value, static_cast<std::size_t>(end - text.data())};
  const std::string_view rest = text.substr(quantity.length);
  const auto* unit = std::ranges::find(units, rest.substr(0, word_length(rest)), &Unit::name);
  if (unit != units.end()) {
    quantity = {value * unit->seconds, quantity.length + unit->name.size(), true};
  }
  if (!std::isfinite(quantity.value)) return std::nullopt;
  return quantity;
}

std::vector<Token> tokenize(std::string_view text, std::size_t offset) {
  std::vector<Token> tokens;
  while (offset < text.size()) {
    const Character next = first_character(text.substr(offset));
    if (next.category == UTF8PROC_CATEGORY_ZS || text[offset] == '\n' || text[offset] == '\t') {
      offset += next.length;
      continue;
    }
    if (tokens.size() == max_tokens) {
      throw SyntaxError{offset,
                        fmt::format("this expression has over {} words and signs", max_tokens),
                        "move parts of it into definitions"};
    }
    offset = tokens.emplace_back(read_token(text, offset)).end();
  }
  tokens.push_back({Token::Sort::end, {}, text.size()});
  return tokens;
}

}  // namespace troupe
