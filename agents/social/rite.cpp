#include "agents/social/rite.h"

#include <algorithm>

namespace troupe {

bool Rite::has_role(Symbol who) const {
  return who && std::ranges::count(event.arguments, who) > 0;
}

std::optional<Act> Rite::chorus_of(Symbol who) const {
  if (!chorus || has_role(who) || std::ranges::count(joined, who) > 0) return std::nullopt;
  Act act = *chorus;
  act.actor = who;
  return act;
}

Rite::Bearing Rite::bearing_of(const Act& act, bool failed) const {
  if (act.actor == due())
    return !failed && act.same_deed(steps.front()) ? Bearing::step : Bearing::botch;
  if (std::ranges::any_of(steps, [&](const Act& later) { return later.same_deed(act); }))
    return Bearing::botch;
  const std::optional<Act> part = chorus_of(act.actor);
  return part && !failed && part->same_deed(act) ? Bearing::joining : Bearing::aside;
}

bool Rite::invites(const ByAction<Action>& actions, const Act& act) const {
  const std::optional<Act> wanted = act.actor == due() ? steps.front() : chorus_of(act.actor);
  const Action& action = actions[act.action];
  return wanted && wanted->action == act.action &&
         action.addressee(*wanted) == action.addressee(act);
}

}  // namespace troupe
