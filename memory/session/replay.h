// Plays a community's journal again, and checks that the same comes of it.
#pragma once

#include "memory/session/recording.h"

namespace troupe {

/// The replay has not given what the recording holds.
struct Divergence : NoReplay {
  using NoReplay::NoReplay;
};

/// A turn that the story has not had.
struct NoSuchTurn : std::runtime_error {
  NoSuchTurn(std::uint64_t turn, std::int64_t played);
};

/// It starts from the first edition and the seed. The recording must outlive it.
class Replay {
 public:
  /// What it keeps on the way, besides the story.
  enum class Keeping : std::uint8_t { nothing, auctions, memories };

  /// Throws `NoReplay` if the recording is from another version of the model.
  Replay(const Recording& recording, Compile compile, Keeping keeping = Keeping::nothing);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  [[nodiscard]] const Community& community() const { return session_.community(); }
  [[nodiscard]] bool is_over() const { return position_ == recording_.journal.size(); }

  /// Plays the next input, and the recollections that it led to. Throws `Divergence` unless each
  /// event is the recorded one and, after the last input, the state's hash is too.
  Log step();

  /// Plays on until this turn has been played, or for 0 until the story has opened.
  void play_to(std::uint64_t turn);

  /// Plays on to the end.
  const Community& finish();

  /// The story so far, as a new community. It must have been keeping memories.
  [[nodiscard]] Recording fork(const std::string& id) const;

 private:
  std::optional<input::Recall> prompt(const Cue& cue);
  Input next_patch();
  void check_event(const Event& event) const;
  void check_end() const;

  const Recording& recording_;
  Compile compile_;
  Keeping keeping_;
  Session session_;
  Changes memories_;
  std::size_t position_ = 0;
  std::size_t patches_ = 0;
  bool has_erasures_ = false;
};

/// The community as it was after the turn, memories and all.
Imported fork_at(const Recording& recording, std::uint64_t turn, const std::string& id,
                 const Compile& compile);

}  // namespace troupe
