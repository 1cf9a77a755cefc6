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

records::Remembered row_for(const Trace& trace, const Community& community, const Lines& lines) {
  const Codec codec(community);
  const Rules& rules = codec.scenario.rules;
  const Episode& episode = trace.episode;
  records::Remembered row;
  row.set_agent(codec.text(episode.owner));
  *row.mutable_memory() = codec.encode(trace);
  row.set_strength(trace.strength());
  if (!trace.forgotten(community.now)) {
    for (const Cue& cue : cues_for(episode, rules.actions, rules.settings.memory)) {
      records::Remembered::Cue& stored = *row.add_cues();
      stored.set_name(codec.text(cue.name));
      stored.set_period(cue.period);
    }
  }
  v1::Trace& words = *row.mutable_memory()->mutable_trace();
  words.set_account(account_of(episode, community));
  const auto line = lines.find({episode.turn, episode.act});
  if (line != lines.end() && !episode.source) words.set_line(line->second);
  return row;
}

}  // namespace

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
  const Codec codec(community());
  const Log log = take_log();
  Changes changes{.community = community_id_,
                  .founds = !std::exchange(is_founded_, true),
                  .editions = std::exchange(unsaved_editions_, {}),
                  .summary = summary(),
                  .snapshot = take_snapshot(community(), saved_ ? &*saved_ : nullptr)};
  saved_ = community();
  for (const Input& input : log.inputs) {
    records::JournalEntry& entry = changes.journal.emplace_back();
    entry.set_model_version(model_version);
    *entry.mutable_input() = codec.encode(input);
  }
  for (const Event& event : log.events) changes.events.push_back(encode_event(community(), event));
  const Lines lines = lines_in(log.events);
  for (const Trace& trace : log.memories.traces)
    changes.episodes.push_back(row_for(trace, community(), lines));
  for (const Generality& generality : log.memories.knowledge) {
    records::Learned& learned = changes.knowledge.emplace_back();
    learned.set_agent(codec.text(generality.owner));
    *learned.mutable_knowledge() = codec.encode(generality);
  }
  return changes;
}

}  // namespace troupe
