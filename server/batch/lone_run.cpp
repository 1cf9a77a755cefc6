#include "server/batch/lone_run.h"

#include <fmt/core.h>

#include "memory/records/events.h"
#include "memory/session/log_records.h"
#include "server/batch/coverage.h"
#include "server/batch/curves.h"
#include "server/batch/rendition.h"

namespace troupe {
namespace {

/// Works out the story's own measures.
class Gauges {
 public:
  explicit Gauges(const Community& community)
      : community_(community), measures_(community.scenario->measures), values_(measures_.size()) {}

  [[nodiscard]] bool need_each_act() const {
    return std::ranges::any_of(measures_, [](const Measure& each) {
      return each.over != Measure::Over::end && each.over != Measure::Over::mean;
    });
  }

  void look_at_act(const Viewpoint& observer) {
    for (std::size_t index = 0; index < measures_.size(); ++index) {
      const Measure::Over over = measures_[index].over;
      std::optional<double>& kept = values_[index];
      if (over == Measure::Over::end || over == Measure::Over::mean ||
          (over == Measure::Over::first && kept))
        continue;
      const double value = Evaluator(observer).number(measures_[index].value);
      if (over == Measure::Over::first && value != 0) kept = static_cast<double>(community_.turn);
      if (over == Measure::Over::min) kept = std::min(kept.value_or(value), value);
      if (over == Measure::Over::max) kept = std::max(kept.value_or(value), value);
    }
  }

  void look_at_turn(const Viewpoint& observer) {
    for (std::size_t index = 0; index < measures_.size(); ++index) {
      if (measures_[index].over == Measure::Over::mean)
        values_[index] =
            values_[index].value_or(0) + Evaluator(observer).number(measures_[index].value);
    }
  }

  [[nodiscard]] std::vector<std::optional<double>> finish(const Viewpoint& observer) {
    for (std::size_t index = 0; index < measures_.size(); ++index) {
      if (measures_[index].over == Measure::Over::end)
        values_[index] = Evaluator(observer).number(measures_[index].value);
      if (measures_[index].over == Measure::Over::mean && values_[index])
        *values_[index] /= static_cast<double>(community_.turn);
    }
    return values_;
  }

 private:
  const Community& community_;
  const std::vector<Measure>& measures_;
  std::vector<std::optional<double>> values_;
};

void sum_up(const Community& community, const Ledger& ledger, RunSummary& summary) {
  summary.turns = community.turn;
  summary.ended = community.ended;
  summary.arc_completed = arcs_completed(community);
  summary.overrides = ledger.overrides;
  summary.interventions = ledger.interventions;
  summary.rehearsals = ledger.rehearsals;
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    const DramaState& state = community.scenario->arcs[index].states[community.arcs[index].state];
    summary.arc_states.push_back(community.directory->text(state.name));
  }
  summary.moves_hash = fmt::format("{:016x}", ledger.plot);
  summary.state_hash = state_hash(community);
}

}  // namespace

RunSummary play_alone(std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
                      std::uint64_t most_turns, const std::optional<Seat>& seat,
                      Recording* recording) {
  Session session(found_community(std::move(scenario), seed));
  const Community& community = session.community();
  RunSummary summary{.seed = seed};
  Gauges gauges(community);
  Coverage coverage(*community.scenario);
  CurveRecorder curves;
  std::optional<std::uint64_t> last_read;
  const Ledger* ledger = nullptr;
  const auto take_log = [&] {
    const Log log = session.take_log();
    for (const Event& event : log.events) {
      coverage.note(event);
      if (const auto* warning = std::get_if<event::Warning>(&event.body))
        summary.warnings.insert(describe(community, *warning));
    }
    if (recording != nullptr) {
      add_history(log, community, *recording);
      add_memories(log, community, *recording);
    }
    if (std::exchange(last_read, community.turn) == community.turn) return;
    curves.record(community, ledger->tension);
    if (community.turn > 0 && !community.scenario->measures.empty())
      ledger->show([&](const Viewpoint& observer) { gauges.look_at_turn(observer); });
  };
  session.submit(input::Begin{});
  const Setup setup{most_turns, seat};
  const Look look = [&](const Viewpoint& observer) { gauges.look_at_act(observer); };
  Rendition rendition(session, setup, take_log, gauges.need_each_act() ? look : Look{});
  ledger = &rendition.ledger;
  summary.halt = rendition.play();
  sum_up(community, *ledger, summary);
  ledger->show([&](const Viewpoint& observer) { summary.measures = gauges.finish(observer); });
  summary.curves = curves.finish(community, ledger->tension);
  summary.coverage = coverage.marks();
  if (recording != nullptr) conclude(*recording, community, recording->community);
  return summary;
}

}  // namespace troupe
