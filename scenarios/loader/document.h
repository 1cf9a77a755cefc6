// A YAML file as a tree of text that remembers where each piece stood.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scenarios/loader/diagnostics.h"

namespace troupe {

/// Scalars stay text: what `no` or `010` means is for the key that holds it to decide.
struct Node {
  enum class Shape : std::uint8_t { empty, text, list, map };
  enum class Style : std::uint8_t { plain, quoted, block };

  Shape shape = Shape::empty;
  Style style = Style::plain;
  Location where;
  std::string text;
  std::vector<Node> keys;   ///< Of a map.
  std::vector<Node> items;  ///< Of a list, or a map's values.

  /// Text that was not read as a node of its own.
  static Node of(std::string words, const Location& at = {}) {
    return {.shape = Shape::text, .where = at, .text = std::move(words)};
  }

  /// Where the byte at `offset` of the text stands in the file, however the text was folded.
  [[nodiscard]] Location locate(std::size_t offset) const;
};

/// Empty if the file is not well-formed. A repeated key is reported, and then left out.
std::optional<Node> parse_document(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace troupe
