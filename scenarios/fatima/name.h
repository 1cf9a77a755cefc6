// The FAtiMA Toolkit's "well-formed names", of which its beliefs, events and conditions are made.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::fatima {

struct Name {
  enum class Form : std::uint8_t {
    nil,  ///< `-`
    truth,
    number,
    symbol,
    self,
    wildcard,  ///< `*`
    variable,  ///< `[text]`
    count,     ///< `#[text]`
    compound,  ///< `text(parts)`
  };

  Form form = Form::nil;
  std::string text = "-";
  double number = 0;  ///< For a truth, 0 or 1.
  std::vector<Name> parts;

  /// Whether it is the same to everybody, with no variable, wildcard or SELF in it.
  [[nodiscard]] bool is_ground() const;

  [[nodiscard]] bool is_open() const { return form == Form::wildcard || form == Form::variable; }

  /// Whether it is this symbol, or a compound with this head. `word` is in lower case.
  [[nodiscard]] bool is(std::string_view word) const;

  [[nodiscard]] std::string written() const;

  /// The same for names that the toolkit takes as one: case does not count, and 30 is 30.0.
  [[nodiscard]] std::string key() const;

  /// The same for compounds with one head and as many parts.
  [[nodiscard]] std::string shape() const;
};

struct Comparison {
  Name left;
  std::string sign;  ///< `=`, `!=`, `<`, `<=`, `>` or `>=`.
  Name right;
};

class Malformed : public std::runtime_error {
  using runtime_error::runtime_error;
};

// Each of these throws `Malformed`.
Name parse_name(std::string_view text);
Comparison parse_comparison(std::string_view text);

Name name_of_number(double number);
Name name_of_truth(bool truth);

/// Whether some name could fit both patterns, taking each variable for a wildcard.
bool overlap(const Name& one, const Name& other);

std::string fold_case(std::string_view text);

}  // namespace troupe::fatima
