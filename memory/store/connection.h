// One connection to SQLite, with its prepared statements.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace troupe {

/// Binds as a blob, where a string binds as text.
struct Bytes {
  const std::string& bytes;
};

/// A statement in use. It is reset at the end, which lets go of the snapshot that it was reading.
class Query {
 public:
  template <typename... Arguments>
  explicit Query(SQLite::Statement& statement, const Arguments&... arguments)
      : statement_(statement) {
    [[maybe_unused]] int position = 0;
    (bind(++position, arguments), ...);
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() { statement_.tryReset(); }

  /// Moves to the next row, and returns false if there is none.
  bool next() { return statement_.executeStep(); }

  [[nodiscard]] std::string text(int column) const {
    return statement_.getColumn(column).getString();
  }
  [[nodiscard]] std::int64_t integer(int column) const {
    return statement_.getColumn(column).getInt64();
  }
  [[nodiscard]] double real(int column) const { return statement_.getColumn(column).getDouble(); }

 private:
  void bind(int position, const std::string& text) { statement_.bind(position, text); }
  void bind(int position, std::int64_t integer) { statement_.bind(position, integer); }
  void bind(int position, double real) { statement_.bind(position, real); }
  void bind(int position, Bytes blob) {
    statement_.bind(position, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }

  SQLite::Statement& statement_;
};

/// Hold `mutex` while using it.
class Connection {
 public:
  Connection(const std::filesystem::path& file, int flags)
      : database(file.string(), flags, busy_timeout_ms) {}

  /// `sql` must be a literal, as it is also the key to the prepared statement.
  template <typename... Arguments>
  Query query(std::string_view sql, const Arguments&... arguments) {
    return Query(statements_.try_emplace(sql, database, sql.data()).first->second, arguments...);
  }

  template <typename... Arguments>
  void execute(std::string_view sql, const Arguments&... arguments) {
    query(sql, arguments...).next();
  }

  SQLite::Database database;
  std::mutex mutex;

 private:
  static constexpr int busy_timeout_ms = 5000;

  std::map<std::string_view, SQLite::Statement> statements_;
};

}  // namespace troupe
