// The emotions that come of having goals: hope and fear, and what becomes of them.
#pragma once

#include <utility>

#include "agents/mind/mind.h"

namespace troupe {

/// Each from 0 to 10.
struct Importance {
  double of_success = 0;
  double of_failure = 0;
};

/// As the author gives it, moved by advice and disengagement.
Importance authored_importance(const Outlook& outlook, const Aim& aim);

/// That, and what her drives add to it or take from it.
Importance importance_of(const Outlook& outlook, const Aim& aim);

/// She hopes and fears for the intention as one with this chance of success.
void feel_the_prospect(Mind& mind, Intention& intention, double probability);

/// The fear that a danger in the intention's plan gives her.
Emotion dread_of(const Mind& mind, const Intention& intention, const Danger& danger);

/// The intensity of the intention's hope or fear, whichever is the stronger.
double pull_of(const Outlook& outlook, const Intention& intention);

/// Confirms her fear for each interest that she has put at risk, and has now lost.
void check_risks(Mind& mind, Intention& intention);

/// Her hope and fear for it go, and nothing comes in their place.
void lose_the_prospect(Mind& mind, const Intention& intention);

/// Hope ends in satisfaction or disappointment, and fear in relief or in being confirmed.
void feel_the_outcome(Mind& mind, const Intention& intention, bool achieved);

}  // namespace troupe
