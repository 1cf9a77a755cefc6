// One run of a story as a set-up has it: its players, their script, and then on to the end.
#pragma once

#include "scenarios/loader/story_test.h"
#include "server/batch/ledger.h"
#include "server/batch/playthrough.h"

namespace troupe {

/// A step of a script that could not be taken.
struct Mishap {
  const ScriptStep* step;
  std::string problem;
};

class Rendition {
 public:
  /// The session has been given `Begin` and nothing else. `flush` is called after each input, once
  /// the ledger has read the log, and must take it.
  Rendition(Session& session, const Setup& setup, std::function<void()> flush, Look look = {});
  Rendition(const Rendition&) = delete;
  Rendition& operator=(const Rendition&) = delete;

  /// It halts as `failed` at a mishap.
  Halt play();

  Ledger ledger;
  std::optional<Mishap> mishap;

 private:
  /// Each returns what went wrong, or nothing.
  std::string take(const ScriptStep& step);
  std::string make_move(const ScriptStep& step);
  std::string say(const ScriptStep& step);
  std::string play_until(const std::function<bool()>& is_done);
  std::string give(Input input);

  std::optional<Act> ask_for(Symbol who, const ActPattern& move);
  void pass(Duration duration);
  void settle();

  Session& session_;
  const Community& community_;
  const Setup& setup_;
  std::function<void()> flush_;
  Look look_;
  Playthrough playthrough_;
  const Expression* awaited_ =
      nullptr;     ///< The condition of an `until`, while it has not been true.
  Hearing heard_;  ///< Of the last line that was typed.
};

}  // namespace troupe
