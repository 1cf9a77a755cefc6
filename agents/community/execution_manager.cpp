#include "agents/community/execution_manager.h"

#include <algorithm>

#include "agents/community/drama.h"
#include "agents/community/never_rules.h"

namespace troupe {
namespace {

using Finding = Verdict::Finding;

/// Changes in distance smaller than this are rounding, and not progress or a setback.
constexpr double negligible = 1e-9;

Verdict judge_arc(const Scene& before, const Scene& after, std::size_t index) {
  const ManagerSettings& settings = before.scenario().manager;
  const Arc& arc = before.scenario().arcs[before.arcs[index].index];

  const ArcProgress& progress = after.arcs[index].progress;
  const DramaState& state = arc.states[progress.state];
  if (progress.turns_in_state == 0) {  // It has just been entered.
    if (!state.undesirable) return {Finding::acceptable};
    return {Finding::undesirable_state, settings.undesirable_harm, arc.name, state.name};
  }

  const double to_go = distance_to_go(after, after.arcs[index]);
  const double growth = to_go - distance_to_go(before, before.arcs[index]);
  const bool overdue = state.patience && progress.turns_in_state > *state.patience;
  const double stalling = overdue && to_go > 0 && growth > -negligible ? settings.stalling_harm : 0;
  if (growth > negligible) return {Finding::setback, growth + stalling, arc.name, state.name};
  if (stalling > 0) return {Finding::stalling, stalling, arc.name, state.name};
  return {Finding::acceptable};
}

/// Harm adds up over the arcs, and the worst of them names the verdict.
Verdict judge(const Scene& before, const Scene& after) {
  if (const std::optional<Verdict> forbidden = breach(before, after)) return *forbidden;
  Verdict worst{Finding::acceptable};
  double harm = 0;
  for (std::size_t arc = 0; arc < before.arcs.size(); ++arc) {
    const Verdict verdict = judge_arc(before, after, arc);

    if (verdict.harm > worst.harm) worst = verdict;
    harm += verdict.harm;
  }
  if (harm <= before.scenario().manager.tolerance) return {Finding::acceptable, harm};
  worst.harm = harm;
  return worst;
}

}  // namespace

Rehearsal rehearse(const Scene& scene, std::span<const Bid> bids, const Act& act) {
  Rehearsal rehearsal{perform(scene, bids, act)};
  rehearsal.verdict = judge(scene, rehearsal.performance.scene);
  const Duration takes = scene.scenario().rules.actions[act.action].takes;
  if (takes > Duration::zero() && rehearsal.verdict.finding != Finding::forbidden) {
    Scene later = rehearsal.performance.scene;
    later.now += takes;
    rehearsal.verdict = judge(scene, finish_undertaking(std::move(later), act.actor).scene);
  }
  return rehearsal;
}

std::optional<Grant> choose_turn(const Scene& scene, std::span<Bid> bids_highest_first) {
  const std::span<Bid> bids = bids_highest_first;
  if (bids.empty()) return std::nullopt;
  if (!scene.scenario().manager.enabled) return Grant{0, perform(scene, bids, bids[0].act)};

  std::optional<Grant> least_harmful;
  for (std::size_t index = 0; index < bids.size(); ++index) {
    auto [performance, verdict] = rehearse(scene, bids, bids[index].act);
    bids[index].verdict = verdict;
    if (verdict.finding == Finding::forbidden) continue;
    if (verdict.finding == Finding::acceptable || bids[index].privileged) {
      return Grant{index, std::move(performance)};
    }
    if (!least_harmful || verdict.harm < bids[least_harmful->bid].verdict.harm - negligible) {
      least_harmful = Grant{index, std::move(performance)};
    }
  }
  return least_harmful;
}

}  // namespace troupe
