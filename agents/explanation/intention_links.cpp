#include "agents/explanation/intention_links.h"

#include <algorithm>

#include "agents/explanation/conditions.h"
#include "agents/explanation/roots.h"
#include "agents/mind/appetite.h"
#include "agents/mind/attention.h"
#include "agents/mind/prospects.h"

namespace troupe {
namespace {

Link link_of_goal(const Chain& chain, const Aim& aim, Link::Layer layer, std::string sentence) {
  const Symbol name = chain.rules.goals[aim.goal].name;
  return {layer, std::move(sentence), chain.write.site_of(Declaration::Sort::goal, name),
          chain.write.of(name)};
}

void trace_thought(Chain& chain, const Chronicle::Turning& turning, const Thought& thought) {
  using enum Thought::Sort;
  const bool is_about_steps =
      (thought.sort >= planned && thought.sort <= balked) || thought.sort >= habitual;
  // The steps that she has now are shown with her intention.
  if (thought.sort == planned || thought.sort == repaired || thought.sort >= habitual) return;
  if (!is_about_steps) trace_event(chain, turning.occasion);
  Link link =
      link_of_goal(chain, thought.aim, is_about_steps ? Link::Layer::plan : Link::Layer::goal,
                   fmt::format("{} {}.", chain.name, turn_in(chain.write, thought)));
  if (thought.dread > 0) link.figures = {{"dread", thought.dread}, {"pull", thought.pull}};
  chain.add(link, *turning.thought);
}

void show_plan(Chain& chain, const Intention& intention) {
  constexpr std::array<const char*, 4> methods{"plan", "habit", "blind try", "given plan"};
  const Plan& plan = intention.plan.value();
  std::vector<Act> steps;
  for (const Plan::Step& step : plan.steps) {
    if (!step.done) steps.push_back(step.act);
  }
  Link link = link_of_goal(
      chain, intention.aim, Link::Layer::plan,
      fmt::format("{}'s {} was {}, with a chance of {}", chain.name,
                  methods[static_cast<std::size_t>(intention.method)],
                  steps.empty() ? "to wait" : chain.write.of(steps, chain.outlook.self),
                  rounded(plan.probability)));
  link.figures = {{"probability", plan.probability}};
  for (const auto& [interest, chance] : intention.accepted) {
    link.sentence +=
        fmt::format(", and a risk of {} to {}", rounded(chance), chain.write.of(interest));
    link.figures.emplace_back(chain.write.of(interest), chance);
  }
  link.sentence += ".";
  chain.add(link);
}

}  // namespace

std::string turn_in(const Notation& write, const Thought& thought) {
  using enum Thought::Sort;
  const std::string goal =
      "the goal " + (thought.sort == heeded
                         ? write.of(write.scenario.rules.goals[thought.aim.goal].name)
                         : write.of(thought.aim));
  const std::string steps = write.of(thought.steps, thought.agent);
  const std::string fear =
      fmt::format("a fear of {} for {} against a pull of {}", rounded(thought.dread),
                  write.of(thought.interest), rounded(thought.pull));
  switch (thought.sort) {
    case heeded:
      return fmt::format("took advice, which made {} matter more", goal);
    case adopted:
      return "took up " + goal;
    case braved:
      return fmt::format("accepted a risk for {}, with {}", goal, fear);
    case wished:
      return "played down a threat to the plan for " + goal;
    case balked:
      return fmt::format("shrank from {} as a way to {}, with {}", steps, goal, fear);
    case achieved:
      return "achieved " + goal;
    case failed:
      return "failed at " + goal;
    case daunted:
      return fmt::format("gave up {}, daunted by every plan for it", goal);
    case hopeless:
      return fmt::format("gave up {} as hopeless", goal);
    case no_plan:
      return fmt::format("gave up {}, having found no plan", goal);
    case budget_spent:
      return fmt::format("gave up {}, having spent the planner's budget", goal);
    case going_in_circles:
      return fmt::format("gave up {}, since plan after plan came no nearer", goal);
    case dropped:
      return fmt::format("dropped {}, since the need or the occasion had passed", goal);
    default:
      return fmt::format("settled on {} for {}", steps, goal);
  }
}

void trace_course(Chain& chain, const Aim& aim) {
  for (const Chronicle::Turning& turning : chain.moment.past.course_of(chain.outlook.self, aim)) {
    if (const auto* thought = std::get_if<Thought>(&turning.thought->body)) {
      trace_thought(chain, turning, *thought);
    } else {
      trace_event(chain, turning.thought);
    }
  }
}

void show_worth(Chain& chain, const Aim& aim, Grounds& grounds) {
  const Outlook& outlook = chain.outlook;
  const Goal& goal = chain.rules.goals[aim.goal];
  const auto [of_success, of_failure] = importance_of(outlook, aim);
  const double utility = expected_utility_of(outlook, aim);
  Link link = link_of_goal(
      chain, aim, Link::Layer::goal,
      fmt::format("To {}, success at {} mattered {} and failure {}. Its expected utility was {}.",
                  chain.name, chain.write.of(aim), rounded(of_success), rounded(of_failure),
                  rounded(utility)));
  link.figures = {{"importance_of_success", of_success},
                  {"importance_of_failure", of_failure},
                  {"expected_utility", utility}};
  chain.add(link);
  const Evaluator evaluator(outlook, aim.frame());
  show_working(chain, "The importance", goal.importance_of_success, evaluator, grounds);
  show_working(chain, "The importance", goal.importance_of_failure, evaluator, grounds);
  for (const Share& share : promised_by(outlook, aim)) {
    for (std::size_t drive = 0; share.who == outlook.self && drive < share.effects.size();
         ++drive) {
      if (share.effects[drive] > 0) grounds.drives.push_back(static_cast<Drive>(drive));
    }
  }
}

void show_intention(Chain& chain, const Intention& intention, Grounds& grounds) {
  const Outlook& outlook = chain.outlook;
  const Goal& goal = chain.rules.goals[intention.aim.goal];
  trace_course(chain, intention.aim);
  show_worth(chain, intention.aim, grounds);
  // Once she has taken it up, the goal outlives its condition.
  Evaluator evaluator(outlook, intention.aim.frame());
  if (evaluator.holds(goal.condition))
    show_working(chain, "The goal's condition", goal.condition, evaluator, grounds);
  for (const Emotion& emotion : outlook.agent.feelings.emotions) {
    const bool is_prospect = emotion.type == EmotionType::hope || emotion.type == EmotionType::fear;
    if (is_prospect && !emotion.cause && emotion.reason == goal.name &&
        emotion.target == intention.aim.arguments[0] && outlook.affect().intensity(emotion) > 0)
      trace_emotion(chain, emotion);
  }
  if (intention.plan) show_plan(chain, intention);
}

}  // namespace troupe
