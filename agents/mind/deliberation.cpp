#include "agents/mind/deliberation.h"

#include <algorithm>

#include "agents/logic/evaluator.h"
#include "agents/mind/moves.h"
#include "agents/mind/prospects.h"
#include "agents/mind/pursuit.h"

namespace troupe {
namespace {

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

  /// Only the first intention that has a step for her counts. It bids what the step is expected
  /// to be worth: a success won and a failure averted.
  void weigh_intention() {
    for (const Intention& intention : outlook_.agent.agenda.intentions) {
      const Plan::Step* step = next_step(outlook_, intention);
      if (step == nullptr) continue;
      const Goal& goal = rules_.goals[intention.aim.goal];
      const auto [of_success, of_failure] = importance_of(outlook_, intention.aim);
      const double urge =
          intention.plan->probability * (of_success + of_failure) / (2 * full_scale);
      Evaluator evaluator(outlook_, intention.aim.frame());
      Act act = in_manner(step->act, goal.manner, evaluator);
      if (obstacle_to(outlook_, act) != Obstacle::none) act = step->act;
      if (std::ranges::count(ruled_out_, act) > 0) continue;
      if (urge > strongest_.urge) strongest_ = {act, goal.name, false, urge, std::nullopt, true};
      return;
    }
  }

  [[nodiscard]] std::optional<Impulse> strongest() const {
    if (strongest_.urge <= 0) return std::nullopt;
    return strongest_;
  }

 private:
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
    if (cannot_win || !evaluator.holds(motive.condition)) return;
    evaluator.each(motive.loop, [&] {
      const double urge = std::min(evaluator.number(motive.urge), 1.0);
      if (urge <= strongest_.urge) return true;
      Act act = in_manner({motive.action, outlook_.self}, motive.manner, evaluator);
      for (std::size_t index = 0; index < motive.arguments.size(); ++index) {
        act.arguments[index] = evaluator.name(motive.arguments[index]);
      }
      if (std::ranges::count(ruled_out_, act) == 0 &&
          obstacle_to(outlook_, act) == Obstacle::none) {
        strongest_ = {act, motive.name, motive.answering, urge};
      }
      return true;
    });
  }

  const Outlook& outlook_;
  const Rules& rules_;
  std::span<const Act> ruled_out_;
  Impulse strongest_;
};

}  // namespace

std::optional<Impulse> deliberate(const Outlook& outlook, std::span<const Act> ruled_out) {
  Deliberation deliberation(outlook, ruled_out);
  deliberation.weigh_replies();
  deliberation.weigh_intention();
  deliberation.weigh_motives(outlook.surroundings.rules.motives);
  return deliberation.strongest();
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
