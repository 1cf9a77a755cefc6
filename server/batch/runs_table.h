// The rows of `runs.csv`.
#pragma once

#include <string>

#include "server/batch/run_summary.h"

namespace troupe {

std::string runs_header(const Scenario& scenario);
std::string runs_row(const RunSummary& run);

}  // namespace troupe
