#include "agents/mind/surroundings.h"

#include "agents/logic/random.h"

namespace troupe {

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
    default:
      return {};
  }
}

}  // namespace troupe
