// Plays a story with nobody at the keyboard. A bot may hold a role, to show what players do to it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "memory/session/session.h"

namespace troupe {

/// `silent` and `random`, and then the story's own. One of those replaces ours of the same name.
std::vector<Bot> bots_for(const Scenario& scenario);

struct Seat {
  Symbol role;
  Bot bot;
};

/// Takes a story from its first turn to its last, with a bot in one role or with no player at all.
class Playthrough {
 public:
  /// `flush` is called after each input, and must take the session's log.
  Playthrough(Session& session, const std::optional<Seat>& seat, std::function<void()> flush)
      : session_(session), seat_(seat), flush_(std::move(flush)) {}

  void play(std::uint64_t most_turns);

 private:
  /// Returns whether the bot asked for the turn.
  bool give_bot_its_chance(bool awaited);

  Session& session_;
  const std::optional<Seat>& seat_;
  std::function<void()> flush_;
  std::uint64_t chances_ = 0;
};

}  // namespace troupe
