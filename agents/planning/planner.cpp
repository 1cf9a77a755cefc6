#include "agents/planning/planner.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <tuple>

#include "agents/planning/odds.h"
#include "agents/planning/repair.h"

namespace troupe {
namespace {

using Threat = PartialPlan::Threat;
using Need = PartialPlan::Need;
double knob(const char* n, double d) {
  const char* v = getenv(n);
  return v ? atof(v) : d;
}
const double W = knob("W", 1), WO = knob("WO", 1), WT = knob("WT", 1), FS = knob("FS", 0),
             WR = knob("WR", 0);

struct Flaw {
  enum class Sort : std::uint8_t { need, variable, threat };

  Sort sort = Sort::need;
  std::size_t index = 0;  ///< Of the open precondition, or of the step with a free variable.
  Threat threat;
};

struct Node {
  PartialPlan plan;
  std::optional<Flaw> flaw;  ///< The one to mend next. With none, the plan is complete.
  double rank = 0;
  double effort = 0;  ///< About how many more steps it will take.
  std::size_t age = 0;

  /// Of equals, the nearest to completion comes first, and then the first that was made.
  bool operator>(const Node& other) const {
    return std::tie(rank, effort, age) > std::tie(other.rank, other.effort, other.age);
  }
};

class Planner {
 public:
  Planner(const Task& task, const Problem& problem, Patterns& patterns)
      : task_(task), problem_(problem), patterns_(patterns), cut_short_(problem.cut_short) {}

  Search search(PartialPlan root, std::uint32_t& budget) && {
    using enum Search::Result;
    consider(std::move(root));
    while (!frontier_.empty()) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const Node best = std::move(frontier_.back());
      frontier_.pop_back();
      if (!best.flaw) {
        return {found, finished(best.plan, problem_, task_),
                task_.wishful && !best.plan.risked.empty()};
      }
      if (made_ >= budget) break;
      mend(best.plan, *best.flaw);
    }
    return {cut_short_ || made_ >= budget ? budget_spent : dropped_some_ ? hopeless : no_plan};
  }
  std::size_t made_ = 0;

 private:
  [[nodiscard]] StepSet supporters(const PartialPlan& plan, const Need& need) const {
    StepSet found = 0;
    for (std::size_t index = 0; index < plan.steps.size(); ++index) {
      const auto step = static_cast<StepId>(index);
      const ConditionSet& gives =
          step == PartialPlan::start ? problem_.holding : plan.steps[step].pattern->may_give;
      if (gives[need.condition] && plan.could_support(step, need)) found |= only(step);
    }
    return found;
  }

  /// Ranks the plan and picks its next flaw, unless it is a dead end.
  void consider(PartialPlan plan) {
    const std::size_t age = ++made_;
    const std::optional<std::vector<Threat>> threats = plan.settle_threats();
    if (!threats) return;
    Node node{.plan = std::move(plan), .age = age};
    const PartialPlan& p = node.plan;
    std::tuple<int, double, double> best{99, 0, 0};
    const auto offer = [&](std::size_t ways, int cls, double tie, Flaw flaw) {
      std::tuple<int, double, double> key{ways <= 1 ? 0 : cls, FS >= 2 && FS < 4 ? 0 : double(ways),
                                          tie};
      if (key <= best) {
        best = key;
        node.flaw = flaw;
      }
    };
    for (std::size_t index = 0; index < p.open.size(); ++index) {
      const Need& need = p.open[index];
      const StepSet existing = supporters(p, need);
      const std::size_t ways = static_cast<std::size_t>(std::popcount(existing)) +
                               patterns_.providers(need.condition).size();
      if (ways == 0) return;
      const double e = std::max(problem_.effort[need.condition], 1.0);
      if (existing == 0)
        node.effort += e;
      else if (!(existing & 1))
        node.effort += WR * e;
      if (FS == 0) offer(ways, 1, 0, {Flaw::Sort::need, index});
      if (FS == 1) offer(ways, 1, -problem_.effort[need.condition], {Flaw::Sort::need, index});
      if (FS == 2) offer(ways, 1, 0, {Flaw::Sort::need, index});
      if (FS == 3)
        offer(ways, 1, -problem_.effort[need.condition] - (existing ? 0 : 100),
              {Flaw::Sort::need, index});
      if (FS == 4) offer(ways, existing ? 2 : 1, -e, {Flaw::Sort::need, index});
      if (FS == 5)
        offer(ways, 1, std::popcount(p.steps[need.step].earlier), {Flaw::Sort::need, index});
      if (FS == 6)
        offer(ways, 1 + std::popcount(p.steps[need.step].earlier), 0, {Flaw::Sort::need, index});
    }
    double dangers = 0;
    for (std::size_t step = 1; step < p.steps.size(); ++step) {
      const Pattern& pattern = *p.steps[step].pattern;
      node.effort += pattern.further_effort;
      dangers += static_cast<double>(pattern.dangers);
      if (!pattern.is_bound())
        offer(patterns_.bindings(pattern).size(), int(knob("VC", 90)), 0,
              {Flaw::Sort::variable, step});
    }
    static const int tc = int(knob("TC", 80));
    for (const Threat& threat : *threats) offer(2, tc, 0, {Flaw::Sort::threat, 0, threat});
    const double probability = probability_of(p, problem_, task_);
    if (probability < task_.least_probability || probability == 0) {
      dropped_some_ = true;
      return;
    }
    node.rank = rank(static_cast<double>(p.steps.size() - 2),
                     WO * static_cast<double>(p.open.size()) + W * node.effort,
                     WT * static_cast<double>(threats->size()) + dangers, probability);
    frontier_.push_back(std::move(node));
    std::ranges::push_heap(frontier_, std::greater{});
  }

  void mend(const PartialPlan& plan, const Flaw& flaw) {
    if (flaw.sort == Flaw::Sort::need) return achieve(plan, flaw.index);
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
    for_each_step(supporters(plan, plan.open[need]), [&](StepId step) {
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
  void resolve(const PartialPlan& plan, const Threat& threat) {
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
  std::vector<Node> frontier_;  ///< A heap.
  bool cut_short_;
  bool dropped_some_ = false;
};

}  // namespace

Search find_plan(const Task& task, const Plan* earlier, std::uint32_t& budget) {
  Problem problem = formulate(task);
  analyze(problem);
  Patterns patterns(problem);
  const Pattern* goal = patterns.goal();
  if (goal == nullptr) {
    return {problem.cut_short ? Search::Result::budget_spent : Search::Result::no_plan};
  }
  if (earlier != nullptr) {
    std::uint32_t share = budget / 4;
    Planner planner(task, problem, patterns);
    Search mended = std::move(planner).search(salvage(*earlier, problem, patterns), share);
    budget -= std::min<std::uint32_t>(budget, static_cast<std::uint32_t>(planner.made_));
    if (mended.result == Search::Result::found) return mended;
  }
  Planner planner(task, problem, patterns);
  Search result = std::move(planner).search(PartialPlan(*goal), budget);
  budget -= std::min<std::uint32_t>(budget, static_cast<std::uint32_t>(planner.made_));
  return result;
}

}  // namespace troupe
