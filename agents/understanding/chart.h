// Finds where in a line the phrases of a list occur, and how well each fits there.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "agents/understanding/grammar.h"

namespace troupe {

inline constexpr std::size_t max_line_words = 64;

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
  std::size_t negations = 0;   ///< Those inside it that are no part of the phrase.
  std::size_t strays = 0;      ///< Other words inside it that are not.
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

  [[nodiscard]] double worth(const TypedWord& typed) const;
  bool is_a_move_alone(std::size_t position);
  bool starts_a_characters_name(std::size_t position);
  void extend(Search& search, Pieces rest, const Match& so_far);
  void stray_onward(Search& search, Pieces rest, const Match& so_far);
  void take(Search& search, Pieces rest, const Match& so_far);
  void take_anything(Search& search, Pieces rest, Match so_far);

  const Grammar& grammar_;
  const Directory& directory_;
  std::span<const TypedWord> words_;
  std::map<std::pair<std::uint32_t, std::size_t>, std::vector<Match>> known_;
  std::size_t steps_ = 0;
};

}  // namespace troupe
