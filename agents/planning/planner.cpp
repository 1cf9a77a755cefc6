#include "agents/planning/planner.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

#include "agents/planning/flaws.h"
#include "agents/planning/odds.h"
#include "agents/planning/repair.h"
#include "agents/planning/sketch.h"

namespace troupe {
namespace {

/// `rank` finds short and safe plans, but loses its way in a problem of a dozen steps. After this
/// many partial plans, the search goes by a guess at the steps that are still lacking.
constexpr std::size_t plans_by_rank_alone = 500;
constexpr double weight_of_effort = 1.5;
constexpr double weight_of_doubt = 0.3;

/// Of what is left of the budget, mending and then planning afresh may each use one part in so
/// many. The rest is for a sketch.
constexpr std::uint32_t parts_for_mending = 16;
constexpr std::uint32_t parts_for_planning = 3;

/// The partial plans that have not been refined yet, in both orders.
class Frontier {
 public:
  struct Node {
    PartialPlan plan;
    std::optional<Flaw> flaw;
  };

  void add(PartialPlan plan, const Diagnosis& diagnosis, double probability) {
    const auto steps = static_cast<double>(plan.steps.size() - 2);
    const auto open = static_cast<double>(plan.open.size());
    const auto threats = static_cast<double>(diagnosis.threats);
    const double lacking = weight_of_effort * diagnosis.effort + weight_of_doubt * diagnosis.doubt;
    by_rank_.emplace(rank(steps, open, threats, probability), lacking, nodes_.size());
    by_guess_.emplace(rank(steps + lacking, open, 0, probability), lacking, nodes_.size());
    nodes_.emplace_back(Node{std::move(plan), diagnosis.flaw});
  }

  /// Empty when all have been taken.
  std::optional<Node> take() {
    Queue& queue = nodes_.size() <= plans_by_rank_alone ? by_rank_ : by_guess_;
    while (!queue.empty()) {
      std::optional<Node>& node = nodes_[std::get<std::size_t>(queue.top())];
      queue.pop();
      if (node) return std::exchange(node, std::nullopt);
    }
    return std::nullopt;
  }

 private:
  /// Of equal ranks, the nearest to completion comes first, and then the oldest.
  using Entry = std::tuple<double, double, std::size_t>;
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  std::vector<std::optional<Node>> nodes_;
  Queue by_rank_;
  Queue by_guess_;
};

class Planner {
 public:
  Planner(const Task& task, const Problem& problem, Patterns& patterns, std::uint32_t& budget)
      : task_(task), problem_(problem), patterns_(patterns), budget_(budget) {}

  Search search(PartialPlan root) && {
    using enum Search::Result;
    consider(std::move(root));
    while (const std::optional<Frontier::Node> best = frontier_.take()) {
      if (!best->flaw) {
        return {found, finished(best->plan, problem_, task_),
                task_.wishful && !best->plan.risked.empty()};
      }
      if (budget_ == 0) return {budget_spent};
      mend(best->plan, *best->flaw);
    }
    if (cut_short_) return {budget_spent};
    return {dropped_some_ ? hopeless : no_plan};
  }

 private:
  void consider(PartialPlan plan) {
    if (budget_ > 0) --budget_;
    const std::optional<Diagnosis> diagnosis = diagnose(plan, problem_, patterns_);
    if (!diagnosis) return;
    const double probability = probability_of(plan, problem_, task_);
    if (probability < task_.least_probability || probability == 0) {
      dropped_some_ = true;
    } else {
      frontier_.add(std::move(plan), *diagnosis, probability);
    }
  }

  void mend(const PartialPlan& plan, const Flaw& flaw) {
    if (flaw.sort == Flaw::Sort::open_precondition) return achieve(plan, flaw.index);
    if (flaw.sort == Flaw::Sort::threat) return resolve(plan, flaw.threat);
    const auto step = static_cast<StepId>(flaw.index);
    for (const Pattern* narrower : patterns_.bindings(*plan.steps[step].pattern)) {
      PartialPlan bound = plan;
      bound.bind(step, *narrower);
      consider(std::move(bound));
    }
  }

  /// Links an open precondition to the world or to a step that is there, or adds a step for it.
  void achieve(const PartialPlan& plan, std::size_t need) {
    const ConditionId condition = plan.open[need].condition;
    for_each_step(supporters(plan, plan.open[need], problem_), [&](StepId step) {
      PartialPlan linked = plan;
      linked.support(need, step);
      if (step != PartialPlan::start) {
        linked.bind(step, patterns_.giving(*plan.steps[step].pattern, condition));
      }
      consider(std::move(linked));
    });
    for (const Pattern* provider : patterns_.providers(condition)) {
      if (plan.is_full()) {
        cut_short_ = true;
        return;
      }
      PartialPlan longer = plan;
      longer.support(need, longer.add_step(*provider));
      consider(std::move(longer));
    }
  }

  /// Demotes the threat, promotes it or, if it is only a chance, takes that chance.
  void resolve(const PartialPlan& plan, const PartialPlan::Threat& threat) {
    const PartialPlan::Link& link = plan.links[threat.link];
    for (const auto& [first, second] :
         {std::pair(threat.step, link.from), std::pair(link.to, threat.step)}) {
      if (!plan.may_precede(first, second)) continue;
      PartialPlan ordered = plan;
      ordered.order(first, second);
      consider(std::move(ordered));
    }
    if (!plan.is_a_risk(threat)) return;
    PartialPlan risky = plan;
    risky.risked.push_back(threat);
    consider(std::move(risky));
  }

  const Task& task_;
  const Problem& problem_;
  Patterns& patterns_;
  std::uint32_t& budget_;
  Frontier frontier_;
  bool cut_short_ = problem_.cut_short;
  bool dropped_some_ = false;
};

}  // namespace

Search find_plan(const Task& task, const Plan* earlier, std::uint32_t& budget) {
  using enum Search::Result;
  Problem problem = formulate(task);
  analyze(problem);
  Patterns patterns(problem);
  const Search::Result none = problem.cut_short ? budget_spent : no_plan;
  const Pattern* goal = patterns.goal();
  if (goal == nullptr) return {none};

  const auto refine = [&](PartialPlan root, std::uint32_t share) {
    budget -= share;
    Search search = Planner(task, problem, patterns, share).search(std::move(root));
    budget += share;
    return search;
  };
  if (earlier != nullptr) {
    Search mended = refine(salvage(*earlier, problem, patterns), budget / parts_for_mending);
    if (mended.result == found) return mended;
  }
  Search fresh = refine(PartialPlan(*goal), budget / parts_for_planning);
  if (fresh.result != budget_spent) return fresh;

  Sketch outline = sketch(problem, patterns, budget);
  if (outline.impossible) return {none};
  Search last = outline.plan ? refine(std::move(*outline.plan), budget) : Search{};
  if (last.result != found) last.result = budget_spent;
  last.sketched = true;
  return last;
}

}  // namespace troupe
