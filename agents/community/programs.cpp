#include "agents/community/programs.h"

#include <algorithm>

#include "agents/community/player.h"
#include "agents/mind/moves.h"

namespace troupe {
namespace {

bool is_away_from(const Community& community, const Place& floor, Symbol role) {
  return floor.conversation.idleness(role) >= community.scenario->rules.settings.waits;
}

void send_call(Community& community, std::size_t program, Time close, Outcome& outcome) {
  const Agent& agent = *community.agents[program];
  if (agent.call.id != 0 || agent.call.answer || agent.undertaking) return;
  const Place& floor = community.places[community.place_index(agent.place)];
  event::Auction auction{agent.name, close};
  if (!is_away_from(community, floor, agent.name))
    auction.until += community.scenario->floor.patience_for_programs;
  for (const Debt& debt : floor.conversation.debts) {
    if (debt.debtor == agent.name) auction.owed.push_back(debt.cause);
  }
  outcome.emit(community, agent.place, {.roles = {agent.name}}, std::move(auction));
  community.agents[program].edit().call.id = community.events;
}

}  // namespace

std::vector<std::size_t> programs_in(const Community& community, std::size_t place) {
  std::vector<std::size_t> found;
  std::ranges::copy_if(community.programs, std::back_inserter(found), [&](std::size_t program) {
    return community.agents[program]->place == community.places[place].name;
  });
  return found;
}

void call_for_bids(Community& community, Outcome& outcome) {
  for (const std::size_t program : community.programs) {
    const Place& floor = community.places[community.place_index(community.agents[program]->place)];
    if (floor.auction_at && !floor.dozing)
      send_call(community, program, *floor.auction_at, outcome);
  }
}

std::optional<Refusal> take_offer(Community& community, const input::Offer& offer) {
  const Agent& agent = community.agent(offer.role);
  if (offer.call != 0 && offer.call != agent.call.id)
    return Refusal{Refusal::Reason::auction_closed};
  if (const std::optional<Act>& act = offer.tender.act) {
    const Scene scene = scene_of(community, offer.role);
    if (const Obstacle obstacle = obstacle_to({agent, scene.surroundings()}, *act);
        obstacle != Obstacle::none)
      return Refusal{Refusal::Reason::impossible, obstacle};
  }
  const std::size_t place = community.place_index(agent.place);
  community.places[place].conversation.missed_waits.erase(offer.role);
  Call& call = community.edit_agent(offer.role).call;
  call.answer = offer.tender;
  if (std::exchange(call.awaited_until, std::nullopt)) {
    schedule_auction(community, place, community.now);
  } else if (offer.tender.act && community.places[place].awaited.empty()) {
    open_auction(community, place);
  }
  return std::nullopt;
}

bool await_programs(Community& community, std::size_t place, Outcome& outcome) {
  const std::vector<std::size_t> programs = programs_in(community, place);
  if (programs.empty()) return false;
  const Place& floor = community.places[place];
  const bool player_asks = std::ranges::any_of(
      floor.present, [&](Symbol role) { return community.agent(role).request.has_value(); });
  if (player_asks) return false;

  std::optional<Time> latest;
  for (const std::size_t program : programs) {
    send_call(community, program, community.now, outcome);
    Agent& agent = community.agents[program].edit();
    if (agent.call.answer || agent.undertaking || is_away_from(community, floor, agent.name))
      continue;
    std::optional<Time>& until = agent.call.awaited_until;
    if (!until) {
      until = community.now + community.scenario->floor.patience_for_programs;
      outcome.emit(community, floor.name, {.roles = floor.present},
                   event::Waiting{agent.name, *until});
    }
    if (*until > community.now) latest = std::max(latest, until);
  }
  if (latest) schedule_auction(community, place, latest);
  return latest.has_value();
}

bool skip_silent_programs(Community& community, std::size_t place) {
  bool has_skipped = false;
  for (const std::size_t program : programs_in(community, place)) {
    Agent& agent = community.agents[program].edit();
    const std::optional<Time> until = std::exchange(agent.call.awaited_until, std::nullopt);
    if (!until || *until > community.now) continue;
    agent.call.answer.emplace();
    ++community.places[place].conversation.missed_waits[agent.name];
    has_skipped = true;
  }
  return has_skipped;
}

}  // namespace troupe
