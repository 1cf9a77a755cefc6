#include "agents/mind/surroundings.h"

#include "agents/logic/random.h"

namespace troupe {

const Culture& Surroundings::culture_of(Symbol name) const {
  static const Culture blank;
  if (const std::optional<std::size_t> role = directory.position(KindId::cast, name)) {
    const std::optional<std::size_t> index = rules.personalities[*role].culture;
    return index ? rules.cultures[*index] : blank;
  }
  const auto named = std::ranges::find(rules.cultures, name, &Culture::name);
  return named != rules.cultures.end() ? *named : blank;
}

Value Surroundings::answer(Symbol asker, Question question, Value key,
                           std::span<const Value> arguments) const {
  const auto roll = [&](Dice dice) {
    dice = dice.keyed(directory.key(asker)).keyed(static_cast<std::uint64_t>(key.number()));
    for (const Value name : arguments) dice = dice.keyed(directory.key(name.name()));
    return Value(dice.fraction());
  };
  switch (question) {
    case Question::turn:
      return Value(static_cast<double>(turn));
    case Question::time:
      return Value(in_seconds(now.time_since_epoch()));
    case Question::here:
      return Value(place);
    case Question::owes:
      return Value(conversation.owes(arguments[0].name()));
    case Question::idle:
      return Value(static_cast<double>(conversation.idleness(arguments[0].name())));
    case Question::away:
      return Value(is_away(arguments[0].name()));
    case Question::chance:
      return roll(Dice(seed, Purpose::chance).keyed(turn));
    case Question::whim:
      return roll(Dice(seed, Purpose::whim));
    case Question::episode:
      return Value(programme.current);
    case Question::played:
      return Value(static_cast<double>(programme.times_begun(arguments[0].name())));
    case Question::turns_in_episode:
      return Value(static_cast<double>(turn - programme.turns_before));
    case Question::quiet:
      return Value(quiet);
    case Question::busy:
      return Value(is_busy(arguments[0].name()));
    case Question::ritual:
      return Value(conversation.rite ? rules.actions[conversation.rite->event.action].name
                                     : Symbol{});
    case Question::culture:
      return Value(culture_of(arguments[0].name()).name);
    case Question::collectivism:
      return Value(culture_of(arguments[0].name()).collectivism);
    case Question::power_distance:
      return Value(culture_of(arguments[0].name()).power_distance);
    case Question::meaning:
      return Value(culture_of(arguments[0].name()).meaning_of(arguments[1].name()));
    case Question::sign:
      return Value(culture_of(arguments[0].name()).sign_for(arguments[1].name()));
    default:
      return {};
  }
}

}  // namespace troupe
