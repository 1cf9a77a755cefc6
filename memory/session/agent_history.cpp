#include "memory/session/agent_history.h"

#include <deque>

#include "memory/records/codec.h"
#include "memory/records/resources.h"

namespace troupe {
namespace {

constexpr std::size_t most_readings = 500;
constexpr std::int64_t most_turns_replayed = 2000;
constexpr std::int64_t most_inputs_replayed = 50'000;

v1::AgentHistory::Reading take_reading(const Community& community, Symbol role) {
  v1::Agent agent = describe_agent(community, role, community.now);
  v1::AgentHistory::Reading reading;
  reading.set_turn_number(static_cast<std::int64_t>(community.turn));
  *reading.mutable_time() = encode_time(community.now);
  reading.mutable_feelings()->Swap(agent.mutable_feelings());
  for (v1::Emotion& emotion : *reading.mutable_feelings()->mutable_emotions())
    emotion.clear_cause();
  if (agent.has_drives()) *reading.mutable_drives() = agent.drives();
  return reading;
}

void check_journal(const Archive& archive) {
  if (archive.summary().turn_count() > most_turns_replayed)
    throw NoHistory("the story is over 2,000 turns long, which is too many to replay");
  archive.each_input([](std::int64_t position, const records::JournalEntry& entry) {
    if (position > most_inputs_replayed)
      throw NoHistory("the story has had over 50,000 inputs, which is too many to replay");
    if (entry.model_version() != model_version)
      throw NoHistory("it was begun under another version of the model, so a replay would differ");
  });
}

}  // namespace

v1::AgentHistory history_of(const std::string& role, const Archive& archive,
                            const Compile& compile) {
  check_journal(archive);
  std::deque<v1::AgentHistory::Reading> readings;
  replay(archive, compile, [&](const Community& community) {
    const std::optional<Symbol> name = community.directory->find(role);
    if (!name || !community.directory->is(KindId::cast, *name)) return;  // A patch brings her.
    if (!readings.empty() && std::cmp_equal(readings.back().turn_number(), community.turn)) return;
    readings.push_back(take_reading(community, *name));
    if (readings.size() > most_readings) readings.pop_front();
  });
  v1::AgentHistory history;
  history.mutable_readings()->Assign(readings.begin(), readings.end());
  return history;
}

}  // namespace troupe
