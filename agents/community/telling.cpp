#include "agents/community/telling.h"

#include <algorithm>

#include "agents/community/accounts.h"
#include "agents/community/narrator.h"
#include "agents/mind/deliberation.h"
#include "agents/mind/recounting.h"

namespace troupe {
namespace {

void display(Community& community, Symbol place, event::Display body, Outcome& outcome) {
  outcome.emit(community, place, {.roles = community.places[community.place_index(place)].present},
               std::move(body));
}

const Passage& passage_for(const Script& script, const Thought& thought) {
  return script.thoughts[thought.aim.goal][static_cast<std::size_t>(thought.sort)];
}

void show_emotion(Community& community, const Scene& scene, const Agent& agent, const Stir& stir,
                  bool in_words, Outcome& outcome) {
  const Scenario& scenario = scene.scenario();
  const Felt* felt = stir.showing(agent.name, scenario.rules.settings.affect.visible);
  if (felt == nullptr) return;
  const Emotion* emotion = &felt->emotion;
  const Outlook outlook(agent, scene.surroundings());
  event::Display body{agent.name, *emotion};
  if (in_words) {
    body.line =
        write_line(community, scene, outlook, scenario.script.emotions[index_of(emotion->type)],
                   frame_of(*emotion, outlook));
  }
  display(community, scene.whereabouts_of(agent.name), std::move(body), outcome);
}

void tell_of_thought(Community& community, const Scene& scene, const Thought& thought,
                     Outcome& outcome) {
  const Symbol place = scene.whereabouts_of(thought.agent);
  outcome.emit(community, place, {.roles = {thought.agent}}, thought);
  if (thought.is_warning) {
    const Symbol goal = scene.scenario().rules.goals[thought.aim.goal].name;
    outcome.emit(community, place, {}, event::Warning{goal, thought.agent, thought.sort});
  }
  const Outlook outlook(*scene.find_agent(thought.agent), scene.surroundings());
  Line line = write_line(community, scene, outlook, passage_for(scene.scenario().script, thought),
                         thought.aim.frame());
  if (line.text.empty()) return;
  display(community, place, {thought.agent, std::nullopt, std::move(line)}, outcome);
}

}  // namespace

Writer writer_for(Community& community, const Scene& scene, const Viewpoint& speaker) {
  const Dice dice = Dice(community.seed, Purpose::wording)
                        .keyed(community.turn)
                        .keyed(community.directory->key(speaker.self));
  // One audience follows a story from chapter to chapter, so all its places share one list.
  Place& keeper = community.scenario->chapters.empty() ? community.places[scene.place_index]
                                                       : community.places.back();
  return {community.scenario->script, speaker, dice, keeper.used_wordings};
}

Line write_line(Community& community, const Scene& scene, const Viewpoint& speaker,
                const Passage& passage, const Frame& frame, Symbol manner) {
  if (passage.empty()) return {};
  return writer_for(community, scene, speaker).write(passage, frame, manner);
}

Line speak(Community& community, const Scene& scene, const Agent& speaker, const Act& act) {
  const Outlook outlook(speaker, scene.surroundings());
  Writer writer = writer_for(community, scene, outlook);
  Frame frame = frame_of(act);
  const Value tale = tale_for(outlook, act);
  if (tale.truth()) {
    frame[first_parameter_slot + scene.scenario().rules.actions[act.action].parameters.size()] =
        tale;
    writer.given[0] = account_of(outlook.episode(tale), scene.scenario(), outlook, writer);
  }
  const Line line = writer.write(scene.scenario().script.lines[act.action], frame, act.manner);
  return line.text.empty() ? writer.given[0] : line;
}

void narrate(Community& community, const Scene& scene, const Passage& passage,
             const Audience& audience, Outcome& outcome, const Frame& frame) {
  Line line = write_line(community, scene, Narrator(scene), passage, frame);
  if (line.text.empty()) return;
  const Symbol place = audience.everyone ? Symbol{} : scene.place().name;
  outcome.emit(community, place, audience, event::Narration{std::move(line)});
}

void tell_of_minds(Community& community, const Scene& scene, const Stir& stir,
                   std::span<const Symbol> vocal, Outcome& outcome) {
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    const auto shows_instead = [&](const Thought& thought) {
      return thought.agent == agent->name && !passage_for(scene.scenario().script, thought).empty();
    };
    const bool in_words = std::ranges::count(vocal, agent->name) == 0 &&
                          std::ranges::none_of(stir.thoughts, shows_instead);
    if (agent->place) show_emotion(community, scene, *agent, stir, in_words, outcome);
  }
  for (const Thought& thought : stir.thoughts) tell_of_thought(community, scene, thought, outcome);
}

}  // namespace troupe
