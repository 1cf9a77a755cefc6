// Makes sure that a file is a Troupe database, and brings it up to date.
#pragma once

#include "memory/store/connection.h"

namespace troupe {

/// How many migrations it has had. Throws if it is another program's, or from a newer release.
std::size_t schema_version(Connection& connection);

/// Reads the whole file, and throws if it is damaged.
void check_for_damage(Connection& connection);

/// Creates the tables in an empty file, or brings an older file up to date. Throws, having written
/// nothing, if either of the above does.
void prepare_schema(Connection& connection);

}  // namespace troupe
