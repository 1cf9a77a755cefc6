#include "memory/store/snapshots.h"

#include "memory/records/delta.h"

namespace troupe {

void each_part(Connection& sql, const std::string& community,
               const std::function<void(SnapshotPart)>& take) {
  Query row = sql.query(R"sql(
      SELECT kind, name, record, delta FROM snapshots LEFT JOIN amendments USING (community, kind, name)
      WHERE community = ? ORDER BY kind, name)sql",
                        community);
  while (row.next())
    take({row.text(0), row.text(1),
          row.is_null(3) ? row.text(2) : after_delta(row.text(2), row.text(3))});
}

void write_snapshot(Connection& sql, const Changes& changes) {
  const std::string& id = changes.community;
  for (const auto& [kind, name, delta] : changes.amendments) {
    sql.execute(
        "INSERT INTO amendments VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET delta = "
        "excluded.delta",
        id, kind, name, Bytes{delta});
  }
  for (const auto& [kind, name, record] : changes.snapshot) {
    sql.execute(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET record = "
        "excluded.record",
        id, kind, name, Bytes{record});
    // The row stays, so that a community's amendments go on sharing a page.
    sql.execute("UPDATE amendments SET delta = NULL WHERE community = ? AND kind = ? AND name = ?",
                id, kind, name);
  }
}

void delete_snapshot(Connection& sql, const std::string& community) {
  sql.execute("DELETE FROM snapshots WHERE community = ?", community);
  sql.execute("DELETE FROM amendments WHERE community = ?", community);
}

}  // namespace troupe
