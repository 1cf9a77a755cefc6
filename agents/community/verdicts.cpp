#include "agents/community/verdicts.h"

#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/community/never_rules.h"
#include "agents/logic/distance.h"

namespace troupe {
namespace {

using Finding = Verdict::Finding;
using Standing = Milestone::Status;

/// Changes in distance smaller than this are rounding, and not progress or a setback.
constexpr double negligible = 1e-9;

/// Judges what a change has done to one arc.
class ArcJudge {
 public:
  ArcJudge(const Scene& before, const Scene& after, std::size_t index, Judgement& judgement)
      : before_(before),
        after_(after),
        was_(before.arcs[index]),
        is_(after.arcs[index]),
        arc_(before.scenario().arcs[was_.index]),
        settings_(before.scenario().manager),
        judgement_(judgement) {}

  void judge_state() {
    const ArcProgress& progress = is_.progress;
    const DramaState& state = arc_.states[progress.state];
    const std::uint64_t if_it_had_stayed =
        was_.progress.turns_in_state + after_.turn - before_.turn;
    if (progress.state != was_.progress.state || progress.turns_in_state != if_it_had_stayed) {
      if (state.undesirable)
        return find(Finding::undesirable_state, settings_.undesirable_harm, state.name);
      judgement_.progress = true;
      return;
    }
    const double to_go = distance_to_go(after_, is_);
    const double growth = to_go - distance_to_go(before_, was_);
    const bool overdue = state.patience && progress.turns_in_state > *state.patience;
    if (growth > negligible) find(Finding::setback, growth, state.name);
    if (growth <= -negligible) {
      judgement_.progress = true;
    } else if (overdue && to_go > 0) {
      stall(state.name);
    }
  }

  void judge_milestones() {
    const Narrator then(before_, &was_);
    const Narrator now(after_, &is_);
    Evaluator earlier(then);
    Evaluator later(now);
    for (std::size_t index = 0; index < arc_.milestones.size(); ++index) {
      const Milestone& milestone = arc_.milestones[index];
      const Standing standing = is_.progress.milestones[index];
      if (was_.progress.milestones[index] != Standing::pending) continue;
      if (standing == Standing::missed) {
        find(Finding::missed_milestone, settings_.undesirable_harm, milestone.name);
      } else if (standing == Standing::reached ||
                 distance(later, milestone.happens) <
                     distance(earlier, milestone.happens) - negligible) {
        judgement_.progress = true;
      } else if (earlier.holds(milestone.pressing)) {
        stall(milestone.name);
      }
    }
  }

  /// The single worst finding.
  Verdict worst{Finding::acceptable};

 private:
  void find(Finding finding, double harm, Symbol rule) {
    judgement_.verdict.harm += harm;
    // A setback names the verdict, however slight, and not the stalling that goes with it.
    const bool is_part_of_setback =
        finding == Finding::stalling && worst.finding == Finding::setback;
    if (harm > worst.harm && !is_part_of_setback) worst = {finding, harm, arc_.name, rule};
  }

  void stall(Symbol rule) {
    judgement_.stalling += settings_.stalling_harm;
    find(Finding::stalling, settings_.stalling_harm, rule);
  }

  const Scene& before_;
  const Scene& after_;
  const Scene::ArcInPlay& was_;
  const Scene::ArcInPlay& is_;
  const Arc& arc_;
  const ManagerSettings& settings_;
  Judgement& judgement_;
};

}  // namespace

Judgement judge(const Scene& before, const Scene& after) {
  if (const std::optional<Verdict> forbidden = breach(before, after)) return {*forbidden};
  Judgement judgement;
  Verdict worst{Finding::acceptable};
  for (std::size_t index = 0; index < before.arcs.size(); ++index) {
    ArcJudge arc(before, after, index, judgement);
    arc.judge_state();
    arc.judge_milestones();
    if (arc.worst.harm > worst.harm) worst = arc.worst;
  }
  worst.harm = judgement.verdict.harm;
  judgement.verdict = worst;
  return judgement;
}

Verdict judge_silence(const Scene& scene) {
  for (const Scene::ArcInPlay& in_play : scene.arcs) {
    const Arc& arc = scene.scenario().arcs[in_play.index];
    const DramaState& state = arc.states[in_play.progress.state];
    if ((!state.ending && distance_to_go(scene, in_play) > 0) ||
        std::ranges::count(in_play.progress.milestones, Standing::pending) > 0) {
      return {Finding::stalling, scene.scenario().manager.stalling_harm, arc.name, state.name};
    }
  }
  return {Finding::acceptable};
}

Verdict added(const Verdict& one, const Verdict& other) {
  Verdict sum = other.harm > one.harm ? other : one;
  sum.harm = one.harm + other.harm;
  return sum;
}

Verdict tolerated(const Verdict& verdict, const ManagerSettings& settings) {
  const bool passes = verdict.finding != Finding::forbidden && verdict.harm <= settings.tolerance;
  return passes ? Verdict{Finding::acceptable, verdict.harm} : verdict;
}

bool less_harmful(const Verdict& one, const Verdict& other) {
  return one.harm < other.harm - negligible;
}

Rehearsal rehearse(const Scene& scene, std::span<const Bid> bids, const Act& act,
                   const Scene* baseline) {
  const Scene& before = baseline != nullptr ? *baseline : scene;
  Rehearsal rehearsal{perform(scene, bids, act)};
  rehearsal.judgement = judge(before, rehearsal.performance.scene);
  const Duration takes = scene.scenario().rules.actions[act.action].takes;
  if (takes > Duration::zero() && rehearsal.judgement.verdict.finding != Finding::forbidden) {
    Scene later = rehearsal.performance.scene;
    later.now += takes;
    rehearsal.judgement = judge(before, finish_undertaking(std::move(later), act.actor).scene);
  }
  return rehearsal;
}

}  // namespace troupe
