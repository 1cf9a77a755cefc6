#include "agents/community/advance.h"

#include <algorithm>

#include "agents/community/curtain.h"
#include "agents/community/floor.h"
#include "agents/community/handover.h"
#include "agents/community/listening.h"
#include "agents/community/player.h"
#include "agents/community/programs.h"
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
    if (community_.agent(join.role).controller != Controller::mind)
      return refuse(Reason::role_taken);
    hand_over(community_, join.role, join.holder, outcome_);
  }

  void operator()(const input::Leave& leave) {
    if (!is_hers(leave.role) && !is_programmed(leave.role)) return refuse(Reason::role_not_held);
    hand_over(community_, leave.role, Controller::mind, outcome_);
  }

  void operator()(const input::Request& request) {
    as_player(request.act.actor, [&] {
      outcome_.refusal = check_request(community_, request.act);
      if (!outcome_.refusal) ask_for_turn(community_, request.act);
    });
  }

  void operator()(const input::Offer& offer) {
    if (!is_programmed(offer.role)) return refuse(Reason::no_program);
    outcome_.refusal = take_offer(community_, offer);
  }

  void operator()(const input::Say& say) {
    as_player(say.role, [&] { take_line(community_, say, outcome_); });
  }

  void operator()(const input::Train& training) { take_profile(community_, training); }

  void operator()(const input::Instruct& instruct) {
    take_instructions(community_, instruct, outcome_);
  }

  void operator()(const input::Debrief& debrief) {
    Agent& agent = community_.edit_agent(debrief.role);
    Debriefing& told = agent.debriefing;
    if (!debrief.again || told.tellings == 0)
      told = {told.last, agent.memory.episodes, told.until, community_.now};
    ++told.tellings;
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

  void operator()(const input::Patch& patch) { resume_after(patch, community_, outcome_); }

 private:
  [[nodiscard]] bool is_played(Symbol role) const {
    return community_.agent(role).controller == Controller::player;
  }

  [[nodiscard]] bool is_programmed(Symbol role) const {
    return community_.agent(role).controller == Controller::program;
  }

  /// She has not left, though her stand-in may have had to take over.
  [[nodiscard]] bool is_hers(Symbol role) const {
    const std::optional<StandIn>& stand_in = community_.agent(role).stand_in;
    return is_played(role) || (stand_in && stand_in->uninvited);
  }

  /// Such a stand-in gives way at once, unless what the player asks for is refused.
  template <typename Take>
  void as_player(Symbol role, const Take& take) {
    if (!is_hers(role)) return refuse(Reason::role_not_held);
    if (is_played(role)) return take();
    const Community before = community_;
    hand_over(community_, role, Controller::player, outcome_);
    take();
    if (!outcome_.refusal) return;
    community_ = before;
    outcome_ = {outcome_.refusal};
  }

  void refuse(Reason reason) { outcome_.refusal = Refusal{reason}; }

  Community& community_;
  Outcome& outcome_;
};

}  // namespace

Outcome advance(Community& community, const Input& input, Tracing tracing) {
  Outcome outcome{.tracing = tracing};
  if (community.ended && !std::holds_alternative<input::Leave>(input) &&
      !std::holds_alternative<input::Debrief>(input)) {
    outcome.refusal = Refusal{Reason::story_over};
  } else {
    std::visit(Reception(community, outcome), input);
    if (!outcome.refusal) call_for_bids(community, outcome);
  }
  return outcome;
}

}  // namespace troupe
