// The shape that an author wants a story to take: a state machine over a named cast.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agents/language/script.h"

namespace troupe {

struct Transition {
  std::size_t target = 0;
  std::uint64_t least_turns = 0;  ///< In the current state, before this may be taken.
  Expression condition = Expression::of(true);
};

struct DramaState {
  Symbol name;
  bool undesirable = false;
  bool ending = false;  ///< An arc that stands here is complete.
  /// After this many turns here, a turn that gets no nearer to leaving is undesirable.
  std::optional<std::uint64_t> patience;
  std::vector<Transition> transitions;  ///< The first that is open is taken.
  Passage narration;                    ///< Told on entering.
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
};

/// Where a community stands in an arc.
struct ArcProgress {
  std::size_t state = 0;
  std::uint64_t turns_in_state = 0;
  std::vector<double> measures_on_entry;

  bool operator==(const ArcProgress&) const = default;
};

}  // namespace troupe
