#include "memory/session/stored_session.h"

#include "memory/records/resources.h"
#include "memory/session/log_records.h"

namespace troupe {

v1::Community stepped_resource(const std::string& id) {
  v1::Community resource;
  resource.set_name(std::string(community_prefix) + id);
  resource.set_clock(v1::Community::CLOCK_STEPPED);
  resource.set_pace(1);
  return resource;
}

StoredSession::StoredSession(const Store& store, const std::string& id, Community community,
                             records::Sources sources, v1::Community resource)
    : Session(std::move(community), &store, id),
      community_id_(id),
      resource_(std::move(resource)),
      unsaved_editions_{std::move(sources)},
      is_founded_(false) {
  submit(input::Begin{});
}

StoredSession::StoredSession(const Store& store, const std::string& id,
                             std::shared_ptr<const Scenario> scenario,
                             const StoredCommunity& stored)
    : Session(restore_snapshot(std::move(scenario), stored.snapshot), &store, id),
      community_id_(id),
      resource_(stored.summary),
      saved_(community()) {}

std::optional<Refusal> StoredSession::patch(input::Patch patch, records::Sources sources) {
  if (auto refusal = submit(std::move(patch))) return refusal;
  unsaved_editions_.push_back(std::move(sources));
  resource_.set_patch_count(resource_.patch_count() + 1);
  saved_.reset();
  amender_ = {};
  return std::nullopt;
}

v1::Community StoredSession::summary() const {
  v1::Community resource = resource_;
  summarize(community(), resource);
  return resource;
}

v1::Community StoredSession::details() const {
  v1::Community resource = summary();
  add_details(community(), resource);
  return resource;
}

Changes StoredSession::take_changes() {
  const Log log = take_log();
  Changes changes{.community = community_id_,
                  .founds = !std::exchange(is_founded_, true),
                  .editions = std::exchange(unsaved_editions_, {}),
                  .summary = summary()};
  if (community().ended) {
    // Nothing more will change, so no amendment need be left standing.
    changes.snapshot = take_snapshot(community());
  } else {
    amender_.add(take_snapshot(community(), saved_ ? &*saved_ : nullptr), changes);
  }
  saved_ = community();
  add_history(log, community(), changes);
  add_memories(log, community(), changes);
  return changes;
}

}  // namespace troupe
