#include "agents/mind/introspection.h"

#include <algorithm>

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

}  // namespace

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
    case Question::plan:
      return Value(plans_to(subject, arguments[1].name(), arguments.subspan(2)));
    default:
      return about_goal(subject, question, arguments[1].name(), arguments.subspan(2));
  }
}

}  // namespace troupe
