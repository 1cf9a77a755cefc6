#include "agents/mind/deliberation.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/moves.h"

namespace troupe {
namespace {

Act act_for(const Motive& motive, const Outlook& outlook, Evaluator& evaluator) {
  const std::vector<Symbol>& manners = outlook.surroundings.rules.actions[motive.action].manners;
  Act act{motive.action, outlook.self, manners[0]};
  for (std::size_t index = 0; index < motive.arguments.size(); ++index) {
    act.arguments[index] = evaluator.name(motive.arguments[index]);
  }
  if (motive.manner) {
    const Symbol wanted = evaluator.name(*motive.manner);
    if (std::ranges::count(manners, wanted) > 0) act.manner = wanted;
  }
  return act;
}

void weigh(const Motive& motive, const Outlook& outlook, std::span<const Act> ruled_out,
           Evaluator& evaluator, Impulse& strongest) {
  const bool cannot_win = motive.urge.operation == Operation::constant &&
                          motive.urge.constant.number() <= strongest.urge;
  if (cannot_win || !evaluator.holds(motive.condition)) return;
  evaluator.each(motive.loop, [&] {
    const double urge = std::min(evaluator.number(motive.urge), 1.0);
    if (urge <= strongest.urge) return true;
    const Act act = act_for(motive, outlook, evaluator);
    if (std::ranges::count(ruled_out, act) == 0 && obstacle_to(outlook, act) == Obstacle::none) {
      strongest = {act, motive.name, motive.answering, urge};
    }
    return true;
  });
}

}  // namespace

std::optional<Impulse> deliberate(const Outlook& outlook, std::span<const Act> ruled_out) {
  const Rules& rules = outlook.surroundings.rules;
  const std::vector<Debt>& debts = outlook.surroundings.conversation.debts;
  Impulse strongest;
  for (std::size_t newest = debts.size(); newest > 0; --newest) {
    const Debt& debt = debts[newest - 1];
    if (debt.debtor != outlook.self) continue;
    Evaluator evaluator(outlook, frame_of(debt.cause));
    for (const Motive& motive : rules.answers[debt.cause.action]) {
      weigh(motive, outlook, ruled_out, evaluator, strongest);
    }
  }
  Evaluator evaluator(outlook);
  for (const Motive& motive : rules.motives) {
    weigh(motive, outlook, ruled_out, evaluator, strongest);
  }
  if (strongest.urge <= 0) return std::nullopt;
  return strongest;
}

}  // namespace troupe
