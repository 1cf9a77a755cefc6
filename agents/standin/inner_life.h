// The context units that the trained network is rewired through, and the body that feeds them.
#pragma once

#include "agents/standin/stand_in.h"

namespace troupe {

struct ContextUnit {
  double rest = 0;
  double decay = 0;
  double lowest = -1;
  double highest = 1;

  /// One step of the interactive-activation rule (McClelland and Rumelhart).
  [[nodiscard]] double after(double activation, double net) const;
};

/// A marked temperament reasserts itself sooner.
ContextUnit context_unit_for(double rest);

/// A new stand-in is at rest and wants for nothing. One who is retrained keeps her body, and all
/// that her player has told her.
void adopt_profile(std::optional<StandIn>& stand_in, std::shared_ptr<const Profile> profile,
                   const StandInNature& nature, Time now);

/// The body's states have grown by then. The context units have had a step with no input for each
/// spell of the story's pace.
InnerLevels levels_at(const StandIn& stand_in, const StandInNature& nature, Time now);

/// Fills in the inputs that come from within.
void feed_back(const InnerLevels& levels, const StandInNature& nature, Layer& stimulus);

/// Gives the context units one step, with the network's first outputs as their net inputs.
void stir(StandIn& stand_in, const StandInNature& nature, const Layer& response, Time now);

/// She has done this herself.
void relieve(StandIn& stand_in, const StandInNature& nature, ActionId action, Time now);

}  // namespace troupe
