// One connection to SQLite, with its prepared statements.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  [[nodiscard]] bool is_null(int column) const { return statement_.isColumnNull(column); }
  [[nodiscard]] double real(int column) const { return statement_.getColumn(column).getDouble(); }

 private:
  void bind(int position, const std::string& text) { statement_.bind(position, text); }
  void bind(int position, std::int64_t integer) { statement_.bind(position, integer); }
  void bind(int position, double real) { statement_.bind(position, real); }
  void bind(int position, std::same_as<bool> auto truth) {
    statement_.bind(position, truth ? 1 : 0);
  }
  void bind(int position, std::optional<std::int64_t> integer) {
    integer ? statement_.bind(position, *integer) : statement_.bind(position);
  }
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

  /// `sql` must outlive the connection, as it is also the key to the prepared statement.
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
  static constexpr int busy_timeout_ms = 5000;

 private:
  std::map<std::string_view, SQLite::Statement> statements_;
};

/// Runs a query, and turns each of its rows into a value.
template <typename Read, typename... Arguments>
auto select(Connection& connection, Read read, std::string_view sql,
            const Arguments&... arguments) {
  const std::scoped_lock lock(connection.mutex);
  Query query = connection.query(sql, arguments...);
  std::vector<decltype(read(query))> rows;
  while (query.next()) rows.push_back(read(query));
  return rows;
}

template <typename Row>
std::optional<Row> first(std::vector<Row> rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

}  // namespace troupe
