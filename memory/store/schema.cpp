#include "memory/store/schema.h"

#include <stdexcept>

#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "memory/store/migrations.h"

namespace troupe {
namespace {

constexpr int application_id = 0x54727570;  // "Trup"

/// Otherwise even a file that is refused would have its log moved into it.
void checkpoint_on_close(SQLite::Database& database, bool wanted) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1,
                    nullptr);
}

}  // namespace

std::size_t schema_version(Connection& connection) {
  const auto number = [&](const char* sql) { return connection.database.execAndGet(sql).getInt(); };
  if (number("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (number("PRAGMA application_id") != application_id) {
    throw std::runtime_error("it is another program's database");
  }
  const auto version = static_cast<std::size_t>(number("PRAGMA user_version"));
  if (version > migrations().size()) {
    throw std::runtime_error(
        fmt::format("it has schema version {}, and this release knows only up to {}", version,
                    migrations().size()));
  }
  return version;
}

void check_for_damage(Connection& connection) {
  const auto damaged = [](const std::string& sign) {
    return std::runtime_error(fmt::format(
        "it is damaged ({}); move it and its -wal and -shm files away, and restore a backup",
        sign));
  };
  Connection model(":memory:", SQLite::OPEN_READWRITE);
  try {
    for (const char* step : migrations().first(schema_version(connection)))
      model.database.exec(step);
    for (Query part = model.query("SELECT name FROM sqlite_schema"); part.next();) {
      if (!connection.query("SELECT 1 FROM sqlite_schema WHERE name = ?", part.text(0)).next())
        throw damaged(part.text(0) + " is missing");
    }
    const std::string finding = connection.database.execAndGet("PRAGMA quick_check(1)").getString();
    if (finding != "ok") throw damaged(finding.substr(finding.rfind('\n') + 1));
  } catch (const SQLite::Exception& fault) {
    if (fault.getErrorCode() != SQLITE_CORRUPT) throw;
    throw damaged(fault.what());
  }
}

void prepare_schema(Connection& connection) {
  SQLite::Database& database = connection.database;
  checkpoint_on_close(database, !std::filesystem::exists(database.getFilename() + "-wal"));
  check_for_damage(connection);
  checkpoint_on_close(database, true);

  const std::size_t version = schema_version(connection);
  database.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA secure_delete = ON; PRAGMA cache_size = -16384");
  for (std::size_t step = version; step < migrations().size(); ++step) {
    SQLite::Transaction transaction(database);
    database.exec(migrations()[step]);
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              application_id, step + 1));
    transaction.commit();
  }
}

}  // namespace troupe
