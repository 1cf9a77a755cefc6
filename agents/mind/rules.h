// The rules that all the minds of a story follow. They are compiled once and never change.
#pragma once

#include <optional>
#include <vector>

#include "agents/logic/action.h"
#include "agents/logic/facts.h"
#include "agents/recall/working_memory.h"

namespace troupe {

/// A reason to ask for the turn.
struct Motive {
  Symbol name;
  bool answering = false;  ///< If so, its expressions see the frame of the move that it answers.
  Expression condition = Expression::of(true);
  Expression loop = Expression::once();
  ActionId action{};
  std::vector<Expression> arguments;
  std::optional<Expression> manner;
  Expression urge;  ///< 0..1. At 0 there is no bid.
};

/// How a witness takes an act. Its expressions see the act's frame.
struct Reaction {
  struct Remembrance {
    Expression feeling;
    Expression weight;
    Expression about = Expression::of(Symbol{});
  };

  Symbol name;
  Expression condition = Expression::of(true);
  std::vector<Effect> effects;  ///< On the witness's own beliefs and relations.
  std::optional<Remembrance> remembrance;
};

struct MindSettings {
  double frustration = 0.1;  ///< What each auction lost in a row adds to a bid.
  double reply_urge = 0.9;   ///< The urge of an answering motive that gives none.
  double hearsay = 0.8;      ///< The certainty of what one is told.
  /// How many waits in a row a player may let pass before the others carry on without her.
  std::uint32_t waits = 2;
  MemorySettings memory;
};

struct Rules {
  Vocabulary vocabulary;
  ByAction<Action> actions;
  std::vector<Motive> motives;            ///< Weighed at every auction.
  ByAction<std::vector<Motive>> answers;  ///< Weighed when owing a reply to the action.
  ByAction<std::vector<Reaction>> reactions;
  FactTable common_knowledge;
  MindSettings settings;
};

}  // namespace troupe
