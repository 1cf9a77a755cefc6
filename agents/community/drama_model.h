// The shape that an author wants a story to take: a state machine over a named cast.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agents/community/effector.h"

namespace troupe {

struct Transition {
  std::size_t target = 0;
  std::uint64_t least_turns = 0;  ///< In the current state, before this may be taken.
  Expression condition = Expression::of(true);
  std::string condition_text;  ///< As the author wrote it.
};

struct DramaState {
  Symbol name;
  bool undesirable = false;
  bool ending = false;  ///< An arc that stands here is complete.
  /// After this many turns here, a turn that gets no nearer to leaving is undesirable.
  std::optional<std::uint64_t> patience;
  std::vector<Transition> transitions;  ///< The first that is open is taken.
  Passage narration;                    ///< Told on entering.
  std::optional<Expression> tension;
};

/// Something that must have happened by a given point. Authors call it a beat.
struct Milestone {
  enum class Status : std::uint8_t { pending, reached, missed };

  Symbol name;
  Expression happens;
  /// While this holds, a turn that brings it no nearer is stalling.
  Expression pressing = Expression::of(false);
  Expression due = Expression::of(false);  ///< It is missed if this comes true first,
  std::vector<std::size_t> before;         ///< or if the arc enters one of these states first.
};

struct NamedExpression {
  Symbol name;
  Expression expression;
};

struct Arc {
  Symbol name;
  std::vector<Symbol> cast;  ///< The arc follows the turns at which one of these is present.
  std::vector<NamedExpression> measures;  ///< Recorded whenever a state is entered.
  std::vector<NamedExpression> never;     ///< No turn may make one of these true.
  std::vector<DramaState> states;         ///< It starts in the first.
  std::vector<Milestone> milestones;
  std::vector<Effector> effectors;
};

/// Where a community stands in an arc.
struct ArcProgress {
  std::size_t state = 0;
  std::uint64_t turns_in_state = 0;
  std::vector<double> measures_on_entry;
  std::vector<Milestone::Status> milestones;
  std::vector<EffectorUse> uses;

  bool operator==(const ArcProgress&) const = default;
};

}  // namespace troupe
