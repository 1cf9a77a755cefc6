// A batch's results as CSV.
#pragma once

#include <ostream>

#include "server/report/totals.h"

namespace troupe {

void write_runs_table(const BatchResults& results, std::ostream& out);
void write_summary_table(const BatchTotals& totals, std::ostream& out);
void write_coverage_table(const BatchTotals& totals, std::ostream& out);

}  // namespace troupe
