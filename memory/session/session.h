// The loop that `run`, `batch` and `serve` share: advance, keep the episodes, answer the cues.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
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
  std::vector<TracedAuction> auctions;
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

  /// Gives the answer that a cue once got, if it got one.
  using Prompter = std::function<std::optional<input::Recall>(const Cue&)>;

  /// Makes this a replay: its memories are kept and strengthened, but the prompter answers for
  /// them.
  void follow(Prompter prompter, Tracing tracing) {
    prompter_ = std::move(prompter);
    tracing_ = tracing;
  }

  /// With no store, its memories go by the numbers of one edition's names, so a patch needs others.
  void replace_memory(LongTermMemory memory) { memory_ = std::move(memory); }

  [[nodiscard]] bool has_log() const { return !log_.inputs.empty(); }
  [[nodiscard]] std::span<const Event> events() const { return log_.events; }
  Log take_log();

 private:
  void answer(const Cue& cue, std::optional<input::Recall> found);

  Community community_;
  LongTermMemory memory_;
  Log log_;
  Prompter prompter_;
  Tracing tracing_ = Tracing::off;
};

}  // namespace troupe
