// Builds HTML, SVG and XML as a tree, so that text always stays text.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include <pugixml.hpp>

namespace troupe {

using Element = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

/// XML has no way to write most control characters.
inline std::string without_controls(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
  return text;
}

inline Element add_element(Element parent, const char* tag, Attributes attributes = {}) {
  Element child = parent.append_child(tag);
  for (const auto& [name, value] : attributes)
    child.append_attribute(name) = without_controls(value).c_str();
  return child;
}

inline Element add_text(Element parent, const char* tag, const std::string& text,
                        Attributes attributes = {}) {
  Element child = add_element(parent, tag, attributes);
  child.text() = without_controls(text).c_str();
  return child;
}

}  // namespace troupe
