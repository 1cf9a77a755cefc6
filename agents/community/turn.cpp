#include "agents/community/turn.h"

#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/community/players_marks.h"
#include "agents/community/staging.h"
#include "agents/community/telling.h"

namespace troupe {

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

void play_turn(Community& community, Direction direction, Outcome& outcome) {
  auto& [bid, performance] = direction.grant.value();
  const std::size_t place = performance.scene.place_index;
  const Scene before(community, place);
  const Act act = direction.bids[bid].act;
  const Action& action = community.scenario->rules.actions[act.action];
  const Agent& speaker = community.agent(act.actor);
  const std::optional<std::string>& typed = speaker.typing.words;
  const std::optional<Tender>& tender = speaker.call.answer;
  const std::optional<std::string> own_words =
      tender && !tender->line.empty() ? tender->line : typed;
  Line line = own_words ? Line{*own_words} : speak(community, before, speaker, act);
  if (is_players_doing(before, act)) leave_marks(community, before, performance.scene);
  community.places[place].free_at = community.now + action.lasts;
  if (action.takes > Duration::zero()) {
    community.wake_ups.insert(
        {community.now + action.takes, place, community.role_index(act.actor)});
  }
  community.turn = performance.scene.turn;
  outcome.emit(community, before.place().name, {.roles = before.place().present},
               event::Turn{aftermath_of(community, performance), std::move(direction.bids), bid,
                           std::move(line), typed.has_value(), tension_of(performance.scene),
                           direction.rehearsals});
  stage(community, std::move(performance), outcome);
}

}  // namespace troupe
