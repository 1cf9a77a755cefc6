// The rows by which a retry is known.
#pragma once

#include "memory/store/changes.h"
#include "memory/store/connection.h"

namespace troupe {

/// For a community that is gone, the response to its creation holds only its name.
std::optional<Receipt> find_receipt(Connection& connection, const std::string& community,
                                    const std::string& request_id);

/// Within the caller's transaction. A deletion leaves only tombstones, which name nothing.
void write_receipts(Connection& sql, const Changes& changes);

}  // namespace troupe
