#include "agents/community/handover.h"

#include <algorithm>

#include "agents/community/staging.h"
#include "agents/standin/inner_life.h"
#include "agents/standin/training.h"
#include "agents/understanding/senses.h"

namespace troupe {
namespace {

/// A limit also takes back the orders that it covers.
void add_limit(StandIn& stand_in, const ActPattern& limit) {
  if (std::ranges::count(stand_in.limits, limit) == 0) stand_in.limits.push_back(limit);
  for (Order& order : stand_in.orders)
    std::erase_if(order, [&](const ActPattern& way) { return fits(way, limit); });
  std::erase(stand_in.orders, Order{});
}

std::optional<Refusal::Reason> add_instructions(StandIn& stand_in,
                                                std::span<const Instruction> instructions) {
  if (instructions.empty()) return Refusal::Reason::no_instruction;
  for (const auto& [acts, forbids] : instructions) {
    if (forbids) {
      for (const ActPattern& limit : acts) add_limit(stand_in, limit);
      continue;
    }
    if (std::ranges::all_of(acts, [&](const ActPattern& way) { return stand_in.forbids(way); }))
      return Refusal::Reason::against_limits;
    stand_in.orders.push_back(acts);
  }
  if (stand_in.orders.size() > max_orders || stand_in.limits.size() > max_limits)
    return Refusal::Reason::too_many_instructions;
  return std::nullopt;
}

}  // namespace

void hand_over(Community& community, Symbol role, Controller controller, Outcome& outcome) {
  Agent& agent = community.edit_agent(role);
  agent.controller = controller;
  community.programs.erase(community.role_index(role));
  if (controller == Controller::program) community.programs.insert(community.role_index(role));
  agent.replace_request();
  agent.agenda.drop_plans();
  if (agent.stand_in) agent.stand_in->uninvited = false;
  const std::size_t place = community.place_index(agent.place);
  community.places[place].conversation.missed_waits.erase(role);
  std::erase(community.places[place].awaited, role);
  outcome.emit(community, agent.place, {.roles = {role}},
               event::Handover{role, controller, agent.is_stood_in_for()});
  if (!community.ended) think_over(community, {&role, 1}, Occasion::news, outcome);
  open_auction(community, place);
}

void relieve_absent_players(Community& community, std::size_t place, Outcome& outcome) {
  const Place& floor = community.places[place];
  for (const Symbol role : floor.present) {
    const bool is_away =
        floor.conversation.idleness(role) >= community.scenario->rules.settings.waits;
    const Agent& agent = community.agent(role);
    if (!is_away || !agent.stand_in || agent.controller == Controller::program) continue;
    hand_over(community, role, Controller::mind, outcome);
    community.edit_agent(role).stand_in.value().uninvited = true;
  }
}

std::shared_ptr<const Profile> train_for(const Community& community, Symbol role,
                                         const AnswerSheet& answers) {
  const Dice dice = Dice(community.seed, Purpose::training).keyed(community.directory->key(role));
  return std::make_shared<const Profile>(train(community.scenario->rules.stand_ins, answers, dice));
}

void take_profile(Community& community, const input::Train& training) {
  Agent& agent = community.edit_agent(training.role);
  adopt_profile(agent.stand_in, training.profile, community.scenario->rules.stand_ins,
                community.now);
  open_auction(community, community.place_index(agent.place));
}

void take_instructions(Community& community, const input::Instruct& instruct, Outcome& outcome) {
  std::optional<StandIn> stand_in = community.agent(instruct.role).stand_in;
  if (!stand_in) return void(outcome.refusal = {Refusal::Reason::no_stand_in});
  if (instruct.afresh) {
    stand_in->orders.clear();
    stand_in->limits.clear();
  }
  if (!instruct.heard.empty()) {
    add_instructions(*stand_in, instruct.heard);
  } else if (!instruct.afresh || !instruct.text.empty()) {
    if (const Illegibility fault = illegibility_of(instruct.text); fault != Illegibility::none) {
      outcome.refusal = Refusal{.reason = Refusal::Reason::illegible, .illegibility = fault};
      return;
    }
    const Idiom idiom = community.scenario->idiom_of_orders();
    if (const auto fault = add_instructions(*stand_in, instructions_in(idiom, instruct.text)))
      return void(outcome.refusal = {*fault});
  }
  Agent& agent = community.edit_agent(instruct.role);
  agent.stand_in = std::move(stand_in);
  agent.agenda.drop_plans();
  think_over(community, {&instruct.role, 1}, Occasion::news, outcome);
  open_auction(community, community.place_index(community.agent(instruct.role).place));
}

}  // namespace troupe
