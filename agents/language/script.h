// The words of a story: lines for acts, and the phrases that lines are built from.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "agents/language/locale.h"
#include "agents/language/nouns.h"
#include "agents/logic/action.h"

namespace troupe {

/// Some text, and then the slot that follows it.
struct Fragment {
  enum class Slot : std::uint8_t {
    empty,
    value,   ///< The expression's value.
    phrase,  ///< The expression's index is a phrase, and its operands are the arguments.
    list,    ///< The expression's operands are an item and a loop: "a, b and c".
    given,   ///< Words that the occasion supplies, at the expression's index.
  };

  std::string text;
  Slot slot = Slot::empty;
  Expression expression;
  std::string name;  ///< What stands between the slot's braces.
  std::string form;  ///< Of the names in a value or a list, such as `the`.
  /// If any, one of these is written in place of the value or the list, to agree with it.
  std::vector<std::string> agreements;
};

struct Wording {
  std::uint64_t key = 0;  ///< A fingerprint of the text as its author wrote it.
  std::string id;         ///< By which games and translators know it.
  std::vector<Fragment> fragments;
  bool lacks_translation = false;  ///< The story is played in another language than this is in.
};

/// How slots are filled in one language.
struct Usage {
  Nouns nouns;
  Locale locale;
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

  /// What a listener says to a typed line that gives no move.
  struct Fallbacks {
    Passage unknown;
    Passage untimely;  ///< It was understood, but cannot be done now.
    Passage torn;      ///< It could be either of two moves,
    Passage vague;     ///< or the same move with one name or another.
  };

  struct Recap {
    Passage opening;
    Passage event;                       ///< It holds a memory's account.
    std::map<Symbol, Passage> purposes;  ///< By motive or goal.
    Passage feeling;
    std::map<Symbol, Passage> states;
    Passage closing;
  };

  struct Question {
    Passage words;
    std::vector<Passage> answers;
  };

  ByAction<Passage> lines;
  ByAction<Results> results;
  ByAction<Passage> accounts;                  ///< How somebody who remembers it tells of it.
  std::vector<Passage> emotions;               ///< How each type shows.
  std::vector<std::vector<Passage>> thoughts;  ///< For each goal, how each turn in it shows.
  ByAction<Wording> labels;                    ///< How each move is offered to a player.
  std::vector<Passage> phrases;
  Fallbacks fallbacks;
  Recap recap;
  std::vector<Question> questionnaire;
  Usage written;  ///< Of the story's own language,
  Usage played;   ///< and of the one in which it is played.
};

}  // namespace troupe
