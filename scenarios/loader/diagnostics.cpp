#include "scenarios/loader/diagnostics.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <tuple>

#include <fmt/format.h>

#include "scenarios/loader/encoding.h"

namespace troupe {
namespace {

constexpr std::size_t longest_excerpt = 300;
constexpr std::size_t longest_list = 24;

/// Edit distance, in which case is free and a swap of neighbours is one edit.
std::size_t typos_between(std::string_view left, std::string_view right) {
  const auto same = [&](std::size_t row, std::size_t column) {
    return std::tolower(static_cast<unsigned char>(left[row - 1])) ==
           std::tolower(static_cast<unsigned char>(right[column - 1]));
  };
  std::vector<std::size_t> current(right.size() + 1);
  std::iota(current.begin(), current.end(), 0);
  std::vector<std::size_t> previous = current;
  std::vector<std::size_t> earlier = current;
  for (std::size_t row = 1; row <= left.size(); ++row) {
    std::swap(earlier, previous);
    std::swap(previous, current);
    current[0] = row;
    for (std::size_t column = 1; column <= right.size(); ++column) {
      current[column] = std::min({previous[column] + 1, current[column - 1] + 1,
                                  previous[column - 1] + (same(row, column) ? 0 : 1)});
      if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column)) {
        current[column] = std::min(current[column], earlier[column - 2] + 1);
      }
    }
  }
  return current.back();
}

/// Keeps an author's text from moving the cursor of the terminal that shows it.
std::string printable(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, ' ');
  return text;
}

Diagnostic without_excerpt(const Location& where, std::string message, std::string hint) {
  Diagnostic made{.message = printable(std::move(message)), .hint = printable(std::move(hint))};
  if (where.file == nullptr) return made;
  made.file = printable(where.file->name);
  made.line = where.line;
  made.column = where.column;
  return made;
}

/// Empty if the line is too long to show. Finding it reads the file from its start.
std::string excerpt_at(const Location& where) {
  const std::string_view excerpt = where.file != nullptr ? where.file->line(where.line) : "";
  return excerpt.size() <= longest_excerpt ? printable(std::string(excerpt)) : "";
}

}  // namespace

void SourceFile::decode() {
  if (std::optional<std::string> text = decode_text(bytes)) bytes = std::move(*text);
}

std::string_view SourceFile::line(std::size_t number) const {
  std::string_view rest = bytes;
  if (rest.find('\0') != std::string_view::npos) return {};
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; rest.starts_with(mark)) {
    rest.remove_prefix(mark.size());
  }
  for (; number > 1; --number) {
    const std::size_t end = rest.find_first_of("\r\n");
    if (end == std::string_view::npos) return {};
    rest.remove_prefix(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  return rest.substr(0, rest.find_first_of("\r\n"));
}

Diagnostic Diagnostic::at(const Location& where, std::string problem, std::string advice) {
  Diagnostic made = without_excerpt(where, std::move(problem), std::move(advice));
  made.excerpt = excerpt_at(where);
  return made;
}

std::string Diagnostic::render() const {
  std::string text = file.empty() ? fmt::format("error: {}\n", message)
                                  : fmt::format("{}:{}:{}: {}: {}\n", file, line, column,
                                                is_warning ? "warning" : "error", message);
  if (!excerpt.empty()) {
    text += fmt::format("{:>5} | {}\n      | {:>{}}", line, excerpt, '^', column);
    return text + (hint.empty() ? "" : " ") + hint + "\n";
  }
  return hint.empty() ? text : fmt::format("{}      = {}\n", text, hint);
}

void add_unless_repeated(const Diagnostic& found, std::vector<Diagnostic>& all) {
  if (std::ranges::count(all, found.render(), &Diagnostic::render) == 0) all.push_back(found);
}

void Diagnostics::error(const Location& where, std::string message, std::string hint,
                        std::vector<std::string> expected) {
  if (full()) return;
  Diagnostic added = without_excerpt(where, std::move(message), std::move(hint));
  const auto repeats = [&](const Diagnostic& known) {
    return known.file == added.file && known.line == added.line && known.column == added.column &&
           (where.file != nullptr || known.message == added.message);
  };
  if (std::ranges::any_of(errors_, repeats)) return;
  added.excerpt = excerpt_at(where);
  added.expected = std::move(expected);
  errors_.push_back(std::move(added));
}

void Diagnostics::warn(const Location& where, std::string message, std::string hint) {
  if (warnings_.size() >= max_errors) return;
  warnings_.push_back(Diagnostic::at(where, std::move(message), std::move(hint)));
  warnings_.back().is_warning = true;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> errors = errors_;
  std::ranges::stable_sort(errors, {}, [](const Diagnostic& error) {
    return std::tie(error.file, error.line, error.column);
  });
  return errors;
}

std::string suggest(std::string_view unknown, std::span<const std::string> known,
                    std::string otherwise) {
  constexpr std::size_t letters_per_typo = 3;
  constexpr std::size_t most_typos = 3;
  constexpr std::size_t longest_word = 64;
  if (unknown.size() > longest_word) return otherwise;
  std::size_t fewest =
      std::clamp<std::size_t>(unknown.size() / letters_per_typo, 1, most_typos) + 1;
  for (const std::string& word : known) {
    if (word.size() > unknown.size() + most_typos) continue;
    if (const std::size_t typos = typos_between(unknown, word); typos < fewest) {
      fewest = typos;
      otherwise = fmt::format("did you mean \"{}\"?", word);
    }
  }
  return otherwise;
}

std::string suggest_or_list(std::string_view unknown, std::span<const std::string> known) {
  if (known.empty()) return "none is declared";
  return suggest(unknown, known,
                 fmt::format("expected one of: {}{}",
                             fmt::join(known.first(std::min(known.size(), longest_list)), ", "),
                             known.size() > longest_list ? ", ..." : ""));
}

}  // namespace troupe
