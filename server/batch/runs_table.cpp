#include "server/batch/runs_table.h"

#include <fmt/core.h>

#include "server/tables/csv.h"

namespace troupe {

std::string runs_header(const Scenario& scenario) {
  std::string header = "seed,turns,ended,arc_completed,overrides,moves_hash,state_hash";
  for (const Arc& arc : scenario.arcs) {
    header += "," + csv_cell("arc." + scenario.directory->text(arc.name));
  }
  return header + ",interventions,rehearsals\n";
}

std::string runs_row(const RunSummary& run) {
  std::string row = fmt::format("{},{},{},{},{},{},{}", run.seed, run.turns, run.ended,
                                run.arc_completed, run.overrides, run.moves_hash, run.state_hash);
  for (const std::string& state : run.arc_states) row += "," + csv_cell(state);
  return fmt::format("{},{},{}\n", row, run.interventions, run.rehearsals);
}

}  // namespace troupe
