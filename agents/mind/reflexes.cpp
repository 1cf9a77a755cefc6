#include "agents/mind/reflexes.h"

#include "agents/logic/evaluator.h"
#include "agents/logic/random.h"
#include "agents/standin/inner_life.h"

namespace troupe {
namespace {

/// An output never quite reaches 0 or 1, so within this of either it counts as that.
constexpr double slack = 0.04;

double chance_from(double output) {
  if (output < slack) return 0;
  return output > 1 - slack ? 1 : output;
}

const StandInNature& nature_of(const Outlook& outlook) {
  return outlook.surroundings.rules.stand_ins;
}

Dice dice_of(const Outlook& outlook) {
  return Dice(outlook.surroundings.seed, Purpose::reflex)
      .keyed(outlook.directory.key(outlook.self));
}

/// How far into a spell she is when the story starts.
Duration head_start_of(const Outlook& outlook) {
  return Duration(
      dice_of(outlook).below(static_cast<std::size_t>(nature_of(outlook).pace.count())));
}

}  // namespace

std::int64_t spell_of(const Outlook& outlook) {
  const Duration lived = outlook.surroundings.now.time_since_epoch() + head_start_of(outlook);
  return lived / nature_of(outlook).pace + 1;
}

Time start_of_next_spell(const Outlook& outlook) {
  return Time(spell_of(outlook) * nature_of(outlook).pace - head_start_of(outlook));
}

const Layer& Reflexes::response() {
  if (response_) return *response_;
  const StandInNature& nature = nature_of(outlook_);
  const StandIn& stand_in = outlook_.agent.stand_in.value();
  Layer stimulus{};
  feed_back(levels_at(stand_in, nature, outlook_.surroundings.now), nature, stimulus);
  Evaluator evaluator(outlook_);
  for (std::size_t input = nature.inner_states.size();
       const Expression& percept : nature.percepts) {
    stimulus[input++] = static_cast<float>(std::clamp(evaluator.number(percept), 0.0, 1.0));
  }
  return response_.emplace(stand_in.profile->network.respond(stimulus));
}

bool Reflexes::attempts(std::uint32_t behaviour, bool in_reply, double bias) {
  const std::int64_t spell = spell_of(outlook_);
  if (!in_reply && spell == outlook_.agent.stand_in.value().last_spell) return false;
  const double chance = 1 - (1 - chance_from(response()[dimensions + behaviour])) * (1 - bias);
  const Dice dice = dice_of(outlook_)
                        .keyed(outlook_.directory.key(nature_of(outlook_).behaviours[behaviour]))
                        .keyed(static_cast<std::uint64_t>(spell));
  return (in_reply ? dice.keyed(outlook_.agent.memory.episodes) : dice).fraction() < chance;
}

void take_to_heart(Agent& agent, const Outlook& outlook, Episode& episode) {
  if (!agent.stand_in) return;
  StandIn& stand_in = *agent.stand_in;
  const StandInNature& nature = nature_of(outlook);
  const Time now = outlook.surroundings.now;
  const Act& act = episode.act;
  const bool concerns_her = act.actor == agent.name || episode.impression.feeling ||
                            std::ranges::count(act.arguments, agent.name) > 0;
  if (concerns_her) stir(stand_in, nature, Reflexes(outlook).response(), now);
  const InnerLevels levels = levels_at(stand_in, nature, now);
  static_assert(max_inner_states == Episode::most_inner_states);
  for (std::size_t state = 0; state < levels.size(); ++state)
    episode.note_inner_level(state, levels[state]);
  if (act.actor == agent.name && !episode.failed) relieve(stand_in, nature, act.action, now);
}

void note_turn(Agent& agent, const Outlook& outlook, const Act& act, bool in_reply) {
  StandIn& stand_in = agent.stand_in.value();
  if (!in_reply) stand_in.last_spell = spell_of(outlook);
  const auto done = std::ranges::find_if(stand_in.orders, [&](const Order& order) {
    return std::ranges::any_of(order, [&](const ActPattern& way) { return fits(act, way); });
  });
  if (done != stand_in.orders.end()) stand_in.orders.erase(done);
}

}  // namespace troupe
