// A batch's results as one page of HTML, which needs no other file and runs no script.
#pragma once

#include <ostream>

#include "server/report/totals.h"

namespace troupe {

void write_report(const BatchTotals& totals, std::ostream& out);

}  // namespace troupe
