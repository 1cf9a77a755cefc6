#include "agents/recall/episode.h"

#include <algorithm>

namespace troupe {

std::span<const Symbol> Company::names() const {
  return {slots.begin(), std::ranges::find(slots, Symbol{})};
}

bool Company::has(Symbol who) const { return std::ranges::count(names(), who) > 0; }

void Company::add(Symbol who) {
  if (has(who)) return;
  const std::size_t size = names().size();
  if (size == most) std::ranges::rotate(slots, slots.begin() + 1);
  slots[std::min(size, most - 1)] = who;
}

bool Episode::involves(Symbol name) const {
  return name && (name == act.actor || name == place || name == impression.about ||
                  name == impression.feeling || name == source ||
                  std::ranges::find(act.arguments, name) != act.arguments.end());
}

}  // namespace troupe
