#include "memory/session/session.h"

#include <algorithm>

#include "memory/records/codec.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

void keep_if_among_best(std::vector<Episode>& best, const Episode& episode, std::size_t limit) {
  best.insert(std::ranges::upper_bound(best, episode, recalled_before), episode);
  if (best.size() > limit) best.pop_back();
}

}  // namespace

std::optional<Refusal> Session::submit(Input input) {
  Outcome outcome = advance(community_, input);
  if (outcome.refusal) return outcome.refusal;
  log_.inputs.push_back(std::move(input));
  std::ranges::move(outcome.events, std::back_inserter(log_.events));
  for (const Episode& episode : outcome.episodes) {
    keep_for_recall(episode);
    log_.episodes.push_back(episode);
  }
  for (const Cue& cue : outcome.cues) {
    std::vector<Episode> episodes = recall(cue);
    if (!episodes.empty()) submit(input::Recall{cue, std::move(episodes)});
  }
  return std::nullopt;
}

Session::Stop Session::step() {
  const std::uint64_t turn = community_.turn;
  while (!community_.wake_ups.empty()) {
    const std::size_t seen = log_.events.size();
    submit(input::Wake{});
    if (community_.turn > turn) return community_.ended ? Stop::ended : Stop::turn_played;
    if (log_.events.size() > seen &&
        std::holds_alternative<event::Waiting>(log_.events.back().body)) {
      return Stop::waiting_for_player;
    }
  }
  return community_.ended ? Stop::ended : Stop::quiet;
}

void Session::pass_time(Duration duration, std::uint64_t most_turns) {
  const Time until = std::min(community_.now + duration, end_of_time);
  const std::uint64_t last_turn = community_.turn + most_turns;
  while (!community_.wake_ups.empty() && community_.wake_ups.begin()->time <= until) {
    if (community_.turn == last_turn) return;
    submit(input::Wake{});
  }
  submit(input::Wait{until});
}

Log Session::take_log() {
  if (store_ != nullptr) unstored_.clear();
  return std::exchange(log_, {});
}

void Session::keep_for_recall(const Episode& episode) {
  for (const Symbol name : cues_for(episode)) {
    keep_if_among_best(unstored_[{episode.owner, name}], episode,
                       community_.scenario->rules.settings.memory.per_cue);
  }
}

std::vector<Episode> Session::recall(const Cue& cue) const {
  const auto unstored = unstored_.find({cue.agent, cue.name});
  std::vector<Episode> best =
      unstored != unstored_.end() ? unstored->second : std::vector<Episode>{};
  if (store_ == nullptr) return best;
  const Codec codec(community_);
  const std::uint32_t limit = community_.scenario->rules.settings.memory.per_cue;
  for (const v1::Memory& memory :
       store_->recall(id_, codec.text(cue.agent), codec.text(cue.name), limit)) {
    keep_if_among_best(best, codec.decode(memory, cue.agent), limit);
  }
  return best;
}

}  // namespace troupe
