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

v1::Drives encode_levels(const PerDrive& levels) {
  v1::Drives message;
  message.set_energy(levels.of(Drive::energy));
  message.set_integrity(levels.of(Drive::integrity));
  message.set_affiliation(levels.of(Drive::affiliation));
  message.set_certainty(levels.of(Drive::certainty));
  message.set_competence(levels.of(Drive::competence));
  return message;
}

PerDrive decode_levels(const v1::Drives& message) {
  return {{message.energy(), message.integrity(), message.affiliation(), message.certainty(),
           message.competence()}};
}

Symbol Codec::name(const std::string& text) const {
  if (const std::optional<Symbol> symbol = directory_.find(text)) return *symbol;
  throw DamagedRecord("the scenario has no \"" + text + "\"");
}

Symbol Codec::member(KindId kind, const std::string& text) const {
  if (const Symbol symbol = name(text); directory_.is(kind, symbol)) return symbol;
  throw DamagedRecord("\"" + text + "\" is not of the kind " + directory_.text(kind));
}

void Codec::encode(std::span<const Symbol> names, Names& texts) const {
  for (const Symbol each : names) *texts.Add() = text(each);
}

std::vector<Symbol> Codec::decode(const Names& texts) const {
  std::vector<Symbol> names;
  for (const std::string& each : texts) names.push_back(name(each));
  return names;
}

void Codec::fill(const Act& act, v1::Act& message) const {
  const Action& action = scenario.rules.actions[act.action];
  message.set_actor(text(act.actor));
  message.set_action(text(action.name));
  message.set_manner(text(act.manner));
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    v1::Argument& argument = *message.add_arguments();
    argument.set_name(text(action.parameters[index].name));
    argument.set_value(text(act.arguments[index]));
  }
}

Act Codec::decode(const v1::Act& message) const {
  const ActionId action{position_of(*this, scenario.rules.actions, message.action())};
  Act act{action, name(message.actor()), name(message.manner())};
  const std::vector<Parameter>& parameters = scenario.rules.actions[action].parameters;
  if (std::ssize(parameters) != message.arguments_size()) {
    throw DamagedRecord("\"" + message.action() + "\" has other parameters");
  }
  for (const v1::Argument& argument : message.arguments()) {
    act.arguments[position_of(*this, parameters, argument.name())] = name(argument.value());
  }
  return act;
}

Act Codec::decode_intended(const v1::Act& message) const {
  Act act = decode(message);
  if (losses_ == nullptr) return act;
  const Action& action = scenario.rules.actions[act.action];
  if (act.actor) act.actor = member(KindId::cast, message.actor());
  if (act.manner && std::ranges::count(action.manners, act.manner) == 0)
    act.manner = action.manners[0];
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    Symbol& argument = act.arguments[index];
    if (argument) argument = member(action.parameters[index].kind, text(argument));
  }
  return act;
}

void Codec::fill(const Fact& fact, v1::Fact& message) const {
  const Predicate& predicate = scenario.rules.vocabulary.predicates[fact.key.predicate];
  message.set_name(text(predicate.name));
  encode(std::span(fact.key.arguments).first(predicate.arity), *message.mutable_arguments());
  if (predicate.type == Type::truth) message.set_boolean_value(fact.value.truth());
  if (predicate.type == Type::number) message.set_number_value(fact.value.number());
  if (predicate.type == Type::name) message.set_name_value(text(fact.value.name()));
}

Fact Codec::decode(const v1::Fact& message) const {
  const std::vector<Predicate>& predicates = scenario.rules.vocabulary.predicates;
  Fact fact{.key = {position_of(*this, predicates, message.name())}};
  const Predicate& predicate = predicates[fact.key.predicate];
  const std::vector<Symbol> arguments = decode(message.arguments());
  if (arguments.size() != predicate.arity) {
    throw DamagedRecord("\"" + message.name() + "\" has other arguments");
  }
  if (message.has_number_value() != (predicate.type == Type::number) ||
      message.has_name_value() != (predicate.type == Type::name)) {
    throw DamagedRecord("\"" + message.name() + "\" has another type");
  }
  std::ranges::copy(arguments, fact.key.arguments.begin());
  if (predicate.type == Type::truth) fact.value = Value(message.boolean_value());
  if (predicate.type == Type::number) fact.value = Value(message.number_value());
  if (predicate.type == Type::name) fact.value = Value(name(message.name_value()));
  return fact;
}

void Codec::fill(const Fact& belief, v1::Belief& message) const {
  fill(belief, *message.mutable_fact());
  message.set_holder(text(belief.key.holder));
  message.set_source(text(belief.source));
  message.set_certainty(belief.certainty);
}

Fact Codec::decode(const v1::Belief& message) const {
  Fact belief = decode(message.fact());
  belief.key.holder = name(message.holder());
  belief.source = detail(message.source());
  belief.certainty = message.certainty();
  return belief;
}

v1::Emotion Codec::encode(const Emotion& emotion) const {
  v1::Emotion message;
  message.set_type(std::string(nature_of(emotion.type).name));
  message.set_valence(nature_of(emotion.type).valence);
  message.set_intensity(emotion.intensity);
  message.set_target(text(emotion.target));
  message.set_reason(text(emotion.reason));
  if (emotion.cause) *message.mutable_cause() = encode(*emotion.cause);
  *message.mutable_time() = encode_time(emotion.time);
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
          detail(message.reason()),
          message.has_cause() ? std::optional(decode(message.cause())) : std::nullopt,
          message.intensity(),
          decode_time(message.time())};
}

v1::DriveChange Codec::encode(const DriveChange& change) const {
  v1::DriveChange message;
  message.set_agent(text(change.agent));
  message.set_drive(std::string(drive_names[static_cast<std::size_t>(change.drive)]));
  message.set_before(change.before);
  message.set_after(change.after);
  return message;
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
