// A session whose community lives in a store.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "memory/session/session.h"
#include "memory/store/store.h"

namespace troupe {

class StoredSession : public Session {
 public:
  /// Begins a new community. `resource` gives its name, clock and pace.
  StoredSession(const Store& store, const std::string& id, Community community,
                records::Sources sources, v1::Community resource);

  /// Goes on from a snapshot. `scenario` is compiled from the stored sources.
  StoredSession(const Store& store, const std::string& id, std::shared_ptr<const Scenario> scenario,
                const StoredCommunity& stored);

  /// What must be committed before the next input. If that fails, the session is of no more use.
  Changes take_changes();

  /// The community as the API lists it.
  [[nodiscard]] v1::Community summary() const;

  /// The same, with what lists leave out.
  [[nodiscard]] v1::Community details() const;

 private:
  std::string community_id_;
  v1::Community resource_;
  std::optional<records::Sources> unsaved_sources_;
  std::optional<Community> saved_;
};

}  // namespace troupe
