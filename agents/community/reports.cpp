#include "agents/community/reports.h"

#include <algorithm>

#include "agents/community/staging.h"

namespace troupe {
namespace {

/// Where it is said to be, or else where the actor or the first witness is.
Symbol place_of(const Community& community, const input::Report& report) {
  if (report.place) return report.place;
  std::vector<Symbol> concerned = report.witnesses.value_or(std::vector<Symbol>{});
  concerned.insert(concerned.begin(), report.act.actor);
  for (const Symbol name : concerned) {
    if (!community.directory->is(KindId::cast, name)) continue;
    if (const Symbol place = community.agent(name).place) return place;
  }
  const std::vector<Chapter>& chapters = community.scenario->chapters;
  const auto chapter = std::ranges::find(chapters, community.programme.current, &Chapter::name);
  return chapter != chapters.end() ? chapter->place : community.places[0].name;
}

}  // namespace

void take_report(Community& community, const input::Report& report, Outcome& outcome) {
  const std::size_t place = community.place_index(place_of(community, report));
  Scene scene(community, place);
  const std::vector<Symbol> present = scene.place().present;
  const std::vector<Symbol> witnesses = report.witnesses.value_or(present);
  std::vector<Symbol> from_afar;
  std::vector<Symbol> within_earshot;
  for (const Symbol witness : witnesses) {
    (std::ranges::count(present, witness) > 0 ? within_earshot : from_afar).push_back(witness);
  }
  for (const Symbol witness : from_afar) {
    scene.agents.push_back(community.agents[community.role_index(witness)]);
  }
  if (std::ranges::count(present, report.act.actor) > 0) {
    scene.conversation.hear(community.scenario->rules.actions, report.act, within_earshot);
  }

  Beat beat = enact(scene, report.act, report.failed, witnesses);
  Performance performance = follow_through(std::move(scene), std::move(beat));
  outcome.emit(community, community.places[place].name, {.roles = witnesses},
               event::Report{aftermath_of(community, performance), report.act});
  stage(community, std::move(performance), outcome);
  if (community.ended) return;
  think_over(community, from_afar, Occasion::news, outcome);
  open_auction(community, place);
  for (const Symbol witness : from_afar) {
    open_auction(community, community.place_index(community.agent(witness).place));
  }
}

void set_facts(Community& community, const input::SetFacts& setting, Outcome& outcome) {
  const std::span<const Symbol> everyone = community.directory->members(KindId::cast);
  const std::vector<Symbol> witnesses =
      setting.witnesses.value_or(std::vector<Symbol>(everyone.begin(), everyone.end()));
  event::FactsSet in_the_world;
  for (const Fact& fact : setting.facts) {
    if (lives_in_a_mind(fact.key, community.scenario->rules.vocabulary, *community.directory)) {
      Agent& owner = community.edit_agent(fact.key.arguments[0]);
      owner.beliefs.set({fact.key, owner.name, fact.value});
      outcome.emit(community, owner.place, {.roles = {owner.name}}, event::FactsSet{{fact}});
      continue;
    }
    community.world.set(fact);
    in_the_world.facts.push_back(fact);
    for (const Symbol witness : witnesses) {
      community.edit_agent(witness).beliefs.set({fact.key, witness, fact.value});
    }
  }
  if (!in_the_world.facts.empty()) {
    outcome.emit(community, {}, {.roles = witnesses}, std::move(in_the_world));
  }
  for (std::size_t place = 0; place < community.places.size() && !community.ended; ++place) {
    if (community.places[place].present.empty() || !community.places[place].name) continue;
    stage(community, follow_through(take_scene(community, place), {}), outcome);
    open_auction(community, place);
  }
}

}  // namespace troupe
