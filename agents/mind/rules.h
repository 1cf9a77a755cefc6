// The rules that all the minds of a story follow. They are compiled once and never change.
#pragma once

#include <optional>
#include <vector>

#include "agents/affect/appraisal.h"
#include "agents/logic/action.h"
#include "agents/logic/facts.h"
#include "agents/motivation/choice.h"
#include "agents/motivation/stakes.h"
#include "agents/planning/goal.h"
#include "agents/recall/working_memory.h"
#include "agents/social/culture.h"
#include "agents/standin/nature.h"

namespace troupe {

/// A reason to ask for the turn.
struct Motive {
  Symbol name;
  bool answering = false;  ///< If so, its expressions see the frame of the move that it answers.
  Expression condition = Expression::of(true);
  Expression loop = Expression::once();
  ActClause act;
  std::optional<Expression> manner;
  Expression urge;  ///< 0..1. At 0 there is no bid.
  /// Makes it an action tendency, whose expressions see the frame of each such emotion.
  std::optional<EmotionType> emotion;
  /// If set, only a stand-in has the motive, and only when her network attempts this.
  std::optional<std::uint32_t> behaviour;
};

/// How a witness takes an act. Its expressions see the act's frame.
struct Reaction {
  struct Remembrance {
    Expression feeling;
    Expression weight;
    Expression about = Expression::of(Symbol{});
  };

  /// Those variables of an `Appraisal` that it gives, each with the name that goes with it.
  struct Judgement {
    struct Variable {
      Expression size;
      Expression about;
    };

    std::optional<Expression> desirability;
    std::optional<Variable> praiseworthiness;
    std::optional<Variable> for_other;
    std::optional<Variable> appeal;
    std::optional<Variable> outright;
    Expression emotion;  ///< The name of the outright one.
    /// If set, it has no rival, and fills in one appraisal along with the others that say the same.
    Symbol part_of;
  };

  /// The parts of an `Appointment`.
  struct Booking {
    Expression with;
    Expression place;
    Expression seconds_ahead;
    Duration notice{};
  };

  Symbol name;
  Expression condition = Expression::of(true);
  std::vector<Effect> effects;  ///< On the witness's own beliefs and relations.
  std::optional<Remembrance> remembrance;
  std::optional<Judgement> judgement;
  std::size_t specificity = 0;      ///< Of the judgements that fit an act, the highest counts.
  std::optional<Expression> heeds;  ///< The goal that she takes the act as advice to pursue.
  bool to_success = true;           ///< Whether it is for an act that works,
  bool to_failure = false;          ///< for one that does not,
  bool to_hearsay = false;          ///< or only for one that she is told of.
  std::optional<Booking> books;
  std::optional<Expression> cancels;  ///< The appointment with this person.
};

/// What sets one character's mind apart, and never changes.
struct Personality {
  Temperament temperament;
  Constitution constitution;
  std::optional<std::size_t> culture;  ///< An index into the scenario's.
  std::vector<std::uint32_t> goals;    ///< Indices into the scenario's.
  std::vector<std::uint32_t> interests;
};

/// The relation that emotions about somebody move.
struct Liking {
  std::uint32_t predicate = 0;
  double scale = 1;  ///< Its range, against one from -10 to 10.
};

struct MindSettings {
  double frustration = 0.1;  ///< What each auction lost in a row adds to a bid.
  double reply_urge = 0.9;   ///< The urge of an answering motive that gives none.
  double hearsay = 0.8;      ///< The certainty of what one is told.
  /// How many waits in a row a player may let pass before the others carry on without her.
  std::uint32_t waits = 2;
  /// At so many typed lines in a row that give no move, the others stop waiting for another.
  std::uint32_t misses = 3;
  std::uint32_t outbursts = 6;  ///< The most that one act can set off.
  MemorySettings memory;
  AffectSettings affect;
  PlanningSettings planning;
  MotivationSettings motivation;
  CultureSettings culture;
};

struct Rules {
  Vocabulary vocabulary;
  ByAction<Action> actions;
  std::vector<Motive> motives;            ///< Weighed at every auction.
  ByAction<std::vector<Motive>> answers;  ///< Weighed when owing a reply to the action.
  std::vector<Motive> outbursts;          ///< Weighed after every act.
  ByAction<std::vector<Reaction>> reactions;
  ByAction<ActionStakes> stakes;
  std::vector<Goal> goals;
  std::vector<std::vector<Stake>> promises;  ///< By goal: what its success is expected to do.
  std::vector<Interest> interests;
  std::vector<Personality> personalities;  ///< In the order of the kind `cast`.
  KindId emotions{};                       ///< Their names, in the order of `EmotionType`.
  std::optional<Liking> liking;
  std::optional<std::uint32_t> rank;  ///< The trait by which power distance tells people apart.
  std::vector<Culture> cultures;
  bool contagious = false;  ///< Whether anybody can catch an emotion.
  StandInNature stand_ins;
  /// In a story with strangers: whether she knows who the frame's first variable is.
  std::optional<Expression> identified;
  bool keeps_purposes = false;  ///< Whether episodes do, for recaps to tell of.
  FactTable common_knowledge;   ///< What everybody knows at the start.
  MindSettings settings;
};

}  // namespace troupe
