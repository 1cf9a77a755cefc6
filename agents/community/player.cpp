#include "agents/community/player.h"

#include <algorithm>

#include "agents/community/verdicts.h"

namespace troupe {
namespace {

std::optional<Refusal> check(const Scene& scene, const Outlook& outlook, const Act& act) {
  if (const Obstacle obstacle = obstacle_to(outlook, act); obstacle != Obstacle::none) {
    return Refusal{Refusal::Reason::impossible, obstacle};
  }
  if (scene.scenario().manager.enabled && scene.scenario().has_never_rules() &&
      rehearse(scene, {}, act).judgement.verdict.finding == Verdict::Finding::forbidden) {
    return Refusal{Refusal::Reason::forbidden};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> check_request(const Community& community, const Act& act) {
  return check_request(scene_of(community, act.actor), act);
}

std::optional<Refusal> check_request(const Scene& scene, const Act& act) {
  return check(scene, Outlook(*scene.find_agent(act.actor), scene.surroundings()), act);
}

void ask_for_turn(Community& community, const Act& act) {
  Agent& agent = community.edit_agent(act.actor);
  agent.replace_request(act);
  const std::size_t place = community.place_index(agent.place);
  community.places[place].awaited.clear();
  open_auction(community, place);
}

Line label_of(const Outlook& outlook, const Act& act, const Script& script) {
  UsedWordings unrecorded;
  return Writer(script, outlook, Dice(outlook.surroundings.seed, Purpose::wording), unrecorded)
      .write(script.labels[act.action], frame_of(act));
}

std::vector<OpenMove> open_moves(const Community& community, Symbol role) {
  std::vector<OpenMove> moves;
  if (community.ended) return moves;
  Scene scene = scene_of(community, role);
  // A stand-in's limits do not bind her player.
  if (community.agent(role).is_stood_in_for())
    scene.edit_agent(role).controller = Controller::player;
  const Outlook outlook(*scene.find_agent(role), scene.surroundings());
  const ByAction<Action>& actions = scene.scenario().rules.actions;
  const Script& script = scene.scenario().script;
  for (Act act : possible_acts(outlook)) {
    OpenMove move{.is_reply = scene.conversation.is_reply(actions, act)};
    for (const Symbol manner : actions[act.action].manners) {
      act.manner = manner;
      if (!check(scene, outlook, act)) move.manners.push_back(manner);
    }
    if (move.manners.empty()) continue;
    act.manner = move.manners[0];
    move.act = act;
    move.label = label_of(outlook, act, script);
    moves.push_back(std::move(move));
  }
  std::ranges::stable_partition(moves, &OpenMove::is_reply);
  return moves;
}

}  // namespace troupe
