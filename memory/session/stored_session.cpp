#include "memory/session/stored_session.h"

#include "memory/records/codec.h"
#include "memory/records/events.h"
#include "memory/records/resources.h"

namespace troupe {

StoredSession::StoredSession(const Store& store, const std::string& id, Community community,
                             records::Sources sources, v1::Community resource)
    : Session(std::move(community), &store, id),
      community_id_(id),
      resource_(std::move(resource)),
      unsaved_sources_(std::move(sources)) {
  submit(input::Begin{});
}

StoredSession::StoredSession(const Store& store, const std::string& id,
                             std::shared_ptr<const Scenario> scenario,
                             const StoredCommunity& stored)
    : Session(restore_snapshot(std::move(scenario), stored.snapshot), &store, id),
      community_id_(id),
      resource_(stored.summary),
      saved_(community()) {}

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
  const Codec codec(community());
  const Log log = take_log();
  Changes changes{.community = community_id_,
                  .sources = std::exchange(unsaved_sources_, std::nullopt),
                  .summary = summary(),
                  .snapshot = take_snapshot(community(), saved_ ? &*saved_ : nullptr)};
  saved_ = community();
  for (const Input& input : log.inputs) changes.inputs.push_back(codec.encode(input));
  for (const Event& event : log.events) changes.events.push_back(encode_event(community(), event));
  for (const Episode& episode : log.episodes) {
    RememberedEpisode remembered{codec.text(episode.owner), codec.encode(episode)};
    for (const Symbol cue : cues_for(episode)) remembered.cues.push_back(codec.text(cue));
    changes.episodes.push_back(std::move(remembered));
  }
  return changes;
}

}  // namespace troupe
