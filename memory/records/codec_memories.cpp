// The part of the codec that reads and writes what agents remember.

#include "memory/records/codec.h"

namespace troupe {

std::size_t Codec::inner_state(const std::string& text) const {
  const std::vector<Symbol>& states = scenario.rules.stand_ins.inner_states;
  const auto found = std::ranges::find(states, name(text));
  if (found == states.end()) throw DamagedRecord("\"" + text + "\" is no inner state");
  return static_cast<std::size_t>(found - states.begin());
}

v1::Appointment Codec::encode(const Appointment& appointment) const {
  v1::Appointment message;
  message.set_with(text(appointment.with));
  message.set_place(text(appointment.place));
  *message.mutable_time() = encode_time(appointment.time);
  *message.mutable_notice() = encode_duration(appointment.notice);
  return message;
}

Appointment Codec::decode(const v1::Appointment& message) const {
  return {name(message.with()), name(message.place()), decode_time(message.time()),
          decode_duration(message.notice())};
}

void Codec::fill(const Episode& episode, v1::Memory& message) const {
  message.set_number(static_cast<std::int64_t>(episode.number));
  message.set_turn_number(static_cast<std::int64_t>(episode.turn));
  *message.mutable_time() = encode_time(episode.time);
  message.set_place(text(episode.place));
  fill(episode.act, *message.mutable_act());
  message.set_feeling(text(episode.impression.feeling));
  message.set_weight(episode.impression.weight);
  message.set_about(text(episode.impression.about));
  message.set_reason(text(episode.impression.reason));
  message.set_failed(episode.failed);
  message.set_source(text(episode.source));
  if (episode.source) message.set_credence(episode.certainty);
  message.set_stretch(static_cast<std::int64_t>(episode.stretch));
  message.set_shown_by(text(episode.face.who));
  message.set_shown(text(episode.face.emotion));
  encode(episode.company.names(), *message.mutable_company());
  if (episode.minded) *message.mutable_minded_time() = encode_time(*episode.minded);
  message.set_purpose(text(episode.purpose));
  for (std::size_t state = 0; state < episode.inner.size(); ++state) {
    if (episode.inner[state] == 0) continue;
    v1::InnerState& shown = *message.add_inner_states();
    shown.set_name(text(scenario.rules.stand_ins.inner_states[state]));
    shown.set_level(episode.inner_level(state));
  }
}

Episode Codec::decode(const v1::Memory& message, Symbol owner) const {
  Episode episode{.owner = owner,
                  .number = static_cast<std::uint64_t>(message.number()),
                  .turn = static_cast<std::uint64_t>(message.turn_number()),
                  .time = decode_time(message.time()),
                  .place = detail(message.place()),
                  .act = decode(message.act()),
                  .impression = {detail(message.feeling()), message.weight(),
                                 detail(message.about()), detail(message.reason())},
                  .failed = message.failed(),
                  .source = name(message.source()),
                  .certainty = message.source().empty() ? 1 : message.credence(),
                  .stretch = static_cast<std::uint64_t>(message.stretch()),
                  .face = {detail(message.shown_by()), detail(message.shown())}};
  for (const std::string& who : message.company()) {
    if (const Symbol known = detail(who)) episode.company.add(known);
  }
  if (message.has_minded_time()) episode.minded = decode_time(message.minded_time());
  episode.purpose = detail(message.purpose());
  for (const v1::InnerState& state : message.inner_states()) {
    if (std::ranges::count(scenario.rules.stand_ins.inner_states, detail(state.name())) > 0)
      episode.note_inner_level(inner_state(state.name()), state.level());
  }
  return episode;
}

v1::Memory Codec::encode(const Trace& trace) const {
  v1::Memory message = encode(trace.episode);
  v1::Trace& stored = *message.mutable_trace();
  for (const Time use : trace.uses) *stored.add_use_times() = encode_time(use);
  if (trace.fades) *stored.mutable_fade_time() = encode_time(*trace.fades);
  stored.set_highlight(trace.highlight);
  return message;
}

Trace Codec::decode_trace(const v1::Memory& message, Symbol owner) const {
  const v1::Trace& stored = message.trace();
  Trace trace{.episode = decode(message, owner), .highlight = stored.highlight()};
  for (const google::protobuf::Duration& use : stored.use_times())
    trace.uses.push_back(decode_time(use));
  if (stored.has_fade_time()) trace.fades = decode_time(stored.fade_time());
  return trace;
}

v1::Knowledge Codec::encode(const Generality& generality) const {
  v1::Knowledge message;
  message.set_number(static_cast<std::int64_t>(generality.number));
  *message.mutable_act() = encode(generality.act);
  message.set_failed(generality.failed);
  message.set_times(generality.times);
  message.set_feeling(text(generality.feeling));
  message.set_weight(generality.weight);
  return message;
}

Generality Codec::decode(const v1::Knowledge& message, Symbol owner) const {
  return {owner,
          static_cast<std::uint64_t>(message.number()),
          decode(message.act()),
          message.failed(),
          static_cast<std::uint32_t>(message.times()),
          detail(message.feeling()),
          message.weight()};
}

v1::Sighting Codec::encode(const Sighting& sighting) const {
  v1::Sighting message;
  message.set_agent(text(sighting.face.who));
  message.set_emotion(text(sighting.face.emotion));
  message.set_action(text(sighting.occasion));
  message.set_times(sighting.times);
  *message.mutable_time() = encode_time(sighting.last);
  return message;
}

Sighting Codec::decode(const v1::Sighting& message) const {
  return {{name(message.agent()), name(message.emotion())},
          name(message.action()),
          static_cast<std::uint32_t>(message.times()),
          decode_time(message.time())};
}

v1::Recollection Codec::encode(const Cue& cue, std::span<const Episode> episodes,
                               std::span<const Generality> knowledge) const {
  v1::Recollection message;
  message.set_agent(text(cue.agent));
  message.set_cue(text(cue.name));
  message.set_period(cue.period);
  encode_all(episodes, *message.mutable_memories());
  encode_all(knowledge, *message.mutable_knowledge());
  return message;
}

input::Recall Codec::decode(const v1::Recollection& message) const {
  const Symbol agent = name(message.agent());
  input::Recall recall{{agent, name(message.cue()), message.period()}};
  for (const v1::Memory& memory : message.memories())
    recall.episodes.push_back(decode(memory, agent));
  for (const v1::Knowledge& known : message.knowledge())
    recall.knowledge.push_back(decode(known, agent));
  return recall;
}

}  // namespace troupe
