// Parses the expression language into trees. What the words mean is decided later.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/loader/tokens.h"

namespace troupe {

struct Syntax {
  enum class Form : std::uint8_t {
    number,
    word,           ///< `text`, with `parts` as its arguments if it has any.
    quoted,         ///< A name that is never taken for a variable.
    field,          ///< `parts[0].text`
    operation,      ///< `text` is the operator, or `if`, `between` or `in`.
    list,           ///< `[parts]`
    loop,           ///< `for text in parts[0] if parts[1]`, and then perhaps the loop `parts[2]`.
    comprehension,  ///< `parts[0]`, and then the loop `parts[1]`.
  };

  Form form = Form::word;
  std::string text;
  std::size_t offset = 0;
  double number = 0;
  std::vector<Syntax> parts;
  std::size_t begin = 0;  ///< The bytes that all of it covers.
  std::size_t end = 0;
};

/// `fact`, `not fact`, `forget fact`, or `fact` with `=`, `+=` or `-=`; and then a `for` or an
/// `if`, and `with chance` or `with certainty`.
struct EffectSyntax {
  Syntax fact;
  Syntax value;
  std::optional<Syntax> loop;
  std::optional<Syntax> condition;
  std::optional<Syntax> chance;
  std::optional<Syntax> certainty;
  bool forgets = false;
};

// Each of these throws `SyntaxError`.

/// An expression or a comprehension that runs from `offset` to the end of the text.
Syntax parse_expression(std::string_view text, std::size_t offset = 0);

/// A loop whose first `for` is left out, as under a `for:` key.
Syntax parse_loop(std::string_view text);

EffectSyntax parse_effect(std::string_view text);

bool is_keyword(std::string_view word);

}  // namespace troupe
