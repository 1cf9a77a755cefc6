#include "memory/records/wire.h"

#include <bit>

#include <protozero/pbf_writer.hpp>

namespace troupe {
namespace {

/// One message within another. Its fields must be written in the order of their numbers, and each
/// of its own functions leaves a default value out.
class Nested : public protozero::pbf_writer {
 public:
  Nested(const Codec& names, protozero::pbf_writer& parent, int field)
      : basic_pbf_writer(parent, static_cast<protozero::pbf_tag_type>(field)), codec(names) {}

  void name(protozero::pbf_tag_type field, Symbol symbol) {
    if (symbol) add_string(field, codec.text(symbol));
  }
  void real(protozero::pbf_tag_type field, double number) {
    if (std::bit_cast<std::uint64_t>(number) != 0) add_double(field, number);
  }
  void whole(protozero::pbf_tag_type field, std::uint64_t number) {
    if (number != 0) add_uint64(field, number);
  }
  void time(protozero::pbf_tag_type field, Time when) {
    add_message(field, encode_time(when).SerializeAsString());
  }
  Nested within(int field) { return {codec, *this, field}; }

  const Codec& codec;
};

void write_fact(const Fact& fact, Nested out) {
  using Message = v1::Fact;
  const Predicate& predicate = out.codec.scenario.rules.vocabulary.predicates[fact.key.predicate];
  out.name(Message::kNameFieldNumber, predicate.name);
  for (const Symbol argument : std::span(fact.key.arguments).first(predicate.arity))
    out.add_string(Message::kArgumentsFieldNumber, out.codec.text(argument));
  if (predicate.type == Type::truth)
    out.add_bool(Message::kBooleanValueFieldNumber, fact.value.truth());
  if (predicate.type == Type::number)
    out.add_double(Message::kNumberValueFieldNumber, fact.value.number());
  if (predicate.type == Type::name)
    out.add_string(Message::kNameValueFieldNumber, out.codec.text(fact.value.name()));
}

void write_belief(const Fact& belief, Nested out) {
  using Message = v1::Belief;
  write_fact(belief, out.within(Message::kFactFieldNumber));
  out.name(Message::kHolderFieldNumber, belief.key.holder);
  out.name(Message::kSourceFieldNumber, belief.source);
  out.real(Message::kCertaintyFieldNumber, belief.certainty);
}

void write_act(const Act& act, Nested out) {
  using Message = v1::Act;
  const Action& action = out.codec.scenario.rules.actions[act.action];
  out.name(Message::kActorFieldNumber, act.actor);
  out.name(Message::kActionFieldNumber, action.name);
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    Nested argument = out.within(Message::kArgumentsFieldNumber);
    argument.name(v1::Argument::kNameFieldNumber, action.parameters[index].name);
    argument.name(v1::Argument::kValueFieldNumber, act.arguments[index]);
  }
  out.name(Message::kMannerFieldNumber, act.manner);
}

void write_episode(const Episode& episode, Nested out) {
  using Message = v1::Memory;
  out.whole(Message::kNumberFieldNumber, episode.number);
  out.whole(Message::kTurnNumberFieldNumber, episode.turn);
  out.time(Message::kTimeFieldNumber, episode.time);
  out.name(Message::kPlaceFieldNumber, episode.place);
  write_act(episode.act, out.within(Message::kActFieldNumber));
  out.name(Message::kFeelingFieldNumber, episode.impression.feeling);
  out.real(Message::kWeightFieldNumber, episode.impression.weight);
  out.name(Message::kAboutFieldNumber, episode.impression.about);
  out.name(Message::kReasonFieldNumber, episode.impression.reason);
  out.whole(Message::kFailedFieldNumber, episode.failed ? 1 : 0);
  out.name(Message::kSourceFieldNumber, episode.source);
  if (episode.source) out.real(Message::kCredenceFieldNumber, episode.certainty);
  out.whole(Message::kStretchFieldNumber, episode.stretch);
  out.name(Message::kShownByFieldNumber, episode.face.who);
  out.name(Message::kShownFieldNumber, episode.face.emotion);
  for (const Symbol who : episode.company.names()) out.name(Message::kCompanyFieldNumber, who);
  if (episode.minded) out.time(Message::kMindedTimeFieldNumber, *episode.minded);
  out.name(Message::kPurposeFieldNumber, episode.purpose);
  for (std::size_t state = 0; state < episode.inner.size(); ++state) {
    if (episode.inner[state] == 0) continue;
    Nested shown = out.within(Message::kInnerStatesFieldNumber);
    shown.name(v1::InnerState::kNameFieldNumber,
               out.codec.scenario.rules.stand_ins.inner_states[state]);
    shown.real(v1::InnerState::kLevelFieldNumber, episode.inner_level(state));
  }
}

}  // namespace

void append_facts(const Codec& codec, const FactTable& facts, int field, std::string& bytes) {
  protozero::pbf_writer message(bytes);
  for (const Fact& fact : facts.all()) write_fact(fact, {codec, message, field});
}

void append_beliefs(const Codec& codec, const FactTable& beliefs, int field, std::string& bytes) {
  protozero::pbf_writer message(bytes);
  for (const Fact& belief : beliefs.all()) write_belief(belief, {codec, message, field});
}

void append_episodes(const Codec& codec, std::span<const Episode> episodes, int field,
                     std::string& bytes) {
  protozero::pbf_writer message(bytes);
  for (const Episode& episode : episodes) write_episode(episode, {codec, message, field});
}

}  // namespace troupe
