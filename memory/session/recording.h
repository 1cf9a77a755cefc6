// A whole community as records in memory, wherever they came from.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>

#include "memory/session/session.h"
#include "memory/store/store.h"

namespace troupe {

/// Throws `DamagedRecord` if the text does not compile.
using Compile = std::function<std::shared_ptr<const Scenario>(const records::Sources&)>;

/// What would found the community in another store, as it stands.
using Recording = Changes;

/// A community that is ready to be founded from records.
struct Imported {
  Changes changes;  ///< The new community's first commit.
  std::shared_ptr<const Scenario> scenario;

  /// As the store will give it once that is made.
  [[nodiscard]] StoredCommunity stored() const {
    return {changes.summary, changes.editions.back(), changes.snapshot};
  }
};

/// The message says why a story cannot be played again, or not so far.
struct NoReplay : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// All but its memories, which a replay makes anew.
Recording read_recording(const Archive& archive);

/// For a server, where a replay must not take long: enough to get to this turn, or with none to the
/// end. Throws `NoReplay` if that is too far. A journal that is too long is cut, and has no
/// snapshot.
Recording read_short_recording(const Archive& archive, std::optional<std::uint64_t> last_turn);

/// With its memories.
Recording read_whole_recording(const Archive& archive);

/// Sets the recording's state to the community's, under a name and on the stepped clock.
void conclude(Recording& recording, const Community& community, const std::string& id);

}  // namespace troupe
