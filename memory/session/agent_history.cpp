#include "memory/session/agent_history.h"

#include <deque>

#include "memory/records/codec.h"
#include "memory/records/resources.h"

namespace troupe {
namespace {

constexpr std::size_t most_readings = 500;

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

}  // namespace

v1::AgentHistory history_of(const std::string& role, const Recording& recording,
                            const Compile& compile) {
  std::deque<v1::AgentHistory::Reading> readings;
  for (Replay replay(recording, compile); !replay.is_over();) {
    replay.step();
    const Community& community = replay.community();
    const Symbol name = community.directory->member(KindId::cast, role);
    if (!name) continue;  // A patch brings her.
    if (!readings.empty() && std::cmp_equal(readings.back().turn_number(), community.turn))
      continue;
    readings.push_back(take_reading(community, name));
    if (readings.size() > most_readings) readings.pop_front();
  }
  v1::AgentHistory history;
  history.mutable_readings()->Assign(readings.begin(), readings.end());
  return history;
}

}  // namespace troupe
