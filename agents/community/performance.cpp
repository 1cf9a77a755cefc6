#include "agents/community/performance.h"

#include "agents/community/auction.h"
#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/community/never_rules.h"
#include "agents/community/rites.h"
#include "agents/logic/evaluator.h"
#include "agents/mind/deliberation.h"

namespace troupe {
namespace {

void let_reflect(Scene& scene, Occasion occasion, Stir& stir) {
  review_debts(scene);
  const Surroundings surroundings = scene.surroundings();
  for (CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->place != surroundings.place || surroundings.rules.goals.empty()) continue;
    Mind mind(agent.edit(), surroundings, stir);
    reflect(mind, occasion);
  }
  let_notice(scene, stir);
}

/// The strongest of anybody's. A player's character does nothing that her player has not chosen.
std::optional<Impulse> next_outburst(const Scene& scene) {
  const Surroundings surroundings = scene.surroundings();
  std::optional<Impulse> strongest;
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->place != surroundings.place || agent->controller != Controller::mind) continue;
    const std::optional<Impulse> impulse = urge_to_burst_out({*agent, surroundings});
    if (impulse && (!strongest || impulse->urge > strongest->urge)) strongest = impulse;
  }
  return strongest;
}

/// One outburst can set off another. Each spends its emotion, even when the chain has grown too
/// long or a `never` rule keeps it from being played.
void let_burst_out(Scene& scene, Occasion occasion, Consequences& result) {
  const Rules& rules = scene.scenario().rules;
  if (rules.outbursts.empty()) return;
  while (const std::optional<Impulse> impulse = next_outburst(scene)) {
    const Act& act = impulse->act;
    scene.edit_agent(act.actor).feelings.spend(*impulse->emotion);
    if (result.outbursts.size() == rules.settings.outbursts) {
      result.runaway = impulse->motive;
      continue;
    }
    Scene after = scene;
    Beat beat = enact(after, act, fails_by_luck(scene, act), still_present(scene));
    let_reflect(after, occasion, beat.stir);
    if (scene.scenario().manager.enabled && breach(scene, after)) continue;
    result.outbursts.push_back(
        {impulse->motive, impulse->emotion->type, scene.held_agent(act.actor), std::move(beat)});
    scene = std::move(after);
  }
}

}  // namespace

Performance perform(Scene scene, std::span<const Bid> bids, const Act& act) {
  const ByAction<Action>& actions = scene.scenario().rules.actions;
  ++scene.turn;
  for (Scene::ArcInPlay& arc : scene.arcs) ++arc.progress.turns_in_state;
  announce_winner(scene, bids, act.actor);
  scene.edit_agent(act.actor).move_on();
  scene.conversation.note(actions, act, scene.place().present);

  Beat beat;
  if (actions[act.action].takes > Duration::zero()) {
    scene.edit_agent(act.actor).undertaking = act;
  } else {
    beat = enact(scene, act, fails_by_luck(scene, act), scene.place().present);
  }
  return follow_through(std::move(scene), std::move(beat), Occasion::turn);
}

Performance finish_undertaking(Scene scene, Symbol actor, std::optional<bool> failed) {
  const std::optional<Act> act = std::exchange(scene.edit_agent(actor).undertaking, std::nullopt);
  if (!act) return {std::move(scene)};
  Beat beat =
      enact(scene, *act, failed ? *failed : fails_by_luck(scene, *act), still_present(scene));
  return follow_through(std::move(scene), std::move(beat), Occasion::turn);
}

Performance follow_through(Scene scene, Beat beat, Occasion occasion) {
  Consequences result{std::move(beat), occasion};
  follow_rite(scene, result);
  // Minds take stock once, after the last thing that has happened.
  const bool rite_has_ended = !result.rituals.empty() && result.rituals.back().end;
  if (rite_has_ended) let_notice(scene, result.beat.stir);
  let_reflect(scene, occasion, (rite_has_ended ? *result.rituals.back().end : result.beat).stir);
  let_burst_out(scene, occasion, result);
  for (std::size_t index = 0; index < scene.arcs.size(); ++index) {
    const std::size_t from = scene.arcs[index].progress.state;
    if (follow_arc(scene, scene.arcs[index])) result.arc_steps.push_back({index, from});
    for (const std::size_t milestone : follow_milestones(scene, scene.arcs[index])) {
      result.milestone_steps.push_back({index, milestone});
    }
  }
  return {std::move(scene), std::move(result)};
}

void review_debts(Scene& scene) {
  if (scene.conversation.debts.empty()) return;
  const Narrator narrator(scene);
  const Surroundings surroundings = scene.surroundings();
  std::vector<Debt> standing;
  for (const Debt& debt : scene.conversation.debts) {
    const Expression& reason = surroundings.rules.actions[debt.cause.action].obliges.as_long_as;
    if (surroundings.is_away(debt.debtor)) continue;
    if (Evaluator(narrator, frame_of(debt.cause)).holds(reason)) standing.push_back(debt);
  }
  scene.conversation.debts = std::move(standing);
}

}  // namespace troupe
