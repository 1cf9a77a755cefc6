// Mistakes in a scenario, gathered so that an author gets all of them at once.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

struct SourceFile {
  std::string name;  ///< As it is shown.
  std::string bytes;
  bool is_pack = false;

  /// Makes it plain UTF-8, so that its lines can be shown. Anything but text is left as it is.
  void decode();
  /// The line of this number, counted from 1. Empty if there is none, or the file is not UTF-8.
  [[nodiscard]] std::string_view line(std::size_t number) const;
};

struct Location {
  const SourceFile* file = nullptr;  ///< Null for an override, which comes from no file.
  std::size_t line = 1;
  std::size_t column = 1;  ///< In characters.
};

struct Diagnostic {
  std::string file;  ///< Empty for a mistake in an override.
  std::size_t line = 0;
  std::size_t column = 0;
  std::string message;
  std::string hint;
  std::string excerpt;
  bool is_warning = false;
  std::vector<std::string> expected;  ///< For an unknown key, all that could stand there.

  static Diagnostic at(const Location& where, std::string problem, std::string advice);

  /// `file:line:column: error: message`, then the line with a caret and the hint.
  [[nodiscard]] std::string render() const;
};

/// Adds it, unless one that reads the same is there.
void add_unless_repeated(const Diagnostic& found, std::vector<Diagnostic>& all);

class Diagnostics {
 public:
  static constexpr std::size_t max_errors = 200;

  /// Keeps only the first error at any one location, and none past `max_errors`.
  void error(const Location& where, std::string message, std::string hint = {},
             std::vector<std::string> expected = {});

  /// For what is probably not meant, but leaves the story playable.
  void warn(const Location& where, std::string message, std::string hint);
  [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

  /// Whether there are no errors.
  [[nodiscard]] bool empty() const { return errors_.empty(); }
  [[nodiscard]] bool full() const { return errors_.size() >= max_errors; }

  /// By file, line and column.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

 private:
  std::vector<Diagnostic> errors_;
  std::vector<Diagnostic> warnings_;
};

/// `did you mean "x"?` if one of the known words is close, or else `otherwise`.
std::string suggest(std::string_view unknown, std::span<const std::string> known,
                    std::string otherwise = {});

/// As `suggest`, but lists the known words if none is close.
std::string suggest_or_list(std::string_view unknown, std::span<const std::string> known);

}  // namespace troupe
