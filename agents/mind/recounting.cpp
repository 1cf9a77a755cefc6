#include "agents/mind/recounting.h"

#include <algorithm>

namespace troupe {

bool is_news(const Episode& episode, const ByAction<Action>& actions, Symbol listener) {
  return listener != episode.owner && listener != episode.source && listener != episode.act.actor &&
         listener != actions[episode.act.action].addressee(episode.act) &&
         !episode.company.has(listener);
}

Value tale_for(const Outlook& outlook, const Act& act) {
  const ByAction<Action>& actions = outlook.surroundings.rules.actions;
  const std::optional<Expression>& loop = actions[act.action].recounts;
  if (!loop) return {};
  const Symbol to = actions[act.action].addressee(act);
  const std::span<const Symbol> listeners = to ? std::span(&to, 1) : outlook.surroundings.present;

  Value tale;
  Evaluator evaluator(outlook, frame_of(act));
  evaluator.each(*loop, [&] {
    const Value memory = evaluator.frame()[loop->index];
    if (!memory.truth()) return true;
    const Episode& episode = outlook.episode(memory);
    const bool is_weightier =
        !tale.truth() || episode.impression.weight >= outlook.episode(tale).impression.weight;
    if (is_weightier && std::ranges::any_of(listeners, [&](Symbol who) {
          return is_news(episode, actions, who);
        })) {
      tale = memory;
    }
    return true;
  });
  return tale;
}

}  // namespace troupe
