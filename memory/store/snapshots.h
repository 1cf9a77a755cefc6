// A community's snapshot in the store: whole parts, and the amendments made to them since.
#pragma once

#include <functional>

#include "memory/store/changes.h"
#include "memory/store/connection.h"

namespace troupe {

// The caller holds the connection's lock.

/// As they stand, by kind and name.
void each_part(Connection& sql, const std::string& community,
               const std::function<void(SnapshotPart)>& take);

void write_snapshot(Connection& sql, const Changes& changes);
void delete_snapshot(Connection& sql, const std::string& community);

}  // namespace troupe
