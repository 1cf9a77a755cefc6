// From what an event means to somebody, to the emotions that it could give her.
#pragma once

#include <boost/container/static_vector.hpp>

#include "agents/affect/temperament.h"

namespace troupe {

/// An emotion before mood, arousal and her threshold have had their say.
struct Potential {
  EmotionType type{};
  double size = 0;
  Symbol target;

  bool operator==(const Potential&) const = default;
};

/// Each number is from -10 to 10, and 0 where it does not apply.
struct Appraisal {
  double desirability = 0;      ///< For her.
  double praiseworthiness = 0;  ///< Of `doer`.
  double for_other = 0;         ///< The desirability for `other`.
  Symbol other;
  double appeal = 0;  ///< How much she likes `object`.
  Symbol object;
  Symbol doer;         ///< If none, the actor.
  Potential outright;  ///< An emotion that it gives her besides, if this has a size.

  bool operator==(const Appraisal&) const = default;
};

/// One of each of the five sorts, and an outright one.
inline constexpr std::size_t most_potentials = 6;
using Potentials = boost::container::static_vector<Potential, most_potentials>;

Potentials potentials_of(const Appraisal& appraisal, Symbol self, Symbol actor,
                         const AffectSettings& settings);

/// Of satisfaction, disappointment, relief or fears confirmed, after a hope or a fear.
inline double outcome_potential(double prospect, double importance) {
  constexpr double weight_of_importance = 2;
  return (prospect + weight_of_importance * importance) / (1 + weight_of_importance);
}

}  // namespace troupe
