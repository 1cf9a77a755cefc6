#include "agents/community/recap_plan.h"

#include <algorithm>
#include <cmath>

#include "agents/logic/portable_math.h"
#include "agents/standin/nature.h"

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
constexpr double weight_of_an_order = 0.8;
constexpr std::size_t arousal = 1;  ///< Among the inner states.
constexpr double notable_feeling = 0.4;
constexpr double marked_level = 0.5;

bool same_act(const Episode& one, const Episode& other) {
  return one.act.same_deed(other.act) && one.failed == other.failed && one.source == other.source;
}

bool has_a_part_in(const Episode& episode) {
  return episode.act.actor == episode.owner ||
         std::ranges::count(episode.act.arguments, episode.owner) > 0;
}

double weight_of(const Episode& episode, Symbol orders) {
  return std::max(episode.impression.weight,
                  orders && episode.purpose == orders ? weight_of_an_order : 0);
}

double interest_of(const Episode& episode, std::span<const Episode> chosen, Symbol orders) {
  double interest = std::max(weight_of(episode, orders), slightest_interest);
  for (const Episode& other : chosen) {
    if (other.act.action == episode.act.action) interest *= staleness;
  }
  return interest;
}

std::vector<Episode> most_worth_telling(std::vector<Episode> candidates, Duration span,
                                        Symbol orders) {
  const double hours = std::max(in_seconds(span) / in_seconds(std::chrono::hours(1)), 1.0);
  const double doublings = logarithm(hours) / logarithm(2);
  const double threshold = std::min(threshold_for_each_doubling * doublings, highest_threshold);
  const std::size_t room =
      std::min(fewest_items + 1 + static_cast<std::size_t>(doublings / 2), most_items);

  std::erase_if(candidates, [](const Episode& each) {
    return each.impression.weight == 0 && !has_a_part_in(each);
  });
  std::ranges::sort(candidates, std::greater{}, &Episode::number);  // Of equals, the latest.
  std::vector<Episode> chosen;
  while (chosen.size() < room && !candidates.empty()) {
    const auto best = std::ranges::max_element(
        candidates, {}, [&](const Episode& each) { return interest_of(each, chosen, orders); });
    if (chosen.size() >= fewest_items && weight_of(*best, orders) <= threshold) break;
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
    // Beside a feeling, any other word on her mood would repeat it or seem to deny it.
    const bool clashes =
        episode.impression.feeling && state < dimensions && (state != arousal || level < 0);
    if (std::abs(level) < marked_level || news < most || clashes) continue;
    best = state;
    most = news;
  }
  return best;
}

}  // namespace

std::vector<RecapItem> plan_recap(std::vector<Episode> candidates, Duration span, Symbol orders) {
  std::vector<RecapItem> items;
  for (const Episode& episode : most_worth_telling(std::move(candidates), span, orders)) {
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
    // She says "again" of a feeling once, and after that mentions it only if it has grown.
    const auto is_its_repeat = [&](const RecapItem& each) {
      return each.tells_feeling && each.felt_before &&
             each.episode.impression.feeling == impression.feeling;
    };
    if (item.felt_before && impression.weight <= item.felt_before->impression.weight &&
        std::ranges::any_of(items, is_its_repeat)) {
      item.tells_feeling = false;
    }
    const auto states_told =
        std::ranges::count_if(items, [](const RecapItem& each) { return each.state.has_value(); });
    if (states_told < most_states && has_a_part_in(episode))
      item.state = state_to_tell(episode, items);
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace troupe
