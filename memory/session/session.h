// The loop that `run`, `batch` and `serve` share: advance, keep the episodes, answer the cues.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agents/community/advance.h"

namespace troupe {

class Store;

/// All that went in and came out since the log was last taken.
struct Log {
  std::vector<Input> inputs;
  std::vector<Event> events;
  std::vector<Episode> episodes;
};

class Session {
 public:
  /// With a store, each log must be committed to it before the next input. With none, the session
  /// itself keeps what could ever be recalled, and tells the same story.
  explicit Session(Community community, const Store* store = nullptr, std::string id = {})
      : community_(std::move(community)), store_(store), id_(std::move(id)) {}

  [[nodiscard]] const Community& community() const { return community_; }

  /// Advances by the input, and then by an answer to each cue that it raised.
  std::optional<Refusal> submit(Input input);

  enum class Stop : std::uint8_t { turn_played, waiting_for_player, quiet, ended };

  /// Lets time run until the next turn has been played, or until there can be none for now.
  Stop step();

  /// Lets this much time run, unless the story ends or so many turns have been played first.
  void pass_time(Duration duration, std::uint64_t most_turns);

  [[nodiscard]] bool has_log() const { return !log_.inputs.empty(); }
  Log take_log();

 private:
  void keep_for_recall(const Episode& episode);
  [[nodiscard]] std::vector<Episode> recall(const Cue& cue) const;

  Community community_;
  const Store* store_;
  std::string id_;
  Log log_;
  /// By agent and cue: the best episodes of those that the store does not have yet.
  std::map<std::pair<Symbol, Symbol>, std::vector<Episode>> unstored_;
};

}  // namespace troupe
