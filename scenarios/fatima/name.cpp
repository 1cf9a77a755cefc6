#include "scenarios/fatima/name.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <unicode/unistr.h>

namespace troupe::fatima {
namespace {

using enum Name::Form;

constexpr std::size_t longest_text = 2000;
constexpr std::size_t deepest_name = 16;

class NameParser {
 public:
  explicit NameParser(std::string_view text) : rest_(text) {
    if (text.size() > longest_text)
      throw Malformed(fmt::format("it is over {} bytes long", longest_text));
  }

  Name name(std::size_t depth = 1) {
    if (depth > deepest_name)
      throw Malformed(fmt::format("it is nested over {} deep", deepest_name));
    Name result = atom();
    if (!take("(")) return result;
    result = {compound, result.written()};
    do {
      result.parts.push_back(name(depth + 1));
    } while (take(","));
    expect(")");
    return result;
  }

  std::string sign() {
    for (const char* each : {"!=", "<=", ">=", "=", "<", ">"}) {
      if (take(each)) return each;
    }
    throw missing("a comparison, such as =");
  }

  void finish() {
    take("");
    if (!rest_.empty()) throw missing("the end");
  }

 private:
  bool take(std::string_view wanted) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(wanted.size());
    return true;
  }

  void expect(std::string_view wanted) {
    if (!take(wanted)) throw missing(fmt::format("\"{}\"", wanted));
  }

  [[nodiscard]] Malformed missing(std::string_view wanted) const {
    Malformed fault(rest_.empty() ? fmt::format("it ends where it needs {}", wanted)
                                  : fmt::format("it needs {} before \"{}\"", wanted, rest_));
    return fault;
  }

  std::string word() {
    take("");
    const auto belongs = [](unsigned char byte) {
      return std::isalnum(byte) != 0 || byte == '_' || byte == '-' || isascii(byte) == 0;
    };
    std::string text(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
    if (text.empty()) throw missing("a name");
    rest_.remove_prefix(text.size());
    return text;
  }

  Name atom() {
    if (take("*")) return {wildcard, "*"};
    const bool counts = take("#[");
    if (counts || take("[")) {
      Name result{counts ? count : variable, word()};
      expect("]");
      return result;
    }
    double value = 0;
    const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), value);
    const std::string_view after(end, rest_.end());
    if (error == std::errc{} && std::isfinite(value) &&
        after.find_first_of(" \t\r\n,)=!<>") == (after.empty() ? std::string_view::npos : 0)) {
      rest_ = after;
      return name_of_number(value);
    }
    const Name result{symbol, word()};
    if (result.is("true") || result.is("false")) return name_of_truth(result.is("true"));
    if (result.is("self")) return {self, "SELF"};
    return result.text == "-" ? Name{} : result;
  }

  std::string_view rest_;
};

}  // namespace

bool Name::is_ground() const {
  if (form == compound) return std::ranges::all_of(parts, &Name::is_ground);
  return form <= symbol;
}

bool Name::is(std::string_view word) const {
  return (form == symbol || form == compound) && fold_case(text) == word;
}

std::string Name::written() const {
  if (form == variable || form == count)
    return fmt::format("{}[{}]", form == count ? "#" : "", text);
  if (form != compound) return text;
  std::vector<std::string> texts(parts.size());
  std::ranges::transform(parts, texts.begin(), &Name::written);
  return fmt::format("{}({})", text, fmt::join(texts, ", "));
}

std::string Name::key() const { return fold_case(written()); }

std::string Name::shape() const { return fmt::format("{}/{}", fold_case(text), parts.size()); }

Name parse_name(std::string_view text) {
  NameParser parser(text);
  Name name = parser.name();
  parser.finish();
  return name;
}

Comparison parse_comparison(std::string_view text) {
  NameParser parser(text);
  Comparison comparison{parser.name(), parser.sign(), parser.name()};
  parser.finish();
  return comparison;
}

Name name_of_number(double number) {
  return {Name::Form::number, fmt::format("{}", number + 0.0), number};  // Never -0.
}

Name name_of_truth(bool truth) {
  return {Name::Form::truth, truth ? "True" : "False", truth ? 1.0 : 0.0};
}

bool overlap(const Name& one, const Name& other) {
  if (one.is_open() || other.is_open() || one.form == self || other.form == self) return true;
  const auto parts_overlap = [](const Name& left, const Name& right) {
    return overlap(left, right);
  };
  return std::ranges::equal(one.parts, other.parts, parts_overlap) &&
         (one.text == other.text || fold_case(one.text) == fold_case(other.text));
}

std::string fold_case(std::string_view text) {
  std::string folded;
  return icu::UnicodeString::fromUTF8(text).foldCase().toUTF8String(folded);
}

}  // namespace troupe::fatima
