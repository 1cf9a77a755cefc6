// A session whose community lives in a store.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "memory/session/amender.h"
#include "memory/session/session.h"
#include "memory/store/store.h"

namespace troupe {

/// What the API shows of a community on the stepped clock, before it is summarised.
v1::Community stepped_resource(const std::string& id);

class StoredSession : public Session {
 public:
  /// Begins a new community. `resource` gives its name, clock and pace.
  StoredSession(const Store& store, const std::string& id, Community community,
                records::Sources sources, v1::Community resource);

  /// Goes on from a snapshot. `scenario` is compiled from the stored sources.
  StoredSession(const Store& store, const std::string& id, std::shared_ptr<const Scenario> scenario,
                const StoredCommunity& stored);

  /// `sources` is the text of the patch's scenario. Nothing that names anything may be waiting to
  /// be committed, as it would be read with the new names.
  std::optional<Refusal> patch(input::Patch patch, records::Sources sources);

  /// What must be committed before the next input. If that fails, the session is of no more use.
  Changes take_changes();

  /// The community as the API lists it.
  [[nodiscard]] v1::Community summary() const;

  /// The same, with what lists leave out.
  [[nodiscard]] v1::Community details() const;

 private:
  std::string community_id_;
  v1::Community resource_;
  std::vector<records::Sources> unsaved_editions_;
  bool is_founded_ = true;
  std::optional<Community> saved_;
  Amender amender_;
};

}  // namespace troupe
