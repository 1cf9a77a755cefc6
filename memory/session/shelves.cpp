#include "memory/session/shelves.h"

#include <algorithm>

#include "memory/records/codec.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

constexpr std::int64_t generalities_per_cue = 6;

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

}  // namespace

void Shelves::put(const Community& community, const Trace& trace) {
  if (trace.forgotten(community.now)) return;
  const Rules& rules = community.scenario->rules;
  const Held held = std::make_shared<const Trace>(trace);
  // A trace never grows weaker, so one that drops out here can only come back by being put again.
  for (const Cue& cue : cues_for(trace.episode, rules.actions, rules.settings.memory)) {
    std::vector<Held>& best = index_[cue];
    std::erase_if(best,
                  [&](const Held& each) { return each->episode.number == trace.episode.number; });
    best.insert(std::ranges::upper_bound(best, trace, indexed_before,
                                         [](const Held& each) -> const Trace& { return *each; }),
                held);
    if (best.size() > candidates_per_cue(rules.settings.memory)) best.pop_back();
  }
  if (!rules.settings.memory.lifelike) return;
  traces_[{trace.episode.owner, trace.episode.number}] = held;
  if (traces_.size() > 2 * traces_after_drop_) drop_forgotten(community.now);
}

void Shelves::put(const Generality& generality) {
  generalities_[{generality.owner, generality.act.actor}][{generality.act, generality.failed}] =
      generality;
}

std::optional<Trace> Shelves::trace(const Community& community, Symbol agent,
                                    std::uint64_t number) const {
  const Codec codec(community);
  std::optional<Trace> found;
  if (const auto held = traces_.find({agent, number}); held != traces_.end()) {
    found = *held->second;
  } else if (store_ != nullptr) {
    const auto stored =
        store_->autobiography(id_, codec.text(agent)).episode(static_cast<std::int64_t>(number));
    if (stored) found = unless_outdated([&] { return codec.decode_trace(*stored, agent); });
  }
  return found && !found->forgotten(community.now) ? found : std::nullopt;
}

std::vector<Trace> Shelves::strongest(const Community& community, const Cue& cue) const {
  const std::size_t limit = candidates_per_cue(community.scenario->rules.settings.memory);
  std::vector<Trace> found;
  if (const auto held = index_.find(cue); held != index_.end()) {
    for (const Held& trace : held->second) found.push_back(*trace);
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
  if (const auto of_actor = generalities_.find({episode.owner, episode.act.actor});
      of_actor != generalities_.end()) {
    const auto held = of_actor->second.find({episode.act, episode.failed});
    if (held != of_actor->second.end()) return held->second;
  }
  if (store_ != nullptr) {
    const Codec codec(community);
    const auto stored = store_->autobiography(id_, codec.text(episode.owner))
                            .knowledge_of(codec.encode(episode.act), episode.failed);
    if (stored) return codec.decode(*stored, episode.owner);
  }
  return {episode.owner, episode.number, episode.act, episode.failed};
}

std::vector<Generality> Shelves::commonest(const Community& community, const Cue& cue) const {
  std::vector<Generality> found;
  if (const auto held = generalities_.find(cue); held != generalities_.end()) {
    for (const auto& [act, generality] : held->second) found.push_back(generality);
  }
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
  if (store_ != nullptr) *this = Shelves(store_, id_);
}

void Shelves::drop_forgotten(Time now) {
  std::erase_if(traces_, [&](const auto& entry) { return entry.second->forgotten(now); });
  std::erase_if(index_, [&](const auto& entry) { return entry.second.front()->forgotten(now); });
  traces_after_drop_ = traces_.size();
}

}  // namespace troupe
