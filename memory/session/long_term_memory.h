// What becomes of episodes once they are lived: they are kept, folded, strengthened and recalled.
#pragma once

#include "agents/community/input.h"
#include "agents/community/outcome.h"
#include "memory/session/shelves.h"
#include "memory/store/changes.h"

namespace troupe {

/// What the store has yet to be given, in order. A later entry replaces an earlier of its number.
struct MemoryLog {
  std::vector<Trace> traces;
  std::vector<Generality> knowledge;
};

class LongTermMemory {
 public:
  /// With no store, it keeps what could ever be recalled itself.
  LongTermMemory(const Store* store, std::string id) : shelves_(store, std::move(id)) {}

  /// One with no store, which starts with these rows. Those that the community cannot read are
  /// left out.
  LongTermMemory(const Community& community, const Changes& stock);

  /// Takes in the outcome's episodes and reminders. Returns what that has made general knowledge.
  std::vector<input::Recall> keep(const Community& community, const Outcome& outcome);

  /// Empty if nothing comes back. A lifelike memory is the stronger for having come.
  std::optional<input::Recall> recall(const Community& community, const Cue& cue);

  /// With a store, this must be committed to it before the next call.
  MemoryLog take_log();

 private:
  void put(const Community& community, const Trace& trace);

  Shelves shelves_;
  MemoryLog log_;
};

}  // namespace troupe
