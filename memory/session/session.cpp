#include "memory/session/session.h"

#include <algorithm>

namespace troupe {
namespace {

/// Far more than it takes for all of everybody's drives to run down.
std::size_t most_wakes_without_a_turn(const Community& community) {
  constexpr std::size_t for_any_story = 1000;
  constexpr std::size_t for_each_agent = 100;
  return for_any_story + for_each_agent * community.agents.size();
}

/// Calls for bids come after all else.
bool ends_in_a_wait(std::span<const Event> events) {
  while (!events.empty() && std::holds_alternative<event::Auction>(events.back().body))
    events = events.first(events.size() - 1);
  return !events.empty() && std::holds_alternative<event::Waiting>(events.back().body);
}

}  // namespace

std::optional<Refusal> Session::submit(Input input) {
  Outcome outcome = advance(community_, input, tracing_);
  if (outcome.refusal) return outcome.refusal;
  log_.inputs.push_back(std::move(input));
  append(log_.events, std::move(outcome.events));
  append(log_.auctions, std::move(outcome.auctions));
  for (const input::Recall& insight : memory_.keep(community_, outcome))
    answer(insight.cue, insight);
  for (const Cue& cue : outcome.cues) answer(cue, memory_.recall(community_, cue));
  return std::nullopt;
}

void Session::answer(const Cue& cue, std::optional<input::Recall> found) {
  if (prompter_) found = prompter_(cue);
  if (found) submit(std::move(*found));
}

Session::Stop Session::step() {
  const std::uint64_t turn = community_.turn;
  for (std::size_t wakes = 0; !community_.wake_ups.empty(); ++wakes) {
    if (wakes == most_wakes_without_a_turn(community_)) return Stop::adrift;
    const std::size_t seen = log_.events.size();
    submit(input::Wake{});
    if (community_.turn > turn) return community_.ended ? Stop::ended : Stop::turn_played;
    if (ends_in_a_wait(events().subspan(seen))) return Stop::waiting_for_player;
  }
  return community_.ended ? Stop::ended : Stop::quiet;
}

void Session::pass_time(Duration duration, std::uint64_t most_turns) {
  const Time until = std::min(community_.now + duration, end_of_time);
  const std::uint64_t last_turn = community_.turn + most_turns;
  std::size_t idle_wakes = 0;
  while (!community_.wake_ups.empty() && community_.wake_ups.begin()->time <= until) {
    const std::uint64_t turn = community_.turn;
    if (turn == last_turn || idle_wakes == most_wakes_without_a_turn(community_)) return;
    submit(input::Wake{});
    idle_wakes = community_.turn == turn ? idle_wakes + 1 : 0;
  }
  submit(input::Wait{until});
}

Log Session::take_log() {
  log_.memories = memory_.take_log();
  return std::exchange(log_, {});
}

}  // namespace troupe
