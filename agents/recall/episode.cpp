#include "agents/recall/episode.h"

#include <algorithm>

namespace troupe {

std::vector<Symbol> cues_for(const Episode& episode) {
  std::vector<Symbol> names;
  if (episode.impression.weight <= 0) return names;
  const auto add = [&](Symbol name) {
    if (name && name != episode.owner && std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  };
  add(episode.act.actor);
  std::ranges::for_each(episode.act.arguments, add);
  add(episode.impression.about);
  return names;
}

}  // namespace troupe
