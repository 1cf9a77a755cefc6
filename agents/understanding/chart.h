// Finds where in a line the phrases of a list occur, and how well each fits there.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "agents/understanding/grammar.h"

namespace troupe {

inline constexpr std::size_t max_line_words = 64;

/// What counts for a reading of a line, and what counts against it. A plain word is worth 1.
namespace evidence {
inline constexpr double guessed_word = 0.7;
inline constexpr double filler = 0.25;
inline constexpr double name = 0.5;  ///< On top of its words.
inline constexpr double negation = 0.3;
inline constexpr double filler_left_out = -0.1;
inline constexpr double pronoun = -0.05;
inline constexpr double word_passed_over = -0.02;  ///< By a phrase's `...`.
inline constexpr double clause_crossed = -0.25;
inline constexpr double stray_known_word = -0.6;
inline constexpr double stray_word = -1;
}  // namespace evidence

/// What fills a slot: a name, a pronoun, or nothing.
struct Referent {
  Symbol parameter;
  KindId kind{};
  Symbol name;
  std::optional<Gender> pronoun;

  bool operator==(const Referent&) const = default;
};

using Referents = std::array<Referent, max_act_arguments>;

struct Match {
  std::size_t end = 0;
  std::uint32_t tag = 0;
  double score = 0;
  Referents slots;
  std::size_t negations = 0;  ///< Those inside it that are no part of the phrase.
  std::size_t strays = 0;     ///< Other words inside it that are not.
  bool has_substance = false;  ///< Whether it has met more than fillers.
  bool abridged = false;       ///< Whether a filler of the phrase is missing.
};

class Chart {
 public:
  Chart(const Grammar& grammar, const Directory& directory, std::span<const TypedWord> words)
      : grammar_(grammar), directory_(directory), words_(words) {}

  /// The list's phrases that begin at this word: the best for each end and each sense.
  const std::vector<Match>& matches(std::uint32_t list, std::size_t start);

  /// The evidence of a word that no phrase accounts for.
  [[nodiscard]] double stray(std::size_t position) const;

  [[nodiscard]] bool is_negation(std::size_t position) const {
    return grammar_.glossary.sort_of(words_[position].word) == Glossary::Sort::negation;
  }

  /// Whether the search was cut short, so that its matches cannot be trusted.
  [[nodiscard]] bool exhausted() const { return steps_ > max_steps; }

 private:
  static constexpr std::size_t max_steps = 200'000;
  using Pieces = std::span<const Phrase::Piece>;

  struct Search {
    std::size_t start = 0;
    std::vector<Match> found;
  };

  void extend(Search& search, Pieces rest, const Match& so_far);
  void take(Search& search, Pieces rest, const Match& so_far);
  void take_anything(Search& search, Pieces rest, Match so_far);

  const Grammar& grammar_;
  const Directory& directory_;
  std::span<const TypedWord> words_;
  std::map<std::pair<std::uint32_t, std::size_t>, std::vector<Match>> known_;
  std::size_t steps_ = 0;
};

}  // namespace troupe
