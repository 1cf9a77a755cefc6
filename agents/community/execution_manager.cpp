#include "agents/community/execution_manager.h"

#include <algorithm>

#include "agents/community/auction.h"
#include "agents/community/foresight.h"
#include "agents/community/never_rules.h"
#include "agents/community/players_marks.h"

namespace troupe {
namespace {

/// An effector that cannot avert all the harm still works if it leaves no more than this share.
constexpr double share_left_by_relief = 0.5;

/// One way for the story to go on.
struct Course {
  std::optional<Intervention> intervention;
  std::unique_ptr<Prospect> prospect;
  Prospect::Choice choice;
};

class Director {
 public:
  Director(const Scene& scene, std::vector<Bid> bids)
      : scene_(scene),
        settings_(scene.scenario().manager),
        plain_{.prospect = std::make_unique<Prospect>(scene, std::move(bids))} {}

  Direction direct() {
    const std::vector<Bid>& bids = plain_.prospect->bids;
    // The bids themselves are outside the budget, since a `never` rule must always hold.
    auto allowance = static_cast<RehearsalBudget>(bids.size());
    plain_.choice = plain_.prospect->choose(1, allowance).value();
    rehearsals_ = static_cast<std::uint32_t>(bids.size()) - allowance;
    if (bids.empty()) plain_.choice.verdict = judge_silence(scene_);
    const std::optional<std::size_t> granted = plain_.choice.bid;
    if (granted && is_players_doing(scene_, bids[*granted].act) && *granted == 0)
      return follow(plain_);

    const bool has_effectors =
        settings_.effectors && std::ranges::any_of(scene_.arcs, [](const auto& arc) {
          return !arc.progress.uses.empty();
        });
    look_ahead(has_effectors ? budget_ / 2 : budget_);
    std::optional<Course> better =
        has_effectors && !is_bearable(plain_) ? gentlest_remedy() : std::nullopt;
    return follow(better ? *better : plain_);
  }

 private:
  [[nodiscard]] bool is_bearable(const Course& course) const {
    return course.choice.verdict.harm <= settings_.tolerance;
  }

  /// One turn further at a time, so that all bids are always weighed over the same span.
  void look_ahead(RehearsalBudget allowance) {
    const RehearsalBudget reserve = budget_ - allowance;
    while (depth_ < settings_.depth && plain_.prospect->goes_on()) {
      std::optional<Prospect::Choice> further = plain_.prospect->choose(depth_ + 1, allowance);
      if (!further) break;
      plain_.choice = std::move(*further);
      ++depth_;
    }
    budget_ = reserve + allowance;
  }

  std::optional<Course> gentlest_remedy() {
    std::optional<Course> relief;
    for (const Lever& lever : levers_at_hand(scene_, budget_)) {
      for (const Lever& each : for_each_bidder(lever)) {
        std::optional<Course> course = budget_ > 0 ? try_out(each) : std::nullopt;
        if (!course || reverses_a_decision(*course)) continue;
        if (is_bearable(*course)) return course;
        const double share = course->choice.verdict.harm / plain_.choice.verdict.harm;
        if (!relief && share <= share_left_by_relief) relief = std::move(course);
      }
    }
    return relief;
  }

  /// A second choice that names nobody may be anybody's.
  [[nodiscard]] std::vector<Lever> for_each_bidder(const Lever& lever) const {
    if (effector_of(scene_, lever).sort != Effector::Sort::second_choice) return {lever};
    std::vector<Lever> levers;
    for (const Bid& bid : plain_.prospect->bids) {
      if ((lever.who && lever.who != bid.act.actor) || is_players_doing(scene_, bid.act)) continue;
      levers.emplace_back(lever).who = bid.act.actor;
    }
    return levers;
  }

  [[nodiscard]] const Scene& end_of(const Course& course) const {
    if (course.choice.bid) return course.prospect->performance(*course.choice.bid).scene;
    return course.intervention ? course.intervention->performance.scene : scene_;
  }

  /// A character may go back on what a player decided, but not because an effector put her up to
  /// it.
  [[nodiscard]] bool reverses_a_decision(const Course& course) const {
    const std::vector<FactKey> anyway = decisions_reversed(scene_, end_of(plain_));
    return std::ranges::any_of(decisions_reversed(scene_, end_of(course)), [&](const FactKey& key) {
      return std::ranges::count(anyway, key) == 0;
    });
  }

  std::optional<Course> try_out(const Lever& lever) {
    const bool asks_again = effector_of(scene_, lever).sort == Effector::Sort::second_choice;
    if (!asks_again) --budget_;
    Course course{pull(scene_, lever)};
    if (!course.intervention) return std::nullopt;
    const Scene& after = course.intervention->performance.scene;
    std::vector<Bid> bids = asks_again ? second_choice_of(lever.who) : collect_bids(after);
    if (breach(scene_, after) || (asks_again && bids.empty())) return std::nullopt;

    // With nobody to speak next, it must do the trick alone.
    if (bids.empty() ||
        !players_to_await(after, asks_again ? plain_.prospect->bids : bids).empty()) {
      const Judgement alone = judge(scene_, after);
      course.choice.verdict = alone.verdict;
      course.prospect = std::make_unique<Prospect>(after, std::vector<Bid>{});
      return alone.progress ? std::optional(std::move(course)) : std::nullopt;
    }
    course.prospect = std::make_unique<Prospect>(after, std::move(bids), &scene_);
    std::optional<Prospect::Choice> choice = course.prospect->choose(depth_, budget_);
    if (!choice || !choice->bid) return std::nullopt;
    course.choice = std::move(*choice);
    return course;
  }

  /// Her next impulse and, behind it, the bids of the others. Empty if she has no other.
  [[nodiscard]] std::vector<Bid> second_choice_of(Symbol who) const {
    std::vector<Bid> bids = plain_.prospect->bids;
    const auto first = std::ranges::find(bids, who, [](const Bid& bid) { return bid.act.actor; });
    std::vector<Restraint> unheard;
    const std::optional<Bid> second =
        bid_of({*scene_.find_agent(who), scene_.surroundings()}, {&first->act, 1}, unheard);
    if (!second) return {};
    bids.erase(first);
    bids.insert(bids.begin(), *second)->second_choice = true;
    return bids;
  }

  static std::vector<Bid> judged_bids(const Course& course) {
    std::vector<Bid> bids = course.prospect->bids;
    for (std::size_t bid = 0; bid < course.choice.verdicts.size(); ++bid) {
      bids[bid].verdict = course.choice.verdicts[bid];
    }
    return bids;
  }

  Direction follow(Course& course) {
    Direction direction{.bids = judged_bids(course),
                        .rehearsals = rehearsals_ + settings_.budget - budget_};
    if (const std::optional<std::size_t> bid = course.choice.bid) {
      direction.grant = {*bid, course.prospect->take_performance(*bid)};
      if (const Bid granted = direction.bids[*bid]; granted.second_choice) {
        direction.bids = judged_bids(plain_);
        direction.grant->bid = direction.bids.size();
        direction.bids.push_back(granted);
      }
    }
    if (course.intervention) {
      direction.remedy = {std::move(*course.intervention), plain_.choice.verdict,
                          course.choice.verdict.harm};
    }
    return direction;
  }

  const Scene& scene_;
  const ManagerSettings& settings_;
  Course plain_;  ///< With no effector.
  RehearsalBudget budget_ = settings_.budget;
  std::uint32_t depth_ = 1;  ///< How far it has seen.
  std::uint32_t rehearsals_ = 0;
};

/// Whether a rehearsal of the highest bid could only find it acceptable, and be the only one.
bool is_foregone(const Scene& scene) {
  return scene.arcs.empty() && scene.scenario().manager.depth == 1 &&
         !scene.scenario().has_never_rules();
}

}  // namespace

Direction direct(const Scene& scene, std::vector<Bid> bids_highest_first) {
  const bool is_managed = scene.scenario().manager.enabled;
  if (is_managed && !is_foregone(scene))
    return Director(scene, std::move(bids_highest_first)).direct();
  Direction direction{.bids = std::move(bids_highest_first)};
  if (direction.bids.empty()) return direction;
  direction.grant.emplace();
  if (is_managed) {
    direction.bids[0].verdict = {Verdict::Finding::acceptable};
    direction.rehearsals = 1;
  }
  return direction;
}

}  // namespace troupe
