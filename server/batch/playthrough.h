// Plays a story with nobody at the keyboard. A bot may hold a role, to show what players do to it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "agents/community/bots.h"
#include "memory/session/session.h"
#include "server/report/run_summary.h"

namespace troupe {

/// Takes a story from turn to turn, with a bot in one role or with no player at all.
class Playthrough {
 public:
  /// `flush` is called after each input, and must take the session's log.
  Playthrough(Session& session, const std::optional<Seat>& seat, std::function<void()> flush)
      : session_(session), seat_(seat), flush_(std::move(flush)) {}

  /// Gives the bot its role.
  void open();

  /// Plays on until the next turn, or a wait for a player. Returns why it cannot go on, if it
  /// cannot.
  std::optional<Halt> step(std::uint64_t most_turns);

  /// Steps until it halts.
  Halt play_on(std::uint64_t most_turns);

 private:
  /// Returns whether the bot asked for the turn.
  bool give_bot_its_chance(bool awaited);

  Session& session_;
  const std::optional<Seat>& seat_;
  std::function<void()> flush_;
  std::uint64_t chances_ = 0;
  std::uint64_t steps_in_vain_ = 0;
};

}  // namespace troupe
