#include "agents/community/turn.h"

#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/community/players_marks.h"
#include "agents/community/staging.h"
#include "agents/community/telling.h"

namespace troupe {
namespace {

/// A program's or a player's own words come before the story's.
Line line_for(Community& community, const Scene& scene, const Act& act) {
  const Agent& speaker = *scene.find_agent(act.actor);
  const std::optional<Tender>& tender = speaker.call.answer;
  if (tender && !tender->line.empty()) return {tender->line};
  return speaker.typing.words ? Line{*speaker.typing.words} : speak(community, scene, speaker, act);
}

}  // namespace

void intervene(Community& community, Remedy& remedy, Outcome& outcome) {
  auto& [lever, aim, acts, facts, performance] = remedy.intervention;
  const Scene& scene = performance.scene;
  const Effector& effector = effector_of(scene, lever);
  const Symbol here = scene.place().name;
  const Audience present{.roles = scene.place().present};
  outcome.emit(community, here, {},
               event::Intervention{community.scenario->arcs[scene.arcs[lever.arc].index].name,
                                   effector.name, effector.sort, lever.who, aim, acts, facts,
                                   remedy.averted, remedy.harm_left});
  narrate(community, scene, effector.narration, present, outcome, lever.frame);
  if (effector.sort == Effector::Sort::stage) {
    outcome.emit(community, here, present,
                 event::Report{aftermath_of(community, performance), acts[0]});
  } else if (effector.sort == Effector::Sort::set && !lever.who) {
    outcome.emit(community, here, present, event::FactsSet{facts});
  }
  stage(community, std::move(performance), outcome);
}

void play_turn(Community& community, std::size_t place, Direction direction, Outcome& outcome) {
  auto& [bid, rehearsed] = direction.grant.value();
  const Act act = direction.bids[bid].act;
  const Action& action = community.scenario->rules.actions[act.action];
  const bool is_typed = community.agent(act.actor).typing.words.has_value();

  Scene before = take_scene(community, place);
  Line line = line_for(community, before, act);
  // While this is kept, changing an agent copies her.
  const std::optional<Scene> unmarked =
      is_players_doing(before, act) ? std::optional(before) : std::nullopt;
  Performance performance =
      rehearsed ? std::move(*rehearsed) : perform(std::move(before), direction.bids, act);
  if (unmarked) leave_marks(community, *unmarked, performance.scene);

  Place& floor = community.places[place];
  floor.free_at = community.now + action.lasts;
  if (action.takes > Duration::zero()) {
    community.wake_ups.insert(
        {community.now + action.takes, place, community.role_index(act.actor)});
  }
  community.turn = performance.scene.turn;
  // Each witness may show something.
  outcome.events.reserve(outcome.events.size() + 1 + floor.present.size());
  outcome.emit(
      community, floor.name, {.roles = floor.present},
      event::Turn{aftermath_of(community, performance), std::move(direction.bids), bid,
                  std::move(line), is_typed, tension_of(performance.scene), direction.rehearsals});
  stage(community, std::move(performance), outcome);
}

}  // namespace troupe
