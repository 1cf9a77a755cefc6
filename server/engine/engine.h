// One story inside a game's own process, kept in an SQLite file. It starts no thread.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "memory/session/stored_session.h"
#include "scenarios/loader/sources.h"

namespace troupe {

/// Each call returns once what it did is on disk. One that throws has changed nothing there.
class Engine {
 public:
  /// The community's id in the file, by which `troupe why` and `troupe serve` know it.
  static constexpr const char* community_id = "game";

  /// Begins the story or, if the file holds a game, goes on with that under its own text and seed.
  /// Throws with the story's errors, or if the file is unsound or in use.
  Engine(const std::filesystem::path& database, const Origin& story, std::uint64_t seed);

  /// Says why, if the input is refused.
  std::optional<Refusal> submit(Input input);

  /// Plays until a turn has been taken, or there can be none for now.
  Session::Stop step();

  /// The events since the last call, as the API has them.
  std::vector<v1::Event> take_events();

  [[nodiscard]] const Community& community() const { return session_->community(); }

  /// A member of the cast, or a plain act of hers, for an input. Each throws if the story has no
  /// such thing.
  [[nodiscard]] Symbol role(const std::string& name) const;
  [[nodiscard]] Act act(Symbol actor, const std::string& action,
                        const std::vector<std::string>& arguments = {}) const;

 private:
  void resume(const StoredCommunity& stored);
  void undo_what_is_unsaved();
  void save();

  Store store_;
  std::optional<StoredSession> session_;
  bool is_ahead_of_file_ = false;
  std::vector<v1::Event> events_;
};

}  // namespace troupe
