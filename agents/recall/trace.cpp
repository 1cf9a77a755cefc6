#include "agents/recall/trace.h"

#include <algorithm>

#include "agents/logic/portable_math.h"

namespace troupe {
namespace {

/// The time that comes e to this power of seconds after `start`, or else the end of time.
Time after_age(Time start, double power) {
  const double longest = logarithm(std::max(in_seconds(end_of_time - start), 1.0));
  const std::chrono::duration<double> age(exponential(std::min(power, longest)));
  return start + std::chrono::round<Duration>(age);
}

}  // namespace

double Trace::activation(Time now, const MemorySettings& settings) const {
  double sum = 0;
  for (const Time use : uses) {
    sum += exponential(-settings.decay * logarithm(std::max(in_seconds(now - use), 1.0)));
  }
  return (sum > 0 ? logarithm(sum) : 0) + settings.emotion * episode.impression.weight;
}

void Trace::use(Time now, const MemorySettings& settings) {
  if (uses.size() == most_uses) uses.erase(uses.begin());
  uses.insert(std::ranges::upper_bound(uses, now), now);

  // It would fade at `alive` if only its last use counted, and at `dead` if all were that late.
  const double threshold = -settings.decay * logarithm(in_seconds(settings.trivia));
  const double margin = settings.emotion * episode.impression.weight - threshold;
  Time alive = after_age(uses.back(), margin / settings.decay);
  Time dead = after_age(uses.back(),
                        (margin + logarithm(static_cast<double>(uses.size()))) / settings.decay);
  while (dead - alive > std::chrono::seconds(1)) {
    const Time middle = alive + (dead - alive) / 2;
    (activation(middle, settings) > threshold ? alive : dead) = middle;
  }
  fades = std::max(dead, fades.value_or(dead));
}

Trace trace_of(const Episode& episode, Time now, const MemorySettings& settings) {
  Trace trace{episode};
  trace.episode.minded.reset();
  if (settings.lifelike) {
    trace.use(now, settings);
  } else if (episode.impression.weight <= 0) {
    trace.fades = episode.time;
  }
  return trace;
}

Cue cue_for_time(Symbol agent, Time time, const MemorySettings& settings) {
  const Duration since = time.time_since_epoch();
  const bool is_partly_before = since % settings.period < Duration::zero();
  return {agent, {}, since / settings.period - (is_partly_before ? 1 : 0)};
}

std::vector<Cue> cues_for(const Episode& episode, const ByAction<Action>& actions,
                          const MemorySettings& settings) {
  constexpr std::size_t most_cues = max_act_arguments + 7;
  std::vector<Cue> cues;
  cues.reserve(most_cues);
  const auto add = [&](Symbol name) {
    if (name && name != episode.owner && std::ranges::count(cues, name, &Cue::name) == 0) {
      cues.push_back({episode.owner, name});
    }
  };
  add(episode.act.actor);
  std::ranges::for_each(episode.act.arguments, add);
  add(episode.impression.about);
  if (!settings.lifelike) return cues;
  for (const Symbol name : {actions[episode.act.action].name, episode.place,
                            episode.impression.feeling, episode.source}) {
    add(name);
  }
  cues.push_back(cue_for_time(episode.owner, episode.time, settings));
  return cues;
}

bool fold(const Episode& episode, Generality& generality, const MemorySettings& settings) {
  const Impression& impression = episode.impression;
  const bool is_routine = generality.times >= settings.repeats &&
                          impression.weight <= generality.weight + settings.unusual;
  ++generality.times;
  generality.weight += (impression.weight - generality.weight) / generality.times;
  if (impression.feeling) generality.feeling = impression.feeling;
  return is_routine;
}

}  // namespace troupe
