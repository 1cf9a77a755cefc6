#include "agents/community/curtain.h"

#include <algorithm>

#include "agents/community/drama.h"
#include "agents/community/narrator.h"
#include "agents/community/staging.h"
#include "agents/community/telling.h"

namespace troupe {
namespace {

void open_floors(Community& community, Outcome& outcome) {
  for (std::size_t index = 0; index < community.places.size(); ++index) {
    const Place& place = community.places[index];
    if (place.present.empty() || !place.name) continue;
    for (const Symbol agent : place.present) introduce(community, agent, outcome);
    think_over(community, place.present, Occasion::news, outcome);
    open_auction(community, index);
  }
}

/// Drives stand still offstage and between chapters. This counts their decay up to `until`, and
/// has it go on from now.
void carry_drives_over(Community& community, Agent& agent, Time until) {
  if (!agent.needs) return;
  const Rules& rules = community.scenario->rules;
  const Constitution& constitution =
      rules.personalities[community.role_index(agent.name)].constitution;
  agent.needs = {agent.needs->at(until, constitution), community.now};
  for (Acquaintance& other : agent.acquaintances) {
    other.needs = {other.at(until, constitution, rules.settings.motivation.guess), community.now};
  }
}

/// Whatever was under way is broken off. Beliefs, feelings, memories and intentions carry over.
void clear_stage(Community& community, Outcome& outcome) {
  cancel_wake_ups(community);
  for (Place& place : community.places) {
    for (const Symbol role : place.present) {
      Agent& agent = community.edit_agent(role);
      if (const auto act = std::exchange(agent.undertaking, std::nullopt)) {
        outcome.emit(community, place.name, {.roles = place.present},
                     event::Resolution{{.failed = true}, *act});
      }
      if (const auto act = agent.replace_request()) {
        outcome.emit(community, place.name, {.roles = {role}}, event::RequestDropped{*act});
      }
      agent.last_auction = {};
      carry_drives_over(community, agent, agent.place ? community.now : Time::min());
      agent.agenda.drop_plans();
    }
    place.conversation = {};
  }
}

void cast(Community& community, const Chapter& chapter) {
  std::vector<Symbol> places(community.agents.size());
  const Scene before(community, community.place_index(chapter.place));
  const Narrator narrator(before);
  for (const auto& [role, where] : chapter.cast) {
    const Symbol place = Evaluator(narrator).name(where);
    if (community.directory->is(KindId::place, place)) places[community.role_index(role)] = place;
  }
  for (Place& place : community.places) place.present.clear();
  for (std::size_t role = 0; role < places.size(); ++role) {
    Agent& agent = community.agents[role].edit();
    agent.place = places[role];
    carry_drives_over(community, agent, Time::min());
    community.places[community.place_index(agent.place)].present.push_back(agent.name);
  }
}

std::vector<Symbol> on_stage(const Community& community) {
  std::vector<Symbol> roles;
  for (const CopyOnWrite<Agent>& agent : community.agents) {
    if (agent->place) roles.push_back(agent->name);
  }
  return roles;
}

void begin(Community& community, const Chapter& chapter, Outcome& outcome) {
  community.now = std::min(community.now + chapter.after, end_of_time);
  community.programme.current = chapter.name;
  ++community.programme.begun[chapter.name];
  community.programme.turns_before = community.turn;
  cast(community, chapter);

  Scene scene(community, community.place_index(chapter.place));
  event::ChapterStart start{chapter.name, on_stage(community),
                            affect_world(scene, chapter.effects, {})};
  commit(community, std::move(scene));
  for (const Symbol role : start.cast) {
    for (const Fact& fact : start.facts) {
      community.edit_agent(role).beliefs.set({fact.key, role, fact.value});
    }
  }
  const Audience players{.roles = start.cast};
  outcome.emit(community, chapter.place, players, std::move(start));
  narrate(community, Scene(community, community.place_index(chapter.place)), chapter.opening,
          players, outcome);
  open_floors(community, outcome);
  open_auction(community, community.place_index(chapter.place));  // Even if empty, so that it ends.
  end_story_if_over(community, community.place_index(chapter.place), outcome);
}

void go_on(Community& community, std::size_t place, Outcome& outcome) {
  const std::vector<Chapter>& chapters = community.scenario->chapters;
  const Scene scene(community, place);
  const Narrator narrator(scene);
  const auto next = std::ranges::find_if(chapters, [&](const Chapter& chapter) {
    return community.programme.times_begun(chapter.name) < chapter.times &&
           Evaluator(narrator).holds(chapter.starts);
  });
  if (next == chapters.end()) return end_story(community, place, outcome);
  begin(community, *next, outcome);
}

}  // namespace

void raise_curtain(Community& community, Outcome& outcome) {
  narrate(community, Scene(community, 0), community.scenario->opening, {.everyone = true}, outcome);
  for (const Arc& arc : community.scenario->arcs) {
    const Scene scene = scene_of(community, arc.cast[0]);
    narrate(community, scene, arc.states[0].narration, {.roles = scene.place().present}, outcome);
  }
  outcome.episodes = community.scenario->backstory;
  for (std::size_t place = 0; place < community.places.size(); ++place) {
    Scene scene(community, place);
    for (Scene::ArcInPlay& arc : scene.arcs) enter_state(scene, arc, 0);
    commit(community, std::move(scene));
  }
  if (community.scenario->chapters.empty()) return open_floors(community, outcome);
  go_on(community, 0, outcome);
}

void resume_after(const input::Patch& patch, Community& community, Outcome& outcome) {
  community = *patch.carried_over;
  std::ranges::copy_if(
      community.scenario->backstory, std::back_inserter(outcome.episodes),
      [&](const Episode& episode) { return std::ranges::count(patch.newcomers, episode.owner); });
  for (const Symbol newcomer : patch.newcomers) {
    if (!community.agent(newcomer).place) continue;
    introduce(community, newcomer, outcome);
    think_over(community, {&newcomer, 1}, Occasion::news, outcome);
  }
  for (std::size_t index = 0; index < community.places.size() && !community.ended; ++index) {
    const Place& place = community.places[index];
    if (place.present.empty() || !place.name || (place.auction_at && !place.dozing)) continue;
    think_over(community, place.present, Occasion::news, outcome);
    open_auction(community, index);
  }
}

bool end_chapter_if_over(Community& community, std::size_t place, bool quiet, Outcome& outcome) {
  const std::vector<Chapter>& chapters = community.scenario->chapters;
  const auto chapter = std::ranges::find(chapters, community.programme.current, &Chapter::name);
  if (chapter == chapters.end()) return false;
  Scene scene(community, place);
  scene.quiet = quiet;
  const Narrator narrator(scene);
  if (!Evaluator(narrator).holds(chapter->ends)) return false;

  const Audience players{.roles = on_stage(community)};
  // It is told where the episode was set, and not wherever its last actor has just gone.
  if (Line line = write_line(community, scene, narrator, chapter->closing); !line.text.empty())
    outcome.emit(community, chapter->place, players, event::Narration{std::move(line)});
  clear_stage(community, outcome);
  outcome.emit(community, chapter->place, players, event::ChapterEnd{chapter->name});
  go_on(community, place, outcome);
  return true;
}

}  // namespace troupe
