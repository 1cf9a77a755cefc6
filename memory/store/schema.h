// The tables, and the migrations that lead to them.
#pragma once

#include "memory/store/connection.h"

namespace troupe {

/// Creates the tables in an empty file, or brings an older file up to date. Throws, having
/// written nothing, if the file is another program's or comes from a newer release.
void prepare_schema(Connection& connection);

}  // namespace troupe
