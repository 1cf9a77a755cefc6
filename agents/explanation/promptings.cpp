#include "agents/explanation/promptings.h"

#include "agents/mind/deliberation.h"

namespace troupe {
namespace {

std::vector<Prompting> promptings_of(const Motive& motive, const Outlook& outlook) {
  if (!motive.emotion) return {Prompting{}};
  std::vector<Prompting> promptings;
  for (const Emotion& emotion : outlook.agent.feelings.emotions) {
    if (emotion.type == motive.emotion && !emotion.spent && outlook.affect().intensity(emotion) > 0)
      promptings.push_back({frame_of(emotion, outlook), nullptr, &emotion});
  }
  return promptings;
}

}  // namespace

std::vector<Prompted> prompted_motives(const Outlook& outlook) {
  const Rules& rules = outlook.surroundings.rules;
  const std::vector<Debt>& debts = outlook.surroundings.conversation.debts;
  std::vector<Prompted> all;
  for (std::uint32_t index = 0; index < rules.answers.size(); ++index) {
    const ActionId action{index};
    std::vector<Prompting> owed;
    for (const Debt& debt : debts) {
      if (debt.debtor == outlook.self && debt.cause.action == action)
        owed.insert(owed.begin(), {frame_of(debt.cause), &debt});
    }
    for (const Motive& motive : rules.answers[action]) all.push_back({&motive, action, owed});
  }
  for (const std::vector<Motive>* motives : {&rules.motives, &rules.outbursts}) {
    for (const Motive& motive : *motives)
      all.push_back({&motive, std::nullopt, promptings_of(motive, outlook)});
  }
  return all;
}

}  // namespace troupe
