#include "agents/community/floor.h"

#include <algorithm>

#include "agents/community/auction.h"
#include "agents/community/curtain.h"
#include "agents/community/handover.h"
#include "agents/community/never_rules.h"
#include "agents/community/player.h"
#include "agents/community/players_marks.h"
#include "agents/community/programs.h"
#include "agents/community/rites.h"
#include "agents/community/staging.h"
#include "agents/community/turn.h"
#include "agents/mind/attention.h"

namespace troupe {
namespace {

constexpr int max_auction_rounds = 256;

/// When every bid is forbidden the minds think again, so that a never rule cannot end the story.
/// The bids of the rounds that had no winner go to `forbidden`.
Direction grant_turn(const Scene& scene, std::vector<Bid> bids, std::vector<Bid>& forbidden) {
  std::vector<Act> ruled_out;
  std::vector<Restraint> unheard;
  for (int round = 0; round < max_auction_rounds; ++round) {
    Direction direction = direct(scene, std::move(bids));
    if (direction.grant || direction.bids.empty()) return direction;
    for (const Bid& bid : direction.bids) {
      ruled_out.push_back(bid.act);
      forbidden.push_back(bid);
    }
    bids = collect_bids(scene, ruled_out, unheard);
  }
  return {};
}

void drop_lapsed_debts(Community& community, std::size_t place) {
  Scene scene = take_scene(community, place);
  review_debts(scene);
  commit(community, std::move(scene));
}

/// Counts a missed wait against each player for whom the floor waited in vain.
void stop_waiting(Community& community, std::size_t place) {
  Place& floor = community.places[place];
  for (const Symbol player : std::exchange(floor.awaited, {}))
    ++floor.conversation.missed_waits[player];
  drop_lapsed_debts(community, place);
}

/// A request outlives a lost auction, but not the occasion for it.
void drop_stale_requests(Community& community, std::size_t place, Outcome& outcome) {
  for (const Symbol role : community.places[place].present) {
    const Agent& agent = community.agent(role);
    if (!agent.request) continue;
    const Act act = *agent.request;
    if (!check_request(community, act)) continue;
    outcome.emit(community, agent.place, {.roles = {role}}, event::RequestDropped{act});
    community.edit_agent(role).replace_request();
  }
}

/// When the first of those in the place stops waiting for others to respond.
std::optional<Time> first_deadline(const Community& community, std::size_t place) {
  std::optional<Time> first = rite_deadline(community, place);
  for (const Symbol role : community.places[place].present) {
    if (const std::optional<Time> deadline = community.agent(role).agenda.deadline()) {
      first = std::min(first.value_or(*deadline), *deadline);
    }
  }
  return first;
}

/// Minds take in that they have waited in vain, for a player or for each other.
void notice_silence(Community& community, std::size_t place, Outcome& outcome) {
  stage(community, follow_through(take_scene(community, place), {}, Occasion::timeout), outcome);
  outcome.cues.clear();  // A memory could bring a new goal, and the scene would never come to rest.
}

/// A mind whose step has been forbidden looks for another way.
void bar_forbidden_steps(Community& community, std::span<const Bid> bids) {
  for (const Bid& bid : bids) {
    if (bid.planned && bid.verdict.finding == Verdict::Finding::forbidden) {
      community.edit_agent(bid.act.actor).agenda.bar(bid.act, community.now);
    }
  }
}

/// With nothing to do, a place sleeps until somebody waits in vain or, sooner, has a new need.
void go_to_sleep(Community& community, std::size_t place) {
  const std::optional<Time> deadline = first_deadline(community, place);
  std::optional<Time> first = deadline;
  const Scene scene(community, place);
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (const std::optional<Time> stirring = next_stirring({*agent, scene.surroundings()})) {
      first = std::min(first.value_or(*stirring), *stirring);
    }
  }
  schedule_auction(community, place, first);
  community.places[place].dozing = community.places[place].auction_at && first != deadline;
}

/// Needs always come back, so they alone do not keep a chapter from being quiet.
bool is_quiet(const Community& community) {
  return std::ranges::all_of(community.wake_ups, [&](const WakeUp& due) {
    return !due.agent && community.places[due.place].dozing &&
           !first_deadline(community, due.place);
  });
}

/// What she has softened is told of only if she gets to say it.
void tell_of_restraints(Community& community, std::span<const Restraint> restraints,
                        const Direction& direction, Outcome& outcome) {
  for (const Restraint& restraint : restraints) {
    const Symbol speaker = restraint.act.actor;
    const bool is_said =
        direction.grant && direction.bids[direction.grant->bid].act.same_deed(restraint.act);
    if (restraint.softened && !is_said) continue;
    outcome.emit(community, community.agent(speaker).place, {.roles = {speaker}}, restraint);
  }
}

/// Returns whether anything came of the bids.
bool hear_bids(Community& community, Scene scene, std::vector<Bid> bids,
               std::span<const Restraint> restraints, Outcome& outcome) {
  event::Impasse impasse;
  Direction direction = grant_turn(scene, std::move(bids), impasse.bids);
  scene.agents.clear();  // Or the turn would have to copy each of them.
  std::vector<Bid> rehearsed = impasse.bids;
  std::ranges::copy_if(direction.bids, std::back_inserter(rehearsed), &Bid::planned);
  tell_of_restraints(community, restraints, direction, outcome);
  if (!impasse.bids.empty()) outcome.emit(community, scene.place().name, {}, std::move(impasse));
  const bool has_result = direction.remedy || direction.grant;
  if (direction.remedy) {
    intervene(community, *direction.remedy, outcome);
    if (outcome.tracing == Tracing::on) outcome.auctions.back().after_remedy = community;
  }
  if (direction.grant && !community.ended)
    play_turn(community, scene.place_index, std::move(direction), outcome);
  if (has_result) open_auction(community, scene.place_index);
  if (!community.ended) bar_forbidden_steps(community, rehearsed);
  return has_result;
}

/// With `goes_on`, the next is opened even if nobody bids.
void hold_auction(Community& community, std::size_t place, bool has_waited, bool goes_on,
                  Outcome& outcome) {
  const std::vector<std::size_t> programs = programs_in(community, place);
  const auto close_calls = [&] {
    for (const std::size_t program : programs) community.agents[program].edit().call = {};
  };
  if (outcome.tracing == Tracing::on) outcome.auctions.push_back({community, place});
  Scene scene(community, place);
  std::vector<Restraint> restraints;
  std::vector<Bid> bids = collect_bids(scene, {}, restraints);
  std::vector<Symbol> players = has_waited ? std::vector<Symbol>{} : players_to_await(scene, bids);
  if (players.empty()) {
    if (hear_bids(community, std::move(scene), std::move(bids), restraints, outcome))
      return close_calls();
    players = players_to_await({community, place}, {});
  }
  if (!players.empty()) return await(community, place, std::move(players), outcome);
  close_calls();
  if (goes_on) return open_auction(community, place);
  go_to_sleep(community, place);
  if (is_quiet(community)) end_chapter_if_over(community, place, true, outcome);
}

}  // namespace

void await(Community& community, std::size_t place, std::vector<Symbol> players, Outcome& outcome) {
  Place& floor = community.places[place];
  const Time until = community.now + community.scenario->floor.patience;
  for (const Symbol player : players) {
    outcome.emit(community, floor.name, {.roles = floor.present}, event::Waiting{player, until});
  }
  floor.awaited = std::move(players);
  schedule_auction(community, place, until);
}

void close_auction(Community& community, std::size_t place, Outcome& outcome) {
  const bool has_dozed = community.places[place].dozing;
  schedule_auction(community, place, std::nullopt);
  if (has_dozed) stage(community, follow_through(take_scene(community, place), {}), outcome);
  const bool has_waited = !community.places[place].awaited.empty();
  if (has_waited) {
    stop_waiting(community, place);
    relieve_absent_players(community, place, outcome);
    end_story_if_over(community, place, outcome);
  }
  const bool overdue = first_deadline(community, place).value_or(Time::max()) <= community.now;
  if (!community.ended && (overdue || (has_waited && !community.scenario->rules.goals.empty()))) {
    notice_silence(community, place, outcome);
  }
  if (community.ended || end_chapter_if_over(community, place, false, outcome)) return;
  drop_stale_requests(community, place, outcome);
  if (!has_waited && await_programs(community, place, outcome)) return;
  // Others can go on without a silent program only once she counts as away.
  const bool has_skipped = skip_silent_programs(community, place);
  if (has_skipped) drop_lapsed_debts(community, place);
  hold_auction(community, place, has_waited, has_skipped, outcome);
}

void end_undertaking(Community& community, std::size_t agent, std::optional<bool> failed,
                     Outcome& outcome) {
  const Agent& actor = *community.agents[agent];
  if (!actor.undertaking) return;
  const Act act = *actor.undertaking;
  const std::size_t place = community.place_index(actor.place);
  const Scene before(community, place);
  Performance performance = finish_undertaking(before, act.actor, failed);
  // The act was rehearsed when it began, but the story has moved on since.
  if (!failed.has_value() && community.scenario->manager.enabled &&
      breach(before, performance.scene)) {
    performance = {before, {.beat = {.failed = true}}};
    performance.scene.edit_agent(act.actor).undertaking.reset();
  }
  if (is_players_doing(before, act)) leave_marks(community, before, performance.scene);
  outcome.emit(community, actor.place, {.roles = before.place().present},
               event::Resolution{aftermath_of(community, performance), act});
  stage(community, std::move(performance), outcome);
  open_auction(community, place);
}

}  // namespace troupe
