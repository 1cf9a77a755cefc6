#include "agents/community/advance.h"

#include <algorithm>

#include "agents/community/curtain.h"
#include "agents/community/floor.h"
#include "agents/community/listening.h"
#include "agents/community/player.h"
#include "agents/community/reports.h"
#include "agents/community/staging.h"

namespace troupe {
namespace {

using Reason = Refusal::Reason;

/// Takes each kind of input.
class Reception {
 public:
  Reception(Community& community, Outcome& outcome) : community_(community), outcome_(outcome) {}

  void operator()(const input::Begin& /*begin*/) {
    if (community_.events == 0 && community_.wake_ups.empty()) raise_curtain(community_, outcome_);
  }

  void operator()(const input::Wake& /*wake*/) {
    if (community_.wake_ups.empty()) return;
    const WakeUp next = *community_.wake_ups.begin();
    community_.wake_ups.erase(community_.wake_ups.begin());
    community_.now = next.time;
    if (next.agent) {
      end_undertaking(community_, *next.agent, std::nullopt, outcome_);
    } else {
      close_auction(community_, next.place, outcome_);
    }
  }

  void operator()(const input::Wait& wait) {
    Time until = std::max(wait.until, community_.now);
    if (!community_.wake_ups.empty()) until = std::min(until, community_.wake_ups.begin()->time);
    community_.now = until;
  }

  void operator()(const input::Join& join) {
    if (is_played(join.role)) return refuse(Reason::role_taken);
    hand_over(join.role, Controller::player);
  }

  void operator()(const input::Leave& leave) {
    if (!is_played(leave.role)) return refuse(Reason::role_not_held);
    hand_over(leave.role, Controller::mind);
  }

  void operator()(const input::Request& request) {
    if (!is_played(request.act.actor)) return refuse(Reason::role_not_held);
    outcome_.refusal = check_request(community_, request.act);
    if (outcome_.refusal) return;
    ask_for_turn(community_, request.act);
  }

  void operator()(const input::Say& say) {
    if (!is_played(say.role)) return refuse(Reason::role_not_held);
    take_line(community_, say, outcome_);
  }

  void operator()(const input::Recall& recall) {
    Agent& agent = community_.edit_agent(recall.cue.agent);
    const MemorySettings& settings = community_.scenario->rules.settings.memory;
    event::Recollection recollection{recall.cue};
    // The best goes in last, so that it is the last to fade.
    for (std::size_t rank = recall.episodes.size(); rank > 0; --rank) {
      const Episode& episode = recall.episodes[rank - 1];
      if (agent.memory.bring_to_mind(episode, community_.now, settings)) {
        recollection.episodes.insert(recollection.episodes.begin(), episode);
      }
    }
    for (const Generality& generality : recall.knowledge) {
      if (agent.memory.bring_to_mind(generality, settings))
        recollection.knowledge.push_back(generality);
    }
    if (recollection.episodes.empty() && recollection.knowledge.empty()) return;
    outcome_.emit(community_, agent.place, {.roles = {agent.name}}, std::move(recollection));
    think_over(community_, {&recall.cue.agent, 1}, Occasion::news, outcome_);
  }

  void operator()(const input::Report& report) { take_report(community_, report, outcome_); }

  void operator()(const input::Finish& finish) {
    if (!community_.agent(finish.role).undertaking) return refuse(Reason::nothing_undertaken);
    const std::size_t agent = community_.role_index(finish.role);
    std::erase_if(community_.wake_ups, [&](const WakeUp& due) { return due.agent == agent; });
    end_undertaking(community_, agent, finish.failed, outcome_);
  }

  void operator()(const input::SetFacts& setting) { set_facts(community_, setting, outcome_); }

 private:
  [[nodiscard]] bool is_played(Symbol role) const {
    return community_.agent(role).controller == Controller::player;
  }

  void refuse(Reason reason) { outcome_.refusal = Refusal{reason}; }

  void hand_over(Symbol role, Controller controller) {
    Agent& agent = community_.edit_agent(role);
    agent.controller = controller;
    agent.replace_request();
    agent.agenda.drop_plans();
    const std::size_t place = community_.place_index(agent.place);
    community_.places[place].conversation.missed_waits.erase(role);
    std::erase(community_.places[place].awaited, role);
    outcome_.emit(community_, agent.place, {.roles = {role}},
                  event::Handover{role, controller == Controller::player});
    if (!community_.ended) think_over(community_, {&role, 1}, Occasion::news, outcome_);
    open_auction(community_, place);
  }

  Community& community_;
  Outcome& outcome_;
};

}  // namespace

Outcome advance(Community& community, const Input& input) {
  Outcome outcome;
  if (community.ended && !std::holds_alternative<input::Leave>(input)) {
    outcome.refusal = Refusal{Reason::story_over};
  } else {
    std::visit(Reception(community, outcome), input);
  }
  return outcome;
}

}  // namespace troupe
