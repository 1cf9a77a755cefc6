#include "agents/mind/moves.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/recounting.h"

namespace troupe {
namespace {

/// Tries every value for the open parameters from `index` on.
void complete(const Outlook& outlook, Act act, std::size_t index, std::vector<Act>& found) {
  const Action& action = outlook.surroundings.rules.actions[act.action];
  if (index == action.parameters.size()) {
    if (obstacle_to(outlook, act) == Obstacle::none) found.push_back(act);
    return;
  }
  if (act.arguments[index]) return complete(outlook, act, index + 1, found);
  const auto candidates = action.addressed && index == 0
                              ? outlook.surroundings.present
                              : outlook.directory.members(action.parameters[index].kind);
  for (const Symbol candidate : candidates) {
    act.arguments[index] = candidate;
    complete(outlook, act, index + 1, found);
  }
}

}  // namespace

Obstacle obstacle_to(const Outlook& outlook, const Act& act) {
  const Surroundings& around = outlook.surroundings;
  const Action& action = around.rules.actions[act.action];
  if (!action.choosable) return Obstacle::not_choosable;
  if (std::ranges::count(action.manners, act.manner) == 0) return Obstacle::wrong_manner;
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    if (!around.directory.is(action.parameters[index].kind, act.arguments[index])) {
      return Obstacle::wrong_argument;
    }
  }
  if (!outlook.agent.place) return Obstacle::offstage;
  if (outlook.agent.undertaking) return Obstacle::busy;
  if (outlook.agent.is_stood_in_for() && outlook.agent.stand_in.value().forbids(act))
    return Obstacle::off_limits;
  if (const Symbol to = action.addressee(act)) {
    if ((to == act.actor && !action.may_address_self) ||
        std::ranges::count(around.present, to) == 0) {
      return Obstacle::addressee_absent;
    }
  }
  if (action.only_in_reply && !around.conversation.is_reply(around.rules.actions, act)) {
    return Obstacle::not_called_for;
  }
  const bool holds = Evaluator(outlook, frame_of(act)).holds(action.condition) &&
                     (!action.recounts || tale_for(outlook, act).truth());
  return holds ? Obstacle::none : Obstacle::condition_false;
}

void add_possible_acts(const Outlook& outlook, ActPattern pattern, std::vector<Act>& found) {
  const Action& action = outlook.surroundings.rules.actions[pattern.action];
  pattern.actor = outlook.self;
  if (!pattern.manner) pattern.manner = action.manners[0];
  if (action.choosable) complete(outlook, pattern, 0, found);
}

std::vector<Act> possible_acts(const Outlook& outlook) {
  std::vector<Act> found;
  const ByAction<Action>& actions = outlook.surroundings.rules.actions;
  for (std::uint32_t index = 0; index < actions.size(); ++index) {
    add_possible_acts(outlook, {ActionId{index}}, found);
  }
  return found;
}

}  // namespace troupe
