// What a language does with numbers and lists.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

namespace troupe {

inline constexpr std::string_view default_language = "en-GB";

class Locale {
 public:
  Locale();

  /// Empty unless the tag, such as `sv` or `pt-BR`, is of a language that ICU knows.
  static std::optional<Locale> named(const std::string& tag);

  /// Such as `pt`.
  [[nodiscard]] const std::string& language() const;

  /// Whole numbers from zero to twelve are words. Others are digits, to two decimals at most.
  [[nodiscard]] std::string spell_number(double number) const;

  /// "a", "a and b", "a, b and c".
  [[nodiscard]] std::string spell_list(std::span<const std::string> items) const;

  /// Which of the language's forms goes with the number, counting in the order zero, one, two, few,
  /// many and other, of those that it has. In English, 0 is the singular and 1 the plural.
  [[nodiscard]] std::size_t plural_form(double number) const;

 private:
  struct Conventions;
  explicit Locale(std::shared_ptr<const Conventions> conventions)
      : conventions_(std::move(conventions)) {}

  std::shared_ptr<const Conventions> conventions_;
};

}  // namespace troupe
