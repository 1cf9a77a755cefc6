#include "memory/records/codec.h"

#include <google/protobuf/util/time_util.h>

namespace troupe {

using google::protobuf::util::TimeUtil;

google::protobuf::Duration encode_duration(Duration duration) {
  return TimeUtil::MillisecondsToDuration(duration.count());
}

Duration decode_duration(const google::protobuf::Duration& duration) {
  return Duration(TimeUtil::DurationToMilliseconds(duration));
}

Symbol Codec::name(const std::string& text) const {
  if (const std::optional<Symbol> symbol = directory_.find(text)) return *symbol;
  throw DamagedRecord("the scenario has no \"" + text + "\"");
}

void Codec::encode(std::span<const Symbol> names, Names& texts) const {
  for (const Symbol each : names) *texts.Add() = text(each);
}

std::vector<Symbol> Codec::decode(const Names& texts) const {
  std::vector<Symbol> names;
  for (const std::string& each : texts) names.push_back(name(each));
  return names;
}

v1::Act Codec::encode(const Act& act) const {
  const Action& action = scenario.rules.actions[act.action];
  v1::Act message;
  message.set_actor(text(act.actor));
  message.set_action(text(action.name));
  message.set_manner(text(act.manner));
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    v1::Argument& argument = *message.add_arguments();
    argument.set_name(text(action.parameters[index].name));
    argument.set_value(text(act.arguments[index]));
  }
  return message;
}

Act Codec::decode(const v1::Act& message) const {
  const ActionId action{position_of(*this, scenario.rules.actions, message.action())};
  Act act{action, name(message.actor()), name(message.manner())};
  for (const v1::Argument& argument : message.arguments()) {
    const auto& parameters = scenario.rules.actions[action].parameters;
    act.arguments[position_of(*this, parameters, argument.name())] = name(argument.value());
  }
  return act;
}

v1::Fact Codec::encode(const Fact& fact) const {
  const Predicate& predicate = scenario.rules.vocabulary.predicates[fact.key.predicate];
  v1::Fact message;
  message.set_name(text(predicate.name));
  encode(std::span(fact.key.arguments).first(predicate.arity), *message.mutable_arguments());
  if (predicate.type == Type::truth) message.set_boolean_value(fact.value.truth());
  if (predicate.type == Type::number) message.set_number_value(fact.value.number());
  if (predicate.type == Type::name) message.set_name_value(text(fact.value.name()));
  return message;
}

Fact Codec::decode(const v1::Fact& message) const {
  const std::vector<Predicate>& predicates = scenario.rules.vocabulary.predicates;
  Fact fact{.key = {position_of(*this, predicates, message.name())}};
  const Predicate& predicate = predicates[fact.key.predicate];
  const std::vector<Symbol> arguments = decode(message.arguments());
  if (arguments.size() != predicate.arity) {
    throw DamagedRecord("wrong arguments for " + message.name());
  }
  std::ranges::copy(arguments, fact.key.arguments.begin());
  if (predicate.type == Type::truth) fact.value = Value(message.boolean_value());
  if (predicate.type == Type::number) fact.value = Value(message.number_value());
  if (predicate.type == Type::name) fact.value = Value(name(message.name_value()));
  return fact;
}

v1::Belief Codec::encode_belief(const Fact& belief) const {
  v1::Belief message;
  *message.mutable_fact() = encode(belief);
  message.set_holder(text(belief.key.holder));
  message.set_source(text(belief.source));
  message.set_certainty(belief.certainty);
  return message;
}

Fact Codec::decode(const v1::Belief& message) const {
  Fact belief = decode(message.fact());
  belief.key.holder = name(message.holder());
  belief.source = name(message.source());
  belief.certainty = message.certainty();
  return belief;
}

v1::Memory Codec::encode(const Episode& episode) const {
  v1::Memory message;
  message.set_number(static_cast<std::int64_t>(episode.number));
  message.set_turn_number(static_cast<std::int64_t>(episode.turn));
  *message.mutable_time() = encode_duration(episode.time.time_since_epoch());
  message.set_place(text(episode.place));
  *message.mutable_act() = encode(episode.act);
  message.set_feeling(text(episode.impression.feeling));
  message.set_weight(episode.impression.weight);
  message.set_about(text(episode.impression.about));
  message.set_reason(text(episode.impression.reason));
  message.set_failed(episode.failed);
  return message;
}

Episode Codec::decode(const v1::Memory& message, Symbol owner) const {
  return {
      owner,
      static_cast<std::uint64_t>(message.number()),
      static_cast<std::uint64_t>(message.turn_number()),
      Time(decode_duration(message.time())),
      name(message.place()),
      decode(message.act()),
      {name(message.feeling()), message.weight(), name(message.about()), name(message.reason())},
      message.failed()};
}

v1::Recollection Codec::encode(const Cue& cue, std::span<const Episode> episodes) const {
  v1::Recollection message;
  message.set_agent(text(cue.agent));
  message.set_cue(text(cue.name));
  encode_all(episodes, *message.mutable_memories());
  return message;
}

v1::Emotion Codec::encode(const Emotion& emotion) const {
  v1::Emotion message;
  message.set_type(std::string(nature_of(emotion.type).name));
  message.set_valence(nature_of(emotion.type).valence);
  message.set_intensity(emotion.intensity);
  message.set_target(text(emotion.target));
  message.set_reason(text(emotion.reason));
  if (emotion.cause) *message.mutable_cause() = encode(*emotion.cause);
  *message.mutable_time() = encode_duration(emotion.time.time_since_epoch());
  return message;
}

v1::Emotion Codec::encode(const Felt& felt) const {
  v1::Emotion message = encode(felt.emotion);
  message.set_agent(text(felt.agent));
  return message;
}

Emotion Codec::decode(const v1::Emotion& message) const {
  const auto type = directory_.position(scenario.rules.emotions, name(message.type()));
  if (!type) throw DamagedRecord("\"" + message.type() + "\" is no emotion");
  return {static_cast<EmotionType>(*type),
          name(message.target()),
          name(message.reason()),
          message.has_cause() ? std::optional(decode(message.cause())) : std::nullopt,
          message.intensity(),
          Time(decode_duration(message.time()))};
}

v1::GoalHistory Codec::encode(const GoalRecord& record) const {
  v1::GoalHistory message;
  message.set_goal(text(scenario.rules.goals[record.goal].name));
  message.set_successes(record.successes);
  message.set_failures(record.failures);
  message.set_given_up(record.given_up);
  message.set_success_shift(record.success_shift);
  message.set_failure_shift(record.failure_shift);
  return message;
}

}  // namespace troupe
