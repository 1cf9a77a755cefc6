#include "agents/planning/experience.h"

#include <algorithm>

namespace troupe {

double Experience::chance_of(const Eventuality& what, double untried) const {
  const auto learned = std::ranges::find(odds, what, &Odds::what);
  return learned != odds.end() ? learned->chance : untried;
}

void Experience::learn(const Eventuality& what, double before, bool happened, double rate) {
  const double after = before + rate * ((happened ? 1 : 0) - before);
  if (after == before) return;
  std::erase_if(odds, [&](const Odds& held) { return held.what == what; });
  if (odds.size() == most_held) odds.erase(odds.begin());
  odds.push_back({what, after});
}

void Experience::expect(const Expectation& expectation) {
  std::erase_if(expectations, [&](const Expectation& held) {
    return held.what == expectation.what && held.condition == expectation.condition;
  });
  if (expectations.size() == most_held) expectations.erase(expectations.begin());
  expectations.push_back(expectation);
}

double Experience::settle(const Situation& situation, Time now, double rate) {
  double surprise = 0;
  for (auto waiting = expectations.begin(); waiting != expectations.end();) {
    const bool happened = situation.holds(waiting->condition);
    if (!happened && now < waiting->until) {
      ++waiting;
      continue;
    }
    const double chance = chance_of(waiting->what, waiting->chance);
    if (!happened) surprise += chance;
    learn(waiting->what, chance, happened, rate);
    waiting = expectations.erase(waiting);
  }
  return surprise;
}

}  // namespace troupe
