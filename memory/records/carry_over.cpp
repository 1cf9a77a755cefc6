#include "memory/records/carry_over.h"

#include <algorithm>

#include <fmt/format.h>

#include "agents/community/drama.h"
#include "agents/community/scene.h"
#include "memory/records/codec.h"
#include "memory/records/snapshot.h"

namespace troupe {
namespace {

/// The member of the other community's cast who has the same name, or none.
Symbol namesake(const Community& from, Symbol role, const Community& in) {
  return in.directory->member(KindId::cast, from.directory->text(role));
}

void check_fit(const Community& before, const Community& start) {
  if (before.scenario->chapters.empty() != start.scenario->chapters.empty()) {
    throw UnfitPatch("a story that has begun cannot gain episodes, or lose them all");
  }
  const std::string& chapter = before.directory->text(before.programme.current);
  if (!chapter.empty() && std::ranges::count(start.scenario->chapters, Codec(start).detail(chapter),
                                             &Chapter::name) == 0) {
    throw UnfitPatch(fmt::format("it lacks the episode \"{}\", which is being played", chapter));
  }
  for (const CopyOnWrite<Agent>& agent : before.agents) {
    const bool is_held =
        agent->controller != Controller::mind || (agent->stand_in && agent->stand_in->uninvited);
    if (is_held && !namesake(before, agent->name, start)) {
      throw UnfitPatch(fmt::format("it lacks {}, whom a player holds; call Leave first",
                                   before.directory->text(agent->name)));
    }
  }
}

/// Each fact of a table, under a key that is the same in every scenario.
using NamedFacts = std::map<std::string, v1::Belief>;

NamedFacts by_name(const Community& community, const FactTable& table) {
  const Codec codec(community);
  NamedFacts named;
  for (const Fact& fact : table.all()) {
    const v1::Belief belief = codec.encode_belief(fact);
    named[fmt::format("{}\n{}\n{}", belief.fact().name(), belief.holder(),
                      fmt::join(belief.fact().arguments(), "\n"))] = belief;
  }
  return named;
}

/// A merge of three: the story's changes to the old start win, and then the author's.
NamedFacts merged(NamedFacts state, const NamedFacts& old_start, const NamedFacts& new_start) {
  for (const auto& [key, started] : old_start) {
    const auto held = state.find(key);
    if (held == state.end() || held->second.SerializeAsString() != started.SerializeAsString())
      continue;
    state.erase(held);
    if (const auto now = new_start.find(key); now != new_start.end()) state.insert(*now);
  }
  for (const auto& entry : new_start) {
    if (!old_start.contains(entry.first)) state.insert(entry);
  }
  return state;
}

/// Its parts, with the facts and beliefs that the author has changed brought up to date.
std::vector<SnapshotPart> rebased_snapshot(const Community& before, const Community& start) {
  std::vector<SnapshotPart> parts = take_snapshot(before);
  for (SnapshotPart& part : parts) {
    if (part.kind == "core") {
      auto core = parse_record<records::Core>(part.bytes);
      core.clear_world();
      for (const auto& [key, belief] :
           merged(by_name(before, before.world), by_name(before, before.scenario->secrets),
                  by_name(start, start.world))) {
        *core.add_world() = belief.fact();
      }
      part.bytes = core.SerializeAsString();
    }
    if (part.kind != "agent") continue;
    const Symbol role = Codec(before).name(part.name);
    const Symbol successor = namesake(before, role, start);
    if (!successor) continue;
    auto agent = parse_record<records::Agent>(part.bytes);
    agent.clear_beliefs();
    for (const auto& [key, belief] :
         merged(by_name(before, before.agent(role).beliefs),
                by_name(before, before.scenario->cast[before.role_index(role)].beliefs),
                by_name(start, start.agent(successor).beliefs))) {
      *agent.add_beliefs() = belief;
    }
    part.bytes = agent.SerializeAsString();
  }
  return parts;
}

void keep_within_ranges(FactTable& table, const Vocabulary& vocabulary) {
  const FactTable unbounded = table;
  for (Fact fact : unbounded.all()) {
    const Predicate& predicate = vocabulary.predicates[fact.key.predicate];
    if (predicate.type != Type::number) continue;
    fact.value = Value(std::clamp(fact.value.number(), predicate.lowest, predicate.highest));
    table.set(fact);
  }
}

/// `was` is null for a newcomer.
void settle_agent(Community& community, Agent& agent, const Agent* was) {
  const Scenario& scenario = *community.scenario;
  const Agent& fresh = scenario.cast[community.role_index(agent.name)];
  if (!fresh.needs) {
    agent.needs.reset();
    agent.acquaintances.clear();
  } else if (was == nullptr || !was->needs) {
    agent.needs = {fresh.needs->levels, community.now};
  }
  keep_within_ranges(agent.beliefs, scenario.rules.vocabulary);

  const auto chapter =
      std::ranges::find(scenario.chapters, community.programme.current, &Chapter::name);
  const bool has_chapter = chapter != scenario.chapters.end();
  if (was == nullptr && has_chapter) agent.place = {};  // Until a chapter casts her.
  if (was != nullptr && was->place && !agent.place) {
    agent.place = has_chapter ? chapter->place : fresh.place;
    agent.undertaking.reset();
    agent.agenda.drop_plans();
  }
}

/// Has the places and the wake-ups agree with the agents, some of whom have come, gone or moved.
void settle_places(Community& community) {
  for (Place& place : community.places) {
    std::erase_if(place.present,
                  [&](Symbol role) { return community.agent(role).place != place.name; });
  }
  for (const CopyOnWrite<Agent>& agent : community.agents) {
    std::vector<Symbol>& present = community.places[community.place_index(agent->place)].present;
    if (std::ranges::count(present, agent->name) == 0) present.push_back(agent->name);
  }
  std::erase_if(community.wake_ups, [&](const WakeUp& due) {
    return due.agent && !community.agents[*due.agent]->undertaking;
  });
}

/// A measure that is new, or that of a state which is, counts from now.
void settle_arcs(const Community& before, Community& community) {
  const Codec old_names(before);
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    const Arc& arc = community.scenario->arcs[index];
    ArcProgress& progress = community.arcs[index];
    const Scene scene = scene_of(community, arc.cast[0]);
    Scene::ArcInPlay entered{index, progress};
    enter_state(scene, entered, progress.state);

    const auto old_name = [&](Symbol name) {
      return old_names.detail(community.directory->text(name));
    };
    const auto old_arc = std::ranges::find(before.scenario->arcs, old_name(arc.name), &Arc::name);
    const bool goes_on =
        old_arc != before.scenario->arcs.end() &&
        old_arc->states[before
                            .arcs[static_cast<std::size_t>(old_arc - before.scenario->arcs.begin())]
                            .state]
                .name == old_name(arc.states[progress.state].name);
    for (std::size_t measure = 0; measure < arc.measures.size(); ++measure) {
      if (goes_on && std::ranges::count(old_arc->measures, old_name(arc.measures[measure].name),
                                        &NamedExpression::name) > 0) {
        continue;
      }
      progress.measures_on_entry[measure] = entered.progress.measures_on_entry[measure];
    }
  }
}

}  // namespace

input::Patch carry_over(const Community& community, std::shared_ptr<const Scenario> scenario,
                        Losses& losses) {
  const Community start = found_community(scenario, community.seed);
  check_fit(community, start);
  Community after =
      restore_snapshot(std::move(scenario), rebased_snapshot(community, start), &losses);
  std::vector<Symbol> newcomers;
  for (CopyOnWrite<Agent>& agent : after.agents) {
    const Symbol was = namesake(after, agent->name, community);
    if (!was) newcomers.push_back(agent->name);
    settle_agent(after, agent.edit(), was ? &community.agent(was) : nullptr);
  }
  keep_within_ranges(after.world, after.scenario->rules.vocabulary);
  settle_places(after);
  settle_arcs(community, after);
  return {std::make_shared<const Community>(std::move(after)), std::move(newcomers)};
}

}  // namespace troupe
