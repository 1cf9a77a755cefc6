#include "agents/standin/inner_life.h"

#include <cmath>

#include "agents/logic/portable_math.h"

namespace troupe {
namespace {

constexpr double least_decay = 0.1;
constexpr double decay_for_each_unit_of_rest = 0.1;
constexpr double strongest_net_input = 0.5;

void bring_up_to_date(StandIn& stand_in, const StandInNature& nature, Time now) {
  stand_in.levels = levels_at(stand_in, nature, now);
  stand_in.since = now;
}

}  // namespace

double ContextUnit::after(double activation, double net) const {
  const double room = net > 0 ? highest - activation : activation - lowest;
  return std::clamp(activation + room * net - decay * (activation - rest), lowest, highest);
}

ContextUnit context_unit_for(double rest) {
  return {rest, least_decay + decay_for_each_unit_of_rest * std::abs(rest)};
}

void adopt_profile(std::optional<StandIn>& stand_in, std::shared_ptr<const Profile> profile,
                   const StandInNature& nature, Time now) {
  if (!stand_in) stand_in = StandIn{.profile = profile, .since = now};
  bring_up_to_date(*stand_in, nature, now);
  std::ranges::copy(profile->rest, stand_in->levels.begin());
  stand_in->profile = std::move(profile);
}

InnerLevels levels_at(const StandIn& stand_in, const StandInNature& nature, Time now) {
  InnerLevels levels = stand_in.levels;
  if (now <= stand_in.since) return levels;
  const double seconds = in_seconds(now - stand_in.since);
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    const ContextUnit unit = context_unit_for(stand_in.profile->rest[dimension]);
    const double left = exponential(seconds / in_seconds(nature.pace) * logarithm(1 - unit.decay));
    levels[dimension] = unit.rest + (levels[dimension] - unit.rest) * left;
  }
  for (std::size_t state = 0; state < nature.body.size(); ++state) {
    double& level = levels[dimensions + state];
    level = std::min(level + seconds / in_seconds(nature.body[state].grows_in), 1.0);
  }
  return levels;
}

void feed_back(const InnerLevels& levels, const StandInNature& nature, Layer& stimulus) {
  for (std::size_t state = 0; state < nature.inner_states.size(); ++state)
    stimulus[state] =
        static_cast<float>(state < dimensions ? (levels[state] + 1) / 2 : levels[state]);
}

void stir(StandIn& stand_in, const StandInNature& nature, const Layer& response, Time now) {
  bring_up_to_date(stand_in, nature, now);
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    const double net = strongest_net_input * (2 * double{response[dimension]} - 1);
    double& level = stand_in.levels[dimension];
    level = context_unit_for(stand_in.profile->rest[dimension]).after(level, net);
  }
}

void relieve(StandIn& stand_in, const StandInNature& nature, ActionId action, Time now) {
  for (std::size_t state = 0; state < nature.body.size(); ++state) {
    for (const BodyState::Relief& relief : nature.body[state].reliefs) {
      if (relief.action != action) continue;
      bring_up_to_date(stand_in, nature, now);
      double& level = stand_in.levels[dimensions + state];
      level = std::clamp(level - relief.amount, 0.0, 1.0);
    }
  }
}

}  // namespace troupe
