#include "agents/mind/deliberation.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/logic/memo.h"
#include "agents/mind/customs.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"
#include "agents/mind/pursuit.h"
#include "agents/mind/reflexes.h"

namespace troupe {
namespace {

constexpr double urge_to_obey = 0.85;

/// Weighs reasons to act one by one, and keeps the strongest.
class Deliberation {
 public:
  Deliberation(const Outlook& outlook, std::span<const Act> ruled_out)
      : outlook_(outlook), rules_(outlook.surroundings.rules), ruled_out_(ruled_out) {}

  void weigh_replies() {
    const std::vector<Debt>& debts = outlook_.surroundings.conversation.debts;
    for (std::size_t newest = debts.size(); newest > 0; --newest) {
      const Debt& debt = debts[newest - 1];
      if (debt.debtor != outlook_.self) continue;
      Evaluator evaluator(outlook_, frame_of(debt.cause));
      for (const Motive& motive : rules_.answers[debt.cause.action]) weigh(motive, evaluator);
    }
  }

  /// Her step in a rite is as pressing as a reply.
  void weigh_rite(const Rite& rite) {
    const std::optional<Act> chorus = rite.chorus_of(outlook_.self);
    if ((rite.due() != outlook_.self && !chorus) || !knows_rite(outlook_, rite)) return;
    const Symbol name = rules_.actions[rite.event.action].name;
    if (!chorus) return offer({rite.steps.front(), name, true, rules_.settings.reply_urge});
    const Custom& custom =
        *outlook_.surroundings.culture_of(rite.culture).custom_for(rite.event.action);
    const std::optional<Expression>& urge = custom.chorus->urge;
    offer({*chorus, name, false,
           urge ? std::min(Evaluator(outlook_, frame_of(rite.event)).number(*urge), 1.0)
                : outlook_.culture().collectivism});
  }

  void weigh_openings() {
    for (const Opening& opening : openings(outlook_)) {
      if (!knows_custom(outlook_, *opening.culture, *opening.custom, opening.rite.event)) continue;
      offer({opening.rite.steps.front(), rules_.actions[opening.custom->ritual].name, false,
             urge_to_begin(outlook_, opening)});
    }
  }

  void weigh_motives(std::span<const Motive> motives) {
    Evaluator evaluator(outlook_);
    for (const Motive& motive : motives) {
      if (motive.emotion) {
        weigh_tendency(motive);
      } else {
        weigh(motive, evaluator);
      }
    }
  }

  /// The oldest that she can carry out. It overrides her network.
  void weigh_orders() {
    if (!outlook_.agent.is_stood_in_for()) return;
    std::vector<Act> ways;
    for (const Order& order : outlook_.agent.stand_in.value().orders) {
      for (const ActPattern& way : order) add_possible_acts(outlook_, way, ways);
    }
    for (const Act& act : ways) {
      const bool is_reply = outlook_.surroundings.conversation.is_reply(rules_.actions, act);
      offer({act, rules_.stand_ins.orders, is_reply, is_reply ? 1 : urge_to_obey});
    }
    is_overridden_ = strongest_.urge > 0 && strongest_.motive == rules_.stand_ins.orders;
  }

  /// Only the first intention that has a step for her counts.
  void weigh_intention() {
    for (const Intention& intention : outlook_.agent.agenda.intentions) {
      const Plan::Step* step = next_step(outlook_, intention);
      if (step == nullptr) continue;
      const Goal& goal = rules_.goals[intention.aim.goal];
      const double urge = urge_of(outlook_, intention);
      Evaluator evaluator(outlook_, intention.aim.frame());
      Act act = in_manner(step->act, goal.manner, evaluator);
      if (obstacle_to(outlook_, act) != Obstacle::none) act = step->act;
      if (std::ranges::count(ruled_out_, act) > 0 || !gets_past_reflexes(act, urge)) continue;
      if (urge > strongest_.urge) strongest_ = {act, goal.name, false, urge, std::nullopt, true};
      return;
    }
  }

  [[nodiscard]] std::optional<Impulse> strongest() const {
    if (strongest_.urge <= 0) return std::nullopt;
    return strongest_;
  }

 private:
  /// A plan that matters enough overrides her network. A slighter one only biases it toward a step
  /// that is among its behaviours.
  bool gets_past_reflexes(const Act& step, double urge) {
    if (!outlook_.agent.is_stood_in_for()) return true;
    if (urge >= rules_.stand_ins.overriding_urge) return is_overridden_ = true;
    const auto motive = std::ranges::find_if(rules_.motives, [&](const Motive& each) {
      return each.behaviour && each.act.action == step.action;
    });
    return motive == rules_.motives.end() ||
           reflexes_.attempts(motive->behaviour.value(), false, urge);
  }

  bool is_attempted(const Motive& motive) {
    if (!motive.behaviour) return true;
    return outlook_.agent.is_stood_in_for() && (motive.answering || !is_overridden_) &&
           reflexes_.attempts(*motive.behaviour, motive.answering);
  }

  void offer(const Impulse& impulse) {
    if (impulse.urge > strongest_.urge && std::ranges::count(ruled_out_, impulse.act) == 0 &&
        obstacle_to(outlook_, impulse.act) == Obstacle::none) {
      strongest_ = impulse;
    }
  }

  Act in_manner(Act act, const std::optional<Expression>& manner, Evaluator& evaluator) const {
    const std::vector<Symbol>& manners = rules_.actions[act.action].manners;
    const Symbol wanted = manner ? evaluator.name(*manner) : Symbol{};
    act.manner = std::ranges::count(manners, wanted) > 0 ? wanted : manners[0];
    return act;
  }

  /// An emotion moves her to act once for each time that it is stirred.
  void weigh_tendency(const Motive& motive) {
    for (const Emotion& emotion : outlook_.agent.feelings.emotions) {
      if (emotion.type != motive.emotion || emotion.spent) continue;
      const Frame frame = frame_of(emotion, outlook_);
      if (frame[intensity_slot].number() == 0) continue;
      Evaluator evaluator(outlook_, frame);
      const double before = strongest_.urge;
      weigh(motive, evaluator);
      if (strongest_.urge > before) strongest_.emotion = emotion;
    }
  }

  void weigh(const Motive& motive, Evaluator& evaluator) {
    const bool cannot_win = motive.urge.operation == Operation::constant &&
                            motive.urge.constant.number() <= strongest_.urge;
    if (cannot_win || !is_attempted(motive) || !evaluator.holds(motive.condition)) return;
    evaluator.each(motive.loop, [&] {
      const double urge = std::min(evaluator.number(motive.urge), 1.0);
      if (urge <= strongest_.urge) return true;
      offer({in_manner(evaluator.act(motive.act, outlook_.self), motive.manner, evaluator),
             motive.name, motive.answering, urge});
      return true;
    });
  }

  const Outlook& outlook_;
  const Rules& rules_;
  std::span<const Act> ruled_out_;
  Reflexes reflexes_{outlook_};
  bool is_overridden_ = false;
  Impulse strongest_;
};

}  // namespace

std::optional<Impulse> deliberate(const Outlook& outlook, std::span<const Act> ruled_out) {
  Memo memo(outlook);
  Deliberation deliberation(outlook, ruled_out);
  const std::optional<Rite>& rite = outlook.surroundings.conversation.rite;
  if (rite) deliberation.weigh_rite(*rite);
  // Once she has her step to offer, no other urge makes her spoil the rite.
  if (rite && rite->due() == outlook.self && deliberation.strongest())
    return deliberation.strongest();
  deliberation.weigh_orders();
  deliberation.weigh_replies();
  deliberation.weigh_intention();
  deliberation.weigh_openings();
  deliberation.weigh_motives(outlook.surroundings.rules.motives);
  return deliberation.strongest();
}

double urge_of(const Outlook& outlook, const Intention& intention) {
  const auto [of_success, of_failure] = importance_of(outlook, intention.aim);
  return intention.plan.value().probability * (of_success + of_failure) / (2 * full_scale);
}

std::optional<Impulse> urge_to_burst_out(const Outlook& outlook) {
  Deliberation deliberation(outlook, {});
  deliberation.weigh_motives(outlook.surroundings.rules.outbursts);
  return deliberation.strongest();
}

Frame frame_of(const Emotion& emotion, const Outlook& outlook) {
  const std::optional<Act>& cause = emotion.cause;
  return {Value(emotion.target), Value(outlook.affect().intensity(emotion)),
          Value(cause ? outlook.surroundings.rules.actions[cause->action].name : emotion.reason),
          Value(cause ? cause->actor : Symbol{})};
}

}  // namespace troupe
