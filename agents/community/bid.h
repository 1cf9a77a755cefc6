// A bid for the turn, and the execution manager's verdict on it.
#pragma once

#include <cstdint>
#include <optional>

#include "agents/affect/emotion.h"

namespace troupe {

struct Verdict {
  enum class Finding : std::uint8_t {
    not_rehearsed,
    acceptable,
    setback,            ///< It takes an arc further from its next state.
    stalling,           ///< It gets no nearer, and the state's patience has run out.
    undesirable_state,  ///< It takes an arc into one.
    forbidden,          ///< It breaks a `never` rule.
    missed_milestone,
  };

  Finding finding = Finding::not_rehearsed;
  double harm = 0;
  Symbol arc;   ///< Where the worst of the harm is done,
  Symbol rule;  ///< and the state, the milestone or the `never` rule that is concerned.
  std::uint32_t turns_ahead = 0;  ///< Of that harm. 0 is the bid's own turn.

  bool operator==(const Verdict&) const = default;
};

struct Bid {
  Act act;
  Symbol motive;               ///< Or the goal. None for a player or a program.
  double urge = 0;             ///< 0..1
  double frustration = 0;      ///< Added for the auctions that she has lost.
  double amount = 0;           ///< The sum of the two, 1 at most.
  bool answering = false;      ///< It responds to a move that the bidder owes a reply to.
  bool privileged = false;     ///< A player's: it comes first, and only a `never` rule refuses it.
  bool planned = false;        ///< It is a step of a plan.
  bool second_choice = false;  ///< The execution manager has asked her what else she would do.
  bool remote = false;         ///< A program has made it.
  std::optional<Emotion> emotion;  ///< The one that drives it, for an action tendency.
  Verdict verdict;

  bool operator==(const Bid&) const = default;
};

}  // namespace troupe
