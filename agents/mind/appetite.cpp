#include "agents/mind/appetite.h"

#include <algorithm>

namespace troupe {

std::vector<Share> promised_by(const Outlook& outlook, const Aim& aim) {
  const Rules& rules = outlook.surroundings.rules;
  const std::vector<Stake>& promises = rules.promises[aim.goal];
  const std::optional<Act> deed = promises.empty() ? deed_of(outlook, aim) : std::nullopt;
  Evaluator evaluator(outlook, deed ? frame_of(*deed) : aim.frame());
  return shares_of(deed ? rules.stakes[deed->action].on_success : promises, evaluator);
}

double utility_of(const Outlook& outlook, std::span<const Share> shares) {
  const Culture& culture = outlook.culture();
  double total = 0;
  for (const auto& [who, effects] : shares) {
    const double weight =
        who == outlook.self
            ? 1
            : outlook.personality().temperament.kindness * culture.care(outlook.liking_for(who)) *
                  culture.deference(outlook.rank_of(who) - outlook.rank_of(outlook.self));
    total += weight * utility_of(effects, outlook.levels_of(who));
  }
  return total;
}

Confidence confidence_in(const Outlook& outlook, const Aim& aim) {
  const Agenda& agenda = outlook.agent.agenda;
  double successes = 0;
  double tries = 0;
  for (const GoalRecord& record : agenda.records) {
    successes += record.successes;
    tries += record.successes + record.failures;
  }
  const double overall =
      overall_competence(successes, tries, outlook.surroundings.rules.settings.motivation);
  const Practice* practice = agenda.practice(aim);
  if (practice == nullptr || practice->tries == 0) return {overall, overall};
  return {overall, static_cast<double>(practice->successes) / practice->tries,
          practice->uncertainty};
}

std::optional<Act> deed_of(const Outlook& outlook, const Aim& aim) {
  const Rules& rules = outlook.surroundings.rules;
  const std::optional<ActClause>& clause = rules.goals[aim.goal].deed;
  if (!clause) return std::nullopt;
  Act act = Evaluator(outlook, aim.frame()).act(*clause, outlook.self);
  act.manner = rules.actions[act.action].manners[0];
  return act;
}

bool follows_need(const Rules& rules, const Aim& aim) {
  return rules.goals[aim.goal].deed || !rules.promises[aim.goal].empty();
}

Appetite appetite_for(const Outlook& outlook, const Aim& aim) {
  const Rules& rules = outlook.surroundings.rules;
  Appetite appetite;
  if (outlook.agent.needs) {
    std::vector<Share> shares = promised_by(outlook, aim);
    appetite.served = utility_of(outlook, shares);

    const auto found = std::ranges::find(shares, outlook.self, &Share::who);
    PerDrive& own =
        (found != shares.end() ? *found : shares.emplace_back(Share{outlook.self})).effects;
    appetite.urgency = urgency_of(own, outlook.levels_of(outlook.self));
    const PerDrive lesson = confidence_in(outlook, aim).promise(rules.settings.motivation);
    std::ranges::transform(own, lesson, own.begin(), std::plus{});
    appetite.utility = utility_of(outlook, shares);
  }
  if (const std::optional<Expression>& urgency = rules.goals[aim.goal].urgency) {
    appetite.urgency = std::clamp(Evaluator(outlook, aim.frame()).number(*urgency), 0.0, 1.0);
  }
  return appetite;
}

}  // namespace troupe
