// Compiles the example phrases and word lists that typed text is matched against.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "scenarios/loader/lexicon.h"
#include "scenarios/loader/outline.h"

namespace troupe {

inline constexpr std::size_t max_phrase_pieces = 40;

class PhraseReader {
 public:
  PhraseReader(Lexicon& lexicon, const Outline& outline);

  /// `parameters` are those that a slot may name. Empty if the phrase has a mistake, which is
  /// reported unless `quietly`.
  std::optional<Phrase> read(const Node& node, std::span<const Parameter> parameters = {},
                             bool quietly = false);

  /// Adds each of the node's phrases to a list.
  void read_into(std::uint32_t list, const Node* node, std::uint32_t tag = 0);

  /// Text in which no sign has a special meaning.
  Phrase plain(std::string_view text, std::uint32_t tag = 0);

  std::vector<WordId> learn(std::string_view text) {
    return grammar_.glossary.learn(text, stemmer_);
  }

  /// Reads the word lists that no phrase has used, for their mistakes.
  void check_lists();

 private:
  struct List {
    std::vector<const Node*> nodes;
    std::optional<std::uint32_t> index;
    std::optional<std::size_t> depth;  ///< Empty until it has been read.
  };
  struct Cursor {
    std::string_view text;
    std::span<const Parameter> parameters;
    std::size_t at = 0;
    std::vector<Symbol> slots;
  };

  Phrase sequence(Cursor& cursor);
  Phrase::Piece group(Cursor& cursor);
  Phrase::Piece slot(Cursor& cursor) const;
  std::uint32_t list_named(const std::string& name, std::size_t offset);
  void reach(std::size_t depth, std::size_t offset);

  Lexicon& lexicon_;
  Grammar& grammar_;
  Stemmer stemmer_;
  std::map<std::string, List> lists_;
  std::size_t depth_ = 0;    ///< Of the brackets and lists that are open,
  std::size_t deepest_ = 0;  ///< and the most that it has come to within the list being read.
};

}  // namespace troupe
