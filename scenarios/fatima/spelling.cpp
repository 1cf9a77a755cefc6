#include "scenarios/fatima/spelling.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "agents/affect/emotion.h"
#include "agents/mind/questions.h"
#include "scenarios/fatima/name.h"
#include "scenarios/loader/encoding.h"
#include "scenarios/loader/lexicon.h"

namespace troupe::fatima {
namespace {

/// Leaves room in a name for a number that tells it from another.
std::string shortened(std::string_view text) {
  constexpr std::size_t most_bytes = 72;
  return std::string(cut_to(text, most_bytes));
}

/// Whether a kind's list would take it for a kind, or an expression for no name at all.
bool is_no_name(const std::string& text) {
  static constexpr std::array<std::string_view, 5> kept{"none", "cast", "place", "manner",
                                                        "emotion"};
  return std::ranges::count(kept, text) > 0;
}

bool is_of_the_language(const std::string& word) {
  static constexpr std::array<std::string_view, 7> kept{"to",    "who",   "other", "with",
                                                        "stage", "plain", "forget"};
  return is_no_name(word) || is_built_in(word) || std::ranges::count(kept, word) > 0 ||
         std::ranges::count(yielding_words, word, &QuestionWord::word) > 0 ||
         std::ranges::count(memory_fields, word, &QuestionWord::word) > 0 ||
         std::ranges::count(collection_words, word, &CollectionWord::word) > 0 ||
         std::ranges::count(emotion_natures, word, &EmotionNature::name) > 0;
}

template <typename IsFree>
std::string first_free(const std::string& wanted, const IsFree& is_free) {
  std::string text = wanted;
  for (int number = 2; !is_free(text); ++number) text = fmt::format("{}_{}", wanted, number);
  return text;
}

}  // namespace

std::string word_from(const std::string& text) {
  const icu::UnicodeString signs = icu::UnicodeString::fromUTF8(text);
  icu::UnicodeString word;
  bool is_apart = false;
  for (std::int32_t index = 0; index < signs.length(); index = signs.moveIndex32(index, 1)) {
    const UChar32 sign = signs.char32At(index);
    const bool belongs = (U_GET_GC_MASK(sign) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
    const bool is_minus =
        sign == '-' && (index == 0 || is_apart) && u_isdigit(signs.char32At(index + 1)) != 0;
    if ((belongs || is_minus) && is_apart && word.length() > 0) word.append(u'_');
    if (belongs) word.append(sign);
    if (is_minus) word.append(u"minus", -1);
    is_apart = !belongs;
  }
  std::string result = u_isalpha(word.char32At(0)) != 0 ? "" : "n";
  return shortened(word.toUTF8String(result));
}

std::string in_expression(const std::string& name) {
  const bool has_capital = u_isupper(icu::UnicodeString::fromUTF8(name).char32At(0)) != 0;
  return has_capital && word_from(name) == name ? name : "'" + name + "'";
}

std::string number_constant(double number) {
  const std::string text = name_of_number(number).text;
  return text + (text.find('.') == std::string::npos ? ".0" : "0");
}

template <typename IsFree>
const std::string& Speller::claim(const std::string& key, const std::string& wanted,
                                  const IsFree& is_free) {
  std::string& text = by_key_[key];
  if (text.empty()) text = first_free(wanted, is_free);
  return text;
}

const std::string& Speller::name(const std::string& key, const std::string& wanted) {
  const auto is_free = [&](const std::string& text) {
    return !is_no_name(text) && !names_.contains(text) && !words_.contains(text);
  };
  return *names_.insert(claim("name " + key, shortened(wanted), is_free)).first;
}

const std::string& Speller::word(const std::string& key, const std::string& wanted) {
  const auto is_free = [&](const std::string& text) {
    return !is_of_the_language(text) && !names_.contains(text) && !words_.contains(text) &&
           !actions_.contains(text);
  };
  return *words_.insert(claim("word " + key, word_from(wanted), is_free)).first;
}

const std::string& Speller::action(const std::string& key, const std::string& wanted) {
  const auto is_free = [&](const std::string& text) {
    return !is_of_the_language(text) && !words_.contains(text) && !actions_.contains(text);
  };
  return *actions_.insert(claim("action " + key, word_from(wanted), is_free)).first;
}

std::string Speller::variable(const std::string& wanted,
                              const std::set<std::string>& in_use) const {
  return first_free(word_from(fold_case(wanted)), [&](const std::string& text) {
    return !is_of_the_language(text) && !in_use.contains(text) && !words_.contains(text);
  });
}

}  // namespace troupe::fatima
