#include "memory/session/replay.h"

#include <algorithm>

#include <fmt/core.h>
#include <google/protobuf/util/message_differencer.h>

#include "memory/records/carry_over.h"
#include "memory/records/codec.h"
#include "memory/records/events.h"
#include "memory/session/log_records.h"

namespace troupe {
namespace {

Community first_state_of(const Recording& recording, const Compile& compile) {
  const auto is_alien = [](const records::JournalEntry& entry) {
    return entry.model_version() != model_version;
  };
  if (std::ranges::any_of(recording.journal, is_alien))
    throw NoReplay("it was begun under another version of the model, so a replay would differ");
  return found_community(compile(recording.editions.at(0)), recording.summary.seed());
}

template <typename Record>
std::vector<Record> first_of(const std::vector<Record>& all, std::size_t count) {
  return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count)};
}

}  // namespace

NoSuchTurn::NoSuchTurn(std::uint64_t turn, std::int64_t played)
    : std::runtime_error(fmt::format("there is no turn {}: the story has had {}", turn, played)) {}

Replay::Replay(const Recording& recording, Compile compile, Keeping keeping)
    : recording_(recording),
      compile_(std::move(compile)),
      keeping_(keeping),
      session_(first_state_of(recording, compile_)) {
  // The journal answers, since the store may have let go of memories that this session still has.
  session_.follow([this](const Cue& cue) { return prompt(cue); },
                  keeping == Keeping::auctions ? Tracing::on : Tracing::off);
}

std::optional<input::Recall> Replay::prompt(const Cue& cue) {
  if (is_over() || !recording_.journal[position_].input().has_recall()) return std::nullopt;
  input::Recall recall = Codec(community()).decode(recording_.journal[position_].input().recall());
  if (recall.cue != cue) return std::nullopt;
  ++position_;
  return recall;
}

Input Replay::next_patch() {
  Losses ignored;
  input::Patch patch =
      carry_over(community(), compile_(recording_.editions.at(++patches_)), ignored);
  const Community& after = *patch.carried_over;
  const auto has_departed = [&](const auto& row) {
    return !after.directory->member(KindId::cast, row.agent());
  };
  std::erase_if(memories_.episodes, has_departed);
  std::erase_if(memories_.knowledge, has_departed);
  session_.replace_memory({after, memories_});
  return patch;
}

Log Replay::step() {
  const records::Input& input = recording_.journal.at(position_++).input();
  has_erasures_ = has_erasures_ || input.say().has_heard();
  if (session_.submit(input.has_patch() ? next_patch() : Codec(community()).decode(input)))
    throw Divergence(fmt::format("input {} of its journal is refused in a replay", position_));
  Log log = session_.take_log();
  for (const Event& event : log.events) check_event(event);
  if (is_over()) check_end();
  if (keeping_ == Keeping::memories) add_memories(log, community(), memories_);
  return log;
}

void Replay::check_event(const Event& event) const {
  if (event.sequence <= recording_.events.size()) {
    // The hash at the end may have covered a line that was waiting for its turn.
    if (has_erasures_ && std::holds_alternative<event::Ending>(event.body)) return;
    const v1::Event& recorded = recording_.events[event.sequence - 1].event();
    const v1::Event replayed = encode_event(community(), event).event();
    if (recorded.SerializeAsString() == replayed.SerializeAsString()) return;
    // An earlier release recorded fewer fields.
    google::protobuf::util::MessageDifferencer differencer;
    differencer.set_scope(google::protobuf::util::MessageDifferencer::PARTIAL);
    if (differencer.Compare(recorded, replayed)) return;
  }
  throw Divergence(fmt::format("a replay differs from the record at event {}, in turn {}",
                               event.sequence, event.turn));
}

void Replay::check_end() const {
  if (recording_.snapshot.empty())
    throw NoReplay(fmt::format(
        "that takes a replay of over {} inputs, which is too many for a server", position_ - 1));
  const std::string recorded =
      state_hash(restore_snapshot(community().scenario, recording_.snapshot));
  const std::string replayed = state_hash(community());
  if (recorded != replayed)
    throw Divergence(fmt::format("a replay ends with the state hash {}, and the record has {}",
                                 replayed, recorded));
}

void Replay::play_to(std::uint64_t turn) {
  if (std::cmp_greater(turn, recording_.summary.turn_count()))
    throw NoSuchTurn(turn, recording_.summary.turn_count());
  while (!is_over() && (position_ == 0 || community().turn < turn)) step();
}

const Community& Replay::finish() {
  while (!is_over()) step();
  return community();
}

Recording Replay::fork(const std::string& id) const {
  Recording copy = memories_;
  copy.editions = first_of(recording_.editions, patches_ + 1);
  copy.journal = first_of(recording_.journal, position_);
  copy.events = first_of(recording_.events, community().events);
  conclude(copy, community(), id);
  return copy;
}

Imported fork_at(const Recording& recording, std::uint64_t turn, const std::string& id,
                 const Compile& compile) {
  Replay replay(recording, compile, Replay::Keeping::memories);
  replay.play_to(turn);
  return {replay.fork(id), replay.community().scenario};
}

}  // namespace troupe
