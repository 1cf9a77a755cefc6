#include "agents/social/conversation.h"

#include <algorithm>

namespace troupe {

bool settles(const ByAction<Action>& actions, const Act& reply, const Debt& debt) {
  if (reply.actor != debt.debtor) return false;
  const Action& cause = actions[debt.cause.action];
  if (std::ranges::count(cause.obliges.replies, reply.action) == 0) return false;
  const Action& answer = actions[reply.action];
  if (answer.addressed && answer.addressee(reply) != debt.cause.actor) return false;
  for (std::size_t index = answer.addressed ? 1 : 0; index < answer.parameters.size(); ++index) {
    const Symbol asked = cause.argument(debt.cause, answer.parameters[index].name);
    if (asked && asked != reply.arguments[index]) return false;
  }
  return true;
}

bool Conversation::owes(Symbol who) const {
  if (rite && rite->due() == who) return true;
  return std::ranges::find(debts, who, &Debt::debtor) != debts.end();
}

bool Conversation::is_reply(const ByAction<Action>& actions, const Act& act) const {
  if (rite && rite->invites(actions, act)) return true;
  return std::ranges::any_of(debts, [&](const Debt& debt) { return settles(actions, act, debt); });
}

std::uint32_t Conversation::idleness(Symbol who) const {
  const auto found = missed_waits.find(who);
  return found == missed_waits.end() ? 0 : found->second;
}

void Conversation::note(const ByAction<Action>& actions, const Act& act,
                        std::span<const Symbol> present) {
  for (Debt& debt : debts) --debt.turns_left;
  hear(actions, act, present);
}

void Conversation::hear(const ByAction<Action>& actions, const Act& act,
                        std::span<const Symbol> present) {
  missed_waits.erase(act.actor);
  std::erase_if(debts, [&](const Debt& debt) {
    return debt.turns_left == 0 || debt.cause == act || settles(actions, act, debt);
  });

  const Action& action = actions[act.action];
  if (action.obliges.replies.empty()) return;
  for (const Symbol listener : present) {
    if (listener == act.actor) continue;
    if (action.obliges.from_everyone || listener == action.addressee(act)) {
      debts.push_back({listener, act, action.obliges.within});
    }
  }
}

void Conversation::excuse(Symbol who) {
  missed_waits.erase(who);
  std::erase_if(debts,
                [&](const Debt& debt) { return debt.debtor == who || debt.cause.actor == who; });
}

}  // namespace troupe
