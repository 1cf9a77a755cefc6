#include "agents/planning/repair.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr std::uint32_t outside = Plan::Link::outside;

class Salvage {
 public:
  Salvage(const Plan& plan, const Problem& problem, Patterns& patterns)
      : plan_(plan), problem_(problem), patterns_(patterns) {
    for (std::uint32_t step = 0; step < plan.steps.size(); ++step) {
      options_.push_back(plan.steps[step].done ? outside : option_for(plan.steps[step].act, step));
    }
    for (const Plan::Link& link : plan.links) keep(link);
  }

  PartialPlan run() && {
    for (Link& link : links_) hand_to_the_world(link);
    const std::uint32_t way = option_for({}, outside);
    PartialPlan result(way == outside ? *patterns_.goal() : patterns_.of({way}));
    rebuild(result, PartialPlan::finish, outside);
    return result;
  }

 private:
  struct Link {
    std::uint32_t from;
    std::uint32_t to;
    ConditionId condition;
  };

  /// The way to do the act that asks for no more than the step did.
  [[nodiscard]] std::uint32_t option_for(const Act& act, std::uint32_t step) const {
    for (std::uint32_t index = 0; index < problem_.options.size(); ++index) {
      bool fits = problem_.options[index].act.same_deed(act);
      if (!fits) continue;
      for_each_in(problem_.options[index].needs, [&](ConditionId need) {
        fits = fits && std::ranges::any_of(plan_.links, [&](const Plan::Link& link) {
                 return link.to == step && link.condition == problem_.conditions[need];
               });
      });
      if (fits) return index;
    }
    return outside;
  }

  /// A link from a step that has gone is kept only if the world now provides its condition.
  void keep(const Plan::Link& link) {
    const auto found = std::ranges::find(problem_.conditions, link.condition);
    if (found == problem_.conditions.end()) return;
    if (link.to != outside && options_[link.to] == outside) return;
    const auto condition = static_cast<ConditionId>(found - problem_.conditions.begin());
    const std::uint32_t giver = link.from == outside ? outside : options_[link.from];
    if (giver != outside && problem_.options[giver].gives[condition]) {
      links_.push_back({link.from, link.to, condition});
    } else if (problem_.holding[condition]) {
      links_.push_back({outside, link.to, condition});
    }
  }

  /// The steps from which a chain of links leads to the goal.
  [[nodiscard]] StepSet needed() const {
    StepSet steps = 0;
    for (StepSet before = ~steps; before != steps;) {
      before = steps;
      for (const Link& link : links_) {
        const bool leads_on = link.to == outside || (steps & only(link.to)) != 0;
        if (leads_on && link.from != outside) steps |= only(link.from);
      }
    }
    return steps;
  }

  /// If the condition is true already, and no step that is still needed would undo it in time, the
  /// step that was to provide it need not.
  void hand_to_the_world(Link& link) {
    if (link.from == outside || !problem_.holding[link.condition]) return;
    const std::uint32_t giver = std::exchange(link.from, outside);
    for_each_step(needed(), [&](StepId step) {
      const bool comes_after =
          link.to != outside && (step == link.to || (plan_.steps[step].after & only(link.to)) != 0);
      if (!comes_after && problem_.options[options_[step]].clashes[link.condition]) {
        link.from = giver;
      }
    });
  }

  /// Gives a step of the new plan the links that it had as step `old`, and so on back.
  void rebuild(PartialPlan& result, StepId step, std::uint32_t old) {
    for (const Link& link : links_) {
      if (link.to != old) continue;
      const auto need = std::ranges::find_if(result.open, [&](const PartialPlan::Need& open) {
        return open.step == step && open.condition == link.condition;
      });
      if (need == result.open.end()) continue;
      const auto position = static_cast<std::size_t>(need - result.open.begin());
      const auto [giver, is_new] = rebuilt_.try_emplace(link.from);
      if (is_new) giver->second = result.add_step(patterns_.of({options_[link.from]}));
      result.support(position, giver->second);
      if (is_new) rebuild(result, giver->second, link.from);
    }
  }

  const Plan& plan_;
  const Problem& problem_;
  Patterns& patterns_;
  std::vector<std::uint32_t> options_;  ///< For each step, or `outside` if it has gone.
  std::vector<Link> links_;
  std::map<std::uint32_t, StepId> rebuilt_{{outside, PartialPlan::start}};
};

}  // namespace

PartialPlan salvage(const Plan& plan, const Problem& problem, Patterns& patterns) {
  return Salvage(plan, problem, patterns).run();
}

}  // namespace troupe
