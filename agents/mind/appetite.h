// What a goal is worth to her drives, and to those of the people she cares about.
#pragma once

#include "agents/mind/outlook.h"

namespace troupe {

/// A goal to do something promises what its action does, unless it says otherwise.
std::vector<Share> promised_by(const Outlook& outlook, const Aim& aim);

/// Her own easing, and that of the others as far as they count for her.
double utility_of(const Outlook& outlook, std::span<const Share> shares);

Confidence confidence_in(const Outlook& outlook, const Aim& aim);

/// The act that the aim is to do, if it is such a goal.
std::optional<Act> deed_of(const Outlook& outlook, const Aim& aim);

/// Whether it is a goal that she takes up when she is in need of it, and drops when she is not.
bool follows_need(const Rules& rules, const Aim& aim);

/// All 0 in a character with no drives, but for an urgency that the author gives.
struct Appetite {
  double served = 0;   ///< The utility of the effects that the author gives.
  double utility = 0;  ///< With what a try is expected to do for her certainty and competence.
  double urgency = 0;  ///< 0..1
};

/// Drives add to what the author gives a goal, or take up to half of it away. So no need and no
/// fear of failing can keep her from a goal that the story depends on.
inline double with_drives(double authored, double derived) {
  return authored > 0 ? std::max(authored + derived, authored / 2) : derived;
}

Appetite appetite_for(const Outlook& outlook, const Aim& aim);

}  // namespace troupe
