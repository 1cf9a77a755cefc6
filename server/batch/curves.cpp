#include "server/batch/curves.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "agents/community/narrator.h"
#include "agents/community/scene.h"
#include "agents/mind/outlook.h"

namespace troupe {
namespace {

constexpr std::size_t most_shown_by_pairs = 4;

std::span<const Symbol> watched_in(const Scenario& scenario) {
  constexpr std::size_t most = 12;
  const std::span<const Symbol> cast = scenario.directory->members(KindId::cast);
  return cast.first(std::min(cast.size(), most));
}

/// Calls `visit(key, starts_a_series, its share of that series)` for each relation that is
/// followed.
template <typename Visit>
void each_relation(const Scenario& scenario, const Visit& visit) {
  const std::span<const Symbol> cast = watched_in(scenario);
  const bool by_pairs = cast.size() <= most_shown_by_pairs;
  const double share = by_pairs ? 1 : 1 / static_cast<double>(cast.size() * (cast.size() - 1));
  const std::vector<Predicate>& predicates = scenario.rules.vocabulary.predicates;
  for (std::uint32_t index = 0; index < predicates.size(); ++index) {
    if (!predicates[index].is_relation || predicates[index].type != Type::number) continue;
    bool is_first = true;
    for (const Symbol owner : cast) {
      for (const Symbol other : cast) {
        if (owner != other)
          visit(FactKey{index, {owner, other}}, std::exchange(is_first, false) || by_pairs, share);
      }
    }
  }
}

std::vector<double> read_series(const Community& community, double tension) {
  const Scene scene = scene_of(community, community.agents[0]->name);
  const Narrator narrator(scene);
  std::vector<double> values{tension};
  each_relation(*community.scenario, [&](const FactKey& key, bool starts, double share) {
    if (starts) values.push_back(0);
    values.back() += share * narrator.value_of(key).number();
  });
  const std::size_t first_emotion = values.size();
  values.resize(first_emotion + emotion_natures.size());
  const std::span<const Symbol> cast = watched_in(*community.scenario);
  for (const Symbol role : cast) {
    const Outlook outlook(community.agent(role), scene.surroundings());
    const Affect affect = outlook.affect();
    std::array<double, emotion_natures.size()> strongest{};
    for (const Emotion& emotion : outlook.agent.feelings.emotions)
      strongest[index_of(emotion.type)] =
          std::max(strongest[index_of(emotion.type)], affect.intensity(emotion));
    for (std::size_t type = 0; type < strongest.size(); ++type)
      values[first_emotion + type] += strongest[type] / static_cast<double>(cast.size());
  }
  return values;
}

}  // namespace

std::vector<BatchLayout::Series> series_of(const Scenario& scenario) {
  const Directory& names = *scenario.directory;
  std::vector<BatchLayout::Series> series{{"tension", "tension"}};
  each_relation(scenario, [&](const FactKey& key, bool starts, double share) {
    if (!starts) return;
    series.push_back({names.text(scenario.rules.vocabulary.predicates[key.predicate].name),
                      share < 1 ? "mean"
                                : fmt::format("{} → {}", names.text(key.arguments[0]),
                                              names.text(key.arguments[1]))});
  });
  for (const EmotionNature& nature : emotion_natures)
    series.push_back(
        {nature.valence > 0 ? "pleasant emotions" : "painful emotions", std::string(nature.name)});
  return series;
}

void CurveRecorder::record(const Community& community, double tension) {
  constexpr std::size_t most_readings = 4 * Curve::points;
  if (community.turn % stride_ != 0) return;
  readings_.push_back({community.turn, read_series(community, tension)});
  if (readings_.size() < most_readings) return;
  stride_ *= 2;
  std::erase_if(readings_, [&](const Snapshot& reading) { return reading.turn % stride_ != 0; });
}

std::vector<Curve> CurveRecorder::finish(const Community& community, double tension) {
  constexpr double largest = 1e12;
  std::erase_if(readings_, [&](const Snapshot& reading) { return reading.turn == community.turn; });
  readings_.push_back({community.turn, read_series(community, tension)});
  std::vector<Curve> curves(readings_.back().values.size(),
                            Curve{std::vector<std::int64_t>(Curve::points)});
  for (std::size_t point = 0; point < Curve::points; ++point) {
    const std::uint64_t turn = (community.turn * point + Curve::points / 2) / (Curve::points - 1);
    const Snapshot& reading =
        *std::ranges::lower_bound(readings_, std::min(turn, community.turn), {}, &Snapshot::turn);
    for (std::size_t series = 0; series < curves.size(); ++series)
      curves[series].steps[point] =
          std::llround(std::clamp(reading.values[series], -largest, largest) * Curve::steps_in_one);
  }
  for (Curve& curve : curves) {
    if (std::cmp_equal(std::ranges::count(curve.steps, curve.steps[0]), Curve::points))
      curve.steps.resize(1);
  }
  return curves;
}

}  // namespace troupe
