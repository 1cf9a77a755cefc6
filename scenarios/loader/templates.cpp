#include "scenarios/loader/templates.h"

#include <algorithm>

namespace troupe {
namespace {

/// The first bar that is not in a quoted name, or else the end.
std::size_t end_of_expression(std::string_view text, std::size_t at) {
  while ((at = text.find_first_of("|'\"", at)) != std::string_view::npos && text[at] != '|') {
    at = text.find(text[at], at + 1);
    if (at != std::string_view::npos) ++at;
  }
  return std::min(at, text.size());
}

/// The slot runs from `start` to the end of the text.
void parse_slot(std::string_view text, std::size_t start, TemplatePiece& piece) {
  std::size_t bar = end_of_expression(text, start);
  piece.source = text.substr(start);
  piece.slot = parse_expression(text.substr(0, bar), start);
  while (bar < text.size()) {
    const std::size_t next = std::min(text.find('|', bar + 1), text.size());
    piece.agreements.emplace_back(text.substr(bar + 1, next - bar - 1));
    if (const std::size_t brace = text.find('{', bar); brace < next) {
      throw SyntaxError{brace, "a slot cannot hold another", "put it after this one"};
    }
    bar = next;
  }
}

}  // namespace

std::vector<TemplatePiece> parse_template(std::string_view text) {
  std::vector<TemplatePiece> pieces(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at];
    if (next != '{' && next != '}') {
      pieces.back().text += next;
    } else if (at + 1 < text.size() && text[at + 1] == next) {
      pieces.back().text += text[at++];
    } else if (const std::size_t close = text.find('}', at);
               next == '{' && close != std::string_view::npos) {
      parse_slot(text.substr(0, close), at + 1, pieces.back());
      pieces.emplace_back();
      at = close;
    } else {
      throw SyntaxError{at, "this brace has no partner", "to show a brace, write it twice"};
    }
  }
  return pieces;
}

}  // namespace troupe
