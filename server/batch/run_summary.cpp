#include "server/batch/run_summary.h"

#include <fmt/core.h>

#include "memory/records/events.h"
#include "memory/records/snapshot.h"
#include "memory/session/session.h"

namespace troupe {
namespace {

std::uint64_t chain(std::uint64_t so_far, const Community& community, const Act& act) {
  const Directory& names = *community.directory;
  std::string text =
      fmt::format("{:x}\n{}\n{}\n{}", so_far, names.text(act.actor), names.text(act.manner),
                  names.text(community.scenario->rules.actions[act.action].name));
  for (const Symbol argument : act.arguments) text.append("\n").append(names.text(argument));
  return fingerprint(text);
}

}  // namespace

RunSummary play_alone(std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
                      std::uint64_t most_turns, const std::optional<Seat>& seat) {
  Session session(found_community(std::move(scenario), seed));
  const Community& community = session.community();
  RunSummary summary{.seed = seed};
  std::uint64_t moves = 0;
  session.submit(input::Begin{});
  const auto sum_up = [&] {
    for (const Event& event : session.take_log().events) {
      if (const auto* warning = std::get_if<event::Warning>(&event.body)) {
        summary.warnings.insert(describe(community, *warning));
      }
      if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) {
        moves = chain(moves, community, outburst->act);
      }
      if (std::holds_alternative<event::Intervention>(event.body)) ++summary.interventions;
      const auto* turn = std::get_if<event::Turn>(&event.body);
      if (turn == nullptr) continue;
      moves = chain(moves, community, turn->bids[turn->granted].act);
      if (turn->granted > 0) ++summary.overrides;
      summary.rehearsals += turn->rehearsals;
    }
  };
  Playthrough(session, seat, sum_up).play(most_turns);

  summary.turns = community.turn;
  summary.ended = community.ended;
  summary.arc_completed = arcs_completed(community);
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    const DramaState& state = community.scenario->arcs[index].states[community.arcs[index].state];
    summary.arc_states.push_back(community.directory->text(state.name));
  }
  summary.moves_hash = fmt::format("{:016x}", moves);
  summary.state_hash = state_hash(community);
  return summary;
}

}  // namespace troupe
