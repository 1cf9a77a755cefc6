#include "tests/support/saved.h"

#include "memory/session/replay.h"
#include "server/host/scenario_cache.h"

namespace troupe::test {

Saved::Saved(const Loaded& loaded, std::uint64_t seed, Retention retention)
    : scenario(compiled(loaded)) {
  store.emplace(file, retention);
  session.emplace(*store, "test", found_community(scenario, seed), encode_sources(loaded.sources),
                  v1::Community());
  commit();
}

void Saved::commit() {
  const Changes changes = session->take_changes();
  store->commit(changes);
}

void Saved::restart() {
  store.emplace(file);
  const StoredCommunity stored = store->load("test").value();
  session.emplace(*store, "test", ScenarioCache().compile(stored.sources), stored);
}

void Saved::play(int turns) {
  for (int turn = 0; turn < turns; ++turn) session->step();
  commit();
}

Community Saved::replayed() const {
  return Replay(read_recording(store->archive("test")),
                [this](const records::Sources&) { return scenario; })
      .finish();
}

}  // namespace troupe::test
