#include "server/batch/runs_table.h"

#include <iomanip>
#include <sstream>

#include <fmt/core.h>

namespace troupe {
namespace {

/// An author's text as one cell, which a spreadsheet will not take for a formula.
std::string cell(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  std::ostringstream quoted;
  quoted << std::quoted(text, '"', '"');
  return quoted.str();
}

}  // namespace

std::string runs_header(const Scenario& scenario) {
  std::string header = "seed,turns,ended,arc_completed,overrides,moves_hash,state_hash";
  for (const Arc& arc : scenario.arcs) {
    header += "," + cell("arc." + scenario.directory->text(arc.name));
  }
  return header + "\n";
}

std::string runs_row(const RunSummary& run) {
  std::string row = fmt::format("{},{},{},{},{},{},{}", run.seed, run.turns, run.ended,
                                run.arc_completed, run.overrides, run.moves_hash, run.state_hash);
  for (const std::string& state : run.arc_states) row += "," + cell(state);
  return row + "\n";
}

}  // namespace troupe
