// The words that a story listens for, and which of them a typed word stands for.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "agents/understanding/spelling.h"

struct sb_stemmer;

namespace troupe {

/// One for all the words that share a stem.
enum class WordId : std::uint32_t { unknown };

/// Not for two threads at once. With a language that Snowball lacks, a word is its own stem.
class Stemmer {
 public:
  explicit Stemmer(const std::string& language);
  std::string stem(std::string_view word);

 private:
  std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> snowball_;
};

struct TypedWord {
  WordId word{};
  std::size_t clause = 0;
  bool guessed = false;  ///< It was misspelt.
};

class Glossary {
 public:
  enum class Sort : std::uint8_t {
    plain,
    common,    ///< A phrase needs it, though it says little.
    filler,    ///< A line may add it, and may leave it out.
    joiner,    ///< A filler that starts a clause.
    negation,  ///< It turns a meaning into its opposite.
  };

  explicit Glossary(std::string language = "en");

  [[nodiscard]] const std::string& language() const { return language_; }

  /// The words of some text, which are known from now on.
  std::vector<WordId> learn(std::string_view text, Stemmer& stemmer);

  /// From now on, `typed` reads as these words. It may be an ending, such as `'re`.
  void respell(const std::string& typed, std::vector<WordId> words);

  void classify(WordId word, Sort sort) { sorts_[static_cast<std::size_t>(word)] = sort; }
  [[nodiscard]] Sort sort_of(WordId word) const { return sorts_[static_cast<std::size_t>(word)]; }
  [[nodiscard]] bool is_filler(WordId word) const {
    return sort_of(word) == Sort::filler || sort_of(word) == Sort::joiner;
  }

  [[nodiscard]] std::vector<TypedWord> read(std::string_view line) const;

 private:
  using Words = std::vector<WordId>;
  struct Found {
    Words words{WordId::unknown};
    bool guessed = false;
  };

  /// "you're" is two words if `'re` has a spelling, and otherwise one with no apostrophe.
  [[nodiscard]] std::vector<Spelt> uncontracted(std::string_view text) const;
  [[nodiscard]] Found look_up(const std::string& word, Stemmer& stemmer) const;

  std::string language_;
  std::map<std::string, Words, std::less<>> spellings_;
  std::map<std::string, std::string> by_skeleton_;  ///< Spellings, by their undoubled letters.
  std::map<std::string, WordId> stems_;
  std::vector<Sort> sorts_{Sort::plain};
};

}  // namespace troupe
