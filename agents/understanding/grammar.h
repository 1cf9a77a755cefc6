// All that a story listens for: its example phrases, word lists and names, and what they mean.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "agents/logic/act_pattern.h"
#include "agents/logic/action.h"
#include "agents/logic/gender.h"
#include "agents/understanding/glossary.h"

namespace troupe {

/// Something that a player may want to get across, such as yes, or that she likes somebody.
struct Meaning {
  std::vector<ActPattern> acts;           ///< What it can amount to. The first is its plain sense.
  std::optional<std::uint32_t> opposite;  ///< The meaning that a negation turns it into.
  bool forbids = false;                   ///< Said to a stand-in, it means never to do them.
};

struct Phrase {
  struct Piece {
    enum class Sort : std::uint8_t {
      word,
      list,      ///< Any phrase of the list at `index`.
      slot,      ///< A name or a pronoun for `parameter`. `index` tells a phrase's slots apart.
      anything,  ///< Any words, or none.
    };

    Sort sort{};
    std::uint32_t index = 0;
    bool optional = false;
    Parameter parameter;
  };

  std::vector<Piece> pieces;
  std::uint32_t tag = 0;  ///< What it stands for, in the lists that say so.
};

struct PhraseList {
  std::vector<Phrase> phrases;
  // Filled in by `Grammar::index`.
  std::map<WordId, std::vector<std::uint32_t>> by_first_word;
  std::vector<std::uint32_t> by_any_word;
  bool only_fillers = false;
};

struct Grammar {
  /// The first lists have these jobs. An author's own follow them.
  enum List : std::uint32_t {
    moves,     ///< Tagged with a meaning.
    names,     ///< Tagged with a symbol.
    pronouns,  ///< Tagged with a gender.
    ordinals,  ///< Tagged with 0 for "the first" and 1 for "the second".
    padding,   ///< What adds nothing to a line, such as "to be honest".
    built_in,
  };

  Glossary glossary;
  std::vector<Meaning> meanings;
  std::vector<PhraseList> lists{built_in};  ///< None may lead back to itself.
  std::map<Symbol, Gender> genders;         ///< Any pronoun fits a name that has none.

  [[nodiscard]] bool may_stand_for(Gender pronoun, Symbol name) const {
    const auto gender = genders.find(name);
    return gender == genders.end() || gender->second == pronoun;
  }

  /// Whether a line may leave the piece out because it says so little.
  [[nodiscard]] bool is_filler(const Phrase::Piece& piece) const;

  /// To be called once, when all the lists are whole.
  void index();
};

}  // namespace troupe
