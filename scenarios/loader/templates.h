// Cuts the text of a wording at its slots.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenarios/loader/syntax.h"

namespace troupe {

/// Some text, and then the slot that follows it, if any.
struct TemplatePiece {
  std::string text;
  std::optional<Syntax> slot;
  std::string source;                   ///< All that is between the braces.
  std::vector<std::string> agreements;  ///< What follows each bar there.
};

/// `{{` and `}}` stand for the braces themselves. Throws `SyntaxError`.
std::vector<TemplatePiece> parse_template(std::string_view text);

}  // namespace troupe
