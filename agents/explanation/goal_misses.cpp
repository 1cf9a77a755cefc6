// How near each of her goals came to offering an act.
#include <algorithm>

#include "agents/explanation/conditions.h"
#include "agents/explanation/intention_links.h"
#include "agents/explanation/means.h"
#include "agents/explanation/misses.h"
#include "agents/explanation/roots.h"
#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "agents/mind/deliberation.h"
#include "agents/mind/prospects.h"
#include "agents/mind/pursuit.h"

namespace troupe {
namespace {

/// How far a goal was from giving the act. The nearest miss is the one that is told.
namespace gap_when {
constexpr double waiting = 0;
constexpr double dormant = 1;
constexpr double unplanned = 2;
constexpr double planned_without = 3;
constexpr double achieved = 4;
}  // namespace gap_when

/// The question is about one goal, or about an action that the goal may lead to.
class GoalSearch {
 public:
  GoalSearch(const Chain& chain, const Omission& omission, const Bid* bid, std::uint32_t index)
      : outlook_(chain.outlook),
        past_(chain.moment.past),
        write_(chain.write),
        omission_(omission),
        bid_(bid),
        index_(index),
        goal_(chain.rules.goals[index]),
        is_subject_(goal_.name == omission.subject) {}

  [[nodiscard]] Miss nearest() const {
    if (!is_subject_ && !may_lead_to_it()) return {};
    Miss found;
    const std::vector<Intention>& intentions = outlook_.agent.agenda.intentions;
    for (const Intention& intention : intentions) {
      if (intention.aim.goal == index_ && concerns(intention.aim))
        found.keep_nearer(of_intention(intention));
    }
    each_candidate(goal_.loop, Evaluator(outlook_),
                   [&](Evaluator& bound, const Expression* failed_filter) {
                     Aim aim{index_};
                     for (std::size_t slot = 0; slot < goal_.variables.size(); ++slot)
                       aim.arguments[slot] = bound.frame()[slot].name();
                     if (concerns(aim) && std::ranges::count(intentions, aim, &Intention::aim) == 0)
                       found.keep_nearer(of_aim_not_held(aim, bound, failed_filter));
                   });
    return found;
  }

 private:
  [[nodiscard]] bool may_lead_to_it() const {
    const ByAction<Action>& actions = outlook_.surroundings.rules.actions;
    const auto is_it = [&](ActionId action) { return actions[action].name == omission_.subject; };
    if ((goal_.deed && is_it(goal_.deed->action)) || std::ranges::any_of(goal_.tries, is_it))
      return true;
    // A goal that names no actions has all of them, whether or not they could help.
    return std::ranges::any_of(goal_.repertoire.own, is_it) &&
           std::ranges::any_of(means_to(goal_, outlook_.surroundings.rules).actions, is_it);
  }

  [[nodiscard]] bool concerns(const Aim& aim) const {
    if (is_subject_) return omission_.allows(aim.arguments);
    const std::optional<Act> deed = deed_of(outlook_, aim);
    return !deed || write_.name_of(*deed) != omission_.subject ||
           omission_.allows(deed->arguments, deed->manner);
  }

  [[nodiscard]] bool is_wanted(const Act& act) const {
    return is_subject_ || omission_.is_done_in(act, write_);
  }

  [[nodiscard]] std::string rule(const Aim& aim) const { return "the goal " + write_.of(aim); }

  /// Adds the goal's own links to those of the miss.
  static Miss with_goal(Miss miss, const Aim& aim, const Intention* intention) {
    miss.tell = [tell = miss.tell, aim, intention](Chain& chain) {
      Grounds grounds;
      if (intention != nullptr) {
        show_intention(chain, *intention, grounds);
      } else {
        show_worth(chain, aim, grounds);
      }
      trace_grounds(chain, grounds);
      return tell(chain);
    };
    return miss;
  }

  [[nodiscard]] Miss behind(const Aim& aim, const Aim& rival) const {
    const double own = expected_utility_of(outlook_, aim);
    const double other = expected_utility_of(outlook_, rival);
    return with_goal(
        stated_miss(Hindrance::preference, 1 + other - own,
                    fmt::format("{} had an expected utility of {}, and {} came first with {}{}",
                                rule(aim), rounded(own), rule(rival), rounded(other),
                                other < own ? ", being under way already" : "")),
        rival, nullptr);
  }

  [[nodiscard]] Miss of_intention(const Intention& intention) const {
    const Aim& aim = intention.aim;
    Evaluator evaluator(outlook_, aim.frame());
    if (!evaluator.holds(goal_.pursued_when))
      return miss_of_condition(rule(aim), goal_.pursued_when, evaluator);
    const std::vector<Intention>& all = outlook_.agent.agenda.intentions;
    const auto first = std::ranges::find_if(
        all, [&](const Intention& each) { return next_step(outlook_, each) != nullptr; });
    const Plan::Step* step = next_step(outlook_, intention);
    const bool is_next = step != nullptr && is_wanted(step->act);
    const bool is_sure = is_next || is_subject_ || (intention.deed && is_wanted(*intention.deed));
    if (is_sure && first != all.end() && &*first < &intention)
      return with_goal(behind(aim, first->aim), aim, &intention);
    if (is_next) {
      const double urge = urge_of(outlook_, intention);
      return with_goal(
          miss_of_urge(rule(aim), write_.site_of(Declaration::Sort::goal, goal_.name), urge, bid_),
          aim, &intention);
    }
    if (!intention.plan)
      return with_goal(stated_miss(Hindrance::no_plan, gap_when::unplanned,
                                   "there was no plan yet for " + rule(aim)),
                       aim, &intention);
    const Plan& plan = *intention.plan;
    const auto wanted = std::ranges::find_if(
        plan.steps, [&](const Plan::Step& each) { return !each.done && is_wanted(each.act); });
    if (wanted == plan.steps.end())
      return with_goal(stated_miss(Hindrance::no_plan, gap_when::planned_without,
                                   fmt::format("the plan for {} did without it", rule(aim))),
                       aim, &intention);
    const auto ready = std::ranges::find_if(
        plan.steps, [&](const Plan::Step& each) { return !each.done && plan.is_ready(each); });
    const bool is_behind =
        ready != plan.steps.end() && (ready != wanted || ready->act.actor != omission_.who);
    return with_goal(stated_miss(Hindrance::no_plan, gap_when::waiting,
                                 fmt::format("the plan for {} was waiting for {}", rule(aim),
                                             is_behind ? write_.deed(ready->act)
                                                       : "what was to follow from a step")),
                     aim, &intention);
  }

  /// The facts that bear on the goal, and that only actions outside its repertoire can set, if any
  /// can.
  [[nodiscard]] std::string what_is_out_of_reach() const {
    constexpr std::size_t most = 4;
    const Rules& rules = outlook_.surroundings.rules;
    std::array<std::vector<std::string>, 2> found;
    for (const std::uint32_t index : means_to(goal_, rules).unsettable) {
      const Predicate& predicate = rules.vocabulary.predicates[index];
      const bool can_be_set = std::ranges::any_of(
          rules.actions, [&](const Action& action) { return sets_predicate(action, index); });
      std::vector<std::string>& names = found[can_be_set ? 0 : 1];
      if (names.size() < most && (can_be_set || predicate.type == Type::truth))
        names.push_back(fmt::format("`{}`", write_.of(predicate.name)));
    }
    return in_a_row(found[0].empty() ? found[1] : found[0], "or");
  }

  /// She leaves a goal alone for a while once it has ended.
  [[nodiscard]] Miss of_lapse(const Aim& aim) const {
    Miss miss = stated_miss(Hindrance::no_plan, gap_when::dormant,
                            rule(aim) + " had ended, and lay dormant");
    using enum Thought::Sort;
    std::string fear;
    for (const Chronicle::Turning& turning : past_.course_of(omission_.who, aim)) {
      const auto* thought = std::get_if<Thought>(&turning.thought->body);
      if (thought != nullptr && thought->sort == balked)
        fear = ", and last " + turn_in(write_, *thought);
      if (thought == nullptr || thought->sort < achieved || thought->sort > dropped) continue;
      std::string reason =
          fmt::format("{} {}{}", write_.of(omission_.who), turn_in(write_, *thought),
                      thought->sort == daunted ? fear : "");
      if (const std::string facts = thought->sort == no_plan ? what_is_out_of_reach() : "";
          !facts.empty())
        reason += ": nothing that the goal may use or count on sets " + facts;
      miss =
          stated_miss(Hindrance::no_plan,
                      thought->sort == achieved ? gap_when::achieved : gap_when::dormant, reason);
    }
    miss.tell = [tell = miss.tell, aim](Chain& chain) {
      trace_course(chain, aim);
      return tell(chain);
    };
    return with_goal(miss, aim, nullptr);
  }

  [[nodiscard]] Miss of_aim_not_held(const Aim& aim, Evaluator& evaluator,
                                     const Expression* failed_filter) const {
    const Agenda& agenda = outlook_.agent.agenda;
    const Rules& rules = outlook_.surroundings.rules;
    if (std::ranges::count(agenda.lapses, aim, &Agenda::Lapse::aim) > 0) return of_lapse(aim);
    if (!evaluator.holds(goal_.condition))
      return miss_of_condition(rule(aim), goal_.condition, evaluator);
    if (failed_filter != nullptr) return miss_of_condition(rule(aim), *failed_filter, evaluator);
    for (const Expression* end : {&goal_.succeeds, &goal_.fails}) {
      if (!evaluator.holds(*end)) continue;
      std::string reason =
          fmt::format("{} was {} already", rule(aim), end == &goal_.fails ? "lost" : "won");
      return {Hindrance::condition, 1, [=](Chain& chain) {
                Grounds grounds;
                show_working(chain, "The goal's end", *end, evaluator, grounds);
                trace_grounds(chain, grounds);
                return reason;
              }};
    }
    const std::optional<Act> deed = deed_of(outlook_, aim);
    if (deed && goal_.repertoire.own.empty()) {
      if (Miss barred = miss_of_obstacle(outlook_, *deed); barred.tell) return barred;
    }
    const auto [of_success, of_failure] = authored_importance(outlook_, aim);
    const double served = appetite_for(outlook_, aim).served;
    const double worthwhile = rules.settings.motivation.worthwhile;
    if (follows_need(rules, aim) && of_success + of_failure == 0 && served < worthwhile) {
      return with_goal(
          stated_miss(Hindrance::no_urge, worthwhile - served,
                      fmt::format("{} would have eased the drives by {}, and it takes {}",
                                  rule(aim), rounded(served), rounded(worthwhile))),
          aim, nullptr);
    }
    const bool is_sure = is_subject_ || (deed && is_wanted(*deed));
    if (is_sure && !agenda.intentions.empty())
      return with_goal(behind(aim, agenda.intentions.front().aim), aim, nullptr);
    return with_goal(
        stated_miss(Hindrance::no_occasion, 0, rule(aim) + " had not been taken up yet"), aim,
        nullptr);
  }

  const Outlook& outlook_;
  const Chronicle& past_;
  const Notation& write_;
  const Omission& omission_;
  const Bid* bid_;
  std::uint32_t index_;
  const Goal& goal_;
  bool is_subject_;
};

}  // namespace

Miss miss_of_goals(const Chain& chain, const Omission& omission, const Bid* bid) {
  Miss nearest;
  for (const std::uint32_t goal : chain.outlook.personality().goals)
    nearest.keep_nearer(GoalSearch(chain, omission, bid, goal).nearest());
  return nearest;
}

}  // namespace troupe
