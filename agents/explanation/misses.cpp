#include "agents/explanation/misses.h"

#include <algorithm>

#include "agents/explanation/conditions.h"
#include "agents/explanation/promptings.h"
#include "agents/explanation/roots.h"
#include "agents/logic/distance.h"
#include "agents/mind/customs.h"
#include "agents/mind/moves.h"
#include "agents/mind/reflexes.h"

namespace troupe {
namespace {

/// One whose only link is its reason.
Miss plain_miss(Hindrance hindrance, const std::string& reason, const Site& site,
                const std::string& rule) {
  return {hindrance, 0, [=](Chain& chain) {
            chain.add({Link::Layer::motive, fmt::format("There was no urge, since {}.", reason),
                       site, rule});
            return reason;
          }};
}

/// Whether it only asks who she is, and so keeps a rule for others.
bool asks_who_she_is(const Expression& condition) {
  const bool compares = condition.operation == Operation::equal ||
                        condition.operation == Operation::unequal ||
                        condition.operation == Operation::member;
  return compares && condition.operands[0].operation == Operation::self &&
         (condition.operation == Operation::member ||
          condition.operands[1].operation == Operation::constant);
}

Miss miss_of_binding(const Chain& chain, const Omission& omission, const Motive& motive,
                     Evaluator& evaluator, const Expression* failed_filter, const Bid* bid) {
  const std::string rule = "the motive " + chain.write.rule(motive.name);
  const Action& action = chain.rules.actions[motive.act.action];
  Act act = evaluator.act(motive.act, omission.who);
  const Symbol manner = motive.manner ? evaluator.name(*motive.manner) : Symbol{};
  act.manner = std::ranges::count(action.manners, manner) > 0 ? manner : action.manners[0];
  const auto arguments = std::span(act.arguments).first(action.parameters.size());
  const auto unbound = failed_filter != nullptr ? std::ranges::count(arguments, Symbol{}) : 0;
  const auto asked_manner = std::ranges::find_first_of(action.manners, omission.names);
  if (!omission.allows(arguments, asked_manner != action.manners.end() ? *asked_manner : Symbol{},
                       static_cast<std::size_t>(unbound)))
    return {};
  if (!evaluator.holds(motive.condition))
    return miss_of_condition(rule, motive.condition, evaluator);
  if (failed_filter != nullptr) return miss_of_condition(rule, *failed_filter, evaluator);
  if (Miss barred = miss_of_obstacle(chain.outlook, act); barred.tell) return barred;
  const Site site = chain.write.site_of(Declaration::Sort::motive, motive.name);
  Miss miss = miss_of_urge(rule, site, std::min(evaluator.number(motive.urge), 1.0), bid);
  const Expression* decider = &motive.urge;
  if (!omission.allows(arguments, act.manner)) {
    miss = plain_miss(Hindrance::condition,
                      fmt::format("{} chose the manner {}", rule, chain.write.of(act.manner)), site,
                      chain.write.of(motive.name));
    if (motive.manner) decider = &*motive.manner;
  }
  miss.tell = [tell = miss.tell, decider, evaluator](Chain& links) {
    Grounds grounds;
    show_working(links, decider->type == Type::name ? "The manner" : "The urge", *decider,
                 evaluator, grounds);
    trace_grounds(links, grounds);
    return tell(links);
  };
  return miss;
}

/// Why she does not weigh the motive at all. Empty if she does.
std::string lack_of_occasion(const Chain& chain, const Prompted& prompted) {
  const Motive& motive = *prompted.motive;
  if (motive.behaviour && !Reflexes(chain.outlook).attempts(*motive.behaviour, motive.answering))
    return fmt::format("the stand-in's network did not attempt {}",
                       chain.write.of(chain.rules.stand_ins.behaviours[*motive.behaviour]));
  if (!prompted.promptings.empty()) return "";
  const std::string need =
      prompted.answers ? fmt::format("owed no reply to {}",
                                     chain.write.of(chain.rules.actions[*prompted.answers].name))
                       : fmt::format("had no fresh {}", nature_of(motive.emotion.value()).name);
  return fmt::format("{} {}, which the motive {} needs", chain.name, need,
                     chain.write.rule(motive.name));
}

}  // namespace

bool Omission::allows(std::span<const Symbol> arguments, Symbol manner, std::size_t open) const {
  const auto is_missing = [&](Symbol name) {
    return name != manner && std::ranges::count(arguments, name) == 0;
  };
  return std::cmp_less_equal(std::ranges::count_if(names, is_missing), open);
}

bool Omission::is_done_in(const Act& act, const Notation& write) const {
  return act.actor == who && write.name_of(act) == subject && allows(act.arguments, act.manner);
}

Miss stated_miss(Hindrance hindrance, double gap, const std::string& reason) {
  return {hindrance, gap, [reason](Chain& /*chain*/) { return reason; }};
}

Miss miss_of_condition(const std::string& rule, const Expression& condition,
                       const Evaluator& evaluator) {
  Evaluator own = evaluator;
  const bool is_for_others = asks_who_she_is(*culprits_in(condition, own).back().expression);
  return {is_for_others ? Hindrance::no_rule : Hindrance::condition,
          distance(own, condition) - (is_for_others ? 2 : 0),
          [rule, &condition, evaluator](Chain& chain) {
            return fmt::format("{} needs {}, which was false", rule,
                               show_failure(chain, condition, evaluator));
          }};
}

Miss miss_of_obstacle(const Outlook& outlook, const Act& act) {
  const Obstacle obstacle = obstacle_to(outlook, act);
  if (obstacle == Obstacle::none) return {};
  const Action& action = outlook.surroundings.rules.actions[act.action];
  const std::string name = outlook.directory.text(action.name);
  Evaluator evaluator(outlook, frame_of(act));
  if (obstacle == Obstacle::condition_false && !evaluator.holds(action.condition))
    return miss_of_condition("the action " + name, action.condition, evaluator);
  return {Hindrance::condition, 1, [=, action_name = action.name](Chain& chain) {
            std::string reason = "an argument was not of its kind";
            if (obstacle == Obstacle::addressee_absent)
              reason = chain.write.of(act.arguments[0]) + " was not there to be addressed";
            if (obstacle == Obstacle::not_called_for)
              reason = "it is only a reply, and nothing called for it";
            if (obstacle == Obstacle::off_limits)
              reason = "the player had ruled it out for the stand-in";
            if (obstacle == Obstacle::condition_false)
              reason = "no memory was in mind that would be news";
            chain.add({Link::Layer::condition,
                       fmt::format("{} was not open: {}.", chain.write.of(act), reason),
                       chain.write.site_of(Declaration::Sort::action, action_name), name});
            return reason;
          }};
}

Miss miss_of_urge(const std::string& rule, const Site& site, double urge, const Bid* bid) {
  const bool has_lost = urge > 0 && bid != nullptr;
  return {has_lost ? Hindrance::preference : Hindrance::no_urge, (has_lost ? bid->urge : 0) - urge,
          [=](Chain& chain) {
            std::string reason = fmt::format("{} gave an urge of {}", rule, rounded(urge));
            chain.add({Link::Layer::motive,
                       fmt::format("For {}, {}.", chain.name, reason),
                       site,
                       "",
                       {{"urge", urge}}});
            if (!has_lost) return reason;
            const std::string rival = fmt::format("{} had {} for {}", chain.write.rule(bid->motive),
                                                  rounded(bid->urge), chain.write.of(bid->act));
            chain.add({Link::Layer::bid,
                       fmt::format("{} bid for something else: {}.", chain.name, rival),
                       chain.write.site_of_motive(bid->motive, bid->planned),
                       chain.write.of(bid->motive),
                       {{"urge", bid->urge}}});
            return fmt::format("{}, and {}{}", reason, rival,
                               bid->urge > urge ? "" : ", which came first");
          }};
}

Miss miss_of_motives(const Chain& chain, const Omission& omission, const Bid* bid) {
  Miss nearest;
  for (const Prompted& prompted : prompted_motives(chain.outlook)) {
    const Motive& motive = *prompted.motive;
    if (chain.rules.actions[motive.act.action].name != omission.subject) continue;
    if (motive.behaviour && !chain.outlook.agent.is_stood_in_for()) continue;
    const auto lacks = [&](const std::string& reason) {
      nearest.keep_nearer(plain_miss(Hindrance::no_occasion, reason,
                                     chain.write.site_of(Declaration::Sort::motive, motive.name),
                                     chain.write.of(motive.name)));
    };
    if (const std::string lack = lack_of_occasion(chain, prompted); !lack.empty()) {
      lacks(lack);
      continue;
    }
    bool has_candidate = false;
    for (const Prompting& prompting : prompted.promptings) {
      each_candidate(motive.loop, Evaluator(chain.outlook, prompting.frame),
                     [&](Evaluator& bound, const Expression* failed) {
                       Miss miss = miss_of_binding(chain, omission, motive, bound, failed, bid);
                       has_candidate = has_candidate || miss.tell;
                       nearest.keep_nearer(std::move(miss));
                     });
    }
    if (!has_candidate)
      lacks(fmt::format("the motive {} offered it with no such names",
                        chain.write.rule(motive.name)));
  }
  return nearest;
}

Miss miss_of_rituals(const Chain& chain, const Omission& omission, const Bid* bid) {
  const Outlook& outlook = chain.outlook;
  const Notation& write = chain.write;
  Miss nearest;
  const auto consider = [&](Hindrance hindrance, ActionId ritual, const std::string& reason) {
    const Symbol name = chain.rules.actions[ritual].name;
    nearest.keep_nearer(plain_miss(hindrance,
                                   fmt::format("{} the ritual {}", reason, write.of(name)),
                                   write.site_of(Declaration::Sort::action, name), write.of(name)));
  };
  const auto is_it = [&](ActionId action) {
    return chain.rules.actions[action].name == omission.subject;
  };
  for (const Culture& culture : chain.rules.cultures) {
    for (const Custom& custom : culture.customs) {
      const auto has_it = [&](const Custom::Form& form) {
        return std::ranges::any_of(
            form.steps, [&](const Custom::Step& step) { return is_it(step.act.action); });
      };
      if (is_it(custom.ritual) || std::ranges::any_of(custom.forms, has_it))
        consider(Hindrance::no_occasion, custom.ritual, "the moment had not come for it in");
    }
  }
  const auto is_wanted = [&](const Rite& rite) {
    const Act& step = rite.steps.front();
    return step.actor == omission.who &&
           ((is_it(step.action) && omission.allows(step.arguments, step.manner)) ||
            (is_it(rite.event.action) && omission.allows(rite.event.arguments)));
  };
  const std::string ignorance = chain.name + " did not know the way of";
  const std::optional<Rite>& under_way = outlook.surroundings.conversation.rite;
  if (under_way && is_wanted(*under_way) && !knows_rite(outlook, *under_way))
    consider(Hindrance::condition, under_way->event.action, ignorance);
  for (const auto& [culture, custom, rite] : openings(outlook)) {
    if (!is_wanted(rite)) continue;
    if (!knows_custom(outlook, *culture, *custom, rite.event)) {
      consider(Hindrance::condition, custom->ritual, ignorance);
    } else {
      const Symbol name = write.name_of(rite.event);
      nearest.keep_nearer(miss_of_urge("the ritual " + write.of(name),
                                       write.site_of(Declaration::Sort::action, name),
                                       urge_to_begin(outlook, {culture, custom, rite}), bid));
    }
  }
  return nearest;
}

}  // namespace troupe
