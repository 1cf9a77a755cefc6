#include "agents/community/drama.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/logic/distance.h"

namespace troupe {

void enter_state(const Scene& scene, Scene::ArcInPlay& arc, std::size_t state) {
  const Narrator narrator(scene);
  arc.progress = {.state = state};
  for (const NamedExpression& measure : scene.scenario().arcs[arc.index].measures) {
    arc.progress.measures_on_entry.push_back(Evaluator(narrator).number(measure.expression));
  }
}

bool follow_arc(const Scene& scene, Scene::ArcInPlay& arc) {
  const Narrator narrator(scene, &arc);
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

}  // namespace troupe
