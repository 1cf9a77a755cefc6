#include "agents/explanation/why.h"

#include <algorithm>

#include "agents/explanation/auction_links.h"
#include "agents/explanation/conditions.h"
#include "agents/explanation/intention_links.h"
#include "agents/explanation/promptings.h"
#include "agents/explanation/roots.h"
#include "agents/mind/customs.h"
#include "agents/mind/deliberation.h"
#include "agents/mind/pursuit.h"
#include "agents/mind/recounting.h"
#include "agents/mind/reflexes.h"
#include "agents/standin/inner_life.h"

namespace troupe {
namespace {

/// Works a bid back to the rule that offered it, by weighing that rule again as she did.
class Tracer {
 public:
  Tracer(Chain& chain, const Bid& bid)
      : chain_(chain), write_(chain.write), outlook_(chain.outlook), bid_(bid) {}

  Spring trace() {
    Spring spring = find_spring();
    Evaluator evaluator(outlook_, frame_of(bid_.act));
    show_working(chain_, "The action's condition", chain_.rules.actions[bid_.act.action].condition,
                 evaluator, grounds_);
    if (const Value tale = tale_for(outlook_, bid_.act); tale.truth())
      trace_memory(chain_, outlook_.episode(tale));
    trace_grounds(chain_, grounds_);
    return spring;
  }

 private:
  Spring find_spring() {
    if (bid_.privileged) return from_player();
    if (bid_.remote) {
      return offered("as a program bid", action_site(),
                     fmt::format("The program that held {} offered {}, with an urge of {}",
                                 chain_.name, write_.of(bid_.act), rounded(bid_.urge)));
    }
    if (bid_.planned) return from_plan();
    if (bid_.motive == chain_.rules.stand_ins.orders) {
      return offered(
          "under an order", action_site(),
          fmt::format("{}'s player had ordered it, which overrides the stand-in", chain_.name));
    }
    if (std::optional<Spring> spring = from_motive()) return *spring;
    return from_ritual();
  }

  [[nodiscard]] Site action_site() const {
    return write_.site_of(Declaration::Sort::action, write_.name_of(bid_.act));
  }

  Spring offered(std::string words, const Site& site, const std::string& sentence) {
    chain_.add({Link::Layer::motive,
                sentence + ".",
                site,
                bid_.motive ? write_.of(bid_.motive) : "",
                {{"urge", bid_.urge}}});
    return {std::move(words), site};
  }

  Spring from_player() {
    if (outlook_.agent.typing.words)
      trace_event(chain_, chain_.moment.past.last_typed_by(outlook_.self));
    return offered("as a player asked", action_site(),
                   fmt::format("{}'s player asked for {}", chain_.name, write_.of(bid_.act)));
  }

  Spring from_plan() {
    const std::vector<Intention>& intentions = outlook_.agent.agenda.intentions;
    const auto intention = std::ranges::find_if(intentions, [&](const Intention& each) {
      const Plan::Step* step = next_step(outlook_, each);
      return chain_.rules.goals[each.aim.goal].name == bid_.motive && step != nullptr &&
             step->act.same_deed(bid_.act);
    });
    const Intention& held = intentions.at(static_cast<std::size_t>(intention - intentions.begin()));
    show_intention(chain_, held, grounds_);
    return offered("as a step toward " + write_.of(held.aim),
                   write_.site_of(Declaration::Sort::goal, bid_.motive),
                   fmt::format("The next step was {}. Its urge, {}, is the plan's chance times the "
                               "mean importance, over {}",
                               write_.of(bid_.act), rounded(bid_.urge), full_scale));
  }

  std::optional<Spring> from_motive() {
    for (const auto& [motive, answers, promptings] : prompted_motives(outlook_)) {
      if (motive->name != bid_.motive) continue;
      for (const Prompting& prompting : promptings) {
        Evaluator evaluator(outlook_, prompting.frame);
        const auto is_another = [&, &weighed = *motive] {
          return !evaluator.act(weighed.act, outlook_.self).same_deed(bid_.act) ||
                 std::min(evaluator.number(weighed.urge), 1.0) != bid_.urge;
        };
        if (evaluator.holds(motive->condition) && !evaluator.each(motive->loop, is_another))
          return show_motive(*motive, prompting, evaluator);
      }
    }
    return std::nullopt;
  }

  Spring show_motive(const Motive& motive, const Prompting& prompting, const Evaluator& evaluator) {
    std::string words = "by the motive " + write_.rule(motive.name);
    std::string occasion;
    if (prompting.debt != nullptr) {
      trace_event(chain_, chain_.moment.past.last_doing(prompting.debt->cause));
      occasion = "in answer to " + write_.deed(prompting.debt->cause);
    } else if (prompting.emotion != nullptr) {
      trace_emotion(chain_, *prompting.emotion);
      occasion = "out of " + write_.of(*prompting.emotion);
    }
    if (motive.behaviour) show_reflex(*motive.behaviour);
    show_working(chain_, "The condition", motive.condition, evaluator, grounds_);
    show_filters(chain_, motive.loop, evaluator, grounds_);
    for (const Expression& argument : motive.act.arguments) {
      if (argument.operation > Operation::self)
        show_working(chain_, "The argument", argument, evaluator, grounds_);
    }
    if (motive.manner) show_working(chain_, "The manner", *motive.manner, evaluator, grounds_);
    show_working(chain_, "The urge", motive.urge, evaluator, grounds_);
    const std::string separator = occasion.empty() ? "" : " ";
    return offered(
        occasion + (occasion.empty() ? "" : ", ") + words,
        write_.site_of(Declaration::Sort::motive, motive.name),
        fmt::format("The motive {} offered {}{}{}, with an urge of {}", write_.rule(motive.name),
                    write_.of(bid_.act), separator, occasion, rounded(bid_.urge)));
  }

  void show_reflex(std::uint32_t behaviour) {
    const StandInNature& nature = chain_.rules.stand_ins;
    const InnerLevels levels =
        levels_at(outlook_.agent.stand_in.value(), nature, outlook_.surroundings.now);
    const double output = Reflexes(outlook_).response()[dimensions + behaviour];
    Link link{.layer = Link::Layer::need, .figures = {{"chance", output}}};
    std::vector<std::string> states;
    for (std::size_t state = 0; state < nature.inner_states.size(); ++state) {
      states.push_back(
          fmt::format("{} {}", write_.of(nature.inner_states[state]), rounded(levels[state])));
      link.figures.emplace_back(write_.of(nature.inner_states[state]), levels[state]);
    }
    link.sentence = fmt::format(
        "With {}, the network of {}'s stand-in gave {} a chance of {}, and it came up.",
        in_a_row(states), chain_.name, write_.of(nature.behaviours[behaviour]), rounded(output));
    chain_.add(link);
  }

  Spring from_ritual() {
    const Site site = write_.site_of(Declaration::Sort::action, bid_.motive);
    if (const std::optional<Rite>& rite = outlook_.surroundings.conversation.rite) {
      trace_event(chain_, chain_.moment.past.last_doing(rite->event));
      const char* part = bid_.answering ? "take the next step" : "join in";
      return offered(
          "as part of the ritual " + write_.of(bid_.motive), site,
          fmt::format("The ritual {} was under way in the manner of {}, and {} knew how to {}",
                      write_.of(rite->event), write_.of(rite->culture), chain_.name, part));
    }
    for (const auto& [culture, custom, rite] : openings(outlook_)) {
      if (write_.name_of(rite.event) != bid_.motive || !rite.steps.front().same_deed(bid_.act) ||
          !knows_custom(outlook_, *culture, *custom, rite.event))
        continue;
      const Evaluator evaluator(outlook_, frame_of(rite.event));
      show_working(chain_, "The ritual's condition", chain_.rules.actions[custom->ritual].condition,
                   evaluator, grounds_);
      show_working(chain_, "The custom's condition", custom->condition, evaluator, grounds_);
      if (custom->urge) show_working(chain_, "The urge", *custom->urge, evaluator, grounds_);
      return offered(
          "to begin the ritual " + write_.of(bid_.motive), site,
          fmt::format("{} could begin the ritual {} in the manner of {}, with an urge of {}{}",
                      chain_.name, write_.of(rite.event), write_.of(culture->name),
                      rounded(bid_.urge),
                      custom->urge ? "" : " for what its end does to the drives"));
    }
    throw std::logic_error("no rule offers the bid " + write_.deed(bid_.act));
  }

  Chain& chain_;
  const Notation& write_;
  const Outlook& outlook_;
  const Bid& bid_;
  Grounds grounds_;
};

/// What she would have bid for otherwise.
void show_runner_up(Chain& chain, const Bid& bid) {
  if (bid.privileged || bid.remote || bid.second_choice) return;
  const std::optional<Impulse> next = deliberate(chain.outlook, {&bid.act, 1});
  if (!next || next->urge > bid.urge) return;
  chain.add(
      {Link::Layer::motive,
       fmt::format("{}'s next strongest urge was {}, for {} by {}.", chain.name,
                   rounded(next->urge), chain.write.of(next->act), chain.write.rule(next->motive)),
       chain.write.site_of_motive(next->motive, next->planned),
       chain.write.of(next->motive),
       {{"urge", next->urge}}});
}

}  // namespace

Spring trace_bid(Chain& chain, const Bid& bid) { return Tracer(chain, bid).trace(); }

Explanation explain_turn(const Moment& moment) {
  const event::Turn& turn = *moment.turn;
  const Bid& bid = turn.granted_bid();
  const Scene scene(moment.community, moment.place);
  Chain chain(moment, scene, bid.act.actor);
  const Spring spring = trace_bid(chain, bid);
  for (const Event& event : moment.events) {
    const auto* restraint = std::get_if<Restraint>(&event.body);
    if (restraint != nullptr && restraint->act.actor == bid.act.actor)
      chain.add(link_of_restraint(chain.write, *restraint));
  }
  show_runner_up(chain, bid);
  show_bid(chain, bid, turn.bids, spring.site);
  show_direction(chain);
  show_act(chain);
  const std::string how =
      turn.granted == 0
          ? ""
          : fmt::format(" {} bid more, but {}.", chain.write.of(turn.bids[0].act.actor),
                        harm_in(chain.write, turn.bids[0].verdict));
  return {moment.community.turn + 1,
          fmt::format("{} did {} {}.{}", chain.name, chain.write.of(bid.act), spring.words, how),
          chain.links()};
}

}  // namespace troupe
