// A community in a file, which a test can close and open again.
#pragma once

#include <optional>

#include "memory/session/stored_session.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace troupe::test {

class Saved {
 public:
  Saved(const Loaded& loaded, std::uint64_t seed, Retention retention = {});

  void commit();
  void restart();
  void play(int turns);

  /// What the journal gives when it is played again.
  [[nodiscard]] Community replayed() const;

  [[nodiscard]] Autobiography of(const std::string& role) const {
    return store->autobiography("test", role);
  }

  Folder folder;
  std::string file = folder / "troupe.db";
  std::shared_ptr<const Scenario> scenario;
  std::optional<Store> store;
  std::optional<StoredSession> session;
};

}  // namespace troupe::test
