// One YAML file as it is being written, which remembers where each of its lines came from.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

namespace troupe::fatima {

/// The text, in quotes if YAML needs them.
std::string scalar(const std::string& text);

/// Likewise, for inside `[ ]` or `{ }`.
std::string inner_scalar(const std::string& text);

/// `key: value`, as a line of an entry.
std::string field(const std::string& key, const std::string& value);

/// One value beside the key, or several below it. Nothing for none.
std::string field(const std::string& key, std::span<const std::string> values);

/// `key: [values]`, on as many lines as it takes.
std::string row(const std::string& key, std::span<const std::string> values);

/// The text with its line breaks and control characters escaped.
std::string on_one_line(const std::string& text);

std::string comment(const std::string& text);
std::string indented(const std::string& lines);

class Sheet {
 public:
  /// Adds lines under a key of the file or, with no section, at its top. `place` is that of the
  /// rule which they come from, if one does.
  void add(const std::string& section, const std::string& lines, const std::string& place = "");

  /// As `add`, for lines that go below a key of their own.
  void add_entry(const std::string& section, const std::string& key, const std::string& lines,
                 const std::string& place = "");

  [[nodiscard]] bool empty() const { return sections_.empty(); }
  [[nodiscard]] std::string text() const;

  /// `line` is counted from 1.
  [[nodiscard]] std::string place_of(std::size_t line) const;

 private:
  struct Passage {
    std::string lines;
    std::string place;
  };

  std::vector<std::pair<std::string, std::vector<Passage>>> sections_;
};

}  // namespace troupe::fatima
