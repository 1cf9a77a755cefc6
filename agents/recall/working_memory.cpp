#include "agents/recall/working_memory.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Item>
void keep(std::vector<Item>& items, const Item& item, std::size_t capacity) {
  if (items.size() >= capacity) items.erase(items.begin());
  items.push_back(item);
}

}  // namespace

std::vector<Reminder> WorkingMemory::move_on(Symbol owner, Symbol place, Time now,
                                             const MemorySettings& settings) {
  if (!settings.lifelike) return {};
  std::erase_if(in_mind, [&](const Episode& held) {
    return now - held.minded.value_or(now) >= settings.stretch;
  });
  const Time end = stretch.began + settings.stretch;
  if (stretch.first > 0 && place == stretch.place && now < end) return {};
  std::vector<Reminder> summary;
  summary.reserve(stretch.highlights.size());
  for (const Stretch::Highlight& highlight : stretch.highlights) {
    summary.push_back({owner, highlight.number, std::min(now, end), true});
  }
  stretch = {episodes + 1, now, place};
  return summary;
}

Episode WorkingMemory::record(Episode episode, Time now, const MemorySettings& settings) {
  episode.number = ++episodes;
  episode.stretch = stretch.first;
  const double weight = episode.impression.weight;
  if (weight > 0) bring_to_mind(episode, now, settings);
  if (!episode.source) keep(recent, episode, settings.recent);
  if (weight > 0 && settings.lifelike) {
    std::vector<Stretch::Highlight>& best = stretch.highlights;
    best.insert(std::ranges::upper_bound(best, weight, std::greater{}, &Stretch::Highlight::weight),
                {episode.number, weight});
    if (best.size() > settings.highlights) best.pop_back();
  }
  return episode;
}

bool WorkingMemory::bring_to_mind(Episode episode, Time now, const MemorySettings& settings) {
  const auto copies =
      std::erase_if(in_mind, [&](const Episode& held) { return held.number == episode.number; });
  if (!settings.lifelike) {
    keep(in_mind, episode, settings.in_mind);
    return copies == 0;
  }
  // Time clears a lifelike mind, so within that time the slightest memory can be the one to go.
  episode.minded = now;
  in_mind.push_back(episode);
  if (in_mind.size() > settings.in_mind) {
    in_mind.erase(std::ranges::min_element(
        in_mind, {}, [](const Episode& held) { return held.impression.weight; }));
  }
  return copies == 0 && in_mind.back().number == episode.number;
}

bool WorkingMemory::bring_to_mind(const Generality& generality, const MemorySettings& settings) {
  const auto copies = std::erase_if(
      general, [&](const Generality& held) { return held.number == generality.number; });
  keep(general, generality, settings.general);
  return copies == 0;
}

bool WorkingMemory::is_fresh(std::uint64_t number, Time now, const MemorySettings& settings) const {
  const auto is_it = [&](const Episode& held) {
    return held.number == number && now - held.minded.value_or(held.time) < settings.stretch / 2;
  };
  return std::ranges::any_of(recent, is_it) || std::ranges::any_of(in_mind, is_it);
}

void WorkingMemory::note(Face face, Symbol occasion, Time now, const MemorySettings& settings) {
  Sighting sighting{face, occasion, 1, now};
  std::erase_if(sightings, [&](const Sighting& earlier) {
    const bool is_it = earlier.face == face && earlier.occasion == occasion;
    if (is_it) sighting.times += earlier.times;
    return is_it;
  });
  keep(sightings, sighting, settings.general);
}

}  // namespace troupe
