#include "agents/mind/introspection.h"

#include <algorithm>

#include "agents/standin/inner_life.h"

namespace troupe {
namespace {

/// Whether the names begin with those that were asked for.
bool begin_with(std::span<const Symbol> names, std::span<const Value> asked) {
  return asked.size() <= names.size() &&
         std::ranges::equal(asked, names.first(asked.size()), {}, &Value::name);
}

Value about_emotions(const Outlook& subject, bool outside, Question question,
                     std::span<const Value> arguments) {
  const Affect affect = subject.affect();
  const double faintest_seen = outside ? affect.settings.visible : 0;
  if (question == Question::strongest_emotion) {
    const Emotion* strongest = affect.strongest();
    if (strongest == nullptr || affect.intensity(*strongest) < faintest_seen) return {};
    return Value(subject.surroundings.name_of(strongest->type));
  }
  const std::optional<EmotionType> type = subject.surroundings.emotion_named(arguments[1].name());
  const Symbol target = arguments.size() > 2 ? arguments[2].name() : Symbol{};
  if (!type || (arguments.size() > 2 && !target)) return {};
  const double intensity = affect.intensity(*type, target);
  if (intensity < faintest_seen) return {};
  return question == Question::feels ? Value(intensity > 0) : Value(intensity);
}

bool plans_to(const Outlook& subject, Symbol action, std::span<const Value> arguments) {
  const auto is_it = [&](const Plan::Step& step) {
    return !step.done && step.act.actor == subject.self &&
           subject.surroundings.rules.actions[step.act.action].name == action &&
           begin_with(step.act.arguments, arguments);
  };
  return std::ranges::any_of(subject.agent.agenda.intentions, [&](const Intention& intention) {
    return intention.plan && std::ranges::any_of(intention.plan->steps, is_it);
  });
}

Value about_goal(const Outlook& subject, Question question, Symbol name,
                 std::span<const Value> arguments) {
  const std::vector<Goal>& goals = subject.surroundings.rules.goals;
  const auto found = std::ranges::find(goals, name, &Goal::name);
  if (found == goals.end()) return {};
  const auto goal = static_cast<std::uint32_t>(found - goals.begin());
  const Agenda& agenda = subject.agent.agenda;
  if (question == Question::goal) {
    return Value(std::ranges::any_of(agenda.intentions, [&](const Intention& intention) {
      return intention.aim.goal == goal && begin_with(intention.aim.arguments, arguments);
    }));
  }
  const GoalRecord record = agenda.record(goal);
  return Value(static_cast<double>(question == Question::successes  ? record.successes
                                   : question == Question::failures ? record.failures
                                                                    : record.given_up));
}

bool remembers(const Outlook& subject, std::span<const Value> names) {
  const auto fits = [&](const Episode& episode) {
    const Symbol action = subject.surroundings.rules.actions[episode.act.action].name;
    return std::ranges::all_of(
        names, [&](Value name) { return name.name() == action || episode.involves(name.name()); });
  };
  const WorkingMemory& memory = subject.agent.memory;
  return std::ranges::any_of(memory.in_mind, fits) || std::ranges::any_of(memory.recent, fits);
}

Value about_calendar(const Outlook& subject, Question question, std::span<const Value> arguments) {
  const Time now = subject.surroundings.now;
  const Symbol with = arguments.size() > 1 ? arguments[1].name() : Symbol{};
  const bool names_nobody = question != Question::next_appointment && !with;
  const Appointment* found = names_nobody ? nullptr : subject.agent.calendar.find(now, with);
  if (question == Question::due_in)
    return Value(in_seconds(found != nullptr ? found->time - now : end_of_time.time_since_epoch()));
  if (found == nullptr) return {};
  return Value(question == Question::meeting_place ? found->place : found->with);
}

double inner_level(const Outlook& subject, Value state) {
  const std::optional<StandIn>& stand_in = subject.agent.stand_in;
  if (!stand_in) return 0;
  const Surroundings& around = subject.surroundings;
  return levels_at(*stand_in, around.rules.stand_ins,
                   around.now)[static_cast<std::size_t>(state.number())];
}

double times_known(const Outlook& outlook, std::span<const Value> arguments) {
  double times = 0;
  for (const Generality& known : outlook.agent.memory.general) {
    if (known.act.actor == arguments[0].name() && !known.failed &&
        outlook.surroundings.rules.actions[known.act.action].name == arguments[1].name() &&
        begin_with(known.act.arguments, arguments.subspan(2))) {
      times += known.times;
    }
  }
  return times;
}

}  // namespace

Value recollect(const Outlook& outlook, Question question, std::span<const Value> arguments) {
  if (question == Question::often) return Value(times_known(outlook, arguments));
  double times = 0;
  Duration since = end_of_time.time_since_epoch();
  for (const Sighting& sighting : outlook.agent.memory.sightings) {
    if (sighting.face != Face{arguments[0].name(), arguments[1].name()}) continue;
    if (arguments.size() > 2 && sighting.occasion != arguments[2].name()) continue;
    times += sighting.times;
    since = std::min(since, outlook.surroundings.now - sighting.last);
  }
  return Value(question == Question::showed ? times : in_seconds(since));
}

Value introspect(const Outlook& subject, bool outside, Question question,
                 std::span<const Value> arguments) {
  if (question <= Question::strongest_emotion) {
    return about_emotions(subject, outside, question, arguments);
  }
  if (outside) return {};
  switch (question) {
    case Question::mood:
      return Value(subject.affect().mood());
    case Question::arousal:
      return Value(subject.affect().arousal());
    case Question::drive:
      return Value(subject.levels_of(subject.self).of(drive_in(arguments[1])));
    case Question::familiar:
      return Value(std::ranges::count(subject.agent.unfamiliar, arguments[1].name()) == 0);
    case Question::remembers:
      return Value(remembers(subject, arguments.subspan(1)));
    case Question::inner:
      return Value(inner_level(subject, arguments[1]));
    case Question::next_appointment:
    case Question::due_in:
    case Question::meeting_place:
      return about_calendar(subject, question, arguments);
    case Question::plan:
      return Value(plans_to(subject, arguments[1].name(), arguments.subspan(2)));
    default:
      return about_goal(subject, question, arguments[1].name(), arguments.subspan(2));
  }
}

}  // namespace troupe
