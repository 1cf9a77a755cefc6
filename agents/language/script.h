// The words of a story: lines for acts, and the phrases that lines are built from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "agents/logic/action.h"

namespace troupe {

/// Some text, and then the slot that follows it.
struct Fragment {
  enum class Slot : std::uint8_t {
    empty,
    value,    ///< The expression's value.
    phrase,   ///< The expression's index is a phrase, and its operands are the arguments.
    list,     ///< The expression's operands are an item and a loop: "a, b and c".
    account,  ///< What the speaker has to tell of a memory.
  };

  std::string text;
  Slot slot = Slot::empty;
  Expression expression;
};

struct Wording {
  std::uint64_t id = 0;  ///< A fingerprint of the text as written.
  std::vector<Fragment> fragments;
};

/// Wordings that fit the same occasion.
struct WordingGroup {
  Symbol voice;   ///< The only character who speaks this way, if set.
  Symbol manner;  ///< The only manner that it suits, if set.
  Expression condition = Expression::of(true);
  bool narrated = false;  ///< It describes the act, and is not spoken.
  bool stock = false;     ///< From a pack: used only where the story has nothing that fits.
  std::vector<Wording> wordings;
};

/// All the ways to say one thing. Earlier groups are preferred.
using Passage = std::vector<WordingGroup>;

struct Script {
  /// How an act that could have gone either way has turned out.
  struct Results {
    Passage success;
    Passage failure;
  };

  ByAction<Passage> lines;
  ByAction<Results> results;
  ByAction<Passage> accounts;                  ///< How somebody who remembers it tells of it.
  std::vector<Passage> emotions;               ///< How each type shows.
  std::vector<std::vector<Passage>> thoughts;  ///< For each goal, how each turn in it shows.
  ByAction<Wording> labels;                    ///< How each move is offered to a player.
  std::vector<Passage> phrases;
};

}  // namespace troupe
