#include "memory/records/agent_record.h"

#include "memory/records/agenda_record.h"
#include "memory/records/stand_in_record.h"
#include "memory/records/wire.h"

namespace troupe {
namespace {

records::Feelings encode_feelings(const Codec& codec, const Feelings& feelings) {
  records::Feelings record;
  for (const Emotion& emotion : feelings.emotions) {
    records::Feelings::Held& held = *record.add_emotions();
    *held.mutable_emotion() = codec.encode(emotion);
    held.set_spent(emotion.spent);
  }
  record.set_mood(feelings.mood);
  record.set_arousal(feelings.arousal);
  record.set_time(milliseconds_of(feelings.time));
  return record;
}

Feelings decode_feelings(const Codec& codec, const records::Feelings& record) {
  Feelings feelings{{}, record.mood(), record.arousal(), time_at(record.time())};
  codec.attempt_each("emotion", record.emotions(), [&](const records::Feelings::Held& held) {
    feelings.emotions.emplace_back(codec.decode(held.emotion())).spent = held.spent();
  });
  return feelings;
}

records::Needs encode_needs(const Codec& codec, const Acquaintance& whose) {
  records::Needs record;
  record.set_who(codec.text(whose.who));
  *record.mutable_levels() = encode_levels(whose.needs.levels);
  record.set_time(milliseconds_of(whose.needs.time));
  return record;
}

Acquaintance decode_needs(const Codec& codec, const records::Needs& record) {
  return {codec.name(record.who()), {decode_levels(record.levels()), time_at(record.time())}};
}

/// All but its episodes.
void encode_memory(const Codec& codec, const WorkingMemory& memory, records::Agent& record) {
  record.set_episodes(memory.episodes);
  codec.encode_all(memory.general, *record.mutable_general());
  codec.encode_all(memory.sightings, *record.mutable_sightings());
  if (memory.stretch == Stretch{}) return;
  records::Stretch& stretch = *record.mutable_stretch();
  stretch.set_first(memory.stretch.first);
  stretch.set_began(milliseconds_of(memory.stretch.began));
  stretch.set_place(codec.text(memory.stretch.place));
  for (const auto& [number, weight] : memory.stretch.highlights) {
    records::Stretch::Highlight& highlight = *stretch.add_highlights();
    highlight.set_number(number);
    highlight.set_weight(weight);
  }
}

WorkingMemory decode_memory(const Codec& codec, const records::Agent& record, Symbol owner) {
  const records::Stretch& stretch = record.stretch();
  WorkingMemory memory{
      .episodes = record.episodes(),
      .stretch = {stretch.first(), time_at(stretch.began()), codec.detail(stretch.place())}};
  codec.decode_each("recent event", record.recent(), memory.recent, owner);
  codec.decode_each("memory in mind", record.in_mind(), memory.in_mind, owner);
  codec.decode_each("knowledge in mind", record.general(), memory.general, owner);
  codec.decode_each("sighting", record.sightings(), memory.sightings);
  for (const records::Stretch::Highlight& each : stretch.highlights())
    memory.stretch.highlights.push_back({each.number(), each.weight()});
  return memory;
}

records::Typing encode_typing(const Codec& codec, const Typing& typing) {
  records::Typing record;
  if (typing.words) record.set_words(*typing.words);
  codec.encode_all(typing.sequel, *record.mutable_sequel());
  codec.encode_all(typing.offered, *record.mutable_offered());
  record.set_misses(typing.misses);
  record.set_turn(typing.turn);
  return record;
}

Typing decode_typing(const Codec& codec, const records::Typing& record) {
  Typing typing{.misses = record.misses(), .turn = record.turn()};
  if (record.has_words()) typing.words = record.words();
  codec.attempt_each("typed move", record.sequel(), [&](const v1::Act& act) {
    typing.sequel.push_back(codec.decode_intended(act));
  });
  codec.attempt_each("typed move", record.offered(), [&](const v1::Act& act) {
    typing.offered.push_back(codec.decode_intended(act));
  });
  return typing;
}

records::Stranger encode_stranger(const Codec& codec, const Stranger& stranger) {
  records::Stranger record;
  record.set_who(codec.text(stranger.who));
  record.set_in_sight(stranger.in_sight);
  codec.encode_all(stranger.aside, *record.mutable_aside());
  return record;
}

Stranger decode_stranger(const Codec& codec, const records::Stranger& record) {
  Stranger stranger{codec.name(record.who()), record.in_sight()};
  codec.decode_each("belief", record.aside(), stranger.aside);
  return stranger;
}

records::Debriefing encode_debriefing(const Debriefing& debriefing) {
  records::Debriefing record;
  record.set_after(debriefing.after);
  record.set_last(debriefing.last);
  record.set_since(milliseconds_of(debriefing.since));
  record.set_until(milliseconds_of(debriefing.until));
  record.set_tellings(debriefing.tellings);
  return record;
}

Debriefing decode_debriefing(const records::Debriefing& record) {
  return {record.after(), record.last(), time_at(record.since()), time_at(record.until()),
          record.tellings()};
}

std::vector<Symbol> known_names(const Codec& codec, const Codec::Names& texts) {
  std::vector<Symbol> names;
  for (const std::string& text : texts) {
    if (const Symbol name = codec.detail(text)) names.push_back(name);
  }
  return names;
}

records::Call encode_call(const Codec& codec, const Call& call) {
  records::Call record;
  record.set_id(call.id);
  if (call.answer) *record.mutable_answer() = codec.encode(*call.answer);
  if (call.awaited_until) record.set_awaited_until(milliseconds_of(*call.awaited_until));
  return record;
}

Call decode_call(const Codec& codec, const records::Call& record) {
  Call call{record.id()};
  if (record.has_answer()) call.answer = codec.decode(record.answer());
  if (record.has_awaited_until()) call.awaited_until = time_at(record.awaited_until());
  return call;
}

}  // namespace

std::string encode_agent(const Codec& codec, const Agent& agent) {
  // Fields go in the order of their numbers, since the state's hash is of these bytes.
  records::Agent record;
  record.set_place(codec.text(agent.place));
  record.set_played(agent.controller == Controller::player);
  std::string bytes = record.SerializeAsString();
  append_beliefs(codec, agent.beliefs, records::Agent::kBeliefsFieldNumber, bytes);
  append_episodes(codec, agent.memory.recent, records::Agent::kRecentFieldNumber, bytes);
  append_episodes(codec, agent.memory.in_mind, records::Agent::kInMindFieldNumber, bytes);
  record.Clear();
  encode_memory(codec, agent.memory, record);
  record.set_last_winner(codec.text(agent.last_auction.winner));
  codec.encode(agent.last_auction.rivals, *record.mutable_last_rivals());
  record.set_auctions_lost(agent.last_auction.losses);
  if (agent.request) *record.mutable_request() = codec.encode(*agent.request);
  if (agent.undertaking) *record.mutable_undertaking() = codec.encode(*agent.undertaking);
  if (agent.typing != Typing{}) *record.mutable_typing() = encode_typing(codec, agent.typing);
  if (agent.feelings != Feelings{})
    *record.mutable_feelings() = encode_feelings(codec, agent.feelings);
  if (agent.agenda != Agenda{}) *record.mutable_agenda() = encode_agenda(codec, agent.agenda);
  if (agent.needs) *record.mutable_needs() = encode_needs(codec, {{}, *agent.needs});
  for (const Acquaintance& each : agent.acquaintances)
    *record.add_acquaintances() = encode_needs(codec, each);
  codec.encode(agent.unfamiliar, *record.mutable_unfamiliar());
  for (const Lesson& lesson : agent.lessons) {
    records::Lesson& stored = *record.add_lessons();
    stored.set_culture(codec.text(lesson.culture));
    stored.set_ritual(codec.text(codec.scenario.rules.actions[lesson.ritual].name));
  }
  if (agent.stand_in) *record.mutable_stand_in() = encode_stand_in(codec, *agent.stand_in);
  codec.encode_all(agent.calendar.appointments, *record.mutable_appointments());
  for (const Stranger& each : agent.strangers)
    *record.add_strangers() = encode_stranger(codec, each);
  record.set_purpose(codec.text(agent.purpose));
  if (agent.debriefing != Debriefing{})
    *record.mutable_debriefing() = encode_debriefing(agent.debriefing);
  if (agent.controller == Controller::program)
    *record.mutable_program() = encode_call(codec, agent.call);
  record.AppendToString(&bytes);
  return bytes;
}

Agent decode_agent(const Codec& codec, const records::Agent& record, Symbol name) {
  Agent agent{name, {}, record.played() ? Controller::player : Controller::mind};
  if (!record.place().empty())
    codec.attempt("whereabouts",
                  [&] { agent.place = codec.member(KindId::place, record.place()); });
  codec.attempt_each("belief", record.beliefs(),
                     [&](const v1::Belief& belief) { agent.beliefs.set(codec.decode(belief)); });
  agent.memory = decode_memory(codec, record, name);
  agent.last_auction = {codec.detail(record.last_winner()),
                        known_names(codec, record.last_rivals()), record.auctions_lost()};
  agent.typing = decode_typing(codec, record.typing());
  if (record.has_request()) {
    codec.attempt("request", [&] { agent.request = codec.decode_intended(record.request()); });
    if (!agent.request) agent.replace_request();
  }
  if (record.has_program()) {
    agent.controller = Controller::program;
    codec.attempt("bid", [&] { agent.call = decode_call(codec, record.program()); });
  }
  if (record.has_undertaking()) {
    codec.attempt("act under way",
                  [&] { agent.undertaking = codec.decode_intended(record.undertaking()); });
  }
  agent.feelings = decode_feelings(codec, record.feelings());
  agent.agenda = decode_agenda(codec, record.agenda());
  if (record.has_needs()) agent.needs = decode_needs(codec, record.needs()).needs;
  codec.attempt_each("acquaintance", record.acquaintances(), [&](const records::Needs& each) {
    agent.acquaintances.push_back(decode_needs(codec, each));
  });
  agent.unfamiliar = known_names(codec, record.unfamiliar());
  codec.attempt_each("learned ritual", record.lessons(), [&](const records::Lesson& lesson) {
    const std::uint32_t ritual = position_of(codec, codec.scenario.rules.actions, lesson.ritual());
    agent.lessons.push_back({codec.name(lesson.culture()), ActionId{ritual}});
  });
  if (record.has_stand_in())
    codec.attempt("stand-in", [&] { agent.stand_in = decode_stand_in(codec, record.stand_in()); });
  codec.decode_each("appointment", record.appointments(), agent.calendar.appointments);
  codec.attempt_each("stranger", record.strangers(), [&](const records::Stranger& each) {
    agent.strangers.push_back(decode_stranger(codec, each));
  });
  agent.purpose = codec.detail(record.purpose());
  agent.debriefing = decode_debriefing(record.debriefing());
  return agent;
}

}  // namespace troupe
