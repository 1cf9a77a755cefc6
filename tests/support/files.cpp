#include "tests/support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <SQLiteCpp/SQLiteCpp.h>

namespace troupe::test {

namespace fs = std::filesystem;

Folder::Folder() {
  std::string name = (fs::temp_directory_path() / "troupe-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, const std::string& bytes) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file.string();
}

std::string read_file(const fs::path& path) {
  const std::ifstream stream(path, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

std::string sql(const std::string& database, const std::string& statement) {
  constexpr int busy_timeout_ms = 10'000;
  const SQLite::Database connection(database, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                    busy_timeout_ms);
  SQLite::Statement query(connection, statement);
  std::string rows;
  while (query.executeStep()) {
    if (!rows.empty()) rows += '\n';
    for (int column = 0; column < query.getColumnCount(); ++column) {
      rows += (column > 0 ? "|" : "") + query.getColumn(column).getString();
    }
  }
  return rows;
}

}  // namespace troupe::test
