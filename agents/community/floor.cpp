#include "agents/community/floor.h"

#include <algorithm>

#include "agents/community/auction.h"
#include "agents/community/drama.h"
#include "agents/community/execution_manager.h"
#include "agents/community/narrator.h"
#include "agents/community/player.h"

namespace troupe {
namespace {

constexpr int max_auction_rounds = 256;

Line write_line(Community& community, std::size_t place, const Viewpoint& speaker,
                const Passage& passage, const Act& act = {}) {
  const Dice dice = Dice(community.seed, Purpose::wording)
                        .keyed(community.turn)
                        .keyed(community.directory->key(speaker.self));
  return Writer(community.scenario->script, speaker, dice, community.places[place].used_wordings)
      .write(passage, frame_of(act), act.manner);
}

void narrate(Community& community, const Scene& scene, const Passage& passage,
             const Audience& audience, Outcome& outcome) {
  Line line = write_line(community, scene.place_index, Narrator(scene), passage);
  if (line.text.empty()) return;
  const Symbol place = audience.everyone ? Symbol{} : scene.place().name;
  outcome.emit(community, place, audience, event::Narration{std::move(line.text)});
}

/// Meeting somebody is a cue to recall her.
void introduce(Symbol newcomer, std::span<const Symbol> present, Outcome& outcome) {
  for (const Symbol other : present) {
    if (other == newcomer) return;
    outcome.cues.push_back({newcomer, other});
    outcome.cues.push_back({other, newcomer});
  }
}

void end_story_if_over(Community& community, std::size_t place, Outcome& outcome) {
  const Scene scene(community, place);
  const Narrator narrator(scene);
  if (!Evaluator(narrator).holds(community.scenario->end_condition)) return;
  narrate(community, scene, community.scenario->closing, {.everyone = true}, outcome);
  outcome.emit(community, {}, {.everyone = true}, event::Ending{});
  outcome.cues.clear();
  community.ended = true;
  community.wake_ups.clear();
  for (Place& each : community.places) {
    each.auction_at.reset();
    each.awaited.clear();
  }
}

/// Makes a performance real: tells of it as `body`, commits its scene, and moves the story on.
void stage(Community& community, Symbol actor, Performance performance, Event::Body body,
           Outcome& outcome) {
  auto [scene, consequences] = std::move(performance);
  const std::size_t place = scene.place_index;
  const Symbol here = scene.place().name;
  const Audience witnesses{.roles = scene.place().present};
  community.turn = scene.turn;
  outcome.emit(community, here, witnesses, std::move(body));
  outcome.episodes = std::move(consequences.episodes);
  outcome.cues = std::move(consequences.cues);
  for (const Consequences::ArcStep& step : consequences.arc_steps) {
    const auto& [arc, progress] = scene.arcs[step.arc];
    outcome.emit(community, here, {}, event::ArcStep{arc, step.from, progress.state});
    const Passage& narration = community.scenario->arcs[arc].states[progress.state].narration;
    narrate(community, scene, narration, witnesses, outcome);
  }
  commit(community, std::move(scene));
  open_auction(community, place);

  if (const Symbol there = community.agent(actor).place; there != here) {
    const std::size_t destination = community.place_index(there);
    const std::vector<Symbol>& company = community.places[destination].present;
    outcome.emit(community, there, {.roles = company}, event::Arrival{actor});
    introduce(actor, company, outcome);
    open_auction(community, destination);
    end_story_if_over(community, destination, outcome);
  }
  if (!community.ended) end_story_if_over(community, place, outcome);
}

void play_turn(Community& community, const Scene& before, std::vector<Bid> bids, Grant grant,
               Outcome& outcome) {
  const Act act = bids[grant.bid].act;
  const Action& action = community.scenario->rules.actions[act.action];
  const std::size_t place = before.place_index;
  Line line =
      write_line(community, place, Outlook(community.agent(act.actor), before.surroundings()),
                 community.scenario->script.lines[act.action], act);
  community.places[place].free_at = community.now + action.lasts;
  if (action.takes > Duration::zero()) {
    community.wake_ups.insert(
        {community.now + action.takes, place, community.role_index(act.actor)});
  }
  Consequences& consequences = grant.performance.consequences;
  event::Turn turn{std::move(bids), grant.bid, std::move(line), std::move(consequences.facts),
                   std::move(consequences.relations)};
  stage(community, act.actor, std::move(grant.performance), std::move(turn), outcome);
}

/// When every bid is forbidden the minds think again, so that a never rule cannot end the story.
/// `bids` ends up as the last round's, and those of the earlier rounds go to `forbidden`.
std::optional<Grant> grant_turn(const Scene& scene, std::vector<Bid>& bids,
                                std::vector<Bid>& forbidden) {
  std::vector<Act> ruled_out;
  for (int round = 0; round < max_auction_rounds && !bids.empty(); ++round) {
    if (std::optional<Grant> grant = choose_turn(scene, bids)) return grant;
    for (const Bid& bid : bids) {
      ruled_out.push_back(bid.act);
      forbidden.push_back(bid);
    }
    bids = collect_bids(scene, ruled_out);
  }
  return std::nullopt;
}

/// Counts a missed wait against each player for whom the floor waited in vain.
void stop_waiting(Community& community, std::size_t place) {
  Scene scene(community, place);
  for (const Symbol player : std::exchange(community.places[place].awaited, {})) {
    ++scene.conversation.missed_waits[player];
  }
  review_debts(scene);
  commit(community, std::move(scene));
}

void await(Community& community, std::size_t place, std::vector<Symbol> players, Outcome& outcome) {
  Place& floor = community.places[place];
  const Time until = community.now + community.scenario->floor.patience;
  for (const Symbol player : players) {
    outcome.emit(community, floor.name, {.roles = floor.present}, event::Waiting{player, until});
  }
  floor.awaited = std::move(players);
  schedule_auction(community, place, until);
}

/// A request outlives a lost auction, but not the occasion for it.
void drop_stale_requests(Community& community, std::size_t place, Outcome& outcome) {
  for (const Symbol role : community.places[place].present) {
    const Agent& agent = community.agent(role);
    if (!agent.request) continue;
    const Act act = *agent.request;
    if (!check_request(community, act)) continue;
    outcome.emit(community, agent.place, {.roles = {role}}, event::RequestDropped{act});
    community.edit_agent(role).request.reset();
  }
}

}  // namespace

void close_auction(Community& community, std::size_t place, Outcome& outcome) {
  schedule_auction(community, place, std::nullopt);
  const bool has_waited = !community.places[place].awaited.empty();
  if (has_waited) {
    stop_waiting(community, place);
    end_story_if_over(community, place, outcome);
    if (community.ended) return;
  }
  drop_stale_requests(community, place, outcome);

  const Scene scene(community, place);
  std::vector<Bid> bids = collect_bids(scene);
  std::optional<Grant> grant;
  std::vector<Symbol> players = has_waited ? std::vector<Symbol>{} : players_to_await(scene, bids);
  if (players.empty()) {
    event::Impasse impasse;
    grant = grant_turn(scene, bids, impasse.bids);
    if (!impasse.bids.empty()) outcome.emit(community, scene.place().name, {}, std::move(impasse));
    if (!grant) players = players_to_await(scene, {});
  }
  if (grant) play_turn(community, scene, std::move(bids), std::move(*grant), outcome);
  if (!players.empty()) await(community, place, std::move(players), outcome);
}

void end_undertaking(Community& community, std::size_t agent, Outcome& outcome) {
  const Agent& actor = *community.agents[agent];
  if (!actor.undertaking) return;
  const Act act = *actor.undertaking;
  const Scene before(community, community.place_index(actor.place));
  Performance performance = finish_undertaking(before, act.actor);
  // The act was rehearsed when it began, but the story has moved on since.
  const bool failed = community.scenario->manager.enabled && breach(before, performance.scene);
  if (failed) {
    performance = {before};
    performance.scene.edit_agent(act.actor).undertaking.reset();
  }
  event::Resolution resolution{act, failed, std::move(performance.consequences.facts),
                               std::move(performance.consequences.relations)};
  stage(community, act.actor, std::move(performance), std::move(resolution), outcome);
}

void raise_curtain(Community& community, Outcome& outcome) {
  narrate(community, Scene(community, 0), community.scenario->opening, {.everyone = true}, outcome);
  for (const Arc& arc : community.scenario->arcs) {
    const Scene scene(community, community.place_index(community.agent(arc.cast[0]).place));
    narrate(community, scene, arc.states[0].narration, {.roles = scene.place().present}, outcome);
  }
  outcome.episodes = community.scenario->backstory;
  for (std::size_t place = 0; place < community.places.size(); ++place) {
    const std::vector<Symbol>& present = community.places[place].present;
    if (present.empty()) continue;
    Scene scene(community, place);
    for (Scene::ArcInPlay& arc : scene.arcs) enter_state(scene, arc, 0);
    commit(community, std::move(scene));
    for (const Symbol agent : present) introduce(agent, present, outcome);
    open_auction(community, place);
  }
}

}  // namespace troupe
