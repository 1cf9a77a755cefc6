#include "agents/recall/working_memory.h"

namespace troupe {
namespace {

void keep(std::vector<Episode>& episodes, const Episode& episode, std::size_t capacity) {
  if (episodes.size() >= capacity) episodes.erase(episodes.begin());
  episodes.push_back(episode);
}

}  // namespace

const Episode& WorkingMemory::record(Episode episode, const MemorySettings& settings) {
  episode.number = ++episodes;
  if (episode.impression.weight > 0) keep(in_mind, episode, settings.in_mind);
  keep(recent, episode, settings.recent);
  return recent.back();
}

bool WorkingMemory::bring_to_mind(const Episode& episode, const MemorySettings& settings) {
  const auto copies =
      std::erase_if(in_mind, [&](const Episode& held) { return held.number == episode.number; });
  keep(in_mind, episode, settings.in_mind);
  return copies == 0;
}

}  // namespace troupe
