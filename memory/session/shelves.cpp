#include "memory/session/shelves.h"

#include <algorithm>
#include <tuple>

#include "memory/records/codec.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

constexpr std::int64_t generalities_per_cue = 6;
constexpr std::size_t most_unindexed = 32;

/// A lifelike memory weighs more than it brings back, since the index knows nothing of her mood.
std::size_t candidates_per_cue(const MemorySettings& settings) {
  constexpr std::size_t choice = 4;
  return settings.per_cue * (settings.lifelike ? choice : 1);
}

/// What is there already has not been stored yet, and so is the later state of the same memory.
template <typename Item, typename Number>
void add_unless_newer(std::vector<Item>& items, Item stored, const Number& number) {
  if (std::ranges::count(items, std::invoke(number, stored), number) == 0)
    items.push_back(std::move(stored));
}

/// At least `wanted` rows if there are so many, reading further past those that are outdated.
template <typename Read, typename Decode>
auto first_in_reach(std::int64_t wanted, const Read& read, const Decode& decode) {
  constexpr std::int64_t furthest = 256;
  constexpr std::int64_t growth = 4;
  for (std::int64_t asked = wanted;; asked *= growth) {
    const auto rows = read(asked);
    std::vector<decltype(decode(rows.front()))> items;
    for (const auto& row : rows) {
      if (auto item = unless_outdated([&] { return decode(row); }))
        items.push_back(std::move(*item));
    }
    if (std::ssize(items) >= wanted || std::ssize(rows) < asked || asked >= furthest) return items;
  }
}

template <typename Item, typename Order>
void keep_first(std::vector<Item>& items, std::size_t limit, const Order& order) {
  std::ranges::sort(items, order);
  if (items.size() > limit) items.resize(limit);
}

auto shelf_mark(const Generality& generality) {
  return std::tie(generality.act.actor, generality.act, generality.failed);
}

}  // namespace

const Shelves::Shelf& Shelves::shelf_of(Symbol agent) const {
  static const Shelf bare;
  const auto found = shelves_.find(agent.id);
  return found != shelves_.end() ? found->second : bare;
}

void Shelves::put(const Community& community, const Trace& trace) {
  if (trace.forgotten(community.now)) return;
  const Rules& rules = community.scenario->rules;
  Shelf& shelf = shelves_[trace.episode.owner.id];
  const Held& held = shelf.unindexed.emplace_back(std::make_shared<const Trace>(trace));
  if (rules.settings.memory.lifelike) shelf.traces[trace.episode.number] = held;
  const bool is_time_to_drop = shelf.traces.size() > 2 * shelf.traces_after_drop;
  if (is_time_to_drop || shelf.unindexed.size() == most_unindexed) shelf.update_index(rules);
  if (is_time_to_drop) shelf.drop_forgotten(community.now);
}

void Shelves::put(const Generality& generality) {
  std::vector<Generality>& known = shelves_[generality.owner.id].generalities;
  const auto place = std::ranges::lower_bound(known, shelf_mark(generality), {}, shelf_mark);
  if (place != known.end() && shelf_mark(*place) == shelf_mark(generality)) {
    *place = generality;
  } else {
    known.insert(place, generality);
  }
}

std::optional<Trace> Shelves::trace(const Community& community, Symbol agent,
                                    std::uint64_t number) const {
  const Codec codec(community);
  std::optional<Trace> found;
  const auto& traces = shelf_of(agent).traces;
  if (const auto held = traces.find(number); held != traces.end()) {
    found = *held->second;
  } else if (store_ != nullptr) {
    const auto stored =
        store_->autobiography(id_, codec.text(agent)).episode(static_cast<std::int64_t>(number));
    if (stored) found = unless_outdated([&] { return codec.decode_trace(*stored, agent); });
  }
  return found && !found->forgotten(community.now) ? found : std::nullopt;
}

std::vector<Trace> Shelves::strongest(const Community& community, const Cue& cue) {
  const std::size_t limit = candidates_per_cue(community.scenario->rules.settings.memory);
  std::vector<Trace> found;
  Shelf& shelf = shelves_[cue.agent.id];
  shelf.update_index(community.scenario->rules);
  const auto& index = shelf.index;
  if (const auto held = index.find(cue); held != index.end()) {
    for (const Entry& entry : held->second) found.push_back(*entry.trace);
  }
  if (store_ != nullptr) {
    const Codec codec(community);
    const Autobiography stored = store_->autobiography(id_, codec.text(cue.agent));
    const auto read = [&](std::int64_t rows) {
      return stored.recall({codec.text(cue.name), cue.period}, rows);
    };
    const auto decode = [&](const v1::Memory& memory) {
      return codec.decode_trace(memory, cue.agent);
    };
    for (Trace& trace : first_in_reach(static_cast<std::int64_t>(limit), read, decode))
      add_unless_newer(found, std::move(trace),
                       [](const Trace& each) { return each.episode.number; });
  }
  keep_first(found, limit, indexed_before);
  std::erase_if(found, [&](const Trace& trace) { return trace.forgotten(community.now); });
  return found;
}

Generality Shelves::generality(const Community& community, const Episode& episode) const {
  const Generality first{episode.owner, episode.number, episode.act, episode.failed};
  const auto held = std::ranges::equal_range(shelf_of(episode.owner).generalities,
                                             shelf_mark(first), {}, shelf_mark);
  if (!held.empty()) return held.front();
  if (store_ != nullptr) {
    const Codec codec(community);
    const auto stored = store_->autobiography(id_, codec.text(episode.owner))
                            .knowledge_of(codec.encode(episode.act), episode.failed);
    if (stored) return codec.decode(*stored, episode.owner);
  }
  return first;
}

std::vector<Generality> Shelves::commonest(const Community& community, const Cue& cue) const {
  const auto held = std::ranges::equal_range(shelf_of(cue.agent).generalities, cue.name, {},
                                             [](const Generality& each) { return each.act.actor; });
  std::vector<Generality> found(held.begin(), held.end());
  if (store_ != nullptr) {
    const Codec codec(community);
    const Autobiography stored = store_->autobiography(id_, codec.text(cue.agent));
    const auto read = [&](std::int64_t rows) {
      return stored.knowledge_of(codec.text(cue.name), rows);
    };
    const auto decode = [&](const v1::Knowledge& known) { return codec.decode(known, cue.agent); };
    for (const Generality& known : first_in_reach(generalities_per_cue, read, decode))
      add_unless_newer(found, known, &Generality::number);
  }
  keep_first(found, generalities_per_cue, [](const Generality& left, const Generality& right) {
    return std::pair(right.times, left.number) < std::pair(left.times, right.number);
  });
  return found;
}

void Shelves::note_stored() {
  if (store_ != nullptr) shelves_.clear();
}

void Shelves::Shelf::update_index(const Rules& rules) {
  for (const Held& trace : unindexed) {
    const std::uint64_t number = trace->episode.number;
    const Entry entry{{trace->strength(), number}, trace};
    // A trace never grows weaker, so one that drops out can only come back by being put again.
    for (const Cue& cue : cues_for(trace->episode, rules.actions, rules.settings.memory)) {
      std::vector<Entry>& best = index[cue];
      std::erase_if(best, [&](const Entry& each) { return each.rank.second == number; });
      best.insert(std::ranges::upper_bound(best, entry.rank, std::greater{}, &Entry::rank), entry);
      if (best.size() > candidates_per_cue(rules.settings.memory)) best.pop_back();
    }
  }
  unindexed.clear();
}

void Shelves::Shelf::drop_forgotten(Time now) {
  for (auto& [cue, best] : index) {
    while (!best.empty() && best.back().trace->forgotten(now)) best.pop_back();
  }
  const auto erase_if = [](auto& map, const auto& test) {
    map.erase(std::remove_if(map.begin(), map.end(), test), map.end());
  };
  erase_if(index, [](const auto& each) { return each.second.empty(); });
  erase_if(traces, [&](const auto& each) { return each.second->forgotten(now); });
  traces_after_drop = traces.size();
}

}  // namespace troupe
