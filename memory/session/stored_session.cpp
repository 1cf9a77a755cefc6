#include "memory/session/stored_session.h"

#include "agents/community/accounts.h"
#include "memory/records/codec.h"
#include "memory/records/events.h"
#include "memory/records/resources.h"

namespace troupe {
namespace {

/// What was said with each act, by its turn.
using Lines = std::map<std::pair<std::uint64_t, Act>, std::string>;

Lines lines_in(std::span<const Event> events) {
  Lines lines;
  for (const Event& event : events) {
    if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
      lines[{event.turn, turn->bids[turn->granted].act}] = turn->line.text;
    } else if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) {
      lines[{event.turn, outburst->act}] = outburst->line.text;
    }
  }
  return lines;
}

RememberedEpisode row_for(const Trace& trace, const Community& community, const Lines& lines) {
  const Codec codec(community);
  const Rules& rules = codec.scenario.rules;
  const Episode& episode = trace.episode;
  RememberedEpisode row{codec.text(episode.owner), codec.encode(trace), trace.strength()};
  if (!trace.forgotten(community.now)) {
    for (const Cue& cue : cues_for(episode, rules.actions, rules.settings.memory)) {
      row.cues.push_back({codec.text(cue.name), cue.period});
    }
  }
  row.memory.mutable_trace()->set_account(account_of(episode, community));
  const auto line = lines.find({episode.turn, episode.act});
  if (line != lines.end() && !episode.source) row.memory.mutable_trace()->set_line(line->second);
  return row;
}

}  // namespace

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
  const Lines lines = lines_in(log.events);
  for (const Trace& trace : log.memories.traces)
    changes.episodes.push_back(row_for(trace, community(), lines));
  for (const Generality& generality : log.memories.knowledge) {
    changes.knowledge.push_back({codec.text(generality.owner), codec.encode(generality)});
  }
  return changes;
}

}  // namespace troupe
