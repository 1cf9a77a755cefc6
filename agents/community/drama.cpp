#include "agents/community/drama.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/logic/distance.h"
#include "agents/logic/memo.h"
#include "agents/mind/outlook.h"

namespace troupe {

void enter_state(const Scene& scene, Scene::ArcInPlay& arc, std::size_t state) {
  const Narrator narrator(scene);
  arc.progress.state = state;
  arc.progress.turns_in_state = 0;
  arc.progress.measures_on_entry.clear();
  for (const NamedExpression& measure : scene.scenario().arcs[arc.index].measures) {
    arc.progress.measures_on_entry.push_back(Evaluator(narrator).number(measure.expression));
  }
}

bool follow_arc(const Scene& scene, Scene::ArcInPlay& arc) {
  const Narrator narrator(scene, &arc);
  Memo memo(narrator);
  const DramaState& state = scene.scenario().arcs[arc.index].states[arc.progress.state];
  const auto open = std::ranges::find_if(state.transitions, [&](const Transition& transition) {
    return arc.progress.turns_in_state >= transition.least_turns &&
           Evaluator(narrator).holds(transition.condition);
  });
  if (open == state.transitions.end()) return false;
  enter_state(scene, arc, open->target);
  return true;
}

double distance_to_go(const Scene& scene, const Scene::ArcInPlay& arc) {
  const Narrator narrator(scene, &arc);
  Memo memo(narrator);
  Evaluator evaluator(narrator);
  const std::vector<DramaState>& states = scene.scenario().arcs[arc.index].states;
  std::optional<double> nearest;
  for (const Transition& transition : states[arc.progress.state].transitions) {
    if (states[transition.target].undesirable) continue;
    const double away = distance(evaluator, transition.condition);
    nearest = std::min(nearest.value_or(away), away);
  }
  return nearest.value_or(0);
}

std::vector<std::size_t> follow_milestones(const Scene& scene, Scene::ArcInPlay& arc) {
  const std::vector<Milestone>& milestones = scene.scenario().arcs[arc.index].milestones;
  const Narrator narrator(scene, &arc);
  Evaluator evaluator(narrator);
  std::vector<std::size_t> settled;
  for (std::size_t index = 0; index < milestones.size(); ++index) {
    const Milestone& milestone = milestones[index];
    Milestone::Status& status = arc.progress.milestones[index];
    if (status != Milestone::Status::pending) continue;
    if (evaluator.holds(milestone.happens)) {
      status = Milestone::Status::reached;
    } else if (std::ranges::count(milestone.before, arc.progress.state) > 0 ||
               evaluator.holds(milestone.due) || evaluator.holds(scene.scenario().end_condition)) {
      status = Milestone::Status::missed;
    }
    if (status != Milestone::Status::pending) settled.push_back(index);
  }
  return settled;
}

double tension_of(const Scene& scene) {
  std::optional<double> authored;
  for (const Scene::ArcInPlay& arc : scene.arcs) {
    const auto& tension = scene.scenario().arcs[arc.index].states[arc.progress.state].tension;
    if (!tension) continue;
    const Narrator narrator(scene, &arc);
    authored = std::clamp(Evaluator(narrator).number(*tension), authored.value_or(0), 1.0);
  }
  if (authored) return *authored;

  double worst = 0;
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    const Affect affect = Outlook(*agent, scene.surroundings()).affect();
    for (const Emotion& emotion : agent->feelings.emotions) {
      if (nature_of(emotion.type).valence < 0) worst = std::max(worst, affect.intensity(emotion));
    }
  }
  return worst / full_scale;
}

}  // namespace troupe
