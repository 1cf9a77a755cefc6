#include "memory/session/recording.h"

#include "memory/records/resources.h"
#include "memory/session/stored_session.h"

namespace troupe {
namespace {

template <typename Record>
auto into(std::vector<Record>& all) {
  return [&all](Record record) { all.push_back(std::move(record)); };
}

Recording read_start(const Archive& archive, std::int64_t last_input, std::int64_t last_turn) {
  Recording recording{
      .community = archive.community(), .founds = true, .summary = archive.summary()};
  archive.each_edition(into(recording.editions));
  archive.each_part(into(recording.snapshot));
  archive.each_input(
      [&](std::int64_t /*position*/, records::JournalEntry entry) {
        recording.journal.push_back(std::move(entry));
      },
      last_input);
  archive.each_event(into(recording.events), last_turn);
  return recording;
}

}  // namespace

Recording read_recording(const Archive& archive) {
  return read_start(archive, Archive::to_the_end, Archive::to_the_end);
}

Recording read_short_recording(const Archive& archive, std::optional<std::uint64_t> last_turn) {
  constexpr std::int64_t most_turns = 2000;
  constexpr std::int64_t most_inputs = 50'000;
  const std::int64_t turns =
      std::min(archive.summary().turn_count(),
               static_cast<std::int64_t>(last_turn.value_or(Archive::to_the_end)));
  if (turns > most_turns)
    throw NoReplay("that takes a replay of over 2,000 turns, which is too many for a server");
  Recording recording = read_start(archive, most_inputs + 1, turns);
  if (std::ssize(recording.journal) > most_inputs) recording.snapshot.clear();
  return recording;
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
  v1::Community& summary = recording.summary = stepped_resource(id);
  summary.set_patch_count(static_cast<std::int32_t>(recording.editions.size() - 1));
  summarize(community, summary);
}

}  // namespace troupe
