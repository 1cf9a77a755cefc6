#include "agents/community/never_rules.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/logic/evaluator.h"

namespace troupe {
namespace {

/// Every arc's rules bind every turn, wherever its cast is. A rule that is broken already forbids
/// nothing: otherwise nobody could ever speak again.
std::optional<Verdict> newly_broken_rule(const Scene& before, const Scene& after) {
  const std::vector<Arc>& arcs = before.scenario().arcs;
  for (std::size_t index = 0; index < arcs.size(); ++index) {
    if (arcs[index].never.empty()) continue;
    // The turn may have moved the arc on, but its rules are about the state that it was in.
    const auto in_play = std::ranges::find(before.arcs, index, &Scene::ArcInPlay::index);
    const Scene::ArcInPlay was{
        index, in_play != before.arcs.end() ? in_play->progress : before.community->arcs[index]};
    Scene::ArcInPlay still = was;
    still.progress.turns_in_state += after.turn - before.turn;
    const Narrator then(before, &was);
    const Narrator now(after, &still);
    for (const NamedExpression& rule : arcs[index].never) {
      if (Evaluator(now).holds(rule.expression) && !Evaluator(then).holds(rule.expression)) {
        return Verdict{Verdict::Finding::forbidden, 0, arcs[index].name, rule.name};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verdict> breach(const Scene& before, const Scene& after) {
  if (auto verdict = newly_broken_rule(before, after)) return verdict;
  for (const CopyOnWrite<Agent>& agent : after.agents) {
    if (agent->place == before.find_agent(agent->name)->place) continue;
    // She has left, so the rules must also hold where she arrives.
    const Scene there(*before.community, before.community->place_index(agent->place));
    Scene joined = there;
    joined.agents.push_back(agent);
    joined.world_changes = after.world_changes;
    if (auto verdict = newly_broken_rule(there, joined)) return verdict;
  }
  return std::nullopt;
}

}  // namespace troupe
