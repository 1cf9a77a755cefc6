#include "agents/language/locale.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include <fmt/core.h>
#include <unicode/dcfmtsym.h>
#include <unicode/listformatter.h>
#include <unicode/plurrule.h>
#include <unicode/rbnf.h>

namespace troupe {
namespace {

constexpr int largest_number_in_words = 12;

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

bool is_known(const icu::Locale& locale) {
  std::int32_t count = 0;
  const icu::Locale* known = icu::Locale::getAvailableLocales(count);
  return std::ranges::any_of(std::span(known, static_cast<std::size_t>(count)),
                             [&](const icu::Locale& each) {
                               return std::string_view(each.getLanguage()) == locale.getLanguage();
                             });
}

}  // namespace

struct Locale::Conventions {
  std::string language;
  std::vector<std::string> numerals;
  std::string decimal_sign;
  std::unique_ptr<icu::ListFormatter> lists;
  std::unique_ptr<icu::PluralRules> plurals;
  std::vector<icu::UnicodeString> plural_forms;
};

Locale::Locale() : Locale(named(std::string(default_language)).value()) {}

std::optional<Locale> Locale::named(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
  if (U_FAILURE(status) != 0 || !is_known(locale)) return std::nullopt;

  auto conventions = std::make_shared<Conventions>();
  conventions->language = locale.getLanguage();
  conventions->lists.reset(icu::ListFormatter::createInstance(locale, status));
  conventions->plurals.reset(icu::PluralRules::forLocale(locale, status));
  const icu::DecimalFormatSymbols signs(locale, status);
  const icu::RuleBasedNumberFormat in_words(icu::URBNF_SPELLOUT, locale, status);
  if (U_FAILURE(status) != 0) return std::nullopt;

  conventions->decimal_sign =
      utf8_of(signs.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol));
  for (std::int32_t number = 0; number <= largest_number_in_words; ++number) {
    icu::UnicodeString word;
    conventions->numerals.push_back(utf8_of(in_words.format(number, word)));
  }
  for (const char* form : {"zero", "one", "two", "few", "many", "other"}) {
    if (conventions->plurals->isKeyword(form) != 0) conventions->plural_forms.emplace_back(form);
  }
  return Locale(std::move(conventions));
}

const std::string& Locale::language() const { return conventions_->language; }

std::string Locale::spell_number(double number) const {
  const double rounded = std::round(number * 100) / 100;
  if (rounded >= 0 && rounded <= largest_number_in_words && rounded == std::floor(rounded)) {
    return conventions_->numerals[static_cast<std::size_t>(rounded)];
  }
  std::string digits = fmt::format("{}", rounded);
  const std::size_t point = digits.find('.');
  return point == std::string::npos ? digits : digits.replace(point, 1, conventions_->decimal_sign);
}

std::string Locale::spell_list(std::span<const std::string> items) const {
  std::vector<icu::UnicodeString> texts(items.size());
  std::ranges::transform(items, texts.begin(), [](const std::string& item) {
    return icu::UnicodeString::fromUTF8(item);
  });
  icu::UnicodeString list;
  UErrorCode status = U_ZERO_ERROR;
  return utf8_of(conventions_->lists->format(texts.data(), static_cast<std::int32_t>(texts.size()),
                                             list, status));
}

std::size_t Locale::plural_form(double number) const {
  const std::vector<icu::UnicodeString>& forms = conventions_->plural_forms;
  const auto form = std::ranges::find(forms, conventions_->plurals->select(number));
  return static_cast<std::size_t>(form - forms.begin());
}

}  // namespace troupe
