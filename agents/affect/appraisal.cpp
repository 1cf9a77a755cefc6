#include "agents/affect/appraisal.h"

#include <cmath>
#include <numeric>

namespace troupe {
namespace {

using enum EmotionType;

EmotionType by_sign(double value, EmotionType good, EmotionType bad) {
  return value > 0 ? good : bad;
}

double blend(double left, double right) { return std::midpoint(std::abs(left), std::abs(right)); }

}  // namespace

Potentials potentials_of(const Appraisal& appraisal, Symbol self, Symbol actor,
                         const AffectSettings& settings) {
  const auto& [desire, praise, for_other, other, appeal, object, credited, outright] = appraisal;
  const Symbol answerable = credited ? credited : actor;
  const bool own_deed = answerable == self;
  const Symbol doer = own_deed ? Symbol{} : answerable;
  Potentials potentials;
  if (desire * praise > 0) {
    potentials.push_back(
        {own_deed ? by_sign(desire, gratification, remorse) : by_sign(desire, gratitude, anger),
         blend(desire, praise), doer});
  }
  if (desire * for_other != 0 && other && other != self) {
    potentials.push_back({desire > 0 ? by_sign(for_other, happy_for, gloating)
                                     : by_sign(for_other, resentment, pity),
                          blend(desire, for_other), other});
  }
  if (desire != 0 && (settings.with_parts || potentials.empty()))
    potentials.push_back({by_sign(desire, joy, distress), std::abs(desire)});
  if (praise != 0 && (settings.with_parts || desire * praise <= 0)) {
    potentials.push_back(
        {own_deed ? by_sign(praise, pride, shame) : by_sign(praise, admiration, reproach),
         std::abs(praise), doer});
  }
  if (appeal != 0 && object) {
    potentials.push_back(
        {by_sign(appeal, love, hate), settings.attraction * std::abs(appeal), object});
  }
  if (outright.size > 0) potentials.push_back(outright);
  return potentials;
}

}  // namespace troupe
