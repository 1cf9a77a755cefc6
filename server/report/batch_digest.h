// A batch's results in a few lines, for a terminal.
#pragma once

#include <ostream>

#include "server/report/totals.h"

namespace troupe {

/// Its warnings and its failures.
void write_troubles(const BatchTotals& totals, std::ostream& out);

/// All the runs together, and then each of a few cells.
void write_digest(const BatchTotals& totals, std::ostream& out);

}  // namespace troupe
