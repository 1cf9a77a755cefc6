#include "agents/understanding/grammar.h"

#include <algorithm>
#include <set>

namespace troupe {
namespace {

using PieceSort = Phrase::Piece::Sort;

class Indexer {
 public:
  explicit Indexer(Grammar& grammar) : grammar_(grammar), done_(grammar.lists.size()) {}

  const PhraseList& indexed(std::uint32_t index) {
    PhraseList& list = grammar_.lists[index];
    if (done_[index]) return list;
    done_[index] = true;
    bool only_fillers = !list.phrases.empty();
    for (std::uint32_t each = 0; each < list.phrases.size(); ++each) {
      for (const Phrase::Piece& piece : list.phrases[each].pieces) {
        if (piece.sort == PieceSort::list) indexed(piece.index);
        only_fillers = only_fillers && grammar_.is_filler(piece);
      }
      const std::optional<std::set<WordId>> words = first_words(list.phrases[each]);
      if (!words) list.by_any_word.push_back(each);
      for (const WordId word : words.value_or(std::set<WordId>{})) {
        list.by_first_word[word].push_back(each);
      }
    }
    list.only_fillers = only_fillers;
    return list;
  }

 private:
  /// Empty if it can start with any word.
  std::optional<std::set<WordId>> first_words(const Phrase& phrase) {
    std::set<WordId> words;
    const auto add_list = [&](std::uint32_t index) {
      for (const auto& [word, phrases] : indexed(index).by_first_word) words.insert(word);
      return indexed(index).by_any_word.empty();
    };
    for (const Phrase::Piece& piece : phrase.pieces) {
      if (piece.sort == PieceSort::word) words.insert(WordId{piece.index});
      if (piece.sort == PieceSort::anything ||
          (piece.sort == PieceSort::list && !add_list(piece.index)) ||
          (piece.sort == PieceSort::slot &&
           !(add_list(Grammar::names) && add_list(Grammar::pronouns)))) {
        return std::nullopt;
      }
      if (!piece.optional && !grammar_.is_filler(piece)) break;
    }
    return words;
  }

  Grammar& grammar_;
  std::vector<bool> done_;
};

}  // namespace

bool Grammar::is_filler(const Phrase::Piece& piece) const {
  if (piece.sort == PieceSort::list) return lists[piece.index].only_fillers;
  return piece.sort == PieceSort::word && glossary.is_filler(WordId{piece.index});
}

void Grammar::index() {
  Indexer indexer(*this);
  for (std::uint32_t list = 0; list < lists.size(); ++list) indexer.indexed(list);
}

}  // namespace troupe
