// A culture: how much others count in it, what its gestures mean, and how it does its rituals.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "agents/logic/action.h"

namespace troupe {

struct CultureSettings {
  double praise = 2;  ///< For seeing a ritual through, in a wholly collectivist culture.
  double blame = 5;   ///< For botching one.
  Duration patience = std::chrono::seconds(20);  ///< How long a ritual waits for its next step.
};

/// One culture's way of doing a ritual. The ritual itself is an event whose parameters are its
/// roles, and all the expressions here see that event's frame.
struct Custom {
  struct Step {
    std::size_t role = 0;  ///< Into the ritual's parameters.
    ActClause act;
  };
  struct Form {
    double distance = 0;  ///< 0..1: the least deference that calls for it.
    std::vector<Step> steps;
  };
  /// How somebody with no role takes part.
  struct Chorus {
    ActClause act;
    std::optional<Expression> urge;  ///< Without one, it is her collectivism.
  };

  ActionId ritual{};
  Expression condition = Expression::of(true);  ///< Read by whoever would begin it,
  std::optional<Expression> urge;               ///< and this too. Without one, her drives decide.
  Expression known = Expression::of(false);     ///< Read by an outsider: whether she knows how.
  std::vector<Form> forms;                      ///< The plainest first.
  std::optional<Chorus> chorus;
};

struct Culture {
  struct Sign {
    Symbol gesture;
    Symbol meaning;
  };

  Symbol name;
  double collectivism = 0;    ///< 0..1
  double power_distance = 0;  ///< 0..1
  std::vector<Sign> symbols;
  std::vector<Custom> customs;

  /// None if it means nothing here.
  [[nodiscard]] Symbol meaning_of(Symbol gesture) const;
  /// The first gesture with this meaning, or none.
  [[nodiscard]] Symbol sign_for(Symbol meaning) const;
  /// Null if it has no such ritual.
  [[nodiscard]] const Custom* custom_for(ActionId ritual) const;

  /// 0..1: how much another's needs count against her own. `liking` is from 0 to 1.
  [[nodiscard]] double care(double liking) const {
    return collectivism + liking * (1 - collectivism);
  }

  /// 0..2: what that is multiplied by for somebody who is this far above her, from -1 to 1.
  [[nodiscard]] double deference(double higher_by) const { return 1 + power_distance * higher_by; }

  /// Of an act that gives its doer and others so much. To help oneself and harm nobody is no fault.
  [[nodiscard]] double praiseworthiness(double for_doer, double for_others) const {
    if (for_others >= 0 && for_doer > for_others) return 0;
    return (for_others - for_doer) * collectivism;
  }

  /// The share of the praise or blame for a ritual that it gives: from a half to all of it.
  [[nodiscard]] double strictness() const { return (1 + collectivism) / 2; }

  /// The most formal that a gap in rank of this size, from 0 to 1, calls for.
  [[nodiscard]] const Custom::Form& form_of(const Custom& custom, double gap) const;
};

}  // namespace troupe
