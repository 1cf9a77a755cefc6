#include "memory/session/recording.h"

#include "memory/records/resources.h"

namespace troupe {
namespace {

template <typename Record>
auto into(std::vector<Record>& all) {
  return [&all](Record record) { all.push_back(std::move(record)); };
}

}  // namespace

Recording read_recording(const Archive& archive) {
  Recording recording{.founds = true, .summary = archive.summary()};
  recording.community = recording.summary.name().substr(community_prefix.size());
  archive.each_edition(into(recording.editions));
  archive.each_part(into(recording.snapshot));
  archive.each_input([&](std::int64_t /*position*/, records::JournalEntry entry) {
    recording.journal.push_back(std::move(entry));
  });
  archive.each_event(into(recording.events));
  return recording;
}

Recording read_short_recording(const Archive& archive) {
  constexpr std::int64_t most_turns = 2000;
  constexpr std::int64_t most_inputs = 50'000;
  if (archive.summary().turn_count() > most_turns)
    throw NoReplay("the story is over 2,000 turns long, which is too many to replay");
  archive.each_input([](std::int64_t position, const records::JournalEntry& /*entry*/) {
    if (position > most_inputs)
      throw NoReplay("the story has had over 50,000 inputs, which is too many to replay");
  });
  return read_recording(archive);
}

Recording read_whole_recording(const Archive& archive) {
  Recording recording = read_recording(archive);
  archive.each_episode(into(recording.episodes));
  archive.each_knowledge(into(recording.knowledge));
  return recording;
}

void conclude(Recording& recording, const Community& community, const std::string& id) {
  recording.community = id;
  recording.founds = true;
  recording.snapshot = take_snapshot(community);
  v1::Community& summary = recording.summary;
  summary.set_name(std::string(community_prefix) + id);
  summary.set_clock(v1::Community::CLOCK_STEPPED);
  summary.set_pace(1);
  summary.set_patch_count(static_cast<std::int32_t>(recording.editions.size() - 1));
  summarize(community, summary);
}

}  // namespace troupe
