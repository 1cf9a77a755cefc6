// The acts that a reading can stand for, with the names that the line gives filled in.
#pragma once

#include <span>
#include <vector>

#include "agents/understanding/reading.h"

namespace troupe {

/// `act` with its open arguments taken from the slots, then from the names near by, and then for a
/// pronoun from the first of the `antecedents` that fits. Where a slot differs from an argument
/// that `act` has, the result has it both ways, the slot's first. It is empty if `act` has no place
/// for a name that was typed.
std::vector<ActPattern> senses_of(const Idiom& idiom, const ActPattern& act, const Reading& reading,
                                  std::span<const Symbol> names,
                                  std::span<const Symbol> antecedents);

/// Puts the act's arguments ahead of what was mentioned before it.
void note_mentions(const Idiom& idiom, const Act& act, std::vector<Symbol>& antecedents);

struct PlainSense {
  std::vector<ActPattern> acts;    ///< One for each remark.
  std::size_t main = 0;            ///< The one with the most evidence.
  std::vector<ActPattern> rivals;  ///< If there are no `acts`: two that it could equally be.
  Symbol addressee;                ///< A character that it names, and that is no argument.
};

/// What the line means when nothing has been said before it, and any move could be made.
PlainSense plain_sense_of(const Idiom& idiom, std::string_view line);

/// Something that a player tells her stand-in.
struct Instruction {
  std::vector<ActPattern> acts;
  bool forbids = false;  ///< All of them, where otherwise she is to do any one.
};

/// Empty unless all of the line is clear.
std::vector<Instruction> instructions_in(const Idiom& idiom, std::string_view line);

}  // namespace troupe
