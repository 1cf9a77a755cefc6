// The loop that `run`, `batch` and `serve` share: advance, keep the episodes, answer the cues.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agents/community/advance.h"
#include "memory/session/long_term_memory.h"

namespace troupe {

/// All that went in and came out since the log was last taken.
struct Log {
  std::vector<Input> inputs;
  std::vector<Event> events;
  MemoryLog memories;
};

class Session {
 public:
  /// With a store, each log must be committed to it before the next input. With none, the session
  /// itself keeps what could ever be recalled, and tells the same story.
  explicit Session(Community community, const Store* store = nullptr, std::string id = {})
      : community_(std::move(community)), memory_(store, std::move(id)) {}

  [[nodiscard]] const Community& community() const { return community_; }

  /// Advances by the input, and then by an answer to each cue that it raised.
  std::optional<Refusal> submit(Input input);

  enum class Stop : std::uint8_t { turn_played, waiting_for_player, quiet, ended, adrift };

  /// Lets time run until the next turn has been played, or until there can be none for now. It
  /// is `adrift` if it has woken very many times with no turn, as outbursts alone can make it.
  Stop step();

  /// Lets this much time run, unless the story ends, is adrift or has played so many turns first.
  void pass_time(Duration duration, std::uint64_t most_turns);

  [[nodiscard]] bool has_log() const { return !log_.inputs.empty(); }
  Log take_log();

 private:
  Community community_;
  LongTermMemory memory_;
  Log log_;
};

}  // namespace troupe
