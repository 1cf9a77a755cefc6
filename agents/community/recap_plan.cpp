#include "agents/community/recap_plan.h"

#include <algorithm>
#include <cmath>

#include "agents/logic/portable_math.h"

namespace troupe {
namespace {

constexpr std::size_t fewest_items = 3;
constexpr std::size_t most_items = 8;
constexpr std::ptrdiff_t most_states = 3;
constexpr double threshold_for_each_doubling = 0.03;  ///< Of the span, from an hour up.
constexpr double highest_threshold = 0.3;
constexpr double staleness =
    0.6;  ///< What each telling of an action or a state leaves of its interest.
constexpr double slightest_interest = 0.01;  ///< Of a memory that left her cold.
constexpr double notable_feeling = 0.4;
constexpr double marked_level = 0.5;

bool same_act(const Episode& one, const Episode& other) {
  return one.act.same_deed(other.act) && one.failed == other.failed && one.source == other.source;
}

double interest_of(const Episode& episode, std::span<const Episode> chosen) {
  double interest = std::max(episode.impression.weight, slightest_interest);
  for (const Episode& other : chosen) {
    if (other.act.action == episode.act.action) interest *= staleness;
  }
  return interest;
}

std::vector<Episode> most_worth_telling(std::vector<Episode> candidates, Duration span) {
  const double hours = std::max(in_seconds(span) / in_seconds(std::chrono::hours(1)), 1.0);
  const double doublings = logarithm(hours) / logarithm(2);
  const double threshold = std::min(threshold_for_each_doubling * doublings, highest_threshold);
  const std::size_t room =
      std::min(fewest_items + 1 + static_cast<std::size_t>(doublings / 2), most_items);

  std::ranges::sort(candidates, std::greater{}, &Episode::number);  // Of equals, the latest.
  std::vector<Episode> chosen;
  while (chosen.size() < room && !candidates.empty()) {
    const auto best = std::ranges::max_element(
        candidates, {}, [&](const Episode& each) { return interest_of(each, chosen); });
    if (chosen.size() >= fewest_items && best->impression.weight <= threshold) break;
    chosen.push_back(*best);
    candidates.erase(best);
  }
  std::ranges::sort(chosen, {}, &Episode::number);
  return chosen;
}

/// The most marked and the most changed, unless she has gone on about it enough.
std::optional<std::size_t> state_to_tell(const Episode& episode, std::span<const RecapItem> told) {
  std::optional<std::size_t> best;
  double most = marked_level;
  for (std::size_t state = 0; state < episode.inner.size(); ++state) {
    const double level = episode.inner_level(state);
    const double before = told.empty() ? 0 : told.back().episode.inner_level(state);
    double news = std::abs(level) + std::abs(level - before);
    for (const RecapItem& item : told) news *= item.state == state ? staleness : 1;
    if (std::abs(level) < marked_level || news < most) continue;
    best = state;
    most = news;
  }
  return best;
}

}  // namespace

std::vector<RecapItem> plan_recap(std::vector<Episode> candidates, Duration span) {
  std::vector<RecapItem> items;
  for (const Episode& episode : most_worth_telling(std::move(candidates), span)) {
    if (!items.empty() && same_act(items.back().episode, episode)) {
      items.back().repeats.push_back(episode.number);
      continue;
    }
    const Impression& impression = episode.impression;
    RecapItem item{.episode = episode,
                   .tells_feeling = impression.feeling && impression.weight >= notable_feeling};
    for (const RecapItem& earlier : items) {
      if (same_act(earlier.episode, episode)) item.same_before = earlier.episode;
      if (earlier.tells_feeling && earlier.episode.impression.feeling == impression.feeling)
        item.felt_before = earlier.episode;
    }
    const auto states_told =
        std::ranges::count_if(items, [](const RecapItem& each) { return each.state.has_value(); });
    if (states_told < most_states) item.state = state_to_tell(episode, items);
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace troupe
