#include "scenarios/fatima/sheet.h"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/replace.hpp>

#include "scenarios/loader/encoding.h"

namespace troupe::fatima {
namespace {

bool can_stand_bare(const std::string& text) {
  if (text.empty() || text.ends_with(' ') || text.ends_with(':')) return false;
  const auto first = static_cast<unsigned char>(text[text.starts_with('-') ? 1 : 0]);
  const bool is_misread =
      text.find(": ") != std::string::npos || text.find(" #") != std::string::npos;
  return (std::isalnum(first) != 0 || first == '(' || isascii(first) == 0) && !is_misread &&
         yaml_string(text) == '"' + text + '"';
}

}  // namespace

std::string scalar(const std::string& text) {
  return can_stand_bare(text) ? text : yaml_string(text);
}

std::string inner_scalar(const std::string& text) {
  return text.find_first_of(",[]{}?:") == std::string::npos ? scalar(text) : yaml_string(text);
}

std::string field(const std::string& key, const std::string& value) {
  return scalar(key) + ": " + scalar(value) + "\n";
}

std::string field(const std::string& key, std::span<const std::string> values) {
  if (values.empty()) return "";
  if (values.size() == 1) return field(key, values[0]);
  std::string lines = key + ":\n";
  for (const std::string& value : values) lines += "  - " + scalar(value) + "\n";
  return lines;
}

std::string row(const std::string& key, std::span<const std::string> values) {
  constexpr std::size_t width = 96;
  std::string lines = scalar(key) + ": [";
  for (const std::string& value : values) {
    const std::size_t column = lines.size() - (lines.rfind('\n') + 1);
    if (&value != values.data()) lines += column + value.size() > width ? ",\n  " : ", ";
    lines += inner_scalar(value);
  }
  return lines + "]\n";
}

std::string on_one_line(const std::string& text) {
  const std::string escaped = yaml_string(text);
  return boost::replace_all_copy(escaped.substr(1, escaped.size() - 2), "\\\"", "\"");
}

std::string comment(const std::string& text) { return "# " + on_one_line(text) + "\n"; }

std::string indented(const std::string& lines) {
  if (lines.empty()) return "";
  return "  " + boost::replace_all_copy(lines.substr(0, lines.size() - 1), "\n", "\n  ") + "\n";
}

void Sheet::add(const std::string& section, const std::string& lines, const std::string& place) {
  auto found = std::ranges::find(sections_, section, &decltype(sections_)::value_type::first);
  if (found == sections_.end()) {
    found = sections_.insert(section.empty() ? sections_.begin() : sections_.end(), {section, {}});
    if (!section.empty()) found->second.push_back({"\n" + section + ":\n"});
  }
  found->second.push_back({section.empty() ? lines : indented(lines), place});
}

void Sheet::add_entry(const std::string& section, const std::string& key, const std::string& lines,
                      const std::string& place) {
  add(section, scalar(key) + ":\n" + indented(lines), place);
}

std::string Sheet::text() const {
  std::string all;
  for (const auto& [section, passages] : sections_) {
    for (const Passage& passage : passages) all += passage.lines;
  }
  return all;
}

std::string Sheet::place_of(std::size_t line) const {
  std::size_t last = 0;
  for (const auto& [section, passages] : sections_) {
    for (const Passage& passage : passages) {
      last += static_cast<std::size_t>(std::ranges::count(passage.lines, '\n'));
      if (line <= last) return passage.place;
    }
  }
  return "";
}

}  // namespace troupe::fatima
