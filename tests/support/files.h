// Files on disk for tests.
#pragma once

#include <filesystem>
#include <string>

namespace troupe::test {

/// A new folder, which is removed with all that is in it.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::string operator/(const std::string& name) const { return (path_ / name).string(); }

  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

/// Runs SQL on a connection of its own. Returns the rows as `sqlite3` would print them.
std::string sql(const std::string& database, const std::string& statement);

}  // namespace troupe::test
