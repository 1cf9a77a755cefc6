#include "memory/session/log_records.h"

#include <map>

#include "agents/community/accounts.h"
#include "memory/records/codec.h"
#include "memory/records/events.h"

namespace troupe {
namespace {

/// What was said with each act, by its turn.
using Lines = std::map<std::pair<std::uint64_t, Act>, std::string>;

Lines lines_in(std::span<const Event> events) {
  Lines lines;
  for (const Event& event : events) {
    if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
      lines[{event.turn, turn->granted_bid().act}] = turn->line.text;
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

void add_history(const Log& log, const Community& community, Changes& changes) {
  const Codec codec(community);
  for (const Input& input : log.inputs) {
    records::JournalEntry& entry = changes.journal.emplace_back();
    entry.set_model_version(model_version);
    *entry.mutable_input() = codec.encode(input);
  }
  for (const Event& event : log.events) changes.events.push_back(encode_event(community, event));
}

void add_memories(const Log& log, const Community& community, Changes& changes) {
  const Codec codec(community);
  const Lines lines = lines_in(log.events);
  for (const Trace& trace : log.memories.traces)
    changes.episodes.push_back(row_for(trace, community, lines));
  for (const Generality& generality : log.memories.knowledge) {
    records::Learned& learned = changes.knowledge.emplace_back();
    learned.set_agent(codec.text(generality.owner));
    *learned.mutable_knowledge() = codec.encode(generality);
  }
}

}  // namespace troupe
