#include "agents/community/foresight.h"

#include <algorithm>

#include "agents/community/auction.h"
#include "agents/community/narrator.h"
#include "agents/community/players_marks.h"
#include "agents/logic/evaluator.h"

namespace troupe {
namespace {

bool comes_to_a_close(const Scene& scene) {
  const Narrator narrator(scene);
  const std::vector<Chapter>& chapters = scene.scenario().chapters;
  const auto chapter =
      std::ranges::find(chapters, scene.community->programme.current, &Chapter::name);
  return Evaluator(narrator).holds(scene.scenario().end_condition) ||
         (chapter != chapters.end() && Evaluator(narrator).holds(chapter->ends));
}

/// The next auction. Null if it is a player's to move, or if more than this scene bears on it.
std::unique_ptr<Prospect> prospect_after(Scene scene, const Act& act) {
  const auto is_out_of_hand = [&](const CopyOnWrite<Agent>& agent) {
    return agent->place != scene.place().name || agent->undertaking || agent->request;
  };
  if (std::ranges::any_of(scene.agents, is_out_of_hand) || comes_to_a_close(scene)) return nullptr;
  scene.now += scene.scenario().rules.actions[act.action].lasts + scene.scenario().floor.window;
  std::vector<Bid> bids = collect_bids(scene);
  if (bids.empty() || !players_to_await(scene, bids).empty()) return nullptr;
  return std::make_unique<Prospect>(std::move(scene), std::move(bids));
}

}  // namespace

Prospect::Prospect(Scene where, std::vector<Bid> highest_first, const Scene* baseline)
    : scene(std::move(where)),
      bids(std::move(highest_first)),
      baseline_(baseline),
      branches_(bids.size()) {}

std::optional<Prospect::Choice> Prospect::choose(std::uint32_t depth, RehearsalBudget& budget) {
  Gaze gaze{budget};
  std::optional<Choice> choice = choose(depth, false, gaze);
  goes_on_ = gaze.goes_on;
  return choice;
}

std::optional<Prospect::Choice> Prospect::choose(std::uint32_t depth, bool after_progress,
                                                 Gaze& gaze) {
  Choice choice;
  for (std::size_t bid = 0; bid < bids.size(); ++bid) {
    const std::optional<Verdict> foreseen = foresee(bid, depth, after_progress, choice, gaze);
    if (!foreseen) return std::nullopt;
    const Verdict verdict = tolerated(*foreseen, scene.scenario().manager);
    choice.verdicts.push_back(verdict);
    if (verdict.finding == Verdict::Finding::forbidden) continue;
    const bool settles_it = verdict.finding == Verdict::Finding::acceptable ||
                            (!choice.bid && is_players_doing(scene, bids[bid].act));
    if (settles_it || !choice.bid || less_harmful(verdict, choice.verdict)) {
      choice.bid = bid;
      choice.verdict = *foreseen;
    }
    if (settles_it) break;
  }
  return choice;
}

std::optional<Verdict> Prospect::foresee(std::size_t bid, std::uint32_t depth, bool after_progress,
                                         const Choice& so_far, Gaze& gaze) {
  if (!branches_[bid]) {
    if (gaze.budget == 0) return std::nullopt;
    --gaze.budget;
    branches_[bid] =
        std::make_unique<Branch>(Branch{rehearse(scene, bids, bids[bid].act, baseline_)});
  }
  Branch& branch = *branches_[bid];
  Verdict verdict = branch.judgement.verdict;
  // A story that has just got somewhere is not stalling.
  if (after_progress) verdict.harm = std::max(verdict.harm - branch.judgement.stalling, 0.0);
  const bool is_beaten = so_far.bid && !less_harmful(verdict, so_far.verdict);
  if (verdict.finding == Verdict::Finding::forbidden || is_beaten) return verdict;
  if (depth == 1) {
    gaze.goes_on = true;
    return verdict;
  }

  if (!branch.sequel) branch.sequel = prospect_after(branch.performance.scene, bids[bid].act);
  if (!*branch.sequel) return verdict;
  std::optional<Choice> next =
      (*branch.sequel)->choose(depth - 1, after_progress || branch.judgement.progress, gaze);
  if (!next) return std::nullopt;
  ++next->verdict.turns_ahead;
  return added(verdict, next->verdict);
}

}  // namespace troupe
